# What the asker's calling is, or what to do with their life. They may be at school, mid-career or retired.
slow: true
"yes": "You are well on the way to finding what you are meant to do."
almost: "Your calling is close, though you may not recognise it at first."
not-yet: "Your calling is still taking shape."
"no": "The cards show no single calling for now, and leave several ways open."
dated: "Your direction in life should become clearer {{ time }}."
early: "A first clue to your calling may turn up {{ time }}."
undated: "No date shows yet for finding your calling."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [ideal]
      "yes": "You will find your calling, and you are probably closer to it than you feel."
      lead: "What you are meant to do is probably hiding in something you already enjoy."
      dated: "You should have a much better idea of your calling {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whatever makes you lose track of time, or keeps drawing you back without any reward. A calling usually starts as no more than that."
      against: "Against you was {{ card.nom }}, the wait for a great moment of certainty, which few people ever get. It {{ deed }}, and you seem readier to begin without one."
      close: "You will find your calling sooner by following an interest than by waiting to be sure. Think of the last three times you felt absorbed or useful, see what they have in common, and give that two hours next week."
  failed:
    - helps: [openness]
      hinders: [ideal, doubt]
      almost: "You are likely to find your calling, though more by trying things than by thinking."
      not-yet: "You have not found your calling yet, but people find theirs at every age."
      "no": "No single calling stands out for you at present, which leaves several good lives open."
      lead: "You may have more than one thing to do with your life, so start with whichever you would like to try."
      dated: "You should find your calling {{ time }}, after trying a thing or two."
      undated: "There is no date for finding your calling, because you have to try a few things first."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your wish to do something that matters. There is a lot of energy in that, and it only needs somewhere to go."
      against: "What stops you is {{ card.nom }}, which {{ deed }}. It stands for the sheer size of the question. If the answer has to justify a whole life, every real possibility looks too slight, and nothing gets started."
      close: "You do not need a purpose for your whole life, only something worth doing for the next three months. Pick a thing you can try for an afternoon, as a helper or a beginner, and see whether you want more."
    - helps: [clarity, support]
      hinders: [others, strain]
      almost: "You can find your calling, once you separate what you want from what is expected of you."
      not-yet: "It may take a while longer to work out what you really want to do with your life."
      "no": "Your calling is not clear just now, and nobody else can choose it for you."
      lead: "To find what you want from life, start by setting aside what other people would want for you."
      dated: "You should know what you want to do with your life {{ time }}."
      undated: "There is no date for finding your calling until you have had some room to think for yourself."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you can tell when something does not suit you. Knowing what leaves you cold is a real start."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people's plans, which always look so definite. It is easy to spend years chasing what would sound good, and wondering why you feel so little about it."
      close: "What suits you is a better guide to your calling than what impresses anybody else. Write down three times when you were happy in what you were doing, and circle any you would repeat if nobody ever heard about it."
