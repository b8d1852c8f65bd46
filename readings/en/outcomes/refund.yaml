# Whether a refund, a returned deposit or an insurance payout will come. The claim may or may not have been made.
"yes": "The money that you are claiming looks set to reach you."
almost: "Your claim should be paid, though perhaps not in full at first."
not-yet: "The money that you are claiming is not ready to be released."
"no": "As your claim stands, the cards would not count on the money."
dated: "The money that you are claiming should reach you {{ time }}."
early: "There may be news of your claim {{ time }}."
undated: "The cards can put no date on this repayment yet."
out:
  clarity:
    with: doubt
    why: "Your claim succeeds by being easy to understand."
    for: "You can say plainly what you paid, what happened and what is due, and whoever reads it will be grateful for that."
    against: "The question of whether your case qualifies is being settled, and there is less and less room to read the terms against you."
    close: "So keep to the same plain account, now that it is doing its work. If you are asked anything further, answer just that question and keep a copy."
  steadiness:
    with: delay
    why: "This money comes to the person who keeps the claim open."
    for: "You have the patience to follow a procedure to its end, one dull step after another, and that is all that most procedures ask."
    against: "The waiting is running out. Your claim is nearing the stage at which somebody has only to approve it."
    close: "Your patience has just one more dull step to cover. Check which account the money would go to, since it is sometimes sent to one that you no longer use."
  warmth:
    with: others
    why: "What moves your claim along is that you are pleasant to deal with."
    for: "You are courteous to the person who answers, who did not cause the problem and hears mostly from people who forget that."
    against: "The reluctance at the other end is softening. It is becoming simpler for them to pay you than to go on discussing it."
    close: "A little more courtesy can turn that willingness into a promise. Thank whoever helps you, and ask them to confirm the amount and the date in writing."
failed:
  means:
    with: clarity
    why: "Your claim will be paid on what the paperwork shows."
    for: "You are clear about what happened and what you paid, and you can set it out in order for a stranger."
    against: "Whoever handles it has boxes to tick, and one missing receipt or reference lets them put it aside. Being in the right does not fill the box."
    close: "So match each thing that you know to something that shows it. Gather the receipts, messages and any photographs into one folder, and see what is missing."
  delay:
    with: steadiness
    why: "Money is paid back far more slowly than it is taken."
    for: "You are persistent, and can make the same polite enquiry a fourth time without losing the thread."
    against: "A claim can sit under review for weeks with nobody reviewing it. Plenty of people grow tired and drop the matter, and the money stays where it is."
    close: "Persistence is what keeps yours from being one of the dropped claims. Find out how long they are allowed to take, and set a reminder for that day."
  others:
    with: support
    why: "The people deciding your claim are the people who would have to pay it."
    for: "You have backing if you need it. Advice services and complaints schemes exist for exactly this, and many cost nothing."
    against: "They will read the terms in the way that suits them, and may announce the result as if it were final. On your own, it is hard to know whether it is."
    close: "Their reading need not be the only one. Look up who hears disputes of this kind, and how long you would have to apply."
  haste:
    with: clarity
    why: "Wanting the matter over with could cost you part of the money."
    for: "You can work out what you are really due, and a person with an exact figure is difficult to fob off."
    against: "When you are sick of the whole business, a voucher or a part payment looks tempting. Accepted in a hurry, it can close the claim for good."
    close: "So have your own figure ready before you hear theirs. Write it down today, and take a night to compare any offer with it."
  silence:
    with: steadiness
    why: "A claim that nobody is talking about can stop without anybody noticing."
    for: "You are methodical, and keeping track of who said what, and when, is half of getting money back."
    against: "Hearing nothing, you assume that it is being dealt with. They may equally be waiting for something from you, and neither side finds out until one of them asks."
    close: "Make asking a part of your method. Send one line enquiring whether they have everything that they need, and file the reply with its date."
  strain:
    with: support
    why: "Getting this money back takes more effort than it should."
    for: "You have someone who would lend a hand, and a claim is far less wearing for a person whose money it is not."
    against: "Explaining it all again, finding the reference and waiting for a reply use up your patience. Each round makes giving up look a little more reasonable."
    close: "Borrow their patience for the next round, since yours has done enough. Ask them to sit with you for half an hour while you write or ring."
