# Whether to get in touch with an old friend or a distant relative. Why contact lapsed is not known.
doing: "getting back in touch"
"yes": "The cards are in favour of getting back in touch."
almost: "Get in touch, once you know how much contact you would like."
not-yet: "Think it over a little longer before you get in touch."
"no": "As things stand, the cards would leave this old connection resting."
advice: "Think what you hope to hear, and whether silence would be bearable."
out:
  warmth:
    with: delay
    why: "It is pleasant to be remembered, and that is what your message would tell this person."
    for: "Your affection has lasted without any upkeep, which says a good deal for what it was made of."
    against: "The embarrassment about how long it has been is fading. After all, the gap belongs to both of you equally."
    close: "So give the affection the whole message, and the gap none of it. Say what brought them to mind, and ask one easy question."
  openness:
    with: ideal
    why: "Getting back in touch could give you someone new who already knows your history."
    for: "You are curious about how their life has gone, and ready to hear that it went somewhere unexpected."
    against: "You are giving up the idea that it must be just like old times. A single good exchange has begun to seem worth having."
    close: "With no old times to restage, curiosity can lead. Send two lines of your own news, and ask what fills their days now."
  support:
    with: means
    why: "This person is easier to reach than the distance makes it feel."
    for: "You have people and places in common, and those give you both a way in and something to talk about."
    against: "The small practical excuses are running out. An old number or an uncertain address is looking less like a reason."
    close: "So let something that you share carry the greeting. Ask a mutual acquaintance to pass on your details, or send a short note by the last route that worked."
failed:
  ideal:
    with: openness
    why: "You would be writing to the person you remember, who has had time to change."
    for: "You are curious about people, and could enjoy meeting whoever this one has become."
    against: "Memory expects the old ease in the first five minutes. A polite, slightly formal answer would then feel like a door closing, when it was only somebody catching up."
    close: "So approach with curiosity, as you would a promising stranger. Think of three things that you do not know about their life now, and see whether you want to."
  past:
    with: clarity
    why: "Whatever let the two of you lose touch has not been looked at since."
    for: "You have an honest memory, and can tell whether this was plain drift or whether something hurt."
    against: "Nostalgia skips the last chapter. If there was a reason for the distance, it would turn up again soon after the pleasantries, and find you unprepared."
    close: "Let your honest memory read that last chapter first. Recall the final time that you spoke, and how you felt when it was over."
  delay:
    with: warmth
    why: "The longer the gap has grown, the more you feel that a message must account for it."
    for: "You still think of this person with affection, and that is the only news that a first message needs."
    against: "Each month adds to the explanation. By now it would open with a paragraph of apology, which makes heavy reading and obliges them to apologise back."
    close: "So see whether the affection can stand without the excuses. Draft three lines around one good memory, make no mention of the gap, and keep them overnight."
  others:
    with: support
    why: "You do not know what room this person's life has in it now."
    for: "You have people of your own, here in the present, so this need not be more than a hope."
    against: "They will answer or not according to cares that you cannot see. You could mistake a crowded life for a judgement on all that you once shared."
    close: "Lean on your present company, and the answer will have less to carry. Tell one of them about this person, and talk over how you would take a silence."
  haste:
    with: steadiness
    why: "A wave of nostalgia could make you reopen more than you intend."
    for: "You are loyal in a steady way, and do not like to start what you cannot continue."
    against: "One photograph, and you are ready to write at length and promise a visit. If the mood passed before the reply came, you would be disappearing for a second time."
    close: "So ask your steady side what it could keep up. Wait a week, and decide whether you want one exchange of news or a place in each other's lives."
  doubt:
    with: clarity
    why: "You keep trying to work out from silence whether you would be welcome."
    for: "You are sensible enough to know what your own silence has meant, and that it was never simple."
    against: "Theirs you read as indifference one day and shyness the next. A message written in that state would be so cautious that they could not tell why you had sent it."
    close: "Apply the same good sense to both silences. List your own reasons for not writing, and see how many could be theirs too."
