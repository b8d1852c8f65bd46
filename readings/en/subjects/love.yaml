# Love: a matter of the heart. Whether there is a partner, or anyone, is not known.
AC:
  for:
    motif: "clarity"
    text: "Your worth does not depend on anyone's attention, and knowing that helps you judge love clearly."
    counsel: "Before you next wonder what anyone feels, spend an hour on something you do well."
  against:
    motif: "doubt"
    text: "Love seldom comes with a guarantee, and when you long to be sure, ordinary uncertainty can feel like bad news."
    counsel: "Work out what you do know about your own feelings, and rest on that for now."
2C:
  for:
    motif: "support"
    text: "You have friends and interests of your own to lean on, and they take some of the pressure off love."
    counsel: "Give some time this week to a part of your life that needs nobody's affection."
  against:
    motif: "strain"
    text: "It stands for going it alone, and a question of the heart is tiring to carry by yourself."
    counsel: "Tell someone who is fond of you what you have been hoping for."
  passing: "Any feeling of carrying this alone is easing, and it weighs less on you."
3C:
  for:
    motif: "clarity"
    text: "It is the card of lessons learned. You know more about love than you once did, and can trust that judgement."
    counsel: "Name the best lesson you have learned about love, and check that you are using it."
  against:
    motif: "past"
    text: "It is the card of second chances, and it is hard to take one freely while earlier disappointments are still in mind."
    counsel: "Name one way in which things are different for you now than they used to be."
4C:
  for:
    motif: "clarity"
    text: "You can tell fine words from real affection, and that good sense serves you well in love."
    counsel: "Judge affection by how it behaves on ordinary days, over several weeks."
  against:
    motif: "doubt"
    text: "It stands for mixed signals. In love the same word or look can be read several ways, depending on your mood."
    counsel: "Keep to what has plainly been said and done, and mark the rest as unknown."
  passing: "Whatever has been confusing is starting to clear, and fact is easier to tell from guesswork."
5C:
  for:
    motif: "clarity"
    text: "It is the card of a good match. You know what you want from love, and that is a sound guide."
    counsel: "Think what you would bring to a good match, and what you would want from it."
  against:
    motif: "means"
    text: "Feelings are only part of a good match. Two lives also have to fit, in plain matters of time and place."
    counsel: "Think how the love you want would fit into an ordinary week, and make some room for it."
6C:
  for:
    motif: "steadiness"
    text: "It is the card of effort that pays. You are reliable in small, everyday ways, and love is built on that."
    counsel: "Notice who takes trouble over you in small practical ways, and what that feels like."
  against:
    motif: "means"
    text: "It is a busy, workaday card, and jobs and errands can easily take up the time that love needs."
    counsel: "Drop one errand this week, and keep the time for someone whose company you enjoy."
7C:
  for:
    motif: "openness"
    text: "It is a lucky card, and you are open to the easy, unplanned moments in which feelings show."
    counsel: "Leave room this week for a conversation with no purpose and no clock."
  against:
    motif: "delay"
    text: "It stands for waiting on luck, and in love the right moment can be a long time coming by itself."
    counsel: "Think what a good moment would need, such as time or quiet, and allow for it."
8C:
  for:
    motif: "warmth"
    text: "You value simple, real affection, and your warmth makes people feel appreciated."
    counsel: "Name what would truly be enough for you in love, and keep the answer short."
  against:
    motif: "ideal"
    text: "It stands for wanting more, and when hopes run very high, even real affection can seem too little."
    counsel: "When you want another sign, do something absorbing for an hour and see if you still do."
  passing: "Any urge to expect too much is easing, and a little affection goes further."
9C:
  for:
    motif: "clarity"
    text: "You have too much self-respect to bend yourself out of shape for affection, and good love will not ask you to."
    counsel: "Be clear about what you will not trade for love, and easy about smaller things."
  against:
    motif: "ideal"
    text: "It is a stubborn card, and a fixed idea of how love should go leaves it little room."
    counsel: "Pick one thing you have always expected of love, and ask whether you really need it."
  passing: "Any fixed idea of how love should go is starting to soften."
10C:
  for:
    motif: "openness"
    text: "It is the card of unexpected good fortune, and you are open to love arriving in ways that you did not plan."
    counsel: "Take the next kindness at face value, and enjoy it for the whole day."
  against:
    motif: "ideal"
    text: "It stands for hoping to be swept off your feet, which makes quieter kinds of love easy to overlook."
    counsel: "Look back over the week for affection in its smallest forms, and count those."
