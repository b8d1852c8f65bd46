steadiness:
  why: "Rehearsal is what will carry the presentation, whatever the nerves do."
  do: "Run through the whole talk aloud twice, with a timer."
warmth:
  why: "An audience warms to a speaker who seems glad to be talking to them."
  do: "Find a friendly face early, and speak as if to that person."
clarity:
  why: "One clear message is what will make this talk land."
  do: "Put the main point in a sentence, and use it first and last."
support:
  why: "Most people listening to a presentation want it to go well."
  do: "Try the talk on someone supportive, and ask what stuck."
openness:
  why: "A little spontaneity will bring the presentation to life."
  do: "Add one short story or a question for the audience."
haste:
  why: "The likeliest trouble with the presentation is going too fast."
  do: "Mark three places in the notes to stop and breathe."
delay:
  why: "A talk can lose its listeners by taking too long to reach the point."
  do: "Move the most interesting thing into the first minute."
doubt:
  why: "Last-minute changes of mind can blur a perfectly good presentation."
  do: "Fix the wording a day ahead, and only rehearse after that."
silence:
  why: "What is obvious to the speaker may go unsaid, and leave the audience behind."
  do: "Ask an outsider to listen, and to stop you wherever they get lost."
others:
  why: "The audience will bring its own mood and concerns to the presentation."
  do: "Find out who is coming, and what they most want to hear."
strain:
  why: "Nerves are the main hurdle in this presentation, especially at the start."
  do: "Learn the first three sentences by heart, and have water nearby."
ideal:
  why: "Aiming for a flawless presentation makes small stumbles feel much bigger than they look."
  do: "Rehearse once straight through, carrying on past every slip."
means:
  why: "Equipment and timing trip up more presentations than the content does."
  do: "Test the room or the link beforehand, and bring a spare copy."
past:
  why: "The memory of an awkward talk can make this one seem more daunting."
  do: "Give a short practice version to kind listeners, for a better memory."
