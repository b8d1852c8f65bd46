# Whether a particular person is serious about the asker and will commit, or sees it as a fling. How long it has been is not known.
"yes": "{{ person.nom | capitalize }} looks serious about you."
almost: "{{ person.nom | capitalize }} seems to be getting serious, but has stopped short of a promise."
not-yet: "{{ person.nom | capitalize }} enjoys being with you, but is not ready to commit."
"no": "As things stand, the cards do not see a commitment from {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may be ready to commit {{ time }}."
early: "A first sign of {{ person.its }} intentions may come {{ time }}."
undated: "The cards can put no date on a commitment from {{ person.obj }}."
slow: true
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
    against: "An old fear of being tied down is fading, because being with you does not feel like losing any freedom."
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
    against: "When you feel unsure, it is tempting to press for an answer tonight. But you could never quite trust a commitment that came out of an argument."
    close: "You would not want to be hurried into a promise, so allow {{ they.obj }} the same. Keep the subject for a calm day, when neither of you has anywhere to be."
  past:
    with: warmth
    why: "Something in {{ person.its }} past seems to make commitment feel risky."
    for: "You are affectionate and understanding, and that makes it easier for {{ they.obj }} to talk about difficult things."
    against: "An old wariness tends to wake up whenever the talk turns to the future. You did not cause it, and you could spend a long time proving yourself without curing it."
    close: "You can listen kindly without making it your job to fix the past. Ask what being serious would mean to {{ they.obj }}, and say what it means to you."
  others:
    with: support
    why: "The test of {{ person.its }} seriousness is how much room you get in the rest of {{ they.its }} life."
    for: "You have people who count you in as a matter of course, so you know how it feels to belong."
    against: "Other people and commitments can easily come first with {{ they.obj }}. Fit in around them long enough, and you stop noticing how little time you get."
    close: "So expect {{ they.obj }} to include you, as your own people do. Invite {{ they.obj }} to one ordinary thing in your life, and see whether an invitation comes back."
