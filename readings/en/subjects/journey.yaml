# Journey: travel is in view. Its distance, purpose and company are unknown, and nothing need be booked.
AC:
  for:
    theme: "peace of mind"
    text: "You travel best with the main things settled, and most of them can be settled from your own table beforehand."
    echo: "the calm of things settled"
    counsel: "Keep the documents and details for the journey together in one place."
  against:
    theme: "a need for certainty"
    text: "You would like every stage guaranteed before setting out, and travel never offers quite that much."
    echo: "the wish for a guarantee"
    counsel: "Pick the two things that must be certain, and let the rest stay approximate."
2C:
  for:
    theme: "self-sufficiency"
    text: "You can find your own way when nobody is there to meet you, and that makes any journey less fragile."
    echo: "your knack of finding the way"
    counsel: "Save the key addresses and numbers somewhere that works without a signal."
  against:
    theme: "a weak link"
    text: "The plan leans on one connection or one person coming through, with nothing behind it if they do not."
    echo: "that one uncertain connection"
    counsel: "Find the step that everything depends on, and look up a substitute for it."
  passing: "The feeling of having to arrange everything alone is easing, and the journey looks more manageable."
3C:
  for:
    theme: "past experience"
    text: "Earlier journeys have taught you what you really need and what you always regret bringing, which simplifies this one."
    echo: "the lesson of earlier journeys"
    counsel: "Recall what you wished you had known last time, and find it out for this time."
  against:
    theme: "a drawn-out plan"
    text: "The journey has been thought about for so long that some of what you know about it may be out of date."
    echo: "the out-of-date information"
    counsel: "Check the current times, prices and rules afresh, as if for the first time."
4C:
  for:
    theme: "adaptability"
    text: "You can change a plan without losing the point of it, and travel rewards that more than any timetable."
    echo: "your ease with changed plans"
    counsel: "Settle what the journey is chiefly for, and hold the other details loosely."
  against:
    theme: "changeable information"
    text: "Times, prices and rules keep shifting, and what was true when you last looked may have moved since."
    echo: "the shifting detail"
    counsel: "Confirm the main details with the official source, close to the day."
  passing: "The details of the journey are changing less often, and a firm outline is appearing."
5C:
  for:
    theme: "a good match"
    text: "The journey answers a real need in your life, and a trip with a good reason is easier to arrange around."
    echo: "that good reason for going"
    counsel: "Check that the dates and the route serve your main reason for going."
  against:
    theme: "a clash of needs"
    text: "The journey has to suit the calendar, the purse and everyone it affects, and those do not yet agree."
    echo: "the tug between calendar and purse"
    counsel: "Work out which of dates, cost and comfort you could most easily bend on."
6C:
  for:
    theme: "practical planning"
    text: "Travel is mostly a string of small errands, and you are quite capable of taking them one at a time."
    echo: "your way with small errands"
    counsel: "Do one errand for the journey each day, starting with the slowest to come through."
  against:
    theme: "an overfull schedule"
    text: "You want the journey to earn its keep, and so much is being fitted in that one delay would upset it all."
    echo: "the urge to fit everything in"
    counsel: "Take one item out of the plan, and leave its place empty."
7C:
  for:
    theme: "a traveller's luck"
    text: "You are open to the helpful stranger and the chance suggestion, which smooth more journeys than planning does."
    echo: "your openness to chance help"
    counsel: "Talk to someone who has made the same journey lately, and ask for one tip."
  against:
    theme: "leaving it to chance"
    text: "Some part of the journey is being trusted to sort itself out, and it happens to be a part that matters."
    echo: "the part left to itself"
    counsel: "Go through the route from door to door, and stop wherever you are guessing."
