# Whether to sign something binding: a guarantee, a deed, a prenup, a pension withdrawal. Nothing suggests that it will turn out well; every close sends the asker to figures or advice.
headline: "The cards cannot read the small print, so they set out both sides and leave the signature to you."
details:
  pressed:
    signs: ["pressur*, pushing me, forcing, making me sign, without reading, not let me read, sign today|tonight, by tomorrow|tonight, threaten*, no need for a lawyer|solicitor"]
    warning: "No card is a reason to sign under pressure."
    note: "Anyone dealing fairly with you can wait while you take the paper away and get advice of your own."
  guarantor:
    signs: ["guarantor, cosign*, co sign*, co borrower, guarantee, surety, loan|finance in my name"]
    headline: "Whether to stand behind someone else's payments is your decision, and the cards can only show both sides."
    note: "If the payments stop, the debt becomes yours, and it stays yours even if the two of you fall out."
  prenup:
    names:
      a prenup: "prenup*, pre nup*"
      a postnup: "postnup*, post nup*"
      a cohabitation agreement: "cohabitation"
    headline: "Whether to have {{ it }} is your decision, and the cards can only show both sides."
    note: "Such an agreement is no verdict on love, and a fair one has full figures and a separate lawyer for each of you."
  pension:
    signs: ["pension, 401k, 401, rrsp, ira, my super, superannuation, retirement, annuity, provident, final salary"]
    headline: "Whether to touch your retirement money is your decision, and the cards can only show both sides."
    note: "Tax and penalties can take a large bite, and the money is hard to put back, so ask what you would really receive."
  equity:
    signs: ["equity release, release equity, reverse|lifetime mortgage, remortgag*, heloc, second mortgage, against the|my|our house|home"]
    note: "Borrowing against a home puts the roof into the bargain, so ask what you would owe in ten years and in twenty."
  home:
    signs: ["sign~ over, sign~ ... over, deed~, the title, house|flat|home in|into ... name~, transfer|gift the|my house|flat|home, my share of the house|farm|flat"]
    headline: "Whether to change who owns a home is your decision, and the cards can only show both sides."
    note: "A share in a home is very hard to get back, and it can be caught up in the new owner's debts or divorce."
    unless: ["right of way over"]
  attorney:
    signs: ["power of attorney, poa, lpa"]
    note: "This gives one person great power over another's affairs, so ask what limits can be written in and how it is cancelled."
  lease:
    signs: ["lease, tenancy"]
    headline: "Whether to commit to the lease is your decision, and the cards can only show both sides."
    note: "Multiply the rent by the whole term to see what you are promising, then ask about a break clause."
  work:
    signs: ["non compete, noncompete, nda, severance, redundancy, employment, new contract~ & work|job|boss|hr"]
    note: "Papers about work are written by the employer's side, and asking to change a clause is perfectly normal."
  rights:
    signs: ["record|album|book deal, label, publish*, rights, modelling|talent|literary agency|agent, exclusiv*, royalt*"]
    note: "It is lovely to be wanted, but look at which rights you are giving, for how long, and how they come back."
    unless: ["my rights"]
  business:
    signs: ["franchise, partnership, shareholder~, director, business"]
    note: "In business the clause to find is the one that makes you personally liable if things go wrong."
  long-tie:
    signs: ["timeshare, <number>|two|three|five|ten year~, <number> month~"]
    note: "A long term is a promise made for someone whose circumstances you do not know yet: yourself, later on."
    unless: ["_ year~ old|ago"]
  divorce:
    signs: ["divorce, separation, consent order"]
    note: "Wanting it finished is natural, but these terms may last much longer than the wish to be done with them."
out:
  steadiness:
    with: haste
    for: "If you have had time to think, and the terms look the same to you on a bad day as on a good one, that counts. A binding promise needs a settled mind."
    against: "If you are being hurried, or just want the matter off your plate, that counts too. Signing takes a moment, and undoing it may be impossible."
    close: "So what would you really lose by waiting a week? Ask for the full terms to take home, and spend part of that week with an independent adviser."
  warmth:
    with: others
    for: "If this serves someone or something that you care about, and you would choose it unprompted, that matters. It is a good motive, though it makes the terms no safer."
    against: "If you would be signing mainly because refusing feels awkward, that matters as much. The awkwardness would pass, and your name would still be on the paper."
    close: "So would you agree to these terms if nobody could be disappointed in you? Go through them with a qualified adviser of your own, with no one else in the room."
  clarity:
    with: doubt
    for: "If you can say in plain words what you give up, what you get and how it ends, that is worth something. You would be agreeing with your eyes open."
    against: "If there is a clause that you keep rereading, or have been told not to worry about, take that seriously. It is the written words that will bind you."
    close: "So could you explain every part of it to a friend? Mark each line that you could not, and have someone qualified and independent explain those before you pick up a pen."
  support:
    with: means
    for: "If an adviser who acts for you alone has read it, and you have something to fall back on, give that its due. The risk remains, but you would know its size."
    against: "If the worst case would reach your home or the money that you live on, give that its due as well. Unlikely things happen to careful people too."
    close: "So could you bear it if everything went wrong? Work out the most that this could cost you, as an actual figure, and have it checked by someone qualified."
  openness:
    with: ideal
    for: "If the terms can still be shaped, with a limit, an end date or a way out, that is a fair reason to keep talking. A first draft is only an offer."
    against: "If it only works so long as jobs, health and good relations all hold, that is a reason to pause. Agreements matter most when something has changed."
    close: "So would it still be fair to you if life went differently? Write down three things that could change in five years, and ask a qualified adviser what each would mean."
