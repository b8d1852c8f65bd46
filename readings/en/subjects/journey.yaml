# Journey: travel is in view. Its distance, purpose and company are unknown, and nothing need be booked.
AC:
  for:
    motif: "steadiness"
    text: "It is the card of a quiet mind, and calm, careful preparation takes care of most of a journey."
    counsel: "Keep the documents and details for the journey together in one place."
  against:
    motif: "doubt"
    text: "Travel never comes with a full guarantee, and not knowing how each stage will go can be unsettling."
    counsel: "Pick the two things that must be certain, and let the rest stay approximate."
2C:
  for:
    motif: "openness"
    text: "You can find your own way when nobody is there to meet you, and that makes any journey less fragile."
    counsel: "Save the key addresses and numbers somewhere that works without a signal."
  against:
    motif: "others"
    text: "Most journeys depend at some point on another person doing their part, and that is out of your hands."
    counsel: "Find the step that everything depends on, and look up a substitute for it."
  passing: "Any dependence on other people is mattering less, and the journey looks more manageable."
3C:
  for:
    motif: "clarity"
    text: "It is the card of lessons learned, and experience has given you good judgement about travel."
    counsel: "Recall what you wished you had known last time, and find it out for this time."
  against:
    motif: "past"
    text: "It is easy to go by how travel used to be, when times, prices and rules may all have changed since."
    counsel: "Check the current times, prices and rules afresh, as if for the first time."
4C:
  for:
    motif: "openness"
    text: "You can change a plan without losing the point of it, and travel rewards that more than any timetable."
    counsel: "Settle what the journey is chiefly for, and hold the other details loosely."
  against:
    motif: "doubt"
    text: "It is the card of the changing story, and with travel it can be hard to know which information to trust."
    counsel: "Confirm the main details with the official source, close to the day."
  passing: "Any uncertainty over the details is clearing, and a firm outline is appearing."
5C:
  for:
    motif: "clarity"
    text: "You know why this journey matters to you, and a clear reason makes every arrangement easier to judge."
    counsel: "Check that the dates and the route serve your main reason for going."
  against:
    motif: "means"
    text: "A journey has to fit both the calendar and the budget, and the two do not always agree."
    counsel: "Work out which of dates, cost and comfort you could most easily bend on."
6C:
  for:
    motif: "steadiness"
    text: "Travel is mostly a string of small errands, and you are quite capable of taking them one at a time."
    counsel: "Do one errand for the journey each day, starting with the slowest to come through."
  against:
    motif: "ideal"
    text: "It is tempting to expect a great deal from one journey, and a crowded plan is easily upset."
    counsel: "Take one item out of the plan, and leave its place empty."
7C:
  for:
    motif: "openness"
    text: "It is a card of small good luck, and you are open to the chance suggestions that make a journey easier."
    counsel: "Talk to someone who has made the same journey lately, and ask for one tip."
  against:
    motif: "doubt"
    text: "Some part of any journey is left to guesswork, and it is hard to feel sure until that part is known."
    counsel: "Go through the route from door to door, and stop wherever you are guessing."
8C:
  for:
    motif: "openness"
    text: "You are curious enough to look at other routes and dates, and that turns up possibilities that others miss."
    counsel: "Compare two ways of going by their full cost, time and extras included."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and holding out for the perfect deal can cost more in time than it saves."
    counsel: "Set a fair price in your mind, and a limit on time spent searching."
  passing: "Any urge to get everything out of one journey is relaxing, and a simpler plan looks attractive."
9C:
  for:
    motif: "steadiness"
    text: "You are not easily put off by a queue or a form, and much of travel yields to polite stubbornness."
    counsel: "Keep a note of each enquiry about the journey, with the date and the answer."
  against:
    motif: "ideal"
    text: "It is a stubborn card, and one fixed idea of the date or the route can hide easier ways of going."
    counsel: "Try the same journey on paper with a different date or route."
  passing: "Any fixed idea of how the journey must go is loosening, and other ways are coming into view."
10C:
  for:
    motif: "openness"
    text: "It is the card of unexpected luck, and you are open to things turning out differently from the plan."
    counsel: "Leave a little time and money in the plan with no job to do."
  against:
    motif: "ideal"
    text: "It stands for hoping that everything will fall into place, which is a lot to ask of any journey."
    counsel: "Name one modest thing that would make the journey worth it."
