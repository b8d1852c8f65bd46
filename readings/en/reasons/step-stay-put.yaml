steadiness:
  why: "Staying where you are lets what you have built keep growing."
  do: "Commit to one local thing for the coming year."
warmth:
  why: "Fondness for a place and its people is a good reason to stay."
  do: "Invite someone nearby round this month."
clarity:
  why: "Staying is a real choice when you know what this place gives you."
  do: "Write those things down, and look at them again in a year."
support:
  why: "The help you have around you here would be hard to replace."
  do: "Make more use of one neighbour, friend or local service."
openness:
  why: "There may be more to discover where you are than you think."
  do: "Try one nearby place that you have always walked past."
haste:
  why: "Settling on staying too quickly could close off something worth a look."
  do: "Give one alternative a fair hearing first."
delay:
  why: "Staying for now can stretch into years without being decided."
  do: "Put a date in the diary for asking the question again."
doubt:
  why: "It is hard to stay contentedly while you keep wondering about elsewhere."
  do: "Spend a few days in the other place, and compare."
silence:
  why: "Staying may be an assumption that has never been talked about."
  do: "Raise the question with whoever it affects."
others:
  why: "You may be staying put mainly to suit other people."
  do: "Work out where you would be if it were only up to you."
strain:
  why: "Staying can look best simply because you are too tired to think of going."
  do: "Come back to the question after a proper rest."
ideal:
  why: "You may be staying for what you hope this place will become."
  do: "Ask whether another year just like this one would do."
means:
  why: "Staying where you are has costs too, though they are easier to overlook."
  do: "Compare a year's expenses here with one alternative."
past:
  why: "The reasons that first kept you here may have changed."
  do: "Check which of them still apply today."
