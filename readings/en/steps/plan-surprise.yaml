# Whether to arrange a surprise or a romantic treat for a partner. Its size, its cost and the occasion are not known.
doing: "arranging a surprise for your partner"
"yes": "The cards are in favour of surprising your partner."
almost: "Arrange the surprise, once you have checked a detail or two."
not-yet: "Keep the surprise for a better moment."
"no": "As things stand, the cards would rethink this surprise."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [strain, doubt]
      "yes": "Plan the treat for {{ person.pair }}, because it looks likely to go down very well."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is how well you know what your partner enjoys. Half the pleasure of being taken out or surprised is that somebody else has done the deciding."
      against: "Against you was {{ card.nom }}, the feeling that it is a lot of bother and could wait for another time. But it {{ deed }}, and the effort should repay you. Couples rarely look back fondly on the night they nearly did something."
      close: "A simple treat that happens is better than a grand one that gets put off. Choose something you know you both like, arrange it today, and tell your partner when to be ready."
  failed:
    - helps: [warmth, clarity]
      hinders: [ideal, strain]
      almost: "Plan the treat, once you have checked that your partner is free and in the mood."
      not-yet: "Save the big treat for a day when you are both less tired."
      "no": "Do not plan anything elaborate, because your partner may enjoy something simpler more."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to do something nice for the two of you, and the wish will be welcome in any form."
      against: "The catch is {{ card.nom }}, which {{ deed }}: the pressure for it to be special. The more that has been arranged, the harder it is for either of you to admit to wanting chips and an early night."
      close: "Time together is the real treat, so keep the plan easy to change. Think of one way to go out and one to stay in, and let your partner choose on the day."
