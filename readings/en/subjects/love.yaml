# Love: a matter of the heart. Whether there is a partner, or anyone, is not known.
AC:
  for:
    theme: "a quiet sense of worth"
    text: "You have a worth that does not rise and fall with anyone's attention, and love is easier to judge from there."
    echo: "your settled worth"
    counsel: "Before you next wonder what anyone feels, spend an hour on something you do well."
  against:
    theme: "wanting to be sure"
    text: "You would like the heart's affairs signed and sealed, and whatever falls short of certainty feels like bad news."
    echo: "the demand for certainty"
    counsel: "Work out what you do know about your own feelings, and rest on that for now."
2C:
  for:
    theme: "emotional independence"
    text: "You can keep yourself going without romance doing it for you, so love can be something you choose with open eyes."
    echo: "your open-eyed choosing"
    counsel: "Give some time this week to a part of your life that needs nobody's affection."
  against:
    theme: "feeling alone in it"
    text: "Caring is lonely when you cannot tell how much comes back, and the loneliness makes you expect the least."
    echo: "that lonely caring"
    counsel: "Tell someone who is fond of you what you have been hoping for."
  passing: "The feeling of doing all the caring by yourself is easing, and you expect a little more."
3C:
  for:
    theme: "a wiser heart"
    text: "You have learned a few things about love, from your own life or other people's, and need not make every mistake afresh."
    echo: "your store of lessons"
    counsel: "Name the best lesson you have learned about love, and check that you are using it."
  against:
    theme: "being too sensible"
    text: "You have reasoned about love so carefully that what you actually feel has hardly had a turn to speak."
    echo: "the careful reasoning"
    counsel: "Ask yourself what you would want if it did not have to make sense."
4C:
  for:
    theme: "an eye for sincerity"
    text: "You can tell a fine speech from steady behaviour, and in love the second is much the better evidence."
    echo: "your eye for steady behaviour"
    counsel: "Judge affection by how it behaves on ordinary days, over several weeks."
  against:
    theme: "ambiguity"
    text: "The heart's evidence can be read more ways than one, and your reading changes with the mood you bring to it."
    echo: "that changeable reading"
    counsel: "Keep to what has plainly been said and done, and mark the rest as unknown."
  passing: "A confusing spell in your affections is clearing, and it is easier to tell fact from guess."
5C:
  for:
    theme: "a belief in equal partnership"
    text: "You want a love that does both people good, which is a sound test to put any attraction through."
    echo: "that sound test"
    counsel: "Think what you would bring to a good match, and what you would want from it."
  against:
    theme: "the question of fit"
    text: "Strong feeling says little about whether two lives would suit each other, and that part has had less of your thought."
    echo: "that less considered part"
    counsel: "Picture an ordinary Tuesday with the love you want, and see what it would require."
6C:
  for:
    theme: "love shown in deeds"
    text: "You know that affection proves itself in useful, everyday ways, so you can both show it and recognise it without speeches."
    echo: "your eye for everyday affection"
    counsel: "Notice who takes trouble over you in small practical ways, and what that feels like."
  against:
    theme: "trying to earn love"
    text: "You treat affection as wages for good work, and so you try harder just when you most need to be met halfway."
    echo: "the urge to try harder"
    counsel: "Do a little less for a week, and notice what comes to you unearned."
7C:
  for:
    theme: "natural charm"
    text: "You are at your most appealing in easy, unplanned talk, where feelings tend to show themselves without being asked."
    echo: "that easy talk"
    counsel: "Leave room this week for a conversation with no purpose and no clock."
  against:
    theme: "trusting to chance"
    text: "You are hoping that the right moment will arrange itself, and meanwhile the heart's business is left to coincidence."
    echo: "the wait for the right moment"
    counsel: "Think what a good moment would need, such as time or quiet, and allow for it."
