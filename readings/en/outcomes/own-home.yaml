# Whether the asker will ever own a home. Age, savings and present housing are not known.
slow: true
"yes": "The cards see you with a front door of your own."
almost: "A home of your own looks likely, if smaller or later than you pictured."
not-yet: "A home of your own is still some way off."
"no": "Owning a home does not show on your present course, though courses change."
dated: "A home of your own should come within reach {{ time }}."
early: "A first step towards owning a home may come {{ time }}."
undated: "The cards can put no date on your own set of keys yet."
out:
  steadiness:
    with: means
    why: "Your own home gets nearer with every ordinary month that you manage well."
    for: "You can keep a distant goal in mind through years of small decisions, which is how most people who buy have done it."
    against: "The gap between what you have and what a home costs is beginning to narrow, so that your efforts finally show."
    close: "Give those small decisions somewhere to add up. Keep the money for your home apart from the rest, under that name, however little it is today."
  openness:
    with: ideal
    why: "You reach a home of your own by being open about what it looks like."
    for: "You are willing to consider another area, a smaller place or one that needs paint, and each of those brings the day closer."
    against: "The belief that it must be the perfect house is fading, and real ones are becoming more interesting."
    close: "So take your curiosity somewhere that the perfect house would never have been. Spend an afternoon walking round an area that you have not considered."
  support:
    with: doubt
    why: "The way to your own front door is easier with someone who knows it."
    for: "You have more help available than you have counted, in advice, in schemes for buyers and in friends who have done it."
    against: "The feeling that owning is only for other people is wearing off, and you are starting to ask how it is done."
    close: "That is a question your helpers can answer. Book a free conversation with an independent adviser, just to learn where you stand."
failed:
  means:
    with: steadiness
    why: "What stands between you and your own home is mostly the deposit."
    for: "You can keep at a long task in small instalments, and a deposit is exactly that kind of task."
    against: "Living somewhere now uses the money that would buy somewhere later, and prices do not wait. That is hard arithmetic, and it says nothing against you."
    close: "So give your persistence a smaller number than the price of a house. Work out a twentieth of a modest deposit, and make that the first target."
  ideal:
    with: openness
    why: "The home that you picture is further off than the first one you could own."
    for: "You are adaptable, and could make something good of a place that other people overlook."
    against: "The picture has the right street, the spare room and the garden. Beside it, anything affordable looks like defeat, so you never find out what is possible."
    close: "Let your adaptable side do the looking for once. Search with one requirement dropped, and see how far the prices fall."
  doubt:
    with: clarity
    why: "You cannot tell how far off a home is until you have measured the distance."
    for: "You prefer facts to impressions, and can take in a large number without losing your head."
    against: "Some days owning seems possible and other days absurd, depending on what you last read. While it stays that vague, there is nothing to plan."
    close: "Your own facts will tell you more than the news does. Find the price of one modest home that you would accept, and work out what it would cost each month."
  others:
    with: support
    why: "Other people's house keys make a poor measure of your own progress."
    for: "You have people who would gladly tell you how they managed it, and there may be schemes meant for buyers like you."
    against: "Those who buy seldom mention the gift, the second income or the lucky year. You compare yourself with half of their story and conclude that you are behind."
    close: "So ask for the other half, and turn the comparison into help. Get one owner you trust to explain exactly how it was done."
  delay:
    with: warmth
    why: "Buying a home takes long enough that you need to live well in the meantime."
    for: "You have a gift for making a place welcoming, and it works whoever holds the deeds."
    against: "The wait can turn into years of treating everything as temporary. Pictures stay unhung, and the goal starts to feel like a punishment."
    close: "Use that gift where you are, and the wait will be easier to keep up. Improve one corner this week with something that you could take with you."
  strain:
    with: steadiness
    why: "The size of the whole undertaking is what wears down your hopes of a home."
    for: "You are good at doing the next small thing, and buying a home is a long series of those."
    against: "Thinking about the deposit, the loan and the fees all together is exhausting. An evening of property listings leaves you flat, and no closer."
    close: "So put the whole undertaking down, and pick up one piece of it. Swap the next evening of listings for ten minutes spent learning what fees a buyer pays."
