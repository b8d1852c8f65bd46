# Hoping: a love not yet had. There may or may not be a particular person.
AC:
  for:
    theme: "self-possession"
    text: "You have a life that stands up by itself, so you can offer someone your company without needing them to rescue you."
    echo: "your well-founded life"
    counsel: "Keep your own plans in the diary this week, and let romance fit around them."
  against:
    theme: "a need for certainty"
    text: "You would like it in writing that you are wanted before showing any interest, and beginnings seldom come with a guarantee."
    echo: "the wish for a guarantee"
    counsel: "Enjoy one friendly conversation without asking it to prove anything about the future."
2C:
  for:
    theme: "independence"
    text: "You know how to be on your own, which means that you can choose someone because you like them."
    echo: "your ease on your own"
    counsel: "Plan one outing that you would enjoy equally alone or in company."
  against:
    theme: "expecting a let-down"
    text: "You brace for disappointment so early that your interest can look, from the outside, very much like indifference."
    echo: "the early bracing"
    counsel: "When you enjoy someone's company, allow it to show on your face."
  passing: "The habit of expecting a let-down is loosening, and hope feels a little less foolish."
3C:
  for:
    theme: "what experience has taught you"
    text: "You know more than you once did about who suits you, and can give a quiet first impression a second look."
    echo: "that second look"
    counsel: "Think what has made you feel at ease with people before, and look for that."
  against:
    theme: "an old pattern"
    text: "You are reading what might begin by the light of what happened before, and that gives anyone new an old part to play."
    echo: "the shadow of what happened before"
    counsel: "Name one thing you would like to do differently this time, and keep it small."
4C:
  for:
    theme: "an eye for consistency"
    text: "You can tell charm from steady interest, which saves your heart for someone whose words and actions agree."
    echo: "your eye for steady interest"
    counsel: "Go by what a person does over several weeks, and give single moments less weight."
  against:
    theme: "reading too much into signs"
    text: "A glance or a silence can be read six ways, and your story about your chances changes with every reading."
    echo: "that changing story"
    counsel: "Separate what has actually been said or done from what you have supplied yourself."
  passing: "The confusion of trying to read every sign is clearing, and plain facts are easier to see."
5C:
  for:
    theme: "a sense of what fits"
    text: "You are looking for someone whose life would sit well beside yours, and that is a sounder guide than a racing pulse."
    echo: "your feel for a good fit"
    counsel: "Spend time on something you really enjoy, where it is easy to have things in common."
  against:
    theme: "an untested match"
    text: "A pairing can look perfect in your head, but only ordinary time together shows whether two people actually suit."
    echo: "that perfect pairing"
    counsel: "Think of one question whose answer would tell you whether someone really suits you."
6C:
  for:
    theme: "steady effort"
    text: "You are willing to turn up and take an interest, and familiarity starts more romances than thunderbolts do."
    echo: "your willingness to turn up"
    counsel: "Give one regular evening to something sociable that is worth doing for itself."
  against:
    theme: "treating love as a task"
    text: "Once every conversation has to produce a result, getting to know someone starts to feel like a second job."
    echo: "the demand for results"
    counsel: "Count your next sociable evening a success if you simply enjoyed it."
7C:
  for:
    theme: "a light touch"
    text: "You can make something of a chance conversation, and most romances begin with nothing grander than that."
    echo: "your way with chance conversation"
    counsel: "Leave ten minutes spare when you go out, so that a conversation has room to run on."
  against:
    theme: "leaving it to luck"
    text: "You are hoping that a happy accident will do the work, and accidents need rather more opportunities than they are getting."
    echo: "the wait for a happy accident"
    counsel: "Say yes to one ordinary occasion where there is time to talk."
