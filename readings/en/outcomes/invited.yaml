# Whether the asker will be invited. The occasion and the host are not known.
"yes": "An invitation looks to be coming your way."
almost: "You will probably be invited, though perhaps at short notice."
not-yet: "The guest list does not look settled, so expect no word yet."
"no": "The cards do not see an invitation this time."
dated: "An invitation may reach you {{ time }}."
early: "You may hear something of the plans {{ time }}."
undated: "The cards cannot say when any invitation will go out."
out:
  warmth:
    with: doubt
    why: "You are the sort of guest whom a host is glad to see arrive."
    for: "You are warm and appreciative, and you talk to whoever is standing alone. People think of that when they make a list."
    against: "The fear of having been forgotten is easing. It grew in the wait, and nothing has really happened to support it."
    close: "So you can stop watching for the invitation, and be your warm self meanwhile. If it comes, answer the same day, and say that you are pleased."
  steadiness:
    with: delay
    why: "You have been part of things for long enough to be counted in."
    for: "You are reliable. When you say that you will come, you come, and anyone who has organised something knows the worth of that."
    against: "The hold-up over the arrangements is ending, and the organiser is finally getting round to telling people."
    close: "A reliable guest is often told late because their place was never in question. Look at your diary now, so that you can give a firm answer."
  support:
    with: others
    why: "Somebody is likely to put your name forward when the list is made."
    for: "You have a friend in that circle who enjoys things more when you are there, and is not shy of saying so."
    against: "The competition for places is easing as other people's plans become clear, and there is more room than there seemed."
    close: "So leave it to that friend and that extra room, and do no campaigning. Have an ordinary chat with them this week, about something else."
failed:
  means:
    with: clarity
    why: "This guest list is being decided by room and cost more than by affection."
    for: "You are realistic, and you know from your own plans that nobody can ask everyone they like."
    against: "There are only so many chairs, and some are owed to people out of duty. It is easy to read a sum like that as a ranking of friends."
    close: "So apply your realism before you take it to heart. Draw up your own list for six chairs, and see whom you are forced to leave off."
  others:
    with: support
    why: "Who gets invited depends on several people, and not all of them know you well."
    for: "You have friends who think of you first, and who would never need reminding to include you."
    against: "A host has to balance circles, relations and who gets on with whom. Finding out who else has been asked will only hurt, and will explain nothing."
    close: "Turn to the people for whom you need no balancing. Suggest doing something with one of them that same week, so that you have a date either way."
  silence:
    with: warmth
    why: "The host may have no idea that you would like to be there."
    for: "You are warm, and can show pleasure in somebody's plans without angling for a place in them."
    against: "Pride makes you act as though you had not noticed or did not mind. It is a convincing act, and people leave out those who seem uninterested."
    close: "So let a little real warmth replace the act. If the occasion comes up, say that it sounds lovely, and let the host take it from there."
  delay:
    with: openness
    why: "The arrangements are moving much more slowly than your hopes of being asked."
    for: "You are adaptable, and can enjoy a plan that is made at the last minute as much as one made long before."
    against: "Hosts put off the list and then send it out in dribs and drabs. Meanwhile you keep the day empty, and each quiet evening feels like an answer."
    close: "Being adaptable, you have no need to keep it empty. Pencil in something that you would enjoy and could easily move."
  doubt:
    with: steadiness
    why: "This invitation has turned into a test of whether you are wanted at all."
    for: "You are a steady friend, and your place in people's lives was built over many days that were nobody's party."
    against: "Doubt studies every remark for a sign that you are in or out. It makes you stiff with the very people whom you would like to be easy with."
    close: "So rest on those many days, which one list cannot cancel. When you next see the host, talk about whatever you usually would."
  ideal:
    with: openness
    why: "The occasion has grown more wonderful in your mind for being uncertain."
    for: "You can find enjoyment in all sorts of places, and have never depended on one room for it."
    against: "Seen from outside, it is the event at which everything will happen. The real one will have queues and dull stretches, and you are pining for the imaginary version."
    close: "Your talent for enjoyment can supply the part that you really want. Decide whether that is the company, the dressing up or the change, and arrange some yourself."
