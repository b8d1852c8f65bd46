steadiness:
  why: "Someone's opinion of you is built on small, regular things, and those are in your favour."
  do: "Go by how you are treated over a month, more than by any one day."
warmth:
  why: "Your friendliness makes it easy for {{ person.obj }} to think well of you."
  do: "Notice whether a little kindness from you is met with some in return."
clarity:
  why: "You are a better judge of how {{ person.nom }} sees you than you may think."
  do: "Recall three things that were actually said or done, and trust those."
support:
  why: "How someone feels about you is often plainer to an onlooker than it is to you."
  do: "Ask a friend who knows the story what they honestly make of it."
openness:
  why: "Feelings show most readily in easy, unplanned moments, when nobody is being tested."
  do: "Leave room to be surprised, and notice what is offered without your asking."
haste:
  why: "Wanting to know at once makes it easy to misread how {{ person.nom }} feels."
  do: "Let a week pass before drawing a conclusion from any single remark."
delay:
  why: "People can be slow to know what they feel, and slower still to show it."
  do: "Give the question a fortnight's rest, and see what has become plainer."
doubt:
  why: "When you are guessing at someone's feelings, every small sign can be read both ways."
  do: "Make two lists: what you have seen, and what you have only supposed."
silence:
  why: "Whatever {{ person.nom }} feels, it is hard to read until it is put into words."
  do: "Think of one simple question that would tell you what you need to know."
others:
  why: "What people show of their feelings depends a good deal on who else is around."
  do: "Give more weight to what you hear first-hand than to anything passed on."
strain:
  why: "Worry makes it hard to read someone's feelings, and tends to assume the worst."
  do: "Leave the wondering for daytime, and do something absorbing this evening."
ideal:
  why: "Hoping for one particular sign can make you miss how {{ person.nom }} really shows regard."
  do: "Consider how this person treats people in general, and measure by that."
means:
  why: "A busy life can hide what someone feels, since preoccupied looks much like indifferent."
  do: "Set aside the rushed moments, and judge by the unhurried ones."
past:
  why: "Earlier experience may be shaping what you expect {{ person.obj }} to feel about you."
  do: "Check whether your impression comes from this month or from long before."
