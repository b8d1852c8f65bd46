# Money: a sum owed, saved, spent or hoped for. No debt, wealth, wage or deal is assumed.
AC:
  for:
    theme: "a calm head"
    text: "You are able to think about money quietly when you give it time, and calm is when the best sums get done."
    echo: "your quiet thinking"
    counsel: "Choose an unhurried hour for the figures, and keep money out of the other hours."
  against:
    theme: "a wish for total security"
    text: "You want to feel entirely safe about money, and since no figure ever quite does that, even sound arrangements seem shaky."
    echo: "the need to feel entirely safe"
    counsel: "Put an actual number on what would be enough for the next three months."
2C:
  for:
    theme: "self-reliance"
    text: "You know how to manage on what is in your own hands, which makes you less dependent on anyone else's paying up."
    echo: "your knack of managing"
    counsel: "Work out how the month looks using only money that is already yours."
  against:
    theme: "a possible shortfall"
    text: "The sum you are counting on and the sum that turns up may differ, and your plans leave little room between them."
    echo: "the gap between the sums"
    counsel: "Run the figures again with a quarter less coming in, and see what you would change."
  passing: "The feeling of having nobody to fall back on is easing, and the sums look less daunting."
3C:
  for:
    theme: "a lesson already paid for"
    text: "You have made money decisions before, good and bad, and that experience is the one adviser who knows your habits."
    echo: "your past experience"
    counsel: "Think of your best past decision about money, and what you did beforehand."
  against:
    theme: "an arrangement left unreviewed"
    text: "Payments and habits set up long ago keep running by themselves, whether or not they still suit your life."
    echo: "the old set of payments"
    counsel: "Look over your regular payments, and mark any that you would not choose today."
4C:
  for:
    theme: "a sceptical eye"
    text: "You notice when figures do not quite agree, and that small suspicion is worth a good deal in money matters."
    echo: "your nose for odd figures"
    counsel: "Check the most important figure against a second, independent source."
  against:
    theme: "a changing figure"
    text: "The amount in question comes out differently each time you think about it, and no plan can stand on that."
    echo: "the amount that keeps moving"
    counsel: "Get the exact amount and the exact date, and keep them where you can see them."
  passing: "The figures are shifting about less, and it is becoming possible to see where you stand."
5C:
  for:
    theme: "a shared interest"
    text: "Most money matters have another side that also wants them settled, and that common ground gives you something to work with."
    echo: "that common ground"
    counsel: "Think what arrangement would suit both sides, and have it ready to suggest."
  against:
    theme: "a mismatch of aims"
    text: "What you want from your money and where it actually goes are pulling in slightly different directions."
    echo: "the pull in two directions"
    counsel: "Compare last month's spending with the three things you care about most."
6C:
  for:
    theme: "steady management"
    text: "Small, regular amounts are within your control, and over a year they do more than most strokes of luck."
    echo: "the power of regular amounts"
    counsel: "Work out what one small weekly amount comes to over a year."
  against:
    theme: "the running cost"
    text: "Ordinary living takes its share before anything else gets a turn, and that share is easy to underestimate."
    echo: "the share that living takes"
    counsel: "Add up one real month of ordinary expenses, using the statements."
7C:
  for:
    theme: "a well-placed question"
    text: "Asking costs nothing, and a polite enquiry about a price, a date or an entitlement is often worth real money."
    echo: "the polite enquiry"
    counsel: "Make one enquiry this week about something you have assumed was fixed."
  against:
    theme: "reliance on luck"
    text: "Somewhere in the plan is a step marked 'something will turn up', and the rest is leaning on it."
    echo: "the hope that something turns up"
    counsel: "See how the figures look if nothing lucky happens at all."
8C:
  for:
    theme: "a bargaining instinct"
    text: "You like to get full value, and that makes you read, compare and query where others simply accept."
    echo: "your eye for full value"
    counsel: "Compare the terms in front of you with two others before forming a view."
  against:
    theme: "the itch for more"
    text: "The best possible outcome has become the one you expect, and it makes a reasonable one look like a loss."
    echo: "that best-case expectation"
    counsel: "Fix the figure you would be content with, before any more numbers are mentioned."
  passing: "The itch for a little more is settling, and enough is starting to look like enough."
