steadiness:
  why: "With money, small regular habits do more for you than any stroke of luck."
warmth:
  why: "Fair and generous dealing builds goodwill, which helps in any money matter."
clarity:
  why: "Knowing your real figures is your best advantage in this money matter."
support:
  why: "You have advice and help to draw on where money is concerned."
openness:
  why: "There may be more options in this money matter than you have yet looked at."
haste:
  why: "Money decisions made in a hurry tend to be the expensive ones."
delay:
  why: "Money is often slower to arrive or build up than plans allow."
doubt:
  why: "Money is most worrying when the figures are only guessed at."
silence:
  why: "Money matters get harder when they are not talked about."
others:
  why: "This money matter depends partly on decisions that other people make."
strain:
  why: "Worry about money is tiring, and makes the sums harder to think about."
ideal:
  why: "Counting on the best outcome leaves your money no room for anything less."
means:
  why: "This money matter comes down to whether the sums add up, small costs included."
past:
  why: "Old habits or old scares may be steering how you handle money now."
