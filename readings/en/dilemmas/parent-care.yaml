# How to care for an old parent: at home, theirs or the asker's, or in a care home. Health, means and family are not known; neither side wins, and neither is the less loving.
headline: "Either choice can be a loving one, so the cards show your family both sides."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [strain, means]
      headline: "Care at home and a care home can both be loving choices, and your family must decide between them."
      for: "For care at home there is {{ card.nom }}, which {{ deed }}. It stands for familiar rooms, familiar faces and a day that still runs to a person's own habits."
      against: "For a move there is {{ card.nom }}, which {{ deed }}. It stands for somebody awake at three in the morning, and for family who can visit without being exhausted."
      close: "Decide by what is needed on the worst day, and who could keep giving it. Ask for a care assessment, and hear your relative's own wishes. If you fear for anyone's safety, that comes first, so tell their doctor."
    - helps: [support, warmth]
      hinders: [strain, doubt]
      headline: "Only your family can choose between home and residential care, and neither means that you love them less."
      for: "{{ card.nom }}, which {{ deed }}, speaks for home. Being among one's own people and things is a real comfort, and outside help can sometimes make it last longer."
      against: "{{ card.nom }}, which {{ deed }}, speaks for residential care. It counts the carer's health too, and the company and trained hands that no one household can supply."
      close: "Guilt will turn up whichever you choose, so it cannot be the guide. Write down a real week's care, nights included, and ask about a short trial stay. If anyone is unsafe or frightened, tell a doctor or social worker now."
