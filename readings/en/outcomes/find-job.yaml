# Whether the asker will find a job. Whether they are in work now, their age and the length of the search are not known.
"yes": "The cards see a job at the end of your search."
almost: "A job is within reach, though it will take a little more looking."
not-yet: "The search for work has some way to run yet."
"no": "The cards see no job just now, though a change of approach could alter that."
dated: "You may find a job {{ time }}."
early: "A first lead on a job may come {{ time }}."
undated: "The cards cannot yet say when you will find a job."
open:
  why:
    out: "The hold-up looks more like bad timing than anything wrong with you."
    failed: "The trouble seems to lie in the search, and not in what you are worth."
  how:
    out: "You are closer to finding work than it feels."
    failed: "One change in how you look for work could make a difference."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [doubt, delay]
      "yes": "The cards think you will find a job, and that somebody will be glad to have hired you."
      lead: "Your next job looks likely to use something that you are already good at, and may come through someone you know."
      dated: "You could have a job offer {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you can do. Somewhere an employer needs exactly that, and you only have to find one."
      against: "Against you was {{ card.nom }}, the suspicion that nobody will want you. Looking for work does that to almost everyone. But it {{ deed }}, and your confidence should return in time to be useful."
      close: "You are no less capable for having doubted yourself, so let more people know that you are looking. Tell three of them what kind of job you want, in a sentence that they could repeat to somebody else."
  failed:
    - helps: [support]
      hinders: [others, silence]
      almost: "You should find a job, though more likely through someone you know than through an advert."
      not-yet: "Finding a job may take longer than you hoped, so pace yourself."
      "no": "Applications alone are unlikely to get you a job just now, but an introduction could."
      lead: "Your best route to work looks to be a conversation with somebody already doing it."
      dated: "With a word from the right person, you could have a job {{ time }}."
      undated: "There is no date for a job until you have got past the forms to a person."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for somebody who has seen you work, study or help out, and who would speak up for you."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for all the other applicants. An advertised job draws so many replies that good people are passed over unread."
      close: "One recommendation can get you further than a pile of applications. Ask someone who thinks well of you whether they know anybody in that line of work. Then ask that person for ten minutes of advice, which is easier to give than a job and often leads to one."
    - helps: [openness, steadiness]
      hinders: [ideal, delay]
      almost: "You should get a job, though it may be a stepping stone to the one you want."
      not-yet: "You may have to wait for work, because the right vacancy has not come up yet."
      "no": "You may not find the exact job you want for now, so it is worth looking a little wider."
      lead: "Your next job may go by a name that you have not thought of searching for."
      dated: "If you look a little wider, a job could turn up {{ time }}."
      undated: "There is no date for a job yet, though a wider search should shorten the wait."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that what you can do would be useful in more places than you think."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the job you are after may seldom fall vacant. The wait can feel like failure, when there has simply been very little to apply for."
      close: "If the openings are few, look at who else needs your skills. Type two things that you do well into a job site, leaving out the job title, and take a proper look at the results that surprise you."
