# Whether to propose marriage. How long they have been together, and whether marriage has been discussed, are not known.
doing: "proposing"
"yes": "The cards smile on a proposal, and leave the decision to you."
almost: "A proposal looks promising, once you have talked about marriage together."
not-yet: "The cards lean towards keeping the proposal for a little later."
"no": "As things stand, the cards lean against a proposal."
advice: "The moment can be a surprise, but the subject should not be."
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [ideal, doubt]
      "yes": "Proposing looks like a lovely idea, and it need not go perfectly to go well."
      for: "For you is {{ card.nom }}, which {{ deed }}. You know whom you want to marry, and hearing that said aloud is the part of a proposal that people keep."
      against: "Against you was {{ card.nom }}, the worry about getting the place and the form just right. It {{ deed }}, and you can fret less about the staging. Whatever goes wrong usually becomes the best bit of the story."
      close: "What you say will matter more than how you arrange it. If marriage has never come up between you, mention it first, so that only the moment is a surprise. Then prepare one sentence on why."
  failed:
    - helps: [warmth, openness]
      hinders: [silence, haste]
      almost: "Do propose, once you know that you both want marriage and how your partner would like to be asked."
      not-yet: "Wait to propose until {{ person.pair }} have talked about marriage in an everyday way."
      "no": "Do not spring a proposal on your partner while you are still guessing at the answer."
      for: "{{ card.nom }}, which {{ deed }}, is the love behind the idea. You can picture a whole life with this person, and that will keep."
      against: "The snag is {{ card.nom }}, which {{ deed }}: a plan made in secret. You have had time to get used to the question, while your partner would get about four seconds, possibly with people watching."
      close: "However much you mean it, a proposal goes better when you have both seen it coming. On a walk or over supper, ask what your partner thinks about marrying one day, and listen for the when and the how."
details:
  audience:
    signs: ["in front of, in public, festival, stadium"]
    note: "An audience makes anything but yes very hard to say, so have one only if you know both the answer and their taste."
    counsel: "Find out how your partner feels about public proposals, and consider asking in private and celebrating with the crowd."
    avoid: [failed.means, failed.doubt, failed.others]
  me-first:
    signs: ["never going to, clearly will not, both waiting, be the one, propose to him|my boyfriend, proposing to my boyfriend"]
    note: "There is no rule about who asks, though it is worth knowing whether the wait has been shyness or doubt."
    counsel: "Ask lightly one evening how your partner would feel about being the one proposed to, and listen to the answer."
    avoid: [failed.haste, failed.means]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, doubt]
          "yes": "You can be the one to propose, and {{ person.nom }} may be thrilled to be asked."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know whom you want to marry, and that is the only qualification for asking. Plenty of people go through life without once being proposed to, and would have loved it."
          against: "Against you was {{ card.nom }}, the idea that it is somebody else's line. Two people can wait very politely at the same door for years. But it {{ deed }}, and who asks is mattering less."
          close: "If you both want to marry, it makes little difference who says it first. Ask {{ person.obj }} idly what they think of people who do the proposing themselves, and let the answer shape your plan."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "Propose to {{ person.obj }} yourself, once you have heard that marriage is what you both want."
          not-yet: "Hold the proposal until you know why {{ person.nom }} has not raised it."
          "no": "Do not propose to {{ person.obj }} just to put an end to the waiting."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You love this person enough to do the asking, and there is no rule that says you may not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what you have not been told. Somebody who has not proposed may be shy, unsure or halfway through a plan, and down on one knee is an awkward place to find out which."
          close: "You have every right to ask, but only the moment should be a surprise. Talk with {{ person.obj }} about marriage on an ordinary evening, including whether either of you minds who proposes."
  no-money:
    signs: ["afford, cheap ring, no ring, skint"]
    note: "The question is the same with any ring or none, and a better one can always come later."
  ring-bought:
    signs: ["drawer, bought the|a ring, got a|the ring, have the ring"]
    note: "The ring will keep, so let the two of you set the date, and not the box that you keep checking on."
    counsel: "Make sure that marriage has come up happily between you, and then let the ring wait for a day that feels like yours."
    avoid: [failed.means, failed.doubt]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, delay]
          "yes": "It looks like time to get that ring out and propose{% if known %} to {{ person.obj }}{% endif %}, if you both want marriage."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a mind already made up. You did the hard part when you got the ring, and you have had plenty of chances since to think better of it."
          against: "Against you was {{ card.nom }}, the wait for a perfect moment. But it {{ deed }}. Every occasion has something wrong with it beforehand, and whichever you choose becomes the perfect one by being chosen."
          close: "The ring has waited long enough for an occasion that does not exist. Pick a day when you will both be unhurried, keep a second in reserve, and check that the box fits your pocket."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          almost: "Propose{% if known %} to {{ person.obj }}{% endif %}, once you are sure that you have both talked of marriage and meant it."
          not-yet: "The ring will keep, so wait to propose{% if known %} to {{ person.obj }}{% endif %} until you know what has been holding you back."
          "no": "Do not propose{% if known %} to {{ person.obj }}{% endif %} just because the ring is burning a hole in its hiding place."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You cared enough to get a ring and to keep the secret, and none of that spoils with waiting."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the pressure that a little box can exert. Every nice evening becomes a missed chance, until you are thinking more about getting it over with than about being married."
          close: "Let the two of you set the timing, and leave the ring out of it. Bring up the next few years in an ordinary conversation, and see whether you come away with only nerves or with a real question."
  soon:
    signs: ["too soon|early, only <number>, both 18|19|20|21|22|23, months"]
    note: "The calendar matters less than whether you have seen each other ill, cross and short of money."
  long:
    signs: ["<number> years, finally"]
    note: "After this long, the question is unlikely to astonish anyone, but it can still mean a great deal to hear it."
  the-spot:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          "yes": "That is a good place to propose, and you will both be fond of it ever after."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have pictured the two of you there, and it felt right. A spot chosen with one person in mind is already part of the question."
          against: "Against you was {{ card.nom }}, the wish for everything to be perfect. There may be wind, or a stranger eating a sandwich just where you meant to kneel. But it {{ deed }}, and any hitch will only improve the story."
          close: "The place is right because you chose it for each other, so it need not behave. Keep the ring somewhere with a zip, allow yourself some slack in the timing, and ask when you find a quiet minute."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          almost: "Propose there, once you have found a quiet corner and a second choice in case of crowds."
          not-yet: "Before you settle on that spot, find out whether your partner would like being asked in public."
          "no": "Do not pin the whole proposal on that one spot being just as you imagine."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are sure of the question and you want to ask it beautifully, which matters more than the scenery."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everybody else who likes that place. Lovely spots come with onlookers, weather and tired feet, and you could spend the whole outing silent and patting your pocket."
          close: "Your question will be just as good fifty yards from the view. Look up the quietest hour, pick a more private spot nearby, and give yourself leave to ask wherever you both feel happiest."
