# Parted: a relationship has ended or broken off. Who left, why, any contact and what the asker wants are not known.
AC:
  for:
    motif: "clarity"
    text: "It is the card of a quiet mind, and in your calmer moments you see all this quite clearly."
    counsel: "Notice where you feel most settled, and do your thinking about the past there."
  against:
    motif: "delay"
    text: "It stands for waiting, and after a break-up things can seem to stand still for a long time."
    counsel: "Plan something good for this week that does not depend on hearing anything."
2C:
  for:
    motif: "steadiness"
    text: "You have been getting through the days on your own strength, and that steadiness is yours whatever happens next."
    counsel: "Give yourself credit for one thing you have handled alone since the parting."
  against:
    motif: "strain"
    text: "It stands for going it alone, and a break-up is a heavy thing to carry by yourself."
    counsel: "Choose someone to tell the small news of your day to this week."
  passing: "Any feeling of having to cope alone is easing, and the load is a little lighter."
3C:
  for:
    motif: "clarity"
    text: "It is the card of lessons learned. You know now what worked between you and what did not."
    counsel: "Name one thing that would have to be different in any relationship you have next."
  against:
    motif: "past"
    text: "It is the card of second chances, and replaying what might have gone differently keeps your attention in the past."
    counsel: "When you catch yourself going over it again, get up and do something else."
4C:
  for:
    motif: "clarity"
    text: "You can remember the good and the bad together, which protects you from both rosy and bitter versions of the story."
    counsel: "When one kind of memory takes over, deliberately call up one of the other kind."
  against:
    motif: "doubt"
    text: "After a parting, things look different every day, and it is hard to know what to believe."
    counsel: "Set down five plain facts about the relationship that stay true in any mood."
  passing: "Any confusion about what happened is settling, and it is easier to live with."
5C:
  for:
    motif: "clarity"
    text: "It is the card of a good match, and you now know much more clearly what you need from one."
    counsel: "Ask of any future you imagine whether it would be good for both people in it."
  against:
    motif: "means"
    text: "A parting upsets practical things as well as feelings, and plans and routines take time to rearrange."
    counsel: "Make one small plan this week that suits your own taste entirely."
6C:
  for:
    motif: "steadiness"
    text: "It is a steady, workaday card. You keep everyday life going, and that gives you firm ground to stand on."
    counsel: "Keep to regular meals and one useful errand a day, especially on the low days."
  against:
    motif: "ideal"
    text: "It stands for effort that expects a reward, and after giving so much, it is easy to set your heart on one outcome."
    counsel: "Think of one good thing from that time that is yours to keep, whatever happens."
7C:
  for:
    motif: "openness"
    text: "It is a lucky card, and you are still open to the good things that turn up unplanned."
    counsel: "Accept the next harmless distraction that comes along, and enjoy it without guilt."
  against:
    motif: "doubt"
    text: "It stands for looking for signs, and every small coincidence can start the wondering all over again."
    counsel: "When something seems to be a sign, give it a day before giving it a meaning."
8C:
  for:
    motif: "clarity"
    text: "You have the good sense to know that going over it all once more will not tell you anything new."
    counsel: "Work out how much thinking about this is enough for one day, and plan something for afterwards."
  against:
    motif: "past"
    text: "It stands for wanting more, and each look back at the past tends to leave you wanting another."
    counsel: "Go one day without looking at old messages or new photographs, and see how you sleep."
  passing: "Any pull to keep looking back is growing weaker as the days go by."
9C:
  for:
    motif: "clarity"
    text: "You know what you deserve, and that keeps your head clear when feelings pull every way."
    counsel: "Name the one thing you would not give up for anybody, and keep it in view."
  against:
    motif: "ideal"
    text: "It is a stubborn card, and a fixed idea of how things should have gone is hard to put down."
    counsel: "Tell your side of the story to a friend, and ask how it looks to them."
  passing: "Any fixed idea of how things should have gone is starting to loosen."
10C:
  for:
    motif: "openness"
    text: "It is the card of unexpected luck, and you are open to life turning out better than you had planned."
    counsel: "Try one thing this week that you never had time for before."
  against:
    motif: "ideal"
    text: "It stands for hoping that everything will change at once, which makes small, real improvements easy to miss."
    counsel: "Each evening, notice one moment that was easier than you expected it to be."
