# Whether a child or grandchild will settle at nursery, school or college, or get through a phase. The child may be two or twenty.
"yes": "{{ person.nom | capitalize }} looks set to settle and be happy."
almost: "{{ person.nom | capitalize }} should settle, with a few wobbles on the way."
not-yet: "{{ person.nom | capitalize }} needs more time to find {{ they.its }} feet."
"no": "{{ person.nom | capitalize }} may need some extra help, or a change, in order to settle."
dated: "{{ person.nom | capitalize }} should seem more settled {{ time }}."
early: "{{ person.nom | capitalize }} may have a first easier day {{ time }}."
undated: "The cards set no date for this, since {{ person.nom }} will go at {{ they.its }} own pace."
open:
  what-ahead:
    out: "{{ person.nom | capitalize }} looks likely to do better than you fear."
    failed: "{{ person.nom | capitalize }} may have a slow start, and will do best with you close behind."
details:
  bullied:
    signs: ["picked on, bullied, bully*, left out, gone quiet, stopped telling"]
    "yes": "{{ person.nom | capitalize }} looks likely to be all right, with you keeping an eye out."
    almost: "{{ person.nom | capitalize }} should be all right, but it is worth staying watchful."
    not-yet: "The cards cannot see into {{ person.its }} school day, so keep listening."
    "no": "The cards cannot rule out trouble, so a word with the school would be wise."
    note: "Children talk most easily side by side, and any sign of bullying is worth raising with a teacher early."
  sleep:
    signs: ["sleep~ through, sleep, sleeping, naps"]
    "yes": "Better nights look to be on their way."
    almost: "The nights should improve, with a few setbacks."
    not-yet: "The broken nights may last a while longer."
    "no": "The nights may not improve without a change, or some advice."
    dated: "The nights may get easier {{ time }}."
    note: "Little ones vary enormously in this, and it is no mark of how well you are doing."
  bottle:
    signs: ["bottle, wean*"]
    "yes": "The feeding looks likely to come right."
    almost: "The feeding should come right, after some refusals."
    not-yet: "The new way of feeding may take more time."
    "no": "The feeding may need a different approach, so ask your health visitor."
    note: "Babies will often accept from somebody else what they refuse from the usual person."
  eating:
    signs: ["eat, eating, vegetable~, fussy, picky"]
    "yes": "The cards see mealtimes getting easier."
    almost: "Mealtimes should get easier, one grudging mouthful at a time."
    not-yet: "The fussy stage has a while to run yet."
    "no": "Mealtimes may need a different approach before they improve."
    note: "A new food often has to appear on the plate a dozen times, without comment, before it is tried."
  biting:
    signs: ["bit, bites, biting, hitting, tantrum~"]
    unless: ["a bit, little bit"]
    "yes": "This looks like a phase, and one that will pass."
    almost: "This phase should pass, with a relapse or two."
    not-yet: "This phase has a while to run yet."
    "no": "This phase may need some extra help to pass."
    note: "Small children do it when the feelings arrive before the words, and it is no verdict on their upbringing."
  divorce:
    signs: ["divorce~, two homes|houses, separat*, split up"]
    note: "Children cope best when they are free to love both parents and know where they will be on which day."
  drop-off:
    signs: ["drop off, dropoff, clings, clingy, howling, crying at"]
    note: "The tears at the door often stop minutes after you leave, so ask the staff what happens next."
  dread:
    signs: ["cries, crying, sunday night, refus*, hates school"]
    note: "Dread is often worse than the day itself, but it is worth finding out which part is being dreaded."
  teen:
    signs: ["rebel*, astray, that|wrong|bad crowd, teen, teenage*, moody"]
    "yes": "{{ person.nom | capitalize }} looks set to come through this stage well."
    almost: "{{ person.nom | capitalize }} should come through this stage, with a few storms on the way."
    not-yet: "This stage has a while to run yet."
    "no": "{{ person.nom | capitalize }} may need some extra help to get through this stage."
    note: "Teenagers go on listening long after they stop appearing to."
  friends:
    signs: ["make any? friends, invited, parties"]
    "yes": "{{ person.nom | capitalize }} looks set to find friends."
    almost: "{{ person.nom | capitalize }} should find friends, after a slow start."
    not-yet: "{{ person.nom | capitalize }} may need more time to find the right friends."
    "no": "{{ person.nom | capitalize }} may need a little help in finding friends."
    note: "Friendships start most easily over something to do, and one good one is plenty."
  shy:
    signs: ["shy, quiet, anxious, sensitive"]
    note: "A child who watches before joining in is still settling, only more quietly."
  away:
    signs: ["boarding, homesick"]
    note: "Homesickness is usually at its worst on the phone to home, so you may be hearing the lowest ten minutes."
  college:
    signs: ["university, uni, college, eldest starts, halls, boiled an egg"]
    note: "Young people learn remarkably fast once there is nobody else to do it for them."
  move:
    signs: ["move, moved, moving, emigrat*"]
    note: "Children take much of their sense of home from the people and routines that move with them."
  twins:
    signs: ["twins, the kids, my kids, children"]
    "yes": "The children look set to settle and be happy."
    almost: "The children should settle, with a few wobbles on the way."
    not-yet: "The children need more time to find their feet."
    "no": "The children may need some extra help in order to settle."
    note: "Each will take it differently, and the one who seems fine may wobble later."
  place:
    names:
      nursery: "nursery"
      daycare: "daycare"
      preschool: "preschool, pre school"
      kindergarten: "kindy, kindergarten"
      secondary school: "secondary"
      high school: "high school"
      the new school: "new school"
      school: "reception, school"
    "yes": "{{ person.nom | capitalize }} looks set to settle happily at {{ it }}."
    almost: "{{ person.nom | capitalize }} should settle at {{ it }}, with a few wobbles on the way."
    not-yet: "{{ person.nom | capitalize }} may need more time to feel at home at {{ it }}."
    "no": "{{ person.nom | capitalize }} may need some extra help to settle at {{ it }}."
    note: "The first weeks are tiring for everyone, and a whole term is a fairer test."
