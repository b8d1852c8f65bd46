# Whether the asker will pass the driving test. It may be a first attempt or a later one, booked or not, at any age.
"yes": "You look set to pass your driving test."
almost: "A pass is within reach, with one driving habit to watch."
not-yet: "Your driving licence looks a little further off than you would like."
"no": "As things stand, the driving test may take another attempt."
dated: "You may pass your driving test {{ time }}."
early: "Your driving may take a step forward {{ time }}."
undated: "The cards can put no date on your driving licence."
open:
  what-ahead:
    out: "Your driving test looks likely to go well."
    failed: "Your driving test may be a close thing, so the practice still counts."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt, haste]
      "yes": "You look set to pass your driving test, with no more than a minor fault or two."
      lead: "Expect a nervous first few minutes of your driving test, and then a steady drive."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all your practice. Your hands and feet know what to do, even when your stomach is in knots."
      against: "Against you was {{ card.nom }}, the feeling of being watched by someone with a clipboard. It {{ deed }}, so the nerves should settle once you are moving."
      close: "The examiner only wants a safe, ordinary drive, and you can do one of those. Ask your instructor for a mock test with no chatting. If you make a slip on the day, keep driving properly, because it may count for less than you think."
  failed:
    - helps: [steadiness, support]
      hinders: [haste, doubt]
      almost: "You could pass your driving test, as long as nerves do not make you rush."
      not-yet: "You may need a bit more practice before you pass your driving test."
      "no": "The driving test may take another go, which happens to plenty of good drivers."
      lead: "You should drive well for most of the test, and one tricky moment is likely to decide it."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says that most of your driving is sound, and that every hour at the wheel stays with you."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of hurrying. With a car waiting behind you at a junction, it is tempting to go before you have had a proper look."
      close: "You drive well when you give yourself time, so let the car behind wait. Ask your instructor which single thing would be likeliest to fail you. Spend a whole lesson on that, until it bores you."
