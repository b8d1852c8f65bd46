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
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [doubt]
      "yes": "{{ person.nom | capital }} should be fine, and looks set to come through this stage happily."
      lead: "This may well be an ordinary part of growing up, and one that {{ person.nom }} can manage with you nearby."
      for: "For you both there is {{ card.nom }}, which {{ deed }}. It stands for a safe place to come back to. Children cope with a great deal when they have one, and you are part of it."
      against: "Against you was {{ card.nom }}, the worry that whatever is happening now will go on for ever. It {{ deed }}, which suggests that things are already moving along. Most stages look permanent from the middle."
      close: "Being there will do more for {{ person.obj }} than worrying can. Keep a regular bit of time together, and if something still feels wrong to you, trust that and ask a teacher or doctor."
  failed:
    - helps: [support]
      hinders: [silence]
      almost: "{{ person.nom | capital }} should be all right, though it may take a little help from the adults."
      not-yet: "{{ person.nom | capital }} may need longer with this, so do not judge by the last few days."
      "no": "This may not sort itself out unaided, and {{ person.nom }} could use some extra support."
      lead: "You may have only part of the picture, and another adult who knows {{ person.obj }} could fill in the rest."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for the other adults in {{ person.its }} life. A teacher or a relative sees a different side, and is usually pleased to be asked."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for all that children do not explain. What they feel comes out in behaviour, or in the word “fine”, and you are left to guess the rest."
      close: "Two adults comparing notes will understand more than one guessing alone. Ask somebody who sees {{ person.obj }} when you are not there what they have noticed, good as well as bad, and agree on one thing to try."
    - helps: [warmth]
      hinders: [haste, ideal]
      almost: "{{ person.nom | capital }} is likely to get there, though more slowly than you would like."
      not-yet: "{{ person.nom | capital }} does not look quite ready yet, and children cannot be hurried through these things."
      "no": "{{ person.nom | capital }} may find this hard for now, and may need things done a little differently."
      lead: "{{ person.nom | capital }} seems to be going at {{ they.its }} own pace, which may not be the one the adults had in mind."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know this child well. You have seen what has helped before, and no parenting book can tell you that."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against measuring by where a child ought to be by now. Children grow in fits and starts, and often slip back a little just before they move on."
      close: "What you know of {{ person.obj }} is a better guide than any timetable. Think back to the last thing that was hard and then stopped being hard, recall what made the difference, and try a little of that again."