details:
  already-there:
    signs: ["hates the care|nursing? home, moved|put my? _ in|into a care|nursing? home & cried|cries|unhappy|miserable|right, bring him|her back, begs to leave, begs|wants to come home, not settling"]
    unless: ["should|do|shall i|we put"]
    headline: "A care home need not be for ever, so here are both sides."
    note: "Seeing them unhappy is very hard, and it takes time to tell homesickness from the wrong place."
    counsel: "Visit at different hours, ask the staff how the days go once you have left, and raise anything worrying with the manager."
    avoid: [out.openness, out.clarity]
  place-offered:
    signs: ["room|place|bed has come up, offered a room|place|bed, top of the waiting? list"]
    note: "A place coming free makes it feel like now or never, but other rooms do come up."
    counsel: "Visit once more before you answer, and ask about a trial month and whether refusing keeps you on the list."
    avoid: [out.warmth]
  willing:
    signs: ["not want to be a burden, loved his|her respite, wants to go into, asked to go into"]
    note: "Someone who speaks up for a care home may mean it, or may be trying to spare you, and it is worth finding out."
    counsel: "Ask gently what they would choose if it were no trouble to anyone, and give the answer time to come."
  both-parents:
    signs: ["both my|our? parents, not be separated, keep them together"]
    headline: "Where your parents live is for the family to decide, so here are both sides."
    note: "Two people seldom need the same care, and staying together may matter more to them than where."
    counsel: "Have each of them assessed separately, and ask which homes and carers could look after a couple."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, means]
          headline: "Where your parents live is for them and you to decide, and being together may matter more to them than the address."
          for: "For care at home, theirs or yours, there is {{ card.nom }}, which {{ deed }}. A long-married couple have their own way of managing, and some extra help could keep it going."
          against: "For a supported place there is {{ card.nom }}, which {{ deed }}. Two people seldom need the same care, and the stronger one may be getting exhausted while telling you that they are both fine."
          close: "Look for the arrangement that suits each of your parents as well as the pair. Ask them separately what they would hate to lose, have both assessed, and find out which places take couples."
        - helps: [warmth, support]
          hinders: [strain, delay]
          headline: "Whether both your parents are looked after at home or move somewhere with care is a choice to make with them."
          for: "{{ card.nom }}, which {{ deed }}, speaks for keeping them at home or with family. They would have each other, their own things and their own hours, right down to the usual disagreement about the heating."
          against: "{{ card.nom }}, which {{ deed }}, speaks for assisted living or a home. Looking after two is a great deal for any family, and moving sooner may give them more choice of places that keep couples together."
          close: "A good plan for your parents should still work if either needs more help. Put that question to them gently, and to a care adviser, before you compare any brochures."
  live-in:
    signs: ["live in carer|helper|help|nurse|caregiver|care, hire a carer|caregiver|helper|nurse"]
    note: "A carer keeps the familiar rooms, but one person still needs nights off and holidays."
    counsel: "Price a carer with cover for days off, and set that beside the full fees of a home you like."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, means]
          headline: "More care at home or a move to residential care is your family's decision{% if known %} with {{ person.obj }}{% endif %}, and the nights may settle it."
          for: "For carers at home there is {{ card.nom }}, which {{ deed }}. It keeps the familiar chair, the neighbours and the usual bedtime, with somebody's whole attention on one person."
          against: "For a care home there is {{ card.nom }}, which {{ deed }}. There is always someone awake, and company at meals. A live-in carer needs sleep and holidays, and the gaps tend to fall to the family."
          close: "The better choice is whichever covers the hardest hours. Note for a week when help is needed, including at three in the morning. Show that to an agency and a home, and talk over their answers with {% if known %}{{ person.obj }}{% else %}your parent{% endif %}."
        - helps: [warmth, support]
          hinders: [means, strain]
          headline: "Whether {% if known %}{{ person.nom }}{% else %}your parent{% endif %} stays put with more help or moves to a home is for you to decide together."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying put with a carer. Waking in your own bedroom matters a great deal in old age, and the right helper can become a real friend."
          against: "{{ card.nom }}, which {{ deed }}, speaks for residential care. It does not depend on a single person turning up, and nobody in the family has to run a rota as well as a second house."
          close: "Compare the two on a bad week, when the carer is off and more help is needed. Get a needs assessment and full prices for both, and ask {% if known %}{{ person.obj }}{% else %}your parent{% endif %} what would be hardest to leave."
  own-age:
    signs: ["i am _ _? myself & sixty|seventy|eighty|<number>, my own health, my bad back"]
    note: "Your own strength has limits too, and looking after it is part of looking after them."
    counsel: "Tell your own doctor how much you are doing, and ask for a carer's assessment before you decide."
    avoid: [out.warmth]
  grandparent:
    names:
      your grandmother: "put|keep|move|for|should my? nan|nana|gran|granny|grandma|grandmother, grandma|gran|nan|grandmother raised me, nana, nanna, granny, nonna, abuela, oma, yiayia, dadi, nani, bubbe"
      your grandfather: "put|keep|move|for|should my? grandad|granddad|grandpa|grandfather, granddad, gramps, nonno, abuelo, opa, grampa"
    unless: ["granny flat|annex*"]
    headline: "Where {{ it }} lives is for you all to decide, so here are both sides."
    note: "Caring this much does not mean that it all has to fall to you."
    counsel: "Ask {{ it }} what matters most about each day, and bring the answer to the rest of the family."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          headline: "Whether {{ it }} is cared for at home or moves is a decision for the whole family, and not yours to carry alone."
          for: "For care at home there is {{ card.nom }}, which {{ deed }}. Familiar rooms and family faces mean a lot at that age, and a grandchild's company is often the best part of the day."
          against: "For a care home there is {{ card.nom }}, which {{ deed }}. It offers help at every hour, which no single relative can, and leaves you free to visit as a grandchild."
          close: "Loving {{ it }} does not mean that all the work must fall to you. Find out what your grandparent wants, get the needs assessed, and have each relative say which days they could really cover."
        - helps: [warmth, support]
          hinders: [strain, means]
          headline: "Living with family's help or in a care home could each be right for {{ it }}, and you must choose together."
          for: "{{ card.nom }}, which {{ deed }}, speaks for keeping {{ it }} at home or with family. It would preserve a lifetime's routines, and give you time together that you might be very glad of later."
          against: "{{ card.nom }}, which {{ deed }}, speaks for a move to residential care. Needs grow, nights get broken, and a grandchild has a life to build that a grandparent generally wants to see built."
          close: "Ask which arrangement would still work in two years. Begin with a cup of tea and the question of what {{ it }} would like, then visit a home and price some carers, so that you are comparing real things."
  promise:
    signs: ["promis*, swore, gave my word"]
    note: "A promise like that is made before anyone knows what will be needed, and the heart of it is to see them well looked after."
    counsel: "Think what they were most afraid of when you promised, and see which choice guards against that best today."
  spent:
    signs: ["exhaust*, burnt|burned out, burnout, can not cope|manage|keep, worn out, breaking point, no sleep, not slept, on my knees, shattered, knackered"]
    note: "Your own health is part of the care plan, and you can ask for respite now, before anything is decided."
    counsel: "Ask the doctor or social services for a week's respite, and leave the big decision until you have slept."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, others]
          headline: "Whether {% if known %}{{ person.nom }}{% else %}your parent{% endif %} moves into care is your family's decision, and your exhaustion is allowed to count."
          for: "For carrying on at home there is {{ card.nom }}, which {{ deed }}. It stands for familiar rooms and someone who knows every habit. That could last only with real help, including unbroken sleep for you."
          against: "For a care home there is {{ card.nom }}, which {{ deed }}. It recognises that you are doing alone what staff do in shifts. You could visit rested, and be family again."
          close: "Either choice can be loving, so ask which you could keep up for a year. Tell your doctor how worn out you are, and ask about respite care now. If you fear for either of you, ring today."
        - helps: [support, steadiness]
          hinders: [strain, doubt]
          headline: "Only you can say whether it is time for a care home, but you need some relief either way."
          for: "{{ card.nom }}, which {{ deed }}, speaks for keeping {% if known %}{{ person.obj }}{% else %}your parent{% endif %} at home, with other people taking regular turns. It may be the lack of any break that has become unbearable."
          against: "{{ card.nom }}, which {{ deed }}, speaks for residential care. Needs can outgrow what one person can give, however devoted, and reaching that point is no failure of love."
          close: "Ask yourself what you would choose after a fortnight of proper sleep. Request a carer's assessment and a short respite stay, and hear your parent's wishes if you can. If either of you feels unsafe, tell a doctor at once."
  memory:
    signs: ["dementia, alzheimer*, memory, wander*, confus*, forget*, gas|stove|hob|oven on"]
    note: "When memory is the trouble, needs tend to change, so ask the doctor what to plan for next year as well as now."
    counsel: "Keep a two-week diary of muddles and near misses, nights included, and go through it with the memory clinic or doctor."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          headline: "With {% if known %}{{ person.its }}{% else %}your parent's{% endif %} memory failing, care at home or a move is your family's decision, and neither is a betrayal."
          for: "For care at home there is {{ card.nom }}, which {{ deed }}. Familiar faces and routines can be a great comfort when so much else is confusing, provided that there is enough help."
          against: "For memory care there is {{ card.nom }}, which {{ deed }}. Trained people are awake all night, the doors and cookers have been thought about, and you could stop listening for the phone."
          close: "The question is whether {% if known %}{{ person.nom }}{% else %}your parent{% endif %} can be safe through a whole day and night. Write down the recent worrying moments and take them to the doctor soon, asking what is needed now and what to plan for."
        - helps: [warmth, support]
          hinders: [strain, past]
          headline: "Only your family can decide when memory trouble calls for a care home{% if known %} for {{ person.obj }}{% endif %}, and you need not judge it unaided."
          for: "{{ card.nom }}, which {{ deed }}, speaks for home, with more support. You know the songs, the stories and how the tea should be, and those can still bring comfort on a muddled day."
          against: "{{ card.nom }}, which {{ deed }}, speaks for a specialist home. Keeping watch at every hour is more than one household can do, and with others sharing it, you could go back to simply being family."
          close: "Judge by the difficult days, since a good afternoon can make you doubt everything. Ask the doctor for an assessment of {% if known %}{{ person.its }}{% else %}your parent's{% endif %} memory and safety, and find out whether a short respite stay could be tried."
  falls:
    signs: ["fall, falls, fallen, falling, fell, stairs"]
    unless: ["fell|fallen|falling out"]
    note: "Where falls are the worry, an occupational therapist can tell you how much rails, alarms and a downstairs bed would change."
    counsel: "Ask for a falls assessment at home, and work out how long it would take help to arrive at night."
  hospital:
    signs: ["hospital, discharg*, stroke, rehab"]
    note: "Just after an illness is a hard time to judge, so ask whether a temporary arrangement could come before a lasting one."
    counsel: "Ask the ward for a written care plan before discharge, and say plainly what you can and cannot do at home."
  unwilling:
    signs: ["refus*, does not want, will not go|leave|hear|move, wants to stay, hates the idea, begs"]
    note: "Behind a refusal there is usually one particular dread, and finding out which may open more choices than arguing."
    unless: ["does not want to be a burden"]
    counsel: "Ask what the worst part of a change would be, and just listen, without bringing out a brochure."
  siblings:
    signs: ["brother~, sister~, sibling~"]
    note: "Everyone in the family may have a view, but those who would do the daily work should have the larger say."
    counsel: "Get the family on one call, and have each person say what hours or money they can give before saying what they think."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, strain]
          headline: "The cards take no side in the family argument over {% if known %}{{ person.its }}{% else %}your parent's{% endif %} care, but whoever does the work deserves the larger say."
          for: "For care within the family there is {{ card.nom }}, which {{ deed }}. It keeps a parent among familiar faces, and can work well when brothers and sisters each take a real share."
          against: "For a care home there is {{ card.nom }}, which {{ deed }}. It does not rely on relatives keeping promises, and it can stop the most willing child from being worn out while the others offer advice."
          close: "The disagreement will shrink once every opinion has to come with an offer. Ask {% if known %}{{ person.obj }}{% else %}your parent{% endif %} first, then have each sibling write down the hours or money they will give, and see which plan that covers."
        - helps: [warmth, clarity]
          hinders: [others, past]
          headline: "You and your family can disagree about {% if known %}{{ person.its }}{% else %}your parent's{% endif %} care without anyone being the less loving, and the decision stays with you all."
          for: "{{ card.nom }}, which {{ deed }}, speaks for looking after your parent among yourselves. Nobody else knows the little preferences so well, and some siblings grow closer by sharing the job."
          against: "{{ card.nom }}, which {{ deed }}, speaks for professional care. Families slip back into their childhood places, and the one who was always sensible may end up with every night shift."
          close: "You may each be picturing a different parent, depending on how often you visit. Get an independent assessment that everyone reads, along with {% if known %}{{ person.its }}{% else %}your parent's{% endif %} own wishes. Then ask who, by name, would be there on a wet Tuesday."
  guilt:
    signs: ["guilt*, bad|terrible|awful daughter|son|person, selfish, abandon*, what will people, shame*"]
    note: "Guilt comes with nearly every version of this decision, so it is a poor guide to which one is right."
    counsel: "Write down what they need and what you can give, and show it to someone kind who has been through this."
  difficult:
    signs: ["never got on|along, do not get on|along, difficult, we clash|argue|fight, abus*, cruel"]
    note: "You can see that a parent is well cared for without doing the caring yourself, and your history together is a fair thing to weigh."
    counsel: "Decide how much time together you can manage with goodwill, and build the care around that."
    avoid: [out.warmth]
  cost:
    signs: ["afford, fees, cost~, expensive, sell~ his|her|the house|home|flat"]
    note: "Ask what public help is due before anything is sold, and remember that care at home has costs too, lost wages among them."
    counsel: "Ask for a financial assessment, then put a full year's cost of each choice on one page."
  far:
    signs: ["hours away|drive, miles, abroad, overseas, another country|state|city, far away"]
    note: "Distance makes every small worry larger, but a move also costs a parent their neighbours and familiar streets."
    counsel: "Stay for an ordinary week if you can, to see how the days really go and who nearby already helps."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [means, strain]
          headline: "Whether to close the distance to your parent or arrange care from afar is your family's choice, and both are loving."
          for: "For being near each other is {{ card.nom }}, which {{ deed }}. You would see for yourself how things are, and stop trying to judge it from a voice saying “I'm fine”."
          against: "For care where they are is {{ card.nom }}, which {{ deed }}. Whoever moves gives up a whole life, and neighbours and familiar streets do a lot of looking after that nobody counts."
          close: "The question is whether your parent most needs you in particular, or simply someone reliable close by. Ask what they would like, get their needs properly assessed, and try a long visit before anybody gives up a home."
        - helps: [steadiness, clarity]
          hinders: [past, strain]
          headline: "The cards cannot say who should move, if anyone, and living far from your parent is no failure of love."
          for: "{{ card.nom }}, which {{ deed }}, speaks for living closer. Distance makes every worry larger, and nearness would give you ordinary afternoons together as well as the emergencies."
          against: "{{ card.nom }}, which {{ deed }}, speaks for arranging good help on the spot. Your parent would keep the people and places that they know, and you would keep the work and friends that hold you up."
          close: "Ask which arrangement you could both keep going for years, if the needs grew. Write out a plain week under each, including who comes when something goes wrong at night, and go through it with your parent and a care adviser."
  own-life:
    signs: ["my job, full time, give up work, my kids|children|marriage|husband|wife|partner, toddler~, teenagers"]
    note: "Your work and your household belong in this decision, and counting them is no failure of love."
    unless: ["full time carer|care"]
    counsel: "Lay the hours of care over your own week, and talk through what would have to give with the people it touches."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, means]
          headline: "How much of the caring you take on{% if known %} for {{ person.obj }}{% endif %} is your decision, and the rest of your life counts in it."
          for: "For doing the caring yourself there is {{ card.nom }}, which {{ deed }}. It would give you time together that you may treasure, and the comfort of seeing for yourself that things are done kindly."
          against: "For bringing in carers or a home there is {{ card.nom }}, which {{ deed }}. Your work, your household and your sleep are real needs too, and someone who arrives rested has more patience to give."
          close: "Either choice can be a loving one, so ask which you could keep up for years. Write out an ordinary week with all the care{% if known %} for {{ person.obj }}{% endif %} in it, and get a carer's assessment before giving anything up."
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          headline: "Only you can weigh caring for {% if known %}{{ person.obj }}{% else %}your parent{% endif %} against your own life, and it is not selfish to put both on the scales."
          for: "{{ card.nom }}, which {{ deed }}, speaks for taking it on yourself. You know the habits and the history as no stranger could, and you may want to give back some of what you were given."
          against: "{{ card.nom }}, which {{ deed }}, speaks for handing much of it over. Caring tends to grow, and what it crowds out, whether a career or a home life, can be hard to get back."
          close: "Start from what you are not willing to lose, and see how much care fits around that. Name those things to the family, then ask {% if known %}{{ person.obj }}{% else %}your parent{% endif %} and a care adviser what could fill the gaps."
  moving-in:
    signs:
      - "move|moving|moved ... in with, live with us|me, move|moving _ _? in, spare room, annex*, granny flat, take _ _? in"
      - "or with us|me, garage into a room, come to us, have him|her|them with us|me, under our|my roof, stay with us permanently|for, bring him|her|mum|mom|dad to live"
    headline: "Sharing your home is for your family to decide, so here are both sides."
    note: "Talk about money, privacy and time off before the move, since all three are harder to raise afterwards."
    counsel: "Try a month under one roof, called a visit, and agree beforehand on a day to talk honestly about how it went."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, means]
          headline: "Whether {{ person.nom }} comes to live with you is your family's decision, and either answer can be a loving one."
          for: "For sharing a home is {{ card.nom }}, which {{ deed }}. It stands for everyday company, and for knowing how {{ person.nom }} is without having to judge by a voice on the phone."
          against: "For separate homes is {{ card.nom }}, which {{ deed }}. It stands for privacy and rest. Some parents and children are at their best with a front door each, and the help needed may grow."
          close: "Picture an ordinary weekday two years in, and ask who does what and who gets a break. Try a fortnight's stay before deciding. If anyone would feel unsafe, that settles it, and is worth telling someone."
        - helps: [warmth, steadiness]
          hinders: [past, strain]
          headline: "Only you and your family can say whether living with {{ person.obj }} would bring you closer or wear you down."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the move. There would be meals and stories that visits never leave time for, and less worrying from a distance."
          against: "{{ card.nom }}, which {{ deed }}, speaks for another arrangement. Under one roof you can find yourself fifteen again, in your own kitchen. Good help elsewhere might leave you more patience for each other."
          close: "If nobody would think the worse of you either way, which would you choose? Start there, then talk to {{ person.obj }} about money, space and time off. Should fear be any part of it, put safety first and confide in someone."
  parent:
    names:
      your mother-in-law: "mother in law, mil, wifes|husbands mum|mom|mother"
      your father-in-law: "father in law, fil, wifes|husbands dad|father"
      your mother: "mum~, mom~, mother, amma, ammi, mama, mam"
      your father: "dad~, father, appa, papa, baba, abba"
      your stepfather: "stepdad, stepfather"
      your stepmother: "stepmum, stepmom, stepmother"
      your aunt: "my aunt|auntie"
      your uncle: "my uncle"
    headline: "Where {{ it }} lives is for you all to decide, so here are both sides."
    note: "Either can be the loving choice, and you would be family just as much in both."
    unless: ["wife|wifes|husband|husbands|partner|partners is? mum|mom|mother|dad|father"]
    counsel: "Ask {{ it }} what matters most about each day, if you can, and take that with you to a care assessment."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, means]
          headline: "Whether {{ it }} is cared for at home or elsewhere is for you to decide together, and either can be loving."
          for: "For care within the family there is {{ card.nom }}, which {{ deed }}. It stands for everyday time together, and being looked after by somebody who knows how the tea should be."
          against: "For a care home there is {{ card.nom }}, which {{ deed }}. It stands for help at all hours, and for your own sleep, work and relationships, which count too."
          close: "The right arrangement is one that everybody could keep up for years. Ask {{ it }} what matters most, and get a care assessment. If you fear for anyone's safety, let that settle it and tell their doctor."
        - helps: [steadiness, warmth]
          hinders: [strain, doubt]
          headline: "The cards cannot choose where {{ it }} should live, and you would be family just as much either way."
          for: "{{ card.nom }}, which {{ deed }}, speaks for looking after {{ it }} yourselves. It keeps life familiar, and some people are always glad that they had that time."
          against: "{{ card.nom }}, which {{ deed }}, speaks for supported housing or a home. There would be company and trained staff, and you could arrive as a visitor with energy to talk."
          close: "Go by what you can really give, and leave aside what you feel you ought to. Try a fortnight of either arrangement before anybody gives up a home or job. If anyone is unsafe or afraid, tell a professional now."
