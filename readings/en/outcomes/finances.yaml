# Whether money will get easier, and what lies ahead for it. The asker may be comfortable or hard up, earning or not.
"yes": "Money looks set to get easier for you."
almost: "Your finances should improve, though there is a tight stretch to cross first."
not-yet: "Money is not about to get easier just yet."
"no": "As things stand, the cards see little change in your finances."
dated: "Money should start to feel easier {{ time }}."
early: "You may see a first small improvement in your finances {{ time }}."
undated: "No date shows yet for a turn in your finances."
out:
  steadiness:
    with: strain
    why: "Your care over everyday spending is what will improve your finances."
    for: "You keep making small, sensible choices that nobody sees. No single one changes much, but together they leave a little more at the end of the month."
    against: "The worry that comes with every bill is wearing off, and it is getting easier to open one without bracing yourself."
    close: "Keep making those small choices, and the bills will worry you less still. The first time there is anything left over, set it aside for the next one."
  clarity:
    with: doubt
    why: "Your finances improve as you get a clearer idea of what you spend."
    for: "You can look at a figure honestly, even an unwelcome one, and that lets you deal with a cost while it is still small."
    against: "The uncertainty about whether you can manage is lifting. It spoiled small pleasures without ever saving you a penny."
    close: "Once you know the real figures, you can spend a little without second thoughts. Work out what is free each week after the essentials are paid."
  openness:
    with: means
    why: "The room in your budget will come from doing one or two things differently."
    for: "You are ready to try something new, whether that is another supplier, another way to shop or another source of income."
    against: "The squeeze on your money is starting to ease. There should be a little more left after the bills."
    close: "Even a little slack gives you the freedom to experiment. Try one change for a month, and keep it only if you can see it in the balance."
failed:
  means:
    with: clarity
    why: "Much of your income is spoken for before it even reaches you."
    for: "You are clear about what you need and what you merely pay for, which is where any improvement in a budget starts."
    against: "The regular bills take their share first, and they tend to creep up at every renewal. Being careful in the shops cannot make up for that."
    close: "So take a clear look at those regular bills. Choose one from last month's statement, and find out whether you could get the same thing for less."
  strain:
    with: support
    why: "Worry is making your finances harder to improve."
    for: "You have more help to call on than you have used, from a friend with a head for figures to advisers who charge nothing."
    against: "Worry sends the same sums round in your head, and they come out worse each time. It can leave you too tired to do much about them."
    close: "The sums will be less frightening once somebody else has seen them. Put them on one page and go through it with a person you trust."
  delay:
    with: steadiness
    why: "It takes months for small savings to make a difference to your finances."
    for: "You can keep to a sensible habit long after it has stopped being interesting, and most good money management is exactly that."
    against: "The effort is daily, but the result takes months to show. When the balance looks the same as ever, it is tempting to decide that being careful makes no difference."
    close: "So keep up your habits, and give them time to show. Note today's balance, and compare it only with the same date next month."
  haste:
    with: clarity
    why: "The chief risk to your finances is the wish to fix them all at once."
    for: "You have sound judgement about money when you are calm. You would soon spot the catch in an offer made to a friend."
    against: "In a hurry, quick answers look attractive: the easy credit, the clever scheme, the deal that ends tonight. Each costs you more later."
    close: "So look at any offer as calmly as if it had been made to a friend. Sleep on anything that asks for your signature or your bank details."
  past:
    with: openness
    why: "Some of your spending is simply habit, and no longer suits the way you live."
    for: "You are willing to try another way of doing things, and you do not need to have been right all along."
    against: "Old habits can be expensive. It is easy to keep the same shop and the same tariff long after they stop being good value."
    close: "Since you are willing to change, start with the oldest habit. Take the bill that you have been paying longest, and see what a new customer would be charged."
  others:
    with: warmth
    why: "A good part of your budget is decided by other people."
    for: "You are generous by nature, and the people who are fond of you value your company well above anything that you spend."
    against: "Somebody else picks the occasion, the place or the size of the present, and you find the money. Keeping up takes whatever would have been left over."
    close: "Your friends want your company, so you can be just as generous for less. Make the next suggestion yourself, and let it be a walk or a meal at home."
