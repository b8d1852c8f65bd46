# Family: a relative is concerned. Which one, their age, a quarrel and a shared home are not known.
AC:
  for:
    motif: "steadiness"
    text: "You can keep your head when family feeling runs high, and one calm person changes the tone for everyone."
    counsel: "Settle yourself with ten quiet minutes before the next family conversation."
  against:
    motif: "doubt"
    text: "It is hard to rest until you know that all is well in the family, and you can seldom be completely sure."
    counsel: "Work out which one piece of news would ease your mind, and let the rest wait."
2C:
  for:
    motif: "steadiness"
    text: "You can keep doing your own part without waiting for the whole family to agree, and that steadiness counts."
    counsel: "Mark out the part that is really yours, and do only that this week."
  against:
    motif: "strain"
    text: "It stands for carrying things alone, and a family worry often settles on whoever noticed it first."
    counsel: "Ask one person, in the family or outside it, to take a specific share."
  passing: "Any sense that this rests on you alone is beginning to ease."
3C:
  for:
    motif: "steadiness"
    text: "It is the card of second chances. You have the patience to know that no single conversation must put everything right."
    counsel: "Aim for one slightly better conversation, and count that as plenty."
  against:
    motif: "past"
    text: "It stands for old patterns, and relatives easily slip back into the parts they have always played."
    counsel: "Think of one way in which your relative has changed in the past year or so."
4C:
  for:
    motif: "clarity"
    text: "You know that every family story has more than one side, and that keeps your judgement fair."
    counsel: "Get what you can at first hand, and hold the rest lightly."
  against:
    motif: "doubt"
    text: "You only ever see part of a relative's life, and the rest has to be guessed, which is where doubts begin."
    counsel: "Sort what you have seen for yourself from what you have supposed."
  passing: "Whatever has been confusing in the family is starting to make more sense."
5C:
  for:
    motif: "warmth"
    text: "You want what is good for everyone, and that goodwill helps relatives notice how much they have in common."
    counsel: "Name one thing that you and your relative both want, and start from there."
  against:
    motif: "others"
    text: "Relatives have their own ideas of what is best, and those will not always match yours."
    counsel: "Find out what a good outcome would look like to your relative, before offering yours."
6C:
  for:
    motif: "warmth"
    text: "You show that you care by doing useful things, and relatives of every age understand that kind of warmth."
    counsel: "Think of one small practical help that you can comfortably offer, and ask if it is wanted."
  against:
    motif: "means"
    text: "Family life produces errands without end, and they can use up the time in which you might have enjoyed each other."
    counsel: "Drop or share one family chore, and keep the time for something pleasant."
7C:
  for:
    motif: "openness"
    text: "It is a lucky card, and you are open to the unplanned moments that bring a family closer."
    counsel: "Leave room for some easy, shared activity, and let conversation come if it will."
  against:
    motif: "means"
    text: "Family life is full of meals, screens and small distractions, and they can crowd out the thing that matters."
    counsel: "Think when your relative is most at ease, and keep that time free of other business."
8C:
  for:
    motif: "clarity"
    text: "You know what your family can and cannot give, which lets you value what is really on offer."
    counsel: "Choose one modest hope for the next family occasion, and let that be enough."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and when you hope for so much, a real step forward can look very small."
    counsel: "Pick the smallest change that would make a difference, and watch for that."
  passing: "Any wish to have everything right in the family is relaxing into something more manageable."
9C:
  for:
    motif: "clarity"
    text: "You know where you stand, and a family finds it easier to deal with a clear position than a shifting one."
    counsel: "Choose the one point you must hold, and be easy about the others."
  against:
    motif: "past"
    text: "Relatives form their opinions of each other early, and those old opinions can be very hard to shift."
    counsel: "Look for one thing about your relative that does not fit your usual view."
  passing: "Any old, fixed opinion in the family is softening, and there is room to be surprised."
10C:
  for:
    motif: "support"
    text: "It is the card of unexpected help, and a family often has more to draw on than shows from day to day."
    counsel: "Think who has not been asked yet, and what they might be glad to do."
  against:
    motif: "delay"
    text: "It stands for waiting on a happy event to put things right, and in families that can be a long wait."
    counsel: "Find one small thing in this that needs no luck, and begin with that."
