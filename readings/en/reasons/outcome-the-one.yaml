steadiness:
  why: "A good match shows in how well the two of you manage ordinary days."
  do: "Spend a plain day of errands together, and see how you feel."
warmth:
  why: "Kindness to each other is the best sign that this person is right for you."
  do: "Notice how you treat each other when one of you is tired."
clarity:
  why: "You know yourself well enough to recognise a person who suits you."
  do: "Name your three firmest values, and find out whether they are shared."
support:
  why: "The right person fits in with the people and things that you already love."
  do: "Bring {{ person.obj }} among your friends, and see whether you feel like yourself."
openness:
  why: "Your differences can make this a good match, as long as you stay curious about them."
  do: "Take turns choosing something to do that the other has never tried."
haste:
  why: "Deciding too soon that someone is the one makes it harder to see who they are."
  do: "Get to know {{ person.obj }} in a few more situations before concluding anything."
delay:
  why: "Whether someone is right for you shows only over a good stretch of time."
  do: "Come back to the question next season, and notice what has changed."
doubt:
  why: "Constantly asking whether this is the right person makes every small flaw look like evidence."
  do: "For two weeks, simply note how you feel after time together."
silence:
  why: "You cannot know how well you match until the important subjects have been discussed."
  do: "Raise one thing that matters to your future, and listen closely."
others:
  why: "Other people's ideas of a good match can drown out your own."
  do: "Ask yourself what you would think if nobody else ever gave an opinion."
strain:
  why: "It is hard to judge whether someone suits you while you are anxious or exhausted."
  do: "Take a quiet day to yourself, and notice whether you feel longing or relief."
ideal:
  why: "The idea of one perfect person is hard on any real human being."
  do: "Separate what you need in a partner from what would merely be nice."
means:
  why: "Even well-suited people need lives that fit together in time, place and money."
  do: "Compare how and where you would each like to be living in three years."
past:
  why: "What feels familiar from earlier loves is not always what is good for you."
  do: "List what you need now, and see how that differs from your usual type."
