# Whether to get a dog, cat or other pet. The animal, the household and any earlier pets are not known.
doing: "getting a pet"
"yes": "The cards lean towards a pet, if you can give it a lasting home."
almost: "A pet could suit you well, once its daily care is worked out."
not-yet: "It looks kinder to wait a while before you bring an animal home."
"no": "As things stand, the cards lean against taking on a pet."
advice: "Work out who covers the working days, the holidays and the vet."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [doubt]
      "yes": "You look ready to give an animal a good home, so long as you have the time for it."
      for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of having a creature to look after. Feeding time gives a shape to the day, and somebody is always pleased to see you coming."
      against: "Against it was only {{ card.nom }}, your worry about doing things properly. It {{ deed }}, and the worry does you credit. Careless owners never ask."
      close: "You want the company and you take the work seriously, which is all any animal could ask. Before you agree, spend an hour with a person who keeps the same kind, help with the messiest job, and ask what it really costs."
  failed:
    - helps: [warmth]
      hinders: [means, strain]
      almost: "Take on an animal, but first work out the cost and who will help when you are away."
      not-yet: "Wait until you have more time and room to spare for an animal."
      "no": "Do not take on an animal just now, as it may need more than you can comfortably give."
      for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for your affection. Any animal that came to you would certainly be loved."
      against: "Against it is {{ card.nom }}, which {{ deed }}. It stands for the daily work. Animals need feeding and cleaning when you are tired, busy or away, and vets' bills do not wait for a good month."
      close: "You have the love, so check that you have the time and money before an animal depends on you. Write out its care for your busiest week, with a name beside each job and a price beside each need, and see where the gaps are."
    - helps: [clarity, support]
      hinders: [ideal, haste]
      almost: "An animal could suit you well, but find out first what this kind is like to live with."
      not-yet: "Hold off until you have spent some proper time with an animal of this kind."
      "no": "Do not take on an animal just because it is hard to resist."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for good advice. Rescues and experienced keepers are very frank about which homes suit which animals."
      against: "Against it is {{ card.nom }}, which {{ deed }}. It warns that a sweet face tells you nothing about the habits that come with it. Every animal has its noise, its smell or its need for more space than you thought."
      close: "Talk to an experienced keeper before you lose your heart completely. Describe your home and your hours honestly, and ask why people most often give this kind of animal up."
