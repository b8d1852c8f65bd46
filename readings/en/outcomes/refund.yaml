# Whether a refund, a returned deposit or an insurance payout will come. The claim may or may not have been made.
"yes": "The money that you are claiming looks set to reach you."
almost: "Your claim should be paid, though perhaps not in full at first."
not-yet: "The money that you are claiming is not ready to be released."
"no": "As your claim stands, it is safer not to count on the money."
dated: "The money that you are claiming should reach you {{ time }}."
early: "There may be news of your claim {{ time }}."
undated: "The cards cannot yet say when your claim will be paid."
open:
  how:
    out: "Getting the money looks to be a matter of asking in the right way."
    failed: "Getting the money may take some patience and a tidy file."
details:
  fraud:
    signs: ["skimmed, cloned, scam*, fraud*, fake, stolen card, unauthori*, chargeback, hacked"]
    "yes": "You look to have a fair chance of getting the money back."
    almost: "You may well get the money back, though perhaps not all at once."
    not-yet: "Getting the money back is likely to take some time."
    "no": "It is safer not to count on the money, though it is well worth claiming."
    note: "Tell your bank at once if you have not, and never pay anyone who offers to recover it for you."
  gone-quiet:
    signs: ["stopped answering|replying|responding, ghost*, disappeared, vanished, gone bust, went bust, liquidat*"]
    note: "When the other side vanishes, your bank may be able to help, and the sooner it hears the better."
  timeshare:
    signs: ["timeshare"]
    note: "Be wary of any firm that offers to get timeshare money back for a fee paid in advance."
  damage:
    signs: ["deposit|bond & burn|stain~|scratch*|hole~|damage*|mark~|carpet|cleaning"]
    "yes": "Your deposit looks set to come back to you."
    almost: "Most of your deposit should come back, less a small deduction."
    not-yet: "Your deposit may be held up by some haggling."
    "no": "It is safer not to count on the whole deposit."
    note: "A deduction should match the actual damage, so ask to see how any figure was reached."
  tenancy:
    names:
      bond: "bond"
      deposit: "deposit & landlord|landlady|security|flat|apartment|rental|agent|agency|tenancy|owner|moved"
    "yes": "Your {{ it }} looks set to come back to you."
    almost: "Your {{ it }} should come back, though perhaps not in full at first."
    not-yet: "Your {{ it }} may take some chasing yet."
    "no": "As things stand, it is safer not to count on the {{ it }}."
    dated: "Your {{ it }} should come back {{ time }}."
    note: "In most places it is for the landlord to justify keeping any of it, and dated photographs are hard to argue with."
  deposit:
    signs: ["deposit"]
    note: "Much depends on what was agreed when you paid, so find that message or contract first."
  before-rent:
    signs: ["before ... rent|payday|bills, need it for|by"]
    note: "Money like this keeps its own calendar, so have another plan for any bill that cannot wait."
  tax:
    signs: ["tax, taxes, hmrc, irs, ato"]
    "yes": "Your tax refund looks set to reach you."
    almost: "A tax refund looks likely, if smaller or slower than you hope."
    not-yet: "Your tax refund does not look ready to be paid yet."
    "no": "It is safer not to count on a tax refund until you see it."
    dated: "Your tax refund should reach you {{ time }}."
    note: "Your official tax account is the place to check, and a text offering a refund is best ignored."
  airline:
    signs: ["airline, flight, ryanair, easyjet, luggage, baggage"]
    "yes": "The airline looks set to pay up."
    almost: "The airline should pay, though perhaps not at the first asking."
    not-yet: "The airline looks to be in no hurry to pay."
    "no": "As your claim stands, it is safer not to count on the airline paying."
    note: "Airlines often offer a voucher first, so check whether you are due cash before you accept one."
  flood:
    signs: ["flood*, leak*, storm, fire, burst, burgl*"]
    note: "It is hard to do paperwork in a damaged home, but photograph everything before it is cleared or mended."
  car:
    signs: ["written off, write off, totaled, totalled, bingle, crash, prang, car & insur*|payout|claim"]
    note: "An insurer's first figure for a car can be questioned, and quotes or adverts for similar ones are the evidence."
  insurance:
    signs: ["insur*"]
    "yes": "The insurer looks set to pay out."
    almost: "The insurer should pay, though perhaps not in full at first."
    not-yet: "The insurer does not look ready to pay just yet."
    "no": "As your claim stands, it is safer not to count on a payout."
    note: "It will turn on the wording of the policy, so ask them to quote the clause behind any decision."
  receipt:
    signs: ["without the|a receipt, no receipt, lost the|my receipt"]
    note: "A bank statement or an order email will often do in place of a receipt."
  platform:
    signs: ["airbnb, ebay, amazon, vinted, etsy, paypal, depop, booking com, temu"]
    note: "Keep every message inside the site or app, since that record is what any dispute is judged on."
  utility:
    signs: ["energy, gas, electric*, water company, broadband, overpay*, overpaid, overcharged, charged twice"]
    note: "Money paid over the odds is still yours, and an up-to-date statement is usually all the proof that is needed."
  refund:
    signs: ["refund"]
    "yes": "Your refund looks set to come through."
    almost: "Your refund should come, though it may need a reminder."
    not-yet: "Your refund does not look ready to be paid yet."
    "no": "As things stand, it is safer not to count on the refund."
    dated: "Your refund should come through {{ time }}."
