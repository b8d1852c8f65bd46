# Whether the teacher will call on the asker, or set a test. Yes means getting off lightly. The asker is probably young.
quick: true
"yes": "You look likely to get off lightly in class."
almost: "You should get off fairly lightly, but have one answer ready."
not-yet: "It is too soon to relax about this lesson."
"no": "Do not count on being overlooked in this lesson."
dated: "Your turn in class may come {{ time }}."
undated: "The cards cannot say when your turn in class will come."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [doubt, others]
      "yes": "You look likely to get off lightly in class this time."
      lead: "The teacher seems likely to ask less of you than you are dreading."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for safety in numbers. A teacher has a whole roomful to get through, too little time, and no more love of marking than you have of homework."
      against: "Against you was {{ card.nom }}, the feeling that the teacher can tell just by looking at you. It {{ deed }}, so you can relax a bit. Half the class is sitting there feeling exactly the same."
      close: "Your teacher is probably too busy to make this as bad as you fear. Spend ten minutes on the work anyway, so that you can look up without worrying."
  failed:
    - helps: [steadiness, clarity]
      hinders: [others, delay]
      almost: "You may get off lightly in class, but it could be a close thing."
      not-yet: "Even if the teacher lets you off for now, the work is likely to come up later."
      "no": "Do not count on the teacher letting you off this time."
      lead: "The teacher is likely to expect the work, so it is best to have something ready."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You have seen this coming, and even a little time is enough to be partly ready."
      against: "Against you is {{ card.nom }}, which {{ deed }}: a teacher's memory. It fails for weeks together, and comes back on the one day when you were relying on it."
      close: "A bit of preparation will help you more in class than luck will. Give the work fifteen minutes, and have one question about the part you do not understand. Teachers go much easier on someone who has tried."
