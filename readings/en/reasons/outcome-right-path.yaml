steadiness:
  why: "A path usually proves itself through the ordinary days spent on it."
  do: "Look back a year, and list what you can do now that you could not then."
warmth:
  why: "What you care about is the best signpost you have."
  do: "Give an extra hour this week to whatever you are fondest of doing."
clarity:
  why: "You know more about the right direction for you than you may think."
  do: "Write down three things you value, and see where your week reflects them."
support:
  why: "People who know you well can help you see your direction."
  do: "Ask one of them when they have seen you happiest."
openness:
  why: "Your direction is most likely to show itself through trying things."
  do: "Follow one small curiosity for an afternoon."
haste:
  why: "Wanting to settle your whole direction at once makes it harder to find."
  do: "Try any change in a small, reversible way first."
delay:
  why: "It can take a long while before a path shows where it leads."
  do: "Choose a date three months on for taking stock."
doubt:
  why: "Asking constantly whether this is the right path makes any path feel wrong."
  do: "For two weeks, simply note which parts of each day you enjoy."
silence:
  why: "Your direction is hard to judge while the question stays inside your head."
  do: "Talk it through with someone who will listen without steering."
others:
  why: "Other people's ideas of success can drown out your own sense of direction."
  do: "Ask yourself what you would enjoy if nobody were keeping score."
strain:
  why: "When you are tired, it is hard to tell a wrong road from a steep one."
  do: "Get some real rest before weighing up anything large."
ideal:
  why: "The idea of one true path can make several good ones look like mistakes."
  do: "Sketch three different lives that you could be content with."
means:
  why: "Bills and busy days leave little room to think about where you are heading."
  do: "Set aside one hour a week for a walk and a think."
past:
  why: "A direction chosen long ago may need checking against who you are now."
  do: "Note which of your old reasons still feel true."
