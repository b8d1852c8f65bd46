# Diamonds: money, news, delays and squabbles. The tone marks are model-labelled.
AD:
  tone: good
  keywords: "a letter, a ring, a banknote, an offer"
  essence: "a welcome letter"
  general:
    freed: "Word is on its way, of the sort you can hold and reread. What has been only talk starts to be put in writing."
    held: "A message that matters is sitting somewhere unsent or unopened. The silence says more about an in-tray than about you."
  love:
    freed: "The old sign is a ring or a letter: some token that says plainly what has so far been left to guesswork."
    held: "A declaration has been drafted several times and is still in the pocket. The feeling is readier than the wording."
  work:
    freed: "An offer, a result or a signature is moving through the proper channels. You look better on paper than you fear."
    held: "The deciding piece of paper is on somebody's desk, under some other paper. Until it surfaces, encouraging noises are only noises."
  money:
    freed: "A payment or a firm offer is making its way towards you, with an actual figure on it. Fresh money likes a prompt reply."
    held: "The sum exists, but on the wrong side of a form. Something needs claiming, signing or invoicing before it can be yours."
  journey:
    freed: "The paperwork is stirring: a ticket, a stamp, a confirmation. One small document can make the whole idea suddenly real."
    held: "A good deal waits on one document. The bags can be as ready as you like; the envelope sets the pace."
  counsel:
    freed: "Answer the next important message the day it comes, and keep a copy."
    held: "Chase the reply you are owed with three polite lines and a clear question."
2D:
  tone: ill
  keywords: "disapproval, romance opposed, divided loyalties"
  essence: "an attachment others frown on"
  general:
    freed: "Disapproval is running out of breath. Those who were against your choice are getting used to it, as people mostly do."
    held: "You have set your heart on something that people close to you dislike, and their raised eyebrows are slowing your hand."
  love:
    freed: "Opposition to your heart's choice is softening or being outgrown. Love gets simpler when fewer people have a vote."
    held: "Family or friends have views on whom you should love, and those views are coming along on every evening out."
  work:
    freed: "A pet project or an unlikely partnership is meeting less resistance. The doubters will shortly remember having always liked it."
    held: "The work you love is not the work others had in mind for you, and pleasing both sides is halving your effort."
  money:
    freed: "A tug between what you fancy and what others call sensible is slackening. There may be a figure both sides can bear."
    held: "Someone with a say in the purse does not share your enthusiasm. The objection is put in figures but is really about priorities."
  journey:
    freed: "The people who did not want you to go are coming round, or at least starting to ask about the spare room."
    held: "You have fallen for a place, and somebody dear is against it. Each practical objection is another way of saying stay."
  counsel:
    freed: "Let the doubters come round quietly, without making them admit they were wrong."
    held: "Hear the objection out once, in full, and then decide whose choice this is."
3D:
  tone: ill
  keywords: "quarrels, disputes, keeping score"
  essence: "a running quarrel"
  general:
    freed: "A quarrel is blowing itself out. Both sides are tired enough to accept what they could have had at the start."
    held: "A dispute has outlived its subject. Being right has become the point, and the real business is waiting outside in the corridor."
  love:
    freed: "An old argument gets its airing and loses its force. Underneath there was a fairly simple wish to be considered."
    held: "The same quarrel keeps returning in different clothes, perhaps from an earlier love altogether. Somebody is still collecting evidence."
  work:
    freed: "A wrangle over who does what, or who did, is nearing terms. The hours spent on careful replies can go back into the work."
    held: "A squabble over credit or territory is holding things up, and more people are being copied in by the day."
  money:
    freed: "A disputed sum is ready to be settled. Meeting in the middle will annoy you for a week and then be forgotten."
    held: "Who owes what has turned into a matter of principle, and principles cost a good deal more than the original bill."
  journey:
    freed: "Bickering over routes, dates or deposits is dying down. Much of it was tiredness and will not survive a decent meal."
    held: "An unsettled argument has been packed with the luggage. A change of scene will only give it somewhere new to happen."
  counsel:
    freed: "Accept the reasonable terms, and let the other side have the last word."
    held: "Work out what winning the argument would get you, and ask for that instead."
