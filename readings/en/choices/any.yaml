# A choice between things of which nothing more is known. It may be trivial or serious, so nothing is urged.
whole:
  out:
    - helps: [warmth]
      hinders: [others]
      for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It marks the choice you would be glad of afterwards, when the deciding is over and you are simply getting on with it."
      against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It asks whether you really want that, or only feel that you ought to."
      close: "When either would do, pick the one you want over the one you feel you should. Notice what you felt on seeing {{ chosen }} come up. If it was relief, you have your answer. If it was disappointment, you have your answer too."
    - helps: [clarity, steadiness]
      hinders: [doubt]
      for: "Speaking for {{ chosen }} is {{ card.nom }}, which {{ deed }}. It stands for the simpler choice, where you can see what to do first and roughly what you will get."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of loose ends, and a greater chance that you would go on wondering after you had picked."
      close: "When in doubt between two things, take the simpler one. Say the first step of each out loud, and see whether {{ chosen }} really is easier to begin. If much hangs on it, let the facts outvote the cards."
    - helps: [clarity, steadiness, warmth]
      short: "{{ card.nom }}, which {{ deed }}, sees no need to agonise. If {{ chosen }} came as a disappointment, you have your answer anyway."
details:
  diet:
    signs: ["slimming world, weight watchers, fasting, keto, diet"]
    note: "With eating, the better plan is the one that you could keep up without misery, and a doctor can say what is safe for you."
    counsel: "Picture each plan on a tired evening and at a friend's birthday meal, and see which survives both."
  sides:
    signs: ["both sides, pick a side, take sides, friend group ... splitting"]
    note: "Other people's falling-out does not oblige you to give anybody up, whoever you see more of."
    counsel: "Tell both sides that you will carry no tales, and notice which takes that better."
    avoid: [out.support, out.openness]
  pet:
    signs: ["kittens, puppies, which kitten|puppy|cat|dog"]
    note: "Temperament will matter for far longer than colour, and a shy one often blooms in a quiet home."
    counsel: "Sit on the floor with them both for ten minutes, and see whether one of them does the choosing."
    avoid: [out.support, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to the animal that would fit your home as it really is, with your hours, your space and your idea of a good Sunday."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of choosing by the face. They all have an excellent face, and it tells you nothing about what they will want from you at six on a February morning."
          close: "Choose the pet whose daily needs you would enjoy meeting, because you will be doing it for years. Spend an unhurried hour with each if you can, and ask whoever looks after them what they are like on a bad day."
        - helps: [openness, warmth]
          hinders: [means, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests a temperament that would suit yours. Some people want a pet to greet them like a returning hero, and others prefer a quiet colleague."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. There may be more care involved than you have reckoned on. Every animal has its small print, whether that is the noise, the cleaning out or finding someone to take over when you go away."
          close: "You will love whichever comes home, so settle the practical side before you are smitten. Ask a vet or a rescue what each would need in a week and cost in a year."
  away-or-work:
    signs: ["or stay and work, or stay home and work, holiday or work"]
    note: "It turns on which is harder to get back later, the money or the time."
    counsel: "Work out what the days are worth in pay, and ask whether you would swap the trip for that sum."
  worn-out:
    signs: ["exhausted, round in circles, one more decision, too tired, can not think"]
    note: "When you are this worn out, having it decided is worth more than having it perfect."
    counsel: "Unless much hangs on it, call it decided, and go and have something to eat and a rest."
    avoid: [out.openness]
  weighty:
    signs: ["lawyer, solicitor, mediation, resign*, divorce, marriage, move on"]
    note: "This one has real consequences, so treat the cards as a way of finding out what you were hoping to hear."
    counsel: "Notice whether that answer brought relief or dismay, and take the feeling to someone whose advice you trust."
    avoid: [out.warmth, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It stands for the course that you could explain to yourself in a few years' time, even if it had turned out hard."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It asks whether that one draws you for its own sake, or because it would end the strain of deciding. Either way you give something up, which is why this has been so difficult."
          close: "This matters too much to be settled by cards, but your reaction to them is worth having. Notice whether {{ chosen }} brought relief or disappointment, and tell that to someone you trust before doing anything final."
        - helps: [openness, support]
          hinders: [strain, past]
          for: "On the side of {{ chosen }} is {{ card.nom }}, which {{ deed }}. It speaks for whichever way leaves you more room afterwards. With a decision of this size, it counts for a lot to be able to adjust as you go."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a cost that you would go on paying after the choice was made, and suggests that you put a name to it."
          close: "Take the cards' answer as something to try on, since you are the one who will live with it. Spend a day as if you had settled on {{ chosen }}, signing and sending nothing, and see how you sleep."
  rest:
    signs:
      - "nap, more minutes, lie in, sleep in"
      - "or go to? sleep|bed, or sleep, sleep or, bed or, early night, stay in bed, snooze, or rest, rest or, lie down"
    note: "It turns on whether you are really tired or only unwilling, and you probably know which."
    counsel: "Give it twenty minutes by the alarm, and see whether you still want the other afterwards."
    avoid: [out.warmth, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, delay]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for how you will feel in two hours, which is a better guide than how you feel on the edge of the sofa."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of mistaking one kind of tiredness for another. The kind that comes from short nights needs sleep, and the kind that comes from a dull afternoon needs you to get up."
          close: "Whether to nap depends on whether you are sleepy or just unwilling. Drink some water and stand up for a minute to check. If you do lie down, set an alarm for twenty minutes."
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for doing one thing wholeheartedly. A proper rest and a proper burst of effort will each leave you feeling better than you do now."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It suggests that you would go at it by halves, either lying there feeling guilty or trudging about wishing you were lying down."
          close: "The only bad choice is the hour spent scrolling, which is neither a nap nor anything else. Put the phone down and give the winner half an hour. If you cannot keep your eyes open, sleep gets the casting vote."
  study:
    signs:
      - "revise, revising, coursework, homework, study, essay"
      - "essays, revision, studying, assignment~, flashcards, past papers, dissertation, cram, cramming, problem set"
    note: "With studying, the best plan is the one that you will really carry out, and that leaves you some sleep."
    counsel: "Lay out the books for the first half-hour now, and fix the time at which you will stop."
    avoid: [out.warmth, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for giving the studying your clearest hour. One of those is worth three spent reading the same paragraph."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a plan that feels responsible and gets little onto the page. Students are very good at those, and at believing in a future self who will be wide awake."
          close: "The best study plan is the one you will really carry out and still get some sleep. Check what is due first, put your phone in another room, and start within five minutes."
        - helps: [steadiness, openness]
          hinders: [doubt, delay]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for getting under way. With studying, the first ten minutes are the worst, and almost any order works once you are past them."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It is the nagging thought that you ought to be doing the other thing, which can spoil a whole session and leave both undone."
          close: "Deciding how to study is starting to use up the time for it. Take this as settled unless a deadline says otherwise, write down when you will stop, and make sure that it leaves you a night's sleep."
  head-heart:
    signs: ["head or heart, heart or head"]
    note: "The two disagree less than they seem to, for one usually knows what you want and the other what it costs."
    counsel: "Give head and heart one sentence each on paper, and look for a way that answers both."
  unnamed:
    signs: ["option~, plan a or, first or second, first one or, the first or, one or two, this one or, door one, heads or tails, bits of paper"]
    note: "Only you know what that stands for, so your first flicker of relief or disappointment is worth noticing."
    counsel: "If you caught yourself wishing that the cards had said the other, you have your answer."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, delay]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. You have kept the details to yourself, so it can only say that this looks like the option you would stop arguing with soonest."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It suggests a choice that you would have to keep talking yourself into, long after it was made."
          close: "Only you know what these labels stand for, so the best evidence is how you felt on reading the result. If it was relief, you agree. If you wanted best of three, you have your answer just as clearly."
        - helps: [steadiness, clarity]
          hinders: [ideal, doubt]
          for: "{{ card.nom }}, which {{ deed }}, comes down for {{ chosen }}. Whatever you have hidden behind that name, it reads as the one that would still look sensible on an ordinary morning."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of an option that is at its best while you are only thinking about it."
          close: "The cards chose blind, and you have the advantage of knowing what the options are. Live for an hour as though it were settled on {{ chosen }}, without acting on it, and notice whether you relax or start preparing an appeal."
  food:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, delay]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for appetite, which is the only expert needed here. It suspects that this is the one you could already taste while you were typing the question."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It has no complaint about the flavour. It only thinks that this one can wait for another day without coming to any harm."
          close: "Either would do nicely, and the only bad choice is to go on deciding. Have {{ chosen }}, and if you felt a stab of disappointment just then, overrule the cards and enjoy the other."
        - helps: [openness, warmth]
          hinders: [past, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks up for {{ chosen }} as the one that would hit the spot today. That is a different matter from being the better of the two, and a much easier one to settle."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints that you like the idea of that more than you want it just now, and would lose interest halfway through."
          close: "Go by what you fancy this minute, since you will get another turn very soon. Make it {{ chosen }}, sit down for it properly, and give the first mouthful your full attention."
  redo:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It looks like the way to start enjoying the thing again. Whatever went wrong, you keep everything you learnt in getting this far."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of deciding out of annoyance. Just after a mishap, people either want to bin the lot or refuse to lose another minute, and both moods wear off."
          close: "Whether you start again or carry on, the point is to end up with something you like. Leave it alone for the length of a cup of tea, then make a start on {{ chosen }} with the easiest part."
        - helps: [clarity, openness]
          hinders: [ideal, past]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that this is where your next few hours would be best spent, and those are the only hours you still have a say in."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. You could find yourself forever comparing the result with the version you had in mind before it went wrong, and that takes the fun out of making anything."
          close: "You made it this far once, so you are quite capable of either a rescue or a fresh start. Take a picture of the damage for the story, and give {{ chosen }} twenty minutes to see how it feels."
out:
  steadiness:
    with: haste
    for: "Your liking for that choice should last, so that you are as content with it afterwards as when you picked it."
    against: "You might pick that one on impulse, and find that the wish for it soon passed."
    close: "So {{ chosen }} looks likelier to please you for longer. Think about something else for a while, then come back and see whether it still appeals."
  warmth:
    with: others
    for: "You seem to have a soft spot for that choice, and liking a thing is a perfectly good reason."
    against: "Other people's opinions may be part of its appeal, and you could end up choosing it to please them."
    close: "Left to yourself, you would probably lean to {{ chosen }}. Ask which you would pick if you never had to tell anybody."
  clarity:
    with: doubt
    for: "You could be clear about why you made that choice, and give your reason in a sentence."
    against: "You might never feel quite sure about that one, and go on arguing with yourself after you had picked it."
    close: "So {{ chosen }} should leave you with fewer second thoughts. Say your reason for each aloud, and listen for the one that you believe."
  support:
    with: means
    for: "You are likely to feel supported in that choice, and to find that you have what you need for it."
    against: "The practical side of that one, however small, could bother you more than you expect."
    close: "So {{ chosen }} should feel like less trouble. Run through what each would actually require of you, and see whether the difference matters."
  openness:
    with: ideal
    for: "You could come to that choice with an open mind, which leaves room for a pleasant surprise."
    against: "You may be expecting a great deal of that one, and the real thing could fall a little short."
    close: "With less to live up to, {{ chosen }} has the better chance of pleasing you. Imagine that the matter is settled that way, and notice whether you feel glad or sorry."
