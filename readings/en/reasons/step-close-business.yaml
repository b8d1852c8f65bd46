steadiness:
  why: "The care it takes to run a business can also bring it to an orderly close."
  do: "List every outstanding commitment, with its date, before you announce anything."
warmth:
  why: "Giving up the business need not cost you the goodwill that it has earned."
  do: "Think through who should hear from you personally, and how you would thank them."
clarity:
  why: "You know this business well enough to judge what it gives and what it takes."
  do: "Test your conclusion against the last year's figures with an accountant."
support:
  why: "You need not work out alone how to step away from the business."
  do: "Book an hour with an independent adviser to learn what would be involved."
openness:
  why: "Stepping away from the business could free your experience for something new."
  do: "Compare selling, pausing and handing over before settling on one way."
haste:
  why: "One bad stretch can make giving up the business feel more urgent than it is."
  do: "Look at a full year's accounts before signing or announcing anything."
delay:
  why: "Leaving a business usually takes longer than expected, and the bills continue meanwhile."
  do: "Check the notice period on every contract, and sketch a realistic timetable."
doubt:
  why: "It is not yet clear whether the business has run its course or needs to change."
  do: "Choose one figure that would settle the question, and a date to look at it."
silence:
  why: "There may be questions about giving up the business that nobody has yet asked aloud."
  do: "Talk frankly with an accountant about what you would owe and what you would keep."
others:
  why: "Giving up the business touches other people, and some may have a say in how it is done."
  do: "List everyone you have an agreement with, and check what each is entitled to."
strain:
  why: "When you are worn out, needing a rest can feel just like needing to give up the business."
  do: "Arrange a few days completely away from it before you decide."
ideal:
  why: "A business can fall short of what you once pictured and still be worth something."
  do: "Ask someone with no stake in it to assess it as it stands."
means:
  why: "Giving up a business has costs of its own, from tax to unfinished contracts."
  do: "Get a full estimate for leaving, and set it beside six more months of trading."
past:
  why: "All that you have put into the business makes it hard to judge as it is today."
  do: "Ask yourself whether you would start it now, knowing what you know."
