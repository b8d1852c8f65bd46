"yes":
  - "The cards back your favourite to win."
  - "The prize looks likely to go to the one you hope for."
almost:
  - "It looks close, with your favourite just ahead."
  - "The cards give your favourite a narrow edge."
not-yet:
  - "The cards name no winner, and find the contest wide open."
  - "Your favourite seems to have ground to make up."
  - "The contest looks too close for the cards to call."
"no":
  - "The cards suspect that the winner will not be your favourite."
  - "The cards would not count on your favourite winning."
  - "The prize may go to someone you are not backing."
advice: "Enjoy the show, and keep your money in your pocket."
whole:
  out:
    - helps: [steadiness, warmth]
      "yes": "Your favourite looks to have a good chance of pleasing the judges."
      lead: "The contest looks like going well, with a prize in it."
      short: "{{ card.nom }}, which {{ deed }}, speaks for work done with care, the kind that judges notice on a second look. They have not been shown the cards, of course, so enjoy the day before the results as well as after."
  failed:
    - hinders: [others, doubt, ideal]
      almost: "Your favourite should be among the best, though first place will be close."
      not-yet: "This looks more like a year for experience than for the prize."
      "no": "The prize looks likelier to go elsewhere this time."
      lead: "Expect a good showing in a strong field."
      short: "The catch is {{ card.nom }}, which {{ deed }}: the others have been practising too, and judges have tastes of their own. Have a good look at whatever wins, since that is next year's homework done."
