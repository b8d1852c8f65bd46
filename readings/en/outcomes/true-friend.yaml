# Whether somebody is a true friend and can be trusted. Nobody's guilt is stated and no suspicion is confirmed.
"yes": "{{ person.nom | capitalize }} looks like a true friend to you."
almost: "{{ person.nom | capitalize }} seems a real friend, though not a faultless one."
not-yet: "It is too early to know how far you can lean on {{ person.obj }}."
"no": "The cards accuse nobody, but would not lean too hard on this friendship just now."
dated: "You should know what this friendship is made of {{ time }}."
early: "A first sign of {{ person.its }} worth as a friend may come {{ time }}."
undated: "No date shows yet for being sure of {{ person.obj }}."
open:
  how:
    out: "You can tell a real friend by how you feel afterwards, and the signs here are good."
    failed: "You will know by small things, over time, more than by any one test."
details:
  who:
    signs: ["^ who, which friend|one|of"]
    warning: "The cards will not name names, but you can probably tell for yourself."
    note: "Notice who is pleased at your good news, who keeps other people's secrets, and after whose company you feel lighter."
  leaked:
    signs: ["screenshot*, told everyone, spread, told my secret, leaked"]
    "yes": "There may still be a friend here, though trust has to be earned back."
    almost: "The friendship may be real, but it has shown you its limits."
    not-yet: "It is too soon to trust {{ person.obj }} with anything private again."
    "no": "The cards would keep private things from {{ person.obj }} for now."
    note: "You were entitled to expect better, and how it is owned up to will tell you a good deal."
  using:
    signs: ["using me, my notes|car|money, needs a|something, childcare, lift~, only ... texts|calls|rings, one sided"]
    note: "Say a friendly no to the next favour, and you will soon see what else the friendship is made of."
  money:
    signs: ["so|always broke, for a ride, borrow*, never pays"]
    note: "You can stay fond of someone and still stop paying for them."
  rival:
    signs: ["applied for the same, same job|internship, compet*"]
    note: "Keeping quiet about competing is often embarrassment more than scheming, though you may fairly say that it stung."
  sober:
    signs: ["drinking buddy, quit|stopped drinking, sober"]
    note: "Suggest something with no glass in it, and the answer will tell you most of what you want to know."
  gossip:
    signs: ["gossip*, two faced, behind my back, in the back, snake"]
    note: "How someone talks about absent friends is the best guide to how they talk about you."
  secret:
    signs: ["secret~, with this, confide"]
    "yes": "{{ person.nom | capitalize }} looks like a safe person to confide in."
    almost: "{{ person.nom | capitalize }} can probably be trusted, if you say clearly that it is private."
    not-yet: "It may be a little early to tell {{ person.obj }} everything."
    "no": "The cards would keep it to yourself for now."
    note: "A secret cannot be taken back, so try a small one first."
  work:
    signs: ["work, office, accounts, colleague, coworker"]
    note: "A work friendship can be quite real, and still be no place for anything that you would not want the boss to hear."
  new:
    signs: ["new friend|roommate|flatmate|girl|guy, just met"]
    note: "With someone new, not being sure yet is simply accurate, and no insult to either of you."
  online:
    signs: ["gaming, online, discord"]
    note: "Friendships made online can be as real as any, and show it in the same way, by remembering your life."
  group:
    signs: ["are|will|do my friends"]
    "yes": "Your friends look like true ones."
    almost: "Your friends seem real, though not faultless."
    not-yet: "You have yet to see which of your friends you can lean on most."
    "no": "The cards accuse nobody, but would not expect the same of every friend."
    note: "Most people have several for company and one or two for trouble, and that is enough."
  rely:
    signs: ["rely, show up, count on"]
    note: "Reliability and affection are separate gifts, and some good friends have only the second."
  fake:
    signs: ["fake, genuine, for real"]
    note: "Something made you ask, and it is worth pinning down what, before you decide what it means."
