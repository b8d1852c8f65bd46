# General: anything unrecognised. Known only that the asker has something on their mind.
AC:
  for:
    motif: "clarity"
    text: "You can think calmly when you are given a little room, and most things look more manageable to a quiet mind."
    counsel: "Keep a quarter of an hour free today, somewhere comfortable, with nothing to answer."
  against:
    motif: "doubt"
    text: "It stands for wanting a guarantee, and while there is none, ordinary uncertainty can feel like bad news."
    counsel: "Separate what you know from what you are guessing, and ask about one of the guesses."
2C:
  for:
    motif: "steadiness"
    text: "It is the card of managing with little help, and you have more staying power than you may give yourself credit for."
    counsel: "Pick the part where a hand would help most, and ask for just that."
  against:
    motif: "strain"
    text: "You may be carrying more of this alone than anyone realises, and even a light load tires you when it is never shared."
    counsel: "Tell one person you trust what is on your mind, and what would help."
  passing: "Any sense of having to manage everything alone is easing, and help looks easier to ask for."
3C:
  for:
    motif: "clarity"
    text: "You have been wrong before and learned from it, which gives you a practical sense that beginners have to do without."
    counsel: "Recall what helped you through something similar, and use the simplest part of it again."
  against:
    motif: "past"
    text: "Any earlier disappointment can make you expect a repeat before you have seen what is different."
    counsel: "Name two ways in which things are different now from the last time you worried like this."
4C:
  for:
    motif: "clarity"
    text: "You notice when things do not add up, and that saves you from building much on a shaky account."
    counsel: "Check the detail that matters most with someone who is in a position to know."
  against:
    motif: "doubt"
    text: "It is hard to know what to think when things look different each day."
    counsel: "Note down the few facts that stay the same whatever mood you are in."
  passing: "Whatever has been confusing is starting to settle, and the picture is getting clearer."
5C:
  for:
    motif: "support"
    text: "You do well with someone beside you, and a second pair of eyes catches what anyone would miss alone."
    counsel: "Think who is good at what you find hardest, and ask for ten minutes of their time."
  against:
    motif: "means"
    text: "There is only so much time and money in any week, and hopes do not always fit inside it."
    counsel: "Trim what you expect of this week until it fits the week you actually have."
6C:
  for:
    motif: "steadiness"
    text: "You know how to do a little at a time, and small useful jobs give you a footing that moods cannot."
    counsel: "Choose one everyday job that would make tomorrow easier, and give it twenty minutes."
  against:
    motif: "means"
    text: "It is a busy, workaday card, and small errands can use up the time meant for what matters most."
    counsel: "Drop one errand that nobody would miss, and keep the time it frees for yourself."
7C:
  for:
    motif: "openness"
    text: "You are quick to spot a bit of luck, such as a useful remark or a free hour, and make something of it."
    counsel: "Mention what is on your mind to someone sensible, and listen for the useful remark."
  against:
    motif: "means"
    text: "Small, easy things have a way of taking the time that bigger ones need."
    counsel: "Put the phone in another room for half an hour, and talk or think in peace."
8C:
  for:
    motif: "clarity"
    text: "You know how wanting more can spoil a decent result, so you are able to recognise enough when you see it."
    counsel: "Work out what a good enough week would look like, and measure by that."
  against:
    motif: "ideal"
    text: "It is a lot to ask of one outcome that it should put everything right."
    counsel: "Pick the one improvement that would matter most, and leave the others for another week."
  passing: "Any urge to have everything at once is quietening, and a modest amount begins to look like enough."
9C:
  for:
    motif: "steadiness"
    text: "You have a stubborn streak, and at its best it keeps you asking until you get the help or answer you need."
    counsel: "Be clear about what you need, and stay open to other ways of getting it."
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
    text: "Hoping for one great stroke of fortune makes it easy to overlook the modest help that is already within reach."
    counsel: "Look for one small improvement to your day that needs no luck at all."
JC:
  for:
    motif: "support"
    text: "It is the card of the friend who turns up, and practical help is nearer to hand than you may think."
    counsel: "Ask the most reliable person you know for one specific, ordinary favour."
  against:
    motif: "silence"
    text: "It stands for help that is not asked for, and people cannot lend a hand with something they have not been told about."
    counsel: "Let one dependable person know that you could use a little company or help."
