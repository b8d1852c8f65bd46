# Whether the asker's household will be happy in a new flat or house. It may be rented or bought, and they may or may not have moved in.
slow: true
"yes": "The cards see you happy in your new home."
almost: "You should be happy in the new place, once you know its quirks."
not-yet: "The new place may take a while to feel like home."
"no": "The new place may need some changes before it really suits you."
dated: "The new place may feel like home {{ time }}."
early: "You may have a first moment of feeling at home {{ time }}."
undated: "The cards cannot say when the new place will feel like home."
open:
  what-ahead:
    out: "Life in the new place looks set to be happy."
    failed: "The new place may take a while to feel like home."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [past, doubt]
      "yes": "You look set to be happy in your new home, and to feel that you belong there."
      lead: "The new place should start to feel like home through ordinary days, without your noticing when."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the habits that make a place yours: where the keys go, and which spot gets the morning sun."
      against: "Against you was {{ card.nom }}, the strangeness of anywhere new. It {{ deed }}, so that should wear off. For a while the noises are wrong and you reach for things where they used to be, and then one day you do not."
      close: "Everyday life will make it home faster than any amount of arranging. Cook the meal you always cook, so that it smells right, and have somebody round before you feel ready."
  failed:
    - helps: [warmth, openness]
      hinders: [past, ideal]
      almost: "You should be happy in your new home, after a spell of missing the old one."
      not-yet: "It may take a few seasons for the new place to feel like home."
      "no": "Your new home may need some changes before it really suits you."
      for: "{{ card.nom }}, which {{ deed }}, is what you bring with you. Most of what made the last place home was the way you lived in it, and that has come too."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: the comparing. You knew the old place's faults so well that you had stopped seeing them, while every one here is fresh."
      close: "You have made a home before, and you do not have to love this one at once. Fix whichever little thing annoys you daily, and make one corner completely comfortable."
