# Study: someone is learning or being assessed. The student may not be the asker, and the test may already have been sat.
AC:
  for:
    theme: "a solid grounding"
    text: "What has been properly learned stays learned, and there is more of it in store than a nervous mind can count."
    echo: "the store of real learning"
    counsel: "Go over what is already secure before giving any thought to the gaps."
  against:
    theme: "false security"
    text: "Familiar material feels known, but recognising something is much easier than producing it when asked."
    echo: "that feeling of familiarity"
    counsel: "See how much of one topic can be explained with nothing to look at."
2C:
  for:
    theme: "independent effort"
    text: "Much learning has to be done alone, and whatever a student has worked out unaided is the hardest to forget."
    echo: "the work done unaided"
    counsel: "Keep one quiet stretch of the day free for working things out alone."
  against:
    theme: "too little help"
    text: "Some difficulties do not yield to solitary effort, and can swallow weeks when an explanation would take minutes."
    echo: "the solitary struggle"
    counsel: "Pick the most puzzling point, and find someone who can explain it."
  passing: "The feeling of facing it all alone is easing, and help with the work seems nearer."
3C:
  for:
    theme: "a second look"
    text: "Most things make sense the second time round, and learning nearly always allows more than one attempt."
    echo: "the second time round"
    counsel: "Return to one thing that was baffling a month ago, and see how it looks now."
  against:
    theme: "an earlier result"
    text: "One poor showing in the past is easily taken for a measure of ability, when it only measured one day."
    echo: "that one poor showing"
    counsel: "Compare a recent piece of work with an old one, and notice what has changed."
4C:
  for:
    theme: "flexibility"
    text: "Meeting the same idea in different guises builds real understanding, the kind that survives an oddly worded question."
    echo: "the understanding that survives surprises"
    counsel: "Have one familiar idea explained in a completely different way."
  against:
    theme: "inconsistency"
    text: "A good day and a bad day give such different results that it is hard to know the true level."
    echo: "the swing in results"
    counsel: "Judge by the average of several attempts, leaving out the best and the worst."
  passing: "The ups and downs in the work are evening out, and the true level is easier to see."
5C:
  for:
    theme: "a good partnership"
    text: "Learning goes faster between two people, and explaining something to a partner teaches the one who explains."
    echo: "the help of a study partner"
    counsel: "Arrange half an hour in which one person explains and the other asks why."
  against:
    theme: "a mismatched method"
    text: "The usual way of studying does not suit every mind, and hours spent in the wrong way give little back."
    echo: "the wrong way of studying"
    counsel: "Think what was learned most easily in the past, and how it was done."
6C:
  for:
    theme: "regular practice"
    text: "Short, ordinary sessions pay a steady return, and every one already done is still earning its keep."
    echo: "the return on ordinary sessions"
    counsel: "Protect a short daily slot, at whatever hour has worked best so far."
  against:
    theme: "effort in the wrong place"
    text: "Time goes most readily to the parts that are already comfortable, where there are fewest marks left to gain."
    echo: "the pull of the comfortable parts"
    counsel: "Find out which parts carry the most weight, and see where the hours have gone."
7C:
  for:
    theme: "a natural knack"
    text: "Every student has parts that come easily, and those are a source of both marks and courage."
    echo: "the part that comes easily"
    counsel: "Name the strongest area, and use it as the starting point on difficult days."
  against:
    theme: "trusting to luck"
    text: "Hoping that the right things come up leaves a good deal to chance, and the nerves know it."
    echo: "the gamble on what comes up"
    counsel: "Pick the topic that would be least welcome, and give it a friendly half-hour."
8C:
  for:
    theme: "high ambition"
    text: "Wanting more than a bare pass makes a student look deeper, and builds in a margin for an off day."
    echo: "that margin for an off day"
    counsel: "Look at one example of excellent work, and pick out what makes it so."
  against:
    theme: "cramming"
    text: "Trying to take in everything at once leaves little of it settled, since memory takes only so much in a day."
    echo: "the crowded memory"
    counsel: "Cut the next stretch of work down to three things, with breaks between them."
  passing: "The urge to cram in everything is subsiding, and what has been learned has room to settle."
