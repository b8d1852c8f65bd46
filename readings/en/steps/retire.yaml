# Whether to retire. The asker's age, family, means and wishes are not known.
doing: "retiring"
"yes": "The cards lean towards retirement, if your figures allow it."
almost: "Retirement could suit you well, once you have planned for it."
not-yet: "The cards would wait a little before naming your retirement date."
"no": "The cards lean against retiring as things stand, though the decision is yours."
advice: "Try living for two months on what the pension would be."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt, past]
      "yes": "The cards lean towards your retiring, if the pension figures allow it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having your own time while you have plenty you want to do with it. Weekday mornings are a pleasure that working people hardly know about."
      against: "Against you was {{ card.nom }}, the worry about who you will be without the job. But it {{ deed }}. People tend to miss the company more than the work, and company can be arranged."
      close: "You will enjoy retirement most if you have something to retire to. Get an up-to-date pension forecast, and sketch a week with three things in it that get you out of the house."
  failed:
    - helps: [steadiness, clarity]
      hinders: [means, haste]
      almost: "Retire, but first try living for three months on what your pension would pay."
      not-yet: "Wait to retire until both the money and the days have a plan."
      "no": "The cards would not retire outright as things stand, though fewer hours may be worth asking about."
      for: "{{ card.nom }}, which {{ deed }}, stands for your years of work. They have earned you the right to think about stopping, and some say in how you do it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the length of a retirement. The money has to last through a great many winters, and every day is a Saturday, with a Saturday's spending."
      close: "It is easier to ease out of work than to get back in. Have an independent adviser check the figures, and find out whether you could drop a day a week first."
details:
  two-dates:
    signs: ["push|hang|hanging on & retire|retiring"]
    note: "The real question is what those extra years at work would buy, and whether you want it more than the time."
    counsel: "Get a pension forecast for each of the two dates, and look at the difference as a weekly sum."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, means]
          "yes": "The earlier retirement date looks the better one, provided that the pension figures bear it out."
          for: "For you is {{ card.nom }}, which {{ deed }}: the time itself. The years that you would gain are the youngest ones you have left, and they cannot be added on at the other end."
          against: "Against you was {{ card.nom }}, the thought that a bit longer would be safer. But it {{ deed }}, and that should loosen its grip. One more year will always improve the sums, and it will say just the same next year."
          close: "If the earlier date gives you enough, the later one has little to offer. Get a pension forecast for each, turn the difference into a weekly sum, and check it with an adviser before giving notice."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Retire at the earlier date only once you have tried living on the income that it would give you."
          not-yet: "Working on a little longer looks wiser than retiring now, if your health and patience allow."
          "no": "Do not take the earlier retirement date just because you are tired of work this month."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a choice of dates, and work often feels lighter once you know that you could leave."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: going early counts twice. You pay in for less time and draw out for longer, and the difference stays with you for good, long after you have caught up on your sleep."
          close: "Test the smaller pension while you still have a wage to fall back on. Live on that amount for three months, and ask whether shorter hours could bridge the gap between the two dates."
  company:
    signs: ["been my company, bored stiff, lonely, be bored"]
    note: "It is wise to ask what would get you out of the house, since people miss the company long before they miss the work."
  weary:
    signs: ["weary, tired, knees, getting too much, worn out"]
    note: "Your health is part of the sum too, and the years in which you can enjoy it are worth something."
    counsel: "Ask what your pension would be now and in two years, and whether a lighter week is possible in between."
    avoid: [failed.others, failed.ideal]
  early:
    signs: ["early retirement|pension, retire|retiring early, at 48|49|50|51|52|53|54|55|56|57|58|59, too young"]
    "yes": "The cards lean towards early retirement, if your figures allow it."
    almost: "Early retirement could suit you well, once you have planned for it."
    not-yet: "The cards would wait a little before taking early retirement."
    "no": "The cards lean against retiring early as things stand, though the decision is yours."
    note: "Going early means a smaller pension that has to last longer, in exchange for years that cannot be bought later."
    counsel: "Get the early and the full pension figures side by side, and try living on the smaller for three months."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [means, doubt]
          "yes": "Early retirement looks likely to suit you, if an independent look at the figures agrees."
          for: "For going early is {{ card.nom }}, which {{ deed }}. It stands for the years themselves. These are ones in which you could do a great deal, and they cannot be bought back later with a bigger pension."
          against: "Against it was {{ card.nom }}, the unease about the salary stopping, and about what to say when asked what you do. But it {{ deed }}, and the second at least tends to wear off by the first spring."
          close: "The time is worth having as long as the money will last as long as you do. Get a pension forecast and independent advice, and try living on that income for three months before you sign anything."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          almost: "Retire early only once you have seen the figures for the whole of a long retirement."
          not-yet: "Wait a little before retiring, since another year or two may change the sums a good deal."
          "no": "Do not retire early just to get away from this job, though the decision is yours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have worked long enough to have a choice, and you know that there is more that you want from your days."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a smaller pension that has to stretch further. A sum can look handsome on the day and thin after twenty years of prices, and it is hard to get back in at your old pay."
          close: "You may be able to have more freedom without giving up all the income. Ask an independent adviser to compare going now with going later, and find out whether you could work fewer days."
  long-service:
    signs: ["forty|thirty|40|30|35 years"]
    note: "After so many years you owe the job nothing more, whichever you decide."
  when:
    names:
      at Christmas: "christmas"
      in the spring: "spring"
      this year: "this year"
      next year: "next year"
    "yes": "The cards lean towards retiring {{ it }}, if your figures allow it."
    almost: "Retiring {{ it }} could suit you well, once you have planned for it."
    not-yet: "The cards would wait a little before committing you to go {{ it }}."
    "no": "The cards lean against retiring {{ it }}, though the decision is yours."
    counsel: "Ask for a pension figure for retiring {{ it }}, and another for a year later, before you tell anyone at work."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [delay, others]
          "yes": "Retire {{ it }}, provided that your pension figures bear it out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having a time in mind. People who have got as far as naming one have often done most of the deciding already."
          against: "Against you was {{ card.nom }}, the call of one more year. There will always be something to finish and someone who cannot imagine managing without you. But it {{ deed }}, and they will manage."
          close: "If the money is enough, you do not need to wait until work can spare you. Ask for a pension statement based on retiring {{ it }}, and plan something you will love for the first free Monday."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          almost: "Retire {{ it }}, but first check what a few more months would add to your pension."
          not-yet: "Do not announce that you are retiring {{ it }} until you have the figures in writing."
          "no": "The cards would not fix on retiring {{ it }} just because it makes a tidy date."
          for: "{{ card.nom }}, which {{ deed }}, is the strength of your position. Until you give notice, the timing is yours, and work is often more bearable for knowing that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of choosing by the calendar. Pensions and tax have dates of their own, and a few weeks either way can matter for years."
          close: "Choose your last day with the sums in front of you. Get one forecast for stopping {{ it }} and one for a year later, and ask whether the difference is worth twelve months of alarm clocks."
