# Family: a relative is concerned. Which one, their age, a quarrel and a shared home are not known.
AC:
  for:
    theme: "a calming presence"
    text: "You can keep your head when family feeling runs high, and one calm person changes the tone for everyone."
    echo: "your cool head"
    counsel: "Settle yourself with ten quiet minutes before the next family conversation."
  against:
    theme: "a need for reassurance"
    text: "You cannot quite rest until you know that all is well in the family, and families seldom issue such a certificate."
    echo: "the wait for the all-clear"
    counsel: "Work out which one piece of news would ease your mind, and let the rest wait."
2C:
  for:
    theme: "the ability to manage"
    text: "You have learned not to wait for the whole family to agree or help, and can do your own part regardless."
    echo: "your own part"
    counsel: "Mark out the part that is really yours, and do only that this week."
  against:
    theme: "carrying it alone"
    text: "Family worries tend to settle on whoever notices them first, and this one seems to have settled on you."
    echo: "the worry on your shoulders"
    counsel: "Ask one person, in the family or outside it, to take a specific share."
  passing: "The sense that this family matter rests on you alone is beginning to ease."
3C:
  for:
    theme: "the long view"
    text: "You know that families get many tries at most things, so no single visit or conversation has to put everything right."
    echo: "your knowledge of many tries"
    counsel: "Aim for one slightly better conversation, and count that as plenty."
  against:
    theme: "an old family pattern"
    text: "Relatives slip back into the parts they have always played, which makes it hard to see who anyone is now."
    echo: "that familiar part"
    counsel: "Think of one way in which your relative has changed in the past year or so."
4C:
  for:
    theme: "an ear for different versions"
    text: "You know that everyone in a family tells it differently, and can listen without swallowing any account whole."
    echo: "your even-handed listening"
    counsel: "Get what you can at first hand, and hold the rest lightly."
  against:
    theme: "an incomplete story"
    text: "You see only part of a relative's life, and the part you fill in changes with how worried you are."
    echo: "the part you fill in"
    counsel: "Sort what you have seen for yourself from what you have supposed."
  passing: "The family picture has been confusing, and its pieces are starting to fit together."
5C:
  for:
    theme: "common ground"
    text: "You can look for what would suit everyone, and relatives usually want more of the same things than they notice."
    echo: "your eye for what suits everyone"
    counsel: "Name one thing that you and your relative both want, and start from there."
  against:
    theme: "a difference in priorities"
    text: "People can be related and still want quite different lives, and what looks like help to one may not to another."
    echo: "that difference in wants"
    counsel: "Find out what a good outcome would look like to your relative, before offering yours."
6C:
  for:
    theme: "practical care"
    text: "You show family feeling by doing useful things, a language that relatives of every age can understand."
    echo: "your useful kind of care"
    counsel: "Think of one small practical help that you can comfortably offer, and ask if it is wanted."
  against:
    theme: "too much duty"
    text: "Family life produces errands without end, and they can use up the time in which you might have enjoyed each other."
    echo: "the stream of errands"
    counsel: "Drop or share one family chore, and keep the time for something pleasant."
7C:
  for:
    theme: "good timing"
    text: "You know that the best family talks happen sideways, in a car or over the washing up, and can spot the chance."
    echo: "that sideways talk"
    counsel: "Leave room for some easy, shared activity, and let conversation come if it will."
  against:
    theme: "waiting for a good moment"
    text: "There is always a meal, a screen or another subject in the way, and the thing you care about keeps being postponed."
    echo: "the repeated postponing"
    counsel: "Think when your relative is most at ease, and keep that time free of other business."
8C:
  for:
    theme: "realism"
    text: "You know what your family can and cannot give, which lets you value what is really on offer."
    echo: "your sense of what is possible"
    counsel: "Choose one modest hope for the next family occasion, and let that be enough."
  against:
    theme: "wanting a great deal"
    text: "You want so much for your family, or from it, that a real step forward can look like hardly anything."
    echo: "the size of your hopes"
    counsel: "Pick the smallest change that would make a difference, and watch for that."
  passing: "The wish to have everything right in the family is relaxing into something more manageable."
9C:
  for:
    theme: "firmness"
    text: "You know where you stand, and a family finds it easier to deal with a clear position than a shifting one."
    echo: "your clear position"
    counsel: "Choose the one point you must hold, and be easy about the others."
  against:
    theme: "a fixed opinion"
    text: "Relatives make up their minds about each other early, and then tend to notice only what proves them right."
    echo: "that early verdict"
    counsel: "Look for one thing about your relative that does not fit your usual view."
  passing: "A fixed opinion in the family is softening, and there is more room to be surprised."
