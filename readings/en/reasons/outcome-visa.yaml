steadiness:
  why: "What carries a visa application is care over every small detail."
  do: "Check each name, date and number against the passport."
warmth:
  why: "Courtesy and goodwill smooth the many small dealings that a visa involves."
  do: "Thank anyone who supplies a letter, and keep every enquiry polite."
clarity:
  why: "A plain, truthful account of the journey is the strongest case for a visa."
  do: "Practise giving the purpose and dates of the stay in two sentences."
support:
  why: "The visa is helped by good backing and by advice from people who know the process."
  do: "Ask someone who has had the same visa what they were asked for."
openness:
  why: "Keeping travel plans flexible gives the visa room to come through."
  do: "Choose only bookings that can be changed until the decision arrives."
haste:
  why: "The risk with a visa is hurry, because small slips on a form cost weeks."
  do: "Read through all the answers slowly, and ask how to correct any mistake."
delay:
  why: "What stands in the way of the visa is a queue that moves at its own pace."
  do: "Look up the official processing time, and note when an enquiry is allowed."
doubt:
  why: "The hard part of a visa is guessing at a decision that is made out of sight."
  do: "Go by the official guidance, and give the forums a rest."
silence:
  why: "A visa can stall over something left unexplained, since officials see only what is on paper."
  do: "Check the inbox and spam folder for any request for more information."
others:
  why: "The visa rests with officials, who go by rules that no applicant can change."
  do: "Compare the documents with the current official checklist, line by line."
strain:
  why: "Waiting on a visa is hard on the nerves, with so much else on hold."
  do: "Check the status once a day at most, at a fixed time."
ideal:
  why: "So much is riding on this visa that there is little room for any hitch."
  do: "Sketch a second plan with later dates, and keep it in reserve."
means:
  why: "The visa is most likely to turn on paperwork, especially proof of funds and dates."
  do: "Keep up-to-date copies of every statement and letter in one folder."
past:
  why: "Visa decisions look back at earlier travel, so old details can matter."
  do: "Make an accurate list of previous trips and applications, with their dates."