9C:
  for:
    theme: "firmness"
    text: "Once you have set a limit you can hold it, and few things protect money better than that."
    echo: "your hold on a limit"
    counsel: "Set your limit in a quiet moment, and tell it to someone you trust."
  against:
    theme: "pride"
    text: "Money is awkward to talk about, and keeping up a good front can cost more than the problem itself."
    echo: "the good front"
    counsel: "Tell one trustworthy person the real figures, and hear what they make of them."
  passing: "Pride about money is softening, and it is getting easier to talk about the real figures."
10C:
  for:
    theme: "an overlooked resource"
    text: "Most people have a little more than they count: a refund unclaimed, an allowance unused, a skill that could earn."
    echo: "that little extra"
    counsel: "Spend half an hour checking for anything you are owed or entitled to."
  against:
    theme: "hope of a windfall"
    text: "One large sum would solve everything so neatly that the smaller, slower remedies are getting no attention."
    echo: "the dream of one large sum"
    counsel: "Find one modest improvement that needs no luck, and look into it this week."
JC:
  for:
    theme: "practical help"
    text: "Sound help with money is easier to find than it feels, and a second person makes short work of a muddle."
    echo: "that second pair of eyes"
    counsel: "Go through the figures with someone practical who has nothing to gain from them."
  against:
    theme: "going it alone"
    text: "You are trying to work out by yourself what someone who handles such things daily could tell you in minutes."
    echo: "the effort of managing by yourself"
    counsel: "Find a free, independent source of advice, and take one question to it."
QC:
  for:
    theme: "a tactful approach"
    text: "You can raise the subject of money without making it a fight, and courtesy gets a hearing where demands do not."
    echo: "your courtesy about money"
    counsel: "Prepare a friendly opening sentence for the money conversation that matters most."
  against:
    theme: "soft-heartedness"
    text: "Feelings get into your sums, and the wish to be nice makes it hard to name a figure and mean it."
    echo: "the wish to be nice"
    counsel: "Work out what you would advise a friend with exactly these figures."
KC:
  for:
    theme: "straight dealing"
    text: "You prefer money matters open and above board, which makes you easy to trust and hard to confuse."
    echo: "your preference for openness"
    counsel: "Keep a clear record of what was agreed, with amounts and dates."
  against:
    theme: "one-sided advice"
    text: "Much of what is said about money comes from people with something to sell, and a neutral voice is missing."
    echo: "the lack of a neutral voice"
    counsel: "Get one opinion from a qualified person who earns nothing from your choice."
AD:
  for:
    theme: "the written record"
    text: "Money leaves a trail of statements and messages, so the facts you need are there to be read."
    echo: "that trail of facts"
    counsel: "Put every paper and message on this matter together in one place."
  against:
    theme: "a lack of confirmation"
    text: "Until a sum is in writing or in the account it is only expected, and expected money is hard to plan on."
    echo: "the sum only expected"
    counsel: "Ask for the amount and the date in writing, wherever that is possible."
2D:
  for:
    theme: "your own sense of value"
    text: "You know what is worth money to you, even where others would choose differently, and that keeps your priorities clear."
    echo: "your clarity about priorities"
    counsel: "Name the one thing you most want this money to do."
  against:
    theme: "other people's opinions"
    text: "What others would think of your spending has got into the sums, and is pulling against what you need."
    echo: "the fear of what others think"
    counsel: "Ask yourself what you would do about this money if nobody were to know."
  passing: "Other people's views on your money are weighing less, and your own priorities are clearer."
3D:
  for:
    theme: "a sense of fairness"
    text: "You keep a mental record of what is due and why, which lets you make a case with facts when it matters."
    echo: "your record of what is due"
    counsel: "Set out the amounts and dates in order, with no comment attached."
  against:
    theme: "tension over money"
    text: "Sums quickly turn into questions of who is right, and then even simple arithmetic is hard to discuss."
    echo: "the question of who is right"
    counsel: "Separate the amount from the principle, and think about the amount first."
  passing: "The tension around money is slackening, and a figure can be mentioned without starting an argument."
4D:
  for:
    theme: "prudence"
    text: "You know that a promise of money is different from money, and that knowledge keeps your plans on firm ground."
    echo: "your care over promises"
    counsel: "Keep what is promised and what is received in two separate columns."
  against:
    theme: "an informal understanding"
    text: "Part of this rests on what was assumed or said in passing, and memories of money differ surprisingly fast."
    echo: "the thing said in passing"
    counsel: "Find out which parts are actually agreed, and which you have only assumed."
  passing: "An old vexation over money is fading, and you can look at the present figures without it."
