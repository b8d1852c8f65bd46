steadiness:
  why: "An attachment that was built day by day is not quickly forgotten."
  do: "Keep your week in its usual shape, whatever news you hear of your ex."
warmth:
  why: "The affection you gave is the part that an ex is least likely to forget."
  do: "Be as kind to yourself this week as you were in the relationship."
clarity:
  why: "What you two had was real, whatever your ex does next."
  do: "Name one thing the relationship taught you about what you need."
support:
  why: "The people around you make it matter less who moves on first."
  do: "Ring someone who always seems pleased to hear your voice."
openness:
  why: "Life can open up again after a break-up without anyone being forgotten."
  do: "Accept one invitation this week that has nothing to do with your ex."
haste:
  why: "It is easy to conclude from one small sign that an ex has moved on."
  do: "Wait a full day before reacting to anything you see or hear."
delay:
  why: "People move on at different speeds, and it takes time to show where anyone stands."
  do: "Set the question aside for a month, and plan something for each weekend."
doubt:
  why: "You can only guess whether your ex has moved on, and guesses swing with your mood."
  do: "Separate what you really know from what you have pictured, on paper."
silence:
  why: "Silence from an ex tells you very little about whether they have moved on."
  do: "Say what you are afraid of to a friend who listens well."
others:
  why: "Photos and hearsay give a poor picture of whether anyone has really moved on."
  do: "Mute the accounts that bring you news of your ex for a fortnight."
strain:
  why: "The thought of being forgotten is always worst when you are tired or low."
  do: "Leave this question for daylight, and do something soothing before bed."
ideal:
  why: "Hoping that nothing has changed for your ex makes any sign of change harder to take."
  do: "Plan something to look forward to that does not depend on your ex."
means:
  why: "An ex who looks busy may have moved on, or may simply be busy."
  do: "Put something of your own in the diary for your emptiest evening."
past:
  why: "Memories of how you were together say little about where your ex is now."
  do: "Move the old photos into a folder that you will not stumble on."
