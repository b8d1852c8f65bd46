steadiness:
  why: "What wins the right to stay is a careful record, built up over time."
  do: "File every letter and receipt in date order."
warmth:
  why: "The goodwill of people who can vouch for an applicant helps these papers along."
  do: "Keep in touch with anyone who could write a reference."
clarity:
  why: "A truthful, consistent account is the strongest part of any application to stay."
  do: "Write out a timeline of the main dates, and keep it to hand."
support:
  why: "Qualified advice makes a real difference to an application like this."
  do: "Take your questions to a registered immigration adviser or a free legal clinic."
openness:
  why: "It helps that there is sometimes more than one route to the papers."
  do: "Ask a qualified adviser which other options would apply."
haste:
  why: "With residence papers, a hurried step can take a long time to put right."
  do: "Get qualified advice before changing job, address or travel plans."
delay:
  why: "What holds up the papers is a slow system, and slowness says nothing about the answer."
  do: "Note when any current permission expires, and set an early reminder."
doubt:
  why: "The hardest part of waiting for papers is that everyone tells a different story."
  do: "Check anything you hear against the official guidance."
silence:
  why: "Immigration offices explain very little, and a missed message can hold up the papers."
  do: "Make sure the office has the right address, phone number and email."
others:
  why: "The papers are decided by officials, under rules that can change."
  do: "Ask a registered adviser how the current rules apply to this case."
strain:
  why: "Living with the question of residence unsettled is tiring in itself."
  do: "Find a local group of people who know what this wait is like."
ideal:
  why: "So much of life hangs on these papers that every step feels final."
  do: "Find out what options would follow each possible answer."
means:
  why: "The papers are most likely to turn on evidence, fees and deadlines."
  do: "Go down the official list of documents, and mark any still needed."
past:
  why: "These applications reach back over years, and old records can be hard to gather."
  do: "Request copies of any missing certificates or proofs of address early."
