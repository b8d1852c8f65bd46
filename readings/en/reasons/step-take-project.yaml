steadiness:
  why: "This is the sort of work that yields to a steady pace."
  do: "Break it into stages, and agree a date for each."
warmth:
  why: "Liking the work or the people is a good reason to take it on."
  do: "Begin with a proper conversation about what they hope for."
clarity:
  why: "You have the judgement to see what this work needs."
  do: "Confirm in writing what is included and what is not."
support:
  why: "Taking this on is realistic with the right help."
  do: "Line up someone to call on for the hardest part."
openness:
  why: "Taking this on could teach you something and lead to more."
  do: "Suggest a small first phase, with a review afterwards."
haste:
  why: "A quick yes to new work can mean months of catching up."
  do: "Say that you will check your diary and answer tomorrow."
delay:
  why: "Work like this tends to run on longer than planned."
  do: "See what an extra month would collide with."
doubt:
  why: "It is hard to tell yet how big this piece of work really is."
  do: "Ask for a full brief before you answer."
silence:
  why: "New work goes wrong when nobody has said what finished means."
  do: "Get the scope and the deadline agreed first."
others:
  why: "This work may serve other people's aims more than yours."
  do: "Ask who would approve it, and what you would gain."
strain:
  why: "You may be carrying enough already without taking on more."
  do: "Decide what you would drop to make room."
ideal:
  why: "Wanting to prove yourself can make any workload look possible."
  do: "Estimate the hours honestly, then add half again."
means:
  why: "The time and budget may not match what is being asked."
  do: "Cost the work properly before agreeing."
past:
  why: "Saying yes to extra work can become a habit."
  do: "Look at how the last such commitment turned out."
