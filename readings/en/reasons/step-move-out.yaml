steadiness:
  why: "Running your own place takes steady habits, and you can build those."
  do: "Put aside the equivalent of the rent for three months as a trial."
warmth:
  why: "Moving out can leave more room for affection, with a door of your own."
  do: "Plan how you would keep seeing the people you care about."
clarity:
  why: "Knowing that you need your own space is a good reason to move out."
  do: "Set your budget and your area, then view three places."
support:
  why: "Moving out is easier with people to help you get started."
  do: "Ask who could lend furniture, a van or a second opinion."
openness:
  why: "Moving out would let you discover how you like to live."
  do: "Look at a short let or a shared place to begin with."
haste:
  why: "Moving out in a rush can land you somewhere you would not have chosen."
  do: "Line up a safe place to stay before you pack."
delay:
  why: "The right place to move out to may take time to find."
  do: "Set a target month, and start watching the listings."
doubt:
  why: "You may not be sure yet how living elsewhere would suit you."
  do: "House-sit or stay with a friend for a fortnight."
silence:
  why: "Moving out is harder to plan while you have not talked it through."
  do: "Go over the idea with someone you trust first."
others:
  why: "Other people's wishes may be tangled up in whether you move out."
  do: "Write down what you want before asking for views."
strain:
  why: "Moving out is a lot to organise when you are already under strain."
  do: "Ask one person to help you break it into steps."
ideal:
  why: "A first place after moving out is seldom the one you pictured."
  do: "View two that you could really afford."
means:
  why: "Moving out costs a good deal more than the rent."
  do: "Add up the deposit, bills, food and travel first."
past:
  why: "Leaving a familiar home can stir up more than you expect."
  do: "Think what you would miss, and how you would replace it."