details:
  written:
    signs:
      - "theory, hazard perception, permit test, written test, knowledge test"
      - "learners test, learners permit, learner permit, g1, knowledge exam, written exam, dmv written, highway code"
    "yes": "You look set to pass your theory test."
    almost: "A pass in the theory is within reach, with one weak topic to watch."
    not-yet: "The theory test looks to need a little more study."
    "no": "As things stand, the theory test may take another attempt."
    note: "Practice papers predict it very well, so you can know a good deal before you go in."
    counsel: "Do one full mock of the theory test today, and go back over only what you got wrong."
    avoid: [failed.others, failed.past, failed.haste, out.clarity, out.steadiness]
    failed:
      haste:
        with: steadiness
        why: "More marks are lost to hurry than to ignorance."
        for: "You can take things one at a time, and the test allows long enough for that."
        against: "In a rush, it is easy to miss a “not” in the question, or to click at everything in a hazard clip."
        close: "Use all the time that you are given. In your next mock, read each question twice, and click only when you would really slow down."
      means:
        with: clarity
        why: "Some of the theory simply has to be learnt."
        for: "Common sense will get you a good many of the answers."
        against: "The gaps are in what cannot be worked out, such as stopping distances and the rarer signs. A few of those decide a close result."
        close: "Save your study for where sense will not help. Do one full mock, and learn only what you got wrong."
      doubt:
        with: support
        why: "It is hard to feel ready until you have seen yourself pass a few mocks."
        for: "Anyone with a spare ten minutes can quiz you, and drivers enjoy finding out what they have forgotten."
        against: "Doubt makes two answers look right, and tempts you to change a good one at the last moment."
        close: "Let somebody test you aloud until the answers come readily. On the day, change one only if you can say why."
    unless: ["passed my|the theory|written|permit|knowledge, theory is? done|passed"]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, doubt]
          "yes": "You look set to pass your theory test, so long as you read each question twice."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for common sense, which covers more of the test than you would think. When in doubt, the most boring, careful answer is usually the right one."
          against: "Against you was {{ card.nom }}, the jumpiness that makes people click before they have properly looked. It {{ deed }}, so you should be steadier on the day than in practice."
          close: "The theory test rewards care more than cleverness. Do one full mock beforehand, go over only what you got wrong, and give stopping distances a last look, since nobody can guess those."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          almost: "You could pass your theory test, but it may come down to a mark or two."
          not-yet: "You may need more practice before you pass the theory test."
          "no": "Unless you are passing the mocks, do not count on passing the theory test this time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. This is a test with no secrets, and the practice versions will show you exactly where you stand."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the one section that you like least. It is pleasant to keep practising what you already get right, and the marks go on leaking from the same place."
          close: "The quickest way to pass your theory is to work on the part you have been avoiding. Take a timed mock today, find your lowest score, and spend whatever time you have on that alone."
  theory:
    signs: ["theory, hazard perception, learners, permit test, written test, knowledge test, g 1"]
    "yes": "You look set to pass this stage on the way to your licence."
    almost: "A pass at this stage is within reach, with one weak section to watch."
    not-yet: "This stage may need a little more study first."
    "no": "As things stand, this stage may take another attempt."
    note: "Practice papers predict it very well, and once it is behind you the rest is done at the wheel."
    counsel: "Do one full practice paper today, and go back over only the questions that you got wrong."
    avoid: [failed.others, failed.past, failed.haste, out.clarity, out.steadiness]
  again:
    signs:
      - "second|third|fourth|fifth|sixth time|go|attempt|try, <number> nd|rd|th time|go|attempt|try|driving|test, again, failed, finally, retake, resit"
      - "third times the charm, third time lucky, failed once|twice|before|last, failed ... times, after ... fails, retest, retake, resit, keep failing, 2nd|3rd|4th|5th time|go|attempt|try, this time"
    "yes": "This looks like the attempt that gets you your licence."
    almost: "This attempt could well be the one, with one habit to watch."
    not-yet: "Your licence may be a little further off, but each attempt brings it nearer."
    "no": "It may take one more attempt, and plenty of good drivers needed several."
    note: "The examiner marks only the drive in front of them, and the licence will not say how many it took."
    counsel: "Take your last test report to your next lesson, and practise just those faults until they bore you."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "This looks like the time you pass your driving test."
          lead: "This driving test should go better than the last, because so little about it can surprise you now."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for experience, dearly bought. You know the waiting room, the clipboard and the silence, and you have had more practice than most people who pass."
          against: "Against you was {{ card.nom }}, the memory of the moment when it went wrong before. It {{ deed }}, so it should stay out of the car. The examiner marks only the drive in front of them."
          close: "Your licence will not say how many goes it took. Practise whatever caught you out until it bores you, and if you slip on the day, keep driving, because it may only be a minor."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, past]
          almost: "You could pass your driving test this time, if one early slip does not rattle you."
          not-yet: "It may take one more go to pass, as it has for plenty of good drivers."
          "no": "The cards cannot promise a pass this time, with nerves playing as big a part as they do."
          lead: "This driving test looks close, and more about your nerves than your driving."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You keep coming back, and every attempt has put more hours of driving behind you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the weight of the earlier tries. Each one makes the next matter more, until you are so busy wondering whether you have already failed that you miss a mirror."
          close: "You need practice at being tested as much as at driving. Ask for a mock test with an instructor you do not know, and tell as few people as possible about the real date."
  parking:
    signs: ["park, parking, revers*, manoeuvre~, maneuver~"]
    note: "In parking you are usually allowed to correct yourself, and looking all round counts for more than neatness."
    counsel: "Practise the parking in three different streets, going slowly enough to stop and put it right."
    avoid: [failed.others]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, ideal]
          "yes": "You look likely to pass, with parking that is nothing to frame but quite good enough."
          lead: "The parking should be two slow minutes of your test, and over before you have had time to panic."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for going at a crawl. At that speed you can see a mistake coming, and you are usually allowed to pull forward and put it right."
          against: "Against you was {{ card.nom }}, the belief that it has to go in perfectly in one sweep. Look along any street and see how the qualified manage. The card {{ deed }}, and the dread should shrink."
          close: "The examiner wants safe parking much more than pretty parking. In your next practice, go in crooked on purpose and correct it, looking all round each time, until fixing it feels like part of the job."
      failed:
        - helps: [steadiness, openness]
          hinders: [haste, doubt]
          almost: "You could well pass, though the parking may take a second go and a deep breath."
          not-yet: "Your parking needs a little more practice before you can rely on it in the test."
          "no": "The parking could trip you up as things stand, but it is the easiest part to practise."
          lead: "How the parking goes will depend on your speed and your looking, more than on your aim."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your weak spot, and it is one that takes a couple of minutes and stays still while you work on it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: wanting it over with. You go too fast, stare at the kerb and forget to look round, and then spend the next mile thinking about it when you should be driving."
          close: "You can make the parking safe by making it very slow. Ask your instructor for fixed reference points and repeat it ten times somewhere quiet. On the day, assume that you are still passing."
  junctions:
    signs: ["roundabout~, junction~, hill start~, stall*, clutch"]
    note: "Having one known weak spot is useful, because it tells you what the next lesson is for."
    counsel: "Give one whole lesson to that weak spot, including how to recover calmly when it goes wrong."
  weather:
    signs: ["snow, rain, ice, fog, dark"]
    note: "In bad weather an examiner wants to see you slow down, so caution is on your side."
    counsel: "Get one lesson in similar weather if you can, and check on the morning that the test is still on."
    avoid: [failed.past]
  examiner:
    signs: ["examiner"]
    note: "Examiners are quiet because they are meant to be, so do not read anything into the face."
    counsel: "If you miss something that the examiner says, simply ask to hear it again, since that costs no marks."
    avoid: [failed.past, failed.others]
  nerves:
    signs: ["nerves, nervous, anxious, anxiety, terrified, panic*, scared"]
    note: "Nearly everyone who passes was nervous, and shaking hands are not marked."
    counsel: "Tell the examiner that you are nervous, and take one slow breath each time that you are asked to pull over."
    avoid: [failed.others]
  older:
    signs: ["age of, at|am 35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65, my age"]
    note: "A later learner brings years of watching the road, and a care that examiners like."
    counsel: "Ask for a mock test with a different instructor, and let that tell you how ready you are, whatever your age."
  instructor:
    signs: ["instructor says|said|thinks & ready"]
    unless: ["says|said|thinks i am not"]
    note: "Instructors do not say that lightly, since their own record rides on it."
    counsel: "Ask your instructor for the one thing to remember on the day, and take their word for the rest."
  heavy:
    signs: ["cdl, hgv, lgv, truck, lorry, bus"]
    note: "With a big vehicle, the routine checks carry as much weight as the driving."
    counsel: "Say your checks aloud in the same order on every drive, and keep watching where the back of the vehicle goes."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          "yes": "You look set to pass your test and get that big-vehicle licence."
          lead: "The test should go well if you drive it like a working day, slowly and by the routine."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for method. With something that size the examiner is looking for a safe, boring professional, and checks and mirrors can be learnt until they are automatic."
          against: "Against you was {{ card.nom }}, the awareness of all that length behind you, and of the cars queuing beyond it. But it {{ deed }}. They can wait, and you will not be marked on their feelings."
          close: "Your routine will get you through as long as you let nobody hurry it. Say your checks aloud in the same order every time, and at each turn watch the back wheels round in the mirror."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          almost: "You could pass your big-vehicle test, but the checks or the reversing will make it close."
          not-yet: "That licence looks a few more hours in the cab away."
          "no": "You may not get the licence at this attempt, as is true of many who now drive for a living."
          lead: "Your test is likely to turn on the routine checks as much as on the driving."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are taking the vehicle seriously, and that respect is the first thing that an examiner wants to see."
          against: "Against you is {{ card.nom }}, which {{ deed }}: car habits. Under pressure you turn in where you always have, or skip a step that you know perfectly well, and a long vehicle passes the news to the kerb."
          close: "Put your seriousness into the dull parts of the test, because that is where passes are lost. Ask your instructor which single fault would fail you today, and drill the checks until you can recite them in the bath."
  first:
    signs: ["first go|time|try|attempt"]
    note: "Passing first time is pleasant, but the licence is exactly the same either way."
    counsel: "Drive to the test centre once beforehand, so that less of your first attempt is new."
    avoid: [failed.past]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, ideal]
          "yes": "You have a good chance of passing your driving test first time."
          lead: "Your first driving test should feel shaky for five minutes, and then much like a lesson."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all the practice that has gone into your hands and feet. They will go on checking mirrors and finding the brake while the rest of you is nervous."
          against: "Against you was {{ card.nom }}, never having done this before, and imagining that it must be flawless. It {{ deed }}. The examiner is hoping for a safe, dull drive, and allows for small slips."
          close: "Your ordinary driving should be enough for a first-time pass. Do a full mock test with somebody silent beside you, and practise carrying on calmly after a mistake."
      failed:
        - helps: [steadiness, support]
          hinders: [ideal, haste]
          almost: "You could pass your driving test first time, though it may be close."
          not-yet: "A first-time pass may need a few more hours of driving practice."
          "no": "Your driving test may take more than one go, as it does for many good drivers."
          lead: "Your first driving test is likely to turn on how you recover from a small mistake."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Every hour at the wheel stays with you, and none of it is cancelled by what happens on a single morning."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the words “first time”. They turn one test into two, and make a small slip feel like disaster. People then hurry the next junction while still thinking about the last."
          close: "Aim to drive safely, and let the number of attempts look after itself, since the licence does not mention it. Ask whoever teaches you what would be likeliest to fail you today, and spend your next lesson on that."
  soon:
    signs:
      - "tomorrow, today, monday, tuesday, wednesday, thursday, friday, this|next week"
      - "tmrw, tmr, this morning|afternoon, in the morning, saturday, sunday, in an hour, in two|three|2|3 days|hours"
    note: "With the test so near, a good night's sleep will do as much as any last-minute cramming."
    counsel: "Put your licence by the door the night before, and arrange a short warm-up drive on the day."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "You look set to pass your driving test, and to be able to say so very soon."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all your hours at the wheel. The examiner wants only a safe, boring drive, and you have done plenty of those."
          against: "Against you was {{ card.nom }}, the moment when you make a slip and decide that you have failed. But it {{ deed }}. Lots of people are told that they have passed after twenty minutes of being sure they had not."
          close: "You can already drive, so the job now is to arrive calm. Get an early night before the test, and if anything goes wrong, think only about the next junction."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, strain]
          almost: "You may well pass your driving test, though with a few minor faults and a fright."
          not-yet: "Your pass may come at the next driving test, if nerves get into this one."
          "no": "The cards would not count on a pass this time, though the drive itself is still in your hands."
          for: "{{ card.nom }}, which {{ deed }}, stands for the driver you are on an ordinary day. That skill is real, and no result can take it off you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hurry that comes of being watched. With a clipboard beside you, three seconds at a roundabout feel like a minute, and you go when you would normally wait."
          close: "Your best chance in the test is to take your time. Give your last practice to the thing you dread, and breathe out slowly whenever the car is stopped."
  when-licence:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "You have a good chance of getting your driving licence as soon as you hope."
          lead: "Your driving licence should come through regular practice, and sooner than it feels at the moment."
          dated: "You look likely to have your driving licence {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for practice adding up. Driving feels like six jobs at once for a long while, and then one day you find you have taken a roundabout without thinking about it."
          against: "Against you was {{ card.nom }}, the long wait while everyone else seems to be on the road already. But it {{ deed }}. Once you have a licence, nobody asks how long it took."
          close: "The quickest way to your licence is to keep the gaps between lessons short. Look up the waiting time for tests near you, and count back from the day you would like to be driving."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, means]
          almost: "You should get your driving licence, though perhaps a little later than you are hoping."
          not-yet: "Your driving licence looks some way off yet, so allow more time than you would like."
          "no": "Do not build plans around having your driving licence by a particular date just yet."
          lead: "How soon you get your licence depends on hours of practice and the wait for a test."
          dated: "Allowing for practice and the wait for a test, your driving licence could come {{ time }}."
          undated: "There is no date for your driving licence yet, as the practice and a test booking must come first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what being able to drive would change for you, and that is a good thing to remember during a bad hour of parking."
          against: "The hold-up is {{ card.nom }}, which {{ deed }}. Lessons take time and money, and test dates come when they come. Neither is any reflection on the driver you will make, but they pay no attention to your calendar."
          close: "You will feel less stuck with a realistic date to aim at. Ask an instructor roughly how many hours you need for your licence, and add the local wait for a test."