QC:
  for:
    motif: "warmth"
    text: "You can be kind and sure of yourself at once, a manner that steadies you and brings out the helpful side of people."
    counsel: "Speak to yourself today in the tone you would use for someone you are fond of."
  against:
    motif: "doubt"
    text: "It stands for confidence that wavers, and self-doubt can make a manageable thing look much harder than it is."
    counsel: "Spend an hour with someone who is gentle with you, and borrow their opinion."
KC:
  for:
    motif: "clarity"
    text: "You would rather have a straight answer than a flattering one, which makes you an easy person to advise well."
    counsel: "Put your main question to someone fair-minded who has experience of such things."
  against:
    motif: "silence"
    text: "It stands for advice that has not been sought, and some things stay unclear until someone who knows is asked."
    counsel: "Find out who really knows about such things, and take them your first question."
AD:
  for:
    motif: "clarity"
    text: "You take in new information and use it, so a single clear message can do more for you than days of wondering."
    counsel: "Work out which piece of information would help most, and ask for it plainly."
  against:
    motif: "delay"
    text: "It is the card of the awaited letter, and news tends to come in its own time, however much it is wanted."
    counsel: "Choose one time of day to look for news, and give the other hours to something else."
2D:
  for:
    motif: "clarity"
    text: "You know that nobody pleases everyone, and that leaves you free to listen to advice without being ruled by it."
    counsel: "Choose the two people whose judgement you respect most, and talk only as long as it helps."
  against:
    motif: "others"
    text: "Wondering what people will say makes it hard to hear what you need yourself."
    counsel: "Talk it over with someone who can listen without passing judgement on you."
  passing: "Any worry about what people will think is fading, and your own needs are easier to hear."
3D:
  for:
    motif: "clarity"
    text: "You can argue a thing from either side, which shows you the weak spots early and keeps you fair."
    counsel: "Talk the matter through with someone fair-minded, and see which of your points hold up."
  against:
    motif: "doubt"
    text: "Debating a thing over and over in your head adds doubt without adding facts."
    counsel: "Call a truce for one evening, and do something that keeps your hands busy."
  passing: "Any debate that has been going round in your head is beginning to settle."
4D:
  for:
    motif: "support"
    text: "You know whose word can be relied on, and those people are a real support when something matters."
    counsel: "Think who has kept their word to you before, and turn to them first."
  against:
    motif: "past"
    text: "It is the card of old let-downs, and any you have known can make it harder to count on things now."
    counsel: "Hand one small thing to someone dependable, and see how it feels to have it done."
  passing: "Any old let-down is losing its sting, and relying on someone feels a little less risky."
5D:
  for:
    motif: "openness"
    text: "You adjust quickly when something unexpected turns up, so you do not need everything to go to plan."
    counsel: "Leave a little slack in the week, so that there is room for a pleasant surprise."
  against:
    motif: "ideal"
    text: "It is easy to have one fixed picture of what comes next, and to miss a good thing that looks different."
    counsel: "Change one small part of your routine tomorrow, and notice what you see differently."
6D:
  for:
    motif: "steadiness"
    text: "You know that first enthusiasm wears off, so you tend to promise only what an ordinary day can deliver."
    counsel: "Keep any new undertaking small enough to manage on a tired Wednesday."
  against:
    motif: "haste"
    text: "It is the card of promises made too early, and it warns against making up your mind before the facts are in."
    counsel: "Treat your present view as a draft, and look at it again with someone next week."
  passing: "Any pressure to settle things early is easing, and there is room to think again."
7D:
  for:
    motif: "clarity"
    text: "You can tell idle talk from real information, which spares you a good deal of second-hand worry."
    counsel: "Choose one dependable source, and give the rest of the talk a day off."
  against:
    motif: "others"
    text: "It is the old card of gossip, and other people's stories and opinions can unsettle you more than the facts do."
    counsel: "Take the most worrying thing you have heard, and check it with someone who knows."
  passing: "Any noise from other people's opinions is dying down, and little of it has stuck."
8D:
  for:
    motif: "steadiness"
    text: "You can give a thing the time it needs, without taking every slow week as a judgement on you."
    counsel: "Look back a full month when you measure progress, since single days show very little."
  against:
    motif: "delay"
    text: "It is the card of slow timing, and many things take longer than we would like without anything being wrong."
    counsel: "Ask where your deadline came from, and whether a kinder one would do as well."