5D:
  for:
    theme: "alertness"
    text: "You are paying attention to money just now, so a change in your favour is unlikely to slip past unnoticed."
    echo: "your close attention"
    counsel: "Check whether any rate, rule or price has changed since you last looked."
  against:
    theme: "the unplanned expense"
    text: "Your sums assume a month without surprises, and very few months turn out to be like that."
    echo: "the month's surprise"
    counsel: "Add a line for the unexpected to your figures, however small."
6D:
  for:
    theme: "a pause before promising"
    text: "You understand that a quick yes can mean a long run of payments, and that makes you read to the end."
    echo: "your habit of reading on"
    counsel: "Look up how any commitment can be changed or ended before relying on it."
  against:
    theme: "money spent in advance"
    text: "In your mind the sum already has a job to do, which leaves you no slack if it is late or small."
    echo: "the lack of slack"
    counsel: "Hold any new commitment over until the money for it is actually there."
  passing: "The pinch of an earlier commitment is easing, and your money has a little more freedom."
7D:
  for:
    theme: "an eye for small sums"
    text: "You can spot the little amounts that slip away, and those are the easiest part of any budget to change."
    echo: "your eye for the little amounts"
    counsel: "Look through last month for one small charge that gives you nothing."
  against:
    theme: "a slow leak"
    text: "Amounts too small to remember are leaving all the time, and together they blur what you really have."
    echo: "the trickle of small amounts"
    counsel: "Note every small payment for one week, without trying to change anything."
  passing: "The trickle of small losses is slowing, and it is clearer where the money goes."
8D:
  for:
    theme: "patience"
    text: "You can give a money matter time, and someone who is able to wait has more choices than someone in a rush."
    echo: "your ability to wait"
    counsel: "Set a date for looking at this again, and leave it in peace until then."
  against:
    theme: "awkward timing"
    text: "Money tends to come in later than it goes out, and that lag can pinch even when the totals are sound."
    echo: "the lag between in and out"
    counsel: "Mark on a calendar when each sum is due to arrive or leave."
9D:
  for:
    theme: "resourcefulness"
    text: "You can think of more than one way to come at a money problem, and a surprise does not stump you for long."
    echo: "your way round a problem"
    counsel: "Think up three different ways of handling this, and cost the simplest."
  against:
    theme: "restlessness"
    text: "Leaving money matters alone feels like neglect, so you are tempted to change something just to be doing something."
    echo: "the urge to change something"
    counsel: "Let any new idea about money sit for a week before acting on it."
10D:
  for:
    theme: "a grasp of the whole"
    text: "You can look at the full picture, what comes in and what goes out, and a known total is far easier to manage."
    echo: "your view of the full picture"
    counsel: "Put everything on one page, and see what share this matter really takes."
  against:
    theme: "the size of the sum"
    text: "Taken as one round figure the amount is hard to think about, and it swings between dazzling and daunting."
    echo: "that one round figure"
    counsel: "Break the amount into months or weeks, and look at it again."
JD:
  for:
    theme: "a proper self-interest"
    text: "You are entitled to look after your own side in money matters, and doing so openly keeps things simple for everyone."
    echo: "your right to your own side"
    counsel: "Get clear what you need from this before considering what suits anyone else."
  against:
    theme: "a competing interest"
    text: "Everyone involved in a money matter has their own pocket to think of, and yours may not be first on their minds."
    echo: "the pull of other pockets"
    counsel: "Work out who gains from each option, and weigh their advice accordingly."
  passing: "Other people's claims on your purse are growing less insistent, and your own needs are getting a turn."
QD:
  for:
    theme: "a willingness to talk"
    text: "You can get people chatting, and a good deal about fair prices and better terms is only ever learned that way."
    echo: "your gift for chat"
    counsel: "Ask someone who has been in the same position what it really came to."
  against:
    theme: "the pull of appearances"
    text: "Other people's spending is on show and their worries are hidden, which gives a false idea of what is normal."
    echo: "that false idea of normal"
    counsel: "Judge this by your own figures, and take a week off from comparing."
KD:
  for:
    theme: "resolve"
    text: "When you set your mind on a money goal you are hard to deflect, and that force suits a long effort."
    echo: "your force of purpose"
    counsel: "Give that determination one definite target, with an amount and a date."
  against:
    theme: "a point to prove"
    text: "Strong feeling has attached itself to this money, and being proved right could cost more than the sum is worth."
    echo: "the need to be right"
    counsel: "Put a price on your time and peace, and add it to the calculation."
  passing: "The heat is going out of a money matter, and it is turning back into arithmetic."
