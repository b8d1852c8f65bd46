steadiness:
  why: "Work on a home repays doing properly, one stage at a time."
  do: "Start with the preparation, and complete one area before the next."
warmth:
  why: "The work would make your home a nicer place to be every day."
  do: "Begin with whatever you would notice and enjoy most."
clarity:
  why: "Knowing just what you want done is the best start for the work."
  do: "Write a short description, and get three quotes against it."
support:
  why: "The work is well within reach with the right help."
  do: "Ask neighbours who did theirs, and go to see the result."
openness:
  why: "The work is a chance to try something fresh in your home."
  do: "Put up samples, and live with them for a few days."
haste:
  why: "Work on a house is much easier to start than to finish."
  do: "Plan the whole job before anything gets pulled out."
delay:
  why: "Materials and good tradespeople may not be available when you want them."
  do: "Ask about lead times before choosing a start date."
doubt:
  why: "Changing your mind halfway is the dearest part of any work on a home."
  do: "Settle the design on paper first."
silence:
  why: "A vague quote is where most trouble with building work begins."
  do: "Ask for every item and exclusion to be listed."
others:
  why: "The work may need a yes from neighbours, an owner or the council."
  do: "Check what permission applies before spending anything."
strain:
  why: "Dust and disruption are hard to bear when you are already tired."
  do: "Deal only with anything urgent, and save the rest for a calmer month."
ideal:
  why: "The pictures that inspire work on a home seldom show the budget."
  do: "Price a simpler version alongside the one you want."
means:
  why: "Work on a home nearly always costs more than the estimate."
  do: "Add a fifth to the quote, and see if you could still pay."
past:
  why: "Older work may be hiding behind the surfaces you want to change."
  do: "Have someone inspect what is underneath first."
