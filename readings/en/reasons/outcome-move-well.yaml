steadiness:
  why: "A move goes well when it is done a little at a time."
  do: "Pack two boxes a day, and label each with its room."
warmth:
  why: "Good humour is what gets everyone through a move in one piece."
  do: "Have food and tea ready for whoever lends a hand."
clarity:
  why: "Knowing what is going where takes most of the trouble out of the move."
  do: "Sort things into keep and give away before any packing."
support:
  why: "What makes the move go well is having enough pairs of hands."
  do: "Ask two people now, and give each a definite job."
openness:
  why: "The move is helped by a readiness to change the plan on the day."
  do: "Leave the following day free for whatever comes up."
haste:
  why: "What could spoil the move is leaving too much for the last few days."
  do: "Start with the cupboard that gets opened least."
delay:
  why: "A move involves a lot of waiting, for keys, vans and confirmations."
  do: "Keep a bag of essentials that would last three days."
doubt:
  why: "A move is hard to organise while dates and decisions are still uncertain."
  do: "Begin with the jobs that will be needed whatever the date."
silence:
  why: "Moves go wrong over details that each person thought the other knew."
  do: "Confirm the time, address and key arrangements in writing."
others:
  why: "The move depends on several other people all keeping to their times."
  do: "Ring everyone involved two days beforehand to check."
strain:
  why: "The hardest part of a move is how tired it leaves everyone."
  do: "Make up the beds first, and leave the boxes until morning."
ideal:
  why: "Expecting a flawless move makes every small mishap feel like a bad sign."
  do: "Count the first day a success if the kettle works."
means:
  why: "The move is most likely to snag on costs, parking and changes of address."
  do: "Get a full quote, and measure the doors against the biggest furniture."
past:
  why: "Years of belongings and memories can make a move slower than expected."
  do: "Put the keepsakes in one box, to be sorted at leisure."
