# Whether a couple's everyday bickering will stop. What it is about and who starts it are not known; no reading advises enduring ill treatment.
"yes": "Calmer days are coming for you and {{ person.obj }}."
almost: "The arguing should die down, though one sore subject may linger."
not-yet: "The bickering with {{ person.obj }} has a while to run yet."
"no": "The arguments are unlikely to stop by themselves, as things are."
dated: "The arguing should begin to ease {{ time }}."
early: "You two may get a first taste of peace {{ time }}."
undated: "The cards cannot yet put a date on the end of the arguing."
open:
  why:
    out: "The quarrels look more like a habit than a sign of anything broken."
    failed: "Quarrels that keep coming back are usually about something that has not been settled."
  how:
    out: "The way out of the arguing looks nearer than you think."
    failed: "The arguing is likelier to stop through one small change than one great talk."
whole:
  out:
    - helps: [warmth]
      hinders: [strain, haste]
      "yes": "{{ person.pair | capital }} should soon be arguing less, and enjoying each other more."
      lead: "Your rows with {{ person.obj }} can ease, provided that you both want them to and can both speak freely."
      dated: "{{ person.pair | capital }} should be arguing less {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows two people who would much rather be getting on. Halfway through a row, you would probably both be glad of a way out."
      against: "Against you was {{ card.nom }}, the speed at which a disagreement turns into a fight. It {{ deed }}, so there may be more room to stop and think."
      close: "When you both want peace, a short pause can stop a row before it starts. If it feels safe, agree a word with {{ person.obj }} that either of you can say to get twenty minutes' break. You should always be free to walk out of the room."
  failed:
    - helps: [openness, warmth]
      hinders: [silence]
      almost: "{{ person.pair | capital }} can stop bickering, once you get to what it is really about."
      not-yet: "{{ person.pair | capital }} may have the same row a few more times before it stops."
      "no": "{{ person.pair | capital }} are unlikely to stop arguing while the real complaint goes unsaid."
      lead: "Your rows with {{ person.obj }} may really be about something bigger, such as not feeling listened to."
      dated: "{{ person.pair | capital }} could be arguing less {{ time }}, after one honest talk."
      undated: "There is no date for the rows to stop until {{ person.pair }} get to the real subject."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you would rather understand these arguments than win them, and that is where change starts."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the complaint that never gets made. It is easier to argue about a trifle than to say “I feel taken for granted”, so the trifle gets settled and the row comes back."
      close: "The time to find out what is really wrong is when you are not arguing. At a peaceful moment, ask {{ person.obj }} what hurts most about the rows, and give your own answer. If they ever frighten you, tell someone you trust."
    - helps: [clarity]
      hinders: [strain, past]
      almost: "{{ person.pair | capital }} can argue less, but it will take both of you to break the habit."
      not-yet: "{{ person.pair | capital }} may keep bickering until you are both less tired."
      "no": "{{ person.pair | capital }} are likely to keep bickering unless you both change how it starts."
      lead: "Your rows with {{ person.obj }} seem to follow a pattern, and it is not one that you can break alone."
      dated: "{{ person.pair | capital }} could be arguing less {{ time }}, if you both work at it."
      undated: "There is no date for the bickering to stop until {{ person.pair }} have spotted what sets it off."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know these rows well enough to recite both parts. Anything so predictable can be seen coming."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for habit. A well-practised argument can start from almost nothing, however carefully you choose your words."
      close: "Seeing a row coming does not make it your job to head it off. Think back over how the last three began and ended, and talk them through with someone you trust. Keeping the peace takes two."
