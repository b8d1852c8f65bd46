steadiness:
  why: "A simple, unhurried invitation is all that asking someone out requires."
  do: "Suggest one day and one place, and take the answer calmly."
warmth:
  why: "Being asked out kindly is a compliment, whatever a person decides."
  do: "Say that you enjoy talking together, and suggest a coffee."
clarity:
  why: "Asking for a date will tell you more than any amount of wondering."
  do: "Use the word date, so that you both know what is meant."
support:
  why: "With friends behind you, asking someone out is a risk you can afford."
  do: "Tell one friend when you mean to ask, and meet up afterwards."
openness:
  why: "A date is only a chance to find out more, so asking can be light."
  do: "Invite {{ person.obj }} to something you would enjoy anyway."
haste:
  why: "Asking for a date too abruptly can catch someone before they know their own mind."
  do: "Have another relaxed conversation or two before you suggest anything."
delay:
  why: "The moment for asking {{ person.obj }} out may need longer to arrive."
  do: "Keep in friendly touch, and think again in a fortnight."
doubt:
  why: "While you are in two minds, an invitation is likely to come out muddled."
  do: "Notice first whether {{ person.nom }} starts conversations as well as answering."
silence:
  why: "An invitation could come as a surprise if your interest has never shown."
  do: "Try a sincere compliment first, and see how that is received."
others:
  why: "Asking someone out can be awkward when other people or other ties are involved."
  do: "Find out quietly whether {{ person.nom }} is free, and could comfortably refuse."
strain:
  why: "Nerves could make asking for a date harder on you than it needs to be."
  do: "Practise one easy sentence, and wait for a day when you feel rested."
ideal:
  why: "So much is riding on this invitation that a no would hurt more than it should."
  do: "Get to know the real person a little better first."
means:
  why: "A vague invitation in a busy week is likely to come to nothing."
  do: "Work out a simple place and two possible times beforehand."
past:
  why: "An old rejection may be making this invitation feel bigger than it is."
  do: "Think through how you would look after yourself with either answer."
