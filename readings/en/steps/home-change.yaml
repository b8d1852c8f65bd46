# Whether to make a small change at home, such as paint, furniture or a new arrangement. Which change is not known.
doing: "making the change at home"
"yes": "The cards are in favour of this change to your home."
almost: "The change should suit your home, but try it in a small way first."
not-yet: "Live with the room as it is for a little longer."
"no": "The cards would leave the room alone until you have a different plan."
advice: "Try it in one corner first, and look at it in daylight."
out:
  openness:
    with: past
    why: "A small change would let you enjoy a room that you have stopped noticing."
    for: "You are ready for something fresh, and light-hearted enough to change it again if the first attempt is wrong."
    against: "The sense that things must stay as they are because they always have is fading. Much of it was only where they landed on the first day."
    close: "So treat the old arrangement as a first try, and have a second. Begin with one corner, and take a photograph in case you want it back."
  warmth:
    with: ideal
    why: "This change comes from liking your home, and that will show in the result."
    for: "You care about how a room feels to sit in, and choose things for comfort as much as for looks."
    against: "The wish to have it all like a magazine is passing. One thing made nicer is beginning to seem a good day's work."
    close: "Spend your care on that one thing, where you will get the most from it. Sit in your usual seat, and start with whatever you see from there."
  clarity:
    with: doubt
    why: "You have spotted what the room needs, and your eye can be trusted."
    for: "You see clearly what bothers you about it, which is more useful than a general wish for something different."
    against: "The second thoughts are running out. You look at the alternatives, and keep returning to the idea that you began with."
    close: "An idea that has outlasted its rivals deserves a trial in the room itself. Get a sample or mark out the space, and look at it by daylight and lamplight."
failed:
  ideal:
    with: clarity
    why: "The look that you have in mind belongs to a room with different light and no clutter."
    for: "You have a clear eye, and know how your own room behaves at eight in the morning and at six at night."
    against: "Pictures of interiors are taken with the everyday things carried outside. Copy one detail from them, and it can look quite lost among your real belongings."
    close: "So use that eye on the room that you have. Photograph it untidied, and hold the picture next to the one that inspired you."
  haste:
    with: steadiness
    why: "You would like the room changed by tonight, and that is how the measuring gets skipped."
    for: "You can be patient over preparation, which in a job like this is most of the result."
    against: "In a burst of enthusiasm, sizes and shades are judged from memory. Memory is usually out by just enough to annoy you every time that you walk in."
    close: "Half an hour of patience would save you that daily annoyance. Take the measurements, and leave a sample or a paper outline in place for two days."
  doubt:
    with: openness
    why: "You have considered so many versions of this room that you no longer know which you like."
    for: "You are willing to experiment, and at home most experiments can be undone by teatime."
    against: "Each new option makes the last one look slightly wrong. The comparing could go on for months, in a room that stays exactly the same."
    close: "So try something, and give your eyes a rest from comparing. Rig up a rough version with things that you already own, and notice your first reaction next morning."
  others:
    with: clarity
    why: "Other people's taste has found its way into a decision about your home."
    for: "You know what you like. There are things that you have owned for years and are still pleased to see."
    against: "Fashion says one thing and visitors would say another. A room arranged for their approval pleases them for an hour, and you have it for the rest of the week."
    close: "Those old favourites are better advisers than any visitor. Put three of them together, and ask whether the change would look at home beside them."
  means:
    with: openness
    why: "Even a small change at home tends to bring a string of extra purchases behind it."
    for: "You are resourceful, and can see a new use for something that has stood in another room for years."
    against: "First come the tools or the delivery charge, and then the curtains no longer match. The modest idea ends up costing double, or stops halfway."
    close: "So let your resourcefulness have the first attempt, before the shops do. List everything that the change would need, and cross off what you could borrow or already have."
  strain:
    with: support
    why: "Even a small change to a room takes more energy than it seems."
    for: "You could have help for the asking. Many people enjoy an afternoon on somebody else's room more than on their own."
    against: "Begun when you are tired, the job stalls at the stage where everything is in the middle of the floor. It is surprising how long one can live like that."
    close: "A second pair of hands is what gets you past the middle. Before you shift anything, find out who could come, and on which day."
