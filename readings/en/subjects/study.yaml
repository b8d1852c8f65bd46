# Study: someone is learning or being assessed. The student may not be the asker, and the test may already have been sat.
AC:
  for:
    motif: "support"
    text: "It is the card of plenty, and there is more knowledge to draw on than a nervous mind remembers."
    counsel: "Go over what is already secure before giving any thought to the gaps."
  against:
    motif: "doubt"
    text: "It is hard to be sure how well something is known until it has to be produced without help."
    counsel: "See how much of one topic can be explained with nothing to look at."
2C:
  for:
    motif: "steadiness"
    text: "It is the card of working alone, and whatever a student has patiently worked out unaided is the hardest to forget."
    counsel: "Keep one quiet stretch of the day free for working things out alone."
  against:
    motif: "silence"
    text: "A question that never gets asked can hold a student up for weeks, when an explanation would take minutes."
    counsel: "Pick the most puzzling point, and find someone who can explain it."
  passing: "Anything that has been hard to ask about is getting easier to raise."
3C:
  for:
    motif: "steadiness"
    text: "It is the card of second tries, and going patiently over a thing again is how most learning gets done."
    counsel: "Return to one thing that was baffling a month ago, and see how it looks now."
  against:
    motif: "past"
    text: "Any poor result in the past is easily taken for a measure of ability, when it only measured one day."
    counsel: "Compare a recent piece of work with an old one, and notice what has changed."
4C:
  for:
    motif: "openness"
    text: "A flexible mind can recognise the same idea in a new form, which is just what an unexpected question calls for."
    counsel: "Have one familiar idea explained in a completely different way."
  against:
    motif: "doubt"
    text: "A good day and a bad day give such different results that it is hard to know the true level."
    counsel: "Judge by the average of several attempts, leaving out the best and the worst."
  passing: "Any ups and downs in the work are evening out, and the true level is easier to see."
5C:
  for:
    motif: "support"
    text: "It is the card of a good partnership, and learning goes faster with someone to help and to explain things to."
    counsel: "Arrange half an hour in which one person explains and the other asks why."
  against:
    motif: "means"
    text: "It is a practical card, and study has to fit within limits of time, money and everyday life."
    counsel: "Think what was learned most easily in the past, and how it was done."
6C:
  for:
    motif: "steadiness"
    text: "It is the card of work that pays, and what has been practised regularly holds up well under pressure."
    counsel: "Protect a short daily slot, at whatever hour has worked best so far."
  against:
    motif: "means"
    text: "There are only so many hours, and they tend to go to the comfortable parts, where there is least to gain."
    counsel: "Find out which parts carry the most weight, and see where the hours have gone."
7C:
  for:
    motif: "openness"
    text: "It is a lucky card, and a student who stays open and alert makes the most of a good question."
    counsel: "Name the strongest area, and use it as the starting point on difficult days."
  against:
    motif: "doubt"
    text: "Nobody can know exactly what will be asked, and guessing about it leaves a student feeling unsure."
    counsel: "Pick the topic that would be least welcome, and give it a friendly half-hour."
8C:
  for:
    motif: "steadiness"
    text: "The willingness to do a little more than is required builds in a margin for an off day."
    counsel: "Look at one example of excellent work, and pick out what makes it so."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and expecting to master everything is more than any student can manage."
    counsel: "Cut the next stretch of work down to three things, with breaks between them."
  passing: "Any urge to master everything is subsiding, and what has been learned has room to settle."
9C:
  for:
    motif: "steadiness"
    text: "Refusing to be beaten by a problem is half of learning, and it does more over a year than quickness."
    counsel: "Give one stubborn problem a fixed twenty minutes, and then a proper break."
  against:
    motif: "past"
    text: "It is a stubborn card, and an old mistake that has become a habit can be hard to shake off."
    counsel: "Look through past feedback for the comment that keeps coming back."
  passing: "Any old bad habit is losing its hold, and advice is getting easier to use."
10C:
  for:
    motif: "openness"
    text: "It is the card of unexpected gains, and things picked up out of curiosity have a way of proving useful."
    counsel: "Try five minutes of saying everything known about one topic, and see how much there is."
  against:
    motif: "ideal"
    text: "Hoping for everything to click at once can make small, real gains look too slight to count."
    counsel: "Choose one small thing that could be mastered in a single sitting."
