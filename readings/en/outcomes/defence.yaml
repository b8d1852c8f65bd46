# How the viva or defence of a finished thesis will go. It may be tomorrow or months away, in private or before an audience, at any level.
"yes": "The cards see you defending your thesis well."
almost: "Your defence should go well, with a hard question or two."
not-yet: "Your defence may leave you a little more to do before you can celebrate."
"no": "The cards expect a testing defence, so prepare for some close questioning."
dated: "You may have your defence safely behind you {{ time }}."
early: "A first encouraging sign about your defence may come {{ time }}."
undated: "The cards cannot name the day when your defence will be behind you."
open:
  what-ahead:
    out: "It looks like being a better experience than you expect."
    failed: "You can expect to be tested, but on ground that you know well."
whole:
  out:
    - helps: [clarity, support]
      hinders: [doubt, strain]
      "yes": "The cards see you defending your thesis well, and being congratulated afterwards."
      lead: "Your defence should be tense for ten minutes, and then surprisingly like a good discussion."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being the expert in the room. On this one narrow subject, nobody on the committee has thought as long as you have."
      against: "Against you was {{ card.nom }}, the dread of the question that you cannot answer. But it {{ deed }}. There will probably be one, and “that would be worth looking into” has served scholars for centuries."
      close: "You can defend your thesis without knowing everything. Rehearse your opening in front of a friend, and let them ask whatever comes into their head."
  failed:
    - helps: [steadiness, clarity]
      hinders: [haste, others]
      almost: "You should get through your defence, with some revisions to make afterwards."
      not-yet: "Your defence needs a little more rehearsal before you can feel sure of it."
      "no": "Do not count on an easy defence, though tough questions do not mean that the thesis has failed."
      lead: "Expect close questioning at your defence, especially about why you did things as you did."
      for: "{{ card.nom }}, which {{ deed }}, stands for a finished thesis. The hardest part is behind you, bound and numbered."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of answering too fast. Examiners like to make a short speech with a question somewhere inside it, and a nervous candidate replies to the wrong part."
      close: "You will defend the work best by taking your time over each question. Bring a pen, write down what is asked, and have a calm answer ready about the limits of your method."
details:
  examiner:
    signs: ["shark, hates my, wrote the textbook, tear me apart, opponent, tough|harsh examiner"]
    note: "A formidable examiner usually presses hardest on work that seems worth the trouble, and you need not agree in order to pass."
    counsel: "Write down the hardest question that this examiner could ask, and answer it aloud until it bores you."
    avoid: [failed.strain, failed.silence, out.steadiness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "You should get through your defence, and may even earn that examiner's respect."
          lead: "Expect hard questions from that examiner, and to find that you have answers to most of them."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your own thesis. Your examiner may know the field better, but has spent a few days with this work, while you have lived in it."
          against: "Against you was {{ card.nom }}: the reputation, which has been improved by every student who survived to tell it. But it {{ deed }}. Fierce examiners press hardest on work that they think is worth the trouble."
          close: "You do not have to win the examiner over, only to show that you chose your path for reasons. Have a friend put the three nastiest questions to you, and practise pausing before you reply."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, haste]
          almost: "You should pass your defence, though that examiner is likely to want corrections."
          not-yet: "You are not quite ready for that examiner yet, but a proper rehearsal would change that."
          "no": "Do not expect that examiner to go easy, though a rough defence is not a failed one."
          lead: "Expect an uncomfortable stretch with that examiner, which will feel worse than it is marked."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know where the attack is likely to come from, and most candidates would give a lot for that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of being rattled by the manner. Under a hard stare, people either defend every comma or give up their whole argument, when all that was wanted was a reasoned reply."
          close: "Since you can predict the objection, you can meet it calmly. Read something recent by your examiner, decide what you would concede and what you would not, and ask your supervisor for a mock defence."
  error:
    signs: ["error, mistake, typo~"]
    note: "If you know of a mistake, bring the correction with you, since finding it yourself is a mark in your favour."
  corrections:
    signs: ["corrections, revisions"]
    "yes": "The cards see you passing with little to change."
    almost: "You should pass, with a modest list of corrections."
    not-yet: "There may be some revising to do before you can celebrate."
    "no": "The cards would allow time for a fair amount of revising."
    note: "Nearly everybody gets corrections, and nobody afterwards asks how many."
    counsel: "Keep a few weeks clear afterwards, and ask for any corrections as a written list."
  mock:
    signs: ["mock"]
    note: "A mock is meant to find the weak places, so a rough one has done its job."
  freeze:
    signs: ["freeze, blank, my nerve, can not answer"]
    note: "You are allowed to pause, to look something up and to ask for the question again."
    counsel: "Practise saying “Let me think about that”, and take in a copy with the key pages marked."
  viva:
    signs: ["viva"]
    "yes": "The cards see you coming through your viva well."
    almost: "Your viva should go well, with a hard question or two."
    not-yet: "Your viva may leave you a little more to do before you can celebrate."
    "no": "The cards expect a testing viva, so prepare for some close questioning."
    counsel: "Before the viva, have a friend ask you what you found and why it matters, and answer without notes."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "The cards see you passing your viva, most likely with the usual list of corrections."
          lead: "Your viva should start nervously and turn into a real conversation about your work."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing this thesis better than anybody. The examiners have spent a few days with it, and you know why every decision was made."
          against: "Against you was {{ card.nom }}, the picture of them finding the flaw that undoes it all. But it {{ deed }}. Hard questions are how academics show that they are interested."
          close: "You only have to talk about your own work, and you are allowed to stop and think. Before the viva, practise saying aloud what you found and why it matters, in two minutes."
      failed:
        - helps: [steadiness, support]
          hinders: [doubt, ideal]
          almost: "You are likely to get through your viva, with more corrections than you would like."
          not-yet: "The viva may not be quite the end, and there could be revisions before you are done."
          "no": "Do not count on an easy viva, though a hard one is not the same as a failed one."
          lead: "Expect a testing viva, with close questions on the part you are least sure of."
          for: "{{ card.nom }}, which {{ deed }}, stands for the work behind you. You have reasons for what you did, including many that never made it onto the page."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the urge to defend every line. All theses have a soft patch, and examiners press longest when the candidate pretends otherwise."
          close: "You will do better in the viva by knowing your weak points than by hiding them. Write down the three questions you dread, and have your supervisor or a friend put them to you."
  torn-apart:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "The examiners should not tear your thesis apart. Expect hard questions, and expect to have answers."
          lead: "Your defence should feel much more like a demanding conversation than the mauling you keep imagining."
          for: "For you is {{ card.nom }}, which {{ deed }}. The examiners will have spent a few days with this thesis, and you have lived with it. Most of their objections are ones you have already put to yourself at three in the morning."
          against: "Against you was {{ card.nom }}, the dread that hears every question as an attack. It {{ deed }}, so that should wear off once you are talking."
          close: "When you know the work this well, a grilling is mostly a chance to show it. Write down the three questions you fear most from the examiners, and answer them aloud to a friend."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          almost: "You may get a grilling from the examiners, but your thesis should come out in one piece."
          not-yet: "The examiners may press you hard, and you might only see afterwards that it went better than it felt."
          "no": "Do not expect the examiners to go easy, but tough questions are not the same as tearing your thesis apart."
          lead: "Expect the examiners to push on the weak points of your thesis, as they do with everybody's."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know why you made every choice in that thesis, including the ones you would now make differently."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: fear, which turns “Why this method?” into “How dare you?” Examiners are there to probe, even when they like the work. If you are braced for a blow, you may give up a point that you could have defended."
          close: "Your reasons will come to you more easily once being challenged feels familiar. Ask a colleague to play a stern examiner for half an hour. Practise pausing, then saying, “That is fair, and here is why I did it.”"
