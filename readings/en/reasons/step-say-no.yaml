steadiness:
  why: "A calm no, kept to, makes life simpler for everyone."
  do: "Choose your words, and use the same ones if asked again."
warmth:
  why: "You can say no and still be kind."
  do: "Thank them for asking, then give your answer plainly."
clarity:
  why: "Knowing your own limits is reason enough to say no."
  do: "Keep it to one sentence, without a list of excuses."
support:
  why: "Saying no is easier with someone on your side."
  do: "Tell a friend beforehand, and talk to them afterwards."
openness:
  why: "Saying no to this leaves room for things you would rather do."
  do: "Offer an alternative only if you would really like it."
haste:
  why: "A no said in anger can come out bigger than you meant."
  do: "Say that you will think about it, and answer when calm."
delay:
  why: "Your no may be better heard at a quieter moment."
  do: "Agree to nothing for now, and choose your time."
doubt:
  why: "It is hard to say no firmly until you know where your limit is."
  do: "Work out which part you mind, and which you do not."
silence:
  why: "A vague no is easily heard as a maybe."
  do: "Practise a clear version aloud first."
others:
  why: "You have every right to refuse, but the reaction is worth preparing for."
  do: "Pick a setting where you feel safe, with someone you trust nearby."
strain:
  why: "Holding to a no takes energy, and you may be running low."
  do: "Rest first, and consider putting your answer in writing."
ideal:
  why: "There may be no way of saying no that pleases everyone."
  do: "Draft something polite and true, and let that be enough."
means:
  why: "Saying no may have practical consequences that are worth knowing first."
  do: "Check what depends on your answer, and make a backup plan."
past:
  why: "If you have usually said yes, a no can feel harder than it is."
  do: "Rehearse on something small this week."
