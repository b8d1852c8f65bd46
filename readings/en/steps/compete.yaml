# Whether to enter a race, contest or audition. The field, the level and the date are not known.
doing: "putting your name down"
"yes": "The cards are in favour of your entering."
almost: "It is worth entering, once you know what is required and can prepare."
not-yet: "Give yourself more preparation before you put your name down."
"no": "The cards lean towards passing this one over and choosing another to enter."
advice: "Count the weeks left, and what you could do in each."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt, others]
      "yes": "The cards say enter, and enjoy having a date to aim for."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the lift that an event gives you. Practice has more point when there is a day at the end of it."
      against: "Against you was {{ card.nom }}, the fear of being shown up by people who are better. It {{ deed }}. They will be far too busy with their own nerves to watch you."
      close: "You do not have to win for the day to be worth it. Read the rules, pick the level that suits, and set a goal of your own. Take part only if all concerned are fit and well on the day."
  failed:
    - helps: [openness, steadiness]
      hinders: [haste, strain]
      almost: "Enter, but first check that there is enough time to get ready."
      not-yet: "The cards would wait and enter a later event."
      "no": "The cards would sit this event out, and look for a gentler one."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your appetite for a challenge. That will keep, and there is always another date on the calendar."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of rushing the preparation. Entering takes two minutes, and it is easy to forget how much has to be done before the day."
      close: "You will enjoy competing much more when you feel ready. Ask somebody who has done this event what it really takes. Try an easy practice version, and see how that goes before you pay an entry fee."
