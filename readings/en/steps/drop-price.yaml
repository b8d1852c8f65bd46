# Whether to lower an asking price, a fee or a quote. What is for sale, and for how long, are not known.
doing: "lowering the price"
"yes": "The cards are in favour of lowering the price."
almost: "Lower the price, but settle on your lowest figure first."
not-yet: "Hold your price a little longer."
"no": "As things stand, the cards advise against lowering the price."
advice: "Go by what similar things have really sold for."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [ideal, doubt]
      "yes": "Lower the price, by enough that people will notice."
      for: "{{ card.nom }}, which {{ deed }}, favours the lower figure. It stands for the people who search with a limit in mind and never see anything priced above it. Some of them may want just what you have."
      against: "Holding you back was {{ card.nom }}, your attachment to the first number. It {{ deed }}, and coming down should sting less than you expect. An asking price was never money in your pocket."
      close: "A real offer is worth more to you than a handsome price that nobody pays. Settle privately on the least you would take, then make one clear cut that stays above it."
  failed:
    - helps: [clarity, steadiness]
      hinders: [haste, silence]
      almost: "Lower the price, but first check what others like yours have really gone for."
      not-yet: "Hold your price a little longer, until you know that it is what puts people off."
      "no": "Do not drop the price just because things have gone quiet."
      for: "For you is {{ card.nom }}, which {{ deed }}. You know what you are offering and what is good about it, probably better than the advert does."
      against: "The risk is {{ card.nom }}, which {{ deed }}: the itch to do something when nobody bites. Silence does not say what is wrong, and a hasty cut often just brings the same hagglers back with a lower offer."
      close: "Make sure that people can see the value before you charge less for it. Find three like yours that were actually taken, and compare how they were advertised as well as what they fetched."
