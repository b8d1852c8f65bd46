# Whether people are talking about the asker, or who told a secret. Yes means that it does no harm. Nobody is named and no fear is confirmed.
"yes": "Any talk about you looks harmless, and will soon be forgotten."
almost: "Your good name looks safe, even if a remark or two goes round."
not-yet: "Your unease about gossip will take a little longer to settle."
"no": "The cards name nobody, and cannot promise that people will never talk."
dated: "The worry about gossip should blow over {{ time }}."
early: "The worry about gossip may begin to ease {{ time }}."
undated: "No date shows yet for this worry about gossip to pass."
open:
  any:
    out: "The cards name nobody, and see less harm in any talk than you fear."
    failed: "The cards cannot overhear anyone, and will not point a finger on a guess."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [others, doubt]
      "yes": "Any talk about you looks harmless, and should soon die down."
      lead: "{% if known %}{{ person.nom | capital }} is{% else %}People are{% endif %} probably saying much less about you than you fear."
      who: "The cards do not say who has been talking, but they show {{ kind }} taking your side."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your good name. The people who know you made up their minds at first hand, and it would take more than gossip to change them."
      against: "Against you was {{ card.nom }}, whatever gets said when you are out of the room. It {{ deed }}, so any talk should fade. People soon return to their favourite subject, which is themselves."
      close: "Your good name will outlast any gossip. Try not to ask who has heard what, since that only reminds people, and turn up as usual to whatever is next in your diary."
  failed:
    - helps: [support]
      hinders: [doubt, silence]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}People{% endif %} may make the odd remark about you, but probably nothing like what you imagine."
      not-yet: "You may not find out for a while whether {% if known %}{{ person.nom }}{% else %}anyone{% endif %} has been talking, and it may never matter."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}People{% endif %} may talk a little, but there is no reason to assume the worst."
      lead: "Whatever {% if known %}{{ person.nom }} says{% else %}people say{% endif %} about you is probably milder than what you imagine."
      who: "The cards accuse nobody, but the person to confide in is {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the friend who speaks of you the same way whether you are there or not. One of those is worth a roomful."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for not knowing what is said. You end up writing the conversation yourself, and putting in everything you are most sensitive about."
      close: "One friend you are sure of will do you more good than finding out who said what. Tell them what you are afraid the gossip is, and ask whether they think it needs any answer at all."
    - helps: [steadiness, clarity]
      hinders: [others, haste]
      almost: "Any talk about you should die down, so long as it gets nothing new to feed on."
      not-yet: "If there is talk about you, it may take a little longer to die down than you would like."
      "no": "You may not be able to stop {% if known %}{{ person.obj }}{% else %}people{% endif %} talking, so do not wear yourself out trying."
      lead: "Whatever {% if known %}{{ person.nom }} says{% else %}people say{% endif %} about you is only one version, and probably not worth chasing."
      who: "The cards do not say who has been talking, but the friend to keep close is {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you know the truth about your own life, and can afford to be calm about it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the urge to go round explaining yourself. That feels like putting the record straight, but it mostly tells the story to people who had never heard it."
      close: "Staying calm will end any gossip sooner than explaining would. Have a short, boring sentence ready in case anybody asks, and leave it there. If the talk ever turns into bullying, keep a record and take it to someone who can step in."
