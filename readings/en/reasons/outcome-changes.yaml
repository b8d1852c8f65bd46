steadiness:
  why: "Real change in a person shows as small things done differently for a long time."
  do: "Judge by what {{ person.nom }} does over several months."
warmth:
  why: "People change most readily where there is kindness in both directions."
  do: "Acknowledge any real effort, and be as kind to yourself."
clarity:
  why: "Being clear about what you need is the best ground for any change."
  do: "Name for yourself the one difference that would matter most."
support:
  why: "Change comes more easily with outside help, so it need not all rest on you."
  do: "Talk to someone you trust about how things are for you."
openness:
  why: "People can change when they become curious about another way of doing things."
  do: "Notice whether {{ person.nom }} tries anything new without being asked."
haste:
  why: "Change in another person cannot be hurried, and quick promises prove little."
  do: "Wait to see actions before you rearrange any plans."
delay:
  why: "People change slowly if they do, and the waiting has a cost for you."
  do: "Set yourself a date to look honestly at how things stand."
doubt:
  why: "Good days and bad days make it hard to tell whether anything is changing."
  do: "Look at the last three months as a whole, with a friend's help."
silence:
  why: "Change is unlikely to begin while the difficulty is hard to talk about."
  do: "Put what troubles you into words, first with someone you feel safe with."
others:
  why: "Whether to change is another person's decision, and no effort of yours can make it."
  do: "Work out what you need, whatever {{ person.nom }} decides."
strain:
  why: "Hoping for someone to change is tiring, and can use up a great deal of you."
  do: "Spend a day with people around whom you can relax."
ideal:
  why: "The person you hope for can be hard to separate from the person as they are."
  do: "Ask yourself how you would feel if next year were just like this one."
means:
  why: "Change takes time, effort and often proper help, which good intentions alone do not supply."
  do: "Look for one practical step that has actually been taken."
past:
  why: "Long-standing habits are the hardest thing for anyone to change."
  do: "Think about what has happened before, and what is really different now."
