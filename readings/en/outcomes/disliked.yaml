# Why somebody seems to dislike the asker, and whether they will warm. Not romantic. The dislike is never confirmed or blamed on the asker.
"yes": "{{ person.nom | capitalize }} looks likely to warm to you."
almost: "{{ person.nom | capitalize }} may well thaw, though by small degrees."
not-yet: "{{ person.nom | capitalize }} is keeping you at a distance for now."
"no": "{{ person.nom | capitalize }} may stay cool, and that is no judgement on your worth."
dated: "{{ person.nom | capitalize }} may begin to warm to you {{ time }}."
early: "A first friendly word from {{ person.obj }} may come {{ time }}."
undated: "No date shows yet for a change in {{ person.its }} manner."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [doubt, silence]
      "yes": "{% if known %}{{ person.nom | capital }} probably thinks better of you{% else %}People probably think better of you{% endif %} than you fear, and any coolness should pass."
      lead: "What feels like dislike{% if known %} from {{ person.obj }}{% endif %} may be awkwardness, or a worry that has little to do with you."
      for: "For you is {{ card.nom }}, which {{ deed }}: the way you come across over time. People who are slow to warm up are usually won over by ordinary, steady friendliness."
      against: "Against you was {{ card.nom }}, the cool look or short answer that you have been taking to heart. But it {{ deed }}, so those moments should bother you less."
      close: "You do not need to win {% if known %}{{ person.obj }}{% else %}anybody{% endif %} over in a day. Say hello as usual, be pleasant, and try no harder than that. If anyone is actually unkind to you, tell someone you trust."
  failed:
    - helps: [support, warmth]
      hinders: [others, silence]
      almost: "Things may get more civil with {{ person.obj }}, though perhaps never really warm."
      not-yet: "{{ person.nom | capital }} may take a while longer to warm to you."
      "no": "{{ person.nom | capital }} may stay cool towards you, and that is no judgement on you."
      lead: "If there is any dislike, the reason may lie in {{ person.its }} own life, where you cannot see it."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the people who know you well and like you. They have far more to go on."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: you cannot get inside someone else's head. One cold face can take up more of your thoughts than ten friendly ones."
      close: "You cannot make everybody like you, but you can spend your time with those who do. There is no need to hunt for a fault in yourself. If it ever turns into bullying, tell someone who can step in."
