# Job search: someone seeks a post. The stage is unknown, and the seeker may be someone other than the asker.
AC:
  for:
    motif: "support"
    text: "It is the card of good standing. There is real work or learning to draw on, and that reassures an employer."
    counsel: "Pick the achievement that best fits the post, and have it ready in two sentences."
  against:
    motif: "silence"
    text: "Good experience is easily described too modestly, and an employer can only credit what is spelt out."
    counsel: "Check that the CV says what was achieved as well as what the duties were."
2C:
  for:
    motif: "steadiness"
    text: "It is the card of self-reliance, and the ability to keep going without applause is one that employers prize."
    counsel: "Set a small weekly target for the search that depends on nobody's reply."
  against:
    motif: "others"
    text: "It stands for opposition, and any job worth having attracts other candidates too."
    counsel: "Think of one person who could put in a word, and sound them out."
  passing: "Any competition from other candidates is counting for less than it might have."
3C:
  for:
    motif: "steadiness"
    text: "It is the card of second chances. Each application teaches something, so steady effort makes the next one better."
    counsel: "Note one thing to keep and one to change from the latest attempt."
  against:
    motif: "haste"
    text: "Applications are often put together in a hurry, and employers notice when one was really meant for another post."
    counsel: "Compare the advert with the application, and note what each leaves out."
4C:
  for:
    motif: "openness"
    text: "It is an adaptable card, and a candidate who can be flexible suits more jobs than one title suggests."
    counsel: "Search under two other job titles that call for the same skills."
  against:
    motif: "doubt"
    text: "It stands for mixed signals. Employers often work out what they want as they go, which leaves candidates guessing."
    counsel: "Have one question ready about what the job needs most in its first months."
  passing: "Any mixed signals are clearing, and it is easier to tell what employers want."
5C:
  for:
    motif: "clarity"
    text: "It is the card of a good match, and a candidate who understands what the employer needs can show that they fit."
    counsel: "Put into one sentence the problem that the employer is hiring someone to solve."
  against:
    motif: "silence"
    text: "An employer may not see how well a candidate fits the post unless it is spelt out for them."
    counsel: "Match each main requirement of the post with one real example."
6C:
  for:
    motif: "steadiness"
    text: "It is the card of useful work, and employers value someone who can be relied on to get things done."
    counsel: "Have one example ready of a task done well and what came of it."
  against:
    motif: "silence"
    text: "Every candidate claims to be hard-working, and the claim tells an employer little if the results go unmentioned."
    counsel: "Find one figure or finished piece of work to stand behind each main strength."
7C:
  for:
    motif: "openness"
    text: "It is a card of small good luck, and in finding work a chance conversation often counts for a lot."
    counsel: "Mention the search to one person this week who has not heard about it."
  against:
    motif: "others"
    text: "It stands for the luck of the draw. Hiring turns partly on other people, whom no candidate can see or control."
    counsel: "Give chance more to work with by keeping a second application in hand."
8C:
  for:
    motif: "clarity"
    text: "Knowing what is wanted from a job gives a candidate direction, and employers can hear that."
    counsel: "Look up the usual pay for the role, so that any talk of terms starts from facts."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and few jobs can offer everything that is hoped for at once."
    counsel: "Name the three things that matter most in a job, and judge any post by those."
  passing: "Any wish for a job that has everything is settling into something more realistic."
9C:
  for:
    motif: "steadiness"
    text: "A search rewards a certain stubbornness, since it takes only one yes, however many tries come before it."
    counsel: "Keep a regular hour for the search, and stop when the hour is up."
  against:
    motif: "ideal"
    text: "One fixed picture of the right job can make good openings with a different title easy to overlook."
    counsel: "Read three adverts just outside the usual field, and see what carries over."
  passing: "Any fixed idea of the right job is loosening, and more kinds of work look possible."
10C:
  for:
    motif: "openness"
    text: "It is the card of unexpected luck, and an open-minded candidate finds chances where others do not look."
    counsel: "Think of one skill learned outside work that an employer would be glad of."
  against:
    motif: "delay"
    text: "It stands for waiting on good fortune, and the right offer can take a long time to turn up by itself."
    counsel: "Set aside one morning this week for the plain legwork of looking."
JC:
  for:
    motif: "support"
    text: "It is the card of the helpful friend, and most people are glad to help with a job hunt."
    counsel: "Ask someone dependable for one small, specific favour towards the search."
  against:
    motif: "silence"
    text: "People who would gladly help with finding work cannot do so until they are told what is wanted."
    counsel: "Tell one practical person exactly what kind of post is wanted, and where."