details:
  better:
    signs: ["better job, job i do not dread|hate, job i love|like|enjoy, job that i love|like|enjoy, desk job"]
    "yes": "The cards see work ahead that suits you better."
    almost: "Work that suits you better is within reach, with a little more looking."
    not-yet: "Work that suits you better may take a while to find."
    "no": "The cards see no better job arriving by itself, so it will need looking for."
    note: "Knowing what wears you down is useful, because it tells you what to ask about before you accept anything."
    counsel: "Write down three things that the next job must not have, and check each vacancy against them before the salary."
    avoid: [failed.haste, failed.past, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          "yes": "There is a better job out there for you, and you look likely to get it."
          lead: "A better job should come from knowing exactly what is wrong with this one."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you want more of and what you never want again, and you can afford to be choosy in a way that a beginner cannot."
          against: "Against you was {{ card.nom }}, the wear of the present job. It uses up the energy that you need for leaving, and hints that everywhere else is the same. But it {{ deed }}, and you should start to believe otherwise."
          close: "What this job has taught you can get you a better one. Write down the three things that the next must have, set up an alert for them, and apply for one on a morning when you are fresh."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, delay]
          almost: "You should find a better job, though it may improve on this one in only some ways."
          not-yet: "The better job is still some months of looking away."
          "no": "A better job is unlikely to turn up by itself, but it can be found by looking."
          lead: "What stands between you and a better job is mostly the tiredness left by this one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have experience to offer, and you have not talked yourself into thinking that this is all you are fit for."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the weekly cycle. On bad days you are too drained to apply and on good days it does not seem urgent, so the adverts get saved and never answered."
          close: "You have enough to get a better job, if the search has a slot of its own. Give it one fixed hour a week, and spend the first telling two people what you are looking for."
  resigned:
    signs: ["nothing lined up, gave|handed in? my notice, i just? quit|resigned"]
    note: "Leaving without the next thing arranged is unnerving, but it does give you time to look properly."
    counsel: "Work out how many months your money covers, and ask for a reference while your work is fresh in their minds."
    avoid: [failed.past, out.steadiness]
  placement:
    signs: ["a|an|my placement|internship"]
    "yes": "The cards see a placement turning up for you."
    almost: "A placement is within reach, though it may come late."
    not-yet: "The search for a placement has some way to run yet."
    "no": "The cards see no placement just now, though a change of approach could alter that."
    note: "The big schemes fill early, but smaller firms often decide only a few weeks ahead."
    counsel: "Ask your tutor which firms have taken students late before, and write to three of them this week."
    whole:
      out:
        - helps: [openness, support]
          hinders: [others, doubt]
          "yes": "You should get a placement, quite possibly with a firm that you have not heard of yet."
          lead: "Your placement is likeliest to come from a smaller employer, and from asking directly."
          for: "For you is {{ card.nom }}, which {{ deed }}: a willingness to ask. Plenty of employers would take on a keen beginner and have never got round to advertising for one."
          against: "Against you was {{ card.nom }}, the feeling that all the places have gone to other people. But it {{ deed }}, and that feeling is out of date. The big schemes fill early and noisily, while smaller firms decide a few weeks ahead, when they notice how busy they are."
          close: "There are still placements to be had by anyone who writes before the advert exists. Pick five modest-sized employers, and send a named person at each a short note with your dates."
      failed:
        - helps: [support, openness]
          hinders: [others, delay]
          almost: "A placement should turn up, though it may be late and not your first choice."
          not-yet: "No placement shows just yet, but they go on being filled later than people think."
          "no": "Do not count on the advertised schemes to get you a placement. Try a more direct approach."
          lead: "Finding a placement will probably take an introduction, more than another online form."
          for: "On your side is {{ card.nom }}, which {{ deed }}: people whose job it is to help. Tutors and careers advisers often know which employer has just been let down by a candidate."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Everyone applies to the same well-known names, and since none of you has much experience yet, the forms all look alike. Hearing nothing may only mean that nobody got as far as yours."
          close: "A word from someone who knows you will get you out of that pile. Ask a tutor or careers adviser which employers have taken beginners before, and whether you may use their name when you write."
  visa:
    signs: ["visa, sponsor*, opt, h 1 b, work permit"]
    note: "With a visa in the balance, keep to employers who already sponsor, and get proper advice on your dates early."
    counsel: "Confirm your exact visa dates with a qualified adviser, and ask each employer about sponsorship in the first conversation."
    avoid: [failed.past, failed.strain, out.openness]
  age:
    signs:
      - "<number> year old, at my age, too old, an old, ageis*, older, over 50|fifty|60|sixty, am|at|of 50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65, fifties, sixties"
      - "in my fifties|sixties|50s|60s, age discrimination, my age against, near retirement, close to retirement, pushing fifty|sixty|50|60, over the hill, grey hair, past it"
    unless: ["14|15|16|17|18|19|20|21|22|23|24|25 year old"]
    note: "Some employers are foolish about age, but others badly want someone who has seen it all before and needs no training."
    counsel: "Lead your CV with the last ten years, and ring two former colleagues who know what your experience is worth."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          "yes": "Somebody will hire you, by these cards, and be glad of your experience."
          who: "The person who hires you looks to be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having seen it all before. Somewhere there is an employer with a mess on their hands, who badly wants a person who will not need showing."
          against: "Against you was {{ card.nom }}, the foolishness some recruiters have about age. It is real, and it hurts. But the card {{ deed }}, and you need only one who knows better."
          close: "Your best chance is with people who have seen you work. Write to three former colleagues or clients, say what you are looking for, and ask who is short-handed."
      failed:
        - helps: [steadiness, support]
          hinders: [others, delay]
          almost: "You are likely to be hired again, though perhaps on a contract or in a different sort of role first."
          not-yet: "Finding the next job may take longer than it did when you were younger."
          "no": "Job adverts alone may not get you hired, but the cards do not think that you are too old."
          who: "Your likeliest way into a job is through {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is your experience. Decades of knowing what to do have not disappeared because a job did."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the first sift, where someone in a hurry sees the dates and never meets the person. That is unfair, and it is no measure of what you can do."
          close: "You will do better wherever you can talk to a human being before you fill in a form. Trim your CV to the last fifteen years, and ask one old contact for a coffee and an introduction."
  savings:
    signs: ["savings, rent, mortgage, bills, money run*, run* out of money, broke, skint"]
    note: "With money running down, claim any help that you are due now, and remember that a stopgap job is not a surrender."
    counsel: "This week, check what support you can claim, and speak to anyone you pay before a payment is missed."
    avoid: [failed.past]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, doubt]
          "yes": "You have a good chance of finding work before the money runs out, especially if you count a stopgap."
          lead: "Work looks likely to come in time, perhaps first as something temporary that takes the pressure off your savings."
          for: "For you is {{ card.nom }}, which {{ deed }}: the effort you have put in. A job search shows nothing for weeks, and then two replies come on the same morning."
          against: "Against you was {{ card.nom }}, the sight of the balance going down. It {{ deed }}, and that pressure should ease. It is hard to sound relaxed in an interview while privately converting everything into weeks of rent."
          close: "Every week that you add to your savings gives a good offer longer to arrive. Claim any support you are due today, and ring a temping agency. A first wage often comes a month after the yes."
      failed:
        - helps: [support, steadiness]
          hinders: [delay, means]
          almost: "Work should come, but it may be tight, so start stretching the money now."
          not-yet: "The right job may take longer than your savings allow, so look for something to bridge the gap."
          "no": "Do not count on a job arriving before the money runs low. Get help lined up now."
          lead: "Finding work in time may mean taking a stopgap first and the proper job afterwards."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are facing this before the account is empty, and that is when advisers, landlords and lenders can do the most."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: employers are in no hurry, and your bills are punctual. A firm can take six weeks to make up its mind, and that says nothing about your worth."
          close: "Buying yourself time matters as much just now as the next application. Ask a free money advice service what you can claim and which payments can be paused, and remember that temporary work is no surrender."
  many:
    signs:
      - "<number>|fifty|sixty|hundred|hundreds|dozens of? applications|jobs|rejections|cvs|places, applied to|for every*, applied everywhere, not a peep, no replies|responses|callbacks, rejection~"
      - "unfortunately again, another rejection, rejection after rejection, so many applications|rejections, countless|endless applications|rejections, keep getting rejected, keep applying, nothing but rejections, rejected again, rejected from everything|everywhere, loads|tons of applications"
    note: "So many attempts would wear anyone down, and most applications go unanswered for reasons that have nothing to do with you."
    counsel: "Before you add to that long list, show your last three applications to someone who hires, and ask what they would change."
    avoid: [failed.past]
    failed:
      strain:
        with: steadiness
        why: "That many applications is a job in itself, done without pay or thanks."
        for: "You have kept going long after most people would have flagged, which any employer ought to want."
        against: "The strain builds with the total. It is hard to sound fresh and keen to the next employer when so many have not even answered."
        close: "So put that stamina into fewer tries. Take two days off, then choose three vacancies for the week and give each a morning."
      others:
        with: support
        why: "Advertised jobs draw such crowds that even good applications go unread."
        for: "There are people who have seen you work or study, and a word from one of them skips the queue."
        against: "Other applicants arrive by the hundred for every posting. Sending more only puts you into more of the same crowds."
        close: "So try the side door as well. Choose five places that you have applied to, and ask around for anybody who knows someone inside."
      silence:
        with: clarity
        why: "After all those attempts, nobody has told you anything that you could use."
        for: "You have plenty of applications to look back on, and they can show you what to change."
        against: "Without replies, you cannot tell what is going wrong. One small thing could be putting employers off every time."
        close: "So get the opinion that employers have not given. Take one advertisement and what you sent for it to a careers adviser, and go through them together."
    whole:
      out:
        - helps: [steadiness]
          hinders: [silence, strain]
          "yes": "After all those applications, the cards think somebody is going to hire you."
          dated: "After all those applications, somebody should say yes {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for persistence. You have kept applying with almost nothing to encourage you, and you have got better at it, though nobody has written to say so."
          against: "Against you was {{ card.nom }}, the silence that feels like a no from every employer at once. Much of it only means that no human being read your name. But the card {{ deed }}, so replies look likelier now."
          close: "It only takes one yes, and then none of the silence will matter. Choose the job that fits you best, give that application the time you would have given five, and try to send it to a named person."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, silence]
          almost: "You should get a job, though more likely from a few well-aimed applications than from another big batch."
          not-yet: "The offer is not here yet, and that is no judgement on all the effort you have made."
          "no": "More of the same applications may not get you hired, but a different approach still could."
          dated: "With a fresh approach, you could be hired {{ time }}."
          undated: "There is no date for a job until your applications start reaching people who read them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a second pair of eyes. Somebody who has done hiring can spot in minutes why a good candidate is being filtered out."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the lack of feedback. After all those applications you are left worn out, with no idea what to change."
          close: "One honest reader can tell you what all those employers have not. Take two days off applying. Then show your CV and one job advert to a careers adviser or a friend who recruits, and ask what they would change first."
  returning:
    signs:
      - "stay at home, career break|gap, gap in|on, maternity, raising, carer, caring for, back to|into work, sahm, at home with|w the kids|children"
      - "years out of the workforce, returning to work, return to work, housewife, homemaker, full time mum|mom|dad|parent, looking after my, time out for the? kids|children, since having kids|children, employment gap, resume|cv gap"
    note: "Time spent looking after others needs one plain line on a CV and no apology."
    counsel: "Take one short refresher in whatever has changed since you left, and look for employers with schemes for returners."
    avoid: [failed.past, failed.haste, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, past]
          "yes": "Somebody will hire you, and your years at home will matter less than you fear."
          lead: "The job hunt should start nervously and pick up, as you find how much you still know."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you were good at before, and what you have added since. Anyone who has run a family's mornings can cope with a busy Monday."
          against: "Against you was {{ card.nom }}, the feeling that the working world has gone on without you. But it {{ deed }}, and your confidence is returning. The software has changed, and the meetings are exactly the same."
          close: "You have lost far more confidence than ability, and that comes back with use. Give the years at home one plain line on your CV, then tell a former colleague that you are looking."
      failed:
        - helps: [steadiness, support]
          hinders: [past, others]
          almost: "You should get back into work, though the first job may be a step below the one you left."
          not-yet: "Getting hired after your years at home may take a few more months."
          "no": "Applications alone may not get you hired after your years at home, but an introduction could."
          lead: "The job hunt may be slow at first, and go better through people than through forms."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have real experience, and have spent the years since being relied on every single day."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the date of your last job. Someone skimming eighty CVs looks there first, and may never reach the part about how good you were."
          close: "You are still capable, and employers need something recent to show them so. Look up one short refresher course or scheme for returners, and ask somebody who remembers your work to put in a word."
  record:
    signs: ["criminal record, conviction, prison, felony, dbs"]
    note: "Some employers make a point of hiring people with a record, and there are charities that know which."
    counsel: "Ask one of those charities what you must disclose and when, and practise saying it in two calm sentences."
  health:
    signs: ["disab*, autis*, adhd, wheelchair, chronic, illness, anxiety"]
    note: "The right employer will ask what you need in order to work well, and that is a useful way of sorting them."
    counsel: "Write down the one or two adjustments that let you do your best work, and decide when you want to mention them."
  laid-off:
    signs: ["laid off, layoff~, redundan*, let go, lost my job, fired, sacked"]
    note: "Losing a job knocks your confidence just when you need it, but everything you knew how to do left with you."
    counsel: "Prepare one calm sentence on why the last job ended, and ask a former colleague for a reference now."
  graduate:
    signs: ["graduat*, grad, degree, internships, finished uni|college|school, no experience, entry level"]
    note: "The first proper job is the hardest to get, because everyone wants experience that somebody else has given you."
    counsel: "Count projects, placements and part-time work as experience, and apply whenever you meet two thirds of the list."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          "yes": "You look set to get that first proper job, and your degree should help you land it."
          lead: "Your first graduate job is likeliest to come from an employer who asks to see what you can do."
          dated: "Your first graduate job looks likely to come {{ time }}."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have spent years learning hard things to a deadline, which is most of what a new starter does."
          against: "{{ card.nom }} stands for all those entry-level adverts that somehow want experience. It {{ deed }}, so expect to meet an employer who remembers being new."
          close: "You need only one employer to take a beginner, and your studies give you something to show them. Choose the project you are proudest of, describe it in three lines as a job you did, and put it at the top of your CV."
      failed:
        - helps: [steadiness, support]
          hinders: [others, delay]
          almost: "You should find a job after your degree, though the first may not be the one you pictured."
          not-yet: "Your first graduate job looks like taking longer to find than anyone warned you."
          "no": "Online applications alone look unlikely to get you that first graduate job."
          lead: "The hard part of a first job is getting seen, when so many graduates look alike on paper."
          dated: "That first graduate job may be slow to come, so look for it {{ time }}."
          undated: "There is no date for your first job yet, as an employer needs to meet you first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your studies count, and they have given you tutors and former students to call on."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the queue. A whole year of graduates applies at once, to employers who all want somebody else to have trained them. Being passed over in that pile says very little about you."
          close: "Your degree will count for more with someone who knows your name. Ask a tutor or the careers office to introduce you to a recent graduate in your field, and find out how they got in."
  saturday:
    signs: ["saturday|weekend|summer|holiday|student job, part time, first job"]
    note: "Jobs of that kind often go to whoever asks at the right moment and can say exactly which hours they are free."
    counsel: "Take a one-page CV round at a quiet time of day, with your free hours written at the top."
    avoid: [failed.strain, failed.past, out.steadiness]
  interviews:
    signs: ["interview~, final round~|two, second place, runner up, internal candidate"]
    unless: ["no|one|an|any interview~"]
    note: "Getting as far as interviews means that you already convince on paper, which is the stage where most people fall."
    counsel: "Ask the last panel what decided it, and tell them that you would like to hear of the next opening."
    avoid: [failed.haste, failed.silence, failed.ideal, out.openness, out.support]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "One of these interviews looks set to end in an offer, as you are already very close."
          lead: "You seem to be missing out at interview by narrow margins, with nothing badly wrong in what you do."
          dated: "An interview should finally turn into an offer {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. Employers keep choosing you out of a large pile, and they do not give up an hour to be polite."
          against: "{{ card.nom }} stands for the other candidate, who happened to know the system or the manager. It {{ deed }}, so that run of luck looks to be ending. Sooner or later the handy coincidence will be yours."
          close: "People who keep getting this far do get hired. Before the next interview, ask what they most need sorted out in the first three months, and prepare your best example of doing just that."
      failed:
        - helps: [steadiness, support]
          hinders: [others, strain]
          almost: "An offer is within reach, though it may take a few more interviews and some frank feedback."
          not-yet: "There may be more interviews to get through before one ends in an offer."
          "no": "The next interview may be another near miss unless you can learn what is tipping the decision."
          lead: "At interview everyone left can do the job, so you may be losing on small points that nobody mentions."
          dated: "The interview that ends in an offer may be a while coming, so look for it {{ time }}."
          undated: "There is no date for an offer until you learn what is tipping these interviews."
          for: "You have {{ card.nom }}, which {{ deed }}. You convince on paper again and again, and that is where most applicants fall."
          against: "Against you is {{ card.nom }}, which {{ deed }}. There is one job, and coming second gets the same email as coming last. After enough of those, it is hard to walk in sounding as keen as you are."
          close: "You are near enough that one better answer could decide it. Ask your friendliest interviewer what the successful candidate had, then run through a practice interview with someone who will be honest."
  government:
    signs: ["govt, government, civil service, sarkari, public sector"]
    note: "Public recruitment moves at its own stately pace, so it pays to have something else going while you wait."
    counsel: "Put every closing date for government posts in one calendar, and apply for one other job between each."
  remote:
    signs: ["remote*, from home, wfh"]
    note: "Remote posts draw applicants from everywhere, and a few frauds too, so never pay anyone in order to be hired."
    counsel: "Look on the careers pages of firms that already work remotely, and check that they can hire where you live."
  temping:
    signs: ["temping, temp, agency, shifts, zero hours"]
    note: "Agencies tend to ring whoever they spoke to last, and short spells of work are often how longer ones begin."
    counsel: "Ring the agency early each week, and tell every place that you temp for that you would like to stay."
  cv:
    signs: ["cv, resume, cover letter~"]
    note: "A CV gets a very quick first look, so the top third of the page has to do most of the work."
    counsel: "Give your CV to someone for ten seconds, take it back, and ask what job they think you want."
    avoid: [failed.strain, failed.past, failed.silence]
  field:
    signs: ["my field|industry|trade|profession, proper|real|decent job, career change"]
    note: "Wanting work that uses what you know is reasonable, and the way in is often through a job next door to it."
    counsel: "Ask one person who has the kind of job you want how they got their first, and what they did before it."
    avoid: [failed.ideal, out.openness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, delay]
          "yes": "You should find work in your own field, quite possibly under a job title you have not searched for."
          lead: "The way into your field looks likely to be through someone who already works in it."
          for: "For you is {{ card.nom }}, which {{ deed }}: knowing how to do something in particular. That means fewer vacancies to choose from, but a much better reason to pick you when one appears."
          against: "Against you was {{ card.nom }}, the fear that your field has no room for you. It {{ deed }}, and the search should open up. Specialist jobs are often mentioned over coffee long before anyone gets round to advertising them."
          close: "Your skills are wanted somewhere, and people in the field will know where before the job sites do. Write to someone doing the work you want, and ask who is short of hands."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "You are likely to find work in your field, though you may have to start in a job next door to it."
          not-yet: "A job in your own field looks further off than you would like, but it is not ruled out."
          "no": "Do not count on going straight into a job in your field. A side route looks more promising."
          lead: "Getting work in your field may take two moves, the first into a job that borders on it."
          for: "On your side is {{ card.nom }}, which {{ deed }}: what you know how to do. It stays yours however you pay the bills in the meantime, and wanting to use it is entirely reasonable."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. There may be few openings and a queue at each. Employers can then ask for someone who is already doing the job, without troubling to explain how anybody starts."
          close: "With the obvious posts so crowded, your skills may get a better hearing just outside your field. Look up three people who have the job you want, see what they did immediately before, and search for that."
  long:
    signs: ["months, a year, years, so long, ages, ever"]
    note: "A long search starts to feel like a judgement on you, when it mostly reflects how few places are hiring."
    counsel: "After so long, change one thing about the search this week, and keep one day in it entirely free of applications."
  deadline:
    names:
      Christmas: "by|before christmas"
      the summer: "by|before the? summer"
      the new year: "by|before the? new year, this year, end of the year"
      Easter: "by|before easter"
      the spring: "by|before the? spring"
      the autumn: "by|before the? autumn|fall"
      the winter: "by|before the? winter"
      graduation: "by|before graduation, before i graduate"
      your birthday: "by|before my birthday"
      the end of the month: "end of the|this month"
      the end of the year: "end of the|this year"
      Thanksgiving: "by|before thanksgiving"
      January: "by|before january"
      February: "by|before february"
      March: "by|before march"
      April: "by|before april"
      May: "by|before may"
      June: "by|before june"
      July: "by|before july"
      August: "by|before august"
      September: "by|before september"
      October: "by|before october"
      November: "by|before november"
      December: "by|before december"
    "yes": "The cards see a good chance of a job before {{ it }}."
    almost: "A job before {{ it }} is possible, though it may be close."
    not-yet: "The search may run on past {{ it }}."
    "no": "The cards would not count on a job before {{ it }}."
    counsel: "Count the weeks until {{ it }}, give each a small target, and have a stopgap in mind in case hiring runs late."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          "yes": "You have a good chance of landing a job before {{ it }}."
          lead: "Your search looks likely to speed up, with a job offer possible before {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. Having a date in mind keeps you applying, and employers have dates too. Somewhere there is a manager who badly wants a post filled by then."
          against: "Against you was {{ card.nom }}, the long silence that follows an application. It {{ deed }}, so replies should start coming. A search often looks like nothing at all until the week it ends."
          close: "To be working by {{ it }}, go first for the employers who are in a hurry. Pick three recent adverts that mention an early start, and say in your opening lines when you can begin."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, others]
          almost: "A job offer could come before {{ it }}, though the start date may fall after."
          not-yet: "A new job looks more likely a little after {{ it }} than before."
          "no": "Do not count on a job by {{ it }}, as hiring may move more slowly than you need."
          lead: "You should make headway before {{ it }}, but the job itself may take longer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You mean business, and whatever you put into the search now will still count after your date has passed."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the employers' calendar. There is a closing date, then a shortlist, then somebody is on holiday. None of them knows that you are counting the weeks."
          close: "If {{ it }} comes without a job, it will not mean that you have failed. Give yourself a target you control, such as three good applications a week, and ask an agency about short contracts, which fill faster."
  retrained:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "Your retraining should lead to a job, with an employer willing to take on someone new."
          lead: "The way into your new trade is likely to be a junior job, won by showing what you can do."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for learning a trade when nobody made you. That tells an employer you will turn up and stick at things, which is the part they cannot teach."
          against: "Against you was {{ card.nom }}, the line in every advert about two years' experience. But it {{ deed }}. Employers write down what they would like, and often hire whoever seems capable."
          close: "You need only one employer to care more about your training than your years. Get a clear example of your new skill ready, and send it with an application for a job you nearly qualify for."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          almost: "Your new skills should get you hired, though the first job may be humbler than you hoped."
          not-yet: "The training is likely to take a while longer to turn into a job."
          "no": "The training alone may not get you hired, without some experience to go with it."
          lead: "The hard part of changing trade will be getting the first job, and a personal introduction is your best route."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been willing to be a beginner again, and what you have learnt stays yours however long the search takes."
          against: "Against you is {{ card.nom }}, which {{ deed }}: employers who would all like someone else to have hired you first. On an application form, a keen newcomer looks much like every other."
          close: "Your training will count for more with someone who has met you. Ask a person already in the trade how they got their first paid work, and who takes on beginners now."
  where-what:
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, others]
          "yes": "Your next job looks likely to come through someone you know, in work close to what you do well."
          lead: "Your next job looks like familiar skills in a new kind of place, found through someone you know."
          for: "{{ card.nom }}, which {{ deed }}, points to word of mouth. Someone who has seen you get things done is likely to hear of an opening before it is advertised."
          against: "Against you was {{ card.nom }}, the habit of typing the same job title into the same site. It {{ deed }}, so the search should widen. The right post may go by a name you would never have tried."
          close: "Look first where people already know what you are good at. Ask two of them what sort of work they could picture you in, and who they know that does it."
      failed:
        - helps: [openness, support]
          hinders: [doubt, others]
          almost: "Your next job will probably come through a contact, though it may not be the kind you expected."
          not-yet: "It is too early to say where your next job will be, as the search is still too wide."
          "no": "Your next job is unlikely to come from the big job sites alone."
          lead: "Your next job is likeliest to be with a smaller employer, in a line you have not yet considered."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are open about what comes next, and could do more kinds of work than your CV suggests."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: not knowing where to aim. Scrolling through everything is tiring, and friends who would gladly help can do nothing with “anything, really”."
          close: "Narrow it down for a fortnight and see what turns up. Write down three tasks you enjoy, find five employers within reach who need them done, and ask whether anyone you know has a name there."
  one-i-love:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, past]
          "yes": "You should find work that you love, though it may not have the title you expect."
          lead: "Work you enjoy is likely to grow out of some task that you already like doing."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know more about what suits you than you think. It shows in the hours that go quickly, and in the things you do properly when nobody is checking."
          against: "Against you was {{ card.nom }}, the suspicion that work is just something to get through. It {{ deed }}. Plenty of people are fine on a Sunday night, and most found their jobs by a roundabout route."
          close: "Follow what you already enjoy, and a job you love should be within reach. List three times when you were happily absorbed in a task, see what they share, and talk to somebody who is paid for that."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, means]
          almost: "You should find a job that you like a great deal, dull parts included."
          not-yet: "The job you love may be two moves away rather than one."
          "no": "A job you love is unlikely to turn up until you know what you would love about it."
          lead: "Happier work is likely to come in stages, with each job suiting you a little better."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still expect something from your working days, and given how many there are, you are right to."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the dream job, which has no bad boss and no Tuesday afternoons. Real vacancies look shabby beside it. Yet enjoying work often depends on things that adverts leave out, like the people and being trusted."
          close: "Look for a clearly better job, and give love the chance to follow. Write down two things you want in your day and two you cannot stand. Try the next advert against those before you look at the title."
  soon:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          "yes": "A job looks close, and you should be hearing a yes before long."
          lead: "The search should not run much longer, and may end quite suddenly."
          dated: "You look likely to be hired {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It says that the effort is adding up out of sight. Somewhere an employer is short of a person, and getting tired of it."
          against: "Against you was {{ card.nom }}, the slowness of hiring. A job hunt looks exactly the same the week before it works as it did at the start. It {{ deed }}, so things should begin to move."
          close: "You need just one yes, and it is probably nearer than it feels. Follow up the opening you like best, let your referees know that they may be called, and start answering unknown numbers."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, others]
          almost: "A job is probably coming, though not quite as soon as you would like."
          not-yet: "Finding a job looks likely to take a while longer."
          "no": "Do not count on a job arriving soon through applications alone."
          lead: "The search may run a while yet, and should shorten once more people know that you are looking."
          dated: "The search may be a slow one, with a job coming {{ time }}."
          undated: "There is no start date in sight yet, and getting in front of more employers comes first."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are ready to work and you have something to offer, however little the automatic replies seem to notice."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the queue. Every advert draws a crowd, and employers take weeks over what feels urgent to you. Most of that silence is about their pile, and very little is about you."
          close: "A word from somebody who knows you could save weeks of waiting. Tell three people exactly what work you are after and when you could start. Keep the search to set hours, so that it does not take your evenings too."
