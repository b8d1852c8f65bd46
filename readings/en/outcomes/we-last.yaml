# Whether an existing couple will last or break up. They may be sixteen or married for decades; no reading urges staying or leaving.
slow: true
"yes": "The two of you have what it takes to last."
almost: "You two look likely to last, provided that one weak spot gets attention."
not-yet: "Your future together is still open, and it is for the two of you to shape."
"no": "The cards do not foretell an ending, but they do see something that needs to change."
dated: "Things between you may feel more secure {{ time }}."
early: "A first sign of steadier times together may come {{ time }}."
undated: "The cards put no date on your future together, for better or worse."
open:
  what-ahead:
    out: "The road ahead looks steady for the two of you."
    failed: "The road ahead is still open for you two, with one thing to watch."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt]
      "yes": "The cards think that {{ person.pair }} have what it takes to last."
      lead: "What holds {{ person.pair }} together looks ordinary, daily and fairly strong."
      dated: "The cards see no end date, and expect things to feel more settled {{ time }}."
      who: "The cards see nobody ending it, and the steadying part falls to {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the everyday part of being a couple. Lasting is mostly a matter of asking how the day went, and still wanting to know."
      against: "Against you was {{ card.nom }}, the fear that any difference between you is the beginning of the end. But it {{ deed }}. Couples who last have differences too, and often the same ones for years."
      close: "You can disagree about a good deal, so long as you stay interested in each other. Think of something that {{ person.nom }} did lately that you were glad of, and mention it today."
  failed:
    - helps: [warmth]
      hinders: [silence]
      almost: "{{ person.pair | capital }} could well last, provided that you talk about whatever is worrying you."
      not-yet: "It is too soon to say whether {{ person.pair }} will last, with something still to talk through."
      "no": "The cards foretell no ending for {{ person.pair }}, but they doubt that things can stay just as they are."
      lead: "How things go with {{ person.obj }} seems to hang on a conversation you have not finished."
      dated: "You should know better where {{ person.pair }} stand {{ time }}."
      undated: "The cards put no date on it, since so much depends on what has still to be said."
      who: "No ending is fixed, and the first to speak plainly may be {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You are looking honestly at where this is going, and what you want from it counts for half the answer."
      against: "The risk is {{ card.nom }}, which {{ deed }}: the worry that made you ask. Couples step round such things to keep the peace, and in time find that they have very little floor left."
      close: "You care too much about this to leave the worry unspoken. Get it down to one sentence for yourself first. Then, if it feels safe, choose an unhurried hour and ask how it looks to {{ person.obj }}."
    - helps: [clarity]
      hinders: [doubt, ideal]
      almost: "{{ person.pair | capital }} have a fair chance of lasting, if you turn out to want the same future."
      not-yet: "Whether {{ person.pair }} will last is still being decided, and by both of you."
      "no": "As things stand, the cards cannot promise that {{ person.pair }} will last, though nothing is settled."
      lead: "It turns on whether {{ person.pair }} are hoping for the same thing."
      dated: "It should be clearer {{ time }} whether you are heading the same way."
      undated: "There is no date to give until you both know what you want from it."
      who: "Neither of you is cast as the leaver, but it will take {{ kind }} to raise the question."
      for: "For you is {{ card.nom }}, which {{ deed }}. You are willing to look ahead with your eyes open, when it would be easier to drift."
      against: "{{ card.nom }}, which {{ deed }}, warns that each of you has a picture of the years to come. It is easy to assume that the pictures match, and being fond of each other does not make them."
      close: "You are already looking ahead, so try doing it together. Note three things that you would want to be true in a year, and ask {{ person.obj }} for three. Start with the ones that are on both lists."
