steadiness:
  why: "What tells in a competition is the practice put in when nobody was watching."
  do: "Keep to the usual routine right up to the day."
warmth:
  why: "Love of the thing itself is what brings out a winning performance."
  do: "Spend part of the next practice on whatever is most fun."
clarity:
  why: "A good result comes from knowing where the strengths lie and using them."
  do: "Put the plan for the day into three short points."
support:
  why: "Good coaching and a friendly face count for a lot in a competition."
  do: "Ask someone experienced for their single most useful tip."
openness:
  why: "The competition favours whoever can adapt when something unexpected happens."
  do: "Rehearse once in unfamiliar conditions."
haste:
  why: "What could cost the result is going too hard too early."
  do: "Practise the opening at a deliberately calm pace."
delay:
  why: "Form builds slowly, and a competition does not always fall at its peak."
  do: "Plan the remaining practice backwards from the date."
doubt:
  why: "Second-guessing at the key moment is what could cost the result."
  do: "Choose one approach beforehand, and rehearse only that."
silence:
  why: "It is hard to compete well without knowing exactly what is being looked for."
  do: "Read the rules closely, and ask the organisers about anything unclear."
others:
  why: "The result depends partly on who else competes, and on their day."
  do: "Set a personal target that no rival can affect."
strain:
  why: "Nerves and tiredness are the toughest opponents in this competition."
  do: "Keep the last two days light, with early nights."
ideal:
  why: "When only winning will do, it is harder to perform freely."
  do: "Name a second result that would still be worth celebrating."
means:
  why: "A competition can be lost on small things like equipment, forms and timing."
  do: "Check the entry details and everything needed a week ahead."
past:
  why: "The memory of an earlier result can follow anyone into a competition."
  do: "Take one lesson from before, and build it into the next practice."
