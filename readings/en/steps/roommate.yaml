# Whether to share one's home with a lodger or flatmate. There may or may not be a particular person in view.
doing: "sharing your home"
"yes": "The cards favour sharing your home, with someone carefully chosen."
almost: "Sharing your home could work well, once the house rules are agreed."
not-yet: "Take a little longer before you offer anyone a key."
"no": "As things stand, the cards advise against sharing your home."
advice: "Talk through bills, guests and cleaning before anyone carries a box."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [silence, doubt]
      "yes": "Let {% if known %}{{ person.obj }}{% else %}someone{% endif %} move in, with the house rules agreed before the bags arrive."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having room for another person, and for the pleasant side of it, such as a light on when you come home."
      against: "The worry was {{ card.nom }}: feeling like a guest in your own kitchen, and being too polite to mention it. But it {{ deed }}, and most of that can be prevented by speaking early."
      close: "You can share your home and still have a say in how it runs. Talk through money, washing-up and quiet hours{% if known %} with {{ person.obj }}{% endif %}, and suggest three months to begin with."
  failed:
    - helps: [warmth, openness]
      hinders: [strain, others]
      almost: "Let {% if known %}{{ person.obj }}{% else %}someone{% endif %} move in only once you have agreed on money, chores and a leaving date."
      not-yet: "Wait before letting {% if known %}{{ person.obj }}{% else %}anyone{% endif %} move in, until you have tried a short stay."
      "no": "The cards advise against having {% if known %}{{ person.obj }}{% else %}someone{% endif %} move in with no rules and no end date."
      for: "{{ card.nom }}, which {{ deed }}, is your hospitality. It does you credit that you are considering this, and you would be no less kind for setting limits."
      against: "Against it is {{ card.nom }}, which {{ deed }}. This is the daily wear of another person's habits. A pan left in the sink is nothing on the first morning, and by the fortieth you can think of little else."
      close: "It is easier to be generous when you can still rest in your own home. Before promising {% if known %}{{ person.obj }}{% else %}anyone{% endif %} a key, write down the three things about living there that you will not give up."
