# Whether a relationship is really over. Yes means that it has not ended for good. Who ended it, and when, are not known.
"yes": "This does not look like the end for the two of you."
almost: "It is probably not over for good, but it cannot continue unchanged."
not-yet: "Things have stopped between you for now, and the rest is still undecided."
"no": "As things stand, the cards see no sign of things mending between you."
dated: "You should know where the two of you stand {{ time }}."
early: "A first hint of where you two stand may come {{ time }}."
undated: "No date shows yet for knowing whether this ending is final."
whole:
  out:
    - helps: [warmth]
      hinders: [silence, strain]
      "yes": "It may not be over for good, though only {{ person.nom }} can tell you that."
      lead: "{{ person.nom | capital }} has stepped back, and whether it is for good is not something you can hurry or decide."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whatever warmth there was between you. People do sometimes think again, when they are left entirely free to."
      against: "Against you was {{ card.nom }}, the distance between you now, which is easy to take for the last word. It {{ deed }}, so things may soften, if you both want them to."
      close: "If the feeling is still there, a spell apart will not be the end of it. Take {{ person.obj }} at {{ they.its }} word, including any goodbye, and use the time to see the people who are good for you."
  failed:
    - helps: [support]
      hinders: [silence, doubt]
      almost: "It may not be over for good, but the next move has to come from {{ person.obj }}."
      not-yet: "It is too soon to say whether it is over with {{ person.obj }} for good."
      "no": "It may be over with {{ person.obj }}, at least for now, and you should not be alone with that."
      lead: "{{ person.nom | capital }} seems to have drawn back, and may not know yet whether it is for good."
      for: "Beside you is {{ card.nom }}, which {{ deed }}. It stands for a friend who would much rather be rung tonight than find out later how bad it was."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the lack of a clear answer. While you are unsure whether things have ended, you can neither hope comfortably nor be properly sad, and that is exhausting."
      close: "A friend cannot tell you whether it is over, but can keep you company until you know. Ask one round for the evening, and plan the next few days without waiting for news from {{ person.obj }}."
    - helps: [clarity]
      hinders: [past, strain]
      almost: "It may not be over with {{ person.obj }}, but it is unlikely to be the same as before."
      not-yet: "Things with {{ person.obj }} are too raw for either of you to know whether it is really over."
      "no": "What you had with {{ person.obj }} may be over in its old form, whatever comes later."
      lead: "{{ person.nom | capital }} may be reacting to a strain that had been building between you for a while."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your honesty. It is not easy to ask whether something is over when you may not like the answer."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It points to something that was already hard between you. Couples seldom come this near the end over one bad day, and time apart does not cure the older trouble."
      close: "Before you know whether it is over, you can be honest about whether it was working. Write down what you would want back from your last month with {{ person.obj }}, and what you would not. Nothing needs deciding tonight."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "Whether it is over matters less than whether you are safe."
    note: "The time around a parting can be risky, so do not meet alone, and ask a domestic abuse helpline to help you plan."
  blocked:
    signs: ["blocked me, leave him|her alone, told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me"]
    note: "Being shut out hurts badly, and is no measure of your worth. Leave that door alone, and ring a friend instead."
    warning: "You have been asked for distance, and that counts for more than any card."
    unless: ["not|never blocked"]
  small-slight:
    signs: ["did not wave|smile back, did not say hi|hello, did he|she not see me"]
    "yes": "It looks like a missed moment, and nothing more."
    almost: "It was probably nothing, though a word would settle it."
    not-yet: "One moment is too little to tell you anything."
    "no": "The cards see some distance, but one moment cannot tell you that it is over."
    note: "People miss a greeting all the time when their minds are elsewhere."
    counsel: "Say an ordinary hello next time you meet, and go by how that is answered."
    avoid: [failed.ideal, failed.past, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, haste]
          "yes": "It does not look over with {{ person.obj }}, and this seems to be one missed moment."
          lead: "{{ person.nom | capital }} was most likely thinking about something else, and has no idea that you are worried."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all the times that {{ they.nom }} did remember, which are the reason this one stood out."
          against: "{{ card.nom }} is the leap from one little thing missing to everything being finished. The mind can make it in about four seconds. It {{ deed }}, so the fright should pass quickly."
          close: "The next ordinary exchange will probably put this right. Be your usual self with {{ person.obj }}, and if it still bothers you, say lightly that you noticed and missed it."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "It is probably not over with {{ person.obj }}, though you may need to say that this hurt."
          not-yet: "One missed moment is far too little to tell you that it is over with {{ person.obj }}."
          "no": "{{ person.nom | capital }} may be a bit distant just now, but this one slip does not make it the end."
          lead: "{{ person.nom | capital }} seems distracted, and one little lapse has landed on a worry you may already have had."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You notice the little signs of affection, and it is not silly to miss one."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: having no explanation. It is tempting to go cool in return and see if that gets noticed. Then there are two people wondering what they did, over something one of them never knew had happened."
          close: "Go by the whole week, and do not hang everything on one moment. If things still feel off after a few days, ask {{ person.obj }} simply, “Are we all right?”"
  still-together:
    signs: ["do not even argue|fight|talk, stopped arguing|fighting, separate beds|rooms, done saying it"]
    "no": "As things stand, the cards do not see this mending by itself."
    "yes": "This does not look like the end for the two of you."
    almost: "It is probably not over, but it cannot continue unchanged."
    not-yet: "Nothing has ended yet, and the rest is still undecided."
    note: "When the arguing stops, it can mean peace or weariness, and only asking will tell you which."
    counsel: "If it feels safe, ask {{ they.obj }} what has come to seem not worth saying, and give your own answer too."
    avoid: [out.warmth, failed.past, failed.haste, failed.doubt]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          "yes": "This does not look like the end for {{ person.pair }}, so much as a long flat stretch."
          lead: "What lies between you and {{ person.obj }} reads more like tiredness and habit than like nothing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fact that you mind. Feeling can go numb, like a foot that has been sat on, and from the inside that is hard to tell from its being gone."
          against: "Against you was {{ card.nom }}: the quiet. You have both become skilful at getting through a day without meeting in it. But the card {{ deed }}, and something true may be about to be said."
          close: "You will not know what is left until the silence is broken, and there may be more than you think. If it feels safe, try telling {{ person.obj }}, “We seem a long way apart lately. Do you feel it too?”"
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "It may not be over with {{ person.obj }}, but it will take more than carrying on to revive it."
          not-yet: "It is too soon to say whether {{ person.pair }} are finished, since neither of you has asked."
          "no": "The cards do not call it over with {{ person.obj }}, but they do not see it mending by itself."
          lead: "{{ person.pair | capital }} seem to have stopped somewhere between together and apart."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have let yourself notice how things are, and that commits you to nothing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a routine that works without any closeness in it. Nothing forces the question, so it can go unasked for years. Your partner may be lying awake with the same one."
          close: "You need not decide whether it is over before you talk about it. Ask yourself whether you miss {{ person.obj }} or only miss feeling something, and try the answer out on a counsellor or a discreet friend."
  ring:
    signs: ["ring back, returned the|my|her|his ring, called off the wedding|engagement"]
    note: "A ring stands for a whole future, so it is no wonder if parting with it hurts more than the words did."
    counsel: "Give it a few days, and then ask once what returning the ring is meant to say."
    avoid: [out.steadiness, failed.doubt]
  mixed:
    signs: ["slept together, still sleep*, hooked up, we kissed, still text~|call~|talk~"]
    note: "Closeness often carries on for a while after a break, and by itself it is neither a promise nor a mistake."
    counsel: "Before you are that close again, ask what it meant to {{ they.obj }}, and say what it meant to you."
    avoid: [out.clarity, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.pair | capital }} are still this close after splitting up, and it does not look finished."
          lead: "{{ person.pair | capital }} seem to have ended the relationship without the fondness ending too."
          for: "{{ card.nom }}, which {{ deed }}, is the warmth that keeps turning up after the goodbye. People who are entirely done with each other do not usually behave like this."
          against: "Against you was {{ card.nom }}, the question that neither of you likes to ask in case it spoils a nice moment. It {{ deed }}, so a straight conversation looks easier than it did."
          close: "There is enough feeling left to be worth talking about honestly. Work out whether you would want to be a couple again, and what would need to change. If you would, ask {{ person.obj }} in daylight what this closeness means to {{ they.obj }}."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "It may not be quite over with {{ person.obj }}, but being close again is not yet being back together."
          not-yet: "It is too soon to tell whether this closeness with {{ person.obj }} is a new start or a slow goodbye."
          "no": "For now, take the break-up as real, however warm things still are with {{ person.obj }}."
          lead: "{{ person.pair | capital }} may still be turning to each other for comfort, even over your own break-up."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are not imagining the tenderness, and it says something good about what you had."
          against: "{{ card.nom }}, which {{ deed }}, warns of habit. After a break-up, the person you most want comfort from is the very one you have parted from. That can feel just like getting back together, while the reasons for the split sit untouched."
          close: "Affection like this can be sincere and still promise nothing, so you are entitled to ask. Put it to {{ person.obj }} once, simply: are we together or apart? Then decide how much closeness is good for you, given the answer."
  papers:
    signs: ["signed, papers, filed, decree, divorce is final"]
    "yes": "Whatever the papers say, the cards see something unfinished between you."
    almost: "The marriage as it was is ending, though the tie between you may not be."
    not-yet: "The law is taking its course, and the feelings are still undecided."
    "no": "As things stand, the cards read this as the papers do, as a real ending."
    note: "Paperwork moves at one speed and the heart at another, so it is no wonder that you are still asking."
    counsel: "Treat the papers as real while your feelings catch up, and have someone with you on the days when they need attention."
    avoid: [out.warmth, out.steadiness, failed.haste, failed.doubt]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, doubt]
          "yes": "Whatever the lawyers have in hand, something between you and {{ person.obj }} still looks unfinished."
          lead: "The legal side seems to have got ahead of what {{ person.pair }} have actually said to each other."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part of a marriage that no form has a box for. People do pause, and even turn round, at a late stage, when both of them want to."
          against: "Against you was {{ card.nom }}, the cold official language, which makes everything sound decided by a stranger. But it {{ deed }}, and you may be able to speak as yourselves again."
          close: "A way back would have to be wanted by {{ person.obj }} too, so it is a thing to ask and not to argue. If you are on speaking terms, ask once. Get your own legal advice and meet every deadline regardless."
      failed:
        - helps: [support, steadiness]
          hinders: [past, strain]
          almost: "There may be feeling left between you and {{ person.obj }}, though perhaps not enough to stop the divorce."
          not-yet: "It is too soon to know what will be left between you and {{ person.obj }} when the legal part is done."
          "no": "As things stand, it is wisest to take the legal steps as meaning that the marriage is ending."
          lead: "The paperwork is moving faster than your heart can, which is why it does not feel true."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the people who will see you through this, and for the years you had, which no document can cancel."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a process with its own momentum. By the time lawyers are involved there has usually been a long while of private thinking, and you may be only at the start of yours."
          close: "You do not have to feel that it is over in order to look after yourself. Have someone sit with you when you deal with the papers, and get advice of your own before agreeing to anything with {{ person.obj }}."
  key:
    signs: ["key~"]
    note: "A key is a small thing to hurt so much, though it only shows how things stand today."
    counsel: "Leave the big question for tonight, and spend the evening with someone who is glad to have you."
    avoid: [out.steadiness, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "The key alone does not say that it is over for good with {{ person.obj }}."
          lead: "The key tells you how things stand today, and anything more has to come from {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your wish to know where you are. That is a fair thing to want, and words will tell you better than a door key can."
          against: "Against you was {{ card.nom }}, the urge to read everything in one small object. But it {{ deed }}. A key settles who may come in, and that is for whoever lives there to say."
          close: "You will learn more from what is said than from who has which key. Work out what you would want yourself, and if you are talking anyway, ask {{ person.obj }} one plain question about where you stand."
      failed:
        - helps: [steadiness, support]
          hinders: [past, silence]
          almost: "It may not be quite over with {{ person.obj }}, but do not hang your hopes on a key."
          not-yet: "It is too soon to know whether it is final with {{ person.obj }}, whatever happens with the key."
          "no": "As things stand, the cards see no sign of mending with {{ person.obj }}, key or no key."
          lead: "The key probably says less about {{ person.its }} feelings than you are asking it to."
          for: "{{ card.nom }}, which {{ deed }}, is your courage in asking. You would sooner know where you stand than go on guessing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all that a key used to mean, such as being expected and not having to knock. No wonder so small a thing can spoil a day."
          close: "You can be sad about what has changed without deciding today what it means for ever. Treat the key as a practical matter, and talk about the rest with a friend who will let you go round it twice."
  belongings:
    signs:
      - "stuff, box~, took|taken the|his|her, his|her|my things, moved out, packed"
      - "suitcase~, his|her clothes|toothbrush|belongings, cleared out, emptied his|her, took his|her stuff, bin bag~, gave|sent back my hoodie|clothes, moving van"
    note: "Seeing belongings moved makes it real in a way that words did not, and it is natural to be knocked flat."
    counsel: "Leave any more sorting of things for another day, and ask a friend to be there when you do it."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [haste, silence]
          "yes": "It may not be over for good with {{ person.obj }}, even though belongings have been moved."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the feeling between you, which takes a good deal longer to clear out than a wardrobe."
          against: "Against you was {{ card.nom }}, the hurt that makes people want to do something final. It {{ deed }}, so the heat may be going out of things. Packing is often done on the worst day, and the thinking comes afterwards."
          close: "The boxes show how bad things got, but they need not be the last word. Let a few days pass. If {{ person.nom }} is open to talking, ask once whether this is time apart or goodbye, and believe the answer."
      failed:
        - helps: [support, warmth]
          hinders: [past, silence]
          almost: "It may not be quite over with {{ person.obj }}, but moving belongings is a serious step."
          not-yet: "It is too soon after the packing to know whether {{ person.nom }} means this for good."
          "no": "With belongings moved, it does look over with {{ person.obj }}, at least as things stand."
          for: "{{ card.nom }}, which {{ deed }}, is with you. It stands for the people who care about you, and who would much prefer a phone call to finding out later how hard this was."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a decision that has got as far as packing. That takes more thought than angry words do, and a gap on a shelf can hurt more than anything that was said."
          close: "You cannot settle what {{ person.nom }} will do, but you need not face the boxes alone. Ask a friend round, and put whatever is hardest to look at in a cupboard until you feel steadier."
  not-in-love:
    signs: ["not in love, fallen|fell out of love, does not love"]
    note: "That is among the hardest things to be told, and it describes one person's feeling rather than your worth."
    counsel: "Do not set about earning that love back; ask once what {{ they.nom }} would like to happen now, and then think what you would."
    avoid: [out.warmth, out.steadiness, failed.doubt, failed.past]
  on-off:
    signs:
      - "on and off, on off, this time, keep breaking up"
      - "on again off again, broken up before, broke up again, split up again, third|fourth|fifth time, always comes back, always get back, said that before, said it before, broken up ... times"
    note: "When it has ended before, it is worth asking what would be different, as well as whether it could restart."
    counsel: "Write down what caused each of the breaks, and see whether you have written the same thing every time."
    avoid: [out.steadiness, failed.ideal]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          "yes": "This may not be the final break with {{ person.obj }}, though that alone would not make things different."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that the other endings have taught you, about the good spells and about what follows them."
          against: "Against you was {{ card.nom }}, the heat in which things ended. But it {{ deed }}, and tempers are cooling. “It's over” still counts as meant, whichever of you said it and however often."
          close: "If another chance with {{ person.obj }} is offered, you need not take it, so use the quiet to decide what you want. Write down what happened before each break, and read it over with a friend."
      failed:
        - helps: [clarity, support]
          hinders: [past, strain]
          almost: "It may not be quite over with {{ person.obj }}, but each break is getting harder to come back from."
          not-yet: "It is too soon to tell whether this break with {{ person.obj }} is the permanent one."
          "no": "This time it may really be over with {{ person.obj }}, so do not wait for the usual return."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been here before, and you know that you can get through the first bad weeks."
          against: "Against you is {{ card.nom }}, which {{ deed }}: wear. Every ending takes a little with it, and expecting a reunion means that you never get either the relationship or the recovery."
          close: "You will suffer less by treating this break as real than by listening for the door. Plan the next month as though {{ person.nom }} will not be back, and ask a friend to keep you company in it."
  on-read:
    signs: ["on read, no reply, not replied|answered|answering, ignor*, ghost*"]
    note: "Getting no answer hurts, but a silence can mean not knowing what to say as well as having nothing to."
    counsel: "Let your last message stand without sending another, and put the phone where you cannot see it tonight."
    avoid: [out.warmth, out.steadiness, failed.past]
  status:
    signs: ["status, unfollow*, deleted our, dating app~, tinder, hinge"]
    note: "What people change online after a break-up is done quickly and for an audience, and feelings move more slowly."
    counsel: "Give yourself a week without looking at any of {{ they.its }} profiles, and go only by what is said to you."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, others]
          "yes": "What {{ person.nom }} has changed online does not have to mean that it is over for good."
          lead: "{{ person.its | capital }} changes online look like a wish for distance, more than a final word on you."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you had was real, whatever the settings say. A profile can tell you what somebody wants today, and very little about the rest of your life."
          against: "Against you was {{ card.nom }}, the shock of finding out from a phone. But it {{ deed }}, and that should sting less soon. It took a few taps, possibly at midnight, and you have been reading it like a court ruling."
          close: "The feeling may not be finished, but the change does ask for distance, and that needs respecting. Leave any contact to {{ person.obj }}, and give yourself a week without looking at the profile."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, past]
          almost: "It may not be over for ever, but {{ person.its }} changes online do mean a real break for now."
          not-yet: "It is too soon to know whether {{ person.nom }} means those online changes to be final."
          "no": "Take {{ person.its }} changes online as meaning that it is over for now. They do not erase what you had."
          lead: "{{ person.nom | capital }} seems to be drawing a line online, perhaps to make the break easier to keep to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. What happened between you was real, and nobody can edit it from their phone."
          against: "Against you is {{ card.nom }}, which {{ deed }}: being told something so big without a word spoken. With no voice to go by, you go back to the page for clues, and it hurts afresh each time while telling you nothing new."
          close: "You deserve gentler company just now than {{ person.its }} profile. Respect the distance, move the app off your home screen, and tell a friend what you saw so that you are not alone with it."
  tarot:
    signs: ["of swords, tarot, the tower, psychic, horoscope"]
    note: "No card ends a relationship, however often it turns up, and that goes for these as well."
    counsel: "Put the cards and the forecasts away for a week, and go by what has really passed between you."
  someone-new:
    signs: ["someone else|new, new girlfriend|boyfriend|girl|guy|man|woman"]
    note: "With somebody else in the picture, you need not keep your own life on hold while you find out."
    counsel: "Ask your friends not to bring you news of the other person, and make one plan that is only about you."
  fool:
    signs: ["fool, stupid, delusional, delulu, kidding myself, naive"]
    note: "Hoping does not make you a fool. It only shows how much this mattered."
    counsel: "Do not scold yourself for hoping, but make some plans for this month that do not depend on it."
  undefined:
    signs: ["situationship, fling, never official"]
    note: "What never officially began seldom gets a proper ending, which makes it harder to tell and no less painful."
    counsel: "Even without a label, you may ask once whether it has ended, and take no answer as an answer."
    avoid: [failed.past, out.steadiness]
  marriage:
    signs:
      - "marriage, husband, wife, separat*"
      - "hubby, my spouse, been married, years married, we are married, divorce"
    note: "A marriage is seldom decided in a single day, whichever way it goes, and you need not know everything yet."
    counsel: "Ask whether {{ they.nom }} would sit down with you and a counsellor, if only to find out where the marriage stands."
    avoid: [failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          "yes": "The cards do not think that your marriage is over yet, though it needs attention from you both."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you still know and value in each other. A worn-out marriage and a finished one can look alike for a long time."
          against: "Against you was {{ card.nom }}, all that has gone unsaid to keep the peace. But it {{ deed }}, so it may be getting easier to put into words, if only to yourself at first."
          close: "There may be more left than either of you has dared to ask about. If it feels safe, ask your spouse for one honest conversation about what each of you wants, perhaps with a counsellor in the room."
      failed:
        - helps: [support, steadiness]
          hinders: [silence, doubt]
          almost: "Your marriage may not be over, but it is unlikely to go on just as it was."
          not-yet: "It is too soon to know whether your marriage is over, and it may not have been decided."
          "no": "The cards see no sign of your marriage mending as things stand, but they cannot call it finished."
          for: "{{ card.nom }}, which {{ deed }}, stands for the people who care about you whichever way this goes. It is a heavy question to have been carrying by yourself."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the distance between two people who once told each other everything. You are left reading signs, and you cannot close that gap from one side."
          close: "You do not have to know today how the marriage ends in order to look after yourself. Tell one trusted person how things really are, and think about what you would want if you were asked."
  row:
    signs: ["fight, row, argument"]
    note: "Words said in a quarrel are best judged by whether they are repeated calmly."
    counsel: "Give the quarrel two quiet days, then ask calmly whether what was said in it still stands."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, strain]
          "yes": "That row does not look like the end for {{ person.pair }}."
          lead: "{{ person.nom | capital }} may see things differently once the anger has gone down, and you get a say in what follows too."
          for: "For you is {{ card.nom }}, which {{ deed }}. It speaks for the calm after a quarrel, when you can think about what happened and what you want."
          against: "Against you was {{ card.nom }}, temper. In a fight people reach for the biggest words they have, and those are the ones that ring in your ears afterwards. It {{ deed }}, so the heat should be going out of it."
          close: "What {{ person.nom }} does when calm will tell you more than anything shouted. Allow some quiet, and if you were told not to get in touch, respect that. Meanwhile, talk over what happened with a friend, including whatever hurt you."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, past]
          almost: "It may not be over with {{ person.obj }}, but this row will take some mending."
          not-yet: "It is too soon after the fight to know whether {{ person.nom }} meant it."
          "no": "{{ person.nom | capital }} may have meant some of what was said in that row, so do not count on it blowing over."
          lead: "The fight may have brought out something that had been troubling {{ person.obj }} for a while."
          for: "{{ card.nom }}, which {{ deed }}, is the calm that comes afterwards. Nothing has to be settled today, and you have time to work out what you want as well."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It suggests that the row was about more than whatever set it off. Anger exaggerates, but there may be a real unhappiness underneath that will not fade with the temper."
          close: "Give it some days, and go by what is said once you have both slept. Take any request for distance at its word. Eat something, and tell a friend what happened, especially if any of it frightened you."
  on-a-break:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "This looks more like a real break than a break-up, and {{ person.nom }} may not be finished with you."
          lead: "{{ person.nom | capital }} seems to be using the time apart to think, with nothing decided yet."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a tie that has not been cut. Ending it outright was possible, and so far that is not what has been said."
          against: "Against you was {{ card.nom }}, the quiet in which you keep hearing the worst. But it {{ deed }}. Time apart is bound to feel like a break-up, since from day to day it looks just the same."
          close: "There is room for hope, and it will be easier to bear with an end date. If you have none, ask {{ person.obj }} once for a day to talk. Use the time until then to work out what you want."
      failed:
        - helps: [clarity, support]
          hinders: [silence, delay]
          almost: "This may be only a break, but {{ person.pair }} will need a real conversation to end it."
          not-yet: "It is too soon to know whether this break from {{ person.obj }} is a pause or an ending."
          "no": "Do not count on this break from {{ person.obj }} ending by itself, though nothing here is certain."
          lead: "{{ person.nom | capital }} may not know yet whether this is a break or a goodbye."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a say in this too. Giving someone space does not mean agreeing to wait without limit."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a pause with no terms. You can neither miss someone properly nor get on with things, and the longer it runs, the harder it is for anyone to speak first."
          close: "You cannot decide for {{ person.obj }}, but you can decide how long you can live with not knowing. Choose a date for asking where you stand, tell a friend what it is, and keep good company until then."
  gone-silent:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.its | capital }} silence does not look like the end, and you should hear something yet."
          lead: "{{ person.nom | capital }} seems to be putting off a reply, more than ending things with you."
          for: "For you is {{ card.nom }}, which {{ deed }}: what there was between you before the quiet. That seldom disappears in a matter of days, and nobody has said that it has."
          against: "Against you was {{ card.nom }}, the unanswered message. But it {{ deed }}, and the silence should break. A late reply gets harder to write with each day, since it now needs an apology on the front, and so it gets later still."
          close: "There is probably still something here, and the next word should be {{ person.its }}. Let your last message stand, and make a plan for tonight. When the reply comes, it is fair to say that the wait was hard."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "It may not be over with {{ person.obj }}, but a silence this long does need explaining."
          not-yet: "It is too soon to know whether {{ person.its }} silence means that it is over."
          "no": "Do not count on {{ person.obj }} breaking the silence. If this is an ending, you deserved to be told."
          lead: "{{ person.nom | capital }} may be avoiding a conversation, and the silence cannot tell you which one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are only asking for an answer, and you have a say in how long you will go without one."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: silence leaves you unable either to relax or to be properly sad. Every buzz of the phone might be {{ person.obj }}, and it keeps turning out to be a delivery company."
          close: "Give the waiting an end of your own choosing. If you have not already, send one message asking where things stand. Then pick a day when you will take no reply as the reply, and spend it with a friend."
  done-with-me:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} does not seem to be done with you, though some breathing room may be needed."
          lead: "{{ person.nom | capital }} seems more tired of how things have been than finished with you."
          for: "For you is {{ card.nom }}, which {{ deed }}: feeling that may not have run out. It generally takes longer than a bad week for that to happen, though only {{ they.nom }} can tell you."
          against: "Against you was {{ card.nom }}, the weariness that has come between you. But it {{ deed }}, and that may lift. From outside, “I can't face this today” looks very like “never again”."
          close: "If the feeling is still there, it will show best once the pressure is off. Leave {{ person.obj }} room to come forward, believe anything you are told plainly, and use the time to think about what you would want to be different."
      failed:
        - helps: [support, clarity]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may not be done with you for good, but does seem to have stepped back for now."
          not-yet: "{{ person.nom | capital }} may not know yet whether this is the end, so it is too soon for you to."
          "no": "Do not count on {{ person.obj }} wanting to carry on. That would be no verdict on your worth."
          lead: "{{ person.nom | capital }} seems to have pulled away, and only {{ they.nom }} can say whether it is for good."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would rather know than go on guessing, and the people who care about you are there whichever it is."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you are trying to read a mind that is closed to you just now. So you go back over the last thing that was said, and it means something different at midnight from what it meant at noon."
          close: "Go by what {{ person.nom }} actually says and does, and rest from working out the remainder. Tell a friend what has happened, and let them keep you company for the next few evenings."
  moved-out:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, silence]
          "yes": "{{ person.nom | capital }} may need some time living apart, but it does not look like goodbye for good."
          lead: "For {{ person.obj }}, moving out may be a way of getting room to think, with the rest still undecided."
          for: "For you is {{ card.nom }}, which {{ deed }}: the life you made under one roof. Very little of that fits in a suitcase, and it can be easier to value from a distance."
          against: "Against you was {{ card.nom }}, the strain that had built up at home. It is hard to think kindly while sharing a kitchen with the problem. But the card {{ deed }}, so some days apart may take the heat out of things."
          close: "With room to breathe, you may both find it easier to say what you want. Ask {{ person.obj }} once whether {{ they.nom }} would like to talk in a week or two, and have a friend round while the place feels empty."
      failed:
        - helps: [support, steadiness]
          hinders: [silence, strain]
          almost: "Moving out may not be {{ person.its }} last word, but do not expect a quick return."
          not-yet: "It is too soon to know whether {{ person.nom }} means to live apart for good."
          "no": "For now, take it that {{ person.nom }} is serious about moving out, whatever may happen later."
          lead: "{{ person.nom | capital }} seems to want distance for now, and may not know yet what comes after moving out."
          for: "{{ card.nom }}, which {{ deed }}, stands for the people who would come round if you asked. A home with someone missing is a hard place to be, and you need not sit in it alone."
          against: "The hard part is {{ card.nom }}, which {{ deed }}: not knowing. It is tempting to search for an answer in what gets packed and what gets left. But people pack badly at such times, and a winter coat in the hall proves nothing."
          close: "Only {{ person.nom }} can say whether the move is for good, and you deserve company while that is unclear. Keep messages to practical things for a little while, and ask someone to eat with you tomorrow."
