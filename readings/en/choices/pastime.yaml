# A choice between hobbies, sports, languages or instruments. The asker's age, ability and free time are not known.
whole:
  out:
    - helps: [warmth, openness]
      hinders: [ideal, strain]
      for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for plain enjoyment, the kind where somebody looks up and an hour has gone. In free time, that is the best reason there is."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests something that is nicer to think about than to get on with, and that could start to feel like homework."
      close: "The better pastime is the one that still appeals at the end of a tiring day. Give {{ chosen }} three proper goes before spending much on it, and notice whether the third needs any persuading."
    - helps: [steadiness, clarity]
      hinders: [means, delay]
      for: "In favour of {{ chosen }} is {{ card.nom }}, which {{ deed }}. It is the card of keeping things up. A pastime gets better with every return to it, and this looks the easier one to return to."
      against: "The catch with {{ other }} is {{ card.nom }}, which {{ deed }}. It points to a longer wait before the good part, and spare hours are easily lost to other things."
      close: "Either could be a pleasure, so go with the one more likely to become a habit. Find {{ chosen }} a regular hour in the week and try it for a month. The other will keep."
details:
  company:
    signs: ["lonely, meet people, make friends, since the divorce, days drag, together"]
    note: "If company is part of the point, look at who else will be there and whether they stay for a chat."
  gave-up:
    signs: ["gave up, stopped my lessons, regretted, used to play"]
    note: "Having stopped once is no bad sign, for it is quite different when nobody is making you do it."
  language:
    signs:
      - "spanish, french, japanese, korean, italian, german, mandarin, chinese, portuguese, arabic, language~"
      - "russian, dutch, greek, latin, hindi, urdu, turkish, swedish, norwegian, polish or, welsh, gaelic, hebrew, swahili, cantonese, bsl, asl, duolingo"
    note: "A language sticks when there is somebody you want to talk to, or something that you long to watch or read."
    counsel: "Learn ten phrases this week, and try one of them on somebody who speaks the language."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, delay]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for having a reason that you can feel. A language sticks when there is someone you want to talk to, or something that you long to watch."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests a language that you think you ought to learn, and “useful” is not much comfort among the irregular verbs."
          close: "Pick the language that you would listen to for fun before you understand it. Spend a week with songs and programmes in {{ chosen }}, and see whether you catch yourself repeating bits."
        - helps: [steadiness, support]
          hinders: [strain, silence]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for chances to use it. The first time a real person understands you is worth a month of exercises."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of studying alone with an app, and ending up with a long streak and the ability to say that the cat drinks milk."
          close: "You will stick at the language that you get to speak. Look for a class or a conversation partner in {{ chosen }}, and give it three months before you think about the other."
  instrument:
    signs:
      - "piano, guitar, violin, cello, drums, ukulele, saxophone, flute, choir"
      - "clarinet, trumpet, trombone, oboe, harp, banjo, mandolin, harmonica, accordion, bass or, or bass, viola, fiddle, bagpipes, sax, keyboard or, recorder, sitar, tabla, orchestra, singing lessons"
    note: "With music, it matters most that you love the sound, because you will be hearing a beginner make it for some time."
    counsel: "Give it one proper session this week, and notice whether you are still humming on the way home."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for enjoying the doing of it, even badly. With music that matters, since you will be listening to a learner for some time."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests that you may like the idea of being good at it more than the weekly business of getting there."
          close: "Choose the one that you would want to mess about with when nobody has told you to practise. Book a single trial session of {{ chosen }}, and borrow whatever you need before buying it."
        - helps: [steadiness, support]
          hinders: [means, delay]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for something that fits into your real week. Music rewards ten minutes often, so whatever is easiest to begin will get done."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It points to practical snags, such as the cost, the space or the feelings of the people through the wall."
          close: "You will get furthest with whichever needs the least setting up. Give {{ chosen }} one term, with a single piece that you would love to manage by the end of it."
  hands-or-body:
    signs: ["pottery|painting|knitting|drawing & boxing|climbing|running|dancing|swimming"]
    note: "It comes down to whether your week leaves you needing to sit quietly or to let off steam."
    counsel: "Book one beginners' class, borrow whatever you need, and see what mood you come home in."
  sport:
    signs: ["boxing, pilates, yoga, running, swimming, climbing, cycling, tennis, badminton, ballet, salsa, golf"]
    note: "The exercise that does you good is the one that you will still turn up for on a wet evening."
    counsel: "Find the nearest beginners' session, and go three times before you buy any kit."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for enjoying the thing while you are doing it. The right sport takes up so much of your attention that you forget it is good for you, and you come home pleasantly tired."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of liking the idea more than the training. Every sport looks splendid done well, but most of your time would go on the drills."
          close: "The sport that you enjoy will do more for your body than the one you admire. Book a single session of {{ chosen }}, borrow any kit, and see whether you look at the clock."
        - helps: [steadiness, support]
          hinders: [means, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. This looks like the one that you would keep turning up to, and with exercise that is nearly everything. Go often enough and people start to ask where you were last week."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It stands for the bother around a sport: the journey, the kit, the awkward hour. None of it matters in the first keen fortnight, and all of it matters in February."
          close: "Pick the sport that you could still face on a cold, dark evening. Find the nearest place to try {{ chosen }}, and go at the time that you would really be going."
  in-game:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, others]
          for: "{{ card.nom }}, which {{ deed }}, backs {{ chosen }}. It is the pick that should have you looking forward to logging in, and thinking about your next move when you are meant to be working."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of playing the way the internet says you ought to. The people who write the rankings change their minds every week, and never apologise."
          close: "It is your game, so make the move you would enjoy even if it went badly. Check whether it can be undone, then lock it in and close the other tabs."
        - helps: [clarity, steadiness]
          hinders: [haste, past]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It favours the long game: the pick that suits how you really play, and should still look sensible several rounds from now."
          against: "{{ card.nom }}, which {{ deed }}, tells against {{ other }}. The appeal there may rest on one memorable result. Every player has a glorious evening they keep trying to repeat, and it has cost most of them dearly."
          close: "Go by how your games usually turn out, and leave the best and worst ever out of it. Look back over your last five before you press confirm, and keep a backup if the game allows."
  craft:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, means]
          for: "{{ card.nom }}, which {{ deed }}, picks {{ chosen }}. It suggests that you would like the feel of doing it, with the materials in your hands and an hour gone without your noticing."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. You may be fonder of the finished pieces than of making them. Every craft is mostly one movement repeated, and the pictures never show that part."
          close: "Go for the craft that you would enjoy even while your results are lopsided. Watch ten minutes of someone doing each at normal speed, then borrow the basics or try a single class before you buy supplies."
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to something that you would really pick up on a weekday evening, and to an early result that makes you want to try another."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of a cupboard full of lovely materials. Shopping for a craft is a hobby of its own, and is often the one that people keep up."
          close: "The better craft is the one with a first project that you are itching to make. Name one thing you would make with each, buy only what the more tempting one needs, and leave it out on the table."
