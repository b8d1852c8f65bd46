# Whether, when, where or how a single asker of any age will meet someone and find love.
"yes": "The cards see someone ahead who is well worth meeting."
almost: "Love looks within reach, though you may need to meet it halfway."
not-yet: "A new love does not look close just yet."
"no": "The cards see no new love just now, which is a long way from never."
dated: "You may meet someone special {{ time }}."
early: "A first step towards meeting someone may come {{ time }}."
undated: "The cards can put no date on meeting someone yet."
slow: true
open:
  how:
    out: "Meeting someone looks likely to take less effort than you fear."
    failed: "Meeting someone is partly luck, but you can give the luck more chances."
details:
  describe:
    signs: ["describe, what ... be|look like, what is he|she like, what sort|kind|type of, what job"]
    open:
      any:
        out: "The cards suggest someone warm and easy to talk to, who is curious about you."
        failed: "The cards suggest someone steady and kind, who may not stand out at first."
    note: "Looks and occupation are beyond them, and would tell you less than how you feel in that person's company."
  identity:
    signs: ["trans, transition*, came|coming out, gay, lesbian, queer, nonbinary, non binary, bi, asexual"]
    note: "Looking for love as yourself can be daunting, but it means that whoever comes will be coming for the real you."
  clock:
    signs: ["eggs, biological clock, want kids|children|a baby|a family, have kids|children in time, fertility"]
    note: "Wanting a family makes the wait press harder, and it is reasonable to say so early to anyone you meet."
  parent:
    signs: ["single mum|mom|dad|mother|father|parent, my kids|children, with kids"]
    note: "The right person will see your children as part of who you are, and the others rule themselves out usefully early."
  accept:
    signs: ["stammer, stutter, disab*, wheelchair, autis*, adhd, chronic, scars, my weight|size|height, fat, ugly, plus size, bald, too short|tall"]
    note: "What you fear will put people off is only one thing about you, and someone who loves you will not be making allowances."
  never:
    signs: ["never been kissed|in|on|asked, never had a, never dated, virgin, late bloomer, first boyfriend|girlfriend|kiss|relationship"]
    note: "Far more people start late than ever admit it, and the right person will not be asking for references."
  friends-paired:
    signs: ["coupled|paired up, all my friends|mates, my turn|go, third wheel*, only single, everyone else|around, bridesmaid"]
    note: "Being the single one among couples is wearing, but love is not a queue, and they have not taken your place."
    unless: ["i be|get coupled|paired up"]
  too-late:
    signs: ["missed the|my boat|chance, too late|old, at my age, left on the shelf, running out of time, at 29|30|35|40|45|50|53|55|60"]
    note: "There is no last boat, and people who meet later tend to know much sooner what they have found."
  the-friend:
    signs: ["funny friend, always the friend, anybody|anyone actually|ever? fall|want|love|fancy, unlovable"]
    note: "People already enjoy your company, and that is a far shorter step from falling for you than it feels."
  known:
    signs: ["already know|met, someone i know, under my nose"]
    "yes": "It could well be someone you have already met."
    almost: "It may be someone on the edge of your life already."
    not-yet: "If you have met already, neither of you has noticed yet."
    "no": "The cards do not point to anyone you know at present."
    note: "Familiar people can look quite different once you meet them away from the usual setting."
  no-apps:
    signs: ["not an app, without ... app~, off the apps, hate|deleted|sick ... apps, in real life, irl, do not drink"]
    note: "Places where the same people turn up every week do the work best, because nobody has to impress at first sight."
  apps:
    names:
      Hinge: "hinge"
      Tinder: "tinder"
      Bumble: "bumble"
      online dating: "apps, dating app|site~, online"
    "yes": "The cards see someone worth meeting through {{ it }}."
    almost: "You may well find someone through {{ it }}, after a few false starts."
    not-yet: "You may need a while longer with {{ it }}."
    "no": "The cards would not rely on {{ it }} alone."
    note: "Most matches come to nothing for everybody, so a run of them is no comment on you."
  matchmaker:
    signs: ["matchmak*, rishta, arranged, blind date, set me up, matrimon*, shaadi, speed dating"]
    note: "An arranged meeting has the merit that you both know why you are there, and you are still free to say no."
  event:
    names:
      on the cruise: "cruise"
      on holiday: "holiday, vacation"
      on the trip: "trip, tour, travelling"
      at the wedding: "at ... wedding, sangeet"
      at the party: "party"
      at the festival: "festival"
      at salsa: "salsa"
      at university: "uni, university, freshers"
      at college: "in|at college"
      at work: "at work, new job"
      at the gym: "gym"
      at church: "church"
      tonight: "tonight"
      this weekend: "this weekend"
    "yes": "You could well meet someone {{ it }}."
    almost: "There may be a spark {{ it }}, if you meet it halfway."
    not-yet: "You may find good company {{ it }}, with romance coming later."
    "no": "The cards see no romance {{ it }}, so enjoy it for its own sake."
    note: "It helps to have something to do there besides looking, since people are easiest to approach when enjoying themselves."
  date-for:
    names:
      the prom: "prom"
      the formal: "formal, homecoming"
      "Valentine’s Day": "valentine*"
      the new year: "new year* is? eve"
      Christmas: "christmas"
      the occasion: "plus one"
    "yes": "The cards see someone beside you in time for {{ it }}."
    almost: "You may well have someone for {{ it }}, though you might have to ask."
    not-yet: "Love may not arrive in time for {{ it }}."
    "no": "The cards would not count on a date for {{ it }}."
    note: "A date in the calendar makes being single feel urgent, but going with friends is no second prize."
  lonely:
    signs: ["lonely, alone, on my own, being touched|held, tired of being single"]
    note: "Wanting someone close is an ordinary human need, and feeling it keenly does not mean that it will go unmet."
  faith:
    signs: ["god, pray*, allah, lord"]
    note: "The cards cannot speak for heaven's timing, but a long wait is no sign that you have been overlooked."
  shy:
    signs: ["shy, introvert*, anxi*, awkward, never go out, work from home, small town"]
    note: "You do not need a crowd or a new personality, only a few more chances to talk to one person at a time."
  soulmate:
    signs: ["soulmate, soul mate, the one, my person, true love, mr right, twin flame, lid for, out there"]
    note: "There is probably more than one person you could be very happy with, which improves the odds considerably."
  period:
    names:
      this year: "this year"
      next year: "next year"
      this summer: "summer"
      this winter: "winter, cuffing"
      this autumn: "autumn, this fall"
      this spring: "spring"
      this month: "this month"
    "yes": "The cards see someone well worth meeting {{ it }}."
    almost: "Love looks within reach {{ it }}, if you meet it halfway."
    not-yet: "Love may come a little later than {{ it }}."
    "no": "The cards see no new love {{ it }}, which is a long way from never."
