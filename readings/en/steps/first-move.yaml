# Whether to show interest first: a smile, a like, a number, a kiss. How well they know each other is not known.
doing: "making the first move"
"yes": "The cards favour a small first move from you."
almost: "Make the first move, once you have thought of a gentle one."
not-yet: "Hold back the first move until you know a little more."
"no": "As things stand, the cards would leave the first move to {{ person.obj }}."
advice: "Think of the smallest step that would still be unmistakable."
out:
  openness:
    with: ideal
    why: "A first move suits you now, because you can make it lightly."
    for: "You are curious to see what happens, and able to enjoy a bit of flirting without needing it to lead anywhere."
    against: "The notion that there is one right moment is losing its hold. Quite ordinary moments have started to look usable."
    close: "So take an ordinary moment and be a little playful in it. Offer one small sign that you have noticed {{ they.obj }}, and leave room for {{ they.obj }} to return it or not."
  warmth:
    with: silence
    why: "The best first move that you have is simply to let your liking show."
    for: "Your warmth puts people at ease, and attention from you feels friendly before it feels like anything else."
    against: "The poker face is slipping. It was hard work to keep up, and it told {{ they.obj }} nothing that you wanted known."
    close: "With the poker face gone, the warmth needs very little help. Pay {{ they.obj }} one true compliment, about something that {{ they.nom }} chose or did, and let the response decide whether there is a second."
  clarity:
    with: doubt
    why: "You know that you are interested in {{ person.obj }}, and a first move claims no more than that."
    for: "You read people clearly, so you will recognise a welcome, and you would recognise polite reserve and respect it."
    against: "The guessing is losing its charm. You are getting to the point where you would sooner know than have another theory."
    close: "So give that clear eye something real to read. Make one gesture that is small but hard to mistake, and then leave the next to {{ they.obj }}."
failed:
  haste:
    with: steadiness
    why: "Impatience could make your first move a size too big."
    for: "You can take things steadily, and interest shown a little at a time gives {{ they.obj }} the chance to meet you halfway."
    against: "After holding back, the temptation is to do everything in one go: the compliment, the number and the long look. {{ they.nom | capitalize }} would be too busy being surprised to notice being pleased."
    close: "So take those steps at your own steady pace, with a gap after each. List the possible moves, and cross off all but the smallest."
  doubt:
    with: clarity
    why: "You are waiting for a sign from {{ person.obj }}, and every sign can be read two ways."
    for: "You are observant, and you have the sense to know that a single glance proves very little."
    against: "Was that look meant for you, and was that friendliness or something more? The wondering makes you awkward, so your own signals are just as hard to read."
    close: "Give your powers of observation a question that has an answer. Think whether {{ they.nom }} ever sought you out when there was no need, and count only those times."
  silence:
    with: warmth
    why: "Your interest is so well concealed that {{ person.nom }} would not know what a first move meant."
    for: "You are naturally warm, and with people who do not make you nervous it shows without any effort."
    against: "Around someone you like, you become very interested in your phone. From the outside that looks like indifference, and a sudden move on top of it would be puzzling."
    close: "So let {{ they.obj }} have the ordinary warmth that everybody else gets, before anything more. Next time, manage a proper hello, and see what comes back."
  others:
    with: support
    why: "The thought of who might notice makes a first move feel like an announcement."
    for: "You have a friend who wants this to go well, and who can keep it quiet."
    against: "You imagine the raised eyebrows, and the other people whom {{ they.nom }} might prefer. With so many onlookers in mind, you would hardly see the person."
    close: "A discreet friend can tell you how few people are really looking. Describe the move that you have in mind, and ask whether anyone but {{ they.obj }} would give it a thought."
  ideal:
    with: openness
    why: "You are holding out for a first move too smooth to carry any risk."
    for: "You have a playful side, and laughing when something comes out wrong is attractive in itself."
    against: "In your mind the moment is perfect and you are effortless. Real chances come with bad lighting and half a minute to spare, so you turn them all down or overplay one."
    close: "So rely on being able to laugh, and excuse yourself from being smooth. Imagine the clumsiest way that it could go, and think what you would say next."
  past:
    with: openness
    why: "You learnt to dread first moves from someone other than {{ person.obj }}."
    for: "You are open to someone new, or you would not have noticed {{ they.obj }} at all. That interest is fresh, and owes nothing to anyone before."
    against: "One remembered blush can run your affairs for years. It has you looking away just as {{ they.nom }} might look over, so nothing ever begins."
    close: "Give the fresh interest a hearing before the old blush speaks. Think what you would like to know about {{ they.obj }}, and whether it could begin an ordinary conversation."
