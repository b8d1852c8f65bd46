# Together: the asker has a partner. Marriage, a shared home, children and trouble are not known.
AC:
  for:
    theme: "a settled mind"
    text: "You know what feeling secure with someone is like, and can use it as a measure when smaller worries crowd in."
    echo: "your measure of security"
    counsel: "Notice when you feel most at peace in this relationship, and what makes it so."
  against:
    theme: "a need for reassurance"
    text: "You would like something definite to rest on, and without it you keep testing the relationship in your mind."
    echo: "the constant testing"
    counsel: "Work out which words or actions would really put your mind at rest."
2C:
  for:
    theme: "standing on your own feet"
    text: "You can manage by yourself when you have to, which lets you ask for a partner's support without pleading for it."
    echo: "your ability to manage"
    counsel: "Keep up one friendship or interest that is entirely your own."
  against:
    theme: "feeling unsupported"
    text: "Some part of this seems to rest on you alone, and it is hard to feel like a couple while carrying it."
    echo: "the part you carry alone"
    counsel: "Name one specific kind of help that would make you feel less alone in it."
  passing: "The sense of carrying the relationship by yourself is easing, and you can breathe a little."
3C:
  for:
    theme: "practical sense"
    text: "You understand that a couple runs on workable arrangements as well as feeling, and that arrangements can be revised."
    echo: "your eye for workable arrangements"
    counsel: "Think of one small arrangement that would suit you both better, and suggest a trial."
  against:
    theme: "drift"
    text: "Couples leave some questions open for the time being, and a temporary arrangement has a way of lasting."
    echo: "the temporary arrangement"
    counsel: "Pick one open question, and think what a reasonable time for answering it would be."
4C:
  for:
    theme: "an eye for consistency"
    text: "You attend to what happens week after week, which tells you more about a relationship than any single good or bad day."
    echo: "your week-by-week view"
    counsel: "Look at the last three months as a whole before drawing any conclusion."
  against:
    theme: "guesswork"
    text: "You are piecing together your partner's mind from tones and half-sentences, and the picture comes out differently each time."
    echo: "that shifting picture"
    counsel: "Separate what you have seen and heard from what you have had to guess."
  passing: "A spell of not knowing what to think is passing, and the picture is holding steadier."
5C:
  for:
    theme: "a sense of partnership"
    text: "You think in terms of what would suit you both, and that turns many a contest into a shared problem."
    echo: "your thought for you both"
    counsel: "Find one thing that you would both gain from, and begin the conversation there."
  against:
    theme: "a mismatch of expectations"
    text: "Two people can use the same words about the future and mean different things, and you may not have compared meanings lately."
    echo: "the difference in meaning"
    counsel: "Describe to yourself what a good year together would hold, then ask for their version."
6C:
  for:
    theme: "everyday effort"
    text: "You show love in useful ways, and errands run and promises kept are much of what a relationship is made of."
    echo: "your useful kind of love"
    counsel: "Notice the practical things that each of you does, and say which you value."
  against:
    theme: "too much routine business"
    text: "Arrangements and errands can take over a couple's talk until it sounds like the running of a small firm."
    echo: "the talk of errands"
    counsel: "Suggest half an hour together in which nothing is allowed to be organised."
7C:
  for:
    theme: "good timing"
    text: "You can tell when a conversation has a chance, and one easy talk does more for a couple than five forced ones."
    echo: "that one easy talk"
    counsel: "Save what matters for a time when you are both fed, rested and unhurried."
  against:
    theme: "distraction"
    text: "Screens and small diversions take the odd free moments in which a couple would otherwise get round to talking."
    echo: "the drain of small diversions"
    counsel: "Propose one meal or walk this week with both phones put away."
