# Whether a garden or a crop will do well. It may be a few pots or a field, in any season.
"yes": "What you are growing looks set to thrive."
almost: "Most of what you grow should do well, with a failure or two."
not-yet: "Your plants need more time before they show what they can do."
"no": "The cards expect a modest season unless something changes for your plants."
dated: "Your plants should reward you {{ time }}."
early: "There may be a first encouraging sign among your plants {{ time }}."
undated: "The cards cannot yet say when your plants will be at their best."
open:
  what-ahead:
    out: "The season looks like being a generous one."
    failed: "The season looks mixed, with something to show for it all the same."
details:
  hens:
    signs: ["chickens, hens, laying"]
    warning: "Hens keep their own calendar, and the cards cannot hurry them."
    note: "They often stop for a moult or for short days, and start again. If they seem unwell, ask a vet."
  bees:
    signs: ["bees, hive~"]
    warning: "The hive will tell you more than the cards can."
    note: "Bees come through on good stores, a dry home and few mites, so check those with a local beekeeper."
  while-away:
    signs: ["while we|i are|am away, while we|i are|am on holiday"]
    "yes": "Your plants look set to come through your absence."
    almost: "Your plants should survive your absence, if a little thirsty."
    not-yet: "Your plants need a little more arranging for before you go."
    "no": "The cards would not leave your plants to manage alone."
    note: "Water is nearly the whole question, and shade makes it last much longer."
    counsel: "Soak everything before you leave, move any pots out of the sun, and offer a neighbour the pickings for watering."
    avoid: [failed.delay, failed.ideal, failed.haste, out.openness, out.steadiness]
  occasion:
    signs: ["ready|nice|good for the|my|our party|wedding|barbecue|bbq|visitors"]
    "yes": "The garden looks set to be ready for the day."
    almost: "The garden should be presentable on the day, if not finished."
    not-yet: "The garden may not be at its best by then."
    "no": "The cards would not count on the whole garden being ready."
    note: "Guests see a mown lawn and somewhere to sit, and only the gardener sees what is left to do."
    counsel: "Cut the grass and the edges two days before, and stand a few flowering pots where people will gather."
    avoid: [failed.others, failed.means, out.openness]
  bulbs:
    names:
      snowdrops: "snowdrop~"
      crocuses: "crocus*"
      bluebells: "bluebell~"
    "yes": "Your {{ it }} look set to come up."
    almost: "Most of your {{ it }} should come up, with a gap or two."
    not-yet: "Your {{ it }} need more time before they show."
    "no": "The cards expect a thin showing from your {{ it }} this time."
    note: "Small bulbs are often shy in their first year, and better with every one after."
    counsel: "Mark where the {{ it }} went in, so that nobody digs there, and leave any leaves to die back by themselves."
    avoid: [failed.strain, failed.haste, out.warmth]
  blight:
    signs: ["blight"]
    "yes": "Your crop looks likely to escape the blight."
    almost: "You should get a crop, even if a little blight appears."
    not-yet: "It is too soon to call your crop safe from blight."
    "no": "The cards would keep a close watch for blight this year."
    note: "It thrives on warm, wet leaves, so give the plants air and water them at the roots."
    counsel: "Look over the leaves after every warm, wet spell, and take off any with brown patches at once."
    avoid: [failed.others, failed.delay, failed.ideal, out.openness]
  pests:
    signs: ["slug~, snail~, greenfly, aphid~, squirrel~, pigeon~, caterpillar~, deer, rabbits"]
    note: "Plants survive more nibbling than you would think, and it is the young growth that needs guarding."
    counsel: "Protect the plants that you would most hate to lose, and check them every evening for a fortnight."
    avoid: [failed.delay, failed.ideal, failed.means, failed.haste]
  pruned:
    signs: ["prun*, cut back"]
    note: "After a hard cut, a plant often spends a year on leaves before it thinks of anything else."
    counsel: "Give it a mulch and water in dry spells, and keep the secateurs away from it for a year."
    avoid: [failed.others, failed.ideal, failed.strain, out.openness]
  orchid:
    signs: ["orchid~"]
    "yes": "Your orchid looks set to flower again."
    almost: "Your orchid should flower again, in its own good time."
    not-yet: "Your orchid looks to be resting for now."
    "no": "Your orchid may need a different spot before it flowers."
    note: "Orchids rest for months between shows, and cooler nights often wake them."
    counsel: "Give the orchid a bright sill out of direct sun, and water it only when the roots look silvery."
    avoid: [failed.others, failed.strain, out.openness]
  houseplant:
    signs: ["fiddle leaf, monstera, houseplant~, my plant, plants ... survive me, succulent~, peace lily, cactus, fern"]
    "yes": "Your plant looks set to pull through."
    almost: "Your plant should pull through, less a leaf or two."
    not-yet: "Your plant needs more time to show what it will do."
    "no": "Your plant may need a change of care in order to pick up."
    note: "More indoor plants are lost to too much water than to too little."
    counsel: "Stand your plant near a window, make sure that the pot drains, and water only when the top inch is dry."
    avoid: [failed.others, failed.strain, out.openness]
  pots:
    signs: ["balcony, pots, windowsill, container~"]
    note: "Pots dry out far faster than the ground, especially in a breeze."
    counsel: "Use the largest pots that you can, shelter them from the wind, and feel the soil every morning in warm weather."
  ripen:
    signs: ["ripen~"]
    "yes": "Your crop looks set to ripen."
    almost: "Most of your crop should ripen, with a few stragglers."
    not-yet: "Your crop needs more warm days before it ripens."
    "no": "Some of your crop may have to finish ripening indoors."
    note: "Ripening depends on warmth more than anything, and tends to come all in a rush."
    counsel: "Take off any leaves that shade the fruit, and bring the stragglers indoors before the first cold night."
    avoid: [failed.others, failed.ideal, out.openness]
  farm:
    signs: ["harvest, wheat, barley, vines, vineyard, corn, maize"]
    "yes": "The cards see a good harvest."
    almost: "The harvest should be decent, if not a record."
    not-yet: "It is too early in the season to call the harvest."
    "no": "The cards expect a modest harvest this time."
    note: "The weather has the last word, and you know your ground better than any card."
    counsel: "Plan your spending on an average harvest, and have the labour and the storage ready for a good one."
    avoid: [failed.haste, failed.ideal, out.warmth]
  crop:
    names:
      tomatoes: "tomato*"
      potatoes: "potato*, spuds"
      chillies: "chilli*, chili*"
      roses: "roses"
      bulbs: "bulbs, tulip~, daffodil~"
      pumpkins: "pumpkin~"
      strawberries: "strawberr*"
      beans: "beans"
      seedlings: "seedlings, seeds"
    "yes": "Your {{ it }} look set to do well."
    almost: "Most of your {{ it }} should do well, with a failure or two."
    not-yet: "Your {{ it }} need more time to show what they can do."
    "no": "The cards expect a modest showing from your {{ it }} this time."
    counsel: "Ask whoever grows the best {{ it }} near you what they are doing this week, and do the same."
  single:
    names:
      sunflower: "sunflower"
      wisteria: "wisteria"
      rose: "rose"
      tree: "tree"
      lawn: "lawn"
      allotment: "allotment"
    "yes": "Your {{ it }} looks set to do you proud."
    almost: "Your {{ it }} should do well, with a little attention."
    not-yet: "Your {{ it }} needs more time to show what it can do."
    "no": "The cards expect a modest season from your {{ it }}."
    counsel: "Find out the one job that your {{ it }} needs at this time of year, and do only that."
