# Whether to change career or retrain. The asker's age, present work and whether a new field is chosen are not known.
doing: "changing career"
"yes": "The cards lean towards a change of career, taken in stages."
almost: "A new career could be right for you, once you have tested it."
not-yet: "It is a little early to commit yourself to a new career."
"no": "The cards lean against a career change for now, though you must decide."
advice: "Spend a day beside someone who does the work that you are imagining."
details:
  age:
    signs: ["too old|late, at 35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65|66|67|68|69"]
    note: "You probably have more working years ahead than you think, and people trust a beginner who has some life behind them."
  give-up-dream:
    signs: ["give up on acting|music|art|writing|my dream, stop gigging, proper job"]
    note: "Earning your living another way would not undo what you have made, or forbid you to go on making it."
  to:
    names:
      an electrician: "electrician, sparky"
      a plumber: "plumber"
      a gardener: "gardener"
      a florist: "florist*"
      a pilot: "pilot"
      a teacher: "as|become|be a teacher"
      a nurse: "as|become|be a nurse"
      a childminder: "childminder"
      a counsellor: "as|become|be a counsellor|therapist"
      a carpenter: "carpenter, joiner"
    unless: ["i am a|an _"]
    "yes": "The cards lean towards your becoming {{ it }}, in stages."
    almost: "Becoming {{ it }} could be right for you, once you have tested it."
    not-yet: "It is a little early to commit yourself to becoming {{ it }}."
    "no": "The cards lean against your becoming {{ it }} for now, though you must decide."
  from:
    names:
      teaching: "teaching"
      nursing: "nursing"
      the law: "law, solicitor, lawyer"
      the kitchen: "chef"
      hospitality: "hospitality"
      banking: "banking"
      marketing: "marketing"
      retail: "retail"
      journalism: "journalism"
    unless: ["into|to teaching|nursing|law|marketing|banking|journalism, become|be a chef|lawyer|solicitor"]
    "yes": "The cards lean towards a life beyond {{ it }}, reached in stages."
    almost: "Leaving {{ it }} could be right for you, once you have tested what comes next."
    not-yet: "It is a little early to commit yourself to leaving {{ it }}."
    "no": "The cards lean against leaving {{ it }} for now, though you must decide."
    note: "Work like that teaches you to handle people and pressure, and every other trade is short of both skills."
out:
  openness:
    with: past
    why: "You are willing to be a beginner again, and that is the main thing needed."
    for: "You still like learning, and you can ask a simple question without feeling smaller for it. That goes far in a new field."
    against: "The sense that you must remain what you once chose to be is fading. You made that choice knowing much less about yourself."
    close: "So ask yourself what you would choose to learn today. Try one introductory class in work that attracts you, and notice whether the time flies."
  steadiness:
    with: means
    why: "Retraining can be done a little at a time, and that suits you."
    for: "You have the persistence to keep studying on an evening when you would rather not, and that is most of what it takes."
    against: "The cost is becoming less frightening as it turns from one enormous sum into several smaller ones, each with its own date."
    close: "Small sums and regular evenings are both things that you can plan for. Sketch the first six months on one page, with your income left as it is."
  support:
    with: doubt
    why: "The way into new work is likely to be through somebody you know."
    for: "You have people who wish you well, and between them they have a surprising number of cousins and former colleagues in other trades."
    against: "The doubt about whether anyone would take you seriously is easing. The idea sounds a little less outlandish each time you think it over."
    close: "Now that you take the idea seriously, let your friends help. Tell two of them what sort of work you have in mind, and ask for one introduction."
failed:
  ideal:
    with: openness
    why: "It is easy to compare the worst of your own work with the best of somebody else's."
    for: "You are curious about how other work is really done, and do not mind being surprised."
    against: "A dream job is always pictured at its most interesting. The forms, the difficult customers and the years as a junior get left out."
    close: "So be curious about the dull parts too. Ask someone in a field that tempts you to describe last Tuesday, hour by hour."
  means:
    with: steadiness
    why: "The hard part is affording to be a beginner again."
    for: "You can keep up a small effort for a long while, and much retraining is done that way."
    against: "Money goes out on learning just when less is coming in. Attempt the whole change at once, and you could run short halfway, qualified for nothing new."
    close: "Retraining steadily, a few hours a week, would spread the cost. Find the price of the first stage alone, and whether it can be done part-time."
  strain:
    with: clarity
    why: "When you are tired, it is hard to tell whether you need different work or just a different employer."
    for: "You think clearly, and can get to the bottom of a problem even when the answer surprises you."
    against: "Once you are worn out, the hours, the people and the work all seem equally bad. You could retrain for years and meet the same hours somewhere else."
    close: "So work out exactly what is wrong. For a week, note each thing that drains you, and whether another employer would cure it."
  others:
    with: support
    why: "It is hard to know what work you want while wondering what people would say."
    for: "You have at least one ally who is more interested in you than in your job title."
    against: "Other people are used to you as you are. Some will call a change wasteful and some will call it marvellous, and you could spend all your thought on answering them."
    close: "So talk to your ally before anybody else. Explain what attracts you to other work, and ask them to save their opinion until you have finished."
  past:
    with: clarity
    why: "The time that you have already put in can make it hard to choose freely."
    for: "You can judge your abilities clearly, and see which would be useful in any trade."
    against: "Looking back, any change can feel like throwing it all away. It is easy to overlook the related careers where your experience would count."
    close: "Look clearly at your skills, and you will see how many you could take with you. List five things that you do well, without naming your profession, and see who else needs them."
  haste:
    with: warmth
    why: "The wish to get out could rush you into the first thing that comes along."
    for: "You have real affection for a few things, and would happily do them unpaid."
    against: "After a bad week, it is tempting to jump at any course that promises a new profession in three months. The fee is due before the mood has passed."
    close: "So take your time, and start from what you care about. Give a few free evenings to one thing that you love, and see whether you love it as work."
