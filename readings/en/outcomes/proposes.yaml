# Whether a partner will propose. How long they have been together, and whether marriage has been discussed, are not known.
slow: true
"yes": "{{ person.nom | capitalize }} looks set to propose."
almost: "{{ person.nom | capitalize }} is leaning towards proposing, but has something to settle first."
not-yet: "{{ person.nom | capitalize }} does not look ready to propose just yet."
"no": "As things stand, the cards see no proposal coming from {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may be ready to propose {{ time }}."
early: "A first hint of a proposal may come {{ time }}."
undated: "The cards can put no date on a proposal from {{ person.obj }}."
details:
  clue:
    signs: ["ring size, jewel*, receipt, ring box, found a|the ring, search history, looking at rings, small box, bought the|a ring"]
    hopeful: "A clue like that is hard to explain away, so you may want to practise looking surprised."
    doubtful: "A clue like that is promising, but months can pass between thinking about a ring and producing one."
  parents:
    signs: ["my dad|father|parents & asked|see|pint|alone|spoke|talk*|met|visit*, blessing, permission"]
    hopeful: "A private word with the family is a very old first step, and they may be bursting to tell you."
    doubtful: "A private word with the family could be about many things, and asking them would only put them in a fix."
  families:
    signs: ["bride price, lobola, dowry, rishta, his side|people|family|parents, is side, roka"]
    note: "Where two families are involved, the timing depends on more people and more arrangements than the two of you."
  me-ask:
    signs: ["do i have to, should i propose|ask, propose myself|first, ask him|her myself"]
    note: "No rule says who must ask, and two people have been known to be hiding a ring each."
  condition:
    signs: ["when we have|get|buy|can, once we|he|she, keeps saying, one day, someday, after we|he|she"]
    note: "A “when” is only a plan if it has a date on it, and it is fair to ask for one."
  no-belief:
    signs: ["piece of paper, not believe in marriage, been married, divorced, scared of marriage|commitment"]
    note: "Doubts about marriage itself are different from doubts about you, though your wish for it counts just as much."
  trip:
    names:
      in Paris: "paris"
      in Rome: "rome"
      in Venice: "venice"
      in Italy: "italy"
      in New York: "new york"
      in Greece: "greece, santorini"
      on this holiday: "holiday, vacation"
      on this trip: "trip, weekend away, getaway, cruise"
    "yes": "A proposal {{ it }} looks a real possibility."
    almost: "{{ person.nom | capitalize }} may be thinking of asking, {{ it }} or soon after."
    not-yet: "A proposal may come, but probably not {{ it }}."
    "no": "The cards do not see a proposal {{ it }}."
    note: "It would be a pity to spend the whole time watching a coat pocket, when you have gone away to enjoy each other."
  years:
    signs: ["<number>|four|five|six|seven|eight|nine|ten|eleven|twelve years|yrs, decade, mortgage"]
    note: "After so long together, it can feel settled to one of you and unfinished to the other, and your wish is a fair one."
  others:
    signs: ["everyone & ask~|engaged|married, our turn, all my|our friends, sister*|brother*|friend* is? wedding"]
    note: "Other people's weddings put a couple on the spot, and hardly anybody answers well with an audience."
  date:
    names:
      by Christmas: "christmas"
      by the new year: "new year*"
      "on Valentine’s Day": "valentine*"
      around your birthday: "birthday"
      around your anniversary: "anniversary"
      this year: "this year"
      this spring: "spring"
      this summer: "summer"
    "yes": "A proposal {{ it }} looks a real possibility."
    almost: "{{ person.nom | capitalize }} is leaning towards asking, {{ it }} or not long after."
    not-yet: "A proposal may come, but probably not {{ it }}."
    "no": "The cards do not see a proposal {{ it }}."
    note: "A date that you have privately circled is one that {{ person.nom }} may know nothing about."
  children:
    signs: ["baby, kid~, children, pregnant"]
    note: "With children in the picture, a proposal easily slips behind more urgent things without mattering any less."
  acting-odd:
    signs: ["acting weird|strange|odd|nervous, secretive, booked, surprise, nails, fancy dinner|restaurant"]
    note: "Once you are hoping, everything looks like a clue, including a perfectly ordinary dinner."
  waiting:
    signs: ["ever, how much longer, still no, tired of waiting"]
    note: "Waiting to be asked leaves a large decision about your life in other hands, so it is no wonder that it chafes."
