# Money: a sum owed, saved, spent or hoped for. No debt, wealth, wage or deal is assumed.
AC:
  for:
    motif: "clarity"
    text: "It is the card of a quiet mind, and money matters are judged best when they are thought about calmly."
    counsel: "Choose an unhurried hour for the figures, and keep money out of the other hours."
  against:
    motif: "doubt"
    text: "Money never comes with a complete guarantee, and the uncertainty can make even sound arrangements feel shaky."
    counsel: "Put an actual number on what would be enough for the next three months."
2C:
  for:
    motif: "steadiness"
    text: "You can manage carefully on what you have, and that makes you less dependent on what anyone else does."
    counsel: "Work out how the month looks using only money that is already yours."
  against:
    motif: "means"
    text: "It stands for a sum that falls short, and tight figures leave little room if less turns up than was expected."
    counsel: "Run the figures again with a quarter less coming in, and see what you would change."
  passing: "Any gap between what is needed and what there is looks less daunting now."
3C:
  for:
    motif: "clarity"
    text: "It is the card of lessons learned, and experience has given you good judgement about money."
    counsel: "Think of your best past decision about money, and what you did beforehand."
  against:
    motif: "past"
    text: "Old habits with money keep running by themselves, whether or not they still suit the life you have now."
    counsel: "Look over your regular payments, and mark any that you would not choose today."
4C:
  for:
    motif: "clarity"
    text: "You notice when figures do not add up, and that sharp eye is worth a good deal."
    counsel: "Check the most important figure against a second, independent source."
  against:
    motif: "doubt"
    text: "It is the card of the changing story, and it is hard to plan while the amounts or dates are uncertain."
    counsel: "Get the exact amount and the exact date, and keep them where you can see them."
  passing: "Any uncertainty in the figures is clearing, and it is easier to see where you stand."
5C:
  for:
    motif: "warmth"
    text: "It is the card of a fair bargain, and goodwill on both sides settles most money matters more easily than pressure."
    counsel: "Think what arrangement would suit both sides, and have it ready to suggest."
  against:
    motif: "means"
    text: "Money can only be spent once, and everyday needs compete with the things that you would like it to do."
    counsel: "Compare last month's spending with the three things you care about most."
6C:
  for:
    motif: "steadiness"
    text: "It is the card of effort that pays, and with money, steady persistence does more than luck."
    counsel: "Work out what one small weekly amount comes to over a year."
  against:
    motif: "means"
    text: "Ordinary living takes its share before anything else gets a turn, and that share is easy to underestimate."
    counsel: "Add up one real month of ordinary expenses, using the statements."
7C:
  for:
    motif: "openness"
    text: "It is a lucky card, and you are open to the small chances that make money go further."
    counsel: "Make one enquiry this week about something you have assumed was fixed."
  against:
    motif: "delay"
    text: "It stands for waiting on luck, and money that is supposed to turn up somehow is usually slow to do so."
    counsel: "See how the figures look if nothing lucky happens at all."
8C:
  for:
    motif: "clarity"
    text: "You like to get full value, and that makes you read, compare and query where others simply accept."
    counsel: "Compare the terms in front of you with two others before forming a view."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and hoping for the best possible sum can make a reasonable one feel like a loss."
    counsel: "Fix the figure you would be content with, before any more numbers are mentioned."
  passing: "Any itch for a little more is settling, and enough is starting to look like enough."
9C:
  for:
    motif: "steadiness"
    text: "Once you have set a limit you can hold it, and few things protect money better than that."
    counsel: "Set your limit in a quiet moment, and tell it to someone you trust."
  against:
    motif: "silence"
    text: "It stands for pride. Money is awkward to talk about, and what goes unmentioned cannot be sorted out."
    counsel: "Tell one trustworthy person the real figures, and hear what they make of them."
  passing: "Any awkwardness about money is easing, and the real figures are easier to talk about."
10C:
  for:
    motif: "support"
    text: "It is the card of unexpected help, and you may have more to fall back on than you have counted."
    counsel: "Spend half an hour checking for anything you are owed or entitled to."
  against:
    motif: "ideal"
    text: "The hope of one large sum that would solve everything can draw attention from smaller, surer improvements."
    counsel: "Find one modest improvement that needs no luck, and look into it this week."
