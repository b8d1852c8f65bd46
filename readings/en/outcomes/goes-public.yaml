# Why a partner keeps the relationship out of sight or never posts the asker, and whether they will be open about it. Nobody is accused, and outing may be unsafe.
"yes": "{{ person.nom | capitalize }} looks likely to be open about being with you."
almost: "{{ person.nom | capitalize }} should become more open about you, a few people at a time."
not-yet: "{{ person.nom | capitalize }} does not seem ready to make your relationship public yet."
"no": "As things stand, the cards see {{ person.obj }} keeping the relationship private."
dated: "{{ person.nom | capitalize }} may be more open about the two of you {{ time }}."
early: "{{ person.nom | capitalize }} may take a first small step towards openness {{ time }}."
undated: "The cards show no date for {{ person.obj }} making things public."
open:
  why:
    out: "The reason looks more like caution than any doubt about you."
    failed: "Only {{ person.nom }} can give you the reason, but the cards find no fault in you."
details:
  minor:
    signs: ["my teacher|coach, i am 12|13|14|15|16|17 & secret|older|tell"]
    warning: "The cards will not help to keep this one secret."
    note: "When someone older or in charge asks you to hide a relationship, that is a warning sign. Please tell an adult you trust."
  not-out:
    signs: ["not out, closet*, come|coming out, dating a woman|man|girl|guy, as her|his roommate|flatmate, still her|his roommate|flatmate"]
    note: "Coming out has to go at its owner's pace, and it can still be lonely for you, which you are allowed to say."
  ashamed:
    signs: ["ashamed, embarrassed, dirty|little secret"]
    "yes": "The cards see no shame in how {{ person.nom }} feels about you."
    almost: "This looks more like {{ person.its }} awkwardness than any shame about you."
    not-yet: "The cards see reluctance in {{ person.obj }}, but nothing in you to be ashamed of."
    "no": "{{ person.nom | capitalize }} may go on keeping things quiet, but there is nothing in you to hide."
    note: "Being made to wonder that is painful, and reason enough to bring it up."
  in-person:
    signs: ["like a stranger, drops my hand, hold my hand, calls me his|her friend, introduces me as, ignores me"]
    note: "Being played down to your face hurts more than any missing photograph, and it is fair to say so."
  acts-single:
    signs: ["act|acts|acting|looks single"]
    note: "Being private and seeming available are different things, and you may ask which this is."
  work:
    signs: ["at work, work together, colleagues, office"]
    note: "There can be good reasons for discretion at work, but they should be reasons that you both agree on."
  ex:
    signs: ["ex, his|her kids|children"]
    note: "Telling a former partner or children can take careful timing, though it should come with some idea of when."
  family:
    signs: ["family, parents, mum, mom, mother"]
    note: "Telling a family can carry costs that you cannot see, so ask what it is that {{ they.nom }} would dread."
  everything-else:
    signs: ["posts his|her|everything, crops, close friends"]
    note: "It stings more when other things do get shown, so it is a fair thing to ask about."
  status:
    signs: ["status, facebook official"]
    note: "Many people have not touched that setting in years, so it is weaker evidence than how you are introduced."
  long:
    signs: ["a year, <number>|two|three years"]
    note: "After that long, wanting to be acknowledged is hardly rushing anything."
  posting:
    signs: ["post~, insta*, launch*, facebook, story, socials"]
    "yes": "{{ person.nom | capitalize }} looks likely to show you off online."
    almost: "{{ person.nom | capitalize }} may well post about you, in a low-key way."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to put the two of you online yet."
    "no": "As things stand, the cards see {{ person.obj }} keeping the two of you offline."
    note: "A feed is a poor measure of love, and whether the people close to {{ they.obj }} know about you is a better one."
  friends:
    signs: ["friends, mates"]
    note: "Friends usually hear first, and often know more than you have been told."