JC:
  for:
    motif: "steadiness"
    text: "It is the card of the reliable friend. You are there when it counts, and in love that steadiness matters."
    counsel: "Keep your small promises, and notice who keeps theirs to you."
  against:
    motif: "silence"
    text: "Matters of the heart are hard to judge when you keep them to yourself."
    counsel: "Give a practical friend the bare facts, and ask what they make of them."
QC:
  for:
    motif: "warmth"
    text: "It is a tender card, and your gentle way with people makes it easy for them to open up."
    counsel: "Speak of your feelings gently and without apology, when you choose to speak of them."
  against:
    motif: "doubt"
    text: "It stands for confidence that wavers, and self-doubt can make even a kind sign hard to believe."
    counsel: "Recall what the people who love you say they like, and assume that they mean it."
KC:
  for:
    motif: "clarity"
    text: "It is the card of honesty. You know your own mind and have no taste for games, which saves much confusion."
    counsel: "Find the simplest true way to say what you want, and keep it ready."
  against:
    motif: "silence"
    text: "It is a correct, reserved card, and good manners can leave the warmest things unsaid."
    counsel: "Try saying what you feel in five plain words, first of all to yourself."
AD:
  for:
    motif: "clarity"
    text: "It is the card of the clear message. You know what you feel, and you can put it into words."
    counsel: "Work out what you would most like to say, and wait for a calm moment."
  against:
    motif: "silence"
    text: "Until feelings are put into words, hints and guesses have to do all the work."
    counsel: "Put the question you really want answered into one sentence, just for yourself."
2D:
  for:
    motif: "clarity"
    text: "You know what you feel, and you trust your own judgement whatever other people think."
    counsel: "Take advice from those who know you well, then check it against your own experience."
  against:
    motif: "others"
    text: "It is the old card of love that others frown on, and their ideas of what suits you can drown out your own."
    counsel: "Ask yourself what you would want from love if nobody else had an opinion."
  passing: "Any pressure from what others expect of your love life is starting to lift."
3D:
  for:
    motif: "clarity"
    text: "You can see clearly whether affection goes both ways, and that good sense looks after you."
    counsel: "Think what a fair share of effort would look like, and use that as your guide."
  against:
    motif: "past"
    text: "It stands for keeping score, and old hurts have a way of being held against the present."
    counsel: "Notice when an old hurt is answering for you, and give the present a fresh hearing."
  passing: "Any old hurts are coming to matter less than what is happening now."
4D:
  for:
    motif: "steadiness"
    text: "You let trust grow a step at a time, so that once it is given it rests on something solid."
    counsel: "Let trust grow in step with what you are actually shown."
  against:
    motif: "past"
    text: "It stands for trust once disappointed, and any old let-down makes it harder to relax into love."
    counsel: "Work out what helps you feel safe with a person, and how you could ask for it."
  passing: "Any old fear of being let down is fading, and trust is coming more easily."
5D:
  for:
    motif: "openness"
    text: "You leave room for love to be different from what you expected, which lets you see what is really there."
    counsel: "Do one thing differently in your social week, and see what you notice."
  against:
    motif: "ideal"
    text: "It is easy to have one fixed idea of how a love story should go, and to miss what does not fit it."
    counsel: "Think of one way love could go well that you had not pictured."
6D:
  for:
    motif: "steadiness"
    text: "You know that feelings need time to show what they are, and you are not fooled by a fast start."
    counsel: "Let feelings be what they are this month, without asking them for a forecast."
  against:
    motif: "haste"
    text: "It stands for promises made too early, and the wish to have love settled can run ahead of the feelings themselves."
    counsel: "Enjoy how things are this week, and leave the big questions for later."
  passing: "There is less hurry now to have everything settled, which gives feelings time to show themselves."
7D:
  for:
    motif: "clarity"
    text: "You go by what you know rather than by what people say, and that keeps your judgement sound."
    counsel: "Choose one sensible confidant, and let the rest of the commentary go by."
  against:
    motif: "others"
    text: "It is the old card of gossip, and other people's opinions are never in short supply where love is concerned."
    counsel: "Take a few days off from other people's advice, and notice what you think yourself."
  passing: "Whatever other people have to say about love is mattering less, and you can hear yourself think."
