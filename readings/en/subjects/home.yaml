# Home: a dwelling is the matter. Whether it is being bought, sold, rented or mended is unknown.
AC:
  for:
    motif: "clarity"
    text: "It is the card of a quiet mind. You know that you want a home you can rest in, and that guides you well."
    counsel: "Gather the papers and figures for the place, so that you can answer any question calmly."
  against:
    motif: "doubt"
    text: "No home comes with a guarantee, and the uncertainty can make every ordinary risk look like a warning."
    counsel: "Separate what can be checked about the place from what nobody could know."
2C:
  for:
    motif: "openness"
    text: "You are ready to take the initiative and find things out for yourself, which counts for a lot with a home."
    counsel: "Look into one thing about the place yourself, without waiting to be told."
  against:
    motif: "others"
    text: "Matters of house and home usually need other people to do their part, and they may not be as keen as you."
    counsel: "Ask each person involved what they will do next, and by what day."
  passing: "Any trouble in getting other people to do their part is beginning to ease."
3C:
  for:
    motif: "clarity"
    text: "Every place you have lived in has taught you what matters day to day, and what only looks important."
    counsel: "Recall the best and worst thing about your last home, and judge by those."
  against:
    motif: "past"
    text: "It is easy to get used to how things have always been, and old habits can blur what you really need from a home."
    counsel: "Walk through your home as a visitor would, and notice what you have stopped seeing."
4C:
  for:
    motif: "clarity"
    text: "You know that first impressions of a place can mislead, and you have the sense to look twice."
    counsel: "Look the place over at a different time of day, and take photographs."
  against:
    motif: "doubt"
    text: "It is the card of the changing story, and with a home, dates and figures can be hard to be sure of."
    counsel: "Keep a dated note of what you are told, and ask about any difference."
  passing: "Any confusion about the place is clearing, and the real dates and figures are emerging."
5C:
  for:
    motif: "warmth"
    text: "It is the card of a fair bargain, and goodwill between the people involved makes any housing matter easier."
    counsel: "Find out what matters most to the other side, since it may cost you little."
  against:
    motif: "means"
    text: "Space, cost and location seldom all line up in one home, and the practical gaps take some working out."
    counsel: "Set what is needed beside what the place offers, and mark the real gaps."
6C:
  for:
    motif: "clarity"
    text: "It is a practical card. You think about how a home works day to day, and that keeps your judgement sound."
    counsel: "Work out what the place costs to run over a whole year."
  against:
    motif: "means"
    text: "With a home the main figure gets all the attention, and the smaller bills are easily left uncounted."
    counsel: "Ask what else has to be paid, once and every month, and add it in."
7C:
  for:
    motif: "openness"
    text: "It is a lucky card, and you are open to the chances that turn up unplanned."
    counsel: "Get talking to someone who knows the street or the building well."
  against:
    motif: "ideal"
    text: "One attractive idea of a home can take up the whole view, and hide the duller questions behind it."
    counsel: "Leave the best feature out for a moment, and judge what remains."
8C:
  for:
    motif: "clarity"
    text: "You want good value from a home and are prepared to ask for it, which matters where so much is negotiable."
    counsel: "Find three comparable local prices, so that any figure you name has support."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and hopes for a home tend to grow until they outrun what is realistic."
    counsel: "Fix your limit on a quiet day, before anyone mentions another number."
  passing: "Any urge to hold out for more is settling, and a fair outcome is easier to recognise."
9C:
  for:
    motif: "steadiness"
    text: "Housing matters wear people down, and you have the stubbornness to keep asking until you get a proper answer."
    counsel: "Pick the one point that is worth insisting on, and be flexible elsewhere."
  against:
    motif: "ideal"
    text: "It is a stubborn card, and one fixed picture of how the home must be can hide alternatives that would work."
    counsel: "Look seriously at one alternative that you have so far ruled out."
  passing: "Any fixed idea about the home is softening, and there is more room for alternatives."
10C:
  for:
    motif: "openness"
    text: "Most homes have more to offer than shows at first, and you are able to see what a place could be."
    counsel: "Look for one improvement that would cost little and change a lot."
  against:
    motif: "ideal"
    text: "It is tempting to plan a home around the best possible case, and things seldom go quite that well."
    counsel: "Work through the plan with average prices and average delays."
