"yes":
  - "The cards like your ticket's chances."
  - "Luck seems to lean your way in the draw."
almost:
  - "The cards hint at a near thing."
  - "You may come close to the prize."
not-yet:
  - "This may not be your draw."
  - "The prize looks likely to wait for another time."
  - "The cards see no prize in this round."
"no":
  - "The cards do not promise the prize."
  - "The prize looks likely to go elsewhere."
  - "The draw looks unlikely to go your way."
advice: "The draw is pure chance, but keep your ticket until the last prize is called."
whole:
  out:
    - helps: [openness, steadiness]
      "yes": "The cards have a good feeling about your entry for the prize."
      short: "{{ card.nom }}, which {{ deed }}, likes the thought of your name coming out of the hat. Somebody's has to, though the hat takes no advice from cards. Enjoy the hope, and spend nothing extra on the strength of it."
  failed:
    - hinders: [others, delay, ideal]
      almost: "You have the same chance of the prize as any other entry, and no more."
      not-yet: "The cards see no prize for now, and a draw does not go by turns."
      "no": "The prize will probably go to somebody else this time."
      short: "Between you and the prize is {{ card.nom }}, which {{ deed }}. It stands for all the other entrants, each of whom also feels about due. Enter for the fun of it, and arrange a treat that does not depend on the draw."
details:
  bonds:
    signs: ["premium bond~"]
    "yes": "The cards like your Premium Bonds' chances."
    almost: "Your Premium Bonds may manage a small prize at most."
    not-yet: "This may not be the month for your Premium Bonds."
    "no": "The cards do not promise a prize from your Premium Bonds."
    advice: "The draw is pure chance, but your bonds go back in the hat every month."
  giveaway:
    signs: ["giveaway~, give away, sweepstake~"]
    "yes": "The cards like your chances in the giveaway."
    almost: "You may come close in the giveaway."
    not-yet: "This giveaway may not be the one for you."
    "no": "The giveaway looks likely to go to someone else."
    advice: "It is pure chance, and a real prize never asks you to pay a fee or give your card details."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "The cards have a good feeling about your name coming up in the giveaway."
          short: "{{ card.nom }}, which {{ deed }}, hints at a message that you will have to read twice. It is still one entry among many. If you do hear, check that it is the real account, and never pay to claim a prize."
      failed:
        - hinders: [others, ideal, delay]
          almost: "You have an outside chance in the giveaway, though a runner-up prize looks likelier."
          not-yet: "Your luck may be saving itself for a different giveaway."
          "no": "The giveaway will probably go to somebody you have never heard of."
          short: "Against you is {{ card.nom }}, which {{ deed }}: everybody else who saw the same post and felt just as lucky. Check the result on the organiser's own page, and ignore any message that wants money or a password."
  ballot:
    signs: ["ballot"]
    "yes": "The cards like your chances in the ballot."
    almost: "The ballot could be a near thing."
    not-yet: "This may not be your year in the ballot."
    "no": "The ballot looks unlikely to go your way."
    advice: "A ballot is pure chance, so watch your inbox, and note the date for claiming a place."
    whole:
      out:
        - helps: [openness, support]
          "yes": "The cards like your chances of being picked in this ballot."
          short: "{{ card.nom }}, which {{ deed }}, hints at an email that for once does not begin by thanking you for your interest. A draw is still a draw, so book nothing yet, but watch your junk folder and note the payment deadline."
      failed:
        - hinders: [others, delay, means]
          almost: "You may miss the first draw of the ballot and still get in by a later round."
          not-yet: "Your turn in the ballot may come another time."
          "no": "Your name may not come out of this ballot."
          short: "Against you is {{ card.nom }}, which {{ deed }}: the thousands of others who filled in the same form just as hopefully. Wanting it more earns no extra entries. Look up the official second chances, such as returns or a waiting list."
  online-raffle:
    signs: ["sneaker~, trainers, snkrs, jordans"]
    "yes": "The cards like your chances of getting that pair."
    almost: "You may come close to getting that pair."
    not-yet: "This may not be your pair."
    "no": "That pair looks likely to go to someone else."
    advice: "The draw is pure chance, so keep an eye on your inbox, and do not let it talk you into resale prices."
  prize:
    names:
      the hamper: "hamper"
      a prize in the tombola: "tombola"
      a prize in the raffle: "raffle"
      the crossword prize: "crossword"
      the car: "win the|a car"
      the holiday: "win the|a holiday|vacation|trip"
      the tickets: "win ... tickets"
      the voucher: "voucher~, gift card"
      the bike: "win the|a bike"
      the television: "win the|a tv|telly"
      the iPad: "ipad"
      the phone: "win the|a|an phone|iphone"
      the console: "ps5, xbox"
      the whisky: "whisky, whiskey"
      the champagne: "champagne"
      the turkey: "turkey"
      the meat tray: "meat tray|raffle"
      the cake: "win the cake"
      the teddy: "teddy"
      the quilt: "quilt"
      the door prize: "door prize"
      the giveaway prize: "giveaway"
      the sweepstake: "sweepstake~"
    "yes": "The cards can see you going home with {{ it }}."
    almost: "You may come within a ticket or two of {{ it }}."
    not-yet: "This may not be your turn for {{ it }}."
    "no": "The cards do not promise you {{ it }}."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "The cards like the thought of you going home with {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, is in a generous mood, and somebody's ticket has to come out. Keep yours where you can find it. The drum has not heard of the cards, so there is no call to buy more."
      failed:
        - hinders: [others, ideal, doubt]
          almost: "Your ticket has as good a chance of {{ it }} as any other."
          not-yet: "The cards see no sign of {{ it }} for now, and a draw does not go by turns."
          "no": "The cards think that {{ it }} is going home with someone else."
          short: "{{ card.nom }}, which {{ deed }}, stands for everybody else who bought a ticket, and there are a good many of them. Listen for your number all the same, and count what you paid as a donation."
