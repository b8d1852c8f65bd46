# Friends: friendship is the matter. A quarrel, and that the friend exists yet, are not known.
AC:
  for:
    theme: "an easy manner"
    text: "You do not need much from people in order to enjoy them, and that makes you restful company."
    echo: "your restful company"
    counsel: "Go into your next meeting with nothing to prove, and see how it feels."
  against:
    theme: "a need for reassurance"
    text: "Friendship seldom says where you stand in so many words, and waiting for confirmation keeps you from relaxing into it."
    echo: "the wait for confirmation"
    counsel: "Take ordinary friendliness at face value for a week, and see how that goes."
2C:
  for:
    theme: "self-sufficiency"
    text: "You can enjoy yourself without waiting for company, so an invitation from you comes with no pressure attached."
    echo: "your unpressured way of inviting"
    counsel: "Plan something that you would do anyway, and mention that company is welcome."
  against:
    theme: "feeling that it is one-sided"
    text: "When it seems that nothing sociable happens unless you arrange it, every small refusal weighs more than it should."
    echo: "the weight of arranging"
    counsel: "Spread your invitations more widely, so that no single answer matters too much."
  passing: "The feeling of being the only one who makes an effort is beginning to ease."
3C:
  for:
    theme: "openness to a second try"
    text: "You know that people are not always at their best first time, and that many friendships take on the second attempt."
    echo: "that second attempt"
    counsel: "Think of someone whose company you enjoyed once, and whether you would like more of it."
  against:
    theme: "living on the past"
    text: "You measure friendship by how it used to be, at another age and with more free time, and the present comes off badly."
    echo: "that old measure"
    counsel: "Think what sort of friendship would fit the life you have now."
4C:
  for:
    theme: "a good judge of character"
    text: "You notice whether people are the same from one room to the next, which tells you where to put your trust."
    echo: "your eye for consistency"
    counsel: "Give most of your time to people who are the same in any company."
  against:
    theme: "guessing what people mean"
    text: "A short reply or a changed plan can mean almost anything, and you have been trying out all the meanings."
    echo: "the hunt for meanings"
    counsel: "Assume the dullest explanation until you have a real reason for another."
  passing: "A spell of not knowing how to take people is passing, and things look simpler."
5C:
  for:
    theme: "common ground"
    text: "You have enthusiasms that can be shared, and friendship grows best when two people have something to do together."
    echo: "your shareable enthusiasm"
    counsel: "Build your next sociable plan around an activity that you really enjoy."
  against:
    theme: "a mismatch of expectations"
    text: "Some people want daily talk and others a good evening twice a year, and each can mistake the other's habit for a message."
    echo: "that difference in habits"
    counsel: "Work out how much contact you like, and allow that others may be set differently."
6C:
  for:
    theme: "helpfulness"
    text: "You are ready with small favours, and lending a ladder has founded more friendships than brilliant conversation has."
    echo: "your readiness with favours"
    counsel: "Offer or ask for one small favour, since either brings people closer."
  against:
    theme: "always being the helper"
    text: "You find it easier to do things for people than simply to be with them, so they may know your help better than you."
    echo: "the habit of being helpful"
    counsel: "Spend an hour with someone without doing anything for them at all."
7C:
  for:
    theme: "a gift for small talk"
    text: "You can turn a chance meeting into a pleasant five minutes, and friendship is largely made of those added up."
    echo: "that pleasant five minutes"
    counsel: "Allow a little extra time wherever you tend to run into people."
  against:
    theme: "leaving it to chance"
    text: "Bumping into people used to be enough, but in a busy life friendship that is left to luck gets very few turns."
    echo: "the reliance on luck"
    counsel: "Choose one regular time and place where seeing people takes no arranging."
