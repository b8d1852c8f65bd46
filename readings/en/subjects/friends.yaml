# Friends: friendship is the matter. A quarrel, and that the friend exists yet, are not known.
AC:
  for:
    motif: "warmth"
    text: "You are warm and easy to be with, and people value that."
    counsel: "Go into your next meeting with nothing to prove, and see how it feels."
  against:
    motif: "doubt"
    text: "Friends seldom say in so many words where you stand, and that leaves plenty of room for doubt."
    counsel: "Take ordinary friendliness at face value for a week, and see how that goes."
2C:
  for:
    motif: "openness"
    text: "You are willing to take the initiative, and friendship needs someone who will."
    counsel: "Plan something that you would do anyway, and mention that company is welcome."
  against:
    motif: "strain"
    text: "It stands for going it alone, and being the one who makes the effort in friendship can be tiring."
    counsel: "Spread your invitations more widely, so that no single answer matters too much."
  passing: "Any feeling of being the only one who makes an effort is beginning to ease."
3C:
  for:
    motif: "openness"
    text: "It is the card of second chances, and you keep an open mind about people."
    counsel: "Think of someone whose company you enjoyed once, and whether you would like more of it."
  against:
    motif: "past"
    text: "It is easy to measure friendship by how it used to be, and the present can suffer by comparison."
    counsel: "Think what sort of friendship would fit the life you have now."
4C:
  for:
    motif: "clarity"
    text: "You are a good judge of character, and that tells you where to put your trust."
    counsel: "Give most of your time to people who are the same in any company."
  against:
    motif: "doubt"
    text: "It stands for mixed signals, and between friends a short reply or a changed plan can mean almost anything."
    counsel: "Assume the dullest explanation until you have a real reason for another."
  passing: "Any confusion about how to take people is passing, and things look simpler."
5C:
  for:
    motif: "support"
    text: "It is the card of a good match, and shared interests give a friendship something solid to rest on."
    counsel: "Build your next sociable plan around an activity that you really enjoy."
  against:
    motif: "silence"
    text: "Some people like daily contact and others much less, and unless it is said, the difference is easily misunderstood."
    counsel: "Work out how much contact you like, and allow that others may be set differently."
6C:
  for:
    motif: "warmth"
    text: "You are ready with small kindnesses, and those do more for a friendship than clever conversation."
    counsel: "Offer or ask for one small favour, since either brings people closer."
  against:
    motif: "means"
    text: "It is a busy, workaday card, and jobs and errands can leave little time for simply being with people."
    counsel: "Spend an hour with someone without doing anything for them at all."
7C:
  for:
    motif: "openness"
    text: "It is a lucky card, and you are open to the chance moments that friendship thrives on."
    counsel: "Allow a little extra time wherever you tend to run into people."
  against:
    motif: "delay"
    text: "It stands for waiting on luck, and friendship that is left to chance meetings moves very slowly."
    counsel: "Choose one regular time and place where seeing people takes no arranging."
8C:
  for:
    motif: "clarity"
    text: "You do not ask one friend to be everything, which lets you enjoy each person for what they are good at."
    counsel: "Think what each person you know is best for, and ask them for that."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and high hopes of a friendship can make a pleasant hour seem too little."
    counsel: "Let the next friendly hour be enough, without asking what it leads to."
  passing: "Any hunger for more attention is settling, and ordinary friendliness feels like enough."
9C:
  for:
    motif: "clarity"
    text: "You know your own mind and do not change it to suit the room, so friends know where they stand."
    counsel: "Say what you think in a friendly way, and leave room for others to differ."
  against:
    motif: "ideal"
    text: "It is a stubborn card, and a fixed idea of how friends should behave leaves little room for real people."
    counsel: "Ask yourself what you would like to happen if nobody were counting turns."
  passing: "Any fixed idea of how friends should behave is starting to soften."
10C:
  for:
    motif: "openness"
    text: "It is the card of unexpected luck, and you are open to friendship taking turns that you did not plan."
    counsel: "Give a little time to someone you would not usually think of."
  against:
    motif: "ideal"
    text: "It is easy to expect friendship to be effortless, and then ordinary awkward patches look like bad signs."
    counsel: "Allow for a few middling meetings before you judge how things stand."
