steadiness:
  why: "The occasion goes well because of small things done in good time."
  do: "Get everything you can ready the day before."
warmth:
  why: "What people remember of a gathering is how welcome they felt."
  do: "Greet everyone properly, and look out for anyone standing alone."
clarity:
  why: "The occasion works best when it is clear what matters most about it."
  do: "Choose one thing to do really well, and keep the rest simple."
support:
  why: "A gathering goes best when several people have a hand in it."
  do: "Share out the jobs, and accept every offer of help."
openness:
  why: "The best moments of the occasion are likely to be the unplanned ones."
  do: "Leave a gap in the programme for people just to talk."
haste:
  why: "What could spoil the occasion is a last-minute rush."
  do: "Aim to be ready an hour before you need to be."
delay:
  why: "Gatherings seldom run to time, and the waiting can flatten the mood."
  do: "Have something to nibble on hand for any late start."
doubt:
  why: "Wondering whether everyone is enjoying the occasion makes it hard to enjoy yourself."
  do: "Settle the plan today, and make no changes on the day."
silence:
  why: "A gathering can stumble over things everyone was assumed to know."
  do: "Check that everybody has the time, the place and the plan."
others:
  why: "Every guest brings their own mood, and nobody can manage them all."
  do: "Think ahead about who would enjoy sitting with whom."
strain:
  why: "The risk is being too tired to enjoy the occasion when it comes."
  do: "Cross one job off the list, and rest for that hour."
ideal:
  why: "An occasion that has to be perfect leaves little room for fun."
  do: "Decide that one good laugh will make the day a success."
means:
  why: "The occasion is most likely to snag on numbers, food or getting there."
  do: "Confirm who is coming, and check the arrangements against that."
past:
  why: "Memories of other years can set the tone before a gathering begins."
  do: "Add one small thing that has never been done before."
