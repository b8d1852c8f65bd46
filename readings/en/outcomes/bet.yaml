# Whether a bet will come in. It may or may not have been placed. Never encourages betting or chasing; the cards cannot change odds.
quick: true
"yes": "The cards are in a kind mood, but your bet's odds have not changed."
almost: "The cards promise no win, and a near miss pays nothing."
not-yet: "No win is showing, and another bet would not bring one closer."
"no": "The cards do not see your bet coming in."
dated: "You should know where you stand with the bet {{ time }}."
undated: "There is no date for a win, and waiting does not make one likelier."
details:
  chasing:
    signs: ["win|get|make it|them back, win back, lost <currency>? <number>, down <currency>? <number>, chas*, recoup, break even, my losses"]
    "yes": "The cards are kind to you, but they do not promise that money back."
    almost: "The cards promise nothing back, and coming close is how losses grow."
    not-yet: "No win is showing, and another bet would not undo the loss."
    "no": "The cards do not see betting bringing that money back."
    note: "A loss stings, but it stays its present size if you stop here, and gambling helplines are free and do not judge."
  everything:
    signs: ["my last, whole|entire paycheck|paycheque|wage~|salary|pay, savings, rent, all my money, everything on, all in, borrowed, loan"]
    unless: ["my last leg|bet|horse"]
    "yes": "No card is good enough to risk money that you need."
    almost: "The cards promise no win, and this is too much to risk on a maybe."
    not-yet: "No win is showing, and this is money that you would miss."
    "no": "The cards do not see this coming in, and would keep that money off the table."
    note: "If it is not yet staked, keeping it is the one sure way to have it tomorrow."
  multiple:
    names:
      your accumulator: "acca~, accumulator"
      your parlay: "parlay~"
      your multi: "multi, treble"
    "yes": "The cards are in a kind mood, but {{ it }} has the same odds as before."
    almost: "The cards promise nothing for {{ it }}, and one leg short pays the same as none."
    not-yet: "No win is showing for {{ it }}, and another would not bring one closer."
    "no": "The cards do not see {{ it }} landing."
    note: "Each leg looks likely by itself, and needing every one of them is what makes bookmakers so fond of these."
  roulette:
    signs: ["roulette, red or black, on red|black"]
    note: "The wheel has no memory and no favourite colour, and the zero is there to pay the house."
  machines:
    signs: ["slot~, pokies, fruit machine~, casino, blackjack"]
    note: "Casino games are built to keep a little of everything staked, and the longer you play the surer that gets."
  poker:
    signs: ["poker"]
    note: "Skill at poker shows over hundreds of evenings, and any single one belongs mostly to the deal."
  racing:
    signs: ["horse~, dogs, greyhound~, each way, cheltenham, aintree, ascot, kempton, grand national, melbourne cup, derby, races"]
    note: "Even the favourite loses most races, and nothing on four legs has been told about your stake."
  friendly:
    signs: ["bet my brother|sister|dad|mate|friend|husband|wife, bet with my"]
    note: "A bet with someone close is best kept to a sum that you could both laugh about afterwards."
  long-odds:
    signs: ["<number> to <number>, long shot, outsider, underdog"]
    note: "The price is the bookmaker's own opinion of your chances, with a little taken off for his trouble."
  tip:
    signs: ["a tip, tipster, sure thing, dead cert, a lock, can not lose"]
    note: "If anyone really knew the result, they would hardly be passing it on."
  match:
    signs: ["to score, final, match, game, the over|under|draw, football, boxing, spread"]
    note: "Knowing the sport helps less than it seems to, because the people who set the odds know it too."
  small:
    signs: ["fiver, tenner, flutter, few quid|bucks"]
    note: "A small stake is best thought of as the price of having something to shout for."
out:
  steadiness:
    with: haste
    why: "Win or lose, the best thing in your favour is that you can choose to stop."
    for: "You have the self-control to set a limit and mean it, which is the only way that anybody keeps a win."
    against: "The urge to add a little more while you feel lucky is passing. Feeling lucky tells you nothing about the result."
    close: "So let the limit stand, however encouraging this reading sounds. Decide now that anything you win will be taken out and kept."
  openness:
    with: strain
    why: "Whatever the result, your enjoyment does not have to depend on it."
    for: "You are light-hearted, and can enjoy plenty of things with no money riding on them."
    against: "The worry about the result is lifting, and it is getting easier to think about other things."
    close: "So give those things your attention, and stake nothing more. Plan something pleasant for afterwards that will happen whether you win or lose."
  clarity:
    with: ideal
    why: "Your real advantage is knowing that a lucky feeling is only a feeling."
    for: "You see clearly that a good omen changes no odds, and you can enjoy one without putting money behind it."
    against: "The fantasy of the one big win is losing its shine, leaving an ordinary bet that may go either way."
    close: "Stay that clear about it when the result comes, and call any win luck. Decide today to leave it there, and tell someone that you have."
failed:
  haste:
    with: steadiness
    why: "The biggest risk is the urge to stake again as soon as you know the result."
    for: "You can make a decision and keep to it, and how much you risk is the only part of this that you control."
    against: "In the heat of the moment, a loss makes you want it back and a win makes you want another."
    close: "So decide now, while you are calm, that you will stop there. Plan something else to do when the result comes, well away from anywhere that takes bets."
  ideal:
    with: clarity
    why: "Dreaming of the winnings makes a win seem likelier than it is."
    for: "You can do an honest sum, and you know that whoever offers a bet expects to make money from it."
    against: "It is pleasant to imagine how you would spend the prize. The more detailed the daydream gets, the more real it feels, though the odds have not changed."
    close: "So be honest with yourself about the likeliest result. Write the stake down as money spent, and check that you can manage the week without it."
  past:
    with: clarity
    why: "Whatever you have won or lost before, your chances this time are no better."
    for: "You have the good sense to know that luck does not take turns, even when it feels as though it should."
    against: "Old wins and near misses stay in the memory, and suggest that a win is due. That feeling is how one stake becomes several."
    close: "So check that feeling against the facts. Add up anything that you have staked this year, and set it beside what came back."
  others:
    with: openness
    why: "The result is out of your hands, however sure other people sound."
    for: "You can take things lightly and enjoy not knowing what will happen, and that pleasure is free."
    against: "Other people talk about their wins and go quiet about the rest. Their confidence makes a tip sound safe, and you would be the one paying."
    close: "So enjoy the guessing, without putting money on anyone's advice. Follow the next hot tip on paper only, and see what it would have cost."
  means:
    with: support
    why: "What matters most is whether you can afford to lose the stake."
    for: "You have surer things to lean on than luck, including people who would want to know if money were tight."
    against: "When money is short, a bet stops being a game. The odds do not improve because there is a bill waiting."
    close: "If you need money, those people are far more likely to help than a bet is. Should the stake be meant for something else, tell one of them or a free adviser today."
  strain:
    with: warmth
    why: "Waiting for the result can be more stressful than it is worth."
    for: "You care about people and enjoy their company, and a good hour with them does not depend on any result."
    against: "The tension makes it hard to think of anything else, and it is tempting to keep checking. None of that worry changes the outcome."
    close: "So spend the wait with someone you are fond of. If betting has stopped being fun, tell them so."
