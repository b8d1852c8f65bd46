# Whether a particular person loves the asker. It may be a partner or someone only wished for.
"yes": "The cards see real love for you in {{ person.obj }}."
almost: "What {{ person.nom }} feels for you looks very close to love."
not-yet: "{{ person.nom | capitalize }} seems to care, though the cards cannot yet call it love."
"no": "The cards cannot see into {{ person.its }} heart clearly enough to promise you love."
dated: "{{ person.nom | capitalize }} may be ready to speak of love {{ time }}."
early: "A first sign of deeper feeling from {{ person.obj }} may come {{ time }}."
undated: "No date shows yet for a word of love from {{ person.obj }}."
details:
  harm:
    signs: ["hit~ me, abus*, threaten*, scared|afraid of him|her, call~ me names, controlling, shout~|scream~ at me"]
    note: "Whatever someone feels, love should not leave you frightened, and how you are treated is worth telling to someone you trust."
  ever:
    signs: ["did _ ever|really|actually love, ever loved, was it ever? real, was any of it"]
    "yes": "The cards say that the love was real."
    almost: "There does seem to have been love, even if it was not enough."
    not-yet: "It may be too soon to see clearly what it was."
    "no": "The cards cannot say what {{ person.nom }} felt, but what you felt was real."
    note: "The way that something ends does not reach back and cancel what was meant at the time."
  drunk:
    signs: ["drunk, drinking, sober, tipsy"]
    note: "Drink can loosen a true feeling, but you deserve to hear it at breakfast too."
  unreturned:
    signs: ["say|said it back, i said i love, i told him|her i love, said aw|thanks|thank"]
    note: "Two people seldom get there on the same day, and saying it first was brave and nothing to regret."
  unsaid:
    signs: ["never said|says|say|told|tells, not said|say it, say i love you, never i love you, l word, say the words"]
    note: "Some people find those three words far harder than the things that they stand for, though you may fairly want both."
  means-it:
    signs: ["mean~|meant it, like he|she says, says he|she loves, said he|she love~"]
    "yes": "The cards say that {{ person.nom }} means it."
    almost: "{{ person.nom | capitalize }} very likely means it, but could show it better."
    not-yet: "{{ person.nom | capitalize }} seems to mean it, though it has yet to be tested."
    "no": "The cards cannot vouch for the words alone."
    note: "Words like those are borne out on dull days, when being kind to you takes a little trouble."
  care:
    signs: ["made|makes|brought|brings me soup|tea|coffee|dinner|breakfast|a, looked after me, took care of me, when i was ill|sick"]
    hopeful: "Looking after someone unasked is how a good deal of love gets said."
    doubtful: "Care like that is real and worth having, whatever name {{ person.nom }} would give it."
  arranged:
    signs: ["arranged"]
    note: "In a marriage that began that way, love tends to arrive quietly, with no day on which anyone announces it."
  useful:
    signs: ["lifestyle, my money, the money, washing, cooking, visa, using me, what i do for, my body, just sex"]
    note: "Being useful and being loved can go together, and the difference shows when you are the one who needs something."
  comfortable:
    signs: ["comfortable, used to me, habit, not being alone, convenien*, settling, settled for"]
    note: "Comfort is often what love looks like after a while, provided that there is still some interest in you behind it."
  idea:
    signs: ["idea of me"]
    note: "Someone who loves the real you knows a few inconvenient things about you and has stayed fond."
  as-much:
    signs: ["as much as, more than he|she, love him|her more"]
    "yes": "The love between you looks more even than you fear."
    almost: "{{ person.its | capitalize }} love may be as deep as yours, only quieter."
    not-yet: "{{ person.its | capitalize }} feelings may still be catching up with yours."
    "no": "The cards cannot promise that the love is evenly matched just now."
    note: "No two people show it in the same coin, which makes the comparison very hard to do fairly."
  row:
    signs: ["fight, argument, row, argued, fighting, arguing"]
    note: "The day after a quarrel is the worst time to measure love, since hurt drowns out everything else."
  age-gap:
    signs: ["younger, older, age gap"]
    note: "A gap in age invites other people's theories, but how you are treated is better evidence than any of them."
  falling:
    signs: ["falling, fall in|for, ever love me, love me back"]
    "yes": "The cards see {{ person.obj }} falling for you."
    almost: "{{ person.nom | capitalize }} may well be falling for you, without having admitted it."
    not-yet: "{{ person.nom | capitalize }} seems fond of you, but has not fallen yet."
    "no": "As things stand, the cards do not see {{ person.obj }} falling in love."
    note: "Love cannot be earned by trying harder, which at least leaves you free to be yourself."
  spouse:
    signs: ["husband, wife, married, hubby"]
    note: "In a marriage, love easily goes without saying for too long, and wanting to hear it is no weakness."
