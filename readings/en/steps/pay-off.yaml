# Whether to pay a debt or mortgage off early. The size, rate and terms are not known; never suggests missing a payment that is due.
doing: "paying the debt off early"
"yes": "The cards lean towards paying it off early, if you keep something in reserve."
almost: "Paying early looks sensible, once you have checked the fees and your reserves."
not-yet: "Keep up the usual payments for now, and look at clearing it later."
"no": "As things stand, the cards favour the usual payments over clearing it early."
advice: "Compare the interest with any fee, and keep something for emergencies."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt, means]
      "yes": "The cards favour paying it off early, as long as you keep something back for emergencies."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a rare sure thing. Interest that you no longer pay is money saved, and a month without that payment feels noticeably roomier."
      against: "Against you was {{ card.nom }}, the pang of watching your savings drop with nothing new to show for it. But it {{ deed }}. The relief tends to last longer than the pang."
      close: "Clearing the debt is worth it if it does not leave you short. Ask the lender for a settlement figure, including any charge, and see what would be left in your account."
  failed:
    - helps: [steadiness, clarity]
      hinders: [haste, means]
      almost: "Pay it off early, but first check for penalties and set aside a few months' expenses."
      not-yet: "Build up some savings before you pay the debt off early."
      "no": "The cards would keep to the usual payments for now, and not empty your savings to clear the debt."
      for: "{{ card.nom }}, which {{ deed }}, is your dislike of owing money. It is a good instinct, and each regular payment is already serving it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of paying for the pleasure of seeing a zero. Money handed to a lender is hard to get back, and boilers seem to know when an account is empty."
      close: "There is no gain in clearing one debt only to need another. Compare its rate with what your savings earn, and ask whether you can overpay a little each month for free."
