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
    why: "What sets your business apart is how it feels to be your customer."
    for: "You put real care into it, and people come back for that and bring their friends, even when somewhere else is handier."
    against: "Your rivals are looking less of a threat. There is room for them and for you, since you attract different people."
    close: "So you can stop watching the competition and give that attention to your own customers. Find a simple way to thank anyone who comes back a second time."
  clarity:
    with: means
    why: "Your business stands to do well because you understand where its money comes from."
    for: "You can tell the work that pays from the work that only keeps you busy, and many owners never learn to."
    against: "The pinch of costs is easing, and there is a little more room between what comes in and what goes out."
    close: "That extra room will last if your good sense decides what to do with it. Set aside a small fixed share of the takings, in readiness for a quiet month."
  steadiness:
    with: doubt
    why: "Being dependable is what builds this business."
    for: "You do what you said you would, on the day that you named, and customers find that rare enough to talk about."
    against: "The habit of judging the whole venture by each day's takings is fading, and one slow afternoon no longer seems to foretell the rest."
    close: "So judge it over the long stretches in which reliability pays. Keep a simple monthly total, and look to that when you want to know how you are doing."
failed:
  means:
    with: clarity
    why: "Your business will be decided by what is left after the costs are paid."
    for: "You can look at a figure without flinching, and an owner who does that catches trouble while it is small."
    against: "Fees, supplies and your own unpaid hours each take a little from every sale. It is possible to be busy all week and no better off."
    close: "So turn that honest eye on a single sale, and follow where the money goes. Work out what your main product or service really costs you, with your time included."
  ideal:
    with: openness
    why: "The business you dream of and the one customers want may differ."
    for: "You are curious about people and quick to adjust, which is the great advantage of being your own boss."
    against: "It is easy to lavish effort on the thing that you are proudest of, while buyers keep asking for something plainer. Waiting for their taste to improve is expensive."
    close: "Your curiosity can learn from the very requests that disappoint you. Ask three likely customers what they would pay for first, and write down their exact words."
  strain:
    with: support
    why: "The whole business runs on your energy, which has limits."
    for: "You have people who want to see it succeed, and some of them know things that you are struggling to teach yourself."
    against: "An owner is also the bookkeeper, the cleaner and the complaints department. By the time those jobs are done, there is nobody left to think about next year."
    close: "So let a willing helper relieve you of one of those posts. Pick the chore that you do worst, and ask someone who is good at it for an hour."
  haste:
    with: steadiness
    why: "The risk to your business lies in trying to grow it faster than its trade."
    for: "You can do a small thing well, over and over, and that is how a customer turns into a regular."
    against: "One good week suggests expanding, and one bad week suggests changing everything. Either costs money, and neither gives the last idea time to show whether it worked."
    close: "Give your consistency long enough to produce figures that mean something. Write down any large outlay or change, and reconsider it in a month."
  others:
    with: warmth
    why: "Your business has to win its customers from wherever they go at present."
    for: "You care about what you sell and who buys it, and people like spending their money where they are remembered."
    against: "Bigger rivals can undercut you and never feel it. Watch them too closely, and you end up fighting on price, where they are strongest."
    close: "So make your stand on the welcome, where their size is no help to them. Think of one small courtesy that a large firm could never offer, and make it a rule."
  delay:
    with: steadiness
    why: "A business earns its reputation more slowly than it runs up its bills."
    for: "You have the staying power to keep your standards up even for the day's only customer."
    against: "People need to come across you several times before they buy. In that long interval, it is hard to tell a slow start from a wrong turning."
    close: "Your staying power will serve you best with a milestone to measure the wait by. Decide what takings would count as progress in three months, and how much you can afford meanwhile."
