# General: anything unrecognised. Known only that the asker has something on their mind.
AC:
  for:
    theme: "a level head"
    text: "You can think calmly when you are given a little room, and most things look more manageable to a quiet mind."
    echo: "your quiet mind"
    counsel: "Keep a quarter of an hour free today, somewhere comfortable, with nothing to answer."
  against:
    theme: "the wait for certainty"
    text: "You would like a guarantee before you relax, and wanting one keeps you on edge over things that are merely unknown."
    echo: "the wish for a guarantee"
    counsel: "Separate what you know from what you are guessing, and ask about one of the guesses."
2C:
  for:
    theme: "self-reliance"
    text: "You have managed before when help was thin, so you know what you can do yourself and where you need a hand."
    echo: "your practice at managing"
    counsel: "Pick the part where a hand would help most, and ask for just that."
  against:
    theme: "too little support"
    text: "You may be carrying more of this alone than anyone realises, and even a light load tires you when it is never shared."
    echo: "the unshared load"
    counsel: "Tell one person you trust what is on your mind, and what would help."
  passing: "The sense of having to manage everything alone is easing, and help looks easier to ask for."
3C:
  for:
    theme: "experience"
    text: "You have been wrong before and learned from it, which gives you a practical sense that beginners have to do without."
    echo: "your practical sense"
    counsel: "Recall what helped you through something similar, and use the simplest part of it again."
  against:
    theme: "the memory of last time"
    text: "An earlier disappointment is colouring your view, so that you brace for a repeat before you have seen what is different."
    echo: "that earlier disappointment"
    counsel: "Name two ways in which things are different now from the last time you worried like this."
4C:
  for:
    theme: "an eye for the facts"
    text: "You notice when things do not add up, and that saves you from building much on a shaky account."
    echo: "your nose for a shaky account"
    counsel: "Check the detail that matters most with someone who is in a position to know."
  against:
    theme: "a changing picture"
    text: "The matter looks one way in the morning and another at night, and it is hard to steer by so many versions."
    echo: "the muddle of versions"
    counsel: "Note down the few facts that stay the same whatever mood you are in."
  passing: "The picture has been shifting from day to day, and is now beginning to hold still."
5C:
  for:
    theme: "willingness to share the load"
    text: "You do well with someone beside you, and a second pair of eyes catches what anyone would miss alone."
    echo: "that second pair of eyes"
    counsel: "Think who is good at what you find hardest, and ask for ten minutes of their time."
  against:
    theme: "a poor fit"
    text: "What you ask of yourself does not quite match the time and energy you have, and the gap feels like a personal failing."
    echo: "the gap in time and energy"
    counsel: "Trim what you expect of this week until it fits the week you actually have."
6C:
  for:
    theme: "steady effort"
    text: "You know how to do a little at a time, and small useful jobs give you a footing that moods cannot."
    echo: "your little-by-little approach"
    counsel: "Choose one everyday job that would make tomorrow easier, and give it twenty minutes."
  against:
    theme: "scattered effort"
    text: "Your energy goes out on a dozen small errands, and little of it is left for what you care about most."
    echo: "the round of errands"
    counsel: "Drop one errand that nobody would miss, and keep the time it frees for yourself."
7C:
  for:
    theme: "an eye for small chances"
    text: "You are quick to spot a bit of luck, such as a useful remark or a free hour, and make something of it."
    echo: "your quickness to spot luck"
    counsel: "Mention what is on your mind to someone sensible, and listen for the useful remark."
  against:
    theme: "distraction"
    text: "Something easier is always within reach, and your attention slides towards it whenever the real subject grows uncomfortable."
    echo: "the pull of easier things"
    counsel: "Put the phone in another room for half an hour, and talk or think in peace."
