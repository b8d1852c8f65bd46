# A choice between uses for money, such as saving, spending or paying off. Either may have won; no reading urges borrowing, betting or investing.
out:
  steadiness:
    with: haste
    for: "That is the choice you could stand by month after month, without needing anything lucky to happen."
    against: "That one appeals because it would settle a feeling quickly, and feelings change faster than bank balances."
    close: "So {{ chosen }} is likelier to seem sensible a year from now. Leave the money where it is for a few days, and check the figures calmly."
  warmth:
    with: others
    for: "That choice puts the money towards something that you care about, which is what money is for."
    against: "That one owes a good deal to what other people think you should do, and they do not pay your bills."
    close: "Your own priorities make the better case, and they suggest {{ chosen }}. Set aside what the essentials need, then write down what you most want the rest to do."
  clarity:
    with: doubt
    for: "You can work out clearly what that choice would cost and what it would leave you."
    against: "That one involves more guessing about the future, and you would keep reopening the sum to see whether you had been right."
    close: "A sum that you can finish is the attraction of {{ chosen }}. Put real figures to both, and if the amount is large, show them to an independent adviser."
  support:
    with: strain
    for: "That choice would do more to hold up the rest of your life, and make other things easier to manage."
    against: "That one would leave a worry running in the background, and worry is a cost even though no statement shows it."
    close: "So {{ chosen }} may be worth more to you than the figures say. Test each against an unexpected bill next month, and talk it over with someone who has nothing to sell."
  openness:
    with: past
    for: "That choice does more to widen what you can do next."
    against: "That one follows an old rule of yours about money, learned in circumstances that may no longer apply."
    close: "Your circumstances today should decide, and they seem to favour {{ chosen }}. Go through last month's actual income and spending before you move anything, and see whether the old rule still fits."
