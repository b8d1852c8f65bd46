steadiness:
  why: "Change is most likely to come from something small that you keep doing."
  do: "Pick one good ten-minute habit, and try it for a month."
warmth:
  why: "The change you want may begin with a friendly connection."
  do: "Spend more time this week with someone who brings out your best."
clarity:
  why: "Life changes more readily once you know what you want to be different."
  do: "Describe an ordinary day as you would like it to be."
support:
  why: "Change comes more easily with someone in your corner."
  do: "Tell a friend one thing you would like more of in your life."
openness:
  why: "A little curiosity is what lets change into your life."
  do: "Go to one place this week where you have never been."
haste:
  why: "The urge to change everything at once can stop anything from taking root."
  do: "Try one small thing that can easily be undone."
delay:
  why: "Change often builds for a long time before anything shows."
  do: "Compare your life with three years ago, and note what has moved."
doubt:
  why: "Change is hard to begin while every direction looks equally uncertain."
  do: "Talk two possibilities over with someone who knows you well."
silence:
  why: "Things tend to stay the same while nobody knows that you want them different."
  do: "Tell someone you trust that you have been feeling stuck."
others:
  why: "Other people's needs and expectations can hold life in its present shape."
  do: "Claim one hour a week for something of your own."
strain:
  why: "Change takes energy, and getting through the week may be using all of yours."
  do: "Begin with more rest, and ask for help with one burden."
ideal:
  why: "Waiting for a whole new life can hide the small changes within reach."
  do: "Choose one corner of your day to make a little nicer."
means:
  why: "What keeps things as they are may be simply a lack of time or money."
  do: "Think of one welcome difference that would cost nothing."
past:
  why: "Old routines are strong, and they can make one year much like the last."
  do: "Swap one familiar evening for something different this week."
