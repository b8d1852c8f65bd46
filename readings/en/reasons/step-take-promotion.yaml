steadiness:
  why: "The habits that earned this promotion will serve you in it."
  do: "Agree what should be achieved in the first three months."
warmth:
  why: "Goodwill from the people around you would give you a good start in the new role."
  do: "Plan a conversation with each person you would work with."
clarity:
  why: "The promotion makes sense if it leads where you want to go."
  do: "Get the title, pay and duties confirmed in writing."
support:
  why: "You would not have to learn the new role alone."
  do: "Ask for a mentor or some training as part of accepting."
openness:
  why: "The promotion is a chance to find out what else you can do."
  do: "Ask which parts of the role you could shape yourself."
haste:
  why: "It is flattering to be offered promotion, and easy to answer too quickly."
  do: "Say thank you, and ask for a few days to think."
delay:
  why: "The promotion may be right while the timing is awkward."
  do: "Ask whether the start date could move."
doubt:
  why: "You may not know enough yet about what the promotion involves."
  do: "Ask to shadow someone in the role for a day."
silence:
  why: "A promotion can carry expectations that nobody has stated."
  do: "Ask about hours, targets and who would take over your present work."
others:
  why: "The promotion may suit other people's plans better than your own."
  do: "Write down what you would choose if nobody minded."
strain:
  why: "More responsibility is hard to enjoy if you start it already tired."
  do: "Find out what would come off your plate before answering."
ideal:
  why: "A step up can look too good to refuse, even when the work would not suit."
  do: "Compare a normal day in each job, leaving the titles out."
means:
  why: "The extra pay may not match the extra hours."
  do: "Work out the increase per hour, after tax."
past:
  why: "Your old role could follow you into the new one."
  do: "Ask for a clear handover plan before you agree."
