steadiness:
  why: "A little housework now keeps it from becoming a lot later."
  do: "Set a timer for fifteen minutes, and start in one corner."
warmth:
  why: "Doing the housework now is a favour to yourself tomorrow."
  do: "Put on some music, and begin where you most like to sit."
clarity:
  why: "A tidier room makes for a clearer head."
  do: "Start with the job that bothers you most."
support:
  why: "Housework goes quickly with a helper or a bit of company."
  do: "Rope someone in, or ring a friend while you work."
openness:
  why: "Clearing up could freshen your mood along with the room."
  do: "Open a window, and begin with whatever is nearest."
haste:
  why: "Housework attacked in a rush tends to leave a bigger mess halfway."
  do: "Pick a single shelf or load for when you have time."
delay:
  why: "This is housework that can probably wait for a better moment."
  do: "Choose a time tomorrow, and leave it until then."
doubt:
  why: "The housework looks endless while you cannot see where to begin."
  do: "Walk round and note the three jobs that matter most."
silence:
  why: "Chores breed resentment when nobody has said whose they are."
  do: "Settle who does what before you pick up a cloth."
others:
  why: "You may be cleaning to someone else's standard."
  do: "Decide how tidy is tidy enough for you."
strain:
  why: "You may need a rest more than the place needs a clean."
  do: "Sit down with something to eat, and look again later."
ideal:
  why: "Wanting the whole place spotless makes the job too big to start."
  do: "Cut the plan down to one clear surface."
means:
  why: "Housework goes badly without the time or the supplies for it."
  do: "Check that you have bags, soap and a free half hour."
past:
  why: "Tidying slows right down when it turns up things with memories attached."
  do: "Find a box for anything you would rather sort another day."
