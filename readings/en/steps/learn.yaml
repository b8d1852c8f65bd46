# Whether to take up a language, an instrument, driving or a hobby. Which it is, and the asker's age, are not known.
doing: "learning something new"
"yes": "The cards are in favour of your starting to learn."
almost: "It is worth learning, once you have made room for the practice."
not-yet: "Wait for a clearer stretch before you start learning."
"no": "As things stand, the cards would not commit you to lessons."
advice: "One trial lesson will tell you more than a week of wondering."
whole:
  out:
    - helps: [openness]
      hinders: [doubt, ideal]
      "yes": "Give it a go. This looks like a hobby you would really enjoy."
      for: "For taking it up there is {{ card.nom }}, which {{ deed }}. It stands for plain curiosity, and that is reason enough. A hobby does not have to be useful, or lead to anything."
      against: "Against it was {{ card.nom }}, the dread of being the clumsy one. It {{ deed }}, and you can stop worrying. Enthusiasts love a new recruit, since it gives them somebody to explain things to."
      close: "If it interests you, you will not mind an hour or two of being bad at it. Find a taster session or a friendly expert, borrow whatever equipment you can, and see if you lose track of the time."
  failed:
    - helps: [openness]
      hinders: [means, strain]
      almost: "Take it up, once you have found a regular slot for it in your week."
      not-yet: "Wait to take it up until your week has more room in it."
      "no": "Do not take it up just now, as you may not have the time to enjoy it."
      for: "In favour is {{ card.nom }}, which {{ deed }}. It shows a healthy wish to do something purely for the pleasure."
      against: "Against it is {{ card.nom }}, which {{ deed }}. It asks where the hours would come from. A hobby that only gets your leftover evenings soon becomes another thing to feel guilty about."
      close: "You have the enthusiasm, so check that you have the time before you spend any money. Keep the same hour free for three weeks, and use it to watch or read about the hobby. If that hour survives, you have your slot."
    - helps: [warmth]
      hinders: [haste, ideal]
      almost: "Give it a go, but try it once before you buy anything."
      not-yet: "Wait a few weeks before taking it up, and see whether you still fancy it."
      "no": "Do not take it up on the strength of the idea alone, especially if it means buying kit."
      for: "In favour is {{ card.nom }}, which {{ deed }}. It says that something about this has caught your imagination. That is how every lasting hobby began."
      against: "Against it is {{ card.nom }}, which {{ deed }}. It warns that you may be picturing yourself already an expert. The first months are mostly basics, and many a cupboard is full of kit that never got past them."
      close: "Your enthusiasm will only last if you enjoy the basics too. Ask somebody who has the hobby what an ordinary session is like. If even the dull part appeals, it may be for you after all."
