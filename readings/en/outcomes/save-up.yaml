# Whether the asker will manage to save, or why saving is hard. The goal and the income are not known.
"yes": "You look set to save what you need."
almost: "You should get there with your savings, a little later than planned."
not-yet: "Your savings need longer before they amount to what you want."
"no": "The cards do not see your savings growing under the present plan."
dated: "Your savings should be where you want them {{ time }}."
early: "Your savings may start to grow {{ time }}."
undated: "No date shows yet for reaching your savings goal."
open:
  why:
    out: "Your money looks to be slipping through a few small gaps, and those can be closed."
    failed: "Money usually goes in many small amounts, and that is no flaw of character."
  how:
    out: "Saving should come more easily once it no longer depends on willpower."
    failed: "Saving is likely to start working when you make it smaller and more automatic."
  any:
    out: "The money looks to be going on small things, and you can get it back in hand."
    failed: "The money is probably going in amounts too small to remember."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [means, haste]
      "yes": "You can build up your savings, and on ordinary months rather than heroic ones."
      lead: "Saving is hard when it gets only what is left over, and that is something you can change."
      where: "Look for the missing money in spending to do with {{ place }}, {{ distance }}."
      for: "{{ card.nom }}, which {{ deed }}, stands for a modest sum put away every time you are paid. It is dull, and it works."
      against: "Working against you was {{ card.nom }}, the trickle of costs too minor to remember. It {{ deed }}, so the leak looks like one you can find. Money seldom leaves in amounts big enough to notice."
      close: "Your savings will grow if they are paid before the odds and ends are. Read through last month's statement, pick one cost you would not miss, and have that amount moved across on payday."
  failed:
    - helps: [clarity, steadiness]
      hinders: [means, ideal]
      almost: "You should manage to save, though more slowly than you would like."
      not-yet: "Your savings are unlikely to grow much until the monthly costs ease."
      "no": "You are unlikely to save as much as you want on the present plan."
      lead: "The money probably goes on one-off costs, of which every month has a new one."
      where: "The money may be slipping away on something to do with {{ place }}, {{ distance }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You have started asking where the money goes, and a bank statement can answer that."
      against: "Against you is {{ card.nom }}, which {{ deed }}: the expense that does not count because it is only this once. A birthday, a repair, a tired evening. Budgets are made for a normal month, and one never comes."
      close: "You will save more with a plan that expects those costs than with a stricter one. Add up the extras from the last three months, and set your target by what is really left."