8C:
  for:
    theme: "knowing what is enough"
    text: "You can recognise a modest, real affection without wishing it were grander, and that is rarer than it sounds."
    echo: "your regard for modest affection"
    counsel: "Name what would truly be enough for you in love, and keep the answer short."
  against:
    theme: "a hunger for proof"
    text: "However much reassurance you gather, it wears off quickly, and looking for more takes the enjoyment out of love."
    echo: "the search for reassurance"
    counsel: "When you want another sign, do something absorbing for an hour and see if you still do."
  passing: "The appetite for constant proof is easing, and a little affection goes further than it did."
9C:
  for:
    theme: "dignity"
    text: "You will not beg for affection or bend yourself out of shape for it, and good love has no quarrel with that."
    echo: "your refusal to bend"
    counsel: "Be clear about what you will not trade for love, and easy about smaller things."
  against:
    theme: "pride"
    text: "Admitting how much you care feels like giving ground, so you keep a straight face even with yourself."
    echo: "that straight face"
    counsel: "Admit in private exactly what you feel, with no obligation to do anything about it."
  passing: "A proud reluctance to admit what you feel is softening, at least in private."
10C:
  for:
    theme: "a readiness for joy"
    text: "You can accept a good thing without asking what you did to deserve it, and love is seldom handed out on merit."
    echo: "your way of accepting good things"
    counsel: "Take the next kindness at face value, and enjoy it for the whole day."
  against:
    theme: "waiting to be swept away"
    text: "You expect love to announce itself with a fanfare, so its quieter forms are easily overlooked or undervalued."
    echo: "the expected fanfare"
    counsel: "Look back over the week for affection in its smallest forms, and count those."
JC:
  for:
    theme: "dependability"
    text: "You are someone who turns up, and that counts for more in love, over time, than any amount of mystery."
    echo: "your habit of turning up"
    counsel: "Keep your small promises, and notice who keeps theirs to you."
  against:
    theme: "no second opinion"
    text: "In matters of the heart you are too close to see well, and you have been relying on your own eyes alone."
    echo: "that too close view"
    counsel: "Give a practical friend the bare facts, and ask what they make of them."
QC:
  for:
    theme: "tenderness"
    text: "You can be soft-hearted without losing your poise, and that makes it safe for people to be honest with you."
    echo: "your soft-hearted poise"
    counsel: "Speak of your feelings gently and without apology, when you choose to speak of them."
  against:
    theme: "doubt that you are lovable"
    text: "You examine yourself for reasons not to be loved, and anyone who searches that hard will think they have found some."
    echo: "that hard search"
    counsel: "Recall what the people who love you say they like, and assume that they mean it."
KC:
  for:
    theme: "honesty"
    text: "You deal straight in matters of the heart, which saves a great deal of time and shows up games for what they are."
    echo: "your straight dealing"
    counsel: "Find the simplest true way to say what you want, and keep it ready."
  against:
    theme: "keeping feelings formal"
    text: "You are so concerned to be reasonable that your feelings come out sounding like a report, and their warmth gets lost."
    echo: "that reasonable tone"
    counsel: "Try saying what you feel in five plain words, first of all to yourself."
AD:
  for:
    theme: "a gift for saying it"
    text: "You can put affection into words, and in love a little plain speech clears up more than weeks of interpretation."
    echo: "that plain speech"
    counsel: "Work out what you would most like to say, and wait for a calm moment."
  against:
    theme: "waiting to be told"
    text: "You are waiting to hear something said outright, and until it is, hints and guesses have to do all the work."
    echo: "the reliance on hints"
    counsel: "Put the question you really want answered into one sentence, just for yourself."
2D:
  for:
    theme: "loyalty to your own heart"
    text: "You know what you feel even when it is inconvenient, and other people's views can inform that without replacing it."
    echo: "your own feeling"
    counsel: "Take advice from those who know you well, then check it against your own experience."
  against:
    theme: "outside pressure"
    text: "Ideas about whom and how you ought to love have crept in from outside, and they argue with what you want."
    echo: "that borrowed idea"
    counsel: "Pick one of your rules about love, and ask whose voice it is in."
  passing: "The pressure of what others expect of your love life is lifting, and you feel less divided."
