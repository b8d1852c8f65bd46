steadiness:
  why: "A job search rewards a little effort, made every week."
  do: "Set aside two regular evenings for looking and applying."
warmth:
  why: "People who have enjoyed working with you are a good start to a job search."
  do: "Send a friendly note to two of them."
clarity:
  why: "Knowing what you want from the next job makes this a good time to look."
  do: "Write down three essentials, and search only for those."
support:
  why: "Looking for work goes faster with other people keeping an eye out."
  do: "Ask someone in your field to read your CV."
openness:
  why: "Looking at other jobs costs nothing, and shows you what is out there."
  do: "Save five adverts that interest you, including an unlikely one."
haste:
  why: "A job search begun in a hurry tends to lead to more of the same."
  do: "Work out what needs to be different before sending anything."
delay:
  why: "Finding a job can take months, so the timing needs some thought."
  do: "Learn when your field does its hiring, and plan for then."
doubt:
  why: "It is hard to search well without knowing what job you are looking for."
  do: "Note for two weeks which tasks you like and which you dread."
silence:
  why: "What you want from a new job might be had by asking closer to home."
  do: "Talk to someone who knows your work about what is possible."
others:
  why: "Other people's careers may be making you more restless than your own does."
  do: "List the reasons for looking that are yours alone."
strain:
  why: "Job hunting is a job in itself, and you may be short of energy."
  do: "Rest first, and do no more than set up an alert."
ideal:
  why: "Searching for a job with no drawbacks could go on for ever."
  do: "Decide which two things you would compromise on."
means:
  why: "A job search needs time and up-to-date papers before it can get anywhere."
  do: "Gather your dates, references and minimum salary first."
past:
  why: "An earlier job or rejection may be narrowing what you would look for."
  do: "Write down what you have learned to do since then."
