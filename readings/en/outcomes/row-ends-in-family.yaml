# Whether the arguing in a family will stop, among siblings, children or parents. The asker may be in it or looking on, and may be a child.
"yes": "The arguing in your family looks set to die down."
almost: "The family rows should get fewer, though there may be one or two more."
not-yet: "The arguing in your family is not over yet."
"no": "As things are, the family arguments are unlikely to stop by themselves."
dated: "Things should be quieter in the family {{ time }}."
early: "The family may manage a first calm day {{ time }}."
undated: "The cards can put no date on peace in the family."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [past, haste]
      "yes": "The tension in your family looks set to die down."
      lead: "The friction in your family seems to come from old sore spots, and it looks ready to ease."
      who: "The one to make peace first is likely to be {{ kind }}."
      for: "For your family there is {{ card.nom }}, which {{ deed }}: nobody really enjoys being at odds. Most of them would be glad of an excuse to go back to normal."
      against: "Against them was {{ card.nom }}, the old grievances that get dragged into every new disagreement. It {{ deed }}, so those may be left alone for a while."
      close: "Families usually make up without a speech, when somebody puts the kettle on. You do not have to fix anything, or act as if it never upset you. Join in when you feel like it, and tell someone you trust how it has been at home."
  failed:
    - helps: [clarity, support]
      hinders: [past, others]
      almost: "The family arguments should ease, though the same sore subject may come up again."
      not-yet: "Your family may need more time before things calm down."
      "no": "The tension in your family is unlikely to go away by itself, and it is not yours to fix alone."
      lead: "The trouble in your family is probably older than whatever set it off this time."
      who: "If anyone can calm things down, it will be {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You can see what the tension does to everybody, and you want something better."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: relatives have long memories. A row about something trivial is often really about who gets listened to, so it keeps coming back."
      close: "You cannot make your family get on, but you can stay out of the middle. Do not carry messages or pick a winner, and step out of the room when voices rise. If home ever feels frightening, tell someone you trust."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, hits|beats my? mum|mom|mother|dad|us"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, twins|kids|toddler ... hit~|hitting|kicks me"]
    warning: "This is more than a family quarrel, and safety comes first."
    note: "It is not yours to stop. Tell a trusted adult or a helpline, and ring the emergency services if anyone is in danger."
  not-speaking:
    signs:
      - "have|has not spoken, not speaking, not talking, bury the hatchet, make peace, patch it up, make it? up"
      - "fallen out, fell out, crack first, backs down, back down, not on speaking terms, speak|talk to each other again, reconcile, feud*, call a truce, beefing, silent treatment"
    "yes": "The cards see the two sides making their peace."
    almost: "A truce looks likely, though the warmth may take longer."
    not-yet: "The rift in your family is not ready to close yet."
    "no": "As things are, the rift is unlikely to close by itself."
    note: "A family rift is often kept going by not knowing how to start again, long after the anger has cooled."
    counsel: "Carry no messages between the two sides, and keep only as close to each as feels right to you."
    avoid: [out.steadiness, failed.strain, failed.haste, failed.ideal, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "The cards see the two of them making peace, though probably without a grand apology."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. It stands for missing each other. Relatives who are not speaking generally keep remarkably well informed about one another."
          against: "Against them was {{ card.nom }}, the pride of not going first. The anger may have cooled long ago, and left them with no idea how to begin. But it {{ deed }}, so an excuse may soon be enough."
          close: "They are likelier to make up over something ordinary than by going through the quarrel. Leave it to each of them whether and when to meet, and if they start talking about the weather, do not remark on it."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "The two of them may well speak again, though it is likely to be politeness before it is peace."
          not-yet: "They do not look ready to make peace yet, and a family date may not hurry them."
          "no": "The cards would not count on the two of them making up as things stand."
          for: "{{ card.nom }}, which {{ deed }}, stands for you. You care about them both, and you are entitled to go on doing so without picking one."
          against: "Against peace is {{ card.nom }}, which {{ deed }}. It is the old grievance, which each has now told so often that it has become a very good story. Each may sincerely believe that the next move is the other's."
          close: "You cannot make them speak, and you need not be their postman. Tell each of them once that you would love it to end, then enjoy their company separately and carry no messages."
  peacemaker:
    signs: ["peacemaker, keep~ the peace, stuck in the middle, referee"]
    note: "Keeping the peace is tiring work that nobody sees, and you are allowed to put it down."
    counsel: "Next time you are called in to settle things, say kindly that you are staying out of this one."
    avoid: [out.clarity, out.warmth, failed.silence, failed.ideal]
  care:
    signs: ["look~ after dad|mum|mom|mother|father, dads|mums|moms care, dad|mum|mom|mother|father is care, who has mum|dad|mom, do nothing for mum|dad|mom, care home, caring for, go in|into a home"]
    note: "Looking after a parent brings out old rivalries, and the one who does most often gets the most criticism."
    counsel: "Write out everything that your parent needs in a week, and ask each of the others which part they will take."
    avoid: [failed.ideal, failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [strain, past]
          "yes": "The family arguments about care look like easing, once the jobs are properly shared out."
          lead: "The quarrel over care should settle as it becomes about tasks, and less about who loves most."
          for: "For you is {{ card.nom }}, which {{ deed }}. You all want the same person to be safe, and much of the anger is worry with nowhere else to go."
          against: "Against you was {{ card.nom }}, tiredness and the old roles that it brings out. Within minutes, grown people are the bossy one and the one who gets away with things. But it {{ deed }}, and tempers should cool."
          close: "You have more chance of agreeing on a rota than on who has been right. List a week's care, ask the one receiving it what they want, and let each person take a share."
      failed:
        - helps: [steadiness, support]
          hinders: [others, past]
          almost: "The fighting over care may die down, though the load is unlikely ever to feel quite fair."
          not-yet: "The family is not ready to agree about the care yet, with everybody so frightened and tired."
          "no": "The arguments about care are unlikely to stop while each of you has a different picture of what is needed."
          lead: "The rows about care are partly about the care, and partly about the last forty years."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want both good care and a family at the end of it, and neither is too much to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for seeing different days. Whoever is closest gets the bad nights, while whoever visits gets a good afternoon and leaves with suggestions."
          close: "You cannot make everybody see it your way, but an outsider may give you the same facts. Ask for a professional assessment of the care needed, and have the next family talk with that on the table."
  parents:
    signs:
      - "parents ... fighting|arguing|screaming|shouting|rowing|yelling, mum|mom|mummy|mommy and dad|daddy"
      - "my parents ... fight|argue|row|bicker*|shout|yell, dad and mum|mom, my folks ... fighting|arguing"
    "yes": "The arguing between your parents looks set to die down."
    almost: "Your parents should argue less, though there may be a row or two more."
    not-yet: "The arguing between your parents may not be over yet."
    "no": "Your parents may need help to stop arguing, and it need not come from you."
    note: "Their rows are not your fault or yours to fix, and if they ever frighten you, tell an adult you trust."
    counsel: "When your parents start, go somewhere quieter, and tell someone outside the house what it has been like."
    avoid: [out.clarity, out.warmth, failed.past, failed.silence, failed.ideal, failed.haste]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, silence]
          "yes": "The cards see your parents' arguing dying down, and home getting calmer."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the care that they both have for you. That is still there, even when they are too cross to show it well."
          against: "Against you was {{ card.nom }}, the grown-up trouble behind the rows. It belongs to them, and none of it should land on you. But it {{ deed }}, so things may ease."
          close: "The arguing is not your fault, and it is not your job to stop it. Tell a grown-up you feel safe with that you can hear it and that it upsets you. If anyone is in danger, ring the emergency number."
      failed:
        - helps: [support, warmth]
          hinders: [strain, others]
          almost: "Your parents' arguing should calm down, though there may be more rows first."
          not-yet: "Your parents may not stop arguing just yet, and that is not because of you."
          "no": "Your parents may need help to stop arguing, and it does not have to come from you."
          for: "{{ card.nom }}, which {{ deed }}, stands for someone you can talk to, such as a relative, a teacher or a friend's parent. Telling them is not telling tales."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a problem between the two of them. Being extra good or extra quiet cannot fix it, because you did not cause it."
          close: "You cannot stop your parents' rows, but you should not be alone with them. Stay out of the room when they start, and tell that person how things are. If anyone is in danger, ring the emergency number."
  children:
    names:
      the twins: "twins"
      your children: "my|our two, kids, children, stepkids, my|our|the boys|girls"
      your sons: "my|our sons|boys"
      your daughters: "my|our daughters|girls"
      your grandchildren: "my|the|our grandchildren|grandkids"
      your stepchildren: "stepkids, stepchildren"
      your teenagers: "my|our teenagers|teens"
      your nephews: "my nephews"
      your nieces: "my nieces"
    "yes": "{{ it | capitalize }} look set to get on better."
    almost: "{{ it | capitalize }} should fight less, though never quite stop."
    not-yet: "{{ it | capitalize }} have a few more squabbles in them yet."
    "no": "{{ it | capitalize }} are unlikely to stop fighting by themselves."
    note: "Children practise arguing on each other because it is safe, and plenty who fought daily grow up close."
    unless: ["my two have not spoken"]
    counsel: "Give each child ten minutes alone with you every day, and say so when you catch them getting on."
    avoid: [failed.others, failed.past, out.clarity]
    failed:
      strain:
        with: steadiness
        why: "Many fights between children are really hunger, tiredness or too long in one room."
        for: "You know their day better than anyone, and a routine can prevent what no telling-off will cure."
        against: "Tiredness shortens every fuse in the house, yours included. The same toy that was shared at ten becomes a war at five."
        close: "So get ahead of the worst hour. Notice when {{ it }} usually start, and have them fed and in separate corners just before."
      haste:
        with: clarity
        why: "Children take years to learn how to disagree, and they learn it noisily."
        for: "You can tell a squabble from a fight in which someone is getting hurt, and only the second needs you at once."
        against: "Hurrying in to judge is very natural. But it can teach {{ it }} that the way to win is to reach you first."
        close: "So keep one firm rule, that nobody gets hurt. For anything less, say what each of them wants, and ask them both for a way out."
      others:
        with: warmth
        why: "Whether {{ it }} become friends is something that only they can settle."
        for: "You have affection enough for each, and being sure of that leaves children less to fight over."
        against: "Other people's tempers cannot be chosen for them, even when they are small people. Much of the quarrelling may be a contest for you."
        close: "So give them less to compete for. Spend a little time with each alone this week, and leave out all comparisons."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, strain]
          "yes": "{{ it | capital }} look set to fight less, and may well end up good friends."
          lead: "{{ it | capital }} should fight less with a few clear rules, and some time alone with you each."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the bond under all the noise. Children practise arguing on each other because it is safe, and will often close ranks the moment anybody else joins in."
          against: "Against you was {{ card.nom }}, the endless contest over what is fair. It {{ deed }}, so the scorekeeping should ease. The thing being fought over is seldom the point."
          close: "{{ it | capital }} will have less to fight about when each feels sure of you. Give each ten minutes alone with you, and say something when you catch them getting on."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, strain]
          almost: "{{ it | capital }} should get on better in time, with plenty of squabbles on the way."
          not-yet: "{{ it | capital }} have not grown out of fighting yet, but that does not mean they never will."
          "no": "{{ it | capital }} are unlikely to stop fighting by themselves just now."
          lead: "To get {{ it }} fighting less, settle the usual flashpoints in advance and retire as judge."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know the pattern by heart, down to the time of day, and what can be predicted can often be headed off."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for rivalry. Every time you work out who started it there is a winner and a loser, and the loser wants a rematch."
          close: "You cannot stop every fight, but you can take away the commonest cause. Make one rule for it, with turns and a timer, and let the timer be the villain. Step in at once if anybody is getting hurt."
  belongings:
    signs: ["inheritance, the will, estate, grandmas|grans|mums|dads|nans house, over the dresser|house|money|jewellery"]
    note: "When relatives fight over things, the question underneath is usually who mattered, and no valuation settles that."
    counsel: "Suggest that each person name the one thing that matters most to them, and why, before anything is divided."
  group-chat:
    signs: ["whatsapp, group chat"]
    note: "A family chat gives every remark an audience and no tone of voice, and you are allowed to mute it."
    counsel: "Mute the family chat for a few days, and ring the one person whose feelings you most care about."
    avoid: [out.steadiness, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, others]
          "yes": "The row in the family chat looks likely to blow over, probably without anyone admitting defeat."
          lead: "The family chat should calm down once people stop answering each other straight away."
          who: "The one who settles things in the family chat is likely to be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the fondness that put everybody in one group to begin with. Sooner or later somebody will post a picture of a pet, and the rest will be grateful."
          against: "Against that was {{ card.nom }}, the speed of the replies. But it {{ deed }}. A chat gives each remark an audience and no tone of voice, so relatives type things that they would never say while passing the potatoes."
          close: "The row will die down faster with one fewer person in it. Mute the chat for a day, and if something really needs deciding, ring the relative concerned."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, past]
          almost: "The family chat should quieten down, though perhaps after one more flare-up."
          not-yet: "The row in the family chat may run for a while yet, as nobody wants to give up the last word."
          "no": "The family is unlikely to settle this row in the group chat itself."
          lead: "The family chat keeps flaring because everybody is watching, and it is hard to back down in public."
          who: "If anyone can calm the family chat, it is likely to be {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see that this has got out of hand, and you would like to stay on good terms with them all."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the size of the audience. Just as two people are tiring, a third finishes work and catches up, and every old message is still there to be offended by again."
          close: "Peace is likelier to be made in private, and making it need not be your job. Turn off the notifications, resist posting “can we all calm down”, and send a kind word to whoever seems most hurt."
  politics:
    signs: ["politic*, brexit, trump, religion"]
    note: "Hardly anyone has been converted across a family table, and agreeing to drop a subject is no defeat."
    counsel: "Propose that the subject stays away from meals, and have another ready for when somebody forgets."
  close-later:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          "yes": "Your children look likely to be close as adults, however they get on just now."
          lead: "Your children should grow closer once they are old enough to choose each other's company."
          for: "For you is {{ card.nom }}, which {{ deed }}: the childhood they have in common. Nobody else will ever know just what it was like in your house, and one day they will ring each other to laugh about it."
          against: "Against you was {{ card.nom }}, the friction of being different ages and wanting the same attention. But it {{ deed }}, and it is the kind of thing people outgrow. Brothers and sisters improve enormously when they stop sharing a bathroom."
          close: "What your children share will last longer than anything they compete over. Keep up one silly family tradition, and when they gang up on you, take it as a good sign."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, others]
          almost: "Your children will probably be close as adults, though they may drift for a few years first."
          not-yet: "It is too early to tell how close your children will be, and childhood is a poor guide."
          "no": "Do not count on your children being best friends as adults. They can still be there for each other."
          lead: "Your children will work out their own kind of closeness, which may look different from the one you picture."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are giving them a family in which it matters how they treat each other, and that tends to stay with people."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: wanting to arrange the friendship for them. They are separate people who did not pick each other, and being told “you'll be glad of each other one day” has never yet made a child feel it."
          close: "Your children are likelier to grow close if you supply the chances and leave the liking to them. Find something they can enjoy together with no winner, and avoid comparing them, even in praise."
  partner-and-child:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, haste]
          "yes": "Your partner and your child should clash less in time, and may end up getting on well."
          lead: "Peace between your partner and your child should come gradually, at your child's pace and with the grown-up giving most ground."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know them both well enough to see how the rows begin, and it matters a great deal to a child to have you listening."
          against: "The trouble has been {{ card.nom }}, the need to have the last word. A remark about a towel becomes a matter of respect within seconds. It {{ deed }}, so you should be refereeing less."
          close: "The rows should ease as your child feels heard and less often corrected. Ask your child in private what would help, and take the answer seriously. Then ask your partner to leave the sore subjects to you."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, past]
          almost: "Your partner and your child should reach a truce, though with flare-ups along the way."
          not-yet: "Your partner and your child are likely to clash a while longer before things ease."
          "no": "The rows between your partner and your child are unlikely to stop until something is done differently."
          lead: "Things between your partner and your child depend on who backs down first, and it will need to be the elder."
          for: "For you is {{ card.nom }}, which {{ deed }}. You love them both, and can usually tell what each one meant to say. It is a tiring thing to be good at."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a quarrel that both know by heart. Each comes in braced for the other's tone, and so hears it."
          close: "Making the peace cannot all be your job, and the first move belongs to your partner. Hear your child's side in private, then ask your partner to drop one regular battle. If your child ever seems frightened, put that first and get outside help."
  grown-siblings:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          "yes": "The two of them should quarrel less in time, even if they never quite give it up."
          lead: "The feud is likeliest to fade when the two of them have to deal with each other without a go-between."
          dated: "The quarrelling between the two of them looks likely to ease {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: they are still family to each other. Grown siblings who truly did not care would have drifted into politeness long ago."
          against: "Against you was {{ card.nom }}, a rivalry left over from childhood. But it {{ deed }}, and it is running out of fuel. People with jobs and front doors of their own can be nine years old within minutes of sitting at the family table."
          close: "They have a better chance of making peace once there is no referee to appeal to. When either complains to you, say, “I love you both, and I'm staying out of it.”"
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          almost: "The two of them may manage a truce, though the old quarrel will flare up now and then."
          not-yet: "The two of them are not ready to stop quarrelling, and it is not your job to make them."
          "no": "Do not count on the two of them outgrowing the feud, though it can take up less of your life."
          lead: "The quarrel between the two of them is probably much older than anything they now argue about."
          dated: "A truce between the two of them is likeliest {{ time }}, and will have to be their own work."
          undated: "There is no date for an end to the quarrelling. One of them has to tire of it first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have your own bond with each of them, and it does not depend on their getting on."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an old score that each remembers differently. Today's subject hardly matters when the real question is who always got away with things. And you get to hear it all twice."
          close: "Enjoy them separately for now, and leave the peacemaking to them. Tell each that you will not carry messages, and keep any gathering with both of them short."
  me-and-child:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, haste]
          "yes": "The battles with {% if known %}{{ person.obj }}{% else %}your child{% endif %} look set to ease, and you should enjoy each other again."
          lead: "You and {% if known %}{{ person.nom }}{% else %}your child{% endif %} seem to be clashing over growing up, and it looks like a stage that passes."
          for: "For you is {{ card.nom }}, which {{ deed }}. Children tend to save their worst for the person they are surest of. It is a wretched sort of compliment, but it is one."
          against: "{{ card.nom }} is the daily flashpoint, the same row at the same tired hour. Underneath, it is mostly about who gets to decide. It {{ deed }}, so there should be fewer of those ahead."
          close: "Giving up one battle will make the others easier to settle. Let {% if known %}{{ person.obj }}{% else %}your child{% endif %} take charge of something that you can bear to see done badly, and find ten minutes together with no instructions in them."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, haste]
          almost: "The rows with {% if known %}{{ person.obj }}{% else %}your child{% endif %} should ease, though with some bad days along the way."
          not-yet: "You and {% if known %}{{ person.nom }}{% else %}your child{% endif %} may clash for a while yet, but this age does not last."
          "no": "The arguments with {% if known %}{{ person.obj }}{% else %}your child{% endif %} are unlikely to stop while they keep starting the same way."
          lead: "You and {% if known %}{{ person.nom }}{% else %}your child{% endif %} seem caught in a routine, each braced for the other before a word is said."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You hate the fighting and want to be close, which is not how a bad parent feels."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. You are both worn out and both know the script. A reminder is heard as an attack, a sigh as defiance, and within a minute you are arguing about tone of voice."
          close: "The time to settle the usual row is when you are not having it. At a peaceful moment, perhaps over food, ask {% if known %}{{ person.obj }}{% else %}your child{% endif %} what would make it go better, and try that idea for a week."