JC:
  for:
    motif: "steadiness"
    text: "It is the card of the reliable friend. You are there when you say you will be, and people remember that."
    counsel: "Make one small, definite plan that you are sure you can keep."
  against:
    motif: "silence"
    text: "It stands for help that is not asked for, and friends cannot respond to a need that they never hear about."
    counsel: "Ask someone for a small, easy favour, and let them enjoy doing it."
QC:
  for:
    motif: "warmth"
    text: "You give people your whole attention, and they come away feeling more interesting than they did before."
    counsel: "Ask one more question than usual, then offer something of your own in return."
  against:
    motif: "doubt"
    text: "It stands for confidence that wavers, and it is easy to wonder whether people are only being polite."
    counsel: "Believe the next person who says that it was good to see you."
KC:
  for:
    motif: "clarity"
    text: "You are straight with people and fair about them when they are absent, which is the groundwork of being trusted."
    counsel: "Say of people only what you would be comfortable saying to them."
  against:
    motif: "ideal"
    text: "Everyone has an ideal of what a friend should do, and real people seldom live up to all of it."
    counsel: "Put your main expectation into words, and ask whether anyone could be expected to guess it."
AD:
  for:
    motif: "warmth"
    text: "It is the card of the friendly message, and you know how to say something warm at the right moment."
    counsel: "Keep any invitation simple and specific, with an easy way to say no."
  against:
    motif: "delay"
    text: "It stands for waiting, and things between friends often take longer than anyone means them to."
    counsel: "Put something of your own in the diary, so that the week does not hang on replies."
2D:
  for:
    motif: "clarity"
    text: "You know whose company you enjoy, and you trust your own judgement about people."
    counsel: "Form your view of each person from your own dealings with them."
  against:
    motif: "others"
    text: "It stands for divided loyalties. Friendships involve other people too, and it is hard to please them all."
    counsel: "Ask whose company you would choose this week if nobody could be offended."
  passing: "Any feeling of having to choose between people is fading, and you can simply like them."
3D:
  for:
    motif: "clarity"
    text: "You have the good sense to know that friends can disagree and still be friends."
    counsel: "Keep any disagreement to its subject, and say what you still agree on."
  against:
    motif: "past"
    text: "It stands for keeping score, and small slights from the past can take the fun out of the present."
    counsel: "Judge by how you feel in a person's company, and give the arithmetic a rest."
  passing: "Any old slights are fading from memory, and company is more fun for it."
4D:
  for:
    motif: "steadiness"
    text: "You keep your word and you keep confidences, and that reliability is what friendship rests on."
    counsel: "Let trust build through small things, in both directions, before the large ones."
  against:
    motif: "past"
    text: "Any past let-down can make it feel safer to keep people at a polite distance, where they cannot really know you."
    counsel: "Share one small, real thing with someone who has been decent so far."
  passing: "Any wariness left by an old let-down is easing, and people seem a little safer."
5D:
  for:
    motif: "openness"
    text: "It is the card of surprises, and you are easy-going enough to fall in with a change of plan."
    counsel: "Keep a little of the weekend free for whatever may be suggested."
  against:
    motif: "delay"
    text: "Friendships move at their own pace, and sometimes they seem to stand still for a while."
    counsel: "Suggest or try one thing that is outside your usual round."
6D:
  for:
    motif: "steadiness"
    text: "You know that instant closeness does not always wear well, and are content to let people become friends by degrees."
    counsel: "Favour short, regular meetings over one long and intense one."
  against:
    motif: "haste"
    text: "It stands for promises made too early, and closeness between friends cannot be hurried along."
    counsel: "Let friendship go at its own pace, and plan only the next easy meeting."
  passing: "Any hurry to be close is easing, and friendship can go at its own pace."
7D:
  for:
    motif: "clarity"
    text: "You prefer to make up your own mind about people, and that makes you safe company in any circle."
    counsel: "When talk turns to someone absent, steer it gently to something else."
  against:
    motif: "others"
    text: "It is the old card of gossip, and the thought of what people may be saying makes it hard to be natural."
    counsel: "Go by how people treat you in person, and leave the rest unexamined."
  passing: "Any worry about what people may be saying is dying down, and you feel more natural."
8D:
  for:
    motif: "steadiness"
    text: "You can let a friendship run slowly or lie quiet for a while without deciding that it has failed."
    counsel: "Allow people longer to respond than you would take yourself."
  against:
    motif: "delay"
    text: "People are busy and free at different times, and a mismatch of diaries can feel very like a lack of interest."
    counsel: "Think of a way to share time that takes half an hour and no planning."
