# Whether to cancel a trip. The reason is not known; never argues for travelling against medical or official advice, and never hints at an accident.
doing: "cancelling the trip"
"yes": "The cards lean towards cancelling, if that is what you would prefer."
almost: "Cancelling looks reasonable, once you know what you would get back."
not-yet: "Unless health or safety is at stake, wait a little before cancelling."
"no": "The cards lean against cancelling outright, unless health or safety requires it."
advice: "Find the last date on which you can decide for nothing."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [others, means]
      "yes": "Cancel the trip, if the thought of not going comes as a relief."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being honest about how things are now. The trip was planned by someone who did not know what you know today."
      against: "Against you was {{ card.nom }}, the thought of wasted money and disappointed people. But it {{ deed }}. What has been spent is spent either way, and going would only add to it."
      close: "If you are going to cancel, sooner is kinder and usually cheaper. Read the refund terms, ask whether the booking can be moved, and tell anyone involved yourself."
  failed:
    - helps: [openness, clarity]
      hinders: [haste, strain]
      almost: "Cancel the trip if you need to, but first see whether it can be moved or shortened."
      not-yet: "Do not cancel the trip today if the terms give you longer to decide."
      "no": "The cards would not cancel the trip outright, unless health, safety or official advice says so."
      for: "{{ card.nom }}, which {{ deed }}, stands for your reason for wanting to go. It may still be a good one, under all the arrangements."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the slump that comes before many journeys, when home has never looked nicer and the packing seems impossible."
      close: "Work out whether it is the trip that you do not want, or only the effort of setting off. Find the last day for cancelling, and ask yourself again after a good night's sleep."
details:
  money:
    signs: ["money*, afford, skint, broke"]
    unless: ["broke up"]
    note: "What you have already paid is gone either way, so the real question is what the trip would still cost you."
    counsel: "Set what you would get back beside what you would still spend there, and see which figure lets you sleep."
    avoid: [failed.strain, failed.doubt]
  companion:
    signs: ["fell out, split, broke up, dropped out, pulled out"]
    note: "Without that person it would be a different trip, and the question is whether you would like that one."
  forecast:
    signs: ["forecast, rain, weather"]
    note: "An official warning is a reason to stay at home, while ordinary rain is mostly a reason to pack differently."
  work:
    signs: ["work is, work has, piled up"]
    note: "Work is seldom any quieter in the week that you move a holiday to."
  what:
    names:
      the cruise: "cruise"
      the hotel: "hotel"
      the flights: "flight~"
      the camping: "camping"
      the road trip: "road trip"
      Disney: "disney*"
      Amsterdam: "amsterdam"
      Bali: "bali"
      Paris: "paris"
      Rome: "rome"
      Florida: "florida"
      Thailand: "thailand"
      the holiday: "holiday, vacation"
    "yes": "The cards lean towards cancelling {{ it }}, if that is what you would prefer."
    almost: "Cancelling {{ it }} looks reasonable, once you know what you would get back."
    not-yet: "Unless health or safety is at stake, wait a little before cancelling {{ it }}."
    "no": "The cards lean against cancelling {{ it }}, unless health or safety requires it."
    counsel: "Look up the last day for changing or cancelling {{ it }}, and what you would get back, before you decide."
out:
  clarity:
    with: others
    why: "You know why the plan no longer suits you, and the reason is good enough."
    for: "You are honest with yourself, and can admit it when things have changed."
    against: "The worry about what people will think is fading. Most of them have called something off themselves, and remember the relief."
    close: "So an honest sentence will do, without a long defence. Draft it, and check the refund terms before you send it to anyone."
  openness:
    with: ideal
    why: "You would gain some free days, and could always go another time."
    for: "You take changes of plan lightly, and are quick to see what else could be done with the time."
    against: "The picture of how it was all going to be is losing its hold. You can think of the place without a pang."
    close: "The place will still be there, so stay open to going later. Before cancelling, ask whether the booking can be moved or held as credit."
  steadiness:
    with: means
    why: "Undoing the arrangements is a manageable job, and you would do it properly."
    for: "You are persistent, and will stay on the line and send the second email, which is how most refunds are obtained."
    against: "The money at stake is looking less alarming. There is what you might recover, and also all that you would no longer spend while away."
    close: "Persistence may make the loss smaller still. Gather the booking references, and get each company's terms in writing before you confirm anything."
failed:
  haste:
    with: steadiness
    why: "It takes one minute to call it off, and you may not be able to book it again."
    for: "You are steady enough to leave a question open overnight, however much you would like it closed."
    against: "In a bad moment, cancelling promises instant relief. It is easy to do it on impulse tonight, and to feel differently by the weekend."
    close: "So take all the time that you are allowed. Look up the deadline for cancelling on the present terms, and set a reminder ahead of it."
  means:
    with: clarity
    why: "How much you would get back depends on the small print."
    for: "You can think clearly about money, and see that what is already spent is a separate question from what is still to pay."
    against: "The paperwork is fiddly, since fares, rooms and insurance each have their own rules. Cancel in the wrong order, or without the right document, and you can lose a refund."
    close: "A clear list would show you the right order. Put each booking on one line, with what comes back and what proof is needed."
  ideal:
    with: openness
    why: "It is easy to feel that if you cannot go as planned, you should not go at all."
    for: "You are flexible, and can usually find a third possibility once you start looking for one."
    against: "If it cannot be just as you pictured it, the whole thing seems spoilt. You may overlook a shorter, later or simpler trip that would suit you well."
    close: "So be flexible, and see whether a different version would do. Ask what it would cost to change the dates or the length."
  silence:
    with: warmth
    why: "Anyone who is counting on you would rather hear your doubts early."
    for: "You care about not letting people down, and they can hear that in your voice, whatever the news."
    against: "It is tempting to say nothing until you are certain. That leaves them no time to rearrange things, or to offer the very change that would help."
    close: "So the kindest thing is to warn them now. Tell whoever is most affected that you are unsure, and when you expect to know."
  strain:
    with: support
    why: "It may be the effort of getting ready that is putting you off."
    for: "There is help available, with the packing, the lift or whatever must be looked after while you are away."
    against: "When you are tired, it is hard to see past all that has to be done first. You cannot tell whether you mind the trip or only the preparations."
    close: "So get some help with the preparations before you decide. Hand over the worst job, and then imagine yourself already there, with the bag unpacked."
  doubt:
    with: support
    why: "You may be missing the one fact that would settle the question."
    for: "There are people whose job is to help with this, whether the question is for the travel company, an insurer or a doctor."
    against: "Uncertainty has you deciding one way at night and the other in the morning. It is wearing, and the deadline comes closer all the same."
    close: "Ask someone who knows, and you can stop changing your mind. Name the thing that you most need to find out, and ring whoever can tell you today."
