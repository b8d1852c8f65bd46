# Whether to start a business. What kind, with what money and whether the asker has a job are not known; never urges borrowing or investing.
doing: "starting your own business"
"yes": "The cards lean towards starting your business, on a small scale at first."
almost: "Your business could be worth starting, once you have tested the idea."
not-yet: "The business needs more groundwork before you start it."
"no": "The cards lean against the business as now planned, though the decision is yours."
advice: "See whether three strangers will pay for it before you spend much."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, means]
      "yes": "The business looks worth trying, as long as you test it on a small scale first."
      for: "For you is {{ card.nom }}, which {{ deed }}: a practical idea that you can explain in a sentence. Most good businesses do something ordinary and do it reliably."
      against: "Against you was {{ card.nom }}, the fear that you must stake everything to find out whether it works. But it {{ deed }}, and you can learn a great deal before you spend anything."
      close: "You do not have to risk your savings to see whether people will pay. Talk to five likely customers and ask what they use now. Then show your figures to an independent adviser before you sign or borrow."
  failed:
    - helps: [steadiness, openness]
      hinders: [means, ideal]
      almost: "The business could work, but check the figures before you commit to it."
      not-yet: "Wait to start the business until you know that the customers are there."
      "no": "Do not go into this business on the plan that you have now."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You have the drive to work for yourself, and that will still be there if the plan changes."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: costs start on the first day and customers take their time. From outside, you see a business's takings and none of its bills."
      close: "Hard work cannot rescue a business whose sums do not add up. Work out how many sales a week you would need just to cover the costs. Then ask someone in the same trade whether that number is realistic."
