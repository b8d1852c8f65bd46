steadiness:
  why: "The care you put into the relationship is the kind that gets appreciated afterwards."
  do: "Keep to your own routines, and leave any apology to arrive unprompted."
warmth:
  why: "If anything makes an ex look back with regret, it is remembered kindness."
  do: "Spend some of that affection this week on someone who is glad of you."
clarity:
  why: "You know what you brought to the relationship, whether or not regret is ever admitted."
  do: "Write down three things you did well as a partner, and keep the list."
support:
  why: "A life with good people in it shows what an ex has lost better than words could."
  do: "Arrange an evening with friends, and talk about something besides the break-up."
openness:
  why: "Regret has more room to surface when your own life is moving along."
  do: "Try one thing this week that you never did as a couple."
haste:
  why: "Regret cannot be drawn out of an ex by pressing for it."
  do: "When you want to demand an apology, put the words in a notebook instead."
delay:
  why: "Regret after a break-up tends to come slowly, often long after it was wanted."
  do: "Make a plan for next month that needs no apology from anyone."
doubt:
  why: "From the outside, an ex's regret and indifference can look exactly alike."
  do: "Give yourself a week off from searching old messages for clues."
silence:
  why: "Even people who are sorry about a break-up often never say so."
  do: "Write out the words you wish you could hear, and notice which matter most."
others:
  why: "Whatever other people say about your ex's regrets is second-hand at best."
  do: "Ask your friends not to pass on news for a while."
strain:
  why: "Waiting for an ex to be sorry is tiring, and it keeps the hurt fresh."
  do: "Put your phone in another room tonight, and get to bed early."
ideal:
  why: "Real regret seldom looks like the full apology that one imagines after a break-up."
  do: "Ask yourself what an apology would change, and seek some of that elsewhere."
means:
  why: "Everyday busyness can keep a person from ever stopping to think about a break-up."
  do: "Fill the hour when you wonder most with a job you can finish."
past:
  why: "The hurt of the ending makes it hard to judge what your ex feels now."
  do: "Tell a friend which part still stings, and let them take your side."
