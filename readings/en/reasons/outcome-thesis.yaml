steadiness:
  why: "A thesis gets through on regular work, a page or two at a time."
  do: "Protect the same two hours each day for the next section."
warmth:
  why: "Real fondness for the subject comes across in a thesis, and examiners respond to it."
  do: "Explain the most enjoyable finding to a friend, and keep that wording."
clarity:
  why: "A clear central argument is what carries a thesis past its examiners."
  do: "Put the main claim in three sentences, and check each chapter against them."
support:
  why: "A supervisor's advice and a willing reader are worth a great deal to this thesis."
  do: "Hand over one chapter with two specific questions."
openness:
  why: "A willingness to rethink a section is what makes a thesis stronger."
  do: "Invite the hardest objection from someone, and work out an answer."
haste:
  why: "The risk to the thesis is rushing the parts that need a second look."
  do: "Leave each section overnight, then read it through slowly."
delay:
  why: "A thesis spends a lot of time waiting for other people to read it."
  do: "Agree dates for feedback, and tidy the references meanwhile."
doubt:
  why: "Endless rethinking can hold a thesis up more than any real weakness."
  do: "Mark one chapter as good enough, and turn to the next."
silence:
  why: "The thesis is harder to get right while the examiners' expectations are unclear."
  do: "Ask the supervisor exactly what is still needed for a pass."
others:
  why: "A thesis has to satisfy readers who each have opinions of their own."
  do: "List the likeliest objections, and prepare a short reply to each."
strain:
  why: "A thesis is a long haul, and tiredness slows both thinking and writing."
  do: "Take one whole day off, then restart with an easy task."
ideal:
  why: "Wanting the thesis to be brilliant can get in the way of its being finished."
  do: "Read a recently accepted one to see what the standard really is."
means:
  why: "Formatting, references and forms take more of a thesis's time than anyone expects."
  do: "Read the submission rules now, and allow a week for them."
past:
  why: "Earlier criticism can make parts of the thesis hard to face."
  do: "Turn any old comments into a plain list, and start with the smallest."