AH:
  for:
    theme: "a sense of what matters"
    text: "You know what money is for in the end: a roof, a table and some peace. That makes the other choices simpler."
    echo: "your grip on the essentials"
    counsel: "Total the cost of the essentials first, and treat the remainder as the real question."
  against:
    theme: "the cost of home"
    text: "The household has first claim on the purse, and takes it in so many pieces that the total is seldom seen."
    echo: "the household's first claim"
    counsel: "Go through the household bills, and pick one to look into."
2H:
  for:
    theme: "carefulness"
    text: "Small attentions pay in money matters, and a date remembered or a bill read to the bottom is well within your power."
    echo: "your attention to small things"
    counsel: "Set a reminder a few days ahead of the next date that matters."
  against:
    theme: "the small print"
    text: "The part that matters may lie in details you have only skimmed, such as a fee, a date or a condition."
    echo: "the skimmed detail"
    counsel: "Read the relevant terms to the end, with a pencil in your hand."
3H:
  for:
    theme: "promptness"
    text: "You like to deal with things at once, and money matters are nearly always simpler when they are caught early."
    echo: "your readiness to deal with things"
    counsel: "Use ten minutes today to find the one figure you are missing."
  against:
    theme: "impulse"
    text: "Uncertainty about money is so uncomfortable that any quick move looks attractive, simply because it would end the suspense."
    echo: "the lure of a quick move"
    counsel: "Put two nights' sleep between any money idea and acting on it."
  passing: "The urge to do something hasty about money is passing, and there is time to count properly."
4H:
  for:
    theme: "discernment"
    text: "You are not easily impressed by an offer, and being hard to please has saved more money than most clever schemes."
    echo: "your slowness to be impressed"
    counsel: "Settle on three things that a good outcome must include, and judge by those."
  against:
    theme: "holding out for perfect"
    text: "Every real option has some drawback, and the search for one with none keeps the whole matter hanging."
    echo: "the search for no drawbacks"
    counsel: "Work out which drawback you could most easily live with."
5H:
  for:
    theme: "second thoughts"
    text: "You go back over money questions, and that second look catches what enthusiasm or fright missed the first time."
    echo: "your second look"
    counsel: "Do the sum once more on paper, and then let that answer stand."
  against:
    theme: "wavering"
    text: "The same figures look fine in the morning and alarming at night, so your plans change although the facts have not."
    echo: "the swing from fine to alarming"
    counsel: "Name the fact that would really change your view, and watch only for that."
  passing: "The back and forth over money is slowing, and the figures look the same two days running."
6H:
  for:
    theme: "goodwill"
    text: "You are open-handed in your dealings, and people tend to be more flexible with someone who has been decent to them."
    echo: "your open-handed dealing"
    counsel: "If you need time or information, ask for it plainly and pleasantly."
  against:
    theme: "easy trust"
    text: "You would like to take money matters on good faith, and so the ordinary questions feel rude to ask."
    echo: "the reluctance to seem rude"
    counsel: "Ask the ordinary questions anyway: how much, by when, and on what terms."
7H:
  for:
    theme: "a realistic outlook"
    text: "You can tell money that is certain from money that is merely likely, and that distinction prevents most nasty surprises."
    echo: "your sense of what is certain"
    counsel: "Mark each sum in your plans as certain, likely or only possible."
  against:
    theme: "a fair-weather plan"
    text: "The arrangement works as long as everything goes smoothly, and has not yet been tried against a bad month."
    echo: "the untried bad month"
    counsel: "Think through one bad month on paper, and see what would give first."
  passing: "Doubt about what you can count on is clearing, and the dependable part is easier to see."
8H:
  for:
    theme: "shared experience"
    text: "Plenty of people around you have faced the same money question, and what they learned can be had for a cup of tea."
    echo: "the experience of people around you"
    counsel: "Bring the subject up with someone sensible, over something to eat."
  against:
    theme: "the cost of joining in"
    text: "Occasions, treats and small kindnesses never feel like spending, so they tend to be left out of the reckoning."
    echo: "the uncounted treat"
    counsel: "Give pleasures their own line in the budget, at an honest figure."
9H:
  for:
    theme: "a clear goal"
    text: "You know what you would like this money to make possible, and a definite wish is much easier to plan for."
    echo: "your definite wish"
    counsel: "Find out exactly what the thing you wish for would cost."
  against:
    theme: "wishful arithmetic"
    text: "When an outcome is wanted badly, every estimate gets rounded in its favour without anyone meaning to cheat."
    echo: "the hopeful rounding"
    counsel: "Redo the estimate with each figure rounded the less convenient way."
