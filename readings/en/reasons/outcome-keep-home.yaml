steadiness:
  why: "What keeps a home secure is a steady record of looking after it."
  do: "Keep your payment records and letters together where you can find them."
warmth:
  why: "Good relations count for a lot when the future of a home is being decided."
  do: "Keep any message about the home friendly, and say that you value living there."
clarity:
  why: "Knowing your rights is the firmest ground you have for keeping your home."
  do: "Read your agreement, and mark the parts on notice and increases."
support:
  why: "There is real help for people who want to keep their home, much of it free."
  do: "Save the number of a local housing advice service."
openness:
  why: "There is often more room to agree terms on a home than first appears."
  do: "Think of one arrangement you could propose that would suit both sides."
haste:
  why: "With your home in question, the risk is agreeing to something in a hurry."
  do: "Take advice before you sign anything or hand back any keys."
delay:
  why: "The hard part is that decisions about a home can hang in the air for weeks."
  do: "Put every date in your agreement on the calendar, with a reminder."
doubt:
  why: "Not knowing where you stand with your home leaves room for the worst guesses."
  do: "Separate what you have in writing from what you only fear."
silence:
  why: "Worry about a home grows when the terms have not been spelled out."
  do: "Ask for the position in writing, and keep a copy of the reply."
others:
  why: "Others have a say over your home, though there are rules they must follow."
  do: "Ask a housing adviser what notice and protection apply to you."
strain:
  why: "Worry about the roof over your head is exhausting, and makes clear thinking harder."
  do: "Go through any letters in daylight, with someone you trust beside you."
ideal:
  why: "So much depends on a home that any change to the terms can feel like losing it."
  do: "Work out which changes you could live with and which you would contest."
means:
  why: "Keeping your home is most likely to turn on figures, dates and paperwork."
  do: "Check what you can pay each month, and whether you qualify for help."
past:
  why: "Any earlier upheaval can make a home feel less secure than it is."
  do: "Check what your present agreement says, and plan from that."
