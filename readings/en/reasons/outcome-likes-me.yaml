steadiness:
  why: "Attraction tends to grow, and to show, through small, regular contact."
  do: "Keep the conversations going, and notice who starts them."
warmth:
  why: "People tend to like those who plainly enjoy their company."
  do: "Let {{ person.obj }} see that you are pleased to talk."
clarity:
  why: "You are easiest to like when you are not pretending to be anyone else."
  do: "Give your real opinion next time, and see how the conversation goes."
support:
  why: "Your friends like you for good reasons, and {{ person.nom }} can see those too."
  do: "Suggest joining a group outing where you will feel at ease."
openness:
  why: "A little playfulness is often what brings an attraction into the open."
  do: "Suggest a coffee in passing, and see how the idea is received."
haste:
  why: "Wanting to know at once can put too much pressure on feelings that are still new."
  do: "Let the next few conversations be just conversations, with no tests."
delay:
  why: "It can take someone a good while to know whether they are interested."
  do: "Give things a few weeks, and keep up your own plans meanwhile."
doubt:
  why: "Friendliness and attraction look much alike, and studying the signs will not separate them."
  do: "Give the small signs a rest, and notice who makes time for you."
silence:
  why: "If you are both playing it cool, neither can tell who likes whom."
  do: "Offer one small, clear sign of interest, and see what comes back."
others:
  why: "Friends' theories about who likes you can drown out what you see for yourself."
  do: "Have one conversation that you do not report to anyone afterwards."
strain:
  why: "Nerves make it hard both to be yourself and to tell whether someone likes you."
  do: "Stick to an easy subject next time, and let yourself enjoy the talk."
ideal:
  why: "When being liked matters this much, every small response seems like a verdict."
  do: "Turn the question round, and ask how much you really like this person."
means:
  why: "It is hard to tell whether someone likes you without some unhurried time together."
  do: "Look for a chance to talk properly, when neither of you is busy."
past:
  why: "An earlier disappointment can make it hard to believe that someone might like you."
  do: "Take the next kind word at face value, without explaining it away."