details:
  complaint:
    signs: ["behind the complaint, complained about me, reported me|us|our|my"]
    "yes": "The cards name nobody, but they see the complaint doing you little harm."
    almost: "The complaint looks likely to pass, though you may never learn who made it."
    not-yet: "The matter of the complaint will take a little longer to settle."
    "no": "The cards will not name anyone on a guess."
    note: "Being reported by someone unseen makes everyone look guilty, which is hard on all those who had nothing to do with it."
    counsel: "Ask for the complaint in writing, and answer what it says instead of hunting for who said it."
    avoid: [out.support, out.openness, failed.silence, failed.past, failed.strain]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "The cards will not say who reported you, but the complaint looks like doing you little harm."
          lead: "Whoever spoke up about you, the matter should be settled on the facts and then forgotten."
          who: "The cards do not name who reported you, but your best ally is {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own account, given calmly. People who receive complaints get a great many, and soon learn to ask for the other side."
          against: "Against you was {{ card.nom }}, the suspicion. With one unknown informer about, every “good morning” sounds like a cover story. But it {{ deed }}, and you should be able to look at people normally again."
          close: "You can answer a complaint perfectly well without knowing who made it. Find out exactly what has been said, write down your side with dates, and be as civil to everybody as before."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, silence]
          almost: "The complaint should blow over, though you may never learn who was behind it."
          not-yet: "It is too soon to know who reported you, and a guess could land on the wrong person."
          "no": "The cards cannot confirm your suspicion about who reported you, so do not act on it."
          lead: "Who reported you may stay unknown, but what was said can be asked about and answered."
          who: "The cards point to no informer, and suggest talking it over with {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what really happened, and you have a right to be heard before anything is held against you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being talked about by somebody with no face. The mind supplies one, usually whoever you liked least already, and a wrong accusation would outlast the original complaint."
          close: "Your own record will help you more than a name would. Ask whoever received the complaint for the details in writing, reply to those alone, and keep your list of suspects to yourself."
  job-hunt:
    signs: ["interview*, job hunt*, looking for another job"]
    note: "Looking at other jobs is nothing to be ashamed of, and such news often gets out by accident."
    counsel: "Have one calm sentence ready in case your boss raises the job hunt, and keep future interviews to yourself."
    avoid: [out.support, out.openness, failed.strain, failed.others]
  who-told:
    signs:
      - "who told|blabbed|leaked|snitched|grassed|spilled, who ... leaked|blabbed, blabbing, leak~ my, told everyone, now everyone knows, in confidence"
      - "who started the|that|this rumour|rumor, who is|has been? spreading, who spread, whos been talking|spreading|slagging, who has been talking|slagging|telling, who let ... slip|out, who ratted, who tattled, who is the snitch|mole|leak, who exposed"
    "yes": "The cards name nobody, but what got out should do you little harm."
    almost: "The cards name nobody, and the story should not travel much further."
    not-yet: "How it got out may not be clear for a while."
    "no": "The cards will not name anyone on a guess."
    note: "It hurts to have a confidence travel, though secrets slip out through carelessness far more often than spite."
    counsel: "Tell whoever you confided in that it has got out, without accusing, and be more sparing with the next secret."
    avoid: [out.support, out.openness, failed.strain, failed.others]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [others, doubt]
          "yes": "The cards will not say who told, but what got out should do you little harm."
          who: "The cards will not name who talked, but the person to lean on now is {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who heard and think exactly as well of you as before. That is probably most of them."
          against: "Against you was {{ card.nom }}, the sting of finding your business in other people's mouths. It {{ deed }}, so the talk should die down. Secrets mostly get out by being told to just one person, in confidence, several times."
          close: "Your good name will outlast the gossip, whoever started it. If you need to know, ask someone who heard where they heard it, before you blame a friend. Otherwise, be boring about it."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, others]
          almost: "You may find out who told, though the story could be more muddled than you expect."
          not-yet: "It is too soon to be sure who told, so do not accuse anyone yet."
          "no": "The cards will not blame anyone for telling on the strength of a guess."
          who: "No card can say who told, so talk it over with {{ kind }}, before you blame anybody."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You had a right to decide who knew your business, and it is reasonable to be hurt."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: suspicion without proof. Things get overheard, guessed and read over shoulders, and once you start wondering, everybody looks a little guilty."
          close: "You have been let down once, and blaming the wrong person would cost you twice. Write down what you actually know about how it got out, and leave the guesses off the page. Until you are sure, keep private things for the people you have never had to wonder about."
  keep-secret:
    signs: ["mouth shut, keep my|the|a|it secret, keep quiet, tell anyone"]
    "yes": "Your secret looks safe enough."
    almost: "Your secret should hold, though a reminder would do no harm."
    not-yet: "It will be a while before you feel easy about having told."
    "no": "The cards accuse nobody, but cannot promise that a secret will keep."
    note: "People guard a confidence better when they have been told plainly that it is one."
    counsel: "Say once more, in so many words, that this is to go no further, and then stop checking."
  hard-times:
    signs: ["divorce, bailiff~, debt~, bankrupt*, break up, breakup, evict*, fired, sacked"]
    note: "People who hear of a hard time mostly feel sympathy, and keep quiet because they do not know what to say."
    counsel: "Choose one friendly person to hear your own short version of what happened, and let that be the one that travels."
    avoid: [out.openness, failed.past]
    whole:
      out:
        - helps: [support, warmth]
          hinders: [others, doubt]
          "yes": "If people are talking about your hard time, it is mostly with sympathy, and it will soon pass."
          lead: "Word of your troubles may have gone round a little, but more in concern than in judgement."
          who: "If anyone has passed on your news, it may be {{ kind }}, and probably out of concern."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows more goodwill than you suppose. Many of those who have heard have been through something similar, and kept it quiet."
          against: "{{ card.nom }} is the feeling that every lowered voice is about you. When people look away, it is usually because they do not know what to say. It {{ deed }}, so that exposed feeling should fade."
          close: "You have enough to carry without managing what everyone thinks. Have one sentence ready, such as “It's been a hard time, thanks for asking”, and keep the full story for those who have earned it."
      failed:
        - helps: [support, steadiness]
          hinders: [others, silence]
          almost: "There may be a little talk about your troubles, but it is kinder and briefer than you fear."
          not-yet: "It may be a few weeks before you stop feeling that your troubles are everyone's news."
          "no": "Your hard time may not stay entirely private, but being talked about is not the same as being judged."
          lead: "People may know a little about your troubles, and be too awkward to say anything to you."
          who: "There is no telling who has talked, and it could as easily be {{ kind }} as anyone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the few who know the real story and think no less of you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: not knowing who has heard what. It makes an ordinary errand feel like walking on stage. Yet what fills your whole life just now gets about two minutes in anyone else's day."
          close: "Hunting for who said what would use strength that you need for other things. Give one trusted friend the short version that you would like known, and let them supply it if the subject comes up."
  the-night:
    signs: ["what i did|said, party, offsite, drunk, what happened, embarrass*"]
    note: "You have replayed it far more often than anyone else has, and other people have moments of their own to wince at."
    counsel: "If you owe anyone a word about that occasion, say it briefly, and then turn up as usual."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "People are talking about that night far less than you think, and it will soon be forgotten."
          lead: "Your moment that night has probably had one laugh, a fond one, and been replaced by other news."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everyone else's self-absorption. They woke up wondering what they had said themselves, and had little time left for you."
          against: "{{ card.nom }} is the replay, which you have now watched many more times than anybody saw the original. It {{ deed }}, so the cringing should wear off within days."
          close: "Turn up as usual and the story has nowhere to go. If someone mentions that night, say, “Not my finest hour”, smile, and ask how they got home."
      failed:
        - helps: [warmth, openness]
          hinders: [others, past]
          almost: "You may get a little teasing about that night, but it will do you no lasting harm."
          not-yet: "That night may take another week or so to become old news."
          "no": "That night may get a mention or two, though nobody minds about it as much as you do."
          lead: "If people are talking about that night, it is as a funny story and not as a verdict on you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. These people have seen you on many other days, and one evening does not outweigh them."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the urge to hide, or to ask everyone how bad it was. Either one keeps the story going. People take their cue from you about how big a thing it is."
          close: "The quickest way to finish a story is to be mildly amused by it yourself. If that night left anyone with a mess or hurt feelings, send them one apology, and then let the next party supply a new subject."
  ex:
    signs:
      - "my ex, why we ended|split|broke"
      - "ex husband|wife|boyfriend|girlfriend|bf|gf, about the|our breakup|divorce|split, since we split|broke"
    note: "Listeners know to take an ex's account with a good pinch of salt."
    counsel: "Ask your friends not to pass on what your ex says, and give your own side only to those who matter."
    avoid: [failed.silence, out.support]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, past]
          "yes": "Whatever {% if known %}{{ person.nom }}{% else %}your ex{% endif %} is saying about you, it looks unlikely to stick."
          lead: "Your ex is probably telling the usual version of a break-up, in which the teller comes out rather well."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what people know of you first-hand. They have had a long time to form a view, and one sore account will not undo it."
          against: "Against you was {{ card.nom }}, the thought of your story being told without you. It {{ deed }}, so the talk should fade. Listeners nod along to an ex and privately divide by three."
          close: "People who know you will believe what they see over what your ex says. Ask your friends not to bring you reports, and if anyone fishes, say that you remember it differently."
      failed:
        - helps: [steadiness, support]
          hinders: [others, past]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your ex{% endif %} may grumble about you a bit, but the people who matter should see past it."
          not-yet: "It may be a while before {% if known %}{{ person.nom }}{% else %}your ex{% endif %} runs out of things to say about the break-up."
          "no": "The cards cannot promise that {% if known %}{{ person.nom }}{% else %}your ex{% endif %} speaks kindly of you, or that you can stop it."
          lead: "Your ex is likely to tell whichever version of the break-up is easiest to live with."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You were there, you know what happened, and so do the people closest to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: conversations in which you get no right of reply. It is galling, and going round to correct them only gives the story a second episode."
          close: "You cannot edit what your ex says, but you can make sure that the right people have heard from you. Tell two or three, once and calmly. If anything threatens your work or safety, keep a copy and get advice."
  go-quiet:
    signs: ["go|goes|went quiet, stop talking when, when i leave|go|walk, whisper*"]
    note: "Talk changes whenever somebody comes or goes, and it feels pointed even when it was about lunch."
    counsel: "Next time the talk stops as you come or go, say something cheerful and ordinary, and see how quickly it starts again."
    avoid: [failed.silence, failed.haste]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          "yes": "That sudden hush was most likely not about you at all."
          lead: "They were probably talking about their own affairs, and stopped because somebody had come near."
          for: "For you is {{ card.nom }}, which {{ deed }}. It favours the dull explanation. People drop their voices for money, health and their own love lives, and would have done it whoever appeared."
          against: "Against you was {{ card.nom }}, the horrible second when the talk stops and eyes turn. You only ever see the pauses that happen when you are there, so they all seem to be yours. It {{ deed }}, and the sting should fade."
          close: "Your standing with these people looks unchanged. Next time it goes quiet, say hello and ask something ordinary. The talk will most likely start up again with you in it."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, doubt]
          almost: "The hush was probably nothing to do with you, though it may nag at you for a while."
          not-yet: "One sudden silence is too little to tell whether they were talking about you."
          "no": "The cards cannot tell you what was being said, and a hush is no proof that it was about you."
          lead: "It may have been something private of their own, which you are unlikely ever to hear."
          for: "{{ card.nom }}, which {{ deed }}, is your good sense. It is unpleasant to have voices drop around you, and you are still asking instead of assuming."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the words you did not catch. People tend to fill that gap with whatever they least like about themselves. After that, every glance looks like more evidence."
          close: "Go by how they treat you to your face, since that is something you can know. Greet them as usual for a few days. If the hushes keep happening, ask the one you trust most, privately, whether anything is up."
  chat:
    signs: ["group chat, groupchat, whatsapp, screenshot~"]
    note: "A conversation that you cannot see is easy to fill with your own name, though most are about arrangements."
    counsel: "Leave the chat alone for a day, and make a plan in person with the one you like best from it."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          "yes": "Whatever is being said in other chats, it is most likely not about you."
          lead: "Any chat without you is probably full of arrangements, links and people's own troubles."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you stand well with these people. Think of your own private messages, and how few of them would interest anybody who was left out."
          against: "Against you was {{ card.nom }}, the screen that you cannot see. Any hidden conversation seems to have your name in it, and two phones buzzing together can feel like proof. It {{ deed }}, so the suspicion should fade."
          close: "The way they treat you in person is the better guide. Do not go asking to see anybody's phone. Message the one you like best about something ordinary, and have a side chat of your own."
      failed:
        - helps: [steadiness, support]
          hinders: [doubt, silence]
          almost: "Your name may come up in a chat now and then, as everybody's does, with no harm meant."
          not-yet: "You have too little to go on to think that they are messaging about you."
          "no": "The cards cannot read other people's chats, and not seeing one is no proof that it is about you."
          lead: "What is said in other chats is out of your sight, and probably much duller than you imagine."
          for: "{{ card.nom }}, which {{ deed }}, is what you can see for yourself: who is glad when you arrive, and who answers when you write."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a worry that can never be checked, so it never runs out. You end up writing their messages for them, and more cruelly than they would."
          close: "Put your trust in how people behave, and leave their phones to them. If something real has changed, tell one of them that you have felt a bit out of the loop. Otherwise, mute the app for an evening."
  mums:
    signs: ["mums, moms, school gate|run, pta"]
    note: "A huddle of parents looks more knowing than it is, and most of them are wondering how they come across themselves."
    counsel: "At the next pick-up, say hello to one parent who is standing alone, and never mind the huddle."
  school:
    signs: ["school, year <number>, class, teacher, college"]
    note: "News goes round a school very fast and is replaced as quickly, but if it turns cruel, tell someone in charge."
    counsel: "Stay close to one good friend at school this week, and save any nasty messages to show an adult."
    avoid: [out.openness, failed.silence]
  work:
    signs:
      - "office, coworker~, colleague~, staff room, at work, boss"
      - "co worker~, my manager|supervisor, break room, staffroom, workmate~, the other staff|nurses|teachers, workplace, water cooler, work people|lot, slack"
    note: "Workplace talk is mostly a cure for boredom, and it moves on as soon as anything else happens."
    counsel: "At work, be pleasant and a little dull on the subject, and take anything that harms your job to a manager."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          "yes": "Any talk about you at work looks harmless, and should soon blow over."
          who: "The cards name no gossip at work, but you have an ally there in {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what your colleagues see of you every day. That is a lot of evidence for any rumour to get past."
          against: "Against you was {{ card.nom }}, the chatter that fills a slow afternoon. But it {{ deed }}, and attention is moving on. When a room goes quiet as you come in, it is usually because a door opened."
          close: "People at work will go by what they know of you more than by anything they hear. Take your break in the usual place, join in as you normally would, and do not ask who said what."
      failed:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          almost: "There may be a little talk about you at work, but it is unlikely to do real harm."
          not-yet: "Any talk at work may take a few more weeks to die down."
          "no": "You cannot count on nobody talking at work, though it is probably less than you fear."
          who: "The cards point at no colleague, and suggest you confide only in {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is the way you do your job, which anyone can check for themselves."
          against: "Against you is {{ card.nom }}, which {{ deed }}: bored people sharing a kettle. Everyone gets discussed in turn, and trying to trace a remark only gives them a second thing to discuss."
          close: "You cannot stop colleagues talking, but you can give them very little to go on. Keep private matters for friends outside work. If something untrue starts to affect your job, note the date and take it to someone senior you trust."
  family:
    signs: ["family, in law~, sister, cousin~, aunt~, relatives"]
    note: "Families discuss whoever is out of the room, and everybody gets a turn."
    counsel: "If something in the family gets back to you, ask that relative about it directly, and leave the others out."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "If you are being talked about{% if known %} by {{ person.obj }}{% endif %} in the family, it looks like the harmless kind of talk."
          lead: "What gets said about you{% if known %} by {{ person.obj }}{% endif %} is probably ordinary family news, and duller than you imagine."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being known. Relatives have had years to form their own opinion of you, and a remark over the washing-up is not going to replace it."
          against: "Against you was {{ card.nom }}, the sense of a conversation stopping as you come in. But it {{ deed }}. Families discuss whoever is out of the room, and everyone gets a turn."
          close: "Your place in the family is sturdier than its gossip. Give your news yourself to the relatives whose opinion you value, so that they have it first hand and can correct the others."
      failed:
        - helps: [steadiness, support]
          hinders: [others, silence]
          almost: "You probably do get discussed{% if known %} by {{ person.obj }}{% endif %} in the family, though it should do you no lasting harm."
          not-yet: "You have not heard enough to know whether anything unkind is being said{% if known %} by {{ person.obj }}{% endif %} in the family."
          "no": "You cannot stop the family talking, but nothing here says that {% if known %}{{ person.nom }}{% else %}anybody{% endif %} means you harm."
          lead: "The cards cannot overhear {% if known %}{{ person.obj }}{% else %}your relatives{% endif %}, and what you imagine may be sharper than what is said."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You decide how much of your life the family gets to know, and that is most of the supply."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the family grapevine. Things go round it as concern and come back slightly altered. You get only scraps, with no way of telling a fond grumble from a real complaint."
          close: "You cannot manage what relatives say, but you can choose what they have to work with. Keep tender subjects for the one you trust most, and if someone brings you a tale, ask why they are telling you."
  neighbours:
    signs: ["neighbour~, neighbor~, village, the street, small town"]
    note: "Neighbours notice less than it feels as if they do, and remember less still."
    counsel: "Go on greeting your neighbours just as before, since a friendly face is hard to gossip about."
  friends:
    signs:
      - "friend~, mates, housemate~, flatmate~, roommate~"
      - "bsf, bestie~, bff, the girls, the lads, group chat, gc, chat without me, other bridesmaids, my pals, friend group, my mate"
    note: "People who see a lot of you are bound to mention you, and being mentioned is not the same as being run down."
    counsel: "If something feels off, ask your friend whether all is well between you, and leave the talk out of it."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "If {% if known %}{{ person.nom }} does{% else %}your friends do{% endif %} talk about you, it looks harmless, and mostly fond."
          lead: "What {% if known %}{{ person.nom }} says{% else %}your friends say{% endif %} about you is probably much duller and kinder than you imagine."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being part of somebody's life. You talk about your friends too, and go on liking them the whole time."
          against: "Against you was {{ card.nom }}, the suspicion that every vague remark has your name behind it. But it {{ deed }}. Once you are looking for yourself, you can turn up in almost anything."
          close: "Being mentioned is a long way from being run down. Go by how you are treated to your face, and suggest doing something ordinary together{% if known %} with {{ person.obj }}{% endif %}."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your friends{% endif %} may have the odd grumble about you, but probably nothing that would last."
          not-yet: "You do not know enough yet to say that {% if known %}{{ person.nom }} is{% else %}your friends are{% endif %} talking behind your back."
          "no": "The cards cannot promise that {% if known %}{{ person.nom }} never talks{% else %}your friends never talk{% endif %} about you, but they accuse nobody."
          lead: "The cards cannot overhear {% if known %}{{ person.obj }}{% else %}your friends{% endif %}, and your guesses are likely to be harsher than the truth."
          for: "{{ card.nom }}, which {{ deed }}, is your feel for when something is off. That is worth attending to, even if gossip is not the cause."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for conversations that you cannot hear. You end up writing them yourself, and give the other people all your own worst opinions of you."
          close: "You cannot control what is said when you are out, but you can find out whether the friendship is all right. Ask{% if known %} {{ person.obj }}{% endif %} directly and lightly, and leave third parties out of it."
  will-it-die-down:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, haste]
          "yes": "The rumour should die down, and leave your good name much as it was."
          lead: "The gossip is likely to fade for lack of anything new to add."
          dated: "People should have tired of the rumour {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is what people already know of you at first hand. That was built up slowly, and those who matter will give it more weight than a story."
          against: "Against you was {{ card.nom }}, the pleasure that people take in having news. It is horrible to be the news. But it {{ deed }}, and a rumour is no fun to tell once everybody has heard it."
          close: "Carry on being your usual self, and you will outlast the talk. Have one calm sentence ready for anyone who asks, and give it to nobody who does not."
      failed:
        - helps: [support, steadiness]
          hinders: [others, delay]
          almost: "The rumour should mostly blow over, though one or two people may be slow to drop it."
          not-yet: "The gossip may go round a little longer before it fades."
          "no": "This rumour may not fade until the people who matter have heard your side."
          lead: "The rumour is likely to fade unevenly, and fastest among those who know you."
          dated: "The talk may linger, and should ease {{ time }}."
          undated: "There is no date for the gossip ending, as people need something else to talk about first."
          for: "{{ card.nom }}, which {{ deed }}, is the people who know you better than that. There are probably more of them than it seems, since they are the ones not talking."
          against: "Against you is {{ card.nom }}, which {{ deed }}. A story travels further than its correction, and each angry denial gives it a new chapter. You could wear yourself out chasing it from person to person."
          close: "Put your effort into the few whose opinion you care about. Tell two or three of them your side, simply and once. If the talk turns into bullying or affects your work, keep a note and take it to someone in charge."
