# Whether to tell the truth or own up. What about, to whom, and whose fault it was are not known; never advises lying.
doing: "telling the truth"
"yes": "The cards are in favour of telling the truth, simply and kindly."
almost: "Tell the truth, once you have thought how it will be heard."
not-yet: "The truth needs a better moment, unless waiting would harm someone."
"no": "The cards have nothing against the truth, only against telling it like this."
advice: "Think who is affected, and what they would want to hear first."
out:
  clarity:
    with: doubt
    why: "The truth is simpler than anything that you would have to say in its place."
    for: "You see the facts clearly, and can give them without making yourself better or worse than you were."
    against: "The inner debate is winding down. You have noticed that it keeps ending on the same side."
    close: "So give that side its clearest wording. Put the main fact into your first sentence, and try it aloud before you choose a time."
  warmth:
    with: strain
    why: "You want to tell the truth because you care about the person who does not know it."
    for: "Your regard for them will show in the telling, and it counts for something that they would hear it from you."
    against: "The fear that has kept you watching your words is easing. You can imagine the day after, and it has some relief in it."
    close: "With less fear to manage, you can attend to the listener. Think where they would prefer to hear it, and leave them time to react."
  steadiness:
    with: delay
    why: "One difficult truth will be weighed against everything else that is known about you."
    for: "You have a steady record, and you are the sort to stay and help with whatever follows."
    against: "The wait for a perfect moment is ending, as you see that each delay only adds something to explain."
    close: "So let your record vouch for you, and settle for a decent moment. Pick a quiet one, and have ready one practical thing that you can offer to do."
failed:
  haste:
    with: steadiness
    why: "The urge to get the truth off your chest takes no account of where it will land."
    for: "You are steady enough to say a hard thing and remain for the questions, which is the larger half of honesty."
    against: "Blurted out, it comes at the wrong hour with the important part missing. You feel lighter, and somebody else is left holding it."
    close: "So plan for the half that comes after. Find a private time with nothing to follow it, and think what you would be asked first."
  doubt:
    with: clarity
    why: "You have not settled how much of the truth to tell."
    for: "You have a clear grasp of what happened, and can separate what you know from what you only suppose."
    against: "Wavering produces the truth in instalments. Each new piece makes the last look like a lie, and does more damage than the whole would have done."
    close: "Get the whole of it clear before any of it is spoken. Go through the facts in order, and mark those that the other person needs in order to understand."
  ideal:
    with: warmth
    why: "You are searching for a way to tell the truth that will upset nobody."
    for: "You are kind, and your concern for the listener will help you to choose between the true words."
    against: "The painless version does not exist. Looking for it, you soften and qualify until the listener could come away without realising that they had been told anything."
    close: "So put the kindness around the fact, and leave the fact itself alone. Say it to yourself in ten plain words, then decide what comfort could honestly follow."
  others:
    with: support
    why: "Once the truth is told, other people will decide what to do with it."
    for: "You have someone level-headed to turn to, who can hear the whole story and still be on your side."
    against: "You cannot choose the reaction, or who else gets drawn in. Thinking alone, you see only the best case and the worst, and prepare for neither."
    close: "A level head can show you the likely case. Talk through who would be affected, and if a job or the law is involved, get proper advice as well."
  strain:
    with: support
    why: "Carrying this truth by yourself has made it hard to judge its size."
    for: "You have people who know far more about you than this one thing, and will go on knowing it."
    against: "Worry has been enlarging it every night. Told in that state, it would come out as a catastrophe, and the listener would take their cue from you."
    close: "So let one of those people see it in daylight first. Choose somebody discreet who is not involved, and notice how it sounds once it has been said."
  past:
    with: clarity
    why: "The way that truth was received in the past is shaping how you would tell this one."
    for: "You are honest by inclination, or keeping quiet would not be bothering you so much."
    against: "Expecting the old reaction, you put the defence before the facts. The listener gets five minutes of reasons, and is suspicious before knowing what about."
    close: "Your honesty will show better with the facts in front. Rehearse it with the reasons last, and if you fear the reaction, arrange not to be alone for it."
