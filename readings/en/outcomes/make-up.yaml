# Whether a couple will make up after a quarrel. Who was at fault, how serious it was and when it happened are not known.
quick: true
"yes": "You and {{ person.nom }} look set to make up."
almost: "You two will probably make up, after one more honest conversation."
not-yet: "Feelings are still too raw for you two to make up yet."
"no": "As things stand, the quarrel will not simply blow over."
dated: "You and {{ person.nom }} may be on good terms again {{ time }}."
undated: "The cards cannot yet say when the two of you will make up."
out:
  warmth:
    with: silence
    why: "Being close again matters more to you both than winning."
    for: "Your affection has been there throughout the quarrel, which is why it hurt so much. It gives you both something to come back to."
    against: "The silence is getting harder to keep up, because there are so many things that you would normally tell each other."
    close: "Affection can break a silence, and the first move need not be yours. Take your time, and think what you would want to hear."
  clarity:
    with: haste
    why: "It helps that you can now see what the quarrel was really about."
    for: "You are fair-minded enough to know which part was yours, if any, and which was not. That keeps an apology honest on either side."
    against: "Tempers are cooling, and it is getting easier to tell what was meant from what was only said in anger."
    close: "So use the calm to be clear about what you want. Prepare two sentences, on what hurt and what must change, and try them on a friend."
  steadiness:
    with: doubt
    why: "Your own steadiness is what will see you through this quarrel."
    for: "You are steady, and can weigh the good days and the bad ones without forgetting either."
    against: "The doubt about whether this changes everything is passing, and the disagreement is starting to look like something that you can discuss."
    close: "So take your time, and talk only when you want to. Choose somewhere that you feel at ease, such as a favourite café."
failed:
  silence:
    with: warmth
    why: "Each of you seems to be waiting for the other to speak first."
    for: "You still care how {{ they.its }} day is going, even now, and the quarrel has not changed that."
    against: "Silence feels safer, because speaking first can seem like taking the blame. The longer it lasts, the more each of you thinks that the other does not care."
    close: "You can be kind without saying that you were wrong. If you want to talk, say only that you dislike being at odds and are ready to listen."
  haste:
    with: steadiness
    why: "There is no need to make peace before you are ready."
    for: "You are steady enough to bear an uncomfortable day without rushing to end it."
    against: "It is tempting to rush into peace just to end the bad feeling. Then whatever hurt you gets passed over."
    close: "So take the time that you need. Get a night's sleep, and talk to a friend before deciding what you want."
  past:
    with: clarity
    why: "The argument seems to have hurt so much because it touched on something older."
    for: "You can see past the words that were used to what the disagreement was about, and you are fair in describing it."
    against: "Old hurts have a way of joining in, until no single apology could cover them all. If the same thing keeps happening, that matters."
    close: "So look clearly at this quarrel and the earlier ones together. Tell someone you trust what they have in common."
  ideal:
    with: clarity
    why: "The two of you may have different ideas of what counts as saying sorry."
    for: "You know what you actually need after a quarrel, and can tell it from what would merely be satisfying."
    against: "It is natural to hope for an apology that mends everything. Even the right words count for little unless something changes afterwards."
    close: "So go by what you really need, however good the apology sounds. Decide for yourself on the one thing that must be different."
  others:
    with: support
    why: "With other people's opinions in your ears, it is hard to know what you want."
    for: "You have someone who wants your happiness more than they want to take sides, and who will tell you the truth."
    against: "Other people may urge you to make up, or to hold out. It is hard to weigh their advice while you are still upset."
    close: "So start with the person who cares most about your happiness. Tell them what happened, leaving nothing out, and ask what they see."
  doubt:
    with: openness
    why: "After a quarrel, it is easy to assume the worst about how {{ person.nom }} feels."
    for: "You are open to hearing another version of events, and can do so without giving up your own."
    against: "Not knowing makes it tempting to imagine what {{ they.nom }} will say, and it sounds colder each time. You can end up hurt by things that nobody has said."
    close: "So keep an open mind, and trust your own memory too. Before you next talk, tell a friend how it all looked from your side."