JC:
  for:
    motif: "support"
    text: "It is the card of the helpful friend, and people who have been through the same thing are usually glad to help."
    counsel: "Ask someone who has been through it what they wish they had known."
  against:
    motif: "silence"
    text: "It is embarrassing to admit to being lost, so a small confusion can go unmentioned until it matters."
    counsel: "Put the thing that is least clear into one sentence, and take it to someone who knows."
QC:
  for:
    motif: "warmth"
    text: "A patient voice does more for learning than pressure does, because a mind that feels safe remembers better."
    counsel: "Say aloud one thing that has really improved, and be specific about it."
  against:
    motif: "doubt"
    text: "Study points out every error and passes over what went right, until even a capable student starts to doubt themselves."
    counsel: "Go through one piece of work looking only for what was done well."
KC:
  for:
    motif: "support"
    text: "Teachers and assessors mostly want a student to do well, and their honest guidance is there to be used."
    counsel: "Ask a teacher or instructor which single improvement would count for most."
  against:
    motif: "doubt"
    text: "Without an experienced eye on the work, a student can only guess at the standard that is expected."
    counsel: "Get a frank opinion from someone who knows what is expected."
AD:
  for:
    motif: "clarity"
    text: "It is the card of the clear message, and a clear head helps a student show what they really know."
    counsel: "Try putting one hard idea into three simple sentences, as if for a child."
  against:
    motif: "delay"
    text: "It stands for waiting, and in study results come in their own time, however much they are wanted."
    counsel: "Find out when and how results are given, and leave the subject alone until then."
2D:
  for:
    motif: "openness"
    text: "Curiosity is a great help in learning, because whatever is found interesting is remembered with half the effort."
    counsel: "Make a little time for the most enjoyable corner of the subject."
  against:
    motif: "others"
    text: "Other people's expectations can weigh on a student, and take up attention that the work needs."
    counsel: "Have one conversation about what the student wants from this, leaving marks out of it."
  passing: "Any worry over what other people expect is lifting, which leaves more attention for learning."
3D:
  for:
    motif: "openness"
    text: "A questioning mind learns well, because a point that has been argued through is seldom forgotten."
    counsel: "Take one point that seems wrong, and talk it through until the reason is clear."
  against:
    motif: "strain"
    text: "Studying can turn into a daily struggle, and the struggle is often more tiring than the learning itself."
    counsel: "Settle the hours for work and rest once, so they need no debating each day."
  passing: "Any struggle over studying is quietening, and the work takes less out of everyone."
4D:
  for:
    motif: "steadiness"
    text: "The habit of checking carefully saves marks, and it is one that any student can rely on."
    counsel: "Check the dates, rules and requirements against the official source."
  against:
    motif: "strain"
    text: "Nerves can hide things that were known perfectly well the day before, and one lapse can shake the rest."
    counsel: "Try a few quick questions in a relaxed moment, to see how much comes back."
  passing: "Any nerves about forgetting things are easing, and memory is easier to trust."
5D:
  for:
    motif: "openness"
    text: "Understanding often arrives in jumps, and a student who has had one such jump has good reason to expect others."
    counsel: "When something suddenly makes sense, have it said aloud or noted the same day."
  against:
    motif: "ideal"
    text: "It is easy to have one fixed idea of what will be asked, and anything different then looks harder than it is."
    counsel: "Talk through a calm first move for anything that looks unfamiliar."
6D:
  for:
    motif: "steadiness"
    text: "It is the card of early beginnings, and the basics that were practised first are still there to build on."
    counsel: "Revisit the first things learned, and notice how easy they have become."
  against:
    motif: "ideal"
    text: "Study plans tend to expect too much, and falling behind them feels like failure even when real work is done."
    counsel: "Redraw the coming week's plan at about half the size, with one day off."
  passing: "Any unrealistic expectations are fading, and a more workable pace is taking their place."
7D:
  for:
    motif: "clarity"
    text: "A student who knows their usual slips can watch for them, and that clear-sightedness is worth marks."
    counsel: "Name the three commonest slips, and make a short routine for catching them."
  against:
    motif: "others"
    text: "It is the old card of gossip, and what other people say about a course or a test can be unsettling."
    counsel: "Take a few days away from comparing notes, and rely on official information."
  passing: "Any chatter about how other people are doing is dying down, and matters less."
8D:
  for:
    motif: "steadiness"
    text: "Patience pays in study, because what takes longer to learn is often better understood in the end."
    counsel: "Allow the hardest part more time than seems reasonable, and spread it over several days."
  against:
    motif: "delay"
    text: "It stands for slow progress, and some parts of a subject simply take longer to come than others."
    counsel: "Sort the subject into strong, middling and weak, and look first at the middling."