QC:
  for:
    motif: "support"
    text: "One person who can speak warmly of a candidate, from work or study, carries more weight than a page of adjectives."
    counsel: "Make sure that a likely referee knows what kind of post is in view."
  against:
    motif: "silence"
    text: "Speaking well of oneself feels like boasting, so the best things about a candidate are often the last to be said."
    counsel: "Borrow the words that an admiring colleague or teacher would use, and keep them handy."
KC:
  for:
    motif: "clarity"
    text: "A straight account of what a candidate can and cannot do is rare enough to be remembered by whoever is hiring."
    counsel: "Prepare a frank sentence about one weakness and what is being done about it."
  against:
    motif: "doubt"
    text: "From outside it is hard to know what an employer really wants, so a good deal comes down to guessing."
    counsel: "Ask someone who has hired people what makes them take a candidate seriously."
AD:
  for:
    motif: "clarity"
    text: "It is the card of the letter, and a clear, honest account of what someone can do carries weight with employers."
    counsel: "Keep the strongest fact in the first three lines of anything sent to an employer."
  against:
    motif: "delay"
    text: "It stands for the awaited letter, and employers nearly always take longer to write than candidates expect."
    counsel: "Check for news at two fixed times a day, and leave it alone in between."
2D:
  for:
    motif: "clarity"
    text: "A candidate with their own reason for wanting the work is more convincing than one who applies to please other people."
    counsel: "Get the real reason for wanting this work into one sentence."
  against:
    motif: "others"
    text: "It stands for other people's views, and where a job is concerned those count for more than anyone would like."
    counsel: "Separate what the job itself offers from how it would sound to other people."
  passing: "Any opinions from other people about the right job are counting for less."
3D:
  for:
    motif: "clarity"
    text: "A candidate who has thought things through can give a clear answer even to a hard question."
    counsel: "Have the hardest likely question asked aloud, and talk the answer through."
  against:
    motif: "strain"
    text: "Being judged for a job is wearing, and the frustration of it can use up a lot of energy."
    counsel: "Give the frustration ten minutes with a sympathetic listener, then change the subject."
  passing: "Any frustration with the business of hiring is cooling, which leaves more energy for other things."
4D:
  for:
    motif: "clarity"
    text: "Knowing the difference between warm words and a firm offer helps a candidate keep a clear head."
    counsel: "Keep other possibilities ticking over until there is something in writing."
  against:
    motif: "delay"
    text: "Employers often promise to be in touch sooner than they can manage, and dates in hiring tend to slip."
    counsel: "Note any date an employer gives, and allow a week's grace before a polite enquiry."
  passing: "Any hold-ups on the employer's side are starting to ease, and the waiting with them."
5D:
  for:
    motif: "openness"
    text: "It is the card of sudden news, and chances favour the candidate who is flexible enough to take them."
    counsel: "Keep the CV current and the phone number on it correct."
  against:
    motif: "others"
    text: "It stands for surprises, and there is often more competition than a candidate can see."
    counsel: "Try one new place to look, such as a trade body or an employer's own site."
6D:
  for:
    motif: "clarity"
    text: "A candidate who is also sizing up the job shows good judgement, and employers respect that."
    counsel: "Prepare two questions that would show what the job is like day to day."
  against:
    motif: "haste"
    text: "It stands for promises made too early, and it is tempting to count on a job before anything is signed."
    counsel: "Keep one other lead warm, however promising the favourite looks."
  passing: "Any pressure to seize the first thing going is easing, and there is time to look properly."
7D:
  for:
    motif: "support"
    text: "Friends and acquaintances often know who is hiring and what they are like, and that help costs nothing."
    counsel: "Find someone who knows the workplace or the trade, and hear what they say of it."
  against:
    motif: "others"
    text: "It is the old card of gossip, and so much about getting a job depends on what other people think and say."
    counsel: "Check one gloomy claim against the vacancies that are actually advertised."
  passing: "Any gloomy talk about the job market is losing its grip, and the real chances are easier to see."
8D:
  for:
    motif: "steadiness"
    text: "Good appointments are often slow ones, and a candidate who allows for that stays fresh for every stage."
    counsel: "Plan the search in weeks, with something pleasant fixed in each of them."
  against:
    motif: "delay"
    text: "It stands for slow agreement. Hiring goes at the pace of the busiest person involved, and the delay is seldom personal."
    counsel: "Find out the usual timetable for such posts, and add a fortnight to it."
