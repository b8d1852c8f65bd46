# Whether money that the asker lent will come back. The sum, the borrower and whether it has been asked for are not known.
"yes": "The money that you lent looks set to come back."
almost: "You should get your money back, though perhaps not all at once."
not-yet: "The money that you lent is not on its way back yet."
"no": "As things stand, it is safer not to count on being repaid."
dated: "The money that you lent should come back {{ time }}."
early: "There may be some word about repayment {{ time }}."
undated: "The cards show no date yet for getting your money back."
out:
  warmth:
    with: silence
    why: "The goodwill behind this loan is what brings it back."
    for: "You were generous when it was needed, and that is remembered. A debt to someone kind is an uncomfortable one to leave unpaid."
    against: "The awkwardness around the subject is thinning, and it is becoming possible to mention the money in an ordinary voice."
    close: "So a friendly word should be all that is needed now. Say how you would like to be paid, and include the details that make it a minute's work."
  steadiness:
    with: means
    why: "Your money comes back as the borrower finds room to return it."
    for: "You have been patient while still expecting to be paid, which has kept both the debt and the conversation alive."
    against: "The shortage that made the loan necessary shows signs of easing, and you are moving up the list of people to be paid."
    close: "Be as steady in collecting as you were in waiting, even if it comes in parts. Acknowledge each payment in writing, with the amount that remains."
  clarity:
    with: doubt
    why: "What gets this loan repaid is that there is no mistaking it for a gift."
    for: "You are clear about how much it was and that you want it back, and that makes it easy for the borrower to do the right thing."
    against: "The uncertainty over where you stand is clearing, and so is the feeling that you ought to apologise for asking."
    close: "Once the doubt has gone, only the arrangements remain. Suggest a day that suits you both, and confirm it in a short message."
failed:
  silence:
    with: warmth
    why: "The loan has become a subject that is easier to avoid than to settle."
    for: "You lent the money out of kindness, and the same kindness lets you bring it up without making an enemy."
    against: "Each conversation that steps around the money makes the next one more awkward. From the other side, your tact can look as though you are in no hurry."
    close: "So be as friendly in asking as you were in lending, and just as definite. Draft two pleasant lines that name the sum and ask for a date."
  means:
    with: openness
    why: "Getting your money back depends on the borrower having it to give."
    for: "You can be flexible about how it is returned without giving up a penny of what you are owed."
    against: "A whole sum is hard to find at once, and other bills come with penalties attached. Yours does not, so it slips to the bottom of the pile."
    close: "A smaller payment is harder to put off, and you are free to offer one. Work out what monthly amount would satisfy you, ready to suggest it."
  delay:
    with: steadiness
    why: "A loan with no firm day for repayment can stay nearly repaid for a very long time."
    for: "You are patient without being forgetful, and can raise the same matter calmly as often as it takes."
    against: "Soon and next month are easy things to say, and they may be sincerely meant. Each postponement is too small to quarrel over, and meanwhile you go without."
    close: "Calm persistence works best with a day to hold on to. Whenever you hear the word soon, ask which date, and put it in your diary."
  doubt:
    with: clarity
    why: "You and the borrower may not be remembering the same agreement."
    for: "You know what you handed over and what you understood by it, and those facts do not change with anybody's mood."
    against: "You wonder whether it is due yet, and whether it is petty to mind. That makes you sound unsure, and a hesitant request is easily overlooked."
    close: "So settle your own doubts with the facts before you speak. Find any record of the loan, and note the amount, the day and what was said."
  haste:
    with: steadiness
    why: "One angry message could hold up your money longer than anything else."
    for: "You can keep an even temper when it counts, and a lender who stays level is very hard to brush off."
    against: "It is galling to wait for your own money, and the urge is to say so all at once. That would give the borrower a quarrel to talk about instead of a debt."
    close: "Your even temper keeps the conversation on the money. Leave any reminder overnight, then cut everything except the sum and the date."
  others:
    with: support
    why: "The money is yours, but the decision to return it lies with somebody else."
    for: "You have people who will take your side, and there is free advice to be had on recovering a private loan."
    against: "The borrower has priorities that you cannot see or rearrange. Trying to guess where you come among them is a lonely business, and it brings nothing back."
    close: "With someone in your corner, you can turn from their choices to your own. Tell one sensible person the whole story, and ask what they would do next."
