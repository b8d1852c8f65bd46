# Whether a pet will settle in, behave, or get on with another animal. The species, age and trouble are not known.
"yes": "Your pet looks set to settle down nicely."
almost: "Your pet should settle, with a lapse or two along the way."
not-yet: "Your pet needs more time before things calm down."
"no": "The cards do not see your pet settling without a change of approach."
dated: "Life with your pet should be calmer {{ time }}."
early: "A first sign of your pet relaxing may come {{ time }}."
undated: "The cards can put no date on your pet settling down."
whole:
  out:
    - helps: [steadiness]
      hinders: [delay, haste]
      "yes": "{{ pet.nom | capital }} should settle down and give you much less to worry about."
      lead: "{{ pet.nom | capital }} should improve gradually, with the odd relapse."
      dated: "{{ pet.nom | capital }} should be doing much better {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your steady routine. Animals learn from whatever happens the same way every day, even when it feels as if nothing is going in."
      against: "Against you was {{ card.nom }}, the slow progress, and those days when you seem to be back at the start. It {{ deed }}, so the setbacks should get further apart."
      close: "Stick to your routine and {{ pet.nom }} should get there in the end. Keep a note of the good days, since they are easier to forget than the bad, and have a favourite food ready for whenever things go right."
  failed:
    - helps: [warmth]
      hinders: [past]
      almost: "{{ pet.nom | capital }} should improve, though a little of the old behaviour may always remain."
      not-yet: "{{ pet.nom | capital }} may not be ready to oblige just yet."
      "no": "{{ pet.nom | capital }} may well carry on like this unless you change something in the set-up."
      lead: "{{ pet.nom | capital }} probably has a perfectly good reason for behaving like this, from an animal's point of view."
      dated: "{{ pet.nom | capital }} could settle down {{ time }}, once you have found what is behind the behaviour."
      undated: "There is no date until you know why {{ pet.nom }} behaves like this."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your fondness for the creature. You watch closely, which makes you the person best placed to work this out."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for instinct and habit. An animal goes on doing whatever feels safe or rewarding, and has no idea that you had other plans."
      close: "You will get further by watching {{ pet.nom }} than by coaxing. For three days, note what happens just before and just after the behaviour, then change one of those things. Mention anything new or sudden to a vet."
    - helps: [support]
      hinders: [haste, strain]
      almost: "{{ pet.nom | capital }} can probably get there, in smaller steps than you had in mind."
      not-yet: "{{ pet.nom | capital }} may take longer to settle than you hoped, so go gently."
      "no": "{{ pet.nom | capital }} may not change much until you try a slower approach."
      lead: "{{ pet.nom | capital }} will do best if you ask for a little at a time."
      dated: "With a gentle approach, {{ pet.nom }} could settle down {{ time }}."
      undated: "There is no date to give, because {{ pet.nom }} will be setting the pace."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for somebody who has met this very problem before. A vet or an experienced keeper will know what is normal."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of wanting results too soon. It is natural to try one thing on Monday and another by Thursday, but an animal only learns that life has become unpredictable."
      close: "One piece of sound advice, followed patiently, should beat a dozen experiments. Take a short video of what {{ pet.nom }} does, show it to somebody who knows these animals, and give their suggestion two full weeks."
