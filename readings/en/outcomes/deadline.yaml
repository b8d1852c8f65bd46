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
    why: "What brings this in on time is the work that you keep quietly adding."
    for: "You make progress even in the dull stretches, and more of the job is behind you than it feels from the middle."
    against: "The weight of it is lifting. What was one enormous task is turning into a short list of ordinary ones."
    close: "So the same steady effort now has only that list to get through. Write it out, and leave a little time at the end for checking and handing over."
  clarity:
    with: ideal
    why: "Knowing what can be left out is your key to this deadline."
    for: "You understand what the work is for, so you can see which parts have to be right and which only have to be there."
    against: "The urge to make it a masterpiece is relaxing, and finished is starting to look attractive enough."
    close: "With the masterpiece set aside, your judgement can cut the job to fit the time. Strike one optional item off the plan now, and note it for another occasion."
  support:
    with: delay
    why: "You do not have to reach this deadline unaided."
    for: "There is help to be had, whether it is someone to check a part or just to keep the world away while you work."
    against: "The slow stage is ending. Things that would not get started are moving, and each makes the next one easier."
    close: "So a little help now will go a long way, with the work moving at last. Tell one person when you mean to finish, and give them one small thing to do."
failed:
  ideal:
    with: clarity
    why: "The version that you want to finish is bigger than the one that is due."
    for: "You can tell what is essential in this job from what would merely be nice, and that judgement is worth hours now."
    against: "Perfectionism keeps you polishing a part that is already good while another has not been started. Nobody will admire the polish if the rest is missing."
    close: "So secure the essentials, and let the polishing have whatever time is left over. Decide the least that would count as finished, and do that first."
  delay:
    with: steadiness
    why: "The deadline hangs on the part of the job that you keep putting off."
    for: "Once you have begun something, you are good at keeping going. Only the first few minutes give you trouble."
    against: "Easier tasks keep offering themselves, and doing them feels like progress. The awkward part stays the same size while the time around it shrinks."
    close: "Get past the first few minutes of that part, and your staying power will take over. Set a timer for a quarter of an hour, and start on it badly if necessary."
  strain:
    with: support
    why: "Your energy is in more danger of running out than your time."
    for: "You have people who would gladly help, and they need not understand the work to take other things off your hands."
    against: "Pressing on without a break feels responsible, but a tired hour produces very little. Some of that little then has to be done again."
    close: "So accept enough help to buy yourself a rest, and the remaining hours will count for more. Ask someone to see to a meal or an errand, and stop properly while they do."
  haste:
    with: steadiness
    why: "Rushing is the thing most likely to make you late."
    for: "You work well in order, finishing one piece before you pick up the next, and that is quicker than it feels."
    against: "With the clock in view, you jump between parts and skip the instructions. Everything ends up nearly done, and one hurried mistake can undo an hour."
    close: "Your usual order is the real short cut, whatever the clock says. Number the pieces that remain, and touch nothing else until the first is complete."
  silence:
    with: clarity
    why: "Whoever set this deadline needs to know how the work really stands."
    for: "You can make an honest estimate of what is left, and people can plan around an honest estimate."
    against: "It is more comfortable to say nothing and hope for a miraculous last stretch. Yet a date is easiest to move, or a task to trim, before it falls due."
    close: "So share your estimate while it can still be of use to you both. Send a short message saying what will be ready, and asking about the rest."
  others:
    with: openness
    why: "Your time before this deadline is not entirely your own."
    for: "You are flexible about how and where you work, and can change the order of a job without losing the thread."
    against: "Other people interrupt, or sit on an answer that you need, and none of them feels your deadline. Each small hold-up comes out of your margin."
    close: "Since they will not hurry for you, use your flexibility to work around them. Find the piece that needs nobody else, and take it somewhere you will not be disturbed."
