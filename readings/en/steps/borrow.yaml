# Whether to take a loan or credit. The sum, the purpose and the need are not known; never tells anyone to borrow.
doing: "taking the loan"
"yes": "The cards raise no objection to the loan, but the figures must decide."
almost: "The loan may be workable, but only after a hard look at the terms."
not-yet: "It looks wiser to wait before you sign for any loan."
"no": "As things stand, the cards advise against taking the loan."
advice: "Look at the total repayable, and try the payment against a bad month."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, means]
      "yes": "The cards do not object to your borrowing, but only if the repayments fit easily."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your caution. You are thinking about the debt before you have it, which is the right time."
      against: "Against you was {{ card.nom }}, a vague worry about owing money, with no numbers attached. It {{ deed }}, so you are ready to look at the real cost."
      close: "Let the figures decide this, because the cards cannot. Work out the total you would pay back, and what that means each month. Then try putting that much aside for a month before you borrow anything. If it hurts, look for a cheaper way."
  failed:
    - helps: [openness, support]
      hinders: [means, haste]
      almost: "Borrow only once you know exactly how you would pay the money back."
      not-yet: "The cards would wait before borrowing, and see what else is possible first."
      "no": "As things stand, the cards advise against borrowing the money."
      for: "{{ card.nom }}, which {{ deed }}, says that you may have other choices. There could be a cheaper version, a later date, or help that you have not asked about."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that the repayments last much longer than the relief. They come out of months that will have their own bills and their own bad luck."
      close: "Try the other ways first, because none of them leaves you owing. Write down what you need the money for, and the least that would do. If it is for essentials, speak to a free debt adviser before any lender."
