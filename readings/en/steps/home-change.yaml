# Whether to make a small change at home, such as paint, furniture or a new arrangement. Which change is not known.
doing: "making the change at home"
"yes": "The cards are in favour of this change to your home."
almost: "The change should suit your home, but try it in a small way first."
not-yet: "Live with the room as it is for a little longer."
"no": "The cards suggest leaving the room alone until you have a different plan."
advice: "Try it in one corner first, and look at it in daylight."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt, others]
      "yes": "Try the idea at home, because you look likely to be pleased with it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing how you really use the place. A thing that you see or use every day repays a little trouble many times over."
      against: "Against you was {{ card.nom }}, the worry that it will look wrong. It {{ deed }}, so it should not bother you for long. Anything in a home is glaring for three days, and after that it has always been there."
      close: "What makes your home nicer to live in matters more than how it might strike a visitor. Measure the space, have a word with anyone who shares it, and give the arrangement a fortnight's trial."
  failed:
    - helps: [openness, clarity]
      hinders: [haste, ideal]
      almost: "The idea could suit your home, once you have measured up and pictured it in daily use."
      not-yet: "Live with your home as it is for a few more weeks before deciding."
      "no": "This plan may not suit your home as well as it does in your head."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You care how the place feels, and you are giving it some thought."
      against: "{{ card.nom }}, which {{ deed }}, warns of the practical side. In the imagination everything fits, and nobody ever has to clean behind it or get past it with a basket of washing."
      close: "Your home will be better for an idea that has been tested first. Mark out the space with tape or string, and notice for a week what helps and what gets in the way."
