# Whether to negotiate a price, a rent or a salary offer. Which side of the deal the asker is on, and the sums, are not known.
doing: "negotiating"
"yes": "The cards are in favour of asking for a better deal."
almost: "Negotiate, but get your figures ready first."
not-yet: "Hold off bargaining until you know more."
"no": "As things stand, the cards see little to gain by bargaining."
advice: "Know the going rate and your own limit before you name a figure."
whole:
  out:
    - helps: [clarity, warmth]
      hinders: [doubt, silence]
      "yes": "The cards say ask for a better deal, nicely and with a figure in mind."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that there is often room in a first figure. Whoever named it may well be expecting you to ask."
      against: "Against you was {{ card.nom }}, the fear of seeming cheeky. It {{ deed }}, so you should find the words easier than you think. A polite question seldom offends anyone."
      close: "A moment of awkwardness is worth it for a fairer deal. Find out the going rate first, and choose a figure that you can explain. Say it with a smile, then stop talking and let them answer."
  failed:
    - helps: [openness, clarity]
      hinders: [means, haste]
      almost: "Do try to negotiate, once you know the going rate and your own limit."
      not-yet: "Hold off bargaining until you have something to compare their figure with."
      "no": "The cards do not see you gaining much by pushing hard on the money alone."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you do not have to take the first thing offered, and that there is more to a deal than the figure."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that the other side may have less room than you think. A number plucked from the air is easy to refuse, and can sour the mood."
      close: "You will do better by knowing what is fair than by being tough. Look up two or three similar deals. If their figure turns out to be reasonable, think about what else would help you, such as better timing or something thrown in."
