# Whether something that the asker did or is keeping quiet will become known. It may be innocent, private or a wrong. Yes means that it can be faced; no answer promises secrecy or helps to deceive.
"yes": "The cards promise no secrecy, but they see this weighing on you less."
almost: "This may become known in time, and be easier to face than you expect."
not-yet: "The cards cannot say that it will stay quiet, and it seems to be weighing on you."
"no": "The cards would not count on this staying quiet."
dated: "The cards put no date on a secret, but you may feel clearer about it {{ time }}."
undated: "The cards cannot say when, or whether, this will become known."
open:
  any:
    out: "Whatever becomes known, you look better able to meet it than you fear."
    failed: "The cards cannot say who will learn what, only that it is worth being ready."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt, silence]
      "yes": "{% if known %}{{ person.nom | capital }} may or may not find out{% else %}It may or may not come out{% endif %}, but either way it looks easier to face than you fear."
      lead: "If it becomes known, expect an awkward moment that you can handle."
      dated: "Known or not, this should be weighing on you much less {{ time }}."
      for: "{{ card.nom }}, which {{ deed }}, says that you could explain this yourself if you had to. Most things sound smaller when the person concerned says them in a normal voice."
      against: "The suspense has been the worst of it, with {{ card.nom }} making every odd look seem to mean that they know. It {{ deed }}, and you should find yourself less on edge."
      close: "Once you know what you would say, being found out loses much of its terror. Work out two honest sentences, and keep them ready. If it is somebody's reaction or threats that you fear, take them to a person you trust first."
  failed:
    - helps: [clarity, openness]
      hinders: [others]
      almost: "{% if known %}{{ person.nom | capital }} may not find out{% else %}It may stay quiet{% endif %} for now, but it would take only one stray remark to change that."
      not-yet: "{% if known %}{{ person.nom | capital }} need not find out{% else %}Nothing need come out{% endif %} at once, which gives you time to think how you would want it told."
      "no": "It is best not to count on {% if known %}keeping this from {{ person.obj }}{% else %}this staying quiet{% endif %}."
      lead: "If this comes out, it will probably be by accident, and how you respond will matter most."
      dated: "One way or another, the suspense looks like ending {{ time }}."
      undated: "There is no telling when it might come out, since that is not in your hands alone."
      for: "You still have some say in how this is heard, and {{ card.nom }}, which {{ deed }}, reminds you of it. Only you can give your own reasons."
      against: "What you cannot control is other people, and {{ card.nom }}, which {{ deed }}, stands for them. They notice things, compare notes and let something slip without meaning any harm, usually at the least convenient time."
      close: "You cannot manage what everyone notices, but you can be ready with your own account. Think who would mind most about hearing it second-hand, and what you would want them to understand. If the matter is serious, get advice before you speak."
    - helps: [support]
      hinders: [strain, silence]
      almost: "{% if known %}{{ person.nom | capital }} may never find out{% else %}This may never come out{% endif %}, though keeping it quiet could prove the more tiring course."
      not-yet: "You cannot know yet whether {% if known %}{{ person.nom }} will find out{% else %}it will come out{% endif %}, so the wondering may last a little longer."
      "no": "Nobody can promise you that this will stay hidden{% if known %} from {{ person.obj }}{% endif %}, the cards included."
      lead: "Whether or not it comes out, the thing to deal with now is the worry of waiting."
      dated: "You should know better where you stand {{ time }}."
      undated: "No date can be put on it, and watching for signs will not give you one."
      for: "{{ card.nom }}, which {{ deed }}, points to somebody well outside all this whom you could trust with it. An outsider is a much better judge of how big a thing is."
      against: "Keeping something quiet takes effort, warns {{ card.nom }}, which {{ deed }}. You listen for hints and go back over conversations, and with all that attention even a trifle starts to feel enormous."
      close: "A second opinion would spare you much of that listening and wondering. Tell the person you trust what it is, and ask how much they think it would matter if it were known."
