steadiness:
  why: "Money gets easier through small, sensible habits that are kept up."
  do: "Look over the account on the same day every week."
warmth:
  why: "Kindness eases a money worry, since people who share costs and favours all spend less."
  do: "Swap a favour with someone for one thing that usually has to be paid for."
clarity:
  why: "A frank look at the figures is what puts money on a better footing."
  do: "List everything owed and owned on a single sheet."
support:
  why: "Money matters improve faster with good advice, and the best is often free."
  do: "Check with a free advice service for any help going unclaimed."
openness:
  why: "Finances stand to gain from a willingness to do one or two things differently."
  do: "Pick one regular bill and look for a better deal."
haste:
  why: "The danger with money is a quick fix that costs more later."
  do: "Read the total cost of any offer, and sleep on it."
delay:
  why: "The trouble with money is that improvements take months to show."
  do: "Note today's balance, and compare it at the end of three months."
doubt:
  why: "Money is harder to manage while nobody is quite sure where it goes."
  do: "Keep a note of everything spent for one week."
silence:
  why: "Money worries grow heavier when they are not talked about."
  do: "Go over the real figures with one trustworthy person."
others:
  why: "Much of the pressure on money comes from prices and decisions made elsewhere."
  do: "Mark which outgoings can be changed, and start with the largest."
strain:
  why: "Thinking about money all the time is exhausting, and leaves little energy for improving things."
  do: "Give the bills one set hour a week, early in the day."
ideal:
  why: "Waiting for one big change in the finances can hide the value of small ones."
  do: "Choose a single modest goal, such as a week's expenses in hand."
means:
  why: "What keeps money tight is the narrow gap between what comes in and what goes out."
  do: "Put the bills in order of importance, with housing and food first."
past:
  why: "Earlier costs and commitments may still be weighing on the finances."
  do: "Review the oldest regular payment, and see whether its terms can be improved."
