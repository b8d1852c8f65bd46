steadiness:
  why: "In love, what counts for you is the patience to let things grow."
warmth:
  why: "Your readiness to show affection is your greatest strength in love."
clarity:
  why: "Knowing what you need from love is your best guide."
support:
  why: "Your love life is stronger for the friends and family around it."
openness:
  why: "Love has its best chance when you are willing to be surprised."
haste:
  why: "The difficulty in love is wanting an answer before feelings have had time to form."
delay:
  why: "Matters of the heart are moving at their own pace, which may not be yours."
doubt:
  why: "Too much guessing about feelings makes love harder to read than it is."
silence:
  why: "What holds love up is often something that has not been said."
others:
  why: "Other people's wishes and opinions have a large say in your love life."
strain:
  why: "Love is harder to enjoy, or to judge, when you are tired and worried."
ideal:
  why: "A fixed picture of how love should go can hide what is good about the real thing."
means:
  why: "Busy days and practical worries can leave little room for love."
past:
  why: "Old disappointments can colour how you see love now."