4D:
  tone: ill
  keywords: "trust betrayed, vexation, a broken word"
  essence: "a broken confidence"
  general:
    freed: "A let-down comes into the open and proves more vexing than ruinous. You know now how much that particular word will bear."
    held: "Somebody once failed to keep their word, and it still rankles. The wariness left behind is slowing your dealings with everyone else."
  love:
    freed: "An old hurt to your trust is starting to close. Not everyone who is kind to you needs to be cross-examined."
    held: "A promise broken some time ago still has a seat at the table, and present affection is being asked to pay its bill."
  work:
    freed: "You see where a confidence leaked or a commitment was dropped. Annoying as that is, you can stop blaming your own work."
    held: "Having been let down once, you are checking everything and handing over nothing. The vexation has become a second job."
  money:
    freed: "An agreement that was not honoured can be put right or written off. Either way, it stops charging interest on your temper."
    held: "Too much was left to a handshake, and the two hands remember it differently. The soreness is outlasting the sum."
  journey:
    freed: "An arrangement that was not as described shows itself in time to be changed. Expect some irritation and a better second choice."
    held: "Someone said they would see to it, and it has not been seen to. The plan is limping on that one assurance."
  counsel:
    freed: "Trust again in small amounts, and raise the stake as each promise is kept."
    held: "Keep your plans to a smaller circle, and get the important promise in writing."
5D:
  tone: good
  keywords: "surprise news, success, a lucky opening"
  essence: "a piece of unexpected news"
  general:
    freed: "News comes from a direction you were not watching, and improves the picture. Your plans may need some cheerful rearranging."
    held: "A pleasant surprise cannot find a way in. You are watching one door so hard that knocking at the others goes unheard."
  love:
    freed: "Someone may surprise you, with a message out of the blue or a side of themselves you had not met."
    held: "Romance has become easy to predict, the same places and the same lines. Nothing unexpected has been given a free evening."
  work:
    freed: "An opening turns up unannounced, quite possibly from an effort you had forgotten making. Small successes like that tend to bring friends."
    held: "There is better news about your work than has reached you. People are prompt with complaints and leave praise in their drafts."
  money:
    freed: "A small surprise falls on the right side of the ledger, something like a refund, a discount or a forgotten balance."
    held: "A lucky break is not yet in a form you can spend. Something useful may be lying in the post you took for dull."
  journey:
    freed: "A late change of plan works to your advantage. The detour or the cancellation may be the best thing on the itinerary."
    held: "The schedule is packed too tightly for luck to get a seat. A better option could appear and find you fully booked."
  counsel:
    freed: "Follow up the unexpected lead before you have time to talk yourself out of it."
    held: "Ask for news in a quarter you had given up on, and leave room to act."
6D:
  tone: ill
  keywords: "early commitment, short-lived promise, endings"
  essence: "a promise made too early"
  general:
    freed: "Something begun too early is reaching its natural end. You are allowed to have outgrown a decision made when you knew less."
    held: "An early commitment still binds you, though the reasons for it have moved away and left no address."
  love:
    freed: "The spell of an early attachment, or of early expectations, is wearing off. That leaves room to love as the person you are now."
    held: "Something was promised before the heart had caught up, lately or long ago. The fear of another false start is lingering."
  work:
    freed: "A false start is behind you, and was not wasted. Second attempts are made by people who know where the stairs are."
    held: "You are keeping faith with a path picked very early. The years already spent are doing most of the arguing for it."
  money:
    freed: "An arrangement you signed up to too soon is loosening. A small loss taken cleanly frees more than it costs."
    held: "The introductory shine has worn off and the terms remain. Money is still going out to something you stopped wanting."
  journey:
    freed: "A first plan may be cut short and make way for a sounder one. Few people get the place right on the first try."
    held: "You fixed on a date or a place before the facts were in, and everything since has had to bend around it."
  counsel:
    freed: "Close the old chapter properly, with thanks, before you put your name to another."
    held: "Ask whether you would agree to the same thing today, and promise nothing more until you know."
