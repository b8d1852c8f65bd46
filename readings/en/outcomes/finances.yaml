# Whether money will get easier, and what lies ahead for it. The asker may be comfortable or hard up, earning or not.
"yes": "Money looks set to get easier for you."
almost: "Your finances should improve, though there is a tight stretch to cross first."
not-yet: "Money is not about to get easier just yet."
"no": "As things stand, the cards see little change in your finances."
dated: "Money should start to feel easier {{ time }}."
early: "You may see a first small improvement in your finances {{ time }}."
undated: "No date shows yet for a turn in your finances."
open:
  what-ahead:
    out: "Money looks set to get easier for you."
    failed: "Money looks like needing a careful eye for a while yet."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [means, strain]
      "yes": "Money looks set to get easier for you, gradually and in a way that lasts."
      lead: "Money looks steadier ahead, with a bit more left over than you are used to."
      dated: "Money should be getting easier {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It promises the unexciting kind of improvement. A little more comes in or a little less goes out, and the difference begins to add up."
      against: "Against you was {{ card.nom }}, the expense that always seems to arrive just as you are getting ahead. It {{ deed }}, so you may get a clearer run than usual."
      close: "With a little more to spare and fewer nasty surprises, you could start to put some money by. Spend nothing in advance, and when there is something left over, move it into savings the same day, however little it is."
  failed:
    - helps: [clarity]
      hinders: [means]
      almost: "Money should get a little easier, though the odd bill may eat into the gain."
      not-yet: "Money may not get easier for a while yet, so plan on what you have now."
      "no": "Your money situation is unlikely to improve much for now, so do not count on an upturn."
      lead: "Money looks much the same for now, and it is the occasional bills that need watching."
      dated: "Money could start to feel easier {{ time }}."
      undated: "There is no date for an upturn, but knowing what is due will make the wait easier."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are willing to look at where you stand. Real figures are easier to live with than a vague worry."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the costs that do not come monthly. Repairs, renewals and birthdays each feel like a one-off, yet there is nearly always one of them."
      close: "You cannot stop those bills coming, but you can see most of them in advance. List what is likely to fall due in the next three months. If the money will not stretch, a free advice service can help you plan."
    - helps: [support, steadiness]
      hinders: [delay, strain]
      almost: "Money should get easier, but slowly, and you may have to ask for a better deal."
      not-yet: "The upturn in your money is not here yet, and that is no failing of yours."
      "no": "Money is unlikely to get much easier for now, though there may be small savings to find."
      lead: "Money looks slow to improve, and your best chance is a better deal on something you already pay for."
      dated: "Expect slow progress with money, and a noticeable difference {{ time }}."
      undated: "There is no date for money getting easier until more comes in or less goes out."
      for: "For you is {{ card.nom }}, which {{ deed }}. It points to help or better terms that you have never been offered. Cheaper rates mostly go to those who ask."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the cost of living. Prices rise by themselves and incomes seldom do, so you can be careful for months and seem to stand still."
      close: "You cannot hold prices down, but you may be paying more than you need to. Choose your most annoying regular bill and ask whether it can be lowered. Then check whether there is any money you could be claiming."
