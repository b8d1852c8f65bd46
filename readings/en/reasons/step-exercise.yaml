steadiness:
  why: "Exercise pays back even a small effort, so long as it is regular."
  do: "Do twenty easy minutes, and put the next session in the diary."
warmth:
  why: "Getting some exercise is a kindness that you will feel the same day."
  do: "Choose the kind you enjoy, and bring your favourite music."
clarity:
  why: "You probably know already that you feel better after exercise."
  do: "Decide what you will do before you put your shoes on."
support:
  why: "Exercise is easier and more fun with someone alongside."
  do: "Invite a friend, or pick a class with a welcoming teacher."
openness:
  why: "A bit of exercise is an easy way to freshen up the week."
  do: "Try a route or an activity that is new to you."
haste:
  why: "The risk with exercise is doing too much on the first day."
  do: "Plan half of what you think you could manage."
delay:
  why: "Exercise may fit better at another hour than the one you have in mind."
  do: "Look through the week for a slot that is really free."
doubt:
  why: "It is hard to get moving without knowing what sort of exercise you want."
  do: "Look for a free trial before committing to anything."
silence:
  why: "Exercise is safer once any questions about aches or technique have been asked."
  do: "Have a word with an instructor or a doctor first."
others:
  why: "Other people's pace is a poor guide to the exercise you need."
  do: "Find a quiet time or a beginners' session."
strain:
  why: "Your body may need rest more than a workout just now."
  do: "Have a gentle stretch and an early night instead."
ideal:
  why: "An ambitious exercise plan is the kind most easily dropped."
  do: "Shrink the plan to something you would do on a wet Monday."
means:
  why: "Exercise that is costly or awkward to reach seldom lasts."
  do: "Check the fees and the travel time against a walk from your door."
past:
  why: "What your body could once do may not be the right exercise for today."
  do: "Work out a beginner's version, allowing for any old injury."
