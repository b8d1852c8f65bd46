steadiness:
  why: "A record of steady work is what a scholarship committee trusts most."
  do: "Gather examples that show effort kept up over several years."
warmth:
  why: "Scholarships often go to someone whom teachers are glad to speak up for."
  do: "Thank the referees, and keep them informed of how things go."
clarity:
  why: "A clear account of what the scholarship would make possible is the strongest case."
  do: "Get the purpose into two sentences, ready for any form or interview."
support:
  why: "Good references and good advice count for a lot with a scholarship."
  do: "Ask a teacher or a past winner to look over the case."
openness:
  why: "Something a little unusual can make a scholarship application the one that is remembered."
  do: "Bring out one distinctive interest, and look for smaller awards as well."
haste:
  why: "A scholarship can slip away through a hurried answer or a skipped instruction."
  do: "Go through the criteria slowly, line by line, against the application."
delay:
  why: "Scholarship decisions pass through committees, and committees are slow."
  do: "Find out the announcement date, and look at other funding meanwhile."
doubt:
  why: "It is hard to know what a scholarship panel wants, and guessing breeds worry."
  do: "Read about previous winners, and rely on the published criteria."
silence:
  why: "A scholarship panel cannot give credit for achievements or needs it is not told about."
  do: "Ask the awards office whether anything further can be included."
others:
  why: "The scholarship depends on who else applies, which no candidate can control."
  do: "Find two more awards with the same requirements."
strain:
  why: "Chasing a scholarship on top of studying is a lot to carry."
  do: "Give funding one fixed afternoon a week, and rest from it otherwise."
ideal:
  why: "When everything rests on one scholarship, the wait becomes very hard."
  do: "Sketch a second way of paying for the course."
means:
  why: "Scholarships are often lost on eligibility rules and missing documents."
  do: "Check that every transcript, reference and form is accounted for."
past:
  why: "An earlier weak result may need some explaining to a scholarship panel."
  do: "Prepare two lines on what has improved since then."
