# Whether to take it easy. The reason and what is waiting are not known; never tells a tired or unwell person to push on.
doing: "taking it easy"
"yes": "The cards are in favour of your taking it easy."
almost: "Take it easy, once you have set aside some proper time for it."
not-yet: "Unless you are worn out or unwell, settle one thing before you rest."
"no": "The cards suggest a different kind of rest from the one you are planning."
advice: "Whichever you choose, do it without the guilt."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [strain, ideal]
      "yes": "The cards say take the rest, and do not feel bad about it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your body's good sense. If you are wondering whether to stop, you probably wanted to a while ago."
      against: "Against you was {{ card.nom }}, the voice that says you should do just a bit more first. It would say that however much you had done. It {{ deed }}, so you can ignore it."
      close: "You do not have to earn a rest before you take one. Make a note of where you have got to, and tell anyone who needs to know. Then stop properly, with the phone out of reach."
  failed:
    - helps: [clarity, warmth]
      hinders: [strain, doubt]
      almost: "Do take a rest, once you have made sure that nothing will be nagging at you."
      not-yet: "Spend two minutes putting things down first, and then have your rest."
      "no": "The cards do not want you half resting, so stop properly and call it a break."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you have noticed you need a break, and you are right to listen."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of the kind of rest where you keep thinking about what you should be doing. You lose the time and get up just as tired."
      close: "A rest only works if you let yourself have it. Write down whatever is unfinished, so that it can wait on paper. Then do something that really restores you. If you are in pain or unwell, stop now and get advice if it lasts."