8C:
  for:
    theme: "a sense of proportion"
    text: "You know how wanting more can spoil a decent result, so you are able to recognise enough when you see it."
    echo: "your feel for enough"
    counsel: "Work out what a good enough week would look like, and measure by that."
  against:
    theme: "wanting everything at once"
    text: "You are asking one outcome to put a great many things right, which is more weight than any one outcome can bear."
    echo: "the weight on one outcome"
    counsel: "Pick the one improvement that would matter most, and leave the others for another week."
  passing: "The urge to have everything at once is quietening, and a modest amount begins to look like enough."
9C:
  for:
    theme: "knowing your own mind"
    text: "You have a stubborn streak, and at its best it keeps you asking until you get the help or answer you need."
    echo: "your stubborn streak"
    counsel: "Be clear about what you need, and stay open to other ways of getting it."
  against:
    theme: "a fixed idea"
    text: "You have looked at this from one angle for so long that it has come to seem the only angle there is."
    echo: "that single angle"
    counsel: "Ask someone who thinks differently how it looks to them, and hear them out."
  passing: "A fixed way of seeing things is loosening, and other people's suggestions sound less like interference."
10C:
  for:
    theme: "help in reserve"
    text: "You have more to draw on than you tend to remember: skills, goodwill and people who would be glad to be asked."
    echo: "your store of goodwill"
    counsel: "Count up the help you could call on, and use one piece of it this week."
  against:
    theme: "relying on luck"
    text: "Hoping for one great stroke of fortune makes it easy to overlook the modest help that is already within reach."
    echo: "the hope of one great stroke"
    counsel: "Look for one small improvement to your day that needs no luck at all."
JC:
  for:
    theme: "practical help"
    text: "You can put a worry into practical terms, and people find it much easier to lend a hand once you do."
    echo: "your practical turn of mind"
    counsel: "Ask the most reliable person you know for one specific, ordinary favour."
  against:
    theme: "reluctance to ask"
    text: "You would turn up for a friend without a thought, yet you hate to be a bother when it is your turn."
    echo: "the fear of being a bother"
    counsel: "Let one dependable person know that you could use a little company or help."
QC:
  for:
    theme: "gentle confidence"
    text: "You can be kind and sure of yourself at once, a manner that steadies you and brings out the helpful side of people."
    echo: "your kind and steady manner"
    counsel: "Speak to yourself today in the tone you would use for someone you are fond of."
  against:
    theme: "self-criticism"
    text: "You judge yourself in a voice you would never use on a friend, and listening to it wears down your confidence."
    echo: "that judging voice"
    counsel: "Spend an hour with someone who is gentle with you, and borrow their opinion."
KC:
  for:
    theme: "honesty"
    text: "You would rather have a straight answer than a flattering one, which makes you an easy person to advise well."
    echo: "your taste for straight answers"
    counsel: "Put your main question to someone fair-minded who has experience of such things."
  against:
    theme: "a lack of sound advice"
    text: "You are going largely on your own guesses, where someone with experience could tell you what is usual and what is possible."
    echo: "the guesswork"
    counsel: "Find out who really knows about such things, and take them your first question."
AD:
  for:
    theme: "openness to news"
    text: "You take in new information and use it, so a single clear message can do more for you than days of wondering."
    echo: "your use of new information"
    counsel: "Work out which piece of information would help most, and ask for it plainly."
  against:
    theme: "missing information"
    text: "Part of the picture has not reached you yet, and imagination is filling the blank with whatever it has to hand."
    echo: "the blank in the picture"
    counsel: "Choose one time of day to look for news, and give the other hours to something else."
2D:
  for:
    theme: "a mind of your own"
    text: "You know that nobody pleases everyone, and that leaves you free to listen to advice without being ruled by it."
    echo: "your freedom to listen"
    counsel: "Choose the two people whose judgement you respect most, and talk only as long as it helps."
  against:
    theme: "fear of disapproval"
    text: "You keep imagining what people would say, and that audience makes it hard to hear what you need yourself."
    echo: "the imagined audience"
    counsel: "Talk it over with someone who can listen without passing judgement on you."
  passing: "The worry about what people will think is fading, and your own needs are easier to hear."
