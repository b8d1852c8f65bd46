steadiness:
  why: "The habit weakens a little with every craving that is waited out."
  do: "Mark each clear day on a calendar in plain view."
warmth:
  why: "Encouragement does more against this habit than blame ever has."
  do: "Plan a small treat for the end of the first week."
clarity:
  why: "A clear personal reason is the strongest help in giving up."
  do: "Put that reason on a card, and keep it within reach."
support:
  why: "People are far more likely to quit with help than alone."
  do: "Ask a pharmacist or a stop-smoking service what they can offer."
openness:
  why: "There are many ways to quit, and an untried one may be the one that fits."
  do: "Find something new to occupy the hands during breaks."
haste:
  why: "Quitting on impulse leaves nothing ready for the first hard moment."
  do: "Choose a date, and get replacements in before it comes."
delay:
  why: "The habit fades slowly, and there always seems to be a better week to stop."
  do: "Book a talk with a stop-smoking adviser for a definite day."
doubt:
  why: "Being in two minds about quitting gives every craving an argument."
  do: "List what the habit gives and what it takes, side by side."
silence:
  why: "Giving up is harder when nobody has said what would help."
  do: "Have one calm conversation about what support would be welcome."
others:
  why: "Quitting is hardest in the company of people who still smoke or vape."
  do: "Plan the next few outings in places where nobody can light up."
strain:
  why: "Stress is what most often gives this habit its way back in."
  do: "Have another five-minute break ready, such as a walk round the block."
ideal:
  why: "Expecting to quit perfectly can turn one slip into giving up on it."
  do: "Agree in advance that the count carries on after a bad day."
means:
  why: "The habit is hard to beat while it is the easiest thing within reach."
  do: "Find out which quitting aids are free locally, and keep some handy."
past:
  why: "The habit is tied to old routines, which call for it without being asked."
  do: "Start by changing whatever goes with the first one of the day."
