# Whether a particular person is serious about the asker and will commit, or sees it as a fling. How long it has been is not known.
"yes": "{{ person.nom | capitalize }} looks serious about you."
almost: "{{ person.nom | capitalize }} seems to be getting serious, but has stopped short of a promise."
not-yet: "{{ person.nom | capitalize }} enjoys being with you, but is not ready to commit."
"no": "As things stand, the cards do not see a commitment from {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may be ready to commit {{ time }}."
early: "A first sign of {{ person.its }} intentions may come {{ time }}."
undated: "The cards can put no date on a commitment from {{ person.obj }}."
slow: true
open:
  any:
    out: "{{ person.its | capitalize }} intentions towards you look serious."
    failed: "{{ person.its | capitalize }} intentions do not look settled yet."
details:
  wait-for-me:
    signs: ["wait til|till|until|for i|me"]
    "yes": "{{ person.nom | capitalize }} looks willing to wait for you."
    almost: "{{ person.nom | capitalize }} seems willing to wait, and would be helped by knowing how you feel."
    not-yet: "It is too soon to tell how patient {{ person.nom }} will be."
    "no": "The cards cannot promise that {{ person.nom }} will wait, but the pace is still yours to set."
    note: "Someone who is serious about you will not want you any sooner than you are ready."
  married:
    signs: ["his wife|girlfriend, her husband|boyfriend, is married, still married"]
    note: "While {{ person.nom }} has somebody else, go by what has actually changed, since promises cost very little in that position."
  love-bombing:
    signs: ["love bomb*, lovebomb*, too good to be true, so|too fast, so intense"]
    note: "Real keenness can bear being slowed down, so see how a small “not yet” from you is received."
  deleted-app:
    signs: ["took ... profile down, deleted the|his|her? app~|hinge|tinder|bumble|profile"]
    unless: ["deleted ... but"]
    hopeful: "Coming off the apps is a small act, but people seldom do it while they are still looking."
    doubtful: "Coming off the apps is a good sign, though it is not yet the same as saying what you are."
  apps:
    signs: ["hinge, tinder, bumble, raya, grindr, profile, the apps, options open, seeing other"]
    note: "A live dating profile is a fair thing to mind, and asking about it does not make you demanding."
  late-night:
    signs: ["1|2|3 am, after 10|11|midnight, booty call, only at night, late at night, daylight, just|only sex, hookup~, fwb, with benefits, only ... his|her place"]
    note: "Someone who wants more than the nights will make plans for daylight, and you are entitled to want those."
  said-so:
    signs: ["not a relationship, not ready, not looking for, not want a relationship|anything|label~, nothing serious, not do labels|relationships"]
    note: "When the words say one thing and the behaviour another, it is safest to believe the words until they change."
    unless: ["i am not ready|looking"]
  rebound:
    signs: ["rebound, his|her ex, out of a ... relationship, his|her divorce|breakup"]
    note: "Coming soon after someone else does not make you a stand-in, and the test is how curious {{ person.nom }} is about you."
  hidden:
    signs: ["not met his|her, never met his|her, a secret, hiding me, not told anyone|his|her, will not post, introduces me as, see my people"]
    note: "Being openly acknowledged is a reasonable thing to want, and it matters more the longer you go without it."
  family:
    signs: ["told his|her mum|mom|mother|parents|family|friends, met his|her, meet his|her, introduced me, gave me a key|drawer"]
    hopeful: "People do not usually let their own circle know about someone they expect to be brief."
    doubtful: "Being let into someone's circle counts for something, though families differ a great deal in what it means."
  marriage-talk:
    signs: ["marry, marriage, wedding"]
    note: "Talk of marriage becomes serious at the point where it gains a date and other people are told."
  children:
    signs: ["want~ kids|children|babies|a family"]
    note: "Children are too large a matter to guess at, and asking early is fair to you both."
  bachelor:
    signs: ["never lived with, never been married, never had a ... relationship|girlfriend|boyfriend, bachelor, commitment phob*|issues, player, type to commit, capable of"]
    note: "A long independence is a habit more than a verdict, but changing it would have to be {{ person.its }} own idea."
  future:
    signs: ["future, next summer|year, new year*, plan~ a life, long term, settle down"]
    note: "How someone speaks about next year, and whether you are in the sentence, tells you a good deal."
  label:
    signs: ["label, official, exclusive, define, situationship, what are we, dtr, hanging out"]
    "yes": "{{ person.nom | capitalize }} looks ready to make this a proper relationship."
    almost: "{{ person.nom | capitalize }} seems close to putting a name to this, but has stopped short so far."
    not-yet: "{{ person.nom | capitalize }} enjoys being with you, but is not ready to put a name to it."
    "no": "As things stand, the cards do not see {{ person.obj }} putting a name to this."
    note: "Having no name for it tends to suit one person better than the other, and wanting one is not asking too much."
  placeholder:
    signs: ["placeholder, stopgap, something|someone better, backup, back up, second choice|best, an option, ms|mr right now, passing time, time pass, timepass"]
    note: "Feeling like a stand-in is worth taking seriously in itself, because you deserve to feel chosen."
  strung-along:
    signs: ["string* me, breadcrumb*, wasting my time, playing me|games, leading me on, using me, trifled, messing me"]
    note: "Whatever is intended, your time is being spent, and you have every right to ask what on."
  fun:
    signs: ["fling, bit of fun, casual, summer thing"]
    note: "Plenty of lasting things began lightly, but they changed because somebody said that they wanted more."
