# Whether the asker will find somewhere to live, to rent or to buy. The need may be urgent.
"yes": "There is a place for you, and you look set to find it."
almost: "You should find somewhere to live, with a compromise or two."
not-yet: "The right place to live has not turned up yet."
"no": "The cards suggest that finding a home will take a different kind of search."
dated: "You should find somewhere to live {{ time }}."
early: "A promising place may come to your notice {{ time }}."
undated: "No date shows yet for finding your next home."
out:
  openness:
    with: ideal
    why: "Your next home is likely to be one that you nearly did not look at."
    for: "You are open to being surprised, and will give a chance to an unfamiliar street or a badly photographed room."
    against: "Your fixed picture of the place is softening, and you are starting to ask how it would feel to live there."
    close: "So follow your curiosity a little way outside the picture. Go back through the places that you skipped, and ask to see one of them."
  support:
    with: others
    why: "A word from somebody is what leads you to your next home."
    for: "You have people who wish you well and will speak for you, and an introduction counts for a lot with an owner."
    against: "The crowd of other searchers matters less than it did, since you have ways of hearing about a place before they do."
    close: "Keep your well-wishers listening, and you can stay ahead of that crowd. Send them a short reminder of what you need and by when."
  steadiness:
    with: strain
    why: "What finds you a home is looking regularly."
    for: "You keep at things, and new places appear every day, so the person who is still looking eventually gets there first."
    against: "The anxious feeling of having nowhere lined up is easing, and you can judge a place more calmly as a result."
    close: "A calm routine will now do more than constant checking. Look at two fixed times each day, and reply straight away to anything that suits."
failed:
  means:
    with: openness
    why: "Your search is caught between what places cost and what you can pay."
    for: "You are adaptable, and can feel at home in more kinds of place than a search box allows for."
    against: "The same budget in the same streets brings up the same few disappointments. Add the money that is wanted in advance, and the list gets shorter still."
    close: "Since the budget will not stretch, let your adaptability stretch the map. Look three stops further out, and count the fares in when you compare."
  others:
    with: steadiness
    why: "The good places are being seen by many other people on the same day."
    for: "You are persistent and can be organised, and homes often go to whoever was ready first."
    against: "Somewhere promising appears in the morning and is taken by evening. It is hard not to feel rejected, although nobody has even considered you."
    close: "So be organised enough to get considered. Keep your documents in one folder, with a short introduction that you can send within a minute."
  haste:
    with: clarity
    why: "The need to find somewhere can make almost anywhere look right."
    for: "You have good judgement, and you notice when a room smells damp or a story does not add up."
    against: "Under pressure it is tempting to say yes on the doorstep, or to pay to hold a place unseen. False advertisements are written for people in just that hurry."
    close: "Give your judgement the chance to see what you would be paying for. Send no money until you have been inside and checked who is offering it."
  silence:
    with: support
    why: "Some of the places that would suit you will never be advertised."
    for: "You know people, and they know others. There are also housing advisers whose whole job is to help with this."
    against: "It is easy to search alone and say little, for fear of being a bother. Somebody then hears of an empty place and has no reason to think of you."
    close: "So give them all a reason to think of you. Tell five people your area, your budget and your date, and include an adviser if time is short."
  ideal:
    with: clarity
    why: "No real address is going to have everything on your list."
    for: "You know yourself well enough to tell what you would miss every day from what would merely be nice."
    against: "Each place that you see adds something to the list: this one's light, that one's kitchen. Soon every viewing is competing with a home that does not exist."
    close: "Use what you know of yourself to cut the list back. Choose three things that you cannot do without, and judge the next place on those alone."
  strain:
    with: support
    why: "Looking for a home is tiring at just the time when you need to be sharp."
    for: "You have someone who would share the work, and looking at homes is rather fun for a person who does not need one."
    against: "The listings never end, and not knowing where you will live makes it hard to rest. After a while they all blur together."
    close: "Hand some of the looking to that fresher pair of eyes. Tell them what you need, and take one evening off while they make a shortlist."
