# How to be more confident, worry less or stop overthinking, and what the asker's strengths are.
"yes": "You are on your way to trusting yourself more and worrying less."
almost: "Your confidence should grow, though the old worries will still call now and then."
not-yet: "Your confidence needs more practice before it will feel natural."
"no": "The cards see no sudden boldness, so build your confidence in small ways."
dated: "You should feel surer of yourself {{ time }}."
early: "A first flicker of new confidence may come {{ time }}."
undated: "The cards set no date for feeling sure of yourself."
out:
  clarity:
    with: doubt
    why: "Your confidence grows from knowing what you really think."
    for: "Your strength is a clear, careful mind. The same thoroughness that fuels your worrying means that your opinions are worth hearing."
    against: "The habit of arguing against yourself is weakening. You are starting to notice when a thought has come round for the third time, and to leave it there."
    close: "So put that careful mind to use out loud. Once this week, give your opinion without first apologising for it, and notice how calmly it is received."
  warmth:
    with: others
    why: "You are at your most confident when you are busy being kind."
    for: "Your strength is that people feel at ease with you. They remember that long after they have forgotten whether you said anything clever."
    against: "The sense of being marked out of ten is fading. It is dawning on you that most people simply hope to be liked in return."
    close: "With nobody to impress, you need only be as friendly as you already are. Be the first to say hello tomorrow, wherever you would usually wait."
  steadiness:
    with: past
    why: "The surest ground for your confidence is your own record of coping."
    for: "Your strength is reliability. You do what you said you would, nerves or no nerves, and other people trusted that long before you did."
    against: "The old story about not being good enough is wearing thin. Too much has happened since that does not fit it."
    close: "So let the record replace the story. Make yourself one small promise each morning this week, and tick it off at night when you have kept it."
failed:
  doubt:
    with: clarity
    why: "Your confidence drains away in going back over things that you had already decided."
    for: "Your strength is good judgement. You notice a great deal, and your first considered answer is usually a sound one."
    against: "Second-guessing has you reading a two-line message six times before sending it. The sixth reading finds nothing new, and only teaches you that you cannot be trusted."
    close: "So give your judgement the chance to be proved right. For one day, check each small thing once, and count how little goes wrong."
  others:
    with: warmth
    why: "You would be more confident if you felt less watched."
    for: "Your strength is a warm interest in people. When you are really listening to someone, you forget to be nervous."
    against: "You walk into a room and start imagining what everyone thinks of you. It takes so much attention that little is left for talking, and most of them are busy wondering the same about themselves."
    close: "Turn that attention outwards, where your warmth can use it. At your next gathering, find whoever looks least comfortable and ask them a question."
  ideal:
    with: openness
    why: "You would worry far less if you were allowed to make ordinary mistakes."
    for: "Your strength is that you like learning. When something interests you, getting it wrong is only a way of finding out more."
    against: "You imagine that confident people never blush or lose their thread. By that standard one stumble cancels a whole good conversation, and keeping quiet begins to seem safest."
    close: "So treat a stumble as a learner would, with interest. Try something that you are bound to be bad at, somewhere that it does not matter."
  past:
    with: steadiness
    why: "Your opinion of yourself still rests on a few bad moments."
    for: "Your strength is persistence. You have turned up nervous more times than anyone knows, and done the thing all the same."
    against: "One old embarrassment or unkind remark is remembered word for word. It comes back whenever you are about to speak, while a hundred occasions that went well stay forgotten."
    close: "All those times that you turned up are better evidence than one bad day. Write down five of them, and read the list before the next daunting occasion."
  strain:
    with: support
    why: "Much of your overthinking is done when you are tired and on your own."
    for: "You have people who think well of you, and who can often shrink a worry just by hearing it."
    against: "A weary mind goes round and round without finishing anything. By bedtime a passing remark has become a crisis, and the poor night leaves you shakier tomorrow."
    close: "So take the worry to one of those people while it is still daylight. Say it aloud once, and if such thoughts crowd most days, tell a doctor too."
  delay:
    with: steadiness
    why: "Your confidence cannot grow while you wait for it before doing anything."
    for: "Your strength is that practice works on you. Plenty of things that you now do without thinking once made your stomach turn."
    against: "The awkward phone call gets saved for a day when you feel stronger. Each postponement brings a moment's relief and makes the thing a little more frightening."
    close: "Practice can shrink what waiting has enlarged. Choose something only slightly daunting, such as asking for help in a shop, and do it three times this week."