details:
  under-age:
    signs: ["i am only? 10|11|12|13|14|15 & older|adult, i am only? 10|11|12|13|14|15 & he|she|<mate> is 18|19|20, i am only? 10|11|12|13|14|15|16|17 & he|she|<mate> is 21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65, i am only? 10|11|12|13|14|15|16|17 & much older, i am only? 10|11|12|13|14|15|16|17 & my teacher|coach|tutor"]
    unless: ["i am <number> years older|younger, i am <number> weeks|months|days|minutes|miles|hours|stone|st|kg|kilos|lbs|pounds|k|grand|percent, older brother|sister"]
    warning: "At your age, this is one for an adult you trust, and the cards will stay out of it."
    note: "Someone older should never ask you for romance, pictures or secrecy. You have done nothing wrong, and a teacher or a children's helpline will listen."
  pictures:
    signs: ["my nudes, sextort*, leak*|share|post|send my pics|photos|pictures|video~ & threat*|unless|pay"]
    warning: "If someone is holding private pictures over you, the cards will not guess, and it is not your fault."
    note: "Pay nothing and send nothing more. Keep the messages, and tell the police, a helpline or an adult you trust today."
  outed:
    signs: ["out me, outs me, outing me, find~ out i am gay|bi|trans|queer|lesbian"]
    warning: "The cards cannot say what somebody else will do, but this is yours alone to tell."
    note: "You have done nothing wrong. Line up one person who is on your side, and if home might not be safe, talk to an LGBT helpline about a plan."
  afraid:
    signs: ["disown*, kick|throw me out, hurt|hit|beat me, not safe, scared|afraid of him|her|them, blackmail*, threaten*"]
    warning: "Where being found out could put you at risk, the cards will not guess."
    note: "Your safety comes before anybody's wish to know, so talk to a helpline or someone you trust, and plan where you could go."
  identity:
    signs: ["not out, closet*, i am gay|bi|trans|queer|lesbian, outed"]
    warning: "The cards cannot say who will guess, and this is yours to tell in your own time."
    note: "Keeping it private is no wrong to anyone, and one safe person who knows can make the waiting much lighter."
  surprise:
    signs: ["suspect~|know~|guess* & propose|proposing|proposal|surprise"]
    note: "Half suspecting something lovely spoils nothing, and many people enjoy that part most."
    "yes": "Guessed or not, the surprise looks set to be a happy one."
    almost: "There may be an inkling, though the moment itself can still surprise."
    not-yet: "The cards cannot tell yet whether you have been rumbled."
    "no": "The cards would not count on its being a complete surprise."
    counsel: "Tell as few people as you can, behave as dully as possible, and do not leave the surprise too long."
    avoid: [failed.silence, failed.strain, failed.past, out.clarity, out.support]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, others]
          "yes": "Your surprise looks like coming off, and will delight {% if known %}{{ person.obj }}{% else %}them{% endif %} even if there is an inkling."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may sense that something is afoot, without guessing what your surprise is."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the trouble that you are taking. People very seldom suspect that anybody would go to such lengths for them, and that is your best cover."
          against: "Against you was {{ card.nom }}, your own jumpiness. When you are hiding something lovely, every innocent question sounds like an interrogation. But it {{ deed }}, and you are probably less obvious than you feel."
          close: "The pleasure of this surprise does not depend on total secrecy. Be as boring as usual around {% if known %}{{ person.obj }}{% else %}them{% endif %}, and resist asking any clever questions to see what has been guessed."
      failed:
        - helps: [warmth, openness]
          hinders: [others, haste]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may half guess your surprise, and enjoy it every bit as much."
          not-yet: "Your surprise seems safe{% if known %} from {{ person.obj }}{% endif %} so far, but there is some way to go."
          "no": "Do not count on it being a complete surprise{% if known %} to {{ person.obj }}{% endif %}, though it will still be a happy one."
          lead: "If your surprise gets out{% if known %} to {{ person.obj }}{% endif %}, it will probably be through somebody looking too pleased."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The real gift is that you wanted to do this, and that cannot be spoiled by being found out."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how well you are known. Good news is harder to hide than bad, and anybody who is in on it goes about with the face of a dog near a cake."
          close: "You may lose the gasp, but you will still get the delight. Tell nobody else, and keep one detail entirely to yourself, so that there is something left to astonish {% if known %}{{ person.obj }}{% else %}them{% endif %}."
  tenancy:
    names:
      the cat: "cat|kitten & landlord|landlady|inspect*"
      the dog: "dog|puppy & landlord|landlady|inspect*"
      the subletting: "sublet*"
      the damage: "landlord|landlady & wall|carpet|stain|hole|damage"
      the rabbit: "rabbit|bunny & landlord|landlady|lease|tenancy"
      the hamster: "hamster & landlord|landlady|lease|tenancy"
      the kitten: "kitten & landlord|landlady|lease|tenancy"
      the puppy: "puppy & landlord|landlady|lease|tenancy"
      the snake: "snake & landlord|landlady|lease|tenancy"
      the stain: "stain~ & landlord|landlady|lease|tenancy"
      the hole in the wall: "hole~ & landlord|landlady|lease|tenancy"
      the paint job: "painted & landlord|landlady|lease|tenancy"
      the party: "party & landlord|landlady"
      the carpet: "carpet & landlord|landlady"
      the extra housemate: "living|staying|moved & landlord|landlady"
    note: "Landlords tend to take such things better when you tell them first and offer a solution."
    counsel: "Read what your tenancy says, and think about raising {{ it }} yourself, with an offer to cover any cost."
    avoid: [failed.strain, failed.past, out.support]
    "yes": "The cards make no promises, but they do not see {{ it }} causing much trouble."
    almost: "Your landlord may well notice {{ it }}, but it should be possible to sort out."
    not-yet: "The cards cannot say that {{ it }} will go unnoticed for long."
    "no": "The cards would not count on {{ it }} going unnoticed."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "Your landlord may well find out about {{ it }}, but the cards do not see it causing much trouble."
          lead: "Things with your landlord should go better than you fear, especially if you mention {{ it }} first."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a tenant worth keeping. Finding a new one costs a landlord time and rent, and most will overlook a good deal to avoid it."
          against: "Against you was {{ card.nom }}, the jump you give whenever the landlord's name lights up your phone. But it {{ deed }}. The secret may be more wearing than the conversation would be."
          close: "You are in a better position telling than being found out. Read what your agreement says, then write a short, friendly note about {{ it }} with a solution included."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, others]
          almost: "Your landlord will probably notice {{ it }}, though you may well be able to come to terms."
          not-yet: "Your landlord may not know about {{ it }} yet, but that is unlikely to last."
          "no": "The cards would not count on {{ it }} getting past your landlord."
          lead: "Expect your landlord to notice {{ it }}, and have something sensible ready to say."
          for: "{{ card.nom }}, which {{ deed }}, stands for the time you have to prepare. For now you can still choose how the subject comes up."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a landlord's practised eye. They have been shown round a great many suspiciously tidy homes, and tend to mind the hiding more than the thing hidden."
          close: "You will sleep better with a proposal than with a cover story. Ask a tenants' advice service where you stand on {{ it }}, and work out what you could offer to put things right."
  skiving:
    signs: ["boss|work|manager & beach|coast|coasting|skiving|skived|slacking, boss|work|manager & doing nothing"]
    note: "At work, what gets noticed in the end is whether things are done, and that part is still in your hands."
    counsel: "Get one overdue piece of work finished this week, and if you are asked about the rest, answer truthfully."
    avoid: [failed.strain, failed.silence, out.support]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          "yes": "Your bit of skiving may or may not be noticed, but it looks like something you could live down."
          lead: "If your time off is noticed, expect an awkward five minutes more than a disaster."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the days when you did turn up and get on with it. People are judged on their average, and yours is still in your hands."
          against: "Against you was {{ card.nom }}: a guilty ear, to which every “have you got a minute?” sounds like the end. But it {{ deed }}. The jumpiness has probably cost you more than the rest was worth."
          close: "Pulling your weight now will calm you faster than wondering who knows. Finish the thing that is most overdue, and if you are asked, give a short, true answer."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "Your skiving could be noticed, but it should blow over if you catch up promptly."
          not-yet: "It is too soon to assume that nobody has noticed you slacking off."
          "no": "Do not count on your skiving staying unnoticed, though you can still make up for it."
          lead: "What gets noticed in the end is whatever was left undone while you were off."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know exactly what you skipped, so you are better placed than anyone to put it right."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the gap you left. Nobody may have been watching, but sooner or later someone needs the thing that you were supposed to be doing, and starts counting backwards."
          close: "You cannot control who noticed, but you can make sure nobody else pays for your time off. Put in a solid day, invent no cover story, and if you need a real break, ask for one."
  bluffing:
    signs: ["pretending to understand|know, have not done the|my coursework|homework|reading, have not read it|the"]
    note: "A gap like that is much easier to own up to early, while it can still be called asking for help."
    counsel: "Catch up on the part that matters most, and tell one person beforehand where you are behind."
    avoid: [failed.past, failed.others, out.support]
    "no": "The cards would not count on bluffing much longer, but you may know more than you think."
    "yes": "The cards see you catching up before this becomes a problem."
    almost: "A gap or two may show, but that need not be a disaster."
    not-yet: "The cards cannot say that nobody will notice, but there is time to catch up."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          "yes": "You look able to catch up before your bluff turns into a real problem."
          lead: "The gap in what you know is likely to be smaller than it feels, and can be closed."
          dated: "With some honest work, you could have no more need to bluff {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being quick on the uptake, which is how you have got this far. You also know just what it is that you do not know, and that is a syllabus."
          against: "Against you was {{ card.nom }}, the dread of the direct question. It uses up the very energy that you need for learning. But the card {{ deed }}, and asking for help should feel more possible."
          close: "The surest way not to be found out is to make it true. Give an hour today to the biggest gap, and practise saying “Can you take me through that?” Never bluff where somebody could get hurt."
      failed:
        - helps: [openness, support]
          hinders: [delay, doubt]
          almost: "Your bluff may well show, but it should be survivable if you mention it first."
          not-yet: "You have not been found out yet, which gives you a little time to put things right."
          "no": "Do not count on bluffing much longer, though you may know more than you think."
          lead: "A bluff tends to last until somebody relies on it, so get in ahead of that."
          dated: "The gap may start to show {{ time }}, so use the interval to close it or own it."
          undated: "There is no telling when the gap will show, so it is better to choose the moment yourself."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Most people have nodded along at some time, and are kinder about it than you expect."
          against: "Against you is {{ card.nom }}, which {{ deed }}: delay. Early on, admitting a gap is called asking a question. The longer you nod, the more it becomes a confession, and the harder it gets to learn the thing."
          close: "People will help you catch up, but only if they know. Tell the most approachable one, “I'm less up on this than I let on,” and say what you are doing about it."
  seeing-someone:
    signs: ["know~ i am seeing, about the other guy|girl|man|woman, hooked up with"]
    note: "News of who is seeing whom travels fast, and lands more gently at first hand."
    counsel: "Ask yourself whether this person has a right to know whom you are seeing, and if so, and it is safe, tell them yourself."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may well hear who you have been seeing, but the cards see you coming through it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being able to speak for yourself. It is your news, and you still have a say in who hears it from you, and how."
          against: "Against you was {{ card.nom }}, the suspense of studying every message for signs. But it {{ deed }}, and you should not be wondering for long. Listening out for news of yourself is tiring work."
          close: "Having a say is more use to you than guessing. Ask yourself whether {{ person.nom }} has any fair claim to know, and talk that through with a friend before you decide."
      failed:
        - helps: [clarity, openness]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} probably has some idea that you have been seeing someone."
          not-yet: "{{ person.nom | capital }} may not know yet, but news of who is seeing whom travels fast."
          "no": "Do not count on {{ person.obj }} never hearing who you have been seeing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care how this will land, and you may still have time to do something about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's mouths. Everybody tells just one person, and hearing last is often what hurts most."
          close: "You cannot control the gossip, but you need not be caught unprepared. Think how {{ person.nom }} would be likely to take it, and work out with a friend what you would do then."
  parents:
    signs:
      - "parents|mum|mom|dad & vaping|vape|smoking|tattoo|piercing|car|dent"
      - "parents|mum|mom|dad|mother|father & tattoos|piercings|pierced|dyed|detention|grades|scratched|skipped|failed, parents|mum|mom|dad & snuck|sneaked out, parents|mum|mom|dad & report card, parents|mum|mom|dad & broke the|her|his"
    note: "Parents often know more than they let on, and tend to be gentler about what they are told than what they find."
    counsel: "Pick the easier parent and a quiet moment, if it is safe to, and begin with “I need to tell you something”."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} will probably find out in time, and take it better than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a parent's long view. They have seen you through a good deal already, and most have a story or two they never told their own parents."
          against: "Against you was {{ card.nom }}, the dread that turns every call of your name into a summons. It {{ deed }}, so the worry may ease. You know your own home best."
          close: "Whether and when to tell is still your choice. If you feel safe, pick a calm moment. If you fear what would happen, talk to another adult you trust first."
      failed:
        - helps: [openness, clarity]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} will probably notice, and there may be a lecture before it blows over."
          not-yet: "{{ person.nom | capital }} may not have noticed so far, but that is unlikely to last."
          "no": "Do not count on keeping this from {{ person.obj }}, because parents notice more than they say."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Until the subject is raised, you still have some say in how it is heard."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how well your family knows you. People who have watched you since birth can spot you acting casual from across a room, and the hiding often annoys them most."
          close: "It usually goes better with parents when they hear it from you. Work out two honest sentences and a quiet time to say them. If the reaction really frightens you, talk to another adult you trust first."
  affair:
    signs: ["cheated, cheating, affair, kissed someone"]
    "yes": "The cards promise no secrecy, but they see you able to face this honestly."
    almost: "This may well become known, and how you meet it will matter."
    not-yet: "The cards cannot say that it will stay quiet, and it does not look settled in you."
    "no": "The cards would not count on this staying quiet."
    note: "It is worth thinking about who could be hurt, as well as about being found out."
    counsel: "Work out what you really want to do about the affair, before chance decides it for you."
    avoid: [out.clarity]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          "yes": "Nobody can promise that {% if known %}{{ person.nom }} will not find out{% else %}this will stay secret{% endif %}, but you look able to face it honestly."
          lead: "Whether or not {% if known %}{{ person.nom }} knows{% else %}anyone knows{% endif %} what has gone on, you can still choose to handle it decently."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the ability to say to yourself what happened and what it meant, without making it smaller or larger."
          against: "Against you was {{ card.nom }}, the dread of being found out. It makes every buzzing phone and odd look seem to be about you, and leaves no room to think of who might be hurt. But it {{ deed }}, and the panic should ease."
          close: "You cannot control who finds out, but you can decide what you do from here. Write down the honest answer you would give if asked, and talk it through with someone who is not involved."
      failed:
        - helps: [clarity, openness]
          hinders: [others, silence]
          almost: "What went on may well come out{% if known %} to {{ person.obj }}{% endif %}, and you would do better to have thought about it first."
          not-yet: "The cards cannot tell you whether {% if known %}{{ person.nom }} knows{% else %}anyone knows{% endif %} yet, and silence is no guarantee."
          "no": "Do not count on {% if known %}{{ person.nom }} never finding out{% else %}nobody finding out{% endif %} what has gone on."
          lead: "A secret like this belongs to at least two people, so you cannot decide alone whether {% if known %}{{ person.nom }} hears{% else %}it comes out{% endif %}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your unease shows that you know somebody could be hurt, and that is a decent place to start thinking."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people. It takes two to make this kind of secret, and the other has a phone, a conscience and probably a best friend. No amount of watching faces will tell you what has been said."
          close: "You have little say in whether it comes out, and a good deal in how honestly you behave. Take an hour alone, or with a counsellor, to work out what you want and what you owe to whom."
  money:
    signs: ["credit card, debt~, loan, really cost, overdraft, gambl*"]
    note: "Money leaves a paper trail, and the sum is usually easier to hear about than the length of the silence."
    counsel: "Write down the true figure and a plan for clearing it, so that you can bring both to the same conversation."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, means]
          "yes": "The money may well come to light, but you have time to decide what you want to say about it."
          lead: "How much {% if named %}{{ person.nom }} hears{% else %}gets said{% endif %} about the money, and when, is still largely for you to decide."
          for: "For you is {{ card.nom }}, which {{ deed }}: you can still choose whether and how this is told. You know the sum and the reason for it, which is more than any statement shows."
          against: "Against you was {{ card.nom }}, the effort of keeping it quiet, and the little jolt whenever anyone mentions the bank. It {{ deed }}, which suggests that you need not live with that much longer."
          close: "The money will weigh less once you have a plan for it. Think through the exact amount and why you kept it to yourself. A free money adviser can go over both with you in confidence, before you decide about telling {% if named %}{{ person.obj }}{% else %}anyone else{% endif %}."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, means]
          almost: "{% if known %}{{ person.nom | capital }} may well find out about the money{% else %}The money may well come to light{% endif %}, and the secrecy could take more explaining than the sum."
          not-yet: "The money may not have been noticed yet{% if known %} by {{ person.obj }}{% endif %}, which leaves you time to think what to say."
          "no": "Do not count on keeping the money quiet{% if known %} from {{ person.obj }}{% endif %} for ever, because it leaves a trail."
          lead: "Money tends to give itself away{% if known %} to {{ person.obj }}{% endif %} through something ordinary, like a statement or a chance remark."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You know the real figure and how it came about, so nobody could explain it better."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: money leaves traces. A letter comes, or a notice lights up a phone on the table, and listening out for that month after month is tiring."
          close: "It is better to have a plan than to be caught out by a bank statement. Ask yourself whether this money is your business alone or touches {% if named %}{{ person.obj }}{% else %}someone else{% endif %} too. A free money adviser can go through it with you in confidence before you decide what to say."
  setback:
    signs: ["failed, lost my job, dropped out, got fired|sacked"]
    note: "Hiding a setback means going without help just when you need it, and people are often sorrier about that than about the news."
    counsel: "Tell one person about the setback this week, along with the first thing that you mean to do about it."
    avoid: [failed.past]
  job:
    signs:
      - "interviewing, job hunting, boss ... leaving, side hustle|job"
      - "boss|manager & job search*|interview~, boss|manager & applying|applied for, boss|manager & looking for ... job|jobs, boss|manager & second job, moonlighting, boss|manager & recruiter~, boss|manager & about|going|planning to quit|resign"
    note: "Having plans of your own is ordinary, though it is worth knowing what your contract says before anybody asks."
    counsel: "Read your contract, keep your own plans to your own time, and have one truthful sentence ready for your boss."
    avoid: [failed.past, failed.silence, failed.strain]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, silence]
          "yes": "Your boss is probably less suspicious than you think, and would take the news calmly."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for doing your job properly in the meantime. As long as the work gets done, few managers go looking for reasons to worry."
          against: "Against you was {{ card.nom }}, the guilty feeling that it is written all over you. But it {{ deed }}, and you can relax. Having plans of your own is ordinary, and your boss has very likely had some too."
          close: "You have little to fear from being found out if you are being fair to the job. Check your contract, keep your plans to your own time and phone, and have one honest sentence ready in case you are asked."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          almost: "Your boss may have an inkling, but is unlikely to make much of it."
          not-yet: "Your boss may not know yet, though these things do get about."
          "no": "Do not count on your boss never finding out about your other plans."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking about your own future, which you have every right to do."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how small working worlds are. Somebody knows somebody, and a workplace notices at once when a person has a lot of appointments and seems more cheerful."
          close: "You cannot be sure of secrecy, but you can be ready for the conversation. Read what your contract says about notice and outside work, and decide what you would truthfully say if your boss asked tomorrow."
  romance:
    signs: ["about us, seeing a colleague|coworker, boyfriend|girlfriend secret, secret boyfriend|girlfriend|relationship, married in secret"]
    note: "Fondness is hard to keep off a face, so agree between you what you would say if someone asked."
    counsel: "Talk together about who should hear about the two of you, and in what order, before somebody else tells them."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Your relationship will probably come out in time, and that looks easier than you fear."
          dated: "Your relationship may be known {{ time }}, so think now about how you would like it told."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for there being two of you in this. You can decide together what to say, and to whom."
          against: "Against you was {{ card.nom }}, the strain of keeping it quiet. But it {{ deed }}, and the weight should lift. Nothing looks so much like a couple as two people carefully not looking at each other."
          close: "You will worry less about being found out once you have agreed on an honest answer. Settle it between you, along with who should hear first. If anyone's reaction could put you in danger, talk to someone you trust beforehand."
      failed:
        - helps: [clarity, support]
          hinders: [others, silence]
          almost: "Your relationship may stay private a little longer, but somebody probably suspects."
          not-yet: "Your relationship may not be known yet, though that is unlikely to last."
          "no": "Do not count on keeping your relationship secret."
          dated: "Word of your relationship could get out {{ time }}."
          undated: "There is no telling when your relationship will be known, so it is best to be ready."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. For the moment, you still have a say in how people learn of it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the people who know you best. They notice how you look at your phone, and they often mind having been kept in the dark as much as the news."
          close: "You cannot be sure of secrecy, but you can be prepared. Talk through together what would happen if it were known tomorrow. If that frightens you, confide first in somebody safe."
  snooped:
    signs: ["diary, through his|her phone, burner, snoop*"]
    note: "It may be more useful to ask what you were hoping to find, since that question is still there."
    counsel: "Look no further, and find a way to ask openly about whatever sent you looking."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may find out that you looked, but it seems to be something the two of you can get past."
          lead: "The worry about having looked will probably last until you decide what to say to {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, is your conscience, and it is on your side. You know that it was private, and somebody who understands that can make an apology worth having."
          against: "{{ card.nom }} is the guilty watchfulness that comes afterwards, when every odd glance from {{ person.obj }} seems to mean that {{ they.nom }} must have noticed. It {{ deed }}, so that feeling should ease."
          close: "One look at something private need not spoil the trust between you, provided it stops there. Ask yourself what you were hoping to find out. If it feels safe to own up, say sorry first, and keep that question for another day."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well realise that you looked, though perhaps not straight away."
          not-yet: "It is too soon to tell whether {{ person.nom }} knows that you looked."
          "no": "Do not count on {{ person.obj }} never learning that you looked at something private."
          lead: "If {{ person.nom }} learns that you looked, it is likeliest to be through something you let slip."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are uneasy about having looked, which shows that {{ person.its }} trust matters to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: you now have a secret of your own. You must keep track of what you were told and what you only saw, and testing whether {{ they.nom }} noticed just adds to it."
          close: "Your peace of mind depends more on what you do next than on whether you were seen. Do not look again, even to check. Write down what made you want to, and think about whether you could safely say that to {{ person.obj }}, along with sorry."
  fib:
    signs:
      - "lied, fib~, lie, said i was, told ... i was ill|sick, my cv|resume"
      - "passing|passed off, pulled a sickie, called in sick, faked being sick|ill, pretended, pretending, made up an excuse|story, fake excuse, lying about, bluffed, exaggerated, told a porky"
    note: "An untruth needs looking after for as long as it lives, and is generally cheapest to correct while it is young."
    counsel: "Put the fib right in one sentence, with a plain sorry and no second story on top."
    avoid: [failed.strain, out.support]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Your fib may come out, but the cards see much less fuss about it than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how ordinary this is. Whoever you told has bent the truth too, and probably for the same reason, which was to look better or to spare a feeling."
          against: "Against you was {{ card.nom }}, the upkeep. Even a little lie has to be remembered and steered around, and that makes every message look like the one. But it {{ deed }}, so the worry can end."
          close: "A fib is usually easiest to get over when you are the one who mentions it. If it feels safe, give the true version in one sentence. If you told it because you were frightened, talk to someone else first."
      failed:
        - helps: [openness, clarity]
          hinders: [delay, silence]
          almost: "Your fib will probably come out, though you should be able to smooth it over."
          not-yet: "Your fib may not have been noticed yet, but that could change at any time."
          "no": "The cards would not count on your fib staying hidden."
          for: "{{ card.nom }}, which {{ deed }}, is your discomfort. You are evidently not much of a liar, and that will count in your favour."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the truth tends to turn up by accident, in a photo or a passing question. By then the hurt is less about the fib than about how long it was kept up."
          close: "An ordinary fib is cheaper to correct now than later, and a sentence will do it. One that you told to keep yourself safe is different, so take that to somebody you trust."
  anonymous:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "Someone might work out that it was you, but it looks like something you could face."
          lead: "If it is ever traced to you, the moment should be smaller than the one you keep imagining."
          for: "For you is {{ card.nom }}, which {{ deed }}. You had your reasons for leaving your name off, and you could probably explain them in a sentence. People have been going unsigned for as long as there has been writing."
          against: "Against you was {{ card.nom }}, the feeling that your fingerprints are all over it. They always look enormous to their owner. But it {{ deed }}, and you should soon stop hearing hints in every remark."
          close: "Nobody can promise that you will stay anonymous, but you can be ready to be known. Work out the calm, true thing you would say if asked, and then stop checking for signs."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          almost: "It could be guessed that it was you, though a guess may be as far as it goes."
          not-yet: "You may have to go a while without knowing whether anyone has worked out it was you."
          "no": "Do not count on staying anonymous, since people can be recognised without a name."
          lead: "Whether it is traced to you depends mostly on how few people it could have been."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about this before anyone has asked, so you need not be caught with your mouth open."
          against: "Against you is {{ card.nom }}, which {{ deed }}: being known. A turn of phrase, the timing or a detail that few people had can do the work of a signature. And someone who has guessed will not necessarily say so."
          close: "You cannot stop people guessing, but you can decide what you are willing to stand by. Add nothing more for now that you would hate to see your name on, and talk it over with someone you trust."
  online-slip:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, haste]
          "yes": "{% if known %}{{ person.nom | capital }} may have seen your slip{% else %}Your slip may have been seen{% endif %}, but it looks like one that you can live down."
          lead: "Seen or not{% if known %} by {{ person.obj }}{% endif %}, that slip is likely to loom far larger on your phone than on anybody else's."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for fellow feeling. Everyone with a thumb has done something of the kind, and remembers going hot all over."
          against: "Against you was {{ card.nom }}, the panic just afterwards. It wants you to send three more messages, change your name and move abroad. But it {{ deed }}, and the cringe is already past its peak."
          close: "You cannot unpress the button, but you can keep it a little thing. Put the phone down for an hour. If it comes up, or if it could have hurt{% if known %} {{ person.obj }}{% endif %}, own it in one plain sentence."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, silence]
          almost: "{% if known %}{{ person.nom | capital }} may well have seen it{% else %}It may well have been seen{% endif %}, though the awkwardness should not last."
          not-yet: "There is no telling yet whether {% if known %}{{ person.nom }} saw your slip{% else %}your slip was seen{% endif %}, and checking will not help."
          "no": "Do not count on {% if known %}{{ person.nom }} having missed your slip{% else %}your slip having gone unseen{% endif %}."
          lead: "It is safest to assume that {% if known %}{{ person.nom }} saw it{% else %}it was seen{% endif %}, and to decide calmly whether anything needs saying."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It was an accident, and you can say so. People are generally kinder about a slip than about an elaborate story to explain it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the speed of a phone, which delivers in a second what you regret in two. Hearing nothing settles nothing, since tact and not having looked sound just the same."
          close: "You cannot find out whether it was seen, but you can choose how to take it. If it was only embarrassing, carry on as normal. If it could have stung, a short sorry{% if known %} to {{ person.obj }}{% endif %} beats waiting."
  past:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "If that old chapter ever does come up, it looks like something that you could face."
          lead: "Your past is likely to matter much less to other people than it does to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the time since. People who know you now have a great deal of evidence about who you are, and one old story would have to take its place among it."
          against: "Against you was {{ card.nom }}, the memory that keeps itself fresh by visiting at night. It feels recent because you have gone over it so often. The card {{ deed }}, and it should start to feel its age."
          close: "No card can promise that the past stays put, but you have outgrown it either way. Work out the few true sentences you would say if it came up, ending with what is different now."
      failed:
        - helps: [support, clarity]
          hinders: [past, silence]
          almost: "That old story could come up, but it should do less damage than you fear."
          not-yet: "Nothing shows your past surfacing just now, though the worry may be slower to leave."
          "no": "Nobody can promise that your past will never come out, so it is better to be ready than watchful."
          lead: "The weight of that old story comes mostly from carrying it alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are no longer the person you were then, and the fact that you wince is part of the proof."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the secrecy. It makes you feel that people like you only on false information, so that even their affection does not quite reach you."
          close: "You will fear being found out less once you have been known by someone. Tell the story to one safe person, a counsellor if not a friend, and think with them about whether anyone else should hear it from you."
  broke-it:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may well notice what has happened, but it looks like something that can be put right."
          lead: "The damage or loss is likely to be noticed, and it deserves no more than a grumble."
          for: "For you is {{ card.nom }}, which {{ deed }}. It was a mishap, and you plainly feel bad about it. Anyone old enough to own things has ruined or lost a few."
          against: "Against you was {{ card.nom }}, the guilt, which makes the damage look bigger every time you think of it. It {{ deed }}, so you should soon see the thing at its real size."
          close: "An accident calls for a repair, and for nothing worse. Find out what mending or replacing it would cost, and then choose how to tell {% if known %}{{ person.obj }}{% else %}them{% endif %}. A message will do, and so will having somebody with you."
      failed:
        - helps: [openness, clarity]
          hinders: [silence, delay]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably notice, though an accident deserves no more than a grumble."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not have noticed yet, which gives you time to think what to do."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}them{% endif %} missing it, as people know their own things very well."
          lead: "The mishap is likely to come out, so it is worth thinking now about what you would say."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You did not mean it to happen, and most things can be mended or replaced."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the waiting. Owners tend to spot what is wrong just when you have begun to relax, and until then the thing is on your mind far more than it ever was in one piece."
          close: "You cannot undo the accident, but you need not puzzle over it alone. Ask a friend to help you work out what would put it right, and how to tell {% if known %}{{ person.obj }}{% else %}them{% endif %}. A message will do."
  schoolwork:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "Your teacher may notice the shortcut, but this looks like something you can put right."
          lead: "The worry over this piece of work should end soonest if you raise it with your teacher yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}: you can still do the work properly. Teachers have seen every shortcut there is, and tend to think better of a student who comes to them first."
          against: "{{ card.nom }} is the waiting to be caught, when every “can I have a word?” makes your stomach drop. It {{ deed }}, which suggests that you will not have to feel like this for long."
          close: "An awkward five minutes with your teacher could spare you weeks of wondering. Read what the rules say, make a start on an honest version tonight, and ask whether you may hand that in."
      failed:
        - helps: [openness, support]
          hinders: [silence, haste]
          almost: "Your teacher may well notice, and it should go better if you have spoken up first."
          not-yet: "Hearing nothing about the work so far does not mean that your teacher has missed the shortcut."
          "no": "Do not count on the shortcut getting past your teacher, or any checks on the work."
          lead: "Whether your teacher notices is out of your hands, but how you deal with it is still up to you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. One cut corner is not your whole record, and most teachers would rather help a student who is stuck than catch one out."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hope that keeping quiet will do. Teachers get to know your work as they know your voice, and a simple question about it can be very hard to answer."
          close: "Asking for a second go is usually easier than being asked to explain. Tell a tutor or student adviser you trust what happened, and find out whether the work can be redone. Mention it if you were short of time or lost."
