# Whether to ask someone where the two of them stand. How long it has gone on, and what the asker wants, are not known.
doing: "asking where you stand"
"yes": "The cards are in favour of asking {{ person.obj }} where you stand."
almost: "Ask where you stand, once you know your own answer."
not-yet: "Wait for a calmer moment to ask {{ person.obj }} where you stand."
"no": "As things stand, the cards advise against pressing {{ person.obj }} for an answer."
advice: "Know your own answer to the question before you put it."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [doubt, silence]
      "yes": "Ask {{ person.obj }} where you stand, as it is a fair thing to want to know."
      for: "For asking there is {{ card.nom }}, which {{ deed }}. It stands for knowing your own mind. “This is what I would like” is much easier to hear than a question with no clue to the right answer."
      against: "Against it was {{ card.nom }}, the fear of spoiling things by bringing it up. It {{ deed }}, so that risk looks slight. Anything that one calm question could ruin was going to be a lot of work."
      close: "A straight answer will be easier to live with than more guessing. Choose an easy moment, perhaps on a walk, tell {{ person.obj }} what you are hoping for, and allow a day or two for the reply."
  failed:
    - helps: [clarity, warmth]
      hinders: [haste, doubt]
      almost: "Ask {{ person.obj }} where you stand, once you know what you want the answer to be."
      not-yet: "Wait for a calmer moment before asking {{ person.obj }} where this is going."
      "no": "Do not press {{ person.obj }} for an answer in the middle of an anxious evening."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You care enough to want to know, and there is nothing needy in that."
      against: "{{ card.nom }}, which {{ deed }}, warns about timing. This question tends to burst out late at night, after a slow reply, and then the conversation is about the slow reply."
      close: "You deserve to know where you stand, and will get a truer answer when neither of you is rattled. First write down what you want from {{ person.obj }}, and what you would do if the reply were vague."
