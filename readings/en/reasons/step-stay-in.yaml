steadiness:
  why: "Some quiet time at home helps to keep the week on an even keel."
  do: "Make a proper meal, and go to bed at a sensible hour."
warmth:
  why: "Staying in can be a real treat if you make it one."
  do: "Get out your favourite food and your softest blanket."
clarity:
  why: "If home is where you want to be, that is reason enough."
  do: "Let anyone who is expecting you know early."
support:
  why: "Home has what you need just now."
  do: "Ring someone you like from the comfort of the sofa."
openness:
  why: "Staying in gives you free time to spend however you fancy."
  do: "Start the book or recipe that you have been saving."
haste:
  why: "The urge to stay in may be a passing mood."
  do: "Give it half an hour before cancelling anything."
delay:
  why: "If you stay in, the next chance to go out may be a while coming."
  do: "Check when that would be before you decide."
doubt:
  why: "Staying in is no rest if you spend it wondering what you are missing."
  do: "Ask yourself which you would be gladder of tomorrow."
silence:
  why: "Staying in without a word could be misunderstood."
  do: "Check whether anyone is counting on seeing you."
others:
  why: "Your staying in may change somebody else's plans."
  do: "Talk to them first, and see if a short outing would do."
strain:
  why: "Low spirits can ask to stay in when a little company would help more."
  do: "Take a ten-minute walk, and decide when you get back."
ideal:
  why: "The cosy time you picture at home can turn into hours of scrolling."
  do: "Think what you would actually do before choosing the sofa."
means:
  why: "You may be staying in only because going out seems costly or awkward."
  do: "Look for something free within walking distance."
past:
  why: "Staying in can become a habit without ever being chosen."
  do: "Think back to when you last went out, and how it felt."
