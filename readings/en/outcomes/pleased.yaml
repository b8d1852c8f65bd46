# Whether somebody will like a present, a surprise or a thing that the asker made. It may be for one person or several, and may already have been given.
quick: true
"yes": "What you have prepared is going to give real pleasure."
almost: "It should please, even if the reaction is quieter than you hope."
not-yet: "Your gift may take a little while to be fully appreciated."
"no": "The thought behind your gift may please more than the thing itself."
dated: "You should know how your gift has gone down {{ time }}."
undated: "The cards cannot say when you will hear how your gift was liked."
out:
  warmth:
    with: doubt
    why: "What you chose shows how well you have been paying attention."
    for: "You care enough to notice what somebody likes, and being noticed in that way is rarer than being given things."
    against: "Your last-minute doubts are fading. They were the ordinary nerves of a person who minds, and had little to do with the gift."
    close: "So let the caring show and keep the nerves to yourself. When you are thanked, say “I am so glad”, and do not list what could have been better."
  openness:
    with: ideal
    why: "The charm of it is that nobody else would have had the same idea."
    for: "You followed an idea of your own instead of the safe and obvious one, and there is some fun in the result."
    against: "The wish to make it flawless is letting up. You are beginning to see that its small oddities are what make it yours."
    close: "Since the oddities are part of the fun, share them. Tell the story of how it came about, including anything that went wrong."
  steadiness:
    with: strain
    why: "The trouble that you have taken is going to show."
    for: "You stuck at it, when something quicker would have done, and people can tell when time has been spent on them."
    against: "The anxious part is nearly over. The deciding and the fretting are behind you, and what remains is the pleasant bit."
    close: "You have put in the effort, so now you can relax and enjoy it. Stop adjusting things, and give the moment of thanks your whole attention."
failed:
  ideal:
    with: warmth
    why: "No real reaction could match the one that you have been imagining."
    for: "You have put real affection into this, and spent time thinking about what would make somebody else happy."
    against: "It is easy to picture gasps, and perhaps tears. A smile and a “Thank you” would then feel like failure, though that is how most people show delight."
    close: "Your affection will come across, even if the thanks are quiet. Write one line about why you thought of it, and pass that on too."
  doubt:
    with: clarity
    why: "You have thought about it so much that you can no longer judge it fairly."
    for: "You had a clear reason for the idea, something that you noticed or remembered, and that reason is still good."
    against: "Second thoughts show you only the flaws. They tempt you to apologise for it, and so to point out faults that nobody would have found."
    close: "So trust the reason that you started with, more than your second thoughts. When you speak of the gift, give that reason, and do not apologise."
  silence:
    with: openness
    why: "There may be a good deal more pleasure than you get to hear about."
    for: "You are open to the different ways in which people show things, and you notice what they do as well as what they say."
    against: "Many people go quiet when they are given something, especially if they are touched. You could mistake that for disappointment."
    close: "So look for the thanks in other forms. Notice whether it gets used, kept in view or mentioned to somebody else, and count that as your answer."
  others:
    with: warmth
    why: "Much depends on somebody else's taste, which nobody can be sure of."
    for: "Your care is plain in the trouble that you took, and that comes across whatever anybody's preferences may be."
    against: "Other people have likes and dislikes that even their families get wrong. If they see how much you mind, they may feel that they have to pretend."
    close: "So show your care once more, by making it easy to be honest. Let it be known, cheerfully, that you would not mind hearing the truth."
  haste:
    with: steadiness
    why: "You may want to hear the verdict before there has been time to form one."
    for: "You were patient enough to think this out and get it ready, and that effort will show."
    against: "In your excitement it is tempting to keep asking “Do you like it?” That gets polite answers, and leaves no room for the real one."
    close: "So be as patient over the reaction as you were over the preparing. Ask nothing for a day or two, and let the subject come up by itself."
  means:
    with: warmth
    why: "You may be worrying about the cost, when it is the thought that will be remembered."
    for: "You have been affectionate and attentive, and the proof is that you are still wondering whether it will please."
    against: "With more money or more time there is always a grander version. Thinking of it tempts you to pile on extras, until the original idea is buried."
    close: "Your affection matters more than the price, so keep the gift simple. Add nothing more except a few words in your own handwriting."
