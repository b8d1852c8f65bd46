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
    for: "Your affection is easy to be around. It asks for no performance, and it makes more time with you an appealing idea."
    against: "The question of whether you stand a chance is going quiet, and you are spending less of each conversation watching yourself."
    close: "So the attention that went on your chances can go to {{ they.obj }} instead. When you next enjoy yourself in {{ they.its }} company, say so before you part."
  steadiness:
    with: delay
    why: "Things with {{ person.obj }} are adding up, a little with each meeting."
    for: "You have been patient and consistent, which lets {{ they.obj }} imagine what an ordinary week with you would be like."
    against: "The stretch in which nothing seemed to move is coming to an end, and the gaps between one good moment and the next look set to shorten."
    close: "Consistency turns those good moments into a habit, and a couple is largely a habit. At the end of your next conversation, mention something that you could do another time."
  clarity:
    with: silence
    why: "Your chance with {{ person.obj }} rests on your being straightforward."
    for: "You know that you want this and you have no taste for games, which saves {{ they.obj }} a great deal of guessing."
    against: "The subject of the two of you is getting easier to approach. It is beginning to turn up at the edges of other conversations."
    close: "When it next turns up, a plain answer from you will be enough to keep it there. Have one true sentence ready, no grander than that you like where this is going."
failed:
  haste:
    with: steadiness
    why: "In your mind, things with {{ person.obj }} are several steps ahead of where they are in life."
    for: "You are good at building things gradually, and you outlast the first excitement."
    against: "You would like to skip to being a couple. Each pleasant hour then gets asked what it means, and that makes the next one less pleasant."
    close: "So build this as you would anything else, one piece at a time. Decide what the very next step is, even if it is only a conversation, and plan no further."
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} cannot choose to be with you without knowing that it is on offer."
    for: "You know that you want to be a couple, and there is nothing embarrassing about that."
    against: "Acting as though you did not mind either way feels safer. But it is a convincing act, and {{ they.nom }} may keep things casual to match."
    close: "Since you know that you do mind, you can at least retire the act. Next time you are about to tell {{ they.obj }} that anything is fine, say what you would prefer."
  means:
    with: openness
    why: "Becoming a couple takes hours together, and you get too few with {{ person.obj }}."
    for: "You are flexible about how things happen, and could enjoy a walk to the bus stop as much as a dinner."
    against: "Two separate lives leave few gaps that match. While you wait for a whole free evening, the interest has to start again from cold each time."
    close: "Your willingness to take the bus stop over the dinner is what can keep it warm. Look for a spare half hour that would suit you both, and offer that."
  doubt:
    with: clarity
    why: "You keep working out your chances with {{ person.obj }} and getting a different answer."
    for: "You have sound judgement about who suits you, and you had reasons for picking this person."
    against: "On hopeful days you come forward, and on doubtful days you back off to save your pride. Seen from {{ they.its }} side, you are the one who is hard to read."
    close: "So act from your reasons, which do not change daily as the odds do. Write down three of them, and reread them on the next doubtful day."
  others:
    with: support
    why: "Half of this decision belongs to {{ person.obj }}, and you cannot make that half."
    for: "You have people who know you well and think that anyone would be lucky to have you."
    against: "{{ they.its | capitalize }} choice will depend on plans and people that have nothing to do with your merits. If you treat it as a contest, you will keep trying to improve what was never at fault."
    close: "Leave your merits in the keeping of those who know them. Make a plan with one of them this week, and keep it."
  ideal:
    with: openness
    why: "The couple in your imagination has had a long start on you and {{ person.obj }}."
    for: "You have a real curiosity about people, and you like them more, on the whole, for turning out to be odd."
    against: "You have already heard {{ they.obj }} say all the right things in your head. The real person has not seen the script, so each actual exchange feels like a setback."
    close: "So let your curiosity meet the unscripted person. Think of three things that you do not know about {{ they.obj }}, and ask about one."