details:
  drink:
    signs: ["when|time|whenever he|she drinks, when he|she is drunk|sober|high"]
    warning: "The cards would not count on this changing while the drinking stays the same."
    note: "You did not cause it. A helpline for the families of drinkers is worth a call, and if you are ever frightened, your safety comes first."
    unless: ["_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her"]
  afraid:
    signs: ["hit|hits|slapped|shoved|shoves|pushed|grabbed|choked me, scared|afraid|frightened of him|her, scares|frightens me, violent, threaten*, throws things, punch*, eggshells, abus*"]
    warning: "This sounds like more than bickering, and more than the cards should judge."
    note: "No argument excuses frightening or hurting you. Someone you trust, or a domestic abuse helpline, can talk it through with you."
  say-sorry:
    signs: ["say sorry & again, make up & again"]
    unless: ["_ & hit|hits|shout*|scream*|drunk|scared|afraid"]
    note: "An apology ends the row, but it does not deal with whatever started it."
    counsel: "After the next apology, agree on one thing that each of you will do differently."
  i-start:
    signs: ["i keep? picking|pick|starting|start fights|arguments|rows, i stop picking|starting"]
    note: "Noticing that you start them is the hard part, and a picked fight is often a roundabout way of asking for reassurance."
    counsel: "Next time you feel one coming, try saying “I am on edge, and I do not know why” instead."
    avoid: [failed.means, failed.ideal, out.openness]
  they-start:
    signs: ["he|she always? picks|pick|starts|start a? fight~|argument~|row~"]
    note: "A quarrel that comes on cue is seldom about its subject, and it is not yours to prevent."
    counsel: "Keep your own plans when it next happens, and mention the pattern on a calm day only if that feels safe."
    avoid: [failed.haste, failed.ideal, failed.means, out.openness]
  location:
    signs: ["share|sharing locations|location|passwords, track~ my|me"]
    note: "Wanting some privacy is no sign of having something to hide, and a loving partner can accept a no."
    counsel: "Ask what worry the sharing is meant to settle, and offer only what you are comfortable with, such as a text when late."
    avoid: [failed.past, failed.strain, failed.means, out.openness, out.warmth]
  up-and-down:
    signs: ["one good week|day, good week ... awful|bad week, up and down"]
    note: "The good weeks are real and so are the bad ones, and it is fair to judge by both."
    counsel: "Mark the good and bad days on a calendar for a month, and look at what comes just before each turn."
    avoid: [out.openness]
  baby:
    signs: ["since the|our baby, newborn, toddler, new baby"]
    note: "Hardly any couple is at its best on broken sleep, and this stage is a poor guide to the two of you."
    counsel: "Agree to settle nothing in the middle of the night, and give each other one lie-in a week while the baby is small."
    avoid: [failed.past, failed.ideal]
  sleep:
    signs: ["sleeping, off|on nights, night shift~, exhausted"]
    note: "Short sleep shortens every temper, so judge things again after a few decent nights."
    counsel: "Sort out the nights first, so that each of you gets one unbroken stretch, and save other subjects until then."
    avoid: [failed.past, failed.ideal]
  brought-up:
    signs: ["brings|bringing it up, throws it, forgives me but"]
    note: "A hurt that keeps resurfacing usually has one part that has not yet been heard."
    counsel: "Offer one unhurried talk about the old hurt, and ask that it then be kept out of other disagreements."
    avoid: [failed.means, failed.strain, out.openness]
  guest:
    signs: ["mother|mum|mom|parents|laws goes|go|leaves|leave|staying, guests"]
    note: "With a guest in the house, a couple has nowhere to clear the air, so it leaks out in small remarks."
    counsel: "Until your guest goes home, take a short walk together each day, so that you have somewhere to talk."
    avoid: [failed.past, failed.ideal]
  family:
    signs: ["his|her|my mother|mum|mom|family|parents|sister, in laws"]
    note: "An argument about a relative is usually about who comes first, and it eases when that gets answered."
    counsel: "Leave the relative's character out of it next time, and ask for the one thing that you need from your partner."
    avoid: [failed.means, failed.strain, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, past]
          "yes": "{{ person.pair | capital }} look able to settle this argument about family at last."
          lead: "The family argument with {{ person.obj }} is probably about who comes first, and it should ease once that is said."
          for: "{{ card.nom }}, which {{ deed }}, stands for the two of you as a couple. You would not keep having this argument if you did not mind so much about being on the same side."
          against: "Against you was {{ card.nom }}, a loyalty that is older than your relationship. People who grumble freely about their own family will defend them to anybody else. But it {{ deed }}, and there should be less need to take sides."
          close: "You can ask to come first without asking anybody to love their family less. At a calm moment, leave the relative's faults out of it and tell {{ person.obj }} one thing that would make you feel backed up."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, past]
          almost: "{{ person.pair | capital }} can get past this family argument, but probably not without agreeing some limits."
          not-yet: "The argument with {{ person.obj }} about family is likely to come round again before it is settled."
          "no": "{{ person.pair | capital }} are likely to keep having this family argument while it is about who is right."
          lead: "With {{ person.obj }}, you will get further by agreeing where family fits in than by arguing about what they are like."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that it is always the same argument, and could probably do both parts by now."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the relative who is in the quarrel without being in the room. One of you hears an attack on family, and the other hears that they come second."
          close: "Since you know how the old argument ends, try a narrower one. Pick a single practical matter, such as visits or what stays private between you, and ask {{ person.obj }} on a good day what would be fair."
  ex:
    signs: ["his|her|my ex"]
    note: "A quarrel about an ex is seldom about the past, and more often about feeling secure now."
    counsel: "Next time the ex comes up, talk about what would help you both feel secure now, and leave the history out."
    avoid: [failed.means, failed.strain, out.openness]
  money:
    signs: ["money, payday, spending, bills, debt"]
    "yes": "The arguments about money look set to calm down."
    almost: "The arguments about money should ease, though it may stay a sore subject."
    not-yet: "The arguments about money have a while to run yet."
    "no": "The arguments about money are unlikely to stop by themselves."
    note: "Money can mean safety to one person and freedom to the other, so the same sum starts two different worries."
    counsel: "Talk about money once a month at a set time, and agree a sum that each may spend with no questions asked."
    avoid: [failed.strain, out.openness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [means, doubt]
          "yes": "{{ person.pair | capital }} look able to talk about money without it ending in a row."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real figures. Two people can argue for ever about “too much”, but it is hard to shout at a number you have both written down."
          against: "Against you was {{ card.nom }}, the worry underneath the rows. One person often fears running out, and the other fears never being allowed anything. But it {{ deed }}, and you should find it easier to hear each other."
          close: "Money is easier to discuss when you are both looking at the same page. Sit down with {{ person.obj }} after a meal, list what comes in and goes out, and agree a sum each that needs no explaining."
      failed:
        - helps: [openness, clarity]
          hinders: [means, past]
          almost: "{{ person.pair | capital }} can argue less about money, though there may be another row before you agree a plan."
          not-yet: "{{ person.pair | capital }} are not ready to agree about money yet, so aim for one calm conversation first."
          "no": "The money rows with {{ person.obj }} are unlikely to stop while you go on having them the same way."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You would rather have peace than win, which is a good state in which to open a bank statement."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for what money means to each of you, which you both learnt long before you met. That is how a receipt for twelve pounds turns into an argument about character."
          close: "You will get further by asking what {{ person.nom }} is worried about than by going over who spent what. If you can talk safely, take turns answering that, and stop after twenty minutes. A free money adviser can help with the sums."
  chores:
    names:
      the dishwasher: "dishwasher"
      the dishes: "dishes, washing up"
      the chores: "chores, housework, cleaning, laundry, whose turn, bins"
      the remote: "remote"
      the duvet: "duvet, the covers, blanket"
      the seating plan: "seating plan|chart"
      the guest list: "guest list"
      the wedding: "wedding plan*, about|over the wedding"
      the thermostat: "thermostat, the heating, the ac"
      the laundry: "laundry"
      the washing-up: "washing up"
      the bins: "bins"
      the trash: "the trash|garbage"
      the housework: "housework"
      the cleaning: "cleaning"
      the cooking: "cooking"
      the mess: "the|his|her|my mess"
      money: "about|over money, finances, spending"
      the bills: "bills"
      the in-laws: "in laws"
      the children: "about|over the|our kids|children"
      the dog: "about|over the|our dog"
      the cat: "about|over the|our cat"
      the snoring: "snor*"
      the renovation: "renovat*"
      the decorating: "decorating"
      the surname: "surname, last name"
      baby names: "baby name~"
      screen time: "screen time"
      the gaming: "gaming, video games, xbox, playstation"
      politics: "politics"
      the driving: "his|her|my driving"
      the toilet seat: "toilet seat"
      little things: "little|small|tiny thing~"
    "yes": "The battle over {{ it }} looks set to die down."
    almost: "The battle over {{ it }} should ease, with the odd flare-up."
    not-yet: "The battle over {{ it }} has a while to run yet."
    "no": "The battle over {{ it }} is unlikely to end by itself."
    note: "It is rarely the job itself that stings, so much as feeling that your effort goes unseen."
    counsel: "Settle who is in charge of {{ it }} for a fortnight, and let that person do it their own way."
    failed:
      means:
        with: openness
        why: "The job comes round every day, and so does the question of whose it is."
        for: "You are willing to try a new arrangement, even a slightly silly one."
        against: "The practical side has never been settled to suit you both. It is easy for each to have a private idea of when and how, and to keep a private score."
        close: "Try an arrangement with no turns in it. Put one of you in charge of {{ it }} for a fortnight, and give the other a different job outright."
      silence:
        with: clarity
        why: "A row that keeps coming back is seldom only about {{ it }}."
        for: "You can tell when something else is in it, which is half of finding out what."
        against: "The real complaint goes unsaid, because “I feel taken for granted” is harder to say than “You did it wrong”. So the small one gets repeated."
        close: "Follow that hunch, well away from the kitchen. Take turns to finish the sentence “When that happens, it feels as if”, and only listen."
      strain:
        with: warmth
        why: "Housework falls due just when you both have least left to give."
        for: "You would do far bigger things for each other without a thought."
        against: "Tiredness makes your own share look large and the other's hard to see. Then one small thing left undone feels like a message."
        close: "Let a little of that goodwill into the small things. For a week, trade thanks for whatever does get done, and discuss {{ it }} only by daylight."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, silence]
          "yes": "The bickering over {{ it }} looks set to die down."
          lead: "The row over {{ it }} is probably about wanting to be appreciated, and that can be fixed."
          for: "{{ card.nom }}, which {{ deed }}, says that you both want the same thing, which is a home where nobody feels like the servant. That is a good deal to agree on."
          against: "Against you was {{ card.nom }}, the private tally of who did what. It {{ deed }}, so the scorekeeping should ease. Each person sees all of their own work and about half of the other's."
          close: "Once you both feel appreciated, there will be much less to say about {{ it }}. On a calm day, agree on one thing that each of you may do your own way. Then try thanking each other for a week."
      failed:
        - helps: [clarity, warmth]
          hinders: [strain, silence]
          almost: "The rows over {{ it }} can ease, but only once you have talked about what is fair."
          not-yet: "You may have the argument about {{ it }} a few more times before it changes."
          "no": "The bickering over {{ it }} is unlikely to stop by itself."
          lead: "The fight over {{ it }} is likely to be about who usually has to give way."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can see that it is the same argument every time, which means there is only one to solve."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you have it when you are both tired. “I feel taken for granted” is hard to say at that hour, so it comes out as a remark about a pan."
          close: "You will not settle the argument about {{ it }} in the heat of the moment. Choose a time when you are both rested, each list what would feel fair, and compare."
  late:
    signs: ["being late, always late, lateness"]
    note: "To one of you it is only minutes, and to the other it is a question of mattering."
    counsel: "Agree which occasions really need punctuality, and that for the rest, whoever is ready may set off."
    avoid: [failed.strain]
  moved-in:
    signs: ["moving|moved in, live|living together"]
    note: "Sharing a home turns up a hundred small rules that neither of you knew you had."
    counsel: "Take turns to name the three household habits that you care about most, and let each other have those."
    avoid: [failed.past]
  upheaval:
    signs: ["the move, wedding, renovation, exams, new job"]
    note: "A big upheaval uses up patience, and the nearest person gets what is left."
    counsel: "Keep one evening a week when the big event may not be mentioned, and see how you get on without it."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          "yes": "{{ person.pair | capital }} should argue much less once the big day is behind you."
          for: "{{ card.nom }}, which {{ deed }}, stands for what all this is for. You are arguing over the details of something you both want, which is easy to forget halfway down a list."
          against: "Against you was {{ card.nom }}, the sheer number of decisions. You spend all day being polite to other people about the arrangements, and bring home what is left. But it {{ deed }}, and this strain has an end date."
          close: "The arrangements will be over long before you have finished enjoying the result. Until then, give yourselves one evening a week when neither you nor {{ person.nom }} may mention them, and put the lists in a drawer."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "{{ person.pair | capital }} should calm down after the big day, though one disagreement may need settling first."
          not-yet: "{{ person.pair | capital }} will probably go on bickering until the arrangements are out of the way."
          "no": "Getting the big day over may not be enough to stop you and {{ person.obj }} arguing."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care more about the two of you than about any of the details, or the quarrels would not worry you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of something larger hiding in the arrangements. A row about a list is often about who is doing all the work, or whose wishes count, and that can outlast the list."
          close: "If you find out what the rows are really about, the details will be easier to agree. Ask {{ person.obj }} to name the two things that matter most in all this, name yours, and see how much you could both drop."
  parting:
    signs: ["before i travel|leave|go, long distance"]
    note: "Some people find it easier to be cross than to say that they will miss you."
    counsel: "Before the next parting, say “I hate this bit” early, and see whether the quarrel is still needed."
    avoid: [failed.means, failed.past]
  same:
    signs:
      - "same argument|fight|row|thing, in circles, on loop, over and over"
      - "same old argument|fight|row, round and round, keep having the|this, always comes back to, every single time, broken record, groundhog day, rehash*, again and again, keeps bringing it up, same issue|topic|subject, on repeat"
    note: "When you both know the script by heart, changing even one of the lines can change the ending."
    counsel: "On a calm day, try putting each other's side of that same argument, until you both agree that it is fairly put."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, haste]
          "yes": "{{ person.pair | capital }} can stop having the same fight, and look close to doing so."
          lead: "{{ person.pair | capital }} will get out of this argument by talking about the feeling underneath it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have recognised that it is one argument on repeat. That gives you a single thing to look at, and a chance to ask whether it is fair."
          against: "Against you was {{ card.nom }}, the script, which you could each perform in the other's absence. But it {{ deed }}, and the ending can change if you both want it to."
          close: "You both know how the argument goes, so try talking about it when you are not having it. On a good day, ask {{ person.obj }}, “What do you wish I understood?” and then take your turn."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, strain]
          almost: "The same fight may come round less often for {{ person.pair }}, though it may never quite be settled."
          not-yet: "{{ person.pair | capital }} will probably have this argument a few more times before it changes."
          "no": "The same fight will keep coming back for {{ person.pair }} while each of you is trying to win it."
          lead: "{{ person.pair | capital }} may need an arrangement you can both live with, since neither is going to be persuaded."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are more interested in ending this than in having the last word."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the belief that one more explanation will do it. You have both understood perfectly well for some time. You just want different things."
          close: "You can make peace over this without ever agreeing. Each name the least you need in order to feel respected, and try a deal with {{ person.obj }} for a month. If the rows ever frighten you, tell someone."
  daily:
    signs: ["every day|night, daily, constant*, all the time, breakfast to bed, polite"]
    note: "Friction that constant is exhausting, and it is reasonable to want home to be more restful than this."
    counsel: "Agree on one half-hour a day with no complaints in it, and if even that fails, consider a counsellor."
    avoid: [out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, haste]
          "yes": "The constant sniping between you and {{ person.obj }} looks set to let up."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still miss being nice to each other, and the cards suspect that you are not alone in that."
          against: "Against you was {{ card.nom }}, the tiredness that makes everything sound like a dig. When you are both braced for one, even “have you seen my keys” can start something. But it {{ deed }}, and tempers should lengthen."
          close: "With a bit more rest, you may find that you still like each other. On a quiet day, suggest to {{ person.obj }} one meal with no complaints from either side. If the sharpness ever frightens you, tell somebody you trust."
      failed:
        - helps: [clarity, support]
          hinders: [strain, past]
          almost: "The sniping with {{ person.obj }} can ease, but only if you both admit how bad it has got."
          not-yet: "The daily bickering with {{ person.obj }} may go on a while, until you are both less worn down."
          "no": "The sniping between you and {{ person.obj }} is unlikely to stop by itself, now that it happens every day."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have not accepted this as normal, and you are right to want home to be restful."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: there is never time to recover. Each sharp remark is a reply to the one before, so you can both honestly feel that the other started it."
          close: "You are right to want it to stop, but it will take both of you. Get an hour away with somebody you trust and describe an ordinary day. Then, if it feels safe, ask {{ person.obj }} about getting some help together."
  small:
    signs: ["little|small|stupid|silly|petty arguments|things|stuff, over nothing"]
    note: "How often you squabble matters less than how quickly you are friends again."
    counsel: "After the next little argument, notice how long it takes you both to be friendly again, and go by that."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [strain, haste]
          "yes": "The little squabbles between {{ person.pair }} should ease, and do not look like a sign of anything ruinous."
          lead: "Your rows with {{ person.obj }} over nothing may really be about being tired and wanting to be considered."
          dated: "The bickering with {{ person.obj }} should begin to ease {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being able to see that the rows are silly. A couple who can say so afterwards have something that they can learn to say halfway through."
          against: "Against you was {{ card.nom }}, the short fuse at the end of a long day. But it {{ deed }}. It is remarkable how many disagreements about a cupboard take place just before a meal."
          close: "How often you squabble matters less than how quickly you are friends again. On a good day, agree with {{ person.obj }} on a daft word that either of you can use to call off a row about nothing."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, strain]
          almost: "The bickering with {{ person.obj }} can ease, once you find what the little rows have in common."
          not-yet: "The squabbles with {{ person.obj }} may go on a while, because something underneath is still sore."
          "no": "The petty rows with {{ person.obj }} are unlikely to stop just because you both resolve to be nicer."
          lead: "Your little rows with {{ person.obj }} may be one larger complaint in a series of disguises."
          dated: "The bickering may ease {{ time }}, if what lies under it gets a hearing."
          undated: "There is no date for the bickering to stop until the real grievance has been named."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that the subjects are too slight for the feeling, and that is the clue."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the thing that is harder to say. “You don't listen to me” is a frightening sentence, so it comes out as a point about the towels, and the towels get defended."
          close: "You will get further with the feeling than with who was right. Think of your last three rows and finish “What I really minded was…” for each. If it feels safe, share the common thread with {{ person.obj }} on a peaceful day."
  stressed:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, haste]
          "yes": "This looks like a phase, and the two of you should bicker less as the pressure eases."
          lead: "The recent snapping between {{ person.pair }} seems to come from stress, and should ease along with it."
          for: "For you is {{ card.nom }}, which {{ deed }}. The two of you know how to get on, which is exactly why these last weeks feel so strange. The fondness is still there under the tiredness."
          against: "Against you was {{ card.nom }}, the stress that has shortened both your tempers. But it {{ deed }}. People who have been polite all day often have nothing left by evening, and then a mug in the wrong place is enough."
          close: "A rough patch passes sooner when the stress is dealt with and nobody takes it out on the other. At a calm moment, say to {{ person.obj }}, “We are worn out, aren't we?” and drop one thing from the week."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "The bickering with {{ person.obj }} is probably a phase, though it may last as long as the stress does."
          not-yet: "The snapping between {{ person.pair }} may go on a little longer, until the pressure lets up."
          "no": "Do not count on this rough patch with {{ person.obj }} passing by itself while the stress stays the same."
          lead: "The arguments with {{ person.obj }} may have less to do with their subjects than with how stretched you both are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can remember when it was easier between you, and you have noticed the change before it has had time to become normal."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It shows pressure that has not lifted yet. A big worry is hard to talk about and the washing-up is easy, so you can settle one quarrel after another without touching the cause."
          close: "Getting back to your old selves starts with talking about what is wearing you down. When you have both eaten and nobody is cross, ask {{ person.obj }} what has been hardest lately, and give your own answer too."
  how-to-argue:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [haste, strain]
          "yes": "{{ person.pair | capital }} can learn to disagree calmly, and the arguments should get shorter as you do."
          lead: "{{ person.pair | capital }} will argue better by keeping to one subject and taking a break before voices rise."
          for: "For you is {{ card.nom }}, which {{ deed }}: a willingness to listen. When it goes both ways, a disagreement can stay the size it started, and nobody has to win by volume."
          against: "Against you was {{ card.nom }}, the quick comeback that turns a remark about the dishes into a history of the relationship. It {{ deed }}, so that habit should be getting easier to catch."
          close: "Slowing down is most of what it takes to argue well. On a good day, suggest to {{ person.obj }} that you each repeat the other's point before answering it. It feels silly, which also helps."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, strain]
          almost: "{{ person.pair | capital }} can learn to argue more calmly, though you will slip back a few times."
          not-yet: "Calmer arguments with {{ person.obj }} will take practice, so do not judge by the next one."
          "no": "{{ person.pair | capital }} are unlikely to argue less on good intentions alone, without some rules you both accept."
          lead: "To argue better with {{ person.obj }}, agree beforehand on a way to stop when it gets heated."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see that the way you fight does more harm than whatever the fight is about."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how fast it all heats up. Within a minute nobody is listening, only waiting for a turn. Every sensible resolution was made by two calm people who have now left the room."
          close: "Make the rules while you are getting on, since it takes both of you to keep them. Propose a word to {{ person.obj }} that means “half an hour apart”, for either to use. If an argument ever frightens you, tell someone you trust."
