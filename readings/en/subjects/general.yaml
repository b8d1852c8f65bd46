# General: anything unrecognised. Known only that the asker has something on their mind.
AC:
  for:
    motif: "clarity"
    text: "It is the card of a quiet mind. You think clearly when you give yourself a little room, and your judgement can be trusted."
    counsel: "Keep a quarter of an hour free today, somewhere comfortable, with nothing to answer."
  against:
    motif: "doubt"
    text: "It stands for wanting to be quite sure, and when nothing is certain, doubts are quick to fill the gap."
    counsel: "Make a short list of what you know for certain, and go by that for now."
2C:
  for:
    motif: "steadiness"
    text: "It is the card of managing on your own, and you have more staying power than you give yourself credit for."
    counsel: "Choose one small thing that does you good, and keep it up for a week."
  against:
    motif: "strain"
    text: "It stands for carrying things alone, and even a light load is tiring when it is never shared."
    counsel: "Tell one person you trust what is on your mind, and what would help."
  passing: "Any strain from trying to manage everything yourself is beginning to ease."
3C:
  for:
    motif: "clarity"
    text: "It is the card of second chances. You learn from experience, and your judgement is the better for it."
    counsel: "Recall what helped you through something similar, and use the simplest part of it again."
  against:
    motif: "past"
    text: "Any earlier disappointment can make you expect a repeat before you have seen what is different."
    counsel: "Name two ways in which things are different now from the last time you worried like this."
4C:
  for:
    motif: "clarity"
    text: "You notice when things do not add up, and that sharp eye keeps you from being misled."
    counsel: "Check the detail that matters most with someone who is in a position to know."
  against:
    motif: "doubt"
    text: "It is a changeable card, and it is hard to know what to think when things look different each day."
    counsel: "Note down the few facts that stay the same whatever mood you are in."
  passing: "Whatever has been confusing is starting to settle, and the picture is getting clearer."
5C:
  for:
    motif: "support"
    text: "It is the card of a good partnership, and there are people who would gladly help if you asked."
    counsel: "Think who is good at what you find hardest, and ask for ten minutes of their time."
  against:
    motif: "means"
    text: "It is a practical card, and even the best hopes have to fit around everyday life."
    counsel: "Trim what you expect of this week until it fits the week you actually have."
6C:
  for:
    motif: "steadiness"
    text: "It is the card of work that pays. You know how to do a little at a time, and it adds up."
    counsel: "Choose one everyday job that would make tomorrow easier, and give it twenty minutes."
  against:
    motif: "means"
    text: "It is a busy, workaday card, and small errands can use up the time meant for what matters most."
    counsel: "Drop one errand that nobody would miss, and keep the time it frees for yourself."
7C:
  for:
    motif: "openness"
    text: "It is a lucky card, and you are open enough to notice a chance when it comes your way."
    counsel: "Say yes to one small, pleasant thing this week that you had not planned."
  against:
    motif: "means"
    text: "It stands for small distractions, which have a way of taking the time that bigger things need."
    counsel: "Put the phone in another room for half an hour, and give the time to what matters more."
8C:
  for:
    motif: "clarity"
    text: "It is a card of wanting more, but you have the good sense to know when enough is enough."
    counsel: "Work out what a good enough week would look like, and measure by that."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and when expectations keep rising, nothing feels quite good enough."
    counsel: "Pick the one improvement that would matter most, and leave the others for another week."
  passing: "Any urge to have everything at once is quietening, and a modest amount begins to look like enough."
9C:
  for:
    motif: "steadiness"
    text: "It is a stubborn card, and at its best that stubbornness gives you real staying power."
    counsel: "Pick one good habit, and be stubborn about it for the next seven days."
  against:
    motif: "ideal"
    text: "It is a stubborn card, and one fixed idea of how things should go can hide the other possibilities."
    counsel: "Ask someone who thinks differently how it looks to them, and hear them out."
  passing: "Any fixed idea of how this must go is loosening, and other possibilities are easier to see."
10C:
  for:
    motif: "support"
    text: "You have more to draw on than you tend to remember: skills, goodwill and people who would be glad to be asked."
    counsel: "Count up the help you could call on, and use one piece of it this week."
  against:
    motif: "ideal"
    text: "It stands for hoping that everything will come right at once, which makes small improvements easy to overlook."
    counsel: "Look for one small improvement to your day that needs no luck at all."
