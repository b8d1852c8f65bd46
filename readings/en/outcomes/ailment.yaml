# Whether an everyday complaint will ease, the asker's own or a child's. No medical claim, no date, and nothing against treatment.
"yes": "The cards are hopeful of easier days, alongside the proper care."
almost: "There is reason to hope for relief, though it may come unevenly."
not-yet: "Feeling better may take a little longer, and it is worth getting advice."
"no": "This is not one to just wait out, so ask a doctor or pharmacist."
dated: "See how things are {{ time }}, but ask a doctor or pharmacist before then."
early: "Things may feel a little easier {{ time }}, but only a doctor can say."
undated: "The cards put no date on feeling better."
details:
  pet:
    signs: ["<pet>, pup, guinea pig"]
    unless: ["allerg* to cat~|dog~, cat|dog|pet allerg*|bite|hair"]
    "yes": "The cards are hopeful for your pet, alongside the proper care."
    almost: "There is reason to hope for your pet, though it may be up and down."
    not-yet: "Your pet may need a little longer, and it is worth asking the vet."
    "no": "This is not one to just wait out, so ring the vet."
    dated: "See how your pet is {{ time }}, but ring the vet before then."
    early: "Things may be a little easier {{ time }}, but only a vet can say."
    note: "For an animal the doctor to ask is the vet, and promptly if it is very young or off its food or water."
  teething:
    signs: ["teething, colic"]
    note: "Those nights are long for the whole household, and a fever or a baby who will not feed always deserves a call."
  child:
    signs: ["my|our son~|daughter~|baby|toddler|kid~|child|grandson|granddaughter, little one~|boy~|girl~, the baby, babys"]
    "yes": "The cards are hopeful of easier days for your child, alongside the proper care."
    almost: "There is reason to hope for your child, though relief may come unevenly."
    not-yet: "Your child may need a little longer, and it is worth getting advice."
    "no": "With a child, do not just wait it out, but ask a doctor or pharmacist."
    unless: ["grandson|granddaughter"]
    note: "Watching is often harder than having it yourself, and your sense that something is off is always reason enough to ring."
  medicine:
    signs: ["hrt, meds, medication, medicine, antibiotic~, antihistamine~, tablets, pill~, cream, ointment, cortisone, steroid~, accutane, inhaler, drops, prescri*, treatment, injection~"]
    note: "Treatments take their own time and sometimes need adjusting, so ask whoever supplied this one when you should expect a difference."
  physio:
    signs: ["physio*, exercises, osteopath, chiro*, rehab"]
    note: "That kind of treatment is slow and dull, so judge it month against month, and report anything that hurts more."
  lingering:
    signs: ["for ... weeks|months|years, <number>|three|four|five|six weeks|months now, keeps coming back, hanging on, all the time, will not go|shift, recurring, chronic"]
    note: "Something that hangs on or keeps coming back has earned a proper appointment, however minor it seems on any one day."
  sport:
    signs: ["netball, footy, football, rugby, five a side, tournament, marathon, race, match, skiing, swim meet, camino, run club, hike, hiking, walking holiday, training, competition, 10 k, 5 k"]
    note: "A date in the diary makes it tempting to test things early, so let someone qualified say when you are fit for it."
  looks:
    signs: ["acne|spot~|skin|stye|pimple~|zit~|eczema|bruise|swelling|sunburn|rash|breakout & prom|wedding|photo~|pictures|ball|date|party|christening|graduation|formal, cold sore & prom|wedding|photo~|pictures|ball|date|party"]
    note: "Other people will see far less of it than you do, and the eve of an occasion is no time for untried remedies."
  occasion:
    names:
      the wedding: "wedding"
      the flight: "flight"
      the holiday: "holiday, vacation"
      the trip: "trip"
      the exam: "before|by|for the|my exam"
      the recital: "recital"
      the concert: "concert, gig"
      the interview: "interview"
      the party: "party"
      your shift: "before my shift"
      moving day: "moving day"
      Christmas: "christmas"
      the weekend: "by|before|for the weekend"
    note: "With {{ it }} coming, it is worth asking a pharmacist now what would help, instead of hoping until the last minute."
  hangover:
    signs: ["hangover, hungover, hung over"]
    "yes": "The cards expect you to rejoin the living."
    almost: "This hangover should lift, though in its own good time."
    not-yet: "This hangover may not have quite finished with you."
    "no": "The cards know no short cut through a hangover."
    note: "Water, plain food and low ambitions are the usual comforts, but get help if you cannot keep a drink down."
  teeth:
    signs: ["tooth, teeth, toothache, gum~, jaw, filling, braces, ulcer & mouth"]
    note: "Trouble in the mouth is very hard to ignore, and a dentist would rather hear about it early, especially if swelling spreads."
  piercing:
    signs: ["piercing~, pierced, nose ring, tattoo"]
    note: "Healing skin hates being fiddled with, and heat or spreading redness should be looked at the same day."
  uti:
    signs: ["uti, cystitis, water|urine|bladder infection"]
    note: "That kind of infection often needs treating, so ask today, and urgently if there is fever or pain in the back."
  head:
    signs: ["migraine~, headache~"]
    note: "It is hard to do anything with a sore head, and one that is sudden, severe or unlike your usual needs prompt attention."
  back:
    signs: ["my|bad|lower back, sciatica, neck, backache"]
    note: "Pain there gets into everything, even putting on socks, and any numbness or weakness is a reason to be seen promptly."
  joint:
    signs: ["knee~, ankle, elbow, shoulder, wrist, hip, hamstring, sprain*, shin splints, plantar, tendon*, pulled, heel, blister~"]
    note: "A part that you use all day gets little chance to rest, so it is worth being shown how much to ask of it."
  skin:
    signs: ["eczema, acne, rash, spots, skin, psoriasis, hives, cold sore, stye, sunburn, rosacea, itch*"]
    note: "Skin changes too slowly to judge in the mirror each morning, and a dated photograph gives you something to show a pharmacist."
  cold:
    signs: ["cold~, cough*, flu, throat, tonsil*, sinus*, sniffles, blocked nose, voice, covid"]
    note: "Coughs and colds have a way of outstaying their welcome, but breathlessness or a high fever should never be left to pass."
  stomach:
    signs: ["stomach, tummy, heartburn, reflux, indigestion, nausea, bloat*, ibs, diarrh*, food poisoning, constipat*"]
    note: "An unsettled stomach can rule the whole day, and a note of what was eaten, and when, helps whoever you ask."
  period:
    signs: ["period~, cramps, pms, hot flush*|flash*, night sweats, menopaus*"]
    note: "Being common does not make it trivial, and anything that regularly spoils your days or nights is worth an appointment."
