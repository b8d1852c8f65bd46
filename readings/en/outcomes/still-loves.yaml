# Whether a partner still loves the asker or is losing interest. How long they have been together, and whether they share a home, are not known.
"yes": "{{ person.nom | capitalize }} still loves you, and more than you have been supposing."
almost: "{{ person.nom | capitalize }} very likely still loves you, but could show it better."
not-yet: "{{ person.its | capitalize }} love looks overshadowed for now, and may be slow to show."
"no": "As things stand, {{ person.nom }} is not showing the love that you need."
dated: "You may feel surer of {{ person.its }} love {{ time }}."
early: "A small sign of {{ person.its }} affection may come {{ time }}."
undated: "The cards cannot yet say when you will feel sure of {{ person.its }} love."
out:
  steadiness:
    with: strain
    why: "{{ person.its | capitalize }} love has settled into daily habit, where it is easy to overlook."
    for: "You have kept turning up for each other on dull days as well as good ones, and nobody does that out of politeness."
    against: "The tiredness that made you both short of words is lifting, and there will be more attention to spare for each other."
    close: "As the energy returns, those faithful habits will feel like love again. Take one thing that you usually do together in a hurry, and give it a whole hour."
  warmth:
    with: silence
    why: "{{ person.nom | capitalize }} feels a good deal more for you than gets said aloud."
    for: "Your affection is part of what {{ they.nom }} would call home. You know how to cheer {{ they.obj }} up and when to leave {{ they.obj }} be, and that is very hard to stop loving."
    against: "The habit of assuming that it all goes without saying is wearing thin, and fond words are getting easier for you both."
    close: "With the quiet breaking, a little of your warmth should get a warm reply. Tell {{ they.obj }} one particular thing that you still like about {{ they.obj }}."
  clarity:
    with: doubt
    why: "{{ person.its | capitalize }} love shows in what gets done for you without any fuss."
    for: "You see clearly when you are calm, and you can tell real care from a pretty speech. You know how many of your little ways {{ they.nom }} troubled to learn."
    against: "The urge to weigh every change of tone is fading, so that a quiet mood can be just a quiet mood."
    close: "So trust what you see on your calm days. Write down three thoughtful things that {{ they.nom }} did, and keep the list for the next uneasy evening."
failed:
  silence:
    with: warmth
    why: "The love between you and {{ person.obj }} is going unspoken, which makes it hard to feel."
    for: "You care enough to miss the tenderness, and you know how to say a difficult thing gently."
    against: "You have a question that gets as far as your lips and comes out as something about dinner. {{ they.nom | capitalize }} can answer that one perfectly well and never learn that you were lonely."
    close: "So put your gentleness into the real question. At a quiet moment, say that you miss feeling close, and ask how things seem to {{ they.obj }}."
  strain:
    with: steadiness
    why: "From where you stand, a tired partner and a cooling one look much alike."
    for: "You are patient enough to judge a person over many days, when a single evening could easily mislead you."
    against: "Couples tend to get what is left of each other once the day has had its share. A short answer at bedtime then sounds like a verdict on the whole relationship."
    close: "Save your patient judgement for a time when you have both slept. Suggest a slow breakfast together, and see how you get on then."
  doubt:
    with: clarity
    why: "You are having to work out {{ person.its }} feelings from clues, and the clues disagree."
    for: "You know what makes you feel loved, whether that is being listened to, being held or being remembered in the middle of the day."
    against: "A warm goodbye settles the matter, and a flat message opens it again. Living from sign to sign, you cannot enjoy even the good ones."
    close: "Since you know what would reassure you, there is no need to live on clues. Choose what you miss most, and ask for it."
  ideal:
    with: openness
    why: "The way {{ person.nom }} loved you at the start is a hard standard for any ordinary week."
    for: "You are open to being surprised, even by someone you know well, and can recognise affection in an unfamiliar form."
    against: "You remember when every word of yours was fascinating. Beside that, a favour done without being asked hardly registers, although it may carry just as much feeling."
    close: "So be curious about what {{ they.its }} love looks like these days. Ask {{ they.obj }} about {{ they.its }} way of showing it, and consider whether that is enough."
  haste:
    with: steadiness
    why: "You need reassurance faster than {{ person.nom }} can find the words for it."
    for: "You can hold steady through an uncomfortable hour, and an honest answer about love often takes that long to arrive."
    against: "The question tends to burst out at the worst moment, with one of you halfway through the door. It gets a hurried “of course”, which comforts you for ten minutes."
    close: "A little of that steadiness would get you something better than “of course”. Ask once, when neither of you has anywhere to be, and leave the pause unfilled."
  past:
    with: support
    why: "The memory of feeling unwanted makes every quiet spell with {{ person.obj }} harder to read."
    for: "You have someone on your side who has never found you difficult to love."
    against: "An old hurt is quick to expect a repeat. One distant evening then carries the weight of all the earlier ones, and you cannot tell how much belongs to today."
    close: "So borrow the eyes of someone who does not carry that hurt. Tell them only what has happened this month, and ask what they make of it."