8C:
  for:
    theme: "a sense of proportion"
    text: "You do not ask one friend to be everything, which lets you enjoy each person for what they are good at."
    echo: "your pleasure in each person"
    counsel: "Think what each person you know is best for, and ask them for that."
  against:
    theme: "wanting more closeness at once"
    text: "You would like friendship to be deeper or surer than it is today, and the wanting makes a pleasant hour seem too little."
    echo: "that wish for more"
    counsel: "Let the next friendly hour be enough, without asking what it leads to."
  passing: "The hunger for more attention is settling, and ordinary friendliness satisfies you better."
9C:
  for:
    theme: "being your own person"
    text: "You do not change your opinions to suit the room, so people who like you know what they are getting."
    echo: "your steady self"
    counsel: "Say what you think in a friendly way, and leave room for others to differ."
  against:
    theme: "pride"
    text: "Waiting for other people to go first feels like dignity, and they may well be waiting on the same principle."
    echo: "the wait to go second"
    counsel: "Ask yourself what you would like to happen if nobody were counting turns."
  passing: "A stiffness about who should go first is wearing off, and seems less important."
10C:
  for:
    theme: "luck in people"
    text: "You are open to liking someone unexpected, and the best friends often come from outside the obvious list."
    echo: "your openness to unlikely people"
    counsel: "Give a little time to someone you would not usually think of."
  against:
    theme: "expecting an instant click"
    text: "You hope for friendship that works without effort, and so the ordinary awkward patches look like bad signs."
    echo: "the hope of effortlessness"
    counsel: "Allow for a few middling meetings before you judge how things stand."
JC:
  for:
    theme: "reliability"
    text: "You turn up when you said you would, and people remember that long after they have forgotten who was amusing."
    echo: "your habit of turning up"
    counsel: "Make one small, definite plan that you are sure you can keep."
  against:
    theme: "never asking for anything"
    text: "You would help anyone but hate to need help, and that denies people the chance to be a friend to you."
    echo: "the reluctance to need help"
    counsel: "Ask someone for a small, easy favour, and let them enjoy doing it."
QC:
  for:
    theme: "a gift for listening"
    text: "You give people your whole attention, and they come away feeling more interesting than they did before."
    echo: "your whole attention"
    counsel: "Ask one more question than usual, then offer something of your own in return."
  against:
    theme: "doubting your welcome"
    text: "You suspect that people are only being polite, so you leave early and ask little, which can look like not caring."
    echo: "that suspicion of politeness"
    counsel: "Believe the next person who says that it was good to see you."
KC:
  for:
    theme: "loyalty"
    text: "You are straight with people and fair about them when they are absent, which is the groundwork of being trusted."
    echo: "your fairness to the absent"
    counsel: "Say of people only what you would be comfortable saying to them."
  against:
    theme: "an unspoken code"
    text: "You hold firm ideas about what friends owe each other, and other people may be working from a different list."
    echo: "that private list"
    counsel: "Put your main expectation into words, and ask whether anyone could be expected to guess it."
AD:
  for:
    theme: "a friendly word"
    text: "You can write the sort of short, warm message that is a pleasure to get and easy to answer."
    echo: "that short warm message"
    counsel: "Keep any invitation simple and specific, with an easy way to say no."
  against:
    theme: "waiting to be asked"
    text: "You are watching for a message or an invitation, and treating its timing as a measure of your standing."
    echo: "the watch for a message"
    counsel: "Put something of your own in the diary, so that the week does not hang on replies."
2D:
  for:
    theme: "independence in company"
    text: "You can like whom you like without clearing it with anyone, which keeps you out of a good deal of politics."
    echo: "your freedom from politics"
    counsel: "Form your view of each person from your own dealings with them."
  against:
    theme: "divided loyalty"
    text: "Friendship has to share you with other people and claims, and trying to please them all makes you feel false everywhere."
    echo: "the effort to please everyone"
    counsel: "Ask whose company you would choose this week if nobody could be offended."
  passing: "The feeling of having to choose between people is fading, and you can simply like them."