10H:
  for:
    theme: "contentment"
    text: "Much of what makes your life good does not depend on this money, and remembering that makes you harder to pressure."
    echo: "the good already in your life"
    counsel: "Do one thing this week that you enjoy and that costs nothing."
  against:
    theme: "keeping everyone happy"
    text: "You would like the money to stretch to everyone's comfort, and that is a lot to ask of any sum."
    echo: "the wish to provide for everyone"
    counsel: "Talk with anyone affected about what matters most to each of you."
JH:
  for:
    theme: "a trusted confidant"
    text: "A money question shrinks when it is said aloud, and one friend who will listen without judging is a real asset."
    echo: "that listening friend"
    counsel: "Tell a close friend how things stand, and ask only for their ear."
  against:
    theme: "awkwardness about asking"
    text: "Where money and good relations meet, plain questions feel unfriendly, so things stay vague for longer than they should."
    echo: "that polite vagueness"
    counsel: "Draft the plain question in friendly words, and see how harmless it looks."
QH:
  for:
    theme: "a sense of responsibility"
    text: "You take your obligations seriously, and that steadiness is what people look for when money has to be discussed."
    echo: "your steadiness over obligations"
    counsel: "Count your own needs among the obligations when you next do the sums."
  against:
    theme: "putting yourself last"
    text: "Your own needs are the first thing you trim, and a plan that leaves you out is hard to keep for long."
    echo: "the trimming of your own needs"
    counsel: "Put one modest amount for yourself back into the figures."
KH:
  for:
    theme: "a generous outlook"
    text: "You can see money as something to be used, which keeps fear from making your decisions for you."
    echo: "your freedom from fear"
    counsel: "Set a figure you can be easy about, and let it be the boundary."
  against:
    theme: "optimism"
    text: "In a warm moment everything seems affordable, and the cooler arithmetic is left for another day."
    echo: "the warm moment"
    counsel: "Look at the actual balance before saying yes to anything that costs money."
AS:
  for:
    theme: "honesty about the figures"
    text: "You are able to face an unwelcome number, and once a number is known it can be worked on."
    echo: "your nerve for a hard number"
    counsel: "Find the exact figure today, and leave what to do about it for tomorrow."
  against:
    theme: "an unwelcome number"
    text: "There is one figure you would rather not look at, and while it goes unread it can be any size at all."
    echo: "the unread figure"
    counsel: "Look up the figure you have been avoiding, with company if that helps."
  passing: "The shock of a hard figure is wearing off, and it is becoming something you can work with."
2S:
  for:
    theme: "the ability to do without"
    text: "You can tell what you need from what you are used to, and that gives your budget more give than it shows."
    echo: "the give in your budget"
    counsel: "Try a week without one habitual expense, and see whether you miss it."
  against:
    theme: "fear of loss"
    text: "Parting with money hurts more than gaining it pleases, and that ache can make a fair outcome look like a bad one."
    echo: "the ache of parting with money"
    counsel: "Picture how much this amount will matter to you a year from now."
  passing: "The ache over money that has gone is dulling, and what remains is easier to see."
3S:
  for:
    theme: "a second option"
    text: "There is usually more than one road to the same sum, and knowing another makes you calmer about the first."
    echo: "that other road"
    counsel: "Look into one alternative, far enough to know its real cost."
  against:
    theme: "a third party"
    text: "Part of this is in other hands, on a timetable that you neither set nor see."
    echo: "that unseen timetable"
    counsel: "Find out who handles the next step, and when it is normally done."
4S:
  for:
    theme: "a useful pause"
    text: "Most money matters allow a short breathing space, and you can use it to get your papers straight."
    echo: "that breathing space"
    counsel: "Use one quiet hour to sort the papers, without deciding anything."
  against:
    theme: "neglected paperwork"
    text: "Money admin is tiring, so it waits, and the pile of small undone things makes the whole subject feel worse."
    echo: "the pile of undone things"
    counsel: "Deal with just the top item on the pile, and stop there for the day."
  passing: "The strain of thinking about money is letting up, and the neglected papers look manageable again."
5S:
  for:
    theme: "a readiness to object"
    text: "You will speak up when a sum looks wrong, and a firm query is how most errors get corrected."
    echo: "your firm query"
    counsel: "Put any query in three calm lines, with the figures attached."
  against:
    theme: "frustration"
    text: "Money matters are fiddly and slow, and a moment of temper can lead to a choice made just to be rid of them."
    echo: "that moment of temper"
    counsel: "Step away when it starts to rankle, and come back after a meal."
