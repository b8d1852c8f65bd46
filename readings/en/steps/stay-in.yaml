# Whether to stay in tonight. There may or may not be an invitation; never presses anyone to go out.
doing: "staying in tonight"
"yes": "The cards are in favour of a night in."
almost: "Stay in tonight, but give the evening a little thought first."
not-yet: "Give it half an hour before you settle on staying in."
"no": "The cards lean towards a short outing, if you feel up to it."
advice: "Ask which you will be gladder of tomorrow morning."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [others, doubt]
      "yes": "Stay in tonight, and enjoy it without apologising to anybody."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the comforts of home: soft clothes, something good to eat and no journey back."
      against: "Against you was {{ card.nom }}, the feeling that everyone else is out having the night of their lives. But it {{ deed }}. A fair number of them are in a queue, thinking about their beds."
      close: "You are likely to get more from the rest than you would miss by staying home. If anyone expects you, tell them now, then put your phone down and choose something to watch."
  failed:
    - helps: [warmth, openness]
      hinders: [strain, delay]
      almost: "Stay in, but get ten minutes of fresh air before you settle down."
      not-yet: "Have something to eat before you decide to stay in, as you may feel like going out afterwards."
      "no": "The cards would go out for an hour tonight, if you feel up to it."
      for: "{{ card.nom }}, which {{ deed }}, is the part of you that would like some company. If you wanted only the sofa, you would hardly have asked."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the effort of getting ready, which from a sitting position looks enormous. That is easy to mistake for not wanting to go."
      close: "Find out whether you are really tired or just comfortable. Have a snack, wash your face and stand at the open door for a minute. If you still long for home, you are already there."
details:
  uneasy:
    signs: ["weird|bad feeling, uneasy, not feel safe"]
    warning: "The cards foresee nothing bad, but you need no better reason to stay in than wanting to."
    note: "If the feeling is about a particular person or place, it is worth listening to."
  money:
    signs: ["quid, skint, broke, until friday|payday, no money"]
    note: "A night in has the great merit of costing the same the morning after."
  weather:
    signs: ["raining, pouring, it is cold, freezing, snowing"]
    note: "Few things improve a sofa as much as the thought of the weather outside."
  drained:
    signs: ["drained, exhausted, shattered, nights running, long ... day"]
    note: "Company is more fun when you have something left to bring to it."
  with:
    names:
      a pizza: "pizza"
      a takeaway: "takeaway, takeout, takeout"
      a film: "film, movie, a movie, movies"
      Netflix: "netflix"
      your book: "book"
      a face mask: "face mask"
      your show: "my show|shows|series"
      the telly: "telly, tv"
      a box set: "box set, boxset"
      a bath: "a bath, bubble bath"
      your cat: "the|my cat"
      your dog: "the|my dog"
      a jigsaw: "jigsaw, puzzle"
      your knitting: "knitting"
      your crochet: "crochet"
      your games: "xbox, playstation, ps5, gaming, video games, the sims"
      a board game: "board game~"
      a curry: "curry"
      a cup of tea: "cuppa, cup of tea"
      a hot chocolate: "hot chocolate, cocoa"
      ice cream: "ice cream"
      your pyjamas: "pyjamas, pajamas, pjs"
      a blanket: "blanket, duvet"
      the football: "the football|footy"
      some anime: "anime"
      a podcast: "podcast"
      popcorn: "popcorn"
      snacks: "snacks"
    "yes": "The cards are in favour of a night in with {{ it }}."
    almost: "Stay in with {{ it }}, and make a proper evening of it."
    not-yet: "Give it half an hour before you settle down with {{ it }}."
    "no": "The cards would save {{ it }} for after a short outing, if you feel up to one."
    counsel: "Whenever you do settle down with {{ it }}, put the phone in another room and enjoy it properly."
    avoid: [failed.ideal, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "Stay in tonight with {{ it }}, and enjoy it without a shred of guilt."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an evening in which nothing is required of you. You had {{ it }} in mind before you even asked, which suggests that the decision is well advanced."
          against: "Against you was {{ card.nom }}, the feeling that you ought to be out doing something. But it {{ deed }}. A fair number of the people who are out will be thinking wistfully of their sofas."
          close: "A night in that you have chosen is a perfectly good use of a night. Let anyone who is expecting you know, change into something soft, and settle down with {{ it }}."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, past]
          almost: "Stay in with {{ it }}, but get a breath of air or a friendly word first."
          not-yet: "Save {{ it }} for a little later, and step out briefly first if you feel up to it."
          "no": "Do not settle in with {{ it }} just from habit, if some company would do you more good."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what comforts you, and it will still be there in an hour."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the early evening slump, when putting on shoes seems a huge undertaking. Sometimes that means you need a rest, and sometimes only that you have been looking at the same walls too long."
          close: "You will enjoy {{ it }} more once you know that rest is what you need. Try ten minutes outside or a chat with a friend. If you still want the sofa afterwards, it is yours."
