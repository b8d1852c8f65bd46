steadiness:
  why: "You can afford to be patient if this offer is not the right one."
  do: "Check how long you could comfortably wait for another."
warmth:
  why: "An offer can be turned down kindly, with the goodwill kept."
  do: "Draft a reply that thanks them for something specific."
clarity:
  why: "Knowing what you need is a sound reason to turn down what falls short."
  do: "Put your reason in one sentence, and check it again tomorrow."
support:
  why: "Saying no to an offer is easier with something to fall back on."
  do: "Confirm your alternative before you send the reply."
openness:
  why: "Turning this offer down would leave you free for a better fit."
  do: "Ask whether they would keep you in mind for other roles."
haste:
  why: "An offer refused in a hurry is seldom made again."
  do: "Use all the time they have given you to answer."
delay:
  why: "The next offer could be slower to come than you expect."
  do: "Ask for an extension while you check your other prospects."
doubt:
  why: "You may not be sure enough yet to turn this offer down."
  do: "Imagine it has been withdrawn, and notice how you feel."
silence:
  why: "What puts you off the offer might be changed if they knew about it."
  do: "Ask for the one improvement that would alter your answer."
others:
  why: "You may be refusing this offer for someone else's reasons."
  do: "Separate your own objections from those you have been given."
strain:
  why: "Nerves about a new job can feel very like a reason to refuse it."
  do: "Talk it over with a calm friend after a day's rest."
ideal:
  why: "Beside the perfect job, any real offer looks poor."
  do: "Compare it only with the options you actually have."
means:
  why: "Turning down the offer has a cost that needs counting first."
  do: "Work out how your finances look for six months without it."
past:
  why: "A bad experience elsewhere may be counting against this offer."
  do: "Ask a present employee whether your worry applies there."
