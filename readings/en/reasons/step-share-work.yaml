steadiness:
  why: "Creative work finds its audience by appearing regularly, a piece at a time."
  do: "Set a pace that you could keep up for six months."
warmth:
  why: "Work made with real affection tends to find people who are glad of it."
  do: "Picture one person who would enjoy it, and address it to them."
clarity:
  why: "You have something to say, which is the best reason to put your work out."
  do: "Describe it in one sentence, and lead with that."
support:
  why: "Your work has a better start with a few people behind it."
  do: "Ask two friends to look at it first and pass it on."
openness:
  why: "Putting your work out is the only way to discover who it might reach."
  do: "Begin with one short piece, as an experiment."
haste:
  why: "Work sent out in a rush shows the flaws that another day would have caught."
  do: "Put it away for a week, then go through it afresh."
delay:
  why: "An audience is slow to gather, and the early quiet can be discouraging."
  do: "Get three pieces or chapters ready before showing the first."
doubt:
  why: "It is hard to judge your own work when you are so close to it."
  do: "Show a sample to one honest person first."
silence:
  why: "Work is easily overlooked when it does not say who it is for."
  do: "Write a two-line introduction, and try it on someone."
others:
  why: "Once your work is out, it has to compete for attention and meet opinions."
  do: "Study three examples in your field, and note what yours adds."
strain:
  why: "Showing your work takes nerve, and that is in short supply when you are tired."
  do: "Make something just for yourself this week."
ideal:
  why: "Hoping for a great success puts too much weight on one piece of work."
  do: "Decide what a modest, satisfying response would be."
means:
  why: "Putting work out involves more time and small print than it seems."
  do: "Check the guidelines, costs and rights first."
past:
  why: "An old criticism may still be looking over your shoulder as you work."
  do: "Get a fresh opinion on something you made recently."