out:
  clarity:
    with: doubt
    why: "A case that is easy to understand is the quickest to be paid."
    for: "You can say plainly what you paid, what happened and what is due, and whoever reads it will be grateful for that."
    against: "The doubt over whether you qualify is clearing, and there is less and less room to read the terms against you."
    close: "So keep to the same plain account, now that it is doing its work. If you are asked anything further, answer just that question and keep a copy."
  steadiness:
    with: delay
    why: "Your persistence is what gets you paid."
    for: "You have the patience to follow a procedure to its end, one dull step after another, and that is all that most procedures ask."
    against: "The wait is coming to an end. Your claim is nearing the stage at which somebody has only to approve it."
    close: "So be patient a little longer, and see to one last detail. Check which account the money would go to, in case it is one that you no longer use."
  warmth:
    with: others
    why: "Being pleasant to deal with is what moves your claim along."
    for: "You are courteous to the person who answers, who did not cause the problem and hears mostly from people who forget that."
    against: "Things are loosening at the other end, where it is becoming simpler to pay you than to leave the matter open."
    close: "A little more courtesy can turn that willingness into a promise. Thank whoever helps you, and ask them to confirm the amount and the date in writing."
failed:
  means:
    with: clarity
    why: "Getting the money depends on having the right paperwork."
    for: "You are clear about what happened and what you paid, and you can set it out in order for a stranger."
    against: "One missing receipt or reference is enough for a claim to be put aside, even when you are plainly in the right."
    close: "So find a piece of evidence for each part of your account. Gather the receipts, messages and any photographs into one folder, and see what is missing."
  delay:
    with: steadiness
    why: "The main difficulty is how slowly claims are dealt with."
    for: "You are persistent, and can make the same polite enquiry a fourth time without losing the thread."
    against: "A claim can sit under review for weeks with nobody reviewing it. Plenty of people grow tired and drop the matter, and the money stays where it is."
    close: "So keep asking politely, however slow they are. Find out how long they are allowed to take, and set a reminder for that day."
  others:
    with: support
    why: "The people who decide are the same people who would have to pay you."
    for: "You have backing if you need it. Advice services and complaints schemes exist for exactly this, and many cost nothing."
    against: "The other side may read the terms in the way that suits them, and announce the result as final. On your own, it is hard to know whether it is."
    close: "So get independent advice before you accept their decision. Look up who hears disputes of this kind, and how long you would have to apply."
  haste:
    with: clarity
    why: "Wanting the matter over with could lead you to accept less than you are due."
    for: "You are clear-headed enough to work out the right amount, and a person with an exact figure is difficult to fob off."
    against: "When you are impatient to be done, it is tempting to take whatever figure you are given without checking it."
    close: "So have your own figure ready before you hear theirs. Write it down today, and take a night to compare any offer with it."
  silence:
    with: steadiness
    why: "A claim can stall simply because nobody has asked how it is going."
    for: "You are methodical, and keeping track of who said what, and when, is half of getting money back."
    against: "When you hear nothing, it is natural to assume that the claim is being dealt with. They may equally be waiting for something from you."
    close: "So ask for news regularly, and keep a note of each answer. Start with one line enquiring whether they have everything that they need."
  strain:
    with: support
    why: "Getting what you are due takes more effort than it should."
    for: "You have someone who would lend a hand, and a claim is far less wearing for a person whose money it is not."
    against: "It is tiring to explain it all again, find the reference and wait for a reply. Each round makes giving up look a little more reasonable."
    close: "So let someone who is less tired of it help with the next round. Ask them to sit with you for half an hour while you write or ring."
