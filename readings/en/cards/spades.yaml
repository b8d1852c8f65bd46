# Spades: trouble, pressure and officialdom, after the English tradition. Tones are model-labelled.
AS:
  tone: ill
  keywords: "a blow, spite, passion, a bad venture"
  essence: "a hard fact to face"
  general:
    freed: "The thing you were braced for is coming into the open, where it has edges and a size. Dread was taking up far more room."
    held: "One hard fact sits in the middle of the matter, and everything else has been arranged to avoid it. The detours are getting long."
  love:
    freed: "A fierce feeling is breaking cover, whether desire or old resentment. Things will be different once it is spoken, and easier to breathe in."
    held: "Intensity is being mistaken for closeness. A passion or a grudge has such a grip that gentler feelings cannot get a word in."
  work:
    freed: "An ill-starred project or a sour arrangement is being cut short. The decision may sting, but it hands you back your time."
    held: "A ruling from above hangs over your efforts, and working later will not alter it. Some of this undertaking was flawed before you touched it."
  money:
    freed: "A line is being drawn under a bad venture. A loss with a number on it has at least stopped growing."
    held: "Something unsound is still on the books, perhaps in an official envelope. Leaving it unopened has not been making it smaller."
  journey:
    freed: "A clean break is making movement possible. The sternest office on your route gives its answer, and you can plan around a known thing."
    held: "A barrier stands across this route that enthusiasm will not lift. Going mainly to spite someone, or escape them, makes it no lower."
  counsel:
    freed: "Make the clean cut, and resist the wish to have the last word."
    held: "Write the hardest fact down in one sentence, and start your plans from there."
2S:
  tone: ill
  keywords: "parting, removal, distance, change of place"
  essence: "a parting of the ways"
  general:
    freed: "Something is leaving your life by the front door, decently and on time. The space will look bare for a while, and then useful."
    held: "A goodbye is being drawn out on the doorstep. Neither staying nor going, you have the discomforts of both and the draught besides."
  love:
    freed: "A stretch of distance is reaching its end, in reunion or in an honest letting go. Either is kinder than the hovering."
    held: "A gap has opened, in miles or in attention, and is being politely ignored. Part of someone's heart is still at a previous address."
  work:
    freed: "A change of desk, team or subject is loosening old ties. What you learned goes with you, and the tiresome parts stay behind."
    held: "You have half left already, and the half that remains is doing all the work. Divided attention is starting to show."
  money:
    freed: "What was shared is being divided, or an old expense is dropping away. The remainder may be smaller, but it is clearly yours."
    held: "You are paying to keep something you have finished with. Parting from it would hurt once, whereas keeping it hurts monthly."
  journey:
    freed: "Roots are coming up more cleanly than you feared. The wrench belongs to the departure, and is unlikely to last the whole road."
    held: "The difficulty lies in what you would leave behind. No amount of reading about the destination will get that part packed."
  counsel:
    freed: "Say a proper goodbye to what is ending, and give back its keys."
    held: "Choose a date by which you will either stay wholeheartedly or go."
3S:
  tone: mixed
  keywords: "a journey, a wavering partner, a third party"
  essence: "a road with uncertain company"
  general:
    freed: "A change of scene is shaking the matter loose. A little distance will show who keeps pace with you and who was only strolling."
    held: "You are waiting at the gate for someone who cannot decide whether to come. Their uncertainty has quietly become your timetable."
  love:
    freed: "Wavering is giving way to a choice, and time away helps it along. Outside voices count for less than they did."
    held: "Somebody has one foot out of the door, if only to keep it open. A third claim on their attention, even work, crowds things."
  work:
    freed: "The next step lies away from your usual desk. An unreliable collaborator matters less once you are moving under your own steam."
    held: "A partner in the task runs keen one week and absent the next. Your progress is tied to the slower of their two moods."
  money:
    freed: "A better price may be found by going further afield. You are also getting clear of reliance on someone who pays when the mood strikes."
    held: "Fares, deliveries and another person's changes of mind are nibbling at the total. A joint commitment is only as firm as its vaguer half."
  journey:
    freed: "The road is calling in earnest, and the wheels are starting to turn. Your company may change along the way without spoiling it."
    held: "Departure keeps slipping because somebody will not commit. A ticket that can be changed is worth the extra while that lasts."
  counsel:
    freed: "Get away from your usual surroundings for a day, and decide on the way back."
    held: "Ask the undecided person for a yes or a no, and accept either."