out:
  warmth:
    with: others
    why: "{{ person.nom | capitalize }} seems to have kept this quiet because it matters, and is growing readier to share it."
    for: "The affection between you is real, and happiness of that kind is hard to keep out of a conversation."
    against: "Other people's opinions are counting for less. The thought of who might say what is no longer enough to keep your name out of things."
    close: "As the audience matters less, the fondness has room to show. Talk about who might be told first, and decide it together."
  clarity:
    with: silence
    why: "What brings your relationship into the open is that you can say why it matters."
    for: "You are clear about what you want, which is to be known as {{ they.its }} partner. That is a reasonable request and an easy one to understand."
    against: "The subject is becoming less awkward. It can be raised now without one of you changing it or making a joke."
    close: "So put your request plainly, now that there is room to talk. Ask how {{ they.nom }} would like to introduce you, and say which word you would choose."
  steadiness:
    with: past
    why: "{{ person.nom | capitalize }} seems to like being sure of a thing before announcing it."
    for: "You are constant, the same from one week to the next, and that makes it easier to speak of you as part of the future."
    against: "The old habit of keeping private life private is relaxing. Whatever once made that seem wise has little to do with you."
    close: "Each ordinary, reliable week leaves less need for the old caution. Suggest something small with one or two people whom you both like, and go as a couple."
failed:
  silence:
    with: clarity
    why: "What feels like being hidden to you may feel like ordinary privacy to {{ person.obj }}."
    for: "You know your own mind, and you know that this is about being acknowledged as a partner."
    against: "It is an embarrassing thing to ask for, so the real reason easily goes unsaid. Then it can be brushed off as a fuss about appearances."
    close: "So be clear about the real reason. Tell {{ they.obj }} how it feels to go unmentioned, and ask what being open would mean to {{ they.obj }}."
  others:
    with: support
    why: "{{ person.its | capitalize }} reserve seems to have more to do with the audience than with you."
    for: "You have people who are proud to know you, and with them you never have to wonder how you will be introduced."
    against: "Going public invites opinions from relatives, friends and near strangers. {{ they.nom | capitalize }} may be dreading those, but you are the one left out."
    close: "Let those who are proud of you remind you what is fair to expect. Then ask {{ they.obj }} whether there is one safe person to tell first."
  doubt:
    with: clarity
    why: "Being kept out of view hurts chiefly because you cannot tell what it means."
    for: "You are honest with yourself, and you can judge how you are treated when nobody is watching."
    against: "Affection in private and no mention in public make a confusing pair. Left to explain the gap alone, you may start wondering what is wrong with you, and that is unfair."
    close: "Trust your own judgement over that guesswork. Write down what you would need in order to feel acknowledged, and ask {{ they.obj }} for the smallest thing on the list."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to need longer than you do before telling the world."
    for: "You are steady enough to hold to a reasonable wish without needing it met tonight."
    against: "In a hurt moment, it is tempting to demand an announcement on the spot. You might get one, and still not know whether it was freely given."
    close: "So ask calmly, and leave {{ they.obj }} room to choose it. Raise it on a good day, and agree on a date to talk about it again."
  ideal:
    with: openness
    why: "{{ person.its | capitalize }} way of showing a relationship may be quieter than you hoped."
    for: "You are open-minded, and can recognise a compliment even when it comes in an unexpected form."
    against: "It is easy to picture just how it should look. Then every other couple seems to have the proof that you lack."
    close: "Keep the wish to be acknowledged, and be flexible about the form. Think of three things that would count, and ask which {{ they.nom }} would find easiest."
  delay:
    with: warmth
    why: "{{ person.nom | capitalize }} seems to feel that telling people can always wait."
    for: "You are generous, and you can respect someone's reasons for privacy even when it costs you something."
    against: "The right moment is easily put off until after the next birthday or the next busy spell. Each wait sounds reasonable, but you are the one who does all the waiting."
    close: "So be as generous to yourself as you are to {{ they.obj }}. Decide how long you could happily go on like this, and say so kindly before that time runs out."