10C:
  for:
    theme: "unexpected help"
    text: "A family has more in reserve than shows from day to day, and you are good at welcoming help from unlikely quarters."
    echo: "that hidden reserve"
    counsel: "Think who has not been asked yet, and what they might be glad to do."
  against:
    theme: "hoping it will fix itself"
    text: "You are half waiting for some happy event to sort the family out, and smaller chances go by in the meantime."
    echo: "the wait for a happy event"
    counsel: "Find one small thing in this that needs no luck, and begin with that."
JC:
  for:
    theme: "reliability"
    text: "You are someone who turns up, and in a family that is remembered long after the advice is forgotten."
    echo: "your way of turning up"
    counsel: "Promise only what you can comfortably do, and then do it on the day."
  against:
    theme: "the urge to fix things"
    text: "You want to be doing something about it, and some family matters need a listener more than a repair."
    echo: "that itch to repair"
    counsel: "Ask whether help or listening is wanted before you offer either."
QC:
  for:
    theme: "tact"
    text: "You can be gentle and sure at the same time, which lets a relative hear you without feeling managed."
    echo: "your gentle sureness"
    counsel: "Begin with something you appreciate, and keep the rest short."
  against:
    theme: "doubting your own judgement"
    text: "Family can make a capable person feel about twelve, and you second-guess things that you would handle easily elsewhere."
    echo: "the second-guessing"
    counsel: "Ask yourself how you would handle this if it were somebody else's family."
KC:
  for:
    theme: "fairness"
    text: "You try to do right by everyone, yourself included, and relatives tend to trust a person who keeps one standard."
    echo: "your single standard"
    counsel: "Ask what would be fair to each person concerned, and put yourself on the list."
  against:
    theme: "no neutral voice"
    text: "Everyone near a family matter has a stake in it, so even good advice arrives leaning to one side."
    echo: "that one-sided advice"
    counsel: "Talk it over with someone experienced who is no relation to any of you."
AD:
  for:
    theme: "a way with words"
    text: "You can put care into a few plain words, which families need more often than they think to ask."
    echo: "your plain caring"
    counsel: "Work out the one thing you would like your relative to know, in a single sentence."
  against:
    theme: "what goes unsaid"
    text: "Families assume a great deal and announce very little, so you are working with less information than you need."
    echo: "the family habit of assuming"
    counsel: "Choose the one thing you most need to know, and think who could tell you."
2D:
  for:
    theme: "a mind of your own"
    text: "You can belong to a family without sharing all its opinions, and can allow a relative the same freedom."
    echo: "that freedom to differ"
    counsel: "Settle what you think yourself before you hear what everyone else does."
  against:
    theme: "divided loyalty"
    text: "Doing right by one person can feel like failing another, or yourself, and you end up standing in the middle."
    echo: "your place in the middle"
    counsel: "Work out which part of this is yours, and decline to carry messages for the rest."
  passing: "The feeling of being pulled between people is easing, and you can stand where you like."
3D:
  for:
    theme: "knowing which battles matter"
    text: "You have seen enough family disagreements to know which are about something and which are only exercise."
    echo: "your choice of battles"
    counsel: "Pick the one point that is worth discussing, and let the small ones go by."
  against:
    theme: "an old grievance"
    text: "Families have long memories, and a question about today can quickly collect everything that was ever unfair."
    echo: "that long memory"
    counsel: "Keep to the present matter, and save older ones for a day of their own."
  passing: "An old family disagreement is losing its heat, and gets less of your attention."
4D:
  for:
    theme: "trustworthiness"
    text: "You know how much a kept word matters between relatives, and you are careful about what you promise."
    echo: "your kept word"
    counsel: "Be exact about what you can and cannot do, so that nobody has to guess."
  against:
    theme: "uneasy trust"
    text: "You find it hard to rely on things going right without you, and the watching is tiring for all concerned."
    echo: "that tiring watch"
    counsel: "Think what would help you feel easier, and whether it could be asked for simply."
  passing: "An uneasiness about whom to rely on in the family is starting to settle."
