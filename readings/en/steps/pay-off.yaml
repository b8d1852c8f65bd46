# Whether to pay a debt or mortgage off early. The size, rate and terms are not known; never suggests missing a payment that is due.
doing: "paying the debt off early"
"yes": "The cards lean towards paying it off early, if you keep something in reserve."
almost: "Paying early looks sensible, once you have checked the fees and your reserves."
not-yet: "Keep up the usual payments for now, and look at clearing it later."
"no": "As things stand, the cards favour the usual payments over clearing it early."
advice: "Compare the interest with any fee, and keep something for emergencies."
out:
  steadiness:
    with: delay
    why: "Your regular payments have made an early finish worth thinking about."
    for: "You have the persistence to go on paying for something long after the pleasure or the need has passed, and that is what clears debts."
    against: "The end, which always seemed a long way off, is coming into view. You can begin to count what remains in payments."
    close: "So see how many of them a little extra persistence would remove. Ask the lender for the figure, and whether overpaying carries a charge."
  clarity:
    with: doubt
    why: "Paying early is a saving that you can work out in advance, and you like to know where you stand."
    for: "You are clear-sighted about interest, and see it as money that buys you nothing new."
    against: "The nagging thought that there must be a cleverer use for the cash is fading. A plain, certain gain is looking attractive enough."
    close: "Check that the gain is as plain as it looks. Set the interest saved against any fee, and keep your emergency money out of the sum."
  openness:
    with: strain
    why: "Clearing the debt would hand a part of every month back to you."
    for: "You are ready for something new, and will have no trouble thinking of a better use for that payment."
    against: "The weight of owing is already lifting. It is turning into a number that you can look at calmly."
    close: "While you are calm, give the freed money a purpose, or it will simply disappear. Write down where it would go, and ask for a settlement figure before deciding."
failed:
  means:
    with: clarity
    why: "Money that goes to clear the debt cannot be called back for an emergency."
    for: "You have a clear view of your outgoings, and can say what a difficult month would cost."
    against: "Paying early could leave you owing nothing and having nothing. One broken appliance might then put you back in debt, on worse terms than before."
    close: "So use that clear view to set the reserve first. Add up three months of essentials, and count only what lies above that as free for the debt."
  haste:
    with: steadiness
    why: "The longing to be rid of this debt is ahead of the arithmetic."
    for: "You are steady, and each ordinary payment is already bringing the end closer without any drama."
    against: "It would feel wonderful to finish it in one stroke. In that mood it is easy to miss an early repayment charge, or the large bill due next month."
    close: "Since the steady payments are doing their work, you have time to check. Look through the next three months for big expenses, and read the clause on paying early."
  silence:
    with: support
    why: "Only the lender can tell you what paying early would save, and it will wait to be asked."
    for: "You are entitled to help with this, and a free debt adviser can translate whatever the lender sends."
    against: "The balance that you see may differ from the sum needed to close the account. Unless you ask, an extra payment may also be applied in a way that saves you little."
    close: "So ask the question, and let an adviser read the answer. Request a written settlement figure, with every charge shown."
  doubt:
    with: clarity
    why: "You keep wondering whether the same money would do more good somewhere else."
    for: "You reason well with numbers in front of you, and this decision mostly comes down to them."
    against: "In your head, clearing it sounds wise on Monday and keeping the cash sounds wise on Tuesday. The argument never ends, because it contains no figures."
    close: "Give your reason the figures that the argument lacks. List anything that you owe or have saved, with its interest rate, and see where this debt comes."
  ideal:
    with: openness
    why: "You have set your heart on clearing the whole debt at once."
    for: "You are flexible enough to take a middle way when someone shows you that there is one."
    against: "The picture of being entirely free of debt makes it all or nothing. You could strip your life bare to get there, for a saving that is smaller than you suppose."
    close: "So put the middle way beside the other two. Work out what a modest extra payment would save, and how many months it would take off."
  others:
    with: support
    why: "People hold strong opinions about debt, and they are all based on somebody else's."
    for: "You can get help from someone who is on your side alone, with nothing to sell and no principle to defend."
    against: "One person says that owing anything is shameful, and another that only fools pay early. Neither knows your rate, your income or how well you sleep."
    close: "One adviser who has seen your papers outweighs any number who have not. Find a free, independent service, and take the agreement with you."
