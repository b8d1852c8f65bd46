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
    why: "Your best hope is someone who knows this kind of machine well."
    for: "You have skilled help available, and what is a mystery to you is probably an ordinary morning's work to them."
    against: "The uncertainty about what is wrong is clearing, and a fault is usually less alarming once you know what it is."
    close: "So help the expert to find the answer quickly. Look up the make and model number, and have them ready when you ring."
  steadiness:
    with: past
    why: "Regular care is what keeps the machine running."
    for: "You are steady about small chores, and a machine that is looked after lasts a good deal longer."
    against: "Its past troubles count for less than you might fear. Most wear is in parts that were made to be replaced."
    close: "Keep ahead of that wear with the same steady attention. Look up when it is next due for a service, and have anything unusual checked sooner."
  clarity:
    with: means
    why: "Asking the right questions is what gets you a repair at a fair price."
    for: "You are clear about what you need from it, and can tell a necessary repair from an optional one."
    against: "The worry about cost is easing, as the job begins to look smaller than the worst that you imagined."
    close: "One more clear question could make the bill smaller still. Before you pay, find out whether a warranty or anyone else's cover applies."
failed:
  means:
    with: clarity
    why: "The real question is whether a repair is worth what it would cost."
    for: "You can weigh things up sensibly, and are not too sentimental to put a value on a machine."
    against: "The cost of parts and labour adds up quickly, though each bill seems smaller than buying another. It is possible to spend the price of a new one and still own the old one."
    close: "So compare the costs before you agree to any work. Get a written quote, and set it beside the price of a sound replacement."
  doubt:
    with: clarity
    why: "The hard part of any repair is finding out exactly what is wrong."
    for: "You are observant, and you know how this machine normally looks and sounds better than any repairer does."
    against: "It is hard to be sure of a fault that comes and goes, especially when it behaves perfectly for the expert. That leaves them guessing, and you paying for the guesses."
    close: "Your observations can replace a good deal of that guessing. Write down what happens and when, with any error message, and hand it to the repairer."
  delay:
    with: steadiness
    why: "The main difficulty with a repair is the wait for an appointment or a part."
    for: "You are good at following things up, and can keep a dull errand moving until it is done."
    against: "Repairs often mean a waiting list, and it is easy to put off joining it. Meanwhile a small fault can get worse."
    close: "So start following up while the fault is still small. Ask for the earliest appointment, and whether it is safe to use in the meantime."
  haste:
    with: support
    why: "A hurried repair could easily make the fault worse."
    for: "You have help within reach, from the maker's support line to people who mend these every day."
    against: "When you need the thing now, it is tempting to force it, restart it again or open it up with a video playing. That can turn a small job into a large one."
    close: "Ring someone who knows before you reach for a screwdriver. Leave anything involving gas, mains wiring or brakes to a qualified person."
  others:
    with: support
    why: "You are relying on somebody else's word about what the machine needs."
    for: "You know people who have had such things mended, and they will remember who did it well."
    against: "Other people's opinions are hard to judge without knowing the trade. Repairers differ in skill and in price, and they all sound sure."
    close: "So let your friends' experience help you to choose a repairer. Ask for a name, and get a second opinion before agreeing to anything large."
  strain:
    with: openness
    why: "It is wearing to depend on a machine that you cannot quite trust."
    for: "You are resourceful, and could get by for a few days in some other way if you had to."
    against: "The worry has you listening for every odd noise. And when a thing is hard to spare, it is easy to keep using it and never have it looked at."
    close: "So find a way to manage without it for a day or two. Work out what you could borrow or do instead while it is being checked."
