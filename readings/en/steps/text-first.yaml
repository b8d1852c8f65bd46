# Whether to message someone first. How well they know each other, and who wrote last, are not known.
doing: "sending the first message"
"yes": "The cards are in favour of your texting {{ person.obj }} first."
almost: "Text {{ person.obj }} first, once you know what you want to say."
not-yet: "Leave it a little longer before you text {{ person.obj }}."
"no": "As things stand, the cards advise against being the one to text."
advice: "Write two easy lines, and read them again in an hour."
details:
  always-me:
    signs: ["always the one, always text|start|message first, i always, tired of"]
    note: "Always being the one to begin is tiring, and it is fair to want some of the effort to come your way."
  double:
    signs: ["double text*, text|message him|her? again, on read, not replied|answered, no reply"]
    unless: ["first again"]
    "yes": "The cards allow one more message."
    almost: "Send one more, once you have something new to say."
    not-yet: "Leave it a little longer before you send another."
    "no": "As things stand, the cards would let the next message be {{ person.its }}."
    note: "A second message is no crime against dignity, though a third is usually better left to the other person."
  quarrel:
    signs: ["disagreement, argument, argued, fight, row, fell out"]
    note: "After a falling-out both people tend to wait for the other, and writing first does not mean losing."
  drafts:
    signs: ["written and deleted, typed and deleted, keep deleting|rewriting|typing, draft~"]
    note: "After that many attempts the wording is not the difficulty, and the first version was probably fine."
  teacher:
    signs: ["teacher, my boss|manager|doctor"]
    note: "You will have to deal with each other in another capacity too, so that is worth acknowledging at the outset."
  work:
    signs: ["teams, slack, coworker, colleague, department, at|from work"]
    note: "With someone from work, write nothing that you would mind having read over a shoulder."
  no-questions:
    signs: ["never ask~ me, one word, dry texter"]
    note: "A conversation needs curiosity from both ends, and you can only supply your own half."
  greeting:
    names:
      a good morning: "good morning"
      a goodnight: "goodnight, good night"
    "yes": "The cards are in favour of sending {{ person.obj }} {{ it }}."
    almost: "Send {{ person.obj }} {{ it }}, with something of your own added."
    not-yet: "Save {{ it }} for another day."
    "no": "As things stand, the cards would let {{ it }} come from {{ person.obj }}."
    note: "A greeting like that really says “you were on my mind”, which is why it feels bigger than it looks."
  age:
    signs: ["at my age, at <number> $, too old"]
    note: "There is no age at which saying hello becomes undignified, and most people grow more grateful for it."
  story:
    signs: ["his|her story"]
    note: "A story is posted to be answered, so it comes with a subject already supplied."
  dm:
    signs: ["dm~, slide, sliding"]
    "yes": "The cards are in favour of sending {{ person.obj }} that message."
    almost: "Message {{ person.obj }}, once you know what you want to say."
    not-yet: "Leave it a little longer before you message {{ person.obj }}."
    "no": "As things stand, the cards would stay out of {{ person.its }} inbox."
    note: "A message out of the blue does best when it is about something in particular, other than looks."
  just-met:
    signs: ["got his|her number, gave me his|her number, last night, wedding, speed dating, party, quiz, after our|the date"]
    note: "When you have only lately met, mentioning something from that occasion does the introducing for you."
  app:
    signs: ["matched, hinge, tinder, bumble"]
    note: "A match is already a small yes from both sides, and most come to nothing only because nobody speaks."
  keen:
    signs: ["desperate, too keen|eager|much, forward, needy, clingy"]
    note: "One friendly message has never made anybody look desperate, however it feels to the sender."
  wait:
    signs: ["wait for him|her, let him|her come|text"]
    note: "The other person may be having this very debate, and nobody remembers later who wrote first."
