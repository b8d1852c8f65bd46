# Whether to introduce a partner to family, children or friends. Which of them is not known.
doing: "introducing your partner"
"yes": "The cards are in favour of introducing your partner."
almost: "Make the introduction, once both sides know what to expect."
not-yet: "Let the introduction wait a little longer."
"no": "As things stand, the cards advise against making the introduction."
advice: "Ask both sides how they feel about it, and keep any first meeting short."
out:
  warmth:
    with: strain
    why: "Your partner and your own people have a good start, since all of them are fond of you."
    for: "Your warmth makes a room easy, and you know what is likeable in each of them."
    against: "The dread of an awkward silence is fading. You are beginning to look forward to seeing them side by side."
    close: "So give the silence no chance, by passing your fondness round beforehand. Tell each side one endearing thing about the other, and suggest something short."
  openness:
    with: ideal
    why: "This introduction has its best chance as a small, casual thing."
    for: "You are relaxed enough to let people find their own subjects, even if they turn out to be stories about you."
    against: "The wish for a flawless first impression is loosening. You can see that a slightly muddled meeting would still be a beginning."
    close: "With nothing to stage, you can let the meeting wander. Propose a walk or a cup of tea, and plan to end it while everyone would happily stay longer."
  support:
    with: others
    why: "You would not be making this introduction without help."
    for: "There is someone among your people who is good with newcomers, and who will make an effort for your sake."
    against: "The fear of what they will all think is shrinking. Their opinion is starting to feel like something that you can hear without having to obey it."
    close: "So lead with the friendliest face, and let the other opinions follow. Ask that person whether they would like to be the first to meet your partner."
failed:
  haste:
    with: steadiness
    why: "You are readier for this introduction than the people that you would be introducing."
    for: "You are a steady presence to both sides, and patient when people need time."
    against: "Happiness wants everybody in one room by the weekend. But you got to know your partner by degrees, and the others would have to do it over a single meal."
    close: "So let them have the same steady approach that you had. Mention your partner in passing a few times, and wait for someone to ask a question."
  others:
    with: clarity
    why: "You are treating this introduction as a trial, with your own people as the jury."
    for: "You have a clear opinion of your partner, formed on much more evidence than one meeting will provide."
    against: "People react to a newcomer for reasons of their own, including the fear of seeing less of you. One cool look could have you doubting everything on the way home."
    close: "Put your own opinion on record before you hear theirs. Write down what you value in your partner, and what kind of concern you would take seriously."
  ideal:
    with: openness
    why: "You want everybody to love each other at the first meeting, and polite would be plenty."
    for: "You are flexible with people, and can let two of them get along in their own odd way."
    against: "You picture a long table and instant laughter. With that to live up to, you would prompt, explain and hover, and every ordinary pause would sound like failure."
    close: "So use your flexibility to plan something that hardly counts as an occasion. Think of a half-hour meeting, with something to do and an easy way to leave."
  silence:
    with: warmth
    why: "Neither your partner nor your own people have really been asked how they feel about meeting."
    for: "You care about both sides, and each of them would tell you the truth if you asked gently."
    against: "It is easier to arrange things and hope. Then somebody arrives shy, unprepared or under the wrong impression, and it gets mistaken for dislike."
    close: "Your care is best spent before anyone is in the room. Ask each side privately what would make a meeting easier, and allow “not yet” as an answer."
  doubt:
    with: clarity
    why: "An introduction announces that this is serious, and you are still deciding how serious."
    for: "You are honest about where things stand, and dislike giving a false impression."
    against: "While you are unsure, it is tempting to let the meeting decide. But people get attached, and start asking after your partner, and then your private question has an audience."
    close: "So settle honestly what you would be announcing. Agree with your partner on the word that you would use after “this is my”, and see whether it comes easily."
  past:
    with: support
    why: "Your own people would meet your partner with old memories in the room."
    for: "You have at least one ally among them, who wants you happy and is ready to like whoever makes you so."
    against: "Those who have known you longest are attached to how things used to be. A newcomer gets compared with that, and can lose without having done anything."
    close: "Begin with the ally, who is least likely to compare. Tell that person about your partner, and ask what the others would need time to get used to."