7D:
  tone: ill
  keywords: "gossip, small losses, careless talk"
  essence: "idle talk and small losses"
  general:
    freed: "The talk is moving on to somebody else. What it cost you is small, and smaller still if you do not reply."
    held: "Hearsay has got into the matter, and each telling shaves a little off the truth. You may be steering by a rumour."
  love:
    freed: "Second-hand stories lose their hold once two people compare notes. The true version is generally duller and kinder."
    held: "Your love life has too many commentators. What is said about someone is crowding out what might be said to them."
  work:
    freed: "A rumour gets checked against the facts and comes off badly. Your record will outlast what was said by the kettle."
    held: "Corridor talk is draining time and nerve. Those who sound surest about what is coming know no more than you do."
  money:
    freed: "A small leak is found and can be stopped. What has already dripped away is the fee for learning where it was."
    held: "Money is leaving in sums too small to feel, and the tip everyone is repeating is unlikely to bring it back."
  journey:
    freed: "Travellers' tales prove worse than the road. Allow for a lost umbrella or an extra fee, and forget the rest."
    held: "Other people's horror stories are shaping your route, while the small charges nobody warned you about mount up."
  counsel:
    freed: "Let the story die of neglect, and write off the small loss with it."
    held: "Trace what you have heard back to someone who was there, and repeat none of it meanwhile."
8D:
  tone: mixed
  keywords: "late match, uneven terms, slow agreement"
  essence: "a late, uneven match"
  general:
    freed: "Something arrives later than you wanted and in an odd shape. An arrangement can look lopsided and still stand up."
    held: "The two sides of this are not evenly matched, and the agreement keeps being put back while nobody says so."
  love:
    freed: "Love is keeping its own calendar. A pairing that looks unlikely on paper may suit the two people in it very well."
    held: "One heart is readier than the other, or has more to lose. The difference in pace is being mistaken for a difference in feeling."
  work:
    freed: "A late start counts for less than you think. An unlikely post or partner could fit, once the corners have worn down."
    held: "What you put in and what you get back are out of step, and the promised evening-up is always next term."
  money:
    freed: "Slow talks are inching towards terms. The split may not be equal, so the question is whether your share is enough."
    held: "One side can afford to wait and knows it. While that lasts, the terms stay tilted and the money stays late."
  journey:
    freed: "A long-deferred move or trip comes round again. You and the place may make an odd couple, with good days and bad."
    held: "The timing and the means refuse to line up: when you have the one, the other has just left."
  counsel:
    freed: "Judge the late offer by how it suits you now, and forgive it the delay."
    held: "Set down what each side gives and gets, and raise the gap before you agree."
9D:
  tone: mixed
  keywords: "restlessness, roving, a surprise in money"
  essence: "a fit of restlessness"
  general:
    freed: "Restlessness finds an outlet. Change may come suddenly and not quite as ordered, but you will prefer it to pacing."
    held: "You want something to change and have not decided what. All that energy is going into rearranging the furniture."
  love:
    freed: "A hunger for novelty stirs things up. Taken along on an adventure, a new attraction or an old one could catch light."
    held: "Part of you is looking over love's shoulder to see what else is happening. The itch may have little to do with anyone."
  work:
    freed: "Itchy feet are carrying you towards new ground, a fresh task or subject. The rewards may differ from the advertisement, either way."
    held: "Boredom is dressing up as ambition. Five things have been started, and each lost its charm at the difficult part."
  money:
    freed: "A figure is about to surprise you, and tradition declines to say in which direction. Some slack in the budget covers both."
    held: "Your money is not being allowed to sit still. Checking, switching and browsing feel like progress, and mostly run up costs."
  journey:
    freed: "The urge to roam has the upper hand and is good company on the road. The cost may do some wandering too."
    held: "You are living with one bag mentally packed, neither gone nor properly here. Anywhere else is too vague to buy a ticket to."
  counsel:
    freed: "Give the restlessness one real errand, and keep a little in reserve for surprises."
    held: "Take a long walk and name what you want to get away from before changing anything."
10D:
  tone: good
  keywords: "money, profit, ample means"
  essence: "a good round sum"
  general:
    freed: "The means are coming to hand. A fair part of this problem is the kind that money or practical help can shift."
    held: "The resources exist but are tied up elsewhere. Behind the finer questions stands a plain one about who pays."
  love:
    freed: "Practical matters ease, and romance is the better for it. People are noticeably more charming when not worrying about the rent."
    held: "Money has got in among the feelings: who earns, who pays, what must be saved first. Affection is waiting on the arithmetic."
  work:
    freed: "Effort is turning into something you can bank. Your skills have a market price, probably above the one you would quote."
    held: "The reward is lagging behind the work. Somewhere there is a budget for it, and somebody is sitting on the lid."
  money:
    freed: "No card speaks more plainly of money, and here it is flowing. A solid sum has a clear path towards you."
    held: "The value is there on paper, but paper is where it stays for now. Being owed is a poor substitute for being paid."
  journey:
    freed: "The fare looks findable, and the going may repay it. A little spent on doing it comfortably will not be missed."
    held: "Cost is the real distance here. The fund needs to be somewhat fatter than the first hopeful estimate allowed."
  counsel:
    freed: "Decide what the gain is for before it arrives, and put a tenth aside."
    held: "Work out the full cost, and count only what is already in your hand."
