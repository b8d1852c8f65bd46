# Whether the asker will master a language, an instrument or another skill. Which one, and how far along they are, are not known.
slow: true
"yes": "The cards see you becoming good at this."
almost: "You can master this, though there is a dull stretch to get through."
not-yet: "Mastering this will take longer than you would like."
"no": "Your present way of learning looks unlikely to take you all the way."
dated: "What you are learning may begin to feel natural {{ time }}."
early: "A first small breakthrough in your learning may come {{ time }}."
undated: "The cards can put no date on your mastering this."
whole:
  out:
    - helps: [steadiness]
      hinders: [doubt, delay]
      "yes": "You will get the hang of it, and one day you will wonder what was so hard."
      lead: "You should get better in sudden jumps, with flat stretches in between."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that the practice is sinking in. What takes all your concentration now, you will one day do while thinking about lunch."
      against: "Against you was {{ card.nom }}, the stage when you know enough to notice every mistake and feel that you are getting worse. But it {{ deed }}, and that stage is passing."
      close: "If you can see your mistakes, practice can fix them. Ten minutes most days will do more than an hour now and then. Note what you can manage today, and look back in a month."
  failed:
    - helps: [support, steadiness]
      hinders: [past]
      almost: "You should get the hang of it, once somebody helps with the part that keeps going wrong."
      not-yet: "You will need longer to get the hang of it, and someone to show you what to change."
      "no": "You are unlikely to get much better by practising the same way, so try a different one."
      lead: "You will improve fastest by finding the one habit that is holding you back."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for somebody who is already good at this, and who would be flattered to be asked."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of a bad habit. You may be doing one thing slightly wrong every time, and getting very good at doing it wrong."
      close: "Someone who knows how can spot in a minute what you might miss for months. Let them watch you try, and ask for a single correction. Then practise only that, slowly, until it feels natural."
    - helps: [warmth, openness]
      hinders: [haste, ideal]
      almost: "You should get the hang of it, after more clumsy attempts than you would like."
      not-yet: "You have not mastered it yet, but it is much too early to decide that you lack the talent."
      "no": "You are unlikely to master it soon, and pushing harder may only spoil the fun."
      lead: "You will learn this fastest by going more slowly and taking one piece at a time."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You really want to be able to do this, and that brings people back for another try long after beginner's luck has run out."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against measuring yourself by people who make it look easy. You never saw how bad they were at first."
      close: "You will stay keen for longer if you only try to beat your own last attempt. Pick the simplest part that you cannot yet do and take it slowly. Stop for the day just after it goes well."
