# Whether a particular person will make the first move: confess a feeling, or kiss the asker.
"yes": "The first move looks likely to come from {{ person.obj }}."
almost: "{{ person.nom | capitalize }} seems close to making a move, but needs a little encouragement."
not-yet: "{{ person.nom | capitalize }} is not ready to make the first move yet."
"no": "The cards would not count on {{ person.obj }} to move first."
dated: "{{ person.nom | capitalize }} may make a move {{ time }}."
early: "{{ person.nom | capitalize }} may edge a little closer {{ time }}."
undated: "The cards cannot say when {{ person.nom }} might make a move."
details:
  midnight:
    signs: ["new year~ kiss, kiss ... midnight, kiss & nye"]
    "yes": "A kiss at midnight looks likely."
    almost: "A midnight kiss is within reach, with a little encouragement."
    not-yet: "Midnight may come a little too soon for {{ person.obj }}."
    "no": "The cards would not count on {{ person.obj }} for a midnight kiss."
    note: "The countdown supplies the excuse, so a good deal depends on who is standing where at five to twelve."
  near-miss:
    signs: ["nearly|almost kissed, chickened out, bottled it, looking at my mouth|lips"]
    hopeful: "A moment that comes so close is usually a rehearsal, and the other person has probably replayed it too."
    doubtful: "Coming that close and stopping usually means nerves, and the last few inches are the hardest."
  several-dates:
    signs: ["date three|four|five|six|<number>, third|fourth|fifth|sixth date, three|four|five|<number> dates"]
    note: "Someone who keeps coming back for another date is interested, and may simply be taking care not to presume."
  kiss:
    signs: ["kiss*, lean in, snog"]
    "yes": "{{ person.nom | capitalize }} looks likely to kiss you."
    almost: "{{ person.nom | capitalize }} seems close to kissing you, but needs a little encouragement."
    not-yet: "{{ person.nom | capitalize }} is not quite ready for that kiss."
    "no": "The cards would not count on {{ person.obj }} to start the kiss."
    note: "A first kiss mostly needs a pause that neither person hurries to fill."
    unless: ["we kissed, kissed me"]
  love-you:
    signs: ["ily, i love you, say it first, l word, he|she loves me"]
    "yes": "{{ person.nom | capitalize }} looks likely to say it first."
    almost: "{{ person.nom | capitalize }} seems close to saying it, but needs a little encouragement."
    not-yet: "{{ person.nom | capitalize }} is not ready to say those words yet."
    "no": "The cards would not count on {{ person.obj }} to say it first."
    note: "People often mean those words for weeks before they dare to use them, and who goes first is soon forgotten."
  hand:
    signs: ["hold my hand, hold hands, arm around|round"]
    "yes": "{{ person.nom | capitalize }} looks likely to reach for you first."
    almost: "{{ person.nom | capitalize }} seems close to reaching for you, but needs a little encouragement."
    not-yet: "{{ person.nom | capitalize }} is not ready to reach for you yet."
    "no": "The cards would not count on {{ person.obj }} to reach for you first."
    note: "It is a matter of a few inches, and can take a shy person the length of a whole film."
  glances:
    signs: ["eye contact, stare~, staring, glanc*, on the train|bus, come over|talk"]
    note: "Looks are easy to trade because they can be denied, and the first spoken word is a much bigger step."
  research:
    signs: ["asked my friend|sister|mate, asking about me, favourite|favorite flower~"]
    note: "People do not usually make enquiries about somebody who leaves them indifferent."
  coded:
    signs: ["playlist~, spotify, memes, reels, songs, lyrics"]
    note: "Speaking in code is delightful and perfectly safe, which is just why it is so hard to stop."
  on-duty:
    signs: ["pharmacist, barista, bartender, waiter, waitress, trainer, instructor, cashier, postman"]
    note: "Somebody who meets you through their job has good reason to be careful, whatever they may feel."
  everyone-knows:
    signs: ["everyone|everybody knows|says|thinks|can"]
    note: "When everybody else claims to know already, owning up feels more like a public announcement."
  long-talks:
    signs: ["hours & talk*, walk~ me home|to"]
    note: "Nobody spins out a goodbye or a conversation like that with a person whose company they could take or leave."
  confess:
    signs: ["confess*, admit*, how he|she feels, he|she likes me, his|her feelings"]
    "yes": "{{ person.nom | capitalize }} looks likely to put a feeling into words."
    almost: "{{ person.nom | capitalize }} seems close to saying something, but needs a little encouragement."
    not-yet: "{{ person.nom | capitalize }} is not ready to talk about feelings yet."
    "no": "The cards would not count on a confession from {{ person.obj }}."
    note: "Such things are seldom said in a speech, and more often slip out sideways at the end of an evening."
  tired:
    signs: ["do i have to, tired|sick of waiting, do everything"]
    note: "Wanting to be the one who is approached is a fair wish, and it need not be a rule."
  kissed-once:
    signs: ["we kissed, kissed me"]
    note: "After one kiss, each person tends to wait for the other to show that it was meant."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} is taking courage from the way you respond."
    for: "Your warmth has answered each small approach, a look here and a remark there, and each answer has made the next one easier."
    against: "The doubt about how you would react is fading, and {{ they.nom }} will be less and less afraid of a refusal."
    close: "So return each small sign of interest, as far as you enjoy it, and the bigger step will feel safe too."
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} has needed time to get up the nerve, and you have allowed it."
    for: "You have stayed patient without turning cool, which is harder than it sounds and has kept the way open."
    against: "The long wait is coming to an end. Each chance that went by has left {{ they.obj }} a little readier for the next."
    close: "So stay as calm as you have been, and give {{ they.obj }} a little time. When you next part, do not hurry away."
  openness:
    with: silence
    why: "The playfulness between you is giving {{ person.obj }} a way to say something real."
    for: "You keep things light, so {{ they.nom }} can risk a bold remark without fear of embarrassment."
    against: "What has gone unsaid is getting easier to say, and a joke may now be half meant."
    close: "So the first move may well come as a joke. If you hear one that you would like to be true, ask with a smile whether {{ they.nom }} meant it."
