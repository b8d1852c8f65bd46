# The mahjong tiles, for any question. Only that the asker has something on their mind is assumed.
DOT1:
  for:
    theme: "one thing of real worth"
    text: "Among everything on your mind, you can tell which one thing really matters, and that gives you a place to start."
    echo: "your sense of what matters"
    counsel: "Give your best hour tomorrow to something that does you good."
  against:
    theme: "a single fixed hope"
    text: "Everything has been pinned on one perfect outcome, and smaller good things are going unnoticed beside it."
    echo: "that one perfect outcome"
    counsel: "Think of two lesser outcomes that would still be welcome."
DOT2:
  for:
    theme: "give and take"
    text: "You know how to give help and how to accept it, so you need not manage this on your own resources alone."
    echo: "your ability to accept help"
    counsel: "Ask someone you trust for one small, definite favour this week."
  against:
    theme: "an uneven exchange"
    text: "You have been giving out more than comes back, and that leaves little over for your own concerns."
    echo: "the drain of giving out"
    counsel: "Keep one hour this week for yourself, and let someone help you protect it."
DOT3:
  for:
    theme: "small progress"
    text: "You are able to notice a slight improvement, and small gains that are noticed are much easier to build on."
    echo: "your eye for small gains"
    counsel: "Each evening this week, name one thing that went a little better."
  against:
    theme: "constant checking"
    text: "You look for signs of change so often that none has time to show, and each look is a small disappointment."
    echo: "the search for signs"
    counsel: "Choose one time of day for thinking about this, and rest from it in between."
DOT4:
  for:
    theme: "something in reserve"
    text: "You have more to draw on than you are counting, in experience, in patience and in people who would help."
    echo: "your store of experience and patience"
    counsel: "Count up what you could call on if you needed it, people included."
  against:
    theme: "guardedness"
    text: "Keeping this worry locked up takes effort, and it also keeps out the people who could make it lighter."
    echo: "the locked-up worry"
    counsel: "Tell one person you feel safe with a little of what is on your mind."
DOT5:
  for:
    theme: "a sense of balance"
    text: "You can keep several concerns in view without losing the central one, which stops any of them from taking over."
    echo: "your hold on the centre"
    counsel: "Name your chief concern for this week, and let the others wait behind it."
  against:
    theme: "divided attention"
    text: "There are demands on you from every side, and this question gets only the scraps of your day."
    echo: "the demand on every side"
    counsel: "Find one demand that can wait a week, and use the time to think."
DOT6:
  for:
    theme: "a steady routine"
    text: "Some parts of your life run without fuss, and that everyday smoothness frees your strength for the part that does not."
    echo: "that everyday smoothness"
    counsel: "Keep your meals, sleep and small routines as regular as you can."
  against:
    theme: "a single snag"
    text: "Your thoughts keep catching on the same point, and from close up it looks as large as the whole question."
    echo: "that sticking point"
    counsel: "Find the exact point where things stick, and ask someone about just that."
DOT7:
  for:
    theme: "a feel for risk"
    text: "You can sense when something is getting unsteady, and that instinct tells you where to take extra care."
    echo: "your instinct for the unsteady"
    counsel: "Notice which part feels least steady, and think what would support it."
  against:
    theme: "a precarious load"
    text: "One thing has been piled on another until even a small addition feels as if it could tip the lot."
    echo: "the tottering pile"
    counsel: "Take on nothing new for a few days, and steady what is already there."
DOT8:
  for:
    theme: "good order"
    text: "You are capable of taking things one at a time, and a question laid out tidily is already less daunting."
    echo: "your tidy thinking"
    counsel: "Lay the matter out on paper in three parts: known, unknown and up to you."
  against:
    theme: "an eye on the gaps"
    text: "What is missing takes up so much of your attention that what you already have goes unused."
    echo: "the thought of what is missing"
    counsel: "List five things that are already on your side, however ordinary."
