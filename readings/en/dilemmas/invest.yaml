# Whether to put money into shares, crypto, property or someone's venture. Nothing suggests that it will pay; every close sends the asker to figures or advice.
headline: "The cards cannot foresee a profit, so here are both sides for you to weigh."
whole:
  out:
    - helps: [openness]
      hinders: [means]
      headline: "Whether to invest is your decision, and it should rest on what you could afford to lose."
      for: "For investing there is {{ card.nom }}, which {{ deed }}. Money left sitting can lose value as prices rise, and it may be satisfying to put yours into something you believe in."
      against: "For holding back there is {{ card.nom }}, which {{ deed }}. Any investment can shrink or vanish, and some cannot be sold on the day you need the cash."
      close: "Before you weigh the gain, find out whether you could stand the loss. Write down the whole sum, including anything borrowed or pledged, and what would change at home without it. Show that to an independent, regulated adviser before any money moves."
    - helps: [clarity]
      hinders: [haste, ideal]
      headline: "Whether to put your money in is your decision, and no card can foresee the return."
      for: "For investing there is {{ card.nom }}, which {{ deed }}. Something you understand well, bought with money you will not need for years, can be a reasonable way to plan ahead."
      against: "For keeping your money there is {{ card.nom }}, which {{ deed }}. You always hear the hopeful version first, while the fees and the bad years are in the small print."
      close: "Whether this is a plan or a gamble depends on how well you understand it. Try explaining how the investment makes money, how it could lose it, and how you would get yours back. Take any gaps to an independent, qualified adviser."
