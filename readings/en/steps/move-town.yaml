# Whether to move to another town or city. Its size, its distance and the reason for going are not known.
doing: "moving to another town"
"yes": "A new town looks right for you, if you decide that you want it."
almost: "The cards like the new town, provided that you get to know it first."
not-yet: "Give it more time before you commit yourself to another town."
"no": "As things stand, the cards lean against moving to another town."
advice: "Spend an ordinary working week there before you decide."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [past, doubt]
      "yes": "The move looks like a good idea, and you could be happy there if the place stands up to a proper visit."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your appetite for a change. A new town means new streets, new habits and new faces, and you seem ready for all three."
      against: "Against you was {{ card.nom }}, the wrench of leaving what you know. You would feel that however good the move was. But the card {{ deed }}, so the homesickness should pass."
      close: "You can miss the old place and still be glad you moved. Before you sign anything, spend a few ordinary weekdays in the new town. Do a food shop, and time the journey back to the people you would want to visit."
  failed:
    - helps: [clarity, support]
      hinders: [ideal]
      almost: "The move could suit you, but see the town at its dullest before you decide."
      not-yet: "Wait to move until you know more about daily life there."
      "no": "Do not move on the strength of what you know about the place so far."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you need from a place, right down to a neighbour who would lend you a ladder."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a town always looks its best when you do not live there. You think of its nice streets in good weather, and seldom of knowing nobody in February."
      close: "The new town has to suit your ordinary week as well as your daydreams. List five things that you rely on now, and find out whether you would have them after the move. A resident will tell you more than an estate agent."
