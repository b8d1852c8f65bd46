steadiness:
  why: "Refunds and claims get paid to people who keep records and keep asking."
  do: "Log each contact, with the date, the name and the reference."
warmth:
  why: "A polite request makes the person handling the claim want to help."
  do: "Be friendly to whoever answers, and ask what they can do."
clarity:
  why: "A plain statement of what is owed, and why, is hard to refuse."
  do: "Put the amount, the reason and the evidence in one short letter."
support:
  why: "There are rules and advisers to back up a fair claim for money."
  do: "Check the position with a free consumer advice service."
openness:
  why: "There is often more than one route to getting money paid back."
  do: "Find out whether a card provider or a complaints scheme could help."
haste:
  why: "A claim made in a hurry or a temper is easier to turn down."
  do: "Read the terms first, and take time over any offer."
delay:
  why: "Organisations are much slower to pay money out than to take it."
  do: "Ask for a payment date, and set a reminder to chase."
doubt:
  why: "It is hard to press a claim while unsure of what is due."
  do: "Find the exact clause or rule that covers the case."
silence:
  why: "A claim can sit untouched for want of something that nobody has asked for."
  do: "Ask in writing whether anything more is needed."
others:
  why: "The payout is decided by people applying their own rules."
  do: "Request the reasons for any decision, and how to appeal."
strain:
  why: "Chasing a refund is wearing enough that many people stop too soon."
  do: "Give the claim twenty minutes a week, and no more."
ideal:
  why: "Expecting every penny back can make a fair offer hard to recognise."
  do: "Decide beforehand what sum would be an acceptable settlement."
means:
  why: "The claim is likely to turn on receipts, forms and time limits."
  do: "Collect the paperwork in one place, and check the closing date."
past:
  why: "The payout may depend on what was agreed or recorded at the very start."
  do: "Dig out the original terms, emails and any photographs."
