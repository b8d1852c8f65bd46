steadiness:
  why: "What keeps a machine going is ordinary maintenance, done on time."
  do: "Look up the routine checks in the manual, and do the first one."
warmth:
  why: "Things last longer when they are treated gently, and so does a repairer's goodwill."
  do: "Stay on friendly terms with whoever looks after it for you."
clarity:
  why: "A clear account of any fault is half of the repair."
  do: "Note exactly what happens and when, or record it on your phone."
support:
  why: "The right pair of hands is what will keep it working."
  do: "Ask around for a repairer whom people go back to."
openness:
  why: "The fix may be simpler than it looks, or come from an unexpected place."
  do: "Ask about reconditioned parts, or try a local repair cafe."
haste:
  why: "A hurried fix is the kind most likely to need doing twice."
  do: "Have the cause found before paying for any parts."
delay:
  why: "What holds up a repair is usually the wait for a part or an appointment."
  do: "Ask for a realistic date, and arrange a stand-in until then."
doubt:
  why: "Until it has been properly looked at, its condition is only a guess."
  do: "Get it checked by someone qualified before relying on it."
silence:
  why: "Repairs go astray when the fault or the price is never spelled out."
  do: "Ask for a written quote that says what will be done."
others:
  why: "Keeping it running depends on repairers and suppliers with their own priorities."
  do: "Check the warranty, and get a second opinion on any large job."
strain:
  why: "Hard daily use takes its toll on any machine."
  do: "Go easy on it, and have any new noise looked at."
ideal:
  why: "Getting it as good as new may be too much to ask."
  do: "Decide how much longer you really need it to last."
means:
  why: "The question is likely to come down to the cost of parts and labour."
  do: "Compare any repair estimate with the price of a replacement."
past:
  why: "Old wear has a way of catching up with a machine."
  do: "Dig out any record of earlier repairs to show whoever looks at it."