3D:
  for:
    theme: "a sense of fairness"
    text: "You notice whether affection goes both ways, and can speak up for your share without making a war of it."
    echo: "your eye for your share"
    counsel: "Think what a fair share of effort would look like, and use that as your guide."
  against:
    theme: "weighing who cares more"
    text: "Once love is put on the scales, every word and silence has to be weighed, and nothing is simply enjoyed."
    echo: "the constant weighing"
    counsel: "Go three days without measuring anyone's affection, and notice how you feel."
  passing: "The habit of weighing who cares more is easing, and affection feels less like a dispute."
4D:
  for:
    theme: "care with your trust"
    text: "You do not hand over your heart on a word alone, so your trust, once given, rests on something solid."
    echo: "that solid footing"
    counsel: "Let trust grow in step with what you are actually shown."
  against:
    theme: "fear of being let down"
    text: "You keep one hand on the door in case love disappoints you, and it is tiring to stand that way for long."
    echo: "that hand on the door"
    counsel: "Work out what helps you feel safe with a person, and how you could ask for it."
  passing: "An old fear of being let down is relaxing its grip, and trust seems less reckless."
5D:
  for:
    theme: "openness to surprise"
    text: "You leave room for love to be different from what you expected, which lets you see what is really there."
    echo: "your room for the unexpected"
    counsel: "Do one thing differently in your social week, and see what you notice."
  against:
    theme: "assuming you know the ending"
    text: "You have already told yourself how this story goes, and new evidence has trouble getting a hearing."
    echo: "that ready-made story"
    counsel: "Look for one recent fact that does not fit the story you have been telling."
6D:
  for:
    theme: "respect for slow growth"
    text: "You know that feelings need time to show what they are, and you are not fooled by a fast start."
    echo: "your allowance of time"
    counsel: "Let feelings be what they are this month, without asking them for a forecast."
  against:
    theme: "the rush to define things"
    text: "You want love named and settled, and pressing for the label can get ahead of the thing itself."
    echo: "the wish for a label"
    counsel: "Attend to how you feel from day to day, and leave the naming for later."
  passing: "The hurry to have love named and settled is easing, which gives feelings time to show themselves."
7D:
  for:
    theme: "discretion"
    text: "You do not take every rumour or theory about love to heart, so your view is built on what you know."
    echo: "your first-hand knowledge"
    counsel: "Choose one sensible confidant, and let the rest of the commentary go by."
  against:
    theme: "too much advice"
    text: "Friends, articles and strangers all have views on what love looks like, and the chatter drowns your own impression."
    echo: "the chatter"
    counsel: "Go a few days without asking or reading what anything means, and consult yourself."
  passing: "The chatter about what love ought to look like is fading, and you can hear yourself think."
8D:
  for:
    theme: "patience in love"
    text: "You can let the heart keep its own calendar, and some of the soundest affections are the slowest to ripen."
    echo: "your trust in slow ripening"
    counsel: "Give any question of feeling a few weeks before you ask it again."
  against:
    theme: "timing"
    text: "Hearts seldom run to the same clock as our plans, and it is easy to read a delay as a refusal."
    echo: "that slow clock"
    counsel: "Fill the next fortnight with things you like, so that it is more than a wait."
9D:
  for:
    theme: "a lively curiosity"
    text: "You are interested in people and in what might happen next, which keeps your heart from going stale on one worry."
    echo: "your interest in people"
    counsel: "Give yourself one new experience this week, and bring the story back with you."
  against:
    theme: "a restless heart"
    text: "Whatever your situation, another one looks more exciting, and the looking about keeps you from learning what you really feel."
    echo: "the looking about"
    counsel: "Take a quiet hour, and ask what exactly you feel is missing."
