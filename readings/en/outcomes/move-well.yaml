# Whether a move will go well: the packing, the day and the first nights. It may be tomorrow or months off.
"yes": "Your move looks set to go smoothly."
almost: "The move should go well, apart from a hitch or two on the day."
not-yet: "The move needs a little more preparation before it will run smoothly."
"no": "The cards expect a bumpy move unless the plan is given some slack."
dated: "The upheaval of the move should be behind you {{ time }}."
early: "The move may start to feel under control {{ time }}."
undated: "No date shows yet for unpacking the last box."
out:
  support:
    with: strain
    why: "What makes this move go well is the company that you have for it."
    for: "You have people willing to carry, drive or simply keep you cheerful, and each of them shortens the day."
    against: "The feeling that it is all too much is lifting, as one enormous task breaks up into ordinary small ones."
    close: "So hand those small tasks round while people are offering. Give each helper one definite job, and keep the mugs where you can find them."
  clarity:
    with: means
    why: "Your move runs smoothly because you have thought about the order of things."
    for: "You have a clear head for what goes where, so that questions on the day get quick answers."
    against: "The arrangements over transport, access and timing are falling into place, and there is less left to chance."
    close: "Put what is in your head where other people can read it. Write the times and phone numbers on one sheet, and add a reminder to photograph the meters."
  openness:
    with: ideal
    why: "An easy-going spirit is what carries you through this move."
    for: "You can see the fun in a first supper eaten off a box, and a small mishap is more likely to become a story than a quarrel."
    against: "The need to have everything straight by the first night is fading, and much of the pressure goes with it."
    close: "Enjoy the makeshift stage, since you no longer have to race through it. Get the bed ready, leave the rest, and take a walk round your new streets."
failed:
  delay:
    with: steadiness
    why: "Packing takes longer than anybody allows, and your move depends on it."
    for: "You can work through a dull job at an even pace, and boxes respond to nothing else."
    against: "The awkward cupboard gets left until last, along with everything that you are still using. Together they turn out to be half of what you own."
    close: "So point that even pace at the part that you are avoiding. Fill one box from the worst cupboard today, and write its room on the side."
  strain:
    with: support
    why: "A move is more work than one person's energy will cover."
    for: "You have people who would help, and most of them would sooner be given a job than hear afterwards how hard it was."
    against: "Lifting, cleaning and deciding all day leaves nothing for the far end. That is when things get dropped and tempers go."
    close: "Save some of your help for the hour when you will be most tired. Ask one person to come at the end, bring food and make up the bed."
  means:
    with: clarity
    why: "The day will turn on small practical things, such as keys and parking."
    for: "You can think a thing through in order, and spot the step that everybody else has assumed."
    against: "A van with nowhere to stop, or a wardrobe wider than the stairs, can use up hours. Each is simple to solve on any day but that one."
    close: "So make the move once in your head, from door to door. Measure your largest piece of furniture and the narrowest gap that it must pass."
  haste:
    with: steadiness
    why: "Rushing is what turns a tiring move into a muddled one."
    for: "You are methodical when you give yourself the chance, and a minute of that saves an hour of searching."
    against: "Near the end, everything gets swept into whichever bag is closest. The charger, the documents and the kettle then disappear for a week."
    close: "Use your method on the things that the rush would hide. Pack one bag for the first night, and keep it with you all day."
  others:
    with: openness
    why: "Moving day runs on several people's clocks besides your own."
    for: "You can improvise and keep your sense of humour, which is worth more on the day than a perfect schedule."
    against: "Whoever has the van or the keys may be running late for reasons of their own. A plan timed to the minute makes their hold-up your crisis."
    close: "So leave yourself room to improvise. Confirm the times with everyone the day before, and decide where you would happily wait for two hours."
  past:
    with: warmth
    why: "The slowest things to pack are the ones with memories attached."
    for: "You have a warm heart, and the ability to make a place feel like home is going with you."
    against: "One drawer of old photographs can swallow an afternoon. Deciding what to keep, while also leaving somewhere, is more than a busy week can hold."
    close: "Be kind to yourself, and let those decisions travel unmade. Put the sentimental things in one box, and choose a single favourite to unpack first."
