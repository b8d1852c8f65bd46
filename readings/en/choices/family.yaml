# A choice between whose house to spend a holiday at, or which relatives to see. The asker may go alone or with others, and no relative is criticised.
whole:
  out:
    - helps: [warmth, openness]
      hinders: [others, strain]
      for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for being able to relax. A family holiday goes best where you can take your shoes off and stop being on duty."
      against: "Against {{ other }} this time is {{ card.nom }}, which {{ deed }}. It suggests that you might be going mainly so that nobody is hurt, and guilt makes a tired guest."
      close: "Choosing where to spend a holiday is not choosing whom you love more. Tell both households early, and offer the one that misses out a definite date of its own, along with a call on the day."
    - helps: [steadiness, clarity]
      hinders: [doubt, delay]
      for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It is the card of fair turns. Families can accept almost any arrangement if they can see that theirs is coming."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It points only to timing. That visit may go better on a day with less expected of it, when there is a chance to talk."
      close: "You cannot be at two tables, but you can make sure that neither is left wondering. Give your answer before anybody buys the food, and say in the same breath when you will see the others."
details:
  two-parents:
    signs: ["divorced, separated, mum~|mom~ or dad~, dad~ or mum~|mom~, mums|moms ... or dads"]
    note: "Choosing a house for one day is not choosing between your parents, however much it may feel like it."
    counsel: "Ring the parent you will not be with, say so yourself, and fix a day for the two of you."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It reads this as the visit that would come more easily this time. You will be better company where you can settle in without watching the clock."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It speaks only of the timing, and has nothing to say against anyone. That visit may be happier on a day with less expected of it."
          close: "You are choosing where to be for a day, and both parents keep their place. If you go with {{ chosen }}, ring the other yourself, early, with a date of their own to offer."
        - helps: [clarity, warmth]
          hinders: [strain, past]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for making a plain choice in good time. Parents can usually take “not this time” much better than weeks of “I'll see”."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }} for this occasion only. It warns of going somewhere chiefly to keep the score level, and then sitting there feeling guilty about the other house."
          close: "You can love both and still be at only one table at a time. Try {{ chosen }} in your head for a day, and if it sits well, tell each of them directly so that neither hears it second-hand."
  in-laws:
    signs:
      - "in law~, inlaw~, his|her parents|family|folks|mother~, or his|hers, hers|his or mine, boyfriends|girlfriends"
      - "my husband|wife|partner|fiance|fiancee is? parents|family|mum|mom, husbands|wifes|partners parents|family|mum|mom, his|her side, mil, whose family|parents, both families|sets"
    note: "Couples who take it in turns, and say so, are spared having this conversation from scratch every year."
    counsel: "Agree it between the two of you first, then each tell your own family, and offer the other side the next turn."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for the two of you enjoying the day together. That is easily forgotten while you are working out how to please both families."
          against: "Against {{ other }} this year is {{ card.nom }}, which {{ deed }}. It suggests that one of you would spend the visit being very good, and the journey home recovering."
          close: "Decide as a couple first, and the families will find it easier to accept. Let each of you break the news to your own side, and say “we” when you do."
        - helps: [steadiness, openness]
          hinders: [past, others]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for taking turns. This is only one year's answer, and it is much easier to give when next year's comes with it."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It is the pull of how things have always been done. Each of you grew up with the correct way to celebrate, and is sharing a life with someone who does it wrong."
          close: "Whichever family you go to, the one of you who is away from home is giving something up. Take one of that person's traditions along, and promise the other household next year."
  grown-children:
    signs: ["my son ... or my daughter, my daughter ... or my son"]
    note: "Being wanted in two places is a good problem to have, and both of them know that you cannot be halved."
  feast:
    names:
      Christmas: "christmas, noche buena, xmas"
      Thanksgiving: "thanksgiving"
      Easter: "easter"
      Diwali: "diwali"
      Eid: "eid"
      Hanukkah: "hanukkah"
      New Year: "new year~, nye, hogmanay"
      Passover: "passover, seder, pesach"
      Rosh Hashanah: "rosh hashanah"
      Lunar New Year: "lunar|chinese new year"
      Tet: "tet"
      Chuseok: "chuseok"
      Nowruz: "nowruz"
      Holi: "holi"
      Onam: "onam"
      Pongal: "pongal"
      Boxing Day: "boxing day"
      "Mother's Day": "mothers day, mothering sunday"
      "Father's Day": "fathers day"
      the holiday season: "the holidays"
    note: "Happily, {{ it }} comes round again, so whoever misses you this time can have first claim on the next."
    counsel: "Tell everyone your plan for {{ it }} this week, and set a time on the day to ring whoever you will miss."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It reads this as the place where you would most feel that it really was {{ it }}. That depends less on the food than on being able to kick your shoes off."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It is no criticism of anyone, only a hint that the day might take more out of you there this year."
          close: "You can be in only one house, but happily {{ it }} comes round again. If you settle on {{ chosen }}, tell the others early and warmly, and offer them first claim on the next."
        - helps: [steadiness, support]
          hinders: [means, others]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for the simpler plan, with less to arrange and more time actually spent at the table. People remember that you were there and in good spirits."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It asks whether you would be choosing that mainly so as not to disappoint someone, which is a tiring way to spend {{ it }}."
          close: "Someone will miss you whichever you pick, and that is rather a nice problem. Try {{ chosen }} on for a day. If it feels right, arrange a call to the other house for {{ it }}, and a visit soon afterwards."
out:
  steadiness:
    with: haste
    for: "That choice lets you settle in and keep an easy pace, with time for the talk that only starts after the plates are cleared."
    against: "The other could be rushed this time, with one eye on the clock from the moment that you arrive."
    close: "So {{ chosen }} gives you a proper visit, and the other deserves an unhurried day of its own. Offer a date for that when you break the news."
  warmth:
    with: strain
    for: "There is a warm welcome for you that way, and your being there would mean a great deal just now."
    against: "The other could ask more energy of you this time, and relatives can tell when you are only getting through it."
    close: "With {{ chosen }}, you should come away more rested and feeling loved. Set a time to ring whoever you will miss, so that they have part of the day too."
  clarity:
    with: others
    for: "That is the one that you honestly want this time, and you could give your reason without hurting anyone."
    against: "The pull the other way may come from what people expect, and a visit made to avoid comment is hard to enjoy."
    close: "So let your own reason decide it for {{ chosen }}. Tell everyone concerned early and in the same words, so that nobody hears it second-hand."
  support:
    with: means
    for: "That way you will have more help, with people ready to share the cooking, the fetching and the clearing up."
    against: "The other takes more arranging this time, and the travel or the cost could use up much of the pleasure."
    close: "With the work shared, {{ chosen }} leaves you more time for the people themselves. Ask what you can bring, and agree now on when the visit will end."
  openness:
    with: past
    for: "That choice leaves room to do things a little differently, and perhaps to get to know one relative better."
    against: "The other comes with a long memory of how things have always been done, and you could slip into your old part in the family."
    close: "So {{ chosen }} gives you more freedom to come as you are now. Suggest one new dish or game, and make clear that you are deciding for this time only."
