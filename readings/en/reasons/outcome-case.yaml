steadiness:
  why: "What serves this case best is patient preparation and an account that stays consistent."
  do: "Put every document in date order, and keep a copy of each."
warmth:
  why: "A courteous, reasonable manner does the case good, both in the hearing and outside it."
  do: "Keep every message about the dispute polite enough to be read aloud in court."
clarity:
  why: "The strength of the case lies in whatever can be stated simply and shown to be true."
  do: "Set out the main facts on one page, with the evidence for each beside it."
support:
  why: "The case has most to gain from good advice and from people willing to help."
  do: "Take your three biggest questions to a solicitor or a free legal advice centre."
openness:
  why: "There may be more than one good way for this case to end."
  do: "Ask a legal adviser which routes are open, and what each would involve."
haste:
  why: "What can damage a case is something said or signed in the heat of the moment."
  do: "Have any reply or offer read by a legal adviser before you act on it."
delay:
  why: "The case moves at the court's pace, which is seldom the pace anyone would choose."
  do: "Ask what the next stage is, and put every deadline in your calendar."
doubt:
  why: "The difficulty in any case is that the same facts can be read in more than one way."
  do: "Ask a lawyer which point is least certain, and what would strengthen it."
silence:
  why: "A court can weigh only what is put before it, so anything left out cannot help the case."
  do: "Tell a legal adviser the whole story, including the parts that seem minor or awkward."
others:
  why: "The case rests with someone who must hear the other side as carefully as yours."
  do: "Go through the strongest opposing argument with someone who knows this area of law."
strain:
  why: "A legal case is exhausting, and tiredness makes it harder to keep track of what matters."
  do: "Ask someone you trust to come to the next appointment and take notes."
ideal:
  why: "What feels fair and what a court can order in this case may not be quite the same."
  do: "Ask a lawyer for the best, the worst and the likeliest result."
means:
  why: "A case can turn on dull things: a deadline, a fee, a missing document."
  do: "Check with the court office or an adviser what must be filed, and by when."
past:
  why: "The history behind the case may weigh much more with you than it can with a court."
  do: "Make a dated list of events, and mark those that you can prove."
