steadiness:
  why: "After a break-up, ordinary routines do more for you than any single answer."
warmth:
  why: "A break-up has not taken away your ability to love."
clarity:
  why: "Seeing honestly what the relationship was will guide you well from here."
support:
  why: "The people who are still beside you matter most after a parting."
openness:
  why: "This parting leaves room in your life that you can fill as you choose."
haste:
  why: "After a break-up, the urge to do something at once is seldom a good guide."
delay:
  why: "Feelings take longer to settle after a parting than anyone would like."
doubt:
  why: "A break-up leaves questions that no amount of going over will answer."
silence:
  why: "Things left unsaid at a parting can keep it from feeling finished."
others:
  why: "What your ex does now is out of your hands, as is what people say."
strain:
  why: "A break-up takes more out of you than shows, and everything looks worse for it."
ideal:
  why: "It is easy to remember the relationship as better than it really was."
means:
  why: "The practical loose ends of a break-up can keep pulling you back into it."
past:
  why: "Memories of the relationship are still close enough to colour everything else."