5D:
  for:
    theme: "room for surprises"
    text: "You allow that people you have always known can still surprise you, which gives a relative space to grow."
    echo: "that space to grow"
    counsel: "Take an interest in something new in your relative's life, however small."
  against:
    theme: "expecting the usual"
    text: "You know the family so well that you have stopped looking, and a real change could easily go unnoticed."
    echo: "the habit of not looking"
    counsel: "Go to the next family occasion as if you were a guest, and see what you notice."
6D:
  for:
    theme: "care with promises"
    text: "You know that family arrangements made in a hurry seldom last, so you think before you say yes."
    echo: "your pause before yes"
    counsel: "Try any new arrangement for a short while before calling it permanent."
  against:
    theme: "an outgrown expectation"
    text: "Some of what is expected in your family was settled long ago, and people have changed since without the terms being reviewed."
    echo: "that old settlement"
    counsel: "Pick one expectation, and ask whether it still fits the people you all are now."
  passing: "An expectation laid down long ago is loosening, and leaves everyone a little more room."
7D:
  for:
    theme: "a good filter"
    text: "You know how news changes as it goes round a family, and do not take every report to heart."
    echo: "your pinch of salt"
    counsel: "Check anything worrying at its source before you pass it on or act on it."
  against:
    theme: "too much commentary"
    text: "Everybody has a view on other people's families, and stray remarks can make an ordinary worry feel like a public failing."
    echo: "the sting of stray remarks"
    counsel: "Choose one person whose opinion is worth having, and let the other comments pass."
  passing: "The talk and opinions around this are dying down, and matter less than they seemed to."
8D:
  for:
    theme: "patience"
    text: "You understand that people come to things in their own time, and that relatives are no quicker for being related."
    echo: "your allowance of time"
    counsel: "Think in months about this, and look back now and then to see what has moved."
  against:
    theme: "a difference of pace"
    text: "You are ready for things to move at one speed, and a relative's life keeps a clock of its own."
    echo: "that other clock"
    counsel: "Ask yourself what really depends on the timing, and what only feels as if it does."
9D:
  for:
    theme: "a fresh approach"
    text: "You are willing to do things differently, and relatives often get on better away from the usual rooms and routines."
    echo: "your taste for doing it differently"
    counsel: "Think of a new setting or activity for the next time family gets together."
  against:
    theme: "restlessness"
    text: "Not being able to do much makes you want to do something, and family matters seldom improve for being stirred."
    echo: "the urge to stir"
    counsel: "Put the spare energy into a job of your own, and look again in a few days."
10D:
  for:
    theme: "practical good sense"
    text: "You can think clearly about what a family needs in time, money and hands, which turns a worry into a plan."
    echo: "your head for a plan"
    counsel: "Work out what is actually needed, and how much of it you can comfortably give."
  against:
    theme: "being overstretched"
    text: "There is only so much time, money and energy in a family, and running short can be mistaken for not caring."
    echo: "that shortage"
    counsel: "Be honest with yourself about what you can spare, and find out what other help exists."
JD:
  for:
    theme: "healthy self-interest"
    text: "You can care about a relative and still keep something for yourself, which is what makes the caring last."
    echo: "the part you keep for yourself"
    counsel: "Protect one part of your week from family business, and enjoy it."
  against:
    theme: "uneven give and take"
    text: "In most families some people do more of the giving, and it goes unremarked until they are worn thin."
    echo: "that unremarked giving"
    counsel: "Look at who does what, and think of one thing that could be shared more evenly."
  passing: "A sense that the family load is unfairly shared is starting to ease."
QD:
  for:
    theme: "a light touch"
    text: "You can keep the talk flowing and find the funny side, which gets a family through a good many awkward afternoons."
    echo: "your eye for the funny side"
    counsel: "Have an easy, cheerful subject ready for the next time you are together."
  against:
    theme: "keeping up appearances"
    text: "The wish for the family to look and sound all right can keep everyone chatting just above what matters."
    echo: "that surface chat"
    counsel: "Tell one trusted person how things really are in the family."
KD:
  for:
    theme: "protectiveness"
    text: "You feel fiercely about your own people, and that gives you the energy to speak up when it is needed."
    echo: "your fierce feeling"
    counsel: "Turn the strong feeling into one calm request, and rehearse it beforehand."
  against:
    theme: "heated feeling"
    text: "Nobody can get under the skin like family, and once feelings are up, the original point is the first thing lost."
    echo: "the heat of family feeling"
    counsel: "Plan how you will take a break if a conversation starts to heat up."
  passing: "Some heat is going out of family matters, and it is easier to think before speaking."
