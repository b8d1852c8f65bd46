# Parted: a relationship has ended or broken off. Who left, why, any contact and what the asker wants are not known.
AC:
  for:
    motif: "clarity"
    text: "You have calm hours even now, and you see things most clearly in them."
    counsel: "Notice where you feel most settled, and do your thinking about the past there."
  against:
    motif: "delay"
    text: "It is the card of the awaited letter, and waiting for a word or an explanation can keep everything on hold."
    counsel: "Write the explanation as you understand it yourself, for nobody's eyes but yours."
2C:
  for:
    motif: "steadiness"
    text: "You have been getting through the days on your own strength, and that steadiness is yours whatever happens next."
    counsel: "Give yourself credit for one thing you have handled alone since the parting."
  against:
    motif: "strain"
    text: "It is the card of going it alone, and a parting is a heavy thing to carry without company."
    counsel: "Choose someone to tell the small news of your day to this week."
  passing: "Any feeling of having to cope alone is easing, and the load is a little lighter."
3C:
  for:
    motif: "clarity"
    text: "You know now what worked between you and what did not, and any second chance at love, with anyone, needs that knowledge."
    counsel: "Name one thing that would have to be different in any relationship you have next."
  against:
    motif: "past"
    text: "It is the card of second chances, and replaying what might have gone differently keeps your attention in the past."
    counsel: "Take one lesson from the replay, and give the rest of the evening to something else."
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
    text: "You have learned at first hand what you need from a match, and can hold any future up to that measure."
    counsel: "Ask of any future you imagine whether it would be good for both people in it."
  against:
    motif: "means"
    text: "A parting upsets practical things as well as feelings, and plans and routines take time to rearrange."
    counsel: "Make one small plan this week that suits your own taste entirely."
6C:
  for:
    motif: "steadiness"
    text: "You keep the ordinary business of life going, and each small job done gives you steadier ground to think from."
    counsel: "Keep to regular meals and one useful errand a day, especially on the low days."
  against:
    motif: "ideal"
    text: "It is the card of effort that expects a return, and after giving a lot, it is hard to accept anything but one ending."
    counsel: "Name what you gained from those days that is yours to keep in any case."
7C:
  for:
    motif: "openness"
    text: "You can still enjoy a good talk or a surprise, and that gives your heart a rest."
    counsel: "Accept the next harmless distraction that comes along, and enjoy it without guilt."
  against:
    motif: "doubt"
    text: "A song or a coincidence can feel like a message, and each one starts the wondering all over again."
    counsel: "When something seems to be a sign, give it a day before giving it a meaning."
8C:
  for:
    motif: "clarity"
    text: "You know that one more look or one more answer seldom satisfies, and that helps you protect your peace."
    counsel: "Work out how much thinking about this is enough for one day, and plan something for afterwards."
  against:
    motif: "past"
    text: "It is the card of wanting more, and each look back at the past tends to leave you wanting another."
    counsel: "Go one day without looking at old messages or new photographs, and see how you sleep."
  passing: "Any pull to keep looking back is growing weaker as the days go by."
9C:
  for:
    motif: "clarity"
    text: "You have kept your sense of what you deserve, and it holds you upright on days when feelings pull every way."
    counsel: "Name the one thing you would not give up for anybody, and keep it in view."
  against:
    motif: "ideal"
    text: "After a parting the need to have been right is hard for anyone to put down."
    counsel: "Tell your side once, in full, to someone who will simply listen."
  passing: "Any need to prove who was right is loosening, and takes up fewer of your thoughts."
10C:
  for:
    motif: "openness"
    text: "It is the card of unexpected gains, and even a parting opens up time and possibilities that were not there before."
    counsel: "Spend one of your freed hours on something that the relationship left no room for."
  against:
    motif: "ideal"
    text: "It stands for hoping that everything will change at once, which makes small, real improvements easy to miss."
    counsel: "Each evening, notice one moment that was easier than you expected it to be."
