# Clubs: prosperity, business and dealings, after the English tradition. Tones are model-labelled.
AC:
  tone: good
  keywords: "wealth, peace of mind, good standing, a letter"
  essence: "prosperity and a quiet mind"
  general:
    freed: "Something is settling on a sound footing, and word of it may come in writing. Expect the kind of luck that lets you sleep."
    held: "Peace of mind is waiting on a confirmation that has not come. You have more to stand on meanwhile than you have counted."
  love:
    freed: "Affection is growing comfortable, with less to prove and less to decode. Do not mistake the quiet for a lack of feeling."
    held: "You want to feel secure, and the few words that would do it are sitting unsent. Check whose turn it is to write."
  work:
    freed: "Your name is good where it matters, and may soon appear on something official. Steady effort is turning into standing."
    held: "Recognition has been earned but not yet put on paper. Somewhere there is an in-tray with your good news halfway down it."
  money:
    freed: "The purse is getting some breathing space. A margin is opening, the sort that turns a bill back into a piece of paper."
    held: "The value is real, but tied up where you cannot spend it. Comfort on paper will not cover this month's shopping."
  journey:
    freed: "Papers are falling into order, and there is comfort at the far end. You could feel settled there sooner than you expect."
    held: "A booking, permit or letter of welcome is still outstanding, and you will not rest properly until it is in your hand."
  counsel:
    freed: "Get the good news in writing, then allow yourself to stop checking."
    held: "Send one polite note asking for the confirmation you have been waiting on."
2C:
  tone: ill
  keywords: "opposition, let-down, going it alone"
  essence: "support that falls short"
  general:
    freed: "Someone who stood against you is losing interest in the contest. A recent let-down has at least shown you what you can manage alone."
    held: "You are counting on a yes that was only ever a polite noise. The gap will show when you put weight on it."
  love:
    freed: "Disapproval from the sidelines is wearing thin, and an old let-down with it. Two people can get on better without a committee."
    held: "One heart is pulling while the other leans back. A small disappointment, waved off at the time, is still being kept somewhere."
  work:
    freed: "Resistance to your way of doing things is giving ground. You may get no applause, but you should get room to work."
    held: "Whoever promised to back you has gone quiet, and the shared task is looking more and more like yours."
  money:
    freed: "A refusal or a thin offer is losing its hold on your plans. With the real figure known, you can look elsewhere."
    held: "Another party is slow to put in their half. Any sum that depends on their goodwill belongs in pencil for now."
  journey:
    freed: "Objections to your going are running out of breath. If one arrangement drops away, you may find you travel lighter without it."
    held: "A lift, a host or a companion is less certain than they sounded. The plan has one leg, and it is somebody else's."
  counsel:
    freed: "Take the next step yourself, without waiting for everyone to approve of it."
    held: "Make a second plan that works even if the promised help never turns up."
3C:
  tone: mixed
  keywords: "second chances, a practical union, long engagement"
  essence: "a sensible second chance"
  general:
    freed: "A chance you thought spent is coming round again, on more practical terms. There is less shine on it, and better stitching."
    held: "The first attempt is still taking up the room a second would need. You keep comparing, and the comparison settles nothing."
  love:
    freed: "Love is trying again, with someone new or the same person better understood. Good sense has a seat at the table this time."
    held: "An earlier attachment is still setting the terms. Comfort and convenience can keep people in place long after a decision was due."
  work:
    freed: "A second application, draft or sitting has more behind it than the first did. An old connection may return with better terms."
    held: "You are in a long engagement with something that keeps not naming the day. The arrangement is just useful enough to stop you leaving."
  money:
    freed: "Terms can be reopened, and the second offer tends to be the better one. Pooling resources may do what saving alone could not."
    held: "Money is still wedded to an old arrangement that suited you once. Loyalty to it is costing a little every month."
  journey:
    freed: "A place you have been, or tried to reach, is opening to you again. This time you go knowing what things cost."
    held: "The plan keeps being renewed without being carried out. Memories of the last trip or move are doing too much of the deciding."
  counsel:
    freed: "Try once more, and change the one thing that tripped you last time."
    held: "Ask whether you would choose this arrangement afresh if it were offered today."
