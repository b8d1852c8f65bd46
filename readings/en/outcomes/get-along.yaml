# Whether the asker will get on with a relative, an in-law or a housemate, and how to handle them. They may not have met yet.
"yes": "You and {{ person.nom }} look likely to get on better than you expect."
almost: "You can get on with {{ person.obj }}, once a few things are agreed."
not-yet: "It will take more time for you and {{ person.obj }} to be easy together."
"no": "You and {{ person.nom }} may not be close, though you can be civil."
dated: "Things should feel easier with {{ person.obj }} {{ time }}."
early: "A first easy moment with {{ person.obj }} may come {{ time }}."
undated: "No date shows yet for feeling at ease with {{ person.obj }}."
open:
  how:
    out: "Life with {{ person.obj }} can be made easier than it looks from here."
    failed: "You cannot change {{ person.obj }}, but you can make things easier on yourself."
  why:
    out: "It probably comes from habit more than from ill will."
    failed: "The cause is probably older than any one quarrel, and not yours alone to mend."
details:
  notes:
    signs: ["post it~, notes, passive aggressive"]
    note: "Anything that is hinted or written down sounds twice as sharp as it would over a cup of tea."
  guest:
    signs: ["boyfriend|girlfriend ... lives here|stays|staying, pays nothing, always over"]
    note: "An extra person in the home is a fair thing to raise, and goes best as a question of nights and bills."
  clingy:
    signs: ["clingy, copying, crying when i, follows me, never leaves"]
    note: "Wanting some room to yourself at home is no unkindness, and you need not be anybody's whole social life."
  step:
    signs: ["stepson~, stepdaughter~, stepkid~, stepchild*, step son|daughter|kids|children"]
    note: "In a stepfamily, coolness is usually loyalty to how things were, and it eases best when no affection is demanded."
  criticism:
    signs: ["comments on, corrects, criticis*, criticiz*, digs, nitpick*, judges, undermin*, snide"]
    note: "Constant comment is wearing, and a remark can be heard without being either obeyed or answered."
  kitchen:
    signs: ["rearrang*, reorganis*, reorganiz*, share a kitchen, my kitchen, cupboard~"]
    note: "A struggle over a kitchen is seldom about the kitchen, and more often about who is needed and whose home it is."
  food:
    signs: ["labels, eats my, my food|milk|eggs, dishes, washing up, messy, chores, cleaning"]
    note: "Shared homes mostly fall out over the fridge and the sink, and one dull rule saves a great many looks."
  back-home:
    signs: ["back in with my, back home, back with my parents|mum|mom|dad"]
    note: "Going home as an adult tempts everyone into their old parts, so it helps to agree terms as housemates would."
  parent-in:
    signs: ["dad|mum|mom|mother|father ... moving|moved in, dad|mum|mom|mother|father ... lived|lives|living with us|me"]
    note: "A parent under your roof has given up being in charge of a home, and that takes everyone some getting used to."
    "yes": "The household looks likely to get on better than you expect."
    almost: "You can all get on under one roof, once a few things are agreed."
    not-yet: "It will take more time for the household to settle."
    "no": "Life under one roof may not be easy, though it can be civil."
  strangers:
    signs: ["halls, dorm~, lottery, randoms, new flatmate~|housemate~|roommate~|lodger"]
    "yes": "Your new household looks likely to get on well."
    almost: "The new household should get on, once a few things are agreed."
    not-yet: "It will take a little time to feel at home with new people."
    "no": "Sharing may not bring close friendship, though it can be perfectly civil."
    note: "Everyone new to sharing is privately hoping the same thing, and the first fortnight sets most of the habits."
  sides:
    signs: ["his|her side, favourite, favorite, golden child"]
    note: "Feeling second in your own family stings at any age, and minding it is not childish."
  prying:
    signs: ["stop asking, keep~ asking, nagging, nosy, interfer*, meddl*"]
    note: "Relatives repeat a question for as long as it gets an interesting answer, so a dull one is your friend."
  in-law:
    signs: ["in law~, inlaw~, mil, fil, sil, saas"]
    note: "In-laws did not choose each other, but they love the same person, which is more than most strangers start with."
  sibling:
    signs: ["sister~, brother~, sibling~"]
    note: "Brothers and sisters tend to go on seeing each other at about twelve years old, and need reminding otherwise."
  housemate:
    signs: ["flatmate~, housemate~, roommate~, roomie~, lodger"]
    note: "People who share a home need fairness from each other far more than they need friendship."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} is likely to respond to simple friendliness from you."
    for: "You are considerate in the small ways that count at close quarters, such as remembering how somebody takes their tea."
    against: "The wariness between you is wearing off. Each of you has been unsure of being welcome, and is finding less reason to be."
    close: "So a little more kindness may be all it takes to put you both at ease. Notice something that {{ they.nom }} did well, and say so."
  openness:
    with: past
    why: "The two of you have more in common than you might think."
    for: "You are open to liking people whom you would not have picked, and you ask questions that get them talking."
    against: "The ideas that you each had about the other beforehand are giving way, and the real person is proving easier company."
    close: "So stay curious, and let {{ they.obj }} surprise you. Find out what {{ they.nom }} could happily talk about for an hour, and listen for ten minutes."
  clarity:
    with: silence
    why: "What will make life easier is knowing where you both stand."
    for: "You are clear about your limits and pleasant in stating them, which saves the other person a great deal of guessing."
    against: "The polite tiptoeing is coming to an end. It is getting easier for either of you to say “I would rather not” without an atmosphere."
    close: "So now is a good time to say plainly what suits you. Agree one practical thing, about time or chores or space, and ask what would suit {{ they.obj }} too."