details:
  pressed:
    signs: ["he|she|<mate>|ex|<relative> wants me to take|get ... loan|card|finance & for him|her, he|she|<mate>|ex|<relative> wants ... ... in my name, pressur* me, threaten* me, blackmail*, loan for my boyfriend|girlfriend, loan ... for him|her $"]
    warning: "The cards will not encourage borrowing for someone else, or under pressure."
    note: "The debt would be yours, whatever you are promised. Talk privately to a free debt adviser before you sign anything."
  shark:
    signs: ["loan shark, to gamble|bet, for gambling|betting|crypto, buy crypto|bitcoin|stocks|shares, upfront fee"]
    warning: "The cards will not encourage this kind of borrowing."
    note: "It can leave you far worse off than you are now. A free debt adviser can show you safer ways through."
  payday:
    signs: ["payday loan~|lender~|advance, title loan, logbook loan, cash advance"]
    warning: "The cards will not speak up for a loan of that kind."
    note: "It is among the dearest ways to borrow, and leaves the next pay packet short. Ask a credit union or a free money adviser first."
  equity:
    signs: ["equity, reverse mortgage"]
    warning: "Borrowing against a home like this is too big a step for the cards."
    note: "The cost can grow for years and is hard to undo, so get independent advice from someone who earns nothing from the answer."
  strings:
    signs: ["offered|offering & strings|conditions"]
    "yes": "The cards raise no objection to the offer, provided that the strings are spelt out."
    almost: "The offer may be workable, but only after a hard look at the strings."
    not-yet: "It looks wiser to wait until you know exactly what the strings are."
    "no": "As things stand, the cards advise against taking money on those terms."
    note: "Money from people close to you may charge its interest in opinions, which is worth pricing like any other kind."
    counsel: "Ask for every condition to be written down, including whether it is a gift or a loan, and see whether you would sign."
    avoid: [failed.haste, failed.means, failed.ideal, out.clarity, out.steadiness]
  car:
    signs: ["loan|finance for|on a|the new? car|van|truck, car loan|finance"]
    unless: ["car repair~"]
    note: "A car loses value faster than most loans shrink, and the repayment is only part of what it costs to run."
    counsel: "Add insurance, fuel and repairs to the monthly figure, and then see what a car at half the price would do."
  consolidate:
    signs: ["remortgag* & clear|cards|debt~, consolidat*"]
    note: "Rolling debts together lowers the monthly figure, but can raise the total, and may put your home behind it."
    counsel: "Show the debts to a free debt adviser before you roll them together, and ask about ways that leave your home out."
  family:
    signs: ["from|ask my? dad|mum|mom|parents|brother|sister|family|friend|nan|gran|mother|father"]
    "yes": "The cards raise no objection to asking, if you can see how you would repay it."
    almost: "Borrowing from someone close could work, with the terms written down."
    not-yet: "It looks wiser to work out the repayments before you ask."
    "no": "As things stand, the cards would look for another way before asking."
    note: "There is no shame in needing help, and an agreed monthly sum protects the relationship."
    counsel: "If you do ask them, name the exact sum and the day of the last repayment, and make it easy to refuse."
    avoid: [failed.haste, failed.others, failed.strain, out.clarity]
  remortgage:
    signs:
      - "remortgag*, refinanc*, second mortgage"
      - "heloc, home equity, borrow against the|my|our house|home, add it to the mortgage, extend the|our|my mortgage, further advance, refi"
    note: "Anything added to a mortgage is paid for over many years, with your home as the security."
    counsel: "Ask an independent broker for the whole cost of remortgaging over the full term, with fees and exit charges included."
    avoid: [failed.silence, failed.strain]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "The cards have nothing against remortgaging, but the figures must have the last word."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for a clear purpose. A remortgage is easiest to judge when you know exactly what it is meant to achieve."
          against: "Against it was {{ card.nom }}, the guessing about interest rates. It {{ deed }}, so that need not keep you awake. The experts do not know either, and what matters is whether you could pay if they rose."
          close: "A remortgage only makes sense if it still works in a bad year, because your home is the security. Ask an independent broker for the total cost over the whole term, with fees, beside the cost of leaving things alone."
      failed:
        - helps: [clarity, openness]
          hinders: [means, ideal]
          almost: "Consider remortgaging only once you have seen the full cost, fees and all."
          not-yet: "Wait before remortgaging, until you have compared it with keeping the deal you have."
          "no": "Do not remortgage as things stand, since it may cost much more than it seems to."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are stopping to think while nothing is signed, and you have a home worth being careful with."
          against: "{{ card.nom }}, which {{ deed }}, warns about the monthly figure. Almost anything looks cheap when it is spread over twenty years, and the fees and extra interest are on a later page."
          close: "Your caution is worth more here than an attractive monthly payment. Get the total you would repay in writing, along with any charge for leaving your present mortgage, and show both to an independent adviser."
  mortgage:
    signs: ["mortgage"]
    "yes": "The cards raise no objection to the mortgage, but the figures must decide."
    almost: "The mortgage may be workable, after a hard look at the terms."
    not-yet: "It looks wiser to wait before you sign for this mortgage."
    "no": "As things stand, the cards advise against this mortgage."
    note: "Over so many years both rates and income will change, so test it against the leanest stretch that you can foresee."
    counsel: "Work out the mortgage payment at a rate two points higher, and ask how the last ten years would be paid."
    avoid: [failed.silence, failed.ideal]
  essential:
    signs: ["boiler, roof, car repair, furnace, broken, no savings"]
    note: "A real need is a fair reason to borrow, but ask first about instalments, grants or a credit union."
    counsel: "Get a second quote for the repair, and borrow no more than the lower one, if you borrow at all."
    avoid: [failed.ideal, failed.others, out.steadiness]
  zero:
    signs: ["0 card|finance|interest|percent|apr, interest free"]
    note: "An interest-free deal is only free if it is cleared before the offer ends, so divide the sum by the months."
    counsel: "Find the transfer fee, if any, and the day the 0% ends, and check that you could be clear a month before."
    avoid: [failed.silence, failed.haste]
  pay-later:
    signs:
      - "klarna, afterpay, clearpay, pay later, on finance"
      - "affirm, zip pay, zippay, sezzle, laybuy, bnpl, pay in 3|4|three|four, in instalments|installments, payment plan, pay monthly, monthly payments, finance it, hire purchase, store credit|card"
    note: "Instalments make a thing feel cheaper than it is, so ask whether you would buy it at the full price today."
    counsel: "Put the first instalment into savings instead, and see whether you still want the thing in a month."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, means]
          "yes": "Paying later is reasonable only if you could afford the full price today and still would buy it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your having paused at the checkout, which is the very thing that the button was designed to prevent."
          against: "Against you was {{ card.nom }}, the way a price shrinks when it is cut into pieces. But it {{ deed }}, so you can see the whole sum again."
          close: "Decide on the full price, and treat the instalments as the debt that they are. Check the late fees, add up any other plans that you have running, and leave it in the basket overnight."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Before you put it on instalments, check that each one would fit into a bad month."
          not-yet: "Hold off on paying later, and try saving the first two instalments instead."
          "no": "The cards advise against buying this now and paying later."
          for: "{{ card.nom }}, which {{ deed }}, is the doubt that made you ask. It is fine to want the thing, and sensible to wonder about the method."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the months to come, which will have expenses of their own. The excitement is all in the first payment, and the rest arrive like bills from a stranger."
          close: "You will enjoy it more if it is not following you around. Pay the instalment into your own savings each payday, and look for a cheaper way to get the same thing meanwhile."
  treat:
    signs: ["holiday, vacation, wedding, festival, christmas"]
    note: "The payments would still be arriving long after the occasion was over."
    counsel: "Price a version of the occasion that needs no borrowing, and see what you would really miss."
    avoid: [failed.silence]
  card:
    signs: ["credit card"]
    "yes": "The cards raise no objection to a credit card, if you can clear it each month."
    almost: "A credit card may be workable, with a low limit and firm rules."
    not-yet: "It looks wiser to wait before you take on a credit card."
    "no": "As things stand, the cards advise against the credit card."
    note: "The limit is what the bank is willing to risk, and no guide to what you can afford."
    counsel: "If you do take the card, ask for a lower limit and set it to be paid in full each month."
    avoid: [failed.silence, failed.strain]
  business:
    signs: ["business, expand, startup"]
    note: "Check whether you would be personally liable, because that decides what a bad year could cost you."
    counsel: "Have an accountant test the repayments against your slowest quarter before you sign for the business."
  overdraft:
    signs: ["overdraft"]
    note: "An overdraft feels like your own money, yet it often costs more than a loan."
    counsel: "Ask the bank what the overdraft would cost in actual money each month, and how you would get back out."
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
    against: "Any feeling that it must all be settled today is passing. You could turn down a poor offer without panic."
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
    against: "It is tempting to take the first arrangement offered, so that you need not discuss money with anyone. That can be an expensive kind of privacy."
    close: "Talk to an adviser before you pay anyone interest. Tell them what the money is for, and ask what else is possible."
  ideal:
    with: openness
    why: "Any loan counts on your having something to spare in the future."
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
    why: "When money is wanted, it is hard to read an offer coolly."
    for: "You do not have to think this out alone. A trusted friend or a free adviser will gladly help."
    against: "When you are tired and anxious, it is easy to skip the small print. And if you are short every month, borrowing would only make that worse."
    close: "So ask someone calmer to go through it with you. Show them the offer and a month's spending, and ask whether you are likely to be short again."