4S:
  tone: ill
  keywords: "strain, neglected affairs, enforced rest"
  essence: "strain and neglected business"
  general:
    freed: "A period of running on empty is easing. As your attention comes back, the neglected jobs prove fewer than they looked from the sofa."
    held: "Too much has been left to look after itself while you coped. The pile is made of small things, but it is blocking the door."
  love:
    freed: "Some of what looked like coldness was only tiredness, and it is lifting. A quiet evening may repair more than a serious talk."
    held: "Nobody has much left to give by the end of the day. Affection is being left unwatered, on the theory that it is hardy."
  work:
    freed: "The backlog is beginning to shift, and a pause does more for it than another late night. Your own tasks come first again."
    held: "You have been minding everybody's work except your own. Fatigue is now making errors at about the speed that effort corrects them."
  money:
    freed: "Neglected accounts are getting an airing. One dull hour with the statements is likely to find the leak and most of the worry."
    held: "Small charges are thriving on your inattention. Nothing dramatic is wrong, but a renewal or a due date may slip past unwatched."
  journey:
    freed: "A real rest is coming within reach. With things put in order at home, you can leave without taking the list along."
    held: "The plan asks for more energy than you have spare. Loose ends at home, and perhaps an expiry date, want seeing to first."
  counsel:
    freed: "Use your returning energy on your own affairs before you volunteer for anyone else's."
    held: "Take one proper day off, then deal with the oldest thing on the pile."
5S:
  tone: mixed
  keywords: "temper, interference, a steadfast partner"
  essence: "a quick temper, a good heart"
  general:
    freed: "A flash of temper clears the air and does less damage than expected. The person still beside you afterwards is the one to keep."
    held: "Irritation is simmering with the lid on, and spitting at the wrong people. Someone who is on your side has been getting the worst."
  love:
    freed: "A cross word is blowing over, and there is sound affection underneath it. Being seen at your least charming can be oddly reassuring."
    held: "Prickliness is guarding a soft spot rather too well. Good company is there to be had, but it keeps getting snapped at."
  work:
    freed: "Frustration is turning into useful drive. A blunt exchange with a colleague or teacher could be the start of real respect."
    held: "Meddling has got under your skin, and annoyance is now doing some of your thinking. The merits of your case are hidden behind its tone."
  money:
    freed: "The heat is going out of a disagreement about spending. A cooler head close to you has a compromise worth hearing."
    held: "Decisions made crossly are proving expensive. Buying, selling or cancelling to make a point leaves you with only the point."
  journey:
    freed: "Tempers frayed by the arrangements should mend once you are under way. The companion who grumbles most may also be best in a muddle."
    held: "Every queue and form is landing on a short fuse. The person behind the counter can do more for you unshouted at."
  counsel:
    freed: "Apologise for the tone, stand by the point, and thank whoever put up with both."
    held: "Leave the angry reply overnight, and show it to someone who likes you."
6S:
  tone: good
  keywords: "gain by toil, perseverance, a long road, delay"
  essence: "a reward earned the long way"
  general:
    freed: "Long plodding is beginning to tell. Nothing here is being handed to you, which is why nobody will be able to take it back."
    held: "The hill is longer than it looked from the bottom. Your effort still counts, though the reward is running well behind it."
  love:
    freed: "Patience is being answered, a little at a time. A bond that took some work is the kind that bears weight later."
    held: "Closeness is coming by the slow road, and you are tired of walking. Notice whether anyone is setting out from the other end."
  work:
    freed: "The grind is turning into skill, and other people are starting to see it. Hours that nobody applauded are now doing the lifting."
    held: "You are in the long middle, where practice shows no visible result. A setback in the schedule says little about your ability."
  money:
    freed: "Every coin of this gain has been worked for. Small regular amounts, saved or repaid, are at last adding up to something visible."
    held: "The return is slow and the labour is all up front. Whatever date you had in mind for feeling comfortable, add a season."
  journey:
    freed: "A long road is being covered stage by stage. Each form and each change of train is leaving calmer water ahead."
    held: "Distance and delay go together here. The wait belongs to the route itself, so allow for it and bring something to read."
  counsel:
    freed: "Keep the pace you can sustain, and look back once to see the distance covered."
    held: "Double the time you have allowed, and do the next small stretch today."
