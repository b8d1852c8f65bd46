# Hoping: a love not yet had. There may or may not be a particular person.
AC:
  for:
    motif: "support"
    text: "It is the card of plenty. You have a good life of your own to lean on, which takes the pressure off romance."
    counsel: "Keep your own plans in the diary this week, and let romance fit around them."
  against:
    motif: "doubt"
    text: "It is natural to want to be sure before showing interest, but beginnings are nearly always uncertain."
    counsel: "Enjoy one friendly conversation without asking it to prove anything about the future."
2C:
  for:
    motif: "clarity"
    text: "You know your own worth, with or without romance, and that lets you see clearly who is right for you."
    counsel: "Plan one outing that you would enjoy equally alone or in company."
  against:
    motif: "past"
    text: "It stands for let-downs, and any old one can make you expect another before anything has happened."
    counsel: "When you enjoy someone's company, allow it to show on your face."
  passing: "Any habit of expecting a let-down is loosening, and hope comes more easily."
3C:
  for:
    motif: "clarity"
    text: "It is the card of second chances. Experience has taught you who suits you, and you can trust that judgement."
    counsel: "Think what has made you feel at ease with people before, and look for that."
  against:
    motif: "past"
    text: "It is the card of second chances, and it is hard to take one while you are still comparing it with the past."
    counsel: "Name one thing you would like to do differently this time, and keep it small."
4C:
  for:
    motif: "clarity"
    text: "You can tell charm from real interest, and that good sense keeps your hopes in the right place."
    counsel: "Go by what a person does over several weeks, and give single moments less weight."
  against:
    motif: "doubt"
    text: "It stands for mixed signals. Early on, the same word or look can be read in half a dozen ways."
    counsel: "Separate what has actually been said or done from what you have supplied yourself."
  passing: "Any confusion over signs and signals is clearing, and plain facts are easier to see."
5C:
  for:
    motif: "clarity"
    text: "It is the card of a good match. You know what you want in someone, and that is a sounder guide than excitement."
    counsel: "Spend time on something you really enjoy, where it is easy to have things in common."
  against:
    motif: "ideal"
    text: "It is the card of the perfect match, and real romance seldom lives up to the one in your head."
    counsel: "Think of one question whose answer would tell you whether someone really suits you."
6C:
  for:
    motif: "steadiness"
    text: "It is the card of effort that pays. You are steady and reliable, and affection often grows out of exactly that."
    counsel: "Give one regular evening to something sociable that is worth doing for itself."
  against:
    motif: "ideal"
    text: "It is a card that wants results, and expecting every conversation to lead somewhere is a lot to ask."
    counsel: "Count your next sociable evening a success if you simply enjoyed it."
7C:
  for:
    motif: "openness"
    text: "It is a lucky card, and you are open to the chance moments that move a romance along."
    counsel: "Leave a little slack in your week, so that there is time for an unplanned conversation."
  against:
    motif: "delay"
    text: "It stands for waiting on luck, and a happy accident can be a long time coming by itself."
    counsel: "Say yes to one ordinary occasion where there is time to talk."
8C:
  for:
    motif: "steadiness"
    text: "You know better than to want too much too soon, and that patience gives feelings room to grow."
    counsel: "Let one pleasant exchange be enough for the day in which it happens."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and when hopes run high, a small good sign never feels like enough."
    counsel: "Put the phone away for an evening, and do something that is satisfying in itself."
  passing: "Any urge to expect too much is settling, and small things can be enjoyed as they are."
9C:
  for:
    motif: "clarity"
    text: "You know who you are and will not pretend otherwise, so any affection you win is really for you."
    counsel: "Mention one thing you really care about the next time you are tempted just to agree."
  against:
    motif: "ideal"
    text: "It is a proud card, and wanting love to happen only on your own terms leaves it little room."
    counsel: "Think of one way this could go well that is different from the way you had pictured."
  passing: "Any fixed idea of how love ought to happen is starting to soften."
10C:
  for:
    motif: "openness"
    text: "It is the card of unexpected luck, and you are open to love happening in a way you never planned."
    counsel: "Accept one invitation that you would usually think was not your sort of thing."
  against:
    motif: "ideal"
    text: "It stands for hoping to be swept off your feet, and beside that picture a slow beginning hardly seems to count."
    counsel: "Notice whose company leaves you in a better mood, however undramatic it is."
