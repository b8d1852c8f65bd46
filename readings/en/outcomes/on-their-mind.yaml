# What is going on with a partner who is quiet or preoccupied at home. The cause is not known. Yes means that it is not about the couple.
"yes": "Whatever is on {{ person.its }} mind does not look like trouble between you."
almost: "{{ person.its | capitalize }} mood seems to have little to do with you, though you feel it."
not-yet: "{{ person.nom | capitalize }} does not seem ready to put it into words yet."
"no": "The cards cannot tell you what it is, and it may take a conversation."
dated: "{{ person.nom | capitalize }} may be more forthcoming {{ time }}."
early: "{{ person.nom | capitalize }} may give a first hint of what it is {{ time }}."
undated: "The cards cannot say when {{ person.nom }} will be ready to talk."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [silence, strain]
      "yes": "{{ person.nom | capital }} seems happy enough with you, and just has something else to think about."
      lead: "{{ person.nom | capital }} seems to be working through something personal, which may have little to do with you."
      who: "{{ person.nom | capital }} seems wrapped up in private thoughts, and the person who matters most just now is {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your steadiness. You can notice that somebody has gone quiet without making it your fault or your job."
      against: "Against you was {{ card.nom }}, the worry of not knowing what is going on. But it {{ deed }}, which suggests that you will be told before long."
      close: "{{ person.nom | capital }} is likely to talk once the thinking is done, and you need not wait on tiptoe. Say that you are happy to listen whenever it suits, and then get on with your own day."
  failed:
    - helps: [warmth, clarity]
      hinders: [silence]
      almost: "Whatever is on {{ person.its }} mind is probably not about you, but you may have to ask to be sure."
      not-yet: "{{ person.nom | capital }} seems to have something to say, and is not ready to say it yet."
      "no": "Something may be troubling {{ person.obj }}, and it will take a conversation to find out what."
      lead: "Something does seem to be on {{ person.its }} mind, and it may be more ordinary than you fear."
      who: "It may not be about anyone in particular, but {{ person.nom }} would talk most easily to {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the close attention you pay. Plenty of people would not have wondered at all."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being left to guess. It is natural to think you must be the reason, though work, money or plain tiredness would look just the same."
      close: "You have noticed enough to ask a good question, and that beats guessing. Tell {{ person.obj }} one thing you have seen, which is harder to wave away than “what's wrong?”, and allow a long pause for the answer."
    - helps: [steadiness]
      hinders: [strain, delay]
      almost: "{{ person.nom | capital }} is likely to open up, though later than you would like and a bit at a time."
      not-yet: "{{ person.nom | capital }} may not know yet what the matter is, so the explanation could take a while."
      "no": "{{ person.nom | capital }} may have a lot to think about, and is unlikely to tell you all of it just now."
      lead: "{{ person.nom | capital }} seems to have several things to think about at once, and no easy way to explain them."
      who: "There may be nobody behind it, but {{ person.nom }} could do with the company of {{ kind }}."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for your steady company. An ordinary day with you in it may be more of a comfort than you know."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It shows a mind with too much in it. People in that state often say “nothing” because they would not know where to start, and more questions only add to the pile."
      close: "Being good company will help more than pressing for an answer. Tell {{ person.obj }} once that you are happy to listen, then put the kettle on and talk about something else. If it goes on for weeks, it is fair to ask again."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "How you are being treated matters more than what is on {{ person.its }} mind."
    note: "Nobody has the right to frighten, hurt or control you. Someone you trust, or a domestic abuse helpline, can talk it through in confidence."
  low:
    signs: ["depress*, cries, crying, so down, not eating, no interest"]
    warning: "The cards cannot tell you what is wrong, but you are right to take it seriously."
    note: "Ask gently, and suggest seeing a doctor. If there is any talk of not wanting to live, ring a crisis line straight away."
  happy:
    signs: ["humming, smiling, so happy, started singing, cheerful"]
    warning: "The cards cannot name the cause, but they see nothing to fear in a good mood."
    note: "Spirits often lift for no great reason. Say that it is lovely to see, and you will probably be told."
  softened:
    signs: ["apologised|apologized for the first time, suddenly being? so? nice|kind|sweet|affectionate"]
    open:
      any:
        out: "Something seems to have softened in {{ person.obj }}, and it looks sincere."
        failed: "Something has set {{ person.obj }} thinking, though you may not be told what just yet."
    note: "A change like that has often been on its way for a long time."
    counsel: "Say that you noticed and that it meant something, and leave room for {{ they.obj }} to tell you more."
    avoid: [failed.strain, failed.others]
  my-success:
    signs: ["i got a|the|my promotion|raise|job, i got promoted, i earn more"]
    "yes": "The quiet does not look like a grudge against your success."
    almost: "Your news may have stirred something in {{ person.obj }}, though it seems to be more about {{ they.its }} own life."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to say what your news has stirred up."
    "no": "The cards cannot tell you how your news was taken, and it may need a conversation."
    note: "One person's good news can set the other taking stock, and that is no reason to make yours smaller."
    counsel: "Say that you would love to celebrate together, and ask how the news has been for {{ they.obj }}."
    avoid: [out.warmth, out.clarity, failed.strain, failed.others, failed.doubt]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does not seem to resent your success, and is probably prouder than it shows."
          lead: "{{ person.nom | capital }} may be glad for you and privately taking stock at the same time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being on the same side. Someone who has seen what your success took is unlikely to wish it undone."
          against: "Against you was {{ card.nom }}, the quiet where you had hoped for cheering. But it {{ deed }}. One person's good news often sets the other wondering about their own life, and that thinking is done with a rather blank face."
          close: "You can enjoy your success in full and still be curious about {{ person.obj }}. Say that it would mean a lot to celebrate together, and ask what {{ they.nom }} would like to come next for {{ they.its }} own part."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} is probably pleased about your success, with a pang or two mixed in."
          not-yet: "{{ person.nom | capital }} may need more time to get used to your success."
          "no": "{{ person.nom | capital }} may be finding your success hard, and that is no reason to make it smaller."
          lead: "Your success may have stirred a worry in {{ person.obj }} about keeping up or being needed."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have earned this, and it is natural to want the person closest to you to be the most pleased."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a feeling that is hard to own. Nobody likes to admit to being unsettled by a partner's good fortune, so it comes out as “fine” and an early night."
          close: "You can be kind about {{ person.its }} feelings without apologising for doing well. If it feels safe, ask how the change has been from that side. And celebrate with someone who can simply be delighted."
  left-out:
    signs: ["to everyone but me, to everyone except me, never ask~ about my day|me"]
    "yes": "This looks more like carelessness than a lack of love, though it still matters."
    almost: "{{ person.nom | capitalize }} may not realise how little attention is reaching you."
    not-yet: "{{ person.nom | capitalize }} does not seem to have noticed yet what you are missing."
    "no": "The cards cannot tell you why, but you are right to want more than this."
    note: "It hurts to get the least attention from the person closest to you, and you have done nothing to deserve it."
    counsel: "Pick one recent example, tell {{ they.obj }} how it felt, and say what you would have liked instead."
    avoid: [out.warmth, out.clarity, failed.strain, failed.others, failed.haste]
    open:
      any:
        out: "This looks more like carelessness than a lack of love, though it still matters."
        failed: "{{ person.nom | capitalize }} may have slipped into a habit, without seeing how it feels to you."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          "yes": "{{ person.nom | capital }} seems to have slipped into a careless habit, and has not stopped caring about you."
          lead: "{{ person.nom | capital }} has probably come to treat home as the place to switch off, without seeing that it shuts you out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for affection that is still there under the routine. People can get lazy with the one they feel surest of, which is no fairer for being common."
          against: "Against you was {{ card.nom }}, the evenings when everything else gets attention before you do. But it {{ deed }}, and a habit like that can change once it is noticed."
          close: "You may be loved and still need to be talked to. At an easy moment, say that you miss {{ they.its }} company, and suggest one meal with nothing else going on."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} is probably more distracted than distant, but being left out still hurts."
          not-yet: "It is not yet clear why {{ person.nom }} has so little attention left for you."
          "no": "{{ person.nom | capital }} may not start paying you more attention unprompted, and you are right to want it."
          lead: "Only {{ person.nom }} can say why you get so little attention, and it is no measure of what you deserve."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed what is missing, and wanting to be talked to by your own partner is a modest thing to ask."
          against: "What hurts is {{ card.nom }}, which {{ deed }}: silence from someone who has energy for other things. It can be lonelier than an empty house, and it leaves you guessing at reasons."
          close: "You do not need to know the reason to know that you feel left out. If talking feels comfortable, ask for half an hour together and say what you miss. Tell a friend as well, so that somebody asks about your day."
  changed-habit:
    names:
      the ring: "wearing his|her ring, wedding ring"
      the spare room: "spare room|bed"
      the late nights: "staying up late, home late, working late"
      the long walks: "long walks, going for walks"
      the new clothes: "new clothes|wardrobe, dressing up"
      the new aftershave: "aftershave, cologne"
      the new perfume: "perfume"
      the gym visits: "started going to the gym, joined a gym"
      the poetry: "writing poetry|poems"
      the language lessons: "started learning portuguese|spanish|french|italian|german|japanese|russian"
      the time in the shed: "in the|his shed"
      the time in the van: "sleeping|sitting|sits in his|her|the van"
      the time in the car: "sitting|sits in his|her|the car"
      the nights on the sofa: "sleeping on the sofa|couch"
      the new passcode: "changed his|her passcode|password"
      the time alone: "time on his|her own, time alone, alone time"
    note: "There may be a perfectly dull reason for {{ it }}, and you are still allowed to mind."
    counsel: "Ask about {{ it }} directly, at a quiet moment, and say what you miss instead of what you suspect."
    avoid: [out.warmth, failed.others, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "The reason for {{ it }} looks like something of {{ person.its }} own, and no verdict on you."
          lead: "{{ person.nom | capital }} seems to be working through something personal, and that is the likeliest reason for {{ it }}."
          who: "The cards point to no rival behind {{ it }}, and {{ person.nom }} might open up to {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know this person's ways so well that any change shows. People do alter a habit because of age, comfort or a passing restlessness, and forget that it needs explaining."
          against: "Against you was {{ card.nom }}, the story that you have had to make up for yourself. Left alone with one odd fact, nobody invents a boring explanation. But it {{ deed }}, and the truth may be just that."
          close: "You were right to notice, and you can be curious without being alarmed. Ask {{ person.obj }} about {{ it }} in the voice you would use for any other news."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "There is probably a harmless reason for {{ it }}, but {{ person.nom }} may be slow to give it."
          not-yet: "It is too soon to know what {{ person.nom }} means by {{ it }}, if anything."
          "no": "The cards cannot explain {{ it }} away, and it is fair to want a word from {{ person.obj }}."
          lead: "{{ person.nom | capital }} may have something in mind that has not reached words yet, and shows only in {{ it }}."
          who: "The cards name nobody behind {{ it }}, but you could talk it over with {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You pay attention to the person you love, and you are allowed to mind a change even if its cause is innocent."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a change that came without a proper explanation. The longer you go without mentioning it, the bigger the question feels, until you cannot see how to ask it casually."
          close: "Watching will not tell you what is going on with {{ person.obj }}, though asking might. When you feel comfortable, say that you have been wondering about {{ it }}, and leave your theories out."
  car:
    signs: ["driveway, in the car, shed, garage"]
    note: "Many people need a few minutes to themselves between one part of the day and the next."
    counsel: "Leave those few minutes undisturbed, and later in the evening ask how things have really been."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} seems to sit out there to shake off the day, and not to avoid you."
          lead: "{{ person.nom | capital }} seems to be using the parked car as the one place where nobody needs anything."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows someone who would like to come through the door in a fit state. Those minutes may be sparing you the worst of the day."
          against: "{{ card.nom }} is how it looks from indoors, where you heard the engine stop some time ago. It is hard not to take that personally. It {{ deed }}, so the worry should ease."
          close: "The time in the car will bother you less once it is no longer a mystery. Tell {{ person.obj }} kindly that you have noticed and do not begrudge it, and mention when you would like your own twenty minutes."
      failed:
        - helps: [warmth, support]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} is probably not avoiding you by sitting in the car, but may be more worn out than you know."
          not-yet: "{{ person.nom | capital }} may not be ready to say what all that sitting in the car is about."
          "no": "The time in the car may be more than a breather for {{ person.obj }}, which does not make you the cause."
          lead: "{{ person.nom | capital }} seems to be gathering strength in the car, between one set of demands and the next."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed, and you want to know what is wrong more than you want to complain."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a tiredness that may not have been admitted. When someone feels that they must be fine at work and fine at home, the driver's seat is the only place left not to be."
          close: "It would help {{ person.obj }} to know that coming in tired is allowed. Leave the knocking on the window, and later, over something to eat, say, “You seem to be carrying a lot. How bad is it?”"
  night:
    signs: ["<number> am, up at, ceiling, pacing, not sleep*, grinding, awake"]
    note: "Worries that wake people are often about work or money, and get kept quiet to spare the other person."
    counsel: "Say over breakfast that you have noticed the bad nights, and that you would rather share a worry than be spared it."
    avoid: [failed.past]
  family:
    signs:
      - "his|her mum|mom|dad~|parents|mother|father|family"
      - "his|her sister|brother|nan|gran|grandma|grandad|grandmother|grandfather|folks, my in laws"
    note: "Time with a parent can stir up things that are very old, and hard to explain even to you."
    counsel: "Ask how things are with {{ they.its }} family, and listen without offering any opinion of them."
    avoid: [failed.doubt, out.clarity, out.warmth, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          "yes": "What is weighing on {{ person.obj }} looks like family, and not trouble with you."
          lead: "{{ person.nom | capital }} seems to be carrying a worry about a parent, and has not found the words for it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your sense of where this began. You can be kind about a low mood without its becoming yours to carry."
          against: "Against you was {{ card.nom }}, the old feelings that a parent can stir up in a single conversation. But it {{ deed }}, and the mood should lift. It takes a while to get back to one's proper age."
          close: "You can help {{ person.obj }} without knowing the whole story. Say, “That seemed to take it out of you, and I'm here,” and then put some supper on."
      failed:
        - helps: [warmth, support]
          hinders: [past, silence]
          almost: "{{ person.its | capital }} mood is probably about family, though some of it is spilling on to you."
          not-yet: "{{ person.nom | capital }} may not be ready to talk about the family yet."
          "no": "Whatever the family has stirred up in {{ person.obj }} may not pass without a talk."
          lead: "{{ person.nom | capital }} may be feeling worried, guilty or hurt about a parent, and disloyal for saying so."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed when the quiet began, and that is a better clue than blaming yourself."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a history that started long before you. It is hard to explain why an ordinary thing from a parent hurts so much, so people say that they are tired."
          close: "You cannot mend that family, but you can be easy to talk to about it. On a walk, ask {{ person.obj }} how things are with them, and hold back your own opinion even if you are handed the chance."
  yearly:
    signs: ["every year, this time of year, anniversary, winter"]
    note: "A mood that keeps a date may belong to a memory or a season, and want company more than questions."
    counsel: "Say that you have noticed this time of year is hard, and ask whether company or quiet would help more."
    avoid: [failed.others, failed.strain, out.clarity, out.warmth]
  sport:
    signs: ["team, relegat*, match"]
    note: "A sporting loss can be a real grief, and also a handy cover for another one."
    counsel: "Offer real sympathy about the team first, and only then ask whether anything else has been going badly."
  midlife:
    signs: ["midlife, mid life, turned 40|50|60, retir*"]
    note: "Taking stock of a life makes people quiet, and need not mean regretting who is in it."
    counsel: "Ask what {{ they.nom }} would still like to do with the years ahead, and share a wish of your own."
    avoid: [out.clarity, failed.others, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} seems to be taking stock of life, and it does not look like wanting a life without you."
          lead: "What is on {{ person.its }} mind looks like time passing, more than anything wrong between you."
          for: "For you is {{ card.nom }}, which {{ deed }}: the life you have built together. People often feel free to wonder about everything else because home is the part they are sure of."
          against: "Against you was {{ card.nom }}, a hankering after the person {{ they.nom }} used to be. But it {{ deed }}, and the restlessness should settle. Somewhere in midlife people start counting the years ahead, and it can come out as brooding or as shopping."
          close: "You may get further by being curious about this mood than by taking it to heart. Ask {{ person.obj }} what {{ they.nom }} would still love to do, and have an answer of your own ready."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, past]
          almost: "This is probably {{ person.its }} own midlife stocktaking, though it may bring some changes for you both."
          not-yet: "{{ person.nom | capital }} does not seem to know yet what this midlife restlessness is about."
          "no": "Do not count on {{ person.its }} restlessness blowing over without a real talk about your life together."
          lead: "{{ person.nom | capital }} seems to be measuring life against what {{ they.nom }} once expected, and finding it hard to talk about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know {{ person.obj }} well enough to see the change, and you care enough to ask what is behind it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the thinking is being done without you. It is hard to say “I thought there would be more” to the person you share it all with. So you get the symptoms, and are left to guess at the cause."
          close: "You have a stake in these questions, and it is fair to want to hear them. On a walk, ask what {{ they.nom }} would like the next ten years to hold, and say what you would like too."
  escape:
    signs: ["flights, long walks|drives, walks alone"]
    note: "Wanting some room to think is not the same as wanting to be away from you."
    counsel: "Ask, with curiosity, where {{ they.its }} thoughts go at those times, and whether company would ever be welcome."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} seems to want some time alone, and is not trying to get away from you."
          lead: "{{ person.nom | capital }} seems to be going off alone to rest and think, and you do not look like the cause."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows someone who recovers by being where nobody needs anything. That is easiest to do when you feel sure of the person you come back to."
          against: "Against you was {{ card.nom }}, the lack of any explanation, which leaves you free to think the worst. It {{ deed }}, so you may soon hear a little more."
          close: "There should be room for both the time alone and time with you. Tell {{ person.obj }} that you have missed the company, and ask for one evening that belongs to the two of you."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} is probably not escaping you, but may be avoiding a worry that is hard to talk about."
          not-yet: "{{ person.nom | capital }} may need time alone for a while yet before being able to say why."
          "no": "{{ person.nom | capital }} may be withdrawing from more than a long day, which does not make you the cause."
          lead: "{{ person.nom | capital }} seems to be carrying something, and going off alone is easier than putting it into words."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed the absences, and you would like to understand them."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Some people take a problem away to be alone with it, and believe that they are sparing everybody. It seldom occurs to them how lonely it is to be spared."
          close: "You can respect the need for space and still say that you miss {{ person.obj }}. Try it side by side, on a walk or in the car, with “How have you been, really?” Keep up your own friends meanwhile."
  work:
    signs: ["work, job, boss, redundant, laid off"]
    note: "Trouble at work is often the last thing to be admitted at home, because pride is mixed up in it."
    counsel: "Let {{ they.obj }} know that nothing about a job changes what you think of {{ they.obj }}, and leave the details until they are offered."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "It looks like work that is making {{ person.obj }} so quiet, and not anything about you."
          lead: "{{ person.nom | capital }} seems to be worn down by worries about work, and has few words left by evening."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows that the bond between you is sound. Home may be the only place where {{ person.nom }} does not have to put on a capable face."
          against: "Against you was {{ card.nom }}, the strain of work following your partner through the door. But it {{ deed }}. Job worries are tangled up with pride, and people tend to talk about them only once the worst is over."
          close: "You can offer company without taking the silence to heart. Suggest a short walk, and say, “Work seems heavy at the moment. I'm happy to listen, or not to mention it.”"
      failed:
        - helps: [warmth, support]
          hinders: [strain, silence]
          almost: "Work is probably behind {{ person.its }} silence, though it may take a while to come out."
          not-yet: "{{ person.nom | capital }} may not be ready to talk about work yet, so the quiet could last a little longer."
          "no": "Work may not be the whole reason {{ person.nom }} is so quiet, but that does not make it your fault."
          lead: "{{ person.nom | capital }} may be carrying a worry about work that has started to spill into life at home."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed the change and want to understand it, even though it is lonely sitting beside someone so far away."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It points to pressure being carried alone. People keep job worries to themselves to spare a partner, and the partner, given nothing to go on, worries twice as much."
          close: "It is fair to say that you miss {{ person.obj }}, however hard things are with work. Choose a relaxed morning, say just that, and ask whether it is the job or something else as well."
  nothing:
    signs:
      - "nothing, just tired, says ... fine"
      - "says ... ok|okay|alright, insists ... fine, says he|she is tired, says not to worry, shrugs it off"
    note: "An answer like that often means “I cannot explain it yet”, more than “Keep out”."
    unless: ["found nothing"]
    counsel: "Next time you get that answer, accept it, and add that you would want to know if there were more."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "Things between you look sound, and {{ person.nom }} may really be as fine as you are told."
          lead: "{{ person.nom | capital }} seems to be carrying something everyday, more like tiredness than unhappiness with you."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for the everyday explanation. People keep up a bright face all day, and often have little of it left by evening."
          against: "Against you was {{ card.nom }}, the short answer that leaves you to imagine the long one. It {{ deed }}, so more may be said soon. “I'm fine” often means only “I haven't the energy to explain.”"
          close: "Your company will probably help more than another “Are you sure?” Bring {{ person.obj }} a cup of something, sit down nearby, and let the talk start when it is ready."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} is probably mostly fine, but there may be one thing going unsaid."
          not-yet: "{{ person.nom | capital }} may not be ready yet to tell you more than “I'm fine”."
          "no": "{{ person.nom | capital }} may not be quite as fine as you are told, though it need not be about you."
          lead: "{{ person.nom | capital }} may have something on {{ they.its }} mind that is hard to put into words, and only a talk will tell you what."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your partner well enough to hear when the words and the voice do not match."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a question and an answer that have both become habits. “What's wrong?” is a big thing to be asked, and “Nothing” is the quickest way out of it."
          close: "You are right to care, and an easier question may get you further. On a walk or in the car, ask {{ person.obj }} what has been the most tiring part of the week, and let the pause run on."
  shuts-down:
    signs: ["shut~ down"]
    note: "Some people freeze at strong feeling because they do not know what to do, however much they care."
    counsel: "At a calm time, tell {{ they.obj }} one simple thing that would help when you are upset, such as sitting beside you."
    avoid: [out.clarity, out.warmth, failed.others, failed.haste, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, strain]
          "yes": "{{ person.nom | capital }} seems to shut down from being overwhelmed, and not from any lack of feeling for you."
          lead: "{{ person.nom | capital }} probably goes silent because strong feeling is flooding in and no words are coming with it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows your readiness to talk things through. Wanting an answer when something matters is reasonable, and the silence is not your doing."
          against: "{{ card.nom }} is the freeze, which may have been learnt long before you. Inside, it can be a frantic search for the right thing to say. Outside, it looks like a wall. It {{ deed }}, so there is hope of a thaw."
          close: "Your feelings are not too much, and there may be an easier way for them to be met. On a calm day, tell {{ person.obj }} one simple thing that would help in those moments, even if it is only staying close."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} probably shuts down out of helplessness, though it is no less lonely for you."
          not-yet: "{{ person.nom | capital }} may not be able to explain the shutting down yet, even privately."
          "no": "{{ person.nom | capital }} is likely to keep going silent at hard moments until the two of you find another way."
          lead: "{{ person.nom | capital }} seems to go silent to keep things from getting worse, without seeing that the silence hurts."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to talk about what matters, and it is reasonable to want an answer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. The less you get back, the more urgent it feels, and the more urgent it feels, the less comes. You end up alone at just the moment when you most wanted company."
          close: "A pause is bearable if you know that it will end. When things are easy, ask {{ person.obj }} to say “I need half an hour” instead of going blank, and to be the one who comes back to it."
  me:
    signs: ["is it me, with me|us, my fault, did i do"]
    note: "The nearest person always feels like the cause, and very often is only the nearest."
    counsel: "Ask once, plainly, whether it has anything to do with you, and if the answer is no, let yourself believe it."
  wants-to-talk:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "What {{ person.nom }} wants to talk about is probably much less frightening than you imagine."
          lead: "{{ person.nom | capital }} most likely has a worry or a plan to share, and wants your full attention for it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for wanting you in on something. People ask for a proper talk about work, money and their mothers, and forget how ominous the asking sounds."
          against: "Against you was {{ card.nom }}, the wait, in which you may have gone through everything you have done since spring. But it {{ deed }}, and the suspense is likely to be the worst part."
          close: "A partner who wants to talk is usually trying to bring you closer. Put the kettle on, say that you are listening, and let {{ they.obj }} reach the end of the first sentence before you guess."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, doubt]
          almost: "What {{ person.nom }} wants to say is probably manageable, though it may take more than one talk."
          not-yet: "You will have to wait to learn what {{ person.nom }} wants to talk about."
          "no": "{{ person.nom | capital }} may have something serious to talk about, though serious does not have to mean bad."
          lead: "{{ person.nom | capital }} has something to say that is hard to begin, and the subject is still anyone's guess."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready to hear it, and your partner evidently thinks you are the person to tell."
          against: "The hard part is {{ card.nom }}, which {{ deed }}: knowing that there is something, and not knowing what. Given an hour and no subject, anyone can come up with six disasters and a defence for each."
          close: "You will handle the real talk better if you have not had six imaginary ones first. It is fair to say, “I am a bit nervous, can you tell me roughly what it is about?” Then agree on a time."
  not-a-partner:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{% if known %}{{ person.nom | capital }} seems{% else %}They seem{% endif %} to be having a hard patch that has little to do with you, and company should help."
          lead: "{% if known %}{{ person.nom | capital }} is{% else %}They are{% endif %} probably carrying a private worry, and may be readier to share it than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know {{ they.obj }} well enough to notice a change that others would miss, and that makes you a likely person to be told."
          against: "Against you was {{ card.nom }}, the “I'm fine” that people say to avoid being a bother. But it {{ deed }}, so a gentle question has a fair chance of a real answer."
          close: "You do not have to work out what is wrong before you can help. Suggest a walk or an errand together, and ask how things have been. Most people talk more easily side by side."
      failed:
        - helps: [warmth, support]
          hinders: [silence, strain]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably tell you what is wrong, though not at the first asking."
          not-yet: "{% if known %}{{ person.nom | capital }} does{% else %}They do{% endif %} not seem ready to say what is going on yet."
          "no": "Whatever is weighing on {% if known %}{{ person.obj }}{% else %}them{% endif %} may not lift by itself, so it is worth asking."
          lead: "Something may be weighing on {% if known %}{{ person.obj }}{% else %}them{% endif %} that is hard to put into words, even to you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that {{ they.nom }} might be struggling, and you care enough to keep wondering about it."
          against: "In the way is {{ card.nom }}, which {{ deed }}: how little shows from outside. Tiredness, loneliness and worry can all look the same, and “How are you?” is very easy to answer with “Fine”."
          close: "You cannot make anyone open up, but you can be easy to come to. Mention one thing you have noticed, and offer some company. If the low spell goes on or deepens, help {{ they.obj }} to see a doctor."
  are-they-happy:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems happy in your life together, even if it seldom gets said."
          lead: "{{ person.nom | capital }} seems content with you, in the settled way that makes very little noise."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the ordinary comfort of being a couple. A good deal of happiness looks like somebody on the sofa, reading bits out to you."
          against: "Against you was {{ card.nom }}, the fear that no complaints might mean a long list of unspoken ones. But it {{ deed }}. People often leave their contentment unmentioned because they think it is obvious."
          close: "Your partner is probably happy, and it would still do you good to hear it. Say one thing you love about your life together, and ask what {{ they.nom }} would pick."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} seems mostly happy with you, but might like more time for just the two of you."
          not-yet: "You will not really know how happy {{ person.nom }} is until you have time to ask."
          "no": "{{ person.nom | capital }} may be missing something without saying so, which is far from being unhappy with you."
          lead: "{{ person.nom | capital }} may have feelings about your life together that the daily routine never gives a chance to mention."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still wonder whether your partner is happy, long after many people start assuming it."
          against: "In the way is {{ card.nom }}, which {{ deed }}: all that goes unsaid in a busy week. A couple can talk every day about dinner and the bins, and go months without any other news of each other."
          close: "The care behind your question will do more good out loud. “Are you happy?” tends to alarm people, so ask what {{ they.nom }} would like more of, and have an answer of your own ready."
  future-talk:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "When {{ person.nom }} goes quiet about the future, it looks more like nerves than doubts about you."
          lead: "{{ person.nom | capital }} probably goes quiet because the future feels like a big question with no answer ready."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a partner who values life with you as it is. Contented people can be surprisingly bad at discussing how things might change."
          against: "Against you was {{ card.nom }}, the fear that the silence is a verdict on you. But it {{ deed }}. What you mean as daydreaming aloud may sound like being asked to sign something, and nobody is chatty at that moment."
          close: "The future should be easier to talk about when nothing has to be decided. On a walk, ask {{ person.obj }} for one thing that would be nice to do next year, and let a vague answer count."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.its | capital }} silence about the future is probably not about you, but it does need talking about."
          not-yet: "It is too soon to tell what is behind {{ person.its }} silence about the future."
          "no": "{{ person.nom | capital }} may picture the future differently from you, and be unsure how to say so."
          lead: "{{ person.nom | capital }} may go quiet about the future for fear of giving an answer that disappoints you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You look ahead and see the two of you, and it is reasonable to want some company in thinking about it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It marks something unsaid, which could be a worry about change or simply “I don't know”. Dropping the subject keeps the evening pleasant, but it leaves you to guess, and guesses are rarely cheerful."
          close: "Even an unsure answer would give you more to plan with than silence. At a calm time, try, “I notice we go quiet about the future. What is that like for you?” Give {{ person.obj }} a few days to answer."
  seems-happier:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.its | capital }} good mood looks like just what it seems, and good news for you both."
          lead: "{{ person.nom | capital }} seems cheerful because some weight has lifted, and you are getting the benefit."
          for: "{{ card.nom }}, which {{ deed }}, shows plain contentment. It can come from better sleep or a worry ending, and people bring it home to whoever they feel easiest with."
          against: "Against you was {{ card.nom }}, the feeling that any change needs explaining, and the slight pang of not having caused it. It {{ deed }}, so you should soon be able just to enjoy this."
          close: "A happy partner is usually glad to be asked about it. Tell {{ person.obj }}, “You seem really well lately, and I like it”, and suggest doing something together while the mood lasts."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{{ person.its | capital }} good mood probably has a harmless cause, though it may be nothing to do with you."
          not-yet: "{{ person.nom | capital }} may not be ready to say what is behind the good mood, or may not know."
          "no": "You are unlikely to guess why {{ person.nom }} is so cheerful, and cheerfulness is no evidence of anything wrong."
          lead: "{{ person.nom | capital }} seems to be enjoying something that has not been put into words yet, perhaps a plan or a relief."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your partner well enough to notice a change in the weather, and this one is at least sunny."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: not being in on it. It is oddly lonely to watch someone smile at a thought that you cannot hear. Left to guess, you will invent something far more dramatic than the truth."
          close: "What you want is probably a share in the good mood, and you can ask for that. Try asking {{ person.obj }} what the best thing about this week has been, in a curious voice, and tell yours too."
  since-engaged:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "{{ person.its | capital }} quietness looks like the strain of getting married, more than any regret about choosing you."
          lead: "{{ person.nom | capital }} seems to be preoccupied with the wedding and all it involves, while still wanting you."
          for: "For you is {{ card.nom }}, which {{ deed }}: the reasons you got engaged, which still hold. It is quite possible to long for a marriage and feel tired at the thought of a wedding."
          against: "Against you was {{ card.nom }}, the pressure to be delighted all the time. Engaged people are congratulated so often that it gets hard to admit to a worry. But it {{ deed }}, so talking should become easier."
          close: "You will probably find each other again as soon as the wedding is off the table for an evening. Take {{ person.obj }} somewhere you went before the engagement, and ask, “How are you finding all this?”"
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably still wants to marry you, but something about the wedding may need talking through."
          not-yet: "It is too soon to tell whether {{ person.nom }} has wedding nerves or a deeper worry."
          "no": "{{ person.its | capital }} quietness since the engagement may be more than tiredness, though it need not mean regret."
          lead: "{{ person.nom | capital }} may have a worry about the wedding that feels too awkward to raise now you are engaged."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed the change in the middle of all the congratulations, and you care more about the person than the party."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how hard it is to voice any worry once there is a ring. Even “This is costing too much” can sound like “I've changed my mind”, so it gets swallowed, and you are left imagining the worst."
          close: "You are likeliest to hear the truth if it is clear that you can bear it. Tell {{ person.obj }} that any part of the wedding can be changed or slowed down, then ask what has been hard to say."
