steadiness:
  why: "Making up is usually done in small steps, by people who keep their word."
  do: "Be dependable in small things, and let the ease return gradually."
warmth:
  why: "Any fondness that has survived the falling-out is your best help in making up."
  do: "Call to mind what you like about {{ person.obj }} before you next speak."
clarity:
  why: "Being honest about your own part, and only your part, clears the way to making up."
  do: "Work out one thing you regret and one thing you need."
support:
  why: "People who care about you both make it easier to patch things up."
  do: "Ask someone fair to help you think, without carrying any messages."
openness:
  why: "Making up becomes possible once either of you is curious about the other's side."
  do: "When you talk, ask how things looked to {{ person.obj }}, and listen."
haste:
  why: "Trying to make up while feelings are hot can start the argument again."
  do: "Let a couple of calm days pass before you say anything more."
delay:
  why: "One of you may need longer than the other before making up feels possible."
  do: "Leave some room, and spend the week on things that settle you."
doubt:
  why: "Each of you may be unsure whether the other wants to make up."
  do: "Get clear about what you want yourself before guessing any further."
silence:
  why: "It is hard to make up while the real grievance remains unspoken."
  do: "Write down what hurt, in a sentence that begins with how you felt."
others:
  why: "Making up gets harder with every extra person who takes a side."
  do: "Stop retelling the story, except to one person who stays fair."
strain:
  why: "Falling out is draining, and tired people make peace badly."
  do: "Get a good night's sleep before any attempt to talk."
ideal:
  why: "Waiting for complete agreement about who was right can put off making up indefinitely."
  do: "Decide what you really need acknowledged, and what you could differ on."
means:
  why: "Making up needs time and privacy, which short messages do not give."
  do: "Save the real conversation for an hour when you can both talk freely."
past:
  why: "Older grievances tend to join in, making this one harder to settle."
  do: "Keep to the one matter in hand whenever you do talk."