8C:
  for:
    theme: "a sense of enough"
    text: "You can tell a real need from a passing want, which keeps your requests of a partner clear and fair."
    echo: "your clear and fair asking"
    counsel: "Choose the one thing you most need from this relationship, and put it simply."
  against:
    theme: "the wish for more proof"
    text: "No token of love reassures for long when the question underneath it has never been put into words."
    echo: "that unspoken question"
    counsel: "Work out what you are really asking for when you want one more sign."
  passing: "The need for one more proof of love is quietening, and your real wishes are clearer."
9C:
  for:
    theme: "firmness about what matters"
    text: "You know where your limits are, and a relationship is easier to steer when at least that much is clear."
    echo: "your knowledge of your limits"
    counsel: "Sort what you cannot compromise on from what you merely prefer."
  against:
    theme: "deadlock"
    text: "On some subjects each of you could recite the other's lines, and nothing new gets said once the reciting starts."
    echo: "the familiar recital"
    counsel: "Think what need lies behind your own position, and try putting that into words."
  passing: "A point on which nobody would budge is starting to matter less than it did."
10C:
  for:
    theme: "a capacity for delight"
    text: "You notice unexpected good moments and enjoy them fully, which keeps you from seeing a partner only through habit."
    echo: "your eye for good moments"
    counsel: "Recall the last time you were happily surprised together, and what led to it."
  against:
    theme: "waiting for a turning point"
    text: "You are hoping that one big event will settle everything, though couples mostly carry on afterwards as they did before."
    echo: "the wait for one big event"
    counsel: "Think of one small change that would improve an ordinary week together."
JC:
  for:
    theme: "dependability"
    text: "You turn up when it counts, and that gives you a fair standard for what to expect from a partner too."
    echo: "your habit of turning up"
    counsel: "Agree on one small practical thing each, and see how it feels to have both done."
  against:
    theme: "the rush to fix things"
    text: "You reach for a practical solution quickly, and some things between partners need to be heard before they can be mended."
    echo: "the quick solution"
    counsel: "Before the next serious talk, settle whether you want a solution or a hearing."
QC:
  for:
    theme: "tenderness"
    text: "You can say a difficult thing gently without taking it back, a rare and useful skill between two people."
    echo: "your gentle frankness"
    counsel: "Begin anything important with how you feel, in a sentence or two."
  against:
    theme: "shaky confidence"
    text: "When you doubt your own appeal, every tired evening or short reply starts to look like a comment on you."
    echo: "that doubt of your appeal"
    counsel: "Do one thing this week that makes you feel like yourself, whoever is watching."
KC:
  for:
    theme: "fair dealing"
    text: "You try to be straight and fair with your partner, which gives you solid ground for asking the same."
    echo: "that solid ground"
    counsel: "Hold both of you to the same standard, no harsher for you than for them."
  against:
    theme: "an unspoken agreement"
    text: "Every couple has rules about loyalty and fairness, and yours may have been assumed on both sides without ever being said."
    echo: "the assumed rulebook"
    counsel: "Put into plain words what you understand the two of you to have agreed."
AD:
  for:
    theme: "plain speaking about the future"
    text: "You are able to say what you hope for, and a partner can answer a clear wish far better than a hint."
    echo: "your clear wish"
    counsel: "Get your hope down to one sentence, ready for a calm moment."
  against:
    theme: "waiting for a declaration"
    text: "You are listening so hard for certain words that everything else in the relationship has begun to sound like delay."
    echo: "the wait for certain words"
    counsel: "Ask yourself what those words would change, and which part of that you need most."
2D:
  for:
    theme: "your own view"
    text: "You can hear what others think of your relationship and still consult your own experience, which is the fuller record."
    echo: "your own experience"
    counsel: "Listen to those who care about you, then check what they say against what you see."
  against:
    theme: "divided loyalty"
    text: "Family, friends and a partner all have claims on you, and trying to satisfy everyone leaves your own wishes unheard."
    echo: "the tangle of claims"
    counsel: "Work out what you would want for this relationship if nobody else had an opinion."
  passing: "The pull between your relationship and other people's expectations is slackening, and you feel less torn."