details:
  flat-pay:
    signs: ["same wage|pay|salary, no pay? rise|raise, first payslip|paycheck, minimum wage"]
    note: "When the pay itself is the trouble, thrift can do only so much, and that is no failure of yours."
    counsel: "Check your payslip line by line, and look up what the same work pays elsewhere before you next talk about money."
    avoid: [failed.past, failed.others, failed.delay, failed.haste, out.steadiness]
  declined:
    signs: ["card ... declined, payment bounced"]
    note: "A declined card happens to nearly everyone, and is forgotten by the onlookers long before it is by you."
    counsel: "Set a low-balance alert on the account, and see whether your bills can be moved to the day after payday."
    avoid: [failed.others, failed.past]
  period:
    names:
      this month: "^ ... money|finances ... this month $, ^ is this month ... money"
      next month: "^ ... money|finances ... next month $"
      this year: "^ ... money|finances ... this year $, ^ will this be a good year"
      next year: "^ ... money|finances ... next year $"
      this spring: "^ ... money|finances ... this spring $, story with my finances this spring"
      this summer: "^ ... money|finances ... this|by summer $"
      this autumn: "^ ... money|finances ... this autumn|fall $"
      this winter: "^ ... money|finances ... this winter $"
      this week: "this week"
      next week: "next week"
      in January: "january"
      in February: "february"
      in March: "in|for|does|is march"
      in April: "april"
      in May: "in|for may"
      in June: "june"
      in July: "july"
      in August: "august"
      in September: "september"
      in October: "october"
      in November: "november"
      in December: "december"
      in the new year: "new year"
      in the months ahead: "next few|six|three|6|3 months, coming months, months ahead"
    "yes": "Money looks easier for you {{ it }}."
    almost: "Money should be a little easier {{ it }}, after one tight stretch."
    not-yet: "Money may not loosen up {{ it }}, though it can be managed."
    "no": "The cards see little change in your finances {{ it }}."
    counsel: "Write down the larger costs that you already know are coming {{ it }}, so that none arrives as a surprise."
    unless: ["money|finances|year & food|eat|eating|beans|debt~|overdraft|overdrawn|loan~|arrears|owe|rent|mortgage|tax|divorce|redundant|redundancy|unemployed|pension|hours|kids|baby|job"]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, means]
          "yes": "Your money looks healthier {{ it }}, with a bit more left over than you are used to."
          lead: "Your finances look steady {{ it }}, and a little easier by the end."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for keeping track. The improvement looks like several modest things going right together, and it will go furthest if you notice it happening."
          against: "Against you was {{ card.nom }}, the run of odd expenses that are each supposed to be a one-off. It {{ deed }}, so you should get a breather from those."
          close: "Any slack you get {{ it }} will vanish unless you give it a job. Decide now where the first spare money goes, whether to a bill or to savings, and move it as soon as it appears."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "Your money should hold up {{ it }}, though with less to spare than you would like."
          not-yet: "Your finances may take a little longer to improve, so plan for more of the same {{ it }}."
          "no": "The cards see no big improvement in your finances {{ it }}."
          lead: "Money looks manageable {{ it }}, so long as you see the larger bills coming."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are looking ahead, and a bill that is expected does far less harm than the same bill as a surprise."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for costs that creep while income stands still. Nothing extravagant happens, and yet each renewal comes in a little higher than the last."
          close: "You may not have more coming in {{ it }}, but you can have fewer surprises going out. Mark the big payments on a calendar, then read one bank statement and cancel whatever you had forgotten about."
  empty:
    signs: ["can of beans, no food, food bank, can not afford food|to eat, nothing to eat, last <number>, <number> dollars|quid|pounds|bucks left|to|until|till, hungry, evict*"]
    note: "If food or a roof is at stake, ask a food bank or advice centre today, since they exist for weeks like this."
    counsel: "Ring a food bank or your local council today, and ask about emergency help to see you through this week."
    avoid: [failed.past, failed.others, failed.delay, out.steadiness, out.clarity]
  debt:
    signs: ["debt~, overdraft, overdrawn, credit card~, loan~, money hole, arrears, klarna, owe"]
    note: "Debt feels very private but is extremely common, and a free debt adviser can often get payments lowered."
    counsel: "List each debt with its interest rate, and take the list to a free debt adviser before borrowing any more."
    avoid: [failed.others, failed.past]
  tax:
    signs: ["tax*, hmrc, irs"]
    "yes": "The tax looks more manageable than you fear."
    almost: "The tax may pinch, but looks manageable."
    not-yet: "The tax may keep money tight for a while."
    "no": "The cards would put something by for the tax, to be safe."
    note: "A tax bill is usually worst while it is still a guess, and can often be paid in instalments."
    counsel: "Work out a rough figure for the tax this week, and ask about instalments before it falls due."
    avoid: [failed.past, failed.others, failed.means, out.openness]
  divorce:
    signs: ["divorce~, separat*, breakup, break up, split"]
    note: "Running one home on what used to be half of a household's money is a real shock, and no sign of bad management."
    counsel: "Draw up a budget for the household that you have now, and check which bills and allowances should have changed with it."
    avoid: [failed.others]
  lost-wage:
    signs: ["one wage|income|salary, redundan*, laid off, lost my|his|her job, unemployed, pay cut, hours cut, maternity, sick pay"]
    note: "When income drops, the bills take a while to follow, so check early whether you now qualify for any help."
    counsel: "Tell your landlord or lender about the drop in income before a payment is missed, and run a benefits check."
    avoid: [failed.others, failed.delay]
  irregular:
    signs: ["zero hours, freelanc*, self employed, gig, commission, casual work, temping"]
    note: "An income that changes from week to week is hard to plan on, so build around a lean month."
    counsel: "Budget on your leanest recent month, and move whatever a better one brings into a separate account."
    avoid: [failed.others, failed.past]
  housing:
    signs: ["rent, mortgage"]
    note: "The cost of a home is the one bill that thrift hardly touches, so feeling the squeeze is no fault of yours."
    counsel: "Find out what similar homes cost nearby before the next review, since that is your best ground for bargaining."
    avoid: [failed.others, failed.delay]
  retirement:
    signs: ["retire*, pension*, old age"]
    "yes": "The cards see enough to be comfortable on in retirement."
    almost: "Retirement looks manageable, with some care over the figures."
    not-yet: "Your money for retirement does not look quite settled yet."
    "no": "The cards would take a closer look at the figures for your retirement."
    note: "A pension forecast costs nothing to ask for, and turns a vague worry into a number that you can plan around."
    counsel: "Ask for a forecast from each pension that you have ever paid into, and add them up on one page."
    avoid: [failed.others]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "Your retirement may well be more comfortable than you fear, and the figures can tell you for certain."
          lead: "Money in retirement looks like a matter of several modest sources adding up."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are thinking about it while thinking can still help. People often forget to count an old scheme, a state entitlement or the costs that stop when work does."
          against: "Against you was {{ card.nom }}, the vague dread of being old and poor. It keeps statements in their envelopes, where they can be as bad as you like. But it {{ deed }}, and you look ready to see the number."
          close: "A real figure for your retirement will be easier to live with than the fear. Get a forecast for every pension that you have, add them up, and set the total beside what you spend in a month."
      failed:
        - helps: [clarity, support]
          hinders: [means, delay]
          almost: "You may have enough for retirement, though with less to spare than you would like."
          not-yet: "It is too soon to say that your retirement is provided for, until the sums have been done."
          "no": "Do not assume that your retirement money will be enough without checking, as there may be a gap."
          lead: "How comfortable your retirement is will depend on finding any shortfall while it can still be eased."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to look, and there are more ways to adjust than simply saving harder."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how much the present costs. Today's bills always shout louder than those of twenty years hence, and the pension paperwork might have been written to put people off."
          close: "You cannot redo the earlier years, but you can make the most of what there is. Gather your statements and take them to a free, impartial pensions service, and ask what you are entitled to as well."
  windfall:
    signs: ["windfall, money coming, come into money, unexpected money, lump sum, jackpot"]
    "yes": "Some extra money does look to be coming your way."
    almost: "A little extra may come your way, though hardly a fortune."
    not-yet: "The cards see no extra money on its way just yet."
    "no": "The cards see no windfall, so plan without one."
    note: "Extra money more often arrives as a refund or a forgotten account than as a stroke of luck."
    counsel: "Spend half an hour looking for refunds and old accounts, and never pay anyone a fee to release a windfall."
    avoid: [failed.strain, failed.others, failed.delay, out.steadiness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, means]
          "yes": "A little extra money may well come your way, though more of a pleasant surprise than a fortune."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to money that was yours all along. Most windfalls turn out to be a refund, an overpaid bill or an account that you forgot."
          against: "Against you was {{ card.nom }}, the paperwork that nobody gets round to. But it {{ deed }}, so this is a good time to open the drawer."
          close: "A real windfall is found by looking, and costs nothing to collect. Spend half an hour on your own old accounts and bills, in case there is anything to claim. Wait until it is in the bank before you spend it."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, means]
          almost: "A little extra money may come your way, but probably less than you have been imagining."
          not-yet: "No windfall shows just yet, so plan the next few months without one."
          "no": "The cards do not see a windfall coming, and would not spend anything on the hope of one."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You probably know just what you would do with the money, which means that you know what matters most."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the daydream of a lump sum. It settles everything so nicely in your head that twenty real pounds hardly seem worth the bother."
          close: "You cannot order a windfall, but you can make a start on what you wanted it for. Write down the first thing you would pay for and what it costs. Then check whether a refund or a forgotten subscription would cover any of it."
  energy:
    signs: ["heat pump, solar, insulation, new boiler, electric car"]
    "yes": "The cards expect it to earn its keep."
    almost: "It should save you something, though slowly."
    not-yet: "The savings may take a good while to show."
    "no": "The cards would not count on large savings from it."
    note: "A change like that can only be judged over a full year of bills, with a winter in it."
    counsel: "Check that your tariff suits the new equipment, and keep last year's bills to compare with this year's."
    avoid: [failed.others, failed.strain, failed.haste, out.steadiness]
  prices:
    signs: ["recession, cost of living, inflation, prices, economy, bills"]
    note: "When prices rise faster than income, the same care buys less, and that is no failure of yours."
    counsel: "Pick the bill that has risen most, and ask the supplier about a cheaper tariff or any help that you qualify for."
  payday:
    signs: ["paycheck to paycheck, paycheque, payday, pay day, ends meet, hand to mouth, end of the month"]
    note: "With no slack, every small surprise is an emergency, which is why even a tiny cushion makes such a difference."
    counsel: "On your next payday, move even a very small sum out of sight first, and call that the start of the cushion."
    avoid: [failed.others]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          "yes": "You can get out of living from payday to payday, and should start seeing a little left over."
          lead: "The squeeze before payday should ease gradually, with the money lasting a few days longer each time."
          dated: "You should start reaching payday with something left over {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Anyone who has got through the last week before payday knows how to make money stretch. Given any slack, you would use it well."
          against: "Against you was {{ card.nom }}, the surprise cost that comes every month under a different name. It {{ deed }}, so a calmer run looks due."
          close: "Even a tiny cushion would stop one bad week spoiling the next month. On payday, move whatever you can spare, however little, to a separate pot, and let the next surprise come out of that."
      failed:
        - helps: [steadiness, support]
          hinders: [means, strain]
          almost: "The run-up to payday can get easier, though it may take a rise or a lower bill."
          not-yet: "Money looks like running out before payday for a while yet, though not for ever."
          "no": "Living from payday to payday is unlikely to end through cutting back alone."
          lead: "Your pay seems to be spoken for before it arrives, and willpower has little to do with it."
          dated: "Having money left at payday looks a slow job, so expect it {{ time }}."
          undated: "There is no date for an easier payday until your income or a big bill changes."
          for: "You have {{ card.nom }}, which {{ deed }}. You get to the end of every month somehow, which takes more skill than comfortable people realise."
          against: "Against you is {{ card.nom }}, which {{ deed }}. The fixed bills take their share first and leave no slack. A broken kettle becomes an emergency, and next month's pay starts out already behind."
          close: "You have probably trimmed the little things already, so look at the big ones. Ask a free money advice service to check your largest bills and any help you could claim before next payday."
  family:
    signs: ["family, kid~, children, baby, single mum|mom|dad|parent"]
    note: "With other people depending on it, every sum weighs more, and it is worth checking that you claim all you can."
    counsel: "Put the family's figures through a free benefits calculator, since help with children often goes unclaimed."
    avoid: [failed.others]
  student:
    signs: ["student, uni, college, graduat*"]
    note: "The years around studying are lean for most people, and say little about what you will earn later."
    counsel: "Ask your college about hardship funds and discounts, which tend to go to those who enquire."
    avoid: [failed.past]
  broke:
    signs:
      - "skint, broke, poor, tight, struggl*, wahala, worries, forever, back on my feet"
      - "paycheck to paycheck, payday to payday, hand to mouth, make|making ends meet, scraping by, penniless, strapped, hard up, no money, short of money|cash, counting pennies|coins, sick of counting, overdrawn, in the red, sapa, brassic, pinching pennies, barely getting by, always run|running out of money"
    note: "Being short of money is tiring in itself, because even the smallest purchase becomes a decision."
    counsel: "Take one month's figures to a free money adviser, and ask whether there is anything that you could be claiming."
    avoid: [failed.others, failed.past, failed.delay]
    failed:
      means:
        with: clarity
        why: "The trouble looks like too little coming in, more than anything that you are doing wrong."
        for: "You know what things cost, as only someone who has had to count does."
        against: "The essentials take nearly everything, and being short costs extra in fees and small packets. Care alone cannot close a gap like that."
        close: "Turn that sharp eye on the income side. Check your tax, your rate of pay and anything that you could claim, one each week."
      strain:
        with: support
        why: "When money has been tight for a while, it starts to feel as though it always will be."
        for: "Free money advisers see budgets like yours every day, and pass no judgement on them."
        against: "The strain of getting through each week leaves nothing over for planning a way out. That is tiredness talking, and it is a poor forecaster."
        close: "Let someone less tired do the looking ahead. Book one appointment, and take the bills along just as they are."
      haste:
        with: steadiness
        why: "The way out of being short is usually slow, and the quick ways are dear."
        for: "You have made too little stretch before, which takes real skill."
        against: "The need for quick relief is what payday lenders and clever schemes live on. They ease this month by taking from the next three."
        close: "Back your own skill over their offers. If a gap must be filled, ask a credit union or a free adviser before anyone who advertises."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, means]
          "yes": "You will not always be broke, and money looks set to get easier."
          dated: "Money should stop being quite so tight {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the skill of getting by. Anybody who can stretch too little to the end of a month will do well with even slightly more."
          against: "Against you was {{ card.nom }}, the tiredness of doing sums over every purchase. It {{ deed }}, so some breathing room is on its way. Being short makes it feel permanent, because there is never a day off."
          close: "It will take less than a fortune to stop feeling broke. Use a free advice service to check whether you could be claiming more or paying less, and keep whatever it saves as the start of a cushion."
      failed:
        - helps: [support, clarity]
          hinders: [means, strain]
          almost: "You should get less broke, though slowly, and with a tight month here and there."
          not-yet: "Money looks tight for a while yet, but that is not the same as for ever."
          "no": "Money is unlikely to ease by itself, but the right advice could make a real difference."
          dated: "Money may start to ease {{ time }}, and sooner with some help."
          undated: "There is no date yet for money to ease; one of the big regular costs has to shift first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for help that costs nothing, from people who look at budgets all day and are shocked by none of them."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how expensive it is to be broke. You pay more for buying small and for paying late, and no amount of going without coffee makes up for that."
          close: "Being short of money is not a failure of willpower, so do not try to fix it alone. List what comes in and your three biggest bills, and take that to a free money adviser."
  money-coming:
    whole:
      out:
        - helps: [support, openness]
          hinders: [delay, means]
          "yes": "Some money may be coming your way soon, a useful sum if hardly a fortune."
          lead: "Any money on its way to you is most likely a modest sum from a familiar source."
          for: "{{ card.nom }}, which {{ deed }}, is a good sign for your pocket. It suggests money from somewhere ordinary, such as a refund, a bit of extra work or a loan repaid."
          against: "The hold-up was {{ card.nom }}, which {{ deed }}. Money always leaves an account faster than it arrives, but this wait seems to be nearing its end."
          close: "Money that is really yours will cost nothing to collect. Think who might owe you something, shops and old suppliers included, and send a reminder. Save the spending until you see it in your balance."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "Some money is probably coming, though it may reach you later than you would like."
          not-yet: "Money may come your way further on, but the next few weeks look too soon."
          "no": "No extra money shows just now, so it is best not to count on any arriving."
          lead: "Any money coming to you looks slow, and may need asking for."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are watching for money, so you are unlikely to overlook any you could claim."
          against: "{{ card.nom }}, which {{ deed }}, stands for the wait. Whatever might come to you is still in other hands, and people are seldom in as much hurry to pay as you are to be paid."
          close: "Money you ask for tends to come sooner than money you hope for. Spend ten minutes looking for a refund, deposit or allowance you never claimed, and leave it out of your plans until it lands."
  surprise-bills:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "You look due a rest from surprise bills, and a chance to put something by."
          lead: "The unexpected costs should thin out, leaving your money some time to recover."
          for: "For you is {{ card.nom }}, which {{ deed }}: your knack of coping. It is galling to save for something nice and spend it on something broken, but every bill met that way is a debt you never had."
          against: "Against you was {{ card.nom }}, the sense that the next expense is already on the stairs. But it {{ deed }}, and you should get a breather. Bad luck comes in clumps, and so do the uneventful months that nobody remembers."
          close: "Use the calm spell to make the next surprise bill a dull one. Start a separate pot for things going wrong, and send it whatever you can spare on the day that money comes in."
      failed:
        - helps: [clarity, support]
          hinders: [means, strain]
          almost: "Your money should steady, though there may be one more unexpected bill first."
          not-yet: "It may be a while before you feel safely ahead of the surprise bills."
          "no": "Do not count on a spell with no unexpected costs, but they can be made to hurt less."
          lead: "Surprise bills will probably go on turning up now and then, so the relief lies in being readier for them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are paying attention to your money, and being caught out by an expense is no sign of managing it badly."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: too little slack. Things wear out on their own schedule and never consult each other, so with no cushion, an ordinary repair can flatten a whole month."
          close: "Even a thin cushion would take some of the fright out of the next bill. Add up last year's surprises and put by what you can towards a twelfth of that each month. If a big one lands, ask about paying in interest-free parts."
  be-ok:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "You look likely to be all right for money, and to manage better than you fear."
          lead: "Your money looks likely to cover what matters, with some care and no miracles needed."
          for: "For you is {{ card.nom }}, which {{ deed }}. You pay attention, and you can adjust when you have to. Getting by is mostly made of that, and you have probably managed tight spots before."
          against: "Against you was {{ card.nom }}, the worry that brings every possible bill to mind at once. But it {{ deed }}. In real life they arrive one at a time, with money coming in between."
          close: "You will believe that you are all right sooner with the figures in front of you. In daylight, write down what comes in each month and what the essentials cost, and look only as far as the next three months."
      failed:
        - helps: [clarity, support]
          hinders: [means, doubt]
          almost: "You should manage financially, though there may be a tight stretch to plan for."
          not-yet: "It may be a while before you feel secure about money, so take it a month at a time."
          "no": "Money may be tighter than is comfortable, but there is a lot you can do by looking early."
          lead: "Being all right for money depends on spotting any gap early, while it is easiest to deal with."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are facing the question, and that keeps your options open. Most money troubles are more fixable than they feel at night."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It suggests less room for surprises than you would like. When the margin feels thin, even an ordinary envelope is alarming, and it becomes tempting not to look."
          close: "An exact figure is easier to live with than a vague dread. Add up next month's essentials and set them against your income. If they do not meet, talk to a free money advice service before you borrow."
