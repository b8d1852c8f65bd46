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
    why: "Your savings will be built from small amounts that keep arriving."
    for: "You have the patience to do the same modest thing each month, and you do not need it to be exciting."
    against: "The slow beginning, when the total hardly seems to move, is passing. Saving gets much easier once there is a sum that you would be sorry to spoil."
    close: "So give your patience something to look at as the total picks up. Divide the goal into ten parts, and tick off each one as you reach it."
  clarity:
    with: haste
    why: "What makes saving possible for you is having a good reason for it."
    for: "You know what the money is for, which turns going without into a choice between two things that you want."
    against: "The impulse to buy on the spot is weakening. More and more often, you can admire a thing, put it down and forget it by the evening."
    close: "Let each thing that you put down bring your real goal closer. The next time you decide against a purchase, move its price into your savings."
  openness:
    with: past
    why: "Saving can work this time because you are ready to go about it differently."
    for: "You are willing to experiment, and to treat a method that does not suit you as the fault of the method."
    against: "The old pattern of putting money by and then taking it out again is losing its hold, along with the idea that you are simply bad at this."
    close: "One small experiment could finish off that pattern. Keep your savings somewhere that takes a day to get at, and see how much stays there."
failed:
  haste:
    with: clarity
    why: "Your savings are lost in moments, a few seconds at a time."
    for: "You know what you are saving for, and whenever you stop to compare, you prefer it to almost anything in the shops."
    against: "The trouble is that buying is quicker than comparing. One tap and the thing is on its way, paid for with money that you had other plans for."
    close: "So slow the purchase down until your real preference can be heard. Leave anything that you do not need in the basket for two days, and then choose."
  means:
    with: steadiness
    why: "Saving is hard because so little is left once the necessities are paid for."
    for: "You are persistent, and can keep up a small effort for months. With savings, that counts for more than a large first instalment."
    against: "Food and bills take what they take, and no amount of willpower changes their prices. Blaming yourself for that only makes it harder to begin."
    close: "Persistence can work with whatever the bills leave, however little. Choose an amount that you could spare even in a bad week, and start with that."
  ideal:
    with: openness
    why: "Your savings plan is written for a month in which nothing goes wrong."
    for: "You are adaptable, and able to change a plan without abandoning it. That is most of what a saver needs."
    against: "A perfect budget has no birthdays, no repairs and no fun. It breaks at the first ordinary surprise, and then it seems that you may as well spend the rest."
    close: "Adapt the plan to the sort of month that you really have. Cut the target by a third, and leave the difference free for surprises."
  delay:
    with: steadiness
    why: "Saving comes last in your month, and by then the money has gone."
    for: "You are reliable about regular payments. Once something counts as a bill, you find a way to meet it."
    against: "Putting money by can always wait until you see what is left, or until next month, which always looks cheaper from here. Nobody ever sends you a reminder."
    close: "So make your savings one of the bills that you are so reliable about. Arrange for a small sum to move on the day your money comes in."
  others:
    with: support
    why: "It is hard to save while other people keep making plans for your money."
    for: "You have someone who wants you to reach your goal, and an ally makes it easier to say no."
    against: "An outing here and a collection there are each too small to refuse without seeming mean. Together they come to about what you meant to put by."
    close: "With one person backing you, a refusal need not feel mean at all. Tell them what you are saving for, and agree on something cheap to suggest next time."
  strain:
    with: warmth
    why: "The money that you mean to save goes on getting through the hard days."
    for: "You are kind, and you know how to cheer up a tired friend without spending anything much."
    against: "When you are worn out, buying something is the nearest comfort, and you do deserve one. But the lift is over by morning, and the savings are back where they were."
    close: "Treat yourself on those days as you would treat that friend. List three comforts that cost nothing, and keep the list where you keep your money."
