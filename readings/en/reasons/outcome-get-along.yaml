steadiness:
  why: "Getting along is built from many small, uneventful meetings."
  do: "Keep up one simple courtesy, such as a proper greeting each time."
warmth:
  why: "What eases things between people is a little everyday kindness."
  do: "Notice one thing you honestly appreciate, and mention it."
clarity:
  why: "People get along better when each knows where the other stands."
  do: "Say one thing you would like, calmly and in a single sentence."
support:
  why: "Getting along is easier with someone around who is liked on both sides."
  do: "Include an easy-going third person in the next meeting."
openness:
  why: "A little curiosity about each other does a lot for getting along."
  do: "Ask about something they enjoy, and listen to the whole answer."
haste:
  why: "What makes it hard to get along is how quickly a small remark can catch fire."
  do: "Take a short break whenever voices begin to rise."
delay:
  why: "Ease between people grows slowly, and cannot be hurried from one side."
  do: "Keep time together short and pleasant for now."
doubt:
  why: "Getting along is harder when every look and tone has to be interpreted."
  do: "Go by what is actually said, and ask if something is unclear."
silence:
  why: "What keeps people from getting along is often something nobody has put into words."
  do: "Choose a calm moment to ask what would make things easier."
others:
  why: "Getting along takes willingness on every side, and only your own is up to you."
  do: "Decide what you can offer and where your limits are."
strain:
  why: "People get along worst when they are tired or under pressure."
  do: "Save any delicate subject for a time when everyone has eaten and slept."
ideal:
  why: "Hoping for real closeness can make ordinary politeness feel like failure."
  do: "Aim for one pleasant half hour, and count that as progress."
means:
  why: "Friction between people often starts with practical things like time, space and chores."
  do: "Pick one everyday arrangement, and agree who does what."
past:
  why: "Old impressions can get in the way of seeing each other afresh."
  do: "Keep the next conversation to what is happening now."