JC:
  for:
    motif: "support"
    text: "It is the card of the friend who turns up, and one handy, dependable person can save you weeks of worry over a home."
    counsel: "Have someone practical look over the place or the plan with you."
  against:
    motif: "strain"
    text: "A home brings more jobs than one person can easily manage, and trying to do them all is wearing."
    counsel: "Choose the job you are least suited to, and get a recommendation for it."
QC:
  for:
    motif: "clarity"
    text: "You have a good eye for light, quiet and comfort, which are the things that people end up living with."
    counsel: "Spend a quiet ten minutes in the place, and notice what you feel."
  against:
    motif: "silence"
    text: "Everyone likes to stay on pleasant terms, and so reasonable questions about a home can go unasked."
    counsel: "Put your most awkward question politely in writing, where it is easier to ask."
KC:
  for:
    motif: "support"
    text: "It is the card of the honest adviser, and sound advice about homes is there for the asking."
    counsel: "Take your main question to an experienced person with no stake in the answer."
  against:
    motif: "others"
    text: "Most people who talk to you about property have an interest in the outcome, and their confidence is catching."
    counsel: "Get one independent opinion on the point that would cost most to get wrong."
AD:
  for:
    motif: "clarity"
    text: "It is the card of the letter. You like to have things clear, and with a home that saves a lot of trouble."
    counsel: "Keep every letter, quote and agreement about the place in one folder."
  against:
    motif: "delay"
    text: "It stands for waiting, and plans for a home seldom move as fast as you would like."
    counsel: "Ask what is still needed before things can be confirmed, and from whom."
2D:
  for:
    motif: "clarity"
    text: "You know what makes a place right for you, and that is a steadier guide than what visitors might think."
    counsel: "Note what you want from a home before you hear any more opinions."
  against:
    motif: "others"
    text: "Everyone has views on where and how to live, and with so many voices it is hard to hear your own."
    counsel: "Give most weight to whoever will actually live with the result."
  passing: "Any opinions that others have about the home are fading, and yours is easier to hear."
3D:
  for:
    motif: "steadiness"
    text: "You can keep careful track of what was agreed, and that settles most disputes about a home before they start."
    counsel: "Keep dated photographs and notes of anything that might be questioned later."
  against:
    motif: "silence"
    text: "Who pays for what and who does what are easily left vague, and that is where housing quarrels begin."
    counsel: "Get it spelt out who is responsible for what, while everyone is still friendly."
  passing: "Anything left vague about the home is getting clearer, and easier to discuss."
4D:
  for:
    motif: "clarity"
    text: "You know that a friendly assurance about a home is not a signed agreement, and that keeps your plans realistic."
    counsel: "Keep a fallback in view until the matter is settled on paper."
  against:
    motif: "delay"
    text: "With homes, people say 'next week' very easily, and the work or the answer often comes a good deal later."
    counsel: "Follow up the most important assurance with a short note confirming it."
  passing: "Any hold-ups over the home are starting to ease, and it is easier to plan."
5D:
  for:
    motif: "openness"
    text: "It is the card of sudden news. Things can move fast with a home, and you are ready to respond when they do."
    counsel: "Have your documents and dates ready, so that you can answer the same day."
  against:
    motif: "means"
    text: "It stands for surprises, and most buildings have one or two that cost extra time or money."
    counsel: "Allow a margin in both the budget and the calendar for one discovery."
6D:
  for:
    motif: "clarity"
    text: "You have the good sense to ask your questions first, and with a home that matters."
    counsel: "Check how any agreement about the place can be changed or ended."
  against:
    motif: "haste"
    text: "It stands for promises made too early, and with a home it is easy to decide before the facts are in."
    counsel: "Keep one other possibility open until the facts are all in."
  passing: "Any pressure to commit quickly is easing, and there is time to ask questions."
7D:
  for:
    motif: "support"
    text: "Local people know a great deal about streets, prices and builders, and most are glad to share it."
    counsel: "Take the most useful thing you have heard about the area, and verify it."
  against:
    motif: "others"
    text: "It is the old card of gossip, and other people's stories about homes and prices seldom apply to your own case."
    counsel: "Look up real local figures, and set the stories aside for a week."
  passing: "Any rumours about homes and prices are losing their hold, and the facts stand out more."
8D:
  for:
    motif: "steadiness"
    text: "You can let a housing matter take its time, and people who are not rushed tend to get fairer terms."
    counsel: "Use the waiting time to find out one more thing about the place."
  against:
    motif: "delay"
    text: "It stands for slow agreement, and with a home, the slowest person involved sets the pace for everyone."
    counsel: "Work out what you would do if everything took a month longer."
