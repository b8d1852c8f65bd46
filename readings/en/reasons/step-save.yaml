steadiness:
  why: "Putting money by works, even in small amounts, if you keep at it."
  do: "Set up an automatic transfer for payday."
warmth:
  why: "Putting money by is a way of looking after yourself and those you love."
  do: "Choose something happy for the first savings to go towards."
clarity:
  why: "Knowing what the money is for makes saving worth the effort."
  do: "Give the goal a figure and a date."
support:
  why: "Money put by becomes something to lean on when you need it."
  do: "Open a separate account, and aim first for one month's bills."
openness:
  why: "A little money put by gives you more choices later."
  do: "Drop one expense for a month, and keep the difference."
haste:
  why: "Cutting back too sharply tends to end in a spending spree."
  do: "Watch your outgoings for a month before choosing an amount."
delay:
  why: "Saving may be easier to begin once the next big bill is past."
  do: "Pick a starting payday, and mark it in the calendar."
doubt:
  why: "It is hard to save without knowing what you can spare."
  do: "Go through three months of statements first."
silence:
  why: "A savings plan can fail if those who share your spending have not heard about it."
  do: "Talk it over with them before changing anything."
others:
  why: "Someone else's rule for saving may not fit your income."
  do: "Work out a figure from your own bills."
strain:
  why: "Cutting back on every comfort is hard when life is already tiring."
  do: "Decide which small pleasures must stay before trimming the rest."
ideal:
  why: "A perfect budget seldom survives its first month."
  do: "Draft one with room for mistakes."
means:
  why: "There may be more pressing uses for the money than saving it."
  do: "Check that essentials and any expensive debts are covered first."
past:
  why: "Old spending habits could undo the saving unless you plan for them."
  do: "Look at where the money went last time you tried."
