# Whether shares, crypto or another investment will rise. The asker may hold it or only be thinking of it. Never encourages putting money in.
"yes": "The cards look kindly on your investment, though they cannot move a price."
almost: "Your investment may gain a little, with some uncomfortable dips along the way."
not-yet: "The rise that you are hoping for is not in sight yet."
"no": "The cards would not have you count on your investment rising."
dated: "The outlook for your investment may brighten {{ time }}."
early: "You may get a first sense of how the investment is doing {{ time }}."
undated: "No date can be put on a rise in your investment."
whole:
  out:
    - helps: [steadiness]
      hinders: [haste, ideal]
      "yes": "The cards look friendly, but they cannot tell you whether your investment will go up."
      lead: "Nobody can say where the price goes next, but you can decide how much rides on it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a cool head. You have no say in what the market does, but you do decide how much you risk and when you would get out."
      against: "Against you was {{ card.nom }}, the urge to act on every rise, dip or rumour. It {{ deed }}, so that should be getting easier to resist."
      close: "A calm plan will do more for your money than any tip, this one included. Write down the most you could lose without hardship, and put nothing in on the strength of a card game. For a large sum, see a regulated adviser."
  failed:
    - helps: [clarity]
      hinders: [ideal, means]
      almost: "Your investment might pay off, but do not spend the money in advance."
      not-yet: "It is too soon to count on any return from this investment."
      "no": "Do not count on this investment paying off, since it could go either way."
      lead: "Nobody knows whether the value goes up or down from here, so be ready for both."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a healthy doubt. You are asking the question instead of assuming the answer, and with money that is half the battle."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the figure you are hoping for. Once you have pictured what it would buy, it is hard to judge coolly, and the price takes no notice of what anybody needs."
      close: "You have pictured the gain, so be as thorough about the loss. Work out how you would manage if the value halved. If the answer alarms you, talk to an independent adviser before you buy, sell or add anything."
    - helps: [support]
      hinders: [others, doubt]
      almost: "This investment may go up, but that would be luck, and no card can promise it."
      not-yet: "It is too early to know whether this investment will pay off, and watching the price will not help."
      "no": "There is no promising that this investment will pay off, so be wary of anybody who says it will."
      lead: "What happens to the investment depends on things that neither you nor the cards can see."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for sober advice, which is duller than a prediction and a good deal more use."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the crowd. The value depends on what a great many other people do next, and those who sound surest about it often have something to sell."
      close: "One impartial opinion is worth more than a hundred confident tips. Note what the investment costs, what could go wrong and how you would get out, and take that to somebody qualified who has no stake in it."
