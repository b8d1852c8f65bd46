# Whether the asker will get a bonus. The scheme, the sum and the time of year are not known.
"yes": "A bonus looks to be coming your way."
almost: "A bonus looks likely, though it may be a modest one."
not-yet: "The cards see no bonus in your pay just yet."
"no": "It would be wiser not to count on a bonus this time."
dated: "A bonus may reach you {{ time }}."
early: "There may be a first word about a bonus {{ time }}."
undated: "The cards show no date yet for a bonus."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [silence, doubt]
      "yes": "Your bonus looks to be coming, and in a form that you can actually spend."
      lead: "The bonus looks likely to go your way, whatever the cautious talk beforehand."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is work that shows up in the figures, and figures are what people look at when the money is shared out."
      against: "Against you was {{ card.nom }}, the vagueness that comes before any bonus. It {{ deed }}, so expect something more definite. Employers like to keep hopes low until the sums are done."
      close: "Your work should count for more than the guarded hints. Find out which payday a bonus would fall on, and leave the spending until you have seen it after tax."
  failed:
    - helps: [steadiness, clarity]
      hinders: [means, others]
      almost: "You will probably get a bonus, though a smaller one than you have in mind."
      not-yet: "A bonus looks more likely in the next round than in this one."
      "no": "Do not count on getting the bonus you are hoping for this time."
      lead: "Your bonus depends more on how much is in the pot than on how hard you have worked."
      for: "{{ card.nom }}, which {{ deed }}, stands for the work you have put in. That is on the record whatever the payslip says."
      against: "Against it stands {{ card.nom }}, which {{ deed }}: a budget drawn up by people who may never have watched you work. When money is tight, the thanks tend to get warmer as the sums get smaller."
      close: "A thin bonus would say more about the budget than about you. Plan the month on your ordinary pay, and note down your three best results for the next conversation about money."