3D:
  for:
    theme: "seeing both sides"
    text: "You can argue a thing from either side, which shows you the weak spots early and keeps you fair."
    echo: "your fairness in argument"
    counsel: "Talk the matter through with someone fair-minded, and see which of your points hold up."
  against:
    theme: "an argument with yourself"
    text: "The same debate keeps running in your head, and each round uses up energy without adding a single new fact."
    echo: "the running debate"
    counsel: "Call a truce for one evening, and do something that keeps your hands busy."
  passing: "An argument that has gone round and round in your head is running out of breath."
4D:
  for:
    theme: "care about whom you trust"
    text: "You have learned to go by what people do, and that tells you whose help will really bear your weight."
    echo: "your eye for real help"
    counsel: "Think who has kept their word to you before, and turn to them first."
  against:
    theme: "shaken trust"
    text: "Having been let down before, you find it hard to rely on anything, and checking it all yourself is exhausting."
    echo: "the constant checking"
    counsel: "Hand one small thing to someone dependable, and see how it feels to have it done."
  passing: "An old let-down is losing its sting, and relying on someone feels a little less risky."
5D:
  for:
    theme: "adaptability"
    text: "You adjust quickly when something unexpected turns up, so you do not need everything to go to plan."
    echo: "your quickness to adjust"
    counsel: "Leave a little slack in the week, so that there is room for a pleasant surprise."
  against:
    theme: "expecting more of the same"
    text: "You have the next few weeks so firmly pictured that a small opening could pass without your noticing it."
    echo: "that fixed picture"
    counsel: "Change one small part of your routine tomorrow, and notice what you see differently."
6D:
  for:
    theme: "care with promises"
    text: "You know that first enthusiasm wears off, so you tend to promise only what an ordinary day can deliver."
    echo: "your modest promise"
    counsel: "Keep any new undertaking small enough to manage on a tired Wednesday."
  against:
    theme: "an early conclusion"
    text: "You may have made up your mind before the facts were in, and now feel bound by what was only a first impression."
    echo: "that first impression"
    counsel: "Treat your present view as a draft, and look at it again with someone next week."
  passing: "The pressure of something promised too early is easing, and there is room to think again."
7D:
  for:
    theme: "a good ear for nonsense"
    text: "You can tell idle talk from real information, which spares you a good deal of second-hand worry."
    echo: "your ear for real information"
    counsel: "Choose one dependable source, and give the rest of the talk a day off."
  against:
    theme: "too much talk"
    text: "Hearsay and other people's stories are easy to come by, and each one takes a small bite out of your peace."
    echo: "the hearsay"
    counsel: "Take the most worrying thing you have heard, and check it with someone who knows."
  passing: "The noise of other people's opinions is dying down, and little of it has stuck."
8D:
  for:
    theme: "patience"
    text: "You can give a thing the time it needs, without taking every slow week as a judgement on you."
    echo: "your tolerance of slow weeks"
    counsel: "Look back a full month when you measure progress, since single days show very little."
  against:
    theme: "feeling behind"
    text: "You have a private timetable for how things should go, and measuring against it makes an ordinary pace feel like failure."
    echo: "that private timetable"
    counsel: "Ask where your deadline came from, and whether a kinder one would do as well."
9D:
  for:
    theme: "curiosity"
    text: "You stay interested in what else is out there, so you can usually think of another route when one is blocked."
    echo: "your knack for another route"
    counsel: "Take a walk somewhere unfamiliar, and see what ideas come home with you."
  against:
    theme: "restlessness"
    text: "Sitting with an open question makes you fidget, and almost any change starts to look better than waiting."
    echo: "the fidgeting"
    counsel: "Give the energy a brisk walk or a cupboard to sort, and save big changes for a calmer day."
