# Whether to skip an event. What it is, and whether the asker has promised to attend, are not known.
doing: "skipping the event"
"yes": "The cards see no harm in your sitting this one out."
almost: "You can skip it, provided that you let the right person know."
not-yet: "Do not cry off just yet."
"no": "The cards lean against skipping it, unless you are unwell or feel unsafe."
advice: "Ask whether it is the occasion you mind, or only the getting there."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [others, strain]
      "yes": "It is fine to cancel this time and keep the hours for yourself."
      for: "For staying away there is {{ card.nom }}, which {{ deed }}. It stands for knowing when you have nothing to bring. One missed occasion leaves no mark on people who like you."
      against: "Against it was {{ card.nom }}, the guilt. It {{ deed }}, so it should not spoil your time off. You are picturing everyone discussing your absence, when they will say “Oh, shame” and move on."
      close: "The rest will do you more good than turning up out of guilt would do anyone else. Cancel now, while it is still considerate, in two honest lines, and say that you will be there another time."
  failed:
    - helps: [warmth, clarity]
      hinders: [strain, haste]
      almost: "Cancel if you must, but first check that nobody is counting on you."
      not-yet: "Do not cancel yet, as you may feel differently after some food and a sit-down."
      "no": "Keep your plans this time, unless you are unwell or uneasy about the company."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You are listening to how you feel, and you care enough about the others to hesitate."
      against: "{{ card.nom }}, which {{ deed }}, warns that plans always look worst shortly beforehand. The sofa makes a very strong case at that hour, and has usually run out of arguments by nine."
      close: "You can allow for being tired without cancelling altogether. Tell them that you can only manage an hour, and see how you feel when it is up."