details:
  sleep-tonight:
    signs:
      - "sleep tonight, sleep through tonight"
      - "go down tonight, settle tonight, let me|us sleep & tonight"
    "yes": "The cards see a better night ahead."
    almost: "Tonight looks passable, with a waking or two."
    not-yet: "Tonight may be broken, but better nights are coming."
    "no": "The cards would not count on an unbroken night."
    note: "Little ones vary enormously, and a bad night is no mark of how well you are doing."
    counsel: "Keep bedtime the same as usual, and get to bed early yourself."
    avoid: [out.warmth, out.support, failed.silence, failed.others]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, doubt]
          "yes": "The baby looks set to give you a decent stretch of sleep tonight."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the same dull bedtime, done the same way. It may feel as if none of it goes in, but babies do come to know what happens next."
          against: "Against you was {{ card.nom }}, the tiredness that has you lying awake waiting for the first squawk. It {{ deed }}, so tonight may be kinder than you dare expect."
          close: "If the baby does sleep, make sure that you do too. Keep to your usual routine, set out whatever you might need in the night, and go to bed early with the washing-up undone."
      failed:
        - helps: [support, warmth]
          hinders: [strain, delay]
          almost: "The baby should sleep for some of tonight, with a wake-up or two along the way."
          not-yet: "The baby may not be ready to sleep through tonight, but those nights do come."
          "no": "The cards would not count on the baby sleeping through tonight."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for anybody who could take a turn, tonight or tomorrow. An hour's help is worth more than all the advice you have had."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a very small person with no idea what time it is. Babies wake for their own reasons, and a bad night is no mark of how well you are doing."
          close: "You cannot make the baby sleep, but you can plan some rest for yourself. Ask somebody now to cover a nap tomorrow. If it all gets too much tonight, put the baby safely in the cot and take five minutes."
  potty:
    signs:
      - "potty, toilet train*, out of nappies|diapers"
      - "nappy free, dry at night, use the toilet|loo, pull ups, out of pullups"
    "yes": "The cards see the nappies coming to an end."
    almost: "Potty training should come right, with a few puddles on the way."
    not-yet: "Potty training looks like needing a little more time."
    "no": "Potty training may need a pause, and a fresh start later."
    note: "Children manage it when they are ready, and the age at which they do says nothing about them or you."
    counsel: "Choose a quiet few days at home for the potty, praise every try, and mop up without comment."
    avoid: [out.warmth, out.support, failed.silence, failed.others, failed.strain]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, others]
          "yes": "Your toddler will get the hang of the potty, and probably quite suddenly."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a small person's wish to do things unaided. Children often show no interest for months, and then behave as if the potty had been their own idea."
          against: "Against you was {{ card.nom }}, the long stretch of puddles, made longer by other people's children who managed in a weekend. But it {{ deed }}, so the washing should ease."
          close: "Nappies end when a child is ready, and yours is on the way there. Keep the potty in sight, praise any sitting on it, and meet accidents with a shrug."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, delay]
          almost: "Your toddler will be potty trained, though with more accidents on the way than you would like."
          not-yet: "Your toddler may not be ready for the potty just yet."
          "no": "Potty training is unlikely to work to a deadline, and may go better after a pause."
          for: "{{ card.nom }}, which {{ deed }}, is your patience, of which you have needed a good deal. The age at which this happens is no reflection on either of you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for wanting it done by a certain time. Toddlers are in charge of very little, and they notice at once when they have found something that you cannot do for them."
          close: "The less the potty seems to matter to you, the sooner it is likely to be used. Take a few weeks off, and try again when you see longer dry spells or get told about a wet nappy."
  talking:
    signs: ["start talking|speaking|walking $, not talking|walking yet, first words|steps, speech delay*"]
    "yes": "The cards are hopeful about this next step."
    almost: "This next step looks to be on its way, a little at a time."
    not-yet: "This next step may take a little longer."
    "no": "The cards cannot time this step, and a health visitor would know more."
    note: "Children reach these stages at very different ages, and it is never a fuss to ask for a check."
    counsel: "Jot down each new thing that {{ they.nom }} can do, and show the list to a health visitor if you are uneasy."
    avoid: [out.steadiness, out.support, failed.silence, failed.others, failed.strain]
  stepfamily:
    signs: ["stepbrother|stepsister|stepdad|stepmum|stepmom|stepfather|stepmother, step brother|sister|dad|mum|mom, new sibling"]
    note: "A child does not choose a new member of the family, and liking comes more easily when it is not required."
    counsel: "Keep some regular time that is just for {{ they.obj }}, and ask for politeness at home before you hope for friendship."
    avoid: [failed.ideal, failed.others]
  bullied:
    signs:
      - "picked on, bullied, bully*, left out, gone quiet, stopped telling"
      - "teased, teasing, being mean to, excluded, excluding, frozen out, name calling, calling him|her names, mean girls, picking on"
    "yes": "{{ person.nom | capitalize }} looks likely to be all right, with you keeping an eye out."
    almost: "{{ person.nom | capitalize }} should be all right, but it is worth staying watchful."
    not-yet: "The cards cannot see into {{ person.its }} school day, so keep listening."
    "no": "The cards cannot rule out trouble, so a word with the school would be wise."
    note: "Being picked on or left out is never a child's own fault, and it is right to take even a small sign seriously."
    counsel: "Ask on a walk who {{ they.nom }} would choose to sit with, and pass on anything worrying to the adult in charge."
    avoid: [failed.ideal, failed.delay, failed.haste, out.steadiness]
    failed:
      silence:
        with: warmth
        why: "The main thing is that {{ person.nom }} should feel able to tell you if anyone is unkind."
        for: "You are paying attention and you mind, which makes you a safe person to tell."
        against: "Silence is the obstacle. Children often hide unkindness, out of shame or for fear that an adult will make it worse."
        close: "So make the telling easy. Ask side by side, on a walk or a drive, and promise to talk over any next step together."
      others:
        with: support
        why: "How other children behave is for the adults in charge to deal with."
        for: "You can have an ally on the spot, since a teacher or leader sees the breaks and lunchtimes that you cannot."
        against: "Other children are the part that you cannot control, and much of what they do happens just out of an adult's sight."
        close: "So put that ally on the lookout. Tell them in writing what worries you, ask what they will do, and fix a day to hear back."
      doubt:
        with: clarity
        why: "From home, it is hard to know how a child is being treated all day."
        for: "You know how {{ they.nom }} would usually eat, sleep and talk, so you are well placed to see a change."
        against: "Doubt can keep you waiting, afraid both of making a fuss and of missing something."
        close: "So trust what you notice, and write it down with dates. You need no proof to ask whoever is in charge to keep an eye out."
    whole:
      out:
        - helps: [support, warmth]
          hinders: [others, silence]
          "yes": "{{ person.nom | capital }} looks likely to be all right with the other children, especially with you keeping watch."
          for: "{{ card.nom }}, which {{ deed }}, stands for having somebody on your side at home. A child can weather a good deal with that and one decent friend."
          against: "The worry was {{ card.nom }}, the shifting business of who is in and who is out. It {{ deed }}, so kinder days look to be ahead. Being picked on or left out is never a child's own fault."
          close: "You cannot be there at break time, but you can be the one who gets told. Ask {{ person.obj }} who was nice today, on a walk or somewhere side by side. If anything troubles you, tell the adult in charge."
      failed:
        - helps: [warmth, support]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} should be all right, though it may take an adult stepping in with the other children."
          not-yet: "It may be a while before {{ person.nom }} feels at ease with the other children."
          "no": "The cards cannot rule out {{ person.obj }} being picked on or left out, so it is worth asking."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are watching closely, and a child is much better off when somebody is."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how little children tell. They say “fine” because they are embarrassed or fear a fuss, though being treated badly is never their fault."
          close: "You do not need proof before you ask for help. Let {{ person.obj }} know that you will always listen. Note down what you have seen, and make sure a teacher or whoever is in charge hears it, with a date to talk again."
  sleep:
    signs:
      - "sleep~ through, sleep, sleeping, nap~, up every, waking, wakes"
      - "bedtime, own bed|cot|crib, night feeds, self settle, self soothe, up all night, up at 4|5"
    "yes": "Better nights look to be on their way."
    almost: "The nights should improve, with a few setbacks."
    not-yet: "The broken nights may last a while longer."
    "no": "The nights may not improve without a change, or some advice."
    dated: "The nights may get easier {{ time }}."
    note: "Little ones vary enormously in this, and it is no mark of how well you are doing."
    counsel: "Keep bedtime the same for a fortnight, and ask someone to take one early morning so that you can sleep too."
    avoid: [out.warmth, out.support, failed.silence, failed.others, failed.strain]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, delay]
          "yes": "Better sleep looks to be on its way, for your little one and for you."
          dated: "You should all be getting more sleep {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for the same few steps before every sleep. They seem to do nothing for ages, but a small child is learning from them all along."
          against: "Against you was {{ card.nom }}, the tiredness that makes this feel permanent. It {{ deed }}, so longer stretches should come. The first time, you will probably wake anyway and go and check."
          close: "A steady routine and a little more growing up should do what no clever trick has. Keep the wind-down short and dull, and let someone else take a turn so that you can lie down."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, delay]
          almost: "Sleep should get better, though in fits and starts, with some bad nights among the good."
          not-yet: "Your little one may need a while longer before sleep settles down."
          "no": "Sleep is unlikely to settle just yet, and it is nothing that you are doing wrong."
          dated: "Sleep may start to settle {{ time }}."
          undated: "There is no date for better sleep yet, as little ones get there at their own pace."
          for: "For you is {{ card.nom }}, which {{ deed }}. You keep getting up and going in, on less rest than you thought a person could manage."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a body clock that has not read any of the books. Other people's children are said to sleep beautifully, but those people may be rounding up."
          close: "You cannot make a child sleep, so put some of that effort into getting rest yourself. Ask someone to cover one stretch for you. Note three days of sleep times, and show them to your health visitor or doctor."
  bottle:
    signs: ["bottle, wean*"]
    "yes": "The feeding looks likely to come right."
    almost: "The feeding should come right, after some refusals."
    not-yet: "The new way of feeding may take more time."
    "no": "The feeding may need a different approach, so ask your health visitor."
    note: "Babies will often accept from somebody else what they refuse from the usual person."
    counsel: "Try once a day, when the baby is calm and only a little hungry, and get advice promptly if feeds are being missed."
    avoid: [out.warmth, out.support, failed.silence, failed.others, failed.strain]
  eating:
    signs: ["eat, eating, vegetable~, fussy, picky"]
    "yes": "The cards see mealtimes getting easier."
    almost: "Mealtimes should get easier, one grudging mouthful at a time."
    not-yet: "The fussy stage has a while to run yet."
    "no": "Mealtimes may need a different approach before they improve."
    note: "A new food often has to appear on the plate a dozen times, without comment, before it is tried."
    counsel: "Put a spoonful of the new food beside an old favourite, eat some yourself, and talk about something else."
    avoid: [out.warmth, out.support, failed.silence, failed.others, failed.strain]
  biting:
    signs: ["bit, bites, biting, hitting, tantrum~"]
    unless: ["a bit, little bit"]
    "yes": "This looks like a phase, and one that will pass."
    almost: "This phase should pass, with a relapse or two."
    not-yet: "This phase has a while to run yet."
    "no": "This phase may need some extra help to pass."
    note: "Small children do it when the feelings arrive before the words, and it is no verdict on their upbringing."
    counsel: "Agree one short, calm response with everyone who looks after {{ they.obj }}, and note what tends to happen just beforehand."
    avoid: [out.steadiness, out.warmth, failed.ideal]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [haste, others]
          "yes": "This rough patch looks like a phase, and {{ person.nom }} should grow out of it."
          lead: "The lashing out should fade as {{ person.nom }} finds the words to do the job instead."
          dated: "You should see {{ person.obj }} lashing out much less {{ time }}."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for growing up, which is going on all the time. Small children use teeth and hands when the feeling arrives before the sentence, and the sentences are on their way."
          against: "Against you was {{ card.nom }}, the shame of being the one whose child did it. But it {{ deed }}. It is no verdict on you, and the other parents' turn will come."
          close: "Time will do most of this, and calm repetition will do the rest. Use the same few words each time, comfort the child who was hurt first, and teach something to say instead, such as “my turn”."
      failed:
        - helps: [warmth, support]
          hinders: [strain, haste]
          almost: "It looks as though {{ person.nom }} will grow out of it, with a few more incidents on the way."
          not-yet: "This phase has a while to run yet, though it says nothing bad about {{ person.obj }}."
          "no": "This phase may need some help to pass, so do not just wait for {{ person.obj }} to stop."
          lead: "Most likely {{ person.nom }} lashes out when tired, crowded or stuck for words."
          dated: "It will feel slow, but {{ person.nom }} should be gentler with other children {{ time }}."
          undated: "There is no date yet, and finding what sets {{ person.obj }} off comes first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are taking it seriously, and you know the sweet child that the other children do not always get to see."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a very big feeling in a very small person. It is over in a second, and it gets the toy or the attention, so from down there it seems to work."
          close: "You will do more by getting there a moment earlier than by any telling-off afterwards. Note when it happens for a week, look for the pattern, and show it to a carer or health visitor."
  divorce:
    signs:
      - "divorce~, two homes|houses, separat*, split up"
      - "custody, co parent*, coparent*, dad|mum|mom moved out, dad|mum|mom left, our split, since the split, we broke up"
    note: "Children cope best when they are free to love both parents and know where they will be on which day."
    counsel: "Put up a calendar showing which days are spent where, and keep one bedtime habit the same in both homes."
    avoid: [failed.ideal, failed.others, out.support]
    "yes": "The cards see family life settling down again after the split."
    almost: "Things should settle after the split, with a few wobbles on the way."
    not-yet: "It will take more time for the new arrangements to feel normal."
    "no": "It may take some extra help for things to settle after the split."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "The cards see your children being all right, and getting used to the new shape of the family."
          for: "{{ card.nom }}, which {{ deed }}, stands for the things that carry on. The same jokes, the same rules and the same person asking about their day tell children more than any big talk does."
          against: "Against you was {{ card.nom }}, the guilt that puts every tear and slammed door down to the separation. But it {{ deed }}. Some of it will be that, and some will just be children."
          close: "Children can be sad about a split and still grow up happy and secure. Put up a calendar that shows where they will be each day, and let them add to it."
      failed:
        - helps: [warmth, support]
          hinders: [strain, delay]
          almost: "Your children should be all right, with some wobbles while they get used to the separation."
          not-yet: "Your children may need longer to settle after the split than the adults do."
          "no": "Your children may find the split hard for now, and could do with some extra support."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your attention. In the middle of your own upheaval you are asking about theirs, and they will feel that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a great deal of change at once. Children seldom say that they miss how things were. They are more likely to cry about a jumper left at the other house."
          close: "You cannot spare your children all the sadness, but you can make it safe to show. Tell them again that none of this is their fault, and let a teacher know what is going on."
  drop-off:
    signs:
      - "drop off, dropoff, clings, clingy, howling, crying at"
      - "cries when i leave, screams when i leave, tears at the gate|door, cries at the gate|door, cries every morning, will not let go"
    note: "The tears at the door often stop minutes after you leave, so ask the staff what happens next."
    counsel: "Keep each goodbye short and always the same, and say when you will be back in a child's terms, such as after lunch."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} should settle, and the clinging and tears should ease."
          lead: "{{ person.nom | capital }} is most likely clinging because you are the safe place, and the phase should pass."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your coming back, every time. That is how a small child learns that parting is bearable."
          against: "Against you was {{ card.nom }}, the awful minute at the door. But it {{ deed }}, and it should get shorter. Many children are playing happily while the parent is still upset in the car."
          close: "The same calm routine each day will do more than any amount of persuading. Give {{ person.obj }} one hug and one phrase, say when you will be back, and ask whoever takes over how long the tears lasted."
      failed:
        - helps: [warmth, support]
          hinders: [delay, strain]
          almost: "{{ person.nom | capital }} should settle, though Mondays and the days after a break may still be hard."
          not-yet: "{{ person.nom | capital }} may cling for a few weeks yet, and that is no fault of yours."
          "no": "{{ person.nom | capital }} may need some extra help before parting from you gets easier."
          lead: "{{ person.nom | capital }} may be finding some change a lot to take in, and holding on to you meanwhile."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your child holds on because you are so well worth holding on to."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a small person's sense of time. “This afternoon” means very little at that age, and going back for one more cuddle starts the whole parting again."
          close: "You can help {{ person.obj }} most by making partings short and predictable. Send along something of yours to look after, and ask for the same adult to take over each time. If it does not ease, talk it over with them."
  dread:
    signs: ["cries, crying, sunday night, refus*, hates school"]
    note: "Dread is often worse than the day itself, but it is worth finding out which part is being dreaded."
    counsel: "At a calm time, ask {{ they.obj }} for the best and worst parts of the day, and take the worst to the teacher."
    avoid: [failed.ideal]
  teen:
    signs: ["rebel*, astray, that|wrong|bad crowd, teen, teenage*, moody"]
    "yes": "{{ person.nom | capitalize }} looks set to come through this stage well."
    almost: "{{ person.nom | capitalize }} should come through this stage, with a few storms on the way."
    not-yet: "This stage has a while to run yet."
    "no": "{{ person.nom | capitalize }} may need some extra help to get through this stage."
    note: "Teenagers go on listening long after they stop appearing to."
    counsel: "Offer a lift or a late snack with no questions attached, since that is when teenagers tend to talk."
  friends:
    signs:
      - "make any? friends, find some|any? friends|mates, invited, parties, single party, lunch alone"
      - "make mates, no friends, a best friend, plays alone, nobody to play with, no one to play with, find his|her people|tribe, sits alone, playdate~, new friends"
    "yes": "{{ person.nom | capitalize }} looks set to find friends."
    almost: "{{ person.nom | capitalize }} should find friends, after a slow start."
    not-yet: "{{ person.nom | capitalize }} may need more time to find the right friends."
    "no": "{{ person.nom | capitalize }} may need a little help in finding friends."
    note: "Friendships start most easily over something to do, and one good one is plenty."
    counsel: "Ask whose company {{ they.nom }} would enjoy most, and help to find one small thing that the two could do together."
    avoid: [failed.strain, out.steadiness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} will make friends, the cards say, probably starting with one good one."
          for: "{{ card.nom }}, which {{ deed }}, is the good sign. It stands for all the others who are looking for somebody too. It takes only one of them in the next seat, liking the same odd thing."
          against: "In the way was {{ card.nom }}, the hovering stage, when everybody else seems to have paired off. It {{ deed }}, so that should be passing. It is often harder to watch than to go through."
          close: "{{ person.nom | capital }} does not need to be popular in order to be happy there. Ask what was funny today instead of whether there are any friends yet, and listen for a name that comes up twice."
      failed:
        - helps: [support, warmth]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} should make friends, but may need a little help getting started."
          not-yet: "Friends may take {{ person.obj }} a while longer, and a slow start is very common."
          "no": "{{ person.nom | capital }} may not find friends just by waiting, but a shared interest could change that."
          for: "For {{ person.obj }} there is {{ card.nom }}, which {{ deed }}. It stands for having somebody at home who cares this much. A lonely day is easier to bear when you are sure of being liked somewhere."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the crowd. Walking up to a group that is already talking is hard at any age, and most adults arrange their lives so as never to do it."
          close: "Friends come more easily in twos and threes, with something to do. Help {{ person.obj }} find one club or activity built round a real enthusiasm. If the loneliness goes on, a tutor or teacher should know."
  shy:
    signs: ["shy, quiet, anxious, sensitive"]
    note: "A child who watches before joining in is still settling, only more quietly."
    counsel: "Let {{ they.obj }} see the place and meet one friendly face at a quiet time, and avoid the word “shy” within earshot."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your shy one{% endif %} should settle and join in, after a good look from the edge first."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your shy one{% endif %} is likely to gain confidence through one friend, and then a little more each term."
          for: "For the child there is {{ card.nom }}, which {{ deed }}. It is all that watching. A quiet child is learning the rules and choosing whom to trust, and often joins in already knowing the game."
          against: "The obstacle was {{ card.nom }}, the noise of a group where everybody else seems sure. Standing apart may be harder for you to see than it is to do. It {{ deed }}, so the room should come to feel safer."
          close: "Given time, the watching should turn into taking part. Ask which child seems nice, and arrange something short for just the two of them, on home ground."
      failed:
        - helps: [warmth, support]
          hinders: [others, haste]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your shy one{% endif %} should find a place, though probably always as one of the quieter children."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your shy one{% endif %} may need longer than the others before joining in."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your shy one{% endif %} may stay shy for now, and can be happy all the same."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your shy one{% endif %} is likely to come out by very small steps, and best when nobody is watching for them."
          for: "{{ card.nom }}, which {{ deed }}, is you. A child who is liked just as they are at home has somewhere safe to set out from."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a world that favours whoever speaks first. Being urged to go and play, or called shy in front of people, only turns more eyes on a child who wanted fewer."
          close: "Your patience will do more than any push. Arrive early, before the room is loud, and ask the adult in charge about a small job or a gentle partner. Mention it to them too if quiet ever turns into unhappy."
  away:
    signs: ["boarding, homesick, first term away"]
    note: "Homesickness is usually at its worst on the phone to home, so you may be hearing the lowest ten minutes."
    counsel: "Send something small from home by post, and ask the staff how the days go between phone calls."
    avoid: [out.steadiness, failed.strain]
    whole:
      out:
        - helps: [support, openness]
          hinders: [past, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your young one{% endif %} should cope well away from home, after a wobble at the start."
          lead: "Expect a homesick patch{% if known %} for {{ person.obj }}{% endif %}, then a friend, and then rather less news than you would like."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. It stands for the others in the same boat. Friendships form fast among people who share breakfast, and one friend changes the whole place."
          against: "Against them was {{ card.nom }}, homesickness. It comes at bedtime and at the sound of your voice, so home gets the worst ten minutes and hears little about the rest. But it {{ deed }}, and it should fade."
          close: "Missing home will not stop {% if known %}{{ person.obj }}{% else %}them{% endif %} being happy there. Send something cheerful that does not say how quiet the house is, and ask who they sat with."
      failed:
        - helps: [warmth, support]
          hinders: [past, delay]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your young one{% endif %} should settle away from home, though more slowly than some of the others."
          not-yet: "It may take {% if known %}{{ person.obj }}{% else %}your young one{% endif %} a while yet to feel at ease away from home."
          "no": "Being away may be hard{% if known %} for {{ person.obj }}{% endif %} without some extra looking after."
          lead: "Time away is likely to be a mixture{% if known %} for {{ person.obj }}{% endif %}, with good days and low evenings."
          for: "On their side is {{ card.nom }}, which {{ deed }}. They have a home worth missing, and know that somebody there is thinking of them."
          against: "Against them is {{ card.nom }}, which {{ deed }}. It stands for the strange bed and the lack of anywhere to be off duty. Being among new people from morning to night is tiring, even when the people are nice."
          close: "You cannot be there, but you can make sure that somebody is. Find out which adult or friend {% if known %}{{ person.nom }}{% else %}they{% endif %} could go to, and how the days look from that end. If the unhappiness lasts, take it seriously."
  college:
    signs:
      - "university, uni, college, eldest starts, halls, boiled an egg"
      - "freshers, freshman, dorm, campus"
    note: "Finding your feet away from home often takes a term or two, and missing home is part of it."
    counsel: "Agree on one regular call a week, and use it to ask about people and meals before you ask about work."
    avoid: [failed.others, failed.ideal, failed.haste, out.support]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks set to find {{ they.its }} feet at university and be happy there."
          for: "In {{ they.its }} favour is {{ card.nom }}, which {{ deed }}. It stands for a building full of people who are all equally lost. Friendships start over a borrowed saucepan, and nobody else can cook either."
          against: "Against that was {{ card.nom }}, the homesickness that most students have and few admit. But it {{ deed }}. Families tend to get the low moments, because nobody rings home in the middle of a good evening."
          close: "{{ person.nom | capital }} can miss home and still be settling in. Send a parcel with something edible in it, and ask about the people more than the marks."
      failed:
        - helps: [support, warmth]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} should settle at university, after a wobble or two along the way."
          not-yet: "{{ person.nom | capital }} may need another term or so to feel at home at university."
          "no": "{{ person.nom | capital }} may find university hard going for now, and could need some extra support."
          for: "{{ card.nom }}, which {{ deed }}, stands for having you to come back to. It is easier to try a new life when the old one is still pleased to see you."
          against: "Against that is {{ card.nom }}, which {{ deed }}. It is the pressure to be having the time of one's life. A lonely student thinks that everybody else has made friends, and says “fine” so as not to disappoint."
          close: "You cannot settle in for {{ person.obj }}, but you can make it easy to tell you the truth. Say that plenty of people find it hard, ask what an ordinary day is like, and know where student support can be found."
  move:
    signs: ["move, moved, moving, emigrat*"]
    note: "Children take much of their sense of home from the people and routines that move with them."
    counsel: "Keep one favourite routine going straight through the move, and arrange a call or a visit with an old friend."
    avoid: [failed.ideal]
    "yes": "The cards see the new place coming to feel like home."
    almost: "The new place should come to feel like home, after a few wobbles."
    not-yet: "It will take a while for the new place to feel like home."
    "no": "Settling after the move may take some extra help."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "The new place looks like becoming home{% if known %} for {{ person.obj }}{% endif %}, sooner for the young than for you."
          lead: "Expect some grief{% if known %} from {{ person.obj }}{% endif %} for the old place, and then a new friend who changes everything."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. The most important part of a child's home moves with them: you, the same bedtime and the same arguments about vegetables."
          against: "Against them was {{ card.nom }}, all that gets left behind. Children are not consulted about moves, and may mourn a particular staircase with their whole hearts. But it {{ deed }}, and the missing should soften."
          close: "What stays the same will carry {% if known %}{{ person.obj }}{% else %}them{% endif %} through what changes. Set up the bedroom before any other room, keep one weekly ritual exactly as it was, and have somebody their age round early on."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "The move should come right{% if known %} for {{ person.obj }}{% endif %}, after an unsettled few months."
          not-yet: "It may take {% if known %}{{ person.obj }}{% else %}a child{% endif %} most of a school year to feel at home after the move."
          "no": "Settling after the move may not just happen{% if known %} for {{ person.obj }}{% endif %} without some extra help."
          lead: "The move may show{% if known %} in {{ person.obj }}{% endif %} as clinginess or temper for a while, before it shows as settling."
          for: "On their side is {{ card.nom }}, which {{ deed }}. You are thinking about how this looks from a child's height, and that is what will be needed most."
          against: "Against them is {{ card.nom }}, which {{ deed }}. It stands for a whole known world, with its friends and short cuts. Adults have the reasons for a move to console them, while a child has only the loss and a lot of boxes."
          close: "You can help more by letting the old place be missed than by praising the new one. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} what is hardest to leave, keep one old friendship going, and have a word with the new teacher."
  twins:
    signs:
      - "twins, the kids, my kids, children"
      - "the boys, the girls, both boys|girls|kids, our kids, triplets, the little ones"
    "yes": "The children look set to settle and be happy."
    almost: "The children should settle, with a few wobbles on the way."
    not-yet: "The children need more time to find their feet."
    "no": "The children may need some extra help in order to settle."
    note: "Each will take it differently, and the one who seems fine may wobble later."
    counsel: "Give each child ten minutes alone with you this week, and see what each one brings up."
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, past]
          "yes": "The children look set to settle happily, each in their own way."
          for: "For them is {{ card.nom }}, which {{ deed }}. It stands for the speed at which children make friends. Sitting next to somebody and liking the same crisps is often all it takes."
          against: "Against them was {{ card.nom }}, the strangeness of the first days without the old routine. But it {{ deed }}. They have each other to compare notes with afterwards, which most new arrivals do not."
          close: "The children may well feel at home before you have finished worrying. Give each a few minutes alone with you after school, and ask who they sat with."
      failed:
        - helps: [warmth, support]
          hinders: [delay, others]
          almost: "The children should settle, though one may get there well before the other."
          not-yet: "The children may need a full term to settle, so do not judge by the first weeks."
          "no": "The children may not settle without some extra help, and each may need a different kind."
          for: "{{ card.nom }}, which {{ deed }}, stands for home. It is the place where they can stop being brave, which is why you may get the worst of them at teatime."
          against: "Against them is {{ card.nom }}, which {{ deed }}. It warns of comparison. When one child finds a friend first, the other has a daily reminder of how easy it is supposed to be."
          close: "Let each child settle at their own speed, with you as the part that stays the same. Ask the school about each separately, including the one who seems fine."
  place:
    names:
      nursery: "nursery"
      daycare: "daycare"
      preschool: "preschool, pre school, pre k, pre school"
      kindergarten: "kindy, kindergarten, kindy"
      secondary school: "secondary"
      high school: "high school"
      the new school: "new school"
      school: "reception, school"
      reception: "reception"
      primary school: "primary"
      middle school: "middle school"
      boarding school: "boarding school"
      sixth form: "sixth form"
      playgroup: "playgroup"
      the crèche: "creche"
      "the childminder's": "childminder*"
      summer camp: "camp"
      Guides: "guides"
      Brownies: "brownies"
      Scouts: "scouts"
      Cubs: "cubs"
      the after-school club: "after school club"
      swimming lessons: "swimming lessons"
      big school: "big school"
    "yes": "{{ person.nom | capitalize }} looks set to settle happily at {{ it }}."
    almost: "{{ person.nom | capitalize }} should settle at {{ it }}, with a few wobbles on the way."
    not-yet: "{{ person.nom | capitalize }} may need more time to feel at home at {{ it }}."
    "no": "{{ person.nom | capitalize }} may need some extra help to settle at {{ it }}."
    note: "The first weeks are tiring for everyone, and a whole term is a fairer test."
    counsel: "Learn the name of one adult at {{ it }} who will keep an eye out, and ask them for news after a fortnight."
    failed:
      delay:
        with: steadiness
        why: "It takes a good many ordinary mornings for {{ it }} to stop being strange."
        for: "You can keep the start and the end of each day the same, so that only the middle is new."
        against: "Slow progress is what may test you. A happy Friday can be followed by a miserable Monday without anything having gone wrong."
        close: "So hold to your routine, and judge by the month. Note how the first week goes, and compare it with the fourth."
      others:
        with: support
        why: "Much of feeling at home at {{ it }} comes down to finding one friend."
        for: "The staff have seen many newcomers through this, and usually know who would get on with whom."
        against: "Other children are the unknown. You cannot pick them, and a room full of them is a lot to walk into."
        close: "So let the staff help with the introductions. Tell one of them what {{ person.nom }} would most like to play or talk about, and ask who else would."
      strain:
        with: warmth
        why: "A day at {{ it }} takes more out of a child than it seems to."
        for: "With you there is no need to keep up a good front, and that is a real rest."
        against: "Tiredness is the thing to watch. After hours of new rules and faces, it can come home as tears, temper or a one-word answer."
        close: "So make the homecoming easy. Offer food and quiet first, and save your questions about {{ it }} for later in the evening."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "The cards think {{ person.nom }} will settle in at {{ it }} and be happy there."
          for: "For {{ they.obj }} is {{ card.nom }}, which {{ deed }}. It stands for routine. The same door and the same faces soon make a place familiar, and it takes only one friend or one kind adult to make it welcoming."
          against: "Against {{ they.obj }} was {{ card.nom }}, the strangeness of somewhere new, which you may feel as keenly as any child. But it {{ deed }}, so that should wear off."
          close: "Each ordinary day will make {{ it }} less strange for {{ person.obj }}. Keep your goodbyes short and cheerful, have a snack ready afterwards, and do not take a tired evening for a bad day."
      failed:
        - helps: [support]
          hinders: [strain, delay]
          almost: "{{ person.nom | capital }} should settle at {{ it }}, though it may take a term and a few hard mornings."
          not-yet: "{{ person.nom | capital }} may need more time to feel comfortable at {{ it }}."
          "no": "{{ person.nom | capital }} may not settle at {{ it }} without some extra help, which is well worth asking for."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the staff. They have helped a great many children find their feet, and they see the hours that you miss."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for tiredness. A day of noise, rules and other people takes a lot out of a child, and the worst of it tends to be saved up for home."
          close: "The staff can tell you whether {{ person.nom }} is unhappy at {{ it }} or just worn out. Ask one of them which part of the day goes best and which is hardest, and keep the evenings easy meanwhile."
  new-teacher:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} should get on well with the new teacher, once they have had a few weeks together."
          lead: "Expect {{ person.obj }} to be wary of the new teacher at first, and quoting them at dinner soon after."
          for: "For you is {{ card.nom }}, which {{ deed }}: how easily children are won over. It may take only one joke, or being trusted to carry something to the office."
          against: "Against you was {{ card.nom }}, the unease about someone unknown. But it {{ deed }}, and that should go as the routine becomes familiar. Playground reputations are a poor guide, and children often adore the very teacher their parents were warned about."
          close: "{{ person.nom | capital }} will warm to the teacher faster if you sound as though you expect it. Speak well of them at home, and send a short note about what {{ they.nom }} might need and enjoy."
      failed:
        - helps: [support, warmth]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} will probably like the new teacher in the end, after some early grumbling."
          not-yet: "{{ person.nom | capital }} may need a good part of the term to get used to the new teacher."
          "no": "The new teacher may not be {{ person.its }} favourite, and it can still be a good year."
          lead: "How {{ person.nom }} gets on with the new teacher depends on the two of them having time to work each other out."
          for: "On your side is {{ card.nom }}, which {{ deed }}: what you know about this child. You could tell a teacher in five minutes what would otherwise take a term to discover."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. A new teacher does everything slightly wrong, meaning differently from before, and has a whole roomful of children to learn. For a while {{ person.nom }} may feel like just a name on the register."
          close: "Help the teacher get to know {{ person.obj }}, and the liking has a better chance. Pass on two things that work at home, and ask for a chat if the unhappy reports last beyond a few weeks."
  school-called:
    whole:
      out:
        - helps: [support, warmth]
          hinders: [doubt, silence]
          "yes": "Whatever the school has to say about {{ person.obj }} is likely to be smaller than you fear."
          lead: "The school probably wants your help with something ordinary about {{ person.obj }}, while it is still easy to fix."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It shows a teacher who notices things and thinks you are worth talking to. That is a good person for your child to have around."
          against: "{{ card.nom }} is the lurch you feel at any word from the school. Teachers seldom say what it is about, and a parent can get as far as expulsion before finding the car keys. But the card {{ deed }}, so the fright should be brief."
          close: "You and the teacher both want things to go well for {{ person.obj }}, which is most of the work done. When you speak to the school, ask what is going well, too."
      failed:
        - helps: [support, warmth]
          hinders: [haste, doubt]
          almost: "The school may have a real concern about {{ person.obj }}, but probably one that you can sort out together."
          not-yet: "It may take more than one talk with the school before things settle for {{ person.obj }}."
          "no": "Do not expect the school's concern to pass by itself, though it need not mean that {{ person.nom }} is in trouble."
          lead: "The school may have seen something in {{ person.obj }} that does not show at home, and want your view of it."
          for: "For you is {{ card.nom }}, which {{ deed }}: you know {{ person.obj }} far better than any teacher can. That is a large part of why schools get in touch."
          against: "{{ card.nom }}, which {{ deed }}, warns of jumping ahead. A call from school can make any parent feel nine years old and outside the head's door. It is easy to start apologising or defending before you have heard what happened."
          close: "You will be most use to your child once you have both sides of the story. Ask the teacher what exactly was seen, and how often. Then hear {{ person.its }} version over something to eat, before deciding anything."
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
    for: "You can be calm and consistent, even when you do not feel it, and {{ they.nom }} will take that as a sign that all is well."
    against: "The pull of how things used to be is weakening. The new ways are collecting their own familiar faces and small pleasures."
    close: "Your consistency is what lets the new become familiar, so change little now. Keep the daily routine just as it is for another month."
  support:
    with: others
    why: "{{ person.nom | capitalize }} has more people to lean on than you might think."
    for: "You have help in this. There are others around {{ they.obj }} who wish {{ they.obj }} well and are quietly keeping an eye out."
    against: "Other people are getting easier for {{ they.obj }} to be among, a little more so each week."
    close: "So trust those who are looking out for {{ they.obj }}. Ask one of them what has been going well, since they see things that you miss."
