steadiness:
  why: "Reliable everyday work is the best ground for feeling secure in a job."
  do: "Carry on as usual, and keep a note of what gets done."
warmth:
  why: "Good relations at work are a real protection for a job."
  do: "Make time for a friendly word with colleagues this week."
clarity:
  why: "A cool look at the facts is the best answer to fears for the job."
  do: "Ask for a routine talk about priorities for the coming months."
support:
  why: "There are people to turn to about the job, and that should steady you."
  do: "Catch up with a trusted colleague or a staff representative."
openness:
  why: "Being able to adapt makes a person easier to keep when work changes."
  do: "Offer to learn one thing that the team is short of."
haste:
  why: "Fear for a job can prompt hasty moves before anything has happened."
  do: "Sleep on any strong email, and sign nothing on the spot."
delay:
  why: "Workplaces are slow to announce anything, and the wait feeds fears for the job."
  do: "Ask when any news is due, and plan week by week."
doubt:
  why: "When a job feels uncertain, every closed door starts to look meaningful."
  do: "Write down what has actually been said, and set the guesses aside."
silence:
  why: "A lack of feedback leaves plenty of room for fears about the job."
  do: "Ask the manager for ten minutes on how things are going."
others:
  why: "Decisions about jobs are made higher up, and rumours about them are seldom accurate."
  do: "Step back from the gossip, and read up on employment rights."
strain:
  why: "Stress can make a job feel less safe than the facts suggest."
  do: "Leave work on time tonight, and talk the worry over with someone."
ideal:
  why: "Feeling that one mistake could cost the job makes every day an examination."
  do: "List three things that have gone well at work this month."
means:
  why: "Much of the fear of losing a job is really a fear about the bills."
  do: "Work out the essential monthly costs, and check the notice terms."
past:
  why: "An earlier shock at work can make this job feel precarious too."
  do: "Note the ways in which the present situation is different."