JC:
  for:
    motif: "steadiness"
    text: "You are someone who turns up, and in a family that is remembered long after the advice is forgotten."
    counsel: "Promise only what you can comfortably do, and then do it on the day."
  against:
    motif: "haste"
    text: "It is natural to hurry in with a solution, but some family matters need to be listened to first."
    counsel: "Ask whether help or listening is wanted before you offer either."
QC:
  for:
    motif: "warmth"
    text: "You can be gentle and sure at the same time, which lets a relative hear you without feeling managed."
    counsel: "Begin with something you appreciate, and keep the rest short."
  against:
    motif: "doubt"
    text: "Family can make the most capable person doubt themselves over things that they would handle easily anywhere else."
    counsel: "Ask yourself how you would handle this if it were somebody else's family."
KC:
  for:
    motif: "clarity"
    text: "You try to do right by everyone, yourself included, and relatives tend to trust a person who keeps one standard."
    counsel: "Ask what would be fair to each person concerned, and put yourself on the list."
  against:
    motif: "others"
    text: "Everyone near a family matter has a stake in it, so even good advice arrives leaning to one side."
    counsel: "Talk it over with someone experienced who is no relation to any of you."
AD:
  for:
    motif: "warmth"
    text: "You can put care into a few plain words, which families need more often than they think to ask."
    counsel: "Work out the one thing you would like your relative to know, in a single sentence."
  against:
    motif: "silence"
    text: "Families assume a great deal and say very little, so important things can go untold for a long time."
    counsel: "Choose the one thing you most need to know, and think who could tell you."
2D:
  for:
    motif: "clarity"
    text: "You can belong to a family without sharing all its opinions, and can allow a relative the same freedom."
    counsel: "Settle what you think yourself before you hear what everyone else does."
  against:
    motif: "others"
    text: "It stands for divided loyalties, and in a family, pleasing one person can mean disappointing another."
    counsel: "Work out which part of this is yours, and decline to carry messages for the rest."
  passing: "Any feeling of being pulled between people is easing, and you have more room of your own."
3D:
  for:
    motif: "clarity"
    text: "You can tell which family disagreements really matter and which will blow over, and that saves a lot of upset."
    counsel: "Pick the one point that is worth discussing, and let the small ones go by."
  against:
    motif: "past"
    text: "Families have long memories, and a question about today can quickly collect everything that was ever unfair."
    counsel: "Keep to the present matter, and save older ones for a day of their own."
  passing: "Any old family disagreement is losing its heat, and needs less of your attention."
4D:
  for:
    motif: "steadiness"
    text: "You know how much a kept word matters between relatives, and you are careful about what you promise."
    counsel: "Be exact about what you can and cannot do, so that nobody has to guess."
  against:
    motif: "strain"
    text: "Watching over how things go in a family is tiring, and it can be hard to relax and leave it for a while."
    counsel: "Think what would help you feel easier, and whether it could be asked for simply."
  passing: "Any unease about the family is starting to settle, and you can relax a little."
5D:
  for:
    motif: "openness"
    text: "You allow that people you have always known can still surprise you, which gives a relative space to grow."
    counsel: "Take an interest in something new in your relative's life, however small."
  against:
    motif: "past"
    text: "It is easy to go on seeing relatives as they used to be, and to miss how much they have changed."
    counsel: "Go to the next family occasion as if you were a guest, and see what you notice."
6D:
  for:
    motif: "steadiness"
    text: "You know that family arrangements made in a hurry seldom last, so you think before you say yes."
    counsel: "Try any new arrangement for a short while before calling it permanent."
  against:
    motif: "past"
    text: "Some family expectations were settled long ago, and they can linger after the people themselves have changed."
    counsel: "Pick one expectation, and ask whether it still fits the people you all are now."
  passing: "Any expectation laid down long ago is loosening, which leaves everyone a little more room."
7D:
  for:
    motif: "clarity"
    text: "You know how news changes as it goes round a family, and do not take every report to heart."
    counsel: "Check anything worrying at its source before you pass it on or act on it."
  against:
    motif: "others"
    text: "It is the old card of gossip, and other people's remarks about a family can make an ordinary worry feel worse."
    counsel: "Choose one person whose opinion is worth having, and let the other comments pass."
  passing: "Any talk and opinions around this are dying down, and coming to matter less."
8D:
  for:
    motif: "steadiness"
    text: "You understand that people come to things in their own time, and that relatives are no quicker for being related."
    counsel: "Think in months about this, and look back now and then to see what has moved."
  against:
    motif: "delay"
    text: "It stands for slow timing. Relatives come to things at their own pace, which may be slower than yours."
    counsel: "Ask yourself what really depends on the timing, and what only feels as if it does."
