# A choice between people who are romantic prospects. Nothing is known of them, and no reading speaks ill of anyone.
out:
  steadiness:
    with: doubt
    for: "You could feel steady with this person, and let things grow at a pace that suits you."
    against: "You might feel less sure of where you stand there, and it is easy to mistake that suspense for passion."
    close: "So {{ chosen }} has the edge, because it is easier to enjoy someone when you feel secure. Notice your mood an hour after talking to each of them."
  warmth:
    with: ideal
    for: "Affection could come easily with this person, even on a day when you had a cold and nothing amusing to say."
    against: "You may be expecting a great deal there, and any real person would find it hard to live up to."
    close: "Everyday affection will make you happier than a daydream, and that favours {{ chosen }}. Ask yourself whom you would rather ring with disappointing news."
  clarity:
    with: silence
    for: "With this person you could be honest, and say what you think without rehearsing it first."
    against: "You might find yourself leaving things unsaid there, and it is lonely to be liked without being really known."
    close: "So the case for {{ chosen }} is that you could speak freely. Mention something that you really care about, and see how it is received."
  support:
    with: others
    for: "You are likely to feel supported by this person, and to have someone on your side in a bad week."
    against: "Other people's opinions could weigh on you there, and make it hard to tell what you feel yourself."
    close: "Having someone on your side matters more than what people think, which points to {{ chosen }}. Picture a day with each of them that nobody would ever hear about."
  openness:
    with: past
    for: "This person could bring out your curiosity, and a lighter side of you that does not always get a chance."
    against: "Old feelings may be part of the pull there, and you could slip into habits that have not made you happy before."
    close: "So {{ chosen }} offers the better chance of something new. When you next talk, ask a question that you have never asked, and see where it leads."
