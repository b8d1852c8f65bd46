# A choice between speaking and keeping quiet or waiting, or between ways of getting in touch. Either may have won, and the subject is not known.
out:
  steadiness:
    with: haste
    for: "That is the course you could follow calmly, and still stand behind when the feeling of the moment has passed."
    against: "You would be doing that mainly to end the discomfort quickly, and the relief would be short."
    close: "So {{ chosen }} is the one that your calmer self prefers. Write down what you want the other person to understand, and see whether it reads the same in an hour."
  warmth:
    with: strain
    for: "That way is the kinder one, both to you and to whoever is on the other end."
    against: "That would take more out of you than it seems, and you would be going over it long after bedtime."
    close: "Kindness and a quiet night are both on the side of {{ chosen }}. Imagine being in the other person's place, and let that set your tone whenever you next talk."
  clarity:
    with: doubt
    for: "That choice matches what you really mean, so you would have nothing to explain away afterwards."
    against: "That leaves more room to be misread, and you would soon be wondering what the other person had made of it."
    close: "With {{ chosen }}, you would at least know your own position, whatever they think. Put what you hope will come of this into one sentence, and check that your choice serves it."
  support:
    with: others
    for: "That is the course a good friend would back, one who knew the whole story and wanted the best for you."
    against: "That one depends too much on how somebody else reacts, which is the part that you cannot arrange."
    close: "So lean towards {{ chosen }}, where you have backing whatever the reaction. Tell someone you trust what you have in mind, and hear how it sounds aloud."
  openness:
    with: past
    for: "That way keeps the conversation open, and leaves room for the other person to surprise you."
    against: "That would be a response to how some earlier conversation went, and this one has not had its chance yet."
    close: "The merit of {{ chosen }} is that it does not assume the ending. Think of one thing that you do not yet know about their side, and keep it in mind."
