"yes": "The cards see {{ thing.nom if thing else 'your pet' }} coming home."
almost: "There is good hope of finding {{ thing.nom if thing else 'your pet' }}, if the search keeps up."
not-yet: "Finding {{ thing.nom if thing else 'your pet' }} may take a few more days of asking around."
"no": "The cards cannot promise that {{ thing.nom if thing else 'your pet' }} will be home soon."
advice: "Ring the vets and shelters, tell the neighbours, and search close to home at dusk."
whole:
  out:
    - helps: [warmth, steadiness]
      "yes": "The cards see {{ pet.nom }} coming home."
      lead: "{{ pet.nom | capital }} may well be closer to home than you fear."
      short: "{{ card.nom }}, which {{ deed }}, speaks of the pull of home, and animals often lie low quite near it. Call softly when the street is quiet, ask neighbours to open their sheds, and check that the microchip details are right."
  failed:
    - hinders: [delay, strain, silence]
      almost: "There is good hope of {{ pet.nom }} coming home, though it may take some searching."
      not-yet: "{{ pet.nom | capital }} may be away a little longer, and many come home after days."
      "no": "The cards cannot promise when {{ pet.nom }} will be home, so keep looking."
      lead: "{{ pet.nom | capital }} may be hiding or shut in somewhere close by."
      short: "{{ card.nom }}, which {{ deed }}, stands for the waiting, which is the hardest part. A frightened animal can keep silent even when called, so ask neighbours to look inside sheds and garages, and tell the local vets."