out:
  openness:
    with: past
    why: "You have plenty to look forward to outside work."
    for: "You are still curious about many things, and would make good use of whole days for them."
    against: "The old habit of describing yourself by your job is loosening, and life without it is getting easier to imagine."
    close: "So try a little of that life while you check the figures. Give a full day to the interest that has waited longest, and send for a pension statement."
  steadiness:
    with: means
    why: "The habits that saw you through working life would serve you well afterwards."
    for: "You are steady, able to give a day its shape and to keep within a budget without being told."
    against: "The money is becoming less of a worry. It comes down to a monthly amount, which can be checked and tried out."
    close: "So put your steady budgeting to the test. Live for two months on the pension that you expect, and have an adviser confirm the amount before you give notice."
  warmth:
    with: doubt
    why: "You would have more time for the people and things that you love."
    for: "You are generous with your attention, and work has had the best hours of it. There are others who would be very glad of them."
    against: "The doubt about whether you would still be of use is fading, as you notice what people value you for outside work."
    close: "People will still need your kindness when you stop working. Sketch a week of retirement and who you would see, and check the pension before you fix a date."
failed:
  means:
    with: clarity
    why: "Before you stop work, you need to know exactly what you would live on."
    for: "You have a clear idea of what you need to be content, and you know it better than any brochure."
    against: "The money depends on pension rules, and the date on which you stop can alter your income for good. Even a small mistake would cost you every month."
    close: "So put what you know you need beside what you would really get. Ask for an up-to-date pension statement, and go over it with an independent adviser."
  ideal:
    with: openness
    why: "It is easy to picture one long holiday, when most of it will be ordinary weekdays."
    for: "You are still curious, and there are things that you have always meant to look into when there was time."
    against: "The dream is all fine mornings and no alarm. It leaves out the wet Tuesday when the odd jobs are done and nobody is expecting you anywhere."
    close: "Your interests could fill those days, especially if you start on them early. Try one regular activity now, and see whether you would want it every week."
  strain:
    with: clarity
    why: "Being tired of work is not quite the same as being ready to stop for good."
    for: "You know yourself well by now, and can say honestly which parts of the job wear you down and which you would miss."
    against: "When you are weary, it is tempting to give up the lot. You might lose the good parts and the income, when fewer hours would have brought the same relief."
    close: "So separate the good parts from the wearing ones. After a rest, find out whether you could keep only the first."
  others:
    with: steadiness
    why: "Other people's wishes could end up settling the date for you."
    for: "You are steady, and not easily moved once you have taken a position."
    against: "Some may ask when you are going, some may want you to stay, and others will have plans for your free time. You could end up pleasing everybody but yourself."
    close: "So decide what you want first, and you will find it easier to stand firm. Write down privately the year that you would pick if nobody minded, and your reasons."
  past:
    with: warmth
    why: "Work is a long habit, and it gives you more than an income."
    for: "You have a gift for friendship, and it will outlast the job."
    against: "After so many years, it is easy to take the company and the routine for granted. Both could end in the same week, and you might miss them badly."
    close: "So build up the friendships now that will keep you in company later. Invite somebody you would miss to meet you on a day off, and see whether it could become regular."
  silence:
    with: support
    why: "This needs talking over before you choose a date."
    for: "You have people who care what becomes of you, and who would rather be consulted than informed."
    against: "The real questions tend to go unspoken, such as whether the money worries you, or what you would do all day. Everybody then assumes a different answer."
    close: "The people close to you can only help if you talk to them. Tell one of them what you look forward to and what you dread, and ask what they think."