JC:
  for:
    motif: "support"
    text: "It is the card of the friend who turns up, and you have people you can lean on through this."
    counsel: "Ask someone reliable to keep you company at the hour you find hardest."
  against:
    motif: "silence"
    text: "It stands for keeping things to yourself, and a break-up often leaves a good deal unsaid."
    counsel: "Invite a friend to do something practical with you, and talk only if you want to."
QC:
  for:
    motif: "warmth"
    text: "It is a tender card. You can think kindly of what you had, and be kind to yourself as well."
    counsel: "Treat yourself this week as you would treat a friend fresh from the same parting."
  against:
    motif: "doubt"
    text: "It stands for confidence that wavers, and a break-up can leave anyone doubting themselves."
    counsel: "Spend time with someone who has always thought well of you, and believe them."
KC:
  for:
    motif: "clarity"
    text: "It is the card of honesty. You try to be fair about what happened, and that keeps your judgement sound."
    counsel: "Go over it once with someone fair, who has no stake in what happens next."
  against:
    motif: "doubt"
    text: "It is the card of fair judgement, which is hard to reach alone when you keep weighing the same questions over."
    counsel: "Ask someone steady and experienced how the story sounds from outside."
AD:
  for:
    motif: "clarity"
    text: "It is the card of the clear message. You can name what you feel, and that helps you think straight."
    counsel: "Write a letter that is not for sending, and see what it turns out to say."
  against:
    motif: "delay"
    text: "It stands for waiting, and after a break-up answers are often slow to come."
    counsel: "Put something you enjoy in the diary, so that the week is more than a wait."
2D:
  for:
    motif: "clarity"
    text: "You know better than anyone else what the relationship was like, and you can trust your own view of it."
    counsel: "Listen to those who care about you, and compare it with what you remember yourself."
  against:
    motif: "others"
    text: "It is the old card of outside opinion, and after a break-up everyone has a view on what you should do."
    counsel: "Work out what you would want if nobody else had an opinion about it."
  passing: "Any pressure to feel what other people think you should is starting to lift."
3D:
  for:
    motif: "clarity"
    text: "You can see where the two of you differed, and that understanding is worth having whatever comes next."
    counsel: "Pick the difference that mattered most, and ask what it shows about your needs."
  against:
    motif: "past"
    text: "It stands for keeping score, and going back over who did what keeps the old hurt fresh."
    counsel: "When you start going over old arguments, ask instead what you need this evening."
  passing: "Any reckoning of who did what is winding down, and matters less now."
4D:
  for:
    motif: "clarity"
    text: "You have learned to go by what people do rather than what they say, and that keeps your judgement sound."
    counsel: "Work out what anyone would need to do, over time, to earn your trust."
  against:
    motif: "past"
    text: "It stands for disappointed trust, and when something you counted on has ended, it is harder to trust again."
    counsel: "Recall three people you were right to trust, and spend time with one of them."
  passing: "Whatever the ending did to your trust is beginning to mend, a little at a time."
5D:
  for:
    motif: "openness"
    text: "It is the card of surprises, and you are open to life taking a turn that you had not thought of."
    counsel: "Say yes to one small thing this week that has no connection with the past."
  against:
    motif: "strain"
    text: "It stands for sudden shocks, and a break-up can leave your nerves on edge for some time."
    counsel: "Settle now what you will do, and whom you will ring, if something takes you by surprise."
6D:
  for:
    motif: "steadiness"
    text: "You know that strong feelings need time to settle, and you have the patience to let them."
    counsel: "Give any promise, your own included, a few weeks before you lean on it."
  against:
    motif: "ideal"
    text: "It stands for promises cut short, and the future you pictured can seem more perfect than any real one."
    counsel: "Pick one thing you had looked forward to, and think how you might still enjoy it."
  passing: "The future you once pictured is losing its hold, and other futures seem possible."
7D:
  for:
    motif: "clarity"
    text: "You know how little hearsay is worth, and you have the good sense to go by the facts."
    counsel: "Tell your friends how much you do and do not want to hear."
  against:
    motif: "others"
    text: "It is the old card of gossip, and what other people say tells you very little about anyone's real feelings."
    counsel: "Take a week off from news of the other person, and notice how you feel."
  passing: "Whatever other people say about it is losing its power to upset your day."
8D:
  for:
    motif: "steadiness"
    text: "It is the card of slow timing, and you are patient enough to give your heart the time it needs."
    counsel: "Compare yourself with a month ago, and leave yesterday out of it."
  against:
    motif: "delay"
    text: "Feelings take a long while to settle after a parting, and no two people keep the same pace."
    counsel: "Measure this week only by how you slept, ate and spent your time."
