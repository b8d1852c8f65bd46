steadiness:
  why: "A passport comes soonest when every detail on the form is right."
  do: "Keep the reference number handy, and answer any query the same day."
warmth:
  why: "A polite word with the right person can help a passport along."
  do: "Explain the travel date kindly to whoever answers the helpline."
clarity:
  why: "Knowing the real deadline makes the passport much easier to manage."
  do: "Work out the last day it could arrive and still be useful."
support:
  why: "There is help to be had with a passport, especially when a date is near."
  do: "Ask the passport office what it can do for urgent travel."
openness:
  why: "A little flexibility about dates gives the passport the time it needs."
  do: "Find out whether collecting in person is an option."
haste:
  why: "Hurry is the risk with a passport, since one slip can send the form back."
  do: "Check the photograph and signature rules slowly, and use only the official service."
delay:
  why: "What holds up the passport is the queue at the office."
  do: "Look up current waiting times, and ask about the faster service."
doubt:
  why: "The trouble is not knowing what stage the passport has reached."
  do: "Use the official tracking service, and sign up for its alerts."
silence:
  why: "A passport can sit waiting on a question that nobody knows was asked."
  do: "Look in the spam folder, then ring to see whether anything is missing."
others:
  why: "The passport is in the hands of an office and a courier, each with its own timetable."
  do: "Confirm the delivery address, and whether someone must sign."
strain:
  why: "Watching for a passport is nerve-racking, and makes each day feel longer."
  do: "Pick a date for chasing it, and leave the tracker alone until then."
ideal:
  why: "Plans that need the passport on one exact day leave no room for a hitch."
  do: "Find out what moving any booking by a week would cost."
means:
  why: "A passport is most often held up by a photograph, a fee or a missing document."
  do: "Go over the official checklist once more, item by item."
past:
  why: "Old details, such as a former name or address, can slow a passport down."
  do: "Check that the earlier documents agree with the new form."
