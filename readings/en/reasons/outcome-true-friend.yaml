steadiness:
  why: "The best ground for trusting a friend is how they behave over time."
  do: "Think back over the whole year, and notice who kept turning up."
warmth:
  why: "A real friendship shows in small kindnesses that nobody had to offer."
  do: "Do your friend a small good turn, just for the pleasure of it."
clarity:
  why: "Your own judgement is a good guide to what this friendship is worth."
  do: "Notice how you feel on the way home after seeing each other."
support:
  why: "Having several people to lean on makes it easier to trust any one friend."
  do: "Spend an evening with someone who always puts you at ease."
openness:
  why: "A friendship shows its worth when it is given room to be easy."
  do: "Suggest doing something new together, with no serious talk planned."
haste:
  why: "Worry about a friend can turn one odd moment into a conclusion."
  do: "Wait a day before replying to anything that stings."
delay:
  why: "Gaps between messages and meetings leave room for doubts about a friend."
  do: "Suggest a date to catch up, and judge by that meeting."
doubt:
  why: "What feeds the worry is guessing at what a friend thinks."
  do: "Separate what you have seen yourself from what you have only supposed."
silence:
  why: "Doubts about a friendship grow when they are never spoken."
  do: "Find a quiet moment to ask how things are between you."
others:
  why: "A friendship is hard to judge with other people's talk in the way."
  do: "Spend some time together with nobody else there."
strain:
  why: "When you are low or tired, even a good friend can seem distant."
  do: "Look at any troubling message again after a night's sleep."
ideal:
  why: "A high idea of friendship can make an ordinary lapse look like disloyalty."
  do: "Decide which two things you really need from a friend."
means:
  why: "Busy lives can look very like indifference, even between good friends."
  do: "Offer something easy to fit in, such as a short call."
past:
  why: "An old let-down can make it harder to trust a friend now."
  do: "Ask yourself whether this feeling began with this person or earlier."