JC:
  for:
    motif: "support"
    text: "You know who would turn up if you asked, and plain help does more after a parting than any amount of analysis."
    counsel: "Ask someone reliable to keep you company at the hour you find hardest."
  against:
    motif: "silence"
    text: "It is easy to go quiet after a parting, just when talking would help."
    counsel: "Invite a friend to do something practical with you, and talk only if you want to."
QC:
  for:
    motif: "warmth"
    text: "You can think tenderly of what you had without turning against yourself, and that keeps your confidence in one piece."
    counsel: "Treat yourself this week as you would treat a friend fresh from the same parting."
  against:
    motif: "doubt"
    text: "A parting can make anyone doubt how lovable they are, though it only ever describes two people at one time."
    counsel: "Spend time with someone who has always thought well of you, and believe them."
KC:
  for:
    motif: "clarity"
    text: "You try to be just about what happened, taking your own share and no more, and that keeps your judgement sound."
    counsel: "Go over it once with someone fair, who has no stake in what happens next."
  against:
    motif: "doubt"
    text: "It is the card of fair judgement, which is hard to reach alone when you keep weighing the same questions over."
    counsel: "Ask someone steady and experienced how the story sounds from outside."
AD:
  for:
    motif: "clarity"
    text: "You can put feelings into words, and a feeling that has been named is much less likely to act on your behalf."
    counsel: "Write a letter that is not for sending, and see what it turns out to say."
  against:
    motif: "delay"
    text: "Whether you hope for a message or dread one, waiting keeps life on hold."
    counsel: "Leave the phone in another room for an hour each evening."
2D:
  for:
    motif: "clarity"
    text: "You were there and other people were not, so you can hear their concern and still know your own story."
    counsel: "Listen to those who care about you, and compare it with what you remember yourself."
  against:
    motif: "others"
    text: "It is the old card of love that others have views on, and after a parting everyone knows what you ought to feel."
    counsel: "Work out what you would want if nobody else had an opinion about it."
  passing: "Any pressure to feel what other people think you should is starting to lift."
3D:
  for:
    motif: "clarity"
    text: "You can name what the two of you saw differently, which is more use than a vague sense that things went wrong."
    counsel: "Pick the difference that mattered most, and ask what it shows about your needs."
  against:
    motif: "past"
    text: "It is the card of keeping score, and going back over who did what keeps the old hurt fresh."
    counsel: "When the adding up begins, ask instead what you need this evening."
  passing: "Any reckoning of who did what is winding down, and matters less now."
4D:
  for:
    motif: "clarity"
    text: "You have learned to give more weight to actions than assurances, which protects you whoever comes to the door."
    counsel: "Work out what anyone would need to do, over time, to earn your trust."
  against:
    motif: "past"
    text: "It is the card of disappointed trust, and when something you counted on has ended, it is harder to trust again."
    counsel: "Recall three people you were right to trust, and spend time with one of them."
  passing: "Whatever the ending did to your trust is beginning to mend, a little at a time."
5D:
  for:
    motif: "openness"
    text: "You allow that life may have turns you have not thought of, which keeps one ending from defining the future."
    counsel: "Say yes to one small thing this week that has no connection with the past."
  against:
    motif: "strain"
    text: "It is the card of sudden news, and being braced for a name or a photograph is hard on the nerves."
    counsel: "Settle now what you will do, and whom you will ring, if something takes you by surprise."
6D:
  for:
    motif: "steadiness"
    text: "You know that promises made in strong feeling may not last, so you can let any new resolve prove itself slowly."
    counsel: "Give any promise, your own included, a few weeks before you lean on it."
  against:
    motif: "ideal"
    text: "It is the card of promises cut short, and the future you pictured can seem more perfect than any real one."
    counsel: "Pick one thing you had looked forward to, and think how you might still enjoy it."
  passing: "Any ache for the future you had pictured is softening, and other futures seem possible."