out:
  warmth:
    with: haste
    why: "There is still a good deal of feeling between you."
    for: "You still care about {{ they.its }} happiness, even through the hurt. Real endings tend to be a good deal more indifferent than this."
    against: "The heat of the moment is passing, and some of what seemed final may turn out to have been only hurt."
    close: "So let it cool a little further, and see how much of the caring is left on both sides. Give it three quiet days, and then ask yourself what you want."
  clarity:
    with: silence
    why: "The two of you have not yet had your last conversation."
    for: "You are getting clearer about what you would say, and it is simpler and more honest than people manage in the thick of things."
    against: "The silence between you is easing. It may come down to two people being unsure how to begin."
    close: "So a few honest words could reopen the conversation, if you both want that. Work out what you most want to say, and keep it short."
  steadiness:
    with: strain
    why: "The two of you may have been short of energy more than of love."
    for: "You are steady, and you have not let one terrible stretch make you forget everything that came before it."
    against: "Tiredness can make everything seem impossible, and it does lift. With some rest, each of you can begin to tell the large problems from the small ones."
    close: "So stay steady, and decide nothing until you are properly rested. After a few good nights, list what was wrong and mark which things tiredness cannot explain."
failed:
  doubt:
    with: clarity
    why: "The uncertainty can hurt as much as any answer could."
    for: "You can face a plain fact, and you remember well enough what was actually said between you."
    against: "It is easy to keep second-guessing every word and tone of voice. You can give up at night and hope again in the morning, which is exhausting."
    close: "So go by what was actually said, and give the guessing a rest. Write down the last clear words about the two of you, and take them at face value this week."
  haste:
    with: steadiness
    why: "Pressing for a final word now would probably bring a harsher one than is meant."
    for: "You have the staying power to live through an unsettled day, and then another. You are doing it already."
    against: "When the suspense is unbearable, an ultimatum looks like relief. But words like “never” come easily to someone who is cornered, and they are hard to take back."
    close: "So use your patience to get through today, and leave the final answer for later. Plan the hours until bedtime, with a meal and some fresh air in them."
  past:
    with: clarity
    why: "Much depends on the trouble that led up to the break."
    for: "You are honest enough to admit that things were not perfect, and to remember what made you unhappy."
    against: "Whatever came between you has not gone away by itself. Missing someone can make it look small, but a fresh start would meet it again."
    close: "So think honestly about what went wrong, and whether it could change. Write down what would have to be different, for both of you."
  others:
    with: support
    why: "A relationship needs two people to want it, and only one of the answers is yours."
    for: "You have people who will stand by you whichever way this falls, and who need no explanations first."
    against: "The other answer belongs to {{ person.obj }}, and however much you care, you cannot supply it. Waiting on someone else's decision is lonely."
    close: "So leave the decision with {{ they.obj }}, and let your own people keep you company meanwhile. Tell one of them today that you are having a hard time."
  strain:
    with: warmth
    why: "It is hard to judge what is final while you are this close to it."
    for: "You have a tender heart, which is why this hurts so much. You would know exactly how to treat a friend in the same state."
    against: "Worry spoils sleep and appetite, and everything looks worse when you are tired. At night it can seem that you will never be happy again."
    close: "You would tell that friend to rest before deciding anything, so be as kind to yourself. Eat something, go to bed, and think again in daylight."
  ideal:
    with: openness
    why: "Part of what you fear losing is the future that you had planned for two."
    for: "You are open to surprises, and some of your best days were never in any plan."
    against: "The imagined years are perfect because they have not happened. Beside them, every other future looks bleak for a while."
    close: "So look through those plans with an open mind, because some are still yours. Pick a place or a project that you wanted anyway, and find out a little about it."