details:
  too-good:
    signs: ["double~|triple~ my|your|the|it|our, guarantee*, risk free, can not lose, forex, mlm, pyramid, trading bot|signals|group, telegram, guy|girl|man|woman|someone on instagram|whatsapp|facebook|tiktok, met online, cold call*"]
    warning: "No card can vouch for this, and offers of this kind are very often scams."
    note: "Even honest people pass them on, so send nothing until you have checked the firm on your financial regulator's own register."
  borrowed:
    signs: ["borrow*, remortgag*, a loan, credit card, margin, leverage*"]
    warning: "No card is a reason to invest borrowed money, though the decision is yours."
    note: "The debt would have to be repaid in full whatever became of the investment."
  everything:
    signs: ["all in, everything we|i have|own, life savings, all of? my|our savings|money|cash|pension|inheritance|redundancy, all of it, the whole lot|sum|amount|inheritance|pension, the lot, dump my savings"]
    note: "It would leave you no room to be wrong, so see a regulated adviser whom you have found yourself before any money moves."
    warning: "No card is a reason to put in everything, though the decision is yours."
    unless: ["sell|selling ... all|whole|lot"]
  buy-in:
    signs: ["buy~ into the|a|my practice|firm|partnership|business|company|surgery, become|becoming a partner"]
    headline: "Buying into the business is your decision, and the cards can only show both sides."
    note: "Buying in can tie your savings and your wages to the same place, debts and all."
    counsel: "Have your own accountant read three years of the books, and ask what your share would fetch if you left."
    avoid: [out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          headline: "Whether to buy into the business is your decision, and it deserves a proper look at the books first."
          for: "For buying in there is {{ card.nom }}, which {{ deed }}. You probably know this business better than any outside investor could, and a stake would give you a share of what your work earns."
          against: "For staying out there is {{ card.nom }}, which {{ deed }}. Your savings and your income could end up depending on the same firm, so one bad year would hit both. A partner may take on debts as well."
          close: "Knowing the work is only half of knowing what a share is worth. Have your own accountant value it, and ask yourself whether you would pay this price if the offer came from strangers."
        - helps: [support, openness]
          hinders: [others, means]
          headline: "Only you can decide whether to buy a stake, and you would be choosing your partners as much as an investment."
          for: "{{ card.nom }}, which {{ deed }}, speaks for buying in. An owner has a voice in how the place is run, and if you respect these people, it could be work you are glad to build on for years."
          against: "{{ card.nom }}, which {{ deed }}, speaks for keeping your money. The offer is flattering, which makes it awkward to ask hard questions. You could be outvoted on everything, and a share is much harder to leave than a job."
          close: "A good partnership can stand being asked how it would end. Have your own solicitor and accountant read the agreement and the figures. What would you get back if you wanted out in three years?"
  staff-shares:
    signs: ["staff|employee|company shares|stock, shares|equity|stock instead of, stock|share options, sharesave, espp"]
    headline: "The cards cannot value your employer's shares, so here are both sides."
    note: "If the firm has a bad year, your job and your shares would have it together."
    counsel: "Find out when you could sell, what tax is due and what happens if you leave, then compare that with plain cash."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [support, openness]
          hinders: [means, ideal]
          headline: "Whether to take shares in your employer is your decision, and no card can tell you what they will be worth."
          for: "For taking the shares there is {{ card.nom }}, which {{ deed }}. Staff schemes sometimes offer terms that outsiders cannot get, and it can be satisfying to own a bit of what you work on."
          against: "For keeping the cash there is {{ card.nom }}, which {{ deed }}. Your wages already depend on this company. If it has a bad year, your job and your shares will have it together."
          close: "The test is whether you could lose this money in the same month as your pay. Get the scheme's rules on selling, tax and leaving the firm, and go through them with an independent adviser."
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          headline: "Company shares or money in hand is your choice, and the small print matters more than your faith in the firm."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the shares. There may be a discount or a tax advantage, and those are worth understanding before you turn them down."
          against: "{{ card.nom }}, which {{ deed }}, speaks for passing. Liking your workplace is not the same as knowing its value, and your colleagues' enthusiasm is not research. Staff shares can also be hard to sell just when you need the money."
          close: "Ask yourself whether you would buy this company's shares if you worked somewhere else. Then find out when you could sell and what happens if you leave, and have someone independent check the figures."
  dip:
    signs:
      - "buy~ the dip, dipped, while it is cheap|low|down, all time high"
      - "price has dropped|crashed|fallen, market is down, market has crashed|dropped|fallen, buy low, at the bottom|top|peak, record high, missed the boat, too late to buy|get"
    note: "Nobody knows the top or the bottom until afterwards, and a price that has fallen can fall again."
    counsel: "Work out what you would have left if the price halved from today, and put in nothing to make up an earlier loss."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          headline: "Whether to buy at today's price is your decision, and nobody knows if it will rise or fall next."
          for: "For buying there is {{ card.nom }}, which {{ deed }}. If you meant to invest anyway and can leave the money for many years, the exact day may matter less than it seems."
          against: "For holding back there is {{ card.nom }}, which {{ deed }}. Tops and bottoms are only visible afterwards, and a price that has dropped can drop again and stay there."
          close: "Ask whether you would buy this if you had not seen the chart, and what you would do if it halved next month. Keep your emergency savings out of it, and check the plan with a regulated adviser."
        - helps: [openness, steadiness]
          hinders: [haste, ideal]
          headline: "The cards cannot time the market, so the real question is what you can afford to be wrong about."
          for: "{{ card.nom }}, which {{ deed }}, speaks for putting something in. Waiting for the perfect moment can go on for ever, and a modest sum in stages avoids staking it all on one day."
          against: "{{ card.nom }}, which {{ deed }}, speaks for leaving it. The feeling that you must act now is the one behind most expensive mistakes, and doing nothing loses you no savings."
          close: "Write down how much you could lose without changing your life, and when you will need the rest. Leave the price alone for two days, and get independent advice if the sum is large for you."
  trading:
    signs: ["day trad*, options trading, trading options, paper trad*, penny stock~, cfd~, futures, spread bet*"]
    note: "Most people who trade quickly lose money at it, and a good early run proves very little."
    counsel: "Look up what share of the platform's customers lose money, and write down a limit that leaves rent and study money untouched."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [means, haste]
          headline: "Whether to trade is your decision, but no card can call a market, and most quick traders lose money."
          for: "For the interest in trading there is {{ card.nom }}, which {{ deed }}. Markets are absorbing, and you can learn a great deal about them without staking a penny."
          against: "For keeping your money out there is {{ card.nom }}, which {{ deed }}. The other side of your trade is usually a professional, and with leverage or options the whole stake can go in an afternoon, sometimes more."
          close: "Curiosity is free, so the real question is what losing would do to you. Write down the sum and what it was meant for, then show that to an independent adviser. Loans and living money should stay out of it."
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          headline: "Only you can decide about trading, and the figures for people who try it are not encouraging."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the wish to get ahead by your own wits. That is a fair ambition, and there are slower uses for it."
          against: "{{ card.nom }}, which {{ deed }}, speaks for standing aside. You hear from the winners because the losers do not post, and an early lucky run mainly persuades people to raise the stakes."
          close: "Test the plan before it can cost you anything. Record pretend trades for some months, fees included, and compare the result with doing nothing. If you feel that you cannot wait, talk to somebody impartial first."
  bank-offer:
    signs: ["from|at the bank & suggest*|recommend*|advis*|says, bank suggest*|recommend*|wants, managed fund, robo advis*, wealth manager"]
    note: "Whoever suggests a product may be paid for selling it, and it is quite polite to ask."
    counsel: "Ask for every fee as a yearly sum in writing, and show that to an adviser who has nothing to sell you."
    avoid: [out.warmth]
  bonds:
    signs: ["bonds, gilts, treasuries, t bills"]
    headline: "The cards cannot say what bonds will pay, so here are both sides."
    note: "Bonds differ a great deal, so it matters who owes you the money and when you can have it back."
    counsel: "Compare the likely return, after tax, with a plain savings account, and check what getting out early would cost."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          headline: "Whether bonds suit you depends on which kind they are, and on when you will need the money."
          for: "For buying there is {{ card.nom }}, which {{ deed }}. The appeal of a bond is knowing the terms in advance, and having money put where you will not fiddle with it."
          against: "For holding off there is {{ card.nom }}, which {{ deed }}. The same word covers very different things. Some lock your money up, some can fall in value, and some may pay nothing in a given year."
          close: "The terms should decide this, since cards know nothing about returns. Find out who would owe you, what protects you, and what leaving early costs. Compare that with an ordinary savings account, or ask an impartial adviser."
        - helps: [steadiness, support]
          hinders: [delay, ideal]
          headline: "The cards cannot say what bonds will pay, so the choice rests with you and the figures."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the bonds. Not every sum has to be exciting, and money with a known date ahead of it can suit something dull."
          against: "{{ card.nom }}, which {{ deed }}, speaks for keeping the money to hand. Boilers do not wait for a bond to mature, and a return that sounds safe can still fall behind prices."
          close: "Ask yourself whether you could leave this money alone for the whole term. Set aside an emergency sum first, and read the conditions on the issuer's own site. Take proper advice if it is a large amount or somebody else's."
  selling:
    signs: ["sell|selling my|the|our & hold|shares|stock~|crypto|bitcoin|ethereum|coins, or hold, hodl, cash out, take profit~, pull out, pull my money, ride it out, sell everything & portfolio|shares|stocks|crypto|down"]
    warning: "The cards cannot foresee the price, so selling or holding is your decision."
    note: "Holding on is much like buying afresh, so forget what you paid and ask whether you would buy today."
  needed-soon:
    signs: ["house money|deposit|fund, down payment, my|our deposit, rent money, emergency fund, wedding fund|money, tuition, student loan, college fund"]
    note: "Money that already has a job to do may be needed in the very month when prices are down."
    counsel: "Write down the day you need this money and the sum it must be, and show both to an adviser before moving any."
    avoid: [out.steadiness, out.warmth]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [means, haste]
          headline: "Whether to invest money that you will be needing is your decision, and it turns on when you need it."
          for: "For investing there is {{ card.nom }}, which {{ deed }}. It is galling to watch a sum sit idle while prices rise, and wanting it to do some work is reasonable."
          against: "For keeping it safe there is {{ card.nom }}, which {{ deed }}. This money already has a job. Markets can fall and take years to recover, and they will not know that your payment is due."
          close: "The cards cannot tell you what any investment will do, so test the bad case. Write down what would happen if half of it were gone on the day you needed it. Take that, and the best savings rate you can find, to an independent adviser."
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          headline: "Only you can decide whether to risk money that is already spoken for, and the cards predict no returns."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the wish to invest. Taking an interest in your money is a good habit, and it suits whatever you could leave alone for many years."
          against: "{{ card.nom }}, which {{ deed }}, speaks for leaving this fund where it is. A gain would be pleasant, but a loss could cost you the very thing that you were keeping it for."
          close: "The question is whether any of this money is really spare. Put down the amount that you must have and the earliest date you might need it. See what is left over, and get impartial advice before moving any."
  redundancy:
    signs:
      - "redundancy, severance, pension, retirement"
      - "my payout|payoff, golden handshake, made redundant, laid off & lump|package|payout"
    note: "That money may have to stand in for wages, so count the months that it must cover before anything else."
    counsel: "Divide the sum by your monthly bills to see how long it lasts, and take that figure to a regulated adviser."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [means, haste]
          headline: "What to do with your payout is your decision, and the first question is what it has to cover."
          for: "For investing there is {{ card.nom }}, which {{ deed }}. A lump sum comes rarely, and any part that you will not need for many years could be given a purpose."
          against: "For keeping it safe there is {{ card.nom }}, which {{ deed }}. This money may have to stand in for wages, and if it is lost there is no second payout behind it."
          close: "Divide the payout by what you spend in a month, and look at it as time. Decide how many of those months you could bear to lose, then see a regulated adviser before moving any of it."
        - helps: [steadiness, support]
          hinders: [ideal, haste]
          headline: "The cards cannot promise any return on your lump sum, so the choice must rest on your own figures."
          for: "{{ card.nom }}, which {{ deed }}, speaks for putting some of it to work. Once your living costs and debts are provided for, a spread of investments may suit what is left."
          against: "{{ card.nom }}, which {{ deed }}, speaks for waiting. A large balance makes anyone feel richer than they are, and it arrives just when life is unsettled and people have ideas for it."
          close: "Ask what you would live on if the investment failed. Leave the lump sum in a protected savings account while you work that out, and take advice from someone who is not selling you anything."
  windfall:
    signs: ["inherit*, left me, windfall, payout, bonus, lump sum"]
    note: "A lump sum can feel as though it must be put to work at once, but a few months' thought costs very little."
    counsel: "Leave the money somewhere protected while you list your debts and plans, then pay an independent adviser for an hour."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [haste, means]
          headline: "Whether to invest your lump sum is your decision, and it will come to little harm while you think."
          for: "For investing there is {{ card.nom }}, which {{ deed }}. Money left idle for many years buys less and less, and this may be a rare chance to do something for your later self."
          against: "Against it there is {{ card.nom }}, which {{ deed }}. Investments fall as well as rise, and a sum that came once will not come again. A windfall also attracts people with wonderful ideas."
          close: "It turns on when you will need the money and how much you could bear to lose. Park it in a protected savings account, list any debts, and see a regulated independent adviser before you commit a penny."
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          headline: "No card can say that investing this money would pay, so the choice stays with you and the figures."
          for: "On the side of investing is {{ card.nom }}, which {{ deed }}: the wish to do right by the money, and not to look up in five years and find that it has leaked away on nothing."
          against: "On the side of holding back is {{ card.nom }}, which {{ deed }}. It warns of feeling that you must act at once. A cushion or a cleared debt may do more for your sleep than any return."
          close: "Imagine the sum down by a third next spring, and notice what your stomach does. You need not treat it all alike. Take that reaction and your real numbers to an independent adviser whom you found yourself."
  someone-close:
    signs: ["<pal>|<relative>|<mate> & business|startup|brewery|cafe|restaurant|venture|shop|truck|salon|studio|film|backers, <pal>|<relative>|<mate> is? app, go halves, silent partner"]
    headline: "Backing someone close is your decision, and the cards can only show both sides."
    note: "You would be staking the relationship along with the money, so agree in writing what happens if it goes wrong."
    counsel: "Ask to see the figures as a stranger would, show them to an accountant, and name a sum you could lose without bitterness."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [means, silence]
          headline: "Whether to put money into {{ person.its }} venture is up to you, and saying no would not be disloyal."
          for: "For backing it there is {{ card.nom }}, which {{ deed }}. You know this person's character better than any bank could, and there is real pleasure in helping something to start."
          against: "For holding back there is {{ card.nom }}, which {{ deed }}. Many new businesses fail, and you would lose the money and then have to see each other at birthdays."
          close: "Ask yourself whether you could lose the whole sum and still be easy with {{ person.obj }}. Then ask for the figures that a stranger would want, and have an accountant read them before you answer."
        - helps: [clarity, warmth]
          hinders: [others, ideal]
          headline: "The cards cannot say whether {{ person.its }} venture will pay, so keep the fondness and the figures apart."
          for: "{{ card.nom }}, which {{ deed }}, speaks for coming in. If the plan is sound and the sum is one that you can spare, a written stake could suit you both."
          against: "{{ card.nom }}, which {{ deed }}, speaks for keeping your money. It is hard to ask sharp questions of someone you love, and you can believe in a person without believing in their forecast."
          close: "See whether you would invest if the same plan came from somebody you had never met. Ask {{ person.obj }} what you would own and how you could get out, and take independent advice on the answer."
  crypto:
    names:
      bitcoin: "bitcoin, btc, btc"
      ethereum: "ethereum, eth, eth"
      crypto: "crypto*, coin~, memecoin~, doge*, solana, xrp, nft~, altcoin~"
      Solana: "solana"
      Dogecoin: "doge, dogecoin"
      XRP: "xrp, ripple"
      Cardano: "cardano"
      Litecoin: "litecoin"
      Shiba Inu: "shib, shiba"
      a meme coin: "meme coin~, memecoin~"
      an altcoin: "altcoin~"
    headline: "The cards cannot tell where {{ it }} is going, so here are both sides."
    note: "Coins can halve in weeks, and there is often no compensation if an exchange fails."
    unless: ["gold|silver coin~"]
    counsel: "Write down the sum you would put into {{ it }}, and check that next year's bills still get paid if it all goes."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [haste, means]
          headline: "No card knows where {{ it }} is going, so how much to risk on it is your decision."
          for: "For having money in {{ it }} there is {{ card.nom }}, which {{ deed }}. It stands for curiosity, and for not wanting to watch a rise from outside. Some people will pay for that, knowing that it may all go."
          against: "For keeping your money out there is {{ card.nom }}, which {{ deed }}. Coins can halve in weeks, and there is often nobody to complain to. The people who lost do much less posting."
          close: "The thrill and the risk come together, so decide by what you could bear to lose. Write down the sum and imagine it at zero. If that touches rent, savings or sleep, talk to an independent adviser first."
        - helps: [clarity, steadiness]
          hinders: [ideal, others]
          headline: "Whether to have money in {{ it }} is up to you, and the cards cannot predict the price."
          for: "The case for a stake is {{ card.nom }}, which {{ deed }}. It is the wish to try something with your eyes open, using a sum so minor that you would never miss it."
          against: "The case for staying out is {{ card.nom }}, which {{ deed }}. A coin is worth only what the next person will pay, and the people who are keenest to recommend one usually own some."
          close: "Nobody knows the next price, so go by your own figures. Ask yourself whether you would choose {{ it }} today if you had the cash in hand and had heard no tips. Take that answer and your budget to a free money adviser."
  property:
    signs:
      - "buy to let, rental, property, off the? plan, flat, apartment, condo, land, airbnb, holiday let, duplex, the|a field, plot"
      - "neighbours field, a|the field, a|the plot, acres, second home|house, holiday home|cottage, fixer upper, house to flip, flip a house, hmo, real estate, student house, a|the lock up"
    headline: "The cards cannot value a property, so here are both sides."
    note: "Property is slow to sell and costly to keep, so put repairs, tax and empty months into your sums."
    counsel: "Do the sums for a year with no income and one big bill, and get an independent valuation before you offer."
    avoid: [out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          headline: "Whether this property is a good home for your money is a question for the figures, and for you."
          for: "For buying there is {{ card.nom }}, which {{ deed }}. Land and buildings are things you can go and look at, and they can suit someone with patience and money to spare."
          against: "For holding back there is {{ card.nom }}, which {{ deed }}. Property costs money to buy, to keep and to sell, and you cannot cash in a corner of it when you need a new car."
          close: "Work out whether you could carry the property for two years with nothing coming in and no rise in value. Have an independent solicitor check the title and the terms before any deposit leaves your account."
        - helps: [openness, steadiness]
          hinders: [ideal, means]
          headline: "The cards cannot value a property, so whether to buy must rest on your own sums."
          for: "{{ card.nom }}, which {{ deed }}, speaks for investing. If you know the area and can wait many years, owning a piece of it may fit your plans."
          against: "{{ card.nom }}, which {{ deed }}, speaks for keeping your money. The attractive figure usually comes from somebody who wants you to buy, and it assumes that nothing is late, empty or refused permission."
          close: "Ask whether you would still want the property if it were worth exactly the same in ten years. Then pay for a valuation from someone who earns nothing from the sale, and add up the fees and taxes yourself."
  fund:
    signs:
      - "index, etf~, tracker, mutual fund~, isa, vanguard, roth, sip"
      - "s&p, s and p, sp500, sp 500, ftse, nasdaq, index fund~, global fund, unit trust, voo, vti, robo advis*, target date fund"
    note: "A fund spreads the risk without removing it, so the fees and the number of years that you can leave it both matter."
    counsel: "Look up the fund's yearly fee and its worst fall, and work out what each would mean for your own sum."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          headline: "Whether to invest in a fund is up to you, and it depends mostly on when you will need the money."
          for: "For investing there is {{ card.nom }}, which {{ deed }}. A broad fund spreads your money over many companies, and asks little of you except patience."
          against: "For keeping it in savings there is {{ card.nom }}, which {{ deed }}. Funds fall as well as rise, sometimes for years, and they do not check first whether you need a new boiler."
          close: "Sort your money into what you might need within five years and what you will not, and consider a fund only for the second. Compare the fees, and ask a regulated adviser about anything unclear."
        - helps: [steadiness, openness]
          hinders: [doubt, haste]
          headline: "The cards cannot say how a fund will do, so ask how you would cope with a bad year."
          for: "{{ card.nom }}, which {{ deed }}, speaks for starting. A modest regular amount is a simple way to learn, and cash has its own slow risk as prices rise."
          against: "{{ card.nom }}, which {{ deed }}, speaks for holding off. Everybody is a long-term investor until the first red number, and costly debts or an empty emergency pot have a better claim on the money."
          close: "Take a third off the sum you have in mind, and imagine seeing that on your statement. If you would sell in a fright, talk to an independent adviser before choosing any fund."
  tip:
    signs: ["everyone, a tip, reddit, tiktok, youtube*, fomo, missing out, hype"]
    note: "By the time an investment is being talked about, the talk is usually in the price."
    counsel: "Look up the figures yourself, away from whoever is praising it, and work out what a fall by half would cost you."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, haste]
          headline: "Whether to buy on this tip is your decision, and neither the cards nor the tipster can know the price to come."
          for: "For looking into it is {{ card.nom }}, which {{ deed }}. A tip can be a reason to learn about a company, and reading up on it costs nothing."
          against: "For keeping your money is {{ card.nom }}, which {{ deed }}. By the time a share is being talked about, the talk is usually in the price, and people mention their winners far more than their losses."
          close: "The test is whether you could explain how the company makes money, and whether you could lose the whole stake without harm. Give it a week, and put both answers to a regulated adviser."
        - helps: [clarity, steadiness]
          hinders: [haste, means]
          headline: "The cards cannot tell you whether this hot tip will pay, so the choice has to rest on your own figures."
          for: "{{ card.nom }}, which {{ deed }}, speaks for considering it. Wanting your savings to grow is reasonable, and anything worth owning for years will bear being studied first."
          against: "{{ card.nom }}, which {{ deed }}, speaks for leaving it. The fear of missing out feels just like a good opportunity, and whoever is recommending this will not be making up your losses."
          close: "Ask yourself whether you would want these shares if nobody had mentioned them. Write down what you would have to go without if they fell to nothing, and get independent advice before any money moves."
  one-company:
    names:
      Nvidia: "nvidia, nvda"
      Tesla: "tesla, tsla"
      Apple: "apple"
      Amazon: "amazon"
      gold: "gold"
      silver: "silver"
      Microsoft: "microsoft"
      Google: "google, alphabet"
      Meta: "meta"
      Netflix: "netflix"
      Palantir: "palantir"
      AMD: "amd"
      Intel: "intel"
      GameStop: "gamestop, gme"
      Rolls-Royce: "rolls royce"
      Disney: "disney"
      Boeing: "boeing"
      Berkshire Hathaway: "berkshire hathaway"
      Coinbase: "coinbase"
      Rivian: "rivian"
      Uber: "uber"
      Costco: "costco"
      Coca-Cola: "coca cola"
      Reliance: "reliance"
      platinum: "platinum"
      copper: "copper"
      oil: "in|into oil"
    headline: "The cards cannot tell what {{ it }} will be worth, so here are both sides."
    note: "A single holding leaves everything riding on one price, and its past rises promise nothing about the next."
    counsel: "Work out what share of your savings would be in {{ it }}, and ask a regulated adviser whether that is too much."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [means, haste]
          headline: "Whether to put money into {{ it }} is your decision, and no card knows where the price goes next."
          for: "For buying there is {{ card.nom }}, which {{ deed }}. You want the money to do more than sit there, and a modest holding is easy to follow and to understand."
          against: "For holding back there is {{ card.nom }}, which {{ deed }}. Everything would ride on a single price, and by the time people are talking about something, much of the rise may be over."
          close: "Write down the sum you have in mind for {{ it }}, halve it, and ask what you would have to go without if that were all you got back. Take the answer to a regulated adviser before you buy."
        - helps: [steadiness, openness]
          hinders: [ideal, means]
          headline: "The cards cannot say what {{ it }} will be worth, so the question is how much you could bear to lose."
          for: "{{ card.nom }}, which {{ deed }}, speaks for investing. As one part of your savings, bought with money you will not need for years, it could be a considered choice."
          against: "{{ card.nom }}, which {{ deed }}, speaks for leaving the money where it is. A famous name feels safe, but its price can fall and stay down for years, including the year you need to sell."
          close: "Look up the worst fall {{ it }} has had in the last twenty years, and apply it to your own figure. If you could not sleep on that, or the money is needed by anyone, get independent advice first."
  shares:
    signs: ["shares, stock~, ipo, market~"]
    note: "Even professionals seldom pick the right moment, so how long you can leave the money matters more than the day."
    unless: ["community|staff shares"]
    counsel: "Write down when you will need the money, and ask a regulated adviser what a bad year for shares would do to it."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [haste, means]
          headline: "Whether to have your money in shares is your decision, and no card knows what they will do next."
          for: "For investing there is {{ card.nom }}, which {{ deed }}. Shares can have a place for money that you will not need for many years, especially when they are spread widely."
          against: "For keeping out there is {{ card.nom }}, which {{ deed }}. Any one company can fall and never recover, and the people who tell you about their shares mention only certain ones."
          close: "Ask whether you would buy these shares today, at this price, if nobody had ever spoken of them. Work out what losing half would mean for you, and take that figure to a regulated adviser."
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          headline: "The cards cannot pick shares, so decide by how long you can wait and how much you can lose."
          for: "{{ card.nom }}, which {{ deed }}, speaks for owning shares. If you understand what you are buying and can sit through bad years, it may suit your plans."
          against: "{{ card.nom }}, which {{ deed }}, speaks for caution. Excitement and fright are both poor advisers, and professionals who do this all day still get the timing wrong."
          close: "Write down in two sentences why you want these shares, and when you will need the money. If either is hard to write, get independent advice before you buy or sell anything."
  collectable:
    signs: ["whisky, cask~, wine, art, watches, pokemon, lego, racehorse, classic car"]
    note: "Such things are worth only what the next enthusiast will pay, and finding that person can be slow and costly."
    counsel: "Ask an independent dealer what they would pay for it today, and take off storage, insurance and commission."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [means, ideal]
          headline: "Whether to buy is your decision, but a collector's prize is only worth what the next enthusiast will pay."
          for: "For buying there is {{ card.nom }}, which {{ deed }}. Unlike most investments, this is something you might enjoy owning, and if you know the field, that pleasure stays whatever the price does."
          against: "For keeping your money there is {{ card.nom }}, which {{ deed }}. Such things cost money to keep and more to sell, and fashions change. You hear about the one that fetched a fortune, because nobody dines out on the others."
          close: "Ask yourself whether you would still be glad of it if it never made a penny. Before paying, look up what similar ones actually sold for, take off the fees, and check that you could spare the whole sum."
        - helps: [clarity, openness]
          hinders: [ideal, others]
          headline: "Only you can decide whether to put money into something collectable, and no card can tell its resale price."
          for: "{{ card.nom }}, which {{ deed }}, speaks for buying. A real interest counts for something here. People who love the subject learn to tell the rare from the merely expensive, and have fun doing it."
          against: "{{ card.nom }}, which {{ deed }}, speaks for leaving it. Much of the talk about rising values comes from people with something to sell. When you need your money back, you may wait a long time for a fellow enthusiast."
          close: "Find out how you would sell before you decide to buy. Ask an independent dealer what they would pay for the very same thing tomorrow. Could you comfortably lose the difference, or even the lot?"
  sell-or-hold:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          headline: "Whether to sell or hold is your decision, and it turns on when you will need the money."
          for: "The case for holding is {{ card.nom }}, which {{ deed }}. If your reason for buying still stands and the money can be spared, a noisy week need not change your plan."
          against: "The case for selling is {{ card.nom }}, which {{ deed }}. Cash is there when the bill comes, and an investment does not know what you paid or feel any duty to reward you."
          close: "Nobody can tell you where the price is going, so go by what you could bear to lose. Work out what a fall by half would mean, and take that figure to an independent adviser."
        - helps: [clarity, steadiness]
          hinders: [past, strain]
          headline: "The cards cannot call the price, so only you can weigh selling now against holding on."
          for: "{{ card.nom }}, which {{ deed }}, speaks for holding. Selling can bring fees or tax, and a decision made on a jumpy day may have more to do with nerves than with the investment."
          against: "{{ card.nom }}, which {{ deed }}, speaks for cashing out. Keeping it means going on risking that money, and if you check the price before breakfast, it may be costing you peace as well."
          close: "Ask yourself whether, given the same sum in cash today, you would buy this again. Then get the real figure for selling all or part, after charges, and go through it with a regulated adviser."
  buy-business:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [means, strain]
          headline: "Buying the business is your decision, and it means choosing a job as well as risking your money."
          for: "For buying there is {{ card.nom }}, which {{ deed }}. You would be your own boss without starting from nothing, and there should be real trading figures to look at before you commit."
          against: "For keeping your money there is {{ card.nom }}, which {{ deed }}. The owner is the one who covers every missed shift and gets paid last. If trade is poor, a small business can be very slow to sell again."
          close: "The test is whether the business still makes a profit after paying you a proper wage. Have an independent accountant go through three years of books before you sign or borrow anything, and ask another owner about their worst month."
        - helps: [clarity, openness]
          hinders: [ideal, means]
          headline: "Only you can decide whether to buy the business, and its accounts will tell you more than any card."
          for: "{{ card.nom }}, which {{ deed }}, speaks for buying. If you like the daily work and can see what you would do better, there is real satisfaction in running something of your own."
          against: "{{ card.nom }}, which {{ deed }}, speaks for holding back. A business for sale is always shown on its best day. The rent, the repairs and the dead weeks come with it, and your money would have to carry them."
          close: "You need to want the ordinary days and be able to afford the bad ones. Ask why it is on offer, then have your own accountant work out a year with takings down by a quarter. Would your home still be safe?"
out:
  steadiness:
    with: haste
    for: "If you could leave this money alone for years, and still live as you do if it went, you can afford to think about it."
    against: "Beware of feeling that it is now or never. A great deal of money has been lost in a hurry."
    close: "So would you still want this in a month? Meanwhile, work out what you could afford to lose, and show a regulated adviser."
  warmth:
    with: ideal
    for: "Perhaps you believe in this, and would be glad you tried even after a loss. That is a reason, though never a forecast."
    against: "It is easy to spend the profits in your head, and hard to read small print while you are doing it."
    close: "So have you pictured losing as clearly as winning? Write down what you would have left if it halved, and if it went to nothing."
  clarity:
    with: doubt
    for: "If you know how it is meant to earn, what it costs and how to get out, at least you know the risk."
    against: "If parts of it still puzzle you, keep asking. Unease about money is often good sense arriving early."
    close: "So could you explain it to a doubtful friend in two minutes? List the fees and risks, and take any blanks to an independent adviser."
  support:
    with: others
    for: "You need not judge this alone. Someone qualified, with nothing to sell you, can say whether the risk suits your life."
    against: "Other people's excitement is a poor guide. They talk about their gains, and none of them will cover your losses."
    close: "So who is keen on this, and what is in it for them? Show the numbers to a regulated adviser you have found yourself."
  openness:
    with: means
    for: "It does not have to be all or nothing, or settled today. You could follow it on paper first, and learn without losing a penny."
    against: "Debts and rainy days come first. Money that you need in a hurry has to come out at whatever it will fetch."
    close: "So how much is truly spare? Take your debts and six months of bills from your savings, and see what is left."
