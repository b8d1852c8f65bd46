# Whether work will calm down, and how to cope with the load or with burnout. The kind of work is not known.
"yes": "The pressure at work looks set to ease."
almost: "Work should grow calmer, though it will need some help from you."
not-yet: "The cards see no lull at work just yet."
"no": "Left as it is, your workload is unlikely to shrink."
dated: "Work may calm down {{ time }}."
early: "A first breathing space at work may come {{ time }}."
undated: "The cards can put no date on a quieter spell at work."
open:
  how:
    out: "The load can be made lighter, and not by working harder."
    failed: "Coping starts with admitting that this is a lot for one person."
whole:
  out:
    - helps: [clarity, support]
      hinders: [strain, others]
      "yes": "The cards think the load will ease, and that you will get your breath back."
      lead: "You are tired because you have had too much to do, and the cards see some of it coming off you."
      dated: "The cards see things calming down {{ time }}, and you feeling more like yourself."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what really has to be done. That is usually a shorter list than the one in your head."
      against: "Against you was {{ card.nom }}, the pile that grows as fast as you clear it. It {{ deed }}, so the worst of the rush may be passing."
      close: "You will catch up sooner if you stop trying to do all of it. Pick the three things that matter this week, and tell anyone who needs to know that the rest will be late. When a quiet hour comes, rest in it."
  failed:
    - helps: [support, steadiness]
      hinders: [strain, others]
      almost: "You should get through this busy spell, but you will need to drop something."
      not-yet: "Things do not look like calming down just yet, so do not wait until then to rest."
      "no": "The cards do not see your workload shrinking unless you tell someone that it is too much."
      lead: "You are worn out from coping for too long, and the cards think you need help more than advice."
      dated: "The load could ease {{ time }}, if some of it is handed over."
      undated: "There is no date for things to calm down while everything still comes to you."
      for: "{{ card.nom }}, which {{ deed }}, stands for someone who would help if they knew. From outside, you probably look as though you are managing."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that people who cope get given more. Each extra job is small, and nobody but you sees the total."
      close: "Nobody will lighten the load until they can see it. Write down everything you are carrying, and show it to someone who can take a piece or move a deadline. If sleep no longer refreshes you, see a doctor too."
