# Whether to change career or retrain. The asker's age, present work and whether a new field is chosen are not known.
doing: "changing career"
"yes": "The cards lean towards a change of career, taken in stages."
almost: "A new career could be right for you, once you have tested it."
not-yet: "It is a little early to commit yourself to a new career."
"no": "The cards lean against a career change for now, though you must decide."
advice: "Spend a day beside someone who does the work that you are imagining."
out:
  openness:
    with: past
    why: "You have it in you to be a beginner again, which is what a new career asks."
    for: "You still like learning, and you can ask a simple question without feeling smaller for it. That goes far in a new field."
    against: "The sense that you must remain what you once chose to be is fading. You made that choice knowing much less about yourself."
    close: "So let the person you are now have a turn at choosing. Try one introductory class in work that attracts you, and notice whether the time flies."
  steadiness:
    with: means
    why: "A change of career can be made a piece at a time, and that suits you."
    for: "You have the persistence to keep studying on an evening when you would rather not, and retraining is mostly made of such evenings."
    against: "The cost is becoming less frightening as it turns from one enormous sum into several smaller ones, each with its own date."
    close: "Small sums and regular evenings are both things that you can plan for. Sketch the first six months on one page, with your income left as it is."
  support:
    with: doubt
    why: "The way into a new career is likely to be through somebody you know."
    for: "You have people who wish you well, and between them they have a surprising number of cousins and former colleagues in other trades."
    against: "The doubt about whether anyone would take you seriously is easing. The idea sounds a little less outlandish each time you think it over."
    close: "Once you can say it aloud, your friends can start being useful. Tell two of them what sort of work you have in mind, and ask for one introduction."
failed:
  ideal:
    with: openness
    why: "You are comparing the worst of your own career with the best of another."
    for: "You are curious about how other work is really done, and do not mind being surprised."
    against: "In the picture that you have of a new profession, it is always the interesting part of the day. The forms, the difficult customers and the years as a junior have been left out."
    close: "So be curious about the parts that the picture omits. Ask someone in a field that tempts you to describe last Tuesday, hour by hour."
  means:
    with: steadiness
    why: "The hard part of changing career is affording to be a beginner again."
    for: "You can keep up a small effort for a long while, and much retraining is done that way."
    against: "Money goes out on learning just when less is coming in. Attempt the whole change at once, and you could run short halfway, qualified for nothing new."
    close: "A few steady hours a week would spread that cost until you could bear it. Find the price of the first stage alone, and whether it can be done part-time."
  strain:
    with: clarity
    why: "Tiredness is making it hard to tell whether you need a new career or a better job in this one."
    for: "You think clearly, and can get to the bottom of a problem even when the answer surprises you."
    against: "When you are worn out, the hours, the people and the work itself blur into one complaint. You could retrain for years and meet the same hours somewhere else."
    close: "So take the complaint apart. For a week, note each thing that drains you, and whether another employer would cure it."
  others:
    with: support
    why: "What people would say has become tangled up with what work you want to do."
    for: "You have at least one ally who is more interested in you than in your job title."
    against: "Other people are used to you as you are. Some will call a change wasteful and some will call it marvellous, and you could spend all your thought on answering them."
    close: "The idea needs one good listener before it can face an audience. Tell your ally what attracts you to other work, and ask for questions only."
  past:
    with: clarity
    why: "Your years in one career are weighing too heavily on the choice of the next."
    for: "You can judge your abilities coolly, and see which would be useful in any trade."
    against: "The past keeps asking what it was all for. That makes any change look like throwing everything away, so you overlook the neighbouring careers where your experience would count."
    close: "A cool look would show how much of those years you could take along. List five things that you do well, without naming your profession, and see who else needs them."
  haste:
    with: warmth
    why: "The wish to get out could rush you into the first new career that comes along."
    for: "You have real affection for a few things, and would happily do them unpaid."
    against: "Impatience is less choosy. After a bad week, any advertisement that promises a new profession in three months looks like the answer, and the fee is due before the mood has passed."
    close: "So let affection draw up the shortlist. Give a few free evenings to one thing that you love, and see whether you love it as work."
