# Work: a post, a business, a project or a client. The asker works; no office, employer or colleague is assumed.
AC:
  for:
    motif: "support"
    text: "It is the card of good standing, and the work you have already done is something solid to draw on."
    counsel: "Gather two or three examples of your best work, and keep them ready to show."
  against:
    motif: "silence"
    text: "Good work does not always speak for itself, and what is never mentioned is easily overlooked."
    counsel: "Put what you have achieved lately into three sentences that you could say aloud."
2C:
  for:
    motif: "steadiness"
    text: "It is the card of managing on your own, and you have the staying power to keep working well without applause."
    counsel: "Pick out the part that needs nobody else's approval, and give it an hour."
  against:
    motif: "strain"
    text: "It stands for going it alone, and work is twice as tiring when there is little backing for it."
    counsel: "Name the one kind of help that would matter most, and ask for exactly that."
  passing: "Any sense of carrying the work alone is easing, and help is easier to ask for."
3C:
  for:
    motif: "clarity"
    text: "It is the card of lessons learned, and experience has given you good judgement about your work."
    counsel: "Think back to the last time work felt like this, and reuse what helped then."
  against:
    motif: "past"
    text: "Any earlier setback at work can start to feel like a forecast, even though you know more now."
    counsel: "Count the ways in which your position now differs from the last time."
4C:
  for:
    motif: "openness"
    text: "You can adapt when plans change, and that is worth a lot in any line of work."
    counsel: "Sketch a second version of your plan, for use if the terms change."
  against:
    motif: "doubt"
    text: "It stands for mixed signals, and it is hard to plan your work when you cannot tell what is settled."
    counsel: "Find out what is actually settled, and plan the week around that alone."
  passing: "Any mixed signals are clearing, and it is easier to see what the work requires."
5C:
  for:
    motif: "support"
    text: "It is the card of a useful alliance, and you have more people on your side than you may think."
    counsel: "Work out what the other side gains from you, and lead with that when you talk."
  against:
    motif: "means"
    text: "Work has to add up in pay and hours as well as in interest, and those terms are not always easy to get right."
    counsel: "Settle for yourself what a fair return would be, in money, time or credit."
6C:
  for:
    motif: "steadiness"
    text: "It is the card of effort that pays, and steady everyday results make a better case than any amount of talk."
    counsel: "Put a number on one thing your work has earned, saved or improved."
  against:
    motif: "means"
    text: "Small, necessary jobs take up the whole day, and the larger question gets only what is left of you."
    counsel: "Reserve the first hour of one working day for the larger question."
7C:
  for:
    motif: "openness"
    text: "It is a lucky card, and you are quick to spot an opportunity when one comes your way."
    counsel: "Have one unhurried talk with someone who knows your field from another side."
  against:
    motif: "delay"
    text: "It stands for waiting on luck, and at work the right opening can be slow to come by itself."
    counsel: "Choose one small part that depends only on you, and spend a morning on it."
8C:
  for:
    motif: "clarity"
    text: "It is an ambitious card. You know what you want from your work, and what your time is worth."
    counsel: "Find out the going rate for what you do, so that your hopes have a figure behind them."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and aiming at everything at once takes strength from what matters most."
    counsel: "Rank what you want from the work, and attend only to the first for a week."
  passing: "Any urge to have everything at once is settling, and one sensible aim is coming into view."
9C:
  for:
    motif: "steadiness"
    text: "It is a stubborn card, and in working life that kind of persistence counts for a lot."
    counsel: "Choose the one point that you will hold to, and be easy about the others."
  against:
    motif: "ideal"
    text: "One fixed idea of how the work should go can make it hard to see other ways that would serve."
    counsel: "Make the best case for the opposite view, and see whether any of it is useful."
  passing: "Any fixed positions are softening, and there is room for more than one way of doing things."
10C:
  for:
    motif: "warmth"
    text: "You have done more good turns and good jobs than you remember, and that goodwill can be drawn on in unexpected places."
    counsel: "Get back in touch with one person who was pleased with your work."
  against:
    motif: "ideal"
    text: "Hopes pinned on a single big success can make the modest gains within reach look hardly worth having."
    counsel: "Find the smallest gain that would still be worth having, and work towards that this week."
