# Whether a bet will come in. It may or may not have been placed. Never encourages betting or chasing; the cards cannot change odds.
quick: true
"yes": "The cards are in a kind mood, but your bet's odds have not changed."
almost: "The cards promise no win, and a near miss pays nothing."
not-yet: "No win is showing, and another bet would not bring one closer."
"no": "The cards do not see your bet coming in."
dated: "You should know where you stand with the bet {{ time }}."
undated: "There is no date for a win, and waiting does not make one likelier."
whole:
  out:
    - helps: [steadiness]
      hinders: [ideal]
      "yes": "The cards fell kindly, but that does not make your bet any likelier to win."
      lead: "Your bet has just the chance it had before, since no card knows the result."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the say you still have. The result is out of your hands, but whether any more money goes on it is entirely up to you."
      against: "Against you was {{ card.nom }}, the feeling that this time you are due. It {{ deed }}, and you are better off without it. The odds do not know whose turn it is, and most people lose over time."
      close: "Keep that say, and do not take this reading as a tip. Count anything you have already bet as spent, and do not add to it because a game of patience went well."
  failed:
    - helps: [clarity]
      hinders: [ideal, means]
      almost: "Your bet may give you some excitement, but do not count on winning."
      not-yet: "The cards see no win for now, and another bet would not bring one nearer."
      "no": "The cards would not expect this bet to win, so put nothing more on it."
      lead: "The likeliest end to any run of bets is being out of pocket, and the cards cannot change that."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your good sense. You know what that money would buy if it stayed in your pocket, and you can still decide where to stop."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against spending the winnings in your head. Once you have, an ordinary loss feels like being robbed, and another bet looks like the way to put it right."
      close: "The easiest time to set a limit is before you know the result. Decide now that if this bet loses, you will not try to win it back. If that feels hard to promise, tell somebody, or try a gambling helpline."