4C:
  tone: ill
  keywords: "deceit, inconstancy, caprice, shifting stories"
  essence: "a story that keeps changing"
  general:
    freed: "Two versions of a story are about to meet, and only one will survive it. You will be glad to know which."
    held: "Somebody's account shifts a little with each telling. Whether from guile or mere dithering, it makes poor ground to build on."
  love:
    freed: "The blowing hot and cold is coming to an end, and you get to learn the true temperature. Guessing was the tiring part."
    held: "Words and conduct are not keeping company. A warm evening followed by a vague week leaves you doing all the interpreting."
  work:
    freed: "The goalposts are being fixed at last, and it is becoming plain who kept moving them. Your own record should bear inspection."
    held: "What is wanted of you changes with whoever spoke last. Assurances given in a corridor may not be remembered in the meeting."
  money:
    freed: "A catch in the terms is coming to light while it can still be dealt with. The flattering price gives way to the real one."
    held: "The figure you were quoted and the figure you will pay have not been introduced. Look for what changes after the first month."
  journey:
    freed: "Conflicting information is sorting itself out. You begin to see the place as it is, including the parts the photographs left out."
    held: "Dates slide, rules differ by who answers the telephone, and the description is kinder than the address. Little is as fixed as it looks."
  counsel:
    freed: "Act on what you now know, and stop making excuses for the earlier version."
    held: "Note what was promised and when, then compare it with what gets done."
5C:
  tone: good
  keywords: "a good match, alliance, mutual advantage"
  essence: "a match that suits both sides"
  general:
    freed: "An alliance is forming in which each side has what the other lacks. Nobody needs to be a saint for it to work."
    held: "The right partner for this is probably known to you already. Each of you is politely waiting for the other to propose it."
  love:
    freed: "Liking and good sense are pointing the same way for once. Here is the sort of match that also works on a wet Tuesday."
    held: "On paper the match is excellent, and on paper it remains. Someone will have to risk saying more than how suitable it all is."
  work:
    freed: "Your abilities are meeting someone's needs at the right moment. A partnership, post or place of study could raise you both."
    held: "You would fit well, but the other side has not been shown what they stand to gain. So far you have mostly mentioned your hopes."
  money:
    freed: "A bargain is taking shape that both parties could describe honestly to their friends. Two purses go further here than one."
    held: "A fair deal is stalled over who brings what. The difference being argued about is smaller than the benefit being postponed."
  journey:
    freed: "Place and person look well matched. Sharing the fare, the roof or the paperwork with someone improves the whole undertaking."
    held: "The plan is short of its other half: a companion, a sponsor, someone at the far end. Alone, it costs more than it should."
  counsel:
    freed: "Accept the partnership, and say early what each of you will bring to it."
    held: "Make the first offer, and begin with what the other person gains."
6C:
  tone: good
  keywords: "profitable business, steady returns, a useful errand"
  essence: "effort that earns its keep"
  general:
    freed: "Ordinary, businesslike effort is beginning to show a return. The dull thing you kept doing turns out to have been the clever thing."
    held: "You have put in more than has come back so far. The undertaking is sound enough, but one practical errand is holding up the rest."
  love:
    freed: "Small attentions are paying good interest. A shared job, even a trip to the shops, will do more here than a speech."
    held: "Romance is getting whatever is left after business hours. There is goodwill in the account, but nobody has time to spend it."
  work:
    freed: "The hours are turning into something you can point to. One piece of competent work is likely to bring in the next."
    held: "Good work is sitting in the back room, unseen and so unrewarded. Making it was half the job, and showing it is the rest."
  money:
    freed: "Profit comes by trade here, a little at a time and honestly got. Something you paid for is starting to pay for itself."
    held: "Earnings are lagging behind the labour. Look for the bill not sent, the claim not filed or the rate not raised in years."
  journey:
    freed: "A trip with a purpose should repay its fare. You stand to come away with a contact or an opening you did not go for."
    held: "Obligations keep the bag by the door. Until the going can be made to pay its way, there will always be one more job first."
  counsel:
    freed: "Find the part that is already working and give it another hour a week."
    held: "Finish the one dull errand that stands between your effort and its reward."
7C:
  tone: good
  keywords: "good fortune, a useful talk, a charming distraction"
  essence: "a small stroke of luck"
  general:
    freed: "Luck is arriving in a modest size, probably by way of a conversation. You need only keep your head when somebody is charming."
    held: "A lucky opening is close by, and you are looking at something more attractive. The useful conversation keeps getting put off."
  love:
    freed: "A chance meeting or an unplanned talk goes better than anything rehearsed. You are in favour just now, possibly in more than one quarter."
    held: "Happiness is on offer, but a wandering attention keeps it standing. Someone's idea of who else might be out there is getting in the way."
  work:
    freed: "The right question comes up, or the right person has ten minutes. A short talk could advance you further than a long week."
    held: "The meeting that would help has not found its way into a diary. Meanwhile, pleasant company is eating the hours you meant to use."
  money:
    freed: "A little good fortune is heading for your pocket: a discount, a refund, a better rate for the asking. Small, but it spends."
    held: "Whatever luck adds, charm is quietly subtracting. A modest gain will stay out of reach while you are so enjoyable to sell to."
  journey:
    freed: "Connections have a way of being caught, and a stranger's tip proves worth having. Leave a little room in the plan for luck."
    held: "An easier way exists, and somebody behind a desk knows it. You have been too taken with the scenic option to enquire."
  counsel:
    freed: "Follow up the lucky conversation within the week, while it is still warm."
    held: "Set the charming distraction aside and arrange the talk you actually need."
