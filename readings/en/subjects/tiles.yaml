# The mahjong tiles, for any question. Only that the asker has something on their mind is assumed.
DOT1:
  for:
    motif: "clarity"
    text: "Among everything on your mind, you can tell which one thing really matters, and that gives you a place to start."
    counsel: "Give your best hour tomorrow to something that does you good."
  against:
    motif: "ideal"
    text: "When everything is pinned on one perfect outcome, smaller good things can go unnoticed beside it."
    counsel: "Think of two lesser outcomes that would still be welcome."
DOT2:
  for:
    motif: "support"
    text: "You know how to give help and how to accept it, so you need not manage this on your own resources alone."
    counsel: "Ask someone you trust for one small, definite favour this week."
  against:
    motif: "strain"
    text: "It stands for an uneven exchange, and giving out more than comes back is tiring for anyone."
    counsel: "Keep one hour this week for yourself, and let someone help you protect it."
DOT3:
  for:
    motif: "steadiness"
    text: "It is the tile of small gains, and you have the patience to build on them a little at a time."
    counsel: "Each evening this week, name one thing that went a little better."
  against:
    motif: "haste"
    text: "Change takes time to show, and impatience for it can turn every day into a small disappointment."
    counsel: "Choose one time of day for thinking about this, and rest from it in between."
DOT4:
  for:
    motif: "support"
    text: "You have more to draw on than you are counting, in experience, in patience and in people who would help."
    counsel: "Count up what you could call on if you needed it, people included."
  against:
    motif: "silence"
    text: "It stands for things locked away, and a worry that is never mentioned keeps out the people who could help."
    counsel: "Tell one person you feel safe with a little of what is on your mind."
DOT5:
  for:
    motif: "clarity"
    text: "You can keep several concerns in view without losing the central one, which stops any of them from taking over."
    counsel: "Name your chief concern for this week, and let the others wait behind it."
  against:
    motif: "means"
    text: "It is the tile of competing claims, and there is only so much time to share between them."
    counsel: "Find one demand that can wait a week, and use the time to think."
DOT6:
  for:
    motif: "steadiness"
    text: "It is the tile of things running smoothly, and steady everyday routines save your strength for what is harder."
    counsel: "Keep your meals, sleep and small routines as regular as you can."
  against:
    motif: "doubt"
    text: "One doubt can keep catching your thoughts, until it looks as large as the whole question."
    counsel: "Find the exact point where things stick, and ask someone about just that."
DOT7:
  for:
    motif: "clarity"
    text: "You can sense when something is getting unsteady, and that instinct tells you where to take extra care."
    counsel: "Notice which part feels least steady, and think what would support it."
  against:
    motif: "strain"
    text: "It stands for a pile about to tip, and with a lot to carry, even one more small thing feels heavy."
    counsel: "Take on nothing new for a few days, and steady what is already there."
DOT8:
  for:
    motif: "steadiness"
    text: "You are capable of taking things one at a time, and a question laid out tidily is already less daunting."
    counsel: "Lay the matter out on paper in three parts: known, unknown and up to you."
  against:
    motif: "means"
    text: "Time or money can run short in any plan, and what is missing tends to hide what is already there."
    counsel: "List five things that are already on your side, however ordinary."
DOT9:
  for:
    motif: "clarity"
    text: "It is the tile of a full purse, and your store of experience gives you good judgement to draw on."
    counsel: "Recall a time like this that turned out bearably, and what helped you then."
  against:
    motif: "strain"
    text: "A mind that is full of one worry gets tired, and has little room left for a new thought."
    counsel: "Empty your thoughts on to a page, then go out for some air."
BAM1:
  for:
    motif: "openness"
    text: "It is the tile of the bird that brings news, and you are open to hearing something that changes the picture."
    counsel: "Think what you would most like to know, and who could tell you."
  against:
    motif: "delay"
    text: "It is the tile of the bird that brings news, and news often takes longer to come than we would like."
    counsel: "Put the phone out of reach for an hour, and do something with your hands."
