steadiness:
  why: "If the wish to return is real, it will show in steady behaviour over time."
  do: "Count only what is said plainly and still holds a month later."
warmth:
  why: "The affection you once shared is the kind of thing that people miss."
  do: "Be as kind to yourself this week as you would be to a friend."
clarity:
  why: "You are well placed to tell a real wish to return from a lonely evening."
  do: "Decide what would have to be different before you would even consider it."
support:
  why: "With good people around you, less hangs on what your ex may want."
  do: "Tell a level-headed friend about the signs, and ask how they read them."
openness:
  why: "Feelings can change after a break-up, on your side as much as the other."
  do: "Try something new this week, and notice what you want afterwards."
haste:
  why: "It is easy to take one small sign from an ex for a change of heart."
  do: "Sleep on any sign for two nights before you do anything about it."
delay:
  why: "It can take months after a break-up for anyone to know what they want."
  do: "Fill the coming weeks with plans that do not depend on the answer."
doubt:
  why: "Signs from an ex are hard to read, since curiosity can look just like longing."
  do: "Take a week off from looking for clues, online or anywhere else."
silence:
  why: "Until it is said in plain words, a wish to come back is only a guess."
  do: "Treat hints as hints, and make no plans on the strength of them."
others:
  why: "What other people say about your ex can blur what is really wanted."
  do: "Ask mutual friends to stop bringing you news for a while."
strain:
  why: "Missing someone is tiring, and makes it hard to judge whether they want you back."
  do: "Put the phone in another room tonight, and get a proper sleep."
ideal:
  why: "Hoping hard for a return can make every small gesture look like one."
  do: "Remember an ordinary week together, and ask whether you want that again."
means:
  why: "Even a wish to come back would leave the practical difficulties where they were."
  do: "List what made daily life together hard, and mark what has changed."
past:
  why: "Missing the old days is different from wanting to start again, for either of you."
  do: "Write down why it ended, and read that when the memories turn rosy."
