steadiness:
  why: "Changing your name is mostly a matter of patient paperwork, taken one form at a time."
  do: "List the documents it would touch, in the order they would need updating."
warmth:
  why: "A name that you feel real affection for is a good one to live with."
  do: "Ask someone dear to call you by it for a week, and see how it feels."
clarity:
  why: "The best reason to change your name is knowing what you want to be called."
  do: "Put your reason into one sentence, and read it again in a fortnight."
support:
  why: "A new name settles in more easily when people close to you are ready to use it."
  do: "Ask someone who has changed theirs what they wish they had known."
openness:
  why: "A new name is something you can try on before anything becomes official."
  do: "Use it for a table booking or a coffee order, and notice your reaction."
haste:
  why: "A name is much quicker to decide on than it is to change back."
  do: "Try the new one informally for a few months before filing anything."
delay:
  why: "A change of name takes time to reach every record, and the gap can be awkward."
  do: "Check processing times against any travel or applications you have coming up."
doubt:
  why: "Part of you may still be undecided about which name feels like yours."
  do: "Introduce yourself aloud both ways each morning for a week."
silence:
  why: "A change of name can mean different things to people who have never discussed it."
  do: "Explain to one person you trust what it would mean to you."
others:
  why: "Other people tend to have strong views on a change of name, though you would be living with it."
  do: "Write down your own preference before asking for any more opinions."
strain:
  why: "Changing your name brings a run of errands and explanations, which is a lot in a tiring season."
  do: "Look for a quiet month in which the forms would be no burden."
ideal:
  why: "A new name may be carrying hopes that a name alone cannot meet."
  do: "List what you want to be different, and tick what the change would really affect."
means:
  why: "A change of name reaches your passport, your bank and many other records, some at a cost."
  do: "Look up the official procedure, and add up the fees first."
past:
  why: "Your present name has a history, and your feelings about that may still be mixed."
  do: "Think about whether there is any part of it you would like to keep."
