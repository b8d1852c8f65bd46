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
    why: "Your gift will please because it shows how well you have been paying attention."
    for: "You care enough to notice what somebody likes, and being noticed in that way is rarer than being given things."
    against: "Your last-minute doubts are fading. They were the ordinary nerves of a person who minds, and had little to do with the gift."
    close: "So let the caring show and keep the nerves to yourself. When you are thanked, say “I am so glad”, and do not list what could have been better."
  openness:
    with: ideal
    why: "The charm of your gift is that nobody else would have thought of it."
    for: "You followed an idea of your own instead of the safe and obvious one, and there is some fun in the result."
    against: "The wish to make it flawless is letting up. You are beginning to see that its small oddities are what make it yours."
    close: "Since the oddities are part of the fun, share them. Tell the story of how it came about, including anything that went wrong."
  steadiness:
    with: strain
    why: "The trouble that you have taken over this gift is going to show."
    for: "You stuck at it, when something quicker would have done, and people can tell when time has been spent on them."
    against: "The anxious part is nearly over. The deciding and the fretting are behind you, and what remains is the pleasant bit."
    close: "So after all that effort, be sure to collect your share of the pleasure. Stop adjusting things, and give the moment of thanks your whole attention."
failed:
  ideal:
    with: warmth
    why: "No real reaction to your gift could match the one that you have been imagining."
    for: "You have put real affection into this, and spent time thinking about what would make somebody else happy."
    against: "In your mind there is a gasp, and perhaps tears. A smile and a “Thank you, that is lovely” would then feel like failure, though it is how most delight sounds."
    close: "So let the affection be the gift, and ask no performance in return. Put into one line why you thought of it, and pass that on too."
  doubt:
    with: clarity
    why: "You have looked at this gift for so long that you can no longer see it."
    for: "You had a clear reason for the idea, something that you noticed or remembered, and that reason is still good."
    against: "Second thoughts show you only the flaws. They tempt you to apologise for it, and so to point out faults that nobody would have found."
    close: "Go back to your first reason, which was formed with fresher eyes. When you speak of the gift, give that reason, and leave out “It is only”."
  silence:
    with: openness
    why: "Pleasure in your gift may be felt a good deal more than it is said."
    for: "You are open to the different ways in which people show things, and you notice what they do as well as what they say."
    against: "Many people go awkward when they are given something, and the more touched they are, the less comes out. You could mistake that for disappointment."
    close: "So look for the thanks in other forms. Notice whether it gets used, kept in view or mentioned to somebody else, and count that as your answer."
  others:
    with: warmth
    why: "Taste is a personal thing, and it is the one part of this gift that you cannot supply."
    for: "Your care is plain in the trouble that you took, and that comes across whatever anybody's preferences may be."
    against: "People have private likes and dislikes that even their nearest get wrong. If you stake your feelings on a perfect match, they will have to pretend for your sake."
    close: "Your care can go one step further and spare them the pretending. Let it be known, cheerfully, that you would not mind hearing the truth."
  haste:
    with: steadiness
    why: "Your gift needs a quiet moment, and eagerness could rob it of one."
    for: "You were patient enough to think this out and get it ready, and a little of that patience is all that it still needs."
    against: "Excitement wants a verdict at once. “Do you like it?”, asked three times, gets three polite answers and leaves no room for the real one."
    close: "So be as patient over the reaction as you were over the preparing. Ask nothing for a day or two, and let the subject come up by itself."
  means:
    with: warmth
    why: "You are measuring this gift by its cost and finish, which is not how it will be remembered."
    for: "You have been affectionate and attentive, and the proof is that you are still wondering whether it will please."
    against: "With more money or more time there is always a grander version. Thinking of it tempts you to pile on extras, until the original idea is buried."
    close: "That attention is the valuable part, so leave it where it can be seen. Add nothing more except a few words in your own handwriting."