JC:
  for:
    motif: "steadiness"
    text: "It is the card of the reliable friend. You do what you say you will, and that steadiness is very attractive."
    counsel: "When you make a plan with someone, give it a day and a place."
  against:
    motif: "silence"
    text: "It is the card of the good friend, but friendliness alone may not tell anyone that you feel something more."
    counsel: "Ask a friend who knows you well how you come across when you like someone."
QC:
  for:
    motif: "warmth"
    text: "It is a tender card. You have a warm, gentle way of paying attention, and people remember it."
    counsel: "Wear what makes you feel most like yourself, and give your attention to the conversation."
  against:
    motif: "doubt"
    text: "It stands for confidence that wavers, and self-doubt can make even real interest hard to believe."
    counsel: "Answer the next compliment with a thank you, and resist arguing with it."
KC:
  for:
    motif: "clarity"
    text: "It is the card of honesty. You know your own mind and have no taste for games, which saves a lot of confusion."
    counsel: "Get clear about what you are looking for, so that you can say it simply if asked."
  against:
    motif: "silence"
    text: "It is a correct, reserved card, and good manners can hide an interest so well that nobody notices it."
    counsel: "Let one personal remark into a conversation that would usually stay polite."
AD:
  for:
    motif: "warmth"
    text: "It is the card of the love letter. You know how to say something warm, and a little of that goes a long way."
    counsel: "Keep what you say short and warm, and leave room for an answer."
  against:
    motif: "delay"
    text: "It stands for waiting, and romance keeps to its own timetable, however ready you are."
    counsel: "Make one plan for this week that needs nobody's reply to be enjoyable."
2D:
  for:
    motif: "clarity"
    text: "You know what draws you to a person, and you trust your own judgement about it."
    counsel: "Notice how you feel in someone's company before you collect opinions about them."
  against:
    motif: "others"
    text: "It is the old card of disapproval, and wondering what other people think can make anyone self-conscious about love."
    counsel: "Share your hopes with one person who is reliably on your side."
  passing: "Any worry about what others would say is fading, and your own liking counts for more."
3D:
  for:
    motif: "clarity"
    text: "You notice whether effort runs both ways, which helps you put your hopes where there is something coming back."
    counsel: "Offer about as much as you are offered, and see whether it feels easy."
  against:
    motif: "doubt"
    text: "It stands for keeping score, and analysing every little sign brings more doubt than answers."
    counsel: "Judge your next conversation only by whether you both seemed to enjoy it."
  passing: "Any urge to analyse every little sign is wearing off, and the doubts with it."
4D:
  for:
    motif: "steadiness"
    text: "You let trust grow a step at a time, and that patience gives romance a solid start."
    counsel: "Share something small first, and notice how carefully it is handled."
  against:
    motif: "past"
    text: "It stands for disappointed trust, and any old let-down can make it harder to open up now."
    counsel: "Choose one true, unimportant thing about yourself that you would be comfortable telling."
  passing: "Any wariness left from the past is relaxing, and being known feels less risky."
5D:
  for:
    motif: "openness"
    text: "It is the card of surprises, and you are open to the unplanned moments that romance thrives on."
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
    text: "It stands for promises made too early, and imagination can race months ahead of anything that has happened."
    counsel: "When you catch yourself planning years ahead, come back to what you would enjoy this week."
  passing: "Any urge to settle the whole future at once is easing, so things can start gently."
7D:
  for:
    motif: "clarity"
    text: "You go by what you see for yourself rather than by hearsay, and that keeps your judgement sound."
    counsel: "Rely on real conversations for your impressions, and take hearsay lightly."
  against:
    motif: "others"
    text: "It is the old card of gossip. Everyone has a theory about romance, and their opinions can drown out your own."
    counsel: "Take a week off from dating advice, and notice what you think yourself."
  passing: "Whatever other people say about your love life is losing its hold on you."
8D:
  for:
    motif: "steadiness"
    text: "It is the card of love that ripens slowly, and you have the patience to let it."
    counsel: "Allow a liking several meetings before you ask yourself what it amounts to."
  against:
    motif: "delay"
    text: "It stands for love that comes late, and romance takes its own time, however ready you feel."
    counsel: "Plan something to look forward to this month, so that you are not just waiting."