details:
  pension:
    signs: ["pension, retirement savings|fund, 401 k"]
    warning: "The cards will not send you to your pension to pay a debt."
    note: "Taking it early can bring tax and lasting losses, so see a free debt adviser first, who may know a cheaper way."
  student:
    signs: ["student loan~|debt"]
    "yes": "The cards lean towards paying down the student loan, if you keep something in reserve."
    almost: "Paying down the student loan may be sensible, once you have checked its terms."
    not-yet: "Keep up the usual student loan payments for now."
    "no": "As things stand, the cards favour the usual payments on the student loan."
    note: "Student loans have rules of their own, and some are written off in the end, so check which kind you have."
  dear:
    names:
      the credit card: "card~"
      the overdraft: "overdraft"
      those debts: "afterpay, klarna"
    "yes": "The cards lean towards clearing {{ it }}, if you keep a little in reserve."
    almost: "Clearing {{ it }} looks sensible, once you have checked your reserves."
    not-yet: "Keep up the payments on {{ it }} for now, and look again soon."
    "no": "The cards favour paying {{ it }} down steadily over doing it all at once."
    note: "Borrowing of that kind is usually the dearest, so it normally belongs at the front of the queue."
    counsel: "Find the exact interest and fees on {{ it }}, and fix an extra monthly sum that leaves enough for essentials."
    avoid: [failed.silence, failed.others, out.steadiness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "Clear {{ it }}, as long as you keep a little back for emergencies."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for simple arithmetic. Borrowing of this kind usually costs far more than savings earn, and a balance of nothing is very restful to look at."
          against: "Against you was {{ card.nom }}, the wrench of handing over a nice sum and having nothing to show for it. But it {{ deed }}. What you get is every month afterwards with one bite fewer taken out."
          close: "You will miss the money for a week and enjoy being free of {{ it }} for much longer. Get the exact amount owing, set aside enough for a surprise bill, and think about lowering the limit once you have paid."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          almost: "Pay off {{ it }}, once you have put by enough to get through a bad month."
          not-yet: "Wait until the coming bills are covered before you put a lump sum towards {{ it }}."
          "no": "Do not empty your account to clear {{ it }} in one go, but do keep paying steadily."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be rid of what you owe, and you have picked the right sort of borrowing to go after."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the clean sweep that leaves nothing to live on. One flat tyre later you are borrowing again, and feeling worse than if you had never tried."
          close: "You will stay clear of {{ it }} longer if you keep a cushion. Meet every minimum, work out what you need until payday, and put only the remainder towards the highest rate."
  mortgage:
    signs: ["mortgage"]
    "yes": "The cards lean towards paying down the mortgage, if you keep something in reserve."
    almost: "Paying down the mortgage looks sensible, once you have checked the fees and your reserves."
    not-yet: "Keep up the usual mortgage payments for now, and look again later."
    "no": "As things stand, the cards favour the usual payments on the mortgage."
    note: "Many lenders allow a certain amount extra each year without a charge, so find out what yours is."
    counsel: "Ask the lender what a modest monthly overpayment would take off the mortgage, and compare that with what savings would earn."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "Paying down the mortgage looks a sound idea, as long as you keep some savings within reach."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the plain satisfaction of owing less. Every extra payment is interest that you will never be charged, and a little more of the house that is yours."
          against: "Against it was {{ card.nom }}, the thought that the money might be needed, or do better elsewhere. It {{ deed }}, which suggests that you may have room for both a cushion and an overpayment."
          close: "Once emergencies are covered, the peace of mind may be well worth having. Let the figures confirm it before you pay: ask the lender what is allowed without a charge, and compare your rate with what savings would earn."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Pay extra on the mortgage only after checking the charges and setting aside an emergency fund."
          not-yet: "Keep to the usual mortgage payments for now, and look again when your deal ends."
          "no": "Do not put money into the mortgage that you may need to get out again."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to be free of the debt. It is a good instinct, and money kept in savings meanwhile can still go to the mortgage later."
          against: "Against it is {{ card.nom }}, which {{ deed }}. An overpayment is easy to make and hard to take back, and you cannot mend a boiler with a smaller balance. There may also be a fee for paying early."
          close: "Make sure that you can spare the money before the house swallows it. List any dearer debts and the big costs of the next few years. Then get the lender's terms, and impartial advice if the sum is large."
  car:
    signs: ["car"]
    "yes": "The cards lean towards paying off the car, if you keep something in reserve."
    almost: "Paying off the car looks sensible, once you have checked the fees and your reserves."
    not-yet: "Keep up the usual payments on the car for now."
    "no": "As things stand, the cards favour the usual payments on the car."
    counsel: "Ask for the car's settlement figure in writing, and set it beside the total of the payments still to come."
out:
  steadiness:
    with: delay
    why: "Your regular payments have made an early finish worth thinking about."
    for: "You have the persistence to keep up your payments month after month, and that is what clears debts."
    against: "The end, which always seemed a long way off, is coming into view. You can begin to count what remains in payments."
    close: "So see how much sooner a little extra each month would finish it. Ask the lender for the figure, and whether overpaying carries a charge."
  clarity:
    with: doubt
    why: "You can work out the saving in advance, and you like to know where you stand."
    for: "You are clear-sighted about interest, and see it as money that buys you nothing new."
    against: "The nagging thought that there must be a cleverer use for the cash is fading. A plain, certain gain is looking attractive enough."
    close: "Check that the gain is as plain as it looks. Set the interest saved against any fee, and keep your emergency money out of the sum."
  openness:
    with: strain
    why: "You would have more to spare every month."
    for: "You are ready for something new, and will have no trouble thinking of a better use for that payment."
    against: "The weight of owing is already lifting. It is turning into a number that you can look at calmly."
    close: "So plan something good for the spare money, or it will simply disappear. Write down where it would go, and ask for a settlement figure before deciding."
failed:
  means:
    with: clarity
    why: "Whatever you hand over now cannot be called back in an emergency."
    for: "You have a clear view of your outgoings, and can say what a difficult month would cost."
    against: "Money could get very tight if it all goes on the debt. One broken appliance might then have you borrowing again, on worse terms than before."
    close: "So work out clearly what you must keep in reserve. Add up three months of essentials, and count only what lies above that as free for the debt."
  haste:
    with: steadiness
    why: "In your eagerness to be rid of it, you could skip the arithmetic."
    for: "You are steady, and each ordinary payment is already bringing the end closer without any drama."
    against: "It is tempting to rush and finish it in one stroke. In that mood it is easy to miss an early repayment charge, or a large bill due next month."
    close: "Since the steady payments are doing their work, you have time to check. Look through the next three months for big expenses, and read the clause on paying early."
  silence:
    with: support
    why: "Only the lender can tell you what you would save, and you will have to ask."
    for: "You are entitled to help with this, and a free debt adviser can translate whatever the lender sends."
    against: "Lenders do not always mention that closing the account can cost more than the balance. Unless you ask, an extra payment may also save you less than you expect."
    close: "Ask the question, and let an adviser read the answer. Request a written settlement figure, with every charge shown."
  doubt:
    with: clarity
    why: "You keep wondering whether the same money would do more good somewhere else."
    for: "You reason well with numbers in front of you, and this decision mostly comes down to them."
    against: "Doubt makes clearing it seem wise one day, and keeping the cash wise the next. Without figures, you can argue it for ever."
    close: "So get the numbers in front of you. List anything that you owe or have saved, with its interest rate, and see how this debt compares."
  ideal:
    with: openness
    why: "You may have set your heart on clearing it all at once."
    for: "You are flexible enough to take a middle way when someone shows you that there is one."
    against: "The picture of being entirely free of debt makes it all or nothing. You could strip your life bare to get there, for a saving that is smaller than you suppose."
    close: "So be flexible, and consider paying off only a part. Work out what a modest extra payment would save, and how many months it would take off."
  others:
    with: support
    why: "People have strong opinions about owing money, and they do not know your situation."
    for: "You can get help from someone who is on your side alone, with nothing to sell and no principle to defend."
    against: "Other people's advice pulls both ways: one says that debt is shameful, another that only fools pay early. Neither knows your rate, your income or how well you sleep."
    close: "One adviser who has seen your papers outweighs any number who have not. Find a free, independent service, and take the agreement with you."
