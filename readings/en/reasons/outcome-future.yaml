steadiness:
  why: "What gives this a future is the effort that goes in on ordinary days."
  do: "Make one modest plan together for next month, and carry it out."
warmth:
  why: "Being good to each other is the soundest basis for a future together."
  do: "Do one small thing this week purely to please {{ person.obj }}."
clarity:
  why: "This has its best chance of working out when you both know what you want."
  do: "Tell each other what you hope life looks like in two years."
support:
  why: "A relationship goes further when it has friends and family behind it."
  do: "Spend some time together with people who wish you both well."
openness:
  why: "Being able to adapt is what will let this work as life changes."
  do: "Try one new way of spending time together this month."
haste:
  why: "Trying to settle the whole future now puts a lot of weight on the present."
  do: "Plan only as far as the next few weeks for now."
delay:
  why: "It takes time to see whether this can work, and the waiting is hard."
  do: "Choose a date a few months off to take stock."
doubt:
  why: "It is difficult to build a future while you keep wondering whether there is one."
  do: "Name what would make you surer, and watch for that alone."
silence:
  why: "You may each be picturing a different future without knowing it."
  do: "Ask one easy question about next year, and give your own answer too."
others:
  why: "A future together depends on {{ person.its }} wishes as much as on yours."
  do: "Notice over the next month whether the effort comes from both sides."
strain:
  why: "The future of any relationship looks dimmer when you are worn out."
  do: "Have a restful few days before drawing any conclusions."
ideal:
  why: "Hoping for what this could become can hide what it is like now."
  do: "Ask yourself whether another year just like this would make you happy."
means:
  why: "Whether this works out depends partly on time, money and where you each live."
  do: "Choose the biggest practical difficulty, and look at the options together."
past:
  why: "The way earlier relationships went can colour what you expect of this one."
  do: "List what is different this time, and anything that really is the same."