9D:
  for:
    motif: "openness"
    text: "It is a lively, curious card, and your interest in people makes you easy to talk to."
    counsel: "Try one place you have never been, of a kind you would happily suggest to someone."
  against:
    motif: "haste"
    text: "It is a restless card, and when little seems to be happening, it is tempting to force the pace."
    counsel: "Spend the spare energy on an outing of your own, and give romance a quiet week."
10D:
  for:
    motif: "support"
    text: "It is the card of plenty. You have friends and interests to lean on, whatever happens in love."
    counsel: "Talk about something you love doing, since that is when you are easiest to like."
  against:
    motif: "means"
    text: "It stands for practical things, and work and a full diary can leave little room for romance."
    counsel: "Favour simple, inexpensive occasions where there is nothing to do but talk."
JD:
  for:
    motif: "clarity"
    text: "You have the good sense to ask whether someone is right for you, as well as whether they like you."
    counsel: "After time with someone, check whether you feel better or smaller than before."
  against:
    motif: "strain"
    text: "It stands for self-consciousness, and nerves about how you come across make it hard to enjoy anyone's company."
    counsel: "In your next conversation, try to learn one thing you could not have guessed."
  passing: "Any nerves about how you come across are easing, and it is easier to be yourself."
QD:
  for:
    motif: "openness"
    text: "It is the card of the flirt. You can keep things light and playful, which makes it easy to show interest."
    counsel: "Keep things light, and notice whether the playfulness is being returned."
  against:
    motif: "silence"
    text: "It stands for light talk, and pleasant chatter can go on for ages without anyone saying what they feel."
    counsel: "Let one conversation move past the banter to something you actually care about."
KD:
  for:
    motif: "warmth"
    text: "It is a fiery card. You care wholeheartedly, and that kind of warmth is hard to miss."
    counsel: "Show your enthusiasm in small amounts, and let the response set the pace."
  against:
    motif: "haste"
    text: "It is a hot-headed card, and it is hard to stay patient when you want something that cannot be hurried."
    counsel: "When the impatience builds, go for a walk before you say or send anything."
  passing: "Any impatience is cooling, and it is easier to see the funny side of things."
AH:
  for:
    motif: "warmth"
    text: "It is the card of home. Your warmth puts people at ease, and that is where a good deal of love starts."
    counsel: "Choose familiar, comfortable places for meeting people, where you are most yourself."
  against:
    motif: "delay"
    text: "It is the card of home, and comfortable routines can keep things just as they are for a long time."
    counsel: "Trade one evening in for an hour somewhere friendly and close to home."
2H:
  for:
    motif: "warmth"
    text: "It is the card of small kindnesses. You notice and remember things about people, and that warmth is very winning."
    counsel: "Ask after something that a person mentioned the last time you spoke."
  against:
    motif: "strain"
    text: "It is a careful card, and worrying about putting a foot wrong can take the pleasure out of romance."
    counsel: "Allow yourself one draft of anything you want to say, and keep it simple."
3H:
  for:
    motif: "steadiness"
    text: "You know that feelings can run ahead of good sense, and you have the patience to slow down."
    counsel: "Leave anything composed late at night until morning, and read it again then."
  against:
    motif: "haste"
    text: "It stands for rashness, and in the suspense it is tempting to force an answer too soon."
    counsel: "Wait a day before any grand gesture, and see whether a small one would do."
  passing: "Any urge to force an answer is subsiding, and the suspense is easier to live with."
4H:
  for:
    motif: "clarity"
    text: "You know what you want, and you are not easily taken in by charm."
    counsel: "Settle on the three qualities you really need, and be curious about everything else."
  against:
    motif: "ideal"
    text: "It is a card that is hard to please, and no real person can match the one in your imagination."
    counsel: "Pick one requirement that is really only a preference, and relax it for a month."
5H:
  for:
    motif: "clarity"
    text: "You can tell a passing insecurity from a real sign, and that keeps your head clear."
    counsel: "When doubt strikes, ask whether anything has actually happened since you last felt hopeful."
  against:
    motif: "others"
    text: "It stands for needless jealousy, and comparing yourself with other people can knock your confidence for no good reason."
    counsel: "Stay off other people's photographs for a few days, and see how your confidence does."
  passing: "Any habit of comparing yourself with others is fading, and you feel more like yourself."
6H:
  for:
    motif: "warmth"
    text: "It is the card of courtship. You are warm and generous with people, which makes you easy to approach."
    counsel: "Offer one small kindness, and leave space to see what is offered in return."
  against:
    motif: "haste"
    text: "It is a trusting card, and it is easy to give your whole heart too quickly."
    counsel: "Keep most of your week for yourself, and let any interest be matched as it grows."