3D:
  for:
    theme: "the ability to disagree"
    text: "You know that friends can differ and still have supper, so a difference of opinion does not frighten you."
    echo: "your ease with differences"
    counsel: "Keep any disagreement to its subject, and say what you still agree on."
  against:
    theme: "keeping count"
    text: "Who rang last and whose turn it is are easy things to track, and the tracking slowly takes the fun out."
    echo: "the tracking of turns"
    counsel: "Judge by how you feel in a person's company, and give the arithmetic a rest."
  passing: "The urge to count turns and small slights is fading, and company is more fun for it."
4D:
  for:
    theme: "being trustworthy"
    text: "You know what it costs when a confidence is mishandled, so you take care with what people tell you."
    echo: "your care with confidences"
    counsel: "Let trust build through small things, in both directions, before the large ones."
  against:
    theme: "wariness"
    text: "Some past let-down has taught you to keep people at a polite distance, where they can neither hurt you nor know you."
    echo: "that polite distance"
    counsel: "Share one small, real thing with someone who has been decent so far."
  passing: "The wariness left by an old let-down is easing, and people seem a little safer."
5D:
  for:
    theme: "spontaneity"
    text: "You can fall in with a sudden plan, and the unplanned afternoons are often the ones that make people close."
    echo: "your readiness for sudden plans"
    counsel: "Keep a little of the weekend free for whatever may be suggested."
  against:
    theme: "a social rut"
    text: "The same places and the same few remarks keep friendship ticking over without ever giving it anything new to go on."
    echo: "that sameness"
    counsel: "Suggest or try one thing that is outside your usual round."
6D:
  for:
    theme: "letting friendship grow slowly"
    text: "You know that instant closeness does not always wear well, and are content to let people become friends by degrees."
    echo: "your patience with degrees"
    counsel: "Favour short, regular meetings over one long and intense one."
  against:
    theme: "resistance to change"
    text: "Friendships change shape as lives do, and holding one to its first promise makes every change feel like a loss."
    echo: "that first promise"
    counsel: "Think what friendship can comfortably be at this stage of life, and aim for that."
  passing: "The worry that friendship must be all or nothing is easing, and looser kinds seem worth having."
7D:
  for:
    theme: "indifference to gossip"
    text: "You prefer to make up your own mind about people, and that makes you safe company in any circle."
    echo: "your own reading of people"
    counsel: "When talk turns to someone absent, steer it gently to something else."
  against:
    theme: "worry about what is said"
    text: "You imagine being discussed far more than anyone has time for, and it makes you careful where you might be natural."
    echo: "that imagined discussion"
    counsel: "Go by how people treat you in person, and leave the rest unexamined."
  passing: "The worry about what people may be saying is dying down, and you feel more natural."
8D:
  for:
    theme: "patience with people"
    text: "You can let a friendship run slowly or lie quiet for a while without deciding that it has failed."
    echo: "your tolerance of quiet spells"
    counsel: "Allow people longer to respond than you would take yourself."
  against:
    theme: "bad timing"
    text: "People are busy and free at different times, and a mismatch of diaries can feel very like a lack of interest."
    echo: "that mismatch of diaries"
    counsel: "Think of a way to share time that takes half an hour and no planning."
9D:
  for:
    theme: "a taste for outings"
    text: "You like to try things and go places, which gives people an easy reason to spend time with you."
    echo: "your liking for going places"
    counsel: "Pick something you have been curious to try, and see who else is."
  against:
    theme: "fear of missing out"
    text: "The feeling that better company is gathering somewhere else keeps you from settling into the company at hand."
    echo: "that sense of somewhere else"
    counsel: "Give the next person you see a full hour with your phone out of sight."