8D:
  for:
    motif: "steadiness"
    text: "It is the card of love that ripens slowly, and you have the patience to give it time."
    counsel: "Give any question of feeling a few weeks before you ask it again."
  against:
    motif: "delay"
    text: "Feelings seldom keep to our plans, and a delay is easily mistaken for a refusal."
    counsel: "Fill the next fortnight with things you like, so that it is more than a wait."
9D:
  for:
    motif: "openness"
    text: "You are curious about people and about what might happen next, and that keeps love from becoming one long worry."
    counsel: "Give yourself one new experience this week, and bring the story back with you."
  against:
    motif: "haste"
    text: "It is a restless card, and the itch for something to happen can rush feelings that need time."
    counsel: "Before you do anything to hurry things along, give it a week."
10D:
  for:
    motif: "support"
    text: "It is the card of plenty, and you have a good deal in your life to lean on besides romance."
    counsel: "Keep giving time to the friends and interests that make your life rich."
  against:
    motif: "means"
    text: "It is the card of money and practical things, which have more say in love than anyone likes to admit."
    counsel: "Pick one practical thing that gets in the way of love, and see what would ease it."
JD:
  for:
    motif: "clarity"
    text: "You have the good sense to ask what is right for you, and to answer honestly."
    counsel: "Name two things that you need from love, and treat them as reasonable."
  against:
    motif: "others"
    text: "Everyone has wishes of their own in love, and they do not always line up with yours."
    counsel: "Get clear about what you want yourself, apart from what would suit anyone else."
  passing: "Other people's wishes are pulling at you less, and there is more room for your own."
QD:
  for:
    motif: "openness"
    text: "You can flirt, laugh and enjoy being liked, which keeps love a pleasure while its serious questions get worked out."
    counsel: "Do something this week that makes you feel attractive and amused."
  against:
    motif: "silence"
    text: "It stands for light talk, which is pleasant but can leave real feelings unspoken for a long time."
    counsel: "Let one sincere remark stand this week without adding a joke to it."
KD:
  for:
    motif: "warmth"
    text: "You care wholeheartedly, and there is nothing lukewarm about the affection you have to give."
    counsel: "Give the strength of your feeling an outlet, such as exercise or music, before giving it words."
  against:
    motif: "haste"
    text: "It is a hot-tempered card, and impatience comes easily when love will not be hurried."
    counsel: "When you feel impatient, talk it through with a friend before you act."
  passing: "It stands for impatience, but there is less need now to hurry an answer."
AH:
  for:
    motif: "support"
    text: "Having places and people you belong with gives you firm ground in matters of the heart."
    counsel: "Notice in whose company you stop performing, and take that as your standard."
  against:
    motif: "ideal"
    text: "It stands for the longing to belong with someone, which can load a great deal of expectation on to love."
    counsel: "Spend time where you already belong, and think about love from there."
2H:
  for:
    motif: "warmth"
    text: "It is the card of small kindnesses. You are good at those, and they do more for love than grand gestures."
    counsel: "Offer one small, thoughtful attention this week, and notice which ones you receive."
  against:
    motif: "means"
    text: "It is the card of love that needs tending, and the demands of everyday life can leave little time for that."
    counsel: "Keep one unhurried evening this week for the people and things that warm you."
3H:
  for:
    motif: "steadiness"
    text: "You know that your first impulse in love is not always your best, and you can wait for the second."
    counsel: "Let any message of the heart sit overnight, and reread it after breakfast."
  against:
    motif: "haste"
    text: "It stands for rashness. Strong feeling makes everything seem urgent, and it is easy to act too soon."
    counsel: "When something feels urgent, take a walk and see whether it still does."
  passing: "Any urge to do something sudden is dying down, which leaves you time to think."
4H:
  for:
    motif: "clarity"
    text: "You know what you want from love, and you will not settle for just anything."
    counsel: "Separate what you need in love from what would only be nice to have."
  against:
    motif: "silence"
    text: "It is a guarded card, and keeping your feelings to yourself can look like not having them."
    counsel: "Practise showing a little warmth where it feels safe, and see how that sits."
5H:
  for:
    motif: "steadiness"
    text: "You have seen doubts come and go before, and you can stay steady until a bad evening has passed."
    counsel: "Test any new doubt against the facts after a good night's sleep."
  against:
    motif: "doubt"
    text: "It stands for second thoughts, and going over the same question brings more doubt without any new facts."
    counsel: "Write down what you know for certain, and go back to it when the doubts start."
  passing: "Any doubts or second thoughts are settling, and your feelings are holding steadier."