7S:
  tone: ill
  keywords: "sorrow, hurt feelings, a friendship strained"
  essence: "an old hurt"
  general:
    freed: "A sadness is working its way out, perhaps with a few tears. You are getting to where you can mention it in an ordinary voice."
    held: "An old hurt is colouring the question more than the facts are. You may be missing someone you are also still annoyed with."
  love:
    freed: "The sore place is growing less tender. An apology, given or simply no longer needed, leaves room to be fond without flinching."
    held: "Something said once is still being heard. Guarding against a repeat is keeping out a fair amount of kindness as well."
  work:
    freed: "The sting of a criticism or a lost ally is fading. You can pick the work up again without hearing that voice over it."
    held: "A slight has gone deeper than you let on, or someone who made the days bearable has moved away. Your heart is lagging behind your duties."
  money:
    freed: "Regret over a loss is loosening its grip. You can treat it as the price of a lesson and stop paying in sleep."
    held: "Money and hurt feelings have got into the same drawer. The sum could be settled quickly if it did not stand for so much."
  journey:
    freed: "A tearful farewell or a bout of homesickness is passing. New streets are good for this, having no memories in them yet."
    held: "Someone is sad about the distance and is calling it a practical objection. Better arrangements will not answer what is really being said."
  counsel:
    freed: "Let yourself be sorry for an evening, then accept the next invitation."
    held: "Tell someone you trust what hurt, without making a joke of it."
8S:
  tone: ill
  keywords: "caution, plans opposed, harsh words"
  essence: "a warning worth heeding"
  general:
    freed: "Opposition is showing its face, and can therefore be answered. A warning taken in time spares you the thing it warned of."
    held: "Your plan is meeting a resistance that never quite declares itself. The unease you keep talking yourself out of has a point."
  love:
    freed: "The difficult conversation is getting had, and the roof is staying on. Wariness can stand down a little once the complaint is known."
    held: "So many subjects are being stepped around that there is hardly any floor left. Caution has begun to look like indifference."
  work:
    freed: "The critics are putting their case at last, and it is shorter than you feared. Work that answers them comes out stronger."
    held: "Somewhere along the line of approval, a person is dragging their feet. Any weak spot you are hoping they will miss is their favourite page."
  money:
    freed: "A snag is being spotted before the signature instead of after. Your carefulness, tedious as it was, is earning its fee."
    held: "A condition, a check or a reluctant party stands between you and the sum. Pressing on regardless is the costly way to learn which."
  journey:
    freed: "An obstacle on the route is being signposted in good time. The diversion is a nuisance, but a nuisance with an end."
    held: "Rules, timetables or relatives are set against the plan as it stands. There is too little slack in it to absorb even one refusal."
  counsel:
    freed: "Answer the objection on its merits, and thank the person who raised it."
    held: "Find out who is against the plan, and hear their reasons before going further."
9S:
  tone: ill
  keywords: "disappointment, loss, dread, sleepless worry"
  essence: "the fear of the worst"
  general:
    freed: "The lowest stretch of this is going by. What seemed certain at three in the morning is looking merely possible by breakfast."
    held: "A disappointment, real or rehearsed, has moved in and is using all the rooms. Worry feels like preparation, but has prepared very little."
  love:
    freed: "The fear of being let down is losing its authority. One bad chapter is ceasing to pass itself off as your whole story."
    held: "Expecting to be disappointed, you read every silence as the start of it. One hope may need giving up, but hardly all of them."
  work:
    freed: "A failure, or the dread of one, is shrinking to its proper size. People remember it far less than you do."
    held: "Fear of falling short is using the hours that might prevent it. One result has been allowed to stand for your entire worth."
  money:
    freed: "The worst figure is coming out where it can be looked at. Even an ugly total is easier company than an unknown one."
    held: "A shortfall is weighing on you, and being carried in private makes it heavier. Hoping for one stroke to undo it is the real hazard."
  journey:
    freed: "Dread of the trip is draining away, or regret for one that fell through. Most of the rehearsed disasters will not be needed."
    held: "So much hope is loaded on this one destination that any hitch feels final. No place could do everything you are asking of it."
  counsel:
    freed: "Notice what is still standing, and begin again with the smallest piece of it."
    held: "Take the worry to another person in daylight, and sort the known from the feared."
10S:
  tone: ill
  keywords: "confinement, dashed hopes, a heavy load"
  essence: "a sense of being hemmed in"
  general:
    freed: "A confining spell is running out, and the door is less locked than it was. Other good things regain their colour as it goes."
    held: "One heavy matter is casting its shade over several that are perfectly all right. From inside it, you can see fewer exits than exist."
  love:
    freed: "A gloom that kept the heart indoors is lifting. Giving up how it was supposed to go makes room for how it might."
    held: "Something feels more like an obligation than a choice, whether the company or the solitude. A hope that fell through is still being dusted."
  work:
    freed: "A crushing stretch is nearing its end, if only because no more could be piled on. You begin to remember having other interests."
    held: "The work has closed round you like a room without windows. Even the successes are hard to taste while you feel unable to leave."
  money:
    freed: "A commitment that pinned you down is slackening. The first thing you get back is choice, some time before the spare cash."
    held: "Fixed costs have you boxed in, and one large obligation swallows each small saving. Trimming the little pleasures will not reach it."
  journey:
    freed: "Whatever kept you in one place is letting go. After so long with the same walls, even a short distance will feel like abroad."
    held: "Duty or regulation has you tethered for the present. Staring at the one closed route is making the whole map look shut."
  counsel:
    freed: "Put down the load that is no longer yours, and do not replace it straight away."
    held: "Find one small thing you are still free to choose, and choose it today."
