# Whether a move will go well: the packing, the day and the first nights. It may be tomorrow or months off.
"yes": "Your move looks set to go smoothly."
almost: "The move should go well, apart from a hitch or two on the day."
not-yet: "The move needs more preparation before it will run smoothly."
"no": "The cards expect a bumpy move unless you allow for hitches."
dated: "The upheaval of the move should be behind you {{ time }}."
early: "The move may start to feel under control {{ time }}."
undated: "No date shows yet for unpacking the last box."
open:
  what-ahead:
    out: "Your move looks set to go smoothly."
    failed: "The move may have a hitch or two, and most can be headed off."
whole:
  out:
    - helps: [support, steadiness]
      hinders: [strain, doubt]
      "yes": "Your move should go smoothly, with nothing worse than a missing roll of tape."
      lead: "Expect a long, tiring moving day that goes to plan, and a good sleep among the boxes."
      for: "{{ card.nom }}, which {{ deed }}, stands for the arrangements made beforehand. On moving day they do the thinking for you, and all that is left is to carry things."
      against: "Against you was {{ card.nom }}, the feeling that it cannot possibly all be done in a day. It {{ deed }}, so any panic should be brief. Every move looks its worst about an hour before it starts to look finished."
      close: "A little planning will get you through the messy middle of the move. Keep one bag with you for the kettle, chargers and sheets, and make the bed before you open anything else."
  failed:
    - helps: [steadiness, support]
      hinders: [delay, strain]
      almost: "The move should go well enough, though it will probably run late."
      not-yet: "Moving day may be a scramble, and the new place will take a few days to feel right."
      "no": "Expect a hitch or two on moving day, so leave some slack in the plan."
      lead: "The move is likely to take longer than planned, with a first night spent among boxes."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking ahead, while there is still time for it to be useful."
      against: "{{ card.nom }}, which {{ deed }}, warns of waiting about. A move needs the keys, the van and the parking space to turn up together, and there is always one more cupboard than anybody remembered."
      close: "You cannot prevent every delay, but you can plan a day that has room for one. Confirm the keys and the transport the day before, and promise yourself nothing that evening beyond supper and a made bed."
