steadiness:
  why: "The keys come nearer with each form returned and each detail checked."
  do: "Keep a list of what is outstanding, and clear your own items first."
warmth:
  why: "A handover goes more smoothly when everyone involved is on good terms."
  do: "Thank whoever is handling your file, and ask what would help them."
clarity:
  why: "Knowing exactly what remains to be done is the shortest way to the keys."
  do: "Ask for the remaining stages in writing, each with a date."
support:
  why: "You have people whose job it is to get you those keys."
  do: "Ask your agent or solicitor to chase the slowest item this week."
openness:
  why: "A little flexibility over dates could bring the handover closer."
  do: "Offer two or three days on which you could take the keys."
haste:
  why: "Rushing the handover is how faults and missing papers get overlooked."
  do: "Inspect the place properly before you sign for anything."
delay:
  why: "The keys wait on a process that moves at the pace of its slowest part."
  do: "Keep a few weeks' overlap where you live now, if you can."
doubt:
  why: "It is hard to plan around a handover date that is still only an estimate."
  do: "Book nothing that cannot be moved until the day is confirmed."
silence:
  why: "A handover can stall while each side thinks that it is waiting for the other."
  do: "Ask directly what is holding things up, and who has the next move."
others:
  why: "When you get the keys depends on several people with timetables of their own."
  do: "Find one named contact, and agree on a weekly update."
strain:
  why: "Waiting for keys is wearing, and makes each small setback feel like a crisis."
  do: "Check for news once a day, and keep the evenings free of it."
ideal:
  why: "Setting your heart on one moving day makes any slip hard to take."
  do: "Make a second plan for getting the keys a month later."
means:
  why: "The keys are most likely to be held up by paperwork or a payment."
  do: "Check that every document is signed and any money is ready to send."
past:
  why: "Any earlier hold-ups can make it hard to believe in a date for the keys."
  do: "Go by the latest written update, and ask what has changed since."