out:
  steadiness:
    with: doubt
    why: "The best evidence is how {{ person.nom }} has behaved on ordinary days."
    for: "You are loyal, and you let a friendship prove itself slowly. A pretence is hard to keep up when nothing much is happening."
    against: "The doubt that made you ask is settling. It looks more like one uneasy moment than the start of a pattern."
    close: "So weigh that moment against the rest. Think of a time when {{ they.nom }} helped with nothing to gain."
  warmth:
    with: others
    why: "{{ person.nom | capitalize }} seems to like you for yourself, with no other motive."
    for: "Your warmth draws the same out of people. You have been a real friend to {{ they.obj }}, and it has been felt."
    against: "Other people's opinions, and their claims on {{ they.its }} time, are starting to matter less. They have not changed much between you."
    close: "That warmth is easiest to feel when nobody else is about. Suggest an hour for just the two of you, and notice how you feel going home."
  clarity:
    with: silence
    why: "The best sign is that you can be honest with each other."
    for: "You prefer the truth to flattery, and you can tell who is giving you which. That is a good guard against false friends."
    against: "The things that you were holding back are getting easier to say, and the friendship looks strong enough to hear them."
    close: "So be a little more frank, and you are likely to be reassured. Disagree with {{ they.obj }} about something small, where you would usually nod."
failed:
  doubt:
    with: clarity
    why: "Your feelings about {{ person.obj }} may change too often to be a good guide."
    for: "You have clear judgement, and you know how a real friend behaves when you are in trouble, or have good news."
    against: "One good afternoon makes you ashamed of wondering, and one odd remark starts it all again. Swinging between the two, you can neither relax nor decide."
    close: "So go by how {{ they.nom }} behaved, instead of how you feel today. Recall the last three times that you needed something, and write down what {{ they.nom }} actually did."
  haste:
    with: steadiness
    why: "Trust has to be built in steps, and cannot be settled today."
    for: "You are patient, and can enjoy someone's company while you are still finding out what they are like."
    against: "Wanting to know at once tempts you to tell {{ they.obj }} everything, or else to set a trap. The first risks too much, and the second would spoil even a good friendship."
    close: "Your patience offers a safer way to find out. Rely on {{ they.obj }} for one small thing that you really need, and let the result decide the next."
  silence:
    with: clarity
    why: "Something about {{ person.obj }} is bothering you, and it has not been properly aired."
    for: "You are honest, and you can describe what upset you without adding a theory about why it was done."
    against: "An unasked question does not go away. It makes you a little guarded with {{ they.obj }}, and that gets noticed, until you are both less at ease."
    close: "So say honestly what is bothering you, and notice how it is received. Prepare one sentence that begins with “I felt”, and choose a private moment."
  ideal:
    with: openness
    why: "{{ person.nom | capitalize }} could be a good friend in some ways and less so in others."
    for: "You are open to different kinds of friendship, and can value one person for fun and another for advice."
    against: "The perfect friend keeps every secret, remembers every date and always takes your side. Measured against that, anybody will look false sooner or later."
    close: "Keep an open mind about which kind of friend you have here. Decide what you would happily trust {{ they.obj }} with, and what you would take to someone else."
  others:
    with: support
    why: "Other people's views are making it hard to see {{ person.obj }} for yourself."
    for: "You have somebody level-headed in your life, who wants the best for you and is not competing for your friendship."
    against: "Other people all have their opinions, and each has seen only part of the story. If you go by reports, you will believe whoever spoke last."
    close: "So choose one steady adviser in place of the crowd. Tell them only what you have seen yourself, and notice how it sounds aloud."
  past:
    with: warmth
    why: "Old disappointments may be making it harder to trust {{ person.obj }}."
    for: "You are a warm, wholehearted friend. You give a lot, so it is natural to want to know that it is valued."
    against: "Anyone who has been let down watches for the same thing again. It becomes hard to tell a real warning from an old hurt, and both deserve attention."
    close: "So be kind to yourself too, and take the worry seriously. Ask when you first had this feeling, and whether it was before you met {{ they.obj }}."
