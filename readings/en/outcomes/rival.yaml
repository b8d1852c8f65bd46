# Whether somebody else is after the person the asker likes or is with. Yes means no real threat. Nobody is accused and no fear is confirmed.
"yes": "The cards see no real rival for {{ person.its }} attention."
almost: "You seem to have little to fear from any rival."
not-yet: "No rival shows clearly, but you may not feel sure for a while."
"no": "The cards name no rival, but they cannot settle this worry for you."
dated: "Your worry about a rival may ease {{ time }}."
early: "A first bit of reassurance may come {{ time }}."
undated: "The cards cannot say when the worry about a rival will pass."
open:
  any:
    out: "The cards cannot read a third person's mind, but they see nothing here to unseat you."
    failed: "The cards cannot see into a third person's mind or phone, and they accuse nobody."
  feelings:
    out: "The cards see no feeling elsewhere that need trouble you."
    failed: "The cards cannot tell you what is felt for somebody else, and they confirm no fear."
details:
  soft-launch:
    signs: ["soft|hard launch*"]
    warning: "The cards cannot tell you who that is, or what it means."
    note: "It is a horrible way to be left wondering. You are entitled to ask where you stand, and to get a plain answer."
  not-exclusive:
    signs: ["situationship, exclusive, seeing other, talking to other, dating other"]
    "yes": "The cards see nobody else taking {{ person.its }} attention from you."
    almost: "You seem to have most of {{ person.its }} attention, though nothing has been agreed."
    not-yet: "Whether there are others may stay unclear until it is talked about."
    "no": "The cards cannot say whether there are others, and only {{ person.nom }} can."
    note: "Until the two of you have agreed what this is, you may each be keeping different rules in good faith."
  same-crush:
    signs: ["likes the same, so does my, both like, same boy|girl|guy"]
    note: "Liking the same person is nobody's fault, and the friendship will fare best if neither of you has to pretend."
  ex-key:
    signs: ["ex & key|kids|children|calls"]
    note: "Old partners often stay tangled up in practical things, and it is reasonable to ask where the limits are."
  ex:
    signs: ["his|her|their ex|exes, girlfriend~|boyfriend~|husband~|wife|partner~ is? ex, old girlfriend|boyfriend|flame, first love"]
    "yes": "The cards see no threat to you from that old relationship."
    almost: "You seem to have little to fear from that old relationship."
    not-yet: "The cards show no old love rekindling, but you may not feel sure for a while."
    "no": "The cards do not say that the past is coming back, but they cannot settle this worry."
    note: "An ex has history on their side, but that history includes the reasons why it ended."
  work-wife:
    signs: ["work wife|husband|bestie"]
    note: "The nickname is irritating, but it usually describes shared lunches and shared complaints."
  liked:
    signs: ["he|she liked|likes|follows|followed ... pic~|photo~|post~|story|bikini|selfie~, bikini"]
    note: "A like takes half a second and may mean as little, though you are allowed to say that it bothers you."
  comments:
    signs: ["comment*, hearts, flames, emoji~"]
    note: "Anyone can leave a comment, so it tells you about the sender and nothing about the one who gets it."
  own-friend:
    signs: ["my best? friend|mate, my best man, my brother|sister|cousin|flatmate|roommate"]
    note: "It is doubly uncomfortable when the person is close to you, so be slow to risk that bond on a guess."
  their-friend:
    signs: ["girl|guy|boy best friend, childhood friend, his|her best friend, female|male friend"]
    note: "Old friends have habits that look intimate from outside, and have usually had years to become more if they wished."
  trainer:
    signs: ["trainer, instructor, coach, physio"]
    note: "Keeping clients cheerful is part of that job, and the same attention probably goes to a dozen others."
  work:
    signs: ["office, work, colleague, coworker, assistant, new job, lab, boss"]
    note: "People who share a working day collect jokes and stories, which can sound closer than it is."
  club:
    signs: ["club, gym, team, choir, band"]
    note: "A shared hobby makes for quick friendliness, most of which is really about the hobby."
  messages:
    signs: ["texting, texts, messaging, voice notes, snapping, dms, phone"]
    note: "A phone glimpsed across a room invites the worst guess, and asking is kinder to you both than checking."
  choose:
    signs: ["pick|choose me|her|him, me or her|him, more than me, prefer~, leave me for"]
    "yes": "The cards see nobody standing ahead of you with {{ person.obj }}."
    almost: "You seem to stand better with {{ person.obj }} than you fear."
    not-yet: "Where you stand with {{ person.obj }} may not be clear for a while."
    "no": "The cards will not rank you against anyone, and cannot settle this for you."
    note: "You deserve to be wanted outright, without having to win a comparison."
  mentions:
    signs: ["always talking|talks about, keeps mentioning, mentions"]
    note: "People with something to hide do not usually bring the name up so freely."
  designs:
    signs: ["after him|her|my, designs on, snatch, steal, trying it on, flirt*"]
    note: "Whatever anybody else may want, it would take two, and {{ person.nom }} has a mind of {{ they.its }} own."