out:
  clarity:
    with: others
    why: "You know that you want a quiet evening, and that is all the reason required."
    for: "You see your own moods clearly, and know when home is the place where you would be happiest."
    against: "The pull of what everyone else is doing is weakening. They will have other evenings, and so will you."
    close: "So go by your own mood, and let them enjoy theirs. Tell anyone who needs to know, and look at no photographs until tomorrow."
  warmth:
    with: strain
    why: "A quiet evening would help you to recover from the day."
    for: "You have a warm, homely touch, and can turn a lamp and a simple supper into something to look forward to."
    against: "The strain of the day is already easing at the mere thought of not going anywhere."
    close: "Make yourself cosy, and you will soon unwind. Change into something soft, make what you most feel like eating, and leave the dishes."
  openness:
    with: doubt
    why: "There is something that you would enjoy at home, and at last there is time for it."
    for: "You are curious about plenty of things that need no coat: a film, a recipe, a book still waiting to be opened."
    against: "The suspicion that you ought to be somewhere else is fading. It seldom lasts beyond the first ten minutes of anything good."
    close: "Start on something that interests you, and the doubt will go. Pick it before you sit down, so that you do not spend the evening choosing."
failed:
  strain:
    with: clarity
    why: "You may be deciding about the whole evening at your most tired moment."
    for: "You know yourself well enough to tell a passing slump from a real need for bed."
    against: "When you are tired, even finding your shoes seems a lot to ask. But the feeling may pass, and leave you restless at nine."
    close: "Give it a little time, and then ask yourself again. Eat something, wash your face, and see whether you feel like going out."
  past:
    with: openness
    why: "You may be choosing the sofa simply because you usually do."
    for: "You enjoy something new, and it takes very little to please you: a different street, or an hour's talk."
    against: "Habit makes every evening much like the last. This one would be comfortable, and by next week you would not remember it."
    close: "So consider something different before you settle down. Think of the smallest outing that would interest you, and ask which you would enjoy more."
  doubt:
    with: clarity
    why: "You could spend the whole evening trying to make up your mind."
    for: "You know what you want better than you think, and usually realise it as soon as it is ruled out."
    against: "Doubt has you imagining what you are missing, and then, with your coat on, longing for the sofa. Meanwhile it gets later, and you enjoy neither."
    close: "So rule one out, and catch your own reaction. Toss a coin, and notice whether you are pleased with how it lands."
  silence:
    with: warmth
    why: "It is hard to relax while anyone might be wondering whether you are coming."
    for: "You are considerate, and people take a change of plan well from someone who is plainly fond of them."
    against: "It is tempting to say nothing and let the hour go by. Then you spend your quiet evening avoiding your own phone."
    close: "Send a considerate word, and you can relax whichever you choose. Think whether anybody is waiting to hear, and tell them when you will know."
  ideal:
    with: openness
    why: "You may be picturing a better evening at home than you would really have."
    for: "You are flexible, and an evening of yours need not be all one thing or all the other."
    against: "The perfect night in has a proper supper, a good book and an early bed. The real one can be a screen until midnight, with neither rest nor company."
    close: "So be flexible, and consider a little of each. Plan one hour out with the book afterwards, and see whether that appeals more."
  others:
    with: support
    why: "Other people's plans make it hard to know what you want."
    for: "You have someone on your side who will like you just as much whether you go out or not."
    against: "Everyone else seems to be having a better night, and to think that you should too. You could go out to keep up or stay in to make a point, and enjoy neither."
    close: "So talk to the one person who does not mind what you choose. Ring for five minutes, and notice whether you want more company or less."