9D:
  for:
    motif: "openness"
    text: "You like to try things and go places, which gives people an easy reason to spend time with you."
    counsel: "Pick something you have been curious to try, and see who else is."
  against:
    motif: "haste"
    text: "It is a restless card, and impatience can make you move on before a friendship has had time to settle."
    counsel: "Give the next person you see a full hour with your phone out of sight."
10D:
  for:
    motif: "support"
    text: "It is the card of plenty, and you have more goodwill to draw on among friends than you may think."
    counsel: "Offer something that costs little, such as a walk or a cup of tea."
  against:
    motif: "means"
    text: "It is the card of money, and seeing people can take more time and expense than a busy week allows."
    counsel: "Think of the cheapest, simplest way to see people, and make that your usual one."
JD:
  for:
    motif: "clarity"
    text: "You can see clearly which friendships are good for you, and that tells you where to spend your time."
    counsel: "Notice after each meeting whether you have more energy or less."
  against:
    motif: "strain"
    text: "Friendship takes energy, and it is easy to give more than you have to spare."
    counsel: "In your next conversation, notice how the time is shared, and even it up a little."
  passing: "Any tiredness from giving more than you get is easing, and things feel more even."
QD:
  for:
    motif: "openness"
    text: "You can get people talking and laughing, and every circle is grateful for someone who does."
    counsel: "Use your ease to bring in whoever is standing at the edge."
  against:
    motif: "silence"
    text: "It stands for light talk, and friends can chat for years without saying what really matters to them."
    counsel: "Give one honest answer where you would usually give a bright one."
KD:
  for:
    motif: "warmth"
    text: "You care warmly about the people you like and will stand up for them, and friends value that."
    counsel: "Ask what support is wanted before you go to anyone's defence."
  against:
    motif: "haste"
    text: "It is a hot-tempered card, and a quick reaction to a small slight can do more harm than the slight did."
    counsel: "Let any annoyance cool for two days, then see how much still needs saying."
  passing: "Any annoyance is cooling, and whatever caused it looks smaller than it did."
AH:
  for:
    motif: "warmth"
    text: "You can make people feel at home, and most of them are more in need of that than they look."
    counsel: "Choose a relaxed, familiar setting for your next sociable plan."
  against:
    motif: "doubt"
    text: "Everyone else always seems sure that they belong, which makes it easy to doubt your own place among them."
    counsel: "Go regularly to one place where faces can become familiar."
2H:
  for:
    motif: "steadiness"
    text: "It is the card of small attentions. You keep up with people, and that steady care is what friendship needs."
    counsel: "Note one thing that matters to someone, and ask about it when you next meet."
  against:
    motif: "means"
    text: "It stands for things that need tending, and in a busy week friendship slips behind everything with a deadline."
    counsel: "Keep ten minutes a week for friendship, and treat them as booked."
3H:
  for:
    motif: "steadiness"
    text: "You know how a quick remark can land, and have learned to give your words a moment's inspection."
    counsel: "Read any delicate message aloud to yourself before it goes anywhere."
  against:
    motif: "haste"
    text: "It stands for haste, and it is tempting to react to a remark before knowing what was meant."
    counsel: "Think of two innocent explanations, and wait a day before choosing any."
  passing: "Any urge to react at once is passing, and there is time to find out what was meant."
4H:
  for:
    motif: "clarity"
    text: "You know what you want from a friendship, and you can tell when it is the real thing."
    counsel: "Give your best time to the one or two people you feel easiest with."
  against:
    motif: "silence"
    text: "It is a reserved card, and what friends leave unsaid is easily misunderstood."
    counsel: "When you have enjoyed someone's company, tell them so as you part."
5H:
  for:
    motif: "clarity"
    text: "You have the good sense not to read too much into a friend's passing mood."
    counsel: "When you feel a pang, remind yourself of one sign that you are valued."
  against:
    motif: "others"
    text: "It stands for comparisons, and it is easy to be thrown by what other people are doing."
    counsel: "Take a few days away from other people's pictures, and see someone in person."
  passing: "Any worry about what other people think is fading, and your own place seems surer."
6H:
  for:
    motif: "warmth"
    text: "It is a generous card. You think the best of people, and they warm to you for it."
    counsel: "Make one small friendly gesture, and leave room for it to be returned."
  against:
    motif: "others"
    text: "It is an obliging card, and going along with what other people want can leave little room for you."
    counsel: "Say a pleasant no to one small thing, and notice that little changes."
