# Whether to book a holiday or tickets. The destination, the price and the company are not known.
doing: "making the booking"
"yes": "The cards are in favour of making the booking."
almost: "The booking looks a good idea, once the dates and terms are checked."
not-yet: "Keep the trip in mind, and leave the booking a little longer."
"no": "The cards advise against booking this trip in its present form."
advice: "Check the whole cost and the cancellation terms first."
out:
  openness:
    with: ideal
    why: "You have an appetite for somewhere else, and a booking would give it a date."
    for: "You are curious enough to enjoy the trip twice, once in reading about it and again when you arrive."
    against: "The hunt for the perfect choice is losing its grip. A good place in a possible week is beginning to sound like plenty."
    close: "So leave your curiosity to find the best parts once you are there. Take the option that you keep returning to, and see whether it comes with free cancellation."
  clarity:
    with: means
    why: "You know what you can spend on this trip, and that makes it safe to enjoy."
    for: "You have a clear sense of what is worth paying for, and of which extras you would never notice."
    against: "The tangle of fares and dates is coming undone. There are only one or two combinations left that make sense."
    close: "Choosing between two is quick work for a clear head. Compare their full totals and their refund terms, and check your documents before you pay."
  steadiness:
    with: strain
    why: "A trip in the diary would improve all the weeks that come before it."
    for: "You keep going steadily through ordinary days, and you do it more cheerfully with something to count towards."
    against: "The feeling that there is too much on even to think of going away is easing. Gaps are appearing in the calendar."
    close: "Claim one of those gaps before your sense of duty fills it. Mark the days tonight, and look for a booking that can be changed."
failed:
  haste:
    with: steadiness
    why: "The booking page is designed to hurry you, and it is having some success."
    for: "You have a steady nerve, and can leave a thing in the basket while you go and look at the calendar."
    against: "There are always only two left at this price. With the clock running, it is easy to pick the wrong date or misspell a name, and corrections are expensive."
    close: "So do your checking where no clock is running. Close the page, write down the dates, names and total, and read them again tomorrow."
  means:
    with: clarity
    why: "The price on the screen is only part of what this trip would cost."
    for: "You are honest about how you spend when you are away, and know that you will not live on sandwiches."
    against: "Luggage, transfers and meals are all added later. A bargain can double by the time that you get home, and go on being paid for after the pleasure has worn off."
    close: "Budget for the traveller that you honestly are. Price the trip from your front door and back again, and see whether you still like it."
  others:
    with: openness
    why: "These dates depend on other people's plans as well as on your own."
    for: "You are flexible, and could enjoy this trip in a different week or by a different route."
    against: "Whoever has to agree, come along or cover for you has a calendar too. Pay on the strength of a probably, and their change of plan becomes your loss."
    close: "Your flexibility gives them something easier to answer than a single date. Offer two or three to anyone concerned, and ask for a definite reply."
  doubt:
    with: support
    why: "You have compared so many options that none of them looks safe to book."
    for: "You have someone to turn to who knows your tastes, and who would enjoy being asked about a trip."
    against: "Each extra review raises a new misgiving, and the price might always be lower on Tuesday. The trip is becoming a chore before it exists."
    close: "One person who knows you is a better guide than a hundred reviewers. Show that person your two favourites, and close every other page."
  ideal:
    with: openness
    why: "You are asking one trip to make up for a great many ordinary weeks."
    for: "You are easily interested, and some of your best hours anywhere have been the unplanned ones."
    against: "A trip that must be perfect needs the better room and the extra excursion. The price climbs, and with it the disappointment if it rains."
    close: "Someone so easily interested can afford a simpler trip. Plan a version with half the arrangements, and see which of the two you look forward to more."
  delay:
    with: steadiness
    why: "Booking would fix a date before everything around that date is settled."
    for: "You can wait without losing interest, and a trip that you still want in a fortnight is a better buy."
    against: "Time off, documents and other commitments are confirmed at their own slow pace. A ticket bought ahead of them turns every day of waiting into a worry."
    close: "So wait for the one answer that matters, and keep a calm eye on the fare. Set a price alert, and note what a changeable ticket would cost."
