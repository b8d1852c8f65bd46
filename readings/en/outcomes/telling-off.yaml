# Whether the asker will be told off for a small slip. It may be at home, school or work, and may or may not have been noticed.
quick: true
"yes": "You look likely to get through this without a telling-off."
almost: "You should get off lightly, with a raised eyebrow at most."
not-yet: "You are not quite in the clear yet."
"no": "A few sharp words are possible, but they should soon be over."
dated: "The whole thing should blow over {{ time }}."
undated: "The cards cannot say just when this will blow over."
whole:
  out:
    - helps: [steadiness]
      hinders: [doubt]
      "yes": "You are unlikely to be in much trouble{% if known %} with {{ person.obj }}{% endif %}, and may not even get told off."
      lead: "You are in less trouble{% if known %} with {{ person.obj }}{% endif %} than you think. Expect a raised eyebrow and a short remark."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the days on which you have been no trouble at all. People remember those when they decide how cross to be."
      against: "Against you was {{ card.nom }}, the dread of a telling-off, which gets louder the longer you wait. It {{ deed }}, so expect something milder. People have plenty else to think about."
      close: "A fair person will weigh this against your good record. If {% if known %}{{ person.nom }}{% else %}anyone{% endif %} brings it up, say what happened in one sentence. If being in trouble ever means being frightened or hurt, tell someone you trust."
  failed:
    - helps: [clarity]
      hinders: [others, strain]
      almost: "You should get off fairly lightly, though not without a comment{% if known %} from {{ person.obj }}{% endif %}."
      not-yet: "You may not have heard the last of this{% if known %} from {{ person.obj }}{% endif %}, but the trouble should blow over."
      "no": "You probably will be in a bit of trouble{% if known %} with {{ person.obj }}{% endif %}, but it should soon be over."
      lead: "Expect an uncomfortable few minutes{% if known %} with {{ person.obj }}{% endif %}, and probably no more trouble than that."
      for: "Your best defence is {{ card.nom }}, which {{ deed }}. It stands for a plain, honest account. That is all anybody can fairly ask, and their temper is their own affair."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the person in charge, who may feel obliged to say something. Some of that will be their position, or their day, and only part of it will be about you."
      close: "You may not escape a telling-off, but it should be brief and stop at words. Agree with whatever is fair, and plan something pleasant for afterwards. If you fear worse than that, tell someone you trust first."
    - helps: [openness]
      hinders: [silence, delay]
      almost: "You could avoid most of the trouble, if {% if known %}{{ person.nom }} hears{% else %}they hear{% endif %} your side early."
      not-yet: "It is too soon to know whether you are in trouble{% if known %} with {{ person.obj }}{% endif %}, and the waiting is the worst part."
      "no": "You may well get a telling-off{% if known %} from {{ person.obj }}{% endif %}, but giving your side first should soften it."
      lead: "You are only in a little trouble{% if known %} with {{ person.obj }}{% endif %}, so long as nothing looks hidden."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you still have a chance to give your own version. People go much easier on somebody who comes to them."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the temptation to lie low. That leaves other people to fill in the story, and leaves you jumping every time you hear your name."
      close: "Five awkward minutes{% if known %} with {{ person.obj }}{% endif %} will be easier than days of waiting to be told off. Jot down what happened and how it could be put right. If the conversation worries you, ask somebody you trust to be there."
