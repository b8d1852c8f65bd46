steadiness:
  why: "Regular, polite follow-up is what brings a payment in."
  do: "Note the due date, and send a reminder the morning after."
warmth:
  why: "People tend to pay first those they are on good terms with."
  do: "Send a friendly note to whoever actually makes the payments."
clarity:
  why: "A payment comes soonest when the amount and the date are beyond dispute."
  do: "Confirm the sum, the reference and the account details in one message."
support:
  why: "An agreement, and people who can help, stand behind this payment."
  do: "Keep the paperwork handy, and find out whom to ask if it is late."
openness:
  why: "A small change of approach may be all this payment needs."
  do: "Offer another way to pay, or try ringing in place of writing."
haste:
  why: "Chasing a payment angrily can sour things without speeding it up."
  do: "Check the agreed date before sending a calm reminder."
delay:
  why: "The payment may be sitting in a queue that moves at its own pace."
  do: "Ask which day the money is due to be sent."
doubt:
  why: "Vague word about a payment makes it hard to plan anything."
  do: "Ask for written confirmation, and spend nothing against it meanwhile."
silence:
  why: "A payment that nobody asks about is easily overlooked."
  do: "Send a short message naming the amount and the due date."
others:
  why: "The payment depends on someone else's approval, and perhaps on their own cash."
  do: "Find out who authorises it, and write to that person."
strain:
  why: "Waiting for money is stressful, and constant checking makes it more so."
  do: "Set a bank alert, and stop looking at the balance."
ideal:
  why: "Plans that need the payment to arrive exactly on time leave no slack."
  do: "Work out which bills could be moved if the money came late."
means:
  why: "A payment can stall on something as small as a wrong digit or missing form."
  do: "Check the account details and any paperwork once more."
past:
  why: "An earlier mix-up or a habit of lateness could affect this payment too."
  do: "Look at how previous payments went, and agree firmer terms for the next."