out:
  steadiness:
    with: others
    why: "Your reputation rests on what people have seen of you, and talk cannot easily shift it."
    for: "You have behaved in much the same way for a long time, and anyone who hears a tale will check it against that."
    against: "Other people's attention is already moving on. It never stays long on someone who gives it so little to work with."
    close: "So carry on as usual, and people will go by what they know of you. Keep your plans this week, and do not feel that you owe anyone an explanation."
  support:
    with: doubt
    why: "You are spoken of more kindly behind your back than you imagine."
    for: "You have friends who take your part when you are not there, and who would not think it worth mentioning afterwards."
    against: "Any doubts about who might be saying what are easing. A laugh across the room can go back to being just a laugh."
    close: "As the suspicion fades, you can enjoy the friends who stand up for you. Do the same for them, and say something good today about a person who is absent."
  openness:
    with: strain
    why: "Talk has little hold on you once you can see the funny side."
    for: "You can take yourself lightly, and people soon tire of whispering about someone who does not seem to mind."
    against: "Any knot of worry about who knows what is loosening, and soon whole hours will pass in which you forget to wonder."
    close: "So keep your sense of humour, and what is left of the worry will pass. If a remark does reach you, shrug, and change the subject."
failed:
  doubt:
    with: clarity
    why: "Not knowing who has said what can do you more harm than the talk itself."
    for: "You are clear-headed, and can separate what you have actually heard from what you have pieced together."
    against: "When you are unsure, every lowered voice seems to be about you. You could grow cold towards someone loyal on the strength of a guess."
    close: "So keep a clear head, and do not lose a friend over a suspicion. Write down only what you know at first hand, and treat everybody as innocent of the rest."
  haste:
    with: steadiness
    why: "Nothing would give people more to talk about than a hurried attempt to stop them."
    for: "You have composure when you choose to use it, and a calm person makes a very dull subject."
    against: "The urge is to confront somebody, or to put the record straight with everyone at once. You might accuse the wrong person, and tell the story to people who had never heard it."
    close: "Stay composed, and any story will have little to feed on. Wait two days before you say anything, and then say it in private."
  others:
    with: support
    why: "What people say when you are out of the room is beyond your control."
    for: "You have people who know you too well to believe nonsense, and who would say so if they heard any."
    against: "Other people will think what they like, and trying to please them all means watching every word. Most of them are busy thinking about themselves."
    close: "So care only about what is thought by those who really know you. Tell one of them what is worrying you, and ask how it sounds."
  silence:
    with: clarity
    why: "Talk is most worrying when there is something that you would rather keep private."
    for: "You know your own story, and you are clear about which parts of it are nobody else's business."
    against: "A worry that you cannot mention is hard to put down. You may dread being asked about it, with no idea what you would say."
    close: "A clear answer, prepared in advance, takes most of the dread away. Practise one short line, such as “That is private”, until it comes out calmly."
  past:
    with: warmth
    why: "An old hurt can make any talk about you seem worse than it is."
    for: "You are warm and trusting with people, and that has brought you far more good than harm."
    against: "Anyone who has been hurt by talk before is tempted to tell nobody anything. That might stop the gossip, but it would leave you lonely."
    close: "So stay as warm as you are, and simply choose whom you confide in. Think of who has never brought you anybody else's secrets, and start with them."
  strain:
    with: openness
    why: "The worry of being talked about can be more wearing than any remark."
    for: "You have interests and a sense of fun that reach well beyond this one circle of people."
    against: "Being on alert all day is exhausting. By evening, what a few people might be saying can seem like the only thing that matters."
    close: "Time spent on your other interests will put the talk back in proportion. Spend a few hours this week well away from the people concerned."