JC:
  for:
    motif: "support"
    text: "Travel is full of people whose job or pleasure it is to help, and a clear question usually finds one."
    counsel: "Find out whom you would ring if you were stuck, and save the number."
  against:
    motif: "strain"
    text: "Keeping every detail of a journey in one head is tiring, and that is how small things get dropped."
    counsel: "Hand one task to someone reliable, or have them look over the arrangements."
QC:
  for:
    motif: "warmth"
    text: "It is a gracious card, and a kind word opens more doors on a journey than insisting does."
    counsel: "Prepare a short, courteous way of explaining what you need."
  against:
    motif: "strain"
    text: "Travel is more tiring than any plan makes it look, and the traveller will need food, rest and some kindness."
    counsel: "Build one real comfort into the most tiring stage of the journey."
KC:
  for:
    motif: "support"
    text: "Sound guidance on this journey exists, from official sources and seasoned travellers, and it spares you a lot of guessing."
    counsel: "Take your main question to someone who deals with such journeys for a living."
  against:
    motif: "doubt"
    text: "Advice about travel is often conflicting, and it is hard to be sure which of it applies to you."
    counsel: "Check how the rules apply to your own case, with someone who can say for certain."
AD:
  for:
    motif: "steadiness"
    text: "It is the card of papers, and care taken over tickets and documents pays off at every desk along the way."
    counsel: "Make copies of the papers that matter, and keep them apart from the originals."
  against:
    motif: "delay"
    text: "It stands for the awaited letter, and travel plans often have to wait on an answer from somewhere else."
    counsel: "Find out when an answer is due, and keep the other arrangements changeable until then."
2D:
  for:
    motif: "clarity"
    text: "You know what this journey means to you, and that holds steady whether or not other people see the point."
    counsel: "Put your reason into one sentence, and test each arrangement against it."
  against:
    motif: "others"
    text: "Other people may have views about your going, and their wishes can pull against your own."
    counsel: "Work out what would need looking after in your absence, and who could do it."
  passing: "Any pull from other people's wishes is slackening, and the journey is easier to think about."
3D:
  for:
    motif: "clarity"
    text: "You can keep a clear head and stick to the facts, which is how travel muddles get sorted out."
    counsel: "Read what you are entitled to if plans are changed, and keep the receipts."
  against:
    motif: "silence"
    text: "It stands for disputes, and in travel they mostly start with times and costs that were never made clear."
    counsel: "Get the times and costs agreed clearly while nobody is in a hurry."
  passing: "Any misunderstanding over the arrangements is clearing up, and the practical questions are getting simpler."
4D:
  for:
    motif: "steadiness"
    text: "You know that travel promises sometimes slip, so you check, and checking catches most trouble while it is small."
    counsel: "Confirm each arrangement directly with whoever is actually providing it."
  against:
    motif: "silence"
    text: "Travel arrangements are easily taken on trust, and what was never confirmed can turn out differently on the day."
    counsel: "Get the most important promise about the journey in writing."
  passing: "Anything left unconfirmed is getting easier to pin down, and arrangements feel safer to rely on."
5D:
  for:
    motif: "openness"
    text: "It is the card of sudden news, and you are flexible enough to make the most of a change of plan."
    counsel: "Turn on alerts for the journey, and keep your details ready to hand."
  against:
    motif: "haste"
    text: "It stands for sudden news, and travel plans that have to be changed in a hurry are where mistakes creep in."
    counsel: "Prepare now whatever could not be done in a single day."
6D:
  for:
    motif: "openness"
    text: "You like to keep your plans flexible, and in travel a plan that can still be changed is a strong one."
    counsel: "Read the terms for changes and refunds before relying on any booking."
  against:
    motif: "haste"
    text: "It stands for promises made too early, and it is tempting to book one thing before another is certain."
    counsel: "Put the steps of the journey in order of what depends on what."
  passing: "Any pressure to fix things too soon is easing, and there is time to take them in order."
7D:
  for:
    motif: "support"
    text: "Other travellers are glad to pass on what they know, and their tips save more bother than any guidebook."
    counsel: "Find one recent account of the same journey, and note the practical details."
  against:
    motif: "others"
    text: "It is the old card of gossip, and other people always have plenty to say about going anywhere."
    counsel: "Check the story that worries you most against official information."
  passing: "Any alarming travel stories are losing their power to unsettle you, and the facts are getting through."
8D:
  for:
    motif: "steadiness"
    text: "You can let a journey come in its own time, and patience about dates makes travel much easier."
    counsel: "Look at how the journey would work a little later, so you know the choice."
  against:
    motif: "delay"
    text: "The pieces of the journey come through at different speeds, and the slowest one sets the pace for all."
    counsel: "Find out which step takes longest, and plan the others around it."