8C:
  for:
    theme: "an eye for value"
    text: "You want a lot from a journey, and that appetite makes you compare routes and find what others miss."
    echo: "your habit of comparing routes"
    counsel: "Compare two ways of going by their full cost, time and extras included."
  against:
    theme: "the hunt for a bargain"
    text: "Chasing the best possible deal eats days, and the cheapest way of going often charges in time and comfort."
    echo: "the chase after a deal"
    counsel: "Set a fair price in your mind, and a limit on time spent searching."
  passing: "The urge to squeeze everything from one journey is relaxing, and a simpler plan looks attractive."
9C:
  for:
    theme: "persistence"
    text: "You are not easily put off by a queue or a form, and much of travel yields to polite stubbornness."
    echo: "your polite stubbornness"
    counsel: "Keep a note of each enquiry about the journey, with the date and the answer."
  against:
    theme: "an inflexible plan"
    text: "You have fixed on one date or one way of going, and easier versions are not getting a look."
    echo: "that one fixed version"
    counsel: "Try the same journey on paper with a different date or route."
  passing: "A rigid idea of how the journey must go is loosening, and other ways are coming into view."
10C:
  for:
    theme: "openness to the unexpected"
    text: "You can enjoy what was never on the plan, so a journey has more ways of being worthwhile for you."
    echo: "your taste for the unplanned"
    counsel: "Leave a little time and money in the plan with no job to do."
  against:
    theme: "too much expectation"
    text: "The journey is being asked to change a great deal at a stroke, which is a heavy load for any trip."
    echo: "the hope of changing everything"
    counsel: "Name one modest thing that would make the journey worth it."
JC:
  for:
    theme: "practical help"
    text: "Travel is full of people whose job or pleasure it is to help, and a clear question usually finds one."
    echo: "the help along the way"
    counsel: "Find out whom you would ring if you were stuck, and save the number."
  against:
    theme: "doing it all yourself"
    text: "Every detail of the journey is being kept in one head, and that is how something small gets dropped."
    echo: "the load on one head"
    counsel: "Hand one task to someone reliable, or have them look over the arrangements."
QC:
  for:
    theme: "a considerate manner"
    text: "You know how to be pleasant to tired people behind counters, and that opens more doors on a journey than insisting."
    echo: "your pleasant way with people"
    counsel: "Prepare a short, courteous way of explaining what you need."
  against:
    theme: "too little thought for comfort"
    text: "The plan covers getting there and forgets the person travelling, who will need food, rest and a little kindness."
    echo: "the forgotten need for rest"
    counsel: "Build one real comfort into the most tiring stage of the journey."
KC:
  for:
    theme: "reliable advice"
    text: "Sound guidance on this journey exists, from official sources and seasoned travellers, and it spares you a lot of guessing."
    echo: "that sound guidance"
    counsel: "Take your main question to someone who deals with such journeys for a living."
  against:
    theme: "second-hand advice"
    text: "Much of what you know about the journey comes from people whose case was a little different from yours."
    echo: "the reliance on other people's cases"
    counsel: "Check how the rules apply to your own case, with someone who can say for certain."
AD:
  for:
    theme: "good paperwork"
    text: "Tickets, bookings and documents are the part of travel you can check in advance, and they speak for you at every desk."
    echo: "the document that speaks for you"
    counsel: "Make copies of the papers that matter, and keep them apart from the originals."
  against:
    theme: "a missing confirmation"
    text: "Some part of the journey still waits on a definite word, and the other arrangements cannot settle until it comes."
    echo: "the wait for definite word"
    counsel: "Find out when an answer is due, and keep the other arrangements changeable until then."
2D:
  for:
    theme: "your own reason for going"
    text: "You know what this journey means to you, and that holds steady whether or not other people see the point."
    echo: "that private meaning"
    counsel: "Put your reason into one sentence, and test each arrangement against it."
  against:
    theme: "a divided heart"
    text: "Part of you is drawn to going and part feels needed where you are, so every arrangement is made twice."
    echo: "the feeling of being needed here"
    counsel: "Work out what would need looking after in your absence, and who could do it."
  passing: "The tug between going and being needed here is slackening, and the journey is easier to think about."
