# Whether to move house or downsize. Whether the asker owns or rents, and who lives with them, are not known.
doing: "moving house"
"yes": "The cards lean towards a move, though only you can choose your home."
almost: "Moving house looks sensible, once you know what the next one must have."
not-yet: "This looks like a time to think about moving, and to pack later."
"no": "On the present terms, the cards lean against moving house."
advice: "List what a move would cure, and what would come with you."
out:
  clarity:
    with: doubt
    why: "You can say what a different home would do for you, which is the best reason to move."
    for: "You see clearly how much space you need and what you want to be near, so a pretty photograph will not easily mislead you."
    against: "The swinging between going and staying is slowing down. You come back to the same answer on more days than you used to."
    close: "So try that answer against some real rooms. Arrange one viewing, with no obligation, and take your requirements along on paper."
  warmth:
    with: past
    why: "What you value most about home would move house with you."
    for: "Your warmth is what makes a place pleasant to come into, and it would be at work in new rooms by the first cup of tea."
    against: "The hold of the old address is loosening. You can think of someone else living there and wish them well."
    close: "As the address matters less, you can see how much of the comfort was your doing. Choose the five things that you would unpack first, and measure the largest."
  support:
    with: strain
    why: "With the right help, moving house would be a few hard days for a lasting gain."
    for: "You have people to call on, and what they cannot lift, a removal firm lifts every day of the week."
    against: "The dread of the upheaval is passing. You are starting to think beyond the boxes, to the first quiet morning afterwards."
    close: "Shared work would bring that morning a good deal closer. Ask someone to spend an hour on one cupboard with you, which is useful whatever you decide."
failed:
  doubt:
    with: clarity
    why: "You know what is wrong with this home better than what you want from the next."
    for: "You are a clear judge of your own days, and know which rooms you use and which you merely clean."
    against: "Without something to measure them by, all homes look possible and none looks right. Each listing changes your mind about size, or district, or moving at all."
    close: "So judge the listings by the way that you really live. Note where you spend your hours at home, and draw three requirements from that."
  strain:
    with: support
    why: "The labour of moving house is weighing on you before a box has been packed."
    for: "Help is easy to get for a move, because people can see exactly what needs doing."
    against: "It is tiring just to think of every cupboard that would have to be emptied. In that state, you could accept the wrong home simply to have it over."
    close: "With other hands on the cupboards, you could keep your strength for choosing well. Write down who might give you a day, and what you would pay to have done."
  means:
    with: steadiness
    why: "Changing homes is expensive, quite apart from the price of the home."
    for: "You are thorough, and will keep at a dull list until it is complete. A move rewards that more than flair."
    against: "The van, the fees and the weeks of paying for two places all come at once. Even a cheaper home can take a long time to earn them back."
    close: "Thoroughness now would keep those bills from surprising you later. Get one removal quote, and add beneath it everything else that would fall due that month."
  past:
    with: warmth
    why: "Part of your life has happened in these rooms, and that makes them hard to judge."
    for: "You put affection into the place where you live. That is what makes it a home, and you could do it again elsewhere."
    against: "Memories attach themselves to a window or a kitchen table, until moving seems disloyal. It becomes difficult to ask simply whether the place still suits you."
    close: "So give your affection its say first. Go from room to room, note what you would miss, and see how much could come too."
  ideal:
    with: openness
    why: "The home that would justify a move has acquired a very long list of virtues."
    for: "You are adaptable, and can see how a room might be used in a way that nobody intended."
    against: "The imagined place keeps everything good about this one and mends everything bad, for the same money. Real homes fail that test at the front door."
    close: "Being adaptable, you can afford to shorten the list. Cross off one requirement, search again, and see whether anything that appears would be worth the upheaval."
  haste:
    with: steadiness
    why: "One bad week at home is enough to start a move that takes months to finish."
    for: "You have the patience to watch a feeling for a while and find out whether it lasts."
    against: "In the heat of the moment, any home without this one's faults looks perfect. You could sign for it before noticing that it has faults of its own."
    close: "So give the wish to move a patient hearing on the good days too. Each evening for a fortnight, write move or stay on the calendar, and then count."