9D:
  for:
    motif: "openness"
    text: "It is a curious card, and part of you is still interested in what else life has to offer."
    counsel: "Visit somewhere nearby that holds no memories of the two of you."
  against:
    motif: "haste"
    text: "It is a restless card, and after a break-up the urge to do something at once can be very strong."
    counsel: "When the urge comes, walk for half an hour before acting on it."
10D:
  for:
    motif: "support"
    text: "It is the card of plenty. You have friends, interests and plans of your own, and they are all still there."
    counsel: "Put an hour into something of your own that has been waiting for attention."
  against:
    motif: "means"
    text: "It stands for practical things, and a parting leaves routines, plans and sometimes belongings to be sorted out."
    counsel: "Pick one small practical thing that the parting upset, and put that in order."
JD:
  for:
    motif: "clarity"
    text: "You are able to ask what is really good for you, and to give yourself an honest answer."
    counsel: "Choose one thing each day purely because it does you good."
  against:
    motif: "others"
    text: "The other person has wishes of their own, and those are not yours to steer."
    counsel: "Each time you wonder how they are, ask the same question about yourself."
  passing: "What anyone else may want is weighing on you less, and your own wishes are coming back."
QD:
  for:
    motif: "openness"
    text: "It is a sociable card. You can still laugh and take an interest in things, and that keeps life open."
    counsel: "Go somewhere friendly for an hour, with permission to leave when you like."
  against:
    motif: "silence"
    text: "It is the card of the brave face, and saying that you are fine can leave your real feelings unspoken."
    counsel: "Let one person see how you really are, without making it entertaining."
KD:
  for:
    motif: "clarity"
    text: "You know how you should be treated, and you can trust that judgement."
    counsel: "Write down one rule for how you want to be treated from now on."
  against:
    motif: "haste"
    text: "It is a hot-headed card, and raw feelings can push you to act before you are ready."
    counsel: "When feelings run high, go for a long walk, and send nothing until the next day."
  passing: "Any urge to act in the heat of the moment is cooling down."
AH:
  for:
    motif: "support"
    text: "It is the card of home, and the places and people you belong with are still there for you."
    counsel: "Change one small thing in your room so that it pleases only you."
  against:
    motif: "past"
    text: "It is the card of home, and missing what was familiar can be hard to tell from missing the person."
    counsel: "Spend an evening with people who make you feel at home, and notice what you still miss."
2H:
  for:
    motif: "warmth"
    text: "It is the card of small kindnesses. You are good at those, and they do a bruised heart good."
    counsel: "Give yourself one of the little attentions that you used to give away."
  against:
    motif: "past"
    text: "It stands for small attentions, and little reminders of the past can catch you before you are ready."
    counsel: "Choose the hardest moment of your day, and give it a new small ritual."
3H:
  for:
    motif: "steadiness"
    text: "You know what things said in a rush can cost, and can let a wave of feeling pass before you act."
    counsel: "Keep a rule that anything written at night waits until noon."
  against:
    motif: "haste"
    text: "It stands for rashness. Feelings come in waves after a break-up, and each one can make acting seem urgent."
    counsel: "Agree with a friend that you can ring them first when a strong urge comes."
  passing: "Any sudden urges to say or do something are coming less often, and passing more quickly."
4H:
  for:
    motif: "clarity"
    text: "You know what you want from love, and will not settle for just anything."
    counsel: "Describe how a good relationship would feel on an ordinary day, and measure by that."
  against:
    motif: "ideal"
    text: "Memory tends to keep the best parts, and nothing in real life can compete with such a polished version."
    counsel: "Recall one entirely ordinary week together, with the dull and difficult parts left in."
5H:
  for:
    motif: "steadiness"
    text: "You can have mixed feelings without acting on every one of them, and that takes real steadiness."
    counsel: "Note your mood each evening for a fortnight, and see which feeling keeps returning."
  against:
    motif: "doubt"
    text: "It stands for second thoughts, and guessing at what the other person feels only leaves you less sure."
    counsel: "When the guessing starts, remind yourself of what you actually know."
  passing: "Any guessing and second thoughts are thinning out, and you have more quiet between them."
6H:
  for:
    motif: "warmth"
    text: "It is a generous card. You know how to love, and that warmth is still yours, whatever happens."
    counsel: "Spend a little of your kindness on someone who reliably returns it."
  against:
    motif: "haste"
    text: "It is a soft-hearted card, and in the hurry to feel better it is easy to move too fast."
    counsel: "Work out what you would need to receive before thinking about what you could give."