AH:
  for:
    theme: "a sense of home"
    text: "You know how to make people feel that they have a place, which is most of what anyone wants from family."
    echo: "your gift for making room"
    counsel: "Keep up one small family custom that you really enjoy."
  against:
    theme: "how things have always been"
    text: "Every household has its own way of doing things, and anything different can feel like disloyalty when it is only change."
    echo: "that household habit"
    counsel: "Ask which family habits you would choose afresh, and which you have merely inherited."
2H:
  for:
    theme: "thoughtfulness"
    text: "You remember the little things about people, and among relatives those often say what nobody can manage in a speech."
    echo: "your memory for little things"
    counsel: "Think of one small thing that would please your relative and cost you little."
  against:
    theme: "taking each other for granted"
    text: "Family is assumed to keep without looking after, so it gets less everyday courtesy than the neighbours do."
    echo: "the lack of everyday courtesy"
    counsel: "Notice one thing a relative does that usually goes unthanked, and mention it."
3H:
  for:
    theme: "knowing when to wait"
    text: "You have learned that the first thing you want to say to a relative is seldom the most useful."
    echo: "your second thought"
    counsel: "Let a night pass before answering anything that stirs you up."
  against:
    theme: "reacting too quickly"
    text: "With family you answer from long habit, and the words are out before you have heard what is new."
    echo: "that habitual answer"
    counsel: "Ask one more question before you give your view, and listen to the whole reply."
  passing: "The urge to jump in is easing, and you have time to hear things out."
4H:
  for:
    theme: "respect for privacy"
    text: "You can care without prying, and relatives tend to say more to someone who leaves them room."
    echo: "the room you leave"
    counsel: "Be easy to talk to, and let your relative choose the time."
  against:
    theme: "expecting too much"
    text: "We ask more of family than of anyone, and the gap between the hoped-for relative and the real one hurts both."
    echo: "that hoped-for version"
    counsel: "Name one thing that you value in your relative exactly as they are."
5H:
  for:
    theme: "knowing your own sore spots"
    text: "You know which family subjects make you feel small or slighted, so you can allow for that before you judge."
    echo: "your allowance for sore subjects"
    counsel: "When something stings, ask whether the feeling is new or a very old one."
  against:
    theme: "comparison"
    text: "Measuring one relative against another, or your family against other people's, leaves you doubting things that were fine before."
    echo: "the measuring against others"
    counsel: "Judge things by how they were a year ago, and leave other people out of it."
  passing: "A spell of comparing and doubting is passing, and your family looks more like itself."
6H:
  for:
    theme: "generosity"
    text: "You give to your family without keeping accounts, and that makes it easier for a relative to admit a need."
    echo: "your unreckoned giving"
    counsel: "Offer what you can give gladly, and stop at the point where gladness does."
  against:
    theme: "doing too much"
    text: "You give so readily that others may never learn what they could do themselves, or what it costs you."
    echo: "that ready giving"
    counsel: "Wait to be asked before you next step in, unless it is a matter of safety."
7H:
  for:
    theme: "steadiness"
    text: "You know that family closeness comes and goes in seasons, and do not take one cool week for the climate."
    echo: "your sense of the seasons"
    counsel: "Keep your own manner even, and judge things over months."
  against:
    theme: "a changeable mood"
    text: "One good day with family raises your hopes and one bad day flattens them, so your peace depends on the latest news."
    echo: "the swing of the latest news"
    counsel: "Keep one steady pleasure in your week that family moods cannot touch."
  passing: "The ups and downs of family feeling are levelling out, and shake you less."
8H:
  for:
    theme: "a talent for gathering people"
    text: "You know what a shared meal can do, and that relatives are often easiest with a plate in front of them."
    echo: "that shared meal"
    counsel: "Keep the next get-together short and simple, with something good to eat."
  against:
    theme: "pressure on family occasions"
    text: "When time together is meant to be special, everyone arrives a little braced, and nobody is quite natural."
    echo: "the need to be special"
    counsel: "Think of a small, ordinary way to spend time, with no occasion attached."
9H:
  for:
    theme: "wishing them well"
    text: "At bottom you want things to be good for your family, and remembering that makes smaller questions easier to sort."
    echo: "that underlying wish"
    counsel: "Put your wish for your relative into one sentence, and let it guide the details."
  against:
    theme: "one fixed hope"
    text: "You can see so clearly how things ought to go that a different good outcome might look like a failure."
    echo: "that one clear picture"
    counsel: "Imagine two other ways in which this could turn out well enough."