10D:
  for:
    theme: "a full life"
    text: "You have a good deal in your life besides romance, and a person with plenty can afford to choose well."
    echo: "your plenty"
    counsel: "Keep giving time to the friends and interests that make your life rich."
  against:
    theme: "measuring your worth"
    text: "You reckon your prospects in love by looks, money or success, as if hearts were won on a balance sheet."
    echo: "that balance sheet"
    counsel: "Think why you love the people you do, and notice how little it has to do with assets."
JD:
  for:
    theme: "knowing what you need"
    text: "You can ask what is in it for you without shame, and in love that question keeps a kind person safe."
    echo: "that protective question"
    counsel: "Name two things that you need from love, and treat them as reasonable."
  against:
    theme: "seeing only your own side"
    text: "Your own hopes and fears are so loud just now that it is hard to picture how things look from another heart."
    echo: "the noise of your own hopes"
    counsel: "Allow for one explanation that has nothing to do with you at all."
  passing: "A spell of taking everything personally is passing, and other people look more like themselves."
QD:
  for:
    theme: "a light heart"
    text: "You can flirt, laugh and enjoy being liked, which keeps love a pleasure while its serious questions get worked out."
    echo: "your gift for enjoyment"
    counsel: "Do something this week that makes you feel attractive and amused."
  against:
    theme: "joking it away"
    text: "You make light of what you feel so skilfully that anyone might think it did not matter to you."
    echo: "the habit of making light"
    counsel: "Let one sincere remark stand this week without adding a joke to it."
KD:
  for:
    theme: "passion"
    text: "You feel things hotly and hold to them, so there is nothing lukewarm or doubtful about what you have to offer."
    echo: "your wholeheartedness"
    counsel: "Give the strength of your feeling an outlet, such as exercise or music, before giving it words."
  against:
    theme: "frustration"
    text: "Love will not take orders, and being unable to make it behave can harden into a grievance."
    echo: "that hardening grievance"
    counsel: "Ask what disappointment lies under the annoyance, and tell it to someone kind."
  passing: "A cross, thwarted feeling about love is cooling, and something gentler is showing underneath."
AH:
  for:
    theme: "knowing where you belong"
    text: "You know how it feels to be at home with someone, and that feeling is a better compass than excitement."
    echo: "that at-home feeling"
    counsel: "Notice in whose company you stop performing, and take that as your standard."
  against:
    theme: "a longing to belong"
    text: "You want so much to have a place in someone's life that the wanting can blur whether the place would suit you."
    echo: "that strong wanting"
    counsel: "Spend time where you already belong, and think about love from there."
2H:
  for:
    theme: "attentiveness"
    text: "You are good at the small courtesies of affection, which do more to keep love alive than its great occasions."
    echo: "your small courtesies"
    counsel: "Offer one small, thoughtful attention this week, and notice which ones you receive."
  against:
    theme: "too little time for love"
    text: "The heart's affairs get plenty of your thought but few of your actual hours, and they grow on hours."
    echo: "the shortage of hours"
    counsel: "Keep one unhurried evening this week for the people and things that warm you."
3H:
  for:
    theme: "a cooler second thought"
    text: "You know that your first impulse in love is not always your best, and you can wait for the second."
    echo: "your wait for the second impulse"
    counsel: "Let any message of the heart sit overnight, and reread it after breakfast."
  against:
    theme: "impulsiveness"
    text: "Strong feeling makes everything seem urgent, and words sent to end the suspense often say more or less than you mean."
    echo: "that false urgency"
    counsel: "When something feels urgent, take a walk and see whether it still does."
  passing: "The urge to do something sudden about your feelings is dying down, and leaves you time to think."
