# Whether the asker's business, shop or stall will do well. It may be planned, new or long established. Never urge spending or borrowing.
slow: true
"yes": "The cards see your business doing well."
almost: "Your business can do well, with one weakness put right."
not-yet: "Your business needs more time before it pays you properly."
"no": "The business looks unlikely to thrive without a change of approach."
dated: "Your business may find its stride {{ time }}."
early: "A first good sign for the business may come {{ time }}."
undated: "The cards cannot say when the business will come into its own."
out:
  warmth:
    with: others
    why: "What sets you apart is how well you treat your customers."
    for: "You put real care into what you do, and people come back for that and bring their friends, even when somewhere else is handier."
    against: "Your rivals are looking less of a threat. There is room for them and for you, since you attract different people."
    close: "So you can stop watching the competition and give that attention to your own customers. Find a simple way to thank anyone who comes back a second time."
  clarity:
    with: means
    why: "Your great advantage is that you understand where the money comes from."
    for: "You can tell the work that pays from the work that only keeps you busy, and many owners never learn to."
    against: "The pinch of costs is easing, and there is a little more room between what comes in and what goes out."
    close: "So use your good sense to make that extra money last. Set aside a small fixed share of the takings, in readiness for a quiet month."
  steadiness:
    with: doubt
    why: "Being dependable is what will build your trade."
    for: "You do what you said you would, on the day that you named, and customers find that rare enough to talk about."
    against: "The doubt that comes with every slow day is fading, and one bad afternoon no longer seems to foretell the rest."
    close: "So judge your progress by the month, since reliability takes time to pay. Keep a simple running total, and look at that when you want to know how you are doing."
failed:
  means:
    with: clarity
    why: "Everything depends on what is left after the costs are paid."
    for: "You can look at a figure without flinching, and an owner who does that catches trouble while it is small."
    against: "Fees, supplies and your own unpaid hours each take a little from every sale. It is possible to be busy all week and no better off."
    close: "So look honestly at where the money from a single sale goes. Work out what your main product or service really costs you, with your time included."
  ideal:
    with: openness
    why: "What you dream of selling may differ from what customers want to buy."
    for: "You are curious about people and quick to adjust, which is the great advantage of being your own boss."
    against: "It is easy to lavish effort on your perfect version, when buyers would be happy with something plainer. Waiting for them to come round is expensive."
    close: "So be curious about what they want, even if it is not what you pictured. Ask three likely customers what they would pay for first, and write down their exact words."
  strain:
    with: support
    why: "The whole venture runs on your energy, which has limits."
    for: "You have people who want to see it succeed, and some of them know things that you are struggling to teach yourself."
    against: "It is tiring to be the owner, the bookkeeper and the complaints department at once. By evening you have no strength left to think about next year."
    close: "So let one of those people take a job off your hands. Pick the chore that you like least, and ask someone who is good at it for an hour."
  haste:
    with: steadiness
    why: "The main risk is trying to grow faster than your sales allow."
    for: "You can do a small thing well, over and over, and that is how a customer turns into a regular."
    against: "It is tempting to expand after one good week, or change everything after a bad one. Either costs money, and you never learn whether the last idea worked."
    close: "Keep things steady for long enough to see results. Write down any large outlay or change that you have in mind, and reconsider it in a month."
  others:
    with: warmth
    why: "You have to win your customers from wherever they go at present."
    for: "You care about what you sell and who buys it, and people like spending their money where they are remembered."
    against: "Bigger rivals can undercut you and never feel it. Watch them too closely, and you end up fighting on price, where they are strongest."
    close: "So compete on personal care, where being big is no help to them. Think of one small courtesy that a large firm could never offer, and make it a rule."
  delay:
    with: steadiness
    why: "A reputation takes time to build, and the bills do not wait for it."
    for: "You have the staying power to keep your standards up even for the day's only customer."
    against: "People are slow to buy, and need to come across you several times first. Meanwhile it is hard to tell whether you are on the right track."
    close: "It is easier to keep going when you have a target to check against. Decide what takings would count as progress in three months, and how much you can afford meanwhile."