details:
  bereaved:
    signs: ["my late, died, passed"]
    note: "Changing something that they chose is no disloyalty, and you can always keep a piece of it."
  ex:
    signs: ["my ex, breakup"]
    note: "Making a room look like yours again is one of the quicker ways of feeling that it is."
  selling:
    signs: ["before selling, to sell"]
    note: "If it is for buyers, clean and pale does more than any colour that you love."
    counsel: "Ask the agent which room a buyer would mark down, and price the painting of that one alone."
    avoid: [failed.others, failed.doubt, out.openness, out.warmth]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [means, strain]
          "yes": "Do freshen the place up before you sell, and keep the job plain and inexpensive."
          for: "For you is {{ card.nom }}, which {{ deed }}: first impressions. Buyers choose from photographs in a few seconds, and very few can see past a tired room to the good one underneath."
          against: "Against you was {{ card.nom }}, the annoyance of spending on a home that you are leaving. But it {{ deed }}, and the outlay should look modest beside the sale. A buyer who spots a weekend's work will try to knock off a month's wages."
          close: "A little spent on making it clean and light should make the sale easier. Ask an estate agent which single job would help the photographs most, and do that one in a colour nobody could object to."
      failed:
        - helps: [clarity, support]
          hinders: [means, ideal]
          almost: "Do the work before selling only if an estate agent thinks that you would get the money back."
          not-yet: "Hold off on improvements until you have had the place valued as it is."
          "no": "Do not spend much on doing up a home that you are about to sell."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are trying to see the place as a buyer would, and an agent will help you do that for nothing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you would be paying to guess a stranger's taste. Many a seller has chosen something new with great care, and walked past in the spring to see it in a skip."
          close: "Find out what buyers in your street care about before you buy anything. Clean, clear the surfaces, and ask two agents what the home would fetch with the job done and without."
  rearrange:
    signs: ["rearrang*, move|swap the bed|furniture|sofa"]
    "yes": "The cards are in favour of moving things round."
    almost: "Move things round, but measure before you lift."
    not-yet: "Leave the furniture where it is a little longer."
    "no": "The cards would leave the furniture alone until you have a different plan."
    note: "It costs nothing and can all be put back, which is more than can be said for most decisions."
    counsel: "Sketch the new layout and measure the biggest piece, then do the shoving at an hour that the neighbours would choose."
    avoid: [failed.means, failed.others]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, doubt]
          "yes": "Move the furniture, because it costs nothing and could make the room feel new."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fresh view. Things tend to stay wherever they were put down on moving day, and you know far more now about where the light falls and where you like to be."
          against: "Against you was {{ card.nom }}, the suspicion that it will look worse and you will have to drag it all back. But it {{ deed }}. Few decisions in life are so easily reversed."
          close: "You stand to gain a different room for an hour's shoving. Start with the biggest piece, at a time when the neighbours are awake, and live with it for a week before you judge."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, strain]
          almost: "Rearrange the room, but get the tape measure out first."
          not-yet: "Leave the furniture until you have daylight, energy and a second pair of hands."
          "no": "Do not start shifting furniture without knowing where it is all going."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can feel that the room could suit you better, and the itch for a change is worth listening to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the halfway stage, when everything is in the middle of the floor and the enthusiasm has gone. That is generally when you find out why it was arranged that way, and where the sockets are."
          close: "Try your new room on paper, where nothing weighs anything. Measure the biggest piece, mark its new place on the floor, and check that the door would still open."
  colour:
    names:
      yellow: "yellow"
      green: "green"
      blue: "blue"
      pink: "pink"
      red: "red"
      black: "black"
      terracotta: "terracotta"
      navy: "navy"
      teal: "teal"
      sage: "sage"
      olive: "olive"
      mustard: "mustard"
      orange: "orange"
      purple: "purple"
      lilac: "lilac"
      burgundy: "burgundy"
      plum: "plum"
      grey: "grey, gray"
      white: "white"
      cream: "cream, off white"
      beige: "beige"
      brown: "brown"
      peach: "peach"
      coral: "coral"
      turquoise: "turquoise"
      charcoal: "charcoal"
      ochre: "ochre"
      gold: "gold"
    "yes": "The cards are in favour of the {{ it }}."
    almost: "The {{ it }} should look well, but try a patch first."
    not-yet: "Live with the present colour a little longer before you try the {{ it }}."
    "no": "The cards have their doubts about the {{ it }}."
    counsel: "Paint a big sheet of paper with the {{ it }}, and move it round the walls for a few days."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Go for the {{ it }}, which looks likely to please you every time you see it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the lift that a colour you love can give. Nobody ever came home and was cheered up by a safe choice of paint."
          against: "Against you was {{ card.nom }}, the fear that it will be too much. It {{ deed }}, so your nerve should hold. Expect one bad moment after the first coat, when every colour looks like a mistake."
          close: "You will enjoy the {{ it }} for far longer than it would take to paint over. Try a tester pot where it is going to go, and judge it only after two coats have dried."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, haste]
          almost: "Go for the {{ it }}, once you have seen a big sample in your own light."
          not-yet: "Live with a test patch of the {{ it }} for a week before you buy the tin."
          "no": "The {{ it }} you have in mind may be too much, so try another shade of it."
          for: "{{ card.nom }}, which {{ deed }}, is your wish for some colour. It is a good instinct, and worth more than one trip to the paint shop."
          against: "{{ card.nom }}, which {{ deed }}, warns about the little square on the chart. A colour gets much louder when there is a lot of it, and can be something else entirely by four o'clock."
          close: "You can have your colour and avoid painting twice by testing it first. Put the {{ it }} and a softer version on two large sheets of card, and look at them morning and evening."
  what:
    names:
      the wallpaper: "wallpaper*"
      new curtains: "curtains"
      the shelves: "shelves"
      a new rug: "rug"
      the gallery wall: "gallery wall"
      a fresh coat of paint: "paint*, repaint*, redecorat*"
      new blinds: "blinds"
      shutters: "shutters"
      a new carpet: "carpet~"
      new flooring: "flooring, laminate, floorboards"
      new tiles: "tiles, tiling, retile"
      the panelling: "panelling, paneling"
      the feature wall: "feature|accent wall"
      the mural: "mural"
      a big mirror: "mirror"
      new lighting: "lighting, lamp~, chandelier"
      fairy lights: "fairy|led lights"
      houseplants: "houseplant~, house plant~"
      new cushions: "cushions"
      the reading nook: "nook"
      the window seat: "window seat"
      moving the desk: "move|moving my|the desk"
      moving the bed: "move|moving my|the bed"
      rearranging the room: "rearrang*"
      the water butt: "water butt"
      the arbour: "arbour, arbor"
      the pergola: "pergola"
      the pond: "pond"
      the patio: "patio"
      the decking: "decking"
      the raised beds: "raised bed~"
      the greenhouse: "greenhouse"
      the fire pit: "fire pit, firepit"
      the bookcase: "bookcase~, bookshel*"
    "yes": "The cards are in favour of {{ it }}."
    almost: "The cards like {{ it }}, but try the idea in a small way first."
    not-yet: "Live with the room a little longer before you decide on {{ it }}."
    "no": "The cards would think again about {{ it }}."
    counsel: "Get a sample or make a rough mock-up before paying for {{ it }}, and live with that for a week."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "Go for {{ it }}, because the change looks like cheering you every time you walk past."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have looked at that spot often enough to know that it wants something. Few things give so much daily pleasure for one weekend's trouble."
          against: "Against you was {{ card.nom }}, the ease of leaving it. A person can dislike a corner of their home for six years and somehow never have a free Saturday. But it {{ deed }}, and you look ready to get on."
          close: "The pleasure of {{ it }} will last much longer than the bother. Measure up today, settle what you can spend, and choose the one that you like over the one that is merely safe."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, ideal]
          almost: "Go for {{ it }}, once you have measured and tried the idea in the actual spot."
          not-yet: "Hold off on {{ it }} until you are sure what is really bothering you about the space."
          "no": "Think again about {{ it }}, at least in the form that you first pictured."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want your home to give you more pleasure, and you are right that it could."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of buying the picture. What looked so well in somebody else's house had their light and their ceilings, and what yours needs may be only a lamp or a clear-out."
          close: "Your wish for a change is sound, so test this one before you pay for it. Rough out {{ it }} with a sample, some tape or something borrowed, and live with that for a week."
  try-growing:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          "yes": "Try growing it, because the worst that can happen is an interesting failure."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a gardener's cheek. Plants have not read the books, and many a sheltered corner is growing something that it is not supposed to."
          against: "Against you was {{ card.nom }}, the thought of the wait. It may be a long time before you have anything to show, but that time will pass whether you plant or not. The card {{ deed }}, and you look like enjoying the leaves meanwhile."
          close: "Your curiosity is worth the price of one plant. Find a variety suited to your climate, give it the spot that is most like its home, and count any harvest as a bonus."
      failed:
        - helps: [openness, clarity]
          hinders: [means, delay]
          almost: "Try growing it once you have found the right variety and the right spot."
          not-yet: "Wait for the proper planting season, and use the time to find out what it needs."
          "no": "Do not plant it and hope, without first checking that your conditions suit it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to grow something that the neighbours do not, and that is how gardens get interesting."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the things that enthusiasm cannot supply: heat, room and enough seasons. The label shows the fruit, and is reticent about how big the plant gets or how it feels about your winter."
          close: "You have the keenness, so find out whether you have the climate. Ask somebody who grows it locally how long they waited and what went wrong, and start with a single plant."
  garden:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, delay]
          "yes": "Make the change to your garden, since it looks like one you will enjoy more each year."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of having a reason to go outside. You will probably find yourself out there with a mug, just looking at it."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the worry that it will look wrong. That passes. Every change in a garden looks a bit raw at first, and then things grow round it and it has always been so."
          close: "A garden is forgiving, so you need only get the place and the season about right. Mark out the spot with string, and see how it looks from the window and where the sun falls."
      failed:
        - helps: [openness, warmth]
          hinders: [strain, haste]
          almost: "Make the change to your garden once you have checked the spot for sun and drainage."
          not-yet: "Let the garden plan wait until you have seen that spot in bad weather too."
          "no": "As planned, this change to the garden may be more work than pleasure."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can look at your patch of ground and see what it might be, which is how every good garden starts."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the labour. Garden plans are made on fine days, and the digging, clearing and looking after have to be done on the other kind. What seems a weekend's job can last until autumn."
          close: "The idea will keep while you find out what it would ask of you. Look at the spot after heavy rain, and ask a gardening neighbour which month is best for the job and what upkeep follows."
  heating:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [means, ideal]
          "yes": "Switch it on and be comfortable, whatever the calendar says."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the simple good of a room that you can relax in. If you are asking a pack of cards, you have probably been uncomfortable for an hour already."
          against: "Against you was {{ card.nom }}, the bill, along with a certain pride in holding out. It {{ deed }}. Nobody is giving a prize for the last household in the street to touch the thermostat."
          close: "A few well-aimed hours will buy most of the comfort for a part of the cost. Set a moderate temperature and a timer, and shut the door of the room that you are in."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Put it on, but shut the doors and set the timer first."
          not-yet: "Try the curtains and a change of clothes for half an hour before you switch it on."
          "no": "Do not run it all day and night, when an hour or two may be enough."
          for: "{{ card.nom }}, which {{ deed }}, is your good housekeeping. You know that comfort matters and that it is metered, and both deserve a say."
          against: "Against you is {{ card.nom }}, which {{ deed }}: paying for empty rooms. The expensive part is turning it right up in a moment of misery and then forgetting about it."
          close: "Spend the money where you are actually sitting, and let a thermometer decide when. Close off the rooms you are not using. If it is properly cold or hot indoors, or anyone is very young, old or unwell, switch it on regardless."
  repaint:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [delay, doubt]
          "yes": "Repaint the room. Fresh walls should please you far longer than the job takes."
          for: "For you is {{ card.nom }}, which {{ deed }}: the wish for a fresh start. Once you have noticed that the walls look tired, you go on noticing, and nothing changes a room so much for so little money."
          against: "Against you was {{ card.nom }}, the thought of shifting furniture and living among dust sheets. But it {{ deed }}, so the upheaval should be shorter than you picture."
          close: "A weekend of mess is a fair price for a room you enjoy walking into. Buy two sample pots, paint a big patch of each, and look at them by daylight and by lamplight before you choose."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, doubt]
          almost: "The room is worth repainting, but try a sample pot before you buy the tins."
          not-yet: "Wait to repaint until you have found a colour that you still like after a week."
          "no": "Do not repaint on a whim, or you may end up doing the same walls twice."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see that the room could look better, and you are probably right."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: choosing in a hurry. A shade that charms you on a little square in the shop can be quite another thing across four walls. Most people find this out halfway through the second coat."
          close: "Trust your eye, but let it judge the paint at home. Brush a sample on to a large sheet of paper and move it round the room for a few days. If you prefer the old walls, you have only bought a tester."