4H:
  for:
    theme: "self-respect"
    text: "You would rather have the right love than merely some love, and that keeps your standards where they can protect you."
    echo: "your protective standard"
    counsel: "Separate what you need in love from what would only be nice to have."
  against:
    theme: "reserve"
    text: "You show so little until you are certain that your heart can look closed when it is only careful."
    echo: "that careful look"
    counsel: "Practise showing a little warmth where it feels safe, and see how that sits."
5H:
  for:
    theme: "knowing your own moods"
    text: "You have seen your doubts come and go before, so you can tell a bad evening from a real discovery."
    echo: "your experience of doubts"
    counsel: "Test any new doubt against the facts after a good night's sleep."
  against:
    theme: "insecurity"
    text: "You compare, wonder and change your mind, and each round leaves you feeling less lovable without telling you anything new."
    echo: "the round of comparing"
    counsel: "When the comparing starts, put down the phone and do something you are good at."
  passing: "A jealous or unsure mood is lifting, and your feelings are holding steadier."
6H:
  for:
    theme: "a generous heart"
    text: "You give affection freely and expect the best of people, which is how most good things in love get started."
    echo: "your free affection"
    counsel: "Be as ready to receive as you are to give, and leave room for it."
  against:
    theme: "giving more than you get"
    text: "You are quick to supply the warmth for two, which makes it hard to find out how much would come unprompted."
    echo: "that warmth for two"
    counsel: "Keep a little of your energy back this week, and spend it on yourself."
7H:
  for:
    theme: "valuing constancy"
    text: "You have learned to prize the affection that is still there on a dull day, and are less dazzled by the other kind."
    echo: "your test of a dull day"
    counsel: "Pay attention to what stays the same from week to week."
  against:
    theme: "doubt"
    text: "Your confidence in love goes up and down with the latest small event, so you never get to rest on it."
    echo: "the daily up and down"
    counsel: "Judge by a whole month at a time, and let single days off lightly."
  passing: "A doubting, changeable mood is settling, and small events shake you less than they did."
8H:
  for:
    theme: "a sociable life"
    text: "You enjoy people, and a heart that is fed by good company asks less desperately of romance and chooses better."
    echo: "your enjoyment of people"
    counsel: "Accept or make one invitation this week, for the pleasure of it."
  against:
    theme: "brooding"
    text: "Love has become something you think about alone, and it looks more solemn there than it would across a table."
    echo: "that solitary solemnity"
    counsel: "Get yourself to a friendly table this week, and talk about other things."
9H:
  for:
    theme: "a clear wish"
    text: "You know what your heart wants, which is more than many people do, and it gives you something true to steer by."
    echo: "your heart's own want"
    counsel: "Say your wish to yourself in full, including how you want to be treated."
  against:
    theme: "wishful thinking"
    text: "You want it so much that hope has started to edit the evidence, and it is hard to see what is simply there."
    echo: "that hopeful editing"
    counsel: "Go through the plain facts as though they were a friend's, and see what you would say."
10H:
  for:
    theme: "being loved already"
    text: "You know affection from family, friends or kind people along the way, so you can recognise the real thing in romance."
    echo: "your knowledge of the real thing"
    counsel: "Spend time with someone whose fondness for you has never been in question."
  against:
    theme: "a storybook ideal"
    text: "You hold love up against a picture of complete happiness, and real feeling, with its off days, seems a poor copy."
    echo: "that complete picture"
    counsel: "Ask a contented couple what their ordinary week is really like."
JH:
  for:
    theme: "a talent for friendship"
    text: "You know how to like people as well as love them, and liking is what makes romance comfortable to live in."
    echo: "your talent for liking"
    counsel: "Ask of any love whether it would also make a good friendship."
  against:
    theme: "shyness about your feelings"
    text: "Your feelings have had a long run in private, and the longer they stay there the harder they are to say."
    echo: "that long privacy"
    counsel: "Try the words out on your closest friend, where nothing depends on them."