failed:
  silence:
    with: clarity
    why: "Much depends on telling {{ person.obj }} about small annoyances before they grow."
    for: "You know what you need in order to be comfortable, and you can put it in a sentence without making it a complaint."
    against: "For the sake of peace, it is tempting to say nothing. Then it all comes out at once, and takes {{ they.obj }} completely by surprise."
    close: "So say what you need early, while you can still say it pleasantly. Choose the one thing that matters most, and word it as a request."
  past:
    with: openness
    why: "The two of you are used to different ways of doing things at home."
    for: "You are curious about people, and able to find an odd habit interesting before you find it annoying."
    against: "Long habit decides how a kitchen is run and what counts as rude. Each of you can offend the other just by doing what you have always done."
    close: "So be curious about {{ they.its }} habits before you take offence at them. Ask how one of them came about, and tell the story of your own."
  ideal:
    with: warmth
    why: "Things would be easier if you did not feel obliged to be close to {{ person.obj }}."
    for: "You have real goodwill, and you show it in ordinary courtesies that cost little and are noticed."
    against: "It is easy to think that family or housemates ought to be fond of each other. Every flat conversation then feels like a failure, and you dread the next."
    close: "So let the courtesies be enough, and leave closeness to come if it will. Aim for ten pleasant minutes next time, and stop there."
  strain:
    with: steadiness
    why: "The hardest part is that time spent with {{ person.obj }} can be tiring."
    for: "You are even-tempered by nature, and when you have had some peace, very little gets under your skin."
    against: "Being on your best behaviour is tiring. After enough hours of it, even the sound of {{ they.its }} teaspoon can seem like a provocation."
    close: "So protect your peace, and the small things will grate less. Each day that you are together, plan an hour that is yours alone."
  others:
    with: support
    why: "Other people's opinions can easily come between the two of you."
    for: "You have someone who will back you, and who can hear you grumble without repeating it or interfering."
    against: "In a family or a shared house, remarks travel. You each end up reacting to what the other is supposed to have said, usually with the tone added on the way."
    close: "So keep your grumbles for the one safe listener, and take nothing at second hand. If something needs settling, raise it when only you two are there."
  haste:
    with: steadiness
    why: "A good deal depends on how quickly you answer when {{ person.nom }} annoys you."
    for: "You have self-command, and you can hold a position quietly without needing to win on the spot."
    against: "A quick retort feels wonderful for a moment. But you will be seeing {{ they.obj }} again, and it would be remembered for a long time."
    close: "So use your self-command to pause, and object later if you still want to. Keep one calm phrase ready, such as “I will think about that.”"