9D:
  for:
    motif: "openness"
    text: "Unfamiliar surroundings wake you up, and that curiosity turns even the waiting and the wrong turnings into something of interest."
    counsel: "Read up on one thing at the far end that you would really like to see."
  against:
    motif: "haste"
    text: "It is a restless card, and the wish to be off can hurry you past questions of where, how and for how long."
    counsel: "Picture an ordinary day at the far end, hour by hour, and see what it needs."
10D:
  for:
    motif: "clarity"
    text: "It is the card of money, and you can see clearly what a journey will cost and plan around it."
    counsel: "Price the whole journey from door to door, and add a tenth."
  against:
    motif: "means"
    text: "It is the card of money, and the extras on a journey usually add up to more than anyone first allows."
    counsel: "Price the extras separately, and see which of them you could do without."
JD:
  for:
    motif: "clarity"
    text: "You are allowed to arrange a journey around your own needs, and a plan that fits its traveller holds up better."
    counsel: "Choose the one thing about the journey on which you want your own way."
  against:
    motif: "others"
    text: "Carriers and offices arrange things to suit themselves, and a traveller often has to fit in around them."
    counsel: "State your own needs early, with dates, to whoever has to know."
  passing: "Any need to fit round other people is lessening, and the journey feels more your own."
QD:
  for:
    motif: "warmth"
    text: "You can strike up a conversation, and on a journey that brings directions, company and the sort of advice nobody prints."
    counsel: "Make contact with one person who knows the place you have in mind."
  against:
    motif: "ideal"
    text: "Places look perfect in photographs, and no real journey can quite live up to the picture."
    counsel: "Read one plain, practical account of the place and the way there."
KD:
  for:
    motif: "steadiness"
    text: "Once you mean to get somewhere you are hard to turn back, and that drive gets the tedious arrangements done."
    counsel: "Spend that energy on the most tedious arrangement while it lasts."
  against:
    motif: "haste"
    text: "It is a hot-tempered card, and timetables and officials do not move any faster for being pushed."
    counsel: "When something blocks the plan, ask calmly what the other options are."
  passing: "Any impatience with the arrangements is calming down, and they take less out of you."
AH:
  for:
    motif: "support"
    text: "It is the card of home, and having somewhere you belong makes it easier to feel at ease in strange places."
    counsel: "Choose one small, familiar thing or habit that could travel with you."
  against:
    motif: "past"
    text: "It is the card of home, and old attachments can pull harder than you expect when it comes to going away."
    counsel: "Arrange how things at home would be looked after, and how you would keep in touch."
2H:
  for:
    motif: "steadiness"
    text: "Journeys run on small things done properly, and you are able to give those the attention they need."
    counsel: "Check that names, dates and numbers match on every document."
  against:
    motif: "means"
    text: "The big questions get all the thought, while journeys are more often held up by an expiry date or a misspelt name."
    counsel: "Read every date and name on your papers once, slowly, out loud."
3H:
  for:
    motif: "openness"
    text: "You can get ready quickly and travel light, which gives you choices that slower planners do not have."
    counsel: "Keep a short packing list ready, so that speed costs you nothing."
  against:
    motif: "haste"
    text: "It stands for haste. Rushed arrangements lead to small errors, and tight timings leave no room to fix them."
    counsel: "Allow half as long again as you think each stage will need."
  passing: "Any rush around the journey is subsiding, and there is time to do things in order."
4H:
  for:
    motif: "clarity"
    text: "You know what you need when you travel, and that makes it easier to plan sensibly."
    counsel: "Name two things the journey must have, and be easy about the others."
  against:
    motif: "ideal"
    text: "It is a card that is hard to please, and no date or route is ever going to be perfect."
    counsel: "Narrow the possibilities to two, and look properly at only those."
5H:
  for:
    motif: "clarity"
    text: "You have looked at the journey from more than one side, so you can judge it more clearly than most."
    counsel: "Find the one piece of information that would settle most of your doubts."
  against:
    motif: "doubt"
    text: "It stands for second thoughts, and a journey can look right one day and wrong the next."
    counsel: "Note how you feel about it each morning for a week, and look for the pattern."
  passing: "Any second thoughts about the journey are coming less often, and your mind is more settled."