DOT9:
  for:
    theme: "experience"
    text: "You have gathered a good deal over the years, and somewhere in it is a time that resembled this one."
    echo: "the wisdom you have gathered"
    counsel: "Recall a time like this that turned out bearably, and what helped you then."
  against:
    theme: "a full head"
    text: "Your mind is packed so tight with this that a new thought has no room to get in."
    echo: "that tightly packed mind"
    counsel: "Empty your thoughts on to a page, then go out for some air."
BAM1:
  for:
    theme: "a readiness for news"
    text: "You are alert and listening, and one fresh piece of information can change how a whole question looks."
    echo: "your alertness to something fresh"
    counsel: "Think what you would most like to know, and who could tell you."
  against:
    theme: "waiting for word"
    text: "Part of you is always listening for news, which makes it hard to settle to anything else."
    echo: "the constant listening"
    counsel: "Put the phone out of reach for an hour, and do something with your hands."
BAM2:
  for:
    theme: "companionship"
    text: "Other people have stood where you are standing, and even one of them beside you makes it easier to think."
    echo: "that person beside you"
    counsel: "Spend a little time with someone who is easy to be with."
  against:
    theme: "facing it alone"
    text: "You have been turning this over by yourself, and thoughts with no listener tend to go round in circles."
    echo: "the solitary circling"
    counsel: "Find a time to talk it over with someone who listens well."
BAM3:
  for:
    theme: "room to grow"
    text: "You are still learning and changing, so what you can manage today is no measure of what you could manage later."
    echo: "your capacity to learn"
    counsel: "Give ten minutes a day to something that you would like more of in your life."
  against:
    theme: "impatience for signs"
    text: "Nothing shows above ground yet, and it is tempting to conclude too early that nothing is happening."
    echo: "that too-early conclusion"
    counsel: "Pick a day next week to take stock, and draw no conclusions before it."
BAM4:
  for:
    theme: "a sense of structure"
    text: "You know how to put limits round a problem, and a worry with edges is far easier to handle."
    echo: "your way of setting limits"
    counsel: "Give this question a set half-hour, and keep the rest of the day for other things."
  against:
    theme: "a confining habit"
    text: "A way of thinking that once kept you steady now fences you in, and hides some of your choices."
    echo: "that fenced-in thinking"
    counsel: "Change one small thing in your daily routine, and see what you notice."
BAM5:
  for:
    theme: "experience of change"
    text: "You have come through in-between times before, and know that feeling stuck is often part of growing."
    echo: "your knowledge of in-between times"
    counsel: "Look back at an earlier turning point, and remember who or what helped."
  against:
    theme: "being between stages"
    text: "The old way no longer quite fits and the new one is not yet clear, which makes every day more tiring."
    echo: "that tiring in-between"
    counsel: "Keep a few familiar things constant while the rest takes shape."
BAM6:
  for:
    theme: "a web of connections"
    text: "Like one stem in a grove, you are linked to more people than you can see, and support can come from any of them."
    echo: "the support around you"
    counsel: "Get in touch with someone whose company has always done you good."
  against:
    theme: "overcrowding"
    text: "Many things are growing in your life at once, and this one is not getting enough light."
    echo: "the crowd of other things"
    counsel: "Postpone one minor commitment, and leave the space it frees empty."
BAM7:
  for:
    theme: "a longer view"
    text: "You can rise a little above the day's concerns and look further off, where things show their true size."
    echo: "your ability to look further"
    counsel: "Go somewhere with a bit of sky, and let your thoughts range beyond this week."
  against:
    theme: "feeling exposed"
    text: "Caring about something leaves you open to the weather, and much of your strength goes on looking unbothered."
    echo: "the effort of looking unbothered"
    counsel: "Let one trusted person know that this matters to you."
BAM8:
  for:
    theme: "an eye for patterns"
    text: "You can see how one thing connects with another, and that turns a muddle into something you can follow."
    echo: "your sense of the connections"
    counsel: "Notice when the matter feels easier, and what those times have in common."
  against:
    theme: "a tangle"
    text: "Two or three separate questions have got knotted together, so that pulling at one tightens the others."
    echo: "the knot of questions"
    counsel: "Separate the questions on paper, and look only at the easiest today."
