steadiness:
  why: "Plants do best on a little attention, given regularly."
  do: "Feel the soil every few days, and water only when it is dry."
warmth:
  why: "Plants thrive with someone who is fond enough of them to notice things."
  do: "Look over the leaves each morning while the kettle boils."
clarity:
  why: "Good growth comes from knowing what each plant really needs."
  do: "Look up the right light and watering, and write them on a label."
support:
  why: "Other growers' experience is the best help your plants can have."
  do: "Show a photograph to someone at a local nursery."
openness:
  why: "Plants often reward a small experiment with light or position."
  do: "Try one in a different spot for a fortnight."
haste:
  why: "More plants suffer from too much help than from too little."
  do: "Change one thing only, then wait a week."
delay:
  why: "Plants keep their own calendar, and much of the growing happens out of sight."
  do: "Take a photograph today, and compare it in three weeks."
doubt:
  why: "The difficulty with plants is that too much water and too little look alike."
  do: "Push a finger into the soil before reaching for the can."
silence:
  why: "Plants cannot say what they need, so trouble is easily missed."
  do: "Turn over a few leaves, and look at the stems and roots."
others:
  why: "Weather, insects and neighbouring plants all have a say in what grows."
  do: "Check for pests, and give each plant a little more room."
strain:
  why: "Plants feel stress too, from heat, cold or being moved."
  do: "Give them shelter and even watering, and hold off the feed."
ideal:
  why: "Real plants seldom look like the picture on the label."
  do: "Judge by the newest growth, and trim off the tired leaves."
means:
  why: "What holds plants back is usually something basic, like light, soil or drainage."
  do: "Make sure water can run away freely from the roots."
past:
  why: "Plants can go on showing the effects of an earlier dry spell or tired soil."
  do: "Add some fresh compost, and watch the new shoots."