6H:
  for:
    motif: "warmth"
    text: "You meet new people with goodwill, and travellers who expect a welcome tend to bring one out."
    counsel: "Learn a little about how things are done where you are going."
  against:
    motif: "silence"
    text: "It is a trusting card, and politeness can keep a traveller from asking the questions that need asking."
    counsel: "Look for independent reviews of anything the journey depends on."
7H:
  for:
    motif: "clarity"
    text: "You can tell a definite arrangement from a pleasant maybe, and so you know which parts of the plan will bear weight."
    counsel: "Sort the arrangements into confirmed and hoped for, and plan on the first."
  against:
    motif: "ideal"
    text: "A plan that needs everything to go perfectly is asking a lot of travel, where something usually slips."
    counsel: "Think through what you would do if one stage slipped by a day."
  passing: "Any need for everything to go perfectly is easing, and small changes bother you less."
8H:
  for:
    motif: "warmth"
    text: "It is the card of good company, and a friendly traveller finds a welcome in most places."
    counsel: "Think whom you could meet or eat with along the way or at the end."
  against:
    motif: "means"
    text: "Ordinary life fills the weeks with commitments, and a journey has to compete with them for time."
    counsel: "Keep one evening clear for nothing but the travel arrangements."
9H:
  for:
    motif: "clarity"
    text: "You know what you want from this journey, and that makes the bother easier to bear."
    counsel: "Work out which part of the journey matters most to you, and protect that first."
  against:
    motif: "ideal"
    text: "It stands for longing, and when a lot rides on a journey, every small hitch can feel like a threat."
    counsel: "Think of one other way to get part of what the journey promises."
10H:
  for:
    motif: "support"
    text: "There are people who will be glad to hear from you wherever you are, and that makes any distance shorter."
    counsel: "Share your plans with someone who cares about you, and agree how to keep in touch."
  against:
    motif: "others"
    text: "A journey touches other people's lives too, and it is hard to find a plan that pleases them all."
    counsel: "Ask anyone affected for their one real wish, and work with just those."
JH:
  for:
    motif: "support"
    text: "A friend with a spare hour can make a journey much easier, with a lift, a spare key or just a second opinion."
    counsel: "Tell a good friend what you have in mind, and accept one offer of help."
  against:
    motif: "silence"
    text: "Worries about a journey often go unspoken, and until they are said aloud the small ones sound like large ones."
    counsel: "Talk a friend through the journey from start to finish, and notice where you hesitate."
QH:
  for:
    motif: "warmth"
    text: "It is a caring card. You are considerate of other people, and that smooths the way wherever you go."
    counsel: "Plan for your own comfort as kindly as you would for a guest's."
  against:
    motif: "strain"
    text: "It is a caring card, and worrying about everything that needs arranging can wear you out before you start."
    counsel: "Ask what would really be needed while you were away, since it may be little."
KH:
  for:
    motif: "warmth"
    text: "You can get wholeheartedly behind a journey, and that good humour carries people through queues and early starts."
    counsel: "Use a cheerful hour to get the dullest travel chore done."
  against:
    motif: "haste"
    text: "It is an impulsive card, and in the first excitement it is easy to rush into a plan that is too tight."
    counsel: "Look up the real travelling times, and lay them out against the days."
AS:
  for:
    motif: "clarity"
    text: "You can accept that a journey has hard parts, and a traveller who expects them is seldom thrown."
    counsel: "Identify the hardest stage, and plan that one in the most detail."
  against:
    motif: "others"
    text: "Travel comes with rules that other people set, and some of them will not bend for anyone."
    counsel: "Find out exactly what is required, and check the plan against that first."
  passing: "Any rule or requirement that looked daunting is starting to seem more manageable."
2S:
  for:
    motif: "openness"
    text: "It is the card of a change of place, and you can adapt to being away from familiar things."
    counsel: "Work out the least you would need with you to feel all right."
  against:
    motif: "past"
    text: "It stands for parting, and the pull of what is familiar can make even a welcome journey feel hard."
    counsel: "Plan the first day away in some detail, including a call to someone familiar."
  passing: "Any pang at leaving familiar things is softening, and the distance looks less great."
3S:
  for:
    motif: "openness"
    text: "There is more than one way to get where you want to be, so a single closed road need not settle anything."
    counsel: "Look up a second route or date, and keep it in your pocket."
  against:
    motif: "delay"
    text: "Journeys involve a good deal of waiting on carriers and offices, and their timing cannot be hurried."
    counsel: "Leave a generous gap after any stage that someone else controls."
