# Together: the asker has a partner. Marriage, a shared home, children and trouble are not known.
AC:
  for:
    motif: "clarity"
    text: "It is the card of a quiet mind. You know what a good relationship feels like, and you can trust that judgement."
    counsel: "Notice when you feel most at peace in this relationship, and what makes it so."
  against:
    motif: "doubt"
    text: "It stands for wanting to be quite sure, and since love gives no guarantees, doubts can creep in."
    counsel: "Work out which words or actions would really put your mind at rest."
2C:
  for:
    motif: "support"
    text: "You have people and interests of your own to lean on, so the relationship does not have to carry everything."
    counsel: "Keep up one friendship or interest that is entirely your own."
  against:
    motif: "strain"
    text: "It stands for carrying things alone, and even in a couple a worry can feel like yours to manage."
    counsel: "Tell someone you trust what has been on your mind, and what would help."
  passing: "Any strain from carrying things by yourself is easing, and you can breathe a little."
3C:
  for:
    motif: "openness"
    text: "It is the card of fresh starts, and you are willing to try a different way when the old one is not working."
    counsel: "Think of one small arrangement that would suit you both better, and suggest a trial."
  against:
    motif: "delay"
    text: "It stands for things that come late, and a relationship does not always move at the pace you would like."
    counsel: "Pick one open question, and think what a reasonable time for answering it would be."
4C:
  for:
    motif: "steadiness"
    text: "You are steady enough to judge a relationship over months, rather than by one good or bad day."
    counsel: "Look at the last three months as a whole before drawing any conclusion."
  against:
    motif: "doubt"
    text: "It stands for mixed signals, and trying to guess a partner's mind gives a different answer every time."
    counsel: "Separate what you have seen and heard from what you have had to guess."
  passing: "Whatever has been hard to read between you is starting to become clearer."
5C:
  for:
    motif: "warmth"
    text: "It is the card of a good match. You want what is best for you both, and that warmth counts for a lot."
    counsel: "Find one thing that you would both gain from, and begin the conversation there."
  against:
    motif: "silence"
    text: "It is the card of partnership, and even close partners can assume they agree on things they have never discussed."
    counsel: "Describe to yourself what a good year together would hold, then ask for their version."
6C:
  for:
    motif: "steadiness"
    text: "It is the card of effort that pays. You are reliable in small, everyday ways, and relationships are built on that."
    counsel: "Notice the practical things that each of you does, and say which you value."
  against:
    motif: "means"
    text: "It is a busy, workaday card, and errands and arrangements can leave a couple little time for each other."
    counsel: "Suggest half an hour together in which nothing is allowed to be organised."
7C:
  for:
    motif: "openness"
    text: "It is a lucky card, and you are open to the unplanned moments that bring two people closer."
    counsel: "Save what matters for a time when you are both fed, rested and unhurried."
  against:
    motif: "means"
    text: "It stands for small distractions, which can eat up the time that a couple would otherwise have together."
    counsel: "Propose one meal or walk this week with both phones put away."
8C:
  for:
    motif: "clarity"
    text: "You can tell what you really need from what would merely be nice, and that keeps your judgement fair."
    counsel: "Choose the one thing you most need from this relationship, and put it simply."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and no partner can live up to every hope at once."
    counsel: "Choose the one hope that matters most to you, and go easy on the rest."
  passing: "Any urge to expect too much is quietening, and what you have is easier to enjoy."
9C:
  for:
    motif: "clarity"
    text: "You know your own mind, and you know what you will and will not accept."
    counsel: "Sort what you cannot compromise on from what you merely prefer."
  against:
    motif: "ideal"
    text: "It is a stubborn card, and a fixed idea of how things should be leaves a couple little room."
    counsel: "Work out which part really matters to you, and where you could be flexible."
  passing: "Any fixed idea of how things should be between you is starting to soften."
10C:
  for:
    motif: "openness"
    text: "It is the card of unexpected luck, and you are open to good things that you had not planned."
    counsel: "Recall the last time you were happily surprised together, and what led to it."
  against:
    motif: "ideal"
    text: "It stands for hoping that one big moment will make everything perfect, which is a lot to expect."
    counsel: "Think of one small change that would improve an ordinary week together."
JC:
  for:
    motif: "steadiness"
    text: "It is the card of the reliable friend. You are there when it counts, and that steadiness is worth a great deal."
    counsel: "Agree on one small practical thing each, and see how it feels to have both done."
  against:
    motif: "haste"
    text: "It stands for hurrying to fix things, when most matters between partners need a little time."
    counsel: "Before the next serious talk, take a few minutes to think about what you want to say."
