steadiness:
  why: "In love, what counts for you is the patience to let things grow."
warmth:
  why: "Your readiness to show affection is the best thing your love life has."
clarity:
  why: "Knowing what you need from love is what keeps you on a good path."
support:
  why: "Your love life is stronger for the friends and family around it."
openness:
  why: "Love has most room in your life when you are willing to be surprised."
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
  why: "A fixed picture of how love should go can hide what is good in reality."
means:
  why: "Busy days and practical worries can leave little room for love."
past:
  why: "Old disappointments can colour how you see love now."
