# Whether to move in with a partner, or give them a key. Whose home it would be is not known.
doing: "sharing a home"
"yes": "The cards lean towards sharing a home, though you two must decide."
almost: "Living together could suit you, once the details are agreed."
not-yet: "The cards lean towards keeping separate homes a while longer."
"no": "As things stand, the cards lean against sharing a home."
advice: "Talk through money, chores and time alone while it is still theory."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [doubt, past]
      "yes": "Moving in with {{ person.obj }} looks like a good step, if you both really want it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the everyday side of love. There is a lot to be said for breakfast together, and for nobody having to go home."
      against: "Against you was {{ card.nom }}, the fear of losing your own space. It {{ deed }}, so that looks like something that the two of you can solve."
      close: "You can share a home with {{ person.obj }} and still have some room to yourself. Agree on the bills, the housework and a corner each. Then try a full month under one roof before anybody gives up their keys."
  failed:
    - helps: [warmth, clarity]
      hinders: [means, haste]
      almost: "Move in with {{ person.obj }}, but only after you have agreed on money and chores."
      not-yet: "Wait a little longer before you move in with {{ person.obj }}."
      "no": "Do not move in with {{ person.obj }} while you still have real doubts about sharing a home."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the fondness between you. That does not depend on having one address, and it will keep while you think."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that moving in is much easier than moving out. Once the rent and the furniture are shared, every doubt becomes expensive."
      close: "You can love {{ person.obj }} and still want to be sure before you share a home. Talk through who would pay what, who would clean, and what you would do if it did not work. Keep some savings of your own either way."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless, his|her temper, possessive"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "The cards will not encourage a move while anyone is frightening or controlling you."
    note: "A safe home comes first. Before you give up a key or a tenancy, talk to someone you trust or a domestic abuse helpline."
  under-age:
    signs: ["i am only? 10|11|12|13|14|15|16|17"]
    unless: ["i am <number> years older|younger, i am <number> weeks|months|days|minutes|miles|hours|stone|st|kg|kilos|lbs|pounds|k|grand|percent"]
    warning: "At your age, where you live is too big a question for the cards."
    note: "Talk to an adult you trust first, and if home is hard or unsafe, a teacher or a children's helpline can help."
  already-agreed:
    signs: ["moving in & panic*|nervous|scared|terrified|freaking"]
    note: "Nerves before sharing a home are very common, since even a happy change means giving something up."
    counsel: "Tell your partner which part of the move worries you most, and ask which part worries them."
    avoid: [failed.haste, failed.others]
  secure-home:
    signs: ["council flat|house, rent controlled|stabilized|stabilised, housing association, give up my, sell my|mine"]
    note: "A secure home is very hard to get back, so try living together before you give yours up."
    counsel: "Before you give up your own home, check how long you may be away from it, and use that time as a trial."
    avoid: [out.warmth, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, doubt]
          "yes": "Living with {{ person.obj }} looks promising, and you can try it before you give up your own home."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the wish to share the ordinary days. It is a good thing to have someone for whom you would even consider such a move."
          against: "Against you was {{ card.nom }}, the feeling that you must stake your home to show that you mean it. But it {{ deed }}. Someone who cares for you will understand why a secure front door matters."
          close: "You can say yes to {{ person.obj }} well before you hand over your own keys. Find out how long you can stay away without losing your home, and try living together for that long first."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          almost: "Consider moving in with {{ person.obj }} only once you know what rights you would have there."
          not-yet: "Keep your own home for now, and spend longer stretches with {{ person.obj }} first."
          "no": "Do not give up a secure home for {{ person.its }} without any protection of your own."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a home that you can count on, and so you can take this decision as slowly as you like."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an uneven risk. If things did not work out, {{ person.nom }} would have a spare shelf and you would be looking for somewhere to live, at today's prices."
          close: "Being careful of your home is no slight on the relationship. Before you give notice or sell, ask an independent housing adviser what you would be losing and what you could have put in writing."
  key:
    signs:
      - "a key, spare key, my key~"
      - "key to my flat|place|house|apartment, his|her own key, set of keys, key cut"
    "yes": "The cards lean towards offering the key, if you would be glad to."
    almost: "A key could suit you both, once you agree what it means."
    not-yet: "The cards lean towards keeping the key a while longer."
    "no": "As things stand, the cards lean against handing over a key."
    note: "A key is a first small piece of living together, so say whether it means “any time” or “ring first”."
    counsel: "Before any key is cut, agree on when it may be used and which evenings are still your own."
    avoid: [out.clarity, out.warmth, failed.means, failed.ideal, failed.others]
    failed:
      haste:
        with: steadiness
        why: "A key takes a minute to cut and is very awkward to ask back."
        for: "You let trust grow by stages, and nothing is lost by answering the door a while longer."
        against: "Haste can make it seem the natural next thing after a few good weeks. But it gives someone your home on your bad days as well."
        close: "So try the small version first. Lend the key for one weekend or one errand, and notice how you feel when it turns in the lock."
      silence:
        with: warmth
        why: "A key can mean convenience to one person and commitment to the other."
        for: "You would like {{ they.obj }} to feel welcome, and that is a kind wish whatever you decide."
        against: "What goes unsaid is the risk. Handed over with a shrug, a key may be taken as an invitation to drop in, or as halfway to moving in."
        close: "So put the welcome into words first. Say what you would mean by a key, and ask what {{ they.nom }} would take it to mean."
      doubt:
        with: clarity
        why: "If you are not sure about a key, that is reason enough to keep it for now."
        for: "You know how much it matters to shut your own door and be certain who will open it."
        against: "Doubt can feel ungenerous, so it is tempting to overrule it. But it may be telling you something about the pace, or about your need for time alone."
        close: "So put it to a simple test. Imagine coming home tired to find {{ they.obj }} already there, and go by your very first feeling."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, haste]
          "yes": "Give {{ person.obj }} the key, if the thought of hearing it in the door makes you glad."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for trust that has built up in everyday ways. A key mostly says that you would rather not keep getting up to answer the bell."
          against: "Against you was {{ card.nom }}, the worry that it says a great deal more than that. It {{ deed }}, so this need not become a ceremony. Nobody is moving a wardrobe in."
          close: "A key can mean just as much as the two of you agree that it does. When you hand it to {{ person.obj }}, say whether it means “any time” or “text first”."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Give {{ person.obj }} a key, once you have agreed when it may be used."
          not-yet: "Wait a while before giving {{ person.obj }} a key."
          "no": "The cards would not give {{ person.obj }} a key while you are in two minds about it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You like having this person around, and you can go on opening the door yourself for as long as you please."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a key goes only one way easily. It takes a second to give and a very awkward conversation to get back, and in between you are never quite sure of being alone."
          close: "You can be fond of {{ person.obj }} and still want your own front door. Picture coming home tired to find them already inside. Unless that is a happy thought, keep the spare in the drawer."
  children:
    signs: ["kids, children, my son|daughter, live with us"]
    note: "Where others already share the home, they will need longer to get used to the idea than you two have."
    unless: ["my children|kids think"]
    counsel: "Try some ordinary overnight stays first, and ask everyone at home, separately, what they would want kept the same."
  parents:
    signs: ["and his|her mum|mom|mother|parents|family|dad, with his|her mum|mom|mother|parents|family, in laws"]
    note: "You would be moving in with a whole household, and its rules were made before you came."
    counsel: "Stay a full week with the family first, and agree on which space and which hours would be yours alone."
  last-time:
    signs: ["last time, lived with ... before, ended in tears|badly"]
    note: "Having tried it before, you know which questions you wish that you had asked."
    counsel: "Tell your partner the one thing that went wrong when you last shared a home, and agree on how you would handle it."
  saving:
    signs: ["save~, two rents, cheaper, rent ... up, afford, crippling"]
    note: "The saving is a real reason, and the test is whether you would still want to without it."
    counsel: "Agree on how the rent would be split, and put part of any saving aside in your own name."
  lease:
    signs:
      - "lease~, tenancy, landlord, evict*"
      - "my rent is going up, contract is up, contract ends, rental ends, notice to quit, flatmate|roommate is moving out, flatmate|roommate is leaving"
    note: "A lease has a date on it and a relationship does not, so let the paperwork raise the question without answering it."
    counsel: "Ask the landlord about a few months' extension, so that the lease is not the one making up your mind."
    avoid: [failed.others]
    failed:
      haste:
        with: steadiness
        why: "The lease may be ready for this before the two of you are."
        for: "You can tell a good idea from a convenient one, given a quiet week to think."
        against: "Haste comes with any notice date. It makes the choice look like now or never, when another chance will come with the next renewal."
        close: "So buy yourselves some time. Ask whether the tenancy could run on by the month, and spend a fortnight under one roof before you answer."
      means:
        with: clarity
        why: "A joint lease can be harder to leave than a relationship."
        for: "You can look at the practical side squarely, and doing so is no insult to the romance."
        against: "Money ties you once both names are signed. Either of you may be liable for the whole rent, and the old place will be gone."
        close: "So read the terms as carefully as you would with a stranger. Look for a break clause, and agree who would stay if it did not work."
      silence:
        with: warmth
        why: "“It makes sense” is not quite the same as “I want to live with you”."
        for: "You care for each other, and each of you would like to be chosen for more than the timing."
        against: "The real reasons can go unsaid when the lease supplies such a handy one. Later, one of you may wonder whether it would have happened otherwise."
        close: "So leave the paperwork out for one evening. Ask each other whether you would want this now if the lease had a year to run."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, doubt]
          "yes": "Moving in with {{ person.obj }} looks right, and the lease has only brought the question forward."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being good at ordinary time together. Living with somebody is mostly groceries and sitting about, and that seems to suit you both."
          against: "Against you was {{ card.nom }}, the suspicion that a landlord's calendar is making the decision. It {{ deed }}, so the timing need not worry you. Plenty of happy homes began with a date on a form."
          close: "If you would want to live together anyway, the lease is just good timing. Agree on rent and chores before you sign, and look for a break clause so that you both stay by choice."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, means]
          almost: "Move in with {{ person.obj }}, once you have agreed on the money and on a way out of the lease."
          not-yet: "Do not let the lease hurry you into living with {{ person.obj }} just yet."
          "no": "The cards would not move in with {{ person.obj }} mainly because of a lease."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You like each other enough for the idea to be tempting, and that will not expire with any tenancy."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how sensible it all looks on paper. One rent is cheaper than two, but a shared lease is far easier to get into than out of."
          close: "The lease has a deadline, and your relationship does not. Each answer honestly whether you would be suggesting this if the rent were free, and ask what a short or rolling tenancy would cost."
  bicker:
    signs: ["bicker*, argue, fight, dishes, messy"]
    note: "Whatever you disagree about now will move in with you, so notice how those disagreements end."
    counsel: "Take the thing that you bicker about most, and see whether you can keep to an agreement on it for a month."
  most-nights:
    signs: ["nights a week, every night, most nights, basically|practically live"]
    note: "Staying over so often is good practice, though it leaves out having nowhere else to go after a bad day."
    counsel: "Try a whole month without going back to the other place, and notice whether either of you misses it."
  far:
    signs: ["another city|country, abroad, long distance, relocat*, across the country, to his|her village|town|city"]
    note: "Moving a long way for someone is two changes at once, and you will need people of your own there."
    counsel: "Spend an ordinary working week there first, and keep enough money of your own to come home on."
  soon:
    signs: ["too soon|fast|early, rushing, <number>|two|three|four|six months|weeks, uhaul"]
    note: "The number of months matters less than whether you have yet seen each other tired, cross and short of money."
    counsel: "Name a month in which you will raise it again, and share a few long, dull weekends before then."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [haste, others]
          "yes": "It is not too soon to live with {{ person.obj }}, provided that you want it as much for yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}: how you get on when nothing special is happening. If you can be tired, cross and out of milk together, you know more than the calendar does."
          against: "Against you was {{ card.nom }}, the worry that it has only been a matter of months. But it {{ deed }}, and the number should bother you less. There is no official waiting period, though everybody has a friend who thinks there is."
          close: "An early move is much less of a gamble when you have tried it first. Spend a full, ordinary fortnight living with {{ person.obj }}, and talk through rent and chores before anybody gives notice."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, means]
          almost: "Live with {{ person.obj }} by all means, but have a trial month before either of you gives up a home."
          not-yet: "It is a little soon to move in with {{ person.obj }}, and a few more months would cost you nothing."
          "no": "Do not move in with {{ person.obj }} this early just because things are going well."
          for: "On your side is {{ card.nom }}, which {{ deed }}. One or both of you would like more of each other, which is a lovely problem and does not expire."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the speed. In the first months people are still tidying up before the other arrives. A shared lease can be signed in an afternoon, and may run longer than you have been together."
          close: "If living together is right, it will still be right after you have seen a bad week or two. Tell {{ person.obj }} what you would like to know first, and pick a date to talk about it again."
  their-place:
    signs: ["into his|hers|her, to hers"]
    note: "Moving into somebody else's place works best when some of it is cleared and truly becomes yours."
    counsel: "Ask which cupboards and which corner would be yours, and notice how gladly the room is made."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "Moving into {{ person.its }} place looks right, provided that it becomes your home too."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would have each other for the everyday parts, and you can see exactly what you are getting, which is more than most people can say of a new home."
          against: "Against you was {{ card.nom }}, the fear of being a permanent guest. Everything there already has its place, and none of it was chosen by you. But it {{ deed }}, and room can be made."
          close: "You can move in happily if {{ person.nom }} is ready to move over a bit. Stay for a month before giving up your own place, and agree on the money and on which space will be yours."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, others]
          almost: "Move into {{ person.its }} place once you have agreed your share, your space and your rights there."
          not-yet: "Keep your own place a bit longer, and try longer stays with {{ person.obj }} first."
          "no": "Do not give up your own home for {{ person.its }} until it would really be yours as well."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are fond enough to consider it, and you have a life of your own to bring."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an uneven bargain. One of you would gain company and change nothing, while the other gives up a front door and has to ask where things go."
          close: "Loving {{ person.obj }} and wanting some security are perfectly compatible. Ask what would change to make room for you, find out where you would stand if it ended, and keep enough aside for a deposit."
  my-place:
    signs: ["ask him|her to move|live, let him|her move, into mine"]
    note: "When the home is yours already, the hard part is letting somebody else rearrange a little of it."
    counsel: "Decide which parts of your home and your routine you want to keep as they are, and say so before any boxes arrive."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "Having {{ person.obj }} move in looks a happy step, if you are ready for it to be a shared home."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the ordinary company that visits cannot give: someone there when you get in, and no bag to be packed on Sunday night."
          against: "Against you was {{ card.nom }}, the fondness for having things your own way. But it {{ deed }}. It is a shock to find the mugs in a different cupboard, and most people live through it."
          close: "You can make room for {{ person.obj }} and keep a corner that is only yours. Try a month together first, clear some real space, and put what you agree about bills and whose home it is in writing."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          almost: "{{ person.nom | capital }} could move in, once you have agreed about money, space and what happens if it does not suit."
          not-yet: "Wait to have {{ person.obj }} move in until you have tried some longer stays."
          "no": "Do not let {{ person.obj }} move in by degrees, with nothing discussed."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. The home is yours and you are not short of a roof, so this can happen at whatever pace you like."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the questions that seem too unromantic to ask. Who pays for what, and who may repaint the hall? It is far easier to invite someone in than to ask them to go."
          close: "Since there is no hurry, have the dull conversation before the boxes come. Write down what you would hate to give up about your home, show {{ person.obj }}, and check how sharing it would affect your lease or your rights."
  later-life:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "Sharing a home{% if known %} with {{ person.obj }}{% endif %} looks a happy idea at this time of life, begun as a trial."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everyday company: someone to tell at breakfast, and no more driving home in the dark. You are old enough to know whose company you like."
          against: "{{ card.nom }} stands for your settled ways, and two of everything from kettles to opinions. It {{ deed }}, so there should be more give in you both than you expect."
          close: "You can find out without giving anything up. Spend three months under one roof while keeping both homes, with a room each to retreat to, and take separate advice on wills and pensions before anything is sold."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, means]
          almost: "Move in{% if known %} with {{ person.obj }}{% endif %} only after a long trial, and with your own home still there."
          not-yet: "Keep your two homes for now, as there is no hurry to change what suits you."
          "no": "Do not give up your own home{% if known %} for {{ person.obj }}{% endif %} unless you want to for your own sake."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have both affection and your own front door, which many people would consider the ideal arrangement."
          against: "Against the move is {{ card.nom }}, which {{ deed }}. A home of many years holds your habits, your neighbours and your security, and it is hard to get back once it has gone. Being visited is also rather different from being cooked for, or cooking, every night."
          close: "You can have more of each other without a removal van. Try a few extra nights a week{% if known %} with {{ person.obj }}{% endif %}, and talk frankly about money, housework and what your families would expect."
