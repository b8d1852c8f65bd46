# Whether somebody will forgive the asker for a wrong. It may be small or grave, the person may be anyone, and an apology may or may not have been made.
"yes": "You look likely to be forgiven by {{ person.obj }}."
almost: "You will probably be forgiven, though {{ person.its }} trust will take longer."
not-yet: "{{ person.nom | capitalize }} is not ready to put this in the past just yet."
"no": "As things stand, forgiveness is more than {{ person.nom }} can offer."
dated: "{{ person.nom | capitalize }} may begin to soften towards you {{ time }}."
early: "A first sign of a thaw from {{ person.obj }} may come {{ time }}."
undated: "The cards can put no date on {{ person.its }} forgiveness."
out:
  clarity:
    with: doubt
    why: "What makes forgiveness possible for {{ person.obj }} is that you are not making excuses."
    for: "You see plainly what you did, and can say so. That spares {{ they.obj }} the weary work of proving that it mattered."
    against: "The uncertainty over whether you really mean it is fading, and your regret is starting to be taken at its word."
    close: "So stay just as honest now that you are being believed. If the subject comes up, ask what would help to put it right, and listen to the whole answer."
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} has much more to remember you by than this one wrong."
    for: "The kindness that you have shown {{ they.obj }} was real, and one bad act has not cancelled it."
    against: "The hurt is losing its freshness. It is becoming one of the things that {{ they.nom }} can recall about you, where for a while it was the only one."
    close: "As the rest comes back into view, let {{ they.obj }} find the same kindness there. When a natural chance arises, do one considerate thing, and attach no apology or request to it."
  steadiness:
    with: haste
    why: "Giving {{ person.obj }} time is doing more for you than any speech could."
    for: "You have the patience to let someone be hurt for as long as they need, and to behave decently in the meantime."
    against: "The first anger is burning down, and so is your own urge to get everything mended by tonight."
    close: "With the heat gone on both sides, your patience has a chance to be noticed. Keep the next small promise that you make to the letter, and leave the pace to {{ they.obj }}."
failed:
  haste:
    with: steadiness
    why: "You need to be forgiven sooner than {{ person.nom }} can get over the hurt."
    for: "You are able to behave well day after day without being thanked for it, and that is the most believable kind of sorry."
    against: "Guilt makes you want to apologise again and ask whether things are all right now. Each time, {{ they.nom }} must stop feeling hurt in order to look after you."
    close: "So let steady conduct do the repeating for you. Make sure that you have said sorry once, properly, and ask for no answer this week."
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} needs to know that you understand exactly what hurt."
    for: "You are honest enough to look at what you did without making it smaller, and that is the hard part of an apology."
    against: "Shame makes people vague. “Sorry about everything” leaves the thing itself unmentioned, and {{ they.nom }} cannot tell whether you understand or only want the unpleasantness over."
    close: "Your honesty can supply the words that shame leaves out. Write down what you did and what it cost {{ they.obj }}, without a “because”, and offer it only if it is welcome."
  past:
    with: steadiness
    why: "What stands between you and {{ person.its }} forgiveness is the fear of a repeat."
    for: "You can keep to a change once you have decided on it, including on the days when nobody is looking."
    against: "What happened is now part of what {{ they.nom }} will expect, and promises cannot remove it. For a while even an innocent slip will bring the whole thing back."
    close: "So answer the memory with a record, built up one day at a time. Choose the one habit that would have prevented this, and begin it without any announcement."
  ideal:
    with: openness
    why: "Being forgiven by {{ person.obj }} may look different from what you are hoping for."
    for: "You are open to starting again on new terms, and to letting the person who was hurt set them."
    against: "You long for a moment when it is all wiped away and things are just as they were. Beside that, a civil word or a cautious half hour seems like another refusal."
    close: "An open mind can see that cautious half hour as the gift that it is. If any contact is offered, accept it without asking for more."
  strain:
    with: support
    why: "Your guilt over {{ person.obj }} is so heavy that it gets in the way of making amends."
    for: "You have someone who can hear what you did and still think you worth knowing."
    against: "Going over it every night feels like paying for it, but none of the payment reaches {{ they.obj }}. It only leaves you too wretched to listen well if the chance comes."
    close: "So take the guilt to someone who was not hurt by it. Tell them the whole story, and ask them to help you think of one practical repair."
  others:
    with: warmth
    why: "Forgiveness is {{ person.its }} to give, and no effort of yours can make the decision."
    for: "You care about {{ they.obj }}, and your regret is for the pain that you caused as well as for what you stand to lose."
    against: "It is tempting to explain yourself once more, or to have a friend put in a word. To someone who is still deciding, both feel like being pushed."
    close: "The most caring thing now is to leave the decision wholly with {{ they.obj }}. Ask nobody to plead for you, and respect any request for room."
