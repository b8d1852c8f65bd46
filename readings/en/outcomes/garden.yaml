# Whether a garden or a crop will do well. It may be a few pots or a field, in any season.
"yes": "What you are growing looks set to thrive."
almost: "Most of what you grow should do well, with a failure or two."
not-yet: "Your plants need more time before they show what they can do."
"no": "The cards expect a modest season unless something changes for your plants."
dated: "Your plants should reward you {{ time }}."
early: "There may be a first encouraging sign among your plants {{ time }}."
undated: "Your plants are keeping their own calendar, and no date shows yet."
out:
  steadiness:
    with: delay
    why: "Little and often is what brings your plants on."
    for: "You keep turning up, with a bit of watering here and a weed pulled there, and they respond to that better than to any grand effort."
    against: "The slow spell is ending, and the growth that was going on out of sight is getting ready to show."
    close: "So keep to your rounds, and be prepared for things to speed up. Have ready whatever will be needed for tying, thinning or picking."
  warmth:
    with: strain
    why: "Your plants do well because you like being among them."
    for: "You are fond of what you grow, and fondness makes you notice a thirsty plant a day sooner than duty would."
    against: "The feeling of being behind with every job is lifting, as the plants get strong enough to do more for themselves."
    close: "With less to catch up on, you have time simply to enjoy them. Take your next cup of tea out there, and leave the tools where they are."
  openness:
    with: past
    why: "What improves this season is your willingness to do something differently."
    for: "You are curious about why one thing grows and another sulks, and you will move a plant or change a variety to find out."
    against: "Earlier disappointments are losing their hold, on the ground and on you. Each season starts afresh."
    close: "Turn any old failure into this year's experiment. Grow the same thing in two different spots, and make a note of which it prefers."
failed:
  haste:
    with: steadiness
    why: "Your plants have more to fear from eagerness than from neglect."
    for: "You have the patience to look every day without always doing something, which is most of the skill of growing."
    against: "One warm afternoon makes you want to plant out, and one limp leaf makes you want to feed and water. Roots cannot use help that quickly."
    close: "So take one of those patient looks before you help. Push a finger into the soil before you water, and check the night forecast before you plant."
  delay:
    with: steadiness
    why: "The season sets the pace for your plants, and it may be a slow one."
    for: "You can keep up a routine without quick rewards, and plants do best on care that is regular."
    against: "For weeks the work goes on underground, with nothing to see. It is tempting to give up on a patch just before it moves."
    close: "Add one thing to your routine that will make slow growth visible. Photograph the same spot each week, and compare only after a month."
  ideal:
    with: openness
    why: "What you would like to grow and what your ground likes may be different things."
    for: "You enjoy an experiment, and can be pleased by a success that you never planned."
    against: "The picture on the packet was taken in perfect soil and perfect light. Struggling to match it takes effort from the plants that would be happy with you."
    close: "So let your ground have a say in the next experiment. See what flourishes nearby in the same conditions, and try a little of that."
  others:
    with: clarity
    why: "You are not the only one with an interest in your plants."
    for: "You are observant, and notice a changed leaf while the trouble is still confined to one plant."
    against: "Slugs, birds and insects have their own plans for the crop, and they work while you sleep. A week unnoticed gives them a long start."
    close: "A sharp eye at the right hour takes that start away. Go round at dusk, turn over a few leaves, and identify what you find before treating it."
  strain:
    with: support
    why: "Growing things ask for most work just when you have least to give."
    for: "You have people who would lend a hand, and few favours are easier to repay than with something you grew."
    against: "Watering and weeding all fall due together. Trying to keep up with everything leaves you tired, and every plant slightly short of attention."
    close: "So share out the busiest weeks, and the results along with them. Ask one person to take a turn at the watering, in return for first pick."
  means:
    with: warmth
    why: "Your plants can only be as good as their soil, light and water allow."
    for: "You care about them enough to take trouble, and trouble makes up for a good deal that money would otherwise buy."
    against: "Thin soil or a dry corner sets a limit that no new plant will get past. Replacing the ones that struggle only repeats the expense."
    close: "Give some of that care to the ground itself. Choose the poorest patch or pot, and add compost before you put anything else in it."
