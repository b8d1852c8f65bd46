# Whether to have a conversation or raise a subject. With whom and about what are not known.
doing: "having the conversation"
"yes": "The cards are in favour of raising the subject."
almost: "Have the conversation, once you know the one thing that it is about."
not-yet: "Wait for a better moment to have the conversation."
"no": "The cards suggest another way of raising the subject, or another listener first."
advice: "Choose the one thing that matters most, and an hour when nobody is tired."
out:
  clarity:
    with: silence
    why: "You know now what you want to say, which is the hardest part."
    for: "You have the matter clear, and can describe what you have noticed and what you would like without accusing anyone."
    against: "Keeping quiet is losing its appeal. Avoiding the subject has become more awkward than mentioning it."
    close: "So put it as clearly as you see it, starting with someone you feel at ease with. Ask for a quarter of an hour."
  warmth:
    with: strain
    why: "You only want the two of you to get on better, and that will show."
    for: "You have a kind way of saying difficult things, and you deserve as kind a hearing."
    against: "The worry is easing, and it is getting easier to think about what you want from the talk."
    close: "So be kind to yourself in how you arrange it. Choose somewhere that you feel at ease, and stop whenever you wish."
  openness:
    with: ideal
    why: "You only need to make a start, and one good question will do that."
    for: "You are curious about how it looks from the other side, and a real question is hard to quarrel with."
    against: "The belief that everything must be settled in one sitting is fading, and much of the pressure is going with it."
    close: "So use the first talk mainly to find out what they think. Ask how they see the matter, and offer to come back to it another day."
failed:
  haste:
    with: steadiness
    why: "The danger is that it all bursts out when you are tired or cross."
    for: "You have the patience to choose your own time and place for something that matters."
    against: "In the heat of the moment, it could come out in a doorway or at bedtime, and you would not get the hearing that you deserve."
    close: "So pick a moment that suits you. Think where you would feel most at ease, and try the words on a friend first."
  past:
    with: clarity
    why: "There may be more on your mind than one talk can cover."
    for: "You can see clearly which point matters most, when you lay them all out."
    against: "Old grievances crowd in once you start giving examples. Soon you are both disputing what happened months ago, and today's question has been lost."
    close: "Choose your main point, and leave the old ones out. List everything that you want to say, circle one item, and keep to that."
  ideal:
    with: openness
    why: "The real exchange is unlikely to go as it does in your head."
    for: "You are open to learning something, and can change your mind without feeling beaten."
    against: "In your imagination the other person sees your point at once. In life they will say something else, and you could be too busy with your next sentence to hear it."
    close: "So prepare to be told something new. Replace your best speech with a question whose answer you do not know."
  strain:
    with: support
    why: "Worrying in advance has used up some of the calm that you will need."
    for: "You have someone who will listen to the untidy version, tears or temper included, and think no less of you."
    against: "Worry grows when you keep it to yourself. By the time that you spoke, you could sound far more upset than you meant to."
    close: "Tell that friend first, and get the worst of the worry out. Talk it all through, and ask them what your main point seemed to be."
  doubt:
    with: clarity
    why: "You keep changing your mind about whether it matters enough to mention."
    for: "You have sound judgement, and if something keeps returning to your mind, there is usually a reason."
    against: "Half convinced that you are making a fuss, you would begin with “it is nothing really”. The other person would gladly agree, and that would be the end of it."
    close: "So decide beforehand how much it matters. Write down what will happen if nothing is said for six months, and see whether you could call that nothing."
  others:
    with: warmth
    why: "It takes two to talk, and only you have had time to get ready."
    for: "You bring goodwill to this, and want the two of you to come out of it on better terms."
    against: "The other person decides how much to hear, and how to take it. However well you put things, that part is not up to you."
    close: "So bring your goodwill, and leave their reaction to them. Draft an opening that names the subject, and try it on someone you trust."