10D:
  for:
    theme: "resourcefulness"
    text: "You are good at making use of what you have, and your time, wits and experience add up to a respectable sum."
    echo: "that respectable sum"
    counsel: "Set aside a little of your best time each day for something that does you good."
  against:
    theme: "a fear of falling short"
    text: "You keep counting what you lack, and the things you do have never seem to make it into the total."
    echo: "the count of what is lacking"
    counsel: "Name three things already in your favour, and give them a place in the reckoning."
JD:
  for:
    theme: "healthy self-interest"
    text: "You can tell your own needs from other people's wishes, which keeps some of your strength for your own use."
    echo: "your sense of your own needs"
    counsel: "Reserve one hour this week for yourself, and treat it as a real appointment."
  against:
    theme: "everyday bother"
    text: "Small claims on your time keep getting to the front of the queue, and your own concerns wait at the back."
    echo: "the queue of small claims"
    counsel: "Turn down one minor request this week, politely and without a long explanation."
  passing: "The small demands that have been eating your time are thinning out, leaving some for you."
QD:
  for:
    theme: "a way with people"
    text: "You can get a conversation going, and friendly talk brings you ideas and help that solitary thinking never would."
    echo: "your gift for friendly talk"
    counsel: "Make time for one easy conversation this week, with no purpose but the company."
  against:
    theme: "keeping up appearances"
    text: "Saying that you are fine has become automatic, and the bright manner keeps people from offering anything useful."
    echo: "the bright manner"
    counsel: "Give a truthful answer the next time someone you like asks how you are."
KD:
  for:
    theme: "spirit"
    text: "You care strongly about things, and that heat gives you the energy to speak up for what you need."
    echo: "your energy to speak up"
    counsel: "Put what you need into one calm sentence, and try it on someone supportive."
  against:
    theme: "frustration"
    text: "Having so little control is maddening, and in the heat of it every small snag looks like a large one."
    echo: "the heat of the moment"
    counsel: "When your temper rises, get some air before you say or settle anything."
  passing: "A spell of frustration is cooling, and small snags are going back to their proper size."
AH:
  for:
    theme: "a sense of belonging"
    text: "You know which places and people make you feel at home, and they give you firm ground to think from."
    echo: "that firm ground"
    counsel: "Spend an evening wherever you feel safest and most like yourself."
  against:
    theme: "feeling unsettled"
    text: "Worry has followed you into the places where you usually rest, so that you are never quite off duty."
    echo: "the sense of being on duty"
    counsel: "Make one corner comfortable, and keep it for half an hour of rest each day."
2H:
  for:
    theme: "care over small things"
    text: "You notice the little things that need doing, and that sort of attention keeps small troubles from growing."
    echo: "your attention to little things"
    counsel: "Choose one small habit that does you good, and tend it every day this week."
  against:
    theme: "neglect of the basics"
    text: "The big question takes so much attention that meals, sleep and other small supports are getting what is left over."
    echo: "the pull of the big question"
    counsel: "Look after one basic thing today, such as a proper meal or an early night."
3H:
  for:
    theme: "knowing when to pause"
    text: "You have acted in haste before and remember the cost, so you can recognise the moment to slow down."
    echo: "your instinct to slow down"
    counsel: "Sleep on anything important, and talk it over with someone in daylight."
  against:
    theme: "haste"
    text: "You want the uncertainty over with, and that makes the quickest answer look better than it really is."
    echo: "the lure of the quickest answer"
    counsel: "Give anything that feels urgent a night's sleep and a second opinion."
  passing: "The feeling that everything must be settled at once is wearing off, leaving time to think."
4H:
  for:
    theme: "good judgement"
    text: "You are not easily satisfied, and that choosiness helps you tell what suits you from what merely happens to be there."
    echo: "your choosiness"
    counsel: "Pick out the two things that matter most to you here, and be easy about the rest."
  against:
    theme: "perfectionism"
    text: "Your standard is set so high that a decent result, or a decent day, can hardly get any credit."
    echo: "that high standard"
    counsel: "Allow one ordinary thing to be merely good enough today, and see what it costs."