BAM2:
  for:
    motif: "support"
    text: "Other people have stood where you are standing, and even one of them beside you makes it easier to think."
    counsel: "Spend a little time with someone who is easy to be with."
  against:
    motif: "silence"
    text: "Thoughts that are never spoken to anyone tend to go round in circles without getting any clearer."
    counsel: "Find a time to talk it over with someone who listens well."
BAM3:
  for:
    motif: "openness"
    text: "You are still learning and changing, so what you can manage today is no measure of what you could manage later."
    counsel: "Give ten minutes a day to something that you would like more of in your life."
  against:
    motif: "delay"
    text: "It is the tile of the new shoot, and growth can go on for a long time before anything shows."
    counsel: "Pick a day next week to take stock, and draw no conclusions before it."
BAM4:
  for:
    motif: "clarity"
    text: "You know how to put limits round a problem, and a worry with edges is far easier to handle."
    counsel: "Give this question a set half-hour, and keep the rest of the day for other things."
  against:
    motif: "past"
    text: "An old way of thinking can outlast its usefulness, and hide some of the choices that you have now."
    counsel: "Change one small thing in your daily routine, and see what you notice."
BAM5:
  for:
    motif: "steadiness"
    text: "You have come through in-between times before, and know that feeling stuck is often part of growing."
    counsel: "Look back at an earlier turning point, and remember who or what helped."
  against:
    motif: "doubt"
    text: "It stands for the point between two stages, when it is hard to be sure what comes next."
    counsel: "Keep a few familiar things constant while the rest takes shape."
BAM6:
  for:
    motif: "support"
    text: "Like one stem in a grove, you are linked to more people than you can see, and support can come from any of them."
    counsel: "Get in touch with someone whose company has always done you good."
  against:
    motif: "means"
    text: "Many things need your time at once, and this one may not be getting its share."
    counsel: "Postpone one minor commitment, and leave the space it frees empty."
BAM7:
  for:
    motif: "openness"
    text: "You can look beyond the day's concerns, and a wider view shows possibilities that are easy to miss up close."
    counsel: "Go somewhere with a bit of sky, and let your thoughts range beyond this week."
  against:
    motif: "silence"
    text: "It is tempting to act as if this did not matter, but then nobody knows that you could use some support."
    counsel: "Let one trusted person know that this matters to you."
BAM8:
  for:
    motif: "clarity"
    text: "You can see how one thing connects with another, and that turns a muddle into something you can follow."
    counsel: "Notice when the matter feels easier, and what those times have in common."
  against:
    motif: "doubt"
    text: "It is the tile of the tangle, and when several questions get knotted together, it is hard to be sure of any."
    counsel: "Separate the questions on paper, and look only at the easiest today."
BAM9:
  for:
    motif: "steadiness"
    text: "You have grown through a good many seasons, and the strength that came of it is there when you need it."
    counsel: "Remind yourself of one hard thing you handled well, and of how you did it."
  against:
    motif: "doubt"
    text: "Going over a question too many times brings more doubt, without adding anything new to go on."
    counsel: "Take a whole evening off from the question, and do something absorbing."
CHA1:
  for:
    motif: "steadiness"
    text: "It is the tile of the first stroke, and you can take a large matter patiently, one small part at a time."
    counsel: "Find one small thing that would make tomorrow easier, and start there."
  against:
    motif: "strain"
    text: "Looked at all at once, a large matter can feel like too much to carry, and that is tiring in itself."
    counsel: "Narrow the question down to what you need for the next day or two."
CHA2:
  for:
    motif: "openness"
    text: "You can hold two possibilities in mind at once, which keeps you from being rushed into either."
    counsel: "Describe each possibility to someone you trust, and listen to how you sound."
  against:
    motif: "ideal"
    text: "It is easy to see only one good outcome and one bad, and to miss everything that lies between them."
    counsel: "Think of a third possibility, however modest, or ask someone to suggest one."
CHA3:
  for:
    motif: "clarity"
    text: "You can tell when the moment, the place and the company are right, and that saves a lot of wasted effort."
    counsel: "Choose a calm time and good company for thinking this over."
  against:
    motif: "delay"
    text: "Time, place and people seldom all line up at once, and waiting for them to do so can take a while."
    counsel: "Tell someone you trust which part feels wrong, and think it over together."
