# Whether the asker is good enough, too much, a bad parent or partner, lovable, or deserves better. Only the feeling varies with the cards: no answer says that they are not enough, or excuses how anyone treats them.
"yes": "You are enough, and the cards see you coming to believe it."
almost: "You are enough, though you may believe it only on good days."
not-yet: "You are enough already, and it is only the feeling that lags behind."
"no": "No card can find you wanting, though this doubt is clearly weighing on you."
dated: "You are enough now, and may begin to feel it {{ time }}."
undated: "You are enough now, though the cards have no date for your feeling it."
open:
  any:
    out: "The feeling of falling short is not a fact about you, and it looks ready to ease."
    failed: "The feeling of falling short can be very persuasive, but it is not a fact about you."
details:
  low:
    signs: ["worthless, hate myself, a burden, waste of space, better off without me"]
    warning: "You matter, and that is not something for a game of cards to decide."
    note: "Feeling like this is too heavy to carry alone, so please tell someone close, a doctor or a helpline today."
  told-so:
    signs: ["said|says|tells|told me? i am|was ... exhausting|useless|stupid|ugly|boring|difficult|needy|clingy|crazy|selfish|pathetic|unlovable|much, calls|called me useless|stupid|ugly|boring|needy|clingy|crazy|selfish|pathetic|fat"]
    unless: ["people say i am"]
    note: "Words like that can lodge for years, but they are one person's account, and nobody is entitled to make you feel small."
  deserve-better:
    signs: ["deserve better|more, asking too much, settling"]
    "yes": "You deserve care and respect, and the cards see you growing surer of it."
    almost: "You deserve care and respect, and part of you already knows it."
    not-yet: "You deserve care and respect now, even if it takes time to feel sure of that."
    "no": "You deserve care and respect, and no fall of the cards can alter that."
    note: "Wanting to be treated with consideration is an ordinary wish, and you do not have to earn it first."
  parent:
    signs: ["bad|good|terrible|decent|rubbish|awful mum|mom|mother|dad|father|parent, failing her|him|them|my, stepkids, as a mum|mom|mother|dad|father|parent"]
    "yes": "The cards see a parent who cares, and who can afford to worry less."
    almost: "The cards see a parent who cares, and who counts the bad days twice."
    not-yet: "The cards see a parent who cares, though it may take time to feel sure of yourself."
    "no": "The cards pass no sentence on a parent, and can see how much this weighs on you."
    note: "Children do not need a perfect parent so much as one who comes back after a bad moment and makes it up."
  too-much:
    signs: ["too much|needy|sensitive|intense|emotional|loud, clingy, hard to love"]
    "yes": "You are not too much, and the cards see you coming to believe it."
    almost: "You are not too much, though some days it may feel that way."
    not-yet: "You are not too much, even if it takes a while to stop apologising."
    "no": "No card calls you too much, though the fear of it is clearly weighing on you."
    note: "People differ in how much closeness and feeling they like, and a poor fit is not a fault in either."
  conduct:
    signs: ["bad|good|horrible|terrible|rubbish person|friend|girlfriend|boyfriend|husband|wife|partner|daughter|son|owner, the problem, toxic, selfish"]
    "yes": "The cards see someone who cares about doing right by others."
    almost: "The cards see someone who cares, and who is a hard judge of their own slips."
    not-yet: "The cards put no such label on you, though the worry may take time to settle."
    "no": "The cards put no such label on you, and can see how much the question weighs."
    note: "A particular thing that you did can be looked at and mended, which is never true of a verdict on your whole self."
  left:
    signs: ["left me, ghosted, cheated on me, dumped me, rejected"]
    note: "What another person chose to do came out of their own life, and was never a measurement of you."
  lovable:
    signs: ["lovable, loveable, unlovable, deserve love, worth loving, love the real me"]
    "yes": "You can be loved as you are, and the cards see you coming to believe it."
    almost: "You can be loved as you are, though you may believe it only on good days."
    not-yet: "You can be loved as you are, even if the feeling takes time to catch up."
    "no": "No card calls you hard to love, though the fear is clearly weighing on you."
    note: "Think of anyone you love, and notice how little it has to do with their being faultless."
  able:
    signs: ["fraud, impost*, clever|smart|talented enough, any good, at work"]
    note: "You hear all of your own doubts and none of anybody else's, which makes everyone else look better qualified."
  for-them:
    signs: ["enough for him|her, my league, measure up, deserve him|her"]
    note: "Being wanted is not an exam with a pass mark, and the other person is allowed their own opinion of you."