10D:
  for:
    theme: "plenty to share"
    text: "You have time, knowledge or a kettle to offer, and friendship needs far less in the way of means than people think."
    echo: "your simple hospitality"
    counsel: "Offer something that costs little, such as a walk or a cup of tea."
  against:
    theme: "the cost of keeping up"
    text: "Being sociable can seem to require money, time and a tidy house, and the imagined standard puts you off."
    echo: "that imagined standard"
    counsel: "Think of the cheapest, simplest way to see people, and make that your usual one."
JD:
  for:
    theme: "a feel for fairness"
    text: "You can tell when a friendship feeds you as well, which helps you spend your time where it is returned."
    echo: "your feel for a fair return"
    counsel: "Notice after each meeting whether you have more energy or less."
  against:
    theme: "an uneven exchange"
    text: "Friendship easily slides into one person talking and the other listening, and neither notices until somebody is tired."
    echo: "that one-way talk"
    counsel: "In your next conversation, notice how the time is shared, and even it up a little."
  passing: "A feeling of being taken for granted is easing, and the give and take seems more even."
QD:
  for:
    theme: "sociability"
    text: "You can get people talking and laughing, and every circle is grateful for someone who does."
    echo: "your knack for starting talk"
    counsel: "Use your ease to bring in whoever is standing at the edge."
  against:
    theme: "staying on the surface"
    text: "Pleasant chat can go on for years without anyone learning much, and it leaves you lonely in a way that is hard to explain."
    echo: "the habit of small talk"
    counsel: "Give one honest answer where you would usually give a bright one."
KD:
  for:
    theme: "fierce loyalty"
    text: "You stand up for the people you like, and it is a fine thing to have someone like that on one's side."
    echo: "your readiness to stand up"
    counsel: "Ask what support is wanted before you go to anyone's defence."
  against:
    theme: "taking offence"
    text: "A slight, real or accidental, can glow for days, and by then it is hard to remember how small it began."
    echo: "that glowing slight"
    counsel: "Let any annoyance cool for two days, then see how much still needs saying."
  passing: "A feeling of offence is cooling, and what caused it looks smaller than it did."
AH:
  for:
    theme: "a gift for welcome"
    text: "You can make people feel at home, and most of them are more in need of that than they look."
    echo: "your way of welcoming"
    counsel: "Choose a relaxed, familiar setting for your next sociable plan."
  against:
    theme: "feeling like an outsider"
    text: "Other people always look as if they belong, and you forget that you look that way to them."
    echo: "that outside feeling"
    counsel: "Go regularly to one place where faces can become familiar."
2H:
  for:
    theme: "thoughtfulness"
    text: "You remember what people have coming up and think to ask, which is most of the upkeep that friendship needs."
    echo: "your habit of asking"
    counsel: "Note one thing that matters to someone, and ask about it when you next meet."
  against:
    theme: "too little upkeep"
    text: "Friendship never has a deadline, so it slips behind everything that does, without anybody meaning it to."
    echo: "the pull of other deadlines"
    counsel: "Keep ten minutes a week for friendship, and treat them as booked."
3H:
  for:
    theme: "tact learned by experience"
    text: "You know how a quick remark can land, and have learned to give your words a moment's inspection."
    echo: "that moment's inspection"
    counsel: "Read any delicate message aloud to yourself before it goes anywhere."
  against:
    theme: "jumping to conclusions"
    text: "You decide quickly what a silence or a remark must mean, and are tempted to answer before you know."
    echo: "that quick verdict"
    counsel: "Think of two innocent explanations, and wait a day before choosing any."
  passing: "The urge to react at once is passing, and there is time to find out what was meant."
4H:
  for:
    theme: "choosing friends well"
    text: "You would rather have a few real friends than a crowd, so the attention you give is worth having."
    echo: "your preference for a few"
    counsel: "Give your best time to the one or two people you feel easiest with."
  against:
    theme: "reserve"
    text: "You take a while to show that you like people, and from outside that can be mistaken for not wanting company."
    echo: "that slowness to show"
    counsel: "When you have enjoyed someone's company, tell them so as you part."
