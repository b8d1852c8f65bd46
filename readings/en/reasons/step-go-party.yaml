steadiness:
  why: "Showing up is how friendships are kept, and this is a chance to."
  do: "Arrive near the start, and stay for at least an hour."
warmth:
  why: "Going along would put you among people who are out to enjoy each other."
  do: "Find someone you like early on, and say hello properly."
clarity:
  why: "If you would like to be there, that is reason enough to go."
  do: "Choose your leaving time before you set off."
support:
  why: "Going out is easier with a friendly face beside you."
  do: "Arrange to arrive with someone, and share the journey home."
openness:
  why: "Occasions like this are where the unexpected good times happen."
  do: "Talk to one person you have never met."
haste:
  why: "It is easy to say yes to going out before thinking it through."
  do: "Look at the next morning's plans before you reply."
delay:
  why: "There may be no need to decide about going just yet."
  do: "Find out how late you can give your answer."
doubt:
  why: "Going along half-heartedly is seldom much fun."
  do: "Imagine it has been cancelled, and see whether you are relieved."
silence:
  why: "You may not know enough about the occasion to tell if you would enjoy it."
  do: "Ask who is going and what the plan is."
others:
  why: "You may be thinking of going mainly because it is expected."
  do: "Consider seeing the person who matters most on another day."
strain:
  why: "You may be too tired to enjoy being out."
  do: "Have a meal and a lie-down, then see how you feel."
ideal:
  why: "The occasion may not live up to all that you are hoping from it."
  do: "Ask yourself whether a merely pleasant time would be worth the trip."
means:
  why: "Going along could cost more than it seems, once travel is counted."
  do: "Work out the total and the way home first."
past:
  why: "Memories of a similar occasion may be deciding this one for you."
  do: "Think about what would have to be different for you to enjoy it."