details:
  homesick:
    signs: ["homesick, home sick, time to go back|home"]
    "yes": "The cards look kindly on going home, if you decide that you want it."
    almost: "The cards like the thought of home, provided that you see it as it is now."
    not-yet: "Give the homesickness more time before you act on it."
    "no": "As things stand, the cards lean towards a long visit home rather than a move."
    note: "Homesickness can be for a place, for some people or for a time, and only the first two can be gone back to."
    counsel: "Spend a few ordinary weeks at home before you decide, and notice what you start to miss from the other end."
    avoid: [failed.haste, failed.others, out.openness, out.steadiness]
  their-wish:
    signs: ["wife|husband|partner wants to move & i do not, do i give in"]
    note: "A move that one of you merely gave in to can be resented for years, so your reluctance deserves a proper hearing."
    counsel: "Each write down what you would gain and lose by the move, and look for what would make it fair to you both."
    avoid: [failed.ideal, failed.past, failed.haste, out.openness]
  spare-room:
    signs: ["spare|box room, friend is sofa|couch"]
    note: "A friend's room is a cheap way to try a town, and it stays friendly longest with an end date."
    counsel: "Agree the rent and the length of your stay in that room, and keep the fare home untouched."
    avoid: [failed.haste, failed.past]
  for-love:
    signs:
      - "for a|my girl|guy|man|woman|boyfriend|girlfriend|partner, his|her city|town & boyfriend|girlfriend|partner, his city, with him|her, for him|her, follow him|her"
      - "is he|she worth moving, worth moving ... for, partner|boyfriend|girlfriend|husband|wife|fiance|fiancee got a|the job in, follow him|her, follow my boyfriend|girlfriend|partner|husband|wife, to be with him|her|my, for love, close the distance, move|moving|relocate for him|her"
    note: "When you move for someone, it matters that you could like the place on the evenings when they are out."
    counsel: "Before you move for love, find one thing in that town that would be yours alone, and keep enough money to come back."
    avoid: [failed.past, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "Moving to be with {{ person.obj }} looks like a good idea, provided there is a life there for you as well."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ordinary days together in the same place. You learn things about a relationship on a weeknight that no visit can tell you."
          against: "Against you was {{ card.nom }}, the fear of giving up your own life for someone else's. It is a sensible fear. But the card {{ deed }}, which suggests that you can have both."
          close: "You will be happier living with or near {{ person.obj }} if you have something there that is yours. Try a stay of a few weeks before you move. Look into work and friends of your own, and keep enough money put by to come back."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "Move for {{ person.obj }} only once you have agreed what happens if you are unhappy there."
          not-yet: "Wait to move until you have a reason to like the place besides {{ person.obj }}."
          "no": "Do not move for {{ person.obj }} while nearly all of the risk would be yours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the life you already have. Being sorry to leave it does not mean that you love anyone less."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of an uneven bargain. The one who moves for love gives up home, friends and routine at once, and no partner can make up for all three."
          close: "What you would be giving up should count in the decision as much as the love does. Ask {{ person.obj }} what {{ they.nom }} would change to make the move work for you, and what would happen if you wanted to come home."
  get-away:
    signs: ["breakup, my ex, memories, get away from, divorce"]
    note: "New streets do spare you the reminders, though it is best to choose them for something that they have."
    counsel: "Try a fortnight in the other town first, and see whether you feel drawn to it or only relieved to be away."
  near-family:
    signs:
      - "near|nearer|closer to? my? sister|brother|daughter|son|mum|mom|mam|dad|parents|family|grandchildren|grandkids, daughter|son wants me, moving closer"
      - "near|nearer|closer to? my|the|our grandkids|grandchildren|grandson|granddaughter|kids|children|folks|mother|father|gran|nan|relatives, near|nearer|closer to? family"
    "yes": "Moving nearer your family looks right, if you decide that you want it."
    almost: "The cards like your being nearer family, provided that the place suits you too."
    not-yet: "Give it more time before you move to be near family."
    "no": "As things stand, the cards lean against moving to be near family."
    note: "Relatives have busy weeks of their own, so talk frankly about how much you would really see of each other."
    counsel: "Stay near your family for two ordinary weeks, under a different roof, and see how you fill the days between visits."
    avoid: [failed.past, failed.haste, out.openness]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [past, doubt]
          "yes": "The cards favour moving nearer to {% if known %}{{ person.obj }}{% else %}your family{% endif %}, if you want it for yourself too."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the small occasions that distance rules out. Living close means a cup of tea on a Tuesday, with no packing and no need to make it special."
          against: "Against you was {{ card.nom }}, the wrench of leaving a place where you know your way about. But it {{ deed }}, so you may replant more easily than you think."
          close: "The move should be a happy one if you make a life there as well as joining theirs. Stay nearby for a fortnight, under a separate roof, and find two things that you would do on your own."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, others]
          almost: "Move nearer to {% if known %}{{ person.obj }}{% else %}your family{% endif %}, but first talk frankly about how much you would see of each other."
          not-yet: "Wait to move nearer to {% if known %}{{ person.obj }}{% else %}your family{% endif %} until you have tried an ordinary month there."
          "no": "The cards would not move nearer to {% if known %}{{ person.obj }}{% else %}your family{% endif %} on the strength of visits or guilt."
          for: "{{ card.nom }}, which {{ deed }}, is the affection behind the idea. That can be acted on from any address."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for judging by visits, when everybody clears the diary for you. Once you live round the corner they go back to their busy weeks, and your own friends are the ones far away."
          close: "Be sure that you would like the place on the five days a week when you do not see family. Ask what they picture, in days and hours, and compare it with what you do."
  back:
    signs: ["back home, hometown, home town, move back"]
    "yes": "Moving back looks right for you, if you decide that you want it."
    almost: "The cards like the idea of moving back, provided that you see it as it is now."
    not-yet: "Give it more time before you commit yourself to moving back."
    "no": "As things stand, the cards lean against moving back."
    note: "Going back is no defeat, but both you and the place will have changed."
    counsel: "Go back for a working week, look up two people you used to know, and see the place as a newcomer would."
    avoid: [failed.haste, out.openness, out.steadiness]
  children:
    signs: ["kids|children & school~|upset"]
    note: "Children mind a move most beforehand, and it helps to give them something of their own to choose."
    counsel: "Check the school places before anything else, and take the children to see the town on a good day."
  where:
    names:
      London: "london"
      Manchester: "manchester"
      Bristol: "bristol"
      Edinburgh: "edinburgh"
      Glasgow: "glasgow"
      Leeds: "leeds"
      Brighton: "brighton"
      New York: "new york, nyc"
      Chicago: "chicago"
      Denver: "denver"
      Austin: "austin"
      Nashville: "nashville"
      Seattle: "seattle"
      Melbourne: "melbourne"
      Toronto: "toronto"
      the coast: "coast, the sea, seaside, seaside, by the sea"
      the countryside: "countryside, village"
      Birmingham: "to|is|in birmingham"
      Liverpool: "to|is liverpool"
      Sheffield: "to|is sheffield"
      Newcastle: "to|is newcastle"
      Nottingham: "to|is nottingham"
      York: "to|is york"
      Bath: "to|is bath"
      Oxford: "to|is oxford"
      Cambridge: "to|is cambridge"
      Norwich: "to|is norwich"
      Cardiff: "to|is cardiff"
      Belfast: "to|is belfast"
      Aberdeen: "to|is aberdeen"
      Margate: "margate"
      Shrewsbury: "shrewsbury"
      Frome: "frome"
      Aberystwyth: "aberystwyth"
      Cornwall: "to|is cornwall"
      Devon: "to|is devon"
      Yorkshire: "to|is yorkshire"
      Wales: "to|is wales"
      Scotland: "to|is scotland"
      Dublin: "to|is dublin"
      Cork: "to|is cork"
      Galway: "to|is galway"
      Los Angeles: "to|is los angeles, to la"
      San Francisco: "to|is san francisco"
      San Diego: "to|is san diego"
      Portland: "to|is portland"
      Boston: "to|is boston"
      Atlanta: "to|is atlanta"
      Dallas: "to|is dallas"
      Houston: "to|is houston"
      Miami: "to|is miami"
      Phoenix: "to|is phoenix"
      Tucson: "to|is tucson"
      Boise: "boise"
      Santa Fe: "santa fe"
      Las Vegas: "to|is las? vegas"
      Philadelphia: "to|is philadelphia|philly"
      Pittsburgh: "to|is pittsburgh"
      Minneapolis: "to|is minneapolis"
      Raleigh: "to|is raleigh"
      New Orleans: "to|is new orleans"
      Florida: "to|is florida"
      Texas: "to|is texas"
      California: "to|is california"
      Colorado: "to|is colorado"
      Vancouver: "to|is vancouver"
      Montreal: "to|is montreal"
      Calgary: "to|is calgary"
      Sydney: "to|is sydney"
      Brisbane: "to|is brisbane"
      Perth: "to|is perth"
      Adelaide: "to|is adelaide"
      Auckland: "to|is auckland"
      Wellington: "to|is wellington"
      Mumbai: "to|is mumbai"
      Bangalore: "to|is bangalore|bengaluru"
      Delhi: "to|is delhi"
      Lagos: "to|is lagos"
      Cape Town: "to|is cape town"
      a smaller city: "smaller city"
      a small town: "to a small|smaller town"
      the city: "to the big? city"
      the suburbs: "to the suburbs|burbs"
      the mountains: "to the mountains"
      a village: "to a village"
    unless: ["leave|leaving|from|in|of _"]
    "yes": "A move to {{ it }} looks right for you, if you decide that you want it."
    almost: "The cards like {{ it }} for you, provided that you get to know it first."
    not-yet: "Give it more time before you commit yourself to {{ it }}."
    "no": "As things stand, the cards lean against moving to {{ it }}."
    doing: "moving to {{ it }}"
    counsel: "Look up what a home you could afford in {{ it }} is really like, and ask someone there what surprised them."
    avoid: [failed.past]
    failed:
      means:
        with: clarity
        why: "Whether {{ it }} suits you will depend a good deal on what you can afford there."
        for: "You can find the real figures in an evening, and are sensible enough to believe them."
        against: "The cost comes all at once: a deposit, the move itself, and perhaps weeks before any pay. A thin cushion would leave you little freedom to enjoy the place."
        close: "So price {{ it }} before you promise anything. Work out your first three months there, with the way home included."
      ideal:
        with: openness
        why: "It is easy to know {{ it }} by reputation, and hard to know it as a resident."
        for: "You are curious enough to look past the parts that visitors see."
        against: "The ideal version is all weekends. Your own would be mostly one street, one shop and a daily journey, none of them in the pictures."
        close: "So go and try that version. Spend three weekdays in the part of {{ it }} where you would really live, and see whether you want a fourth."
      others:
        with: support
        why: "A move to {{ it }} would change who is within reach on an ordinary evening."
        for: "You have people who will stay yours wherever you live, and some may know somebody there."
        against: "Other people are the part that cannot be packed. Even a good move can mean a lonely first winter, while new friends are still acquaintances."
        close: "So count your company as well as your prospects. List whom you would miss weekly and whom you could ring in {{ it }}, and ask for one introduction."
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, past]
          "yes": "Moving to {{ it }} looks right for you, and you should settle in well."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an appetite for new streets and new people. Places are generous to newcomers who say yes to things for the first few months."
          against: "Against you was {{ card.nom }}, the cold feet that come with leaving somewhere you know your way around. It {{ deed }}, so they should warm up. Nearly everybody who is glad they moved had those too."
          close: "You can be nervous about moving to {{ it }} and still be right to go. Spend a weekday in the part you could afford, and try the food shop and the morning journey before you sign anything."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "Move to {{ it }}, once you know what you would live on and where."
          not-yet: "Wait a few months before moving to {{ it }}, and use them to test the idea."
          "no": "The cards would not move to {{ it }} on the plan you have now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can imagine a different life and are willing to pack for it, and that will still be true next year."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the difference between visiting a place and paying rent there. The part that you picture is seldom the part you can afford, and the first months can be both expensive and lonely."
          close: "Moving to {{ it }} has to work on an ordinary budget as well as in your head. Find three real homes within your means, add up a month's costs, and count who you would know nearby."
  slower:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, past]
          "yes": "A move to somewhere smaller and quieter looks as if it would suit you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you are short of, whether it is sky, space or a slower morning. Those are everyday pleasures, so you would have the good of them every day."
          against: "Against you was {{ card.nom }}, the fear of missing what a bigger place offers. It is worth counting how much of that you actually used last month. But the card {{ deed }}, and the pull is weakening."
          close: "If the quiet is what you want daily, the bustle can be had by train. Pick one place, rent there for a fortnight out of season, and do your normal work from it."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Move somewhere quieter once you have seen it in winter and know how you would earn there."
          not-yet: "Wait before moving somewhere quieter, until the dream has the name of a town on it."
          "no": "Do not move to a quieter place on the strength of how it feels on holiday."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your wish for a gentler life is telling you something true about the present one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the place as you imagine it, where it is always about four o'clock in June. The real one has a last bus at six, fewer jobs and neighbours who made their friends at primary school."
          close: "The longing deserves a proper test before it gets a removal van. Spend a working week there at the worst time of year, and ask somebody who made the same move what they miss."
  for-work:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, doubt]
          "yes": "Moving for work looks worth it, if the pay stands up to the cost of living there."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a bigger working life than you can have where you are. A job is also the easiest way into a new town, since it comes with people and somewhere to be on Monday."
          against: "Against you was {{ card.nom }}, the wrench of leaving what you know. Nobody puts your friends or your short cuts in the contract. But it {{ deed }}, and the ties that matter look able to stretch."
          close: "The work can justify the move, provided that you could like the weekends too. Spend a few days there, price a real home, and rent before you give up anything for good."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "Move for work once you have the job in writing and know what would be left after rent."
          not-yet: "Wait before relocating, until you have seen the place and done the sums."
          "no": "Do not uproot yourself for work on terms that only just add up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to go a long way for the right work, and that gives you some room to ask for things."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what the move would swallow. Higher rent and fares home can eat a better wage, and if the job disappoints, it is the only thing you have there."
          close: "Your willingness to move deserves a deal that is clearly better. Set a month there against a month here, visits included, and find out about help with the costs or a trial period."
  outgrown:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, past]
          "yes": "You sound ready for somewhere bigger than your home town, and the cards favour the move."
          for: "For you is {{ card.nom }}, which {{ deed }}: an appetite for new faces. You have given this town a long and fair trial, and can probably say who will be where next Friday night."
          against: "What has kept you here is {{ card.nom }}, the worry of being a stranger after years of knowing everyone. It {{ deed }}, which suggests that the idea is starting to excite you more than it scares you."
          close: "A few lonely weeks seem a fair price for the bigger life you want, and your home town will still be there to visit. Pick the place you keep thinking about, spend a weekend there and look at some rooms."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Leaving your home town looks right, once you have work and a room lined up somewhere else."
          not-yet: "Wait to leave your home town until you know where you want to go."
          "no": "Do not move away just because your town feels too small; you need something to move to."
          for: "{{ card.nom }}, which {{ deed }}, takes your restlessness seriously. It is possible to be fond of a place and still need more people and more chances than it has."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the picture of a life already waiting somewhere bigger. From a small town, every city looks like Saturday night, and the rent and the evenings of knowing nobody are hard to see."
          close: "Wanting more than your home town is a good reason to start looking, before you pack anything. Choose one city, set its rents against what you could earn there, and visit on an ordinary Tuesday."
