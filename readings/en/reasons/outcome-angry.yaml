steadiness:
  why: "One awkward moment counts for little against the way you usually get on."
  do: "Behave just as you normally would the next time you meet."
warmth:
  why: "Ordinary goodwill is usually stronger than any passing annoyance with you."
  do: "Offer a friendly word when your paths cross, with no anxious apology."
clarity:
  why: "Looked at calmly, most moments of annoyance are smaller than they felt at the time."
  do: "If you still wonder, ask once and simply whether all is well."
support:
  why: "Someone who knows you both can help put this worry about anger in proportion."
  do: "Describe what happened to a calm friend, and hear their view."
openness:
  why: "What looks like annoyance with you often has some quite different cause."
  do: "Ask how {{ person.its }} week is going, and listen with an open mind."
haste:
  why: "It is easy to read anger into a short reply and react too quickly."
  do: "Wait until tomorrow before defending yourself or saying sorry."
delay:
  why: "A slow response can feel like anger when it is only slowness."
  do: "Allow a few days, and get on with your own week."
doubt:
  why: "Replaying every word makes a person seem angrier each time."
  do: "Write down what was actually said, leaving out the tone you imagined."
silence:
  why: "When nothing has been said, it is easy to fill the gap with anger."
  do: "If it feels comfortable, ask in a quiet moment whether anything is wrong."
others:
  why: "Someone's mood can come from people and troubles that have nothing to do with you."
  do: "Think of three explanations in which you play no part."
strain:
  why: "When you are tired or anxious, even a neutral face can look annoyed."
  do: "Have a meal and a rest before thinking about this again."
ideal:
  why: "Needing everything to be fine between you makes the slightest coolness feel like anger."
  do: "Remember a time when you were irritated with someone and still liked them."
means:
  why: "A busy person can sound curt without being upset with anyone."
  do: "Save anything important for a moment when there is time to talk."
past:
  why: "Earlier experience of someone's temper can leave you listening for anger everywhere."
  do: "Ask yourself what has happened this time, apart from what you remember."
