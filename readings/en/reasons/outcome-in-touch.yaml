steadiness:
  why: "Staying calm through a quiet spell makes it easy for someone to get in touch."
  do: "Go about your day as usual, and look at your phone only at mealtimes."
warmth:
  why: "People get in touch where they can expect a friendly reception."
  do: "If a message comes, answer without mentioning how long it took."
clarity:
  why: "Knowing what kind of contact you want puts you in a good position to receive it."
  do: "Decide what you would like to hear, and what you would say back."
support:
  why: "Waiting for a message is easier when other people are keeping you company."
  do: "Ring someone who is always glad to hear from you."
openness:
  why: "It takes only a small excuse for {{ person.obj }} to get in touch."
  do: "Go out and do something enjoyable, and let the phone look after itself."
haste:
  why: "Chasing a reply tends to make it harder for the other person to send one."
  do: "Put anything you are tempted to send in your notes until tomorrow."
delay:
  why: "Word from {{ person.obj }} comes at a pace that you cannot set."
  do: "Choose two times a day to check, and leave the phone alone between."
doubt:
  why: "A quiet phone can mean a dozen things, and guessing will not tell you which."
  do: "Close the chat, and stop looking at when anyone was last online."
silence:
  why: "The longer nothing is said, the more awkward a first message is to write."
  do: "Think what you would want to say if the conversation did reopen."
others:
  why: "Getting in touch is {{ person.its }} choice, and not one that you can make happen."
  do: "Give this evening to someone who is already making time for you."
strain:
  why: "Listening for a message all day makes each hour of waiting feel longer."
  do: "Charge your phone outside the bedroom tonight, and get some sleep."
ideal:
  why: "It is easy to pin more hope on one message than it can live up to."
  do: "Plan something for tomorrow that will be good with or without news."
means:
  why: "A busy or distracted week can swallow a message that someone meant to send."
  do: "Get on with a job of your own that needs both hands."
past:
  why: "The way things were last left may make it harder to get in touch."
  do: "Stop rereading the last exchange, and move the chat out of sight."