out:
  warmth:
    with: ideal
    why: "Your worth was never something that had to be earned by getting everything right."
    for: "You care a great deal about the people in your life, or this question would not trouble you at all."
    against: "The impossible standard that you have been holding yourself to is starting to slip, and it is a relief to see it go."
    close: "So let some of that care come your own way. Tonight, name one thing that you did well enough, and add no “but”."
  support:
    with: doubt
    why: "Those who know you best see far more in you than you do on a bad day."
    for: "There is someone who is glad of you just as you are, and who would be startled to hear that you wondered."
    against: "The doubt is getting less convincing, and a kind word has a better chance of getting past it than before."
    close: "So give their opinion a fair hearing. The next time somebody says something good about you, answer only “Thank you”, and keep it."
  clarity:
    with: past
    why: "The feeling of not being enough was learnt somewhere, and what was learnt can be questioned."
    for: "You think honestly about yourself, and are beginning to tell a fair criticism from a merely familiar one."
    against: "Old judgements are losing their authority. They were made at another time, and with much less knowledge of you than you have now."
    close: "So put your own honest view in their place. When the harsh thought comes, ask whose voice it is in, and whether you agree."
failed:
  ideal:
    with: warmth
    why: "You are measuring yourself against somebody who does not exist."
    for: "You are generous to other people, and love them without first requiring them to be tireless, calm and right."
    against: "The person that you think you should be never has an off day. Beside that, everything you manage looks like the minimum, and every slip like the truth."
    close: "So use the same generous measure for yourself. Write down what you expect of you, and cross out whatever you would never ask of a friend."
  others:
    with: clarity
    why: "It is hard to feel enough while other people seem to hold the measure."
    for: "You have values of your own, and you know what you admire in a person when nobody is telling you."
    against: "Other people's approval comes and goes for reasons of their own. If you take it as your score, their bad week becomes your failing."
    close: "So go by your own values, which hold still. Name three things that you respect in anyone, and recall a time when you showed each."
  past:
    with: support
    why: "A doubt like this is usually older than whatever has set it off."
    for: "There are people, friends or a good counsellor, who can see you as you are today, without the old commentary."
    against: "An old hurt can make each new disappointment feel like confirmation. It seems true because it is familiar, and that is all the evidence it has."
    close: "So let someone with a fresher view have a say. Tell them when you first remember feeling this, and hear what they make of it."
  strain:
    with: support
    why: "Having too little left is easily mistaken for being too little."
    for: "You have someone who would gladly take a turn at looking after you, and would not think less of you for asking."
    against: "Tiredness shortens your patience and then blames your character. The more you carry, the more you seem to yourself to be falling short."
    close: "So get some help before you draw any conclusions. Ask for one small thing this week, and if the low feeling stays, tell a doctor."
  doubt:
    with: steadiness
    why: "This is a question that no amount of proof ever seems to close."
    for: "You keep turning up for your life even on the days when you doubt yourself, and that takes real strength."
    against: "Doubt keeps crooked books. It enters every mistake in ink, and puts everything good down to luck or to people being polite."
    close: "So set your steady record against it. Each evening for a week, write down one decent thing that you did, however small."
  silence:
    with: warmth
    why: "A thought like this sounds truest when it is never said aloud."
    for: "You know how to comfort a person, and would be quick to do it if someone you loved asked the same thing."
    against: "Shame keeps the question private, where nobody can contradict it. You never find out how many of the people you admire have asked it too."
    close: "So give someone the chance to be as kind as you would be. Choose a gentle person, and say, “I have been doubting myself lately”."
