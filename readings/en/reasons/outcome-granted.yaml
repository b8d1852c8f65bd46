steadiness:
  why: "A request is easier to approve when it comes from someone careful and reliable."
  do: "Show in a sentence or two how everything will be taken care of."
warmth:
  why: "Goodwill counts for a lot with a request like this, and courtesy tends to earn it."
  do: "Thank whoever is deciding for their time, and offer something helpful in return."
clarity:
  why: "The request has its best chance when it is exact and the reason is easy to understand."
  do: "Put what is needed, from when and why, into three plain sentences."
support:
  why: "A word from the right person could do much to get this request approved."
  do: "Ask someone who has been given the same permission how they went about it."
openness:
  why: "A little flexibility over the terms makes this request much easier to agree to."
  do: "Have a second version ready that would suit you nearly as well."
haste:
  why: "A request that needs an answer at once is the easiest kind to refuse."
  do: "Give as much notice as possible, and leave a few days before any reminder."
delay:
  why: "The request has to wait its turn, and approvals move at their own pace."
  do: "Find out when an answer is usually given, and mark that day for following up."
doubt:
  why: "Whoever decides on the request may hesitate if it is unclear what a yes would involve."
  do: "Think of the likeliest objection, and prepare a short answer to it."
silence:
  why: "Permission can hang on a condition that nobody has thought to spell out."
  do: "Ask directly what would be needed for the answer to be yes."
others:
  why: "The request is weighed against rules and other people's needs, which you cannot all see."
  do: "Find out who has the final say, and what they have to take into account."
strain:
  why: "A reasonable request can still land badly when the person deciding has too much on."
  do: "Choose a calm moment to raise the matter, and keep it brief."
ideal:
  why: "Getting everything asked for, on exactly those terms, is the hardest part of this request."
  do: "Decide which part matters most, and which you could do without."
means:
  why: "What could hold the request up is something practical: dates, costs or a missing form."
  do: "Check the proper procedure, and make sure that every detail has been supplied."
past:
  why: "The way such requests have always been handled may count for more than the merits of this one."
  do: "Look for a similar case that was allowed, and mention it politely."