7H:
  for:
    motif: "support"
    text: "Hard times show you who your real friends are, and those are the people you can lean on now."
    counsel: "Thank one person who has been steady with you through all this."
  against:
    motif: "doubt"
    text: "It is a changeable card, and it is hard to know your own mind when you feel differently each day."
    counsel: "Trust only the conclusions that hold on both a good day and a bad one."
  passing: "Any swings between good days and bad are growing gentler, and you feel surer of yourself."
8H:
  for:
    motif: "support"
    text: "It is the card of good company, and time with friends makes all this easier to bear."
    counsel: "Share a meal with someone this week, and talk about other things for half of it."
  against:
    motif: "means"
    text: "It stands for shared plans, and after a break-up the practical side of life takes some rearranging."
    counsel: "Put something sociable into the evening of the week that you find longest."
9H:
  for:
    motif: "openness"
    text: "At heart you want to be happy, and there is more than one way for that to happen."
    counsel: "Describe what you want your days to feel like, without putting any name in it."
  against:
    motif: "ideal"
    text: "It stands for longing, and when all your happiness rides on one thing changing, other good things go unnoticed."
    counsel: "Find one thing you would enjoy this month however the rest turns out."
10H:
  for:
    motif: "support"
    text: "It is the card of family and friends, and you have other love in your life to lean on."
    counsel: "Spend unhurried time with family or friends who are simply glad to see you."
  against:
    motif: "ideal"
    text: "It stands for the picture of perfect happiness, and memory can make things look more perfect than they were."
    counsel: "Put the photographs out of sight for a week, and plan one good afternoon."
JH:
  for:
    motif: "support"
    text: "It is the card of the closest friend, and having someone to talk to makes a real difference now."
    counsel: "Ring someone who knew you before this relationship, and talk about anything at all."
  against:
    motif: "silence"
    text: "It stands for feelings kept private, and a break-up nearly always leaves some things unspoken."
    counsel: "Send the next thing you wish you could tell them to a friend instead."
QH:
  for:
    motif: "warmth"
    text: "It is the card of a loving heart. You care deeply, and that warmth is a strength even when it hurts."
    counsel: "Turn some of that devotion on yourself, beginning with proper meals and sleep."
  against:
    motif: "past"
    text: "It is the card of a loyal heart, and old habits of caring can carry on long after a parting."
    counsel: "Give some of that care to yourself this week, starting with one thing you enjoy."
KH:
  for:
    motif: "warmth"
    text: "You can be warm about what was good without pretending about the rest, and that keeps bitterness from setting in."
    counsel: "Be as generous in judging yourself as you are in judging other people."
  against:
    motif: "haste"
    text: "It is an impulsive card, and one fond memory can hurry you into something you have not thought through."
    counsel: "Tell any grand idea to a level-headed friend, and look at it again in three days."
AS:
  for:
    motif: "clarity"
    text: "It is a hard card, but it shows that you can face what happened honestly and see it as it is."
    counsel: "Tell someone you trust how it really was, including the hardest part."
  against:
    motif: "strain"
    text: "It is a heavy card. A break-up takes a lot out of anyone, and it is hard to think while it hurts."
    counsel: "Ask only small things of yourself this week, and keep kind people close."
  passing: "The worst of any shock is wearing off, and you can think about things more calmly."
2S:
  for:
    motif: "clarity"
    text: "Being apart lets you see the whole shape of the relationship, which nobody can do from inside it."
    counsel: "Notice what you miss and what you do not, and take both seriously."
  against:
    motif: "delay"
    text: "It stands for distance, and once two people are apart, things tend to change slowly."
    counsel: "Plan the coming fortnight around the people and places that are near you now."
  passing: "Being apart is starting to feel less strange, and your days are beginning to move again."
3S:
  for:
    motif: "openness"
    text: "It is the card of the journey, and you are able to keep an open mind about where yours leads next."
    counsel: "Plan a day out for yourself that will be good whatever else happens."
  against:
    motif: "others"
    text: "It takes two people to decide what follows a parting, and only your own half is in your hands."
    counsel: "Make plans for the next fortnight only, and make them for the life you have today."
