# Whether a partner is faithful. Nothing is known of the grounds for asking; no reading confirms cheating or blames the asker for wondering.
"yes": "As far as the cards can see, {{ person.nom }} is loyal to you."
almost: "{{ person.nom | capitalize }} looks loyal, though you could do with more reassurance."
not-yet: "Nothing here accuses {{ person.obj }}, but trust will take time to settle."
"no": "The cards accuse nobody, but they cannot put your mind at rest."
dated: "You may feel clearer about {{ person.its }} loyalty {{ time }}."
early: "The worry about {{ person.its }} loyalty may begin to ease {{ time }}."
undated: "No date shows yet for feeling sure of {{ person.obj }}."
details:
  before:
    signs: ["at it again, cheat* again|before|once|last, last time, has cheated, cheated on his|her ex, first affair, another affair, forgave, caught him|her"]
    note: "Once trust has been broken, wondering is not paranoia, and the work of rebuilding it should not fall to you."
  my-past:
    signs: ["my ex cheated, been cheated on, was cheated on, trust issues"]
    note: "Having been deceived once, you are bound to listen harder, though what one person did is no evidence about another."
  side:
    signs: ["side chick|piece|girl|guy, am i the other woman|man, secretly married, only one"]
    note: "Having a real place in someone's life tends to show in plain ways, such as knowing their home, friends and weekends."
  apps:
    signs: ["grindr, tinder, hinge, bumble, app~, dating site|profile"]
    note: "Couples draw the line over dating apps in different places, and you are entitled to a say in where yours is."
  found:
    signs: ["found a|an|her|his|some|condoms|messages|texts, earring, lipstick, receipt, condom~, hickey, smell~ of, perfume i"]
    note: "Something that you noticed for yourself is not a silly thing to wonder about, and deserves an explanation that makes sense."
  phone:
    signs: ["phone~, passcode, password, call log, delete~, deleting, face down, last seen, read receipts, location"]
    note: "A guarded phone proves nothing by itself, but feeling shut out is real, and matters whatever is on the screen."
  rumour:
    signs: ["rumour~, rumor~, gossip, people say|are saying, someone|friend told|saw|said|says, i heard, was seen"]
    note: "A story changes with each teller, so what counts is whether anybody saw anything with their own eyes."
  grooming:
    signs: ["aftershave, cologne, makeup, make up on, new clothes|underwear|haircut|perfume, gym, lost weight, dressing up"]
    unless: ["gym buddy"]
    note: "People smarten up for all sorts of reasons, often their own, though a sudden change is bound to make you look twice."
  away:
    signs: ["trip~, tour, stag, hen, bachelor*, holiday, vacation, cancun, vegas, ibiza, magaluf, schoolies, festival, conference, deployed, deployment, offshore, long distance, at uni|college, abroad, is away, while away"]
    note: "Being apart leaves blanks for the imagination to fill, but people mostly take their usual character with them when they go."
  late:
    signs: ["work~ late, late home, home late, out late, overtime, late nights, stay~ out, forever|always at the"]
    note: "Long absences can be just what they seem and still leave you lonely, which is worth saying in its own right."
  ex:
    signs: ["his|her|their ex, baby mama|daddy"]
    note: "Contact with an old love can be harmless, and the usual difference is whether it is mentioned freely."
  friend:
    signs: ["friend from|at work, coworker, colleague, work wife|husband, someone at her|his? work, girl|guy|female|male best? friend~, just friends, just a friend, buddy, emotional affair"]
    note: "A close friendship is no betrayal in itself, and the harmless kind usually has room for you to be introduced."
  follows:
    signs: ["instagram, insta, follow~, models, onlyfans, liking|likes ... pics|photos, snapchat, snap score, porn"]
    note: "What someone looks at online is a long way from an affair, but you are allowed to mind it all the same."
  messages:
    signs: ["texting, messaging, texts, messages, dm~, talking to other, entertaining, flirt*"]
    note: "Messages can be anything from dull to disloyal, and a fair test is whether they could be read aloud to you."
  dream:
    signs: ["dream*"]
    note: "A dream can leave you upset all day, but it reports on your fears and knows nothing of anyone's movements."
  past:
    signs: ["ever cheat*, all these years, did he|she cheat, while we were, been true|faithful"]
    "yes": "As far as the cards can see, {{ person.nom }} has been true to you."
    almost: "{{ person.nom | capitalize }} looks to have been loyal, though you could do with hearing it."
    not-yet: "Nothing here accuses {{ person.obj }}, but the question may take time to settle."
    "no": "The cards accuse nobody, but they cannot vouch for the past."
    note: "A doubt about the past can cloud good memories, so it is worth asking yourself what has raised it now."
  ashamed:
    signs: ["ashamed, paranoid, crazy, a mug, a fool, stupid, overthink*, insecure, imagining"]
    note: "Asking does not make you foolish, and neither does having trusted someone you love."
  gut:
    signs: ["gut, a feeling, feels off, distant, cagey, acting weird|strange|different*, secretive"]
    note: "You may be right that something has changed without yet knowing what, since many troubles make a person withdraw."
  someone-else:
    signs: ["another woman|man|girl|guy, someone|somebody else, mistress, affair, seeing someone|other"]
    "yes": "The cards see nobody else in {{ person.its }} life."
    almost: "The cards see no rival, though you could do with more reassurance."
    not-yet: "Nothing here points to anyone else, but trust will take time to settle."
    "no": "The cards point to nobody else, but they cannot put your mind at rest."
    note: "That is a lonely thing to wonder, because the person you would usually turn to is the one it concerns."