details:
  grief:
    signs: ["anniversary of, since ... died"]
    note: "On a day like that you owe nobody a cheerful face, and anyone who knew would understand."
    counsel: "Tell one person why the day is hard, and leave yourself free to decide on the morning."
    avoid: [failed.haste, failed.others, failed.doubt]
  cost:
    signs: ["quid, afford, expensive, too much money"]
    note: "Saying that it is beyond your budget is a complete reason, and somebody else is probably longing to say it too."
    counsel: "Say early that the cost is too much for you, and offer to join one cheaper part or celebrate another day."
    avoid: [failed.haste, failed.doubt, failed.strain, failed.past, out.steadiness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [means, others]
          "yes": "It is all right to give this one a miss, because the cost is reason enough."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you can afford. Anyone who plans something expensive has to expect a few refusals, and a friend would not want you paying it off for months."
          against: "Against you was {{ card.nom }}, the embarrassment of saying so. But it {{ deed }}. There is quite possibly someone else on the list who is longing for another person to go first."
          close: "You can say no to the bill and still be warm about the occasion. Tell them soon, “I'd love to, but it's beyond my budget,” and suggest a way to celebrate that you can enjoy paying for."
      failed:
        - helps: [warmth, openness]
          hinders: [means, silence]
          almost: "You can skip it over the cost, but first check whether you already owe a share."
          not-yet: "Before you drop out over the cost, ask whether you could come to just part of it."
          "no": "Do not drop out with a made-up excuse, when the cost is a perfectly good reason."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about these people, or the decision would be easy, and you are right not to spend what you cannot spare."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the silence around money. If you go vague or leave it late, they may think that you did not want to come, and nobody gets the chance to make it cheaper."
          close: "Being frank about the price protects both the friendship and your budget. Tell the organiser privately what you could manage, even if that is nothing. If there is no version that fits, you can decline with an easy mind."
  class:
    signs:
      - "class, lecture, 9 am, double physics|maths|science, seminar, school"
      - "tutorial, lesson, first|last period, 8 am, homeroom, study hall, recitation"
    "yes": "The cards see no harm in missing this one class."
    almost: "You can miss the class, provided that you really do catch up."
    not-yet: "Do not write off the class just yet."
    "no": "The cards lean towards going to class, unless you are unwell."
    note: "Missing one is harmless, but it does make the next one easier to miss."
    counsel: "Check whether attendance counts, and if you do miss the class, get the notes from someone the same day."
    avoid: [out.warmth, failed.others, failed.silence, failed.past]
    failed:
      delay:
        with: steadiness
        why: "A skipped class is only postponed, and it takes longer alone."
        for: "You need do no more than turn up and sit there, and a fair amount goes in even on a dull day."
        against: "Putting it off feels free, because you mean to catch up later. But catching up has no place on the timetable, and the next class builds on this one."
        close: "So take the easy way, which is probably to go. If you do stay away, write down the hour when you will make it up."
      strain:
        with: openness
        why: "It may be more rest that you need, and not less class."
        for: "You can be flexible about how you attend, since nobody needs you bright or in the front row."
        against: "Tiredness makes any lesson look pointless beforehand. But the hour that you gain seldom turns into real rest, and it leaves you with work owing."
        close: "So consider going at half strength. Take something to eat, note three things, and give yourself an early night instead."
      haste:
        with: clarity
        why: "The wish to skip a class is strongest just before it is time to set off."
        for: "You know which classes you can safely miss, and you can be honest about whether this is one."
        against: "Haste decides it in the one minute when staying put feels best. It does not stop to ask about the register, or what is being covered."
        close: "So look before you choose. Check the topic and your attendance so far, and decide once you have your shoes on."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "Missing this one class should do no harm, as long as attendance is not compulsory."
          for: "For skipping it there is {{ card.nom }}, which {{ deed }}. It stands for all the classes you do go to. A course is long enough to survive one empty seat."
          against: "Against it was {{ card.nom }}, the fear that this will be the day when everything on the exam is revealed. It {{ deed }}, so that seems unlikely. More often it is the slides, read aloud."
          close: "One missed class is easily made up if you do it before the next. Check that nothing is due or being marked, ask someone for the notes, and put the catching up in your diary now."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, strain]
          almost: "Skip the class only if you know exactly when you will catch up."
          not-yet: "Go to this class, and save the skip for a day when you really need it."
          "no": "Go to the class, unless you are unwell, because catching up will take longer."
          for: "{{ card.nom }}, which {{ deed }}, is your conscience. If you really thought that it did not matter, you would not be asking a pack of cards."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the promise to catch up later. An hour in the room takes an hour, while an hour of catching up hangs about for three weeks."
          close: "You already suspect that going is less trouble than skipping. Pack your bag, take something nice to drink, and aim only to be present. Half awake in the back row still counts."
  once-only:
    names:
      the wedding: "wedding"
      your graduation: "graduation"
      prom: "prom"
      the christening: "christening"
      the baptism: "baptism"
      the engagement party: "engagement party"
      the baby shower: "baby shower"
      the bridal shower: "bridal shower"
      the retirement party: "retirement party"
      the awards night: "awards night|ceremony|dinner"
      the bar mitzvah: "bar mitzvah"
      the gender reveal: "gender reveal"
    "yes": "The cards see no harm in your missing {{ it }}."
    almost: "You can miss {{ it }}, provided that you say so in good time."
    not-yet: "Do not decide against {{ it }} just yet."
    "no": "The cards lean towards going to {{ it }}, unless you are unwell or feel unsafe."
    note: "This one will not come round again, so ask how you would feel on seeing the photographs."
    counsel: "Work out what it would take to be at just the main part of {{ it }}, and give your answer in good time."
    avoid: [out.steadiness, out.warmth, failed.strain]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "You can say no to {{ it }}, and the cards do not see you regretting it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what the day would cost you, in money or in peace of mind. That is a good enough reason."
          against: "Against you was {{ card.nom }}, the guilt of the empty chair. But it {{ deed }}. On a day like that, people are far too busy with who is there to dwell on who is not."
          close: "You can wish everybody well without being in the room. Send your regrets for {{ it }} early, skip the long explanation, and mark the day with a card that says something real."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "You can miss {{ it }}, but first check whether a shorter or cheaper way of going would suit you."
          not-yet: "Do not say no to {{ it }} until you have thought it over for a week."
          "no": "The cards would not rule out {{ it }} yet, unless going would cost you more than you can bear."
          for: "{{ card.nom }}, which {{ deed }}, says that part of you cares. If it meant nothing, you would have answered already."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of deciding while all you can see is the bother. The bother comes first and is soon over, and this day will not be held again."
          close: "Work out whether missing {{ it }} would be a relief or a loss. Imagine seeing the photographs a month later, and if you feel nothing but glad to have stayed home, believe that."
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
      the family Zoom: "family zoom"
      "D&D": "dnd"
      the quiz: "quiz, trivia night"
      the drinks: "drinks, happy hour"
      brunch: "brunch"
      the lunch: "the|team|family|sunday lunch"
      the night out: "night out"
      the gig: "gig"
      the concert: "concert"
      the festival: "festival"
      the sleepover: "sleepover"
      the picnic: "picnic"
      the potluck: "potluck"
      the hike: "hike"
      the camping trip: "camping trip"
      the housewarming: "housewarming"
      the leaving do: "leaving do"
      the team-building day: "team building, away day, offsite"
      the networking event: "networking"
      the family gathering: "family gathering, family get together"
      choir: "choir"
      the gym: "the gym"
      yoga: "yoga"
      practice: "skip|miss practice"
      training: "skip|miss training"
      the pub: "the pub"
      movie night: "movie|film night"
      karaoke: "karaoke"
      the bachelorette party: "bachelorette"
      Friendsgiving: "friendsgiving"
      the playdate: "playdate, play date"
      the coffee morning: "coffee morning"
    "yes": "The cards see no harm in your skipping {{ it }}."
    almost: "You can skip {{ it }}, provided that you let the right person know."
    not-yet: "Do not cry off {{ it }} just yet."
    "no": "The cards lean against skipping {{ it }}, unless you are unwell or feel unsafe."
    counsel: "Decide about {{ it }} early enough to tell whoever is expecting you, and keep the message short and true."
    failed:
      doubt:
        with: clarity
        why: "The thought of {{ it }} may be worse than the thing itself."
        for: "You know from other times whether you are usually glad that you went."
        against: "Doubt will follow you home if you stay away only half decided. You could spend the whole time wondering about {{ it }}, and enjoy neither."
        close: "So find the part that you are really dreading. If it is only the getting there, try an hour; if it is something worse, you may stay away."
      others:
        with: warmth
        why: "Your being at {{ it }} may matter to someone more than you suppose."
        for: "You are considerate, or you would have dropped out without a second thought."
        against: "Other people have planned around your coming, and a late excuse can be taken personally. That is worth weighing, though it does not bind you."
        close: "So think of the one person who would mind most. Either go for their sake, or tell them yourself and offer another day."
      strain:
        with: openness
        why: "You may have enough in you for some of {{ it }}, if not for all."
        for: "You can go on your own terms, which people accept more readily than you would think."
        against: "Tiredness makes it look like all or nothing. Faced with hours of being pleasant, anyone would want to cancel."
        close: "So try a smaller version before you give it up. Say beforehand that you must leave early, and have your own way home."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "You can skip {{ it }} with a clear conscience."
          for: "For skipping it there is {{ card.nom }}, which {{ deed }}. It stands for the relief you feel at the very idea. That is usually a fair guide to how much you would have enjoyed yourself."
          against: "Against it was {{ card.nom }}, the worry about what will be said. It {{ deed }}, so any grumbling should be brief. A month later, people are honestly unsure who was there."
          close: "Missing {{ it }} will cost you less than sitting through it wishing you were elsewhere. Send your apologies early, with no elaborate excuse to remember, and offer another day to anyone you would be sorry not to see."
      failed:
        - helps: [clarity, warmth]
          hinders: [strain, others]
          almost: "Skip {{ it }} if you need to, but have a word first with whoever would mind most."
          not-yet: "Sleep on it before you pull out of {{ it }}."
          "no": "You may regret skipping {{ it }}, unless you are unwell, feel unsafe or cannot afford it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that something about this puts you off, and you are allowed to take that seriously."
          against: "{{ card.nom }}, which {{ deed }}, warns that staying away has a price too. Along with whatever puts you off, you might miss somebody who would be really pleased to see you."
          close: "You may be able to avoid the part you dread without missing all of {{ it }}. Name that part, and see whether a shorter or simpler version would get round it, with your own way home."
out:
  clarity:
    with: doubt
    why: "You know your own mind about going, and that is reason enough."
    for: "You are clear about what deserves your time, and this is a considered answer."
    against: "The doubt about whether you would be missing something is fading. When you picture the event going on without you, what you mostly feel is peace."
    close: "Trust your own mind, and do not invent an excuse. Check that nothing is required of you there, then send one polite line to whoever needs it."
  warmth:
    with: others
    why: "You can stay away without neglecting anyone."
    for: "Your goodwill shows in plenty of other ways, and nobody who knows you measures it by attendance."
    against: "There is little to fear from what others will say. An absence is discussed for about a minute."
    close: "Send a friendly word, and there will be nothing to gossip about. Let the organiser know, and remember to ask afterwards how it went."
  steadiness:
    with: strain
    why: "You would get back a few hours that you could put to good use."
    for: "You turn up reliably for most things, so one absence will not be held against you."
    against: "Nobody can be everywhere, and any strain of trying will ease once one thing is off the list."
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
