# Whether to take a loan or credit. The sum, the purpose and the need are not known; never tells anyone to borrow.
doing: "taking the loan"
"yes": "The cards raise no objection to the loan, but the figures must decide."
almost: "The loan may be workable, but only after a hard look at the terms."
not-yet: "It looks wiser to wait before you sign for any loan."
"no": "As things stand, the cards advise against taking this loan."
advice: "Look at the total repayable, and try the payment against a bad month."
out:
  clarity:
    with: doubt
    why: "You are able to judge this loan as a purchase, with a price like any other."
    for: "You have a clear head, and look for the total repayable where others look only at the monthly figure."
    against: "The confusion of rates and terms is lifting. You are getting to know which numbers matter and which are decoration."
    close: "So put the number that matters into plain words. Write down how much extra you would pay to have the money now, and sleep on whether it is worth that."
  steadiness:
    with: haste
    why: "What speaks for you as a borrower is that you can take your time."
    for: "You are steady about commitments, and think about the last payment as seriously as the first."
    against: "The feeling that it must all be settled today is passing. You could turn down a poor offer now without any panic."
    close: "Use the time for a rehearsal, which costs no interest. Put one repayment aside as if it were due, and see how the month goes without it."
  support:
    with: strain
    why: "You can weigh this loan with good advice beside you, which is the safest way."
    for: "There are people on your side who have nothing to sell, and who will read an agreement to the end."
    against: "The anxiety around the money is easing. It is becoming possible to discuss it as a practical matter, with more than one solution."
    close: "That makes this a good moment to hear about all the solutions. Ask a free, independent adviser to compare the loan with the alternatives before you decide."
failed:
  means:
    with: clarity
    why: "The repayments would fall due in your bad months as well as your good ones."
    for: "You can be honest about your income, including the times when it has been less than you expected."
    against: "A loan is offered as a small monthly figure, tried against a month in which nothing goes wrong. Miss one payment, and charges can make the next harder still."
    close: "So try it against an honest month. Take the worst one of the past year, add the repayment, and see whether food and housing are still covered."
  haste:
    with: steadiness
    why: "A loan can be arranged in minutes, and that is too fast for something that lasts so long."
    for: "You can keep steady when money is pressing, as you have shown by stopping to ask."
    against: "Urgency takes the first lender to say yes, and the quickest are often the dearest. The relief lasts a week, and the payments go on."
    close: "One more steady day could change what you pay for a long time. Find the total repayable on this offer, and compare it with two from regulated lenders."
  silence:
    with: support
    why: "There may be alternatives to this loan that you have not asked about."
    for: "Help exists for exactly this. Free money advisers know about grants, payment plans and cheaper arrangements, and they have heard every story."
    against: "A loan has the attraction that you need not explain yourself to anyone. That privacy is expensive, if a word would have got you longer to pay."
    close: "So spend one awkward conversation before you spend anything on interest. Tell an adviser what the money is for, and ask what else is possible."
  ideal:
    with: openness
    why: "The loan assumes that you will soon have more to spare."
    for: "You are resourceful, and can usually get most of what you need by another route."
    against: "It is natural to picture next year as better paid and better organised. If it turns out much like this one, you will have the same difficulties with a repayment added."
    close: "Set your resourcefulness to work on this year's money alone. Write down how you would manage if the loan were refused, and see how bad that really looks."
  others:
    with: clarity
    why: "Whoever is recommending this loan will not be the one repaying it."
    for: "You know your own mind, and can tell how much you need from how much you are being offered."
    against: "Lenders suggest a rounder sum, and other people may have plans for it too. It all sounds like agreement, but the only name on the debt would be yours."
    close: "So settle your own view with nobody at your elbow. Write down what you need and why, and take any papers home to read before signing."
  strain:
    with: support
    why: "Worry about money makes any loan look like a good night's sleep."
    for: "You do not have to think this out alone. A trusted friend or a free adviser can be calm about it when you cannot."
    against: "A tired mind reads as far as the sum offered and stops. If the shortage comes back every month, borrowing would only move the worry and enlarge it."
    close: "Someone calmer can read on from where you stopped. Show them the offer and a month's spending, and ask whether the gap is likely to recur."
