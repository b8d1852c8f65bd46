steadiness:
  why: "An inheritance gets settled through patient attention to one formality after another."
  do: "Keep all the letters and dates together in one file."
warmth:
  why: "Kindness within the family is what keeps an inheritance from becoming a quarrel."
  do: "Get in touch with a relative about something other than money."
clarity:
  why: "An inheritance goes most smoothly when everyone knows what the documents say."
  do: "Find out what is really in writing, where it is proper to ask."
support:
  why: "Good legal advice makes an inheritance much simpler to deal with."
  do: "Take a list of questions to a qualified adviser."
openness:
  why: "A little give and take helps an inheritance to be settled fairly."
  do: "Think which things matter for their meaning, and which could be shared."
haste:
  why: "Pressing about an inheritance can cause hurt that outlasts the money."
  do: "Take advice and a few days before signing or saying anything final."
delay:
  why: "Matters of inheritance move slowly, often far more so than anyone expects."
  do: "Plan the coming year on present income alone."
doubt:
  why: "Guesses about an inheritance are a poor foundation for any plan."
  do: "Separate what is documented from what has only been assumed."
silence:
  why: "Families find inheritance hard to talk about, so misunderstandings grow easily."
  do: "Choose a calm moment to ask one tactful question."
others:
  why: "An inheritance rests on someone else's wishes and on the law."
  do: "Learn how the rules apply before discussing shares with anyone."
strain:
  why: "Inheritance mixes money with family feeling, which is a heavy combination."
  do: "Ask someone less involved to help with the practical side."
ideal:
  why: "An inheritance can come to stand for love or fairness, which no sum can measure."
  do: "Ask yourself what you are really hoping it would show."
means:
  why: "Taxes, costs and paperwork can change an inheritance considerably."
  do: "Get a professional estimate before counting on any figure."
past:
  why: "Old family grievances have a way of returning over an inheritance."
  do: "Keep any discussion to the present arrangements, with someone neutral if needed."
