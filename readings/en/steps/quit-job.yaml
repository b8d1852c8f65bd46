# Whether to quit a job. The reason, any savings and whether there is another to go to are not known; never advises enduring ill treatment.
doing: "leaving your job"
"yes": "The cards lean towards leaving your job, though the decision is yours."
almost: "Leaving your job could be right, once you know what comes next."
not-yet: "The cards would hold back your notice a little longer."
"no": "Resigning looks unwise as things stand, though only you can judge the job."
advice: "Count how many months your savings would cover before you decide."
out:
  clarity:
    with: doubt
    why: "Your wish to leave this job looks like a considered one."
    for: "You have a clear view of what the work gives you and what it takes, and can admit its good points without being talked round."
    against: "The wavering is dying down. A pleasant day at work no longer overturns everything that you thought on the difficult ones."
    close: "So the question that remains is a practical one, of when and on what money. Read the notice terms in your contract, and pencil in a date that you could afford."
  support:
    with: strain
    why: "You would not be leaving this job with nobody behind you."
    for: "You have people to count on, for a reference, a useful name or simply company on a weekday, and they would make any gap less lonely."
    against: "The worry that everything would collapse without this post is easing. You are starting to see how much of your life stands apart from it."
    close: "Knowing exactly what help you have would quiet the rest of that worry. Before you give any notice, talk your plan over with one of them, figures included."
  steadiness:
    with: past
    why: "You are capable of leaving this job in good order."
    for: "You are steady, and would work your last week as well as your first. That is what people remember when they are asked for a reference."
    against: "The old habit of staying because you have always stayed is losing its hold. The time that you have given no longer feels like a debt."
    close: "An orderly handover would settle anything that you still feel you owe. Make a private list of what must be in place first, beginning with your next income."
failed:
  haste:
    with: steadiness
    why: "If you leave this job, the date should be one that suits you."
    for: "You have the self-control to feel like walking out and still finish the day, and that keeps the timing in your hands."
    against: "A resignation made in the heat of the moment is satisfying for about an afternoon. It lets whoever annoyed you choose your last payday."
    close: "So use that self-control to keep the choice of day for yourself. Write the letter at home if it helps, leave the date blank, and look up your notice period."
  means:
    with: clarity
    why: "Leaving your job depends on how long you could manage without the pay."
    for: "You can face facts, and this one takes only a bank statement and half an hour."
    against: "Money starts making your decisions once the wages stop. If it runs low, you may have to take the first thing offered, however much it resembles what you left."
    close: "That half hour would tell you how choosy you could afford to be. Divide what you have by what a month costs, and plan from the answer."
  strain:
    with: support
    why: "You may be too tired just now to decide well about your job."
    for: "You have people who would take some of the weight if they knew how heavy it was."
    against: "Exhaustion shrinks the choices to two, carrying on or resigning. Leave, shorter hours and a planned exit all drop out of sight, because each takes energy to arrange."
    close: "So borrow the energy from someone who has some. Tell them how work really is and list the options together, including a word with a doctor if it is affecting your health."
  ideal:
    with: openness
    why: "Your picture of quitting stops at the moment when you walk out of the door."
    for: "You are open to new things, and could take an interest in several kinds of work."
    against: "The daydream is all relief: the last day, the alarm switched off. It has nothing to say about the sixth week, when the relief has worn off and people ask what you are doing now."
    close: "Those other interests could fill the sixth week. Write down how you would spend it, and research one item while you are still paid."
  silence:
    with: clarity
    why: "A resignation is an expensive way of saying that something is wrong at work."
    for: "You know quite clearly what would have to change for the job to be worth keeping, or whether anything could."
    against: "Whatever goes unsaid cannot be answered. You could leave without ever learning whether the hours, the pay or the duties might have been altered."
    close: "Since you know what you would need, you can find out cheaply whether it is on offer. Put it in one sentence, and consider who at work could safely be asked."
  others:
    with: warmth
    why: "Too many other people have a say in whether you leave your job."
    for: "You are warm-hearted, and would want any friend of yours to be decently treated and reasonably secure."
    against: "Some voices say that you should walk out, others that you are lucky to have work, and colleagues need you without saying anything. Among them all, you hardly hear yourself."
    close: "So count yourself among the friends whom you care about. Write the advice that you would give someone dear to you in exactly this job, and read it tomorrow."