6H:
  for:
    motif: "warmth"
    text: "You give affection freely and expect the best of people, which is how most good things in love get started."
    counsel: "Be as ready to receive as you are to give, and leave room for it."
  against:
    motif: "strain"
    text: "Giving a great deal of yourself can leave you more tired than you notice."
    counsel: "Keep a little of your energy back this week, and spend it on yourself."
7H:
  for:
    motif: "steadiness"
    text: "You value the kind of affection that is still there on a dull day, and that is the kind that lasts."
    counsel: "Pay attention to what stays the same from week to week."
  against:
    motif: "doubt"
    text: "When each small sign raises or sinks your hopes, it is hard to know what to think."
    counsel: "Judge by a whole month at a time, and let single days off lightly."
  passing: "Any swings between hope and doubt are getting smaller, and little things shake you less."
8H:
  for:
    motif: "support"
    text: "It is the card of good company, and having friends around you takes the pressure off romance."
    counsel: "Accept or make one invitation this week, for the pleasure of it."
  against:
    motif: "strain"
    text: "It stands for missing out on the fun, and worrying about love can take the pleasure out of it."
    counsel: "Spend an evening with friends this week, and talk about other things."
9H:
  for:
    motif: "clarity"
    text: "You know what your heart wants, and that gives you something true to steer by."
    counsel: "Say your wish to yourself in full, including how you want to be treated."
  against:
    motif: "ideal"
    text: "It stands for longing, and when so much rides on one wish, it is hard to see things as they are."
    counsel: "Go through the plain facts as though they were a friend's, and see what you would say."
10H:
  for:
    motif: "support"
    text: "It is the card of family and friends, and their affection is there to lean on whatever happens in love."
    counsel: "Spend time with someone whose fondness for you has never been in question."
  against:
    motif: "ideal"
    text: "It stands for the picture of perfect happiness, and real love, with its off days, can seem a poor copy."
    counsel: "Think of three things that would make you content in love, even if nothing were perfect."
JH:
  for:
    motif: "support"
    text: "It is the card of the closest friend, and someone who knows you well is a real help in matters of the heart."
    counsel: "Talk it over with a friend who knows you well and wants you to be happy."
  against:
    motif: "silence"
    text: "It stands for feelings kept private, and the longer they go unspoken the harder they are to say."
    counsel: "Try the words out on your closest friend, where nothing depends on them."
QH:
  for:
    motif: "warmth"
    text: "It is the card of a loving heart. You care warmly and sincerely, and that is worth a great deal."
    counsel: "Look for the same steadiness that you give, and count yourself worth it."
  against:
    motif: "strain"
    text: "It stands for devotion, and caring so much about love can wear you out."
    counsel: "Ask yourself once a day what you would like, and take the answer seriously."
KH:
  for:
    motif: "warmth"
    text: "You show fondness openly and mean it, and people tend to be more honest about their feelings in that kind of warmth."
    counsel: "Let your liking for people show in small, ordinary ways this week."
  against:
    motif: "haste"
    text: "It is an impulsive card, and a warm heart can make up its mind long before the facts are in."
    counsel: "Enjoy the feeling, and give it a week before you base any plan on it."
AS:
  for:
    motif: "clarity"
    text: "It is a hard card, but it shows that you can be honest with yourself, even about love."
    counsel: "Admit the thing you already half know, and talk it over with someone kind."
  against:
    motif: "ideal"
    text: "It stands for all or nothing, and expecting love to be everything is a lot to ask of it."
    counsel: "Spend a day with the other things and people that matter to you."
  passing: "Any feeling that love must be all or nothing is starting to ease."
2S:
  for:
    motif: "openness"
    text: "You are able to step back and look at love from a fresh angle."
    counsel: "Take a day away from the question, and notice what you feel on returning."
  against:
    motif: "delay"
    text: "It stands for distance, and when closeness is slow to come, it is easy to imagine the worst."
    counsel: "Think what would help you feel closer to people, and begin with the easiest."
  passing: "Any distance between you and the closeness you want is beginning to shrink."
3S:
  for:
    motif: "openness"
    text: "You can care without knowing where it will lead, and that leaves you open to finding out."
    counsel: "Look only as far as the next few weeks, and ask what would make them good."
  against:
    motif: "others"
    text: "Half of any love story is up to another person, and no amount of thinking can decide their half for them."
    counsel: "Turn the question round for a day, and ask what you feel yourself."