details:
  for-parent:
    signs: ["mum|mom|dad|mother|father|nan|gran|parents like|love|settle ... new|flat|house|home|place|bungalow, mum|mom|dad|mother|father|nan|gran|parents be happy"]
    "yes": "The cards see a happy home in the new place."
    almost: "The new place should suit, once its quirks are known."
    not-yet: "The new place may take a while to feel like home."
    "no": "The new place may need some changes before it really suits."
    note: "Familiar things in familiar positions do more than anything to settle someone you love into new rooms."
    counsel: "Help to put the favourite chair and the photographs in place first, and fix a day for your next visit."
    avoid: [failed.past, failed.haste, failed.ideal, out.openness, out.steadiness]
  children:
    signs: ["kids, children, boys, girls, son, daughter"]
    "yes": "The cards see the children happy in the new home."
    almost: "The children should be happy there, once they know its corners."
    not-yet: "The new place may take a while to feel like home to the children."
    "no": "The children may need some changes before the new place suits them."
    note: "Children settle once their own things are round them and they have made one friend nearby."
    counsel: "Let the children each decide one thing about their room, and find the nearest place where others of their age gather."
    avoid: [failed.means, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}The children{% endif %} should be happy in the new home, and may settle before you do."
          lead: "The new place should become home for {% if known %}{{ person.obj }}{% else %}the children{% endif %} by way of familiar things and one nearby friend."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what moves with you. To a child, home is mostly the same people, the same supper and the same argument about bedtime."
          against: "Against you was {{ card.nom }}, the missing of the old place. But it {{ deed }}. Children can mourn a particular stair or cupboard bitterly, and still be found that afternoon making a den in the new one."
          close: "The familiar things should carry the day while the new home becomes familiar too. Put the children's corner of the house first, and let them decide something about it, however much you dislike the colour."
      failed:
        - helps: [warmth, support]
          hinders: [past, haste]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}The children{% endif %} should come to like the new home, after an unsettled spell."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}The children{% endif %} may need longer to feel at home in the new place."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}The children{% endif %} may not take to the new home without some help, which does not make the move a mistake."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}The children{% endif %} may need to miss the old home for a while before liking the new one."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are watching how this feels from a child's height, and you are the part of home that matters most."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a change that the young did not choose. You can see the advantages, but a child chiefly notices that the night sounds are wrong, and it may come out as clinging or crossness."
          close: "You will help more by allowing the sadness than by praising the new home. Ask what is missed most and see whether some of it can be copied. Keep bedtime the same, and find the nearest place where children play."
  alone:
    signs:
      - "living|live alone, of my own, on my own, by myself"
      - "living|live solo, solo living, first time alone, just me, no roommates|flatmates|housemates, without roommates|flatmates|housemates, to myself, my own place|flat|apartment"
    "yes": "The cards see you happy in a place of your own."
    almost: "You should enjoy living on your own, once you are used to the quiet."
    not-yet: "Living on your own may take a while to feel natural."
    "no": "Living on your own may need some company built into the week."
    note: "The first evenings can feel very quiet, and then one day the quiet starts to feel like yours."
    counsel: "For your first weeks on your own, ask a friend round one evening in each, and keep another for exactly what you like."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [silence, doubt]
          "yes": "The cards think that you will like living alone, and may come to love it."
          lead: "Expect a few strange, quiet evenings on your own, and then a growing delight in the place."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a home run entirely to your taste. Things stay where you put them, and dinner can be toast without any discussion."
          against: "Against you was {{ card.nom }}, the hush of the first nights, when you discover how much noise a fridge makes. But it {{ deed }}. One day the quiet starts to feel like yours."
          close: "Living alone will suit you best if you make it homely quickly. Sort out the bed and a good lamp first, and ask a friend round before you have finished unpacking."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, strain]
          almost: "You should like living alone, apart from the occasional long Sunday."
          not-yet: "It may take a few months before living alone feels like a pleasure."
          "no": "Living alone may be lonelier than you expect, unless you build some company into the week."
          lead: "Expect to love the freedom of your own place, and to miss having someone to say things to."
          for: "{{ card.nom }}, which {{ deed }}, is your independence. You can run a home, and will be prouder than you expect of small repairs."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the company that used to happen by accident. On your own, every conversation has to be arranged, and a whole day can pass without your hearing your voice."
          close: "You will enjoy your own front door more if you often go out of it. Fix two regular things in each week that involve other people, and learn a neighbour's name."
  regret:
    signs: ["mistake, regret*, ever love"]
    note: "Nearly everybody has a spell of wondering what they have done, and it is a poor guide to how they feel a year later."
    counsel: "Put the question of whether it was a mistake away for six months, and finish one room that you like being in."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "The new place does not look like a mistake, and you are likely to grow to love it."
          lead: "The new place probably feels wrong because nothing has happened to you there yet, and that will change."
          for: "For you is {{ card.nom }}, which {{ deed }}. Whatever made you choose this home is still there, behind the strangeness. It only needs some ordinary dinners and a few visitors."
          against: "Against you was {{ card.nom }}, the sinking feeling of “what have I done?” But it {{ deed }}. Nearly everyone has it after a move, when they are tired, the noises are unfamiliar and their hand goes to the wrong side for the light switch."
          close: "It will begin to feel like home as you fill it with your own habits. Get one corner just as you like it, with a lamp and a familiar picture, and ask a friend round."
      failed:
        - helps: [steadiness, openness]
          hinders: [past, strain]
          almost: "You should come to like the new place, though you may miss the old one for some time."
          not-yet: "It is too soon to call the move a mistake, as a place can take a year to feel like home."
          "no": "The new place may not start feeling like home by itself, but that need not mean you chose wrongly."
          lead: "The new place may not feel like home because you are still comparing it with one you knew by heart."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You had real reasons for moving, and you have made a home out of bare rooms before."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the life you left. You had long since stopped seeing the old place's faults, while you are meeting all of these at once, so the contest is hardly fair."
          close: "Sort out what is really wrong from what is only unfamiliar before you judge the move. List what bothers you, change the easiest thing this weekend, and reread the list in six months."
  kind:
    names:
      the new flat: "flat"
      the new apartment: "apartment"
      the condo: "condo"
      the bungalow: "bungalow"
      the cottage: "cottage"
      the farmhouse: "farmhouse"
      the new house: "house, new build, terrace"
      the new place: "new place"
      the campervan: "campervan, camper"
      the van: "van"
      the motorhome: "motorhome, rv"
      the narrowboat: "narrowboat"
      the houseboat: "houseboat"
      the caravan: "caravan"
      the cabin: "cabin"
      the studio: "studio"
      the townhouse: "townhouse"
      the new build: "new build"
      the tiny house: "tiny house|home"
      the annexe: "annexe, annex, granny flat"
      the retirement flat: "retirement flat|apartment"
      the village: "village"
      the new town: "new town"
      the new city: "new city"
      the new neighbourhood: "neighbourhood, neighborhood, new area"
      the suburbs: "suburbs"
      the countryside: "countryside"
      the dorm: "dorm"
      the house share: "house share, houseshare"
      the duplex: "duplex"
      the villa: "villa"
      the barn: "barn"
      the loft: "loft"
      your new home: "new home"
    "yes": "The cards see you happy in {{ it }}."
    almost: "You should be happy in {{ it }}, once you know its quirks."
    not-yet: "{{ it | capitalize }} may take a while to feel like home."
    "no": "{{ it | capitalize }} may need some changes before it really suits you."
    open:
      what-ahead:
        out: "Life in {{ it }} looks set to be happy."
        failed: "{{ it | capitalize }} may take a while to feel like home."
    counsel: "Get one corner of {{ it }} just as you like it, with a lamp and a chair, before you tackle the rest."
    failed:
      haste:
        with: steadiness
        why: "It will take a run of ordinary days to make {{ it }} yours."
        for: "You settle by way of small routines, and those can begin on the first morning."
        against: "Impatience is the risk. If it does not feel like home in a fortnight, it is easy to think that it never will."
        close: "So give it all four seasons before you judge. Start with one daily habit there, such as tea at the same window."
      strain:
        with: support
        why: "You will not really see {{ it }} until the work of moving is over."
        for: "People like to help with a new home, and most are curious to see inside."
        against: "Tiredness can colour the first weeks. Among boxes and forms, any place looks like a list of jobs, and a low evening can pass for regret."
        close: "So let them help, and finish one room first. Ask two of them round to {{ it }} for an afternoon, and feed them afterwards."
      ideal:
        with: openness
        why: "Every home keeps a few surprises back from the viewing."
        for: "You can adapt, and may end up fondest of a corner that you never noticed."
        against: "The home in your head is the rival. It has no draughts and plenty of cupboards, so the first fault in {{ it }} can feel like a bad omen."
        close: "So meet the place as it really is. Note one thing that you like about it each day for a week, and one to fix later."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "You look set to be happy in {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, is whatever made you choose the place. You will go on getting that every day, long after the forms and the boxes are forgotten."
          against: "Against you was {{ card.nom }}, the second thoughts that come with the keys. It {{ deed }}, so they should not stay long. Every home looks a bit sorry when it is empty, with marks where other people's pictures were."
          close: "What you liked about {{ it }} should outlast the early doubts. Get one room properly comfortable before you tackle the others, with a lamp and a picture up, and say hello to a neighbour."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, ideal]
          almost: "You should be happy in {{ it }}, once a few snags have been seen to."
          not-yet: "It may take a while for you to feel at home in {{ it }}."
          "no": "It may take some work before you are really content in {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can see what the place could be, and you want to make a real home of it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the list of jobs. A viewing lasts twenty minutes, and no home mentions its draughts in that time. Finding them later does not mean that you chose badly."
          close: "You do not need everything to be finished before you can be happy there. Deal first with anything that affects warmth, damp or safety, and live with the rest for a season before spending on it."
  pests-go:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "The pests look to be on their way out, and you should get the place back to yourself."
          lead: "Expect fewer and fewer of your uninvited guests, until one day you forget to look."
          for: "For you is {{ card.nom }}, which {{ deed }}: dull persistence. They came for food, damp or a warm corner, and have no loyalty to the address once those run out."
          against: "Against you was {{ card.nom }}, the straggler that turns up just as you have declared victory and makes every speck seem to move. But it {{ deed }}, and sightings should be getting rarer."
          close: "Keep it up a little longer than seems necessary and you should outlast the pests. Clean out the spot where you saw them most, and carry on with your precautions for a fortnight after the last one."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          almost: "The pests should go, but it will probably take a second round to see off the last of them."
          not-yet: "It is too soon to say the pests have gone, even if things look quiet."
          "no": "The pests are likely to keep coming back until you find where they come from."
          lead: "Getting rid of the pests depends on finding what draws them and where they hide."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are paying attention, and by now you probably know their favourite spots better than you ever wished to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the ones you do not see. Somewhere there may be a gap, a damp patch or a forgotten packet, and dealing with those in the open only makes room for their relations."
          close: "Your sharp eye will do more against the pests if you turn it on their hiding place. Take a torch to the back of the nearest cupboard and along the skirting, then clean or seal what you find."
  is-it-pests:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "Whatever you have noticed looks likely to be a smaller problem than the creatures you are imagining."
          lead: "The cards cannot name the creature, if there is one, but a proper look should make it less alarming."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for evidence. Anything living in a house leaves traces, and you have noticed early enough to go and look for them."
          against: "Against you was {{ card.nom }}, the imagination, which does its best work at bedtime. But it {{ deed }}. Once you suspect an uninvited guest, every creak has feet and every speck has legs."
          close: "Five minutes with a torch will tell you more than a night of wondering. Look where you safely can, photograph anything odd without touching it, and show a pest controller if you are unsure."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, delay]
          almost: "It may well be something minor, but check for pests before you put it out of your mind."
          not-yet: "You do not have enough to go on yet to say whether there is a creature about."
          "no": "The cards cannot rule out an uninvited guest, so it is worth having a proper look."
          lead: "The cards cannot tell one creature from another, but the traces it leaves will."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed something and not talked yourself out of it. Most household pests are a routine job when they are caught early."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the wish not to find out. A quiet day or two makes it easy to decide that it was nothing, and a creature that has found board and lodging seldom gives notice."
          close: "Knowing will be less unpleasant than wondering what you are sharing the house with. Note where and when you see the signs, take a photograph or recording, and ask a pest controller before you put anything down."
