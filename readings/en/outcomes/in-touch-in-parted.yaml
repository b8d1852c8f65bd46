# Whether an ex will text or ring. Who ended it, and how long the silence has lasted, are not known.
"yes": "You look likely to hear from {{ person.obj }} again."
almost: "{{ person.nom | capitalize }} may well get in touch, after a few false starts."
not-yet: "{{ person.nom | capitalize }} is not ready to break the silence yet."
"no": "As things stand, the cards show no message coming from {{ person.obj }}."
dated: "You may hear from {{ person.obj }} {{ time }}."
early: "{{ person.nom | capitalize }} may start to think about writing {{ time }}."
undated: "The cards put no date on a call or a message from {{ person.obj }}."
out:
  warmth:
    with: silence
    why: "{{ person.nom | capitalize }} remembers you as someone who was easy to talk to."
    for: "You were warm to come home to with a piece of news, good or bad. The wish to tell you things has outlived the relationship."
    against: "The silence is getting harder for {{ they.obj }} to keep than to break. Some small excuse, a date or a shared joke, will probably be enough."
    close: "So if a flimsy excuse arrives, you will know that it is your warmth that is wanted. Take an hour to decide how much of it you care to give."
  steadiness:
    with: haste
    why: "The room that you leave {{ person.obj }} is what makes a message possible."
    for: "You have been steady enough to get on with your own days, and {{ they.nom }} can write to such a person without fear of starting a storm."
    against: "The urge to grab the phone at every sound is wearing off. You can finish what you are doing before you look."
    close: "Bring the same steadiness to the moment when {{ they.its }} name appears. Read the message once, put the kettle on, and answer only when your pulse has slowed."
  clarity:
    with: doubt
    why: "{{ person.nom | capitalize }} is running out of reasons not to get in touch."
    for: "You are direct, and you do not play games. {{ they.nom | capitalize }} can expect an honest answer from you, which makes writing less of a gamble."
    against: "The dithering over whether a message would be welcome is coming to an end. One of those abandoned drafts is likely to get sent."
    close: "Once the dithering stops, it will be your turn to be clear. Settle beforehand whether you would want a chat, a meeting or only to know that {{ they.nom }} thought of you."
failed:
  silence:
    with: clarity
    why: "After a break-up the first message is the hardest, and {{ person.nom }} has not found the words."
    for: "You are clear-headed, and can work out your own mind without hearing from {{ they.obj }} first."
    against: "“Hello” seems too little now and anything more seems too much, so nothing gets sent. You are left waiting, without quite knowing what for."
    close: "So use the quiet to get your own side clear. Write out the message that you are hoping for, and see whether it is an apology, a return or just news."
  haste:
    with: steadiness
    why: "A message from {{ person.obj }} would be worth having only if it came unprompted."
    for: "You can hold out. There have been evenings when you badly wanted {{ they.its }} voice, and you got through them."
    against: "Impatience is good at inventing errands, such as a jumper to return or a question only {{ they.nom }} could answer. You would get a polite reply, and learn nothing from it."
    close: "Hold out against the errands as you did against those evenings. When one occurs to you, note it down, and see whether it still needs doing in three days."
  delay:
    with: openness
    why: "{{ person.nom | capitalize }} is on a slower clock than you are when it comes to getting in touch."
    for: "You are easily interested, and when something absorbs you, you can forget your phone for an hour without even trying."
    against: "A week that is nothing to {{ they.obj }} is very long to someone who is listening for a call. Every buzz raises your hopes and drops them."
    close: "So get yourself absorbed more often, since a message will keep until you look. Go somewhere this week where phones are put away, such as the cinema."
  past:
    with: warmth
    why: "The way that things ended makes it hard for {{ person.obj }} to pick up the phone."
    for: "You have a kind heart, and it has come through the break-up in working order."
    against: "The last conversation is still the freshest thing between you, and any call would have to begin there. You may be replaying it too, and hurting yourself each time."
    close: "Your kindness cannot change that conversation, but it can spare you the replays. If you have the final messages, archive them where you will not see them every day."
  others:
    with: support
    why: "Whether your phone rings is up to {{ person.obj }}, who may have decided that distance is best."
    for: "You have people who write back, and who ring for no better reason than that they thought of you."
    against: "{{ they.nom | capitalize }} may be following advice, or a private rule about clean breaks. While you watch for that one name, the others on your screen begin to feel like disappointments."
    close: "So give the names that do appear the welcome that you were saving. Find a message that you have left unanswered, and reply to it properly today."
  ideal:
    with: clarity
    why: "You are waiting for one particular message, and {{ person.nom }} has never seen the script."
    for: "You are realistic about {{ they.obj }}. You know how {{ they.nom }} used to write, and how much {{ they.nom }} ever managed to say about feelings, even in good times."
    against: "The call that you imagine explains everything and takes it all back. The real thing might be “Hope you are well”, and could upset you more than silence."
    close: "Let what you know of {{ they.obj }} set your expectations. Decide today what you would do with four polite words, including the option of doing nothing."