7H:
  for:
    motif: "support"
    text: "You can tell which people will be there in a bad week, and even one of those is a real support."
    counsel: "Take serious things to the steady people, and light things to the rest."
  against:
    motif: "doubt"
    text: "People's attention comes and goes for reasons of their own, and that can leave you unsure where you stand."
    counsel: "Judge any friendship over a season, and let a single week go by unmarked."
  passing: "Any doubts about where you stand with people are settling, and a quiet week troubles you less."
8H:
  for:
    motif: "support"
    text: "It is the card of good company, and having friendly people around you is a help in itself."
    counsel: "Arrange or join something simple that involves food and no hurry."
  against:
    motif: "means"
    text: "Friendship needs hours in the same place, and work and busy diaries make those hard to find."
    counsel: "Find one occasion this fortnight to be in the same room as people you like."
9H:
  for:
    motif: "clarity"
    text: "You know that real friends matter to you, and that tells you where to put your time."
    counsel: "Describe the friendship you would most like, and practise one part of it yourself."
  against:
    motif: "ideal"
    text: "It stands for longing, and beside the hope of a friend who always understands, ordinary friendliness can seem too little."
    counsel: "Notice one thing that someone did get right about you lately."
10H:
  for:
    motif: "support"
    text: "It is the card of a happy circle, and people who feel part of things tend to look out for one another."
    counsel: "Introduce two people who might get on, or let yourself be introduced."
  against:
    motif: "strain"
    text: "Feeling responsible for how everyone is getting on is tiring, and can make company more a duty than a pleasure."
    counsel: "Let other people look after their own enjoyment for one evening."
JH:
  for:
    motif: "support"
    text: "It is the card of the closest friend, and one person you can really talk to is worth a roomful of acquaintances."
    counsel: "Make time for one person at a time, where proper talk is possible."
  against:
    motif: "ideal"
    text: "It is the card of the closest friend, and it is easy to expect more of a friendship than it can give."
    counsel: "Give a little time to a second or third person whose company you like."
QH:
  for:
    motif: "steadiness"
    text: "You go on caring about people through gaps and dull patches, which is how acquaintances turn into old friends."
    counsel: "Let someone who is good to you know that you value them."
  against:
    motif: "silence"
    text: "You may ask very little of people, and friends cannot know what you need unless they are told."
    counsel: "Tell someone you trust one thing that you would like from a friend."
KH:
  for:
    motif: "warmth"
    text: "You are openly glad to see people, and that spares them the trouble of wondering whether they are welcome."
    counsel: "Be the first to say hello this week, wherever it comes naturally."
  against:
    motif: "haste"
    text: "It is an impulsive card, and in the warmth of the moment it is easy to promise more than you can manage."
    counsel: "Check your diary before your next offer, and make it a size smaller."
AS:
  for:
    motif: "clarity"
    text: "It is a hard card, but it shows that you can look at a friendship honestly and see it as it is."
    counsel: "Be truthful with yourself about how you feel after seeing each person."
  against:
    motif: "strain"
    text: "It is an anxious card, and worrying about how people will react can make any friendly move feel risky."
    counsel: "Begin with the people and places where you feel surest of a welcome."
  passing: "Any worry about how people will react is wearing off, and things feel less risky."
2S:
  for:
    motif: "steadiness"
    text: "You know that friendship can survive miles and months, and can pick up a thread without fuss about the interval."
    counsel: "Skip the apologies for lost time when you next talk to anyone, and begin with news."
  against:
    motif: "delay"
    text: "It stands for distance, and when lives run in different directions, a long time can pass between meetings."
    counsel: "Look for one regular thing in your week that could be done in company."
  passing: "Any sense of having drifted from people is easing, and the distance looks easier to cross."
3S:
  for:
    motif: "openness"
    text: "You can enjoy people's company without needing to know where it will lead, and that makes friendship easy."
    counsel: "Suggest a walk or a short outing, and let it be just that."
  against:
    motif: "others"
    text: "Everyone has other people and other plans, and it is hard to tell from outside how much room there is for you."
    counsel: "Go by what happens when you are actually together, and guess less about the rest."
