steadiness:
  why: "Time off is part of being able to work well for years."
  do: "Book the dates, and leave a tidy handover note."
warmth:
  why: "Time off would give you more of the people and things you love."
  do: "Promise one of the days to someone you miss."
clarity:
  why: "You can tell when you need time off, and that is reason enough."
  do: "Ask for exact dates, without a long explanation."
support:
  why: "Others can keep things going while you take time off."
  do: "Agree who will cover what before you go."
openness:
  why: "Some time away from work could give you a fresh view of everything."
  do: "Leave at least part of it completely unplanned."
haste:
  why: "Time off grabbed at short notice can leave a mess to come back to."
  do: "List what must be handed over before choosing dates."
delay:
  why: "A slightly later break might be easier to get and to enjoy."
  do: "Find the next quiet week in the calendar."
doubt:
  why: "Time off is easily wasted when you are unsure what it is for."
  do: "Decide whether you need sleep, a change or time to think."
silence:
  why: "Time off is no rest if people still expect you to answer."
  do: "Clarify first whether you would be contacted while away."
others:
  why: "Your time off has to fit round other people's plans."
  do: "Check who else is away before you ask."
strain:
  why: "You may be more tired than a short break can put right."
  do: "Talk to someone about the load itself, and see a doctor if you feel unwell."
ideal:
  why: "One spell of time off cannot do everything you are saving up for it."
  do: "Cut your plans for it down to one."
means:
  why: "Time off has to be covered, in leave or in money."
  do: "Check your allowance, and what any unpaid days would cost."
past:
  why: "The habit of always being available could follow you into your time off."
  do: "Practise with one evening of leaving work messages unread."