details:
  offered:
    signs: ["they offered & hoping|wanted|expected, ask for <number> or <number> k"]
    note: "One polite counter-offer is expected, and it is easier to come down from a figure than to go up."
    counsel: "Choose one figure near the top of what you can justify, and decide privately on the lowest that you would accept."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          "yes": "Counter their offer. Asking once for a better figure is normal, and they probably expect it."
          for: "For you is {{ card.nom }}, which {{ deed }}. By making an offer, they have shown that they want this settled with you. First figures generally have some room left in them for exactly this conversation."
          against: "Against you was {{ card.nom }}, the fear of seeming cheeky and losing the lot. But it {{ deed }}, and the moment will be far less memorable for them than for you."
          close: "A friendly counter-offer puts very little of their goodwill at risk. Thank them, name an exact figure and give a single reason for it. Then send it before you can add “but no worries if not”."
      failed:
        - helps: [clarity, openness]
          hinders: [means, haste]
          almost: "Counter their offer, but first decide the least you would be content with."
          not-yet: "Wait to counter until you know the going rate and how much room they have."
          "no": "Do not push back on their offer with a number picked out of the air."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is an offer on the table, and you are allowed to think about it before you answer."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a budget that you cannot see. Their figure may be an opening move, or all there is. Push without a reason and you could be left choosing between climbing down and walking away."
          close: "Use your thinking time to learn where they can give. Ask whether the figure is flexible, and check what others get for the same thing. If the money is fixed, see whether the offer could ask less of you."
  survey:
    signs: ["survey, inspection, surveyor"]
    note: "A report turns opinions into repair bills, so a tradesman's written quote is the best argument on either side."
    counsel: "Get your own quote for the work in the report, and let that figure set how far you move."
  selling:
    signs: ["buyer~, offered me & selling"]
    unless: ["first time buyer~"]
    "yes": "The cards are in favour of coming back with a figure of your own."
    almost: "Make a counter-offer, but work out your lowest figure first."
    not-yet: "Take a day or two before you push back."
    "no": "As things stand, the cards see little to gain by pushing back."
    note: "A buyer who bargains is an interested buyer, and the first figure is seldom the last."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          "yes": "Go back to the buyer with a higher figure. There is probably more to be had."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have something that they want, or they would not have bothered to make an offer. Hardly anyone opens with the most they would pay."
          against: "Against you was {{ card.nom }}, the fear of scaring off a real buyer. But it {{ deed }}, and a polite counter is unlikely to surprise someone who has just tried their luck."
          close: "You can afford to push back once you know your lowest price. Check what similar ones have sold for and write that floor down. Then name a figure a little under your asking price, and let the buyer speak next."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, delay]
          almost: "Counter the buyer's offer, but first check what similar ones have actually sold for."
          not-yet: "Wait to push back on the price until you know whether any other buyer is interested."
          "no": "Do not dig in on your price just because the offer annoyed you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is interest in what you are selling, and you are free to take it or leave it."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the figure in your head. You remember what you paid and how well you looked after it, while the buyer only sees what else is for sale. Holding out can cost weeks and end at the same number."
          close: "Keep the buyer warm while you find out whether the offer is really low. Say that you will reply tomorrow, and look up three completed sales. Asking prices only tell you what other sellers are hoping."
  salary:
    signs:
      - "salary, recruiter, job, band, base, starting pay, signing|sign bonus, hr, day rate"
      - "new role, relocation package, better package, extra holiday, more vacation|pto, stock options, equity, hourly rate, wage~, the pay, compensation, employer, hiring manager, offer letter, before signing & role|position|offer"
    "yes": "The cards are in favour of asking them to improve the offer."
    almost: "Ask for more, but find out what the work pays elsewhere first."
    not-yet: "Get the whole offer in writing before you ask for more."
    "no": "As things stand, the cards see little room to push the offer up."
    note: "Employers are used to one polite counter-offer, and later rises are built on the figure that you start at."
    counsel: "Check the going rate for the job, and settle on one figure and one reason before you answer the offer."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          "yes": "Negotiate, with one polite request for a definite amount more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having been chosen. They have spent weeks finding you, and do not want to go back to the pile."
          against: "Against you was {{ card.nom }}, the fear that they will snatch the offer away. But it {{ deed }}, and that seldom happens over a courteous question. The person you are asking probably negotiated their own."
          close: "A minute of discomfort now could show on every payslip. Say that you are delighted, name your figure and one reason for it, and then stop talking, which is the hard part."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          almost: "Negotiate, once you know the going rate and what you would do if they said no."
          not-yet: "Ask for a day or two with the offer before you try to negotiate."
          "no": "Pushing hard on the money is unlikely to move this offer much."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. They want you, and you are right to look carefully at the terms."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a ceiling that may be real. The person you are talking to often cannot go any higher, and a bluff is awkward to climb down from."
          close: "You may get further by asking where there is room than by insisting on a number. Find out whether they could offer an early pay review, more leave or different hours, and get whatever is agreed in writing."
  rent:
    signs: ["rent, landlord, landlady, letting agent, lease, tenant"]
    "yes": "The cards are in favour of negotiating the rent."
    almost: "Question the rent, but see what similar places cost first."
    not-yet: "Read the terms of the tenancy before you argue about the rent."
    "no": "As things stand, the cards see little give in the rent."
    note: "An empty month is expensive for a landlord, which gives a reliable tenant something to bargain with."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "Negotiate the rent, because a reliable tenant has more to bargain with than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for rent that arrives on time. An empty month can cost a landlord more than a year of the difference."
          against: "Against you was {{ card.nom }}, the fear of seeming difficult to somebody who holds the keys. It makes the first figure feel like a decree, when it may have been a try. But it {{ deed }}, and you can afford to ask."
          close: "Your reliability is worth money, so it is fair to want some off the rent. Check your rights, find three similar places that cost less, and put a figure in a friendly email."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "Push for a lower rent, once you know the local rates and your rights as a tenant."
          not-yet: "Hold off haggling over the rent until you know what you would do if the landlord refused."
          "no": "Do not count on much give in the rent, and make no threat to walk away that you do not mean."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have not simply swallowed the figure, and you are entitled to ask how it was arrived at."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the next applicant, real or imagined. A landlord who believes that there is a queue will not be moved by what is fair, and knows how much you would hate the boxes."
          close: "You will need evidence to shift this rent, since fairness alone may not do it. Look up comparable places, check the rules with a tenants' advice service, and think what else you would accept, such as repairs."
  car:
    signs: ["car, dealer*, van, truck, motorbike"]
    note: "With a vehicle, talk about the total price, since a monthly payment can be made to look like anything."
    counsel: "Take two prices for the same model to the dealer, and know the total at which you would go home."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "Haggle, because the price of a vehicle usually has some room left in it for people who ask."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what similar ones sell for. Three adverts on your phone and any fault that you can point to will do most of the talking."
          against: "Against you was {{ card.nom }}, the embarrassment of asking. The seller will wince and suck their teeth, but that is part of the service. The card {{ deed }}, so you should be able to sit through it."
          close: "With a fair figure ready, you have nothing to be embarrassed about. Name the total that you would pay to drive it away, leave monthly payments out of it, and let the seller speak next."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          almost: "Haggle over the vehicle, once you know what similar ones go for and where you will stop."
          not-yet: "Hold off bargaining until you have checked the vehicle's history and seen another like it."
          "no": "Do not expect the seller to come down just because you push, without figures to show."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The money is still yours, and you are free to go home without buying, which is the strongest argument that a buyer has."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a seller who may do this every day. They can tell when you have mentally parked it outside your house, and a discount can creep back in as extras or finance."
          close: "You will not out-talk the seller, but you can be better prepared than they expect. Find three comparable vehicles, write down the highest total you would pay, and take along somebody who is not in love with it."
  house:
    signs: ["house, flat, apartment, condo, under|below asking, vendor"]
    note: "How long a place has been on the market tells you more about the room for bargaining than the agent will."
  bill:
    signs: ["broadband, internet, insurance, renewal, phone contract|bill, subscription, gym"]
    note: "Firms often keep their best prices for customers who ring up with a rival's quote in hand."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          "yes": "Ask them for a better deal. There is a good chance that the price will come down."
          for: "For you is {{ card.nom }}, which {{ deed }}: being able to go elsewhere. Firms spend a fortune finding customers, and often keep a lower price ready for anyone who mentions a rival."
          against: "Against you was {{ card.nom }}, the dread of hold music and making a fuss, which is what the higher price relies on. But it {{ deed }}, so asking should be less painful than you expect."
          close: "With a competitor's quote in your hand, you will hardly need to argue. Find one, ask pleasantly whether they can match it, and wait. Get any new price in writing, along with how long it ties you in."
      failed:
        - helps: [clarity, openness]
          hinders: [haste, others]
          almost: "It is worth haggling over the bill, once you have a cheaper quote to wave at them."
          not-yet: "Wait to haggle until you have checked your terms and know that you are free to go elsewhere."
          "no": "Do not threaten to take your custom elsewhere unless you would really do it."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have questioned the price, which already sets you apart from the customers they like best."
          against: "Against you is {{ card.nom }}, which {{ deed }}: going in unprepared against someone who does this all day. They have a script for indignation. You could come away with a free extra you never wanted and a longer contract."
          close: "Ten minutes of homework will get more off the price than being cross will. Look up what a rival charges for the same thing and whether there is any fee for leaving, and decide what figure would make you stay."
  quote:
    signs: ["quote~, builder, plumber, contractor, photographer, venue, caterer"]
    note: "With skilled work, asking what could be left out often saves more than asking for the same job cheaper."
    unless: ["my quote"]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, means]
          "yes": "Ask whether the quote can come down, since it is an ordinary question to anybody in business."
          for: "For you is {{ card.nom }}, which {{ deed }}. A quote is made of parts, and some of them can usually move: the date, the materials, an extra that you never asked for."
          against: "Against you was {{ card.nom }}, the fear of insulting somebody whose work you are about to depend on. But it {{ deed }}, and there is a world of difference between “you're not worth that” and “I haven't got that”."
          close: "You can question the price while respecting the work. Ask for the quote item by item, say what your budget is, and let them suggest how to get there."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "Negotiate the quote, once you have a second one to compare it with."
          not-yet: "Hold off haggling until you know what the quote includes and what others charge."
          "no": "Do not push for the same job at a lower price, when asking for a smaller job may work."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have agreed to nothing yet, and you are free to ask questions and to look elsewhere."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what skilled work really costs. Good people are busy and need not bargain, and one who is beaten down may quietly find the difference somewhere in the job."
          close: "Your budget matters, but so does having the work done willingly. Get two more quotes for exactly the same thing, and ask your favourite what could be left out."
  goods:
    signs: ["marketplace, market, second hand, secondhand, ebay, vinted, gumtree, sofa, couch, antique, stall"]
    note: "Being ready to pay and collect today is often worth more to a seller than any argument."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Make a lower offer, since a friendly try at haggling is unlikely to offend anyone."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are a real buyer, and the seller wants the thing gone. After a few people who ask whether it is still available and then vanish, you will be a pleasure to deal with."
          against: "Against you was {{ card.nom }}, the horror of seeming rude. It is an expensive feeling, considering that it lasts about ten seconds. But it {{ deed }}, and the worst you are likely to hear is the original price."
          close: "Asking nicely costs you nothing and may save you a fair bit. Say what you like about the thing, name your figure, and add that you can pay straight away."
      failed:
        - helps: [clarity, openness]
          hinders: [haste, others]
          almost: "Haggle, but first look up what the same thing has really sold for."
          not-yet: "Hold your offer until you know whether the asking price is already a fair one."
          "no": "Do not go in with a very low offer if you would be sorry to lose the thing."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have an eye for what things are worth, and there is no shame in asking for a better price."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a figure plucked from the air. Sellers can be oddly proud of their goods, and one who feels insulted will wait for the next buyer out of principle."
          close: "You will get further with a fair offer than with a cheeky one. Check a few similar sales and decide the most that you would pay. Then “is that your best price?” is all the haggling you need."