details:
  stranger:
    signs: ["man she met, randoms, stranger~, sublet*"]
    note: "You are entitled to meet anyone who would have a key to your home, and to say no afterwards."
    counsel: "Meet whoever you would be living with, in daylight and with a friend, and check references and the lease before agreeing."
    avoid: [failed.past, failed.ideal, failed.strain]
  reluctant:
    signs: ["out of fear, said ... yes, felt pressured"]
    note: "A yes that was blurted out can still be taken back, and it is kindest done while there is time to find someone else."
    counsel: "Work out what you would have said with a day to think, and tell your roommate that while there is time to replan."
    avoid: [failed.past, failed.haste, failed.means, out.warmth, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, strain]
          "yes": "Sharing with {{ person.obj }} could work as a trial with an end date, but only if you are truly willing."
          for: "For you is {{ card.nom }}, which {{ deed }}: you know what you need at home. Reluctant hosts who say so at the start often do better than eager ones who promise that anything goes."
          against: "{{ card.nom }} is the feeling that you cannot decently set conditions, or say no. That is how people end up hiding in their own bedrooms. But the card {{ deed }}, so speaking up should be easier than you expect."
          close: "You can be kind to {{ person.obj }} without giving up your peace. Write down your terms, including quiet, chores and a date to review it. If you still dread the idea with all of those agreed, it is fine to decline."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "Share a home with {{ person.obj }} only once you have agreed house rules and an end date that you can live with."
          not-yet: "Hold off on living with {{ person.obj }} until you have said honestly how you feel about it."
          "no": "Do not share your home with {{ person.obj }} just because it feels too awkward to say no."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your reluctance is useful information, and wanting to be comfortable where you live is not selfish."
          against: "Against it is {{ card.nom }}, which {{ deed }}: the pressure to be nice. Saying no takes five uncomfortable minutes, while a yes that you did not mean is there every morning at breakfast. The other person usually senses it, too."
          close: "Being honest now is kinder than being resentful for months. Tell {{ person.obj }} about your doubts while there is time to make other plans, even if you have already half agreed. You could offer to help look for somewhere else."
  stay:
    signs: ["crash, stay with us|me, on the|my sofa|couch"]
    "yes": "The cards favour having them to stay, for an agreed time."
    almost: "The stay could work well, once the end date is agreed."
    not-yet: "Take a little longer before you offer the sofa."
    "no": "As things stand, the cards advise against having them to stay."
    counsel: "Decide how many nights you could offer gladly, and name the last one before the first."
    avoid: [failed.haste, failed.means, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [delay, strain]
          "yes": "Let {{ person.obj }} stay, with a leaving date agreed before the bags arrive."
          for: "In favour is {{ card.nom }}, which {{ deed }}. A place to sleep at the right moment is a kindness that people remember all their lives, and you may enjoy the company more than you expect."
          against: "Against it was {{ card.nom }}, the fear that a short stay will quietly become a long one. But it {{ deed }}. That mostly happens when nobody has named a day, and guests feel easier too for knowing how long they are welcome."
          close: "You can be generous with your home when you know that you are getting it back. Offer {{ person.obj }} definite dates, and settle food, bills and keys in the same conversation."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, strain]
          almost: "Have {{ person.obj }} to stay only once you have agreed an end date and where the next home will be."
          not-yet: "Wait to offer {{ person.obj }} a place until you know how long it would really be for."
          "no": "Do not let {{ person.obj }} move in for an open-ended stay."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to help, and you know yourself well enough to see that it would cost you some peace."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that “just for a bit” tends to stretch. Plans slip through nobody's fault, and asking someone to leave is ten times harder than setting a limit on the doorstep."
          close: "Offer only as much as you could give without coming to resent it. Decide on your own limit first, then ask {{ person.obj }} what the plan is afterwards. Helping to find somewhere else counts as helping too."
  friend:
    signs:
      - "best friend, my friend, bestie"
      - "my mate|bff|bsf|pal, with a friend, with friends, best mate, my friends, childhood friend, close friend"
    "yes": "The cards favour living with your friend."
    almost: "Living with your friend could work well, once the house rules are agreed."
    not-yet: "Take a little longer before you agree to live with your friend."
    "no": "As things stand, the cards would keep your friend and your home separate."
    note: "Good friends are not always good housemates, and it depends more on bedtimes and washing-up than on love."
    counsel: "Compare notes with your friend on mess, guests and bedtimes, and agree that either of you may say no without offence."
    avoid: [failed.haste, failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Live with your friend, as long as you can talk about the washing-up."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for coming home to somebody you like. You can be silent, scruffy or in a mood, with no need to make conversation by the fridge."
          against: "Against you was {{ card.nom }}, the fear that you will end up hating each other. But it {{ deed }}, and the friendship looks up to it. What sinks friends is usually the pan that nobody felt able to mention."
          close: "You can share a home happily if you are as frank as strangers would be. Before signing, compare notes on cleaning, bills, guests and bedtimes, and agree that a shut door is never an insult."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "Live with your friend, once you have agreed on cleaning, money and guests."
          not-yet: "Wait to say yes to living with your friend until you have tried a week together."
          "no": "Do not move in with your friend just because you get on so well."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is a friendship good enough to be careful with."
          against: "The catch is {{ card.nom }}, which {{ deed }}: imagining one long sleepover. Living together is mostly bins and mornings, and a habit that is funny when you visit is different when it is in your sink."
          close: "You can love your friend dearly and still need a different sort of housemate. Stay together for an ordinary working week, and ask yourself whether you could live with it if nothing ever changed."
  lonely:
    signs: ["quiet since, lonely, empty flat|house"]
    note: "Just hearing someone else about the house can be a comfort, though a lodger will have a life of their own."
  who:
    names:
      a lodger: "lodger, spare room, box room"
      a student: "student"
      a flatmate: "flatmate"
      a housemate: "housemate"
      a roommate: "roommate, roomie"
      a tenant: "a tenant"
      a boarder: "boarder"
      an exchange student: "exchange student"
      a language student: "language student~"
      a subletter: "subletter, sublet my spare"
      a weekday lodger: "weekday lodger, monday to friday lodger"
      a paying guest: "paying guest~, airbnb my spare"
    "yes": "The cards favour taking {{ it }}, carefully chosen."
    almost: "Having {{ it }} could work well, once the house rules are agreed."
    not-yet: "Take a little longer before you look for {{ it }}."
    "no": "As things stand, the cards advise against taking {{ it }}."
    counsel: "Write down the rent and house rules that you would want with {{ it }}, and begin with a short trial if you do offer."
    failed:
      strain:
        with: clarity
        why: "You would be letting one room, but sharing all the others."
        for: "You know how much quiet you need, and can write that into the terms."
        against: "It is tiring never to have the place to yourself. Even a pleasant person is there on the evenings when you would rather not talk."
        close: "So work out what you could happily live with. Consider having {{ it }} for weekdays only, or for three months, before you offer anything longer."
      means:
        with: steadiness
        why: "The rent from a room is worth less than it looks once the costs are off."
        for: "A regular sum each month is easy to plan with, provided that you know its real size."
        against: "Bills go up with another person in the house, and the insurer, lender or landlord may need telling. There will be empty weeks too."
        close: "So do the dull arithmetic first. Count ten months' rent from {{ it }}, take off the extras, and see whether the rest is worth your spare room."
      haste:
        with: support
        why: "Nearly everything depends on who it turns out to be."
        for: "Friends can recommend people, and sit in when you meet them."
        against: "Hurry is the danger. When the rent would be welcome, the first agreeable applicant looks ideal, and a key is handed over on half an hour's acquaintance."
        close: "So choose slowly, and in company. Before taking {{ it }}, meet twice, ring the last landlord, and ask your friend's honest opinion."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "Take in {{ it }}, and be choosy about who it is."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a room that could be earning its keep. The rent would take the edge off the bills, and you may even like hearing somebody else come home."
          against: "Against you was {{ card.nom }}, the dread of a stranger in your kitchen. But it {{ deed }}, and you should adjust sooner than you think. A stranger only stays one for about a fortnight."
          close: "Sharing with {{ it }} can be well worth it if the rules are clear from the start. Write down yours on guests, noise and the bathroom, check your mortgage or lease allows it, and begin with three months."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, means]
          almost: "Take in {{ it }}, once you have settled the house rules and the notice period."
          not-yet: "Wait to take in {{ it }} until you are sure you could share your kitchen."
          "no": "Do not take in {{ it }} for the money alone."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have space to spare, and it is sensible to wonder what it could bring in."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the loss of having the place to yourself. The rent arrives once a month, but the other person is there every morning, often in the bathroom."
          close: "The extra money is only worth having if you still feel at home. Work out what {{ it }} would really leave you after the higher bills, then have a friend to stay for a week and see how you feel on day six."
  family-for-good:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          "yes": "Sharing a home with {% if known %}{{ person.obj }}{% else %}family{% endif %} can work well, provided that you agree the terms beforehand."
          for: "For you is {{ card.nom }}, which {{ deed }}: the good of having family about on ordinary days. Living together gives you the unplanned talk in the kitchen that visits never leave time for."
          against: "Against you was {{ card.nom }}, the feeling that it would be cold to set rules with your own people. But it {{ deed }}, and that talk should be easier than you expect. Relatives need it more than lodgers do, since they feel free to comment on your cooking."
          close: "The fondness will last better if money and privacy are settled first. Sit down with {% if known %}{{ person.obj }}{% else %}everyone concerned{% endif %} over bills, chores and whose space is whose, and start with a month's trial."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, others]
          almost: "Share a home with {% if known %}{{ person.obj }}{% else %}family{% endif %}, but have a trial stay before anyone gives up an address."
          not-yet: "Wait before agreeing to live with {% if known %}{{ person.obj }}{% else %}family{% endif %}, until everyone affected has had an honest say."
          "no": "Do not agree to live with {% if known %}{{ person.obj }}{% else %}family{% endif %} out of duty alone, with no terms and no way back."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to consider it, and having doubts about your own home does not make you selfish."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: this is very hard to undo. A lodger can be given notice, but with family, “it isn't working” gets remembered every Christmas. So people say nothing, and take to spending a long time in the bath."
          close: "It is kinder to be cautious now than to be resentful later. Talk with {% if known %}{{ person.obj }}{% else %}your relative{% endif %} about what an ordinary day would look like, and about what else could meet the same need."
