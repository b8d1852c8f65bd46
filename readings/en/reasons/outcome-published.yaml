steadiness:
  why: "Getting published is mostly a matter of revising and submitting for long enough."
  do: "Keep a list of submissions, and send another whenever one comes back."
warmth:
  why: "The feeling in the writing is what will win it an editor and readers."
  do: "Let the covering letter show what made the work worth writing."
clarity:
  why: "Knowing what the work is and who it is for makes it easier to publish."
  do: "Describe it in two sentences, and name its likely readers."
support:
  why: "Other writers and honest readers are a great help towards publication."
  do: "Ask one of them to read the opening pages."
openness:
  why: "There are more routes into print than the obvious one."
  do: "Look up three smaller presses or journals that take such work."
haste:
  why: "Sending work out before it is ready uses up chances of publication."
  do: "Rest the manuscript for a fortnight, then read the opening aloud."
delay:
  why: "Publishing is slow at every stage, and months of waiting are normal."
  do: "Note each stated response time, and begin the next piece."
doubt:
  why: "Endless second thoughts can keep a manuscript from ever reaching a publisher."
  do: "Get two outside opinions, and change only what both mention."
silence:
  why: "Publishers seldom explain their decisions, which leaves a writer little to go on."
  do: "Seek detailed comments from a writing group or an experienced reader."
others:
  why: "Publication depends on an editor's taste and list as well as on quality."
  do: "Find out who has recently taken on similar work."
strain:
  why: "Writing and being judged for it is draining, and discouragement slows publication."
  do: "Take a week off from submissions, and read purely for pleasure."
ideal:
  why: "Holding out for one dream publisher can keep good work in a drawer."
  do: "Draw up a second list of places that would still be pleasing."
means:
  why: "Good work can miss publication over length, format or the wrong address."
  do: "Check the manuscript against each set of submission guidelines."
past:
  why: "An old rejection can make it hard to offer the work to anyone else."
  do: "Take any useful point from earlier replies, and archive them."