8C:
  for:
    theme: "a sense of proportion"
    text: "You know that wanting too much too soon can crowd a beginning, so you can enjoy a little for what it is."
    echo: "your pleasure in a little"
    counsel: "Let one pleasant exchange be enough for the day in which it happens."
  against:
    theme: "hunger for reassurance"
    text: "Each hopeful sign satisfies you for about an hour, and then you need a larger one to feel the same."
    echo: "the need for another sign"
    counsel: "Put the phone away for an evening, and do something that is satisfying in itself."
  passing: "The craving for one more sign is settling, and you can enjoy things at their own size."
9C:
  for:
    theme: "self-respect"
    text: "You will not turn yourself into someone else to be liked, so any affection you win is really for you."
    echo: "your refusal to pretend"
    counsel: "Mention one thing you really care about the next time you are tempted just to agree."
  against:
    theme: "pride"
    text: "You would hate to be seen caring first, and if everyone holds to that rule nobody ever finds out anything."
    echo: "the rule against caring first"
    counsel: "Practise paying a small, sincere compliment without waiting to receive one."
  passing: "The need to seem indifferent is softening, and being seen to care feels less like losing."
10C:
  for:
    theme: "openness to surprise"
    text: "You can be delighted by something you never planned, which gives love more than one way to reach you."
    echo: "your readiness to be delighted"
    counsel: "Accept one invitation that you would usually think was not your sort of thing."
  against:
    theme: "waiting for a thunderbolt"
    text: "You picture love arriving all at once, and beside that picture a slow, friendly beginning hardly seems to count."
    echo: "that all-at-once picture"
    counsel: "Notice whose company leaves you in a better mood, however undramatic it is."
JC:
  for:
    theme: "reliability"
    text: "You do what you say you will, and to anyone tired of guessing games that is a very attractive quality."
    echo: "your habit of keeping your word"
    counsel: "When you make a plan with someone, give it a day and a place."
  against:
    theme: "hiding behind friendliness"
    text: "Being helpful and pleasant feels safe, but it looks the same whether you are smitten or merely well brought up."
    echo: "that safe pleasantness"
    counsel: "Ask a friend who knows you well how you come across when you like someone."
QC:
  for:
    theme: "quiet attractiveness"
    text: "You have a gentle way of paying attention, and people remember how it felt to be listened to like that."
    echo: "your gentle attention"
    counsel: "Wear what makes you feel most like yourself, and give your attention to the conversation."
  against:
    theme: "doubting your own appeal"
    text: "You go over your supposed flaws so thoroughly that a sign of real interest would have trouble being believed."
    echo: "the list of supposed flaws"
    counsel: "Answer the next compliment with a thank you, and resist arguing with it."
KC:
  for:
    theme: "sincerity"
    text: "You mean what you say and have no taste for games, which makes you a restful person to get to know."
    echo: "your dislike of games"
    counsel: "Get clear about what you are looking for, so that you can say it simply if asked."
  against:
    theme: "too much correctness"
    text: "You are so careful to behave well and presume nothing that very little of your warmth gets past the good manners."
    echo: "that careful politeness"
    counsel: "Let one personal remark into a conversation that would usually stay polite."
AD:
  for:
    theme: "a way with words"
    text: "You can say a warm thing simply, and at the start of a romance one clear sentence does a lot of work."
    echo: "that one clear sentence"
    counsel: "Keep what you say short and warm, and leave room for an answer."
  against:
    theme: "waiting for a signal"
    text: "You hang so much on some message or invitation arriving that the rest of your day has become a waiting room."
    echo: "that waiting room"
    counsel: "Make one plan for this week that needs nobody's reply to be enjoyable."
2D:
  for:
    theme: "knowing your own taste"
    text: "You know what draws you to a person, and do not need a committee to approve it first."
    echo: "your own taste in people"
    counsel: "Notice how you feel in someone's company before you collect opinions about them."
  against:
    theme: "fear of what people think"
    text: "Imagining the comments, if you showed interest and it came to nothing, makes a private hope feel like a public risk."
    echo: "the imagined commentary"
    counsel: "Share your hopes with one person who is reliably on your side."
  passing: "The worry about what others would say is fading, and your own liking counts for more."
