steadiness:
  why: "What helps a child settle, at any age, is something that stays the same."
  do: "Keep one family routine going, such as a regular meal or call."
warmth:
  why: "Being sure of affection at home is what helps a child find their feet."
  do: "Spend some time together on something they enjoy, with no questions attached."
clarity:
  why: "Knowing your child well is the best guide to what they need now."
  do: "Tell them one specific thing you have seen them handle well."
support:
  why: "Children settle best with more than one good adult to turn to."
  do: "Think who else they trust, and make it easy to see that person."
openness:
  why: "Your child may settle in a way of their own that nobody planned."
  do: "Show an interest in whatever has caught their attention lately."
haste:
  why: "The wish to put things right quickly can run ahead of your child's own pace."
  do: "Listen to the end before offering any solution."
delay:
  why: "Finding their feet often takes children longer than is comfortable to watch."
  do: "Look for small changes from one month to the next."
doubt:
  why: "The hard part is guessing how your child is from a few glimpses."
  do: "Note what you actually see, and ask for advice if it worries you."
silence:
  why: "Children of any age can find it hard to say how things really are."
  do: "Make room for talk side by side, on a walk or a drive."
others:
  why: "How your child settles depends partly on people you cannot choose for them."
  do: "Ask gently whose company they find easiest."
strain:
  why: "Settling is tiring for a child, and watching is tiring for a parent."
  do: "Plan a quiet weekend with nothing expected of anyone."
ideal:
  why: "One fixed picture of doing well can hide the progress your child is making."
  do: "Ask what a good week would look like to them."
means:
  why: "Something quite practical may be making it harder for your child to settle."
  do: "Ask which part of the day is most awkward, and start there."
past:
  why: "Earlier worries can colour how this stage looks, to your child and to you."
  do: "Remind them of something difficult that they came through."