details:
  test:
    names:
      a pop quiz: "pop quiz"
      a surprise quiz: "quiz"
      a test: "test"
      a spelling test: "spelling test"
      a vocab test: "vocab*"
      a homework check: "homework|hw check, collect the homework|hw, check* the|our|my homework|hw, worksheet"
      a reading quiz: "reading quiz"
      a timed essay: "timed essay"
      a spot test: "spot test"
      a dictation: "dictation"
      a mock: "surprise mock"
    "yes": "The cards do not expect {{ it }} to trouble you."
    almost: "If there is {{ it }}, it should be a gentle one."
    not-yet: "It is too soon to rule out {{ it }}."
    "no": "The cards would be ready for {{ it }}."
    counsel: "Cover your notes on the last topic and ask yourself five questions, so that {{ it }} would hold no surprises."
    avoid: [out.support, out.openness, failed.others, failed.doubt, failed.strain]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "You are unlikely to be caught out by {{ it }}, even if there is one."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what has gone in just from sitting in the lessons. There is usually more of it than you think until somebody asks."
          against: "Against you was {{ card.nom }}, the rumour that goes round before class. It {{ deed }}, so do not let it rattle you. Far more tests get predicted in corridors than are ever set."
          close: "You probably know enough to handle {{ it }} if it comes. Read through your last two pages of notes on the way in, since teachers nearly always ask about the newest thing."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          almost: "You could well get {{ it }}, but it should be one you can manage."
          not-yet: "If you do not get {{ it }} this time, expect it soon."
          "no": "Be ready for {{ it }}, because the teacher may not go easy on you."
          for: "{{ card.nom }}, which {{ deed }}, is your hunch. You have picked up that something may be coming, which puts you ahead of whoever has not."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the teacher's plan, which you do not get to see. When a topic has just been finished and somebody says “make sure you know this”, it is seldom just conversation."
          close: "You cannot find out about {{ it }} beforehand, but you can put your hunch to use. Cover your notes and try to say the five main points, then look up only the ones you missed."
  homework:
    signs: ["check* the|our|my homework, collect* ... books|homework"]
    "yes": "The homework check looks likely to pass you by."
    almost: "You may just escape the homework check."
    not-yet: "It is too soon to relax about the homework."
    "no": "Do not count on the homework going unchecked."
    note: "Half done looks much better than blank, and owning up first goes down better than being found out."
    counsel: "Do as much of the homework as ten minutes allows, starting with the easiest question."
    avoid: [out.steadiness, out.openness, failed.doubt, failed.haste, failed.others]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          "yes": "There is a fair chance that {% if known %}{{ person.nom }}{% else %}your teacher{% endif %} will not get round to checking the homework."
          lead: "The lesson looks busy enough for the homework to slip {% if known %}{{ person.its }}{% else %}your teacher's{% endif %} mind."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a lesson with a lot to get through. Teachers run out of time too, and every book collected is one more to mark."
          against: "Against you was {{ card.nom }}, which {{ deed }}: that sinking feeling whenever the teacher pauses near the desk. It should be gone by the bell. Homework is much more on your mind than on theirs."
          close: "You may get off this time, but the homework will still be due. Use the next spare ten minutes to get some of it on paper, so that you can stop listening for “Before you go”."
      failed:
        - helps: [openness, clarity]
          hinders: [others, delay]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your teacher{% endif %} may only glance at the homework, so have something to show."
          not-yet: "Do not relax about the homework until the bell, since {% if known %}{{ person.nom }}{% else %}your teacher{% endif %} could ask at the very end."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your teacher{% endif %} may well check the homework, so do not count on its being forgotten."
          lead: "Expect the homework to come up, and things to go better if you mention it first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have thought of it before being asked, and that gives you a chance to do something."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's memories. Even when a teacher forgets, there is often somebody near the front who puts up a hand and helpfully asks about the homework."
          close: "You cannot stop the homework being checked, but half a page looks far better than none. Do what you can beforehand. If it is unfinished, say so at the start of the lesson and offer a day to hand it in."
  unprepared:
    signs: ["not do the reading, not read, not done, not prepared, not learnt|learned, not studied"]
    "yes": "You look likely to get away with it this time."
    almost: "You should just about get away with it, but have one answer ready."
    not-yet: "It is too soon to assume that you have got away with it."
    "no": "Do not count on getting away with it this time."
    note: "You will not be the only one in the room who is unprepared, and every teacher has heard an honest “I have not got there yet”."
    counsel: "Skim the first and last pages of what was set before class, and have one thing ready to say about it."
    avoid: [out.steadiness, failed.doubt, failed.silence, failed.haste]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, others]
          "yes": "You look likely to get through this class without being caught unprepared."
          lead: "The lesson should pass with the hard questions landing on other desks."
          for: "For you is {{ card.nom }}, which {{ deed }}: safety in numbers. There is only time for so many questions, and you will not be the only one there who has not done the work."
          against: "Against you was {{ card.nom }}, the feeling that it is written across your forehead. But it {{ deed }}. From the front of the room, you look much as you do when you know everything."
          close: "The odds are with you, and five minutes would make them better. Look over the beginning and the end of what was set, and put your hand up early for something easy."
      failed:
        - helps: [openness, clarity]
          hinders: [others, haste]
          almost: "You may be called on, but you should scrape through with a quick look beforehand."
          not-yet: "Do not relax until the class is over, since your turn could come late."
          "no": "Do not count on the teacher passing over you this time."
          lead: "If you are asked, expect an awkward ten seconds that everyone else has forgotten by lunch."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know exactly what you have not done, and even a few minutes is enough to go from nothing to something."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a teacher's eye. They have years of practice at spotting the person who has suddenly become very interested in a pen. Bluffing only gets you a second question."
          close: "A little preparation will hide you better than looking at the desk. Learn one bit of what was set, and if you are asked about the rest, say “I haven't got that far yet.” Every teacher has heard it."
  aloud:
    names:
      reading aloud: "read aloud, read out, recit*, read out, read in front"
      a trip to the board: "the board"
      presenting: "present"
      a cold call: "cold call*"
      being called on: "called on, call on me"
      being picked: "picked to answer, pick on me to"
      going first: "go first"
      a solo: "sing alone, sing in front"
      a turn at the front: "up to the front, in front of the class"
    "yes": "You look likely to be spared {{ it }}."
    almost: "You may just be spared {{ it }}, but be ready."
    not-yet: "It is too soon to rule out {{ it }}."
    "no": "Do not count on being spared {{ it }}."
    note: "If it does come, it is over in a minute or two, and everyone else is just relieved that it is not them."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "You look likely to be spared {{ it }} this time, and left to listen in peace."
          lead: "The class should go by with somebody else in the spotlight and you safely watching."
          for: "For you is {{ card.nom }}, which {{ deed }}: simple arithmetic. There are only so many minutes and other people to pick, and someone usually uses up ten of them with a question."
          against: "Against you was {{ card.nom }}, the feeling that your name is written on your forehead. But it {{ deed }}, so you can breathe out. Everyone around you feels the same, which is why they are all so interested in their notes."
          close: "The odds are better than your stomach is telling you. Look over the material for five minutes beforehand, and the thought of {{ it }} will lose most of its terror."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          almost: "You will probably be spared {{ it }}, but it could be a near thing."
          not-yet: "You are not safe from {{ it }} just yet, so have something ready."
          "no": "Do not count on being spared {{ it }}, though it would be over sooner than you think."
          lead: "Your turn to speak may well come, and the waiting will be the worst of it."
          for: "On your side is {{ card.nom }}, which {{ deed }}: a little preparation. The first sentence is the hard one, and it is the one you can practise."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the dread of all those faces turning round, and no amount of avoiding eye contact gives you a say in who is picked. From inside it feels like an hour. The others are mainly thinking, “Good, not me.”"
          close: "If you are ready for {{ it }}, being picked is only an awkward minute or two. Say a bit of the material out loud beforehand, and if your name comes up, go slower than feels natural."