details:
  stray:
    signs: ["stray"]
    "yes": "The cards lean towards taking in the stray, if you can give it a lasting home."
    almost: "The stray could suit you well, once its daily care is worked out."
    not-yet: "It looks kinder to wait a little before you call the stray your own."
    "no": "As things stand, the cards lean against keeping the stray."
    note: "An animal that turns up by itself is hard to refuse, but somebody may be looking for it."
    counsel: "Have a vet check the stray for a microchip, and ask around the neighbourhood before you give it a name."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "The cards favour giving the stray a home, so long as nobody is out looking for it."
          for: "{{ card.nom }}, which {{ deed }}, stands for a fondness that has already begun. Other people choose a pet from a photograph, but you have met yours, and may well have been trying not to name it."
          against: "Against you was {{ card.nom }}, the chance that it belongs to somebody. Some strays have two dinners and a perfectly good address. But it {{ deed }}, and that doubt should be quick to settle."
          close: "You can love it with an easy mind once you know that it is nobody else's. Ask a vet to scan the stray for a chip and look it over, and put up a notice nearby before you buy the basket."
      failed:
        - helps: [warmth, support]
          hinders: [means, haste]
          almost: "Giving the stray a home could work well, once a vet has checked it and you know the cost."
          not-yet: "Wait before adopting the stray, until you know whether it has an owner and what it needs."
          "no": "The cards would not adopt the stray out of pity alone, when there are other ways to help it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your kindness. Plenty of people must have seen this animal, and you are the one who is worrying about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the years that follow the first saucer. A stray comes with no history, and may bring vet's bills that you never had the chance to plan for."
          close: "You can see the stray safe without promising it the next fifteen years. Ring a local rescue, ask them to check for a chip, and find out what keeping it would cost and what they could offer instead."
  pair:
    signs: ["take both, bonded pair, two kittens|puppies|cats|dogs, instead of one"]
    "yes": "The cards lean towards taking both, if you can give them a lasting home."
    almost: "Two could suit you well, once their daily care is worked out."
    not-yet: "It looks kinder to think a little longer before you take two."
    "no": "As things stand, the cards lean against taking on two."
    note: "Two animals are company for each other, and also twice the food, the insurance and the vet."
    counsel: "Ask whether the two really need to stay together, and whether you could foster them for a fortnight first."
    unless: ["foster two"]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [means, doubt]
          "yes": "Take the pair, if you have the room and the budget to give them both a lasting home."
          for: "For you is {{ card.nom }}, which {{ deed }}: companionship. Two animals who get on have someone to play with while you are out, and a familiar body to sleep against in a strange house."
          against: "Against you was {{ card.nom }}, the worry that two will be more than you can handle. But it {{ deed }}, and once there is a routine, filling a second bowl takes very little longer."
          close: "The company they give each other should repay the extra work. Watch the pair together, ask whoever has them whether they are suited to sharing a home, and price a year's food and vet's care for both before you say yes."
      failed:
        - helps: [warmth, openness]
          hinders: [means, strain]
          almost: "Take both only after you have added up what two animals would cost for their whole lives."
          not-yet: "Wait before taking on a pair, until you are sure of the time and money for two."
          "no": "Two pets at once look like more than you can comfortably take on as things stand."
          for: "{{ card.nom }}, which {{ deed }}, shows your soft heart. You don't like to think of an animal being lonely or left behind, and that is a good instinct in an owner."
          against: "Against you is {{ card.nom }}, which {{ deed }}: twice the bills. A second animal looks like hardly any extra when they are curled up together. But each needs its own attention, vets charge by the head, and the two will grow old together."
          close: "The kindest home is the one that can keep them for good. Cost a bad year for two, and ask the rescue or a vet whether these animals need a companion. If they do, it should be both or neither."
  gift:
    signs: ["get my mum|mom|dad|gran|nan|mother|father|girlfriend|boyfriend|wife|husband a, as a present|gift|surprise"]
    "yes": "The cards like the idea, provided that the animal is wanted and no surprise."
    almost: "A pet could be a fine present, once its new owner has agreed to the work."
    not-yet: "It looks kinder to wait, and ask, before giving anyone an animal."
    "no": "As things stand, the cards lean against giving a pet."
    note: "Whoever will do the feeding should have the choosing as well."
    counsel: "Raise the idea before any animal is chosen, and agree on who would take over if it became too much."
    avoid: [out.warmth, out.steadiness, failed.doubt]
  after-loss:
    signs: ["died, passed away, put down|to sleep, lost our|my dog|cat, too soon ... another"]
    note: "A new animal replaces nobody, and it is quite possible to love one while you are still grieving."
    counsel: "Spend an hour with someone else's animal, and notice whether it brings mostly comfort or mostly ache."
    avoid: [out.warmth, failed.others, failed.means]
  children:
    signs: ["beg*, cave, give in, the kids, kids want"]
    unless: ["begin*, began"]
    note: "However sincerely anyone else promises to help, decide as though all the work will be yours."
    counsel: "Borrow a friend's pet for a week, and see who in the family is still helping by Thursday."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "A pet could be lovely for your family, as long as you would like to have it too."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what an animal gives a child: something to be gentle with, and someone to tell things to who will not pass them on."
          against: "Against you was {{ card.nom }}, the suspicion that the work will all fall to you. But it {{ deed }}. Much of it will, and that is easier when you expect it. Reluctant parents are often the ones found talking to the creature at night."
          close: "If you can welcome the pet as your own, any help from the young will be a bonus. Look up its lifespan, space and yearly cost, and go and meet one together before you promise anything."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, strain]
          almost: "You could get a pet for the family, once you have tried looking after one for a week."
          not-yet: "Wait to get the pet until the grown-ups want it as well."
          "no": "Do not get a pet on the strength of a child's promises to look after it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You would love to see that face when the animal arrives, and you are still thinking of the years afterwards."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an enthusiasm with a shorter life than the pet. Children mean every word about the feeding and cleaning, and then it is a wet morning in February and they are late for school."
          close: "Decide as though all the work will be yours, and you will be fair to both child and animal. Offer to mind someone else's pet over a holiday, and see who is still helping on the fifth day."
  later-life:
    signs: ["my time of life, my age, i am 68|69|70|71|72|73|74|75|76|77|78|79|80|81|82|83|84|85|86|87|88|89|90|91|92, widow*, for company"]
    note: "An animal gives the day a shape, and an older one from a shelter offers the company without the chaos."
    counsel: "Ask a shelter about a calm animal or about fostering, and settle who would step in if you were away."
  at-work:
    signs: ["work full time, long hours, out all day"]
    note: "The hours when you are out are the real question, and a young animal cannot manage many of them."
    counsel: "Find out who could come in at midday and what it would cost, before you meet any animal."
    whole:
      out:
        - helps: [support, warmth]
          hinders: [means, doubt]
          "yes": "You can have a pet despite your working hours, if you choose the right animal and arrange daytime care."
          for: "In favour is {{ card.nom }}, which {{ deed }}. You are thinking about the animal's day before your own pleasure, as good owners do. Plenty of contented pets belong to people with jobs."
          against: "Against it was {{ card.nom }}, the thought of those hours in an empty home. But it {{ deed }}. A settled adult animal, with someone coming in, can sleep through much of a working day. It is the very young and the very energetic who cannot."
          close: "Pick the pet to fit your hours, and line up the help first. Tell a rescue centre your real timetable, ask who would suit it, and price a walker or sitter."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, strain]
          almost: "Get a pet only once you have reliable care for the hours when you are at work."
          not-yet: "Wait to get a pet until you can be at home more, or have someone who can."
          "no": "With your working hours as they are, a pet would be alone too much."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have affection to give, and you care enough to ask whether it would be fair."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the length of your day. What passes quickly at work is a very long time to listen for a key. You would then come home tired to someone whose day was just beginning."
          close: "You can have animals in your life before you have the hours for your own. Offer to look after a friend's for a weekend or help at a shelter, and find out what weekday care would cost."
  second:
    signs:
      - "second|another dog|cat|puppy|kitten"
      - "second|another|third pet|rabbit|bunny|pup, third dog|cat, friend|companion|playmate for my|our|the dog|cat|rabbit|puppy|kitten, already have a dog|cat"
    note: "The animal that you know is no guide to the next, and any that you have already should get a vote."
    counsel: "Ask whether you could have the newcomer on trial, and watch how the first one takes it."
    avoid: [out.warmth, out.support, failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "Get a second pet, as long as your first one takes to the idea."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your experience. You already know about the hair, the bills and the early mornings, and you still want another."
          against: "Against you was {{ card.nom }}, the fear of upsetting the animal you have. It {{ deed }}, so any sulking should pass. A slow introduction and separate bowls settle a great many objections."
          close: "You have room in your heart for two, and a trial will show whether they agree. Ask the rescue or breeder how best to introduce them, and whether you could foster for a fortnight before deciding."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, means]
          almost: "Get a second pet, once you have seen how your first behaves with company."
          not-yet: "Wait on a second pet until you are sure the first would welcome one."
          "no": "Do not get a second pet just on the hope that the two will be friends."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You give one animal a good home, and it is natural to want to do it twice."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the present occupant, who has not been consulted. Some pets love a companion and others like being the only one. Either way, the vet's bills double."
          close: "A second animal should make life better for the one you already love. Ask your vet whether yours has the temperament for it, and put aside the cost of a second for two months to see how it feels."
  animal:
    names:
      a puppy: "puppy, pup, cockapoo, puppies"
      a kitten: "kitten, kittens"
      a greyhound: "greyhound, greyhounds"
      the stray: "stray"
      a dog: "dog, dogs, doggo"
      a cat: "cat, cats"
      a rabbit: "rabbit, bunny, rabbits, bunnies"
      a guinea pig: "guinea pig, guinea pigs"
      a hamster: "hamster, hamsters"
      a tortoise: "tortoise"
      a fish: "fish, goldfish, betta, aquarium, koi"
      a bird: "budgie, parrot, bird, budgies, canary, finch*, parakeet~, conure"
      a bearded dragon: "bearded dragon"
      a pony: "pony"
      a horse: "horse"
      chickens: "chickens, hens, bantams, chooks"
      ducks: "ducks"
      goats: "goats"
      alpacas: "alpacas"
      a donkey: "donkey"
      a chinchilla: "chinchilla~"
      a lurcher: "lurcher"
      a whippet: "whippet"
      a collie: "collie"
      a dachshund: "dachshund, sausage dog"
      a Labrador: "labrador"
      a retriever: "retriever"
      a spaniel: "spaniel, cocker, springer"
      a beagle: "beagle"
      a poodle: "poodle"
      a pug: "pug"
      a husky: "husky"
      a corgi: "corgi"
      a terrier: "terrier, jack russell, westie"
      a Staffie: "staffie, staffy"
      a basset: "basset"
      a Dalmatian: "dalmatian"
      a Shiba Inu: "shiba"
      a German shepherd: "german shepherd"
      a bulldog: "bulldog, frenchie"
      a chihuahua: "chihuahua"
      a labradoodle: "labradoodle"
      a cavapoo: "cavapoo"
      a Great Dane: "great dane"
      a Rottweiler: "rottweiler"
      a Maine Coon: "maine coon"
      a ragdoll: "ragdoll"
      a British Shorthair: "british shorthair"
      a Siamese: "siamese"
      a Burmese: "burmese"
      a Bengal: "bengal"
      a lizard: "lizard"
      a gecko: "gecko~"
      a snake: "snake, python"
      a turtle: "turtle, terrapin"
      a frog: "frog"
      an axolotl: "axolotl"
      a rat: "rat, rats"
      a mouse: "mouse, mice"
      a gerbil: "gerbil~"
      a ferret: "ferret~"
      degus: "degu~"
      a hedgehog: "hedgehog"
      lovebirds: "lovebird~"
      a cockatiel: "cockatiel~"
      stick insects: "stick insect~"
      a snail: "snail~"
      a tarantula: "tarantula"
      a hermit crab: "hermit crab~"
    "yes": "The cards lean towards {{ it }}, if you can give it a lasting home."
    almost: "{{ it | capitalize }} could suit you well, once its daily care is worked out."
    not-yet: "It looks kinder to wait a while before you bring {{ it }} home."
    "no": "As things stand, the cards lean against taking on {{ it }}."
    counsel: "Talk to someone who lives with {{ it }}, and ask about the cost, the mess and the worst week."
    failed:
      haste:
        with: steadiness
        why: "Taking on {{ it }} is a promise for the whole of its life."
        for: "You are stopping to ask, and a wish that is real will keep for a month."
        against: "Haste comes with the first appealing face. It is easy to choose for the way you feel this week, when the animal will be there through moves and new jobs."
        close: "So give the wish a month to prove itself. Look up how long {{ it }} can live, and picture where you may be by then."
      means:
        with: clarity
        why: "The price of {{ it }} is the smallest part of what it costs."
        for: "You can work out honestly what you have to spare, in money, space and hours."
        against: "Running short is the danger, since the right food, housing and care all add up. A vet's bill tends to pick the worst month to arrive."
        close: "So do the sum before your heart is involved. Price a full year of keeping {{ it }}, and try putting that much aside each month first."
      others:
        with: support
        why: "Life with {{ it }} involves more people than you might think."
        for: "There is probably someone who would enjoy helping, and would take a turn when you are away."
        against: "Other people can undo the plan, whether by a rule about pets, an allergy or simple reluctance. It is the animal that pays if you find out late."
        close: "So gather your yeses beforehand. Check that {{ it }} is allowed and wanted where you live, and ask one person to be your stand-in."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt]
          "yes": "You look ready for {{ it }}, so long as you are happy to commit to the years ahead."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for everyday company. A home feels different with an animal in it, and even the routine does you good."
          against: "Against it was {{ card.nom }}, the fear of being tied down. That is a sensible fear, since this is a long promise. But the card {{ deed }}, so it may ease once you have a plan."
          close: "You will enjoy the company and feel less tied down if you have help lined up. Before you say yes to {{ it }}, find out who would step in when you are away, and check that everyone at home really wants this too."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, means]
          almost: "Taking on {{ it }} could work well, but have a trial run before you commit."
          not-yet: "Wait to take on {{ it }} until your life is settled enough to see a few years ahead."
          "no": "Taking on {{ it }} looks like too big a promise to make as things stand."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are thinking about the animal's good as well as your own, and that is how good owners begin."
          against: "Against it is {{ card.nom }}, which {{ deed }}. It stands for the length of the commitment. The decision takes an afternoon, but the care carries on through every house move, new job and change of heart."
          close: "Your concern for the animal is reason enough to go slowly. Look after somebody else's for a week, or help at a rescue, and see how the idea of {{ it }} looks after the dull parts."
  exotic:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, means]
          "yes": "An unusual pet could suit you very well, provided its home is ready before it arrives."
          for: "For you is {{ card.nom }}, which {{ deed }}: fascination. An animal like this needs an owner who enjoys reading about diets and temperatures, and nobody settles on such a creature without some of that streak."
          against: "Against you was {{ card.nom }}, the fear of getting its care wrong, with no neighbour to ask. But it {{ deed }}. Most of the difficulty is in the setting up, and after that it becomes routine."
          close: "If you enjoy learning what the animal needs, you are most of the way to keeping it well. Find your nearest exotics vet, and ask a specialist rescue for its list of kit and running costs."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, means]
          almost: "Get your unusual pet only after finding a vet who treats it and pricing the whole set-up."
          not-yet: "Wait on the exotic pet until you have spent some time with a real one."
          "no": "Do not take on an exotic pet on the strength of how charming it looks."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have taken to a creature that most people would overlook, and you are asking questions before bringing it home."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the videos show the best ten seconds. The rest is special food, special housing and special bills, for an animal that may keep odd hours and live a remarkably long time."
          close: "Being fond of the animal means finding out what it would need on the dull days. Ask a rescue why people give this species up, and who would look after it during your holidays."
  needs-care:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, means]
          "yes": "Adopt {{ pet.nom }}, since you look like the home that this animal has been waiting for."
          for: "For you is {{ card.nom }}, which {{ deed }}. You stopped at the one most people walk past. Animals waste no time feeling sorry for themselves, and this one chiefly wants dinner and a warm spot near you."
          against: "Against you was {{ card.nom }}, the worry that the extra care would be beyond you. But it {{ deed }}. Much of it comes down to routine, a few changes about the house and a good vet."
          close: "You already have the affection, and the care can be learnt. Ask the rescue for the vet's notes and what help they give with costs, then arrange an unhurried visit."
      failed:
        - helps: [warmth, support]
          hinders: [means, haste]
          almost: "Adopt {{ pet.nom }}, once you know what the extra care will cost."
          not-yet: "Wait to adopt until you have seen the vet's notes and slept on them."
          "no": "Do not adopt this animal only because you cannot bear to think of nobody else doing it."
          for: "On your side is {{ card.nom }}, which {{ deed }}: a soft heart. You have seen a character where other people saw a drawback, and that does you credit."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the practical side, the stairs, the hours alone and the bills. Insurers seldom cover what an animal already has, and one who needs extra care also needs not to be moved twice."
          close: "The kindest thing is to be sure that you could keep it up. Ask the rescue what a normal week of care involves, and whether you could foster before you adopt."
  foster:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "Try fostering, because you look able to give an animal a good start and then a good send-off."
          for: "For you is {{ card.nom }}, which {{ deed }}. An animal learns things on a sofa that no kennel can teach, and a few months of your ordinary home life could set it up for good."
          against: "Against you was {{ card.nom }}, the dread of giving it back. You will get attached, as that is the job, and you may well cry in the car. But it {{ deed }}, and it looks like a sadness that you would choose again."
          close: "The goodbye will hurt a little because you will have done it properly. Ask the charity for a short first placement, find out what it pays for, and agree at home beforehand whether keeping one is allowed."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, means]
          almost: "Foster, once you know how long it is for, who pays the vet and who is home in the day."
          not-yet: "Wait to foster until you have a clear stretch with time to spare."
          "no": "Do not take in a foster animal on the idea that temporary means easy."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to love a creature for somebody else's benefit, and charities will always have a use for that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for getting the hardest weeks and none of the easy years. You have the puddles and the broken nights, and just as it all comes right, you hand over the bowl."
          close: "Your kindness needs some free time behind it before it takes in a lodger. Talk to a current fosterer about an ordinary day, and ask whether you could begin with weekend cover."
  together:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, haste]
          "yes": "Get the pet together{% if known %} with {{ person.obj }}{% endif %}, as long as you both want it and have agreed whose it is."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having something to look after between you. You learn a lot of good about a person who gets up at six for somebody else's bladder."
          against: "Against you was {{ card.nom }}, the size of the promise. An animal may live fifteen years, so this is partly a conversation about the two of you with fur on it. But the card {{ deed }}, and you look able to have that conversation."
          close: "A shared pet can be a joy once the awkward question is answered. Agree who pays, who does the mornings and who would keep it if you parted, then borrow a friend's for a weekend."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Get a pet together{% if known %} with {{ person.obj }}{% endif %} only once one of you would gladly keep it alone."
          not-yet: "Wait on the pet until {% if known %}{{ person.pair }}{% else %}the two of you{% endif %} are sure about the next few years."
          "no": "Do not get a pet together{% if known %} with {{ person.obj }}{% endif %} as a way of proving that you are serious."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see that this is a real commitment, and that is fair both to your partner and to the animal."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a decision made by a photograph with big eyes. A pet ties two diaries together for years, and it is much easier to say yes than to say “I'm not there yet”."
          close: "You can love your partner and not be ready for an animal. Say which part gives you pause, and offer to look after somebody else's pet together for a week first."
  small-home:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [means, doubt]
          "yes": "A home like yours can suit a pet, as long as you match the animal to the space."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are already looking at your home from the animal's height, and that care counts for more than a spare room would."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the worry that only a house with a lawn will do. It shrinks once you know what this particular pet needs, which may be quite different from what impresses an estate agent."
          close: "You cannot add to your home, but you can arrange it well. Describe the space and any stairs to a vet or rescue, and check that pets are allowed before you meet one."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, ideal]
          almost: "Get the pet once you have checked that your home has the space and access it needs."
          not-yet: "Wait on the pet until you know that it could live comfortably in a home like yours."
          "no": "Your home as it is may not suit the pet you have in mind, though another might be happy there."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care whether the animal would be comfortable, and you have asked before bringing it home."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the layout of the place. You can go out when it feels cramped or awkward, while a pet has to manage with it every day. Even little animals often need more room than the shop suggests."
          close: "However fond you are of a pet, it still has to fit your home. Ask a vet or rescue what it needs when fully grown, stairs included, then get out the tape measure and any house rules."
  breed:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          "yes": "The breed you have in mind could suit you well, strong character and all."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are asking what the breed is like to live with, which puts you ahead of everyone who stopped at the photograph."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the breed's reputation. Owners love to tell their worst stories. The warnings are worth hearing, but they get less alarming as you learn what daily routine would answer them."
          close: "A demanding breed is much easier when you know what it demands. Spend an afternoon with a grown one and its owner, and see whether you enjoy the very habits you were warned about."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, strain]
          almost: "That breed may suit you, but spend a day with a grown one before you decide."
          not-yet: "Wait before choosing that breed, until you know what it asks of an ordinary day."
          "no": "That breed may be more than your routine has room for, and an easier one could suit you better."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You like an animal with character, and you care enough to ask whether you would be good for each other."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hope that yours will be the easy one. A breed's needs usually come with it, and what is charming in a short video carries on at six in the morning."
          close: "Loving a breed is one thing, and having the hours for it is another. Ring a rescue that specialises in it, describe your weekday honestly, and ask why people give theirs up."
  hens:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "Keeping a few animals in the garden looks like a good idea, and more fun than you expect."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It is the pleasure of going out each morning to creatures who are delighted to see you. Hens and their like turn out to have strong characters, and people who got them for practical reasons end up just watching."
          against: "Against it was {{ card.nom }}, the thought of the daily chores. But it {{ deed }}. With good housing, letting out, feeding and shutting in soon become as automatic as the kettle."
          close: "Get the run right first, and the animals should be a pleasure. Check the local rules, visit someone who keeps them, and ask what they wish they had known about foxes and fencing."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, means]
          almost: "Get the animals once you have a secure run and someone to cover when you are away."
          not-yet: "Wait to keep animals in the garden until you have tried the chores in bad weather."
          "no": "Do not get animals for the garden on the strength of how nice it looks in summer."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have some outdoor space and the wish to look after something in it, and you are asking before you buy."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It is the work that comes every dawn and dusk, including in January. Hens and their like need cleaning out and shutting in, they will finish the lawn, and nobody has yet saved money on eggs."
          close: "Find out whether you like the routine as much as the animals. Offer to look after someone else's flock for a week, and check the local rules and the neighbours' feelings meanwhile."
