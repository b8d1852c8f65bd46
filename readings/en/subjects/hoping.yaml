# Hoping: a love not yet had. There may or may not be a particular person.
AC:
  for:
    motif: "support"
    text: "You have good things of your own to lean on, which takes the pressure off romance."
    counsel: "Keep your own plans in the diary this week, and let romance fit around them."
  against:
    motif: "doubt"
    text: "It is natural to want to be sure before showing interest, but beginnings are nearly always uncertain."
    counsel: "Enjoy one friendly conversation without asking it to prove anything about the future."
2C:
  for:
    motif: "clarity"
    text: "You know how to be on your own, which means that you can choose someone because you like them."
    counsel: "Plan one outing that you would enjoy equally alone or in company."
  against:
    motif: "past"
    text: "It is the card of let-downs, and any old one can make you expect another before anything has happened."
    counsel: "When you enjoy someone's company, allow it to show on your face."
  passing: "Any habit of expecting a let-down is loosening, and hope comes more easily."
3C:
  for:
    motif: "clarity"
    text: "You know more than you once did about who suits you, and can give a quiet first impression a second look."
    counsel: "Think what has made you feel at ease with people before, and look for that."
  against:
    motif: "past"
    text: "It is hard to see someone new clearly while comparing them with the past."
    counsel: "Name one thing you would like to do differently this time, and keep it small."
4C:
  for:
    motif: "clarity"
    text: "You can tell charm from steady interest, which saves your heart for someone whose words and actions agree."
    counsel: "Go by what a person does over several weeks, and give single moments less weight."
  against:
    motif: "doubt"
    text: "Early on, a glance or a silence can be read in half a dozen ways."
    counsel: "Separate what has actually been said or done from what you have supplied yourself."
  passing: "Any confusion over signs and signals is clearing, and plain facts are easier to see."
5C:
  for:
    motif: "clarity"
    text: "You want someone who really suits you, and that is a sounder guide than excitement."
    counsel: "Spend time on something you really enjoy, where it is easy to have things in common."
  against:
    motif: "ideal"
    text: "A pairing can look perfect in your head, but only ordinary time together shows whether two people actually suit."
    counsel: "Think of one question whose answer would tell you whether someone really suits you."
6C:
  for:
    motif: "steadiness"
    text: "You are willing to turn up and take an interest, and familiarity starts more romances than thunderbolts do."
    counsel: "Give one regular evening to something sociable that is worth doing for itself."
  against:
    motif: "ideal"
    text: "When every conversation has to lead somewhere, there is too much riding on each one."
    counsel: "Count your next sociable evening a success if you simply enjoyed it."
7C:
  for:
    motif: "openness"
    text: "You can make something of a chance conversation, and most romances begin with nothing grander than that."
    counsel: "Leave ten minutes spare when you go out, so that a conversation has room to run on."
  against:
    motif: "delay"
    text: "It stands for waiting on luck, and a happy accident can be a long time coming by itself."
    counsel: "Say yes to one ordinary occasion where there is time to talk."
8C:
  for:
    motif: "steadiness"
    text: "You know that wanting too much too soon can crowd a beginning, so you can enjoy a little for what it is."
    counsel: "Let one pleasant exchange be enough for the day in which it happens."
  against:
    motif: "ideal"
    text: "It is the card of wanting more, and when hopes run high, a small good sign never feels like enough."
    counsel: "Put the phone away for an evening, and do something that is satisfying in itself."
  passing: "Any craving for one more sign is settling, and small things can be enjoyed as they are."
9C:
  for:
    motif: "clarity"
    text: "You will not turn yourself into someone else to be liked, so any affection you win is really for you."
    counsel: "Mention one thing you really care about the next time you are tempted just to agree."
  against:
    motif: "ideal"
    text: "Pride makes it hard to be seen caring first, and so two people can both hold back."
    counsel: "Practise paying a small, sincere compliment without waiting to receive one."
  passing: "If pride has been in the way, it is softening, and showing interest feels less risky."
10C:
  for:
    motif: "openness"
    text: "You can be delighted by something you never planned, which gives love more than one way to reach you."
    counsel: "Accept one invitation that you would usually think was not your sort of thing."
  against:
    motif: "ideal"
    text: "You picture love arriving all at once, and beside that picture a slow, friendly beginning hardly seems to count."
    counsel: "Notice whose company leaves you in a better mood, however undramatic it is."