out:
  warmth:
    with: strain
    why: "A little looking after makes this sort of thing much easier to bear."
    for: "You know how to make an uncomfortable day bearable, with small comforts and few demands. That is a good companion to any treatment."
    against: "The first worry is settling, and it is getting easier to think about something else for an hour."
    close: "So spend the calmer hours on comfort. Plan one small, quiet treat for today, and still ring a doctor if anything changes for the worse."
  steadiness:
    with: delay
    why: "The most useful thing that you can do is keep up the ordinary care."
    for: "You are consistent. You can follow instructions on the fifth day as carefully as on the first, which is when most people get forgetful."
    against: "The feeling of endless waiting is lifting, and the days are beginning to drag less."
    close: "So keep up the same care, even as the days get easier. Put any instructions where you will see them, and ask a pharmacist about whatever is unclear."
  support:
    with: doubt
    why: "What helps most is that good medical advice is within your reach."
    for: "You have somewhere to turn, whether to a pharmacist, a nurse or a doctor. You do not have to work it all out yourself."
    against: "Any doubt over whether this is worth bothering someone about is fading. It is a perfectly fair thing to ask."
    close: "So use the help without apologising for it. Have two questions ready: what would make this more comfortable, and what should be watched for."
failed:
  haste:
    with: steadiness
    why: "The temptation is to go back to normal at the first sign of improvement."
    for: "You can be patient with dull, sensible care, and keep it up after the novelty has gone."
    against: "It is easy to rush things after one brighter morning. By teatime it has been too much, and the disappointment is harder than the resting was."
    close: "So be patient for a day longer than seems necessary. Keep tomorrow's plans light, and follow any medical advice for as long as you were told."
  doubt:
    with: support
    why: "Not knowing how long it will last can be as wearing as the trouble itself."
    for: "You have people to ask who deal with such things every day, and who will not think the question silly."
    against: "Uncertainty makes it tempting to look up symptoms, and the answers run from trivial to terrifying. None was written by anyone who has seen the patient."
    close: "One person who knows will tell you more than all that searching. Put the question to a pharmacist or doctor, and ask which signs would mean coming back."
  strain:
    with: support
    why: "It is hard to cope with a thing like this on top of everything else."
    for: "There are people who would fetch, carry or sit for an hour, and who only need to be told what is wanted."
    against: "The daily jobs do not stop because someone is uncomfortable. Doing them all leaves little energy for rest and care."
    close: "So pass some of those jobs to people who are willing. Ask one of them to bring a meal or run to the chemist today."
  delay:
    with: clarity
    why: "With any complaint, it is easy to wait and see for too long."
    for: "You are a good observer. You know what normal looks like, and can say just how this differs from it."
    against: "Putting off advice for one more day always seems reasonable. Meanwhile the discomfort starts to feel normal, and a question that would take five minutes goes unasked."
    close: "What you have noticed is exactly what a doctor or pharmacist needs. Write down when it began and what has changed, and ring with that in front of you."
  others:
    with: clarity
    why: "Well-meant advice from all sides can make it harder to know what to do."
    for: "You have a level head, and can tell a qualified opinion from a confident one."
    against: "Other people all have a remedy to swear by. Following them all is impossible, and it is easy to feel at fault whatever you do."
    close: "So thank them all, and listen to the ones who are qualified. Ask a doctor or pharmacist what is needed, and check any remedy with them first."
  ideal:
    with: warmth
    why: "It is discouraging to expect every day to feel better than the last."
    for: "You are good at comfort. You think of the small things that make a trying day easier, and those help however it is going."
    against: "It is natural to hope that it will all be over by a certain day. Any longer can feel like a failure, although nobody has done anything wrong."
    close: "So offer comfort, and let a doctor judge how long it should take. Make today a little cosier, and ring if anything worries you."
