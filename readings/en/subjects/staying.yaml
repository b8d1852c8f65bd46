# Staying: whether to keep a tie or a distance. The cards take no side; each line is something to test against the facts.
AC:
  stay: "Peace of mind is worth a great deal, if this person gives it. Ask whether you feel safe and at ease with them on ordinary days."
  leave: "Think of the last few days you spent apart. If you slept better and thought more clearly, that calm deserves a place in the reckoning."
2C:
  stay: "Support counts, where it is real and comes without a price. Think of the last time you needed help, and whether they gave it kindly."
  leave: "Consider how much you already manage alone. If leaning on this person mostly ends in a let-down, you may be relying on less than you think."
3C:
  stay: "A second chance makes sense only where you are treated well now. Look for what has been different for months, and leave promises out of it."
  leave: "Count the fresh starts there have been, if any. When the same trouble follows each one, the pattern tells you more than the latest apology."
4C:
  stay: "Someone who is kind and truthful, in private as in company, is worth valuing. Check whether what they say and what they do have matched."
  leave: "Notice whether the story keeps changing. If you often come away doubting your own memory, some distance might let you hear yourself again."
5C:
  stay: "A good tie leaves both people better off. Ask whether you are treated as an equal here, and whether your life is larger for it."
  leave: "Look at who gains from things as they stand. If the arrangement suits one of you at the other's steady expense, that is worth weighing."
6C:
  stay: "Everyday effort is good evidence, when it comes with respect. See whether they do their share of the caring without being begged or thanked for it."
  leave: "Weigh what you put in against what comes back. Effort already spent is no debt, and it does not oblige you to spend more."
7C:
  stay: "Easy, honest talk is a real good, if you have it. Ask whether you can raise something awkward with this person and feel safe afterwards."
  leave: "Ask whether charm is doing the work that kindness should. A delightful hour now and then can distract from how the other hours feel."
8C:
  stay: "If what you ask for is given freely and with respect, that counts. Check whether you get enough here without having to bargain for it."
  leave: "Consider whether anything you give is ever enough. If each concession only brings a larger demand, you are entitled to notice where that leads."
9C:
  stay: "Two stubborn people can do well, provided both are safe to disagree. Think whether your no is accepted here, without punishment or sulking."
  leave: "Ask who does the bending. If peace always depends on your giving way, your reluctance may be self-respect, and worth listening to."
10C:
  stay: "Some people bring more good into a life than was ever expected. If you are treated well throughout, count what this one has really added."
  leave: "Notice whether kindness arrives like a windfall, rare and unpredictable. Decent treatment ought to be something that you can count on every day."
JC:
  stay: "A person who turns up, and is gentle when they do, is not easily found. Ask whether that describes this one, on recent evidence."
  leave: "Think who really turns up for you. If it is mostly other people, they might also be the ones to help you have more room."
QC:
  stay: "Tenderness matters, if it is there even when they are displeased. Ask whether you feel more confident or less after time with this person."
  leave: "Remember how confident you were before, and compare. If you have grown smaller or more apologetic around this person, take that change seriously."
KC:
  stay: "Honest, fair treatment is the best reason for keeping anyone close. Ask whether a fair-minded person who saw everything would say that you get it."
  leave: "Imagine telling the whole story to the fairest person you know. If there are parts you would want to leave out, look at why."
AD:
  stay: "Good words count when conduct has already borne them out. Ask whether this person's promises have been kept, and whether you are treated with care."
  leave: "Set what has been promised beside what has been done. If the offers are handsome and little follows, you may go by what followed."
2D:
  stay: "If you are safe and respected, mere disapproval from others need not settle it. Ask whether their objection is to taste or to your treatment."
  leave: "If people who love you are uneasy, ask what they have seen. Notice too whether this tie has been costing you other ties."
3D:
  stay: "Disagreements can be lived with when nobody is frightened or belittled. Ask whether yours end in something settled, with both of you heard."
  leave: "Think how much of your time together goes on disputes or on avoiding them. If nothing ever gets settled, consider what that costs you."
4D:
  stay: "Trust rests on conduct that you can see. Ask whether this person has been careful with you, and with your confidences, for a good long while."
  leave: "If your trust has been broken, you do not owe anyone its repair. Ask what it takes out of you to keep wondering."
