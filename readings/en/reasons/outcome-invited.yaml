steadiness:
  why: "Invitations tend to go to people who can be counted on, and that works in your favour."
  do: "Keep up your usual hellos, and answer promptly when you are asked."
warmth:
  why: "Your best claim to an invitation is simply that you are good to have around."
  do: "Show a friendly interest in the plans, without angling for a place."
clarity:
  why: "It is easier to invite someone who plainly would like to come."
  do: "If the occasion comes up, say simply that it sounds like your kind of thing."
support:
  why: "An invitation may well come by way of someone you both know."
  do: "Mention to a mutual friend that you would be glad to be there."
openness:
  why: "The invitation could come quite casually, out of a chance conversation."
  do: "Leave a little room in your diary for something at short notice."
haste:
  why: "When you are eager for an invitation, an ordinary wait can feel like being left out."
  do: "Give it a few more days before dropping any hints."
delay:
  why: "An invitation has to wait on someone else's plans, and plans are often slow to settle."
  do: "Pick a date after which you will make other arrangements for the day."
doubt:
  why: "With no invitation in hand, it is easy to read too much into every small remark."
  do: "Go by what has actually been said to you, and leave the rest undecided."
silence:
  why: "Whoever does the inviting may have no idea that you would like to be asked."
  do: "Let it be known, once and lightly, that you are free."
others:
  why: "Who gets invited depends on other people's wishes and obligations, which say little about you."
  do: "Arrange something small of your own, with company that you choose."
strain:
  why: "Waiting to be asked is wearing, and worry makes the invitation loom larger than the occasion."
  do: "Put the phone away for an evening, and do something that reliably cheers you."
ideal:
  why: "One invitation is being asked to prove a great deal about where you stand."
  do: "Get in touch with someone who always makes room for you."
means:
  why: "An invitation can come down to plain numbers: only so many places, and only so much money."
  do: "Think of a simpler way to see the same people on another day."
past:
  why: "Any memory of being left out can make this invitation feel like a test."
  do: "Recall the last time you were warmly included, and by whom."
