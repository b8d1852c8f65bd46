# Whether to show interest first: a smile, a like, a number, a kiss. How well they know each other is not known.
doing: "making the first move"
"yes": "The cards favour a small first move from you."
almost: "Make the first move, once you have thought of a gentle one."
not-yet: "Hold back the first move until you know a little more."
"no": "As things stand, the cards would leave the first move to {{ person.obj }}."
advice: "Think of the smallest step that would still be unmistakable."
details:
  kiss:
    signs: ["kiss*, lean in, snog"]
    "yes": "The cards favour a kiss, if the moment is plainly welcome to you both."
    almost: "A kiss could be right, once you are sure that it is wanted."
    not-yet: "Save the kiss until you know a little more."
    "no": "As things stand, the cards would leave the kiss to {{ person.obj }}."
    note: "Asking “May I kiss you?” spoils nothing, and it takes all the guesswork out."
  hand:
    signs: ["hold|take his|her|their hand, hold hands"]
    "yes": "The cards favour offering your hand."
    almost: "Offer your hand, once you both seem at ease."
    not-yet: "Wait a little before you reach for {{ person.its }} hand."
    "no": "As things stand, the cards would let {{ person.obj }} reach for your hand."
    note: "A hand left within easy reach asks the question, and lets the other person answer without a word."
  old-photo:
    signs: ["old photo~|pic~|post~"]
    note: "Liking something old announces how far back you scrolled, which is a louder signal than you may intend."
  on-duty:
    signs: ["postman, bartender, barman, barista, waiter, waitress, lifeguard, cashier, receipt, doing my kitchen|bathroom|garden, builder, plumber"]
    note: "Someone who is working has to be pleasant, so the kindest move is one that can be answered later or not at all."
  give-number:
    signs: ["my number"]
    "yes": "The cards favour offering your number."
    almost: "Offer your number, once you have exchanged a few words."
    not-yet: "Keep your number back until you know a little more."
    "no": "As things stand, the cards would wait to be asked for your number."
    note: "A number handed over leaves the choice with the other person, which is the courtesy of it and also the suspense."
  get-number:
    signs: ["his|her number"]
    note: "Offering your own number is often easier on both sides than asking for somebody else's."
  follow:
    signs: ["follow, friend request, add him|her, snap*"]
    "yes": "The cards favour sending that request."
    almost: "Send the request, once you are sure that your name would be recognised."
    not-yet: "Hold back the request until you know each other a little better."
    "no": "As things stand, the cards would let the request come from {{ person.obj }}."
    note: "A request is a much smaller event to receive than it is to send."
  like:
    signs: ["like his|her story|photo|post|pic, react*"]
    note: "A like is far less obvious than it feels, and is as easily missed as noticed."
  back:
    signs: ["wink|smile|wave|flirt back"]
    note: "If you would only be returning a signal, the riskiest part has been done for you."
  note:
    signs: ["a note, post it"]
    note: "A note lets the other person blush in private, and needs only your name and one friendly line."
  sit:
    signs: ["sit next|by|with|beside"]
    note: "Choosing a seat is the most deniable move there is, and it makes talking almost unavoidable."
  glances:
    signs: ["eye contact, staring, glanc*, looking at me"]
    note: "Looks can go on for months without settling anything, because each of you can always have imagined it."
  shy:
    signs: ["he|she is so|really|very? shy"]
    note: "A shy person may be delighted and still slow to show it, so a startled face is not yet an answer."
  stranger:
    signs: ["approach, go up to, dog park, gym, on the train|bus"]
    note: "With someone you hardly know, a remark about what is in front of you both does better than any line."
  compliment:
    signs: ["compliment*"]
    note: "A compliment is easiest to enjoy when it is brief and nothing is expected for it."