out:
  steadiness:
    with: strain
    why: "The work that you have already done should be enough."
    for: "You have taken in more than you think just by turning up and keeping at it, and an ordinary question asks no more."
    against: "The worry is easing, and this is starting to look like any other lesson."
    close: "So there is no need for a late night on top of what you know. Glance over your notes once, pack your bag, and think about something else."
  support:
    with: others
    why: "With so many others in the room, very little attention falls on you alone."
    for: "You have classmates to share the questions, including the sort whose hand is up before the sentence ends."
    against: "The teacher seems to have other things in mind than catching you out, and plenty to get through."
    close: "Between a busy teacher and willing classmates, you should have a quiet time. Check with a friend what was set, so that nothing takes you by surprise."
  openness:
    with: doubt
    why: "You have little to fear, because you are willing to have a try."
    for: "You can get interested in a question, and teachers tend to go easy on someone who looks interested."
    against: "The doubt about your own answers is fading. The rest of the class is mostly thinking about its own turn."
    close: "So use that willingness to pick your own moment. Put your hand up early for something that you know, and you are likely to be left in peace afterwards."
failed:
  delay:
    with: steadiness
    why: "The only real risk is leaving the reading until the last minute."
    for: "You can get a surprising amount done once you settle down to it, and one lesson covers very little."
    against: "Working out your chances of being asked is a fine way of putting it off. It can take longer than the reading would."
    close: "So settle down with the book, and it will hardly matter whether you are asked. Read over the last topic for fifteen minutes, starting with the headings."
  others:
    with: clarity
    why: "Who gets asked what is up to the teacher, and teachers like to be unpredictable."
    for: "You are good at spotting the main point of a topic, and that is what most questions are about."
    against: "The choice is somebody else's, wherever you sit. Staring at the desk does not help, since every teacher knows that trick."
    close: "You cannot guess who will be picked, but you can guess the questions. Write down the three things that you would ask the class, and answer them."
  doubt:
    with: clarity
    why: "You know more than you think, and the risk is not trusting it."
    for: "You can think your way clearly towards an answer, and a teacher gives credit for that even when the end is wrong."
    against: "When your name is called, it is easy to doubt yourself and say that you do not know. Then somebody else gives the answer you had."
    close: "So think aloud, even when you are not sure. Practise on one question from the book, beginning with the part that you do know."
  silence:
    with: support
    why: "The awkward questions are the ones on anything that you have not had explained."
    for: "You have a classmate or someone at home who understands it, and would quite enjoy showing off."
    against: "When everyone else nods, it is hard to say that you are lost. The gap stays, and each lesson becomes a matter of hoping not to be picked."
    close: "A friend can fill that gap without the whole class listening. Ask them to take you through one example before the lesson."
  strain:
    with: openness
    why: "Dreading your turn takes far more out of you than the turn itself."
    for: "You can take things lightly, and someone who can smile at a wrong answer has little to fear."
    against: "Worry can keep you tense from the first minute to the last. It is easy to miss the explanation while listening for your name."
    close: "So keep it light, and you will take in more of the lesson. Have a cheerful line ready for being stuck, such as asking for a clue."
  haste:
    with: steadiness
    why: "If a question does come your way, the danger is answering too fast."
    for: "You get things right when you take them one step at a time, and teachers will wait for that."
    against: "With everyone looking, it is tempting to blurt out the first thing you think of. In a test, the same hurry makes you misread the question."
    close: "So take a few seconds, and work it out step by step. Try repeating a question to yourself before answering, starting with your homework."
