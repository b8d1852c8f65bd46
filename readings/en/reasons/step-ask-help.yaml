steadiness:
  why: "Asking for help is a sensible way to keep going."
  do: "Say what you have tried so far, and where you are stuck."
warmth:
  why: "Most people are pleased to be asked for help."
  do: "Go to someone kind, and tell them why you thought of them."
clarity:
  why: "Knowing that you need help is good judgement."
  do: "Make the request specific, so that it is easy to answer."
support:
  why: "There is help to be had, and you are entitled to ask for it."
  do: "Contact the person or service you trust most today."
openness:
  why: "Asking for help may bring answers you would not have found alone."
  do: "Describe the problem, and ask what they would do."
haste:
  why: "A request for help is easier to meet when it is not blurted in passing."
  do: "Take five minutes to gather your thoughts, then ask for a proper talk."
delay:
  why: "Help can take a while to arrive, so it pays to plan for the wait."
  do: "Find out who could respond soonest, and say if it is urgent."
doubt:
  why: "It is hard to ask for help when you are unsure what kind you need."
  do: "Jot down the hardest part, and show that to someone."
silence:
  why: "A hint may not be recognised as a request for help."
  do: "Prepare one plain sentence that says what you need."
others:
  why: "The first person you think of may not be free to help."
  do: "Have a second and a third name ready."
strain:
  why: "Asking for help feels hardest just when you are most worn out."
  do: "Start with a one-line message to whoever is easiest to talk to."
ideal:
  why: "Feeling that you ought to manage alone makes help hard to ask for."
  do: "Think what you would tell a friend in your position."
means:
  why: "People can help more when they have the practical details."
  do: "Gather the facts, and check what help is available free."
past:
  why: "If help has let you down before, asking again takes more care."
  do: "Choose someone who has shown that they listen."
