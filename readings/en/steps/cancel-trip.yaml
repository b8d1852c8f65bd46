# Whether to cancel a trip. The reason is not known; never argues for travelling against medical or official advice, and never hints at an accident.
doing: "cancelling the trip"
"yes": "The cards lean towards cancelling, if that is what you would prefer."
almost: "Cancelling looks reasonable, once you know what you would get back."
not-yet: "Unless health or safety is at stake, wait a little before cancelling."
"no": "The cards lean against cancelling outright, unless health or safety requires it."
advice: "Find the last date on which you can decide for nothing."
out:
  clarity:
    with: others
    why: "You know why this trip no longer suits you, and the reason is good enough."
    for: "You are honest with yourself, and can admit that a plan which made sense when you made it has stopped doing so."
    against: "The worry about what people will think is fading. Most of them have called something off themselves, and remember the relief."
    close: "So an honest sentence will do, without a long defence. Draft it, and check the refund terms before you send it to anyone."
  openness:
    with: ideal
    why: "Calling off this trip would leave you some free days and the chance of a better one."
    for: "You take changes of plan lightly, and are quick to see what else could be done with the time."
    against: "The picture of how it was all going to be is losing its hold. You can think of the place without a pang."
    close: "Since the place will keep, you are free to think about another time. Before cancelling, ask whether the booking can be moved or held as credit."
  steadiness:
    with: means
    why: "Undoing the arrangements is a manageable job, and you would do it properly."
    for: "You are persistent, and will stay on the line and send the second email, which is how most refunds are obtained."
    against: "The money at stake is looking less alarming. There is what you might recover, and also all that you would no longer spend while away."
    close: "Persistence may make the loss smaller still. Gather the booking references, and get each company's terms in writing before you confirm anything."
failed:
  haste:
    with: steadiness
    why: "Cancelling takes one minute, and the same trip may not be there to book again."
    for: "You are steady enough to leave a question open overnight, however much you would like it closed."
    against: "At a bad moment, the cancel button promises instant relief. It is easy to press it for the sake of this evening, and to feel differently by the weekend."
    close: "So find out how long you can afford to stay steady. Look up the last hour for cancelling on the present terms, and set a reminder ahead of it."
  means:
    with: clarity
    why: "What cancelling would cost is in the small print, and it differs for each booking."
    for: "You can think clearly about money, and see that what is already spent is a separate question from what is still to pay."
    against: "Fares, rooms and insurance each have their own rules. Cancel in the wrong order, or without the right document, and a refund that was yours can be lost."
    close: "A clear list would show you the right order. Put each booking on one line, with what comes back and what proof is needed."
  ideal:
    with: openness
    why: "You are treating the trip as something that must happen as planned or not at all."
    for: "You are flexible, and can usually find a third possibility once you start looking for one."
    against: "Now that it cannot be quite the trip that you pictured, the whole thing seems spoilt. That hides the shorter, later or simpler versions, one of which might suit you well."
    close: "So give up the picture first, and see what is left of the trip. Ask what it would cost to change the dates or the length."
  silence:
    with: warmth
    why: "Anyone who is counting on this trip would rather hear your doubts than a sudden cancellation."
    for: "You care about not letting people down, and they can hear that in your voice, whatever the news."
    against: "It is tempting to say that all is well until you are certain. That leaves them no time to rearrange things, or to offer the very change that would help."
    close: "The kindest use of your concern is an early word. Tell whoever is most affected that you are unsure, and when you expect to know."
  strain:
    with: support
    why: "The effort of getting ready may be what you really want to cancel."
    for: "There is help available, with the packing, the lift or whatever must be looked after while you are away."
    against: "When you are tired, the days before a journey hide everything beyond them. You cannot tell whether you mind the trip or only the list."
    close: "So have someone shorten the list, and look at the trip again. Hand over the worst job, and then imagine yourself already there, with the bag unpacked."
  doubt:
    with: support
    why: "You are trying to decide about cancelling without the one fact that would settle it."
    for: "There are people whose job is to help with this, whether the question is for the travel company, an insurer or a doctor."
    against: "In the absence of an answer, you cancel every night and travel every morning. It is wearing, and the deadline comes closer all the same."
    close: "One informed answer is worth all those changes of mind. Name the thing that you most need to know, and ring whoever can tell you today."