details:
  under-age:
    signs: ["i am only? 10|11|12|13|14|15 & older|adult, i am only? 10|11|12|13|14|15 & he|she|<mate> is 18|19|20, i am only? 10|11|12|13|14|15|16|17 & he|she|<mate> is 21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65, i am only? 10|11|12|13|14|15|16|17 & much older, i am only? 10|11|12|13|14|15|16|17 & my teacher|coach|tutor"]
    unless: ["i am <number> years older|younger, i am <number> weeks|months|days|minutes|miles|hours|stone|st|kg|kilos|lbs|pounds|k|grand|percent, older brother|sister"]
    warning: "At your age, this is one for an adult you trust, and the cards will stay out of it."
    note: "Someone older should never ask you for romance, pictures or secrecy. You have done nothing wrong, and a teacher or a children's helpline will listen."
  harm:
    signs:
      - "hit~ me, abus*, threaten*, scared|afraid of him|her, controlling, eggshells, violent"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
      - "he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"
    note: "Being frightened or controlled is never your fault, and it is worth telling someone you trust."
    warning: "Lasting matters less than whether you are safe and well treated."
  separation:
    signs: ["trial separation, wants a divorce|separation, asked for a divorce|separation, wants to separate"]
    unless: ["i want|asked"]
    "yes": "The cards see a real chance for the marriage yet."
    almost: "The marriage may well come through this, though not without changes."
    not-yet: "The cards see nothing final yet."
    "no": "The cards cannot say what {{ person.nom }} will decide, but they do see something that needs to change."
    note: "It is a frightening thing to face, and you are entitled to ask plainly where you stand."
    counsel: "When it feels safe to, ask what {{ they.nom }} would need to be different, and consider having that talk with a counsellor."
    avoid: [failed.ideal, failed.strain, out.steadiness, out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, silence]
          "yes": "There is a real chance for the marriage yet, and {{ person.nom }} may be less decided than you fear."
          lead: "It looks as though {{ person.nom }} wants something to change, and has not settled that it must be divorce."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the trouble being out in the open. People sometimes reach for the largest word they have because smaller ones did not seem to be heard."
          against: "Against you was {{ card.nom }}, the fright, which makes you want to get an answer tonight at any price. But it {{ deed }}, and a calmer conversation should become possible."
          close: "The marriage has its best chance if you can both speak without having to decide on the spot. If it feels safe, ask {{ person.obj }} what has been hardest, and whether a counsellor might help you both to talk."
      failed:
        - helps: [support, steadiness]
          hinders: [silence, strain]
          almost: "The marriage may yet come through, but {{ person.nom }} will need to see that things can be different."
          not-yet: "It does not look as though {{ person.nom }} has finally decided, and the waiting may go on a while."
          "no": "The cards cannot say whether {{ person.nom }} will end the marriage, but things are unlikely to go on unchanged."
          lead: "What {{ person.nom }} decides about the marriage cannot be read here, and you deserve to be told where you stand."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the people who care about you, and who would want to know what you are carrying."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a decision about your life that is not all yours to make. You read every tone of voice for the verdict, and that is exhausting without being informative."
          close: "You cannot decide for {{ person.obj }}, but you need not wait alone or in the dark. Tell one steady friend what is happening. Getting advice on where you would stand is only information, and ends nothing."
  began-as-affair:
    signs: ["started|began as an affair, left his|her wife|husband for me"]
    note: "How you began need not decide how you go on, though trust may take more deliberate work."
    counsel: "Agree that if either of you is ever unhappy, the other will be the first to hear it."
    avoid: [failed.ideal, failed.strain]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "{{ person.pair | capital }} can last, even though it began while there was someone else."
          lead: "For {{ person.pair }}, how honest you are now will count for more than how it started."
          for: "For you is {{ card.nom }}, which {{ deed }}: being able to live in the open. You both know what secrecy costs, and that can make a couple unusually careful about telling the truth."
          against: "Against you was {{ card.nom }}, the thought that what happened once could happen again. It can make a late train seem sinister. But it {{ deed }}, and that unease should fade as the uneventful months add up."
          close: "Trust can be built after a messy beginning, mostly by being where you said you would be. On a calm evening, agree with {{ person.obj }} how either of you would speak up if you were ever unhappy."
      failed:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          almost: "{{ person.pair | capital }} can last, but the way it began still needs talking about."
          not-yet: "It is too soon to say whether {{ person.pair }} will last, while the way it started is still raw."
          "no": "{{ person.pair | capital }} are not doomed by how it began, but lasting will take more trust than there is yet."
          lead: "For {{ person.pair }}, the task is to build the trust that an overlapping start made difficult."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. This relationship has come at a price, and you care about it enough to ask a hard question."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the beginning, and the ex who was part of it. When being together has caused hurt, you can feel obliged to be happy all the time. Ordinary doubts then go unspoken, and grow."
          close: "The relationship stands a better chance if it is allowed bad days like any other. Ask {{ person.obj }} what still weighs from the way you started, and say what would help you feel secure."
  recovery:
    signs: ["met in rehab|recovery|aa|na, both in recovery, both sober"]
    note: "You understand each other as few people could, and it works best when each of you puts your own recovery first."
    counsel: "Each keep your own sources of support, so that neither has to be the other's only one."
    avoid: [failed.ideal, failed.past]
  back-together:
    signs:
      - "got|are|getting back together, second time round|around, stick this time, gave|giving it another go|try|chance, on and off, on again"
      - "stay|last|work this time, our last try, trying again, took him|her back, took me back, second chance, we reconciled, we reunited, round two, back together now"
    unless: ["cheat*, affair"]
    "yes": "The cards see you and {{ person.obj }} making it work this time."
    almost: "It can last this time, provided that the old trouble gets attention."
    not-yet: "It is too soon to tell whether this time will be different."
    "no": "The cards do not foretell another parting, but they do see something that still needs to change."
    note: "Missing each other can bring a couple back, but it takes some real change to keep them there."
    counsel: "Each name the thing that parted you before, and agree what you will do the first time that it shows again."
    avoid: [failed.ideal, failed.strain, out.steadiness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.pair | capital }} have a real chance of making it stick this time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you are choosing. You have each tried life without the other, and neither is here under any illusions."
          against: "Against you was {{ card.nom }}, the memory of how it ended. But it {{ deed }}, so it may hurt less now. You can keep what it taught you, and you would know the signs if they came again."
          close: "This time can be different if the old trouble has really stopped. Write down what you would not go through again with {{ person.obj }}, and let a good friend know what is on the list."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "It could work with {{ person.obj }} this time, if the thing that split you up gets dealt with."
          not-yet: "It is too soon to tell whether this time with {{ person.obj }} is different."
          "no": "The cards would not count on it lasting with {{ person.obj }} unless something has really changed."
          for: "{{ card.nom }}, which {{ deed }}, stands for experience. You have been here before, so you can tell a real change from a good first month."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the reason you parted. Getting back together is such a relief that nobody likes to bring that up, and so it waits where you left it."
          close: "Missing each other brought you back, but it will take more than that to keep you happy. Write down why it ended last time, and beside it what each of you now does differently."
  step-back:
    signs: ["moved too fast, go back to dating, cancelled|canceled|postponed the|our wedding, living apart, separate bedrooms|beds, slow things down"]
    note: "A step back can be a way of keeping a relationship, provided that you both know what the step is for."
    counsel: "Agree what the new arrangement means in an ordinary week, and set a date for asking each other how it feels."
    avoid: [failed.ideal, failed.past, out.steadiness]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, ideal]
          "yes": "It looks as though {{ person.pair }} can come through this step back, and may be better for it."
          lead: "The step back looks like a way for {{ person.pair }} to keep the relationship at a size that fits."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for honesty. It would have been simpler either to pretend or to end things, and instead somebody said what they could really manage."
          against: "Against you was {{ card.nom }}, the idea that a couple must always be going forwards or it is over. Other people's faces do not help. But the card {{ deed }}, and the new arrangement should come to feel less like a demotion."
          close: "A step back need not be a step out, provided that you both know what it is for. Agree with {{ person.obj }} what stays the same, and pick a date to talk about how it is going."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{{ person.pair | capital }} can last through this step back, if you agree on what it means."
          not-yet: "It is too soon to tell whether this step back will steady things with {{ person.obj }}."
          "no": "No ending is foretold, but stepping back will not by itself mend things with {{ person.obj }}."
          lead: "Where {{ person.pair }} go from here depends on the reason behind the step back."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The relationship has been changed and not ended, so there is something in it that is still wanted."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the terms that nobody has spelt out. One of you may think of this as a pause and the other as how things will be. Both are then too careful to ask."
          close: "What you have kept stands a better chance if neither of you is guessing. Ask {{ person.obj }} what would be different in six months if this worked, and be honest about whether that would be enough for you."
  opposites:
    signs:
      - "opposites, nothing in common, so|too|very different, vote differently, different politics|religions|faiths"
      - "want different things, chalk and cheese, different cultures|backgrounds|values|worlds|views, disagree on|about, interfaith, night and day"
    note: "Couples can differ about a remarkable number of things, so long as neither looks down on the other for it."
    counsel: "Pick the difference that causes most friction, and hear each other out without trying to win."
    avoid: [failed.strain, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          "yes": "{{ person.pair | capital }} can last, even though you see so many things differently."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you agree on without noticing, such as how to treat a guest and who gets up when the other is ill. Daily life is mostly made of that."
          against: "Against you was {{ card.nom }}, the feeling that every difference has to be settled. But it {{ deed }}, and some can simply be left. Hardly anyone has ever been converted over dinner."
          close: "You can go on differing for years, provided you keep your respect for each other. Agree with {{ person.obj }} on one subject that stays away from the table, and make time for something you both enjoy."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, ideal]
          almost: "{{ person.pair | capital }} can last despite your differences, if neither looks down on the other for them."
          not-yet: "{{ person.pair | capital }} have not yet found a comfortable way to be so different."
          "no": "Your differences could wear {{ person.pair }} down if they keep coming between you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Something has held two very unlike people together so far, and it is worth knowing what."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the slide from “I don't see it that way” to “How can you be like that?” A couple can stand any amount of the first and very little of the second."
          close: "You do not need to be alike, but you do both need to feel respected. On a calm day, tell {{ person.obj }} one thing you admire, and ask that the eye-rolling stop on both sides."
  still-together:
    names:
      the holiday: "holiday|vacation|trip & still be together, holiday|vacation|trip booked, our first? vacation, first holiday, holiday together"
      Christmas: "together by|at christmas|xmas, make it to christmas|xmas"
      the summer: "together by|in the? summer, make it to the? summer"
      prom: "by|for|at prom"
      "Valentine’s Day": "by|for|on|until|till valentine*"
      "New Year’s Eve": "new years eve, nye"
      your birthday: "by|for|on|until|till my birthday"
      your anniversary: "our ... anniversary"
      Thanksgiving: "by|for|at|until|till thanksgiving"
      Easter: "by|for|at|until|till easter"
      the festival: "by|for|at the festival"
      the concert: "by|for the concert|gig"
      the trip: "by|for the|our trip"
      Halloween: "by|for|at halloween"
    "yes": "The cards see you two still together for {{ it }}."
    almost: "You look likely to be together for {{ it }}, if one weak spot gets attention."
    not-yet: "The cards cannot yet see as far as {{ it }} for you two."
    "no": "The cards foretell no ending before {{ it }}, but they do see something that needs to change."
    note: "A date in the diary can start to feel like a test, when it was only meant to be a pleasure."
    counsel: "Talk over one plan for {{ it }} with {{ they.obj }} this week, and notice whether you both enjoy looking ahead."
    avoid: [failed.past, failed.haste]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, haste]
          "yes": "It looks as though {{ person.pair }} will still be together for {{ it }}."
          lead: "Between now and {{ it }}, {{ person.pair }} look set to grow more settled."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the everyday things you do as a couple, the messages and meals and running jokes. Those are what get two people from one month to the next."
          against: "Against you was {{ card.nom }}, the habit of counting ahead, which turns every cross word into a forecast. But it {{ deed }}, and an off day should soon feel like just an off day."
          close: "You will get to {{ it }} by way of a lot of ordinary weeks, and you two are good at those. Mention something you would like to do together when the time comes."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "It is likely that {{ person.pair }} will still be together for {{ it }}, with a wobble on the way."
          not-yet: "It is too early to promise that {{ person.pair }} will be together for {{ it }}."
          "no": "No break-up is foretold before {{ it }}, but {{ person.pair }} cannot count on simply coasting there."
          lead: "How {{ person.pair }} stand by {{ it }} depends on what gets talked about before then."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. When you look ahead, you look for the two of you, and there is real affection in that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a worry kept private. It is easier to ask whether you will last until a certain date than to say what made you wonder, and meanwhile the date turns into an exam."
          close: "Caring this much will do more good in a conversation than in a countdown. Leave {{ it }} aside for an evening, and ask each other what would make the coming month a happier one."
  affair:
    signs: ["cheat*, affair, unfaithful, infidelity"]
    note: "Some couples rebuild after a betrayal and some do not, and there is no deadline for knowing which you want."
    counsel: "As for trust, work out what you would need to see in order to feel it, and go by that rather than by promises."
    avoid: [out.openness, out.steadiness, failed.silence, failed.ideal, failed.doubt]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "There is a real chance that {{ person.pair }} can last after what came to light, if you both want to."
          lead: "What came to light has shaken things with {{ person.obj }}, but trust can be rebuilt slowly where both want it."
          for: "For you is {{ card.nom }}, which {{ deed }}. The secret is no longer a secret. That is painful, but you can now both talk about the relationship you really have."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the shock of the discovery. It may gradually take up less of each day. Expect it to come back at odd moments, even in the middle of a good evening."
          close: "Trust comes back through many ordinary days of being told the truth, and neither of you owes a quick answer. Write down what you would need to see in the coming months. A counsellor can help with that, alone or together."
      failed:
        - helps: [clarity, support]
          hinders: [past, silence]
          almost: "It is possible for {{ person.pair }} to get past what came to light, but it will be slow work for both."
          not-yet: "It is too soon to know whether {{ person.pair }} will last, with trust still so sore."
          "no": "Things with {{ person.obj }} are unlikely to mend just by carrying on as if nothing had come to light."
          lead: "What happens with {{ person.obj }} depends on whether the broken trust can be talked about honestly."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are not pretending that this was nothing, and whichever way things go, that honesty will help you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a hurt that is still open. After such a discovery, one person often needs to go over it again just when the other most wants it finished. Even a phone buzzing can start it all afresh."
          close: "You do not have to know the ending while trust is this raw. Find someone outside the relationship, perhaps a counsellor, with whom you can work out what you want as well as what you fear."
  baby:
    signs: ["baby, newborn, twins, toddler, pregnan*"]
    note: "Hardly any couple is at its best when short of sleep, and that stage does pass."
    counsel: "Agree how you will share the nights, so that each of you gets one proper rest a week."
    avoid: [out.openness, failed.past, failed.doubt]
    "yes": "The cards see you two coming through the baby years together."
    almost: "You two look likely to come through the baby years, with some hard weeks on the way."
    not-yet: "How a baby changes you as a couple is still for the two of you to shape."
    "no": "The cards foretell no ending, but life with a baby will ask a lot of you both."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "The cards see {{ person.pair }} coming through the baby stage together."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being on the same side. For a while, love mostly looks like “you sleep, I'll go”, and that counts."
          against: "Against you was {{ card.nom }}, the tiredness that can make you hate someone for breathing peacefully. But it {{ deed }}. Hardly any couple is at its best on broken nights, and the nights do mend."
          close: "Being on the same side is easier when you have both slept. Share out the nights while it is still daylight, and take up the next offer of help that comes your way."
      failed:
        - helps: [warmth, support]
          hinders: [strain, silence]
          almost: "You should come through the baby stage as a couple, though with some sharp words on the way."
          not-yet: "It may be a good while before {{ person.pair }} feel like a couple again as well as parents."
          "no": "The cards foretell no ending, but a baby will not bring you closer unless the load is shared."
          for: "{{ card.nom }}, which {{ deed }}, is your care for the relationship, at a time when it is last in the queue for attention."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the contest over who is more tired. Each of you sees everything that you do yourself, and sleeps through half of what the other does."
          close: "You will be kinder to each other when you both get some rest. Agree on who is off duty when, and ask someone to take the baby for two hours while you eat a meal sitting down."
  empty-nest:
    signs:
      - "kids have gone|left, kids|children leave|go|move, empty nest, retire*"
      - "youngest leaves|left|goes|moves, kids|children have moved|grown|flown, kids|children are gone|grown, empty nester~"
    note: "When the days suddenly empty, a couple has to meet again, which can be awkward at first and then rather nice."
    counsel: "Ask {{ they.obj }} how {{ they.nom }} would spend an ordinary Tuesday once the time is all your own, and give your own answer too."
    avoid: [failed.haste, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "{{ person.pair | capital }} look set to stay together, and to enjoy the quieter years ahead."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the liking that was there before life got so busy. It has been living on scraps of time, and may do very well on full meals."
          against: "Against you was {{ card.nom }}, the fear of facing each other across the table with nothing to say. But it {{ deed }}, and the strangeness should be brief. Any couple needs a while to get used to so much of each other."
          close: "You two can get to know each other again, and it may be fun. Ask {{ person.obj }} to name one thing to do together and one to do apart when there is time, and offer yours."
      failed:
        - helps: [steadiness, warmth]
          hinders: [silence, ideal]
          almost: "{{ person.pair | capital }} should be all right in the next stage of life, after an unsettled start."
          not-yet: "{{ person.pair | capital }} have some talking to do before you can be sure of the years ahead."
          "no": "{{ person.pair | capital }} could drift when the days get emptier, unless you plan for them together."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have made the busy years work between you, and you are thinking ahead to the next ones."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: two private pictures of the future. While there is a timetable to follow, nobody compares them. Then one of you turns out to have meant travel, and the other tomatoes."
          close: "You will manage the change better if neither of you is surprised by it. Each describe an ordinary Tuesday as you would like it to be, and try out with {{ person.obj }} whatever appears in both."
  counselling:
    signs:
      - "counsel*, therapy, therapist"
      - "couples retreat|course|workshop|coach*, marriage guidance"
    note: "Counselling cannot decide it for you, but it gives you both an hour in which everything can be said and heard."
    counsel: "Before you see the counsellor, write down the one thing that you most want understood, and say it early in the hour."
    avoid: [failed.ideal, out.openness]
    whole:
      out:
        - helps: [openness, support]
          hinders: [silence, past]
          "yes": "Counselling has a good chance of helping {{ person.pair }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being willing to sit down together and be honest. With a third person listening, people often get to the end of a sentence for the first time in months."
          against: "Against you was {{ card.nom }}, the old argument that you both know by heart. But it {{ deed }}, and it may go differently now. A counsellor can stop you at the exact place where it always goes wrong."
          close: "You two may hear each other better with some help. Write down what you most need from {{ person.obj }}, and if it is hard to say together, ask to be seen alone."
      failed:
        - helps: [openness, support]
          hinders: [past, delay]
          almost: "Counselling can help {{ person.pair }}, provided that you can both speak freely there."
          not-yet: "{{ person.pair | capital }} will need more than a few sessions to know whether counselling is working."
          "no": "Counselling alone will not mend things for {{ person.pair }}, unless something changes at home too."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are prepared to get help, and whatever comes of it you will understand more than you do now."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: habits that took a long time to form. The counsellor gets one hour a week, and the habits get all the others."
          close: "The sessions can show you what to change, but you both have to try it in between. Agree with {{ person.obj }} on one thing to practise each week. If there is something you cannot say in the room, ask to be seen alone."
  need-to-talk:
    signs:
      - "need~ to talk, he|she wants to talk, one beds, looking at flats|apartments, took our pics|photos, deleted our, acting distant|weird|off, been distant, meet for a chat, time to think, moved his|her stuff|things, stopped saying|kissing"
      - "breakup coming, break up coming, joking about breaking up, about to break up with me, we have to talk, can we talk, not deserve me, beginning of the end"
    note: "It would set anyone's mind racing, but only {{ person.nom }} can tell you what is behind it."
    counsel: "When you are both free to talk, say what set you worrying, ask what it meant, and hear the whole answer."
    avoid: [out.openness, failed.ideal, failed.past, failed.strain]
    "yes": "This does not look like the beginning of the end."
    almost: "This is probably not the end, though something does need talking about."
    not-yet: "The cards see nothing decided yet."
    "no": "The cards do not foretell an ending, but something may well be on {{ person.its }} mind."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "It does not look as though {{ person.nom }} is about to end things."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It shows that there is still care between you. A person can be restless or bothered about something and have no wish to lose you over it."
          against: "Against you was {{ card.nom }}, the dread that fills in whatever has not been explained. It {{ deed }}, so the suspense should not last. By now you have probably been through the break-up several times on your own."
          close: "The real talk is likely to be gentler than the ones in your head. When you both have time, ask what is going on, and hear the whole answer before you reply."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, doubt]
          almost: "This need not be a break-up, though {{ person.nom }} may have something hard to say."
          not-yet: "It is too soon to know whether {{ person.nom }} is thinking of ending things."
          "no": "The cards do not foretell a break-up, but something serious may be on {{ person.its }} mind."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for keeping your head. You have noticed something and are taking it seriously, and you can manage a conversation even with your stomach in a knot."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is whatever has not been said yet. With only a hint to go on, anybody assumes the worst, and then everything starts to look like evidence."
          close: "You cannot answer something until you have heard it. Ask for a proper time to talk, and do not try to get it out by text. Have a friend ready to ring afterwards, whichever way it goes."
  open:
    signs: ["opened the|our, open marriage|relationship, poly*"]
    note: "An arrangement like that works only while you both want it, and you are allowed to ask for it to be looked at again."
    counsel: "Set an evening for going over the open arrangement together, and bring one thing that would help you feel more secure in it."
    avoid: [failed.ideal, failed.strain, failed.past]
  came-out:
    signs: ["came out, nonbinary, non binary, transition*, trans, he|she is bi|bisexual"]
    note: "You are both learning something new, and it is all right for love and uncertainty to share the house meanwhile."
    counsel: "As you both get used to the news, keep a regular hour for questions, and let “I don't know yet” count as an answer."
    avoid: [failed.past, failed.ideal, out.warmth]
  distance:
    signs: ["long distance, ldr, abroad, semester in, deploy*, moving away, different uni*|college~|cities|countries, miles"]
    note: "Distance is easiest on couples who know when they will next meet, and roughly when the distance will end."
    counsel: "As for the time apart, agree what each of you expects while it lasts, and put your next meeting in both diaries."
    avoid: [failed.past, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, delay]
          "yes": "It looks as though {{ person.pair }} will last, even with the distance."
          lead: "Time apart will be hard on {{ person.pair }}, but it looks like something you can get good at."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the habit of telling each other the little things. Couples stay close on what they had for lunch, and that can be sent from anywhere."
          against: "{{ card.nom }} is the fear of being crowded out by a life you cannot see. It {{ deed }}, so a missed call should come to feel like just a missed call."
          close: "The miles matter much less when you both know when you will next be together. Agree a rough date with {{ person.obj }}, and a way of keeping in touch that will still work in a busy week."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, strain]
          almost: "There is a good chance that {{ person.pair }} will last the distance, if you know when it ends."
          not-yet: "It is too soon to say how {{ person.pair }} will manage so much time apart."
          "no": "The distance could wear on {{ person.pair }} if you leave keeping close to chance."
          lead: "For {{ person.pair }}, the hard part of being apart is likely to be the long gaps between visits."
          for: "You have {{ card.nom }}, which {{ deed }}. It is how much you want this to last, and you would not mind the miles otherwise."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the long stretch between one goodbye and the next hello. One of you is free just when the other is tired. A cross word that a hug would have settled can last for days by text."
          close: "Missing each other is easier with a day to count down to. Talk with {{ person.obj }} about when you can next be in the same place, and how long you each expect the distance to go on."
  money:
    signs:
      - "money, bankrupt*, redundan*, debt~, tight months, laid off, lost|losing his|her|my job, unemployed"
      - "we are broke|skint, bills, cost of living, finances, financial*, out of work, behind on ... rent|mortgage, foreclos*"
    note: "Money trouble is hard on any couple, and it does least harm when both of you can see all the figures."
    counsel: "As for the money, give it one fixed hour a week with everything on the table, and keep it out of the other evenings."
    avoid: [out.openness, failed.ideal, failed.doubt]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [means, strain]
          "yes": "{{ person.pair | capital }} look strong enough to come through the money trouble together."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything between you that never depended on a bank balance, such as knowing how to make each other laugh on a bad day."
          against: "Against you was {{ card.nom }}, the worry about money. It {{ deed }}, so its grip on you both should loosen. A bill weighs less when you can both see it and both have a say."
          close: "Money is easier to face when you are both on the same side of the table. Choose a calm half hour to look at the real figures together, agree on one thing to do, and then have supper."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, silence]
          almost: "{{ person.pair | capital }} can get through this, if you can talk openly about the money."
          not-yet: "It is too soon to say how {{ person.pair }} will come through, with the money still unsettled."
          "no": "Money could wear {{ person.pair }} down if nothing changes, though no ending is foretold."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. With money on your mind, it is still the relationship you ask about, and that shows what you value."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the way money gets into everything. When the big figure is too hard to discuss, a couple can end up falling out over a takeaway."
          close: "Caring for each other will not pay the bills, but it can get you talking about them. Put what comes in, what goes out and anything owed on a single page. If it is too hard to read together, a free money adviser can help."
  in-laws:
    signs:
      - "his|her|my mother|mum|mom|family|parents, in law~"
      - "his|her dad|father|sister|brother hates|disapproves|dislikes|meddles, my dad|father hates|disapproves|dislikes, inlaws, mil"
    note: "Couples can stand a good deal from relatives, as long as each feels that the other is on their side."
    counsel: "As for the family, agree one limit between yourselves, and let whichever of you is related to them be the one to explain it."
    avoid: [out.openness, failed.ideal, failed.doubt]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, strain]
          "yes": "{{ person.pair | capital }} look strong enough to last, whatever the family gets up to."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you both. It stands for being a team. A couple can stand a great deal from relatives as long as they can catch each other's eye across the table."
          against: "Against you was {{ card.nom }}, the pull of family and its expectations. But it {{ deed }}, and the pressure should ease. Relatives can have their opinions without having the last word."
          close: "There is room for the family, so long as the two of you decide things first. Agree with {{ person.obj }} on one matter that stays yours alone, and let each of you explain it to your own side."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{{ person.pair | capital }} can get through this, if you agree where the family's say ends."
          not-yet: "{{ person.pair | capital }} have to settle the family question before things will feel secure."
          "no": "Family pressure could wear {{ person.pair }} down if no limits are ever set."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about the life you have as a couple, and wanting to protect it is not selfish."
          against: "Against you is {{ card.nom }}, which {{ deed }}: divided loyalty. Whoever is in the middle tends to agree with the last person who spoke, and so everybody ends up feeling second."
          close: "You need not make anyone choose, but you do need to know that your wishes count. Leave the relatives' faults out of it, and ask {{ person.obj }} for one definite thing, such as being consulted before the family is given an answer."
  young:
    signs:
      - "first love~, high school, graduation, sixth form, college, uni, after exams, too young"
      - "moving|changing schools, different schools|unis|universities|colleges, university, senior year, a levels, gcses, fail the year, school sweetheart~, gap year, freshers"
    note: "Life changes quickly in these years, and the couples who last make room for each other's plans."
    counsel: "Talk about what each of you wants from next year, and look for the place where the two plans meet."
    avoid: [failed.past, failed.haste, out.warmth]
    failed:
      others:
        with: clarity
        why: "What happens to other young couples does not decide what happens to you."
        for: "You know this relationship from the inside, including how you treat each other in a week of deadlines."
        against: "Other people's predictions are the trouble. Hear often enough that couples split up when their studies move on, and you start watching for it."
        close: "So go by what you know at first hand. Tell {{ they.obj }} one thing that you hope you will still be doing together next year."
      silence:
        with: warmth
        why: "Much depends on whether you talk about next year before it arrives."
        for: "You care about {{ they.its }} plans as well as your own, and that makes them easier to discuss."
        against: "Saying nothing about what comes after the last term is the risk. Each of you may take the other's quiet to mean that something has been decided."
        close: "A fond question is better than a guess. On a day with no exam in sight, ask how {{ they.nom }} would like next year to look."
      doubt:
        with: openness
        why: "Neither of you can know yet what life after your studies will be like."
        for: "You have room for new friends and new places, and can let {{ they.obj }} have them too."
        against: "Doubt about next year can spoil this one. Every busy week or new name starts to look like the beginning of the end."
        close: "So let the changes come one at a time. Plan something together for the next holidays, and look no further ahead until then."
    "yes": "The cards see you two lasting into the next stage of your lives."
    almost: "You two look likely to last, if you plan together for the changes ahead."
    not-yet: "The next stage is still open, and it is for the two of you to shape."
    "no": "The cards foretell no break-up, but the next stage will take some planning."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "{{ person.pair | capital }} have a good chance of lasting through your studies and beyond."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you are friends as well, the sort who want to hear about each other's day even when your days stop matching."
          against: "Against you was {{ card.nom }}, the common wisdom that young couples never last. It {{ deed }}, and you can stop taking other people's break-ups personally."
          close: "The young couples who do last are mostly the ones who stay interested in each other's news. Ask {{ person.obj }} what is most exciting about the next year or two, and be glad of the answer, including the parts without you in them."
      failed:
        - helps: [warmth]
          hinders: [silence, others]
          almost: "{{ person.pair | capital }} could well last, if you plan for the changes that come with each new term."
          not-yet: "It is too soon to say whether {{ person.pair }} will last past graduation, with so much still to change."
          "no": "{{ person.pair | capital }} may find the next big change hard, though that need not mean a break-up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that what you feel is real. Nobody has to reach a certain age or finish a course before it counts."
          against: "The test is {{ card.nom }}, which {{ deed }}. It stands for the changes ahead. Studying puts a couple in the same place without any effort, and then reshuffles the hours, the addresses and the friends without asking."
          close: "What you feel can outlast the changes, if you both make time on purpose. Sit down with {{ person.obj }} and sketch an ordinary week a year from now, with room in it for each other and for your own plans."
  pressure:
    signs:
      - "residency, night shifts, long hours, renovat*, refit, the move, ivf, cancer, illness, depress*, grief, stressed, rough patch"
      - "tax|busy season, rough|bad|rocky patch, hard|tough|rough year|time|times|stretch, newborn, new baby, sleepless nights, deployment, deployed, burnout, burnt out, bereave*, miscarriage, his|her|my phd, caring for"
    note: "A hard stretch shows a couple at their most tired, so it is a poor guide to the years ahead."
    counsel: "Until this is over, keep one meal a week at which you talk about anything else."
    avoid: [out.openness, failed.past, failed.ideal]
    failed:
      strain:
        with: support
        why: "A great deal depends on how much of the load you two carry alone."
        for: "There are probably people who would cook a meal or take on an errand if they knew that it would help."
        against: "Sheer tiredness is the danger. When the days use up all your patience, you each come home to whatever the other has left."
        close: "So let somebody else carry a little until this is over. Ask for one favour this week, and spend the time it saves with {{ they.obj }}."
      silence:
        with: warmth
        why: "Couples under pressure can lose touch without ever falling out."
        for: "You still care how {{ they.its }} day went, even when your own has been long."
        against: "Silence creeps in at times like this. Each of you spares the other one more worry, until you talk only about arrangements."
        close: "A little of that care, said aloud, keeps you in touch. Take ten minutes tonight to ask what has been hardest, and give your own answer too."
      haste:
        with: steadiness
        why: "The middle of a hard stretch is a poor place from which to judge the whole relationship."
        for: "You can remember how you two were before this began, and hold one bad week up against it."
        against: "Haste is the risk. At the end of a long day, “I can't go on like this” is easily heard as “I can't go on with you”."
        close: "So give the big question a calmer day. Pick a date when things should be lighter, and take stock together then."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain]
          "yes": "{{ person.pair | capital }} should get through this hard stretch, and still be a team at the end of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows two people on the same side. You are asking how to get through this together, and that is how people talk about a trouble they share."
          against: "Against you was {{ card.nom }}, plain tiredness. It leaves little over for each other, though it is no excuse for unkindness. But the card {{ deed }}, so the pressure should begin to lift."
          close: "You can outlast a rough patch if you are both still treated well in it. Agree with {{ person.obj }} on half an hour, soon, in which nothing gets organised or solved, and eat something nice together."
      failed:
        - helps: [warmth]
          hinders: [strain, delay]
          almost: "{{ person.pair | capital }} can probably get through this, though it will take more than waiting for it to end."
          not-yet: "The hard stretch has a way to run, and it is too soon to judge {{ person.pair }} by it."
          "no": "{{ person.pair | capital }} may struggle if you keep up this pace, though that need not mean a break-up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for how the two of you are on a good day. You know what you are missing, and that is worth a lot."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the habit of putting each other off until things calm down. The date keeps moving, and meanwhile you only meet when you are both worn out."
          close: "You need a little of the good times now, without waiting for the hard stretch to end. Pick one thing you used to enjoy together and ask {{ person.obj }} about a twenty-minute version. If even that will not fit, you have found what to talk about."
  second-time:
    signs:
      - "second|third marriage, divorce no|number, been burned|burnt|divorced, both divorced, divorce support"
      - "remarried, remarry*, married before, second|third husband|wife, we are both divorcees, after my divorce"
    note: "Where there has been a divorce before, worry comes quickly, but an earlier ending does not decide this one."
    counsel: "Tell each other one thing that you mean to do differently this time, and ask in a month how it is going."
    avoid: [failed.ideal, failed.strain]
    failed:
      past:
        with: clarity
        why: "It matters less that a marriage ended than what was learnt from it."
        for: "You are looking at this with your eyes open, and can tell a real pattern from a passing likeness."
        against: "The past is the difficulty. Whatever went wrong in an earlier marriage can turn up again, as a habit or simply as a fear."
        close: "So look at that history together. Ask what each of you would do differently now, and notice whether you both have an answer."
      doubt:
        with: steadiness
        why: "Promises reassure less when you know that they can come undone."
        for: "You can let trust build slowly, out of ordinary weeks in which you each do what you said."
        against: "Doubt comes easily after a divorce, whoever's it was. One cold evening can feel like the start of the same story."
        close: "So judge this relationship on its own record. Look back over the last three months, and count only what happened between you two."
      silence:
        with: warmth
        why: "This time, much depends on saying things while they are still small."
        for: "You want this one to be good for you both, and that will come through even in a complaint."
        against: "Keeping quiet is the temptation. With one divorce already in the story, any grievance can seem too dangerous to mention."
        close: "Said kindly and early, most of them are quite safe. Agree on a regular walk when either of you may bring something up."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.pair | capital }} have a good chance of lasting, and an earlier divorce does not decide it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for experience. Where there has been a divorce, nobody imagines that a relationship looks after itself, and trouble gets recognised while it is small."
          against: "Against you was {{ card.nom }}, the fear of history repeating. But it {{ deed }}, and the past should loom less. After one ending, an ordinary sulk can sound like the start of another."
          close: "What was learnt the hard way can protect what you have now. Swap with {{ person.obj }} one thing that each of you would do differently from last time, and agree to speak up when you see it starting."
      failed:
        - helps: [clarity, openness]
          hinders: [past, silence]
          almost: "{{ person.pair | capital }} can last, if the lessons of the last marriage have really been learnt."
          not-yet: "It is too soon to say that {{ person.pair }} are clear of what went wrong before."
          "no": "Old patterns could trouble {{ person.pair }} if they go unexamined, though no divorce is foretold."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have your eyes open, and you know that love alone does not settle everything."
          against: "Against you is {{ card.nom }}, which {{ deed }}: luggage from before. A new partner changes the faces, but people tend to bring along their old way of quarrelling."
          close: "This relationship can go differently if the past can be talked about honestly. Ask {{ person.obj }} what {{ they.nom }} learnt from the last ending, and offer your own answer. Listen for something more than what the ex got wrong."
  age-gap:
    signs:
      - "younger, older, age gap"
      - "age difference, half my|his|her age, twice my|his|her age, years apart, years between us, years my|his|her senior|junior"
    note: "An age gap tends to interest other people more than it does the couple, who have ordinary things to get on with."
    counsel: "As for the years between you, compare what you each want from the next ten, and start with whatever is on both lists."
    avoid: [failed.past, failed.haste, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "If you are both adults, the cards do not see age coming between you and {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for getting on from day to day. Laughing at the same things matters more at breakfast than having grown up with the same television."
          against: "Against you was {{ card.nom }}, the arithmetic, in which you work out how old everyone will be in ten years. But it {{ deed }}. The sum matters less when both of you are grown and have an equal say."
          close: "Between adults, age matters less than how you treat each other, and it should never need keeping secret. Next time the numbers bother you, talk them over with someone who has known you for years and wants the best for you."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          almost: "If you are both adults, {{ person.pair }} can last, though age is something you will need to talk about."
          not-yet: "It is too soon to know how much age will matter between you and {{ person.obj }}."
          "no": "The cards cannot promise a future with {{ person.obj }}, and the worry about age deserves a proper hearing."
          for: "{{ card.nom }}, which {{ deed }}, stands for your own judgement. You have noticed that age may matter, and you do not have to be talked out of asking."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the talk that “age is just a number” can put off. The older person often has more money, more experience and more say, and may want different things from the next ten years."
          close: "Your judgement will work best with a second opinion. Picture the life you want five years from now, and talk it over with an adult you trust, outside the relationship, who knows both your ages."
  record:
    signs: ["never had a ... longer, longest relationship, always leave~|end~, track record"]
    note: "Earlier relationships ended for their own reasons, and they set no time limit on this one."
    counsel: "If there is a date that you dread reaching, plan something pleasant for the week after it, and let the day itself go by."
    avoid: [failed.past, failed.strain, failed.haste, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "{{ person.pair | capital }} can last, whatever happened in the relationships before this one."
          lead: "{{ person.pair | capital }} have a fair chance of breaking the pattern that earlier relationships set."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have spotted the pattern, and that makes it much easier to catch early. Besides, none of those other relationships had the two of you in it."
          against: "Against you was {{ card.nom }}, the track record, which can make a quiet evening look like the beginning of the end. But it {{ deed }}, so you should find yourself counting less."
          close: "Go by how you treat each other now, since that is better evidence than any ex. Suggest something to {{ person.obj }} for a couple of months ahead, and enjoy having it in the diary."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, silence]
          almost: "{{ person.pair | capital }} can outlast the earlier relationships, if you talk about what ended them."
          not-yet: "It is too early to tell whether {{ person.pair }} will break the old pattern."
          "no": "The old pattern could repeat for {{ person.pair }} if nothing is done differently, but it does not have to."
          lead: "For {{ person.pair }}, much depends on what happens at the point where past relationships ended."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want this one to be different, and you are looking at the history with your eyes open."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: old habits. Relationships often end at the same stage, when the novelty goes and the first real disagreement arrives. Waiting for that is tiring, and it is not a thing you can prevent all by yourself."
          close: "Knowing the track record is most useful when you can both talk about it. Swap answers with {{ person.obj }} to “What would you do differently this time?” Listen for something more than a list of what was wrong with the exes."
  tarot:
    signs: ["the tower, reversed, tarot, psychic, horoscope, three of swords, dream*"]
    note: "No omen has a vote in your relationship, these cards included, though the worry that it stirred is worth a thought."
    counsel: "Leave the omens alone for a fortnight, and go by how you two are with each other over breakfast."
    avoid: [failed.past, failed.strain, failed.haste]
  quarrels:
    signs:
      - "fight~, argu*, row~, bicker*"
      - "squabbl*, quarrel*, falling out, fall out, at each others throats, we keep clashing, butting heads"
    note: "How often a couple quarrels matters less than whether both feel respected during it and close again afterwards."
    counsel: "On a calm day, agree how either of you can call a pause in a quarrel, and when you will come back to it."
    avoid: [failed.silence, failed.ideal, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, haste]
          "yes": "{{ person.pair | capital }} look able to get past the arguing and last."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you both. It is the wish to be close again, which is often there under the crossness long before either person will admit it."
          against: "Against you was {{ card.nom }}, the heat of the quarrel. But it {{ deed }}, and things should cool. When they have, you will see more clearly what happened, and whatever hurt you still counts."
          close: "A couple can survive a quarrel if both take part in mending it. When you are calm, and if you feel safe to, swap one thing that hurt and one thing you each wish you had said."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, strain]
          almost: "{{ person.pair | capital }} can last, if you get to what the arguing is really about."
          not-yet: "{{ person.pair | capital }} have something to mend before you can be sure of lasting."
          "no": "If the hurt is never talked through, it could wear {{ person.pair }} down."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can tell that something is wrong between you, and you care too much to shrug it off."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whatever has not been properly said. A quarrel can stop without being settled. The house goes quiet, someone makes tea, and the sore spot is still there next time."
          close: "You can be willing to talk, but it takes two to settle things. Put what really hurts into a sentence, to share in a calm hour if you choose. If a row ever frightens you, tell someone you trust."
  flat:
    signs: ["through the motions, roommates, flatmates, drift*, spark, bored, grown apart"]
    note: "A flat stretch is not always an ending, and the fact that you mind it shows that something is still alive."
    counsel: "Break the routine once this week with something that neither of you has done before, and notice how the talk goes afterwards."
    avoid: [failed.haste, failed.past, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "{{ person.pair | capital }} look likely to last, and this seems more like a rut than the end."
          lead: "{{ person.pair | capital }} seem to have slipped into a routine, with the fondness still there underneath."
          for: "For you is {{ card.nom }}, which {{ deed }}. You miss the closeness, and people do not miss what they have finished with. Knowing each other this well counts for something, too."
          against: "Against you was {{ card.nom }}, the slow drift into being housemates. Nobody decides on it. You are tired one night, it is convenient the next, and then it is how things are. But the card {{ deed }}, and habits can change back."
          close: "A flat spell need not be the end while there is still affection to work with. Tell {{ person.obj }} about one thing that you used to do together and miss, and suggest a night for it."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, strain]
          almost: "{{ person.pair | capital }} can last, though the spark is unlikely to come back unprompted."
          not-yet: "It is too soon to say whether this is a rut or something more for {{ person.pair }}."
          "no": "The distance between {{ person.pair }} is unlikely to close by itself, though it need not be the end."
          lead: "{{ person.pair | capital }} may have grown distant by degrees, with each waiting for the other to mention it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed the closeness slipping, and you mind, so this has not become indifference."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a polite silence. With no quarrel to make up, there is never an obvious day to raise it. You can discuss the shopping perfectly pleasantly while both wondering whether the other has noticed."
          close: "It matters that you mind, but {{ person.nom }} may have no idea that you do. If it feels right, say “I miss us” on a walk, where talking is easier. The reply will tell you more than watching for signs."
  being-left:
    signs:
      - "dump me, getting|be dumped, leave|leaving me, is he|she leaving, ready to leave, walk out, ending things|it, end it|things, break up with me, want~ to break up, thinking of leaving, call it off"
      - "break|breaking up with me, finish with me, ditch me, will he|she leave, get my heart broke|broken, is he|she going to leave, walk away from me, give up on me|us"
    "yes": "The cards do not see {{ person.obj }} heading for the door."
    almost: "{{ person.nom | capitalize }} looks likely to stay, though something needs talking about."
    not-yet: "The cards see nothing decided in {{ person.its }} mind."
    "no": "The cards cannot read {{ person.its }} plans, but they do see something that needs talking about."
    note: "Bracing for an ending is exhausting, and makes every quiet evening look like evidence."
    counsel: "At a quiet moment, tell {{ they.obj }} that you have been feeling unsure, and ask how things look from {{ they.its }} side."
    avoid: [failed.ideal, failed.past, failed.strain, out.openness]
    failed:
      silence:
        with: warmth
        why: "Only a conversation can tell you whether there is anything to fear."
        for: "You are asking because {{ they.nom }} and this relationship matter to you, and that is a gentle place to begin."
        against: "Silence is what keeps the fear going. It can feel as though asking would make it happen, so you are left reading faces."
        close: "Asking kindly will not put the idea into anyone's head. Choose an unhurried evening and say, “I have been worried about us. Are you happy?”"
      doubt:
        with: clarity
        why: "Being afraid of a break-up is not the same as being told of one."
        for: "You can separate what {{ they.nom }} actually said or did from what you fear it means."
        against: "Doubt fills in every gap with the worst. A short reply or an early night may mean several things, and it offers you only one."
        close: "So keep to what you really know. Write down the one or two things that started this worry, and ask {{ they.obj }} about those."
      strain:
        with: support
        why: "Whether {{ person.nom }} will stay is too heavy a question to carry by yourself."
        for: "You have a place in other people's lives that does not depend on the answer."
        against: "It is a strain to be on your best behaviour for fear of being left. There is no room in it to ask whether you are happy yourself."
        close: "So take the worry to someone who is on your side. Tell one friend this week, and work out together what you want to ask {{ they.obj }}."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt]
          "yes": "{{ person.nom | capital }} does not look to be leaving you, however it feels just now."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything between you that is carrying on as usual. Those things are easy to overlook when you are worried, because they make no noise."
          against: "Against you was {{ card.nom }}, the dread of being left. Once you are listening for a goodbye, every short answer sounds like the start of one. But the card {{ deed }}, so the fright should pass."
          close: "Your ordinary days together are better evidence than your fear. You need not ask “are you leaving me?” to get some relief. Tell {{ person.obj }} that you have felt a bit unsure lately, and ask whether everything is all right."
      failed:
        - helps: [support]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is probably not leaving you, but there is something you need to talk about."
          not-yet: "{{ person.nom | capital }} does not seem to have decided to leave, though something may feel unsettled for a while."
          "no": "There is no promising that {{ person.nom }} will stay, but nothing says that a break-up is decided."
          for: "Beside you is {{ card.nom }}, which {{ deed }}. It stands for the people who care about you, and who will go on caring whatever happens."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for not knowing. When something feels different and nobody explains, you fill in the worst reason. People can seem distant for many reasons that are nowhere near goodbye."
          close: "The fear of being left is easier to bear once a friend knows about it. Tell one what you have noticed before you lose a night's sleep over it. When you feel steadier, you can choose whether to ask {{ person.obj }} what is going on."
        - helps: [clarity]
          hinders: [strain, haste]
          almost: "{{ person.nom | capital }} is less likely to leave than you fear, though the worry may take time to settle."
          not-yet: "{{ person.nom | capital }} does not seem to have decided anything, so do not live through a break-up in advance."
          "no": "{{ person.nom | capital }} may have some doubts, but doubts are a long way from leaving."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you can still tell what has really happened from what you are afraid of."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the strain of expecting to be left. That tempts people to be faultless, or to force a break-up just to have it over, and neither tells them what their partner wanted."
          close: "You want an answer tonight, but you will judge better in the morning. Write down what {{ person.nom }} has actually said and done, leave out what you have concluded, and sleep on it before you send anything."
  grow-old:
    signs:
      - "grow old, golden, at 80|90|eighty, till the end, forever, endgame, rest of our lives"
      - "till|until death, for life, happily ever after, happy ending, old and grey|gray, in fifty|forty|50|40 years, a lifetime, until the end, for ever"
    hopeful: "A whole life together is only ever made a day at a time, and wanting it is a good part of the work."
    doubtful: "Nobody can see a whole lifetime ahead, and long partnerships all have stretches when it looked uncertain."
    counsel: "Tell {{ they.obj }} one thing that you hope you two will still be doing at eighty, and do it this week."
    avoid: [failed.strain, failed.haste, failed.past]
    failed:
      ideal:
        with: warmth
        why: "Staying together for life is mostly a matter of how you spend the unremarkable days."
        for: "You are fond enough of {{ they.obj }} to want all those years, which is the right way to begin them."
        against: "A perfect picture of lifelong love can get in the way. Beside it, a dull month looks like a fault, though every golden wedding has dozens behind it."
        close: "So look after the life that you share now. Start one small habit together that you could still keep at eighty."
      doubt:
        with: steadiness
        why: "For ever is something that you two can only find out by living it."
        for: "You can keep a small promise, and the long ones are made of nothing else."
        against: "Doubt wants a guarantee for the whole of your lives. No couple has ever had one, and looking for it can make a good year feel unsafe."
        close: "So promise each other something that you can see the end of. Make one plan for this time next year, and keep it."
      silence:
        with: openness
        why: "You will both change over the years, and lasting depends on keeping up with each other."
        for: "You are curious about who {{ they.nom }} will become, as well as fond of the person you know."
        against: "What goes unsaid is the risk. Two people can both mean to stay for life, and have quite different lives in mind."
        close: "So put that curiosity to use. Ask {{ they.obj }} to describe a good day thirty years from now, and then describe yours."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "{{ person.pair | capital }} have every chance of growing old together, and still being glad of the company."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure you take in each other when nothing much is happening. A lifetime is mostly made of such days."
          against: "Against you was only {{ card.nom }}, the sheer size of the word “forever”, which can make any cross afternoon look like an omen. It {{ deed }}, so that unease should lift."
          close: "If you enjoy an ordinary day together, forever can look after itself. Tell {{ person.obj }} one thing you hope you will both still be doing when you are very old, and then do it this weekend."
      failed:
        - helps: [warmth]
          hinders: [ideal, silence]
          almost: "{{ person.pair | capital }} could well grow old together, if you keep up with how each of you changes."
          not-yet: "It is too soon to promise forever with {{ person.obj }}, so talk about the next few years first."
          "no": "Love alone may not see {{ person.pair }} into old age, though nothing here says that it ends."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for real love. When you picture yourself old, you want this person in the other chair."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It is the assumption that you are both picturing the same future. People go on changing at every age, and can want something new without ever mentioning it."
          close: "If you want to grow old together, it is worth checking now and then what you each have in mind. Ask {{ person.obj }} what a good day five years from now would look like, then describe yours."
  divorce:
    signs:
      - "divorce, marriage, married, husband, wife"
      - "hubby, spouse, newlywed~, our vows"
    note: "Many long marriages have been through a time when this question came up."
    counsel: "Ask {{ person.obj }} what one change would make the marriage happier this year, and have your own answer ready."
    failed:
      silence:
        with: warmth
        why: "Much depends on whether the two of you can talk about the marriage itself."
        for: "You care about the marriage, and that will come across when you talk about it."
        against: "Silence is the difficulty. Married people can discuss meals and bills every day, and never get to the thing that is worrying one of them."
        close: "So begin with what you want to keep. Tell {{ person.obj }} one thing that you value in your life together, and then one that troubles you."
      strain:
        with: support
        why: "A marriage is hard to judge while you are worrying about it alone."
        for: "Help is there to be had, from a friend who will not take sides or from a couples counsellor."
        against: "It is a strain to live with a question like this. It is there at breakfast and at bedtime, and leaves you too tired to think."
        close: "So do not carry it alone. Find an hour with someone like that, and talk about what you need from the marriage."
      doubt:
        with: clarity
        why: "The question is which of your differences the marriage has room for."
        for: "You know {{ they.obj }} well, and can tell what you could happily live with from what you could not."
        against: "Doubt makes one worry spread over everything. Soon the whole marriage is on trial, and there is nowhere to start."
        close: "So bring it down to something that two people could discuss. Finish the sentence “I would feel surer of us if…”, and try it on {{ they.obj }}."
    whole:
      out:
        - helps: [steadiness]
          hinders: [strain, doubt]
          "yes": "Your marriage{% if known %} to {{ person.obj }}{% endif %} looks strong enough to last, and to be a happy one."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all you know about each other, down to which silences need attention and which only need supper."
          against: "Against you was {{ card.nom }}, the strain of not knowing where your marriage stands. But it {{ deed }}, which suggests that things will get clearer. Whatever made you ask still deserves a hearing."
          close: "A strong marriage has room for what is worrying you. Put it into words for yourself first. Then, if you feel at ease with {{ person.obj }}, each say what you would most like to keep and what needs to change."
      failed:
        - helps: [steadiness]
          hinders: [silence]
          almost: "Your marriage{% if known %} to {{ person.obj }}{% endif %} can last, though it will need some frank talk from both of you."
          not-yet: "It is too soon to say how your marriage{% if known %} to {{ person.obj }}{% endif %} will go, and nothing is decided yet."
          "no": "Your marriage{% if known %} to {{ person.obj }}{% endif %} may have a hard patch ahead, though that need not mean the end."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you take your marriage seriously enough to ask a hard question while there are still choices to be made."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for worrying alone. Two people can each be privately wondering about the future, and go on discussing the shopping for months."
          close: "A question this serious is too much to keep to yourself. Write down what would make you feel sure of your marriage. Then decide who should hear it first, whether {{ person.nom }}, a trusted friend or a counsellor."
        - helps: [clarity, warmth]
          hinders: [strain, others]
          almost: "Your marriage{% if known %} to {{ person.obj }}{% endif %} can probably last, if it is not always the same one who gives way."
          not-yet: "It is too early to tell how your marriage{% if known %} to {{ person.obj }}{% endif %} will stand the strain."
          "no": "Your marriage{% if known %} to {{ person.obj }}{% endif %} may struggle unless the give and take is fair, but no ending is fixed."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you know what a good marriage ought to feel like, and would notice if yours stopped feeling that way."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the strain of fitting two people's wishes into one life. When they pull apart, somebody tends to give in for the sake of peace, and the resentment turns up later."
          close: "You know what a fair marriage looks like, so check that yours has room for you both. List what you could gladly give way on and what you could not. It commits you to nothing, and shows what there is to discuss{% if known %} with {{ person.obj }}{% endif %}."
  reading-signs:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "What you have noticed does not look like a sign that {{ person.nom }} is about to break up with you."
          lead: "The cards read this as something on {{ person.its }} mind, with no break-up planned behind it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the ordinary days you have had together. They count as evidence too, though nobody lies awake going over them."
          against: "Against you was {{ card.nom }}, the dread that turns a remark or a change of habit into a goodbye. But it {{ deed }}. People get restless or unsure of themselves for many reasons that have nothing to do with leaving."
          close: "Your time together tells you more than this one sign does. At an easy moment, tell {{ person.obj }} what you noticed, and ask what was behind it."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is probably not about to leave, but something may need saying between you."
          not-yet: "It is too soon to tell whether {{ person.nom }} is hinting at a break-up."
          "no": "{{ person.nom | capital }} may be feeling unsettled, though that is not the same as deciding to break up."
          lead: "What you noticed may mean that {{ person.nom }} has something to say and has not found the words."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know {{ person.obj }} well enough to notice when something is different, and it is not silly to wonder why."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: whatever is going unsaid. A hint gives you enough to worry about and too little to answer, so you end up holding both halves of the conversation yourself."
          close: "You can see that something has changed, but only {{ person.nom }} can tell you whether it concerns the two of you. If it feels all right to ask, name what you noticed and say, “I wasn't sure how to take that.”"
  different-futures:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.pair | capital }} can stay together, even though you want different things from the future."
          lead: "There looks to be a future with room for what you want and what {{ person.nom }} wants."
          who: "If anyone helps {{ person.pair }} find a future to share, it will be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. This choice hurts because the relationship matters, and that is a strong reason to look for a third plan."
          against: "Against you was {{ card.nom }}, the fear that saying exactly what you want would finish things. Couples can discuss dinner for months to avoid that conversation. But the card {{ deed }}, and the subject is getting easier to raise."
          close: "Wanting different things need not part you while you still want each other. Each write down what you could not give up and what you could bend on, then swap. The two futures may overlap more than you feared."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, ideal]
          almost: "{{ person.pair | capital }} may well last, provided that neither has to give up a whole future for it."
          not-yet: "It is too soon to say whether {{ person.pair }} will last, with your plans still pulling different ways."
          "no": "Staying together will be hard for {{ person.pair }} until there is a plan that you could both live with."
          lead: "What strains {{ person.pair }} is two different futures, and neither of you is wrong to want yours."
          who: "Neither of you has to be the villain, and talking about the future may be easier with {{ kind }}."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You care about this relationship, and you are honest enough to see that your plans do not match."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hope that the other one will come round. If you are both waiting for that, it can pass for peace for a long while. Meanwhile every mention of next year feels like a test of love."
          close: "Caring for each other will not make this decision, but it can make the conversation kinder. Ask what {{ person.nom }} would miss most about that future, and say what you would miss about yours."
  rough-patch:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "This does look like a rough patch, and the two of you have a good chance of getting through it."
          lead: "The cards see {{ person.pair }} coming out of this bad spell gradually, an easier day at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the goodwill that has outlasted the bad days. It may not feel romantic just now, but still minding what becomes of you both counts for a lot."
          against: "Against you was {{ card.nom }}, the tiredness that makes every cross word sound final. But it {{ deed }}. From the middle of a rough patch you cannot see either edge."
          close: "There seems to be enough fondness left to outlast the tiredness. If you both feel like it, take an evening off from discussing the relationship and do something you used to enjoy."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, past]
          almost: "There is a fair chance that {{ person.pair }} will get through this, if something changes besides the mood."
          not-yet: "This rough patch is not over yet, and it is too soon to say how {{ person.pair }} will come out."
          "no": "This rough patch is unlikely to pass by itself, and the two of you may need help with it."
          lead: "Which way things go for {{ person.pair }} depends on whatever keeps bringing the bad days back."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have admitted that things are hard, and it matters to you what happens. That is an honest place to start."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the sore point underneath. A good day comes as such a relief that nobody wants to spoil it by mentioning the problem, and so the problem keeps."
          close: "Caring is a start, but getting through will take one thing actually being different. Work out which change would matter most to you. Share it if that feels safe, or try it out on a counsellor first."
  endgame:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "It looks as though {{ person.pair }} are in it for the long run."
          lead: "The road ahead for {{ person.pair }} looks long, and mostly good fun."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for liking each other as well as being in love. That is the part that is still there on a wet day with nothing in the fridge."
          against: "The only thing against you was {{ card.nom }}, the little superstition that anything this good must have a catch. But it {{ deed }}. Some things are just going well."
          close: "For ever is made of ordinary days, and you two seem to enjoy those. Tell {{ person.obj }} that you asked the cards, and name one small thing you hope you will both still be doing at eighty."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, delay]
          almost: "{{ person.pair | capital }} could well go the distance, with some growing to do on the way."
          not-yet: "It is too soon for any card to promise {{ person.pair }} for ever, though nothing here looks wrong."
          "no": "For ever is not handed to {{ person.pair }} ready made, but you are free to build it."
          lead: "What lies ahead for {{ person.pair }} will be decided a year at a time, by the two of you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are happy enough to want this to go on for good, and you asked with a smile."
          against: "Against you is only {{ card.nom }}, which {{ deed }}: the idea of being meant to be. It is a lovely thought, but it can make the first dull month look like a mistake, when every long love has had dozens."
          close: "Your happiness now is a better start than any guarantee. Ask {{ person.obj }} for a favourite memory of you both so far, and make a plan to do that again."
  small-test:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, haste]
          "yes": "{{ person.pair | capital }} will survive this, and should be telling it as a funny story for years."
          lead: "Expect some heavy breathing and a short silence, with {{ person.pair }} still together at the end."
          for: "For you is {{ card.nom }}, which {{ deed }}: a sense of humour. You are already making jokes about it, and couples in real danger do not usually find themselves this entertaining."
          against: "Against you was {{ card.nom }}, the moment when each of you knows the right way to do something and they are different ways. But it {{ deed }}, and the worst should be somebody saying “fine” in that voice."
          close: "You like each other more than you like being right, if only by a nose. Agree on a silly word that either of you can say to call a truce, and keep biscuits within reach."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, haste]
          almost: "{{ person.pair | capital }} should survive this, though not without one ridiculous argument."
          not-yet: "{{ person.pair | capital }} will laugh about this, but probably not on the same day."
          "no": "Do not expect to get through this with {{ person.obj }} without cross words, though no break-up is foretold."
          lead: "This will test the patience of {{ person.pair }} a good deal more than the love."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know each other well enough to see the trouble coming, and are fond enough to find it funny in advance."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the small thing at the wrong moment. Nobody really minds it that much, but add hunger and a helpful suggestion, and suddenly it is about everything since you met."
          close: "Your affection will be fine as long as the quarrel stays the size of its subject. Make a pact with {{ person.obj }} to ban “you always”, and eat something before you discuss who was right."
  just-engaged:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          "yes": "Congratulations, because the marriage ahead of {{ person.pair }} looks a long and happy one."
          lead: "Ahead of {{ person.pair }} are a busy engagement and then a good, comfortable marriage."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the plain gladness of having chosen each other. Remember how this feels, because couples draw on it for decades, usually while looking for somewhere to park."
          against: "The only thing against you was {{ card.nom }}: the wedding, with its lists and its relatives, which can make two happy people snap about napkins. But it {{ deed }}, and none of that is a sign of anything."
          close: "The wedding is a day, and it is the marriage that you two look well suited to. Each write down why you said yes, swap the notes with {{ person.obj }}, and keep them for your tenth anniversary."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          almost: "{{ person.pair | capital }} look set for a good marriage, with the usual amount of learning on the way."
          not-yet: "It is too early for any card to see the whole marriage, but {{ person.pair }} are starting well."
          "no": "Happy ever after does not come with the ring, but nothing here says that {{ person.pair }} cannot make it."
          lead: "The marriage ahead of {{ person.pair }} will be made mostly of ordinary days, and by the two of you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have each been asked the biggest question there is, in one way or another, and liked the answer."
          against: "Against you is only {{ card.nom }}, which {{ deed }}: the hope that it will always feel like this. There will be tired years as well as shining ones, and it helps not to mistake the first of them for a failure."
          close: "You can enjoy being engaged and still lay something by for those times. Ask a long-married couple you both like what got them through, and keep one evening a week with {{ person.obj }} free of wedding talk."
  early-days:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          "yes": "It is early days, but {{ person.pair }} look like lasting well past the honeymoon stage."
          lead: "The giddy part should give way to something steadier for {{ person.pair }}, and just as good."
          dated: "No end is in sight, and the two of you should be feeling like an old established firm {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fun you are having. That is more than froth, because the jokes and habits you are making now are what a couple lives on later."
          against: "Against you was only {{ card.nom }}, the thought that it is all too new to trust. But it {{ deed }}. Every golden wedding was once three weeks old and had no better evidence than you do."
          close: "You have made a good start, and it needs only more of the same. Begin one small tradition with {{ person.obj }}, something cheap and a bit silly, that you could still be keeping years from now."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, delay]
          almost: "{{ person.pair | capital }} could well last, once you have come through your first proper disagreement."
          not-yet: "It is too early to say how long {{ person.pair }} will last, and nothing here looks wrong."
          "no": "The honeymoon stage will not last for {{ person.pair }}, but what comes after it is still yours to make."
          lead: "Next for {{ person.pair }} comes the part where you find out each other's annoying habits."
          dated: "No ending is foretold, and you should know much better what {{ person.pair }} have {{ time }}."
          undated: "No card can put a length on this, because {{ person.pair }} have hardly begun."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are delighted with each other, and that is exactly what this stage is for."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the shine. It hides the small differences for now, so that when one appears it can seem like the beginning of the end. It is only the beginning of knowing someone."
          close: "Enjoy the newness, and do not be alarmed when it wears. The first time you would rather do something different from {{ person.obj }}, say so cheerfully, and see how well you both survive it."
  someone-better:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} does not look like leaving you for anybody else."
          lead: "{{ person.nom | capital }} seems to be with you for reasons that nobody else could supply."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that is particular to you two, the jokes and the history and the way that you fit. People do not keep a partner as they do a phone, until a newer one comes out."
          against: "Against you was {{ card.nom }}, the comparing. It sets the best of somebody else against the worst that you know of yourself, so you lose every time. But it {{ deed }}, and the fear should quieten."
          close: "You were chosen as yourself, and there is no contest to keep winning. Tell {{ person.obj }} that you get frightened sometimes, without naming any rival, and let yourself believe the reply."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} is likely to stay, though the fear of being replaced may take longer to go."
          not-yet: "Nothing shows that {{ person.nom }} means to leave for somebody else, but you do not feel safe yet."
          "no": "The cards cannot guarantee anybody's future, but they point to no rival for {{ person.obj }}."
          lead: "The fear of losing {{ person.obj }} to somebody else may be a sign that you are short of reassurance."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You love this person, and you are the one whom they are actually with."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for keeping watch. The world will always contain other attractive people, so the shift never ends, and you miss being loved while you are on the lookout."
          close: "You cannot outshine everybody, and being loved does not require it. Work out whether the fear began with something that happened or came with you. Then tell {{ person.obj }} what would help you to feel secure."
  joint-venture:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, means]
          "yes": "{{ person.pair | capital }} look able to take on this venture and still be a couple at the end of the day."
          lead: "The venture should draw {{ person.pair }} closer, provided that it is sometimes made to shut up."
          for: "For you is {{ card.nom }}, which {{ deed }}. You trust each other, which business partners take years to manage. There is also something very attractive about watching the person you love be good at things."
          against: "Against you was {{ card.nom }}, the way that work follows you home. It comes to dinner and then to bed, until somebody says “did you pay that invoice?” in the dark. But it {{ deed }}, and you look able to set limits."
          close: "Your relationship can carry the business if it gets some time off from it. Agree with {{ person.obj }} who has the last word on what, and keep one evening a week when shop talk is banned."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, strain]
          almost: "{{ person.pair | capital }} can survive the venture, but it will need some rules that love never did."
          not-yet: "It is too soon to tell how the venture will suit {{ person.pair }}, until you have had a bad month."
          "no": "The venture is likely to strain {{ person.pair }} unless the money and the roles are agreed."
          lead: "The danger for {{ person.pair }} is less the venture than having nothing left outside it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are putting the relationship first in your thoughts, and somebody has to be its representative at these meetings."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for having everything in one basket. When trade is poor you are both frightened on the same night, and the person you would normally complain to about work is the colleague."
          close: "You can back the venture and still protect the two of you from it. Write down with {{ person.obj }} the most that you would risk, and how either of you could step out without its meaning the end."
  too-good-to-last:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "What you have with {{ person.obj }} looks set to last, and being this happy is no warning sign."
          lead: "Things with {{ person.obj }} should go on being good, and in time feel less frightening."
          for: "For you is {{ card.nom }}, which {{ deed }}: the plain evidence. You are happy together, and that comes from how you treat each other. It is not a run of luck that has to be paid for."
          against: "Against you was {{ card.nom }}, the habit of listening for something to go wrong. But it {{ deed }}, and you should find yourself listening less. The fear turned up because you now have something you would hate to lose."
          close: "This happiness does not need you to stand guard over it. Next time the worry comes, tell {{ person.obj }}, “I'm so happy it makes me nervous.” You may well hear, “Me too.”"
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          almost: "{{ person.pair | capital }} look likely to last, though it will not feel perfect every day."
          not-yet: "It will take more time with {{ person.obj }} before you believe that this can last, and nothing needs to be wrong for that."
          "no": "Things with {{ person.obj }} will not stay perfect, but an ordinary bad day need not be the end of anything."
          lead: "Some ordinary ups and downs lie ahead for {{ person.pair }}, and they are not the disaster you are braced for."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Things are good between you, and that is a fact, whereas the ending is so far only something you have imagined."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: wanting a guarantee. No couple gets one, and while you wait for it, a tired reply or a squabble about dinner can look like the first crack."
          close: "You will feel safer once you have had a few off days together and found each other still there. Until then, when the dread comes, ask yourself whether anything has actually happened, and tell {{ person.obj }} if you could use a hug."
  wants-out:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does not seem to want to break up, or to be looking for a way out."
          lead: "Something may be on {{ person.its }} mind, but it does not look like leaving you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows someone who still counts on your being there, and perhaps takes it so much as settled that it goes unsaid."
          against: "Against you was {{ card.nom }}, the fear that makes every short reply sound like the start of a break-up. Tiredness and money worries produce just the same replies. It {{ deed }}, and the fear should ease."
          close: "You would probably feel better for hearing it from {{ person.obj }}. At an easy moment, say that you have been feeling unsure about the two of you, and give the answer time to come."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably does not want to break up, but may want something between you to change."
          not-yet: "{{ person.nom | capital }} does not seem to have decided anything, about leaving or about what is wrong."
          "no": "{{ person.nom | capital }} may be having doubts, though that is a long way from deciding to leave you."
          lead: "{{ person.nom | capital }} seems unsettled, and may not know yet whether it is about the relationship at all."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to notice when something feels off, and it is reasonable to want to know where you stand."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: whatever is going unsaid. Wanting out and being worn out look much alike from across a room. Meanwhile you are left bracing yourself at every “Can I ask you something?”"
          close: "A real conversation would tell you more than another month of waiting for a break-up. When you feel ready, ask {{ person.obj }} how things have felt between you lately, and have a friend to ring afterwards."
  years-on:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, strain]
          "yes": "{{ person.pair | capital }} look set to be together still, all those years from now."
          lead: "The years ahead should find {{ person.pair }} a little changed, and still side by side."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the everyday part of you as a couple. Years are mostly made of meals, errands and talk about nothing, and it says that you are good company for those."
          against: "Against you was {{ card.nom }}, the worry that you will both be different people by then. You will, of course. But it {{ deed }}, which suggests that you change within sight of each other."
          close: "Enjoying an ordinary week together is the best sign there is for the years to come. Ask {{ person.obj }} what a good Sunday would look like that far ahead, and try some of it this month."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.pair | capital }} may well be together all those years on, after some rethinking along the way."
          not-yet: "Those years are still too far off to call for {{ person.pair }}."
          "no": "Do not take the years ahead for granted, as {{ person.pair }} may be picturing them differently."
          lead: "Where {{ person.pair }} end up in years to come depends on plans that are still open."
          for: "For you is {{ card.nom }}, which {{ deed }}. When you look years ahead, you look for {{ person.obj }} in the picture, and that says a good deal about your affection."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of things assumed instead of said: where to live, how hard to work, what the money is for. Two people can get on very well while each expects a different future."
          close: "Affection has a better chance of going the distance when you know you mean the same thing by it. On an easy evening, each name three things you hope will be true by that year, and compare."
  doubters:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "{{ person.pair | capital }} look likely to last longer than the doubters think."
          lead: "The doubters are likely to lose interest as {{ person.pair }} simply carry on."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you two know and they do not. Friends see a couple at parties and hear about the rows, since nobody rings up to report a nice quiet Tuesday."
          against: "Against you was {{ card.nom }}, idle talk about your chances. But it {{ deed }}, and the gossip should die down. A friend who is worried for you is another matter, and worth hearing."
          close: "Go by how you are treated, and do not stay or go to prove a point. Keep your friends close, since they need not agree with you to be on your side."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          almost: "{{ person.pair | capital }} can outlast the doubters, but the talk may put a strain on you first."
          not-yet: "It is too soon to say whether {{ person.pair }} will prove the doubters wrong."
          "no": "Do not count on the doubters leaving you and {{ person.obj }} untouched, though they do not get to decide."
          lead: "What happens to you and {{ person.obj }} depends less on the doubters than on how you are treated from day to day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Only two people have all the facts about this relationship, and you are one of them."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: other people's verdicts get into your head. An ordinary squabble starts to look like their evidence, so you may hide it, or stop being honest even with yourself."
          close: "Sort what is being said into gossip and real concern, and you will know what to do with each. Ask one doubter you respect what exactly they have seen, then take your own time over anything that rings true."