4S:
  for:
    motif: "steadiness"
    text: "You know how much company you can enjoy before you tire, so people get you at your best."
    counsel: "Choose the one occasion that you really want, and rest on the other evenings."
  against:
    motif: "strain"
    text: "It stands for tiredness, and when you are worn out, even seeing people you like can feel like work."
    counsel: "Rest first, then choose the least demanding kind of company you can think of."
  passing: "Any tiredness is lifting, and company is starting to sound appealing again."
5S:
  for:
    motif: "clarity"
    text: "You know what you think and say it honestly, so friends are never left guessing."
    counsel: "Pair any frank remark with a clear sign that you are on their side."
  against:
    motif: "haste"
    text: "It stands for a quick temper, and a moment's irritation shows more than all the goodwill behind it."
    counsel: "Keep meetings short when you are frayed, and eat something first."
6S:
  for:
    motif: "steadiness"
    text: "It is the card of slow, honest effort, and you are willing to put in the time that friendship takes."
    counsel: "Choose one sociable habit that you could keep up for a year."
  against:
    motif: "delay"
    text: "It is the card of the long road, and ease between people takes longer to build than anyone expects."
    counsel: "Notice one small sign of ease that was not there a few months ago."
7S:
  for:
    motif: "warmth"
    text: "You know how it feels to be hurt or overlooked, and are quick to see when it is happening to someone else."
    counsel: "Say a friendly word to someone who seems to be having a quiet time."
  against:
    motif: "past"
    text: "Any old hurt from a friendship can stay sore for a long time, and make you wary in the present."
    counsel: "If an old hurt still stings, tell someone kind about it, without calling it silly."
  passing: "Any old hurt from a friendship is healing over, and comes to mind less often."
8S:
  for:
    motif: "clarity"
    text: "You notice when company does not feel right, and that helps you keep your time for the kind that does."
    counsel: "Pay attention to where you relax and where you brace, and plan accordingly."
  against:
    motif: "silence"
    text: "It stands for caution, and for fear of the wrong word, friends often end up saying nothing at all."
    counsel: "Think of one easy opening sentence, and pick a setting where you feel comfortable."
  passing: "Any awkward silence is easing, and ordinary talk is coming more easily."
9S:
  for:
    motif: "warmth"
    text: "You care a great deal about friendship, and you do not take anybody's kindness for granted."
    counsel: "Tell someone that a small kindness of theirs made a difference."
  against:
    motif: "strain"
    text: "It stands for worry, which can make a small thing between friends seem much bigger than it is."
    counsel: "Check your worst reading with someone kind, in daylight, before believing it."
  passing: "Any worrying over past conversations is easing, and you judge yourself more gently."
10S:
  for:
    motif: "steadiness"
    text: "You are patient with people when life gets busy, and that steadiness keeps friendships alive."
    counsel: "Keep your idea of company simple enough to manage in a hard week."
  against:
    motif: "means"
    text: "It stands for being hemmed in, and duties can fill the week until there is little time for friends."
    counsel: "Get out once this week to somewhere with people in it, even briefly."
  passing: "If life has been too full for friends, it is starting to leave more room."
JS:
  for:
    motif: "steadiness"
    text: "You make definite plans and keep them, and friendship lasts better on those than on vague promises to meet."
    counsel: "When a meeting is mentioned that you would enjoy, suggest a day for it."
  against:
    motif: "delay"
    text: "Everyone means to get together sometime, and the goodwill is real, but a plan without a date seldom reaches the diary."
    counsel: "Choose the one vague plan that you would most enjoy, and think of a date."
  passing: "Any plans that have been drifting are starting to look easier to fix."
QS:
  for:
    motif: "clarity"
    text: "It is a sharp-eyed card, and you can tell real friendliness from the pretend kind."
    counsel: "Seek out the people who are funny without being cruel."
  against:
    motif: "ideal"
    text: "It is a critical card, and very high standards, for yourself or for others, can leave you short of company."
    counsel: "Look for one thing to like in the next person you talk to, and one in yourself."
  passing: "Any critical mood is lifting, and people are easier to like as they are."
KS:
  for:
    motif: "clarity"
    text: "You know what you will and will not do, and can say so calmly."
    counsel: "State any limit early and pleasantly, before it has had time to rankle."
  against:
    motif: "silence"
    text: "It is a formal, reserved card, and people can find it hard to get close to someone who gives little away."
    counsel: "Let someone see you a little unprepared, and ask their advice on something small."
