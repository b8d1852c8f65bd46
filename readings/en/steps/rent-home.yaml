# Whether to rent a particular flat, house or room. Whether it has been viewed, and who would live there, are not known.
doing: "renting the place"
"yes": "The cards favour renting this place, if the agreement reads as it should."
almost: "This place could suit you, once you have checked it and the terms."
not-yet: "Hold off signing for this place until you know a little more."
"no": "The cards lean against renting this place on the terms offered."
advice: "Read the whole agreement, and have a word with a neighbour."
out:
  clarity:
    with: doubt
    why: "You know what you need from a rented home, so you can trust your view of this one."
    for: "You judge a place sensibly, by the sleep, the journey and the bills, and are not much swayed by a new worktop."
    against: "The suspicion that something better is about to appear is fading. Other listings are starting to look like the same ones again."
    close: "So the last thing left for your judgement is the small print. Ask for the agreement, and read it once through with a pencil."
  warmth:
    with: ideal
    why: "A rented place becomes a home through the tenant, and you have the knack."
    for: "You bring warmth to a room quickly, with a lamp, a meal and a few things of your own."
    against: "The wish for somewhere flawless is relaxing. You can tell an ugly carpet, which is only ugly, from a fault such as damp."
    close: "Whatever is only ugly, your warmth can deal with. Ask the landlord what you may paint or hang, and to put any promised repairs in writing."
  steadiness:
    with: means
    why: "You are the kind of tenant who can make a tenancy run smoothly."
    for: "Your habits are regular. You keep track of dates and hold on to receipts, and that prevents most quarrels with a landlord."
    against: "The scramble over deposit, references and dates is sorting itself out. It is beginning to look like a list with an end."
    close: "A methodical evening would get you most of the way down that list. Put your documents in one folder, and leave room for photographs of every existing scuff."
failed:
  haste:
    with: steadiness
    why: "The fear of losing this place is hurrying you past the checks."
    for: "You can keep a steady head when someone is waiting for an answer, and the checks that matter take hours at most."
    against: "Tenants are always told that somebody else is interested. It makes a deposit feel urgent, and a deposit is far quicker to send than to recover."
    close: "So hold steady for those few hours. Before any money moves, make sure that you have been inside, read the agreement and seen proof of who owns the place."
  means:
    with: clarity
    why: "The rent alone does not tell you whether you can afford to live there."
    for: "You are clear about what comes in each month, and about which pleasures you would be miserable without."
    against: "Heating, local charges and travel all go on top, and they vary greatly from one address to another. A place just within reach can leave you unable to go out of it."
    close: "Set your clear figure for income against an equally clear one for the place. Ask what last winter's bills came to, and add your fares."
  silence:
    with: support
    why: "There are things about this place that no advertisement will tell you."
    for: "You have natural allies in the neighbours and the last tenant, who know the building and have no reason to flatter it."
    against: "Wanting to seem an easy tenant, you may leave the hard questions unasked. Then you learn about the thin walls or the slow repairs with months still to run."
    close: "So put to your allies what you would rather not put to the landlord. Find one of them, and ask what happened the last time something broke."
  ideal:
    with: openness
    why: "You are judging the place by how it would look on its best day."
    for: "You are inquisitive, and the truth about a rented home is mostly behind doors and under sinks."
    against: "Good photographs invite you to imagine a better life there, with friends round and sun on the table. It is hard to think about water pressure at the same time."
    close: "Let the inquisitive side of you lead the next visit. Run the shower, look behind the furniture, and stand quietly for a minute with the window open."
  doubt:
    with: clarity
    why: "You keep wondering whether a better place will be advertised tomorrow."
    for: "You have good judgement about what you need from a home, and it comes down to only a few things."
    against: "There is always another listing, cheaper or brighter or nearer. Compared with all of them at once, this one can neither pass nor fail, and you go on scrolling."
    close: "So compare it with your needs, which will still be the same tomorrow. Write down the three that matter most, and mark the place out of ten on each."
  others:
    with: support
    why: "In renting this place you would also be taking on its landlord."
    for: "Help is on your side here. Tenants have rights, and there are advisers who will explain them for nothing."
    against: "Someone else would decide when the rent rises and how soon the heating is mended. The agreement was drawn up for that person, and friendly assurances are no part of it."
    close: "An adviser can even things up before you are bound by anything. Get a copy of the agreement, and have the clauses on repairs, deposit and notice explained."
