# Whether to move house or downsize. Whether the asker owns or rents, and who lives with them, are not known.
doing: "moving house"
"yes": "The cards lean towards a move, though only you can choose your home."
almost: "Moving house looks sensible, once you know what the next one must have."
not-yet: "This looks like a time to think about moving, and to pack later."
"no": "On the present terms, the cards lean against moving house."
advice: "List what a move would cure, and what would come with you."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [past, doubt]
      "yes": "It looks a good time to move, and a different home could suit you better."
      for: "For the move is {{ card.nom }}, which {{ deed }}. Living where you do has taught you exactly what you need from a home. Few people think about moving until they have a fair list."
      against: "Holding you back was {{ card.nom }}, the pull of a place where you can find every light switch in the dark. It {{ deed }}, so leaving should hurt less than you fear."
      close: "You can be fond of a home and still have finished with it. Write down the three things the next one must have, and spend a day seeing whether it has them before you sign or promise anything."
  failed:
    - helps: [clarity, openness]
      hinders: [ideal, means]
      almost: "A move could work well, once you have checked what you would be giving up."
      not-yet: "Wait a little before moving, until you know what the new place is like to live in."
      "no": "The cards would not move house on the plan you have now."
      for: "You have {{ card.nom }} on your side, which {{ deed }}. It shows that you can see what might be better about living somewhere else, and your reasons deserve a hearing."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the home you have only lived in in your head, where there is always enough room and nobody gets on your nerves. Real ones have drawbacks, and moving twice is expensive."
      close: "Good reasons for leaving do not prove that the next place is right. List what you take for granted where you are, down to the privacy and the nearest shop, and mark what you would lose."
details:
  retirement-village:
    signs: ["retirement village|flat|home|community, sheltered"]
    note: "Stay a few nights if they allow it, and read what it costs to leave, for it is you who would be living there."
  stairs:
    signs: ["stairs, bungalow~"]
    "yes": "The cards lean towards an easier home, though only you can choose it."
    almost: "An easier home looks sensible, once you know what it must have."
    not-yet: "This looks like a time to look at easier homes, and to pack later."
    "no": "On the present terms, the cards lean against the move."
    note: "A move like that is far pleasanter when it is made by choice, with time to be particular."
    counsel: "Visit one of the places that you have in mind on a wet weekday, and ask someone living there what they miss."
    avoid: [failed.haste, failed.doubt]
  downsize:
    signs: ["downsiz*, smaller, too big, more manageable"]
    "yes": "The cards lean towards downsizing, though only you can choose your home."
    almost: "Downsizing looks sensible, once you know what the next home must have."
    not-yet: "This looks like a time to think about downsizing, and to pack later."
    "no": "On the present terms, the cards lean against downsizing."
    note: "Having fewer rooms takes nothing away from the life that you have had in these ones."
    counsel: "Live for a month in only as many rooms as a smaller place would have, and see what you miss."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "Downsizing looks a good move, and a smaller home could leave you more time for living."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a home that fits the life you have now. Rooms that nobody goes into still expect to be heated, dusted and repaired."
          against: "Against you was {{ card.nom }}, the pang of leaving a place that holds so much. But it {{ deed }}. The good years come with you, and they take up no cupboard space."
          close: "You can be fond of your home and still be ready for a smaller one. Note which rooms you really use for a week, then view somewhere with about that much space and imagine breakfast there."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Downsizing could suit you, once you have checked what the move would cost and save."
          not-yet: "Wait to downsize until you are sure of a smaller home that you actually like."
          "no": "Do not downsize just because a smaller place sounds like the sensible thing."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are thinking about how much home you need while you can still take your time over the answer."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It warns that smaller is not always cheaper or easier. Moving has its own bills, and it is hard to get back a spare bed or a good neighbour once you have given them up."
          close: "Use the time you have to find out whether downsizing would really leave you better off. Put a year's costs for each home side by side, add the move, and list three things you would refuse to do without."
  bigger:
    signs:
      - "bigger, outgrown, more space|room, third|extra|another bedroom"
      - "upsize, upsizing, cramped, too small, bursting at the seams, larger house|place|flat|home|apartment, kids share|sharing a room, need a spare room, on top of each other, run out of space|room, fourth bedroom"
    "yes": "The cards lean towards a bigger home, though only you can choose it."
    almost: "A bigger home looks sensible, once you know what it must have."
    not-yet: "This looks like a time to think about more space, and to pack later."
    "no": "On the present terms, the cards lean against moving for more space."
    note: "Extra space is usually paid for in money or in location, so it helps to know which you would mind less."
    counsel: "Work out the monthly cost of the extra room, and try putting that sum aside for three months."
    avoid: [failed.doubt, failed.haste]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, means]
          "yes": "The cards favour moving somewhere bigger, if the payments would still leave you room to live."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what space does for tempers. People get on better when there is a door to shut, and the table is not also an office."
          against: "Against you was {{ card.nom }}, your attachment to a home that you know and can afford. But it {{ deed }}, so the squeeze may now outweigh the comfort."
          close: "A bigger home is worth it if you know what the extra room is for. Work out what you could pay in a bad year, and view three places at that figure."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, ideal]
          almost: "Move somewhere bigger, but first live for three months on what the new payments would leave."
          not-yet: "Sit tight for now, and look at moving somewhere bigger when the sums are easier."
          "no": "The cards would not move for more space at the price it would cost you now."
          for: "{{ card.nom }}, which {{ deed }}, stands for what you have already. A home that you can afford, in a place you know, is a comfort even when it is full."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the price of an extra room, which is paid every month in money or in distance. Belongings also have a way of expanding to fill it."
          close: "See how much space you can win back before you pay for more. Clear out one room ruthlessly, and put the difference in cost into savings while you watch the market."
  back-home:
    signs: ["back home, back in with"]
    "yes": "The cards lean towards moving back home, though the choice is yours."
    almost: "Moving back home looks sensible, once the terms are agreed."
    not-yet: "Think it over a little longer before you move back home."
    "no": "On the present terms, the cards lean against moving back home."
    note: "It goes best with a target and an end date that everybody has heard."
    counsel: "Work out what you would save each month at home, and talk over rent, privacy and a leaving date before deciding."
    avoid: [failed.doubt, failed.ideal, failed.past, failed.haste, out.clarity]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [past, doubt]
          "yes": "Moving back in with family looks a sensible step, and should give your finances room to recover."
          for: "For you is {{ card.nom }}, which {{ deed }}: a family roof and a rest from full rent. A year of that can do more for your savings than any amount of going without coffee."
          against: "Against you was {{ card.nom }}, the fear of turning fifteen again the moment somebody asks what time you will be in. But it {{ deed }}, so you should be able to live together as adults."
          close: "Living at home is much easier when everyone knows what it is for. Agree a savings target, your share of the chores and a leaving date, and have your old rent go straight into savings each payday."
      failed:
        - helps: [support, clarity]
          hinders: [others, delay]
          almost: "Move back in with family, but agree the house rules and a leaving date before you pack."
          not-yet: "Keep your own place until you have worked out how much moving home would really save."
          "no": "Moving back in with family on open-ended terms could cost more in peace than it saves in rent."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is family you could turn to, and you are practical enough to put your finances ahead of appearances."
          against: "Against you is {{ card.nom }}, which {{ deed }}: living by other people's rules again. Cheap rooms tend to come with opinions, on your hours, your parcels and how you load a dishwasher. And “just for a bit” has a way of stretching."
          close: "Find out whether you can all live together before you depend on it. Stay for an ordinary working week, talk about money and privacy, and hold off giving notice until you have been back in your own bed."
  neighbours:
    signs: ["neighbour~, neighbor~"]
    note: "Peace at home is a perfectly good reason to move, though you cannot view the next neighbours in twenty minutes."
