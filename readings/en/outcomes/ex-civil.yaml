# Whether seeing an ex will go all right, and whether they can be civil, friends or good co-parents. Children, and who left whom, are not known.
"yes": "You and your ex look able to be on decent terms."
almost: "Things with {{ person.obj }} should stay civil, with an awkward moment or two."
not-yet: "It may be a while before being around {{ person.obj }} feels easy."
"no": "For now, the cards see things going best with {{ person.obj }} at a polite distance."
dated: "Things with {{ person.obj }} may feel easier {{ time }}."
early: "There may be a first easier exchange with {{ person.obj }} {{ time }}."
undated: "The cards cannot say when being around {{ person.obj }} will feel easy."
open:
  what-ahead:
    out: "Seeing {{ person.obj }} looks likely to go more smoothly than you fear."
    failed: "Seeing {{ person.obj }} may be awkward at first, but awkward can be managed."
  any:
    out: "Being around {{ person.obj }} looks easier than you expect."
    failed: "Aim for brief and polite with {{ person.obj }}, and ask no more of yourself than that."
details:
  unsafe:
    signs: ["abus*, violent, restraining|protection order, non molestation, scared|afraid|frightened of him|her|my, threaten*, stalk*, hit me"]
    warning: "Your safety matters more here than being on good terms."
    note: "You do not owe friendliness to someone who frightens you. Meet only with others present, and ask a domestic abuse service about safer arrangements."
  messengers:
    signs: ["as messenger~, through the kids|children, go between"]
    note: "Children should not have to carry messages, and a shared calendar or a plain text can do the job instead."
  new-partner:
    signs: ["new partner~|boyfriend|girlfriend|wife|husband|man|woman, bringing her|him|his|someone, plus one"]
    note: "With a new partner in the room everyone is a little self-conscious, and a short, friendly hello is all that is required."
  childs-day:
    names:
      the graduation: "graduation"
      "parents' evening": "parents evening, parent teacher"
      the school event: "school concert|play|show, nativity, sports day, recital"
      the wedding: "son~|daughter~ is? wedding"
      the birthday: "son~|daughter~|kid~ is? birthday"
      the christening: "christening"
    "yes": "You and your ex look able to get through {{ it }} pleasantly."
    almost: "You should both stay civil for {{ it }}, with a stiff moment or two."
    not-yet: "Being together for {{ it }} may still feel strained."
    "no": "For {{ it }}, the cards advise good manners and a few seats between you."
    note: "The occasion belongs to somebody else, which gives you both something better to look at than each other."
  event:
    names:
      the wedding: "wedding"
      the funeral: "funeral"
      the party: "party, 21 st, 18 th, 30 th, 40 th, birthday"
      the reunion: "reunion"
    "yes": "Seeing your ex at {{ it }} looks likely to go smoothly."
    almost: "Things should stay civil at {{ it }}, with an awkward moment or two."
    not-yet: "Seeing your ex at {{ it }} may not feel easy yet."
    "no": "At {{ it }}, a polite distance from your ex looks best."
    note: "The first hello is the hard part, and after that there will be plenty of other people to talk to."
  pet:
    signs: ["share|sharing the|our dog|cat, dog|cat custody"]
    note: "A shared pet needs a fixed rota and an agreement about vet's bills, and is delighted to see you both regardless."
  co-parent:
    signs: ["co parent*, coparent*, handover~, pickup~, pick ups, drop off~, custody, kids, children, our son|daughter, their mum|dad|mom|mother|father"]
    "yes": "You and your ex look able to work together as parents."
    almost: "Parenting together should stay civil, with a tense moment or two."
    not-yet: "It may be a while before parenting together feels easy."
    "no": "For now, parenting will go best kept brief and businesslike."
    note: "Children do not need you to be friends, only to be calm at the door."
  same-roof:
    signs: ["lease, live|living together, same house|flat|apartment|roof, still live|living with"]
    "yes": "You and your ex look able to share a roof peaceably for now."
    almost: "Sharing a home should stay civil, with a tense evening or two."
    not-yet: "Sharing a home with your ex may not feel easy for a while."
    "no": "While you share a home, separate routines look like the best way to keep the peace."
    note: "It is hard to get over someone across a kitchen, so house rules and a leaving date both help."
  work:
    signs: ["coworker, co worker, colleague, work together|with, same office|project|team|shift, at work, professional"]
    "yes": "You and your ex look able to keep it professional."
    almost: "It should stay professional, with an awkward moment or two."
    not-yet: "Working with your ex may feel odd for a while yet."
    "no": "For now, keeping strictly to the work looks best."
    note: "A job at least comes with ready-made manners, and always gives you something neutral to talk about."
  friend-group:
    signs: ["friend|friendship group, mutual friends, same friends|mates|circle|group"]
    note: "Shared friends will take their cue from you two, and most are just hoping not to be asked to choose."
  school:
    signs: ["at school, my|same class*, tutorial, lecture~, same school|course"]
    note: "Seeing each other in class makes the first weeks harder, but it also wears the strangeness off sooner."
  nearby:
    signs: ["my street|road|building|gym|church, next door, same street|building|gym|village, small town"]
    note: "When you are bound to bump into each other, a nod and a hello soon become routine."
  friends-first:
    signs: ["best friend before, friends before|first, miss the|my|our friend*"]
    "yes": "The friendship that you had looks able to come back."
    almost: "Much of the friendship can come back, in a different shape."
    not-yet: "The friendship needs more time before it can come back."
    "no": "For now, the cards do not show the old friendship returning."
    note: "You lost a friend as well as a partner, and it is no wonder if that is the part you miss."
  friends:
    signs: ["be|being|stay|staying|remain|as ... friends|mates|pals"]
    "yes": "You and your ex look able to become real friends."
    almost: "Friendship with your ex looks possible, after an awkward stage."
    not-yet: "It looks a little soon for friendship with your ex."
    "no": "For now, the cards see goodwill from a distance working better than friendship."
    note: "A fair test is whether each of you could hear about the other's new love and still enjoy the evening."
  meeting:
    signs: ["coffee, dinner, lunch, a drink, meeting up, catch up"]
    note: "It helps to know what the meeting is for, and to have somewhere else to be afterwards."
  first-time:
    signs: ["first time, not been in a room, not seen"]
    note: "The first sight of each other is usually the worst of it, and it only has to happen once."
