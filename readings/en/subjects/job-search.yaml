# Job search: someone seeks a post. The stage is unknown, and the seeker may be someone other than the asker.
AC:
  for:
    theme: "a sound record"
    text: "There is real work and learning to point to, and a record like that reassures an employer more than any promise."
    echo: "the record of real work"
    counsel: "Pick the achievement that best fits the post, and have it ready in two sentences."
  against:
    theme: "an undersold record"
    text: "Good experience is easily described too modestly, and an employer can only credit what is spelt out."
    echo: "the modest description"
    counsel: "Check that the CV says what was achieved as well as what the duties were."
2C:
  for:
    theme: "self-reliance"
    text: "Looking for work teaches a person to keep going without applause, and employers prize that independence in any role."
    echo: "that hard-earned independence"
    counsel: "Set a small weekly target for the search that depends on nobody's reply."
  against:
    theme: "a lack of backing"
    text: "An application that arrives alone, with nobody to vouch for it, has to work much harder to be noticed."
    echo: "the application that arrives alone"
    counsel: "Think of one person who could put in a word, and sound them out."
  passing: "The lonely stretch of the search is easing, and let-downs are taking less out of it."
3C:
  for:
    theme: "practice"
    text: "Every application teaches something for the next, so each attempt starts further along than the one before."
    echo: "the lesson of each attempt"
    counsel: "Note one thing to keep and one to change from the latest attempt."
  against:
    theme: "a recycled approach"
    text: "Wording that served for one post tends to get used for the next, and employers notice a second-hand fit."
    echo: "the second-hand wording"
    counsel: "Compare the advert with the application, and note what each leaves out."
4C:
  for:
    theme: "versatility"
    text: "The same experience can honestly be told in several ways, which opens more kinds of post than one job title suggests."
    echo: "the range of possible posts"
    counsel: "Search under two other job titles that call for the same skills."
  against:
    theme: "a shifting brief"
    text: "Employers often work out what they want while they are hiring, so the advert may tell only half the story."
    echo: "the half-told story"
    counsel: "Have one question ready about what the job needs most in its first months."
  passing: "The mixed signals of the search are clearing, and it is easier to tell what employers want."
5C:
  for:
    theme: "a good fit"
    text: "An employer with a vacancy has a problem, and a candidate who can solve it comes to the table as an equal."
    echo: "the answer to an employer's problem"
    counsel: "Put into one sentence the problem that the employer is hiring someone to solve."
  against:
    theme: "an unproven fit"
    text: "The link between what the candidate offers and what the post needs is clearer from the inside than to a stranger."
    echo: "the missing link"
    counsel: "Match each main requirement of the post with one real example."
6C:
  for:
    theme: "practical skill"
    text: "Being able to do useful things from the first week counts heavily with employers, who mostly want a job taken off their hands."
    echo: "that first-week usefulness"
    counsel: "Have one example ready of a task done well and what came of it."
  against:
    theme: "a shortage of evidence"
    text: "Every candidate claims to be hard-working, and the claim does little until a result is attached to it."
    echo: "the bare claim"
    counsel: "Find one figure or finished piece of work to stand behind each main strength."
7C:
  for:
    theme: "a useful conversation"
    text: "Many posts are found through a passing remark, and that kind of luck is open to anyone who gets talking."
    echo: "the luck of a passing remark"
    counsel: "Mention the search to one person this week who has not heard about it."
  against:
    theme: "the luck of timing"
    text: "Hiring turns partly on who happens to apply in the same week, which no candidate can see or control."
    echo: "the accident of who applies"
    counsel: "Give chance more to work with by keeping a second application in hand."
8C:
  for:
    theme: "ambition"
    text: "Wanting something better gives a search its energy, and employers can hear when a candidate is aiming somewhere."
    echo: "the wish for something better"
    counsel: "Look up the usual pay for the role, so that any talk of terms starts from facts."
  against:
    theme: "too wide a net"
    text: "Chasing every possibility at once spreads the effort thin, and the post that matters gets no more than the rest."
    echo: "the thinly spread effort"
    counsel: "Choose the three most suitable openings, and give the week to those."
  passing: "The urge to chase every vacancy is settling, and the ones worth having are easier to pick out."
