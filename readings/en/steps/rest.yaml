# Whether to take it easy. The reason and what is waiting are not known; never tells a tired or unwell person to push on.
doing: "taking it easy"
"yes": "The cards are in favour of your taking it easy."
almost: "Take it easy, once you have cleared a proper space for it."
not-yet: "Unless you are worn out or unwell, settle one thing before you rest."
"no": "The cards suggest a different kind of rest from the one you are planning."
advice: "Whichever you choose, do it without the guilt."
out:
  steadiness:
    with: strain
    why: "You keep going so reliably that you can well afford to stop for a while."
    for: "Your steady habits have done enough to hold things in place, and they will be there when you get up again."
    against: "The tension that kept you on your feet is letting up. If you feel more tired as it goes, that is only the tiredness being noticed."
    close: "So trust the habits to keep, and attend to the tiredness. Choose an hour, silence the phone, and lie down without a plan."
  warmth:
    with: ideal
    why: "Taking it easy is ordinary good care, and you are as entitled to it as anyone."
    for: "You know how to make a person comfortable, with the right chair, something warm to drink and no questions."
    against: "The idea that every hour must have something to show for it is fading. An empty one is starting to look respectable."
    close: "Give the empty hour to making yourself comfortable for once. Fetch everything that you would fetch for a visitor, and then stay in the chair."
  support:
    with: others
    why: "Things will be looked after while you rest, better than you might expect."
    for: "You have people who can manage for a while, and who would rather have you rested than always on hand."
    against: "Other people's demands are slackening. Fewer of them are urgent than they sounded, and some are solving themselves."
    close: "One word to the right person would keep the remainder from your door. Say when you will be back in reach, and leave the messages until then."
failed:
  delay:
    with: clarity
    why: "One postponed job could spoil the whole of your rest."
    for: "You can see clearly which thing on your list matters today, and that most of the others do not."
    against: "Whatever has been put off sits down beside you. You spend the afternoon neither doing it nor resting, and get up as tired as before."
    close: "So pick out that one job, and deal with the thought of it. Write down when it will be done, or give it ten minutes if you have them in you."
  strain:
    with: support
    why: "You are carrying too much for an hour on the sofa to put right."
    for: "There are people who would take something off you, and who may not have realised that it is needed."
    against: "When the load is heavy, you lie down and go through it all in your head. The body stops, the worry carries on, and everything is still there afterwards."
    close: "Rest would work better with part of the load in other hands. Ask someone to take one task, and tell a doctor if the tiredness does not lift."
  past:
    with: openness
    why: "Your usual way of taking it easy may not be resting you."
    for: "You are willing to try something different, and rest comes in more kinds than one: sleep, air, quiet, easy company."
    against: "Habit picks the same seat and the same screen. Two hours pass without your choosing any of them, and you are no fresher for it."
    close: "So try a kind that habit would not pick. Think what your day has had too much of, and test the opposite for a quarter of an hour."
  silence:
    with: warmth
    why: "Nobody will leave you in peace unless they know that you need it."
    for: "You have built up a good deal of goodwill by being obliging, and people would be glad to return some."
    against: "If you say nothing, you look available. The small requests keep coming, you answer each one, and the rest is used up five minutes at a time."
    close: "Draw on that goodwill by saying what you need. Tell whoever is likeliest to want you that you will be resting, and until when."
  ideal:
    with: warmth
    why: "You are waiting to rest until everything is done, and that day is not coming."
    for: "You are kind to tired people, and would tell anyone else in your position to sit down."
    against: "Your own standard allows a pause only when it has been fully earned. Any rest taken sooner is spent feeling guilty, which is nearly as tiring as work."
    close: "So have the kind part of you set today's standard. Write down what would be enough for a friend to have done, and see how near you already are."
  doubt:
    with: clarity
    why: "You cannot decide whether you need a rest or are only avoiding something."
    for: "You are honest with yourself, and will recognise the answer once the question is put properly."
    against: "While it stays open, you half work and half rest, and get the good of neither. The arguing takes more out of you than either would."
    close: "Here is a way to put it that you can answer honestly. Imagine that your least favourite task has been cancelled, and see whether you still want to lie down."