9D:
  for:
    motif: "openness"
    text: "Being willing to try a new place or a new kind of work widens the field more than another qualification would."
    counsel: "Widen the search by one town or one neighbouring trade, just to see."
  against:
    motif: "haste"
    text: "It is a restless card, and impatience makes it tempting to change course before anything has had time to work."
    counsel: "Give one approach a full fortnight before judging how well it works."
10D:
  for:
    motif: "support"
    text: "It is the card of money, and skills that employers pay for are there to fall back on, whatever any one of them decides."
    counsel: "Find three adverts asking for that skill, and note how they describe it."
  against:
    motif: "means"
    text: "It is the card of money, and pay and budgets can decide a job as much as merit does."
    counsel: "Work out the lowest pay that would do, and look up what such posts usually offer."
JD:
  for:
    motif: "clarity"
    text: "A candidate who sees clearly what an employer needs can make choosing them an easy decision."
    counsel: "Think what would make this hire easy for the employer, and have it ready to say."
  against:
    motif: "others"
    text: "It stands for self-interest. Employers have priorities of their own, which have little to do with anyone's merit."
    counsel: "Judge the search by what was done well, and ask for feedback where it is offered."
  passing: "An employer's own concerns are getting less in the way, and things feel less one-sided."
QD:
  for:
    motif: "warmth"
    text: "People hire someone they would like to see every morning, and ordinary friendliness goes a long way towards that."
    counsel: "Keep every exchange with an employer warm and brief, including the routine ones."
  against:
    motif: "silence"
    text: "Polite, general phrases come easily with employers, and they can leave a candidate's real strengths unsaid."
    counsel: "Swap one general claim for a short true story that shows the same thing."
KD:
  for:
    motif: "warmth"
    text: "Really caring about the work shows in a candidate, and employers warm to it more than to mere availability."
    counsel: "Put that energy into learning one thing about the employer that others would miss."
  against:
    motif: "haste"
    text: "It is an impatient card, and keenness can come across as pushing when an employer needs a little time."
    counsel: "Keep any follow-up to one short, courteous message, sent after a night's sleep."
  passing: "Any urge to force the pace is easing, and things can go at their natural speed."
AH:
  for:
    motif: "support"
    text: "It is the card of home, and having somewhere to relax and be oneself makes facing employers much easier."
    counsel: "Keep one room or one part of the day free of job talk."
  against:
    motif: "means"
    text: "A job has to fit around a life, and questions of hours and distance are easily left until the very end."
    counsel: "Work out what hours and what commute would really be manageable."
2H:
  for:
    motif: "steadiness"
    text: "It is the card of success through care, and steady attention to detail often separates two equal candidates."
    counsel: "Have a second pair of eyes on the next thing that goes to an employer."
  against:
    motif: "means"
    text: "It stands for small details, and in hiring a little practical slip can count for more than it should."
    counsel: "Read the CV aloud once, checking the dates and contact details."
3H:
  for:
    motif: "openness"
    text: "Being quick to take the initiative shows keenness, and employers with a gap to fill are grateful for it."
    counsel: "Keep references and documents in one folder, ready to send the same day."
  against:
    motif: "haste"
    text: "It stands for haste. Wanting it all over with leads to hurried answers, which do a candidate less than justice."
    counsel: "Let anything written to an employer rest for an hour before it is sent."
  passing: "Any rush to get it all over with is slowing, and each step is getting its time."
4H:
  for:
    motif: "clarity"
    text: "Knowing what kind of post would suit saves wasted applications, and makes the interest in a good one ring true."
    counsel: "Name the two things that the job must offer, and be flexible about the rest."
  against:
    motif: "ideal"
    text: "Adverts describe a perfect candidate who does not exist, and measuring against that figure makes anyone feel underqualified."
    counsel: "Sort the advert's demands into the essential and the merely hoped for."
5H:
  for:
    motif: "clarity"
    text: "Second thoughts have their use: a candidate who has questioned their own case is seldom surprised by an employer's questions."
    counsel: "Turn the biggest doubt into a question, and prepare a calm answer to it."
  against:
    motif: "doubt"
    text: "It stands for second thoughts, and guessing how good the other applicants are can make anyone doubt themselves."
    counsel: "Go back to the job description, and tick off what is already met."
  passing: "Any self-doubt is dying down, and attention is returning to the job itself."