failed:
  delay:
    with: steadiness
    why: "{{ person.nom | capitalize }} will adjust at {{ they.its }} own speed, which may be slower than you would wish."
    for: "You are a steady presence, and the things that you always do and say give {{ they.obj }} something that has not changed."
    against: "Settling can be slow, and a good week can be followed by a dreadful Monday. Each setback tempts you to think that nothing is working."
    close: "So give it time, and let {{ they.obj }} lean on your steadiness meanwhile. Choose one small ritual together, and keep it on good and bad days alike."
  strain:
    with: warmth
    why: "Growing up is hard work, and it may be taking most of {{ person.its }} energy."
    for: "Your love lets {{ they.obj }} relax. With you there is no need to put on a brave face."
    against: "Coping is tiring, and it often shows most at home, where it is safe to let it out. That can make things look worse than they are."
    close: "So keep home restful, and ask for little there. Leave one part of each week free of plans and questions."
  silence:
    with: openness
    why: "{{ person.nom | capitalize }} may not have the words yet for what is difficult."
    for: "You pay close attention, and you notice small changes that anyone else would miss."
    against: "Children cannot always tell you what is wrong. You are left to guess, and it is easy to imagine the worst."
    close: "So trust what you notice from day to day. Spend a quiet half hour together, and watch as much as you ask."
  others:
    with: support
    why: "Much depends on the other people around {{ person.obj }}, whom you cannot choose."
    for: "You have allies in the others who know {{ they.obj }}, and who see the hours that you miss."
    against: "You cannot be there for every hour, or choose how other people respond. That leaves you guessing at much of {{ they.its }} day."
    close: "So ask those people what they see. Have a word with one of them this week, and ask what is going well."
  ideal:
    with: clarity
    why: "It is easy to compare one child with others, and miss the progress being made."
    for: "You know this particular young person very well, including how {{ they.nom }} came through earlier changes and what helped."
    against: "It is easy to think that a child ought to take to everything at once, as some seem to. Then an ordinary slow start looks like a problem."
    close: "So use what you know, and compare {{ they.obj }} only with how {{ they.nom }} used to be. Note one thing that is easier than it was, however small."
  haste:
    with: steadiness
    why: "It is natural to want everything put right at once, but {{ person.nom }} cannot be hurried."
    for: "You have patience, and have helped {{ they.obj }} through other stages that seemed endless while they lasted."
    against: "When you are worried, it is tempting to try something new every day. Then there is even more to get used to, and no telling what helped."
    close: "So be patient, and try one thing at a time. Keep brief notes for a fortnight, and talk to someone qualified sooner if you are uneasy."
