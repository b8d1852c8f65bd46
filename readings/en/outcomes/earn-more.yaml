# How to earn more, or whether extra income will come. The asker may be employed, self-employed, studying or retired.
"yes": "The cards see a good chance of more income for you."
almost: "Extra income is within reach, though it may start small."
not-yet: "Your earnings are not ready to rise just yet."
"no": "On the present course, the cards see your income staying much as it is."
dated: "More money may start coming in {{ time }}."
early: "A first chance to earn more may appear {{ time }}."
undated: "There is no date yet for a rise in your income."
open:
  how:
    out: "There is more to be earned, and it is nearer to hand than you think."
    failed: "Earning more is likely to take one or two deliberate changes."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, silence]
      "yes": "More money looks likely to come your way, probably from something you already know how to do."
      lead: "Your best way to more money is to get properly paid for what you already do well."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It points to a skill that comes so easily to you that you may forget other people would pay for it."
      against: "What has kept the figure down is {{ card.nom }}, the awkwardness of talking about money. It {{ deed }}, and naming a price should get easier. Hardly anybody offers more than they are asked for."
      close: "Knowing what your time is worth makes it much less embarrassing to say so. Look up what three other people get for the thing you do best, and quote the middle figure when the chance comes."
  failed:
    - helps: [steadiness, openness]
      hinders: [means, strain]
      almost: "You can bring in more money, though it will start as a trickle."
      not-yet: "More money is some way off, so budget on what comes in now."
      "no": "If nothing changes, your income looks likely to stay about where it is."
      lead: "To earn more, look for a better rate before you look for more hours."
      for: "You have {{ card.nom }} with you, which {{ deed }}. It shows that you are willing to put in the effort, and to try something new if it pays."
      against: "Against you is {{ card.nom }}, which {{ deed }}: there are only so many hours in a week. Extra earnings have a way of eating whole evenings and leaving about enough for a takeaway."
      close: "Working harder will not add much unless each hour pays better. Take the most promising way you have of making money, and work out what it brings in per hour after costs. That will tell you whether it deserves more of your time."