5H:
  for:
    theme: "security in friendship"
    text: "You know that liking is not rationed, and that a person can have other friends without having less for you."
    echo: "your unrationed view of liking"
    counsel: "When you feel a pang, remind yourself of one sign that you are valued."
  against:
    theme: "feeling left out"
    text: "Other people's friendships look closer and livelier from outside, especially in photographs, and you begin to doubt your own place."
    echo: "that view from outside"
    counsel: "Take a few days away from other people's pictures, and see someone in person."
  passing: "A pang of feeling left out is fading, and your own place seems surer."
6H:
  for:
    theme: "an open nature"
    text: "You start by assuming that people are likeable, and a good many of them become so on the strength of it."
    echo: "your friendly assumption"
    counsel: "Make one small friendly gesture, and leave room for it to be returned."
  against:
    theme: "being too obliging"
    text: "You agree to things so as to be liked, and then cannot tell whether it is you or the agreeing that people like."
    echo: "the constant agreeing"
    counsel: "Say a pleasant no to one small thing, and notice that little changes."
7H:
  for:
    theme: "knowing who is steady"
    text: "You can tell a friend for all weathers from a friend for sunny days, and can enjoy each without confusing them."
    echo: "your eye for all-weather friends"
    counsel: "Take serious things to the steady people, and light things to the rest."
  against:
    theme: "doubt about where you stand"
    text: "People's attention comes and goes for reasons of their own, and you tend to read each dip as a verdict."
    echo: "the reading of every dip"
    counsel: "Judge any friendship over a season, and let a single week go by unmarked."
  passing: "Doubts about where you stand with people are settling, and a quiet week troubles you less."
8H:
  for:
    theme: "enjoyment of company"
    text: "You really like a table with people round it, and enjoyment of that kind is catching."
    echo: "your catching enjoyment"
    counsel: "Arrange or join something simple that involves food and no hurry."
  against:
    theme: "too little time together"
    text: "Friendship is made of hours in the same place, and messages, however many, are a thin substitute for them."
    echo: "the shortage of shared hours"
    counsel: "Find one occasion this fortnight to be in the same room as people you like."
9H:
  for:
    theme: "knowing the friendship you want"
    text: "You care about having real friends and admit it, which is how people come to make time for one another."
    echo: "your honest caring"
    counsel: "Describe the friendship you would most like, and practise one part of it yourself."
  against:
    theme: "an ideal of friendship"
    text: "You hope for someone who always understands, and beside that hope ordinary, patchy friendliness can seem hardly worth having."
    echo: "that hope of perfect understanding"
    counsel: "Notice one thing that someone did get right about you lately."
10H:
  for:
    theme: "a knack for including people"
    text: "You like everyone to feel part of things, and a circle tends to form around a person who does."
    echo: "your wish to include"
    counsel: "Introduce two people who might get on, or let yourself be introduced."
  against:
    theme: "wanting everyone happy"
    text: "You feel responsible for how everybody is getting on, which makes company more like a duty than a pleasure."
    echo: "that sense of responsibility"
    counsel: "Let other people look after their own enjoyment for one evening."
JH:
  for:
    theme: "a talent for closeness"
    text: "You know how to be somebody's real friend, with the jokes and the confidences, and that skill does not wear out."
    echo: "your skill at real friendship"
    counsel: "Make time for one person at a time, where proper talk is possible."
  against:
    theme: "relying on one person"
    text: "When one friendship, real or hoped for, has to meet every need, its smallest wobble shakes your whole week."
    echo: "the weight on one friendship"
    counsel: "Give a little time to a second or third person whose company you like."
QH:
  for:
    theme: "constancy"
    text: "You go on caring about people through gaps and dull patches, which is how acquaintances turn into old friends."
    echo: "your lasting care"
    counsel: "Let someone who is good to you know that you value them."
  against:
    theme: "caring more than you say"
    text: "You feel a good deal for people and ask for very little, so they may have no idea what you need."
    echo: "the habit of asking little"
    counsel: "Tell someone you trust one thing that you would like from a friend."
