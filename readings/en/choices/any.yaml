# A choice between things of which nothing more is known. It may be trivial or serious, so nothing is urged.
out:
  steadiness:
    with: haste
    for: "That choice looks likely to wear well, and to suit you as much afterwards as it does in the choosing."
    against: "The pull of that one is strongest right now, and it may not outlast the moment."
    close: "So {{ chosen }} has the advantage of lasting. Think about something else for a while, then come back and see whether it still appeals."
  warmth:
    with: others
    for: "You seem to have a soft spot for that one, and liking a thing is a perfectly good reason."
    against: "The case for that one is partly in other people's voices, and you would be choosing it to satisfy them."
    close: "Left to yourself, you would probably lean to {{ chosen }}. Ask which you would pick if you never had to tell anybody."
  clarity:
    with: doubt
    for: "You know what you would be getting with that one, and could give your reason in a sentence."
    against: "That one takes more arguing for, and you would probably go on arguing with yourself after you had picked it."
    close: "The simpler reason belongs to {{ chosen }}, and that counts in its favour. Say your reason for each aloud, and listen for the one that you believe."
  support:
    with: means
    for: "That choice has more on its side already, and fits with what you have to hand."
    against: "That one would take more time or trouble than it first appears to."
    close: "So {{ chosen }} looks the easier to make a success of. Run through what each would actually require of you, and see whether the difference matters."
  openness:
    with: ideal
    for: "That one leaves more room for a pleasant surprise, because you have not decided in advance how it must be."
    against: "You have built that one up in your mind, and the real thing would have to work hard to match."
    close: "With less to live up to, {{ chosen }} has the better chance of pleasing you. Imagine that the matter is settled that way, and notice whether you feel glad or sorry."