9C:
  for:
    theme: "doggedness"
    text: "Refusing to be beaten by a problem is half of learning, and it does more over a year than quickness."
    echo: "the refusal to be beaten"
    counsel: "Give one stubborn problem a fixed twenty minutes, and then a proper break."
  against:
    theme: "a stubborn habit"
    text: "A mistake practised often enough starts to feel right, and correction slides off it without sinking in."
    echo: "the well-practised mistake"
    counsel: "Look through past feedback for the comment that keeps coming back."
  passing: "An old, stubborn mistake is losing its hold, and advice is getting easier to use."
10C:
  for:
    theme: "hidden knowledge"
    text: "More goes in than a student notices, and things picked up in passing have a way of surfacing when needed."
    echo: "the learning picked up in passing"
    counsel: "Try five minutes of saying everything known about one topic, and see how much there is."
  against:
    theme: "hope of a breakthrough"
    text: "Waiting for everything to click at once makes small daily gains look too slight to bother with."
    echo: "the wait for the click"
    counsel: "Choose one small thing that could be mastered in a single sitting."
JC:
  for:
    theme: "practical help"
    text: "Someone who has recently done the same course or test knows the short cuts, and such people usually like being asked."
    echo: "the advice of a recent student"
    counsel: "Ask someone who has been through it what they wish they had known."
  against:
    theme: "an unasked question"
    text: "Admitting to being lost is embarrassing, so a small confusion gets carried along and later work is built on it."
    echo: "that small confusion"
    counsel: "Put the thing that is least clear into one sentence, and take it to someone who knows."
QC:
  for:
    theme: "encouragement"
    text: "A patient voice does more for learning than pressure does, because a mind that feels safe remembers better."
    echo: "that patient voice"
    counsel: "Say aloud one thing that has really improved, and be specific about it."
  against:
    theme: "a shortage of reassurance"
    text: "Study points out every error and passes over what went right, until a capable student feels like a poor one."
    echo: "the focus on errors"
    counsel: "Go through one piece of work looking only for what was done well."
KC:
  for:
    theme: "good teaching"
    text: "Teachers and assessors mostly want a student to do well, and their honest guidance is there to be used."
    echo: "that honest guidance"
    counsel: "Ask a teacher or instructor which single improvement would count for most."
  against:
    theme: "a lack of feedback"
    text: "Without an experienced eye on the work, a student can only guess at the standard, and usually guesses wrong."
    echo: "the guess at the standard"
    counsel: "Get a frank opinion from someone who knows what is expected."
AD:
  for:
    theme: "clear expression"
    text: "Showing plainly what one knows is a skill of its own, and it makes an assessor's job pleasantly easy."
    echo: "the plain showing of knowledge"
    counsel: "Try putting one hard idea into three simple sentences, as if for a child."
  against:
    theme: "fixation on the result"
    text: "The final piece of paper looms so large that it draws attention from everything that can be done today."
    echo: "that final piece of paper"
    counsel: "Find out when and how results are given, and leave the subject alone until then."
2D:
  for:
    theme: "a personal interest"
    text: "Some part of this subject appeals for its own sake, and what is liked is remembered with half the effort."
    echo: "the part that appeals"
    counsel: "Make a little time for the most enjoyable corner of the subject."
  against:
    theme: "the weight of expectation"
    text: "The thought of what other people will say sits beside the work, and takes up a share of the attention."
    echo: "the thought of others' opinions"
    counsel: "Have one conversation about what the student wants from this, leaving marks out of it."
  passing: "Worry over what other people expect is lifting, and leaves more attention for the learning."
