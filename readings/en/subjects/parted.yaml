# Parted: a relationship has ended or broken off. Who left, why, any contact and what the asker wants are not known.
AC:
  for:
    theme: "peace of mind"
    text: "You are capable of calm hours even now, and what you think in them is a better guide than the rest."
    echo: "that calm hour"
    counsel: "Notice where you feel most settled, and do your thinking about the past there."
  against:
    theme: "waiting for the last word"
    text: "You feel that one message or explanation would let you rest, which leaves your peace in somebody else's keeping."
    echo: "that one missing explanation"
    counsel: "Write the explanation as you understand it yourself, for nobody's eyes but yours."
2C:
  for:
    theme: "self-reliance"
    text: "You have been getting through the days without this person, and so whatever you choose next can be a real choice."
    echo: "your record of getting through"
    counsel: "Give yourself credit for one thing you have handled alone since the parting."
  against:
    theme: "missing support"
    text: "The person you would once have talked this over with is the very one it concerns, and that gap is felt daily."
    echo: "that daily gap"
    counsel: "Choose someone to tell the small news of your day to this week."
  passing: "The feeling of having been left to cope alone is easing, and other support is easier to see."
3C:
  for:
    theme: "hindsight"
    text: "You know now what worked between you and what did not, and any second chance at love, with anyone, needs that knowledge."
    echo: "your knowledge of what worked"
    counsel: "Name one thing that would have to be different in any relationship you have next."
  against:
    theme: "replaying it differently"
    text: "You keep running the story again with one thing changed, and the corrected version takes attention from the life you have."
    echo: "that corrected version"
    counsel: "Take one lesson from the replay, and give the rest of the evening to something else."
4C:
  for:
    theme: "a truthful memory"
    text: "You can remember the good and the bad together, which protects you from both rosy and bitter versions of the story."
    echo: "your memory of both sides"
    counsel: "When one kind of memory takes over, deliberately call up one of the other kind."
  against:
    theme: "a story that keeps changing"
    text: "One day it was perfect and the next it was all a mistake, and you cannot get your bearings from either version."
    echo: "the swing between versions"
    counsel: "Set down five plain facts about the relationship that stay true in any mood."
  passing: "The story of what happened is no longer changing every day, and is easier to live with."
5C:
  for:
    theme: "knowing what suits you"
    text: "You have learned at first hand what you need from a match, and can hold any future up to that measure."
    echo: "that first-hand measure"
    counsel: "Ask of any future you imagine whether it would be good for both people in it."
  against:
    theme: "thinking as half a pair"
    text: "Your plans and habits were cut to fit two, and you still consult the other person in your head."
    echo: "the habit of two"
    counsel: "Make one small plan this week that suits your own taste entirely."
6C:
  for:
    theme: "everyday routine"
    text: "You keep the ordinary business of life going, and each small job done gives you steadier ground to think from."
    echo: "that steadier ground"
    counsel: "Keep to regular meals and one useful errand a day, especially on the low days."
  against:
    theme: "wanting your effort repaid"
    text: "You put a great deal into this relationship, and it is hard to think freely while wanting all that effort to be repaid."
    echo: "that spent effort"
    counsel: "Name what you gained from those days that is yours to keep in any case."
7C:
  for:
    theme: "a little lightness"
    text: "You can still be diverted by a good talk or a bit of luck, and those breaks let a sore heart rest."
    echo: "your capacity to be diverted"
    counsel: "Accept the next harmless distraction that comes along, and enjoy it without guilt."
  against:
    theme: "looking for signs"
    text: "A song or a coincidence can feel like a message, and each one starts the wondering all over again."
    echo: "the lure of coincidence"
    counsel: "When something seems to be a sign, give it a day before giving it a meaning."