9D:
  for:
    motif: "openness"
    text: "You are willing to do things differently, and relatives often get on better away from the usual rooms and routines."
    counsel: "Think of a new setting or activity for the next time family gets together."
  against:
    motif: "haste"
    text: "It is a restless card, and the urge to do something quickly seldom helps in family matters."
    counsel: "Put the spare energy into a job of your own, and look again in a few days."
10D:
  for:
    motif: "support"
    text: "It is the card of ample means, and a family can usually find more time and helping hands than one person can."
    counsel: "Work out what is actually needed, and how much of it you can comfortably give."
  against:
    motif: "means"
    text: "There is only so much time, money and energy in a family, and running short can be mistaken for not caring."
    counsel: "Be honest with yourself about what you can spare, and find out what other help exists."
JD:
  for:
    motif: "clarity"
    text: "You can care about your family and still see clearly what you need yourself."
    counsel: "Protect one part of your week from family business, and enjoy it."
  against:
    motif: "strain"
    text: "Caring about family takes energy, and it is easy to get more tired than anyone notices."
    counsel: "Look at who does what, and think of one thing that could be shared more evenly."
  passing: "Any strain that family matters have put on you is starting to ease."
QD:
  for:
    motif: "openness"
    text: "You can see the funny side, and a light touch gets a family through a good many awkward afternoons."
    counsel: "Have an easy, cheerful subject ready for the next time you are together."
  against:
    motif: "silence"
    text: "It stands for light talk, and a family can chat for hours without mentioning what really matters."
    counsel: "Tell one trusted person how things really are in the family."
KD:
  for:
    motif: "warmth"
    text: "You feel fiercely about your own people, and that gives you the energy to speak up when it is needed."
    counsel: "Turn the strong feeling into one calm request, and rehearse it beforehand."
  against:
    motif: "haste"
    text: "It is a hot-tempered card, and patience runs out faster with family than with anyone else."
    counsel: "Plan how you will take a break if a conversation starts to heat up."
  passing: "Any heat is going out of family matters, and it is easier to think before speaking."
AH:
  for:
    motif: "support"
    text: "It is the card of home, and the sense of belonging somewhere gives a family a great deal to lean on."
    counsel: "Keep up one small family custom that you really enjoy."
  against:
    motif: "past"
    text: "It is the card of home, and old family habits can make any change feel like disloyalty."
    counsel: "Ask which family habits you would choose afresh, and which you have merely inherited."
2H:
  for:
    motif: "warmth"
    text: "It is the card of small kindnesses. You remember the little things, and in a family those mean a lot."
    counsel: "Think of one small thing that would please your relative and cost you little."
  against:
    motif: "silence"
    text: "Relatives tend to assume that thanks and affection go without saying, and so they often go unsaid."
    counsel: "Notice one thing a relative does that usually goes unthanked, and mention it."
3H:
  for:
    motif: "steadiness"
    text: "You have learned that the first thing you want to say to a relative is seldom the most useful."
    counsel: "Let a night pass before answering anything that stirs you up."
  against:
    motif: "haste"
    text: "It stands for haste, and with family the words are often out before the other person has finished."
    counsel: "Ask one more question before you give your view, and listen to the whole reply."
  passing: "Any urge to jump in is easing, and there is time to hear things out."
4H:
  for:
    motif: "steadiness"
    text: "You can wait without prying, and relatives tend to say more to someone who is patient with them."
    counsel: "Be easy to talk to, and let your relative choose the time."
  against:
    motif: "ideal"
    text: "We expect more of family than of anyone else, and no real relative can live up to all of it."
    counsel: "Name one thing that you value in your relative exactly as they are."
5H:
  for:
    motif: "clarity"
    text: "You know your own sore spots where family is concerned, and that helps you judge things fairly."
    counsel: "When something stings, ask whether the feeling is new or a very old one."
  against:
    motif: "doubt"
    text: "It stands for second thoughts, and in family matters it is easy to wonder whether you are getting it right."
    counsel: "Judge things by how they were a year ago, and leave other people out of it."
  passing: "Any doubts and comparisons are passing, and it is easier to see your family as it is."