5H:
  for:
    theme: "self-knowledge"
    text: "You know that your moods come and go, so you can wait for a dark one to lift before believing it."
    echo: "your knowledge of your moods"
    counsel: "Notice which hour of the day finds you steadiest, and do your thinking then."
  against:
    theme: "comparison with others"
    text: "Other people seem to manage so easily, and setting their best moments beside your worst makes you doubt yourself."
    echo: "that self-doubt"
    counsel: "Take a day off from other people's news, and notice one thing you handled well."
  passing: "A spell of doubting and comparing is passing, and your own life looks more like itself again."
6H:
  for:
    theme: "generosity"
    text: "You meet people with an open hand, and that builds the kind of goodwill a person can fall back on."
    echo: "your open hand"
    counsel: "Accept the next kindness you are offered, without hurrying to pay it back."
  against:
    theme: "giving too much"
    text: "You say yes readily, and by the time everyone else has had a share there is little energy left for you."
    echo: "the ready yes"
    counsel: "Say that you will think about it before agreeing to the next favour."
7H:
  for:
    theme: "knowing what is dependable"
    text: "You have seen enthusiasm come and go, and have learned which people and habits hold up in a bad week."
    echo: "your knowledge of what holds"
    counsel: "Give a little extra time to one person or habit that has never failed you."
  against:
    theme: "wavering confidence"
    text: "Your faith in yourself is good company on fine days and hard to find on the others, when you need it most."
    echo: "that fair-weather faith"
    counsel: "On a good day, leave yourself a few encouraging lines to read on a poor one."
  passing: "Your confidence has been coming and going, and is starting to stay for longer at a time."
8H:
  for:
    theme: "good company"
    text: "You can still enjoy a meal and a conversation, and an hour of either puts most worries into better proportion."
    echo: "that hour in company"
    counsel: "Share a meal this week with someone who is easy to be with."
  against:
    theme: "too much time alone"
    text: "Thinking about this by yourself has made it larger, as most things grow when they are never aired in company."
    echo: "the solitary thinking"
    counsel: "Arrange something simple with another person, even if it is only tea and a walk."
9H:
  for:
    theme: "knowing what matters to you"
    text: "You have a real wish for things to be good, and it helps you tell what deserves your energy from what does not."
    echo: "that real wish"
    counsel: "Describe an ordinary good day to yourself, and put one piece of it into tomorrow."
  against:
    theme: "the weight of hoping"
    text: "You want things to be right so badly that every small sign feels like a verdict, which is a tiring way to live."
    echo: "the watch for signs"
    counsel: "Plan one pleasant thing for this week that does not depend on how anything turns out."
10H:
  for:
    theme: "a gift for contentment"
    text: "You can take pleasure in ordinary things and familiar faces, which keeps one worry from becoming the whole of your life."
    echo: "your pleasure in ordinary things"
    counsel: "Make room today for one familiar thing that always does you good."
  against:
    theme: "postponed happiness"
    text: "You are saving your enjoyment until everything is sorted out, and meanwhile the things that would restore you go unused."
    echo: "the wait until everything is sorted"
    counsel: "Have one small pleasure today, without making yourself earn it first."
JH:
  for:
    theme: "friendship"
    text: "You are able to confide in people, and a worry said aloud to a friend is easier to see the edges of."
    echo: "your ability to confide"
    counsel: "Ring the person you talk to most easily, and tell them how things really are."
  against:
    theme: "an unspoken worry"
    text: "The part that troubles you most is the part you have said least about, and it grows heavier in the silence."
    echo: "the silence around it"
    counsel: "Tell someone kind the part that you usually leave out of the story."
QH:
  for:
    theme: "a loyal heart"
    text: "You take good care of what you love, and the same steady kindness works on you when you allow it."
    echo: "your steady kindness"
    counsel: "Do for yourself one thing that you would gladly do for someone dear."
  against:
    theme: "putting yourself last"
    text: "You are so used to considering everyone else that your own needs hardly come up, even in your own thoughts."
    echo: "the habit of considering everyone else"
    counsel: "Ask yourself what you need today, and tell one caring person the answer."
