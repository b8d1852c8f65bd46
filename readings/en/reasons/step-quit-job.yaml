steadiness:
  why: "Leaving a job can work well when it is planned step by step."
  do: "Check your notice period, and map out the three months after it."
warmth:
  why: "You can leave this job and keep the good relationships it gave you."
  do: "Think who you would ask for a reference, and who you would thank."
clarity:
  why: "Knowing what you need from work is a sound basis for leaving."
  do: "Write down your reasons, and see whether they hold in a week."
support:
  why: "Leaving the job is more realistic with people and resources behind you."
  do: "Go through the plan with whoever would share its effects."
openness:
  why: "Leaving this job could make room for something that suits you better."
  do: "Sound out two possible next moves before giving notice."
haste:
  why: "A resignation given in a bad moment is hard to take back."
  do: "Write the letter if it helps, and keep it for a fortnight."
delay:
  why: "The gap between this job and the next could be longer than you expect."
  do: "Start looking while you are still being paid."
doubt:
  why: "You may not be sure yet whether it is the job or one part of it."
  do: "Keep a note of good and bad days for a month."
silence:
  why: "There may be options short of leaving that have never been discussed."
  do: "Find out whether different hours, duties or a transfer are possible."
others:
  why: "Other people may be weighing too heavily in whether you leave this job."
  do: "Talk it through with someone who has no connection to your work."
strain:
  why: "It is hard to judge a job clearly while it is exhausting you."
  do: "See whether you can take some leave before deciding."
ideal:
  why: "Life after resigning can look simpler than it would be."
  do: "Plan an ordinary week without the job, hour by hour."
means:
  why: "The main reason for care in leaving is the pay that would stop."
  do: "Count how many months of bills your savings would cover."
past:
  why: "An old grievance may be speaking louder than the job as it is now."
  do: "Judge the last three months on their own."