JC:
  for:
    motif: "steadiness"
    text: "You do what you say you will, and to anyone tired of guessing games that is a very attractive quality."
    counsel: "When you make a plan with someone, give it a day and a place."
  against:
    motif: "silence"
    text: "It is the card of the helpful friend, and friendliness alone may not tell anyone that you feel something more."
    counsel: "Ask a friend who knows you well how you come across when you like someone."
QC:
  for:
    motif: "warmth"
    text: "You have a gentle way of paying attention, and people remember how it felt to be listened to like that."
    counsel: "Wear what makes you feel most like yourself, and give your attention to the conversation."
  against:
    motif: "doubt"
    text: "It stands for confidence that wavers, and self-doubt can make even real interest hard to believe."
    counsel: "Answer the next compliment with a thank you, and resist arguing with it."
KC:
  for:
    motif: "clarity"
    text: "You mean what you say and have no taste for games, which makes you a restful person to get to know."
    counsel: "Get clear about what you are looking for, so that you can say it simply if asked."
  against:
    motif: "silence"
    text: "It is a correct, reserved card, and good manners can hide an interest so well that nobody notices it."
    counsel: "Let one personal remark into a conversation that would usually stay polite."
AD:
  for:
    motif: "warmth"
    text: "You can say a warm thing simply, and at the start of a romance one clear sentence does a lot of work."
    counsel: "Keep what you say short and warm, and leave room for an answer."
  against:
    motif: "delay"
    text: "It is the card of the awaited message, and the timing of a word or an invitation is out of your hands."
    counsel: "Make one plan for this week that needs nobody's reply to be enjoyable."
2D:
  for:
    motif: "clarity"
    text: "You know what draws you to a person, and do not need a committee to approve it first."
    counsel: "Notice how you feel in someone's company before you collect opinions about them."
  against:
    motif: "others"
    text: "It is the old card of love that others have views on, and the thought of their comments can make anyone self-conscious."
    counsel: "Share your hopes with one person who is reliably on your side."
  passing: "Any worry about what others would say is fading, and your own liking counts for more."
3D:
  for:
    motif: "clarity"
    text: "You notice whether effort runs both ways, which helps you put your hopes where there is something coming back."
    counsel: "Offer about as much as you are offered, and see whether it feels easy."
  against:
    motif: "doubt"
    text: "It is the card of keeping score, and studying who spoke first or answered slowly brings more doubt than information."
    counsel: "Judge your next conversation only by whether you both seemed to enjoy it."
  passing: "Any urge to analyse every move and reply is wearing off, and talk comes more naturally."
4D:
  for:
    motif: "steadiness"
    text: "You open up by stages, which gives a new person the chance to earn your confidence and you the time to watch."
    counsel: "Share something small first, and notice how carefully it is handled."
  against:
    motif: "past"
    text: "It is the card of trust once disappointed, and an old let-down can make it hard to let someone new know you."
    counsel: "Choose one true, unimportant thing about yourself that you would be comfortable telling."
  passing: "Any wariness left from the past is relaxing, and being known feels less risky."
5D:
  for:
    motif: "openness"
    text: "You can say yes at short notice, and early romance is largely made of openings that nobody had planned."
    counsel: "Keep one evening unbooked this week, and use it for whatever sounds fun."
  against:
    motif: "ideal"
    text: "It is easy to have one fixed picture of how love should begin, and to miss an opening that looks different."
    counsel: "Go into your next conversation with one real question and no prepared lines."
6D:
  for:
    motif: "steadiness"
    text: "You know that a fast start proves little, so you can let a liking grow before you give it a name."
    counsel: "Think only as far as the next pleasant meeting, and leave the rest unplanned."
  against:
    motif: "haste"
    text: "It is the card of promises made too early, and imagination can race months ahead of anything that has happened."
    counsel: "When you catch yourself planning years ahead, come back to what you would enjoy this week."
  passing: "Any urge to settle the whole future at once is easing, so things can start gently."
7D:
  for:
    motif: "clarity"
    text: "You prefer what you have seen of a person to what is said about them, which gives everyone a fairer start."
    counsel: "Rely on real conversations for your impressions, and take hearsay lightly."
  against:
    motif: "others"
    text: "Everyone has a theory about romance, and their advice can drown out your own sense."
    counsel: "Take a week off from dating advice, and notice what you think yourself."
  passing: "Whatever other people say about your love life is losing its hold on you."
8D:
  for:
    motif: "steadiness"
    text: "You can let affection take its time, and some of the best matches are between people who were slow to notice each other."
    counsel: "Allow a liking several meetings before you ask yourself what it amounts to."
  against:
    motif: "delay"
    text: "It is the card of love that comes late. These things keep their own time, however ready you may feel."
    counsel: "Think of a happy couple who met late or slowly, and ask for their story."
