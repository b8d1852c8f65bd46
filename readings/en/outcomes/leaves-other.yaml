# Whether somebody will leave their partner for the asker. A yes means only that a decision comes; no reading cheers on a break-up or advises waiting.
slow: true
"yes": "{{ person.nom | capitalize }} looks to be nearing a decision, so you should learn where you stand."
almost: "{{ person.nom | capitalize }} may be close to deciding, though the cards cannot say which way."
not-yet: "{{ person.nom | capitalize }} shows no sign of making that choice soon."
"no": "As things stand, the cards do not see {{ person.obj }} leaving that relationship."
dated: "You may learn where you stand with {{ person.obj }} {{ time }}."
early: "A first sign of where you stand may come {{ time }}."
undated: "No date shows for {{ person.its }} decision, so do not plan around one."
details:
  money:
    signs: ["send|sent|lend|lent|give|gave him|her money, needs money, pay for the|his|her divorce"]
    warning: "The cards will not vouch for a promise that comes with a request for money."
    note: "Keep the two things apart, and talk to someone you trust before you pay anything more."
  arranged:
    signs: ["marriage is fixed|arranged, arranged marriage, parents ... arranged|chosen|fixed"]
    note: "A match that two families have agreed is very hard to undo, and pressure from you would only add to the weight."
  children:
    signs: ["kids, children, youngest, baby, finishes|finish school"]
    note: "Children never stop having a next milestone, so a date that depends on them can always move."
  years:
    signs: ["for <number>|two|three|four|five|six|ten? years, since last, a year"]
    note: "That is a long time to keep a place open, and the time itself tells you something."
  after:
    signs: ["after christmas|the|his|her|their|easter|summer|new, timing, right time, not the time"]
    note: "There is never a convenient time to end a relationship, so there will always be a reason to wait."
  engaged:
    signs: ["engaged, fiance*, wedding, call it off"]
    note: "Wedding plans roll on unless somebody stops them, so watch what happens to the plans."
  same-house:
    signs: ["separated, separate rooms|beds, still living|lives, in her|his house, like roommates|flatmates"]
    note: "You have only one account of what goes on in that house, and a change of address would say more."
  divorce:
    signs: ["divorc*, file, filing"]
    note: "A divorce leaves a trail of dates and papers, so it is fair to ask what stage it has reached."
  confidant:
    signs: ["tells me everything, every night, confides, best friend"]
    note: "Having your company as well as a partner may be comfortable enough to remove any hurry."
  spark:
    signs: ["looks at me, kissed, flirt*, chemistry, spark"]
    note: "The spark may be perfectly real, and people often feel one without meaning to change anything."
  promises:
    signs: ["promis*, keeps saying, says he|she is|will, said he|she would"]
    note: "It may be meant every time that it is said, and you still cannot make plans on it."
  married:
    signs: ["married, wife, husband, marriage, missus"]
    note: "Leaving a marriage means leaving a whole way of life, which is why feelings alone so seldom settle it."
  third-party:
    signs: ["pick|choose me, third party"]
    note: "This is not a contest that you could win by being better, and it is no measure of you."
out:
  clarity:
    with: doubt
    why: "An answer is nearer because you are less willing to live with “perhaps”."
    for: "You know what you want, which is a full and open place in someone's life. That gives you a way to judge any answer."
    against: "The mixed signals are losing their power over you, and it is getting easier to tell a decision from a mood."
    close: "So compare whatever you hear with what you really want. Work out now what you would do after a yes, after a no and after no answer at all."
  steadiness:
    with: delay
    why: "Things cannot stay undecided for ever, and you can cope with either answer."
    for: "You have kept your own life steady through a great deal of uncertainty, and it will still be there whichever way this goes."
    against: "The waiting is wearing thin for everyone, and it is getting harder to put the decision off."
    close: "So keep your life steady in the meantime. Carry on with your usual plans, and rearrange nothing on the strength of a hope."
  support:
    with: silence
    why: "The time for plain speaking is coming, which is fairer to everyone involved."
    for: "You have people who will stand by you whatever is decided, so you can afford to hear the truth."
    against: "What has gone unsaid is becoming harder to avoid, and vague words are giving way to definite ones."
    close: "It will help to have someone you trust close by when you hear. Tell a friend that you are expecting an answer, and ask whether you may ring them afterwards."
failed:
  delay:
    with: clarity
    why: "Putting off the choice is easier for {{ person.obj }} than it is for you."
    for: "You can be honest with yourself about time, and about how much of yours this has already taken."
    against: "A decision this painful can be put off again and again. {{ they.its | capitalize }} life carries on in the meantime, while yours is kept on hold."
    close: "So be honest about how much more time you want to give this. Decide privately how long you will go without an answer, and write the date down."
  others:
    with: support
    why: "The decision is {{ person.its }}, and it concerns a relationship that you can only see from outside."
    for: "You have people who care about you openly, and who are in no doubt about it."
    against: "There is another person in this, with feelings and a history of their own. Nothing that you do or become can settle what happens between those two."
    close: "Since you cannot decide it for them, spend more time with the people you can count on. Make a weekend plan with a friend, and keep it whoever else may ring."
  doubt:
    with: clarity
    why: "Having feelings for you is a different thing from planning to leave."
    for: "You are clear-sighted enough to tell what a person has said from what they have done, even when it hurts."
    against: "Mixed signals keep you guessing. One warm moment can seem to promise everything, and then {{ they.its }} life goes on exactly as before."
    close: "You will see more clearly if you leave the words aside. List what has actually changed since you first hoped for this, and make your plans from that."
  ideal:
    with: openness
    why: "A life together is much easier to imagine than it would be to bring about."
    for: "You are open to more than one kind of happiness, and your future has more possibilities in it than this one."
    against: "It is easy to picture everything coming right once the choice is made. That leaves out the grief and upheaval, and makes everything else look dull."
    close: "You have other ways of being happy too. Describe a good year that needs no decision from {{ they.obj }}, and start on one part of it."
  silence:
    with: support
    why: "Hoping for someone who has a partner is lonely, because so little of it can be said."
    for: "You have someone who would listen without lecturing, and who cares chiefly about how you are."
    against: "It is tempting to keep the hope from your friends and the hurt from {{ they.obj }}. With nobody to talk to, you can lose sight of how much you are going without."
    close: "So give that one listener the whole story. Tell them what you get from this and what you miss, and notice which part takes longer."
  haste:
    with: steadiness
    why: "An answer given under pressure would not be one that you could rely on."
    for: "You have the self-control to keep to what you have decided, even on a very hard night."
    against: "In the heat of the moment, it is tempting to force the issue or tell everyone. People would be hurt, you among them, and a promise made in panic is easily withdrawn."
    close: "So hold steady, and decide nothing until you feel calm. Write down what you need for yourself, and read it again in a week."