details:
  scam:
    signs: ["guaranteed return~|profit~|income|money, risk free, trading bot|signals|group, telegram, guy|girl|man|woman|someone on instagram|whatsapp|facebook|tiktok, met online, mlm, pyramid, ponzi, forex, upfront fee, starter kit, pay to join|start, use my bank account, through my bank? account"]
    warning: "The cards cannot vouch for this, and offers of this kind are very often scams."
    note: "Real work does not ask you to pay first or lend your bank account. Show the offer to someone you trust."
  betting:
    signs: ["by|from|through|with betting|gambling|slots|poker, one big win, win it back, a big win"]
    unless: ["debt~|loan~ from|through betting|gambling|slots|poker"]
    warning: "The cards will not point you to betting as a way of finding money."
    note: "It usually leaves people with less. A free money adviser can show you surer ways, and a gambling helpline will not judge."
  no-more-hours:
    signs: ["without losing|giving up? my weekends|evenings, without ... exhaustion, without burning out, without working more"]
    note: "With your free time off the table, the thing to raise is what each hour pays."
    counsel: "Look up what others get for the hours that you already work, and ask for that before you add a single one."
    avoid: [failed.haste, failed.ideal, out.openness]
  young:
    signs: ["i am 11|12|13|14|15|16|17"]
    note: "At your age, neighbours and family friends make the best first customers, with a parent knowing where you are."
  short:
    signs: ["payday, end of the month, skint, broke, by friday|monday"]
    note: "When it is needed that soon, selling something or asking for a shift is quickest, and a payday loan is dearest."
    counsel: "Today, list three things that you could sell and one person who might have a day's work, and start with the quickest."
    avoid: [failed.haste, failed.doubt, failed.others, out.steadiness]
    whole:
      out:
        - helps: [openness, support]
          hinders: [means, haste]
          "yes": "You have a fair chance of finding the extra money in time, probably in several small pieces."
          lead: "The quickest money is likely to come from selling something, taking an extra shift or asking for what you are owed."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you already have. Most homes contain something that would sell by tomorrow, and most people know somebody who would pay to have a job done."
          against: "Against you was {{ card.nom }}, the panic of seeing the whole sum at once. But it {{ deed }}, and the gap should start to look smaller. Panic is what makes a payday loan seem sensible, and that only makes next month shorter still."
          close: "Close the gap from both ends and it becomes manageable. List three things to sell or do today, and ring whoever needs paying to ask for more time."
      failed:
        - helps: [support, clarity]
          hinders: [means, haste]
          almost: "You may well raise part of the money in time, and need a little grace for the rest."
          not-yet: "Extra money may not arrive as soon as you need it, so ask for more time now."
          "no": "Do not count on a windfall to cover the shortfall. Asking for help is more likely to work."
          lead: "When money is needed this fast, it is often easier to delay a bill than to earn the cash."
          for: "On your side is {{ card.nom }}, which {{ deed }}: there is help for exactly this. Being short is very common, and people who are owed money are far nicer before the due date than after it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Honest money is slow to arrive, and everything that promises it instantly, from payday loans to online schemes, is designed for people in a hurry."
          close: "Buy some time first, and you will not have to take a bad offer. Ask about paying in parts or an advance on wages, and ring a free money advice line about hardship funds and help with food."
  hours:
    names:
      more hours: "more|extra hours"
      some overtime: "overtime"
      extra shifts: "more|extra shifts"
      more clients: "more|new clients"
      more customers: "more|new customers"
      more bookings: "bookings"
      more gigs: "more gigs"
      more commissions: "commissions"
      more students: "more students|pupils"
      more orders: "more orders"
      more work: "more work"
      a second job: "second job"
      a side income: "side income|hustle|gig"
      full-time hours: "full time hours"
      weekend work: "weekend work|shifts"
      better tips: "tips"
    "yes": "The cards see {{ it }} coming your way."
    almost: "You should get {{ it }}, though less than you would like."
    not-yet: "The cards do not see {{ it }} just yet."
    "no": "As things stand, it is safer not to count on {{ it }}."
    note: "Extra work tends to go to whoever has most recently said that they want it."
    counsel: "Tell whoever plans the rota that you would like {{ it }}, and exactly which days you could do at short notice."
    avoid: [failed.strain, failed.doubt, failed.haste, out.openness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [silence, delay]
          "yes": "You look likely to get {{ it }} before long."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for being easy to rely on. Whoever has a gap to fill thinks first of the person who turns up and does not need chasing."
          against: "Against you was {{ card.nom }}, a slack spell with little extra to go round. But it {{ deed }}, and things look like picking up. It takes only one rush or one holiday to leave a rota short."
          close: "When there is more to be earned you should be near the front of the queue, provided people know you want it. Tell whoever could help that you would like {{ it }}, and say exactly which days you can do."
      failed:
        - helps: [steadiness, openness]
          hinders: [means, others]
          almost: "You may get {{ it }}, though the extra money will probably be less than you want."
          not-yet: "You may have to wait for a busier spell before you get {{ it }}."
          "no": "Do not count on getting {{ it }} as things stand."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready and willing to work, and that will be remembered when things get busy."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wage budget. Extra hours are the first thing a firm trims, and your manager may be as tired of saying “We'll see” as you are of hearing it."
          close: "You cannot create the work, but you can be first in line for it. Let people know that you are free at short notice, and plan this month's spending on what you earn without {{ it }}."
  windfall:
    signs: ["windfall, money coming my way, money turning up, unexpected money"]
    "yes": "The cards are hopeful of a little extra, though it is nothing to spend in advance."
    almost: "A little extra is possible, though hardly a windfall."
    not-yet: "No extra money is showing just yet."
    "no": "The cards would not count on a windfall."
    counsel: "Go looking for your own windfall, by checking for a tax refund, an old account or a benefit that you have not claimed."
    avoid: [failed.strain, failed.doubt, failed.silence]
    note: "No reading is a reason to bet, and a real windfall never asks for a fee first."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [means, ideal]
          "yes": "A little unexpected money may well come your way, though it is nothing to spend in advance."
          lead: "If a windfall comes, it is likely to be a modest one, from somewhere you had forgotten about."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for money that is already yours and has wandered off: a refund, an overpayment, something left in an old account."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the feeling that surprises only ever come as bills. That may be about to ease, although good luck usually arrives with fewer noughts than one would like."
          close: "Your likeliest windfall is one that you can go and look for. Spend half an hour checking for unclaimed refunds and credit. Leave betting out of it, and ignore any prize that wants a fee first."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          almost: "A little extra money may turn up, but more the size of a treat than a windfall."
          not-yet: "No windfall is showing just yet, so plan on the money you already have."
          "no": "The cards would not count on any surprise money coming your way."
          lead: "Extra money is more likely to come from something you claim or sell than from a stroke of luck."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You probably know just what you would do with a lump sum, and that tells you what matters most to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: luck keeps no appointments. It is pleasant to spend a windfall in your head, and the only harm comes if the real bank account starts joining in."
          close: "You cannot arrange a windfall, but you can make a start on what you wanted it for. Put a price on that, then see what selling one unused thing would bring towards it."
  big:
    signs: ["six figures, 6 figures, double my"]
    "yes": "The cards can see you reaching that kind of income."
    almost: "You should get a good way towards that income."
    not-yet: "That kind of income is still some way off."
    "no": "On the present course, the cards do not see your income getting that far."
    note: "Leaps of that size usually come from changing what you do or for whom, and seldom from yearly rises."
    counsel: "Find two people who earn that much from skills like yours, and ask what move made the difference."
    avoid: [failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, delay]
          "yes": "That kind of income may well be within reach, most likely by two or three well-chosen moves at work."
          lead: "A leap in income will come from changing what you do or who pays you, more than from longer hours."
          dated: "The first real jump in your income could come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having a figure in mind. Once you know the number, you can find out who earns it, and they often turn out to be no cleverer than you."
          against: "Against you was {{ card.nom }}, the feeling that such money is for other people, which makes you lower your price before anyone has objected. But it {{ deed }}, and you should grow easier about asking."
          close: "That income is likelier to be reached by a route than by a wish, and routes can be looked up. Find three real vacancies that pay it, and note the one thing they all want that you could learn."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, ideal]
          almost: "You could get close to that income, though it will take longer than you would like."
          not-yet: "That kind of income is still a couple of moves away."
          "no": "On the present course, your income is unlikely to grow that far."
          lead: "To earn that much more, you would need a different ladder and not just the next rung."
          dated: "The big figure is a way off, but a real step towards it could come {{ time }}."
          undated: "There is no date for that income until something changes in the kind of work you do."
          for: "On your side is {{ card.nom }}, which {{ deed }}: ambition. You have skills already, and the same ones can be paid very differently in different places."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the ceiling on what you do now. Small yearly rises will not get you there, and the people who advertise a short cut are generally making their own six figures from selling it."
          close: "Your ambition needs a better-paying direction more than it needs extra effort. Ask someone who earns a third more than you how they got there, and make that the first target."
  side:
    signs: ["side, second income|stream, passive, extra <currency>? <number>, bit extra"]
    note: "A second income is easiest to start from something that you already own or already know how to do."
    counsel: "Choose one thing that people already ask your help with, put a price on it, and find a single customer this month."
    avoid: [failed.silence, failed.others, out.steadiness]
  next-year:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [silence, doubt]
          "yes": "You should earn more in the coming year than you did in the last."
          lead: "Your income should rise over the year, by a couple of modest steps more than a leap."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are better at what you do than you were a year ago, and pay tends to follow that, at its own dignified pace."
          against: "Against you was {{ card.nom }}, the reluctance to name a higher figure. People seldom offer more to somebody who seems content. It {{ deed }}, so asking should come more easily this time."
          close: "Your experience should turn into money once you put a price on it. Look up what others now get for the same work, write down your figure, and pick the month in which you will ask or apply."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "You should earn a little more in the coming year, though prices may swallow much of it."
          not-yet: "A real rise in your income may come late in the year, or just after it."
          "no": "The coming year's income looks much like the last, unless something changes."
          lead: "Your earnings are likely to stay fairly level until you change the rate, the hours or the work."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are thinking about this with a whole year to work with, and that is long enough to change something."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Income settles into a groove. The same work for the same people tends to bring the same money, however much harder you try."
          close: "A better year is more likely to come from one definite change than from extra effort. List a higher rate, more hours and a different employer or client, and look into whichever is nearest. Budget on today's income until the new money arrives."
