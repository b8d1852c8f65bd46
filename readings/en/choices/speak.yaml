# A choice between speaking and keeping quiet or waiting, or between ways of getting in touch. Either may have won, and the subject is not known.
out:
  steadiness:
    with: haste
    for: "You could do that calmly, and still feel right about it when the mood of the moment has passed."
    against: "You might choose that in a hurry, just to stop feeling torn, and the relief would be short."
    close: "So {{ chosen }} is likelier to seem right once you are calm. Write down what you want the other person to understand, and read it again in an hour."
  warmth:
    with: strain
    for: "You could do that in a kind spirit, and feel that you had been good to yourself as well as to the other person."
    against: "That could leave you more anxious than you expect, and still going over it at bedtime."
    close: "So {{ chosen }} looks gentler on you, and easier to stop worrying about. Imagine being in the other person's place, and let that set your tone whenever you next talk."
  clarity:
    with: doubt
    for: "You would be clear about your reasons, and could give them honestly if anybody asked."
    against: "You might second-guess yourself afterwards, and keep wondering what the other person had made of it."
    close: "With {{ chosen }}, you would know your own mind, whatever they think. Put what you hope will come of this into one sentence, and check that your choice helps."
  support:
    with: others
    for: "You would feel supported in that, because a friend who knew the whole story would understand your reasons."
    against: "The other person's reaction could come to matter too much to you, and it is the part that you cannot control."
    close: "So lean towards {{ chosen }}, where you would feel backed up whatever the reaction. Tell someone you trust what you have in mind, and hear how it sounds aloud."
  openness:
    with: past
    for: "You could keep an open mind that way, and leave room for the other person to surprise you."
    against: "An old disappointment may be steering you towards that, though things need not go the same way this time."
    close: "So {{ chosen }} is the better way to start afresh. Think of one thing that you do not yet know about their side, and keep it in mind."