9D:
  for:
    motif: "openness"
    text: "You can imagine living differently, and that gives you more possible answers than someone attached to a single arrangement."
    counsel: "Spend an afternoon exploring one option that you had not considered."
  against:
    motif: "haste"
    text: "It is a restless card, and the wish for a change can hurry you into one before you know what you need."
    counsel: "Name the one thing about your living arrangements that you most want different."
10D:
  for:
    motif: "clarity"
    text: "It is the card of money, and you can look at the figures for a home with a clear head."
    counsel: "Put the whole cost on one page, including the fees and the small items."
  against:
    motif: "means"
    text: "It is the card of money, and with a home the sums are large enough to limit what can be done."
    counsel: "Turn each large figure into a monthly one before you judge it."
JD:
  for:
    motif: "clarity"
    text: "You are entitled to put your own needs first where your home is concerned, and being clear about them saves time."
    counsel: "Settle your own minimum terms before the next conversation about the place."
  against:
    motif: "others"
    text: "It stands for self-interest. Everyone you deal with over a home has their own interests, and they may not match yours."
    counsel: "Ask yourself who benefits from each suggestion before you take it up."
  passing: "Other people's interests are getting less in the way, and your own needs are being heard."
QD:
  for:
    motif: "warmth"
    text: "Homes are arranged between people, and someone pleasant to deal with tends to get the call returned first."
    counsel: "Have one friendly conversation, by voice or in person, with whoever matters most here."
  against:
    motif: "means"
    text: "How a place looks is easy to judge, so practical things such as damp, noise and storage can get overlooked."
    counsel: "Check three dull things about the place, such as heating, water and noise."
KD:
  for:
    motif: "steadiness"
    text: "You can be formidable where your home is concerned, and that drive keeps a slow business from stalling altogether."
    counsel: "Direct that energy at the one step which is holding up the others."
  against:
    motif: "haste"
    text: "It is a hot-tempered card, and feelings run so high over a home that it is easy to act in annoyance."
    counsel: "Work out what the sticking point is really worth, in money or in weeks."
  passing: "Any impatience over the home is cooling, and sticking points look smaller than they did."
AH:
  for:
    motif: "clarity"
    text: "It is the card of home itself. You know what makes you feel at home, and that is a reliable guide."
    counsel: "Picture an ordinary weekday once this is settled, and notice what matters in it."
  against:
    motif: "past"
    text: "It is the card of home itself, and memories and old attachments can make it hard to see a place clearly."
    counsel: "Have someone with no feelings about the place describe it to you."
2H:
  for:
    motif: "steadiness"
    text: "Homes respond to small attentions, and you are able to notice the little things before they become expensive."
    counsel: "Go round the place slowly, room by room, noting anything small that needs attention."
  against:
    motif: "means"
    text: "Something minor, a form or a measurement or a small repair, is easy to put off and able to hold up everything."
    counsel: "Find the smallest outstanding job to do with the place, and see to it."
3H:
  for:
    motif: "openness"
    text: "You can move quickly when it is called for, and in housing a same-day reply often counts for a lot."
    counsel: "Do your checking in advance, so that a quick answer can also be a safe one."
  against:
    motif: "haste"
    text: "It stands for haste. An unsettled home is so uncomfortable that almost any quick answer can look good."
    counsel: "Sleep on any agreement about the place, however pressing it is made to sound."
  passing: "Any rush to get the home settled is slowing, and there is time to look before agreeing."
4H:
  for:
    motif: "clarity"
    text: "You are particular about where you live, and that makes you notice faults that others only discover later."
    counsel: "Divide what you want into the essential and the merely pleasant."
  against:
    motif: "ideal"
    text: "It is a card that is hard to please, and every real home falls a little short of the one you imagine."
    counsel: "Choose the one compromise that would bother you least in a year's time."
5H:
  for:
    motif: "steadiness"
    text: "You go back over a housing question from every side, and in a matter this size that thoroughness is a virtue."
    counsel: "Turn your strongest doubt into something that can be measured or asked."
  against:
    motif: "doubt"
    text: "It stands for second thoughts, and with a home there is always another option to set you doubting."
    counsel: "Take a few days off from looking at other people's homes."
  passing: "Any doubts and comparisons are quietening, and you can judge the place on its own merits."
