# How to earn more, or whether extra income will come. The asker may be employed, self-employed, studying or retired.
"yes": "There is more income ahead for you."
almost: "Extra income is within reach, though it may start small."
not-yet: "Your earnings are not ready to rise just yet."
"no": "On the present course, the cards see your income staying much as it is."
dated: "More money should start coming in {{ time }}."
early: "A first chance to earn more may appear {{ time }}."
undated: "There is no date yet for a rise in your income."
out:
  support:
    with: silence
    why: "Your extra income is most likely to come through somebody who knows you."
    for: "You have people who would gladly put your name forward, and a recommendation gets further than any number of applications."
    against: "The awkwardness of admitting that you would like more money is fading. It was the only reason for them to think that you were not looking."
    close: "So tell your well-wishers what to listen out for. Give one of them a single sentence about the kind of paid work that you would welcome."
  steadiness:
    with: delay
    why: "Being dependable is what will raise your earnings."
    for: "You do things properly time after time, and that builds the kind of reputation that people will pay a little extra to be sure of."
    against: "The long gap between doing well and being paid accordingly is closing. Money is slow to follow a good name, but it is catching up with yours."
    close: "When it does catch up, it will help to have your record to hand. Start a list of what you have done well this year, with dates."
  openness:
    with: doubt
    why: "The extra money lies a little outside what you usually do."
    for: "You are willing to learn and do not mind being new at something, which gives you more ways to earn than your experience alone would."
    against: "The suspicion that nobody would really pay you for it is losing its hold, and you are beginning to wonder how much instead."
    close: "One small experiment would answer what is left of that doubt. Describe a service that you could offer, put a price on it, and show it to one person."
failed:
  silence:
    with: clarity
    why: "Earning more begins with naming a figure that you have so far kept to yourself."
    for: "You know what you do well, and can say honestly how much time and trouble it saves other people."
    against: "As long as you say nothing about money, everyone is free to assume that you are content. Nobody is in a hurry to offer more than was asked."
    close: "So let the facts do the awkward part of the asking. Write down three things that you do well, and look up the going rate for them."
  strain:
    with: clarity
    why: "You cannot raise your income much by adding hours to a tiring week."
    for: "You can judge which efforts pay and which only keep you busy, and that matters more here than stamina."
    against: "The obvious way to earn more is to take on more, and it comes out of your rest. Tired, you accept whatever is offered and have no energy to look further."
    close: "Use that judgement to find a better hour before you add another. Work out what each possibility really pays, counting the travel and the preparation."
  doubt:
    with: support
    why: "What holds your earnings down is your own low estimate of what you can offer."
    for: "There are people who think well of you and have seen what you can do. Their opinion rests on evidence."
    against: "Whatever comes easily to you seems too ordinary to charge for. You talk yourself out of an opening before anybody else has considered you."
    close: "On this subject, their estimate is more reliable than yours. Ask two of them what they would pay you to do, and do not argue with the answers."
  others:
    with: openness
    why: "Your income depends on a few people whose budgets you do not control."
    for: "You are adaptable, and what you know how to do would be useful in more places than you have tried."
    against: "Whoever pays you has other calls on the money, and a limit that may have nothing to do with your merits. Trying harder will not move that limit."
    close: "So take that adaptability to where somebody else sets the budget. Find three other places that pay for skills like yours, and simply note what they offer."
  haste:
    with: steadiness
    why: "The search for quick money is the slowest way for you to earn more."
    for: "You can stick at a thing, and people pay more, and pay again, for someone who reliably turns up and finishes."
    against: "Impatience sends you from one promising idea to the next, dropping each before it pays. It also makes you a target for anyone selling a short cut."
    close: "Give one idea the benefit of your persistence, and let the others queue. Choose one that costs nothing to begin, and allow it an hour a week."
  ideal:
    with: openness
    why: "Waiting for one big opportunity makes the small ones easy to miss."
    for: "You are curious enough to try a thing without knowing where it leads, which is how most second incomes begin."
    against: "Beside the sum that you have in mind, a modest offer hardly looks worth the bother. It gets turned down, and so does everything that it would have led to."
    close: "Let curiosity decide what is worth a try, and leave the big sum for later. Name one small job that you could be paid for this month."