JC:
  for:
    motif: "steadiness"
    text: "It is the card of the reliable helper. You get on with the job, and people know that they can count on you."
    counsel: "Ask someone dependable for one specific piece of help, with a day attached."
  against:
    motif: "silence"
    text: "It stands for help that is not asked for, and at work a question left unasked can cost days."
    counsel: "Take the most awkward part to someone who has dealt with it before."
QC:
  for:
    motif: "warmth"
    text: "You know how to put a difficult thing kindly, which makes allies in places where skill alone would not."
    counsel: "Try out what you want to say on someone who is on your side."
  against:
    motif: "silence"
    text: "In the effort to be helpful at work, it is easy to leave your own wishes unmentioned."
    counsel: "Practise saying what you want from your work in one sentence, without an apology."
KC:
  for:
    motif: "steadiness"
    text: "You do what you said you would do, and a reliable word is remembered by the people whose opinion counts."
    counsel: "Talk the position over with an experienced person whose fairness you trust."
  against:
    motif: "silence"
    text: "It stands for advice that has not been sought, and some things about work stay unclear until someone experienced is asked."
    counsel: "Ask someone ten years further along what they would look at first."
AD:
  for:
    motif: "clarity"
    text: "It is the card of the clear message. You know what you have to offer, and can say so plainly."
    counsel: "Draft the case for what you want on a single page, and sleep on it."
  against:
    motif: "silence"
    text: "It is the card of the letter, and until things are spelt out there are only hints and impressions to go on."
    counsel: "Ask for the one fact or date that would let you plan properly."
2D:
  for:
    motif: "clarity"
    text: "You can judge your own work fairly, without waiting for anyone else to approve of it."
    counsel: "Note your own reasons before you collect any more opinions about the work."
  against:
    motif: "others"
    text: "Other people have their own expectations of your work, and those can pull against what you want from it."
    counsel: "Separate what you have actually promised from what you only suppose is expected."
  passing: "Any need for other people's approval is loosening, and your own view is easier to hear."
3D:
  for:
    motif: "clarity"
    text: "You can think clearly in a disagreement and keep to the point, which is a real asset at work."
    counsel: "Prepare your strongest point and one concession before the next important conversation."
  against:
    motif: "others"
    text: "It stands for disputes, and people seldom agree completely about who should do what, or get the credit."
    counsel: "Pick the one difference of view that affects the work, and think what would settle it."
  passing: "Any friction with other people is dying down, and the work is easier to discuss."
4D:
  for:
    motif: "clarity"
    text: "You can tell a friendly assurance from a firm commitment, and that good sense protects you."
    counsel: "Confirm the next thing you agree in a short, friendly note."
  against:
    motif: "past"
    text: "Work does not always deliver what it promises, and any old let-down makes the next promise harder to trust."
    counsel: "Judge the present prospect on its own evidence, starting with what you can verify."
  passing: "Any old disappointment over work is fading, and a fair promise is easier to believe."
5D:
  for:
    motif: "openness"
    text: "It is the card of sudden news, and you can think on your feet when things change."
    counsel: "Keep a short account of your recent work ready, in case you are asked."
  against:
    motif: "ideal"
    text: "When all your hopes are fixed on one opening, useful news from elsewhere can pass you by."
    counsel: "Spend half an hour finding out what is new in your line of work."
6D:
  for:
    motif: "clarity"
    text: "You know that a quick yes can be costly at work, and you have the sense to look at the whole job first."
    counsel: "Give yourself a night to think before agreeing to any new terms."
  against:
    motif: "haste"
    text: "It stands for promises made too early, and plans fixed in a hurry seldom allow for what the work really involves."
    counsel: "Go over your plan, and mark which parts rest on facts and which on hope."
  passing: "Any pressure to commit early is easing, which leaves time to arrange the work sensibly."
7D:
  for:
    motif: "clarity"
    text: "You can tell real information from idle talk, and that keeps your judgement about work sound."
    counsel: "Take the most useful thing you have heard, and check it at the source."
  against:
    motif: "others"
    text: "It is the old card of gossip, and in any line of work, what people say can get well ahead of the facts."
    counsel: "Sort what you know at first hand from what you have only heard or guessed."
  passing: "Any idle talk about the work is dying down, which leaves the facts easier to see."
8D:
  for:
    motif: "steadiness"
    text: "It is the card of slow rewards, and you have the patience to let things at work take their time."
    counsel: "Use the slow stretch to work out which terms matter most to you."
  against:
    motif: "delay"
    text: "Matters at work move at their own pace, well behind yours, and the delay is easy to mistake for a judgement."
    counsel: "Find out how long such things usually take, and set a date to review it."
