# Whether a bet will come in. It may or may not have been placed. Never encourages betting or chasing; the cards cannot change odds.
quick: true
"yes": "The cards smile on your bet, but the odds are exactly what they were."
almost: "Your bet may come close, and close pays nothing."
not-yet: "No win is showing for you at present."
"no": "The cards would not count on this bet coming in."
dated: "You should know where you stand with the bet {{ time }}."
undated: "There is no date for a win, and one is never due."
out:
  steadiness:
    with: haste
    why: "The best thing about this bet is that you can stop at one."
    for: "You have the self-control to set a limit and mean it, which is the only way that anybody keeps a win."
    against: "The itch to add a little more while you feel lucky is passing, and it never knew anything about the result."
    close: "So let the limit stand, however encouraging this reading sounds. Decide now that anything you win will be taken out and kept."
  openness:
    with: strain
    why: "You get most from this bet by treating it as entertainment."
    for: "You are light-hearted enough to enjoy the suspense and laugh at the outcome, so a loss need not spoil your day."
    against: "The feeling that a great deal hangs on the result is lifting, and the bet is shrinking back to its proper size."
    close: "A light heart depends on a small stake, so add nothing to it. Plan something pleasant for afterwards that will happen whether you win or lose."
  clarity:
    with: ideal
    why: "Your real advantage is knowing a lucky feeling for what it is."
    for: "You see clearly that a good omen changes no odds, and you can enjoy one without putting money behind it."
    against: "The fantasy of the one big win is losing its shine, leaving an ordinary bet that may go either way."
    close: "Stay that clear about it when the result comes, and call any win luck. Write down today the most that you would spend on betting in a month, even if it is nothing."
failed:
  haste:
    with: steadiness
    why: "The costliest moment in a bet is the minute after the result."
    for: "You can make a decision and keep to it, and how much to risk is the only part of this that you decide."
    against: "A loss makes you want it back at once, and a win makes you want another. Either way, the next stake is chosen faster than the first."
    close: "So make your firm decision now, ahead of that minute. Settle on something else to do when the result comes, well away from anywhere that takes bets."
  ideal:
    with: clarity
    why: "The winnings are much easier to picture than the odds."
    for: "You can do an honest sum, and you know that whoever offers a bet expects to make money from it."
    against: "In imagination the prize is already spent, and very enjoyably. The more detailed the picture gets, the more likely it feels, though nothing has changed."
    close: "Hold the honest sum up against the picture. Write the stake down as money spent, and check that your week still works without it."
  past:
    with: clarity
    why: "This bet owes you nothing for any that came before it."
    for: "You have the good sense to know that chance keeps no accounts, even when it feels as though it should."
    against: "Near misses and old wins stay in the memory, and suggest that your turn is coming. That feeling is how one stake becomes several."
    close: "Since chance keeps no accounts, it is sensible to keep your own. Add up everything that you have staked this year, and set it beside what came back."
  others:
    with: openness
    why: "The result is out of your hands, however sure other people sound."
    for: "You can take things lightly and enjoy not knowing what will happen, and that pleasure is free."
    against: "Tipsters and lucky friends talk about their wins and go quiet about the rest. Their confidence makes a gamble sound like information, and you would be the one paying."
    close: "So keep the fun of guessing, and leave their certainties alone. Follow the next hot tip on paper only, and see what it would have cost."
  means:
    with: support
    why: "What matters most about this bet is whether you can spare the stake."
    for: "You have surer things to lean on than luck, including people who would want to know if money were tight."
    against: "Once a win is needed for something, the bet stops being a game. The odds do not improve because there is a bill waiting."
    close: "Take any real need to those people, where your chances are far better. If this money is meant for something else, tell one of them or a free adviser today."
  strain:
    with: warmth
    why: "A bet can cost more in nerves than it does in money."
    for: "You care about people and enjoy their company, and a good hour with them does not depend on any result."
    against: "Waiting on the outcome keeps you tense and half absent, checking and checking again. None of that effort reaches the thing that you have bet on."
    close: "Put your attention where it does make a difference, with someone you are fond of. If the tension has stopped being fun, tell them so."
