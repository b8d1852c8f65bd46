steadiness:
  why: "Invitations are how people stay in each other's lives."
  do: "Send it in good time, with a date for replying."
warmth:
  why: "It is nice to be invited, whether or not one can come."
  do: "Add a personal line saying that you would like their company."
clarity:
  why: "If you want them there, that is a good enough reason to invite them."
  do: "Give the day, the place and the plan in one message."
support:
  why: "An invitation is easier to give and accept with other friends involved."
  do: "Mention who else will be there."
openness:
  why: "An invitation costs little, and could lead to a very good time."
  do: "Keep it casual, and make it easy to decline."
haste:
  why: "An invitation is very hard to take back."
  do: "Settle the rest of the plan before you send it."
delay:
  why: "It may be too early for an invitation to get a real answer."
  do: "Wait until the date and the place are firm."
doubt:
  why: "You may not be sure yet that you want them there."
  do: "Picture the day with them and without, and compare."
silence:
  why: "An invitation can be misread if it is unclear what it is for."
  do: "Work out how you would describe the occasion first."
others:
  why: "This invitation may affect other people who will be there."
  do: "Have a quiet word with anyone who should be consulted."
strain:
  why: "Having company takes energy, even when it is welcome."
  do: "Think of a shorter, simpler occasion that you could offer."
ideal:
  why: "A lot of hope may be riding on this one invitation."
  do: "Make a plan that you would enjoy whatever the reply."
means:
  why: "An invitation has to fit the space, the budget and the diary."
  do: "Check the numbers before you ask anyone else."
past:
  why: "Old obligations or old awkwardness may be deciding this invitation for you."
  do: "Go by how things are between you today."
