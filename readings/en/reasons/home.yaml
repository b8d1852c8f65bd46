steadiness:
  why: "Matters of house and home come right through one job at a time."
warmth:
  why: "What counts most in a home is how it feels to live in."
clarity:
  why: "Knowing what you need from a home makes this question much simpler."
support:
  why: "Good advice goes a long way where a home is concerned."
openness:
  why: "There may be more ways to settle this housing question than you have looked at."
haste:
  why: "Decisions about a home are costly to make in a hurry."
delay:
  why: "Almost everything to do with a home takes longer than expected."
doubt:
  why: "This question about home is hard to settle on guesses alone."
silence:
  why: "Trouble over a home often starts with something that was never clearly agreed."
others:
  why: "Where a home is concerned, other people have a say, and interests of their own."
strain:
  why: "When home is the worry, it is hard to find anywhere to rest from it."
ideal:
  why: "No real home has everything, and dreaming of the perfect one can get in the way."
means:
  why: "This question about home is likely to come down to costs and paperwork."
past:
  why: "Memories of other homes may be shaping how you see this one."