details:
  class:
    signs: ["night|evening class~|school|course"]
    note: "A class tends to lead somewhere by way of the people in it, as much as by what is taught."
    counsel: "Stay behind after the next class, and ask the tutor what past students have gone on to do."
    avoid: [failed.past]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, others]
          "yes": "You should keep up with this course, and finish it able to do something new."
          lead: "The course should start to make sense as later lessons put the early ones to use."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for coming back lesson after lesson. What baffles you in one week has a way of being taken for granted three weeks later."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the fear that everyone else understands and only you will be left behind. It should not last. A good deal of the nodding in any class is done in hope."
          close: "You can be puzzled by a lesson and still be learning from the course. After each one, try a single exercise without your notes, and ask the teacher about the place where you stick."
      failed:
        - helps: [openness, support]
          hinders: [haste, strain]
          almost: "You should get what you want from this course, provided you practise between the lessons."
          not-yet: "The course may take longer to click than its timetable allows for."
          "no": "The course alone may not get you there, though you are quite capable of learning this."
          lead: "What you get from the course depends mostly on what you try for yourself between lessons."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to be a beginner, which many people arrange their whole lives to avoid."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the pace. A course moves on whether or not the last part has sunk in, and following a demonstration feels very like knowing how until you try it alone."
          close: "You can learn at your own speed even if the course will not slow down. Find the earliest lesson you could not explain to a friend, and give it half an hour of practice before the next class."
  work-system:
    signs: ["new system|software & work|job|office"]
    note: "A new system makes beginners of everybody, and the quick ones are mostly just less afraid of pressing things."
    counsel: "Write out your own steps for the five tasks that you do most on the new system, and keep them by the keyboard."
    avoid: [failed.delay, failed.strain, out.warmth, out.openness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, haste]
          "yes": "You are likely to get the hang of the new system at work, and sooner than it feels."
          lead: "The new system should start to make sense through doing the same few tasks each day."
          for: "For you is {{ card.nom }}, which {{ deed }}. You understand the work, and the system is only a matter of where they have hidden the buttons. Out of its hundreds of features, you will probably need about six."
          against: "Against you was {{ card.nom }}, the fear of being the only slow one. But it {{ deed }}. New software makes beginners of everybody, and the quick colleagues are mostly just less afraid of pressing things."
          close: "Learn your own corner of the system, and ignore the rest for now. Have someone talk you through your commonest task while you do the clicking, and write the steps down in your own words."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, strain]
          almost: "You should get the hang of the system, though it will take more practice than the training allowed."
          not-yet: "The new system may feel awkward for a few weeks yet, which says nothing about your ability."
          "no": "The new system is unlikely to click while you only ever use it under pressure."
          lead: "Learning the new system depends on getting some time with it when nobody is waiting."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have learnt harder things than this, and they all looked impossible for the first fortnight."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is having to learn at full speed. Someone leans over, clicks four times and says “there you go”, and you are left with the task done and no idea how."
          close: "What you need is a slower lesson, and it is reasonable to ask for one. Request a quiet half hour on the system, keep the controls in your own hands, and start by finding out how to undo a mistake."
  age:
    signs: ["too old, at 55|56|57|58|59|60|61|62|63|64|65|66|67|68|69|70|71|72|73|74|75|76|77|78|79|80|81|82|83|84|85|86|87|88|89|90|91|92|93|94|95, age of 55|56|57|58|59|60|61|62|63|64|65|66|67|68|69|70|71|72|73|74|75|76|77|78|79|80|81|82|83|84|85|86|87|88|89|90|91|92|93|94|95, my age"]
    note: "Older learners may take a little longer, but they pay better attention, and there is no closing date."
    counsel: "Ask to be shown slowly while you do it yourself, and make no apology for your age."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, ideal]
          "yes": "You are not too old to learn, and you should get good enough to enjoy it thoroughly."
          lead: "Starting at your age, you can expect steady progress and more pleasure in it than most children get."
          for: "For you is {{ card.nom }}, which {{ deed }}: an adult's patience. You chose this yourself, you listen when something is explained, and nobody has to bribe you to practise."
          against: "Against you was {{ card.nom }}, the feeling that you should have begun years ago. But it {{ deed }}, and the feeling should fade with your first bit of progress. Much of what passes for age is just being new at something."
          close: "Regular practice will count for far more than the year you were born. Find a teacher who likes adult beginners, and note down what you can do today. It will make cheering reading in six months."
      failed:
        - helps: [steadiness, openness]
          hinders: [ideal, haste]
          almost: "You can still learn at your age, though getting good will take longer than you would like."
          not-yet: "You are not too old to learn, but expect to be a beginner for a good while yet."
          "no": "Do not expect to catch up with those who started young. Learning enough to enjoy yourself is another matter."
          lead: "The hard part of learning at your age will be letting yourself be bad at it for a while."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the willingness to start something new, at an age when plenty of people stick to what they already do well."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. You have a grown-up's standards and a beginner's skill, so you notice every mistake. A child is just as bad for the first two years, and has no idea."
          close: "Having started later, you deserve a fairer comparison than people who have been at it all their lives. Choose something modest to manage in three months, and judge yourself only against last week."
  app:
    signs: ["duolingo, babbel"]
    note: "An app is good at keeping you company and less good at making you speak, which takes another person."
    counsel: "Swap one day of the app each week for twenty minutes of talking to a real speaker."
    avoid: [failed.haste, failed.strain, failed.past]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          "yes": "You can get there, and the app has given you a real start for practising with people."
          lead: "What you have learnt on the app should come alive quickly once you use it away from the screen."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the habit of turning up for your lesson, which is where most learners fail. More has stuck than you can tell by tapping."
          against: "{{ card.nom }} is the blank that comes when there are no answers to choose from. Everyone meets it on first trying the real thing. It {{ deed }}, so it should not last long."
          close: "Keep the app as your warm-up, and add a human being. Book one half hour with a tutor or a patient friend, and be cheerfully bad for the whole of it."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, silence]
          almost: "You can get good, but the app will take you only part of the way."
          not-yet: "You are not there yet, as the app has taught you to recognise more than you can do."
          "no": "The app alone is unlikely to make you fluent, however long your streak."
          lead: "The app is keeping you in practice, and further progress will need another person."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to practise a little every day, and any teacher would be delighted to have you."
          against: "The catch is {{ card.nom }}, which {{ deed }}: how much the app feels like progress. It is built to bring you back tomorrow, and congratulates you accordingly. But it never leaves you alone with a listener and no hints, which is where the learning happens."
          close: "Spend the same daily minutes on something a bit more uncomfortable. Do five of them out loud with the screen face down, and look for a class or practice partner once a week."
  driving:
    signs: ["drive, driving, manual, clutch, parking"]
    "yes": "The cards see you becoming a good driver."
    almost: "You will get the hang of driving, after a frustrating stretch."
    not-yet: "Getting the hang of driving will take a few more lessons."
    "no": "Your driving may need a different approach, or a different teacher."
    note: "Driving feels like six things at once until, one ordinary day, it turns into one."
    counsel: "Ask your instructor which single part of your driving to work on next, and give a whole lesson to it."
    avoid: [failed.strain, failed.silence, failed.delay, out.warmth, out.openness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          "yes": "You will get the hang of driving, including the part that keeps catching you out."
          lead: "Driving should come together gradually, as your hands and feet learn to manage without being told."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for repetition. Even a clumsy attempt teaches you something about the car, although it seldom feels educational at the time."
          against: "Against you was {{ card.nom }}, which {{ deed }}: having to think about the pedals, the mirrors and the road all at once. That stage passes. Every bored-looking driver you see once found it just as impossible."
          close: "You need more practice at the wheel, and no special talent. Pick the bit of driving you like least and give it twenty minutes somewhere quiet, with an instructor or experienced driver beside you."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, others]
          almost: "You should get the hang of driving, though the tricky part will take some extra practice."
          not-yet: "Driving may not click for a little while yet, and that is perfectly normal."
          "no": "Driving may not click the way you are practising now, but a different approach could change that."
          lead: "Your driving is most likely held up by trying to get everything right at once."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You notice when something goes wrong at the wheel, and a driver who notices can be taught."
          against: "Against you is {{ card.nom }}, which {{ deed }}: getting flustered. One slip makes you tense, and the tension brings on the next. Nobody's footwork has ever been improved by a car waiting behind."
          close: "You will learn faster with fewer things to think about. Ask an instructor to take you somewhere empty, break the hardest part of driving into steps, and explain it in a different way."
  language:
    names:
      Spanish: "spanish"
      French: "french"
      Italian: "italian"
      German: "german"
      Dutch: "dutch"
      Japanese: "japanese"
      Korean: "korean"
      Chinese: "chinese, mandarin, mandarin"
      English: "english"
      Portuguese: "portuguese"
      the language: "fluent, language"
      Welsh: "welsh"
      Irish: "irish"
      Gaelic: "gaelic"
      Russian: "russian"
      Arabic: "arabic"
      Hindi: "hindi"
      Urdu: "urdu"
      Punjabi: "punjabi"
      Tamil: "tamil"
      Turkish: "turkish"
      Greek: "greek"
      Polish: "polish"
      Swedish: "swedish"
      Norwegian: "norwegian"
      Danish: "danish"
      Finnish: "finnish"
      Czech: "czech"
      Hungarian: "hungarian"
      Romanian: "romanian"
      Ukrainian: "ukrainian"
      Hebrew: "hebrew"
      Persian: "persian, farsi"
      Thai: "learn* thai, my thai, speak thai"
      Vietnamese: "vietnamese"
      Tagalog: "tagalog"
      Indonesian: "indonesian"
      Swahili: "swahili"
      Yoruba: "yoruba"
      Latin: "latin"
      Cantonese: "cantonese"
      Catalan: "catalan"
      sign language: "sign language, bsl, asl"
    "yes": "The cards see you at ease in {{ it }}."
    almost: "You can get comfortable in {{ it }}, though there is a dull stretch to get through."
    not-yet: "Feeling at ease in {{ it }} will take longer than you would like."
    "no": "Your present way of learning {{ it }} looks unlikely to make you fluent."
    note: "You will understand long before you can reply, and that maddening stage is a sign of progress."
    counsel: "Have one five-minute conversation in {{ it }} this week, and stay in it even when you get stuck."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, delay]
          "yes": "You will get the hang of {{ it }}, and one day notice that you forgot to translate."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for little and often. Words that you have forgotten five times tend to stay on the sixth, so even the forgetting is part of it."
          against: "Against you was {{ card.nom }}, the maddening stage when you can follow what is said and cannot answer. It {{ deed }}, so your tongue should start to catch up with your ears."
          close: "You will become fluent in {{ it }} by speaking it badly for a while. Find somebody patient to talk to for ten minutes a week, and ask them to let most of your mistakes go by."
      failed:
        - helps: [steadiness, openness]
          hinders: [doubt, silence]
          almost: "You can get comfortable in {{ it }}, but only if you start speaking it to real people."
          not-yet: "You are some way from fluent in {{ it }} yet, which is normal and no sign of a bad ear."
          "no": "Exercises alone are unlikely to make you fluent in {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have picked up more words than you think, and they are all in there waiting to be needed."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wish to get a sentence right before you let it out. Grown-ups hate sounding like four-year-olds, and by the time the verb is ready, the conversation has moved on."
          close: "What you know of {{ it }} will only click when you have to use it. Learn how to say “More slowly, please”, and try one short conversation with a tutor or a fellow learner."
  device:
    names:
      the smartphone: "smartphone, phone, iphone, new phone"
      the tablet: "tablet, ipad"
      the computer: "computer"
      Excel: "excel"
      the new system: "new system"
      the new software: "software"
      the laptop: "laptop"
      the iPad: "ipad"
      the till: "the till~"
      the sewing machine: "sewing machine"
      the camera: "the|my|new camera"
      Photoshop: "photoshop"
      Blender: "blender"
      AutoCAD: "autocad"
      PowerPoint: "powerpoint"
      Zoom: "zoom"
      online banking: "online banking"
      the air fryer: "air fryer"
      the 3D printer: "3d printer"
      the loom: "loom"
      the drop spindle: "drop spindle"
      spreadsheets: "spreadsheet~"
    "yes": "The cards see you getting the better of {{ it }}."
    almost: "You can get the hang of {{ it }}, with some muttering along the way."
    not-yet: "Getting the hang of {{ it }} will take longer than you would like."
    "no": "You may need someone more patient to show you {{ it }}."
    note: "It is much harder to break than it looks, and the people who seem to know are mostly pressing things to see."
    counsel: "Choose one thing that you want to do with {{ it }}, write down the steps, and do it daily for a week."
    avoid: [failed.delay, failed.strain, out.warmth]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, others]
          "yes": "You will get the hang of {{ it }}, and sooner than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for repetition. You need only a handful of things from {{ it }}, and after a dozen goes your fingers will do them unasked."
          against: "Against you was {{ card.nom }}, the fear of pressing the wrong thing. But it {{ deed }}. Very little can be broken that way, and the people who seem to know are mostly pressing things to see."
          close: "You can master {{ it }} one job at a time, without ever understanding everything. Pick the task that you need most, write the steps in your own words, and do it daily for a week."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, others]
          almost: "You will get the hang of {{ it }}, at least the parts that you really need."
          not-yet: "It will take a while longer before you feel at home with {{ it }}, and that is normal."
          "no": "You may not get on with {{ it }} until somebody shows you more slowly."
          for: "{{ card.nom }}, which {{ deed }}, is your persistence. You have learned harder things than this, and they did not move the buttons every few months."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the helpful expert who says “you just do this” and has done it before you have seen. Watching somebody else's fingers teaches nobody anything."
          close: "You will learn {{ it }} by doing the steps yourself. Ask for twenty minutes on a single task, with your helper's hands kept in their lap."
  skill:
    names:
      the guitar: "guitar"
      the piano: "piano"
      the cello: "cello"
      the violin: "violin"
      drawing: "draw*"
      swimming: "swim*, front crawl, my butterfly, breaststroke"
      coding: "coding, code, python, programming, python, javascript, programming"
      chess: "chess"
      salsa: "salsa"
      dancing: "danc*"
      calculus: "calculus, calc"
      maths: "maths, math"
      cooking: "cook*"
      knitting: "knit*, fair isle, brioche stitch"
      crochet: "crochet*"
      sewing: "sew, sewing"
      embroidery: "embroidery"
      punch needle: "punch needle"
      lacemaking: "bobbin lace, lacemaking"
      weaving: "weaving"
      quilting: "quilting"
      pottery: "pottery, ceramics"
      painting: "painting"
      watercolour: "watercolo*"
      calligraphy: "calligraphy"
      photography: "photography"
      woodwork: "woodwork*, carpentry"
      welding: "weld*"
      baking: "baking, sourdough"
      gardening: "gardening"
      singing: "sing, singing"
      the drums: "drums, drumming"
      the bass: "bass"
      the ukulele: "ukulele"
      the banjo: "banjo"
      the flute: "flute"
      the saxophone: "sax, saxophone"
      the trumpet: "trumpet"
      the clarinet: "clarinet"
      the harp: "harp"
      the harmonica: "harmonica"
      the accordion: "accordion"
      the bagpipes: "bagpipes"
      reading music: "read* music, sight read*"
      yoga: "yoga"
      Pilates: "pilates"
      ballet: "ballet"
      tango: "tango"
      skiing: "ski, skiing"
      snowboarding: "snowboard*"
      skating: "skate, skating"
      skateboarding: "skateboard*, kickflip, ollie"
      surfing: "surf, surfing"
      climbing: "climbing, bouldering"
      tennis: "tennis, backhand"
      golf: "golf, bunker, putting green"
      padel: "padel"
      pickleball: "pickleball"
      badminton: "badminton"
      football: "football"
      basketball: "basketball"
      volleyball: "volleyball"
      boxing: "boxing"
      karate: "karate"
      judo: "judo"
      jiu-jitsu: "jiu jitsu, bjj"
      archery: "archery"
      darts: "darts"
      snooker: "snooker"
      riding: "horse riding, horseback"
      sailing: "sailing"
      juggling: "juggl*"
      mahjong: "mahjong"
      bridge: "at|learn|play bridge"
      gin rummy: "rummy"
      poker: "poker"
      crosswords: "crossword~"
      touch typing: "typing"
      public speaking: "public speaking"
      physics: "physics"
      chemistry: "chemistry"
      statistics: "statistics, stats"
      algebra: "algebra"
      parking: "parallel park*"
      tarot: "read* tarot"
    "yes": "The cards see you becoming good at {{ it }}."
    almost: "You can become good at {{ it }}, though there is a dull stretch to get through."
    not-yet: "Getting good at {{ it }} will take longer than you would like."
    "no": "You may need a different way of learning {{ it }} to get as far as you want."
    counsel: "Pick one small thing in {{ it }} that you would love to be able to do, and give it ten minutes a day."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [ideal, delay]
          "yes": "You will get good at {{ it }}, by these cards, if you keep at it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for practice, which goes on working after you stop. What defeats you on Tuesday is often mysteriously possible by Friday."
          against: "Against you was {{ card.nom }}, the gap between what you can do and what you admire. Your standards improve faster than you do, so progress can feel like getting worse. But it {{ deed }}, and you should soon see the difference."
          close: "Little and often will take you further with {{ it }} than talent would. Make a note or a recording of where you are today, and do not look at it for three months."
      failed:
        - helps: [openness, support]
          hinders: [past, ideal]
          almost: "You can get good at {{ it }}, though there is a dull stretch to get through first."
          not-yet: "Getting good at {{ it }} will take longer than you hoped, as it does for nearly everyone."
          "no": "You may not get much further with {{ it }} by your present method, but another could work."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to learn. It has survived some discouragement, so it is probably the lasting kind."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for going round the same loop. Left to themselves, people repeat the part they can do, and stop at the same hard bit every time."
          close: "You probably need a pointer with {{ it }} more than you need a gift for it. Ask a teacher to watch you for half an hour, and practise only the first thing they correct."
  would-i-enjoy:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "You would very likely enjoy this hobby, and sooner than you would be any good at it."
          lead: "This hobby looks like one that would take your mind off everything else for an hour."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your own curiosity. Of all the things people do with a free afternoon, this is the one that made you stop and wonder."
          against: "Against you was {{ card.nom }}, the suspicion that you are not the type. But it {{ deed }}. Go into any beginners' class and you will struggle to find anyone who looks the type."
          close: "Fancying a hobby is a better guide than whether you look the part. Try a single session, and if you catch yourself describing it to someone that evening, book another."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, haste]
          almost: "You would probably enjoy this hobby, once you were past the awkward first few goes."
          not-yet: "It is too soon to call this hobby your thing before you have had a go."
          "no": "You may like the idea of this hobby more than you would enjoy doing it."
          lead: "This hobby may be slower to enjoy than it looks, so judge it by trying it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are asking whether it would be fun, which is the only thing a hobby owes you."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It stands for the version you have seen, done by people with years behind them. A beginner mostly gets one basic move, over and over, and you may or may not find that soothing."
          close: "If fun is what you want, it is the beginner's part you need to like. Try one lesson with borrowed things, and notice how often you look at the clock."
  physical:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "You should get the hang of it with practice, and your body may know before you do."
          lead: "The knack is likely to come through short, regular practice, on a day when you are not forcing it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for repetition. Muscles learn slowly and give no progress reports, and then one day you do the thing while thinking about lunch."
          against: "Against you was {{ card.nom }}, the way you tense up when you expect to get it wrong. But it {{ deed }}. Almost any movement gets easier once you remember to breathe."
          close: "The more familiar the movement gets, the less there will be to tense up about. Ask an instructor for an easier version, and practise that until it is nearly boring."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, strain]
          almost: "You can get the hang of it, though your body will want more practice than you planned."
          not-yet: "The knack is some way off yet, because your body needs time to learn it."
          "no": "You are unlikely to get the knack by pushing harder, so go back a step."
          lead: "Your progress depends on easy, regular practice and on someone watching how you move."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to wobble and try again, and that is how every physical skill gets learnt."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of impatience. Your head understands what to do in a minute, and cannot see why your limbs need months. Trying harder tends only to make them stiffer."
          close: "Your effort will go further at a pace your body can follow. Ask a teacher to watch you and give you just one correction. Work on that, and stop while you are still fresh."
  craft:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [ideal, haste]
          "yes": "You will get the hang of this craft, and your hands will know before you do."
          lead: "This craft should come to you by making, with each piece a little less odd than the last."
          dated: "You should be turning out work that you are pleased to show {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for repetition. Nobody can tell you how firmly or how fast, but do the same movement often enough and your fingers work it out."
          against: "Against you was {{ card.nom }}, the gap between the thing in your head and the lopsided thing in your hands. Your eye has simply had a head start. But it {{ deed }}, and the gap is closing."
          close: "The pieces that come out wrong are how you learn to make them right. Make the same simple thing five times, and keep the first to put beside the fifth."
      failed:
        - helps: [steadiness, openness]
          hinders: [haste, ideal]
          almost: "You should get the hang of this craft, after more spoiled pieces than you had bargained for."
          not-yet: "This craft is not going to click just yet, because your hands need more practice."
          "no": "You are unlikely to master this craft by going straight at the difficult pieces."
          lead: "This craft will come one movement at a time, and on scraps sooner than on anything precious."
          dated: "With regular practice, your hands should get the hang of this craft {{ time }}."
          undated: "There is no date yet for mastering this craft, as the basic movement has to come first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see when a piece has gone wrong and you want to do better, which is how every good maker began."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hurry to make something worth keeping. When each attempt has to turn out well, your hands tense up, and the work records it faithfully."
          close: "You care enough to get good at this craft, so let yourself be bad at it for a while. Give your next session to a practice piece in cheap material, and ask somebody experienced to watch your hands."
  calm-me:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [strain, ideal]
          "yes": "That hobby should help you switch off, and sooner than you get any good at it."
          lead: "Expect the hobby to quieten your head by giving it something small to do."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for simple, repeated movement. A busy mind will not stop when told to, but it will often settle down to watch your hands."
          against: "Against you was {{ card.nom }}, the day's leftover thoughts, which will chatter through the first ten minutes while you wonder if it is working. But it {{ deed }}, and then you should look up to find that an hour has gone."
          close: "The calm comes from the doing, so the result can be as wonky as it likes. Start with the cheapest, easiest version, at the time of day when you are most wound up, with your phone elsewhere."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, strain]
          almost: "That hobby should relax you, once you are past the fiddly stage of learning it."
          not-yet: "It may take a few weeks before the hobby feels restful, so do not judge by the first go."
          "no": "That hobby alone may not quiet your mind, especially if it turns into another task."
          lead: "Whether the hobby calms you depends on letting yourself do it badly."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you need to unwind, and you are looking for something kinder than a screen."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a wound-up person can make work out of anything. Soon there is a standard, a half-finished project and a feeling of being behind with your relaxation."
          close: "You want a rest, so keep the hobby free of goals. Give it a quarter of an hour, stop while it is still pleasant and show nobody. If your mind never quietens, the cause deserves some attention too."
  stick-with:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, ideal]
          "yes": "This hobby has a good chance of sticking, well after the novelty has worn off."
          lead: "The hobby should last by settling into a modest, regular part of the week."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for enjoying the thing itself, including the fiddly parts. The hobbies that last are the ones that are fun on a day when nothing turns out well."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the thought that it is bound to be just a phase. That has less hold this time. Every lifelong hobby looked exactly like a phase for the first few months."
          close: "You do not have to promise for ever to keep a hobby going. Give it a regular half hour, leave the kit where you can see it, and stop each time while there is still something you want to try."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, strain]
          almost: "The hobby will probably stick, though in bursts, with some gaps in between."
          not-yet: "It is too soon to tell whether this hobby will stick, until the novelty has worn off."
          "no": "This hobby may not last on enthusiasm alone, and there is no shame in a phase."
          lead: "Whether the hobby lasts will be settled in the dull patch after the exciting start."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to get interested in things, and whatever you learn stays learnt even if the kit ends up in a cupboard."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the week when it stops being new. Progress slows, a session gets missed, and something that was meant to be fun starts looking at you reproachfully."
          close: "A hobby is easier to keep if it is easy to come back to. Think of a ten-minute version for lazy days, and buy no more equipment until you have done that for a month."
  game:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          "yes": "You look set to get good at this game, and to start winning your share."
          lead: "You will get better at this game by playing often and working on one mistake at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}: you keep coming back for another go. What looks like talent in good players is mostly having seen the same situation two hundred times."
          against: "{{ card.nom }} is the discouraging stage where you spot your mistakes a second after making them. It feels like getting worse, though you never used to spot them at all. The card {{ deed }}, so that stage is passing."
          close: "Keep playing, and soon you will see the blunder just before you make it. After your next game, pick the one moment where it went wrong and find out what a better player would have done."
      failed:
        - helps: [steadiness, openness]
          hinders: [haste, strain]
          almost: "You can get decent at this game, though it will take some practice as well as playing."
          not-yet: "You probably have a good many more losses to go before this game clicks."
          "no": "Just playing more is unlikely to make you good at this game, but studying your mistakes could."
          lead: "You may be stuck at this game because you start the next one before learning from the last."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You like the game enough to go on while being bad at it, which is how every good player began."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the urge to go straight into another. It is the quickest cure for a defeat, and it means you practise the same errors until you are really very fluent in them."
          close: "The hours you already give the game would go much further with a pause in them. Ask a stronger player to watch you once and name your worst habit. Work on only that for a week, with nothing riding on the result."