8C:
  for:
    theme: "a sense of your limits"
    text: "You know that one more look or one more answer seldom satisfies, and that helps you protect your peace."
    echo: "your guard on your peace"
    counsel: "Work out how much thinking about this is enough for one day, and plan something for afterwards."
  against:
    theme: "wanting one more answer"
    text: "Every scrap of news or memory promises to be the last you need, and each leaves you hungry for another."
    echo: "the hunger for scraps"
    counsel: "Go one day without looking at old messages or new photographs, and see how you sleep."
  passing: "The craving for one more look or one more answer is growing weaker."
9C:
  for:
    theme: "self-respect"
    text: "You have kept your sense of what you deserve, and it holds you upright on days when feelings pull every way."
    echo: "your sense of what you deserve"
    counsel: "Name the one thing you would not give up for anybody, and keep it in view."
  against:
    theme: "the need to be right"
    text: "Part of you is still making your case, and an argument with someone who is absent can never be finished."
    echo: "that unfinished case"
    counsel: "Tell your side once, in full, to someone who will simply listen."
  passing: "The need to prove who was right is loosening, and takes up fewer of your thoughts."
10C:
  for:
    theme: "an unexpected freedom"
    text: "The parting has handed you some things you never asked for, such as time and self-knowledge, and they are yours to use."
    echo: "that unasked-for time"
    counsel: "Spend one of your freed hours on something that the relationship left no room for."
  against:
    theme: "hoping for a sudden change"
    text: "You are waiting to wake up and find everything different, so the small improvements of real days go uncounted."
    echo: "the wait for one transforming morning"
    counsel: "Each evening, notice one moment that was easier than you expected it to be."
JC:
  for:
    theme: "practical friendship"
    text: "You know who would turn up if you asked, and plain help does more after a parting than any amount of analysis."
    echo: "that plain help"
    counsel: "Ask someone reliable to keep you company at the hour you find hardest."
  against:
    theme: "coping alone"
    text: "You do not want to wear people out with the subject, so you carry it by yourself when company would help."
    echo: "the fear of wearing people out"
    counsel: "Invite a friend to do something practical with you, and talk only if you want to."
QC:
  for:
    theme: "gentleness with yourself"
    text: "You can think tenderly of what you had without turning against yourself, and that keeps your confidence in one piece."
    echo: "your tender way of remembering"
    counsel: "Treat yourself this week as you would treat a friend fresh from the same parting."
  against:
    theme: "dented confidence"
    text: "A parting can feel like a ruling on how lovable you are, though it only ever describes two people at one time."
    echo: "that imagined ruling"
    counsel: "Spend time with someone who has always thought well of you, and believe them."
KC:
  for:
    theme: "fair-mindedness"
    text: "You try to be just about what happened, taking your own share and no more, and that keeps your judgement sound."
    echo: "your just account"
    counsel: "Go over it once with someone fair, who has no stake in what happens next."
  against:
    theme: "no impartial view"
    text: "You are witness, advocate and judge in this matter, and nobody can do all three well about their own heart."
    echo: "that one-person courtroom"
    counsel: "Ask someone steady and experienced how the story sounds from outside."
AD:
  for:
    theme: "a way with words"
    text: "You can put feelings into words, and a feeling that has been named is much less likely to act on your behalf."
    echo: "your power to name feelings"
    counsel: "Write a letter that is not for sending, and see what it turns out to say."
  against:
    theme: "the pull of the phone"
    text: "Whether you hope for a message or dread one, part of your attention is always standing by the letterbox."
    echo: "the watch on the letterbox"
    counsel: "Leave the phone in another room for an hour each evening."
2D:
  for:
    theme: "a mind of your own"
    text: "You were there and other people were not, so you can hear their concern and still know your own story."
    echo: "your own story"
    counsel: "Listen to those who care about you, and compare it with what you remember yourself."
  against:
    theme: "feeling torn"
    text: "Your head says one thing and your heart another, and whichever you listen to, you feel disloyal to the other."
    echo: "the tug between head and heart"
    counsel: "Let each side have its full say on paper, without choosing between them today."
  passing: "The tug between what you feel and what you are supposed to feel is slackening."
