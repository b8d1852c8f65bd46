# A choice between people who are romantic prospects. Nothing is known of them, and no reading speaks ill of anyone.
out:
  steadiness:
    with: doubt
    for: "With this person, things have a chance to grow at an even pace, so that you know on Monday where you will stand on Friday."
    against: "There you would spend more time guessing, and the suspense is easy to mistake for passion."
    close: "So {{ chosen }} has the edge, because calm leaves you free to enjoy someone. Notice how you feel an hour after talking to each of them."
  warmth:
    with: ideal
    for: "The affection on that side is the everyday kind, which would still be there when you had a cold and nothing amusing to say."
    against: "Some of that attraction is to a person you have imagined, and nobody could keep up the part."
    close: "Being cared for on a bad day counts for more than a daydream, which favours {{ chosen }}. Ask yourself whom you would ring with disappointing news."
  clarity:
    with: silence
    for: "With this person you could be honest, and say what you think without rehearsing it first."
    against: "In that company you are likelier to hold things back, and it is lonely to be liked for an edited version of yourself."
    close: "So the case for {{ chosen }} is that you would not have to hold your tongue. Mention something that you really care about, and see how it is received."
  support:
    with: others
    for: "This person looks likely to take your side, and to fit in among the people who already do."
    against: "That match comes with more of an audience, and it is hard to hear your own feelings over what everyone else thinks."
    close: "An ally will do you more good than an audience, and that points to {{ chosen }}. Picture a weekend with each of them that nobody would ever hear about."
  openness:
    with: past
    for: "This person brings out your curiosity, and there is room in that company to be someone you have not been yet."
    against: "Part of the pull there is that it reminds you of an earlier story, and you might find yourself playing the same role."
    close: "If you would like a new story, {{ chosen }} offers the better chance of one. Ask a question that you have never asked, and see where the talk goes."
