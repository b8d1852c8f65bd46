steadiness:
  why: "A life in a new place can be built piece by piece, and you have the patience."
  do: "Check the work first, then the housing, then the date."
warmth:
  why: "Being nearer to people or places you love is a good reason to move."
  do: "Spend a weekend there, seeing who and what would fill your week."
clarity:
  why: "The move makes sense if you know what it would give you."
  do: "Test your main reason with an ordinary working week there."
support:
  why: "Moving is much easier where you have someone to turn to."
  do: "Ask a person who lives there which areas to look at."
openness:
  why: "A different place could bring chances that you would not get here."
  do: "Look into renting there for six months first."
haste:
  why: "One good visit is too little to base a move on."
  do: "Go back midweek, in poor weather, before deciding."
delay:
  why: "The work and housing for this move may not line up at once."
  do: "Find out which would take longer, and look into that first."
doubt:
  why: "You may still be torn between this place and that one."
  do: "Compare the two on the five things you do most."
silence:
  why: "The move may rest on assumptions that nobody has said aloud."
  do: "Ask everyone involved what they expect it to be like."
others:
  why: "This move may be more for someone else's sake than your own."
  do: "List what you would have there that is just yours."
strain:
  why: "Starting over in another place takes energy that you may be short of."
  do: "Have a restful week away before weighing it up."
ideal:
  why: "Another town can seem to hold the answer to everything."
  do: "Ask a resident what they would change about it."
means:
  why: "The move has to add up in wages, housing and travel."
  do: "Price a normal month there against one here."
past:
  why: "Memories, of here or of there, may be colouring this move."
  do: "Go and see the place as it is today."
