# Whether to ask someone where the two of them stand. How long it has gone on, and what the asker wants, are not known.
doing: "asking where you stand"
"yes": "The cards are in favour of asking {{ person.obj }} where you stand."
almost: "Ask where you stand, once you know your own answer."
not-yet: "Wait for a calmer moment to ask {{ person.obj }} where you stand."
"no": "As things stand, the cards advise against pressing {{ person.obj }} for an answer."
advice: "Know your own answer to the question before you put it."
details:
  called-friend:
    signs: ["as his|her|a friend, just a friend"]
    note: "Being called a friend hurts when you thought that it was more, though people do grab the safest word in company."
  others:
    signs: ["seeing anyone|someone|other, the apps, tinder, hinge, bumble, exclusiv*"]
    "yes": "The cards are in favour of asking whether it is just the two of you."
    almost: "Ask about being exclusive, once you know your own answer."
    not-yet: "Wait for a calmer moment to ask about being exclusive."
    "no": "As things stand, the cards advise against pressing {{ person.obj }} to be exclusive."
    note: "It is a fair thing to want to know, and two people can assume opposite answers for months."
  fwb:
    signs: ["fwb, with benefits, casual, hook* up, hookup, situationship"]
    note: "An arrangement that suited you at the start does not bind you once your feelings have changed."
  label:
    names:
      girlfriend: "his|her|my|their girlfriend"
      boyfriend: "his|her|my|their boyfriend"
      official: "official, label, a couple"
    "yes": "The cards are in favour of asking {{ person.obj }} to make it official."
    almost: "Ask about making it official, once you know your own answer."
    not-yet: "Wait for a calmer moment to ask about making it official."
    "no": "As things stand, the cards advise against pressing {{ person.obj }} to make it official."
    note: "Asking for a label feels a little silly at any age, but there is nothing silly in wanting to know."
  months:
    signs: ["months, year~"]
    note: "After this much time, wanting to know is neither needy nor sudden."
out:
  clarity:
    with: doubt
    why: "You know what you want with {{ person.obj }}, so the conversation can be quite simple."
    for: "You are clear enough to say what you want first, so {{ they.nom }} will not feel interrogated."
    against: "You are losing your taste for reading signs. Even an imperfect answer has begun to look more useful than another good guess."
    close: "Say plainly what you want, and there will be no more need to guess. Practise it aloud in one sentence, and follow it with one question for {{ they.obj }}."
  warmth:
    with: silence
    why: "Your question would show {{ person.obj }} how much the relationship matters to you."
    for: "You can raise a serious thing affectionately, so that {{ they.nom }} will have no need to get defensive."
    against: "The silence on the subject is getting easier to break. Each time the talk comes near it, you are less alarmed."
    close: "Next time the subject is near, raise it affectionately. Start with what you enjoy about the two of you, and then ask how {{ they.nom }} would describe it."
  steadiness:
    with: strain
    why: "You could cope with any honest answer, and that makes the question easier."
    for: "You have a steady life of your own, with plans that do not depend on what {{ they.nom }} might say."
    against: "The worry that one question could spoil everything is easing. You are coming to feel that a good relationship can stand being talked about."
    close: "So you can ask calmly, with no need for an instant reply. Choose an unhurried hour, and offer {{ they.obj }} a few days to think if that would help."
failed:
  doubt:
    with: clarity
    why: "You want {{ person.obj }} to define this relationship before you have done so yourself."
    for: "You can be honest with yourself, and underneath the guessing you have a preference of your own."
    against: "Mixed signals keep all your attention on {{ they.obj }}. If the question came back to you, you could hear yourself saying that you are fine with anything."
    close: "So be honest about what you want before you ask. Write down what you would like the two of you to be, and the least that you could be happy with."
  haste:
    with: steadiness
    why: "The danger is that the question bursts out at the worst moment."
    for: "You have been patient with not knowing, and can wait long enough to choose your time."
    against: "One slow reply or careless remark can make you want it settled on the spot. Asked like that, a fair question sounds like an ultimatum, and {{ they.nom }} may get defensive."
    close: "So be patient just long enough to pick a good day. Think when you are both most at ease, and keep the subject out of late-night messages."
  silence:
    with: warmth
    why: "The two of you have had little practice at talking about your relationship."
    for: "You are fond of {{ they.obj }}, or you would not care what this was called, and that is worth saying."
    against: "It is easy to say nothing and act as though you do not mind. But {{ they.nom }} may believe it, and then a serious talk would come as a shock."
    close: "Show that you care before you ask the big question. Mention one thing that you like about your time together, and listen to the response."
  ideal:
    with: openness
    why: "You have one right answer in mind, and {{ person.nom }} is unlikely to use your exact words."
    for: "You are flexible about how two people arrange things, so long as both are content."
    against: "If you have set your heart on one particular word, you may not hear the rest. You could miss a real promise because it was awkwardly put."
    close: "So be flexible about the label, and know what you really need. List two things that the right answer would change in an ordinary week."
  others:
    with: support
    why: "Other people's expectations could push you into asking before you are ready."
    for: "You have a friend who can listen without prescribing, and who only wants to know whether you are happy."
    against: "Other people have firm ideas about when a couple should be official. Follow their timetable, and you could press for something that you are not sure you want."
    close: "So talk to the friend who will not hurry you. Describe how things are, and notice which parts really bother you."
  strain:
    with: support
    why: "You are so tired of wondering that you might accept any answer."
    for: "You have people who leave you in no doubt that you matter, and an hour with them does you good."
    against: "When you are worn down, it is easy to accept “we shall see” and be grateful. A week later you would be wondering again, and reluctant to ask twice."
    close: "Get your strength back among those people first. Spend some time with one of them, and work out together what you would say to a vague reply."
