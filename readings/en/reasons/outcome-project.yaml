steadiness:
  why: "Steady attention to the next task is what will bring this project home."
  do: "Set one small milestone for each week, and tick them off."
warmth:
  why: "Goodwill among the people involved is what keeps this project moving."
  do: "Thank someone whose part in the work has gone unnoticed."
clarity:
  why: "A clear idea of what the project is for will keep it on course."
  do: "Write one sentence describing success, and share it with everyone concerned."
support:
  why: "The project has help to call on, and will be better for using it."
  do: "Show the work so far to someone experienced."
openness:
  why: "Being willing to adjust the plan is this project's great advantage."
  do: "Try out an early version, and change one thing in response."
haste:
  why: "The project is most at risk from steps skipped to save time."
  do: "Put a day for checking into the plan before the next milestone."
delay:
  why: "The project can only move as fast as the things it is waiting for."
  do: "Identify the slowest approval or delivery, and chase that first."
doubt:
  why: "Decisions left open are what slow this project down."
  do: "Pick the biggest unsettled question, and set a day to answer it."
silence:
  why: "People may have different ideas of the project without anyone having said so."
  do: "Confirm in writing who is doing what, and by when."
others:
  why: "The project depends on people who have priorities of their own."
  do: "Find out what the key person needs from the work."
strain:
  why: "The project may be asking for more energy than there is to give."
  do: "Take one item off this week's list, and finish on time."
ideal:
  why: "The project could grow too ambitious to be finished well."
  do: "Define the smallest version that would still be worth having."
means:
  why: "Time and money are the tight spots in this project."
  do: "Compare what is left of each with the work remaining."
past:
  why: "The project could repeat the troubles of an earlier one."
  do: "Recall what went wrong last time, and put one safeguard in place."