details:
  stall:
    signs: ["a stall, market stall|pitch, craft fair, the pitch"]
    "yes": "The cards lean towards the stall, if you can afford a slow day."
    almost: "The stall could be worth it, once you have done the sums."
    not-yet: "The stall needs a little more groundwork before you pay for it."
    "no": "The cards lean against the stall at that price, though the decision is yours."
    note: "A stall is one of the cheaper ways to learn what strangers will pay for."
    counsel: "Divide the pitch fee by your profit on one item, and ask a past stallholder whether that many sales is likely."
    avoid: [failed.strain, failed.haste]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [means, doubt]
          "yes": "The stall looks worth a try, as long as you could afford a slow day."
          for: "For the stall is {{ card.nom }}, which {{ deed }}. It puts your goods in front of strangers, who are more honest than friends. In one day you would learn what they pick up, and what they put down on seeing the price."
          against: "Against it was {{ card.nom }}, the fear of not covering the pitch. But it {{ deed }}. The most you can lose is known in advance, which is rare in business."
          close: "Treat the stall as a cheap experiment, and any profit as a good result. Work out how many sales would pay for the pitch, take the shortest booking offered, and borrow the table."
      failed:
        - helps: [openness, steadiness]
          hinders: [means, ideal]
          almost: "Book the stall once you know how many sales it would take to cover the pitch."
          not-yet: "Wait to take a stall until you have seen how much people really buy at that market."
          "no": "The stall may not earn back its pitch fee and your time, as you have planned it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have something to sell and the willingness to stand behind it all day, which is more than most ideas get."
          against: "Against it is {{ card.nom }}, which {{ deed }}: the costs that come before the first customer. A market can look very busy while selling mostly coffee. People say “how lovely” and move on, and the fee is the same if it rains."
          close: "Find out whether the crowd spends before you pay to meet it. Ask two stallholders how they do there, and see whether anyone would share a pitch with you."
  from-home:
    signs: ["dog walking, cleaning business, lashes, nails, tutoring, on the side, from my bedroom|kitchen|garage, from home"]
    note: "Work like that can be tried with a handful of customers and very little outlay, which is a great advantage."
    counsel: "Check what insurance or licence you need, and find three paying customers before you spend anything on a logo."
    avoid: [failed.means, failed.haste, failed.strain]
    unless: ["cleaning|walking|lashes|nails|tutoring|side|home|bedroom|kitchen|garage & savings|redundancy|pension|retirement|remortgage|franchise"]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, ideal]
          "yes": "Give your little business a try, starting with a few customers and what you already own."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how cheaply this can be tested. You need no premises and no staff, so the worst likely result is that you spend some weekends finding out."
          against: "Against you was {{ card.nom }}, the feeling that you must look like a proper business first. But it {{ deed }}. Many a venture has got as far as the logo and stopped, when what it needed was a customer."
          close: "Three people who pay will tell you more than any amount of planning. Check what insurance or registration you need, set a price that you are not ashamed of, and tell everyone you know that you are open."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "Try the business, but first work out what you would really earn by the hour."
          not-yet: "Wait to set up the business until a few people have said that they would pay."
          "no": "Do not start this business by buying supplies and hoping that customers follow."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have something that people do pay for, and you could offer it without risking your present income."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the hours that nobody is charged for: messages, fetching, cancellations and clearing up. Add a special price for friends, and you can be very busy for next to nothing."
          close: "The idea is worth a sum or two before it gets your evenings. Cost a single job from start to finish, your time included, and ask five people whether they would pay that."
  everything:
    signs: ["everything we|i have, retirement money, whole redundancy, my redundancy, life savings, all my savings, remortgag*, my pension, house as security"]
    "yes": "The cards like the idea, but only at a size that you could afford to lose."
    almost: "The business could be worth trying, with most of that money kept out of it."
    not-yet: "The business needs much more groundwork before that money goes near it."
    "no": "The cards lean against staking that money on the business."
    note: "That is money you could not easily earn again, so have an independent accountant try to pick holes in the plan."
    counsel: "Set aside the part of that money that you could not bear to lose, and see whether a smaller start fits the rest."
    avoid: [failed.silence, failed.strain, out.warmth]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, means]
          "yes": "The business idea is worth testing, but only at a size that you could afford to lose."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the wish to build something of your own. That is worth taking seriously, and most ventures can be tried in miniature before they are tried in earnest."
          against: "Against you was {{ card.nom }}, the feeling that believing in it means staking everything. But it {{ deed }}. Customers cannot tell how much you have risked, and do not come any faster for it."
          close: "You can give the business a chance and keep your safety net. Set aside what you need to live on, work a few weeks in someone else's version of it, and have an independent accountant try to pick holes in the plan."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "Consider the business only once an independent accountant has tested it and your security is set apart."
          not-yet: "Leave that money where it is until the business has proved itself on a small scale."
          "no": "Do not stake money that you could never replace on this business."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have the appetite for a venture and, for now, something solid behind you. That lets you take your time."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for having no second go. Even good businesses take longer to pay than anyone plans, and if everything is already in, an ordinary slow year becomes a disaster."
          close: "Your security took a long time to come by, and the idea can wait while you check it. Write down how you would live if all the money went. Show that to an adviser who earns nothing from your saying yes."
  franchise:
    signs: ["franchise"]
    note: "Talk to people who already run that franchise, and to one who has left, before you believe the brochure."
    counsel: "Have a solicitor read the franchise agreement, especially the fees and what it costs to leave."
    avoid: [failed.silence, failed.ideal, out.steadiness]
  partner:
    signs:
      - "my mate|friend|cousin|brother|sister, with my|a friend|mate|husband|wife|partner, husband|wife and i"
      - "business partner, co founder, cofounder, go into business with, going into business with, with my dad|mum|mom|son|daughter|boyfriend|girlfriend|colleague|coworker|bestie|roommate, me and my wife|husband|boyfriend|girlfriend|partner"
    note: "Going in with someone close works best when who decides, who pays and how to part are written down first."
    counsel: "Write down separately how many hours and how much money you would each put in, and then swap papers."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [silence, means]
          "yes": "Going into business together looks promising, if you start small and put it in writing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having somebody to share the early mornings with. Two people who trust each other can cover each other's weak spots, and seldom lose heart on the same day."
          against: "Against you was {{ card.nom }}, the embarrassment of talking money with somebody you are close to. It {{ deed }}, so that conversation should be easier than you expect."
          close: "The business and the friendship will both last longer with the dull parts agreed. Write one page on who pays, who decides and how either of you can leave, then try a single day's trading before buying anything big."
      failed:
        - helps: [warmth, support]
          hinders: [silence, means]
          almost: "Go into business together only after you have agreed in writing who does what."
          not-yet: "Wait before going halves, until you have tried working together on something small."
          "no": "The cards would not go into business together on enthusiasm and a handshake."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You get on well enough to want to spend your working days together, and that is worth protecting."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything that “halves” leaves unsaid. The money is easy to split, but the hours never are, and it is hard to tell somebody you love that they are late again."
          close: "Being good company does not prove that you would be good business partners. Separately, write down the hours you would work and the most you could afford to lose. Compare answers before anybody spends anything."
  hobby:
    signs:
      - "hobby, everyone loves, selling my, sell my"
      - "people keep asking to buy, people keep telling me to sell, start charging for, turn my ... into a business, monetise my, monetize my, my crafts|knitting|crochet|baking|woodworking|pottery"
    note: "Turning something that you love into a living changes it, since you must then do it on the days when you do not feel like it."
    counsel: "Sell one small batch to strangers at a price that pays for your time, and see whether you still enjoy making it."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, means]
          "yes": "Try turning your hobby into a business, on a small scale to begin with."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the skill and eye you have built up for the love of it. Most new businesses would give a lot to start with that."
          against: "Against you was {{ card.nom }}, the doubt that strangers would pay a proper price. But it {{ deed }}, and you can find out cheaply. Saying the figure aloud without apologising is the hardest part."
          close: "You can test the business without staking the hobby on it. Offer one batch at a price that pays for your time, and see afterwards whether you are keen to do another."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, strain]
          almost: "Make a business of your hobby, once you know that the price would cover your time."
          not-yet: "Keep it a hobby for now, and sell a little on the side before you decide."
          "no": "Do not turn the whole hobby into a business, because you could lose the fun of it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have something you enjoy and are good at, and that is valuable even if it never earns a penny."
          against: "The catch is {{ card.nom }}, which {{ deed }}: everything that comes with selling. There is packing, posting and answering messages, and doing your favourite thing on days when you do not feel like it."
          close: "It is only worth going professional if you would still enjoy the work. Count every hour and cost in one sale, and see what wage it leaves you. Keep part of the hobby just for yourself either way."
  second:
    signs: ["second location|shop|site|branch|salon|cafe|restaurant|store"]
    "yes": "The cards lean towards a second site, opened cautiously."
    almost: "A second site could work, once the first can run without you."
    not-yet: "The second site needs more groundwork."
    "no": "The cards lean against a second site as now planned, though the decision is yours."
    counsel: "Stay away from the first site for a fortnight, and see whether it runs well enough to spare you."
    avoid: [failed.silence, failed.ideal, failed.strain, out.warmth, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, means]
          "yes": "A second site looks a sound next step for the business, if you open it cautiously."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have done this once. You know your costs, your suppliers and which mistakes are the expensive ones, and you had none of that the first time."
          against: "Against you was {{ card.nom }}, the impossibility of being in two places. But it {{ deed }}, and there may be someone ready to step up. Staff often turn out to be very capable once the owner is not there to be asked."
          close: "If the first site can run without you, you are free to think about a second. Stay away for a fortnight and see, then test the new area with a pop-up before signing anything."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          almost: "Open a second site only once you have someone who can run the first."
          not-yet: "Wait before opening a second site, until a full year's figures support it."
          "no": "Do not open a second site on a plan that needs the first to keep it afloat."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a business that works, which is rare enough to be worth protecting."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: part of what works may be you. Customers come because you are there, noticing things. A second place doubles the bills on the first day and halves the owner, and it is often the original that suffers."
          close: "Make sure that the first business is safe before asking it to support another. Have an accountant show you what six slow months at a new site would do, and see whether you could grow where you are."
  what:
    names:
      the bakery: "bakery"
      the café: "cafe, coffee shop"
      the coffee van: "coffee van"
      the food truck: "food truck"
      the tea room: "tea room"
      the bookshop: "bookshop"
      the dog business: "dog walking|grooming"
      the clothing brand: "clothing"
      the salon: "salon, lashes"
      the barbershop: "barbershop"
      the app: "app"
      your own practice: "practice"
      the shop: "shop, etsy"
      "the dry cleaner’s": "dry cleaners|cleaning"
      the nail bar: "nail bar|salon|business"
      the vending machine business: "vending"
      the laundromat: "laundromat"
      the launderette: "launderette, laundrette"
      "the shepherd’s hut business": "shepherds hut~"
      the glamping site: "glamping"
      the campsite: "campsite"
      "the B&B": "bnb, b and b, bed and breakfast"
      the guesthouse: "guesthouse, guest house"
      the restaurant: "restaurant"
      the pub: "a|the pub"
      the bar: "open a wine|cocktail? bar"
      the brewery: "brewery, microbrewery"
      the deli: "deli"
      the takeaway: "takeaway"
      the catering business: "catering"
      the cake business: "cake business"
      the ice cream van: "ice cream van|truck"
      the market stall: "stall"
      the cleaning business: "cleaning business|company"
      the window cleaning round: "window cleaning"
      the pressure washing business: "pressure|power washing"
      the car valeting business: "valeting, detailing"
      the gardening business: "gardening|landscaping business, lawn care"
      the flower shop: "flower shop, florist"
      the candle business: "candle business|company"
      the jewellery business: "jewellery|jewelry business|brand|line"
      the Etsy shop: "etsy"
      the online shop: "online shop|store"
      the photography business: "photography"
      the tutoring business: "tutoring"
      the coaching business: "coaching"
      the consultancy: "consultancy, consulting"
      the agency: "agency"
      the gym: "a gym, own gym"
      the yoga studio: "yoga|pilates studio"
      the dance school: "dance school|studio"
      the tattoo studio: "tattoo studio|shop"
      the lash business: "lash"
      the daycare: "daycare, day care"
      the childminding business: "childminding"
      the removals business: "removals, moving company, man with a van"
      the garage: "own garage, open a garage"
      the record shop: "record shop|store"
      the vintage shop: "vintage|thrift shop|store"
      the skincare brand: "skincare"
      the startup: "startup"
      the franchise: "franchise"
      the farm shop: "farm shop"
      the bookkeeping business: "bookkeeping"
    "yes": "The cards lean towards {{ it }}, on a small scale at first."
    almost: "{{ it | capitalize }} could be worth starting, once you have tested the idea."
    not-yet: "{{ it | capitalize }} needs more groundwork before you start."
    "no": "The cards lean against {{ it }} as now planned, though the decision is yours."
    counsel: "Before committing to {{ it }}, spend a few days working in something similar, and ask what a slow month takes."
    failed:
      means:
        with: clarity
        why: "It has to pay its own costs before it pays you anything."
        for: "You can do the sums on something that you love, and believe the answer."
        against: "Money goes out on {{ it }} from the first day, for equipment, insurance and a place to work. Customers take months to form a habit."
        close: "Give those sums the last word. Work out what {{ it }} must take each week to cover everything, your own living included."
      ideal:
        with: openness
        why: "The daydream tends to leave out most of the working day."
        for: "You are willing to learn, and to let the plan change as you do."
        against: "In imagination, {{ it }} is all the good part, with pleased customers coming in. The real thing adds early starts, paperwork and empty afternoons."
        close: "Learn which you are in love with before it costs you. Work a few weekends for someone in the same trade."
      haste:
        with: steadiness
        why: "A long-held wish can turn very suddenly into a signature."
        for: "If the idea has lasted this long, it will last a few months more."
        against: "The hurry to make it real can have you signing for {{ it }} before a single stranger has paid you. Leases and notices are hard to take back."
        close: "Let that staying power buy you a trial. Keep your present income, and run the smallest version that you can for three months."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, means]
          "yes": "The cards favour giving {{ it }} a try, starting as small as you can."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an idea that will not leave you alone. You will need that stubbornness, since the first year of any business is mostly admin."
          against: "Against you was {{ card.nom }}, the belief that it has to be one great leap. But it {{ deed }}. Many good businesses began on Saturdays, while their owners were still being paid by somebody else."
          close: "You can test {{ it }} without staking your living on it. Work out the cheapest way to get five paying customers who are not your friends, and see how many come back."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, ideal]
          almost: "Start {{ it }}, but only after working out how many customers it needs each week."
          not-yet: "Hold off on {{ it }} until you have some proof that strangers will pay."
          "no": "The cards would not put serious money into {{ it }} as it is now planned."
          for: "{{ card.nom }}, which {{ deed }}, is your enthusiasm. You can picture {{ it }} down to the name, and customers do respond to an owner who cares."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the slow months at the start. The bills come from the first day, while the customers take their time, and the daydream never includes a wet February."
          close: "Give {{ it }} a hard look on paper, where mistakes are free. Add up a year's costs including your own pay, halve the sales you are hoping for, and show the result to someone in the trade."