QC:
  for:
    motif: "warmth"
    text: "It is a tender card. You can say even difficult things kindly, and that is a real gift in a relationship."
    counsel: "Begin anything important with how you feel, in a sentence or two."
  against:
    motif: "doubt"
    text: "It stands for confidence that wavers, and when you feel unsure, small things are easily misread."
    counsel: "Do one thing this week that makes you feel like yourself, whoever is watching."
KC:
  for:
    motif: "clarity"
    text: "It is the card of honesty. You are straight and fair with your partner, and you see things as they are."
    counsel: "Hold both of you to the same standard, no harsher for you than for them."
  against:
    motif: "silence"
    text: "It is a reserved card, and in any couple a good deal gets assumed without ever being said."
    counsel: "Put into plain words what you understand the two of you to have agreed."
AD:
  for:
    motif: "clarity"
    text: "It is the card of the clear message. You know what you hope for, and you are able to say it plainly."
    counsel: "Get your hope down to one sentence, ready for a calm moment."
  against:
    motif: "delay"
    text: "It stands for waiting, and things between two people often move more slowly than one of them would like."
    counsel: "Think how long you are happy to wait, and plan something good for the meantime."
2D:
  for:
    motif: "clarity"
    text: "You know your relationship better than anyone looking on, and you can trust your own view of it."
    counsel: "Listen to those who care about you, then check what they say against what you see."
  against:
    motif: "others"
    text: "It is the old card of outside opinion, and other people's views can weigh on a couple more than they should."
    counsel: "Work out what you would want for this relationship if nobody else had an opinion."
  passing: "Any pull from other people's expectations is slackening, which leaves more room for the two of you."
3D:
  for:
    motif: "clarity"
    text: "You can look honestly at a disagreement without needing to win it, and that keeps things in proportion."
    counsel: "Keep any disagreement to one subject, and pause it if it stops feeling safe or useful."
  against:
    motif: "past"
    text: "It stands for keeping score, and old disagreements have a way of creeping into new conversations."
    counsel: "If an old disagreement still matters, think what it would take to settle it."
  passing: "Any old disagreement is losing its heat, and comes to mind less often."
4D:
  for:
    motif: "steadiness"
    text: "You take promises seriously and keep your own, and that is how trust between two people is built."
    counsel: "Go by small promises and how they are kept, since they are the easiest to see."
  against:
    motif: "past"
    text: "It stands for old let-downs. Any you have known, even long before this relationship, can make trust slower to come."
    counsel: "Ask yourself how much of any worry comes from the past, and how much from today."
  passing: "Any wariness left by old let-downs is fading, and it is easier to judge the present fairly."
5D:
  for:
    motif: "openness"
    text: "It is the card of surprises. You keep an open mind about your partner, and ask where others would assume."
    counsel: "Ask one question whose answer you honestly could not predict."
  against:
    motif: "silence"
    text: "Partners can feel so sure what the other will say that some questions never actually get asked."
    counsel: "Ask your partner one question that you have been assuming you know the answer to."
6D:
  for:
    motif: "steadiness"
    text: "You want something that lasts, and you have the patience to build it properly."
    counsel: "Talk through the everyday details of any plan before putting a date on it."
  against:
    motif: "haste"
    text: "It stands for things done too soon, and wanting everything settled can put you both under pressure."
    counsel: "Ask yourself what pace you would choose if nobody were counting the months."
  passing: "Any pressure to have everything settled is letting up, and you can go at your own pace."
7D:
  for:
    motif: "clarity"
    text: "You can tell a careless remark from a serious one, and that good sense keeps things in proportion."
    counsel: "When a remark stays with you, find a calm moment to ask what was meant."
  against:
    motif: "others"
    text: "It is the old card of gossip, and a passing remark from outside can colour how a whole relationship looks."
    counsel: "When someone's remark bothers you, check it against what you know for yourself."
  passing: "Whatever other people may say about the two of you is carrying less weight."
8D:
  for:
    motif: "steadiness"
    text: "It is the card of love that ripens slowly, and you are patient enough to let two people find their pace."
    counsel: "Compare your two ideas of soon, using actual months if you can."
  against:
    motif: "delay"
    text: "It stands for slow timing. Partners seldom move at the same pace, and the wait can feel personal."
    counsel: "Work out what pace you could honestly be happy with, and what would be too slow or fast."