details:
  age:
    signs:
      - "at 45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65|66|67|68|69|70|71|72|73|74|75|76|77|78|79|80|81|82|83|84|85|86|87|88|89|90|91|92|93|94|95, at sixty|seventy|eighty, as an adult, too old, too late, my age"
      - "too old, at my age, too late in life, in my forties|fifties|sixties|seventies|eighties|40s|50s|60s|70s|80s, old dog"
    note: "Grown-up beginners have one great advantage over children, which is that nobody is making them do it."
    counsel: "Look for a teacher who enjoys adult beginners, and book a single lesson before you buy anything."
    failed:
      doubt:
        with: warmth
        why: "Your age matters much less than how you feel about being a beginner."
        for: "The wish is your own, and people practise what they have chosen for themselves."
        against: "The fear of looking foolish is the real obstacle. Adults are used to being competent, and the first lessons take that away for an hour a week."
        close: "So let the wish have one fair trial. Ask a teacher how old their oldest beginner is, and whether you could try a single lesson."
      ideal:
        with: steadiness
        why: "Starting later is only a handicap if you are racing someone who started young."
        for: "You know by now how to keep at a thing, which is more than most children do."
        against: "An adult knows how it ought to be done, and notices every shortfall. That can make quite normal progress feel like none."
        close: "So measure yourself only against last month. Choose one modest thing that you would love to manage in a year, and ask a teacher what it would take."
      strain:
        with: clarity
        why: "A grown-up's difficulty is seldom the learning, and usually the week that it has to fit into."
        for: "You know your own days well enough to see where a little practice could go."
        against: "Other demands will get there first. Lessons with nothing in between them bring slow progress, and it is easy to blame that on age."
        close: "So find the time before you find the teacher. Keep three short slots free each week for a fortnight, and see whether they survive."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, ideal]
          "yes": "You are not too old to learn, so book that first lesson."
          for: "{{ card.nom }}, which {{ deed }}, is the great advantage of an adult beginner. Nobody is making you do it. Teachers love a pupil who listens and has come on purpose."
          against: "Against you was {{ card.nom }}, the fear of looking foolish at your age. It {{ deed }}, and you will not miss it. Most people who hear about this will say that they wish they had done the same."
          close: "The pleasure of learning will last much longer than the embarrassment of starting. Ask for a trial lesson with someone who is used to teaching adults, and borrow whatever you need for now."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, strain]
          almost: "Do take it up at your age, once you have found a teacher who is good with adults."
          not-yet: "Try a single lesson before you sign up, though your age is no reason to wait."
          "no": "Do not commit to a whole course yet, but it is not because you are too old."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still want to learn something new, and that matters more than any birthday."
          against: "The snag is {{ card.nom }}, which {{ deed }}: being a beginner again. You have been competent at things for years, and you know what good looks like. A child has no idea how bad the first months are."
          close: "You will enjoy learning if you can bear to be bad at it for a while. Watch an adult beginners' class, or ask a teacher what six months usually achieves, and see whether that would please you."
  return:
    signs: ["get back into, pick ... back up, take ... up again"]
    "yes": "The cards are in favour of taking it up again."
    almost: "It is worth taking up again, once you have made room for the practice."
    not-yet: "Wait for a clearer stretch before you take it up again."
    "no": "As things stand, the cards would not commit you to starting again."
    note: "You will be rusty for a few weeks, and then surprised by how much has been kept for you."
    counsel: "Go to one session a level below where you left off, and see how much comes back by the end."
    avoid: [out.openness, failed.doubt, failed.means]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, ideal]
          "yes": "Take it up again, because far more has stayed with you than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already know that you like this, which no beginner does, and it has kept tugging at your sleeve through all the time away."
          against: "Against you was {{ card.nom }}, the memory of how good you used to be. The first few goes will be rusty, and you will know exactly how rusty. But it {{ deed }}, and that stage should be short."
          close: "The old pleasure will come back sooner than the old standard, and it is the better half. Dig out what you have, leave it in plain sight, and begin with something that you used to find easy."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, past]
          almost: "Take it up again once you have found a regular hour for it, and before buying anything new."
          not-yet: "Wait to start again until your week has some room in it."
          "no": "Do not go back to it out of guilt, or expecting to carry on where you left off."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are still fond of this old pastime, and what you learnt will wait for you without complaining."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever crowded it out last time. If that is still there, a grand fresh start will only give you something else to feel behind with."
          close: "You can visit an old hobby without moving back in. Give it one free afternoon, with no plans attached, and see whether you miss the thing itself or the time of life that went with it."
  drive:
    signs: ["drive, driving"]
    "yes": "The cards are in favour of learning to drive."
    almost: "Driving is worth learning, once you have made room for regular lessons."
    not-yet: "Wait for a clearer stretch before you start driving lessons."
    "no": "As things stand, the cards would not commit you to driving lessons."
    note: "Few things that you can learn change an ordinary week so much."
    counsel: "Ask friends for the name of a calm instructor, and try one driving lesson before paying for a block."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          "yes": "Learn to drive, and book the first lesson while you are in the mood."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the freedom at the end of it. Few things you can learn change an ordinary week so much, or save so many requests for lifts."
          against: "Against you was {{ card.nom }}, the fear of being bad at it in public. But it {{ deed }}, and the nerves should ease. Everybody stalls, and you can think of some very silly people who have passed."
          close: "A few months of feeling clumsy will buy you years of getting about. Ask around for an instructor known for patience, and book a single lesson before paying for a block."
      failed:
        - helps: [openness, steadiness]
          hinders: [means, delay]
          almost: "Learn to drive, once you have the money and a regular hour set aside."
          not-yet: "Wait to start driving lessons until you can keep them up every week."
          "no": "Do not learn to drive in fits and starts, because that is the dearest way to do it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see what driving would do for you, and it can be learnt at any age."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the cost of stopping and starting. Leave a month between lessons and you pay for half of each one to remember the last."
          close: "You will learn faster and for less if you can do it in one steady run. Ask a local instructor how many hours to expect, and start putting that aside while you study the theory."
  allotment:
    signs: ["allotment"]
    "yes": "The cards are in favour of taking the allotment."
    almost: "The allotment is worth taking, if you clear it one bed at a time."
    not-yet: "Wait for a clearer stretch before you take on the allotment."
    "no": "As things stand, the cards would not commit you to the allotment."
  what:
    names:
      Spanish: "spanish"
      French: "french"
      Italian: "italian"
      German: "german"
      Welsh: "welsh"
      Polish: "polish"
      Korean: "korean"
      Japanese: "japanese"
      the guitar: "guitar"
      the piano: "piano"
      the cello: "cello"
      the violin: "violin"
      the drums: "drums"
      the banjo: "banjo"
      singing: "singing, to sing"
      coding: "code, coding, to code, programming"
      pottery: "pottery"
      drawing: "draw, drawing, to draw"
      painting: "paint*, to paint"
      crochet: "crochet"
      knitting: "knit*, knit"
      surfing: "surf*"
      stand-up: "stand up"
      dancing: "danc*, to dance"
      snooker: "snooker"
      archery: "archery"
      gravel biking: "gravel biking"
      mountain biking: "mountain biking"
      cycling: "cycling"
      aerial hoop: "aerial hoop"
      aerial silks: "aerial silks"
      pole dancing: "pole dancing|dance|fitness"
      canyoning: "canyoning"
      mosaics: "mosaic~"
      rag rugs: "rag rug~"
      rug tufting: "tufting"
      judo: "judo"
      karate: "karate"
      taekwondo: "taekwondo"
      jiu-jitsu: "jiu jitsu, jujitsu, bjj"
      boxing: "boxing"
      kickboxing: "kickboxing"
      muay thai: "muay thai"
      aikido: "aikido"
      kendo: "kendo"
      kung fu: "kung fu"
      tai chi: "tai chi"
      capoeira: "capoeira"
      fencing: "fencing"
      basket weaving: "basket weaving|making, basketry"
      weaving: "weaving"
      curling: "curling"
      parkour: "parkour"
      stained glass: "stained glass"
      cyanotypes: "cyanotype~"
      screen printing: "screen printing"
      linocut: "linocut, lino printing"
      upholstery: "upholster*, reupholster*"
      scrapbooking: "scrapbooking"
      birdwatching: "birdwatching, bird watching, birding"
      tatting: "tatting"
      lacemaking: "lacemaking, lace making"
      race walking: "race walking"
      glassblowing: "glassblow*, glass blow*"
      whittling: "whittl*"
      woodworking: "woodwork*"
      woodturning: "woodturning, wood turning"
      wood carving: "wood carving, woodcarving"
      carpentry: "carpentry"
      bookbinding: "bookbinding"
      chainmail: "chainmail"
      silversmithing: "silversmithing"
      blacksmithing: "blacksmith*"
      welding: "weld*"
      leatherwork: "leatherwork*, leathercraft"
      jewellery making: "jewellery|jewelry making"
      caving: "caving"
      hedge laying: "hedge laying, hedgelaying"
      dry stone walling: "dry stone walling"
      beekeeping: "beekeeping, keep~ bees"
      gardening: "gardening"
      bonsai: "bonsai"
      flower arranging: "flower arranging, floristry, ikebana"
      sewing: "sew, sewing"
      dressmaking: "dressmaking"
      embroidery: "embroider*"
      cross-stitch: "cross stitch"
      quilting: "quilting"
      macramé: "macrame"
      felting: "felting"
      calligraphy: "calligraphy"
      origami: "origami"
      candle making: "candle making"
      soap making: "soap making"
      watercolour: "watercolour~, watercolor~"
      sculpture: "sculpt*"
      ceramics: "ceramics"
      photography: "photography"
      animation: "animation"
      3D modelling: "3d modelling|modeling"
      baking: "bake, baking"
      cooking: "cook, cooking"
      sourdough: "sourdough"
      chess: "chess"
      bridge: "learn|play|up bridge"
      mahjong: "mahjong"
      juggling: "juggl*"
      magic: "magic tricks, card tricks"
      tarot: "learn* ... tarot"
      astronomy: "astronomy, stargazing"
      genealogy: "genealogy"
      creative writing: "creative writing"
      poetry: "poetry"
      acting: "acting"
      improv: "improv"
      DJing: "dj, djing"
      music production: "music production"
      golf: "golf"
      tennis: "tennis"
      padel: "padel"
      pickleball: "pickleball"
      badminton: "badminton"
      squash: "squash"
      table tennis: "table tennis"
      darts: "darts"
      bowls: "bowls"
      cricket: "cricket"
      rugby: "rugby"
      football: "football"
      netball: "netball"
      volleyball: "volleyball"
      basketball: "basketball"
      hockey: "hockey"
      swimming: "swim, swimming"
      rowing: "rowing"
      sailing: "sail, sailing"
      kayaking: "kayak*"
      paddleboarding: "paddleboard*"
      scuba diving: "scuba"
      windsurfing: "windsurfing"
      kitesurfing: "kitesurfing"
      skiing: "ski, skiing"
      snowboarding: "snowboard*"
      ice skating: "ice skat*, figure skating"
      roller skating: "roller skat*, rollerblad*"
      roller derby: "roller derby"
      skateboarding: "skateboard*"
      climbing: "climbing"
      bouldering: "bouldering"
      hiking: "hiking"
      running: "up|start|try running"
      horse riding: "horse|horseback riding, ride a horse"
      fishing: "fishing"
      yoga: "yoga"
      pilates: "pilates"
      weightlifting: "weightlifting, powerlifting"
      gymnastics: "gymnastics"
      ballet: "ballet"
      salsa: "salsa"
      tango: "tango"
      ballroom: "ballroom"
      tap dancing: "tap danc*"
      line dancing: "line dancing"
      belly dancing: "belly danc*"
      swing dancing: "swing danc*, lindy hop"
      flamenco: "flamenco"
      the bagpipes: "bagpipes"
      the sitar: "sitar"
      the ukulele: "ukulele"
      the bass: "the bass, bass guitar"
      the flute: "flute"
      the clarinet: "clarinet"
      the saxophone: "saxophone, sax"
      the trumpet: "trumpet"
      the trombone: "trombone"
      the harp: "harp"
      the harmonica: "harmonica"
      the accordion: "accordion"
      the mandolin: "mandolin"
      the fiddle: "fiddle"
      the viola: "viola"
      the oboe: "oboe"
      the organ: "organ"
      the tabla: "tabla"
      the keyboard: "keyboard"
      the recorder: "recorder"
      bell ringing: "bell ringing"
      Mandarin: "mandarin"
      Chinese: "chinese"
      Cantonese: "cantonese"
      Arabic: "arabic"
      Russian: "russian"
      Portuguese: "portuguese"
      Dutch: "dutch"
      Greek: "greek"
      Latin: "latin"
      Hindi: "hindi"
      Urdu: "urdu"
      Punjabi: "punjabi"
      Tamil: "tamil"
      Turkish: "turkish"
      Hebrew: "hebrew"
      Swedish: "swedish"
      Norwegian: "norwegian"
      Danish: "danish"
      Finnish: "finnish"
      Irish: "irish"
      Gaelic: "gaelic"
      Ukrainian: "ukrainian"
      Swahili: "swahili"
      Yoruba: "yoruba"
      Tagalog: "tagalog"
      Vietnamese: "vietnamese"
      Thai: "thai"
      Persian: "persian, farsi"
      Esperanto: "esperanto"
      sign language: "sign language, bsl, asl"
      Python: "python"
      Excel: "learn excel"
      touch typing: "touch typing"
      record collecting: "collecting vinyl|records"
      metal detecting: "metal detecting"
      geocaching: "geocaching"
      Dungeons and Dragons: "dnd, dungeons and dragons"
    "yes": "The cards are in favour of taking up {{ it }}."
    almost: "Take up {{ it }}, once you have made room for the practice."
    not-yet: "Wait for a clearer stretch before you take up {{ it }}."
    "no": "As things stand, the cards would not commit you to {{ it }}."
    doing: "taking up {{ it }}"
    counsel: "Give {{ it }} one free or cheap taster this month, and see whether you are still thinking about it next day."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, ideal]
          "yes": "Give {{ it }} a go, because you look likely to enjoy it well before you are any good."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the curiosity that keeps bringing you back to the idea. The first weeks of anything are generous, since you improve every single time."
          against: "Against you was {{ card.nom }}, the thought of how far ahead other people are. It {{ deed }}, so that need not put you off. You only ever see them after the clumsy part."
          close: "Being curious is reason enough to try {{ it }}, with no need to catch anyone up. Put one beginner's session in the diary for the coming week, and spend as little as you can until you have done five."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "Take up {{ it }}, once you have found a regular time in the week for it."
          not-yet: "Leave {{ it }} until you have a few clear weeks to give it a fair start."
          "no": "Do not spend money on {{ it }} just yet, while it is still more of a wish than a plan."
          for: "{{ card.nom }}, which {{ deed }}, is your appetite for something new. It would do you good to have a thing that is just for you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the fourth week. By then the novelty has gone, you are not good yet, and the practice has to compete with sitting down."
          close: "Enthusiasm will start you on {{ it }}, but only a regular slot will keep you at it. Try the cheapest taster you can find, and decide what you would give up each week to carry on."
  craft:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [ideal, means]
          "yes": "Take up the craft, and begin with something you can finish in an afternoon or two."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the pleasure of working with your hands and having something to show for it. Few other evenings leave you with an object you can pick up."
          against: "Against you was {{ card.nom }}, the idea that you need all the proper tools first. But it {{ deed }}. A beginner uses about three of them, and cannot yet tell which three."
          close: "You can have the pleasure of this craft long before you own the equipment. Find a workshop or a starter kit, make a practice piece, and keep it however crooked it comes out."
      failed:
        - helps: [openness, warmth]
          hinders: [haste, means]
          almost: "Give the craft a try, but make a practice piece before you buy all the supplies."
          not-yet: "Hold off taking up the craft until you have had a go with borrowed tools."
          "no": "Do not start this craft with a big order of supplies and an ambitious project."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. Something handmade has caught your eye and you want to know how it is done. Most good makers began with no more than that."
          against: "The snag is {{ card.nom }}, which {{ deed }}: shopping ahead of your skill. Choosing materials feels very like making something, and many a cupboard holds a complete hobby, still in its wrapping."
          close: "You know you like the finished thing, but not yet whether you like the slow work of making it. Ask someone who does this craft for an hour at their table, and see whether you notice the time."
  sport:
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, ideal]
          "yes": "Give the sport a go, starting with a taster session and someone to show you how."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the fun of finding out what your body can learn. Clubs tend to love a newcomer, and there is usually someone longing to explain the basics."
          against: "Against you was {{ card.nom }}, the fear of looking clumsy in front of people who know what they are doing. But it {{ deed }}. They all had a first session, and most will tell you about it unasked."
          close: "An hour of being bad at a sport is a fair price for finding one you love. Book a beginners' session, borrow the kit, and tell the instructor that you are new."
      failed:
        - helps: [openness, support]
          hinders: [haste, means]
          almost: "Try the sport, but book a taster with an instructor before you join or buy anything."
          not-yet: "Wait to take up the sport until you have found a proper session for beginners."
          "no": "Do not take up this sport by buying the kit and teaching yourself."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have found a way of being active that actually appeals to you, and that is worth more than any amount of good intentions."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against skipping the beginner's stage. Every sport looks easy when done well, and no video can tell you how it will feel, or how you will feel the next morning."
          close: "You are keen enough, but you need to try this sport before you can know it suits you. Ask a nearby club whether it runs tasters, lends equipment and would let you watch first."
  instrument:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "Start learning, because making your own music is likely to please you long before you are good."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of getting a real tune out for the first time. That comes sooner than people think, and no amount of listening is quite like it."
          against: "Against you was {{ card.nom }}, the embarrassment of sounding awful at first. But it {{ deed }}. Every musician you admire once made somebody in the next room wince."
          close: "A few weeks of wrong notes are a fair price for having music in your life. Book a trial lesson, name a piece that you would love to learn, and practise for ten minutes a day."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, means]
          almost: "Take up music, but first find the quarter of an hour a day that practice will need."
          not-yet: "Wait to start learning music until your week has room for regular practice."
          "no": "Do not start music with a big outlay and a hope that the practice will follow."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You love the sound enough to want to make it yourself, and no teacher can supply that."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It stands for the gap between the music in your head and a beginner's. Closing it means doing the same four bars over and over, on evenings when you would rather sit down."
          close: "You already love the music, so find out whether you can like the practice. With nothing bought, try a free beginner's exercise daily for a fortnight, and count how many days you actually did it."
  make-own:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "Make it yourself, because the making looks like being half the pleasure."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for getting to say “I made that”. No shop can sell you those words, and people are far more impressed by them than the difficulty deserves."
          against: "Against you was {{ card.nom }}, the fear that it will look home-made. It will, a little, and that is how anybody will know to admire it. But the card {{ deed }}, and the result should please you."
          close: "Your own version need not beat the bought one to be worth the bother. Choose the simplest method from a source that you trust, read it to the end before starting, and allow twice the time that it says."
      failed:
        - helps: [openness, warmth]
          hinders: [means, haste]
          almost: "Make it yourself, once a small trial run has gone well."
          not-yet: "Wait to make your own until you have a clear day and nothing riding on the result."
          "no": "Do not make it yourself to save money or time, since it may well cost more of both."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You like the idea of doing this with your own hands, and that is the one good reason for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what the cheerful instructions leave out. There is the special thing that you must buy and will never use again, and the stage at midnight when you would pay anything for a shop one."
          close: "Making it will be fun only while it stays optional. Price the materials, try a little sample well ahead, and know where you could buy one if you had to."
  coding:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "Learn to code. It is still worth knowing, and you have not missed your moment."
          for: "For you is {{ card.nom }}, which {{ deed }}: the pleasure of making a machine do what you meant. It comes in the first week, and learning to break a problem into steps helps in almost any work."
          against: "Against you was {{ card.nom }}, the worry that AI will make it all pointless. But it {{ deed }}, and the worry should shrink once you start. Those tools are much more use to someone who can tell when they are wrong."
          close: "Coding should repay you whatever the job market does, if you make things you want. Pick a free beginners' course and a tedious chore to automate."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, doubt]
          almost: "Learn to code, but first decide on something that you want to make with it."
          not-yet: "Hold off on a big plan to learn coding until you have tried a few free lessons."
          "no": "Do not take up coding just as a sure route to a job, because nobody can promise that now."
          for: "On your side is {{ card.nom }}, which {{ deed }}: curiosity about how things work. That is the right reason to program, and it costs nothing to test."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of liking the idea of coding more than the activity. Much of it is spending an evening finding out why something does not work, and with the trade changing so fast, a hoped-for salary may not carry you through that."
          close: "Find out whether you enjoy coding before you ask it to change your life. Give a free tutorial one weekend, and notice whether the first bug makes you cross or curious."
  swim:
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, others]
          "yes": "Learn to swim, because adults do it all the time and you have wanted to for long enough."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the wish to be in the water instead of minding the towels. A good teacher will start you where you can stand, and go at your pace."
          against: "Against you was {{ card.nom }}, the embarrassment of starting now, with perhaps some fear underneath. It {{ deed }}. Everyone in an adult beginners' class thought that they were the only one."
          close: "A few self-conscious minutes are a small price for being able to swim. Ring a pool with lifeguards and ask about lessons for complete beginners. The first may be no more than getting your face wet."
      failed:
        - helps: [openness, support]
          hinders: [doubt, haste]
          almost: "Learn to swim, once you have found a teacher who is used to nervous adults."
          not-yet: "Visit the pool and watch a class before you book your swimming lessons."
          "no": "Do not try to learn to swim in a rush, or from a well-meaning friend."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is nothing daft about learning as an adult, and you have the advantage of being able to say, “Slower, please.”"
          against: "Against you is {{ card.nom }}, which {{ deed }}. A body that has never floated does not believe that it will, and cannot be hurried into it. One bad fright could put you off for another ten years."
          close: "You will learn best where you feel safe enough to go slowly. Ask a pool about small adult classes in shallow water, and talk to the teacher first. Stay within your depth, near a lifeguard, until you are told otherwise."
