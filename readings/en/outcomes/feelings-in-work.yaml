# What a boss or colleague thinks of the asker. Usually an open question; the kind of work and who is senior are not known.
"yes": "{{ person.nom | capitalize }} thinks well of you and of your work."
almost: "{{ person.nom | capitalize }} seems to think well of you, without knowing all that you do."
not-yet: "{{ person.nom | capitalize }} has not formed a settled opinion of you yet."
"no": "{{ person.nom | capitalize }} does not seem to see your full worth at present."
dated: "You should learn what {{ person.nom }} thinks of your work {{ time }}."
early: "{{ person.nom | capitalize }} may drop a hint about your work {{ time }}."
undated: "No date shows yet for hearing {{ person.its }} opinion of you."
whole:
  out:
    - helps: [steadiness]
      hinders: [silence, doubt]
      "yes": "{% if known %}{{ person.nom | capital }} thinks{% else %}The people you work with think{% endif %} better of you than you fear."
      lead: "{% if known %}{{ person.nom | capital }} seems{% else %}People at work seem{% endif %} to think well of you, and there is probably no more to it than that."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are seen as someone who can be relied on, and that counts for more than being dazzling."
      against: "Against you was {{ card.nom }}, the lack of any clear feedback. It {{ deed }}, so you should soon know where you stand. Work that is going well seldom draws comment, which leaves you studying a tone or a glance."
      close: "People often say least to the person they are happiest with. Notice what you are trusted to get on with, because that is praise too. If you want it in words, ask {{ person.obj }} what has been going well."
  failed:
    - helps: [clarity, openness]
      hinders: [silence]
      almost: "{% if known %}{{ person.nom | capital }} probably thinks{% else %}People at work probably think{% endif %} well of you, though something may have gone unsaid."
      not-yet: "{% if known %}{{ person.nom | capital }} has{% else %}People at work have{% endif %} probably not formed a firm opinion of you yet, so you can still shape it."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}People at work{% endif %} may not fully appreciate you just now, which is different from disliking you."
      lead: "{% if known %}{{ person.nom | capital }} is{% else %}People at work are{% endif %} hard to read, and asking would tell you more than watching for signs."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you want to do well and can take honest feedback. That makes you easier to work with than most."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for professional politeness. Approval and irritation come in much the same wording, so the smallest change of tone can keep you guessing all evening."
      close: "Since you can take an honest answer, you need not live on guesses. Find five minutes with {{ person.obj }}, and ask for one thing to keep doing and one to do differently. Most people will answer that truthfully."
    - helps: [steadiness]
      hinders: [others, strain]
      almost: "{% if known %}{{ person.nom | capital }} does{% else %}People at work do{% endif %} seem to think well of you, but may be too busy to show it."
      not-yet: "{% if known %}{{ person.nom | capital }}{% else %}People at work{% endif %} may need longer to see what you are good at."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}People at work{% endif %} may not be giving you the credit you deserve, but it is unlikely to be personal."
      lead: "{% if known %}{{ person.nom | capital }}{% else %}People at work{% endif %} may have a lot on, and what you are noticing need not be about you."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the work you have actually done, which stays the same whatever mood anyone is in."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people's worries. Most of us are thinking about our own problems and how we are coming across, and we miss a lot."
      close: "Your work is a better guide to how you are doing than {{ person.its }} mood. Keep a note of what goes well this week, and mention one thing from it when there is a natural chance."
