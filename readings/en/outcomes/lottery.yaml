"yes":
  - "The cards are cheerful, but the odds have not moved."
  - "The cards smile on the ticket, for what that's worth."
almost:
  - "The cards hint at a near miss."
  - "A small prize is the most the cards suggest."
not-yet:
  - "The cards see no win this time."
  - "This does not look like your draw."
  - "A lottery win does not look likely this time."
"no":
  - "The cards see no jackpot here."
  - "The cards would not spend the winnings yet."
  - "A lottery win looks as unlikely as ever."
advice: "The draw has not heard of the cards; spend only what the daydream is worth."
whole:
  out:
    - helps: [warmth, openness]
      "yes": "The cards are in a cheerful mood, but your numbers face the same long odds as ever."
      short: "{{ card.nom }}, which {{ deed }}, is in a lucky mood, but nobody has told the balls. Enjoy spending the winnings in your head, which is the part you paid for, and stake nothing extra on a card's say-so."
  failed:
    - hinders: [ideal, others, means]
      almost: "The cards see you a few numbers short of a win, like nearly everybody."
      not-yet: "The cards see no win coming, and a draw does not take turns."
      "no": "The cards see no win for your numbers this time."
      short: "{{ card.nom }}, which {{ deed }}, stands for the daydream, which is the one prize that every ticket pays. Enjoy it until the numbers are called, and spend no more than a daydream is worth."
