# Work: a post, a business, a project or a client. The asker works; no office, employer or colleague is assumed.
AC:
  for:
    theme: "your good name"
    text: "Work done properly has earned you some standing, and that speaks for you in conversations you never hear."
    echo: "the standing you have earned"
    counsel: "Gather two or three examples of your best work, and keep them ready to show."
  against:
    theme: "reliance on reputation"
    text: "You are trusting your past work to speak for itself, and people have short memories for what went smoothly."
    echo: "that trust in past work"
    counsel: "Put what you have achieved lately into three sentences that you could say aloud."
2C:
  for:
    theme: "self-reliance"
    text: "You have learned to get things done on your own, so you need nobody's enthusiasm to keep working well."
    echo: "your way of getting things done"
    counsel: "Pick out the part that needs nobody else's approval, and give it an hour."
  against:
    theme: "thin support"
    text: "You are carrying more of this alone than is comfortable, and work with little backing takes twice the effort."
    echo: "the lack of backing"
    counsel: "Name the one kind of help that would matter most, and ask for exactly that."
  passing: "The sense of carrying the work alone is easing, and help is becoming easier to ask for."
3C:
  for:
    theme: "experience"
    text: "You have been round this sort of corner before in your working life, and the lesson of last time is yours to use."
    echo: "the lesson of last time"
    counsel: "Think back to the last time work felt like this, and reuse what helped then."
  against:
    theme: "an old setback"
    text: "The memory of something that went badly at work is serving as a forecast, although you knew much less then."
    echo: "that bad memory"
    counsel: "Count the ways in which your position now differs from the last time."
4C:
  for:
    theme: "adaptability"
    text: "Changes of plan have taught you to work with whatever turns up, and that skill keeps its value in any line of work."
    echo: "your skill with changing plans"
    counsel: "Sketch a second version of your plan, for use if the terms change."
  against:
    theme: "a shifting picture"
    text: "What is wanted of you seems to change from week to week, and it is hard to aim good work at a moving target."
    echo: "the moving target"
    counsel: "Find out what is actually settled, and plan the week around that alone."
  passing: "The goalposts are moving less than they did, and you can begin to see what the work requires."
5C:
  for:
    theme: "mutual advantage"
    text: "What you do well is something other people need, which lets you discuss terms as an equal."
    echo: "the need for your skills"
    counsel: "Work out what the other side gains from you, and lead with that when you talk."
  against:
    theme: "an uneven bargain"
    text: "What you put into the work and what you get back have drifted apart, and the gap wears on you."
    echo: "the gap between effort and reward"
    counsel: "Settle for yourself what a fair return would be, in money, time or credit."
6C:
  for:
    theme: "proven usefulness"
    text: "Your everyday work earns its keep. Results that can be counted make a better case than any amount of talk."
    echo: "your record of results"
    counsel: "Put a number on one thing your work has earned, saved or improved."
  against:
    theme: "daily routine"
    text: "Small, necessary jobs take up the whole day, and the larger question gets only what is left of you."
    echo: "the press of small jobs"
    counsel: "Reserve the first hour of one working day for the larger question."
7C:
  for:
    theme: "an eye for openings"
    text: "You can spot the use in a chance conversation, and a good deal of working life is arranged in those."
    echo: "the chance conversation"
    counsel: "Have one unhurried talk with someone who knows your field from another side."
  against:
    theme: "waiting for luck"
    text: "You are half hoping that a happy accident will settle this, and meanwhile the part you can influence sits idle."
    echo: "the hope of a happy accident"
    counsel: "Choose one small part that depends only on you, and spend a morning on it."
8C:
  for:
    theme: "healthy ambition"
    text: "You want more from your work and can admit it, which keeps you from selling your time too cheaply."
    echo: "your wish for more"
    counsel: "Find out the going rate for what you do, so that your hopes have a figure behind them."
  against:
    theme: "overreach"
    text: "You are asking a great deal of one stretch of working life, and each extra aim takes strength from the main one."
    echo: "that one aim too many"
    counsel: "Rank what you want from the work, and attend only to the first for a week."
  passing: "The urge to have everything at once is settling, and one sensible aim is coming into view."
9C:
  for:
    theme: "tenacity"
    text: "You are hard to talk out of what you know to be sound, and that firmness protects your work under pressure."
    echo: "your firmness under pressure"
    counsel: "Choose the one point that you will hold to, and be easy about the others."
  against:
    theme: "a fixed position"
    text: "You have argued your own view of the work so often that other ways of handling it no longer get a hearing."
    echo: "the well-rehearsed argument"
    counsel: "Make the best case for the opposite view, and see whether any of it is useful."
  passing: "A stubborn patch at work is softening, and there is room again for more than one way of doing things."
