# Whether somebody is a true friend and can be trusted. Nobody's guilt is stated and no suspicion is confirmed.
"yes": "{{ person.nom | capitalize }} looks like a true friend to you."
almost: "{{ person.nom | capitalize }} seems a real friend, though not a faultless one."
not-yet: "It is too early to know how far you can lean on {{ person.obj }}."
"no": "It may be wise not to rely on this one friendship for everything."
dated: "You should know what this friendship is made of {{ time }}."
early: "A first sign of {{ person.its }} worth as a friend may come {{ time }}."
undated: "No date shows yet for being sure of {{ person.obj }}."
out:
  steadiness:
    with: doubt
    why: "The best evidence is all the ordinary time that you have spent together."
    for: "You are loyal, and you let a friendship prove itself slowly. Nobody keeps up a pretence through so many unremarkable days."
    against: "The doubt that made you ask is settling. It looks more like one uneasy moment than the start of a pattern."
    close: "So weigh the one moment against all those days. Think of a time when {{ they.nom }} helped with nothing to gain, and mention that you remember it."
  warmth:
    with: others
    why: "{{ person.nom | capitalize }} seems to like you for yourself, with no other motive."
    for: "Your warmth draws the same out of people. You have been a real friend to {{ they.obj }}, and it has been felt."
    against: "Other people's opinions, and their claims on {{ they.its }} time, are starting to matter less. They have not changed much between you."
    close: "That warmth is easiest to feel when nobody else is about. Suggest an hour for just the two of you, and notice how you feel going home."
  clarity:
    with: silence
    why: "The best sign is that you can be honest with each other."
    for: "You prefer the truth to flattery, and you can tell who is giving you which. That is a good guard against false friends."
    against: "The things that you were holding back are getting easier to say, and the friendship looks strong enough to hear them."
    close: "So be a little more frank, and you are likely to be reassured. Disagree with {{ they.obj }} about something small, where you would usually nod."
failed:
  doubt:
    with: clarity
    why: "Your feelings about {{ person.obj }} change too often to be a good guide."
    for: "You have clear judgement, and you know how a real friend behaves when you are in trouble, or have good news."
    against: "One good afternoon makes you ashamed of wondering, and one odd remark starts it all again. Swinging between the two, you can neither relax nor decide."
    close: "So go by how {{ they.nom }} behaved, instead of how you feel today. Recall the last three times that you needed something, and write down what {{ they.nom }} actually did."
  haste:
    with: steadiness
    why: "Trust has to be built in steps, and cannot be settled today."
    for: "You are patient, and can enjoy someone's company while you are still finding out what they are like."
    against: "Wanting to know at once tempts you to tell {{ they.obj }} everything, or else to set a trap. The first risks too much, and the second would spoil even a good friendship."
    close: "Your patience offers a safer way to find out. Rely on {{ they.obj }} for one small thing that you really need, and let the result decide the next."
  silence:
    with: clarity
    why: "Something about {{ person.obj }} is bothering you, and it has not been properly aired."
    for: "You are honest, and you can describe what upset you without adding a theory about why it was done."
    against: "An unasked question does not go away. It makes you a little guarded with {{ they.obj }}, and that gets noticed, until you are both less at ease."
    close: "So say honestly what is bothering you, and notice how it is received. Prepare one sentence that begins with “I felt”, and choose a private moment."
  ideal:
    with: openness
    why: "{{ person.nom | capitalize }} could be a good friend in some ways and less so in others."
    for: "You are open to different kinds of friendship, and can value one person for fun and another for advice."
    against: "The perfect friend keeps every secret, remembers every date and always takes your side. Measured against that, anybody will look false sooner or later."
    close: "Keep an open mind about which kind of friend you have here. Decide what you would happily trust {{ they.obj }} with, and what you would take to someone else."
  others:
    with: support
    why: "Other people's views are making it hard to see {{ person.obj }} for yourself."
    for: "You have somebody level-headed in your life, who wants the best for you and is not competing for your friendship."
    against: "Other people all have their opinions, and each has seen only part of the story. If you go by reports, you will believe whoever spoke last."
    close: "So choose one steady adviser in place of the crowd. Tell them only what you have seen yourself, and notice how it sounds aloud."
  past:
    with: warmth
    why: "Old disappointments may be making it harder to trust {{ person.obj }}."
    for: "You are a warm, wholehearted friend. You give a lot, so it is natural to want to know that it is valued."
    against: "Anyone who has been let down watches for the same thing again. It becomes hard to tell a real warning from an old hurt, and both deserve attention."
    close: "So be kind to yourself too, and take the worry seriously. Ask when you first had this feeling, and whether it was before you met {{ they.obj }}."
