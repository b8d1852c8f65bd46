# Whether the asker will get a bonus. The scheme, the sum and the time of year are not known.
"yes": "A bonus looks to be coming your way."
almost: "A bonus looks likely, though it may be a modest one."
not-yet: "The cards see no bonus in your pay just yet."
"no": "It would be wiser not to count on a bonus this time."
dated: "A bonus may reach you {{ time }}."
early: "There may be a first word about a bonus {{ time }}."
undated: "The cards show no date yet for a bonus."
out:
  steadiness:
    with: means
    why: "What earns this bonus is the run of ordinary weeks in which you delivered."
    for: "Your effort has been even and dependable, and it adds up to more than a late burst when somebody totals the results."
    against: "The squeeze on money is easing, and there is more chance of something being left over to share."
    close: "So when the sharing out begins, your total should be hard to overlook. Decide what a bonus would be for, and leave the spending until it is in your account."
  support:
    with: others
    why: "Your share of any bonus is helped by people who know what you contributed."
    for: "You have goodwill where it counts. Someone who has relied on you is well placed to mention it when the sums are discussed."
    against: "The jostling for credit is dying down, and it is getting easier to see who did what."
    close: "With less noise from other claimants, a good word for you will be heard. Give your manager three lines on your best results, so that the details are to hand."
  clarity:
    with: doubt
    why: "Your hopes of a bonus rest on results that you can point to."
    for: "You have a clear idea of what was asked of you and how much of it you did. That leaves little to anyone's mood."
    against: "The guessing is coming to an end, and the rumours about who gets what are losing their power to unsettle you."
    close: "So trust your own tally above the gossip. Keep a note of it beside the terms of the bonus, and check the payslip against both when it comes."
failed:
  means:
    with: steadiness
    why: "Your bonus depends on your employer's finances as much as on your own effort."
    for: "You work at the same steady pace whether or not a prize is on offer, and you can budget in the same way."
    against: "Bonuses come out of what is left when everything else has been paid. Good work on your part cannot make that pot any bigger."
    close: "So rest your plans on what comes in steadily, and the size of the pot will matter less. Work out next month's spending from your ordinary pay alone."
  ideal:
    with: clarity
    why: "The bonus that you are imagining has had time to grow."
    for: "You are level-headed about figures when you sit down with them, and you know the difference between a promise and a possibility."
    against: "Hope picks the highest sum that anyone ever mentioned and forgets the tax. Spend that in your head, and even a decent payment arrives feeling like a loss."
    close: "A little sober arithmetic now will spare you that disappointment. Write down only what you have actually been promised, and buy nothing on the strength of the rest."
  silence:
    with: openness
    why: "Too little has been spelt out about how a bonus is earned."
    for: "You are curious about how things work, and a question asked out of interest gives nobody offence."
    against: "It feels grasping to mention a bonus, so the rules go unexplained. You can toil for months at one thing and then learn that they were counting another."
    close: "So treat the bonus as one more thing whose workings interest you. Ask your manager how it is calculated, and whether that is written down anywhere."
  others:
    with: support
    why: "Bonuses are shared out by people with many claims to weigh."
    for: "There are people who have benefited from your work and would readily say so, which is excellent evidence."
    against: "When the money is divided, the loudest successes come to mind first. The trouble that you quietly prevented is easy to leave out of the reckoning."
    close: "Those you have helped can make your quiet work heard among the other claims. Gather any thanks that you have had for it, and pass the best on to your manager."
  delay:
    with: steadiness
    why: "A bonus has several approvals to collect before it reaches a payslip."
    for: "You are patient enough to do the work first and be rewarded afterwards, as every bonus requires."
    against: "The figures have to be closed, then agreed, then sent to payroll, and missing one date means waiting for the next. Each ordinary payday begins to feel like a snub."
    close: "So give your patience a real date to work towards, and the paydays in between will sting less. Find out in which month any bonus would normally be paid."
  doubt:
    with: warmth
    why: "The uncertain bonus has become a test of whether you are valued."
    for: "You care about doing the job well, and the people on the receiving end feel that every day."
    against: "Every rumour sends you back over your performance, wondering whether it was enough. A sum that depends largely on the accounts starts to feel like a mark for your character."
    close: "The care that you took is certain, whatever the rumours say about the money. Name the piece of work you are proudest of now, before any figure can colour it."