10C:
  for:
    theme: "accumulated credit"
    text: "You have done more good turns and good jobs than you remember, and that goodwill can be drawn on in unexpected places."
    echo: "your store of goodwill"
    counsel: "Get back in touch with one person who was pleased with your work."
  against:
    theme: "hope of one big break"
    text: "With everything pinned on a single large success, the modest gains within reach hardly seem worth collecting."
    echo: "the wait for a large success"
    counsel: "Find the smallest gain that would still be worth having, and work towards that this week."
JC:
  for:
    theme: "practical enterprise"
    text: "You are the sort who turns up and gets on with it, and people readily lend a hand to someone like that."
    echo: "your habit of turning up"
    counsel: "Ask someone dependable for one specific piece of help, with a day attached."
  against:
    theme: "reluctance to ask"
    text: "You would sooner struggle than trouble anyone, so a problem that needs ten minutes of help is taking days."
    echo: "the solitary struggle"
    counsel: "Take the most awkward part to someone who has dealt with it before."
QC:
  for:
    theme: "tact"
    text: "You know how to put a difficult thing kindly, which makes allies in places where skill alone would not."
    echo: "your gift for making allies"
    counsel: "Try out what you want to say on someone who is on your side."
  against:
    theme: "too much obliging"
    text: "You take such care of what everyone else needs from your work that your own wishes go unmentioned."
    echo: "your unmentioned wish"
    counsel: "Practise saying what you want from your work in one sentence, without an apology."
KC:
  for:
    theme: "fair dealing"
    text: "You do what you said you would do, and a reliable word is remembered by the people whose opinion counts."
    echo: "your reliable word"
    counsel: "Talk the position over with an experienced person whose fairness you trust."
  against:
    theme: "a lack of guidance"
    text: "You are judging all this from the inside, without the view of someone who has seen many working lives unfold."
    echo: "the view from inside"
    counsel: "Ask someone ten years further along what they would look at first."
AD:
  for:
    theme: "something definite to offer"
    text: "You have a skill that can be named and priced, and a clear offer is much easier to answer than a vague hope."
    echo: "your clear offer"
    counsel: "Draft the case for what you want on a single page, and sleep on it."
  against:
    theme: "the wait for definite word"
    text: "Too little of this is in writing, so you are planning your work around hints and impressions."
    echo: "the guesswork from hints"
    counsel: "Ask for the one fact or date that would let you plan properly."
2D:
  for:
    theme: "independent judgement"
    text: "You can believe in a piece of work before anyone else approves of it, and keep your head while opinions differ."
    echo: "your belief in the work"
    counsel: "Note your own reasons before you collect any more opinions about the work."
  against:
    theme: "divided loyalty"
    text: "What you want from your work pulls one way and what you feel you owe people pulls another."
    echo: "the feeling of owing people"
    counsel: "Separate what you have actually promised from what you only suppose is expected."
  passing: "Other people's approval is losing its hold, and your own view of the work is easier to hear."
3D:
  for:
    theme: "the ability to negotiate"
    text: "You can disagree about work and keep to the point, which is most of what getting fair terms requires."
    echo: "your grip on the point"
    counsel: "Prepare your strongest point and one concession before the next important conversation."
  against:
    theme: "score-keeping"
    text: "A tally of who did what and who got the credit keeps running in your head, and uses energy that the work needs."
    echo: "the running tally"
    counsel: "Pick the one grievance that affects the work, and think what would put it right."
  passing: "The friction around the work is dying down, and the facts can be discussed without the heat."
4D:
  for:
    theme: "care over agreements"
    text: "You know that a friendly assurance is some way short of a contract, and that caution protects your time."
    echo: "your caution about assurances"
    counsel: "Confirm the next thing you agree in a short, friendly note."
  against:
    theme: "shaken trust"
    text: "Work has not always given what it promised, and now you find it hard to rely even on a sound assurance."
    echo: "the memory of old promises"
    counsel: "Judge the present prospect on its own evidence, starting with what you can verify."
  passing: "An old vexation over work is fading, and you can take a fair promise at its value again."
