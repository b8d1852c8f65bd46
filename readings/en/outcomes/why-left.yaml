# Why somebody left, or why the relationship ended. The asker is never blamed, and nobody's guilt is stated.
"yes": "You will come to understand why it ended, and think better of yourself."
almost: "Most of the reason will come clear, though perhaps never all of it."
not-yet: "It is still too close for you to see why it ended."
"no": "The whole reason may stay with {{ person.obj }}, and it is no verdict on you."
dated: "The ending should start to make sense {{ time }}."
early: "A first part of the reason may come clear {{ time }}."
undated: "The cards cannot say how soon the ending will make sense."
whole:
  out:
    - helps: [clarity]
      hinders: [doubt, past]
      "yes": "You will come to see why it ended with {{ person.obj }}, and that trying harder was not the answer."
      lead: "It probably ended because {{ person.pair }} needed different things, and not over any one thing you did."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the clearer view that comes with time. From further off you can see two whole people, each with needs and limits."
      against: "Against you was {{ card.nom }}, the search for your one fatal mistake. It {{ deed }}, so you may be nearly done looking. Relationships very seldom end over a single wrong sentence."
      close: "Once you can see both sides of the break-up, it is hard to blame yourself for all of it. Write down what you needed from {{ person.obj }} and were not getting. That half of the explanation is easy to forget."
  failed:
    - helps: [clarity, steadiness]
      hinders: [silence]
      almost: "You may come to understand most of why it ended, though perhaps never from {{ person.obj }}."
      not-yet: "It is too soon to make sense of why it ended with {{ person.obj }}, however hard you try."
      "no": "Only {{ person.nom }} may ever know the whole reason it ended, and that does not make it your fault."
      lead: "It may have ended for a reason that even {{ person.nom }} could not put into words."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your own memory, which is worth trusting. You know what you offered and how you meant it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the missing explanation. People often know that they are going before they know why, and any reason they give is simply the one that was easiest to say."
      close: "You may never get the full story from {{ person.obj }}, but you can settle your own. Put what went wrong into three sentences that are fair to you, and use them when the question starts up at night."
    - helps: [support, warmth]
      hinders: [past, doubt]
      almost: "You will understand some of what went wrong with {{ person.obj }}, though there may be no one neat cause."
      not-yet: "You will understand what went wrong with {{ person.obj }} later, when thinking about it hurts less."
      "no": "You may not find a single reason why it ended{% if known %} with {{ person.obj }}{% endif %}, and you need not make yourself the reason."
      lead: "Things with {{ person.obj }} probably ended for several reasons at once, many of them outside your control."
      for: "Beside you is {{ card.nom }}, which {{ deed }}. It stands for a friend who saw you together, and could be fairer to you than you are being."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for hindsight, which sends you back to look for the moment when you could have saved things. Every sign looks obvious now, but only because you know the ending."
      close: "A friend can stop you blaming yourself for what you only learned afterwards. Ask one how things with {{ person.obj }} looked from outside, and whether you seemed happy. Let them finish before you argue."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "Whatever the reason for the ending, you did not cause the way you were treated."
    note: "You need not go back for an explanation. Someone you trust, or a domestic abuse helpline, can help you make sense of it."
  moved-fast:
    signs: ["already on hinge|tinder|bumble|the, there the whole time, weeks later & with a|another|someone, already seeing|dating|with someone|somebody"]
    note: "Moving on quickly does not prove that you were lied to, since many people would do anything sooner than sit with an ending."
    counsel: "Stop piecing together the dates, and ask your friends to bring you no more news of what {{ they.nom }} did next."
    avoid: [failed.strain, failed.past, out.warmth]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} moving on so fast does not mean that you were lied to, or that you meant little."
          lead: "{{ person.nom | capital }} may have meant the reason given, and then found being alone much harder than expected."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your own memory of the relationship. You were there, and nothing that happened afterwards can go back and make it false."
          against: "{{ card.nom }} is the comparing, and the counting of days between you and what came next. Many people would do anything sooner than sit with an ending. It {{ deed }}, so that sum should lose its grip."
          close: "The speed tells you how {{ person.nom }} copes, and nothing about what you were worth. Ask your friends to stop passing on news, and give yourself as long as you need."
      failed:
        - helps: [clarity, support]
          hinders: [silence, others]
          almost: "The reason {{ person.nom }} gave was probably partly true, even with such a quick move afterwards."
          not-yet: "It is too raw yet to make sense of how fast {{ person.nom }} has moved on."
          "no": "You may never get the whole story from {{ person.obj }}, but moving on fast does not prove a lie."
          lead: "{{ person.nom | capital }} may have given you the gentlest reason for leaving, without fully understanding the real one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You took what you were told in good faith, and of course it hurts when what followed does not match."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the missing part of the story. People leave for muddled reasons and offer a tidy one. You are left going over the dates at night, as if the right order would make it hurt less."
          close: "You can be angry about the speed without having to solve it, and it was no contest that you lost. Say the whole unfair thing aloud to a friend, and mute {{ person.its }} updates for a month."
  stated-reason:
    signs: ["work on himself|herself|themselves, focus on his|her career|studies|work, focus on himself|herself, be alone for a while"]
    note: "A reason like that is often true as far as it goes, and chosen because it is the kindest part to say."
    counsel: "Take the reason that you were given as the working answer, and notice whether another would really change what you do next."
    avoid: [failed.past, failed.ideal, out.support]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "The reason that {{ person.nom }} gave looks true, and there is no worse one hiding behind it."
          lead: "What {{ person.nom }} told you was probably the real reason, put as kindly as it could be."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for taking a person at their word. Reasons like that sound like formulas because they are so often what happens, and nobody is original while breaking up."
          against: "Against you was {{ card.nom }}, the conviction that there must be a secret version, and that it is about you. It has had you listing your faults. But the card {{ deed }}, and you should be able to put the list away."
          close: "You can accept the reason without agreeing that it was a good one. When you start translating what {{ person.nom }} said into something crueller, repeat the actual words to yourself and stop at the full stop."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "The reason that {{ person.nom }} gave is probably true as far as it goes, and may not be all of it."
          not-yet: "It may be a long while before even {{ person.nom }} knows the whole reason for the break-up."
          "no": "You may never get a fuller reason from {{ person.obj }}, and that does not mean that it was your fault."
          lead: "Most likely {{ person.nom }} had a tangle of reasons, and gave you the one that was easiest to say."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would rather have the truth than be let down gently, and you can tell when an answer is a bit thin."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a reason that looks solvable. You keep thinking that you could have worked round it. But it was offered as a decision, and what lay under it may have been only a feeling with no words."
          close: "You know the part that matters, which is that {{ person.nom }} chose to stop, and you need not find a flaw in yourself to explain it. Tell a friend the theory that hurts most, and let them argue with it."
  third-person:
    signs:
      - "is|was she|he|<name> the reason, why her and not me, why him and not me, marry|married her|him and not me"
      - "left me for, leave me for, dumped me for her|him|another|someone, propose|proposed to her ... not me, choose|chose|pick|picked her|him over me, was there someone|somebody else, what does she|he have that i, what has she|he got that i, another woman|man"
    note: "Someone else being chosen does not mean that you were lacking."
    counsel: "When you start comparing yourself, write down instead one thing that you wanted and were not given."
    avoid: [failed.strain, failed.past, out.warmth]
    open:
      any:
        out: "The choice seems to say more about what {{ person.nom }} wanted than about you."
        failed: "There may be no reason that would feel fair to you."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "Someone else is unlikely to be the whole story with {{ person.obj }}, and you were not found wanting."
          lead: "{{ person.its | capital }} choice probably came down to timing and fit, and not to anybody being better than you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you gave, which was real and was enough for somebody able to value it."
          against: "Against you was {{ card.nom }}, the habit of comparing yourself with her. But it {{ deed }}, and you can stop looking for what she has. People are not chosen on points, and often the difference is just who was there when someone felt ready."
          close: "What {{ person.nom }} decided does not rank you against anyone. Stay away from news of her for a month, and ask a friend to tell you, in detail, what is good about you."
      failed:
        - helps: [warmth, support]
          hinders: [others, silence]
          almost: "Someone else may have played a part for {{ person.obj }}, but is unlikely to be the whole reason."
          not-yet: "It is too raw yet to see why {{ person.nom }} chose that way, but it was no measure of you."
          "no": "You may never learn how much she had to do with {{ person.its }} choice, and it is no verdict on you."
          lead: "{{ person.nom | capital }} may not be able to explain the choice either, and it does not mean that you were less."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You cared wholeheartedly, and it makes sense that you want a reason."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the other woman as you imagine her. You know all your own faults and only her best photographs, so the contest is fixed before it starts."
          close: "No amount of studying her will explain {{ person.obj }}. When the question starts up again, write down one thing that you needed and did not get, since that is an answer you can use."
  not-ready:
    signs: ["not ready"]
    note: "“Not ready” describes the person who says it, and whatever they do next is no mark against you."
    counsel: "Hold on to the plain fact that you were ready, and save that for someone who says the same."
    avoid: [failed.strain, out.warmth]
  fault:
    signs:
      - "my fault, not enough, not good enough, i could have done, i do wrong, i did wrong, wrong with me $, something i did|said"
      - "was it me, was i the problem, am i the problem, what did i do, if i had? tried harder, was i too much|clingy|needy|boring, drive|drove|push|pushed him|her away, did i ruin|mess|screw, am i to blame, was i to blame, because of me, blame|blaming myself"
    unless: ["went wrong with me"]
    "yes": "The cards do not lay this at your door, and in time neither will you."
    almost: "The cards do not blame you, and most of the real reason will come clear."
    not-yet: "It is too soon to see it whole, but the cards do not blame you."
    "no": "The whole reason may stay with {{ person.obj }}, and it is no verdict on you."
    note: "Blaming yourself is tempting because it would mean that you could have stopped it, but no one person has that power."
    counsel: "When “my fault” comes round again, tell the story as if it had happened to a friend, and hear what you would say."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "You are not to blame for {{ person.obj }} leaving, and in time you will believe it."
          lead: "{{ person.nom | capital }} left for reasons that were never all in your hands, whatever you might have done differently."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the care you put in. You were imperfect, like everybody who has ever been stayed with."
          against: "Against you was {{ card.nom }}, the list of “if only I had”. But it {{ deed }}, and you can begin to put it down. Blaming yourself is tempting because it would mean that you could have stopped it."
          close: "You can learn from the relationship without carrying the whole of its ending. Imagine a friend telling you this same story about {{ person.obj }}, and write down what you would say to them."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          almost: "You both had a part in the relationship, but leaving was {{ person.its }} decision."
          not-yet: "You may go on blaming yourself about {{ person.obj }} for a while, but feeling guilty does not make it so."
          "no": "You may never get the whole reason from {{ person.obj }}, and that does not make it your fault."
          lead: "Only {{ person.nom }} knows the whole reason, and it is unlikely to be one thing that you did or failed to do."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to look honestly at yourself, and that shows how much you cared."
          against: "Against you is {{ card.nom }}, which {{ deed }}: hindsight. It goes back through every ordinary day knowing the ending, and you are the only one who turns up to be questioned."
          close: "You deserve a fairer hearing than you are giving yourself. Tell someone who knew you and {{ person.obj }} what you think you did wrong, and let them tell you what they saw."
  not-you:
    signs:
      - "not you it is|its me, not you its, not me its|it is? her|him, deserve better, too good for"
      - "said it was not me, said i did nothing wrong, said ... work on himself|herself, said ... find himself|herself, said ... not ready for a relationship"
    note: "A phrase like that is meant to spare your feelings, but it explains very little."
    counsel: "Take those words as a sign that the reason lay with {{ they.obj }}, and do not search them for more."
    avoid: [failed.strain]
    "yes": "It does seem to have been a gentle way of leaving, and no judgement on you."
    almost: "It was probably part of the truth, put as gently as possible."
    not-yet: "It may be some time before you know what lay behind those words."
    "no": "The cards cannot tell you what lay behind those words."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} probably meant it, and the break-up was not about anything wrong with you."
          lead: "The real reason was probably close to what {{ person.nom }} said: not being able to give what a relationship needs."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that the worn old phrase can be true. People reach for it when they know their own feelings have fallen short and cannot explain why."
          against: "Against you was {{ card.nom }}, the urge to hunt through your faults for the real answer. It {{ deed }}, so you can call off the search. You could list them all and still not find the reason there."
          close: "You are allowed to believe {{ person.obj }} and stop blaming yourself. Write down three things you brought to the relationship, and read them when that last conversation starts replaying."
      failed:
        - helps: [warmth, support]
          hinders: [silence, doubt]
          almost: "What {{ person.nom }} said was probably partly true, and partly a gentle way of leaving."
          not-yet: "It may be some time before you understand what {{ person.nom }} meant, but do not assume it was you."
          "no": "{{ person.nom | capital }} may not have given you the whole reason, but that does not make it your fault."
          lead: "{{ person.nom | capital }} may have been unable to put the real reason into words, and used a kind phrase instead."
          for: "For you is {{ card.nom }}, which {{ deed }}. You took the relationship seriously enough to want a proper explanation, and that was fair to expect."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an answer that explains nothing. It is meant to spare your feelings, and leaves you to think up reasons far harsher than the true one is likely to be."
          close: "You deserved more of an answer from {{ person.obj }}, but do not fill the gap by accusing yourself. Tell a friend the worst reason you have come up with, and let them argue with it."
  wedding:
    signs: ["cancel* the wedding, called off, fiance*, altar, engage*"]
    note: "You lost a person and a planned future on the same day, and it is no wonder that you need a reason."
    counsel: "Hand the calls and cancellations of the wedding to someone who loves you, so that you need not keep explaining it."
    avoid: [out.warmth]
  other:
    signs: ["pick~|chose|choose her|him, left me for, for her|another|someone, cheat*, affair"]
    note: "That somebody else came into it explains very little, and it was never a contest that you failed."
    counsel: "Keep away from news and pictures of the two of them for a month, since the answer is not in there."
    avoid: [failed.strain, out.warmth, out.support]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, past]
          "yes": "You will come to see that {{ person.its }} turning to somebody else was no judgement on you."
          lead: "{{ person.nom | capital }} turned to somebody else for private reasons, and not because you were worth less."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own memory of what you gave. You were there, and you know that it was real, whatever came afterwards."
          against: "Against you was {{ card.nom }}, the search for what the other person has that you lack. Often it is only that they are new, and have seen none of the bad days. But it {{ deed }}, and you should soon tire of searching."
          close: "You can stand by what you gave without ever agreeing with what {{ person.nom }} chose. Write down three things you did well in that relationship, and read them when the comparing starts."
      failed:
        - helps: [support, warmth]
          hinders: [silence, doubt]
          almost: "You may learn part of why {{ person.nom }} turned to somebody else, but it is unlikely to feel like enough."
          not-yet: "It is too soon to understand why {{ person.nom }} turned to somebody else, and you need not blame yourself meanwhile."
          "no": "{{ person.nom | capital }} may never give you a good reason for turning to somebody else, and that is no fault of yours."
          lead: "Only {{ person.nom }} could say why it was somebody else, and the reason need not be anything you lacked."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people who know you well, and who have not spent a minute wondering what is wrong with you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the explanation you never properly got. It is tempting to fill the gap with your own faults, because even a cruel answer feels better than none at three in the morning."
          close: "While {{ person.its }} reasons are missing, take your opinion of yourself from people who love you. Tell one of them the explanation that you have been tormenting yourself with, and let them answer it."
  by-text:
    signs: ["by|over|via text|message|email|whatsapp, a note"]
    note: "Ending it in writing spares the writer your questions, and you deserved the chance to ask them."
    counsel: "Write out the questions that you were never allowed to ask, and read them aloud to someone who will stay and listen."
    avoid: [out.warmth, failed.ideal]
  no-reason:
    signs: ["never got a reason|to, no reason|explanation, ghost*, vanish*, disappear*, never said|told|explained"]
    note: "You were owed an explanation, and going without one is a second hurt on top of the first."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          "yes": "You should come to understand why {{ person.nom }} left, even without being told, and it does not look like your fault."
          lead: "{{ person.nom | capital }} probably left over something long kept private, and gave no reason because saying it was too hard."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would have listened, and you cannot be blamed for not answering what was never said."
          against: "{{ card.nom }} is the blank where the explanation should be, which you have been filling with everything that you ever did wrong. It {{ deed }}, so that searching should begin to ease."
          close: "You were owed a reason, and not getting one tells you only how {{ person.nom }} handles hard conversations. Write down what you know for certain, leaving out the guesses, and read it when the questions start at night."
      failed:
        - helps: [support, clarity]
          hinders: [silence, past]
          almost: "You may learn part of why {{ person.nom }} left, but probably not enough to make it feel fair."
          not-yet: "{{ person.nom | capital }} does not seem able to give you a reason yet, and may not have a clear one."
          "no": "{{ person.nom | capital }} may never tell you why, and that silence is no proof that you did something."
          lead: "Only {{ person.nom }} knows the reason, but leaving without one usually means dreading the conversation."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the people who know you, and who can see that you deserved better than this."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Being left is one hurt, and being left to guess is a second. You go back through the last weeks like a detective, and with no other suspect to question, you keep arresting yourself."
          close: "You can start to mend without the missing explanation. Tell a friend the reason that you are most afraid of, and let them answer it, since {{ person.nom }} has not."
  sudden:
    signs:
      - "no warning, out of nowhere, out of the blue, sudden*, was|were fine, overnight, one day, so good, week later, was perfect, never unhappy"
      - "without warning, without a word, mid sentence, abrupt*, blindsided, just like that, just up and left, never saw it coming, did not see it coming, randomly"
    note: "An ending that is sudden for one person has often been building quietly in the other, where you could not see it."
    counsel: "Stop combing those last good days for a warning, and tell one friend how much of a shock it was."
    avoid: [failed.strain, out.warmth]
    failed:
      silence:
        with: clarity
        why: "The deciding seems to have been done in private, and you were shown only the result."
        for: "You went by what you were told and how you were treated, which is all that anyone can go by."
        against: "Silence is what made it a shock. Whatever doubts {{ they.nom }} had were never put where you could answer them."
        close: "So trust what you saw at the time. When you catch yourself searching the last week for clues, remember that you were not given any."
      doubt:
        with: steadiness
        why: "A person in two minds can be at their warmest just before they go."
        for: "You meant what you said and did, right to the end, and that part of the story is solid."
        against: "Doubt now reaches backwards. If it could end so fast, you wonder whether any of it was real, though the good days may have been quite sincere."
        close: "So keep your own side of it steady. Write down one day that you know was good, and do not let the ending rewrite it."
      haste:
        with: support
        why: "An ending that took minutes may take months to make sense."
        for: "You have people who will hear the story as many times as you need to tell it."
        against: "Shock wants an explanation at once. In the hurry, it seizes on the last thing that you said or did, which is hardly ever the cause."
        close: "So borrow a calmer head. Tell a friend your worst theory, and let them say what is wrong with it."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          "yes": "You will come to understand why {{ person.nom }} left so suddenly, and stop blaming yourself."
          lead: "{{ person.nom | capital }} probably had doubts for a while and kept them private, so you saw only the last step."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you can trust your memory. The good days were good, and you were not foolish to believe what you were shown."
          against: "Against you was {{ card.nom }}, the shock of having no warning. But it {{ deed }}, and your mind should soon stop combing that last week for clues. People can be affectionate and undecided on the same afternoon."
          close: "You could not have answered doubts that {{ person.nom }} never told you about. Go through the story once, start to finish, with a friend who will not interrupt. It tends to make more sense aloud."
      failed:
        - helps: [warmth, support]
          hinders: [silence, haste]
          almost: "You may learn part of why {{ person.nom }} left so suddenly, though probably not all of it."
          not-yet: "It is too soon after the shock to make sense of why {{ person.nom }} left."
          "no": "{{ person.nom | capital }} may never fully explain leaving so suddenly, and that is no verdict on you."
          lead: "{{ person.nom | capital }} seems to have reached the decision alone and in silence, which is why it felt so sudden to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You were in the relationship wholeheartedly, and trusting it was the natural thing to do."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the conversation you never got. Somebody who hates difficult talks can carry on as usual until the day they go. You are left rereading cheerful messages for a warning that is not in them."
          close: "You did not fail by missing something that {{ person.nom }} kept out of sight. Write your questions in a letter that you do not send, and ask someone to keep you company this weekend."
  feeling:
    signs: ["stop~|stopped loving|wanting, no spark, out of love, not feel it"]
    note: "People often cannot explain a change of heart even to themselves, and it does not mean that you became less lovable."
    counsel: "Instead of hunting for the day when the feeling changed, spend an hour with someone whose fondness for you never has."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "You should come to see that {{ person.its }} change of heart was not caused by anything lacking in you."
          lead: "Most likely the feeling shifted in {{ person.obj }} gradually, and you were only told at the end."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that the good moments you remember were real. Someone can mean it when they laugh with you and still find that their own feelings will not follow."
          against: "Against you was {{ card.nom }}, the hunt for the thing you did, the one wrong evening that would explain it all. Usually there is none. The card {{ deed }}, and you should soon be able to call off the search."
          close: "You were the same person when {{ person.nom }} wanted you and when that changed, so it is no measure of you. Next time you start going over the evidence, ring a friend who has never gone off you."
      failed:
        - helps: [warmth, support]
          hinders: [silence, past]
          almost: "You may come to understand part of why the feeling went, though {{ person.nom }} may never know all of it."
          not-yet: "It is too soon for {{ person.its }} change of heart to make any sense to you."
          "no": "There may be no better reason to be had from {{ person.obj }}, and that does not make it your fault."
          lead: "It may be that {{ person.nom }} cannot say why the feeling went, because people often do not know."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were able to care and to keep caring, and you take that with you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an explanation that explains nothing. A quarrel would at least give you something to answer. With only “I don't feel it” to go on, you are left to supply the faults yourself."
          close: "Your feelings were sound, and you need not solve the puzzle of {{ person.its }} before you start to mend. Write down every reason you have invented, and let a good friend go through the list with a pen."
  no-one-else:
    signs: ["no one|body else, nobody else"]
    note: "It can be harder with nobody else involved, because there is nothing to point at."
    counsel: "Allow that there may be no hidden culprit, yourself included, and give the search a week off."
  long:
    signs: ["<number>|ten|twenty|thirty years, marriage, husband, wife"]
    note: "A long life together does not end for one reason, and its ending does not cancel the good years."
  never-understood:
    signs: ["never understood, years ago, still wonder*"]
    note: "A question like this can stay open for a very long time, and still asking it is no weakness."
    counsel: "Write the kindest account of that ending which fits what you know, and let it stand as yours."
    avoid: [failed.haste, failed.strain]
