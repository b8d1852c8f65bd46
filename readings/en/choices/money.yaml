# A choice between uses for money, such as saving, spending or paying off. Either may have won; no reading urges borrowing, betting or investing.
whole:
  out:
    - helps: [clarity]
      hinders: [doubt, ideal]
      for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. This looks like the choice you will still feel good about when you check your balance a month from now."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of second thoughts. You might keep going back over the sums, and it is hard to enjoy a decision that you are still arguing with."
      close: "With money, the better choice is usually the one you can stop thinking about. Make sure the bills are covered, and write a real figure beside each option. If {{ chosen }} still looks right in the morning, take it as settled."
    - helps: [steadiness, warmth]
      hinders: [others, means]
      for: "On the side of {{ chosen }} is {{ card.nom }}, which {{ deed }}. It says that this is closer to what you really care about at the moment, and that is a large part of getting your money's worth."
      against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. Some of its appeal may come from what you think is expected of you, and other people's opinions are an expensive thing to budget for."
      close: "It is your money, so what matters to you should count for more than how it looks. Check what {{ chosen }} would leave you for bills and surprises, and give it a few days before you part with anything."
details:
  lodger:
    signs: ["lodger, rent out a|my|the spare? room"]
    note: "A lodger costs you privacy and extra work costs you time, so it turns on which you have more of to spare."
    counsel: "Work out what each would bring in after tax, and check what your lease or lender says about a lodger."
    avoid: [out.warmth, out.openness]
  gift:
    signs: ["give my daughter|son the money, money for the|her|his wedding"]
    note: "Money given to a child goes furthest when they have had a say in what it is for."
    counsel: "Name the sum that you can comfortably give, and ask your child which use would mean more."
    avoid: [out.openness, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [haste, means]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. You want this money to do your family some good, and that looks like the way it would be felt longest."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It may get the timing wrong. The same sum can change a life in one year and hardly be noticed in another, and you can give it only once."
          close: "The best gift is one that comes when it is needed and leaves you enough. Work out what you can spare for good, then ask what would help them most before you mention a figure."
        - helps: [steadiness, support]
          hinders: [others, ideal]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It looks like the choice you could make and then stop thinking about, which is a kindness to everyone at family dinners."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. That may have more to do with what you feel is expected than with what they need. It is hard to think of the children and do sums at the same time."
          close: "You are being generous either way, so you can take time over how. Set aside what your own later years will need, and ask yourself whether you could see the rest spent their way without wincing."
  where-to-keep:
    signs: ["premium bonds, isa, savings account, term deposit"]
    note: "For savings, it comes down to the return after tax and how quickly you could get the money out."
    counsel: "Look up what each is paying today, and work out the difference over a year on your actual savings."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It suggests a home for your savings that fits when you will want them, which matters as much as the rate."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. There may be a catch for someone in your position, such as tax, a wait to withdraw or a rate that drops after a year."
          close: "The figures should have the last word on this. Work out what each would pay on your actual sum after tax, check that it is covered by a savings guarantee, and keep your emergency money where you can reach it."
        - helps: [clarity, openness]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It looks like the one you could set up and stop thinking about, and savings do best when left in peace."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. You may be going by how it sounds. The number in the advert is the best case, and the conditions are in much smaller type."
          close: "Ask yourself when you might need this money, and rule out anything that would not release it by then. Compare what is left on an independent site, in cash per year, and remember that you can split the sum."
  speculation:
    signs: ["crypto, bitcoin, forex, bet, betting, meme stock~|coin~"]
    note: "Anything that can double quickly can halve as fast, so no money that you need belongs there."
  rate:
    signs:
      - "fix|fixed & rate|years|variable|tracker, variable, tracker"
      - "lock in or, lock in the|a|my rate|price|tariff, energy fix, fix or float, fixed or floating, floating rate, adjustable rate, two|five|2|5 year fix, fixed tariff, price cap"
    note: "Nobody knows where rates will go, so the choice is really how much you would pay for certainty."
    counsel: "Ask for the monthly payment on each deal, then on a rate two points higher, and check the fee for leaving early."
    avoid: [out.warmth, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for a mortgage that you can stop thinking about. The right deal is one whose payments you could still meet in a bad year."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns against picking a deal in order to outguess interest rates. People who do that for a living are wrong about as often as the rest of us."
          close: "Nobody knows where rates will go, so let your budget decide, ahead of any card. Ask a broker to show each deal with rates two points higher and two points lower, fees included."
        - helps: [clarity, openness]
          hinders: [means, haste]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for matching the mortgage to your own plans. You know more about whether you might move, or earn less for a while, than anybody knows about rates."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It points to the costs that are not in the headline rate. A short deal brings the fees round again sooner, and a long one charges you for leaving."
          close: "How long to fix depends on how long your life is likely to stay as it is. Before you sign, get the total cost and exit charges of both deals in writing."
  pension:
    signs: ["lump sum, annuity"]
    note: "This one usually cannot be undone and has tax attached, so it deserves impartial advice first."
    counsel: "Before you sign anything about the pension, get impartial guidance, and ask what each choice would leave you after tax."
    avoid: [out.warmth, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It stands for sleeping well. With a sum like this, the better choice is usually the one that leaves you calmest about the bills in years to come."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of judging by the figure that looks best today. A lump sum always seems large, and anything monthly seems small, until you add up the years."
          close: "Choose for your peace of mind, but let real figures have the last word, since this may be hard to undo. Get both options in writing, after tax, and take them to a free, impartial money adviser before you sign."
        - helps: [clarity, support]
          hinders: [means, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for money that fits the life you actually lead, with its regular bills and its occasional broken boiler."
          against: "{{ card.nom }}, which {{ deed }}, raises a doubt about {{ other }}. It asks whether that plan depends on everything going to schedule. A lump sum can only be used once, and tax or interest can change what it is really worth."
          close: "The right choice is the one that would still work in a bad year, and a card game cannot do that sum. List what you spend each month and anything you owe, then ask an impartial adviser to try both options against it."
  buy-out:
    signs: ["buy ... out, divorce"]
    note: "Keeping a home is only a comfort if one income can carry it, so get a valuation and legal advice first."
    counsel: "Get the house valued and ask a lender what you could carry alone, before you say anything binding."
    avoid: [out.openness]
  family-house:
    signs: ["house|cottage|flat|farm & sell & dad~|mum~|mom~|brother~|sister~|inherit*|parents"]
    note: "A family house is part money and part memory, and it helps to weigh the two separately."
    counsel: "Get figures for both selling and keeping the house, repairs included, and share them with anyone else who has a claim on it."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, means]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It asks you to think of the family house as it will be over the next ten years: who would go there, and who would answer when the roof leaks."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of deciding from guilt or weariness. Keeping a house does not bring back its old days, and selling is no betrayal of them."
          close: "Weigh the money and the memories separately, and the choice should be clearer. Get a valuation, a year's running costs and advice on tax, then go through them with anyone who has a share before signing anything."
        - helps: [steadiness, openness]
          hinders: [haste, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It favours whatever leaves the family on good terms. People who ate at the same table can want very different things from the house around it."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}, and hints at a decision taken just to have it over. A sale cannot be undone, and a house kept by default sends bills for years."
          close: "The best choice is one that you could all still talk about calmly in five years. Ask everybody concerned what they would miss and what they can afford. Walk through the rooms once more, and take proper advice on the figures."
  inheritance:
    signs:
      - "inherit*, left me, from grandma|gran|nan|grandad|grandpa, my late"
      - "left to me, left us & died|will|passed|gran|nan|aunt|uncle, legacy, bequest, bequeathed, in her|his will, from dads|mums|moms estate"
    note: "Money that someone left you can feel like a test, but they most likely just wanted it to do you good."
    counsel: "Leave the inheritance somewhere safe while you decide, and set a small part aside for something that would have pleased the giver."
    avoid: [out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It stands for letting the money do you some good. That is very likely all that the person who left it had in mind."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of choosing so as to be approved of. An inheritance can feel like a test, with somebody watching who can no longer be asked."
          close: "Use the inheritance for what your own life needs most, and you will have honoured it. Keep it somewhere safe while you take both options to an independent adviser, and set a little aside for something to remember them by."
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for what you would still be glad of in ten years. A sum like this seldom comes twice, so it is worth the long view."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It points to a cost or a catch that you may not have weighed, such as a fee, a risk or being unable to get the money back."
          close: "An inheritance does not have to be decided quickly, or all in one piece. Put by enough for emergencies, and have an independent adviser run the figures for each choice and for a split."
  redundancy:
    signs: ["redundancy, severance, laid off"]
    note: "Until the next wage is certain, cash within reach is worth more than it looks on paper."
  repair:
    signs: ["mechanic, gearbox, scrap, repair"]
    note: "Set the repair against the cost of a reliable replacement, and ask what is likely to go next."
  overpay:
    signs: ["overpay*, mortgage & savings|invest*"]
    note: "Money put into a mortgage is hard to get out again, so compare the rates and keep something within reach."
    counsel: "Put the mortgage rate beside the savings rate after tax, and check whether your lender charges for overpaying."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to the use of the money that would let you sleep best. For some people that is a shrinking mortgage, and for others it is having something besides the house."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a cost that shows up later. Money paid into a mortgage is hard to get out again when the boiler goes, while money used elsewhere leaves the interest running."
          close: "Keep an emergency fund within reach, and either choice becomes much safer. Then look up your mortgage rate and any charge for overpaying, and compare the two options in real figures before moving anything."
        - helps: [clarity, openness]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It looks the closer fit with what you will need in the next ten years, which matters more than what suited somebody at work."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. Its appeal may be more feeling than arithmetic. “Mortgage-free” is a lovely phrase, and so is “money for the future”, and neither tells you what you would actually gain."
          close: "Let the figures check your instinct, and remember that the money can be split. Put your numbers into a mortgage overpayment calculator, and ask an independent adviser if tax or pensions come into it."
  debt:
    signs:
      - "debt, loan, the|credit card, pay off"
      - "overdraft, overpay*, pay down, paying off, loans, debts, klarna, clear the|my card|balance|mortgage, what i owe"
    note: "Debt usually costs more than savings earn, but a small cushion is what stops the next surprise becoming new debt."
    counsel: "Write down what the debt costs you each month in interest, and the smallest cushion that would let you sleep."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for being glad of your decision when next month's statement comes. That is a better test than how it feels on the day."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of leaving yourself exposed. Interest keeps running on whatever you owe, and yet with nothing put by, the next surprise goes straight back on credit."
          close: "Let the interest rate on the debt have the last word, since costly borrowing usually outruns anything that savings earn. Look up what it costs you each month, and keep a small cushion either way."
        - helps: [steadiness, support]
          hinders: [strain, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for peace of mind. Some people sleep better owing less and some with money in reach, and you probably know which you are."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It is the lure of doing one grand thing with the whole sum. That feels decisive for about a week, and then whatever you neglected is still there."
          close: "You do not have to choose all or nothing where a debt is concerned. Cover the required payments first, then write down what you would owe in a year under each plan, and under half of each."
  travel:
    signs: ["travel*, south america, see the world, trip"]
    note: "One buys memories and the other security, and it need not be all of one and none of the other."
    counsel: "Price the trip properly, and work out how many months it would take to save that sum again."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, doubt]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to the thing that would be harder to make up for later. Some journeys belong to a particular time of life, and some savings are what let you sleep."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of wanting something because other people seem to have it. Their holiday photos and their front doors look equally good from outside, and neither comes with a bank statement."
          close: "Between travelling and saving, put first the one you would want if nobody ever heard about it. Price the trip honestly, and work out how many months it would take to put that money back."
        - helps: [steadiness, warmth]
          hinders: [means, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It looks like the use of the money that you would still be pleased with a year from now, on a wet Monday."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}, at least as a home for every penny. Spend it all on going away and the first bill spoils the memory. Save it all and you may come to resent the account."
          close: "Give most of the money to your first choice, and leave something for the other. Set a figure that your savings must not fall below, then see what sort of trip could be had with the rest."
  home-or-holiday:
    signs: ["holiday|vacation & kitchen|boiler|sofa|bathroom|roof|garden, stay home and do the"]
    note: "Ask which of the two could wait a year without getting dearer or being missed."
    counsel: "Get a real price for both the holiday and the thing for the house, and put a date on whichever has to wait."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for money you are still glad you spent when the bank statement arrives."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a price that grows. Holidays and home improvements have this in common: the first figure you hear is seldom the last."
          close: "A holiday gives you a proper break and the house gives you a little comfort daily, so ask which you are shorter of. Price both with the extras included. If something at home would get worse for waiting, count that too."
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for doing one thing properly, when splitting the money might buy half a job and a disappointing weekend."
          against: "The trouble with {{ other }} is {{ card.nom }}, which {{ deed }}: thinking about what you gave up. It is quite possible to brood on the house from a sun lounger, or on the beach from a beautifully finished room."
          close: "Between the house and the holiday, put off whichever will keep better. Picture each one postponed for a year, and see which would cost more by then and which you would mind about."
  invest:
    signs: ["invest*, index fund, stocks, shares"]
    note: "It turns on when you will need the money, since investments can be down just when you do."
    counsel: "Decide the earliest date on which you might need this money, and take that date to an independent adviser."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          for: "{{ card.nom }}, which {{ deed }}, comes down for {{ chosen }}. It asks when you will want this money back. What you need next year has to be there on the day, while what can sit for ten has time to recover from a fall."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of picking a home for your savings by its best year, without asking what a bad one looks like."
          close: "Let the date you need the money have the last word, since cards know nothing of markets. Keep an emergency sum within reach, and read the fees and withdrawal rules before moving anything."
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It favours whatever you could leave alone and still sleep. Savings do best with an owner who is not checking on them at midnight."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}, and hints at a choice made because people say you should. They will not be the ones watching prices outrun your interest, or your balance dip."
          close: "The right place for the money is the one whose bad year you could bear. Picture that year for each, in actual figures, and try free, impartial money guidance before you act on a card."
  windfall:
    signs: ["birthday money, bonus, rebate, spend"]
    note: "Extra money disappears fastest when it has not been given a job, whichever job that is."
    counsel: "Name the exact thing that you would spend it on and the exact thing that you would save for, and compare those."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [haste, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for money put to a purpose. The cards think that in six months you would still know where it went, and be pleased about it."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of doing the thing by halves. Extra money that you never quite decided about tends to leak away on sandwiches, neither properly enjoyed nor properly kept."
          close: "Spending and saving are both good uses, so long as you mean it. Move the money out of your everyday account today and write down what it is for. If that still pleases you in a week, you have your answer."
        - helps: [openness, steadiness]
          hinders: [others, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for pleasing yourself. Some people get their pleasure from a new thing and some from a growing balance, and the cards think this is your sort just now."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It suggests that you would be doing it because you feel you should. There is always somebody to say “treat yourself”, and somebody else to say “be sensible”."
          close: "If the bills are covered, this money only has to make you glad. Put most of it towards the choice you prefer, and keep a tenth for the other, so that you have nothing to be wistful about."
  pocket-money:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [haste, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that this is the choice you would still be pleased with in a month, when the excitement of having the money has worn off."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of a small, nagging “I wish I hadn't”, the kind that turns up just after you have made up your mind."
          close: "This money is your own, so the only thing to get right is what you would enjoy most, now or later. Leave it alone for a week. If {{ chosen }} still sounds good then, you have your answer."
        - helps: [openness, steadiness]
          hinders: [others, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. Money with no bills waiting for it is a rare thing, and this looks like the way to get the most happiness out of yours."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It may be what you think you are supposed to do, or what somebody else would do in your place, more than what you want."
          close: "Saving and spending are both fine, and you do not have to put it all on one side. Give most of the money to {{ chosen }} and keep a little for the other, then notice which part you are gladder of."
  first-pay:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [ideal, haste]
          for: "{{ card.nom }}, which {{ deed }}, comes down for {{ chosen }}. The first money that is really yours to decide about deserves marking. That can be a thing you will keep, or the first line in a savings account."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of doing what you feel you are supposed to do with a first payday, and getting no pleasure from it."
          close: "Do what you will like remembering, since this only comes once. Put aside what you need until the next pay, then give most of the rest to the winner and a token amount to the loser."
        - helps: [steadiness, openness]
          hinders: [haste, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It asks what you longed for most when there was nothing spare. For some people that is a treat, and for others it is a balance that stays put."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at a decision made in the first excitement, when a sum looks larger and more final than it is."
          close: "There should be other paydays, so this money need not do everything. Enjoy looking at it for a couple of days. Take off the bills, and name an exact amount for what you want most."
  car-or-keep:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It looks like the choice that would make your ordinary week easier, and you will be making the same journeys either way."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It has a cost that is not on the label. A car goes on asking for money after you have paid, and making do charges you in time and discomfort."
          close: "The car is worth the money only if you would use the difference most days. Add up a year of each, with fuel, fares and likely repairs, and check what would be left for an emergency."
        - helps: [steadiness, openness]
          hinders: [haste, strain]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It suggests that this is the one you would still be content with in six months, when you look at your bank balance."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It may be a mood talking. One miserable journey makes any car bill look reasonable, and one look at your savings makes any hardship seem fine."
          close: "Settle how much you need in the bank to sleep well, and let only the rest be car money. Then get a written price, and for two weeks count the times you really wish you had spent it."
out:
  steadiness:
    with: haste
    for: "You could feel steady about that choice, and stand by it month after month."
    against: "You might settle on that one in a hurry, just to stop thinking about money, and feel differently later."
    close: "So {{ chosen }} is likelier to seem sensible a year from now. Sleep on it before you commit, and check the figures calmly."
  warmth:
    with: others
    for: "You could feel that you were looking after something you care about, which is what money is for."
    against: "That one may owe more to other people's ideas of what is done, and they will not have to live with the result."
    close: "So go by what you care about, which seems to favour {{ chosen }}. Set aside what the essentials need, then write down what you most want the rest to do."
  clarity:
    with: doubt
    for: "You could be clear about your reasons for that choice, and explain them to anyone who asked."
    against: "You might keep second-guessing that one, and doing the sums again to see whether you had been right."
    close: "So {{ chosen }} should leave you with fewer second thoughts. Put real figures to both, and if the amount is large, show them to an independent adviser."
  support:
    with: strain
    for: "You could feel that the money was really helping you that way, and making life easier to manage."
    against: "You might go on worrying about that one, even if the figures were sound."
    close: "So {{ chosen }} may do more for your peace of mind. Test each against an unexpected bill next month, and talk it over with someone who has nothing to sell."
  openness:
    with: past
    for: "That choice could leave you feeling freer, and more open to whatever you want to do next."
    against: "That one may be the familiar thing to do, without being what suits your circumstances today."
    close: "So decide by how things are today, which seems to favour {{ chosen }}. Go through last month's actual income and spending before you move anything."
