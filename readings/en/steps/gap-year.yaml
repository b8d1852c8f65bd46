# Whether to take a gap year, before, during or after study. What it would be spent on is not known.
doing: "taking a gap year"
"yes": "The cards are in favour of your taking a gap year."
almost: "A gap year could suit you, provided that it has a plan."
not-yet: "Do not commit yourself to a gap year just yet."
"no": "The cards lean against a gap year as things stand, though you decide."
advice: "Write down what you would want to have done by its end."
out:
  openness:
    with: doubt
    why: "You are the kind of person on whom a gap year would not be wasted."
    for: "You are curious and ready to try things, so even an ordinary job in a new setting would teach you something that a classroom cannot."
    against: "The doubt about whether you would ever get back on track is fading. An appetite for learning tends to grow when it is fed."
    close: "So plan the year around what you most want to learn. Pick one placement, job or journey, and find out its dates and cost."
  steadiness:
    with: others
    why: "You can step off the usual timetable for a year without losing your way."
    for: "You are steady enough to get up and get on with things when nobody is taking a register, and that is what makes a gap year count."
    against: "The fear of falling behind everybody else is easing. In five years, hardly anyone will remember who started when."
    close: "Your own timetable can take the place of theirs. Write the date of your return at the foot of a page, and fill in the months above it."
  support:
    with: means
    why: "A good gap year could be put together from what is already within your reach."
    for: "You have people willing to help, and among them there may be a spare room, some work or a friend in an interesting place."
    against: "The cost is looking less of a barrier, now that you can see the year as part earning and part spending."
    close: "A few introductions could take care of the earning part. Tell three people what you hope to do with the year, and ask whom they know."
failed:
  delay:
    with: steadiness
    why: "A year with no timetable is very easy to put off starting."
    for: "You work well with a routine, and can keep to one of your own making once it exists."
    against: "With twelve months in hand, everything can wait until next week. The autumn goes on a well-earned rest, the winter on thinking about it, and suddenly people are asking how the year went."
    close: "So give the year a routine first. Divide a page into four seasons, and see whether you can put a dated commitment in the first."
  means:
    with: clarity
    why: "A gap year has to be paid for, all twelve months of it."
    for: "You can be realistic about money, and know the difference between what you have and what you hope to earn."
    against: "The exciting part gets a budget and the ordinary months do not. Food, fares and a roof can swallow so much that the exciting part never happens."
    close: "A realistic sum would show what kind of year is within reach. Cost the ordinary months first, and check whether a break affects any place or funding."
  ideal:
    with: openness
    why: "You are counting on a gap year to tell you who you are and what to do."
    for: "You are curious about many things, and any of them could teach you something."
    against: "The year that you imagine ends in a revelation. Real ones contain a lot of waiting for buses, and a perfectly good one could disappoint you."
    close: "So ask the year a smaller question, one that curiosity can really answer. Choose a single thing that you want to find out about, and see how long it would need."
  others:
    with: clarity
    why: "What everybody else is doing next year has too much say in your plans."
    for: "Given a quiet moment, you know your own mind, including whether you need a change."
    against: "Other people make both choices look wrong. Those pressing on make you feel left behind, and those setting off make you feel dull, so your answer depends on whom you saw last."
    close: "Take the quiet moment before you see anybody else. Write down how you would spend next year if nobody were ever to hear about it."
  strain:
    with: support
    why: "The wish for a whole year off may be mostly a need for a proper rest."
    for: "You have people on your side who remember what you are like when rested."
    against: "Studying wears a person down until any more of it looks unbearable. In that state you cannot tell whether you need twelve months or six good weeks."
    close: "So borrow their memory until you have your energy back. Ask one of them what you used to look forward to, and consider the year again after some real days off."
  silence:
    with: support
    why: "Your gap year rests on some agreements that nobody has actually made."
    for: "You have people who are likely to back a sensible plan, both at home and wherever you mean to study."
    against: "It is tempting to leave the awkward questions unasked: whether a place would be kept, where you would live, who would pay for what. A wrong assumption there could undo the whole year."
    close: "Your backers can only agree to what they have been asked. Start by finding out, in writing, how you would resume your plans afterwards."