out:
  warmth:
    with: past
    why: "There is more affection in your family than the noise would suggest."
    for: "You have gone on being fond of everybody, and showing it between rows. That has kept a way back open for them all."
    against: "Any old grievance is wearing out. It should be brought up with less conviction, and dropped sooner."
    close: "As the grievance fades, your affection can help everyone to enjoy being together again. Suggest a meal or a film that you all like."
  steadiness:
    with: strain
    why: "Tempers should improve as the pressure comes off."
    for: "You have kept ordinary things going through the rows, and that routine gives everyone something calm to return to."
    against: "Tiredness can make every small thing an outrage, and it looks to be lifting. People should start to let a remark pass now and then."
    close: "So keep to that routine while everyone gets their breath back. Enjoy the first quiet evening, and do not use it to discuss the arguing."
  clarity:
    with: silence
    why: "Things should improve as the real complaint comes out."
    for: "You are fair, and you can see what each person is asking for underneath the way in which they ask."
    against: "What has gone unsaid is getting easier to say, if clumsily. It may well be smaller and easier to meet than anybody feared."
    close: "Once it is known what is wrong, your fairness can help to settle it. Think of one simple rule that would suit everybody, and mention it on a good day."
failed:
  strain:
    with: warmth
    why: "Tiredness may be behind much of the bad temper."
    for: "You care about these people, even at their worst, and you can often see who is really just worn out."
    against: "When nobody has anything in reserve, a cup left in the wrong place is enough. Each row then tires everybody further, and that includes you."
    close: "So care for everybody's tiredness first, including your own. Notice at what hour the rows tend to begin, and arrange a quiet break for yourself then."
  past:
    with: clarity
    why: "Rows that keep coming often go back to one old disagreement."
    for: "You can see the pattern. You know who will say what, and could probably write out the next row in advance."
    against: "Arguing has become a habit, and the same words come out without thinking. Whatever starts it, it ends up in the same place."
    close: "Since you can see the pattern, you can change your own part in it. Next time it starts, skip the thing that you usually say or do, and see what changes."
  others:
    with: support
    why: "Peace depends on everyone involved, and you cannot choose it for them."
    for: "You have somebody outside the quarrel who is on your side, and with whom you do not have to keep the peace."
    against: "Other people's tempers are beyond your control, and it is easy to end up as their referee. That wears you out, and seldom stops them."
    close: "So give up refereeing, and let that person look after you for once. Tell them what it is really like when the voices go up."
  haste:
    with: steadiness
    why: "A row keeps going for as long as everybody answers back at once."
    for: "You can be steady when others are not, and one level voice in a room makes more difference than it seems to."
    against: "Each remark gets its reply within a second, a little louder than the last. Even rushing in to stop it can add one more voice to the noise."
    close: "If you stay calm and do not answer at once, a row has less to feed on. When one starts, step out for ten minutes, and talk only afterwards."
  silence:
    with: openness
    why: "Behind the rows there may be something that nobody has said plainly."
    for: "You are curious about why people act as they do, and willing to hear an answer that you did not expect."
    against: "It is easier to argue about small things than to say “I feel left out” or “I am worried”. So the real trouble is never mentioned, and never mended."
    close: "A curious question may find out what the arguing is really about. In a calm moment, ask whoever is easiest to talk to what they most wish were different."
  ideal:
    with: warmth
    why: "Hoping for a family that never argues makes every row feel like a disaster."
    for: "You love this family enough to mind, and you notice its good moments as keenly as its bad ones."
    against: "Other households look peaceful because you see them only with visitors present. Against that picture, a week with fewer rows counts for nothing, and you lose heart."
    close: "So stop hoping for perfect peace, and make the most of the good moments. When the next easy hour comes, say that you enjoyed it."
