# Whether a particular person loves the asker. It may be a partner or someone only wished for.
"yes": "The cards see real love for you in {{ person.obj }}."
almost: "What {{ person.nom }} feels for you looks very close to love."
not-yet: "{{ person.nom | capitalize }} seems to care, but may not be ready to call it love."
"no": "As things stand, the cards do not see the love you are hoping for."
dated: "{{ person.nom | capitalize }} may be ready to speak of love {{ time }}."
early: "A first sign of deeper feeling from {{ person.obj }} may come {{ time }}."
undated: "No date shows yet for a word of love from {{ person.obj }}."
out:
  warmth:
    with: silence
    why: "{{ person.its | capitalize }} feeling for you has grown out of small kindnesses."
    for: "You care in a way that a person can feel, by remembering what matters to them and asking how it went. That has reached {{ they.obj }}."
    against: "The awkwardness about saying tender things is easing, and they no longer need to be disguised as jokes or practical remarks."
    close: "So the kindness can start to have words as well. Tell {{ they.obj }} one particular thing that you are fond of in {{ they.obj }}, and leave a little quiet after it."
  steadiness:
    with: doubt
    why: "What {{ person.nom }} values most in you is that you can be counted on."
    for: "You are constant. Your affection does not come and go with your mood, and that makes it safe to feel a great deal for you."
    against: "The need to weigh every word for proof is fading. A quiet day can be just a quiet day."
    close: "You are beginning to count on {{ they.obj }} a little, as {{ they.nom }} can on you. Keep one moment when you felt sure, written down, to read on the next quiet day."
  clarity:
    with: ideal
    why: "{{ person.nom | capitalize }} shows feeling more in deeds than in speeches."
    for: "You see people clearly, and you can tell the difference between a fine phrase and someone taking trouble over you."
    against: "The idea that love has to arrive with a grand declaration is losing its hold, which leaves you free to notice the plainer kind."
    close: "Now that you are no longer listening for the speech, your eye can do its work. Think of the last time {{ they.nom }} took trouble on your account, and thank {{ they.obj }} for it."
failed:
  silence:
    with: clarity
    why: "Whatever {{ person.nom }} feels has not been said in a way that you can rely on."
    for: "You are honest with yourself about what you need, and you know that being liked would not be enough."
    against: "The large question keeps going unasked while you talk about smaller things. You are left working out love from a tone of voice, and it never quite adds up."
    close: "So let that honesty work on the question instead of the guesswork. Write down, just for yourself, what you would ask {{ they.obj }} if asking were easy."
  doubt:
    with: steadiness
    why: "Your sense of being loved rises and falls with the last thing {{ person.nom }} did."
    for: "Your own heart is steady. It does not change over one dull day, so you know that love shows over a long stretch."
    against: "Yet one tender word settles the question and one short answer reopens it. No reassurance lasts when the case is heard afresh every morning."
    close: "Measure {{ they.its }} feeling over the same long stretch that you would want for yours. Note how you are treated for a fortnight, and read nothing back until the end."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} may not mean quite the same thing by love as you do."
    for: "You love generously, and you notice the small things that would make another person happy."
    against: "It is natural to expect the same back, in the same form, without having to ask. Then {{ they.nom }} can disappoint you without ever knowing what was wanted."
    close: "The small things that you give so freely are a good guide to what you long for. Pick the one you would most like to receive, and find a simple way to name it."
  haste:
    with: steadiness
    why: "Love is a larger word than {{ person.nom }} can be hurried into."
    for: "You have the patience to care for someone on ordinary days, when nothing is being declared and nothing is being proved."
    against: "On a low evening, though, you want to hear it this minute. Words given on demand would comfort you for an hour, and then you would start doubting them."
    close: "So save the subject for one of those ordinary days, when you could believe the answer. If the question comes at night, give it until lunchtime."
  past:
    with: support
    why: "An older fear of not being loved has attached itself to {{ person.obj }}."
    for: "You have been cared for by other people, and what they saw in you is still there, whatever {{ they.nom }} may feel."
    against: "Any time you have felt like second best adds its weight to this question. One answer from {{ they.obj }} then has to settle whether you are lovable at all, and no answer could."
    close: "That older question has been answered already, by the people who have cared for you. Spend an hour with one of them, or their photograph."
  strain:
    with: support
    why: "Wondering whether {{ person.nom }} loves you has become tiring work."
    for: "You have people whose affection you need not earn, who are glad of you even when you are poor company."
    against: "With {{ they.obj }} you are tempted to be at your best all the time, as though love were awarded for effort. It leaves you too worn out to notice how much is coming back."
    close: "So rest from the effort among those who never asked for it. Give one of them an evening this week, and see afterwards how the question looks."
