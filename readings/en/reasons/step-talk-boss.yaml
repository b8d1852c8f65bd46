steadiness:
  why: "A calm account, backed by facts, is likely to get a hearing at work."
  do: "Bring two or three dated examples to the meeting."
warmth:
  why: "Raising it in a friendly spirit gives everyone at work a chance to help."
  do: "Start by saying what you would like to go well."
clarity:
  why: "You know what the issue is, and work cannot respond until it is told."
  do: "State the point and your request in two sentences."
support:
  why: "You need not raise this at work without backing."
  do: "Talk it through first with a trusted colleague or representative."
openness:
  why: "A conversation at work may turn up options that you did not know about."
  do: "Bring one suggestion, and ask for theirs."
haste:
  why: "Raised in the heat of the moment, your point could be lost behind the tone."
  do: "Write it down today, and ask for a proper meeting later."
delay:
  why: "The subject deserves better than a busy moment at work."
  do: "Look for a quiet half hour, and keep notes until then."
doubt:
  why: "It is hard to raise something at work before you know what you want done."
  do: "Decide what a good result of the conversation would be."
silence:
  why: "Your manager may know nothing of the background, and could misunderstand."
  do: "Prepare a short account that starts from the beginning."
others:
  why: "Whoever you tell at work has the organisation's interests to think of too."
  do: "Read the relevant policy, and get independent advice first."
strain:
  why: "It is hard to put your case at work when you are upset or worn out."
  do: "Rehearse with a friend, and ask whether someone can come with you."
ideal:
  why: "One conversation at work is unlikely to settle everything."
  do: "Choose the single point that matters most."
means:
  why: "A concern at work is easily set aside without details to support it."
  do: "Collect the dates and messages in one place first."
past:
  why: "Older frustrations at work could crowd out the point you need to make."
  do: "Sort your notes so that the most recent example comes first."