9D:
  for:
    motif: "openness"
    text: "You like new places and new talk, which widens your world and gives you plenty to bring to a conversation."
    counsel: "Try one place you have never been, of a kind you would happily suggest to someone."
  against:
    motif: "haste"
    text: "It is a restless card, and when little seems to be happening, it is tempting to force the pace."
    counsel: "Spend the spare energy on an outing of your own, and give romance a quiet week."
10D:
  for:
    motif: "support"
    text: "You have interests, friends and experience to draw on, and none of it depends on being chosen."
    counsel: "Talk about something you love doing, since that is when you are easiest to like."
  against:
    motif: "means"
    text: "Work, money and a full diary can leave little room for a romance to start."
    counsel: "Favour simple, inexpensive occasions where there is nothing to do but talk."
JD:
  for:
    motif: "clarity"
    text: "You remember to ask whether someone is good for you, a question that hopeful people often forget altogether."
    counsel: "After time with someone, check whether you feel better or smaller than before."
  against:
    motif: "strain"
    text: "It stands for self-consciousness, and nerves about how you come across make it hard to enjoy anyone's company."
    counsel: "In your next conversation, try to learn one thing you could not have guessed."
  passing: "Any nerves about how you come across are easing, which frees you to be curious."
QD:
  for:
    motif: "openness"
    text: "You can make a conversation fun, and a little teasing lets two people show interest without much risk to either."
    counsel: "Keep things light, and notice whether the playfulness is being returned."
  against:
    motif: "silence"
    text: "It is the card of light talk, and pleasant chatter can go on for ages without anyone saying what they feel."
    counsel: "Let one conversation move past the banter to something you actually care about."
KD:
  for:
    motif: "warmth"
    text: "You do not want things by halves, and wholehearted interest, offered with room to refuse, is a real compliment."
    counsel: "Show your enthusiasm in small amounts, and let the response set the pace."
  against:
    motif: "haste"
    text: "It is hard to stay patient when you want something that cannot be hurried."
    counsel: "Work off the annoyance with some exercise before you say or send anything."
  passing: "Any impatience is cooling, and it is easier to see the funny side of things."
AH:
  for:
    motif: "warmth"
    text: "You make people feel at home, and being at ease with someone is where a good deal of love starts."
    counsel: "Choose familiar, comfortable places for meeting people, where you are most yourself."
  against:
    motif: "delay"
    text: "It is the card of home, and comfortable routines can keep things just as they are for a long time."
    counsel: "Trade one evening in for an hour somewhere friendly and close to home."
2H:
  for:
    motif: "warmth"
    text: "You remember the small things people tell you, and few things are more winning than having been properly noticed."
    counsel: "Ask after something that a person mentioned the last time you spoke."
  against:
    motif: "strain"
    text: "It is a careful card, and the fear of putting a foot wrong can hide your natural warmth."
    counsel: "Allow yourself one draft of anything you want to say, and keep it simple."
3H:
  for:
    motif: "steadiness"
    text: "You know how a rush of feeling can outrun good sense, and have learned to let it catch up."
    counsel: "Leave anything composed late at night until morning, and read it again then."
  against:
    motif: "haste"
    text: "Suspense is uncomfortable, and it is tempting to force an answer before one is ready."
    counsel: "Wait a day before any grand gesture, and see whether a small one would do."
  passing: "Any urge to force an answer is subsiding, and the suspense is easier to live with."
4H:
  for:
    motif: "clarity"
    text: "You do not give your heart to just anyone, so your interest means something and is seldom wasted on mere charm."
    counsel: "Settle on the three qualities you really need, and be curious about everything else."
  against:
    motif: "ideal"
    text: "It is a card that is hard to please, and no real person can match the one in your imagination."
    counsel: "Pick one requirement that is really only a preference, and relax it for a month."
5H:
  for:
    motif: "clarity"
    text: "You can tell when insecurity is doing the talking, which keeps a passing wobble from running your love life."
    counsel: "When doubt strikes, ask whether anything has actually happened since you last felt hopeful."
  against:
    motif: "others"
    text: "It is the card of needless jealousy, and comparing yourself with other people can knock your confidence for no good reason."
    counsel: "Stay off other people's photographs for a few days, and see how your confidence does."
  passing: "Any habit of comparing yourself with others is fading, and you feel more like yourself."
