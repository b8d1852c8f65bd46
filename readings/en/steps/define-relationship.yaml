# Whether to ask someone where the two of them stand. How long it has gone on, and what the asker wants, are not known.
doing: "asking where you stand"
"yes": "The cards are in favour of asking {{ person.obj }} where you stand."
almost: "Ask where you stand, once you know your own answer."
not-yet: "Wait for a calmer moment to ask {{ person.obj }} where you stand."
"no": "The cards advise against asking where you stand in quite this way."
advice: "Know your own answer to the question before you put it."
out:
  clarity:
    with: doubt
    why: "You know what you want with {{ person.obj }}, so asking where you stand can be quite simple."
    for: "You are clear enough to state your own position first, which turns an interrogation into an exchange."
    against: "You are losing your taste for reading signs. Even an imperfect answer has begun to look more useful than another good guess."
    close: "So put your clear sentence where the guessing used to be. Try it aloud, beginning with what you would like, and follow it with one question about {{ they.obj }}."
  warmth:
    with: silence
    why: "Asking {{ person.obj }} where you stand is a way of saying that this matters to you."
    for: "You can raise a serious thing affectionately, so that {{ they.nom }} will have no need to get defensive."
    against: "The unspoken agreement to avoid the subject is wearing out. It keeps coming near the surface, and it alarms you less each time."
    close: "When it next comes near, let affection bring it the rest of the way. Start with what you enjoy about the two of you, and then ask how {{ they.nom }} would describe it."
  steadiness:
    with: strain
    why: "You can ask where you stand because you could cope with any honest answer."
    for: "You have a steady footing of your own, with days and plans that do not depend on what {{ they.nom }} might call this."
    against: "The fear of spoiling everything with one question is easing. You are coming to feel that anything sound can bear being asked about."
    close: "So ask from that firm ground, with no need for an instant reply. Choose an unhurried hour, and offer {{ they.obj }} a few days to think if that would help."
failed:
  doubt:
    with: clarity
    why: "You want {{ person.obj }} to define this relationship before you have done so yourself."
    for: "You can be honest with yourself, and underneath the guessing you have a preference of your own."
    against: "Mixed signals keep all your attention on {{ they.obj }}. If the question came back to you, you could hear yourself saying that you are fine with anything."
    close: "So get your own honest answer first, where no signal can sway it. Write down what you would like the two of you to be, and the least that you could be happy with."
  haste:
    with: steadiness
    why: "The question of where you stand could burst out at the worst moment."
    for: "You have been patient with not knowing, and can wait long enough to choose your time."
    against: "One slow reply or one careless remark, and you want it settled on the spot. Asked then, a fair question sounds like an ultimatum, and you get an answer to the tone."
    close: "Use the last of that patience to pick a good day. Think when you are both most at ease, and keep the subject out of late-night messages."
  silence:
    with: warmth
    why: "You and {{ person.obj }} have had little practice at talking about the two of you."
    for: "You are fond of {{ they.obj }}, or you would not care what this was called, and that is worth saying."
    against: "Acting as though you do not mind has kept the subject closed. {{ they.nom | capitalize }} may have believed the act, so a serious talk would seem to come out of a clear sky."
    close: "So let the fondness speak before the question does. Mention one thing that you like about your time together, and listen to the response."
  ideal:
    with: openness
    why: "You have one right answer in mind, and {{ person.nom }} is unlikely to use your exact words."
    for: "You are flexible about how two people arrange things, so long as both are content."
    against: "When everything hangs on a particular label, you stop hearing the rest. You could miss a real promise for being awkwardly put, or accept the right word with nothing behind it."
    close: "Be flexible about the word and exact about what it stands for. List two things that the right answer would change in an ordinary week."
  others:
    with: support
    why: "Other people's questions about you and {{ person.obj }} are setting the pace for your own."
    for: "You have a friend who can listen without prescribing, and who only wants to know whether you are happy."
    against: "Everyone knows by what date a couple should be official. Carry their deadline into the conversation, and you will be arguing for something that you have not checked you want."
    close: "So try the matter on the friend who has no deadline. Describe how things are, and notice which parts bother you when nobody is raising an eyebrow."
  strain:
    with: support
    why: "You are so tired of wondering where you stand that any answer would do."
    for: "You have people with whom your place is never in question, and an hour with them reminds you how that feels."
    against: "Worn down, you would take “we shall see” and be grateful. A week later you would be wondering again, with the question used up."
    close: "Get your strength back where you are sure of your welcome. Spend some time with one of those people, and work out together what you would say to a vague reply."