details:
  new-home:
    signs: ["like the|our new house|home|flat, new house|home|flat & settle|cope"]
    "yes": "Your pet looks set to take to the new home."
    almost: "Your pet should take to the new home, after an unsettled week or two."
    not-yet: "Your pet needs more time to feel that the new place is home."
    "no": "Your pet may need some help in taking to the new home."
    note: "To an animal, home is mostly familiar smells and familiar people, and both of those can move house."
    counsel: "Set up one room of the new home first, with the old bedding unwashed, and update the tag or microchip."
    avoid: [failed.doubt, failed.ideal, out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "{{ pet.nom | capital }} should take to the new home, after a thorough inspection."
          lead: "{{ pet.nom | capital }} may be wary of the new place at first, and then claim the best spot in it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what stays the same. To an animal, home is mostly known smells, regular meals and you, and all of those can be moved."
          against: "Against you was {{ card.nom }}, the upset of strange surroundings. But it {{ deed }}. Some hanging back or pacing about at first is only the survey being carried out."
          close: "The familiar things should soon outweigh the strange ones. Bring some of the old bedding unwashed, keep feeding times exactly as they were, and let the exploring go at its own speed."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, haste]
          almost: "{{ pet.nom | capital }} should get used to the new home, with an unsettled week or two first."
          not-yet: "{{ pet.nom | capital }} may need longer than you expect to feel at home in the new place."
          "no": "{{ pet.nom | capital }} may not settle into the new home without some extra help from you."
          lead: "{{ pet.nom | capital }} may find the new place a lot to take in, and will do best a little at a time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are the most familiar thing in the new place, and you know what contentment looks like in this particular animal."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a change that cannot be explained. You know why it is for the best, but an animal only knows that everything smells wrong and nothing is where it was."
          close: "You cannot give reasons, but you can make the new home easy to learn. Start with one safe corner that has food and bedding close by. If eating or moving about becomes a problem, ask the vet."
  while-away:
    signs: ["kennels, cattery, pet|dog|cat sitter, neighbour feeding, while we|i are|am away"]
    "yes": "The cards see all going well while you are away."
    almost: "All should be well while you are away, give or take a sulk."
    not-yet: "A little more preparation would help before you go away."
    "no": "The cards would leave very clear instructions before you go away."
    note: "Animals manage an absence best when the food and the timetable stay the same, and overfeeding is the usual slip."
    counsel: "Measure out each day's food before you go, and leave it with the routine and a number to ring."
    avoid: [failed.doubt, failed.haste, failed.ideal, failed.past, out.clarity, out.warmth]
    failed:
      others:
        with: clarity
        why: "For a while, the care will be in somebody else's hands."
        for: "You know the routine by heart, and can put it on one page."
        against: "Other people mean well, but cannot know what is normal for your animals. They tend to give too much food, and to miss small changes."
        close: "So leave nothing to be guessed. Measure out the meals, write down what would worry you, and add a number to ring."
      doubt:
        with: support
        why: "The time apart may be harder on you than on anybody else."
        for: "You have someone to do the looking after, and can ask for news."
        against: "Doubt imagines the worst from a distance, since you cannot see for yourself. It can spoil a trip during which nothing at all went wrong."
        close: "So arrange to be shown. Ask for one photograph a day, and leave it at that."
      haste:
        with: steadiness
        why: "A change of care goes best when it is not sprung at the last minute."
        for: "You keep a regular routine, and that is easy to hand over."
        against: "Haste on the day of leaving is when things get forgotten. Any change of food or timing then comes on top of your absence."
        close: "So have a rehearsal. Try the arrangement for one day before you go, and put right whatever it shows."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "It looks as though {{ pet.nom }} will be fine while you are away, perhaps even a little too fine."
          lead: "Expect {{ pet.nom }} to be unsettled for a day or two, and then to fall in with whoever has the food."
          for: "In favour is {{ card.nom }}, which {{ deed }}: routine. Animals do not count the days or wonder whether it was something they said. If meals come on time, life is broadly in order."
          against: "Against was {{ card.nom }}, your own guilt, which has been picturing a small face staring at the door all week. But it {{ deed }}. You will probably do more of the pining."
          close: "Keep the days familiar and {{ pet.nom }} should manage very well without you. Leave the usual food, measured out, with the usual times written down, and ask for one photograph to show how little you are missed."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, strain]
          almost: "On the whole {{ pet.nom }} should cope while you are away, after a subdued start."
          not-yet: "It may take {{ pet.nom }} a while to settle without you, so a short trial first would help."
          "no": "Do not assume that {{ pet.nom }} will be fine on vague instructions, so spell everything out."
          lead: "How {{ pet.nom }} manages will depend on how much the stand-in knows of the usual ways."
          for: "In favour is {{ card.nom }}, which {{ deed }}. You know exactly what normal looks like for this animal, down to things that you have never had to put into words."
          against: "Against is {{ card.nom }}, which {{ deed }}: a kind stranger doing it differently. The usual mistake is too much food, and the next is not knowing which odd behaviour is only character."
          close: "What you know will look after {{ pet.nom }} if you leave it behind on paper. Write one page with amounts, habits and the vet's number, and say what would be worth ringing you about."
  laying:
    signs: ["start laying, laying again, stopped laying, lay again"]
    "yes": "The cards see eggs in the nest box again."
    almost: "The hens should come back into lay, a few at a time."
    not-yet: "The hens are not ready to lay again just yet."
    "no": "The cards would look for the reason before they looked for eggs."
    note: "Hens stop for short days, a moult or an upset, and usually start again when it has passed."
    counsel: "Check the hens for mites and the run for a hidden nest, and ask a vet if any bird seems unwell."
    avoid: [failed.doubt, failed.haste, failed.strain, failed.ideal, out.warmth]
  baby:
    signs: ["baby"]
    note: "Make any changes to beds and walks before the baby comes, and never leave the two alone together."
    counsel: "Play some baby sounds at mealtimes, and give your pet a quiet place that will always be out of small hands' reach."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "It looks as though {{ pet.nom }} will get used to the little one, and may end up rather attached."
          lead: "Expect {{ pet.nom }} to be puzzled by the little one, then put out, then resigned and finally interested."
          for: "In favour is {{ card.nom }}, which {{ deed }}: routine. An animal minds a new person much less than a late dinner, and will accept a good deal if its own day stays the same."
          against: "Against was {{ card.nom }}, the noise and the sudden loss of your lap. But it {{ deed }}. In time it will emerge that small children drop food, which changes everything."
          close: "Keep life familiar for {{ pet.nom }} and the child should become just another part of it. Set up a retreat that little hands cannot reach, and never leave the two alone together, however well it goes."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, haste]
          almost: "In time {{ pet.nom }} should accept the little one, though from a careful distance at first."
          not-yet: "It will take {{ pet.nom }} a while to adjust to a small child in the house."
          "no": "Do not count on {{ pet.nom }} taking to the little one without help from you."
          lead: "How {{ pet.nom }} copes with the little one depends on always being able to walk away."
          for: "In favour is {{ card.nom }}, which {{ deed }}. You are thinking about the animal's side of it too, and you know how it looks when it is uneasy."
          against: "Against is {{ card.nom }}, which {{ deed }}: too much change at once. Small children are loud and sudden, and the grown-ups are tired. An animal that cannot get away has few polite ways of saying so."
          close: "You can keep both happy by not hurrying the friendship. Give {{ pet.nom }} a gated or high-up place, stay within reach whenever they share a room, and ask the vet promptly about any growling or hiding."
  each-other:
    signs:
      - "get along|on, truce, terroris*, terroriz*, accept the, like the new, fighting, two cats|dogs"
      - "each other, be friends, make friends, tolerate the, used to the new? puppy|kitten|cat|dog, hiss* at the, chasing the cat, bond with the, resident cat|dog, second cat|dog|rabbit, both cats|dogs"
    unless: ["get on with me"]
    "yes": "The animals look set to make their peace."
    almost: "The animals should learn to share a home, with a spat or two along the way."
    not-yet: "The animals need more time to get used to each other."
    "no": "The cards do not see the animals making peace without a change of approach."
    note: "Ignoring each other counts as success, and friendship, if it comes, is extra."
    counsel: "Give each animal its own food and its own retreat, and keep their meetings short and supervised for now."
    avoid: [failed.doubt, out.warmth]
    failed:
      haste:
        with: steadiness
        why: "Animals accept each other by stages, and dislike skipping any."
        for: "You can keep up a dull routine of short, calm meetings, which is just what works."
        against: "Haste puts them together to sort it out for themselves. One bad fright can undo a fortnight of progress."
        close: "So go back to the last stage at which all was calm. Let them eat on either side of a barrier, and move on only when that bores them."
      means:
        with: openness
        why: "Quarrels between animals are mostly about space and supplies."
        for: "You can rearrange things, which is far easier than changing anybody's character."
        against: "A shortage, as they see it, keeps them on guard. One bowl, one doorway or one good sleeping place is enough to fall out over."
        close: "So provide two of everything, well apart. Make sure that the more timid one always has a way out, and somewhere that the other cannot follow."
      ideal:
        with: warmth
        why: "They may settle for being neighbours, where you had hoped for friends."
        for: "You have affection enough for each of them, and each needs to find that nothing has been lost."
        against: "The ideal of seeing them curled up together makes a wary peace look like failure. Nudging them closer only unsettles it."
        close: "So give each some time with you alone. Keep the old routines as they were, and reward any moment when they share a space quietly."
    whole:
      out:
        - helps: [steadiness]
          hinders: [doubt, others]
          "yes": "They should learn to get along, and may even end up sharing a warm spot."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for familiarity. Animals get used to almost anything that turns up every day and does them no harm."
          against: "Against you was {{ card.nom }}, the squabble over who owns what. It {{ deed }}, so the suspicion should be fading. Each only wants to be sure of its dinner and its corner."
          close: "Every dull day together shows them that there is nothing to fight over. Give each its own food and a place to retreat to, stay close while they mix, and if they ignore each other, count that as a great success."
      failed:
        - helps: [steadiness, support]
          hinders: [haste]
          almost: "They should learn to live together, though it may be more of a truce than a friendship."
          not-yet: "They will need longer to get along, and some distance from each other meanwhile."
          "no": "They are unlikely to get along if they are left to sort it out between themselves."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you control the doors and the dinners, so you can make each animal feel safe."
          against: "The danger is {{ card.nom }}, which {{ deed }}. It warns of too much togetherness. An animal that cannot get away will bristle or hide, and each bad meeting makes the next more tense."
          close: "You cannot make them friends, but you can slow things down. Keep them apart unless you are watching, and end each meeting while it is still calm. If anyone is getting hurt or going off their food, ask a vet."
  house-training:
    signs: ["house train*, housetrain*, toilet train*, potty, accidents, peeing, weeing, litter"]
    "yes": "The cards see dry floors ahead."
    almost: "House-training should come, with a puddle or two along the way."
    not-yet: "House-training needs a little more time."
    "no": "The cards do not see house-training working without a change of approach."
    note: "Praise in the right place teaches far faster than any scolding in the wrong one."
    counsel: "Offer the right spot after every meal, nap and game, and ask a vet if the accidents are new or getting worse."
    avoid: [failed.past, out.warmth]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, strain]
          "yes": "{{ pet.nom | capital }} should get the hang of going in the right place, and you will have dry floors again."
          lead: "{{ pet.nom | capital }} should learn where to go through routine and praise, with the accidents getting further apart."
          dated: "{{ pet.nom | capital }} looks likely to be reliably house-trained {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: routine. Animals like to go where they have gone before, so each success in the right spot makes the next more likely."
          against: "Against you was {{ card.nom }}, the accident that comes just when you thought that you had cracked it. But it {{ deed }}, and those should get rarer. One day you will realise that you have crossed the room in socks without looking down."
          close: "Keep making the right place easy and rewarding, and {{ pet.nom }} will choose it. Offer the chance after meals and naps, have a treat ready, and use an enzyme cleaner on the old spots."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, strain]
          almost: "{{ pet.nom | capital }} should get there with house-training, after a few more puddles."
          not-yet: "{{ pet.nom | capital }} is not ready to be trusted with the carpet just yet."
          "no": "{{ pet.nom | capital }} is unlikely to stop having accidents without a change of approach."
          lead: "{{ pet.nom | capital }} is probably confused or unsettled about where to go, and is not doing it to spite you."
          dated: "{{ pet.nom | capital }} is likeliest to be clean indoors {{ time }}, given a steady routine."
          undated: "There is no date for dry floors until you know why {{ pet.nom }} is choosing the wrong place."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are still fond of the culprit after all that mopping, and patience teaches far faster than scolding."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: every accident advertises for the next. A spot that seems spotless to you can still say “toilet” quite clearly to a better nose."
          close: "Get rid of the old smell and learn the timing, and you can be one step ahead. Use an enzyme cleaner and note when the accidents happen. If they are new or keep on, have a vet check {{ pet.nom }} over."
  habit:
    names:
      the chewing: "chew*, eating the"
      the barking: "bark*"
      the scratching: "scratch*"
      the nipping: "nipping, mouthing"
      the howling: "howl*"
      the biting: "biting, bites"
      the digging: "digging, digs"
      the jumping up: "jumping up, jumps up"
      the pulling: "pulling on the lead|leash, pulls on the lead|leash, stop pulling"
      the whining: "whining, whines"
      the begging: "begging"
      the spraying: "spraying"
      the stealing: "stealing, steals"
      the meowing: "meow*, miaow*, yowl*"
      the screeching: "screech*, squawk*"
      the bucking: "bucking"
      the escaping: "escaping"
      the chasing: "stop chasing"
      the growling: "growl*"
      the humping: "humping"
      the clawing: "clawing"
      eating socks: "eating socks"
    "yes": "{{ it | capitalize }} looks set to die down."
    almost: "{{ it | capitalize }} should die down, with a lapse or two along the way."
    not-yet: "{{ it | capitalize }} may go on a while longer."
    "no": "The cards do not see {{ it }} stopping without a change of approach."
    note: "It is never spite, and it usually eases once there is something better to do."
    counsel: "Note when {{ it }} happens, and have a walk, a game or a food toy ready just before that time."
    avoid: [failed.past, failed.haste, out.warmth]
    failed:
      doubt:
        with: steadiness
        why: "Your pet may not yet know what to do instead of {{ it }}."
        for: "You can give the same answer every time, and that is how an animal learns."
        against: "Mixed signals keep a habit going. If {{ it }} sometimes brings a telling-off and sometimes attention, it is always worth another try."
        close: "So choose one calm response, and have the whole household use it. Offer something that is allowed, and praise the moment that it is taken."
      means:
        with: clarity
        why: "There is usually a need behind {{ it }}, such as boredom, teething or being left."
        for: "You can work out which, by noticing when and where it happens."
        against: "A shortage of things to do is the commonest cause. An animal with energy to spare will find its own occupation."
        close: "So keep a note for three days, and look for the pattern. Put exercise or a food puzzle just ahead of the worst hour."
      strain:
        with: support
        why: "Living with {{ it }} would wear anybody's patience."
        for: "You can call on a vet or a kind trainer, who will have met this many times."
        against: "The strain makes it hard not to shout. To an animal that is either alarming or exciting, and both tend to bring more of the same."
        close: "So get some help before you are worn out. Ask the vet to rule out discomfort, and to recommend someone who trains with rewards."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, delay]
          "yes": "{{ pet.nom | capital }} looks set to give up {{ it }}, with a bit of help from you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for doing the same thing every time. Animals learn quickly when everybody sticks to one rule, and quicker still if there is food in it."
          against: "Against you was {{ card.nom }}, the spare energy or nerves behind the habit. It {{ deed }}, so calmer days should be coming. None of it was ever spite, however personal it has felt."
          close: "{{ it | capital }} should fade once there is something better to do instead. Notice when it usually starts, get in five minutes earlier with a toy or a game, and reward the peace that follows."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, past]
          almost: "{{ pet.nom | capital }} should ease off {{ it }}, though with a relapse or two."
          not-yet: "{{ pet.nom | capital }} is not finished with {{ it }} yet, so allow some more weeks."
          "no": "{{ pet.nom | capital }} is unlikely to stop {{ it }} without a change of approach."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are still fond of the culprit after all this, and an animal learns best from somebody it trusts."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. The habit works. It relieves boredom or worry, and it brings you running, and to an animal a telling-off can look very like joining in."
          close: "You will get further by finding out what {{ it }} is for than by scolding. Keep a note for a week of what happens just before it, and show that to your vet or a reward-based trainer."
  person:
    signs: ["like my, hating my, warm up to, trust me, tame"]
    "yes": "Your pet looks set to come round."
    almost: "Your pet should come round, in its own good time."
    not-yet: "Your pet needs longer to make up its mind."
    "no": "Your pet is unlikely to come round without a change of approach."
    note: "Animals tend to choose the person who sits still, looks elsewhere and happens to have food."
    counsel: "Let the person who is out of favour serve the meals for a week, and leave every approach to the animal."
    avoid: [failed.doubt, failed.means]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, haste]
          "yes": "{{ pet.nom | capital }} looks set to come round, and to show it by coming a little closer each time."
          lead: "{{ pet.nom | capital }} is likely to learn trust by degrees, with food doing much of the persuading."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being predictable. An animal comes to like the person who turns up at the same time, moves slowly and wants nothing."
          against: "Against you was {{ card.nom }}, plain wariness. It is hard not to take that personally, but from an animal's side a human is large and keeps reaching for things. The card {{ deed }}, though, and the guard is coming down."
          close: "Calm, dull company will win this trust sooner than affection will. Whoever wants to be liked should sit nearby, look the other way and put down a treat. Let {{ pet.nom }} make the first move."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, doubt]
          almost: "{{ pet.nom | capital }} should come round, though perhaps never to being fussed over."
          not-yet: "{{ pet.nom | capital }} is not ready to trust just yet, and needs more time to watch."
          "no": "{{ pet.nom | capital }} is unlikely to be won over by more coaxing, so try offering less."
          lead: "{{ pet.nom | capital }} seems cautious more than unfriendly, and wants to choose the distance."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care what this animal thinks, and you are willing to earn its good opinion."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of trying too hard. A fond gaze and an outstretched hand look rather like hunting, which is why animals so often make for the one visitor who ignores them."
          close: "The kindness is there, and it will be easier to accept from further off. Try a week of no reaching, with a favourite food left nearby and a clear way out. Count it as progress when {{ pet.nom }} stays to eat."
  animal:
    names:
      your rescue: "rescue"
      the puppy: "puppy, pup, pup"
      the kitten: "kitten"
      your dog: "dog, labrador, lab, beagle, pug, terrier, spaniel, collie, dachshund, husky, lurcher, whippet, poodle, retriever, corgi, staffie, cockapoo, chihuahua, shepherd, bulldog"
      your cat: "cat, tabby, siamese, ragdoll, maine coon, moggy"
      your horse: "horse, pony, mare, gelding, cob"
      the budgie: "budgie"
      your rabbit: "rabbit, bunny"
      your greyhound: "greyhound"
      the stray: "stray"
      your hamster: "hamster"
      your gerbil: "gerbil"
      your guinea pig: "guinea pig"
      your rat: "rat"
      your ferret: "ferret"
      your chinchilla: "chinchilla"
      your parrot: "parrot"
      your cockatiel: "cockatiel"
      your tortoise: "tortoise"
      your gecko: "gecko"
      your snake: "snake"
      your bearded dragon: "bearded dragon"
      your frog: "frog"
      your fish: "fish, betta, goldfish"
      your pony: "pony, shetland"
      the foal: "foal"
      the donkey: "donkey"
      your goat: "goat"
      your hedgehog: "hedgehog"
      the flock: "hens, chickens, ducks, geese, guinea fowl"
      the herd: "alpacas, goats"
    "yes": "{{ it | capitalize }} looks set to settle down nicely."
    almost: "{{ it | capitalize }} should settle, with a lapse or two along the way."
    not-yet: "{{ it | capitalize }} needs more time to settle."
    "no": "The cards do not see {{ it }} settling without a change of approach."
    counsel: "Give {{ it }} the same mealtimes and one undisturbed resting place, and judge progress by the week."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "The cards think {{ it }} will do better than you expect, with a little encouragement from you."
          lead: "Expect a wobble or two from {{ it }}, followed by steady improvement."
          dated: "You should see a change for the better in {{ it }} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for trust. Animals take their cue from the person they know best, and your calm voice does more than you can see."
          against: "Against you was {{ card.nom }}, the nerves and excitement that can get the better of any animal. But it {{ deed }}, so expect calmer days."
          close: "With you close by, {{ it }} should grow in confidence. Keep meals at the usual times, and make sure there is a peaceful spot to retreat to. When something goes right, have a treat ready that very moment."
      failed:
        - helps: [warmth]
          hinders: [haste, strain]
          almost: "{{ it | capital }} should get there, but in smaller steps than you were hoping."
          not-yet: "{{ it | capital }} needs more time to get used to things, so do not be discouraged yet."
          "no": "The cards think this is too much to expect of {{ it }} for now, without some extra help."
          lead: "{{ it | capital }} may find it all a bit much, and will do best if you take things slowly."
          dated: "Taken gently, things could improve for {{ it }} {{ time }}."
          undated: "There is no date yet, as {{ it }} will have to set the pace."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You notice small changes of mood, and that is most of being good with animals."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of too much at once. A nervous or overexcited animal cannot take anything in, and that is easily mistaken for stubbornness."
          close: "You know {{ it }} well enough to see when to ease off. Start with a few calm seconds, reward them, and stop while things are going well. If you see real distress, ask your vet."
        - helps: [steadiness]
          hinders: [past]
          almost: "{{ it | capital }} should make good progress, though some of this may simply be personality."
          not-yet: "{{ it | capital }} is not ready to give up old habits just yet."
          "no": "{{ it | capital }} is unlikely to do as you hope just now, at least without a bribe."
          lead: "{{ it | capital }} will probably stick to old habits until you make new ones more rewarding."
          dated: "You could see {{ it }} picking up new habits {{ time }}."
          undated: "The cards have no date, since {{ it }} has yet to see a reason to change."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your patience. You are there every day, and little and often is exactly how animals learn."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for habit. Animals are great believers in what they already know, and nobody is trying to be difficult."
          close: "Old habits do give way to patience, especially when there is food involved. Find the treat that {{ it }} likes best, and save it for steps in the right direction. Any sudden change in behaviour is one for the vet."
  training:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [haste, others]
          "yes": "The training is going to pay off, and {{ pet.nom }} is taking in more than it seems."
          lead: "{{ pet.nom | capital }} should learn in fits and starts, perfect one day and apparently deaf the next."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the same cue and the same reward, over and over. It feels like getting nowhere until the day when it simply works and you are too surprised to find the treat."
          against: "Against you was {{ card.nom }}, the rest of the world, which smells and moves so much more interestingly than you do. But it {{ deed }}, and you are starting to win the competition."
          close: "Your patience can beat the distractions if you add them one at a time. Practise for five minutes somewhere dull, pay {{ pet.nom }} handsomely, and stop while it is going well."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, others]
          almost: "{{ pet.nom | capital }} should get there with training, though at home long before in public."
          not-yet: "{{ pet.nom | capital }} needs more practice before the training will hold when it matters."
          "no": "The training is unlikely to stick while {{ pet.nom }} is too excited to listen."
          lead: "{{ pet.nom | capital }} is probably more overexcited than disobedient, and needs easier lessons."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are fond of this animal even when it is showing you up, and you have kept trying."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of setting the exam before the lesson is learnt. What works in a quiet corner is a different subject out in the open, and calling louder only teaches that the first few calls do not count."
          close: "You have the patience, and it will go further on an easier task. Go back to wherever {{ pet.nom }} gets it right nine times in ten, bring better treats, and make it harder by a few steps at a time."
  ordeal:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "It looks as though {{ pet.nom }} will get through it, and recover well before you do."
          lead: "Expect {{ pet.nom }} to object at first, then settle, and be quite normal by the next meal."
          for: "In favour is {{ card.nom }}, which {{ deed }}: you. An animal cannot be told what is going on, so it looks to its own person, and a bored, everyday voice is the best news it can get."
          against: "Against was {{ card.nom }}, the fright of strange noises and smells. But it {{ deed }}. This is one bad stretch in a comfortable life, and animals do not lie awake beforehand as we do."
          close: "Your calm will do more for {{ pet.nom }} than any amount of fuss. Have ready something that smells of home and a treat kept for great occasions, and behave as though it were all rather dull."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, haste]
          almost: "With some preparation {{ pet.nom }} should cope, though not without letting you know about it."
          not-yet: "It may take a few gentle rehearsals before {{ pet.nom }} can face this calmly."
          "no": "Do not expect {{ pet.nom }} to take this calmly, so plan for some upset."
          lead: "It may be a trying time for {{ pet.nom }}, and will go better the more you prepare."
          for: "In favour is {{ card.nom }}, which {{ deed }}. You know this animal's early signs of worry, and you are thinking about it ahead of the day."
          against: "Against is {{ card.nom }}, which {{ deed }}: fear, which can look very like bad behaviour. There is no way to explain that it will soon be over, and being hurried or told off only confirms that something is wrong."
          close: "You cannot talk {{ pet.nom }} out of being frightened, but you can make it easier. Ring the vet beforehand to ask what would help, allow twice the time you need, and check that nothing is left open to bolt through."
  hatch:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [haste, delay]
          "yes": "It looks as though you will see new life, most likely when you have just left the room."
          lead: "Expect days of nothing at all from your hatchery, and then everything at once."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for steady conditions. These creatures have been managing this for millions of years without instructions, and need only the right warmth and some peace."
          against: "Against you was {{ card.nom }}, the urge to check. A great transformation looks from outside exactly like a dud, and it is tempting to lift the lid or give a little tap. But it {{ deed }}, so your patience should hold."
          close: "Leaving them alone is the most useful thing that you can do for the hatching. Check the temperature against the guide, find out what they eat, and have it ready."
      failed:
        - helps: [steadiness, openness]
          hinders: [delay, means]
          almost: "Some of them should hatch, though later and fewer than you were promised."
          not-yet: "They are not ready to hatch yet, so do not give up on them."
          "no": "Do not count on a full hatch this time, which may be nothing that you did."
          lead: "The hatching will go by temperature more than by your calendar."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are watching closely and you care how it turns out, so you will spot the first wriggle if there is one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for nature's timetable, which is only roughly the one in the leaflet. A few degrees can add days, and in the wild a good many never come out at all."
          close: "You can get the conditions right, and the rest is up to them. Look up the usual waiting time, check the warmth and the moisture, and allow well past the date before you clear anything away."
  night:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, delay]
          "yes": "{{ pet.nom | capital }} is likely to learn to sleep through, and you will get your nights back."
          lead: "The broken nights should ease as {{ pet.nom }} gets used to the same routine every evening."
          dated: "{{ pet.nom | capital }} should be letting you sleep through the night {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the routine you are building. A young animal learns what night is for by having the same dull one over and over, and time is on your side."
          against: "Against you was {{ card.nom }}, the tiredness that makes it all seem permanent at four in the morning. But it {{ deed }}. The quiet stretches tend to lengthen a little at a time."
          close: "Keep bedtime the same, and the sleep should follow. Have a game in the evening and a calm half hour after it, and when you are needed in the night, be kind and extremely boring."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, strain]
          almost: "{{ pet.nom | capital }} should sleep through in the end, with a few more broken nights on the way."
          not-yet: "{{ pet.nom | capital }} may not be ready to sleep through the night just yet."
          "no": "Do not count on an unbroken night from {{ pet.nom }} for now, so rest when you can."
          lead: "{{ pet.nom | capital }} probably wakes for company, food or the toilet, and needs time to learn your hours."
          dated: "With a steady routine, {{ pet.nom }} could be sleeping through the night {{ time }}."
          undated: "There is no date yet for {{ pet.nom }} to sleep through, as a settled routine has to come first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are the one who makes this animal feel safe, which is flattering, though less so before dawn."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It says that this cannot be rushed. Young animals have small stomachs, small bladders and no idea that you have to get up, and trying a new remedy each night only confuses them."
          close: "One routine, patiently kept, is your shortest way to a full night's sleep. Stick to it for a week and note the waking times. If they get worse, mention it to the vet."
