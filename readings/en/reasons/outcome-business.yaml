steadiness:
  why: "A business succeeds by doing the ordinary things well, week after week."
  do: "Set a fixed hour each week to go over sales and costs."
warmth:
  why: "Treating customers well is the advantage this business can always have."
  do: "Thank one customer or supporter personally this week."
clarity:
  why: "Knowing exactly who it serves is what gives this business its chance."
  do: "Work out which product or service earns most, and put that first."
support:
  why: "The business is stronger for the advice and help it can call on."
  do: "Take one real problem to someone who has run something similar."
openness:
  why: "Readiness to adapt is what will keep this business going."
  do: "Try one cheap experiment this month, and measure the result."
haste:
  why: "The risk to the business is growing or spending ahead of its customers."
  do: "Test the next idea on a small scale before committing money."
delay:
  why: "A business usually takes longer to pay its way than the plan allows."
  do: "Work out how many months the money would last at the present rate."
doubt:
  why: "Frequent changes of plan make it hard to tell what works in the business."
  do: "Choose one measure of progress, and follow it for three months."
silence:
  why: "The business may be missing what its customers think but do not say."
  do: "Ask five of them what nearly stopped them buying."
others:
  why: "Competitors and the wider market have a say in how the business does."
  do: "Name one thing that bigger rivals cannot offer, and make more of that."
strain:
  why: "A business suffers when the person running it is worn out."
  do: "Hand off or drop one task, and take a real day off."
ideal:
  why: "Attachment to the original vision can hide what the business's customers really want."
  do: "Compare what sells with what was expected to sell."
means:
  why: "The business is likely to stand or fall on its cash flow."
  do: "List the money due in and out over the next three months."
past:
  why: "Old ways of doing things may be holding the business where it is."
  do: "Pick one long-standing price or habit, and check that it still makes sense."