6H:
  for:
    motif: "warmth"
    text: "You are ready to think well of people and to show it, which makes you easy to approach."
    counsel: "Offer one small kindness, and leave space to see what is offered in return."
  against:
    motif: "haste"
    text: "It is easy to give your whole heart before there has been time to know someone."
    counsel: "Keep most of your week for yourself, and let any interest be matched as it grows."
7H:
  for:
    motif: "steadiness"
    text: "You know the difference between attention that comes and goes and the kind that stays, and you want the second."
    counsel: "Give more weight to ordinary, regular kindness than to the occasional dazzling moment."
  against:
    motif: "doubt"
    text: "It is a changeable card: hopeful one day and doubtful the next, though very little has happened in between."
    counsel: "Consider your chances only once a week, and leave them alone in between."
  passing: "Any swings between hope and doubt are getting smaller, and your mood depends less on them."
8H:
  for:
    motif: "support"
    text: "You are good company at a table, and a relaxed gathering lets people warm to each other without any ceremony."
    counsel: "Suggest something easy with a few people, where talk can happen by itself."
  against:
    motif: "means"
    text: "Liking needs time in the same room, and busy weeks do not always provide much of that."
    counsel: "Find one gathering this fortnight where there will be time for a proper conversation."
9H:
  for:
    motif: "clarity"
    text: "You are honest with yourself about wanting love, and that makes it easier to recognise."
    counsel: "Put into words how you would like to feel with someone, and use that as your guide."
  against:
    motif: "ideal"
    text: "It is the card of longing, and when so much rides on every small encounter, it is hard to be natural."
    counsel: "Give some time this week to another wish, one that is entirely in your hands."
10H:
  for:
    motif: "support"
    text: "The people who already love you give you confidence to take out with you."
    counsel: "Spend time with the people who already love you, and take that mood out with you."
  against:
    motif: "ideal"
    text: "It stands for the picture of happiness ever after, and beside that any real beginning looks rather small."
    counsel: "Do one thing now that you have been saving until you had someone."
JH:
  for:
    motif: "support"
    text: "It is the card of the closest friend, and good friends are a help in love, for courage as much as for advice."
    counsel: "Tell a good friend what you are hoping for, and let them encourage you."
  against:
    motif: "silence"
    text: "It stands for the secret admirer, and nobody can respond to a hope that they know nothing about."
    counsel: "Tell a close friend what you are hoping for, and hear how it sounds aloud."
QH:
  for:
    motif: "warmth"
    text: "You have real tenderness to give, and it shows in how you treat people long before anything is declared."
    counsel: "Notice who is gentle with you in return, and give that your attention."
  against:
    motif: "ideal"
    text: "A heart set on one picture of love leaves little room for the real thing."
    counsel: "Give some of that care to your own week, and keep your plans open."
KH:
  for:
    motif: "warmth"
    text: "Your pleasure in people shows, and that spares anyone who likes you much of the fear of saying so."
    counsel: "Greet people as gladly as you feel, and let that be enough for now."
  against:
    motif: "haste"
    text: "It is an impulsive card, and enthusiasm can run a long way ahead while another person is still warming up."
    counsel: "Halve the next generous gesture you think of, and see how it is received."
AS:
  for:
    motif: "clarity"
    text: "You would rather know where you stand than live on a guess, and that keeps your hopes attached to real life."
    counsel: "Take what people plainly say at face value, whether or not it is what you expected."
  against:
    motif: "strain"
    text: "It stands for the fear of a refusal, which can loom so large that it feels like a judgement on all of you."
    counsel: "Plan how you would look after yourself after a disappointment, so that it frightens you less."
  passing: "Any fear of being turned down is shrinking to a more manageable size."
2S:
  for:
    motif: "steadiness"
    text: "You can sit through a quiet spell without panicking, and that patience gives a new attachment room to grow."
    counsel: "Use the quiet stretches for your own life, so that you have news to bring."
  against:
    motif: "delay"
    text: "It is the card of distance, and things move slowly when two people's paths do not cross very often."
    counsel: "Look at your usual week, and find one place where it could be more sociable."
  passing: "Any sense that love is a long way off is lifting, and people seem more within reach."
3S:
  for:
    motif: "openness"
    text: "You can enjoy someone's company without knowing where it leads, which is most of what the early days require."
    counsel: "Favour a walk or a small outing, where talk comes easily side by side."
  against:
    motif: "others"
    text: "Half of any romance is up to another person, and no amount of thinking on your side can decide it for them."
    counsel: "Work out what you would want to know, and save the question for a natural moment."
