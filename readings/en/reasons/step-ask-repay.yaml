steadiness:
  why: "A calm, matter-of-fact reminder is usually all it takes to ask for money back."
  do: "Send a short note now, and set a date for one more."
warmth:
  why: "You can ask for the money and stay on good terms."
  do: "Open with a friendly line, then mention the amount."
clarity:
  why: "It is fair to ask for what you are owed, and clearer for both of you."
  do: "State the sum, the date and how to pay."
support:
  why: "Asking for the money is easier with records and a second opinion behind you."
  do: "Have someone read your message before it goes."
openness:
  why: "Asking opens the way to an arrangement, even if the money cannot come all at once."
  do: "Offer the choice of one payment or several smaller ones."
haste:
  why: "A request for money made in irritation is easy to take badly."
  do: "Draft the message tonight, and soften it in the morning."
delay:
  why: "The money may simply be slow, and the timing of a reminder matters."
  do: "Check when payment was due, and allow a few days beyond that."
doubt:
  why: "It is hard to ask firmly while you are unsure exactly what is owed."
  do: "Go through your records until you have the precise amount."
silence:
  why: "The two of you may have different ideas of when the money was due."
  do: "Look up what was actually agreed before you write."
others:
  why: "There may be other claims on that money that you cannot see."
  do: "Work out what instalments you could accept before raising it."
strain:
  why: "Asking for money is uncomfortable, and harder still when you are on edge."
  do: "Prepare two plain sentences, and keep them for a calmer day."
ideal:
  why: "Expecting the whole sum and an apology could make asking harder than it need be."
  do: "Decide beforehand what first payment would satisfy you."
means:
  why: "A request for money is easily put off when the details are missing."
  do: "Gather the dates, receipts and bank details first."
past:
  why: "Older grievances could easily get mixed up with this request for money."
  do: "Write a version that mentions only this one sum."
