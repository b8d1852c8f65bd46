steadiness:
  why: "Your purpose is likely to grow out of something that you keep doing well."
  do: "Give an hour a week to the thing that you always come back to."
warmth:
  why: "Your sense of purpose seems to lie in caring for people."
  do: "Notice whom you most enjoy helping, and do a little more of that."
clarity:
  why: "You already know what matters to you, and a purpose starts from there."
  do: "Recall three days that felt well spent, and look for what they share."
support:
  why: "The people who know you may see your calling more easily than you do."
  do: "Ask two of them when they have seen you most absorbed."
openness:
  why: "Curiosity is your best guide to a purpose, since it shows what draws you."
  do: "Try one class or afternoon of volunteering, purely out of interest."
haste:
  why: "A purpose is hard to find in a hurry, because interests need time to deepen."
  do: "Stay with one interest for a month before judging where it leads."
delay:
  why: "A sense of purpose often comes slowly, and is recognised only in looking back."
  do: "Each evening this week, note one thing that felt worth doing."
doubt:
  why: "Thinking alone seldom reveals a purpose, since every path can be argued against."
  do: "Pick one small, useful thing to try, and treat it as an experiment."
silence:
  why: "What you would really like to do with your life may never have been said aloud."
  do: "Tell someone you trust about one ambition, however unlikely it sounds."
others:
  why: "Other people's ideas of a good life can drown out your own."
  do: "Ask yourself what you would enjoy doing if nobody ever heard about it."
strain:
  why: "It is hard to feel a sense of purpose when you are tired or low."
  do: "Rest first, and tell someone close if the flat feeling has lasted."
ideal:
  why: "Looking for one great purpose can hide the several small ones that you already have."
  do: "Name three people or things that are better for your attention."
means:
  why: "Daily chores and bills leave little room to find out what you are here to do."
  do: "Keep one hour this weekend free for something that matters to you."
past:
  why: "An old idea of who you should be may be hiding what suits you now."
  do: "List what has interested you in the past year alone, and start there."
