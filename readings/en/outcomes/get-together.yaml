# Whether the asker and a particular person will become a couple; whether the asker has a chance. They may be near strangers or already dating.
"yes": "You have a real chance of becoming a couple with {{ person.obj }}."
almost: "You could well end up with {{ person.obj }}, though it is not settled."
not-yet: "The two of you are still some way from being a couple."
"no": "As things stand, the cards do not see you two as a couple."
dated: "The two of you may become a couple {{ time }}."
early: "A first step towards being together may come {{ time }}."
undated: "The cards cannot yet put a date on you two getting together."
out:
  warmth:
    with: doubt
    why: "What is bringing the two of you together is plain enjoyment of each other."
    for: "Your affection is easy to be around. Nobody has to put on an act with you, so {{ they.nom }} will want more of your company."
    against: "The doubt about whether you stand a chance is fading, and you are becoming less self-conscious when you talk."
    close: "So you can worry less about yourself and give {{ they.obj }} your full warmth. When you next have a good time together, say so before you part."
  steadiness:
    with: delay
    why: "You are growing a little closer to {{ person.obj }} with each meeting."
    for: "You have been patient and consistent, which lets {{ they.obj }} imagine what an ordinary week with you would be like."
    against: "The stretch in which nothing seemed to move is coming to an end, and the gaps between one good moment and the next look set to shorten."
    close: "So keep to the steady pace that has brought you this far. At the end of your next conversation, mention something that you could do together another time."
  clarity:
    with: silence
    why: "What counts most with {{ person.obj }} is that you are straightforward."
    for: "You know that you want this and you have no taste for games, which saves {{ they.obj }} a great deal of guessing."
    against: "What has gone unsaid between you is getting easier to mention, and it may soon come up by itself."
    close: "When it does, a plain and honest answer is all that you will need. Have one sentence ready, such as that you like where this is going."
failed:
  haste:
    with: steadiness
    why: "Your hopes are a few steps ahead of where things are with {{ person.obj }}."
    for: "You are patient, and you know from other parts of life that good things are built gradually."
    against: "It is tempting to skip ahead to being a couple. But if you keep asking what each pleasant hour means, it gets harder for either of you to relax."
    close: "So build this as you would anything else, one piece at a time. Decide what the very next step is, even if it is only a conversation, and plan no further."
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} may not realise that you would like to be more than you are now."
    for: "You know that you want to be a couple, and there is nothing embarrassing about that."
    against: "Saying nothing, and acting as if you did not mind either way, feels safer. But {{ they.nom }} may believe you, and keep things casual to match."
    close: "Since you know what you want, there is no need to act indifferent. Next time you have enjoyed {{ they.its }} company, say that you would like more of it."
  means:
    with: openness
    why: "The two of you need more time together than you are getting."
    for: "You are flexible, and could enjoy a short walk together as much as a whole evening out."
    against: "The trouble is practical: it is hard to find times that suit you both. After each long gap, you almost have to start again."
    close: "If you are flexible, a short meeting can save you a long wait. Look for a spare half hour that would suit you both, and offer that."
  doubt:
    with: clarity
    why: "You keep working out your chances with {{ person.obj }} and getting a different answer."
    for: "You have sound judgement about who suits you, and you had reasons for picking this person."
    against: "Doubt can make you friendly one day and distant the next, to save your pride. Seen from {{ they.its }} side, you may be the one who is hard to read."
    close: "When you doubt your chances, remember why you like {{ they.obj }}. Write down three reasons, and reread them whenever you feel like backing away."
  others:
    with: support
    why: "Half of this decision belongs to {{ person.obj }}, and you cannot make that half."
    for: "You have people who know you well and think that anyone would be lucky to have you."
    against: "{{ they.its | capitalize }} choice will depend partly on people and plans that have nothing to do with you. It is easy to take that personally, and start looking for faults in yourself."
    close: "So leave that choice to {{ they.obj }}, and spend time with people who are sure of you. Make a plan with one of them this week, and keep it."
  ideal:
    with: openness
    why: "It is easier to imagine life with {{ person.obj }} than to get to know the real person."
    for: "You have a real curiosity about people, and you like them more, on the whole, for turning out to be odd."
    against: "In a daydream, {{ they.nom }} will always say the right thing. No real conversation can live up to that, so even a good one may feel like a setback."
    close: "So be curious about what {{ they.nom }} might really be like. Think of three things that you do not know about {{ they.obj }}, and ask about one."
