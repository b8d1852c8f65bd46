steadiness:
  why: "An apology carries weight when you are ready to back it up."
  do: "Say what you will do differently, and then keep to that."
warmth:
  why: "Saying sorry shows that the person matters more to you than being right."
  do: "Speak about how they were affected before mentioning your own feelings."
clarity:
  why: "You can see which part was yours, and that makes for a good apology."
  do: "Name exactly what you regret, and stop before the word but."
support:
  why: "There is goodwill to build on, which gives an apology somewhere to land."
  do: "Try your words on a fair-minded friend before you say them."
openness:
  why: "An apology could start a better conversation than the one you last had."
  do: "Say sorry briefly, then ask how things were for them."
haste:
  why: "An apology rushed out to end the discomfort seldom sounds like one."
  do: "Take a day to understand what the hurt was about."
delay:
  why: "It may be too soon for an apology to be properly heard."
  do: "Allow a few days of calm, and prepare your words meanwhile."
doubt:
  why: "It is hard to apologise well while you are unsure what you did wrong."
  do: "Write down what was your doing and what was not."
silence:
  why: "You could end up apologising for the wrong thing if the hurt has never been explained."
  do: "Think how you might ask what upset them, before offering anything."
others:
  why: "An apology made only because someone expects it will not settle much."
  do: "Ask somebody uninvolved whether you really have anything to be sorry for."
strain:
  why: "While you are still upset, an apology can slide into another argument."
  do: "Get some sleep, and wait until you could listen calmly."
ideal:
  why: "An apology cannot guarantee that everything will be as it was."
  do: "Check that you would still mean the words if nothing came back."
means:
  why: "Saying sorry may not be enough if something practical needs putting right."
  do: "Work out what you could mend or make good first."
past:
  why: "Apologising out of habit can leave the real trouble untouched."
  do: "Consider whether this has happened before, and who said sorry then."
