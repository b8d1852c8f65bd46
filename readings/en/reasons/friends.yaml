steadiness:
  why: "Among friends, being dependable counts for more than being dazzling."
warmth:
  why: "Simple goodwill is what helps most where friends are concerned."
clarity:
  why: "It helps to know what you want from a friendship, and what you can give."
support:
  why: "Any one friendship is easier when you have other good people around you."
openness:
  why: "Friendship thrives on a light touch and a readiness to try things."
haste:
  why: "Between friends, a quick reaction can do more harm than the thing that caused it."
delay:
  why: "Friendship moves at the pace of people's diaries, which can be slow."
doubt:
  why: "It is easy to read too much into what friends do and do not say."
silence:
  why: "Among friends, small things left unsaid can grow into awkwardness."
others:
  why: "Friendship gets complicated when several people's opinions are involved."
strain:
  why: "Even good company is hard work when you are tired."
ideal:
  why: "Expecting a great deal of friends can make ordinary ones disappointing."
means:
  why: "What gets between friends is often only time, distance or money."
past:
  why: "An older experience of friendship may be colouring this one."