details:
  own-entry:
    signs: ["my marrow|pumpkin|roses|dahlias|cake|jam|dog|entry"]
    "yes": "The cards back your entry to take a prize."
    almost: "It looks close, with your entry just in the running."
    not-yet: "The cards find the judging wide open."
    "no": "The cards would not count on a prize for your entry."
    advice: "Judges have their fancies, so enjoy the day whichever way it goes."
    whole:
      out:
        - helps: [clarity, warmth]
          "yes": "Your entry has a real chance of winning over the judges and taking a prize."
          short: "For you is {{ card.nom }}, which {{ deed }}. It suggests the entry that judges walk past, think about, and come back to. Read the rules once more, and resist any last-minute improvements."
      failed:
        - hinders: [others, doubt, ideal]
          almost: "Your entry should be in the running, though first prize could go either way."
          not-yet: "Your entry may be more likely to win next time than at this judging."
          "no": "The top prize may go to somebody else's entry this time."
          short: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the judges' own taste, the one part of your entry that you cannot work on. Whoever wins, ask afterwards what they were looking for."
  voted-off:
    signs: ["voted off|out, eliminated, evicted, goes home"]
    "yes": "The cards name no names, but expect your favourite to be safe."
    almost: "The cards name no names, but see your favourite scraping through."
    not-yet: "The cards name no names, and find nobody safe."
    "no": "The cards name no names, but fear for your favourite."
  prize:
    names:
      Bake Off: "bake off"
      MasterChef: "masterchef"
      Strictly: "strictly"
      Eurovision: "eurovision"
      Drag Race: "drag race"
      Love Island: "love island"
      The Voice: "the voice"
      the Oscar: "oscar~, best picture"
      the Grammy: "grammy~"
      the Booker: "booker"
      The Traitors: "traitors"
      Big Brother: "big brother"
      Survivor: "win|wins survivor"
      The Apprentice: "win|wins the apprentice"
      "Britain's Got Talent": "bgt, britain* got talent"
      "America's Got Talent": "agt, america* got talent"
      American Idol: "american idol"
      Dancing with the Stars: "dancing with the stars"
      Dancing on Ice: "dancing on ice"
      The Masked Singer: "masked singer"
      Sewing Bee: "sewing bee"
      Top Chef: "top chef"
      Taskmaster: "taskmaster"
      University Challenge: "university challenge"
      Bigg Boss: "bigg boss"
      the Emmy: "emmy~"
      the BAFTA: "bafta~"
      the Golden Globe: "golden globe~"
      the Tony: "tony award~, the tonys"
      the Mercury Prize: "mercury prize"
      the Turner Prize: "turner prize"
      "the Ballon d'Or": "ballon"
      the Brit Award: "brit award~, the brits"
      Game of the Year: "game of the year"
    "yes": "The cards back your favourite to win {{ it }}."
    almost: "The cards give your favourite a narrow edge for {{ it }}."
    not-yet: "The cards name no winner for {{ it }}, and find it wide open."
    "no": "The cards would not count on your favourite winning {{ it }}."
    whole:
      out:
        - helps: [support, warmth]
          "yes": "The cards cannot spell names, but they fancy your favourite to win {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, is a crowd-pleasing card, and points to a contender who gets better as the final nears. The pack has no inside word on {{ it }}, so stake nothing but the right to say you knew."
      failed:
        - hinders: [others, doubt, ideal]
          almost: "Your favourite could come very close to winning {{ it }}, with one rival to fear."
          not-yet: "It is too early to name the winner of {{ it }}, and your favourite has work to do."
          "no": "The winner of {{ it }} may be an outsider rather than your favourite."
          short: "The upset is in {{ card.nom }}, which {{ deed }}. It stands for everyone else with a say in {{ it }}, some of whom have baffling taste. Watch the result with somebody who will be indignant alongside you."
  our-group:
    whole:
      out:
        - helps: [support, steadiness]
          "yes": "Your group has every chance of winning the judges over on the day."
          short: "For you all is {{ card.nom }}, which {{ deed }}. It stands for the moment when all that preparation pays off and everyone comes in together. Give the opening one more run-through, since that is when judges look up."
      failed:
        - hinders: [others, haste, strain]
          almost: "Your group should finish near the top, with very little between you and the winners."
          not-yet: "Your group's win may come at the next contest rather than this one."
          "no": "Another group may just have the edge on yours with these judges."
          short: "Against you is {{ card.nom }}, which {{ deed }}: strong rivals, and the urge to rush once you have watched them. You can only do something about the second. Agree beforehand who sets the pace, and follow them."
  animal:
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "Your animal has every chance of catching the judge's eye and coming home with a rosette."
          short: "{{ card.nom }}, which {{ deed }}, stands for good condition, the kind that comes from months of care and cannot be brushed on that morning. Judges know the difference. Arrive early enough for you both to settle before the class."
      failed:
        - hinders: [others, strain, ideal]
          almost: "Your animal could well be placed at the show, if not at the very top."
          not-yet: "Your animal's rosette may come at a later show, with more experience of being judged."
          "no": "The judge may prefer another animal on the day, however well yours looks."
          short: "Against you is {{ card.nom }}, which {{ deed }}: a strong class, and a judge with a favourite type. Your entrant will not mind in the least. Keep show day calm, and ask afterwards what separated the placings."
  awards:
    whole:
      out:
        - helps: [support, clarity]
          "yes": "The cards fancy your favourite to be the name read out at the awards."
          short: "{{ card.nom }}, which {{ deed }}, suggests that the judges have noticed what you noticed, if rather later. The pack has not seen inside the envelope, so make your prediction out loud and stake only your reputation for taste."
      failed:
        - hinders: [others, ideal, delay]
          almost: "Your favourite should run the winner very close, and might just take the award."
          not-yet: "Your favourite's turn for the award may come another year."
          "no": "The award may go to somebody else, and you may feel that your favourite was robbed."
          short: "Against you is {{ card.nom }}, which {{ deed }}: a jury with its own fashions and compromises. Much of the best-loved work never won a thing. Whatever is in the envelope, press your favourite on one friend who has missed it."
  shortlisted:
    whole:
      out:
        - helps: [clarity, support]
          "yes": "You have a real chance of going from the shortlist to hearing your name read out."
          short: "For you is {{ card.nom }}, which {{ deed }}. It says that the work which got you this far is still speaking for you, in a room you cannot enter. Jot down three people to thank, just in case."
      failed:
        - hinders: [others, delay, doubt]
          almost: "You look like one of the front runners for the award, with very little in it."
          not-yet: "This nomination may be the one that gets you noticed, with the award coming another year."
          "no": "The award may go to another finalist, though the nomination stays yours for good."
          short: "Against you is {{ card.nom }}, which {{ deed }}: everyone else on the shortlist is good too, so it comes down to taste. You have done all that you can. Plan to celebrate being chosen, and book it before you know the result."
