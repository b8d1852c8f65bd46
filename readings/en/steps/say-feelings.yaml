# Whether to tell someone how one feels about them. It may be a crush, a friend or a partner.
doing: "saying how you feel"
"yes": "The cards are in favour of telling {{ person.obj }} how you feel."
almost: "Tell {{ person.obj }} how you feel, once you have found the plain words."
not-yet: "Keep your feelings to yourself a little longer."
"no": "As things stand, the cards advise against declaring your feelings."
advice: "Find the one plain sentence first, and see how it sounds aloud."
details:
  taken:
    signs: ["has a girlfriend|boyfriend|wife|husband|partner, he|she is married|engaged|taken"]
    note: "Telling someone who is attached hands them a difficulty along with the compliment, so be sure what you are asking."
  sober:
    signs: ["sober, drunk"]
    note: "Words said over drinks are easy to wave away, and it is the daylight version that gets believed."
  spouse:
    signs: ["tell|write my wife|husband, to|for my wife|husband"]
    "yes": "The cards are in favour of putting your love into words."
    almost: "Put it into words, once you have found the plain ones."
    not-yet: "Take a little longer over what you want to say."
    "no": "The cards would show it in small ways for now, rather than in a declaration."
    note: "Nobody is ever so long married that they stop liking to be told."
    unless: ["my wife|husband about|that, my wife|husband is, my wife|husband i have feelings"]
  newly-single:
    signs: ["just become single, newly single, just broke|split up, just got dumped"]
    note: "Someone fresh from a break-up needs a friend first, and will hear you better once the dust has settled."
  leaving:
    signs: ["before he|she|i|we move~|leave~|go|goes|graduate~, moving away, leave school, last day|week"]
    unless: ["before he|she moves desks"]
    note: "A parting makes it feel like now or never, but people can still be reached after they have gone."
  housemate:
    signs: ["housemate, flatmate, roommate"]
    note: "Under one roof neither of you can go home to think, so the timing matters more than usual."
  casual:
    signs: ["casual, want more, fwb, situationship, no strings"]
    note: "Agreeing to keep it casual was not a promise never to feel anything, and you are allowed to have changed."
  letter:
    signs: ["letter, poem, song, a note, a card"]
    note: "Something written can be taken in privately and gone over many times, so a little goes a long way."
  burned:
    signs: ["burned, burnt, hurt before, last time"]
    note: "Having been hurt before, you know what the words cost, which is partly why they would mean so much."
  love-you:
    signs: ["say i love you, say ily, say it first, i love him|her, l word"]
    "yes": "The cards are in favour of saying “I love you”."
    almost: "Say “I love you”, once you can do it without needing it straight back."
    not-yet: "Keep those three words a little longer."
    "no": "As things stand, the cards would save those three words for another time."
    note: "Two people seldom get there on the same day, and being first is no disadvantage."
  work:
    signs: ["coworker, colleague, work friend, bandmate, boss, desks"]
    note: "You have to go on working together, so whatever is said should leave an easy way back to normal."
  friend:
    signs: ["best friend|mate, my friend, more than a mate|friend"]
    note: "With a friend, it helps to say that the friendship matters whatever the answer, and to mean it."
  years:
    signs: ["for _ years, for years, since"]
    note: "A feeling carried for so long is old news to you, and may be entirely new to the person hearing it."
  means:
    signs: ["means to me, grateful, fond of"]
    note: "Telling someone that they matter asks nothing of them, which makes it the easiest kind of thing to hear."
  crush:
    signs: ["crush"]
    note: "With a crush, “I would like to know you better” is usually easier to answer than a full confession."
