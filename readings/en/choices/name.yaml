# A choice between names for a pet, a child or a venture. Which of these is being named is not known.
out:
  steadiness:
    with: haste
    for: "That name would wear well, and sound as right in ten years as it does today."
    against: "That one has the charm of a sudden idea, and charm of that kind can fade with repetition."
    close: "So {{ chosen }} looks the better name to grow into. Use it privately for a week, and see whether it has started to feel inevitable."
  warmth:
    with: ideal
    for: "That name is easy to say with affection, and it will gather more every time you use it."
    against: "That one comes with a whole character already attached, which is a lot for any newcomer to live up to."
    close: "With {{ chosen }} there is nothing to live up to, and plenty to be fond of. Say it aloud fondly, then in exasperation, and check that it suits both."
  clarity:
    with: doubt
    for: "That name is clear in your own mind, and you can say it without adding an explanation."
    against: "You still say that one with a question mark, and watch the listener's face to see whether you like it."
    close: "The name that you can simply announce is {{ chosen }}. Try it on someone over the telephone, and ask them to spell it back."
  support:
    with: others
    for: "That name would find friends easily, and the people who matter would soon be using it as if there had never been another."
    against: "That one attracts more opinions, and you might tire of hearing what it reminds everybody of."
    close: "So {{ chosen }} should get the warmer welcome, with less to defend. Tell one person whose taste you trust, and spare yourself the wider poll."
  openness:
    with: past
    for: "That name leaves room for its owner to turn out in all sorts of ways."
    against: "That one carries older associations for you, and they would come along each time you said it."
    close: "For a fresh start, {{ chosen }} has more space in it. Write it out in full, with its initials and likely short forms, and see whether you like them all."
