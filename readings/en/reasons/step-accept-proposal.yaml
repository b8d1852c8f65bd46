steadiness:
  why: "What speaks for a yes is whatever has proved dependable between you over time."
  do: "Think how you two handled your hardest month, and whether you would want that again."
warmth:
  why: "Everyday kindness is the best ground there is for accepting a proposal."
  do: "Check that you feel cared for on dull days as well as special ones."
clarity:
  why: "You know your own mind, and an answer to a proposal should come from there."
  do: "Say your answer aloud when you are alone, and notice how it feels."
support:
  why: "An engagement starts well when the people who love you are behind it."
  do: "Ask someone who knows you both what they honestly see."
openness:
  why: "Being able to grow and change together speaks well for a marriage."
  do: "Compare your pictures of life in five years before setting any date."
haste:
  why: "A proposal can make an answer feel urgent when it deserves time."
  do: "Ask for as long as you need to think it over."
delay:
  why: "It may simply be early for a promise as large as marriage."
  do: "Consider what you would hope to know after another six months."
doubt:
  why: "Any doubt about marrying deserves a hearing before you answer."
  do: "Work out whether your hesitation is about the person, the timing or marriage itself."
silence:
  why: "There may be things that need discussing before a proposal can be answered."
  do: "Talk about children, money and where to live before you reply."
others:
  why: "Other people's hopes can make it hard to hear your own answer to a proposal."
  do: "Ask yourself what you would say if nobody else would ever know."
strain:
  why: "A proposal is hard to answer well when you feel tired or under pressure."
  do: "Take a few quiet days to yourself before giving any reply."
ideal:
  why: "The romance of a proposal can distract from the marriage that follows it."
  do: "Picture an ordinary Tuesday together ten years from now."
means:
  why: "Marriage joins homes and money as well as hearts, and those need thought first."
  do: "Go through income, debts and plans together before announcing anything."
past:
  why: "Earlier experience may be pushing you towards one answer to this proposal."
  do: "Consider this relationship on its own record, with a trusted friend's help."