JC:
  for:
    motif: "support"
    text: "It is the card of the helpful friend, and sound advice about money is easier to find than you think."
    counsel: "Go through the figures with someone practical who has nothing to gain from them."
  against:
    motif: "doubt"
    text: "Money questions are confusing to work out alone, and guessing leaves doubts that someone experienced could clear up in minutes."
    counsel: "Find a free, independent source of advice, and take one question to it."
QC:
  for:
    motif: "warmth"
    text: "You can raise the subject of money without making it a fight, and courtesy gets a hearing where demands do not."
    counsel: "Prepare a friendly opening sentence for the money conversation that matters most."
  against:
    motif: "silence"
    text: "It is a polite card, and the wish to be nice can leave important things about money unsaid."
    counsel: "Work out what you would advise a friend with exactly these figures."
KC:
  for:
    motif: "clarity"
    text: "You prefer money matters open and above board, which makes you easy to trust and hard to confuse."
    counsel: "Keep a clear record of what was agreed, with amounts and dates."
  against:
    motif: "others"
    text: "Other people have a say in most money matters, and their interests are not always the same as yours."
    counsel: "Get one opinion from a qualified person who earns nothing from your choice."
AD:
  for:
    motif: "clarity"
    text: "It is the card of the banknote. You can look at the figures and see clearly what they mean."
    counsel: "Put every paper and message on this matter together in one place."
  against:
    motif: "delay"
    text: "It stands for the awaited letter, and money often takes longer to be confirmed than anyone expects."
    counsel: "Ask for the amount and the date in writing, wherever that is possible."
2D:
  for:
    motif: "clarity"
    text: "You know what matters to you where money is concerned, and that keeps your priorities clear."
    counsel: "Name the one thing you most want this money to do."
  against:
    motif: "others"
    text: "Other people have views on how money should be used, and those can pull against what you really need."
    counsel: "Ask yourself what you would do about this money if nobody were to know."
  passing: "Any views that others have about your money are weighing less, and your own priorities are clearer."
3D:
  for:
    motif: "steadiness"
    text: "Careful records are a great strength in money matters, because they let you make any case with facts."
    counsel: "Set out the amounts and dates in order, with no comment attached."
  against:
    motif: "others"
    text: "It stands for disputes, and where money is concerned, people easily differ about what is fair."
    counsel: "Separate the amount from the principle, and think about the amount first."
  passing: "Any disagreement over money is cooling, and figures are easier to discuss calmly."
4D:
  for:
    motif: "clarity"
    text: "You know that a promise of money is different from money, and that knowledge keeps your plans on firm ground."
    counsel: "Keep what is promised and what is received in two separate columns."
  against:
    motif: "silence"
    text: "Money matters often rest on what was assumed and never spelt out, and people remember such things differently."
    counsel: "Find out which parts are actually agreed, and which you have only assumed."
  passing: "Anything that was left vague about the money is becoming easier to pin down."
5D:
  for:
    motif: "openness"
    text: "It is the card of surprises, and you are flexible enough to make the most of a change in your favour."
    counsel: "Check whether any rate, rule or price has changed since you last looked."
  against:
    motif: "means"
    text: "It stands for surprises, and few months go by without some expense that was not in the plan."
    counsel: "Add a line for the unexpected to your figures, however small."
6D:
  for:
    motif: "clarity"
    text: "You have the good sense to think about what a money decision will mean later, as well as now."
    counsel: "Look up how any commitment can be changed or ended before relying on it."
  against:
    motif: "haste"
    text: "It stands for promises made too early, and it is easy to count on money before it has arrived."
    counsel: "Hold any new commitment over until the money for it is actually there."
  passing: "Any pressure to commit money early is easing, and there is more time to think."
7D:
  for:
    motif: "steadiness"
    text: "You are careful about small amounts, and that steady habit adds up over time."
    counsel: "Look through last month for one small charge that gives you nothing."
  against:
    motif: "means"
    text: "It stands for small losses, and with money the little practical details add up."
    counsel: "Note every small payment for one week, without trying to change anything."
  passing: "Any trickle of small expenses is slowing, and it is clearer where the money goes."
8D:
  for:
    motif: "steadiness"
    text: "You can give a money matter time, and someone who is able to wait has more choices than someone in a rush."
    counsel: "Set a date for looking at this again, and leave it in peace until then."
  against:
    motif: "delay"
    text: "It stands for slow timing. Money tends to come in later than it goes out, even when the totals are sound."
    counsel: "Mark on a calendar when each sum is due to arrive or leave."