details:
  bad-memory:
    signs: ["came last, froze, mortified, last time"]
    note: "You have already had the day that everybody dreads, and you are still interested, which says a good deal."
  election:
    names:
      head girl: "head girl"
      head boy: "head boy"
      the student council: "student council"
      president: "president"
      captain: "captain"
      prefect: "prefect"
      class rep: "class|course rep"
      treasurer: "treasurer"
      secretary: "for secretary"
      chair: "for chair|chairman|chairperson"
      vice president: "vice president"
      the committee: "for|on the committee"
      the parish council: "parish council"
      the town council: "town|city|local council"
      the school board: "school board"
      the PTA: "pta"
      school governor: "governor"
      union rep: "union rep"
      mayor: "for mayor"
      "the students' union": "student~ union"
      homecoming court: "homecoming court"
      house captain: "house captain"
    "yes": "The cards are in favour of standing for {{ it }}."
    almost: "It is worth standing for {{ it }}, once you know what you would promise."
    not-yet: "Get some backing before you stand for {{ it }}."
    "no": "The cards lean against standing for {{ it }} this time."
    note: "People tend to vote for whoever took the trouble to ask them what they wanted."
    counsel: "Ask five of the voters what they would change, and see whether their answers make you want to stand."
    avoid: [out.steadiness, out.support, failed.doubt, failed.haste, failed.means]
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, others]
          "yes": "Go for {{ it }}, because you have a better chance than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}: you actually want to do the job. People can tell, and they tend to back someone who has bothered to ask them what needs fixing."
          against: "{{ card.nom }} is the dread of putting your name up and losing in front of everyone you know. It {{ deed }}, so the nerves should pass. Most people will have forgotten the result in a week, and will only remember that you stood."
          close: "A few nervous days are worth it for a real shot at {{ it }}. Ask five people outside your own circle what they would change, and build your pitch on the answer you hear twice."
      failed:
        - helps: [openness, support]
          hinders: [others, strain]
          almost: "Go for {{ it }}, once you have found out who would back you beyond your own friends."
          not-yet: "Before you stand for {{ it }}, find out what the job really involves."
          "no": "Do not stand for {{ it }} just for the title; work out first what you would do with it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to step forward when most people would rather complain from the back."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people do the choosing, and most of them do not yet know what you would do for them. Winning has its price too, since the prize is largely meetings."
          close: "You will make a stronger candidate with one good idea and a clear view of the workload. Ask whoever did the job last how many hours it took. Then try your idea on a few people, and decide about {{ it }} before nominations close."
  audition:
    names:
      the musical: "musical"
      the play: "the|school play"
      the team: "team"
      the group: "group, choir, band"
      it: "audition*, try out"
      the choir: "choir"
      the orchestra: "orchestra"
      the band: "for the|a band"
      the pantomime: "panto*"
      the solo: "the|a solo"
      the lead: "the lead"
      the squad: "squad"
      cheerleading: "cheer, cheerleading"
      the dance team: "dance team|troupe|crew"
      varsity: "varsity"
      drama school: "drama school"
      the part: "for the|a part|role"
      the show: "audition* & show"
    "yes": "The cards are in favour of trying out for {{ it }}."
    almost: "It is worth trying out for {{ it }}, once you know what they want to see."
    not-yet: "Give yourself more preparation before you try out for {{ it }}."
    "no": "The cards lean towards passing this one over and trying out another time."
    note: "The people who are choosing want you to be good, since it would solve their problem."
    counsel: "Find out what you would have to prepare, and try it once in front of a friend this week."
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, others]
          "yes": "Try out for {{ it }}, because you have more to gain than to lose."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for keenness, which counts for a lot with the people choosing. They have places to fill, and are hoping that you will be good."
          against: "Against you was {{ card.nom }}, the fear of embarrassing yourself. But it {{ deed }}, and the nerves should pass once you begin. Everybody else there will be much too worried about their own turn to study yours."
          close: "A few nervous minutes are better than a season of wondering. Put your name down for {{ it }}, find out what you will be asked to do, and run through that in front of one friend."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, doubt]
          almost: "Try out for {{ it }}, once you have practised what they will ask for."
          not-yet: "Wait for the next chance to try out for {{ it }}, and use the time to practise."
          "no": "Do not try out for {{ it }} cold, because you would not show what you can do."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to take part, and wanting to is what gets people through the practice."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: too little preparation. You get only a few minutes, and nerves take away whatever you have not done fifty times."
          close: "Your enthusiasm will show better with some practice behind it. Go and watch a session, and ask someone who is already involved which two things you should work on first."
  race:
    names:
      the half marathon: "half marathon"
      the marathon: "marathon"
      the triathlon: "triathlon"
      the race: "race, 10 k"
      the Tough Mudder: "tough mudder"
      the Ironman: "ironman"
      the 10K: "10k, 10 k"
      the 5K: "5k, 5 k"
      the fun run: "fun run"
      the ultra: "ultra, ultramarathon"
      the Spartan race: "spartan"
      Hyrox: "hyrox"
      the sportive: "sportive"
      the duathlon: "duathlon"
      the trail race: "trail race|run"
      the Great North Run: "great north run"
      the open-water swim: "open water"
      the obstacle race: "obstacle"
      the endurance ride: "endurance ride"
      the regatta: "regatta"
      the relay: "relay"
      the powerlifting meet: "powerlifting"
    "yes": "The cards are in favour of entering {{ it }}."
    almost: "It is worth entering {{ it }}, provided that you have time to train."
    not-yet: "Give yourself more training before you enter {{ it }}."
    "no": "The cards lean towards leaving {{ it }} for another time."
    note: "Most of the field will be there just to finish, and they get the loudest cheers."
    counsel: "Find a beginner's training plan for {{ it }}, count back from the date, and try the first week before you pay."
    avoid: [out.steadiness, failed.others]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "Sign up for {{ it }}, and give yourself plenty of weeks to train."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what a date in the diary does. It gets you out of the door on wet evenings, and those evenings are what get you round."
          against: "Against you was {{ card.nom }}, the thought of the whole distance at once. But it {{ deed }}, and the doubt should shrink as you train. Much of the field is there just to finish, and gets the loudest cheers."
          close: "You do not need to be ready for {{ it }} today, only ready to start training. Find a plan for your level, check that it fits before race day, and do the first easy session."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, strain]
          almost: "Sign up for {{ it }}, once you have checked that there is time to train properly."
          not-yet: "Wait to enter {{ it }} until you have a few steady weeks of training behind you."
          "no": "Do not enter {{ it }} on enthusiasm alone, when a shorter event might suit you better."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want a challenge, and that appetite will keep until you are fit for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the training. Entering takes two minutes on the sofa, and preparing takes most of your weekends. Legs do not respond well to cramming."
          close: "You will enjoy {{ it }} far more if you build up to it gently. Follow the first three weeks of a training plan before paying anything, and see how your body and your diary take it."
  contest:
    names:
      the talent show: "talent show"
      the bake-off: "bake off"
      the village show: "village show"
      the art competition: "art"
      the writing contest: "writing"
      the tournament: "tournament"
      the hackathon: "hackathon"
      the dressage test: "dressage"
      the hunter trials: "hunter trials"
      the gymkhana: "gymkhana"
      the horse show: "horse show"
      the dog show: "dog show"
      the flower show: "flower show"
      the county show: "county show"
      the scarecrow festival: "scarecrow"
      the poetry competition: "poetry competition|contest|prize|slam"
      the short story competition: "short story"
      the photography competition: "photo|photography competition|contest"
      the singing competition: "singing competition|contest"
      the dance competition: "dance competition|contest|comp"
      the science fair: "science fair"
      the spelling bee: "spelling bee"
      the olympiad: "olympiad"
      the pageant: "pageant"
      the battle of the bands: "battle of the bands"
      the costume contest: "costume contest|competition"
      the cook-off: "cook off"
      the pub quiz: "pub quiz"
      the game jam: "game jam"
      the debating competition: "debate|debating"
      the championship: "championship~"
      the gurning contest: "gurning"
      the eisteddfod: "eisteddfod"
    "yes": "The cards are in favour of entering {{ it }}."
    almost: "It is worth entering {{ it }}, once you know what is required."
    not-yet: "Give yourself more preparation before you enter {{ it }}."
    "no": "The cards lean towards leaving {{ it }} for another time."
    counsel: "Look up the closing date for {{ it }}, and make a trial entry for a friend to judge."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Enter {{ it }}, because you are likely to have a good time and do yourself credit."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fun you already get out of this. Having a date to aim at will bring you on more in a few weeks than months of pottering."
          against: "Against you was {{ card.nom }}, the idea that everybody else will be frighteningly good. It {{ deed }}, so do not be put off. The field is made up of people who also wondered whether to enter."
          close: "You do not have to win {{ it }} to be glad that you had a go. Put your name down, read the rules twice, and choose something that you can already do well."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, haste]
          almost: "Enter {{ it }}, once you have had a full trial run that went well."
          not-yet: "Give yourself more practice, and enter {{ it }} next time round."
          "no": "The cards would skip {{ it }} if being judged would spoil the fun for you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have something that you enjoy and are getting good at, and it does not need a rosette to be worth doing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what a deadline and a panel do to a pleasure. Things that go perfectly when nobody is looking have a way of sinking on the day."
          close: "Find out how you like the pressure before you commit to {{ it }}. Do the whole thing once, against the clock, for two honest friends, and see whether you want to do it again."
  horse:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "Put the entry in, provided your animal is fit and well, and treat it as a day out for you both."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the partnership. You know each other's ways by now, and some things can only be learnt by doing them somewhere else with people watching."
          against: "Against you was {{ card.nom }}, the fear of being shown up. But it {{ deed }}. Everyone there has at some time been made a fool of by an animal, and most will tell you about it."
          close: "If you both come home happy, the day has been worth the entry. Choose a class a little easier than what you manage at home, and arrive early enough for a good look round."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, strain]
          almost: "Enter, but have a practice outing first to see how your animal takes it."
          not-yet: "Wait for a later event, when your animal has had more time to get ready."
          "no": "Do not enter this one just because the date suits you, unless it suits your animal too."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are asking on behalf of a partner who cannot read the schedule, and that is the mark of a good handler."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of asking too much too soon. What goes beautifully at home can vanish among loudspeakers and strangers, and an animal remembers one bad day for a long time."
          close: "There will be other events, and your animal's confidence is worth more than any rosette. Try a quiet session somewhere unfamiliar, and ask your trainer, or your vet if anything seems off, before you send the entry."
  tournament:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          "yes": "Put your name down and compete, since you will learn more in that day than in months of practice."
          for: "For you is {{ card.nom }}, which {{ deed }}: the training that you have already put in. Strangers who do not know your habits will show you how much of it is really yours."
          against: "Against you was {{ card.nom }}, the wish to wait until you are ready. Nobody in the queue to sign in feels ready. It {{ deed }}, and losing in public is over much faster than people imagine."
          close: "You have practised enough to get something out of it, whatever the score. Ask a coach or clubmate which division suits you, and set yourself one aim that does not depend on winning."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, haste]
          almost: "Enter, once somebody who knows your level agrees that it is the right event for you."
          not-yet: "Give yourself a proper stretch of training, and aim for the next competition."
          "no": "Do not sign up to compete on impulse, or while you are run down."
          for: "{{ card.nom }}, which {{ deed }}, is your appetite to test yourself. It shows that the practice is taking hold, and it will still be there next season."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Competition asks more than training does, with hours of waiting and then everything at once. Going in tired or in the wrong class teaches you little, and can put you off."
          close: "Choose your event with the same care that you give to practice. Try a session under competition rules, and ask a coach for a frank opinion. You could also go along to watch, and see the standard for yourself."
