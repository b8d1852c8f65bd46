# Whether to have a conversation or raise a subject. With whom and about what are not known.
doing: "having the conversation"
"yes": "The cards are in favour of raising the subject."
almost: "Have the conversation, once you know the one thing that it is about."
not-yet: "Wait for a better moment to have this conversation."
"no": "The cards advise against raising the subject in the way that you planned."
advice: "Choose the one thing that matters most, and an hour when nobody is tired."
out:
  clarity:
    with: silence
    why: "This conversation has become possible because you can now say what it is about."
    for: "You have the matter clear, and can describe what you have noticed and what you would like without accusing anyone."
    against: "The habit of stepping round the subject is breaking down. Avoiding it has become more awkward than mentioning it."
    close: "So walk straight up to it, with the clear version ready. Ask for a quarter of an hour, and say at the start what it is for."
  warmth:
    with: strain
    why: "You want this conversation for the sake of getting on, and that will show."
    for: "You have a kind way of saying difficult things, which lets people listen without having to defend themselves."
    against: "The knot in your stomach is loosening. The talk is starting to look like half an hour of your life, with an evening after it."
    close: "Kindness comes more easily as the knot gives. Choose somewhere that you can sit side by side, and begin with something that you appreciate."
  openness:
    with: ideal
    why: "This conversation only needs to open the subject, and you are good at openings."
    for: "You are curious about how it looks from the other side, and a real question is hard to quarrel with."
    against: "The belief that everything must be settled in one sitting is fading, and much of the pressure is going with it."
    close: "So let the first sitting be mostly for your curiosity. Ask how they see the matter, and offer to come back to it another day."
failed:
  haste:
    with: steadiness
    why: "This subject is likeliest to come up just when you are least fit to discuss it."
    for: "You have the patience to carry a thing until there is a proper place to put it down."
    against: "Something small sets you off, and out it comes in a doorway or at bedtime. The other person answers the ambush, and the subject itself is never reached."
    close: "So carry it patiently as far as a decent hour. Work out when you are both fed, rested and not about to leave."
  past:
    with: clarity
    why: "One conversation cannot hold everything that you have been saving up for it."
    for: "You can see clearly which point matters most, when you lay them all out."
    against: "Each example reminds you of an earlier one. Soon you are both disputing what happened on some distant Thursday, and today's question has been lost."
    close: "Pick out the main point before the old ones crowd in. List everything that you want to say, circle one item, and leave the list at home."
  ideal:
    with: openness
    why: "You have had this conversation so often in your head that you expect it to go the same way aloud."
    for: "You are open to learning something, and can change your mind without feeling beaten."
    against: "In rehearsal the other person says their lines and sees your point. The real one will say something else, and you could be too busy with your next sentence to hear it."
    close: "So prepare to be told something new. Replace your best speech with a question whose answer you do not know."
  strain:
    with: support
    why: "Worrying about this conversation has used up the calm that you need for it."
    for: "You have someone who will listen to the untidy version, tears or temper included, and think no less of you."
    against: "A subject carried alone gets heavier every night. By the time that you raised it, your voice would be saying far more than your words."
    close: "Let the untidy version out where it can do no harm. Talk it through with that person, and ask them to tell you back what the main point was."
  doubt:
    with: clarity
    why: "You keep changing your mind about whether this subject is worth raising."
    for: "You have sound judgement, and a thing that keeps returning to your mind has some claim on it."
    against: "Half convinced that you are making a fuss, you would begin with “it is nothing really”. The other person would gladly agree, and that would be the end of it."
    close: "So let your judgement rule on its size beforehand. Write down what will happen if nothing is said for six months, and see whether you could call that nothing."
  others:
    with: warmth
    why: "A conversation needs two people, and only you have had time to get ready."
    for: "You bring goodwill to this, and want the two of you to come out of it on better terms."
    against: "The other person decides how much to hear. Faced with “we need to talk”, they may brace for the worst, and spend the whole time defending themselves."
    close: "Your goodwill needs to reach them before the alarm does. Draft an opening that names the subject and says what you hope for, and imagine receiving it yourself."