out:
  warmth:
    with: doubt
    why: "A message would show {{ person.obj }} that you were thinking of {{ they.obj }}, which is pleasant to hear."
    for: "Your friendliness comes through even on a small screen. You write because you like someone, and that is easy to answer."
    against: "The worry about looking too keen is wearing thin. You are beginning to suspect that nobody studies your messages as closely as you do."
    close: "So there is no need to sound cooler than you feel. Write two friendly lines, ask {{ they.obj }} one real question, and put the phone in your pocket."
  openness:
    with: ideal
    why: "All that you would be starting is a chat, and you are good at those."
    for: "You are curious about {{ they.obj }}, so you will not run short of things to say. There is always something that you would like to ask."
    against: "The idea that your opening line has to dazzle is losing its hold. An ordinary one has begun to look good enough."
    close: "An ordinary question, asked because you want to know, is easier to answer than a dazzling line. Pick the one that interests you most, and send only that."
  steadiness:
    with: haste
    why: "You can afford to write first, because your day does not hang on the reply."
    for: "You are steady enough to send one message and leave it at one, which lets {{ they.obj }} answer in {{ they.its }} own time."
    against: "The need to hear back at once is settling down. An hour of quiet is starting to look like somebody being busy for an hour."
    close: "With the hurry gone, one calm message can do the whole job. Send it just before something that will occupy you, and look again when you have finished."
failed:
  haste:
    with: steadiness
    why: "A message written this minute could sound more impatient than you mean it to."
    for: "You had the patience to stop and think before pressing send, so you can choose your words."
    against: "A message fired off to end the suspense only starts it again. Ten minutes without an answer, and you would want to send another to explain the first."
    close: "So be patient a little longer, and one message will do. Type it in your notes, and see whether you still like it in two hours."
  doubt:
    with: clarity
    why: "You are trying to work out {{ person.its }} answer before you have written a word."
    for: "You have a clear head, and if this were a friend's chat you could soon say how things stood."
    against: "Doubt makes every word from {{ they.obj }} seem to mean something. You can persuade yourself that {{ they.nom }} would love to hear from you, and a minute later be sure of the opposite."
    close: "So look at it as you would for a friend. Think back to the last time you spoke, and ask whether you both seemed interested."
  ideal:
    with: openness
    why: "It is tempting to want one short message to be funny, casual and unforgettable all at once."
    for: "You are curious and light-hearted when you are not trying, and you notice the odd little things that make easy conversation."
    against: "The search for the perfect opening goes through draft after draft, and each sounds less like you. By the sixth, even the word hello looks wrong."
    close: "Something that you really noticed will read better than anything that you polished. Put the drafts away, and watch today for one small thing that would amuse {{ they.obj }}."
  others:
    with: support
    why: "Other people's rules about who should write first are making a simple thing hard."
    for: "You have someone on your side who cares more about your happiness than about who is winning."
    against: "Everybody has a theory: wait three days, never write twice, do not look keen. Obey them all and you are keeping a score that {{ they.nom }} may know nothing about."
    close: "So ignore the theories, and ask someone who knows you. Show them what you would write if there were no rules."
  silence:
    with: warmth
    why: "A bare hello would leave out the thing that you really want {{ person.obj }} to know."
    for: "Your wish to write comes from simple fondness. You like talking to {{ they.obj }}, and that is a respectable reason for a text."
    against: "It is tempting to leave that unsaid and send something offhand. Then {{ they.nom }} can only be offhand in return, and the chat ends after two short messages."
    close: "Let a little fondness show, and give {{ they.obj }} something to answer. Before you send anything, work out what made you think of {{ they.obj }} today."
  past:
    with: clarity
    why: "The fear of getting no reply is making a short message hard to write."
    for: "You are honest with yourself, and can tell when you want a chat and when you want reassurance."
    against: "If you have ever been ignored, the old hurt can come back as you type. It gets into the wording, and a friendly hello turns into a test of whether {{ they.nom }} will care."
    close: "So ask yourself honestly whether you are saying hello or testing {{ they.obj }}. If a slow reply would spoil your day, keep the draft for now."