details:
  superstition:
    signs: ["bad luck, unlucky, the 13"]
    "yes": "The cards see nothing unlucky about the date, and expect a smooth move."
    almost: "The date is harmless, and the move should go well apart from a hitch or two."
    not-yet: "The date is harmless, but the move needs more preparation."
    "no": "Any bumps in the move will come from the boxes, and not from the date."
    counsel: "Keep the date, confirm the van the day before, and enjoy having the day that other people were afraid to book."
    avoid: [failed.past]
  unpacked:
    signs: ["nothing~ is? packed, nothing is in boxes, not packed|started"]
    note: "When time is short, stop sorting and simply pack, since you can throw things away just as well at the other end."
    counsel: "Put keys, papers and chargers in one bag now, then pack a room at a time, starting with the kitchen."
    avoid: [out.clarity, failed.delay, failed.means, failed.others]
  pets:
    signs: ["cat~, dog~, pet~"]
    note: "Animals do best shut in one quiet room, with a notice on the door, until the carrying is over."
    counsel: "Pack the animals' food, bowls and unwashed bedding last, and set up their corner first when you arrive."
    avoid: [failed.past, failed.delay]
  children:
    signs: ["kids, toddler, baby, children"]
    note: "If somebody can have the children for the day, that is worth two extra pairs of hands."
  item:
    names:
      the piano: "piano"
      the sofa: "sofa, couch, couch"
      your furniture: "furniture, smashed, one piece, my things, our stuff"
      the wardrobe: "wardrobe"
      the fridge: "fridge"
      the freezer: "freezer"
      the washing machine: "washing machine"
      the bed: "the|my|our bed"
      the mattress: "mattress"
      the television: "tv, telly, television"
      the mirror: "mirror"
      the china: "china & mums|nans|grandmas|break|box|boxes"
      the glassware: "glassware, glasses"
      the fish tank: "fish tank, aquarium"
      the grandfather clock: "grandfather clock"
      the dresser: "dresser"
      the dining table: "dining table"
      your plants: "my|our|the plants|houseplants"
      your paintings: "paintings, artwork"
      your books: "my books"
      your records: "my records|vinyl"
      your computer: "my computer|pc"
      your boxes: "boxes ... arrive|survive"
      your belongings: "my|our stuff|things|belongings ... arrive|survive"
      the shipping container: "container"
    "yes": "The cards see {{ it }} arriving safely."
    almost: "{{ it | capitalize }} should get there safely, after an anxious moment on the way."
    not-yet: "Moving {{ it }} needs a little more planning."
    "no": "The cards would take extra care over {{ it }}."
    note: "Take photographs beforehand, and check what the insurance covers."
    counsel: "Measure the doors and stairs that {{ it }} must pass, and tell the movers the figures before the day."
    avoid: [failed.past, failed.delay, failed.haste, out.openness]
  long-way:
    signs: ["cross country, uhaul, shipping, interstate"]
    note: "Over a long distance, allow a spare day, and keep anything irreplaceable with you."
    counsel: "Plan your stops before you set off, and keep an overnight bag where you can reach it without unloading."
    avoid: [failed.past]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, strain]
          "yes": "The long-distance move looks set to go well, with you and your things arriving in good order."
          lead: "The move should be long and tiring but straightforward, as long as you allow some spare time."
          for: "For you is {{ card.nom }}, which {{ deed }}: planning. Nobody moves this far casually, and a move with no chance of popping back for things tends to be better organised than one across town."
          against: "{{ card.nom }} is the distance itself, and the odd spell when everything you own is somewhere on the way. It {{ deed }}, so any hold-up should be the kind that makes a story later."
          close: "Good lists and a spare day will cover most of what those miles can do. Pack one bag that stays with you, holding documents, chargers and what you need for the first nights, and promise nobody an exact arrival time."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, strain]
          almost: "The long move should come off, though probably a little behind schedule."
          not-yet: "The long move needs more slack in the timetable before you can expect it to go smoothly."
          "no": "Do not expect a move this far to go exactly to plan; leave room for a delay."
          lead: "The hard part of this long move is likely to be the timing, with one delay leading to another."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking about the snags now, while they can still be dealt with by telephone."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: over such a distance, everything depends on the thing before. Loading runs late, so the journey does, and the person with the keys has gone home. And you set off already tired from packing."
          close: "Spare time will do more for this move than a perfect schedule. Leave a day empty at the far end, know where you would sleep if you or your things were held up, and carry the irreplaceable items yourself."
  movers:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, haste]
          "yes": "The movers should turn up, and get your things there in one piece."
          lead: "Expect the movers to work alarmingly fast, and to set everything down safely at the other end."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is plain practice. You move house a few times in a life, and they do it before lunch. They have met a worse staircase than yours."
          against: "Against you was {{ card.nom }}, the strangeness of watching all that you own go off with people you met this morning. It {{ deed }}, so the nerves should be the worst of it."
          close: "Your things look to be in capable hands, and a little labelling will help them. Confirm the time and both addresses the day before, mark the fragile boxes, and carry the irreplaceable things yourself."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, delay]
          almost: "The movers should get it all there, give or take a late start and a scuff."
          not-yet: "The movers may keep you waiting, so leave some slack in the day."
          "no": "Do not count on the movers being as careful with your things as you would be."
          lead: "Expect the movers to be in a hurry, and the well-packed things to come off best."
          for: "{{ card.nom }}, which {{ deed }}, is the part that is in your hands. Most breakages are decided at the packing stage, long before the van arrives."
          against: "Against you is {{ card.nom }}, which {{ deed }}: their schedule. There may be a job before yours and another after. To a tired man on the stairs, the box with your best glasses looks like all the others."
          close: "Pack for a rough ride, and you will have little to fear from one. Number the boxes, photograph anything valuable, and get the arrival time and insurance cover in writing. Keep papers, keys and the kettle with you."
