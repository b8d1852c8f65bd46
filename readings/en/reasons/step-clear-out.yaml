steadiness:
  why: "Parting with these things is quite manageable if you take it a little at a time."
  do: "Sort one drawer or one folder, and stop there for the day."
warmth:
  why: "You can part with these things and still keep whatever was good about them."
  do: "Choose one keepsake if you want one, and deal gently with the rest."
clarity:
  why: "You are the best judge of which things still have a place in your life."
  do: "Start with what you are sure about, setting aside anything important or not yours."
support:
  why: "Clearing these things out will be lighter work with someone on your side."
  do: "Invite a friend to keep you company while you sort."
openness:
  why: "Clearing these things out makes room for something you would choose today."
  do: "Free one shelf or one album, and put something there that you like."
haste:
  why: "Things thrown out or deleted in a rush of feeling can seldom be got back."
  do: "Put everything out of sight for a month before getting rid of any of it."
delay:
  why: "It can take a while to know which of these things you would miss."
  do: "Pack or archive them, and set a reminder to look again next season."
doubt:
  why: "You may be ready to part with some of these things and still unsure about others."
  do: "Sort them into keep, go and undecided, and leave the last group alone."
silence:
  why: "These things may be hard to part with because they stand for something never put into words."
  do: "Write a few private lines about what they mean to you before sorting them."
others:
  why: "Some of these things may matter to someone else, or not be yours alone to decide about."
  do: "Separate what is entirely your own from anything shared or borrowed."
strain:
  why: "Going through old things takes more out of a person than it looks."
  do: "Pick a morning when you are rested, and allow just twenty minutes for looking."
ideal:
  why: "One clear-out is unlikely to bring the whole fresh start that you may want from it."
  do: "Move a few things out of view, and see how much difference that makes."
means:
  why: "Among the things you want rid of there may be something you will need later."
  do: "Look through for documents, valuables and only copies, and store those safely."
past:
  why: "These things carry memories, which makes them hard to judge as mere things."
  do: "Leave the most loaded ones in a box or a folder that a friend looks after."
