steadiness:
  why: "A record of doing things properly is the strongest claim to this job."
  do: "Have one example ready of a difficult task carried to the end."
warmth:
  why: "Between able candidates, the job tends to go to the one people liked."
  do: "Keep every exchange with the employer friendly, and remember to thank them."
clarity:
  why: "The best argument for getting this job is a clear fit between the role and the experience."
  do: "Match one real achievement to each of their main requirements."
support:
  why: "A good reference could be what settles this job."
  do: "Tell the referees about the role, and what to emphasise."
openness:
  why: "A readiness to learn can win this job over a longer CV."
  do: "Find out something new about the employer, and have a question ready."
haste:
  why: "Pressing for a quick decision is unlikely to help with this job."
  do: "Reread any message to the employer an hour before sending."
delay:
  why: "Hiring moves slowly, and this job may have several approvals to pass."
  do: "Ask about the timetable, and keep other applications moving."
doubt:
  why: "There is no telling from outside how the choice for this job is going."
  do: "Stop combing their words for hints, and note when to follow up."
silence:
  why: "The employer may not yet have heard the best reason to offer this job."
  do: "Put that reason in two lines for the next contact with them."
others:
  why: "This job depends on who else has applied, which is beyond any candidate's control."
  do: "Send off one more application this week, so that there are other chances."
strain:
  why: "The strain of wanting this job can make it hard to come across well."
  do: "Take a full day away from applications and the inbox."
ideal:
  why: "Seeing this as the one perfect job puts too much weight on a single decision."
  do: "List what appeals about the role, and look for those things elsewhere too."
means:
  why: "The job may turn on practical matters such as pay, start date or paperwork."
  do: "Have references, documents and a salary range ready to send."
past:
  why: "Earlier rejections can make this job seem less attainable than it is."
  do: "Use one piece of old feedback, and leave the rest behind."
