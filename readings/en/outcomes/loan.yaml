# Whether a loan will be approved. The application may be ahead or already in. Never urges borrowing.
"yes": "The loan looks likely to be approved."
almost: "The loan may well be approved, though on different terms from those you wanted."
not-yet: "The lender does not look ready to approve this loan yet."
"no": "As the application stands, the cards do not see the loan being approved."
dated: "The loan should get its answer {{ time }}."
early: "There may be a first word from the lender {{ time }}."
undated: "No date shows yet for a decision on the loan."
out:
  steadiness:
    with: past
    why: "What recommends you to a lender is the regular way that you run things."
    for: "You keep up with ordinary obligations month after month. It feels like nothing special, and it is the very thing that they look for."
    against: "Whatever was thin or untidy in your earlier record counts for less as it ages, and recent months are speaking louder."
    close: "So protect the regular habits that have brought you this far. If an offer comes, check that the repayment sits comfortably beside your present bills before you answer."
  clarity:
    with: means
    why: "Your application is helped by figures that add up."
    for: "You are clear about how much you need and what it is for, and a lender finds a definite request easier to approve."
    against: "The proofs and statements that could have held things up are falling into order, leaving the lender with little to query."
    close: "With their questions answered, turn the same clear head to your own. Read any offer for the total cost, and remember that you are free to take less or decline."
  openness:
    with: others
    why: "Your chances are good because you are not fixed on one lender or one set of terms."
    for: "You are open to adjusting the amount or the length, which gives a lender more ways of saying yes."
    against: "The lender's caution is easing, and the decision is coming to depend less on their rules and more on what suits you."
    close: "Stay just as open when the choice passes to you. Set any offer beside one alternative, even if that alternative is waiting and saving."
failed:
  means:
    with: clarity
    why: "The loan turns on how much is left each month after your other costs."
    for: "You can be honest with yourself about your budget, and you know it in more detail than any lender will."
    against: "The lender sets income against outgoings and then allows for things going wrong. A repayment that feels manageable to you can fail that sum by a small margin."
    close: "So do the lender's sum yourself, with your better information. Take your most expensive recent month, and see whether the repayment would have fitted into it."
  past:
    with: steadiness
    why: "A lender judges your future by your record, and records are slow to catch up."
    for: "You are capable of steady habits, and each ordinary bill paid on time says something in your favour."
    against: "An old address, a forgotten account or simply too little history can count against you. The file describes who you were, and it is sometimes wrong even about that."
    close: "Steady months will improve the record, provided that it is accurate. Get a free copy of your credit report, and read it for mistakes."
  haste:
    with: clarity
    why: "Being in a hurry for this loan is what could spoil your chances."
    for: "You have the sense to read an offer to the end, and to tell the monthly figure from the full cost."
    against: "Wanting an answer today, it is tempting to try one lender after another. A burst of applications looks bad, and those who say yes fastest tend to charge most."
    close: "Let your good sense set the speed. Before any further form, find the total repayable, and check whether merely applying leaves a mark on your record."
  others:
    with: support
    why: "Your application is measured against rules that the lender does not show you."
    for: "You can have someone knowledgeable on your side. Free money advisers know what lenders look for, and earn nothing from your borrowing."
    against: "Each lender has its own idea of a suitable customer. The answer can feel personal when it comes from somebody who has never met you."
    close: "So put an adviser's knowledge between you and those hidden rules. Tell one what the money is for, and ask about every way of meeting that need."
  ideal:
    with: openness
    why: "The sticking point is the size of the loan that you have in mind."
    for: "You are flexible enough to reach the same end by another route, or in stages, which improves your chances."
    against: "Once you have pictured the whole sum in your account, anything less feels like a refusal. The plan comes to hang on a single yes from a stranger."
    close: "Use that flexibility to make the plan less dependent on the lender. Sketch what you would do with half the amount, and what you would do with none."
  delay:
    with: steadiness
    why: "The lender's checks run to a slower timetable than your plans."
    for: "You can hold steady while a thing is undecided, and an application looks best when nothing about it changes."
    against: "One request for a document leads to another, and each adds days. The danger in the wait is that you start to treat the money as yours already."
    close: "Holding steady here means living as though the answer had not come, because it has not. Make no commitment that depends on the loan until you have it in writing."
