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
    why: "You miss each other more than either of you needs to be right."
    for: "Your affection has a long history, full of jokes and meals that nobody else would understand. The quarrel is a small part beside it."
    against: "The hurt is getting older and less sharp. You can remember what was said without feeling it all over again."
    close: "As the hurt fades, your affection has a chance to bring you closer. Pick one memory that would make you both smile, and have it ready for when you speak."
  clarity:
    with: silence
    why: "What can end this family quarrel is a few honest words."
    for: "You have thought it through honestly, and you know which part you regret and which part you still stand by."
    against: "The stubborn quiet is giving way. Not speaking has started to take more effort than speaking would, for {{ they.obj }} as well as for you."
    close: "When you do speak, knowing your own mind will keep you from saying too much. Write down now what you regret, in a single sentence."
  support:
    with: others
    why: "The people around you would like to see this quarrel end."
    for: "You have someone on your side who is also fond of {{ they.obj }}, and who would like nothing better than to see you at one table."
    against: "Other people are losing interest in taking sides, so neither of you would lose face by making up."
    close: "With fewer people interfering, that one well-wisher can be a real help. Ask them privately how they think things stand."
failed:
  past:
    with: clarity
    why: "This quarrel is hard to end because older family hurts have joined in."
    for: "You can think clearly about your own family, and tell what happened this time from what has always happened."
    against: "Each of you has years of old grievances to draw on. Any talk about one incident soon becomes a talk about everything, and nobody can apologise for everything."
    close: "So use that clear thinking, and keep this quarrel apart from the older ones. Write down the one thing that you would most need {{ they.obj }} to understand."
  silence:
    with: warmth
    why: "So much has gone unsaid between you that it is hard to begin."
    for: "You still care about {{ they.obj }}, or you would not be asking. That affection is there whether or not you agree."
    against: "Each quiet day makes speaking seem a bigger event. While you say nothing, {{ they.nom }} cannot tell whether you are hurt or have stopped caring."
    close: "A few affectionate words would be an easier start than a full discussion. Draft two lines with no argument in them, and keep them until they would be welcome."
  others:
    with: support
    why: "Making up is harder with the rest of the family looking on."
    for: "You have someone who cares about you and has no stake in the quarrel, and with them you can think aloud safely."
    against: "When other people pass remarks back and forth, they tend to come out sharper. Soon neither of you can soften without seeming to let somebody down."
    close: "So talk to the person who is outside the quarrel, and say little to those who might repeat it. If a relative asks, say only that you hope it mends."
  haste:
    with: steadiness
    why: "A rushed apology on either side would last about one family meal."
    for: "You are patient, and you know that the two of you will still be family next month, whatever happens today."
    against: "It is tempting to get it all settled in time for some birthday or holiday. A deadline makes {{ they.obj }} feel managed, and leaves your own hurt unheard."
    close: "So be patient, and do not give the two of you a deadline. Plan the next family occasion so that you could enjoy it with this still unresolved."
  ideal:
    with: openness
    why: "Each of you may be hoping for more of an apology than the other can give."
    for: "You are flexible enough to imagine being on decent terms with someone who remembers things differently."
    against: "The perfect ending has a full admission in it, and everybody closer than before. Beside that, a stiff but civil cup of tea looks like failure."
    close: "So be flexible, and consider whether being civil would be enough for now. Write down how much contact would feel good to you, and what limits it would need."
  strain:
    with: support
    why: "You are both too tired and sore for a talk to go well."
    for: "You have people who feel like family whether or not they are, and in their company you do not have to be on guard."
    against: "A family quarrel is a worry that follows you all day. When you are that tired, one wrong word can start it all again."
    close: "Get your strength back among those people before you spend any on this. Arrange an afternoon with one of them, and leave the subject at home."
