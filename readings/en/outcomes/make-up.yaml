# Whether a couple will make up after a quarrel. Who was at fault, how serious it was and when it happened are not known.
quick: true
"yes": "You and {{ person.nom }} look set to make up."
almost: "You two will probably make up, after one more honest conversation."
not-yet: "Feelings are still too raw for you two to make up yet."
"no": "As things stand, the quarrel will not simply blow over."
dated: "You and {{ person.nom }} may be on good terms again {{ time }}."
undated: "The cards cannot yet say when the two of you will make up."
open:
  how:
    out: "The way back from this quarrel looks shorter than you fear."
    failed: "This quarrel will mend better slowly than quickly."
details:
  harm:
    signs: ["hit|pushed|shoved|grabbed|slapped|choked me, threaten*, scared|afraid|frightened of him|her, threw, punched, smashed"]
    "yes": "Things may calm down, but your safety comes before making up."
    almost: "Things may calm down, but your safety comes before making up."
    not-yet: "Your safety matters more than making up just now."
    "no": "This is more than a quarrel, and your safety comes first."
    note: "Being hurt or frightened is never your fault, and it is worth telling someone you trust what happened."
  first-fight:
    signs: ["first real|big|proper|ever? fight|row|argument"]
    note: "A first quarrel feels like the end because you have never yet seen the two of you come through one."
  words:
    signs: ["said ... things|stuff, what was said, said something, things i said, called me|him|her"]
    note: "Things said in anger are usually chosen to sting more than to be accurate, though they still need taking back."
  left:
    signs: ["went|gone|off to his|her mother*|mum*|mom*|sister*|brother*|parents|friend*, stay~|slept at, stormed, slammed, walked out, drove off"]
    note: "Going off to cool down is often a way of ending the argument, and need not be a way of ending anything else."
  sofa:
    signs: ["couch, sofa & slept|sleeping, spare room, separate beds|rooms"]
    note: "A night spent apart under one roof is miserable on both sides of the wall."
  in-laws:
    signs: ["his|her|my mother|mam|mum|mom|family|parents|dad|father, in law~"]
    note: "Quarrels about family go deep, because each of you feels asked to choose between loyalties."
  money:
    signs: ["money, bills, spending, debt, rent"]
    note: "A row about money is usually about feeling safe or feeling trusted, and the sum is the least of it."
  wedding:
    signs: ["guest list, wedding, venue"]
    note: "Planning a wedding asks a couple to agree on a hundred things at once, and hardly any manage it peacefully."
  jealousy:
    signs: ["jealous*, his|her|my ex, flirt*, went through my|his|her phone"]
    note: "A quarrel that touches on trust takes longer to settle, because being right does not reassure anybody."
  trivial:
    signs: ["stupid, silly, thermostat, parking, ikea, dishes, dishwasher, tiktok, bins, over nothing, petty, washing up, remote, of all things"]
    note: "When the subject is that small, the quarrel is usually about being tired or not feeling heard."
  silence:
    signs: ["silent treatment, cold war, not speaking|talking|spoken, day <number>|two|three|four|five, not said a word, sulk*, will not look|talk|speak"]
    note: "After a while a silence keeps itself going, long after the anger that began it has run out."
  who-first:
    signs: ["who ... first, caves, cracks, olive branch, apolog*, say sorry"]
    note: "Whoever speaks first has not lost, and is often just the one who missed the other sooner."
  recurring:
    signs: ["again, always, keep fighting|arguing, same fight|argument|row, rough patch, constantly"]
    note: "When quarrels keep coming, making up is only half the matter, and the other half is what sets them off."
  tonight:
    signs: ["tonight, bedtime, before bed, by dinner|tea|morning, today"]
    "yes": "You two look set to be friends again before the day is out."
    almost: "A truce looks likely today, even if the talking comes later."
    not-yet: "This one may need a night's sleep first."
    "no": "The cards do not see this being settled today."
    note: "Whatever the saying claims, plenty of quarrels are better for being slept on."
  big:
    signs: ["huge, massive, blazing, worst, big, end us, last night"]
    note: "The loudness of a row is a poor guide to its damage, which shows only once you have both calmed down."
out:
  warmth:
    with: silence
    why: "Being close again matters more to you both than winning."
    for: "Your affection has been there throughout the quarrel, which is why it hurt so much. It gives you both something to come back to."
    against: "The silence is getting harder to keep up, because there are so many things that you would normally tell each other."
    close: "Affection can break a silence, and the first move need not be yours. Take your time, and think what you would want to hear."
  clarity:
    with: haste
    why: "It helps that you can now see what the quarrel was really about."
    for: "You are fair-minded enough to know which part was yours, if any, and which was not. That keeps an apology honest on either side."
    against: "Tempers are cooling, and it is getting easier to tell what was meant from what was only said in anger."
    close: "So use the calm to be clear about what you want. Have two sentences ready, one on what hurt and one on what would help."
  steadiness:
    with: doubt
    why: "Your own steadiness is what will see you through this quarrel."
    for: "You are steady, and can weigh the good days and the bad ones without forgetting either."
    against: "The doubt about whether this changes everything is passing, and the disagreement is starting to look like something that you can discuss."
    close: "So take your time, and talk when you feel like it. Pick a moment when neither of you is tired or hungry."
failed:
  silence:
    with: warmth
    why: "Each of you seems to be waiting for the other to speak first."
    for: "You still care how {{ they.its }} day is going, even now, and the quarrel has not changed that."
    against: "Silence feels safer, because speaking first can seem like taking the blame. The longer it lasts, the more each of you thinks that the other does not care."
    close: "You can be kind without saying that you were wrong. If you want to talk, say only that you dislike being at odds and are ready to listen."
  haste:
    with: steadiness
    why: "There is no need to make peace before you are ready."
    for: "You are steady enough to bear an uncomfortable day without rushing to end it."
    against: "It is tempting to rush into peace just to end the bad feeling. Then whatever hurt you gets passed over."
    close: "So take the time that you need. Get a night's sleep, and talk to a friend before deciding what you want."
  past:
    with: clarity
    why: "The argument seems to have hurt so much because it touched on something older."
    for: "You can see past the words that were used to what the disagreement was about, and you are fair in describing it."
    against: "Old hurts have a way of joining in, until no single apology could cover them all. If the same thing keeps happening, that matters."
    close: "So look clearly at this quarrel and the earlier ones together. Tell someone you trust what they have in common."
  ideal:
    with: clarity
    why: "The two of you may have different ideas of what counts as saying sorry."
    for: "You know what you actually need after a quarrel, and can tell it from what would merely be satisfying."
    against: "It is natural to hope for an apology that mends everything. Even the right words count for little unless something changes afterwards."
    close: "So go by what you really need, however good the apology sounds. Decide for yourself on the one thing that must be different."
  others:
    with: support
    why: "It is hard to know what you want while wondering what everyone else would think."
    for: "You have someone who wants your happiness more than they want to take sides, and who will tell you the truth."
    against: "Other people may urge you to make up, or to hold out. It is hard to weigh their advice while you are still upset."
    close: "So start with the person who cares most about your happiness. Tell them what happened, leaving nothing out, and ask what they see."
  doubt:
    with: openness
    why: "After a quarrel, it is easy to assume the worst about how {{ person.nom }} feels."
    for: "You are open to hearing another version of events, and can do so without giving up your own."
    against: "Not knowing makes it tempting to imagine what {{ they.nom }} will say, and it sounds colder each time. You can end up hurt by things that nobody has said."
    close: "So keep an open mind, and trust your own memory too. Before you next talk, tell a friend how it all looked from your side."