out:
  warmth:
    with: doubt
    why: "You would be good to live with, and that is half of a happy household."
    for: "You are kind in small domestic ways, the sort of person who makes a second cup and closes doors quietly at night."
    against: "The unease about another person's key in the door is fading. You can imagine being rather pleased to hear it."
    close: "So look for someone who would return the small kindnesses. Describe an ordinary evening at home in a few lines, and show them to anyone whom you are considering."
  clarity:
    with: silence
    why: "You are able to say how you like to live, which prevents most quarrels."
    for: "You are straightforward, and people find it restful to live with someone whose meaning they never have to guess."
    against: "The embarrassment of discussing rent, guests and cleaning is wearing off. These are starting to seem like ordinary subjects, which they are."
    close: "Discuss them plainly at the start, and you will seldom need to again. Draft a one-page agreement, with a trial period and notice on both sides."
  openness:
    with: past
    why: "Another person about the place could bring more than a share of the bills."
    for: "You are interested in people, and would enjoy the unfamiliar cooking and the news from somebody else's day."
    against: "Your attachment to having everything just as it has always been is loosening. It no longer seems to matter much where the mugs go."
    close: "Now that you are less fixed in your ways, you could enjoy the company. Have a long coffee with anyone who might suit, and take up references before you promise anything."
