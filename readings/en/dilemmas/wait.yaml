# Whether to keep waiting for someone who is not ready, not free or not answering, or to move on. Neither side wins, and nothing urges pursuit.
headline: "Whether to keep waiting or move on is your decision, so the cards set out both sides."
details:
  told-no:
    signs: ["blocked me, told|asked me to stop|leave, told|asked me not to, not interested, rejected me, turned me down, he|she said no, only sees me as, just wants to be friends"]
    warning: "Your feelings can take the time they need, but a no has to be taken at its word."
    note: "That is painful, and it is no measure of your worth; nothing in the cards is a reason to ask again."
    unless: ["told|asked me not to wait|go|give"]
  promised-to-leave:
    signs: ["leave|leaving|left his|her wife|husband|girlfriend|boyfriend|partner|marriage, he|she is still? married, married man|woman, his wife, her husband"]
    note: "With someone who is not free, go by what has actually been done, because there is always a reason to put it off."
  taken:
    signs: ["someone else, has a new? girlfriend|boyfriend|partner, new girlfriend|boyfriend, is taken, them to break|split"]
    note: "While there is someone else, you would be waiting on a relationship that you cannot see into or put a date on."
  children:
    signs: ["want~ a family|baby, want~ kids|children, ready for kids|children, biological, clock is ticking"]
    note: "If you want children, your timetable matters as much as anyone's readiness, and it is fair to ask for a real date."
  on-hold:
    signs: ["not go anywhere, asked|wants|told me to wait, back burner, backup, breadcrumb*, string* me, hot and cold, mixed signals, pops up, keep~ me hooked, his|her maybe"]
    note: "Being kept close without being chosen is a comfortable arrangement for only one of you."
  proposal:
    signs: ["propos*, a|the|no ring, marry me, commit*"]
    note: "Wanting a commitment is nothing to apologise for, and “one day” can fairly be met with “roughly when?”"
  recovering:
    signs: ["over his|her ex, divorce, griev*, heal*, work|working on himself|herself, sort~ himself|herself|his|her, figure~ himself|herself"]
    note: "Someone who is finding their feet may truly need time, and still cannot promise what they will want at the end of it."
  not-ready:
    signs: ["ready, needs|need more? time, right time, timing, can not do a relationship, not do relationships"]
    note: "“Not ready” may be perfectly honest, but it comes with no date and no promise about who comes next."
  away:
    signs: ["travel*, abroad, deploy*, overseas, army, navy, gap year, get|gets|comes back from, moved|moving away|to, distance"]
    note: "An absence is far easier to wait out when you have both said aloud what you are to each other meanwhile."
  silent:
    signs: ["ghost*, not replied|answered|texted|called|heard|replying|answering, no reply|word|contact, on read|delivered, gone quiet, silence"]
    note: "Silence leaves you to write both halves of the conversation, and you may treat it as an answer whenever you choose."
  pursuit:
    signs: ["fight~ for, chas*, keep trying, win him|her"]
    headline: "How long to keep hoping is your decision, so the cards set out both sides."
    note: "Effort can show someone that you care, but it cannot do their choosing for them."
  another-offer:
    signs: ["asked me out, met someone, another guy|girl|man|woman, start dating, date other"]
    note: "Unless you have promised otherwise, getting to know someone else is no betrayal of a maybe."
  ex:
    signs: ["ex, come~ back, broke up, split, dumped, left me, he|she left"]
    note: "Moving on locks no doors, and someone who wanted to come back would still know where to find you."
  long:
    signs: ["been|for|after|waited ... years|months, been|for|after|waited a year, years of, so long"]
    note: "The time that you have already given is no debt, and it does not oblige you to give more."
  undecided:
    signs: ["can not decide, not sure about me|us, figuring out, make up his|her mind, know what he|she wants, choose me"]
    note: "Someone can stay undecided for a very long time when it costs them nothing."
out:
  steadiness:
    with: delay
    for: "If there is a real reason for the wait, with an end in sight, and your life is full meanwhile, that counts. Patience of that kind costs little."
    against: "If the end keeps moving, and each reason is followed by a fresh one, that counts too. A wait with no date can quietly use up years."
    close: "So are you any nearer than you were three months ago? Choose the date on which you will ask yourself again, and write down what would need to have happened by then."
  warmth:
    with: ideal
    for: "If the affection runs both ways, and you are shown it without having to hunt for clues, that matters. Such a feeling does not come along every month."
    against: "If most of the relationship takes place in your head, that matters as much. Someone just out of reach never has the chance to be ordinary or disappointing."
    close: "So are you waiting for the person you know, or the one you imagine? List what has really passed between you in the last month, and read it as though a friend had written it."
  clarity:
    with: silence
    for: "If you have been told plainly that you are wanted, and what stands in the way, that is worth something. You would know what you were waiting for."
    against: "If you are living on hints, and filling the gaps yourself, take that seriously. People who want to be waited for usually take care to say so."
    close: "So what have you actually been told? Write down the exact words, with nothing added for tone or meaning, and ask whether they are enough to plan the next six months on."
  support:
    with: strain
    for: "If this person shows up for you even now, and cares what the waiting is like for you, give that its due. A wait that is shared is much lighter."
    against: "If you carry it alone, and your mood hangs on your phone, give that its due as well. Hoping is tiring work, and you are allowed to rest from it."
    close: "So is this hope keeping you going, or wearing you out? Ask a friend how you have seemed since it began, and listen to the whole answer."
  openness:
    with: others
    for: "If you can leave the door open and still say yes to other things, there is little to lose. Hoping need not mean sitting by the window."
    against: "If your plans are all on hold until somebody else decides, there is a good deal to lose. The choice may never be made, and you cannot hurry it."
    close: "So what have you turned down or put off for the sake of this? Put one such thing in your diary this week, and see how much the waiting matters afterwards."
