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
  bonds:
    signs: ["premium bond~"]
    "yes": "The cards smile on your Premium Bonds, for what that is worth."
    almost: "A small prize is the most that the cards suggest for your Premium Bonds."
    not-yet: "This does not look like the month for your Premium Bonds."
    "no": "The cards see no big prize for your Premium Bonds."
    advice: "The draw has not heard of the cards, but your bonds go back in the hat every month."
  syndicate:
    signs: ["syndicate, office pool"]
    "yes": "The cards smile on your syndicate, but the odds have not moved."
    almost: "A small prize to share is the most that the cards suggest."
    not-yet: "This does not look like your syndicate's draw."
    "no": "The cards would not have your syndicate resign just yet."
    advice: "The draw has not heard of the cards, so count the shared daydream as the prize."
  raffle:
    names:
      the raffle: "raffle"
      the giveaway: "giveaway"
    "yes": "The cards like your chances in {{ it }}."
    almost: "The cards hint at a near miss in {{ it }}."
    not-yet: "This does not look like your turn in {{ it }}."
    "no": "The cards see no prize for you in {{ it }}."
  game:
    names:
      Powerball: "powerball"
      EuroMillions: "euromillions"
      Mega Millions: "mega millions"
      Lotto: "lotto"
    "yes": "The cards smile on your {{ it }} ticket, but the odds have not moved."
    almost: "A small prize is the most that the cards suggest from {{ it }}."
    not-yet: "This does not look like your {{ it }} draw."
    "no": "The cards would not spend the {{ it }} jackpot yet."
