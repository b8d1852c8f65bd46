# Whether the asker will get on with a relative, an in-law or a housemate, and how to handle them. They may not have met yet.
"yes": "You and {{ person.nom }} look likely to get on better than you expect."
almost: "You can get on with {{ person.obj }}, given a few understandings."
not-yet: "It will take more time for you and {{ person.obj }} to be easy together."
"no": "You and {{ person.nom }} may not be close, though you can be civil."
dated: "Things should feel easier with {{ person.obj }} {{ time }}."
early: "A first easy moment with {{ person.obj }} may come {{ time }}."
undated: "No date shows yet for feeling at ease with {{ person.obj }}."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} is likely to respond to simple friendliness from you."
    for: "You are considerate in the small ways that count at close quarters, such as remembering how somebody takes their tea."
    against: "The wariness between you is wearing off. Each of you has been unsure of being welcome, and is finding less reason to be."
    close: "So one more considerate touch may finish off the wariness. Notice something that {{ they.nom }} did well, and say so in front of somebody else."
  openness:
    with: past
    why: "You and {{ person.nom }} have more in common than the connection that threw you together."
    for: "You are open to liking people whom you would not have picked, and you ask questions that get them talking."
    against: "The ideas that you each had about the other beforehand are giving way, and the real person is proving easier company."
    close: "Follow your interest past those first ideas. Find out what {{ they.nom }} could happily talk about for an hour, and give it ten minutes."
  clarity:
    with: silence
    why: "What will make life with {{ person.obj }} easy is knowing where you both stand."
    for: "You are clear about your limits and pleasant in stating them, which saves the other person a great deal of guessing."
    against: "The polite tiptoeing is coming to an end. It is getting easier for either of you to say “I would rather not” without an atmosphere."
    close: "So now is a good time for a little of that clearness. Agree one practical thing, about time or chores or space, and ask what would suit {{ they.obj }} too."
failed:
  silence:
    with: clarity
    why: "Getting on with {{ person.obj }} depends on mentioning small things while they are still small."
    for: "You know what you need in order to be comfortable, and you can put it in a sentence without making it a complaint."
    against: "For the sake of peace, it is tempting to say nothing nine times. The tenth then comes out with the force of all ten, and takes {{ they.obj }} completely by surprise."
    close: "So use that plain sentence early, while you can still say it pleasantly. Choose the one thing that matters most, and word it as a request."
  past:
    with: openness
    why: "You and {{ person.nom }} have different ideas of what is normal at home."
    for: "You are curious about people, and able to find an odd habit interesting before you find it annoying."
    against: "Long habit decides how a kitchen is run and what counts as rude. Each of you can offend the other just by doing what you have always done."
    close: "Curiosity can turn a clash of habits into a conversation. Ask {{ they.obj }} how one such thing came about, and tell the story of your own way."
  ideal:
    with: warmth
    why: "Things with {{ person.obj }} would be easier if you did not feel obliged to be close."
    for: "You have real goodwill, and you show it in ordinary courtesies that cost little and are noticed."
    against: "Sharing a family or a roof seems to call for affection, and so you try too hard. Every flat conversation then feels like a failure, and you dread the next."
    close: "So let the courtesies be enough, and leave closeness to come if it will. Aim for ten pleasant minutes next time, and stop there."
  strain:
    with: steadiness
    why: "What tests you with {{ person.obj }} is having too little time off from each other."
    for: "You are even-tempered by nature, and when you have had some peace, very little gets under your skin."
    against: "Being on your best behaviour is tiring. After enough hours of it, even the sound of {{ they.its }} teaspoon can seem like a provocation."
    close: "Your even temper needs that peace in order to work. Before you are next together, plan an hour that is yours alone, and keep it without apologising."
  others:
    with: support
    why: "Other people's opinions keep coming between you and {{ person.obj }}."
    for: "You have someone who will back you, and who can hear you grumble without repeating it or taking up arms."
    against: "In a family or a shared house, remarks travel. You each end up reacting to what the other is supposed to have said, usually with the tone added on the way."
    close: "So keep your grumbles for the one safe listener, and take nothing at second hand. If something needs settling, raise it when only you two are there."
  haste:
    with: steadiness
    why: "With {{ person.obj }}, a good deal hangs on the few seconds after an irritating remark."
    for: "You have self-command, and you can hold a position quietly without needing to win on the spot."
    against: "A quick retort feels wonderful for a moment. But this is someone whom you will be seeing again, and the retort would be there at every meal."
    close: "Use your self-command to buy those seconds, and object later if you still want to. Keep one calm phrase ready, such as “I will think about that.”"
