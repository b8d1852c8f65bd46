steadiness:
  why: "Closeness grows from seeing the same people often enough to matter to each other."
  do: "Choose one weekly activity, and go at least four times."
warmth:
  why: "You have affection to give, and people are drawn to that."
  do: "Send a kind message today to someone you have been thinking about."
clarity:
  why: "Knowing what sort of company you need is the beginning of finding it."
  do: "Work out whether you most miss a partner, a confidant or everyday chat."
support:
  why: "Even one friendly connection is a way out of feeling alone, and leads to others."
  do: "Ask someone you already know to join you for a walk."
openness:
  why: "Company often turns up through small encounters that you did not plan."
  do: "Start one short conversation this week that you would usually skip."
haste:
  why: "Wanting loneliness to end at once can make slow beginnings seem worthless."
  do: "Count one pleasant conversation as a good result for the week."
delay:
  why: "Finding your people takes time, and a lonely stretch feels longer than it is."
  do: "Put one sociable thing in the diary for each of the next three weeks."
doubt:
  why: "Being alone now makes it easy to imagine always being so, which does not follow."
  do: "Bring the question down to this week, and whom you might see."
silence:
  why: "Loneliness seldom shows from the outside, so people may not know you would welcome company."
  do: "Tell one person that you would like to see more of them."
others:
  why: "Other people's lives look fuller from outside, which makes being alone feel worse."
  do: "Swap half an hour of scrolling for a call to someone friendly."
strain:
  why: "Feeling lonely is tiring, and tiredness makes it harder to seek out company."
  do: "Choose the easiest contact you can manage today, even a short message."
ideal:
  why: "Waiting for one special person can make other good company seem not to count."
  do: "Give an evening to a friendship that could become closer."
means:
  why: "A routine with few people in it can keep anyone alone, however likeable."
  do: "Move one thing you do at home to somewhere with other people."
past:
  why: "Old disappointments can make being alone feel like a pattern that has to continue."
  do: "Recall someone who was glad to know you, and how that began."
