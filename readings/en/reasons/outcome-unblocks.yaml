steadiness:
  why: "Quietly respecting the block is what gives it the best chance of being lifted."
  do: "Carry on with your usual days, and leave every other channel alone."
warmth:
  why: "Goodwill tends to outlast the feelings that lead someone to block a number."
  do: "Put your kindness into a friendship that is open to you today."
clarity:
  why: "Taking the block as a request for space is what counts most in your favour."
  do: "Think honestly about what you would want from any future contact."
support:
  why: "Being blocked is easier to sit out when you have other people to talk to."
  do: "Message a friend whenever you feel the urge to check."
openness:
  why: "A block is often lifted while your attention is happily somewhere else."
  do: "Give the time you spend checking to something you have wanted to try."
haste:
  why: "Any attempt to get round a block is likely to make it last longer."
  do: "Leave other numbers and accounts alone, and put your words in a notebook."
delay:
  why: "A block lasts as long as the other person wants space, which can be a while."
  do: "Go a full week without checking, and plan a treat for the end."
doubt:
  why: "Being blocked leaves you guessing at reasons that you have no way to check."
  do: "Write down the little you know, and stop for the day there."
silence:
  why: "The hard part of being blocked is having no way to explain or ask."
  do: "Say your piece aloud to someone you trust instead."
others:
  why: "Only {{ person.nom }} can lift the block, and nobody else can usefully plead for you."
  do: "Keep mutual friends out of the matter, and simply enjoy their company."
strain:
  why: "Checking whether you are still blocked renews the hurt every time."
  do: "Move the app off your home screen, and have an early night."
ideal:
  why: "Being unblocked can come to seem like the cure for everything, which is asking a lot."
  do: "Name what you really miss, and look for a little of that elsewhere."
means:
  why: "A block takes no effort to keep, so it can stay in place without much thought."
  do: "Archive the chat, so that you stop passing it all day."
past:
  why: "Whatever led to the block may still be too fresh for talking."
  do: "Think over what you would do differently in any relationship, and keep that lesson."
