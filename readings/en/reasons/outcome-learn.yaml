steadiness:
  why: "This skill is the kind that comes with regular practice, even in small amounts."
  do: "Set aside a quarter of an hour at the same time each day."
warmth:
  why: "Learning goes fastest where there is real fondness for the subject and kindness about mistakes."
  do: "End each practice with the part that is most fun to do."
clarity:
  why: "Knowing exactly what the skill is wanted for makes it much quicker to learn."
  do: "Choose one real task to manage by next month, and practise for that."
support:
  why: "A good teacher or a fellow learner can shorten the road to this skill considerably."
  do: "Find someone a little further along, and arrange one practice session together."
openness:
  why: "Curiosity is what carries this learning, along with a willingness to get things wrong."
  do: "Try the new skill somewhere real this week, well before it feels ready."
haste:
  why: "What slows the learning is moving on before the basics have had time to settle."
  do: "Repeat one easy exercise at half speed until it goes right three times running."
delay:
  why: "Learning has long flat stretches, when the work goes in and nothing seems to change."
  do: "Keep a sample of today's attempt, and compare it with another in a month."
doubt:
  why: "It is hard to learn while wondering whether the method, or the talent, is good enough."
  do: "Pick one course or book, and use only that for four weeks."
silence:
  why: "A small thing not understood, and never asked about, can hold up the whole skill."
  do: "Take the most puzzling point to someone who can explain it in person."
others:
  why: "Progress looks slow beside people who have been learning for much longer."
  do: "Note one thing each week that has become easier than it was."
strain:
  why: "A tired head keeps very little, however many hours go into the learning."
  do: "Halve the next practice session, and move it to a fresher time of day."
ideal:
  why: "Expecting to be good straight away makes the clumsy stage of learning hard to bear."
  do: "Set a goal small enough to reach this week, mistakes included."
means:
  why: "The main obstacle to learning this is finding time for it in an ordinary week."
  do: "Leave the materials out and ready, so that ten spare minutes can be used."
past:
  why: "Old habits, or the memory of lessons that went badly, can get in the way of a new skill."
  do: "Try a way of practising that feels nothing like school."