failed:
  silence:
    with: clarity
    why: "Some things are awkward to say, and need saying before anyone moves in."
    for: "You know your own ways well: when you need quiet, how clean is clean, and how often a guest may stay."
    against: "Small annoyances go unsaid, because everyone wants to seem easy-going. The pan in the sink is ignored for a month, and then mentioned much too loudly."
    close: "So say how you like to live before there is anything to argue over. Write five house rules, and practise saying them pleasantly."
  haste:
    with: support
    why: "It takes an afternoon to offer someone a room, and far longer to get it back."
    for: "You have people who would help you choose, and they will notice things that you are too hopeful to see."
    against: "When you want the matter settled, one friendly chat feels like enough. You would be handing your key to someone on a first impression."
    close: "With a friend beside you, you are less likely to rush. Ask one to sit in when you meet anybody, and agree that no offer is made the same day."
  strain:
    with: clarity
    why: "You would have less time to yourself, and might miss it."
    for: "You are honest about how much company you can take, and can admit it without thinking yourself unsociable."
    against: "On a tired evening, even a delightful person in the kitchen is one more conversation. You could find yourself waiting in your bedroom for the kettle to be free."
    close: "So be honest about how much quiet you need. For a week, note each time that you are glad to be undisturbed, and consider whether you could keep those hours."
  means:
    with: steadiness
    why: "The money seems simple only until the first bill has to be divided."
    for: "You are orderly enough to set up an arrangement once and keep to it, which spares everyone a monthly negotiation."
    against: "The costs rise with another person, and there may be a landlord or tax office to tell. You could gain much less than you expect."
    close: "So get the money in order before you look for anyone. Check whose permission you need, and work out a figure that includes the bills."
  ideal:
    with: openness
    why: "It is easy to imagine a housemate who only appears when you want company."
    for: "You are flexible, and can be amused by another person's way of doing things once you have seen it."
    against: "Nobody is perfect to live with. A real person will cook at odd hours and be too cheerful at breakfast, and could disappoint you daily without doing anything wrong."
    close: "Find out how far your flexibility really stretches. Think of three harmless habits that annoy you, and ask yourself which you could live beside for a year."
  past:
    with: warmth
    why: "You may be more set in your ways than you realise."
    for: "You are hospitable, and would want anyone under your roof to feel that they lived there."
    against: "Old habits have given every shelf its use and every hour its routine. A newcomer would break rules that you did not know you had, and go on feeling like a visitor."
    close: "So find out how it feels to make room for someone. Clear one shelf in the kitchen and one in the bathroom, and see whether you mind after a week."