6H:
  for:
    motif: "warmth"
    text: "You give to your family without keeping accounts, and that makes it easier for a relative to admit a need."
    counsel: "Offer what you can give gladly, and stop at the point where gladness does."
  against:
    motif: "strain"
    text: "It is a generous card, and giving so much to family can wear you out without anyone noticing."
    counsel: "Wait to be asked before you next step in, unless it is a matter of safety."
7H:
  for:
    motif: "steadiness"
    text: "You know that family closeness comes and goes, and you can stay steady through a cooler week."
    counsel: "Keep your own manner even, and judge things over months."
  against:
    motif: "doubt"
    text: "It is a changeable card, and with good days and bad ones, it is hard to know how things really stand."
    counsel: "Keep one steady pleasure in your week that family moods cannot touch."
  passing: "Any ups and downs in family feeling are levelling out, and leave you less unsure."
8H:
  for:
    motif: "support"
    text: "It is the card of good company, and shared meals and familiar faces help to hold a family together."
    counsel: "Keep the next get-together short and simple, with something good to eat."
  against:
    motif: "ideal"
    text: "Family occasions carry high hopes, and when everything is meant to be special, nobody is quite natural."
    counsel: "Think of a small, ordinary way to spend time, with no occasion attached."
9H:
  for:
    motif: "warmth"
    text: "At heart you want good things for your family, and that goodwill counts for a lot."
    counsel: "Put your wish for your relative into one sentence, and let it guide the details."
  against:
    motif: "ideal"
    text: "It stands for longing, and one clear picture of how things should go can make a different good outcome look like failure."
    counsel: "Imagine two other ways in which this could turn out well enough."
10H:
  for:
    motif: "support"
    text: "It is the card of a happy household, and even a few good hours together give a family something to draw on."
    counsel: "Recall an easy hour with family, and think what made it easy."
  against:
    motif: "ideal"
    text: "It stands for the picture of everyone happy at once, which real families manage for about ten minutes at a time."
    counsel: "Notice the next good ten minutes, and let them count."
JH:
  for:
    motif: "openness"
    text: "You can take an interest in a relative as a person, apart from the role, and most people open up to that."
    counsel: "Find out what your relative is enjoying at the moment, and ask about that."
  against:
    motif: "silence"
    text: "Family matters can feel too private to explain, so they often go unspoken just when talking would help."
    counsel: "Tell a close friend the short version, and let them ask for the rest."
QH:
  for:
    motif: "warmth"
    text: "It is the card of a loving heart. You care whatever happens, and that means a great deal in a family."
    counsel: "Show your care in one simple way, and save some for yourself."
  against:
    motif: "strain"
    text: "It stands for devotion, and feeling everything that your family feels can leave you with little strength."
    counsel: "Do one restoring thing for yourself before you next give your mind to this."
KH:
  for:
    motif: "warmth"
    text: "You are quick to show goodwill, and in a family it helps to have one person who says the fond thing aloud."
    counsel: "When you next think something kind about a relative, consider saying it."
  against:
    motif: "haste"
    text: "It is an impulsive card, and help that is offered too quickly can miss what a relative really needs."
    counsel: "Find out what is really wanted before you offer or arrange anything."
AS:
  for:
    motif: "clarity"
    text: "It is a hard card, but it shows that you can see your family honestly, just as it is."
    counsel: "Say the plain fact to someone you trust, and think together about what would help."
  against:
    motif: "silence"
    text: "Most families have something that is difficult to speak of, and the effort of not mentioning it makes other talk stiff."
    counsel: "Find one safe person with whom you can speak of the difficult part."
  passing: "Anything that has been hard to speak of in the family is becoming easier to mention."
2S:
  for:
    motif: "openness"
    text: "You can accept that relatives lead their own lives, and that leaves room for new ways of being close."
    counsel: "Think how much contact really suits you, and let that guide your plans."
  against:
    motif: "delay"
    text: "It stands for distance, and miles or busy lives can make things move very slowly between relatives."
    counsel: "Think what kind of contact would feel comfortable, and how little would be enough to start."
  passing: "Any feeling of distance in the family is starting to trouble you less."
3S:
  for:
    motif: "openness"
    text: "You can keep an open mind about where a relative is heading, and that makes you easy to talk to."
    counsel: "Make clear what help you can offer, and leave the choosing to them."
  against:
    motif: "others"
    text: "A relative's life is shaped by their own choices and by other people, and much of that is out of your hands."
    counsel: "Separate what you can influence from what you can only care about."