details:
  scam:
    signs: ["guaranteed return~|profit~|income|money, risk free, trading bot|signals|group, telegram, guy|girl|man|woman|someone on instagram|whatsapp|facebook|tiktok, met online, mlm, pyramid, ponzi, can not withdraw, not let me withdraw, fee|tax to withdraw|release|unlock, withdrawal fee, recovery agent|firm"]
    warning: "The cards cannot vouch for this, and it has the marks of a scam."
    note: "Pay nothing more, even to get money out. Ring your bank today, and check the firm on your financial regulator's own register."
  needed-money:
    signs: ["the|my rent, student loan, all savings, all my savings|money|naira, life savings, borrowed, on credit, moving my savings"]
    warning: "The cards cannot see prices, and will not guess with money that you need."
    note: "Think about what a further fall would mean for you, and talk to a free, impartial money adviser before you move anything."
  equity:
    signs: ["equity, stock|share options, shares ... at|from work, rsu~, esop"]
    "yes": "The cards look kindly on your stake in the company, though they cannot put a price on it."
    almost: "Your stake in the company may come to something, after a long wait."
    not-yet: "It is too soon to tell what your stake in the company is worth."
    "no": "The cards would not have you count on your stake in the company."
    note: "Shares from an employer rise and fall with the same firm that pays your wages, so they are best treated as a bonus."
    counsel: "Ask in writing when your shares become yours, when you could sell them, and what happens if you leave."
    avoid: [failed.haste, failed.doubt, failed.past, out.steadiness, out.support]
    unless: ["equity fund~|release|market~, private|negative|home equity"]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "Your stake in the company may well be worth something, though it is best treated as a bonus."
          lead: "Your company shares look like a slow prospect, whose worth will depend on the terms as much as the price."
          for: "For you is {{ card.nom }}, which {{ deed }}. You see the business from inside, and your stake builds up while you do a job that you would be doing anyway."
          against: "Against you was {{ card.nom }}, the long wait before a figure on a statement becomes money. But it {{ deed }}. No card can price a share, though the dates and conditions are all written down in a document that hardly anyone opens."
          close: "Hope for a pleasant surprise from the shares, and keep your plans resting on your salary. Find out when they become yours, when you could sell, and what tax would be due."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, delay]
          almost: "Your stake in the company may bring you something, but probably less than the figure on paper."
          not-yet: "It may be a long while before your company shares can be turned into money."
          "no": "Do not count on your stake in the company for anything that you really need."
          lead: "What your company shares are worth depends on a future that even your bosses can only guess at."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking what the stake is really worth, which is wiser than spending it in your head."
          against: "The risk is {{ card.nom }}, which {{ deed }}. It is the optimism of the staff presentation, where the line always goes up. These shares also depend on the same firm as your wages, so a bad year could reach both at once."
          close: "Judge your pay as if the shares were worth nothing, and anything they bring will be good news. Ask what happens to them if you leave, and get independent advice before giving up cash for more."
  home:
    signs: ["house|flat|apartment|condo|home|property & worth|value|price~"]
    "yes": "The cards look kindly on the value of your home, though they cannot move a market."
    almost: "Your home may gain a little in time, with some flat years along the way."
    not-yet: "A rise in the value of your home is not in sight yet."
    "no": "The cards would not have you count on your home rising in value."
    note: "A home's price matters only on the day that you sell or remortgage, and in between it is somewhere to live."
    counsel: "Stop looking up what the neighbours' homes fetch, and check instead that the payments would stay comfortable if rates rose."
    avoid: [failed.haste, failed.doubt, failed.ideal, out.steadiness, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, delay]
          "yes": "The signs are kind for your property's value in the long run, though no card can move a market."
          lead: "Your property looks like a long-term matter, in which this year's price counts for little."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the time that you can give it. A building is useful every day whatever it would fetch, which cannot be said of most investments."
          against: "Against you was {{ card.nom }}, the worry that you paid too much. But it {{ deed }}. Nearly every buyer has it, and keeps it fresh by looking up what the place down the road went for."
          close: "The value only becomes real on the day you sell or remortgage, so you need not live with it daily. Turn off the price alerts, keep up with the repairs, and review the figures once a year."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "Your property may gain in value, but more slowly than you would like."
          not-yet: "It may be some years before your property's value gives you much to celebrate."
          "no": "Do not build your plans on your property going up in value."
          lead: "Your property's value rests on the wider market, so your safest course is to be able to wait."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have something solid that can be used or lived in, and a dip on paper takes none of the rooms away."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for interest rates and other people's budgets, which set the price without asking what you paid. Markets can stand still for years, and it hurts most if you have to sell during them."
          close: "What protects you is being able to afford the place whatever its price does. Check when any mortgage deal ends, work out the payments at a higher rate, and talk to an independent adviser well before then."
  tip:
    signs: ["mate|friend|brother|cousin|guy swears|says|reckons|told, penny stock~, hot tip"]
    note: "Whoever is sure of a tip will not be covering your losses, however well they mean."
    counsel: "Ask how they know and what they have put in themselves, and risk nothing on this tip that you would miss."
    avoid: [failed.past, failed.doubt, out.support]
  ipo:
    signs: ["ipo, listing day|gain~, list at"]
    note: "A first day's price is mostly mood, and says little about the company either way."
    counsel: "Decide before the listing what you will do if it opens high and if it opens low, and keep to that."
    avoid: [failed.past, failed.means]
  pension:
    signs: ["pension, retire*, 401 k, endowment"]
    "yes": "The cards look kindly on your nest egg, though they cannot move a market."
    almost: "Your nest egg may gain a little, with some uncomfortable dips along the way."
    not-yet: "The growth that you are hoping for is not in sight yet."
    "no": "The cards would not have you count on the figure that you are hoping for."
    note: "What matters most with long-term savings is when you will need them, and that is worth going over with an adviser."
    counsel: "Get an up-to-date statement, and take it to a free pensions guidance service before you change anything."
    avoid: [failed.ideal, failed.others, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          "yes": "No card can move a market, but your retirement savings may be in better shape than you fear."
          lead: "How your retirement savings do will depend more on when you need them than on this month's figure."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have put money by for later, and it is not usually all needed on one day, so a single bad reading is not the final score."
          against: "Against you was {{ card.nom }}, the habit of checking. Savings meant for decades look alarming when inspected weekly, and each dip feels like a year of work gone. But it {{ deed }}, and you can think more calmly."
          close: "A plan will steady you more than a forecast could. Get an up-to-date statement, note when you expect to draw on it, and go over both with an independent adviser before changing anything."
      failed:
        - helps: [clarity, support]
          hinders: [means, haste]
          almost: "Your retirement savings may serve you well enough, though perhaps not at the figure you had in mind."
          not-yet: "It is too soon to know what your retirement savings will come to, and no card can say."
          "no": "Do not build your plans on your retirement savings reaching the figure that you hope for."
          lead: "The market will do as it likes with your retirement savings, so look at the parts that you control."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking while there are still choices to make about fees, timing and how much risk you carry."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for prices and rates that take no notice of your plans. That is galling after years of being sensible, and it tempts people into sudden moves to make up the ground."
          close: "You cannot set the returns, but you can find out what you would do with less. Ask your provider for a cautious projection, and take it to an impartial pensions adviser."
  down:
    signs:
      - "recover*, down <number>, bounce, back up, make back, lost, bags, bagholder, in the red"
      - "break|breaking even, money back, tanked, crashed, plummet*, dropped, underwater, under water, rebound, come back, bought at the top|peak, my losses, lost half, halved, be green"
    "yes": "The cards are in a kind mood, but they cannot promise that money back."
    almost: "The price could go either way from here, and the cards cannot tell which."
    not-yet: "The recovery that you are hoping for is not in sight yet."
    "no": "The cards would not have you count on a recovery."
    note: "A loss is painful to look at, and the wish to win it back quickly is what most often makes it bigger."
    counsel: "Put in nothing more to win it back, and ask yourself whether you would buy it today at this price."
    avoid: [failed.ideal, out.clarity]
    failed:
      past:
        with: clarity
        why: "The market does not know what you paid."
        for: "You can look at an unwelcome number and still think straight."
        against: "The old price sticks in the mind as the true one, so that everything since looks like a mistake waiting to be corrected. Some prices never return."
        close: "Look at it as though you had been given it this morning. Ask whether you would keep that sum in that place, and take impartial advice on the answer."
      haste:
        with: steadiness
        why: "A fall does most of its harm through what people do next."
        for: "You can bear a bad figure for a few days without having to act on it."
        against: "The hurry to get back to even suggests buying more, or trying something riskier. That is how a loss that you could bear becomes one that you cannot."
        close: "Let your patience guard the money that you still have. Add nothing for now, and give any decision two nights."
      others:
        with: support
        why: "The people promising a recovery are mostly the ones who need it too."
        for: "You can talk to somebody who owns none of it and has nothing to sell."
        against: "Other holders keep each other's spirits up, and call every fall a bargain. It is comforting company, and no guide at all."
        close: "Take the real figures to that outsider. Say what you put in and what is left, and work out what you could stand to lose."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, doubt]
          "yes": "The cards are hopeful for you, but they cannot promise that the price will come back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a cool head. You can look at a loss without doing something dramatic about it, and that protects the rest of your money."
          against: "Against you was {{ card.nom }}, the urge to win it all back quickly. It {{ deed }}, so that pull should weaken. It is the usual way in which a loss becomes a bigger one."
          close: "You can recover from this fall whether or not the price does. Put nothing more in on the strength of a reading, and work out when you will need the money. If that is soon, get impartial advice now."
      failed:
        - helps: [clarity, support]
          hinders: [past, ideal]
          almost: "The price may recover some of the way, but do not plan on getting it all back."
          not-yet: "The cards would not expect a quick recovery, so do not rely on this money for bills."
          "no": "Do not count on this investment going back to what you paid."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are facing the loss, which is harder than leaving the app unopened, and it means that you can still decide calmly."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the price you paid, which feels like the true one. The market has no idea what that was, and is under no obligation to go back there."
          close: "Plan around what the investment is worth today, and treat any recovery as a bonus. Add nothing in order to get even, and talk to an impartial adviser if it is money you need."
  coin:
    names:
      Bitcoin: "bitcoin, btc, btc"
      Ethereum: "ethereum, eth, eth"
      Dogecoin: "doge*, doge"
      Solana: "solana"
      your coin: "memecoin, coin, token"
      your crypto: "crypto*"
      XRP: "xrp, ripple"
      Cardano: "cardano"
      Shiba Inu: "shib, shiba"
      Litecoin: "litecoin"
      Pepe: "pepe"
      Chainlink: "chainlink"
      Polkadot: "polkadot"
      your altcoin: "altcoin~"
      your meme coin: "memecoin~, meme coin~"
      your NFT: "nft~"
      the airdrop: "airdrop"
    "yes": "The cards are in a kind mood, but they cannot tell where {{ it }} will go."
    almost: "{{ it | capitalize }} could go either way, and sharply."
    not-yet: "The rise that you are hoping for in {{ it }} is not in sight yet."
    "no": "The cards would not have you count on {{ it }} rising."
    note: "Crypto can halve as quickly as it doubles, so it is no place for money that you would miss."
    counsel: "Work out how you would manage if {{ it }} went to nothing, and let that be the limit of what you hold."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          "yes": "The cards are in a good mood, but they cannot tell where {{ it }} will go, and nor can anybody."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a sense of proportion. You can find the ride entertaining without needing it to change your life."
          against: "Against you was {{ card.nom }}, the fear of missing the big jump. It {{ deed }}, so that should have less hold on you. The people who post their winnings are very quiet in the other months."
          close: "You will be all right so long as nothing important depends on {{ it }}. Imagine the price halving tomorrow, and check that your bills would still be paid. Buy nothing because a game of patience came out."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, others]
          almost: "{{ it | capital }} may have its good days, but it can lose them again just as fast."
          not-yet: "Do not make any plans that depend on {{ it }} going up soon."
          "no": "The cards would not count on {{ it }} making you money."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the part of you that knows this is a guess, and is still able to laugh about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the chorus of confident strangers, most of whom own the coin and need you to want it. A price that runs on excitement can halve while you are asleep."
          close: "You cannot know where {{ it }} is going, but you can limit what it costs you. Keep rent and savings well away from it, and turn off the price alerts for a week."
  holding:
    names:
      gold: "gold"
      your land: "land"
      your fund: "fund, etf, etf~, index"
      your shares: "shares, stock~, nvidia, tesla, stocks, my stock"
      your bonds: "bonds"
      silver: "silver"
      your portfolio: "portfolio"
      your pension: "pension, 401k, 401 k"
      your ISA: "isa"
      your options: "options trading, my options|calls|puts"
      your card collection: "pokemon|trading|baseball|football cards"
      your comics: "comics"
      your Lego: "lego"
      your watch: "rolex, my watch"
      your wine: "wine"
      your whisky: "whisky, whiskey"
      your art: "painting~, artwork"
      your coin collection: "coin collection"
      your stamps: "stamps"
      your property: "property, freehold, buy to let, rental"
      your stake: "my stake, friends brewery|business|startup|restaurant"
      Tesla: "tesla"
      Nvidia: "nvidia"
      Apple: "apple"
    "yes": "The cards are in a kind mood, but they cannot promise a gain on {{ it }}."
    almost: "{{ it | capitalize }} could go either way, with some uncomfortable dips."
    not-yet: "The cards see no rise for {{ it }} just yet."
    "no": "The cards would not have you count on {{ it }} going up."
    counsel: "Check how much of everything you own is tied up in {{ it }}, and whether you could bear a bad year there."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          "yes": "The cards are in a hopeful mood about {{ it }}, but they cannot foresee a price or promise a gain."
          lead: "Expect ups and downs from {{ it }}, and take your figures from somewhere better than cards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the long view. If this is money that you will not need for years, a bad month is something that you can afford to find boring."
          against: "Against you was {{ card.nom }}, the urge to keep checking the value. But it {{ deed }}. The more often you look, the more falls you get to see, and none of the looking adds a penny."
          close: "Patience will serve you better than any forecast, this one included. Pick a date or two in the year to review {{ it }}, and do not buy more or sell on the strength of a reading."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "You may see a gain on {{ it }}, but it could be bumpy and nobody can promise it."
          not-yet: "It is too soon to judge {{ it }}, and the cards cannot tell you where prices will go."
          "no": "Do not count on {{ it }} going up, or plan anything that needs it to."
          lead: "The value of {{ it }} could go either way, so what matters is when you will need the money."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are keeping an eye on what you own, and your own plans are one thing that you can know for certain."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a gain that is spent in the imagination before it has been made. Markets take no notice of what anybody needs, and are quite capable of dipping in the very month that you do."
          close: "You cannot know the price, but you can know what a fall would do to you. Work out how you would manage if {{ it }} lost a third, and if the answer worries you, see a regulated adviser."
  need-it-soon:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          "yes": "No card can promise a rise in time, but you still have a say over money that you need."
          lead: "The price could go either way, so what matters is how much of this money you cannot do without."
          for: "For you is {{ card.nom }}, which {{ deed }}: you know what this money is for. That gives you something firmer to decide by than guessing at a chart."
          against: "{{ card.nom }} is the worry of having your savings or your bills ride on a price, and checking it before you are out of bed. It {{ deed }}, which suggests that a plan could ease the worry, whatever the market does."
          close: "Money that you need should not have to depend on a lucky month. Write down how much you must have and by when, add nothing more, and ask a free money guidance service how to protect that amount."
      failed:
        - helps: [clarity, support]
          hinders: [means, ideal]
          almost: "The price might rise, but “might” is not enough for money that you need to live on."
          not-yet: "Any rise could come later than you need the money, so make a plan that works without one."
          "no": "Do not count on the price going up in time, with money that you cannot afford to lose."
          lead: "Nobody knows where the price will be on the day you need this money, and that is the real risk."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are facing the question while you still have choices, and there is free help for exactly this."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the market does not know what the money is for. Prices can stay down for longer than a bill can wait. Needing a rise also makes every hopeful forecast sound like good sense."
          close: "You will be safer planning on what you have today, allowing that it could fall. Set that beside what you must pay and when, and take both figures to an impartial money adviser. Do not borrow or add more to catch up."
