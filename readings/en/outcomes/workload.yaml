# Whether work will calm down, and how to cope with the load or with burnout. The kind of work is not known.
"yes": "The pressure at work looks set to ease."
almost: "Work should grow calmer, though it will need some help from you."
not-yet: "The cards see no lull at work just yet."
"no": "Left as it is, your workload is unlikely to shrink."
dated: "Work may calm down {{ time }}."
early: "A first breathing space at work may come {{ time }}."
undated: "The cards can put no date on a quieter spell at work."
out:
  support:
    with: strain
    why: "Relief at work comes from having the load shared."
    for: "You have people who are willing to take a part of it, and they are likely to do it better than you fear."
    against: "The worst of the tiredness is beginning to lift, enough for you to see which jobs never needed to be yours."
    close: "So use that first bit of energy to pass something over, and more will follow. Hand on one whole task this week, and spend the time saved well away from work."
  clarity:
    with: others
    why: "Work gets lighter as you get clearer about what comes first."
    for: "You can pick out the few things that must be done from the many that are merely being asked for loudly."
    against: "Other people's demands are slackening, and some of their emergencies are turning out to need nothing from you."
    close: "With less clamour, your own order of importance can run the day. Write down three tasks before you look at any messages, and count the day a success when they are done."
  steadiness:
    with: haste
    why: "An even pace is what will bring your workload down."
    for: "You keep going without drama, and a backlog gives way to that far sooner than to an occasional heroic night."
    against: "The feeling that everything must be done this minute is passing, and with it go the slips that had you doing things twice."
    close: "So keep to that pace as the rush subsides, and the pile will go on shrinking. Take a proper meal break on your next working day, somewhere out of sight of the work."
failed:
  strain:
    with: support
    why: "You have been carrying more work than your rest can make up for."
    for: "There are people who would take some of the weight, if they knew which end to pick up."
    against: "Tiredness makes each task take longer, which eats into the evening, which makes you more tired. At that point even explaining a job seems harder than doing it."
    close: "Another pair of hands can break that circle where more effort cannot. Tell one person how tired you are, and make it your doctor if rest has stopped helping."
  silence:
    with: clarity
    why: "Nobody but you can see the whole of your workload."
    for: "You know what each job really takes, and you can set it out calmly in hours, without it sounding like a complaint."
    against: "Saying that you will manage ends the conversation quickly, and you do then manage. From outside, the cost is invisible, so the next request arrives as usual."
    close: "So show them the hours that you have been absorbing in silence. Put everything on one page, and ask whoever sets your work which items can wait."
  others:
    with: steadiness
    why: "Your working day is being spent on other people's emergencies."
    for: "You get through a great deal when you can keep at one thing until it is done."
    against: "Everyone who comes to you has just one small thing, and none of them sees the others. Your own work begins at the hour when you should be leaving it."
    close: "Your steady way of working needs only a stretch that nobody else can claim. Pick one hour of the day for it, and tell people when you will be free again."
  ideal:
    with: clarity
    why: "Part of your load comes from the standard that you hold every task to."
    for: "You can tell which parts of the job really matter to someone, and which are glanced at once and forgotten."
    against: "You picture a day when everything is finished, and finished beautifully, and you mean to rest then. Work refills too fast for that day ever to come."
    close: "So save your best for the work that you know deserves it. Choose one minor task tomorrow, do it merely well enough, and see whether anybody notices."
  haste:
    with: warmth
    why: "Your workload grows in the few seconds that it takes you to say yes."
    for: "You like to help, and people know it, so you have more than enough goodwill to survive the occasional refusal."
    against: "In a rush, agreeing is the fastest way to get somebody off your hands. The promise is made before you have looked at the week in which you must keep it."
    close: "People who know your kindness will not mind waiting for a considered answer. Meet the next request by saying that you will check your diary."
  means:
    with: openness
    why: "There is more work than there are hours and hands to do it."
    for: "You are willing to question how a thing has always been done, and some of your load exists only because nobody has."
    against: "When time and help are short, the shortfall gets made up out of your breaks. The sums then appear to work, and nothing is changed."
    close: "So turn that questioning mind on the tasks, since the hours will not stretch. Find one regular chore that could be done half as often, and suggest a trial."