3D:
  for:
    theme: "a sense of fair play"
    text: "You notice whether effort runs both ways, which helps you put your hopes where there is something coming back."
    echo: "your eye for shared effort"
    counsel: "Offer about as much as you are offered, and see whether it feels easy."
  against:
    theme: "keeping score"
    text: "Counting who spoke first and who took longer to answer turns getting to know someone into a contest nobody enjoys."
    echo: "the constant counting"
    counsel: "Judge your next conversation only by whether you both seemed to enjoy it."
  passing: "The urge to count every move and reply is wearing off, and talk comes more naturally."
4D:
  for:
    theme: "well-placed trust"
    text: "You open up by stages, which gives a new person the chance to earn your confidence and you the time to watch."
    echo: "your way of opening by stages"
    counsel: "Share something small first, and notice how carefully it is handled."
  against:
    theme: "guardedness"
    text: "You keep the real things back in case they are mishandled, which leaves anyone interested with very little to get to know."
    echo: "the holding back"
    counsel: "Choose one true, unimportant thing about yourself that you would be comfortable telling."
  passing: "An old wariness is relaxing, and letting someone know you seems less of a hazard."
5D:
  for:
    theme: "spontaneity"
    text: "You can say yes at short notice, and early romance is largely made of openings that nobody had planned."
    echo: "your yes at short notice"
    counsel: "Keep one evening unbooked this week, and use it for whatever sounds fun."
  against:
    theme: "too fixed a script"
    text: "You have rehearsed how it ought to happen so often that an opening in any other form could slip past."
    echo: "the rehearsed version"
    counsel: "Go into your next conversation with one real question and no prepared lines."
6D:
  for:
    theme: "an unhurried heart"
    text: "You know that a fast start proves little, so you can let a liking grow before you give it a name."
    echo: "your patience with a beginning"
    counsel: "Think only as far as the next pleasant meeting, and leave the rest unplanned."
  against:
    theme: "running ahead"
    text: "Your imagination has reached the shared holidays already, and real life, which is still at the beginning, seems slow beside it."
    echo: "that racing imagination"
    counsel: "When you catch yourself planning years ahead, come back to what you would enjoy this week."
  passing: "The urge to settle the whole future at once is easing, so a beginning can be a beginning."
7D:
  for:
    theme: "trust in your own impressions"
    text: "You prefer what you have seen of a person to what is said about them, which gives everyone a fairer start."
    echo: "your first-hand view"
    counsel: "Rely on real conversations for your impressions, and take hearsay lightly."
  against:
    theme: "too much advice"
    text: "Everyone has a theory about how romance works, and following them all leaves you second-guessing the simplest hello."
    echo: "the crowd of theories"
    counsel: "Take a week off from dating advice, and notice what you think yourself."
  passing: "Other people's theories about your love life are losing their hold, and your own impressions are returning."
8D:
  for:
    theme: "patience with slow beginnings"
    text: "You can let affection take its time, and some of the best matches are between people who were slow to notice each other."
    echo: "your willingness to give it time"
    counsel: "Allow a liking several meetings before you ask yourself what it amounts to."
  against:
    theme: "feeling late"
    text: "Other people seem to have paired off on schedule, and the sense of a clock running puts pressure on every encounter."
    echo: "that running clock"
    counsel: "Think of a happy couple who met late or slowly, and ask for their story."
9D:
  for:
    theme: "a taste for adventure"
    text: "You like new places and new talk, which widens your world and gives you plenty to bring to a conversation."
    echo: "your liking for new places"
    counsel: "Try one place you have never been, of a kind you would happily suggest to someone."
  against:
    theme: "restlessness"
    text: "When nothing seems to be happening you itch to force the pace or look elsewhere, and a slow liking gets no time."
    echo: "the itch to force the pace"
    counsel: "Spend the spare energy on an outing of your own, and give romance a quiet week."
