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
    against: "The question of who was to blame is losing its interest. You can think about the last days together without preparing your defence all over again."
    close: "With less to defend, there is more room to be fond. If you find yourselves talking, mention one thing that you were grateful for, and notice how it is received."
  clarity:
    with: silence
    why: "Your best chance as a couple lies in saying what you could not say before."
    for: "You know your own mind better for the time apart. You can now say what you need from {{ they.obj }} in a sentence, and without an accusation in it."
    against: "The subjects that you both stepped around are becoming easier to mention, now that there is less to lose by mentioning them."
    close: "So if a conversation opens, you will have something plain to bring to it. Choose the one need that matters most, and practise saying it aloud."
  openness:
    with: ideal
    why: "What favours you two is a willingness to do it differently this time."
    for: "You are curious about who {{ they.nom }} might be now, and ready to be surprised. That is a better start than believing that you know it all already."
    against: "The longing to have the old days back, exactly as they were, is fading. You can admit that some of them needed improving."
    close: "Curiosity can take you further than those old days could. Should you both want to meet, suggest an hour somewhere that neither of you has been."
failed:
  past:
    with: clarity
    why: "The reason that you two parted still stands in the way of a second try."
    for: "You see clearly what went wrong, and you can describe it without making either of you a monster."
    against: "Two people who start again slip easily into their old habits. After a happy first week, you could be having the same disagreement in the same words."
    close: "Since you can name the trouble, you can also tell whether it has changed. Put it in one sentence on paper, and list underneath what is different today."
  haste:
    with: steadiness
    why: "Getting back together cannot be done in one evening, however well that evening goes."
    for: "You can be patient when something matters to you. Trust is rebuilt that way, one kept promise at a time."
    against: "The temptation is to seize the first friendly word and ask whether you are a couple again. Asked so early, that question tends to end the conversation."
    close: "So save your patience for the moment when things seem to be going well. If a friendly word comes, sleep on it before you decide what it meant."
  silence:
    with: clarity
    why: "Neither of you can be sure what the other would want from a second try."
    for: "You are honest about your feelings, and can tell missing this one person from simply missing company."
    against: "Much goes unsaid after a break-up, because nobody wants to be the one who cares more. Each of you is left to guess, and the guesses are usually gloomy."
    close: "Your honesty can clear up one half of that guesswork, which is your own. Finish this sentence in private: “I would only try again if…”, and keep the answer."
  others:
    with: support
    why: "It takes two to get back together, and you can answer for only one."
    for: "You have someone in your corner who cares more about your happiness than about whether you two get back together."
    against: "The other half of the decision belongs to {{ they.obj }}. If you treat it as a test to be passed, every quiet day will feel like your failure."
    close: "So when you start marking yourself down, listen to the person who is not testing you. Tell them how things stand, and ask for company instead of advice."
  ideal:
    with: openness
    why: "What holds up a reunion is the wish to have everything exactly as it was."
    for: "You are adaptable, and since you parted you have already found new ways to fill a day."
    against: "You picture the two of you at your very best. No real meeting could match it, and even a pleasant one would send you home disappointed."
    close: "Anything that you had now would be new, and you are better at new things than you think. Note down two changes in your life that you would want to keep."
  strain:
    with: warmth
    why: "The break-up has left you both too tired for the work of starting again."
    for: "You are good at looking after people. You notice when someone needs feeding or an early night, and you see to it."
    against: "Worrying about a reunion is exhausting, and it is worst at bedtime. In that state you might agree to anything, just to make the ache stop."
    close: "So look after yourself as you once looked after {{ they.obj }}, and leave the big question until you are rested. Start tonight, with a proper supper."