10H:
  for:
    theme: "a feeling for family"
    text: "You know what a happy household feels like, from having one or wanting one, and can make small pieces of it."
    echo: "your knack for small happiness"
    counsel: "Recall an easy hour with family, and think what made it easy."
  against:
    theme: "the happy family ideal"
    text: "You carry a picture of everyone content at once, which real families manage for about ten minutes at a time."
    echo: "that picture of everyone content"
    counsel: "Notice the next good ten minutes, and let them count."
JH:
  for:
    theme: "friendliness"
    text: "You can take an interest in a relative as a person, apart from the role, and most people open up to that."
    echo: "your interest in the person"
    counsel: "Find out what your relative is enjoying at the moment, and ask about that."
  against:
    theme: "no one to confide in"
    text: "Family matters feel too private or too long to explain, so you go without the listener you would have for anything else."
    echo: "the lack of a listener"
    counsel: "Tell a close friend the short version, and let them ask for the rest."
QH:
  for:
    theme: "steady love"
    text: "You care in a way that does not depend on results, and that is a great deal for any relative to have."
    echo: "your unconditional care"
    counsel: "Show your care in one simple way, and save some for yourself."
  against:
    theme: "taking it all to heart"
    text: "You feel whatever your family feels, sometimes more than they do, and it leaves you little strength to be useful with."
    echo: "that borrowed feeling"
    counsel: "Do one restoring thing for yourself before you next give your mind to this."
KH:
  for:
    theme: "warm-heartedness"
    text: "You are quick to show goodwill, and in a family it helps to have one person who says the fond thing aloud."
    echo: "your ready goodwill"
    counsel: "When you next think something kind about a relative, consider saying it."
  against:
    theme: "well-meant haste"
    text: "Your heart volunteers before the rest of you has been consulted, and family help given that fast can miss what is needed."
    echo: "that quick volunteering"
    counsel: "Find out what is really wanted before you offer or arrange anything."
AS:
  for:
    theme: "facing facts"
    text: "You can see your family as it really is, and help that starts from the truth has something to work with."
    echo: "your truthful view"
    counsel: "Say the plain fact to someone you trust, and think together about what would help."
  against:
    theme: "a hard subject"
    text: "Most families have something that is difficult to speak of, and the effort of not mentioning it makes other talk stiff."
    echo: "the effort of not mentioning it"
    counsel: "Find one safe person with whom you can speak of the difficult part."
  passing: "Something that shook the family, or your view of it, is becoming easier to think about."
2S:
  for:
    theme: "respect for separate lives"
    text: "You understand that relatives have their own roads, and that a bit of distance need not mean any lack of love."
    echo: "your ease with distance"
    counsel: "Think how much contact really suits you, and let that guide your plans."
  against:
    theme: "distance"
    text: "Miles, years or just different days lie between relatives, and much of what you would like to know gets lost on the way."
    echo: "that gap between lives"
    counsel: "Think what kind of contact would feel comfortable, and how little would be enough to start."
  passing: "A feeling of distance in the family is troubling you less than it did."
3S:
  for:
    theme: "letting people find their way"
    text: "You can care about where a relative is heading without needing to hold the map, which keeps you welcome on the journey."
    echo: "your light hold on the map"
    counsel: "Make clear what help you can offer, and leave the choosing to them."
  against:
    theme: "what you cannot steer"
    text: "Much of a relative's life goes on among people and places you do not know, and worry cannot follow it there."
    echo: "that unseen part of life"
    counsel: "Separate what you can influence from what you can only care about."
4S:
  for:
    theme: "knowing your limits"
    text: "You have learned that you are no use to your family worn out, and can rest without calling it selfish."
    echo: "your willingness to rest"
    counsel: "Take one evening off from family concerns, and arrange cover if it is needed."
  against:
    theme: "strain"
    text: "Family concerns have no closing time, and being always on call makes small things feel like large ones."
    echo: "that on-call feeling"
    counsel: "Get a proper rest, and see to one thing of your own that has been waiting."
  passing: "A tiring stretch of family concern is letting up, and you can see to your own affairs."
5S:
  for:
    theme: "loyalty underneath"
    text: "You can be exasperated with a relative and still be on their side, and you know which feeling goes deeper."
    echo: "that deeper feeling"
    counsel: "Let the exasperation pass before you speak, and lead with the concern."
  against:
    theme: "too much advice"
    text: "Advice comes easily in families, and even the loving kind can feel like interference to whoever is receiving it."
    echo: "the flow of advice"
    counsel: "Work out whose decision this really is, and who is only commenting."
