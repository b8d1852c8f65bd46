# What a new boss or a reorganisation will mean for the asker, or who will take over. The change may be ahead or under way.
"yes": "The change at the top looks likely to work in your favour."
almost: "The new order at work should suit you, after some adjustment."
not-yet: "It is too soon to tell what the change at work will bring you."
"no": "The cards do not see the new order at work suiting you straight away."
dated: "Things at work may settle into their new shape {{ time }}."
early: "A first sign of the new order at work may come {{ time }}."
undated: "The cards cannot say when the changes at work will settle."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt, silence]
      "yes": "The cards think the changes at work could turn out rather well for you."
      lead: "Expect some confusion at work, and then a new arrangement that suits you rather well."
      who: "The person to watch at work is {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an opening. When a team is shaken up, all sorts of things come up for discussion, and somebody who knows the ropes can do well out of that."
      against: "Against you was {{ card.nom }}, the rumours that go round before anything is announced. But it {{ deed }}, so you should soon have some facts."
      close: "While the rest of the team is guessing, you can be working out what you want. Think of a part of your job that you would keep and a part that you would gladly swap, and mention both when you are asked."
  failed:
    - helps: [steadiness, support]
      hinders: [silence, others]
      almost: "The changes at work should be all right for you, after an untidy few months."
      not-yet: "Things at work are not settled yet, and it is too soon to know where you will fit."
      "no": "The changes at work may not suit you at first, though your team will still need you."
      lead: "The cards see an unsettled spell at work, with more rumour about than information."
      who: "The cards single nobody out, but your best ally at work is {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your experience. However the team is reshuffled, the work still has to be done by someone who knows how."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for decisions made upstairs and explained late. In the meantime everybody has a theory, and the gloomiest ones travel fastest."
      close: "You will be useful whichever rumour turns out to be true, so you need not follow them all. Ask your manager what has actually been decided about the team, and when you will hear more."