9C:
  for:
    theme: "persistence"
    text: "A search rewards a certain stubbornness, since it takes only one yes, however many tries come before it."
    echo: "that useful stubbornness"
    counsel: "Keep a regular hour for the search, and stop when the hour is up."
  against:
    theme: "a fixed idea"
    text: "One picture of the right job has set hard, and good openings with a different title are easy to overlook."
    echo: "the single picture of the job"
    counsel: "Read three adverts just outside the usual field, and see what carries over."
  passing: "A rigid idea of the right job is loosening, and more kinds of opening look possible."
10C:
  for:
    theme: "unexpected experience"
    text: "Skills picked up along the way, outside any job description, are often the very thing that sets a candidate apart."
    echo: "that extra skill"
    counsel: "Think of one skill learned outside work that an employer would be glad of."
  against:
    theme: "waiting for a windfall"
    text: "The hope that the right offer will simply turn up makes the ordinary legwork of a search feel optional."
    echo: "the hope of an easy offer"
    counsel: "Set aside one morning this week for the plain legwork of looking."
JC:
  for:
    theme: "practical help"
    text: "People like helping with a job search when the request is small: a name, a read-through, a practice question."
    echo: "the help of willing people"
    counsel: "Ask someone dependable for one small, specific favour towards the search."
  against:
    theme: "help not asked for"
    text: "People who would gladly lend a hand cannot do so while they have only a vague idea of what is wanted."
    echo: "that vague idea"
    counsel: "Tell one practical person exactly what kind of post is wanted, and where."
QC:
  for:
    theme: "a good word"
    text: "One person who can speak warmly of a candidate, from work or study, carries more weight than a page of adjectives."
    echo: "that warm recommendation"
    counsel: "Make sure that a likely referee knows what kind of post is in view."
  against:
    theme: "modesty"
    text: "Speaking well of oneself feels like boasting, so the best things about a candidate are often the last to be said."
    echo: "the fear of boasting"
    counsel: "Borrow the words that an admiring colleague or teacher would use, and keep them handy."
KC:
  for:
    theme: "honesty"
    text: "A straight account of what a candidate can and cannot do is rare enough to be remembered by whoever is hiring."
    echo: "the straight account"
    counsel: "Prepare a frank sentence about one weakness and what is being done about it."
  against:
    theme: "a lack of inside advice"
    text: "From outside a trade it is hard to know what its employers really look for, and effort goes into the wrong things."
    echo: "the view from outside"
    counsel: "Ask someone who has hired people what makes them take a candidate seriously."
AD:
  for:
    theme: "a clear application"
    text: "The written case is the one part of hiring that a candidate controls entirely, and plain words carry well there."
    echo: "the plainly written case"
    counsel: "Keep the strongest fact in the first three lines of anything sent to an employer."
  against:
    theme: "the wait for a reply"
    text: "Much of a search is spent watching for a message, and the silence starts to sound like an answer."
    echo: "the silence between messages"
    counsel: "Check for news at two fixed times a day, and leave it alone in between."
2D:
  for:
    theme: "a personal reason"
    text: "A candidate with their own reason for wanting the work is more convincing than one who applies to please other people."
    echo: "that convincing reason"
    counsel: "Get the real reason for wanting this work into one sentence."
  against:
    theme: "other people's expectations"
    text: "Ideas of what a proper job looks like crowd in from all sides, and blur what would actually suit."
    echo: "the crowd of opinions"
    counsel: "Separate what the job itself offers from how it would sound to other people."
  passing: "Other people's opinions about the right job are counting for less, which leaves the search simpler."
