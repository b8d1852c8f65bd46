steadiness:
  why: "Love shows most reliably in who keeps turning up for you."
  do: "Notice what {{ person.nom }} does for you over an ordinary week."
warmth:
  why: "The affection you give makes it easy for love to come back to you."
  do: "Show your fondness in one small way, and enjoy whatever follows."
clarity:
  why: "You can trust your own sense of when you are being loved well."
  do: "Ask yourself how you usually feel after an hour together."
support:
  why: "Being loved by friends and family has taught you what the real thing looks like."
  do: "Ask someone who has seen you together what they noticed."
openness:
  why: "Love may be showing itself in ways that you had not thought to look for."
  do: "Find out how {{ person.nom }} likes to show people that they matter."
haste:
  why: "Love cannot be hurried, and pressing for an answer makes feelings harder to read."
  do: "Enjoy your next time together without looking for a declaration."
delay:
  why: "People come to love, and to saying so, at very different speeds."
  do: "Give things a month, and notice whether you are growing closer."
doubt:
  why: "Weighing every word for proof of love leaves you less sure than before."
  do: "Look at the pattern of several weeks, and leave single messages alone."
silence:
  why: "Until feelings are put into words, you are left guessing whether this is love."
  do: "Think of one true thing about your own feelings that you could comfortably say."
others:
  why: "Nobody else can tell you what {{ person.nom }} feels, though plenty will try."
  do: "Stop collecting opinions, and go by how you are treated."
strain:
  why: "It is hard to feel loved by anyone when you are anxious or worn out."
  do: "Do something restful tonight, and leave the question until morning."
ideal:
  why: "Real love can be plainer than the kind you have been picturing."
  do: "Name the three things you truly need, and see whether you get them."
means:
  why: "Love is hard to show or to see when there is so little unhurried time."
  do: "Look for an hour together with nothing else to be done."
past:
  why: "Earlier hurts can make love hard to offer, and just as hard to believe."
  do: "Notice when you are expecting this person to behave like somebody else."
