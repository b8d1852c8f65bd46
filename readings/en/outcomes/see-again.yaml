# Whether the asker will see or run into a particular person again. It may be a stranger met once or someone long known.
"yes": "You look set to cross paths with {{ person.obj }} again."
almost: "You may well see {{ person.obj }} again, though perhaps not by luck alone."
not-yet: "The cards do not see you meeting {{ person.obj }} again just yet."
"no": "As things stand, the cards see no meeting with {{ person.obj }} ahead."
dated: "You may see {{ person.obj }} again {{ time }}."
early: "Something may bring {{ person.obj }} a little nearer {{ time }}."
undated: "The cards can put no date on seeing {{ person.obj }} again."
details:
  avoid:
    signs: ["scared|afraid|frightened of, stalk*, abus*, restraining"]
    warning: "The cards cannot tell you where someone will be."
    note: "If a meeting could be unsafe for anyone, plan to avoid it, and tell somebody you trust."
  event:
    names:
      the party: "party & be|coming"
      the graduation: "graduation"
      the pub: "pub & be"
    unless: ["met at a|the party|pub, from the party|pub"]
    "yes": "{{ person.nom | capitalize }} looks likely to be at {{ it }}."
    almost: "{{ person.nom | capitalize }} may well be at {{ it }}, if only for a while."
    not-yet: "{{ person.nom | capitalize }} may not have decided about {{ it }} yet."
    "no": "The cards would not count on seeing {{ person.obj }} at {{ it }}."
    note: "Plan to enjoy it either way, or you will spend the whole time watching the door."
  class:
    signs: ["in my class*"]
    "yes": "The cards like your chances of sharing a class."
    almost: "You may well share a class, or at least a corridor."
    not-yet: "The timetable does not look settled yet."
    "no": "The cards would not count on sharing a class."
    note: "Timetables are a lottery, but lunchtimes and clubs are not."
  moving:
    signs: ["moving schools|away, is leaving, is moving"]
    note: "Before someone leaves is the easiest time to ask to keep in touch, since everybody does."
  commute:
    signs: ["same ... train|bus, the <number> train|bus, on the <number>, commute, every morning, bus boy|girl"]
    note: "Regular travellers are creatures of habit, and one missed morning means very little."
  abroad:
    signs: ["hostel, on holiday, flew back, vacation, perfect day|night, amazing night, airport, gate"]
    note: "Some meetings are so good partly because they were brief, and they count even if they stay that way."
  mutual:
    signs: ["wedding, conference, friend is party, friends party"]
    note: "At such an occasion somebody always knows somebody, so there is a host to ask."
  no-name:
    signs: ["never got|asked, first name, not get his|her, phone was dead, lost him|her"]
    note: "It is maddening to think of the question afterwards, and they may well be kicking themselves too."
  journey:
    signs: ["train, bus, coach, ferry, plane, flight, ski lift"]
    note: "People talk freely on a journey because it ends, which is also what makes them hard to find."
  night-out:
    signs: ["gig, disco, club, night out, festival, danced, concert"]
    note: "People who liked the same night out tend to turn up at the next one like it."
  app:
    signs: ["match again, unmatched, tinder, hinge, bumble"]
    note: "Apps do bring the same faces round again, though in their own time."
  home:
    signs: ["back in town, at home over, home for"]
    note: "A home town has only so many streets, especially when everyone is back in it."
  local:
    signs: ["gym, shop, bookshop, cafe, supermarket, park, library, same time"]
    note: "Anyone met on an everyday errand probably lives nearby, which shortens the odds."
  said:
    signs: ["see you around|soon|later"]
    note: "Those words leave a door open without saying who should walk through it."
out:
  openness:
    with: means
    why: "The more you get out and about, the better your chance of meeting."
    for: "You are open to detours and last-minute plans, and those are where people run into each other."
    against: "The practical things that have kept you in different places are shifting, and your two routes are less separate than they were."
    close: "So it is a good time to say yes to things. Accept the next invitation that you might normally turn down, and look around when you arrive."
  warmth:
    with: doubt
    why: "You have given {{ person.obj }} reason to be glad of another meeting."
    for: "Your warmth made an impression, the kind that makes a person cross the street to say hello."
    against: "The doubt about whether {{ they.nom }} would be pleased to see you is fading, as is the fear of not knowing what to say."
    close: "If you do meet, your warmth will get you both through the first few seconds. Prepare nothing more than a smile and the words “It is good to see you”."
  steadiness:
    with: delay
    why: "You are most likely to meet {{ person.obj }} somewhere that you often go."
    for: "You are steady in your habits, and that makes you an easy person to run into."
    against: "The wait is coming to an end, and the time apart is beginning to look like only a pause."
    close: "So there is no need to change anything while you wait. Keep to your usual routine this week, and leave ten minutes spare in case you want to stop and talk."
failed:
  means:
    with: openness
    why: "Your everyday life and {{ person.its }} do not seem to overlap much just now."
    for: "You are open to new places and new plans, and that makes any chance meeting more likely."
    against: "Practical things, such as different routes and hours, can keep two people apart. Planning your days around where {{ they.nom }} might be would only make you miss out on other things."
    close: "So go to new places for your own enjoyment. Pick one outing this week that would be worth it even if you met nobody."
  delay:
    with: steadiness
    why: "A chance meeting cannot be hurried, however much you would like one."
    for: "You are patient, and you can think fondly of someone without letting it run your life."
    against: "Waiting is hardest when you look for {{ they.obj }} everywhere. Each face that turns out to be a stranger's makes an ordinary outing a little disappointing."
    close: "You can wait patiently without watching for {{ they.obj }} all the time. On your next walk, look for three things that you have never noticed before."
  silence:
    with: clarity
    why: "Unless something has been arranged, a meeting is left to luck."
    for: "You are clear now about what you would have liked to say, and that is worth having."
    against: "Things left unsaid are hard to stop thinking about. It is tempting to keep replaying the last time you met, although that cannot change how it ended."
    close: "Since you know what you would say, keep it ready for another time. Get it down to a few words that you could manage if taken by surprise."
  ideal:
    with: clarity
    why: "The more you imagine meeting {{ person.obj }}, the more you expect of it."
    for: "You are honest enough to know how much of {{ they.obj }} is memory and how much you have filled in."
    against: "In a daydream, the meeting always goes perfectly. Beside that, ordinary days and the people in them can start to seem rather dull."
    close: "So ask yourself honestly what it is that you miss. Name the feeling that {{ they.nom }} gave you, and think where else you have come close to it."
  past:
    with: warmth
    why: "Part of what you miss may be the moment, as much as {{ person.obj }}."
    for: "You have a warm heart, which holds on to people and is grateful for what they brought."
    against: "It is easy to live in a memory, and expect another meeting to feel just the same. It would be a different day, for both of you."
    close: "So be glad of the memory, which is yours whether or not you meet again. Write down the part that you would least like to forget."
  others:
    with: support
    why: "A meeting depends on {{ person.its }} plans, and you have little say in those."
    for: "You have people who do not leave seeing you to chance, and who would come if you named a day."
    against: "Other people decide where they go and when, without asking you. Waiting for their plans to cross yours can leave you feeling helpless."
    close: "So make a plan with someone you can be sure of seeing. Choose a friend you have not met for too long, and suggest a day."
