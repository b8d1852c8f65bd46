# Whether work will calm down, and how to cope with the load or with burnout. The kind of work is not known.
"yes": "The pressure at work looks set to ease."
almost: "Work should grow calmer, though it will need some help from you."
not-yet: "The cards see no lull at work just yet."
"no": "Left as it is, your workload is unlikely to shrink."
dated: "Work may calm down {{ time }}."
early: "A first breathing space at work may come {{ time }}."
undated: "The cards can put no date on a quieter spell at work."
open:
  how:
    out: "The load can be made lighter, and not by working harder."
    failed: "Coping starts with admitting that this is a lot for one person."
details:
  burnout:
    signs: ["cry*, burn* out, burnout, burnt, breaking point, dread"]
    note: "When a job is doing that to you, it is no weakness of yours, and it is reason enough to talk to a doctor."
  short-staffed:
    signs: ["not replaced, people left|quit, short staffed, understaffed, peoples jobs, people is jobs, since _ left, doubled"]
    note: "Covering for missing people is a staffing problem, and no amount of effort from one person can make it go away."
  season:
    names:
      quarter end: "quarter end, end of the? quarter"
      year end: "year end, q 4"
      the audit: "audit"
      the busy season: "peak|busy|tax season"
      the holidays: "holidays, christmas"
      the crunch: "crunch"
      the launch: "launch"
      the: "holidays DELETE"
    "yes": "The pressure looks set to ease once {{ it }} is behind you."
    almost: "Work should be calmer after {{ it }}, with some help from you."
    not-yet: "The cards see no lull until some time after {{ it }}."
    "no": "Left as it is, your workload may not shrink even after {{ it }}."
    note: "Book some days off for afterwards now, before the next urgent thing moves into the space."
  inbox:
    signs: ["inbox, emails, tickets, backlog"]
    note: "A queue like that was never going to reach zero, so its length is no measure of how well you work."
  evenings:
    signs: ["evenings, weekends, midnight, work life balance"]
    "yes": "You look set to get your own time back."
    almost: "You should get some of your own time back, if you guard it."
    not-yet: "Work may spill into your own time for a while yet."
    "no": "Left as it is, work is unlikely to give your time back."
    note: "Work will take whatever hours are left unclaimed, so it helps to have somewhere else that you are expected."
out:
  support:
    with: strain
    why: "Relief will come from sharing the load."
    for: "You have people who are willing to take a part of it, and they are likely to do it better than you fear."
    against: "The worst of the tiredness is beginning to lift, enough for you to see which jobs never needed to be yours."
    close: "So as your energy returns, start accepting that help. Hand on one whole task this week, and spend the time saved well away from work."
  clarity:
    with: others
    why: "Your days will get easier as you decide what comes first."
    for: "You can pick out the few things that must be done from the many that are merely being asked for loudly."
    against: "Other people's demands are slackening, and some of their emergencies are turning out to need nothing from you."
    close: "With fewer demands on you, it is easier to follow your own priorities. Write down three tasks before you look at any messages, and count the day a success when they are done."
  steadiness:
    with: haste
    why: "An even pace is what will get you through the backlog."
    for: "You keep going steadily, and that gets more done than the occasional heroic late night."
    against: "The feeling that everything must be done this minute is passing, and less rushing means fewer things to redo."
    close: "So keep to that pace as the rush subsides, and the pile will go on shrinking. Take a proper meal break on your next working day, somewhere out of sight of the work."
failed:
  strain:
    with: support
    why: "You have been carrying too much for too long, and some of it needs sharing."
    for: "There are people who would gladly help you, if they knew what you needed."
    against: "Tiredness makes each task take longer, which eats into the evening, which makes you more tired. At that point even explaining a job seems harder than doing it."
    close: "Another pair of hands will do more for you now than trying harder. Tell one person how tired you are, and see your doctor if rest has stopped helping."
  silence:
    with: clarity
    why: "The load will not lighten until somebody else knows how heavy it is."
    for: "You know clearly how long each job takes, and you can explain it calmly, without it sounding like a complaint."
    against: "It is easier to say nothing and somehow manage. Nobody sees what that costs you, so the next request arrives as usual."
    close: "So speak up, and show them how the hours add up. Put everything on one page, and ask whoever sets your work which items can wait."
  others:
    with: steadiness
    why: "Too much of your day goes on other people's emergencies."
    for: "You get through a great deal when you can keep at one thing until it is done."
    against: "Other people each have just one small thing for you, and none of them sees the rest. Your own tasks get pushed to the end of the day."
    close: "To work in your steady way, you need some time without interruptions. Pick one hour of the day for it, and tell people when you will be free again."
  ideal:
    with: clarity
    why: "Part of the pressure comes from trying to do every task perfectly."
    for: "You can tell which parts of the job really matter to someone, and which are glanced at once and forgotten."
    against: "It is tempting to put off resting until everything is done, and done beautifully. New work arrives too fast for that day ever to come."
    close: "So save your best for the work that you know deserves it. Choose one minor task tomorrow, do it merely well enough, and see whether anybody notices."
  haste:
    with: warmth
    why: "Much of the load comes from saying yes too quickly."
    for: "You like to help, and people know it, so you have more than enough goodwill to survive the occasional refusal."
    against: "In a rush, agreeing is the fastest way to end a conversation. You can find that you have promised something before checking whether there is time for it."
    close: "People who know your kindness will not mind waiting for a considered answer. Meet the next request by saying that you will check your diary."
  means:
    with: openness
    why: "There is simply more to do than there are hours and hands to do it."
    for: "You are open to new ways of doing things, and some of your tasks could probably be done more simply."
    against: "When time and help are short, it is usually your breaks that go. The work still gets done, so nothing changes."
    close: "Since you cannot add hours to the day, look for a simpler way to do the work. Find one regular chore that could be done half as often, and suggest a trial."
