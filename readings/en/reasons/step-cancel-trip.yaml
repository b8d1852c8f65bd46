steadiness:
  why: "Calling off a trip can be the sensible course, and it can be done tidily."
  do: "List each booking, and check its refund terms before cancelling."
warmth:
  why: "People who care about you will understand a trip being called off."
  do: "Tell them yourself, and suggest another time."
clarity:
  why: "If you know that the trip is wrong for now, it is fair to say so."
  do: "Confirm what you would get back, then let everyone know promptly."
support:
  why: "You may have more cover for a cancelled trip than you realise."
  do: "Ring the insurer and the operator before you cancel."
openness:
  why: "Calling off this trip could make way for a better-timed one."
  do: "Ask about changing the dates or taking a credit."
haste:
  why: "A trip cancelled in a bad moment can be costly to rebook."
  do: "Sleep on it before pressing any button."
delay:
  why: "Things may look different nearer the date of the trip."
  do: "Find the last day on which you can cancel cheaply."
doubt:
  why: "You may be thinking of cancelling over something that is only a possibility."
  do: "Check the facts behind your main worry first."
silence:
  why: "There may be alternatives to cancelling that nobody has mentioned."
  do: "Ask the operator what changes they would allow."
others:
  why: "Calling off the trip would change other people's plans too."
  do: "Talk to them before you decide."
strain:
  why: "Tiredness before a trip can feel very like not wanting to go."
  do: "Rest for a day, and think about an easier itinerary."
ideal:
  why: "A trip that cannot be perfect may still be worth having."
  do: "List what you would still enjoy about it."
means:
  why: "Cancelling the trip may lose you more money than you expect."
  do: "Add up what is refundable and what is not."
past:
  why: "An earlier bad journey may be casting a shadow over this one."
  do: "Note what went wrong then, and whether it applies now."
