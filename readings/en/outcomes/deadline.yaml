# Whether the asker will finish in time. The task, and whether hours or months remain, are not known.
quick: true
"yes": "You look set to finish in time."
almost: "You can make this deadline, but with little to spare."
not-yet: "At the present pace, the finish is further off than you would like."
"no": "As things stand, the deadline looks too tight for everything you have planned."
dated: "The work may be finished {{ time }}."
undated: "The cards cannot name the day when the work will be done."
out:
  steadiness:
    with: strain
    why: "Steady progress is what will get this done."
    for: "You keep going even in the dull stretches, and more of the job is behind you than you think."
    against: "The weight of it is lifting. What was one enormous task is turning into a short list of ordinary ones."
    close: "So carry on at the same pace, one item at a time. Write the list out, and leave a little time at the end for checking and handing over."
  clarity:
    with: ideal
    why: "What saves you is knowing what can be left out."
    for: "You understand what the work is for, so you can see which parts have to be right and which only have to be there."
    against: "The urge to make it perfect is fading, and simply getting it done is starting to look good enough."
    close: "Now that it need not be perfect, you can decide what to cut. Strike one optional item off the plan, and note it for another occasion."
  support:
    with: delay
    why: "You do not have to get this done alone."
    for: "There is help to be had, whether it is someone to check a part or just to keep the world away while you work."
    against: "The slow stage is ending. Things that would not get started are moving, and each makes the next one easier."
    close: "So a little help now will go a long way, with the work moving at last. Tell one person when you mean to finish, and give them one small thing to do."
failed:
  ideal:
    with: clarity
    why: "You may be trying to do more, and do it better, than the time allows."
    for: "You can tell what is essential in this job from what would merely be nice, and that judgement is worth hours now."
    against: "Wanting it perfect can keep you polishing one part while another has not been started. Nobody will admire the polish if the rest is missing."
    close: "So secure the essentials, and let the polishing have whatever time is left over. Decide the least that would count as finished, and do that first."
  delay:
    with: steadiness
    why: "Everything hangs on the part of the job that is easiest to put off."
    for: "Once you have begun something, you are good at keeping going. Only the first few minutes give you trouble."
    against: "It is tempting to leave the awkward part until later and do the easy things first. It gets no smaller, and the time gets shorter."
    close: "Once you have started that part, you will find it easier to keep going. Set a timer for a quarter of an hour, and begin, badly if necessary."
  strain:
    with: support
    why: "Your energy is in more danger of running out than your time."
    for: "You have people who would gladly help, and they need not understand the work to take other things off your hands."
    against: "Pressing on when you are tired feels responsible, but you get very little done, and some of it has to be done again."
    close: "So accept enough help to buy yourself a rest, and the remaining hours will count for more. Ask someone to see to a meal or an errand, and stop properly while they do."
  haste:
    with: steadiness
    why: "Rushing is the thing most likely to make you late."
    for: "You work well when you go steadily, finishing one piece before you pick up the next, and that is quicker than it feels."
    against: "In a hurry, it is easy to jump between parts and skip the instructions. Everything ends up nearly done, and one slip can undo an hour."
    close: "Doing one thing at a time is still your fastest way to finish. Number the pieces that remain, and touch nothing else until the first is complete."
  silence:
    with: clarity
    why: "Whoever is waiting for the work needs to know how it really stands."
    for: "You can make an honest estimate of what is left, and people can plan around an honest estimate."
    against: "It is more comfortable to say nothing and hope for a miraculous last stretch. Yet a date is easiest to move, or a task to trim, before it falls due."
    close: "So tell them honestly, while there is still time to change the plan. Send a short message saying what will be ready, and asking about the rest."
  others:
    with: openness
    why: "Other people can take up the time that you need to finish."
    for: "You are flexible about how and where you work, and can change the order of a job without losing the thread."
    against: "Someone interrupts, or sits on an answer that you need, because the deadline is not theirs. Each small hold-up leaves you less to spare."
    close: "Since they will not hurry for you, use your flexibility to work around them. Find the piece that needs nobody else, and take it somewhere you will not be disturbed."
