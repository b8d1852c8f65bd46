# Whether to get married. Whether there is an engagement, a date or an earlier marriage is not known.
doing: "getting married"
"yes": "The cards look kindly on marriage, though the decision belongs to you both."
almost: "Marriage could suit you, once a few large things have been talked through."
not-yet: "The cards lean towards taking more time over the decision to marry."
"no": "As things stand, the cards lean against marrying, but the choice is yours."
advice: "Talk about money, children and where to live, and listen for the pauses."
out:
  steadiness:
    with: doubt
    why: "The case for marrying rests on how you already live, day after day."
    for: "You are steady, and know how to keep caring for someone through the stretches when it is not exciting."
    against: "The demand to be perfectly certain is easing. You are starting to go by the record, which is more use than a guarantee."
    close: "So read the record, since you trust it more than the nerves. Think of the hardest week that you have had together, and ask each other what got you through."
  warmth:
    with: strain
    why: "Underneath the whole question of marriage, you simply like this person very much."
    for: "Your love has friendship in it, and you would pick the same companion for a long wait at a station."
    against: "The weight of the decision is lifting a little. It is becoming possible to talk about marrying without your shoulders rising."
    close: "As the weight comes off, give the friendship some room. Spend an evening doing what you did when you first met, and see how the question looks on the way home."
  openness:
    with: ideal
    why: "Marriage suits you better now that you feel free to do it your own way."
    for: "You are open to change, and do not expect either of you to stay the same person for life."
    against: "The fixed picture of a proper wedding and a proper spouse is fading, and the two real people are showing through."
    close: "So use that freedom to design a marriage that fits. Each name one custom that you would keep and one that you would gladly drop."
failed:
  haste:
    with: steadiness
    why: "The idea of marrying is gathering speed faster than you can think it over."
    for: "You are steady in your commitments, and keep a promise long after the excitement of making it."
    against: "Once a wedding is mentioned, each arrangement hurries on the next. You can be asked about dates and guests all day, and never again about whether you want to."
    close: "Someone who keeps promises so long should be allowed to make them slowly. Set aside one day with no wedding talk, and think only about the years after it."
  silence:
    with: clarity
    why: "Marriage would bind you on subjects that the two of you have barely discussed."
    for: "You know your own mind on the things that matter most, and can state it without a quarrel."
    against: "The awkward topics get skipped because everything else is going well. Each of you assumes that the other agrees about money, family and home, or will come round."
    close: "So set your clear answers beside your partner's while they can still be compared calmly. Write separately how you see life in five years, then swap pages."
  ideal:
    with: warmth
    why: "You are hoping that marriage will change things, and mostly it continues them."
    for: "You love generously, and are quick to see the best that a person could become."
    against: "It is tempting to marry that best version, and expect the vows to produce it. The morning after the wedding you would both be exactly who you were, with one of you disappointed."
    close: "Try your generous heart on the facts as they are. Suppose that nothing about your partner ever changed, and ask whether you would still choose this."
  others:
    with: support
    why: "It is hard to tell your own wish to marry from everybody else's wish for you."
    for: "You have an ally who cares more about your next twenty years than about a day in good clothes."
    against: "Family and friends have views on whom you should marry and by when. Pleasing them would last an afternoon, and they would all go home afterwards."
    close: "So think it over with the one who is looking further ahead. Ask that person what they honestly see, and promise not to hold it against them."
  means:
    with: clarity
    why: "Marriage is also a contract, and you have yet to read the terms."
    for: "You have a practical mind, and can look at a bank statement without taking it personally."
    against: "Debts, property and papers feel like an insult to love, so nobody brings them out. They would be part of the marriage all the same, and are worse as surprises."
    close: "Let your practical mind go through the papers before your heart signs them. Show each other what you own and owe, and get proper advice on anything unclear."
  doubt:
    with: steadiness
    why: "Your feelings about marrying change from day to day, and you believe each day in turn."
    for: "You have the patience to watch something over time before you pronounce on it."
    against: "A good evening settles the matter and a bad morning reopens it. Deciding on either would be a toss of the coin, and a real misgiving could get lost among the nerves."
    close: "So watch patiently for what stays the same. Write one line each night for a fortnight, and take seriously any worry that appears more than twice."