details:
  neighbour:
    signs: ["neighbour~, neighbor~, next door"]
    note: "Neighbours go quiet over a hedge, a parking space or troubles of their own, and hardly ever say which."
    counsel: "Keep saying hello over the fence, and if nothing changes in a month, ask pleasantly whether all is well."
    avoid: [failed.ideal, failed.past]
  therapist:
    signs: ["therapist, counsellor, counselor"]
    "yes": "The cards see more goodwill in your therapist than you fear."
    almost: "Your therapist is very likely on your side, even on the flat days."
    not-yet: "This worry may last until you bring it into a session."
    "no": "The cards cannot read your therapist's mind, but you are allowed to ask."
    note: "It is a very common fear, and one that a good therapist will be glad to have out in the open."
    counsel: "Begin your next session with “I have been worried that you are tired of me”, and see where that leads."
    avoid: [failed.past, failed.others, failed.haste, out.steadiness, out.openness]
  old-hands:
    signs: ["accept me & team|seniors|group|club|squad|crew"]
    "yes": "The group looks likely to take you in."
    almost: "The group should accept you, one person at a time."
    not-yet: "The group is keeping you at a distance for now."
    "no": "Some of the group may stay cool, and that is no judgement on your worth."
    note: "Old hands often make a newcomer wait, mostly because somebody once did the same to them."
    counsel: "Ask the friendliest of them for a tip, use it, and let them see that you did."
    avoid: [failed.past, failed.strain, failed.doubt]
  picked-on:
    signs: ["pick~ on me, bully*, bullie*, out to get me, single~ me out, humiliat*"]
    note: "Whatever lies behind it, being singled out is not fair treatment, and it is worth noting down and telling someone you trust."
    counsel: "Keep a dated note of each time that you are singled out, and take it to someone with authority if it goes on."
    avoid: [failed.doubt, failed.ideal, failed.haste, out.warmth, out.openness]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [others, doubt]
          "yes": "Being picked on{% if known %} by {{ person.obj }}{% endif %} looks set to ease, especially once somebody else knows about it."
          lead: "Whatever makes {% if known %}{{ person.obj }}{% else %}someone{% endif %} single you out is about them, and is nothing that you have earned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for people who would be on your side. Others have often noticed more than they show, and are waiting for someone to say it first."
          against: "Against you was {{ card.nom }}, the question “why me?”, which sends you searching yourself for the reason. People pick on others out of stress, envy or habit. The card {{ deed }}, and you should be able to stop looking."
          close: "You do not need to know why in order to be treated fairly. Write down what was said or done, with dates, and show it to someone you trust who is in a position to help."
      failed:
        - helps: [support, steadiness]
          hinders: [others, silence]
          almost: "Being singled out{% if known %} by {{ person.obj }}{% endif %} can be stopped, but it will probably take someone else stepping in."
          not-yet: "It may not stop straight away, and you should not have to deal with {% if known %}{{ person.obj }}{% else %}it{% endif %} alone meanwhile."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}them{% endif %} letting up unprompted, and do not take it as your fault."
          lead: "The cards cannot see why {% if known %}{{ person.nom }}{% else %}anyone{% endif %} would single you out, but no reason would make it fair."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can tell that you are being treated differently, and you have not simply accepted it as your due."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how small each thing sounds by itself. A look or a remark is easy to deny, so you say nothing, and go in each morning already tense."
          close: "What you have noticed will be much harder to brush off as a list. Keep a note of each time and who saw it, and take it to somebody with the authority to act. Bring a friend if that helps."
  in-law:
    signs:
      - "in law~, inlaw~, mil, sil, brother~|son~ is? wife, sister~|daughter~ is? husband"
      - "fil, dil, boyfriends|girlfriends|husbands|wifes|partners mum|mom|mother|dad|father|sister|brother|family|parents, boyfriend|girlfriend|husband|wife|partner is mum|mom|mother|dad|father|sister|brother"
    note: "Someone who joins a family changes everybody's place in it a little, and that is often felt before it is understood."
    counsel: "At the next family gathering, aim for five pleasant minutes with {{ they.obj }}, and count that as enough."
    failed:
      others:
        with: steadiness
        why: "With in-laws, the coolness is often about who comes first with somebody you both love."
        for: "You can be the same at every gathering, which in time shows that you are taking nothing away."
        against: "The rest of the family is what complicates it. Comparisons get made and remarks get carried, and you may be answering for things that you never said."
        close: "So stay steady, and deal with {{ they.obj }} directly. Have five pleasant minutes together next time, and send no messages by way of relatives."
      past:
        with: openness
        why: "Every family has its own ways, and in-laws meet without knowing each other's."
        for: "You can be curious about how {{ they.nom }} came to see things, without having to agree."
        against: "Old family history is the likeliest obstacle. A sore point from long before you met can be touched without your ever knowing that it was there."
        close: "So ask, instead of searching your own conduct. Find out from whoever knows you both whether there is a story behind it."
      ideal:
        with: warmth
        why: "Marriage made you relatives, and it did not promise to make you friends."
        for: "You are willing to be warm, and the rest of the family can see that, whatever comes back."
        against: "The hope of one close, happy family makes every cool remark sting. It can keep you trying long after it has stopped being fair on you."
        close: "So offer good manners, and expect the same. Meet any dig with a calm “What do you mean?” and spend the day with the relatives you enjoy."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} looks likely to warm to you, and may not dislike you as much as it seems."
          lead: "The coolness from {{ person.obj }} looks to be about places in the family, more than about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the person you both care about, and for all the ordinary occasions ahead. In-laws often grow on each other through sheer attendance."
          against: "Against you was {{ card.nom }}, a wariness over who comes first and whose way is the right one. It {{ deed }}, so that looks to be easing. Every marriage shuffles a family's seating a little."
          close: "{{ person.nom | capital }} should be easier once it is clear that nobody is being pushed out. Next time the family is together, ask for an opinion on something they know about."
      failed:
        - helps: [steadiness, support]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may thaw towards you, though perhaps only as far as friendly politeness."
          not-yet: "{{ person.nom | capital }} is not ready to be warm with you yet, and you need not take that as your fault."
          "no": "{{ person.nom | capital }} may stay cool towards you, and that is no judgement on your worth."
          lead: "{{ person.nom | capital }} may feel unsure of where you each stand in the family, and you happen to be in range."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your own place in the family, which does not depend on any one person's approval."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the strain of being related without having chosen each other. Between in-laws, it tends to come out in slights so small that you would sound silly repeating them."
          close: "You do not have to be close to {{ person.obj }} in order to enjoy the family. Aim for pleasant and brief, sit near somebody who is glad of you, and tell one person you trust how it has felt."
  stepchild:
    signs: ["stepson~, stepdaughter~, stepkid~, stepchild*, step son|daughter|kids"]
    note: "For a stepchild, liking you can feel like disloyalty to a parent, however well you behave."
    counsel: "Be around for small, useful things, such as lifts and snacks, and leave your stepchild to decide when to talk."
    avoid: [failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, others]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your partner's child{% endif %} looks likely to warm to you, a little at a time and without announcing it."
          lead: "{% if known %}{{ person.its | capital }}{% else %}Your stepchild's{% endif %} coolness probably has more to do with the change in the family than with you."
          for: "For you is {{ card.nom }}, which {{ deed }}: being reliably there. Stepchildren are seldom won over by a big effort, but they do notice who keeps being decent and remembers what they won't eat."
          against: "Against you was {{ card.nom }}, the feeling that liking you would be disloyal to a parent. Anybody in your place would have met it. But it {{ deed }}, so there may soon be room for you as well."
          close: "You will be easiest to like when it is plain that you are not replacing anyone. Ask {% if known %}{{ person.obj }}{% else %}your stepchild{% endif %} about a favourite subject, and keep it brief. Being casually asked for a lift may be your first sign of success."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your partner's child{% endif %} should come to accept you, though politeness may arrive long before affection."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your partner's child{% endif %} is not ready to warm to you yet, and that is probably no fault of yours."
          "no": "Don't expect much warmth from {% if known %}{{ person.obj }}{% else %}your partner's child{% endif %} for now, though these feelings often change with the years."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your partner's child{% endif %} may be missing the family as it was, and you are the easiest place to put that."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still want to get on, after a welcome that would have put many people off, and it is natural that it hurts."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a change that the child never chose. Your partner picked you, and everyone else was simply told. Keeping you at a distance may feel like the only vote left."
          close: "Friendliness that asks for nothing back has the best chance over time. Suggest that your partner has some regular time alone with {% if known %}{{ person.obj }}{% else %}the child{% endif %}, and leave any talk about manners to the parent. Your part can be a cheerful hello."
  partners-friend:
    signs: ["his|her|boyfriends|girlfriends|husbands best? mate~|friend~, boyfriend|girlfriend|husband is best? mate~|friend~"]
    note: "An old friend can be wary of whoever now gets the time that used to be theirs."
    counsel: "Encourage the two of them to have an evening without you, and ask the friend for an old story when you next meet."
  teacher:
    signs:
      - "teacher, professor, prof, tutor, lecturer, coach, mr|mrs|ms _"
      - "teachers, professors, lecturers, instructor, headteacher, headmaster, headmistress, principal, form tutor, my ta, thesis advisor|adviser"
    note: "People who teach are often brisker than they realise, and have little idea how long a remark is remembered."
    counsel: "Ask {{ they.obj }} one real question after a session, and see whether the manner is different one to one."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} probably does not dislike you, and should seem warmer as time goes on."
          lead: "What feels like dislike from {{ person.obj }} is most likely a brisk manner and too many people to deal with."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the interest you take in learning, which is all that anyone who teaches or coaches can fairly ask of you."
          against: "Against you was {{ card.nom }}, the sharp remark or look that you took home with you. But it {{ deed }}. What you have gone over all week was probably forgotten by {{ person.obj }} before lunch."
          close: "You are there to learn, and need not win {{ person.obj }} over to do it. Ask one real question in front of the group next time, and see whether the tone changes."
      failed:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} probably has nothing against you, but may never be warm about showing it."
          not-yet: "It is too soon to tell whether {{ person.nom }} is like this with you or with everybody."
          "no": "{{ person.nom | capital }} may stay hard to please, but the cards do not read that as hating you."
          lead: "The way {{ person.nom }} treats you may say more about {{ they.its }} style than about anything you have done."
          for: "{{ card.nom }}, which {{ deed }}, is your sense of fairness. It is reasonable to want courtesy from someone who is in charge."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how much weight a teacher or coach carries. One impatient sentence can spoil your day, and you are hardly in a position to answer back."
          close: "You do not need {{ person.obj }} to be fond of you, but you should be treated fairly. Ask someone else in the group how it looks to them. If you are being singled out, tell a person you trust who can help."
  work:
    signs:
      - "boss, manager, supervisor, colleague~, coworker~, at work, mentor, receptionist"
      - "co worker~, team lead|leader, workmate~, foreman, head chef, in the office, my director, line manager, hr"
    note: "At work, liking is a bonus, but courtesy and fair dealing are things that you are entitled to expect."
    counsel: "At work, ask {{ they.obj }} whether there is anything that you could do to make things run better between you, and note the answer."
    avoid: [failed.past, failed.haste]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} probably does not have it in for you, and things at work should get warmer."
          lead: "{{ person.its | capital }} coolness is more likely to come from pressure at work than from anything about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for doing your job decently, day after day. That wears down most frostiness in the end."
          against: "Against you was {{ card.nom }}, the curt manner that you have been taking home with you. But it {{ deed }}. People at work are often worried about their own standing, and have no idea what their face is doing."
          close: "You are likely to get on better with {{ person.obj }} after one ordinary exchange that goes well. Ask for an opinion on something practical, and say thank you afterwards."
      failed:
        - helps: [steadiness, support]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may thaw enough to work with, without ever becoming friendly."
          not-yet: "It may take longer for {{ person.obj }} to warm to you at work."
          "no": "{{ person.nom | capital }} may stay cool towards you at work, and that is no judgement on your worth."
          lead: "The cards cannot say why {{ person.nom }} seems cold, and the reason may have little to do with you."
          for: "{{ card.nom }}, which {{ deed }}, is your professionalism. You keep turning up and being civil, which is harder than the job itself some days."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for slights too small to complain about. Each would sound silly on its own, and together they can spoil a week."
          close: "You can do without being liked by {{ person.obj }}, but you are owed fair treatment. Keep a dated note of anything that affects your work, and talk it over with someone you trust there."
  flatmate:
    signs: ["roommate~, flatmate~, housemate~"]
    note: "Under one roof, a mood has nowhere to hide, and it is easily taken personally by whoever is nearest."
    counsel: "Ask over the kettle whether anything about the flat is bothering {{ they.obj }}, since it may be only the washing-up."
    avoid: [failed.others, failed.haste, failed.past]
  own-relative:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} is likely to thaw towards you, and the coldness may never have been simple dislike."
          lead: "{{ person.its | capital }} coldness may come from an old family hurt or comparison, more than from anything about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the long history you share, which holds better days as well as these. Relatives also get more chances to start again than friends do."
          against: "Against you was {{ card.nom }}, some grievance that has never been said aloud. But it {{ deed }}. Families keep careful accounts of who was favoured and who was left out, and the bill often goes to the wrong person."
          close: "Things are likeliest to ease away from the rest of the family. If you feel like it, send {{ person.obj }} a friendly message about something you both enjoy, and see what comes back."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may warm to you again, but slowly and perhaps without ever explaining."
          not-yet: "{{ person.nom | capital }} may stay cool for a while, until whatever lies behind it has settled."
          "no": "{{ person.nom | capital }} may not thaw just because you try harder, and the coldness need not be your doing."
          lead: "{{ person.nom | capital }} may be carrying some family resentment that you have never been told about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still care enough to wonder why. Coldness hurts more from your own family, who are supposed to be the people you need not win over."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It points to something old. Relatives can hold on to a version of you, or of some event, that is years out of date, and you are left answering a charge you have not heard."
          close: "It is enough to be civil and willing to listen. If it feels comfortable, ask {{ person.obj }} once whether something is wrong, and at family gatherings sit with the people who are glad you came."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} seems to have been unsure of you more than set against you."
    for: "You are friendly without wanting anything for it, and that is hard to stay suspicious of for long."
    against: "The uncertainty is lifting. {{ they.nom | capitalize }} may even have thought that you were the one doing the disliking, and be relieved to find otherwise."
    close: "So a little plain friendliness should clear up what is left. Greet {{ they.obj }} by name next time, and look as though you mean it."
  openness:
    with: silence
    why: "The distance between you and {{ person.obj }} may come mostly from not having properly talked."
    for: "You take an interest in people, including the ones who do not make it easy, and most have a subject that opens them up."
    against: "Any stiffness is wearing off. An ordinary conversation, about nothing in particular, is becoming possible for you both."
    close: "So take an interest, and the conversation should come more easily. Ask {{ they.obj }} one question about something that {{ they.nom }} would know better than you."
  steadiness:
    with: past
    why: "{{ person.nom | capitalize }} seems to have judged you early, and is now thinking again."
    for: "You have gone on behaving decently without any encouragement, and over time that is more persuasive than charm."
    against: "Whatever put {{ they.obj }} off in the past is fading, because it does not fit the person that {{ they.nom }} can see now."
    close: "So stay as you are, and let {{ they.obj }} come round without having to admit it. When a friendly word arrives, answer as though it were nothing unusual."