9D:
  for:
    motif: "openness"
    text: "A mind that likes to roam makes connections between topics, and those links are what assessors enjoy finding."
    counsel: "Follow up one interesting question, and see how it connects with the main work."
  against:
    motif: "means"
    text: "It is a restless card, and everyday distractions and practicalities easily get in the way of study."
    counsel: "Try short spells of work with the phone in another room."
10D:
  for:
    motif: "support"
    text: "It is the card of plenty, and all the learning done so far is there to draw on."
    counsel: "Gather the work done so far in one place, and see how much there is."
  against:
    motif: "ideal"
    text: "So much can seem to ride on a result that every mark starts to feel like a whole future."
    counsel: "Find out what result is actually needed, and what the other routes are."
JD:
  for:
    motif: "clarity"
    text: "It is a shrewd card, and seeing clearly what matters most saves a student many hours."
    counsel: "Look at how the credit is shared out, and let that guide the week."
  against:
    motif: "others"
    text: "It stands for competing interests, and other people's demands can easily get in the way of study."
    counsel: "Agree on a few hours in the week that nobody may borrow."
  passing: "Any demands from other people are thinning out, which leaves clearer time for the work."
QD:
  for:
    motif: "warmth"
    text: "A friendly, easy manner helps in learning, because talking things over with people fixes them in the mind."
    counsel: "Turn one topic into a conversation over a meal or a walk."
  against:
    motif: "means"
    text: "Messages and company are always more inviting than practice, and each short break takes a long time to come back from."
    counsel: "Give company its own time in the day, and the work a separate one."
KD:
  for:
    motif: "steadiness"
    text: "It is a strong-willed card, and determination can carry a student through the dullest stretch of any course."
    counsel: "Point that determination at one weak area, for a set time only."
  against:
    motif: "haste"
    text: "It is a hot-tempered card, and trying to force something in when it will not go makes even easy things harder."
    counsel: "Call a ten-minute break at the first sign of temper, and change topic afterwards."
  passing: "Any frustration with the work is cooling, and things go in more easily without it."
AH:
  for:
    motif: "support"
    text: "It is the card of home, and regular meals and a familiar place to work do a great deal for learning."
    counsel: "Keep meals and bedtimes as ordinary as possible while this is going on."
  against:
    motif: "strain"
    text: "When study and its worries spread through the home, there is nowhere left to work properly or to rest properly."
    counsel: "Keep the books and the talk about them to one place in the home."
2H:
  for:
    motif: "steadiness"
    text: "Small, correct habits gather credit all the way through, and they keep working even when the nerves are bad."
    counsel: "Pick one small good habit, and have it practised until it needs no thought."
  against:
    motif: "means"
    text: "Small details seem too easy to need attention, and that is just where marks tend to slip away."
    counsel: "Give ten minutes to something so basic that it is never practised."
3H:
  for:
    motif: "openness"
    text: "A readiness to have a go means that mistakes get made early, when they cost nothing and teach the most."
    counsel: "Use any time saved for one slow look back over the work."
  against:
    motif: "haste"
    text: "It stands for haste, and easy marks get dropped when an answer is started before the question is understood."
    counsel: "Make a habit of one slow breath before anything that matters."
  passing: "Any nervous hurry is slowing, and there is time to take in what is being asked."
4H:
  for:
    motif: "clarity"
    text: "It is a discerning card, and a student who can tell good work from poor knows what to aim for."
    counsel: "Compare the work with the real pass standard, and note where it is already above."
  against:
    motif: "ideal"
    text: "It is a card that is hard to please, and when only a flawless result will do, good work feels like failure."
    counsel: "Find out how many mistakes a good result actually allows."
5H:
  for:
    motif: "clarity"
    text: "A student who is honest about what they have not understood can put it right in time."
    counsel: "Turn one vague doubt into a question that can be looked up."
  against:
    motif: "doubt"
    text: "It stands for second thoughts, and a sound first answer can be picked over until it looks wrong."
    counsel: "Leave finished work alone unless there is a definite reason to reopen it."
  passing: "Any habit of doubting every answer is easing, and first instincts are getting more trust."
6H:
  for:
    motif: "openness"
    text: "An open mind takes correction without a fight, and that shortens the road in any subject."
    counsel: "Choose one recent piece of advice, and give it a fair trial."
  against:
    motif: "silence"
    text: "It is easier to nod along to an explanation than to ask again, so misunderstandings can go unnoticed."
    counsel: "Have one worked example covered up and then done again from the start."
