# A choice between uses for money, such as saving, spending or paying off. Either may have won; no reading urges borrowing, betting or investing.
out:
  steadiness:
    with: haste
    for: "You could feel steady about that choice, and stand by it month after month."
    against: "You might settle on that one in a hurry, just to stop thinking about money, and feel differently later."
    close: "So {{ chosen }} is likelier to seem sensible a year from now. Leave the money where it is for a few days, and check the figures calmly."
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