6H:
  for:
    motif: "warmth"
    text: "You are friendly and fair to deal with, and that often earns a little flexibility in return."
    counsel: "Offer one small convenience to the other side, and say what would help you."
  against:
    motif: "silence"
    text: "It is a trusting card, and when people are friendly, it can feel rude to ask the necessary questions about a home."
    counsel: "Ask to see the paperwork or the references, as a matter of routine."
7H:
  for:
    motif: "clarity"
    text: "You can tell friendly interest from a firm undertaking, which saves you from planning a home around a maybe."
    counsel: "Ask for a date, and judge how firm things are by the answer."
  against:
    motif: "doubt"
    text: "People blow hot and cold where homes are concerned, and it is hard to know how much to rely on them."
    counsel: "Keep a second option alive until the first is definite."
  passing: "Any doubt over who is serious is clearing, and you can see better what to rely on."
8H:
  for:
    motif: "support"
    text: "The people you know have between them rented, bought, sold and mended plenty, and they enjoy being consulted."
    counsel: "Mention what you need at the next gathering, and see who knows someone."
  against:
    motif: "others"
    text: "Other people always have a say where homes are concerned, and they seldom all agree."
    counsel: "Choose two people to consult, and simply thank the others."
9H:
  for:
    motif: "clarity"
    text: "You know how you want to live, and that makes many small decisions easier."
    counsel: "Pick the one part of that picture which matters most, and protect it."
  against:
    motif: "ideal"
    text: "It stands for longing, and when your heart is set on one outcome, it is hard to weigh things coolly."
    counsel: "Sketch a second-best outcome that you could also be happy with."
10H:
  for:
    motif: "warmth"
    text: "You can make a place feel lived in and welcoming, and that goes with you whatever the walls are like."
    counsel: "Do one small thing this week to make where you are now more pleasant."
  against:
    motif: "others"
    text: "A home has to serve everybody who lives in it or visits, and their needs do not all fit the same plan."
    counsel: "Find out the one thing each person affected cares most about."
JH:
  for:
    motif: "support"
    text: "It is the card of the closest friend, and someone who knows you well is a real help with plans for a home."
    counsel: "Show a close friend the place or the plan, and watch their first reaction."
  against:
    motif: "ideal"
    text: "It is easy to fall in love with an idea of home, and a perfect picture hides the faults for a while."
    counsel: "Invite a frank friend to name three drawbacks, and hear them out."
QH:
  for:
    motif: "steadiness"
    text: "You look after the places you live in, and that kind of care is noticed by anyone who deals with you over one."
    counsel: "Keep a simple record of what you have done and paid for at home."
  against:
    motif: "past"
    text: "It is a loyal card, and attachment to how things have been at home can make even a good change feel hard."
    counsel: "Choose what you would most want to keep, whatever else changes."
KH:
  for:
    motif: "warmth"
    text: "You bring warmth to a business that is mostly forms and figures, and people make more effort for someone they like."
    counsel: "Thank whoever has been most helpful so far, and ask what comes next."
  against:
    motif: "haste"
    text: "It is an impulsive card, and in a hopeful mood it is easy to rush into plans for a home without checking them."
    counsel: "Get a real quote or a real date for the part you have been guessing."
AS:
  for:
    motif: "clarity"
    text: "You can hear a hard truth about a building or a price, and that lets you deal with it while it is manageable."
    counsel: "Ask directly what the biggest drawback is, and what it would take to remedy."
  against:
    motif: "means"
    text: "Every home comes with hard practical limits, of price or space or condition, and any plan has to fit them."
    counsel: "Name the fixed point plainly, and redraw the plan around it."
  passing: "Any hard practical fact about the home is getting easier to allow for."
2S:
  for:
    motif: "openness"
    text: "It is the card of a change of place, and you can adapt to new surroundings sooner than you expect."
    counsel: "Think what helped you settle last time, and plan to have it early."
  against:
    motif: "strain"
    text: "Any change to a home upsets daily life for a while, and the thought of that upheaval is stressful."
    counsel: "Plan how you would eat, sleep and work during the most disrupted week."
  passing: "Any unsettled feeling about home is wearing off, and daily life is finding its shape."
3S:
  for:
    motif: "openness"
    text: "There is more than one way to be well housed, and knowing a second makes you steadier about the first."
    counsel: "Look into one other option, far enough to know its cost and timing."
  against:
    motif: "delay"
    text: "Housing matters hang on people you may never meet, and their delays reach you without any explanation."
    counsel: "Find out whose move it is now, and when they expect to make it."
