# Whether somebody close is cross with the asker, and whether it will pass. It may be a partner, friend or relative, and there may have been no offence.
quick: true
"yes": "Any crossness on {{ person.its }} part looks slight and soon over."
almost: "{{ person.nom | capitalize }} may be a little put out, but should come round."
not-yet: "Whatever is on {{ person.its }} mind needs a little longer to settle."
"no": "The cards do not see the air clearing with {{ person.obj }} by itself."
dated: "Things should feel easier with {{ person.obj }} {{ time }}."
undated: "The cards cannot say just when things will feel easy with {{ person.obj }}."
out:
  warmth:
    with: haste
    why: "{{ person.nom | capitalize }} is too fond of you to stay cross for long."
    for: "You have shown {{ they.obj }} a great deal of kindness, and one irritating moment has all of that to compete with."
    against: "Any flash of temper is already cooling, and what seemed worth a sharp word at the time is looking smaller by the hour."
    close: "So be your usual kind self, and give {{ they.obj }} an easy way back to normal. Say hello as warmly as ever, and pass on something that would make {{ they.obj }} smile."
  clarity:
    with: doubt
    why: "There is less wrong between you and {{ person.obj }} than you have been imagining."
    for: "You know {{ they.obj }} well, and when you think clearly you can tell real displeasure from being busy, tired or miles away."
    against: "The habit of rereading every word for a hidden edge is wearing off, and a full stop is beginning to look like mere punctuation."
    close: "Now that the rereading has stopped, what you know of {{ they.obj }} can be your guide. Take the next thing that you hear at face value, and answer it in the same spirit."
  steadiness:
    with: silence
    why: "Things with {{ person.obj }} are righting themselves without any need for a scene."
    for: "You are even-tempered, and do not answer a cool spell with a cooler one. That leaves {{ they.obj }} nothing to stay annoyed about."
    against: "The quiet between you is softening, and ordinary remarks are finding their way back in. That is how many people say that it is over."
    close: "So meet those ordinary remarks in your usual even way. Keep to whatever you would normally do together, and ask about the mood later if you still want to know."
failed:
  doubt:
    with: clarity
    why: "You are trying to read {{ person.its }} mood from very little evidence."
    for: "You have the good sense to know what you actually said and did, and to judge it as fairly as you would for a friend."
    against: "A short reply sends you back through every recent conversation in search of the offence. Look long enough and you will find several that nobody else noticed."
    close: "So give your good sense one look at the record, and then close it. If nothing stands out, ask {{ they.obj }} simply whether all is well between you."
  haste:
    with: steadiness
    why: "Hurrying to put things right with {{ person.obj }} could make more of this than there is."
    for: "You can stay steady while somebody else has a mood, although it is never a comfortable thing to do."
    against: "The urge is to ask “are you cross?” until the answer sounds convincing. By the fourth time, even a contented person starts to get irritated."
    close: "Your steadiness can stop at the first time of asking. Say once that you are willing to listen, then leave the rest of the day clear of the subject."
  silence:
    with: warmth
    why: "If something has upset {{ person.obj }}, it has not been put into words that you can answer."
    for: "You are kind, and {{ they.its }} feelings matter to you as much as whether you are in trouble."
    against: "While nothing is said, you both tread carefully, and the carefulness feels like coldness. An awkwardness that needed five minutes can last for days like that."
    close: "So lead with the kindness, and make it easy to speak. Tell {{ they.obj }} that things seem a little quiet, and that you would rather hear what it is than guess."
  strain:
    with: support
    why: "Worrying that {{ person.nom }} is cross with you is taking up too much of your day."
    for: "You have other people who are pleased to see you just as you are, and their company puts one frown in proportion."
    against: "You carry {{ they.its }} mood about as though it were your job to mend it. That is exhausting, and another person's temper is never wholly in your hands."
    close: "An hour with someone easy would let you put that job down. Ring or visit one of those people today, and talk about anything else."
  past:
    with: clarity
    why: "Old experience of people being cross makes {{ person.its }} mood feel larger than life."
    for: "You are self-aware, and can notice when your alarm is out of proportion to what has happened."
    against: "Somewhere you learned that a certain tone means trouble, and you brace at the first note of it. You can find yourself apologising before you know what you have done."
    close: "So let that self-awareness get in ahead of the apology. If you cannot think what you are sorry for, ask {{ they.obj }} whether anything is wrong."
  others:
    with: openness
    why: "{{ person.its | capitalize }} mood has many possible causes, and you are only one of them."
    for: "You are open-minded enough to consider an explanation in which you do not appear at all."
    against: "Other people get at {{ they.obj }} all day, out of your sight, and you see only the face that they leave behind. Take it personally, and you never hear what really happened."
    close: "With an open mind you can ask a wider question than whether it was you. Try “how has your day been?”, and allow time for the long answer."