details:
  after-caring:
    signs: ["not a carer|caregiver, no longer a? carer|caregiver|caring, was a|her|his carer|caregiver, kids|children do not need me, empty nest, kids|children have? left"]
    note: "After years shaped by somebody else's needs, it is natural not to know your own straight away."
    counsel: "Keep one of the hours that the caring used to fill, and try something different in it each week."
    avoid: [failed.others, failed.means, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "There is a purpose for you after all those years of caring, and this time it can include your own pleasure."
          lead: "After so long looking after others, this part of your life is for finding out what you enjoy."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know how to notice what a person needs and see that they get it. You have just had very little chance to try that on yourself."
          against: "Against you was {{ card.nom }}, the strangeness of days that nobody else's needs have planned. You may still catch yourself checking the clock. But it {{ deed }}, and those hours should slowly begin to feel like yours."
          close: "You have earned some of the care you gave, and a new purpose can grow from there. Think of something you used to say you would do if you ever had a free morning, and give it one."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, past]
          almost: "You will find a purpose beyond caring, though you may need a proper rest before you recognise it."
          not-yet: "It is too soon after all that caring to know what comes next, and you do not have to know yet."
          "no": "No single purpose is likely to replace the caring, but several smaller things can make a good life."
          lead: "After years of caring, your first task is to rest, and what comes next can be found slowly."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You gave years of patience and practical love, and you are still that person now that the routine has stopped."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the tiredness that had to wait. It often arrives with sadness, just when people are telling you to enjoy your freedom. If nothing appeals yet, that may be why."
          close: "Be as patient with yourself as you were in all those years of caring. Put a single regular outing in the week, a walk or a coffee with another former carer, and notice what you begin looking forward to."
  rejected:
    signs: ["rejected, not get in, failed my"]
    note: "A door shut on one attempt is no ruling on your life, and it is too heavy a thing to carry alone."
    counsel: "Tell one person about the rejection this week, and ask a teacher or adviser which routes are still open."
    avoid: [failed.ideal, failed.past, failed.strain]
  lost-dream:
    signs: ["not happening, wanted to be ... since, who i am without, dream is over, injury, gave up"]
    note: "Losing an old dream is a real loss, but whatever drew you to it is still yours to use elsewhere."
    counsel: "Write down the three things that first drew you to the old dream, and look for other work that has two."
    avoid: [failed.past, failed.strain, failed.ideal]
  retired:
    signs: ["retir*, no longer teach|work"]
    note: "The job has ended, but the part of you that was good at it has not."
    counsel: "Name the part of the job that you miss most, and find somewhere that needs it one morning a week."
    avoid: [failed.means, failed.strain, failed.others]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "You have a purpose beyond work, and retirement looks likely to bring you people who need what you know."
          lead: "Your purpose in retirement lies in passing on what you know, to people you choose, at hours that suit you."
          for: "For you is {{ card.nom }}, which {{ deed }}: all that a working life has taught you. The patience and the knack of sorting things out do not get handed in with the keys."
          against: "Against you was {{ card.nom }}, the habit of explaining who you are by naming your job. But it {{ deed }}, and “What do you do?” should become an easier question."
          close: "You can go on being useful without the job title. Think which part of your work you would have done for nothing, and offer a morning of it to a school, a charity or a neighbour. Keep the afternoon for yourself."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, delay]
          almost: "You should find your purpose in retirement, probably after a false start or two."
          not-yet: "It is too soon to know what your retirement is for. A working life takes time to wear off."
          "no": "No single calling is likely to replace your job, but several smaller things could fill retirement well."
          lead: "Start your retirement with somewhere to be each week, and let the sense of purpose grow from there."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. After years of work you know what you are good at, and also what you never wish to do again."
          against: "The hard part is {{ card.nom }}, which {{ deed }}: missing the routine. A job gives you company, a reason to get up and someone who notices if you are late. Without it, Monday looks very like Sunday."
          close: "Use what you know about yourself to rebuild the week, and leave the big question for later. Try a regular morning of volunteering or a class, somewhere you would be missed. If it is dull, you need not work any notice."
  parent:
    signs: ["packed lunches, just a mum|mom|dad, kids, children"]
    note: "Looking after everyone else is real work, and it is no disloyalty to want something with your own name on it."
    counsel: "Claim two hours a week that are of no use to anybody else, and notice what you want to do with them."
    avoid: [out.warmth, failed.means]
  restless:
    signs: ["perfectly good, is fine, run away, missing"]
    note: "The urge to run off is usually a wish for one missing thing, such as quiet, risk or being needed."
    counsel: "Describe the life that you would run away to, find the one thing in it that you lack, and try a weekend of that."
    avoid: [failed.past]
  advice:
    signs: ["advisor, adviser, quiz, parents want"]
    note: "A suggestion from outside is most useful for your own reaction to it."
    counsel: "Write down why that suggestion pleased or appalled you, since the reasons describe the work that you do want."
    avoid: [failed.strain]
  field:
    names:
      Teaching: "teaching, teacher"
      Nursing: "nursing, nurse"
      Medicine: "medicine, doctor"
      Law: "law, lawyer"
      Writing: "writing, writer"
      Music: "music, musician"
      Helping people: "helping people"
      Youth work: "youth work*"
      Social work: "social work*"
      Speech therapy: "speech therap*"
      Counselling: "counsellor, counselor, counselling, be a therapist"
      Psychology: "psycholog*"
      Midwifery: "midwife*"
      Care work: "care work*, carer"
      Working with animals: "with animals, be a vet"
      Working with children: "with children|kids"
      Art: "artist, is art"
      Acting: "actor, actress, is acting"
      Dance: "dancer, is dance|dancing"
      Photography: "photograph*"
      Design: "designer, is design"
      Fashion: "fashion"
      Film-making: "filmmak*, film making|maker"
      Cooking: "chef, cooking"
      Baking: "baker, baking"
      Farming: "farmer, farming"
      Gardening: "gardener, gardening, horticulture"
      Engineering: "engineer*"
      Science: "scientist, science"
      Research: "research*"
      Academia: "academia"
      Coding: "coding, programming, programmer"
      Architecture: "architect*"
      Journalism: "journalis*"
      Politics: "politics, politician"
      Ministry: "ministry, priest*, pastor, ordination"
      Coaching: "coach, coaching"
      Charity work: "charity, nonprofit"
      Conservation: "conservation"
      Carpentry: "carpent*"
      Being a celebrant: "celebrant"
      Running a business: "entrepreneur*, own business"
      Accountancy: "accountan*, accounting"
      Policing: "police, policing"
      Flying: "pilot"
      Hairdressing: "hairdress*"
    "yes": "{{ it }} does look like a good fit for you."
    almost: "{{ it }} looks close to your calling, though perhaps not in its usual form."
    not-yet: "It is too soon to say whether this is your calling."
    "no": "{{ it }} may be one of several things that would suit you."
    note: "A week spent beside someone who does it will tell you more than a year of wondering."
    counsel: "Find someone who does that work, and ask to see an ordinary day of it, dull parts included."
    avoid: [failed.past, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "{{ it }} does look like work that you could give yourself to and be glad of."
          lead: "{{ it }} keeps drawing you for a reason, and seeing it up close will show you how strong that is."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an interest that will not go away. Of all the jobs in the world, this is the one that you thought to ask about."
          against: "Against you was {{ card.nom }}, the notion that a true calling would leave no room for doubt. But it {{ deed }}. People who love their work still wonder about it, generally on Sunday evenings."
          close: "A steady pull is as much of a calling as most people get. {{ it }} deserves a closer look, so ask someone who does it about their worst day, and see whether you still want to."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, doubt]
          almost: "{{ it }} could suit you well, if you like the daily work as much as the idea."
          not-yet: "{{ it }} may be your calling, but it is too soon to tell without more experience of it."
          "no": "{{ it }} may be just one of several things that would suit you, so do not feel bound to it."
          lead: "{{ it }} points to something you care about, and time spent doing it will show whether it is the right form."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want work that means something to you, and you have a real candidate in mind."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the idea of being meant for one thing. That asks a lot of any job, since even a vocation is mostly ordinary days, with forms to fill in."
          close: "You need not prove that it is your destiny, only that you like the days. {{ it }} is best judged from inside, so get a taste of an ordinary week and note which hours go fastest."
  age:
    signs: ["too late, too old, ^ <number> and, i am <number>, at <number>"]
    note: "People find their line at every age, and what you have done so far is seldom wasted on it."
    counsel: "Leave your age out of it, and choose one thing that you would like to be two years better at."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, doubt]
          "yes": "You have time to find what you are meant to do, and you are closer to it than you feel."
          lead: "At your age or any other, what you are meant to do usually starts with something you already do unasked."
          for: "{{ card.nom }}, which {{ deed }}, stands for curiosity. There is probably a subject you read about when nobody makes you, or a job that people keep bringing to you because you enjoy it."
          against: "Against you was {{ card.nom }}, the idea that everybody your age has it worked out. But it {{ deed }}. Most of them fell into something and learnt to describe it as a plan."
          close: "What holds your interest is a better guide than how old you are. Write down the last three times you forgot to look at the clock, and find somebody who does one of those things for a living. Ask what their day is like."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, haste]
          almost: "You are likely to find your calling, though by trying things and later than you had planned."
          not-yet: "You may not know what you are meant to do for a while yet, and at your age that is allowed."
          "no": "The cards show no single calling for you now, and your age has not closed off the choice."
          lead: "You are more likely to find what you are meant to do by trying things than by any particular birthday."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are still asking, so you have not settled for something merely to have an answer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the belief that you should know by now. People feel that at sixteen and at sixty, and it makes every possibility look too slow to be worth starting."
          close: "You only have to choose what to try next, and the rest of your life can wait. Pick something that you are mildly curious about and give it a Saturday. Even disliking it will tell you more than another month of wondering."
  dull-job:
    signs: ["this job, emails, spreadsheets, my job, 9 to 5"]
    note: "A job can pay for your purpose without having to be it."
    counsel: "Let the job pay the bills for now, and give one evening a week to whatever you think about during it."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [strain, doubt]
          "yes": "There is more to you than this job, and you look likely to find where it belongs."
          lead: "Your purpose is likelier to be in what you do for love than in the job that pays for it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the part of you that the job does not use. Being bored is good evidence that it exists, and what you daydream about at three in the afternoon is a clue to what it wants."
          against: "Against you was {{ card.nom }}, the idea that you are whatever you do all day. But it {{ deed }}. Plenty of people have done the thing they are remembered for after work."
          close: "Let the job pay the bills while you find out what you care about. Think of the last time you felt really useful or absorbed, and give two hours this week to something like it."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, ideal]
          almost: "You can find a purpose beyond this job, though it will have to start in your spare hours."
          not-yet: "Your real purpose may take a while to show while the job uses so much of your energy."
          "no": "This job is unlikely to give you a sense of purpose, but it is no measure of what you are for."
          lead: "You were not made for this job in particular, and finding what matters more will take some trying things."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still want your days to mean something, and the routine has not talked you out of it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the peculiar tiredness that comes from dull work. It leaves you fit for nothing but the sofa, and then you take your lack of a passion for a lack in yourself."
          close: "Give your own interests some of your best time, before the job has had it. Keep one morning of your next day off for making, learning or helping with something, and notice whether you look at the clock."
  big:
    signs: ["anything|something big*|great*|more, destined"]
    note: "Most things that turn out big were started because they were interesting."
    counsel: "Start the smallest version of whatever interests you most, and let it find its own size."
    avoid: [failed.strain, failed.past]
  young:
    signs: ["grow up"]
    note: "Hardly anyone ends up doing what they first named, so you need only choose what to try next."
    counsel: "Ask three grown-ups how they came to do what they do, and notice which story you would like to be in."
    avoid: [failed.past, failed.strain, failed.means]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, doubt]
          "yes": "You are likely to find work that suits you, and you do not have to name it yet."
          lead: "What you end up being is likely to grow out of something you already enjoy without being told to."
          for: "For you is {{ card.nom }}, which {{ deed }}: your curiosity. Notice whether you are happiest making things, working things out or looking after people. That will still be true when half of today's job titles have gone."
          against: "Against you was {{ card.nom }}, the feeling that you should have a plan by now. But it {{ deed }}. People at school who announce a career have mostly just found an answer that stops adults asking."
          close: "You only have to choose what to try next, and your future can be built from there. Think of the last time you forgot to check your phone, and find someone who does something like that for a living."
      failed:
        - helps: [openness, support]
          hinders: [haste, others]
          almost: "You should find the right career, though probably after trying one or two others first."
          not-yet: "It is too early to know what you will be, and at your age that is normal."
          "no": "You are unlikely to settle your whole future now, and you do not need to."
          lead: "What you will be is still open, and trying things will tell you more than worrying about it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have time, and nearly every choice you make now can be changed. Most of the adults asking about your plans have changed theirs."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the pressure to pick before you have seen the choices. From a classroom you can see about a dozen jobs, and yours may be one you have never heard of."
          close: "Use these years to look around, and keep up the subjects you like best. Ask three adults what they wanted to be at your age, and how they got to what they do now."
  career:
    signs:
      - "career, job, line of work, field, profession"
      - "vocation, for a living, for work, occupation, kind of work, dream role, which trade|industry"
    note: "Job titles tell you little, so think about what you would like an ordinary working day to contain."
    open:
      any:
        out: "The cards name no job title, but they do show what to look for."
        failed: "The cards name no job title, and the right one may take some trying out."
    counsel: "List the tasks that make your time pass quickly, and ask someone in a job full of them what it is like."
    failed:
      ideal:
        with: openness
        why: "The cards lean towards varied work, where there is always something to learn."
        for: "You are curious, and pick things up quickly once they interest you."
        against: "The hope of one perfect career makes every real job look wrong, since each has its dull afternoons."
        close: "Let your curiosity shortlist three that are merely interesting. Talk to someone in each, and ask what they did yesterday."
      others:
        with: warmth
        why: "The cards lean towards work in which you can see whom you have helped."
        for: "You take trouble over people, and that is wanted in far more trades than the caring ones."
        against: "Other people's ideas of a good job run to titles and salaries. It is easy to choose what sounds well and be bored by it daily."
        close: "Start from the people you like being useful to. Find two jobs that serve them, and ask to watch one for a day."
      means:
        with: clarity
        why: "The cards lean towards work that rewards clear thinking, if you can find an affordable way in."
        for: "You like to understand a problem and put it in order."
        against: "Money and qualifications can seem to rule out a field before you have looked. The longest route is usually the only one that you have heard of."
        close: "Treat the way in as your first problem to solve. Pick one field, and find three people who entered it by different doors."
    whole:
      out:
        - helps: [clarity]
          hinders: [ideal, doubt]
          "yes": "There is a career that would suit you well, and you look close to finding it."
          lead: "The right career for you is the one that pays you for what you already like doing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for self-knowledge. You can already tell whether you prefer fixing, explaining, making or organising."
          against: "Against you was {{ card.nom }}, the hunt for the perfect job title. Titles say very little about what you would do all day. But the card {{ deed }}, so the choice should start to look simpler."
          close: "Start from what you enjoy, and worry later about what the job is called. Write down three tasks that you would happily do most days, and one that you would hate. Then read a few job adverts with only those in mind."
      failed:
        - helps: [support, openness]
          hinders: [doubt]
          almost: "You can find a career that fits, but you will need a closer look before choosing."
          not-yet: "It is too early to name your career, as you have more to find out first."
          "no": "No one career stands out as yours just now, and several might suit you equally well."
          lead: "The career that suits you is one you have probably not seen up close yet, so start asking around."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for people who love to be asked about their jobs. Twenty minutes with one of them will teach you more than any careers quiz."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for having to choose from outside. Most kinds of work are invisible until you are in them, so it is no wonder that you cannot feel sure."
          close: "You cannot try every job, but you can ask the people who do them. Pick a career that you are curious about, and ask someone in it what they like, what they dislike and who does well there."
  will-i-find-it:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [ideal, doubt]
          "yes": "You are going to find your thing, and it may be something that you have already brushed past."
          lead: "You will work out what you want by trying things, and noticing which ones you go back to."
          dated: "You should have a much better idea of what you want to do {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for mild curiosity, which is how nearly every passion begins. People get interested, then get a bit good, and only afterwards call it a calling."
          against: "Against you was {{ card.nom }}, the belief that everybody else was told theirs. Most of them fell into something and tidied up the story later. But it {{ deed }}, and you are feeling less behind."
          close: "You need only an interest to follow, and the certainty can come later. Think of the last time that you forgot to check your phone, and give that activity two more hours."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, doubt]
          almost: "You should find your thing, though it will grow on you slowly and after a false start or two."
          not-yet: "You have not met your calling yet, and there is more trying to do first."
          "no": "You are unlikely to work out what you want by thinking alone, but it can be found."
          lead: "Finding your thing is waiting on experience, more than on any flash of insight."
          dated: "What you want to do should start coming into focus {{ time }}."
          undated: "There is no date for finding your calling, since it depends on what you try next."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want your life to be about something, and you already know several things that it is not about."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for expecting to be sure at once. Hardly anything feels like a passion in the first month, when you are bad at it, so promising things get put down early."
          close: "Your wish for a direction is enough to start on, without being sure. Pick something that you are slightly curious about, give it six weeks, and judge it only then."