7D:
  for:
    motif: "clarity"
    text: "You know how little second-hand news is worth, which spares you from building hopes or hurts on it."
    counsel: "Tell your friends how much you do and do not want to hear."
  against:
    motif: "others"
    text: "It is the old card of gossip, and what other people say tells you very little about anyone's real feelings."
    counsel: "Take a week off from news of the other person, and notice how you feel."
  passing: "Whatever other people say about it is losing its power to upset your day."
8D:
  for:
    motif: "steadiness"
    text: "You understand that hearts catch up with events slowly, and can allow yours to take the time that it takes."
    counsel: "Compare yourself with a month ago, and leave yesterday out of it."
  against:
    motif: "delay"
    text: "Feelings take a long while to settle after a parting, and no two people keep the same pace."
    counsel: "Measure this week only by how you slept, ate and spent your time."
9D:
  for:
    motif: "openness"
    text: "Some part of you still wonders what else there is to see, and that keeps your world larger than this one story."
    counsel: "Visit somewhere nearby that holds no memories of the two of you."
  against:
    motif: "haste"
    text: "After a parting the urge to do something quickly is easily mistaken for a decision."
    counsel: "When the urge comes, walk for half an hour before acting on it."
10D:
  for:
    motif: "support"
    text: "You have resources that never belonged to the relationship, in skills, people and plans, and they are all still yours."
    counsel: "Put an hour into something of your own that has been waiting for attention."
  against:
    motif: "means"
    text: "It is the card of practical things, and a parting leaves routines, plans and sometimes belongings to be sorted out."
    counsel: "Pick one small practical thing that the parting upset, and put that in order."
JD:
  for:
    motif: "clarity"
    text: "You are free to ask what is good for you, without first working out what would suit the other person."
    counsel: "Choose one thing each day purely because it does you good."
  against:
    motif: "others"
    text: "The other person has wishes of their own, and those are not yours to steer."
    counsel: "Each time you wonder how they are, ask the same question about yourself."
  passing: "What anyone else may want is weighing on you less, and your own wishes are coming back."
QD:
  for:
    motif: "openness"
    text: "You can still sparkle a little in company, which reminds you that you exist apart from this story."
    counsel: "Go somewhere friendly for an hour, with permission to leave when you like."
  against:
    motif: "silence"
    text: "It is the card of the brave face, and saying that you are fine can keep real comfort from reaching you."
    counsel: "Let one person see how you really are, without making it entertaining."
KD:
  for:
    motif: "clarity"
    text: "You can feel indignant on your own behalf, and that is the part of you that knows how you should be treated."
    counsel: "Turn whatever angers you most into one rule for how you wish to be treated."
  against:
    motif: "haste"
    text: "Any anger about how things ended can push you to act before you are ready."
    counsel: "Give the feeling some hard exercise, and send nothing while it is hot."
  passing: "Any anger around the parting is burning lower, which leaves room for other feelings."
AH:
  for:
    motif: "support"
    text: "It is the card of home, and the places and people you belong with are still there for you."
    counsel: "Change one small thing in your room so that it pleases only you."
  against:
    motif: "past"
    text: "It is the card of home, and missing what was familiar can be hard to tell from missing the person."
    counsel: "Spend an evening with people among whom you feel at home, and see what longing remains."
2H:
  for:
    motif: "warmth"
    text: "You are good at small kindnesses, and a bruised heart responds to those better than to any grand resolution."
    counsel: "Give yourself one of the little attentions that you used to give away."
  against:
    motif: "past"
    text: "It is the card of small attentions, and little reminders of the past can catch you before you are ready."
    counsel: "Choose the hardest moment of your day, and give it a new small ritual."
3H:
  for:
    motif: "steadiness"
    text: "You know what things said in a rush can cost, and can let a wave of feeling pass before you act."
    counsel: "Keep a rule that anything written at night waits until noon."
  against:
    motif: "haste"
    text: "Feeling comes in waves after a parting, and at the top of each one something drastic seems urgently necessary."
    counsel: "Agree with a friend that you can ring them first when a strong urge comes."
  passing: "Any sudden urges to say or do something are coming less often, and passing more quickly."
