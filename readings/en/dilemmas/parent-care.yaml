# How to care for an old parent: at home, theirs or the asker's, or in a care home. Health, means and family are not known; neither side wins, and neither is the less loving.
headline: "Care at home and a care home can both be loving choices, so the cards show each side and leave the deciding to your family."
details:
  promise:
    signs: ["promis*, swore, gave my word"]
    note: "A promise like that is made before anyone knows what will be needed, and the heart of it is to see them well looked after."
  spent:
    signs: ["exhaust*, burnt|burned out, burnout, can not cope|manage|keep, worn out, breaking point, no sleep, not slept, on my knees, shattered, knackered"]
    note: "Your own health is part of the care plan, and you can ask for respite now, before anything is decided."
  memory:
    signs: ["dementia, alzheimer*, memory, wander*, confus*, forget*, gas|stove|hob|oven on"]
    note: "When memory is the trouble, needs tend to change, so ask the doctor what to plan for next year as well as now."
  falls:
    signs: ["fall, falls, fallen, falling, fell, stairs"]
    unless: ["fell|fallen|falling out"]
    note: "Where falls are the worry, an occupational therapist can tell you how much rails, alarms and a downstairs bed would change."
  hospital:
    signs: ["hospital, discharg*, stroke, rehab"]
    note: "Just after an illness is a hard time to judge, so ask whether a temporary arrangement could come before a lasting one."
  unwilling:
    signs: ["refus*, does not want, will not go|leave|hear|move, wants to stay, hates the idea, begs"]
    note: "Behind a refusal there is usually one particular dread, and finding out which may open more choices than arguing."
    unless: ["does not want to be a burden"]
  siblings:
    signs: ["brother~, sister~, sibling~"]
    note: "Everyone in the family may have a view, but those who would do the daily work should have the larger say."
  guilt:
    signs: ["guilt*, bad|terrible|awful daughter|son|person, selfish, abandon*, what will people, shame*"]
    note: "Guilt comes with nearly every version of this decision, so it is a poor guide to which one is right."
  difficult:
    signs: ["never got on|along, do not get on|along, difficult, we clash|argue|fight, abus*, cruel"]
    note: "You can see that a parent is well cared for without doing the caring yourself, and your history together is a fair thing to weigh."
  cost:
    signs: ["afford, fees, cost~, expensive, sell~ his|her|the house|home|flat"]
    note: "Ask what public help is due before anything is sold, and remember that care at home has costs too, lost wages among them."
  far:
    signs: ["hours away|drive, miles, abroad, overseas, another country|state|city, far away"]
    note: "Distance makes every small worry larger, but a move also costs a parent their neighbours and familiar streets."
  own-life:
    signs: ["my job, full time, give up work, my kids|children|marriage|husband|wife|partner, toddler~, teenagers"]
    note: "Your work and your household belong in this decision, and counting them is no failure of love."
    unless: ["full time carer|care"]
  moving-in:
    signs: ["move|moving|moved ... in with, live with us|me, move|moving _ _? in, spare room, annex*, granny flat, take _ _? in"]
    headline: "Whether to share your home is for you and your family to decide, so the cards show both sides."
    note: "Talk about money, privacy and time off before the move, since all three are harder to raise afterwards."
  parent:
    names:
      your mother-in-law: "mother in law, mil"
      your father-in-law: "father in law, fil"
      your mother: "mum~, mom~, mother"
      your father: "dad~, father"
    headline: "Where {{ it }} is best cared for is more than cards can decide, but they can show you both sides."
    note: "Either can be the loving choice, and you would be family just as much in both."
    unless: ["wife|wifes|husband|husbands|partner|partners is? mum|mom|mother|dad|father"]
out:
  steadiness:
    with: strain
    for: "If familiar rooms and routines are a real comfort, and the help needed fits into an ordinary day, that counts. Much of feeling well is knowing where everything is."
    against: "If the care runs through the night, or is wearing out whoever gives it, that counts too. Staff go home and sleep between shifts, which a family cannot."
    close: "So could care at home be kept up for a year, bad weeks included? Note every hour of help needed over seven days, and take the list to a doctor or care assessor."
  warmth:
    with: ideal
    for: "If being close would give you both time that you would treasure, that matters. Some of the best of it comes unplanned, over breakfast or the television."
    against: "If you are holding yourself to a picture of what a good child does, look again. With others doing the lifting and washing, you might have more tenderness left for visits."
    close: "So where would the two of you have more good hours together? Picture a wet Tuesday in each place, from waking to bedtime, and ask your parent to do the same if possible."
  clarity:
    with: delay
    for: "If you know just what help is needed, and it can be given safely at home, that is worth a good deal. Sometimes a few changes are all it takes."
    against: "If the needs are growing, and the decision keeps being put off, take that seriously. A place chosen calmly is usually better than one found in an emergency."
    close: "So are you planning for how things are, or how they were a year ago? Ask for a professional assessment, and agree now what change would mean thinking again."
  support:
    with: means
    for: "If the work can be shared among family, neighbours and paid carers, give that its due. Care at home goes best when nobody is the only one."
    against: "If it would take more hands, room or nursing skill than you can find, give that its due as well. Love cannot lift a grown person safely on its own."
    close: "So who would really do what? Draw up one week with a name beside every task, then price the gaps and compare the total with a care home's fees."
  openness:
    with: doubt
    for: "If there are things still untried, such as daily carers, a day centre or an alarm, that is a real reason. There is a lot of ground between managing alone and moving."
    against: "If you could never go out without wondering whether all was well, that is a reason too. Having someone always awake and nearby can be a relief to everyone."
    close: "So would more help at home settle the worry, or only shift it? Visit two care homes, with your parent if you can, and ask about a short trial stay."
