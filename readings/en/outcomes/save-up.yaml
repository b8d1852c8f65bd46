# Whether the asker will manage to save, or why saving is hard. The goal and the income are not known.
"yes": "You look set to save what you need."
almost: "You should get there with your savings, a little later than planned."
not-yet: "Your savings need longer before they amount to what you want."
"no": "The cards do not see your savings growing under the present plan."
dated: "Your savings should be where you want them {{ time }}."
early: "Your savings may start to grow {{ time }}."
undated: "No date shows yet for reaching your savings goal."
out:
  steadiness:
    with: delay
    why: "Small amounts put away regularly are what will build your savings."
    for: "You have the patience to do the same modest thing each month, and you do not need it to be exciting."
    against: "The slow beginning, when the total hardly seems to move, is passing. Saving gets much easier once there is a sum that you would be sorry to spoil."
    close: "Patience comes more easily when you can see the total rising. Divide the goal into ten parts, and tick off each one as you reach it."
  clarity:
    with: haste
    why: "What makes saving possible for you is having a good reason for it."
    for: "You know what the money is for, which turns going without into a choice between two things that you want."
    against: "The impulse to buy on the spot is weakening. More and more often, you can admire a thing, put it down and forget it by the evening."
    close: "So let each thing that you resist go towards what you really want. The next time you decide against a purchase, move its price into your savings."
  openness:
    with: past
    why: "What gets your savings growing is your readiness to try a different method."
    for: "You are willing to experiment. If one way of saving does not suit you, you can try another without blaming yourself."
    against: "Old spending habits are losing their hold, and it is getting easier to leave money alone once you have put it by."
    close: "One small experiment could help you to break those habits for good. Keep your savings somewhere that takes a day to get at, and see how much stays there."
failed:
  haste:
    with: clarity
    why: "What makes it hard to save is how quick and easy it is to spend."
    for: "You know what you are saving for, and whenever you stop to compare, you prefer it to almost anything in the shops."
    against: "An impulse leaves no time to compare. A moment later the thing is bought, with money that you had other plans for."
    close: "So give yourself time to remember what you would rather have. Wait two days before buying anything that you do not need, and then choose."
  means:
    with: steadiness
    why: "Saving is hard because so little is left once the necessities are paid for."
    for: "You are persistent, and can keep up a small effort for months. With savings, that counts for more than a large first instalment."
    against: "Food and bills take what they take, and no amount of willpower changes their prices. Blaming yourself for that only makes it harder to begin."
    close: "So be persistent with whatever the bills leave, however little. Choose an amount that you could spare even in a bad week, and start with that."
  ideal:
    with: openness
    why: "It is easy to set a savings target that works only when nothing goes wrong."
    for: "You are adaptable, and able to change a plan without abandoning it. That is most of what a saver needs."
    against: "A perfect budget has no birthdays, no repairs and no fun. It breaks at the first ordinary surprise, and then it seems that you may as well spend the rest."
    close: "Adapt the plan to the sort of month that you really have. Cut the target by a third, and leave the difference free for surprises."
  delay:
    with: steadiness
    why: "Saving is easy to leave until the end of the month, when the money has gone."
    for: "You are reliable about regular payments. Once something counts as a bill, you find a way to meet it."
    against: "It is tempting to put it off until you see what is left, or until next month, which always looks cheaper. Nobody ever sends you a reminder."
    close: "So treat saving as one more bill to be paid. Arrange for a small sum to move on the day your money comes in."
  others:
    with: support
    why: "It is hard to save while other people keep making plans for your money."
    for: "You have someone who wants you to reach your goal, and an ally makes it easier to say no."
    against: "Other people's outings and birthdays each cost too little to refuse without seeming mean. Together they can come to all that you hoped to put by."
    close: "With their backing, you can turn a few down. Tell that person what you are saving for, and agree on something cheap to suggest next time."
  strain:
    with: warmth
    why: "It is hardest to save on the days when you are tired and need cheering up."
    for: "You are kind, and you know how to comfort a weary friend without spending anything much."
    against: "When you are worn out, it is tempting to buy yourself something, and you do deserve a treat. But the pleasure soon passes, and the money is gone."
    close: "On those days, look after yourself as you would that friend. List three comforts that cost nothing, and keep the list where you keep your money."
