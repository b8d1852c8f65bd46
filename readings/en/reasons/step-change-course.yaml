steadiness:
  why: "The work you have done so far need not be wasted by changing course."
  do: "Check which credits would carry over."
warmth:
  why: "You are likely to study best where your heart is in it."
  do: "Sit in on the new classes, and see if the liking lasts."
clarity:
  why: "Knowing now what suits you is a sound reason to change course."
  do: "Explain your reasons to a tutor, and ask about the procedure."
support:
  why: "Changing course is common, and there are people whose job is to help."
  do: "Book a meeting with a student adviser."
openness:
  why: "A different course could bring your curiosity back."
  do: "Ask whether you can try one module before transferring."
haste:
  why: "One bad mark or bad week is too little to change course on."
  do: "Find the transfer deadline, and use the time until then."
delay:
  why: "Changing course could add time to your studies."
  do: "Ask when you could start, and when you would finish."
doubt:
  why: "You may be surer about leaving this course than about the next."
  do: "Attend a week of the other classes first."
silence:
  why: "What is wrong with the present course might be fixable if someone knew."
  do: "Tell a tutor what is not working before you decide."
others:
  why: "A transfer depends on places and rules that others control."
  do: "Confirm that you would be accepted before giving anything up."
strain:
  why: "When you are exhausted, any other course looks easier."
  do: "Wait until after a break, and see how you feel then."
ideal:
  why: "The other course will have its dull stretches too."
  do: "Ask its students which part they like least."
means:
  why: "Changing course can affect fees, funding and credits."
  do: "Get the financial consequences in writing first."
past:
  why: "Regret over the first choice can get in the way of judging the second."
  do: "Compare the two courses as if you were choosing for the first time."