out:
  steadiness:
    with: haste
    for: "You could keep at that steadily, and would enjoy seeing what a little regular practice can do."
    against: "You might be impatient to get good at that one, and the clumsy early stage could put you off."
    close: "So {{ chosen }} is the one that you are likelier to be doing next year. Give it twenty minutes, three times, before you judge."
  warmth:
    with: ideal
    for: "You could love that for its own sake, even at the stage when you are bad at it."
    against: "You may be picturing yourself already good at that one, and there are a great many hours before that."
    close: "Most of a hobby is practice, and you are likelier to enjoy it with {{ chosen }}. Try the dullest beginner's exercise in each, and see which you mind less."
  clarity:
    with: others
    for: "You could be clear about why you are doing that, and a reason of your own helps on days when you cannot be bothered."
    against: "You might compare yourself with other people more in that one, until your free time felt like a test."
    close: "With {{ chosen }}, you would have only yourself to satisfy. Name one small thing that you would like to be able to do in three months."
  support:
    with: means
    for: "You are likely to find encouragement with that choice, and someone who asks how it is going makes it harder to give up."
    against: "The practical side of that one, such as finding the time or the place, could become your excuse to miss a week."
    close: "So {{ chosen }} should be easier to keep going. Look for a group or a taster session, and spend nothing on equipment until you have been."
  openness:
    with: strain
    for: "That choice could wake up your curiosity, and use a part of you that the rest of the week leaves idle."
    against: "You might find that one tiring after a long day, and start to think of it as another duty."
    close: "A pastime should refresh you, and {{ chosen }} seems likelier to. Have a go when you are a little tired, and see whether you feel better afterwards."
