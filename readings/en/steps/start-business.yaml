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
    why: "You have the temperament to build up a trade one customer at a time."
    for: "You are persistent, and will still be answering messages and keeping the books when the thrill of opening has worn off. That is when customers begin to come back."
    against: "The urge to launch everything at once is calming down. A modest beginning has started to look like good sense."
    close: "So begin at a size that you can keep up. Plan the simplest version that one person could buy, using what you already have."
  warmth:
    with: doubt
    why: "Your great advantage as an owner is that you would care."
    for: "You take trouble over people and over the thing itself. Customers notice that quickly, and it is what they mention when they recommend someone."
    against: "The doubt about whether you are the business type is fading. Much of the job turns out to be looking after people and remembering to charge them."
    close: "Looking after people comes naturally to you, so practise the charging. Put a fair price on one thing, and see what one real customer says to it."
  support:
    with: means
    why: "There is more help within reach than you may realise."
    for: "You have people on your side, and one of them may know a supplier, a first customer or a mistake worth avoiding."
    against: "The costs and the paperwork are looking less mysterious. Taken one at a time, they are questions that every small trader has had to answer."
    close: "Somebody who has answered them already could save you weeks. Take your figures to a person who runs a business, and ask what you have left out."
failed:
  means:
    with: clarity
    why: "The bills would start on the first day, and the customers would come later."
    for: "You can think clearly even about an idea that you love, and are willing to let the numbers disagree with you."
    against: "Money can run out in the gap before sales begin. Supplies, fees and your own living must be paid for while people discover that you exist."
    close: "So check the numbers on paper before you spend anything. Work out how many sales would cover one month, and then what happens if you make half of them."
  ideal:
    with: openness
    why: "An idea can seem perfect until it meets real customers."
    for: "You are flexible, and can change a plan without losing heart. Most founders have to."
    against: "It is tempting to build your dream version first, down to the name and the lettering. You would find out what people wanted after the money was spent."
    close: "So listen to customers now, while the plan is easy to change. Ask five likely buyers what they use at present, and what annoys them about it."
  haste:
    with: steadiness
    why: "Excitement could rush you into spending before you have any customers."
    for: "You can keep at a thing after the novelty has gone, so the idea is in no danger from a slower start."
    against: "In a hurry, signing and ordering feel like progress. A lease or a pile of stock takes a day to acquire, and can tie you down for a year."
    close: "Your interest will last, so you need not sign anything yet. Design a month's trial that needs no contract, and decide beforehand what result would satisfy you."
  others:
    with: clarity
    why: "The customers you want already go somewhere else, and they need a reason to switch."
    for: "You have a sharp eye for what is done badly, and many a sound business has begun with nothing more."
    against: "The competition has a head start, and people go back to what they know. Offer the same thing, and your only argument is a lower price, which a newcomer can least afford."
    close: "So turn that sharp eye on your rivals. Study three of them as a customer would, and note what you could do better."
  strain:
    with: support
    why: "You would be the maker, the seller and the bookkeeper all at once."
    for: "You have people who would like to see you succeed, and some of them know things that would take you months to learn."
    against: "The load is what wears a founder down. With every task waiting for the same pair of hands, the work that you love gets done last, at night."
    close: "Your well-wishers could lighten some of those tasks. List a week's duties, and ask someone experienced about the one that you dread."
  silence:
    with: warmth
    why: "Your idea needs a franker opinion than friends are likely to give."
    for: "You care about giving people something good, and you want that more than you want to be praised."
    against: "Politeness keeps people quiet about their doubts. If they say that it sounds lovely and nobody asks whether they would pay, the plan rests on compliments."
    close: "Since you want to get it right, ask for honest criticism early. Name a real price to somebody outside your circle, and find out what would stop them buying."