details:
  anniversary:
    signs: ["anniversary"]
    note: "Some dates take it out of you all by themselves, and you may plan for that without apology."
  worn-out:
    signs: ["days straight, dead on my feet, on the go, wrecked, exhausted, worn me out, dead tired"]
    "yes": "The cards are firmly in favour of your resting."
    almost: "Rest, and give it some proper time."
    not-yet: "Settle whatever would nag at you, and then rest."
    "no": "Do rest, though the cards suggest a better kind than you are planning."
    note: "Tiredness like that is a bill, and it only grows if it is left unpaid."
    counsel: "Put food and water within reach, turn off the alarm if you can, and count sleep as the day's achievement."
    avoid: [failed.doubt, failed.past, failed.delay]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, doubt]
          "yes": "Rest, and do it properly, because you are tired for a good reason."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for listening to your body, which has been fairly clear. Things that look impossible now will be their usual size after some sleep."
          against: "Against you was {{ card.nom }}, the guilt that reads out the list of jobs as soon as you sit down. But it {{ deed }}. In this state you would only do them slowly and have to check them afterwards."
          close: "You need the rest more than anything on that list needs you. See to whatever truly cannot wait, or hand it to someone, then silence your phone and put your feet up."
      failed:
        - helps: [clarity, support]
          hinders: [strain, others]
          almost: "Do rest, and tell people first so that you are left in peace."
          not-yet: "Rest as soon as you can, and expect it to take more than one nap to catch up."
          "no": "Half resting will not do when you are this tired, so stop properly."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have admitted that you are worn out, and people often go a long way past that point before they do."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the rest that does not count, lying down with the phone in your hand and one ear open. You get up an hour later with all of the guilt and none of the benefit."
          close: "Since you know how tired you are, give yourself the real thing. Ask someone to cover for you if need be, draw the curtains, and leave the phone in another room."
  nap:
    signs: ["nap"]
    "yes": "The cards are in favour of a nap."
    almost: "Have the nap, and set an alarm first."
    not-yet: "Unless you are worn out, settle one thing before your nap."
    "no": "The cards suggest some fresh air instead of a nap, unless you really need the sleep."
    counsel: "If you do nap, set an alarm for twenty minutes, and get some daylight afterwards."
    avoid: [failed.silence, failed.past, out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          "yes": "Have the nap, and set an alarm for about twenty minutes."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can tell that you are flagging, and people who are wide awake do not ask cards about naps. A short doze can give you back the rest of the day."
          against: "Against you was {{ card.nom }}, the feeling that you ought to push through. That mostly means reading the same line five times in a virtuous position. But it {{ deed }}, and nothing much will happen while you are gone."
          close: "A little sleep now should be worth more than an hour of struggling. Put the phone out of reach with the alarm on, and lie down. It counts even if you only rest your eyes."
      failed:
        - helps: [clarity, openness]
          hinders: [delay, strain]
          almost: "Have a nap, but only a short one, with the alarm across the room."
          not-yet: "Try some daylight and a glass of water first, and nap if you are still drooping."
          "no": "Skip the nap in favour of an early night, unless you really need the sleep now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that you need a break, and that is true whether or not it is spent asleep."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the nap that gets away. You close your eyes for ten minutes, wake up not knowing what year it is, and are wonderfully alert at midnight."
          close: "You deserve a rest that will not cost you tonight's sleep. Step outside for five minutes and see how you feel. If you are still nodding, or have to drive, lie down."
  bed:
    signs:
      - "go to bed|sleep, early night"
      - "bed or, bed now, or bed, or sleep, sleep or, sleep now, call it a night, hit the hay|sack, turn in, stay up, all nighter, bedtime, one more episode, time for bed, head to bed"
    "yes": "The cards are in favour of going to bed."
    almost: "Go to bed, and leave the phone outside."
    not-yet: "Settle one small thing, and then go to bed."
    "no": "The cards suggest winding down properly before you go to bed."
    counsel: "Put the screen out of reach, dim the light, and let whatever is left wait until morning."
    avoid: [failed.delay, failed.silence, failed.doubt, out.support, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, strain]
          "yes": "Go to bed, and tomorrow should be all the better for it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pillow, and for the much nicer day that follows a proper sleep. People who are not tired seldom ask this question."
          against: "Against you was {{ card.nom }}, the five more minutes that turn into an hour. It is hard to give up the only part of the day that belongs to you. But it {{ deed }}, so you are ready."
          close: "The morning will thank you more than another hour of staying up could. Set your alarm, put the phone face down, and turn out the light."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, haste]
          almost: "Go to bed, but give yourself ten minutes away from the screen first."
          not-yet: "Wind down for a quarter of an hour, and then go to sleep."
          "no": "Do not take the phone to bed with you and call it going to sleep."
          for: "{{ card.nom }}, which {{ deed }}, stands for your body, which has probably been dropping hints for some time. It knows how to sleep if it is given the chance."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a mind that is still up and dressed. Lie down straight from a bright screen, and it will want to go over the day, and then some other days."
          close: "You will fall asleep sooner if you slow down first. Make this your last question, dim the lights, and brush your teeth as though you had all the time in the world."
  nothing:
    signs:
      - "nothing, lazy, rot in bed, stay in bed"
      - "duvet day, pyjama|pajama|pj day, bed rot*, rot all day, couch potato, veg out, slob, laze, lounge around|about, sofa day, couch day, loaf around|about, lie around, chill all day"
    "yes": "The cards are in favour of doing nothing at all."
    almost: "Do nothing, and set aside proper time for it."
    not-yet: "Unless you are worn out or unwell, settle one thing before you do nothing."
    "no": "The cards suggest doing something restful, in place of nothing at all."
    counsel: "Tell anyone who asks that you have plans, and do not mention that the plan is to do nothing."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, strain]
          "yes": "Do absolutely nothing, and do it properly. The cards are all in favour."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a day with no shape to it. When a person starts longing for one, it is generally overdue."
          against: "Against you was {{ card.nom }}, the voice that lists what you could be getting on with. But it {{ deed }}. The list has waited before, and came to no harm."
          close: "A lazy day only works if you do not spend it feeling guilty. Turn off the alarm, tell anyone who needs to know that you are unavailable, and keep the snacks within reach."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, delay]
          almost: "Have your lazy day, but first do the one small job that would nag at you."
          not-yet: "Get some breakfast and ten minutes of daylight, and then do nothing for as long as you like."
          "no": "Do rest, but do not spend the whole day lying there scrolling."
          for: "{{ card.nom }}, which {{ deed }}, says that you are tired and right to notice. You do not need a better reason for stopping."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the kind of nothing that is no rest. After six hours of the phone you have neither slept nor had any fun, and it is somehow dark."
          close: "You will feel more rested for choosing how to be lazy. Pick a bath, a nap or a film that you love, open a window, and leave the phone in another room."