5D:
  stay: "Where you are already treated well, pleasant surprises are a sign of life. Think whether this person still takes a kind interest in who you are."
  leave: "Ask whether you ever know which version of this person you will get. If surprises have become something to dread, predictability may be worth more."
6D:
  stay: "A commitment is worth what it is today. Ask whether, going only by how well you are treated now, you would freely choose it again."
  leave: "A promise made before you knew what you know now can be looked at again. Ask whether it is the main thing holding you."
7D:
  stay: "Small slips weigh little if respect is never in doubt. Ask whether this person speaks well of you, both to your face and elsewhere."
  leave: "Add up the small losses, if there are any: things unsaid, plans dropped, jokes at your expense. Each may be slight while the total is not."
8D:
  stay: "People can move at different speeds and still be good to each other. Ask whether your pace is respected, and your say is equal."
  leave: "Look at whether the terms are even. If one of you always waits, asks and adjusts, consider how another year of that would feel."
9D:
  stay: "If you are well treated and free to come and go, restlessness may have another source. See whether it follows you into other parts of life."
  leave: "Notice where your mind goes when it wanders. If it keeps picturing a life with more room in it, ask what it is telling you."
10D:
  stay: "Being generously treated, with no strings attached, is a real good. Ask whether you would want this person close if you needed nothing from them."
  leave: "Ask whether money or convenience is doing the holding. If so, an adviser may know of more choices than you can see from here."
JD:
  stay: "Everyone is a little selfish, so the test is whether your needs count too. Recall whether this person puts themselves out for you, and does it graciously."
  leave: "Think whose wishes usually win. If you are mainly wanted when you are useful, you are allowed to consider your own interests as well."
QD:
  stay: "Fun is worth having, if the kindness carries on when the audience has gone. Ask whether you laugh together as easily in private."
  leave: "Compare how this person treats you in company with how they treat you alone. If the two differ, the private version is the one you live with."
KD:
  stay: "Strong character is no fault in someone who never frightens you. Ask whether this person stays respectful when angry, every time and without exception."
  leave: "If you plan your words around someone's temper, that matters, and it is not your doing. Someone you trust could help you think about it safely."
AH:
  stay: "Feeling at home with someone is precious, if it means being safe and being yourself. Ask whether you relax when this person comes in."
  leave: "Familiar and comfortable are different things. Ask where you really feel at home these days, and whether it is with this person or away from them."
2H:
  stay: "Small, regular kindnesses are good evidence, when nothing cruel comes between them. Look at an ordinary week, and see whether care runs both ways."
  leave: "Ask what would happen if you stopped doing the tending. A tie that only one person looks after can be a heavy thing to keep."
3H:
  stay: "If you are safe and usually treated well, one hasty moment need not be the measure. See how the matter looks on a calm day."
  leave: "Ask whether this thought is really sudden. If it has come back many times, on calm days too, it is more than an impulse."
4H:
  stay: "No one meets every wish, but respect and safety are not extras. If you have both here, ask how much the remaining faults matter."
  leave: "Recall what you once said you would never accept. If that line has been moving, ask whether you chose to move it."
5H:
  stay: "If you are treated kindly and openly, a doubt may be only a doubt. Check whether yours rests on things that have happened."
  leave: "Consider whether jealousy, on either side, has come to run things. Having to account for yourself, or always wondering, is a tiring way to live."
6H:
  stay: "Generosity is well spent where it is returned and never exploited. Ask whether this person gives to you as readily as you give to them."
  leave: "Ask whether your good nature is being leaned on. Understanding why someone behaves as they do does not oblige you to go on receiving it."
7H:
  stay: "Constancy is the thing to look for. Ask whether this person is good to you in your bad weeks, and in their own."
  leave: "Think whether the warmth comes and goes without reason. If you live from one good spell to the next, count the time in between as well."
8H:
  stay: "A good tie leaves room for other people. Ask whether this person treats you well, welcomes your friends and is glad when you enjoy yourself."
  leave: "Count the people you see now, and those you used to see. If your table has been getting emptier, ask how that came about."