3D:
  for:
    theme: "a case that stands up"
    text: "Hard questions are a candidate's chance to show their thinking, and an answer that has been argued through holds up well."
    echo: "the well-argued answer"
    counsel: "Have the hardest likely question asked aloud, and talk the answer through."
  against:
    theme: "a sense of unfairness"
    text: "Hiring is often arbitrary, and arguing with that in private uses up the freshness that the search needs."
    echo: "the private argument"
    counsel: "Give the grievance ten minutes with a sympathetic listener, then change the subject."
  passing: "Frustration with the whole business of hiring is cooling, and leaves more energy for the search itself."
4D:
  for:
    theme: "healthy caution"
    text: "Knowing that warm words are some way short of an offer keeps a search alive and a candidate's options open."
    echo: "that care over warm words"
    counsel: "Keep other possibilities ticking over until there is something in writing."
  against:
    theme: "a loose promise"
    text: "Employers say they will be in touch more readily than they mean it, and plans built on that phrase wobble."
    echo: "that well-worn phrase"
    counsel: "Note any date an employer gives, and allow a week's grace before a polite enquiry."
  passing: "The vexation of promised replies that never came is fading, and matters less to the search."
5D:
  for:
    theme: "readiness for surprise"
    text: "Openings often appear at short notice, and they favour the candidate who is already looking and free to answer quickly."
    echo: "the quick answer"
    counsel: "Keep the CV current and the phone number on it correct."
  against:
    theme: "too few sources"
    text: "The obvious listings are where everyone looks, while quieter openings are announced elsewhere or hardly at all."
    echo: "the crowd at the obvious listings"
    counsel: "Try one new place to look, such as a trade body or an employer's own site."
6D:
  for:
    theme: "care in choosing"
    text: "Hiring runs both ways, and a candidate who is also sizing up the job comes across as someone with a choice."
    echo: "that two-way choice"
    counsel: "Prepare two questions that would show what the job is like day to day."
  against:
    theme: "counting on it too soon"
    text: "The mind moves into a new job long before any contract does, and the rest of the search goes quiet meanwhile."
    echo: "that early move"
    counsel: "Keep one other lead warm, however promising the favourite looks."
  passing: "The pressure to seize the first thing going is easing, and there is room to look properly."
7D:
  for:
    theme: "word of mouth"
    text: "Small talk carries a great deal of news about who is hiring and what they are like, and it costs nothing."
    echo: "the news in small talk"
    counsel: "Find someone who knows the workplace or the trade, and hear what they say of it."
  against:
    theme: "discouraging talk"
    text: "Stories about how nobody is hiring travel faster than the facts, and say very little about any particular post."
    echo: "the gloomy story going round"
    counsel: "Check one gloomy claim against the vacancies that are actually advertised."
  passing: "Gloomy talk about the job market is losing its grip, and the real openings are easier to see."
8D:
  for:
    theme: "patience"
    text: "Good appointments are often slow ones, and a candidate who allows for that stays fresh for every stage."
    echo: "that allowance for slowness"
    counsel: "Plan the search in weeks, with something pleasant fixed in each of them."
  against:
    theme: "a slow process"
    text: "Hiring moves at the speed of the busiest person's diary, and the delay feels personal when it seldom is."
    echo: "the long delay"
    counsel: "Find out the usual timetable for such posts, and add a fortnight to it."
9D:
  for:
    theme: "openness to change"
    text: "Being willing to try a new place or a new kind of work widens the field more than another qualification would."
    echo: "the wider field"
    counsel: "Widen the search by one town or one neighbouring trade, just to see."
  against:
    theme: "restlessness"
    text: "Waiting is so uncomfortable that the search keeps changing direction, before any one approach has had time to work."
    echo: "the constant change of direction"
    counsel: "Give one approach a full fortnight before judging how well it works."
10D:
  for:
    theme: "a marketable skill"
    text: "There are things this candidate can do that employers pay for, and that stays true whatever any one of them decides."
    echo: "the skill that employers pay for"
    counsel: "Find three adverts asking for that skill, and note how they describe it."
  against:
    theme: "pressure over pay"
    text: "The thought of the salary makes every stage feel enormous, and it is hard to be natural with so much riding on it."
    echo: "the thought of the salary"
    counsel: "Work out the lowest pay that would do, so that the worry has a definite size."