details:
  date-night:
    signs: ["on a proper|real? date, like we are strangers, date night"]
    "yes": "The cards are in favour of asking your partner on that date."
    almost: "Ask for the date, once you have a day and a place in mind."
    not-yet: "Keep the invitation for a less crowded week."
    "no": "The cards would keep the date, and make the plan simpler."
    note: "Being asked out by someone who already has you is a particular compliment, even if it gets a laugh first."
    counsel: "Ask properly, with a day and a time, and agree that household matters are not to be mentioned all evening."
    avoid: [failed.others, failed.means, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          "yes": "Plan the date night, because {% if known %}{{ person.nom }}{% else %}your partner{% endif %} is likely to love being asked out properly."
          for: "On your side is {{ card.nom }}, which {{ deed }}. After all the ordinary evenings, you still want one with just the two of you. Being asked out by someone who already has you is quite a compliment."
          against: "Against you was {{ card.nom }}, the fear of feeling a bit silly and out of practice. It {{ deed }}, though, and any awkwardness should be gone before the menus are."
          close: "Even if the invitation gets a laugh, it will be a pleased one. Check that the evening is free, book a table where you can hear each other, and tell {% if known %}{{ person.obj }}{% else %}your partner{% endif %} only what time to be ready."
      failed:
        - helps: [warmth, support]
          hinders: [strain, ideal]
          almost: "Arrange the date night, but give {% if known %}{{ person.obj }}{% else %}your partner{% endif %} enough warning to look forward to it."
          not-yet: "Save the date night for an evening when {{ person.pair }} are not worn out."
          "no": "A big romantic night out may be too much just now, so plan a simpler date{% if known %} with {{ person.obj }}{% endif %}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You miss having your partner to yourself, with nothing to organise or wash up, and that is a lovely thing to be told."
          against: "{{ card.nom }}, which {{ deed }}, warns of tiredness. When dates are rare, each has a lot to live up to, and it is hard to sparkle on demand at the end of a long week. You could both spend an expensive dinner hiding yawns."
          close: "It is the company you are after, so the date can be as easy as you like. Tell {% if known %}{{ person.obj }}{% else %}your partner{% endif %} you miss going out together, and ask which night would suit."
  hates-surprises:
    signs: ["hate~ surprises|fuss, not like surprises|fuss"]
    "yes": "The cards like the treat, provided that you give a little warning."
    almost: "Arrange the treat, but let your partner in on some of it."
    not-yet: "Keep the idea until you have sounded your partner out."
    "no": "The cards would believe your partner, and drop the secrecy."
    note: "People who dislike surprises usually mean it, though they may love being made much of with a day's notice."
    counsel: "Tell your partner that you would like to mark the occasion, and keep only one small detail as a secret."
    avoid: [failed.doubt, failed.others, out.openness]
  party:
    signs: ["party, friends over"]
    "yes": "The cards are in favour of the surprise party."
    almost: "Throw the party, once you have checked a detail or two."
    not-yet: "Keep the surprise party for a better moment."
    "no": "As things stand, the cards would rethink the surprise party."
    note: "Find some excuse to have the guest of honour dressed as they would wish to be photographed."
    counsel: "Keep the guest list to people your partner is always glad to see, and let one of them manage the arrival."
  in-public:
    signs:
      - "at work, at his|her work, airport, at the office"
      - "at the station, at the restaurant, in front of everyone, flash mob, jumbotron, at his|her office|school|gig|game, in public"
    note: "A surprise in front of other people suits only someone who enjoys being looked at, and you will know whether that is so."
    counsel: "Keep the public part small enough to be carried or put away, and save the rest for when you are alone."
    avoid: [failed.means, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "Surprise {{ person.obj }}, as long as {{ they.nom }} would enjoy a little public attention."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of a treat that was not expected. That can make a whole dull day."
          against: "Against you was {{ card.nom }}, the fear of looking silly in front of strangers. But it {{ deed }}. Being willing to look a bit silly is most of what makes it romantic."
          close: "The surprise will go best if it is short and asks for no performance. Check that {{ person.nom }} would like to see you that day, and keep only the treat itself a secret."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          almost: "Surprise {{ person.obj }}, but first make sure that the timing and the audience would be welcome."
          not-yet: "Hold the surprise until you know how {{ person.nom }} feels about a fuss in public."
          "no": "The cards would not spring this on {{ person.obj }} in front of other people."
          for: "{{ card.nom }}, which {{ deed }}, is the affection behind the idea. That part is right, and will travel to any setting."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the onlookers. You will have had time to prepare, while {{ person.nom }} may be tired or busy and have to look delighted on the spot."
          close: "Keep the gesture, and lose the audience. Send a message saying that you would love to meet {{ they.obj }} afterwards, and save the surprise for when you are alone."
  away:
    names:
      Paris: "paris"
      Bruges: "bruges"
      Rome: "rome"
      a cabin: "cabin"
      a hotel: "hotel"
      somewhere secret: "whisk*, weekend away, trip, getaway"
      Venice: "venice"
      Florence: "florence"
      Amsterdam: "amsterdam"
      Barcelona: "barcelona"
      Lisbon: "lisbon"
      Prague: "prague"
      Vienna: "vienna"
      Budapest: "budapest"
      Copenhagen: "copenhagen"
      Berlin: "berlin"
      Edinburgh: "edinburgh"
      Dublin: "dublin"
      London: "london"
      New York: "new york"
      Vegas: "vegas"
      Iceland: "iceland"
      Italy: "italy"
      Spain: "spain"
      Greece: "greece"
      the Lakes: "the lakes, lake district"
      the Cotswolds: "cotswolds"
      Cornwall: "cornwall"
      the seaside: "seaside, the coast"
      the mountains: "mountains"
      a spa: "spa"
      a cottage: "cottage"
      a treehouse: "treehouse"
    "yes": "The cards are in favour of whisking your partner off to {{ it }}."
    almost: "Whisk your partner off to {{ it }}, once you have checked a detail or two."
    not-yet: "Keep the trip for a better moment."
    "no": "As things stand, the cards would rethink the secret trip."
    note: "The destination can stay a secret, but most people like to know the dates and what to pack."
    counsel: "Ask your partner to keep those days free, and book only what can be changed or refunded."
    failed:
      others:
        with: support
        why: "A secret trip has to get past a diary that you cannot openly check."
        for: "You can recruit a friend or relative who knows what your partner has on."
        against: "Other people may already have a claim on those days, at work or at home. Your partner could spend the journey making apologies."
        close: "So clear the way before you book. Have your ally check the dates, or simply say “Keep that weekend free, and ask no questions”."
      means:
        with: clarity
        why: "A trip is a large thing to spend on without asking."
        for: "You know what the two of you can afford, and what your partner would think extravagant."
        against: "The cost grows with fares, meals and whatever has to be covered at home. A surprise that causes a worried month is a mixed present."
        close: "So price all of it first. Choose a version whose total you could cheerfully admit to, and check any passport before you pay."
      doubt:
        with: warmth
        why: "Some people love being whisked away, and some love the looking forward."
        for: "The thought behind it is a loving one, and will be just as plain either way."
        against: "Doubt about which kind your partner is will follow you all the way there. You would be watching that face instead of the view."
        close: "So consider making the news the surprise. Hand over the booking in an envelope a fortnight ahead, and enjoy the planning together."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, means]
          "yes": "Whisk your partner off to {{ it }}, as the surprise looks likely to delight."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the thought behind it. Half the pleasure of being taken away is finding that somebody else has made every single decision."
          against: "Against you was {{ card.nom }}, the worry that something will clash or give the game away. It {{ deed }}, so the plan should hold. If you do get rumbled, your partner simply gets longer to look forward to it."
          close: "A surprise trip goes best when only the fun part is secret. Ask your partner to keep the dates free, give a hint about shoes and weather, and book something that you can afford and can change."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, haste]
          almost: "Book the surprise trip to {{ it }}, once you are certain that your partner is free and likes surprises."
          not-yet: "Hold off booking the surprise trip until you have sounded your partner out."
          "no": "A trip to {{ it }} may go down better as an invitation than as a complete surprise."
          for: "{{ card.nom }}, which {{ deed }}, is the generous thought. You want to give someone a lovely time, and that part needs no changing."
          against: "The snag is {{ card.nom }}, which {{ deed }}: the secrecy. Some people hear “get in the car” and think only of what they have not packed and who was expecting them on Saturday."
          close: "You can keep the romance of the trip and drop the ambush. Put a picture of the place in an envelope, hand it over at dinner, and choose the dates together."
  cheesy:
    signs: ["cheesy, cringe*, corny, too much"]
    note: "Nearly everything romantic sounds corny when described, and hardly ever to the person for whom it is done."
    counsel: "Whatever you arrange, do it with a straight face, since apologising for being romantic is the only thing that spoils it."
    avoid: [failed.means]
  treat:
    names:
      breakfast in bed: "breakfast in bed"
      the picnic: "picnic"
      the love notes: "notes"
      the boat ride: "boat"
      the film night: "movie|film night"
      the date night: "date night"
      a surprise trip: "whisk*, weekend away, trip, getaway, day out"
      the night out: "night out"
      the candlelit dinner: "candlelit, romantic dinner"
      a home-cooked dinner: "cook him|her, cook dinner"
      the flowers: "flowers, roses"
      the treasure hunt: "treasure|scavenger hunt"
      the scrapbook: "scrapbook, photo album|book"
      the playlist: "playlist, mixtape"
      the poem: "poem"
      the song: "write|sing ... song"
      the concert tickets: "concert|gig tickets"
      the balloon ride: "hot air balloon, balloon ride"
      the stargazing: "stargaz*"
      the massage: "massage"
      the afternoon tea: "afternoon tea"
      the cake: "bake"
      the surprise party: "surprise party"
      a surprise visit: "surprise visit, turn|show up unannounced"
    "yes": "The cards are in favour of {{ it }}."
    almost: "The cards like {{ it }}, once you have checked a detail or two."
    not-yet: "Keep {{ it }} for a better moment."
    "no": "As things stand, the cards would rethink {{ it }}."
    counsel: "Keep {{ it }} simple, put in one thing that your partner especially loves, and do the clearing up yourself."
    avoid: [failed.means]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "Treat {{ person.obj }} to {{ it }}, because it looks likely to go down very well."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being thought of. The real present is the discovery that you were busy on {{ person.its }} behalf while the day looked like any other."
          against: "Against you was {{ card.nom }}, the worry that it might seem corny or go a bit wrong. But it {{ deed }}. Very few people find a thing corny when it is being done for them, and a mishap only improves the story."
          close: "The thought will carry it, so the details need not be perfect. Keep {{ it }} simple, and add one touch that only someone who knows {{ person.obj }} would think of."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, haste]
          almost: "Treat {{ person.obj }} to {{ it }}, but first make sure that you have picked a good moment."
          not-yet: "Save {{ it }} for a day when {{ person.nom }} will have the time and energy to enjoy it."
          "no": "Rethink {{ it }}, and start from what {{ person.nom }} would most like just now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to make {{ person.obj }} happy and are ready to take some trouble over it, which is the hard part done."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It stands for the scene as you have pictured it, in which nobody is tired, late or thinking about work. A treat at the wrong moment leaves a person having to act delighted."
          close: "Your kindness will land better if it fits the day that {{ person.nom }} is really having. Ask casually how the week looks and what would be welcome, and see whether {{ it }} matches the answer."
  renew-vows:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "Renew your vows, because they will mean more now that you know what they involve."
          for: "For you is {{ card.nom }}, which {{ deed }}. The first time, you were both guessing. To say it again after living with each other is a much better informed compliment."
          against: "Against you was {{ card.nom }}, the feeling that it is a bit silly, since the originals have not expired. But it {{ deed }}, and hardly anybody still feels silly once the other person starts speaking."
          close: "A marriage that you would choose again is worth saying so about, in whatever style suits you both. Each write one promise that you could not have known to make the first time, and plan the day around those."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, means]
          almost: "Renew your vows once you have agreed what it is for and how big it should be."
          not-yet: "Wait to renew your vows until you both want the same kind of day."
          "no": "Do not renew your vows in a way that one of you would only be sitting through."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody in this marriage wants to say “I still do”, and that is good news whatever comes of it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of asking a ceremony to do too much. One of you may be picturing a few words on a hillside and the other eighty guests, and it can grow into a second wedding before anybody objects."
          close: "The wish behind the renewal matters more than the event. Ask each other what you would most like to hear on the day, and say it over dinner first. Then see how much ceremony you still want."