out:
  steadiness:
    with: delay
    why: "What helps an animal most is finding that each day is much like the last."
    for: "You are dependable. Food arrives, the same voice says the same things, and an animal builds its whole confidence on that."
    against: "The slow stretch, when nothing seemed to sink in, is ending. Your pet has been learning all along, and is nearly ready to show it."
    close: "So keep to the same routine a while longer. Hold mealtimes steady this week, and watch for signs that your pet is relaxing."
  warmth:
    with: past
    why: "What makes the difference is that your pet is learning to trust you."
    for: "You are gentle, and you keep offering affection without insisting on it. Animals notice who leaves the choice to them."
    against: "Any wariness is wearing off, and things that might have caused a commotion are starting to get no more than a look."
    close: "As the wariness fades, your affection will count for even more. Give a kind word or a titbit whenever you notice calm behaviour, especially when you had not asked for it."
  clarity:
    with: doubt
    why: "Life gets more peaceful as you learn to read your pet's signals."
    for: "You are observant. You are getting to know the difference between bored, frightened and hungry, and each needs a different answer."
    against: "The confusion on both sides is clearing. Your pet is beginning to grasp what you mean, and you are guessing less often."
    close: "So use what you see to step in before the trouble starts. Note the time of day when it is likeliest, and have a game or a quiet place ready."