4H:
  for:
    motif: "clarity"
    text: "You do not love lightly or settle easily, and that keeps loneliness from making your choices for you."
    counsel: "Describe how a good relationship would feel on an ordinary day, and measure by that."
  against:
    motif: "ideal"
    text: "Memory tends to keep the best parts, and nothing in real life can compete with such a polished version."
    counsel: "Recall one entirely ordinary week together, with the dull and difficult parts left in."
5H:
  for:
    motif: "steadiness"
    text: "You can miss someone and have doubts about them in the same hour, without taking either feeling as an order."
    counsel: "Note your mood each evening for a fortnight, and see which feeling keeps returning."
  against:
    motif: "doubt"
    text: "It is the card of jealous guessing, and imagining what the other person is doing hurts without telling you anything."
    counsel: "When a scene starts, remind yourself that you made it, and turn to something in the room."
  passing: "Any guessing and second thoughts are thinning out, and you have more quiet between them."
6H:
  for:
    motif: "warmth"
    text: "You were able to give and to trust, and that ability belongs to you, whatever became of the relationship."
    counsel: "Spend a little of your kindness on someone who reliably returns it."
  against:
    motif: "haste"
    text: "In the hurry to stop hurting it is easy to offer more than you can afford to."
    counsel: "Work out what you would need to receive before thinking about what you could give."
7H:
  for:
    motif: "support"
    text: "A parting shows you which friends stay through bad weather, and those are the ones that you can lean on now."
    counsel: "Thank one person who has been steady with you through all this."
  against:
    motif: "doubt"
    text: "It is hard to know your own mind when good days and bad ones disagree."
    counsel: "Trust only the conclusions that hold on both a good day and a bad one."
  passing: "Any swings between good days and bad are growing gentler, and you feel surer of yourself."
8H:
  for:
    motif: "support"
    text: "You have a place at other tables, and an evening among friendly people puts the past at a more bearable distance."
    counsel: "Share a meal with someone this week, and talk about other things for half of it."
  against:
    motif: "means"
    text: "A parting leaves gaps in the week, and it takes some practical planning to fill those hours well."
    counsel: "Put something sociable into the evening of the week that you find longest."
9H:
  for:
    motif: "openness"
    text: "At heart you want to be happy, and there is more than one way for that to happen."
    counsel: "Describe what you want your days to feel like, without putting any name in it."
  against:
    motif: "ideal"
    text: "It is the card of longing, and when all your happiness rides on one thing changing, other good things go unnoticed."
    counsel: "Find one thing you would enjoy this month however the rest turns out."
10H:
  for:
    motif: "support"
    text: "One relationship was never the whole of the affection in your life, and the rest of it is still there to lean on."
    counsel: "Spend unhurried time with family or friends who are simply glad to see you."
  against:
    motif: "ideal"
    text: "The best days come back most readily, and beside them an ordinary present looks bleaker than it really is."
    counsel: "Put the photographs out of sight for a week, and plan one good afternoon."
JH:
  for:
    motif: "support"
    text: "You are able to talk about what hurts, and a friend who knew you before can remind you who you are."
    counsel: "Ring someone who knew you before this relationship, and talk about anything at all."
  against:
    motif: "silence"
    text: "It stands for things you never got to say, and a parting nearly always leaves some of those behind."
    counsel: "Send the next thing you wish you could tell them to a friend instead."
QH:
  for:
    motif: "warmth"
    text: "You love deeply, and the strength of what you feel now is evidence of something good in you."
    counsel: "Turn some of that devotion on yourself, beginning with proper meals and sleep."
  against:
    motif: "past"
    text: "It is the card of a loyal heart, and old habits of caring can carry on long after a parting."
    counsel: "Allow yourself one happy hour, and notice that it takes nothing from what you felt."
KH:
  for:
    motif: "warmth"
    text: "You can be warm about what was good without pretending about the rest, and that keeps bitterness from setting in."
    counsel: "Be as generous in judging yourself as you are in judging other people."
  against:
    motif: "haste"
    text: "One fond memory can sweep away everything you know, and for an hour a grand gesture seems the obvious thing."
    counsel: "Tell any grand idea to a level-headed friend, and look at it again in three days."
