# Whether a child, grandchild or someone else close will get a place at a school or university. The application may be in already.
"yes": "{{ person.nom | capitalize }} looks likely to be offered the place."
almost: "{{ person.nom | capitalize }} has a good chance of the place, though it may be close."
not-yet: "{{ person.its | capitalize }} place may take longer to secure than you hoped."
"no": "As things stand, the cards suggest keeping a second choice ready for {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may hear about a place {{ time }}."
early: "A first hint about {{ person.its }} place may come {{ time }}."
undated: "No date shows yet for news of {{ person.its }} place."
out:
  steadiness:
    with: others
    why: "{{ person.its | capitalize }} best claim to the place is a record built up over time."
    for: "{{ they.nom | capitalize }} made steady progress, with you keeping things regular behind the scenes. That sort of thing shows on an application without any boasting."
    against: "The other candidates are looking less formidable than rumour made them, and the comparisons are losing their sting."
    close: "So let the record stand, and leave other families to their own nerves. Take out something that {{ they.nom }} did a year ago, and enjoy the difference together."
  support:
    with: means
    why: "{{ person.nom | capitalize }} has the right people behind this application."
    for: "{{ they.nom | capitalize }} can count on practical help from you, and on the good opinion of others who know {{ they.obj }}. Few candidates get anywhere without both."
    against: "The tangle of forms and arrangements is coming straight, and what looked like obstacles are turning out to be errands."
    close: "With so much help about, those errands need not all fall to one person. List whatever would need doing after an offer, and put a name beside each item."
  openness:
    with: doubt
    why: "What recommends {{ person.obj }} for the place is a real appetite for learning."
    for: "{{ they.nom | capitalize }} can be wonderfully curious when something catches {{ they.its }} interest. Teachers want that in the room, and can tell it from coaching."
    against: "The question of whether {{ they.nom }} would fit in there is troubling you both less, as the place becomes easier to imagine."
    close: "So feed the curiosity, now that doubt is taking up less of the conversation. Look together at what goes on there, and let {{ they.obj }} choose where to linger."
failed:
  others:
    with: warmth
    why: "{{ person.its | capitalize }} place depends partly on who else has applied."
    for: "You love {{ they.obj }} for reasons that no application form has room for, and no admissions office gets a say in those."
    against: "There are only so many places, and neither of you can see the competition. Other families' confident talk makes it easy to mistake a crowded year for a judgement on {{ they.obj }}."
    close: "So make sure that {{ they.nom }} will hear your verdict before any other. Say one thing that you admire in {{ they.obj }} which has nothing to do with studying."
  ideal:
    with: openness
    why: "All your hopes for {{ person.obj }} have gathered round a single place."
    for: "{{ they.nom | capitalize }} could flourish in more than one setting, and you are open-minded enough to see it once you look."
    against: "You have already pictured {{ they.obj }} walking in on the first day. Everywhere else has become a consolation prize, and {{ they.nom }} may feel that in how you speak of it."
    close: "Give another place the same open-minded look, while it can still be a choice. Find two things there that {{ they.nom }} would really enjoy, and mention them."
  means:
    with: clarity
    why: "The weak point in {{ person.its }} application is the paperwork."
    for: "You have a clear head for detail, and can read the rules more calmly than the person whose future they concern."
    against: "Admissions run on dates, documents and small conditions. A missing signature or an unread email can hold up a perfectly good candidate, with each side waiting for the other."
    close: "So offer your head for detail, which is the help that fits here. Go through the requirements together, and note what is confirmed and what is only assumed."
  delay:
    with: steadiness
    why: "The decision on {{ person.its }} place will be made at the institution's own slow pace."
    for: "You are steady, and {{ they.nom }} will take {{ they.its }} cue from you. While you carry on normally, the wait stays bearable."
    against: "Lists move and offers come in rounds, with long silences between. Those silences are easily taken for a refusal, and can spoil weeks that {{ they.nom }} might have enjoyed."
    close: "Let your steadiness give the silence some limits. Find out when decisions are really due, and agree to leave the subject alone until that day."
  strain:
    with: support
    why: "The effort of getting this place is weighing on {{ person.obj }}, and on you."
    for: "{{ they.nom | capitalize }} can call on others besides you: teachers, relatives, and families who went through all this last year."
    against: "The subject has crept into every meal and phone call. Each of you is trying to look calm for the other, which leaves neither anywhere to rest."
    close: "So spread the worry among those who have survived it. Take your own fears to one of them, and give {{ they.obj }} a whole day off from admissions."
  silence:
    with: clarity
    why: "What {{ person.nom }} wants from this place has not been fully talked about."
    for: "You are honest enough to tell your own hopes from {{ they.its }} wishes, and to hear an answer that you did not expect."
    against: "{{ they.nom | capitalize }} may be keeping a doubt or a preference quiet to please you. That makes it hard to sound wholehearted to a stranger, or to plan sensibly for either result."
    close: "Your honesty can make room for {{ they.obj }} to be frank too. Ask what {{ they.nom }} would most look forward to there, and what least."
