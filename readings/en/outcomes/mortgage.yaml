# Whether a mortgage will be approved. It may be a first one or a new deal, and may not yet have been applied for.
"yes": "The mortgage looks set to be approved."
almost: "The mortgage should come through, with a condition or two attached."
not-yet: "The mortgage is not ready to be approved just yet."
"no": "On the present figures, the cards would not count on this mortgage."
dated: "The mortgage should get its answer {{ time }}."
early: "There may be a first word about the mortgage {{ time }}."
undated: "The cards show no date yet for the mortgage decision."
out:
  steadiness:
    with: past
    why: "What wins this mortgage is a long run of ordinary, well-managed months."
    for: "You are steady about paying your way, and a lender who is planning many years ahead values that above any single good year."
    against: "The older parts of your record are slipping out of view, and they carry less weight than you feared."
    close: "So let the recent months go on speaking for you. Keep your accounts as dull as possible until everything is signed, and ask before making any large change."
  support:
    with: means
    why: "Your mortgage is helped along by people who want it to happen."
    for: "You have support from those whose job is to get applications through, and they know what the lender needs to see."
    against: "The heap of statements, proofs and forms is going down, and the figures in it are starting to agree with one another."
    close: "As the paperwork thins, use those people for the part that matters most. Have one of them talk you through any offer, including what it would cost to leave early."
  clarity:
    with: doubt
    why: "The mortgage makes sense to a lender because it makes sense to you."
    for: "You know what you can pay each month and still have a life, and a request built on that figure stands up to checking."
    against: "The fear of some hidden reason for refusal is fading, as one check after another turns up nothing much."
    close: "Now that you doubt their answer less, hold on to your own. Write down your comfortable monthly figure, and keep it beside you when you read what they offer."
failed:
  means:
    with: clarity
    why: "The mortgage rests on three figures: your income, your share and the price."
    for: "You are realistic about money, and would sooner know your true limit than be flattered about it."
    against: "The lender tests whether you could still pay if rates rose. A sum that works today can fail that test, and wanting the place does not enter into it."
    close: "So put your realism through the same test in private. Work out the monthly payment at a rate three points higher, and see what it would leave you to live on."
  others:
    with: support
    why: "Your mortgage is in the hands of people who know you only as a file."
    for: "You can have an expert on your side. An independent adviser knows which lenders like circumstances such as yours."
    against: "An underwriter judges you and a valuer judges the property, each by rules of their own. Either can hesitate over something that another lender would not mind at all."
    close: "Someone who knows those rules can speak up for you. Ask an adviser which part of your application is weakest, and what would strengthen it."
  delay:
    with: steadiness
    why: "A mortgage passes across several desks, and it waits on each of them."
    for: "You can keep your affairs steady for as long as it takes, and a lender likes nothing better than an uneventful bank statement."
    against: "Checks drag on, documents go out of date, and you are asked for the same thing twice. Every plan that depends on the answer has to wait as well."
    close: "Your orderly habits can shorten each wait. Save each new statement as it arrives, so that any request can be met the same day."
  past:
    with: clarity
    why: "The lender will read your last few years more closely than you ever have."
    for: "You are straightforward about your own history, and a plain explanation goes a long way with an underwriter."
    against: "A gap in earnings, an old account or a single late bill can raise a query long after you have forgotten it. Unexplained, it looks bigger than it was."
    close: "So read that history yourself, and have the honest answer waiting. Go through your credit report, and write one sentence about anything that a stranger would question."
  ideal:
    with: openness
    why: "The home that you have pictured is setting the size of the mortgage."
    for: "You are adaptable, and could be content with more than one arrangement. That leaves you room where the lender has none."
    against: "Once the heart has settled on a place and a figure, the sums get stretched to fit. An application at the very top of your range leaves no margin for a low valuation."
    close: "Your adaptability can supply the margin that the picture lacks. Work out what you would do if you were offered a tenth less."
  haste:
    with: steadiness
    why: "The risk to this mortgage is acting as though you already had it."
    for: "You have the patience to do things in their proper order, which is worth a good deal while a lender is watching."
    against: "It is tempting to order furniture or open a new account. Lenders often check again at the last moment, and anything new can reopen the decision."
    close: "Keep to the proper order, with the mortgage first and the sofa afterwards. Put whatever you are itching to arrange on a list, and leave it there for now."
