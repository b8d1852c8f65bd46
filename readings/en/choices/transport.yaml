# A choice between ways of getting somewhere. The journey may be long or short, and either option may have won.
out:
  steadiness:
    with: haste
    for: "That way lets you travel at an even pace, with a fair idea of when you will arrive."
    against: "That one works only if everything goes right, and you would spend the journey watching the clock."
    close: "So {{ chosen }} looks the calmer way to get there. Check the conditions on the day, and leave a little earlier than you need to."
  warmth:
    with: strain
    for: "That way is kinder to you, and there is a part of the journey that you might actually enjoy."
    against: "That one takes more out of you than the distance suggests, and you would arrive wanting only to sit down."
    close: "The state in which you arrive matters too, and that favours {{ chosen }}. Think what you have to do in the first hour after getting there, and travel with that in mind."
  clarity:
    with: means
    for: "With that choice you can see the whole journey clearly, from your own door to the far end."
    against: "That one has more bits at either end, and each adds a little time or money that the first estimate leaves out."
    close: "Counted from door to door, {{ chosen }} looks the better bargain. Write down the full time and cost of each, and let the figures confirm it."
  support:
    with: others
    for: "That way you have more to fall back on if something goes wrong along the route."
    against: "That one puts you at the mercy of everybody else who is travelling, and of decisions in which you get no say."
    close: "So {{ chosen }} wins for having a way out of trouble. Before you set off, charge your phone and tell someone when to expect you."
  openness:
    with: delay
    for: "That way is more flexible, and a change of plan need not spoil the day."
    against: "That one has more waiting hidden in it, the sort in which you can neither get on nor do anything else."
    close: "A little freedom is worth having when hold-ups are about, so the nod goes to {{ chosen }}. Look up one alternative route beforehand, and bring something to listen to."