out:
  warmth:
    with: strain
    why: "Being so sure of you gives {{ person.obj }} the courage to face new things."
    for: "Your affection goes with {{ they.obj }} into places where you cannot follow. A young person who feels loved has courage to spare for strangers."
    against: "The effort of it all is easing, and more of {{ they.its }} usual self should be left at the end of the day."
    close: "So keep the affection coming while {{ they.its }} energy returns. Plan a small treat together, for no particular reason."
  steadiness:
    with: past
    why: "What is strange to {{ person.obj }} now is steadily turning into routine."
    for: "You have been calm and consistent, even when you did not feel it, and {{ they.nom }} will have taken that as a sign that all is well."
    against: "The pull of how things used to be is weakening. The new ways are collecting their own familiar faces and small pleasures."
    close: "Your consistency is what lets the new become familiar, so change little now. Keep the daily routine just as it is for another month."
  support:
    with: others
    why: "{{ person.nom | capitalize }} has more people to lean on than you might think."
    for: "You have help in this. There are others around {{ they.obj }} who wish {{ they.obj }} well and are quietly keeping an eye out."
    against: "Other people are becoming less daunting to {{ they.obj }}, and easier to get along with."
    close: "So trust those who are looking out for {{ they.obj }}. Ask one of them what has been going well, since they see things that you miss."
failed:
  delay:
    with: steadiness
    why: "{{ person.nom | capitalize }} is adjusting at {{ they.its }} own speed, which is slower than you would wish."
    for: "You are a steady presence, and the things that you always do and say give {{ they.obj }} something that has not changed."
    against: "Settling can be slow, and a good week can be followed by a dreadful Monday. Each setback tempts you to think that nothing is working."
    close: "So give it time, and let {{ they.obj }} lean on your steadiness meanwhile. Choose one small ritual together, and keep it on good and bad days alike."
  strain:
    with: warmth
    why: "Growing up is hard work, and it may be taking most of {{ person.its }} energy."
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
    against: "You cannot be there for every hour, or choose how other people respond. That leaves you guessing at much of {{ they.its }} day."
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