KH:
  for:
    theme: "goodwill"
    text: "You bring warmth to what you do, and people are readier to help someone who so plainly means well."
    echo: "your warmth"
    counsel: "Thank someone who has been good to you, and tell them how you are getting on."
  against:
    theme: "acting on impulse"
    text: "Your feelings arrive well ahead of the facts, and they can commit you to things before your judgement has caught up."
    echo: "the rush of feeling"
    counsel: "Let a strong feeling settle for a day, and talk it through before acting on it."
AS:
  for:
    theme: "realism"
    text: "You can look at an unwelcome fact without pretending, which lets you seek the right kind of help with it."
    echo: "your refusal to pretend"
    counsel: "Take the hardest part of this to someone who can look at it with you."
  against:
    theme: "one overwhelming thought"
    text: "One hard part of this has taken up the whole view, and the things that could help are hidden behind it."
    echo: "that one hard part"
    counsel: "Say the hardest part aloud to someone you trust, and ask what else they see."
  passing: "The shock of something hard is wearing off, and you can begin to see round it."
2S:
  for:
    theme: "perspective"
    text: "You can stand back from a thing and see its true size, which is hard to do from the middle of it."
    echo: "your ability to stand back"
    counsel: "Spend an hour in different surroundings, and see how the matter looks from there."
  against:
    theme: "feeling cut off"
    text: "Having something on your mind has put a little distance between you and the people and habits that usually steady you."
    echo: "that little distance"
    counsel: "Pick up one familiar routine again, preferably one with other people in it."
  passing: "A feeling of being far from everything familiar is lifting, and you are finding your bearings."
3S:
  for:
    theme: "tolerance of uncertainty"
    text: "You can get through a day without knowing how everything turns out, a useful skill on any unfamiliar road."
    echo: "your ease with not knowing"
    counsel: "Plan only as far as the next few days, and choose good company for them."
  against:
    theme: "a lack of control"
    text: "Part of this depends on people or events that you cannot steer, and watching them uses up strength without moving them."
    echo: "the strain of watching"
    counsel: "Sort out which small part is in your hands, and give your attention to that."
4S:
  for:
    theme: "knowing when to rest"
    text: "You have learned what running on empty does to you, and can tell a tired thought from a true one."
    echo: "your respect for rest"
    counsel: "Protect one early night this week, and leave serious thinking until after it."
  against:
    theme: "tiredness"
    text: "You have been under strain for a while, and a weary mind makes everything look steeper than it is."
    echo: "that weary mind"
    counsel: "Get some food and a night's rest, then look at it again with someone."
  passing: "A stretch of strain is letting up, and rest is beginning to do some good."
5S:
  for:
    theme: "quick recovery"
    text: "You may flare up when things go wrong, but you come round quickly and your good sense is still there afterwards."
    echo: "your way of coming round"
    counsel: "After any upset, give yourself ten quiet minutes before you judge the day."
  against:
    theme: "a short fuse"
    text: "Interruptions and small annoyances are getting under your skin, and they take attention that the real matter needs."
    echo: "the run of small annoyances"
    counsel: "Remove one daily irritation that is easy to fix, and enjoy its absence."
6S:
  for:
    theme: "stamina"
    text: "You have come through slow, dull stretches before, and know how to pace yourself when there is nothing yet to show."
    echo: "your sense of pace"
    counsel: "Set a pace you could keep on a poor day, with proper rests built in."
  against:
    theme: "slow progress"
    text: "Effort goes in and little shows for it yet, so it is easy to mistake a long road for a wrong one."
    echo: "the length of the road"
    counsel: "Mark one thing that is better than it was, however small, and tell someone."