details:
  doing-wrong:
    signs: ["doing wrong, bad with|w money, useless with|w money, terrible with|w money"]
    note: "Being good with money is mostly a matter of arrangements, and very little a matter of character."
    counsel: "Open a second account for the bills, so that what is left in the first is truly yours to spend or save."
    avoid: [out.clarity, failed.ideal]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          "yes": "You can get good at saving, and it will take a change of arrangements more than of character."
          lead: "The likely trouble is that you try to save what is left over, and nothing ever is."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being willing to look. Money mostly leaves by two or three regular doors, and they are easy to find once you go through a statement without flinching."
          against: "Against you was {{ card.nom }}, the belief that you are just bad with money, which makes trying seem pointless. But it {{ deed }}. Good savers are mostly people who have hidden it from themselves."
          close: "You need a better system, and no better personality. Have a small sum moved on payday to an account without a card, and let yourself spend the rest in peace."
      failed:
        - helps: [clarity, openness]
          hinders: [means, haste]
          almost: "You can start saving, though it will be small amounts until you find where the money goes."
          not-yet: "Saving may stay hard for a while, and that does not mean that you are bad with money."
          "no": "Trying harder is unlikely to make you a saver, because willpower is not what is missing."
          lead: "Probably nothing is wrong with you, and your money is just easier to spend than to keep."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to understand this, and that is more use than another round of feeling guilty."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for long odds. Life is expensive, paying takes one tap, and clever people work full time on getting you to tap. Against that you have been fielding a good intention."
          close: "Find out where the money goes before you blame yourself for its going. Mark last month's spending as needed, enjoyed or forgotten. Start with the forgotten, and if there is none, the problem is income and not you."
  comfort:
    signs: ["feeling things, blow it, impulse, shopping, keep buying, my spending"]
    note: "Spending is often a way of changing a mood, so notice what you felt just before."
    counsel: "Next time you want to buy something, write down the feeling and the price, and look at both in the morning."
    avoid: [failed.means, failed.others, out.steadiness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [haste, strain]
          "yes": "You can get the better of the comfort spending, and start to see money stay put."
          lead: "You probably spend because it changes your mood for a few minutes, and it is the mood that needs seeing to."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have seen the link between how you feel and what you buy. That is the hard part, and it means that you are not simply bad with money."
          against: "Against you was {{ card.nom }}, the little lift of pressing the button, which is generally over before the thing arrives. But it {{ deed }}, and the trick should work less well now that you have seen how it is done."
          close: "You need comfort, and you can get it without emptying your savings. Leave things in the basket for two days, and keep a small allowance for treats that you enjoy with no guilt at all."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, haste]
          almost: "You can cut down the comfort spending, with the odd relapse after a bad day."
          not-yet: "The spending may carry on until you have something else that cheers you up as quickly."
          "no": "Being stricter with yourself is unlikely to stop the spending, because guilt only feeds it."
          lead: "Buying things is probably the quickest kindness you know how to do yourself."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are honest about the habit, and you would like your money to go on something that lasts longer than an evening."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a neat little circle. You feel flat and so you buy, then you see the balance and feel worse, and there is one reliable way of feeling better."
          close: "You will save more by tending the mood than by scolding the shopper. Take your saved card details off your phone, and when the urge comes, name what you are feeling and message someone first."
  vanishes:
    signs: ["where does, evaporat*, it is gone, its gone, broke by, disappears, hold on to, keep money, faster than it comes"]
    note: "One month's statement and a highlighter will usually solve the mystery."
    counsel: "Sort last month's spending into bills, food and everything else, and start with the biggest surprise in the third pile."
    avoid: [out.clarity, out.steadiness, failed.ideal]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          "yes": "You can find out where your money goes, and start keeping some of it."
          lead: "Your money is probably going in many forgettable amounts, which is why no culprit comes to mind."
          for: "For you is {{ card.nom }}, which {{ deed }}. This is a mystery with a written record, since the bank has been taking notes the whole time."
          against: "Against you was {{ card.nom }}, the ease of paying without noticing. A tap here and a renewal there never feel like spending, least of all just after payday. But it {{ deed }}, and less should slip past you now."
          close: "Money is much easier to keep once you have seen where it goes. Take a highlighter to last month's statement and mark whatever you had forgotten buying. Cancel one of those, and save that amount on payday."
      failed:
        - helps: [clarity, openness]
          hinders: [means, doubt]
          almost: "You can hang on to more of your money, though perhaps only a little at first."
          not-yet: "You are unlikely to have money left over until you know where it is going."
          "no": "Your money will probably keep vanishing while the outgoings are a matter of guesswork."
          lead: "Your money may vanish so fast because much of it is spoken for before it arrives."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have stopped shrugging and started asking where it goes, and that question has an exact answer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the ordinary cost of living. On payday the balance looks like yours, but bills, food and this month's one-off all have a claim on it. There is a one-off every month."
          close: "You may be less careless with money than simply short of it, and the figures will show which. Go through one statement and add up everything that you could not have avoided. What remains is all you really had to spend."
  low-pay:
    signs: ["apprentice, minimum wage, part time, student, anything left, low pay|income"]
    note: "On a small income, putting anything at all by is an achievement."
    counsel: "Check whether you are due any help or discounts, and save a sum so small that you will not need it back."
    avoid: [failed.haste, failed.strain]
  good-pay:
    signs: ["earn ok|well|enough|good, good salary|money"]
    note: "Spending tends to rise quietly with income, until a good wage feels like the old one."
    counsel: "Have a fixed share of your pay moved on the day it arrives, and spend the rest with a clear conscience."
    avoid: [failed.means]
  deposit:
    signs: ["deposit, down payment, a house"]
    "yes": "You look set to get the deposit together."
    almost: "You should get the deposit together, a little later than planned."
    not-yet: "The deposit needs longer to build."
    "no": "The deposit may need a new plan, or a later date."
    dated: "You may have the deposit together {{ time }}."
    note: "It is a big sum to raise from wages, so check whether any savers' scheme would add to it."
    counsel: "Find out the smallest deposit that would do, fees included, and set up a payment towards it for each payday."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "You look set to get the deposit together, if you keep the monthly habit going."
          lead: "Your deposit is likely to be built from unexciting months, helped along by the odd extra."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for regularity. Nobody finds a deposit down the sofa, but the same amount leaving on every pay day adds up while you are thinking about something else."
          against: "Against you was {{ card.nom }}, the sheer size of the sum. But it {{ deed }}. Beside the price of a home, any month's saving looks silly, so it is better compared with where you were a year ago."
          close: "Steady saving can get you there, and it is easier in stages. Split the deposit into tenths and mark each as you pass it. Check, too, whether any savers' scheme would add to what you put in."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "You should get the deposit together, though somewhat later than you hope."
          not-yet: "The deposit is still some way off, and will take longer at the present rate."
          "no": "The deposit may need a new plan or a later date, which is no fault of yours."
          lead: "Reaching the deposit depends on the big figures, far more than on giving up little pleasures."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are serious about this, and whatever you put by is real security, even before it is a front door."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for having to pay for one roof while saving for another. That is hard arithmetic, and it will not be solved by feeling guilty about coffee."
          close: "Your effort deserves a target that it can actually reach. Find out the least that you would need, fees included, and what help exists for buyers. Then set the date by what you really save in a month."
  cushion:
    signs: ["emergency fund, rainy day, nest egg"]
    "yes": "You look set to build up your cushion."
    almost: "You should build up your cushion, a little later than planned."
    not-yet: "Your cushion needs longer to build."
    "no": "Your cushion may not grow under the present plan."
    note: "Dipping into it for a real emergency is no failure, since that is what it is for."
    counsel: "Aim first at one month's essential bills, and keep it apart from the account that you spend from."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "You look set to build up your cushion, and to sleep better for having it."
          lead: "The way to build a cushion is a small automatic payment to somewhere slightly awkward to reach."
          dated: "You should have a cushion worth the name {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for little and often. A fund like this grows about as visibly as a hedge, and then one day something breaks and it is merely annoying."
          against: "Against you was {{ card.nom }}, the surprise bill that always arrives just as you have got started. But it {{ deed }}. Using the money then is no failure, since that is exactly what it was for."
          close: "Your cushion will grow as long as you refill it oftener than you raid it. Make the first target one typical emergency, and set a standing order for payday into an account of its own."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, ideal]
          almost: "You can build a cushion, though it will be a thinner one than the advice columns ask for."
          not-yet: "Your cushion will take longer to build than you would like, with a few dips on the way."
          "no": "Your cushion is unlikely to grow under the present plan, so the plan needs changing."
          lead: "Your cushion will start to grow when it is kept apart from the costs that come every year."
          dated: "It will be slow going, but you could have a useful cushion {{ time }}."
          undated: "There is no date for your cushion until the predictable bills stop coming out of it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what a bit of money behind you would be worth, and you keep coming back to the idea."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the emergencies that are not really emergencies. Birthdays, repairs and December turn up every year looking astonished, and each helps itself to the fund."
          close: "You can protect your savings by expecting those visitors. List last year's one-off costs and give them a pot of their own, then put whatever small sum is left towards the real rainy day."
  goal:
    names:
      the wedding: "wedding"
      moving out: "move out, moving out"
      the motorbike: "motorbike"
      the car: "car"
      the cruise: "cruise"
      the trip: "trip, holiday, vacation, europe, travel*"
      the phone: "phone"
      the laptop: "laptop"
      the deposit: "deposit, down payment"
      the holiday: "holiday, vacation"
      the honeymoon: "honeymoon"
      the ring: "ring"
      the baby: "for the|a baby"
      Christmas: "for christmas|xmas"
      university: "for uni|university|college|tuition"
      the course: "course"
      your emergency fund: "emergency|rainy fund|day"
      retirement: "for retirement"
      the new kitchen: "kitchen"
      the new bathroom: "bathroom"
      the renovation: "renovation~"
      the van: "van, campervan"
      the bike: "bike"
      the boat: "boat"
      the gaming PC: "pc"
      the console: "console, ps5, xbox, playstation"
      the iPad: "ipad"
      the camera: "camera"
      the guitar: "guitar"
      the tickets: "ticket~"
      the festival: "festival"
      the tattoo: "tattoo"
      driving lessons: "driving lessons"
      your gap year: "gap year"
      going travelling: "travelling, traveling, backpacking"
      Japan: "japan"
      Disney: "disney*"
      the puppy: "puppy"
      the horse: "horse"
      Hajj: "hajj"
      Umrah: "umrah"
      the sofa: "sofa"
    "yes": "You look set to save enough for {{ it }}."
    almost: "You should save enough for {{ it }}, a little later than planned."
    not-yet: "Saving for {{ it }} will take a while longer."
    "no": "Saving for {{ it }} may need a new plan, or a later date."
    note: "Money kept in its own pot, with the goal's name on it, is much harder to spend."
    counsel: "Put a real price on {{ it }}, and move the first instalment across on your next payday."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "You look set to save enough for {{ it }}, if you keep putting a little by."
          lead: "You will get to {{ it }} by regular amounts, each of which looks too small to matter."
          dated: "You could have enough saved for {{ it }} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what the money is for. It is hard to go without something for the sake of being sensible, and much easier to do it for {{ it }}."
          against: "Against you was {{ card.nom }}, the slow start, when the total hardly seems to move. But it {{ deed }}. The second half of any savings goes faster, or at least feels as if it does."
          close: "Wanting this particular thing should carry you through the slow part. Keep the money in a pot of its own with the goal's name on it, and pay in on the day your money arrives."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "You should save enough for {{ it }}, though a little later than you hope."
          not-yet: "Saving for {{ it }} is likely to take longer than you have allowed."
          "no": "At the present rate you may fall short for {{ it }}, so adjust the sum or the date."
          lead: "Saving for {{ it }} depends on a weekly amount that you can keep up in a bad month."
          dated: "You may have enough for {{ it }} {{ time }}, allowing for a setback or two."
          undated: "There is no date for {{ it }} until you know how much you can really spare each week."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a definite goal with a price on it, so the question can be answered with a pencil."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the expenses that nobody plans. Every month has something exceptional in it, and the savings are always the nearest thing to hand."
          close: "A plan that allows for real life will get you to {{ it }} sooner than a heroic one. Divide what you still need by what you actually saved last month, and take that as your honest date."
  target:
    signs:
      - "<number> k|grand, by june|july|christmas|spring|summer|next|the"
      - "savings goal|target, hit my goal|target, reach my goal|target, by january|february|march|april|may|august|september|october|november|december|easter|xmas|autumn|winter, in time for"
    note: "Divide the sum by the paydays left, and you will know at once whether the date is fair."
    counsel: "Set up that payday amount to move by itself, and if it pinches, shift the date instead of giving up."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          "yes": "You look set to save what you need in time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having a figure and a date. It is much easier to walk past a sale when you know exactly what you are keeping the money for."
          against: "Against you was {{ card.nom }}, the little dip into the savings that you fully mean to put back. But it {{ deed }}. Once the total looks like something, you will hate to see it go down."
          close: "You will reach your target if the saving happens before the spending. Divide what is left by the number of paydays, and put that much out of reach each time."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, ideal]
          almost: "You should get close to your savings target, with a last bit still to find."
          not-yet: "You are likely to reach your savings target a little after the date you have set."
          "no": "At the present rate, the cards would not count on your saving the full amount in time."
          for: "{{ card.nom }}, which {{ deed }}, stands for whatever you do put by. It is all still yours, even if the total is late."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a plan that needs every single week to go right. Between now and then there will be a birthday, a breakage and a day when you have had enough."
          close: "It is better to move the date than to give up on the target. Redo the sum with a fifth of the weeks left out, and see whether something you could sell would cover the gap."
