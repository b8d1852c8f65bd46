steadiness:
  why: "What makes the money stretch is ordinary care, kept up from day to day."
  do: "Divide what you have by the weeks it must last."
warmth:
  why: "Goodwill helps money go further, because people will often share a cost or allow time."
  do: "Suggest splitting one expense with someone who would be glad to save too."
clarity:
  why: "Knowing the real figures is what makes the cost manageable."
  do: "Put what is coming in and what must go out on one page."
support:
  why: "There may be more help with the cost than you have counted on."
  do: "Check whether any discount, grant or allowance applies to you."
openness:
  why: "A little ingenuity can close the gap between what you have and what you need."
  do: "Look for a cheaper way of covering your largest expense."
haste:
  why: "What could leave you short is a quick decision made before the sums are done."
  do: "Wait two days before any spending that is not essential."
delay:
  why: "The difficulty may be timing, with costs falling due before the money arrives."
  do: "Mark paydays and due dates on one calendar, and ask to move any that clash."
doubt:
  why: "It is hard to know whether the money will stretch while the total is a guess."
  do: "Go through last month's statement and use those figures."
silence:
  why: "Costs are harder to meet when nobody has been asked about easier terms."
  do: "Ask early whether the payment can be spread at no extra charge."
others:
  why: "What squeezes the budget is that other people set the prices."
  do: "Compare your biggest regular bill with two alternatives."
strain:
  why: "Worrying about having enough is tiring, and makes the sums harder to face."
  do: "Give the figures twenty minutes tomorrow morning, with company if that helps."
ideal:
  why: "The money may cover a simpler version than the one you have in mind."
  do: "Price the plainest option that would still do the job."
means:
  why: "The obstacle is plain arithmetic, with little room between the money and the costs."
  do: "Set aside the essentials first, and get free money advice if they are not covered."
past:
  why: "Commitments made long ago may still be taking a share of the money you need."
  do: "Look through your regular payments for one you no longer use."