7H:
  for:
    motif: "steadiness"
    text: "You are steady in your affections, and you do not let one good or bad day decide things."
    counsel: "Give more weight to ordinary, regular kindness than to the occasional dazzling moment."
  against:
    motif: "doubt"
    text: "It is a changeable card: hopeful one day and doubtful the next, though very little has happened in between."
    counsel: "Consider your chances only once a week, and leave them alone in between."
  passing: "Any swings between hope and doubt are getting smaller, and your mood depends less on them."
8H:
  for:
    motif: "support"
    text: "It is the card of good company, and having friends around you takes much of the pressure off romance."
    counsel: "Suggest something easy with a few people, where talk can happen by itself."
  against:
    motif: "means"
    text: "It stands for social plans. Romance needs time together, and busy weeks do not always allow it."
    counsel: "Find one gathering this fortnight where there will be time for a proper conversation."
9H:
  for:
    motif: "clarity"
    text: "You are honest with yourself about what your heart wants, and that gives you something clear to go by."
    counsel: "Put into words how you would like to feel with someone, and use that as your guide."
  against:
    motif: "ideal"
    text: "It stands for longing, and when your hopes are so high, it is hard to relax and be yourself."
    counsel: "Give some time this week to another wish, one that is entirely in your hands."
10H:
  for:
    motif: "support"
    text: "It is the card of happiness at home, and the people who already love you are there whatever happens."
    counsel: "Spend time with the people who already love you, and take that mood out with you."
  against:
    motif: "ideal"
    text: "It stands for the picture of happiness ever after, and beside that any real beginning looks rather small."
    counsel: "Do one thing now that you have been saving until you had someone."
JH:
  for:
    motif: "support"
    text: "It is the card of the closest friend, and having someone to confide in is a great help in love."
    counsel: "Tell a good friend what you are hoping for, and let them encourage you."
  against:
    motif: "silence"
    text: "It stands for the secret admirer, and nobody can respond to a hope that they know nothing about."
    counsel: "Think of one small, easy way to let your interest show."
QH:
  for:
    motif: "warmth"
    text: "It is the card of a loving heart. You have real tenderness to give, and it shows in how you treat people."
    counsel: "Notice who is gentle with you in return, and give that your attention."
  against:
    motif: "ideal"
    text: "It is a devoted card, and a heart set on one picture of love leaves little room for the real thing."
    counsel: "Write down what you really need from someone, and leave the other details open."
KH:
  for:
    motif: "warmth"
    text: "It is a warm-hearted card. When you like someone it shows, and that makes it easier for them to like you back."
    counsel: "Greet people as gladly as you feel, and let that be enough for now."
  against:
    motif: "haste"
    text: "It is an impulsive card, and enthusiasm can rush ahead before feelings have had time to grow."
    counsel: "Before any big gesture, try a small one and see how it is received."
AS:
  for:
    motif: "clarity"
    text: "You would rather know the truth than live on a guess, and that honesty keeps your head clear."
    counsel: "Take what people plainly say at face value, whether or not it is what you expected."
  against:
    motif: "strain"
    text: "It stands for the fear of being turned down, and that worry can loom far larger than it deserves to."
    counsel: "Tell a good friend what you are nervous about, and let them put it in proportion."
  passing: "Any fear of being turned down is shrinking to a more manageable size."
2S:
  for:
    motif: "steadiness"
    text: "You can sit through a quiet spell without panicking, and that patience gives feelings room to grow."
    counsel: "Use the quiet stretches for your own life, so that you have news to bring."
  against:
    motif: "delay"
    text: "It stands for distance, and closeness can take longer to come than you would like."
    counsel: "Look at your usual week, and find one place where it could be more sociable."
  passing: "Any sense that love is a long way off is starting to lift."
3S:
  for:
    motif: "openness"
    text: "It is the card of the journey, and you are open to seeing where things lead without needing a map."
    counsel: "Favour a walk or a small outing, where talk comes easily side by side."
  against:
    motif: "others"
    text: "It stands for what you cannot steer. Half of any romance is up to the other person."
    counsel: "Notice whether your interest is being returned before you put in more effort."