out:
  steadiness:
    with: delay
    why: "Small amounts put away regularly are what will build your savings."
    for: "You have the patience to do the same modest thing each month, and you do not need it to be exciting."
    against: "The slow beginning, when the total hardly seems to move, is passing. Saving gets much easier once there is a sum that you would be sorry to spoil."
    close: "Patience comes more easily when you can see the total rising. Divide the goal into ten parts, and tick off each one as you reach it."
  clarity:
    with: haste
    why: "What makes saving possible for you is having a good reason for it."
    for: "You know what the money is for, which turns going without into a choice between two things that you want."
    against: "Any impulse to buy on the spot is weakening. It is getting easier to admire a thing, put it down and forget it by the evening."
    close: "So let each thing that you resist go towards what you really want. The next time you decide against a purchase, move its price into your savings."
  openness:
    with: past
    why: "What gets your savings growing is your readiness to try a different method."
    for: "You are willing to experiment. If one way of saving does not suit you, you can try another without blaming yourself."
    against: "Any old spending habits are losing their hold, and it is getting easier to leave money alone once you have put it by."
    close: "One small experiment could make that last. Keep your savings somewhere that takes a day to get at, and see how much stays there."
failed:
  haste:
    with: clarity
    why: "What makes it hard to save is how quick and easy it is to spend."
    for: "You know what you would rather have, and whenever you stop to compare, you prefer it to almost anything in the shops."
    against: "An impulse leaves no time to compare. A moment later the thing is bought, with money that you had other plans for."
    close: "So give yourself time to remember what you would rather have. Wait two days before buying anything that you do not need, and then choose."
  means:
    with: steadiness
    why: "Saving is hard when little is left once the necessities are paid for."
    for: "You are persistent, and can keep up a small effort for months. With savings, that counts for more than a large first instalment."
    against: "Food and bills take what they take, and no amount of willpower changes their prices. Blaming yourself for that only makes it harder to begin."
    close: "So be persistent with whatever the bills leave, however little. Choose an amount that you could spare even in a bad week, and start with that."
  ideal:
    with: openness
    why: "It is easy to set a savings target that works only when nothing goes wrong."
    for: "You are adaptable, and able to change a plan without abandoning it. That is most of what a saver needs."
    against: "A perfect budget has no birthdays, no repairs and no fun. It breaks at the first ordinary surprise, and then it seems that you may as well spend the rest."
    close: "Adapt the plan to the sort of month that you really have. Cut the target by a third, and leave the difference free for surprises."
  delay:
    with: steadiness
    why: "Saving is easy to leave until the end of the month, when the money has gone."
    for: "You are reliable about regular payments. Once something counts as a bill, you find a way to meet it."
    against: "It is tempting to put it off until you see what is left, or until next month, which always looks cheaper. Nobody ever sends you a reminder."
    close: "So treat saving as one more bill to be paid. Arrange for a small sum to move on the day your money comes in."
  others:
    with: support
    why: "It is hard to save while other people keep making plans for your money."
    for: "You have someone who wants you to reach your goal, and an ally makes it easier to say no."
    against: "Other people's outings and birthdays each cost too little to refuse without seeming mean. Together they can come to all that you hoped to put by."
    close: "With their backing, you can turn a few down. Tell that person what you are saving for, and agree on something cheap to suggest next time."
  strain:
    with: warmth
    why: "It is hardest to save on the days when you are tired and need cheering up."
    for: "You are kind, and you know how to comfort a weary friend without spending anything much."
    against: "When you are worn out, it is tempting to buy yourself something, and you do deserve a treat. But the pleasure soon passes, and the money is gone."
    close: "On those days, look after yourself as you would that friend. List three comforts that cost nothing, and keep the list where you keep your money."
