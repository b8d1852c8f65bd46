steadiness:
  why: "Going back to work would bring a rhythm that you can build on."
  do: "Ask about starting with shorter weeks and working up."
warmth:
  why: "The company of other people is a good reason to go back to work."
  do: "Meet a friendly colleague for coffee before your first day."
clarity:
  why: "Knowing what you can offer now makes a return to work realistic."
  do: "State the hours and duties that would suit you."
support:
  why: "Going back to work is manageable with the right help in place."
  do: "Arrange some backup at home for the first fortnight."
openness:
  why: "Returning to work is a chance to do it differently this time."
  do: "Ask what flexible arrangements are on offer."
haste:
  why: "Going back to work too fast can set you back."
  do: "Plan a gradual return before agreeing to a date."
delay:
  why: "The arrangements for returning to work may need longer to fall into place."
  do: "Find out how much room there is to move the date."
doubt:
  why: "It is hard to know from home whether you are ready for work."
  do: "Try a practice day, with the real hours and journey."
silence:
  why: "A return to work goes badly when your needs have not been discussed."
  do: "Ask for a conversation about adjustments first."
others:
  why: "The push to go back to work may be coming from other people."
  do: "Check your rights, and decide what timing you would choose."
strain:
  why: "You may not yet have the energy that a working week takes."
  do: "Talk honestly with a doctor or someone close about how you are."
ideal:
  why: "Expecting to be at full speed at once would make going back harder."
  do: "Set modest aims for the first month before you commit."
means:
  why: "Going back to work has costs of its own, in travel and arrangements at home."
  do: "Work out what would be left of the pay."
past:
  why: "Work may have changed since you left, and so may you."
  do: "Ask someone who is there now what is different."
