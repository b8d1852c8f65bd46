# Whether the asker will be rich. Age and present means are not known, and it may be asked lightly.
slow: true
"yes": "The cards see real prosperity ahead of you."
almost: "You look likely to be comfortably off, if a little short of rich."
not-yet: "Riches are still a long way off for you."
"no": "The cards show no great fortune on your present course."
dated: "You should begin to feel well off {{ time }}."
early: "A first small step towards wealth may come {{ time }}."
undated: "No date shows yet for making your fortune."
out:
  steadiness:
    with: haste
    why: "Your wealth is the kind that builds up gradually and then stays."
    for: "You can keep going at something for years without applause, and you are capable of leaving money alone once you have it."
    against: "The appeal of getting rich overnight is wearing thin, and with it goes the likeliest way of losing what you have gathered."
    close: "So let the slow method run, now that you are less tempted to interrupt it. Decide what share of any extra money you will keep, before there is any to spend."
  openness:
    with: past
    why: "What leads you towards money is your eye for a new possibility."
    for: "You are curious about how things work and what people need, and you notice chances that others walk past every day."
    against: "Your old notion of how much someone like you can expect is loosening. It was formed before you knew what you could do."
    close: "Without that old limit, your ideas can be judged on their merits. For a month, note down everything that you hear people wish they could pay someone to sort out."
  clarity:
    with: ideal
    why: "You stand to prosper because you know what you want money for."
    for: "You can tell what a thing is worth from what it costs, and that good sense keeps hold of money as well as finding it."
    against: "The daydream of limitless millions is giving way to something more definite, which has the advantage that it can be reached."
    close: "A definite aim gives your good sense something to work on. Name the figure at which you would call yourself rich, and then work out the first hundredth of it."
failed:
  haste:
    with: steadiness
    why: "Nothing threatens your fortune more than wanting it quickly."
    for: "You have the patience to do a dull thing many times over, and that has made more people rich than brilliance has."
    against: "Somebody always seems to have made a million overnight, and the itch is to copy them. The people who tried the same thing and lost their savings do not post about it."
    close: "So back your own patience against their overnight success. Pick a sum too small to miss, and see whether you can put it by three months running."
  ideal:
    with: clarity
    why: "You cannot become rich until you have decided how much would count."
    for: "You know your own mind, and can say what the money would be for: time, safety, or a particular front door."
    against: "The picture of being rich grows whenever you get nearer to it. Against a yacht and a private island, any real progress looks like nothing."
    close: "What you actually want is probably far cheaper than the picture. Write down the three things that you would change first, and put a price beside each."
  means:
    with: openness
    why: "Wealth is built from spare money, and living leaves little to spare."
    for: "You are quick to take an interest and willing to learn. That can raise what you are able to earn, and it needs no capital."
    against: "Everyday costs get to your money first. Those who start with plenty can afford to wait and to make mistakes, and lacking that is no failing."
    close: "Begin with the learning, since the bills cannot take that from you. Choose one skill that people pay well for, and try a free lesson in it."
  others:
    with: warmth
    why: "How rich you feel depends on whose life you hold up beside your own."
    for: "You care about people, and much of what you would do with a fortune involves having them there to enjoy it."
    against: "There is always someone with a bigger house and a better holiday. Matching them uses up the very money that would have made you wealthy, and they seldom notice."
    close: "So forget about impressing people, and think who would share your fortune. Plan a cheap version of the first treat that you would give them."
  delay:
    with: steadiness
    why: "A fortune takes a long time, and the count has to start somewhere."
    for: "You keep a habit once you have formed it, and money rewards regularity even when the amounts are small."
    against: "It is easy to put off the beginning until there is a proper sum to begin with. Meanwhile being rich stays a daydream, and gets no nearer."
    close: "A habit like yours can start without a proper sum. Add up what you own and what you owe, and put a date in the diary to do it again."
  doubt:
    with: support
    why: "Part of you suspects that wealth is meant for other sorts of people."
    for: "You have help within reach. People who have done well often enjoy explaining how, and the library will tell you the rest for nothing."
    against: "Unsure whether you understand money, you second-guess each plan until it lapses. The jargon does its bit to keep you feeling like an outsider."
    close: "Most of that mystery would not survive a frank conversation. Find someone who manages money well and has nothing to sell you, and ask how they began."