3D:
  for:
    theme: "a questioning mind"
    text: "Arguing with the material is a good way to learn it, since a point once disputed is seldom forgotten."
    echo: "the habit of arguing things out"
    counsel: "Take one point that seems wrong, and talk it through until the reason is clear."
  against:
    theme: "friction over the work"
    text: "Study easily turns into a daily argument, with oneself or with others, which tires everyone more than the learning does."
    echo: "the daily argument"
    counsel: "Settle the hours for work and rest once, so they need no debating each day."
  passing: "The daily battle over studying is quietening, and the work takes less out of everyone."
4D:
  for:
    theme: "the habit of checking"
    text: "Having been caught out before teaches a student to look twice, and the second look saves marks."
    echo: "that second look"
    counsel: "Check the dates, rules and requirements against the official source."
  against:
    theme: "unreliable recall"
    text: "Things that were known yesterday can go missing under pressure, and each lapse shakes trust in all the rest."
    echo: "the lapse under pressure"
    counsel: "Try a few quick questions in a relaxed moment, to see how much comes back."
  passing: "The vexation of forgetting things is easing, and memory is proving more trustworthy than it felt."
5D:
  for:
    theme: "a quick mind"
    text: "Understanding often arrives in jumps, and a student who has had one such jump has good reason to expect others."
    echo: "that jump in understanding"
    counsel: "When something suddenly makes sense, have it said aloud or noted the same day."
  against:
    theme: "the unexpected question"
    text: "Preparation follows the usual pattern, so anything put in a new way can look harder than it is."
    echo: "the break from the usual pattern"
    counsel: "Talk through a calm first move for anything that looks unfamiliar."
6D:
  for:
    theme: "an early start"
    text: "The first enthusiasm for a subject lays down more than it seems to, and those basics are still there to build on."
    echo: "that grasp of the basics"
    counsel: "Revisit the first things learned, and notice how easy they have become."
  against:
    theme: "an overambitious timetable"
    text: "Study plans get made on a hopeful day, and falling behind them feels like failure even when real work is done."
    echo: "the feeling of falling behind"
    counsel: "Redraw the coming week's plan at about half the size, with one day off."
  passing: "Guilt over an unrealistic study plan is fading, and a more workable pace is taking its place."
7D:
  for:
    theme: "an eye for small marks"
    text: "Little slips are the cheapest faults to mend, and a student who knows their usual ones has marks in hand."
    echo: "that knowledge of the usual slips"
    counsel: "Name the three commonest slips, and make a short routine for catching them."
  against:
    theme: "other students' talk"
    text: "What everyone says about how hard it is, or how well they did, is unreliable and very unsettling."
    echo: "the unsettling chatter"
    counsel: "Take a few days away from comparing notes, and rely on official information."
  passing: "The chatter about who knows what and who got what is dying down, and matters less."
8D:
  for:
    theme: "slow and thorough learning"
    text: "What takes longer to learn is often better understood, and a late grasp counts just as much as an early one."
    echo: "that late but firm grasp"
    counsel: "Allow the hardest part more time than seems reasonable, and spread it over several days."
  against:
    theme: "uneven progress"
    text: "Some parts are well ahead and others lag, and it is the lagging ones that set the overall level."
    echo: "the part that lags"
    counsel: "Sort the subject into strong, middling and weak, and look first at the middling."
9D:
  for:
    theme: "curiosity"
    text: "A mind that likes to roam makes connections between topics, and those links are what assessors enjoy finding."
    echo: "that roaming mind"
    counsel: "Follow up one interesting question, and see how it connects with the main work."
  against:
    theme: "wandering attention"
    text: "Concentration slips away just where the material gets hard, so an hour at the task may hold only twenty minutes of work."
    echo: "the drift at the hard parts"
    counsel: "Try short spells of work with the phone in another room."