3D:
  for:
    theme: "knowing how to disagree"
    text: "You know that a difference can be aired without being won, and that keeps small matters between you small."
    echo: "your way of airing things"
    counsel: "Keep any disagreement to one subject, and pause it if it stops feeling safe or useful."
  against:
    theme: "keeping score"
    text: "A tally of who did what builds up in most couples, and it turns each new question into an old one."
    echo: "the old tally"
    counsel: "Pick the one item that still matters, and think what would actually settle it."
  passing: "An old point of dispute is losing its heat, and comes up less often in your thoughts."
4D:
  for:
    theme: "respect for a promise"
    text: "You take a given word seriously, so you know what trust is built from and can say what it needs."
    echo: "your regard for a given word"
    counsel: "Go by small promises and how they are kept, since they are the easiest to see."
  against:
    theme: "uneasy trust"
    text: "Part of you is not quite resting its weight on this relationship, and cards cannot tell you whether it has reason."
    echo: "that held-back weight"
    counsel: "Tell someone level-headed what you have actually noticed, and hear how it sounds."
  passing: "A spell of unease about trust is settling, and it is easier to think about it clearly."
5D:
  for:
    theme: "room for surprise"
    text: "You allow that your partner can still surprise you, which keeps you asking questions where others would assume."
    echo: "your habit of asking"
    counsel: "Ask one question whose answer you honestly could not predict."
  against:
    theme: "predictability"
    text: "You feel you know how every conversation will go, so some of them never get the chance to go differently."
    echo: "the foregone conversation"
    counsel: "Suggest one small thing that the two of you have never done before."
6D:
  for:
    theme: "care with commitments"
    text: "You want promises that will wear well, and are willing to give them the time and thought that takes."
    echo: "your wish for lasting promises"
    counsel: "Talk through the everyday details of any plan before putting a date on it."
  against:
    theme: "pressure to settle things"
    text: "A sense that the relationship should have reached some stage by now is pushing aside the question of what suits you."
    echo: "that expected stage"
    counsel: "Ask yourself what pace you would choose if nobody were counting the months."
  passing: "The pressure to have everything settled is letting up, and you can go at your own pace."
7D:
  for:
    theme: "a sense of what counts"
    text: "You can tell a careless remark from a considered one, and give each about the weight that it deserves."
    echo: "your weighing of remarks"
    counsel: "When a remark stays with you, find a calm moment to ask what was meant."
  against:
    theme: "careless talk"
    text: "Small things said in passing, by anyone, can lodge in the mind and come to stand for the whole relationship."
    echo: "the thing said in passing"
    counsel: "Trace the remark that bothers you most back to what was really said, and by whom."
  passing: "Some careless words are losing their sting, and no longer colour the whole relationship."
8D:
  for:
    theme: "allowance for different speeds"
    text: "You understand that two people seldom feel ready on the same day, and can discuss timing without taking it as an insult."
    echo: "your calm about timing"
    counsel: "Compare your two ideas of soon, using actual months if you can."
  against:
    theme: "an uneven pace"
    text: "Partners rarely want the same thing at the same speed, and the gap can feel like a difference in love."
    echo: "the gap in speed"
    counsel: "Work out what pace you could honestly be happy with, and what would be too slow or fast."
9D:
  for:
    theme: "an appetite for new things"
    text: "You bring fresh ideas to a relationship, and couples tend to talk more freely away from their usual chairs."
    echo: "your supply of fresh ideas"
    counsel: "Suggest a short outing to somewhere that neither of you knows."
  against:
    theme: "restlessness"
    text: "You want something to change, and it is hard to tell whether that is about the relationship or the rest of life."
    echo: "the wish for change"
    counsel: "Alter one thing in your own week first, and see how much of the feeling remains."