KH:
  for:
    theme: "warmth"
    text: "You are openly glad to see people, and that spares them the trouble of wondering whether they are welcome."
    echo: "your open gladness"
    counsel: "Be the first to say hello this week, wherever it comes naturally."
  against:
    theme: "promising too much"
    text: "In the warmth of the moment you offer more than your week can hold, and then feel awkward about the shortfall."
    echo: "that warm overpromising"
    counsel: "Check your diary before your next offer, and make it a size smaller."
AS:
  for:
    theme: "clear sight"
    text: "You can admit what a friendship is and what it is not, which saves you from asking it for the wrong things."
    echo: "your honest estimate"
    counsel: "Be truthful with yourself about how you feel after seeing each person."
  against:
    theme: "fear of being rebuffed"
    text: "A snub hurts more than grown people like to admit, and the thought of one makes every friendly move feel risky."
    echo: "the thought of a snub"
    counsel: "Begin with the people and places where you feel surest of a welcome."
  passing: "The sting of a social knock is wearing off, and company feels less risky."
2S:
  for:
    theme: "ease with gaps"
    text: "You know that friendship can survive miles and months, and can pick up a thread without fuss about the interval."
    echo: "your way of picking up threads"
    counsel: "Skip the apologies for lost time when you next talk to anyone, and begin with news."
  against:
    theme: "distance"
    text: "People's lives run in different places and directions, and without a shared routine nobody meets unless it is arranged."
    echo: "the lack of a meeting place"
    counsel: "Look for one regular thing in your week that could be done in company."
  passing: "A sense of having drifted from people is easing, and the distance looks easier to cross."
3S:
  for:
    theme: "ease with comings and goings"
    text: "You can enjoy people for the stretch of road you share, without needing to know how long it will be."
    echo: "your enjoyment of the shared road"
    counsel: "Suggest a walk or a short outing, and let it be just that."
  against:
    theme: "not knowing where you fit"
    text: "Everyone has other people and other plans, and it is hard to tell from outside how much room there is for you."
    echo: "that uncertain room"
    counsel: "Go by what happens when you are actually together, and guess less about the rest."
4S:
  for:
    theme: "knowing your social limits"
    text: "You know how much company you can enjoy before you tire, so people get you at your best."
    echo: "your sense of when to stop"
    counsel: "Choose the one occasion that you really want, and rest on the other evenings."
  against:
    theme: "tiredness"
    text: "When you are worn out, even people you like feel like appointments, and messages sit unanswered until they become embarrassing."
    echo: "that worn-out feeling"
    counsel: "Rest first, then choose the least demanding kind of company you can think of."
  passing: "A spell of being too tired for people is lifting, and company is regaining its appeal."
5S:
  for:
    theme: "frankness"
    text: "You say what you think and are soon over it, so nobody has to wonder what you are storing up."
    echo: "your quick and open way"
    counsel: "Pair any frank remark with a clear sign that you are on their side."
  against:
    theme: "irritability"
    text: "Other people's small habits grate when you are under pressure, and the irritation shows more than the goodwill behind it."
    echo: "that grating feeling"
    counsel: "Keep meetings short when you are frayed, and eat something first."
6S:
  for:
    theme: "persistence"
    text: "You are willing to put in the unremarkable hours, and there is no other way that anyone has made an old friend."
    echo: "your share of unremarkable hours"
    counsel: "Choose one sociable habit that you could keep up for a year."
  against:
    theme: "the slowness of trust"
    text: "Ease between people takes far longer to build or rebuild than anyone expects, and the middle stretch feels like getting nowhere."
    echo: "that long middle stretch"
    counsel: "Notice one small sign of ease that was not there a few months ago."
