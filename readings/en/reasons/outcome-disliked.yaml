steadiness:
  why: "A cool opinion is most often changed by seeing someone behave well over time."
  do: "Stay polite and dependable, without making any special effort to impress."
warmth:
  why: "Plain good nature is hard to hold out against for long."
  do: "Offer one sincere thank-you or compliment, and expect nothing back."
clarity:
  why: "You know your own worth, and it does not depend on one person liking you."
  do: "Settle on the courtesy you expect, and give the same yourself."
support:
  why: "One person's coolness matters less among people who know and like you."
  do: "Have someone friendly beside you the next time you all meet."
openness:
  why: "A poor impression can shift quickly once two people find something in common."
  do: "Ask about something that {{ person.nom }} enjoys, and listen to the answer."
haste:
  why: "Trying to win someone over quickly tends to put them on their guard."
  do: "Keep the next few meetings short and civil, and aim no higher."
delay:
  why: "Some people take a long time to warm to anyone, whatever that person does."
  do: "Look for small changes over a season, such as an easier greeting."
doubt:
  why: "A reserved manner is easily taken for dislike, and guessing cannot tell them apart."
  do: "Watch whether other people get much the same treatment as you."
silence:
  why: "Coolness often grows from a misunderstanding that nobody has mentioned."
  do: "If it feels comfortable, ask privately whether you got off on the wrong foot."
others:
  why: "The coolness may have more to do with other people and loyalties than with you."
  do: "Stay out of any taking of sides, and pass on no remarks."
strain:
  why: "People under pressure can be short with whoever is near, and it feels personal."
  do: "Limit the time you spend together, and plan something pleasant for afterwards."
ideal:
  why: "Hoping to be really liked can make mere politeness feel like rejection."
  do: "Aim for being on civil terms, and count anything more as a bonus."
means:
  why: "Friction that feels like dislike often starts over something practical, like time or space."
  do: "Find the one arrangement that causes most irritation, and suggest a change."
past:
  why: "A first impression or an old grievance may be outlasting whatever caused it."
  do: "Treat your next meeting as a first one, and see how it goes."
