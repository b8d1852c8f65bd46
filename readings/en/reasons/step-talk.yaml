steadiness:
  why: "A calm, patient conversation can do a great deal of good here."
  do: "Keep to one subject, and take a break if voices rise."
warmth:
  why: "Talking will go better because you care about the person as well as the point."
  do: "Open with something you appreciate, and mean what you say."
clarity:
  why: "You know what needs saying, and a conversation is the honest way to say it."
  do: "Make your main point early, with one example."
support:
  why: "You need not go into this conversation without backing."
  do: "Rehearse the opening with someone you trust, and check in afterwards."
openness:
  why: "Talking may tell you something that changes the whole picture."
  do: "Start with a real question, and hear the answer out."
haste:
  why: "A conversation begun in a temper or a rush soon becomes a different conversation."
  do: "Sleep on what you want to say before raising anything."
delay:
  why: "This conversation may need a better moment than the next one available."
  do: "Watch for a calm day, and make a few notes meanwhile."
doubt:
  why: "It is hard to talk something through before you know what you are asking for."
  do: "Write down in one line what a good result would be."
silence:
  why: "So much may have gone unsaid that one conversation could not hold it all."
  do: "Choose the single point that matters most, and save the others."
others:
  why: "A conversation needs two willing people, and you can only answer for one."
  do: "Think how they usually respond, and whether you want somebody with you."
strain:
  why: "Tired people tend to hear criticism even where none is meant."
  do: "Rest first, and rule out any talk late at night."
ideal:
  why: "A conversation rehearsed to perfection seldom follows the script."
  do: "Imagine two replies you would not like, and how you would stay calm."
means:
  why: "This conversation needs privacy and time, and would suffer without them."
  do: "Find a free half hour and a place with no interruptions first."
past:
  why: "Old grievances could easily take over this conversation."
  do: "Decide beforehand which earlier matters you will leave out."
