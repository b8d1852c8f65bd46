# Whether debts or a mortgage will be cleared. The size and cause are not known, and the asker may be in real difficulty.
slow: true
"yes": "The cards see you paying off what you owe."
almost: "You look likely to clear the debt, though the last stretch is slow."
not-yet: "The debt has some way to run yet."
"no": "You may need a different plan from the present one to clear the debt."
dated: "The end of the debt should come into sight {{ time }}."
early: "The debt may begin to feel more manageable {{ time }}."
undated: "The cards can put no date on your last payment yet."
open:
  how:
    out: "The way out of debt looks dull but sure."
    failed: "The way out of debt starts with a plan that you can afford to keep."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [delay, strain]
      "yes": "The cards think you will pay off what you owe, one payment at a time."
      lead: "The debt looks set to shrink slowly at first, and then faster."
      dated: "You could be getting on top of the debt {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for regular payments. None of them feels like much, but debts are nearly always cleared that way."
      against: "Against you was {{ card.nom }}, the feeling that the total never moves. But it {{ deed }}, so you should begin to see progress. As the balance falls, less of each payment goes on interest."
      close: "Keep paying what you can afford, and the debt should come down. Write down today's balance, and compare it in three months. If the payments ever start to squeeze out food or rent, ring a free debt advice service."
  failed:
    - helps: [support, clarity]
      hinders: [means, strain]
      almost: "You can pay this debt off, though it may take longer than you hoped."
      not-yet: "You are unlikely to pay this debt off soon, but it can be made easier to manage."
      "no": "You may need a different plan to clear this debt, and there is free help with that."
      lead: "The debt looks hard to shift on your present terms, and those can often be changed."
      dated: "With a workable plan, you could be getting on top of the debt {{ time }}."
      undated: "The cards give no date, but a debt adviser could work one out with you."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for help. Lenders and debt advisers hear from people in your position all day, and have more options than you might think."
      against: "Against you is {{ card.nom }}, which {{ deed }}: too little left over each month. When the essentials take nearly everything, no amount of willpower can find the rest."
      close: "If the sums do not work, the payments can often be rearranged. Put what you owe, what comes in and what must go out on one page. Take it to a free debt advice service before borrowing any more."