3D:
  for:
    theme: "knowing the real differences"
    text: "You can name what the two of you saw differently, which is more use than a vague sense that things went wrong."
    echo: "your grasp of what differed"
    counsel: "Pick the difference that mattered most, and ask what it shows about your needs."
  against:
    theme: "the question of blame"
    text: "You keep adding up who did what, and the sum comes out differently every time without ever bringing relief."
    echo: "that endless sum"
    counsel: "When the adding up begins, ask instead what you need this evening."
  passing: "The long reckoning of who did what is winding down, and matters less than it did."
4D:
  for:
    theme: "a wiser kind of trust"
    text: "You have learned to give more weight to actions than assurances, which protects you whoever comes to the door."
    echo: "your regard for actions"
    counsel: "Work out what anyone would need to do, over time, to earn your trust."
  against:
    theme: "shaken trust"
    text: "Something you counted on did not hold, and now you doubt your own judgement along with everything else."
    echo: "that doubt of your judgement"
    counsel: "Recall three people you were right to trust, and spend time with one of them."
  passing: "The jolt of losing something you counted on is fading, and your judgement feels like yours again."
5D:
  for:
    theme: "openness to the unexpected"
    text: "You allow that life may have turns you have not thought of, which keeps one ending from defining the future."
    echo: "your allowance for new turns"
    counsel: "Say yes to one small thing this week that has no connection with the past."
  against:
    theme: "fear of sudden reminders"
    text: "A name or a photograph can still upset a whole day, so you go about braced for news."
    echo: "that bracing for news"
    counsel: "Settle now what you will do, and whom you will ring, if something takes you by surprise."
6D:
  for:
    theme: "wariness of quick promises"
    text: "You know that promises made in strong feeling may not last, so you can let any new resolve prove itself slowly."
    echo: "your slow kind of resolve"
    counsel: "Give any promise, your own included, a few weeks before you lean on it."
  against:
    theme: "the future you had planned"
    text: "You are missing things that had not happened yet, and they are hard to mourn because they never had a flaw."
    echo: "that flawless future"
    counsel: "Pick one thing you had looked forward to, and think how you might still enjoy it."
  passing: "The ache for plans that never came about is softening, and other plans seem possible."
7D:
  for:
    theme: "an ear for hearsay"
    text: "You know how little second-hand news is worth, which spares you from building hopes or hurts on it."
    echo: "your distrust of second-hand news"
    counsel: "Tell your friends how much you do and do not want to hear."
  against:
    theme: "second-hand news"
    text: "Glimpses and passing remarks say almost nothing about another person's heart, yet it is easy to build a whole story on them."
    echo: "the story built on glimpses"
    counsel: "Take a week off from news of the other person, and notice how you feel."
  passing: "Stray remarks and scraps of news are losing their power to upset your day."
8D:
  for:
    theme: "patience with yourself"
    text: "You understand that hearts catch up with events slowly, and can allow yours to take the time that it takes."
    echo: "your allowance of time"
    counsel: "Compare yourself with a month ago, and leave yesterday out of it."
  against:
    theme: "an uneven pace"
    text: "Two people never go through a parting at the same speed, and guessing at their progress makes yours feel wrong."
    echo: "the guessing at their progress"
    counsel: "Measure this week only by how you slept, ate and spent your time."
9D:
  for:
    theme: "curiosity about life"
    text: "Some part of you still wonders what else there is to see, and that keeps your world larger than this one story."
    echo: "your larger world"
    counsel: "Visit somewhere nearby that holds no memories of the two of you."
  against:
    theme: "restlessness"
    text: "The empty space makes you want to do something, almost anything, and the urge is easily mistaken for a decision."
    echo: "the urge to do something"
    counsel: "When the urge comes, walk for half an hour before acting on it."