out:
  warmth:
    with: doubt
    why: "You have affection to spare, and an animal would make good use of it."
    for: "You are warm in an attentive way, and would notice a bowl left full or a change of mood."
    against: "Any doubt about whether you would be a good enough owner can be set down. Careless owners do not stop to ask."
    close: "So bring that attention to a real animal, and see how you get on. Visit a shelter or a reputable breeder, having decided to come home empty-handed the first time."
  steadiness:
    with: strain
    why: "Animals thrive on routine, and you have one to offer."
    for: "You are dependable about daily things, and the same meal at the same hour is what makes an animal feel safe."
    against: "The responsibility looks smaller from close up, where it turns out to be a few regular jobs each day."
    close: "Those jobs should fit easily into a routine like yours. Pencil them into next week, and see which kind of animal the timetable suits."
  support:
    with: means
    why: "You would not be looking after the animal all by yourself."
    for: "You have help within reach, from people who would take a turn and from other owners, who love to advise."
    against: "The practical questions about cost and going away all have answers, and none need be as large as it looks."
    close: "Someone who keeps the same animal could give you most of them. Spend an afternoon with that person, and ask what they wish that they had known."
failed:
  haste:
    with: steadiness
    why: "It takes a moment to fall for an animal, and years to look after one."
    for: "You are capable of steady attachment, and a real wish will still be there next month."
    against: "It is easy to see one photograph and want that animal today. Then you only ask about its health and temperament after it is asleep in your kitchen."
    close: "So think it through calmly before you meet any animal. Write down what would suit your home, and take the list to any visit."
  means:
    with: clarity
    why: "An animal costs far more to keep than to buy."
    for: "You can look at a budget honestly, and would want to know now if the animal would have to go short."
    against: "Food, insurance and care while you are away come round for the whole of its life. A vet's bill gives no notice, and is a miserable thing to have to hesitate over."
    close: "An honest figure today would spare you that hesitation. Ask a local vet what a year usually costs, and what a bad year does."
  strain:
    with: support
    why: "An animal needs looking after on the days when you have nothing left to give."
    for: "There are people who would help, and some would love a share in a pet without having to own one."
    against: "Feeding, cleaning and exercise come round however tired you are. With nobody to take a turn, the company that you wanted becomes one more duty."
    close: "So arrange your helpers before the animal arrives. Ask two people whether they would really step in, and for how many days."
  ideal:
    with: openness
    why: "It is easy to imagine an animal that is calm, devoted and already trained."
    for: "You are curious about animals, and can enjoy one whose character is not what you expected."
    against: "No pet is perfect, and yours may be shy, noisy or fondest of somebody else. If you expect too much, the first months could be hard on you both."
    close: "So get to know a few real animals first. Offer to mind someone's pet or help at a shelter, and notice how you take the tiresome parts."
  others:
    with: warmth
    why: "The decision affects the people around you, and their agreement matters."
    for: "You have plenty of affection to give, and you would want the animal to be welcome wherever it turned."
    against: "Other people, such as a landlord or anyone who shares your home, may object. If that happens after the animal has settled, it is painful for everybody."
    close: "For the animal's sake, make sure that it would be welcome. Work out whose consent you need, and ask each of them what would worry them most."
  doubt:
    with: clarity
    why: "The real question is whether your days have room for an animal."
    for: "You know your own days accurately: when you get up, how long you are out and how often you go away."
    against: "Doubt makes it seem easy one minute and impossible the next. Looking at pictures of animals is very pleasant, and settles nothing."
    close: "So test the idea against your real day. For a week, set alarms for every feed and outing that it would need, and count how many you could keep."
