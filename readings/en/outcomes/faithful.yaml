# Whether a partner is faithful. Nothing is known of the grounds for asking; no reading confirms cheating or blames the asker for wondering.
"yes": "The cards read {{ person.obj }} as loyal to you."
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
    for: "Your judgement is sound, and it has far more to go on than one odd moment. You have seen {{ they.obj }} with nobody to impress."
    against: "The habit of replaying small puzzles is losing its hold, and an unanswered call is starting to look like an unanswered call."
    close: "So let everything that you know have its say alongside the odd moment. If one puzzle still nags, ask about it plainly, as you would about anything else."
  warmth:
    with: silence
    why: "There is enough tenderness between you and {{ person.obj }} to bear an honest talk about loyalty."
    for: "Your affection gives the two of you something worth being faithful to, and it shows even in the way that you worry."
    against: "The subject is becoming less frightening to raise. You are nearer to saying that you need reassurance, without feeling foolish for needing it."
    close: "Once the need is spoken, that affection has a chance to meet it. Choose an easy evening, and tell each other what being faithful means to each of you."
  steadiness:
    with: past
    why: "Trust in {{ person.obj }} is being built in the ordinary way, out of small promises kept."
    for: "You are constant yourself, and you give a person time to show what they are. That makes your trust worth having."
    against: "An old fear of being made a fool of is growing quieter, and has less to say whenever the two of you are apart."
    close: "Each steady week leaves that old fear with less to feed on. For your next evening apart, plan something that you enjoy, and notice how it feels."
failed:
  doubt:
    with: clarity
    why: "A suspicion about {{ person.obj }} is hard to settle when every detail can be read two ways."
    for: "You are clear-headed enough to separate what you have seen from what you have feared, which is fair to you both."
    against: "A late reply has a dozen explanations, and at night you can try them all. By morning you are exhausted and know exactly what you knew before."
    close: "So give the matter to your clear head, by daylight. Write facts on one page and fears on another, and talk to {{ they.obj }} from the first."
  silence:
    with: warmth
    why: "Your worry about {{ person.its }} faithfulness has not yet had a proper hearing."
    for: "You ask because you care, and someone who cares can speak of being frightened without turning it into a charge."
    against: "Unspoken, it comes out sideways, as a cool goodnight or a casual question that is not casual at all. You bear all the distress and get none of the answers."
    close: "Said with that care, the worry can come out directly. If it feels safe to talk, begin with “I have been feeling unsure of us”, and say why."
  haste:
    with: steadiness
    why: "The fear of being betrayed is rushing you towards an answer."
    for: "You have the self-control to feel something strongly and still choose your moment, which protects you whatever the truth may be."
    against: "The temptation is to say it all in one breath, while your heart is pounding. The conversation then becomes a quarrel about your tone, and your question gets lost in it."
    close: "Your self-control can keep that question from being drowned out. Put it into one calm sentence, and sleep on it before you decide when to ask."
  past:
    with: clarity
    why: "What you already know of betrayal makes {{ person.obj }} harder to trust."
    for: "You are honest with yourself, and can admit that a feeling may be both very strong and partly about something else."
    against: "An old hurt, your own or one that you watched, makes small things look horribly familiar. It raises the same alarm whether or not anything is wrong."
    close: "So use that honesty to sort then from now. Note what first set off this worry, and ask yourself whether it would trouble you if you had no such memories."
  others:
    with: support
    why: "Other people's stories make it hard to see {{ person.obj }} clearly."
    for: "You have an ally in whoever can hear a worry without enjoying it or passing it on."
    against: "Everybody knows of some cheating partner, and the internet has a list of signs to fit anyone alive. None of it is evidence about yours, yet it all adds to the dread."
    close: "One discreet listener will do you more good than that whole chorus. Tell them what is troubling you, and leave the lists of signs unread this week."
  strain:
    with: support
    why: "Wondering whether {{ person.nom }} is faithful is heavy work to be doing alone."
    for: "There are people who would gladly look after you, and you need no proof to deserve their company."
    against: "The worry comes to meals with you and keeps you awake afterwards. The more worn out you are, the less you can trust either your fears or your hopes."
    close: "So let someone take care of you before you try to judge anything. Arrange a meal or a walk with a person you trust, and follow it with an early night."