JD:
  for:
    theme: "a grasp of employers' motives"
    text: "Employers hire for their own convenience, and a candidate who understands that can make choosing them look like the easy option."
    echo: "that appeal to convenience"
    counsel: "Think what would make this hire easy for the employer, and have it ready to say."
  against:
    theme: "the employer's own agenda"
    text: "Budgets and internal politics shape a hiring decision out of sight, and have little to do with anyone's merit."
    echo: "the hidden side of hiring"
    counsel: "Judge the search by what was done well, and ask for feedback where it is offered."
  passing: "The bother of fitting in with employers' convenience is lessening, and the search feels less one-sided."
QD:
  for:
    theme: "a friendly manner"
    text: "People hire someone they would like to see every morning, and ordinary friendliness goes a long way towards that."
    echo: "that ordinary friendliness"
    counsel: "Keep every exchange with an employer warm and brief, including the routine ones."
  against:
    theme: "polish without particulars"
    text: "Smooth phrases come easily in a job search, and leave an employer with a pleasant impression and nothing to quote."
    echo: "the smooth phrase"
    counsel: "Swap one general claim for a short true story that shows the same thing."
KD:
  for:
    theme: "determination"
    text: "Really wanting the work gives a candidate force, and employers can tell that from mere availability."
    echo: "that force of wanting it"
    counsel: "Put that energy into learning one thing about the employer that others would miss."
  against:
    theme: "trying too hard"
    text: "The will to get a job can come out as pushing, and employers respond better when given a little room."
    echo: "the urge to push"
    counsel: "Keep any follow-up to one short, courteous message, sent after a night's sleep."
  passing: "The strain of forcing the pace is easing, and the search can go at a more natural speed."
AH:
  for:
    theme: "a steady home base"
    text: "A search is easier to sustain from a place where nobody has to impress anyone, and that ease carries into interviews."
    echo: "the ease of home"
    counsel: "Keep one room or one part of the day free of job talk."
  against:
    theme: "the fit with home life"
    text: "A job has to fit around a life, and questions of hours and distance are easily left until the very end."
    echo: "the matter of hours and distance"
    counsel: "Work out what hours and what commute would really be manageable."
2H:
  for:
    theme: "care over small things"
    text: "Details like a name spelt right are within any candidate's power, and they often separate two equal applications."
    echo: "that attention to detail"
    counsel: "Have a second pair of eyes on the next thing that goes to an employer."
  against:
    theme: "an overlooked detail"
    text: "With many candidates to sift, employers seize on small slips, and those are hardest to see in a familiar page."
    echo: "the small slip"
    counsel: "Read the CV aloud once, checking the dates and contact details."
3H:
  for:
    theme: "promptness"
    text: "Answering quickly shows keenness better than any adjective, and employers with a gap to fill are grateful for it."
    echo: "that quick show of keenness"
    counsel: "Keep references and documents in one folder, ready to send the same day."
  against:
    theme: "haste"
    text: "The wish to have the search over makes for hurried applications and hurried answers, which do a candidate less than justice."
    echo: "the wish to have it over"
    counsel: "Let anything written to an employer rest for an hour before it is sent."
  passing: "The rush to get the search over is slowing, and each step is getting the time it needs."
4H:
  for:
    theme: "selectiveness"
    text: "Knowing what kind of post would suit saves wasted applications, and makes the interest in a good one ring true."
    echo: "that sense of what suits"
    counsel: "Name the two things that the job must offer, and be flexible about the rest."
  against:
    theme: "an impossible checklist"
    text: "Adverts describe a perfect candidate who does not exist, and measuring against that figure makes anyone feel underqualified."
    echo: "the myth of the perfect candidate"
    counsel: "Sort the advert's demands into the essential and the merely hoped for."