out:
  openness:
    with: past
    why: "You have an appetite for new streets and faces."
    for: "You are ready to be surprised, and would treat getting lost in the first week as part of the fun."
    against: "The pull of old routines is weakening. You can be fond of the places that you know without needing to pass them every day."
    close: "So there is room for new favourites beside the old ones. Plan a day in the other town, and look for the place where you would become a regular."
  steadiness:
    with: doubt
    why: "You have what it takes to settle in somewhere new."
    for: "Your habits are steady ones. You go back to the same shop and take the same walk, and that is how a newcomer gets known."
    against: "Any doubt about whether you would fit in is wearing off, and it is possible to picture being greeted in the street."
    close: "With your regular habits, people would soon know you. Take three things that you do every week, and find where you would do each of them there."
  support:
    with: means
    why: "It all looks manageable, because you would not be doing it alone."
    for: "There is help around you, and it is of the useful kind: someone who knows someone, or who can spare a day for carrying."
    against: "The practical side is looking less daunting. It comes down to some dates and a van."
    close: "A job of that size can be shared out. Mention the town to a few people whom you trust, and see who has a contact there."
failed:
  ideal:
    with: openness
    why: "You may be comparing somewhere else at its best with home at its most ordinary."
    for: "You are curious and like exploring, and will turn down a side street just to see what is there."
    against: "From a distance a place can look perfect. You picture the weekend walks, and leave out the wet Monday mornings."
    close: "So go and explore it on an ordinary day. Plan a weekday visit, to a district that you could afford, and stay until after dark."
  means:
    with: clarity
    why: "Much depends on what an ordinary month there would cost."
    for: "You can look at figures honestly, even when they do not say what you hoped."
    against: "Costs go well beyond housing. The fares, the local bills and the journeys back to see people come later, and can swallow whatever you hoped to gain."
    close: "So add it all up honestly before you decide. Write a month's budget for each town, side by side, with one return visit included."
  others:
    with: warmth
    why: "Making friends takes time in a place where everyone else is already settled."
    for: "You are warm with strangers and remember what they tell you, which is how a face in a shop becomes an acquaintance."
    against: "The people there will be pleasant and busy. They have their friends already, and it may not occur to them that your Sunday is empty."
    close: "You will make friends soonest where you see the same faces every week. Before you look at addresses, find two regular gatherings there that you would enjoy."
  past:
    with: clarity
    why: "A new address changes a great deal, but not everything."
    for: "You know yourself well enough to say which troubles belong to the place and which would turn up anywhere."
    against: "Old habits survive a move remarkably well. Once the boxes are unpacked, the evenings can fall into their former pattern, with fewer people nearby who know you."
    close: "So use that self-knowledge to check what the move would really cure. List three things that you want to be different, and tick those that need another town."
  haste:
    with: steadiness
    why: "If you choose in a hurry, you could end up in the wrong neighbourhood."
    for: "You have the patience to look at a thing twice, and a town shows much more of itself the second time."
    against: "Eagerness makes the first available address look like the only one. You could end up in the right town and far from everything that drew you there."
    close: "So take a patient second look before you pick an address. Mark on a map the places that you would use weekly, and see where they cluster."
  doubt:
    with: support
    why: "There is enough to be said on both sides to keep you undecided."
    for: "You have someone in your corner who knows what makes you happy, and who has heard how you talk about both places."
    against: "Doubt answers every reason for going with a reason for staying. Meanwhile you put off making plans in either place."
    close: "Stop arguing with yourself, and talk to that friend. Describe your life in each town for five minutes, and ask when you sounded happiest."