JC:
  for:
    motif: "support"
    text: "It is the card of the friend who turns up, and practical help is nearer to hand than you may think."
    counsel: "Ask the most reliable person you know for one specific, ordinary favour."
  against:
    motif: "silence"
    text: "It stands for help that has not been asked for, and people cannot know what you need until you say."
    counsel: "Let one dependable person know that you could use a little company or help."
QC:
  for:
    motif: "warmth"
    text: "It is a tender card. You have a kind way with you, and it brings out the best in people."
    counsel: "Speak to yourself today in the tone you would use for someone you are fond of."
  against:
    motif: "doubt"
    text: "It stands for confidence that wavers, and self-doubt can make a manageable thing look much harder than it is."
    counsel: "Spend an hour with someone who is gentle with you, and borrow their opinion."
KC:
  for:
    motif: "clarity"
    text: "It is the card of honesty. You prefer the plain truth to a comforting story, and that keeps your judgement sound."
    counsel: "Put your main question to someone fair-minded who has experience of such things."
  against:
    motif: "silence"
    text: "It stands for advice that has not been asked for, and some things only become clear when they are talked over."
    counsel: "Talk this over with someone whose judgement you respect, starting with your biggest question."
AD:
  for:
    motif: "clarity"
    text: "It is the card of clear news, and you are good at taking in the facts and seeing what they mean."
    counsel: "Work out which piece of information would help most, and ask for it plainly."
  against:
    motif: "delay"
    text: "It stands for waiting, and some things come in their own time, however much they are wanted."
    counsel: "Set a day to think about this again, and give the days between to other things."
2D:
  for:
    motif: "clarity"
    text: "You know that nobody pleases everyone, and that leaves you free to listen to advice without being ruled by it."
    counsel: "Choose the two people whose judgement you respect most, and talk only as long as it helps."
  against:
    motif: "others"
    text: "It stands for other people's opinions, and wondering what they think makes it hard to know your own mind."
    counsel: "Talk it over with someone who can listen without passing judgement on you."
  passing: "Any worry about what people will think is fading, and your own needs are easier to hear."
3D:
  for:
    motif: "clarity"
    text: "You can see both sides of a question, and that keeps your judgement fair."
    counsel: "Talk the matter through with someone fair-minded, and see which of your points hold up."
  against:
    motif: "doubt"
    text: "It stands for argument, and arguing with yourself only adds to the doubt."
    counsel: "Give the question a rest for one evening, and do something that keeps your hands busy."
  passing: "Any doubts that have been going round in your head are beginning to settle."
4D:
  for:
    motif: "support"
    text: "You know whose word can be relied on, and those people are a real support when something matters."
    counsel: "Think who has kept their word to you before, and turn to them first."
  against:
    motif: "past"
    text: "It stands for old let-downs, and any you have known can make it harder to be hopeful now."
    counsel: "Remind yourself of one time when things turned out better than you expected."
  passing: "Any old let-down is losing its sting, and relying on someone feels a little less risky."
5D:
  for:
    motif: "openness"
    text: "It is the card of surprises, and you adapt well, so you do not need everything to go to plan."
    counsel: "Leave a little slack in the week, so that there is room for a pleasant surprise."
  against:
    motif: "ideal"
    text: "It is easy to have one fixed picture of what comes next, and to miss a good thing that looks different."
    counsel: "Change one small part of your routine tomorrow, and notice what you see differently."
6D:
  for:
    motif: "steadiness"
    text: "You know that quick starts often fizzle out, and you have the patience to go at a pace that lasts."
    counsel: "Keep any new plan small enough to manage even on a tired day."
  against:
    motif: "haste"
    text: "It stands for things done too soon, and it warns against making up your mind in a hurry."
    counsel: "Treat your present view as a draft, and look at it again with someone next week."
  passing: "Any pressure to settle things early is easing, and there is room to think again."
7D:
  for:
    motif: "clarity"
    text: "You can tell idle talk from real information, and that good sense spares you a lot of needless worry."
    counsel: "Choose one dependable source, and give the rest of the talk a day off."
  against:
    motif: "others"
    text: "It is the old card of gossip, and other people's stories and opinions can unsettle you more than the facts do."
    counsel: "Notice whose opinions leave you unsettled, and take a few days off from them."
  passing: "Any noise from other people's opinions is dying down, and little of it has stuck."
8D:
  for:
    motif: "steadiness"
    text: "It is the card of things that come late, and you have the patience to give them time."
    counsel: "Look back a full month when you measure progress, since single days show very little."
  against:
    motif: "delay"
    text: "It stands for slow timing, and many things take longer than we would like without anything being wrong."
    counsel: "Ask where your deadline came from, and whether a kinder one would do as well."
