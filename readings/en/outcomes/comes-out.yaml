# Whether something that the asker did or is keeping quiet will become known. It may be innocent, private or a wrong. Yes means that it can be faced; no answer promises secrecy or helps to deceive.
"yes": "The cards promise no secrecy, but they see this weighing on you less."
almost: "This may become known in time, and be easier to face than you expect."
not-yet: "The cards cannot say that it will stay quiet, and the suspense is not over yet."
"no": "The cards would not count on this staying quiet."
dated: "The cards put no date on a secret, but you may feel clearer about it {{ time }}."
undated: "The cards cannot say when, or whether, this will become known."
open:
  any:
    out: "Whatever becomes known, you look better able to meet it than you fear."
    failed: "The cards cannot say who will learn what, only that it is worth being ready."
details:
  afraid:
    signs: ["disown*, kick|throw me out, hurt|hit|beat me, not safe, scared|afraid of him|her|them, blackmail*, threaten*"]
    warning: "Where being found out could put you at risk, the cards will not guess."
    note: "Your safety comes before anybody's wish to know, so talk to a helpline or someone you trust, and plan where you could go."
  identity:
    signs: ["not out, closet*, i am gay|bi|trans|queer|lesbian, outed"]
    warning: "The cards cannot say who will guess, and this is yours to tell in your own time."
    note: "Keeping it private is no wrong to anyone, and one safe person who knows can make the waiting much lighter."
  surprise:
    signs: ["surprise"]
    warning: "The cards make no promises about secrets, even happy ones."
    note: "Tell as few people as you can, and remember that a surprise half guessed gives very nearly as much pleasure."
  affair:
    signs: ["cheated, cheating, affair, kissed someone"]
    "yes": "The cards promise no secrecy, but they see you able to face this honestly."
    almost: "This may well become known, and how you meet it will matter."
    not-yet: "The cards cannot say that it will stay quiet, and it does not look settled in you."
    "no": "The cards would not count on this staying quiet."
    note: "Somebody else is making choices without knowing this, and that deserves a place in your thinking beside the fear."
  money:
    signs: ["credit card, debt~, loan, really cost, overdraft, gambl*"]
    note: "Money leaves a paper trail, and the sum is usually easier to hear about than the length of the silence."
  setback:
    signs: ["failed, lost my job, dropped out, got fired|sacked"]
    note: "Hiding a setback means going without help just when you need it, and people are often sorrier about that than about the news."
  job:
    signs: ["interviewing, job hunting, boss ... leaving, side hustle|job"]
    note: "Having plans of your own is ordinary, though it is worth knowing what your contract says before anybody asks."
  romance:
    signs: ["about us, seeing a colleague|coworker, boyfriend|girlfriend secret, secret boyfriend|girlfriend|relationship, married in secret"]
    note: "Fondness is hard to keep off a face, so agree between you what you would say if someone asked."
  snooped:
    signs: ["diary, through his|her phone, burner, snoop*"]
    note: "It may be more useful to ask what you were hoping to find, since that question is still there."
  fib:
    signs: ["lied, fib~, lie, said i was, told ... i was ill|sick, my cv|resume"]
    note: "An untruth needs looking after for as long as it lives, and is generally cheapest to correct while it is young."
out:
  clarity:
    with: doubt
    why: "A secret loses much of its power once you know what you would say about it."
    for: "You can look honestly at your own affairs, and tell what is simply private from what somebody has a right to know."
    against: "The habit of hearing a hint in every remark is wearing off, which leaves you freer to think about what you want to do."
    close: "So use the calm to sort out which kind this is. Write the true version in three sentences, as you would wish it to be heard."
  support:
    with: others
    why: "The people who matter know a great deal more about you than this one thing."
    for: "You have someone who could hear it and still be there the next day, with an honest opinion if you wanted one."
    against: "The dread of what everybody would think is shrinking, as “everybody” turns out to be two or three particular people."
    close: "So think about those few, and start from the safest. Decide whom you would want to hear it from you rather than from anyone else."
  steadiness:
    with: strain
    why: "You cannot control what becomes known, but you can choose how you would meet it."
    for: "You are able to stand by your own decisions, and to own a mistake where there has been one."
    against: "The strain of being on guard is starting to ease, as you find that you could get through the conversation if it came."
    close: "So rely on your own steadiness rather than on luck. Settle now that if you are asked, you will say either the truth or “That is private”."
failed:
  silence:
    with: clarity
    why: "The longer something goes unsaid, the more the silence itself needs explaining."
    for: "You are capable of putting a difficult thing plainly, without making it larger or smaller than it is."
    against: "Keeping quiet is easy on any one day. But the days add up, and “Why did you not tell me?” can become the harder question."
    close: "So think clearly about whether anyone is owed this. If they are, and it is safe, choose your own time to tell them."
  others:
    with: steadiness
    why: "Whether a thing stays quiet is seldom up to one person."
    for: "You can keep your head when something is out of your hands, and attend to the part that is still in them."
    against: "Other people notice, mention and put things together, mostly without meaning any harm. Nobody can keep watch on all of them."
    close: "So give up the watch, and put your steadiness to better use. Think through the first honest thing that you would say if it came up tomorrow."
  strain:
    with: support
    why: "Keeping this to yourself may be costing you more than you have reckoned."
    for: "There is someone outside the matter, a friend or a counsellor, who could hear it without being hurt by it."
    against: "Being on guard is tiring, and it makes you distant with people. They may feel the distance without having any idea of the cause."
    close: "So share the weight with somebody safe. Tell that one person, and ask for their help in working out what is right."
  haste:
    with: steadiness
    why: "A fright is more likely to make this worse than the facts are."
    for: "You have the self-command to let a wave of panic pass before you do anything about it."
    against: "Alarm urges you either to invent a story or to blurt everything out at the worst moment. A story would only give you a second thing to dread."
    close: "So wait for your calmer self, and add nothing untrue. Give it a night's sleep, then decide what you want to say and to whom."
  doubt:
    with: clarity
    why: "When you have something on your mind, everybody seems to be hinting at it."
    for: "You can separate what people have actually said from what you heard in it, once you stop and try."
    against: "Uncertainty turns a look or a late reply into evidence. Fishing to learn what they know brings no peace, because no answer is ever quite enough."
    close: "So turn your clear head to a question that you can answer. Ask yourself what you would want to have done, looking back in a year."
  past:
    with: warmth
    why: "What has already happened cannot be altered, and only what you do about it is still open."
    for: "You mind how other people feel, and that is a better guide here than the fear of being found out."
    against: "Going back over it keeps your attention on yourself and on escape. It leaves little for the question of whether anything needs putting right."
    close: "So let your care for people do the thinking. Ask who, if anyone, is the worse for not knowing, and what would be fair to them."
