# Whether a couple who have parted will get back together. Who ended it, when, and whether they are speaking are not known.
"yes": "The two of you have a good chance of getting back together."
almost: "You may well get back together, though there is mending to do first."
not-yet: "You two are not ready to be a couple again just yet."
"no": "As things stand, the cards do not show you two back together."
dated: "The two of you may draw closer again {{ time }}."
early: "A first thaw between you may come {{ time }}."
undated: "No date shows yet for getting back together."
out:
  warmth:
    with: past
    why: "The fondness between you two has outlasted the break-up."
    for: "You still wish {{ they.obj }} well, which is more than many people manage after parting. That goodwill gives you both somewhere to begin."
    against: "The old hurt is fading, and it matters less who was to blame. You can think about the ending without having the whole argument again in your head."
    close: "As the blame dies down, the fondness has a chance to show. If you find yourselves talking, mention one thing that you were grateful for, and notice how it is received."
  clarity:
    with: silence
    why: "Your best chance as a couple lies in saying what you could not say before."
    for: "You know your own mind better for the time apart, and can explain what you want without making it an accusation."
    against: "The subjects that you both stepped around are becoming easier to mention, now that there is less to lose by mentioning them."
    close: "So if you do talk, you will be able to say plainly what you need. Choose the one thing that matters most, and practise saying it aloud."
  openness:
    with: ideal
    why: "What favours you two is a willingness to do it differently this time."
    for: "You are curious about who {{ they.nom }} might be now, and ready to be surprised. That is a good way to begin."
    against: "The longing to have the old days back, exactly as they were, is fading. You can admit that some of them needed improving."
    close: "Getting to know each other afresh will do more good than copying the old days. Should you both want to meet, suggest an hour somewhere that neither of you has been."
failed:
  past:
    with: clarity
    why: "The reason that you two parted still stands in the way of a second try."
    for: "You see clearly what went wrong, and you can describe it without making either of you a monster."
    against: "Two people who start again slip easily into their old habits. After a happy first week, you could be having the same disagreement in the same words."
    close: "Since you can name the trouble, you can also tell whether it has changed. Put it in one sentence on paper, and list underneath what is different today."
  haste:
    with: steadiness
    why: "A relationship cannot be mended in one evening, however well that evening goes."
    for: "You can be patient when something matters to you. Trust is rebuilt that way, one kept promise at a time."
    against: "The temptation is to seize the first friendly word and ask whether you are a couple again. Asked so early, that question tends to end the conversation."
    close: "So save your patience for the moment when things seem to be going well. If a friendly word comes, sleep on it before you decide what it meant."
  silence:
    with: clarity
    why: "Neither of you can be sure what the other would want from a second try."
    for: "You are honest about your feelings, and can tell missing this one person from simply missing company."
    against: "Much goes unsaid after a break-up, because nobody wants to be the one who cares more. Each of you is left to guess, and the guesses are usually gloomy."
    close: "You cannot know {{ they.its }} mind, but you can be honest about your own. Finish this sentence in private: “I would only try again if…”, and keep the answer."
  others:
    with: support
    why: "A second try takes two people, and you can answer for only one."
    for: "You have someone in your corner who cares more about your happiness than about whether you two get back together."
    against: "The other half of the decision belongs to {{ they.obj }}. If you treat it as a test to be passed, every quiet day will feel like your failure."
    close: "So when you start blaming yourself for {{ they.its }} choice, turn to the person who is on your side. Tell them how things stand, and ask for company instead of advice."
  ideal:
    with: openness
    why: "What holds up a reunion is the wish to have everything exactly as it was."
    for: "You are adaptable, and you can find a new way of doing things when the old one has gone."
    against: "It is easy to picture the two of you at your best. No real meeting could match that, and even a pleasant one would disappoint you."
    close: "You cannot have the old days back, but you are good at adapting. Note down two things that you would want to be different in a second try."
  strain:
    with: warmth
    why: "The break-up has left you both too tired for the work of starting again."
    for: "You are good at looking after people. You notice when someone needs feeding or an early night, and you see to it."
    against: "Worrying about a reunion is exhausting, and it is worst at bedtime. In that state you might agree to anything, just to make the ache stop."
    close: "So look after yourself as you once looked after {{ they.obj }}, and leave the big question until you are rested. Start tonight, with a proper supper."
