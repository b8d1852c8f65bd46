steadiness:
  why: "Friends are made by turning up in the same place, again and again."
  do: "Pick one weekly activity and give it six weeks."
warmth:
  why: "What draws new friends is simple friendliness, more than anything clever."
  do: "Remember one person's name, and ask after something they mentioned."
clarity:
  why: "Friends come most easily through things that are honestly enjoyed."
  do: "Look for a group built around one real interest."
support:
  why: "New friends often arrive by way of people already known."
  do: "Ask an acquaintance or a relative for one introduction."
openness:
  why: "A new friend may turn out to be someone quite unexpected."
  do: "Try one gathering this month that is outside the usual routine."
haste:
  why: "New friendships cannot be hurried, and early meetings often feel like very little."
  do: "Give any new group three visits before judging it."
delay:
  why: "What stands in the way is how many hours it takes to turn acquaintances into friends."
  do: "Choose something that brings the same people together every week."
doubt:
  why: "Making friends is hard while wondering what everyone is thinking."
  do: "Take a friendly word at face value, and follow it with a question."
silence:
  why: "Many friendships never start because both people wait to be asked."
  do: "Think of one promising person, and a small invitation that would suit them."
others:
  why: "It is hard to find friends where everyone seems to have a circle already."
  do: "Look for a beginners' group, where everybody is new."
strain:
  why: "Meeting new people takes energy, especially when nerves come along too."
  do: "Choose something small and short, with an activity to talk about."
ideal:
  why: "Hoping for a best friend straight away can hide some promising beginnings."
  do: "Count one pleasant chat as a good week's progress."
means:
  why: "What gets in the way of new friendships is often just time and travel."
  do: "Find something free that meets close to home."
past:
  why: "Any memory of being left out can make new people seem less welcoming than they are."
  do: "Start with whoever seems kindest, one to one."
