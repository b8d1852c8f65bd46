# Whether the asker will be promoted. The kind of workplace, and whether a post is open, are not known.
slow: true
"yes": "The cards see a promotion ahead of you."
almost: "Promotion is within reach, though your case is not quite made."
not-yet: "A promotion looks to be some way off yet."
"no": "As things stand, the cards do not see this promotion coming."
dated: "Promotion may come {{ time }}."
early: "A first hint of promotion may come {{ time }}."
undated: "No date shows yet for a promotion."
open:
  why:
    out: "The hold-up looks to be more about timing than about you."
    failed: "Promotions turn on much besides merit, so a wait is no verdict on your work."
  how:
    out: "The way up looks open, and you are already on it."
    failed: "Moving up will take a case as well as good work."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [delay, silence]
      "yes": "The cards think you will get the promotion, on the strength of work you are already doing."
      lead: "Your best route to promotion is to show that you can already do part of the job."
      dated: "Your promotion looks likely to come {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your track record. Promotions tend to go to whoever is easiest to picture in the job, and you are becoming that person."
      against: "Against you was {{ card.nom }}, the slow business of budgets and approvals, when nobody tells you anything. But it {{ deed }}, so a decision may be getting closer."
      close: "A slow decision gives you time to get your work noticed. Note down three things you have done that belong to the job you want, and mention them to whoever decides on the promotion."
  failed:
    - helps: [steadiness, clarity]
      hinders: [silence]
      almost: "You could well get the promotion, but you will probably have to ask for it."
      not-yet: "You are unlikely to be promoted just yet, though it is a good time to bring it up."
      "no": "As things stand, good work alone is unlikely to get you promoted."
      lead: "To move up, you need to find out exactly what your manager wants to see."
      dated: "Once you know what they are looking for, you could be promoted {{ time }}."
      undated: "There is no date for promotion until someone has told you what it depends on."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You have good work to point to, and it has earned you a straight answer about your prospects."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of vague promises. “Keep doing what you're doing” costs an employer nothing, and people can go on hearing it for years."
      close: "You have done enough to ask exactly where you stand. Find ten minutes with your manager, and ask what would get you promoted and when it will be decided. Then send a friendly note, so that you have the answer in writing."
    - helps: [openness, steadiness]
      hinders: [others, means]
      almost: "You should get promoted, though you may have to wait for a second opening."
      not-yet: "You may be ready for promotion before there is a place for you."
      "no": "You may not get this promotion, for reasons that have little to do with your ability."
      lead: "Your promotion depends partly on vacancies and budgets, so it pays to have more than one route."
      dated: "Your best chance of promotion should come {{ time }}."
      undated: "There is no date for your promotion until a place opens up above you."
      for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are ready to take on more, and whatever you learn along the way is yours to keep."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the things you do not control. There has to be a post, and money for it, and nobody ahead of you in the queue. Able people get held up that way all the time."
      close: "You cannot create a vacancy, but you can be the obvious choice for the next promotion. Ask for one piece of training that the job needs, and add it to your CV the day you finish."