10D:
  for:
    theme: "having plenty to offer"
    text: "You bring a good deal to the table, in interests, kindness and experience, and none of it depends on being chosen."
    echo: "the good you bring"
    counsel: "Talk about something you love doing, since that is when you are easiest to like."
  against:
    theme: "the urge to impress"
    text: "You feel that you must be more accomplished or better turned out first, as though affection had an entrance fee."
    echo: "that imagined entrance fee"
    counsel: "Favour simple, inexpensive occasions where there is nothing to do but talk."
JD:
  for:
    theme: "knowing your own needs"
    text: "You remember to ask whether someone is good for you, a question that hopeful people often forget altogether."
    echo: "your eye to your own good"
    counsel: "After time with someone, check whether you feel better or smaller than before."
  against:
    theme: "self-consciousness"
    text: "You are so busy wondering how you come across that there is little attention left for finding out about anyone else."
    echo: "the watch on yourself"
    counsel: "In your next conversation, try to learn one thing you could not have guessed."
  passing: "The constant worry about how you come across is easing, which frees you to be curious."
QD:
  for:
    theme: "playfulness"
    text: "You can make a conversation fun, and a little teasing lets two people show interest without much risk to either."
    echo: "your sense of fun"
    counsel: "Keep things light, and notice whether the playfulness is being returned."
  against:
    theme: "mistaking charm for interest"
    text: "Friendliness and flirting look much alike from outside, yours included, so pleasant chatter can go on without telling anyone anything."
    echo: "the pleasant chatter"
    counsel: "Let one conversation move past the banter to something you actually care about."
KD:
  for:
    theme: "strength of feeling"
    text: "You do not want things by halves, and wholehearted interest, offered with room to refuse, is a real compliment."
    echo: "your wholehearted interest"
    counsel: "Show your enthusiasm in small amounts, and let the response set the pace."
  against:
    theme: "impatience"
    text: "Wanting something that cannot be hurried is galling, and the annoyance can creep into your tone when you least intend it."
    echo: "the edge in your tone"
    counsel: "Work off the annoyance with some exercise before you say or send anything."
  passing: "The frustration of wanting what cannot be hurried is cooling, and your humour is coming back."
AH:
  for:
    theme: "a welcoming nature"
    text: "You make people feel at home, and being at ease with someone is where a good deal of love starts."
    echo: "your gift for welcome"
    counsel: "Choose familiar, comfortable places for meeting people, where you are most yourself."
  against:
    theme: "the comfort of staying in"
    text: "Home is pleasant and asks nothing of you, so romance tends to stay something you think about on the sofa."
    echo: "the pull of the sofa"
    counsel: "Trade one evening in for an hour somewhere friendly and close to home."
2H:
  for:
    theme: "attentiveness"
    text: "You remember the small things people tell you, and few things are more winning than having been properly noticed."
    echo: "your memory for small things"
    counsel: "Ask after something that a person mentioned the last time you spoke."
  against:
    theme: "overthinking the details"
    text: "You polish every word and gesture as though one slip could ruin everything, and the effort hides your natural warmth."
    echo: "the constant polishing"
    counsel: "Allow yourself one draft of anything you want to say, and keep it simple."
3H:
  for:
    theme: "a sense of timing"
    text: "You know how a rush of feeling can outrun good sense, and have learned to let it catch up."
    echo: "your pause for good sense"
    counsel: "Leave anything composed late at night until morning, and read it again then."
  against:
    theme: "haste"
    text: "The suspense is so uncomfortable that you are tempted to force an answer before there has been time for one to form."
    echo: "the urge to force an answer"
    counsel: "Wait a day before any grand gesture, and see whether a small one would do."
  passing: "The urge to force an answer is subsiding, and the suspense is easier to live with."
4H:
  for:
    theme: "discernment"
    text: "You do not give your heart to just anyone, so your interest means something and is seldom wasted on mere charm."
    echo: "your care in choosing"
    counsel: "Settle on the three qualities you really need, and be curious about everything else."
  against:
    theme: "an ideal nobody could match"
    text: "The person in your imagination never has an off day, and anyone real is bound to look uneven beside them."
    echo: "that imaginary person"
    counsel: "Pick one requirement that is really only a preference, and relax it for a month."
