steadiness:
  why: "Introductions go well when there is something settled to introduce."
  do: "Arrange a short, simple meeting, and let acquaintance grow from there."
warmth:
  why: "People who care about the same person have a good start when they meet."
  do: "Tell each side something you love about the other."
clarity:
  why: "Making the introductions shows honestly what this person means to you."
  do: "Agree beforehand how you will describe things between you."
support:
  why: "There is goodwill to draw on when these people meet."
  do: "Start with whoever is likeliest to be welcoming."
openness:
  why: "An informal introduction gives everyone the chance to be pleasantly surprised."
  do: "Plan a walk or a game, so that nobody feels interviewed."
haste:
  why: "Introductions made too soon can put weight on something that is still new."
  do: "Mention each to the other a few times before arranging anything."
delay:
  why: "Not everyone may be ready for introductions at the same time."
  do: "Leave the idea for a month, then ask how people feel."
doubt:
  why: "Introductions are awkward while you are unsure what they would be announcing."
  do: "Settle between the two of you where things stand first."
silence:
  why: "Meeting each other's people may mean more to one of you than the other realises."
  do: "Ask what such a meeting would signify before suggesting a day."
others:
  why: "Introductions bring other people's opinions into something that has been your own."
  do: "Think whose reaction worries you, and have a word with them first."
strain:
  why: "A first meeting is harder when anyone is tense or overstretched."
  do: "Look for a quiet week, well clear of big family occasions."
ideal:
  why: "Hoping that everyone will love each other at once asks a lot of an introduction."
  do: "Decide that a polite hour would be good enough for a start."
means:
  why: "The wrong setting can make an introduction harder than the people would."
  do: "Think of somewhere neutral and nearby, with a natural time to leave."
past:
  why: "Memories of earlier introductions may colour how this one is received."
  do: "Talk over any sensitive history before anybody meets."