10D:
  for:
    theme: "a head for practical things"
    text: "You can think sensibly about time, money and plans, which gives a couple's hopes something to stand on."
    echo: "your sensible planning"
    counsel: "Take one shared hope, and work out what it would need in practice."
  against:
    theme: "practical pressure"
    text: "Questions of money and time have a way of posing as questions of love, and they are harder to solve in disguise."
    echo: "the worry over money and time"
    counsel: "Separate the practical worry from the tender one, and give them different days."
JD:
  for:
    theme: "knowing your own needs"
    text: "You remember that you are one of the two people in this, and that your wishes count for a full half."
    echo: "your full half"
    counsel: "Name one thing you want for yourself, without dressing it up as good for both."
  against:
    theme: "uneven give and take"
    text: "Couples slide into arrangements that suit one more than the other, often without either having chosen them."
    echo: "that unchosen arrangement"
    counsel: "Look at whose convenience shaped the past week, and what you would like to adjust."
  passing: "A feeling that the give and take was uneven is easing, and your own wishes are getting a hearing."
QD:
  for:
    theme: "playfulness"
    text: "You know how to flirt and be silly, which reminds two people that they chose each other for pleasure."
    echo: "your gift for silliness"
    counsel: "Bring back one small thing that used to make you both laugh."
  against:
    theme: "staying on the surface"
    text: "Light talk is easy and pleasant, and it can fill a whole evening while the real question waits outside."
    echo: "the easy light talk"
    counsel: "Choose one real subject, and think when you would feel comfortable raising it."
KD:
  for:
    theme: "strength of feeling"
    text: "You care enough to mind, and your indignation is a useful guide to what you need from a partner."
    echo: "your useful indignation"
    counsel: "Turn your strongest complaint into a request, and see how it reads when you are calm."
  against:
    theme: "heated feeling"
    text: "Some subjects raise the temperature so fast that nothing can be heard, and what goes unheard tends to be stored up."
    echo: "the rising temperature"
    counsel: "Leave hot subjects for a time and place where you feel calm and safe."
  passing: "The heat is going out of a sore subject, and it is easier to think about."
AH:
  for:
    theme: "a sense of home"
    text: "You know what it takes for you to feel at home with someone, and you are good at offering it too."
    echo: "your feeling for home"
    counsel: "Make time for one simple shared habit in which you feel at ease."
  against:
    theme: "a difference in upbringing"
    text: "Each of you grew up with a notion of how life together should go, and each takes it for plain common sense."
    echo: "that inherited notion"
    counsel: "Swap stories about how things were done where you each grew up."
2H:
  for:
    theme: "attentiveness"
    text: "You notice the little things that make a partner's day easier, and affection lives mostly on things of that size."
    echo: "your eye for little things"
    counsel: "Mention one small attention that you enjoy receiving, and ask for theirs."
  against:
    theme: "too little tending"
    text: "A relationship seldom shouts for attention as work and chores do, so it tends to get the tired end of the day."
    echo: "the tired end of the day"
    counsel: "Suggest one hour together at a time when you both still have some energy."
3H:
  for:
    theme: "knowing when to pause"
    text: "You know how fast words can outrun meaning, and can wait until you are sure what you want to say."
    echo: "your ability to wait"
    counsel: "Sleep on anything important, and say it only if it still seems true at breakfast."
  against:
    theme: "haste"
    text: "The wish to have this settled tonight can turn an open question into an ultimatum that you never meant to give."
    echo: "the wish to settle it tonight"
    counsel: "Give yourself a full day between a strong feeling and any message about it."
  passing: "The urge to have it all out at once is subsiding, and there is time to choose your words."
4H:
  for:
    theme: "self-respect"
    text: "You know how you want to be treated, and that gives you a steady measure when feelings are running about."
    echo: "your steady measure"
    counsel: "Be clear with yourself about which of your standards are essential, and why."
  against:
    theme: "reserve"
    text: "You keep some wishes to yourself in the hope that they will be guessed, and even loving people are poor guessers."
    echo: "the hope of being guessed"
    counsel: "Choose one small wish that feels safe to say, and put it in plain words."
