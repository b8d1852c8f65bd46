# Whether to take a break from dating and attend to oneself. How much dating there has been is not known.
doing: "taking a break from dating"
"yes": "The cards are in favour of a break from dating."
almost: "A break from dating could do you good, if you plan it first."
not-yet: "Give it a few days before you declare a break from dating."
"no": "As things stand, the cards favour changing how you date over stopping altogether."
advice: "Think what you would do with the evenings, and for how long."
out:
  steadiness:
    with: strain
    why: "A break from dating would hand your evenings back to a life that already works."
    for: "You have habits that sustain you, and they will spread comfortably into the time that went on messages and getting ready."
    against: "The weariness of always being on show is easing at the mere thought of stopping, which tells you something."
    close: "So let the old, comfortable habits finish what the thought has begun. Choose a day a month from now to think again, and pause anything that sends you notifications until then."
  openness:
    with: ideal
    why: "Time off from dating would leave room for everything else that interests you."
    for: "You are curious about plenty besides romance, and it is a pleasure to walk into a room without checking who is single."
    against: "The idea that you ought to have found someone by now is losing its force. The timetable was never really yours."
    close: "With no timetable to keep, your curiosity can have the evenings. Pick one thing that you would do even if you were certain to meet nobody, and put it in the diary."
  support:
    with: others
    why: "You can stop dating for a while without going short of company."
    for: "There are people who are glad to see you just as you come, and with whom you never have to make a good first impression."
    against: "Questions about your love life are bothering you less, and so is the sight of everybody else pairing off."
    close: "So give the time to those who want your company more than your news. Offer one of them the next evening that you would have kept free for a date."
failed:
  haste:
    with: steadiness
    why: "A break from dating announced in a bad moment seldom outlasts the mood."
    for: "You are steady once you have really decided something, and can keep a promise to yourself without any drama."
    against: "One disappointment, and the impulse is to delete everything and swear off love for a year. By Sunday you are curious again, and cross with yourself for wavering."
    close: "So save your steadiness for a promise made on a calm day. Turn off the notifications for now, and ask yourself again at the end of the week."
  doubt:
    with: clarity
    why: "You cannot tell whether you want a rest from dating or have only lost heart."
    for: "You are honest about your own motives, and you know that wanting peace feels different from expecting to be disappointed."
    against: "While you are undecided you get the worst of both. On a date you wish that you were at home, and at home you wonder whom you are missing."
    close: "One honest question will separate the two. Suppose that someone delightful asked you out tomorrow, and notice whether you would still prefer the sofa."
  ideal:
    with: openness
    why: "You are expecting a break from dating to turn you into a new person."
    for: "You are open to all sorts of pleasures besides romance, and need no excuse for them."
    against: "Focusing on yourself can become a programme of repairs, to be completed before anyone may love you. That is harder work than dating, and it has no last day."
    close: "So plan for enjoyment, and leave the repairs out. List three things that you would do with the free evenings, and strike off any that is meant to improve you."
  others:
    with: support
    why: "Too many other people have views on whether you should be dating."
    for: "You have at least one friend who enjoys you as you are, and never asks whether you have met anyone."
    against: "One says that love comes when you stop searching, another that you must put yourself out there. A break taken on their advice would be one more dating strategy."
    close: "You will hear your own wish best beside the friend who does not ask. Spend an evening together with the subject banned, and see whether you miss it."
  strain:
    with: clarity
    why: "You are tired, and dating may be getting the blame for more than its share."
    for: "You think clearly about causes, and can tell which parts of a week leave you flat."
    against: "When everything is too much, dating is the easiest thing to cancel. You are free to cancel it, but the tiredness will stay if it came from somewhere else."
    close: "So trace the tiredness before you choose the cure. For a few days, note what drains you, and see whether it is the people, the phone or something else entirely."
  past:
    with: warmth
    why: "A break from dating would not, by itself, mend an old hurt."
    for: "You are tender with other people's disappointments, and know just what to say to an unhappy friend."
    against: "Your own get put away unexamined. Then a pause becomes a way of never being hurt like that again, and the sore place is waiting when you return."
    close: "Spend some of that tenderness at home first. Write a few lines to yourself about what hurt, as you would to the friend, and see what kind of rest they suggest."