4S:
  for:
    motif: "steadiness"
    text: "You know how much travelling you can do in a day, and respecting that leaves you fit for what comes after."
    counsel: "Keep the day before and the day after any travel as empty as you can."
  against:
    motif: "strain"
    text: "Getting ready for a journey comes on top of everything else, and a weary mind finds every arrangement twice as hard."
    counsel: "Leave the arrangements alone for one evening, and go to bed early."
  passing: "Any weariness over the arrangements is lifting, and the remaining jobs look smaller."
5S:
  for:
    motif: "steadiness"
    text: "You may flare up when plans go wrong, but you are soon practical again, and that is what counts on the road."
    counsel: "Have something to eat and something to read ready for any wait."
  against:
    motif: "haste"
    text: "Queues, forms and hold music wear anyone down, and a cross moment can turn a small hitch into a large one."
    counsel: "Deal with travel arrangements only when you are fed and have time to spare."
6S:
  for:
    motif: "steadiness"
    text: "You can take a long road in stages, and most journeys ask for that more than for luck."
    counsel: "Divide what lies ahead into stages, and attend only to the next."
  against:
    motif: "delay"
    text: "It is the card of the long road, and nearly every step of a journey takes longer than advertised."
    counsel: "Find the latest date that would still work, so you know how much slack there is."
7S:
  for:
    motif: "clarity"
    text: "Any journey that once went badly has left you with useful experience, including the knowledge that you can cope."
    counsel: "Take one precaution that an earlier trip taught you, and let that be enough."
  against:
    motif: "past"
    text: "Travel stirs up thoughts of people and places missed, and that ache can make the practical side feel heavier."
    counsel: "Tell someone close what the journey brings up for you, apart from the arrangements."
  passing: "Any old sadness that the journey stirs up is growing lighter, and leaves room for other feelings."
8S:
  for:
    motif: "clarity"
    text: "You take warnings seriously and read the notices, which spares a traveller most of the avoidable trouble."
    counsel: "Read the current official advice for the route and the destination."
  against:
    motif: "others"
    text: "It stands for warnings, and travel comes with official rules that are easy to skim and hard to argue with."
    counsel: "Go through the conditions of travel once, looking for anything that fits your case."
  passing: "Any objections to the journey are sounding less forbidding, and more like things to prepare for."
9S:
  for:
    motif: "steadiness"
    text: "It is a card of worry, but worry makes a careful traveller, and little on the way will find you unprepared."
    counsel: "Choose the likeliest mishap, settle what you would do, and leave the others."
  against:
    motif: "strain"
    text: "It stands for sleepless worry, and a mishap that is vividly imagined starts to feel much likelier than it is."
    counsel: "Tell your chief worry to a seasoned traveller, and ask what usually happens."
  passing: "Any dread about the journey is fading, and it is starting to look like ordinary travel."
10S:
  for:
    motif: "steadiness"
    text: "You can sit out a cramped or tedious stretch, knowing that it ends, and every journey has one of those."
    counsel: "Plan something absorbing for the longest wait that the journey involves."
  against:
    motif: "means"
    text: "It stands for being tied down, and finding the time and money to get away can be a job in itself."
    counsel: "Pick out the duties that really need you in person, and see how few they are."
  passing: "Any practical difficulties are easing, and the journey is easier to imagine."
JS:
  for:
    motif: "openness"
    text: "It is a daydreaming card, and being curious about a journey is how good ideas for it turn up."
    counsel: "Turn one daydream about the journey into a fact, such as a date or a price."
  against:
    motif: "delay"
    text: "It stands for good intentions, and the dull chores that a journey needs are easily put off."
    counsel: "Give the dullest travel chore a quarter of an hour, with a timer running."
  passing: "Any arrangements that had stalled are starting to move, one detail at a time."
QS:
  for:
    motif: "clarity"
    text: "You can be content in your own company and judge things for yourself, both of which travel calls for."
    counsel: "Look over the plan with a cold eye, and mend its weakest point."
  against:
    motif: "others"
    text: "Other people can make a journey harder, whether with their objections or with their rules."
    counsel: "Take any real point from the criticism, and answer it with one precaution."
  passing: "Any discouraging remarks about the journey are losing their edge, and you can judge it for yourself."
KS:
  for:
    motif: "clarity"
    text: "It is the card of cool judgement, and you can work out clearly what going somewhere will involve."
    counsel: "Tick off the official requirements one by one, from the current list."
  against:
    motif: "others"
    text: "Whoever checks the tickets or papers goes by the book, and good reasons count for little without the right document."
    counsel: "Check which documents are required, and how long each must remain valid."
