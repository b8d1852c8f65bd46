# Whether somebody is planning a surprise or a present for the asker. The person may be a partner, friend or relative, and there may be no occasion.
"yes": "{{ person.nom | capitalize }} looks to have something nice in store for you."
almost: "{{ person.nom | capitalize }} probably has something in mind, though it may be modest."
not-yet: "Any surprise from {{ person.obj }} is still no more than a good intention."
"no": "The cards see no surprise on the way from {{ person.obj }} just now."
dated: "{{ person.nom | capitalize }} may have something to surprise you with {{ time }}."
early: "A hint of what {{ person.nom }} has in mind may slip out {{ time }}."
undated: "If {{ person.nom }} has a day in mind, the cards are keeping the secret."
out:
  warmth:
    with: silence
    why: "{{ person.nom | capitalize }} enjoys the thought of pleasing you, and that is how surprises begin."
    for: "Your warmth makes you a rewarding person to give things to. You notice the trouble that someone has taken, and it shows on your face."
    against: "The quiet that had you wondering is nearly over, and it seems to have been the pleasant sort that comes of keeping a secret."
    close: "So let the secret keep a little longer, and have that warm welcome ready. Whatever comes, large or small, ask {{ they.obj }} afterwards how {{ they.nom }} thought of it."
  openness:
    with: ideal
    why: "What {{ person.nom }} has in mind for you is probably something that you have not guessed."
    for: "You are open to the unexpected, and can enjoy a thing that you would never have chosen for yourself. That gives {{ they.obj }} room to be inventive."
    against: "Your own picture of the perfect present is fading, which is just as well, since nobody else could see it."
    close: "With no picture to match, {{ they.its }} idea can please you on its own merits. Leave a little slack in your plans, and be agreeable about any oddly vague invitation."
  support:
    with: means
    why: "A treat for you is the sort of plan that {{ person.nom }} can easily find help with."
    for: "The people around you wish you well, and between them they know your tastes and your free days. Any of them would make a willing accomplice."
    against: "The practical snags of cost and timing are sorting themselves out, and what seemed awkward to arrange is getting simpler."
    close: "So leave the last arrangements to {{ they.obj }} and any accomplices. Mention something you would love to a person who knows you both, and ask them no questions."
failed:
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} may have no idea how much you would like to be surprised."
    for: "You know exactly what would delight you, and it is simpler and cheaper than {{ they.nom }} would guess."
    against: "Asking seems to spoil the point, so you keep quiet or say that you want no fuss. People have a maddening way of believing that."
    close: "So share a little of what you know, and leave {{ they.obj }} the details. Mention three things that would please you, so that the choice can still be a secret."
  ideal:
    with: warmth
    why: "The surprise in your imagination has grown bigger than anything {{ person.nom }} is likely to arrange."
    for: "You are warm-hearted, and what you really want from a present is to know that somebody was thinking of you."
    against: "By now you have pictured the wrapping, the moment and your own astonished face. A real kindness could turn up on an ordinary Tuesday and feel like a disappointment."
    close: "Your warm heart can spot the thought even without the wrapping. Thank {{ they.obj }} for the next small favour, and say why it pleased you."
  means:
    with: openness
    why: "A surprise takes money and arranging, and {{ person.nom }} may find either difficult."
    for: "You are easy to delight, because you like novelty for its own sake. An unexpected afternoon can please you as much as anything in a box."
    against: "Good ideas often get as far as the price or the diary and stop there. From your side, a plan abandoned looks exactly like no plan at all."
    close: "So let {{ they.obj }} know how little it takes to delight you. Suggest that you each surprise the other with something that costs nothing."
  haste:
    with: steadiness
    why: "Your wish to know now is the chief danger to any surprise from {{ person.obj }}."
    for: "You can wait when you choose to, and waiting is the only job that the person being surprised has to do."
    against: "It is tempting to fish, with an innocent question here and a knowing look there. If there is a plan you will spoil it, and if there is none you will both be embarrassed."
    close: "A little patience spares you both of those endings. When the next innocent question occurs to you, talk about something else."
  doubt:
    with: clarity
    why: "Once you hope for a surprise, everything {{ person.nom }} does begins to look like preparation."
    for: "You have the good sense to laugh at your own detective work, and to know how much of it is wishing."
    against: "A smile at a message or a vague answer about the weekend goes straight into the evidence. Soon you could feel let down over something never promised."
    close: "So let your good sense review the evidence. Think of the dullest explanation for each clue, and make your plans as if that were true."
  delay:
    with: support
    why: "{{ person.nom | capitalize }} is likely to be slower about treats and presents than you would wish."
    for: "You have other people who like to see you happy, and who need little excuse to celebrate."
    against: "Kind intentions get put off until next week, and then the week after. Meanwhile you keep a day clear just in case, and end up spending it on nothing."
    close: "Those people could give you something definite to look forward to while you wait. Fix a small outing with one of them, and tell {{ they.obj }} which day is taken."