out:
  warmth:
    with: ideal
    why: "Knowing your partner so well is what would make the moment memorable."
    for: "Your love shows in the small things that you notice about your partner, which nobody else would think to praise."
    against: "The pressure to put on a spectacle is lifting. You are caring less about how the story will sound to other people."
    close: "So talk about those small things, and you will need no spectacle. Write down three that you love, and see whether you need any more speech than that."
  clarity:
    with: doubt
    why: "You know why you want to marry this person, and could say so in a sentence."
    for: "You see your partner clearly, faults included, and you still want a life together."
    against: "The doubts are quietening. Those that remain are mostly about finding the words, which is a much smaller worry."
    close: "With your own mind so clear, the one thing left to learn is your partner's. Bring up the future in an easy moment, and make sure that the question would be welcome."
  steadiness:
    with: delay
    why: "You would only be putting into words what you already show every day."
    for: "You are constant, and your partner knows from experience that you can be relied on."
    against: "The habit of waiting until everything else is in order is losing its hold. You are noticing that life never does get quite that tidy."
    close: "You are sure enough of each other to do without perfect timing. Pencil in a day that would suit you both, tell nobody, and see how it feels."
failed:
  silence:
    with: warmth
    why: "The question is best asked when you have both already talked about the answer."
    for: "You love this person enough to want their real answer, even more than you want the moment."
    against: "It is tempting to keep quiet about marriage, to protect the surprise. Your partner would then have a few seconds for a question that you have considered at leisure."
    close: "So put your partner's feelings ahead of the surprise. Ask, on some ordinary day, what they think about marriage, and just listen."
  haste:
    with: steadiness
    why: "Now that you have the idea, it is hard not to ask at once."
    for: "Your devotion is the steady kind, and will be just as good in a few months as it is today."
    against: "In the excitement you could ask on the next happy evening. But your partner may need longer, and “not yet” is hard to say to someone holding a ring."
    close: "Since your love will last, you have time to learn whether your partner is ready. Mention something two years away, and notice how readily they say “we”."
  ideal:
    with: openness
    why: "It is easy to think more about the perfect moment than about your partner."
    for: "You are open to doing things your own way, and some of your best times together were never planned."
    against: "The perfect ring, view and speech begin to feel compulsory. You could stage something magnificent, and find that your partner would have preferred somewhere quiet."
    close: "So do it your own way, and keep it simple. Recall three occasions when your partner was completely at ease, and see what they have in common."
  doubt:
    with: clarity
    why: "You may be hoping that an engagement will settle your own doubts."
    for: "You are honest, and you would want to mean every word of a promise this large."
    against: "When you feel unsure, a ring looks like a way of making things definite. The uncertainty would still be there after the congratulations, and much harder to mention."
    close: "So look honestly at any doubt while it is still private. Write down why this person and why now, and see which answer comes more slowly."
  others:
    with: support
    why: "Other people's expectations can easily get mixed up with your own wishes."
    for: "You have someone who knows you well, and who would stand by you married or unmarried."
    against: "Hints from relatives and other couples' announcements can make a proposal feel overdue. Ask in order to catch up, and you would both be keeping to somebody else's timetable."
    close: "So talk to the person who has no expectations of you. Tell them why you want to marry, and have them stop you whenever you mention anyone but your partner."
  means:
    with: clarity
    why: "A yes would bring practical questions with it, and it helps to have some answers ready."
    for: "You can look at figures and facts calmly, which is a useful gift to bring to an engagement."
    against: "Money and where to live come up within days of an engagement. If they are still unsettled, the happiest week of the year fills up with arithmetic."
    close: "Do the arithmetic calmly now, while nobody is asking. Work out what you could spend without debt, and which practical question you two should discuss first."
