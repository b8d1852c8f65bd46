steadiness:
  why: "Hosting is mostly a matter of good preparation, which you can manage."
  do: "Spread the jobs over the week before."
warmth:
  why: "Wanting to bring people together is the best reason to host."
  do: "Keep the food simple, so that you have time for your guests."
clarity:
  why: "Hosting is easy when you know what kind of occasion you want."
  do: "Fix the numbers, the budget and the finishing time."
support:
  why: "You would not have to do all the hosting yourself."
  do: "Give each willing guest one thing to bring or do."
openness:
  why: "Hosting gives you the chance to do the occasion your own way."
  do: "Try one idea that you have always wanted to."
haste:
  why: "It is easy to offer to host before seeing how much is involved."
  do: "List the jobs before you announce or book anything."
delay:
  why: "The gathering may need more notice than this date allows."
  do: "Sound out the key guests on two later dates."
doubt:
  why: "It is hard to host without knowing how many would come."
  do: "Get a rough head count before committing."
silence:
  why: "Hosting goes sour when nobody has said who pays or helps."
  do: "Agree those things with the others first."
others:
  why: "Guests come with their own wishes, and a host cannot meet them all."
  do: "Check with the two or three people who matter most."
strain:
  why: "Hosting is hard work, and you may be tired before you begin."
  do: "Think about a smaller gathering, or sharing it with someone."
ideal:
  why: "The occasion you are picturing may be more than one host can deliver."
  do: "Plan a version with half the effort, and compare."
means:
  why: "Hosting comes down to space, time and money."
  do: "Work out the cost per head, and read any cancellation terms."
past:
  why: "How it has always been done may be weighing on you as host."
  do: "Decide which customs you would keep and which could rest."
