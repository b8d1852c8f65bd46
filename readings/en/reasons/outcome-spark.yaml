steadiness:
  why: "Closeness comes back through small things done often, more than through one big effort."
  do: "Set aside ten minutes each day to talk with no screens."
warmth:
  why: "A little everyday tenderness is what brings a couple close again."
  do: "Tell your partner today about one thing you appreciate."
clarity:
  why: "Things improve between you when you can each say what you miss."
  do: "Ask for one specific thing, and invite a request in return."
support:
  why: "You need not improve things between you without any help."
  do: "Ask a friend or relative for a hand, and take an evening together."
openness:
  why: "Doing something new together lets you see each other afresh."
  do: "Pick an outing that neither of you has tried before."
haste:
  why: "Trying to fix the whole relationship at once tends to raise the temperature."
  do: "Agree that either of you can call a twenty-minute pause."
delay:
  why: "Closeness returns slowly, and early improvements are easy to miss."
  do: "Try one small change for a month before judging the result."
doubt:
  why: "Constantly checking how the relationship is going makes it hard to enjoy each other."
  do: "Spend one evening together without discussing how things are between you."
silence:
  why: "Needs that go unmentioned turn into distance between two people."
  do: "If talking feels safe, name one thing you miss, without any blame."
others:
  why: "Things between you can only improve so far on one person's effort."
  do: "Ask what your partner would be willing to try, and notice what follows."
strain:
  why: "Tiredness leaves a couple with little patience and less romance."
  do: "Cancel one obligation this week, and rest together instead."
ideal:
  why: "Comparing today with your very best times makes real progress look small."
  do: "Aim for one pleasant hour together, and count that a success."
means:
  why: "Chores, work and money can use up the time that closeness needs."
  do: "Give practical talk a fixed half hour, and keep one evening clear."
past:
  why: "Old hurts keep finding their way into new conversations between you."
  do: "Choose one recurring sore point, and consider taking it to a counsellor."