out:
  warmth:
    with: ideal
    why: "Your purpose may well lie in looking after something or someone that you care about."
    for: "You take trouble out of sheer affection. It comes so naturally that you may never have thought of it as a gift."
    against: "The belief that a purpose must be grand is fading, and being really useful to a few people is starting to look like plenty."
    close: "So start from the things that you already do out of kindness. Recall three times when you were warmly thanked, and see what they have in common."
  clarity:
    with: others
    why: "The right thing for you is what you would choose if nobody were watching."
    for: "You know your own mind better than you let on. When you are on your own, you have a fair idea of what you would like to do."
    against: "Other people's plans for you are coming to matter less, and it is all right to surprise them."
    close: "That leaves you free to take your own idea seriously. Write it down in plain words, and underneath put the smallest way of trying it out."
  openness:
    with: doubt
    why: "Your purpose may well combine several things that you enjoy."
    for: "You are curious about many things, and pick them up quickly. It may look like a lack of direction, but few other people have the same mixture."
    against: "The doubt about choosing correctly, once and for all, is easing. You can try something without promising to do it for life."
    close: "Since you need not get it right first time, try a combination. Put two of your interests side by side, and think of a weekend project that would need both."
failed:
  ideal:
    with: openness
    why: "You are more likely to find your direction by trying things than by waiting to feel certain."
    for: "You are curious about a good many things. Whatever you read about without being asked is your best clue."
    against: "It is tempting to wait for the perfect thing. Anything merely interesting then gets dropped before you can grow to love it."
    close: "So follow your curiosity, even if it does not feel like a calling yet. Take the subject that you drift back to most often, and spend three evenings actually doing it."
  others:
    with: clarity
    why: "It is hard to know what you want from life with other people's expectations in your ears."
    for: "You are honest about what you enjoy. You know which tasks make you lose track of time, and which you like only for the praise."
    against: "Other people all have ideas about what you should be. You could spend years on an ambition that was really somebody else's."
    close: "So ask yourself honestly which ambitions are your own. List them all, and cross out whatever would lose its appeal if you could tell nobody."
  doubt:
    with: steadiness
    why: "The fear of picking the wrong direction can keep anyone from picking one."
    for: "You have staying power. You get good at what you keep doing, and then you enjoy it more."
    against: "Doubt makes every other option look attractive as soon as you lean towards one. You go back to comparing, and none of them ever gets a fair trial."
    close: "So stick with one possibility for long enough to judge it. Try it for six weeks, an hour at a time, and save the comparing for the end."
  means:
    with: support
    why: "Practical worries can make it hard to choose what you would really love to do."
    for: "You have people to ask. Somewhere among their friends is a person who makes a living from something that you admire."
    against: "The cost of a new idea, and whether it would pay, can put you off at once. Without real figures it is easy to assume the worst."
    close: "Someone who has made it work can give you real figures in place of fears. Ask around for such a person, and find out how they began."
  strain:
    with: warmth
    why: "It is hard to find a direction when ordinary weeks take so much energy."
    for: "You care deeply. Certain people and causes move you even on a bad day, and they are a good clue to your calling."
    against: "Tiredness makes every possibility sound like more work. When all you want is to lie down, it is easy to conclude that nothing interests you."
    close: "So rest first, and then think about what you care for most. Take a proper day off, and afterwards write down whom you would most like to help."
  past:
    with: openness
    why: "What you are meant to do may be something that you ruled out long ago."
    for: "You are open to learning, and enjoy being a beginner. You need not choose only among things that you already know."
    against: "An old choice, or an old remark about what you were bad at, can come to seem final. It may have closed off things that would suit you well today."
    close: "Since you are ready to learn, give one of those things another chance. Recall something that you once dropped, and try a beginner's lesson."
