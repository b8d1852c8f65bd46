# Whether a house or flat will sell. It may not be on the market yet, and the asker may not live in it.
"yes": "The cards see your property finding its buyer."
almost: "The property should sell, though you may have to compromise on price or timing."
not-yet: "The right buyer is not at your door yet."
"no": "On the present terms, a sale of the property looks unlikely."
dated: "Your property should find its buyer {{ time }}."
early: "There may be a first stir of interest in the property {{ time }}."
undated: "The cards show no date yet for the sale of the property."
open:
  why:
    out: "The delay looks like timing more than any fault in the place."
    failed: "When a home is slow to sell, the cause is usually the price, the pictures or the season."
  how:
    out: "Selling it should take only a little more of what you are doing."
    failed: "Selling it may take a fresh look at the price and the pictures."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [delay, doubt]
      "yes": "Your property looks set to sell, to somebody who likes it for what it is."
      lead: "The sale looks likely to start quietly and then move quickly once the right buyer has been round."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whatever is best about the place, the light or the street or the garden. You may have stopped seeing it, but a stranger will within a minute."
      against: "Against you was {{ card.nom }}, the tiresome business of tidying for people who never ring back. It {{ deed }}, so there should not be too much of that."
      close: "You need only one buyer, however many come to look. Ask a friend what they first liked about the property, and make sure that it is in the opening photograph."
  failed:
    - helps: [clarity, openness]
      hinders: [means, ideal]
      almost: "Your property should sell, though perhaps for a little less than you hope."
      not-yet: "Your property may take longer to sell than you would like."
      "no": "The property looks unlikely to sell unless the price or the presentation changes."
      lead: "The sale looks slow, and likely to turn on the asking price."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. There is a buyer for nearly every home, and you have a say in how yours is shown and what is asked for it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the gap between what a place means to its owner and what it fetches. Buyers see it beside six others on a phone, and they pay nothing for memories."
      close: "The property will sell sooner if you look at it as a buyer would. Check what similar homes have really sold for, and ask an agent what would put people off."