details:
  asked-before:
    signs: ["same ... talk, talk <number>|two|three|four times, asked before|twice, someday, give him|her a deadline"]
    note: "When a question has been put before, the lack of a clear answer begins to be information in itself."
    counsel: "Before you ask again, settle privately how long you can happily wait, and what you will do when that time is up."
    avoid: [failed.silence, failed.haste, failed.doubt, failed.others, out.warmth]
  scare-off:
    signs: ["scare him|her|them off|away, put him|her|them off, seem needy|clingy"]
    note: "A gentle question does not frighten off someone who wants to be there, though it may show you who does not."
    counsel: "Try it as “I like this, and I am curious how you see it”, which nobody could call pressure."
    avoid: [failed.others, failed.haste]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "Ask {{ person.obj }} where you stand. A gentle question is unlikely to scare off someone who wants to be there."
          for: "For you is {{ card.nom }}, which {{ deed }}: there is something here worth asking about. Hearing that you would like to know is, among other things, a compliment."
          against: "Against you was {{ card.nom }}, the fear that {{ person.nom }} will bolt. But it {{ deed }}, and things look sturdier than that. Keeping quiet has its own cost, since it is hard to enjoy someone while working so hard at seeming not to mind."
          close: "Say what you like about things first, and the question will not sound like an ultimatum. On a relaxed day, try, “I'm really enjoying this. How do you see us?” and let {{ person.obj }} take time over the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Ask {{ person.obj }} where you stand, once you know what you would like the answer to be."
          not-yet: "Wait for a calm day to ask {{ person.obj }} where you stand, but do not let fear shelve it for good."
          "no": "Do not spring “What are we?” on {{ person.obj }} in an anxious moment. The question is fair and deserves a better one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Wanting to know where you stand is reasonable, and no question of yours could end something that was solid."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a question held in for too long tends to burst out. It comes at one in the morning, by text, after a slow reply, and {{ person.nom }} hears the alarm more than the words."
          close: "You will ask better when you are not braced for {{ person.obj }} to run. Work out in one sentence what you want, and save it for a time when you are together and both in good spirits."
  what-are-we:
    signs:
      - "what we are, what are we, where we stand, where his|her head*"
      - "where this is going, where is this going, where i stand, where it is going, where things stand, what this is, what i am to him|her, his|her intentions, what he|she is looking for, dtr, define the relationship"
    unless: ["same ... what are we"]
    counsel: "When you do ask what you are to each other, give your own answer first, so that {{ they.nom }} need not guess it."
    "yes": "The cards are in favour of asking {{ person.obj }} what you two are."
    almost: "Ask what you two are, once you know your own answer."
    not-yet: "Wait for a calmer moment to ask {{ person.obj }} what you two are."
    "no": "As things stand, the cards would not press {{ person.obj }} to say what you two are."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          "yes": "Ask {{ person.obj }} where you stand, because it is a fair question and the time looks right."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for there being something real to ask about. Nobody wonders “what are we?” about a person who means nothing, and you may not be the only one wondering."
          against: "Against you was {{ card.nom }}, the fear that asking will scare them off. It {{ deed }}, so give that less weight. Anything that one calm question could break was not going to hold much."
          close: "You will feel better knowing where you stand than guessing. Ask {{ person.obj }} on a walk, and go first with your own answer, so that it does not sound like an exam."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, doubt]
          almost: "Ask {{ person.obj }} what you are, once you know what you want the answer to be."
          not-yet: "Wait for a calmer moment before you ask {{ person.obj }} what you are."
          "no": "The cards would not ask {{ person.obj }} “what are we?” just to quiet an anxious night."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to know where you stand, and that does not make you needy."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that this question tends to burst out at midnight, by text, after a slow reply. Put like that, it usually gets “I don't know, what do you think?”, and you are no further on."
          close: "You will get a clearer answer from {{ person.obj }} when you have one of your own. Finish the sentence “What I would like is” in private first, and think what you would do with a vague reply."
  called-friend:
    signs: ["as his|her|a friend, just a friend"]
    note: "Being called a friend hurts when you thought that it was more, though people do grab the safest word in company."
    counsel: "Mention in private that you noticed being called a friend, and ask what word {{ they.nom }} would choose with nobody listening."
    avoid: [failed.others]
  others:
    signs:
      - "seeing anyone|someone|other, the apps, tinder, hinge, bumble, exclusiv*"
      - "seeing other people, dating other people, sleeping with anyone|other, talking to other, still swiping, delete his|her profile, monogam*, only one he|she is"
    "yes": "The cards are in favour of asking whether it is just the two of you."
    almost: "Ask about being exclusive, once you know your own answer."
    not-yet: "Wait for a calmer moment to ask about being exclusive."
    "no": "As things stand, the cards advise against pressing {{ person.obj }} to be exclusive."
    note: "It is a fair thing to want to know, and two people can assume opposite answers for months."
    counsel: "When you raise it, say first whether you are seeing anyone else and what you would like, and then ask."
    avoid: [failed.others, failed.ideal]
    failed:
      silence:
        with: clarity
        why: "Until it has been said, neither of you has promised to see nobody else."
        for: "You know what you would like, and it fits into one sentence."
        against: "Silence lets each of you keep your own idea of the rules. One of you could be badly hurt without the other having broken any."
        close: "So prepare to give your own answer first. Try “I am not looking for anyone else, and I wondered about you”."
      doubt:
        with: steadiness
        why: "The question is only worth asking when you could bear either answer."
        for: "You have a life of your own to stand on, whichever it is."
        against: "Doubt would rather gather clues, from a phone or a free evening. They settle nothing, and make a fair question come out as an accusation."
        close: "So leave the clues alone, and get ready for the reply. Decide what you would do if {{ they.nom }} would like to keep seeing other people."
      haste:
        with: warmth
        why: "Asking to be the only one goes best as an offer."
        for: "You want this because you like {{ they.obj }}, and that is a compliment worth delivering well."
        against: "Haste brings it up just after a pang of jealousy, often by text. Then it sounds like a check on {{ they.obj }}, and gets a guarded answer."
        close: "So save it for a happy, sober hour together. Begin with how much you are enjoying this, and say that you would like it to be just you two."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "Have the talk with {{ person.obj }} about being exclusive."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing that you want just this one person. Said simply, that is about the nicest thing anyone gets told."
          against: "Against you was {{ card.nom }}, the fear of seeming too keen. It {{ deed }}, so do not let it stop you. Two people can assume opposite things for months, each of them being admirably relaxed."
          close: "Being exclusive is worth a moment of looking keen. Tell {{ person.obj }} in person that you do not want to see anyone else, and ask whether that goes for you both. Make sure that you mean the same about the apps."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, haste]
          almost: "Ask {{ person.obj }} about being exclusive, once you know what you would do with either answer."
          not-yet: "Give it a little longer before you ask {{ person.obj }} to be exclusive."
          "no": "Do not ask {{ person.obj }} to be exclusive only to quiet a bad night's worry."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You like this person enough to mind about others, and it is always fair to want the facts."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the worry about who else there might be. Asked in that mood, the question sounds like an inspection, and even a good answer soothes only briefly."
          close: "The exclusive talk goes best when it is about wanting each other. Ask yourself whether you would choose only {{ person.obj }} if there were certainly no rivals. Until you have both said it, do not assume it."
  fwb:
    signs: ["fwb, with benefits, casual, hook* up, hookup, situationship"]
    note: "An arrangement that suited you at the start does not bind you once your feelings have changed."
    counsel: "Ask yourself whether you would choose this casual arrangement again today, and let that be the first thing that you say."
    avoid: [failed.others]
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
    counsel: "When the moment comes, name the word that you would like to use, and ask how it sounds to {{ they.obj }}."
    avoid: [failed.others]
    failed:
      ideal:
        with: clarity
        why: "The same word can mean quite different things to two people."
        for: "You can say what you want it to stand for, such as being the only one, or being introduced."
        against: "An ideal of being official can make the title seem the whole prize. You might win it and find nothing changed, or be refused it and have the rest already."
        close: "So work out what is inside the word. Name two things that would be different, and ask about those along with it."
      doubt:
        with: warmth
        why: "Feeling awkward about the question could make you ask only half of it."
        for: "What you are really saying is that you choose {{ they.obj }}, which is a lovely thing to be told."
        against: "Doubt wraps it in a joke, so that you can take it back. Then {{ they.nom }} can answer with a joke too, and you are none the wiser."
        close: "So wait until you can say it with a straight face. Practise “I would like us to be a couple”, and leave off the “or whatever”."
      haste:
        with: steadiness
        why: "Two people are seldom ready for a label in the same week."
        for: "What you have together is real already, and will keep while you choose your moment."
        against: "Haste wants it settled by some particular day. A yes given to meet a deadline would not reassure you for long."
        close: "So pick a quiet time with nothing hanging on it. Say what you would like to be to each other, and offer {{ they.obj }} a few days to answer."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "Ask {{ person.obj }} about making it official, in your own plain words."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you already are to each other. You would mostly be asking for a name for something that is going on anyway."
          against: "Against you was {{ card.nom }}, the feeling that the question makes you sound about fourteen. It {{ deed }}, so the embarrassment will be brief. Nobody has ever found a dignified way to ask, and people are generally delighted regardless."
          close: "It is worth a moment's blushing to know where you stand. When you are next alone and relaxed with {{ person.obj }}, say, “I'd like us to be a proper couple. Would you?”"
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Ask {{ person.obj }} about making it official, once you know what you want that to mean."
          not-yet: "Wait for an unhurried day before asking {{ person.obj }} to make it official."
          "no": "Do not put {{ person.obj }} on the spot about a label, or ask it as a joke."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care enough to want to be a couple, and it is reasonable to want that said."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a question that has been bottled up. It tends to burst out on a doorstep or at midnight, and a startled person says “Um” even when the answer might be yes."
          close: "You deserve a real answer, so give {{ person.obj }} a fair chance to think of one. Work out what would change for you, such as seeing nobody else or making plans ahead, and have that ready for a calm afternoon."
  months:
    signs: ["months, year~"]
    note: "After this much time, wanting to know is neither needy nor sudden."
    counsel: "Say how long it has been and what you would like by now, and ask whether {{ they.nom }} would like the same."
    avoid: [failed.haste, failed.others]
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
    why: "The question is easier to ask once you know your own answer to it."
    for: "You can be honest with yourself, and underneath the guessing you have a preference of your own."
    against: "Uncertainty keeps all your attention on {{ they.obj }}. If the question came back to you, you could hear yourself saying that you are fine with anything."
    close: "So be honest about what you want before you ask. Write down what you would like the two of you to be, and the least that you could be happy with."
  haste:
    with: steadiness
    why: "The danger is that the question bursts out at the worst moment."
    for: "You have been patient with not knowing, and can wait long enough to choose your time."
    against: "One slow reply or careless remark can make you want it settled on the spot. Asked like that, a fair question sounds like an ultimatum, and {{ they.nom }} may get defensive."
    close: "So be patient just long enough to pick a good day. Think when you are both most at ease, and keep the subject out of late-night messages."
  silence:
    with: warmth
    why: "Talking about a relationship takes practice, and the two of you may not have had much."
    for: "You are fond of {{ they.obj }}, or you would not care what this was called, and that is worth saying."
    against: "It is easy to say nothing and act as though you do not mind. But {{ they.nom }} may believe it, and then a serious talk would come as a shock."
    close: "Show that you care before you ask the big question. Mention one thing that you like about your time together, and listen to the response."
  ideal:
    with: openness
    why: "Even a good answer from {{ person.obj }} may not come in the words that you hope for."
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
    why: "Wondering is tiring, and could leave you ready to accept any answer."
    for: "You have people who leave you in no doubt that you matter, and an hour with them does you good."
    against: "When you are worn down, it is easy to accept “we shall see” and be grateful. A week later you would be wondering again, and reluctant to ask twice."
    close: "Get your strength back among those people first. Spend some time with one of them, and work out together what you would say to a vague reply."
