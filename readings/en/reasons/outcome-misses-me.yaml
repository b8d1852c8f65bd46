steadiness:
  why: "People miss the one who was reliably there, often at the most ordinary moments."
  do: "Keep up the small daily habits that make you feel like yourself."
warmth:
  why: "Kindness like yours is what people notice most when it is absent."
  do: "Do something thoughtful today for someone who is close at hand."
clarity:
  why: "You know what you bring to someone's life, and it is well worth missing."
  do: "Write down what you give to people, and what you would like in return."
support:
  why: "Others are glad of your company, which is good reason to think that you are missed."
  do: "Make a plan with someone who tells you when they miss you."
openness:
  why: "The fun you bring to a day is an easy thing to miss."
  do: "Go and do something this week that will make a good story."
haste:
  why: "It takes time to miss someone, and looking for proof will not speed that up."
  do: "Next time you feel like testing {{ person.obj }}, wait until the urge has passed."
delay:
  why: "It can take a long while for someone's absence to be properly felt."
  do: "Stop counting the days, and put something pleasant in next week's diary."
doubt:
  why: "Whether someone misses you cannot be worked out from small signs, however long you study them."
  do: "Take three days off from rereading messages and checking who is online."
silence:
  why: "People can miss each other a great deal without either of them saying so."
  do: "Admit to a friend, or to a notebook, what you miss yourself."
others:
  why: "How someone seems among other people says little about whom they miss."
  do: "Give photographs and second-hand reports a rest for a week."
strain:
  why: "Wondering whether you are missed hurts most when you are lonely or tired."
  do: "Arrange some company for the time of day you find hardest."
ideal:
  why: "Someone may miss you in a much quieter way than you are hoping for."
  do: "Ask yourself what you need from people, beyond being missed."
means:
  why: "A crowded life leaves little time for missing anyone, or for showing it."
  do: "Find something absorbing to do with your own evenings this week."
past:
  why: "Your own memories are so vivid that it is hard to tell them from anyone else's feelings."
  do: "Put the old messages away for now, and make one new memory this week."
