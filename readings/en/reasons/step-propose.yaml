steadiness:
  why: "A relationship that has proved dependable is good ground for a proposal."
  do: "Check that you agree about the next few years before choosing a day."
warmth:
  why: "The love behind this proposal is the best reason for making it."
  do: "Think what kind of moment your partner would most enjoy."
clarity:
  why: "Knowing why you want to marry this person speaks strongly for proposing."
  do: "Make sure that marriage has been talked about, so only the moment surprises."
support:
  why: "You have people who would be glad to help you propose."
  do: "Confide in one discreet person who knows you both well."
openness:
  why: "A proposal need not follow any script to be the right one."
  do: "Sound out your partner's hopes with a light question about the future."
haste:
  why: "A proposal made on a wave of feeling can get ahead of you both."
  do: "Keep the idea to yourself for a month, and see how it wears."
delay:
  why: "Your partner may need longer to be ready for a proposal than you do."
  do: "Ask what sort of timing feels right for the big things in life."
doubt:
  why: "A proposal is not a good way to settle doubts, yours or anyone else's."
  do: "Write down what you are unsure of, and talk that through first."
silence:
  why: "Proposing is a gamble until you have talked openly about marriage."
  do: "Find out how your partner feels about marrying before you plan anything."
others:
  why: "Other people's expectations are a poor reason to propose, and a poor guide to when."
  do: "Consider what you two would choose if nobody were watching."
strain:
  why: "A stressful stretch is a hard time to propose, or to be proposed to."
  do: "Have a restful few days together before making any plans."
ideal:
  why: "Planning a perfect proposal can distract from the marriage that it leads to."
  do: "Spend an evening discussing what everyday married life would be like."
means:
  why: "A proposal brings questions of money and housing close behind it."
  do: "Look at what you can comfortably afford before looking at rings."
past:
  why: "A proposal will not mend anything that is still sore from before."
  do: "Clear up any old disagreement first, as a matter of its own."
