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
    for: "You have stuck to the business of living, the meals and errands and mornings, and it has been mending you while your attention was elsewhere."
    against: "The memories are losing their edge. They still turn up, but they stay for less time and spoil less of the day."
    close: "So carry on with the meals and errands, which are doing better work than they seem to. Next time you notice that a whole hour has passed without {{ they.obj }}, make a note of it."
  openness:
    with: ideal
    why: "Your way out of this heartbreak is through getting interested in something else."
    for: "Your curiosity is coming back. There are things that you set aside to suit the relationship, and they are all still there to be picked up."
    against: "The belief that only {{ they.nom }} could make you happy is weakening. It cannot survive many afternoons on which you enjoy yourself by accident."
    close: "Give your curiosity a few more of those afternoons. Choose something that you like and {{ they.nom }} never did, and put it in the diary for this week."
  support:
    with: silence
    why: "You will get over {{ person.obj }} faster in company than you would alone."
    for: "You have people who know you as a whole person, and never thought of you as half of a couple. With them you sound like yourself."
    against: "The break-up is becoming easier to talk about. You can tell more of the story without your voice going, and parts of it may even be funny."
    close: "Each telling among those people takes a little more weight off. Accept the next invitation that you get, and allow yourself to leave early if you need to."
failed:
  past:
    with: openness
    why: "What keeps {{ person.obj }} in your thoughts is a daily routine that was built for two."
    for: "You still have an appetite for new things, however small at present, and nothing new has {{ they.obj }} in it."
    against: "Habit does most of the remembering. The same song, the same street or the same side of the bed brings {{ they.obj }} back before you can object."
    close: "So use that small appetite where the habit is strongest. Find the moment of the day that hurts most reliably, and change one thing about it tomorrow."
  haste:
    with: steadiness
    why: "Trying to be over {{ person.obj }} by now is making it take longer."
    for: "You keep going. You have got up on days when you did not feel like it, and recovery is made of those."
    against: "Impatience treats every dream or pang as proof that you are back at the start. Then you have both the sadness and your annoyance at being sad."
    close: "Count the days that you get through, and one pang will stop looking like defeat. Give each a mark out of ten, and compare them only month by month."
  ideal:
    with: clarity
    why: "The person you cannot get over is partly one whom your memory has improved."
    for: "You are honest, and when you make yourself look, you can still recall the times when you felt lonely or unheard in {{ they.its }} company."
    against: "Longing shows you only the best ten days, over and over. Nobody real could compete with that version of {{ they.obj }}, and neither can your present life."
    close: "So let your honesty put the other days back. Write down five things that you do not miss, and read them when the best ten start playing."
  silence:
    with: support
    why: "The break-up keeps going round in your head because so much of it is unspoken."
    for: "You have someone who would listen, and who is far less tired of the subject than you fear."
    against: "After a while people stop asking, and you start saying that you are fine. Everything that you never got to say is then left for the shower and the small hours."
    close: "Once somebody has heard those thoughts, they can stop circling. Ask that listener for half an hour, and say the things that you rehearse alone."
  doubt:
    with: warmth
    why: "What holds you to the break-up is wondering whether you could have prevented it."
    for: "You are gentle with other people's mistakes, and you would never tell a heartbroken friend that it all came down to one wrong sentence."
    against: "Each “if only” sends you back into the relationship to try it another way, and each time you lose it again."
    close: "So answer the next “if only” in the gentle voice that you keep for friends. Write a few lines to yourself as you were then, doing your best with what you knew."
  strain:
    with: support
    why: "Heartbreak is tiring, and you need rest before you can do much moving on."
    for: "You have people who would like to help and do not know how. Most of them would be relieved to be given something practical to do."
    against: "You are carrying this on top of everything that an ordinary week demands. Thoughts of {{ they.obj }} get in most easily when you are hungry, tired and alone."
    close: "Those willing people can do something about all three. Ask one to share a meal with you this week, and go to bed early afterwards."
