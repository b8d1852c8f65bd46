steadiness:
  why: "Turning up on time and paying attention will do most of the work on this date."
  do: "Settle the time and place early, so that you can arrive unhurried."
warmth:
  why: "What makes a date go well is putting the other person at ease."
  do: "Say early on that you are glad to be there."
clarity:
  why: "The date has its best chance if you come as you really are."
  do: "Give honest answers, and notice whether you are enjoying yourself."
support:
  why: "You will be better company on the date for having friends behind you."
  do: "Tell a friend where you are going, and arrange a chat afterwards."
openness:
  why: "Curiosity will carry this date further than any prepared story could."
  do: "Ask about something your date loves, and follow wherever that leads."
haste:
  why: "Trying to cover everything in one date leaves no room to enjoy it."
  do: "Allow a few pauses, and save the big questions for another day."
delay:
  why: "Two people can take most of a date just to warm up."
  do: "Give the conversation a good half hour before you judge anything."
doubt:
  why: "Wondering how the date is going takes your attention away from it."
  do: "When you catch yourself keeping score, ask a question and listen."
silence:
  why: "A date can fall flat when both people are too polite to show much."
  do: "Share one real opinion or enthusiasm early in the conversation."
others:
  why: "Half of any date is the other person's mood, which you cannot arrange."
  do: "Choose somewhere that you would enjoy in any company."
strain:
  why: "Nerves are the likeliest thing to get between you and a good date."
  do: "Eat something first, and wear clothes that you feel comfortable in."
ideal:
  why: "Hoping for instant sparks can make a perfectly nice date seem a disappointment."
  do: "Aim for one good conversation, and count anything more as a bonus."
means:
  why: "A noisy place or an awkward journey can spoil a date between well-matched people."
  do: "Check the venue and your way home the day before."
past:
  why: "Comparisons with earlier dates can keep you from enjoying this one."
  do: "Leave former partners out of the conversation this time."