out:
  steadiness:
    with: delay
    why: "Regular practice is turning this skill into second nature."
    for: "You keep coming back to it, and each time you can do a little more without thinking."
    against: "The spell of seeming to get nowhere is ending. Things learnt separately are beginning to work together."
    close: "So keep practising, and you should soon notice the difference. Save a sample of what you can do today, to compare with another in three months."
  openness:
    with: ideal
    why: "You learn well because you are willing to get things wrong."
    for: "Your curiosity takes you beyond the lesson to try things for yourself, and what you discover that way stays with you."
    against: "The wish to be perfect before you begin is fading, and mistakes are becoming more funny than shameful."
    close: "Now that mistakes matter less, you can afford to be more adventurous. Pick something slightly too hard that you really like, and see how much of it you can manage."
  warmth:
    with: doubt
    why: "Your love of it is what will keep you improving."
    for: "You enjoy it enough to give it your full attention, and you absorb a great deal without calling it study."
    against: "The doubt about whether you have the talent is fading, the more you get on with it."
    close: "So keep it enjoyable, and do not worry about talent. End each practice with something that you like and can already do well."
failed:
  haste:
    with: steadiness
    why: "Progress is often slowed by trying to get there too fast."
    for: "You have the patience to repeat a small thing until it is right, and every skill is built that way."
    against: "It is tempting to rush on to the next lesson while the last is still shaky. Later everything feels hard at once, and you cannot tell why."
    close: "So be patient with the basics, and the rest will come more easily. Go back to one exercise that you can nearly do, and take it slowly until it feels natural."
  ideal:
    with: openness
    why: "Expecting too much of yourself as a learner is what could discourage you."
    for: "You can be playful about trying things, and people who do not mind sounding or looking silly learn fastest."
    against: "It is easy to hold yourself to the standard of someone who has done this all their life. Disappointed, you practise less, and improve more slowly."
    close: "So treat practice as play, and let yourself be clumsy. Spend ten minutes today just having a go, without stopping to correct anything."
  delay:
    with: warmth
    why: "The hardest part will be the long stretches when practice seems to change nothing."
    for: "You love the thing itself, and that can keep you at it when progress offers no reward."
    against: "Progress slows after the quick gains of the beginning, and weeks can pass without a sign. It is tempting to put off practising just when it matters most."
    close: "So when progress is slow, do it for the pleasure of it. Set the exercises aside for one session, and try whatever first made you want to learn."
  silence:
    with: support
    why: "You can only get so far without asking anyone for help."
    for: "There are people who know this well and would be pleased to be asked, since few enthusiasts can resist a learner."
    against: "It is tempting to keep quiet until you are good enough to show someone. Meanwhile your questions go unasked, and small errors turn into habits."
    close: "Five minutes with one of those people could answer most of your questions. Show them what you can do, and ask for one correction."
  strain:
    with: steadiness
    why: "The difficulty is finding the energy to practise when everything else is done."
    for: "You can keep up a small daily habit, and memory prefers that to any long session."
    against: "A full hour is too much to face when you are tired. It is easy to skip it, and then plan an even longer one for later."
    close: "So make the habit small enough to survive a tiring day. Choose ten minutes when you are fairly fresh, and leave what you need lying ready."
  past:
    with: clarity
    why: "It is easy to believe that you have no gift for this, and it is seldom true."
    for: "You can look clearly at a difficulty and work out which part is going wrong, and that does more than talent."
    against: "An old bad lesson, or an attempt that came to nothing, can leave that idea behind. Then every mistake seems to prove it."
    close: "So look for the real cause of a mistake before you blame your ability. Take the thing that trips you most often, and find the exact point where it goes wrong."