out:
  openness:
    with: doubt
    why: "You are in just the right frame of mind for something new."
    for: "You are curious, and the first weeks reward that handsomely. You will never again improve as fast as you do when starting from nothing."
    against: "The doubt about whether you have the knack is fading. What looks like a knack in other people is mostly practice that you did not see."
    close: "So follow your curiosity as far as one lesson, and leave talent out of it. Find a beginners' session, and note what you can do afterwards."
  steadiness:
    with: delay
    why: "In a year you could be very glad that you began."
    for: "You can keep up a modest habit, and skills are made of little else. Your ordinary weeks would add up to something that you can use."
    against: "The habit of putting it off until some day is wearing thin. The time passes whether you practise or not."
    close: "So fix a day to begin, and your steady habits will do the rest. Choose a weekly slot, and arrange a trial lesson for the first one."
  warmth:
    with: others
    why: "Wanting to is reason enough to try."
    for: "You have a real fondness for the idea, and people practise what they are fond of without having to be nagged."
    against: "The worry about looking foolish in front of others is passing. Fellow beginners are busy with their own mistakes, and a teacher has seen far worse."
    close: "With nobody watching as closely as you feared, you can please yourself. Tell a teacher or a practised friend which part attracts you most, and ask how soon you could try it."
failed:
  ideal:
    with: openness
    why: "The risk is expecting to be good at it straight away."
    for: "You can be playful about something new, and a beginner who can laugh at a mistake gets far more practice."
    against: "In your imagination it already comes easily. The first real attempts will be slow and clumsy, and beside that picture they could look like proof that you have no talent."
    close: "So find out whether you can have fun at the clumsy stage. Try a single taster session, and judge it only by whether you enjoyed the hour."
  strain:
    with: steadiness
    why: "A new skill needs practice even in your tiring weeks."
    for: "You are good at small habits, and a skill grows more from frequent short goes than from an occasional heroic one."
    against: "When you are tired, practice is the first thing to go. After a few missed days, what was meant as a pleasure becomes one more thing that you are behind with."
    close: "See whether a small habit can survive such days. Choose a regular time, and keep it free for a fortnight before you book anything."
  means:
    with: support
    why: "You could spend a good deal before you know whether you like it."
    for: "You have people around you who would be pleased to help, and almost anyone with a skill enjoys being asked about it."
    against: "Money goes quickly at the start, on lessons, materials and things that beginners are told they need. Then you would be carrying on just to justify the expense."
    close: "So get their advice before you spend anything. Ask someone who has learnt what it really cost, and what they could have done without."
  haste:
    with: steadiness
    why: "The risk is wanting results sooner than they can come."
    for: "You can be patient with slow things, when you know in advance that they are going to be slow."
    against: "In the first rush, it is tempting to practise for hours and pay for a year. Progress slows after the opening weeks, and that is when impatient learners give up."
    close: "You will find it easier to be patient if you know what to expect. Find out how long it usually takes to get past the basics."
  past:
    with: warmth
    why: "An old idea of your limits could get in the way."
    for: "You are drawn to the thing for its own sake, and liking it is a better qualification than any early promise."
    against: "A bad lesson or an abandoned attempt can stay with you for years. Each ordinary beginner's mistake then seems to prove that you cannot do it."
    close: "So start with what you like about it, somewhere that nobody is judging you. Spend time around people who enjoy it, and ask them to recommend a patient teacher."
  doubt:
    with: clarity
    why: "You may not yet be sure what you want this skill for."
    for: "You know your own mind once a question is put plainly, and can tell a real wish from a feeling that you ought to."
    against: "While you are unsure of your aim, it is hard to know where to begin. You can spend weeks comparing methods and never have a lesson."
    close: "A clear aim would make it easier to choose a method. Describe a particular moment, a year from now, when you would be glad to have this skill."