3D:
  for:
    theme: "a readiness to speak up"
    text: "You can query a charge or a changed booking and stick to the facts, which is how travel muddles get mended."
    echo: "your grip on the facts"
    counsel: "Read what you are entitled to if plans are changed, and keep the receipts."
  against:
    theme: "friction over arrangements"
    text: "Travel turns small questions of time and money into disputes, mostly because everyone involved is tired or rushed."
    echo: "the small dispute"
    counsel: "Get the times and costs agreed clearly while nobody is in a hurry."
  passing: "The wrangling over arrangements is dying down, and the practical questions are getting simpler."
4D:
  for:
    theme: "the habit of confirming"
    text: "You know that travel promises sometimes slip, so you check, and checking catches most trouble while it is small."
    echo: "your instinct to check"
    counsel: "Confirm each arrangement directly with whoever is actually providing it."
  against:
    theme: "an unchecked assurance"
    text: "Something about the journey has been taken on someone's word, and such things have a way of differing on the day."
    echo: "the thing taken on trust"
    counsel: "Get the most important promise about the journey in writing."
  passing: "The annoyance of an earlier let-down is fading, and arrangements feel safer to rely on."
5D:
  for:
    theme: "quick reactions"
    text: "You can make use of sudden news, and in travel a freed seat or an earlier date goes to whoever is ready."
    echo: "your readiness for sudden news"
    counsel: "Turn on alerts for the journey, and keep your details ready to hand."
  against:
    theme: "short notice"
    text: "News about travel tends to come suddenly, and the plan as it stands would need more warning than that."
    echo: "the sudden piece of news"
    counsel: "Prepare now whatever could not be done in a single day."
6D:
  for:
    theme: "keeping your options open"
    text: "You know better than to fix everything at once, and a plan that can still be changed is a strong one."
    echo: "the plan that can change"
    counsel: "Read the terms for changes and refunds before relying on any booking."
  against:
    theme: "fixing things too early"
    text: "One arrangement is tempting to settle before the thing it depends on, and that puts the steps in the wrong order."
    echo: "the wrong order of steps"
    counsel: "Put the steps of the journey in order of what depends on what."
  passing: "The pressure of a date fixed too soon is easing, and the plan has some play in it."
7D:
  for:
    theme: "an ear for tips"
    text: "You pick up the small practical things that travellers tell each other, and those save more bother than any guidebook."
    echo: "your stock of practical tips"
    counsel: "Find one recent account of the same journey, and note the practical details."
  against:
    theme: "hearsay"
    text: "The stories that get told about travel are the ones that went wrong, and they give a crooked idea of the odds."
    echo: "the alarming story"
    counsel: "Check the story that worries you most against official information."
  passing: "Other people's travel stories are losing their power to unsettle, and the plain facts are getting through."
8D:
  for:
    theme: "patience"
    text: "You can let a journey come in its own time, and being easy about dates is a traveller's best bargaining counter."
    echo: "your ease about dates"
    counsel: "Look at how the journey would work a little later, so you know the choice."
  against:
    theme: "a slow arrangement"
    text: "The pieces of the journey come through at different speeds, and the slowest one sets the pace for all."
    echo: "the slowest piece"
    counsel: "Find out which step takes longest, and plan the others around it."
9D:
  for:
    theme: "a love of new places"
    text: "Unfamiliar surroundings wake you up, and that curiosity turns even the waiting and the wrong turnings into something of interest."
    echo: "your curiosity"
    counsel: "Read up on one thing at the far end that you would really like to see."
  against:
    theme: "restlessness"
    text: "The wish to be somewhere else is so strong that it skips over where exactly, and how, and for how long."
    echo: "the wish to be elsewhere"
    counsel: "Picture an ordinary day at the far end, hour by hour, and see what it needs."
