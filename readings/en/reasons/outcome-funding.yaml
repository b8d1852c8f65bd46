steadiness:
  why: "Funders back people who have shown that they finish what they start."
  do: "Set out the progress so far, with dates and figures."
warmth:
  why: "Funders are moved by people who plainly care about the work."
  do: "Include one short story of someone the work would help."
clarity:
  why: "A clear account of what the money will do is the best case for funding."
  do: "State the sum, its purpose and the result in three sentences."
support:
  why: "A respected backer or an introduction goes a long way towards funding."
  do: "Ask someone who has been funded to read the proposal."
openness:
  why: "The funding may come from a source that was not the first choice."
  do: "List three other kinds of funder, and check their criteria."
haste:
  why: "A hurried proposal gives a funder easy reasons to say no."
  do: "Have the figures checked by a fresh pair of eyes."
delay:
  why: "Funding decisions take a long time, and the money takes longer still."
  do: "Plan how to manage if the answer comes three months late."
doubt:
  why: "Funders hesitate wherever the plan itself seems unsure."
  do: "Find the weakest assumption, and gather one piece of evidence for it."
silence:
  why: "What a funder really wants is not always in the published guidance."
  do: "Ask for a short conversation about their priorities."
others:
  why: "The funding depends on the other bids, and on the funder's own priorities."
  do: "Keep a second application going with somebody else."
strain:
  why: "Seeking funding on top of doing the work is exhausting."
  do: "Concentrate on the two best prospects, and rest from the others."
ideal:
  why: "Asking for everything the ideal plan needs can make funding harder to get."
  do: "Prepare a smaller version that would work on half the money."
means:
  why: "Funding often turns on the budget and the eligibility rules."
  do: "Check every cost and attachment against the funder's requirements."
past:
  why: "Funders look hard at the track record, including any gaps in it."
  do: "Prepare a few lines on what earlier attempts have taught."