details:
  chasing:
    signs: ["luck has been, win ... back, keep losing, last <currency>? <number>, rent money, need to win"]
    warning: "The cards cannot tell a winning ticket, and no run of losses makes one due."
    note: "Each ticket has the same long odds as the last, so keep any money that you need well away from it."
  scratch:
    signs: ["scratch*"]
    "yes": "The cards smile on your scratchcard, though it was decided at the printer's."
    almost: "A small prize is the most that the cards suggest for your scratchcard."
    not-yet: "This does not look like the winning scratchcard."
    "no": "The cards see no fortune under the foil."
    advice: "The result is already printed, so enjoy the scratching, and stop at one."
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "The cards wish you luck with your scratchcard, but it was all decided at the printer's."
          short: "{{ card.nom }}, which {{ deed }}, enjoys the suspense, but cannot see under the foil. If there is anything there, spend it on something that you can eat or keep, and not on another card."
      failed:
        - hinders: [ideal, means, haste]
          almost: "The cards see your scratchcard one symbol short, as they so often are."
          not-yet: "This scratchcard does not look like a winner, and the next would be no likelier."
          "no": "The cards see no fortune under the foil."
          short: "{{ card.nom }}, which {{ deed }}, warns of the near miss, which is printed there on purpose to sell you the next one. Enjoy the ten seconds of suspense, and let that be all."
  bonds:
    signs: ["premium bond~"]
    "yes": "The cards smile on your Premium Bonds, for what that is worth."
    almost: "A small prize is the most that the cards suggest for your Premium Bonds."
    not-yet: "This does not look like the month for your Premium Bonds."
    "no": "The cards see no big prize for your Premium Bonds."
    advice: "The draw has not heard of the cards, but your bonds go back in the hat every month."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "The cards smile on your Premium Bonds, though they cannot promise a prize."
          short: "{{ card.nom }}, which {{ deed }}, favours modest, patient luck, more a nice lunch than a new life. The draw takes no notice of cards, so look when the results are out and plan nothing around them."
      failed:
        - hinders: [delay, others, ideal]
          almost: "Your Premium Bonds may manage a small prize, but hardly a large one."
          not-yet: "Your Premium Bonds look like keeping you waiting."
          "no": "The cards see no prize for your Premium Bonds this time."
          short: "{{ card.nom }}, which {{ deed }}, suggests another month of nothing happening, which is what they do best. Each draw starts afresh, however long you have waited. At least you still have the stake."
  syndicate:
    signs: ["syndicate, office pool"]
    "yes": "The cards smile on your syndicate, but the odds have not moved."
    almost: "A small prize to share is the most that the cards suggest."
    not-yet: "This does not look like your syndicate's draw."
    "no": "The cards would not have your syndicate resign just yet."
    advice: "The draw has not heard of the cards, so count the shared daydream as the prize."
    whole:
      out:
        - helps: [support, warmth]
          "yes": "Your syndicate may have the odd small win to share, though the jackpot is as remote as ever."
          short: "{{ card.nom }}, which {{ deed }}, is a sociable card, and suggests that the real prize is spending the millions together in conversation. No card shortens the odds. Keep your share to small change, and have it written down who is in."
      failed:
        - hinders: [ideal, means, others]
          almost: "Your syndicate might win just enough for a packet of biscuits between you."
          not-yet: "Your syndicate's jackpot is nowhere in sight, and playing longer does not make it due."
          "no": "Your syndicate is very unlikely to hit the jackpot, so nobody should resign."
          short: "The catch is {{ card.nom }}, which {{ deed }}: a dozen tiny chances still add up to a tiny chance. Many people stay in only for fear of missing the big week. Work out your year's share, and see if the fun is worth it."
  raffle:
    names:
      the raffle: "raffle"
      the giveaway: "giveaway"
      the tombola: "tombola"
      the prize draw: "prize|lucky draw"
      the sweepstake: "sweepstake~"
      the meat raffle: "meat raffle|tray"
      "the 50/50 draw": "50 50"
      the Omaze draw: "omaze"
      the door prize: "door prize"
    "yes": "The cards like your chances in {{ it }}."
    almost: "The cards hint at a near miss in {{ it }}."
    not-yet: "This does not look like your turn in {{ it }}."
    "no": "The cards see no prize for you in {{ it }}."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "The cards have a cheerful feeling about your chances in {{ it }}, for what that is worth."
          short: "{{ card.nom }}, which {{ deed }}, hints at a nice surprise, though not necessarily the prize you had your eye on. It does nothing to the odds in {{ it }}. Keep your entry safe, and let what you already have be enough."
      failed:
        - hinders: [others, ideal, means]
          almost: "You might come away from {{ it }} with something, though hardly the star prize."
          not-yet: "Your lucky day looks like being some other occasion than {{ it }}."
          "no": "The prize in {{ it }} will probably go home with somebody else."
          short: "Against you is {{ card.nom }}, which {{ deed }}: all the other entrants, each of whom has also decided what to do with the prize. Treat {{ it }} as a bit of fun, and spend nothing more on improving your chances."
  game:
    names:
      Powerball: "powerball"
      EuroMillions: "euromillions"
      Mega Millions: "mega millions"
      Lotto: "lotto"
      bingo: "bingo"
      Postcode Lottery: "postcode lottery"
      Thunderball: "thunderball"
      Set For Life: "set for life"
      bonus ball: "bonus ball"
      lucky dip: "lucky dip"
      Oz Lotto: "oz lotto"
      Lotto Max: "lotto max"
      EuroJackpot: "eurojackpot"
      El Gordo: "el gordo"
      Toto: "toto"
      keno: "keno"
      rollover: "rollover"
      syndicate: "syndicate"
    "yes": "The cards smile on your {{ it }} ticket, but the odds have not moved."
    almost: "A small prize is the most that the cards suggest from {{ it }}."
    not-yet: "This does not look like your {{ it }} draw."
    "no": "The cards would not spend the {{ it }} jackpot yet."
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "The cards wish you luck with your {{ it }} numbers, but the odds are as long as ever."
          short: "{{ card.nom }}, which {{ deed }}, is happy to help you choose the yacht. The draw has not heard of it, and one ticket buys just as good a daydream as ten, so leave it at that."
      failed:
        - hinders: [ideal, others, means]
          almost: "The cards see one or two of your {{ it }} numbers coming up, and no jackpot."
          not-yet: "The cards see no {{ it }} win, and waiting does not shorten the odds."
          "no": "The cards would not start spending the {{ it }} jackpot."
          short: "{{ card.nom }}, which {{ deed }}, stands for several million other people with the same plans for the money. Enjoy the daydream until the draw, and spend no more than that is worth to you."
  win-back:
    whole:
      out:
        - helps: [clarity, support]
          "yes": "No ticket can be counted on to put the money right, but what you keep from now on is yours."
          short: "{{ card.nom }}, which {{ deed }}, stands for a clear head. Wanting one win to fix things is only human, but a ticket is never due. Skip the next one, and if money is tight, talk to a free debt or gambling helpline."
      failed:
        - hinders: [ideal, means, strain]
          almost: "Even a small win would be unlikely to cover what the tickets cost you."
          not-yet: "A win is not due, however much has gone on tickets or however badly it is needed."
          "no": "The lottery is very unlikely to pay you back, so please keep the money you have."
          short: "The trap is {{ card.nom }}, which {{ deed }}: the feeling that the next ticket must put things right. It has the same odds as the last. Leave it unbought, and if money is a worry, ring a free debt or gambling helpline."
  should-buy:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "A ticket buys a pleasant daydream and very little else, so the cards leave it to you."
          short: "{{ card.nom }}, which {{ deed }}, is a level-headed card, and knows of no day on which the odds improve. Ask yourself whether you would happily drop the price down a drain. If you would not, keep it."
      failed:
        - hinders: [ideal, means, haste]
          almost: "Think of a ticket only as money spent on fun, and skip it if you would miss the price."
          not-yet: "Leave the ticket for today, and see whether you still fancy it next week."
          "no": "The cards would skip the ticket and keep your money in your pocket."
          short: "The lure is {{ card.nom }}, which {{ deed }}: the thought that the one time you stay out will be the winning time. Lotteries live on that thought. Put the price towards a treat that you are certain to get."
  same-numbers:
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "Your usual numbers have as good a chance as any, though all those years have not made them due."
          short: "{{ card.nom }}, which {{ deed }}, is a loyal card, and suggests that these numbers mean more to you than a prize by now. They will stay yours whether you play or not. Spend only what you would never miss."
      failed:
        - hinders: [past, ideal, means]
          almost: "A few of your numbers may come up now and then, but hardly all together."
          not-yet: "Your numbers are no nearer coming up for having waited all these years."
          "no": "Your usual numbers are very unlikely to hit the jackpot, whether you play on or stop."
          short: "The catch is {{ card.nom }}, which {{ deed }}: knowing them by heart, so that you hardly dare miss a draw. The machine remembers nothing of your loyalty. Add up a year's tickets, and ask whether you still enjoy it that much."
  postcode:
    whole:
      out:
        - helps: [warmth, support]
          "yes": "Your postcode might come up for a small prize some day, though the big cheque remains a long shot."
          short: "{{ card.nom }}, which {{ deed }}, is a neighbourly card, and enjoys the thought of a whole street out on its doorsteps. It has no pull with the draw. Count the subscription as the price of that daydream, and check that you can spare it."
      failed:
        - hinders: [others, means, ideal]
          almost: "Your postcode may win a little something, though probably less than you pay in."
          not-yet: "There is no sign of the big cheque reaching your street, and no street is ever due."
          "no": "The postcode lottery is very unlikely to come knocking at your door."
          short: "The hook is {{ card.nom }}, which {{ deed }}: the thought of the neighbours winning without you. That keeps a great many direct debits alive. Add up a year of payments, and decide whether you would spend that on it afresh."
  unchecked:
    whole:
      out:
        - helps: [clarity, openness]
          "yes": "That ticket is worth checking, though a small prize is far likelier than a big one."
          short: "{{ card.nom }}, which {{ deed }}, is a card for finding out. The draw is over, so the answer already exists, and the pack cannot see it. Use the lottery's own site or helpline, even for a lost ticket, and never a link in a message."
      failed:
        - hinders: [ideal, doubt, delay]
          almost: "That ticket may have matched a number or two, but probably not enough to celebrate."
          not-yet: "You will not know about that ticket until it is checked, and it is best to expect little."
          "no": "That ticket was most likely not a winner, like nearly all of them."
          short: "The tease is {{ card.nom }}, which {{ deed }}: as long as you do not know, you might be rich. Enjoy that for another minute. Then check through the official site or helpline, since even small prizes have a claim deadline."
  ever:
    whole:
      out:
        - helps: [warmth, clarity]
          "yes": "The cards see good luck in your life, though a lottery jackpot is its least likely form."
          short: "{{ card.nom }}, which {{ deed }}, is a generous card, but even it cannot shift odds of millions to one. The daydream is useful, though. Notice the first thing you would do with the money, and try a cheap version this month."
      failed:
        - hinders: [ideal, means, delay]
          almost: "You might win a little on the lottery some day, but hardly enough to change your life."
          not-yet: "There is no jackpot in sight, and a lifetime of draws barely improves the odds."
          "no": "You will very probably never win the jackpot, in common with almost everyone."
          short: "The lure is {{ card.nom }}, which {{ deed }}: somebody has to win, and it is very easy to picture it being you. Enjoy the picture, which is free. Make your plans without it, and put one ticket's price towards something real."
  which-numbers:
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "For fun, the cards offer 3, 8, 17, 24, 33 and 41, which are as unlikely as any others."
          short: "{{ card.nom }}, which {{ deed }}, is a playful card, and picked them because it liked the look of them. If the pack knew the winning line, it would have retired by now. Play only with change that you would never miss."
      failed:
        - hinders: [ideal, doubt, means]
          almost: "The cards suggest 5, 12, 19, 26, 34 and 43, with no promise that any will come up."
          not-yet: "The winning numbers are not known until the draw, so a random line is as good as any."
          "no": "The cards have no winning numbers to give you, and nor has anybody else."
          short: "The catch is {{ card.nom }}, which {{ deed }}: the feeling that the right line is out there to be found. Every line has the same tiny chance. Write six numbers down and check them for free, and never pay anyone for a tip."
  dreamt:
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "That lucky sign is a pleasant thing to have had, but it does not foretell a lottery win."
          short: "{{ card.nom }}, which {{ deed }}, is a hopeful card, and reads it as a sign that you are ready for some good news. The draw has not been told. Enjoy the mood, and spend no more than you would have without it."
      failed:
        - hinders: [ideal, haste, means]
          almost: "Your lucky sign may be followed by something nice, though hardly by a jackpot."
          not-yet: "However strong the sign felt, it has brought a lottery win no nearer."
          "no": "That dream or sign is very unlikely to end in a lottery win."
          short: "The trick is in {{ card.nom }}, which {{ deed }}: we hear about the one hunch that came true, and never the millions that did not. Tell it to somebody as a good story, and buy nothing extra on the strength of it."
