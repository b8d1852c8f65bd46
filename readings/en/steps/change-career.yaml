# Whether to change career or retrain. The asker's age, present work and whether a new field is chosen are not known.
doing: "changing career"
"yes": "The cards lean towards a change of career, taken in stages."
almost: "A new career could be right for you, once you have tested it."
not-yet: "It is a little early to commit yourself to a new career."
"no": "The cards lean against a career change for now, though you must decide."
advice: "Spend a day beside someone who does the work that you are imagining."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [doubt, means]
      "yes": "This line of work could suit you well, so start on the change a step at a time."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real interest. You can already picture yourself doing the job, and wanting to do it is a great help in getting good at it."
      against: "Against you was {{ card.nom }}, the fear of starting at the bottom on a beginner's pay. But it {{ deed }}, and more of your experience will go with you than you think."
      close: "Being a beginner is bearable when you like the work. Keep any income you have for now, and ask somebody in your new career whether you could shadow them for a day, or at least buy them a coffee."
  failed:
    - helps: [openness]
      hinders: [means]
      almost: "This could be the right career for you, once you know how you would pay for the training."
      not-yet: "Hold off changing career until you have worked out the money."
      "no": "Do not give up an income for this career as the plan stands."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to learn a new trade, which is more than most people who grumble about work can say."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the lean time at the start. There is usually training, then a spell of low pay, and both tend to last longer than the brochure says."
      close: "However keen you are, the bills will need paying while you learn. Find out what it costs to qualify and what beginners really earn. Then ask whether this career has a part-time or paid way in."
    - helps: [clarity]
      hinders: [ideal, strain]
      almost: "This career could suit you, but first find out what the job is like on a bad day."
      not-yet: "Wait to change career until you have seen the job from the inside."
      "no": "Do not commit to this career on what you know of it so far."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You are asking what sort of work would really suit you, and plenty of people never get round to that."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that other people's jobs look best from a distance. Every one has its paperwork, its early starts and its difficult customers."
      close: "To know whether this career suits you, you need to hear about the dull parts. Write down the three things you most want from work. Then ask somebody who does the job to describe last Tuesday, and see how many of the three come up."
