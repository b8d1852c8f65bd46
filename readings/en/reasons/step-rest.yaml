steadiness:
  why: "A proper rest is part of keeping going."
  do: "Set a time to stop, and relax completely until then."
warmth:
  why: "Taking it easy for a while is a kindness you can afford."
  do: "Get really comfortable, with a warm drink to hand."
clarity:
  why: "You are the best judge of when you need a break."
  do: "Pick the kind of rest that really leaves you refreshed."
support:
  why: "Things can manage without you while you take it easy."
  do: "Let people know that you are off duty for an hour."
openness:
  why: "An idle hour often does more good than a planned one."
  do: "Put the phone in another room, and enjoy the quiet."
haste:
  why: "A rest squeezed in between other things is seldom restful."
  do: "Find a clear half hour before you settle down."
delay:
  why: "A break might be more enjoyable a little later on."
  do: "Choose a time for it, and look forward to that."
doubt:
  why: "It is hard to relax while half of you thinks you should be busy."
  do: "Write down what is nagging you, and when you will do it."
silence:
  why: "A rest is soon interrupted if nobody knows that you are having one."
  do: "Say when you would like some peace, before you begin."
others:
  why: "Somebody else may have plans for the time you want to rest in."
  do: "Check whether anyone is expecting you first."
strain:
  why: "You may be too wound up for a short break to do much good."
  do: "Unwind with some fresh air, and aim for a full night's sleep."
ideal:
  why: "One lazy hour cannot make up for a whole tiring week."
  do: "Look for a longer stretch of free time this weekend."
means:
  why: "One small job left undone could spoil the rest."
  do: "Give that job ten minutes first."
past:
  why: "Your usual way of switching off may not be the one that restores you."
  do: "Think how you felt afterwards last time, and choose accordingly."
