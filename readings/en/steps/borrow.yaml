# Whether to take a loan or credit. The sum, the purpose and the need are not known; never tells anyone to borrow.
doing: "taking the loan"
"yes": "The cards raise no objection to the loan, but the figures must decide."
almost: "The loan may be workable, but only after a hard look at the terms."
not-yet: "It looks wiser to wait before you sign for any loan."
"no": "As things stand, the cards advise against taking the loan."
advice: "Look at the total repayable, and try the payment against a bad month."
out:
  clarity:
    with: doubt
    why: "You are able to see what borrowing really costs."
    for: "You have a clear head, and look for the total repayable where others look only at the monthly figure."
    against: "The confusion of rates and terms is lifting. You are getting to know which numbers matter and which are decoration."
    close: "So get the full cost clear before you decide. Write down how much extra you would pay to have the money now, and sleep on whether it is worth that."
  steadiness:
    with: haste
    why: "You can take your time, and that is a borrower's best protection."
    for: "You are steady about commitments, and think about the last payment as seriously as the first."
    against: "The feeling that it must all be settled today is passing. You could turn down a poor offer now without any panic."
    close: "Since there is no rush, try out the repayments first. Put one aside as if it were due, and see how the month goes without it."
  support:
    with: strain
    why: "You can get good advice before you decide, which is the safest way."
    for: "There are people on your side who have nothing to sell, and who will read an agreement to the end."
    against: "The anxiety around the money is easing. It is becoming possible to discuss it as a practical matter, with more than one solution."
    close: "That makes this a good moment to hear about all the solutions. Ask a free, independent adviser to compare the loan with the alternatives before you decide."
failed:
  means:
    with: clarity
    why: "The repayments would fall due in your bad months as well as your good ones."
    for: "You can be honest about your income, including the times when it has been less than you expected."
    against: "The monthly cost looks small as long as nothing goes wrong. Miss one payment, and charges can make the next harder still."
    close: "So test it honestly against a bad month. Take the worst one of the past year, add the repayment, and see whether food and housing are still covered."
  haste:
    with: steadiness
    why: "It takes only minutes to borrow, and a long time to pay it back."
    for: "You can keep steady when money is pressing, as you have shown by stopping to ask."
    against: "In a hurry, it is easy to take the first lender to say yes, and the quickest are often the dearest. The relief lasts a week, and the payments go on."
    close: "One more steady day could change what you pay for a long time. Find the total repayable on this offer, and compare it with two from regulated lenders."
  silence:
    with: support
    why: "There may be alternatives that you have not asked about."
    for: "Help exists for exactly this. Free money advisers know about grants, payment plans and cheaper arrangements, and they have heard every story."
    against: "It is tempting to borrow quietly, so that you need not explain yourself to anyone. That is expensive, if simply asking would have got you longer to pay."
    close: "Talk to an adviser before you pay anyone interest. Tell them what the money is for, and ask what else is possible."
  ideal:
    with: openness
    why: "You would be counting on having more to spare in the future."
    for: "You are resourceful, and can usually get most of what you need by another route."
    against: "It is natural to picture next year as better paid and better organised. If it turns out much like this one, you will have the same difficulties with a repayment added."
    close: "So see first what you could manage without borrowing. Write down what you would do if the loan were refused, and see how bad that really looks."
  others:
    with: clarity
    why: "Anyone who encourages you to borrow will leave the repaying to you."
    for: "You know your own mind, and can tell how much you need from how much you are being offered."
    against: "Other people may suggest a larger sum, or have plans of their own for it. But the only name on the debt would be yours."
    close: "So settle your own view with nobody at your elbow. Write down what you need and why, and take any papers home to read before signing."
  strain:
    with: support
    why: "When you are worried about money, any offer looks like relief."
    for: "You do not have to think this out alone. A trusted friend or a free adviser will gladly help."
    against: "When you are tired and anxious, it is easy to skip the small print. And if you are short every month, borrowing would only make that worse."
    close: "So ask someone calmer to go through it with you. Show them the offer and a month's spending, and ask whether you are likely to be short again."