CHA4:
  for:
    motif: "steadiness"
    text: "Unlucky spells have taught you how to get through a poor day, and that they do give way to others."
    counsel: "Keep up one small thing that has helped you on bad days before."
  against:
    motif: "past"
    text: "It is the tile of poor luck, and any bad run in the past can make you expect more of the same."
    counsel: "Tell someone kind how things have been, and let them help you sort it through."
  passing: "Any run of poor luck is falling behind you, and colours your view less."
CHA5:
  for:
    motif: "openness"
    text: "You can adjust as things change around you, so your footing does not depend on everything staying put."
    counsel: "Settle what you most want to keep steady, and be flexible about the details."
  against:
    motif: "others"
    text: "This has many parts, and some of them depend on other people, whose choices are not yours to make."
    counsel: "Pick the one part that is in your hands, and leave the others for today."
CHA6:
  for:
    motif: "openness"
    text: "It is the tile of the clear road, and there may be an easier way through this than you expect."
    counsel: "Do the easiest helpful thing first, and count it as progress."
  against:
    motif: "past"
    text: "Past difficulties can leave you so ready for trouble that you miss the stretches where the road is clear."
    counsel: "Notice one thing today that went more easily than you expected."
CHA7:
  for:
    motif: "openness"
    text: "You can adapt to a sudden turn of events, and find your feet even when you did not see it coming."
    counsel: "Think what steadies you fastest after a surprise, and keep it within reach."
  against:
    motif: "haste"
    text: "It is the tile of the sharp turn, and when thoughts are unsettled, a hasty move can look like relief."
    counsel: "Put off anything drastic, and talk to someone steady once you have slept."
  passing: "Any urge to act in a hurry is settling, and your thoughts are coming one at a time."
CHA8:
  for:
    motif: "openness"
    text: "You can imagine more than one good future, and that breadth keeps any single setback from filling the picture."
    counsel: "Think of three different ways in which things could get a little better."
  against:
    motif: "silence"
    text: "It is easy to play down what you need, and then the people who might help cannot tell what it is."
    counsel: "Tell someone you trust what would really help, without making it smaller."
CHA9:
  for:
    motif: "steadiness"
    text: "It is the tile of the long climb, and you have the staying power to take things a step at a time."
    counsel: "Look back over the past year, and give yourself credit for one thing."
  against:
    motif: "strain"
    text: "It is the tile of the long climb, and tiredness makes any slope look steeper than it is."
    counsel: "Take a proper rest before you try to judge how things stand."
EAST:
  for:
    motif: "openness"
    text: "It is the wind of beginnings, and you are open to new ideas and willing to look for answers."
    counsel: "Use the first fresh hour of tomorrow to find out one useful thing."
  against:
    motif: "delay"
    text: "It stands for waiting on the wind, and some things will not start until their time comes."
    counsel: "Sort what is up to you from what is not, and rest from the second."
SOUTH:
  for:
    motif: "warmth"
    text: "You respond to kindness and can offer it, and most things are easier to face in a friendly atmosphere."
    counsel: "Spend an hour somewhere warm and welcoming, with someone you like."
  against:
    motif: "delay"
    text: "It stands for the stillness of noon, when everything moves slowly and little seems to happen."
    counsel: "Take a short walk at a cool hour, and think about it afterwards."
WEST:
  for:
    motif: "clarity"
    text: "You can look back and see what was worth the trouble, and that tells you where your care is best spent."
    counsel: "Think over what has really helped so far, and do a little more of it."
  against:
    motif: "past"
    text: "It is the wind of looking back, and fond memories can make the present look greyer than it is."
    counsel: "Find one thing in the present that you would be sorry to miss."
NORTH:
  for:
    motif: "support"
    text: "It is a cold wind, but you know where to find shelter, and which people you can turn to."
    counsel: "Keep close to the people and places that warm you this week."
  against:
    motif: "strain"
    text: "It is the cold headwind, when everything takes more effort than usual through no fault of your own."
    counsel: "Do only what is needed for a few days, and accept any help on offer."
  passing: "Any strain you have been under is easing, and ordinary things take less effort."