7S:
  for:
    theme: "compassion"
    text: "You know what it is to be hurt, and it has taught you what real comfort looks like and where to find it."
    echo: "your knowledge of real comfort"
    counsel: "Remember what comforted you in a harder time, and make room for it this week."
  against:
    theme: "an old hurt"
    text: "Something that stung in the past is still tender, and it makes the present question ache more than it otherwise would."
    echo: "that tender place"
    counsel: "Give the feeling some time with a sympathetic listener, apart from the practical question."
  passing: "An old sadness is growing lighter, and takes up less of the day than it did."
8S:
  for:
    theme: "caution"
    text: "You see snags early and take a warning seriously, which gives you time to prepare and to ask for help."
    echo: "your eye for snags"
    counsel: "Take your chief misgiving seriously, and ask someone knowledgeable what would make things safer."
  against:
    theme: "an unexamined misgiving"
    text: "Something is nagging at you, and as long as it stays vague you can neither deal with it nor feel easy."
    echo: "that vague nagging"
    counsel: "Put the nagging feeling into one plain sentence, and show it to someone sensible."
  passing: "A sense of being blocked at every turn is easing, and the warnings have been useful."
9S:
  for:
    theme: "foresight"
    text: "You have already imagined most of what could go wrong, and by daylight that worry can be turned into sensible preparation."
    echo: "your sensible preparation"
    counsel: "Choose one worry, and tell someone you trust what help you would want with it."
  against:
    theme: "dread"
    text: "Your mind keeps rehearsing the worst, especially at night, until a thing that is only possible feels as if it were certain."
    echo: "the night-time rehearsal"
    counsel: "Tell someone in daylight what you are afraid of, so that you are not alone with it."
  passing: "The worry that has been keeping you company at night is beginning to loosen its hold."
10S:
  for:
    theme: "coping under pressure"
    text: "You have managed in tight corners before, and know how much difference a little breathing space can make."
    echo: "your skill in tight corners"
    counsel: "Clear one small obligation from the week, and leave the space empty."
  against:
    theme: "feeling hemmed in"
    text: "With so much pressing on you at once, it is hard to see the choices that someone standing outside would notice."
    echo: "the press of everything at once"
    counsel: "Go through it all with someone you trust, and ask which part they could help carry."
  passing: "The feeling of being boxed in is easing, and there is a little more room to breathe."
JS:
  for:
    theme: "a sense of what matters"
    text: "You have spent effort on pointless things before, and can now tell what is useful from what merely keeps you busy."
    echo: "your eye for the useful"
    counsel: "Skip one chore that achieves nothing, and spend the time on something that restores you."
  against:
    theme: "going round in circles"
    text: "Thinking about this feels like doing something, so hours can go into it and leave you tired in the same place."
    echo: "the tiring round of thought"
    counsel: "Break the circle with ten minutes of something ordinary, such as washing up or a walk."
  passing: "A spell of going round in circles is ending, and your energy is finding better uses."
QS:
  for:
    theme: "a clear head for criticism"
    text: "You can tell a fair criticism from an unkind one, and need only take the first sort home with you."
    echo: "your ear for fair criticism"
    counsel: "Give your time this week to people who are both truthful and kind."
  against:
    theme: "harsh judgement"
    text: "Sharp remarks stay with you longer than kind ones, including those you make yourself, and they have begun to sound like facts."
    echo: "the sting of sharp remarks"
    counsel: "Repeat the harshest remark to someone who knows you well, and ask whether it is fair."
  passing: "A sharp remark, yours or another's, is losing its power to spoil the day."
KS:
  for:
    theme: "clear thinking"
    text: "You can set feelings aside for long enough to see how a thing works, and what it really requires of you."
    echo: "your grasp of how things work"
    counsel: "Get the facts from someone qualified, and bring your questions ready prepared."
  against:
    theme: "a sense of being judged"
    text: "You are treating this as a test with a stern examiner, and it is hard to think freely while standing to attention."
    echo: "that stern examiner"
    counsel: "Find out what is really expected of you, which may be less than you demand of yourself."