out:
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} has seen what life with you is like, and wants more of it."
    for: "You have been constant through the ordinary days, and those are what a person thinks about before proposing."
    against: "The habit of putting it off is wearing away, and {{ they.nom }} may be starting to think about real dates."
    close: "So carry on as you are, and let the future come up naturally. Mention one thing that you would like to do together next year, and ask for {{ they.its }} ideas."
  warmth:
    with: doubt
    why: "It is easier to ask when you are sure of the answer, and {{ person.nom }} nearly is."
    for: "Your affection is plain to see, and that is a great comfort to someone with such a big question to ask."
    against: "Any doubts about the right moment, or about what you would say, are settling. Nerves like those can look like indifference while they last."
    close: "A little more of that affection should see off the last of the nerves. Tell {{ they.obj }} about a moment when you were especially glad to be a couple."
  openness:
    with: ideal
    why: "It helps that you do not need a grand occasion."
    for: "You are light-hearted enough to be delighted wherever it happens, and that makes you a much easier person to ask."
    against: "The notion that it needs a sunset and a faultless speech is losing its hold. Many a proposal has waited months for the right weather."
    close: "Since it need not be perfect, almost any day will do. When you next hear of a simple proposal, tell {{ they.obj }} what you liked about it."
failed:
  silence:
    with: clarity
    why: "A proposal comes more easily once marriage has been talked about plainly."
    for: "You know your own mind about marrying, and can say why it matters to you. That is half of the conversation already."
    against: "It is tempting to leave it unsaid and rely on hints, for fear of spoiling the surprise. {{ they.nom | capitalize }} could hear them all and still not know that you are waiting."
    close: "So say what you want, and let the time and place be the surprise. Ask, on an ordinary day, for {{ they.its }} thoughts on being married."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} is more likely to ask when there is no pressure to."
    for: "You are steady in your affections, and every ordinary week with you shows {{ they.obj }} what a marriage would be like."
    against: "Waiting makes it tempting to keep dropping hints. But you want to be asked freely, and would always wonder whose idea it had been."
    close: "One calm conversation will do more than any number of hints. Say once, seriously, what you hope for, and then leave the subject for a month."
  means:
    with: openness
    why: "The cost of a wedding may be what is holding {{ person.obj }} back."
    for: "You are flexible about the trimmings. Given the choice, you would take the right person and a plain ring over a long wait for a grand one."
    against: "Money worries make people feel that they must have everything saved and planned before they ask. That can take far longer than either of you would like."
    close: "So let {{ they.obj }} see how flexible you are. When weddings next come up, say which expensive parts you could happily do without."
  others:
    with: clarity
    why: "Waiting is harder when you compare yourselves with other couples."
    for: "You think clearly about what suits you both, and you know that an early engagement proves nothing about a marriage."
    against: "Other people's engagements can make you feel left behind, and their questions sting. That can make your own hope sound like a complaint when you talk to {{ they.obj }}."
    close: "Your own reasons for marrying will move {{ they.obj }} more than anyone else's news. Write down the ones that would hold if nobody were watching, and share the best."
  ideal:
    with: warmth
    why: "Hoping for the perfect moment can take the pleasure out of your time together."
    for: "You love {{ they.its }} company for its own sake, which is why you want a lifetime of it in the first place."
    against: "Once you have pictured the scene, any good dinner or fine view can raise your hopes. When no ring appears, a lovely evening ends in disappointment."
    close: "So enjoy those evenings simply because you love being with {{ they.obj }}. Plan the next one yourself, so that you will not be expecting anything."
  delay:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to be in less of a hurry to marry than you are."
    for: "You are honest about what you want from your life, and you know that your timing counts as much as {{ they.its }} does."
    against: "Marriage is easy to put off until “one day”. That is hard on the person who is waiting, because so many other plans depend on it."
    close: "So be honest with {{ they.obj }} about time, and ask for the same. Work out how long you could happily wait, then ask what timing would suit {{ they.obj }}."