out:
  openness:
    with: ideal
    why: "You can show your interest lightly, and that is the best way to do it."
    for: "You are curious to see what happens, and able to enjoy a bit of flirting without needing it to lead anywhere."
    against: "The idea that you must wait for the perfect moment is fading. Quite ordinary ones have started to look good enough."
    close: "So take an ordinary moment and be a little playful in it. Offer one small sign that you have noticed {{ they.obj }}, and leave room for {{ they.obj }} to return it or not."
  warmth:
    with: silence
    why: "All that you need to do is let your liking show a little."
    for: "Your warmth puts people at ease, and attention from you feels friendly before it feels like anything else."
    against: "You are growing tired of keeping your interest to yourself. Hiding it is hard work, and it gives {{ they.obj }} nothing to respond to."
    close: "So stop hiding it, and be as friendly as you feel. Pay {{ they.obj }} one true compliment, about something that {{ they.nom }} chose or did, and see how it is received."
  clarity:
    with: doubt
    why: "You know that you are interested in {{ person.obj }}, and showing it commits you to nothing more."
    for: "You read people clearly, so you will recognise a welcome, and you would recognise polite reserve and respect it."
    against: "The guessing is losing its charm. You are getting to the point where you would sooner know than have another theory."
    close: "Stop guessing, and trust yourself to read {{ they.its }} response. Make one gesture that is small but hard to mistake, and then leave the next to {{ they.obj }}."
failed:
  haste:
    with: steadiness
    why: "Impatience could make you come on more strongly than you mean to."
    for: "You can take things steadily, and interest shown a little at a time gives {{ they.obj }} the chance to meet you halfway."
    against: "In a rush of courage it is tempting to do everything at once: pay the compliment, offer your number, suggest a date. {{ they.nom | capitalize }} might be too startled to feel pleased."
    close: "So go steadily, one small step at a time. Think of the ways in which you could show interest, and keep only the smallest in mind."
  doubt:
    with: clarity
    why: "You are waiting for a sign from {{ person.obj }}, and every sign can be read two ways."
    for: "You are observant, and you have the sense to know that a single glance proves very little."
    against: "Was that look meant for you, and was that friendliness or something more? The wondering makes you awkward, so your own signals are just as hard to read."
    close: "So use your good sense, and leave the glances out of it. Think whether {{ they.nom }} ever sought you out when there was no need, and count only those times."
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} may not yet be sure that you are interested."
    for: "You are naturally warm, and with people who do not make you nervous it shows without any effort."
    against: "It is easy to go quiet around someone you like. From the outside that looks like indifference, so a sudden advance would only be puzzling."
    close: "So begin by being as friendly to {{ they.obj }} as you are to everybody else, and see what comes back."
  others:
    with: support
    why: "The thought of who else might notice makes a small gesture feel like an announcement."
    for: "You have a friend who wants this to go well, and who can keep it quiet."
    against: "Other people are easy to worry about: who might gossip, and whom {{ they.nom }} might prefer. With all of them on your mind, it is hard to be natural."
    close: "A discreet friend can tell you how few people are really looking. Describe the move that you have in mind, and ask whether anyone but {{ they.obj }} would give it a thought."
  ideal:
    with: openness
    why: "It is easy to wait for an approach so smooth that nothing could go wrong."
    for: "You have a light, playful side, and laughing when something comes out wrong is attractive in itself."
    against: "In your mind the moment is perfect and you know just what to say. Real chances are brief and a little awkward, so it is easy to let them all pass."
    close: "Since you can laugh at yourself, you do not have to be smooth. Imagine the clumsiest way that it could go, and think what you would say next."
  past:
    with: openness
    why: "Your nerves may have more to do with the past than with {{ person.obj }}."
    for: "You are open to someone new, or you would not have noticed {{ they.obj }} at all, and that curiosity is a good start."
    against: "One old embarrassment can make a person cautious for years. It is easy to hide your interest so well that nothing ever begins."
    close: "Think less about last time, and more about what makes you curious now. Choose one thing that you would like to know about {{ they.obj }}, and save it for an ordinary conversation."
