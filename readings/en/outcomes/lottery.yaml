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