6H:
  for:
    motif: "openness"
    text: "An open readiness to learn and to help is something employers cannot train, and many value it above experience."
    counsel: "Have an example ready of something learned quickly and then put to use."
  against:
    motif: "silence"
    text: "Agreeing to everything feels safe with an employer, but it can leave important questions unasked."
    counsel: "Settle on one question to ask and one condition that matters."
7H:
  for:
    motif: "steadiness"
    text: "Employers blow hot and cold, and a candidate who stays steady through both has a real advantage."
    counsel: "Treat each response as news about one employer, and keep the week's routine unchanged."
  against:
    motif: "doubt"
    text: "Hope soars at a friendly word and sinks at a quiet day, although neither says much about the real chances."
    counsel: "Keep a short list of solid achievements, and reread it on the quiet days."
  passing: "Any swings between hope and doubt are getting smaller, and things feel more even."
8H:
  for:
    motif: "support"
    text: "Old classmates, neighbours and former workmates reach into more workplaces than any job site, and most like to be asked."
    counsel: "Have a coffee with someone in the field, with no aim beyond hearing the news."
  against:
    motif: "strain"
    text: "Trying for a job is stressful, and it can wear down the spirits more than people expect."
    counsel: "Put one sociable occasion in the diary this week, whether or not it is useful."
9H:
  for:
    motif: "warmth"
    text: "A heartfelt interest in the work is something that employers warm to."
    counsel: "Find the words for what appeals most about the work, and keep them simple."
  against:
    motif: "ideal"
    text: "It stands for longing, and when a whole future seems to ride on one job, it is hard to be natural."
    counsel: "Find one other opening that would be welcome, if only to lower the stakes."
10H:
  for:
    motif: "support"
    text: "It is the card of family and friends, and their backing gives a candidate a confidence that shows."
    counsel: "Plan a good meal in good company, whatever the week's news turns out to be."
  against:
    motif: "others"
    text: "Other people have a large say where a job is concerned, and their hopes and decisions add to the pressure."
    counsel: "Agree on one time in the week for talking about the search."
JH:
  for:
    motif: "support"
    text: "It is the card of the closest friend, and a friend's encouragement is a real help to any candidate."
    counsel: "Ask a close friend which achievement they would mention first, and why."
  against:
    motif: "strain"
    text: "Nerves can make an answer that sounded fine in the head come out quite differently in front of an employer."
    counsel: "Arrange ten minutes of practice questions with someone friendly and honest."
QH:
  for:
    motif: "steadiness"
    text: "It is a loyal card, and employers value someone who is steady and likely to stay."
    counsel: "Choose one example of sticking with something, and keep it ready to tell."
  against:
    motif: "strain"
    text: "Trying for a job is hard on the feelings, because an employer's routine decision can seem like a judgement of character."
    counsel: "Make time this week for something that goes well and has nothing to do with work."
KH:
  for:
    motif: "warmth"
    text: "Open enthusiasm is memorable after a day of guarded candidates, and makes people want to find a way of helping."
    counsel: "Look for a chance to speak to a real person, where enthusiasm can be heard."
  against:
    motif: "haste"
    text: "It is an impulsive card, and enthusiasm can rush ahead of finding out what the job really involves."
    counsel: "Spend half an hour learning what the employer does and for whom."
AS:
  for:
    motif: "clarity"
    text: "It is a hard card, but a clear, honest view of the chances sends the effort where it counts."
    counsel: "Rate each opening honestly as likely or a long shot, and keep some of both."
  against:
    motif: "past"
    text: "It stands for what has gone before, and past experience can weigh on a candidate more than it should."
    counsel: "Prepare two calm, truthful sentences about the point that is hardest to explain."
  passing: "Anything awkward in the past is counting for less, and is easier to talk about."
2S:
  for:
    motif: "openness"
    text: "A new employer means a fresh start, and the chance to be seen without any old labels."
    counsel: "Describe the work wanted next without leaning on any previous title."
  against:
    motif: "delay"
    text: "It stands for distance. Every applicant begins as a stranger, and employers take time to make up their minds about one."
    counsel: "Look for one human point of contact, such as a named person or an open day."
  passing: "Any sense of being stuck between one thing and the next is beginning to ease."
3S:
  for:
    motif: "openness"
    text: "It is the card of the journey, and a flexible candidate has more than one route to the right job."
    counsel: "Look into one indirect way in, far enough to see what it involves."
  against:
    motif: "others"
    text: "A hiring decision often passes through several people's hands, and each of them has a view of their own."
    counsel: "Find out who actually makes the decision, and what matters most to them."
