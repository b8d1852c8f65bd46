# A choice between holiday destinations or kinds of holiday. Budget, season and company are not known.
out:
  steadiness:
    with: haste
    for: "You could take that holiday at your own steady pace, with time to enjoy what you like best."
    against: "You might feel in a hurry to make the most of that one, and find it hard to stop watching the time."
    close: "So {{ chosen }} is likelier to feel like time off. Sketch the trip with just one plan for each day, and see how it looks."
  warmth:
    with: ideal
    for: "You could really love that trip, enough to enjoy it even in poor weather."
    against: "You may be expecting a great deal of that one, and could spend it comparing the real thing with your hopes."
    close: "So {{ chosen }} is less likely to disappoint you, because it does not have to be perfect. Think what you would do on a rainy day, and see whether it still appeals."
  clarity:
    with: others
    for: "You know what you need from this break, and that choice seems to come closer to it."
    against: "Other people's enthusiasm may be part of its appeal, and what they enjoy is not always what you do."
    close: "It is your holiday, so your own reasons come first, and they favour {{ chosen }}. Say in three words how you want to feel afterwards, and plan for that."
  support:
    with: means
    for: "You are likely to feel well looked after on that trip, and to find help if a plan falls through."
    against: "The costs and arrangements of that one, even the small ones, could bother you more than you expect."
    close: "So with {{ chosen }} you should be able to relax and worry less about the practical side. Work out the full price of each, meals included, before you book."
  openness:
    with: strain
    for: "You would feel free to follow your curiosity on that trip, and the unplanned parts are often the best."
    against: "You might find that one less refreshing than you hope, and end it as tired as you began."
    close: "So {{ chosen }} looks likelier to give you the change that you need. Look up one thing there that you have never tried, and leave a day empty."