10D:
  for:
    theme: "a life of your own"
    text: "You have resources that never belonged to the relationship, in skills, people and plans, and they are all still yours."
    echo: "the part that is still yours"
    counsel: "Put an hour into something of your own that has been waiting for attention."
  against:
    theme: "counting the losses"
    text: "A parting takes habits, places and plans along with the person, and the total can hide how much you still have."
    echo: "that running total"
    counsel: "Name three good things in your life that the parting has not touched."
JD:
  for:
    theme: "healthy self-interest"
    text: "You are free to ask what is good for you, without first working out what would suit the other person."
    echo: "your freedom to ask"
    counsel: "Choose one thing each day purely because it does you good."
  against:
    theme: "too much thought for them"
    text: "Your attention goes so readily to what the other person wants or feels that your own interests have nobody minding them."
    echo: "the attention spent on them"
    counsel: "Each time you wonder how they are, ask the same question about yourself."
  passing: "The habit of arranging yourself around another person is wearing off, and your own wishes are resurfacing."
QD:
  for:
    theme: "sociability"
    text: "You can still sparkle a little in company, which reminds you that you exist apart from this story."
    echo: "your sparkle in company"
    counsel: "Go somewhere friendly for an hour, with permission to leave when you like."
  against:
    theme: "putting on a show"
    text: "Looking as if you are doing splendidly takes a lot of energy, and it keeps real comfort at arm's length."
    echo: "the effort of looking splendid"
    counsel: "Let one person see how you really are, without making it entertaining."
KD:
  for:
    theme: "protective anger"
    text: "You can feel indignant on your own behalf, and that is the part of you that knows how you should be treated."
    echo: "your indignation"
    counsel: "Turn whatever angers you most into one rule for how you wish to be treated."
  against:
    theme: "anger that has not cooled"
    text: "Being cross, with them or yourself or the way it went, keeps the whole affair as fresh as yesterday."
    echo: "that fresh crossness"
    counsel: "Give the feeling some hard exercise, and send nothing while it is hot."
  passing: "The anger around the parting is burning lower, and leaves more room for other feelings."
AH:
  for:
    theme: "a place of your own"
    text: "You know how to make a corner of the world feel like home, and that ability did not leave with anyone."
    echo: "your knack for making a home"
    counsel: "Change one small thing in your room so that it pleases only you."
  against:
    theme: "missing the familiar"
    text: "You miss having somewhere to belong, and it is hard to tell how much of that longing is for the person."
    echo: "the longing to belong"
    counsel: "Spend an evening with people among whom you feel at home, and see what longing remains."
2H:
  for:
    theme: "everyday kindness"
    text: "You are good at small kindnesses, and a bruised heart responds to those better than to any grand resolution."
    echo: "your skill at small kindnesses"
    counsel: "Give yourself one of the little attentions that you used to give away."
  against:
    theme: "being reminded daily"
    text: "The loss turns up in small things, such as a cup or a time of day, and catches you before you are ready."
    echo: "the ambush of small things"
    counsel: "Choose the hardest moment of your day, and give it a new small ritual."
3H:
  for:
    theme: "the habit of pausing"
    text: "You know what things said in a rush can cost, and can let a wave of feeling pass before you act."
    echo: "your wait for the wave"
    counsel: "Keep a rule that anything written at night waits until noon."
  against:
    theme: "acting on impulse"
    text: "Feeling comes in waves after a parting, and at the top of each one something drastic seems urgently necessary."
    echo: "the top of the wave"
    counsel: "Agree with a friend that you can ring them first when a strong urge comes."
  passing: "The sudden urges to say or do something are coming less often, and pass more quickly."
4H:
  for:
    theme: "discernment"
    text: "You do not love lightly or settle easily, and that keeps loneliness from making your choices for you."
    echo: "your refusal to settle"
    counsel: "Describe how a good relationship would feel on an ordinary day, and measure by that."
  against:
    theme: "an idealised memory"
    text: "Memory has been quietly editing, and neither real life nor the real person could compete with the version it has made."
    echo: "that edited version"
    counsel: "Recall one entirely ordinary week together, with the dull and difficult parts left in."