4S:
  for:
    motif: "steadiness"
    text: "It is the card of rest. You know how to pace yourself, and family life is a long game."
    counsel: "Take one evening off from family concerns, and arrange cover if it is needed."
  against:
    motif: "strain"
    text: "It stands for tiredness, and when you are worn out, small family matters start to feel like large ones."
    counsel: "Get a proper rest, and see to one thing of your own that has been waiting."
  passing: "Any strain over family matters is letting up, and you have more energy for yourself."
5S:
  for:
    motif: "warmth"
    text: "It is the card of a good heart, and your fondness for your family outlasts any irritation."
    counsel: "Let the exasperation pass before you speak, and lead with the concern."
  against:
    motif: "others"
    text: "Advice comes easily in families, and even the loving kind can feel like interference to whoever is receiving it."
    counsel: "Work out whose decision this really is, and who is only commenting."
6S:
  for:
    motif: "steadiness"
    text: "It is the card of slow, honest effort, and you have the patience that family life asks for."
    counsel: "Look back a full year, and name one thing that has become easier."
  against:
    motif: "delay"
    text: "It is the card of the long road, and families change so slowly that it can seem as if nothing is happening."
    counsel: "Choose a level of effort that you could keep up without resentment."
7S:
  for:
    motif: "warmth"
    text: "It is a tender card. You know how easily feelings bruise, and you are gentle with your family's."
    counsel: "Acknowledge the feeling first, yours or theirs, before turning to what should be done."
  against:
    motif: "past"
    text: "It stands for old sorrows, and in a family the past has a way of colouring the present."
    counsel: "Tell someone sympathetic about the old part, so that today's can be looked at alone."
  passing: "Any old family sadness is weighing less, and has less to do with today."
8S:
  for:
    motif: "clarity"
    text: "You notice early when something in the family is not right, which gives you time to think and find help."
    counsel: "Describe what you have noticed to someone sensible, keeping to the facts."
  against:
    motif: "silence"
    text: "It stands for caution, and in families a touchy subject often gets avoided when it needs talking about."
    counsel: "Rehearse what you would like to say with someone neutral, and choose a safe time."
  passing: "Any touchy family subject is getting easier to raise, and words come more freely."
9S:
  for:
    motif: "clarity"
    text: "It is a card of worry, but a clear eye for what could go wrong shows you what is worth preparing for."
    counsel: "Choose the one worry you can do something about, and find out who could help."
  against:
    motif: "strain"
    text: "It stands for sleepless worry, and where family is concerned, the mind goes straight to the worst."
    counsel: "Share the fear with someone steady in daylight, and go through what is really known."
  passing: "Whatever worry the family has caused you is beginning to loosen its hold."
10S:
  for:
    motif: "steadiness"
    text: "You have staying power where family is concerned, and you know which responsibilities are really yours to carry."
    counsel: "Hand back or share one duty that was never really yours."
  against:
    motif: "means"
    text: "It stands for being hemmed in, and family duties can take up more time than there is to give."
    counsel: "Ask someone outside the family what choices and what help they can see."
  passing: "Any weight of family duties is lightening, and you have a little more time of your own."
JS:
  for:
    motif: "clarity"
    text: "You can tell real help from mere fussing, and that good sense is valuable in any family."
    counsel: "Choose one thing that would really be of use, and skip the fussing."
  against:
    motif: "delay"
    text: "It stands for good intentions, and families can put off for years the things that everyone means to do."
    counsel: "Pick the easiest thing you have been meaning to do, and give it a day."
  passing: "Anything the family has been putting off is starting to look easier to get round to."
QS:
  for:
    motif: "clarity"
    text: "You can tell fair criticism from unfair, and you know your own mind."
    counsel: "Have one calm sentence ready for any remark that you would rather not discuss."
  against:
    motif: "others"
    text: "Other people's judgements about your family cut deeper than most, whether they come from a relative or an outsider."
    counsel: "Check the harshest judgement with someone who knows the facts and is kind."
  passing: "Any sharp remark about family matters is losing its sting, and you think of it less."
KS:
  for:
    motif: "clarity"
    text: "It is a cool-headed card, and you can think clearly about family matters even when feelings run high."
    counsel: "Settle on the one rule that matters most to you, and put it simply."
  against:
    motif: "silence"
    text: "Families seldom spell out who gets to decide what, and that leaves plenty of room for misunderstanding."
    counsel: "Sort out which decisions here are yours, which are theirs and which are shared."