out:
  clarity:
    with: doubt
    why: "It seems to have ended because the two of you needed different things."
    for: "You know what you need from love, and it is a reasonable thing to need. Seeing that clearly explains a good deal that once seemed senseless."
    against: "It is easy to suspect that something must be wrong with you, but that will lift. A poor fit can hurt terribly without either person being faulty."
    close: "So stop asking what was wrong with you, and ask what you needed and did not get. Write the answer down, and keep it for the future."
  support:
    with: silence
    why: "It seems to have ended over something that {{ person.nom }} could not find a way to talk about."
    for: "You have people who know you well, and they may have noticed what you were too close to see."
    against: "The silence around the break-up is lifting, and it is getting easier to talk about what happened."
    close: "Those people can now fill in some of what {{ they.nom }} left unsaid. Ask the kindest of them what they noticed, on a day when you feel strong."
  warmth:
    with: past
    why: "The relationship seems to have ended because people change, even when the love was real."
    for: "You loved generously, and you can still speak well of the good times. That lets you look at the ending without needing a villain."
    against: "Hurt can colour every memory, but it does drain away. The happy days will look happy again, instead of like clues that you missed."
    close: "As the hurt eases, you can be glad of the love without having to explain its end. Choose one happy memory, and simply enjoy it."
failed:
  silence:
    with: clarity
    why: "The ending seems to have grown from things that {{ person.nom }} felt and did not say."
    for: "You are honest and straightforward, and you took what you were told in good faith."
    against: "You could not answer a worry that you were never told about. Now it is easy to keep searching old conversations for a warning that you missed."
    close: "So be honest about how little you were told, and do not blame yourself. Write down what you really knew at the time, leaving out all hindsight."
  doubt:
    with: steadiness
    why: "The likeliest reason is that {{ person.nom }} was not sure what {{ they.nom }} wanted."
    for: "You are constant. When you care for someone you go on caring, without reopening the question every morning."
    against: "A person in two minds can be loving one week and distant the next, and mean both. Trying to square the two only makes you doubt your memory."
    close: "You could not make up {{ they.its }} mind, but you can be steady in your own. When the question returns, remind yourself that the wavering was not yours."
  strain:
    with: support
    why: "The relationship may have been under more strain than it could bear."
    for: "You have people who would take some of the weight now, if you asked."
    against: "Searching day and night for the reason is exhausting, and it seldom turns up anything new."
    close: "So give the search a rest, and let your friends look after you. Ask one of them for an evening's company this week."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} may have wanted something different, which is not the same as something better."
    for: "You offered real affection, and it was worth having, whether or not it was valued."
    against: "It is tempting to think that a better version of you would have been enough. But nobody is perfect, and that search has no end."
    close: "So remember what you gave, and stop looking for the flaw. Think of three occasions when you loved {{ they.obj }} well."
  past:
    with: clarity
    why: "The roots of this ending may go back to before the two of you met."
    for: "You see people clearly, and can think back to how {{ they.nom }} dealt with closeness and with trouble."
    against: "Old hurts can make a person pull away, however well they are loved. An ending can also wake old fears of your own, such as not being enough."
    close: "So keep it clear in your mind that {{ they.its }} past says nothing about your worth. Notice which of your fears are older than this relationship, and tell a friend about one."
  haste:
    with: openness
    why: "There was probably no single reason why it ended, however much you want one."
    for: "You are open-minded enough to accept two things at once: that {{ they.nom }} cared for you, and that it ended anyway."
    against: "In the hurry to make sense of it, it is easy to seize on the nearest explanation. That is usually something cruel about yourself."
    close: "So keep an open mind, and do not settle for the first answer. For every reason that blames you, write down two that have nothing to do with you."
