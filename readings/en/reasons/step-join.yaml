steadiness:
  why: "A group gives most to those who keep turning up, as you could."
  do: "Go to the first four meetings before you judge."
warmth:
  why: "Joining would put you among people who like the same things."
  do: "Arrive a little early, and introduce yourself to one person."
clarity:
  why: "Knowing what you want from a group makes joining a sound choice."
  do: "Tell the organiser what interests you and how much time you have."
support:
  why: "Joining would give you a few more people to belong with."
  do: "Ask whether a member could show you round the first time."
openness:
  why: "Joining could lead to people and things you would never otherwise meet."
  do: "Go to the next session just to see what happens."
haste:
  why: "It is easy to promise a new group more than you can keep up."
  do: "Ask to visit once before signing anything."
delay:
  why: "Joining may be easier at the start of a new term or season."
  do: "Find out when the next newcomers are expected."
doubt:
  why: "You cannot tell from outside whether this group would suit you."
  do: "Watch a session, or talk to a member first."
silence:
  why: "Groups often expect things of members that nobody mentions at first."
  do: "Ask what is involved in an ordinary month."
others:
  why: "Every group has its own ways, and they may not be yours."
  do: "Compare a second group before choosing."
strain:
  why: "Even an enjoyable group is one more thing in a tiring week."
  do: "Look for a one-off session with no commitment."
ideal:
  why: "One group is unlikely to provide everything you hope to get from joining."
  do: "Name the single thing you would most want from it."
means:
  why: "Joining has to fit your evenings, your travel and your budget."
  do: "Check the times and fees against next month's diary."
past:
  why: "Another group, at another time, may be colouring your view of this one."
  do: "Note what you would want to be different, and ask about that."
