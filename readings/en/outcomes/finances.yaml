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
    why: "What improves your finances is the care that you take in ordinary weeks."
    for: "You keep making small, sensible choices that nobody sees. No single one changes much, but together they leave a little more at the end of the month."
    against: "The worry that comes with every bill is wearing off, and it is getting easier to open one without bracing yourself."
    close: "So let the same small choices buy you some lasting peace of mind. The first time there is anything left over, set it aside for the next bill."
  clarity:
    with: doubt
    why: "Knowing where your money goes is about to give you more say in it."
    for: "You can look at a figure honestly, even an unwelcome one, and that lets you deal with a cost while it is still small."
    against: "The vague feeling that you might be all right, or might not, is lifting. It spoiled small pleasures without ever saving you a penny."
    close: "With real figures in place of that feeling, you can spend some money in peace. Work out what is free each week once the essentials are paid."
  openness:
    with: means
    why: "The room in your budget will come from doing one or two things differently."
    for: "You are ready to try something new, whether that is another supplier, another way to shop or another source of income."
    against: "The gap between what comes in and what must go out is starting to widen in your favour, so that fewer decisions are forced on you."
    close: "Even a little slack gives you the freedom to experiment. Try one change for a month, and keep it only if you can see it in the balance."
failed:
  means:
    with: clarity
    why: "Much of your money is spoken for before it even reaches you."
    for: "You are clear about what you need and what you merely pay for, which is where any improvement in a budget starts."
    against: "The regular bills take their share first, and they tend to creep up at every renewal. Being careful in the shops cannot make up for that."
    close: "So turn that clear eye on the payments that leave by themselves. Go down last month's statement, choose one, and find out whether it can be had for less."
  strain:
    with: support
    why: "Money is costing you twice, once in bills and once in worry."
    for: "You have more help to call on than you have used, from a friend with a head for figures to advisers who charge nothing."
    against: "The same sums go round in your head at night and come out worse each time. By morning you are too tired to do much about them."
    close: "Those sums will stop growing once somebody else has seen them by daylight. Put them on one page and go through it with a person you trust."
  delay:
    with: steadiness
    why: "Your finances can change only as fast as the money comes in."
    for: "You can keep to a sensible habit long after it has stopped being interesting, and most good money management is exactly that."
    against: "The effort is daily, but the result takes months to show. When the balance looks the same as ever, it is tempting to decide that being careful makes no difference."
    close: "Your habits need a fairer test than a daily look at the bank. Note today's balance, and compare it only with the same date next month."
  haste:
    with: clarity
    why: "The chief risk to your finances is the wish to fix them all at once."
    for: "You have sound judgement about money when you are calm. You would soon spot the catch in an offer made to a friend."
    against: "Wanting relief makes quick answers attractive: the easy credit, the clever scheme, the deal that ends tonight. Each leaves next month with more to pay."
    close: "So give your own decisions the calm hearing that you would give a friend's. Sleep on anything that asks for your signature or your bank details."
  past:
    with: openness
    why: "Your money is still following arrangements that you made for an earlier life."
    for: "You are willing to try another way of doing things, and you do not need to have been right all along."
    against: "Old habits go on spending for you. The same shop and the same tariff keep your custom because they had it last year, and neither rewards your loyalty."
    close: "A little of that willingness would shake up the whole routine. Take the arrangement that you have had longest, and see what a new customer would be offered."
  others:
    with: warmth
    why: "A good part of your budget is decided by other people."
    for: "You are generous by nature, and the people who are fond of you value your company well above anything that you spend."
    against: "Somebody else picks the occasion, the place or the size of the present, and you find the money. Keeping up takes whatever would have been left over."
    close: "Since it is you they want, you can be just as generous for less. Make the next suggestion yourself, and let it be a walk or a meal at home."
