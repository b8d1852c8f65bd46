steadiness:
  why: "A small change at home, done with care, will please you every day."
  do: "Measure twice, and finish one corner before starting another."
warmth:
  why: "This change could make your home a more welcoming place."
  do: "Begin in the spot where people most like to sit."
clarity:
  why: "You know what you like, and your home may as well show it."
  do: "Find one picture of the effect you want, and work from that."
support:
  why: "A change about the house is quickly made with a second pair of hands."
  do: "Ask someone to help for an afternoon, and give them lunch."
openness:
  why: "A small change at home is an easy experiment, and most can be undone."
  do: "Try the new look for a week before you judge it."
haste:
  why: "A change made to a room on impulse often has to be made twice."
  do: "Live with a sample or a sketch for a few days first."
delay:
  why: "Even small jobs about the house take longer than expected."
  do: "Save it for a weekend with nothing else planned."
doubt:
  why: "You do not seem sure yet how you want the place to look."
  do: "Mock it up with tape or paper, and look at it morning and evening."
silence:
  why: "A change at home can surprise anyone who was not told about it."
  do: "Describe the idea to whoever else uses the space."
others:
  why: "Other people's tastes, or a landlord's rules, may have a bearing on this change."
  do: "Check whether anyone's agreement is needed before you start."
strain:
  why: "A job about the house can be one too many when you are tired."
  do: "Tidy a single shelf for now, and leave the rest for a fresher day."
ideal:
  why: "A real room seldom turns out quite like the picture."
  do: "Work out what bothers you most about the space, and fix only that."
means:
  why: "Small changes at home have a way of costing more than planned."
  do: "Price everything first, and see what you could do with what you own."
past:
  why: "You may be more attached to the way things are than you realise."
  do: "Take a photograph, and keep the old things until you are sure."
