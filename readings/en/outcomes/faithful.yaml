# Whether a partner is faithful. Nothing is known of the grounds for asking; no reading confirms cheating or blames the asker for wondering.
"yes": "As far as the cards can see, {{ person.nom }} is loyal to you."
almost: "{{ person.nom | capitalize }} looks loyal, though you could do with more reassurance."
not-yet: "Nothing here accuses {{ person.obj }}, but trust will take time to settle."
"no": "The cards accuse nobody, but cannot put your mind at rest about {{ person.obj }}."
dated: "You may feel clearer about {{ person.its }} loyalty {{ time }}."
early: "The worry about {{ person.its }} loyalty may begin to ease {{ time }}."
undated: "No date shows yet for feeling sure of {{ person.obj }}."
out:
  clarity:
    with: doubt
    why: "Your best grounds for trusting {{ person.obj }} lie in what you already know at first hand."
    for: "Your judgement is sound, and you have far more to go on than one odd moment. You have seen how {{ they.nom }} can be with nobody to impress."
    against: "Your doubts are losing their hold, and small things no longer seem so full of hidden meaning."
    close: "So weigh any odd moment against everything else that you know of {{ they.obj }}. If one thing still nags, it is worth talking over with someone you trust."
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
    against: "Doubt can find a dozen explanations for one small thing, and keep you up trying them all. By morning you are exhausted and no wiser."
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
    why: "Other people's stories make it hard to see {{ person.obj }} clearly."
    for: "You have someone on your side who can listen to a worry calmly and keep it private."
    against: "Other people all know of some cheating partner, and the internet has lists of signs to fit anyone. None of that is evidence about yours, yet it adds to the dread."
    close: "One discreet listener will do you more good than all those stories. Tell them what is troubling you, and leave the lists unread this week."
  strain:
    with: support
    why: "A worry like this is too heavy to carry on your own."
    for: "There are people who would gladly look after you, and you need no proof to deserve their company."
    against: "Constant worry can spoil your meals and your sleep. The more worn out you are, the harder it is to tell what is true."
    close: "So let someone take care of you before you try to judge anything. Arrange a meal or a walk with a person you trust, and follow it with an early night."
