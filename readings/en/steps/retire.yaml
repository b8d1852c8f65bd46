# Whether to retire. The asker's age, family, means and wishes are not known.
doing: "retiring"
"yes": "The cards lean towards retirement, if your figures allow it."
almost: "Retirement could suit you well, once you have planned for it."
not-yet: "The cards would wait a little before naming your retirement date."
"no": "The cards lean against retiring as things stand, though the decision is yours."
advice: "Try living for two months on what the pension would be."
out:
  openness:
    with: past
    why: "You have plenty to retire to, which matters more than what you would be leaving."
    for: "Your curiosity has outlasted the demands of work, and it would make good use of whole days after getting by on evenings."
    against: "The old habit of describing yourself by your job is loosening. You can imagine being asked what you do, and enjoying the answer."
    close: "So begin on that answer while you check the figures. Give a full weekday to the interest that has waited longest, and send for a pension statement."
  steadiness:
    with: means
    why: "The habits that saw you through working life would serve you well in retirement."
    for: "You are steady, able to give a day its shape and to keep within a budget without being told."
    against: "The money question is becoming less of a fog. It is turning into a monthly amount, which can be checked and tried out like any other."
    close: "Such a trial would suit you. Live for two months on the pension that you expect, and have an adviser confirm the amount before you give notice."
  warmth:
    with: doubt
    why: "Retirement would give you more time for the people and things that you love."
    for: "You are generous with your attention, and work has had the best hours of it. There are others who would be very glad of them."
    against: "The doubt about whether you would still be of use is fading, as you notice what people value you for outside work."
    close: "Your kindness will find employment whether or not you do. Sketch a retired week with names in it, and check the pension before you fix a date."
failed:
  means:
    with: clarity
    why: "Your retirement needs to rest on an exact figure."
    for: "You have a clear idea of what you need to live contentedly, which a working life teaches better than any brochure."
    against: "Pensions come with rules, and the date on which you stop can alter the income for good. A guess that is slightly out would be slightly out every month."
    close: "So put what you know you need beside what you would really get. Ask for an up-to-date pension statement, and go over it with an independent adviser."
  ideal:
    with: openness
    why: "You have pictured retirement as a long holiday, and it will be mostly ordinary weekdays."
    for: "You are still curious, and there are things that you have always meant to look into when there was time."
    against: "The picture is all fine mornings and no alarm. It leaves out the wet Tuesday in the second winter, when the odd jobs are done and nobody is expecting you anywhere."
    close: "Curiosity could fill that Tuesday, given a head start. Try one regular activity now, and see whether you would want it every week."
  strain:
    with: clarity
    why: "Being tired of work is not quite the same as being ready to retire."
    for: "You know yourself well by now, and can say honestly which parts of the job wear you down and which you would miss."
    against: "Weariness wants to be rid of the lot. You might give up the good parts and the income together, when fewer hours or lighter duties would have brought the same relief."
    close: "So separate the good parts from the wearing ones. After a rest, find out whether you could keep only the first."
  others:
    with: steadiness
    why: "Other people have ideas about your retirement, and those could easily settle it for you."
    for: "You are steady, and not easily moved once you have taken a position."
    against: "Some will ask when you are going and some will beg you to stay, while others have plans for your free time. You could end up with a date that suits everybody else."
    close: "You will hold your ground well enough once you have chosen it. Write down privately the year that you would pick if nobody minded, and your reasons."
  past:
    with: warmth
    why: "A working life is a long habit, and it has been supplying more than your income."
    for: "You have a gift for friendship, and it will outlast the job."
    against: "All those years, company and a sense of being needed have arrived without your arranging them. They could disappear in the same week, and you would feel it more than you expect."
    close: "So start arranging by friendship what work has provided by habit. Invite somebody you would miss to meet you on a day off, and see whether it could become regular."
  silence:
    with: support
    why: "Retiring needs talking over before you choose a date."
    for: "You have people who care what becomes of you, and who would rather be consulted than informed."
    against: "The real questions tend to go unspoken: whether the money worries you, what you would do all day, how much you would see of each other. Everybody then assumes a different answer."
    close: "Your people can help only with questions that they have heard. Tell one of them what you look forward to and what you dread, and ask what they had imagined."
