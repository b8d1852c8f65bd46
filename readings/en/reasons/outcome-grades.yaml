steadiness:
  why: "Good marks are built from regular work more than from last-minute brilliance."
  do: "Keep to short daily sessions, each ending with a few test questions."
warmth:
  why: "Enjoying a subject shows in the work, and the marks tend to follow."
  do: "Explain a favourite topic to someone, and give credit for effort so far."
clarity:
  why: "Understanding what the markers want is the shortest way to good grades."
  do: "Compare one piece of work with the marking scheme."
support:
  why: "Help from teachers and classmates is what lifts marks most reliably."
  do: "Ask a teacher which single change would gain the most."
openness:
  why: "A fresh way of studying can raise marks that more of the same would not."
  do: "Try swapping rereading for self-testing for a week."
haste:
  why: "Marks are most easily lost by rushing and misreading the question."
  do: "Save the last ten minutes of any paper or essay for checking."
delay:
  why: "Marks are slow to reflect effort, and results are slow to arrive."
  do: "Find out when grades are released, and stop checking until then."
doubt:
  why: "Students are poor judges of their own marks, especially when they keep recalculating."
  do: "Go by work that has really been marked, and leave the estimates alone."
silence:
  why: "Marks suffer when something is not understood and nobody is asked."
  do: "Take one confusing point or comment to the teacher this week."
others:
  why: "Grades depend partly on the marker, and comparing with classmates only muddies things."
  do: "Measure progress against the last piece of work instead."
strain:
  why: "Tiredness and worry take marks off work that is otherwise well understood."
  do: "Set a time to stop each evening, and protect a full night's sleep."
ideal:
  why: "Counting only top marks as success makes good results feel like poor ones."
  do: "Find out which grade is really needed for the next step."
means:
  why: "Marks often come down to having enough time and somewhere quiet to work."
  do: "Check what carries the most weight, and give that the best hours."
past:
  why: "One disappointing mark can lower expectations long after it has stopped mattering."
  do: "Take a single lesson from the old feedback, and file the rest away."
