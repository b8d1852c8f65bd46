steadiness:
  why: "Whether {{ person.nom }} is single will come out naturally as you get better acquainted."
  do: "Keep up the friendly conversation, and listen for how the weekends are spent."
warmth:
  why: "People readily mention whether they are single to someone who is friendly and interested."
  do: "Ask warmly about life outside work, and share a little of yours."
clarity:
  why: "Whether someone is single is a plain fact, and you are able to find it out."
  do: "Ask lightly and directly, at a moment when nobody else is listening."
support:
  why: "Someone you know may well be able to tell you whether {{ person.nom }} is single."
  do: "Put the question quietly to one friend who can be discreet."
openness:
  why: "A casual chat is often all it takes to learn that someone is unattached."
  do: "Bring up plans for the weekend, and see what you hear."
haste:
  why: "It is easy to decide that someone is single or taken on far too little evidence."
  do: "Have another ordinary conversation before you act on any assumption."
delay:
  why: "It can take a while for someone's love life to come up in conversation."
  do: "Keep your own diary full while you get better acquainted."
doubt:
  why: "A photo or a passing name cannot tell you whether someone is attached."
  do: "Close the profile, and rely on what you are told in person."
silence:
  why: "People seldom announce that they are single unless somebody asks."
  do: "Mention your own situation in passing, and leave room for a reply."
others:
  why: "There may be people in {{ person.its }} life whom you know nothing about."
  do: "Treat rumours as rumours, and stay simply friendly until you know."
strain:
  why: "Nerves can make a simple question about being single feel enormous."
  do: "Try the question aloud at home until it sounds like small talk."
ideal:
  why: "Hoping hard that someone is single makes it difficult to notice anything else."
  do: "Decide beforehand how you would look after yourself with either answer."
means:
  why: "Even a single person may have little room in their life for dating."
  do: "Listen for how much free time there is before making any plans."
past:
  why: "Someone can be unattached and still not be over an earlier relationship."
  do: "Let any talk of former partners come up by itself, and listen."