out:
  openness:
    with: past
    why: "You could start to enjoy a room that you have stopped noticing."
    for: "You are ready for something fresh, and light-hearted enough to change it again if the first attempt is wrong."
    against: "The old habit of leaving things as they are is fading. Many of them are only where they happened to be put on the first day."
    close: "So feel free to experiment, since nothing has to stay as it was. Begin with one corner, and take a photograph in case you want it back."
  warmth:
    with: ideal
    why: "You are fond of the place, and that will show in the result."
    for: "You care about how a room feels to sit in, and choose things for comfort as much as for looks."
    against: "The wish to have it all like a magazine is passing. One thing made nicer is beginning to seem a good day's work."
    close: "So improve the one thing that would make you most comfortable. Sit in your usual seat, and start with whatever you see from there."
  clarity:
    with: doubt
    why: "You have spotted what the room needs, and your eye can be trusted."
    for: "You see clearly what bothers you about it, which is more useful than a general wish for something different."
    against: "The second thoughts are running out. You look at the alternatives, and keep returning to the idea that you began with."
    close: "Trust your first idea, and try it in the room itself. Get a sample or mark out the space, and look at it by daylight and lamplight."
failed:
  ideal:
    with: clarity
    why: "The look that you have in mind may not work in your own room."
    for: "You have a clear eye, and know how the light falls in your home, morning and evening."
    against: "The perfect rooms in pictures have had all the everyday things taken out. Copy one detail, and it can look quite lost among your real belongings."
    close: "So look clearly at the room that you have. Photograph it untidied, and try to picture the change there."
  haste:
    with: steadiness
    why: "You would like the room changed by tonight, and that is how the measuring gets skipped."
    for: "You can be patient over preparation, which in a job like this is most of the result."
    against: "In a burst of enthusiasm, sizes and shades are judged from memory. Memory is usually out by just enough to annoy you every time that you walk in."
    close: "Half an hour of patience would save you that daily annoyance. Take the measurements, and leave a sample or a paper outline in place for two days."
  doubt:
    with: openness
    why: "With so many options, it is hard to know which you really like."
    for: "You are willing to experiment, and at home most experiments can be undone by teatime."
    against: "Doubt grows as each new option makes the last look slightly wrong. The comparing could go on for months, in a room that stays exactly the same."
    close: "Try something, and give your eyes a rest from comparing. Rig up a rough version with things that you already own, and notice your first reaction next morning."
  others:
    with: clarity
    why: "It is easy to choose what other people would admire."
    for: "You know what you like. There are things that you have owned for years and are still pleased to see."
    against: "Other people's taste is a poor guide. A room arranged for visitors pleases them for an hour, and you have it for the rest of the week."
    close: "So go by the things that you have always liked. Put three of them together, and ask whether the change would look right beside them."
  means:
    with: openness
    why: "Even a small job tends to bring a string of extra purchases."
    for: "You are resourceful, and can see a new use for something that has stood in another room for years."
    against: "The costs creep up: first the tools or the delivery, and then the curtains no longer match. The modest idea ends up costing double, or stops halfway."
    close: "So see what you can manage without going shopping. List everything that the change would need, and cross off what you could borrow or already have."
  strain:
    with: support
    why: "Even a small job takes more energy than you expect."
    for: "You could have help for the asking. Many people enjoy an afternoon on somebody else's room more than on their own."
    against: "Begun when you are tired, the job stalls at the stage where everything is in the middle of the floor. It is surprising how long one can live like that."
    close: "With a second pair of hands, you would get it finished. Before you shift anything, find out who could come, and on which day."