10D:
  for:
    theme: "ample material"
    text: "The lessons and practice so far add up to a sizeable fund, and any one test draws on only part of it."
    echo: "that fund of past work"
    counsel: "Gather the work done so far in one place, and see how much there is."
  against:
    theme: "the size of the stakes"
    text: "Thinking of what this costs and what it might lead to makes each mark seem to carry a whole future."
    echo: "the thought of a whole future"
    counsel: "Find out what result is actually needed, and what the other routes are."
JD:
  for:
    theme: "a shrewd use of time"
    text: "Knowing what earns credit and what can be skimmed is a fair kind of cunning, and saves a student many hours."
    echo: "that fair cunning"
    counsel: "Look at how the credit is shared out, and let that guide the week."
  against:
    theme: "competing demands"
    text: "Other people's plans and small errands nibble at study time, because it always looks as if it could be moved."
    echo: "the nibbling at study time"
    counsel: "Agree on a few hours in the week that nobody may borrow."
  passing: "Interruptions and small demands are thinning out, and the work is getting clearer stretches of time."
QD:
  for:
    theme: "a way with words"
    text: "Talking about a subject fixes it in the mind, and an easy manner makes the most of whatever is known."
    echo: "that ease in talking"
    counsel: "Turn one topic into a conversation over a meal or a walk."
  against:
    theme: "distraction"
    text: "Messages and company are always more inviting than practice, and each short break takes a long time to come back from."
    echo: "the lure of messages and company"
    counsel: "Give company its own time in the day, and the work a separate one."
KD:
  for:
    theme: "willpower"
    text: "The wish to prove something is strong fuel, and can carry a student through the dullest stretch of a course."
    echo: "the wish to prove something"
    counsel: "Point that determination at one weak area, for a set time only."
  against:
    theme: "forcing it"
    text: "Pushing harder at something that will not go in makes the mind clench, and then even easy things stick."
    echo: "the urge to push harder"
    counsel: "Call a ten-minute break at the first sign of temper, and change topic afterwards."
  passing: "Frustration with the work is cooling, and things go in more easily without the struggle."
AH:
  for:
    theme: "a settled routine"
    text: "Ordinary home comforts do a lot for learning, since regular meals and a known corner leave the mind free to work."
    echo: "the comfort of home"
    counsel: "Keep meals and bedtimes as ordinary as possible while this is going on."
  against:
    theme: "no break from it"
    text: "When study and its worries spread through the home, there is nowhere left to work properly or to rest properly."
    echo: "the spread of study into everything"
    counsel: "Keep the books and the talk about them to one place in the home."
2H:
  for:
    theme: "carefulness"
    text: "Small, correct habits gather credit all the way through, and they keep working even when the nerves are bad."
    echo: "that set of careful habits"
    counsel: "Pick one small good habit, and have it practised until it needs no thought."
  against:
    theme: "neglect of the basics"
    text: "The simple things seem too easy to need attention, and so that is where credit quietly leaks away."
    echo: "the leak in the simple things"
    counsel: "Give ten minutes to something so basic that it is never practised."
3H:
  for:
    theme: "speed"
    text: "A quick worker covers ground and gets mistakes made early, when they still cost nothing and teach the most."
    echo: "that quickness over the ground"
    counsel: "Use any time saved for one slow look back over the work."
  against:
    theme: "rushing"
    text: "Nerves speed everything up, and an answer gets started before the question has been properly taken in."
    echo: "that nervous speed"
    counsel: "Make a habit of one slow breath before anything that matters."
  passing: "The nervous hurry is slowing, and there is time to take in what is actually being asked."
4H:
  for:
    theme: "a high standard"
    text: "A demanding eye means that work which feels mediocre to the student often looks good to everyone else."
    echo: "that demanding eye"
    counsel: "Compare the work with the real pass standard, and note where it is already above."
  against:
    theme: "perfectionism"
    text: "Anything short of flawless feels like failure, so time and confidence drain into polishing what was already good enough."
    echo: "the endless polishing"
    counsel: "Find out how many mistakes a good result actually allows."