9D:
  for:
    motif: "openness"
    text: "You can think of more than one way to come at a money problem, and a surprise does not stump you for long."
    counsel: "Think up three different ways of handling this, and cost the simplest."
  against:
    motif: "haste"
    text: "It is a restless card, and with money it is tempting to make a quick change just to be doing something."
    counsel: "Let any new idea about money sit for a week before acting on it."
10D:
  for:
    motif: "support"
    text: "It is the card of money itself, and you may have more to fall back on than you think."
    counsel: "Put everything on one page, and see what share this matter really takes."
  against:
    motif: "strain"
    text: "A sum of money can be daunting when it is taken all at once, and the worry makes it hard to think."
    counsel: "Break the amount into months or weeks, and look at it again."
JD:
  for:
    motif: "clarity"
    text: "You are entitled to look after your own side in money matters, and doing so openly keeps things simple for everyone."
    counsel: "Get clear what you need from this before considering what suits anyone else."
  against:
    motif: "others"
    text: "Everyone involved in a money matter has their own pocket to think of, and yours may not be first on their minds."
    counsel: "Work out who gains from each option, and weigh their advice accordingly."
  passing: "Any claims that others make on your money are easing, and your own needs are getting a turn."
QD:
  for:
    motif: "openness"
    text: "It is a sociable card, and being willing to ask around turns up options that others miss."
    counsel: "Ask someone who has been in the same position what it really came to."
  against:
    motif: "others"
    text: "Other people's habits and decisions have more effect on your money than you might like."
    counsel: "Judge this by your own figures, and take a week off from comparing."
KD:
  for:
    motif: "steadiness"
    text: "When you set your mind on a money goal you are hard to deflect, and that force suits a long effort."
    counsel: "Give that determination one definite target, with an amount and a date."
  against:
    motif: "haste"
    text: "It is a hot-tempered card, and a money decision made in annoyance can cost more than the sum is worth."
    counsel: "Put a price on your time and peace, and add it to the calculation."
  passing: "Any heat is going out of the matter, and it is easier to look at the figures calmly."
AH:
  for:
    motif: "support"
    text: "It is the card of home, and the people and things you can rely on there give you a base to plan from."
    counsel: "Total the cost of the essentials first, and treat the remainder as the real question."
  against:
    motif: "means"
    text: "It is the card of home, and household costs come in so many small pieces that the total is easy to underestimate."
    counsel: "Go through the household bills, and pick one to look into."
2H:
  for:
    motif: "steadiness"
    text: "Small attentions pay in money matters, and a date remembered or a bill read to the bottom is well within your power."
    counsel: "Set a reminder a few days ahead of the next date that matters."
  against:
    motif: "means"
    text: "With money, a lot can hang on small details, such as a fee, a date or a condition."
    counsel: "Read the relevant terms to the end, with a pencil in your hand."
3H:
  for:
    motif: "openness"
    text: "You are ready to take the initiative, and money matters are nearly always simpler when they are dealt with early."
    counsel: "Use ten minutes today to find the one figure you are missing."
  against:
    motif: "haste"
    text: "It stands for haste. Uncertainty about money is so uncomfortable that any quick move can look attractive."
    counsel: "Put two nights' sleep between any money idea and acting on it."
  passing: "Any urge to do something hasty about money is passing, and there is time to count properly."
4H:
  for:
    motif: "clarity"
    text: "You are not easily impressed by an offer, and being hard to please has saved more money than most clever schemes."
    counsel: "Settle on three things that a good outcome must include, and judge by those."
  against:
    motif: "ideal"
    text: "It is a card that is hard to please, and no real option with money is ever quite free of drawbacks."
    counsel: "Work out which drawback you could most easily live with."
5H:
  for:
    motif: "steadiness"
    text: "You take the trouble to go over the figures twice, and that care catches what a first look misses."
    counsel: "Do the sum once more on paper, and then let that answer stand."
  against:
    motif: "doubt"
    text: "It stands for second thoughts, and the same figures can look fine in the morning and doubtful at night."
    counsel: "Name the fact that would really change your view, and watch only for that."
  passing: "Any wavering over money is slowing, and the figures look the same from one day to the next."
