steadiness:
  why: "Being the person who reliably delivers is the best claim to a promotion."
  do: "Keep a running list of results that belong to the next level."
warmth:
  why: "People are promoted more readily when others would be glad to work for them."
  do: "Help a colleague with something this week, and share the credit."
clarity:
  why: "Knowing which role is wanted, and why, makes a promotion easier to grant."
  do: "Tell whoever decides, in plain words, that the next step is the aim."
support:
  why: "A promotion comes nearer when someone speaks up for it in the right room."
  do: "Ask a senior colleague for advice on making the case."
openness:
  why: "Willingness to take on something new is what marks a person out for promotion."
  do: "Volunteer for one task that shows a different strength."
haste:
  why: "Pushing for promotion before the case is ready can set it back."
  do: "Gather the evidence first, and then ask for a meeting."
delay:
  why: "Promotion often has to wait for a vacancy or the next review."
  do: "Ask when decisions are next made, and what to do by then."
doubt:
  why: "It is hard to aim for promotion while guessing at what counts."
  do: "Get hold of the criteria, and mark those already met."
silence:
  why: "Good work does not always get noticed for promotion unless someone points it out."
  do: "Mention the ambition at the next one-to-one, with two recent results."
others:
  why: "The promotion rests on other people's choices, and on who else is in line."
  do: "Find out who has a say, and what they value most."
strain:
  why: "Carrying a full load leaves little energy to show readiness for promotion."
  do: "Hand over or drop one task that nobody would miss."
ideal:
  why: "Fixing on one title can hide other good ways of moving up."
  do: "Look at a sideways move that would lead just as far."
means:
  why: "A promotion needs a post and a budget, as well as a deserving person."
  do: "Ask whether a role at that level is really planned."
past:
  why: "An out-of-date impression can stand between a person and a promotion."
  do: "Put a piece of recent work in front of those who decide."