details:
  despair:
    signs: ["no point in? anything|living|life, no point in? going|carrying on, can not go|carry on $, can not go|carry on like this, can not take it|this anymore, give|given|giving up on life|everything, want it|everything all? to end|stop $, not want to be here $, not want to wake up, never wake up $, never wake up again, better off without me, feel~ so|completely? hopeless|worthless, nothing to live for, no reason to live, worth living, end it all, disappear forever, nobody would miss me, no one would miss me"]
    warning: "You matter more than any debt, and there is always a way to deal with one."
    note: "Please tell someone close or a doctor today. If you have thoughts of ending your life, ring a crisis line or the emergency services now."
  betting:
    signs: ["by|from|through|with betting|gambling|slots|poker, one big win, win it back, a big win"]
    unless: ["debt~|loan~ from|through betting|gambling|slots|poker"]
    warning: "The cards will not point you to betting as a way of finding money."
    note: "It usually leaves people with less. A free money adviser can show you surer ways, and a gambling helpline will not judge."
  arrears:
    signs: ["bailiff~, debt collector~, loan shark~, repossess*, foreclos*, bankrupt*, final demand~|notice, ccj"]
    warning: "This needs better help than a pack of cards can give."
    note: "A free debt adviser can tell you your rights, and can often get the pressure paused. It is worth ringing one today."
  ever:
    signs: ["^^ will i ever be debt free $, ^^ ever going to be debt free $, ^^ am i ever going to be debt free $"]
    unless: ["debt free after|by|with|before"]
    note: "Debt feels endless mainly when it has no date on it, and nearly every debt can be given one."
    counsel: "Put everything that you owe on one page, and have a free adviser work out the month in which it could end."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "There is an end to this debt, and you should live to enjoy a payday that is all yours."
          lead: "The debt should go slowly for a long time, and then surprisingly fast near the end."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for every payment that you have made without feeling any different. They were not lost. As the balance drops, less goes on interest and each one bites deeper."
          against: "Against you was {{ card.nom }}, the sense that owing money is simply who you are now. Debt feels endless mainly because it has no date on it. But the card {{ deed }}, and a date can be found."
          close: "What you owe is a number, and numbers can be counted down. Put the balance and the rate into a repayment calculator, and write the month it gives you somewhere that you will see it."
      failed:
        - helps: [support, clarity]
          hinders: [means, silence]
          almost: "You can get out of debt, though probably on better terms than the ones you have now."
          not-yet: "Being debt free is still a way off, but it is not never."
          "no": "The debt is unlikely to end on the present plan, but there are other plans."
          lead: "Your way out of debt starts with having somebody look at the whole of it with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for help that costs nothing. Debt advisers see worse than yours every morning, and know ways of freezing and reducing that lenders do not advertise."
          against: "Against you is {{ card.nom }}, which {{ deed }}: interest. It can take most of what you pay, so that you walk all month and stay in the same place. That is arithmetic, and no fault in you."
          close: "You do not need more willpower against this debt, so much as better terms. List what you owe and to whom, and take it to a free debt charity, not to a firm that charges."
  divorce:
    signs: ["divorce~, my ex, separation, break up, breakup"]
    note: "Debt left by a break-up feels doubly heavy, so have someone check which parts are really yours to pay."
    counsel: "List every debt from your time together with whose name is on it, and take the list to a free adviser."
    avoid: [failed.haste]
  ring:
    signs: ["engagement ring, wedding, honeymoon"]
    note: "It was spent on something happy, and is easier to face as a monthly sum that you both know about."
    counsel: "Divide what is owed by the months until your target, and check whether any interest-free period ends before then."
    avoid: [failed.delay]
  several:
    signs: ["<number>|two|three|four|five credit? cards|loans, card~ and a? car|student|loan~|overdraft, loan~ and a? credit|overdraft"]
    note: "Several debts feel like one great weight, but they end one at a time, and each frees money for the next."
    counsel: "Keep up the minimum on each debt, and send anything spare to the one with the highest rate until it is gone."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, means]
          "yes": "You can clear these debts, one after another, and it should get easier with each that goes."
          lead: "The way out of several debts is to finish them in turn, so that each frees money for the next."
          dated: "You could see the last of these debts {{ time }}, with the others going along the way."
          for: "For you is {{ card.nom }}, which {{ deed }}: the patience to keep paying when there is little to show for it. The first balance to reach zero leaves you more to put towards the second."
          against: "Against you was {{ card.nom }}, the strain of juggling, with another payment always due. It {{ deed }}, so the months should start to feel less crowded."
          close: "Those payments will go further once the debts are in a sensible order. List every balance with its interest rate and minimum, and ask a free debt adviser which to finish first. Keep the list for crossing off."
      failed:
        - helps: [clarity, support]
          hinders: [means, strain]
          almost: "You are likely to clear these debts, though more slowly than you hope, and one at a time."
          not-yet: "Clearing all these debts is some way off, but getting rid of the first may be much nearer."
          "no": "Juggling alone is unlikely to clear these debts, but a single plan for all of them could."
          lead: "These debts need one plan between them, built on what you can really afford each month."
          dated: "With one plan to cover them all, you could be clear of these debts {{ time }}."
          undated: "There is no date for clearing these debts yet. The interest has to be brought under control first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are looking at the debts all together, which takes more nerve than opening any single statement."
          against: "Against you is {{ card.nom }}, which {{ deed }}: interest running in several places at once. You can pay everybody something, go without all month, and find that the total has hardly moved. That is no lack of effort on your part."
          close: "Now that you are facing the total, get some help with slowing the interest. Take all the statements to a free debt advice service. They can often get charges frozen, and they will have seen longer lists."
  student:
    signs:
      - "student loan~|debt~, hecs, help debt, college debt|loan~, uni debt, osap, pay off uni|university|college"
      - "plan 1|2|4|5 loan, student finance, sallie mae, navient, nelnet, tuition debt|loan~, education loan~, school loan~|debt, nsfas, grad loan~"
    "yes": "The cards see an end to your student debt."
    almost: "Your student debt should end, though it is a long road."
    not-yet: "Your student debt has some way to run yet."
    "no": "On the present terms, your student debt may be with you for a long while."
    dated: "The end of your student debt should come into sight {{ time }}."
    note: "Such loans often have gentler rules than other borrowing, so the terms matter more than the alarming total."
    counsel: "Look up whether your student loan is tied to income or ever written off, before you pay a penny extra."
    avoid: [failed.silence, failed.past, failed.haste, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "Your student debt will very likely come to an end, far off as that seems."
          dated: "You should see a real turning point with your student loan {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the years of earning still ahead. You are judging the loan by today's pay, and that is unlikely to be the best you ever get."
          against: "Against you was {{ card.nom }}, the total on the statement. It {{ deed }}, so that number should lose its power to spoil a day. It moves least in the early years, just when you look most often."
          close: "Time and steady payments will do more to a student loan than worrying can. Look up your own plan's rules, including whether anything is ever written off, and work out a rough finishing year."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "You should be free of your student debt in the end, though later than you would like."
          not-yet: "Your student loan may not shrink much for a few years yet."
          "no": "On the present terms, your student debt is likely to be with you for a long while."
          dated: "Your student loan may start to feel lighter {{ time }}."
          undated: "There is no end date for your student loan until the payments get ahead of what is added."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to look at the figure, when plenty of people have not opened that letter in years."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way the balance gets topped up. You can pay faithfully all year and owe about the same, which is down to the scheme and no failure of yours."
          close: "Knowing the terms of a student loan will help you more than staring at the total. Ask a free debt adviser about income-based payments and write-off rules before you pay anything extra."
  mortgage:
    signs: ["mortgage, house ... paid off, pay off the|our|my|this house|flat, home loan"]
    "yes": "The cards see the mortgage paid off."
    almost: "The mortgage should be paid off, if a little later than you hope."
    not-yet: "The mortgage has some way to run yet."
    "no": "Clearing the mortgage as soon as you hope may take a different plan."
    dated: "The end of the mortgage should come into sight {{ time }}."
    note: "The later years do the most, when more of each payment goes on the house and less on interest."
    counsel: "Ask the lender how much sooner a small monthly overpayment would end the mortgage, and whether there is a charge for it."
    avoid: [failed.silence, failed.past, failed.strain, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, means]
          "yes": "The mortgage looks set to be paid off, and the last stretch should go faster than the first."
          lead: "The mortgage should go the way it has been going, a month at a time and gathering speed."
          dated: "You should see the mortgage take a real step towards its end {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the payment that goes out every month without applause. On a repayment mortgage, each one buys a little more of the house than the last."
          against: "Against you was {{ card.nom }}: interest, and the yearly statement that makes it look as if you had hardly been trying. But it {{ deed }}, and the balance should start to fall in a way you can see."
          close: "Keeping going is most of what it takes to own the house outright. Ask your lender for the exact end date, and how much nearer a small overpayment that you could spare would bring it."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "You should clear the mortgage, though perhaps a little later than you have in mind."
          not-yet: "Being mortgage free is still some way off, though every payment shortens it."
          "no": "At the present pace, the mortgage may outlast the date you are hoping for."
          lead: "When the house is paid off depends on the rate and the term, and both can be looked at."
          dated: "The mortgage is a long road, but the end should look clearly nearer {{ time }}."
          undated: "There is no earlier date for the mortgage until the rate or the payment changes."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a finishing line in mind, and that puts you ahead of everyone who just lets the direct debit run."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the rest of life. Whatever was going to go on the mortgage has a way of turning into a boiler, and the lender is perfectly happy for you to take your time."
          close: "Your goal of a paid-off house needs a monthly figure to go with it. Put your hoped-for date into an overpayment calculator, check for fees, and leave your emergency savings out of the sum."
  card:
    signs:
      - "credit|store card~, amex, mastercard"
      - "visa bill|card|statement|balance, my visa, maxed out, barclaycard, capital one, card debt|balance|bill|statement, cc debt, american express, pay off my|the card~"
    "yes": "The cards see your credit card balance reaching zero."
    almost: "You look likely to clear the credit card debt, though the last stretch is slow."
    not-yet: "The credit card debt has some way to run yet."
    "no": "Clearing the credit card debt may take a different plan from the present one."
    note: "The minimum payment shrinks as the balance does, so a fixed sum, if you can spare it, gets there much sooner."
    counsel: "Take the card out of your wallet and your phone, and set a fixed monthly payment that you can keep up."
    avoid: [failed.past]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          "yes": "You can get that credit card down to zero, and the second half will be easier than the first."
          dated: "You could have the credit card under control {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for paying a steady amount every month. Whatever you pay above the minimum goes straight at the debt."
          against: "Against you was {{ card.nom }}, the interest, which takes back part of every payment. But it {{ deed }}, and each time the balance drops, there is less to charge interest on."
          close: "Steady payments will beat the interest, as long as little new goes on. Choose a fixed sum that you can really spare, and have it leave just after payday. Remove the saved card number from your phone and favourite shops."
      failed:
        - helps: [clarity, support]
          hinders: [means, delay]
          almost: "You can clear the credit card, but probably later than you planned."
          not-yet: "Paying off the credit card looks likely to take a while yet."
          "no": "At the present rate, you are unlikely to clear the credit card soon."
          dated: "With a better plan, the credit card could be under control {{ time }}."
          undated: "There is no date for clearing the credit card while the interest undoes so much of each payment."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It says you are facing the balance and want it gone. Many people find that the hardest step."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the interest. You can pay faithfully every month and see the total barely move, and that is no failing of yours."
          close: "Your payments would go much further with less interest to fight. Look at your last statement and see how much it took. Then ask the lender, or a free debt advice service, whether the rate can be lowered or frozen."
  overdraft:
    signs:
      - "overdraft, overdrawn, in the black|red"
      - "below zero, negative balance, minus & account|balance, my od"
    "yes": "The cards see your account back above zero."
    almost: "You look likely to get back above zero, with a dip or two on the way."
    not-yet: "Your account may stay below zero for a while yet."
    "no": "Getting back above zero may take a different plan from the present one."
    dated: "Your account may be back above zero {{ time }}."
    note: "An overdraft has no end date of its own, so it helps to give it one."
    counsel: "Choose a figure a little above your usual lowest point, treat it as zero, and raise it each payday."
    avoid: [failed.past, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, past]
          "yes": "You will get out of your overdraft, a little further each payday."
          dated: "Your account could be back above zero {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for small, regular gains. If the lowest point of each month is a bit higher than the last, you are on your way out."
          against: "Against you was {{ card.nom }}, the way an overdraft swallows your pay on arrival, until the limit starts to feel like zero. But it {{ deed }}, and that cycle can be broken."
          close: "You do not need a windfall to clear the overdraft, only an amount you can spare every month. Look up last month's lowest balance, and aim to finish this one a little above it."
      failed:
        - helps: [clarity, support]
          hinders: [means, delay]
          almost: "You can clear the overdraft, though it will probably take longer than you would like."
          not-yet: "The overdraft is likely to be with you for some months yet."
          "no": "The overdraft is unlikely to go by itself, so it needs a different plan."
          dated: "With a plan, you could be out of your overdraft {{ time }}."
          undated: "There is no date for clearing the overdraft until a little more is coming in than going out."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have not stopped minding about the minus sign, and you are willing to look at it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a month with no slack in it. An overdraft has no final payment to aim for, and any interest takes back part of what you manage to save."
          close: "You have the will to clear it, but you may need easier terms to do it on. Check what the overdraft cost you last month, and ask your bank or a free debt adviser how to bring that down."
  car:
    signs: ["car|truck|van loan|finance|payment~|note|debt, pay off the|my car"]
    "yes": "The cards see the car paid for."
    almost: "The car should be paid for, though the last stretch is slow."
    not-yet: "The car payments have some way to run yet."
    "no": "Paying off the car as soon as you hope may take a different plan."
    dated: "The last car payment should come into sight {{ time }}."
    note: "The lender will give you an exact settlement figure if you ask, including any lump sum at the end."
    counsel: "Count the payments left on the car, and ask the lender whether paying a little extra would save you anything."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          "yes": "You look set to clear the vehicle loan, and to own what you drive outright."
          lead: "The vehicle loan should come down steadily, and faster towards the end."
          dated: "At a steady pace, the vehicle should be paid off {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the plain monthly payment, dull as it is. Unlike some debts, this kind has a last instalment, and each one brings it nearer."
          against: "{{ card.nom }} is the interest, which takes its biggest share at the start and makes it seem that you are getting nowhere. It {{ deed }}, so more of your money should now be buying the vehicle."
          close: "The end will feel closer once you have the exact number. Ask the lender for a settlement figure, including any final lump sum, and whether you can overpay without a charge."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "You should get the vehicle paid off, though a little later than you are hoping."
          not-yet: "The vehicle loan looks to have a fair way to run yet."
          "no": "Clearing the vehicle loan as soon as you hope would probably take a different plan."
          lead: "The vehicle loan looks like a long road, with interest slowing you more than it seems to."
          dated: "The vehicle loan is slow to shift, so expect to be clear of it {{ time }}."
          undated: "There is no date for clearing the vehicle loan until you have a settlement figure to aim at."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be finished with this, and that is the best protection against being talked into the next one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way these deals are built. The vehicle loses value faster than the balance falls, and there may be a large payment waiting at the end. It is no sign that you have managed badly."
          close: "Find out exactly what is left before you strain to clear it early. Get the lender's settlement figure, and if the payments are pinching, take it to a free debt adviser before agreeing to any new finance."
  pay-later:
    signs: ["klarna, afterpay, clearpay, payday loan~, pay later"]
    note: "Small, quick loans are easy to lose count of, so get every one of them onto a single page."
    counsel: "Write each of those small loans on a calendar by its due date, and take no new one until the first is gone."
  family:
    signs: ["owe my mum|mom|dad|parents|brother|sister|friend|family|nan"]
    note: "When the lender is someone close, a small regular payment does as much for the relationship as for the debt."
    counsel: "Offer your lender a monthly sum that you can really keep to, and set it to go automatically."
    avoid: [failed.means, failed.silence, out.support]
  weighing:
    signs: ["breathe, drowning, panick*, ashamed, can not sleep, dig out"]
    note: "Debt is very common and no measure of you, and one call to a free debt adviser can lift much of the weight."
    counsel: "Ring a free debt adviser this week, if only to hear someone say calmly that it can be sorted out."
  figure:
    signs: ["<number> k|grand|thousand, <large>, <currency> <number>"]
    note: "You know the figure, and plenty of people never get as far as adding it up."
    counsel: "Divide your figure by what you can spare each month, add a little for interest, and you have a first finishing date."
  target:
    signs: ["by next|the|christmas|<number>|summer|spring, this year, before i"]
    note: "Having a date in mind helps, because it turns the total into a monthly sum that you can test."
    counsel: "Work out the monthly sum that your date would need, and if it pinches, move the date and keep the plan."
  this-months-bill:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "This month's card bill looks manageable, and less frightening than the one in your head."
          lead: "Expect the statement to make you wince once, and then to be something you can plan for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an exact figure. A number can be split up and set against payday, which is more than can be done with a feeling of doom."
          against: "Against you was {{ card.nom }}, the dread that keeps the banking app shut. It adds up all you spent and then puts on a bit for guilt. But it {{ deed }}, and looking should come as a relief."
          close: "You will handle this bill better for knowing what it is. Open the account today, note the minimum and the due date, and set up the payment you can afford so that it cannot be late."
      failed:
        - helps: [clarity, support]
          hinders: [means, silence]
          almost: "You should manage this month's card bill, though it may be tight until payday."
          not-yet: "This card bill may take more than one month to get on top of."
          "no": "The card bill may be more than is comfortable this month, so look at it before it falls due."
          lead: "The statement may be on the heavy side, and will be easier to deal with early."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about the bill before the date has passed, while you still have the most choices."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a month with too much in it. It is seldom one wild purchase, more often thirty reasonable ones, and none of them gets smaller for not being looked at."
          close: "A heavy statement does least harm when you meet it early. Check the minimum against what is left after rent and food. If it will not stretch, ring the card company or a free debt adviser before borrowing more."
out:
  steadiness:
    with: delay
    why: "Ordinary payments, one month after another, are what will get you there."
    for: "You have the persistence for it, and each payment that lowers the balance makes the next one count for slightly more."
    against: "The slow stage, when the figure barely moves, does pass. A debt shrinks least at the start, and you will begin to see more for your money."
    close: "So keep to your pace, and let yourself notice the difference. Write the balance down after each payment, all on the same page, where you can watch it fall."
  clarity:
    with: strain
    why: "What gets you out of debt is being willing to look at it."
    for: "You are honest with yourself about money, and once you know the exact amount you can divide it into monthly payments."
    against: "The weight of it is beginning to lift. The debt is turning into a chore, and no longer has to be your first thought of the day."
    close: "A calmer head and honest figures are enough to make a timetable. Work out the month of your last payment, and pencil it in."
  support:
    with: means
    why: "With a little help, you can be out of debt sooner than you would alone."
    for: "You have backing to draw on, from people who want to see you clear of this to advisers who will check your terms for nothing."
    against: "The squeeze between the repayments and everything else is starting to ease, which gives you a little choice about what to pay first."
    close: "Good advice will make the most of that bit of room. Before you pay anything extra, ask someone impartial where it would save the most interest."
failed:
  means:
    with: clarity
    why: "The cost of borrowing is what makes repayment so slow."
    for: "You can face a figure and think clearly about it, which lets you see where each payment would do most good."
    against: "Interest and charges take their share before anything comes off the balance. You can pay faithfully and still owe nearly the same, through no lack of effort."
    close: "So take a clear look at what you are being charged. Write down the rate on everything that you owe, and ask a free debt adviser what could be reduced."
  silence:
    with: support
    why: "A debt is harder to clear if you face it alone."
    for: "There is real help on your side. Free debt advisers see figures like yours every day, and know of arrangements that lenders seldom advertise."
    against: "Owing money is awkward to talk about, and it is tempting to say nothing. Then nobody can offer you easier terms or share the worry."
    close: "One conversation with an adviser would show you what help there is. Look up a debt charity, and have your latest statement beside you when you ring."
  haste:
    with: steadiness
    why: "Trying to pay everything off at once could keep you in debt for longer."
    for: "You have staying power, and can make the same unexciting payment again and again. That is how nearly every debt ends."
    against: "In a fit of impatience it is tempting to pay more than you can spare. Then an ordinary bill arrives, and you owe as much as before."
    close: "So choose a payment that you can keep up, even if it feels slow. Work out what you could manage in an expensive month, after food and housing."
  strain:
    with: warmth
    why: "The worry of a debt can be as heavy as the payments."
    for: "You are kind about other people's troubles, and would never think less of a friend for owing money."
    against: "Worry about a debt can spoil your sleep and every small pleasure. None of it comes off the total, and it leaves you too tired to plan."
    close: "So be as kind to yourself, and allow some time off from worrying. Give the figures half an hour a week, in daylight, with a free adviser if they do not add up."
  delay:
    with: steadiness
    why: "Repaying is slow work, and for long stretches nothing seems to change."
    for: "You keep going without much encouragement, and every payment that you make counts whether or not it feels like progress."
    against: "The wait is long, and the end can seem too far off to be cheering. It is easy to lose heart and stop opening the statements."
    close: "You will find it easier to keep going with a nearer goal. Pick the next round number below your balance, and work out how many payments away it is."
  past:
    with: openness
    why: "How a debt began matters less now than how it is being repaid."
    for: "You are open to doing things a new way, and a repayment plan can be changed more often than people think."
    against: "It is tempting to go back over old decisions and what you might have done instead. That keeps your attention on the one part that cannot be altered."
    close: "So leave the old decisions alone, and look afresh at the repayments. Check whether their size and date still suit your life today."
