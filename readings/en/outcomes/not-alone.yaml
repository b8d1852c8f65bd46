# Whether the asker will end up alone. Yes means not alone. The asker may be any age, and may be lonely now.
"yes": "The cards do not see you ending up alone."
almost: "There is company in your future, though it will need some inviting in."
not-yet: "This lonely feeling may last a while, but it is not your whole future."
"no": "The cards see a quiet stretch ahead, but not a lifetime alone."
dated: "You may feel much less alone {{ time }}."
early: "A first sign of closer company may come {{ time }}."
undated: "The cards cannot yet say when closer company will come."
slow: true
out:
  warmth:
    with: doubt
    why: "You care about people too readily to be left without them."
    for: "Your warmth makes ties wherever you stay for long, often without your noticing that it has."
    against: "The dread that there will be nobody is loosening. It still visits, but you are starting to recognise it as a mood."
    close: "So answer the mood with one of those ties, however slight. Send a few words to someone you thought of this week, and tell them what brought them to mind."
  support:
    with: silence
    why: "Some of the people who will be in your future are in your life already."
    for: "You have more goodwill around you than you have drawn on, among people who would be pleased to be asked."
    against: "It is getting easier to admit that you want company, and the habit of saying that you are fine is wearing thin."
    close: "One honest word is all that such goodwill has been waiting for. The next time someone says that you must meet up, get out your diary."
  openness:
    with: past
    why: "There are people you have yet to meet who will matter to you very much."
    for: "You are still open to someone new, and that counts for more here than your age or your luck so far."
    against: "The lonely stretches behind you are losing their power to predict. You are ceasing to assume that what has been is what will be."
    close: "So give the people ahead a way of finding you. Pick one friendly place where you could become a regular, and go once."
failed:
  strain:
    with: steadiness
    why: "The fear of ending up alone speaks loudest when you are worn out."
    for: "You have got yourself through lonely hours before, steadily and without much credit, and morning has looked different."
    against: "Late at night, one quiet evening stretches into all the years ahead. You end up bearing all their loneliness at once, when none of it has happened."
    close: "So give your steadiness only tonight to deal with. Eat something, get some rest, and choose one person to speak to tomorrow, even about nothing much."
  silence:
    with: warmth
    why: "The people who could be closer to you do not know that they are wanted."
    for: "You have real warmth to give, and you would be glad if someone lonely turned to you."
    against: "Yet when you are asked how you are, you say that you are fine. People believe you and leave you in peace, which is the last thing that you wanted."
    close: "Allow someone else the gladness that you would feel in their place. Tell one person that you could do with some company, and suggest a day."
  ideal:
    with: openness
    why: "You have pictured only one way of not being alone, and everything hangs on it."
    for: "You are open to people of all kinds, and able to grow fond of someone you never expected to."
    against: "In the picture there is one person, for ever, or else nobody. That makes every friend and neighbour count as nothing, and the future look emptier than it is."
    close: "So keep that hope, and let your open mind fill in the rest of the picture. Invite someone you merely like to share a meal."
  doubt:
    with: clarity
    why: "Because you cannot see who will be with you, it feels as though nobody will."
    for: "You can think clearly, and you know that you never saw any of the important people in your life coming."
    against: "The fear treats a blank as an answer. It goes on asking for a guarantee, and takes the lack of one for bad news."
    close: "Your own history is the best reply to that blank. Think of someone who has mattered to you, and remember how little you suspected on the day before you met."
  past:
    with: warmth
    why: "Earlier partings have taught you to expect an empty room."
    for: "You still care about people, after everything. That warmth is what new attachments are made from, and you have kept it."
    against: "Expecting people to go, you find it safer not to need them much. It spares you some hurt, but it also keeps pleasant acquaintances from ever becoming more."
    close: "So risk a little of that warmth where little can be lost. Ask one acquaintance for a small favour, and let them have the pleasure of doing it."
  others:
    with: steadiness
    why: "Other people's pairing off makes your own future look lonelier than it is."
    for: "You are loyal, and you keep up with people year after year. Lasting company is built that way, with or without a wedding."
    against: "Every couple in the street seems to have been given something that you missed. You see their Saturday afternoon, and compare it with your worst night."
    close: "Look away from the couples, and put your loyalty to work. Suggest something regular to one person, even a weekly phone call, and hold the first one soon."
