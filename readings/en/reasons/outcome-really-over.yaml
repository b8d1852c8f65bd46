steadiness:
  why: "Whether this is final will show with time, and you have the patience for that."
  do: "Keep your days regular, and leave the big question alone for a month."
warmth:
  why: "The care that was between you need not vanish because things have changed."
  do: "Do one kind thing for yourself each day while matters settle."
clarity:
  why: "You can judge whether this is a pause or an ending better than you think."
  do: "Recall what was actually said at the end, and take it at its word."
support:
  why: "Whether or not this is the end, you have people to lean on."
  do: "Spend an evening with someone who lets you talk or stay quiet."
openness:
  why: "More than one good future is still possible, with or without this relationship."
  do: "Put one thing in the diary that you have never tried before."
haste:
  why: "The urge to know at once whether it is over can force an answer too early."
  do: "Keep anything you write tonight as a draft, and reread it next week."
delay:
  why: "Only time apart can show whether a break-up is final, and that is slow."
  do: "Choose a date some weeks away to ask yourself the question again."
doubt:
  why: "Not knowing whether it is over keeps you swinging between hope and grief."
  do: "Plan this week as a single person would, and see how it feels."
silence:
  why: "An ending is hard to believe in while things remain unsaid."
  do: "Put what you never said into a letter that stays in your drawer."
others:
  why: "Whether it is over depends on another person's choice as well as your own."
  do: "Sort out which decisions are yours alone, and start with the smallest."
strain:
  why: "When you are worn out by a break-up, everything looks more final than it may be."
  do: "Eat properly, rest, and tell someone close how hard the days are."
ideal:
  why: "Holding on to how it should have been makes it hard to see where things stand."
  do: "Name one thing that you miss and one that you do not."
means:
  why: "Loose practical ends can make it hard to tell whether a relationship has finished."
  do: "List any belongings or arrangements still shared, and deal with the easiest."
past:
  why: "Good memories can keep a relationship feeling present, whatever has been decided."
  do: "Move the photographs somewhere you will not come across them daily."