5D:
  for:
    theme: "quickness to respond"
    text: "You can think on your feet when news arrives, and at work the prompt answer often beats the polished one."
    echo: "your prompt answer"
    counsel: "Keep a short account of your recent work ready, in case you are asked."
  against:
    theme: "a narrow lookout"
    text: "You are watching one door so closely that useful news from elsewhere in your field could pass you by."
    echo: "the watch on one door"
    counsel: "Spend half an hour finding out what is new in your line of work."
6D:
  for:
    theme: "a sense of timing"
    text: "You know what an early yes can cost at work, and have learned to look at the whole job before agreeing."
    echo: "your look at the whole job"
    counsel: "Give yourself a night to think before agreeing to any new terms."
  against:
    theme: "early commitment"
    text: "You are holding yourself to a plan made before you knew what the work would really involve."
    echo: "the outdated plan"
    counsel: "Go over the original plan, and mark the parts that still fit the facts."
  passing: "A commitment made too early is loosening, and leaves you more room to arrange the work sensibly."
7D:
  for:
    theme: "an ear for news"
    text: "You pick up what is being said in your line of work, and can usually tell information from noise."
    echo: "your ear for real information"
    counsel: "Take the most useful thing you have heard, and check it at the source."
  against:
    theme: "hearsay"
    text: "Scraps of talk are standing in for facts, and each one sends your working day off in a new direction."
    echo: "the drip of loose talk"
    counsel: "Sort what you know at first hand from what you have only heard or guessed."
  passing: "Idle talk about the work is losing its interest, and leaving the facts easier to see."
8D:
  for:
    theme: "patience over terms"
    text: "You can let an arrangement take its time, and the person who is in no hurry tends to get a fairer hearing."
    echo: "your unhurried approach"
    counsel: "Use the slow stretch to work out which terms matter most to you."
  against:
    theme: "a slow timetable"
    text: "Matters at work move at their own pace, well behind yours, and the delay is easy to mistake for a judgement."
    echo: "the dragging pace"
    counsel: "Find out how long such things usually take, and set a date to review it."
9D:
  for:
    theme: "an appetite for change"
    text: "New tasks wake you up, and you learn them quickly, so your usefulness is never tied to one way of working."
    echo: "your quickness with new tasks"
    counsel: "Try one unfamiliar piece of work on a small scale, and notice how it suits you."
  against:
    theme: "restlessness"
    text: "Almost any other work looks better on a dull afternoon, and the daydream blurs what you really want changed."
    echo: "the dull-afternoon daydream"
    counsel: "Keep a note for a week of which tasks drain you and which do not."
10D:
  for:
    theme: "the value of your work"
    text: "What you do is worth real money to someone, and that gives you solid ground in any discussion of your future."
    echo: "that solid ground"
    counsel: "Work out what your work brings in or saves, and keep the figure to hand."
  against:
    theme: "the question of pay"
    text: "Money is doing all the talking here, and drowning out hours, prospects and whether you like the work."
    echo: "the loud voice of money"
    counsel: "Calculate what you need to earn, then weigh everything else separately."
JD:
  for:
    theme: "a proper self-interest"
    text: "You understand that everyone at work has their own ends in view, and you can look after yours without apology."
    echo: "your eye on your own ends"
    counsel: "Ask yourself what each party wants from this, and look for the overlap."
  against:
    theme: "other people's priorities"
    text: "Whatever is urgent for someone else keeps jumping the queue, and your own work waits at the back."
    echo: "the queue of urgent requests"
    counsel: "Block out two hours this week for the work that matters to your own future."
  passing: "Other people's demands are taking less of your day, and your own work is getting its turn."
QD:
  for:
    theme: "ease with people"
    text: "You can make work pleasant to talk about, and people remember someone they enjoyed dealing with."
    echo: "your pleasant way of dealing"
    counsel: "Arrange a coffee with someone in your field, and mostly listen."
  against:
    theme: "concern with appearances"
    text: "Wondering how you come across takes up attention that would show to better effect in the work itself."
    echo: "the worry over coming across well"
    counsel: "Give one undisturbed morning to a piece of work that you can point to."
KD:
  for:
    theme: "strength of will"
    text: "You have real drive when something at work matters to you, enough to shift a task that others would walk round."
    echo: "your drive"
    counsel: "Aim that energy at one practical problem, and leave the personalities out of it."
  against:
    theme: "a clash of wills"
    text: "The matter has begun to feel like a contest, and wanting to win it can hide what would actually suit you."
    echo: "the urge to win"
    counsel: "Describe the result you would want if nobody were ever to hear of it."
  passing: "The heat is going out of a contest at work, and there is less that needs proving."
