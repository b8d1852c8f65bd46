steadiness:
  why: "Being able to count on each other is the soundest reason to get married."
  do: "Talk through how you would handle a hard year together."
warmth:
  why: "Kindness that lasts through ordinary days speaks well for a marriage."
  do: "Ask each other what makes you feel most cared for."
clarity:
  why: "Marrying makes sense when you see this person clearly and still want to."
  do: "Check that you agree about children, money and where to live."
support:
  why: "A marriage starts well when it has good people around it."
  do: "Ask someone who knows you well for their honest view."
openness:
  why: "Being ready to grow and change together counts in favour of marrying."
  do: "Tell each other one ambition that you would want a marriage to allow."
haste:
  why: "Marriage is too large a decision to make at anyone's hurried pace."
  do: "Give yourself a month with no bookings, deposits or announcements."
delay:
  why: "A marriage that is right will still be right after a longer wait."
  do: "Agree on a time to return to the question, a season from now."
doubt:
  why: "Doubts about getting married deserve a proper hearing before any promise is made."
  do: "Work out whether your hesitation concerns the wedding, marriage or the person."
silence:
  why: "Anything that cannot be discussed now will be harder to raise once you are married."
  do: "List the subjects you have avoided, and begin with the easiest."
others:
  why: "Getting married has to be your own choice, whatever anyone else expects."
  do: "Talk privately to someone who has no stake in your answer."
strain:
  why: "It is hard to know your mind about marriage while you are under strain."
  do: "Take a few quiet days away from all talk of weddings."
ideal:
  why: "A wedding cannot be relied on to change a person or a relationship."
  do: "Ask yourself whether you would be happy if things stayed just as they are."
means:
  why: "Marriage joins your money and legal affairs as well as your lives."
  do: "Go through income, debts and housing together before deciding."
past:
  why: "Old hurts come along into a marriage unless they are looked at first."
  do: "Consider a few sessions with a counsellor, alone or together."
