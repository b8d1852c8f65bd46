# Whether somebody is lying or hiding something. It may be a partner, friend, relative or colleague; no reading accuses them.
"yes": "{{ person.nom | capitalize }} seems to be telling you the truth."
almost: "{{ person.nom | capitalize }} seems truthful in the main, though a detail may need explaining."
not-yet: "It is too soon to judge {{ person.its }} word, and nothing here shows a lie."
"no": "The cards cannot vouch for what {{ person.nom }} says, but they make no accusation."
dated: "You may know where you stand with {{ person.obj }} {{ time }}."
early: "{{ person.its | capitalize }} side of things may start to become clearer {{ time }}."
undated: "No date shows yet for a full explanation from {{ person.obj }}."
out:
  clarity:
    with: doubt
    why: "The more calmly you look at what you were told, the more sense it makes."
    for: "You have a clear eye for what adds up, and you know that even true stories have a few loose ends."
    against: "The second-guessing is dying down, and you are less inclined to hear another meaning behind each remark."
    close: "So trust your judgement, now that you are less anxious. If one loose end still bothers you, ask about that one alone."
  warmth:
    with: silence
    why: "There is little reason to hide things from someone who listens as you do."
    for: "Your kindness makes the truth easier to tell. A person can admit something awkward to you and expect to be treated decently afterwards."
    against: "The silence that set you wondering is starting to lift, and it looks more like awkwardness than anything worse."
    close: "So be your usual kind self, and give {{ they.obj }} a chance to talk. Find ten minutes away from other people, and ask how things have been."
  steadiness:
    with: haste
    why: "Time is likely to bear out what you have been told."
    for: "You form your opinion of people slowly, from what they do again and again, and that is a better test of honesty than any clever question."
    against: "The urge to have it all out this minute is passing, and with it the risk of an accusation that you could not take back."
    close: "Now that you feel less hurried, you can judge by {{ they.its }} actions. Treat {{ they.obj }} as usual this week, and give credit for each small promise kept."
failed:
  doubt:
    with: clarity
    why: "You feel uneasy, but a feeling alone cannot tell you what is true."
    for: "You have a good head for facts, and can tell when two things really contradict each other and when they merely sound odd."
    against: "Doubt makes you replay a conversation, and each time it sounds more suspicious. Before long it is hard to remember what really happened."
    close: "So get the facts down while you still remember them clearly. Write out what was actually said, and see whether anything still needs explaining."
  silence:
    with: openness
    why: "The worry comes mostly from what you have not been told."
    for: "You can be curious without having made up your mind, and people tell far more to a listener like that."
    against: "When something goes unsaid, it is easy to imagine the worst. Yet people also keep quiet because they are private, embarrassed or simply forgetful."
    close: "An open-minded question will tell you more than guessing can. Say that there is something you have not understood, and ask {{ they.obj }} to take you through it."
  haste:
    with: steadiness
    why: "Demanding an answer on the spot is unlikely to settle anything."
    for: "You can stay calm and hear a person out, even when you are longing to interrupt."
    against: "Impatience makes it tempting to spring the question on {{ they.obj }}. But honest people get flustered too when they are cornered, so you would still not know."
    close: "A calm question, with some warning, will get a clearer answer. Tell {{ they.obj }} beforehand what you would like to talk about, and let {{ they.obj }} finish before you reply."
  others:
    with: clarity
    why: "What other people say makes it harder to judge {{ person.obj }} for yourself."
    for: "You think for yourself, and you know the difference between something that you witnessed and something that you were told."
    against: "Other people will all have theories, and those grow with each telling. You could end up distrusting {{ they.obj }} over words that {{ they.nom }} never used."
    close: "So go by what you have seen and heard yourself. Think through your reasons for wondering, and set aside any that came second hand."
  past:
    with: warmth
    why: "Any memory of being misled makes it harder to take {{ person.obj }} on trust now."
    for: "You have a generous heart and would much rather think well of people, which is nothing to be ashamed of."
    against: "If you have been deceived before, you will dread its happening again. That old hurt can make even a true answer sound rehearsed."
    close: "You can think well of {{ they.obj }} and still be careful, by trusting a little at a time. Choose one small matter in which you will take {{ they.its }} word for now."
  delay:
    with: steadiness
    why: "Only time will show how far you can rely on {{ person.obj }}."
    for: "You are patient, and that helps here, because a true story stays the same as the weeks go by."
    against: "The wait is uncomfortable, and one conversation will not end it. It is tempting to decide either way, just to be done with it."
    close: "So be patient, and see whether {{ they.its }} actions match {{ they.its }} words. Pick a day to think again, and until then decide nothing important on a guess."