details:
  ambitious:
    signs: ["said|called|says ... ambitious"]
    "yes": "“Ambitious” looks like praise here."
    almost: "“Ambitious” is probably praise, with a warning about the size of the job."
    not-yet: "“Ambitious” means that {{ person.nom }} is waiting to see it done."
    "no": "{{ person.nom | capitalize }} may have doubts about the scale, which is different from thinking it bad."
    counsel: "Ask which part {{ they.nom }} would keep if you had to make it smaller."
    avoid: [failed.others, failed.past, failed.strain]
  on-my-side:
    signs: ["on my side, have|has|got my back, put in a word, in my corner"]
    "yes": "The cards see {{ person.obj }} on your side."
    almost: "{{ person.nom | capitalize }} seems to be on your side, if not always loudly."
    not-yet: "{{ person.nom | capitalize }} has not yet had to show how much backing you can count on."
    "no": "The cards would not count on {{ person.its }} backing without asking for it."
    note: "Goodwill at work often lies idle until somebody says exactly what help they want."
    counsel: "Ask {{ they.obj }} for one small, definite piece of backing, and go by whether it happens."
    avoid: [failed.ideal, failed.past]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to be on your side, and should back you when it counts."
          lead: "{{ person.nom | capital }} seems to be in your corner, more than you get to see at work."
          for: "For you is {{ card.nom }}, which {{ deed }}: goodwill that you have earned. At work, people stick up for someone they can rely on, partly from loyalty and partly because it makes their own week easier."
          against: "Against you was {{ card.nom }}, the doubt that comes of never seeing it. Most backing is given in rooms where you are not. But it {{ deed }}, so you may soon get a sign."
          close: "That support will be more use to you when {{ person.nom }} knows where you need it. Ask for a few minutes, say what you would like backing on, and hand over the two facts that make your case."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} is probably on your side, but may be cautious about saying so in front of others."
          not-yet: "It is too soon to count on {{ person.its }} backing, until you have asked for it."
          "no": "Do not assume that {{ person.nom }} will stick up for you, however friendly things are."
          lead: "{{ person.nom | capital }} may wish you well, while keeping an eye on what backing you would cost."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have your own work to point to, and that stands whoever speaks up for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: office politics. Everybody has someone else to keep happy, and it is much cheaper to agree with you in the corridor than in the meeting. Caught unprepared, even an ally may study the table."
          close: "Make your case easy to support, and find out beforehand who will. Show {{ person.obj }} the main points in private and ask, “Can you back me on this?” If the reply is vague, line up a second voice."
  gone-quiet:
    signs: ["given up on me, losing|lost interest in me, has not answered|replied, not answering|replying, hot and cold"]
    "yes": "{{ person.nom | capitalize }} thinks better of you than it has seemed lately."
    almost: "{{ person.nom | capitalize }} seems distracted rather than disappointed in you."
    not-yet: "{{ person.its | capitalize }} attention is elsewhere for now, which is no verdict on you."
    "no": "You may not get {{ person.its }} full attention without asking for it."
    note: "Patchy attention from a busy person usually says more about their diary than about your work."
    counsel: "Send {{ they.obj }} a short message with one clear question, and offer two times when you could talk."
    avoid: [failed.past, failed.ideal, failed.others, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          "yes": "{{ person.nom | capital }} has not given up on you, and looks more distracted than displeased."
          lead: "If {{ person.nom }} goes quiet on you, it probably has more to do with a heavy workload than with your work."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you. You can be trusted to get on with things, and the poor reward for that is being left until last."
          against: "Against you was {{ card.nom }}, the pile of other demands on {{ person.obj }}. But it {{ deed }}, so some attention should be coming back your way. A message that deserves a proper answer often waits the longest."
          close: "Your work is still valued, and it only needs to get back to the top of the pile. Send three lines saying where you have got to, with a question that can be answered between meetings."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} probably still believes in your work, but will need a reminder that you are waiting."
          not-yet: "{{ person.nom | capital }} may stay hard to reach for a while, which need not mean any loss of faith in you."
          "no": "You are not getting the attention you need from {{ person.obj }}, and waiting is unlikely to bring it back."
          lead: "{{ person.nom | capital }} seems to be giving you whatever attention is left over, which says little about your work."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have work of your own to show, and it is just as good on the days when nobody asks about it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: having to guess. When somebody senior goes quiet, you write their opinion for them, and you are a much harsher judge than they have time to be."
          close: "You need a real opinion of your work, and guessing will never supply one. Ask {{ person.obj }} for twenty minutes on a named day, and bring your latest work. Before you leave, put the next meeting in the diary."
  threatened:
    signs: ["threatened by me, jealous of me, see~ me as a threat"]
    "yes": "The cards see more respect than rivalry in {{ person.obj }}."
    almost: "{{ person.nom | capitalize }} seems to respect you, perhaps a little warily."
    not-yet: "{{ person.nom | capitalize }} may not be sure yet what to make of you."
    "no": "The cards cannot rule out some unease in {{ person.obj }}, but it is not yours to cure."
    note: "You need not do your work any worse in order to make somebody else comfortable."
    counsel: "Give {{ they.obj }} credit where it is due, and keep your own name on your own work."
    avoid: [failed.ideal, failed.past, failed.silence, out.steadiness]
  interesting:
    signs: ["interesting"]
    note: "“Interesting” often means only that someone has not decided yet, so it is fair to ask which part."
    counsel: "Next time you hear “interesting”, ask what the idea would need in order to become a yes."
    avoid: [failed.others, failed.past, out.warmth]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} probably meant “interesting” as a good sign, and thinks your idea deserves a second look."
          lead: "By “interesting”, {{ person.nom }} most likely meant that you had raised something new and worth thinking over."
          for: "For you is {{ card.nom }}, which {{ deed }}: real curiosity about your idea. A familiar suggestion gets a quick yes or no. It takes a fresh one to leave a busy person without a ready answer."
          against: "Against you was {{ card.nom }}, the suspicion that “interesting” is polite for “dreadful”. You have probably replayed it in several tones of voice by now. But it {{ deed }}, so that worry should pass."
          close: "Take the word at face value and give {{ person.obj }} a reason to say more. Ask which part was interesting, and offer to work that part up into a page."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably did find your idea interesting, but has a reservation that you have not heard."
          not-yet: "{{ person.its | capital }} “interesting” most likely means “I have not made up my mind yet”."
          "no": "Do not take “interesting” from {{ person.obj }} as approval, or as a verdict on your ability."
          lead: "{{ person.nom | capital }} seems undecided, and “interesting” was a way of not having to say yes or no."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You put an idea forward and it was heard, which is further than most ideas get."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a reply that gives nothing away. “Interesting” can cover anything from admiration to thinking about lunch. You may have spent far longer on the word than {{ they.nom }} did."
          close: "Your idea deserves a fuller answer, and a specific question is the way to get it. Ask {{ person.obj }}, “What would it need to convince you?” Nobody can answer that with “interesting”."
  remark:
    signs: ["compliment or, said i have|am|was, called me, a lot of energy"]
    note: "A remark that could be taken two ways is best met with a cheerful request for an example."
    counsel: "Bring up the remark at your next catch-up, and ask whether {{ they.nom }} would like more of that or less."
    avoid: [failed.silence, failed.others, failed.past]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, silence]
          "yes": "That remark{% if known %} from {{ person.obj }}{% endif %} looks like a compliment, and you can take it as one."
          lead: "Most likely {% if known %}{{ person.nom }}{% else %}your boss{% endif %} meant it kindly, and spent about a second choosing the words."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having been noticed. Managers seldom comment on people who have made no impression, and when they have a real complaint, it tends to come with a meeting."
          against: "Against you was {{ card.nom }}, your translation service, which has now produced several versions, each worse than the last. But it {{ deed }}, and the plain meaning should win."
          close: "How you are treated at work says more than how one sentence sounded. See whether you go on being given things that matter, and next time just say “Thank you, I'll take that.”"
      failed:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          almost: "That remark{% if known %} from {{ person.obj }}{% endif %} was probably mostly praise, with perhaps a small hint folded in."
          not-yet: "One remark is too little to tell you what {% if known %}{{ person.nom }}{% else %}your boss{% endif %} thinks of you."
          "no": "Do not try to read your standing from that remark, since it could honestly go either way."
          lead: "What {% if known %}{{ person.nom }}{% else %}your boss{% endif %} meant by it is something that you will only learn by asking."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a good ear, and you would rather know about a problem than be humoured."
          against: "Against you is {{ card.nom }}, which {{ deed }}: office language, in which praise and criticism wear the same cardigan. It spares the speaker some awkwardness and hands the listener a weekend's work."
          close: "Since you can take a straight answer, ask for one cheerfully. At your next catch-up, mention the remark and say, “Is that something you'd like more of, or less?”"
  copied:
    signs: ["cc, ccs, copies ... in, micromanag*, checks everything|my|up"]
    note: "Close checking is often a manager's way of covering themselves, and may have little to do with you."
    counsel: "Send a short update before it is asked for, and see whether the copying and checking ease off within a month."
    avoid: [failed.ideal, failed.others, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "All that checking{% if known %} by {{ person.obj }}{% endif %} does not look like a low opinion of you, and it should ease."
          lead: "Most likely {% if known %}{{ person.nom }}{% else %}whoever is checking on you{% endif %} is covering their own back, and thinks better of you than it feels."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for work that bears looking at. Every time it is inspected and found to be fine, you are building a record, and with witnesses."
          against: "Against you was {{ card.nom }}: somebody else's nerves. People who fear being blamed check and copy in everything, and it lands on you as an insult. But the card {{ deed }}, and the grip should loosen."
          close: "You can calm an anxious colleague faster than you can argue with one. Offer a short regular update before it is asked for, and after a few weeks, suggest that the routine things no longer need a second pair of eyes."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, strain]
          almost: "The checking{% if known %} by {{ person.obj }}{% endif %} is probably more habit than judgement, though it may not stop unasked."
          not-yet: "It looks as though {% if known %}{{ person.nom }}{% else %}they{% endif %} will go on looking over your shoulder for a while yet."
          "no": "Do not expect {% if known %}{{ person.obj }}{% else %}them{% endif %} to ease off just because your work is good, or take it as proof that it is not."
          lead: "The close watch may say more about {% if known %}{{ person.its }}{% else %}their{% endif %} need for control than about your ability."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be trusted to get on with it, which is the mark of someone who can."
          against: "Against you is {{ card.nom }}, which {{ deed }}: supervision with no reason given. It makes you slower and less sure, until you are second-guessing an email about lunch, and that invites still more of it."
          close: "You will get your confidence back by finding out what the checking is for. Ask calmly, “Is there a concern about my work that I should know about?” If not, propose a lighter arrangement, and keep a note of the answer."
  review:
    signs: ["review, appraisal, probation, one to one, 1 on 1"]
    note: "A review is the one time when you can simply ask, so go in with a question of your own."
    counsel: "Take three things that you are pleased with into the review, and ask what {{ they.nom }} would most like to see next."
  reference:
    signs: ["reference, recommendation"]
    "yes": "Your reference looks likely to be a good one."
    almost: "Your reference should be sound, if not glowing."
    not-yet: "Your reference may depend on a reminder of what you did."
    "no": "The cards would line up a second referee, to be safe."
    note: "Referees are busy, and are usually glad of a few lines on what you would like mentioned."
    counsel: "Ask whether {{ they.nom }} would feel able to give you a strong reference, which leaves room for an honest answer."
    avoid: [failed.silence, failed.strain, failed.others, out.warmth]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, past]
          "yes": "Your reference{% if known %} from {{ person.obj }}{% endif %} looks likely to be a good one."
          lead: "Expect {% if known %}{{ person.obj }}{% else %}your referee{% endif %} to say something brief, fair and kinder than you would say of yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the general impression, which is all that most people keep. They remember whether you did the work and were decent to have around."
          against: "Against you was {{ card.nom }}, your own sharp memory of every awkward moment. But it {{ deed }}. Referees are busy, and very few want the bother of spoiling somebody's chances."
          close: "You are probably remembered well but vaguely, so supply the detail. Send {% if known %}{{ person.obj }}{% else %}your referee{% endif %} a few lines on what you are applying for, with two things you did that would be worth a mention."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "Your reference{% if known %} from {{ person.obj }}{% endif %} should do no harm, though it may be more correct than glowing."
          not-yet: "Do not rely on the reference until you have sounded {% if known %}{{ person.obj }}{% else %}your referee{% endif %} out."
          "no": "Do not count on a strong reference{% if known %} from {{ person.obj }}{% endif %}, and line up a second to be safe."
          lead: "What {% if known %}{{ person.nom }}{% else %}your referee{% endif %} says about you may be thin, more from haste than from ill will."
          for: "On your side is {{ card.nom }}, which {{ deed }}. More than one person has seen what you can do, and you usually have some say in who gets asked."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a conversation about you that you will never hear. The usual danger is three lukewarm lines, written at the end of a long day by someone who has forgotten your best work."
          close: "You cannot write the reference, but you can find out what sort it will be. Ask, “Would you feel able to recommend me strongly?” If there is a pause, thank them and try somebody else."
  party:
    signs: ["christmas do|party, office|work party|do|drinks, drunk, karaoke"]
    note: "After a work party, most people are too busy wondering about their own evening to dwell on yours."
  mistake:
    signs: ["mistake, messed|screwed|cocked up, error, blunder"]
    note: "At work, a slip is remembered less than the way that it was put right."
    counsel: "Let {{ they.obj }} know what you have changed since the mistake, once, and then stop mentioning it."
  rival:
    signs: ["better than me, intern, favourite, favorite, outshin*"]
    note: "Somebody else's good work takes nothing from yours, and you are probably the one doing most of the comparing."
    counsel: "Leave the comparison alone for a week, and ask which part of your own work is most useful."
  leading:
    signs: ["as their boss|manager|leader|lead, my team|staff respect*, people i manage, my staff|reports|employees"]
    "yes": "Your team looks to respect you more than it lets on."
    almost: "You seem to have your team's respect, with a little still to earn."
    not-yet: "Your team is still making up its mind about you."
    "no": "Your team may not see all that you do for it just now."
    note: "People seldom praise whoever is in charge, but they show trust by bringing you their problems."
    counsel: "Ask each of your team privately what you could do to make their job easier, and act on one answer quickly."
    avoid: [failed.others, failed.past, failed.silence, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, silence]
          "yes": "You look like having your team's respect, more of it than they will ever say to your face."
          lead: "Your team seems to see you as fair, and to grumble no more than any team does."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for doing what you said you would. People will follow somebody who is the same on Friday as on Monday, and who takes a share of the rotten jobs."
          against: "Against you was {{ card.nom }}, the slight hush that comes with being in charge. Nobody praises the boss, for fear of how it looks, so you are left guessing. But it {{ deed }}, and you should feel surer of your footing."
          close: "Keep being fair and the respect will look after itself. Notice who brings you a problem or owns up to a mistake, and thank them. That is a team's way of saying that it trusts you."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, doubt]
          almost: "Your team should come to respect you, though one or two may test you first."
          not-yet: "Your team has not made up its mind about you as a leader yet."
          "no": "Do not count on the title alone to bring you your team's respect."
          lead: "Your team is probably watching how you handle things, and sees only part of what you do."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care what it is like to be led by you, a question that bad bosses never think to ask."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the view from the other side. They feel every decision and see none of the trouble that you spare them, and trying to be liked by all of them only makes you harder to predict."
          close: "You will earn more respect by being useful than by being popular. Ask each of them privately what most gets in their way, and fix one of those things where everybody can see."
  teacher:
    signs: ["teacher, professor, lecturer, tutor"]
    note: "Those who teach see every kind of work, and mostly care whether you are trying to improve."
    counsel: "Stay behind after a class, and ask what is strongest in your work and what to tackle next."
    avoid: [failed.others, failed.strain, out.warmth]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} thinks well of you, and rates your ability higher than you do."
          lead: "{{ person.nom | capital }} seems to see you as an able student who is worth taking trouble over."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care about getting better, and anyone who teaches can spot that from the front of the room."
          against: "Against you was {{ card.nom }}, the habit of reading every correction as an opinion of you. But it {{ deed }}. Marking takes a long time, so the ink goes on what needs fixing, and your best paragraph gets a tick."
          close: "A student who wants to learn is thought no less of for making mistakes. Take a comment from your last piece of work, act on it, and show {{ person.obj }} the result. You may hear some praise in person."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} probably thinks well of you, but you may have to ask to hear it."
          not-yet: "{{ person.nom | capital }} may not have seen enough of your work yet to know how able you are."
          "no": "{{ person.nom | capital }} may not be seeing your best work just now, which is no verdict on your brains."
          lead: "{{ person.nom | capital }} is probably still forming an opinion of you, and has only part of your work to go on."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It shows that you mind how well you do, and teachers tend to prize that above quickness."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the thinking that never gets handed in. A teacher sees the answer on the page and cannot see the hour you spent getting there."
          close: "Your effort will count for more once {{ person.nom }} can see it. After the next class, bring up a problem you found hard and explain how far you got. A good question shows more of your mind than a right answer does."
  new-boss:
    signs:
      - "new boss|manager|director|supervisor|head|vicar|ceo|lead|principal"
      - "new line|area|store|general|regional manager, new headteacher|foreman|editor|owner|chief|gaffer|superintendent, new team leader|lead, boss|manager|supervisor just started"
    note: "Someone new in charge is mostly worrying about their own first impression, and is grateful to whoever makes things easier."
    counsel: "Offer the newcomer a short account of what you look after, and ask how {{ they.nom }} would like to be kept informed."
    avoid: [failed.past, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems to have formed a good first impression of you."
          lead: "{{ person.nom | capital }} seems to see you as someone who knows how things work, and is glad of it."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for what you know about the place. Anyone newly in charge is privately grateful to the person who can say where things are and why."
          against: "Against you was {{ card.nom }}, the unease of being watched by someone you cannot read yet. It {{ deed }}, so that should pass. The serious face is probably an effort to remember everybody's name."
          close: "You can stop trying to impress and simply be useful. Offer {{ person.obj }} one piece of background that would save some trouble, and ask how {{ they.nom }} would like to be kept informed."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} probably thinks well enough of you, but has seen only part of what you do."
          not-yet: "{{ person.nom | capital }} is too new to have made up {{ they.its }} mind about you."
          "no": "{{ person.nom | capital }} may not see your worth so far, which is different from thinking badly of you."
          lead: "{{ person.nom | capital }} has only a rough impression of you so far, and it can still change."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the work you were doing before the change at the top, and you are as good at it as ever."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: having to start again. A reputation is seldom included in the handover, and a newcomer with a full diary sees you only in glimpses."
          close: "Your work will speak for you once {{ person.nom }} knows what it is. Ask for twenty minutes, bring a short list of what you look after, and find out which part matters most now."
  new-job:
    signs: ["new job|role|team|place, just started, first week|month|day, i am new"]
    note: "Nobody expects a newcomer to know everything, and your questions look keener from outside than they feel."
    counsel: "At the end of your first month, ask what you should keep doing and what to do differently."
    avoid: [failed.past, out.steadiness]
  worst:
    signs: ["useless, idiot, stupid, incompetent, rubbish, coasting, lazy, dumb, a fraud, a joke"]
    "yes": "The cards see a much better opinion of you than the one you fear."
    almost: "You seem to be thought of more kindly than you fear."
    not-yet: "The cards see no such verdict on you, only an opinion still forming."
    "no": "Your work may be going unnoticed, which is a long way from being thought badly of."
    note: "That harsh word is more likely to be yours than anybody else's."
    counsel: "Ask {{ they.obj }} to go through one recent piece of your work, and compare the words used with the one that you feared."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, silence]
          "yes": "{% if known %}{{ person.nom | capital }} seems{% else %}The people at work seem{% endif %} to think far better of you than you fear."
          lead: "That harsh word looks like your own, and not what {% if known %}{{ person.nom }} thinks{% else %}anybody at work thinks{% endif %} of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the work that you get right. Nobody remarks on it, because it causes no trouble, but it is why you keep being given more."
          against: "Against you was {{ card.nom }}, your inside knowledge. You see each of your own hesitations and only other people's results, so everybody else looks effortless. But it {{ deed }}, and you should get a fairer view."
          close: "Your work makes a better impression than your worry allows. Keep a list for a fortnight of what went well and any thanks that you got, and read it on the next bad afternoon."
      failed:
        - helps: [steadiness, openness]
          hinders: [silence, doubt]
          almost: "{% if known %}{{ person.nom | capital }} probably rates{% else %}They probably rate{% endif %} you well enough at work, but you may have to ask to hear it."
          not-yet: "It is too soon to assume the worst about what {% if known %}{{ person.nom }} thinks{% else %}people at work think{% endif %}, with nothing said."
          "no": "Your work may be going unnoticed{% if known %} by {{ person.obj }}{% endif %}, which is a long way from being thought badly of."
          lead: "{% if known %}{{ person.nom | capital }} is{% else %}People at work are{% endif %} probably too busy to be judging you as harshly as you imagine."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about doing the job well, and really poor workers are seldom kept awake by this question."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a workplace where you hear only when something is wrong. With no other news, one curt reply has to serve as your whole appraisal."
          close: "You care enough to deserve real feedback in place of guesses. Ask {% if known %}{{ person.obj }}{% else %}your manager{% endif %} for one thing that you are doing well and one to improve, and take the first as seriously as the second."
  odd:
    signs: ["weird, annoying, odd, awkward, strange, boring"]
    unless: ["been|being|acting weird|odd|strange"]
    "yes": "People at work seem to like you as you are."
    almost: "People at work probably like you better than you think."
    not-yet: "People at work are still getting to know you."
    "no": "The cards see no dislike, though people at work may not know you well yet."
    note: "The moments that you replay on the way home have mostly been forgotten by everyone else."
    counsel: "Have one short, ordinary chat at work tomorrow, and try not to go over it afterwards."
    avoid: [failed.others, failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "{% if known %}{{ person.nom | capital }} does{% else %}People at work do{% endif %} not seem to think you are weird at all."
          lead: "You probably come across{% if known %} to {{ person.obj }}{% endif %} at work as likeable, and far more normal than you feel."
          for: "For you is {{ card.nom }}, which {{ deed }}. Colleagues go by months of you being decent to work with. An odd moment or habit mostly makes them feel better about their own."
          against: "Against you was {{ card.nom }}, the replay on the way home. You get the close-up, with commentary, while they got a glimpse between two emails. It {{ deed }}, and the wince should go with it."
          close: "Being pleasant every day easily outweighs being awkward now and then. Try to recall the last embarrassing thing that a colleague did, and see how long it takes. Then say good morning tomorrow as usual."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "You may strike {% if known %}{{ person.obj }}{% else %}people at work{% endif %} as a little quirky, but not in a bad way."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}People at work{% endif %} may not know you well enough yet to have much of an opinion."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}People at work{% endif %} may have noticed an awkward moment, but hardly as much as you did."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}People at work{% endif %} may find you a bit hard to read, which is a long way from weird."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care how you affect people, and the truly trying colleagues never ask this question."
          against: "Against you is {{ card.nom }}, which {{ deed }}: self-consciousness. Afraid of seeming odd, you may say less and check every word. Then people have very little to go on, and you have only your own harsh review."
          close: "Let them see a bit more of you, and no single moment will count for much. Skip any apology or explanation. Ask one colleague about their weekend, and offer something about yours."
  colleagues:
    signs:
      - "coworkers, co workers, colleagues, workmates, people at work, the team, night|day shift, reputation"
      - "people there, everyone|anyone|anybody|nobody|everybody at work, people|everyone|anyone in the|my office, my team, work mates|friends, teammates, the lads, the crew, other nurses|teachers|staff|servers, rest of the staff|office, staff room, staffroom, work chat"
    "yes": "The people you work with look to think well of you."
    almost: "The people you work with seem to like you, without knowing all that you do."
    not-yet: "The people you work with are still getting the measure of you."
    "no": "The people you work with may not see your full worth at present."
    note: "A workplace seldom has one opinion, and two or three real allies count for more than the general view."
    counsel: "Pick the colleague whose judgement you respect most, and ask over a coffee how you are coming across."
    avoid: [failed.ideal, failed.past]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "Your colleagues think well of you, and more warmly than they let on."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being good to work with. People remember who answers, who does their share and who stays civil at ten to five."
          against: "Against you was {{ card.nom }}, the habit of reading a short reply as dislike. But it {{ deed }}, and that worry is easing. At work, most praise is saved for the leaving card."
          close: "Your colleagues probably show their liking by relying on you, so count that. Notice who brings you a question or a grumble this week, and thank one of them for something they have made easier."
      failed:
        - helps: [steadiness, warmth]
          hinders: [silence, others]
          almost: "Most of your colleagues probably like you, though one or two may be slower to warm."
          not-yet: "Your colleagues may need longer to know you well enough to value you properly."
          "no": "Your colleagues may not appreciate you as they should, but that is far from disliking you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care what you are like to work with, and the truly difficult colleague never wonders."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody's preoccupation with their own day. People can sit near you for months and know little beyond your job title and your mug."
          close: "You do not need the whole team to be fond of you, only two or three who know you. Choose the colleague you find easiest and take a break together, with at least five minutes that are not about work."
  trust:
    signs:
      - "trust~, rate~ me, happy with me"
      - "think|thinks of my work, happy|pleased|satisfied|impressed with my work|performance, regret~ hiring|promoting me, think|thinks i am any? good|competent|capable|useless|incompetent|rubbish, think|thinks i am doing a? good|well|ok|okay, value|values|appreciate|appreciates me, faith|confidence in me, believe|believes in me"
    note: "The surest sign is what you are left to get on with, more than anything that is said."
    counsel: "Ask {{ they.obj }} for one responsibility a size larger than you have now, and see how readily it is given."
    failed:
      silence:
        with: clarity
        why: "People in charge tend to speak up about problems, and say nothing of what is going well."
        for: "You know which parts of your work are good, so you can ask about something definite."
        against: "Silence is what leaves you wondering. Being rated highly and being overlooked can sound exactly the same from where you stand."
        close: "So ask a question that cannot be answered with “fine”. Find out what {{ they.nom }} would need to see before giving you more responsibility."
      others:
        with: steadiness
        why: "{{ person.nom | capitalize }} can only rate the part of your work that gets seen."
        for: "You do what you say you will, and that is the quality on which trust is usually built."
        against: "Other people have claims on {{ they.its }} attention, and the ones who cause trouble or make a noise get most of it."
        close: "So let your reliability show. When you next finish something difficult, tell {{ they.obj }} in one sentence, and ask what to take on next."
      doubt:
        with: openness
        why: "You cannot tell how you are rated from a look or a tone of voice."
        for: "You want to get better, and could make use of an honest answer whichever way it went."
        against: "Doubt turns every brisk word into a mark out of ten. It can make you play safe just when you might have shown what you can do."
        close: "So swap the guessing for something that you can learn from. Ask {{ they.obj }} for your greatest strength and the one thing to work on."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does rate you, more than you have been told."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you are trusted with. Look at what gets handed to you when it matters, and how seldom anyone checks."
          against: "Against you was {{ card.nom }}, the shortage of “well done”. But it {{ deed }}, and you should soon have a clearer sign. Many people in charge believe that saying nothing is obviously praise."
          close: "You are being relied on, and you can ask to hear it in words as well. Find five minutes with {{ person.obj }} and say, “What should I keep doing, and what should I work on?”"
      failed:
        - helps: [steadiness, openness]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} probably rates you, with one reservation that is worth finding out."
          not-yet: "{{ person.nom | capital }} may not have seen enough of your best to rate you properly yet."
          "no": "{{ person.nom | capital }} may not rate you as highly as you deserve at present, but that can change."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You put in the effort and want to get better, and that is the kind of person whose standing rises."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: not knowing what is being looked for. You can work very hard at one thing while the person in charge is watching for another."
          close: "Your effort will count for more once you know where to aim it. Ask {{ person.obj }} for the one thing that would most improve your performance, and go back in a month to ask how it looks."
  annoyed-them:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "If {% if known %}{{ person.nom }}{% else %}your boss{% endif %} was put out at all, it looks to have passed already."
          lead: "Most likely {% if known %}{{ person.nom }}{% else %}your boss{% endif %} is harassed in general, and you happened to be standing there."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your usual reliability, which is what you are really judged on. Managers deal with a dozen small inconveniences a day, and lack the memory to resent them all."
          against: "Against you was {{ card.nom }}, the uneasy conscience that reads a short answer or a dull task as a sentence being passed. But it {{ deed }}, and the next ordinary exchange should put you right."
          close: "Your standing is sturdier than one awkward day. Do not apologise for something that nobody has complained of. Say good morning as usual, ask a normal work question and listen to the normal reply."
      failed:
        - helps: [steadiness, openness]
          hinders: [strain, silence]
          almost: "There may be a little irritation on {% if known %}{{ person.its }}{% else %}your boss's{% endif %} side, but it should blow over."
          not-yet: "It is too soon to tell whether {% if known %}{{ person.nom }}{% else %}your boss{% endif %} is cross with you or just under pressure."
          "no": "Something may have annoyed {% if known %}{{ person.obj }}{% else %}your boss{% endif %}, though that does not mean that you did wrong."
          lead: "Any coolness from {% if known %}{{ person.obj }}{% else %}your boss{% endif %} is probably about a problem to be covered, more than about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about being on good terms, and you are allowed to be inconvenient now and then, like everybody else."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a mood with no explanation. When it belongs to the person who hands out your work, you cannot help studying it, and you may start agreeing to things to make it go away."
          close: "You can clear the air without grovelling. If it lasts the week, ask “Is everything all right with my work?” And if the bad jobs keep coming your way, note the dates and raise it as a question of fairness."
  singled-out:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, silence]
          "yes": "The sudden attention{% if known %} from {{ person.obj }}{% endif %} at work looks like good news for you."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your boss{% endif %} seems to think well of you, and may be sounding you out for something more."
          for: "{{ card.nom }}, which {{ deed }}, suggests that your work has been noticed. People in charge are short of time, and tend to spend it on those they have plans for."
          against: "Against you was {{ card.nom }}, the jolt of being singled out with no reason given. It takes anyone straight back to the head teacher's door. But it {{ deed }}, and the explanation should be a relief."
          close: "This interest in you is probably worth preparing for. Jot down two things that have gone well lately and one you would like to do next, so you have an answer if your boss asks."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, others]
          almost: "The attention{% if known %} from {{ person.obj }}{% endif %} at work is probably good news, though it may come with extra duties."
          not-yet: "It is too early to call the attention{% if known %} from {{ person.obj }}{% endif %} at work good or bad."
          "no": "Do not expect big news from {% if known %}{{ person.obj }}{% else %}your boss{% endif %}, as the reason may be quite routine."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your boss{% endif %} seems to have something in mind, probably more about the workload than about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you have done in this job, and a sudden interest changes none of it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: nobody has told you why. Managers forget that five unexplained words from them can cost a person a night's sleep. By morning you have been both promoted and sacked."
          close: "It is perfectly professional to ask what this is about. Try “Is there anything you would like me to prepare?” If your boss then proposes something, take a day before you answer."
  quick-chat:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, silence]
          "yes": "The chat{% if known %} with {{ person.obj }}{% endif %} looks likely to be routine, and may even be good news."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Whoever asked to see you{% endif %} most likely wants to talk about something ordinary, such as a task or your opinion."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you are seen as someone who can be relied on. Such people get called in quite often, usually because something needs doing."
          against: "Against you was {{ card.nom }}, the worry that comes with being given no reason. But it {{ deed }}. Busy people leave out the subject because they already know it, and have no idea that you are now reviewing everything you have ever done."
          close: "Go into the chat expecting a normal conversation. If the wait is getting to you, send a line{% if known %} to {{ person.obj }}{% endif %} asking, “Anything I should prepare?”"
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, doubt]
          almost: "The chat{% if known %} with {{ person.obj }}{% endif %} is probably fine, though it may bring a request or a bit of feedback."
          not-yet: "It is too soon to call the chat{% if known %} with {{ person.obj }}{% endif %} good news or bad."
          "no": "The chat{% if known %} with {{ person.obj }}{% endif %} may raise something awkward, but there is no reason to assume the worst."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Whoever asked to see you{% endif %} may have a change or a question to discuss, which is easier done in person."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your own work better than anyone, and can give a sensible account of it whatever comes up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. You have been given a meeting without a subject. Praise, a problem and a change of timetable all arrive with the same invitation, so studying the wording will get you nowhere."
          close: "Five minutes of preparation will do more for you than hours of guessing. Jot down where your work stands and take it to the chat. If anything surprises you, ask for a day to think."
  out-to-get-me:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "Your standing at work looks safe, and {{ person.nom }} is probably more self-interested than out to get you."
          lead: "{{ person.nom | capital }} is probably anxious to look good, and not thinking much about what that costs you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your record, which people have seen for themselves. Managers usually know who does the work, and they also notice who does the talking."
          against: "Against you was {{ card.nom }}, the feeling of having to watch your back. But it {{ deed }}. An insecure colleague can tread on your toes repeatedly without any plan, though it hurts just the same."
          close: "Keeping your work visible protects you, whatever {{ person.nom }} intends. Send your manager a short regular update, confirm who is doing what in writing, and stay perfectly pleasant."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} is probably not plotting against you, but there may be some rivalry to handle."
          not-yet: "It is too soon to say whether {{ person.nom }} is undermining you or just being thoughtless."
          "no": "Do not rely on {{ person.obj }} to look after your interests at work, whatever the motive."
          lead: "{{ person.nom | capital }} may see you as competition, though no card can prove that anything is deliberate."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that something feels wrong, and you are checking before you accuse anyone."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is a friction that is hard to point to. Each incident sounds petty by itself, and once you are on guard, even an innocent email seems to have a tone."
          close: "A record of what happens will serve you better than a theory about why. For a month, note the dates, the facts and the effect on your work. If a pattern shows, take it calmly to your manager."