6H:
  for:
    motif: "warmth"
    text: "You are open-handed in your dealings, and people tend to be more flexible with someone who has been decent to them."
    counsel: "If you need time or information, ask for it plainly and pleasantly."
  against:
    motif: "silence"
    text: "It is a trusting card, and ordinary questions about money often go unasked because they feel rude."
    counsel: "Ask the ordinary questions anyway: how much, by when, and on what terms."
7H:
  for:
    motif: "clarity"
    text: "You can tell money that is certain from money that is merely likely, and that distinction prevents most nasty surprises."
    counsel: "Mark each sum in your plans as certain, likely or only possible."
  against:
    motif: "doubt"
    text: "It is a changeable card, and it is hard to know how far you can count on money that is only likely."
    counsel: "Think through one bad month on paper, and see what would give first."
  passing: "Any doubt about what you can count on is clearing, and the dependable part is easier to see."
8H:
  for:
    motif: "support"
    text: "It is the card of good company, and people you know have faced the same money questions and can help."
    counsel: "Bring the subject up with someone sensible, over something to eat."
  against:
    motif: "means"
    text: "Occasions, treats and small kindnesses never feel like spending, so they tend to be left out of the reckoning."
    counsel: "Give pleasures their own line in the budget, at an honest figure."
9H:
  for:
    motif: "clarity"
    text: "You know what you would like money to make possible, and that makes planning much easier."
    counsel: "Find out exactly what the thing you wish for would cost."
  against:
    motif: "ideal"
    text: "It stands for longing, and when something is wanted badly, every estimate tends to come out a little too hopeful."
    counsel: "Redo the estimate with each figure rounded the less convenient way."
10H:
  for:
    motif: "support"
    text: "It is the card of a happy home, and you have things to lean on that do not depend on money."
    counsel: "Do one thing this week that you enjoy and that costs nothing."
  against:
    motif: "ideal"
    text: "You would like the money to stretch to everyone's comfort, and that is a lot to ask of any sum."
    counsel: "Talk with anyone affected about what matters most to each of you."
JH:
  for:
    motif: "support"
    text: "A money question shrinks when it is said aloud, and one friend who will listen without judging is a real asset."
    counsel: "Tell a close friend how things stand, and ask only for their ear."
  against:
    motif: "silence"
    text: "Where money and good relations meet, plain questions feel unfriendly, so things stay vague for longer than they should."
    counsel: "Draft the plain question in friendly words, and see how harmless it looks."
QH:
  for:
    motif: "steadiness"
    text: "You take your obligations seriously, and that steadiness is what people look for when money has to be discussed."
    counsel: "Count your own needs among the obligations when you next do the sums."
  against:
    motif: "strain"
    text: "It stands for caring too much, and worrying about money is tiring."
    counsel: "Put one modest amount for yourself back into the figures."
KH:
  for:
    motif: "warmth"
    text: "It is a generous card, and a warm, easy way with people makes money simpler to talk about."
    counsel: "Set a figure you can be easy about, and let it be the boundary."
  against:
    motif: "haste"
    text: "It is an impulsive card, and with money it is easy to act before thinking things through."
    counsel: "Look at the actual balance before saying yes to anything that costs money."
AS:
  for:
    motif: "clarity"
    text: "You are able to face an unwelcome number, and once a number is known it can be worked on."
    counsel: "Find the exact figure today, and leave what to do about it for tomorrow."
  against:
    motif: "strain"
    text: "Money can be frightening to look at closely, and worry makes any figure seem larger than it is."
    counsel: "Look up the figure that worries you most, with company if that helps."
  passing: "Whatever has been most worrying about the money is becoming something you can work with."
2S:
  for:
    motif: "openness"
    text: "You can adapt your habits when you need to, and that gives your budget more flexibility than it seems to have."
    counsel: "Try a week without one habitual expense, and see whether you miss it."
  against:
    motif: "past"
    text: "Money that has been spent or lost in the past is hard to forget, and it can colour a fresh decision."
    counsel: "Picture how much this amount will matter to you a year from now."
  passing: "Any regret over money that has gone is fading, and what remains is easier to see."
3S:
  for:
    motif: "openness"
    text: "There is usually more than one road to the same sum, and knowing another makes you calmer about the first."
    counsel: "Look into one alternative, far enough to know its real cost."
  against:
    motif: "delay"
    text: "Money often has to pass through other hands, and the wait is one that you can neither see into nor shorten."
    counsel: "Find out who handles the next step, and when it is normally done."
