# What lies ahead at work, and whether the asker will succeed in their career. The field and the stage are not known.
slow: true
"yes": "The cards see your working life going from strength to strength."
almost: "Your career promises well, though the way up is not quite straight."
not-yet: "The next real step in your career is still some way off."
"no": "On its present course, your career may give you less than you want."
dated: "Your career may take a turn for the better {{ time }}."
early: "A first sign of progress in your career may come {{ time }}."
undated: "The cards can put no date on the next step in your career."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [delay, doubt]
      "yes": "You can make a go of this career, and the work you put in should pay off."
      lead: "Work looks set to pick up, as the things you are good at start to be noticed."
      dated: "Your efforts at work should begin to pay off {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It points to a skill that grows with use. Most careers are built by getting good at something useful and turning up to do it."
      against: "Against you was {{ card.nom }}, the wait to be noticed. It {{ deed }}, so the credit should start to come. People are usually good at a job for some time before anyone pays them accordingly."
      close: "Keep getting better at the work, and let more people see it. Pick the best thing you have done lately, paid or not, and show it to someone who is further along in the career you want."
  failed:
    - helps: [steadiness]
      hinders: [silence, others]
      almost: "You can make a go of this career, but it will take contacts as well as effort."
      not-yet: "Your career may take longer to pay off, because the right people do not know you yet."
      "no": "Hard work alone is unlikely to get you the career you want."
      lead: "Work may be slow to take off until more people know what you can do."
      dated: "Your hard work could start to pay off {{ time }}, as more people get to know you."
      undated: "There is no date for your break yet, because the right people have still to hear of you."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are willing to work, and would make the most of any chance you were given."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the people who hand out the chances, mostly to somebody they have already heard of. You can be very capable and still not be the name that comes to mind."
      close: "You can do the work, so the next job is to get known for it. Find somebody who has the career you want, and ask for twenty minutes on how they got there. Most are flattered, and they remember who asked."
    - helps: [openness]
      hinders: [doubt, means]
      almost: "You can make a living at the work you want, if you build up to it in stages."
      not-yet: "Your career is not ready to take off yet, but you can start laying the groundwork."
      "no": "The career you want may not pay the bills for now, so take it a step at a time."
      lead: "Work looks likely to stay much as it is until you have a definite next step."
      dated: "Your career could start to pay off {{ time }}, once you have a definite next step."
      undated: "There is no date for your career to take off until you have chosen the next step."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows that you want more from work than getting by. People with ambition keep learning after others have stopped."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the need to earn meanwhile. Bills come monthly and success does not, so the big plan keeps being put off for whatever pays now."
      close: "You need not choose between the career and the bills if you start small. Look up three real jobs of the kind you would like in a few years, see what they all ask for, and begin with whichever costs least to learn."