7H:
  for:
    motif: "steadiness"
    text: "Good days and bad days come and go, but ability that has been built up steadily stays put."
    counsel: "Keep one good piece of work where it can be seen on a bad day."
  against:
    motif: "doubt"
    text: "It is a changeable card, and confidence can vanish at the first mistake, just when it is needed."
    counsel: "Agree on a short phrase for after a slip, such as 'next question'."
  passing: "Any wobbles in confidence are getting smaller, and one mistake is less likely to spoil the day."
8H:
  for:
    motif: "support"
    text: "It is the card of good company, and other people who are learning the same things make the work lighter."
    counsel: "Get together with others in the same position, with something to eat."
  against:
    motif: "strain"
    text: "All work and no pleasure wears a student down, and a tired mind does not show what it knows."
    counsel: "Put one cheerful occasion in the diary, and keep it whatever the result."
9H:
  for:
    motif: "clarity"
    text: "Knowing what all this learning is for makes the dull parts much easier to bear."
    counsel: "Spend five minutes talking about what all this learning is for."
  against:
    motif: "ideal"
    text: "It stands for longing, and when a result matters so much, the pressure can hide what a student knows."
    counsel: "Bring the aim down to the next small task, and keep the talk there too."
10H:
  for:
    motif: "warmth"
    text: "Being cared for regardless of marks is a real advantage, because a student who can afford a mistake thinks more freely."
    counsel: "Let it be said out loud that the result changes nobody's affection."
  against:
    motif: "others"
    text: "Other people's hopes and judgements count for a lot in study, and they add to the pressure."
    counsel: "Have an evening with family or friends at which the subject is off the table."
JH:
  for:
    motif: "support"
    text: "One friendly listener, who need know nothing of the subject, can test the memory and settle the nerves at once."
    counsel: "Recruit someone kind to ask a few questions, or simply to keep company."
  against:
    motif: "silence"
    text: "Saying that everything is fine is easier than admitting to a difficulty, so the help that is needed goes unasked for."
    counsel: "Make room for an easy talk, on a walk perhaps, about how it really feels."
QH:
  for:
    motif: "warmth"
    text: "Caring about the subject shows in the work, and assessors respond to work that has some heart in it."
    counsel: "Give the effort some credit today, without waiting for a result."
  against:
    motif: "strain"
    text: "Putting so much heart into the work is tiring, and it makes every correction feel personal."
    counsel: "Reword one criticism as a plain instruction for next time."
KH:
  for:
    motif: "openness"
    text: "A burst of real interest can cover in an afternoon what duty takes a week over, and it sticks better too."
    counsel: "Give the liveliest hour of the day to whatever matters most."
  against:
    motif: "haste"
    text: "It is an impulsive card, and work done in a last-minute rush fades faster than work done a little at a time."
    counsel: "Set a daily minimum so small that it can be done in any mood."
AS:
  for:
    motif: "clarity"
    text: "Knowing exactly where the difficulty lies is uncomfortable and very useful, since it shows where an hour does most good."
    counsel: "Name the hardest part precisely, and split it into three smaller ones."
  against:
    motif: "strain"
    text: "Most subjects have one part that students dread, and the worry about it can spread to all the rest."
    counsel: "Look at the easiest example of the hardest part, preferably in company."
  passing: "Whatever has seemed most daunting about the work is starting to look more ordinary."
2S:
  for:
    motif: "openness"
    text: "It is the card of a change of scene, and a student often comes back from a break with a fresh view."
    counsel: "Take a proper break somewhere else, and look at the matter again afterwards."
  against:
    motif: "strain"
    text: "What is easy in familiar surroundings can feel much harder with nerves, in a strange place and with someone watching."
    counsel: "Find out what the next stage looks like: the place, the people and the order of events."
  passing: "Any nerves about unfamiliar places or demands are wearing off, and the work feels familiar again."
3S:
  for:
    motif: "openness"
    text: "Learning has many roads to the same place, and knowing that no single test closes them all makes for a calmer head."
    counsel: "Look up one alternative route to the same goal, and keep it in reserve."
  against:
    motif: "others"
    text: "It stands for what cannot be steered, and in study a good deal depends on other people."
    counsel: "Choose one trustworthy source, and follow only that for a week."