failed:
  silence:
    with: clarity
    why: "Each of you seems to be waiting for the other to go first."
    for: "You know your own mind, and you are clear about what you would welcome."
    against: "While neither of you says anything, {{ they.nom }} cannot know that. Two polite people can keep each other waiting for a very long time."
    close: "Since you know what you want, you could give {{ they.obj }} a small sign of it. Choose one that feels natural, such as taking the nearer seat."
  doubt:
    with: warmth
    why: "What holds {{ person.obj }} back is the fear of having misread you."
    for: "You have a gentle way of making people feel welcome, and nobody would be made to feel foolish by you."
    against: "A little doubt is enough to stop a confession or a kiss. If nerves make you look serious at that moment, {{ they.nom }} may take it for a no."
    close: "So let {{ they.obj }} see your gentle side, and there will be less to doubt. If a silence falls between you and you like it, smile instead of rushing to fill it."
  ideal:
    with: openness
    why: "{{ person.nom | capitalize }} may be waiting for a perfect moment, and those seldom come."
    for: "You are light-hearted, and would not mind at all if the moment were a little clumsy."
    against: "Wanting the perfect setting and the perfect words makes every real chance look wrong. So {{ they.nom }} could keep saving it for a better day."
    close: "So show {{ they.obj }} that things do not have to be perfect with you. The next time something goes awkwardly between you, be the first to laugh."
  past:
    with: steadiness
    why: "{{ person.nom | capitalize }} may be in the habit of keeping feelings safely out of sight."
    for: "You are even-tempered and constant, so being near you does not feel like a gamble."
    against: "An old habit like that is slow to change. It can make a person retreat just when things get close, and leave you feeling turned down."
    close: "Staying calm is the best way to help {{ they.obj }} feel safe. If {{ they.nom }} should shy away from a personal subject, do not press, and let {{ they.obj }} come back to it."
  haste:
    with: steadiness
    why: "Wanting {{ person.obj }} to hurry up makes it tempting to stage the moment yourself."
    for: "You are more patient than you feel, and can enjoy company that leads nowhere in particular."
    against: "Impatience can turn a meeting into a test. You would be watching for a move, {{ they.nom }} would feel watched, and a perfectly nice time would count as a failure."
    close: "So be patient, and take the pressure off you both. Decide before you next meet that nothing needs to happen, and do something that you would enjoy anyway."
  others:
    with: openness
    why: "{{ person.nom | capitalize }} gets very few moments with you that nobody could interrupt."
    for: "You are adaptable, and quick to see the possibilities in a small change of plan."
    against: "Other people can always walk in, look over or ask about it later. Nobody wants to say a tender thing in those conditions, so {{ they.nom }} will say an ordinary one."
    close: "A small change of plan is all it takes to be out of earshot. If you would feel comfortable, suggest a short walk and let the conversation wander."