QH:
  for:
    theme: "a faithful heart"
    text: "You love steadily and without calculation, which is worth a great deal to anyone able to return it."
    echo: "your steady love"
    counsel: "Look for the same steadiness that you give, and count yourself worth it."
  against:
    theme: "forgetting yourself"
    text: "You think so much about what another heart might need that your own has stopped putting in requests."
    echo: "that self-forgetting habit"
    counsel: "Ask yourself once a day what you would like, and take the answer seriously."
KH:
  for:
    theme: "warmth"
    text: "You show fondness openly and mean it, and people tend to be more honest about their feelings in that kind of warmth."
    echo: "your open fondness"
    counsel: "Let your liking for people show in small, ordinary ways this week."
  against:
    theme: "feeling ahead of the facts"
    text: "Your heart makes up its mind in a moment and builds generously, often before it knows what the ground is like."
    echo: "that quick building"
    counsel: "Enjoy the feeling, and give it a week before you base any plan on it."
AS:
  for:
    theme: "honesty with yourself"
    text: "You can bear to know the truth about your own heart, and that spares you a great deal of pretending."
    echo: "your appetite for the truth"
    counsel: "Admit the thing you already half know, and talk it over with someone kind."
  against:
    theme: "all-or-nothing feeling"
    text: "Love has come to feel like a matter of everything or nothing, and nobody thinks clearly with the stakes set that high."
    echo: "the height of the stakes"
    counsel: "Spend a day with the other things and people that matter to you."
  passing: "A feeling that was almost too strong to think around is becoming easier to hold."
2S:
  for:
    theme: "room to be yourself"
    text: "You can care for someone without needing them always near, and that bit of space keeps your sight clear."
    echo: "that bit of space"
    counsel: "Take a day away from the question, and notice what you feel on returning."
  against:
    theme: "distance"
    text: "The closeness you want feels some way off, and across a gap it is easy to imagine more coldness than you know of."
    echo: "that imagined coldness"
    counsel: "Think what would help you feel closer to people, and begin with the easiest."
  passing: "A sense of being far from the closeness you want is beginning to ease."
3S:
  for:
    theme: "patience with uncertainty"
    text: "You can care without knowing where it leads, which lets you find out at the pace that feelings really move."
    echo: "your willingness to find out"
    counsel: "Look only as far as the next few weeks, and ask what would make them good."
  against:
    theme: "guessing at another heart"
    text: "Nobody can see into another person's feelings, and trying to takes you a long way without getting you anywhere."
    echo: "that long guessing"
    counsel: "Turn the question round for a day, and ask what you feel yourself."
4S:
  for:
    theme: "knowing when to rest"
    text: "You can set the heart's questions down for a while, and they are usually simpler when you pick them up again."
    echo: "your ability to pause"
    counsel: "Take a weekend off from thinking about love, and look after yourself properly."
  against:
    theme: "a tired heart"
    text: "Wondering about love has been using more strength than you realise, and tiredness is easily mistaken for a gloomy insight."
    echo: "that tired gloom"
    counsel: "Get two good nights of sleep before you draw any conclusion about love."
  passing: "A weariness about love is lifting, and you have a little more heart for it."
5S:
  for:
    theme: "a staunch heart"
    text: "Your moods may blow about, but your affections stay put, and you know the difference between the two."
    echo: "your lasting affection"
    counsel: "Let a cross mood pass before you treat it as news about your heart."
  against:
    theme: "touchiness"
    text: "Where you care most you bruise most easily, and a small thing can get a sharper answer than you intended."
    echo: "that easy bruising"
    counsel: "When something stings, name the feeling to yourself before you answer it."
6S:
  for:
    theme: "patience for the long road"
    text: "You understand that love is mostly made slowly, and you do not lose heart just because a week is uneventful."
    echo: "your calm in uneventful weeks"
    counsel: "Keep up the ordinary things that make you happy while the heart takes its time."
  against:
    theme: "the long wait"
    text: "The love you want is slow to take shape, and waiting has begun to feel like a comment on you."
    echo: "that imagined comment"
    counsel: "Give yourself something to look forward to that is certain to happen this month."