details:
  worn-out:
    signs: ["cry in the car*, cry most days, cry before work, cry every, burnt|burned out, burnout"]
    note: "Work that brings you so low needs attention now, whatever you decide about the career."
    counsel: "Tell a doctor how the job is affecting you, and ask about time off, so that you can choose with some strength."
    avoid: [failed.ideal, failed.haste, failed.others, out.steadiness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [strain, past]
          "yes": "It is time to look seriously at another career, because work should not take this much out of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that you would take with you. Anyone who has kept going in a job like yours has skills that other fields want."
          against: "Against you was {{ card.nom }}, the exhaustion that makes even leaving look like too much work. But it {{ deed }}, and you may soon be able to imagine something else."
          close: "You can explore a new career without the energy for a leap. Talk to one person who has left your line of work. And tell a doctor how worn down you are, since that should not wait."
      failed:
        - helps: [support, clarity]
          hinders: [strain, haste]
          almost: "A change of career may be right, but get some rest before you choose the next one."
          not-yet: "Wait to pick a new career until you have had some relief from being this worn out."
          "no": "Do not leap into retraining from sheer exhaustion, though something at work does need to change."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have admitted that you cannot go on like this, and that is good sense, with no weakness in it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for burnout, which is a poor careers adviser. It cannot tell whether the trouble is the profession, the workplace or the hours, and it thinks that any other job looks like a lie-down."
          close: "You need a breather first, and the career question will be clearer after it. Speak to a doctor and ask about leave or fewer hours. Once you have slept, notice whether there is any part of the work that you miss."
  land:
    signs: ["smallholding, buy a farm, homestead*"]
    note: "A living from the land is mostly early mornings and small margins, and those who love it love that part too."
    counsel: "Work a fortnight on somebody else's land in winter, and ask to see their accounts, before you buy any."
    avoid: [out.steadiness, failed.past]
  age:
    signs:
      - "too old|late, at 35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65|66|67|68|69"
      - "at my age, in my forties|fifties|sixties|40s|50s|60s, midlife, mid life, nearly|almost|pushing forty|fifty|sixty|40|50|60"
    note: "You probably have more working years ahead than you think, and people trust a beginner who has some life behind them."
    counsel: "Ask a course how old its oldest recent student was, and whether you could speak to them."
    avoid: [failed.strain, failed.haste]
    failed:
      means:
        with: steadiness
        why: "What makes retraining harder later is the bills, far more than the age."
        for: "You know how to turn up and finish a long job, which younger trainees have yet to learn."
        against: "Money is the real test. A spell on a learner's pay is a different matter once you have a grown-up's outgoings."
        close: "So plan the lean stretch month by month. Find out what adult trainees are paid or granted, and whether the first stage can be done alongside work."
      doubt:
        with: support
        why: "A worry about age can be checked against the facts."
        for: "There are people who made the same change at your age or later, and they are usually glad to talk."
        against: "Doubt pictures you as the oldest and slowest in the room. It can use up a year or two, which is the very thing that you are afraid of wasting."
        close: "So ask one of them what it was really like. Then count the working years that you would have after qualifying, and see whether they seem few."
      past:
        with: clarity
        why: "Being a beginner is harder when you have been good at something."
        for: "You can see what would come with you: judgement, reliability and a way with people."
        against: "The years already spent can make a fresh start feel like going to the bottom of the class. Being corrected by someone younger takes getting used to."
        close: "So find out how that sits with you. Take a short course in the new work, and ask what credit your experience would earn."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, past]
          "yes": "You still have time for a new career, and the cards favour starting it in stages."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything you already know about working. You can turn up, deal with people and keep calm, and school-leavers take years to learn that."
          against: "Against you was {{ card.nom }}, the thought of being the oldest beginner in the room. It {{ deed }}, so that should bother you less than you fear. You will be a few years older soon in any case."
          close: "You probably have far more working years left than the training would take. Count both, then find somebody who started in that field at your age and ask how they paid for the first year."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          almost: "Your age is no bar to retraining, but work out how you would pay for it first."
          not-yet: "You still have time for a new career, so wait until the money is planned."
          "no": "The cards would not start over without a plan, and your age is not the reason."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know yourself better than you did when you first chose a job, so this wish deserves to be taken seriously."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the lean years in the middle. A beginner's pay is the same at any age, and by now your bills are probably not a beginner's."
          close: "The real question about retraining is whether you can afford the gap. Find out the fees and the starting wage, and look for an evening or taster course that you could do without giving up your income."
  give-up-dream:
    signs: ["give up on acting|music|art|writing|my dream, stop gigging, proper|real job"]
    note: "Earning your living another way would not undo what you have made, or forbid you to go on making it."
    counsel: "Sketch a week with a steady wage in it and two evenings kept for your art, and see how that feels."
    avoid: [failed.ideal, failed.haste, failed.means, out.steadiness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [ideal, past]
          "yes": "You can start looking for steadier work, and it need not mean giving up what you love."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the discipline of practising without applause and turning up after rejections. That would be worth a good deal in any line of work."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the belief that earning your living another way would make those years a failure. It is loosening. Everything you learnt to do, you can still do."
          close: "You might enjoy your talent more once it no longer has to pay the rent. Before you drop anything, talk to someone from your world who retrained, and ask what they kept and what they miss."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, means]
          almost: "Look at steadier work, but first decide how much of the dream you want to keep."
          not-yet: "Wait before giving up the dream, until you have something particular to go to."
          "no": "Do not give up the dream outright just because you are worn out by it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have stuck at something that most people only talk about, and the skill is yours whatever you decide."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the weariness of working hard for so little back. It makes “a proper job” sound restful, and it cannot tell you whether you are tired of the work or of being short of money."
          close: "After so much effort, you deserve a better ending than a bad month deciding for you. Set a date to review things. Until then, cost out one part-time job or course that would leave you room to practise."
  to:
    names:
      an electrician: "electrician, sparky"
      a plumber: "plumber"
      a gardener: "gardener"
      a florist: "florist*"
      a pilot: "pilot"
      a teacher: "as|become|be a teacher, pgce"
      a nurse: "as|become|be a nurse"
      a childminder: "childminder"
      a counsellor: "as|become|be a counsellor|therapist"
      a carpenter: "carpenter, joiner"
      a mortgage broker: "become|be|as a mortgage broker|adviser|advisor"
      a tree surgeon: "become|be|as a tree surgeon, arborist"
      a UX designer: "ux"
      a bus driver: "become|be|as a bus driver"
      a train driver: "become|be|as a train driver"
      a lorry driver: "become|be|as a|an lorry|hgv driver"
      a truck driver: "become|be|as a truck driver, become|be a trucker"
      a driving instructor: "become|be|as a driving instructor"
      a podiatrist: "becoming|become|be|as a podiatrist"
      an occupational therapist: "into occupational therapy, become|be|as an occupational therapist"
      a hairdresser: "into|to hairdressing, becoming|become|be|as a hairdresser"
      a barber: "becoming|become|be|as a barber, into barbering"
      a surveyor: "becoming|become|be|as a surveyor"
      an air traffic controller: "become|be|as an air traffic controller"
      a stonemason: "becoming|become|be|as a stonemason"
      an interpreter: "becoming|become|be|as ... interpreter"
      a translator: "becoming|become|be|as a translator"
      a dog groomer: "do|into dog grooming, become|be|as a dog groomer"
      a dog walker: "become|be|as a dog walker"
      a dog trainer: "become|be|as a dog trainer"
      a politician: "into politics"
      a sonographer: "becoming|become|be|as a sonographer"
      a welder: "into welding, becoming|become|be|as a welder"
      a seamstress: "being|become|be|as a seamstress"
      a chimney sweep: "become|be|as a chimney sweep"
      a thatcher: "thatching"
      a paramedic: "becoming|become|be|as a paramedic"
      a midwife: "becoming|become|be|as a midwife, into midwifery"
      a doula: "becoming|become|be|as a doula"
      a doctor: "becoming|become|be a doctor, retrain as a doctor"
      a vet: "becoming|become|be a vet"
      a firefighter: "becoming|become|be|as a firefighter, join the fire service|brigade"
      a police officer: "join the police, become|be a police officer, become|be a cop"
      a social worker: "become|be a social worker, into social work"
      a therapist: "becoming|become|be a therapist, retrain|train as a therapist"
      a personal trainer: "become|be|as a personal trainer"
      a yoga teacher: "become|be|as a yoga teacher|instructor"
      a massage therapist: "become|be|as a massage therapist"
      a life coach: "become|be|as a life coach"
      a chef: "becoming|become|be a chef, retrain|train as a chef"
      a baker: "becoming|become|be a baker, retrain|train as a baker"
      a mechanic: "becoming|become|be a mechanic, retrain|train as a mechanic"
      a plasterer: "becoming|become|be|as a plasterer"
      a bricklayer: "becoming|become|be|as a bricklayer"
      a locksmith: "becoming|become|be|as a locksmith"
      a farmer: "becoming|become|be a farmer, into farming"
      a programmer: "becoming|become|be a programmer|developer|coder, into coding|programming"
      a software engineer: "become|be a software engineer|developer, into software"
      a data analyst: "become|be a data analyst"
      an accountant: "becoming|become|be an accountant, into accounting|accountancy"
      a bookkeeper: "becoming|become|be a bookkeeper, into bookkeeping"
      a lawyer: "becoming|become|be a lawyer|solicitor"
      an estate agent: "become|be an estate agent"
      a realtor: "become|be a realtor, into real estate"
      a librarian: "becoming|become|be a librarian"
      a photographer: "becoming|become|be a photographer"
      a writer: "becoming|become|be a writer"
      a tattoo artist: "become|be a tattoo artist"
      a nail technician: "become|be a nail tech*"
      an interior designer: "become|be an interior designer, into interior design"
      a flight attendant: "become|be a flight attendant, become|be|as cabin crew"
      a tour guide: "become|be a tour guide"
      a holiday rep: "become|be a holiday rep"
      a park ranger: "become|be a park? ranger"
      a funeral director: "become|be a funeral director, become|be an undertaker"
      a celebrant: "become|be|as a celebrant"
      a teaching assistant: "become|be a teaching assistant"
    unless: ["i am a|an _"]
    "yes": "The cards lean towards your becoming {{ it }}, in stages."
    almost: "Becoming {{ it }} could be right for you, once you have tested it."
    not-yet: "It is a little early to commit yourself to becoming {{ it }}."
    "no": "The cards lean against your becoming {{ it }} for now, though you must decide."
    counsel: "Spend a whole working day beside {{ it }}, and ask what the first two years paid."
    failed:
      ideal:
        with: openness
        why: "So far you may know the life of {{ it }} mainly from outside."
        for: "You are drawn to something definite, and curious enough to go and look at it closely."
        against: "An ideal of the work leaves out its bad days. Every trade has tired feet, awkward people and paperwork, and you would be swapping one set for another."
        close: "So go and see whether you prefer that set. Ask to shadow {{ it }} for a few days, in the least pleasant season."
      means:
        with: steadiness
        why: "Becoming {{ it }} may mean earning less for a good while first."
        for: "You can work towards it in stages, keeping your present income under you."
        against: "The cost is more than any fees. There may be equipment, registration and thin months before the new work pays properly."
        close: "So find the whole figure, and start on the first stage only. Ask {{ it }} how long it took to make a living, and save enough to cover that."
      strain:
        with: clarity
        why: "It matters whether you want to be {{ it }}, or mainly want to stop what you do now."
        for: "You can be honest about that, and both may well be true."
        against: "Strain in one job makes any other look wonderful. A choice made only as an escape may not hold you once you are rested."
        close: "So ask again after a proper break. If you still want to be {{ it }} on the last day of a good holiday, book a taster course."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, means]
          "yes": "The cards favour your becoming {{ it }}, one stage at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for wanting something particular. Plenty of people are fed up with work, but you can name the job you would rather do."
          against: "Against you was {{ card.nom }}, the thought of starting at the bottom and wasting what you know. But it {{ deed }}. Being reliable and knowing how to deal with people will go with you into any trade."
          close: "You can find out whether you like being {{ it }} before you give anything up. Ask to spend a day alongside someone who does it, and look up what the training involves."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Become {{ it }}, but first work out how you would pay the bills while you get started."
          not-yet: "Wait to become {{ it }} until you have seen the work on a bad day."
          "no": "Do not give up your present income to become {{ it }} on the strength of the daydream."
          for: "{{ card.nom }}, which {{ deed }}, is your wish for work that suits you better. Take it seriously, because such wishes seldom go away by being ignored."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how good a job looks from outside. You see the satisfying part, and miss the early starts, the paperwork and the thin first year."
          close: "Make sure that you want this job as well as a way out of the old routine. Buy {{ it }} a coffee, and ask what the first year paid and what the worst week was like."
  from:
    names:
      teaching: "teaching"
      nursing: "nursing"
      the law: "law, solicitor, lawyer"
      the kitchen: "chef"
      hospitality: "hospitality"
      banking: "banking, leave|leaving|quit|jacking in? the bank"
      marketing: "marketing"
      retail: "retail"
      journalism: "journalism"
      sales: "leave|leaving|quit|quitting sales, out of sales"
      accounting: "leave|leaving|quit|quitting accounting|accountancy, out of accounting|accountancy"
      finance: "leave|leaving|quit|quitting finance, out of finance"
      tech: "leave|leaving|quit|quitting tech, out of tech"
      academia: "leave|leaving|quit|quitting academia, out of academia"
      medicine: "leave|leaving|quit|quitting medicine"
      engineering: "leave|leaving|quit|quitting engineering"
      consulting: "leave|leaving|quit|quitting consulting"
      recruitment: "leave|leaving|quit|quitting recruitment|recruiting"
      advertising: "leave|leaving|quit|quitting advertising"
      insurance: "leave|leaving|quit|quitting insurance"
      construction: "leave|leaving|quit|quitting construction"
      scaffolding: "leave|leaving|quit|jack in? scaffolding"
      social work: "leave|leaving|quit|quitting social work"
      care work: "leave|leaving|quit|quitting care work"
      hairdressing: "leave|leaving|quit|quitting hairdressing"
      acting: "leave|quit|quitting acting, give up on? acting"
      the police: "leave|leaving|quit|quitting the police"
      the army: "leave|leaving|quit|quitting the army"
      the civil service: "leave|leaving|quit|quitting the civil service"
      the corporate world: "leave|leaving|quit|quitting the? corporate"
      office work: "leave|leaving|quit|quitting the|my office|desk"
      farming: "leave|leaving|quit|quitting farming"
      HR: "leave|leaving|quit|quitting hr"
    unless: ["into|to teaching|nursing|law|marketing|banking|journalism, become|be a chef|lawyer|solicitor"]
    "yes": "The cards lean towards a life beyond {{ it }}, reached in stages."
    almost: "Leaving {{ it }} could be right for you, once you have tested what comes next."
    not-yet: "It is a little early to commit yourself to leaving {{ it }}."
    "no": "The cards lean against leaving {{ it }} for now, though you must decide."
    note: "Work like that teaches you to handle people and pressure, and every other trade is short of both skills."
    counsel: "Talk to two people who have left {{ it }}, and ask what they do now and what they miss."
    failed:
      strain:
        with: clarity
        why: "It is hard to judge {{ it }} fairly at the end of a long week of it."
        for: "You know the work well enough to say which parts you still care for, and which you would be glad to lose."
        against: "Strain blurs the difference between the profession and this particular post. Either may be the trouble, and they have different cures."
        close: "So get some rest, and then sort one from the other. List what you would need to change, and see whether any job in {{ it }} offers it."
      past:
        with: support
        why: "After all that you have put into {{ it }}, leaving can feel like deserting."
        for: "Many have gone before you, and former colleagues are the best guides to where your skills are wanted."
        against: "The past has a strong hold when a job has become part of who you are. But the good that you did stays done, whatever you choose next."
        close: "So talk to someone who has left {{ it }}. Ask what it was like six months on, and whether the way back stayed open."
      means:
        with: steadiness
        why: "The question is what you would live on between {{ it }} and the next thing."
        for: "You are used to long, demanding stretches, and could manage a gradual change."
        against: "The cost of leaving includes the pay, any pension and the standing that you have built. Going all at once could force you to take the first thing offered."
        close: "So look for a halfway step. Ask about part-time hours or unpaid leave, and keep any qualification current while you try something else."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "The cards favour leaving {{ it }}, so long as you go in stages."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for skills that travel. You have learnt to handle people and pressure, and other lines of work are short of both."
          against: "Against you was {{ card.nom }}, the feeling that all those years would be wasted, and that you would not know what to call yourself. It {{ deed }}, so that should loosen its hold. Experience goes with you."
          close: "You can leave {{ it }} without throwing away what it taught you. Before you hand in anything, have coffee with somebody who got out, and ask what they miss and what they do not."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, ideal]
          almost: "Leave {{ it }} if you still want to after trying the alternative in a small way."
          not-yet: "Wait until you are rested before you decide about leaving {{ it }}."
          "no": "The cards would not quit {{ it }} without somewhere definite to go."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a trade that people will pay for, and that buys you time to look around properly."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is exhaustion, which makes every other job look like a holiday. When you are that tired, it is hard to tell whether you are finished with the work or with the place and the hours."
          close: "Find out what you need to get away from before you give up {{ it }} altogether. For two weeks, note the worst moment of each day, then see how many a different employer would cure."
  into-tech:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "A move into tech is worth making, if you learn the skills while your present job still pays."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would come to tech already knowing how to work: dealing with people, meeting deadlines, spotting what is really wrong. No course teaches that, and employers miss it in beginners."
          against: "Against you was {{ card.nom }}, the crowd applying for every junior post. But it {{ deed }}, so there should be room for someone with something to show."
          close: "Your experience is what will set you apart from all the people holding the same certificate. Start a free course in the evenings, and use it on a problem from the work you know."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, ideal]
          almost: "Tech could be the right switch, but try the work for free before you pay to retrain."
          not-yet: "Wait before switching to tech, until you know who is hiring beginners in the field you want."
          "no": "Do not give up your wages for tech on the strength of what a course promises."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are willing to learn from scratch, and people in tech have to do that every few years."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a crowded way in. The adverts show the salary at the end of the course, and leave out the months of applications. A first job is much the hardest to get."
          close: "Before you put all that effort into tech, find out where it would really lead. Ask two people who switched in the past year how long they took to get hired, and try a free module meanwhile."
  go-back:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          "yes": "Going back to your old line of work looks a good move, and it should come back to you quickly."
          for: "For you is {{ card.nom }}, which {{ deed }}: a skill that you have already earned. You know the worst of that job as well as the best, and you are still drawn to it. No beginner can say as much."
          against: "Against you was {{ card.nom }}, the fear of being rusty, or of seeming to go backwards. But it {{ deed }}, and that should hardly survive your first week."
          close: "You have far less to relearn than you have kept. Ring someone who is still in your old profession, ask what has changed and whether any paperwork needs renewing, and see if you could join them for a day."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, ideal]
          almost: "Going back to your old profession could work, once you have seen what the job is like now."
          not-yet: "Wait to return to your old line of work until you know how you would make it different this time."
          "no": "Do not go back to your old profession on fond memories alone."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have a trade to return to, and it is natural to miss being really good at something."
          against: "The catch is {{ card.nom }}, which {{ deed }}: whatever made you stop. Memory keeps the satisfying days and mislays the hours, the pay and how tired you were. Some of that may still be there waiting for you."
          close: "Your old skills will keep while you check whether the job has improved. Write down why you left, and go through the list with someone doing that work today. Try a few days of it before giving anything up."
