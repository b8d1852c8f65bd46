steadiness:
  why: "What could bring you back together is change that holds from week to week."
  do: "Choose one thing you want to do differently, and practise it for your own sake."
warmth:
  why: "Any fondness that outlasted the break-up is the best ground for a second chance."
  do: "Speak kindly of your ex when the subject comes up with others."
clarity:
  why: "A reunion stands its best chance when you are honest about why things ended."
  do: "Write down what would have to be different a second time."
support:
  why: "Having good people around you lets you consider a reunion without needing one."
  do: "Ask a friend who saw the relationship what they would want for you."
openness:
  why: "A second chance works best as something new, with neither of you slipping into old ways."
  do: "Think of one way you would like to begin differently."
haste:
  why: "Rushing to get back together would bring the old problems back with you."
  do: "Leave any late-night message unsent, and see how you feel after breakfast."
delay:
  why: "Getting back together often needs some time apart first, and that cannot be hurried."
  do: "Plan the next month as your own, with something to look forward to."
doubt:
  why: "Missing someone and wanting the relationship back are hard to tell apart."
  do: "For a week, note whether you miss the person or the company."
silence:
  why: "What stands between you and a reunion is whatever never got properly said."
  do: "Write your side of the story for your own eyes only."
others:
  why: "Getting back together takes two decisions, and only one of them is yours."
  do: "Decide what you want from the coming months whichever way your ex chooses."
strain:
  why: "A break-up leaves people too drained to make a good job of starting again."
  do: "Give this week to sleep, proper meals and easy company."
ideal:
  why: "The reunion you picture may be better than the relationship ever was."
  do: "Think through an ordinary weekday together, including the parts you disliked."
means:
  why: "Any practical difficulties you had as a couple would still be there after a reunion."
  do: "List the everyday obstacles, and mark those that have really changed."
past:
  why: "Whatever ended things the first time still stands in the way of a second try."
  do: "Put the reason for the break-up into one sentence, and ask what is different now."
