steadiness:
  why: "Love at a distance lasts on small, regular contact, and you are good at that."
  do: "Fix one call a week that neither of you moves."
warmth:
  why: "Affection travels well, and it is what carries you two across the miles."
  do: "Put something small and personal in the post this week."
clarity:
  why: "The distance is easier to bear when you both know what it is for."
  do: "Talk about roughly when and where you might live in one place."
support:
  why: "A full life at each end makes the distance much easier on you both."
  do: "Introduce each other to the friends you see most, even by video."
openness:
  why: "Being apart gives you new things to tell each other, which keeps love fresh."
  do: "Try cooking the same meal or watching the same film together."
haste:
  why: "At a distance, a hasty message can cause a quarrel that a hug would have ended."
  do: "Save anything touchy for a call, where your voice can be heard."
delay:
  why: "The hard part of the distance is the long wait between visits."
  do: "Put the next visit in both diaries, even if it is months away."
doubt:
  why: "Distance leaves gaps in what you know, and doubts are quick to fill them."
  do: "Ask for reassurance in plain words when you need some."
silence:
  why: "When calls are precious, it is tempting to leave the difficult things unsaid."
  do: "Use part of your next call to say how the distance really feels."
others:
  why: "Living apart means separate circles, each with its own claims on your time."
  do: "Agree which evenings belong to the two of you."
strain:
  why: "Keeping love going across a distance is tiring, especially at the end of long days."
  do: "Agree that a short goodnight is enough when either of you is worn out."
ideal:
  why: "Rare visits can come under too much pressure to be perfect."
  do: "Leave one day of the next visit free for doing ordinary things."
means:
  why: "Fares, timetables and days off are what make the distance hard."
  do: "Work out a fair way to share the cost and the travelling."
past:
  why: "Comparing this with easier times can make the distance feel like a decline."
  do: "Start one small habit together that belongs only to this time apart."
