# Whether the asker will make up with a relative after a quarrel or estrangement. Its cause, its length and who was at fault are not known.
"yes": "You and {{ person.nom }} look likely to make your peace."
almost: "Peace with {{ person.obj }} is likely, though it will come in stages."
not-yet: "The rift with {{ person.obj }} is not ready to heal yet."
"no": "As things stand, the cards do not show this family rift closing."
dated: "Things may soften between you and {{ person.obj }} {{ time }}."
early: "A first sign of a thaw in the family may come {{ time }}."
undated: "The cards can put no date on peace with {{ person.obj }}."
out:
  warmth:
    with: past
    why: "You and {{ person.nom }} miss each other more than either of you needs to be right."
    for: "Your affection has a long history, full of jokes and meals that nobody else would understand. The quarrel is a small part beside it."
    against: "The hurt is getting older and less sharp. You can remember what was said without feeling it all over again."
    close: "So the happier history has a chance to be heard. Pick one memory that would make you both smile, and have it ready for when you speak."
  clarity:
    with: silence
    why: "What can end this family quarrel is one honest sentence without a “but” in it."
    for: "You have thought it through honestly, and you know which part you regret and which part you still stand by."
    against: "The stubborn quiet is giving way. Not speaking has started to take more effort than speaking would, for {{ they.obj }} as well as for you."
    close: "When the quiet breaks, knowing your own part will keep you from saying too much or conceding too much. Get that sentence down on paper now."
  support:
    with: others
    why: "The family is readier to bring you and {{ person.obj }} together than to keep you apart."
    for: "You have someone on your side who is also fond of {{ they.obj }}, and who would like nothing better than to see you at one table."
    against: "The taking of sides is going out of fashion. People have tired of the quarrel, and neither of you would lose face by ending it."
    close: "With the audience gone, one well-wisher is all the help that you need. Ask them privately how they think things stand."
failed:
  past:
    with: clarity
    why: "This quarrel is hard to end because older family hurts have joined in."
    for: "You can think clearly about your own family, which is rare, and you can tell what happened this time from what has always happened."
    against: "Each of you has years of evidence to draw on. Any talk about one incident soon becomes a talk about everything, and nobody can apologise for everything."
    close: "So use that clear thinking to make the matter small enough to mend. Write down the one thing that you would most need to have understood."
  silence:
    with: warmth
    why: "The silence between you and {{ person.obj }} has become an obstacle of its own."
    for: "You still care about {{ they.obj }}, or you would not be asking. That affection has survived whatever was said, and it need not wait for agreement."
    against: "Each quiet day makes speaking seem a bigger event. From the other side, your hurt and your indifference would look exactly the same."
    close: "A little of that affection would say more than a full discussion. Draft two lines with no argument in them, and keep them for a time when they would be welcome."
  others:
    with: support
    why: "Making up is harder with the rest of the family looking on."
    for: "You have someone who cares about you and has no stake in the quarrel, and with them you can think aloud safely."
    against: "Relatives carry remarks back and forth, and each one arrives sharper than it left. Soon neither of you can soften without seeming to let a side down."
    close: "So take your feelings to the person outside it, and give the messengers nothing to carry. If a relative asks, say only that you hope it mends."
  haste:
    with: steadiness
    why: "A peace with {{ person.obj }} that was rushed would last about one family meal."
    for: "You have patience, and you will still be related next month. This tie does not need daily attention in order to exist."
    against: "It is tempting to get it all settled in time for some birthday or holiday. A deadline makes {{ they.obj }} feel managed, and leaves your own hurt unheard."
    close: "Let your patience set the date instead of the calendar. Plan the next family occasion so that you could enjoy it with this still unresolved."
  ideal:
    with: openness
    why: "You and {{ person.nom }} are each waiting for the other to see it the right way."
    for: "You are flexible enough to imagine being on decent terms with someone who remembers things differently."
    against: "The perfect ending has a full admission in it, and everybody closer than before. Beside that, a stiff but civil cup of tea looks like failure."
    close: "So consider whether some smaller peace would be worth having. Describe the least contact that would feel good to you, and the limits that it would need."
  strain:
    with: support
    why: "You and {{ person.nom }} are both too raw for a talk to go well."
    for: "You have people who feel like family whether or not they are, and in their company you do not have to be on guard."
    against: "A family rift is with you on waking and at every mention of other people's relations. In that tired state, one wrong word would undo you."
    close: "Get your strength back among those people before you spend any on this. Arrange an afternoon with one of them, and leave the subject at home."