5H:
  for:
    theme: "tolerance of mixed feelings"
    text: "You can miss someone and have doubts about them in the same hour, without taking either feeling as an order."
    echo: "your room for both feelings"
    counsel: "Note your mood each evening for a fortnight, and see which feeling keeps returning."
  against:
    theme: "imagining their life"
    text: "Your mind supplies scenes of what the other person is doing now, and they hurt as much as if you had seen them."
    echo: "that invented scene"
    counsel: "When a scene starts, remind yourself that you made it, and turn to something in the room."
  passing: "The second thoughts and jealous imaginings are thinning out, and you have more quiet between them."
6H:
  for:
    theme: "a generous heart"
    text: "You were able to give and to trust, and that ability belongs to you, whatever became of the relationship."
    echo: "your ability to give"
    counsel: "Spend a little of your kindness on someone who reliably returns it."
  against:
    theme: "being too ready to give"
    text: "You would offer a great deal to make this stop hurting, perhaps more than you could comfortably go on giving."
    echo: "that too generous offer"
    counsel: "Work out what you would need to receive before thinking about what you could give."
7H:
  for:
    theme: "knowing who is constant"
    text: "A parting shows you who stays through bad weather, and you now have a clearer idea of what constancy looks like."
    echo: "your clear idea of constancy"
    counsel: "Thank one person who has been steady with you through all this."
  against:
    theme: "a changeable mood"
    text: "A good day persuades you that you are sure of your mind, and the next bad one seems to undo it all."
    echo: "the swing from day to day"
    counsel: "Trust only the conclusions that hold on both a good day and a bad one."
  passing: "The lurching between good days and bad is growing gentler, and you trust your footing more."
8H:
  for:
    theme: "good company"
    text: "You have a place at other tables, and an evening among friendly people puts the past at a more bearable distance."
    echo: "your place at other tables"
    counsel: "Share a meal with someone this week, and talk about other things for half of it."
  against:
    theme: "an empty evening"
    text: "The hours you used to share are the ones in which you think most, and seldom to any good purpose."
    echo: "that unshared hour"
    counsel: "Put something sociable into the evening of the week that you find longest."
9H:
  for:
    theme: "knowing what you long for"
    text: "Underneath all this is a plain wish to love and be happy, and it is larger than any one way of meeting it."
    echo: "that plain wish"
    counsel: "Describe what you want your days to feel like, without putting any name in it."
  against:
    theme: "one consuming wish"
    text: "You have made your happiness conditional on one thing changing, and everything else good has to wait outside until it does."
    echo: "that one condition"
    counsel: "Find one thing you would enjoy this month however the rest turns out."
10H:
  for:
    theme: "the love around you"
    text: "One relationship was never the whole of the affection in your life, and the rest of it is still there to lean on."
    echo: "that other affection"
    counsel: "Spend unhurried time with family or friends who are simply glad to see you."
  against:
    theme: "remembered happiness"
    text: "The best days come back most readily, and beside them an ordinary present looks bleaker than it really is."
    echo: "the glow of the best days"
    counsel: "Put the photographs out of sight for a week, and plan one good afternoon."
JH:
  for:
    theme: "someone to confide in"
    text: "You are able to talk about what hurts, and a friend who knew you before can remind you who you are."
    echo: "that reminder of who you are"
    counsel: "Ring someone who knew you before this relationship, and talk about anything at all."
  against:
    theme: "missing a best friend"
    text: "Apart from the romance, you have lost someone to tell things to, and each untold thing feels like a reason to look back."
    echo: "the pile of untold things"
    counsel: "Send the next thing you wish you could tell them to a friend instead."
QH:
  for:
    theme: "a capacity for devotion"
    text: "You love deeply, and the strength of what you feel now is evidence of something good in you."
    echo: "your depth of feeling"
    counsel: "Turn some of that devotion on yourself, beginning with proper meals and sleep."
  against:
    theme: "loyalty with nowhere to go"
    text: "Your heart is still keeping its old duties, and feeling better can seem almost like a kind of betrayal."
    echo: "that old sense of duty"
    counsel: "Allow yourself one happy hour, and notice that it takes nothing from what you felt."