BAM9:
  for:
    theme: "endurance"
    text: "You have grown through a good many seasons, and the strength that came of it is there when you need it."
    echo: "your seasoned strength"
    counsel: "Remind yourself of one hard thing you handled well, and of how you did it."
  against:
    theme: "overthinking"
    text: "You have gone over this so thoroughly that more thought only tires you, without adding anything new."
    echo: "that extra round of thought"
    counsel: "Take a whole evening off from the question, and do something absorbing."
CHA1:
  for:
    theme: "a simple starting point"
    text: "You can make a large matter small by looking only at its first part, and that part is usually manageable."
    echo: "that manageable first part"
    counsel: "Find one small thing that would make tomorrow easier, and start there."
  against:
    theme: "the size of it all"
    text: "Looked at whole, the matter is so large that there seems to be no corner to pick it up by."
    echo: "that daunting whole"
    counsel: "Narrow the question down to what you need for the next day or two."
CHA2:
  for:
    theme: "an ability to compare"
    text: "You can hold two possibilities in mind at once, which keeps you from being rushed into either."
    echo: "your view of both possibilities"
    counsel: "Describe each possibility to someone you trust, and listen to how you sound."
  against:
    theme: "either-or thinking"
    text: "The matter has narrowed in your mind to just two outcomes, and everything between them has dropped from view."
    echo: "that narrowing to two"
    counsel: "Think of a third possibility, however modest, or ask someone to suggest one."
CHA3:
  for:
    theme: "a sense of timing"
    text: "You can tell when the moment, the place and the company are right, and that saves a lot of wasted effort."
    echo: "your feel for the moment"
    counsel: "Choose a calm time and good company for thinking this over."
  against:
    theme: "one missing piece"
    text: "Time, place and people seldom all line up at once, and the one that lags makes everything feel wrong."
    echo: "the part that lags"
    counsel: "Tell someone you trust which part feels wrong, and think it over together."
CHA4:
  for:
    theme: "practice at hard times"
    text: "Unlucky spells have taught you how to get through a poor day, and that they do give way to others."
    echo: "your way through poor days"
    counsel: "Keep up one small thing that has helped you on bad days before."
  against:
    theme: "a run of poor luck"
    text: "A few things going wrong together can feel like a pattern, and make you expect the same of everything else."
    echo: "the expectation of more trouble"
    counsel: "Tell someone kind how things have been, and let them help you sort it through."
  passing: "A run of poor luck is loosening its hold, and you are expecting less trouble from each day."
CHA5:
  for:
    theme: "adaptability"
    text: "You can adjust as things change around you, so your footing does not depend on everything staying put."
    echo: "your knack of adjusting"
    counsel: "Settle what you most want to keep steady, and be flexible about the details."
  against:
    theme: "complication"
    text: "Each part of the matter depends on some other, and trying to follow them all at once leaves you at a standstill."
    echo: "the effort to follow everything"
    counsel: "Pick the one part that is in your hands, and leave the others for today."
CHA6:
  for:
    theme: "a simple way in"
    text: "Some part of this is simpler than the rest, and you are allowed to begin with the simple part."
    echo: "that simple part"
    counsel: "Do the easiest helpful thing first, and count it as progress."
  against:
    theme: "bracing for trouble"
    text: "You are so prepared for difficulty that it is hard to notice the stretches where the road is clear."
    echo: "that constant readiness for difficulty"
    counsel: "Notice one thing today that went more easily than you expected."
CHA7:
  for:
    theme: "steadiness after a jolt"
    text: "Sudden turns have shown you that you can find your feet again, even when you did not see them coming."
    echo: "your knack of finding your feet"
    counsel: "Think what steadies you fastest after a surprise, and keep it within reach."
  against:
    theme: "agitation"
    text: "Your thoughts are at sixes and sevens, and in that state something drastic can look appealing just for the relief."
    echo: "the churn of thoughts"
    counsel: "Put off anything drastic, and talk to someone steady once you have slept."
  passing: "A spell of inner turmoil is settling, and your thoughts are starting to come one at a time."