out:
  steadiness:
    with: strain
    why: "Your care over everyday spending is what will improve your finances."
    for: "You keep making small, sensible choices that nobody sees. No single one changes much, but together they leave a little more at the end of the month."
    against: "Any worry that comes with the bills should wear off, until you can open one without bracing yourself."
    close: "Keep making those small choices, and the bills will worry you less still. The first time there is anything left over, set it aside for the next one."
  clarity:
    with: doubt
    why: "Your finances improve as you get a clearer idea of what you spend."
    for: "You can look at a figure honestly, even an unwelcome one, and that lets you deal with a cost while it is still small."
    against: "Uncertainty about what you can afford is lifting. It spoils small pleasures without ever saving a penny."
    close: "Once you know the real figures, you can spend a little without second thoughts. Work out what is free each week after the essentials are paid."
  openness:
    with: means
    why: "The room in your budget will come from doing one or two things differently."
    for: "You are ready to try something new, whether that is another supplier, another way to shop or another source of income."
    against: "The squeeze on your money is starting to ease. There should be a little more left after the bills."
    close: "Even a little slack gives you the freedom to experiment. Try one change for a month, and keep it only if you can see it in the balance."
failed:
  means:
    with: clarity
    why: "The regular bills are what leave so little room for change."
    for: "You are clear about what you need and what you merely pay for, which is where any improvement in a budget starts."
    against: "The regular bills take their share first, and they tend to creep up. Being careful in the shops cannot always make up for that."
    close: "So take a clear look at those regular bills. Choose one from last month's statement, and find out whether you could get the same thing for less."
  strain:
    with: support
    why: "Your finances look manageable, as long as worry does not keep you from looking at them."
    for: "There is help to call on, from a friend with a head for figures to advisers who charge nothing."
    against: "Worry sends the same sums round in your head, and they come out worse each time. It can leave you too tired to do much about them."
    close: "The sums will be less frightening once somebody else has seen them. Put them on one page and go through it with a person you trust."
  delay:
    with: steadiness
    why: "It takes months for small savings to make a difference to your finances."
    for: "You can keep to a sensible habit long after it has stopped being interesting, and most good money management is exactly that."
    against: "The effort is daily, but the result takes months to show. When the balance looks the same as ever, it is tempting to decide that being careful makes no difference."
    close: "So keep up your habits, and give them time to show. Note today's balance, and compare it only with the same date next month."
  haste:
    with: clarity
    why: "The chief risk to your finances would be a quick fix."
    for: "You have sound judgement about money when you are calm. You would soon spot the catch in an offer made to a friend."
    against: "In a hurry, quick answers look attractive: the easy credit, the clever scheme, the deal that ends tonight. Each costs you more later."
    close: "So look at any offer as calmly as if it had been made to a friend. Sleep on anything that asks for your signature or your bank details."
  past:
    with: openness
    why: "Some of your costs may have crept up simply because they are old ones."
    for: "You are willing to try another way of doing things, which is where most savings come from."
    against: "Old habits can be expensive. It is easy to keep the same shop and the same tariff long after they stop being good value."
    close: "So start by checking your oldest regular bill. Find out what a new customer would pay, and ask for the same."
  others:
    with: warmth
    why: "A good part of your budget is decided by other people."
    for: "You are good at looking after people, and much of that costs nothing."
    against: "Much of what you spend is decided by other people's prices and other people's needs. That can take whatever would have been left over."
    close: "So do not blame yourself for costs that you did not choose. List them, and see whether any could be shared or reduced."