details:
  and-study:
    signs: ["work|job and study*|uni|college|school, study* and work*, working while studying"]
    "yes": "The cards see you managing both the work and the study."
    almost: "You can manage work and study together, if something else gives a little."
    not-yet: "It may take a term to find a rhythm for both work and study."
    "no": "Work and study together look too heavy unless one of them is lightened."
    note: "The ordinary weeks are usually manageable, and it is the ones with deadlines on both sides that need planning."
    counsel: "Put your exam and essay dates in the work diary now, and ask for leave around the worst of them."
    avoid: [failed.strain, failed.others, out.support]
  nights:
    signs: ["night shift~, the nights, on nights, new rota|roster"]
    "yes": "The cards see you getting used to the new hours."
    almost: "You should manage these hours, if you guard your sleep."
    not-yet: "These hours may take some weeks to get used to."
    "no": "These hours may need adjusting before they suit you."
    note: "With odd hours, how you cope depends less on the shift than on the rest that you get between shifts."
    counsel: "Ask someone who has worked that rota for years how they sleep and eat, and borrow their routine for a month."
    avoid: [failed.ideal, failed.haste, failed.others, out.clarity]
  burnout:
    signs:
      - "cry*, burn* out, burnout, burnt, breaking point, dread~"
      - "shattered, exhausted, drained, draining, worn out|down, running on empty|fumes, end of my tether|rope, frazzled, wiped out, knackered, at my limit, tired of everything at work"
    note: "When a job is doing that to you, it is no weakness of yours, and it is reason enough to talk to a doctor."
    counsel: "Treat the signs of burnout as you would an injury, by booking a doctor's appointment and a day off this week."
    avoid: [failed.ideal, failed.haste, out.steadiness]
    failed:
      strain:
        with: support
        why: "Burnout comes from too much for too long, and is not cured by trying harder."
        for: "There is real help for this, from a doctor, and from anyone close enough to be told the truth."
        against: "Exhaustion is the obstacle, and it is a poor judge of itself. It tells you that everyone else copes, and that rest has to be earned first."
        close: "So let somebody else do the judging. Tell a doctor what your weeks are really like, and ask whether you need time off."
      silence:
        with: clarity
        why: "People near the end of their strength often look, from outside, as if they are managing."
        for: "You have noticed what the job is doing to you, and can probably name the part that does it most."
        against: "Silence keeps things as they are. While the work gets done and the cost stays private, nobody has a reason to change anything."
        close: "So put that one part into words. Tell your manager, or someone else with a say, “I cannot keep this up”, and what would help first."
      others:
        with: warmth
        why: "A job will go on asking for as long as somebody goes on giving."
        for: "You would know at once what to tell a friend in your state, and you would say it kindly."
        against: "Other people's demands are the trouble. Each one sees only their own request, and none of them sees what is left of you by evening."
        close: "So take the advice that you would give that friend. Choose a finishing time this week, keep to it, and book one whole day away."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [strain, doubt]
          "yes": "The pressure at work should ease, and you can come back from feeling this worn down."
          lead: "You keep burnout off by doing less and saying so, since trying harder is what has worn you down."
          dated: "Work should start to feel less heavy {{ time }}, but get some support before then."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed what the job is taking out of you. Lazy people do not lie awake worrying about work."
          against: "Against you was {{ card.nom }}, a strain that has gone on so long that a weekend no longer fixes it. But it {{ deed }}, and some of that weight can be put down."
          close: "Now that you can see it is too much, you can ask for it to be less. Tell your manager or someone you trust which part is worst, and see a doctor if the dread or exhaustion follows you home."
      failed:
        - helps: [clarity, support]
          hinders: [strain, others]
          almost: "Work can get easier, but you will probably have to ask for that before you burn out."
          not-yet: "The pressure at work may not ease for a while, so look after yourself now."
          "no": "This pace is unlikely to ease by itself, and being worn out by it is no failing."
          lead: "You cannot avoid burnout just by coping better, because something about the job needs to change."
          dated: "Work may ease {{ time }}, but do not wait for that to get help."
          undated: "There is no date for work easing until something is taken off you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are conscientious, and you are right that work should not feel like this."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a job that takes whatever you give. As long as you keep managing, it looks from outside as though all is well, and nobody sees your Sunday nights."
          close: "Caring about your work should not cost you your health. Write down how it is affecting your sleep and mood, and take that to a doctor, and to your manager if you can. Finish on time tomorrow."
  short-staffed:
    signs: ["not replaced, people left|quit, short staffed, understaffed, peoples jobs, people is jobs, since _ left, doubled"]
    note: "Covering for missing people is a staffing problem, and no amount of effort from one person can make it go away."
    counsel: "List the work that belongs to the empty posts, and ask your manager which of it should wait until they are filled."
    avoid: [failed.ideal, failed.haste, out.steadiness]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [strain, delay]
          "yes": "Help looks to be coming, and you should not be covering other people's jobs for ever."
          lead: "The way through is to do one person's job well and let the staffing gap be seen."
          dated: "The staffing gap should be filled, or the work cut to fit, {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain arithmetic. There is the same work and fewer people, and even a manager who avoids the subject can follow that sum."
          against: "Against you was {{ card.nom }}, the strain of plugging every hole yourself, which makes it look from above as though nobody is missing. But it {{ deed }}, and the shortage should be getting harder to overlook."
          close: "Help comes sooner when the gap shows up somewhere other than in your evenings. List the duties that are not yours, with the hours they take, and give it to whoever does the hiring."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, means]
          almost: "Some help should come, though probably less than a full pair of hands."
          not-yet: "You look likely to be short-staffed a while longer, so pace yourself for that."
          "no": "Do not count on extra staff while the work keeps getting done without them."
          lead: "You keep going by choosing what to leave undone, since you cannot be several people."
          dated: "Hiring is slow, and the load may only come down to one person's share {{ time }}."
          undated: "There is no date for relief until somebody senior feels the shortage as you do."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are capable, and by now you know better than anyone what the missing hands are needed for."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an empty desk saves money. While you cope, the vacancy looks like good management. This is a staffing problem, and no amount of effort from you can cure it."
          close: "Being good at your job does not oblige you to do several. Email your manager the week's tasks, say how many will fit, and ask which ones should wait."
  season:
    names:
      quarter end: "quarter end, end of the? quarter"
      year end: "year end, q 4"
      the audit: "audit"
      the busy season: "peak|busy|tax season"
      the holidays: "holidays, christmas"
      the crunch: "crunch"
      the launch: "launch"
      tax season: "tax season"
      month end: "month end"
      peak season: "peak season"
      exam season: "exam season"
      the Christmas rush: "christmas|holiday rush"
      the inspection: "ofsted, inspection"
      the merger: "merger"
      the restructure: "restructur*, reorg"
      the migration: "migration"
      the release: "the release"
      the deadline: "the|this deadline"
      the project: "the|this project"
      the conference: "the conference"
      the harvest: "harvest"
      lambing: "lambing"
      the summer rush: "summer rush"
      report season: "report season|writing"
      the end of term: "end of term"
      Black Friday: "black friday"
      the stocktake: "stocktake, stock take"
      the election: "election"
      budget season: "budget season"
      wedding season: "wedding season"
      the viva: "viva"
    "yes": "The pressure looks set to ease once {{ it }} is behind you."
    almost: "Work should be calmer after {{ it }}, with some help from you."
    not-yet: "The cards see no lull until some time after {{ it }}."
    "no": "Left as it is, your workload may not shrink even after {{ it }}."
    note: "A rush with an end to it is easier to bear, provided that the next urgent thing is not allowed to move straight in."
    counsel: "Book two days off for straight after {{ it }}, and until then keep one evening a week free of work."
    avoid: [failed.ideal, failed.haste]
    failed:
      strain:
        with: steadiness
        why: "Getting through {{ it }} is a matter of pacing more than of speed."
        for: "You can keep an even stride, which over several weeks gets more done than any all-night effort."
        against: "Tiredness is the thing to watch. Sleep and meals are the first things borrowed in a rush, and they are paid for in mistakes."
        close: "So treat those as part of the job. Fix a latest finishing time for the duration, and book two days off for straight afterwards."
      others:
        with: clarity
        why: "During {{ it }}, everything arrives marked urgent, and only some of it is."
        for: "You can tell what really has a deadline from what has merely got caught up in the excitement."
        against: "Other people's ordinary requests do not stop just because you are busy. They come on top, and each is said to take five minutes."
        close: "So sort them as they arrive. Answer whatever can wait with “after {{ it }}”, and keep a list so that you can forget it until then."
      silence:
        with: support
        why: "An emergency pace can quietly become the normal one."
        for: "Those around you are probably feeling it too, and would back a request for some relief."
        against: "Saying nothing is the risk. If {{ it }} is got through without complaint, it will look as though there were enough of you all along."
        close: "So speak up together, while the hours are fresh. Keep a note of them, and ask what time back or extra help there will be."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, delay]
          "yes": "You should get through {{ it }}, and work should really ease off afterwards."
          lead: "Expect a hard stretch until {{ it }} is over, and then your evenings back."
          dated: "The worst of {{ it }} will pass, and work should feel normal again {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a rush that has an end to it. The pile is tall, but what you finish now stays finished."
          against: "Against you was {{ card.nom }}, the tiredness that tells you it has always been like this and always will be. It is a poor forecaster. The card {{ deed }}, so the strain looks close to its peak."
          close: "You only have to keep this up until {{ it }} is done, so pace yourself for that. Book a day off for just afterwards, now, before the diary finds another use for it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, strain]
          almost: "Work should ease after {{ it }}, though there will be a backlog to clear first."
          not-yet: "The pressure looks set to outlast {{ it }} by a while."
          "no": "Do not count on work calming down after {{ it }} unless something is taken off your plate."
          lead: "Getting through {{ it }} depends on agreeing what will not be done meanwhile."
          dated: "The load may run on past {{ it }}, with real relief coming {{ time }}."
          undated: "There is no date for relief until someone decides what can wait beyond {{ it }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that this pace is not normal, which is easy to forget when everybody around you is keeping it too."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all the things being put off until afterwards. They are forming a queue. And hours that you work as an emergency have a way of being taken for your usual ones."
          close: "You know this cannot go on, so give it a finishing date that others know too. List what is waiting behind {{ it }}, and agree with whoever sets the deadlines which items can move or go."
  inbox:
    signs:
      - "inbox, emails, tickets, backlog"
      - "unread, slack|teams messages, voicemails, email pile|mountain, support queue"
    note: "A queue like that was never going to reach zero, so its length is no measure of how well you work."
    counsel: "Move everything older than a fortnight into a folder of its own, and see how little of it comes back to find you."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          "yes": "Your inbox is less frightening than the number on it, and the cards see you getting on top of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what matters. Out of a hundred emails, about six need you, and several emergencies will have solved themselves."
          against: "Against you was {{ card.nom }}, the dread of the unread, where every message might be the bad one. But it {{ deed }}, so the pile should shrink quickly once you look."
          close: "You can be in charge of your inbox without ever emptying it. Block out an hour, start from the newest, and archive everything that you were only copied into."
      failed:
        - helps: [clarity, support]
          hinders: [others, strain]
          almost: "Your inbox should get more manageable, though it will not stay clear for long."
          not-yet: "Your inbox is likely to stay full for a while yet."
          "no": "Your inbox is unlikely to calm down by itself, however fast you answer."
          for: "{{ card.nom }}, which {{ deed }}, is your conscientiousness. You feel that each message deserves a reply, which is why people like writing to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a list of jobs that anyone in the world can add to. Every answer that you send is also an invitation to write back."
          close: "The size of your inbox is no measure of how well you work. Open it at set times, deal with the three messages that matter most, and ask your manager what can go unanswered."
  evenings:
    signs: ["evenings, weekend~, midnight, work life balance, day|night to myself"]
    "yes": "You look set to get your own time back."
    almost: "You should get some of your own time back, if you guard it."
    not-yet: "Work may spill into your own time for a while yet."
    "no": "Left as it is, work is unlikely to give your time back."
    note: "Work will take whatever hours are left unclaimed, so it helps to have somewhere else that you are expected."
    counsel: "Claim one evening or weekend day now, arrange to meet somebody in it, and tell work that you are not available."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [strain, others]
          "yes": "You look set to get your own time back from work, an evening or a day at a stretch."
          lead: "Your free time will come back as you start booking it, before work can."
          dated: "You should have some time to call your own again {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have not come to think that this is normal, and you still know what you would do with a free day."
          against: "Against you was {{ card.nom }}, the idea that you can rest once everything is done. Everything is never done, and being reliable is rewarded with more. But it {{ deed }}, and stopping should get easier."
          close: "Work will give your time back when somebody else is expecting you. Arrange one regular thing outside it, with a person and a starting hour, and mention early that you are not free then."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, strain]
          almost: "You should get some of your time back from work, though you will have to ask for it."
          not-yet: "Work is not ready to give your evenings and days off back just yet."
          "no": "Left as it is, work is unlikely to stop taking your free time."
          lead: "Getting your time back depends on there being less work, more than on your being quicker at it."
          dated: "Work looks like loosening its hold on your free time {{ time }}."
          undated: "There is no date for getting your time back until something comes off your list."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You take your work seriously, and wanting a life as well is no lapse in that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a job that is bigger than its hours. As long as you make up the difference out of your own life, it looks from above as though everything fits."
          close: "You have given the extra time, and now it needs to be seen. Keep a note of your real hours for a fortnight, show it to whoever sets the load, and ask what should wait."
  too-few-hours:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [means, silence]
          "yes": "Your hours look likely to hold up or improve, especially if your manager knows that you want more."
          lead: "Your hours probably follow the budget more than anyone's opinion of you, and there is room for more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being someone who wants the work. Whoever does the rota has gaps to fill every week, and is grateful for a name that says yes."
          against: "Against you was {{ card.nom }}, the squeeze on hours. But it {{ deed }}. Shifts get trimmed when trade or budgets dip, and they tend to come back as unceremoniously as they went."
          close: "When there are hours going, they go to whoever comes to mind first. Give your manager a note of the days you are free and the number of hours you want."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "You may get the hours you need, but probably by asking and by covering other people's shifts."
          not-yet: "Your hours may stay uncertain for a while yet, so budget for a thin week."
          "no": "Do not count on getting the hours you need from this job as things stand."
          lead: "Your hours are most likely being set by a budget that you never get to see."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are ready to work, and it is entirely reasonable to want to know what you will earn."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for too few shifts shared among too many people. To whoever draws up the rota it is a line on a sheet, and they may not stop to think that it is your rent."
          close: "You cannot enlarge the budget, but you can find out where you stand in it. Ask your manager how many hours you can rely on next month, check that against your contract, and see who else nearby is hiring."
  schedule:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, strain]
          "yes": "Your work schedule looks set to improve, with fewer of the shifts you dread."
          lead: "The next rota should be easier to live with, especially if whoever writes it knows what you need."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a simple request. Whoever draws up the rota is doing a jigsaw, and one clear preference is easier to fit in than general unhappiness."
          against: "Against you was {{ card.nom }}, which {{ deed }}: being the name that fills the awkward gaps. That looks to be easing. It is hard to have a life when somebody else's spreadsheet gets first pick of your week."
          close: "You are likelier to get better shifts if you say which ones matter. Choose the change that would help most, and put it in a short, friendly message before the next schedule is made."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "Your schedule should be bearable, though probably with one shift that you could have done without."
          not-yet: "A better work schedule may take a few more rotas to arrive."
          "no": "You may well get the awkward shifts again, unless something changes in how the rota is made."
          lead: "Your rota probably reflects who is available and who has asked, more than what is fair."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You turn up for the hours nobody wants, and that gives you good grounds to ask for a share of the better ones."
          against: "Against you is {{ card.nom }}, which {{ deed }}: too few people for the unpopular shifts. Schedules tend to get copied from the last one, so covering something twice can make it yours for life."
          close: "You cannot write the rota, but you can show how it has been falling. Note your shifts for the past month, check what your contract says, and ask whether the worst ones could be taken in turns."
  day-off:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [strain, others]
          "yes": "A proper day off looks to be coming soon, and you have more than earned it."
          lead: "This run of working days looks close to its end, with a real day off to follow."
          dated: "You should get a proper day off {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have covered so much that you are owed a favour, and the people you work with probably know it."
          against: "{{ card.nom }} is the long stretch itself, in which you have lost track of what day it is and the washing has taken over a chair. It {{ deed }}, so the pressure should be letting up."
          close: "When the day off comes, guard it. Get the date confirmed, say in advance that you will not be available, and keep at least half of it free of chores."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, strain]
          almost: "A day off is coming, but you will probably have to ask for it by date."
          not-yet: "You may have a few more working days to get through before a real day off."
          "no": "A day off is unlikely to be offered while you keep managing without one."
          lead: "Your day off keeps getting lost because work has come to rely on your being there."
          dated: "Unless you ask sooner, a real day off looks likely to come {{ time }}."
          undated: "There is no date for your day off until you name one and ask for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have kept turning up, so nobody could call you a shirker for wanting a rest."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. When there is a gap to fill, people go to whoever said yes last time. They are looking at one day, and you may be the only person who has counted them all."
          close: "Needing a rest is reason enough to ask for one. Check what time off you are entitled to, then tell whoever plans the work how long it has been, and which day you would like."
