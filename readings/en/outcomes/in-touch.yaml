# Whether someone the asker likes or is seeing will text, ring or reply. Who wrote last, and when, are not known.
quick: true
"yes": "You look likely to hear from {{ person.obj }}."
almost: "{{ person.nom | capitalize }} will probably be in touch, though later than you would like."
not-yet: "The cards see no message from {{ person.obj }} just yet."
"no": "As things stand, it is best not to count on hearing from {{ person.obj }}."
dated: "You may hear from {{ person.obj }} {{ time }}."
undated: "The cards cannot say when you will hear from {{ person.obj }}."
out:
  warmth:
    with: doubt
    why: "Talking to you is a pleasure, and that is reason enough for {{ person.obj }} to write."
    for: "Your warmth comes through even in a short message, and it makes a person want to keep talking."
    against: "The worry that you might have said something wrong is fading, and you can see that there was never much in it."
    close: "So there is nothing to repair, and your usual warmth will do. When you hear, answer as soon as you feel like it, without counting the minutes."
  steadiness:
    with: delay
    why: "Whatever has been keeping {{ person.obj }} from the phone looks temporary."
    for: "You have been patient, and that means {{ they.nom }} can pick up the thread without first having to get through an apology."
    against: "The wait is nearly over. It has had more to do with {{ they.its }} busy days than with anything about you."
    close: "Thanks to your patience, you can simply pick up where you left off. Carry on with today as planned, and when you hear, begin with your news."
  openness:
    with: silence
    why: "You are an easy person for {{ person.obj }} to write to."
    for: "You are quick to be amused and interested, so {{ they.nom }} will not need an important reason or a clever opening."
    against: "The awkwardness of a silence is easing, and it would take very little now to break it."
    close: "So expect something small, such as a picture or a silly question, and take it as a hello. Keep one good thing from your day ready to send back."
failed:
  haste:
    with: steadiness
    why: "Chasing {{ person.obj }} is unlikely to bring a message any sooner."
    for: "You have self-control, and you have sat out harder waits than this one."
    against: "Impatience makes it tempting to send a little nudge. It relieves you for a minute, and then you have one more message waiting for an answer."
    close: "The urge passes quickly, and you have the self-control to wait it out. When you feel it, put the phone down and make a hot drink."
  delay:
    with: openness
    why: "{{ person.nom | capitalize }} seems to take longer over messages than you do."
    for: "You are curious about all sorts of things, and time goes quickly once something has caught your interest."
    against: "A delay that {{ they.nom }} may hardly notice can feel endless to you. If you keep checking the screen, it is hard to settle to anything else."
    close: "So fill the wait with something that really interests you. Choose a thing that needs both hands, and leave the phone in another room until it is done."
  doubt:
    with: clarity
    why: "With no word from {{ person.obj }}, it is easy to imagine the worst."
    for: "You have a clear head, and you know that the only fact so far is that you have not heard."
    against: "Doubt can send you back through your last conversation, looking for what went wrong. Soon you are hurt by things that {{ they.nom }} never said."
    close: "So stick to the one fact that you have. When a new theory turns up, tell yourself aloud that you do not know yet."
  strain:
    with: support
    why: "Waiting to hear from {{ person.obj }} is taking a lot out of you."
    for: "You have people who answer when you ring, and who would be pleased to hear from you today."
    against: "It is tiring to have your hopes raised and dashed every time the phone goes. By evening you could be too worn out to enjoy even a friendly word from {{ they.obj }}."
    close: "So take a break from waiting, and talk to someone who will pick up. Ring them today, and spend no more than five minutes on this subject."
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} may have no idea that you are hoping to hear."
    for: "You are affectionate, and it comes across well in even a line or two."
    against: "When neither of you says so, a conversation can simply seem finished. What feels like a long silence to you may be only a pause to {{ they.obj }}."
    close: "A little of your warmth would show that a message is welcome. If {{ they.nom }} wrote last, send one friendly line; if you did, save it for your reply."
  ideal:
    with: clarity
    why: "A great deal has come to depend on one message from {{ person.obj }}."
    for: "You know what you really want, which is someone who cares and shows it over time."
    against: "It is easy to expect a message that is prompt, warm and just the right length. A plain hello could arrive this minute and still leave you feeling let down."
    close: "What you really want could never fit in a single text. Decide how much contact would suit you in an ordinary week, and judge by the week."
