steadiness:
  why: "The reliable work you do now is something you can take with you to another team."
  do: "Draft a tidy handover plan before you raise the move."
warmth:
  why: "Getting on well with people should make it easier to settle into a new team."
  do: "Tell your present colleagues yourself, and thank them for something in particular."
clarity:
  why: "Changing teams makes sense when you can say what you want to do more of."
  do: "Explain the move to your manager in terms of the work you hope to take on."
support:
  why: "A move between teams is easier because you need not start among complete strangers."
  do: "Ask someone who knows both groups to introduce you."
openness:
  why: "A different team offers new things to learn without the upheaval of a new employer."
  do: "Ask to sit in on one of their meetings, or help with a small task."
haste:
  why: "One bad week can make any other team look better than your own."
  do: "Keep notes on your working days for a fortnight before requesting a transfer."
delay:
  why: "A change of team depends on an opening, and openings come in their own time."
  do: "Find out when roles are next reviewed, and how long transfers usually take."
doubt:
  why: "It is not yet clear that another team would fix what you want to change."
  do: "List what bothers you now, and cross out whatever would follow you there."
silence:
  why: "There may be a good deal about the other team that nobody has told you."
  do: "Have coffee with one of its members, and ask about their worst week."
others:
  why: "A transfer involves people on both sides, and their interests may differ from yours."
  do: "Find out who would have to agree, and who should hear about it first."
strain:
  why: "If tiredness is behind the wish to move, a new team could add to it at first."
  do: "Take a few days off, and see how the transfer looks afterwards."
ideal:
  why: "Another team tends to look its best from the outside, where the dull parts are hidden."
  do: "Ask to shadow someone there through one ordinary working day."
means:
  why: "A change of team can alter your pay, hours or prospects in ways that are easy to miss."
  do: "Get the terms of the new role in writing, and compare them line by line."
past:
  why: "An old frustration may be doing more to prompt this transfer than the new team is."
  do: "Judge your present role by the last month alone, and see what still needs changing."