out:
  warmth:
    with: others
    why: "What you offer {{ person.obj }} is too personal for anyone else to compete with."
    for: "Your affection is for {{ they.obj }} in particular, oddities included, and that feels quite different from being generally admired."
    against: "Other people are starting to seem less of a threat, and more like ordinary parts of {{ they.its }} life."
    close: "Now you can think less about them and enjoy {{ they.its }} company more. Share a joke or a remark that only {{ they.nom }} would appreciate."
  clarity:
    with: doubt
    why: "The more calmly you look at this, the less there is to worry about."
    for: "You have a clear head, and you would rather know what is so than be proved right in a fear."
    against: "Your doubts are fading. Things that looked significant late at night are turning out to be ordinary by day."
    close: "So trust what you think when your head is clear. Recall one worry that came to nothing, and remind yourself of it if another comes along."
  steadiness:
    with: strain
    why: "Your place with {{ person.obj }} does not need guarding as closely as you feared."
    for: "You are steady, and you have been yourself throughout. That counts for more than anyone's novelty."
    against: "The tiring habit of staying on the alert is letting up, and you can hear another name without your stomach turning over."
    close: "So you can relax, and simply go on being yourself. Spend an evening on something of your own, and notice afterwards that nothing was lost by it."
failed:
  doubt:
    with: clarity
    why: "The things that worry you could each have an innocent explanation."
    for: "You are fair-minded, and you can separate what you have seen from what you have concluded."
    against: "Doubt can build a whole story out of a laugh or a passing mention of a name. Then everything seems to fit, and it hurts as if it were true."
    close: "It is only fair to consider the ordinary explanation too. Write down what you saw, and beside it the most boring reason for it."
  ideal:
    with: support
    why: "It is easy to imagine a rival as more perfect than anyone really is."
    for: "You have people who would not swap you for anyone, and who could give their reasons."
    against: "It is easy to picture someone else at their best and yourself at your worst. Nobody could win that comparison, and it makes you less like yourself around {{ they.obj }}."
    close: "The people who know you well see you far more fairly. Next time you start comparing yourself with someone, talk to one of them instead."
  silence:
    with: clarity
    why: "Other people would worry you less if you knew where you stood with {{ person.obj }}."
    for: "You are honest enough to see that the real question is about the two of you."
    against: "While that goes unasked, anybody who comes near {{ they.obj }} can look like a threat. The worry may come out as coolness, and {{ they.nom }} will not know why."
    close: "So be honest about what you want from {{ they.obj }}, and leave other people out of it. Work out how to say it without mentioning anyone else's name."
  others:
    with: steadiness
    why: "You cannot decide who takes a liking to {{ person.obj }}, however closely you watch."
    for: "You have a steady sense of your own worth, and it was there before this worry was."
    against: "There will always be other people in {{ they.its }} day. Trying to keep track of them would take all your attention, and being admired by someone says nothing of what {{ they.nom }} will do about it."
    close: "So remember your own worth, and take a rest from watching everyone else. For one week, go only by how you yourself are treated."
  haste:
    with: steadiness
    why: "Acting in a jealous moment could do more harm than anyone else could."
    for: "You have self-command, and you can feel something sharply without having to act on it at once."
    against: "In the heat of the moment, it is tempting to have it out with someone. A wrong guess would leave you apologising, and no surer than before."
    close: "So use your self-control, and sleep on it first. If it still matters tomorrow, tell {{ they.obj }} privately how you felt, without accusing anyone."
  past:
    with: warmth
    why: "The fear of being replaced can hurt more than anything that has actually happened."
    for: "You care deeply, and the same tenderness that makes you afraid to lose {{ they.obj }} makes you well worth having."
    against: "If you have ever been passed over, you are quick to expect it again. The fear feels just as strong whether or not there is any cause for it now."
    close: "You deserve the same gentleness that you give to {{ they.obj }}. When the fear next comes, ask yourself kindly what it reminds you of."