out:
  warmth:
    with: doubt
    why: "What your partner will love is that you thought of it at all."
    for: "Your affection is behind this, and it will show in details that only you would know to include."
    against: "The worry that it might seem silly or too much is fading. Being a little silly over someone is part of the compliment."
    close: "So let the fondness show, without apologising for it. Build the plan round one thing that your partner once mentioned liking, and say that you remembered."
  openness:
    with: past
    why: "The two of you would enjoy a break from knowing what comes next."
    for: "You have a playful streak, and planning something in secret brings it out. You will have half the fun before the day arrives."
    against: "Routine is loosening its hold. The usual evening is comfortable, but a change from it would do you both good."
    close: "So let your playful side change one thing about the usual evening. Pick a different place, meal or hour, and give your partner a single clue to wonder about."
  support:
    with: means
    why: "This treat is easier to arrange than you first thought."
    for: "You have what you need close at hand, including people who would happily keep a secret or run an errand."
    against: "The practical difficulties are shrinking. The time can be found, and the version that your partner would like best need not cost much."
    close: "With a little help, the arrangements can stay small enough for you to enjoy it too. Pencil in a day, and ask someone to take on the most awkward job."
failed:
  ideal:
    with: warmth
    why: "It is easy to picture your partner's delight so clearly that anything less would hurt."
    for: "The idea comes from real affection, and being thought about is the part that your partner would treasure."
    against: "People who are taken by surprise often look blank, or worry about what they are wearing. If you are waiting for tears of joy, you could both end up feeling that you failed."
    close: "So make sure that the affection would be enough for you. Imagine getting only a puzzled smile, and trim the plan until that would be fine."
  means:
    with: openness
    why: "The cost and the organising could grow larger than the treat itself."
    for: "You are inventive, and can make an occasion out of very little when you put your mind to it."
    against: "One booking leads to another, and secrecy makes each of them harder. If your partner's first thought is what it must have cost, some of the pleasure has gone."
    close: "Put your inventiveness where the money would have gone. Set a sum that you would be happy to admit to, and think of three ideas that fit inside it."
  strain:
    with: warmth
    why: "A treat needs to arrive on a day when you both have the energy for it."
    for: "You are caring, and you notice how your partner is from the first hello."
    against: "To someone who is worn out, even a lovely plan can feel like being asked to get up again. After all your work, you would be watching them try to look lively."
    close: "So let your care choose the day and the size. Ask what a perfect free evening would be just now, and compare the answer with your plan."
  doubt:
    with: clarity
    why: "Everything depends on whether this is your partner's idea of a treat."
    for: "You know your partner well, and can be honest about where their tastes differ from yours."
    against: "Some people love being surprised, and some would much sooner look forward to things. While you are unsure which, you will keep changing the plan and enjoy none of it."
    close: "What you already know can settle the doubt. Think back to the last time that your partner was really delighted, and whether they had known about it beforehand."
  others:
    with: support
    why: "A secret plan has to fit round people who do not know about it."
    for: "You have allies for this. Almost anyone who is fond of you both would enjoy being let in on it."
    against: "Your partner may have promised that time to someone else, in all innocence. Then the surprise begins with an awkward phone call and somebody being let down."
    close: "So use an ally to find out what you cannot ask. Have them check that the day is free, or simply ask your partner to keep it clear."
  haste:
    with: steadiness
    why: "The excitement of an idea can run ahead of the planning."
    for: "You are thorough when you slow down, and it is the small, well-judged details that make someone feel known."
    against: "It is tempting to book or buy tonight, while it all seems perfect. The snag tends to appear the next morning, just after the chance of a refund."
    close: "Give your thorough side a night to catch up. Tomorrow, go through the plan from your partner's point of view, from the first minute to the last."