4S:
  for:
    motif: "steadiness"
    text: "You can take a break from hoping without giving it up, and you come back to people fresher for it."
    counsel: "Keep one evening this week entirely free of romance, including thinking about it."
  against:
    motif: "strain"
    text: "Hoping is tiring work, and when you are worn out even a promising conversation feels like one more thing to manage."
    counsel: "Take a few days off from wondering, and catch up on sleep and neglected pleasures."
  passing: "Any tiredness that has come with hoping is lifting, and company sounds more appealing."
5S:
  for:
    motif: "openness"
    text: "It is a card with some spark in it, and a lively, playful manner is more memorable than constant agreement."
    counsel: "Disagree cheerfully about something small, and see whether the talk gets better."
  against:
    motif: "strain"
    text: "Nerves can make you sharp or offhand just when you care most, and a newcomer cannot know what lies behind it."
    counsel: "If a remark comes out wrong, say that you were nervous and try it again."
6S:
  for:
    motif: "steadiness"
    text: "You do not need instant results, and can keep a warm, full life going while love takes the long way round."
    counsel: "Choose a way of spending time with people that you could happily keep up for months."
  against:
    motif: "delay"
    text: "Love can be slow to arrive, and the wait is no reflection on you."
    counsel: "Recall one recent moment of real connection, however brief, and what made it possible."
7S:
  for:
    motif: "warmth"
    text: "You know how easily feelings bruise, and that makes you careful with other people's, which a shy heart notices."
    counsel: "Go at a pace that feels kind to you, and say so if you need to."
  against:
    motif: "past"
    text: "It is the card of old sorrows, and any earlier disappointment can make an ordinary silence feel like a repeat."
    counsel: "When something stings, ask yourself how much of it belongs to today."
  passing: "Any earlier disappointment is aching less, which leaves more room for someone new."
8S:
  for:
    motif: "clarity"
    text: "You listen to your own misgivings, so you can be hopeful about someone and still keep your feet on the ground."
    counsel: "Know what you would not accept from anyone, and keep first meetings simple and public."
  against:
    motif: "doubt"
    text: "It is the card of caution, and thinking too hard can turn up a reason against every possible opening."
    counsel: "Sort your misgivings into those with evidence behind them and those that are only nerves."
  passing: "Any second-guessing is dying down, while your good sense stays with you."
9S:
  for:
    motif: "steadiness"
    text: "It is a card of worry, but it also shows staying power: your hope has outlasted every anxious night so far."
    counsel: "Remember what got you through a past worry, and keep it within reach."
  against:
    motif: "strain"
    text: "Late at night one uncertainty can grow into a fear of always being alone."
    counsel: "Leave the subject alone after bedtime, and tell someone kind about it in daylight."
  passing: "Any fear that love is only for other people is losing its grip."
10S:
  for:
    motif: "openness"
    text: "You do not like to be boxed in, and being willing to change your routine gives love more ways to find you."
    counsel: "Change one part of your usual week, and see who it brings you across."
  against:
    motif: "means"
    text: "It is the card of being hemmed in, and duties and routine can leave hardly a free evening for romance."
    counsel: "Clear one evening of obligations, and spend it somewhere other than the usual places."
  passing: "If your weeks have been too full for romance, they are starting to loosen up."
JS:
  for:
    motif: "steadiness"
    text: "You care more for plans that are kept than for vague talk, and that reliability gives a beginning something to build on."
    counsel: "Put your hopes in plans that have a date, and hold the others lightly."
  against:
    motif: "delay"
    text: "It is the card of good intentions, and a romance can stay at the stage of maybe for a long time."
    counsel: "Swap half an hour of wondering for half an hour among people."
  passing: "If things have been standing still, they are starting to stir, a little at a time."
QS:
  for:
    motif: "clarity"
    text: "You can be alone without accepting just anyone, and you are quick to notice when charm has an unkind edge."
    counsel: "Notice how a person speaks about others, and trust what that tells you."
  against:
    motif: "doubt"
    text: "It stands for the inner critic, which makes you doubt your chances and is never fair about them."
    counsel: "Ask someone who is fond of you what they would tell a stranger about you."
  passing: "Any inner voice that doubts your chances is getting quieter, and less convincing."
KS:
  for:
    motif: "clarity"
    text: "You know what you want from life and take people seriously, which is reassuring to anyone who wants something real."
    counsel: "Talk about what matters to you, and ask as many questions as you answer."
  against:
    motif: "others"
    text: "It stands for a decision that is someone else's to make, and feeling judged makes it hard to relax."
    counsel: "Favour occasions with something to do, so that nobody has to sit and be examined."