CHA8:
  for:
    theme: "a widening view"
    text: "You can imagine more than one good future, and that breadth keeps any single setback from filling the picture."
    echo: "your breadth of imagination"
    counsel: "Think of three different ways in which things could get a little better."
  against:
    theme: "asking too little"
    text: "You have trimmed your needs so small that the people who might help cannot tell what they are."
    echo: "the trimming of your needs"
    counsel: "Tell someone you trust what would really help, without making it smaller."
CHA9:
  for:
    theme: "a sense of perspective"
    text: "You have come a long way already, and from here you can see that most things change given time."
    echo: "the distance you have come"
    counsel: "Look back over the past year, and give yourself credit for one thing."
  against:
    theme: "the length of the climb"
    text: "You have been at this a long while in your mind, and tiredness makes the slope look steeper than it is."
    echo: "the steep-looking slope"
    counsel: "Take a proper rest before you try to judge how things stand."
EAST:
  for:
    theme: "initiative"
    text: "You are willing to look for answers, as asking shows, and a new day gives that willingness something to work with."
    echo: "your willingness to look"
    counsel: "Use the first fresh hour of tomorrow to find out one useful thing."
  against:
    theme: "something beyond your control"
    text: "Part of this waits on a wind that you cannot command, and watching for it is wearing you out."
    echo: "the watch for the wind"
    counsel: "Sort what is up to you from what is not, and rest from the second."
SOUTH:
  for:
    theme: "warmth"
    text: "You respond to kindness and can offer it, and most things are easier to face in a friendly atmosphere."
    echo: "that friendly atmosphere"
    counsel: "Spend an hour somewhere warm and welcoming, with someone you like."
  against:
    theme: "low energy"
    text: "A heavy, noonday stillness has settled over the matter, and even small efforts feel like more than they are."
    echo: "that heavy stillness"
    counsel: "Take a short walk at a cool hour, and think about it afterwards."
WEST:
  for:
    theme: "honest reflection"
    text: "You can look back and see what was worth the trouble, and that tells you where your care is best spent."
    echo: "your clear look back"
    counsel: "Think over what has really helped so far, and do a little more of it."
  against:
    theme: "looking backward"
    text: "The past is getting all the good light, and the present looks greyer beside it than it really is."
    echo: "the glow of the past"
    counsel: "Find one thing in the present that you would be sorry to miss."
NORTH:
  for:
    theme: "hardiness"
    text: "Cold spells have taught you how to save your strength and where to find shelter, which is knowledge worth having."
    echo: "your knowledge of shelter"
    counsel: "Keep close to the people and places that warm you this week."
  against:
    theme: "a headwind"
    text: "Everything takes more effort than it should just now, and it is easy to blame yourself for what is really the weather."
    echo: "that extra effort"
    counsel: "Do only what is needed for a few days, and accept any help on offer."
  passing: "A cold headwind is dropping, and ordinary things are beginning to take less effort."
RED:
  for:
    theme: "a clear aim"
    text: "You are able to get to the heart of a question, which spares you a lot of worry about its edges."
    echo: "your eye for the centre"
    counsel: "Put what you really need into one sentence, and share it with someone you trust."
  against:
    theme: "an unclear target"
    text: "You know that you want things to be better, but the idea of better is still too vague to steer by."
    echo: "that vague idea of better"
    counsel: "Describe one ordinary good day, and see what it has in it."
GREEN:
  for:
    theme: "a capacity for growth"
    text: "Small good things tend to increase when you attend to them, and you have a few that are ready for it."
    echo: "that small good thing"
    counsel: "Give a little more time to something that is already doing you good."
  against:
    theme: "unused help"
    text: "Some of what could do you good is still in the packet, like seed being saved for a better season."
    echo: "the seed in the packet"
    counsel: "Try one source of help or pleasure that you have been saving for later."
WHITE:
  for:
    theme: "an open mind"
    text: "You can admit that you do not know yet, and that leaves room for answers better than the ones you have imagined."
    echo: "your room for better answers"
    counsel: "Describe the matter afresh, using only what you know for certain."
  against:
    theme: "guesswork"
    text: "Where you want an answer there is a blank, and the mind fills blanks with whatever it fears most."
    echo: "the fearful filling of blanks"
    counsel: "Take one thing you have been supposing, and ask someone who would know."
