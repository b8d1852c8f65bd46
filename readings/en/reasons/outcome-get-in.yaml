steadiness:
  why: "Consistent work over time is what admissions staff most like to see."
  do: "Keep the current studies going well while the application takes its course."
warmth:
  why: "Real enthusiasm for the subject is what makes an applicant worth a place."
  do: "Note one honest example of that enthusiasm for any statement or interview."
clarity:
  why: "Knowing exactly why this is the right place makes an application convincing."
  do: "Put the reason into two sentences that would fit nowhere else."
support:
  why: "A good word from a teacher can do a lot towards winning a place."
  do: "Ask someone who knows the admissions process to look things over."
openness:
  why: "Being flexible about the way in improves the chances of a place."
  do: "Look at related courses and later rounds of admission too."
haste:
  why: "Hurried forms and hurried choices are what most easily cost a place."
  do: "Go over each requirement slowly before sending or accepting anything."
delay:
  why: "Offers of places come on the institution's timetable, however anxious the wait."
  do: "Note the decision date, and check for news only once a day."
doubt:
  why: "Guessing at the chances of getting in can go round and round without helping."
  do: "Compare the published entry requirements with the facts, once."
silence:
  why: "Admissions staff can only weigh what the application actually tells them."
  do: "Ask the admissions office whether they have everything they need."
others:
  why: "Getting in depends on how many others want the same places this year."
  do: "Choose a second option that would be good to attend."
strain:
  why: "The pressure of getting in can wear down the very work that earns a place."
  do: "Keep one day a week free of all talk of admissions."
ideal:
  why: "Treating this as the only place worth having makes the whole process harder."
  do: "Find one thing that another institution does better."
means:
  why: "A place can turn on deadlines, documents and fees as much as on ability."
  do: "Make a checklist of dates and papers, and confirm each one."
past:
  why: "An earlier result may weigh on the application, though it is only one part."
  do: "Collect recent work that shows how things have come on."
