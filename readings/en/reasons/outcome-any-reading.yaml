steadiness:
  why: "The message for you is that small, regular efforts are adding up."
  do: "Choose one good habit that you already have, and keep it up this week."
warmth:
  why: "The message for you is that kindness will get you furthest just now."
  do: "Send a few friendly words to someone you have been thinking of."
clarity:
  why: "The message for you is that a clear head is your best asset at present."
  do: "Pick the one thing that matters most this week, and give it an hour."
support:
  why: "The message for you is that there is more help around than you are using."
  do: "Ask someone for one small favour, or simply for their company."
openness:
  why: "The message for you is that a little novelty would do you good."
  do: "Take a different route tomorrow, and see what you notice."
haste:
  why: "If the cards have one message, it is that little needs doing in a rush."
  do: "Leave ten spare minutes between one thing and the next tomorrow."
delay:
  why: "If the cards have one message, it is that a slow spell is no failure."
  do: "Use any waiting time this week for something that you enjoy."
doubt:
  why: "The cards' reminder is that going over a thing again seldom makes it clearer."
  do: "Tell a friend about whatever has been on your mind lately."
silence:
  why: "The cards' reminder is that people cannot know what you have not told them."
  do: "Have an unhurried talk this week with someone you trust."
others:
  why: "The cards' reminder is to leave some room for yourself among other people's wishes."
  do: "Keep one hour this week for something that you alone have chosen."
strain:
  why: "If the cards have one message, it is that rest counts as time well spent."
  do: "Cross one thing off the list, and have a quiet evening."
ideal:
  why: "The cards' reminder is that most things need only be good enough."
  do: "At the end of today, name one ordinary thing that went well."
means:
  why: "The cards' reminder is that small practical jobs take up more attention than they deserve."
  do: "Spend a quarter of an hour on one nagging errand."
past:
  why: "If the cards have one message, it is that today need not repeat what came before."
  do: "Think of one thing that is better now than it was a year ago."
