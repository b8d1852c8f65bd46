steadiness:
  why: "A yes comes most easily to someone who has shown that they keep their word."
  do: "Say exactly which part you will look after yourself, and start on it this week."
warmth:
  why: "People find it easier to say yes when they are asked kindly."
  do: "Ask at a relaxed moment, and say why it would mean a lot."
clarity:
  why: "You know what you are asking for and why, which makes it easier to agree to."
  do: "Put your request in one sentence, followed by your best reason."
support:
  why: "Permission is easier to get with someone trusted speaking up for the idea."
  do: "Try your case on someone who knows you all, and ask what it lacks."
openness:
  why: "Being ready to meet halfway gives you the best chance of a yes."
  do: "Offer a trial run or a smaller version to begin with."
haste:
  why: "Pressing for an answer on the spot is the quickest way to hear no."
  do: "Ask once, and suggest talking about it again at the weekend."
delay:
  why: "People often need time to get used to an idea before they agree to it."
  do: "Ask when would be a fair time to raise the subject again."
doubt:
  why: "It is hard to agree to a plan while parts of it still sound uncertain."
  do: "Think of the three likeliest objections, and find an honest answer to each."
silence:
  why: "What holds back a yes may be a worry that nobody has said aloud."
  do: "Ask what the main concern would be, and hear it out before replying."
others:
  why: "The answer is someone else's to give, and they have their own concerns to weigh."
  do: "Work out what a yes would cost them, and offer to cover part of it."
strain:
  why: "Any request can sound like one thing too many to someone who is tired."
  do: "Save the question for a quiet day, after everyone has eaten."
ideal:
  why: "Asking for everything exactly as you picture it leaves little room for a yes."
  do: "Decide which part matters most to you, and ask for that first."
means:
  why: "Getting a yes is likely to turn on practical things, such as cost and time."
  do: "Put the costs and arrangements on one page before you ask."
past:
  why: "The way similar plans have gone before may be colouring the answer to this one."
  do: "Explain calmly what makes this occasion different from any earlier one."
