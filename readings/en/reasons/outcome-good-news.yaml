steadiness:
  why: "Good news is most likely to come from effort already quietly made."
  do: "Keep to your usual routine while you wait to hear."
warmth:
  why: "The news you hope for is helped along by other people's goodwill."
  do: "Send a word of thanks to someone who has been on your side."
clarity:
  why: "Knowing what you are waiting to hear makes good news easier to recognise."
  do: "Note who the answer would come from, and roughly when."
support:
  why: "Good news often travels by way of friends and family."
  do: "Choose who you will ring first, and keep them close meanwhile."
openness:
  why: "The good news may come from a quarter you are not watching."
  do: "Look through any messages you have left unopened."
haste:
  why: "News comes no faster for being chased, and half a story is easily misread."
  do: "Read any message twice before you answer it."
delay:
  why: "What holds up the news is that other people's timetables run slower than hope."
  do: "Pick a reasonable day to enquire, and fill the time until then."
doubt:
  why: "While there is no news, it is easy to read meaning into everything."
  do: "Treat a quiet day as no information either way."
silence:
  why: "News can go astray when nobody has said how or when it will come."
  do: "Make sure that you can be reached, and ask when to expect word."
others:
  why: "The news depends on decisions being made somewhere else."
  do: "Turn to one thing today that is entirely up to you."
strain:
  why: "Listening out for news all day is hard on the nerves."
  do: "Check your messages at set times, and find some company in between."
ideal:
  why: "Hoping for one exact piece of news can make any other feel like bad news."
  do: "Think what a partly good answer might look like."
means:
  why: "News is often held up by something as dull as paperwork."
  do: "Check the post, the voicemail and the spam folder."
past:
  why: "Earlier disappointments can make any wait for news feel ominous."
  do: "Remind yourself of one way in which this time is different."
