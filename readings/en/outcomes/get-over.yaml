# Whether and how the asker will get over an ex and stop thinking or dreaming of them. It may have been days or years.
"yes": "You will get over this, and more thoroughly than you can now imagine."
almost: "You are getting over this, though there will be a few bad days yet."
not-yet: "Your heart needs longer with this one, and that is no failing."
"no": "This love will not fade on command, but it can come to hurt less."
dated: "The break-up should begin to weigh less {{ time }}."
early: "A first lighter day may come {{ time }}."
undated: "The cards set no deadline for getting over someone who mattered."
out:
  steadiness:
    with: past
    why: "Ordinary days, one after another, are what will get you over {{ person.obj }}."
    for: "You have kept going with meals and errands and early mornings, and you have been mending without noticing it."
    against: "The memories are losing their edge. They still turn up, but they stay for less time and spoil less of the day."
    close: "So keep to your everyday routine, and the memories will go on softening. Next time you notice that a whole hour has passed without a thought of {{ they.obj }}, make a note of it."
  openness:
    with: ideal
    why: "Your way out of this heartbreak is through getting interested in something else."
    for: "Your curiosity is coming back, and the things that used to interest you are all still there to be picked up."
    against: "The belief that only {{ they.nom }} could make you happy is weakening. It fades a little more each time you catch yourself enjoying something."
    close: "So follow your curiosity, and find out what else makes you happy. Choose something that you like and {{ they.nom }} never did, and put it in the diary for this week."
  support:
    with: silence
    why: "You will get over {{ person.obj }} faster in company than you would alone."
    for: "You have people who know you as a whole person, and never thought of you as half of a couple. With them you sound like yourself."
    against: "The break-up is becoming easier to talk about, and you can tell more of the story without getting upset."
    close: "The more you talk with those people, the less it will hurt. Accept the next invitation that you get, and allow yourself to leave early if you need to."
failed:
  past:
    with: openness
    why: "What keeps {{ person.obj }} in your thoughts is habit, and habits take time to change."
    for: "You still have some appetite for new things, and they have the advantage of not reminding you of {{ they.obj }}."
    against: "Old routines are full of memories. A song, a street or a time of day can bring {{ they.obj }} back before you know it."
    close: "So try something new just where the old routine hurts most. Find the hardest moment of your day, and change one thing about it tomorrow."
  haste:
    with: steadiness
    why: "Getting over {{ person.obj }} takes longer when you try to hurry it."
    for: "You keep going. You have got up on days when you did not feel like it, and that is how people recover."
    against: "When you are impatient, every dream or pang seems to put you back at the start. Then you are cross with yourself as well as sad."
    close: "So be patient with the bad days, since you have come through every one so far. Give each day a mark out of ten, and look back only after a month."
  ideal:
    with: clarity
    why: "Moving on is hard because you remember {{ person.obj }} at {{ they.its }} very best."
    for: "You are honest, and when you make yourself look, you can still recall the times when you felt lonely or unheard in {{ they.its }} company."
    against: "It is easy to replay only the happiest days. Nobody real could compete with that version of {{ they.obj }}, and neither can your present life."
    close: "So be honest about the bad days as well as the happy ones. Write down five things that you do not miss, and read them when the longing starts."
  silence:
    with: support
    why: "The break-up keeps going round in your head because so much of it is unspoken."
    for: "You have someone who would listen, and who is far less tired of the subject than you fear."
    against: "It is easier to say that you are fine than to say how you feel. Then everything that you have kept back comes out at night, when you are trying to sleep."
    close: "Once somebody has heard those thoughts, they can stop circling. Ask that listener for half an hour, and say the things that you rehearse alone."
  doubt:
    with: warmth
    why: "What holds you to the break-up is wondering whether you could have prevented it."
    for: "You are gentle with other people's mistakes, and you would never tell a heartbroken friend that it all came down to one wrong sentence."
    against: "Second-guessing keeps you going over the ending, thinking “if only”. Each time, it hurts as though it had just happened."
    close: "So answer the next “if only” in the gentle voice that you keep for friends. Write a few lines to yourself as you were then, doing your best with what you knew."
  strain:
    with: support
    why: "Heartbreak is tiring, and you need rest before you can do much moving on."
    for: "You have people who would like to help, and would be relieved to be given something practical to do."
    against: "You are carrying this on top of everything that an ordinary week demands. Thoughts of {{ they.obj }} get in most easily when you are hungry, tired and alone."
    close: "So let those people help, with food and company to begin with. Ask one to share a meal with you this week, and go to bed early afterwards."
