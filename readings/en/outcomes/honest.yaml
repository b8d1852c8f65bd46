# Whether somebody is lying or hiding something. It may be a partner, friend, relative or colleague; no reading accuses them.
"yes": "{{ person.nom | capitalize }} appears to be dealing honestly with you."
almost: "{{ person.nom | capitalize }} seems truthful in the main, though a detail may need explaining."
not-yet: "It is too soon to judge {{ person.its }} word, and nothing here shows a lie."
"no": "The cards cannot vouch for what {{ person.nom }} says, but they make no accusation."
dated: "You may know where you stand with {{ person.obj }} {{ time }}."
early: "{{ person.its | capitalize }} side of things may start to become clearer {{ time }}."
undated: "No date shows yet for a full explanation from {{ person.obj }}."
out:
  clarity:
    with: doubt
    why: "What {{ person.nom }} says stands up better the more calmly you look at it."
    for: "You have a sharp eye for what adds up, and you know that real life leaves a few loose ends which an invented story would have tidied away."
    against: "The second-guessing is dying down, and you are less inclined to hear another meaning behind each remark."
    close: "With fewer guesses in the way, your sharp eye can deal with whatever is left. If one loose end still bothers you, ask about that one alone."
  warmth:
    with: silence
    why: "{{ person.nom | capitalize }} has little reason to hide things from someone who listens as you do."
    for: "Your kindness makes the truth easier to tell. A person can admit something awkward to you and expect to be treated decently afterwards."
    against: "The reserve that set you wondering is beginning to thaw, and it looks more like awkwardness than anything worse."
    close: "So meet the thaw with that same kindness, and give the talk somewhere to happen. Find ten minutes away from other people, and ask {{ they.obj }} how things have been."
  steadiness:
    with: haste
    why: "{{ person.its | capitalize }} word looks like the kind that holds up over time."
    for: "You form your opinion of people slowly, from what they do again and again, and that is a better test of honesty than any clever question."
    against: "The urge to have it all out this minute is passing, and with it the risk of an accusation that you could not take back."
    close: "Now that the hurry has gone, your slow method can do its work. Deal with {{ they.obj }} as usual this week, and give credit for each small promise kept."
failed:
  doubt:
    with: clarity
    why: "Something about {{ person.obj }} has left you uneasy, and unease alone cannot tell you what is true."
    for: "You have a good head for facts, and can tell when two things really contradict each other and when they merely sound odd."
    against: "Each time you replay a conversation, the pauses get longer and the looks more meaningful. Before long you are judging your own retelling of it."
    close: "So get the facts down before the replay alters them. Write out what was actually said, and see whether anything on the page still needs explaining."
  silence:
    with: openness
    why: "What troubles you most is whatever {{ person.nom }} has left unsaid."
    for: "You can be curious without having made up your mind, and people tell far more to a listener like that."
    against: "A gap in a story invites you to fill it, usually with the worst thing that fits. Yet privacy, embarrassment and plain forgetfulness all leave gaps of the same shape."
    close: "An open question is the fairest way to fill that gap. Say that there is a part you have not understood, and ask {{ they.obj }} to take you through it."
  haste:
    with: steadiness
    why: "Demanding the truth from {{ person.obj }} in a hurry is unlikely to get it."
    for: "You can keep your voice level and hear a person out, even when you are longing to interrupt."
    against: "It is tempting to spring the question and watch {{ they.its }} face. But honest people fluster too when they are cornered, so you would have a scene and still no answer."
    close: "So trade the ambush for your level voice. Tell {{ they.obj }} beforehand what you would like to talk about, and let {{ they.obj }} reach the end before you reply."
  others:
    with: clarity
    why: "Other people's opinions make it harder to judge {{ person.its }} honesty for yourself."
    for: "You think for yourself, and you know the difference between something that you witnessed and something that you were told."
    against: "Anyone you consult will have a theory, and it will grow a little with each telling. You could end up distrusting {{ they.obj }} over words that {{ they.nom }} never used."
    close: "Hold on to what you witnessed, and the theories will shrink to their proper size. Go through your reasons for wondering, and set aside each one that came second hand."
  past:
    with: warmth
    why: "Any memory of being misled makes it harder to take {{ person.obj }} on trust now."
    for: "You have a generous heart and would much rather think well of people, which is nothing to be ashamed of."
    against: "You remember how foolish it felt to have believed, and you dread feeling it again. That can make even a true answer sound rehearsed."
    close: "You can be generous and still guard against a repeat, by trusting a little at a time. Decide on one small matter in which {{ they.its }} word will do for now."
  delay:
    with: steadiness
    why: "Whether {{ person.nom }} is being straight with you will take time to show."
    for: "You are patient, and patience suits this question, because a true account stays the same without any effort from anyone."
    against: "One conversation will not settle it, and waiting is uncomfortable. You will be tempted to reach a verdict, either verdict, just to be done with it."
    close: "So let patience hold the verdict open while you see whether deeds match words. Pick a day to reconsider, and until then stake nothing important on a guess."