out:
  clarity:
    with: doubt
    why: "Your best grounds for trusting {{ person.obj }} lie in what you already know at first hand."
    for: "Your judgement is sound, and you have a great deal to go on. You have seen how {{ they.nom }} can be with nobody to impress."
    against: "Your doubts are losing their hold, and small things no longer seem so full of hidden meaning."
    close: "So weigh this worry against everything else that you know of {{ they.obj }}. If something still nags, it is fair to want it explained."
  warmth:
    with: silence
    why: "The two of you are close enough to talk honestly about this."
    for: "Your affection is a large part of what holds you together, and it shows even in the way that you worry."
    against: "What has gone unsaid is becoming easier to raise. You are nearer to asking for reassurance without feeling foolish."
    close: "If you ask warmly, you give {{ they.obj }} the chance to reassure you. Choose an easy evening, and talk about what being faithful means to each of you."
  steadiness:
    with: past
    why: "Trust grows between you with each small promise that is kept."
    for: "You are constant yourself, and you give a person time to show what they are. That makes your trust worth having."
    against: "An old fear of being let down is fading, and it troubles you less when the two of you are apart."
    close: "With every steady week, that fear should ease a little more. For your next evening apart, plan something that you enjoy, and notice how it feels."
failed:
  doubt:
    with: clarity
    why: "A suspicion is hard to settle when every detail can be read two ways."
    for: "You are clear-headed enough to separate what you have seen from what you have feared, which is fair to you both."
    against: "Doubt can find a dozen explanations for the same thing, and keep you up trying them all. By morning you are exhausted and no wiser."
    close: "So think it through by day, when your head is clear. Sort what you have seen from what you fear, and tell both to someone you trust."
  silence:
    with: warmth
    why: "A worry like this is hard to settle until it has been talked about properly."
    for: "You ask because you care, and you can say that you are frightened without accusing anyone."
    against: "A worry left unspoken tends to show anyway, as coolness or as pointed little questions. You bear all the distress and get none of the answers."
    close: "So put the worry into words, starting with a friend. If it feels safe to ask {{ they.obj }}, begin with “I have been feeling unsure about us”."
  haste:
    with: steadiness
    why: "Fear makes you want an answer at once, just when talking is hardest."
    for: "You have the self-control to feel something strongly and still choose your moment, which protects you whatever the truth may be."
    against: "In the heat of the moment, it is tempting to blurt everything out. The conversation then becomes a quarrel, and your question gets lost in it."
    close: "So use your self-control, and wait until you can ask calmly. Put your question into one sentence, and sleep on it before you decide when to raise it."
  past:
    with: clarity
    why: "Any memory of being let down makes it harder to feel safe now."
    for: "You are honest with yourself, and can admit that a feeling may be both very strong and partly about something else."
    against: "An old hurt, your own or someone else's, can make things look horribly familiar. It is hard to sort out alone what belongs to now."
    close: "So give the old hurt and the present worry a hearing each. Note what first set this off, and tell someone you trust."
  others:
    with: support
    why: "Other people's stories of betrayal can make a worry like this much louder."
    for: "You have someone on your side who can listen to a worry calmly and keep it private."
    against: "Other people all know of some cheating partner, and the internet has lists of signs to fit anyone. None of that is evidence about yours, yet it adds to the dread."
    close: "One discreet listener will do you more good than all those stories. Tell them what is troubling you, and leave the lists unread this week."
  strain:
    with: support
    why: "A worry like this is too heavy to carry on your own."
    for: "There are people who would gladly look after you, and you need no proof to deserve their company."
    against: "Constant worry can spoil your meals and your sleep. The more worn out you are, the harder it is to tell what is true."
    close: "So let someone take care of you before you try to judge anything. Arrange a meal or a walk with a person you trust, and follow it with an early night."