details:
  change:
    signs: ["career change, change careers|career, change of career, retrain*"]
    "yes": "The cards see a change of career going well for you."
    almost: "A new line of work looks within reach, by way of a step or two sideways."
    not-yet: "A change of career looks possible, but not just yet."
    "no": "The cards see no change of career coming by itself."
    note: "Changing direction seldom means starting from nothing, since more of your experience carries over than you would think."
    counsel: "Try the new line of work in a small way first, through a short course or a day alongside someone who does it."
    avoid: [out.steadiness, failed.delay]
  friend-leaving:
    signs: ["work bestie|friend|wife|husband is leaving, work bestie|friend left"]
    "yes": "Work looks likely to stay bearable without your friend, and to get better."
    almost: "Work will feel emptier for a while, and then it should settle."
    not-yet: "It may be a while before work feels right without your friend."
    "no": "Without your friend, this job may give you less than you want."
    note: "A good friend can be half of what makes a job, and their going shows you what the other half is worth."
    counsel: "Fix a regular date with your friend, and give the job three months on its own before you judge it."
    avoid: [out.steadiness, failed.past, failed.silence, failed.delay]
    whole:
      out:
        - helps: [openness, support]
          hinders: [past, doubt]
          "yes": "You will cope at work without your friend, and the job should become enjoyable again."
          lead: "Work will feel flat for a few weeks without your friend, and then other company should start to fill the gap."
          for: "For you is {{ card.nom }}, which {{ deed }}. You made a real friend out of someone you were simply put to work with, and you still have the knack. There may be colleagues you have never needed to get to know."
          against: "Against you was {{ card.nom }}, the dread of something ridiculous happening in a meeting and having nobody to look at. But it {{ deed }}, so the loneliest part should be short."
          close: "You can keep the old friendship and still find company at work. Put a date in the diary with your friend for passing on the gossip, and ask someone else along on your next break."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, strain]
          almost: "Work should stay bearable without your friend, though it will be less fun for a while."
          not-yet: "It will take some time before work feels right without your friend."
          "no": "Without your friend, this job may give you less than you want from it."
          lead: "Expect work to feel lonelier without your friend, and to show you how much you like the job itself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You made a real friend at work, and that does not get handed in with the door pass."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everything that good company made up for. The dull tasks and daft decisions were at least something to laugh about at lunch. On your own, they may just be dull and daft."
          close: "See your friend out of hours, and give the job a fair trial by itself. For a month, note what you still enjoy. That will show whether you need new company or a bigger change."
  abroad:
    signs: ["career|work|job ... abroad|overseas"]
    note: "A career in another country depends early on upon papers and contacts, and only later on talent."
    counsel: "Choose one country, and find out what it requires of someone in your line of work."
    avoid: [failed.strain, failed.past]
  degree:
    signs: ["degree"]
    note: "Most people end up working some way from what they studied, and find that it comes in useful in odd places."
    counsel: "Look up three people who took the same degree five years before you, and ask one how they got where they are."
    avoid: [failed.strain, failed.past]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, doubt]
          "yes": "Your degree should get you somewhere good, though perhaps not by the front door."
          lead: "Your degree is likely to pay off sideways, in a job that you have not heard of yet."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you learnt without noticing, such as how to get to grips with something hard and explain it by a deadline. Most decent jobs consist of that."
          against: "Against you was {{ card.nom }}, the idea that a subject should lead straight to a post with the same name. But it {{ deed }}. After a first proper job, hardly anybody asks what you studied or what you got."
          close: "The degree is a start, and it only has to get you on to the first rung. Look up ten people who took your subject five years ahead of you, and ask the most interesting one how it happened."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "Your degree should count for something, once you have a bit of experience to put beside it."
          not-yet: "Your degree has not been wasted, but it may be a while before it pays you back."
          "no": "The degree alone may not open the doors you were promised, though it is far from useless."
          lead: "Where your degree leads will depend on the first practical thing that you add to it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can stick at something difficult for years, and nobody can take that off your record."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the first rung, which asks for experience that you could only get by standing on it. Plenty of able graduates are stuck there, each one privately blaming their choice of subject."
          close: "You probably do not need a different degree, only something to show with this one. Pick a field, and do one small real piece of work in it that you could talk about at an interview."
  stuck:
    signs:
      - "stuck, dead end, get out of, going anywhere, future in this job, leading somewhere"
      - "same desk|job|role for ... years, in a rut, going nowhere, lead to anything|something better, how much longer ... job, treading water, plateau*, stagnat*, trapped in ... job, anything better out there, stalled"
    "yes": "The cards see you moving on to better things at work."
    almost: "You should move on from here, though the way is not quite straight."
    not-yet: "Your next move at work is still some way off."
    "no": "On its present course, this job may not take you where you want to go."
    note: "Feeling stuck is often a sign that you are ready for more."
    counsel: "Find an advert for the job that you would like next, and pick one thing on it that you could learn where you are."
    avoid: [failed.others]
    failed:
      delay:
        with: steadiness
        why: "A job that has stopped leading anywhere will seldom tell you so."
        for: "You keep turning up and doing it properly, and that record will travel with you."
        against: "It is easy to stay put when each week is bearable. You mean to look around once things are quieter, and another year goes by."
        close: "So give your future a little of the reliability that you give your employer. Set aside one hour a week for finding the next step."
      silence:
        with: support
        why: "There may be more of a way forward than anyone has thought to show you."
        for: "Somebody has started from a job like yours and moved on, and would be pleased to be asked how."
        against: "Silence is taken for contentment at work. If nobody knows that you want more, it suits everyone to leave you where you are useful."
        close: "So speak up, and ask for advice too. Tell your manager that you want more, and ask someone who has moved on how they did it."
      doubt:
        with: clarity
        why: "Feeling stuck can make you forget how much you have to take elsewhere."
        for: "You can see that you want more than this, and that is where every move begins."
        against: "Doubt shrinks your experience to a job title. Then every advert seems to be meant for somebody else, and you do not apply."
        close: "So describe what you really do. List the problems that you sort out in a week, and look for other jobs that are made of those."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, delay]
          "yes": "You will not be stuck in this job for ever, and it can lead to something better."
          lead: "The way on from this job is through what it has taught you, which is more than you think."
          for: "{{ card.nom }}, which {{ deed }}, stands for the skills you have stopped noticing. Handling difficult people and keeping a bad day running feel like nothing to you, and other employers pay for them."
          against: "Against you was {{ card.nom }}, the feeling that your job title is all anyone will ever see. It {{ deed }}, so you may soon feel less stuck. Boredom is often just what being ready for more feels like."
          close: "What you can already do should be enough to get you a step further. Find someone who used to have your job and has moved on, and ask them how they did it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, delay]
          almost: "You can get out of this rut at work, though the first step may be sideways."
          not-yet: "You may be in this job a while longer, but that is a long way from for ever."
          "no": "This job is unlikely to take you much further by itself, so the next move is yours to find."
          lead: "Treat this job as what pays the bills while you work out the next one."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know that you want more than this, and you could do the present work in your sleep."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the job uses up the energy you would need to leave it. You mean to look every evening, and then it is another year."
          close: "Wanting a better job will only get you one if it has a place in your week. Keep an hour on your day off to read three adverts you like, and note what they ask for that you could learn."
  too-old:
    signs: ["peaked, career over, too old, too late"]
    note: "Working lives are long, and have room for more fresh starts than anybody expects at the time."
    counsel: "Count the working years that you may still have, and pick one thing worth spending the next two of them on."
    avoid: [failed.strain]
  expected:
    signs: ["dad|mum|mom|parents want~|expect~"]
    note: "Somebody else's idea of success is a hard thing to reach, and not very satisfying when you get there."
    counsel: "Write your own definition of doing well in one sentence, and notice where it differs from the one you were handed."
    avoid: [failed.strain, failed.delay]
  become:
    names:
      a vet: "a vet"
      a doctor: "a doctor"
      a nurse: "a nurse"
      a lawyer: "a lawyer"
      a pilot: "a pilot"
      a teacher: "a teacher"
      a tattoo artist: "tattoo artist, tattoo apprentice"
      an actor: "an actor|actress"
      an artist: "an artist"
      a writer: "a writer"
      a chef: "a chef"
      a professional: "go pro"
      a voice actor: "voice actor|actress|acting, voiceover"
      a radio producer: "radio producer"
      a court stenographer: "stenographer"
      a puppeteer: "puppeteer"
      a French polisher: "french polisher"
      a singer: "singer"
      a musician: "musician"
      a rapper: "rapper"
      a DJ: "dj"
      a music producer: "music producer"
      a dancer: "dancer"
      a model: "as|be|become a model"
      a comedian: "comedian"
      an actress: "actress"
      a director: "as|be|become a film? director"
      a screenwriter: "screenwriter"
      a journalist: "journalist"
      a photographer: "photographer"
      an illustrator: "illustrator"
      an animator: "animator"
      a graphic designer: "graphic designer"
      a fashion designer: "fashion designer"
      an interior designer: "interior designer"
      an architect: "architect"
      an engineer: "engineer"
      a programmer: "programmer, software developer|engineer"
      a game developer: "game dev|developer|designer"
      a scientist: "scientist"
      a marine biologist: "marine biologist"
      an archaeologist: "archaeologist"
      an astronaut: "astronaut"
      a professor: "professor"
      a surgeon: "surgeon"
      a dentist: "dentist"
      a pharmacist: "pharmacist"
      a psychologist: "psychologist"
      a therapist: "therapist"
      a midwife: "midwife"
      a paramedic: "paramedic"
      a physio: "physio, physiotherapist"
      a firefighter: "firefighter"
      a police officer: "police officer"
      a detective: "detective"
      a barrister: "barrister"
      a solicitor: "solicitor"
      a judge: "as|be|become a judge"
      an accountant: "accountant"
      a diplomat: "diplomat"
      a politician: "politician"
      a translator: "translator"
      an estate agent: "estate agent"
      a realtor: "realtor"
      an electrician: "electrician"
      a plumber: "plumber"
      a carpenter: "carpenter"
      a mechanic: "mechanic"
      a welder: "welder"
      a farmer: "farmer"
      a florist: "florist"
      a baker: "baker"
      a barber: "barber"
      a hairdresser: "hairdresser"
      a makeup artist: "makeup artist"
      a nail technician: "nail tech*"
      a personal trainer: "personal trainer"
      a footballer: "footballer"
      a flight attendant: "flight attendant, cabin crew"
      a YouTuber: "youtuber"
      a streamer: "streamer"
      an influencer: "influencer"
      a freelancer: "freelancer"
      a potter: "potter"
      a librarian: "librarian"
      a social worker: "social worker"
      a zookeeper: "zookeeper"
    unless: ["i am a|an _"]
    "yes": "The cards can see you making it as {{ it }}."
    almost: "You could make it as {{ it }}, though the way is not quite straight."
    not-yet: "Making it as {{ it }} is still some way off."
    "no": "On your present course, making it as {{ it }} looks a hard climb."
    counsel: "Find someone who has made it as {{ it }}, and ask for an honest view of what you should work on next."
    avoid: [failed.doubt, failed.strain, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, delay]
          "yes": "You have a real chance of making it as {{ it }}, if you keep at it."
          lead: "Your way to succeeding as {{ it }} is a series of ordinary steps, each one within reach."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you want to be. That is a great help on the dull days of learning, which are where most people drop out."
          against: "Against you was {{ card.nom }}, the gap between you and those who have arrived. But it {{ deed }}. You are seeing them years in, and they have had time to forget how lost they were."
          close: "The distance looks less alarming once you only have to manage the next stage. Find someone who works as {{ it }}, and ask what they would do this year in your position."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, delay]
          almost: "You could make it as {{ it }}, though probably by a longer route than you have in mind."
          not-yet: "Making it as {{ it }} is still some way off, with more groundwork to come first."
          "no": "On your present course, making it as {{ it }} looks hard, so get advice on the route."
          lead: "Your future as {{ it }} depends on getting practical experience and a clear idea of the way up."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can name the work you want, and people find it much easier to help someone who can."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of picturing the job and skipping the years before it. Those are mostly training, applications and doing the bits nobody senior wants, and wishing hard does not shorten them."
          close: "You have the ambition, and it needs a plan with dates in it. Write down what it takes to get established as {{ it }}, tick what you already have, and ask someone in the field about the first gap."
  field:
    names:
      fashion: "in fashion"
      finance: "in finance"
      engineering: "in engineering"
      law: "in law"
      tech: "in tech"
      music: "in music"
      marketing: "in marketing"
      medicine: "in medicine"
      teaching: "in teaching"
      film: "in film"
      oceanography: "oceanography"
      audiology: "audiology"
      dry stone walling: "dry stone walling"
      market research: "market research"
      nursing: "nursing"
      dentistry: "dentistry"
      pharmacy: "pharmacy"
      psychology: "psychology"
      science: "in science"
      research: "in research"
      academia: "academia"
      architecture: "architecture"
      design: "in design"
      animation: "animation"
      photography: "photography"
      journalism: "journalism"
      publishing: "publishing"
      radio: "in radio"
      television: "in tv|television"
      theatre: "theatre, theater"
      comedy: "comedy"
      acting: "acting"
      advertising: "advertising"
      PR: "in pr, public relations"
      sales: "in sales"
      retail: "retail"
      hospitality: "hospitality"
      catering: "catering"
      banking: "banking"
      accounting: "accounting, accountancy"
      consulting: "consulting"
      insurance: "insurance"
      real estate: "real estate"
      recruitment: "recruitment"
      HR: "in hr"
      politics: "in politics"
      the civil service: "civil service"
      the army: "army"
      the navy: "navy"
      the police: "in the police"
      aviation: "aviation"
      logistics: "logistics"
      construction: "construction"
      farming: "farming"
      conservation: "conservation"
      social work: "social work"
      childcare: "childcare"
      cybersecurity: "cybersecurity, cyber security"
      data science: "data science"
      AI: "in ai"
      gaming: "in gaming|games"
      sport: "in sport|sports"
      beauty: "in beauty"
      tourism: "tourism"
      archaeology: "archaeology"
    "yes": "The cards see a future for you in {{ it }}."
    almost: "You can do well in {{ it }}, though the way up is not quite straight."
    not-yet: "Your real break in {{ it }} is still some way off."
    "no": "On your present course, {{ it }} may give you less than you want."
    counsel: "Write to one person who is a few years into a career in {{ it }}, and ask how they got their first chance."
    avoid: [failed.doubt, failed.strain]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          "yes": "There looks to be a future for you in {{ it }}, perhaps in a role you have not thought of yet."
          lead: "Your future in {{ it }} lies in getting known for doing one thing well."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a real interest in the work. That keeps you learning when nobody is making you, and over a few years it shows."
          against: "Against you was {{ card.nom }}, the talk about how hard the field is these days. But it {{ deed }}. Every trade says that its best years are over, and goes on needing good people."
          close: "You do not need the whole field to be easy, only to find your own corner of it. Ask someone a few years ahead of you in {{ it }} what they struggle to find people for."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, means]
          almost: "You can have a future in {{ it }}, though it may look different from the one you pictured."
          not-yet: "It is too early to tell how far you will go in {{ it }}, so keep building experience."
          "no": "On your present course, {{ it }} may give you less than you want from it."
          lead: "Your prospects in {{ it }} depend on finding where the paid work really is."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about this field and are willing to look at it squarely, and the skills it asks for are useful in more places than one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of aiming only at the jobs that everybody has heard of. Those have the longest queues, while most people make their living in roles that outsiders could not name."
          close: "Your interest will take you further if you aim it where people are hiring. Read ten current vacancies in {{ it }}, note what they keep asking for, and start on the piece that you lack."
  work-forecast:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          "yes": "The outlook at work is good, with the job getting easier and your part in it better noticed."
          lead: "Work looks set to run more smoothly, with a chance to take on something that interests you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being known as someone who gets things done. That sort of reputation builds without a sound, until your name comes up in a meeting you were not at."
          against: "Against you was {{ card.nom }}, the feeling of working all day just to stay level. But it {{ deed }}, so expect a little more room to look up."
          close: "As the pressure at work eases, you should get some say in what fills the gap. Decide which part of your job you would like more of, and mention it before you are handed something else."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, strain]
          almost: "Work should go well enough, though with a busy spell and a change of plan along the way."
          not-yet: "Work looks like more of the same for a while, with any improvement coming later."
          "no": "The coming stretch at work may be a demanding one, so be careful what you take on."
          lead: "Work looks busy ahead, with other people's shifting plans setting much of the pace."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know your job, and can tell what really matters in it from what is merely marked urgent."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for decisions made elsewhere. Somebody has a new idea or a late one, and by the time it reaches you it has turned into extra work with the same deadline."
          close: "You cannot stop the plans changing at work, but you need not absorb every change yourself. When the next extra task arrives, ask pleasantly which of the others should wait for it."
  living-from-craft:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, means]
          "yes": "You could make a living from your craft, building it up one paid job at a time."
          lead: "Your craft is likeliest to become a living through people who pay once and then recommend you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a skill that few people have. What feels ordinary to you, because you can do it, looks very different to somebody who cannot."
          against: "Against you was {{ card.nom }}, the idea that work you enjoy cannot be a proper job. But it {{ deed }}. That idea chiefly does its damage when you are asked your price."
          close: "The skill can earn, provided you charge for it like a trade. Keep your other income for now, work out an honest rate for your hours, and quote it to the next person who asks."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, ideal]
          almost: "Your craft could pay part of your living, with other work alongside it for a while."
          not-yet: "Your craft is not ready to pay the bills yet, though it could begin to earn."
          "no": "As things stand, do not count on your craft alone for a living."
          lead: "Whether your craft can be a living depends more on steady customers than on talent."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You like this work enough to want to do it all day, and that is how people get good."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the arithmetic. Rent comes monthly and commissions come when they please, and half of the job turns out to be finding the next job."
          close: "Loving the craft will keep you at it, but only the figures can make it a living. Work out how many paid jobs a month would cover your bills, and try for a quarter of that before giving anything up."
  held-back:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          "yes": "Your hard work looks set to pay off, once the right people know what you want for it."
          lead: "What has held your career back is probably that your work is relied on more than it is noticed."
          dated: "Your hard work should start to pay off {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a real record. Whatever has or has not been handed out so far, you have results to point to, and those do not go stale."
          against: "Against you was {{ card.nom }}, the belief that good work speaks for itself. Mostly it just stops anything going wrong, which nobody hears. But the card {{ deed }}, and you seem ready to do the speaking."
          close: "You have done the work, and what remains is to be seen to have done it. List three things that went well because of you, and take them to whoever decides, along with the role you want."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "Your turn at work should come, though it may be by a sideways step."
          not-yet: "Your hard work has not been wasted, but the reward for it is some way off."
          "no": "Working even harder is unlikely to move your career, since effort is not what is missing."
          lead: "What holds you back may be that you are so useful exactly where you are."
          dated: "It is slower than you deserve, but your career should move {{ time }}."
          undated: "There is no date for your step up until somebody senior is speaking for you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are capable and you keep going without much thanks, and that would be valued in more places than this one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's convenience. Moving you up would leave a hole, and chances tend to go to whoever gets mentioned in meetings that you are not in."
          close: "Your ability needs an ally more than it needs longer hours. Ask someone senior what exactly stands between you and the next level. If the answer is vague, look at what other places would offer."
  starting-out:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, ideal]
          "yes": "Your working life looks set for a good start, and one thing should lead to another."
          lead: "Expect a steep first year at work, and a day near the end of it when somebody asks you how it is done."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are at the stage where you learn fastest and may ask anything. People remember a beginner who turns up, listens and does not need telling twice."
          against: "Against you was {{ card.nom }}, the feeling that everybody else really knows the job and you have only read about it. They all began that way. It {{ deed }}, so confidence should follow the practice."
          close: "Being willing to learn will take you further than looking as if you know. Find somebody a few years ahead in your line of work, and ask what they wish they had been told."
      failed:
        - helps: [openness, support]
          hinders: [ideal, delay]
          almost: "Your career should get going, though from a humbler start than you had pictured."
          not-yet: "It may take a year or two for your working life to find its direction."
          "no": "Your first step at work may not be the one you hoped for, and it will not decide the rest."
          lead: "The start of your career is likely to be uneven, and to teach you more than it pays."
          for: "{{ card.nom }}, which {{ deed }}, is time. Nearly all of your working life is ahead, and whatever you learn at the start goes with you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the idea that you should be well on your way already. Other people announce their new jobs and keep quiet about the photocopying. Most careers only look planned afterwards."
          close: "Judge this first stretch by what you are learning, and give the rest time. Choose one skill to be properly good at in a year. Ask somebody you admire what their first job was, which is usually cheering."
  five-years:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, delay]
          "yes": "A few years from now you look likely to be further on at work, with more say in what you do."
          lead: "Some years from now, expect to be the one people consult, in a role that grew from a sideline."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is experience piling up. The thing that colleagues already bring to you, because you are oddly good at it, is the likeliest seed of your future job."
          against: "Against you was {{ card.nom }}, the feeling that you ought to see the whole route. But it {{ deed }}. Careers look planned only afterwards, and most turn on a conversation that nobody knew was important."
          close: "You can steer the next few years just by choosing what to get better at. Find someone who is where you would like to be by then, and ask what they were doing at your stage."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, ideal]
          almost: "In a few years you should be further on in your career, probably after one sideways move."
          not-yet: "The career you picture may take a few years longer than the date you have in mind."
          "no": "Without a deliberate change, your work in a few years may look much as it does today."
          lead: "Some years on, you are likely to be doing more of whatever you say yes to now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are looking ahead, and a few years is long enough to learn almost any trade or climb a rung or two."
          against: "The risk is {{ card.nom }}, which {{ deed }}. It is drift. No particular month ever seems the right one for a change, and being useful where you are can keep you there for a remarkably long time."
          close: "Pick the job you would like to have by then, so that the years have somewhere to go. Find an advert for it, underline what you lack, and start on one of those things this year."
  behind-peers:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, doubt]
          "yes": "Your career looks set to pick up, and you are not as far behind the others as you feel."
          lead: "Your career looks like a later bloomer, with a step up ahead that builds on what you already know."
          dated: "Your career should start catching up {{ time }}, by a route of your own."
          for: "For you is {{ card.nom }}, which {{ deed }}: experience that has not shown up in a job title yet. Careers tend to move in jumps, and the flat stretch before one looks exactly like being stuck."
          against: "Against you was {{ card.nom }}, the habit of measuring yourself against people who started when you did. You hear about their promotions and never about their Monday mornings. But it {{ deed }}, and the gap should bother you less."
          close: "A working life is long enough for the order to change several times. List what you can do now that you couldn't two years ago, and find a job advert that asks for it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, ideal]
          almost: "You can catch up in your career, though probably in a different line from the people you compare yourself with."
          not-yet: "Your career may take a while longer to take off, and being later than others does not mean missing out."
          "no": "You may not match the others step for step, but you can still have a career you are proud of."
          lead: "What comes next at work depends on choosing a goal of your own, whatever the others have reached."
          dated: "Your own step up at work looks likely {{ time }}, whoever got there sooner."
          undated: "There is no date yet for catching up, because you first need to choose where you want your career to go."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Feeling behind stings because you have ambition, and that is a useful thing to have with so many working years to go."
          against: "Against you is {{ card.nom }}, which {{ deed }}: comparison. It takes one person's salary and another's title, and makes up a rival whom nobody could beat. Meanwhile it tells you nothing about what to do next."
          close: "Your ambition will get further with a target of its own. Think whose actual working day you would want, among all those who seem ahead, and ask that person how they got started."
