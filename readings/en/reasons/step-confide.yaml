steadiness:
  why: "A confidence is safe with someone who has proved reliable over time."
  do: "Choose the person who has kept small things private before."
warmth:
  why: "Confiding in someone usually brings the two of you closer."
  do: "Begin by saying that you are telling them because you trust them."
clarity:
  why: "You know what you want to share, which makes it easier to say."
  do: "Say at the start whether you want advice or only a listener."
support:
  why: "This will be lighter once somebody else knows about it."
  do: "Ask for half an hour somewhere you will not be interrupted."
openness:
  why: "Opening up may bring a view that you would never have reached alone."
  do: "Share one part first, and see how the conversation goes."
haste:
  why: "A confidence blurted out in a rush may not get the hearing that it deserves."
  do: "Ask for a proper time to talk, soon and in private."
delay:
  why: "The right moment to open up may need arranging, since it seldom just arrives."
  do: "Suggest a walk this week, and see whether talking comes naturally."
doubt:
  why: "You may not be sure yet who is the right person to confide in."
  do: "Think who listened well last time, or try a counsellor or helpline."
silence:
  why: "Something kept private for a while can be hard to find words for."
  do: "Write down your first sentence, and bring it with you."
others:
  why: "What you confide may travel further than you intend."
  do: "Pick a listener outside the situation, and ask them to be discreet."
strain:
  why: "Opening up is hard when you are worn out, though that is when it helps most."
  do: "Start by telling someone you trust that things have been difficult."
ideal:
  why: "Even a good listener may not say exactly what you hope to hear."
  do: "Tell whoever you choose what kind of response would help."
means:
  why: "A real confidence needs more time and privacy than a busy day allows."
  do: "Find a quiet hour and a place where nobody will overhear."
past:
  why: "Any earlier let-down can make confiding feel riskier than it is."
  do: "Begin with something small, told to the person you feel safest with."
