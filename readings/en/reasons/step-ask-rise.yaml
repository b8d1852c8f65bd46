steadiness:
  why: "A record of reliable work is the best case for more pay."
  do: "Bring three examples of what you have delivered."
warmth:
  why: "Goodwill at work makes a conversation about pay easier than you might expect."
  do: "Begin with what you enjoy in the job, then name your figure."
clarity:
  why: "Knowing what your work is worth puts you in a good position to ask."
  do: "Say one exact number, then wait for the reply."
support:
  why: "Asking for more pay is easier with someone to advise and back you."
  do: "Rehearse the conversation with a friend who will push back."
openness:
  why: "Asking about pay can open doors, even beyond the money itself."
  do: "Have a second request ready, such as training or extra leave."
haste:
  why: "A request for more pay made in frustration can sound like an ultimatum."
  do: "Take a week to put your case on one page."
delay:
  why: "Pay is decided on a timetable, and this may not be the moment."
  do: "Find out when budgets are set, and aim for just before."
doubt:
  why: "It is hard to ask for more while you are unsure what is fair."
  do: "Look up the going rate in three current adverts."
silence:
  why: "The people who decide your pay may not know all that you do."
  do: "Send a short summary of your results before mentioning money."
others:
  why: "Your pay may depend on people and limits beyond the person you would ask."
  do: "Learn who approves an increase, and what they need to see."
strain:
  why: "Talking about pay is harder when you are tired or anxious."
  do: "Practise your opening aloud, and wait for a quieter week."
ideal:
  why: "With one fixed figure in mind, even a decent offer could feel like a refusal."
  do: "Settle on a range before you raise the subject."
means:
  why: "A request for more pay needs figures behind it."
  do: "Collect numbers showing what your work brings in or saves."
past:
  why: "Any old sense of being undervalued could creep into a talk about pay."
  do: "Build your case on the last twelve months alone."
