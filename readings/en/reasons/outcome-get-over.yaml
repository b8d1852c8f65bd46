steadiness:
  why: "Getting over someone is mostly done by living ordinary days, one after another."
  do: "Keep regular meals and a daily walk, even on the bad days."
warmth:
  why: "The heart that cared this much is well able to care for you too."
  do: "Do one thing for yourself today that you would do for a heartbroken friend."
clarity:
  why: "Seeing the relationship as it really was is what loosens its hold on you."
  do: "Write an honest page about the good and the bad, and reread it when you waver."
support:
  why: "Heartache eases soonest in the company of people who are fond of you."
  do: "Choose one friend to ring on hard evenings, and tell them so."
openness:
  why: "Each new interest takes up a little of the room that the heartache fills."
  do: "Go somewhere this weekend that holds no memories for you."
haste:
  why: "Trying to get over someone quickly makes every sad day feel like a failure."
  do: "Allow yourself twenty minutes a day to be sad, then go outdoors."
delay:
  why: "Feelings are slow to catch up with an ending, even one you understand."
  do: "Note one good moment each day, and read them back in a month."
doubt:
  why: "Going over what might have been keeps this person at the front of your mind."
  do: "When the what-ifs begin, get up and do something with your hands."
silence:
  why: "It is harder to get over someone while there are things you never got to say."
  do: "Put everything in a letter that you will not send."
others:
  why: "Other people's ideas of when you should be over this only add to the weight."
  do: "Tell your friends whether you want advice or simply company."
strain:
  why: "Heartache is exhausting, and tiredness makes it feel as though it will always be there."
  do: "Drop one chore this week, and use the time for rest."
ideal:
  why: "Memory keeps the best of a person, which makes them harder to get over."
  do: "Recall one ordinary day when you did not get what you needed."
means:
  why: "Small everyday reminders keep bringing this person back just as you begin to settle."
  do: "Put the keepsakes in a box, and store it out of sight."
past:
  why: "This loss may have stirred up older ones, which makes it heavier to get over."
  do: "Talk to someone you trust about what this ending reminds you of."
