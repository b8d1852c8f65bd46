# Whether things will settle with the neighbours. The trouble may be noise, boundaries or anything else, and who complained is not known.
"yes": "Things look set to settle down with the neighbours."
almost: "Peace with the neighbours is likely, with some give on both sides."
not-yet: "The trouble with the neighbours will take a while longer to settle."
"no": "As things stand, the trouble with the neighbours will not settle by itself."
dated: "Things should be calmer with the neighbours {{ time }}."
early: "There may be a first civil word with the neighbours {{ time }}."
undated: "The cards put no date on peace with the neighbours."
open:
  how:
    out: "Peace with the neighbours looks within reach, and need not take much."
    failed: "Peace with the neighbours is likely to come by small steps."
whole:
  out:
    - helps: [warmth]
      hinders: [silence, doubt]
      "yes": "The cards think you will have less trouble with the neighbours than you fear."
      lead: "The cards see you and the neighbours settling into nods and good mornings, which is all it takes."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ordinary goodwill. Most people want a quiet life at home, and your neighbours are probably no exception."
      against: "Against you was {{ card.nom }}, the guesswork of living side by side. When you know people mainly through a wall, everything they do seems deliberate. But it {{ deed }}, so there should be fewer misunderstandings."
      close: "It is much harder to stay cross with someone who says hello. When you next pass your neighbours, be friendly about something unimportant. Anything that needs raising will go better afterwards."
  failed:
    - helps: [steadiness, clarity]
      hinders: [others, silence]
      almost: "You can have peace with the neighbours, but it may take a bit of give on both sides."
      not-yet: "Things with the neighbours may take a while to settle, so go gently for now."
      "no": "Things with the neighbours are unlikely to sort themselves out without a word from somebody."
      lead: "You and the neighbours seem to have different ideas of what is normal."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You are a reasonable person to live near, and would much rather get along than win."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that small things grow between neighbours. Everybody thinks that their own habits are the ordinary ones, and nobody can go home to get away from it."
      close: "A friendly word now is easier than a feud later. Think of one practical arrangement that would suit both households, and suggest it without accusing anybody. If you feel uneasy about approaching the neighbours, ask a landlord or mediator."