6S:
  for:
    theme: "perseverance"
    text: "You know what it takes to come by money the slow way, and that method needs nobody's luck or favour."
    echo: "the slow and sure way"
    counsel: "Choose a first milestone near enough to reach within a month."
  against:
    theme: "slowness"
    text: "Money moves at a crawl when you are watching it, and the lack of visible change is wearing."
    echo: "that wearing crawl"
    counsel: "Check the position at fixed intervals, and keep a note of each small change."
7S:
  for:
    theme: "hard-won caution"
    text: "Past regrets about money have left you with good instincts, and you recognise an expensive mistake sooner than you did."
    echo: "your well-trained instinct"
    counsel: "Turn one past regret into a simple rule, and test the present matter against it."
  against:
    theme: "regret"
    text: "You keep glancing backward at what you might have done differently, and that takes attention from the sums you can still change."
    echo: "that backward glance"
    counsel: "Start a fresh page with today's figures, and work only from those."
  passing: "An old regret about money is losing its sting, and today's figures can be seen for themselves."
8S:
  for:
    theme: "caution"
    text: "You look for the catch before you agree to anything, and in money matters that habit pays for itself."
    echo: "your eye for the catch"
    counsel: "Ask what the worst permitted outcome is under the terms, and get a clear answer."
  against:
    theme: "an unexamined risk"
    text: "Something about the figures nags at you, and so far it has been neither checked nor dismissed."
    echo: "that nagging doubt"
    counsel: "Put the doubt into one question, and take it to someone qualified."
  passing: "A nagging doubt about money is quietening, now that it has had some proper attention."
9S:
  for:
    theme: "readiness for the worst"
    text: "You have already pictured this going badly, so you know which expenses matter and which could wait."
    echo: "your knowledge of what could wait"
    counsel: "Make a short plan for a lean month, and put it away until needed."
  against:
    theme: "anxiety"
    text: "Money fears grow in the small hours, when there are no figures to hand and nobody to ask."
    echo: "the small-hours fear"
    counsel: "Go over the real figures in daylight, with a calm person or a free adviser."
  passing: "The worst of the money worry is lifting, and the figures are returning to their real size."
10S:
  for:
    theme: "skill at making do"
    text: "Tight spells have taught you how to make money stretch, and that skill stays with you in any circumstances."
    echo: "your way of making money stretch"
    counsel: "Rank the coming month's payments by importance, and start from the top."
  against:
    theme: "a lack of room"
    text: "With much of the money already spoken for, every choice feels forced, and it is hard to think beyond the month."
    echo: "the feeling of forced choices"
    counsel: "Find out whether one fixed payment is really as fixed as it looks."
  passing: "The squeeze is loosening a little, and it is possible to think beyond the end of the month."
JS:
  for:
    theme: "a plan already half made"
    text: "You know quite well what would help, having meant to do it for some time, so the thinking is mostly done."
    echo: "the thinking already done"
    counsel: "Pick the easiest money chore you have been meaning to do, and give it ten minutes."
  against:
    theme: "drift"
    text: "Good intentions about money keep being moved to next month, and meanwhile things are settled by default."
    echo: "the slide to next month"
    counsel: "Put one small money task in the diary, with a day and an hour."
  passing: "A spell of meaning to sort out the money is ending, and small things are getting done."
QS:
  for:
    theme: "a cool eye"
    text: "You can look at a money matter without sentiment, and flattery or pressure gets little purchase on you."
    echo: "your lack of sentiment"
    counsel: "Read the figures as if they were a stranger's, and note what stands out."
  against:
    theme: "fear of being judged"
    text: "Money is easily mistaken for a mark of character, and the thought of a sharp remark keeps useful questions unasked."
    echo: "the thought of a sharp remark"
    counsel: "Take your most basic question to someone who is paid to be neutral."
  passing: "Harsh judgements about money, your own included, are losing their power to sting."
KS:
  for:
    theme: "the rule book"
    text: "Money is governed by terms and rights that bind the other side too, and you are entitled to use them."
    echo: "the protection of your rights"
    counsel: "Look up your rights in this matter from an official source."
  against:
    theme: "red tape"
    text: "Institutions go by forms and deadlines, and a fair case gets no attention until it is put their way."
    echo: "the matter of forms and deadlines"
    counsel: "Find out exactly which document is needed, by whom and by when."