9D:
  for:
    motif: "openness"
    text: "You stay interested in what else is out there, so you can usually think of another route when one is blocked."
    counsel: "Take a walk somewhere unfamiliar, and see what ideas come home with you."
  against:
    motif: "haste"
    text: "When a question stays open, almost any quick change can look better than waiting."
    counsel: "Give the energy a brisk walk or a cupboard to sort, and save big changes for a calmer day."
10D:
  for:
    motif: "support"
    text: "It is the card of ample means. Your time, wits and experience add up to more than you may think."
    counsel: "Set aside a little of your best time each day for something that does you good."
  against:
    motif: "means"
    text: "It is the card of money and practical things, and a shortage of time or funds can slow the best of hopes."
    counsel: "Work out what this needs in time and money, and what you already have."
JD:
  for:
    motif: "clarity"
    text: "You can tell your own needs from other people's wishes, which keeps some of your strength for your own use."
    counsel: "Reserve one hour this week for yourself, and treat it as a real appointment."
  against:
    motif: "others"
    text: "Other people have priorities of their own, and yours can get pushed down the list."
    counsel: "Turn down one minor request this week, politely and without a long explanation."
  passing: "Any demands from other people are thinning out, which leaves more room for you."
QD:
  for:
    motif: "openness"
    text: "You can get a conversation going, and friendly talk brings you ideas and help that solitary thinking never would."
    counsel: "Make time for one easy conversation this week, with no purpose but the company."
  against:
    motif: "silence"
    text: "It is the card of light talk, and a cheerful manner can leave the thing that matters unsaid."
    counsel: "Give a truthful answer the next time someone you like asks how you are."
KD:
  for:
    motif: "clarity"
    text: "You care strongly about things, and that heat gives you the energy to speak up for what you need."
    counsel: "Put what you need into one calm sentence, and try it on someone supportive."
  against:
    motif: "haste"
    text: "It is a hot-tempered card, and impatience can make every small snag look like a large one."
    counsel: "When your temper rises, get some air before you say or settle anything."
  passing: "Any frustration is cooling, and small snags are going back to their proper size."
AH:
  for:
    motif: "support"
    text: "You know which places and people make you feel at home, and they give you firm ground to think from."
    counsel: "Spend an evening wherever you feel safest and most like yourself."
  against:
    motif: "strain"
    text: "It is the card of home, and a worry that follows you there makes it hard to get any real rest."
    counsel: "Make one corner comfortable, and keep it for half an hour of rest each day."
2H:
  for:
    motif: "steadiness"
    text: "You notice the little things that need doing, and that sort of attention keeps small troubles from growing."
    counsel: "Choose one small habit that does you good, and tend it every day this week."
  against:
    motif: "means"
    text: "It is the card of small things that need tending, and everyday details are easily missed when something bigger is on your mind."
    counsel: "Look after one basic thing today, such as a proper meal or an early night."
3H:
  for:
    motif: "steadiness"
    text: "You can tell when it is time to slow down, and that patience saves you from most hasty mistakes."
    counsel: "Sleep on anything important, and talk it over with someone in daylight."
  against:
    motif: "haste"
    text: "You want the uncertainty over with, and that makes the quickest answer look better than it really is."
    counsel: "Give anything that feels urgent a night's sleep and a second opinion."
  passing: "Any feeling that everything must be settled at once is wearing off, leaving time to think."
4H:
  for:
    motif: "clarity"
    text: "You are not easily satisfied, and that choosiness helps you tell what suits you from what merely happens to be there."
    counsel: "Pick out the two things that matter most to you here, and be easy about the rest."
  against:
    motif: "ideal"
    text: "A very high standard can make a decent result look like a poor one."
    counsel: "Allow one ordinary thing to be merely good enough today, and see what it costs."
5H:
  for:
    motif: "steadiness"
    text: "You know that your moods come and go, so you can wait for a dark one to lift before believing it."
    counsel: "Notice which hour of the day finds you steadiest, and do your thinking then."
  against:
    motif: "doubt"
    text: "It is the card of second thoughts, and changing your mind back and forth can leave you doubting yourself."
    counsel: "Note down the few things you feel sure of, and read them when you waver."
  passing: "Any doubts and second thoughts are passing, and you feel more like yourself."
6H:
  for:
    motif: "warmth"
    text: "You meet people with an open hand, and that builds the kind of goodwill a person can fall back on."
    counsel: "Accept the next kindness you are offered, without hurrying to pay it back."
  against:
    motif: "others"
    text: "It is an obliging card, and other people's requests can easily end up ahead of your own needs."
    counsel: "Say that you will think about it before agreeing to the next favour."