details:
  offer-in:
    signs: ["offered ... under|less|below, offered & under|below, cash buyer & less|under, take|accept the|an|their offer"]
    "yes": "The cards lean towards taking the lower offer."
    almost: "The offer is worth taking, if it can be nudged up a little."
    not-yet: "Do not say yes to the lower offer just yet."
    "no": "As things stand, the cards would hold out for more than this offer."
    note: "A buyer who is ready to pay is worth something off the price, and a first offer is seldom the last."
    counsel: "Ask for proof that the buyer has the money, and try one counter-offer about halfway between your figures."
    avoid: [failed.haste, failed.doubt, failed.silence, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          "yes": "The lower offer looks worth taking, provided that the buyer is ready and the sum covers what you need."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is a real buyer naming a real figure, which is more than an asking price can ever claim to be."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the feeling that the difference is coming out of your pocket. That tends to fade once a sale is done. You never had that money, and holding out for it has costs too."
          close: "Being finished with the sale may be worth the gap between their offer and your price. Check it against the least you could accept, and confirm how and when the buyer would pay before you agree."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, others]
          almost: "The offer may be worth taking, but try one polite counter-offer first."
          not-yet: "Do not accept the lower offer until you have checked it against recent sales."
          "no": "The cards would hold out for a little more than this offer."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody wants what you are selling enough to name a price, and that gives you something to bargain with."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the fear that this buyer will be the last. People who offer low often hope for exactly that, and many would be slightly surprised to hear yes."
          close: "You can keep the buyer interested without agreeing to the first number. Look up what similar sales have fetched, and decide the lowest you would take. Then reply promptly with a figure between their offer and yours."
  undercut:
    signs: ["undercut* & quote~|job|client~|customer~|work, quote, competitor~, bid lower, tender~"]
    note: "Work that is won by being cheapest still has to be done at that price, and the customer will expect it next time."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "You can come down a little to meet the competition, as long as the price still pays you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your own figures. Once the gap is narrow, people start choosing on other things, so you need not be the very cheapest."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the rival's price. It looks less threatening on closer inspection, since a low number often leaves something out."
          close: "You can compete on price without letting a rival set yours. Work out the lowest figure that leaves you properly in pocket, stay above it, and put an end date on any reduction."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, means]
          almost: "Trim your price against the competition only after working out what you would be left with."
          not-yet: "Wait before undercutting anyone, until you know what their lower price really includes."
          "no": "Do not drop your price just to be cheaper than the competition."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There are reasons behind what you ask, and some buyers will pay for them once they are pointed out."
          against: "Against you is {{ card.nom }}, which {{ deed }}: somebody else's sums. Your rival may have different costs, or simply be making a mistake. If you go lower and they follow, the only one celebrating is the buyer."
          close: "Winning on price is no use if you cannot afford the prize. Set your offer beside the cheaper one, line by line, and put what yours has over theirs into a sentence that a buyer would understand."
  own-work:
    signs: ["my rate~|fee~|prices, client~, customers, etsy, commissions, lessons, i charge"]
    note: "Prices for your own work are hard to raise again, so a short offer is safer than a lasting cut."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, means]
          "yes": "Try a lower price for your work, as an offer with an end date."
          for: "For you is {{ card.nom }}, which {{ deed }}. People who do not know your work yet are taking a chance on it, and a lower price makes that first chance easier to take."
          against: "Against you was {{ card.nom }}, the worry that charging less means admitting that the work is worth less. It is hard not to take a price personally when the effort was all yours. But it {{ deed }}, and you can treat this as arithmetic."
          close: "You can find out whether price is the problem without marking yourself down for good. Pick a figure that still covers your costs, show the usual one beside it, and count the new customers."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          almost: "Lower your prices only after working out how many more customers you would need to earn the same."
          not-yet: "Hold your prices for now, until you know that price is what puts people off."
          "no": "Do not cut the price of your work just because trade is slow."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what goes into your work, including all the hours that no customer sees."
          against: "The trouble is {{ card.nom }}, which {{ deed }}, and it warns of a thin margin. Take a fifth off, and you need five sales to bring in what four did. If the real difficulty is that few people have heard of you, you will be just as quiet and paid less for it."
          close: "Your work costs you the same whatever you charge, so find out what is wrong before you discount it. Ask three likely customers what would make them buy, without mentioning price."
  agent:
    signs: ["agent, realtor"]
    note: "An agent gains more from a quick sale than from a high one, so ask to see the evidence behind the advice."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, doubt]
          "yes": "Take the advice and lower the price, provided the recent figures bear it out."
          for: "For you is {{ card.nom }}, which {{ deed }}: word from the market. An agent hears what people say after they have been polite to you. A realistic price also reaches those whose search stops just below your present one."
          against: "Against you was {{ card.nom }}, the first number, which has come to feel like money you already had. But it {{ deed }}, so coming down should hurt less than you expect."
          close: "The cut will be easier to accept once you have seen the evidence yourself. Ask your agent for three similar deals agreed lately, and use them to set a single reduction that people will notice."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, haste]
          almost: "A lower price may be right, but have your agent show you why before you agree."
          not-yet: "Wait to drop the price until you have had a second opinion on the agent's advice."
          "no": "Do not lower your price on the agent's word alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The price is yours to set, and you are right to ask questions before giving any of it up."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an adviser whose sums differ from yours. A cut costs an agent a sliver of commission and saves weeks of work, while you bear all the rest. The advice may still be sound, but a price is hard to put back up."
          close: "Let the agent make the case before you give up the money. Ask for the enquiries, the feedback and some comparable deals, and what else could be tried first. Then get another valuation."
  letting:
    signs: ["rent, tenant~, lodger, airbnb, nightly"]
    note: "One empty month costs about as much as a twelfth off the rent for a whole year."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, means]
          "yes": "Lower the rate a little, since a place that is let earns more than one standing empty."
          for: "For you is {{ card.nom }}, which {{ deed }}: simple arithmetic. The bills go on whether or not anybody is sleeping there, and time that the place stands empty can never be sold again."
          against: "Against you was {{ card.nom }}, which {{ deed }}. It is loyalty to the figure you think the place deserves, and it is weakening. That figure may be perfectly fair, but so far nobody is paying it."
          close: "A little less rent coming in beats the full rent in theory. Work out what another empty month would cost you, then try a rate just under a round number, where more searches will find it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          almost: "Lower the rate once you have checked what similar places nearby are really letting for."
          not-yet: "Wait before dropping the rate, until you know that price is why the place is empty."
          "no": "A lower rate alone is unlikely to fill the place, so do not start with a cut."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to bend to get somebody in, and the price is only one of the things you could change."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the itch to do something about an empty place. Cutting the rate is quickest, but it cures neither a slow season nor gloomy photographs, and putting it back up is harder."
          close: "Find out why the place is empty before you pay to fix it. Compare five local listings with yours. If the cheaper ones are sitting there too, work on your pictures first."
  no-interest:
    signs: ["no viewings|offers|interest|bites|takers|calls|messages, nobody, no one, not had, not selling, not sold"]
    note: "If nobody is looking, suspect the price or the pictures; if people look and leave, ask them what put them off."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, delay]
          "yes": "Lower the price, since the lack of serious interest is telling you something."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for listening to the market. Buyers seldom write to say that a thing is a bit dear. They just keep scrolling, and you have had that answer several times."
          against: "Against you was {{ card.nom }}, your attachment to the first figure. But it {{ deed }}. Coming down feels like losing money, although nobody was ever offering you that money."
          close: "A price that brings a buyer is worth more than one that only looks well in the advert. Check what similar ones actually sold for, make one noticeable cut, and put up a new first photograph with it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, haste]
          almost: "You could lower the price, but first find out whether it is the price that puts people off."
          not-yet: "Hold your price a little longer, and improve the advert before you cut it."
          "no": "Do not cut the price in a panic, or nibble at it week by week."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to be realistic, and you still have the reduction in hand to use when it will count."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for buyers who never say why. It might be the price, or a gloomy photograph, or the wrong time of year, and only one of those is cured by taking less."
          close: "Since a cut is hard to take back, try the free remedies first. Ask a blunt friend what would put them off, mend that, and give it two weeks before you look at the price again."
  deadline:
    signs: ["need to sell|move, quick sale, chain, emigrat*, we|i are|am moving, need it gone"]
    note: "With a date to meet, a certain sale has a value of its own, and it is fair to count that."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, delay]
          "yes": "Drop the price, because with your deadline a sure sale is worth more than a perfect one."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know when the sale has to be done by, and that makes the sum simpler. A buyer who can act in time is worth a discount."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the thought of what you might get with longer to wait. It is losing its pull. That better buyer may well exist, but is no use to you the day after."
          close: "What you give up on the price buys you a better chance of meeting your deadline. Work out the least you can afford to take, then make one noticeable cut that stays above it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, means]
          almost: "Lower the price to meet your deadline, but first fix the least you can afford to accept."
          not-yet: "Before you cut the price, give the sale one more push in the time you have left."
          "no": "Do not slash the price in a panic over the deadline."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a date to plan backwards from, so you can choose when to come down and by how much."
          against: "Against you is {{ card.nom }}, which {{ deed }}: hurry. With the clock running, any figure looks better than none, and buyers who see “must go” tend to take something off your new price as well."
          close: "A deadline calls for a plan, and you still have time to make one. Check that enough buyers have actually seen the listing. Then write down your lowest price, and the last day on which a cut could still work."
  home:
    signs: ["house, flat, apartment, condo, bungalow, cottage, property"]
    note: "Home buyers search in price bands, so a cut does most when it takes you just under a round number."
    counsel: "Look up what three homes like yours actually sold for, and set your lowest figure by those."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, past]
          "yes": "Bring the asking price down, by enough to put your home in front of new buyers."
          for: "For you is {{ card.nom }}, which {{ deed }}: a clear view of how people shop. Buyers search up to a round number, and a home just above it might as well not be for sale."
          against: "Against you was {{ card.nom }}, the original figure, which you may already have spent in your head. But it {{ deed }}. Coming down should feel less like a loss now, since nobody ever handed you that money."
          close: "A price that brings viewers is worth more to you than one that only looks well on the listing. Ask your agent where the next search band starts, and check that your onward sums work just under it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          almost: "Reduce the price, but first find out what homes like yours have really sold for."
          not-yet: "Hold your asking price until you know whether it is the price that puts buyers off."
          "no": "Do not cut the price of your home just because you are tired of waiting."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to be realistic about what the place is worth, and many sellers never get that far."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of knocking something off simply to make something happen. Dark photographs or a slow month can keep buyers away too, and a reduction is very hard to take back."
          close: "Be as realistic about the cause as you are ready to be about the price. Ask your agent for three recent sales nearby and for what viewers said, word for word, before you name any new figure."
  thing:
    names:
      the car: "car, convertible"
      the van: "van"
      the bike: "bike"
      the sofa: "sofa, couch, couch, settee"
      the caravan: "caravan"
      the boat: "boat"
      the dress: "dress"
      the piano: "piano"
      the house: "house"
      the flat: "my|the|our flat"
      the apartment: "apartment"
      the condo: "condo"
      the bungalow: "bungalow"
      the cottage: "cottage"
      the plot: "plot"
      the land: "land"
      the campervan: "campervan, camper"
      the motorhome: "motorhome"
      the motorbike: "motorbike, motorcycle"
      the truck: "truck"
      the trailer: "trailer"
      the tractor: "tractor"
      the scooter: "scooter"
      the phone: "iphone, my|the|old phone"
      the laptop: "laptop"
      the camera: "camera"
      the console: "console, xbox, playstation"
      the guitar: "guitar"
      the violin: "violin"
      the drum kit: "drum kit"
      the horse: "horse"
      the pony: "pony"
      the saddle: "saddle"
      the room: "spare room"
      the business: "selling the|my|our business"
      the course: "my|the course"
      the book: "my|the book, ebook"
      the app: "my app"
      the paintings: "paintings"
      the painting: "my|the painting"
      the prints: "prints"
      the candles: "candles"
      the cakes: "cakes"
      the jewellery: "jewellery, jewelry"
      the dresses: "dresses"
      the tickets: "tickets"
      the table: "dining|the table"
      the wardrobe: "wardrobe"
      the furniture: "furniture"
      the pram: "pram, stroller, pushchair"
      the treadmill: "treadmill"
      the watch: "my|the watch"
      the ring: "my|the|engagement ring"
      the classes: "yoga|my class|classes"
      the lessons: "lessons"
      your packages: "my packages"
    "yes": "The cards are in favour of asking less for {{ it }}."
    almost: "Ask less for {{ it }}, but settle on your lowest figure first."
    not-yet: "Hold your price for {{ it }} a little longer."
    "no": "As things stand, the cards advise against asking less for {{ it }}."
    note: "Second-hand buyers nearly always offer under the price, so leave a little room for that."
    counsel: "Check what others like {{ it }} have really fetched, and settle your lowest figure before the next message comes."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, delay]
          "yes": "Ask less for {{ it }}, and make the cut big enough to be noticed."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want a sale more than you want to be right about the price. Buyers search in round numbers, so dipping under one can bring you a whole new crowd."
          against: "Against you was {{ card.nom }}, the memory of what you put into it. That figure is very vivid to you and invisible to everybody else. But it {{ deed }}, and you are ready to look at today's value."
          close: "Money in hand will please you more than a handsome price that nobody pays. Decide the least that you would take for {{ it }}, and relist a little above that, with fresh photographs."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, doubt]
          almost: "Ask less for {{ it }} only after checking what similar ones have actually sold for."
          not-yet: "Hold your price for {{ it }} a little longer, and improve the advert first."
          "no": "Do not cut the price of {{ it }} just because you are tired of waiting."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You need only one buyer, and you can always come down later, whereas going back up is very hard."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of bargaining against yourself. Whoever does turn up will offer under the price anyway, so a cut made now may get made twice."
          close: "Your price may be fine, so rule out the cheaper explanations first. Take new photographs in daylight, say more in the description, and give {{ it }} another fortnight before you decide."