KH:
  for:
    theme: "goodwill"
    text: "You can be warm about what was good without pretending about the rest, and that keeps bitterness from setting in."
    echo: "your warmth without pretence"
    counsel: "Be as generous in judging yourself as you are in judging other people."
  against:
    theme: "a rush of sentiment"
    text: "One fond memory can sweep away everything you know, and for an hour a grand gesture seems the obvious thing."
    echo: "that sweeping fondness"
    counsel: "Tell any grand idea to a level-headed friend, and look at it again in three days."
AS:
  for:
    theme: "facing what happened"
    text: "You have taken a real blow and can call it one, which is firmer ground than pretending it did not matter."
    echo: "that firmer ground"
    counsel: "Tell someone you trust how it really was, including the hardest part."
  against:
    theme: "the force of the blow"
    text: "A parting can go on ringing long after the day itself, and it is hard to hear your own wishes over it."
    echo: "that long ringing"
    counsel: "Ask only small things of yourself this week, and keep kind people close."
  passing: "The first force of the blow is spent, and you can think about it for longer without flinching."
2S:
  for:
    theme: "the view from a distance"
    text: "Being apart lets you see the whole shape of the relationship, which nobody can do from inside it."
    echo: "your view of the whole"
    counsel: "Notice what you miss and what you do not, and take both seriously."
  against:
    theme: "the silence of being apart"
    text: "From here you cannot see what the other person thinks, and the mind fills that gap with its hopes and fears by turns."
    echo: "that unseeable gap"
    counsel: "When you catch yourself guessing their thoughts, return to one thing you know for certain."
  passing: "The strangeness of being apart is wearing off, and your days are finding their own shape."
3S:
  for:
    theme: "living with an open question"
    text: "You are managing to travel on without knowing how the story ends, and that takes more strength than it gets credit for."
    echo: "your strength in not knowing"
    counsel: "Plan a day out for yourself that will be good whatever else happens."
  against:
    theme: "living in between"
    text: "With one foot in the old life and one in the new, you find it hard to put your weight on either."
    echo: "that divided footing"
    counsel: "Make plans for the next fortnight only, and make them for the life you have today."
4S:
  for:
    theme: "knowing when to rest"
    text: "You can tell when you have thought enough for one day, and rest does work on a parting that thinking cannot."
    echo: "your readiness to rest"
    counsel: "Give yourself one quiet evening with nothing to work out or understand."
  against:
    theme: "exhaustion"
    text: "Going over it all is tiring, and when you are worn out every feeling about the past comes up twice its size."
    echo: "that worn-out feeling"
    counsel: "See to sleep, food and one neglected chore before you think about it again."
  passing: "The weariness that followed the parting is lifting, and neglected things are getting your attention again."
5S:
  for:
    theme: "resilience"
    text: "Your feelings flare and then settle, and underneath them is a steady self that has come through every bad evening yet."
    echo: "that steady self"
    counsel: "When feeling flares, give it twenty minutes and something to do with your hands."
  against:
    theme: "rawness"
    text: "Small things set you off just now, well-meant advice among them, and the flare can drive away the comfort you need."
    echo: "that quick flare"
    counsel: "Tell the people around you whether you want advice or only company."
6S:
  for:
    theme: "endurance"
    text: "You have got through every day of this so far, and that slow work is teaching you what you really need."
    echo: "that slow work"
    counsel: "Look back at the first week, and name one thing that has become easier."
  against:
    theme: "how long it takes"
    text: "You expected to know your own heart by now, and being impatient with yourself adds a second weight to the first."
    echo: "that second weight"
    counsel: "Drop the deadline you have set for your feelings, and plan one gentle week."