7H:
  for:
    motif: "steadiness"
    text: "You have seen enthusiasm come and go, and have learned which people and habits hold up in a bad week."
    counsel: "Give a little extra time to one person or habit that has never failed you."
  against:
    motif: "doubt"
    text: "It is a changeable card, and confidence that comes and goes makes it hard to know what to think."
    counsel: "On a good day, leave yourself a few encouraging lines to read on a poor one."
  passing: "If your confidence has been coming and going, it is starting to stay for longer."
8H:
  for:
    motif: "support"
    text: "You can still enjoy a meal and a conversation, and an hour of either puts most worries into better proportion."
    counsel: "Share a meal this week with someone who is easy to be with."
  against:
    motif: "silence"
    text: "It stands for a conversation that has not happened, and most things seem larger until they have been talked about."
    counsel: "Arrange something simple with another person, even if it is only tea and a walk."
9H:
  for:
    motif: "clarity"
    text: "You know what you would like, and that helps you tell what deserves your energy."
    counsel: "Describe an ordinary good day to yourself, and put one piece of it into tomorrow."
  against:
    motif: "ideal"
    text: "It is the card of longing, and when so much rides on one hope, every small sign can feel like a verdict."
    counsel: "Plan one pleasant thing for this week that does not depend on how anything turns out."
10H:
  for:
    motif: "support"
    text: "You can take pleasure in ordinary things and familiar faces, which keeps one worry from becoming the whole of your life."
    counsel: "Make room today for one familiar thing that always does you good."
  against:
    motif: "ideal"
    text: "It stands for the picture of everything being just right, and waiting for that can spoil days that are good enough."
    counsel: "Have one small pleasure today, without making yourself earn it first."
JH:
  for:
    motif: "support"
    text: "You are able to confide in people, and a worry said aloud to a friend is easier to see the edges of."
    counsel: "Ring the person you talk to most easily, and tell them how things really are."
  against:
    motif: "silence"
    text: "It stands for things kept private, and the part of a worry that goes unspoken is often the heaviest."
    counsel: "Tell someone kind the part that you usually leave out of the story."
QH:
  for:
    motif: "warmth"
    text: "You take good care of what you love, and the same steady kindness works on you when you allow it."
    counsel: "Do for yourself one thing that you would gladly do for someone dear."
  against:
    motif: "strain"
    text: "Looking after everyone and everything can leave you with little strength of your own."
    counsel: "Ask yourself what you need today, and tell one caring person the answer."
KH:
  for:
    motif: "warmth"
    text: "You bring warmth to what you do, and people are readier to help someone who so plainly means well."
    counsel: "Thank someone who has been good to you, and tell them how you are getting on."
  against:
    motif: "haste"
    text: "Your feelings arrive well ahead of the facts, and they can commit you to things before your judgement has caught up."
    counsel: "Let a strong feeling settle for a day, and talk it through before acting on it."
AS:
  for:
    motif: "clarity"
    text: "You can look at an unwelcome fact without pretending, which lets you seek the right kind of help with it."
    counsel: "Take the hardest part of this to someone who can look at it with you."
  against:
    motif: "strain"
    text: "When one hard thing fills your mind, it is difficult to see what could help."
    counsel: "Say the hardest part aloud to someone you trust, and ask what else they see."
  passing: "Whatever has weighed on you most is getting lighter, and you can begin to see round it."
2S:
  for:
    motif: "openness"
    text: "It is the card of a change of scene, and you are able to step back and see things from a fresh angle."
    counsel: "Spend an hour in different surroundings, and see how the matter looks from there."
  against:
    motif: "delay"
    text: "What you hope for may be further off than you would like just now."
    counsel: "Pick up one familiar routine again, preferably one with other people in it."
  passing: "Any feeling that things are a long way off is lifting, and you are finding your bearings."
3S:
  for:
    motif: "openness"
    text: "You can get through a day without knowing how everything turns out, a useful skill on any unfamiliar road."
    counsel: "Plan only as far as the next few days, and choose good company for them."
  against:
    motif: "others"
    text: "Part of this depends on people or events that you cannot steer, and watching them uses up strength without moving them."
    counsel: "Sort out which small part is in your hands, and give your attention to that."