out:
  steadiness:
    with: strain
    for: "There is great comfort in your own chair and your own kettle. If the help fits into an ordinary day, home can keep all that."
    against: "Care that runs through the night wears anyone out. Staff go home and sleep between shifts, and a family cannot."
    close: "So could care at home last a year, bad weeks included? Note every hour of help over seven days, and show the list to a doctor."
  warmth:
    with: ideal
    for: "Being close could give you time together that you would treasure. The best of it comes unplanned, over breakfast or the television."
    against: "You need not do everything yourself to be loving. With others doing the lifting, you might have more tenderness left for visits."
    close: "So where would you have more good hours together? Picture a wet Tuesday in each place, and talk it over together if you can."
  clarity:
    with: delay
    for: "Once you know just what help is needed, it may be less than you fear. Sometimes a few changes make home safe."
    against: "Needs tend to grow while a family is deciding. A place chosen calmly is usually better than one found in a rush."
    close: "So are you planning for how things are, or how they were? Ask for a care assessment, and agree what would mean thinking again."
  support:
    with: means
    for: "Care at home goes best when nobody is the only one. Family, neighbours and paid carers can each take a share."
    against: "It may need more hands, room or nursing than you can find. Love alone cannot lift a grown person safely."
    close: "So who would really do what? Draw up one week with a name beside every task, then price the gaps against a care home's fees."
  openness:
    with: doubt
    for: "There is a lot between managing alone and moving. Daily carers, a day centre or an alarm may still be worth a try."
    against: "If you can never go out without worrying, having someone always awake and nearby could be a relief to you both."
    close: "So would more help at home settle the worry, or only shift it? Visit two care homes, together if you can, and ask about a trial stay."