out:
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} may simply be tired, and feel safe enough with you to show it."
    for: "Your affection makes home a place where {{ they.nom }} can stop performing. Few people get to see {{ they.obj }} with nothing to say."
    against: "Whatever load {{ they.nom }} brought through the door is getting lighter. You may notice it first in a longer answer or a bad joke."
    close: "As the tiredness lifts, there should be more to share. Suggest a meal that you both like, and let the talk come by itself."
  steadiness:
    with: silence
    why: "{{ person.nom | capitalize }} has needed time to think, and is nearly ready to talk."
    for: "You are steady company, and it is easier to confide in someone who will still be calm when the story is finished."
    against: "The silence between you is easing, and talk should start to come more naturally."
    close: "So a calm word from you is likely to be well received. Choose a quiet moment, and say that you are glad to listen."
  clarity:
    with: doubt
    why: "The quiet seems to come from some everyday worry that {{ person.nom }} is sorting out."
    for: "You have good judgement, and you know {{ they.its }} face well enough to recognise when a problem is being worked out behind it."
    against: "Any fear that you must have done something is fading. A sigh from the next room need not send you searching your conscience."
    close: "With no fault of your own to look for, you can see more clearly what would help. Ask whether {{ they.nom }} would like ideas or just someone to listen."
failed:
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} may be more tired or worried than {{ they.nom }} would admit."
    for: "You are caring, and you noticed the change without being told. You know which small comforts {{ they.nom }} would welcome."
    against: "A worn-out person finds it hard to explain what is going on. Even a friendly question can feel like one more job, so you may get only a shrug."
    close: "So show your care in a way that needs no answer. Make {{ they.obj }} some tea, and sit nearby for ten minutes without asking anything."
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to be working something out alone, without seeing how that feels to you."
    for: "You are direct, and you can describe what you have noticed without making it sound like a charge."
    against: "Keeping a worry private can be meant kindly. But if the other is afraid of prying, two people can end up being polite across the table."
    close: "One plain sentence from you could get past the politeness. At a calm moment, try: “You seem far away, and I would like to hear about it.”"
  doubt:
    with: support
    why: "There could be a dozen ordinary reasons, and not knowing which is the hard part."
    for: "You have people who know you well, and who can tell when you are being hard on yourself."
    against: "With nothing definite to go on, it is tempting to review your every word. You can end up apologising for a mood that you never caused."
    close: "So talk it over with a friend before you blame yourself. Describe what you have noticed, and ask how it looks from outside."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to be still thinking something through."
    for: "You are patient by nature, and you can keep an ordinary day going while a question stays open."
    against: "It is natural to want an answer tonight. But asking what is wrong three times in an evening tends to get “nothing” three times, and leaves you more anxious than before."
    close: "So ask once, and then be patient. Suggest a walk in a few days, since talk comes more easily side by side."
  others:
    with: openness
    why: "What is on {{ person.its }} mind may well come from outside your home."
    for: "You are curious about {{ they.its }} world, including the parts of it that have nothing to do with you."
    against: "Other people's demands do not stop at the front door. {{ they.nom | capitalize }} may be sitting beside you and still going over the day."
    close: "So take an interest in what {{ they.nom }} may be dealing with elsewhere. Ask what the hardest part of the day was, and just listen."
  past:
    with: clarity
    why: "Going quiet may simply be how {{ person.nom }} learnt to handle a worry."
    for: "You see people clearly, and you can tell a mood that is aimed at you from one that merely happens near you."
    against: "An old habit of withdrawing is hard to live beside. It can remind you of every other time that someone went silent, until you feel all those times at once."
    close: "So look clearly at this silence, apart from any earlier ones. Ask {{ they.obj }} which would help more at such times, company or an hour alone."