4S:
  for:
    motif: "steadiness"
    text: "You can deal with money calmly, a little at a time, and that keeps it from piling up into a worry."
    counsel: "Use one quiet hour to sort the papers, without deciding anything."
  against:
    motif: "strain"
    text: "It stands for tiredness, and thinking about money wears people out faster than almost anything else."
    counsel: "Deal with just the top item on the pile, and stop there for the day."
  passing: "Any strain over money is letting up, and the figures look more manageable."
5S:
  for:
    motif: "clarity"
    text: "You can see when a sum is wrong, and you are willing to say so."
    counsel: "Put any query in three calm lines, with the figures attached."
  against:
    motif: "haste"
    text: "Money matters are fiddly and slow, and a moment of temper can lead to a choice made just to be rid of them."
    counsel: "Step away when it starts to rankle, and come back after a meal."
6S:
  for:
    motif: "steadiness"
    text: "You know what it takes to come by money the slow way, and that method needs nobody's luck or favour."
    counsel: "Choose a first milestone near enough to reach within a month."
  against:
    motif: "delay"
    text: "It is the card of the long road, and money always seems to move slowly while you are watching it."
    counsel: "Check the position at fixed intervals, and keep a note of each small change."
7S:
  for:
    motif: "clarity"
    text: "Experience has given you good instincts about money, and you can recognise an expensive mistake sooner than you once did."
    counsel: "Turn one past regret into a simple rule, and test the present matter against it."
  against:
    motif: "past"
    text: "Any old regret about money can take your attention from the figures that you can still change."
    counsel: "Start a fresh page with today's figures, and work only from those."
  passing: "Any old regret about money is losing its sting, and today's figures are easier to judge."
8S:
  for:
    motif: "clarity"
    text: "You look for the catch before you agree to anything, and in money matters that habit pays for itself."
    counsel: "Ask what the worst permitted outcome is under the terms, and get a clear answer."
  against:
    motif: "doubt"
    text: "It stands for misgivings, and a doubt about money goes on nagging until it has been checked."
    counsel: "Put the doubt into one question, and take it to someone qualified."
  passing: "Any nagging doubt about money is quietening, and the facts are easier to see."
9S:
  for:
    motif: "clarity"
    text: "It is a card of worry, but a clear eye for what could go wrong tells you which expenses really matter."
    counsel: "Make a short plan for a lean month, and put it away until needed."
  against:
    motif: "strain"
    text: "Money fears grow in the small hours, when there are no figures to hand and nobody to ask."
    counsel: "Go over the real figures in daylight, with a calm person or a free adviser."
  passing: "Any worry about money is lifting, and the figures are returning to their real size."
10S:
  for:
    motif: "steadiness"
    text: "You know how to make money stretch with care and patience, and that skill is useful in any circumstances."
    counsel: "Rank the coming month's payments by importance, and start from the top."
  against:
    motif: "means"
    text: "It stands for being hemmed in, and practical limits can leave less room than you would like."
    counsel: "Find out whether one fixed payment is really as fixed as it looks."
  passing: "Any squeeze on money is loosening a little, and it is easier to think ahead."
JS:
  for:
    motif: "openness"
    text: "You probably have an idea or two about money that you have not tried yet, and trying a small one costs little."
    counsel: "Pick the easiest money chore you have been meaning to do, and give it ten minutes."
  against:
    motif: "delay"
    text: "It stands for good intentions, and money matters have a way of being put off until next month."
    counsel: "Put one small money task in the diary, with a day and an hour."
  passing: "Anything about money that has been put off is starting to move at last."
QS:
  for:
    motif: "clarity"
    text: "It is a sharp-eyed card, and you can look at money coolly without being flattered or pushed."
    counsel: "Read the figures as if they were a stranger's, and note what stands out."
  against:
    motif: "others"
    text: "People are quick to judge one another over money, and the thought of their remarks can get in the way."
    counsel: "Take your most basic question to someone who is paid to be neutral."
  passing: "Any harsh judgements from others about money are losing their power to sting."
KS:
  for:
    motif: "support"
    text: "There are rules and rights in money matters that protect you too, and you are entitled to lean on them."
    counsel: "Look up your rights in this matter from an official source."
  against:
    motif: "others"
    text: "It stands for authority, and banks and offices go by their own rules, however fair your case may be."
    counsel: "Find out exactly which document is needed, by whom and by when."