details:
  hooked:
    signs: ["can not stop betting|gambling|playing, addict*, relaps*, self exclu*, gamstop, gambling problem|habit, <mate>|family does not know"]
    warning: "The cards will not guess at a win when betting has this much hold."
    note: "No result would settle it, but help can. A gambling helpline is free, confidential and open to you today."
  under-age:
    signs: ["i am only? 10|11|12|13|14|15|16|17"]
    unless: ["i am <number> years older|younger, i am <number> weeks|months|days|minutes|miles|hours|stone|st|kg|kilos|lbs|pounds|k|grand|percent"]
    warning: "At your age, the cards will not talk about bets."
    note: "Betting is built to take your money. If you have lost some or find it hard to stop, tell an adult you trust."
  large:
    signs: ["a grand, 5 k, 5k, 10k, 2k, try to double, double my money"]
    unless:
      - "a grand national|final|slam|prix"
      - "_ & win|get|make it|them back, _ & lost|owe|losses|recoup"
    note: "A bigger stake does nothing for the odds, and only makes the likeliest result hurt more."
    warning: "The cards will not encourage a stake of that size."
  chasing:
    signs: ["win|get|make it|them back, win back, lost <currency>? <number>, down <currency>? <number>, chas*, recoup, break even, my losses, i owe, would fix it"]
    note: "The loss grows no bigger if you stop here. Block the betting tonight, and tell someone; gambling helplines are free and do not judge."
    warning: "The cards will not encourage betting to get money back."
  everything:
    signs: ["my last, whole|entire paycheck|paycheque|wage~|salary|pay, savings, rent, all my money, everything on, all in, borrowed, loan"]
    unless: ["my last leg|bet|horse"]
    note: "Keep whatever is not yet staked, and if that is hard to do, a gambling helpline is free and will not judge."
    warning: "No card is good enough to risk money that you need."
  multiple:
    names:
      your accumulator: "acca~, accumulator, acca"
      your parlay: "parlay~"
      your multi: "multi, treble"
      your bet builder: "bet builder"
      your treble: "treble"
      your Lucky 15: "lucky 15"
      your ticket: "sportybet, bet9ja, betting ticket"
      your bet slip: "bet slip, betslip"
    "yes": "The cards are in a kind mood, but {{ it }} has the same odds as before."
    almost: "The cards promise nothing for {{ it }}, and one leg short pays the same as none."
    not-yet: "No win is showing for {{ it }}, and another would not bring one closer."
    "no": "The cards do not see {{ it }} landing."
    note: "Each leg looks likely by itself, and needing every one of them is what makes bookmakers so fond of these."
    counsel: "Count {{ it }} as the price of following the games, and if one leg lets you down, do not build another."
    avoid: [failed.others]
    failed:
      ideal:
        with: clarity
        why: "The payout on {{ it }} is large for exactly the reason that it seldom comes."
        for: "You can do the sum: four legs, each an even chance, all come in about one time in sixteen."
        against: "The dream is printed on the slip, in the box marked possible returns. It is easy to start thinking of that figure as yours."
        close: "So look at the stake instead, which is the only real number there. Count it as spent, and add nothing to it."
      haste:
        with: steadiness
        why: "The costly moment with {{ it }} comes just after a leg goes down."
        for: "You can decide beforehand that one slip is the lot, and keep to it."
        against: "Haste says that there are still games to play, and that a quick new bet would rescue the day. That is how one stake turns into three."
        close: "So make the decision before the next game starts. Log out of the betting, and follow the scores somewhere that takes no money."
      past:
        with: openness
        why: "Missing by one leg is the commonest way for a bet like this to feel nearly won."
        for: "You can enjoy the games for themselves, and they will be just as good with nothing on them."
        against: "Near misses stay in the memory and make the next slip seem due. But all but one pays exactly the same as none at all."
        close: "So take whatever fun there is in following this one. Next week, pick your legs on paper only, and see how they do."
    whole:
      out:
        - helps: [clarity]
          hinders: [ideal]
          "yes": "The cards wish you luck, but {{ it }} still needs every leg, at the same odds as before."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your love of the sport. The games will be just as worth following whatever becomes of the bet."
          against: "Against you was {{ card.nom }}, the big number at the bottom of the slip. It {{ deed }}, so try to put that out of your mind. The payout is large because getting everything right is rare, however safe each pick looks."
          close: "Enjoy the games, and do not think of the payout as yours until it is settled. Take no hint from these cards about cashing out or staking more, and let this be your only bet."
      failed:
        - helps: [clarity]
          hinders: [ideal, means]
          almost: "Most of {{ it }} may come in, but most is not enough to get paid."
          not-yet: "Do not count on {{ it }} coming in, or on the next one making up for it."
          "no": "The odds are against {{ it }} coming in, so do not spend the winnings."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know your sport. Each of your picks could be perfectly sensible taken alone."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for needing them all. Five results that are each seventy per cent likely come in together only about one time in six, which is why bookmakers advertise these bets."
          close: "Good picks cannot beat that arithmetic for long. Regard the stake as gone, and if {{ it }} misses by one leg, do not take that as a sign to try again. Near misses are how they usually lose."
  roulette:
    signs: ["roulette, red or black, on red|black"]
    note: "The wheel has no memory and no favourite colour, and the zero is there to pay the house."
    counsel: "If you play at all, put down only what you would spend on a night out, and leave after that spin."
    avoid: [failed.others, failed.strain]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, haste]
          "yes": "The cards fell kindly, but the wheel has not heard, and your odds are still worse than even."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the good sense to ask first. While the money is in your pocket, you are not down by a penny."
          against: "Against you was {{ card.nom }}, the feeling that a colour is due. But it {{ deed }}, and you can see past it. The wheel has no memory, and the green zero is there to pay for the carpets."
          close: "Your luck has gone on a game of patience, which was free. Think what else that stake would buy, and if you would miss it at all, keep it away from the roulette table."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          almost: "Your colour comes up a little less than half the time, and no card can improve on that."
          not-yet: "Keep your money off the wheel, because there is no lucky moment to wait for."
          "no": "Do not count on your colour coming up, and do not stake anything you would miss."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is the money you have now, which is the only sure thing in the building."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the zero. Red or black looks like the toss of a coin, and that one green pocket is why the house wins in the end. Feeling lucky does not move it."
          close: "You can keep what you have simply by not putting it down. Spend the stake on something that you will still have tomorrow, and never try to win back a loss."
  machines:
    signs:
      - "slot~, pokies, fruit machine~, casino, blackjack"
      - "vegas, atlantic city, baccarat, craps, jackpot machine, one armed bandit, free spins"
    note: "Casino games are built to keep a little of everything staked, and the longer you play the surer that gets."
    counsel: "If you do play, fix the sum and the stopping time first, and leave your bank cards out of reach."
    avoid: [failed.others, failed.strain]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, ideal]
          "yes": "The cards are in a kind mood, but the casino's odds are exactly what they were."
          lead: "Your luck at the casino is the same as everybody's, and your best chance is to come away with what you brought."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a cool head, which is the one thing on the premises that works in your favour."
          against: "Against you was {{ card.nom }}, the feeling that a win is due. The lights and near misses are there to produce it. But the card {{ deed }}, so you can see that feeling for what it is."
          close: "A game of patience coming out is no reason to put money down. Count tonight's luck as already had, and think what else the same money would buy that you could keep."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "You might be up for a moment at the casino, but it tends to take that back."
          not-yet: "The cards see no lucky night due at the casino, and waiting does not make one likelier."
          "no": "The cards do not see you beating the casino."
          lead: "Expect the casino to do what it is built for, and keep some of whatever you stake."
          for: "{{ card.nom }}, which {{ deed }}, is the pause you have just taken. You can think far more clearly here than in a room with no clocks."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the house's share. Every game keeps a little, and the longer you play the surer that gets, especially when you are trying to win something back."
          close: "The only sure way to be ahead of the casino is to keep your money. Find another plan for the evening, and if staying away feels hard, tell someone or ring a gambling helpline."
  poker:
    signs:
      - "poker"
      - "hold em, holdem, texas hold*"
    note: "Skill at poker shows over hundreds of evenings, and any single one belongs mostly to the deal."
    counsel: "If you do play, stop at one buy-in that you can spare, and when it is gone, stay only for the company."
    avoid: [failed.others, failed.strain]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, ideal]
          "yes": "Poker night looks like a good evening, though these cards have no influence over those."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for patience, the one part of poker that is up to you. Folding is dull and costs very little."
          against: "Against you was {{ card.nom }}, the itch to stay in just to see. It {{ deed }}, and you are better off without it. Any single night still belongs mostly to the deal."
          close: "You cannot count on leaving the poker table ahead, so stake nothing on the strength of this reading. If you would miss the money, or find it hard to stop, sit out and stay for the crisps."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, means]
          almost: "You may win a few hands at poker night, but do not count on finishing ahead."
          not-yet: "There is no lucky night at poker to wait for, and losses do not bring one nearer."
          "no": "Do not expect to walk away from the poker table ahead."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the company, which is the part of the evening that you get whatever you are dealt."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the last hour. That is when people who are down decide to get it back, and everybody at the table remembers being a better player than they are."
          close: "You can have the company without paying for it at the table. Suggest playing for matchsticks, and never sit down to win back a loss."
  racing:
    signs:
      - "horse~, dogs, greyhound~, each way, cheltenham, aintree, ascot, kempton, grand national, melbourne cup, derby, races"
      - "epsom, goodwood, newmarket, doncaster, gold cup, preakness, belmont, the races, racecourse, jockey, trifecta, the gee gees"
    note: "Even the favourite loses most races, and nothing on four legs has been told about your stake."
    counsel: "Enjoy the race for its own sake, and whatever passes the post first, leave the next one unbacked."
    failed:
      others:
        with: clarity
        why: "Everybody has a fancy before a race, and the runners have heard none of it."
        for: "You know that a price is only an opinion, and that most of the field must lose."
        against: "Other people's confidence is catching, whether it comes from a friend or a tipster. None of them will be refunding your stake."
        close: "So go by what you can spare, whoever is sure. Keep it to a sum that you could lose with a shrug, or just watch."
      haste:
        with: steadiness
        why: "The trouble with a race is that there is always another one shortly."
        for: "You can settle on one bet and leave it at that, which is the only part of the day in your hands."
        against: "Haste does the damage between races. A loser wants avenging and a winner wants following up, and there are only minutes to think."
        close: "So do your thinking before the off. Decide that this race is your last, and put the phone or the wallet away."
      ideal:
        with: openness
        why: "It is easy to see your runner winning, and every other backer can see theirs."
        for: "You can enjoy a few minutes of shouting whoever comes home first."
        against: "The daydream runs a perfect race, with no bad start and no traffic. The more often you picture it, the more a bigger stake seems sensible."
        close: "So treat it as a ticket to the excitement. Stake no more than you would pay to watch, and expect no change from it."
    whole:
      out:
        - helps: [steadiness]
          hinders: [ideal, haste]
          "yes": "The cards wish your horse well, but they cannot make it any likelier to win."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fun of the race. Having a runner to shout for makes a fine few minutes, and you can pick one without paying anything."
          against: "Against you was {{ card.nom }}, the hunch that comes from a name, a number or a tip. It {{ deed }}, and just as well. Even the favourite loses most races."
          close: "Enjoy cheering your horse on, but do not raise the stake for a hunch or a pack of cards. If money is already on, think of it as the price of watching, and leave the next race alone."
      failed:
        - helps: [clarity]
          hinders: [ideal, others]
          almost: "Your horse may give you something to shout about, but do not count on collecting."
          not-yet: "Your horse does not look like the winner, and the next race is no better a bet."
          "no": "Your horse is unlikely to win, so do not spend the winnings."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a healthy doubt. You are asking a game of patience about a horse, so you know that nobody really knows."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the rest of the field. Every runner has somebody who is sure of it, only one can win, and the bookmaker makes a profit whichever does."
          close: "With so many ways to lose, your doubt is the soundest tip you have. Watch the race with nothing more on it than there is now, and if it goes badly, do not try to win it back."
  friendly:
    signs: ["bet my brother|sister|dad|mate|friend|husband|wife, bet with my"]
    note: "A bet with someone close is best kept to a sum that you could both laugh about afterwards."
    counsel: "Agree now on exactly what counts as winning, or change the stake to who buys lunch."
  long-odds:
    signs: ["<number> to <number>, long shot, outsider, underdog"]
    note: "The price is the bookmaker's own opinion of your chances, with a little taken off for his trouble."
    counsel: "At a price like that, think of the stake as gone, and let anything else be a surprise."
  tip:
    signs: ["a tip, tipster, sure thing, dead cert, a lock, can not lose"]
    note: "If anyone really knew the result, they would hardly be passing it on."
    counsel: "Ask how many of that person's last ten tips won, and keep your money while they try to remember."
  match:
    signs:
      - "to score, final, match, game, the over|under|draw, football, boxing, spread, the fight, cover"
      - "ufc, main event, nba, nfl, nrl, afl, super bowl, superbowl, premier league, champions league, world cup, playoff~, moneyline, btts, cricket, ipl, rugby, tennis, darts"
    note: "Knowing the sport helps less than it seems to, because the people who set the odds know it too."
    counsel: "Watch it for the sport, and place nothing more once it has started, however it seems to be going."
    avoid: [failed.means]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, haste]
          "yes": "The cards are cheerful about the match, but your bet has exactly the odds it had before."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for enjoying the sport for its own sake. You can have a fine time watching whichever way the money goes."
          against: "Against you was {{ card.nom }}, the feeling that knowing the form makes it a sure thing. It {{ deed }}, so you can see the bet for the guess that it is. The people who set the odds know the form too."
          close: "Enjoy the match, and do not stake a penny on the strength of a card game. If the bet is already on, count that money as spent, and keep the app shut until it is all over."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          almost: "Your bet could run close, but a near miss pays nothing, so do not add to it."
          not-yet: "Nobody knows about this bet until the match is over, so do not spend the winnings."
          "no": "The cards would not count on this bet coming in."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the part that you control, which is how much you risk and whether you risk anything at all."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how convincing a match looks before it is played. One slip or one odd decision undoes the best reasoning, and the bookmaker's cut is built into the price."
          close: "You cannot steer the match, but you can keep it from costing you more. If the bet is not placed, keep your money. If it is, decide now that there will be no second one to win it back."
  small:
    signs: ["fiver, tenner, flutter, few quid|bucks"]
    note: "A small stake is best thought of as the price of having something to shout for."
    counsel: "If the bet is already on, let it be the only one, and if it is not, watching is free."
  last-leg:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, haste]
          "yes": "The cards cannot call your last leg, but you can come out of this bet with a clear head."
          lead: "Your last leg has just the chance that it always had, however well the others went."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for seeing the bet as it now is. Any cash-out on offer is real money, and letting it ride is the same as staking that sum on one game."
          against: "Against you was {{ card.nom }}, the feeling of being on a roll. The last team has not heard about the others. But it {{ deed }}, and you can think without spending the winnings first."
          close: "You cannot steer the result, but you can decide what you could bear to lose. Ask whether you would put that much on this leg from your own pocket, and add no new bet either way."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          almost: "Being one leg away feels like nearly winning, but the bet can still go either way."
          not-yet: "Nothing is won until the last leg is over, so do not spend it yet."
          "no": "Do not count on the last leg landing just because the others did."
          lead: "The cards know nothing about your last leg that the odds do not already say."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your stake is already paid, and this bet can cost you nothing more unless you add to it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the payout that already feels like yours. Multiples very often fall by one leg, and that “so close” is what sells the next one."
          close: "You can keep this to a single bet, whichever way it ends. If there is a cash-out, think what that sum would buy before you choose. Then close the app for the night, win or lose."
  sweepstake:
    whole:
      failed:
        - helps: [support, openness]
          hinders: [others, ideal]
          almost: "You may come close in the sweepstake, only to see the pot go to someone else."
          not-yet: "This looks like somebody else's turn to win the sweepstake."
          "no": "You are unlikely to win the pot, as is nearly everyone else in the pool."
          lead: "The sweepstake looks better for a bit of fun than for any winnings."
          for: "On your side is {{ card.nom }}, which {{ deed }}. For a token stake you have something to cheer for, and people to be cheerfully rude to about theirs."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody else's entry. There is only the one pot, and it has a way of going to the person who forgot that they had entered."
          close: "You can get your money's worth from a sweepstake without winning it. Put in nothing extra, follow the result with the others, and suggest that the winner brings in biscuits."
out:
  steadiness:
    with: haste
    why: "Win or lose, the best thing in your favour is that you can choose to stop."
    for: "You have the self-control to set a limit and mean it, which is the only way that anybody keeps a win."
    against: "Any urge to add a little more will pass if you leave it. Feeling lucky tells you nothing about the result."
    close: "So let the limit stand, however encouraging this reading sounds. Decide now that anything you win will be taken out and kept."
  openness:
    with: strain
    why: "Whatever the result, your enjoyment does not have to depend on it."
    for: "You are light-hearted, and can enjoy plenty of things with no money riding on them."
    against: "Any worry about the result is lifting, and it is getting easier to think about other things."
    close: "So give those things your attention, and stake nothing more. Plan something pleasant for afterwards that will happen whether you win or lose."
  clarity:
    with: ideal
    why: "Your real advantage is knowing that a lucky feeling is only a feeling."
    for: "You see clearly that a good omen changes no odds, and you can enjoy one without putting money behind it."
    against: "The dream of one big win is easy to see through, and what is left is an ordinary bet that may go either way."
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
