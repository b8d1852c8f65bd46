steadiness:
  why: "Understanding why it ended comes a little at a time, and you have the patience for it."
  do: "Once a week, note one thing that you now see more clearly."
warmth:
  why: "One thing to take from this ending is that you are able to care deeply."
  do: "Tell yourself the story as gently as you would tell a friend's."
clarity:
  why: "The lesson of this ending is a clearer idea of what you need from love."
  do: "Write down three things you would want next time, and one you would refuse."
support:
  why: "An ending shows you who your people are, and that is worth knowing."
  do: "Thank someone who has stood by you, and ask what they have seen you learn."
openness:
  why: "The ending has left room to find out what you like on your own."
  do: "Return to one interest that you had little time for before."
haste:
  why: "Reaching for a quick explanation of the ending usually means blaming someone too simply."
  do: "Hold your present explanation lightly, and look at it again in a month."
delay:
  why: "The meaning of an ending often becomes clear only a long while afterwards."
  do: "Write down what you think today, and put it away until next season."
doubt:
  why: "Relationships seldom end for one reason, so searching for it can go round in circles."
  do: "Give the question ten minutes a day, then turn to something else."
silence:
  why: "It is hard to make sense of an ending when some things were never explained."
  do: "Write out the questions you still have, and answer them as well as you can."
others:
  why: "Part of why it ended lay with another person, and was never in your hands."
  do: "Separate your own share from the rest, and learn only from that."
strain:
  why: "It is hard to learn anything from an ending while you are still tired from it."
  do: "Put rest and company first this week, and leave the lessons for later."
ideal:
  why: "Part of what hurts in an ending is losing the future that you had pictured."
  do: "Pick one hope from that future which you can still pursue yourself."
means:
  why: "Everyday pressures, such as time and money, play more part in endings than people think."
  do: "Note which circumstances made things harder, and were nobody's fault."
past:
  why: "This ending may be tangled up with older hurts, which makes it harder to understand."
  do: "Talk over anything that feels familiar with a counsellor or a wise friend."