out:
  clarity:
    with: doubt
    why: "You can say exactly what a different home would do for you."
    for: "You see clearly how much space you need and what you want to be near, so a pretty photograph will not easily mislead you."
    against: "Your doubts are settling. You come back to the same answer on more days than you used to."
    close: "So test that answer by seeing a real place. Arrange one viewing, with no obligation, and take your requirements along on paper."
  warmth:
    with: past
    why: "What you value most about home would come with you."
    for: "Your warmth is what makes a place pleasant to come into, and new rooms would soon feel the same."
    against: "The hold of the old address is loosening. You can think of someone else living there and wish them well."
    close: "So you can leave the old address and still feel at home. Choose the five things that you would unpack first, and measure the largest."
  support:
    with: strain
    why: "With the right help, a few hard days could bring a lasting gain."
    for: "You have people to call on, and what they cannot lift, a removal firm lifts every day of the week."
    against: "The dread of the upheaval is passing. You are starting to think beyond the boxes, to the first quiet morning afterwards."
    close: "Shared work would bring that morning a good deal closer. Ask someone to spend an hour on one cupboard with you, which is useful whatever you decide."
failed:
  doubt:
    with: clarity
    why: "It is easier to say what is wrong with this home than what you want from the next."
    for: "You are a clear judge of your own days, and know which rooms you use and which you merely clean."
    against: "While you are unsure, all homes look possible and none looks right. Each listing changes your mind about size, or district, or moving at all."
    close: "Judge the listings by the way that you really live. Note where you spend your hours at home, and draw three requirements from that."
  strain:
    with: support
    why: "The thought of all the work can tire you before a box has been packed."
    for: "You have people who would help, and packing is a job that anyone can share."
    against: "It is tiring just to think of every cupboard that would have to be emptied. In that state, you could accept the wrong home simply to have it over."
    close: "Let others help with the packing, and save your strength for choosing well. Write down who might give you a day, and what you would pay to have done."
  means:
    with: steadiness
    why: "Changing homes is expensive, quite apart from the price of the home."
    for: "You are thorough, and will keep at a dull list until it is complete, which is just what a move needs."
    against: "The van, the fees and the weeks of paying for two places all come at once. Even a cheaper home can take a long time to earn them back."
    close: "So be thorough now, and no bill will surprise you later. Get one removal quote, and add beneath it everything else that would fall due that month."
  past:
    with: warmth
    why: "Memories of living in these rooms make them hard to judge."
    for: "You put affection into the place where you live. That is what makes it a home, and you could do it again elsewhere."
    against: "Memories attach themselves to a window or a kitchen table, until moving seems disloyal. It becomes difficult to ask simply whether the place still suits you."
    close: "So start with what you are fond of here. Go from room to room, note what you would miss, and see how much could come too."
  ideal:
    with: openness
    why: "You may be asking more of the next home than any real one can offer."
    for: "You are adaptable, and can see how a room might be used in a way that nobody intended."
    against: "The perfect place keeps everything good about this one and mends everything bad, for the same money. Beside it, every real home is a disappointment."
    close: "Being adaptable, you can afford to shorten the list. Cross off one requirement, search again, and see whether anything that appears would be worth the upheaval."
  haste:
    with: steadiness
    why: "One bad week at home can start you on something that takes months to finish."
    for: "You have the patience to watch a feeling for a while and find out whether it lasts."
    against: "In the heat of the moment, any home without this one's faults looks perfect. You could sign for it before noticing that it has faults of its own."
    close: "So be patient, and see whether you still want to go on the good days. Each evening for a fortnight, write “move” or “stay” on the calendar, and then count."