out:
  openness:
    with: past
    why: "You are willing to be a beginner again, and that is the main thing needed."
    for: "You still like learning, and you can ask a simple question without feeling smaller for it. That goes far in a new field."
    against: "The sense that you must remain what you once chose to be is fading. You made that choice knowing much less about yourself."
    close: "So ask yourself what you would choose to learn today. Try one introductory class in work that attracts you, and notice whether the time flies."
  steadiness:
    with: means
    why: "Retraining can be done a little at a time, and that suits you."
    for: "You have the persistence to keep studying on an evening when you would rather not, and that is most of what it takes."
    against: "The cost looks less frightening once it turns from one enormous sum into several smaller ones, each with its own date."
    close: "Small sums and regular evenings are both things that you can plan for. Sketch the first six months on one page, with your income left as it is."
  support:
    with: doubt
    why: "The way into new work is likely to be through somebody you know."
    for: "You have people who wish you well, and between them they have a surprising number of cousins and former colleagues in other trades."
    against: "Any doubt about being taken seriously is easing, and the idea sounds more possible each time you think it over."
    close: "Now that you take the idea seriously, let your friends help. Tell two of them what sort of work you have in mind, and ask for one introduction."
failed:
  ideal:
    with: openness
    why: "It is easy to compare the worst of your own work with the best of somebody else's."
    for: "You are curious about how other work is really done, and do not mind being surprised."
    against: "A dream job is always pictured at its most interesting. The forms, the difficult customers and the years as a junior get left out."
    close: "So be curious about the dull parts too. Ask someone in a field that tempts you to describe last Tuesday, hour by hour."
  means:
    with: steadiness
    why: "The hard part is affording to be a beginner again."
    for: "You can keep up a small effort for a long while, and much retraining is done that way."
    against: "Money goes out on learning just when less is coming in. Attempt the whole change at once, and you could run short halfway, qualified for nothing new."
    close: "Retraining steadily, a few hours a week, would spread the cost. Find the price of the first stage alone, and whether it can be done part-time."
  strain:
    with: clarity
    why: "When you are tired, it is hard to tell whether you need different work or just a different employer."
    for: "You think clearly, and can get to the bottom of a problem even when the answer surprises you."
    against: "Once you are worn out, the hours, the people and the work all seem equally bad. You could retrain for years and meet the same hours somewhere else."
    close: "So work out exactly what is wrong. For a week, note each thing that drains you, and whether another employer would cure it."
  others:
    with: support
    why: "It is hard to know what work you want while wondering what people would say."
    for: "You have at least one ally who is more interested in you than in your job title."
    against: "Other people are used to you as you are. Some will call a change wasteful and some will call it marvellous, and you could spend all your thought on answering them."
    close: "So talk to your ally before anybody else. Explain what attracts you to other work, and ask them to save their opinion until you have finished."
  past:
    with: clarity
    why: "The time that you have already put in can make it hard to choose freely."
    for: "You can judge your abilities clearly, and see which would be useful in any trade."
    against: "Looking back, any change can feel like throwing it all away. It is easy to overlook the related careers where your experience would count."
    close: "Look clearly at your skills, and you will see how many you could take with you. List five things that you do well, without naming your profession, and see who else needs them."
  haste:
    with: warmth
    why: "In any change of career, it is easy to rush at the first way in."
    for: "You have real affection for a few things, and would happily do them unpaid."
    against: "After a bad week, it is tempting to jump at any course that promises a new profession in three months. The fee is due before the mood has passed."
    close: "So take your time, and start from what you care about. Give a few free evenings to one thing that you love, and see whether you love it as work."
