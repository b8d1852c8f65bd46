steadiness:
  why: "What brings your wish closer is patience and a little regular care."
  do: "Give ten quiet minutes a day to something that does you good."
warmth:
  why: "Your wish is helped along by the goodwill between you and other people."
  do: "Do one small kindness today for someone who has been good to you."
clarity:
  why: "Knowing just what you are wishing for is your great advantage."
  do: "Put the wish into one sentence, along with why it matters."
support:
  why: "A wish stands a better chance when someone else is hoping with you."
  do: "Tell a person you trust what you are hoping for."
openness:
  why: "Your wish may be answered in a form you did not expect."
  do: "Think of two other ways the same happiness could reach you."
haste:
  why: "Wanting it very soon is what makes this wish hard to carry."
  do: "Sleep on any big idea, and talk it over the next day."
delay:
  why: "What stands between you and your wish is timing that you cannot set."
  do: "Plan something pleasant for this week that does not depend on it."
doubt:
  why: "Turning a wish over and over makes it hard to see where it really stands."
  do: "Note down what you know for certain, and leave the rest for now."
silence:
  why: "A wish that is never spoken is hard for anyone to help with."
  do: "Try saying it aloud to someone who listens well."
others:
  why: "Your wish depends partly on people whose choices are their own."
  do: "Sort out which part is up to you, and be easy about the rest."
strain:
  why: "Hoping hard is tiring, and tiredness makes a wish seem further off."
  do: "Give yourself a restful evening, in good company if you can."
ideal:
  why: "So much is riding on this wish that other good things are hard to see."
  do: "Name two things, however small, that you are glad of already."
means:
  why: "What stands in the way of your wish may be something quite practical."
  do: "Talk through the time and cost involved with someone sensible."
past:
  why: "An earlier disappointment can make it hard to wish for anything wholeheartedly."
  do: "Remind yourself of one time when things turned out better than you feared."