AH:
  for:
    theme: "a settled base"
    text: "You have a life outside the job, and remembering that lets you think about work more calmly."
    echo: "your life outside the job"
    counsel: "Talk it through at home, or wherever you feel most like yourself."
  against:
    theme: "the pull of home"
    text: "Work and private life are drawing on the same hours, and whichever has you, you feel you owe the other."
    echo: "the contest for your hours"
    counsel: "Fix a time when work stops for the day, and keep to it for a week."
2H:
  for:
    theme: "attention to detail"
    text: "You get the small things right, and careful work is valued by anyone who has had to correct the other kind."
    echo: "your careful work"
    counsel: "Give the next thing that leaves your hands one extra read-through."
  against:
    theme: "unfinished detail"
    text: "A few dull loose ends are being saved for a better day, and they make sound work look less ready than it is."
    echo: "the trail of loose ends"
    counsel: "Clear the dullest small job first thing, before the day fills up."
3H:
  for:
    theme: "initiative"
    text: "You get started while others are still discussing it, and so you learn early what works and what does not."
    echo: "your quick start"
    counsel: "Test your idea in a small way that costs no more than an afternoon."
  against:
    theme: "haste"
    text: "You want the question settled so badly that the quickest answer is starting to look like the best one."
    echo: "the lure of a quick answer"
    counsel: "Leave any important message about work in draft overnight, and reread it after breakfast."
  passing: "The rush to have it all settled is slowing, and you have time to think about the work properly."
4H:
  for:
    theme: "a high standard"
    text: "You can tell good work from passable, and that discernment shows in what you produce and what you agree to."
    echo: "your eye for good work"
    counsel: "Name the two things that any working arrangement must give you."
  against:
    theme: "perfectionism"
    text: "Measured against the ideal job done in the ideal way, everything real looks shabby, including your own good work."
    echo: "the measure of the ideal"
    counsel: "Define what good enough would look like here, in terms you could check."
5H:
  for:
    theme: "a habit of weighing things"
    text: "You look at a working question from both sides, so little can come up that you have not already considered."
    echo: "your view of both sides"
    counsel: "Find the one fact that would tip the balance, and go looking for it."
  against:
    theme: "comparison"
    text: "Other people's careers look smooth from outside, and each glance at them sets you doubting your own course again."
    echo: "the sideways glance"
    counsel: "Measure your work against where you stood two years ago, and against nothing else."
  passing: "The habit of measuring your career against other people's is fading, and your own judgement is steadier."
6H:
  for:
    theme: "generosity"
    text: "You share time and know-how freely, which makes you someone people want to work with again."
    echo: "your freely shared know-how"
    counsel: "Let someone return a favour, and tell them what would be useful."
  against:
    theme: "giving too much away"
    text: "Extra effort slips out of you unpriced and unmentioned, until it is taken for part of the ordinary service."
    echo: "the unmentioned extra effort"
    counsel: "Keep count for a week of the extras that you do for nothing."
7H:
  for:
    theme: "a realistic view of praise"
    text: "You can tell polite enthusiasm from real backing, and so you build your working plans on the part that will hold."
    echo: "your sense of real backing"
    counsel: "Think who has actually come through for you before, and consult them first."
  against:
    theme: "unsteady confidence"
    text: "Your opinion of your work rises and falls with the latest reaction, so one flat response can spoil a good week."
    echo: "the sway of the latest reaction"
    counsel: "Look back over a whole year of work before judging by any single day."
  passing: "Your confidence is depending less on the latest reaction, and more on the work itself."
8H:
  for:
    theme: "your circle of contacts"
    text: "Working life has introduced you to more people than you think, and that web of acquaintance holds much of what you need to know."
    echo: "that web of acquaintance"
    counsel: "Share a lunch with someone whose work you respect, and compare notes."
  against:
    theme: "working in isolation"
    text: "With your head down over the task, you miss the easy talk in which news and chances get passed round."
    echo: "the head-down habit"
    counsel: "Accept one invitation connected with your work, even if only for an hour."
9H:
  for:
    theme: "a clear wish"
    text: "Underneath the practicalities you know what you want from your work, and that gives every smaller choice a direction."
    echo: "your sense of direction"
    counsel: "Say what you really want from your work to one person who will take it seriously."
  against:
    theme: "the weight of one hope"
    text: "When so much hangs on one outcome, it is hard to think about it coolly or discuss it lightly."
    echo: "that all-important outcome"
    counsel: "Think of a second route to what this outcome would give you."
