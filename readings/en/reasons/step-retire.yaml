steadiness:
  why: "Years of steady work are what make retiring a real option."
  do: "Get an up-to-date pension forecast for the date you have in mind."
warmth:
  why: "Retiring would give you more time for the people you love."
  do: "Talk with them about how you would like to spend it."
clarity:
  why: "Knowing what you want your days for is a good reason to retire."
  do: "Sketch an ordinary week, and check what it would cost."
support:
  why: "Retirement looks better for the people and resources you can draw on."
  do: "Go through the figures with an independent pensions adviser."
openness:
  why: "Retiring would make room for things you have never had time to try."
  do: "Sample one of them now, and ask about winding down gradually."
haste:
  why: "Retirement is hard to undo, so it should not be decided in a hurry."
  do: "Take a long holiday before naming a date."
delay:
  why: "Retiring a little later might make a real difference to what you have."
  do: "Compare the pension now with the pension in a year or two."
doubt:
  why: "Part of you may not be ready to stop working."
  do: "Ask about going part-time as a trial."
silence:
  why: "People close to you may picture your retirement quite differently."
  do: "Compare your expectations with theirs before deciding."
others:
  why: "Other people's timing is a poor guide to when you should retire."
  do: "Write down the date you would pick if nobody had a view."
strain:
  why: "Being tired of work is not always the same as being ready to retire."
  do: "See how a lighter workload feels for a few months."
ideal:
  why: "Retirement is easy to picture as one long holiday."
  do: "Ask a retired friend how they fill a week in February."
means:
  why: "Retiring turns on whether the money would last."
  do: "Live for two months on what the pension would be."
past:
  why: "A long working life leaves a gap in routine and company when it ends."
  do: "Start one regular activity outside work first."
