# Whether a party, birthday or holiday gathering will go well. The asker may be the host, the guest of honour or a guest.
"yes": "The celebration looks set to be a happy one."
almost: "The celebration should go well, give or take a small hitch."
not-yet: "The celebration may be slow to warm up."
"no": "The celebration may not go to plan, though it can have good moments."
dated: "There should be something to celebrate together {{ time }}."
early: "The plans for the celebration may start to take shape {{ time }}."
undated: "The cards leave the date of the celebration to you."
open:
  what-ahead:
    out: "The occasion has the makings of a happy one."
    failed: "The occasion may be a little uneven, with good moments in it."
details:
  without:
    signs: ["without mum|mom|dad|mother|father|nan|gran|grandad|grandma|him|her|my, since ... died|passed"]
    warning: "It will be a different day, and it can still have warmth in it."
    note: "The dread beforehand is often worse than the day. Say their name early, keep one thing that they loved, and let anyone step out who needs to."
  turnout:
    signs: ["anyone|anybody|people|nobody ... come|coming|show|turn, nobody has replied, no one has replied, flop"]
    "yes": "The cards see people turning up, and enjoying themselves."
    almost: "Enough people should come to make it a good one."
    not-yet: "People may be slow to commit, and late to arrive."
    "no": "It may be a smaller gathering than you hope, and can still be a good one."
    note: "Most people answer late or not at all, and a personal message to a few brings in the rest."
  children:
    signs: ["<number>|three|four|five|six|seven|eight year olds, kids|childrens party, toddlers"]
    note: "Small guests need only food, a game and a firm finishing time, and you need a second adult."
  blended:
    signs: ["blended, stepkids, stepchildren"]
    note: "Two families bring two sets of customs, so let each keep one, and invent something new together."
  diet:
    signs: ["vegan, vegetarian, not drinking, sober, gluten"]
    note: "A cheerful one-line answer, and something of your own to share, usually sees off the remarks."
  ex:
    signs: ["ex"]
    note: "With someone awkward in the room, one polite hello early saves a whole day of dodging."
  drama:
    signs: ["drama, row, kick off, nightmare, argument, fight, uncle, politics"]
    "yes": "The gathering looks set to pass off peacefully."
    almost: "The gathering should stay peaceful, give or take a remark."
    not-yet: "The gathering may be a little tense before it relaxes."
    "no": "There may be a prickly moment, but it need not be the whole day."
    note: "Keeping the peace is not your job alone, and a walk or the washing-up makes a respectable escape."
  hosting:
    signs: ["i am hosting, first time hosting, hosting my, one oven, cooking for, i organised|organized"]
    note: "Guests remember the welcome and forget the timings, so do whatever you can the day before."
  stranger:
    signs: ["barely|hardly know, not know anyone"]
    note: "Arriving early is easier than arriving late, and you are free to leave after an hour."
  drink:
    signs: ["drunk"]
    note: "Decide on your number before the first glass, and have something to eat."
  feast:
    names:
      Christmas: "christmas"
      Thanksgiving: "thanksgiving"
      Eid: "eid"
      Diwali: "diwali"
      Passover: "passover"
      Easter: "easter"
      New Year: "new year~, nye"
    unless: ["christmas do|party"]
    "yes": "{{ it }} looks set to be a happy one."
    almost: "{{ it }} should go well, give or take a small hitch."
    not-yet: "{{ it }} may be slow to get into its stride."
    "no": "{{ it }} may not go to plan, though it can have good moments."
  event:
    names:
      reunion: "reunion"
      housewarming: "housewarming"
      baby shower: "baby shower"
      hen do: "hen"
      stag do: "stag"
      office party: "office|work do|party"
      birthday: "birthday, <number> th|st"
      party: "party"
      night: "night out, tonight, good night"
    "yes": "The {{ it }} looks set to be a good one."
    almost: "The {{ it }} should go well, give or take a small hitch."
    not-yet: "The {{ it }} may be slow to warm up."
    "no": "The {{ it }} may not go to plan, though it can have good moments."
out:
  warmth:
    with: strain
    why: "The people who come are going to be glad to see each other."
    for: "Your affection sets the tone. You are visibly pleased to see people, and that does more for a room than any decoration."
    against: "The fuss and nerves of the run-up are subsiding, and what is still undone is mostly what nobody would notice."
    close: "So leave the last of the fuss, and save yourself for the people. Tell one of them, on the day, why you are glad that they are there."
  openness:
    with: ideal
    why: "The best part of the day is likely to be something that nobody planned."
    for: "You are game for whatever turns up, whether it is a song, a silly contest or a long talk in the kitchen."
    against: "The need for everything to be just so is loosening its hold, and you are starting simply to look forward to it."
    close: "With less to get right, you are free to follow the fun. Take one photograph early, and then put your phone away."
  support:
    with: others
    why: "There will be enough good-natured people there to make it go well."
    for: "You can count on somebody there to laugh, to lend a hand and to draw the quiet ones in."
    against: "The worry about how everyone will get on is passing. People are in a better humour about it than you feared."
    close: "So let that person help you to put everyone at ease. Think of two people who would like each other, and see that they meet."
failed:
  ideal:
    with: openness
    why: "The chief risk is expecting the day to be perfect."
    for: "You can take things lightly, and you know that mishaps often make the best stories afterwards."
    against: "When a day has to be wonderful, you spend it checking whether it is. One late arrival or flat moment then seems to spoil the whole thing."
    close: "So keep your sense of humour, and let the day be imperfect. When the first thing goes wrong, find somebody to laugh about it with."
  strain:
    with: support
    why: "You risk being too tired on the day to enjoy it."
    for: "You have people who would gladly fetch, carry or keep you company, and who like being asked."
    against: "The run-up takes more out of you than you allow for, in errands and in nerves. By the time that everybody is laughing, you could be longing for bed."
    close: "So let those people help, and save your strength for the day itself. Give one job away, and keep the hour beforehand free for sitting down."
  others:
    with: warmth
    why: "The mood of the day depends on everyone who comes, and you are only one of them."
    for: "You are warm, and whoever is talking to you is likely to be having a good time."
    against: "Other people may cancel, or arrive in a bad mood. If you feel responsible for everybody's enjoyment, you will not finish one conversation."
    close: "So give your warmth to one person at a time, and let the room look after itself. Decide whom you most want to talk to, and find them early."
  means:
    with: clarity
    why: "The likeliest trouble is some dull detail of timing, travel or cost."
    for: "You have a clear, practical head, and can tell the few things that matter from the many that would be nice."
    against: "Practical things are easy to overlook, such as the starting time or the way home. Those are what cause the fuss on the day."
    close: "Lend your practical head to the dull details for ten minutes. Go through the day from setting out to bedtime, and settle the first gap that you find."
  past:
    with: steadiness
    why: "People bring their old habits to any gathering, and not only the charming ones."
    for: "You are steady, and can let an old subject go by without picking it up."
    against: "An old disagreement or a tired joke can spoil the mood in a moment. But dreading it all day would cost you more than the remark itself."
    close: "You are steady enough to cope if it happens, so there is no need to dread it. Have a change of subject ready, preferably one that involves food."
  haste:
    with: steadiness
    why: "People will need time to relax, and you may judge the day too soon."
    for: "You have the patience to let things take their course, and calm in one person spreads to others."
    against: "It is tempting to force the fun, or to decide early that the day has failed. Yet the first half-hour is nearly always stiff."
    close: "So be patient through the slow start, since good parties have one too. Get one easy conversation going, and form no opinion until everybody has eaten."