5H:
  for:
    theme: "thoughtfulness"
    text: "Second thoughts have their use: a candidate who has questioned their own case is seldom surprised by an employer's questions."
    echo: "the well-questioned case"
    counsel: "Turn the biggest doubt into a question, and prepare a calm answer to it."
  against:
    theme: "imagined competition"
    text: "The other applicants are unknown, so the mind supplies brilliant ones and then loses heart at the comparison."
    echo: "the thought of other applicants"
    counsel: "Go back to the job description, and tick off what is already met."
  passing: "Brooding on the other applicants is dying down, and attention is returning to the post itself."
6H:
  for:
    theme: "willingness"
    text: "An open readiness to learn and to help is something employers cannot train, and many value it above experience."
    echo: "the readiness to learn"
    counsel: "Have an example ready of something learned quickly and then put to use."
  against:
    theme: "eagerness to please"
    text: "Agreeing to everything in advance feels safe, but it hides what a candidate is especially good at and what they need."
    echo: "the habit of agreeing"
    counsel: "Settle on one question to ask and one condition that matters."
7H:
  for:
    theme: "a level head"
    text: "A search teaches that employers blow hot and cold, and knowing it keeps one cool response from spoiling the next attempt."
    echo: "that calm about cool responses"
    counsel: "Treat each response as news about one employer, and keep the week's routine unchanged."
  against:
    theme: "wavering confidence"
    text: "Hope soars at a friendly word and sinks at a quiet day, although neither says much about the real chances."
    echo: "the rise and fall of hope"
    counsel: "Keep a short list of solid achievements, and reread it on the quiet days."
  passing: "The swings between hope and doubt are getting smaller, and the search is on a more even keel."
8H:
  for:
    theme: "a circle of acquaintance"
    text: "Old classmates, neighbours and former workmates reach into more workplaces than any job site, and most like to be asked."
    echo: "the reach of old connections"
    counsel: "Have a coffee with someone in the field, with no aim beyond hearing the news."
  against:
    theme: "searching in isolation"
    text: "Looking for work is mostly done alone at a screen, far from the conversations in which names get remembered."
    echo: "the time alone at a screen"
    counsel: "Put one sociable occasion in the diary this week, whether or not it is useful."
9H:
  for:
    theme: "real desire"
    text: "The wish behind this search is sincere, and sincere interest is the one thing other candidates cannot copy."
    echo: "that sincere interest"
    counsel: "Find the words for what appeals most about the work, and keep them simple."
  against:
    theme: "one all-important hope"
    text: "When a single post stands for a whole future, nerves rise to match, and it gets harder to be natural."
    echo: "the strain on the nerves"
    counsel: "Find one other opening that would be welcome, if only to lower the stakes."
10H:
  for:
    theme: "support at home"
    text: "Being valued by people who do not care about job titles gives a candidate a steadiness that shows."
    echo: "that quiet steadiness"
    counsel: "Plan a good meal in good company, whatever the week's news turns out to be."
  against:
    theme: "well-meant pressure"
    text: "Everyone who cares wants news of the search, and each kind enquiry adds a little to the weight."
    echo: "the weight of kind enquiries"
    counsel: "Agree on one time in the week for talking about the search."
JH:
  for:
    theme: "a friend's encouragement"
    text: "A good friend remembers a candidate's successes when the candidate cannot, and can supply the very examples an employer wants."
    echo: "that friend's good memory"
    counsel: "Ask a close friend which achievement they would mention first, and why."
  against:
    theme: "a lack of rehearsal"
    text: "Answers that sound fine in the head come out differently aloud, and an employer is a poor first audience."
    echo: "the untried answer"
    counsel: "Arrange ten minutes of practice questions with someone friendly and honest."
