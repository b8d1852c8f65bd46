# Whether an existing couple will last or break up. They may be sixteen or married for decades; no reading urges staying or leaving.
slow: true
"yes": "You and {{ person.nom }} have what it takes to last."
almost: "You two look likely to last, provided that one weak spot gets attention."
not-yet: "Whether you two last is still open, and will not be settled soon."
"no": "To last, this relationship would need to change from how it is now."
dated: "Things between you may feel more secure {{ time }}."
early: "A first sign of steadier times together may come {{ time }}."
undated: "The cards put no date on this relationship, for better or worse."
out:
  steadiness:
    with: strain
    why: "What holds you and {{ person.obj }} together is in use every day, which keeps it strong."
    for: "You are dependable in small things, such as ringing when you said you would. Long relationships are mostly made of those."
    against: "The pressure that left you both with little to give is easing, and it appears to have done less damage than you feared."
    close: "So give some of the returning energy to the habits that carried you through. Choose one small custom that you share, and make time for it this week."
  warmth:
    with: past
    why: "You and {{ person.nom }} are good at finding your way back to liking each other."
    for: "Your affection outlives your annoyance. You can be cross with {{ they.obj }} and still save up something funny to tell {{ they.obj }} later."
    against: "An old sore point is losing its power, and can now be mentioned without the whole day going wrong."
    close: "Each time affection outlasts that sore point, the two of you get a little harder to part. Tell {{ they.obj }} about one thing that you think you both handle better than you did."
  openness:
    with: doubt
    why: "This relationship can last because there is room in it for you both to change."
    for: "You stay curious about {{ they.obj }}, and do not insist that {{ they.nom }} remain exactly the person you first met."
    against: "The fear that every difference is the start of a parting is dying away. Wanting different things on a Saturday is beginning to seem quite safe."
    close: "With that fear fading, your differences become something to be curious about. Ask {{ they.obj }} to show you an interest that you have never shared, and offer one of yours."
failed:
  silence:
    with: warmth
    why: "The chief risk to you and {{ person.obj }} lies in small things left unsaid."
    for: "You are kind, and can raise a complaint in a way that leaves the other person feeling loved."
    against: "Each grievance seems too minor to spoil an evening for, so it gets stored. The store grows, and one day a remark about being late has a whole year behind it."
    close: "So put your kindness into saying things while they are small. Pick the slightest thing that is bothering you, mention it gently, and ask for one in return."
  strain:
    with: support
    why: "Your relationship is carrying more than its share of life's worries."
    for: "You have other people to lean on, and leaning on them takes nothing away from {{ they.obj }}."
    against: "When every bad day is brought to the same person, time together becomes the place where you are both most tired. It is then easy to mistake being worn out for being wrong for each other."
    close: "Share the load more widely, and you will see what you two are like without it. Take one worry to a friend or relative this week."
  past:
    with: openness
    why: "Your future with {{ person.obj }} depends on whether an old pattern can be changed."
    for: "You are willing to try things another way, even when the usual way feels justified."
    against: "Every couple has a disagreement that they know by heart, down to who goes quiet first. Each repeat leaves you both a little less hopeful, and it takes two to alter the ending."
    close: "So offer your willingness, and see whether {{ they.nom }} will match it. At a peaceful moment, describe the pattern without blame, and ask what each of you could do differently."
  doubt:
    with: clarity
    why: "Wondering whether you two will last is getting in the way of being together."
    for: "You can be truthful with yourself about how you feel in {{ they.its }} company, and that is better evidence than any prediction."
    against: "Each outing turns into a test, with a good one meaning for ever and a dull one meaning the end. The verdict changes so often that it tells you nothing."
    close: "A truthful record would tell you more than those tests. Note how you felt each day for a fortnight, then read it through."
  haste:
    with: steadiness
    why: "What is said in a bad five minutes could decide too much for you and {{ person.obj }}."
    for: "You are steady enough to wait before acting on a feeling, and to notice which feelings keep coming back."
    against: "In the heat of a quarrel, talk of ending things comes easily to either side. Even when it is withdrawn, it leaves you both less sure of the ground."
    close: "So keep a question of this size for your steadiest hours. Suggest to {{ they.obj }} that the future is only ever discussed when you are both calm."
  ideal:
    with: clarity
    why: "No real pair could live up to your picture of a lasting couple."
    for: "You have the judgement to tell an irritation from something that you cannot do without, such as respect."
    against: "You see other couples at their best and your own relationship at all hours. Every flat week then looks like a warning, and any real concern gets lost among the false alarms."
    close: "Your judgement can pick out what deserves attention. List what troubles you, cross out whatever you would meet with anyone, and talk to {{ they.obj }} about the rest."