out:
  warmth:
    with: silence
    why: "It is your small kindnesses that have won {{ person.its }} affection."
    for: "You care in a way that people can feel, by remembering what matters to them and asking about it. That has meant a lot to {{ they.obj }}."
    against: "The awkwardness about saying tender things is easing, and they no longer need to be disguised as jokes or practical remarks."
    close: "So it is a good time to put some of that kindness into words. Name one thing that you are fond of in {{ they.obj }}, and leave time for a reply."
  steadiness:
    with: doubt
    why: "What {{ person.nom }} values most in you is that you can be counted on."
    for: "You are constant. Your affection does not come and go with your mood, and that makes it safe to feel a great deal for you."
    against: "The need to weigh every word for proof is fading. A quiet day can be just a quiet day."
    close: "You are starting to trust {{ they.its }} affection, as {{ they.nom }} can trust yours. Write down one moment when you felt sure of it, to read if the doubt comes back."
  clarity:
    with: ideal
    why: "You can see {{ person.its }} feelings best in what is done for you."
    for: "You see people clearly, and you can tell the difference between a fine phrase and someone taking trouble over you."
    against: "The idea that love has to arrive with a grand declaration is losing its hold, which leaves you free to notice the plainer kind."
    close: "So look for love in how you are treated, which you are good at judging. Think back over an ordinary week, and how it left you feeling."
failed:
  silence:
    with: clarity
    why: "Whatever {{ person.nom }} feels has not been said in a way that you can rely on."
    for: "You are honest with yourself about what you need, and you know that being liked would not be enough."
    against: "The big question is easy to leave unasked. You are left guessing at love from a tone of voice, and you can never be sure."
    close: "Since you know what you need, you can start putting it into words. Write down, just for yourself, what you would ask {{ they.obj }} if asking were easy."
  doubt:
    with: steadiness
    why: "Your sense of being loved rises and falls with the last thing {{ person.nom }} did."
    for: "Your own heart is steady. It does not change over one dull day, so you know that love shows over a long stretch."
    against: "Doubt works much faster. One tender word settles the question and one short answer reopens it, so no reassurance lasts."
    close: "So judge {{ they.its }} feelings over weeks, as you would want yours to be judged. Make a note of how you are treated for a fortnight, and read it through at the end."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} may not mean quite the same thing by love as you do."
    for: "You love generously, and you notice the small things that would make another person happy."
    against: "It is natural to expect the same back, in the same form, without having to ask. Then {{ they.nom }} can disappoint you without ever knowing what was wanted."
    close: "The small things that you do for others show what you would like yourself. Pick the one that would mean most, and find a simple way to tell {{ they.obj }}."
  haste:
    with: steadiness
    why: "Real reassurance is not something that {{ person.nom }} can be hurried into giving."
    for: "You have the patience to care for someone on ordinary days, when nothing is being declared and nothing is being proved."
    against: "On a low evening, it is tempting to press for an answer at once. Words given on demand would comfort you for an hour, and then you would start doubting them."
    close: "So save the subject for one of those ordinary days, when you could believe the answer. If the question comes at night, give it until lunchtime."
  past:
    with: support
    why: "An old fear of not being loved makes it harder to know what {{ person.nom }} feels."
    for: "You have been cared for by other people, and what they saw in you is still there, whatever {{ they.nom }} may feel."
    against: "Any past hurt makes this question heavier. It can begin to feel as if {{ they.its }} answer will decide whether you are lovable at all."
    close: "The people who have cared for you have shown that you can be loved. Talk to one of them this week, or remember something kind that they did."
  strain:
    with: support
    why: "Wondering whether {{ person.nom }} loves you has become tiring work."
    for: "You have people whose affection you need not earn, who are glad of you even when you are poor company."
    against: "It is exhausting to be at your best all the time in the hope of being loved for it. You can end up too tired to notice how much affection you get back."
    close: "So take a rest with the people you do not have to impress. Give one of them an evening this week, and see afterwards how the question looks."