9D:
  for:
    motif: "openness"
    text: "It is a curious card. You enjoy a new challenge, and you are not tied to one way of working."
    counsel: "Try one unfamiliar piece of work on a small scale, and notice how it suits you."
  against:
    motif: "haste"
    text: "It is a restless card, and on a bad day any quick change can look better than the work in front of you."
    counsel: "Keep a note for a week of which tasks drain you and which do not."
10D:
  for:
    motif: "support"
    text: "It is the card of plenty, and your skills and experience are something solid to fall back on."
    counsel: "Work out what your work brings in or saves, and keep the figure to hand."
  against:
    motif: "means"
    text: "It is the card of money, and budgets and pay can limit what is possible, however good the work is."
    counsel: "Calculate what you need to earn, then weigh everything else separately."
JD:
  for:
    motif: "clarity"
    text: "You see clearly where your own interests lie, and you can look after them without apology."
    counsel: "Ask yourself what each party wants from this, and look for the overlap."
  against:
    motif: "others"
    text: "Everyone at work has priorities of their own, and yours will not always be at the top of their list."
    counsel: "Block out two hours this week for the work that matters to your own future."
  passing: "Any demands from other people are taking less of your day, and your own work is getting its turn."
QD:
  for:
    motif: "warmth"
    text: "You can make work pleasant to talk about, and people remember someone they enjoyed dealing with."
    counsel: "Arrange a coffee with someone in your field, and mostly listen."
  against:
    motif: "others"
    text: "Much at work depends on the impression that other people form, and that is only partly in your hands."
    counsel: "Give one undisturbed morning to a piece of work that you can point to."
KD:
  for:
    motif: "steadiness"
    text: "It is a strong-willed card, and you have the determination to keep at a job that others would drop."
    counsel: "Aim that energy at one practical problem, and leave the personalities out of it."
  against:
    motif: "haste"
    text: "It is a hot-tempered card, and pushing hard for a result at work can make people dig in."
    counsel: "Let a day pass before pressing any point about work, and then put it calmly."
  passing: "Any impatience over work is cooling, and there is less need to force things."
AH:
  for:
    motif: "support"
    text: "It is the card of home, and having a life outside work gives you something solid to lean on."
    counsel: "Talk it through at home, or wherever you feel most like yourself."
  against:
    motif: "means"
    text: "It is the card of home, and work and private life have to share the same limited hours."
    counsel: "Fix a time when work stops for the day, and keep to it for a week."
2H:
  for:
    motif: "steadiness"
    text: "You get the small things right, and careful work is valued by anyone who has had to correct the other kind."
    counsel: "Give the next thing that leaves your hands one extra read-through."
  against:
    motif: "means"
    text: "Small practical details are easy to put off, and loose ends can make sound work look less ready than it is."
    counsel: "Clear the dullest small job first thing, before the day fills up."
3H:
  for:
    motif: "openness"
    text: "You get started while others are still discussing it, and so you learn early what works and what does not."
    counsel: "Test your idea in a small way that costs no more than an afternoon."
  against:
    motif: "haste"
    text: "It stands for haste, and when you want a question settled, the quickest answer can look like the best one."
    counsel: "Leave any important message about work in draft overnight, and reread it after breakfast."
  passing: "Any rush to have it all settled is slowing, and there is time to think properly."
4H:
  for:
    motif: "clarity"
    text: "You can tell good work from passable, and that discernment shows in what you produce and what you agree to."
    counsel: "Name the two things that any working arrangement must give you."
  against:
    motif: "ideal"
    text: "Measured against the ideal job done in the ideal way, everything real looks shabby, including your own good work."
    counsel: "Define what good enough would look like here, in terms you could check."
5H:
  for:
    motif: "clarity"
    text: "You look at a working question from both sides, so little can come up that you have not already considered."
    counsel: "Find the one fact that would tip the balance, and go looking for it."
  against:
    motif: "doubt"
    text: "It stands for second thoughts, and it is easy to start doubting yourself where work is concerned."
    counsel: "Measure your work against where you stood two years ago, and against nothing else."
  passing: "Any doubts about your own course are fading, and your judgement is steadier."