10D:
  for:
    theme: "a workable budget"
    text: "The cost of a journey can be known beforehand, and a known figure lets you shape the trip to your means."
    echo: "that known figure"
    counsel: "Price the whole journey from door to door, and add a tenth."
  against:
    theme: "the full cost"
    text: "The fare is only the beginning, and extras like food, fees and getting about add up to more than anyone first allows."
    echo: "the pile of extras"
    counsel: "Price the extras separately, and see which of them you could do without."
JD:
  for:
    theme: "knowing what suits you"
    text: "You are allowed to arrange a journey around your own needs, and a plan that fits its traveller holds up better."
    echo: "the plan that fits you"
    counsel: "Choose the one thing about the journey on which you want your own way."
  against:
    theme: "other people's convenience"
    text: "Carriers, offices and even well-wishers arrange things to suit themselves, and your journey is being fitted into the gaps."
    echo: "the squeeze into others' gaps"
    counsel: "State your own needs early, with dates, to whoever has to know."
  passing: "The bother of fitting round everyone else is lessening, and the journey feels more your own."
QD:
  for:
    theme: "sociability"
    text: "You can strike up a conversation, and on a journey that brings directions, company and the sort of advice nobody prints."
    echo: "your ease in conversation"
    counsel: "Make contact with one person who knows the place you have in mind."
  against:
    theme: "a glossy picture"
    text: "Places look effortless in other people's photographs, and the practical side of getting there has been cropped out."
    echo: "the view from the photographs"
    counsel: "Read one plain, practical account of the place and the way there."
KD:
  for:
    theme: "determination"
    text: "Once you mean to get somewhere you are hard to turn back, and that drive gets the tedious arrangements done."
    echo: "your drive to get there"
    counsel: "Spend that energy on the most tedious arrangement while it lasts."
  against:
    theme: "impatience with obstacles"
    text: "Timetables and officials do not respond to force, and pushing at them uses strength that the journey itself needs."
    echo: "the urge to push"
    counsel: "When something blocks the plan, ask calmly what the other options are."
  passing: "The battle with timetables and arrangements is calming down, and takes less out of you."
AH:
  for:
    theme: "a home to start from"
    text: "You carry a sense of home with you, and someone who knows where they belong can be at ease in strange places."
    echo: "your sense of home"
    counsel: "Choose one small, familiar thing or habit that could travel with you."
  against:
    theme: "the pull of home"
    text: "Your roots go deeper than the plan allows for, and part of your mind keeps returning to what would be left behind."
    echo: "the thought of what stays behind"
    counsel: "Arrange how things at home would be looked after, and how you would keep in touch."
2H:
  for:
    theme: "careful preparation"
    text: "Journeys run on small things done properly, and you are able to give those the attention they need."
    echo: "your attention to small things"
    counsel: "Check that names, dates and numbers match on every document."
  against:
    theme: "a small oversight"
    text: "The big questions get all the thought, while journeys are more often held up by an expiry date or a misspelt name."
    echo: "the unchecked date or name"
    counsel: "Read every date and name on your papers once, slowly, out loud."
3H:
  for:
    theme: "spontaneity"
    text: "You can get ready quickly and travel light, which gives you choices that slower planners do not have."
    echo: "your quickness to get ready"
    counsel: "Keep a short packing list ready, so that speed costs you nothing."
  against:
    theme: "haste"
    text: "Done in a rush, travel arrangements breed small errors, and tight timings leave no room to put them right."
    echo: "the tight timing"
    counsel: "Allow half as long again as you think each stage will need."
  passing: "The rush around the journey is subsiding, and there is time to do things in order."
4H:
  for:
    theme: "knowing your own tastes"
    text: "You know what you like and what you cannot stand when travelling, which rules out the wrong plans quickly."
    echo: "your knowledge of what you like"
    counsel: "Name two things the journey must have, and be easy about the others."
  against:
    theme: "the search for perfection"
    text: "No date or route is quite right, and while they are all being compared the journey stays an idea."
    echo: "the endless comparing"
    counsel: "Narrow the possibilities to two, and look properly at only those."