out:
  openness:
    with: ideal
    why: "Your way into work is likely to be a job that you had not thought of."
    for: "You are willing to learn and to try an unfamiliar kind of place, which gives many more employers a reason to take you on."
    against: "Any idea that only one sort of post will do is losing its hold, and more vacancies are starting to look worth a try."
    close: "So the more kinds of work you consider, the more your willingness to learn will help. Read one advertisement from outside your usual line today."
  support:
    with: silence
    why: "Word of mouth is your most promising way into work."
    for: "People who know you would be happy to put your name forward, and an employer trusts one recommendation above a stack of forms."
    against: "It is getting easier to say aloud that you are looking. The embarrassment wears off once you notice that nearly everyone has been there."
    close: "So let people know what you are looking for. Tell two of them this week, and ask whether they have heard of anything."
  steadiness:
    with: strain
    why: "Every careful application brings you nearer to being hired."
    for: "You keep at things, and job hunting rewards practice. Each attempt leaves you with a better CV and better answers."
    against: "Any weariness with the search is lifting, and an unanswered application has less power to spoil the day."
    close: "So you should have the energy to keep applying steadily. Save your best application as a pattern, to make the next one half the work."
failed:
  silence:
    with: support
    why: "The people who could help may not know exactly what work you are looking for."
    for: "You know people who would gladly help, and each hears of vacancies that you will never see advertised."
    against: "Looking for work is an awkward thing to bring up. But if your friends do not know what you want, they cannot pass on what they hear."
    close: "So give those willing people something to listen out for. Tell two of them this week, in a single sentence, what kind of job you want."
  strain:
    with: steadiness
    why: "Job hunting is tiring work in itself, and nobody gives you a day off."
    for: "You can keep to a routine without anyone standing over you, and finding work depends on exactly that."
    against: "The search has no clocking-off time. There is always another page of vacancies, and by the time a good one turns up you have nothing left to give it."
    close: "So make stopping part of your routine, and you will have energy for the good vacancies. Fix the hour at which you finish, and save any late discovery for the morning."
  ideal:
    with: openness
    why: "A fixed idea of the right job can hide others that would suit you."
    for: "You are adaptable, and what you have learnt in one place would be useful in several you have never considered."
    against: "If only one kind of post will do, the same search keeps bringing up the same short list. Good work goes past under unfamiliar titles."
    close: "So make the search as flexible as you are. For one week, search by your skills and leave the job title out."
  haste:
    with: clarity
    why: "When you need a job soon, it is tempting to apply for everything at once."
    for: "You can tell from an advertisement whether the work would suit you, and that judgement can save you hours."
    against: "Sending the same CV to twenty places feels like progress. Each employer can see that it was meant for anybody, and few of them reply."
    close: "Your time is better spent on the few vacancies that you judge worth it. Choose the best one you have seen, and rewrite your opening lines for that employer alone."
  past:
    with: warmth
    why: "Any refusal makes it harder to put yourself forward the next time."
    for: "You are generous in judging other people. If a friend were looking for work, you would see at once what they had to offer."
    against: "The memory of being turned down tends to return just as you find a promising vacancy. It is easy to decide that there is no point applying."
    close: "When that memory comes back, be as kind to yourself as you would be to a friend. Draft your next application as if recommending someone you like."
  others:
    with: steadiness
    why: "Finding work depends partly on who is hiring and who else is asking."
    for: "You have the persistence to try again, which matters when only one employer needs to say yes."
    against: "A single vacancy can draw a crowd, and good applicants are set aside after barely a glance. It is hard not to take that as a verdict on you."
    close: "The competition is different every time, so your persistence keeps giving you fresh chances. Set a modest weekly target, and count applications instead of replies."