out:
  clarity:
    with: doubt
    why: "Bargaining is mostly a matter of knowing what is fair."
    for: "You have a clear head for figures, and can give a reason for the one that you name. A number with a reason is hard to take offence at."
    against: "The worry about seeming cheeky is wearing off. You are starting to see that the other side has these conversations all the time."
    close: "So name a fair figure, and do not apologise for it. Find two comparisons to back it up, and mention both."
  steadiness:
    with: haste
    why: "The person who can bear a pause usually does better in a negotiation."
    for: "You can keep your head when money is being discussed, and hear a first refusal without taking it for the last word."
    against: "The urge to agree quickly, just to have it settled, is fading. A day's uncertainty bothers you less than paying for the hurry would."
    close: "So put that calm to use. Say your figure once, then stop talking, and leave the other side to fill the silence."
  warmth:
    with: silence
    why: "You can ask for better terms and still part on good ones."
    for: "You have a pleasant way with people, and it is much easier to give a little to someone likeable than to someone who demands it."
    against: "The habit of saying “that's fine” when it is not is losing its hold. Keeping quiet has begun to look like the expensive choice."
    close: "So ask in the same friendly voice that you use for everything else. Begin with “Is there any room on that?”"
failed:
  haste:
    with: steadiness
    why: "It is hard to bargain well when you want the thing settled today."
    for: "You have patience when you choose to use it, and few offers really vanish overnight, whatever is said about them."
    against: "Hurry shows. Once the other side can tell that you need an answer now, they have only to wait, and you will do the conceding yourself."
    close: "So let your patience take the urgency out of it. Ask how long the present offer stands, and sleep on it before you say anything about money."
  doubt:
    with: clarity
    why: "You cannot argue for a figure until you believe in it."
    for: "You are good at finding things out, and what other people have agreed to is seldom much of a secret."
    against: "When you are unsure what is fair, the request comes out as an apology. One raised eyebrow is then enough to make you withdraw it."
    close: "Facts will hold you up where nerve might not. Find three comparable deals, and see whether the gap is big enough to be worth raising."
  others:
    with: openness
    why: "The other side may have less reason to move than you would like."
    for: "You are flexible, and can see that a deal has more parts than the price, such as dates, extras and who pays for what."
    against: "They may have someone else waiting, or a limit set by a person you will never meet. No amount of charm shifts that."
    close: "So if the figure is fixed, turn your attention to what is not. Pick one other thing that would be worth having, and keep it ready."
  means:
    with: clarity
    why: "Your bargaining power depends on whether you could afford to walk away."
    for: "You can look at your own finances honestly, and tell the figure that you would like from the one that you need."
    against: "With no second option, a firm stand is only a bluff. If it is called, you must either climb down or lose the deal."
    close: "So work out where you really stand before you test them. Write down your limit, and what you would do next if the answer were no."
  ideal:
    with: warmth
    why: "Holding out for the best possible deal can cost you a good one."
    for: "You have a sense of fairness, and can see what the bargain looks like from the other side of the table."
    against: "There is always a story about someone who did better. Chase that, and a reasonable offer starts to feel like a defeat, while goodwill drains away."
    close: "So aim for terms that you could both shake hands on. Decide what would be good enough, and check whether you have already been offered it."
  strain:
    with: support
    why: "Bargaining takes energy, and you may not have much to spare."
    for: "You do not have to do it alone. Most people know someone who positively enjoys this kind of thing, and would love to be asked."
    against: "When you are tired, it is easy to be sharp at the start and give in at the end. That brings all the awkwardness and none of the gain."
    close: "So borrow some stamina. Show the numbers to that person, and ask whether the difference is worth the effort."