out:
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} has begun to rely on you, which is how seriousness starts."
    for: "You are dependable in small things, and it has become natural for {{ they.obj }} to assume that you will be there."
    against: "The doubt about whether this will last is fading, as the two of you settle into habits of your own."
    close: "Since you can rely on each other in small things, try planning a little further ahead. Suggest something simple for next month, and see how readily {{ they.nom }} will agree."
  clarity:
    with: silence
    why: "What has won {{ person.its }} respect is your honesty about what you want."
    for: "You know your own mind, and you do not pretend to want less than you do. That makes you hard to take lightly."
    against: "The unspoken question of where this is going is becoming much less frightening for you both."
    close: "Since you know your own answer, it need not be a tense conversation. Start with what you have been enjoying, and ask what {{ they.nom }} would like more of."
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} has grown too fond of you to treat this as a fling."
    for: "Your affection is there on the tired, unglamorous days too, and those are the ones that have got through to {{ they.obj }}."
    against: "Any old fear of being tied down is fading, because being with you does not feel like losing any freedom."
    close: "So more ordinary time together is the best reassurance that you can give. Suggest sharing something everyday, such as the shopping, and notice how you both like it."
failed:
  silence:
    with: clarity
    why: "The two of you have not said clearly what you are to each other."
    for: "You know what you are looking for, and wanting something that lasts is a perfectly reasonable thing to admit."
    against: "It is tempting to leave the question unasked, for fear of spoiling what you have. But then {{ they.nom }} may assume that you are happy as things are."
    close: "You know what you want, and {{ they.nom }} can only answer once you have said it. Practise one sentence that tells {{ they.obj }} plainly, with no ultimatum at the end."
  doubt:
    with: steadiness
    why: "It is easier to feel sure of {{ person.obj }} when you are together than in between."
    for: "You are constant. You mean the same on a dull Monday as on a good night out."
    against: "Mixed signals leave you certain after one good evening and doubtful a few days later. You keep changing your mind and never reach an answer."
    close: "So look for the same constancy in {{ they.obj }} that you offer yourself. For a month, simply notice which plans are made ahead and kept."
  delay:
    with: clarity
    why: "{{ person.nom | capitalize }} seems comfortable with things as they are, and in no hurry to decide."
    for: "You are honest about your own future, and you know roughly what you would like it to contain."
    against: "A decision like this can be put off for a very long time. The wait is harder on you, because your own plans are on hold until you know."
    close: "So think about how long you are willing to wait. Choose a date by which you would like to know more, and make one plan of your own meanwhile."
  haste:
    with: steadiness
    why: "A promise will mean more if {{ person.nom }} reaches it without being pushed."
    for: "You are loyal, and you give your word only when sure of keeping it."
    against: "When you feel unsure, it is tempting to press for an answer tonight. You deserve one, but a promise made to end an argument is hard to trust."
    close: "So give the question a proper hearing. Keep it for a calm day, when neither of you has anywhere to be."
  past:
    with: warmth
    why: "Something in {{ person.its }} past may be making commitment feel risky."
    for: "You are affectionate and understanding, and that makes it easier for {{ they.obj }} to talk about difficult things."
    against: "An old wariness tends to wake up whenever the talk turns to the future. You did not cause it, and you could spend a long time proving yourself without curing it."
    close: "You can listen kindly without making it your job to fix the past. Ask what being serious would mean to {{ they.obj }}, and say what it means to you."
  others:
    with: support
    why: "The test of {{ person.its }} seriousness is how much room you get in the rest of {{ they.its }} life."
    for: "You have people who count you in as a matter of course, so you know how it feels to belong."
    against: "Other people and commitments can easily come first with {{ they.obj }}. Fit in around them long enough, and you stop noticing how little time you get."
    close: "So expect {{ they.obj }} to include you, as your own people do. Invite {{ they.obj }} to one ordinary thing in your life, and see whether an invitation comes back."