9D:
  for:
    motif: "openness"
    text: "It is a lively, curious card, and your willingness to try new things keeps a relationship fresh."
    counsel: "Suggest a short outing to somewhere that neither of you knows."
  against:
    motif: "haste"
    text: "It is a restless card, and the itch for something to happen can push a couple faster than is comfortable."
    counsel: "Alter one thing in your own week first, and see how much of the feeling remains."
10D:
  for:
    motif: "support"
    text: "It is the card of plenty, and you have more to fall back on, in people and in everyday comforts, than you may think."
    counsel: "Think who you could turn to if you wanted advice, and get in touch this week."
  against:
    motif: "means"
    text: "It stands for practical things, and everyday pressures are easily mistaken for problems of love."
    counsel: "Pick one practical worry, and set aside half an hour to sort it out together."
JD:
  for:
    motif: "clarity"
    text: "You know what you want, and you remember that your wishes count as much as your partner's."
    counsel: "Name one thing you want for yourself, without dressing it up as good for both."
  against:
    motif: "others"
    text: "It stands for self-interest. Other people, even a partner, have wishes of their own that will not always match yours."
    counsel: "Look at whose convenience shaped the past week, and what you would like to adjust."
  passing: "Any tug between your wishes and someone else's is easing, and yours are getting a hearing."
QD:
  for:
    motif: "openness"
    text: "It is a playful card. You know how to keep things light, and that reminds a couple why they like each other."
    counsel: "Bring back one small thing that used to make you both laugh."
  against:
    motif: "silence"
    text: "It stands for light talk, which is pleasant but can leave the real question unasked."
    counsel: "Choose one real subject, and think when you would feel comfortable raising it."
KD:
  for:
    motif: "clarity"
    text: "You know what matters to you, and what you need from a partner."
    counsel: "Choose the one thing that matters most to you, and find a calm way to say it."
  against:
    motif: "haste"
    text: "It is a hot-tempered card, and when feelings rise quickly, neither person can hear the other very well."
    counsel: "Leave hot subjects for a time and place where you feel calm and safe."
  passing: "Any impatience is cooling, and it is easier to think calmly about the two of you."
AH:
  for:
    motif: "support"
    text: "It is the card of home, and the people and places you belong with give you something solid to lean on."
    counsel: "Make time for one simple shared habit in which you feel at ease."
  against:
    motif: "past"
    text: "It is the card of home, and everyone brings old habits from their past into a relationship."
    counsel: "Swap stories about how things were done where you each grew up."
2H:
  for:
    motif: "warmth"
    text: "It is the card of small kindnesses. You are good at those, and they are what keeps affection alive."
    counsel: "Mention one small attention that you enjoy receiving, and ask for theirs."
  against:
    motif: "means"
    text: "It stands for love that needs tending, and work and chores often leave it only the tired end of the day."
    counsel: "Suggest one hour together at a time when you both still have some energy."
3H:
  for:
    motif: "steadiness"
    text: "You know better than to act in the heat of the moment, and that patience serves a relationship well."
    counsel: "Sleep on anything important, and say it only if it still seems true at breakfast."
  against:
    motif: "haste"
    text: "It stands for rashness, and wanting an answer at once can make you say more than you mean."
    counsel: "Give yourself a full day between a strong feeling and any message about it."
  passing: "Any urge to settle everything at once is subsiding, and there is time to choose your words."
4H:
  for:
    motif: "clarity"
    text: "You know how you want to be treated, and that keeps your head clear."
    counsel: "Be clear with yourself about which of your standards are essential, and why."
  against:
    motif: "silence"
    text: "It is a guarded card. Wishes that go unspoken have to be guessed, and even loving people guess badly."
    counsel: "Choose one small wish that feels safe to say, and put it in plain words."
5H:
  for:
    motif: "clarity"
    text: "You can usually tell a fear from a fact, even when the fear is loud, and that keeps your judgement your own."
    counsel: "When a doubt arrives, note what set it off and look again the next day."
  against:
    motif: "doubt"
    text: "It stands for second thoughts, and asking yourself again and again where you stand only leaves you less sure."
    counsel: "Set down what you know and what you fear in two separate columns."
  passing: "Any doubts that have been circling are settling, and you can see your partner more clearly."
