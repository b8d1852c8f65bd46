# Whether to skip an event. What it is, and whether the asker has promised to attend, are not known.
doing: "skipping the event"
"yes": "The cards see no harm in your sitting this one out."
almost: "You can skip it, provided that you let the right person know."
not-yet: "Do not cry off just yet."
"no": "The cards lean against skipping it, unless you are unwell or feel unsafe."
advice: "Ask whether it is the occasion you mind, or only the getting there."
details:
  grief:
    signs: ["anniversary of, since ... died"]
    note: "On a day like that you owe nobody a cheerful face, and anyone who knew would understand."
  cost:
    signs: ["quid, afford, expensive, too much money"]
    note: "Saying that it is beyond your budget is a complete reason, and somebody else is probably longing to say it too."
  class:
    signs: ["class, lecture, 9 am, double physics|maths|science, seminar, school"]
    "yes": "The cards see no harm in missing this one class."
    almost: "You can miss the class, provided that you really do catch up."
    not-yet: "Do not write off the class just yet."
    "no": "The cards lean towards going to class, unless you are unwell."
    note: "Missing one is harmless, but it does make the next one easier to miss."
  once-only:
    names:
      the wedding: "wedding"
      your graduation: "graduation"
    "yes": "The cards see no harm in your missing {{ it }}."
    almost: "You can miss {{ it }}, provided that you say so in good time."
    not-yet: "Do not decide against {{ it }} just yet."
    "no": "The cards lean towards going to {{ it }}, unless you are unwell or feel unsafe."
    note: "This one will not come round again, so ask how you would feel on seeing the photographs."
  what:
    names:
      the date: "the|my date"
      Thanksgiving: "thanksgiving"
      the reunion: "reunion"
      the work do: "work do|drinks|party, team building"
      the stag weekend: "stag"
      the hen do: "hen"
      the barbecue: "bbq, barbecue"
      book club: "book club"
      game night: "game night"
      the dinner: "dinner"
      the party: "party"
    "yes": "The cards see no harm in your skipping {{ it }}."
    almost: "You can skip {{ it }}, provided that you let the right person know."
    not-yet: "Do not cry off {{ it }} just yet."
    "no": "The cards lean against skipping {{ it }}, unless you are unwell or feel unsafe."
out:
  clarity:
    with: doubt
    why: "You know that you do not want to go, and you have checked more than once."
    for: "You are clear about what deserves your time, and this is a considered answer."
    against: "The doubt about whether you would be missing something is fading. When you picture the event going on without you, what you mostly feel is peace."
    close: "Trust your own mind, and do not invent an excuse. Check that nothing is required of you there, then send one polite line to whoever needs it."
  warmth:
    with: others
    why: "You can stay away without neglecting anyone."
    for: "Your goodwill shows in plenty of other ways, and nobody who knows you measures it by attendance."
    against: "The worry about what others will say is dwindling. You are realising that an absence is discussed for about a minute."
    close: "Send a friendly word, and there will be nothing to gossip about. Let the organiser know, and remember to ask afterwards how it went."
  steadiness:
    with: strain
    why: "You would get back a few hours that you really need."
    for: "You turn up reliably for most things, so one absence will not be held against you."
    against: "The strain of trying to be everywhere is easing, and you are noticing how much you would like a rest."
    close: "So rely on your good record, and take the rest. Send word as soon as you can, and decide now what you will do with the time, even if it is nothing."
failed:
  haste:
    with: steadiness
    why: "The urge to cancel often comes from a mood that will pass."
    for: "You are steady about plans as a rule, and have sat out many a passing wish to stay at home."
    against: "In one low moment it is easy to send an excuse. The relief lasts ten minutes, and the regret can last all day."
    close: "Hold steady, and see whether the feeling passes. Find out the latest that you can decently decide, and send nothing before you have eaten and rested."
  others:
    with: warmth
    why: "Somebody may be counting on you to be there."
    for: "You are considerate, and would hate to leave a person stranded for the sake of a free afternoon or evening."
    against: "Other people have made their own plans around who is coming. You might be one face in fifty, or the one that somebody was counting on."
    close: "So be considerate, and find out how much you would be missed. Ask whoever is organising it, before you say anything about staying away."
  doubt:
    with: clarity
    why: "It is hard to tell whether you dislike the occasion or only the thought of setting out."
    for: "You are honest with yourself, and know the difference between a reason and an excuse."
    against: "If you stay away while still in two minds, you will keep wondering what is happening. You would miss the event and get no rest either."
    close: "So put it to an honest test. Imagine being there already, with the journey done, and notice whether you still want to be at home."
  silence:
    with: clarity
    why: "Staying away is simple, and the hard part is telling people."
    for: "You can be plain and truthful in very few words, and that is all that anyone needs from you."
    against: "The temptation is to say nothing, or invent a headache. Then one missed event becomes a story to keep up, or a person to avoid."
    close: "See whether the plain truth would serve before you decide. Draft one honest line saying that you cannot come, and ask yourself whether you could send it."
  strain:
    with: openness
    why: "You may be tired enough to cancel anything, and this just happens to be next."
    for: "You are flexible, and can find a middle way between staying to the end and never appearing."
    against: "Tiredness makes everything look equally unappealing. You could drop the one worthwhile thing in the week and keep all the rest."
    close: "So be flexible, and look at the whole week before you cancel. See whether something else could go, or whether you could attend for only a short while."
  past:
    with: support
    why: "A bad experience in the past may be what is putting you off."
    for: "You have someone on your side who could go with you, or help you to think it through."
    against: "Old memories make it easy to expect the same again. If things have changed since then, staying away will only make the next occasion harder."
    close: "So ask that person to help you judge whether it could happen again. Go over what is different now; if the trouble is still real, that is a good reason."
