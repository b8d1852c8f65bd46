# Whether to raise one's prices. The trade, the customers and the size of the rise are not known.
doing: "raising your prices"
"yes": "The cards are in favour of your raising your prices."
almost: "Put your prices up, once you have worked out by how much."
not-yet: "Hold your prices where they are a little longer."
"no": "As things stand, the cards advise against a price rise across the board."
advice: "See what others charge, and think of trying it on new customers first."
out:
  clarity:
    with: doubt
    why: "You know what your work is worth, and your prices can afford to say so."
    for: "You see clearly what goes into each sale, the skill as well as the time, so a higher figure would have reasons behind it."
    against: "The doubt about whether anyone would pay is easing. You no longer assume that every customer is looking for a reason to leave."
    close: "So let the reasons set the figure, and let the customers speak for themselves. Give the new price to the next person who enquires, and add no apology."
  warmth:
    with: others
    why: "The people who buy from you come for more than the price."
    for: "You treat them well, and being remembered and looked after is something that they would be sorry to give up for a small saving."
    against: "The fear of what they will say is subsiding. They have seen everything else go up, and most will give it less thought than you have."
    close: "Tell them with the same consideration that keeps them coming. Draft a short note with the new price, the date and your thanks, and allow a month's notice."
  steadiness:
    with: past
    why: "Your work has improved since you set your prices, and they have some catching up to do."
    for: "Steady practice has made you quicker and surer, so gradually that you may be the last to have noticed."
    against: "The old habit of charging like a beginner is losing its hold. You no longer feel that each customer is doing you a favour."
    close: "Prices can grow as your skill did, little by little. Try a modest rise on one item, and put a date in the diary to review the rest."
failed:
  means:
    with: clarity
    why: "You cannot set a new price until you know what each sale really costs you."
    for: "You have a clear head for figures, once you sit down to them."
    against: "Small costs hide everywhere, in fees, supplies and the time spent answering messages. Guess at them, and you could unsettle your customers with a rise that still leaves you short."
    close: "So sit down to the figures before you touch the price list. Cost your most popular item from start to finish, with your own hours included."
  others:
    with: warmth
    why: "Your customers will compare any new price with what somebody else is charging."
    for: "You take real care over your customers, and that is the part that a cheaper rival leaves out."
    against: "There is always a competitor who will do it for less. If people cannot see what makes yours different, the number is all that they have to go on."
    close: "Make the care visible before you charge more for it. Look at three rivals, and add to your own description one thing that you do and they do not."
  doubt:
    with: openness
    why: "You are guessing at what your customers would pay, and the guess changes daily."
    for: "You are willing to experiment, and a price can be tried out cheaply."
    against: "While you are unsure of the figure, it shows. You would announce it with an apology and offer a discount at the first pause, which teaches people to pause."
    close: "A small experiment would give you a figure that you could say with a straight face. Plan to quote it to a few new enquirers only, and keep count of the answers."
  haste:
    with: steadiness
    why: "A sudden jump in your prices would upset people more than the amount itself."
    for: "You have been consistent, and customers come back because they know what to expect from you."
    against: "After a large bill or a thankless job, the impulse is to change everything by tomorrow. Your best customers would then find out as they came to pay, and feel ambushed."
    close: "So be as predictable about prices as you are about the rest. Work out how much notice a regular would think fair, and count forward from there."
  silence:
    with: support
    why: "You have never really asked what people think of your prices."
    for: "You have supporters who want you to stay in business, and would give you a straight answer."
    against: "Money is the subject that nobody brings up. Those who think you cheap are hardly going to volunteer it, and those who think you dear simply go away, so the silence tells you nothing."
    close: "One well-wisher could tell you what all those polite people will not. Ask privately what they would expect to pay elsewhere, and at what figure they would hesitate."
  ideal:
    with: clarity
    why: "You are looking for a higher price that nobody at all will mind."
    for: "You are realistic, and can see that slightly fewer sales at a better price might leave you ahead."
    against: "In the perfect outcome, every customer stays and tells you that it was overdue. Expect that, and the first grumble will send you back to the old rate."
    close: "So allow for the grumbles in advance, with a realistic number. Calculate how many sales you could lose at the new price and still earn the same."
