steadiness:
  why: "Couples often form simply by spending time together until it feels natural."
  do: "Find a regular, easy reason to see each other."
warmth:
  why: "Enjoying each other's company is what could turn the two of you into a couple."
  do: "Let {{ person.obj }} know that you had a good time when you next talk."
clarity:
  why: "Your chances are best when you are open about what you would like."
  do: "Suggest meeting, just the two of you, and be clear that you mean it."
support:
  why: "Friends and shared surroundings give the two of you chances to grow close."
  do: "Arrange something with a few others, and invite {{ person.obj }} along."
openness:
  why: "One unplanned afternoon could be enough to start something between you."
  do: "Say yes to the next chance to do something together."
haste:
  why: "Hurrying to become a couple can skip the part where you both come to want it."
  do: "Think only as far as the next enjoyable conversation."
delay:
  why: "The two of you may not be ready for something at the same moment."
  do: "Stay friendly, and keep the rest of your life moving meanwhile."
doubt:
  why: "Uncertain signals can keep two people circling without ever getting together."
  do: "Make one small, definite suggestion, and go by the response."
silence:
  why: "Nothing much can begin between you while the interest goes unspoken."
  do: "Think of a light way to show that you would welcome more."
others:
  why: "Becoming a couple depends on {{ person.its }} wishes and circumstances as well as yours."
  do: "Notice whether your efforts are matched before you make any more."
strain:
  why: "Wanting this so much can make it hard to relax in each other's company."
  do: "Choose something to do together that gives you both a distraction."
ideal:
  why: "The couple you imagine may be some way ahead of the two real people."
  do: "Find out one thing about {{ person.obj }} that you have only been assuming."
means:
  why: "Distance or busy lives may give you two few chances to get started."
  do: "Work out when and where you could realistically see each other."
past:
  why: "Earlier heartaches can make either of you slow to begin something new."
  do: "Keep to a pace at which you feel safe, and allow the same in return."
