steadiness:
  why: "Jobs are found by keeping at the search, a little every working day."
  do: "Set a modest weekly number of applications, and keep to that."
warmth:
  why: "People like to pass on openings to someone they think well of."
  do: "Send a friendly note to a former colleague or classmate."
clarity:
  why: "Knowing what kind of job is wanted makes the search much shorter."
  do: "Describe the right role in one sentence, and start the CV with that."
support:
  why: "The next job is as likely to come through someone known as through an advert."
  do: "Tell three people exactly what sort of work is wanted."
openness:
  why: "The next job may well be one that was not on the original list."
  do: "Search under two unfamiliar job titles that use the same skills."
haste:
  why: "Firing off applications in a hurry tends to lengthen a job search."
  do: "Choose three good openings, and tailor an application to each."
delay:
  why: "Finding a job takes time, because employers move much more slowly than applicants."
  do: "Keep several applications going at once, with a date to chase each."
doubt:
  why: "A job search loses force when it keeps changing direction."
  do: "Pick one kind of role, and give that a full month."
silence:
  why: "Applications often go unanswered, which leaves a job seeker nothing to learn from."
  do: "Ask someone who hires people for a frank look at the CV."
others:
  why: "There is competition for most jobs, and a refusal often says little about the applicant."
  do: "Try smaller employers directly, where the queue is shorter."
strain:
  why: "Looking for work is tiring, and discouragement makes every application harder."
  do: "Keep the search to the mornings, and take weekends off."
ideal:
  why: "Holding out for exactly the right job can hide a good one that leads there."
  do: "Cut the list of requirements down to three essentials."
means:
  why: "Practical limits, such as travel, hours or certificates, can narrow a job search."
  do: "Identify the one that rules out most vacancies, and look for help with that."
past:
  why: "Earlier setbacks can make a job seeker undersell what they have to offer."
  do: "Rewrite the top of the CV around three things that went well."