out:
  clarity:
    with: doubt
    why: "You will be questioned on the one subject that you know best."
    for: "You understand your own argument all the way down, including the approaches that you tried and dropped."
    against: "The fear of being found out is fading. The first question that you answer properly should see off most of what remains."
    close: "So make that first answer easy for yourself, and your knowledge will carry the rest. Rehearse how you would explain, in two minutes, what you did and why it matters."
  openness:
    with: others
    why: "The questioning may turn into the best conversation that you have had about your work."
    for: "You are still curious about the subject, and can take up a new idea without feeling that it threatens yours."
    against: "The examiners are looking less like judges and more like readers. Few people will ever give your pages so much attention."
    close: "So bring your curiosity, and make use of such careful readers. Prepare one question that you would really like to ask them about where the research could go next."
  steadiness:
    with: strain
    why: "Most of what will carry you through the questions was done while you were writing."
    for: "You worked steadily, checking and revising, and each of those dull days left you an answer that you can now give."
    against: "The long strain is lifting. There is nothing more to produce, and your mind has room to see the thesis whole."
    close: "All that steady work needs only a light review. Mark the few pages that you are likeliest to want, then give yourself an early night."
failed:
  haste:
    with: steadiness
    why: "How you fare with the examiners depends on hearing each question to the end."
    for: "You have the patience that finished a whole thesis, and you do your best thinking when you take your time."
    against: "Nerves make a two-second pause feel endless. It is tempting to jump in, and then spend five minutes answering something that nobody asked."
    close: "So answer at the pace at which you did the research. Take a pen in with you, and note down each question before you begin your reply."
  ideal:
    with: clarity
    why: "The examiners will want to see that you know the limits of your work."
    for: "You are honest about your evidence, and know just what it shows and where it stops."
    against: "It is easy to believe that a good candidate has an answer to everything. Then one fair criticism feels like disaster, and you find yourself fighting for a point that you could have conceded."
    close: "An honest admission will serve you better than an answer to everything. Pick your weakest section, and practise saying what you would do differently now."
  doubt:
    with: clarity
    why: "The risk on the day is that you will undersell what you have found."
    for: "You know this piece of work better than anyone in the room, including why you made each choice."
    against: "After so long with a thesis, its findings start to seem obvious and its flaws enormous. A neutral question can have you apologising for something that the examiner rather liked."
    close: "So start from what you know, and let them find their own objections. Put your main finding into three sentences, and say them aloud without a single apology."
  others:
    with: openness
    why: "Each examiner will come to your thesis with interests of their own."
    for: "You are curious about your subject, and can enjoy seeing it from an angle that you had not considered."
    against: "You cannot choose what they will fasten on. Somebody may spend ten minutes on a side issue, and it is easy to take a pet topic for an attack."
    close: "Meet the pet topic with curiosity, and it becomes a conversation. Look up what your examiners work on, if you know who they are, and guess one question from each."
  strain:
    with: support
    why: "What could blunt your answers is arriving worn out from preparing them."
    for: "You have people who want to see you through, and they can judge better than you when you have done enough."
    against: "Worry says to read it all once more, and then the sources too. Each late night adds a little detail and costs a lot of alertness."
    close: "So let somebody else call a halt. Ask one of them to hear your summary, then to keep you away from the thesis on the last evening."
  silence:
    with: support
    why: "You have written your argument down, and now it needs practice at being spoken."
    for: "You have willing listeners around you, and they need no knowledge of the field to be useful."
    against: "A thesis is made mostly in silence. A point that is perfectly clear on the page can come out in a tangle the first time that you say it."
    close: "So let a friendly listener hear the tangled version, and save the clear one for the examiners. Ask someone to give you twenty minutes, and to keep asking why."
