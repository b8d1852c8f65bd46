steadiness:
  why: "Happiness is most likely to grow out of small things that you do every day."
  do: "Choose one simple pleasure, and give it a regular time."
warmth:
  why: "Much of your happiness comes from the affection you give and receive."
  do: "Tell someone today what you like about them."
clarity:
  why: "Knowing what really suits you is the shortest way to being happy."
  do: "Recall three good days, and see what they had in common."
support:
  why: "Happiness comes more easily with good people within reach."
  do: "Arrange to see someone who always leaves you feeling better."
openness:
  why: "Happiness may come from a direction you have not been watching."
  do: "Try one small new thing this week, purely for fun."
haste:
  why: "Happiness is hard to hurry, and chasing it can be exhausting."
  do: "Slow down over one nice thing today, even just a cup of tea."
delay:
  why: "Happiness tends to come gradually, so its beginnings are easy to miss."
  do: "Put something small to look forward to in this week's diary."
doubt:
  why: "Checking for happiness all the time makes it harder to feel."
  do: "Spend an hour on something that keeps your hands and mind busy."
silence:
  why: "It is hard to be happy while the things that matter go unsaid."
  do: "Tell someone you trust how you have really been feeling."
others:
  why: "Happiness is hard to see clearly when it is measured against other people's lives."
  do: "Give one evening to something you like, with the phone put away."
strain:
  why: "Tiredness and worry can crowd out happiness even when it is still there."
  do: "Rest where you can, and talk to a doctor if low spirits persist."
ideal:
  why: "A picture of perfect happiness can hide the ordinary kind."
  do: "Notice one moment each day that was good enough."
means:
  why: "Everyday pressures can leave very little room for being happy."
  do: "Ask for help with the one chore that weighs most."
past:
  why: "An old sadness can make happiness feel harder to trust."
  do: "Talk about what still hurts with someone kind."