out:
  support:
    with: strain
    why: "Having people to help is what makes moving easier."
    for: "You have friends or family willing to carry, drive or simply keep you cheerful, and each of them lightens the work."
    against: "The feeling that it is all too much is lifting, as one enormous task breaks up into ordinary small ones."
    close: "So hand those small tasks round while people are offering. Give each helper one definite job, and keep the mugs where you can find them."
  clarity:
    with: means
    why: "It helps that you have thought about what needs doing before you move, and in what order."
    for: "You have a clear head for what goes where, so that questions on the day get quick answers."
    against: "The arrangements over transport, access and timing are falling into place, and there is less left to chance."
    close: "So write your plan down where everyone can see it. Put the times and phone numbers on one sheet, and add a reminder to photograph the meters."
  openness:
    with: ideal
    why: "Your easy-going nature is what carries you through moving day."
    for: "You can see the fun in a first supper eaten off a box, and a small mishap is more likely to become a story than a quarrel."
    against: "The need to have everything straight by the first night is fading, and much of the pressure goes with it."
    close: "Since it need not be perfect at once, you can enjoy the first evening. Get the bed ready, leave the rest, and take a walk round your new streets."
failed:
  delay:
    with: steadiness
    why: "The main risk is the packing, which takes longer than anybody expects."
    for: "You can work through a dull job at a steady pace, and that is all that packing needs."
    against: "It is tempting to put off the awkward cupboard, along with everything that you are still using. Together they turn out to be half of what you own."
    close: "So start on the worst part now, a little each day. Fill one box from that cupboard today, and write its room on the side."
  strain:
    with: support
    why: "There is more work in moving house than one person can do without getting worn out."
    for: "You have people who would help, and most of them would sooner be given a job than hear afterwards how hard it was."
    against: "Tiredness builds through a day of lifting, cleaning and deciding. By the time you arrive, things get dropped and tempers are short."
    close: "Save some of your help for the hour when you will be most tired. Ask one person to come at the end, bring food and make up the bed."
  means:
    with: clarity
    why: "The day will turn on small practical things, such as keys and parking."
    for: "You can think a thing through in order, and spot the step that everybody else has assumed."
    against: "Practical snags can use up hours: a van with nowhere to stop, or a wardrobe wider than the stairs. Each is simple to solve beforehand."
    close: "So think through the whole day in advance, from door to door. Measure your largest piece of furniture and the narrowest gap that it must pass."
  haste:
    with: steadiness
    why: "The thing most likely to spoil moving day is a last-minute rush."
    for: "You are methodical when you give yourself the chance, and a minute of that saves an hour of searching."
    against: "In a hurry, everything gets swept into whichever bag is closest. The charger, the documents and the kettle then disappear for a week."
    close: "So be methodical about the essentials before the rush begins. Pack one bag for the first night, and keep it with you all day."
  others:
    with: openness
    why: "A lot depends on other people turning up on time on moving day."
    for: "You can improvise and keep your sense of humour, which is worth more on the day than a perfect schedule."
    against: "Other people can run late with the van or the keys, for reasons of their own. If the plan is timed to the minute, one hold-up upsets everything."
    close: "So leave yourself room to improvise. Confirm the times with everyone the day before, and decide where you would happily wait for two hours."
  past:
    with: warmth
    why: "The slowest things to pack are the ones with memories attached."
    for: "You have a warm heart, and the ability to make a place feel like home is going with you."
    against: "Old letters and photographs can take up a whole afternoon. Deciding what to keep is hard at any time, and harder in a busy week."
    close: "So be kind to yourself, and leave those decisions until you have settled in. Put the sentimental things in one box, and choose a single favourite to unpack first."
