# Whether a car, boiler or gadget will be mended or hold out. Never encourages using something unsafe.
"yes": "There looks to be life in the old thing yet."
almost: "It should keep going, with some proper attention."
not-yet: "The trouble with it is not sorted out just yet."
"no": "The cards would not rely on it in its present state."
dated: "It should be in working order {{ time }}."
early: "You may learn more about the fault {{ time }}."
undated: "No date shows yet for having it in working order."
out:
  support:
    with: doubt
    why: "What puts this right is someone who has seen the fault before."
    for: "You have skilled help available, and what is a mystery to you is probably an ordinary morning's work to them."
    against: "The uncertainty about what is wrong is clearing, and a fault with a name is usually less alarming than one without."
    close: "So give the expert a head start on naming it. Find the make and model number, and have them ready when you ring."
  steadiness:
    with: past
    why: "Regular care is what keeps this machine going."
    for: "You are steady about small chores, and machines repay that more faithfully than people do."
    against: "Its age and its old troubles count for less than you feared. Most wear is in parts that were made to be replaced."
    close: "Keep ahead of that wear with the same steady attention. Look up when it is next due for a service, and have anything unusual checked sooner."
  clarity:
    with: means
    why: "Asking the right questions is what gets this mended at a fair price."
    for: "You are clear about what you need from it, and can tell a necessary repair from an optional one."
    against: "The worry about cost is easing, as the job begins to look smaller than the worst that you imagined."
    close: "One more clear question could make the bill smaller still. Before you pay, find out whether a warranty or anyone else's cover applies."
failed:
  means:
    with: clarity
    why: "The real question is whether a repair is worth what it would cost."
    for: "You can weigh things up sensibly, and are not too sentimental to put a value on a machine."
    against: "Parts and labour add up quickly, and each bill seems smaller than buying another. It is possible to pay for a new one in repairs and still own the old one."
    close: "So do the weighing before the next bill. Get a written quote, and set it beside the price of a sound replacement."
  doubt:
    with: clarity
    why: "A fault is hard to mend until somebody has pinned it down."
    for: "You are observant, and you know how this machine normally looks and sounds better than any repairer does."
    against: "Trouble that comes and goes tends to behave perfectly when an expert is watching. That leaves them guessing, and you paying for the guesses."
    close: "Your observations can replace a good deal of that guessing. Write down what happens and when, with any error message, and hand it to the repairer."
  delay:
    with: steadiness
    why: "Time is the awkward part of this repair, from getting it seen to getting the part."
    for: "You are good at following things up, and can keep a dull errand moving until it is done."
    against: "Appointments and spares both have waiting lists, and it is easy to put off joining them. Small faults use that time to grow."
    close: "So start following up while the fault is still small. Ask for the earliest appointment, and whether it is safe to use in the meantime."
  haste:
    with: support
    why: "The quickest fix is the one most likely to make this fault worse."
    for: "You have help within reach, from the maker's support line to people who mend these every day."
    against: "When you need the thing now, it is tempting to force it, restart it again or open it up with a video playing. That can turn a small job into a large one."
    close: "Ring someone who knows before you reach for a screwdriver. Leave anything involving gas, mains wiring or brakes to a qualified person."
  others:
    with: support
    why: "You are relying on somebody else's word about what the machine needs."
    for: "You know people who have had such things mended, and they will remember who did it well."
    against: "Repairers differ in skill, in price and in how busy they are. Without knowing the trade, you cannot easily tell a sound opinion from a hurried one."
    close: "So use your friends' experience to choose whose word to take. Ask for a name, and get a second opinion before agreeing to anything large."
  strain:
    with: openness
    why: "Depending on something that you cannot trust is wearing you down."
    for: "You are resourceful, and could get by for a few days in some other way if you had to."
    against: "You listen for every odd noise and hold your breath each time it starts. Because you feel that you cannot spare it, it never gets a proper look."
    close: "A stand-in would give both you and the machine a rest. Work out what you could borrow or do instead while it is being checked."