details:
  tortoise:
    signs: ["tortoise, turtle"]
    note: "Tortoises go further than anyone expects, and then dig in somewhere sheltered."
    advice: "Look under shrubs and along fences on a warm morning, and ask the neighbours to check before they mow."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "There is good hope of finding your tortoise, most likely tucked away close to home."
          lead: "Your tortoise is probably close by, dug in under something at the foot of a fence."
          short: "{{ card.nom }}, which {{ deed }}, points to a sheltered spot that catches the sun. Tortoises follow edges, then settle. Walk the boundary in the warm part of the morning, feeling under low plants and leaves, and listen for rustling."
      failed:
        - hinders: [delay, silence, others]
          almost: "Your tortoise may well be found, though perhaps by a neighbour and after some waiting."
          not-yet: "Your tortoise may stay hidden until a warm day brings it out."
          "no": "Your tortoise may not be found quickly, but they do turn up weeks and even months later."
          lead: "Your tortoise may be a few gardens along, under a hedge, shed or compost heap."
          short: "The difficulty is {{ card.nom }}, which {{ deed }}: a tortoise that has dug in makes no sound and looks like a stone. Take a photo round the neighbours, and ask them to check before they mow, strim or light a bonfire."
  small:
    signs:
      - "hamster, gerbil, mouse, rat, guinea pig, snake, gecko, ferret"
      - "rabbit, bunny, chinchilla, degu, hedgehog, lizard, bearded dragon, tortoise, turtle, python, tarantula, hammy, mice, rats, stick insect"
    note: "Small runaways seldom go far, and tend to come out once everything is dark and quiet."
    advice: "Shut the doors, leave food and water by the open cage, and listen in each room at night."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "The cards expect your runaway to turn up, probably hungry."
          lead: "Your runaway is probably somewhere dark and warm, not far from the cage."
          short: "{{ card.nom }}, which {{ deed }}, favours patience, since small animals come out when the house goes quiet. Shut the doors, keep other pets away, and leave the cage open on the floor with food in it."
      failed:
        - hinders: [silence, delay, doubt]
          almost: "Your runaway should turn up, though it may take a night or two."
          not-yet: "Your runaway does not look ready to come out yet."
          "no": "The cards cannot promise a quick return, so search gently and keep at it."
          lead: "Try along the walls, and behind anything warm."
          short: "{{ card.nom }}, which {{ deed }}, hints at a very good hiding place. Leave food and water in each room with the doors shut, and see which has gone by morning. Move furniture with great care."
  bird:
    signs: ["parrot, budgie, cockatiel, bird, parakeet, canary, flew"]
    note: "An escaped bird often stays within earshot at first, and may come down to a stranger when hungry."
    advice: "Put the cage outside with food in it, call at dawn and dusk, and tell local groups and vets."
    whole:
      out:
        - helps: [support, warmth]
          "yes": "There is real hope of getting your bird back, quite possibly with a neighbour's help."
          lead: "Your bird is probably perched high up nearby, still within earshot of home."
          short: "{{ card.nom }}, which {{ deed }}, stands for a familiar voice, which is what a lost bird listens for. Put the cage outside in plain view with favourite food, call at dawn and dusk, and post a photo locally today."
      failed:
        - hinders: [doubt, others, delay]
          almost: "You may get your bird back, though more likely through a finder than through the window."
          not-yet: "Your bird may stay out until hunger brings it down, so keep calling and looking."
          "no": "Your bird may not find the way home alone, so let as many people know as you can."
          lead: "Your bird may be a few streets away, near a feeder or already in a stranger's care."
          short: "The difficulty is {{ card.nom }}, which {{ deed }}: a pet bird has never seen home from above. Tired ones often come down to people, though. Leave the cage out, and send a photo to vets, rescues and local lost-pet groups today."
  shed:
    signs: ["shed~, garage~, shut in, locked in, trapped"]
    note: "Getting shut in is one of the commonest reasons for a pet to stay away."
    advice: "Ask the neighbours to open sheds and garages while you listen, since a frightened animal may hide from a quick look."
    whole:
      out:
        - helps: [support, warmth]
          "yes": "Your cat may well be shut in somewhere close, and there is good hope of a homecoming."
          lead: "Your cat may be in a shed or garage within a few doors of home."
          short: "{{ card.nom }}, which {{ deed }}, stands for a neighbour with a key. Go round today and ask to look inside sheds and garages together, because a frightened cat may hide from a stranger and still answer your voice."
      failed:
        - hinders: [silence, delay, others]
          almost: "Your cat could be shut in nearby, though it may take several doors to find the right one."
          not-yet: "There may be no sign of your cat until somebody opens the right door, so keep asking."
          "no": "Your cat may be somewhere other than a shed, so widen the search as well."
          lead: "Your cat may be somewhere seldom opened, such as the garage of a neighbour who is away."
          short: "What makes it hard is {{ card.nom }}, which {{ deed }}: a scared cat often keeps silent. Ask neighbours to open up today, then call and listen at doors after dark. Tell local vets and the microchip company too."
  moved:
    signs: ["new house|home|flat|place, old house|one|home, moved"]
    note: "After a move, animals do sometimes make for the old address."
    advice: "Tell the people there, update the microchip details, and leave familiar bedding outside your new door."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "There is good hope of getting {{ pet.nom }} safely back to the new home."
          lead: "{{ pet.nom | capital }} is probably hiding near the new home, still working out which door is yours."
          short: "{{ card.nom }}, which {{ deed }}, stands for what has not changed: your voice and the smell of your things. Put familiar bedding outside and call softly at dusk. Show your new neighbours a photo, and update the microchip address today."
      failed:
        - hinders: [past, doubt, delay]
          almost: "You may well get {{ pet.nom }} back, though you might have to go and fetch the wanderer."
          not-yet: "{{ pet.nom | capital }} may need more time to get any bearings in the new streets."
          "no": "{{ pet.nom | capital }} may not find the new home without help, so search around both addresses."
          lead: "{{ pet.nom | capital }} may be heading towards the old home, or sheltering somewhere along the way."
          short: "The pull is {{ card.nom }}, which {{ deed }}: the old address, which may still feel like home. Send a photo to the people there and to vets in both areas, check the microchip details, and keep searching close by after dark."
  fright:
    signs: ["firework~, bonfire night, thunder*, storm, spooked, bolted"]
    note: "A frightened animal often lies low close by, and may not answer even a voice that it loves."
    advice: "Search quietly at dusk with a torch and some food, and tell the vets, shelters and microchip company."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "There is good hope of getting {{ pet.nom }} back once the fright has worn off."
          lead: "{{ pet.nom | capital }} is probably lying low in the first safe cover, in the direction away from the fright."
          short: "{{ card.nom }}, which {{ deed }}, stands for calm returning. A scared animal often creeps back when everything is still. Leave a way in and a worn jumper outside, search softly at dawn, and tell local vets and the microchip company now."
      failed:
        - hinders: [doubt, silence, delay]
          almost: "You may well get {{ pet.nom }} back, though it could take patient coaxing."
          not-yet: "{{ pet.nom | capital }} may be too frightened to come out yet, and that can last for days."
          "no": "{{ pet.nom | capital }} may not come home unaided after such a scare, so spread the word widely."
          lead: "{{ pet.nom | capital }} may have run further than usual, and be hiding under a hedge, shed or car."
          short: "What keeps you apart is {{ card.nom }}, which {{ deed }}: fear, which can make a pet hide even from you. Ask people to report sightings and never chase. Ring vets and shelters today, and if you get close, sit down with food and wait."
  on-walk:
    signs: ["slipped ... lead|leash|collar, woods, moor, on a|our|the walk, park, forest"]
    note: "Lost dogs often circle back to the place where they last saw you."
    advice: "Leave a worn jumper at that spot, check it at dawn and dusk, and ring the dog warden and local vets."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "There is good hope of getting your dog back, quite possibly near where you were parted."
          lead: "Your dog may be circling back towards the last place you were together, or where the walk began."
          short: "{{ card.nom }}, which {{ deed }}, is a faithful card, and lost dogs often retrace their own trail. Leave a worn jumper at that spot, have somebody wait there if they can, and tell the dog warden and microchip company now."
      failed:
        - hinders: [doubt, haste, others]
          almost: "You may well get your dog back, most likely through a sighting by another walker."
          not-yet: "Your dog may lie low for a while before coming out, so keep returning to that spot."
          "no": "Your dog may not find the way back alone, so get as many people looking as you can."
          lead: "Your dog may be sheltering in cover near the route, or by the nearest houses."
          short: "What makes it hard is {{ card.nom }}, which {{ deed }}: a frightened dog may run even from a friend. Ask people to report sightings without chasing. Ring the dog warden and vets today, and put a photo where the walk starts."
  indoor:
    signs: ["window, indoor, never been out*"]
    note: "A pet that is not used to being out is usually hiding within a few doors of home."
    advice: "Search low down with a torch when the street is quiet, leave a way back in, and tell the neighbours and vets."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "There is good hope of getting your cat home, since indoor cats seldom go far."
          lead: "Your cat is probably hiding very close, in the first dark gap beyond the way out."
          short: "{{ card.nom }}, which {{ deed }}, speaks of the pull of home. An indoor cat tends to sit tight until everything is still. Put familiar bedding by the way back in, and search low with a torch after dark, calling softly."
      failed:
        - hinders: [silence, doubt, delay]
          almost: "Your cat may well come home, but may need finding and coaxing out first."
          not-yet: "Your cat may stay hidden for some days, which is usual for one new to the outdoors."
          "no": "Your cat may not find the way back alone, so go looking close to home."
          lead: "Your cat may be under a neighbour's shed, steps or car, within a few doors of home."
          short: "What makes it hard is {{ card.nom }}, which {{ deed }}: a frightened cat may not answer even you. Silence does not mean that nobody is there. Ask to look under neighbours' sheds and cars today, and tell local vets and the microchip company."
  taken-in:
    signs: ["taken|took in, hand~ in, poster~, stolen, someone ... feeding|found"]
    note: "People who find an animal often assume that it is a stray until they see a notice."
    advice: "Put a clear photograph through nearby doors and on local groups, and report the loss to vets and the microchip company."
    whole:
      out:
        - helps: [support, warmth]
          "yes": "Somebody kind may well have {{ pet.nom }}, and there is good hope that they will find you."
          lead: "{{ pet.nom | capital }} may be in a nearby home or shelter, with somebody wondering who the owner is."
          short: "{{ card.nom }}, which {{ deed }}, stands for a finder who means well. A lost pet is easily mistaken for a stray, so make yourself easy to trace. Send a photo to vets and shelters today, and check the phone number on any microchip."
      failed:
        - hinders: [others, silence, delay]
          almost: "Someone may be looking after {{ pet.nom }}, though it could take them a while to trace you."
          not-yet: "Whoever may have found {{ pet.nom }} might not think to visit a vet for some days."
          "no": "The cards cannot say that anyone has {{ pet.nom }}, so keep searching as well as asking."
          lead: "{{ pet.nom | capital }} may be getting fed a few streets away, by someone who has not seen a notice."
          short: "The obstacle is {{ card.nom }}, which {{ deed }}: a finder cannot tell that anyone is looking. Put a photo through nearby doors, report any microchip as missing, and visit shelters in person, since descriptions over the phone go wrong."
  days:
    signs: ["<number>|two|three|four|five|few days|nights|weeks, a week|month, since, for good"]
    note: "The waiting is very hard, but pets do turn up after much longer than seems possible."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "There is still good hope of {{ pet.nom }} coming home, even after this many days."
          lead: "{{ pet.nom | capital }} may be closer than you think, sheltering somewhere that offers food."
          short: "{{ card.nom }}, which {{ deed }}, speaks of a strong tie to home. Pets do return after weeks away, often having been fed by somebody kind. Take a photo door to door, and check that the microchip details are up to date."
      failed:
        - hinders: [silence, delay, others]
          almost: "{{ pet.nom | capital }} may well come home, though it could take more days and somebody else's sighting."
          not-yet: "The wait for {{ pet.nom }} may not be over yet, but pets turn up after far longer."
          "no": "The cards cannot promise that {{ pet.nom }} will come home, but there is every reason to keep looking."
          lead: "{{ pet.nom | capital }} may be a few streets beyond your search, perhaps taken for a stray."
          short: "The hardest part is {{ card.nom }}, which {{ deed }}: day after day without news. That may only mean that whoever has seen {{ pet.nom }} does not know whom to tell. Ring vets and shelters again, and put posters a few streets further out."
  one-night:
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "Your cat will most likely stroll in before long, hungry and offering no explanation."
          lead: "Your cat is probably a garden or two away, busy with something or asleep somewhere snug."
          short: "{{ card.nom }}, which {{ deed }}, is a card of home comforts, and an empty stomach brings most cats back to them. These hours feel much longer on your side of the door. Check your own cupboards, then rattle the food outside and listen."
      failed:
        - hinders: [delay, silence, others]
          almost: "Your cat should be home, though perhaps later than you can comfortably wait up."
          not-yet: "Your cat may stay out a while longer, which even cats of regular habits sometimes do."
          "no": "Your cat may not come just for calling this time, so have a look round nearby."
          lead: "Your cat may be sitting tight under a car or hedge, or shut in a nearby shed."
          short: "The worry is {{ card.nom }}, which {{ deed }}: calling and hearing nothing back. Cats often wait until the coast is clear. Leave a way in, and if another mealtime passes, ask neighbours to check their sheds and ring the local vets."
  not-lost:
    whole:
      out:
        - helps: [warmth, clarity]
          "yes": "There is a fair hope of having {{ pet.nom }} back with you, once it has been talked over."
          lead: "The way to get {{ pet.nom }} home is probably a calm agreement with the other household."
          short: "{{ card.nom }}, which {{ deed }}, stands for the bond between you, which a change of address does not undo. The other household may have grown fond too. If you feel comfortable making contact, ask for one clear arrangement in a friendly message."
      failed:
        - hinders: [others, delay, silence]
          almost: "You may get {{ pet.nom }} back, though it could mean some sharing at first."
          not-yet: "Getting {{ pet.nom }} home looks like taking more time and more talking."
          "no": "{{ pet.nom | capital }} may stay put for now, which does not mean that you are forgotten."
          lead: "Whether {{ pet.nom }} comes home depends mostly on the other household, and on what can be agreed."
          short: "The difficulty is {{ card.nom }}, which {{ deed }}: somebody else is filling the bowl, and has got used to the company. That hurts. Keep any vet or microchip records handy, and ask someone you both trust to help you reach an agreement."
  posters:
    whole:
      out:
        - helps: [support, warmth]
          "yes": "Spreading the word has a good chance of bringing the call that gets {{ pet.nom }} home."
          lead: "News of {{ pet.nom }} is likeliest to come from someone nearby who has seen your notice."
          short: "{{ card.nom }}, which {{ deed }}, stands for strangers keeping an eye out. Far more people read a notice than ever ring, and you need only one. Use a big photo and number, and answer unfamiliar calls, but send nobody money."
      failed:
        - hinders: [silence, delay, others]
          almost: "Your notices may well bring news of {{ pet.nom }}, though perhaps after a false alarm or two."
          not-yet: "The call about {{ pet.nom }} may take longer to come, so keep the notices up."
          "no": "Notices alone may not bring {{ pet.nom }} home, so knock on doors and ring the vets too."
          lead: "{{ pet.nom | capital }} may be just beyond the streets that have heard about your search."
          short: "The hard part is {{ card.nom }}, which {{ deed }}: a phone that does not ring. The right person may simply not have seen your notice yet. Go two streets further, give a copy to whoever delivers the post, and share it again locally."
