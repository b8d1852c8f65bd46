steadiness:
  why: "What lies ahead in love looks like growing slowly, out of things done regularly."
  do: "Set aside one evening a week for the people who matter to you."
warmth:
  why: "Your own warmth is what will do most for your love life in the time ahead."
  do: "Show a little more of your affection than you usually would."
clarity:
  why: "Knowing what you want from love will shape what comes next."
  do: "Name the three things that you most need from a partner."
support:
  why: "Friends and family are likely to do your love life good in the coming months."
  do: "Accept the next invitation from people who bring out your best."
openness:
  why: "The next good thing in love may come from a direction you are not watching."
  do: "Do one sociable thing this month that is unlike you."
haste:
  why: "Wanting love to move faster can spoil what is only beginning to develop."
  do: "Enjoy the next pleasant evening without asking where it leads."
delay:
  why: "Love is keeping its own pace for now, and that is slower than you would like."
  do: "Plan something for next month that you will enjoy in any case."
doubt:
  why: "Being unsure what you want from love makes the way ahead hard to see."
  do: "Notice whose company leaves you calm, and take that as a guide."
silence:
  why: "What comes next in love may be waiting on feelings that have not been spoken."
  do: "Put one wish about love into words, if only for yourself at first."
others:
  why: "Comparing your love life with other people's makes it harder to see what suits you."
  do: "Take a week off from looking at other couples online."
strain:
  why: "Love has little room to grow while you are tired or anxious."
  do: "Clear one evening this week for rest, with nothing expected of you."
ideal:
  why: "A fixed picture of how love should look can hide the real thing."
  do: "Drop one requirement that has never actually made you happy."
means:
  why: "A crowded diary may be leaving too little time for love."
  do: "Find one commitment to drop, and keep those hours for your private life."
past:
  why: "Old disappointments may be shaping what you expect from love next."
  do: "Write down one way in which you have changed since then."