7S:
  for:
    theme: "honest sadness"
    text: "You let yourself feel the loss, and sorrow that is allowed its time distorts your judgement less than sorrow kept down."
    echo: "your honest sorrow"
    counsel: "Give the sadness some time each day, with something comforting to follow it."
  against:
    theme: "grief"
    text: "The hurt is still close to the surface, and while it is, anything that promises relief can look like the answer."
    echo: "the longing for relief"
    counsel: "Seek comfort first, from someone safe, and leave the large questions for a stronger day."
  passing: "The sadness is beginning to come in smaller waves, with longer calm stretches between them."
8S:
  for:
    theme: "a memory for warnings"
    text: "You can see now which early misgivings were worth heeding, and that instinct is there to protect you in future."
    echo: "that protective instinct"
    counsel: "Note the misgiving you most wish you had heeded, and keep it where you will see it."
  against:
    theme: "the echo of the ending"
    text: "Things said, or left unsaid, around the end keep playing back, and they have come to sound like the whole truth."
    echo: "that constant playback"
    counsel: "Repeat the words that trouble you to someone fair, and ask what weight they deserve."
  passing: "The hard words and hard moments of the ending are playing back less often."
9S:
  for:
    theme: "having weathered hard nights"
    text: "You have been through some long nights over this and reached each morning, so you know that the feeling does shift."
    echo: "your knowledge that feelings shift"
    counsel: "Keep by the bed the number of someone you could ring on a bad night."
  against:
    theme: "fear of feeling this forever"
    text: "In the small hours it seems that you will always feel as you do now, and the small hours are poor prophets."
    echo: "that small-hours prophecy"
    counsel: "Tell someone how the nights have been, and leave all conclusions until daylight."
  passing: "The worst of the sleepless worry is easing, and the nights are getting a little shorter."
10S:
  for:
    theme: "strength under a heavy load"
    text: "You have carried disappointed hopes and still kept your life going, which shows how much you have to work with."
    echo: "your strength in carrying on"
    counsel: "Let someone take one chore off your hands this week, and rest in the gap."
  against:
    theme: "a narrowed world"
    text: "Places, songs and subjects keep leading back to this, and your life has shrunk to the few that do not."
    echo: "that shrunken life"
    counsel: "Get outdoors with someone once this week, somewhere with a bit of sky."
  passing: "The heaviness is lifting a little, and life is starting to feel less narrow."
JS:
  for:
    theme: "an eye for real change"
    text: "You know that meaning well and doing differently are separate things, which keeps your hopes tied to what really happens."
    echo: "your hold on what really happens"
    counsel: "Judge any change, in yourself or anyone, by what is done over several weeks."
  against:
    theme: "going over old ground"
    text: "Hours go into imagined conversations, and they leave you as tired as real ones with nothing altered."
    echo: "the imagined conversation"
    counsel: "When the conversation starts up in your head, get up and do one small real thing."
  passing: "The imagined conversations are running out, and your energy is coming back for real ones."
QS:
  for:
    theme: "ease with solitude"
    text: "You are learning to keep your own company, and a person who can do that need not accept unkindness from anyone."
    echo: "your own good company"
    counsel: "Plan one evening alone that you would really look forward to."
  against:
    theme: "bitterness"
    text: "Loneliness has a sharp tongue, and whether it turns on you or the other person, you are the one who hears it."
    echo: "that sharp tongue"
    counsel: "Answer the cruellest thought as you would if a friend had said it about themselves."
  passing: "The bitterness is draining away, and time alone is starting to feel more like peace."
KS:
  for:
    theme: "clear judgement"
    text: "You can look at the facts of the relationship coolly when you choose, and they stay put while feelings move about."
    echo: "your cool look at the facts"
    counsel: "Set yourself one sensible rule for the next fortnight, and review it afterwards."
  against:
    theme: "judging yourself harshly"
    text: "You are trying your past self by what you only know now, and no one gets a fair hearing that way."
    echo: "that unfair hearing"
    counsel: "Recall what you actually knew at the time, and judge by that alone."