5H:
  for:
    theme: "thinking it through"
    text: "You have imagined both going and not going, so whichever happens you have already done some of the adjusting."
    echo: "your look at both sides"
    counsel: "Find the one piece of information that would settle most of your doubts."
  against:
    theme: "wavering"
    text: "The journey looks right one day and wrong the next, and each change of heart undoes a little of the planning."
    echo: "the daily change of heart"
    counsel: "Note how you feel about it each morning for a week, and look for the pattern."
  passing: "The second thoughts about the journey are coming less often, and your mind is more settled."
6H:
  for:
    theme: "an open manner"
    text: "You meet new people with goodwill, and travellers who expect a welcome tend to bring one out."
    echo: "your goodwill towards strangers"
    counsel: "Learn a little about how things are done where you are going."
  against:
    theme: "taking offers on trust"
    text: "Away from home it is harder to tell a good offer from a poor one, and politeness discourages checking."
    echo: "the reluctance to check"
    counsel: "Look for independent reviews of anything the journey depends on."
7H:
  for:
    theme: "a realistic outlook"
    text: "You can tell a definite arrangement from a pleasant maybe, and so you know which parts of the plan will bear weight."
    echo: "your eye for the definite"
    counsel: "Sort the arrangements into confirmed and hoped for, and plan on the first."
  against:
    theme: "a fair-weather plan"
    text: "Everything works provided that nothing is late and nobody changes their mind, which is a lot to ask of travel."
    echo: "the reliance on nothing slipping"
    counsel: "Think through what you would do if one stage slipped by a day."
  passing: "Doubt about which arrangements will hold is clearing, and the firm ones are easier to pick out."
8H:
  for:
    theme: "good company"
    text: "Wherever you go there are tables to share, and you have it in you to feel welcome among new people."
    echo: "the shared table"
    counsel: "Think whom you could meet or eat with along the way or at the end."
  against:
    theme: "a crowded calendar"
    text: "Ordinary life has filled the weeks with commitments, and the journey has to fight them for time and attention."
    echo: "the press of commitments"
    counsel: "Keep one evening clear for nothing but the travel arrangements."
9H:
  for:
    theme: "a heartfelt wish"
    text: "Something you really want lies behind this journey, and that makes the forms and the waiting easier to bear."
    echo: "the thing you really want"
    counsel: "Work out which part of the journey matters most to you, and protect that first."
  against:
    theme: "too much riding on it"
    text: "The journey has come to stand for so much that every small hitch feels like a threat to the whole dream."
    echo: "the alarm at every hitch"
    counsel: "Think of one other way to get part of what the journey promises."
10H:
  for:
    theme: "the support of your people"
    text: "There are people who will be glad to hear from you wherever you are, and that makes any distance shorter."
    echo: "that glad voice at home"
    counsel: "Share your plans with someone who cares about you, and agree how to keep in touch."
  against:
    theme: "trying to please everyone"
    text: "A journey touches other people's lives too, and a plan shaped to content them all is getting hard to carry out."
    echo: "the plan to content them all"
    counsel: "Ask anyone affected for their one real wish, and work with just those."
JH:
  for:
    theme: "a friend's help"
    text: "A friend with a spare hour can make a journey much easier, with a lift, a spare key or just a second opinion."
    echo: "that friend's spare hour"
    counsel: "Tell a good friend what you have in mind, and accept one offer of help."
  against:
    theme: "no sounding board"
    text: "The journey has mostly been discussed inside your own head, where small worries and large ones sound alike."
    echo: "the debate in your head"
    counsel: "Talk a friend through the journey from start to finish, and notice where you hesitate."
QH:
  for:
    theme: "thoughtfulness"
    text: "You think ahead about what people will need, and that care, turned on a journey, prevents most of its discomforts."
    echo: "your care in thinking ahead"
    counsel: "Plan for your own comfort as kindly as you would for a guest's."
  against:
    theme: "worry about others"
    text: "Part of your attention stays with whoever might need you, and it makes any absence feel like a small desertion."
    echo: "the guilt over any absence"
    counsel: "Ask what would really be needed while you were away, since it may be little."
