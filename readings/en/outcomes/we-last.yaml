# Whether an existing couple will last or break up. They may be sixteen or married for decades; no reading urges staying or leaving.
slow: true
"yes": "You and {{ person.nom }} have what it takes to last."
almost: "You two look likely to last, provided that one weak spot gets attention."
not-yet: "Your future together is still open, and it is for the two of you to shape."
"no": "The cards do not foretell an ending, but they do see something that needs to change."
dated: "Things between you may feel more secure {{ time }}."
early: "A first sign of steadier times together may come {{ time }}."
undated: "The cards put no date on your future together, for better or worse."
open:
  what-ahead:
    out: "The road ahead looks steady for the two of you."
    failed: "The road ahead is still open for you two, with one thing to watch."
details:
  harm:
    signs: ["hit~ me, abus*, threaten*, scared|afraid of him|her, controlling, eggshells, violent"]
    "yes": "Lasting matters less than whether you are safe and well treated."
    almost: "Lasting matters less than whether you are safe and well treated."
    not-yet: "Lasting matters less than whether you are safe and well treated."
    "no": "Lasting matters less than whether you are safe and well treated."
    note: "Being frightened or controlled is never your fault, and it is worth telling someone you trust."
  affair:
    signs: ["cheat*, affair, unfaithful, infidelity"]
    note: "Some couples rebuild after a betrayal and some do not, and there is no deadline for knowing which you want."
  baby:
    signs: ["baby, newborn, twins, toddler, pregnan*"]
    note: "Hardly any couple is at its best with a baby to think of, so go gently on whatever is said while short of sleep."
  empty-nest:
    signs: ["kids have gone|left, kids|children leave|go|move, empty nest, retire*"]
    note: "When the days suddenly empty, a couple has to meet again, which can be awkward at first and then rather nice."
  counselling:
    signs: ["counsel*, therapy, therapist"]
    note: "Counselling cannot decide it for you, but it gives you both an hour in which everything can be said and heard."
  need-to-talk:
    signs: ["need~ to talk, one beds, looking at flats|apartments, took our pics|photos, deleted our, acting distant|weird|off, been distant"]
    note: "A thing like that would set anyone's mind racing, but only {{ person.nom }} can tell you what it meant."
  open:
    signs: ["opened the|our, open marriage|relationship, poly*"]
    note: "An arrangement like that works only while you both want it, and you are allowed to ask for it to be looked at again."
  came-out:
    signs: ["came out, nonbinary, non binary, transition*, trans"]
    note: "You are both learning something new, and it is all right for love and uncertainty to share the house meanwhile."
  distance:
    signs: ["long distance, ldr, abroad, semester in, deploy*, moving away, different uni*|college~|cities|countries, miles"]
    note: "Distance is easiest on couples who know when they will next meet, and roughly when the distance will end."
  money:
    signs: ["money, bankrupt*, redundan*, debt~, tight months, laid off, lost his|her|my job, unemployed"]
    note: "Money trouble makes anyone short-tempered, and it helps to remember that the two of you are on the same side of it."
  in-laws:
    signs: ["his|her|my mother|mum|mom|family|parents, in law~"]
    note: "Couples can stand a good deal from relatives, as long as each feels that the other is on their side."
  young:
    signs: ["first love~, high school, graduation, sixth form, college, uni, after exams, too young"]
    note: "You will both change a great deal in the next few years, and couples who last leave each other room to."
  pressure:
    signs: ["residency, night shifts, long hours, renovat*, refit, the move, ivf, cancer, illness, depress*, grief, stressed, rough patch"]
    note: "A hard season shows a couple at their most tired, which is not the same as showing them as they are."
  second-time:
    signs: ["second|third marriage, divorce no|number, been burned|burnt|divorced, both divorced, divorce support"]
    note: "Having seen one marriage end makes you quick to worry, but also much quicker to notice what needs attention."
  age-gap:
    signs: ["younger, older, age gap"]
    note: "An age gap tends to interest other people more than it does the couple, who have ordinary things to get on with."
  record:
    signs: ["never had a ... longer, longest relationship, always leave~|end~, track record"]
    note: "Earlier relationships ended for their own reasons, and they set no time limit on this one."
  tarot:
    signs: ["the tower, reversed, tarot, psychic, horoscope, three of swords, dream*"]
    note: "No omen has a vote in your relationship, these cards included, though the worry that it stirred is worth a thought."
  quarrels:
    signs: ["fight~, argu*, row~, bicker*"]
    note: "How often a couple quarrels matters less than whether both feel respected during it and close again afterwards."
  flat:
    signs: ["through the motions, roommates, flatmates, drift*, spark, bored, grown apart"]
    note: "A flat stretch is not always an ending, and the fact that you mind it shows that something is still alive."
  being-left:
    signs: ["dump me, leave|leaving me, walk out, ending things, end it|things, break up with me, thinking of leaving, call it off"]
    "yes": "The cards do not see {{ person.obj }} heading for the door."
    almost: "{{ person.nom | capitalize }} looks likely to stay, though something needs talking about."
    not-yet: "The cards see nothing decided in {{ person.its }} mind."
    "no": "The cards cannot read {{ person.its }} plans, but they do see something that needs talking about."
    note: "Bracing for an ending is exhausting, and makes every quiet evening look like evidence."
  grow-old:
    signs: ["grow old, golden, at 80|90|eighty, till the end, forever, endgame, rest of our lives"]
    hopeful: "A whole life together is only ever made a day at a time, and wanting it is a good part of the work."
    doubtful: "Nobody can see a whole lifetime ahead, and long partnerships all have stretches when it looked uncertain."
  divorce:
    signs: ["divorce, marriage, married, husband, wife"]
    note: "Most marriages pass through a time when somebody asks this, and asking is not the same as deciding."