out:
  clarity:
    with: ideal
    why: "A price is only right if somebody will pay it."
    for: "You can look at what you are offering through a buyer's eyes, and compare it fairly with whatever else the same money would get."
    against: "The figure that you first hoped for is losing its hold. It was a reasonable guess, and you know more now than you did."
    close: "So let the evidence set the new price. Find three similar deals that were really made, and put yourself among them."
  openness:
    with: delay
    why: "A new price can bring in people who never looked at the old one."
    for: "You are willing to change your approach without treating it as a defeat, and that keeps things moving."
    against: "The temptation to leave it another month and see is wearing off. You have begun to count what the waiting itself costs."
    close: "So make a change that is big enough to be noticed. Choose the figure, and freshen the description on the same day."
  steadiness:
    with: doubt
    why: "One calm reduction does more than a string of nervous ones."
    for: "You can make a decision and hold to it, so coming down once need not be the start of a slide."
    against: "The worry that you will be selling yourself short is easing. A little less, actually paid, is beginning to look like the better bargain."
    close: "So come down once, and then stand firm. Write your lowest figure somewhere private, and set the new price a little above it."
failed:
  haste:
    with: steadiness
    why: "A quiet spell does not always mean that the price is wrong."
    for: "You have the patience to let people look, compare and come back, which buyers do more slowly than sellers would like."
    against: "A quick cut looks anxious. People who see one tend to wait for the next, and it is very hard to go back up."
    close: "So give the present figure a fair run. Pick a date for reviewing it, and count the enquiries until then."
  means:
    with: clarity
    why: "You may have less room to come down than it seems."
    for: "You are capable of working out exactly what you need from this, once every cost and fee has been paid."
    against: "A reduction comes entirely out of your share, since the costs stay the same. A tenth off the price can be most of what you stood to gain."
    close: "So find your floor before you step down. Work out what you would keep at the lower figure, and whether it is enough."
  doubt:
    with: support
    why: "It is easy to mistake a loss of nerve for news about the market."
    for: "You can get a second opinion, and someone who knows the trade will judge the price more coolly than you can."
    against: "When you are unsure of the value, every silence sounds like “too dear”. You can end up giving a discount that nobody asked for."
    close: "So check the worry before you pay for it. Ask one knowledgeable person what they would charge, without telling them your figure."
  silence:
    with: warmth
    why: "You may not know yet why people are holding back."
    for: "You are easy to talk to, and a friendly question often gets the honest answer that politeness left out."
    against: "People who decide against something seldom say why. The price gets the blame, when the trouble may be a detail that could be fixed for nothing."
    close: "So ask before you cut. Go back to someone who showed interest, and find out what would have made the difference."
  others:
    with: openness
    why: "Other people's prices and opinions may be pushing you lower than you need to go."
    for: "You are inventive enough to compete in other ways, by being quicker, more convenient or better presented."
    against: "There will always be someone cheaper, and someone who says that you should be. Neither of them has to live on what you get."
    close: "So try adding something before you take anything off. Think of one extra that would cost you little, and offer that first."
  strain:
    with: support
    why: "Wanting to be done with it can be expensive."
    for: "You have people who could take a turn with the messages and arrangements, or at least hear you grumble about them."
    against: "Selling is wearing, and after enough time-wasters any figure starts to look good. The relief lasts a week, and the money is gone for good."
    close: "So deal with the tiredness first, and the price afterwards. Hand the enquiries to someone else for a few days, then look again."