failed:
  doubt:
    with: clarity
    why: "What you take for dislike in {{ person.obj }} may be only {{ they.its }} ordinary manner."
    for: "You are observant, and fair enough to change your opinion when the evidence goes against it."
    against: "Once you suspect that someone dislikes you, every blank look seems to confirm it. It is natural to grow guarded in return, and then two people are wondering what they did."
    close: "So look at the evidence before you decide that you are disliked. Next time you are in company, notice whether anybody else gets a warmer greeting from {{ they.obj }} than you do."
  past:
    with: steadiness
    why: "{{ person.nom | capitalize }} may be reacting to something from long before you came along."
    for: "You are consistent, and anyone who spends time around you gets the same person on every occasion."
    against: "An old hurt can make someone cool towards a person who merely reminds them of it. You could search your own conduct for ever and not find the cause."
    close: "If you stay steadily yourself, {{ they.nom }} may come to see you as you are. Give {{ they.obj }} the same plain greeting each time, and stop looking for what you did wrong."
  others:
    with: support
    why: "{{ person.its | capitalize }} idea of you may have been formed at second hand."
    for: "You have people who know you properly and like what they know. Their opinion rests on far better information."
    against: "Other people's talk, or loyalty to a friend, can settle {{ they.its }} view in advance. Arguing with it would only make you sound defensive."
    close: "So rely on the people who know you, and do not plead your case. When you have to be around {{ they.obj }}, stay near one of them, and behave as you normally would."
  ideal:
    with: warmth
    why: "You and {{ person.nom }} may simply be different sorts of people, with nobody at fault."
    for: "You are warm, and most people respond to it. That is why a single exception stands out so sharply."
    against: "It is tempting to believe that you ought to be able to win everybody over. Then the least friendly person gets your best efforts, and your friends get what is left."
    close: "Your warmth would do more good where it is enjoyed. Be polite to {{ they.obj }}, and give the next favour to somebody who smiles when you arrive."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} may be slow to take to people, and slower still when hurried."
    for: "You have the patience to be pleasant without needing a result, and reserved people come to trust that."
    against: "The discomfort can make you want to fix it today, with extra charm or by asking what you have done. Either would put {{ they.obj }} on the spot and stiffen things further."
    close: "So give it time, and spare yourself the extra effort. Keep to a greeting and one easy remark when you meet, and see how things stand in a month."
  strain:
    with: openness
    why: "{{ person.its | capitalize }} coolness probably says more about {{ they.its }} own troubles than about you."
    for: "You have an open mind, and can imagine that a person has a whole life going on out of your sight."
    against: "Someone who is unhappy or overstretched has little friendliness to spare. Carrying that coldness home as your own fault just spreads the strain to you."
    close: "So keep an open mind about what may be troubling {{ they.obj }}, and do not blame yourself. After the next chilly moment, think of three causes that do not involve you."
