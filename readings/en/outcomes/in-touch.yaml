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
    why: "{{ person.nom | capitalize }} has a good reason to get in touch, which is that talking to you is a pleasure."
    for: "Your warmth comes through even on a small screen, and it leaves a person wanting the next instalment."
    against: "The suspicion that you said something wrong is fading, and the last exchange looks more innocent each time you think of it."
    close: "So there is nothing to repair, and your usual warmth will do. When you hear, answer as soon as you feel like it, without counting the minutes."
  steadiness:
    with: delay
    why: "Whatever has been keeping {{ person.obj }} from the phone looks temporary."
    for: "You have been patient, and that means {{ they.nom }} can pick up the thread without first having to get through an apology."
    against: "The lull is running out. It has had more to do with the shape of {{ they.its }} days than with anything about you."
    close: "Your patience has kept the lull from turning into a quarrel. Carry on with today as planned, and when the message comes, begin with your news."
  openness:
    with: silence
    why: "You are an easy person for {{ person.obj }} to write to."
    for: "You are quick to be amused and interested, so {{ they.nom }} will not need an important reason or a clever opening."
    against: "The stiffness that gathers when nobody has spoken is easing, and it would take very little now to break it."
    close: "So expect something small, a picture or a silly question, and take it as the hello that it is. Keep one good thing from your day ready to send back."
failed:
  haste:
    with: steadiness
    why: "A message from {{ person.obj }} is worth most if it comes without being chased."
    for: "You have self-control, and you have sat out harder waits than this one."
    against: "The temptation is the little nudge: a question mark, or a link sent as an excuse. It relieves you for a minute, and then you have one more thing waiting for an answer."
    close: "So spend your self-control on that one minute, which is all that the urge lasts. When your thumb starts typing, put the phone down and make a hot drink."
  delay:
    with: openness
    why: "{{ person.nom | capitalize }} keeps a slower clock than you do where messages are concerned."
    for: "You are easily interested, and an afternoon goes quickly once something has caught your attention."
    against: "What {{ they.nom }} would call getting round to it, you live through minute by minute. Checking the screen chops the day into pieces too small to use for anything else."
    close: "Something absorbing would put your clock back in step with the slower one. Choose a thing that needs both hands, and leave the phone in another room until it is done."
  doubt:
    with: clarity
    why: "With no word from {{ person.obj }}, you have been left to write the explanation yourself."
    for: "You have a clear head, and it knows that the only fact so far is that the phone has not rung."
    against: "You reread the last exchange for the place where it went wrong, and find a different one each time. Soon you are hurt by things that {{ they.nom }} never said."
    close: "So hold your clear head to its one fact. When a new theory turns up, answer it aloud: you do not know yet."
  strain:
    with: support
    why: "Listening out for {{ person.obj }} is taking more out of you than one message could repay."
    for: "You have people who answer when you ring, and who would be pleased to hear from you today."
    against: "Every buzz lifts you and drops you again. By evening you are so worn that even a friendly word from {{ they.obj }} would get a prickly reply."
    close: "Give the phone a happier job, and use it on someone who picks up. Ring them for a proper talk, with no more than five minutes on this subject."
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} may have no idea that a message is being waited for."
    for: "You are affectionate, and it comes across well in even a line or two."
    against: "You have been careful not to seem keen, and a conversation that ends casually can look finished. What is a loud silence to you is then, to {{ they.obj }}, just a pause."
    close: "So let some affection show where the carefulness has been. If the last word was not yours, send one friendly line; if it was, save the line for your reply."
  ideal:
    with: clarity
    why: "You have let one message from {{ person.obj }} become the measure of everything."
    for: "You know what you really want, which is someone who is glad of you and shows it over time."
    against: "By now the message has to be prompt, warm and just the right length. A plain hello could arrive this minute and still leave you feeling let down."
    close: "What you really want could never fit in a single text. Decide how much contact would suit you in an ordinary week, and judge by the week."