out:
  warmth:
    with: past
    why: "Enough goodwill has survived the break-up for you to treat each other well."
    for: "You are kind, and you can wish {{ they.obj }} a decent life without wanting to be at the centre of it."
    against: "The old grievances are going quiet. They may never be settled, but they no longer need airing every time that you meet."
    close: "With less to argue over, a little kindness will go a long way. If {{ they.nom }} should do something considerate, even just turning up on time, say thank you."
  clarity:
    with: doubt
    why: "Being around {{ person.obj }} gets easier as you grow sure of where you stand."
    for: "You know what you can offer {{ they.obj }} now and what you cannot, which lets you be pleasant without giving the wrong idea."
    against: "The uncertainty over what each word means is clearing. A friendly remark can be just that, and a short one need not start anything."
    close: "When your limits are clear, there is little left to misread. Before you next meet, decide how long you will stay and what you will keep private."
  steadiness:
    with: strain
    why: "What will put you on good terms is a run of uneventful meetings."
    for: "You are reliable. You do what you say you will, and that keeps the peace even when there is little to talk about."
    against: "The dread of seeing {{ they.obj }} is wearing off. It takes up less of the day beforehand, and you recover sooner afterwards."
    close: "Each calm, predictable meeting takes some worry out of the next. Keep any arrangements simple and in writing, and plan something pleasant for yourself when it is over."
failed:
  past:
    with: clarity
    why: "The old argument is never far away when you two are in the same room."
    for: "You are clear about what you need from {{ they.obj }} now, and it is a much shorter list than it once was."
    against: "You each know just where the other is sore. One familiar tone of voice can take you from hello to the reasons that you parted."
    close: "So keep to your short list, and leave the history off it. Have a sentence ready, such as “I would rather not go over that today.”"
  haste:
    with: steadiness
    why: "Good terms with an ex depend on the few seconds before you answer."
    for: "You can keep an even temper, and you are only responsible for your half of the conversation."
    against: "A remark from someone who knows you so well can sting before you have time to think. The quick reply is satisfying, and then you spend the evening going over it."
    close: "Give your even temper those few seconds to catch up. If something needs an answer while you are stung, say that you will think about it and reply tomorrow."
  ideal:
    with: openness
    why: "You may be hoping to feel at ease, when simple politeness would be an achievement."
    for: "You are flexible, and willing to find out what the two of you can be without naming it first."
    against: "It is tempting to picture yourselves as those former couples who laugh over lunch. Beside that, ten stiff minutes will feel like failure, even when nobody said anything unkind."
    close: "So stay open to something more modest. Count the next meeting a success if you both say hello and goodbye properly."
  strain:
    with: support
    why: "Seeing {{ person.obj }} takes more out of you than the meeting itself would explain."
    for: "You have people on your side, and with them you do not have to look as if you are fine."
    against: "The worry starts long beforehand, with rehearsing what {{ they.nom }} might say. You can arrive already tired, and staying pleasant then takes all that you have."
    close: "Let one of your people share the before and after. Choose somewhere that you feel at ease if you can, and arrange for a friend to come along or ring afterwards."
  silence:
    with: clarity
    why: "You knew the rules as a couple, and the new ones have not all been agreed."
    for: "You know your own limits, and can state them without heat."
    against: "Small things go unasked, such as how to greet each other, when to ring and which subjects are private. Each of you guesses, and a wrong guess can look like a snub or an intrusion."
    close: "A limit stated plainly saves you both from guessing. Pick the one that matters most, and if you are in contact, put it in a short, courteous message."
  others:
    with: steadiness
    why: "It is harder to be natural with {{ person.obj }} when other people have a stake in it."
    for: "You are consistent, and can behave the same way whoever is watching."
    against: "Friends and relatives take sides out of loyalty, and may stay angry longer than you do. A remark passed along by one of them can undo a perfectly civil meeting."
    close: "So keep to your own steady manner, whatever gets reported. Settle on one neutral sentence about {{ they.obj }}, and give it to everybody who asks, including those who hope for more."