5H:
  for:
    theme: "knowing your own insecurities"
    text: "You can usually tell a fear from a fact, even when the fear is loud, and that keeps your judgement your own."
    echo: "your grip on the facts"
    counsel: "When a doubt arrives, note what set it off and look again the next day."
  against:
    theme: "second-guessing"
    text: "Your mind keeps reopening the question of where you stand, and each inspection leaves you less sure than the last."
    echo: "the repeated inspection"
    counsel: "Set down what you know and what you fear in two separate columns."
  passing: "A bout of jealous or wavering thoughts is passing, and you can see your partner more clearly."
6H:
  for:
    theme: "generosity"
    text: "You give affection without sending a bill, and you still have the instinct for courting that couples often lose."
    echo: "your instinct for courting"
    counsel: "Suggest a proper date, and let the planning of it be shared."
  against:
    theme: "giving too much"
    text: "You accommodate so readily that your own wishes drop out of sight, and then it hurts that nobody sees them."
    echo: "that ready accommodating"
    counsel: "State a preference the next time you are about to say that you do not mind."
7H:
  for:
    theme: "a realistic view of moods"
    text: "You know that closeness has warm days and cool ones, so you look at the season before judging the relationship."
    echo: "your view of the whole season"
    counsel: "Think how the two of you manage on difficult days, and what helps then."
  against:
    theme: "changeable closeness"
    text: "When one day feels close and the next distant, you end up checking the weather instead of living in it."
    echo: "the daily weather check"
    counsel: "Notice for a fortnight what the close days have in common."
  passing: "The ups and downs in how close you feel are evening out, and doubt has less to feed on."
8H:
  for:
    theme: "enjoyment of company"
    text: "You know the value of a shared meal and friendly faces, which take the pressure off two people to be everything."
    echo: "your circle of friendly faces"
    counsel: "Arrange a meal with people in whose company you both relax."
  against:
    theme: "too little fun"
    text: "Thinking about the relationship can crowd out enjoying it, until time together feels like a meeting about itself."
    echo: "that serious thinking"
    counsel: "Plan one meal or outing purely for pleasure, with the big questions left at home."
9H:
  for:
    theme: "knowing what you hope for"
    text: "You have a clear wish for this relationship, and it gives you something definite to talk about and measure by."
    echo: "your clear hope"
    counsel: "Picture an ordinary day in the future you want, and find out how theirs compares."
  against:
    theme: "one overriding wish"
    text: "You have set your heart on things going one particular way, and it is hard to see the relationship around that hope."
    echo: "that one particular hope"
    counsel: "Ask yourself how the relationship feels this week, quite apart from where it is heading."
10H:
  for:
    theme: "a talent for happiness"
    text: "You know how to enjoy an ordinary day with someone, and ordinary days are what a life together mostly consists of."
    echo: "your enjoyment of ordinary days"
    counsel: "Notice which everyday moments together make you happiest, and make room for one more."
  against:
    theme: "an ideal of perfect happiness"
    text: "Other people's happiness is seen from the street with the lamps lit, and no real relationship looks like that from inside."
    echo: "that view from the street"
    counsel: "Describe what contentment would mean for you, leaving out how it would look to anyone."
JH:
  for:
    theme: "friendship"
    text: "You want a partner to be a friend as well, and friendly curiosity gets further than most serious discussions."
    echo: "your friendly curiosity"
    counsel: "Ask about their day as you would ask your best friend, and tell yours the same way."
  against:
    theme: "too little confiding"
    text: "Some of what you feel about this relationship has been said to nobody, and it is hard to judge it unheard."
    echo: "the unsaid part"
    counsel: "Talk it over with a close friend who wants only your good."
QH:
  for:
    theme: "devotion"
    text: "You love steadily and with attention, and you know from giving it what real care ought to feel like."
    echo: "your steady care"
    counsel: "Give yourself the same care this week that you give to your partner."
  against:
    theme: "losing sight of yourself"
    text: "You are so tuned to your partner's moods that your own have become hard to hear."
    echo: "that constant tuning in"
    counsel: "Spend an afternoon on something that you loved before you were a couple."