6H:
  for:
    motif: "warmth"
    text: "You share time and know-how freely, which makes you someone people want to work with again."
    counsel: "Let someone return a favour, and tell them what would be useful."
  against:
    motif: "strain"
    text: "It is a generous card, and all the extra effort that goes unnoticed at work can wear a person out."
    counsel: "Keep count for a week of the extras that you do for nothing."
7H:
  for:
    motif: "support"
    text: "You can tell polite enthusiasm from real backing, and the people who really back you are worth a great deal."
    counsel: "Think who has actually come through for you before, and consult them first."
  against:
    motif: "doubt"
    text: "Reactions to work vary from day to day, and it is hard to tell from them where you really stand."
    counsel: "Look back over a whole year of work before judging by any single day."
  passing: "Any ups and downs in your confidence are evening out, and the latest reaction matters less."
8H:
  for:
    motif: "support"
    text: "It is the card of good company, and the people you have met through work are a real source of help and news."
    counsel: "Share a lunch with someone whose work you respect, and compare notes."
  against:
    motif: "means"
    text: "Busy days fill up with routine jobs, which leaves little time for the bigger questions."
    counsel: "Accept one invitation connected with your work, even if only for an hour."
9H:
  for:
    motif: "clarity"
    text: "You know what you really want from your work, and that makes each decision clearer."
    counsel: "Say what you really want from your work to one person who will take it seriously."
  against:
    motif: "ideal"
    text: "It stands for longing, and when your heart is set on one outcome, it is hard to think coolly."
    counsel: "Think of a second route to what this outcome would give you."
10H:
  for:
    motif: "support"
    text: "It is the card of family and friends, and their support is there however things go at work."
    counsel: "Spend an evening in good company, with work left out of the conversation."
  against:
    motif: "past"
    text: "Old, comfortable habits of working can carry on long after they have stopped being useful."
    counsel: "Pick one working habit, and try doing it differently for a week."
JH:
  for:
    motif: "support"
    text: "It is the card of the closest friend, and someone who knows you well can remind you what you are good at."
    counsel: "Ask a close friend what they think you are best at, and do not argue."
  against:
    motif: "doubt"
    text: "It is hard to judge your own work from the inside, and kind reassurance does not always settle the doubt."
    counsel: "Invite someone who likes you to find the hole in your reasoning."
QH:
  for:
    motif: "warmth"
    text: "You care about the work and the people it serves, and that care gives it a quality that is hard to replace."
    counsel: "Notice which part of the work you care about most, and give it your best hours."
  against:
    motif: "strain"
    text: "It stands for devotion, and caring so much about work can be tiring, because every setback feels personal."
    counsel: "Take one full evening off, and see what looks different in the morning."
KH:
  for:
    motif: "warmth"
    text: "When you believe in a piece of work it shows, and that warmth persuades people whom figures leave cold."
    counsel: "Make your case in person or by voice, where the warmth can be heard."
  against:
    motif: "haste"
    text: "It is an impulsive card, and it is easy to say yes on the spot before seeing how much work is involved."
    counsel: "Look at your diary before you answer the next request for your time."
AS:
  for:
    motif: "clarity"
    text: "You can look an unwelcome fact about work in the face, which lets you plan while others are still hoping."
    counsel: "State the position in three plain sentences, and plan from those."
  against:
    motif: "strain"
    text: "One hard question about work can weigh on the whole week, and the worry makes it look larger than it is."
    counsel: "Give the awkward part twenty minutes in daylight, with someone sensible beside you."
  passing: "Whatever has weighed most about the work is getting lighter, and easier to plan around."
2S:
  for:
    motif: "openness"
    text: "You can stand back from your work and see that your skills belong to you, wherever they happen to be used."
    counsel: "Describe your skills without mentioning your present job, and keep the description."
  against:
    motif: "past"
    text: "Any change at work means leaving something familiar, and the pull of how things used to be is strong."
    counsel: "Count up what would stay the same for you, whichever way this goes."
  passing: "The pull of how things used to be is weakening, and you are finding your bearings."
3S:
  for:
    motif: "openness"
    text: "It is the card of the journey, and you are open to more than one way forward at work."
    counsel: "Look into one other route, just far enough to know what it would take."
  against:
    motif: "others"
    text: "Part of this rests on other people, whose plans you cannot see and do not get to choose."
    counsel: "Get your own part in good order, and leave other people to theirs."