out:
  steadiness:
    with: strain
    why: "What holds you together is that you can rely on each other every day."
    for: "You are dependable in small things, such as ringing when you said you would. Long relationships are mostly made of those."
    against: "Any pressure on the two of you is easing, and ordinary days together should begin to take less effort."
    close: "As life gets easier, keep up the habits that do you good. Choose one small thing that you always do together, and make time for it this week."
  warmth:
    with: past
    why: "Your strength as a couple is that you go on liking each other, even after a bad day."
    for: "You are warm-hearted, and small daily kindnesses do a great deal to keep a couple together."
    against: "Whatever you two have been through is weighing less, and need not decide what comes next."
    close: "That leaves more room for kindness on both sides. Think what has really improved between you, and what you would still like to change."
  openness:
    with: doubt
    why: "Your relationship is strong because it leaves room for you both to change."
    for: "You stay curious about {{ person.obj }}, and do not expect either of you to stand still."
    against: "Any doubt stirred up by your differences is fading. It should feel safer to want different things sometimes."
    close: "So enjoy the ways in which you differ. Ask {{ person.obj }} to show you an interest that you have never shared, and offer one of yours."
failed:
  silence:
    with: warmth
    why: "The chief risk to your relationship is the small things that go unsaid."
    for: "You are kind, and can raise a difficult thing without making it an attack."
    against: "It is tempting to keep quiet rather than spoil an evening. But unspoken worries add up, and can come out all at once over something trivial."
    close: "So give your own worries a hearing while they are small. Raise one that you feel at ease with, and tell a friend about any that you do not."
  strain:
    with: support
    why: "Outside worries can put a strain on the best of couples."
    for: "You have other people to lean on, so the two of you need not manage everything alone."
    against: "Any stressful stretch leaves a couple with less patience for each other. It is then easy to mistake being worn out for being badly matched."
    close: "So accept some help, and keep more of your energy for each other. Think what weighs most on you both, and ask a friend or relative to lend a hand."
  past:
    with: openness
    why: "Your future with {{ person.obj }} depends on not letting the same disagreement become a habit."
    for: "You are willing to try things another way, even when the usual way feels justified."
    against: "Most couples have one disagreement that keeps coming round. Left unsettled, it does more harm than any single quarrel."
    close: "So look for a new way through it, with the effort coming from you both. Think which subject comes back most, and what each of you could do differently."
  doubt:
    with: clarity
    why: "Worrying about the future makes it hard to enjoy being together now."
    for: "You can be truthful with yourself about how you feel in {{ they.its }} company, and that is better evidence than any prediction."
    against: "Doubt can turn every day into a test, so that one dull evening seems to mean the end. An answer that changes daily tells you very little."
    close: "So look honestly at how you feel over a longer stretch. Make a note each day for a fortnight, then read it through."
  haste:
    with: steadiness
    why: "The main risk is judging the whole relationship by one bad day."
    for: "You are steady enough to wait before acting on a feeling, and to see whether it lasts."
    against: "Wanting to know now can rush you into a verdict. In an anxious or angry moment, any couple's future looks less certain than it is."
    close: "So think about the future on a calm day. Ask yourself then what is good between you, and what you would want to be different."
  ideal:
    with: clarity
    why: "Even couples who last have dull weeks and annoy each other."
    for: "You have the judgement to tell an irritation from something that you cannot do without, such as respect."
    against: "It is easy to measure yourselves against an ideal that no couple lives up to. That makes it hard to tell an ordinary low from a real problem."
    close: "So use your judgement to pick out what really matters. List what troubles you, and talk over the biggest thing with someone you trust."