details:
  covering:
    signs: ["doing my manager*|boss* ... job, make it official, just given more work, more work ... no more pay"]
    note: "Extra duties suit an employer very well, and tend to stay unrewarded until somebody asks for a date."
    counsel: "List the duties that you have taken on, and ask in writing when the title and the pay will be reviewed."
    avoid: [failed.doubt, failed.haste, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          "yes": "All that extra work looks likely to turn into a promotion."
          lead: "The title should catch up with the work, once somebody has to look at all that you are doing."
          for: "For you is {{ card.nom }}, which {{ deed }}. Most people who want promoting have to argue that they could do the bigger job. You can point to last Tuesday."
          against: "Against you was {{ card.nom }}, how smoothly you have coped. A gap that is being filled for free does not look urgent to anybody. It {{ deed }}, so the arrangement should soon get some attention."
          close: "You have the proof, and it needs putting in front of the right person. Set your job description beside a list of what you now do, and ask your manager when the title and pay will match."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, means]
          almost: "The extra work may get you promoted, but only if you ask for it to be made official."
          not-yet: "Promotion is likely to lag behind your extra duties for a while yet."
          "no": "Taking on more work is unlikely to get you promoted by itself."
          lead: "The extra duties are likely to go on growing until you ask what they are leading to."
          for: "{{ card.nom }}, which {{ deed }}, is the experience that you have gained. You have been working above your title, and that goes on your CV whoever ends up paying for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how well this suits your employer. They are getting the bigger job done at the smaller price. Thanks are sincere, and also very affordable."
          close: "Put a date on the arrangement before it becomes simply your job. Ask your manager what would turn these duties into a promotion, and by when. If there is no answer, ask which of them you should hand back."
  left-behind:
    signs: ["watching|watched ... get|getting|be promoted, promoted over|ahead of? me, next cycle & every review"]
    note: "Watching others move up is galling, and you are entitled to ask exactly what makes the difference."
    counsel: "Ask what the last person promoted had that you lack, and find out what your experience would fetch elsewhere."
    avoid: [failed.haste, failed.doubt, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          "yes": "Your turn for promotion looks to be coming, after all that watching others go up."
          lead: "You have probably been passed over because you are so dependable where you are, and that can be changed."
          dated: "Your own promotion could come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: experience. You know how the place really works, and some of those above you may know it only because you told them."
          against: "Against you was {{ card.nom }}, the assumption that you are content, because you have not made a nuisance of yourself. Those who moved up may simply have asked sooner and oftener. But the card {{ deed }}, and that impression is ready to change."
          close: "Your record makes the case for promotion, but you will have to be the one to present it. Book a meeting about nothing else, name the role, and ask what has to be true by what date."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "You can still get your promotion, but it will take pressing for."
          not-yet: "Your promotion does not look to be in the next round, galling as that is."
          "no": "Waiting your turn is unlikely to get you promoted here, because there is no queue."
          lead: "Others have probably gone past you by being seen as the next thing, while you are seen as part of the building."
          dated: "It is overdue already, but your promotion may come {{ time }}."
          undated: "There is no date for your promotion until someone will put the conditions in writing."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have stayed and been good at it, and you are entitled to know what the others had that you are said to lack."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a fixed picture of you. Employers notice potential in newcomers, and tend to remember a familiar person at the level where they first met them."
          close: "Your experience may be easier to see with fresh eyes. Ask for the exact criteria for promotion and a review date, and meanwhile find out what title another employer would give you."
  acting:
    signs: ["acting up|manager|head|role|as, interim, already doing, doing the job|role|work of, the title, covering for"]
    "yes": "The title looks set to catch up with the work that you do."
    almost: "The title is within reach, though it may need asking for."
    not-yet: "The title may lag behind the work for a while yet."
    "no": "As things stand, the cards do not see the title coming by itself."
    note: "An arrangement like that suits an employer very well, so it tends to last until somebody asks for a date."
    counsel: "Count the months that you have been doing the job, and ask in writing for a date when it will be made yours."
    avoid: [failed.doubt, failed.haste, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          "yes": "The role looks like being made officially yours, title and all."
          lead: "Your acting role should become the real thing once somebody is asked to put a date on it."
          for: "For you is {{ card.nom }}, which {{ deed }}. Any other candidate could only say that they would be able to do the job. You have been doing it, and nothing has fallen down."
          against: "Against you was {{ card.nom }}, the convenience of leaving things as they are. You have made the vacancy so painless that nobody upstairs remembers there is one. But it {{ deed }}, and a decision looks nearer."
          close: "You have earned the title, and now it needs asking for. List what you have delivered while standing in, and request a meeting about making the role and its pay official."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          almost: "You may well get the title, though perhaps only after applying for the job that you already do."
          not-yet: "They do not look ready to make your acting role permanent just yet."
          "no": "Do not count on the role being made official just because you keep doing it well."
          lead: "Your acting role may go on as it is for as long as that suits your employer."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You now have real experience at the higher level, and it goes with you wherever you work."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an arrangement that costs them very little. The work gets done and their options stay open, so “we really appreciate it” can be renewed indefinitely."
          close: "Your work has made the case, but only a question will get an answer. Ask in writing when the post will be decided and how, and put the acting title on your CV tonight."
  passed-over:
    signs: ["pass|passed|passing me? over, overlooked, go|went past me, my turn, overtake*, people i trained"]
    note: "Watching others move up is galling, and you are entitled to ask exactly what makes the difference."
    counsel: "Ask what the last person promoted had that you lack, and find out what your experience would fetch elsewhere."
    avoid: [failed.haste, failed.doubt, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          "yes": "After being overlooked, you do look set to get your turn at promotion."
          lead: "You have probably been passed over because you are so useful where you are, and that can change."
          for: "{{ card.nom }}, which {{ deed }}, stands for your record. You know how the place really runs, and that gets harder to ignore each time a senior job comes up."
          against: "Against you was {{ card.nom }}, the way that louder people get thought of first. Work that never goes wrong gives a manager nothing to remember. But it {{ deed }}, and attention may be turning your way."
          close: "Your record should be enough for promotion once the right person has it in front of them. Put three results on a page, take it to your manager, and name the job that you want next."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "Your turn for promotion may be close, but you could be passed over again unless you ask for it."
          not-yet: "The next promotion may not be yours, so find out now what would secure the one after."
          "no": "As things stand you could be overlooked for promotion again, however well you work."
          lead: "Being passed over may have less to do with your work than with who speaks for you when promotions are decided."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have put in the work, and the experience is yours to keep, here or anywhere else."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the meeting you are never in. Promotions go to people whose names get said there, and a dependable person is easy to leave where they are."
          close: "Working still harder will not help until you know how the choice gets made. Ask your manager exactly what would get you promoted, and by when. Send a friendly note of the answer, so that it is the same answer next time."
  deserve:
    signs: ["deserve, impostor, imposter, good enough"]
    note: "Few people feel sure of their own claim to a bigger job, and colleagues often judge it better."
    counsel: "Ask a colleague why they think that you deserve it, and write the answer down without arguing."
    avoid: [failed.haste, failed.silence, failed.means]
  rival:
    signs:
      - "both went|applied|going, which of us, up against, me or, rival, other candidate~"
      - "promotion over, ahead of me, or my colleague|coworker, colleague|coworker ... also applied|applying|going, competing with|against, also applied, beat ... to the promotion, me instead of, or will it go to"
    note: "You may well be working together afterwards, so how you carry yourself now counts either way."
    counsel: "Make your case without a word against the other candidate, and decide now how you would congratulate them."
    avoid: [failed.means, failed.silence, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "You look to have the edge over {% if known %}{{ person.obj }}{% else %}your rival{% endif %} for this promotion."
          who: "The promotion looks likely to go to {{ kind }}, and that could well be you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what people know you can be trusted with. When two candidates are close, the job tends to go to the one who will cause the boss less worry."
          against: "Against you was {{ card.nom }}, the habit of watching the competition and counting every friendly word they get. It {{ deed }}, so that matters less than it seems."
          close: "You will win this promotion on your own work, without saying a word against anybody. Have your best example ready if you are asked, and be pleasant to your rival, since you will probably still be colleagues."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, silence]
          almost: "The promotion could be yours, but it looks very close between you and {% if known %}{{ person.obj }}{% else %}your rival{% endif %}."
          not-yet: "The promotion does not look settled yet, for you or for {% if known %}{{ person.obj }}{% else %}your rival{% endif %}."
          "no": "The promotion may go to {% if known %}{{ person.obj }}{% else %}your rival{% endif %} this time, without that being a verdict on your work."
          who: "They seem to want {{ kind }} for the promotion, so let them see that side of you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are a serious contender, and the people upstairs will remember that after this decision is made."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the part of the choice that you cannot see. With two able people and one post, it can come down to who was at the right meeting, or whose face came to mind first."
          close: "You cannot control who gets this promotion, but you can be the obvious choice for the next. Ask what the decision turns on, and whichever way it goes, ask what your next step would be."
  hint:
    signs:
      - "hint*, we will see, promised, boss|manager said|says|told|mentioned"
      - "on a promise, a carrot, dangl*, boss|manager keeps saying|telling|promising, was told i am next, been told i am next, boss|manager implied|suggested, said i was next, verbal offer"
    note: "A word from the boss is worth having, and worth much more once it has a date attached."
    counsel: "Next time your boss says something encouraging, ask “What would it take, and by when?”, and confirm the answer by email."
    avoid: [failed.doubt, failed.haste]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [delay, doubt]
          "yes": "Your boss does seem to mean it, and the cards see the promotion coming."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a good opinion in the right place. Managers do not usually raise the subject of a bigger job with people they hope will forget about it."
          against: "Against you was {{ card.nom }}, the vagueness. A boss often has to hint because someone higher up has not yet signed anything. But it {{ deed }}, so the words may soon get firmer."
          close: "A hint becomes a promotion faster when it has a date on it. Ask your boss what needs to happen and by when, then send a friendly email repeating the answer."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, means]
          almost: "Your boss probably means it, but the promotion may need some prompting from you."
          not-yet: "The promotion that your boss has hinted at looks further off than it sounded."
          "no": "Do not count on a promotion that exists only in your boss's hints."
          for: "{{ card.nom }}, which {{ deed }}, says that you are valued. Nobody bothers to dangle a future in front of someone they would be happy to lose."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how cheap encouragement is. A warm word keeps you working hard and costs the budget nothing, so it can be renewed every year with perfect sincerity."
          close: "Enjoy the compliment, but make your plans on what is written down. Ask your boss which role, at what pay and from when, and if you get no answer, see what that job pays elsewhere."
  vacancy:
    signs:
      - "retires, retiring, leaves, is leaving, next in line, new site|branch|store|office, vacancy"
      - "stepping down, has resigned, just resigned, boss|manager quit|left|resigned, position opened, role opened, opened up, is vacant, an opening, take over from, replace my boss|manager|supervisor, maternity cover"
    note: "Openings like that are often filled in people's minds well before they are announced."
    counsel: "Tell whoever will fill that post that you want it, before the question is officially open."
    avoid: [failed.means]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [silence, others]
          "yes": "You do look next in line, and the cards see the job coming to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing how the place really runs. An outsider would need six months to learn what you could do on the first morning."
          against: "Against you was {{ card.nom }}, the modesty of waiting to be asked. Managers have been known to overlook the obvious person, because the obvious person never said anything. But it {{ deed }}, so you should be noticed."
          close: "You are well placed for this job, and should make sure that nobody has to guess that you want it. Ask for ten minutes with whoever decides, and bring one idea for doing it well."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "You may well get the job, but you will probably have to compete for it."
          not-yet: "The job may not be filled as soon as you expect, and your turn could come later."
          "no": "The cards would not count on the job passing to you just because you are next in line."
          for: "{{ card.nom }}, which {{ deed }}, is your record. People know that they can rely on you, which is a strong thing to take into any interview."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people's plans. An empty chair tempts those above to reorganise or to look outside, and you may be very convenient to them just where you are."
          close: "Treat this as a job to apply for, however much it feels like your turn. Ask how it will be filled and what they are looking for, and think about who could take over your present work."
  leave:
    signs: ["maternity, mat leave, part time, paternity"]
    note: "Time away or shorter hours should not count against you, and a written record of your results helps to see that they do not."
    counsel: "Put your results on one page, and ask to be told of every opening, whatever hours you are working."
    avoid: [failed.haste, failed.doubt]
  tenure:
    signs: ["tenure"]
    "yes": "The cards see tenure ahead of you."
    almost: "Tenure is within reach, though your case may need one more piece."
    not-yet: "Tenure looks to be some way off yet."
    "no": "As things stand, the cards do not show tenure this time."
    note: "A committee knows only what is in the file, so have it read by someone who has sat on one."
    counsel: "Give the tenure file to a senior colleague now, while there is time to strengthen whatever they find thin."
    avoid: [failed.means, failed.silence, failed.haste, out.openness]
  by-age:
    signs: ["before i am|turn, by <number>, by the time i"]
    note: "The age limit is one that only you are watching, and the job would be just as good a year later."
    counsel: "Ask how long the step usually takes where you are, and plan by that instead of by your birthday."
  rank:
    names:
      partner: "partner"
      director: "director"
      VP: "vp, vice president"
      supervisor: "supervisor"
      foreman: "foreman"
      sergeant: "sergeant"
      ward sister: "ward sister"
      shift lead: "shift lead*"
      team leader: "team lead*"
      head of department: "head of department"
      manager: "manager"
      senior: "senior"
      crew trainer: "crew trainer"
      loan officer: "loan officer"
      charge hand: "charge hand, chargehand"
      head gardener: "head gardener"
      chef de partie: "chef de partie"
      sous chef: "sous chef"
      head chef: "head chef"
      key holder: "key holder, keyholder"
      project lead: "lead on the project, project lead"
      tech lead: "tech lead"
      staff engineer: "staff engineer"
      principal: "make|made|to|become principal"
      associate: "make|made|to|become associate"
      managing director: "managing director"
      CEO: "make|made|to|become|be ceo"
      assistant manager: "assistant manager"
      store manager: "store manager"
      area manager: "area manager"
      general manager: "general manager"
      deputy head: "deputy head"
      headteacher: "headteacher, head teacher"
      head of year: "head of year"
      professor: "make|made|to|become full|associate? professor"
      senior lecturer: "senior lecturer"
      consultant: "make|made|to|become consultant"
      charge nurse: "charge nurse"
      matron: "matron"
      captain: "make|made|to|become captain"
      lieutenant: "lieutenant"
      corporal: "corporal"
      inspector: "make|made|to|become inspector"
      detective: "make|made|to|become detective"
      chief: "make|made|to|become chief"
      editor: "make|made|to|become editor"
      band 6: "band 6"
      band 7: "band 7"
      tier 2: "tier 2"
      superintendent: "superintendent"
      head of sales: "head of sales"
    unless: ["my|our|the|new partner|director|vp|supervisor|foreman|manager|senior|sergeant, my|our team|shift lead*, senior manage*|leader*|staff"]
    "yes": "The cards see you stepping up to {{ it }}."
    almost: "The step up to {{ it }} is within reach, though your case is not quite made."
    not-yet: "The step up to {{ it }} looks to be some way off yet."
    "no": "As things stand, the cards do not show the step up to {{ it }}."
    dated: "The step up to {{ it }} may come {{ time }}."
    counsel: "Ask the last person who made {{ it }} what tipped it, and compare that with your own year."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [silence, doubt]
          "yes": "You have a good chance of making {{ it }}, and your name is probably already in mind."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you. It stands for the parts of the job that you may be doing already. When people start bringing you their problems, the title is often only catching up."
          against: "Against you was {{ card.nom }}, the unease of a decision made in a room you are not in. It {{ deed }}, so the guessing should soon be over."
          close: "You are likeliest to make {{ it }} if somebody in that room can quote an example. Write down two times when you did work at that level, and make sure your manager has both."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "You could make {{ it }}, but you will need somebody senior to push for you."
          not-yet: "You may have to wait another round to make {{ it }}."
          "no": "As things stand, the cards would not count on your making {{ it }} this time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are good at the job you have, and people rely on you to do it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the picture that those above have of you. They know you in your present role, where you are very convenient, and may never have seen you do the next one."
          close: "To make {{ it }}, you need to be seen doing a piece of that job. Tell your manager that you want it, and ask for one responsibility that would show whether you are ready."
  cycle:
    signs: ["this cycle|round|review|year|quarter, review"]
    note: "Names tend to be settled weeks before the announcement, so the useful conversations are the early ones."
    counsel: "Well before the next review, ask your manager whether your name is going forward, and if not, what is missing."
    avoid: [failed.doubt]
  raise:
    signs: ["raise, pay rise, more money"]
    note: "The title and the pay are separate conversations, so do not assume that one brings the other."
    counsel: "Look up what the next level pays elsewhere, so that you have a figure ready when the title is discussed."
  when:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          "yes": "Your promotion looks nearer than it feels, and could come with the next round."
          lead: "Promotion should come soon after the people who decide have seen you doing part of the job."
          dated: "Your promotion looks likely to come {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It suggests that you are already growing out of your present post. The title usually arrives some while after the work does."
          against: "The delay was {{ card.nom }}, the company's own calendar. Promotions wait for budgets, reviews and somebody else to move. It {{ deed }}, so an opening should be coming round."
          close: "You look ready, and the thing now is to be on the list before it is drawn up. Ask your manager when promotions are next decided, and book a talk for a month or two before that."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          almost: "Your promotion is probably coming, but a round later than you would like."
          not-yet: "Promotion looks a little way off yet."
          "no": "Do not count on promotion coming soon just because you have put in the time."
          lead: "How soon you are promoted depends on a place opening, and on what has been agreed before it does."
          dated: "Your promotion may be slow, and looks like coming {{ time }}."
          undated: "There is no date for your promotion yet, as a place has to open up first."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your experience is mounting up all the time, and it is yours to use here or anywhere else."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a timetable that other people control. “Keep doing what you're doing” sounds encouraging, and can be said every year at no cost."
          close: "Turn the waiting into something with a date on it. Ask your manager which two things you would need to show, and when they will be looked at. Send a short email afterwards, so that you both remember."
  more-trust:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          "yes": "You look likely to be trusted with the work that you have your eye on."
          lead: "The work that you want is likeliest to come as a stand-in job first, and then stay with you."
          dated: "You look likely to be given that bigger responsibility {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: how you handle what you have now. Managers give the next thing to whoever they never have to chase about the last."
          against: "Against you was {{ card.nom }}, the convenience of leaving you where you are. But it {{ deed }}, and an opening should come. These chances tend to arrive without ceremony, on a morning when somebody is off and your boss is looking round the room."
          close: "Make sure that yours is the name that comes to mind on that morning. Tell your manager exactly which work you would like to take on, and offer to cover it the next time there is a gap."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          almost: "You should get some of the responsibility that you want, though with someone looking over your shoulder at first."
          not-yet: "You may have to stay in your present work a while longer before you are trusted with more."
          "no": "Do not count on being handed the work that you want without asking for a trial."
          lead: "Getting the work that you want depends on making it easy for your boss to take the chance."
          dated: "The work that you want is likeliest to come {{ time }}, once you have had a chance to prove it."
          undated: "There is no date for being trusted with more until you and your boss agree what would show that you are ready."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking to do more, which is a pleasant change from most of what a manager gets asked."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: moving you gives your boss two worries. One is whether you can do the new work, and the other is who will do the old. Leaving things alone solves both, and takes no meeting."
          close: "Ask for a piece small enough to say yes to. Suggest a month's trial or one day a week, with an idea for covering your present duties, and a date to talk about how it went."
out:
  steadiness:
    with: delay
    why: "Your record is the best reason to move you up."
    for: "You have done the job steadily and well, even when nobody was watching. That is why more responsibility would seem safe in your hands."
    against: "The wait for an opening is getting shorter. Posts and duties do get reshuffled, and your turn is drawing nearer."
    close: "So when the opening comes, have that steady record ready to show. Write half a page on what you have taken on since you started in this role."
  support:
    with: others
    why: "Your good name at work is what will help you move up."
    for: "You have people at work who rate you, and they say so when you are not there. That counts for more than anything you could claim yourself."
    against: "The competition is less of a threat than it seemed, and those who decide are finding it easier to agree."
    close: "With fewer rivals, a good word from a colleague counts for more. Thank somebody who has backed you, and tell them which role you are hoping for."
  openness:
    with: doubt
    why: "What marks you out for a bigger job is your appetite for learning."
    for: "You are curious about how things work beyond your own duties, and managers take that as a sign of someone ready for more."
    against: "Any fear of being out of your depth should recede, since nobody arrives at the next level already knowing it."
    close: "So be curious about the parts of the job that you do not know yet. Ask someone in a senior role what surprised them most in their first month."
failed:
  silence:
    with: clarity
    why: "The people who decide need to hear, more than once, that you want to move up."
    for: "You know where you would like to get to, and you can give reasons that have to do with the work."
    against: "It is tempting to say nothing and hope that good results will be noticed. To a manager, someone who works well and never asks seems happy where they are."
    close: "You know what you want, so say it plainly. Ask your manager what you would need to show to reach the next level."
  others:
    with: support
    why: "Who moves up will be decided in a conversation that you are not part of."
    for: "There are people who have seen your work at close quarters and would speak well of it if anyone asked them."
    against: "Other names will come up, each with a backer, and whoever has the last word may hardly know you. Merit gets overlooked when nobody present can describe it."
    close: "So you need one of your supporters to speak for you there. Pick the most senior, and ask for their advice on your next step."
  strain:
    with: steadiness
    why: "Your present job may leave you little strength for earning the next one."
    for: "You are dependable week after week, and nobody is given more responsibility without that."
    against: "Reliable people tend to be given more and more of the same work. That is tiring, and can make you seem too useful to move."
    close: "So lighten the routine load, and save some of your steady effort for more senior work. Choose one task that somebody else could learn, and propose handing it on."
  means:
    with: openness
    why: "However much you deserve to move up, there has to be a vacancy and a budget."
    for: "You are willing to learn unfamiliar work, so the job directly above yours is not your only chance."
    against: "There are only so many senior posts, and each has to be paid for. You can be entirely ready and still find no place free."
    close: "If that post is taken, being adaptable could get you a different one. Look for a part of the work that is growing, and ask what help it needs."
  doubt:
    with: clarity
    why: "It is easy to be unsure that you belong at the next level until you are there."
    for: "You judge work fairly, and you can see that the people above you also had things to learn when they got there."
    against: "It is tempting to wait until you are sure you could do the senior job perfectly. Managers can mistake that hesitation for not being ready."
    close: "So apply that fair judgement to your own readiness. List the duties of the job above yours, and tick each one that you have already done."
  haste:
    with: warmth
    why: "Waiting to move up is frustrating, and much depends on how that is shown."
    for: "You treat the people around you well, and anyone choosing whom to promote asks first whether others would work for them."
    against: "Once you feel overdue, frustration can show in a sigh or a half-meant threat to leave. Such moments are remembered."
    close: "Your kindness to colleagues will do more for you than any ultimatum. When the impatience next rises, help someone with a problem as you would if you were in charge."