JS:
  tone: ill
  keywords: "idleness, envy, wasted effort, good intentions"
  essence: "good intentions going nowhere"
  general:
    freed: "A round of pointless bother is winding down. You are ceasing to wait on someone who means well and does nothing about it."
    held: "There is a great deal of fuss here and very little motion. Somebody is forever just about to start, and resents those who have."
  love:
    freed: "Charm without effort is losing its power over you. So is the habit of measuring your lot against other people's photographs."
    held: "Someone means to ring, means to plan something, means it all sincerely. You cannot keep warm indefinitely on what a person meant."
  work:
    freed: "Busywork is falling away, and it is becoming obvious who has been carried. An envious remark can be taken as a review."
    held: "The day is going on tidying, comparing and getting ready to begin. If there is a passenger on the team, you are paying the fare."
  money:
    freed: "An idle drain on your purse is drying up, along with the wish to keep pace with somebody else's spending."
    held: "A cheerful promise to pay is ageing badly. Chasing tiny savings, or envying larger incomes, uses the time that might improve yours."
  journey:
    freed: "Talk of going is finally being sorted from the intention to go. A fool's errand drops off the itinerary and saves you a day."
    held: "The trip has been discussed so pleasantly that nobody has booked it. Whoever said to leave it with them has left it there too."
  counsel:
    freed: "Drop the errand that leads nowhere, and spend the hour on something you can finish."
    held: "Do twenty minutes of the real task before you look at how anyone else is doing."
QS:
  tone: ill
  keywords: "malice, scandal, a rival, solitude"
  essence: "a sharp tongue nearby"
  general:
    freed: "An unkind voice is losing its audience. Seen plainly, your critic looks more lonely than formidable, and need not be answered."
    held: "Somebody's bitterness has been given a vote in your affairs. You have started making their remarks for them when they are not there."
  love:
    freed: "A rival's shadow, or an old flame's cutting verdict, is fading from the picture. What people say matters less than who stays to talk."
    held: "A disappointed person's view of love is being taken for wisdom. Sharp remarks keep the heart safe, and also keep it by itself."
  work:
    freed: "Backbiting is being recognised for what it is, and does its author no credit. Keep any accurate bits, as they came free."
    held: "A cold and clever judge is watching for slips. What you say in confidence may travel further than the work you do in public."
  money:
    freed: "A grudging party is losing their say over your means. Independence may be leaner, but nobody comments on how you spend it."
    held: "The money comes with remarks attached, or is being withheld to make one. An old grievance is doing somebody's bookkeeping."
  journey:
    freed: "You are getting out of earshot of a tiresome opinion. Going alone, if it comes to that, may suit you surprisingly well."
    held: "Someone who is staying behind has a talent for spoiling departures. Their stories about the place say more about them than about it."
  counsel:
    freed: "Let the unkind remark go unanswered, and decline to pass on the next one."
    held: "Keep your plans from anyone who enjoys your setbacks, however well they listen."
KS:
  tone: mixed
  keywords: "ambition, authority, a stern official, hard judgement"
  essence: "a stern authority"
  general:
    freed: "Someone with authority is coming to a decision, on the facts and without much warmth. Where your interests match theirs, things move quickly."
    held: "The matter lies on the desk of a person with priorities of their own. Appeals to feeling slide off, though a good argument might stick."
  love:
    freed: "A guarded, ambitious nature is ready to state its intentions. The declaration may sound like a contract, but the clauses are meant."
    held: "Ambition or a need for control has the best chair. Feelings are being cross-examined when they only came to be heard."
  work:
    freed: "A demanding superior or examiner is giving your case real attention. Praise will be scarce, so count any you get twice."
    held: "A gatekeeper is applying the rules to the letter, with one eye on their own career. Being likeable is not among the criteria."
  money:
    freed: "An institution or a hard bargainer is ready to name terms. Expect exactly what is written, and value an expert reading of it."
    held: "The purse strings are held by someone who has read the agreement more closely than you have. Only documents will loosen them."
  journey:
    freed: "Officialdom is reaching for its stamp. A firm purpose and a tidy folder carry you further than any amount of explaining."
    held: "An official wants things in the proper form and has all day. One missing detail can outweigh the best of reasons for going."
  counsel:
    freed: "State your case briefly, with evidence, to the person who can actually decide."
    held: "Learn the rules you are being judged by, and get a qualified second opinion."
