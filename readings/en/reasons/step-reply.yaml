steadiness:
  why: "A calm, considered reply keeps things on an even footing."
  do: "Answer what was asked, and read your words once before sending."
warmth:
  why: "A kind reply costs little, even when it is not the answer they wanted."
  do: "Open with a friendly line, then say only what you mean."
clarity:
  why: "You know what you want to say, and replying saves everyone from guessing."
  do: "Put your answer in the first sentence, and keep the rest short."
support:
  why: "You do not have to work out this reply by yourself."
  do: "Read your draft to someone sensible before you send anything."
openness:
  why: "Replying lets you find out more without committing you to anything."
  do: "Keep your answer light, and ask whatever you would like to know."
haste:
  why: "A reply written in the first rush of feeling is the one most often regretted."
  do: "Write a draft somewhere else, and look again in the morning."
delay:
  why: "This reply can probably wait longer than it feels as if it can."
  do: "Choose a time tomorrow to think, and close the message until then."
doubt:
  why: "It is hard to reply well while you are unsure what the message meant."
  do: "Read the words once more at face value, and decide what you want."
silence:
  why: "A reply that steps round the real subject would leave things just as unclear."
  do: "Work out what you would say if you were being entirely frank."
others:
  why: "Someone's wanting a reply does not mean that you owe one."
  do: "Ask yourself what you would do if nobody were waiting."
strain:
  why: "Tiredness or upset would get into your reply, whichever words you chose."
  do: "Mute the conversation until you have had some food and rest."
ideal:
  why: "Searching for the perfect reply makes one message matter more than it should."
  do: "Draft two plain sentences for yourself, and put them aside overnight."
means:
  why: "A reply squeezed in between other things could easily come out wrong."
  do: "Wait for a quiet quarter of an hour, and check any facts first."
past:
  why: "You could end up replying to an old hurt more than to this message."
  do: "Separate what was written today from what it reminds you of."
