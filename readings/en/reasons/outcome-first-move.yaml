steadiness:
  why: "A first move comes more easily once being around you feels familiar."
  do: "Be the same friendly self each time you meet."
warmth:
  why: "Your friendliness takes much of the risk out of making a move."
  do: "Offer one sincere compliment the next time you talk."
clarity:
  why: "People make a move when they can tell how it would be received."
  do: "Show your interest plainly once, without disguising it as a joke."
support:
  why: "Relaxed, friendly surroundings make a first move much more likely."
  do: "Join in with a gathering where you would both feel at home."
openness:
  why: "A first move often comes out of an unplanned moment together."
  do: "Leave yourself time to linger after your next conversation."
haste:
  why: "Trying to provoke a first move usually makes a person more careful."
  do: "Skip any tests or games, and have an ordinary chat."
delay:
  why: "Some people take a very long time to act on a feeling."
  do: "Decide how long you are happy to wait, and enjoy yourself meanwhile."
doubt:
  why: "Mixed signals can leave two people each waiting for the other to move."
  do: "Be consistently friendly for a fortnight, and see whether that is matched."
silence:
  why: "With nothing said on either side, making a move feels like a gamble."
  do: "Say that you enjoyed talking, and leave a pause afterwards."
others:
  why: "An audience makes any first move harder, however well the onlookers mean."
  do: "Ask your friends to leave off the teasing and the hints."
strain:
  why: "A first move takes nerve, and tension makes that harder to find."
  do: "Suggest something side by side, such as a walk, where pauses feel natural."
ideal:
  why: "A real first move may be much smaller than the declaration you imagine."
  do: "Notice modest efforts, such as a question remembered or a conversation prolonged."
means:
  why: "It is difficult to make a move without time and a little privacy."
  do: "Look for ten unhurried minutes when neither of you is due elsewhere."
past:
  why: "Old embarrassments can make anyone wary of being the one to speak first."
  do: "Meet any small confidence with kindness, and offer one of your own."
