# Whether a friend will become more than a friend. How long they have been friends, and whether anything has been said, are not known.
"yes": "Your friendship with {{ person.obj }} looks ready to become something more."
almost: "This friendship could well turn to romance, though it has not quite tipped over."
not-yet: "{{ person.nom | capitalize }} is likely to remain a friend for a while yet."
"no": "As things stand, the cards see a friend in {{ person.obj }} rather than a partner."
dated: "This friendship may turn into something more {{ time }}."
early: "You may feel a first shift in the friendship {{ time }}."
undated: "The cards show no date for this friendship to change."
out:
  warmth:
    with: silence
    why: "The fondness between you and {{ person.obj }} is outgrowing the word friendship."
    for: "You already care for each other in the daily, unshowy way that couples take a long time to learn."
    against: "The unspoken rule against mentioning it is weakening. The pauses between you are becoming comfortable enough to say something in."
    close: "So let a little of that daily care be heard in one of the pauses. Say that {{ they.nom }} would be your first choice of company for most things, and see what comes back."
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} trusts you already, and trust is the slow part of falling in love."
    for: "You have been reliably there, with nothing to gain by it, and {{ they.nom }} will not have to wonder what you are really like."
    against: "The fear that one wrong move would wreck the friendship is shrinking. It is sturdier than you have been treating it."
    close: "What you built so steadily can stand a small experiment. Invite {{ they.obj }} to something slightly more like a date than usual, and call it whatever you both like."
  openness:
    with: past
    why: "{{ person.nom | capitalize }} is beginning to see you with fresh eyes."
    for: "You are willing to let things change, and you have never insisted that this friendship stay exactly as it started."
    against: "The old routine, in which each of you knew your part, is coming loose. There is room for a look or a compliment that would once have seemed out of place."
    close: "So make use of the slack in the routine. Meet somewhere new next time, and if a compliment occurs to you, pay it."
failed:
  silence:
    with: warmth
    why: "You can talk to {{ person.obj }} about almost anything except this."
    for: "There is real affection between you already. It has survived dull days and bad moods, and it could survive a moment of blushing."
    against: "To protect the friendship, you turn each tender remark into a joke before it lands. The disguise works so well that {{ they.nom }} could see you daily and never know."
    close: "So trust the affection to bear a little more weight than the jokes do. Tell {{ they.obj }} how much you enjoy {{ they.its }} company, and leave off the punchline."
  past:
    with: openness
    why: "{{ person.nom | capitalize }} is used to seeing you as a friend, and habit is slow to look twice."
    for: "You are open to trying things, and you have sides that this friendship has never had a use for."
    against: "You each have your usual subjects and your usual part. They are so comfortable that every meeting confirms the old arrangement, whatever either of you feels."
    close: "Those other sides of you need a setting where the old parts do not fit. Suggest doing something that neither of you has tried, and be beginners together."
  doubt:
    with: clarity
    why: "Everything that {{ person.nom }} does could be either romance or good friendship."
    for: "You know {{ they.obj }} well, and you can judge {{ they.its }} behaviour far more accurately than you could a stranger's."
    against: "Long talks, private jokes and a hug at the end are what friends do anyway. Searching them for a second meaning keeps you on edge through the very hours that you used to enjoy."
    close: "So ask your knowledge of {{ they.obj }} one question and no more. Think how {{ they.nom }} would treat any other friend, and count only the differences."
  others:
    with: steadiness
    why: "A change between you and {{ person.obj }} would be noticed by everyone who knows you both."
    for: "You are a loyal, steady friend, who can be trusted with something private."
    against: "One person asking whether you two are together is enough to make you both deny it. Each denial, made only to stop the teasing, is then overheard and believed."
    close: "Your discretion is a better answer to teasing than a denial is. If anyone asks, smile and change the subject, and say nothing that you would want to take back."
  haste:
    with: steadiness
    why: "You have had time to get used to this idea, and {{ person.nom }} may not have."
    for: "You built this friendship patiently, one conversation at a time, and never needed to force any of it."
    against: "Now the feeling wants to come out all at once, in one long message. That would ask {{ they.obj }} to catch up with all your thinking in a minute."
    close: "So go on at the pace that made you friends. Suggest one more thing for just the two of you, and leave the long message in your drafts."
  ideal:
    with: clarity
    why: "It is easy to assume that being with {{ person.obj }} would be this friendship, only better."
    for: "You see {{ they.obj }} clearly, faults included, because you have had a friend's view with nothing tidied away."
    against: "The daydream leaves all that out. It also turns the friendship into a waiting room, so that a perfectly good afternoon together ends in disappointment because nothing happened."
    close: "Bring your friend's view to bear on the daydream. Name two of {{ they.its }} habits that you would mind more as a partner, and see whether the wish comes through unchanged."
