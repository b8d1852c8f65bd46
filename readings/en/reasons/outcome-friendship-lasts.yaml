steadiness:
  why: "What keeps a friendship going is small, regular contact."
  do: "Find one easy thing you could do together every month."
warmth:
  why: "Plain fondness is what carries a friendship through its changes."
  do: "Tell your friend about something that made you think of them."
clarity:
  why: "A friendship lasts when both people can be honest in it."
  do: "Say plainly that the friendship matters to you."
support:
  why: "Shared friends and familiar places help to hold this friendship together."
  do: "Get a few people together somewhere you both like."
openness:
  why: "This friendship lasts by being allowed to change shape."
  do: "Suggest a new way of meeting that fits life as it is now."
haste:
  why: "The risk to the friendship is a quick word said in a bad moment."
  do: "Leave any heated message unsent until the morning."
delay:
  why: "What wears a friendship thin is long gaps that nobody intended."
  do: "Think of a date you could offer, even one that is weeks away."
doubt:
  why: "Wondering where you stand can make a friendship stiff on both sides."
  do: "Judge by your next real conversation, and stop rereading messages."
silence:
  why: "Friends drift most easily when each is waiting for the other to speak."
  do: "If you are on speaking terms, send a short, friendly hello."
others:
  why: "The friendship has to share its time with other people and other claims."
  do: "Look for an hour that could be just for the two of you."
strain:
  why: "Friendships often go quiet when one or both people are worn out."
  do: "Keep in touch in ways that need no effort to answer."
ideal:
  why: "Wanting the friendship to stay exactly the same puts a strain on it."
  do: "Think what a looser, easier version could still give you both."
means:
  why: "What tests this friendship is mostly diaries, distance and cost."
  do: "Suggest a walk or a call that fits into an ordinary day."
past:
  why: "Any old hurt left unmended can weigh on a friendship."
  do: "Work out whether anything still bothers you, and what would help."