out:
  steadiness:
    with: strain
    why: "What holds you together is that you can rely on each other every day."
    for: "You are dependable in small things, such as ringing when you said you would. Long relationships are mostly made of those."
    against: "The pressure that left you both with little to give is easing, and it appears to have done less damage than you feared."
    close: "As life gets easier, keep up the habits that saw you through. Choose one small thing that you always do together, and make time for it this week."
  warmth:
    with: past
    why: "Your strength as a couple is that you go on liking each other, even after a bad day."
    for: "Your affection is warm and lasting, and it does best where it is returned."
    against: "Any old sore point is losing its power, and can be mentioned without the whole day going wrong."
    close: "That leaves more room for kindness on both sides. Think what has really improved between you, and what you would still like to change."
  openness:
    with: doubt
    why: "Your relationship is strong because it leaves room for you both to change."
    for: "You stay curious about {{ they.obj }}, and do not insist that {{ they.nom }} remain exactly the person you first met."
    against: "The doubt that comes with every difference between you is fading. It is beginning to feel quite safe to want different things sometimes."
    close: "So your differences can become something to be curious about. Ask {{ they.obj }} to show you an interest that you have never shared, and offer one of yours."
failed:
  silence:
    with: warmth
    why: "The chief risk to your relationship is the small things that go unsaid."
    for: "You are kind, and your own wishes deserve as much of that kindness as {{ they.its }} do."
    against: "It is tempting to keep quiet about a minor grievance rather than spoil an evening. But they add up, and can come out all at once over something trivial."
    close: "So take your small grievances seriously. Pick one that you feel at ease raising, and tell a friend about any that you do not."
  strain:
    with: support
    why: "Everyday worries are putting a strain on the two of you."
    for: "You have other people to lean on, and leaning on them takes nothing away from {{ they.obj }}."
    against: "When you are both tired, you have little patience left for each other. It is then easy to mistake being worn out for being badly matched."
    close: "So let other people help, and see how you two get on with less to carry. Take one worry to a friend or relative this week."
  past:
    with: openness
    why: "Your future with {{ person.obj }} depends on not letting the same disagreement become a habit."
    for: "You are willing to try things another way, even when the usual way feels justified."
    against: "Old disagreements have a way of coming round again. Each repeat leaves you less hopeful, and {{ they.its }} part is not yours to change."
    close: "You are open to change, but the effort cannot all be yours. Think which disagreement comes back most, and what each of you could do differently."
  doubt:
    with: clarity
    why: "Worrying about the future makes it hard to enjoy being together now."
    for: "You can be truthful with yourself about how you feel in {{ they.its }} company, and that is better evidence than any prediction."
    against: "Doubt can turn every day into a test, so that one dull evening seems to mean the end. Your answer changes so often that it tells you nothing."
    close: "So look honestly at how you feel over a longer stretch. Make a note each day for a fortnight, then read it through."
  haste:
    with: steadiness
    why: "The main risk is that something said in anger could decide your future."
    for: "You are steady enough to wait before acting on a feeling, and to notice which feelings keep coming back."
    against: "In the heat of a quarrel, either of you could talk of ending things. Even when it is taken back, it leaves you both feeling less secure."
    close: "So think about the future when you feel steady and have room to yourself. Notice which feelings keep coming back, and tell a friend."
  ideal:
    with: clarity
    why: "Even couples who last have dull weeks and annoy each other."
    for: "You have the judgement to tell an irritation from something that you cannot do without, such as respect."
    against: "It is easy to expect the happiness that other couples show in public. Then every flat week looks like a warning, and a real problem is harder to spot."
    close: "So use your judgement to pick out what really matters. List what troubles you, and talk over the biggest thing with someone you trust."
