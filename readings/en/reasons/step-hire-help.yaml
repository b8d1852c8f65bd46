steadiness:
  why: "Paying for help makes sense when the job needs careful, consistent attention."
  do: "Agree what is to be done, and set a date to review how it is going."
warmth:
  why: "The right person to hire can bring real goodwill to the job, as well as skill."
  do: "Talk to them first, and notice whether you feel at ease asking questions."
clarity:
  why: "It is good judgement to pay for experience where the job calls for it."
  do: "Describe the task in a few lines, and send the same description to each candidate."
support:
  why: "You do not have to manage this alone, and paid help is a sensible way to share it."
  do: "Ask people you trust whom they have used and would use again."
openness:
  why: "Someone hired from outside may see a simpler way that would never occur to you."
  do: "Book a single session or a small job, and see what they suggest."
haste:
  why: "Hiring in a hurry tends to get you whoever happens to be free."
  do: "Speak to at least two candidates, and check a reference for each."
delay:
  why: "Good help is often booked up, so the right person may take some finding."
  do: "Ask about start dates now, and work out what cannot wait until then."
doubt:
  why: "It is hard to hire well until you are sure what you need help with."
  do: "List the tasks, and circle the ones you really cannot cover yourself."
silence:
  why: "Paid help most often disappoints when each side has assumed something different."
  do: "Ask for a written note of what the price includes before you agree."
others:
  why: "Hiring someone means relying on their standards and their timetable as well as your own."
  do: "Talk to someone they have worked for, and ask how problems were handled."
strain:
  why: "When you badly need a hand, choosing whom to hire can be one more exhausting job."
  do: "Ask a friend to draw up a shortlist of three for you."
ideal:
  why: "Even very good paid help is unlikely to solve the whole problem for you."
  do: "Ask a candidate what can realistically be done, and what would still fall to you."
means:
  why: "The full cost of paid help is often more than the first figure you hear."
  do: "Set your limit, then get two quotes with all the extras included."
past:
  why: "Being used to managing alone, or having once been let down, can make hiring harder to judge."
  do: "Turn your biggest reservation into a question to put to each candidate."