out:
  support:
    with: strain
    why: "Relief will come from sharing the load."
    for: "You have people who are willing to take a part of it, and they are likely to do it better than you fear."
    against: "The worst of the tiredness is beginning to lift, enough for you to see which jobs never needed to be yours."
    close: "So as your energy returns, start accepting that help. Hand on one whole task this week, and spend the time saved well away from work."
  clarity:
    with: others
    why: "Your days will get easier as you decide what comes first."
    for: "You can pick out the few things that must be done from the many that are merely being asked for loudly."
    against: "Other people's demands are slackening, and some of their emergencies are turning out to need nothing from you."
    close: "With fewer demands on you, it is easier to follow your own priorities. Write down three tasks before you look at any messages, and count the day a success when they are done."
  steadiness:
    with: haste
    why: "An even pace is what will get you through the backlog."
    for: "You keep going steadily, and that gets more done than the occasional heroic late night."
    against: "The feeling that everything must be done this minute is passing, and less rushing means fewer things to redo."
    close: "So keep to that pace as the rush subsides, and the pile will go on shrinking. Take a proper meal break on your next working day, somewhere out of sight of the work."
failed:
  strain:
    with: support
    why: "A load like this is too much to carry for long, and some of it needs sharing."
    for: "There are people who would gladly help you, if they knew what you needed."
    against: "Tiredness makes each task take longer, which eats into the evening, which makes you more tired. At that point even explaining a job seems harder than doing it."
    close: "Another pair of hands will do more for you now than trying harder. Tell one person how tired you are, and see your doctor if rest has stopped helping."
  silence:
    with: clarity
    why: "The load will not lighten until somebody else knows how heavy it is."
    for: "You know clearly how long each job takes, and you can explain it calmly, without it sounding like a complaint."
    against: "It is easier to say nothing and somehow manage. Nobody sees what that costs you, so the next request arrives as usual."
    close: "So speak up, and show them how the hours add up. Put everything on one page, and ask whoever sets your work which items can wait."
  others:
    with: steadiness
    why: "Other people's emergencies can take up most of a working day."
    for: "You get through a great deal when you can keep at one thing until it is done."
    against: "Other people each have just one small thing for you, and none of them sees the rest. Your own tasks get pushed to the end of the day."
    close: "To work in your steady way, you need some time without interruptions. Pick one hour of the day for it, and tell people when you will be free again."
  ideal:
    with: clarity
    why: "A heavy load leaves no room for doing every task perfectly."
    for: "You can tell which parts of the job really matter to someone, and which are glanced at once and forgotten."
    against: "It is tempting to put off resting until everything is done, and done beautifully. New work arrives too fast for that day ever to come."
    close: "So save your best for the work that you know deserves it. Choose one minor task tomorrow, do it merely well enough, and see whether anybody notices."
  haste:
    with: warmth
    why: "A full diary gets fuller every time that a request is answered on the spot."
    for: "You like to help, and people know it, so you have more than enough goodwill to survive the occasional refusal."
    against: "In a rush, agreeing is the fastest way to end a conversation. You can find that you have promised something before checking whether there is time for it."
    close: "People who know your kindness will not mind waiting for a considered answer. Meet the next request by saying that you will check your diary."
  means:
    with: openness
    why: "There is simply more to do than there are hours and hands to do it."
    for: "You are open to new ways of doing things, and some of your tasks could probably be done more simply."
    against: "When time and help are short, it is usually your breaks that go. The work still gets done, so nothing changes."
    close: "Since you cannot add hours to the day, look for a simpler way to do the work. Find one regular chore that could be done half as often, and suggest a trial."
