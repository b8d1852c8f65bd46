# Whether a friend will become more than a friend. How long they have been friends, and whether anything has been said, are not known.
"yes": "Your friendship with {{ person.obj }} looks ready to become something more."
almost: "Your friendship could well turn to romance, though it is not there yet."
not-yet: "{{ person.nom | capitalize }} is likely to remain a friend for a while yet."
"no": "As things stand, the cards see a friend in {{ person.obj }} rather than a partner."
dated: "Your friendship may turn into something more {{ time }}."
early: "You may feel a first shift in the friendship {{ time }}."
undated: "The cards cannot yet say when friendship might turn to romance."
out:
  warmth:
    with: silence
    why: "The fondness between you and {{ person.obj }} has been quietly deepening."
    for: "You already care for each other in the daily, unshowy way that couples take a long time to learn."
    against: "The shyness about mentioning it is wearing off, and it is getting easier to say something fond without embarrassment."
    close: "So you can start to put a little of that fondness into words. Tell {{ they.obj }} how much you look forward to your time together, and see what {{ they.nom }} might say."
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} trusts you already, and trust is the slow part of falling in love."
    for: "You have been reliably there, with nothing to gain by it, and {{ they.nom }} will not have to wonder what you are really like."
    against: "The fear that one wrong move would wreck the friendship is shrinking. It is sturdier than you have been treating it."
    close: "A friendship this solid will not be harmed by a small experiment. Invite {{ they.obj }} to something slightly more like a date than usual, and see how it feels."
  openness:
    with: past
    why: "{{ person.nom | capitalize }} is beginning to see you with fresh eyes."
    for: "You are willing to let things change, and you have never insisted that this friendship stay exactly as it started."
    against: "The old habit of being only friends is loosening. There is room for a look or a compliment that would once have seemed out of place."
    close: "This is a good moment to try something a little different. Meet somewhere new next time, and if a compliment occurs to you, say it."
failed:
  silence:
    with: warmth
    why: "Your feelings are the one thing that is hard to talk about with {{ person.obj }}."
    for: "There is real affection between you already. It has survived dull days and bad moods, and it could survive a moment of blushing."
    against: "It feels safer to say nothing, or to turn a tender remark into a joke. But then {{ they.nom }} could know you for years and never guess."
    close: "There is enough affection between you for one sincere remark to be safe. Tell {{ they.obj }} how much you enjoy {{ they.its }} company, without making a joke of it."
  past:
    with: openness
    why: "{{ person.nom | capitalize }} is so used to your friendship that anything more may not have come to mind."
    for: "You are open to trying things, and there are sides of you that {{ they.nom }} may never have seen."
    against: "Old habits keep you both to the same subjects and the same routine. It is so comfortable that nothing changes, whatever either of you feels."
    close: "A change of routine would let {{ they.obj }} see another side of you. Suggest doing something that neither of you has tried, and be beginners together."
  doubt:
    with: clarity
    why: "Everything that {{ person.nom }} does could be either romance or good friendship."
    for: "You know {{ they.obj }} well, and you can judge {{ they.its }} behaviour far more accurately than you could a stranger's."
    against: "The signs are uncertain, because long talks and private jokes are what friends share anyway. Searching them for a second meaning can spoil the time that you have together."
    close: "So use what you know of {{ they.obj }} to make one simple comparison. Think how {{ they.nom }} would treat any other friend, and count only the differences."
  others:
    with: steadiness
    why: "A change between you and {{ person.obj }} would be noticed by everyone who knows you both."
    for: "You are a loyal, steady friend, who can be trusted with something private."
    against: "Other people's curiosity can make you both self-conscious. If someone asks whether you are a couple, it is tempting to deny it so firmly that {{ they.nom }} would believe you."
    close: "So stay discreet, without denying what you feel. If anyone asks, smile and change the subject, and say nothing that you would want to take back."
  haste:
    with: steadiness
    why: "You have had time to get used to this idea, and {{ person.nom }} may not have."
    for: "You built this friendship patiently, one conversation at a time, and never needed to force any of it."
    against: "Impatience makes it tempting to say everything at once. That would ask {{ they.obj }} to catch up with all your thinking in a minute."
    close: "So go on at the pace that made you friends. Suggest one more thing for just the two of you, and save the big conversation for later."
  ideal:
    with: clarity
    why: "It is easy to assume that life with {{ person.obj }} would be just like now, only better."
    for: "You see {{ they.obj }} clearly, faults included, because people do not hide those from their friends."
    against: "A daydream of the perfect romance leaves the faults out. It can also make a good afternoon together feel disappointing, just because nothing more happened."
    close: "So check the daydream against the friend you know. Name two of {{ they.its }} habits that you would mind more in a partner, and see whether you still feel the same."
