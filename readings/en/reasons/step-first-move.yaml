steadiness:
  why: "A first move can be small and calm, and still be understood."
  do: "Make one modest approach, and give {{ person.obj }} time to respond."
warmth:
  why: "A friendly first move is usually pleasant to receive, wherever it leads."
  do: "Start with a smile and a compliment that you really mean."
clarity:
  why: "You know that you are interested, and making a move is the honest way to show it."
  do: "Say what you would like, and check that it is welcome."
support:
  why: "A first move is easier in a place where you feel among friends."
  do: "Choose familiar surroundings, and let one friend cheer you on discreetly."
openness:
  why: "Somebody has to make the first move, and it might be fun to be the one."
  do: "Open with something playful, and carry on only if that is returned."
haste:
  why: "A first move made too fast leaves no time to see whether it is wanted."
  do: "Stay with conversation for now, and watch for interest in return."
delay:
  why: "Things between you may need more time before a move would feel natural."
  do: "Let a few more easy meetings happen before you decide."
doubt:
  why: "The signals are not yet plain enough to tell how a move would be taken."
  do: "Notice whether {{ person.nom }} seeks you out when you hang back."
silence:
  why: "Too little may have been said between you for a move to make sense."
  do: "Get one real conversation going before trying anything more."
others:
  why: "A first move could put {{ person.obj }} on the spot, especially with others around."
  do: "Find out whether there is a partner, or any reason a refusal would be awkward."
strain:
  why: "Making a move while you are this keyed up would be hard to enjoy."
  do: "Settle for a friendly hello until you feel more at ease."
ideal:
  why: "Planning the perfect first move puts too much weight on a single moment."
  do: "Think of the smallest gesture that would still show interest."
means:
  why: "The wrong place or a busy moment can spoil a perfectly good first move."
  do: "Work out when you might both have time to talk."
past:
  why: "An old knock to your confidence may be deciding how you approach this."
  do: "Get comfortable with some ordinary chatting before you risk more."
