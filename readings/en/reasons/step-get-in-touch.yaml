steadiness:
  why: "A connection can be picked up gently, one small exchange at a time."
  do: "Send one short note, and allow a good while for an answer."
warmth:
  why: "People are usually more pleased to be thought of than we expect."
  do: "Say what brought them to mind, and wish them well."
clarity:
  why: "You know why you want to get in touch, which makes it easy to explain."
  do: "Give your reason in the opening lines, and keep the rest brief."
support:
  why: "What you have in common gives you a natural way to get in touch."
  do: "Begin with a person or a place that you both know."
openness:
  why: "Getting in touch could lead somewhere good, and commits you to very little."
  do: "Write a light hello with one easy question."
haste:
  why: "A sudden urge to get in touch may not last as long as its consequences."
  do: "Draft a few lines, and see whether you still want to in three days."
delay:
  why: "The time for getting in touch may be a little further off."
  do: "Mark a day next month to think about this again."
doubt:
  why: "Getting in touch is awkward while you are unsure what you are hoping for."
  do: "Picture the best likely reply, and what you would do next."
silence:
  why: "After a silence, it is hard to know how getting in touch would be understood."
  do: "Work out how you would explain your reason in one sentence."
others:
  why: "Whether contact is welcome is for the other person to decide."
  do: "Think back to any wish for space, and respect that first."
strain:
  why: "Reaching out when you feel low makes a slow reply harder to bear."
  do: "Talk first to someone whose welcome you are sure of."
ideal:
  why: "Getting in touch may not bring the closeness that you are picturing."
  do: "Ask yourself whether a merely polite answer would be enough."
means:
  why: "Making contact starts something that needs time and attention to keep up."
  do: "Consider whether you have room for a proper conversation this week."
past:
  why: "Getting in touch may bring back the difficult parts along with the good."
  do: "Recall how things were left, and what you would want to be different."