6H:
  for:
    motif: "warmth"
    text: "It is the card of courtship. You give affection freely, and you do not keep count."
    counsel: "Suggest a proper date, and let the planning of it be shared."
  against:
    motif: "silence"
    text: "It is an obliging card, and saying that you do not mind can leave your real wishes unspoken."
    counsel: "State a preference the next time you are about to say that you do not mind."
7H:
  for:
    motif: "steadiness"
    text: "You know that every couple has closer days and cooler ones, and you do not judge the whole by one of them."
    counsel: "Think how the two of you manage on difficult days, and what helps then."
  against:
    motif: "doubt"
    text: "It is a changeable card, and when one day feels close and the next less so, it is hard to know what to think."
    counsel: "Notice for a fortnight what the close days have in common."
  passing: "Any ups and downs are evening out, and there is less to feel unsure about."
8H:
  for:
    motif: "support"
    text: "It is the card of good company, and having friends around you takes some of the pressure off a couple."
    counsel: "Arrange a meal with people in whose company you both relax."
  against:
    motif: "strain"
    text: "Worrying about a relationship can crowd out enjoying it, until even time together starts to feel like work."
    counsel: "Plan one meal or outing purely for pleasure, with the big questions left at home."
9H:
  for:
    motif: "clarity"
    text: "You know what you want from this relationship, and that gives you something clear to go by."
    counsel: "Picture an ordinary day in the future you want, and find out how theirs compares."
  against:
    motif: "ideal"
    text: "It stands for longing, and a heart set on one particular outcome can miss what else is good between you."
    counsel: "Ask yourself how the relationship feels this week, quite apart from where it is heading."
10H:
  for:
    motif: "warmth"
    text: "It is the card of a happy home. You bring affection to ordinary days, and a relationship mostly consists of those."
    counsel: "Notice which everyday moments together make you happiest, and make room for one more."
  against:
    motif: "ideal"
    text: "It stands for the picture of perfect happiness, and no real relationship looks like that from the inside."
    counsel: "Describe what contentment would mean for you, leaving out how it would look to anyone."
JH:
  for:
    motif: "support"
    text: "It is the card of the closest friend, and having someone to confide in helps you see a relationship in proportion."
    counsel: "Talk it over with a close friend who knows you well and wishes you well."
  against:
    motif: "silence"
    text: "It stands for feelings kept private, and what has never been said aloud is hard for either of you to answer."
    counsel: "Try the words out on a close friend first, and see how they sound."
QH:
  for:
    motif: "warmth"
    text: "It is the card of a loyal heart. You love attentively, and you know what real care ought to feel like."
    counsel: "Give yourself the same care this week that you give to your partner."
  against:
    motif: "strain"
    text: "It stands for devotion, and caring so much can leave you more tired than you realise."
    counsel: "Spend an afternoon on something that you loved before you were a couple."
KH:
  for:
    motif: "warmth"
    text: "It is a warm-hearted card. You show what you feel, and that makes it easier for a partner to do the same."
    counsel: "When you appreciate something, say so at the time and say exactly what."
  against:
    motif: "haste"
    text: "It is an impulsive card, and strong feelings can hurry you into something before you have thought it over."
    counsel: "Think which small, regular thing would mean more to you than any grand occasion."
AS:
  for:
    motif: "clarity"
    text: "It is a hard card, but it shows that you can look at this relationship honestly and see it as it is."
    counsel: "Say the plainest truth you know about it to yourself, then to someone you trust."
  against:
    motif: "silence"
    text: "It stands for the subject that is hard to raise, and steering round one takes more effort than it seems to."
    counsel: "Talk the hard matter through first with someone outside it, where you feel safe."
  passing: "Whatever has felt too big to mention is becoming easier to put into words."
2S:
  for:
    motif: "openness"
    text: "It is the card of a change of scene, and you can step back and look at the relationship with fresh eyes."
    counsel: "Take an afternoon for yourself, and notice what you think when it is quiet."
  against:
    motif: "delay"
    text: "It stands for distance, and getting to where you want to be as a couple can take time."
    counsel: "Suggest one small thing to look forward to together in the next few weeks."
  passing: "Any feeling that things are standing still between you is starting to lift."
3S:
  for:
    motif: "openness"
    text: "It is the card of the journey, and you can keep an open mind without having the whole future mapped out."
    counsel: "Talk about the next few months, and leave the next ten years for another day."
  against:
    motif: "doubt"
    text: "It stands for an uncertain road, and not knowing quite where you stand is unsettling."
    counsel: "Get clear on where you want to be in a year, before comparing routes."
