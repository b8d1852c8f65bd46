steadiness:
  why: "A calm phone call can settle what messages would only drag out."
  do: "Ring at a sensible hour, and take your time over what you say."
warmth:
  why: "Your voice will carry a friendliness that a written message cannot."
  do: "Start by asking how they are, and listen to the answer."
clarity:
  why: "You know what you want to say, and a call is the direct way."
  do: "Give your reason for ringing within the first minute."
support:
  why: "This call will be easier for having someone to talk to afterwards."
  do: "Ring from somewhere you feel at home, with a friend on hand."
openness:
  why: "A call can go to good places that you could not have planned."
  do: "Ask whether now is a good time, and let the conversation wander."
haste:
  why: "A call made in the heat of the moment leaves no chance to edit."
  do: "Unless the matter is urgent, wait an hour before picking up the phone."
delay:
  why: "This call may go better for being made a little later."
  do: "If nothing is pressing, pick a time in a few days to reconsider."
doubt:
  why: "A call is likely to ramble while you are unsure what you want from it."
  do: "Jot down your first sentence and your one question."
silence:
  why: "It would be easy to make this call and never reach the real subject."
  do: "Practise saying the difficult part aloud before you dial."
others:
  why: "A call asks for someone's attention at once, whether or not they are ready."
  do: "Consider whether ringing would be welcome, and what else they have on."
strain:
  why: "Tiredness and nerves are easy to hear down the phone."
  do: "Have something to eat and a short rest before deciding."
ideal:
  why: "One phone call is unlikely to settle everything that you would like it to."
  do: "Choose one modest thing that would make ringing worthwhile."
means:
  why: "A call squeezed into a noisy or busy moment is likely to go badly."
  do: "Find a quiet place and twenty free minutes first."
past:
  why: "This call could easily slip into the pattern of earlier ones."
  do: "Plan a polite way to finish if the conversation turns sour."
