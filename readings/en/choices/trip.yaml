# A choice between holiday destinations or kinds of holiday. Budget, season and company are not known.
out:
  steadiness:
    with: haste
    for: "That holiday would let you find a rhythm, with time to go back to the place that you liked yesterday."
    against: "There you would be tempted to fit everything in, and spend the days looking at the time."
    close: "So {{ chosen }} is likelier to feel like time off. Sketch the trip with just one plan for each day, and see how it looks."
  warmth:
    with: ideal
    for: "That is the trip your heart is in, and you would be fond of it even in poor weather."
    against: "That one has a great deal to live up to, and you could spend it comparing the view with the photographs."
    close: "A holiday that you simply like is hard to spoil, which speaks for {{ chosen }}. Think what you would do there on a rainy day, and see whether you are still smiling."
  clarity:
    with: others
    for: "You know what you need from this break, and that choice answers it more exactly."
    against: "That one is on the list partly because other people say that you must, and they will not be using up your days off."
    close: "Since it is your holiday, your own reasons carry it for {{ chosen }}. Say in three words how you want to feel on the way home, and plan for that."
  support:
    with: means
    for: "More would be taken care of for you on that trip, with help at hand if a plan fell through."
    against: "That one needs more arranging, and the small extras have a way of adding up."
    close: "So with {{ chosen }} you would spend less of the holiday managing it. Price each from your own front door and back, meals included, before you book."
  openness:
    with: strain
    for: "That trip has more room for the unplanned, such as the side street or the long lunch that becomes the best part."
    against: "That one asks for more energy than you may have to spare, and you could come home needing a rest."
    close: "You can follow your nose and still come back rested with {{ chosen }}. Look up one thing there that you have never tried, and leave a day empty."
