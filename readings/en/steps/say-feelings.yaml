# Whether to tell someone how one feels about them. It may be a crush, a friend or a partner.
doing: "saying how you feel"
"yes": "The cards are in favour of telling {{ person.obj }} how you feel."
almost: "Tell {{ person.obj }} how you feel, once you have found the plain words."
not-yet: "Keep your feelings to yourself a little longer."
"no": "As things stand, the cards advise against declaring your feelings."
advice: "Find the one plain sentence first, and see how it sounds aloud."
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
    why: "It is hard to explain a feeling that you are not yet sure of yourself."
    for: "You are honest by nature, and would not use a bigger word than you meant, or a smaller one."
    against: "Doubt can make it seem like love one day and only fondness the next. If you spoke now, you might take half of it back in the same breath."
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
    why: "An older hurt is making it feel dangerous to show {{ person.obj }} that you care."
    for: "You know yourself well enough to tell which fears belong to today and which you brought with you."
    against: "If being open has ever hurt you, it is tempting to say tender things as jokes. That feels safer, but it leaves {{ they.obj }} with no idea whether you meant them."
    close: "So work out which fears are old ones. List what you are afraid {{ they.nom }} will do, and tick only what you have actually seen from {{ they.obj }}."