5H:
  for:
    theme: "honesty about your feelings"
    text: "You can tell when insecurity is doing the talking, which keeps a passing wobble from running your love life."
    echo: "your ear for a passing wobble"
    counsel: "When doubt strikes, ask whether anything has actually happened since you last felt hopeful."
  against:
    theme: "comparing yourself with others"
    text: "You imagine more attractive people on every side, and lose a competition that nobody else knows is being held."
    echo: "that imaginary competition"
    counsel: "Stay off other people's photographs for a few days, and see how your confidence does."
  passing: "A fit of comparing and second-guessing is passing, and you feel more like yourself again."
6H:
  for:
    theme: "an open heart"
    text: "You are ready to think well of people and to show it, which makes you easy to approach."
    echo: "your readiness to think well"
    counsel: "Offer one small kindness, and leave space to see what is offered in return."
  against:
    theme: "giving too much too soon"
    text: "You are inclined to hand over your whole attention on credit, before anyone has had the chance to earn it."
    echo: "that attention given on credit"
    counsel: "Keep most of your week for yourself, and let any interest be matched as it grows."
7H:
  for:
    theme: "a taste for constancy"
    text: "You know the difference between attention that comes and goes and the kind that stays, and you want the second."
    echo: "your wish for the lasting kind"
    counsel: "Give more weight to ordinary, regular kindness than to the occasional dazzling moment."
  against:
    theme: "swinging between hope and doubt"
    text: "One day you are sure and the next you feel foolish, though very little has happened in between."
    echo: "the daily change of heart"
    counsel: "Consider your chances only once a week, and leave them alone in between."
  passing: "The swings between hope and doubt are getting smaller, and your mood depends less on them."
8H:
  for:
    theme: "sociability"
    text: "You are good company at a table, and a relaxed gathering lets people warm to each other without any ceremony."
    echo: "your ease at a table"
    counsel: "Suggest something easy with a few people, where talk can happen by itself."
  against:
    theme: "a lack of opportunity"
    text: "Liking needs time in the same room, and your week as it stands provides very little of that."
    echo: "the shortage of shared time"
    counsel: "Find one gathering this fortnight where there will be time for a proper conversation."
9H:
  for:
    theme: "knowing what you want"
    text: "You admit to yourself that you want love, and that honesty makes you warmer company than pretending not to care."
    echo: "your honest wish"
    counsel: "Put into words how you would like to feel with someone, and use that as your guide."
  against:
    theme: "too much riding on it"
    text: "The wish has grown so dear that any small encounter must carry your whole happiness, and it is hard to be natural."
    echo: "the weight of the wish"
    counsel: "Give some time this week to another wish, one that is entirely in your hands."
10H:
  for:
    theme: "a happy life to share"
    text: "You already know how to enjoy people and ordinary days, and contentment of that kind is pleasant to be near."
    echo: "your enjoyment of ordinary days"
    counsel: "Spend time with the people who already love you, and take that mood out with you."
  against:
    theme: "a picture of perfect happiness"
    text: "You compare where you are with the finished scene, house and all, and every real beginning looks thin by comparison."
    echo: "that finished scene"
    counsel: "Do one thing now that you have been saving until you had someone."
JH:
  for:
    theme: "a gift for friendship"
    text: "You know how to be a friend, and being easy to talk to has given Cupid most of his best openings."
    echo: "your easy way of talking"
    counsel: "Be as relaxed with anyone you fancy as you are with your oldest friend."
  against:
    theme: "admiring from afar"
    text: "Daydreams are safe and always go well, so it is tempting to stay in them, where nobody can get to know you."
    echo: "the safety of daydreams"
    counsel: "Tell a close friend what you are hoping for, and hear how it sounds aloud."