10H:
  for:
    theme: "support outside work"
    text: "Your worth to the people who care for you does not depend on your job, and knowing that steadies the nerves."
    echo: "that steadying care"
    counsel: "Spend an evening in good company, with work left out of the conversation."
  against:
    theme: "comfortable habit"
    text: "The familiar way of working is pleasant enough that you seldom ask whether it still serves you."
    echo: "the familiar way of working"
    counsel: "Pick one working habit, and try doing it differently for a week."
JH:
  for:
    theme: "a friend's honest view"
    text: "Anyone who knows you well can see strengths in your work that you have stopped noticing, and that view is free for the asking."
    echo: "the view from a friend"
    counsel: "Ask a close friend what they think you are best at, and do not argue."
  against:
    theme: "too much sympathy"
    text: "Kind listeners tend to agree with you about work, which is comforting and leaves the weak points unexamined."
    echo: "the comfort of agreement"
    counsel: "Invite someone who likes you to find the hole in your reasoning."
QH:
  for:
    theme: "dedication"
    text: "You care about the work and the people it serves, and that care gives it a quality that is hard to replace."
    echo: "your care for the work"
    counsel: "Notice which part of the work you care about most, and give it your best hours."
  against:
    theme: "over-devotion"
    text: "You give the work more loyalty than any job can return, and so every small setback feels personal."
    echo: "that one-sided loyalty"
    counsel: "Take one full evening off, and see what looks different in the morning."
KH:
  for:
    theme: "enthusiasm"
    text: "When you believe in a piece of work it shows, and that warmth persuades people whom figures leave cold."
    echo: "your persuasive warmth"
    counsel: "Make your case in person or by voice, where the warmth can be heard."
  against:
    theme: "over-promising"
    text: "Goodwill makes you say yes on the spot, and the diary finds out later what it has been let in for."
    echo: "that too-ready yes"
    counsel: "Look at your diary before you answer the next request for your time."
AS:
  for:
    theme: "realism"
    text: "You can look an unwelcome fact about work in the face, which lets you plan while others are still hoping."
    echo: "your head for unwelcome facts"
    counsel: "State the position in three plain sentences, and plan from those."
  against:
    theme: "one hard fact"
    text: "There is a part of the working picture that you would rather not examine, and it grows larger for being avoided."
    echo: "the part you avoid"
    counsel: "Give the awkward part twenty minutes in daylight, with someone sensible beside you."
  passing: "The hardest fact about the work has lost its power to shock, and can now be planned around."
2S:
  for:
    theme: "a little detachment"
    text: "You can stand back from your work and see that your skills belong to you, wherever they happen to be used."
    echo: "your ability to stand back"
    counsel: "Describe your skills without mentioning your present job, and keep the description."
  against:
    theme: "fear of upheaval"
    text: "Any change at work means losing something familiar, and that loss is much easier to picture than what might replace it."
    echo: "the pull of the familiar"
    counsel: "Count up what would stay the same for you, whichever way this goes."
  passing: "The unsettled feeling that comes with change at work is wearing off, and you are finding your bearings."
3S:
  for:
    theme: "room to manoeuvre"
    text: "Your working life has more than one road open to it, so no single person's decision settles everything."
    echo: "that choice of roads"
    counsel: "Look into one other route, just far enough to know what it would take."
  against:
    theme: "dependence on others"
    text: "Part of this rests on people whose plans you cannot see, and you are trying to keep step with a guess."
    echo: "the guessing at others' plans"
    counsel: "Divide the matter into your part and theirs, and spend this week on yours."
4S:
  for:
    theme: "a knowledge of your limits"
    text: "Tiring spells have taught you how much work you can do well, so you can set a pace that lasts."
    echo: "your sustainable pace"
    counsel: "Plan the coming week with one half-day left deliberately empty."
  against:
    theme: "tiredness"
    text: "You have been working on your reserves, and in that state every task looks bigger and every prospect smaller."
    echo: "the drain on your reserves"
    counsel: "Get two early nights before you judge anything important about work."
  passing: "A long spell of strain is letting up, and there is energy again for what was neglected."
5S:
  for:
    theme: "spirit"
    text: "You care enough to bristle when work is done badly or unfairly, and that energy can get things mended."
    echo: "your energy for mending things"
    counsel: "Turn your strongest complaint into one practical proposal, calmly worded."
  against:
    theme: "irritation"
    text: "Small annoyances at work have piled up, and a short fuse could make a reasonable point sound like a bad mood."
    echo: "the short fuse"
    counsel: "Take a walk before answering anything at work that makes you bristle."
