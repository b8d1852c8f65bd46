steadiness:
  why: "What makes the trip go well is a little careful preparation."
  do: "Write a packing list, and tick it off the evening before."
warmth:
  why: "The best of this trip is likely to be the people along the way."
  do: "Leave time for one long meal and an unhurried conversation."
clarity:
  why: "The trip goes best when it is clear what it is for."
  do: "Pick the one thing that matters most, and plan around it."
support:
  why: "Good advice and someone to call on make the trip an easy one."
  do: "Get a few tips from somebody who knows the way."
openness:
  why: "The trip is at its best where there is room for the unplanned."
  do: "Keep a few hours free for whatever looks interesting."
haste:
  why: "What could spoil the trip is trying to do too much too fast."
  do: "Allow an extra hour at each end of the journey."
delay:
  why: "The likeliest nuisance on this trip is time spent waiting around."
  do: "Pack water, a snack and something good to listen to."
doubt:
  why: "Wondering what might go wrong can take the pleasure out of a trip."
  do: "Check the route and the forecast once, the day before."
silence:
  why: "Trips go astray over arrangements that were assumed and never confirmed."
  do: "Confirm times and addresses with everyone involved before setting off."
others:
  why: "The trip has to fit round other people's timetables and wishes."
  do: "Keep one part of each day that depends on nobody else."
strain:
  why: "The main risk to the trip is setting off already tired."
  do: "Get a full night's sleep first, and plan proper breaks."
ideal:
  why: "A trip that has to be perfect is easily spoiled by small things."
  do: "Have a pleasant second plan ready for bad weather."
means:
  why: "The trip is most likely to snag on tickets, documents or small costs."
  do: "Put all the confirmations in one place, with a little spare cash."
past:
  why: "Memories of another journey can colour this trip before it starts."
  do: "Plan one stop that is entirely new."
