steadiness:
  why: "One lapse counts for little beside the way you usually behave."
  do: "Carry on with your ordinary duties, and do them properly."
warmth:
  why: "A telling-off is usually shorter where there is goodwill on both sides."
  do: "Show that you understand why it might matter to them."
clarity:
  why: "A plain, honest account is your best protection against a telling-off."
  do: "Get what happened into two sentences, with no excuses added."
support:
  why: "Any trouble will be easier to face with someone on your side."
  do: "Tell a person you trust first, and ask them to be nearby."
openness:
  why: "People often take these things more lightly than you expect."
  do: "Come with one idea for putting things right, if anything needs it."
haste:
  why: "A hurried defence can cause more trouble than the thing itself."
  do: "Hear the whole of any complaint before you answer it."
delay:
  why: "Waiting to learn whether you are in trouble is often the worst part."
  do: "Keep busy with something useful until you actually hear."
doubt:
  why: "Imagining a telling-off over and over makes it grow each time."
  do: "Picture the likeliest reaction, and prepare only for that one."
silence:
  why: "Not knowing how it will be taken leaves you to imagine the worst."
  do: "Work out how you would explain it, and to whom you could safely talk first."
others:
  why: "How much fuss there is depends on someone else's rules and mood."
  do: "Choose a calm moment for any conversation, away from an audience."
strain:
  why: "Nerves make a possible telling-off look much bigger than it is."
  do: "Take a walk, and ask yourself how much this will matter in a month."
ideal:
  why: "Wanting never to disappoint anyone makes even mild disapproval hard to face."
  do: "Think what you would say to a friend in the same position."
means:
  why: "Any annoyance is likely to be about practical consequences more than about you."
  do: "Work out whether anything needs fixing, and what that would take."
past:
  why: "Earlier tellings-off can leave you braced for another, whether or not it comes."
  do: "Remember a time when you expected trouble and very little came."
