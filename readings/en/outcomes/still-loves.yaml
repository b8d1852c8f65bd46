# Whether a partner still loves the asker or is losing interest. How long they have been together, and whether they share a home, are not known.
"yes": "{{ person.nom | capitalize }} still loves you, and more than you have been supposing."
almost: "{{ person.nom | capitalize }} very likely still loves you, but could show it better."
not-yet: "{{ person.its | capitalize }} love seems buried under other things for now."
"no": "The cards do not say that the love has gone, only that it is not reaching you."
dated: "You may feel surer of {{ person.its }} love {{ time }}."
early: "A small sign of {{ person.its }} affection may come {{ time }}."
undated: "The cards cannot yet say when you will feel sure of {{ person.its }} love."
open:
  why:
    out: "The change in {{ person.obj }} looks more like habit or tiredness than lost love."
    failed: "Something has come between you for now, and it need not be a loss of love."
details:
  harm:
    signs: ["hit~ me, abus*, threaten*, scared|afraid of him|her, call~ me names|stupid|fat|ugly, shout~|scream~ at me, puts me down"]
    note: "Whatever someone feels, you should not be frightened or belittled, and that is worth telling to someone you trust."
  baby:
    signs: ["since the baby|birth, newborn, had the|a|our baby, pregnan*, postpartum, kids mum|mom, toddler"]
    note: "Children use up the very hours and energy that a couple had for each other, and both can end up feeling unseen."
  for-children:
    signs: ["for the children|kids, out of duty|habit|pity|guilt"]
    note: "Duty and love are often tangled together in a family, and it is fair to want to hear that you are wanted too."
  body:
    signs: ["gained|put on weight, my weight|body, getting old*, menopaus*, wrinkles"]
    note: "We are far harsher about changes in our own bodies than those who love us tend to be."
  bed:
    signs: ["rolls over, facing the wall, sex, sexless, touch~ me, wanting me, intimacy, separate beds|rooms, in bed, dead bedroom"]
    note: "Desire rises and falls with sleep, health and worry, but being turned away from hurts, whatever the reason."
  attraction:
    signs: ["fancy, fancies, attracted, attractive, desire~, as a woman|man, that feeling"]
    "yes": "{{ person.nom | capitalize }} is still drawn to you, and more than you suppose."
    almost: "{{ person.nom | capitalize }} very likely still finds you attractive, but could say so more."
    not-yet: "The spark seems buried under other things for now."
    "no": "The cards do not say that the attraction has gone, only that it is not being shown."
    note: "People stop saying what they see every day, often without having stopped seeing it."
  occasion:
    signs: ["birthday, anniversary, valentine*, forgot"]
    note: "An occasion left unmarked hurts because of what it seems to say, and you are not petty to mind."
  rituals:
    signs: ["used to, stopped kissing|saying|calling|holding, no longer, anymore, any more, by my name"]
    note: "Small attentions often lapse without anyone deciding to stop, and the giver may have no idea how much they meant."
    unless: ["used to me|each, love~|want~|like~ me anymore, love~|want~|like~ me any more, no longer love~|in, care~ anymore"]
  break:
    signs: ["a break, space, separat*"]
    note: "When there is talk of time apart, people often hide what they feel in order to keep their pride."
  row:
    signs: ["fight~, argu*, row~, bicker*"]
    note: "Quarrels drown out affection while they last, which makes this a hard time to measure it."
  irritation:
    signs: ["sigh~, roll~ his|her eyes, snap~, snappy, irritat*, annoy*, sick|tired of me"]
    note: "Feeling like a nuisance to someone you love is painful, and another person's short temper is no measure of your worth."
  elsewhere:
    signs: ["since he|she started|moved|got|went, new job, uni, long distance, weekends at, always working|out, works away"]
    note: "When someone's life fills with other things, attention is the first thing to thin, usually well before love does."
  unseen:
    signs: ["see me, notice~, invisible, in the room, barely talk|speak, roommates, flatmates, housemates, on his|her phone, for granted"]
    note: "Being overlooked by someone so close is a real loneliness, and wanting to be noticed is not asking much."
  bored:
    signs: ["bored, boring, comfortable"]
    "yes": "{{ person.nom | capitalize }} looks settled with you, and far from bored."
    almost: "{{ person.nom | capitalize }} seems more comfortable than bored, but could show more interest."
    not-yet: "Things may have gone a little flat, which is different from being over."
    "no": "The cards see a flat spell between you, and no fault of yours in it."
    note: "Contentment and boredom can look alike from the other end of the sofa, and it is not your job to be entertaining."
  glad:
    signs: ["glad, regret~"]
    "yes": "{{ person.nom | capitalize }} is glad of you, and would choose you again."
    almost: "{{ person.nom | capitalize }} is very likely glad of you, but could say so more."
    not-yet: "{{ person.its | capitalize }} gladness seems buried under other things for now."
    "no": "The cards see no regret, only that you are not being told what you need to hear."
    note: "People seldom think to announce that they would do it all again, though most of us would love to be told."
  years:
    signs: ["years, decades"]
    note: "After years together, love tends to move out of words and into habits, where it is much harder to see."
  spouse:
    signs: ["husband, wife, married, hubby"]
    note: "That is a lonely question to carry round a marriage, and asking it shows how much you still care."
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