9D:
  for:
    motif: "openness"
    text: "It is a restless, curious card, and you can usually think of another way when one is blocked."
    counsel: "Take a walk somewhere unfamiliar, and see what ideas come home with you."
  against:
    motif: "haste"
    text: "It is a restless card, and when you are impatient, any quick change looks better than waiting."
    counsel: "Work off the restlessness with a brisk walk, and save big changes for a calmer day."
10D:
  for:
    motif: "support"
    text: "It is the card of plenty, and you have more to fall back on than you may think."
    counsel: "Set aside a little of your best time each day for something that does you good."
  against:
    motif: "means"
    text: "It stands for practical things, and the everyday business of life can crowd out what matters more."
    counsel: "Pick the one practical thing that would make this easier, and see to it this week."
JD:
  for:
    motif: "clarity"
    text: "You can tell what you want from what other people want for you, which makes your choices clearer."
    counsel: "Reserve one hour this week for yourself, and treat it as a real appointment."
  against:
    motif: "others"
    text: "It stands for self-interest. Other people have priorities of their own, and yours can get pushed down the list."
    counsel: "Set aside an hour this week for what you want, and treat it as an appointment."
  passing: "Any pressure from other people is letting up, which leaves more room for you."
QD:
  for:
    motif: "openness"
    text: "It is a sociable card, and your easy, open manner brings new ideas and chances your way."
    counsel: "Make time for one easy conversation this week, with no purpose but the company."
  against:
    motif: "silence"
    text: "It stands for light talk, and a cheerful manner can leave the thing that matters unsaid."
    counsel: "Give a truthful answer the next time someone you like asks how you are."
KD:
  for:
    motif: "clarity"
    text: "You know what matters to you, and you are not easily talked out of it."
    counsel: "Put what you need into one calm sentence, and try it on someone supportive."
  against:
    motif: "haste"
    text: "It is a hot-tempered card, and impatience can make every small snag look like a large one."
    counsel: "When your temper rises, get some air before you say or settle anything."
  passing: "Any frustration is cooling, and small snags are going back to their proper size."
AH:
  for:
    motif: "support"
    text: "It is the card of home, and the places and people you belong with give you something solid to lean on."
    counsel: "Spend an evening wherever you feel safest and most like yourself."
  against:
    motif: "strain"
    text: "It is the card of home, and a worry that follows you there makes it hard to get any real rest."
    counsel: "Make one corner comfortable, and keep it for half an hour of rest each day."
2H:
  for:
    motif: "steadiness"
    text: "It is the card of success through care, and you are good at the small, regular efforts that add up."
    counsel: "Choose one small habit that does you good, and tend it every day this week."
  against:
    motif: "means"
    text: "It stands for small things that need tending, and everyday details are easily missed when something bigger is on your mind."
    counsel: "Look after one basic thing today, such as a proper meal or an early night."
3H:
  for:
    motif: "steadiness"
    text: "You can tell when it is time to slow down, and that patience saves you from most hasty mistakes."
    counsel: "Sleep on anything important, and look at it again in the morning."
  against:
    motif: "haste"
    text: "It stands for rashness, and when you want a thing settled, the quickest answer looks better than it is."
    counsel: "Give anything that feels urgent a night's sleep and a second opinion."
  passing: "Any feeling that everything must be settled at once is wearing off, leaving time to think."
4H:
  for:
    motif: "clarity"
    text: "You know what suits you and what does not, and you can trust that judgement."
    counsel: "Pick out the two things that matter most to you here, and be easy about the rest."
  against:
    motif: "ideal"
    text: "It is a card that is hard to please, and a very high standard can make a decent result look poor."
    counsel: "Let one thing be simply good enough today, and notice whether it really matters."
5H:
  for:
    motif: "steadiness"
    text: "You know that moods come and go, and you are steady enough to wait for a low one to pass."
    counsel: "Notice which hour of the day finds you steadiest, and do your thinking then."
  against:
    motif: "doubt"
    text: "It stands for second thoughts, and changing your mind back and forth can leave you doubting yourself."
    counsel: "Note down the few things you feel sure of, and read them when you waver."
  passing: "Any doubts and second thoughts are passing, and you feel more like yourself."