8C:
  tone: ill
  keywords: "greed, speculation, haggling, overreach"
  essence: "the itch for a little more"
  general:
    freed: "The urge to stake everything on one throw is passing. Once enough looks like enough, the choice becomes a good deal simpler."
    held: "Somebody wants more than the situation holds, and keeps raising the stakes to get it. Be sure it is not you."
  love:
    freed: "The scorekeeping is easing off. Affection does better once nobody is working out whether they could have got a better deal."
    held: "Bets are being hedged, and tenderness is being haggled over. Closeness is hard to come by while either side keeps a running total."
  work:
    freed: "A tempting shortcut is being seen for the gamble it is. With the inflated promises let down, a workable target appears."
    held: "Too much is riding on one guess about what will be asked of you. Ambition has ordered more than the week can eat."
  money:
    freed: "The fever is going out of a speculation, and the figures can be read in daylight. Walking away with something counts as a profit."
    held: "The hope of a quick gain is keeping good money tied to a doubtful thing. What you have already spent is no reason to continue."
  journey:
    freed: "An overstuffed plan is shedding its extras. You stop gambling on the cheapest fare and the tightest connection, and the route improves at once."
    held: "Holding out for a better price or a grander place is becoming a wager. The decent options are going while you watch."
  counsel:
    freed: "Take the fair result on offer and leave the last little bit for somebody else."
    held: "Decide now how much you can afford to lose, and stop there."
9C:
  tone: ill
  keywords: "obstinacy, friction with friends, pride, doubts"
  essence: "a stubborn streak"
  general:
    freed: "Heels that were dug in are coming out of the ground. A disagreement with a friend can end without anyone being proved right."
    held: "A position is being defended mainly because it has been defended so long. Your friends have noticed, and some have stopped mentioning it."
  love:
    freed: "Pride is getting tired of its own company. One small concession, or one dropped requirement, lets in a surprising amount of warmth."
    held: "Being right has become more important than being close. If friends have doubts about your course, resenting them has not answered any."
  work:
    freed: "A deadlock over method is loosening. The criticism you bristled at contains one useful point, and you are nearly ready to use it."
    held: "The same approach is being tried again, only harder. People who could help are learning that it is easier to let you get on."
  money:
    freed: "Someone is ready to come off their figure. An awkwardness between friends over who owes what can be cleared in one conversation."
    held: "A point of principle is running up a bill. Refusing to budge could cost more than the sum at issue, and a friendship besides."
  journey:
    freed: "The argument over where and when is burning out. Give up one fixed idea about the route and the rest begins to fit."
    held: "Everyone concerned has a different plan and the same unwillingness to bend. Insisting on one date or one place is narrowing the road."
  counsel:
    freed: "Concede the small point gracefully, and ring the friend you argued with."
    held: "Ask a friend where you are being stubborn, and hear the whole answer."
10C:
  tone: good
  keywords: "windfall, success, unexpected gain"
  essence: "an unlooked-for gain"
  general:
    freed: "Something good is coming from a direction you were not watching. One chapter closes, and leaves you more than you knew was in it."
    held: "A real gain is attached to something you have not finished with. Until you let the old thing go, the benefit stays wrapped."
  love:
    freed: "More affection is coming your way than you had budgeted for. You are not obliged to work out what you did to deserve it."
    held: "A generous feeling is being saved for some grand occasion. Waiting to be swept away, you could overlook what is offered daily."
  work:
    freed: "An opening appears as someone else moves on, or a result outruns the effort. Look as though you had expected it."
    held: "The big break depends on a place or a decision that is not yet free. Being ready is the only part that belongs to you."
  money:
    freed: "Money looks like arriving in a lump, and from an odd quarter. Something forgotten or written off may yet pay out."
    held: "A sizeable sum is expected, and in your head has been spent twice. For the present it is still in somebody else's account."
  journey:
    freed: "The means to go may turn up all at once: a place falls vacant, or somebody else pays. Know where your suitcase is."
    held: "The grand version of the plan is waiting for a windfall. A smaller version could be managed on what you already have."
  counsel:
    freed: "Accept the good luck without apology, and set some of it by for later."
    held: "Plan around what you have in hand, and treat anything more as a present."