PLUM:
  for:
    theme: "a hardy hope"
    text: "You can keep a little hope alive in poor conditions, like blossom in snow, and it needs very little to live on."
    echo: "that blossom in the snow"
    counsel: "Look for one small good sign each day, and mention it to someone."
  against:
    theme: "a long wait"
    text: "Like a bud in a late frost, you have been holding on for milder days, and hoping has itself become tiring."
    echo: "that tiring hope"
    counsel: "Plan one small pleasure for this week that depends on no outcome."
ORCHID:
  for:
    theme: "quiet worth"
    text: "You have good qualities that make no noise, and the people who know you well rely on them more than they say."
    echo: "your unshowy goodness"
    counsel: "Seek out one of the few people with whom you need not pretend."
  against:
    theme: "reticence"
    text: "You keep your concerns so politely to yourself that people who would care have no idea of them."
    echo: "that polite silence"
    counsel: "Give an honest answer the next time someone you trust asks how you are."
CHRYSANTHEMUM:
  for:
    theme: "your own pace"
    text: "You can do things in your own season, and that independence spares you a great deal of needless hurry."
    echo: "your freedom from hurry"
    counsel: "Allow this the time it needs, and enjoy something else meanwhile."
  against:
    theme: "a feeling of being behind"
    text: "You are timing your life by other people's, and seeing only the parts of theirs that are in flower."
    echo: "the measuring against other people"
    counsel: "Take a few days off from comparing, and notice what pace suits you."
BAMBOO:
  for:
    theme: "resilience"
    text: "You have been bent by hard weather before and have come upright again, with what matters in you intact."
    echo: "your way of coming upright"
    counsel: "Do one thing today that makes you feel like yourself."
  against:
    theme: "carrying too much"
    text: "You adapt so well that the load has grown without anyone noticing, perhaps not even you."
    echo: "the unnoticed load"
    counsel: "Pick one thing you are carrying that someone else could help with."
SPRING:
  for:
    theme: "a capacity for renewal"
    text: "You are able to come fresh to things after a dull or frozen spell, and a small thaw is enough to begin with."
    echo: "that small thaw"
    counsel: "Get outdoors for a while, and bring one small new thing into the week."
  against:
    theme: "over-eagerness"
    text: "You are watching the line so closely for a bite that the waiting feels much longer than it is."
    echo: "that close watch on the line"
    counsel: "Find something useful and unrelated to do while you wait."
SUMMER:
  for:
    theme: "energy"
    text: "You have real vigour for the things you care about, and even a little of it, well placed, does a lot."
    echo: "your well-placed vigour"
    counsel: "Notice when in the day you feel strongest, and save that hour for what helps."
  against:
    theme: "effort without rest"
    text: "Plenty of strength is going into this, but like an axe that is never sharpened it does less with each stroke."
    echo: "the blunted axe"
    counsel: "Stop for a proper break, and then ask whether there is an easier way."
AUTUMN:
  for:
    theme: "earlier effort"
    text: "Care that you took long ago is still feeding you, in things learned and in people who think well of you."
    echo: "the harvest of past care"
    counsel: "Make use of one skill or friendship that you built in easier times."
  against:
    theme: "dwelling on consequences"
    text: "You keep tracing how one thing led to another, and holding yourself to account for weather that you did not make."
    echo: "that harsh self-accounting"
    counsel: "Judge your past choices by what you knew then, as you would a friend's."
WINTER:
  for:
    theme: "quiet thought"
    text: "You can sit with a question and study it, and understanding gathered in a quiet spell keeps for a long time."
    echo: "your gathered understanding"
    counsel: "Use a quiet hour to learn one thing that would make this clearer."
  against:
    theme: "withdrawal"
    text: "Thinking alone by lamplight has gone on a little long, and things look larger indoors than they do outside."
    echo: "the lamplit brooding"
    counsel: "Get some daylight and a little company before you think about it again."
