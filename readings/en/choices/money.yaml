# A choice between uses for money, such as saving, spending or paying off. Either may have won; no reading urges borrowing, betting or investing.
details:
  speculation:
    signs: ["crypto, bitcoin, forex, bet, betting, meme stock~|coin~"]
    note: "Anything that can double quickly can halve as fast, so no money that you need belongs there."
  rate:
    signs: ["fix|fixed & rate|years|variable|tracker, variable, tracker"]
    note: "Nobody knows where rates will go, so the choice is really how much you would pay for certainty."
  pension:
    signs: ["lump sum, annuity"]
    note: "This one usually cannot be undone and has tax attached, so it deserves impartial advice first."
  buy-out:
    signs: ["buy ... out, divorce"]
    note: "Keeping a home is only a comfort if one income can carry it, so get a valuation and legal advice first."
  family-house:
    signs: ["house|cottage|flat|farm & sell & dad~|mum~|mom~|brother~|sister~|inherit*|parents"]
    note: "A family house is part money and part memory, and it helps to weigh the two separately."
  inheritance:
    signs: ["inherit*, left me, from grandma|gran|nan|grandad|grandpa, my late"]
    note: "Money that someone left you can feel like a test, but they most likely just wanted it to do you good."
  redundancy:
    signs: ["redundancy, severance, laid off"]
    note: "Until the next wage is certain, cash within reach is worth more than it looks on paper."
  repair:
    signs: ["mechanic, gearbox, scrap, repair"]
    note: "Set the repair against the cost of a reliable replacement, and ask what is likely to go next."
  overpay:
    signs: ["overpay*, mortgage & savings|invest*"]
    note: "Money put into a mortgage is hard to get out again, so compare the rates and keep something within reach."
  debt:
    signs: ["debt, loan, the|credit card, pay off"]
    note: "Debt usually costs more than savings earn, but a small cushion is what stops the next surprise becoming new debt."
  travel:
    signs: ["travel*, south america, see the world, trip"]
    note: "One buys memories and the other security, and it need not be all of one and none of the other."
  home-or-holiday:
    signs: ["holiday|vacation & kitchen|boiler|sofa|bathroom|roof|garden"]
    note: "Ask which of the two could wait a year without getting dearer or being missed."
  invest:
    signs: ["invest*, index fund, stocks, shares"]
    note: "It turns on when you will need the money, since investments can be down just when you do."
  windfall:
    signs: ["birthday money, bonus, rebate, spend"]
    note: "Extra money disappears fastest when it has not been given a job, whichever job that is."
out:
  steadiness:
    with: haste
    for: "You could feel steady about that choice, and stand by it month after month."
    against: "You might settle on that one in a hurry, just to stop thinking about money, and feel differently later."
    close: "So {{ chosen }} is likelier to seem sensible a year from now. Sleep on it before you commit, and check the figures calmly."
  warmth:
    with: others
    for: "You could feel that you were looking after something you care about, which is what money is for."
    against: "Other people's ideas of what you should do may be swaying you, and they will not have to live with the result."
    close: "So go by what you care about, which seems to favour {{ chosen }}. Set aside what the essentials need, then write down what you most want the rest to do."
  clarity:
    with: doubt
    for: "You could be clear about your reasons for that choice, and explain them to anyone who asked."
    against: "You might keep second-guessing that one, and doing the sums again to see whether you had been right."
    close: "So {{ chosen }} should leave you with fewer second thoughts. Put real figures to both, and if the amount is large, show them to an independent adviser."
  support:
    with: strain
    for: "You could feel that the money was really helping you that way, and making life easier to manage."
    against: "You might go on worrying about that one, even if the figures were sound."
    close: "So {{ chosen }} may do more for your peace of mind. Test each against an unexpected bill next month, and talk it over with someone who has nothing to sell."
  openness:
    with: past
    for: "That choice could leave you feeling freer, and more open to whatever you want to do next."
    against: "An old habit with money may be drawing you to that one, and your circumstances could have changed since you formed it."
    close: "So decide by how things are today, which seems to favour {{ chosen }}. Go through last month's actual income and spending before you move anything."
