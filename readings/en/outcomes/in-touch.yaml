# Whether someone the asker likes or is seeing will text, ring or reply. Who wrote last, and when, are not known.
quick: true
"yes": "You look likely to hear from {{ person.obj }}."
almost: "{{ person.nom | capitalize }} will probably be in touch, though later than you would like."
not-yet: "The cards see no message from {{ person.obj }} just yet."
"no": "As things stand, it is best not to count on hearing from {{ person.obj }}."
dated: "You may hear from {{ person.obj }} {{ time }}."
undated: "The cards cannot say when you will hear from {{ person.obj }}."
details:
  space:
    signs: ["space, no contact, a break, need~ time, blocked"]
    note: "When someone has stepped back, the first word has to be theirs, and leaving room for it is not doing nothing."
  first-move:
    signs: ["if i slide|text|message|dm|write|call|reach, slide in*"]
    "yes": "A message from you looks likely to get an answer."
    almost: "You would probably get an answer, though not at once."
    not-yet: "An answer might be slow in coming just now."
    "no": "The cards would not count on an answer, though asking is no disgrace."
    note: "An opening line with an easy question in it is much simpler to answer than a bare hello."
  always-me:
    signs: ["if i stop*, always text|message first, always the one, chase me, text~ first"]
    note: "Always being the one to start is tiring, and it is fair to want some of the effort to come your way."
  embarrassed:
    signs: ["drunk, scare~ him|her off, overshar*, embarrass*, too much|keen, double text*, risky text, said something"]
    note: "Whatever you are wincing over has almost certainly been replayed more often by you than by {{ person.obj }}."
  typing:
    signs: ["typing"]
    note: "Starting and stopping usually means that someone cares how it comes out."
  number:
    signs: ["my number|snap|insta*, swapped|exchanged numbers"]
    "yes": "{{ person.nom | capitalize }} looks likely to make that first contact."
    almost: "{{ person.nom | capitalize }} will probably get in touch, after some working up to it."
    not-yet: "{{ person.nom | capitalize }} does not seem to have found the opening line yet."
    "no": "It is best not to count on that first message."
    note: "A first message is the hardest to write, and people can sit on a number for days out of sheer nerves."
  promised:
    signs: ["said he|she|they would|will, said hed|shed, like he|she said, promised"]
    "yes": "{{ person.nom | capitalize }} looks likely to be as good as {{ they.its }} word."
    almost: "{{ person.nom | capitalize }} will probably be in touch, though later than promised."
    not-yet: "The cards see no sign of that promise being kept just yet."
    "no": "As things stand, it is best not to wait in on that promise."
    note: "You were told to expect it, so there is nothing needy about noticing the time."
  hearted:
    signs: ["hearted, reacted, liked my message|text, thumbs up"]
    note: "A reaction is a friendly way of having nothing to add, and ends a subject more often than a conversation."
  delivered:
    signs: ["on delivered, snapscore, snap score, not opened, open my, is online|active, posting"]
    "yes": "Your message looks likely to be opened and answered."
    almost: "An answer should come, though later than you would like."
    not-yet: "Your message may sit there a while longer."
    "no": "As things stand, it is best not to count on an answer."
    note: "People often leave unopened the very message that needs a proper answer, while dealing with the easy ones."
  read:
    signs: ["on read|seen|opened, viewed it, read it|my, seen it|my, blue ticks"]
    "yes": "A reply from {{ person.obj }} looks to be on its way."
    almost: "{{ person.nom | capitalize }} will probably reply, though later than you would like."
    not-yet: "The cards see no reply from {{ person.obj }} just yet."
    "no": "As things stand, it is best not to count on a reply."
    note: "A message can be read in a queue or a lift, long before there is a moment to answer it."
  long-form:
    names:
      letter: "letter"
      voice note: "voice note|message"
      voicemail: "voicemail"
      email: "email"
    "yes": "Your {{ it }} looks likely to get an answer."
    almost: "Your {{ it }} will probably be answered, though not quickly."
    not-yet: "The cards see no answer to your {{ it }} just yet."
    "no": "As things stand, it is best not to count on an answer to your {{ it }}."
    note: "That sort of message asks for a proper reply, and proper replies are the ones that people put off."
  after-date:
    signs: ["last night, the|our|first|second date, hooked up, slept together|with, we kissed"]
    note: "After time together, two people can each be waiting so as not to seem too keen."
  busy:
    signs: ["shift~, exam~, away with|for|on, at work, busy, deployed, travelling, back in town, back from, on holiday"]
    note: "Someone whose day is not their own tends to put off personal messages until there is time to enjoy them."
  met-away:
    signs: ["met in|on|at, keep|stay in touch"]
    note: "Back in ordinary life, good intentions have to compete with everything else, so slowness takes nothing from how you got on."
  match:
    signs: ["matched, hinge, tinder, bumble"]
    note: "Conversations on the apps stall all the time, mostly for reasons that have nothing to do with either person's charms."
  ex:
    signs: ["ex, broke up, breakup, break up"]
    note: "After a break-up even a hello carries weight, so it gets drafted far more often than it gets sent."
  row:
    signs: ["fight, argument, row, argued, fell out"]
    note: "After a quarrel the first message is the hard one, and it often arrives disguised as something trivial."
  when:
    names:
      tonight: "tonight, goodnight"
      today: "today"
      tomorrow: "tomorrow"
      this week: "this week"
      by the weekend: "by|before the weekend"
      this weekend: "this weekend"
      by Friday: "by|before|4 friday"
      by Sunday: "by|before sunday"
      on your birthday: "my birthday"
    "yes": "You look likely to hear from {{ person.obj }} {{ it }}."
    almost: "You may hear from {{ person.obj }} {{ it }}, or a little after."
    not-yet: "The cards see no word from {{ person.obj }} {{ it }}, though it may come later."
    "no": "It is best not to count on hearing from {{ person.obj }} {{ it }}."
  call:
    signs: ["call, ring, phone me, facetime"]
    "yes": "A call from {{ person.obj }} looks likely."
    almost: "{{ person.nom | capitalize }} will probably ring, though later than you would like."
    not-yet: "The cards see no call from {{ person.obj }} just yet."
    "no": "As things stand, it is best not to wait by the phone."
    note: "A call takes more nerve and more quiet than a text, so it tends to wait for the right moment."
  reply:
    signs: ["reply, answer, respond, text|message|write me? back"]
    "yes": "A reply from {{ person.obj }} looks to be on its way."
    almost: "{{ person.nom | capitalize }} will probably reply, though later than you would like."
    not-yet: "The cards see no reply from {{ person.obj }} just yet."
    "no": "As things stand, it is best not to count on a reply."
    note: "You have done your half by writing, and the next move is fairly {{ person.its }}."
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
    for: "You do not make a fuss over a slow message, so {{ they.nom }} can get in touch without having to begin with an apology."
    against: "The wait is nearly over. It has had more to do with {{ they.its }} busy days than with anything about you."
    close: "So when you do hear, you can simply enjoy it. Carry on with today as planned, and you will have some news to give."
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
    why: "{{ person.nom | capitalize }} may not realise how much you are hoping to hear."
    for: "You are affectionate, and it comes across well in even a line or two."
    against: "When neither of you says so, a conversation can simply seem finished. What feels like a long silence to you may be only a pause to {{ they.obj }}."
    close: "A little of your warmth would show that a message is welcome. If it is your turn, one friendly line will do; if not, save it for your reply."
  ideal:
    with: clarity
    why: "A great deal has come to depend on one message from {{ person.obj }}."
    for: "You know what you really want, which is someone who cares and shows it over time."
    against: "It is easy to expect a message that is prompt, warm and just the right length. A plain hello could arrive this minute and still leave you feeling let down."
    close: "What you really want could never fit in a single text. Decide how much contact would suit you in an ordinary week, and judge by the week."