4S:
  for:
    motif: "steadiness"
    text: "You can tell when you have thought enough for one day, and rest does work on a parting that thinking cannot."
    counsel: "Give yourself one quiet evening with nothing to work out or understand."
  against:
    motif: "strain"
    text: "Going over it all is tiring, and when you are worn out every feeling about the past comes up twice its size."
    counsel: "See to sleep, food and one neglected chore before you think about it again."
  passing: "Any weariness that followed the parting is lifting, and your energy is coming back."
5S:
  for:
    motif: "steadiness"
    text: "Your feelings may flare up, but they settle again, and underneath you are steadier than you think."
    counsel: "When feeling flares, give it twenty minutes and something to do with your hands."
  against:
    motif: "haste"
    text: "It stands for a quick temper, and while feelings are raw it is easy to say something too fast."
    counsel: "If you feel like saying something in the heat of the moment, sleep on it first."
6S:
  for:
    motif: "steadiness"
    text: "It is the card of slow, honest effort. You are taking this a day at a time, and that takes staying power."
    counsel: "Think back to how you felt at first, and name one thing that has become easier."
  against:
    motif: "delay"
    text: "It is the card of the long road, and hearts take longer to settle after a parting than anyone would like."
    counsel: "Drop the deadline you have set for your feelings, and plan one gentle week."
7S:
  for:
    motif: "warmth"
    text: "It is a card of sorrow, but the sadness shows how warmly you can care, and you deserve some of that warmth yourself."
    counsel: "Give the sadness some time each day, with something comforting to follow it."
  against:
    motif: "past"
    text: "It stands for an old hurt, and while that is still tender, it colours everything you think about the future."
    counsel: "Seek comfort first, from someone safe, and leave the large questions for a stronger day."
  passing: "Any sadness left from the past is coming in smaller waves, with longer calm between them."
8S:
  for:
    motif: "clarity"
    text: "It is the card of caution. Experience has taught you what to look out for, and you can trust that judgement."
    counsel: "Note the misgiving you most wish you had heeded, and keep it where you will see it."
  against:
    motif: "silence"
    text: "Few partings get properly explained, and whatever was left unsaid or misunderstood can go on troubling you."
    counsel: "Tell someone fair what you wish had been said, and see how it sounds aloud."
  passing: "Whatever was left unsaid at the end is coming to trouble you less."
9S:
  for:
    motif: "steadiness"
    text: "It is a card of hard nights, but you have come through each one so far, and that shows real staying power."
    counsel: "Keep by the bed the number of someone you could ring on a bad night."
  against:
    motif: "strain"
    text: "It stands for worry, and on a bad night it can seem that you will always feel like this."
    counsel: "Tell someone how the nights have been, and leave all conclusions until daylight."
  passing: "Any worry that has kept you awake is easing, and rest comes more easily."
10S:
  for:
    motif: "steadiness"
    text: "You have carried disappointed hopes and still kept your life going, which shows how much you have to work with."
    counsel: "Let someone take one chore off your hands this week, and rest in the gap."
  against:
    motif: "strain"
    text: "It stands for a heavy heart, and low spirits can make life look much narrower than it is."
    counsel: "Get outdoors with a friend this week, even if it is only for a short walk."
  passing: "Any heaviness is lifting a little, and life is starting to feel less narrow."
JS:
  for:
    motif: "clarity"
    text: "You know the difference between good intentions and real change, and that keeps your head clear."
    counsel: "Judge any change, in yourself or anyone, by what is done over several weeks."
  against:
    motif: "delay"
    text: "It stands for things that drift, and weeks can go by while nothing seems to change."
    counsel: "Do one small, new thing this week, just to feel life moving again."
  passing: "Any feeling of being stuck is wearing off, and life is beginning to move again."
QS:
  for:
    motif: "clarity"
    text: "You know your own worth, and you see the relationship without illusions."
    counsel: "Plan one evening alone that you would really look forward to."
  against:
    motif: "past"
    text: "Whatever hurt in the past can make the present look harsher than it is."
    counsel: "When an old hurt comes back, answer it as kindly as you would for a friend."
  passing: "Any bitterness left from the past is draining away, a little at a time."
KS:
  for:
    motif: "clarity"
    text: "It is a cool-headed card, and you can look at the facts clearly even when feelings run high."
    counsel: "Set yourself one sensible rule for the next fortnight, and review it afterwards."
  against:
    motif: "others"
    text: "It stands for decisions that are out of your hands, and another person's choices are theirs alone to make."
    counsel: "Sort out which part of this is yours to choose, and give your attention to that."