4S:
  for:
    motif: "steadiness"
    text: "You know how to pace yourself, and that keeps your strength for when it counts."
    counsel: "Protect one early night this week, and leave serious thinking until after it."
  against:
    motif: "strain"
    text: "It is the card of tiredness, and everything looks harder than it is when you are short of rest."
    counsel: "Get some food and a night's rest, then look at it again with someone."
  passing: "Any strain you have been under is letting up, and rest is beginning to do some good."
5S:
  for:
    motif: "warmth"
    text: "It is the card of a good heart behind a quick temper, and your goodwill lasts longer than any bad mood."
    counsel: "After any upset, give yourself ten quiet minutes before you judge the day."
  against:
    motif: "haste"
    text: "It is the card of a quick temper, and small annoyances can provoke a hasty reaction that does not help."
    counsel: "Remove one daily irritation that is easy to fix, and enjoy its absence."
6S:
  for:
    motif: "steadiness"
    text: "You have come through slow, dull stretches before, and know how to pace yourself when there is nothing yet to show."
    counsel: "Set a pace you could keep on a poor day, with proper rests built in."
  against:
    motif: "delay"
    text: "When progress is slow to show, it is easy to think there is none."
    counsel: "Mark one thing that is better than it was, however small, and tell someone."
7S:
  for:
    motif: "warmth"
    text: "Whatever hard times you have known have made you kinder, and that kindness works on yourself as well as others."
    counsel: "Remember what comforted you in a harder time, and make room for it this week."
  against:
    motif: "past"
    text: "Anything that hurt before can make the present question feel heavier than it is."
    counsel: "Give the feeling some time with a sympathetic listener, apart from the practical question."
  passing: "Any old sadness is growing lighter, and takes up less of the day."
8S:
  for:
    motif: "clarity"
    text: "You see snags early and take a warning seriously, which gives you time to prepare and to ask for help."
    counsel: "Take your chief misgiving seriously, and ask someone knowledgeable what would make things safer."
  against:
    motif: "doubt"
    text: "It is the card of misgivings, and a doubt that stays vague can be neither dealt with nor dismissed."
    counsel: "Put the nagging feeling into one plain sentence, and show it to someone sensible."
  passing: "Any vague misgivings are clearing, and it is easier to see what needs attention."
9S:
  for:
    motif: "clarity"
    text: "It is a card of worry, but it gives you a clear eye for what could go wrong, which helps you prepare."
    counsel: "Choose one worry, and tell someone you trust what help you would want with it."
  against:
    motif: "strain"
    text: "It is the card of sleepless worry, which can make something that is only possible feel as if it were certain."
    counsel: "Tell someone in daylight what you are afraid of, so that you are not alone with it."
  passing: "Whatever worry this has caused you is beginning to loosen its hold."
10S:
  for:
    motif: "steadiness"
    text: "You have managed in tight corners before, and know how much difference a little breathing space can make."
    counsel: "Clear one small obligation from the week, and leave the space empty."
  against:
    motif: "strain"
    text: "When a lot presses on you at once, it is hard to see your choices."
    counsel: "Go through it all with someone you trust, and ask which part they could help carry."
  passing: "Any feeling of having too much to carry is easing, and there is more room to breathe."
JS:
  for:
    motif: "clarity"
    text: "You can tell what is really useful from what merely keeps you busy, and that saves a lot of wasted effort."
    counsel: "Skip one chore that achieves nothing, and spend the time on something that restores you."
  against:
    motif: "delay"
    text: "It is the card of things that drift, and days can go by in thinking while everything stays where it was."
    counsel: "Break the circle with ten minutes of something ordinary, such as washing up or a walk."
  passing: "If things have been going round in circles, they are starting to move forward."
QS:
  for:
    motif: "clarity"
    text: "You can tell a fair criticism from an unkind one, and need only take the first sort home with you."
    counsel: "Give your time this week to people who are both truthful and kind."
  against:
    motif: "others"
    text: "It is the card of a sharp tongue, and other people's criticism tends to stay in the mind longer than their praise."
    counsel: "Repeat the harshest remark to someone who knows you well, and ask whether it is fair."
  passing: "Any sharp remarks from others are losing their power to spoil the day."
KS:
  for:
    motif: "clarity"
    text: "You can set feelings aside for long enough to see how a thing works, and what it really requires of you."
    counsel: "Get the facts from someone qualified, and bring your questions ready prepared."
  against:
    motif: "others"
    text: "It is the card of authority, and some things depend on rules or decisions that are not yours to make."
    counsel: "Find out what is really expected of you, which may be less than you demand of yourself."