details:
  threats:
    signs: ["threaten* me|us|my, harass*, violent, scared|afraid|frightened of him|her|them|my|the, intimidat*, racist, slashed, vandal*"]
    warning: "This is more than a neighbourly quarrel, and not one for the cards."
    note: "You should feel safe at home. Keep a dated record, and take it to the police, council or landlord instead of their door."
  not-met:
    signs: ["have nice|good|decent neighbours|neighbors, neighbours|neighbors be nice|friendly|ok|okay|normal"]
    "yes": "The cards see good neighbours for you."
    almost: "The neighbours should be pleasant enough, once you have met."
    not-yet: "It will take a little while to learn what the neighbours are like."
    "no": "The neighbours may take some getting used to."
    counsel: "Knock on either side in your first week, and swap names before anyone has anything to ask."
    avoid: [failed.past, failed.ideal, failed.strain, failed.haste, out.steadiness, out.clarity]
  gone-cold:
    signs: ["stopped saying|speaking|talking|waving, ignor* me|us, blank~ me|us"]
    note: "A neighbour who goes quiet may have troubles indoors that have nothing to do with you."
    counsel: "Go on saying good morning for a fortnight, and then ask lightly whether everything is all right."
    avoid: [failed.ideal, failed.past, failed.others, out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "Your neighbour's coolness should pass, and it probably was not about you at all."
          lead: "Your neighbour has most likely gone quiet over something indoors that has nothing to do with you."
          for: "For you is {{ card.nom }}, which {{ deed }}: the friendly terms you were on before. A habit of saying hello is easily picked up again, and it would take a real quarrel to end it."
          against: "Against you was {{ card.nom }}, the worry that you have given offence. But it {{ deed }}, and you can stop reviewing your parking and your bins. A person with something on their mind can look straight at you and see only the thing on their mind."
          close: "Stay as friendly as ever, and your neighbour will have an easy way back. Say good morning as usual, and when there is a moment, add, “How have you been?”"
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "Your neighbour should thaw, but you may have to be the one who speaks first."
          not-yet: "Your neighbour may stay distant for a while yet, and it need not be anything you did."
          "no": "Do not count on your neighbour warming up again without a word from you."
          lead: "Your neighbour may have a private worry or a minor grievance, and only asking will tell you which."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You noticed the change and you mind, which makes you the sort of neighbour that most people would like to have."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: neighbours hate to say what is the matter. Bad news in the family and annoyance about a hedge come out as exactly the same short nod. Then you start holding back too, and it becomes a custom."
          close: "A kind question will do for either case, and is easier now than in six months. Next time you pass your neighbour, try, “We haven't spoken lately. Is everything all right?”"
  strays:
    names:
      dog: "dog ... in|into our|my garden|yard"
      cat: "cat ... in|into our|my garden|yard"
      chickens: "chickens|hens & garden|yard"
      goats: "goats & garden|yard"
      sheep: "sheep & garden|yard|field"
      puppy: "puppy & garden|yard|lawn"
      children: "kids|children & in|into my|our garden|yard"
    "yes": "The visits from next door's {{ it }} look set to stop."
    almost: "The {{ it }} can be kept out, with a little effort on both sides."
    not-yet: "The {{ it }} may be calling for a while yet."
    "no": "The {{ it }} will not stop coming by itself."
    counsel: "Find where the {{ it }} gets in, show the neighbours, and suggest dealing with it together."
    avoid: [failed.past, failed.ideal, failed.strain]
  legal:
    signs:
      - "court, solicitor~, lawyer~, sue, suing, legal"
      - "tribunal, small claims, attorney, injunction, lawsuit, cease and desist"
    note: "Going to law usually costs neighbours more than the thing in dispute, which is why mediation so often works."
    counsel: "Suggest mediation in writing before any more is spent on lawyers, and keep a copy of the offer."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [strain, others]
          "yes": "The dispute with the neighbours looks likely to be settled without going to court."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for second thoughts. A great many people who say “you'll be hearing from my solicitor” cool down once they have heard from the solicitor themselves, about the fees."
          against: "Against you was {{ card.nom }}, the pride on both sides of the wall. It is hard to calm down about someone you see every day. But the card {{ deed }}, so there is room to climb down."
          close: "Give the neighbours an easy way to settle, and they may well take it. Keep your messages short and polite, and suggest a local mediation service."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, silence]
          almost: "You can probably keep the neighbour dispute out of court, though it may get as far as solicitors' letters."
          not-yet: "The dispute with the neighbours is likely to rumble on before anyone decides about court."
          "no": "The cards cannot rule out court, as this dispute with the neighbours is unlikely to fade by itself."
          for: "{{ card.nom }}, which {{ deed }}, is your level head. If anyone official ever reads the correspondence, it helps a great deal to be the reasonable one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a quarrel that has outgrown its cause. Once it is about the principle, people will spend the price of a kitchen on it."
          close: "Prepare as though it might reach court, and behave so that it need not. Keep a dated record, answer any formal letter promptly, and get some legal advice before offering mediation."
  move-out:
    signs: ["neighbo*|they|people|lot|upstairs|downstairs|door ... move|moving out|away"]
    "yes": "The cards see relief coming, whether or not anybody moves."
    almost: "Things look likelier to ease than the neighbours are to leave."
    not-yet: "The cards see no removal van just yet."
    "no": "The cards would not count on the neighbours moving."
    note: "Their plans are out of your hands, so it is worth improving what you can while they are there."
    counsel: "Assume that they are staying another year, and pick the one change that would make that year easier."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [others, strain]
          "yes": "There is a fair chance that the neighbours will move on, and that you will get your peace."
          lead: "The trouble with the neighbours looks likely to end through some change in their lives."
          dated: "Relief from the neighbours looks likely {{ time }}, whether by removal van or a change of habits."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for turnover. Leases end, jobs move and households outgrow their rooms, and the first you hear of it is the sound of parcel tape."
          against: "Against you was {{ card.nom }}, the way other people can take over your home without setting foot in it. You even listen when they are out. But it {{ deed }}, and their hold on your evenings should loosen."
          close: "These neighbours are not for ever, so you only need to make the meantime bearable. Move your bed or favourite chair as far from their side as it will go."
      failed:
        - helps: [steadiness, support]
          hinders: [others, delay]
          almost: "The neighbours may move eventually, but things are likelier to ease before they do."
          not-yet: "The neighbours do not look ready to move out just yet."
          "no": "Do not count on the neighbours moving, since they seem quite comfortable where they are."
          lead: "The neighbours look settled for now, and peace will have to come some other way."
          dated: "The neighbours are in no hurry, but a change may come {{ time }}."
          undated: "There is no moving date for the neighbours, so any relief must start while they are still there."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is your home too, and wanting to feel at ease in it is no unreasonable demand."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the problem is all on your side of the wall. They may have no idea what they are like to live beside, and so no reason at all to look at other places."
          close: "You cannot move the neighbours out, but you need not simply wait for them. Keep a fortnight's note of what disturbs you and when, so that you have something definite for them, a landlord or the council."
  dog:
    signs: ["bark*, dog & shut|quiet|noise|howl*|yap*"]
    "yes": "The barking looks set to die down."
    almost: "The barking should ease, though it may not stop altogether."
    not-yet: "The barking may go on a while longer."
    "no": "The barking does not look like stopping by itself."
    note: "Dogs often bark most when their owners are out, so the owners may not know how bad it is."
    counsel: "Note the times of the barking for a week, and take them round as news that the owners might want."
  complaints:
    signs: ["complain* about, neighbo* complain*, hoa"]
    unless: ["i|we complain* about, i|we have complained about"]
    "yes": "The neighbours look likely to leave you in peace."
    almost: "There may be a grumble from the neighbours, but little more."
    not-yet: "The neighbours may take a while to relax about it."
    "no": "The cards would be ready for a complaint."
    note: "People mind far less when they have been warned, or feel that they have been listened to."
    counsel: "Have a friendly word with the neighbours first, and give them your number so that they come to you."
    avoid: [failed.others, failed.strain, failed.ideal, failed.past, out.steadiness]
  building:
    signs: ["extension, planning, loft conversion, conservatory, object"]
    "yes": "The neighbours look likely to be reasonable about the plans."
    almost: "The plans should be accepted, with a concession or two."
    not-yet: "The plans may take some getting used to."
    "no": "The cards would be ready for an objection to the plans."
    note: "Drawings shown over a cup of tea get a kinder reading than drawings that arrive from the council."
    counsel: "Take the drawings next door yourself, and ask what would bother them while it can still be changed."
    avoid: [failed.strain, failed.ideal, failed.past, out.steadiness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "The neighbours look likely to be reasonable about your building plans, especially if they hear early."
          lead: "The neighbours should take the building work well if they hear about it from you first."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are thinking about how it will look from next door, and that courtesy counts. Most neighbours also have plans of their own for which they will want goodwill one day."
          against: "Against you was {{ card.nom }}, their worry about light, noise and how long it will all take. But it {{ deed }}. What people imagine going up is nearly always taller than what you intend."
          close: "A friendly explanation now should head off an objection later. Take a sketch round, show them where the work would come to, and give them rough dates and your number."
      failed:
        - helps: [clarity, openness]
          hinders: [others, strain]
          almost: "The neighbours will probably accept the building work, though they may ask for a change or two."
          not-yet: "The neighbours may need more time and detail before they are happy with your building plans."
          "no": "Be ready for the neighbours to object to the building work as it is planned now."
          lead: "How the neighbours take your building plans depends on what they will see and hear from their side."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you want built and why, and there are probably details you could alter without missing them."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the view from next door. You get the improvement, while they get the drilling and the back of it. Even pleasant people can turn stubborn about their afternoon sun."
          close: "An objection often comes down to a single detail, so find out which before it goes in a letter. Ask to look at the spot from their side, and check what notice or permission the work needs."
  drilling:
    signs: ["drill*, diy, hammering, builders, renovat*"]
    note: "Building noise does at least have an end, and it is easier to bear once you have been told the date."
    counsel: "Ask when the work is due to finish, and whether one part of each day could be kept quiet."
    avoid: [failed.past, failed.ideal]
  noise:
    names:
      The drumming: "drum*"
      The music: "music, dnb, bass, stereo, parties, karaoke, techno"
      The noise: "noise, noisy, loud, quiet*, stomp*, racket, banging, shut up"
      The barking: "barking, barks"
      The partying: "party, parties, partying"
      The shouting: "shouting, yelling, screaming"
      The stomping: "stomp*, footsteps"
      The banging: "banging, slamming"
      The drilling: "drilling, diy"
      The building work: "building work~, renovation~"
      The bass: "bass"
      The karaoke: "the karaoke"
      The singing: "the singing"
      The revving: "revving"
      The crowing: "rooster, cockerel"
      The television noise: "loud tv|telly, tv|telly ... loud|blaring"
    "yes": "{{ it }} looks set to die down."
    almost: "{{ it }} should ease, though it may not stop altogether."
    not-yet: "{{ it }} may go on a while longer."
    "no": "{{ it }} does not look like stopping by itself."
    dated: "Things should be quieter {{ time }}."
    note: "People seldom know how far their sound carries, and agreed hours are easier to get than silence."
    counsel: "Call round in daylight, when all is quiet, and ask for an hour after which it will stay that way."
    avoid: [failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, silence]
          "yes": "{{ it | capital }} looks set to die down, and you should get some peace without a feud."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ordinary good nature. Most people have no idea how far sound carries, since nobody has ever heard their own home from next door."
          against: "Against you was {{ card.nom }}, the state of listening for it even when all is quiet. It {{ deed }}, so your shoulders may soon come down. That is often more tiring than the racket itself."
          close: "Neighbours will usually agree to quiet hours when they would never agree to silence. Work out which hours matter most to you, and mention them pleasantly in daylight, on a day when you have slept."
      failed:
        - helps: [clarity, support]
          hinders: [others, strain]
          almost: "{{ it | capital }} should ease off, but probably only after somebody mentions it."
          not-yet: "{{ it | capital }} looks likely to go on for a while yet."
          "no": "{{ it | capital }} is unlikely to stop by itself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want a reasonable thing, which is to be able to rest in your own home, and you can say exactly when you cannot."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for living a few feet from other people's habits. To them it is just the sound of an evening, and they will take your silence to mean that nobody minds."
          close: "The noise is easier to tackle with times and dates than with a temper. Keep a log for a fortnight, then send a polite note, or take it to a landlord or the council if that feels safer."
  parking:
    signs: ["parking, parks, parked, driveway, my|our|the drive"]
    "yes": "The trouble over parking looks set to be sorted out."
    almost: "The parking should improve, with the odd lapse."
    not-yet: "The trouble over parking may run a while longer."
    "no": "The trouble over parking will not sort itself out."
    note: "What is a daily nuisance to you may be only a habit to them, and a friendly word usually beats a note."
    counsel: "Catch them when no car is in the way, and explain exactly how much room you need and when."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, silence]
          "yes": "The parking trouble with your neighbour looks likely to be sorted out after a friendly word."
          lead: "The parking is best settled face to face, with one clear request to your neighbour."
          for: "For you is {{ card.nom }}, which {{ deed }}. What you want is simple and reasonable, and could be granted by moving a few yards. Few disputes between neighbours are so cheap to fix."
          against: "Against you was {{ card.nom }}, a habit that has come to feel like an insult. But it {{ deed }}. You think about that bit of road every time you come home, whereas your neighbour may never have thought about it at all."
          close: "A pleasant request is likely to do more for the parking than any note. Catch them when nobody is trying to get in or out, explain the difficulty, and say exactly which space you need clear."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, strain]
          almost: "The parking should improve, though your neighbour may need asking more than once."
          not-yet: "Your neighbour's parking habits may take a while to change."
          "no": "The parking trouble with your neighbour is unlikely to stop by itself."
          lead: "To sort out the parking, find out the rules first and then talk to your neighbour calmly."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a real nuisance to point to, and you would prefer to settle it without a feud."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the sense of ownership that people develop about tarmac. Anyone who has parked somewhere ten times believes it is a right, and a note on the windscreen tends to confirm them in it."
          close: "You will get further by being polite and well informed. Check who may park where, ask once in person if that feels comfortable, and keep a few dates for the council or landlord in case nothing changes."
  greenery:
    names:
      the hedge: "hedge~, leylandii"
      the trees: "trees, branches"
      the tree: "tree"
      the ivy: "ivy"
      the bamboo: "bamboo"
      the brambles: "bramble~"
      the leylandii: "leylandii"
      the conifers: "conifer~"
      the branches: "branch, branches, overhang*"
      the roots: "roots"
      the weeds: "weeds, knotweed"
      the bushes: "bush, bushes, shrub~"
      the oak: "oak"
      the sycamore: "sycamore"
    "yes": "The matter of {{ it }} looks set to be settled peaceably."
    almost: "Agreement over {{ it }} is likely, with some give on both sides."
    not-yet: "The matter of {{ it }} will take a while longer to settle."
    "no": "The matter of {{ it }} does not look like settling itself."
    note: "One side's lost light is the other's privacy, so an agreed height and date are worth more than a general promise."
    counsel: "Look at {{ it }} together from your side, and agree what will be cut, by whom and by when."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, silence]
          "yes": "You should get {{ it }} sorted out with the neighbours, and still be on speaking terms."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for goodwill over the fence. Very few people want a feud with somebody they will see every bin day."
          against: "Against you was {{ card.nom }}, the putting off. Cutting back is a big, dull job, and things grow a foot while people mean to get round to it. But it {{ deed }}, so the ladder may come out at last."
          close: "A friendly word should do more about {{ it }} than a stiff letter would. Invite the neighbours to see how things look from your side, and suggest a plan and a month that would suit you both."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "You may get {{ it }} cut back, though by less than you would like."
          not-yet: "The neighbours do not look ready to deal with {{ it }} this season."
          "no": "The neighbours are unlikely to do anything about {{ it }} if it is left to them."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your complaint is the kind that can be measured, in feet and in hours of sun, and that keeps it from getting personal."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is how different things look from the other garden. Your lost light is their privacy, and they would be the ones paying to lose it."
          close: "You are likelier to settle the matter of {{ it }} with a definite proposal than with hints. Take a photo of the problem and offer a plan and a date. If that gets nowhere, ask about local mediation before anybody starts cutting."
  boundary:
    names:
      the fence: "fence"
      the boundary: "boundary, property line, party wall, property line"
      the wall: "the|party|garden wall"
      the driveway: "driveway, shared drive"
      the parking: "parking, parks in|across|outside"
      the right of way: "right of way, easement"
      the gate: "gate"
      the bins: "bins, trash cans"
      the extension: "their|his|her|our extension"
      the shed: "shed"
      the drains: "drain~, gutter~"
    "yes": "The dispute over {{ it }} looks set to blow over."
    almost: "Agreement over {{ it }} is likely, with some give on both sides."
    not-yet: "The dispute over {{ it }} will take a while longer to settle."
    "no": "The dispute over {{ it }} does not look like settling itself."
    note: "A few inches of ground can stir up a lot of feeling, so start from the deeds instead of anybody's memory."
    unless: ["man|woman|people|lot|family over the back? fence"]
    counsel: "Get the title plans for both homes, and look at {{ it }} together before anybody moves anything."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, others]
          "yes": "The dispute over {{ it }} looks set to be settled, and you should be on nodding terms again."
          lead: "The matter of {{ it }} should end in a compromise that both households can live with."
          for: "For you is {{ card.nom }}, which {{ deed }}. There are facts to go on, in the deeds and plans, and your neighbours probably want to come home in peace as much as you do."
          against: "Against you was {{ card.nom }}, the pride that a few inches of ground can stir up. It {{ deed }}, so both sides may be readier to give a little."
          close: "You will agree sooner over a piece of paper than over who said what. Get a copy of the plans, offer to look at {{ it }} together, and put whatever you settle in a friendly note."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, past]
          almost: "The dispute over {{ it }} can be settled, but it may take someone neutral to do it."
          not-yet: "The disagreement over {{ it }} looks like rumbling on for a while yet."
          "no": "The dispute over {{ it }} is unlikely to blow over by itself."
          lead: "Both households seem sure that they are right about {{ it }}, so progress will be slow."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want this sorted out more than you want a feud, and that is worth a lot between neighbours."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Each household has its own memory of how things always were, and is reminded of the grievance whenever it looks out of the window. Giving an inch starts to feel like losing."
          close: "Start from the deeds, since nobody's memory is going to convince the other side. Send next door a copy with one fair proposal about {{ it }}, and look up local mediation, which costs far less than solicitors."
  small-things:
    signs: ["bins, rubbish, trash, smoke, smell~, bonfire~, weed"]
    note: "It sounds a small thing to anyone who does not have to live beside it every week."
    counsel: "Mention it once at a friendly moment, with a suggestion that would be easy for them to follow."
  new:
    signs:
      - "new neighbo*|people|family|couple|tenants, just moved in"
      - "moving in next door, moved in next door|upstairs|downstairs, next door has|is? sold, whoever buys|moves, who will move in, new owners, new lot"
    "yes": "You look likely to get on well with the new neighbours."
    almost: "You should get on with the new neighbours, once you know each other's ways."
    not-yet: "It will take a while to get the measure of the new neighbours."
    "no": "The new neighbours may take some getting used to."
    note: "Swapping names early makes every later conversation easier, including the awkward ones."
    counsel: "Say hello to the new neighbours this week, while you have nothing to ask of them."
    avoid: [failed.past, failed.ideal, failed.strain, out.steadiness, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Your new neighbours look like decent people, and you should get on well."
          lead: "The new neighbours look friendly and fairly ordinary, which is the best kind."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for a fresh start on both sides. People who have just become neighbours want very much to be thought nice, and they are wondering about you too."
          against: "Against you was {{ card.nom }}, the worry of having no say in who lives a wall away. It {{ deed }}, so that should soon be put to rest. Nobody should be judged on moving day."
          close: "Getting on with new neighbours mostly comes down to saying hello early. Swap names in the first week and mention which day the bins go, and every later conversation will be easier."
      failed:
        - helps: [openness, warmth]
          hinders: [others, haste]
          almost: "You should get on with the new neighbours, after a niggle or two."
          not-yet: "It will take a couple of months to know what the new neighbours are really like."
          "no": "The new neighbours may never be friends of yours, but they need not be a nightmare."
          lead: "The new neighbours look likely to have different habits from yours, and to take some getting used to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like to get along, and with neighbours one willing party goes a long way."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the unwritten rules, about parking and noise and whose bit is whose. Newcomers break them without knowing that they exist, and it looks like cheek."
          close: "Try to meet the new neighbours before you have anything to complain about. Knock, give your name, and leave it there. A later word about parking goes down better from somebody who has already said hello."
  our-noise:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "The neighbours look likely to take your noise in good part, and a complaint is not expected."
          lead: "The neighbours probably hear a little of the noise, and mind it less than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have thought about the people next door, and the ones who get complained about generally have not. Most neighbours will allow a fair amount to a household they like."
          against: "Against you was {{ card.nom }}, the way a sound grows when you feel responsible for it. You are also standing much nearer than they are. But it {{ deed }}, and you should be able to stop wincing."
          close: "A bit of consideration buys a lot of tolerance for noise. Mention it before they do, give them your number, and ask them to text if it ever gets too much."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "The neighbours will probably not complain about the noise, especially if they hear from you first."
          not-yet: "It is too soon to assume that the neighbours do not mind the noise."
          "no": "The neighbours may well notice the noise, and could grumble unless you get in first."
          lead: "How the neighbours take the noise will depend on the hour and on whether they were warned."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would hate to be a nuisance, and that will count for a lot once they know it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: polite silence. Neighbours tend to say nothing at all, and then a great deal. What wears on them is less the volume than not knowing whether anyone cares."
          close: "You are a considerate neighbour, but they cannot tell that through a wall. Knock or leave a friendly note about the noise, and ask which times matter most to them."
  make-up:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "You and {% if known %}{{ person.nom }}{% else %}your neighbour{% endif %} should be on friendly terms again, starting with a simple hello."
          lead: "Peace with {% if known %}{{ person.obj }}{% else %}your neighbour{% endif %} is likely to come through everyday courtesies, without going over the row again."
          for: "For you is {{ card.nom }}, which {{ deed }}: a wish for peace that is probably shared. It is tiring to keep up a feud with someone you meet every time you take the bins out."
          against: "Against you was {{ card.nom }}, the awkwardness since the falling-out, with everyone suddenly very interested in their keys. But it {{ deed }}, so a thaw looks near."
          close: "When both sides have had enough, a little friendliness is all the excuse they need. Next time you pass {% if known %}{{ person.obj }}{% else %}your neighbour{% endif %}, say good morning and add something about the weather. Take any kind gesture in return as the apology it probably is."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "You and {% if known %}{{ person.nom }}{% else %}your neighbour{% endif %} can make peace, though it may be more polite than friendly at first."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your neighbour{% endif %} may need longer to get over the falling-out."
          "no": "You and {% if known %}{{ person.nom }}{% else %}your neighbour{% endif %} may not be friends again as things stand, but you could still be civil."
          lead: "Making up with {% if known %}{{ person.obj }}{% else %}your neighbour{% endif %} will take a run of uneventful weeks more than a big gesture."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would rather have peace than the last word, and that is a good thing in a neighbour."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the row itself, still fresh. Quarrels between neighbours heal slowly, because nobody gets to go home and forget about them. Even a door shutting can sound like a comment."
          close: "Your goodwill will be easier to believe if it is steady and asks for little. Give {% if known %}{{ person.obj }}{% else %}your neighbour{% endif %} a nod when you pass, and do not mind if it takes a few to get one back."
out:
  warmth:
    with: past
    why: "A little ordinary friendliness will do more here than any argument."
    for: "You have goodwill left, and would rather be on nodding terms than be proved right. That can be felt from next door."
    against: "Any bad feeling is fading. Keeping it up takes effort every time that you pass, and both sides are tiring of it."
    close: "So a little of that goodwill should be enough. Say good morning the next time that you meet, and keep walking."
  clarity:
    with: silence
    why: "A simple agreement should be enough to put things right."
    for: "You are clear about what you need and fair about what they need, so your proposal is likely to sound reasonable."
    against: "Any stiffness between the households is easing, and a short, practical conversation is becoming possible."
    close: "So when you do talk, be as clear and fair as you can. Have one thing to ask and one thing to offer, and begin with the offer."
  steadiness:
    with: strain
    why: "Staying civil is what lets trouble between neighbours die down."
    for: "You have stayed civil and kept to your own ways, and it is hard to carry on a feud with someone like that."
    against: "The tension is easing, and it is getting easier to come and go without feeling on edge."
    close: "So stay civil, and let yourself relax at home again. Spend an hour this week doing something there that you enjoy."
failed:
  haste:
    with: steadiness
    why: "Anything said in the heat of the moment would only keep the dispute going."
    for: "You can keep your head, which matters a great deal with people who will still be next door tomorrow."
    against: "The urge to knock or to write a note is strongest when you are angriest. Whatever you said then would become the new grievance, and hide the real one."
    close: "So keep your head, and do nothing until the next morning. Write what you want to say, sleep on it, and then take out the angry words."
  silence:
    with: clarity
    why: "Each household may have a different idea of what the problem is."
    for: "You can say clearly what is wrong and when it happens, without attacking anybody's character."
    against: "Neighbours often say nothing, and expect a look to be understood. Then neither side knows what would satisfy the other."
    close: "One clear request would do more than any number of looks. Work out the single change that would help most, and how to put it politely."
  others:
    with: support
    why: "Much depends on what the other household decides to do, and you cannot control that."
    for: "You have more backing than it feels like. Landlords, councils and mediators deal with such things daily, and friends can help you approach them."
    against: "Other people may refuse to change, however reasonable you are. Facing that alone, at your own front door, soon makes a person feel helpless."
    close: "So find out what backing there is before you need it. Keep a plain, dated note of what happens, and ask one adviser about your options."
  strain:
    with: support
    why: "Trouble with neighbours is so wearing because it is at home, where you ought to be able to rest."
    for: "You have people who would welcome you in, and with whom you could relax for a while."
    against: "It is easy to stay on edge even when all is quiet, waiting for the next thing. That is tiring, and makes it hard to think what to do."
    close: "A few hours in friendly company would let you rest and think more calmly. Arrange them this week, and decide your next step afterwards."
  past:
    with: openness
    why: "Between neighbours, each new incident easily gets added to the old ones."
    for: "You have an open mind, and can allow that something annoying might have been done without a thought of you."
    against: "Old grievances pile up on both sides, and each household remembers them differently. Nothing can be settled while every conversation goes back to the beginning."
    close: "So use that open mind to treat the next matter as though it were the first. If you speak, talk only about what would work from now on."
  ideal:
    with: clarity
    why: "Peace next door seldom comes with an admission of who was right."
    for: "You know what you really need, which is to be comfortable in your own home."
    against: "In a perfect ending you would get an apology as well. But people will often change a habit quietly when they would never admit to it, and insisting makes them dig in."
    close: "So aim for a comfortable home, even if it comes without an apology. Write down the smallest change that you could happily live with, and ask only for that."