6S:
  for:
    theme: "patience with slow change"
    text: "You know that people grow and families shift by inches, and you can notice an inch when it comes."
    echo: "your eye for an inch"
    counsel: "Look back a full year, and name one thing that has become easier."
  against:
    theme: "slow progress"
    text: "Family matters move so gradually that your efforts seem to vanish, and it is tempting to think they count for nothing."
    echo: "that vanishing effort"
    counsel: "Choose a level of effort that you could keep up without resentment."
7S:
  for:
    theme: "sympathy"
    text: "You know how deep a family hurt can go, which makes you careful with a relative's feelings and honest about yours."
    echo: "your care with feelings"
    counsel: "Acknowledge the feeling first, yours or theirs, before turning to what should be done."
  against:
    theme: "an old hurt"
    text: "Something from long ago can still ache in a family, and it lends its weight to matters that are really quite new."
    echo: "that long-ago ache"
    counsel: "Tell someone sympathetic about the old part, so that today's can be looked at alone."
  passing: "An old family sadness is weighing less, and today's matters can be taken by themselves."
8S:
  for:
    theme: "a good instinct for trouble"
    text: "You notice early when something in the family is not right, which gives you time to think and find help."
    echo: "your early noticing"
    counsel: "Describe what you have noticed to someone sensible, keeping to the facts."
  against:
    theme: "a touchy subject"
    text: "You expect certain subjects to meet resistance, so you either avoid them or come to them already tense."
    echo: "that expected resistance"
    counsel: "Rehearse what you would like to say with someone neutral, and choose a safe time."
  passing: "The tension around a touchy family subject is slackening, and words come more easily."
9S:
  for:
    theme: "concern put to use"
    text: "You have thought about everything that could go wrong for your family, so you know what is worth preparing for."
    echo: "your forethought"
    counsel: "Choose the one worry you can do something about, and find out who could help."
  against:
    theme: "worry"
    text: "Where family is concerned your mind goes straight to the worst, and a fear repeated often enough starts to feel like knowledge."
    echo: "that repeated fear"
    counsel: "Share the fear with someone steady in daylight, and go through what is really known."
  passing: "The family worry that has been spoiling your sleep is beginning to loosen its hold."
10S:
  for:
    theme: "strength under obligation"
    text: "You have carried family responsibilities before, and have learned which of them are really yours to carry."
    echo: "your sense of what is yours"
    counsel: "Hand back or share one duty that was never really yours."
  against:
    theme: "feeling bound"
    text: "Family is not something one can clock out of, and the sense of having no choice makes every part of it heavier."
    echo: "the sense of no choice"
    counsel: "Ask someone outside the family what choices and what help they can see."
  passing: "The weight of family obligation is lightening, and you have a little more room of your own."
JS:
  for:
    theme: "knowing what really helps"
    text: "You have seen good intentions go nowhere, and can tell the help that changes something from the kind that only fusses."
    echo: "your eye for real help"
    counsel: "Choose one thing that would really be of use, and skip the fussing."
  against:
    theme: "putting things off"
    text: "Families run on things that everyone means to get round to, and the list can sit untouched for years."
    echo: "that untouched list"
    counsel: "Pick the easiest thing you have been meaning to do, and give it a day."
  passing: "A stretch of fretting to no purpose is ending, and your effort is finding better uses."
QS:
  for:
    theme: "a thick enough skin"
    text: "You can hear a family criticism, keep whatever is true in it, and leave the rest on the table."
    echo: "your sifting of criticism"
    counsel: "Have one calm sentence ready for any remark that you would rather not discuss."
  against:
    theme: "criticism"
    text: "Judgements about family cut deeper than other kinds, whether they come from a relative, an onlooker or your own head."
    echo: "that cutting judgement"
    counsel: "Check the harshest judgement with someone who knows the facts and is kind."
  passing: "A sharp remark about family matters is losing its sting, and you think of it less."
KS:
  for:
    theme: "a clear boundary"
    text: "You can be clear about what is and is not acceptable, and families are calmer when they know where the lines are."
    echo: "your clear line"
    counsel: "Settle on the one rule that matters most to you, and put it simply."
  against:
    theme: "the question of who decides"
    text: "Families are seldom sure where one person's say ends and another's begins, and the line moves as everyone gets older."
    echo: "that moving line"
    counsel: "Sort out which decisions here are yours, which are theirs and which are shared."