out:
  warmth:
    with: silence
    why: "What you have to say is a kind thing for anyone to hear."
    for: "You care about {{ they.obj }} as well as about the answer, so your words will not come across as a demand."
    against: "Keeping quiet is becoming more trouble than speaking, and the words are starting to come more easily."
    close: "When you do speak, say it as kindly as you mean it. Begin with one thing that you value in {{ they.obj }}, and add that no reply is needed on the spot."
  clarity:
    with: doubt
    why: "You know your own heart, and that is the hard part done."
    for: "You have thought about this honestly, on good days and flat ones, and you can describe it without exaggerating."
    against: "Your doubts are dying down. What you feel no longer changes with every look or remark from {{ they.obj }}."
    close: "Now that you are sure, you need very few words. Get it down to one sentence, and say it aloud by yourself until it sounds like you."
  steadiness:
    with: strain
    why: "You are settled enough now to speak calmly about your feelings."
    for: "You are steady, and would still be yourself the morning after, whatever had been said. That leaves {{ they.obj }} free to answer truthfully."
    against: "The worry about speaking is easing. You can picture the conversation now without your stomach turning over."
    close: "So pick a quiet setting that will help you stay calm. Suggest a walk or a phone call, and say only as much as feels comfortable on the day."
failed:
  haste:
    with: steadiness
    why: "You could easily blurt out everything at once, and {{ person.nom }} may be unprepared."
    for: "You are constant in your affections. What you feel will still be true next week, so it does not depend on being said tonight."
    against: "An impulsive confession wants its answer on the spot. You have had time to get used to the idea, and {{ they.nom }} would have seconds."
    close: "Since your feelings will last, you can wait for a good moment. Think of a time when you would both be rested, and {{ they.nom }} could go away and reflect."
  doubt:
    with: clarity
    why: "A feeling is hard to explain until you know just how much you want to say."
    for: "You are honest by nature, and would not use a bigger word than you meant, or a smaller one."
    against: "Doubt can make you bold one day and cautious the next. If you spoke now, you might take half of it back in the same breath."
    close: "So work out what you could honestly say on either day. Write one sentence about {{ they.obj }} tonight, and see whether it is still true in a week."
  ideal:
    with: openness
    why: "You may be counting on one particular answer, and {{ person.nom }} could give quite another."
    for: "You are open to surprises, and you like {{ they.obj }} partly because you cannot always predict {{ they.obj }}."
    against: "In the perfect scene, {{ they.nom }} will say it straight back. A real person may blush, joke or ask for time, and you could mistake any of those for a refusal."
    close: "So keep an open mind about how {{ they.nom }} might answer. Imagine three imperfect replies, and find something kind that you could say to each."
  silence:
    with: warmth
    why: "After so much has gone unsaid, a sudden confession could be overwhelming."
    for: "Your affection is real, and there are plenty of small things that you like about {{ they.obj }}. Each is easy to mention."
    against: "The longer you keep quiet, the more there is to say. It builds up into a speech, which is hard to begin and hard to answer."
    close: "Show your affection a little at a time, and you will need no speech. Tell {{ they.obj }} one thing that you enjoy about {{ they.its }} company, and see how that is taken."
  others:
    with: support
    why: "What you say is up to you, but what {{ person.nom }} feels is out of your hands."
    for: "You have people who are fond of you already, and nothing that {{ they.nom }} might say will alter that."
    against: "{{ they.its | capitalize }} answer will depend on {{ they.its }} own heart and circumstances, which no wording can change. The danger is that you would hear it as a verdict on your whole worth."
    close: "So keep those people close, whatever the answer. Tell one of them what you are considering, and ask if you could ring afterwards."
  past:
    with: clarity
    why: "Any old hurt can make it feel dangerous to show {{ person.obj }} that you care."
    for: "You know yourself well enough to tell which fears belong to today and which you brought with you."
    against: "If being open has ever hurt you, it is tempting to say tender things as jokes. That feels safer, but it leaves {{ they.obj }} with no idea whether you meant them."
    close: "So work out which fears are old ones. List what you are afraid {{ they.nom }} will do, and tick only what you have actually seen from {{ they.obj }}."
