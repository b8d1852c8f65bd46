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
whole:
  out:
    - helps: [steadiness]
      hinders: [haste, delay]
      "yes": "The cards expect things to go your way with the plants, at the plants' own pace."
      lead: "What is happening with your plants looks like something that ordinary care and time will sort out."
      dated: "Season permitting, you should see what you are hoping for from your plants {{ time }}."
      for: "{{ card.nom }}, which {{ deed }}, is the gardener's friend here. It stands for regular attention, the daily look that catches a dry root or an unwelcome shoot while it is still a two-minute job."
      against: "Against you was {{ card.nom }}, the long stretch when nothing you do seems to make any difference. It {{ deed }}, and your efforts should begin to show."
      close: "Steady attention wins in the end, because plants answer late to everything. Take a photograph today and another from the same spot in a fortnight, and change as little as you can in between."
  failed:
    - helps: [clarity]
      hinders: [means]
      almost: "You may get most of what you want from your plants, if the conditions are adjusted a little."
      not-yet: "The result you want from your plants may need another season."
      "no": "The cards would not count on the plants obliging while their conditions stay as they are."
      lead: "The answer probably lies in the light, the soil or the water, more than in your skill."
      dated: "With the conditions seen to, your plants could oblige {{ time }}."
      undated: "There is no date until the growing conditions are on your side."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It is your eye. You look closely enough to wonder, and leaves and stems tell a good deal to anyone who looks."
      against: "The obstacle is {{ card.nom }}, which {{ deed }}, and it stands for the spot itself. A plant does whatever its light and soil allow, and takes no account of what you had in mind for it."
      close: "Turn your eye from the plant to the place, since that is what you can alter. Push a finger into the soil, see how many hours of sun it gets, and compare both with what that plant is known to like."
    - helps: [support]
      hinders: [delay, others]
      almost: "Things should go fairly well with your plants, though the weather will have the last word."
      not-yet: "Your plants are keeping to their own calendar, and it runs later than yours."
      "no": "Nature looks set on its own way this time, so keep your hopes for the plants modest."
      lead: "Your plants are answering to the season, and local knowledge will explain them best."
      dated: "Going by the plants' calendar, look for a result {{ time }}."
      undated: "The cards give no date until the season has shown its hand."
      for: "{{ card.nom }} offers help, and it {{ deed }}. It is local experience. Somebody near you has dealt with the very same plant under the very same sky, and would love to be asked."
      against: "What you cannot command is {{ card.nom }}, which {{ deed }}. It is the season. A cold week or a dull month can hurry one thing and stall another, whatever the label promised."
      close: "You cannot change the season, but a neighbour will know how to work round it. Show a photograph to a nearby grower or nursery, and ask what they would do about now."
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
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "Your plants look set to survive your time away, with nothing worse than a reproachful droop."
          lead: "Expect to come home to a few yellow leaves, and to plants that have managed insultingly well."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how tough plants are. They slow down when water is short, and some will be glad of a holiday from being looked after."
          against: "Against you was {{ card.nom }}, the hot day that you will read about from somewhere else. But it {{ deed }}, and a wilted plant is very often just one good drink from forgiving you."
          close: "Water is nearly the whole question, and shade makes it last. Soak everything just before you leave, and huddle whatever can be moved together, out of the sun."
      failed:
        - helps: [support, clarity]
          hinders: [strain, others]
          almost: "Most of your plants should survive while you are away, though the thirstiest may not."
          not-yet: "Your plants are not ready to be left until you have sorted out their water."
          "no": "Do not leave your plants to manage on hope while you are away."
          lead: "How your plants fare without you depends on the heat, and on the size of their pots."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know each one's habits, and which will be the first to faint."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a small pot on a warm day. It can dry out by teatime. Helpers mean well, but tend either to forget or to make up for it with a flood."
          close: "What you know about your plants can stay behind when you go. Put the delicate ones in the shade on a wet towel or a wick, and leave any helper a note that says how much and how often."
  occasion:
    signs: ["ready|nice|good for the|my|our party|wedding|barbecue|bbq|visitors"]
    "yes": "The garden looks set to be ready for the day."
    almost: "The garden should be presentable on the day, if not finished."
    not-yet: "The garden may not be at its best by then."
    "no": "The cards would not count on the whole garden being ready."
    note: "Guests see a mown lawn and somewhere to sit, and only the gardener sees what is left to do."
    counsel: "Cut the grass and the edges two days before, and stand a few flowering pots where people will gather."
    avoid: [failed.others, failed.means, out.openness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, ideal]
          "yes": "The garden looks set to come good for the day, with flowers to show for your trouble."
          lead: "Expect the garden to look behind until the last week, and then to put on a spurt."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for work already in the ground. Most of what will be admired on the day was settled months ago, and is getting on with it unsupervised."
          against: "Against you was {{ card.nom }}, the weather, and buds that have not been told the date. But it {{ deed }}, and the timing looks like falling about right."
          close: "The plants should do their part, so you can stop inspecting them twice a day. Keep up the watering and take off anything faded. On the eve, tidy the edges, which makes everything else look intended."
      failed:
        - helps: [steadiness, openness]
          hinders: [delay, ideal]
          almost: "The garden should be nearly there on the day, with a few flowers early or late."
          not-yet: "The flowers may be at their best a little after the day you want them."
          "no": "Do not count on the garden keeping your date, though it can still look lovely."
          lead: "The garden will follow the weather more than the calendar, so have something in reserve."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The garden is cared for, and that shows whatever happens to be out. Guests see green, colour and somewhere to sit."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the season's own timetable. A cold week or a hot one can move things by a fortnight, and gardeners have been saying “you should have seen it last Sunday” for centuries."
          close: "You cannot set the flowers to a date, but you can make sure of some colour. Have a few pots in bloom ready to stand in the gaps, and do not tell anybody what they are missing."
  bulbs:
    names:
      snowdrops: "snowdrop~"
      crocuses: "crocus*"
      bluebells: "bluebell~"
      primroses: "primrose~"
      hyacinths: "hyacinth~"
      alliums: "allium~"
      irises: "irises"
      anemones: "anemones"
      fritillaries: "fritillaries"
      cowslips: "cowslips"
      freesias: "freesias"
      gladioli: "gladioli"
      lilies: "lilies"
      aconites: "aconites"
      ranunculus: "ranunculus"
      cyclamen: "cyclamen"
    "yes": "Your {{ it }} look set to come up."
    almost: "Most of your {{ it }} should come up, with a gap or two."
    not-yet: "Your {{ it }} need more time before they show."
    "no": "The cards expect a thin showing from your {{ it }} this time."
    note: "Small bulbs are often shy in their first year, and better with every one after."
    counsel: "Mark where the {{ it }} went in, so that nobody digs there, and leave any leaves to die back by themselves."
    avoid: [failed.strain, failed.haste, out.warmth]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, delay]
          "yes": "Your {{ it }} look set to come up, probably just after you have given up on them."
          lead: "Your {{ it }} should be getting on with things underground, well before there is anything to see."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what is stored below ground. These plants go into the soil with their lunch already packed, and ask very little of anybody."
          against: "Against you was {{ card.nom }}, the long stare at bare earth. A bed where all is going well looks exactly like one where nothing is, and it is tempting to poke. But the card {{ deed }}, and the wait should be rewarded."
          close: "Your {{ it }} have what they need, so the hard part is leaving them to it. Mark the spot so that nobody digs or treads there, and look for the first green tips after a mild spell."
      failed:
        - helps: [steadiness, openness]
          hinders: [delay, strain]
          almost: "Most of your {{ it }} should come up, though later and gappier than you pictured."
          not-yet: "Your {{ it }} may need another season before they put on a proper show."
          "no": "Expect a thin showing from your {{ it }} this time, without writing them off."
          lead: "Your {{ it }} may spend this year settling in, with more leaf than flower."
          for: "On your side is {{ card.nom }}, which {{ deed }}. They are in the ground, and plants like these can sit out a poor year and then turn up as though nothing had happened."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a slow start. Soggy soil, an odd season or an interested squirrel can all thin the ranks, and none of them leaves a note."
          close: "One sparse spring need not be the last word on your {{ it }}. Check that water does not stand where they are planted, and let any leaves die back by themselves, since those feed next year's flowers."
  blight:
    signs: ["blight"]
    "yes": "Your crop looks likely to escape the blight."
    almost: "You should get a crop, even if a little blight appears."
    not-yet: "It is too soon to call your crop safe from blight."
    "no": "The cards would keep a close watch for blight this year."
    note: "It thrives on warm, wet leaves, so give the plants air and water them at the roots."
    counsel: "Look over the leaves after every warm, wet spell, and take off any with brown patches at once."
    avoid: [failed.others, failed.delay, failed.ideal, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          "yes": "Your plants look likely to escape the worst of the blight and give you a decent season."
          lead: "Expect a scare or two over spotted leaves, with most of your plants coming through."
          for: "For you is {{ card.nom }}, which {{ deed }}: a watchful gardener. Blight and its relations need leaves that stay wet for hours, and a little air and care can deny them that."
          against: "Against you was {{ card.nom }}, the warm, muggy spell that has every grower out turning over leaves. But it {{ deed }}, and the weather should give you enough dry days to get by."
          close: "You cannot stop the spores arriving, but you can make them unwelcome. Water at the roots in the morning, thin any crowded growth, and take off doubtful leaves as soon as you see them."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "The blight may reach your plants, but you should save a good share if you are quick."
          not-yet: "It is too soon to say that your plants have escaped, with damp weather still possible."
          "no": "Do not count on escaping the blight this year, so be ready to rescue what you can."
          lead: "How your plants fare against blight depends on the weather, and on how early you catch it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what to look for, and with this trouble a few days' notice is worth a great deal."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wind and rain. Spores blow in from other people's gardens, and the best grower in the county can do nothing about a wet fortnight."
          close: "Your vigilance may not prevent the blight, but it can limit the loss. Look under the leaves after every damp spell, clear affected growth right away from the bed, and note down a resistant variety for next year."
  pests:
    signs:
      - "slug~, snail~, greenfly, aphid~, squirrel~, pigeon~, caterpillar~, deer, rabbits"
      - "cabbage white~, blackfly, whitefly, spider mite~, mealybug~, mealy bug~, vine weevil~, fungus gnat~, thrips, beetle~, earwig~, carrot fly, sawfly, box moth, gopher~, groundhog~, vole~, hornworm~, pests, birds eat*|get"
    note: "Plants survive more nibbling than you would think, and it is the young growth that needs guarding."
    counsel: "Protect the plants that you would most hate to lose, and check them every evening for a fortnight."
    avoid: [failed.delay, failed.ideal, failed.means, failed.haste]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, strain]
          "yes": "Your plants should survive the pests, with a few bites taken out of them."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the sheer stubbornness of growing things. A plant can look thoroughly chewed and still be getting on with it underground."
          against: "Against you was {{ card.nom }}, the local wildlife, which believes that you planted it all for them. It {{ deed }}, so the worst of the raiding should pass. Most pests have a season and then lose interest."
          close: "Your plants can outgrow the pests if you get them through the tender stage. Protect the ones you care about most with mesh or an evening inspection, and accept a bit of nibbling on the rest."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "You should save most of your plants, but the pests will take their share."
          not-yet: "The pests have not finished yet, so your plants need guarding a while longer."
          "no": "Left unprotected, your plants are likely to go to the pests."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know who the culprits are, and that is half the job, since what stops a slug will only amuse a squirrel."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an enemy with nothing else to do. You garden when you have a spare hour, and they are at it from dusk to dusk."
          close: "You cannot outlast the pests, but you can make part of the garden too much trouble. Pick one bed or a few pots, put up the right barrier for your culprit, and check it every couple of days."
  pruned:
    signs: ["prun*, cut back"]
    note: "After a hard cut, a plant often spends a year on leaves before it thinks of anything else."
    counsel: "Give it a mulch and water in dry spells, and keep the secateurs away from it for a year."
    avoid: [failed.others, failed.ideal, failed.strain, out.openness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [haste, doubt]
          "yes": "It should come back from that hard pruning, and may be all the better for it."
          lead: "Expect it to look dreadful for a while, and then to sprout from places that you had given up on."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the roots, which you did not touch. They are the same size as before, and now have a great deal of energy and very little to spend it on."
          against: "Against you was {{ card.nom }}, that last ten minutes with the blades, when you were rather enjoying yourself. But it {{ deed }}. Plants have been eaten to the ground by deer for ages and do not take it personally."
          close: "The plant has more in reserve than your pruning took away. Water it in dry spells, give it a mulch, and do not go back to even it up."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, haste]
          almost: "It should survive the pruning, though it may spend a season on leaves and nothing else."
          not-yet: "It will be a good while before it looks itself again after that pruning."
          "no": "Do not count on all of it coming back from such a hard cut, though much of it may."
          lead: "How it recovers depends on whether there are live buds below where you cut."
          for: "On your side is {{ card.nom }}, which {{ deed }}. An established plant wants very much to live, and you are now disposed to be extremely nice to it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the slowness of growing back. What took an afternoon to remove may take a couple of years to replace, and some kinds are reluctant to shoot from old, bare wood."
          close: "The best amends that you can make for the pruning is patience. Scratch a stem and look for green beneath, go easy on the feed, and give it a whole growing season before you pass sentence."
  orchid:
    signs: ["orchid~"]
    "yes": "Your orchid looks set to flower again."
    almost: "Your orchid should flower again, in its own good time."
    not-yet: "Your orchid looks to be resting for now."
    "no": "Your orchid may need a different spot before it flowers."
    note: "Orchids rest for months between shows, and cooler nights often wake them."
    counsel: "Give the orchid a bright sill out of direct sun, and water it only when the roots look silvery."
    avoid: [failed.others, failed.strain, out.openness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, haste]
          "yes": "Your orchid looks set to flower again, however bare it is now."
          lead: "Your orchid seems to be resting between shows, and cooler nights may be all it needs."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for the life in the leaves and roots. While those are firm, the plant is saving up for its next flowers."
          against: "Against you was {{ card.nom }}, the long pause in which an orchid does a convincing impression of a stick. But it {{ deed }}, and the rest should be coming to an end."
          close: "Your orchid needs patience more than fuss. Give it a bright windowsill out of the hot sun, a few weeks of cooler nights, and water only when the roots turn silvery."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, delay]
          almost: "Your orchid should flower again, though it may keep you waiting most of a year."
          not-yet: "Your orchid is not ready to flower yet, and needs to build up its strength."
          "no": "Your orchid is unlikely to flower again until its light or watering changes."
          lead: "Your orchid may be getting too much water or too little light to flower."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have kept caring about the plant after the flowers dropped, which is when most orchids get thrown out."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wish to help. When nothing is happening, it is natural to reach for the watering can, and orchids hate standing in the wet."
          close: "The best care you can give your orchid is a better spot and fewer drinks. Check that the roots are firm, tip out any water in the outer pot, and move it nearer a bright window."
  houseplant:
    signs:
      - "fiddle leaf, monstera, houseplant~, my plant, plants ... survive me, succulent~, peace lily, cactus, fern"
      - "pothos, bonsai, rubber|jade|snake|spider|cheese|money|prayer|zz|air|house|indoor|office plant, calathea, philodendron, aloe, ficus, yucca, dracaena, alocasia, pilea, hoya, string of pearls|hearts, poinsettia, african violet, venus flytrap, cacti"
    "yes": "Your plant looks set to pull through."
    almost: "Your plant should pull through, less a leaf or two."
    not-yet: "Your plant needs more time to show what it will do."
    "no": "Your plant may need a change of care in order to pick up."
    note: "More indoor plants are lost to too much water than to too little."
    counsel: "Stand your plant near a window, make sure that the pot drains, and water only when the top inch is dry."
    avoid: [failed.others, failed.strain, out.openness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [haste, doubt]
          "yes": "Your plant looks set to pull through, with a few leaves fewer."
          lead: "Your plant is most likely sulking over water or light, and both can be put right."
          for: "{{ card.nom }}, which {{ deed }}, stands for the roots. A houseplant can look dreadful on top and be perfectly sound in the pot, and that is where a recovery starts."
          against: "Against it was {{ card.nom }}, the urge to try every remedy at once. It {{ deed }}, so the plant should get some peace. Being watered, fed and moved in one weekend would upset anybody."
          close: "Your plant has more to gain from steady care than from a rescue. Push a finger into the soil before you water, and judge by the new growth, since the damaged leaves will not mend."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, strain]
          almost: "Your plant should survive, though it may look worse before it looks better."
          not-yet: "Your plant will need some weeks before it shows whether it is recovering."
          "no": "Your plant is unlikely to pick up unless something changes in its care."
          lead: "The trouble with your plant is most likely in the pot, with roots kept too wet or too dry."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to have noticed, and a plant asks for very little once you know what."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: guesswork with the watering can. A thirsty plant and a waterlogged one droop in much the same way, and both tend to be given another drink."
          close: "Find out what is wrong with the plant before you are any kinder to it. Ease it out of the pot. If the soil is sodden, let it dry, and if it is like dust, soak and drain it."
  pots:
    signs: ["balcony, pots, windowsill, container~"]
    note: "Pots dry out far faster than the ground, especially in a breeze."
    counsel: "Use the largest pots that you can, shelter them from the wind, and feel the soil every morning in warm weather."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, haste]
          "yes": "Your plants look like doing well in their pots, as long as the watering is steady."
          lead: "Your pots should repay a little daily attention, and show it in fresh growth."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having them close at hand. Plants in containers get looked at every day, and can be moved when a spot does not suit, which no flower bed can offer."
          against: "Against you was {{ card.nom }}, the speed at which a pot dries out. One hot or breezy afternoon can have everything fainting theatrically. But it {{ deed }}, and a droop often looks worse than it is."
          close: "A minute a day is most of what plants in pots want from you. Push a finger into the compost each morning, and if it is dry, water until some runs out of the bottom."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, means]
          almost: "Your plants should get by in their pots, though one or two may sulk."
          not-yet: "Your potted plants need a few weeks of regular care before you can tell how they will do."
          "no": "Your plants are unlikely to thrive in their pots without more water, room or shelter."
          lead: "How your pots do will come down to the watering, more than to luck or green fingers."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You mind about these plants, and most of what goes wrong in a container can be changed in ten minutes."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little a pot holds. The roots cannot go looking for a drink, so they get drought on Tuesday and a guilty flood on Friday."
          close: "Your care will go further if it is regular. Check that each pot drains, move them out of the wind and the fiercest sun, and tie the watering to something that you do daily anyway."
  ripen:
    signs:
      - "ripen~"
      - "turn|go red & tomato*|pepper~|chilli*|strawberr*, be ripe, get ripe, still green & tomato*"
    "yes": "Your crop looks set to ripen."
    almost: "Most of your crop should ripen, with a few stragglers."
    not-yet: "Your crop needs more warm days before it ripens."
    "no": "Some of your crop may have to finish ripening indoors."
    note: "Ripening depends on warmth more than anything, and tends to come all in a rush."
    counsel: "Take off any leaves that shade the fruit, and bring the stragglers indoors before the first cold night."
    avoid: [failed.others, failed.ideal, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "Your crop looks set to ripen, and probably all in the same fortnight."
          for: "{{ card.nom }}, which {{ deed }}, stands for the warm days still to come. The plants have done the hard part already, and ripening asks for little more than a mild spell."
          against: "Against you was {{ card.nom }}, the long stretch when everything stays stubbornly green. It {{ deed }}, so look out for the first change of colour. A crop seems to do nothing for weeks, especially when it is inspected twice a day."
          close: "A bit more warmth should ripen what all your watching could not. Make sure that nothing is shading the plants, keep the watering even, and think who might take the extra."
      failed:
        - helps: [steadiness, warmth]
          hinders: [delay, means]
          almost: "Most of your crop should ripen, though the last of it may run out of summer."
          not-yet: "Your crop needs a few more warm weeks before it will ripen."
          "no": "Not all of your crop is likely to ripen before the cold comes."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the care that got the plants this far. There would be nothing to wait for if you had not done your part."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the shortness of the season. Ripening slows right down once the nights turn cool, and the seed packet was written by an optimist."
          close: "You cannot lengthen the summer, but you can help the best of the crop to ripen. Give the plants all the sun and shelter you can, and pick whatever is nearly ready before the first frost."
  farm:
    signs: ["harvest, wheat, barley, vines, vineyard, corn, maize"]
    "yes": "The cards see a good harvest."
    almost: "The harvest should be decent, if not a record."
    not-yet: "It is too early in the season to call the harvest."
    "no": "The cards expect a modest harvest this time."
    note: "The weather has the last word, and you know your ground better than any card."
    counsel: "Plan your spending on an average harvest, and have the labour and the storage ready for a good one."
    avoid: [failed.haste, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "The harvest looks set to be a good one, and to repay the work you have put in."
          lead: "The crop looks likely to come in well, after the usual frights from the weather."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your knowledge of your own ground, and all the jobs that were done at the right time. Much of a yield is settled that way, long before anyone can see it."
          against: "Against you was {{ card.nom }}, the worry over what the sky will do. But it {{ deed }}. Crops often recover better than they look from the gate, and no farmer has yet had exactly the right amount of rain."
          close: "With the crop promising, the main thing is to be ready when it is. See to the machinery, storage and help early, so that a good spell at harvest is not spent waiting for a part."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          almost: "The harvest should be a fair one, though uneven from one part of your land to another."
          not-yet: "It is too early to call the harvest, with so much still depending on the weather."
          "no": "Plan for a modest harvest this year, and let anything better be a bonus."
          lead: "The harvest looks middling, and what it pays may depend on costs and price as much as yield."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your land better than any card does, and you will see trouble in the crop early."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a season with little to spare. The costs go into the ground months ahead, and the weather and the market then make up their minds without consulting you."
          close: "A cautious estimate will protect you if the harvest is thin and cost nothing if it is good. Walk your best and worst ground, work out the break-even yield, and avoid promising a buyer more than you are sure of."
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
      dahlias: "dahlia~"
      peonies: "peony, peonies"
      geraniums: "geranium~"
      pansies: "pansies"
      begonias: "begonia~"
      cosmos: "cosmos"
      petunias: "petunias"
      marigolds: "marigolds"
      sweet peas: "sweet peas"
      hydrangeas: "hydrangeas"
      foxgloves: "foxgloves"
      lupins: "lupins"
      hollyhocks: "hollyhocks"
      poppies: "poppies"
      zinnias: "zinnias"
      nasturtiums: "nasturtiums"
      wildflowers: "wildflowers"
      hostas: "hostas"
      chrysanthemums: "chrysanthemums"
      sunflowers: "sunflowers"
      swedes: "swedes"
      sprouts: "sprouts"
      beetroots: "beetroot~, beets"
      carrots: "carrots"
      parsnips: "parsnips"
      turnips: "turnips"
      radishes: "radishes"
      onions: "onions"
      leeks: "leeks"
      shallots: "shallots"
      cabbages: "my|the cabbage|cabbages"
      cauliflowers: "cauliflower~"
      lettuces: "lettuce~"
      courgettes: "courgette~"
      zucchini: "zucchini"
      cucumbers: "cucumber~"
      peppers: "peppers"
      aubergines: "aubergine~"
      eggplants: "eggplant~"
      peas: "peas"
      squashes: "squash, squashes"
      marrows: "marrow~"
      melons: "melon~, watermelon~"
      raspberries: "raspberries"
      blackberries: "blackberries"
      blueberries: "blueberries"
      gooseberries: "gooseberries"
      blackcurrants: "blackcurrants"
      apples: "apples"
      pears: "pears"
      plums: "plums"
      cherries: "cherries"
      figs: "figs"
      grapes: "grapes"
      herbs: "herbs"
      cuttings: "cuttings"
      seeds: "seeds"
      artichokes: "artichokes"
      mushrooms: "mushrooms"
      hanging baskets: "hanging basket~"
    "yes": "Your {{ it }} look set to do well."
    almost: "Most of your {{ it }} should do well, with a failure or two."
    not-yet: "Your {{ it }} need more time to show what they can do."
    "no": "The cards expect a modest showing from your {{ it }} this time."
    counsel: "Ask whoever grows the best {{ it }} near you what they are doing this week, and do the same."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, haste]
          "yes": "Your {{ it }} look set to come good, whatever the season throws at them."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for good roots and regular care. Plants want to grow even more than you want them to, and they recover from a surprising amount."
          against: "Against you was {{ card.nom }}, the anxious stage when every leaf looks like bad news. It {{ deed }}, so you should soon have something more cheering to look at. Much of the progress happens out of sight."
          close: "Your {{ it }} need steady attention more than they need rescuing. Feel the soil before you water, keep an eye on the forecast, and take a photo today to compare in a fortnight."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, means]
          almost: "Your {{ it }} should come to something, though they may not win any prizes."
          not-yet: "Your {{ it }} need more time, so do not write them off yet."
          "no": "The cards expect only a modest showing from your {{ it }} this time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the fact that you keep going out to look. Most garden troubles can be helped by somebody who spots them early."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the season, which does as it likes. One cold night, wet week or hungry visitor can set plants back, however well you have treated them."
          close: "You cannot order the weather, but you can give your {{ it }} their best chance in it. Put your effort into the strongest growth, and ask somebody who gardens nearby what has worked for theirs."
  single:
    names:
      sunflower: "sunflower"
      wisteria: "wisteria"
      rose: "rose"
      tree: "tree"
      lawn: "lawn"
      allotment: "allotment"
      clematis: "clematis"
      jasmine: "jasmine"
      fuchsia: "fuchsia"
      passionflower: "passionflower, passion flower"
      rhododendron: "rhododendron"
      azalea: "azalea"
      camellia: "camellia"
      magnolia: "magnolia"
      hydrangea: "hydrangea"
      lavender: "lavender"
      lilac: "lilac"
      honeysuckle: "honeysuckle"
      hibiscus: "hibiscus"
      bougainvillea: "bougainvillea"
      gardenia: "gardenia"
      acer: "acer, japanese maple"
      hedge: "hedge"
      window box: "window box"
      kumquat: "kumquat"
      kale: "kale"
      okra: "okra"
      pak choi: "pak|bok choi|choy"
      spinach: "spinach"
      chard: "chard"
      broccoli: "broccoli"
      garlic: "garlic"
      rhubarb: "rhubarb"
      asparagus: "asparagus"
      sweetcorn: "sweetcorn, corn"
      celery: "celery"
      basil: "basil"
      mint: "mint"
      rosemary: "rosemary"
      coriander: "coriander"
      cilantro: "cilantro"
      parsley: "parsley"
      thyme: "thyme"
      avocado: "avocado"
      grapevine: "grapevine, grape vine"
      amaryllis: "amaryllis"
      meadow: "meadow"
      vegetable patch: "veg|veggie|vegetable patch|garden|plot"
      grass: "grass seed, my|the grass"
      turf: "turf"
      palm: "palm"
    "yes": "Your {{ it }} looks set to do you proud."
    almost: "Your {{ it }} should do well, with a little attention."
    not-yet: "Your {{ it }} needs more time to show what it can do."
    "no": "The cards expect a modest season from your {{ it }}."
    counsel: "Find out the one job that your {{ it }} needs at this time of year, and do only that."
    whole:
      out:
        - helps: [steadiness]
          hinders: [delay]
          "yes": "Your {{ it }} should do well, and give you something to show off."
          for: "Working for you is {{ card.nom }}, which {{ deed }}. It stands for roots. Most of what decides a good year goes on underground, where your {{ it }} may be doing better than you can see."
          against: "Against you was {{ card.nom }}, the wait, when you go and look every day and nothing has changed. But it {{ deed }}, and there should be more to see before long."
          close: "Look after the roots while you wait, and your {{ it }} should do the rest. Water deeply when the soil is dry, rather than little and often, and take a picture now so that you can boast accurately."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, ideal]
          almost: "Your {{ it }} should give you something to be pleased with, if a little less than you pictured."
          not-yet: "Your {{ it }} needs more growing time before it can do what you are hoping."
          "no": "Your {{ it }} may not do as well as you hope this time round."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It shows that your {{ it }} has somebody who cares. That is a real advantage, since trouble gets noticed early."
          against: "The hitch is {{ card.nom }}, which {{ deed }}. It stands for wanting results faster than anything grows. High hopes lead to extra water and extra feed, and plants can have too much of both."
          close: "Your care will do most good if it goes at the plant's speed. Find out the main thing your {{ it }} needs at this time of year, do that, and feel the soil before you reach for the can."
  will-it-take:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "What you have planted looks likely to take, even if there is little to see at first."
          lead: "What you have planted should settle in from the roots up, with the visible part coming last."
          dated: "You may see signs that your planting has taken {{ time }}, if the season allows."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the work going on out of sight. Anything newly planted sees to its roots first, and has no interest in reassuring the gardener."
          against: "Against you was {{ card.nom }}, the long spell when nothing seems to happen. But it {{ deed }}. A slow start is usual, and it can look a lot like sulking."
          close: "Your planting has a good chance if you give it moisture and leave it in peace. Test with a finger before you water, and resist having a peep at the roots. Fresh green will tell you soon enough."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, delay]
          almost: "What you have planted should mostly take, but it will need nursing through a slow start."
          not-yet: "It is too early to tell whether what you have planted has taken."
          "no": "What you have planted may struggle to take unless its conditions get a little help."
          lead: "Whether your planting takes depends chiefly on keeping it evenly moist while the roots form."
          dated: "Your planting may show that it has taken {{ time }}, given steady care until then."
          undated: "There is no date for new growth yet, since the roots have to get going first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are keeping an eye on it, and a new planting needs that more now than it ever will again."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little a plant can fend for itself before it has rooted. A few days too dry or too sodden can set it back, and fond gardeners cause the second as often as the first."
          close: "You cannot make it root, but you can spare it the extremes. Check the moisture every couple of days, shelter it from harsh weather, and do not write it off before it has had a growing season."
  lodgers:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, doubt]
          "yes": "Your wild lodgers look likely to move on, and you should be able to keep them out afterwards."
          lead: "The creatures should leave when the season turns, and that is your moment to close the door."
          for: "For you is {{ card.nom }}, which {{ deed }}: good timing. Birds and animals take a place for a purpose, usually shelter or raising young, and there comes a week when they are all out."
          against: "Against you was {{ card.nom }}, the waiting, with an ear cocked for every scrabble and thump. But it {{ deed }}, and the tenancy seems to be running out."
          close: "Catch the place empty and you need not go through this again. Ask a wildlife adviser when that is likely and what is allowed, and block nothing until you are sure nobody is inside."
      failed:
        - helps: [clarity, support]
          hinders: [past, delay]
          almost: "Your wild lodgers should leave, but they will be back unless the spot is closed off."
          not-yet: "Your wild lodgers look settled for the season, so expect to hear from them a while longer."
          "no": "Your wild lodgers are unlikely to give up such a good spot on their own."
          lead: "The creatures will keep coming for as long as your place suits them so well."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know roughly where they go, and that is most of what anyone needs to keep them off."
          against: "Against you is {{ card.nom }}, which {{ deed }}: habit. To them your home is a dry, safe spot with an excellent record, and a person clapping now and then is a very reasonable rent."
          close: "Shooing will not shift your lodgers, but knowing their way in can. Watch from the ground at dawn or dusk, then ask a wildlife specialist about mesh. Nests may be protected, and nothing should be shut inside."
  overwinter:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, haste]
          "yes": "You should see your plant come through the cold, even if it looks sorry for a while."
          lead: "Frost and winter may leave their mark on your plant, but expect new growth once the weather turns."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the roots, where a plant keeps its savings. A good deal can go wrong on top while they sit tight."
          against: "Against you was {{ card.nom }}, the urge to do something whenever a leaf droops. More plants are overwatered in winter than their owners like to admit. But it {{ deed }}, so fussing is unlikely to do the damage."
          close: "Look after the roots through the cold, and there is a good chance of the rest following. Check how much water yours wants while resting, and leave anything frosted uncut until spring shows you what is alive."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, delay]
          almost: "You can probably get your plant through the cold, with some protection and a little damage."
          not-yet: "You will not know how your plant took the cold until the weather has properly warmed."
          "no": "Do not count on your plant getting through winter and frost without help."
          lead: "How winter treats your plant will depend on shelter, and on the roots not sitting in water."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are keeping an eye on things, and a plant with a worried owner is much better placed than one forgotten until spring."
          against: "Against you is {{ card.nom }}, which {{ deed }}: cold and wet together. Many plants can stand either, and it is a soggy week followed by one sharp night that catches them out."
          close: "You cannot put off the frost, but you can take the edge off it. Look up how much cold yours will bear, and have some fleece or a sheltered spot ready for any night below that."
  nesting:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "It looks a good season for your wild neighbours, with young ones safely off into the world."
          lead: "Expect a lot of waiting, and then the young ones leaving on a morning when you are not looking."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. It stands for instinct. The arrangements may look flimsy to you, but creatures like these have been raising families in unlikely spots for a very long time."
          against: "Against them was {{ card.nom }}: cold snaps, hungry passers-by and all the other things you lie awake listing. But it {{ deed }}, and their luck seems to be holding."
          close: "They know their business, and the best help you can give is peace. Watch from a distance, keep any pets away, and leave the tidying in that spot until everybody has gone."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          almost: "Some young should make it, though perhaps not every one you have been hoping for."
          not-yet: "Your wild neighbours are running to their own timetable, so it is too soon to count the young."
          "no": "Nature may not give you a full brood this time, but your wild neighbours often try again."
          lead: "How the young ones fare will rest mostly on the weather and the food supply."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. They have a neighbour who has noticed them and wishes them well, which means at least one patch where they will not be disturbed."
          against: "Against them is {{ card.nom }}, which {{ deed }}. It stands for the ordinary chances of wild life, the wet week and the hungry visitor. Nature allows for these by starting with more than it needs, though that is little comfort when you are counting."
          close: "You cannot guard the young ones, but you can keep their corner peaceful. Resist the closer look, and if one seems stranded, ring a wildlife rescue before you touch it."
  whats-wrong:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          "yes": "Whatever is wrong with your plant looks fixable, and the new growth should show it."
          lead: "Your plant is most likely complaining about water, too much or too little, and should pick up."
          for: "For you is {{ card.nom }}, which {{ deed }}: you noticed early. A plant has only two or three ways of complaining and uses them for everything, but the cause is usually water, light or soil."
          against: "Against you was {{ card.nom }}, the urge to try every cure at once, until the poor thing is being fed, soaked and fussed over daily. But it {{ deed }}, and a calmer approach should work."
          close: "Find the one thing your plant dislikes, and it will do the rest. Push a finger into the soil before you next water. Then watch the fresh leaves, since the spoilt ones will not change back."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, silence]
          almost: "Your plant should recover, but it may look worse before you find what is wrong."
          not-yet: "Your plant is likely to sulk a while longer, even once you have found the cause."
          "no": "Your plant is unlikely to perk up until something about its conditions changes."
          lead: "The trouble with your plant is probably at the roots, and has to do with how wet they stay."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are paying attention, and a plant that is still dropping hints is a plant that is still trying."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the leaves are poor witnesses. A drowning plant and a thirsty one look much alike, so the kindly extra watering is sometimes the whole problem."
          close: "Your care will do more good once you have looked below the leaves. Feel the soil a few inches down and see whether it drains. Change one thing only, and give it three weeks."
  weeds:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, strain]
          "yes": "You can get the better of that weed, as long as you keep coming back too."
          lead: "That weed is likely to return weaker each time, provided you never let it get comfortable."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for persistence. Every new shoot is paid for out of the roots, and if you keep removing the shoots, even the stubbornest plant runs short of funds."
          against: "Against you was {{ card.nom }}, everything that is still underground. But it {{ deed }}. Fresh growth after all your work looks like defeat, and is really the weed spending its savings."
          close: "You will beat this weed by regular visits more than by any one battle. Check the right method for it, since some spread when cut or dug, and then do a ten-minute patrol each week."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, delay]
          almost: "You can get that weed under control, though it may never give up entirely."
          not-yet: "That weed is not beaten yet, and may need another season or two of your attention."
          "no": "Do not count on having seen the last of that weed, because it is likely to try again."
          lead: "That weed is likely to keep coming back for a while, from whatever has been left below."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know your enemy by sight now, and can catch it when it is two inches high."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the roots. What you can see is the lesser part of the plant, and the rest has no job, no holidays and nothing to do all day but grow."
          close: "You may not be rid of the weed, but you can decide where it is not allowed. Pick the patch that matters most and hold that. Look up safe disposal first, as the worst kinds need a specialist."
  attract:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          "yes": "Wildlife should find what you have put out for it, and make itself at home."
          lead: "Your wild guests are likely to come cautiously, and be regulars before you have noticed."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are offering something that wild creatures are short of in tidy gardens, and they inspect the neighbourhood far more thoroughly than we suppose."
          against: "Against you was {{ card.nom }}, which {{ deed }}: their suspicion of anything new. It wears off with a bit of weather. What looks shabby to you is just beginning to look respectable to them."
          close: "You have made the invitation, and the wildlife mostly needs peace in which to accept it. Let the plants nearby grow untidy, and watch from a distance early in the morning or at dusk."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, means]
          almost: "You should get some wildlife, though perhaps not the guest you had in mind."
          not-yet: "The wildlife you are hoping for may take another season to move in."
          "no": "Wildlife may pass your offer by as it stands, though a little more cover could change that."
          lead: "Whether wildlife settles with you depends on the surroundings as much as on what you have provided."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have made room for creatures that will never thank you, and the offer can stay open for years at no cost."
          against: "Against you is {{ card.nom }}, which {{ deed }}: wild things keep their own calendar and are fussy about location. The finest accommodation can go unvisited because there is no sheltered way of getting to it."
          close: "You cannot hurry wildlife, but you can make the approach feel safer. Look up what your hoped-for guest needs nearby and in which season. Leave a rough corner for cover, and try not to peep."
  hens-bees:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "Your hens or bees look set to do well, and to repay your care in their own time."
          lead: "Your hens or bees should come good as the light and weather suit them."
          dated: "You should have good news from the coop or the hive {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your regular care. Food, water and a dry home are most of what they ask, and you are the sort of keeper who goes out to check."
          against: "Against you was {{ card.nom }}, the slow spell when there is nothing to show. They go by daylight and warmth, and have never been hurried by a person looking in hopefully. It {{ deed }}, so that wait should be ending."
          close: "Keep to your routine and let the season do the rest. Check their feed and look for damp, then note today's date, so next year you know what is normal for them."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, strain]
          almost: "Your hens or bees should do all right, though later and less generously than you hoped."
          not-yet: "Your hens or bees look to need more time, and perhaps a change of season."
          "no": "Do not expect much from your hens or bees just now without a little extra help."
          lead: "It looks like a slow spell for your hens or bees, with the season mostly to blame."
          dated: "Things look slow at the coop or the hive, so expect better news {{ time }}."
          undated: "There is no date from the coop or the hive until the light and weather suit them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You watch them closely, so you will notice early if they need anything."
          against: "Against you is {{ card.nom }}, which {{ deed }}: conditions that are not quite right. Short days, thin feeding or a recent upset can put them off their stride. They look after themselves first, and your breakfast comes a long way second."
          close: "A few simple checks will do more good than waiting and wondering. Make sure that they have enough food, look for mites, and ask an experienced keeper nearby how theirs are doing."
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