KH:
  for:
    theme: "open affection"
    text: "You show what you feel, and a partner who is not left guessing has an easier time being open too."
    echo: "your way of showing feeling"
    counsel: "When you appreciate something, say so at the time and say exactly what."
  against:
    theme: "relying on grand gestures"
    text: "A warm impulse can make one evening glow and still leave the everyday question just where it was."
    echo: "that one glowing evening"
    counsel: "Think which small, regular thing would mean more to you than any grand occasion."
AS:
  for:
    theme: "willingness to see clearly"
    text: "You can look at this relationship as it really is, and whatever you build on that has a proper foundation."
    echo: "your clear look at things"
    counsel: "Say the plainest truth you know about it to yourself, then to someone you trust."
  against:
    theme: "a difficult subject"
    text: "One matter feels too big to touch, and steering round it takes up more room than you may realise."
    echo: "the effort of steering round"
    counsel: "Talk the hard matter through first with someone outside it, where you feel safe."
  passing: "Something that hit hard is losing its force, and you can think about it more steadily."
2S:
  for:
    theme: "ease with time apart"
    text: "You can be a separate person inside a couple, and a little space gives you a clearer view of it."
    echo: "your separate self"
    counsel: "Take an afternoon for yourself, and notice what you think when it is quiet."
  against:
    theme: "a feeling of distance"
    text: "Two people can be in daily touch and still miss each other, when their days run on separate tracks."
    echo: "that separate track"
    counsel: "Think when you last felt close, and what the two of you were doing."
  passing: "A feeling of distance is lessening, and the gap looks smaller than it did."
3S:
  for:
    theme: "tolerance of an open road"
    text: "You can travel with someone without having the whole route agreed, provided that the next stretch is clear."
    echo: "your ease with the next stretch"
    counsel: "Talk about the next few months, and leave the next ten years for another day."
  against:
    theme: "uncertainty about direction"
    text: "You are not sure that you are both heading for the same place, and wondering takes the pleasure out of the journey."
    echo: "the constant wondering"
    counsel: "Get clear on where you want to be in a year, before comparing routes."
4S:
  for:
    theme: "respect for tiredness"
    text: "You know how much of a couple's trouble is plain exhaustion, and can tell that kind from the kind that matters."
    echo: "your eye for plain exhaustion"
    counsel: "Keep serious conversations for daytime, after a decent night's sleep."
  against:
    theme: "strain"
    text: "When life takes most of your energy, the relationship gets what is left, and everything in it looks harder than it would."
    echo: "the shortage of energy"
    counsel: "Get some real rest before you try to judge how things stand between you."
  passing: "A tiring stretch is easing, and there is a little more energy left for each other."
5S:
  for:
    theme: "frankness"
    text: "You would rather clear the air than sulk, and you can be cross about one thing without doubting everything."
    echo: "your wish to clear the air"
    counsel: "Mention small annoyances while they are small, at a moment when you are both calm."
  against:
    theme: "friction over small things"
    text: "Little irritations get the attention because they are easy to name, while whatever lies beneath them goes undiscussed."
    echo: "the run of little irritations"
    counsel: "Take the thing that annoys you most often, and ask yourself what it stands for."
6S:
  for:
    theme: "patience with slow work"
    text: "You know that closeness is built a little at a time, and you can recognise real progress even when it is slow."
    echo: "your eye for real progress"
    counsel: "Look at what has actually changed since the beginning, and who helped to change it."
  against:
    theme: "slow going"
    text: "What you hope for is taking longer than you thought, and effort is hard to keep up without some sign of movement."
    echo: "the long wait for movement"
    counsel: "Settle what a small, real sign of progress would look like, so that you would know it."