7S:
  for:
    theme: "a heart that understands hurt"
    text: "You have been sore at heart before, and it has made you gentler with others and clearer about what you need."
    echo: "that hard-won gentleness"
    counsel: "Use what you know of hurt to say what kind of care suits you."
  against:
    theme: "an old hurt"
    text: "A past sadness still has a say in your love life, and it tends to answer before the present has finished speaking."
    echo: "that past sadness"
    counsel: "Tell the old story to someone kind, and notice where today differs from it."
  passing: "A past sadness is having less say in how you think about love."
8S:
  for:
    theme: "sound instinct"
    text: "You can feel when something in love is not right for you, and that warning sense deserves your trust."
    echo: "your warning sense"
    counsel: "Take any unease seriously enough to describe it to someone you trust."
  against:
    theme: "bracing for trouble"
    text: "You are on watch for what could go wrong in love, and it is hard to feel much else while on guard."
    echo: "that constant watch"
    counsel: "Go through your worries with someone sensible, and see which have facts behind them."
  passing: "The sense of being on guard in love is easing, and you can tell real warnings from nerves."
9S:
  for:
    theme: "knowing how much you care"
    text: "Your worry shows how much love matters to you, and having looked at your fears, you are harder to take by surprise."
    echo: "your look at your fears"
    counsel: "Turn the chief worry into a plain statement of what you need."
  against:
    theme: "fear of being unloved"
    text: "At night the question grows until it seems to be about whether anyone could love you, which it never really was."
    echo: "that night-time question"
    counsel: "Keep the question for daylight, and for the company of someone who cares about you."
  passing: "The fear of being unloved is loosening its hold, even in the small hours."
10S:
  for:
    theme: "endurance"
    text: "You have had hopes disappointed and kept your capacity to care, which is proof of a sturdier heart than you suppose."
    echo: "your sturdy heart"
    counsel: "Remember what restored you last time you were low, and arrange a little of it."
  against:
    theme: "a heavy heart"
    text: "The question has closed round you until little else gets in, and everything looks dimmer from inside it."
    echo: "that closed-in feeling"
    counsel: "Get out of doors with someone easy, and give the question the afternoon off."
  passing: "A heaviness about love is lifting, and other parts of life are getting through again."
JS:
  for:
    theme: "an eye for real effort"
    text: "You can tell affection that does something from affection that only means to, and that saves you a lot of waiting."
    echo: "your eye for what gets done"
    counsel: "Give your attention to what actually happens, and less to what might."
  against:
    theme: "daydreaming"
    text: "Imagined love is so little trouble that it can quietly use up the time and feeling meant for the real kind."
    echo: "that imagined love"
    counsel: "Trade one daydream for one real conversation, with anyone whose company you like."
  passing: "A spell of idle longing is wearing thin, and real life is regaining your interest."
QS:
  for:
    theme: "self-sufficiency"
    text: "You can be content in your own company, so you need never take sharp treatment as the price of being loved."
    echo: "your contentment alone"
    counsel: "Keep an evening for yourself, and make it as pleasant as you would for a guest."
  against:
    theme: "cynicism"
    text: "A dry voice in you says that love never works out, and it passes for wisdom because it spares you hoping."
    echo: "that dry voice"
    counsel: "Think of one real love that you admire, and let it count as evidence."
  passing: "A sour view of love is sweetening a little, and hoping seems less naive."
KS:
  for:
    theme: "a clear head"
    text: "You can keep your judgement while your heart is busy, and see a person as they are while still caring."
    echo: "your unclouded judgement"
    counsel: "Set out the facts as an impartial adviser would, and read them over calmly."
  against:
    theme: "the wish for control"
    text: "You would like to reason or manage love into place, and it is the one department that ignores instructions."
    echo: "that urge to manage"
    counsel: "Sort out what is yours to choose in this, and attend only to that."