7S:
  for:
    theme: "fellow feeling"
    text: "You know how it feels to be hurt or overlooked, and are quick to see when it is happening to someone else."
    echo: "your eye for the overlooked"
    counsel: "Say a friendly word to someone who seems to be having a quiet time."
  against:
    theme: "a lingering hurt"
    text: "A bruise from friendship, old or recent, gets little sympathy from the world, so it tends to go untended and stay sore."
    echo: "that untended bruise"
    counsel: "Admit to someone kind that it hurt, without calling it silly."
  passing: "A hurt from friendship is healing over, and you think of it less often."
8S:
  for:
    theme: "good instincts about people"
    text: "You notice when company does not feel right, and that helps you keep your time for the kind that does."
    echo: "your feel for right company"
    counsel: "Pay attention to where you relax and where you brace, and plan accordingly."
  against:
    theme: "dread of awkwardness"
    text: "You foresee the wrong word and the uncomfortable pause so vividly that saying nothing seems the safer course."
    echo: "that foreseen pause"
    counsel: "Think of one easy opening sentence, and pick a setting where you feel comfortable."
  passing: "The dread of an awkward exchange is easing, and ordinary talk seems possible again."
9S:
  for:
    theme: "valuing friendship"
    text: "You have felt what it would be to go without friends, so you do not take anybody's kindness for granted."
    echo: "your gratitude for kindness"
    counsel: "Tell someone that a small kindness of theirs made a difference."
  against:
    theme: "fear of being disliked"
    text: "You replay conversations at night looking for the mistake, and at that hour you can always find one."
    echo: "the night-time replay"
    counsel: "Check your worst reading with someone kind, in daylight, before believing it."
  passing: "The late-night replaying of conversations is easing, and you judge yourself more gently."
10S:
  for:
    theme: "understanding hard times"
    text: "You know how life can close in on a person, so you neither vanish nor take offence when someone goes quiet."
    echo: "your patience with quiet spells"
    counsel: "Keep your idea of company simple enough to manage in a hard week."
  against:
    theme: "feeling shut in"
    text: "Duties or low spirits can narrow life to a few rooms, and from there other people seem further off than they are."
    echo: "that narrowed life"
    counsel: "Get out once this week to somewhere with people in it, even briefly."
  passing: "A shut-in feeling is lifting, and other people seem nearer than they did."
JS:
  for:
    theme: "an eye for real plans"
    text: "You know the difference between a vague promise to meet and Thursday at six, and which of them friendship lives on."
    echo: "your preference for a real date"
    counsel: "When a meeting is mentioned that you would enjoy, suggest a day for it."
  against:
    theme: "vagueness"
    text: "Everyone means to get together sometime, and the goodwill is real, but a plan without a date seldom reaches the diary."
    echo: "the plan without a date"
    counsel: "Choose the one vague plan that you would most enjoy, and think of a date."
  passing: "A run of plans that came to nothing is ending, and definite ones look easier to make."
QS:
  for:
    theme: "an ear for unkindness"
    text: "You can tell wit from spite, and would rather have your own company than the kind that needs a victim."
    echo: "your dislike of spite"
    counsel: "Seek out the people who are funny without being cruel."
  against:
    theme: "a critical eye"
    text: "Being quick to see faults, your own or other people's, keeps you safe from disappointment and rather short of company."
    echo: "that quickness to see faults"
    counsel: "Look for one thing to like in the next person you talk to, and one in yourself."
  passing: "A critical, solitary mood is lifting, and people are starting to look likeable again."
KS:
  for:
    theme: "knowing your limits"
    text: "You can say what you will and will not do without heat, which lets people relax because they know the terms."
    echo: "your calm terms"
    counsel: "State any limit early and pleasantly, before it has had time to rankle."
  against:
    theme: "formality"
    text: "You stay correct and capable in company, and people may respect that without ever feeling able to drop in."
    echo: "that correct manner"
    counsel: "Let someone see you a little unprepared, and ask their advice on something small."
