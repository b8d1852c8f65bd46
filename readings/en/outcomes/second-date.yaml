# Whether there will be a second date. How the first went, and whether anyone has written since, are not known.
"yes": "A second date looks very likely."
almost: "A second date is likely, but somebody still has to suggest it."
not-yet: "The cards do not see a second date being fixed just yet."
"no": "As things stand, the cards do not see a second date."
quick: true
dated: "A second date may come {{ time }}."
undated: "No day shows yet for a second date."
details:
  third:
    signs: ["third, 3 rd, date 3|three, second date went|was"]
    "yes": "A third date looks very likely."
    almost: "A third date is likely, but somebody still has to suggest it."
    not-yet: "The cards do not see a third date being fixed just yet."
    "no": "As things stand, the cards do not see a third date."
    dated: "A third date may come {{ time }}."
    undated: "No day shows yet for a third date."
    note: "Second dates are often quieter than first ones, because the easy questions have been used up."
  many-firsts:
    signs: ["<number> first dates, so many first, never get a second"]
    note: "Most first dates are only that, for everyone, and a run of them is no verdict on you."
  next-on-me:
    signs: ["next one ... on me|her|him, next time ... on me|pay"]
    hopeful: "People seldom offer to pay next time unless they can picture a next time."
    doubtful: "The offer to pay next time was a friendly sign, though it still needs a day attached."
  do-again:
    signs: ["do this|it again & said|says, this was fun, said ... sometime, being british|polite"]
    unless: ["want to do this|it again"]
    note: "Those parting words are said both by people who mean them and people who do not, so go by what follows."
  ex-talk:
    signs: ["about my ex"]
    note: "Talking about an ex is a very common slip, and one light word of apology covers it."
  talked:
    signs: ["i talked|rambled|babbled|overshared, talked too much, would not shut up"]
    note: "Nervous talk is easily excused, and enthusiasm is often the part that people like."
  mishap:
    signs: ["spil*, tripped, i was late, got drunk, wrong name, embarrass*"]
    note: "A small disaster gives two people their first shared story, and counts for less than how you took it."
  no-kiss:
    signs: ["no kiss, not kiss, hug*, shook, handshake"]
    note: "Plenty of people are careful with a first goodbye, so it says less than the conversation did."
  kissed:
    signs: ["kissed, slept together, went home with"]
    hopeful: "You already know that there is some attraction, which is a good deal to build on."
    doubtful: "The attraction may have been quite real, even if nothing has been arranged since."
  cut-short:
    signs: ["leave|left early, left at, babysitter, checked her|his watch, <number> mins|minutes"]
    note: "A date can end early for perfectly true reasons, and its length is a poor guide to how it went."
  shy:
    signs: ["barely look*|spoke, shy, nervous, went quiet"]
    note: "Shyness and lack of interest look much alike across a table, and only time tells them apart."
  widowed:
    signs: ["widow*, divorced"]
    note: "Someone who is dating again after a marriage may go slowly, however much they enjoyed it."
  waiting:
    signs: ["checked|checking my phone, not texted|heard|replied|messaged, no text|reply|word"]
    note: "The hours after a date pass far more slowly for whoever is watching the phone."
  bill:
    signs: ["split the bill, went dutch|halves"]
    note: "Splitting the bill is ordinary manners now, and carries no message."
  went-well:
    signs: ["lovely, great, amazing, went well, talked for hours"]
    hopeful: "A date that you enjoyed that much was probably enjoyed on both sides of the table."
    doubtful: "Whatever follows, you were not wrong to have enjoyed it."
out:
  warmth:
    with: doubt
    why: "What {{ person.nom }} remembers is how good it felt to be with you."
    for: "You were warm and attentive, and that is remembered long after the exact words have gone."
    against: "The fretting over what you should have said is wearing off. The moments that made you wince are unlikely to be the ones that {{ they.nom }} kept."
    close: "So stop going over your words, and carry on being friendly. Mention something that {{ they.nom }} told you, and ask how it turned out."
  openness:
    with: silence
    why: "The two of you still have plenty to talk about."
    for: "You are curious, and you open more subjects than one meeting can finish. That is the best reason there is for another."
    against: "The shyness about speaking first, when neither of you wants to seem keener, is starting to lift."
    close: "An unfinished subject gives you an easy reason to get in touch. Think of something that came up, such as a place or a film, and ask whether {{ they.nom }} would like to try it."
  steadiness:
    with: haste
    why: "You are giving {{ person.obj }} room to look forward to seeing you again."
    for: "You are steady enough to be interested without being urgent, and early on that is very attractive."
    against: "The itch to know at once is calming down, and a few quiet hours have stopped looking like a verdict."
    close: "So keep to the easy pace that is already working for you. When a day is proposed, choose one that really suits you, even if it is not the soonest."
failed:
  silence:
    with: clarity
    why: "One of you has to say plainly that it would be good to meet again."
    for: "You know your own mind about seeing {{ they.obj }} again, and that is half of the matter settled."
    against: "It is easy to leave that unsaid and stop at a polite thank you. If you both do, each may think that the other is not interested."
    close: "Since you know what you want, make sure that {{ they.nom }} can know it too. If you have not said that you would like to meet again, say so once."
  doubt:
    with: steadiness
    why: "Going over the last date will not tell you whether there will be another."
    for: "You are level-headed, and you would never write someone off for one clumsy remark."
    against: "Doubt makes it tempting to replay everything that you said. It sounds worse each time, although {{ they.nom }} may remember it quite differently."
    close: "So be as fair to yourself as you would be to {{ they.obj }}. Note down one moment that you both enjoyed, and think of that when the replay starts."
  haste:
    with: openness
    why: "Pressing to meet again is the one thing likely to count against you."
    for: "You have a light touch, and you can enjoy meeting someone without knowing where it leads."
    against: "Impatience wants the next date fixed at once. One eager message is charming, but two or three more can start to feel like pressure."
    close: "So keep things light, and give {{ they.obj }} time to look forward to you. Send one message for each that you receive, and do something else in between."
  means:
    with: steadiness
    why: "The difficulty is finding a time that suits you both."
    for: "You are patient, and you do not take offence when one day turns out to be no good."
    against: "Practical things get in the way so easily at this stage. A plan left at “sometime soon” is pushed aside by everything already in the diary."
    close: "So be patient about the day, but definite in what you suggest. When the subject comes up, offer two actual days, and let {{ they.obj }} take one or offer another."
  others:
    with: support
    why: "Much depends on what else is going on in {{ person.its }} life."
    for: "You have friends who have had far more than one meeting with you and keep coming back."
    against: "Other people and other plans were there before your date, and will weigh in {{ they.its }} decision. Knowing nothing about them, you are tempted to put any hesitation down to yourself."
    close: "Your friends know far better than one date could show what good company you are. Tell one of them how it went, and enjoy telling it."
  ideal:
    with: clarity
    why: "So little time together leaves a lot of room for imagining the rest."
    for: "You are clear-sighted, and you can separate what you learnt about {{ they.obj }} from what you hope is true."
    against: "It is easy to build a perfect person and a whole future out of a few hours. Then far too much seems to depend on meeting again."
    close: "So go by what you have actually seen of {{ they.obj }} so far. Write down what you know, and what you would still need to find out."
