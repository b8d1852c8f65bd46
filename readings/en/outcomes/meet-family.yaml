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
    why: "You are someone {{ person.nom }} would be proud to introduce."
    for: "You are warm, and take an interest in the people in {{ they.its }} stories. It is easy to imagine you at their table."
    against: "Any doubt about whether it is too soon is fading, and {{ they.nom }} may even be starting to look forward to it."
    close: "A friendly interest from you will make it easier still. Ask after someone {{ they.nom }} mentioned recently, and add that you would enjoy meeting them."
  steadiness:
    with: delay
    why: "You have become too important to be left out for much longer."
    for: "You have been a constant presence, and it is getting hard for {{ they.obj }} to describe a week without mentioning you."
    against: "The reasons for leaving it until later are running out, and an ordinary occasion will soon do as well as a special one."
    close: "You have been patient, and all that is needed now is the occasion. When a gathering is next mentioned, say simply that you would be glad to come."
  openness:
    with: others
    why: "It helps that you get on so easily with new people."
    for: "You are open to all sorts of people, and can take an eccentric relative or a noisy friend as you find them."
    against: "The worry about what other people will say is fading. Most of them are simply curious to meet you."
    close: "So be curious about them too, and make it something to look forward to. Ask {{ they.obj }} for a quick guide to who is who, and what they like talking about."
failed:
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} may not know how much it would mean to you to be included."
    for: "You are clear about why it matters. You want to be a known part of {{ they.its }} life, which is entirely reasonable."
    against: "It is tempting to say nothing, because asking for an invitation feels undignified. But then {{ they.nom }} may think that you are quite content."
    close: "So tell {{ they.obj }} plainly why it matters to you. Say that you would like to meet someone who is important to {{ they.obj }}, and ask who might come first."
  others:
    with: warmth
    why: "Any hesitation probably has more to do with the people you would meet than with you."
    for: "You are warm, and able to like a person without needing their family and friends to be easy."
    against: "Other people can be nosy or critical, and {{ they.nom }} may be dreading their questions. Since you do not know them, it is easy to take the reluctance personally."
    close: "If you ask kindly, {{ they.nom }} may tell you what the worry is. Find out who would be hardest to tell and who easiest, and just listen."
  haste:
    with: steadiness
    why: "An invitation will mean much more if you have not had to push for it."
    for: "You are steady enough to know your own worth before anybody's friends have confirmed it."
    against: "If you feel left out, it is tempting to demand an introduction on the spot. You might get one, but without the pleasure of being asked."
    close: "A little patience gives {{ they.obj }} the chance to offer. Ask calmly what pace would feel right, and say what would feel too slow for you."
  delay:
    with: clarity
    why: "Waiting for just the right occasion could take a very long time."
    for: "You can judge the difference between a reason and an excuse, and you are fair about allowing for the first."
    against: "An introduction is easy to put off, and each reason makes sense by itself. Added together, they leave you outside a large part of {{ they.its }} life."
    close: "So make a definite suggestion, and judge by the answer. Propose a coffee with one person on a named day, and if that is no good, see whether {{ they.nom }} will offer another."
  doubt:
    with: support
    why: "Until you have met {{ person.its }} people, it is hard to feel sure of your place."
    for: "You have people who are proud to be seen with you, so you know how that is supposed to feel."
    against: "With no explanation, it is easy to doubt yourself and wonder what is wrong with you. That hurts, and tells you nothing about {{ they.its }} reasons."
    close: "So remember how glad your own people are to have you. Invite {{ they.obj }} to meet one of them, and ask then about meeting someone on {{ they.its }} side."
  ideal:
    with: openness
    why: "Meeting the family can seem such a big step that it is hard to suggest."
    for: "You are easy-going about how things happen, and good with people when there is no ceremony."
    against: "It is easy to picture a formal meal that announces your whole future. With so much expected of it, {{ they.nom }} may prefer to leave it for another month."
    close: "So let {{ they.obj }} know that a quick hello would suit you. Suggest dropping in for ten minutes on something that is happening anyway."