out:
  openness:
    with: past
    why: "You are likely to meet someone while busy with something that interests you."
    for: "You are open to new things, and you are at your most attractive when absorbed in one of them."
    against: "The old routine, with the same faces in it, is loosening its hold. You are readier than you were to try somewhere different."
    close: "So do what interests you, and you will meet new people along the way. Look up one class, club or outing that appeals to you, and find out when it meets."
  support:
    with: silence
    why: "Love looks likely to reach you through somebody you already know."
    for: "You have people who speak well of you, so a stranger could be half won over before you had said hello."
    against: "Your reluctance to admit that you would like someone is fading, and those around you are beginning to take the hint."
    close: "The more your friends know, the more they can help. Accept the next invitation where you will know the host and hardly anyone else."
  clarity:
    with: ideal
    why: "You will recognise the right person by how easy it is to be yourself."
    for: "You know your own mind, and you can tell the company that does you good from the company that only impresses you."
    against: "Your picture of the perfect partner is getting less strict, so fewer good people are ruled out over small things."
    close: "So go by how you feel in someone's company. Write down three ways that you would like to feel with a partner, and leave looks out of it."
failed:
  past:
    with: openness
    why: "You are most likely to meet someone a little outside your usual routine."
    for: "You are curious, and once you have got yourself to something new you generally enjoy it."
    against: "Old habits take you to the same places and the same people. Weeks can go by like that without a single new face."
    close: "So follow your curiosity, and change one thing in your week. Choose something that meets regularly, so that you have time to get to know people."
  ideal:
    with: openness
    why: "The person who would suit you may not be the one you are expecting."
    for: "You have an open mind, and some of the people you like best took you by surprise."
    against: "It is easy to expect love to be obvious at once. Then anyone who seems merely nice in the first five minutes never gets another chance."
    close: "So be as open to a surprise in love as you are in friendship. When you next meet someone who is merely nice, have a second conversation before deciding."
  silence:
    with: support
    why: "You are most likely to meet someone through an introduction."
    for: "You have people who wish you well, and each of them knows others whom you have never met."
    against: "Unless you say that you would like to meet somebody, they may never think of it. It feels awkward to admit, so the introductions are never made."
    close: "The people who care about you can only help if they know. Tell one person you trust that you would be glad to meet someone, and what sort."
  strain:
    with: warmth
    why: "Meeting someone takes spare energy, and you seem to have little just now."
    for: "You have a great deal of warmth, and when you are rested a stranger can feel it within minutes."
    against: "When you are tired, looking for love feels like one more chore. It is tempting to stay at home, or to go out and long to leave."
    close: "Once you have rested, your warmth will come through by itself. Drop one thing this week that you do only from duty, and keep the time for something sociable."
  doubt:
    with: warmth
    why: "Love is most likely to begin with an ordinary, friendly conversation."
    for: "You are warm, and people enjoy talking to you more than you give yourself credit for."
    against: "Self-doubt can persuade you that an interested person is only being polite. If you cut the talk short, they may think that you did not like them."
    close: "When someone stays to talk, believe that they enjoy your company. Next time a conversation is going well, let the other person be the one to end it."
  delay:
    with: steadiness
    why: "Meeting the right person is largely a matter of timing."
    for: "You have staying power, and you know how to keep a life going well without quick rewards."
    against: "A long wait can start to feel like proof that nobody is coming. The danger is that you save the good things for when there are two of you."
    close: "So be patient about love, and get on with enjoying the rest of your life. Take one thing that you would like to do with a partner, and do it anyway."