KH:
  for:
    theme: "enthusiasm"
    text: "You can get wholeheartedly behind a journey, and that good humour carries people through queues and early starts."
    echo: "your good humour"
    counsel: "Use a cheerful hour to get the dullest travel chore done."
  against:
    theme: "getting carried away"
    text: "In the glow of the idea, distances look shorter and days longer than they are on the ground."
    echo: "the glow of the idea"
    counsel: "Look up the real travelling times, and lay them out against the days."
AS:
  for:
    theme: "realism"
    text: "You can accept that a journey has hard parts, and a traveller who expects them is seldom thrown."
    echo: "your acceptance of the hard parts"
    counsel: "Identify the hardest stage, and plan that one in the most detail."
  against:
    theme: "one hard condition"
    text: "Among the requirements of this journey is one that will not bend, and the rest of the plan has to fit round it."
    echo: "the requirement that will not bend"
    counsel: "Find out exactly what is required, and check the plan against that first."
  passing: "The most daunting part of the journey is looking smaller, now that you have its measure."
2S:
  for:
    theme: "the ability to travel light"
    text: "You can manage away from familiar things, and distance often shows you your own life more clearly."
    echo: "your ease with distance"
    counsel: "Work out the least you would need with you to feel all right."
  against:
    theme: "the wrench of leaving"
    text: "Even a welcome journey begins with a separation, and that pang is easily mistaken for a sign against it."
    echo: "the pang of separation"
    counsel: "Plan the first day away in some detail, including a call to someone familiar."
  passing: "The pang that comes with any departure is softening, and the distance looks less great."
3S:
  for:
    theme: "a choice of routes"
    text: "There is more than one way to get where you want to be, so a single closed road need not settle anything."
    echo: "that other way round"
    counsel: "Look up a second route or date, and keep it in your pocket."
  against:
    theme: "dependence on others"
    text: "A journey puts you in the hands of carriers and offices, whose timing you can neither see nor hurry."
    echo: "that wait in others' hands"
    counsel: "Leave a generous gap after any stage that someone else controls."
4S:
  for:
    theme: "a sensible pace"
    text: "You know how much travelling you can do in a day, and respecting that leaves you fit for what comes after."
    echo: "your respect for your limits"
    counsel: "Keep the day before and the day after any travel as empty as you can."
  against:
    theme: "tiredness"
    text: "Getting ready for a journey comes on top of everything else, and a weary mind finds every arrangement twice as hard."
    echo: "the weary mind"
    counsel: "Leave the arrangements alone for one evening, and go to bed early."
  passing: "The weariness around the arrangements is lifting, and the jobs left undone look smaller."
5S:
  for:
    theme: "quick recovery"
    text: "You may flare up when plans go wrong, but you are soon practical again, and that is what counts on the road."
    echo: "your quick return to the practical"
    counsel: "Have something to eat and something to read ready for any wait."
  against:
    theme: "frayed patience"
    text: "Queues, forms and hold music wear anyone down, and a cross moment can turn a small hitch into a large one."
    echo: "the cross moment"
    counsel: "Deal with travel arrangements only when you are fed and have time to spare."
6S:
  for:
    theme: "staying power"
    text: "You can take a long road in stages, and most journeys ask for that more than for luck."
    echo: "your way of taking stages"
    counsel: "Divide what lies ahead into stages, and attend only to the next."
  against:
    theme: "delay"
    text: "Nearly every step of a journey takes longer than advertised, and the waiting is more tiring than the travelling."
    echo: "the tiring wait"
    counsel: "Find the latest date that would still work, so you know how much slack there is."