4S:
  for:
    motif: "steadiness"
    text: "It is the card of rest, and a sensible, even pace keeps a candidate fresh for the moments that count."
    counsel: "Keep one whole day this week clear of anything to do with jobs."
  against:
    motif: "strain"
    text: "It stands for tiredness. Trying for a job takes more energy than people expect, and weariness can show."
    counsel: "Give the search a closing time each day, and hold to it."
  passing: "Any weariness is lifting, and there is fresh energy for whatever comes next."
5S:
  for:
    motif: "steadiness"
    text: "Setbacks may sting for a moment, but someone who bounces back and carries on has what finding work takes."
    counsel: "Put the next burst of annoyance into one useful task for the search."
  against:
    motif: "haste"
    text: "Long forms and slow replies would try anyone's temper, and a little of that edge can get into the tone."
    counsel: "Have the grumble out loud first, well before any contact with an employer."
6S:
  for:
    motif: "steadiness"
    text: "It is the card of rewards earned slowly, and the effort put into finding work adds up even when it does not show."
    counsel: "Keep the best answers and paragraphs in one file, ready to use again."
  against:
    motif: "delay"
    text: "It is the card of the long road. Hiring shows no result until the very end, so progress can feel like standing still."
    counsel: "Count the steps taken each week, and mark them with some small reward."
7S:
  for:
    motif: "steadiness"
    text: "It is a card of setbacks survived, and the ability to keep going is half of finding work."
    counsel: "Take one useful point from a past disappointment, and build it into the search."
  against:
    motif: "past"
    text: "Any earlier rejection can leave a mark, and bracing for another can make a candidate sound less keen than they are."
    counsel: "Arrange something kind for the day any news is due, whichever way it goes."
  passing: "Any sting left by past rejections is fading, and has less effect now."
8S:
  for:
    motif: "clarity"
    text: "An employer's likely doubts can be guessed in advance, which gives a candidate time to meet them calmly."
    counsel: "Guess the employer's first reservation, and find one fact that answers it."
  against:
    motif: "others"
    text: "Hiring the wrong person is costly, so employers look for reasons to hesitate, and any unanswered doubt will serve."
    counsel: "Think what would make this hire feel safe, such as a reference or a work sample."
  passing: "Any reservations an employer might have are looking more like questions that can be answered."
9S:
  for:
    motif: "clarity"
    text: "It is a card of worry, but thinking clearly about what could go wrong is how a good second plan gets made."
    counsel: "Turn the worst case into three practical next steps, and put them by."
  against:
    motif: "strain"
    text: "It stands for sleepless worry, and at night one uncertain job can turn into a fear for the whole future."
    counsel: "Keep job sites and email out of the last hour before bed."
  passing: "Any dread about finding work is lifting, and it is easier to rest."
10S:
  for:
    motif: "steadiness"
    text: "It is a heavy card, but it shows stamina, and that is a quality every employer wants."
    counsel: "Break the search into tasks small enough to do on a bad day."
  against:
    motif: "ideal"
    text: "When the options seem few, too much comes to ride on each one, and others get overlooked."
    counsel: "Talk to a careers adviser or someone in the trade about routes not yet considered."
  passing: "Any feeling that everything rides on one chance is easing, and more options are coming into view."
JS:
  for:
    motif: "openness"
    text: "There are nearly always ideas that have not been tried yet, and a little initiative is all that they need."
    counsel: "Choose one thing that has only been talked about, and give it twenty minutes."
  against:
    motif: "delay"
    text: "It stands for things that drift, and in hiring, weeks can go by with very little happening."
    counsel: "Use the slow days for one real enquiry or application, however small."
  passing: "If things have been going round in circles, they are starting to move forward."
QS:
  for:
    motif: "clarity"
    text: "It is a sharp-eyed card, and a candidate who knows their own strengths and weaknesses is well prepared."
    counsel: "Go through the CV as a sceptic would, and strengthen the weakest line."
  against:
    motif: "doubt"
    text: "It stands for the inner critic, which second-guesses every word far more harshly than any employer would."
    counsel: "Name two things done well in the search for each one that rankles."
  passing: "Any second-guessing is quietening down, and a fairer view is taking its place."
KS:
  for:
    motif: "clarity"
    text: "It is a cool-headed card, and a candidate who understands what the employer is looking for has a head start."
    counsel: "Keep the job's criteria to hand, and use their own words when answering them."
  against:
    motif: "others"
    text: "It stands for authority. Whoever decides has rules to follow, and merit that does not fit them can go uncounted."
    counsel: "Check the formal requirements one by one, and see that each is plainly answered."