6H:
  for:
    motif: "warmth"
    text: "It is a generous card. You are kind to people, and that kindness tends to come back to you."
    counsel: "Accept the next kindness you are offered, without hurrying to pay it back."
  against:
    motif: "others"
    text: "It is an obliging card, and other people's requests can easily end up ahead of your own needs."
    counsel: "Say that you will think about it before agreeing to the next favour."
7H:
  for:
    motif: "steadiness"
    text: "You have seen enthusiasms come and go, and you know the value of sticking with what works."
    counsel: "Give a little extra time to one person or habit that has never failed you."
  against:
    motif: "doubt"
    text: "It is a changeable card, and confidence that comes and goes makes it hard to know what to think."
    counsel: "On a good day, leave yourself a few encouraging lines to read on a poor one."
  passing: "If your confidence has been coming and going, it is starting to stay for longer."
8H:
  for:
    motif: "support"
    text: "It is the card of good company, and time with people you like puts most things in proportion."
    counsel: "Share a meal this week with someone who is easy to be with."
  against:
    motif: "silence"
    text: "It stands for a conversation that has not happened, and most things seem larger until they have been talked about."
    counsel: "Arrange something simple with another person, even if it is only tea and a walk."
9H:
  for:
    motif: "clarity"
    text: "You know what you really want, and that makes it easier to see what deserves your energy."
    counsel: "Describe an ordinary good day to yourself, and put one piece of it into tomorrow."
  against:
    motif: "ideal"
    text: "It stands for longing, and when your heart is set on one thing, anything less can feel like failure."
    counsel: "Plan one pleasant thing for this week that does not depend on how anything turns out."
10H:
  for:
    motif: "support"
    text: "It is the card of a happy home, and familiar faces and everyday comforts give you plenty to lean on."
    counsel: "Make room today for one familiar thing that always does you good."
  against:
    motif: "ideal"
    text: "It stands for the picture of everything being just right, and waiting for that can spoil days that are good enough."
    counsel: "Have one small pleasure today, without making yourself earn it first."
JH:
  for:
    motif: "support"
    text: "It is the card of the closest friend, and having someone to confide in makes most things easier."
    counsel: "Ring the person you talk to most easily, and tell them how things really are."
  against:
    motif: "silence"
    text: "It stands for things kept private, and what goes unspoken tends to weigh more than it should."
    counsel: "Tell someone kind the part that you usually leave out of the story."
QH:
  for:
    motif: "warmth"
    text: "It is the card of a loving heart. You take good care of what matters to you, and that kindness is a strength."
    counsel: "Do for yourself one thing that you would gladly do for someone dear."
  against:
    motif: "strain"
    text: "It stands for caring deeply, and caring so much can leave you more tired than you realise."
    counsel: "Ask yourself what you need today, and tell one caring person the answer."
KH:
  for:
    motif: "warmth"
    text: "You bring warmth to what you do, and people are readier to help someone who so plainly means well."
    counsel: "Thank someone who has been good to you, and tell them how you are getting on."
  against:
    motif: "haste"
    text: "It is an impulsive card, and strong feelings can hurry you along before you have had time to think."
    counsel: "Let a strong feeling settle for a day, and talk it through before acting on it."
AS:
  for:
    motif: "clarity"
    text: "It is a hard card, but it shows that you can look facts in the face, and that keeps your judgement sound."
    counsel: "Take the hardest part of this to someone who can look at it with you."
  against:
    motif: "strain"
    text: "It is a heavy card, and when something weighs on your mind, it is hard to see what could help."
    counsel: "Say the hardest part aloud to someone you trust, and ask what else they see."
  passing: "Whatever has weighed on you most is getting lighter, and you can begin to see round it."
2S:
  for:
    motif: "openness"
    text: "It is the card of a change of scene, and you are able to step back and see things from a fresh angle."
    counsel: "Spend an hour in different surroundings, and see how the matter looks from there."
  against:
    motif: "delay"
    text: "It stands for distance, and what you hope for may take longer to reach than you would like."
    counsel: "Pick up one familiar routine again, preferably one with other people in it."
  passing: "Any feeling that things are taking too long is starting to lift."
3S:
  for:
    motif: "openness"
    text: "It is the card of the journey, and you can keep an open mind without knowing where the road leads."
    counsel: "Plan only as far as the next few days, and choose good company for them."
  against:
    motif: "others"
    text: "It stands for things that you cannot steer, and other people will not always do as you would like."
    counsel: "Sort out which small part is in your hands, and give your attention to that."