7S:
  for:
    theme: "what past trips have taught"
    text: "A journey that once went badly leaves useful knowledge behind, including the fact that you can cope."
    echo: "the knowledge that you can cope"
    counsel: "Take one precaution that an earlier trip taught you, and let that be enough."
  against:
    theme: "a touch of sadness"
    text: "Travel stirs up thoughts of people and places missed, and that ache can make the practical side feel heavier."
    echo: "that ache for what is missed"
    counsel: "Tell someone close what the journey brings up for you, apart from the arrangements."
  passing: "A sadness bound up with the journey is growing lighter, and leaves room for other feelings."
8S:
  for:
    theme: "caution"
    text: "You take warnings seriously and read the notices, which spares a traveller most of the avoidable trouble."
    echo: "your habit of reading notices"
    counsel: "Read the current official advice for the route and the destination."
  against:
    theme: "an unchecked restriction"
    text: "Travel comes with rules and warnings that are easy to skim, and one of them may apply to you."
    echo: "that overlooked rule"
    counsel: "Go through the conditions of travel once, looking for anything that fits your case."
  passing: "The objections to the journey are sounding less forbidding, and more like things to prepare for."
9S:
  for:
    theme: "readiness for mishaps"
    text: "You have thought ahead to everything that could go wrong, so very little on the way could find you unprepared."
    echo: "your habit of thinking ahead"
    counsel: "Choose the likeliest mishap, settle what you would do, and leave the others."
  against:
    theme: "travel anxiety"
    text: "The mind rehearses missed connections and worse, and a thing vividly imagined starts to feel likely when it is only vivid."
    echo: "the rehearsal of mishaps"
    counsel: "Tell your chief worry to a seasoned traveller, and ask what usually happens."
  passing: "The dread around the journey is thinning, and it is starting to look like ordinary travel."
10S:
  for:
    theme: "endurance"
    text: "You can sit out a cramped or tedious stretch, knowing that it ends, and every journey has one of those."
    echo: "your patience with tedious stretches"
    counsel: "Plan something absorbing for the longest wait that the journey involves."
  against:
    theme: "a weight of obligations"
    text: "Many duties tie you to where you are, and getting away feels like a job in itself."
    echo: "the tie of daily duties"
    counsel: "Pick out the duties that really need you in person, and see how few they are."
  passing: "The sense of being tied to the spot is easing, and getting away is easier to imagine."
JS:
  for:
    theme: "a useful daydream"
    text: "You have made this journey many times in your head, and all that idle thinking has done some of the research."
    echo: "that idle research"
    counsel: "Turn one daydream about the journey into a fact, such as a date or a price."
  against:
    theme: "putting off the arrangements"
    text: "Reading about the journey is pleasanter than the dull chore it needs next, so the chore keeps sliding."
    echo: "the sliding chore"
    counsel: "Give the dullest travel chore a quarter of an hour, with a timer running."
  passing: "A spell of talking about the journey without arranging it is ending, and details are getting attention."
QS:
  for:
    theme: "independence"
    text: "You can be content in your own company and judge things for yourself, both of which travel calls for."
    echo: "your own judgement"
    counsel: "Look over the plan with a cold eye, and mend its weakest point."
  against:
    theme: "a discouraging voice"
    text: "Every journey attracts a remark about why it is a bad idea, and the sharpest may be coming from you."
    echo: "that sharp remark"
    counsel: "Take any real point from the criticism, and answer it with one precaution."
  passing: "Discouraging remarks about the journey are losing their edge, and you can judge it for yourself."
KS:
  for:
    theme: "respect for the rules"
    text: "Officials and carriers work from published requirements, so a traveller who reads them knows most of the questions in advance."
    echo: "your knowledge of the requirements"
    counsel: "Tick off the official requirements one by one, from the current list."
  against:
    theme: "officialdom"
    text: "Whoever checks the tickets or papers goes by the book, and good reasons count for little without the right document."
    echo: "the demand for the right document"
    counsel: "Check which documents are required, and how long each must remain valid."
