# Whether to do the chores now. Which chores, and who else lives there, are not known.
doing: "doing the chores now"
"yes": "The cards are in favour of getting the chores done now."
almost: "Do the chores, but decide first where you will stop."
not-yet: "The chores can wait until a little later."
"no": "The cards let you off all but the most pressing chores for now."
advice: "Ten minutes by the clock is a fair compromise."
out:
  steadiness:
    with: delay
    why: "The chores will take less time than you have spent thinking about them."
    for: "You are steady once you have begun, and one job leads you to the next without much persuasion."
    against: "The wish to put them off is wearing thin. Sitting and looking at them has stopped being any kind of rest."
    close: "So only the beginning needs any effort, and your steadiness will do the remainder. Set a timer for ten minutes, and start with whatever is nearest."
  warmth:
    with: strain
    why: "Doing the chores now would be a favour to the person who wakes up here tomorrow."
    for: "You care about your home, and feel the good of a clear table or a fresh bed more than most."
    against: "The weariness that made it all look impossible is lifting. You have enough in you for a modest round."
    close: "Put that modest effort where you will feel it most. Do the spot that you see first in the morning, and then put the kettle on."
  openness:
    with: ideal
    why: "The chores could be quite a pleasant half hour, taken lightly."
    for: "You can find some fun in most things, and a job that needs only your hands leaves your head free for it."
    against: "The feeling that it must all be done properly or not at all is passing. Better than before is beginning to seem a fine result."
    close: "With no inspection coming, you may as well enjoy yourself. Put on something that you want to hear, and stop when it ends."
failed:
  strain:
    with: clarity
    why: "There is more housework just now than you have energy for."
    for: "You can see clearly which jobs matter by tomorrow, such as a clean plate and something to wear, and which only look untidy."
    against: "When you are tired, every task takes twice as long and reveals another. You could use up what strength you have and hardly see a difference."
    close: "So spend a minute on sorting before you spend any strength. Write down what would cause real trouble if left, and give the rest another day."
  ideal:
    with: steadiness
    why: "You have turned a few chores into a plan for a spotless home."
    for: "You are good at little and often, and that is how every pleasant home is really kept."
    against: "If the floor is to be done, so must the cupboards be, and then the windows. The job grows until it needs a whole free day, and there is never one to hand."
    close: "Little and often needs only a quarter of an hour. Cut the plan into pieces of that size, and put one against each day."
  haste:
    with: steadiness
    why: "Chores done in a rush have a way of needing to be done again."
    for: "You work well at an even pace, finishing one thing before you pick up the next."
    against: "In a sudden fit of tidying, you start in three rooms at once. Then the time runs out, with wet washing in the machine and a drawer emptied on the bed."
    close: "So find out whether there is time for your even pace. See how long you really have, and which single job would fit into it, including putting things away."
  silence:
    with: support
    why: "The chores weigh more when you ask nobody for help."
    for: "Help may be easier to get than you suppose, whether it is a hand with the work or just company on the phone."
    against: "It seems quicker to do it all than to bring it up. So you get on with it, rather loudly, and finish with a clean home and a bad temper."
    close: "A little help would improve the temper as well as the time. Before you start anything, think who could share one job, and how you would ask."
  delay:
    with: clarity
    why: "The chores have been put off for long enough to seem bigger than they are."
    for: "You have a realistic head, and can say how long a job takes when you stop to think about it."
    against: "Later has no particular hour, so the chores hang over all of them. Ten minutes of washing-up can spoil an entire afternoon without being touched."
    close: "So give them a realistic size and a definite hour. Write the minutes beside each job, add them up, and choose when that much time is free."
  doubt:
    with: openness
    why: "You are unsure whether the chores are the best use of this hour."
    for: "You are flexible about when things get done, and most housework is happy to be fitted into the gaps."
    against: "While you tidy, you feel that you should be doing something else, and while you do something else, you think about tidying. Neither gets your full attention."
    close: "Being flexible, you can give the hour to whatever needs it most. Look through the rest of your day for a dull gap, and pencil the chores in there."