6S:
  for:
    theme: "perseverance"
    text: "You have put in the unglamorous hours, and skill built that slowly is yours to keep whatever else changes."
    echo: "your slowly built skill"
    counsel: "Look back at what you could not do a year ago, and use it in your case."
  against:
    theme: "slow progress"
    text: "The effort goes in daily and the reward comes seldom, so it is hard to tell a long road from a wrong one."
    echo: "the long wait for reward"
    counsel: "Choose one sign of headway to look for, and a date on which to look."
7S:
  for:
    theme: "hard-won perspective"
    text: "Past disappointments at work have shown you what matters and what blows over, so you are harder to rattle now."
    echo: "your sense of what matters"
    counsel: "Recall what got you through the last rough patch, and put some of it in place."
  against:
    theme: "hurt pride"
    text: "Feeling undervalued stings for a long time, and the sore spot can make a neutral remark sound like a slight."
    echo: "the sore spot"
    counsel: "Tell someone outside your work what stung, before you decide what it meant."
  passing: "An old hurt over work is losing its sting, and no longer colours every remark."
8S:
  for:
    theme: "foresight"
    text: "You see objections coming before they are raised, which gives you time to have an answer ready."
    echo: "your early sight of objections"
    counsel: "Take the likeliest objection to your plans, and prepare a two-sentence reply."
  against:
    theme: "an unanswered objection"
    text: "Your hopes for the work have a weak point that a critic would find, and so far you have stepped round it."
    echo: "the weak point"
    counsel: "Ask a level-headed person what could go wrong, and take notes without defending anything."
  passing: "Resistance to your plans is slackening, and the warnings have left you better prepared."
9S:
  for:
    theme: "readiness for the worst"
    text: "You have already imagined the worst that work could do, so real news is unlikely to catch you unprepared."
    echo: "your preparation for real news"
    counsel: "Turn the worry into a one-page fallback plan, then put it in a drawer."
  against:
    theme: "dread"
    text: "Worry about work does its thinking at night, when every doubt looks like a fact and nothing can be checked."
    echo: "the night-time worry"
    counsel: "Say the worry aloud to someone in daylight, and ask how likely it sounds."
  passing: "The worst of the worry about work is lifting, and the problem is shrinking to its daytime size."
10S:
  for:
    theme: "stamina"
    text: "You have kept work going under a heavy load, and that has taught you which tasks really matter."
    echo: "your strength under a load"
    counsel: "Choose the three tasks that matter this week, and let the others wait."
  against:
    theme: "a feeling of being trapped"
    text: "Duties and bills press so close that your working life seems to offer fewer choices than it really does."
    echo: "the press of duties"
    counsel: "Talk through your options with someone who has no stake in them, including the unlikely ones."
  passing: "The load is beginning to lighten, and your working life has a little more room in it."
JS:
  for:
    theme: "a stock of ideas"
    text: "Your mind wanders usefully, and among the things you have been meaning to try at work is at least one good idea."
    echo: "that one good idea"
    counsel: "Pick one shelved idea, and give it half an hour to prove itself."
  against:
    theme: "scattered effort"
    text: "Plenty gets planned and begun, but the day goes in pieces and the task that counts is always tomorrow's."
    echo: "the day gone in pieces"
    counsel: "Give the task that counts twenty-five minutes before you open any messages."
  passing: "A spell of busy, fruitless days is ending, and your effort is starting to land where you aim it."
QS:
  for:
    theme: "a cool critical eye"
    text: "You can judge work without flattering anyone, yourself included, so you find the flaws while they are still cheap to mend."
    echo: "your unflattering judgement"
    counsel: "Review your own position as an outsider would, and mend the first flaw you find."
  against:
    theme: "fear of criticism"
    text: "You can already hear the most cutting thing anyone might say about your work, and are arranging everything to avoid it."
    echo: "that imagined cutting remark"
    counsel: "Get an opinion from someone fair, and use it in place of the imagined one."
  passing: "Sharp words about your work, your own included, are losing their edge and much of their authority."
KS:
  for:
    theme: "professional seriousness"
    text: "You understand how decisions about work get made, by rules and evidence, and can put a case in those terms."
    echo: "your grasp of the rules"
    counsel: "Read the terms or rules that apply to you, and note what they allow."
  against:
    theme: "a strict standard"
    text: "Whoever judges the work will go by their own measure, and good intentions count for little on that scale."
    echo: "that outside measure"
    counsel: "Find out exactly what the work is judged on, and check yours against it."
