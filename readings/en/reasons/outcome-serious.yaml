steadiness:
  why: "Serious intentions show in plans that are made and then kept."
  do: "Suggest something a month ahead, and see how readily the date is fixed."
warmth:
  why: "Real care for each other is what turns seeing someone into a commitment."
  do: "Say how much you enjoy what the two of you have."
clarity:
  why: "Knowing that you want something serious makes it much easier to get."
  do: "Say what you are looking for, calmly and without apology."
support:
  why: "Things become serious as you are let into each other's everyday lives."
  do: "Invite {{ person.obj }} along to something easy with your friends."
openness:
  why: "Commitment comes most naturally while you are both still enjoying getting to know each other."
  do: "Ask, out of curiosity, what a good relationship looks like to {{ person.obj }}."
haste:
  why: "A commitment that is pushed for too early is hard to trust afterwards."
  do: "Save the question for a calm day, well away from any disagreement."
delay:
  why: "Two people are seldom ready to get serious at exactly the same time."
  do: "Decide privately how long you are content to leave things open."
doubt:
  why: "Mixed signals make it hard to tell whether this is heading anywhere serious."
  do: "Look at what has been done over the past month, leaving hints aside."
silence:
  why: "Until it is discussed, you may each mean something different by serious."
  do: "Ask what {{ person.nom }} is looking for, and say what you want too."
others:
  why: "Commitment depends on what {{ person.nom }} wants from life, which you cannot decide."
  do: "Be clear with yourself about the least you would be happy with."
strain:
  why: "Not knowing whether this is serious makes it hard to relax and enjoy it."
  do: "Take an evening for yourself, and notice what you have been needing."
ideal:
  why: "A fixed idea of how commitment should look can hide what is really on offer."
  do: "Work out which you need more, the label or the behaviour."
means:
  why: "Work, distance or a full diary can keep things casual longer than anyone intended."
  do: "Suggest one regular evening a week, and see whether that holds."
past:
  why: "Earlier relationships can leave a person careful about promising anything."
  do: "When talk turns that way, ask what would make commitment feel safe."