out:
  steadiness:
    with: doubt
    why: "You are easy to live with on ordinary days, and that counts for most."
    for: "You are steady and reliable in small things, and those are what a person actually lives with."
    against: "Any worry about the timing is growing quieter, which leaves room to think about where things would go."
    close: "So let a few ordinary days together settle any doubt that is left. Plan one normal week at home, and compare notes at the end."
  warmth:
    with: ideal
    why: "You have the knack of making another person comfortable, which matters more than the address."
    for: "Your affection shows in practical ways, such as remembering how someone takes their tea, and a shared home offers endless chances for that."
    against: "Nothing here depends on a perfect place or perfect harmony. Mismatched furniture is quite bearable."
    close: "Think about each other's comfort, and never mind perfection. Ask your partner which one possession or habit they would need to feel at home, and name yours."
  clarity:
    with: means
    why: "You are willing to discuss the dull parts, and that is what makes a household work."
    for: "You can talk plainly about money, chores and time alone, without turning any of them into a test of love."
    against: "Any practical tangle is loosening. What can look like one enormous problem is really a list of small ones."
    close: "So talk through the list plainly, one item at a time. Start with who would pay for what, and wait a week before either of you gives anything up."
failed:
  haste:
    with: steadiness
    why: "Keys are much quicker to hand over than to ask back."
    for: "You build things steadily, and a shared home is mostly made of what two people do on ordinary days."
    against: "A lovely weekend or a date on a lease can make it all seem urgent. Then you discover how you each live only after it has become awkward to change your mind."
    close: "So go steadily, and try some ordinary days first. Spend a fortnight under one roof, laundry included, while you both still have somewhere else to go."
  means:
    with: clarity
    why: "Two people under one roof have to agree about money."
    for: "You have a clear head for what things cost, and a good sense of what is fair."
    against: "Money feels like an unromantic subject. But if you never settle who pays for what, the question returns with every bill, and one of you ends up feeling like a lodger."
    close: "So work out what is fair before the first bill arrives. Put a month's costs on one page together, and add what each would do if you stopped sharing."
  silence:
    with: warmth
    why: "You and your partner may expect different things without knowing it."
    for: "You care about your partner's comfort, and want home to be somewhere that you are both glad to reach."
    against: "It is easy to leave the reasons unsaid. One of you may see a step towards marriage, while the other is only saving a journey."
    close: "Since you care how your partner feels, ask. Take turns finishing the sentence “If we lived together, I would expect”, and hear each other out."
  ideal:
    with: openness
    why: "It is easy to picture the lazy breakfasts and forget about the bins."
    for: "You are adaptable, and can accept that there is more than one way to stack a cupboard."
    against: "If you expect every evening to be like your best ones, the first tired, silent Tuesday will be a shock. You could mistake ordinary home life for something going wrong."
    close: "You will adapt more easily if you know what to expect. Swap three honest confessions about what you are like when nobody is visiting."
  doubt:
    with: clarity
    why: "If any part of you is hesitating, it is worth finding out why."
    for: "You know your own needs, including how much quiet and how much space keep you good-tempered."
    against: "Doubt can feel like not loving enough, so it is tempting to push it away. It would be harder to think through with your partner in the next room."
    close: "Take the doubt seriously, and ask what you need. Write down what you would miss about living as you do, and see how much of it could be kept."
  others:
    with: support
    why: "More people than the two of you have a stake in where you live."
    for: "You have someone to talk to who is on your side, and whose own arrangements would not change either way."
    against: "Other people, from relatives to landlords, can each pull in their own direction. In trying to suit them all, you could forget to ask what you want."
    close: "So talk it over with someone who has nothing at stake. Go through everyone involved, and mark who really needs consulting and who merely has opinions."
