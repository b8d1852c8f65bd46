steadiness:
  why: "This job looks like something you could build on steadily."
  do: "Ask what the first six months would involve."
warmth:
  why: "Getting on with the people is a strong reason to take a job."
  do: "Ask to meet the team before you sign."
clarity:
  why: "The job is worth taking if it matches what you know you want."
  do: "Check the written offer against your three main needs."
support:
  why: "Starting this job would be easier for the backing you can call on."
  do: "Go through the contract with someone experienced."
openness:
  why: "The job offers a chance to learn things you could not learn where you are."
  do: "Ask what training there is, and where the role can lead."
haste:
  why: "The relief of an offer can make you accept before you have read it."
  do: "Ask for two or three days to consider."
delay:
  why: "A job offer is not firm until the checks and the contract are through."
  do: "Wait for written confirmation before giving up anything else."
doubt:
  why: "Your hesitation about this job may be pointing at something real."
  do: "Name the main worry, and put it to someone who works there."
silence:
  why: "There may be things about this job that the offer does not say."
  do: "Ask about the real hours, and why the post is open."
others:
  why: "Other people's opinions of this job may be drowning out yours."
  do: "Score the offer by yourself before discussing it again."
strain:
  why: "When you are worn down, any job can look like a rescue or a threat."
  do: "Get two good nights' sleep before you answer."
ideal:
  why: "A job always looks its best before you start it."
  do: "Ask what people find hardest about working there."
means:
  why: "The job has to work in pay, hours and travel as well as on paper."
  do: "Try the commute, and calculate what you would take home."
past:
  why: "Your last experience of work may be colouring this offer."
  do: "List what this job offers in its own right."