out:
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} sees you as someone who can be counted on."
    for: "You have been consistent, on dull tasks as well as interesting ones. At work that is remembered longer than any single brilliant day."
    against: "Any doubt about whether you are good enough is fading, as one ordinary week after another shows that you are."
    close: "So when the doubt returns, remember how reliable you have been. The next time that you are asked for a word, assume that it is something routine."
  clarity:
    with: silence
    why: "{{ person.nom | capitalize }} values you because you give a straight answer."
    for: "You say clearly what is done, what is not and what you do not know. That saves {{ they.obj }} time, and it has earned you trust."
    against: "{{ they.nom | capitalize }} may have kept a good opinion quiet until now, but is readier to say what works."
    close: "So be as direct as usual, and ask what {{ they.nom }} would normally leave unsaid. Request ten minutes, and find out which part of your work is most useful."
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} finds the working day easier when you are part of it."
    for: "You are considerate in practical ways, and you stay civil when things go wrong. {{ they.nom | capitalize }} will have noticed that on the worst days especially."
    against: "Any pressure that has kept {{ they.obj }} busy is letting up, and there should be more room for a human exchange."
    close: "So use the lull to be as friendly as you naturally are. Ask how {{ they.its }} week is going, and stay for the answer."
failed:
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to have more opinions about your work than you get to hear."
    for: "You have a clear idea of what a good job looks like, and you know when you have done one."
    against: "When nothing is said, a good week and a poor one feel alike. It is easy to keep working harder for a comment that never comes."
    close: "So ask, instead of trying to guess. Choose one finished task, and ask {{ person.obj }} what to keep and what to change."
  strain:
    with: steadiness
    why: "{{ person.nom | capitalize }} is probably thinking much more about the workload than about you."
    for: "You are dependable. You do what you said you would, so {{ they.nom }} need not worry about you."
    against: "People under pressure give short answers and forget their thanks. If you take each one as a review of your performance, you will go home worn out."
    close: "So stay as reliable as you are, and put the short answers down to pressure. Save anything that needs {{ they.its }} real attention for the quietest part of the week."
  doubt:
    with: clarity
    why: "{{ person.its | capitalize }} opinion of you is hard to read from the small clues that you get."
    for: "You are good with facts, and there are some to hand: what {{ they.nom }} asked you to do, and whether {{ they.nom }} asked again."
    against: "When you are unsure, one brisk reply can keep you guessing all afternoon. That can make you hesitate over things that you do perfectly well."
    close: "So go by the facts, and leave the tone of voice alone. List what you have been trusted with lately, and read it before you next speak."
  others:
    with: support
    why: "{{ person.its | capitalize }} opinion of you depends a good deal on what other people report."
    for: "You have allies among those who see your work at close quarters, and whose day goes better when you are there."
    against: "It is hard to tell what other people think, since most are busy with their own concerns. Being distracted can look very like disapproval."
    close: "So go by the people who know you best there. Ask one of them how you are doing, and believe the answer."
  past:
    with: openness
    why: "{{ person.nom | capitalize }} may be going by an early impression of you that needs updating."
    for: "You are willing to learn, and you are better at this now than when you began."
    against: "An early impression can stick, because busy people seldom stop to look again. Your progress may simply not have been noticed."
    close: "So let your recent work speak for you. Show one thing that you could not have done at the start."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} may think perfectly well of you without ever being enthusiastic."
    for: "You care about the work and the people you do it with, and that makes you pleasant to have around."
    against: "It is natural to hope to be thought outstanding. Then “That is fine” sounds like a complaint, when from {{ they.obj }} it could be high praise."
    close: "So keep caring about the work, and do not wait for a glowing report. Listen to how {{ they.nom }} would praise anyone else, and use that as your measure."
