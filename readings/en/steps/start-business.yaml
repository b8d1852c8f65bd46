# Whether to start a business. What kind, with what money and whether the asker has a job are not known; never urges borrowing or investing.
doing: "starting your own business"
"yes": "The cards lean towards starting your business, on a small scale at first."
almost: "Your business could be worth starting, once you have tested the idea."
not-yet: "The business needs more groundwork before you start it."
"no": "The cards lean against the business as now planned, though the decision is yours."
advice: "See whether three strangers will pay for it before you spend much."
out:
  steadiness:
    with: haste
    why: "You have the temperament to build a business one customer at a time."
    for: "You are persistent, and will still be answering messages and keeping the books when the thrill of opening has worn off. That is when customers begin to come back."
    against: "The urge to launch everything at once is calming down. A modest beginning has started to look like good sense."
    close: "So begin at a size that you can keep up. Plan the simplest version that one person could buy, using what you already have."
  warmth:
    with: doubt
    why: "Your business would have the advantage of an owner who cares."
    for: "You take trouble over people and over the thing itself. Customers notice that quickly, and it is what they mention when they recommend someone."
    against: "The doubt about whether you are the business type is fading. Much of the job turns out to be looking after people and remembering to charge them."
    close: "You can already do the first, so practise the second. Put a fair price on one thing, and see what one real customer says to it."
  support:
    with: means
    why: "There is more help for this business within reach than you have used."
    for: "You have people on your side, and each of them knows something or somebody: a supplier, a first customer, a mistake worth avoiding."
    against: "The costs and the paperwork are looking less mysterious. Taken one at a time, they are questions that every small trader has had to answer."
    close: "Somebody who has answered them already could save you weeks. Take your figures to a person who runs a business, and ask what you have left out."
failed:
  means:
    with: clarity
    why: "A new business has bills from its first day and customers only later."
    for: "You can think clearly even about an idea that you love, and are willing to let the numbers disagree with you."
    against: "Money can run out in the gap before sales begin. Supplies, fees and your own living must be paid for while people discover that you exist."
    close: "So measure that gap on paper, where it costs nothing. Work out how many sales would cover one month, and then what happens if you make half of them."
  ideal:
    with: openness
    why: "The business in your head has never had to meet a customer."
    for: "You are flexible, and can change an idea without feeling that you have lost it. Most founders have to."
    against: "The picture is so complete, down to the name and the lettering, that it is tempting to build it all first. You would find out what people wanted after the money was spent."
    close: "Hear from customers while changing the idea costs nothing. Ask five likely buyers what they use now, and what annoys them about it."
  haste:
    with: steadiness
    why: "Excitement is pressing you to commit to an untried business."
    for: "You can keep at a thing after the novelty has gone, so the idea is in no danger from a slower start."
    against: "Hurry makes signing and ordering feel like progress. A lease or a pile of stock takes a day to acquire, and ties you to your first guess for a year."
    close: "Since your interest will last, the signatures can wait. Design a month's trial that needs no contract, and decide beforehand what result would satisfy you."
  others:
    with: clarity
    why: "Your future customers are at present somebody else's, and they need a reason to move."
    for: "You have a sharp eye for what is done badly, and many a sound business has begun with nothing more."
    against: "The competition has a head start, and people go back to what they know. Offer the same thing, and your only argument is a lower price, which a newcomer can least afford."
    close: "So turn that sharp eye on your rivals. Study three of them as a customer would, and note what you could do better."
  strain:
    with: support
    why: "Starting a business would make you the maker, the seller and the bookkeeper all at once."
    for: "You have people who would like to see you succeed, and some of them know things that would take you months to learn."
    against: "The load is what wears a founder down. With every task waiting for the same pair of hands, the work that you love gets done last, at night."
    close: "Your well-wishers could lighten some of those tasks. List a week's duties, and ask someone experienced about the one that you dread."
  silence:
    with: warmth
    why: "Your business idea has yet to hear from a frank critic."
    for: "You care about giving people something good, and you want that more than you want to be praised."
    against: "Politeness keeps people quiet. They say that it sounds lovely, you do not like to ask whether they would pay, and a plan gets built on compliments."
    close: "Caring about your customers is a good reason to hear the worst from them early. Name a real price to somebody who owes you no kindness, and ask what would stop them buying."