failed:
  haste:
    with: steadiness
    why: "The main risk is going faster than your pet is ready for."
    for: "You are patient, and can do the same quiet thing day after day. To an animal, that is what safety feels like."
    against: "After one good moment, it is tempting to rush on to the next stage. If that proves too much, trust must be earned again."
    close: "So be patient, and stay at the stage that already goes well. Repeat it for three more days, and finish each time while everyone is still calm."
  doubt:
    with: clarity
    why: "An animal settles soonest when it knows what to expect."
    for: "You know what you want from life together, and can tell the things that matter from those that you can live with."
    against: "Mixed signals creep in easily. If something is funny on Sunday and forbidden on Monday, an animal can only guess what you want."
    close: "One clear rule would be a relief to you both. Choose the behaviour that matters most, and reward it in the same way every time this week."
  strain:
    with: support
    why: "Animals pick up the mood of a house, including any worry about them."
    for: "You have help available, from friends who like animals and from a vet who has seen all this before."
    against: "Listening for the next bit of trouble is exhausting. It gets into your voice and your movements, and an animal that notices concludes that there is something to worry about."
    close: "So let someone else keep an eye on things while you unwind. Arrange an afternoon off, and ask the vet about whatever troubles you most."
  past:
    with: warmth
    why: "An earlier fright may be what makes it hard for your pet to relax."
    for: "You have real affection for this animal, even on the bad days, and it shows in how you speak and move."
    against: "An old fear can be set off by something that you barely notice. It looks like stubbornness, and a telling-off only makes it worse."
    close: "So meet those moments with reassurance. Watch for what comes just before the trouble, and offer a little space and a treat at that point."
  ideal:
    with: openness
    why: "An animal's idea of settling may be more modest than yours."
    for: "You are curious about animals, and can enjoy an odd character. This one has opinions that are worth finding out."
    against: "It is natural to picture a perfect pet, always peaceful and obliging. Beside that, a small improvement looks like failure, although for an animal it can be a great achievement."
    close: "So be curious about what makes yours content. Sit nearby for ten minutes, asking nothing, and see what your pet chooses to do."
  means:
    with: openness
    why: "The way things are arranged at home may be making it harder for your pet to relax."
    for: "You are flexible, and would sooner move the furniture than fight the same battle every day."
    against: "Practical details matter: a bowl in a busy spot, or a bed with no privacy, keeps an animal on guard. Having to share either makes bad manners more likely."
    close: "A little of your rearranging could do more than a lot of training. Look at the room from your pet's height, and make one corner where nobody intrudes."
