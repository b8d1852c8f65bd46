steadiness:
  why: "Arguments die down when small agreements are kept, day after day."
  do: "Agree on one small change each, and try it for a fortnight."
warmth:
  why: "There is goodwill underneath the arguing, and that is what can end it."
  do: "Say one appreciative thing today that has no complaint attached."
clarity:
  why: "The arguing eases once it is clear what the disagreement is really about."
  do: "Finish the sentence 'what I need is' before the subject next comes up."
support:
  why: "Quarrels are easier to end with a calm outsider to help."
  do: "Think of someone fair, a counsellor perhaps, whom everyone would listen to."
openness:
  why: "A familiar argument can be stopped by one fresh way of going about it."
  do: "Try having the next difficult conversation on a walk."
haste:
  why: "Quick replies are what turn a small disagreement into another row."
  do: "Suggest a twenty-minute break whenever voices begin to rise."
delay:
  why: "A habit of arguing takes time to fade, even when everyone wants it to."
  do: "Notice whether the rows are getting shorter, and count that as progress."
doubt:
  why: "Rows keep going when each side is guessing at what the other meant."
  do: "Repeat what you think you heard, and ask whether you have it right."
silence:
  why: "Arguments over small things often stand in for something larger that goes unsaid."
  do: "If you feel safe to, name the real worry at a peaceful moment."
others:
  why: "Other people's opinions can keep an argument going long after it would have ended."
  do: "Speak only for yourself, and leave out what anybody else thinks."
strain:
  why: "Tired people argue more, and over smaller things."
  do: "Suggest that nothing difficult is discussed late at night."
ideal:
  why: "The arguing goes on for as long as being right matters more than being at peace."
  do: "Pick one disagreement that could simply stay a difference of opinion."
means:
  why: "Many rows are really about chores, money or time, and those can be arranged."
  do: "Choose the commonest practical cause, and agree who does what."
past:
  why: "Old grievances get drawn into new arguments, which makes them hard to finish."
  do: "Suggest keeping each disagreement to what happened that day."