out:
  steadiness:
    with: strain
    why: "You keep going so reliably that you can well afford to stop for a while."
    for: "Your steady habits have kept things in order, and nothing will fall apart while you rest."
    against: "The tension that kept you on your feet is letting up. You may only now be noticing how tired you are."
    close: "Trust that everything will keep, and have the rest that you need. Choose an hour, silence the phone, and lie down without a plan."
  warmth:
    with: ideal
    why: "Everyone needs looking after sometimes, and that includes you."
    for: "You are caring, and know how to make a person comfortable with the right chair and something warm to drink."
    against: "The idea that every hour must have something to show for it is fading. An empty one is starting to look respectable."
    close: "Give the empty hour to making yourself comfortable for once. Fetch everything that you would fetch for a visitor, and then stay in the chair."
  support:
    with: others
    why: "Things will be looked after without you, better than you might expect."
    for: "You have people who can manage for a while, and who would rather have you rested than always on hand."
    against: "Other people's demands are slackening. Fewer of them are urgent than they sounded, and some are solving themselves."
    close: "So ask one of those people to deal with whatever is left. Say when you will be back in reach, and leave the messages until then."
failed:
  delay:
    with: clarity
    why: "One postponed job could stop you from relaxing at all."
    for: "You can see clearly which thing on your list matters today, and that most of the others do not."
    against: "Whatever has been put off keeps nagging at you. You spend the afternoon neither doing it nor resting, and get up as tired as before."
    close: "Pick out that one job, and get it off your mind. Write down when it will be done, or give it ten minutes if you have the energy."
  strain:
    with: support
    why: "You may have too much on for an hour on the sofa to put right."
    for: "There are people who would take something off you, and who may not have realised that it is needed."
    against: "When the load is heavy, you lie down and go through it all in your head. The body stops, the worry carries on, and everything is still there afterwards."
    close: "So share the load, and you will rest better. Ask someone to take one task, and tell a doctor if the tiredness does not lift."
  past:
    with: openness
    why: "Your usual way of relaxing may not be doing you much good."
    for: "You are willing to try something different, and rest comes in more kinds than one: sleep, air, quiet, easy company."
    against: "Habit takes you to the same seat and the same screen. Two hours slip by, and you are no fresher for them."
    close: "So try a different kind of rest from your usual one. Think what your day has had too much of, and do the opposite for a quarter of an hour."
  silence:
    with: warmth
    why: "Nobody will leave you in peace unless they know that you need it."
    for: "You have built up a good deal of goodwill by being obliging, and people would be glad to return some."
    against: "If you say nothing, you look available. The small requests keep coming, you answer each one, and the rest is used up five minutes at a time."
    close: "Draw on that goodwill by saying what you need. Tell whoever is likeliest to want you that you will be resting, and until when."
  ideal:
    with: warmth
    why: "If you wait until everything is done, you will never sit down."
    for: "You are kind to tired people, and would tell anyone else in your position to stop."
    against: "You expect so much of yourself that a pause never feels earned. Then you spend it feeling guilty, which is nearly as tiring as work."
    close: "So be as kind to yourself as you are to others. Write down what would be enough for a friend to have done today, and see how near you already are."
  doubt:
    with: clarity
    why: "It is hard to tell whether you are tired or only avoiding something."
    for: "You are honest with yourself, and will recognise the answer once the question is put properly."
    against: "While you are in two minds, you half work and half rest, and get the good of neither. Arguing with yourself is tiring too."
    close: "So settle it with one honest question. Imagine that your least favourite task has been cancelled, and see whether you still want to lie down."