details:
  afraid:
    signs: ["hit|hits|beat|beats|hurt|hurts|belt me, scared to go home, lock* me"]
    warning: "No mistake deserves being hurt or frightened."
    note: "If you are afraid of what someone will do, tell a person you trust or ring a helpline today."
  chat:
    signs: ["quick chat|word, wants a chat|word, wants to see|talk, called into"]
    warning: "The cards see no reason to assume the worst about that chat."
    note: "A summons with no subject always sounds ominous, and is usually routine. It is fine to ask what it is about."
  teacher-word:
    signs:
      - "see me after class|school, see me after the lesson, stay behind|after class, ring|call|phone|email home, ring|call|phone|email my parents|mum|mom|dad"
      - "detention, teacher said see me, teacher caught me, calling|ringing|phoning|emailing home, teacher wants to see|talk|speak, sent to the principal|head|office, principal|headteacher|headmaster wants, parent teacher, parents evening, note home, teacher ... tell my parents|mum|mom|dad"
    "yes": "The cards see nothing much to fear from your teacher."
    almost: "Your teacher may have a word to say, but it looks like a mild one."
    not-yet: "You may have to wait to learn what your teacher has in mind."
    "no": "Your teacher may have something serious to say, but it should soon be over."
    note: "Teachers ask for a word, or get in touch with home, out of concern at least as often as annoyance."
    counsel: "Hear your teacher out before you explain anything, and then ask what they would like you to do next."
    avoid: [failed.silence, failed.ideal, failed.delay, out.clarity]
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, silence]
          "yes": "You do not look to be in real trouble with your teacher, at school or at home."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a teacher who is mostly on your side. They follow things up out of concern at least as often as annoyance."
          against: "Against you was {{ card.nom }}, the not knowing, which gives you time to go through everything that you have ever done. But it {{ deed }}. Teachers have no idea how frightening they sound."
          close: "The waiting is probably worse than anything your teacher will say. Listen first and answer honestly. If you are scared of what would happen at home, tell that to a grown-up you trust at school."
      failed:
        - helps: [openness, support]
          hinders: [silence, doubt]
          almost: "Your teacher may have something to say, but it should not turn into big trouble."
          not-yet: "You may have to wait a day or two to find out what your teacher will do."
          "no": "Your teacher may well take this further, but it should soon be over."
          for: "{{ card.nom }}, which {{ deed }}, stands for your side of the story. You are allowed to give it, and grown-ups usually calm down when they get a straight answer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wish to say nothing and hope. That leaves you alone with the worry, and nobody knowing your side."
          close: "You can make this smaller by being the first to speak. Tell a grown-up you trust what has happened, and say what you will do about it or what help you need."
  fine:
    signs: ["no ticket, without a ticket, get a fine, get fined, parking ticket"]
    "yes": "The cards lean towards your hearing no more about it."
    almost: "If a fine does come, it looks like a small matter."
    not-yet: "You may not know about the fine for a few weeks."
    "no": "A fine is possible, but it should be soon dealt with."
    note: "Fines follow set rules, and usually cost least when they are answered promptly."
    counsel: "Watch the post, and if a notice comes, check the date for paying or appealing that same day."
    avoid: [failed.silence, failed.others, failed.ideal, out.warmth, out.steadiness]
  reply-all:
    signs: ["reply|replied all"]
    note: "Everyone who saw it is mainly relieved that it was not them, and another message to all would only prolong it."
    counsel: "Send nothing more to the whole list, and say a brief sorry in person to anyone whom the email touched."
    avoid: [failed.silence, failed.delay, out.clarity]
    whole:
      out:
        - helps: [support, warmth]
          hinders: [haste, doubt]
          "yes": "Your reply-all should blow over with no telling-off, just a joke or two."
          lead: "Your reply-all is likely to raise a few eyebrows and be buried under new email by tomorrow."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the sympathy of everyone who has ever hovered near that button. Most of those who saw your message were simply glad it was not theirs."
          against: "Against you was {{ card.nom }}, the hot feeling that came a second after you clicked. It {{ deed }}, and so will the embarrassment. Nobody else has read that email more than once."
          close: "The less you add, the sooner the reply-all is forgotten. Do not send everyone an apology. If it could have stung anybody, say sorry to that person alone, and turn on the undo-send setting."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, others]
          almost: "You may get a quiet word about the reply-all, but that should be the end of it."
          not-yet: "Your reply-all may take a few more days to blow over."
          "no": "Your reply-all probably was noticed, so be ready for your boss to mention it."
          lead: "Expect some teasing about the reply-all, and perhaps a brief word from your manager."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It was plainly an accident, and one email is very little beside all your ordinary days at work."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the size of the audience. With so many people copied in, a manager may feel obliged to say something, and will probably enjoy it no more than you do."
          close: "Mention the reply-all first and there will be little left to tell you off about. Say to your manager, “That wasn't meant for everyone, sorry.” Apologise privately to anyone it was about, and send nothing more to the list."
  wrong-file:
    signs: ["wrong attachment|spreadsheet|file|email|document|version"]
    note: "Send the right one promptly, and if anything private went out, tell your manager before someone else does."
    counsel: "Keep the correction to two lines, with one apology, and open the attachment once before you send it."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [haste, doubt]
          "yes": "You should get away with a wince and a correction for sending the wrong thing."
          lead: "Expect a short “please resend”, and then everyone going back to their own inbox."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Whoever might tell you off has also pressed Send and gone cold all over. It is among the easiest mistakes to sympathise with."
          against: "Against you was {{ card.nom }}, one hurried click. It feels enormous because you cannot take it back. But it {{ deed }}, and by next week you may be the only one who remembers."
          close: "A prompt correction should leave nobody much to be cross about. Send the right thing to the right person with a one-line apology. If anything private went out, tell whoever is in charge straight away."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, delay]
          almost: "You will probably escape real trouble for sending the wrong thing, though it may get a mention."
          not-yet: "The wrong send may not have been noticed yet, which gives you time to own up first."
          "no": "You may get a telling-off for sending the wrong thing, but it should be a short one."
          lead: "How much trouble there is depends on what was sent, and on who mentions it first."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know about the mistake, so you can be the one who brings the news, with the fix already in hand."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the temptation to sit very still and hope. What annoys people in charge is seldom the click itself, and usually hearing about it from somebody else."
          close: "Owning up early will take most of the heat out of this. Say what went where and what you are doing about it, especially if it held anything confidential. In future, open the attachment and check the name before you send."
  asleep:
    signs: ["zoom, on mute, unmuted, teams call"]
    note: "Most people on a call are looking at their own faces."
  survey:
    signs: ["survey, anonymous, feedback"]
    note: "You gave an opinion that was asked for, and can stand by it politely."
    counsel: "If the survey is mentioned, say that you meant it helpfully, and have one practical suggestion ready."
    avoid: [failed.silence, failed.ideal, failed.delay, out.clarity, out.warmth]
  late:
    signs:
      - "late, overslept"
      - "tardy, slept through my alarm, slept in, missed the bus|train|bell, missed my alarm|bus|train"
    note: "Lateness is excused most easily when it comes with a plan for tomorrow instead of a story about today."
    counsel: "Say sorry for being late before it is raised, and aim to be ten minutes early for the next fortnight."
    avoid: [failed.silence, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          "yes": "You look likely to get away with being late, with a look at the clock at worst."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the work that you do once you are there. That is what people mostly remember, and they have all been late themselves."
          against: "Against you was {{ card.nom }}, the speech that you have been imagining, complete with your defence. But it {{ deed }}. Whoever is in charge probably has a busier day than that."
          close: "A quick apology will close the subject faster than a good excuse. Say sorry for being late before it is mentioned, get straight on, and be early next time."
      failed:
        - helps: [openness, clarity]
          hinders: [past, delay]
          almost: "You will probably escape a formal warning for being late, but not a remark."
          not-yet: "Nothing may be said about your lateness today, but it has probably been noticed."
          "no": "You may well get told off for being late, though it should end there if you fix it."
          for: "{{ card.nom }}, which {{ deed }}, says that you do mind. That is what they will be looking for, more than the reason."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the fear of a pattern. Each late morning has its own perfectly good story, but from the other side of the desk they all look like the same one."
          close: "Bring a plan for tomorrow instead of a story about today. Say what you are changing, and if something at home makes mornings hard, ask about a different start time."
  homework:
    signs: ["homework, hw, textbook"]
    note: "Teachers have heard every excuse, and are disarmed by being told before they ask."
    counsel: "Catch your teacher before the lesson starts, say what happened, and name the day when you will have put it right."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, haste]
          "yes": "You should get off lightly over the homework, with more of a sigh than a telling-off."
          lead: "Your teacher is likely to give you a new day for the homework and get on with the lesson."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the plain truth, told early. Teachers have heard every excuse there is, and hardly ever get told before they ask."
          against: "Against you was {{ card.nom }}, the dread of the moment when the work is collected. But it {{ deed }}. What has filled your whole morning will take up about ten seconds of your teacher's."
          close: "Get in first and there will be very little left to be cross about. Before the lesson starts, say sorry, explain in one sentence, and make sure your teacher knows when the homework will be there."
      failed:
        - helps: [openness, clarity]
          hinders: [silence, others]
          almost: "You may get a few stern words about the homework, but that should be the end of it."
          not-yet: "You are not in the clear over the homework until you have spoken to your teacher."
          "no": "You may well be told off over the homework, though it will soon be forgotten."
          lead: "Your teacher will probably notice about the homework, and take it better if you speak first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is only one piece of homework, and it is easily put right."
          against: "{{ card.nom }}, which {{ deed }}, warns against sitting very still and hoping. Teachers know that look. Once they have had to ask in front of the class, they feel bound to follow the rule, however good your reason is."
          close: "Even if you are told off, it will be shorter than the worrying was. Catch your teacher beforehand or send a message, say what really happened, and show whatever part of the homework you have."
  missed:
    signs: ["for missing, i missed, skipp*, skived, bunk*"]
    note: "Asking how to catch up, before anyone chases you, changes the whole conversation."
    counsel: "Write today to ask how you can make up what you missed, and take the first date offered."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          "yes": "You look like getting no more than a mild word about what you missed."
          lead: "Your absence should be dealt with in a sentence, especially if you speak first."
          for: "For you is {{ card.nom }}, which {{ deed }}. You mind having missed it, and that is mainly what the person in charge wants to know. They have seen a great many empty chairs."
          against: "Against you was {{ card.nom }}, the dread of walking back in. It tempts people to miss the next one too, so as to avoid being asked about the last. But it {{ deed }}, and the return should be uneventful."
          close: "Showing that you care will take most of the sting out of being absent. Get in first with a short, honest sorry, and ask what you need to catch up on."
      failed:
        - helps: [openness, clarity]
          hinders: [delay, others]
          almost: "You may get a short telling-off for being absent, but it should end there."
          not-yet: "You may not have heard the last of your absence, so it is worth speaking first."
          "no": "Do not count on your absence having gone unnoticed or unmentioned."
          lead: "How much trouble comes of what you missed depends mostly on what you do next."
          for: "On your side is {{ card.nom }}, which {{ deed }}. What you missed can almost certainly be made up, and you can offer that before anybody demands it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of lying low. To somebody who prepared and turned up, an absence followed by silence looks like not caring, and an elaborate excuse looks worse."
          close: "You cannot have been there, but you can be the one who raises it. Send two truthful lines today, ask how to catch up, and be early next time."
  vape:
    signs: ["vape~, cigarette~, smoking, weed, alcohol"]
    note: "Any anger is likely to be mostly worry, and will pass sooner if you do not deny the obvious."
    counsel: "Let them say their piece about what they found, and answer the questions truthfully, even if briefly."
    avoid: [failed.silence, failed.ideal, failed.delay, out.clarity]
  landlord:
    signs: ["landlord, landlady"]
    note: "With a landlord, most things are cheapest when they are put right or mentioned before an inspection."
    counsel: "Check what your tenancy says, find out what putting it right would cost, and go to the landlord with that."
    avoid: [failed.ideal, out.warmth]
  broke:
    signs: ["broke, dropped, smashed, scratched, spilt, spilled, dented"]
    note: "Accidents are pardoned much faster than attempts to hide them."
    counsel: "Show them the damage yourself, and say in the same breath what you can do about it."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "You look like getting off lightly{% if known %} with {{ person.obj }}{% endif %} over the damage, especially if you mention it first."
          lead: "Expect a groan{% if known %} from {{ person.obj }}{% endif %} over the damage, and then a practical conversation."
          for: "For you is {{ card.nom }}, which {{ deed }}. It was a mistake and you are sorry, and it is hard to stay cross with somebody who has got there ahead of you."
          against: "Against you was {{ card.nom }}, the dread. You have probably told yourself off more thoroughly than anyone else will have the energy for. But it {{ deed }}, and the real thing should be shorter."
          close: "Owning up will do you more good than hoping that nobody looks. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} what happened in one sentence, and offer to help mend or replace it. It may yet become a funny story."
      failed:
        - helps: [openness, steadiness]
          hinders: [delay, strain]
          almost: "You may get a short telling-off{% if known %} from {{ person.obj }}{% endif %} for the damage, but it should soon blow over."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}The owner{% endif %} may need a day or two to see the damage as just an accident."
          "no": "Do not count on escaping a few sharp words{% if known %} from {{ person.obj }}{% endif %} about the damage."
          lead: "The first reaction{% if known %} from {{ person.obj }}{% endif %} may be cross, and more about the thing than about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You meant no harm, and things can usually be repaired, replaced or lived without."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of leaving it to be discovered. Then there are two grievances, the damage and the not saying, and the second is the one that gets the speech."
          close: "You cannot undo the accident, but you can keep it to being only an accident. Find out what putting it right would take, and tell {% if known %}{{ person.obj }}{% else %}them{% endif %} at a calm moment, with that offer ready."
  ate:
    signs: ["ate, eating, leftovers, chocolate"]
    note: "A replacement, slightly better than the original, usually closes the case."
    counsel: "Own up to what got eaten before it is missed, and have an idea ready for replacing it."
  forgot:
    signs:
      - "forgot*, forget*, left|leaving the ... open|on|unlocked"
      - "slipped my mind, did not remember, did not lock, left ... at home, never locked"
    note: "Everybody has forgotten something like that, including whoever might tell you off."
    counsel: "Mention what you forgot before anyone asks, along with the reminder that you have set so that it will not happen twice."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, haste]
          "yes": "You look likely to get away with this slip with no more than a reminder."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how ordinary the mistake is. Whoever could tell you off has done something very like it, possibly this month."
          against: "Against you was {{ card.nom }}, the lurch in your stomach when you realised. But it {{ deed }}. The telling-off you have been giving yourself since is probably the worst one you will get."
          close: "It is hard to be cross with someone who owns up to an honest slip. Mention it before anybody else does, and say what you are doing to put it right."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, others]
          almost: "You will probably escape a real telling-off, though not a pointed remark."
          not-yet: "You may not have heard the last of this slip, but any fuss should be brief."
          "no": "You may well get told off for the slip, but it should be over quickly."
          for: "{{ card.nom }}, which {{ deed }}, says that it was an accident and that you care. A careless person would not be sitting here asking."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for somebody whose job it is to mention these things. They may feel that they have to make the speech, even if their heart is not in it."
          close: "If a telling-off comes, you can keep it short by agreeing with it. Say, “Sorry, that was my mistake,” fix what you can, and set yourself a reminder for next time."
  marks:
    signs: ["report card, grades, marks"]
    note: "Bad marks go down better when you bring them yourself, with an idea of what to do next."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} should take the marks more calmly than you fear."
          lead: "Expect a sigh{% if known %} from {{ person.obj }}{% endif %} and some questions about the marks, and then dinner as usual."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already mind about this result, and that is the main thing a parent wants to find out. It is hard to lecture somebody who agrees."
          against: "Against you was {{ card.nom }}, the feeling that everything hangs on this result. It {{ deed }}. Marks show how one bit of schoolwork went, and there will be plenty more chances."
          close: "The marks will look smaller with a plan beside them. Talk to a teacher first about what to work on, and about how the news is likely to go down at home."
      failed:
        - helps: [openness, support]
          hinders: [strain, delay]
          almost: "You will probably get a talk{% if known %} from {{ person.obj }}{% endif %} about the marks, but not much worse."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may need a day or two to cool down about the marks."
          "no": "You may get told off{% if known %} by {{ person.obj }}{% endif %} for the marks, but it should pass."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may be cross about the marks at first, though no mark deserves more than a talk."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. A mark shows how one bit of schoolwork went. It can be improved, and it does not say what you are worth."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Parents can see one low grade and leap to your entire future, which is a great deal more than one grade can tell them."
          close: "Showing that you have a next step should shorten the telling-off. Ask your teacher what to work on, and take that home along with the mark. If you are really scared of what will happen, tell a teacher or school counsellor first."
  hr:
    signs:
      - "hr, warning, write me up, written up"
      - "disciplinary, write up, writeup, human resources, boss & murder|crucify|kill|chat|trouble|word, manager & murder|crucify|kill|chat|trouble|word, customer ... report|complain*, complaint & work|customer|client"
    note: "If anything formal does come of it, you are entitled to hear the details and give your side."
    counsel: "Write down your own account today, and if HR does call you in, ask whether you may bring someone."
    avoid: [failed.ideal, out.warmth]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, others]
          "yes": "You look unlikely to be in serious trouble at work, and may get no more than a word."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your ordinary record. Formal warnings mean paperwork, and most managers would prefer a short chat with somebody reasonable."
          against: "Against you was {{ card.nom }}, the dread that comes with anything official. But it {{ deed }}, so this should be smaller than it feels. HR could make an invitation to a birthday lunch sound ominous."
          close: "A calm manner should keep this from becoming a warning. If you are called in, hear what it is about before you start explaining, and answer that one thing honestly."
      failed:
        - helps: [clarity, support]
          hinders: [others, haste]
          almost: "You may get a talking-to at work, but it will probably stop short of anything lasting."
          not-yet: "It is too soon to know whether work will make anything formal of this."
          "no": "You could get a warning at work, though that is a long way from losing your job."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have your own side of the story, and time to get it straight."
          against: "Against you is {{ card.nom }}, which {{ deed }}: procedure. Once something has been noticed, a manager may have to write it down whether they care much or not. Nerves can then make you say far more than was asked."
          close: "You cannot stop the process, but you can go into it prepared. Note the facts while they are fresh, ask for any complaint in writing, and find out whether you may bring a colleague."
  work-error:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, strain]
          "yes": "Your boss is likely to make much less of this mistake than you are making."
          lead: "Your mistake looks likely to earn a sigh and a question about fixing it, and then to be forgotten."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the times when you got it right. Your boss has those in mind as well, and has almost certainly done something worse in their day."
          against: "Against you was {{ card.nom }}, the telling-off that you have been giving yourself. But it {{ deed }}. You have imagined a boss with nothing else to think about, and the real one has a full inbox."
          close: "One slip will not outweigh your usual work, especially if you are the one who mentions it. Say what happened and what you are doing about it, apologise once, and resist apologising four more times."
      failed:
        - helps: [openness, clarity]
          hinders: [strain, silence]
          almost: "You may get a short telling-off for the mistake, and that should be the end of it."
          not-yet: "You may not have heard the last of this mistake, so have your answer ready."
          "no": "Your boss may well be annoyed about the mistake, but annoyance passes."
          lead: "Expect an uncomfortable few minutes with your boss, and less trouble if you speak first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about getting things right, and making an ordinary mistake does not entitle anyone to humiliate you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a boss being caught by surprise. Much of what sounds like anger is someone working out aloud whom they will have to tell, and it is worse when they find out by accident."
          close: "You cannot undo the mistake, but you can arrive with the remedy. Work out how far it goes and how you would stop it happening again, and take both to your boss before you are asked."
  speed-camera:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          "yes": "There is a fair chance that no ticket will come, though only the post can confirm it."
          lead: "The camera scare may well end in nothing more than a few nervous looks at the post."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the benefit of the doubt. Not every camera you pass is recording, and not every picture becomes a fine."
          against: "Against you was {{ card.nom }}, which {{ deed }}: replaying those few seconds of road. That should fade. By the tenth showing you have usually made the driving worse and the camera larger."
          close: "Going over it again will not change what the camera saw. Look up how long notices take where you live, check that the car is registered to your current address, and let the fright make you a little more careful on that road."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          almost: "You may escape a ticket, but it was close enough to keep an eye on the post."
          not-yet: "It is too soon to be sure that the camera missed you, since a ticket can take a while."
          "no": "The camera may well have caught you, so do not be surprised if a ticket comes."
          lead: "If the camera did catch you, expect a standard letter with instructions and a deadline."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for dealing with things promptly. A camera ticket is usually a routine matter, and a great many careful drivers have had one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wait. A camera takes an instant and the office behind it takes its time, so for a while every official-looking envelope gives you a jolt."
          close: "You cannot undo that stretch of road, but you can keep a ticket from becoming a bigger nuisance. Put a little aside for a fine if you can, open your post the day it comes, and answer any notice before its deadline."
  tax:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, silence]
          "yes": "This tax business looks like ending in paperwork, with less trouble than you fear."
          lead: "Expect the tax office to want dates and figures, and to be duller about it than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}: your records. Bank statements remember what you have forgotten, and tax offices generally go easier on people who turn up with the figures."
          against: "Against you was {{ card.nom }}, the dread of not knowing what you might owe. It {{ deed }}, and the dread should ease too. A tax bill worked out at three in the morning always comes to the maximum."
          close: "Once the real figures are on paper, you will have much less to imagine. Put everything for the period in one folder, note any deadline, and ask a tax adviser what needs doing."
      failed:
        - helps: [clarity, support]
          hinders: [delay, doubt]
          almost: "You may well avoid serious tax trouble, though there could be something to correct or pay."
          not-yet: "It is too soon to say that you are clear with the tax office, so have your figures checked."
          "no": "Do not count on the tax office letting this pass, but such things can usually be put right."
          lead: "How it goes with the tax office depends largely on your records and how promptly you deal with it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Tax has written rules, and people who know them. Whatever is worrying you, an adviser has probably seen it twice since Monday."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the temptation to wait and see. Tax offices are slow, which is easily mistaken for their having forgotten, and if anything is owed, interest may be running in the meantime."
          close: "Asking early is usually the cheapest way through a tax worry. Gather your statements and any letters, check them for deadlines, and take the lot to an accountant or a free tax advice service."