QH:
  for:
    theme: "a loving nature"
    text: "You have real tenderness to give, and it shows in how you treat people long before anything is declared."
    echo: "your tenderness"
    counsel: "Notice who is gentle with you in return, and give that your attention."
  against:
    theme: "devotion in advance"
    text: "You are being faithful to something that has not begun yet, and it takes up the room a real beginning would need."
    echo: "that early faithfulness"
    counsel: "Give some of that care to your own week, and keep your plans open."
KH:
  for:
    theme: "warmth"
    text: "Your pleasure in people shows, and that spares anyone who likes you much of the fear of saying so."
    echo: "your visible pleasure in people"
    counsel: "Greet people as gladly as you feel, and let that be enough for now."
  against:
    theme: "getting carried away"
    text: "Your enthusiasm goes from a spark to a bonfire overnight, and a new acquaintance needs time to warm up."
    echo: "that overnight enthusiasm"
    counsel: "Halve the next generous gesture you think of, and see how it is received."
AS:
  for:
    theme: "realism"
    text: "You would rather know where you stand than live on a guess, and that keeps your hopes attached to real life."
    echo: "your preference for knowing"
    counsel: "Take what people plainly say at face value, whether or not it is what you expected."
  against:
    theme: "fear of rejection"
    text: "A refusal looms so large in your mind that it feels like a judgement on all of you, which it never is."
    echo: "that looming refusal"
    counsel: "Plan how you would look after yourself after a disappointment, so that it frightens you less."
  passing: "The fear of being turned down is shrinking to something you could live through."
2S:
  for:
    theme: "ease with a little space"
    text: "You can bear a gap without filling it with alarm, which gives a new attachment room to breathe."
    echo: "your calm in the gaps"
    counsel: "Use the quiet stretches for your own life, so that you have news to bring."
  against:
    theme: "distance"
    text: "Your daily path and the love you hope for do not cross often enough, and little can grow without meeting."
    echo: "the lack of crossing paths"
    counsel: "Look at your usual week, and find one place where it could be more sociable."
  passing: "A sense of being far from where love happens is lifting, and people seem more within reach."
3S:
  for:
    theme: "ease with not knowing"
    text: "You can enjoy someone's company without knowing where it leads, which is most of what the early days require."
    echo: "your enjoyment of the early days"
    counsel: "Favour a walk or a small outing, where talk comes easily side by side."
  against:
    theme: "the unknown other half"
    text: "Half of any romance lies in another person's mind, and no amount of thinking on your side can map it."
    echo: "that solitary thinking"
    counsel: "Work out what you would want to know, and save the question for a natural moment."
4S:
  for:
    theme: "knowing when to rest"
    text: "You can take a break from hoping without giving it up, and you come back to people fresher for it."
    echo: "your ability to take a break"
    counsel: "Keep one evening this week entirely free of romance, including thinking about it."
  against:
    theme: "weariness"
    text: "Hoping is tiring work, and when you are worn out even a promising conversation feels like one more thing to manage."
    echo: "the tiring work of hoping"
    counsel: "Take a few days off from wondering, and catch up on sleep and neglected pleasures."
  passing: "The tiredness that comes of long hoping is lifting, and company sounds appealing again."
5S:
  for:
    theme: "spirit"
    text: "You have opinions and a good heart behind them, and a bit of spark is more memorable than constant agreement."
    echo: "your bit of spark"
    counsel: "Disagree cheerfully about something small, and see whether the talk gets better."
  against:
    theme: "prickliness"
    text: "Nerves can make you sharp or offhand just when you care most, and a newcomer cannot know what lies behind it."
    echo: "that nervous sharpness"
    counsel: "If a remark comes out wrong, say that you were nervous and try it again."
6S:
  for:
    theme: "staying power"
    text: "You do not need instant results, and can keep a warm, full life going while love takes the long way round."
    echo: "your patience with the long way"
    counsel: "Choose a way of spending time with people that you could happily keep up for months."
  against:
    theme: "discouragement"
    text: "When hoping has gone on a while with little to show, it is easy to take slowness for a verdict on you."
    echo: "that imagined verdict"
    counsel: "Recall one recent moment of real connection, however brief, and what made it possible."