4S:
  for:
    motif: "steadiness"
    text: "You can set the heart's questions down for a while and come back to them calmly."
    counsel: "Take a weekend off from thinking about love, and look after yourself properly."
  against:
    motif: "strain"
    text: "Wondering about love uses up strength, and everything looks gloomier when you are worn out."
    counsel: "Get two good nights of sleep before you draw any conclusion about love."
  passing: "Any weariness about love is lifting, and you have a little more heart for it."
5S:
  for:
    motif: "steadiness"
    text: "Your moods may change, but your affections stay put, and that steadiness counts for a lot."
    counsel: "Let a low mood pass before you draw any conclusions about love."
  against:
    motif: "haste"
    text: "It stands for a quick temper, and where you care most, it is easy to react too fast."
    counsel: "When something stings, name the feeling to yourself before you answer it."
6S:
  for:
    motif: "steadiness"
    text: "You understand that love is mostly made slowly, and you do not lose heart just because a week is uneventful."
    counsel: "Keep up the ordinary things that make you happy while the heart takes its time."
  against:
    motif: "delay"
    text: "Love can be slow to take shape, and the wait is no reflection on you."
    counsel: "Give yourself something to look forward to that is certain to happen this month."
7S:
  for:
    motif: "warmth"
    text: "Whatever hurts you have known have made you gentler with other people, and gentleness matters in love."
    counsel: "Use what you know of hurt to say what kind of care suits you."
  against:
    motif: "past"
    text: "It stands for old sorrows, and a past hurt can make the present look more threatening than it is."
    counsel: "Tell the old story to someone kind, and notice where today differs from it."
  passing: "Any sting left by old disappointments is wearing off, and they have less say now."
8S:
  for:
    motif: "clarity"
    text: "You can feel when something in love is not right for you, and that warning sense deserves your trust."
    counsel: "Take any unease seriously enough to describe it to someone you trust."
  against:
    motif: "strain"
    text: "You are on watch for what could go wrong in love, and it is hard to feel much else while on guard."
    counsel: "Go through your worries with someone sensible, and see which have facts behind them."
  passing: "Any nervousness is settling, which makes it easier to tell a real warning from a passing worry."
9S:
  for:
    motif: "warmth"
    text: "It is a card of worry, but worry of this kind comes from caring, and you have a great deal of care to give."
    counsel: "Turn the chief worry into a plain statement of what you need."
  against:
    motif: "strain"
    text: "It stands for sleepless worry, and questions of love always look worse at night than they do by day."
    counsel: "Keep the question for daylight, and for the company of someone who cares about you."
  passing: "Whatever worry this has caused you is loosening its hold, even late at night."
10S:
  for:
    motif: "steadiness"
    text: "It is a heavy card, but it shows staying power: you can come through a disappointment and still care."
    counsel: "Remember what restored you last time you were low, and arrange a little of it."
  against:
    motif: "means"
    text: "It stands for being hemmed in, and duties and routine can leave very little room for love."
    counsel: "Clear one evening of obligations this week, and spend it with someone easy to be with."
  passing: "If duties have been crowding out love, they are starting to leave more room."
JS:
  for:
    motif: "steadiness"
    text: "You put more faith in what is done regularly than in what is only promised, and that is how love lasts."
    counsel: "Give your attention to what actually happens, and less to what might."
  against:
    motif: "delay"
    text: "In love things can drift for a long time while everyone means to act."
    counsel: "Trade one daydream for one real conversation, with anyone whose company you like."
  passing: "If things have been drifting, they are beginning to move again, a little at a time."
QS:
  for:
    motif: "clarity"
    text: "You know your own worth, and you see people for who they are."
    counsel: "Keep an evening for yourself, and make it as pleasant as you would for a guest."
  against:
    motif: "past"
    text: "It stands for old bitterness, and past disappointments can make it feel safer to expect nothing."
    counsel: "Think of one happy couple you know, and remind yourself that love can go well."
  passing: "Any bitterness left from the past is fading, and hope comes a little more easily."
KS:
  for:
    motif: "clarity"
    text: "You can keep your judgement while your heart is busy, and see a person as they are while still caring."
    counsel: "Set out the facts as an impartial adviser would, and read them over calmly."
  against:
    motif: "others"
    text: "It stands for decisions that are out of your hands, and nobody can reason or manage another person into a feeling."
    counsel: "Sort out what is yours to choose in this, and attend only to that."