out:
  steadiness:
    with: doubt
    why: "One small slip weighs very little against your usual record."
    for: "You are dependable most of the time, and people who know that are inclined to put a lapse down to a bad day."
    against: "The uncertainty over whether anyone minds is wearing off. People have mostly been thinking about their own affairs."
    close: "So trust your record, which does not need to be perfect. Get on with your day, and tell a friend if the worry stays."
  clarity:
    with: silence
    why: "People seldom scold someone who already sees their own mistake."
    for: "You are honest about what went wrong, and that leaves nobody with much to add."
    against: "Any urge to keep quiet about it is passing, and it is starting to feel like something that you could mention without fuss."
    close: "A few frank words should be the end of it. If it comes up, say what happened in one sentence, and add what you will do next time."
  warmth:
    with: others
    why: "People like you too well to make much of a small mistake."
    for: "You are good-natured about other people's slips, and that sort of kindness tends to be remembered when your own turn comes."
    against: "Other people have their own concerns, and any annoyance is unlikely to last."
    close: "So let it be forgotten, and be your usual kind self. Put right whatever can be put right, and thank anyone who was decent about it."
failed:
  silence:
    with: clarity
    why: "A slip is more worrying if you keep it all to yourself."
    for: "You are honest by nature, and can say what happened in a sentence without decorating it."
    against: "It is tempting to say nothing and hope that nobody notices. If they do, there are two things to explain, and until then you cannot relax."
    close: "A little honesty would spare you the suspense. Work out how to say what happened and how you will fix it, and who would be fairest to tell."
  haste:
    with: steadiness
    why: "A flustered excuse could cause more trouble than the slip itself."
    for: "You can keep your head when you give yourself a minute, and a small mistake needs little more."
    against: "In a panic, it is tempting to grab the first excuse or rush a repair. Either is more annoying to discover than the original mistake."
    close: "A cool head will find a better answer than the first excuse. If you are asked about it, take one full breath, then give the short, true version."
  strain:
    with: support
    why: "The dread of a telling-off is often worse than the thing itself."
    for: "You have someone on your side who has made much the same sort of mistake and lived to laugh about it."
    against: "Worry can make you sit through the scolding a dozen times in your head. That is a heavy price for one mistake."
    close: "Talking to that person will help more than going over it again. Tell them what happened, and what you are afraid will follow."
  others:
    with: steadiness
    why: "Whether you are told off depends largely on somebody else's mood."
    for: "You are steady enough to know what a slip deserves, whatever mood anyone is in."
    against: "Other people can shrug at a mistake one day and lecture you the next. You cannot choose which, and their bad mood can make it seem worse than it was."
    close: "So accept only what is fair, since their mood is not your fault. If you get more than that, tell someone you trust."
  ideal:
    with: clarity
    why: "A mistake looks bigger when you feel that you must never make one."
    for: "You have a good sense of proportion where other people are concerned, and can see at once how little harm their mistakes do."
    against: "Expecting yourself to be perfect makes a small slip feel enormous. You can apologise so much that people begin to think something serious has happened."
    close: "So judge yourself as fairly as you judge them. Think how much of an apology you would want from a friend, and offer no more than that."
  delay:
    with: warmth
    why: "The longer a slip hangs over you, the heavier it feels."
    for: "You are considerate, and mind about having put anyone to trouble. People soften quickly when they can see that."
    against: "An unpleasant job is easy to put off. Meanwhile it stays on your mind, and spoils hours that you could have enjoyed."
    close: "So be considerate to yourself too, and shorten the wait. Fix what is easily fixed, and take the rest to someone kind."
