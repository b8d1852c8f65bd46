# Whether to apologise. To whom, for what, and whether the asker was really at fault are not known.
doing: "apologising"
"yes": "The cards are in favour of a plain apology."
almost: "Apologise, once you are sure which part you are sorry for."
not-yet: "Let things cool a little before you apologise."
"no": "The cards advise against the apology that you have in mind just now."
advice: "Work out which part you are truly sorry for, without the word but."
details:
  not-my-fault:
    signs: ["not think i was wrong, not my fault, did nothing wrong, always ... apologi*, always the one"]
    note: "You can be sorry that there was a quarrel without taking the blame for it, and you owe no more than is true."
  they-started:
    signs: ["he|she|they started it, both shouted|said, apologi* first, sorry first"]
    "yes": "The cards are in favour of being the first to say sorry, for your own part."
    almost: "Say sorry first, once you are sure which part is yours."
    not-yet: "Let things cool a little before either of you says sorry."
    "no": "The cards advise against being the one to go first just now."
    note: "Going first does not mean that it was all your fault, and their share remains theirs."
  long-ago:
    signs: ["years, at school, in year <number>, ghosted, long ago"]
    note: "After so long, the kindest apology is one that asks for nothing back, not even a reply."
  forgot:
    signs: ["forgot*, missed her|his|their"]
    note: "Forgetting is soon pardoned, and it is usually the embarrassed silence afterwards that does the harm."
  in-public:
    signs: ["in front of"]
    note: "It stings more when others heard it, so it helps to mention that part as well."
  snapped:
    signs: ["snapped, short with, was a cow, horrible, my tone, shouted, cold to, rude"]
    note: "Everybody is sharp with someone now and then, and the fact that it bothers you is to your credit."
out:
  clarity:
    with: doubt
    why: "You know what you are sorry for, so you can keep it short."
    for: "You are honest enough to name the thing itself, with no “if” in front of it and no excuse behind."
    against: "Your doubts about who was more to blame are fading. You know your own part, whatever anyone else did."
    close: "So own that part honestly, and leave the rest aside. Put it in two sentences: what you did, and what you would do differently."
  warmth:
    with: silence
    why: "Saying sorry for your own part would show that you care."
    for: "Your concern for them is sincere, and it will be heard in your voice even if the words come out crooked."
    against: "The silence is getting easier to break, and you are less afraid of how to begin."
    close: "So let the words be simple, and cover only what you did. Choose a time and place where you feel at ease."
  steadiness:
    with: strain
    why: "Your words would carry weight because of how you behave afterwards."
    for: "You are dependable, and when you say that something will be different you tend to see to it."
    against: "The worry over having got it wrong is subsiding, and you can start to think about making amends."
    close: "As the worry eases, keep any promise small and fair to you. Choose one thing that was really your doing, and offer to put it right."
failed:
  haste:
    with: steadiness
    why: "It is tempting to say sorry quickly, just to make the horrible feeling stop."
    for: "You have the patience to sit with something uncomfortable until you understand it, and an apology is better for that."
    against: "A rushed sorry arrives before you know what it is for. You could take on blame that was never yours, just to have some peace."
    close: "So be patient, and take time to understand what went wrong. Tell someone fair what happened, start to finish, before you choose any words."
  doubt:
    with: clarity
    why: "You are not sure how much of what happened was your fault."
    for: "You have a fair mind, and can own a mistake without claiming everybody else's."
    against: "Doubt makes it seem all your fault one hour, and none of it the next. In that muddle you could take blame that is not yours, or end up arguing."
    close: "So work out fairly which part was yours. Write what you did in one column and everything else in another; only the first could need an apology."
  past:
    with: clarity
    why: "An older hurt may be mixed up with what you want to say."
    for: "You are honest about your own part, and could state it in a single sentence."
    against: "Old hurts tend to follow an apology, starting with the word “but”. They matter too, and deserve a hearing of their own."
    close: "So be honest about both, and keep them separate. Work out what was really your part, and tell someone you trust about the rest."
  ideal:
    with: warmth
    why: "You may be counting on one “sorry” to put everything back as it was."
    for: "You care about this person, and their being upset troubles you for their sake as well as your own."
    against: "In your mind you say sorry and they soften at once. If they did not, it would be tempting to keep apologising for more than you did."
    close: "So keep some of that care for yourself, whatever they say. Decide what you are really sorry for, and offer no more than that."
  others:
    with: support
    why: "Some of the pressure to say sorry may come from people who just want the fuss over."
    for: "You have someone fair on your side, who would tell you kindly if you were wrong and firmly if you were not."
    against: "Other people often lean on whoever is likeliest to give in. An apology made to order sounds hollow, and leaves you resentful."
    close: "So ask that fair-minded friend before you take the blame. Tell them the whole story, unflattering parts included, and hear what they think you owe."
  silence:
    with: openness
    why: "You may not yet have heard what actually hurt."
    for: "You are open to another person's version of events, even where it differs from the one that you remember."
    against: "Until they have said what upset them, you can only guess. You could be sincerely sorry for the wrong thing, and leave them feeling even less understood."
    close: "So be ready to listen, without giving up your own account. Go over what you remember with a friend before you agree to any blame."