details:
  counting-on-it:
    signs: ["counting|relying|banking on, already spent, need it for"]
    note: "Whatever you have in mind for the money, book or buy it only once the payslip agrees."
    counsel: "Work out how you would cover the cost from ordinary pay, so that a bonus can only make it easier."
  lean-year:
    signs: ["poor|bad|tough|rough year, rumour~, rumor~, no bonuses, cutbacks, layoffs, redundancies"]
    note: "Gloomy talk goes round most workplaces at bonus time, and only the announcement will tell you how much of it was true."
  eligible:
    signs: ["only joined|started, just joined|started, probation, part time, maternity, do i lose, cleaners, temps"]
    note: "Who qualifies is usually a matter of dates and small print, so the scheme's rules will tell you more than office talk."
  earned:
    signs: ["promised, hit|met|beat|smashed ... target~|quota|numbers, retention"]
    "yes": "The bonus that you were led to expect looks to be on its way."
    almost: "The bonus looks likely to be paid, though perhaps not in full."
    not-yet: "The cards do not see that bonus being paid just yet."
    "no": "It would be wiser not to count on that bonus until it is paid."
    note: "If the terms were ever put in writing, keep that message somewhere safe."
    counsel: "Send a short, friendly note quoting what was agreed, and ask which payslip the bonus is due in."
    avoid: [failed.silence, failed.others, failed.doubt, out.support]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, means]
          "yes": "The bonus that you have earned looks likely to be paid."
          lead: "Your bonus seems to be working its way through approvals, and should reach a payslip."
          dated: "The bonus that you earned should be paid {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You did what was asked, and it can be shown. An employer who wants the same effort next time has every reason to pay up."
          against: "{{ card.nom }} is the sign-off. Targets are always urgent, and rewards somehow have to go through finance. It {{ deed }}, so the delay looks to be ending."
          close: "A friendly question should be all that it takes. Ask your manager which payslip the bonus will be in, keep any message that set out the terms, and remember the tax before you start spending."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "Your bonus will probably be paid, but it may be later or smaller than you were led to expect."
          not-yet: "You have done your part, but the bonus does not look ready to be paid yet."
          "no": "However well you earned it, do not count on the bonus until it is in your account."
          lead: "Your bonus seems to depend on a decision higher up, as well as on what you achieved."
          dated: "The bonus looks slow in coming, so expect it {{ time }}."
          undated: "There is no date for your bonus until someone senior signs it off."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You kept your half of the bargain, so asking about the other half is not greedy."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the budget, and the word “discretionary”. The person who encouraged you may not be the one who pays. Once the work is safely done, conditions can appear that nobody mentioned at the time."
          close: "Get your claim to the bonus on record while everyone remembers the result. Send a polite email setting out what was expected and what you delivered, and ask for the amount and the date."
  which:
    names:
      a Christmas bonus: "christmas, xmas"
      a holiday bonus: "holiday bonus"
      a year-end bonus: "year end, end of year, annual, end of year, eoy"
      a quarterly bonus: "quarterly"
      a performance bonus: "performance"
      a share of the profits: "profit share|sharing"
      a payout: "payout"
      a good commission: "commission"
      a signing bonus: "signing|sign on bonus"
      a retention bonus: "retention"
      a referral bonus: "referral"
      a Diwali bonus: "diwali"
      an Eid bonus: "eid"
      an annual bonus: "annual bonus"
      a summer bonus: "summer bonus"
      a sales bonus: "sales bonus"
      a thirteenth-month payment: "13th month, 13 th month, thirteenth month"
      a share award: "rsu~, share|stock award|grant"
    "yes": "{{ it | capitalize }} looks to be coming your way."
    almost: "{{ it | capitalize }} looks likely, though it may be a modest one."
    not-yet: "The cards see no sign of {{ it }} just yet."
    "no": "It would be wiser not to count on {{ it }} this time."
    dated: "{{ it | capitalize }} may reach you {{ time }}."
    undated: "The cards show no date yet for {{ it }}."
    failed:
      means:
        with: steadiness
        why: "It depends on what is left over when the firm closes its books."
        for: "You have put in the months of ordinary work that a bonus is meant to thank you for."
        against: "The pot may simply be small. An employer who is watching costs trims the extras first, or makes do with a token, however well people have worked."
        close: "So a thin reward would be no verdict on your work. Plan on your usual pay, and treat {{ it }} as a windfall."
      silence:
        with: openness
        why: "The decision may already be made, without anyone having thought to announce it."
        for: "You are free to ask, and at bonus time it is a question that every manager expects."
        against: "Employers tend to say nothing until the last minute. Meanwhile everybody guesses from what happened last time, which promises nothing about this one."
        close: "One friendly question could end the guessing. Ask whether {{ it }} is planned, and which payslip it would be in."
      ideal:
        with: clarity
        why: "A bonus that comes round by the calendar is easily mistaken for a promise."
        for: "You can tell what is owed to you from what is merely customary, once you have the terms in front of you."
        against: "Hope tends to spend the money early. By payday it has paid for three different things, and even a fair sum looks small beside them."
        close: "So go by the paperwork. See whether your contract mentions {{ it }}, and buy nothing against it until it arrives."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [silence, doubt]
          "yes": "You look likely to get {{ it }} this time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the work that you and your colleagues have put in. Employers know that people remember how they were thanked, and start reading job adverts accordingly."
          against: "Against you was {{ card.nom }}, the official silence on the subject. It {{ deed }}, so word should come soon. Management likes to announce these things as though the idea had just struck it."
          close: "Your efforts should bring you something better than a token. Ask payroll when the money would be paid, and wait to see it on the payslip before you promise it to anything."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, others]
          almost: "You may get {{ it }}, though a thinner one than you are hoping for."
          not-yet: "Any decision on {{ it }} may come later than you would like."
          "no": "Do not count on {{ it }} this time, beyond anything that your contract promises."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have done the work, and it is reasonable to hope for more than a kind email."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: extras are the easiest thing for a firm to trim. It is settled in a meeting about costs, where nobody is thinking of your year in particular."
          close: "You may well have earned {{ it }}, but that will not put it in the budget. Check what your contract actually promises, and plan your spending on your normal pay, so that anything more is a treat."