QH:
  for:
    theme: "reliability"
    text: "Employers worry most about whether someone will stay and care, and any history of commitment, paid or unpaid, answers that."
    echo: "that history of commitment"
    counsel: "Choose one example of sticking with something, and keep it ready to tell."
  against:
    theme: "taking it to heart"
    text: "A search puts a whole person on two pages, so an employer's routine decision can feel like a judgement of character."
    echo: "the feeling of being judged"
    counsel: "Make time this week for something that goes well and has nothing to do with work."
KH:
  for:
    theme: "warmth"
    text: "Open enthusiasm is memorable after a day of guarded candidates, and makes people want to find a way of helping."
    echo: "that open enthusiasm"
    counsel: "Look for a chance to speak to a real person, where enthusiasm can be heard."
  against:
    theme: "enthusiasm without homework"
    text: "Keenness carries the first five minutes, and after that an employer wants to hear some knowledge of the job."
    echo: "the reliance on keenness"
    counsel: "Spend half an hour learning what the employer does and for whom."
AS:
  for:
    theme: "realism"
    text: "A clear view of the odds takes the sting out of a search, and sends the effort where it can count."
    echo: "that clear view of the odds"
    counsel: "Rate each opening honestly as likely or a long shot, and keep some of both."
  against:
    theme: "an awkward gap"
    text: "Nearly every CV has one point that its owner hopes will not come up, and the hoping makes it loom larger."
    echo: "that one sore point"
    counsel: "Prepare two calm, truthful sentences about the point that is hardest to explain."
  passing: "The hardest knock of the search is wearing off, and the facts are easier to work with."
2S:
  for:
    theme: "a fresh start"
    text: "A new employer meets a candidate with no history between them, so old labels can be left at the door."
    echo: "the freedom from old labels"
    counsel: "Describe the work wanted next without leaning on any previous title."
  against:
    theme: "distance"
    text: "To an employer every applicant begins as a far-off stranger, and it is hard to choose someone they cannot yet picture."
    echo: "the stranger's disadvantage"
    counsel: "Look for one human point of contact, such as a named person or an open day."
  passing: "The unsettled feeling of being between one thing and the next is beginning to ease."
3S:
  for:
    theme: "more than one route"
    text: "Work can be reached by side roads too, through an agency, a short contract or a neighbouring role."
    echo: "the side road into work"
    counsel: "Look into one indirect way in, far enough to see what it involves."
  against:
    theme: "a go-between"
    text: "An application often passes through several hands before it reaches whoever decides, and something is lost at each."
    echo: "the chain of hands"
    counsel: "Find out who actually makes the decision, and what matters most to them."
4S:
  for:
    theme: "a sensible pace"
    text: "A search takes only a few good hours a day, and the rest between them is what keeps a candidate sounding fresh."
    echo: "the rest that keeps things fresh"
    counsel: "Keep one whole day this week clear of anything to do with jobs."
  against:
    theme: "fatigue"
    text: "Looking for work is a job with no closing time, and weariness creeps into the wording and the voice."
    echo: "that creeping weariness"
    counsel: "Give the search a closing time each day, and hold to it."
  passing: "The weariness of the search is lifting, and there is energy for the parts that were put aside."
5S:
  for:
    theme: "resilience"
    text: "A flash of annoyance at a setback is a sign of self-respect, and it makes good fuel for a search."
    echo: "that spark of self-respect"
    counsel: "Put the next burst of annoyance into one useful task for the search."
  against:
    theme: "exasperation"
    text: "Long forms and slow replies would try anyone's temper, and a little of that edge can get into the tone."
    echo: "the edge in the tone"
    counsel: "Have the grumble out loud first, well before any contact with an employer."
6S:
  for:
    theme: "steady effort"
    text: "The dull work of a search adds up, since each form and conversation leaves material that makes the next one better."
    echo: "the work that adds up"
    counsel: "Keep the best answers and paragraphs in one file, ready to use again."
  against:
    theme: "a long haul"
    text: "A search shows nothing for the effort until the very end, which makes real progress feel like standing still."
    echo: "the sense of standing still"
    counsel: "Count the steps taken each week, and mark them with some small reward."
