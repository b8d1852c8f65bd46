steadiness:
  why: "This is something you can learn with a little practice each day."
  do: "Attach ten minutes of it to something you already do daily."
warmth:
  why: "Liking it is all the reason you need to learn it."
  do: "Start with the part that made you want to try."
clarity:
  why: "Learning goes quickly when you know what you want to be able to do."
  do: "Set one small goal for the end of the first month."
support:
  why: "It is much easier to learn with a teacher or a fellow beginner."
  do: "Look for a local class or a practice partner."
openness:
  why: "Being curious is the ideal state in which to learn something new."
  do: "Book one trial lesson, just to see."
haste:
  why: "First enthusiasm tends to buy the equipment before doing the learning."
  do: "Borrow what you need for a month before spending anything."
delay:
  why: "It may be a good while before the learning becomes fun."
  do: "Ask a teacher what to expect after three months."
doubt:
  why: "You may not be sure yet that this is the thing you want to learn."
  do: "Watch a beginner's lesson in this and in one alternative."
silence:
  why: "It is hard to know what learning this involves until you ask."
  do: "Talk to someone who started a year ago."
others:
  why: "Watching experts can make learning look either too easy or impossible."
  do: "Look at what real beginners manage before you decide."
strain:
  why: "Learning something new needs a freshness that you may not have just now."
  do: "Enjoy it as a spectator until you have a quieter month."
ideal:
  why: "Wanting to be good at once takes the pleasure out of learning."
  do: "Ask yourself whether you would enjoy doing it badly for a while."
means:
  why: "Learning this needs a regular slot, and perhaps some money."
  do: "Find two free half hours in your week first."
past:
  why: "An old idea of what you are bad at may be getting in the way."
  do: "Try a free exercise in private, and judge by that."
