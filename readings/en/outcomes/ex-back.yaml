# Whether an ex will come back. Who ended it, when, and whether there is contact are not known.
"yes": "{{ person.nom | capitalize }} looks likely to find the way back to you."
almost: "{{ person.nom | capitalize }} may well come back, but is not at the door yet."
not-yet: "{{ person.nom | capitalize }} shows no sign of coming back just yet."
"no": "As things stand, the cards do not see {{ person.obj }} coming back."
dated: "{{ person.nom | capitalize }} may turn back towards you {{ time }}."
early: "There may be a first sign from {{ person.obj }} {{ time }}."
undated: "The cards can put no date on {{ person.its }} return."
out:
  warmth:
    with: past
    why: "What draws {{ person.obj }} back is the memory of being cared for."
    for: "You were kind in ways that are easy to overlook at the time and hard to replace afterwards. Distance is making them plainer."
    against: "The sting of the ending is wearing off, and it is becoming possible to think of each other without reopening the argument."
    close: "As the hurt fades, your kindness is what {{ they.nom }} will remember. If {{ they.nom }} should get in touch, be as warm as you feel, and ask what would be different this time."
  steadiness:
    with: haste
    why: "A calm life is easy to come back to, and yours is getting calmer."
    for: "You have kept your days going without {{ they.obj }}, and someone who is managing is far easier to approach than someone who is waiting."
    against: "The itch to force an answer is dying down. It is getting easier to leave the phone in another room."
    close: "So there is no need to chase, because carrying on calmly does you more good. Keep this week's plans as they are, and cancel nothing on {{ they.its }} account."
  clarity:
    with: doubt
    why: "A second try has a chance because you know what you would want from it."
    for: "You see more clearly for the time apart. You know which things you miss, and which you are glad to be without."
    against: "You are spending less time guessing what {{ they.nom }} might be thinking, and more on what you think yourself."
    close: "With the guesswork out of the way, you can meet a return on your own terms. Decide now what you would need to hear before you said yes."
failed:
  haste:
    with: steadiness
    why: "Nothing would slow a return more than the urge to hurry it."
    for: "You have got through every day since the break-up, even the long ones, and that has taken real patience."
    against: "It is tempting to send a midnight message, just to get an answer. Pressure gives {{ they.obj }} something to resist and no room to miss you."
    close: "So use that same patience when you want to write at midnight. Put the message in a notebook instead, and read it again over breakfast."
  past:
    with: clarity
    why: "Whatever parted the two of you is still there, unmended."
    for: "You are honest enough to remember the whole relationship, the bad evenings along with the good, even while you miss {{ they.obj }}."
    against: "The old trouble did not end when the relationship did. If {{ they.nom }} came back tomorrow, it would come back too, and you would soon be where you were before."
    close: "Remembering honestly is what will keep you from going through it twice. Write down the one thing that would have to be different next time."
  doubt:
    with: clarity
    why: "You have only hints to go on, and no hint amounts to a return."
    for: "You know the difference between what someone says and what you wish they had said, and that good sense has survived the break-up."
    against: "When you are unsure, even a chance remark can look like a signal. Puzzling over it can take a whole evening and settle nothing."
    close: "So use your good sense, and do not mistake a hint for an offer. For the next fortnight, count only what is said to you directly, in words."
  delay:
    with: openness
    why: "Second thoughts about a break-up come slowly, and {{ person.nom }} has not got that far."
    for: "You are still curious about life, and there are places and people that interest you quite apart from {{ they.obj }}."
    against: "The wait could be a long one, and watching for a change makes it feel longer. The risk is that you keep every evening free, just in case."
    close: "So fill the wait with the things that you are curious about. Book one of them for next week, and keep the booking whatever your phone does."
  others:
    with: support
    why: "Coming back is {{ person.its }} decision, and it is being made out of your sight."
    for: "You have people who care about you and have not changed their minds. With them there is nothing to win back."
    against: "The choice rests with {{ they.obj }}, and may depend on advice or worries that you know nothing about. You could do everything right and still have no say."
    close: "Leave {{ they.obj }} to that decision, and spend your time with those who have already made theirs. Ask one of them round on the evening that you find hardest."
  ideal:
    with: warmth
    why: "The reunion that you picture is more perfect than any real one could be."
    for: "You love wholeheartedly, and the break-up has not made you mean. That warmth belongs to you, and it did not leave when {{ they.nom }} did."
    against: "It is easy to remember only the best days and forget the rest, until ordinary life without {{ they.obj }} looks poorer than it really is."
    close: "A memory cannot return your affection, so give some to a person who can. This week, cook for somebody you like, or ring them for no reason."