4S:
  for:
    motif: "steadiness"
    text: "You know how to pace yourself, and that keeps your strength for when it counts."
    counsel: "Protect one early night this week, and leave serious thinking until after it."
  against:
    motif: "strain"
    text: "It stands for tiredness, and everything looks harder than it is when you are short of rest."
    counsel: "Get a proper meal and a good night's rest, then think about it again."
  passing: "Any strain you have been under is letting up, and rest is beginning to do some good."
5S:
  for:
    motif: "warmth"
    text: "It is the card of a good heart behind a quick temper, and your goodwill lasts longer than any bad mood."
    counsel: "After any upset, give yourself ten quiet minutes before you judge the day."
  against:
    motif: "haste"
    text: "It stands for a quick temper, and small annoyances can provoke a hasty reaction that does not help."
    counsel: "When you feel your patience going, take ten minutes away before you react."
6S:
  for:
    motif: "steadiness"
    text: "It is the card of slow, honest effort, and you can stay patient even when there is little to show yet."
    counsel: "Set a pace you could keep on a poor day, with proper rests built in."
  against:
    motif: "delay"
    text: "It is the card of the long road, and when progress is slow, it is easy to think there is none."
    counsel: "Mark one thing that is better than it was, however small, and tell someone."
7S:
  for:
    motif: "warmth"
    text: "Whatever hard times you have known have made you kinder, and that kindness works on yourself as well as others."
    counsel: "Remember what comforted you in a harder time, and make room for it this week."
  against:
    motif: "past"
    text: "It stands for old sorrows, and anything that hurt before can make the present feel heavier than it is."
    counsel: "Talk to a good listener about what this reminds you of, and what is different now."
  passing: "Any old sadness is growing lighter, and takes up less of the day."
8S:
  for:
    motif: "clarity"
    text: "It is the card of caution. You see snags early, and that good sense gives you time to prepare."
    counsel: "Take your chief misgiving seriously, and ask someone knowledgeable what would make things safer."
  against:
    motif: "doubt"
    text: "It stands for misgivings, and a doubt that stays vague can be neither dealt with nor dismissed."
    counsel: "Put the nagging feeling into one plain sentence, and show it to someone sensible."
  passing: "Any vague misgivings are clearing, and it is easier to see what needs attention."
9S:
  for:
    motif: "clarity"
    text: "It is a card of worry, but it gives you a clear eye for what could go wrong, which helps you prepare."
    counsel: "Choose one worry, and tell someone you trust what help you would want with it."
  against:
    motif: "strain"
    text: "It stands for worry, which can make something that is only possible feel as if it were certain."
    counsel: "Tell someone you trust what is worrying you, so that you are not alone with it."
  passing: "Any worry that you have been carrying is beginning to loosen its hold."
10S:
  for:
    motif: "steadiness"
    text: "It is a heavy card, but it shows staying power: you have come through difficult stretches before."
    counsel: "Clear one small obligation from the week, and leave the space empty."
  against:
    motif: "strain"
    text: "It stands for a heavy load, and when a lot presses on you at once, it is hard to think straight."
    counsel: "Go through it all with someone you trust, and ask which part they could help carry."
  passing: "Any feeling of having too much to carry is easing, and there is more room to breathe."
JS:
  for:
    motif: "clarity"
    text: "You can tell what is really useful from what merely keeps you busy, and that saves a lot of wasted effort."
    counsel: "Skip one chore that achieves nothing, and spend the time on something that restores you."
  against:
    motif: "delay"
    text: "It stands for things that drift, and days can go by while nothing seems to move."
    counsel: "Give ten minutes today to one small, useful job, just to feel something move."
  passing: "If things have been going round in circles, they are starting to move forward."
QS:
  for:
    motif: "clarity"
    text: "You can tell good advice from bad, and you know your own mind."
    counsel: "Give your time this week to people who are both truthful and kind."
  against:
    motif: "others"
    text: "It stands for a sharp tongue, and other people's criticism tends to stay in the mind longer than their praise."
    counsel: "Ask someone who knows you well which opinions are worth listening to."
  passing: "Any sharp remarks from others are losing their power to spoil the day."
KS:
  for:
    motif: "clarity"
    text: "It is a cool-headed card, and you can set feelings aside for long enough to see things clearly."
    counsel: "Get the facts from someone qualified, and bring your questions ready prepared."
  against:
    motif: "others"
    text: "It stands for authority, and other people's decisions and expectations can count for more than you would like."
    counsel: "Work out which part of this is up to you, and give your attention to that."