AS:
  for:
    motif: "clarity"
    text: "You have taken a real blow and can call it one, which is firmer ground than pretending it did not matter."
    counsel: "Tell someone you trust how it really was, including the hardest part."
  against:
    motif: "strain"
    text: "A parting takes a lot out of anyone, and it is hard to think while it hurts."
    counsel: "Ask only small things of yourself this week, and keep kind people close."
  passing: "The worst of any shock is wearing off, and you can think about things more calmly."
2S:
  for:
    motif: "clarity"
    text: "Being apart lets you see the whole shape of the relationship, which nobody can do from inside it."
    counsel: "Notice what you miss and what you do not, and take both seriously."
  against:
    motif: "delay"
    text: "It is the card of parting itself, and distance, once it has opened, is slow to change in either direction."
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
    text: "Your feelings flare and then settle, and underneath them is a steady self that has come through every bad evening yet."
    counsel: "When feeling flares, give it twenty minutes and something to do with your hands."
  against:
    motif: "haste"
    text: "It is the card of a quick temper, and while feelings are raw it is easy to say something too fast."
    counsel: "Tell the people around you whether you want advice or only company."
6S:
  for:
    motif: "steadiness"
    text: "You have got through every day of this so far, and that slow work is teaching you what you really need."
    counsel: "Look back at the first week, and name one thing that has become easier."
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
    text: "It is the card of an old hurt, and while that is still tender, it colours everything you think about the future."
    counsel: "Seek comfort first, from someone safe, and leave the large questions for a stronger day."
  passing: "Any sadness left from the past is coming in smaller waves, with longer calm between them."
8S:
  for:
    motif: "clarity"
    text: "Experience has taught you which misgivings are worth heeding, and that protects you now."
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
    text: "At night it can seem that you will always feel as you do now."
    counsel: "Tell someone how the nights have been, and leave all conclusions until daylight."
  passing: "Any worry that has kept you awake is easing, and rest comes more easily."
10S:
  for:
    motif: "steadiness"
    text: "You have carried disappointed hopes and still kept your life going, which shows how much you have to work with."
    counsel: "Let someone take one chore off your hands this week, and rest in the gap."
  against:
    motif: "strain"
    text: "It is the card of a heavy heart, and low spirits can make life look much narrower than it is."
    counsel: "Get outdoors with someone once this week, somewhere with a bit of sky."
  passing: "Any heaviness is lifting a little, and life is starting to feel less narrow."
JS:
  for:
    motif: "clarity"
    text: "You know that meaning well and doing differently are separate things, which keeps your hopes tied to what really happens."
    counsel: "Judge any change, in yourself or anyone, by what is done over several weeks."
  against:
    motif: "delay"
    text: "It is the card of things that go nowhere, and weeks can pass in imagined conversations while nothing changes."
    counsel: "When the conversation starts up in your head, get up and do one small real thing."
  passing: "Any feeling of being stuck is wearing off, and life is beginning to move again."
QS:
  for:
    motif: "clarity"
    text: "You are learning to keep your own company, and a person who can do that need not accept unkindness from anyone."
    counsel: "Plan one evening alone that you would really look forward to."
  against:
    motif: "past"
    text: "Whatever hurt in the past can make the present look harsher than it is."
    counsel: "Answer the cruellest thought as you would if a friend had said it about themselves."
  passing: "Any bitterness is draining away, and time alone is starting to feel more peaceful."
KS:
  for:
    motif: "clarity"
    text: "You can look at the facts of the relationship coolly when you choose, and they stay put while feelings move about."
    counsel: "Set yourself one sensible rule for the next fortnight, and review it afterwards."
  against:
    motif: "others"
    text: "It stands for decisions that are out of your hands, and another person's choices are theirs alone to make."
    counsel: "Sort out which part of this is yours to choose, and give your attention to that."