out:
  steadiness:
    with: delay
    why: "A little regular care is what makes things grow for you."
    for: "You keep at it, with some watering here and a weed pulled there, and plants respond to that better than to any grand effort."
    against: "The slow spell is ending, and the growth that was going on out of sight is getting ready to show."
    close: "So keep to your rounds, and be prepared for things to speed up. Have ready whatever will be needed for tying, thinning or picking."
  warmth:
    with: strain
    why: "Things grow well for you because you enjoy looking after them."
    for: "You are fond of what you grow, and fondness makes you notice a thirsty plant a day sooner than duty would."
    against: "Any feeling of being behind with the jobs is lifting, as the plants get strong enough to do more for themselves."
    close: "With less to catch up on, you have time simply to enjoy them. Have your next cup of tea beside them, and leave the jobs for later."
  openness:
    with: past
    why: "What improves this season is your willingness to do something differently."
    for: "You are curious about why one thing grows and another sulks, and you will move a plant or change a variety to find out."
    against: "Any past disappointments are behind you. Each season starts afresh, and what failed once may well grow this time."
    close: "Turn any old failure into this year's experiment. Grow the same thing in two different spots, and make a note of which it prefers."
failed:
  haste:
    with: steadiness
    why: "Plants are set back by too much help as often as by too little."
    for: "You have the patience to look every day without always doing something, which is most of the skill of growing."
    against: "Impatience makes it tempting to move, feed or water at the first limp leaf. Any of those can set a plant back by weeks."
    close: "So be patient, and check before you act. Push a finger into the soil before you water, and change one thing at a time."
  delay:
    with: steadiness
    why: "Growth may be slow this season, however well you look after things."
    for: "You can keep up a routine without quick rewards, and plants do best on care that is regular."
    against: "There is a long wait while the roots develop, with nothing to see above ground. It is tempting to give up on a patch just before it gets going."
    close: "So keep to your routine, and give yourself a way to see the progress. Photograph the same spot each week, and compare only after a month."
  ideal:
    with: openness
    why: "What you would most like to grow may not suit your soil or your light."
    for: "You enjoy an experiment, and can be pleased by a success that you never planned."
    against: "The perfect plant on the packet was grown in perfect conditions. Struggling to match it takes effort from the things that would be happy with you."
    close: "So experiment with whatever suits your conditions. See what flourishes nearby in the same sort of spot, and try a little of that."
  others:
    with: clarity
    why: "The main threat is from the creatures that want to eat what you grow."
    for: "You are observant, and notice a changed leaf while the trouble is still confined to one plant."
    against: "You have competition from slugs, birds and insects, and some of them work while you sleep. They can do a lot of damage in a week."
    close: "So use your sharp eyes to catch them early. Go round at dusk, turn over a few leaves, and identify what you find before treating it."
  strain:
    with: support
    why: "The hard part of growing things is keeping up with the work in the busiest weeks."
    for: "You have people who would lend a hand, and few favours are easier to repay than with something you grew."
    against: "The load is heaviest when watering and weeding fall due together. Trying to do it all leaves you tired, and every plant slightly short of attention."
    close: "So share out the busiest weeks, and the results along with them. Ask one person to take a turn at the watering, in return for first pick."
  means:
    with: warmth
    why: "How well things grow depends on the soil, light and water that you can give them."
    for: "You care about your plants enough to take trouble over them, and that makes up for a good deal of expense."
    against: "Practical limits, such as tired soil or a dark corner, hold back whatever grows there."
    close: "Give some of that care to the conditions. Look at the soil and the light, and improve whichever is poorer."
