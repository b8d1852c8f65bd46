steadiness:
  why: "The truth is easier to live with day after day than a story is."
  do: "Say what happened calmly, and stay to answer questions."
warmth:
  why: "The truth can be told kindly, and you care enough to do that."
  do: "Choose somewhere private, and begin with why they matter to you."
clarity:
  why: "Telling the truth would let you stop managing what everyone knows."
  do: "Give the main fact first, without excuses or needless detail."
support:
  why: "You need not be alone with whatever follows from telling the truth."
  do: "Tell one trusted person first, and ask them to be available."
openness:
  why: "Being honest could open up a conversation that has been impossible until now."
  do: "Say your part, then leave room for a response you had not expected."
haste:
  why: "A truth blurted out for relief can hurt more than it needs to."
  do: "Take a day to choose your words and your moment."
delay:
  why: "The truth may be better heard at a calmer time than this."
  do: "Pick a suitable day, and avoid adding any untruth meanwhile."
doubt:
  why: "It is hard to tell the truth well while you are unsure of parts of it."
  do: "Write down what you know, separately from what you suppose."
silence:
  why: "The longer something has gone unsaid, the more care the telling needs."
  do: "Prepare an honest answer about why you did not speak sooner."
others:
  why: "This truth may affect other people, and their reactions are not in your hands."
  do: "Think who would be touched, and whether you would be safe in speaking."
strain:
  why: "Carrying this has been tiring, and exhaustion is a poor state for explaining it."
  do: "Talk in confidence to someone uninvolved, and get some rest first."
ideal:
  why: "Telling the truth may not bring understanding or relief straight away."
  do: "Prepare yourself for a first reaction that is not the final one."
means:
  why: "Telling the truth may have practical consequences that are worth knowing in advance."
  do: "Get advice first if work, money or your home could be affected."
past:
  why: "The way honesty was received before may be shaping how you approach it now."
  do: "Consider how this particular person has taken difficult news."