7S:
  for:
    theme: "gentleness"
    text: "You know how easily feelings bruise, and that makes you careful with other people's, which a shy heart notices."
    echo: "your care with feelings"
    counsel: "Go at a pace that feels kind to you, and say so if you need to."
  against:
    theme: "an old hurt"
    text: "Some earlier disappointment still aches, and it makes an ordinary silence feel like the same thing happening again."
    echo: "that old ache"
    counsel: "When something stings, ask yourself how much of it belongs to today."
  passing: "An earlier disappointment is aching less, and leaves more room for someone new."
8S:
  for:
    theme: "sensible caution"
    text: "You listen to your own misgivings, so you can be hopeful about someone and still keep your feet on the ground."
    echo: "your ear for misgivings"
    counsel: "Know what you would not accept from anyone, and keep first meetings simple and public."
  against:
    theme: "too much caution"
    text: "You find a reason against every possible opening, and the objections arrive before there is anything to object to."
    echo: "the stream of objections"
    counsel: "Sort your misgivings into those with evidence behind them and those that are only nerves."
  passing: "The habit of finding objections in advance is easing, while your good sense stays with you."
9S:
  for:
    theme: "resilience"
    text: "You have lain awake over love and still want it, which shows that your hope is tougher than your fears."
    echo: "your tough kind of hope"
    counsel: "Remember what got you through a past worry, and keep it within reach."
  against:
    theme: "fear of being left out"
    text: "Late at night one uncertainty swells into a whole life without love, and tiredness makes the story sound convincing."
    echo: "that late-night story"
    counsel: "Leave the subject alone after bedtime, and tell someone kind about it in daylight."
  passing: "The late-night fear that love is only for other people is losing its grip."
10S:
  for:
    theme: "knowing what you need"
    text: "You know how it feels to be boxed in, so you look for the kind of love that leaves both people room."
    echo: "your wish for room"
    counsel: "Keep one part of your week that is yours, whoever comes into it."
  against:
    theme: "a crowded life"
    text: "Duties and routine have walled in your week, and a romance would struggle to find a free evening in it."
    echo: "that walled-in week"
    counsel: "Clear one evening of obligations, and spend it somewhere other than the usual places."
  passing: "The feeling of being stuck in the same narrow round is easing, and the week has more give."
JS:
  for:
    theme: "an eye for real effort"
    text: "You know that meaning to is different from doing, so vague talk of meeting sometime does not carry you away."
    echo: "your distrust of vague talk"
    counsel: "Put your hopes in plans that have a date, and hold the others lightly."
  against:
    theme: "daydreaming"
    text: "A great deal of your romantic effort happens in your head, where it is tiring and nobody else can see it."
    echo: "the effort in your head"
    counsel: "Swap half an hour of wondering for half an hour among people."
  passing: "A spell of idle wishing is ending, and real company is starting to look more interesting."
QS:
  for:
    theme: "ease in your own company"
    text: "You can be alone without accepting just anyone, and you are quick to notice when charm has an unkind edge."
    echo: "your eye for unkindness"
    counsel: "Notice how a person speaks about others, and trust what that tells you."
  against:
    theme: "a harsh inner critic"
    text: "A sharp voice in your head explains why nobody would be interested, and it has never once been fair to you."
    echo: "that sharp voice"
    counsel: "Ask someone who is fond of you what they would tell a stranger about you."
  passing: "The sharp voice that runs down your chances is getting quieter, and less convincing."
KS:
  for:
    theme: "seriousness of purpose"
    text: "You know what you want from life and take people seriously, which is reassuring to anyone who wants something real."
    echo: "your way of taking people seriously"
    counsel: "Talk about what matters to you, and ask as many questions as you answer."
  against:
    theme: "treating romance as an interview"
    text: "With so much assessing and being assessed, it is hard for two people to find out whether they have fun together."
    echo: "the constant assessing"
    counsel: "Favour occasions with something to do, so that nobody has to sit and be examined."