out:
  warmth:
    with: past
    why: "What will make those rooms happy is the way that you live in them."
    for: "You have a gift for making a place welcoming, and it works even with boxes in the hall."
    against: "Any pull of the old address is weakening. You can remember it without measuring every cupboard against it."
    close: "So there is room now for some new memories, and your hospitality will start them. Ask someone you love round for a simple meal, without waiting until everything is straight."
  openness:
    with: doubt
    why: "There is more to like at this address than you have yet had time to find."
    for: "You are curious, and you will be the one who discovers the short cut, the good bread and where the evening sun falls."
    against: "Any wondering whether you chose well is dying down. Each small discovery leaves less room for the places that you did not take."
    close: "So keep exploring, and the doubts will go on shrinking. Take a walk from the front door with no errand, and come back by a different way."
  steadiness:
    with: strain
    why: "The place will become yours through ordinary days spent in it."
    for: "You settle by making routines, and soon the keys will have their spot and your hand will find the light switch by itself."
    against: "The strain of moving is passing. There is an end to the lists in sight, and evenings with nothing to sort out."
    close: "As the upheaval dies down, your everyday habits can take over. Set aside one evening there with no unpacking, and do just what you would usually do at home."
failed:
  ideal:
    with: openness
    why: "Real rooms have to compete with the ones that you furnish in your head."
    for: "You are adaptable, and can find a use for an odd corner that was never in the plan."
    against: "In the imagined home there was enough storage and the sun came in everywhere. Beside that, one dark hallway or noisy pipe can feel like a mistake."
    close: "So adapt the plan to the rooms that you have. Find where the light is best, and put a chair there, whatever that spot was meant for."
  past:
    with: warmth
    why: "A new home has to compete for a while with the old one."
    for: "You grow fond of places, and the care that made your last one a home is coming with you."
    against: "You knew the old place in the dark, down to the last switch. Anywhere new feels wrong by comparison, and it is easy to mistake missing one home for disliking the other."
    close: "Give that fondness something familiar to start on. Make one of your first meals there an old favourite, and eat it off the usual plates."
  means:
    with: clarity
    why: "The cost of settling in could get in the way of enjoying it."
    for: "You have a clear head for what is needed now and what merely would be nice."
    against: "A new address brings bills, forms and curtains that do not fit. When every room reminds you of something to pay for, it is hard to sit down in any of them."
    close: "So let your clear head shorten the list. Choose the three things that you need for sleeping, washing and eating in comfort, and leave the rest for a month."
  strain:
    with: support
    why: "Moving is so tiring that it can hide how much you like a place."
    for: "You have people who would gladly help, and a move is one of the few times when everyone expects to be asked."
    against: "After enough boxes and decisions, any home looks like a list of jobs. Tempers shorten, and a low evening can pass for regret."
    close: "Share out the jobs before you judge the place. Ask somebody for two hours of help with one room, and keep that room free of boxes to rest in."
  haste:
    with: steadiness
    why: "Feeling at home comes from repetition, and cannot be had on the first day."
    for: "You are good at routines, and the same breakfast at the same window will do more than any decorating."
    against: "It is tempting to rush at everything, buying and arranging before you know how you use the rooms. Then it all looks finished and still feels like somebody else's."
    close: "So let your habits settle first, and furnish around them. Choose one small daily ritual for the new place, and leave any large purchase for later."
  others:
    with: warmth
    why: "How happy you are there will depend partly on the people around you."
    for: "You are friendly and considerate, which is most of what anyone hopes for in a new neighbour."
    against: "Other people's hours, noises and ways of doing things come with the address. While they are strangers, each small annoyance can feel as if it were aimed at you."
    close: "A little friendliness early on makes those noises easier to live with. Introduce yourself to one neighbour before either of you has anything to complain about."