JC:
  tone: good
  keywords: "a reliable friend, practical help, enterprise"
  essence: "a friend who turns up"
  general:
    freed: "Help is on its way with its sleeves rolled up. Look to the friend who says little and asks what time to come."
    held: "A willing friend is standing about with nothing to carry. You have said you are fine so convincingly that they believed you."
  love:
    freed: "Devotion is showing itself in lifts, errands and remembered details. A friend may do your heart a good turn, or prove to have one to offer."
    held: "Someone dependable is being taken for furniture. Loyalty of that kind seldom announces itself, and can wait a long time to be noticed."
  work:
    freed: "A colleague or classmate comes through with the notes, the introduction or the spare afternoon. Their energy gets the thing off the ground."
    held: "You are doing alone a job made for two. The capable person who would help is busy, but less busy than you assume."
  money:
    freed: "A practical friend can save you more than a clever one could make you. Somebody you know has the tool, the contact or the cheaper way."
    held: "Embarrassment is keeping you from a friend who is good with figures. An hour at their kitchen table would cost only the biscuits."
  journey:
    freed: "There is someone to meet the train or take the other end of the sofa. Good company shortens this road considerably."
    held: "A friend knows the way, or knows somebody who lives there, and has not been asked. You are carrying all the bags yourself."
  counsel:
    freed: "Say yes to the help on offer, and remember to return the favour."
    held: "Ask your most dependable friend for one specific thing, by a specific day."
QC:
  tone: good
  keywords: "tenderness, confidence, attraction, an ally"
  essence: "a tender ally"
  general:
    freed: "Someone warm and capable is taking your part. Kindness of this sort comes with good judgement, so the advice is worth as much as the sympathy."
    held: "A kind ally is stretched thin by other people's needs. The sympathy is there for you, but you may have to go and fetch it."
  love:
    freed: "Attraction and tenderness are arriving in the same person, which is not to be sniffed at. A confidence shared now is likely to be returned."
    held: "Strong feeling is being kept behind excellent manners. Someone who seems entirely self-sufficient would very much like to be asked how they are."
  work:
    freed: "A well-liked colleague or tutor is speaking up for you in rooms you do not enter. Tact achieves what pushing would not."
    held: "You may have taken a natural ally for a rival. While you are both being so guarded, neither gets the benefit of the other."
  money:
    freed: "Sound advice comes from someone who cares for you and also reads receipts. With their eye on it, comfort and thrift can share a house."
    held: "Soft-heartedness is making the sums difficult. Someone is too considerate to name a price or ask for it back, and so nothing gets settled."
  journey:
    freed: "A gracious welcome is being prepared. One person who knows the place and likes you will make it familiar within days."
    held: "Fondness for someone is tugging at your sleeve. The going will feel unfinished until you have talked over what it means for them."
  counsel:
    freed: "Confide in the person who is both kind and sensible, and take their advice."
    held: "Go first with the warmth, and ask your ally what they need for a change."
KC:
  tone: good
  keywords: "honesty, loyalty, a patron, fair dealing"
  essence: "an honest patron"
  general:
    freed: "A person of standing is inclined to deal fairly with you. Their word is short, slow to come and good for years."
    held: "Someone upright could settle this, but will not act on half the facts. Their silence is more likely scruple than dislike."
  love:
    freed: "Constancy is making itself known, without much poetry. Someone who means what they say is worth several who say it better."
    held: "A loyal heart is assuming that loyalty speaks for itself. Duty is all present and correct, and you could do with hearing the rest."
  work:
    freed: "A fair-minded senior is prepared to put their name beside yours. Straight answers and work delivered on the day are what earned it."
    held: "The mentor or referee you need has not yet seen enough to vouch for you. They are moved by evidence and by very little else."
  money:
    freed: "You are dealing with someone who would point out an error in your favour or theirs. Plain terms and a good name count heavily now."
    held: "Backing is available from a cautious quarter, once the books are opened. Rounding the awkward figure down will only lengthen the wait."
  journey:
    freed: "A trustworthy host, agent or official smooths the way. Going by the proper channels turns out to be the quick route for once."
    held: "The way waits on a responsible person's signature or blessing. They will not be hurried, though a complete and truthful account helps."
  counsel:
    freed: "Give your word carefully and keep it exactly, since someone worth impressing is watching."
    held: "Lay the whole matter, awkward parts included, before the fairest person you know."