7S:
  for:
    theme: "sensitivity"
    text: "You know where your own sore places are, which makes you careful of a partner's and able to explain yours."
    echo: "your knowledge of sore places"
    counsel: "Put into words one thing that comforts you when you are hurt."
  against:
    theme: "a lingering hurt"
    text: "Something that once stung, in this relationship or before it, is still tender enough to be knocked by ordinary days."
    echo: "that tender spot"
    counsel: "Tell a sympathetic listener what hurt, without arguing yourself out of it."
  passing: "An old hurt is growing less tender, and ordinary days knock against it less."
8S:
  for:
    theme: "trust in your misgivings"
    text: "You notice when something feels wrong and do not wave it away, which protects you and anything worth keeping."
    echo: "your ear for what feels wrong"
    counsel: "Give any misgiving a fair hearing, with someone sensible to help you weigh it."
  against:
    theme: "fear of a hard conversation"
    text: "You expect certain subjects to go badly, so you pick your words until very little of the meaning is left."
    echo: "that careful picking of words"
    counsel: "Consider what you would need in order to feel safe speaking freely, and who could help."
  passing: "The sense of having to watch every word is easing, and your own thoughts come more freely."
9S:
  for:
    theme: "knowing what you value"
    text: "Your worries have shown you exactly what you treasure in a relationship, and that is useful knowledge by daylight."
    echo: "that daylight knowledge"
    counsel: "Turn your chief fear round into a wish, and think how you might voice it."
  against:
    theme: "fear of the worst"
    text: "At night your mind runs ahead to the saddest version, and you wake up feeling as if it had already happened."
    echo: "that saddest version"
    counsel: "Tell the fear to someone kind in the daytime, and sort out what it rests on."
  passing: "The night-time worry about the two of you is loosening, and mornings feel more ordinary."
10S:
  for:
    theme: "knowing your need for room"
    text: "You know that love needs air, and can tell the difference between being close and being confined."
    echo: "your feel for breathing room"
    counsel: "Keep some time and some people in your week that are simply yours."
  against:
    theme: "feeling stuck"
    text: "The same few options keep presenting themselves, none of them appealing, and from inside a couple it is hard to see others."
    echo: "that short list of options"
    counsel: "Describe the situation to someone outside it, and ask what choices they can see."
  passing: "A feeling of having no room to move is lifting, and more choices are coming into view."
JS:
  for:
    theme: "an eye for follow-through"
    text: "You can tell a good intention from a thing done, which keeps your hopes for this relationship tied to facts."
    echo: "your eye for things done"
    counsel: "Choose one small shared intention, and see whether it can be given a date."
  against:
    theme: "putting things off"
    text: "Couples collect things they mean to do or discuss sometime, and the pile itself becomes a little discouraging."
    echo: "that discouraging pile"
    counsel: "Take the easiest thing you have both been meaning to do, and suggest a day."
  passing: "A spell of meaning to and never quite doing is coming to its end."
QS:
  for:
    theme: "a firm sense of respect"
    text: "You know the difference between teasing and unkindness, and that gives you a clear line on how partners should speak."
    echo: "your clear line"
    counsel: "Notice how you feel after talking together, and take that feeling seriously."
  against:
    theme: "loneliness within the couple"
    text: "There are thoughts that you keep entirely to yourself, and left alone they tend to grow sharper than they began."
    echo: "the thought kept to yourself"
    counsel: "Spend time with someone who is kind to you, and say a little of what you think."
  passing: "A lonely, rather bitter mood is lifting, and kinder thoughts are easier to come by."
KS:
  for:
    theme: "cool judgement"
    text: "You can think about this relationship as well as feel it, and a large question needs both."
    echo: "your ability to think it through"
    counsel: "Consider what you would advise a friend who described the same relationship to you."
  against:
    theme: "the question of who decides"
    text: "When being right or being in charge becomes the point, two partners turn into a judge and a defendant."
    echo: "that courtroom feeling"
    counsel: "Look at how your last few joint decisions were made, and whether you had an equal say."