5H:
  for:
    theme: "useful doubt"
    text: "A student who wonders whether they have understood goes back and checks, which the overconfident never do."
    echo: "the instinct to check"
    counsel: "Turn one vague doubt into a question that can be looked up."
  against:
    theme: "second-guessing"
    text: "Sound first answers get picked over until they look wrong, and everyone else seems to be so much surer."
    echo: "the picking over of answers"
    counsel: "Leave finished work alone unless there is a definite reason to reopen it."
  passing: "The habit of doubting every answer is easing, and first instincts are getting more trust."
6H:
  for:
    theme: "willingness to be taught"
    text: "An open mind takes correction without a fight, and that shortens the road in any subject."
    echo: "that open mind"
    counsel: "Choose one recent piece of advice, and give it a fair trial."
  against:
    theme: "taking things on trust"
    text: "Nodding along to an explanation feels like understanding it, until the same thing has to be done unaided."
    echo: "the habit of nodding along"
    counsel: "Have one worked example covered up and then done again from the start."
7H:
  for:
    theme: "experience of off days"
    text: "Good and bad days have both come and gone, and they show that ability stays put when the mood does not."
    echo: "the ability that stays put"
    counsel: "Keep one good piece of work where it can be seen on a bad day."
  against:
    theme: "fickle confidence"
    text: "Self-belief turns up for the easy parts and leaves at the first mistake, just when it would be of use."
    echo: "the wobble after a mistake"
    counsel: "Agree on a short phrase for after a slip, such as 'next question'."
  passing: "Confidence is coming and going less than it did, and one mistake no longer spoils the day."
8H:
  for:
    theme: "good company"
    text: "Other people are learning the same things, and sharing the struggle makes it both lighter and easier to remember."
    echo: "the shared struggle"
    counsel: "Get together with others in the same position, with something to eat."
  against:
    theme: "all work and no play"
    text: "Pleasure tends to be cancelled until this is over, and a mind with nothing to look forward to goes stale."
    echo: "that stale feeling"
    counsel: "Put one cheerful occasion in the diary, and keep it whatever the result."
9H:
  for:
    theme: "strong motivation"
    text: "There is something really wanted on the far side of this, and a purpose makes dull work much easier to bear."
    echo: "that sense of purpose"
    counsel: "Spend five minutes talking about what all this learning is for."
  against:
    theme: "wanting it so much"
    text: "The result matters so dearly that thinking of it tightens the nerves, and tight nerves hide what a student knows."
    echo: "the tightening of the nerves"
    counsel: "Bring the aim down to the next small task, and keep the talk there too."
10H:
  for:
    theme: "a supportive circle"
    text: "Being cared for regardless of marks is a real advantage, because a student who can afford a mistake thinks more freely."
    echo: "that care regardless of marks"
    counsel: "Let it be said out loud that the result changes nobody's affection."
  against:
    theme: "fear of disappointing people"
    text: "Warm hopes from all sides can feel like a debt, and a student may be carrying everyone's happiness as well as the work."
    echo: "the load of everyone's hopes"
    counsel: "Have an evening with family or friends at which the subject is off the table."
JH:
  for:
    theme: "a good friend"
    text: "One friendly listener, who need know nothing of the subject, can test the memory and settle the nerves at once."
    echo: "that friendly listener"
    counsel: "Recruit someone kind to ask a few questions, or simply to keep company."
  against:
    theme: "bottled-up worry"
    text: "Saying that it is all fine is easier than admitting to nerves, so the hard part gets faced without company."
    echo: "the pretence that all is fine"
    counsel: "Make room for an easy talk, on a walk perhaps, about how it really feels."
QH:
  for:
    theme: "conscientiousness"
    text: "Caring about doing things properly shows in the work, and builds the kind of learning that outlasts any test."
    echo: "that care to do things properly"
    counsel: "Give the effort some credit today, without waiting for a result."
  against:
    theme: "taking marks personally"
    text: "When so much heart goes into the work, each correction feels like a comment on the person who did it."
    echo: "the sting of correction"
    counsel: "Reword one criticism as a plain instruction for next time."
