# Whether to put money into shares, crypto, property or someone's venture. Nothing suggests that it will pay; every close sends the asker to figures or advice.
headline: "The cards cannot foresee a profit, so they show both sides and leave you to choose."
details:
  too-good:
    signs: ["double~|triple~ my|your|the|it|our, guarantee*, risk free, can not lose, forex, mlm, pyramid, trading bot|signals|group, telegram, guy|girl|man|woman|someone on instagram|whatsapp|facebook|tiktok, met online, cold call*"]
    warning: "No card can vouch for this, and offers of this kind are very often scams."
    note: "Even honest people pass them on, so send nothing until you have checked the firm on your financial regulator's own register."
  borrowed:
    signs: ["borrow*, remortgag*, a loan, credit card, margin, leverage*"]
    warning: "No card is a reason to invest borrowed money, though the decision is yours."
    note: "The debt would have to be repaid in full whatever became of the investment."
  selling:
    signs: ["sell|selling my|the|our & hold|shares|stock~|crypto|bitcoin|ethereum|coins, or hold, hodl, cash out, take profit~, pull out, pull my money, ride it out, sell everything & portfolio|shares|stocks|crypto|down"]
    headline: "The cards cannot see where the price is going, so whether to stay invested is your decision."
    note: "Holding on is much like buying afresh, so forget what you paid and ask whether you would buy today."
  needed-soon:
    signs: ["house money|deposit|fund, down payment, my|our deposit, rent money, emergency fund, wedding fund|money, tuition, student loan, college fund"]
    note: "Money that already has a job to do may be needed in the very month when prices are down."
  everything:
    signs: ["all in, everything we|i, life savings, all my|our, all of my|our|it, the whole, the lot, dump my savings"]
    note: "How much matters even more than where, and putting in everything leaves you no room to be wrong."
  redundancy:
    signs: ["redundancy, severance, pension, retirement"]
    note: "That money may have to stand in for wages, so count the months that it must cover before anything else."
  windfall:
    signs: ["inherit*, left me, windfall, payout, bonus, lump sum"]
    note: "A lump sum can feel as though it must be put to work at once, but a few months' thought costs very little."
  someone-close:
    signs: ["<pal>|<relative>|<mate> & business|startup|brewery|cafe|restaurant|venture|shop|truck|salon|studio|film|backers, go halves, silent partner"]
    headline: "Whether to back someone close to you is your decision, and the cards can only show both sides."
    note: "You would be staking the relationship along with the money, so agree in writing what happens if it goes wrong."
  crypto:
    names:
      bitcoin: "bitcoin, btc"
      ethereum: "ethereum, eth"
      crypto: "crypto*, coin~, memecoin~, doge*, solana, xrp, nft~, altcoin~"
    headline: "The cards cannot tell where {{ it }} is going, so they set out both sides and leave the decision with you."
    note: "Coins can halve in weeks, and there is often no compensation if an exchange fails."
    unless: ["gold|silver coin~"]
  property:
    signs: ["buy to let, rental, property, off the? plan, flat, apartment, condo, land, airbnb, holiday let, duplex"]
    headline: "The cards cannot value a property, so they set out both sides and leave the decision with you."
    note: "Property is slow to sell and costly to keep, so put repairs, tax and empty months into your sums."
  fund:
    signs: ["index, etf~, tracker, mutual fund~, isa, vanguard, roth, sip"]
    note: "A fund spreads the risk without removing it, so the fees and the number of years that you can leave it both matter."
  tip:
    signs: ["everyone, a tip, reddit, tiktok, youtube*, fomo, missing out, hype"]
    note: "By the time an investment is being talked about, the talk is usually in the price."
  one-company:
    names:
      Nvidia: "nvidia, nvda"
      Tesla: "tesla, tsla"
      Apple: "apple"
      Amazon: "amazon"
      gold: "gold"
      silver: "silver"
    headline: "The cards cannot tell what {{ it }} will be worth, so they set out both sides and leave the decision with you."
    note: "A single holding leaves everything riding on one price, and its past rises promise nothing about the next."
  shares:
    signs: ["shares, stock~, ipo, market~"]
    note: "Even professionals seldom pick the right moment, so how long you can leave the money matters more than the day."
    unless: ["community|staff shares"]
  collectable:
    signs: ["whisky, cask~, wine, art, watches, pokemon, lego, racehorse, classic car"]
    note: "Such things are worth only what the next enthusiast will pay, and finding that person can be slow and costly."
out:
  steadiness:
    with: haste
    for: "If this is money that you could leave alone for many years, and lose without changing how you live, that counts. It makes a risk bearable, though no smaller."
    against: "If you feel that it has to be now or never, that counts too. Hurry is behind a great many losses, and a sound choice can stand a fortnight's thought."
    close: "So would you still want this if you had to wait a month? Use the time to work out how much you could afford to lose, and show the figure to a regulated adviser."
  warmth:
    with: ideal
    for: "If you care about what the money would be backing, enough to be glad you tried even after a loss, that matters. It is a reason, though never a forecast."
    against: "If you have already spent the profits in your head, that matters as much. It is hard to read the small print while you are admiring the best case."
    close: "So is it the thing itself that draws you, or the daydream? Write down what you would have left if it halved, and if it went to nothing, before you move any money."
  clarity:
    with: doubt
    for: "If you can explain how it is meant to earn, what it costs and how you would get out, that is worth something. You would be taking a risk that you understand."
    against: "If parts of it still puzzle you, or your questions get cheerful, vague answers, take that seriously. Unease about money is often good sense arriving early."
    close: "So could you explain it to a sceptical friend in two minutes? Write down the fees, the risks and the way out, and take any blanks to an independent, regulated adviser."
  support:
    with: others
    for: "If someone qualified, who gains nothing from your choice, has seen your finances and thinks the risk reasonable, give that its due. It is still no guarantee."
    against: "If the enthusiasm is mostly other people's, be wary. They tend to mention their gains and forget their losses, and none of them will make good yours."
    close: "So who is in favour of this, and what do they get if you agree? Put the numbers in front of a regulated adviser whom you have found for yourself."
  openness:
    with: means
    for: "If you could begin with a small sum, and treat it as the price of learning, that is a fair reason. It does not have to be all or nothing."
    against: "If you have costly debts, or little put by for a bad month, that is a reason as well. Money that is needed suddenly has to come out at whatever price is going."
    close: "So how much is truly spare? Add up your debts and six months of bills, take that from your savings, and let the figure speak before any card does."