4S:
  for:
    motif: "steadiness"
    text: "It is the card of rest, and an even pace with proper sleep fixes more in the memory than late nights do."
    counsel: "Treat a full night's sleep as part of the timetable this week."
  against:
    motif: "strain"
    text: "It stands for tiredness, and a worn-out mind can go over the same thing three times and keep none of it."
    counsel: "Call an early end to one evening, and let sleep have it."
  passing: "Any tiredness from studying is lifting, and concentration is starting to come back."
5S:
  for:
    motif: "clarity"
    text: "A student who can look honestly at an annoying mistake, and see why it happened, seldom makes it twice."
    counsel: "Make the most annoying recent mistake into a one-line rule."
  against:
    motif: "haste"
    text: "It stands for a quick temper, and a flustered, hasty reaction to one slip costs more than the slip itself."
    counsel: "Practise a pause for bad moments: shoulders down, one long breath out."
6S:
  for:
    motif: "steadiness"
    text: "The hours already put in cannot be taken away, and skill gained by repetition holds up best under pressure."
    counsel: "Add up the hours spent so far, and keep the total in sight."
  against:
    motif: "delay"
    text: "Learning has long flat stretches where effort shows no gain, and they are easily mistaken for the limit of ability."
    counsel: "Measure progress against three months ago, and leave last week out of it."
7S:
  for:
    motif: "clarity"
    text: "It is the card of lessons learned, and a mistake that has been understood is seldom made again."
    counsel: "Look back at one old mistake, and see how it would be handled now."
  against:
    motif: "past"
    text: "Any harsh comment or low mark from the past can linger, and start to sound like a fact about the student."
    counsel: "Find one recent piece of evidence that contradicts the old judgement."
  passing: "Any hurt from an earlier mark or remark is fading, and has less effect on the work."
8S:
  for:
    motif: "clarity"
    text: "The usual traps in any test are well known, and a forewarned student can step round most of them."
    counsel: "Look up the commonest reasons for losing marks, and pick one to guard against."
  against:
    motif: "others"
    text: "Other people's comments on the work can be hard to hear, and the marking is in their hands too."
    counsel: "Take the least welcome piece of feedback, and find one practical point in it."
  passing: "Any criticism of the work is sounding less like an attack, and more like something to use."
9S:
  for:
    motif: "steadiness"
    text: "It is a card of worry, but a student who worries a little takes nothing for granted, and prepares with care."
    counsel: "Give the worry ten minutes a day, and turn one piece of it into a task."
  against:
    motif: "strain"
    text: "Picturing the worst result takes up the very room in the mind that is needed for thinking and remembering."
    counsel: "Talk with someone calm about what could really be done after a disappointing result."
  passing: "Any dread of failing is loosening its grip, and there is more room to think."
10S:
  for:
    motif: "steadiness"
    text: "Keeping going under a heavy workload is itself a training, and makes any single test seem shorter."
    counsel: "Pick the one thing that matters most this week, and lighten the rest."
  against:
    motif: "strain"
    text: "It stands for a heavy load, and the amount to be learned can feel overwhelming when it is seen all at once."
    counsel: "Mark off one piece small enough for half an hour, and ignore the rest today."
  passing: "However heavy the workload has been, it is starting to look more manageable."
JS:
  for:
    motif: "openness"
    text: "It is an inventive card, and finding a fresh way to learn something often works better than long hours."
    counsel: "Make up one rhyme or picture for the thing that will not stay remembered."
  against:
    motif: "delay"
    text: "It stands for things that drift, and in study it can be a long time before anything seems to move."
    counsel: "Set a timer for ten minutes of real work, with permission to stop afterwards."
  passing: "Any habit of putting things off is passing, and getting started is less of a fight."
QS:
  for:
    motif: "clarity"
    text: "Being able to spot what is wrong with a piece of work lets a student be their own first examiner."
    counsel: "Have one piece of work marked strictly, then mend just the biggest fault."
  against:
    motif: "doubt"
    text: "It stands for the inner critic, which makes a student doubt their ability without teaching them anything."
    counsel: "Speak about the work only in words that a good teacher would use."
  passing: "Any self-doubt over mistakes is growing quieter, and a fairer view is taking its place."
KS:
  for:
    motif: "clarity"
    text: "Assessors work to set rules, so what they want can be known, and it is the same for everyone."
    counsel: "Read the official criteria once, slowly, and put them into everyday words."
  against:
    motif: "others"
    text: "It stands for authority. An assessor has rules to follow, and can credit only what is shown in the required way."
    counsel: "Set a model answer or official example beside the student's work, and compare them."