9H:
  stay: "Ask whether what you wish for is already here, in how you are treated today. If it is, that is a real reason to value it."
  leave: "Consider whether you are attached to this person or to who they might become. Only the one who exists today can keep you company."
10H:
  stay: "Happiness counts when it is the usual state of things and nobody is afraid. Ask whether most ordinary days with this person are good ones."
  leave: "Picture a contented, peaceful day a year from now. Notice whether this person is in it, and how near, without correcting the picture."
JH:
  stay: "Friendship is a sound reason, where it is real. Ask whether this person is kind to you, takes your side and can be told anything."
  leave: "Suppose your closest friend were treated exactly as you are. Think what you would want for them, and whether you deserve any less."
QH:
  stay: "Devotion is well placed with someone who is gentle with it. Ask whether you are cared for here as faithfully as you care."
  leave: "You can love someone and still need distance from them. Ask whether your loyalty to this person has left any over for yourself."
KH:
  stay: "Warmth is worth much if it is steady and never turns on you. Ask whether this person's goodwill shows on plain days, with nothing to make up for."
  leave: "Notice when the big gestures come. If they mostly follow hurt, weigh the whole cycle, and not only the generous part of it."
AS:
  stay: "A tie is sound only if it can stand the whole truth. Ask whether, with nothing left out, you can say that you are safe and respected."
  leave: "If there is one hard fact that you keep stepping round, it may deserve a direct look, with someone you trust beside you."
2S:
  stay: "Where you are treated well, a little space can show what you value. Ask whether you miss the actual person, and feel easy about seeing them."
  leave: "Think how you feel when this person is away. If it is mostly relief, that is information, and distance comes in more sizes than one."
3S:
  stay: "Good company on the road matters, if it is considerate and dependable. Ask whether you are heading the same way, with an equal say in the route."
  leave: "Ask whether you know where you stand with this person. If you have been kept guessing for long, consider what your own direction would be."
4S:
  stay: "If this person is gentle with you and a rest to be with, the strain may come from elsewhere. Check what is really tiring you."
  leave: "Notice what this tie does to your energy. If you need to recover after time together, and other things go neglected, count that cost."
5S:
  stay: "A good heart shows in conduct, especially on a bad day. Ask whether this person is steadily on your side, and never makes you afraid."
  leave: "Meaning well does not cancel what a temper does. Ask how you feel during the bad moments, and give that as much weight as the apologies."
6S:
  stay: "Slow work can be worthwhile when both do it and you are well treated meanwhile. Look for progress that has already happened, and that you could name."
  leave: "Ask how long it has been hard, and whether it is getting easier. The length of the road behind you is no reason in itself."
7S:
  stay: "A hurt can heal where it was owned, has stopped and has given way to real care. Ask whether all three are true here."
  leave: "Think how often you are sad because of this tie. If the hurt is renewed before it can heal, some distance might give it time."
8S:
  stay: "Being able to speak freely is a good sign. Ask whether you can tell this person something unwelcome and still be treated with respect."
  leave: "If something in you keeps sounding a warning, it has earned a hearing. Describe it to someone you trust, without softening any of it."
9S:
  stay: "If this person is a comfort when you are frightened, and never the cause, that counts. Think whom you want near you on a bad night."
  leave: "Ask whether fear is what holds you, of being alone or of how they would react. If so, you deserve support in thinking it through."
10S:
  stay: "A tie worth keeping is one you are free to question. Ask whether you are treated well, and have your own time, money and friends."
  leave: "If you feel trapped, that feeling matters in itself. Someone outside the situation may see ways to more room that are hidden from inside it."
JS:
  stay: "Good intentions count once they have turned into good treatment. Look at what this person has actually done lately, without being pushed."
  leave: "Consider how long you have been hearing that things will be different. If nothing has moved, you may judge by how things are now."
QS:
  stay: "Frankness can be a gift, if it is never used to wound. Ask whether this person's words leave you feeling respected, even when they disagree."
  leave: "Recall how you are spoken to. If contempt has crept in, ask whether time alone would really be lonelier than that."
KS:
  stay: "Judge it as an impartial stranger would. If the record shows respect, safety and an equal say, those are solid grounds for valuing the tie."
  leave: "Ask who makes the rules, and what happens when you break one. Needing permission to live your own life is a serious thing to weigh."