out:
  steadiness:
    with: means
    why: "What counts for you is good work done week after week."
    for: "Your effort has been even and dependable, and it adds up to more than a late burst when somebody totals the results."
    against: "The squeeze on money is easing, and there is more chance of something being left over to share."
    close: "So if there is money to share, your steady work should be hard to overlook. Decide what a bonus would be for, and leave the spending until it is in your account."
  support:
    with: others
    why: "It helps that the right people know what you have contributed."
    for: "You have backing where it counts. Someone who has relied on you is well placed to mention it when the sums are discussed."
    against: "The competition for credit is dying down, and it is getting easier to see who did what."
    close: "With fewer people competing, a good word for you will count for more. Give your manager three lines on your best results, so that the details are to hand."
  clarity:
    with: doubt
    why: "You have results to point to when the money is shared out."
    for: "You have a clear idea of what was asked of you and how much of it you did. That leaves little to anyone's mood."
    against: "The guessing about who gets what is coming to an end, and it is losing its power to unsettle you."
    close: "So go by the results that you know you have achieved. Keep a note of them beside the terms of the bonus, and check the payslip when it comes."
failed:
  means:
    with: steadiness
    why: "Any extra payment depends on your employer's finances as much as on your effort."
    for: "You work at the same steady pace whether or not a prize is on offer, and you can budget in the same way."
    against: "Bonuses come out of what is left when everything else has been paid. Good work on your part cannot make that pot any bigger."
    close: "So budget steadily on your usual wage, and the size of the pot will matter less. Work out next month's spending without counting on anything extra."
  ideal:
    with: clarity
    why: "The danger is expecting a bigger sum than you are likely to get."
    for: "You are level-headed about figures when you sit down with them, and you know the difference between a promise and a possibility."
    against: "It is easy to imagine the highest figure and forget the tax. Spend that in your head, and even a decent payment feels like a loss."
    close: "A little sober arithmetic now will spare you that disappointment. Write down only what you have actually been promised, and buy nothing on the strength of the rest."
  silence:
    with: openness
    why: "Much depends on how bonuses are worked out, and that is seldom explained."
    for: "You are curious about how things work, and a question asked out of interest gives nobody offence."
    against: "It can feel grasping to mention the subject, so nobody asks. You can toil for months at one thing and then learn that they were counting another."
    close: "So be curious about the rules, as you would about anything else at work. Ask your manager how a bonus is calculated, and whether that is written down anywhere."
  others:
    with: support
    why: "The people who share out the money have many others to consider."
    for: "There are people who have benefited from your work and would readily say so, which is excellent evidence."
    against: "Other people's big successes come to mind first, and work that is done well without any fuss is easy to overlook."
    close: "A word from those you have helped would make your work harder to miss. Gather any thanks that you have had, and pass the best on to your manager."
  delay:
    with: steadiness
    why: "Extra pay takes a long time to be approved and reach a payslip."
    for: "You are patient enough to do the work first and be rewarded afterwards, as every bonus requires."
    against: "The figures have to be closed, then agreed, then sent to payroll, and missing one date means waiting for the next. Each ordinary payday begins to feel like a snub."
    close: "You will find it easier to be patient once you have a date. Find out in which month any bonus would normally be paid."
  doubt:
    with: warmth
    why: "Not knowing about the money can make you wonder whether you are valued."
    for: "You care about doing the job well, and the people on the receiving end feel that every day."
    against: "While nothing is certain, it is easy to keep asking yourself whether you did enough. Yet the sum depends largely on the accounts."
    close: "The care that you took is real, whatever is decided about the money. Write down the piece of work you are proudest of, before you hear any figure."
