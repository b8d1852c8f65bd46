# Whether an existing couple will last or break up. They may be sixteen or married for decades; no reading urges staying or leaving.
slow: true
"yes": "You and {{ person.nom }} have what it takes to last."
almost: "You two look likely to last, provided that one weak spot gets attention."
not-yet: "Whether you two last is still open, and will not be settled soon."
"no": "For you two to last, something would need to change."
dated: "Things between you may feel more secure {{ time }}."
early: "A first sign of steadier times together may come {{ time }}."
undated: "The cards put no date on your future together, for better or worse."
out:
  steadiness:
    with: strain
    why: "What holds you together is that you can rely on each other every day."
    for: "You are dependable in small things, such as ringing when you said you would. Long relationships are mostly made of those."
    against: "The pressure that left you both with little to give is easing, and it appears to have done less damage than you feared."
    close: "As life gets easier, keep up the habits that saw you through. Choose one small thing that you always do together, and make time for it this week."
  warmth:
    with: past
    why: "Your strength as a couple is that you go on liking each other, even after a bad day."
    for: "Your affection is warm and lasting, and it does best where it is returned."
    against: "An old sore point is losing its power, and can now be mentioned without the whole day going wrong."
    close: "With that sore point easing, there is more room for kindness on both sides. Think what has really improved, and what you would still like to change."
  openness:
    with: doubt
    why: "Your relationship is strong because it leaves room for you both to change."
    for: "You stay curious about {{ they.obj }}, and do not insist that {{ they.nom }} remain exactly the person you first met."
    against: "The doubt that comes with every difference between you is fading. It is beginning to feel quite safe to want different things sometimes."
    close: "With that fear fading, your differences become something to be curious about. Ask {{ they.obj }} to show you an interest that you have never shared, and offer one of yours."
failed:
  silence:
    with: warmth
    why: "The chief risk to your relationship is the small things that go unsaid."
    for: "You are kind, and your own wishes deserve as much of that kindness as {{ they.its }} do."
    against: "It is tempting to keep quiet about a minor grievance rather than spoil an evening. But they add up, and can come out all at once over something trivial."
    close: "So take your small grievances seriously. Pick one that you feel at ease raising, and tell a friend about any that you do not."
  strain:
    with: support
    why: "Everyday worries are putting a strain on the two of you."
    for: "You have other people to lean on, and leaning on them takes nothing away from {{ they.obj }}."
    against: "When you are both tired, you have little patience left for each other. It is then easy to mistake being worn out for being badly matched."
    close: "So let other people help, and see how you two get on with less to carry. Take one worry to a friend or relative this week."
  past:
    with: openness
    why: "Your future with {{ person.obj }} depends on whether an old pattern can be changed."
    for: "You are willing to try things another way, even when the usual way feels justified."
    against: "Old disagreements have a way of coming round again. Each repeat leaves you less hopeful, and {{ they.its }} part is not yours to change."
    close: "You are open to change, but the effort cannot all be yours. Describe the pattern to someone you trust, and ask what they see."
  doubt:
    with: clarity
    why: "Worrying about the future makes it hard to enjoy being together now."
    for: "You can be truthful with yourself about how you feel in {{ they.its }} company, and that is better evidence than any prediction."
    against: "Doubt can turn every day into a test, so that one dull evening seems to mean the end. Your answer changes so often that it tells you nothing."
    close: "So look honestly at how you feel over a longer stretch. Make a note each day for a fortnight, then read it through."
  haste:
    with: steadiness
    why: "The main risk is that something said in anger could decide your future."
    for: "You are steady enough to wait before acting on a feeling, and to notice which feelings keep coming back."
    against: "In the heat of a quarrel, either of you could talk of ending things. Even when it is taken back, it leaves you both feeling less secure."
    close: "So think about the future when you feel steady and have room to yourself. Notice which feelings keep coming back, and tell a friend."
  ideal:
    with: clarity
    why: "Even couples who last have dull weeks and annoy each other."
    for: "You have the judgement to tell an irritation from something that you cannot do without, such as respect."
    against: "It is easy to expect the happiness that other couples show in public. Then every flat week looks like a warning, and a real problem is harder to spot."
    close: "So use your judgement to pick out what really matters. List what troubles you, and talk over the biggest thing with someone you trust."
