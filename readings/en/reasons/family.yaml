steadiness:
  why: "In a family, being reliably there counts for more than any grand gesture."
warmth:
  why: "Affection is what does most good in this family matter."
clarity:
  why: "This family matter is helped by seeing plainly what is yours to do."
support:
  why: "A family matter is lighter when more than one person carries it."
openness:
  why: "Relatives can still surprise each other, and that helps here."
haste:
  why: "Feelings run quickly in families, and a fast reaction can make things harder."
delay:
  why: "Family matters move slowly, because everyone has their own pace."
doubt:
  why: "The hard part is guessing what is going on in a relative's mind."
silence:
  why: "In families, the important things are often the ones that go unsaid."
others:
  why: "Everyone in a family has a view, and each makes their own choices."
strain:
  why: "Worry about family is tiring, because it is so hard to put down."
ideal:
  why: "An idea of how a family should be can make the real one harder to live with."
means:
  why: "This family matter may come down to time, money and who does what."
past:
  why: "Families have long memories, and old roles can creep into new situations."