4S:
  for:
    motif: "steadiness"
    text: "It is the card of rest. You know when to let things be for a while, and that patience is good for a couple."
    counsel: "Keep serious conversations for daytime, after a decent night's sleep."
  against:
    motif: "strain"
    text: "It stands for tiredness, and everything in a relationship looks harder when you are worn out."
    counsel: "Get some real rest before you try to judge how things stand between you."
  passing: "Any tiredness is lifting, and there is a little more energy left for each other."
5S:
  for:
    motif: "warmth"
    text: "It is the card of a good heart behind a quick temper: you can be cross about one thing and still be fond."
    counsel: "Mention small annoyances while they are small, at a moment when you are both calm."
  against:
    motif: "haste"
    text: "It stands for a quick temper, and small irritations can get a sharp answer before anyone has stopped to think."
    counsel: "When something annoys you, take a few minutes before you answer."
6S:
  for:
    motif: "steadiness"
    text: "You know that closeness is built a little at a time, and you can recognise real progress even when it is slow."
    counsel: "Look at what has actually changed since the beginning, and who helped to change it."
  against:
    motif: "delay"
    text: "It is the card of the long road, and what a couple hopes for often takes longer than either expected."
    counsel: "Settle what a small, real sign of progress would look like, so that you would know it."
7S:
  for:
    motif: "warmth"
    text: "Whatever hurts you have known have made you gentle with other people's feelings, a partner's included."
    counsel: "Put into words one thing that comforts you when you are hurt."
  against:
    motif: "past"
    text: "It stands for old sorrows, and any hurt from the past, even from before you met, can colour the present."
    counsel: "Tell a sympathetic listener what hurt, without arguing yourself out of it."
  passing: "Any old hurt is growing less tender, and has less to do with today."
8S:
  for:
    motif: "clarity"
    text: "It is the card of caution. You notice what others would miss, and you can trust your own judgement."
    counsel: "Give any misgiving a fair hearing, with someone sensible to help you weigh it."
  against:
    motif: "silence"
    text: "It stands for caution, and words that are chosen too carefully can leave the real meaning unsaid."
    counsel: "Consider what you would need in order to feel safe speaking freely, and who could help."
  passing: "Any need to watch your words is easing, and your own thoughts come more freely."
9S:
  for:
    motif: "warmth"
    text: "It is a card of worry, but the worry shows how much you care, and the caring is a strength."
    counsel: "Turn your chief fear round into a wish, and think how you might voice it."
  against:
    motif: "strain"
    text: "It stands for worry, which tends to run ahead to the worst that could happen."
    counsel: "Tell the fear to someone kind in the daytime, and sort out what it rests on."
  passing: "Any worry about the two of you is loosening its hold, even late at night."
10S:
  for:
    motif: "openness"
    text: "You know that love needs room to breathe, and you are willing to try doing things differently."
    counsel: "Keep some time and some people in your week that are simply yours."
  against:
    motif: "means"
    text: "It stands for being hemmed in, and work, money and duties can leave a couple little room to choose."
    counsel: "Describe the situation to someone outside it, and ask what choices they can see."
  passing: "Any practical pressures are letting up, and more choices are coming into view."
JS:
  for:
    motif: "steadiness"
    text: "You put more faith in actions than in words, and that reliability is what a relationship runs on."
    counsel: "Choose one small shared intention, and see whether it can be given a date."
  against:
    motif: "delay"
    text: "It stands for good intentions, and couples can let things drift for months without meaning to."
    counsel: "Take the easiest thing you have both been meaning to do, and suggest a day."
  passing: "Anything that has been put off is starting to look easier to get round to."
QS:
  for:
    motif: "clarity"
    text: "You know your own worth, and you see your relationship without illusions."
    counsel: "Notice how you feel after talking together, and take that feeling seriously."
  against:
    motif: "silence"
    text: "It is a solitary card, and thoughts that are never shared tend to grow sharper than they began."
    counsel: "Spend time with someone who is kind to you, and say a little of what you think."
  passing: "Anything that has gone unspoken is losing its edge, and is easier to say kindly."
KS:
  for:
    motif: "clarity"
    text: "It is a cool-headed card, and you can think clearly about this relationship even when feelings run high."
    counsel: "Consider what you would advise a friend who described the same relationship to you."
  against:
    motif: "ideal"
    text: "It is a stern card, and holding a relationship to a strict standard makes it hard for anyone to measure up."
    counsel: "Pick one thing that could be good enough as it is, and let it be for a week."
