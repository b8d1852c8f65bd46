steadiness:
  why: "An audience grows around someone who keeps turning up with good work."
  do: "Choose a schedule that could be kept for six months."
warmth:
  why: "People follow someone who makes them feel welcome."
  do: "Reply personally to those who already take an interest."
clarity:
  why: "An audience gathers faster when it is obvious what the work is about."
  do: "Say in one line who this is for, and put that first."
support:
  why: "Early supporters and fellow creators are how an audience begins to spread."
  do: "Suggest a small collaboration to someone with a similar following."
openness:
  why: "Trying things out is how the piece that finds an audience gets made."
  do: "Make one experiment this month in a different format."
haste:
  why: "Chasing quick numbers can put off the audience that would have stayed."
  do: "Make one thing with care in place of three in a hurry."
delay:
  why: "Audiences usually grow very slowly for a long time at first."
  do: "Compare the figures month by month, and ignore the daily ones."
doubt:
  why: "Changing direction after every quiet week leaves an audience nothing to hold on to."
  do: "Keep to one theme for the next ten pieces."
silence:
  why: "Good work finds no audience if people are never told it is there."
  do: "Share the best piece in one place where likely fans gather."
others:
  why: "Attention depends on algorithms and fashions that no creator controls."
  do: "Give followers a direct way to keep up, such as a mailing list."
strain:
  why: "Feeding an audience constantly can wear out the enjoyment that attracts one."
  do: "Prepare a piece or two in advance, and take a week off."
ideal:
  why: "Dreaming of a huge following makes a real, small audience look like nothing."
  do: "Set a goal of ten more people who truly care."
means:
  why: "An audience can be lost over simple things such as titles, sound or timing."
  do: "Ask a newcomer what put them off first, and fix that."
past:
  why: "A piece that once flopped, or flew, can have too much say in what comes next."
  do: "Look at what people have responded to lately, and start there."