out:
  steadiness:
    with: doubt
    why: "The practice that you have put in deserves to be seen."
    for: "You have built your skill steadily, by repetition, and it will hold up even when you are nervous."
    against: "Your doubts about being good enough are fading. Finding out is, after all, what the day is for."
    close: "So show yourself what the practice has built. Do one full trial under the real conditions, and read the entry form afterwards."
  openness:
    with: ideal
    why: "You would gain something from taking part, wherever you were placed."
    for: "You are open to the whole experience, the waiting about and the people as well as your own turn."
    against: "The need to be flawless is relaxing. You can imagine making a mistake, carrying on, and still being glad that you came."
    close: "If you can enjoy it without being perfect, you have little to lose. Look up an account by someone who entered before, and note the closing date."
  support:
    with: others
    why: "You would have people behind you on the day."
    for: "Your friends want you to do well, and will think the same of you whatever the result."
    against: "The other entrants are starting to look less frightening. They are probably just as nervous about you."
    close: "One supporter will matter more on the day than all those rivals. Tell someone that you are thinking of entering, and ask them to help you practise."
failed:
  doubt:
    with: support
    why: "It is hard to judge for yourself whether you are ready."
    for: "There is someone who could help you judge, a teacher or an old hand who knows the standard and wishes you well."
    against: "Doubt comes and goes: after a good practice you feel that you could win, and after a bad one you want to give up. Neither feeling is reliable."
    close: "So get an opinion that does not change daily. Show that person what you can do now, and ask whether this is the right level."
  others:
    with: clarity
    why: "It is easy to think more about your rivals than about your own performance."
    for: "You know your own standard, and can say precisely what would be a good result for you."
    against: "You have no say in who else turns up or how they do. Studying their best moments takes time from your practice, and makes anything but beating them look pointless."
    close: "So judge yourself by your own standard, whoever else is there. Write down what you would be proud of, and ask whether that alone is worth entering for."
  haste:
    with: steadiness
    why: "It takes five minutes to sign up, and a good deal longer to be ready."
    for: "You can practise steadily, and you improve in the reliable way that holds up under nerves."
    against: "In the first excitement, the date looks comfortably far off. Then the preparation gets crammed into the last few days, and you arrive tired."
    close: "Check that there is time to prepare at your own steady pace. Count the practice sessions that really fit before the day, and see where they would bring you."
  ideal:
    with: openness
    why: "You may feel that it is only worth taking part if you do brilliantly."
    for: "You are curious, and there is a great deal to find out on such a day that has nothing to do with the result."
    against: "If only a triumph will do, you can never be quite ready. Every ordinary mistake in practice becomes a reason to wait for another year."
    close: "Think about what would interest you there, even if you came last. List three things that you could learn, and see whether they tempt you."
  strain:
    with: clarity
    why: "The preparation would have to fit into weeks that may already be full."
    for: "You are honest about your limits, and know how much you can take on before you stop enjoying any of it."
    against: "The strain would tell, with practice cutting into your rest and nerves on top. Something that you love could turn into another obligation."
    close: "So be honest about where the hours would come from. Name what you would drop until the day, and try one week without it."
  means:
    with: steadiness
    why: "The rules and arrangements could trip you up before you even begin."
    for: "You are thorough, and used to going over a thing until it is right. That works on small print too."
    against: "The practical details are easy to miss: a closing date, a category, perhaps a fee. People prepare for months and are turned away over a line that they did not read."
    close: "So be as thorough with the rules as you are with your practice. Read them to the end, and note every date and cost."
