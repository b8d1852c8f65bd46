# Whether a partner still loves the asker or is losing interest. How long they have been together, and whether they share a home, are not known.
"yes": "{{ person.nom | capitalize }} still loves you, and more than you have been supposing."
almost: "{{ person.nom | capitalize }} very likely still loves you, but could show it better."
not-yet: "{{ person.its | capitalize }} love seems hidden by other things for now, and may be slow to show."
"no": "As things stand, {{ person.nom }} is not showing the love that you need."
dated: "You may feel surer of {{ person.its }} love {{ time }}."
early: "A small sign of {{ person.its }} affection may come {{ time }}."
undated: "The cards cannot yet say when you will feel sure of {{ person.its }} love."
out:
  steadiness:
    with: strain
    why: "The affection between you has become so familiar that it is easy to overlook."
    for: "You have been there for each other on dull days as well as good ones, and nobody does that out of politeness."
    against: "The tiredness that made you both short of words is lifting, and there will be more attention to spare for each other."
    close: "With more energy, you will both feel the love in your everyday habits again. Take one thing that you usually do together in a hurry, and give it a whole hour."
  warmth:
    with: silence
    why: "There is a good deal more feeling between you than gets said aloud."
    for: "Your affection makes {{ they.obj }} feel at home. You know how to cheer {{ they.obj }} up and when to leave {{ they.obj }} be, and that is very hard to stop loving."
    against: "The habit of assuming that it all goes without saying is wearing thin, and fond words are getting easier for you both."
    close: "So say something warm, and you are likely to hear something warm back. Tell {{ they.obj }} one particular thing that you have always liked about {{ they.obj }}."
  clarity:
    with: doubt
    why: "You can see {{ person.its }} feelings in what gets done for you without any fuss."
    for: "You see clearly when you are calm, and you can tell real care from a pretty speech."
    against: "The doubt that has you weighing every change of tone is fading, and it is getting easier to trust your own impressions."
    close: "So trust what you see, on good days and bad. Think back over the past month, and ask yourself how cared for you felt."
failed:
  silence:
    with: warmth
    why: "It is hard to feel loved when so little is being said about it."
    for: "You care enough to miss the tenderness, and you know how to say a difficult thing gently."
    against: "The real question is easy to leave unasked while you talk about everyday things. Then {{ they.nom }} may never learn that you are feeling unsure."
    close: "So ask what you really want to know, in your own gentle way. At a quiet moment, say that you miss feeling close, and ask how things seem to {{ they.obj }}."
  strain:
    with: steadiness
    why: "Tiredness in a partner can look very like loss of interest."
    for: "You are patient enough to judge a person over many days, when a single evening could easily mislead you."
    against: "Tired people have little left for each other at the end of the day. A short answer can then sound like a verdict on the whole relationship."
    close: "So be patient, and judge how things are when you are both rested. Suggest an unhurried meal together, and see how you get on then."
  doubt:
    with: clarity
    why: "You are having to guess at {{ person.its }} feelings, and the signs seem to disagree."
    for: "You know what makes you feel loved, whether that is being listened to, being held or being remembered in the middle of the day."
    against: "Mixed signals keep you unsure, comforted one day and worried the next. It becomes hard to enjoy even the good moments."
    close: "Since you know what would reassure you, there is no need to keep guessing. Choose what you miss most, and ask {{ they.obj }} for it."
  ideal:
    with: openness
    why: "Love seldom looks the same as it did at the beginning."
    for: "You are open to being surprised, even by someone you know well, and can recognise affection in an unfamiliar form."
    against: "It is easy to expect all the attention of the early days. Beside that, a favour done without being asked can go unnoticed, although it may mean just as much."
    close: "So be curious about how {{ they.nom }} might be showing love these days. Ask {{ they.obj }} about it, and consider whether that is enough for you."
  haste:
    with: steadiness
    why: "You would like reassurance now, and {{ person.nom }} may need time to find the words."
    for: "You are patient enough to wait for a proper answer, even when the waiting is uncomfortable."
    against: "Impatience can make the question burst out at the worst moment. Then it gets a hurried “of course”, which comforts you for ten minutes."
    close: "If you wait for a better moment, you are likely to get a fuller answer. Ask once, when neither of you has anywhere to be, and give {{ they.obj }} time to think."
  past:
    with: support
    why: "Any memory of feeling unwanted makes a quiet spell with {{ person.obj }} more frightening."
    for: "You have someone on your side who has never found you difficult to love."
    against: "An old hurt makes you quick to expect another. One distant evening brings back all the earlier pain, and it is hard to tell how much is about today."
    close: "So ask someone who cares about you to help you see it clearly. Tell them what has happened, lately and before, and ask what they make of it."