KH:
  for:
    theme: "enthusiasm"
    text: "A burst of real interest can cover in an afternoon what duty takes a week over, and it sticks better too."
    echo: "that burst of interest"
    counsel: "Give the liveliest hour of the day to whatever matters most."
  against:
    theme: "dependence on mood"
    text: "Work that waits for the right feeling comes in bursts, and a good deal fades in the gaps between them."
    echo: "the gap between bursts"
    counsel: "Set a daily minimum so small that it can be done in any mood."
AS:
  for:
    theme: "an honest reckoning"
    text: "Knowing exactly where the difficulty lies is uncomfortable and very useful, since it shows where an hour does most good."
    echo: "that knowledge of the difficulty"
    counsel: "Name the hardest part precisely, and split it into three smaller ones."
  against:
    theme: "one dreaded topic"
    text: "Most subjects have a part that gets walked round, and it casts a shadow out of all proportion to its size."
    echo: "the part that gets walked round"
    counsel: "Look at the easiest example of the hardest part, preferably in company."
  passing: "The most daunting part of the work is losing its terrors, and looks more like any other."
2S:
  for:
    theme: "a fresh perspective"
    text: "Time away from a subject lets it settle, and a student often comes back understanding more than when they left."
    echo: "the good of time away"
    counsel: "Take a proper break somewhere else, and look at the matter again afterwards."
  against:
    theme: "unfamiliar surroundings"
    text: "What is easy in the usual place can feel quite different elsewhere, among strangers and under observation."
    echo: "the strangeness of another place"
    counsel: "Find out what the next stage looks like: the place, the people and the order of events."
  passing: "The strangeness of new surroundings and new demands is wearing off, and the work feels familiar again."
3S:
  for:
    theme: "more than one way through"
    text: "Learning has many roads to the same place, and knowing that no single test closes them all makes for a calmer head."
    echo: "that choice of roads"
    counsel: "Look up one alternative route to the same goal, and keep it in reserve."
  against:
    theme: "conflicting advice"
    text: "Every teacher, guide and well-wisher has a different method, and trying to follow them all leads in circles."
    echo: "the muddle of methods"
    counsel: "Choose one trustworthy source, and follow only that for a week."
4S:
  for:
    theme: "the value of rest"
    text: "Sleep does part of a student's work for them, sorting and fixing what the day put in."
    echo: "the work that sleep does"
    counsel: "Treat a full night's sleep as part of the timetable this week."
  against:
    theme: "tiredness"
    text: "A worn-out mind goes over the same thing three times and keeps none of it, then blames its own ability."
    echo: "the worn-out mind"
    counsel: "Call an early end to one evening, and let sleep have it."
  passing: "The tiredness of a long stretch of study is lifting, and concentration is coming back."
5S:
  for:
    theme: "fighting spirit"
    text: "Getting cross at a mistake shows that it matters, and a mistake that annoyed is seldom made twice."
    echo: "that useful crossness"
    counsel: "Make the most annoying recent mistake into a one-line rule."
  against:
    theme: "getting flustered"
    text: "One small thing going wrong can set off a flare of nerves, which costs far more than the slip itself."
    echo: "that flare of nerves"
    counsel: "Practise a pause for bad moments: shoulders down, one long breath out."
6S:
  for:
    theme: "hard work"
    text: "The hours already put in cannot be taken away, and skill gained by repetition holds up best under pressure."
    echo: "the skill gained by repetition"
    counsel: "Add up the hours spent so far, and keep the total in sight."
  against:
    theme: "a plateau"
    text: "Learning has long flat stretches where effort shows no gain, and they are easily mistaken for the limit of ability."
    echo: "the long flat stretch"
    counsel: "Measure progress against three months ago, and leave last week out of it."
