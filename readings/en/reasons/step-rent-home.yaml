steadiness:
  why: "This tenancy could give you a settled base at a known cost."
  do: "Photograph every room, and keep a copy of the inventory."
warmth:
  why: "Feeling comfortable in a place is a good reason to rent it."
  do: "Have a friendly word with a neighbour before you sign."
clarity:
  why: "The tenancy is worth taking if it covers what you know you need."
  do: "Read the whole agreement, especially the part on notice."
support:
  why: "Renting is safer with someone experienced looking over your shoulder."
  do: "Ask them to check the lease and how the deposit is protected."
openness:
  why: "Renting lets you try a place without tying yourself to it for good."
  do: "Ask for a break clause in the agreement."
haste:
  why: "Pressure to sign quickly is how people end up in the wrong tenancy."
  do: "Pay nothing until you have seen both the place and the contract."
delay:
  why: "The dates of this tenancy may not fit your own."
  do: "Ask whether the start or the length could be changed."
doubt:
  why: "A year is a long time to rent somewhere you are unsure about."
  do: "Compare two other places at the same price."
silence:
  why: "A tenancy can hide a lot in what is not mentioned."
  do: "Ask in writing about bills, repairs and rent increases."
others:
  why: "A tenancy is only as good as the landlord and the neighbours."
  do: "Talk to someone else who rents there."
strain:
  why: "When you are tired of the whole question, any lease looks like an answer."
  do: "Sleep on it, and reread the terms in the morning."
ideal:
  why: "One lovely feature can distract from what a place is like to rent."
  do: "Check the heating, the damp and the noise."
means:
  why: "The rent is only part of what this tenancy would cost."
  do: "Add the bills, deposit and travel before you agree."
past:
  why: "You may be judging this tenancy by what you were used to before."
  do: "List what you need this year, and check it against that."