out:
  support:
    with: silence
    why: "Your best chance of earning more comes through somebody who knows you."
    for: "You have people who would gladly put your name forward, and a recommendation gets further than any number of applications."
    against: "It is getting easier to say aloud that you would like more work or better pay. Until people hear that, they assume that you are content."
    close: "So tell those people what you are looking for. Give one of them a single sentence about the kind of paid work that you would welcome."
  steadiness:
    with: delay
    why: "Your dependability is what people will pay more for."
    for: "You do things properly time after time, and that builds a good name. Anyone who has been let down elsewhere knows what it is worth."
    against: "The long wait between doing well and being paid accordingly is coming to an end. Your earnings are beginning to catch up with your efforts."
    close: "So have your good record ready for when pay is discussed. Start a list of what you have done well this year, with dates."
  openness:
    with: doubt
    why: "The extra money lies a little outside what you usually do."
    for: "You are willing to learn and do not mind being new at something, which gives you more ways to earn than your experience alone would."
    against: "Any doubt that people would pay you for something new is fading, and you can begin to think about what to charge."
    close: "One small experiment would answer what is left of that doubt. Describe a service that you could offer, put a price on it, and show it to one person."
failed:
  silence:
    with: clarity
    why: "You are unlikely to be paid more until you say that you want it."
    for: "You know what you do well, and can say honestly how much time and trouble it saves other people."
    against: "As long as you say nothing about money, everyone is free to assume that you are content. Nobody is in a hurry to offer more than was asked."
    close: "Asking is less awkward when you have the facts in front of you. Write down three things that you do well, and look up the going rate for them."
  strain:
    with: clarity
    why: "Simply working longer hours would tire you more than it would pay you."
    for: "You can judge which efforts pay and which only keep you busy, and that matters more here than stamina."
    against: "Taking on more work means less rest. When you are tired, it is easy to accept whatever is offered and look no further."
    close: "So use your judgement to look for better pay before you take on more hours. Work out what each possibility really brings in, counting the travel and the preparation."
  doubt:
    with: support
    why: "It is easy to undervalue the skills that could earn you more."
    for: "There are people who think well of you and have seen what you can do. Their opinion rests on evidence."
    against: "It is easy to doubt that anyone would pay for what comes naturally to you. You can talk yourself out of an opening before anybody else has considered you."
    close: "So trust their opinion of you over your own doubts. Ask two of them what they would pay you to do, and do not argue with the answers."
  others:
    with: openness
    why: "What you can earn depends on people whose budgets you do not control."
    for: "You are adaptable, and what you know how to do would be useful in more places than you have tried."
    against: "Whoever pays you has other calls on the money, and a limit that may have nothing to do with your merits. Trying harder will not move that limit."
    close: "Being adaptable, you need not depend on any one budget. Find three places that pay for skills like yours, and simply note what they offer."
  haste:
    with: steadiness
    why: "The search for quick money is the slowest way for you to earn more."
    for: "You can stick at a thing, and people pay more, and pay again, for someone who reliably turns up and finishes."
    against: "Impatience makes it tempting to jump from one promising idea to the next, dropping each before it pays. It also attracts anyone selling a short cut."
    close: "So stick with a single idea for long enough to see whether it pays. Choose one that costs nothing to begin, and give it an hour a week."
  ideal:
    with: openness
    why: "Earning more is likely to start with something small."
    for: "You are curious enough to try a thing without knowing where it leads, which is how most second incomes begin."
    against: "When you are hoping for a big sum, a modest offer hardly looks worth the bother. But turning it down also means missing whatever it would have led to."
    close: "So be curious about the modest offers, and leave the big sum for later. Think of one small job that you could be paid for this month."
