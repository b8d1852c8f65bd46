# Whether a child or grandchild will settle at nursery, school or college, or get through a phase. The child may be two or twenty.
"yes": "{{ person.nom | capitalize }} looks set to settle and be happy."
almost: "{{ person.nom | capitalize }} should settle, with a few wobbles on the way."
not-yet: "{{ person.nom | capitalize }} needs more time to find {{ they.its }} feet."
"no": "{{ person.nom | capitalize }} may need some extra help, or a change, in order to settle."
dated: "{{ person.nom | capitalize }} should seem more settled {{ time }}."
early: "{{ person.nom | capitalize }} may have a first easier day {{ time }}."
undated: "The cards set no date for this, since {{ person.nom }} will go at {{ they.its }} own pace."
out:
  warmth:
    with: strain
    why: "Being so sure of you gives {{ person.obj }} the courage to face new things."
    for: "Your affection goes with {{ they.obj }} into places where you cannot follow. A young person who feels loved has courage to spare for strangers."
    against: "The tiredness of the first effort is lifting, and more of {{ they.its }} usual self should be left at the end of the day."
    close: "So keep the affection coming while {{ they.its }} energy returns. Plan a small treat together, for no particular reason."
  steadiness:
    with: past
    why: "What is strange to {{ person.obj }} now is steadily turning into routine."
    for: "You have been calm and consistent, even when you did not feel it, and {{ they.nom }} will have taken that as a sign that all is well."
    against: "The pull of how things used to be is weakening. The new ways are collecting their own familiar faces and small pleasures."
    close: "Your consistency is what lets the new become familiar, so change little now. Keep your hellos and goodbyes just as they are for another month."
  support:
    with: others
    why: "{{ person.nom | capitalize }} is close to finding a person of {{ they.its }} own, and one is enough."
    for: "You have help in this. There are others around {{ they.obj }} who wish {{ they.obj }} well and are quietly keeping an eye out."
    against: "The other people around {{ they.obj }} are becoming less daunting, and some of them are turning out to be nice."
    close: "So trust those who are looking out for {{ they.obj }}, and give friendships time to form. Listen for a name that keeps coming up, and show an interest."
failed:
  delay:
    with: steadiness
    why: "{{ person.nom | capitalize }} is adjusting at {{ they.its }} own speed, which is slower than you would wish."
    for: "You are a steady presence, and the things that you always do and say give {{ they.obj }} something that has not changed."
    against: "Settling can be slow, and a good week can be followed by a dreadful Monday. Each setback tempts you to think that nothing is working."
    close: "So give it time, and let {{ they.obj }} lean on your steadiness meanwhile. Choose one small ritual together, and keep it on good and bad days alike."
  strain:
    with: warmth
    why: "Coping with so much that is new is taking all of {{ person.its }} energy."
    for: "Your love lets {{ they.obj }} relax. With you there is no need to put on a brave face."
    against: "Tiredness often comes out as tears or temper, and usually with the people who feel safest. That can make things look worse than they are, and it wears you out too."
    close: "So let your love be a rest from all that effort. When you are next together, offer food and quiet before any questions."
  silence:
    with: openness
    why: "{{ person.nom | capitalize }} may not have the words yet for what is difficult."
    for: "You are curious about {{ they.its }} world, and willing to enter it by way of whatever interests {{ they.obj }} at the moment."
    against: "{{ they.nom | capitalize }} may say very little, even when you ask. You are left to guess at the rest, and it is easy to imagine the worst."
    close: "So be curious about {{ they.its }} favourite things, and the talk may follow. Spend half an hour on something of {{ they.its }} choosing, and listen to what comes out."
  others:
    with: support
    why: "Much depends on the other people around {{ person.obj }}, whom you cannot choose."
    for: "You have allies in the others who know {{ they.obj }}, and who see the hours that you miss."
    against: "You cannot make a friend appear or a teacher notice. Other people shape most of {{ they.its }} day, and you are left guessing how it went."
    close: "Those allies can tell you what guessing cannot. Ask someone who sees {{ they.obj }} regularly what they have noticed, and mention anything that worries you."
  ideal:
    with: clarity
    why: "Comparing {{ person.obj }} with others of the same age makes the progress hard to see."
    for: "You know this particular young person very well, including how {{ they.nom }} came through earlier changes and what helped."
    against: "It is easy to think that a child ought to take to everything at once, as some seem to. Then an ordinary slow start looks like a problem."
    close: "So use what you know, and compare {{ they.obj }} only with how {{ they.nom }} used to be. Note one thing that is easier than it was, however small."
  haste:
    with: steadiness
    why: "It is natural to want everything put right at once, but {{ person.nom }} cannot be hurried."
    for: "You have patience, and have helped {{ they.obj }} through other stages that seemed endless while they lasted."
    against: "When you are worried, it is tempting to try something new every day. Then there is even more to get used to, and no telling what helped."
    close: "So be patient, and try one thing at a time. Keep brief notes for a fortnight, and talk to someone qualified sooner if you are uneasy."
