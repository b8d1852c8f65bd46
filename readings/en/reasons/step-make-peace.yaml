steadiness:
  why: "Peace can be rebuilt a little at a time, and you have the patience for that."
  do: "Begin with one small, friendly gesture, and allow time for a response."
warmth:
  why: "You still care about this person, which is the best reason to offer peace."
  do: "Say that you miss getting on, before anything about the disagreement."
clarity:
  why: "You can offer peace without pretending that nothing happened."
  do: "Own your part, and say simply what you need in future."
support:
  why: "Making peace is easier with people around who would be glad to see it."
  do: "Suggest meeting somewhere familiar, where you both feel comfortable."
openness:
  why: "An offer of peace could show you a side of the story you have not heard."
  do: "Ask how things looked to them, and listen without correcting."
haste:
  why: "A peace made in a hurry tends to leave the quarrel just underneath."
  do: "Wait until you can think about what happened without getting heated."
delay:
  why: "The other person may need longer before an offer of peace is welcome."
  do: "Leave things quiet for a fortnight, then think again."
doubt:
  why: "Offering peace is difficult while you are unsure how close you want to be."
  do: "Decide whether you are hoping for closeness or simply for civility."
silence:
  why: "Making peace without naming the trouble may only postpone it."
  do: "Write down the one thing that you would need to have heard."
others:
  why: "Pressure from other people is not enough reason to make peace."
  do: "Ask yourself what you want, leaving everyone else's comfort aside."
strain:
  why: "Making peace takes energy that the falling-out may have used up."
  do: "Look after yourself for a few days before attempting any conversation."
ideal:
  why: "An offer of peace may not bring the apology you would like in return."
  do: "Think whether you could be content with a modest truce."
means:
  why: "If something practical caused the trouble, goodwill alone will not keep the peace."
  do: "Work out a fair arrangement that you could suggest."
past:
  why: "This falling-out may have older roots than one peace offering can reach."
  do: "Consider what keeps recurring, and what limit would protect you."
