# Whether a party, birthday or holiday gathering will go well. The asker may be the host, the guest of honour or a guest.
"yes": "The celebration looks set to be a happy one."
almost: "The celebration should go well, give or take a small hitch."
not-yet: "The celebration may be slow to warm up."
"no": "The celebration may not go to plan, though it can have good moments."
dated: "There should be something to celebrate together {{ time }}."
early: "The plans for the celebration may start to take shape {{ time }}."
undated: "The cards leave the date of the celebration to you."
out:
  warmth:
    with: strain
    why: "The people at this celebration are going to be glad of each other."
    for: "Your affection sets the tone. You are visibly pleased to see people, and that does more for a room than any decoration."
    against: "The fuss and nerves of the run-up are subsiding, and what is still undone is mostly what nobody would notice."
    close: "So leave the last of the fuss, and save yourself for the people. Tell one of them, on the day, why you are glad that they are there."
  openness:
    with: ideal
    why: "The best part of this celebration is likely to be something that nobody planned."
    for: "You are game for whatever turns up, whether it is a song, a silly contest or a long talk in the kitchen."
    against: "The need for everything to be just so is loosening its hold, and you are starting simply to look forward to it."
    close: "With less to get right, you are free to follow the fun. Take one photograph early, and then put your phone away."
  support:
    with: others
    why: "This gathering has enough good sorts in it to carry the day."
    for: "You can count on somebody there to laugh, to lend a hand and to draw the quiet ones in."
    against: "The worry about who will come and how they will mix is passing. People are in a better humour about it than you feared."
    close: "So let your ally share the work of mixing them. Think of two people who would like each other, and see that they meet."
failed:
  ideal:
    with: openness
    why: "The chief threat to this celebration is your picture of how it ought to go."
    for: "You can laugh when things go sideways, and your favourite stories from other parties are mostly about the mishaps."
    against: "When a day has to be wonderful, you spend it checking whether it is. One late arrival or flat moment then seems to spoil the whole thing."
    close: "So take your sense of humour along and leave the picture at home. When the first thing goes wrong, tell someone that now the party has started."
  strain:
    with: support
    why: "You risk arriving at this celebration too tired to enjoy it."
    for: "You have people who would gladly fetch, carry or keep you company, and who like being asked."
    against: "The run-up takes more out of you than you allow for, in errands and in nerves. By the time that everybody is laughing, you could be longing for bed."
    close: "Let those willing people save some of your strength for the day itself. Give one job away, and keep the hour beforehand free for sitting down."
  others:
    with: warmth
    why: "The mood of this gathering depends on everyone who comes, and you are only one of them."
    for: "You are warm, and whoever is talking to you is likely to be having a good time."
    against: "Somebody may cancel, and somebody may arrive in a mood. If you make yourself responsible for every face in the room, you will not finish one conversation."
    close: "So give your warmth to one person at a time, and let the room look after itself. Decide whom you most want to talk to, and find them early."
  means:
    with: clarity
    why: "What could trip up this celebration is a dull detail of timing, travel or cost."
    for: "You have a clear, practical head, and can tell the few things that matter from the many that would be nice."
    against: "The pleasant details get all the attention. Meanwhile nobody has checked the starting time or the way home, and those are what cause the fuss."
    close: "Lend your practical head to the dull details for ten minutes. Go through the day from setting out to bedtime, and settle the first gap that you find."
  past:
    with: steadiness
    why: "When people gather to celebrate, they bring the memory of other years with them."
    for: "You are steady, and can let an old subject go by without picking it up."
    against: "A familiar joke or a comparison with last time can change the air in a moment. Bracing for it all day would cost you more than the remark itself."
    close: "So trust your steadiness to deal with it if it comes, and stop bracing. Have a change of subject ready, preferably one that involves food."
  haste:
    with: steadiness
    why: "This party will need time to get going, and you may judge it too soon."
    for: "You have the patience to let things take their course, and calm in one person spreads to others."
    against: "The first half-hour is nearly always stiff, with people standing about holding things. It is tempting to force the fun, or to decide that the day has failed."
    close: "Be patient through the standing about, since that is how good parties begin. Get one easy conversation going, and form no opinion until everybody has eaten."