out:
  clarity:
    with: doubt
    why: "A secret loses much of its power once you know what you would say about it."
    for: "You can look honestly at your own affairs, and tell what is simply private from what somebody has a right to know."
    against: "It is easy to hear a hint in every remark, and as that wears off you will be freer to think about what you want to do."
    close: "So use the calm to sort out which kind this is. Write the true version in three sentences, as you would wish it to be heard."
  support:
    with: others
    why: "The people who matter know a great deal more about you than this one thing."
    for: "You have someone who could hear it and still be there the next day, with an honest opinion if you wanted one."
    against: "The dread of what everybody would think is shrinking, as “everybody” turns out to be two or three particular people."
    close: "So think about those few, and start from the safest. Decide whom you would want to hear it from you rather than from anyone else."
  steadiness:
    with: strain
    why: "You cannot control what becomes known, but you can choose how you would meet it."
    for: "You are able to stand by your own decisions, and to own a mistake where there has been one."
    against: "The strain of being on guard is starting to ease, as you find that you could get through the conversation if it came."
    close: "So rely on your own steadiness rather than on luck. Settle now that if you are asked, you will say either the truth or “That is private”."
failed:
  silence:
    with: clarity
    why: "The longer something goes unsaid, the more the silence itself needs explaining."
    for: "You are capable of putting a difficult thing plainly, without making it larger or smaller than it is."
    against: "Keeping quiet is easy on any one day. But the days add up, and “Why did you not tell me?” can become the harder question."
    close: "So think clearly about whether anyone is owed this. If they are, and it is safe, choose your own time to tell them."
  others:
    with: steadiness
    why: "Whether a thing stays quiet is seldom up to one person."
    for: "You can keep your head when something is out of your hands, and attend to the part that is still in them."
    against: "Other people notice, mention and put things together, mostly without meaning any harm. Nobody can keep watch on all of them."
    close: "So give up the watch, and put your steadiness to better use. Think through the first honest thing that you would say if it came up tomorrow."
  strain:
    with: support
    why: "Keeping something quiet can cost more than one reckons."
    for: "There is someone outside the matter, a friend or a counsellor, who could hear it without being hurt by it."
    against: "Being on guard is tiring, and it makes you distant with people. They may feel the distance without having any idea of the cause."
    close: "So share the weight with somebody safe. Tell that one person, and ask for their help in working out what is right."
  haste:
    with: steadiness
    why: "A fright is more likely to make this worse than the facts are."
    for: "You have the self-command to let a wave of panic pass before you do anything about it."
    against: "Alarm urges you either to invent a story or to blurt everything out at the worst moment. A story would only give you a second thing to dread."
    close: "So wait for your calmer self, and add nothing untrue. Give it a night's sleep, then decide what you want to say and to whom."
  doubt:
    with: clarity
    why: "When you have something on your mind, everybody seems to be hinting at it."
    for: "You can separate what people have actually said from what you heard in it, once you stop and try."
    against: "When you fear being found out, every look or remark can seem like proof. Watching for signs brings no peace."
    close: "So leave the guessing, and deal with what is in your hands. Decide what you would say if you were asked."
  past:
    with: warmth
    why: "What has already happened cannot be altered, and only what you do about it is still open."
    for: "You mind how other people feel, and that is a better guide here than the fear of being found out."
    against: "Going back over the past keeps you busy with what might be discovered. It leaves little room for asking whether anything needs putting right."
    close: "So let your care for people do the thinking. Ask who, if anyone, is the worse for not knowing, and what would be fair to them."
  delay:
    with: clarity
    why: "The longer it is left, the harder it becomes to mention."
    for: "You can see the matter at its true size, and it may be smaller than the dread of it."
    against: "Waiting to be found out is often worse than the conversation itself, and it leaves the timing to chance."
    close: "So think about choosing the moment yourself, if it is safe to. Work out what you would say, in two plain sentences."