JD:
  tone: ill
  keywords: "self-interest, a selfish relative, bother"
  essence: "self-interest close to home"
  general:
    freed: "Someone close shows that they were looking after themselves all along. Knowing it, you can be fond of them at a safer distance."
    held: "A familiar face keeps putting their wants ahead of your needs, and counts on your being too well brought up to object."
  love:
    freed: "A selfish streak gets noticed and named, in a sweetheart or a meddling relation. Your own wishes come back on to the agenda."
    held: "Somebody charming takes up most of the room, and the talk always finds its way back to them. Your turn keeps not coming."
  work:
    freed: "The one who arrives in time for the credit is being seen through. You may not need to say a word."
    held: "A colleague or classmate is all for teamwork while you are doing it. Their advice bends towards their own convenience."
  money:
    freed: "A standing claim on your pocket is losing its grip. Those who always forget their wallet can find it remarkably fast."
    held: "Someone near you regards your money as more or less the family's. Each request is small, and none is the last."
  journey:
    freed: "You are getting clear of someone else's agenda. The route looks much shorter without their errands on it."
    held: "The plans keep being redrawn to suit one person, who is doing none of the carrying and would like the window seat."
  counsel:
    freed: "Hold the line you have drawn, pleasantly, and do not explain it twice."
    held: "Before taking anyone's advice on this, ask yourself what they stand to get."
QD:
  tone: mixed
  keywords: "sociability, flirtation, charm, chatter"
  essence: "a sociable flirt"
  general:
    freed: "Charm opens a door that merit had been knocking at for some time. Someone who knows everybody is worth knowing, lightly."
    held: "There is plenty of sparkle around the matter and little getting done. Someone delightful is enjoying the attention too much to conclude."
  love:
    freed: "Flirtation is doing its proper job, which is to cheer everyone up. Play along, and leave till later what it all means."
    held: "Banter has become a place to hide. Whoever is being so amusing has managed not to say one thing they could be held to."
  work:
    freed: "A well-connected talker can carry your name into rooms you never enter. Give them something you would like repeated."
    held: "Being liked is counting for more than being right just now, and a sparkling contact has yet to make that introduction."
  money:
    freed: "A little charm improves the terms. Ask with a smile, remembering that the other side does this all day."
    held: "Appearances are running up a bill. Something glossy is making eyes at you, and looks its best before you own it."
  journey:
    freed: "You will fall into conversation easily along this road. The acquaintances may not last, but they know where to eat."
    held: "You are flirting with a place rather than going there. The idea makes such good conversation that booking would almost spoil it."
  counsel:
    freed: "Go out and be charming, and keep one important thing to yourself."
    held: "Put one plain question to the charmer, and see whether you get an answer or an anecdote."
KD:
  tone: ill
  keywords: "temper, stubbornness, a grudge, a fiery man"
  essence: "a stubborn, fiery will"
  general:
    freed: "A hot temper is burning down. Someone who could not be pushed may move on their own, provided nobody watches."
    held: "A proud person has dug in and remembers every slight. Pushing only gives them something to lean against."
  love:
    freed: "Pride is climbing down, stiffly and by the back stairs. A small peace offering may be all the apology it can manage."
    held: "An old grudge is standing guard over somebody's heart. They would rather be lonely for an evening than wrong for a minute."
  work:
    freed: "A difficult superior or examiner is losing the power to spoil your week. The bark, once heard in full, was most of it."
    held: "Someone with authority has made up their mind and takes evidence as impertinence. Crossing them in public would be long remembered."
  money:
    freed: "A hard bargainer is starting to give ground, and will give more if allowed to call it a victory."
    held: "Pride has hold of the purse strings. Somebody would sooner lose money than be seen to budge, and it could be catching."
  journey:
    freed: "An obstinate gatekeeper steps aside or goes off shift. Keeping your temper at the counter is worth an hour on the road."
    held: "Somebody immovable stands across the route, with a rule or a grievance. Raised voices will only make the queue longer."
  counsel:
    freed: "Leave the stubborn party a dignified way to agree, and never mention it afterwards."
    held: "Decline the contest of wills, and look for a way round while tempers cool."