details:
  viewings-booked:
    signs: ["viewing|viewings saturday|sunday|tomorrow, viewing|viewings this|on weekend|saturday|sunday, open house|day"]
    note: "People who have booked to come already like the price and the pictures, so the rest is up to the rooms."
    counsel: "For the viewings, open every curtain, clear the hall, and leave people alone long enough to talk to each other."
    avoid: [failed.ideal, failed.means, failed.haste]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, delay]
          "yes": "There is a good chance that this round of viewings will bring you an offer."
          lead: "The viewing should go well, with somebody lingering longer than they meant to."
          for: "For you is {{ card.nom }}, which {{ deed }}. Anyone who turns up has already seen the price and the pictures, and still put their shoes on. It suggests that the rooms will live up to them."
          against: "Against you was {{ card.nom }}, the buyer's poker face. Keen people often find fault, and save their excitement for the car. It {{ deed }}, so do not be put off by a cool visit."
          close: "The place should sell itself if the viewers have room to imagine living there. Open the curtains, clear the hall, and let them wander. Ask for their feedback the next day."
      failed:
        - helps: [openness, clarity]
          hinders: [others, doubt]
          almost: "The viewing may bring an offer, though a lower or slower one than you hoped."
          not-yet: "These viewers may want a second look before anybody makes an offer."
          "no": "This viewing may not be the one that finds your buyer."
          lead: "Expect the viewers to be complimentary, and to go away and compare."
          for: "{{ card.nom }}, which {{ deed }}, is the interest you already have. People scroll past dozens of homes for each one they visit, so your listing is doing its job."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the other places on their list. You will have cleaned for hours, and they will stay for fifteen minutes. “It's lovely” is what everybody says on the way out."
          close: "Even without an offer, a viewing can tell you what would get one. Ask afterwards what put them off and what else they are considering. If you hear the same thing twice, deal with that before touching the price."
  season:
    signs: ["market pick up, in spring, in the spring"]
    note: "Spring usually brings out more buyers, and more sellers for them to compare you with."
    counsel: "Ask two local agents what sold near you last spring, and have the photographs and papers ready before the season starts."
    avoid: [failed.others]
  fell-through:
    signs: ["pulled out, fell through, fall through again"]
    note: "Losing a buyer is a blow, but it did prove that somebody wanted the place."
    counsel: "Find out exactly why the last buyer withdrew, and deal with that before the next one can discover it."
    avoid: [failed.ideal, failed.past, failed.delay]
  go-through:
    signs: ["go through, pull out, chain, exchange, complete, completion, our|my|the buyer~ ... quiet|walk, the survey"]
    "yes": "The sale looks set to go through."
    almost: "The sale should go through, after a wobble or two."
    not-yet: "The sale has some way to go before it is safe."
    "no": "The cards would not treat the sale as certain until it is signed."
    note: "Silence is what makes buyers nervous, so keep everybody answering promptly."
    counsel: "Have your agent ask the buyer today what is still outstanding, and book nothing that you cannot cancel until contracts are signed."
    avoid: [failed.ideal, failed.past, failed.delay, failed.haste, out.warmth, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          "yes": "The sale looks set to go through, with the buyers still on board."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much the buyers have put in already. By now they have probably paid fees and decided where the sofa goes, and they do not want to start again."
          against: "Against you was {{ card.nom }}, the long silences in any sale. It {{ deed }}, so expect some movement. No news usually means that a document is lying on a solicitor's desk."
          close: "Both sides want this sale, and that should outlast the slow paperwork. Ask the agent what is still outstanding and who has it, and answer anything sent to you the same day."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "The sale should go through, though the date may slip or the buyers may haggle."
          not-yet: "The sale is likely to take longer to complete than you were told."
          "no": "Do not treat the sale as certain until the contracts are signed."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Somebody wanted the place enough to make an offer, which shows that it can be sold."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all the other people involved. A sale needs buyers, lenders and solicitors to keep their nerve at the same time, and any of them can go on holiday."
          close: "You cannot sign for the buyers, but you can find out early if anything is worrying them. Have the agent ask them directly, and book nothing that you cannot cancel until the sale is binding."
  defect:
    signs: ["cladding, subsidence, knotweed, damp, short lease"]
    note: "With a known problem, the right certificate or report does more for a buyer than any price cut."
  viewed:
    signs: ["who viewed, second viewing, came to see|view"]
    "yes": "Those viewers look likely to come back with an offer."
    almost: "Those viewers may well offer, though below your hopes."
    not-yet: "Those viewers do not look ready to decide yet."
    "no": "The cards would keep showing the place to others."
    note: "Viewers are polite about every house, so a second visit is the sign to trust."
    counsel: "Ask what those viewers liked and what gave them pause, and answer the second part if you can."
    avoid: [failed.delay, failed.means, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "The viewings look likely to lead to an offer on your home."
          lead: "Someone who has viewed your home is probably doing the sums before making an offer."
          dated: "The viewings could bring you an offer {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your home is getting people through the door, and that means they liked both the photographs and the price enough to come. One of them may already be deciding where the sofa goes."
          against: "Against you was {{ card.nom }}, the silence after they leave. But it {{ deed }}. Serious buyers have a lender and several relatives to consult, and they take care not to look too keen."
          close: "Give your viewers a few days, and make it easy for them to come back. Ask for their feedback, offer another look at any time that suits, and keep showing the place until an offer is in writing."
      failed:
        - helps: [openness, clarity]
          hinders: [others, means]
          almost: "The viewings may well bring an offer, though perhaps a lower one than you hoped."
          not-yet: "It may take a few more viewings before anyone makes an offer on your home."
          "no": "Do not count on an offer from the people who have viewed so far, however nice they were."
          lead: "Your viewers are probably comparing your home with others, and something has yet to convince them."
          dated: "With more viewings, an offer on your home could come {{ time }}."
          undated: "There is no date for an offer yet, as the right viewer may still have to come through the door."
          for: "On your side is {{ card.nom }}, which {{ deed }}. People are coming to look, and each one can tell you something useful, even by not buying."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the other houses on their list. Viewers admire everything, because they are standing in your kitchen and were well brought up. What they really think is said in the car."
          close: "Honest feedback will bring an offer closer than waiting for the phone will. Find out what gave each viewer pause, and if the same thing comes up twice, deal with it before the next visit."
  drop:
    signs: ["drop*, reduc*, lower*"]
    note: "One cut that brings in a new band of buyers does more than several small ones."
    counsel: "Before you lower the price, see which figure would bring it into a new search bracket, and change the first photograph too."
    avoid: [failed.means, failed.others]
  price:
    signs: ["asking, at a loss, good price"]
    "yes": "You look likely to get a price that you can be pleased with."
    almost: "You should get close to your price."
    not-yet: "Your price may take some waiting for."
    "no": "The cards would be ready to give a little on price."
    counsel: "Have three recent sales nearby ready to support your asking price, and decide privately how far below it you would go."
    avoid: [failed.delay, failed.means]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "You look likely to get a price for the property that you can be pleased with."
          lead: "The price is likely to hold up best if it is backed by what similar homes have really fetched."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what the place has going for it. You have long since stopped seeing its good points, and somebody is about to see them for the first time."
          against: "Against you was {{ card.nom }}, the fear of being beaten down. But it {{ deed }}. People point out faults most eagerly in the homes that they want, and a low opening figure is often only a question."
          close: "A fair price is easier to hold when you have the evidence for it. Gather three recent sales nearby, and settle privately on the lowest figure you would take before anyone asks."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "You should get near the price you want, though you may have to give a little."
          not-yet: "Getting the price you want for the property may take longer than you hoped."
          "no": "Do not count on getting your full price for the property in the present market."
          lead: "The price will be set by what buyers can pay now, more than by what you need from the sale."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking about the figure in advance, so you need not decide anything in a fluster on the phone."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the number that you have already spent in your head. A buyer neither knows nor cares what the place cost you, and is comparing it with another down the road."
          close: "You will bargain better once you know how far you can afford to come down. Work out what a lower price would leave after fees, and what six more months of waiting would cost."
  slow:
    signs: ["<number>|two|few|no viewings, months, since, slow market"]
    note: "Few viewings point to the price or the photographs, and many without an offer point to something inside."
    counsel: "Ask the agent for every comment that viewers have made, and look at your listing beside its nearest rivals."
    avoid: [failed.means, failed.others]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          "yes": "The property looks set to sell, even after such a slow start."
          dated: "After all this waiting, a buyer should turn up {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who have only just begun looking. To them your place is new, however tired you are of the advert."
          against: "Against you was {{ card.nom }}, the run of weeks with nothing to show. It {{ deed }}, so the lull looks to be ending. It is hard not to take it personally when you have plumped the cushions for nobody."
          close: "The months without an offer will not matter to the one buyer who wants the place. Ask the agent for new photographs, in this season's light, and a different picture at the top."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "The property should sell in the end, though probably after a change to the price or the advert."
          not-yet: "The property may sit on the market for a while longer."
          "no": "After this long, the property is unlikely to sell unless something about the listing changes."
          dated: "With a fresh listing, a buyer may come {{ time }}."
          undated: "There is no date for a sale until something changes in the price or the presentation."
          for: "{{ card.nom }}, which {{ deed }}, is what these months have told you. Few viewings point to the price or the photographs, and viewings without offers point to something inside."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a listing that has gone stale. Buyers who have scrolled past it before begin to assume that there must be a reason."
          close: "Acting on what the viewings tell you will do more than another month of waiting. Ask a second agent what they would change, and compare their figure with what has really sold nearby."
  parent:
    signs: ["mum~|dad~|mom~|mother~|father~ is? old? house|cottage|flat|home|bungalow, probate"]
    note: "Selling a parent's home is more than a sale, and it is natural to want it both over and not."
  deadline:
    signs: ["before, two mortgages, relocat*"]
    note: "Keep your deadline between you and your agent, since buyers price in a hurry when they sense one."
    counsel: "Count back from your deadline to the date by which you need an offer, and agree now what you will change if none comes."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, haste]
          "yes": "Your home looks likely to sell in time, though without much to spare."
          lead: "Expect a nervous lull, and then a buyer who can move at your speed."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a seller who means it. With a date to meet you will price sensibly and answer the phone, and buyers can tell that from someone who is only testing the water."
          against: "Against you was {{ card.nom }}, the calendar, which makes every week without an offer feel like two. But it {{ deed }}, and it takes only one viewer to change everything."
          close: "Being ready to move quickly is your best way of beating the deadline. Get the legal papers together now, favour a buyer with no chain, and keep your date between you and the agent."
      failed:
        - helps: [clarity, openness]
          hinders: [delay, means]
          almost: "Your home could sell in time, but you may have to give a little on the price."
          not-yet: "Your home should find a buyer, though probably after the date you have in mind."
          "no": "Do not count on the sale being done by your deadline, so have a second plan."
          lead: "Whether you sell in time depends on what you would trade for speed."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your date well ahead, so you can make choices calmly that other sellers make in a panic."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the deadline is yours alone. Buyers, lenders and solicitors have their own ideas of soon, and even an accepted offer is a long way from handing over keys."
          close: "You will bargain better once missing the date is no longer unthinkable. Work out what three extra months would cost you, compare that with a price cut, and agree with your agent when to decide."
  kind:
    names:
      flat: "flat"
      apartment: "apartment"
      condo: "condo"
      cottage: "cottage"
      bungalow: "bungalow"
      cabin: "cabin"
      house: "house, townhouse"
    "yes": "The cards see your {{ it }} finding its buyer."
    almost: "The {{ it }} should sell, though you may have to compromise on price or timing."
    not-yet: "The right buyer for the {{ it }} is not at the door yet."
    "no": "On the present terms, the {{ it }} looks hard to sell."
    dated: "The {{ it }} should find its buyer {{ time }}."
    counsel: "Ask your agent what sort of buyer the {{ it }} is likeliest to suit, and make sure that the first photograph speaks to them."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [delay, doubt]
          "yes": "Your {{ it }} looks set to sell, to someone who knows within minutes of walking in."
          dated: "Your {{ it }} should find its buyer {{ time }}."
          who: "The buyer for your {{ it }} looks to be {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for whatever first made the place appeal to you. Somebody out there has a list with that very thing at the top."
          against: "Against you was {{ card.nom }}, the waiting, and all the tidying for people who are only looking. It {{ deed }}, so that stage should not last. A sale seems to be going nowhere right up to the afternoon when the phone rings."
          close: "The {{ it }} only has to suit one buyer, however many pass it by. Make sure that its best feature is in the first photograph, and get the paperwork ready so that an offer can move quickly."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "Your {{ it }} should sell, though perhaps for a little less than you hoped."
          not-yet: "Your {{ it }} may be on the market for a while yet."
          "no": "Your {{ it }} looks hard to sell on the present terms."
          dated: "A buyer for your {{ it }} may come along {{ time }}."
          undated: "There is no date for selling your {{ it }} until the price and the buyers come closer together."
          who: "No buyer is in sight yet, but your {{ it }} may appeal to {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have something that people need, and you can change how it is offered."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the buyers' sums. You know what the place has cost you and what you need from it, while they know only what else the same money buys."
          close: "You will sell the {{ it }} sooner by seeing it as a buyer does. Look through everything nearby at your price, and ask the agent frankly which they would show first, and why."
  will-they-sell:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, others]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should think hard before selling, and the home looks likely to be kept for now."
          lead: "Talk of selling seems to be mostly talk so far, as {% if known %}{{ person.nom }} is{% else %}they are{% endif %} in no hurry to part with the place."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the attachment to the place, which is probably not yours alone. It is one thing to mention selling and another to start on the loft."
          against: "{{ card.nom }} stands for the practical case, the upkeep and what the money could do. It {{ deed }}, so that pressure seems to be easing."
          close: "The decision belongs to the owner, but there is time to be heard. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} what the place means to you, without asking for a promise, and say that you would like warning if plans change."
      failed:
        - helps: [warmth, openness]
          hinders: [means, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may keep the place a while longer, but a sale looks likely in the end."
          not-yet: "{% if known %}{{ person.nom | capital }} does{% else %}They do{% endif %} not seem to have decided yet whether to sell."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may well decide to sell, and it would not mean that the place never mattered."
          lead: "{% if known %}{{ person.nom | capital }} seems{% else %}They seem{% endif %} to be leaning towards selling, for practical reasons more than any lack of feeling."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about this home, and it is fair to have feelings about a place that you do not own."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how it looks to whoever pays for it. You see the rooms where things happened. An owner sees those too, along with the roof, the bills and the years ahead."
          close: "Knowing the plan will be easier than dreading a sign outside. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} what is behind the idea and how soon it might be, and take some photographs of the place just as it is."
out:
  warmth:
    with: doubt
    why: "What sells the place is how welcoming it feels."
    for: "You care about it, and that comes across in a way that a floor plan cannot manage. People linger in rooms that have been loved."
    against: "The hesitation that keeps a viewer from offering is fading, and polite interest is turning into talk of where the sofa would go."
    close: "So give a wavering buyer one more reason to feel at home. Write a few lines about what you like best there, to be handed over at viewings."
  openness:
    with: means
    why: "What gets you an offer is being easy to deal with."
    for: "You are flexible about viewings and dates, and for many buyers that is worth as much as a lower price."
    against: "The practical problems of money and timing are easing, so that someone who wants the place can actually proceed."
    close: "A little flexibility over dates could solve the last of those problems. Work out the earliest and latest days on which you could hand over the keys."
  steadiness:
    with: delay
    why: "Your sale comes from keeping the place ready until the right person sees it."
    for: "You have the patience to take every enquiry seriously, and sooner or later one of them will deserve it."
    against: "Any slow spell is coming to an end, and people who were only browsing are getting ready to decide."
    close: "As the pace picks up, keep the same steady manner. When an offer comes, thank them, ask for it in writing and take a night to think."
failed:
  ideal:
    with: clarity
    why: "Much depends on how the asking price compares with what people are paying nearby."
    for: "You can look at evidence squarely, even about a place that you have feelings for."
    against: "It is natural to hope for the best price the street ever saw, or for whatever your next plans need. But if the figure is high, buyers simply do not come."
    close: "So base your price on the evidence. Look up the last three similar homes sold nearby, and note what was actually paid for them."
  delay:
    with: steadiness
    why: "It takes time for the right person to come and see the place."
    for: "You are patient enough to keep it looking its best week after week, for the tenth viewing as well as the first."
    against: "There can be long waits between enquiries. It is easy to lose heart and let things slide, just before somebody serious rings."
    close: "So find a way of staying ready that you can keep up through a quiet spell. Work out a twenty-minute routine that gets the place fit to be seen."
  others:
    with: support
    why: "A great deal depends on other people's sales, loans and second thoughts."
    for: "You can call on people who handle sales for a living, and they are able to ask what you would find awkward."
    against: "A buyer can love the place and still be waiting on a bank or a buyer of their own. Their difficulty becomes yours without your having any say."
    close: "So have the awkward questions asked early on your behalf. Whenever there is interest, find out how they would pay and what they must sell first."
  past:
    with: openness
    why: "Viewers may struggle to picture living in rooms that are full of someone else's past."
    for: "You are open to seeing the place differently, and can move things about without taking it as an insult."
    against: "Old familiar faults, such as a crowded hall or a door that sticks, are easy to stop noticing. A visitor sees them in the first minute."
    close: "So try to see it with fresh eyes. Walk in at the front door as a stranger would, and change the first three things that you notice."
  means:
    with: clarity
    why: "Missing paperwork is one of the commonest things to hold up a sale."
    for: "You are good at getting facts straight, and a prompt, exact answer keeps a nervous buyer interested."
    against: "A missing certificate or an unclear charge can stall a sale for weeks. Those are the weeks in which buyers go and look at something else."
    close: "So get your facts and papers together before anyone asks. Find out which documents a buyer will want, and start with the one that is hardest to replace."
  haste:
    with: steadiness
    why: "Hurrying to sell can push you into a poor bargain."
    for: "You can keep your nerve through a slow week, and buyers offer more to a seller who does not seem anxious."
    against: "When you are impatient, it is tempting to slash the price or ring a firm that promises cash tomorrow. Either could cost you far more than waiting would."
    close: "It is easier to keep your nerve when you have a plan. Set a date for reviewing the price, and write down the lowest figure that you could accept."