4S:
  for:
    motif: "steadiness"
    text: "Tiring spells have taught you how much work you can do well, so you can set a pace that lasts."
    counsel: "Plan the coming week with one half-day left deliberately empty."
  against:
    motif: "strain"
    text: "It stands for tiredness, and when energy is low, every task looks bigger and every prospect smaller."
    counsel: "Get two early nights before you judge anything important about work."
  passing: "Any strain from work is letting up, and energy is coming back for other things."
5S:
  for:
    motif: "warmth"
    text: "You care about things being done well and fairly, and people can feel the good heart behind that."
    counsel: "Turn your strongest complaint into one practical proposal, calmly worded."
  against:
    motif: "haste"
    text: "It stands for a quick temper, and a sharp word at work can make a reasonable point sound like a bad mood."
    counsel: "Take a walk before answering anything at work that makes you bristle."
6S:
  for:
    motif: "steadiness"
    text: "You have put in the unglamorous hours, and skill built that slowly is yours to keep whatever else changes."
    counsel: "Look back at what you could not do a year ago, and use it in your case."
  against:
    motif: "delay"
    text: "It is the card of the long road. Rewards at work often arrive long after the effort that earned them."
    counsel: "Choose one sign of headway to look for, and a date on which to look."
7S:
  for:
    motif: "steadiness"
    text: "You have come through setbacks before, and that makes you steadier and harder to rattle now."
    counsel: "Recall what got you through the last rough patch, and put some of it in place."
  against:
    motif: "past"
    text: "It stands for old disappointments, and what happened before can colour how you see your work now."
    counsel: "Tell someone outside your work what stung, before you decide what it meant."
  passing: "Any old hurt over work is losing its sting, and colours things less."
8S:
  for:
    motif: "clarity"
    text: "You see objections coming before they are raised, which gives you time to have an answer ready."
    counsel: "Take the likeliest objection to your plans, and prepare a two-sentence reply."
  against:
    motif: "others"
    text: "It stands for plans opposed, and almost any hope at work has to get past somebody's objections."
    counsel: "Ask a level-headed person what could go wrong, and take notes without defending anything."
  passing: "Any resistance to your plans is slackening, and objections are easier to answer."
9S:
  for:
    motif: "clarity"
    text: "It is a card of worry, but a clear eye for what could go wrong helps you to be well prepared."
    counsel: "Turn the worry into a one-page fallback plan, then put it in a drawer."
  against:
    motif: "strain"
    text: "Worry about work does its thinking at night, when every doubt looks like a fact and nothing can be checked."
    counsel: "Say the worry aloud to someone in daylight, and ask how likely it sounds."
  passing: "Any worry about work is lifting, and problems are shrinking to their real size."
10S:
  for:
    motif: "steadiness"
    text: "You can keep going under a heavy load, and that staying power counts in any kind of work."
    counsel: "Choose the three tasks that matter this week, and let the others wait."
  against:
    motif: "means"
    text: "Bills and duties limit everyone's choices at work, and they can make the options look fewer than they are."
    counsel: "Talk through your options with someone who has no stake in them, including the unlikely ones."
  passing: "Any practical pressures are beginning to ease, and your working life has more room in it."
JS:
  for:
    motif: "openness"
    text: "It is a daydreaming card, and you have ideas about your work that are well worth trying."
    counsel: "Pick one shelved idea, and give it half an hour to prove itself."
  against:
    motif: "delay"
    text: "It stands for good intentions, and at work the thing that matters most is easily put off until tomorrow."
    counsel: "Give the task that counts twenty-five minutes before you open any messages."
  passing: "If things have been stalled, they are starting to move, and effort is going further."
QS:
  for:
    motif: "clarity"
    text: "You can judge work honestly, including your own, and spot problems early."
    counsel: "Review your own position as an outsider would, and mend the first flaw you find."
  against:
    motif: "others"
    text: "Work is always open to other people's criticism, and the thought of it can make anyone too careful."
    counsel: "Get an opinion from someone fair, and use it in place of the imagined one."
  passing: "Any sharp words about your work are losing their edge, and much of their weight."
KS:
  for:
    motif: "clarity"
    text: "You understand how decisions get made, and you can think a case through."
    counsel: "Read the terms or rules that apply to you, and note what they allow."
  against:
    motif: "others"
    text: "It stands for authority. Whoever judges the work will go by their own standards, which may not be yours."
    counsel: "Find out exactly what the work is judged on, and check yours against it."
