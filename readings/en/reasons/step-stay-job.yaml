steadiness:
  why: "Staying in the job lets you build on the work you have already put in."
  do: "Choose one thing to master there in the next six months."
warmth:
  why: "People you like working with are a real reason to stay."
  do: "Make more time for the colleagues who improve your day."
clarity:
  why: "Staying is a good choice when you know what the job gives you."
  do: "Write down those benefits, and set a date to review them."
support:
  why: "This job gives you a base, which is worth a good deal."
  do: "Find out what training or benefits you have not yet used."
openness:
  why: "There may be more room to grow in this job than you have tried."
  do: "Ask to join one project that interests you."
haste:
  why: "Deciding to stay just to end the question would not really settle it."
  do: "Give yourself a month to look at the alternatives."
delay:
  why: "Staying could turn into waiting for improvements that are slow to come."
  do: "Set a date by which you would need to see a change."
doubt:
  why: "It is hard to commit to this job without knowing what else there is."
  do: "Read a few adverts, and compare them with what you have."
silence:
  why: "Staying is harder to judge while your prospects there have not been discussed."
  do: "Ask what the next year could hold for you."
others:
  why: "You may be staying in the job more for other people than for yourself."
  do: "Ask yourself what you would do if nobody would be let down."
strain:
  why: "The job may be taking more out of you than you can keep giving."
  do: "Book some days off, and notice how you feel about returning."
ideal:
  why: "You may be staying for the job as it ought to be."
  do: "Describe last month as it really was, and judge by that."
means:
  why: "Staying only makes sense if the pay and hours still work for you."
  do: "Check your salary against the going rate and your bills."
past:
  why: "Habit can keep you in a job long after the reasons have gone."
  do: "Consider whether you would apply for it today."
