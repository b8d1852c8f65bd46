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
    why: "{{ person.nom | capitalize }} can face new things because of being so sure of you."
    for: "Your affection goes with {{ they.obj }} into places where you cannot follow. A young person who feels loved has courage to spare for strangers."
    against: "The tiredness of the first effort is lifting, and more of {{ they.its }} usual self should be left at the end of the day."
    close: "So enjoy that usual self as it comes back. Plan a small treat together, and let it be a reward for nothing in particular."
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
    against: "The crowd of other people is becoming less daunting. It is separating into individuals, and some of them are turning out to be nice."
    close: "So let those others do their part while you cheer from the side. Listen for a name that keeps coming up, and show an interest in it."
failed:
  delay:
    with: steadiness
    why: "{{ person.nom | capitalize }} is adjusting at {{ they.its }} own speed, which is slower than you would wish."
    for: "You are a steady presence, and the things that you always do and say give {{ they.obj }} something that has not changed."
    against: "Settling goes forwards and backwards, and a good week can end in a dreadful Monday. Each setback tempts you to think that nothing is working."
    close: "So be the part that stays the same while the rest goes up and down. Choose one small ritual with {{ they.obj }}, and keep it on good and bad days alike."
  strain:
    with: warmth
    why: "Coping with so much that is new is taking all of {{ person.its }} energy."
    for: "Your love is the place where {{ they.nom }} can stop trying. With you there is no need to put on a good face."
    against: "That is why you are likely to get the tears or the temper, while others get the best behaviour. It can make things look worse than they are, and it tires you too."
    close: "Let your love be somewhere to rest, with nothing to report. When you are next together, offer food and quiet before any questions."
  silence:
    with: openness
    why: "{{ person.nom | capitalize }} may not have the words yet for what is difficult."
    for: "You are curious about {{ they.its }} world, and willing to enter it by way of whatever interests {{ they.obj }} at the moment."
    against: "A direct question about the day tends to get very little. You are left to fill in the rest, and a loving imagination fills it with trouble."
    close: "So let your curiosity go in by the side door. Spend half an hour on something that {{ they.nom }} chose, and listen to what comes out along the way."
  others:
    with: support
    why: "Much of {{ person.its }} settling depends on people whom you cannot choose or supervise."
    for: "You have allies in the others who know {{ they.obj }}, and who see the hours that you miss."
    against: "You cannot make a friend appear or a teacher notice. Being so concerned and so far from the scene leaves you guessing from a few minutes of each day."
    close: "Those allies can tell you what guessing cannot. Ask someone who sees {{ they.obj }} regularly what they have noticed, and mention anything that worries you."
  ideal:
    with: clarity
    why: "Comparing {{ person.obj }} with others of the same age makes the progress hard to see."
    for: "You know this particular young person very well, including how {{ they.nom }} came through earlier changes and what helped."
    against: "There is always somebody else's child who took to everything on the first morning. Beside that story, an ordinary slow start looks like a problem."
    close: "So use what you know, and compare {{ they.obj }} only with how {{ they.nom }} used to be. Note one thing that is easier than it was, however small."
  haste:
    with: steadiness
    why: "The wish to make things right for {{ person.obj }} at once can get ahead of what is needed."
    for: "You have patience, and have helped {{ they.obj }} through other stages that seemed endless while they lasted."
    against: "Seeing {{ they.obj }} unhappy makes you want to try a new remedy every day. Then there is even more to get used to, and no telling what helped."
    close: "Give one remedy the benefit of your patience. Keep brief notes for a fortnight, and take them to someone qualified sooner if you are uneasy."