details:
  office-move:
    signs: ["office move, office is moving, moving offices, new office"]
    "yes": "The office move looks likely to suit you."
    almost: "The office move should suit you, once you have found your route."
    not-yet: "It is too soon to tell what the office move will mean for you."
    "no": "The cards do not see the office move suiting you straight away."
    note: "A move is the one time when hours and home days are all open to discussion."
    counsel: "Try the journey to the new office at rush hour, and ask for any change of hours before the plans are fixed."
    avoid: [failed.past, failed.silence, failed.strain, out.support, out.openness]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, past]
          "yes": "The office move looks likely to suit you better than you expect."
          lead: "The move at work should mean a few muddled weeks, and then a routine that you rather like."
          for: "For you is {{ card.nom }}, which {{ deed }}. A move shakes everything loose for a moment: where you sit, whom you talk to, even your hours. Some of that should land in your favour."
          against: "Against you was {{ card.nom }}, the loss of a day that you could do without thinking. It is unsettling to have that changed by people looking at a floor plan. It {{ deed }}, so the new arrangement should soon feel like yours."
          close: "You stand to gain most if you speak up while things are still being settled. Decide what matters more, your seat or your start time, and ask your manager for that."
      failed:
        - helps: [clarity, support]
          hinders: [others, strain]
          almost: "The office move should work out for you, with one daily nuisance to get used to."
          not-yet: "It will take a few months to tell whether the office move suits you."
          "no": "The office move may make your working day less convenient, at least at first."
          lead: "The move is probably about space and costs rather than you, though you may feel it in your daily routine."
          for: "{{ card.nom }}, which {{ deed }}, is the opening that this gives you. When an employer changes where you work, it is a natural time to ask for something in return."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a decision made with other things in mind. A longer journey or a noisier desk looks like nothing on a plan, and you would meet it every day."
          close: "Measure what the move really costs you, and you will have a case. Note any extra minutes, fares or interruptions over a week. Take that to your manager with a request, such as different hours, another seat or a day at home."
  bad-run:
    signs: ["streak|run|string of bad bosses|managers, another bad boss|manager"]
    "yes": "The cards see a better boss for you this time."
    almost: "This boss should be an improvement, if not a saint."
    not-yet: "It is too soon to tell whether your luck with bosses has turned."
    "no": "The cards cannot promise you a better boss just yet."
    note: "After a few bad ones it is natural to brace, but you have also become a very good judge."
    counsel: "Watch how the next boss handles the first small mistake, anybody's, since that will tell you most of what you need."
    avoid: [failed.past, failed.strain, failed.others]
  planning:
    signs: ["what is my boss|manager planning, what is he|she planning"]
    note: "A boss's plans are usually less settled than they look, and often still open to what you say."
    counsel: "Ask your boss directly whether any change is being considered for you, and say what you would and would not welcome."
    avoid: [failed.past, failed.silence, failed.haste, out.openness, out.support]
  who:
    signs: ["who is going to, who will, who is to be, who gets, outsider"]
    "yes": "The job looks likely to go to someone you can work with."
    almost: "Whoever gets the job should suit you, after some adjustment."
    not-yet: "The choice of your next boss does not look settled yet."
    "no": "The job may not go to the person that you would pick."
    open:
      any:
        out: "The cards give no name, but the choice looks a good one for you."
        failed: "The cards give no name, and the choice may not be settled yet."
    counsel: "Stay on good terms with every likely candidate, and keep your own guess about the job to yourself."
    avoid: [failed.strain, failed.haste, failed.past]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, others]
          "yes": "The job looks likely to go to someone you will be able to work with."
          lead: "Whoever takes over is likely to need your knowledge of the place, and to be glad of it."
          who: "Your next boss looks likely to be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your knowing how things get done. Insider or outsider, anyone new in charge soon goes looking for the people who do."
          against: "Against you was {{ card.nom }}, the rumour mill. But it {{ deed }}. Before an appointment, every possible name gets tried out, and the most alarming one always travels fastest."
          close: "Whoever gets the job, you are in a better position than the guessing suggests. Stay out of the sweepstake, and have ready one thing that works well and one that you would like the new boss to fix."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "The job should go to someone you can work with, though perhaps not your first choice."
          not-yet: "Who takes over does not look settled yet, whatever is being said in the corridor."
          "no": "The job may not go to the person you expect, or the one you would pick."
          lead: "Who takes over is being decided above your head, and the answer may surprise you."
          who: "The next person in charge may be {{ kind }}, though nothing looks settled."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your own record, which will be the same whoever ends up reading it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a choice made behind a closed door. You know who would be good to work for, but those deciding may be thinking about budgets, or about who once impressed them at a meeting."
          close: "You do not get to pick the new boss, but you can be ready for any of them. Say nothing about a candidate that you would not like repeated, and jot down what you do for that first conversation."
  reputation:
    signs: ["apparently, brutal, nightmare, micromanag*, clean house, awful"]
    note: "A new boss is usually described, or imagined, as worse than the person who turns up."
    counsel: "Give the new boss a month of your own observation before you believe the stories, and keep a note of your results meanwhile."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, doubt]
          "yes": "Your new boss looks likely to be a good deal easier than you have been fearing."
          lead: "Expect a new boss who is brisk at first, and more reasonable than the advance reports."
          for: "For you is {{ card.nom }}, which {{ deed }}: you know how the place works. Even a formidable boss arrives unable to find anything, and soon values the people who give a straight answer."
          against: "Against you was {{ card.nom }}, the picture that has formed before you have worked together. But it {{ deed }}, and it should fade on acquaintance. Only the worst stories travel, since nobody rings a friend to say that a manager was fair about the rota."
          close: "Meet the actual person and you can stop working for the rumour. Ask your new boss early on what matters most and how they like to be kept informed, then do just that."
      failed:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          almost: "Your new boss may be demanding, but probably not as bad as you fear."
          not-yet: "It is too soon to know whether the new boss is as bad as feared, since the first weeks are often the strictest."
          "no": "Do not count on the new boss being easy-going, though strict need not mean unfair to you."
          lead: "The new boss may well start by tightening things up, and it is unlikely to be about you personally."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the work that you have already done, and the colleagues who have seen you do it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. A new boss has something to prove, and often proves it by questioning everything. If you are already braced for a tyrant, even “Why do you do it that way?” will sound like a summons."
          close: "You will feel steadier with facts to hand than with more gossip. Make a short list of what you look after and what has gone well, and judge the new boss by the second month."
  my-hours:
    signs: ["my shifts|hours|days|rota, back to the office, work* from home, wfh, remote"]
    note: "If you have an arrangement that you rely on, get it in writing while the people who agreed it are still there."
    counsel: "Tell the new manager early which hours you depend on and why, and where you could be flexible."
    avoid: [failed.strain, failed.past, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "The way you work now looks likely to survive the changes, with your hours much as they are."
          for: "{{ card.nom }}, which {{ deed }}, stands for an arrangement that works. The job gets done, and managers with plenty to fix are seldom keen to break something that is giving no trouble."
          against: "Against you was {{ card.nom }}, the urge at the top to be seen changing things. Rotas and office days are the easiest place to start. But it {{ deed }}, and there may be more talk than change."
          close: "Your working week is safest when the people in charge know why it works. Tell your manager which part you rely on and how well the job gets done that way, then confirm it in a friendly email."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, silence]
          almost: "You can probably keep the part of your working week that matters most, but may have to give a little elsewhere."
          not-yet: "Nothing seems settled yet about when and where you will work, so there is time to have your say."
          "no": "Your hours or your days in may well change, so do not count on things staying as they are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know exactly what you need from your working week, and a precise request is much easier to grant."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for decisions made from a spreadsheet. You have built a life around your present arrangement, and from above it looks like a box that could be moved."
          close: "Tell them what you need before somebody guesses wrongly. Look up what you have in writing, then ask your manager for ten minutes. Bring the one thing you must keep, and something you could be flexible about."
  change:
    names:
      the merger: "merger, merging, being merged"
      the takeover: "takeover, acquisition, acquired, bought out, got|been bought by, new owner~"
      the restructure: "restructur*, reorg*"
      the team merger: "merged|merging our|my|the|two team~"
      the team split: "team ... split"
      the reorganisation: "reorg, reorgani*"
      the acquisition: "acquisition, acquired"
      the buyout: "buyout, bought out"
      the change of ownership: "new owner~, new ownership"
      the change of management: "new management|leadership"
      the shake-up: "shake up, shakeup"
      the reshuffle: "reshuffle"
      the handover: "handover"
      the move to a new team: "moved|moving to a new|different team"
    "yes": "{{ it | capitalize }} looks likely to work in your favour."
    almost: "{{ it | capitalize }} should suit you, after some adjustment."
    not-yet: "It is too soon to tell what {{ it }} will bring you."
    "no": "The cards do not see {{ it }} suiting you straight away."
    open:
      any:
        out: "{{ it | capitalize }} looks likely to do you more good than harm."
        failed: "{{ it | capitalize }} will take some getting used to, and little about it is fixed yet."
    note: "Changes of that size are announced in a day and take many months to reach anybody's daily work."
    counsel: "Before {{ it }} reaches your desk, write one page on what you and your team do, and what would stop without you."
    failed:
      doubt:
        with: clarity
        why: "Even the people running {{ it }} may not know yet what it means for your team."
        for: "You can separate what has been announced from what is only being said in the kitchen."
        against: "Uncertainty is the worst of it. Each vague update breeds three theories, and you could live through all of them without one coming true."
        close: "So ask for dates, which are easier to get than answers. Find out when your part of {{ it }} will be decided, and rest from guessing until then."
      silence:
        with: steadiness
        why: "Much depends on whether the people planning {{ it }} know what you do."
        for: "You have a record of steady work, and it can be shown in facts and figures."
        against: "Quiet work is easy to overlook from above. On a chart, a team that never makes a fuss is only a box that could go anywhere."
        close: "So put that record where it will be seen. Give your manager a short list of what depends on you, before the chart is redrawn."
      others:
        with: support
        why: "The shape of {{ it }} is being settled in rooms that you are not in."
        for: "You have colleagues, past and present, who know your worth and hear things early."
        against: "Other people will decide, for reasons that may have little to do with how well anyone works. That is hard to sit through."
        close: "So look after what is yours. Catch up with two people outside your own team, and bring your CV up to date, simply for peace of mind."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ it | capital }} looks likely to work out well for you."
          lead: "{{ it | capital }} should change your daily work less than you fear, and may open a door or two."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing how things really get done. When the chart is redrawn, the people in charge badly need somebody who does."
          against: "Against you was {{ card.nom }}, the weeks of rumour. It {{ deed }}, so you should soon have something firmer. When nobody knows anything, the gloomiest colleague gets treated as an expert."
          close: "What you know is likely to be worth more after {{ it }} than before. Have two sentences ready on what you do and what you would like to do next, and use them on whoever ends up deciding."
      failed:
        - helps: [steadiness, support]
          hinders: [others, delay]
          almost: "{{ it | capital }} should turn out all right for you, after an unsettled few months."
          not-yet: "It is too soon to know what {{ it }} means for you, and your managers may not know either."
          "no": "{{ it | capital }} may not suit you at first, so it is worth looking after your own position."
          lead: "{{ it | capital }} is likely to bring a long spell of uncertainty before anything about your own job is clear."
          for: "{{ card.nom }}, which {{ deed }}, is your record. The work you have done and the people who rate it will still be there under any new name."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: plans drawn up by people who know your team as a box on a slide. They may mean no harm and still have little idea what you do."
          close: "You cannot steer {{ it }}, but you can make your own work easier to see. Put your last year's results on one page, and give it to your manager. It will do for your CV as well."
  title:
    names:
      manager: "manager"
      director: "director"
      chief executive: "ceo"
      head: "head, headteacher, principal"
      supervisor: "supervisor"
      boss: "boss"
      team lead: "new team lead|leader"
      head teacher: "new headteacher, new head teacher"
      principal: "new principal"
      editor: "new editor"
      foreman: "new foreman"
      head chef: "new head? chef"
      coach: "new coach"
      dean: "new dean"
      chair: "new chair*"
      vicar: "new vicar"
      pastor: "new pastor"
      VP: "new vp"
      CTO: "new cto"
      CFO: "new cfo"
      president: "new president"
      captain: "new captain"
      sergeant: "new sergeant"
      superintendent: "new superintendent"
      shift lead: "new shift lead|leader"
      charge nurse: "new charge nurse"
      general manager: "new gm, new general manager"
      area manager: "new area|regional|district manager"
    "yes": "You look likely to get on well with the new {{ it }}."
    almost: "You should get on with the new {{ it }}, after some adjustment."
    not-yet: "It is too soon to tell how you will find the new {{ it }}."
    "no": "The new {{ it }} may not suit you straight away."
    open:
      any:
        out: "Life under the new {{ it }} looks promising."
        failed: "The new {{ it }} will take some getting used to."
    counsel: "Find out what the {{ it }} most wants to achieve this year, and think where your own work fits into that."
    failed:
      doubt:
        with: openness
        why: "You will not really know the {{ it }} until you have seen a bad week handled."
        for: "You are ready to take a person as you find them, which any newcomer will be grateful for."
        against: "Guesswork runs ahead of the facts. One remark or one email gets passed round until it has become a whole character."
        close: "So keep your mind open for a month. Notice what the {{ it }} asks about most often, since that is where any changes will come."
      silence:
        with: clarity
        why: "What the {{ it }} means for you depends partly on what you make known."
        for: "You know what works in your corner and what does not, and that is just what someone new is short of."
        against: "It feels safer to keep quiet and watch. But early impressions are formed from whoever does speak, and plans get built on them."
        close: "So offer a little of what you know. Have ready one thing worth keeping and one worth fixing, for the first time that the {{ it }} asks."
      haste:
        with: steadiness
        why: "Nobody is quite themselves in their first weeks in charge."
        for: "You can keep your work steady while someone else finds their feet."
        against: "It is tempting to judge at once. A new {{ it }} often starts too brisk or too friendly, out of nerves, and settles somewhere in between."
        close: "So let the first announcements go by. Do your job as usual, and make up your mind after three months."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, past]
          "yes": "The cards think the new {{ it }} will be good news for you, and that you will get on."
          lead: "A new {{ it }} looks like a fresh start for you, with someone who has no fixed idea of you yet."
          dated: "You should be settling in under a new {{ it }} {{ time }}."
          who: "The cards picture the new {{ it }} as {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you know about the place. Anybody taking charge badly needs someone who can explain how things really work."
          against: "Against you was {{ card.nom }}, the worry of not knowing who you will be answering to. But it {{ deed }}, and the real person should be easier than the one you have been imagining."
          close: "You will have less to worry about once the new {{ it }} has found out how useful you are. Think of one thing you wish you had been told when you started, and pass it on."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, haste]
          almost: "You should get on well with the new {{ it }}, after a bumpy few weeks of getting used to each other."
          not-yet: "It is too soon to judge the new {{ it }}, who will need time to settle in."
          "no": "The new {{ it }} is unlikely to make your life easier, at least to begin with."
          lead: "A new {{ it }} probably means a spell of new ideas, only some of which will last."
          dated: "Things should settle under a new {{ it }} {{ time }}, after some trial and error."
          undated: "There is no date yet for things to settle under a new {{ it }}."
          who: "Expect the new {{ it }} to be {{ kind }}, though that may take time to show."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your job, and anyone who watches you for a month will see it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of a new broom. People who have just taken charge like to be seen changing things, including some that were working perfectly well."
          close: "You cannot stop the changes, but you know enough to have a say in them. Ask the new {{ it }} what they most want to achieve, and save your objections for the one that really matters."
        - helps: [support, steadiness]
          hinders: [silence, delay]
          almost: "The new {{ it }} could suit you well, though you may be among the last to hear their plans."
          not-yet: "It will be a while before you know where you stand with a new {{ it }}."
          "no": "Do not count on a new {{ it }} to make things better, with so much still undecided."
          lead: "What a change of {{ it }} means for you is still open, and the cards would not trust the rumours."
          dated: "You should know more about the next {{ it }} {{ time }}."
          undated: "There is no date yet, because the people who decide do not seem to have finished deciding."
          who: "The new {{ it }} may be {{ kind }}, but wait and see for yourself."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for your colleagues. They do a great deal to make a working day bearable, whoever is in charge."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for decisions made behind closed doors. Everybody else is left with rumours, and whole afternoons can go on those."
          close: "You cannot choose the next {{ it }}, but you do not have to wait for news alone. Have lunch with a colleague you trust, and agree to tell each other when you hear something definite."
  losing-good-boss:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, past]
          "yes": "Work should be all right for you, even if it has to be without the boss you have now."
          lead: "If your boss goes, you will miss them, and find that more of the good stays than you feared."
          who: "If your boss goes, the next one looks likely to be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you have gained under this manager. The skill, the confidence and the good name are yours, and do not get handed in with anybody's pass."
          against: "Against you was {{ card.nom }}, the fear that the job depends on one person. But it {{ deed }}. Nobody new will be the same, though different often turns out to be perfectly workable."
          close: "You can lose a good boss and keep most of what they did for you. Tell them what you have valued, and ask what they think you should aim for next."
      failed:
        - helps: [support, clarity]
          hinders: [others, doubt]
          almost: "Work should be all right if your boss goes, after an unsettled spell."
          not-yet: "It is too soon to know what your boss's plans will mean for you."
          "no": "Do not count on things staying as they are with your boss, so prepare a little."
          lead: "If your boss goes, expect a spell of having to explain things that used to be understood."
          who: "Anyone who follows your boss may be {{ kind }}, and will take some getting used to."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a manager who knows your work, and that is worth something wherever either of you ends up."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people's careers, which move without consulting you. A lot of what makes a job pleasant is an understanding with one person, and none of it is written down."
          close: "You cannot keep a boss from leaving, but you can keep their good opinion. Ask for your achievements and any informal arrangements to be put on record, which is worth doing whether they stay or go."
  my-staff:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [silence, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}The person you rely on{% endif %} looks likely to stay, and does not seem about to resign."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your employee{% endif %} seems more in need of a good conversation than of a new job."
          for: "For you is {{ card.nom }}, which {{ deed }}. You value this person, and being valued keeps people in jobs. Few will lightly swap an employer who notices them for one who might not."
          against: "Against you was {{ card.nom }}, the guessing. Nobody tells the boss that they are restless, so you are left to interpret a quiet morning or a smart jacket. But it {{ deed }}, and things can be said openly."
          close: "Your appreciation is likelier to keep {% if known %}{{ person.obj }}{% else %}them{% endif %} if it is spoken. Say what you would be sorry to lose, and ask what would make the job better, now while it cannot be mistaken for a counter-offer."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your employee{% endif %} may well stay, but may need a reason to."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your employee{% endif %} does not seem to have decided yet about staying or leaving."
          "no": "Do not count on keeping {% if known %}{{ person.obj }}{% else %}this employee{% endif %} for good with nothing changing."
          lead: "Whether {% if known %}{{ person.nom }}{% else %}your employee{% endif %} stays may depend on hopes that you have not been told about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have thought of this before any notice has been given, which is when an employer can still do something."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a life that does not revolve around your needs. Good people outgrow jobs, even ones that they like, and the person who pays them is usually the last to hear."
          close: "You can make staying attractive, but the choice belongs to {% if known %}{{ person.obj }}{% else %}them{% endif %}. Ask where they would like to be in a year and whether you can help, and get written down the things that only they know how to do."
  will-they-go:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, delay]
          "yes": "You look like outlasting this boss, or at least getting out from under them."
          lead: "Relief from your boss may come through a reshuffle, with very little warning."
          dated: "Things with your boss look like changing {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a good name of your own. Other people can see who does the work, and difficult bosses are usually less of a secret upstairs than they seem."
          against: "Against you was {{ card.nom }}, the feeling that this person is permanent. Somebody who can spoil your Sunday evening comes to seem part of the building. But it {{ deed }}, and their hold on your days is weakening."
          close: "Your reputation is likely to last longer than their reign. Keep on good terms with people outside your boss's reach, and let one of them know what you would like to do next."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "Your boss may well move on eventually, but later than your patience would like."
          not-yet: "There is no sign of your boss going anywhere just yet."
          "no": "Do not count on your boss leaving, or make your own plans wait for it."
          lead: "Whether your boss goes depends on people and plans that you cannot see."
          dated: "Any change of boss looks likeliest {{ time }}."
          undated: "There is no leaving date for your boss, so any change may have to start with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that the trouble is not you, and that is worth holding on to in a place like this."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a person who may be perfectly comfortable. The ones who are hardest to work for are seldom suffering themselves, and years can go by in hoping for a leaving card."
          close: "You cannot move your boss, but you have more choices than waiting. Keep a dated note of anything out of line, find out whom you could take it to, and see what else is being advertised."
  own-people:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}The new boss{% endif %} looks likely to keep you on, even if a few new faces arrive."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}The new boss{% endif %} is likely to need the existing staff more than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know how the place actually runs, including the parts nobody ever wrote down. Anyone taking over needs that from the first morning."
          against: "Against you was {{ card.nom }}, the thought of old favourites being brought in to take your job. But it {{ deed }}. Replacing people is slow and expensive, and a newcomer mostly wants someone to rely on."
          close: "You have a good chance of becoming one of the new boss's own people. Ask what matters most in the first few months, and offer something you know that would help with it."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}The new boss{% endif %} will probably keep you on, though your role may shift to make room for others."
          not-yet: "It is too soon to know whether {% if known %}{{ person.nom }}{% else %}the new boss{% endif %} will keep the existing staff."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}The new boss{% endif %} may want to bring in some familiar people, so do not take your place for granted."
          lead: "Who stays is likely to depend on how quickly {% if known %}{{ person.nom }}{% else %}the new boss{% endif %} learns what each of you does."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a record in this job and knowledge that an outsider would need months to pick up."
          against: "The risk is {{ card.nom }}, which {{ deed }}. It stands for loyalties formed somewhere else. People taking charge are often nervous and like faces they know, while your good work was all done before they were looking."
          close: "Your best chance of being kept on is to make that record known. Put what you look after on a single page, and ask for a short talk with the new boss. Check your contract too, since the same page will freshen your CV."
  colleague-leaving:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your colleague{% endif %} does not look about to quit, so you should keep your ally a while yet."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your colleague{% endif %} seems restless more than resolved, and is likely to stay for now."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows good reasons to stay, and having you there may be one of them. People put off leaving for years over a decent workmate."
          against: "Against you was {{ card.nom }}, the signs that you have been collecting. Nearly everyone has a week of tidying drawers and reading job adverts. It {{ deed }}, so this one may blow over."
          close: "You would enjoy the working day more if you stopped watching for a resignation. Get {% if known %}{{ person.obj }}{% else %}your colleague{% endif %} out for lunch, ask how work is feeling lately, and say that it is better for having them there."
      failed:
        - helps: [warmth, support]
          hinders: [strain, silence]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your colleague{% endif %} will probably stay for now, but may be keeping an eye on other jobs."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your colleague{% endif %} does not seem to have decided yet about leaving."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your colleague{% endif %} may well be thinking of leaving, though it would not be to get away from you."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your colleague{% endif %} seems to be weighing up a move, and may not feel able to say so yet."
          for: "You have {{ card.nom }}, which {{ deed }}. It is a good working friendship, and those can survive a change of address."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whatever is making the job wear thin. People keep a search secret until something is signed, even from those they like best. It is hard to picture the place with nobody to catch your eye in meetings."
          close: "Whether or not {% if known %}{{ person.nom }}{% else %}your colleague{% endif %} goes, it would help to have more than one ally at work. Keep your suspicions from the boss, suggest meeting outside hours, and have lunch with someone else you like."