4S:
  for:
    motif: "steadiness"
    text: "You can pace yourself through the slow stretches, and with a home that keeps you fresh for the decisions."
    counsel: "Use the next quiet spell for one overdue job, and then rest."
  against:
    motif: "strain"
    text: "When home itself is the worry there is nowhere to get away from it, and that wears down your judgement."
    counsel: "Spend half a day somewhere else, with the subject left behind."
  passing: "Any strain over the home is letting up, and the jobs to be done look more manageable."
5S:
  for:
    motif: "clarity"
    text: "You can see when something about a home is not right, and you will say so."
    counsel: "Put any complaint in a few calm lines, with a date and a photograph."
  against:
    motif: "haste"
    text: "Unreturned calls and small hitches fray the temper, and one sharp message can slow down someone whose help you need."
    counsel: "Leave any cross message about the place unsent until the morning."
6S:
  for:
    motif: "steadiness"
    text: "Homes are got and kept by a long series of dull steps, and you are capable of taking them one by one."
    counsel: "Map the remaining steps, and tick off the ones already behind you."
  against:
    motif: "delay"
    text: "It is the card of the long road, and nearly everything to do with a home takes longer than promised."
    counsel: "Ask for a realistic timetable, and check progress only once a week."
7S:
  for:
    motif: "clarity"
    text: "Experience of other homes has taught you what to ask and what to look at, and that is worth a lot."
    counsel: "Ask now the question that you wish you had asked last time."
  against:
    motif: "past"
    text: "Homes hold memories, and something sad from an earlier one may be colouring how you see the present question."
    counsel: "Talk to someone about what this stirs up, separately from the practical side."
  passing: "Any old sadness to do with home is softening, and has less say in the present."
8S:
  for:
    motif: "clarity"
    text: "You take a warning sign seriously, and with buildings and contracts that habit saves a great deal of money."
    counsel: "Have anything that bothers you about the place looked at by someone qualified."
  against:
    motif: "others"
    text: "Plans for a home often need somebody's consent, and a rule or a neighbour can be overlooked until late."
    counsel: "Check whose agreement is needed, and what they are likely to ask."
  passing: "Any opposition to your plans for the home is slackening, and objections are easier to answer."
9S:
  for:
    motif: "clarity"
    text: "It is a card of worry, but a clear eye for what could go wrong helps you to have a fallback ready."
    counsel: "Give the fallback a definite shape, with a place, a cost and a person to ring."
  against:
    motif: "strain"
    text: "Anything that touches the roof over your head stirs deep fears, and at night a hitch can look like a catastrophe."
    counsel: "Take the chief fear to a housing adviser or a calm friend, in daylight."
  passing: "Any worry about home is lifting, and problems are going back to their real size."
10S:
  for:
    motif: "openness"
    text: "You can adapt to tight limits of space or money, and that makes more outcomes workable for you."
    counsel: "Clear one small corner of your home, and keep it as breathing space."
  against:
    motif: "means"
    text: "It stands for being hemmed in, and cost, space and timing can seem to leave very few options."
    counsel: "Go through the options with an adviser, and see which limit has most give."
  passing: "Any squeeze on money or space is easing, and there seem to be more options."
JS:
  for:
    motif: "openness"
    text: "You can imagine what might be done about a home, and some of those ideas are more practical than they seem."
    counsel: "Pick the simplest of your ideas, and find out what it would cost."
  against:
    motif: "delay"
    text: "It stands for good intentions, and with a home, things can stand still for weeks unless somebody moves them."
    counsel: "Make one call or send one message about the place this week."
  passing: "Anything about the home that has been put off is starting to move again."
QS:
  for:
    motif: "clarity"
    text: "It is a sharp-eyed card, and you can see a place as it really is, faults and all."
    counsel: "Go over the place as its harshest visitor would, and note what can be mended."
  against:
    motif: "others"
    text: "A home is on show, and imagining what a sharp-tongued visitor would say can steer you away from what suits you."
    counsel: "Ask yourself what you would want for the place if nobody ever called."
  passing: "Any sharp remarks about the home are losing their power to bother you."
KS:
  for:
    motif: "support"
    text: "There are rules about homes that exist to protect you, and you can lean on them once you know what they say."
    counsel: "Read the agreement or the regulations that apply, and mark what is in your favour."
  against:
    motif: "others"
    text: "It stands for authority, and anyone who has to approve plans for a home will go by their own rules."
    counsel: "Find out exactly what has to be shown, to whom and by when."
