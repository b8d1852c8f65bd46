steadiness:
  why: "Polite persistence is what gets an answer out of an employer."
  do: "Note the date of the last contact, and follow up after a week."
warmth:
  why: "A courteous candidate is one whom people want to get back to."
  do: "Send a brief, friendly note confirming interest in the role."
clarity:
  why: "A clear application makes it easy for an employer to reply."
  do: "Keep any follow-up to the role, the date and one question."
support:
  why: "A personal contact can bring a reply sooner than any form."
  do: "Think who might know someone there, and ask for a word."
openness:
  why: "Replies from employers often come from the direction least expected."
  do: "Answer unfamiliar numbers this week, and send one more application."
haste:
  why: "Chasing an employer too soon seldom brings the reply any faster."
  do: "Let the promised date pass before sending one short enquiry."
delay:
  why: "Employers nearly always take longer to reply than they say they will."
  do: "Add a week to their estimate, and carry on applying meanwhile."
doubt:
  why: "An empty inbox says very little about what an employer is thinking."
  do: "Check for messages twice a day, and leave the interpreting alone."
silence:
  why: "Many employers say nothing at all unless a candidate asks."
  do: "Write once to ask politely when a decision is expected."
others:
  why: "The reply depends on people who have many applications and other work to do."
  do: "Put the next free hour into a different opening."
strain:
  why: "Waiting to hear about a job is more tiring than it looks."
  do: "Close the inbox at six, and do something unconnected with work."
ideal:
  why: "Pinning everything on this one reply makes each quiet day harder."
  do: "Find two other vacancies that would be worth hearing from."
means:
  why: "An employer's reply can be held up by something as dull as paperwork or a filter."
  do: "Look in the spam folder, and check the contact details given."
past:
  why: "Applications that went unanswered before can make this wait feel like a refusal."
  do: "Treat this employer as a fresh case, and give them their stated time."