out:
  steadiness:
    with: haste
    why: "You have the temperament to build up a trade one customer at a time."
    for: "You are persistent, and will still be answering messages and keeping the books when the thrill of opening has worn off. That is when customers begin to come back."
    against: "Any urge to launch everything at once is calming down, and a modest beginning looks like good sense."
    close: "So begin at a size that you can keep up. Plan the simplest version that one person could buy, using what you already have."
  warmth:
    with: doubt
    why: "Your great advantage as an owner is that you would care."
    for: "You take trouble over people and over the thing itself. Customers notice that quickly, and it is what they mention when they recommend someone."
    against: "Any doubt about whether you are the business type is fading. Much of the job turns out to be looking after people and remembering to charge them."
    close: "Looking after people comes naturally to you, so practise the charging. Put a fair price on one thing, and see what one real customer says to it."
  support:
    with: means
    why: "There is more help within reach than you may realise."
    for: "You have people on your side, and one of them may know a supplier, a first customer or a mistake worth avoiding."
    against: "The costs and the paperwork are looking less mysterious. Taken one at a time, they are questions that every small trader has had to answer."
    close: "Somebody who has answered them already could save you weeks. Take your figures to a person who runs a business, and ask what you have left out."
failed:
  means:
    with: clarity
    why: "The bills would start on the first day, and the customers would come later."
    for: "You can think clearly even about an idea that you love, and are willing to let the numbers disagree with you."
    against: "Money can run out in the gap before sales begin. Supplies, fees and your own living must be paid for while people discover that you exist."
    close: "So check the numbers on paper before you spend anything. Work out how many sales would cover one month, and then what happens if you make half of them."
  ideal:
    with: openness
    why: "An idea can seem perfect until it meets real customers."
    for: "You are flexible, and can change a plan without losing heart. Most founders have to."
    against: "It is tempting to build your dream version first, down to the name and the lettering. You would find out what people wanted after the money was spent."
    close: "So listen to customers now, while the plan is easy to change. Ask five likely buyers what they use at present, and what annoys them about it."
  haste:
    with: steadiness
    why: "The early danger is spending before there are any customers."
    for: "You can keep at a thing after the novelty has gone, so the idea is in no danger from a slower start."
    against: "In a hurry, signing and ordering feel like progress. A lease or a pile of stock takes a day to acquire, and can tie you down for a year."
    close: "Your interest will last, so you need not sign anything yet. Design a month's trial that needs no contract, and decide beforehand what result would satisfy you."
  others:
    with: clarity
    why: "The customers you want already go somewhere else, and they need a reason to switch."
    for: "You have a sharp eye for what is done badly, and many a sound business has begun with nothing more."
    against: "The competition has a head start, and people go back to what they know. Offer the same thing, and your only argument is a lower price, which a newcomer can least afford."
    close: "So turn that sharp eye on your rivals. Study three of them as a customer would, and note what you could do better."
  strain:
    with: support
    why: "You would be the maker, the seller and the bookkeeper all at once."
    for: "You have people who would like to see you succeed, and some of them know things that would take you months to learn."
    against: "The load is what wears a founder down. With every task waiting for the same pair of hands, the work that you love gets done last, at night."
    close: "Your well-wishers could lighten some of those tasks. List a week's duties, and ask someone experienced about the one that you dread."
  silence:
    with: warmth
    why: "Your idea needs a franker opinion than friends are likely to give."
    for: "You care about giving people something good, and you want that more than you want to be praised."
    against: "Politeness keeps people quiet about their doubts. If they say that it sounds lovely and nobody asks whether they would pay, the plan rests on compliments."
    close: "Since you want to get it right, ask for honest criticism early. Name a real price to somebody outside your circle, and find out what would stop them buying."
