# Whether wages, a fee or an invoice will be paid. It may or may not be overdue.
"yes": "You look set to be paid what you are owed."
almost: "Your payment should come, though it may need a reminder."
not-yet: "The money that you are owed is not on its way yet."
"no": "The cards do not see this payment arriving if things are left as they are."
dated: "You should be paid {{ time }}."
early: "There may be word of your payment {{ time }}."
undated: "No date shows yet for the money that you are owed."
out:
  clarity:
    with: doubt
    why: "You get paid because what you are owed is easy to establish."
    for: "You have your facts straight: the work, the dates and the amount. A claim like that is simpler to settle than to question."
    against: "The uncertainty about whether the payment is really in hand is clearing, and vague assurances are giving way to something you can check."
    close: "So use those facts one last time when the money lands. Compare it with your own figure that same day, and mention any difference at once."
  steadiness:
    with: delay
    why: "Your payment is working its way to the front of the queue."
    for: "You have been steady and reliable about your side of things, which makes you someone whom it is worth paying properly."
    against: "The slow part, when the money sat waiting for its turn, is nearly over. What remains is the ordinary time that a payment takes."
    close: "A little more of the same steadiness will cover that last gap. Wait until the money shows in your account before you promise any of it elsewhere."
  support:
    with: means
    why: "What gets your money moving is a helpful person at the other end."
    for: "You have an ally in whoever handles these payments, who would much prefer to have yours finished and off the list."
    against: "The paperwork is falling into place, and the approvals that a payment needs are being ticked off one by one."
    close: "Make the last tick easy for your ally. Check that they have your correct payment details, and thank them by name when it is done."
failed:
  means:
    with: clarity
    why: "Your payment has to get through somebody's paperwork before it gets to you."
    for: "You know exactly what you did, when you did it and what was agreed, so you can answer any query on the spot."
    against: "A missing reference or an unsigned form is enough to stop the money. The system that stops it will seldom think to tell you why."
    close: "So offer your facts before anybody gets round to requesting them. Send the amount and the dates in one message, and ask whether anything else is needed."
  delay:
    with: steadiness
    why: "Whoever owes you loses very little by taking their time."
    for: "You have the persistence that got the work done, and it serves equally well for getting the work paid for."
    against: "A payment that misses one run waits for the next, and nobody at that end feels the difference. You feel it, because your own bills keep their dates."
    close: "Regular, polite reminders make it less trouble to pay you than to keep you waiting. Ask for the payment date, and note the morning after it for your next message."
  silence:
    with: clarity
    why: "Money that is not asked for plainly tends to be paid last."
    for: "You are clear that this is earned. You kept your side of the bargain, and asking for the other side is no favour."
    against: "For fear of seeming difficult, it is tempting to hint, or to wait another week. The people who speak up are then paid ahead of you."
    close: "Say it as plainly as you know it. Write a request that gives the sum and the due date, and take out the word sorry before it goes."
  others:
    with: support
    why: "Your money is waiting on a decision by someone you may never speak to."
    for: "You have backing. There are rules about paying for work, and advisers who will explain them for nothing."
    against: "The person who answers you is not always the person who signs. Your request gets passed along, and each of them can say that it is with somebody else."
    close: "So learn what the rules allow, and take that to the one who signs. Start by asking, in writing, for the name of whoever approves the payment."
  haste:
    with: steadiness
    why: "How you ask for this money will affect how soon you see it."
    for: "You can stay calm and businesslike, and a run of courteous messages makes a record that is hard to argue with."
    against: "Finding nothing in the account makes you want to fire off a threat. It feels good for a minute, and puts off the person who could have helped."
    close: "Let the calm record do what the threat would not. Keep every exchange in one place, and sleep on the next one before sending it."
  strain:
    with: support
    why: "Waiting to be paid has become a second job, and an unpaid one."
    for: "There are people who will help if they know, and that often includes the ones to whom you owe a bill yourself."
    against: "You are holding your own plans together around a sum that has not come. That takes so much energy that little is left for claiming it."
    close: "A bit of breathing space would give you that energy back. See which of your own payments comes next, and ask early whether it could wait if necessary."