4S:
  for:
    motif: "steadiness"
    text: "It is the card of rest. You know how to pace yourself, and you do not need everything to happen at once."
    counsel: "Keep one evening this week entirely free of romance, including thinking about it."
  against:
    motif: "strain"
    text: "It stands for tiredness. Hoping and wondering are wearing, and everything looks less promising when you are worn out."
    counsel: "Take a few days off from wondering, and catch up on sleep and neglected pleasures."
  passing: "Any tiredness that has come with hoping is lifting, and company sounds more appealing."
5S:
  for:
    motif: "openness"
    text: "It is a lively card, and your playful, open manner makes you fun to be around."
    counsel: "Disagree cheerfully about something small, and see whether the talk gets better."
  against:
    motif: "strain"
    text: "It is a highly strung card, and nerves can make you awkward just when you care most."
    counsel: "If a remark comes out wrong, say that you were nervous and try it again."
6S:
  for:
    motif: "steadiness"
    text: "It is the card of slow rewards, and you have the patience to let love take its time."
    counsel: "Choose a way of spending time with people that you could happily keep up for months."
  against:
    motif: "delay"
    text: "It is the card of the long road. Love can be slow to take shape, and that is no reflection on you."
    counsel: "Fill the next few weeks with things you enjoy, and give romance time to catch up."
7S:
  for:
    motif: "warmth"
    text: "You know how easily feelings bruise, and that makes you gentle with other people's."
    counsel: "Go at a pace that feels kind to you, and say so if you need to."
  against:
    motif: "past"
    text: "It stands for old sorrows, and any earlier disappointment can make you expect the same again."
    counsel: "When something stings, ask yourself how much of it belongs to today."
  passing: "Any earlier disappointment is aching less, which leaves more room for someone new."
8S:
  for:
    motif: "clarity"
    text: "You listen to your own misgivings, so you can be hopeful about someone and still keep your feet on the ground."
    counsel: "Know what you would not accept from anyone, and keep first meetings simple and public."
  against:
    motif: "doubt"
    text: "It stands for caution, and overthinking can turn even a good sign into a reason for doubt."
    counsel: "Sort your misgivings into those with evidence behind them and those that are only nerves."
  passing: "Any second-guessing is dying down, while your good sense stays with you."
9S:
  for:
    motif: "steadiness"
    text: "It is a card of worry, but it also shows staying power, because you do not give up hope easily."
    counsel: "Remember what got you through a past worry, and keep it within reach."
  against:
    motif: "strain"
    text: "It stands for worry, and questions of love always look worse when you lie awake over them."
    counsel: "Leave the subject alone after bedtime, and tell someone kind about it in daylight."
  passing: "Any worry about love is losing its grip, and it is easier to feel hopeful."
10S:
  for:
    motif: "openness"
    text: "You do not like to be boxed in, and being willing to try something different gives love more chances."
    counsel: "Change one part of your usual week, and see who you run into."
  against:
    motif: "means"
    text: "It stands for being hemmed in, and duties and routine can leave hardly a free evening for romance."
    counsel: "Clear one evening of obligations, and spend it somewhere other than the usual places."
  passing: "If your weeks have been too full for romance, they are starting to loosen up."
JS:
  for:
    motif: "steadiness"
    text: "You put more faith in actions than in talk, and that reliability gives romance something to build on."
    counsel: "Put your hopes in plans that have a date, and hold the others lightly."
  against:
    motif: "delay"
    text: "It stands for good intentions, and a romance can stay at the stage of maybe for a long time."
    counsel: "Swap half an hour of wondering for half an hour among people."
  passing: "If things have been standing still, they are starting to stir, a little at a time."
QS:
  for:
    motif: "clarity"
    text: "You know your own worth, and you see people as they really are."
    counsel: "Notice how a person speaks about others, and trust what that tells you."
  against:
    motif: "doubt"
    text: "It stands for the inner critic, which makes you doubt your chances and is never fair about them."
    counsel: "Ask someone who is fond of you what they would tell a stranger about you."
  passing: "Any inner voice that doubts your chances is getting quieter, and less convincing."
KS:
  for:
    motif: "clarity"
    text: "You know what you want, and you can think clearly even when your heart is involved."
    counsel: "Talk about what matters to you, and ask as many questions as you answer."
  against:
    motif: "others"
    text: "It stands for decisions that are out of your hands, and nobody can make up another person's mind for them."
    counsel: "Let your own interest show a little, and give the other person room to decide."
