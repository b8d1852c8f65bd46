steadiness:
  why: "You stay in someone's thoughts through small things, repeated until they are familiar."
  do: "Carry on as you are, without doing anything just to be remembered."
warmth:
  why: "People's thoughts go back to whoever made them feel good."
  do: "Tell someone close to you today that you were thinking of them."
clarity:
  why: "Someone who says what they mean tends to stick in the mind."
  do: "Work out what you would want from {{ person.obj }} besides a thought."
support:
  why: "The people and places you have in common are natural reminders of you."
  do: "Spend an evening among friends, purely for your own enjoyment."
openness:
  why: "It takes only a song or a chance remark to bring you to mind."
  do: "Follow up a new interest, and give your own thoughts a change of scene."
haste:
  why: "Trying to make someone think of you seldom brings the thoughts you wanted."
  do: "Wait a day before posting anything meant for one pair of eyes."
delay:
  why: "A thought can take a very long time to turn into anything you would see."
  do: "Get on with the week's plans, and leave no gaps for waiting."
doubt:
  why: "There is no way to see into {{ person.its }} thoughts, so the guessing never finishes."
  do: "Give the wondering ten minutes a day, then turn to something else."
silence:
  why: "Most thoughts of other people are never mentioned, so you would seldom get to hear."
  do: "Write down what you wish you knew, and why that matters to you."
others:
  why: "Everyone has many people on their mind, and nobody else can tell you your place."
  do: "Stop asking friends for their theories, and ask about their news instead."
strain:
  why: "Having someone constantly on your mind is tiring when you cannot tell if it is mutual."
  do: "Take an hour outdoors today with your phone switched off."
ideal:
  why: "Two people seldom think about each other equally often, even when both care."
  do: "Judge by how you are treated, and give up keeping score."
means:
  why: "Work and daily errands crowd out thoughts of even the people we like."
  do: "Pick a task that needs your whole attention, and give it the afternoon."
past:
  why: "The moments you keep returning to may not be the ones that {{ person.nom }} remembers."
  do: "Do something today that has no link with those memories."