out:
  openness:
    with: haste
    why: "The two of you are close to finding some of your squabbles funny."
    for: "You have a light side, and can tell a silly squabble from one that really hurts."
    against: "The urge to snap back is fading, and it is getting easier to pause before you speak."
    close: "So enjoy the joke when it is funny to you both. Anything that still hurts deserves to be taken seriously."
  warmth:
    with: past
    why: "There is more goodwill between you than all the quarrels suggest."
    for: "You are fond of {{ they.obj }} even when exasperated, and you want peace for {{ they.its }} sake as well as your own."
    against: "Old grievances look set to come up less often. A disagreement can then be about one thing, and end when that thing is dealt with."
    close: "With less resentment in the way, there is room for fondness on both sides. Notice this week how much of yours is returned."
  clarity:
    with: strain
    why: "Seeing the quarrels clearly is the first step to a calmer life."
    for: "You can tell a real disagreement from a bad mood, and you are honest about which is which."
    against: "The strain is easing, and you have more room to think about what you want."
    close: "So use this calmer spell to think clearly. Decide what is an ordinary squabble to you, and what you will not accept."
failed:
  haste:
    with: steadiness
    why: "Quarrels like these often start before anyone has had time to think."
    for: "You are steady, and can tell when a conversation has stopped doing any good."
    against: "In the heat of the moment, a sharp remark gets a sharper reply. Soon you are arguing about tone, and the original matter never gets settled."
    close: "So take that as your cue to pause. Agree on a word for calling a break, and on when you will come back to the subject."
  silence:
    with: clarity
    why: "Behind the small quarrels there may be something bigger that is not being said."
    for: "You are good at getting to the bottom of a feeling, and honest about what you find there."
    against: "The real hurt often goes unspoken. It is easier to complain about lateness, say, than to admit feeling unimportant, so the same quarrel keeps coming back."
    close: "So be honest with yourself about what is really bothering you. Work out what you wanted during the last squabble, and put it in one sentence."
  strain:
    with: clarity
    why: "Tiredness may be adding to the friction between you, though it excuses no unkindness."
    for: "You are observant, and able to stand back far enough to see when the trouble tends to start."
    against: "Anyone who is worn out can hear an insult in a simple question. A matter that would take two minutes after lunch takes the whole evening."
    close: "So notice whether rest really makes a difference. Think back over the last few quarrels, and see what time of day they began."
  past:
    with: openness
    why: "A new disagreement can easily bring the old ones back with it."
    for: "You are open to starting afresh, and willing to try a different way of settling things."
    against: "Old grievances come out as soon as somebody says “you always”. Nobody can answer so much at once, so you both get defensive and nothing is mended."
    close: "A fresh approach will only work if you both want it. Choose the one thing that matters most, and see whether it can be talked about on its own."
  ideal:
    with: warmth
    why: "Quarrels drag on when each of you is waiting to be proved right."
    for: "You care about {{ they.obj }} more than you care about the point, even when it does not feel that way."
    against: "It is tempting to hold out for the perfect ending, in which you were right all along. That hardly ever comes, and a small difference lasts until bedtime."
    close: "You can care about {{ they.obj }} and still hold your own view. Next time, notice whether you get as fair a hearing as you give."
  means:
    with: openness
    why: "Many of your quarrels are likely to start from the same practical problem."
    for: "You are inventive, and willing to try an odd arrangement if it works better than the usual one."
    against: "When money, time or chores have never been clearly shared out, they come up every day. Each time, one of you can feel taken for granted."
    close: "One new arrangement could spare you a dozen arguments. Pick the subject that comes up most, and agree on a way of handling it for just a fortnight."
