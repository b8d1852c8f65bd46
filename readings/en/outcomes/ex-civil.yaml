# Whether seeing an ex will go all right, and whether they can be civil, friends or good co-parents. Children, and who left whom, are not known.
"yes": "You and your ex look able to be on decent terms."
almost: "Things with {{ person.obj }} should stay civil, with an awkward moment or two."
not-yet: "It may be a while before being around {{ person.obj }} feels easy."
"no": "For now, the cards see polite distance from {{ person.obj }} working better than friendship."
dated: "Things with {{ person.obj }} may feel easier {{ time }}."
early: "There may be a first easier exchange with {{ person.obj }} {{ time }}."
undated: "The cards cannot say when being around {{ person.obj }} will feel easy."
out:
  warmth:
    with: past
    why: "Enough goodwill has survived the break-up for you to treat each other well."
    for: "You are kind, and you can wish {{ they.obj }} a decent life without wanting to be at the centre of it."
    against: "The old grievances are going quiet. They may never be settled, but they no longer need airing every time that you meet."
    close: "With less to argue over, a little kindness will go a long way. If {{ they.nom }} should do something considerate, even just turning up on time, say thank you."
  clarity:
    with: doubt
    why: "Being around {{ person.obj }} gets easier as you grow sure of where you stand."
    for: "You know what you can offer {{ they.obj }} now and what you cannot, which lets you be pleasant without giving the wrong idea."
    against: "The uncertainty over what each word means is clearing. A friendly remark can be just that, and a short one need not start anything."
    close: "When your limits are clear, there is little left to misread. Before you next meet, decide how long you will stay and what you will keep private."
  steadiness:
    with: strain
    why: "What will put you on good terms is a run of uneventful meetings."
    for: "You are reliable. You do what you said that you would, and that makes peace even where there is little to say."
    against: "The dread of seeing {{ they.obj }} is wearing off. It takes up less of the day beforehand, and you recover sooner afterwards."
    close: "Each calm, predictable meeting takes some worry out of the next. Keep any arrangements simple and in writing, and plan something pleasant for yourself when it is over."
failed:
  past:
    with: clarity
    why: "The old argument is never far away when you two are in the same room."
    for: "You are clear about what you need from {{ they.obj }} now, and it is a much shorter list than it once was."
    against: "You each know just where the other is sore. One familiar tone of voice can take you from hello to the reasons that you parted."
    close: "So keep to your short list, and leave the history off it. Have a sentence ready, such as “I would rather not go over that today.”"
  haste:
    with: steadiness
    why: "Good terms with an ex depend on the few seconds before you answer."
    for: "You can keep an even temper, and you are only responsible for your half of the conversation."
    against: "A remark from someone who knows you so well can sting before you have time to think. The quick reply is satisfying, and then you spend the evening going over it."
    close: "Give your even temper those few seconds to catch up. If something needs an answer while you are stung, say that you will think about it and reply tomorrow."
  ideal:
    with: openness
    why: "You may be asking for real friendship when simple politeness would be an achievement."
    for: "You are flexible, and willing to find out what the two of you can be without naming it first."
    against: "It is tempting to picture yourselves as those former couples who laugh over lunch. Beside that, ten stiff minutes will feel like failure, even when nobody said anything unkind."
    close: "So stay open to something smaller than lunch. Keep the next meeting short, and count it a success if you both say hello and goodbye properly."
  strain:
    with: support
    why: "Seeing {{ person.obj }} takes more out of you than the meeting itself would explain."
    for: "You have people on your side, and with them you do not have to look as if you are fine."
    against: "The worry starts long beforehand, with rehearsing what {{ they.nom }} might say. You can arrive already tired, and staying pleasant then takes all that you have."
    close: "Let one of your people share the before and after. Choose somewhere that you feel at ease if you can, and arrange for a friend to come along or ring afterwards."
  silence:
    with: clarity
    why: "You knew the rules as a couple, and the new ones have not all been agreed."
    for: "You know your own limits, and can state them without heat."
    against: "Small things go unasked, such as how to greet each other, when to ring and which subjects are private. Each of you guesses, and a wrong guess can look like a snub or an intrusion."
    close: "A limit stated plainly saves you both from guessing. Pick the one that matters most, and if you are in contact, put it in a short, courteous message."
  others:
    with: steadiness
    why: "It is harder to be natural with {{ person.obj }} when other people have a stake in it."
    for: "You are consistent, and can behave the same way whoever is watching."
    against: "Friends and relatives take sides out of loyalty, and may stay angry longer than you do. A remark passed along by one of them can undo a perfectly civil meeting."
    close: "So keep to your own steady manner, whatever gets reported. Settle on one neutral sentence about {{ they.obj }}, and give it to everybody who asks, including those who hope for more."