7S:
  for:
    theme: "what setbacks have taught"
    text: "Anyone who has been turned down for something knows it can be got over, and that takes some fear out of asking."
    echo: "the knowledge that setbacks pass"
    counsel: "Take one useful point from a past disappointment, and build it into the search."
  against:
    theme: "fear of rejection"
    text: "Being turned down hurts, and bracing for it can make a candidate sound less interested than they are."
    echo: "the bracing for hurt"
    counsel: "Arrange something kind for the day any news is due, whichever way it goes."
  passing: "The sting of past rejections is fading, and is colouring the search less than it did."
8S:
  for:
    theme: "forethought"
    text: "An employer's likely doubts can be guessed in advance, which gives a candidate time to meet them calmly."
    echo: "that advance warning"
    counsel: "Guess the employer's first reservation, and find one fact that answers it."
  against:
    theme: "an employer's caution"
    text: "Hiring the wrong person is costly, so employers look for reasons to hesitate, and any unanswered doubt will serve."
    echo: "the unanswered doubt"
    counsel: "Think what would make this hire feel safe, such as a reference or a work sample."
  passing: "Employers' reservations are looking less like a wall, and more like questions that have answers."
9S:
  for:
    theme: "a fallback plan"
    text: "Worry has already explored what happens if a job falls through, and that thinking is most of a second plan."
    echo: "that thinking ahead"
    counsel: "Turn the worst case into three practical next steps, and put them by."
  against:
    theme: "fear of the worst"
    text: "Late at night one uncertain application turns into never working again, and the tiredness lasts into the next day."
    echo: "that late-night spiral"
    counsel: "Keep job sites and email out of the last hour before bed."
  passing: "The dread that hangs over a job search is thinning, and the nights are getting easier."
10S:
  for:
    theme: "endurance"
    text: "Carrying on a search alongside everything else takes stamina, and that is a working quality in its own right."
    echo: "that proven stamina"
    counsel: "Break the search into tasks small enough to do on a bad day."
  against:
    theme: "a sense of shut doors"
    text: "When the options seem few, each one bears too much weight, and it gets hard to see the others at all."
    echo: "the weight on each option"
    counsel: "Talk to a careers adviser or someone in the trade about routes not yet considered."
  passing: "The hemmed-in feeling is giving way, and the search has more directions in it than it seemed."
JS:
  for:
    theme: "an untried idea"
    text: "Among the things that might be done about this search, a few good ones are still in reserve and cost nothing."
    echo: "the idea held in reserve"
    counsel: "Choose one thing that has only been talked about, and give it twenty minutes."
  against:
    theme: "busywork"
    text: "Scrolling through vacancies feels like effort and fills a day, without putting a name in front of anyone."
    echo: "the endless scrolling"
    counsel: "Swap an hour of browsing for one real enquiry or application."
  passing: "A spell of going round in circles is ending, and the effort is finding something to grip."
QS:
  for:
    theme: "a critical eye"
    text: "Reading an application as coldly as a stranger would is a skill, and it finds the weak spots while they can be mended."
    echo: "that cold second reading"
    counsel: "Go through the CV as a sceptic would, and strengthen the weakest line."
  against:
    theme: "harsh self-criticism"
    text: "A search invites a running commentary on every word said or written, far sharper than any employer has time for."
    echo: "the running commentary"
    counsel: "Name two things done well in the search for each one that rankles."
  passing: "The sharp inner commentary on every application is quietening, and fairer judgement is getting a word in."
KS:
  for:
    theme: "a known standard"
    text: "Most employers choose by stated criteria, so a candidate can know beforehand much of what is being marked."
    echo: "the list of stated criteria"
    counsel: "Keep the job's criteria to hand, and use their own words when answering them."
  against:
    theme: "a strict selection"
    text: "Whoever decides has boxes to tick, and merit that does not fit a box is easily left uncounted."
    echo: "the row of boxes"
    counsel: "Check the formal requirements one by one, and see that each is plainly answered."