out:
  steadiness:
    with: strain
    why: "Practice is what will carry you through."
    for: "Your hours at the wheel are turning the checks and the pedals into habit, and habit keeps working when you are nervous."
    against: "The tension is going out of your driving, and you have attention to spare for the road ahead."
    close: "So the test need only be another ordinary drive, with a quieter passenger. Keep your usual routine on the day, and wear the shoes in which you have practised."
  clarity:
    with: haste
    why: "An examiner wants to feel safe beside you, and you have the judgement for that."
    for: "You see clearly what is happening on the road and decide in good time, which is most of what is being tested."
    against: "Any urge to rush for the sake of the car behind is fading."
    close: "Unhurried, you have time to act on everything that you notice. On your next lesson, take one full breath before each manoeuvre, and see how little time it costs."
  support:
    with: doubt
    why: "Good teaching is what will get you your licence."
    for: "You have the help of someone who knows the standard, and their advice is becoming second nature."
    against: "The second-guessing is wearing off, and you are making more of the decisions yourself."
    close: "So you will know what to do even without them beside you. Ask for one practice drive with no prompting unless safety needs it, and compare notes afterwards."
failed:
  haste:
    with: steadiness
    why: "The main risk on the day is feeling that you ought to hurry."
    for: "You have a steady routine of mirrors, signal and position, and it works whenever you give it time."
    against: "With a car waiting behind, it is tempting to rush out of a junction. The look that you skip is the one the examiner sees."
    close: "So finish your checks before you move, whoever is waiting. On your next practice drive, say each one aloud before you pull out."
  doubt:
    with: clarity
    why: "Second-guessing at the wheel could cost you more than any lack of skill."
    for: "You know the rules and read the road well, so your judgement of a situation is usually sound."
    against: "Doubt can set you wondering what the examiner wants you to do. Half of your attention leaves the road, and even a simple roundabout gets confusing."
    close: "So trust your own reading of the road, and forget what the examiner may be thinking. Practise describing what you see ahead, and what you will do about it."
  ideal:
    with: openness
    why: "Expecting a faultless drive makes passing harder than it need be."
    for: "You can adapt when something unexpected happens, and recovering safely is just what an examiner likes to see."
    against: "If it has to be perfect, one stall can feel like failing. The serious mistake comes a minute later, while you are still thinking about the harmless one."
    close: "So if you make a slip, adjust and keep driving. Ask your instructor which faults are minor, and practise carrying on calmly after one."
  strain:
    with: support
    why: "Nerves are what could stop you driving as well as you can."
    for: "You have someone who has sat beside you and seen you drive properly, and who can help you rehearse the pressure."
    against: "Tension makes your feet clumsy and stops you looking far ahead. Things that you do easily in a lesson suddenly need thinking about."
    close: "With their help, you can get used to the nerves before the day. Ask for a full mock test, silence and clipboard included, and notice what settles you."
  others:
    with: steadiness
    why: "The part that you cannot control is what other road users do."
    for: "You have built up the habit of looking well ahead and leaving space, which gives you time when somebody does something foolish."
    against: "Another driver cuts in, or kindly waves you on when it is not clear. React to them without checking, and their mistake becomes your fault on the sheet."
    close: "So keep to your own checks, however others behave. Ask to practise the busiest junction near the test centre until it bores you."
  past:
    with: clarity
    why: "The memory of one bad moment at the wheel can unsettle you on the day."
    for: "You can see clearly why something went wrong, and that tells you what to practise."
    against: "If a manoeuvre once went badly, it is easy to tense up whenever it is asked for. That makes the old mistake more likely."
    close: "Once you know its cause, the old mistake is only a detail to correct. Go through your least favourite manoeuvre slowly with your instructor, then repeat it somewhere quiet."