out:
  steadiness:
    with: haste
    why: "What serves you best, whatever the price does, is a level head."
    for: "You can hear good news without getting carried away, and that is when people most often make their expensive mistakes."
    against: "The urge to act on every movement is dying down, and a day's rise or fall is starting to look like just another day."
    close: "So stay just as calm if the news is good, and do not take a rise as a reason to add more. Choose one day a month for looking at the price."
  clarity:
    with: ideal
    why: "You are most likely to be pleased with the result if you know what would be enough."
    for: "You are clear that a gain on a screen can vanish again, so you are unlikely to spend it in advance."
    against: "Any dream of a sum that changes everything is fading, and a modest result is beginning to look like a good one."
    close: "Put that clearer view on record before any excitement returns. Write down the gain that would satisfy you and the loss that you could bear."
  support:
    with: strain
    why: "It helps if your happiness does not depend on the price."
    for: "You have people and resources that do not rise and fall with the market, and they let you think about it calmly."
    against: "The nervous feeling before you check the price is easing, and the figure has less say in what sort of day you have."
    close: "As the worry eases, you have more attention to give to those people. Turn off any price alerts for an evening, and spend it with one of them."
failed:
  haste:
    with: steadiness
    why: "The greatest danger to your money is a decision made in five minutes."
    for: "You can stay calm while the price moves, which is harder than it sounds and saves a good deal in fees."
    against: "A jump in the price makes you want to rush in, and a drop makes you want to rush out. Both feel urgent, and both are poor moments for thinking."
    close: "So whichever way it moves, give yourself time to calm down. Make it a rule that any decision about this money waits for two nights."
  others:
    with: clarity
    why: "Nobody knows where the price is going, however confident they sound."
    for: "You can think for yourself, and you know the difference between a reason and a confident tone of voice."
    against: "Other people's tips and forecasts cost them nothing if they are wrong. Listen to enough of them, and their excitement starts to feel like evidence."
    close: "So set the tips aside, and check your own reasons. Explain on paper how the investment makes money, and notice any part that you are taking on trust."
  ideal:
    with: clarity
    why: "The risk lies in making plans for a profit that you do not have yet."
    for: "You are honest with yourself, and can look at an unwelcome possibility for long enough to plan for it."
    against: "It is pleasant to dream of what you would have if the price doubled. Soon that figure feels like yours, and any ordinary result feels like a loss."
    close: "So think as honestly about a fall as you do about a rise. Work out how you would manage if the value halved."
  doubt:
    with: support
    why: "Watching the price tells you very little about where it is going."
    for: "You can get a second opinion, and someone impartial will see your money more calmly than you can."
    against: "The signals are mixed, with the price up one day and down the next. Looking for a meaning in each move leaves you less sure every time."
    close: "One calm conversation will do more than a hundred looks at the chart. Ask a regulated adviser, or a free guidance service, whether this much risk suits you."
  means:
    with: steadiness
    why: "You may need the money just when the price is down."
    for: "You are steady about everyday things, and the bills that you keep paid protect you better than any forecast."
    against: "A large bill can arrive in the very week that prices fall, and fees come off regardless. If you need the money then, you cannot wait for a recovery."
    close: "So make sure that you can keep paying your way whatever the price does. List the coming year's big expenses, and check that none of them relies on the investment."
  past:
    with: openness
    why: "It is easy to expect too much because of what the price once was."
    for: "You are able to change your mind and look at a thing afresh, which is rare where money is concerned."
    against: "An old price sticks in the memory as the proper one, especially if it was the highest. There is no rule that it must ever return there."
    close: "So forget the old price, and take a fresh look. Write down what you would think of the investment if you first heard of it today."