out:
  steadiness:
    with: delay
    why: "Your future at work rests on skills that grow with the years."
    for: "You keep at things until you are properly good at them, and people come to trust you with more as a result."
    against: "Any spell in which nothing seemed to move is passing, and effort is starting to lead somewhere."
    close: "So what you have been learning is about to come into use. Write down what you can do now that you could not two years ago, and add it to your CV."
  openness:
    with: ideal
    why: "Your best chance at work is likely to be one that you did not plan."
    for: "You are willing to take an interest in work outside your own patch, and that is where people discover what else you can do."
    against: "The notion of where you ought to be by now is loosening its grip, and other routes look respectable."
    close: "Without that timetable to keep, you can afford to follow your interest. When an unexpected piece of work is next mentioned, ask to hear more about it."
  support:
    with: doubt
    why: "Your next chance at work is likely to come from someone who believes in you."
    for: "You have people on your side who have seen what you can do, and they will remember it wherever they go."
    against: "Any doubts about being good enough are fading, and it is getting easier to believe the people who rate you."
    close: "So take their word for it, and aim a little higher. Write to one person who has encouraged you, and say what you are hoping for now."
failed:
  others:
    with: clarity
    why: "At work, choosing your own direction will take you further than keeping up with others."
    for: "You know which kinds of work leave you satisfied, and that is a better guide than any job title."
    against: "Somebody else is always further on, and their news always reaches you. Chasing them can take you a long way towards a job that you would dislike."
    close: "So measure your progress by what you know suits you, and their news will lose its sting. Describe a good working day three years from now, without mentioning rank."
  delay:
    with: steadiness
    why: "A slow stretch lies ahead at work, in which effort takes time to be rewarded."
    for: "You keep getting better at what you do, even when nobody is rewarding it, and skill of that kind accumulates."
    against: "The wait between openings can be long. It is easy to decide that trying makes no difference, and to be coasting when one appears."
    close: "Keep improving while you wait, and you will be ready when the chance comes. Pick one skill that your next step would require, and give it a regular hour each week."
  silence:
    with: support
    why: "How far you get at work depends on letting people know what you want."
    for: "There are people further on in your field who would enjoy helping, as somebody once helped them."
    against: "It can feel safer to keep your ambitions to yourself. Then, when a chance comes up, nobody has any reason to think of you."
    close: "So tell one of those people what you are hoping for. Ask for twenty minutes of advice, and begin with your real ambition."
  past:
    with: openness
    why: "What most limits your future at work may be an old idea of what you are good at."
    for: "You are still curious and still able to learn, so your abilities have moved on since that idea was formed."
    against: "An early setback or a careless remark can stay with you for years. It is easy to rule out whole kinds of work because of it."
    close: "Since you like learning, find out whether the old idea is still true. Try one small, unimportant task of a kind that you tend to avoid."
  doubt:
    with: openness
    why: "Your future at work depends on deciding which way to go."
    for: "You are interested in many things, and can find out more from a short taste of a job than from a year of wondering."
    against: "When you are unsure, choosing one path feels like losing all the others. You can go on comparing them for ever without learning anything new."
    close: "So follow your curiosity, and find out what one of those paths is really like. Ask someone whose work attracts you what they actually did last Tuesday."
  strain:
    with: warmth
    why: "The main risk to your future at work is being too tired to plan it."
    for: "There is some part of your job that you really care about, and it gives you energy."
    against: "When you are tired, you do whatever is nearest and most urgent. Years can be spent that way, busily, without your having chosen any of it."
    close: "Doing more of what you love would tire you less and show you where to aim. Notice which task you are sorry to stop this week, and look for more like it."
