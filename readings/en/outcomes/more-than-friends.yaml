# Whether a friend will become more than a friend. How long they have been friends, and whether anything has been said, are not known.
"yes": "Your friendship with {{ person.obj }} looks ready to become something more."
almost: "Your friendship could well turn to romance, though it is not there yet."
not-yet: "{{ person.nom | capitalize }} is likely to remain a friend for a while yet."
"no": "As things stand, the cards see a friend in {{ person.obj }} rather than a partner."
dated: "Your friendship may turn into something more {{ time }}."
early: "You may feel a first shift in the friendship {{ time }}."
undated: "The cards cannot yet say when friendship might turn to romance."
open:
  any:
    out: "This friendship has room in it for something more."
    failed: "There is no need to decide yet what this friendship is."
details:
  told:
    signs: ["not ruin, i told ... liked|love~, i confessed, turned me down, rejected me, said ... just friends"]
    "yes": "There may be more to come, but the next word has to be {{ person.its }}."
    almost: "Feelings could yet shift, though only in {{ person.its }} own time."
    not-yet: "{{ person.nom | capitalize }} is likely to remain a friend for a while yet."
    "no": "As things stand, the cards would take {{ person.obj }} at {{ they.its }} word."
    note: "It took courage to speak, and having been said once, it will not be forgotten or need repeating."
  straight:
    signs: ["my straight, he|she is straight"]
    "yes": "The cards see real closeness here, though only {{ person.nom }} can say what kind."
    almost: "The friendship may deepen, though perhaps not into romance."
    not-yet: "{{ person.nom | capitalize }} is likely to remain a friend."
    "no": "As things stand, the cards see a friend in {{ person.obj }} rather than a partner."
    note: "Who a person can fall for is theirs to say, and it is no reflection on how lovable you are."
  same-sex:
    signs: ["both guys|girls|boys|men|women, if he|she is gay|bi|queer"]
    note: "There may be two questions here for your friend, and the one about themselves cannot be hurried."
  widowed:
    signs: ["late wife|husband, widow*"]
    note: "Where someone has been lost, a new feeling can seem disloyal at first, and needs more time than most."
  both-free:
    signs: ["both divorced|single, our marriages, newly single, just become single"]
    note: "A friendship that has seen other relationships come and go may never before have been free to ask this."
  taken:
    signs: ["has a girlfriend|boyfriend|wife|husband|partner"]
    note: "While your friend is with somebody else, friendship is all that can fairly be asked."
  kissed:
    signs: ["we kissed, kissed me, hooked up, slept together, benefits, fwb"]
    note: "Something has happened already, and the odds are that you are both wondering what the other made of it."
  touch:
    signs: ["held my hand, held hands, my|his|her shoulder, hug~, cuddl*"]
    hopeful: "A moment of closeness like that is often a question, asked in the only way that feels safe."
    doubtful: "Closeness like that shows how safe you are to be near, though it cannot say by itself what kind of love it is."
  bro:
    signs: ["calls me bro|dude|mate|buddy|bestie|sis, like a brother|sister, i am his|her best friend"]
    note: "What a friend calls you is mostly habit, and it describes the past better than it predicts anything."
  home:
    signs: ["roommate, flatmate, housemate, lodger, live together"]
    note: "Sharing a home gives you a couple's closeness in advance, and makes it wise to go gently."
  old-friends:
    signs: ["since year|yr|we|uni|school|college|childhood|kindergarten|primary, childhood friend, grew up, for <number>? years"]
    note: "After so many years, even a welcome change would feel strange at first, to both of you."
  routine:
    signs: ["carpool*, study buddy|partner, hiking, gym buddy, work friend, coworker, colleague, lunch"]
    note: "When a routine brings you together, the telling thing is whether you both look for time outside it."
  zone:
    signs: ["friendzone*, friend zone*"]
    note: "Friendship is no waiting room and no sentence either, and being liked this much is not a defeat."
  fear:
    signs: ["ruin*, lose him|her|the, losing, risk*"]
    note: "The fear of spoiling it shows what the friendship is worth, and good ones survive a fair amount of awkwardness."
  best:
    signs: ["best friend~|mate~, bestie, bff"]
    note: "With a best friend the love is not in doubt, and the only question is what kind it is."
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
    why: "Feelings are the one subject that is hard to be easy about with {{ person.obj }}."
    for: "There is real affection between you already. It has survived dull days and bad moods, and it could survive a moment of blushing."
    against: "It feels safer to say nothing, or to turn a tender remark into a joke. But then {{ they.nom }} could know you for years and never guess."
    close: "There is enough affection between you for one sincere remark to be safe. Tell {{ they.obj }} how much you enjoy {{ they.its }} company, without making a joke of it."
  past:
    with: openness
    why: "{{ person.nom | capitalize }} may be too used to the friendship to picture anything else."
    for: "You are open to trying things, and there are sides of you that {{ they.nom }} may never have seen."
    against: "Old habits keep you both to the same subjects and the same routine. It is so comfortable that nothing changes, whatever either of you feels."
    close: "A change of routine would let {{ they.obj }} see another side of you. Suggest doing something that neither of you has tried, and be beginners together."
  doubt:
    with: clarity
    why: "Almost anything that {{ person.nom }} does could be either romance or good friendship."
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
