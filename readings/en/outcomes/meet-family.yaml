# Whether a partner will introduce the asker to family or friends, or make the relationship public. Why it has not happened is not known.
"yes": "{{ person.nom | capitalize }} looks ready to bring you into the rest of {{ they.its }} life."
almost: "An introduction is likely, though {{ person.nom }} may start with just one person."
not-yet: "{{ person.nom | capitalize }} is not quite ready to make the introductions."
"no": "As things stand, {{ person.nom }} seems set on keeping the relationship private."
dated: "{{ person.nom | capitalize }} may start introducing you {{ time }}."
early: "{{ person.nom | capitalize }} may first mention an introduction {{ time }}."
undated: "No date shows yet for meeting the people in {{ person.its }} life."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} is coming to want other people to see what you are like."
    for: "You are warm, and take an interest in the people in {{ they.its }} stories. It is easy to imagine you at their table."
    against: "The nervousness about whether it is too soon, or how it would go, is settling into something more like looking forward to it."
    close: "So let your interest show while those nerves are settling. Ask after someone {{ they.nom }} mentioned recently, and add that you would enjoy meeting them."
  steadiness:
    with: delay
    why: "You are becoming too regular a part of {{ person.its }} life to be left out of the rest."
    for: "You have been a constant presence, and it is getting hard for {{ they.obj }} to describe a week without mentioning you."
    against: "The reasons for leaving it until later are running out, and an ordinary occasion will soon do as well as a special one."
    close: "Your constancy has done the work, and only the occasion is wanting. When a gathering is next mentioned, say simply that you would be glad to come."
  openness:
    with: others
    why: "Introducing you is starting to look like a pleasure to {{ person.obj }}."
    for: "You are open to all sorts of people, and can take an eccentric relative or a noisy friend as you find them."
    against: "The worry about what everyone will say is losing its force, and their opinions are shrinking to the size of ordinary curiosity."
    close: "So meet their curiosity with your own, and make the prospect fun. Ask {{ they.obj }} for a quick guide to who is who, and which subject gets each of them talking."
failed:
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} may not know how much being introduced would mean to you."
    for: "You are clear about why it matters. You want to be a known part of {{ they.its }} life, which is entirely reasonable."
    against: "It feels undignified to ask for an invitation, so you say “have a nice time” and mind in private. From the outside, that looks exactly like being content."
    close: "So give {{ they.obj }} your reason in place of the brave face. Say that you would like to meet someone who matters to {{ they.obj }}, and ask who might come first."
  others:
    with: warmth
    why: "Any hesitation over introducing you has much to do with the people you would meet."
    for: "You are warm, and able to like a person without needing their family and friends to be easy."
    against: "{{ they.nom | capitalize }} will be thinking of who asks awkward questions and who has opinions about everything. You cannot see that audience, so the reluctance seems to be about you."
    close: "Your warmth can make it safe to admit what they are like. Ask {{ they.obj }} who would be hardest to tell and who easiest, and listen without taking it personally."
  haste:
    with: steadiness
    why: "Pressing {{ person.obj }} to make things public would spoil the very thing that you want from it."
    for: "You are steady enough to know your own worth before anybody's friends have confirmed it."
    against: "When you feel hidden, it is tempting to post the photograph yourself or demand an invitation on the spot. You would be seen, but without the pleasure of being asked."
    close: "So rely on that steadiness, and leave {{ they.obj }} something to offer freely. Ask calmly what pace would feel right, and say what would feel too slow for you."
  delay:
    with: clarity
    why: "The right occasion for introducing you keeps failing to arrive."
    for: "You can judge the difference between a reason and an excuse, and you are fair about allowing for the first."
    against: "One gathering is too big, the next too sudden, and each explanation makes sense by itself. Added together, they leave you outside a large part of {{ they.its }} life indefinitely."
    close: "A definite suggestion will give your judgement something to work with. Propose a coffee with one person on a named day, and see whether a refusal comes with another date."
  doubt:
    with: support
    why: "Not having been introduced has set you wondering what you are to {{ person.obj }}."
    for: "You have people who are proud to be seen with you, so you know how that is supposed to feel."
    against: "With no explanation to hand, you start looking for one in yourself, in how you look or speak. That search hurts, and tells you nothing about {{ they.its }} reasons."
    close: "So take your measure from those who already claim you gladly. Invite {{ they.obj }} to meet one of them, and use the occasion to ask about a return visit."
  ideal:
    with: openness
    why: "The introduction has become such a milestone that it is hard for {{ person.obj }} to approach."
    for: "You are easy-going about how things happen, and good with people when there is no ceremony."
    against: "A formal meal or a public announcement seems to declare the whole future at once. With that much meaning attached, it is always simpler to leave it for another month."
    close: "Your easy way can bring it down to the size of a hello. Suggest dropping in for ten minutes on something that {{ they.nom }} would be doing with them anyway."