out:
  openness:
    with: past
    why: "New management gives you the chance of a fresh start."
    for: "You are ready to try things another way, and people with new plans soon find out who is willing."
    against: "The old way of doing things is on its way out, along with any fixed ideas about what you can do."
    close: "So with a clean slate, your willingness could earn you more interesting work. Think of one thing that you have wanted to try, and mention it when ideas are invited."
  steadiness:
    with: doubt
    why: "Whoever is in charge will need someone like you to keep things running."
    for: "You carry on reliably while things shift around you, and a new boss learns very quickly whom to lean on."
    against: "Any change brings guessing about who goes where, but the real moves look smaller than the rumoured ones."
    close: "As the rumours clear, your reliability will be among the first things to show. Choose one piece of work that matters to the people above you, and have it in good order."
  support:
    with: others
    why: "Your good name at work will carry over to the new management."
    for: "You have colleagues who think well of you, and anyone taking charge begins by asking around."
    against: "The manoeuvring that comes with a reshuffle is settling, and other people's ambitions look less likely to get in your way."
    close: "So when the new boss asks about you, the answers should come from friends. Return the favour by speaking well of one colleague who deserves it."
failed:
  doubt:
    with: clarity
    why: "For a while, what you hear about the new management will be mostly rumour."
    for: "You have the good sense to ask how somebody knows what they are telling you, and few stories survive that question."
    against: "Every guess about who will run what gives you a different future to plan for, and most of them will never happen."
    close: "So put every story to your usual test before you lose sleep over it. Keep a note of what has been officially announced, and prepare only for that."
  past:
    with: openness
    why: "The hardest part of new management may be losing the ways you are used to."
    for: "You can take an interest in a different way of working, and anyone newly in charge is grateful for that."
    against: "Old understandings do not pass automatically to a new boss. Explain too often how things have always been done, and your experience starts to sound like resistance."
    close: "Show an interest in their ideas first, and they will be readier to hear yours. Ask whoever takes charge what they would most like to improve."
  others:
    with: support
    why: "Who runs things, and what that means for you, is being settled by other people."
    for: "You have friendships at work that will still be there when all the job titles have changed."
    against: "Other people will be competing for position, and you may be invited to take sides. That gains you little and can be remembered for years."
    close: "So stay out of the contest, and keep close to the colleagues you trust. Have a break with one of them, and agree to share any real news."
  silence:
    with: warmth
    why: "How you fare under new management depends on their knowing what you do."
    for: "You are warm and good at making people welcome, and a boss who is new to the role needs that more than they can show."
    against: "It can seem tactful to say nothing until you are asked. Meanwhile your job could be rearranged by someone who does not know half of it."
    close: "So welcome them, and use the chance to explain your job. Offer whoever takes charge ten minutes on how your part of the work runs."
  haste:
    with: steadiness
    why: "The new management will take time to understand, so beware of judging it too early."
    for: "You have the patience to watch how things turn out, and to keep your own work sound while you do."
    against: "It is tempting to react at once, but first announcements are usually the clumsiest, and many are dropped. A sharp reply can be remembered long afterwards."
    close: "So be patient, and see which of the new ideas last. Put a date in your diary a month or two ahead, and keep your verdict until then."
  strain:
    with: clarity
    why: "At first, the change may mean extra duties for you."
    for: "You have a clear picture of what your job involves and how long each part takes, which the people redrawing it will lack."
    against: "The load grows during a handover, as stray tasks land on whoever is conscientious. Carry them all without comment, and they may stay yours for good."
    close: "Showing clearly what you already do can stop the extra work becoming permanent. Write out your present duties, and add the date beside anything new."