RED:
  for:
    motif: "clarity"
    text: "You are able to get to the heart of a question, which spares you a lot of worry about its edges."
    counsel: "Put what you really need into one sentence, and share it with someone you trust."
  against:
    motif: "doubt"
    text: "It is hard to aim well while you are still unsure what a good outcome would look like."
    counsel: "Describe one ordinary good day, and see what it has in it."
GREEN:
  for:
    motif: "steadiness"
    text: "It is the tile of growing fortune, and small good things increase when you tend them steadily."
    counsel: "Give a little more time to something that is already doing you good."
  against:
    motif: "delay"
    text: "Good things are easily put off for a better time, and that time can be slow to come."
    counsel: "Try one source of help or pleasure that you have been saving for later."
WHITE:
  for:
    motif: "openness"
    text: "You can admit that you do not know yet, and that leaves room for answers better than the ones you have imagined."
    counsel: "Describe the matter afresh, using only what you know for certain."
  against:
    motif: "doubt"
    text: "It is the blank tile, and where there is no answer yet, the mind fills the gap with guesses."
    counsel: "Take one thing you have been supposing, and ask someone who would know."
PLUM:
  for:
    motif: "steadiness"
    text: "It is the blossom that opens in the snow, and it stands for hope that lasts through a hard season."
    counsel: "Look for one small good sign each day, and mention it to someone."
  against:
    motif: "delay"
    text: "It stands for a bud held back by frost, and some things have to wait for a better season."
    counsel: "Plan one small pleasure for this week that depends on no outcome."
ORCHID:
  for:
    motif: "warmth"
    text: "It is the flower of quiet worth, and your kindness means more to people than they tend to say."
    counsel: "Seek out one of the few people with whom you need not pretend."
  against:
    motif: "silence"
    text: "You keep your concerns so politely to yourself that people who would care have no idea of them."
    counsel: "Give an honest answer the next time someone you trust asks how you are."
CHRYSANTHEMUM:
  for:
    motif: "steadiness"
    text: "It is the flower that blooms late, and you have the patience to let things come in their own season."
    counsel: "Allow this the time it needs, and enjoy something else meanwhile."
  against:
    motif: "others"
    text: "It is easy to compare your progress with other people's, when you only ever see the best of theirs."
    counsel: "Take a few days off from comparing, and notice what pace suits you."
BAMBOO:
  for:
    motif: "openness"
    text: "It stands for strength that knows how to bend, and you can adapt without losing what matters to you."
    counsel: "Do one thing today that makes you feel like yourself."
  against:
    motif: "strain"
    text: "People who cope well tend to be given more to carry, and the load can grow without anyone noticing."
    counsel: "Pick one thing you are carrying that someone else could help with."
SPRING:
  for:
    motif: "openness"
    text: "You are able to come fresh to things after a dull or frozen spell, and a small thaw is enough to begin with."
    counsel: "Get outdoors for a while, and bring one small new thing into the week."
  against:
    motif: "delay"
    text: "It is the season of the fisherman, and waiting feels longest when you are watching for something to happen."
    counsel: "Find something useful and unrelated to do while you wait."
SUMMER:
  for:
    motif: "steadiness"
    text: "It is the season of full strength, and you can keep up a real effort for the things you care about."
    counsel: "Notice when in the day you feel strongest, and save that hour for what helps."
  against:
    motif: "haste"
    text: "It is tempting to force a result by pushing harder, but effort without a pause does less and less."
    counsel: "Stop for a proper break, and then ask whether there is an easier way."
AUTUMN:
  for:
    motif: "support"
    text: "It is the season of harvest, and skills and friendships that you built earlier are there to draw on."
    counsel: "Make use of one skill or friendship that you built in easier times."
  against:
    motif: "past"
    text: "It is easy to keep going over the past, and to blame yourself for things that you could not have known."
    counsel: "Judge your past choices by what you knew then, as you would a friend's."
WINTER:
  for:
    motif: "clarity"
    text: "You can sit with a question and study it, and understanding gathered in a quiet spell keeps for a long time."
    counsel: "Use a quiet hour to learn one thing that would make this clearer."
  against:
    motif: "doubt"
    text: "It is the season of study, but too much thinking alone can leave you less sure than when you began."
    counsel: "Get some daylight and a little company before you think about it again."
