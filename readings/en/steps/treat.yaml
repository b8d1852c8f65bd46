# Whether to treat oneself. The treat may be food, an outing or a small luxury; never moralises about eating.
doing: "treating yourself"
"yes": "The cards are in favour of a treat."
almost: "Have your treat, once you have settled what you can spend on it."
not-yet: "Save the treat for a day when you can enjoy it properly."
"no": "The cards would choose you a different treat from this one."
advice: "The stomach has a vote as well, and usually uses it."
out:
  warmth:
    with: ideal
    why: "You could do with some of the kindness that you hand out."
    for: "You are warm towards other people, and know how much a small, unnecessary pleasure can do for someone's day."
    against: "The rule that every treat must be earned is losing its authority. It never did say how much would be enough."
    close: "So make it a present, for which no reason is needed. Choose it as carefully as you would for a friend, and sit down to enjoy it."
  clarity:
    with: doubt
    why: "You know exactly which treat would please you, so it is unlikely to be wasted."
    for: "You are clear about your own pleasures, and about what you can spend on them without a second thought."
    against: "The little argument over whether you should is running out of things to say. It has taken longer than the decision deserves."
    close: "End it by having the thing that you really meant, if it is within your limit. Put the phone away, and give it your whole attention."
  steadiness:
    with: strain
    why: "A treat would make a good pause in a long stretch of being sensible."
    for: "You are steady most of the time, and one indulgence is not going to change the habits of all your other days."
    against: "The pressure is letting up a little, enough for you to notice something pleasant while it is happening."
    close: "Your good habits will keep while you make use of the lull. Set aside an unhurried half hour for the treat, with no job attached."
failed:
  means:
    with: clarity
    why: "A treat is only a pleasure if you are not worrying about the price."
    for: "You know quite clearly what you can spare, even when you would rather not look."
    against: "With the sum left vague, the cost comes along too. It is there while you are trying to enjoy yourself, and again when you next see your balance."
    close: "So look first, and leave the worry nothing to do. Fix an amount that you would not miss next week, and see what is the nicest thing within it."
  haste:
    with: steadiness
    why: "A treat grabbed on impulse is over before you have noticed it."
    for: "You can wait for a good thing, and you are one of those who enjoy the waiting."
    against: "The impulse takes whatever is nearest, and has it standing up or with one eye on a screen. Ten minutes later you still feel that you are owed something."
    close: "A little waiting would turn the same thing into an occasion. Name a time for it, and see whether it is still what you want when the time comes."
  strain:
    with: warmth
    why: "The wish for a treat may be tiredness asking for something else."
    for: "You are good at caring for people, and can usually tell whether someone needs cheering up, feeding or sending to bed."
    against: "When you are worn down, every need feels like wanting something nice. You get the nice thing, and are just as worn down and slightly puzzled."
    close: "So look at yourself as you would at a tired guest. Sit down for ten minutes, and ask what you would offer that person first."
  ideal:
    with: warmth
    why: "You have set the standard for deserving a treat so high that you could not enjoy one."
    for: "You are generous, and have never asked a friend to prove that they had earned a present."
    against: "For yourself, everything must be finished and done well first. Since it never is, the treat comes with a telling-off attached, which rather spoils it."
    close: "Try being as generous at home as you are to your friends. Think what you would give one of them after a week like yours, and on what conditions."
  past:
    with: openness
    why: "The usual treat may have become more of a habit than a pleasure."
    for: "You are open to new pleasures, and quite small ones can delight you when they are unexpected."
    against: "It is easy to reach for the same reward because it worked once. By now you know exactly how it goes, and hardly attend while it does."
    close: "So let novelty do what the habit no longer can. Think of three treats that you have never had, at about the same price, and notice which makes you smile."
  others:
    with: clarity
    why: "You may be picking this treat from other people's idea of a good time."
    for: "You know what you really like, including the things that would look like nothing in a photograph."
    against: "Advertisements and friends are full of what you deserve, and it is always something on sale. You could pay for it and be politely bored."
    close: "Your own record is a better guide than their suggestions. Recall the last three times that you were thoroughly content, and see whether this treat resembles any of them."
