# A choice between ways of getting somewhere. The journey may be long or short, and either option may have won.
out:
  steadiness:
    with: haste
    for: "You are likely to feel calm and steady travelling that way, and to take the journey as it comes."
    against: "You might feel hurried going that way, and keep checking the time even with plenty to spare."
    close: "So {{ chosen }} looks the calmer way to get there. Check the conditions on the day, and leave a little earlier than you need to."
  warmth:
    with: strain
    for: "You would be kinder to yourself going that way, and might even enjoy part of the journey."
    against: "You might feel more tense on that journey than you expect, and take a while to unwind afterwards."
    close: "So {{ chosen }} looks likelier to get you there in a good mood. Think what you have to do in the first hour after arriving, and travel with that in mind."
  clarity:
    with: means
    for: "You could plan that journey clearly, and set off feeling that you knew what to expect."
    against: "The practical details of going that way, such as timing or what to carry, could bother you more than you expect."
    close: "So {{ chosen }} should feel like less of a fuss. Write down the full time and cost of each, from door to door, and see whether the figures agree."
  support:
    with: others
    for: "You are likely to feel that you have something to fall back on that way, should anything go wrong."
    against: "Other people could try your patience on that journey, and you cannot choose who else is out that day."
    close: "So {{ chosen }} should leave you feeling less at the mercy of others. Before you set off, charge your phone and tell someone when to expect you."
  openness:
    with: delay
    for: "You could be easy-going about that journey, and take a change of plan in good part."
    against: "Any hold-up would be likelier to annoy you that way, and even a short wait could feel long."
    close: "So {{ chosen }} looks easier to enjoy, even if things run late. Look up one alternative route beforehand, and allow a little extra time."