7S:
  for:
    theme: "what mistakes have taught"
    text: "Things once got painfully wrong are often the best remembered, so old errors have become some of the safest ground."
    echo: "the lesson of old errors"
    counsel: "Look back at one old mistake, and see how it would be handled now."
  against:
    theme: "discouragement"
    text: "A harsh comment or a low mark can echo for years, and start to sound like a fact about the student."
    echo: "the echo of a low mark"
    counsel: "Find one recent piece of evidence that contradicts the old judgement."
  passing: "The hurt of an earlier mark or remark is fading, and has less say in the work."
8S:
  for:
    theme: "awareness of the pitfalls"
    text: "The usual traps in any test are well known, and a forewarned student can step round most of them."
    echo: "that forewarning of the traps"
    counsel: "Look up the commonest reasons for losing marks, and pick one to guard against."
  against:
    theme: "an unheeded warning"
    text: "The comments that are least pleasant to hear tend to be put away fastest, and they are often the useful ones."
    echo: "the comment put away"
    counsel: "Take the least welcome piece of feedback, and find one practical point in it."
  passing: "Criticism of the work is sounding less like an attack, and more like something to use."
9S:
  for:
    theme: "taking it seriously"
    text: "Worry has at least made sure that nothing is taken for granted, and a little tension sharpens the attention."
    echo: "that sharpened attention"
    counsel: "Give the worry ten minutes a day, and turn one piece of it into a task."
  against:
    theme: "fear of failing"
    text: "Picturing the worst result takes up the very room in the mind that is needed for thinking and remembering."
    echo: "the picture of the worst result"
    counsel: "Talk with someone calm about what could really be done after a disappointing result."
  passing: "The dread of failing is loosening its grip, and there is more room to think."
10S:
  for:
    theme: "staying power"
    text: "Keeping going under a heavy workload is itself a training, and makes any single test seem shorter."
    echo: "that training in keeping going"
    counsel: "Pick the one thing that matters most this week, and lighten the rest."
  against:
    theme: "overload"
    text: "Seen all at once, the amount to be learned looks like a wall, and it is hard to find anywhere to begin."
    echo: "that wall of work"
    counsel: "Mark off one piece small enough for half an hour, and ignore the rest today."
  passing: "The workload is starting to look finite, and there is a little air in the week again."
JS:
  for:
    theme: "a gift for short cuts"
    text: "A dislike of wasted effort leads to rhymes, summaries and tricks, and those often stick better than long hours."
    echo: "that handy trick"
    counsel: "Make up one rhyme or picture for the thing that will not stay remembered."
  against:
    theme: "procrastination"
    text: "Tidying, planning and meaning to begin can fill a whole evening, and leave the guilt of work without the benefit."
    echo: "the evening of meaning to begin"
    counsel: "Set a timer for ten minutes of real work, with permission to stop afterwards."
  passing: "A spell of putting things off is passing, and getting started takes less of a fight."
QS:
  for:
    theme: "a sharp critical sense"
    text: "Being able to spot what is wrong with a piece of work lets a student be their own first examiner."
    echo: "that eye for what is wrong"
    counsel: "Have one piece of work marked strictly, then mend just the biggest fault."
  against:
    theme: "harsh self-judgement"
    text: "The voice that calls a student stupid is usually their own, and it makes learning harder without teaching anything."
    echo: "that unkind voice"
    counsel: "Speak about the work only in words that a good teacher would use."
  passing: "The unkind commentary on every mistake is growing quieter, and a fairer voice can be heard."
KS:
  for:
    theme: "a clear standard"
    text: "Assessors work to set rules, so what they want can be known, and it is the same for everyone."
    echo: "the fairness of set rules"
    counsel: "Read the official criteria once, slowly, and put them into everyday words."
  against:
    theme: "strict marking"
    text: "An assessor can credit only what is shown in the required form, however much more the student knows."
    echo: "the required form"
    counsel: "Set a model answer or official example beside the student's work, and compare them."
