steadiness:
  why: "A careful application gives you a real chance, and care is within your power."
  do: "Answer each requirement in turn, with one example."
warmth:
  why: "Real enthusiasm shows in an application, and is a good reason to send one."
  do: "Say in your own words what draws you to it."
clarity:
  why: "Knowing what you have to offer makes this application worth writing."
  do: "Put your strongest point in the first two lines."
support:
  why: "An application goes further with a good reference and a second reader."
  do: "Ask someone to check it over before you send it."
openness:
  why: "Applying commits you to very little, and could open a door."
  do: "Set aside one evening, and get a first draft done."
haste:
  why: "A rushed application would not do you justice."
  do: "Write a draft, and leave it overnight before deciding."
delay:
  why: "The timing of an application matters, and the answer may be slow."
  do: "Check the closing date, and whether there is a later round."
doubt:
  why: "It is hard to write a convincing application while unsure that you want it."
  do: "Note three reasons for applying, and see whether they persuade you."
silence:
  why: "The published details may leave out something you need to know before applying."
  do: "Send a short enquiry with your main question."
others:
  why: "Your application would be judged beside others, by someone else's criteria."
  do: "Find out what successful applicants usually have."
strain:
  why: "Applications take energy, and tiredness shows on the page."
  do: "Wait for a free morning, and tackle one section only."
ideal:
  why: "Too much hope on one application makes it harder to write."
  do: "Find two other possibilities to consider alongside it."
means:
  why: "The application may need documents or qualifications that take time to gather."
  do: "Go through the requirements, and mark what is missing."
past:
  why: "An application built on old material may undersell you."
  do: "Bring your details up to date before anything else."
