# A general reading: what lies ahead, what the asker needs to know, any message. Nothing at all is known.
"yes": "The time ahead looks kind to you."
almost: "The outlook is mostly bright, with one thing needing your attention."
not-yet: "A quiet stretch lies ahead, better for preparing than for results."
"no": "The time ahead may be hard work, so take it at an easy pace."
dated: "Something should shift in your favour {{ time }}."
early: "A first sign of what is coming may show {{ time }}."
undated: "The cards mark no particular date in the time ahead."
open:
  what-ahead:
    out: "The time ahead looks kind to you."
    failed: "The time ahead looks mixed but manageable, with one thing to watch."
whole:
  out:
    - helps: [openness]
      hinders: [strain]
      "yes": "Good things are coming your way, starting with more time for what you enjoy."
      lead: "Life is about to give you some breathing space, and what matters most is how you use it."
      for: "Coming towards you is {{ card.nom }}, which {{ deed }}. It stands for a fresh interest, the sort that makes you say “I have always meant to try that” and then actually look it up."
      against: "In the way was {{ card.nom }}, the routine of dealing with whatever shouts loudest until the day is gone. It {{ deed }}, so expect fewer things to be urgent."
      close: "You should soon have time for something new, so long as the chores do not get there first. Find a free hour in the next few days, and book it for the thing you have been meaning to try."
  failed:
    - helps: [support]
      hinders: [strain]
      almost: "The road ahead looks mostly good, with one busy stretch where you will want a hand."
      not-yet: "Easier days are coming, but there is a busy patch to get through first."
      "no": "No great drama lies ahead, only a busy spell that you should not try to manage alone."
      lead: "The thing to watch, now and in the time ahead, is how much you take on without asking for help."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for somebody who would gladly help you, and assumes that you are fine because you have not said otherwise."
      against: "Weighing on you is {{ card.nom }}, which {{ deed }}. It stands for obligations picked up one at a time, each too slight to refuse. They are like shopping that only gets heavy halfway home."
      close: "The load may not get lighter, but you need not carry it all yourself. Choose the job you sigh at most, think who would be good at it, and ask them."
    - helps: [clarity]
      hinders: [delay, doubt]
      almost: "Things look set to improve, once you deal with a chore you have been putting off."
      not-yet: "Better days may be slow to start until you have caught up with an overdue job."
      "no": "Not much looks likely to change until you deal with a chore you have been putting off."
      lead: "What comes next depends on an everyday job you have been putting off, and you can probably name it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your practical side. You already have a fair idea of what would make next month easier."
      against: "Holding things up is {{ card.nom }}, which {{ deed }}. It stands for the chore you are saving for a better moment, perhaps a form or an appointment to book. Such things take more energy to avoid than to do."
      close: "You are more than a match for that chore, so the only hard part is starting. Write it at the top of a page, put the very first step underneath, and give that ten minutes tomorrow."
details:
  forgetting:
    signs: ["what am i forgetting|missing|overlooking, what have i forgotten|missed|overlooked"]
    open:
      any:
        out: "Nothing important seems to have slipped past you."
        failed: "What you are overlooking is more likely a habit than an errand."
  best-case:
    signs: ["best that could|can happen, best case"]
    open:
      any:
        out: "The best that could happen looks well within reach."
        failed: "The best that could happen is a quiet change for the better, and you can help it along."
  moon:
    names:
      the full moon: "full moon"
      the new moon: "new moon"
      the eclipse: "eclipse"
      your Saturn return: "saturn return"
      the retrograde: "retrograde"
      the equinox: "equinox"
      the solstice: "solstice"
      the supermoon: "supermoon, super moon"
      the blood moon: "blood moon"
      the blue moon: "blue moon"
      the harvest moon: "harvest moon"
      "the Lion’s Gate": "lions gate, lionsgate"
      Sade Sati: "sade sati"
      your solar return: "solar return"
      Scorpio season: "scorpio season"
      Gemini season: "gemini season"
      Leo season: "leo season"
      Virgo season: "virgo season"
      Aries season: "aries season"
      Pisces season: "pisces season"
      Libra season: "libra season"
      Taurus season: "taurus season"
      Capricorn season: "capricorn season"
      Aquarius season: "aquarius season"
      Sagittarius season: "sagittarius season"
    "yes": "The cards see a kind spell for you around {{ it }}."
    almost: "Things look mostly bright around {{ it }}, with one matter needing your attention."
    not-yet: "The cards see a quiet spell around {{ it }}, better for preparing than for results."
    "no": "The time around {{ it }} may be hard work, so take it at an easy pace."
    open:
      what-ahead:
        out: "The cards see a kind spell for you around {{ it }}."
        failed: "The time around {{ it }} looks manageable, with one thing to watch."
      any:
        out: "The cards see a kind spell for you around {{ it }}."
        failed: "The time around {{ it }} looks manageable, with one thing to watch."
    note: "The sky will not decide anything for you, but it makes a good occasion for taking stock."
    counsel: "Mark {{ it }} by writing down one thing that you want more of, and one that you have had enough of."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, strain]
          "yes": "You should come through {{ it }} well, and with a clearer idea of what you want."
          lead: "For you, {{ it }} looks like a time when something you have been mulling over becomes clear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for seeing things plainly. The sky decides nothing, but it does make people stop and take stock, and you look ready to."
          against: "Against you was {{ card.nom }}, the jumpy feeling that something is about to go wrong. It {{ deed }}, so there is no need to brace yourself. A lost key can be just a lost key."
          close: "You will get more out of {{ it }} by reflecting than by watching for trouble. Take ten minutes one evening to write down what you want more of and what you have had enough of."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, haste]
          almost: "You should get through {{ it }} well enough, apart from a touchy moment or two."
          not-yet: "Things may feel unsettled around {{ it }}, so leave big decisions until you are calmer."
          "no": "The time around {{ it }} may be tiring, so go easy on yourself."
          lead: "For you, {{ it }} may make feelings run high, and ordinary problems look bigger than they are."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your usual routine of meals, sleep and familiar people, which works the same whatever is going on overhead."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of frayed nerves. When you are expecting upheaval, every mood feels like a message, and it is tempting to act on it at midnight."
          close: "You do not have to change your life because {{ it }} has stirred you up. If something suddenly seems urgent, write it down, go to bed, and see whether you agree with it after breakfast."
  years-ahead:
    names:
      the next five years: "five|5 years|yrs"
      the next ten years: "ten|10 years|yrs, next decade, next decade"
      the next two years: "next two|2 years, next couple of years"
      the next three years: "next three|3 years"
      the next few years: "next few years, coming years, years ahead"
      the next twenty years: "next twenty|20 years"
    unless: ["years|yrs ago|old, after|for|last|past five|5|ten|10 years|yrs"]
    "yes": "The cards see {{ it }} taking you somewhere good."
    almost: "The outlook for {{ it }} is mostly bright, with one thing needing your attention."
    not-yet: "The cards see {{ it }} building slowly, with the best towards the end."
    "no": "The cards see some hard work in {{ it }}, so pace yourself."
    open:
      what-ahead:
        out: "The cards see {{ it }} taking you somewhere good."
        failed: "Where {{ it }} take you is still open, and much of it is in your hands."
      any:
        out: "The cards see {{ it }} taking you somewhere good."
        failed: "Where {{ it }} take you is still open, and much of it is in your hands."
    note: "No pack can show an address so far off, but it can point to a habit that will shape the journey."
    counsel: "Picture an ordinary day as you would like it to be by then, and start on one small part of it this week."
    avoid: [failed.delay, failed.haste]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          "yes": "The cards see {{ it }} taking you somewhere you will be glad to be."
          lead: "Over {{ it }}, something that is now a sideline looks set to become a large part of your life."
          for: "{{ card.nom }}, which {{ deed }}, stands for the things you keep returning to without being told. Given years, an interest can turn into a living, and an acquaintance into family."
          against: "Against you was {{ card.nom }}, the worry that you ought to have a plan by now. But it {{ deed }}. Much of what you like best today was in no plan of yours either."
          close: "You can head the right way without knowing the address. Write yourself a letter about what you enjoy most at the moment, to be opened when {{ it }} are up."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          almost: "{{ it | capital }} should take you somewhere good, though by a longer road than you expect."
          not-yet: "The changes you hope for look likely to come late in {{ it }}."
          "no": "{{ it | capital }} may not go to plan, and the changes you want will take some work."
          lead: "{{ it | capital }} look like gradual change, steered mostly by what you do in ordinary weeks."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your habit of looking up to see where you are going, while there is plenty of time to steer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the word “someday”. With so many years in hand nothing has to begin this month, and the same will be true next month."
          close: "Your life will look different after {{ it }} mostly because of what you start early. Name one thing you would hate to find unchanged, and put a first step towards it in the diary."
  months-ahead:
    names:
      the next three months: "next three|3 months"
      the next six months: "next six|6 months"
      the next few months: "next few|couple of? months"
      the next two months: "next two|2 months, next couple of months"
      the next few weeks: "next few weeks, coming weeks"
      the next two weeks: "next two|2 weeks, next fortnight"
      the next twelve months: "next twelve|12 months"
      the rest of the year: "rest of the|this year"
      the rest of the month: "rest of the|this month"
      the next thirty days: "next thirty|30 days"
      the next few days: "next few days, coming days"
    "yes": "The cards see {{ it }} being kind to you."
    almost: "The outlook for {{ it }} is mostly bright, with one thing needing your attention."
    not-yet: "The cards see {{ it }} as better for preparing than for results."
    "no": "You may find {{ it }} hard work, so go at an easy pace."
    open:
      what-ahead:
        out: "The cards see {{ it }} being kind to you."
        failed: "The outlook for {{ it }} is mixed but manageable, with one thing to watch."
    counsel: "Choose one thing that you would like to have done in {{ it }}, and put its first step in this week's diary."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, strain]
          "yes": "You can expect {{ it }} to be kind to you, and to get easier along the way."
          lead: "The theme of {{ it }} is things getting moving again, with room left over to enjoy yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ordinary effort beginning to show. Over {{ it }}, something you have been plodding on with may start to give a little back."
          against: "Against you was {{ card.nom }}, the feeling of always being slightly behind. But it {{ deed }}, so expect fewer days spent catching up on the day before."
          close: "With less to chase, you should have more time for what you like. Pick something you would be pleased to have done by the end of {{ it }}, and give it a date before the errands take them all."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, haste]
          almost: "You should do well over {{ it }}, as long as you do not take on too much."
          not-yet: "Expect a slow start to {{ it }}, with the easier part coming later."
          "no": "You may find {{ it }} busy and tiring, so set yourself an easy pace."
          lead: "The theme of {{ it }} is pacing yourself, with more asking for your time than will fit."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the habits and people that keep you steady. They are easy to overlook, because they never send reminders."
          against: "{{ card.nom }}, which {{ deed }}, warns of a crowded calendar. A day that is still some way off always looks free, so you agree to things, and then they all arrive together."
          close: "You can manage {{ it }} if you keep some time back for what does you good. Mark a free evening in the diary now, and when someone asks for it, say that it is taken."
  leave-behind:
    signs: ["let go of, leave behind, need to release|drop, should i release"]
    open:
      any:
        out: "What you can do without is already loosening its hold on you."
        failed: "The cards point to one small habit that you could do without."
    note: "Such things are seldom dropped all at once, and noticing them is most of the work."
    counsel: "Write down one duty or worry that you have outgrown, and see how a week goes without it."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, others]
          "yes": "You are ready to stop carrying an old idea of who you ought to be, and it should come away easily."
          lead: "The thing to leave behind is an old “should” that you never really chose."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much you have changed. You can feel that something no longer fits, or you would not have asked."
          against: "Against you was {{ card.nom }}: an expectation picked up long ago, perhaps from someone who has forgotten ever having it. You have been failing it faithfully ever since. But the card {{ deed }}, and its grip is loosening."
          close: "You have outgrown that rule, and are allowed to stop apologising to it. Finish the sentence “By now I should have…” three times, and cross out whichever one you would not miss."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          almost: "You can put down the habit of going over old mistakes, though you will pick it up again a few times."
          not-yet: "What you need to stop carrying is an old regret, and it may not be ready to go all at once."
          "no": "An old regret will not leave just because you tell it to, but it can get lighter."
          lead: "What no longer serves you is the replaying of something that cannot now be changed."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You probably thought of something the moment you asked, and that is a better pointer than any card."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the feeling that to stop going over it would be to let yourself off, or to say that it never mattered. So it gets taken out most nights and put back unchanged."
          close: "You can keep what it taught you without keeping the whole weight. Write the lesson in one line, and when the old story starts up again, read that line and go and do something else."
  bad-run:
    signs:
      - "as bad, awful, terrible, rough, horrible, worst, rubbish, crap, shit*, bad week|month|year|luck|run"
      - "dreadful, miserable, nightmare of a, dumpster fire, everything is going wrong, everything has gone wrong, one thing after another, catch a break, hard|tough week|month|year, year|week|month from hell, losing streak"
    note: "After a bad stretch it is natural to brace for more, but one run of trouble does not book the next."
    counsel: "Put one thing that you are sure to enjoy early in the week, so that this one starts differently."
    avoid: [failed.past, failed.delay, failed.silence]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "The days ahead look kinder, with no rough patch in sight."
          lead: "Expect an easier stretch, with fewer things going wrong and more time to catch your breath."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ordinary days in which things simply work. After a hard spell, a week with nothing to report feels like a holiday."
          against: "Against you was {{ card.nom }}, the habit of bracing for the next thing. But it {{ deed }}, and your shoulders can come down. One bad week does not book another."
          close: "Things look like easing, so do not spend the good days waiting for trouble. Put something pleasant in the diary for early on, and let that be the way this stretch begins."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, past]
          almost: "The days ahead look better on the whole, with one or two rough ones among them."
          not-yet: "It may stay heavy going a little longer before things pick up."
          "no": "The days ahead may be a bit rough, but a bad run does come to an end."
          lead: "Expect a slow improvement, with some loose ends to deal with before it feels easy."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your knack of getting through a bad day, which you have managed every time so far."
          against: "Against you is {{ card.nom }}, which {{ deed }}: tiredness carried over. When you are run down, a lost key or a late bus feels like part of a campaign against you."
          close: "You will cope with this stretch much better if you ask less of yourself. Cancel one thing that you are dreading and do not have to do, and have an early night instead."
  tired:
    signs: ["tired, exhausted, knackered, burnt|burned out, drained, overwhelmed, worn out"]
    note: "When you are this tired, an uneventful day counts as good fortune, and nothing here asks for heroics."
    counsel: "As you are tired, cross one thing off the list without doing it, and give that time to an early night."
    avoid: [failed.delay, failed.past, failed.silence]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, others]
          "yes": "Gentler days look to be ahead, with a chance to get some of your energy back."
          lead: "The message for someone as tired as you is a quieter stretch ahead, and permission to do less in it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain comforts: something hot to eat, a chair, an evening when nobody needs anything. For once the cards have no adventure in mind for you."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the feeling of running on your last bit of battery. It looks set to ease. When you are drained, even pleasant things look like items on a list."
          close: "You do not have to finish everything before you are allowed to rest. Choose one job that can stay undone today, and spend the time it would have taken lying down."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, delay]
          almost: "A rest is coming, though you may have a few more tiring days to get through first."
          not-yet: "Your energy may be slow to come back, so plan the days ahead for a tired person."
          "no": "The tiredness is unlikely to lift while you keep asking this much of yourself."
          lead: "The cards see how tired you are, and their message is to lower the bar for a while."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been getting things done on very little, and probably giving yourself no credit because you did not do them brightly."
          against: "Against you is {{ card.nom }}, which {{ deed }}: rest that keeps being put off. It is always due just after the next thing, and there has never yet been a shortage of next things."
          close: "When you are this worn out, doing the minimum is a good day's work. Hand one task to someone else and go to bed early. If rest does not touch the tiredness, tell a doctor."
  lost:
    signs: ["feel~ lost|stuck, i am lost|stuck, crossroads, in a rut, no idea what, direction"]
    note: "Not knowing where you are headed is uncomfortable, but you need only see as far as the next small step."
    counsel: "Note down each evening the part of the day that felt most like you, and see after a week which way those point."
  sign:
    signs: ["11 11, 111, 222, 333, 444, 555, angel number~, keep seeing, a sign, omen, feather~, robin"]
    note: "What you keep noticing is often a clue to what is on your mind, so recall what you were thinking at the time."
    counsel: "Next time the sign turns up, write down what you were thinking about, and give that matter ten minutes."
  guides:
    signs: ["guides, spirit~, angel~, universe, ancestors, higher self"]
    note: "The cards speak only for themselves, so keep whatever rings true and leave the rest on the table."
    counsel: "Ask yourself what you were hoping to be told, since that is a good clue to what you want."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, haste]
          "yes": "If there is a message for you, it is that you are doing better than you think."
          lead: "The message, whoever you feel it comes from, is that you are not as lost as you sometimes fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the guidance that you already have. Whatever name you give it, there is a voice in you that is calm, brief and usually right."
          against: "Against you was {{ card.nom }}, the worry that you are missing a sign or failing some assignment. But it {{ deed }}. Anything that wished you well would hardly mind repeating itself."
          close: "You can stop straining to hear, since the message is probably one that you know. Sit for five minutes, write down what someone who loved you would say today, and keep whatever rings true."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, others]
          almost: "There may be a message for you, and it sounds most like “slow down”."
          not-yet: "The message you are listening for may not come clear until life is a little quieter."
          "no": "The cards bring no grand instructions from beyond, only a reminder to be kinder to yourself."
          lead: "The message, wherever you believe it comes from, is to rest a little and ask less of yourself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to listen, and you would like your life to be going somewhere good. That is most of what any guide could ask."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for noise. With so many things telling you what you should be doing, a gentle voice has trouble getting a word in."
          close: "You are more likely to hear what you need in a quiet half hour than in any sign. Take a walk with nothing in your ears, and notice which kind thought keeps coming back."
  term:
    signs: ["sem, semester, term, school year, freshers, starting uni|college|school"]
    open:
      any:
        out: "The term ahead looks like a good one for you."
        failed: "The term ahead looks manageable, with one thing to watch."
    note: "The habits of the first few weeks tend to last, so those are the ones to take a little care over."
    counsel: "In the first week of term, fix one regular hour for work and one for company, and keep them both."
  decade:
    names:
      your twenties: "twenties, 20 s"
      your thirties: "thirties, 30 s"
      your forties: "forties, 40 s, at forty|40"
      your fifties: "fifties, 50 s"
      your sixties: "sixties, 60 s"
      your seventies: "my 70s|seventies"
      your eighties: "my 80s|eighties"
      your nineties: "my 90s|nineties"
      your retirement years: "my retirement"
      your teenage years: "my teens, my teenage years"
    open:
      any:
        out: "The cards see a good deal to enjoy in {{ it }}."
        failed: "Much about {{ it }} is still yours to shape, beginning with something small."
    note: "Ten years is too far to see in detail, but they tend to grow out of what you do in ordinary weeks."
    counsel: "Choose one thing that you would like to be known for by the end of {{ it }}, and give it an hour this week."
    avoid: [failed.delay, failed.haste, failed.strain]
    failed:
      others:
        with: clarity
        why: "The theme of {{ it }} is finding out which ambitions are really your own."
        for: "You are getting better at telling what you enjoy from what you are supposed to want."
        against: "Other people's timetables are the thing to watch. Somebody your age will always have the house, the title or the family first, and it is easy to feel late."
        close: "So measure {{ it }} by your own wishes. Write down three things that you would want from them even if nobody ever heard."
      delay:
        with: steadiness
        why: "What {{ it }} bring depends largely on what you begin early in them."
        for: "You can keep at a thing in small amounts, and over ten years that adds up to a language, a trade or a close friendship."
        against: "Putting things off is the risk. A decade looks so roomy that whatever matters most can always wait for next year."
        close: "So give your persistence something to work on. Choose what you would be sorriest to leave undone in {{ it }}, and make a start this month."
      past:
        with: openness
        why: "There is no need for {{ it }} to be a copy of the ten years before."
        for: "Your tastes are still changing, and some of the people and pleasures that will matter most are ones that you have yet to meet."
        against: "Old ideas about yourself can hold you back. What you did or missed when you were younger is easily mistaken for who you are."
        close: "So leave room in {{ it }} to surprise yourself. Try one thing this month that the younger you would have turned down."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, ideal]
          "yes": "{{ it | capital }} look good, and the cards think you will feel more like yourself as they go on."
          lead: "The theme of {{ it }} is finding out what you really like, and making more room for it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your own taste in work, places and people. Even your wrong turns have been teaching you that."
          against: "Against you was {{ card.nom }}, the list of things a person is supposed to have done by each birthday. But it {{ deed }}. Nobody knows who wrote that list, and everyone you envy feels behind on some part of it."
          close: "You will enjoy {{ it }} most by living them in your own order. Write down three things you want from these years, and cross out any that are only there to impress somebody."
      failed:
        - helps: [steadiness, openness]
          hinders: [ideal, haste]
          almost: "{{ it | capital }} should be good to you, though the best of them may come in the second half."
          not-yet: "{{ it | capital }} may take a few years to come good, so do not judge them early."
          "no": "{{ it | capital }} may be more about building than peaking, and will go better at an easy pace."
          lead: "The theme of {{ it }} is slow building, with results that show later than you expect."
          for: "{{ card.nom }}, which {{ deed }}, is your ability to keep at things. Over ten years, that is enough to learn a trade or make an old friend from scratch."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the pressure to make these the best years of your life. Under that pressure, a perfectly decent Tuesday starts to look like a waste."
          close: "You do not have to get {{ it }} right all at once. Choose something you would be glad to have done for a decade, and give it an hour each week."
  birthday:
    signs: ["birthday, bday, turning <number>, just turned"]
    note: "A birthday is a good moment to look ahead, provided that you do not turn it into an inspection."
    counsel: "Choose one thing that you would like to have done by your next birthday, and put its first step in the diary."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "The time around your birthday looks kind, and so does what follows it."
          lead: "Your birthday opens a stretch in which you get more say over your own life, and enjoy using it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who are glad that you were born, and for a few more whom you have yet to meet."
          against: "Against you was {{ card.nom }}, the feeling that you ought to have things worked out by this age. But it {{ deed }}, and you can let yourself off. Everybody older than you is improvising too."
          close: "You have good company for whatever comes next, and no exam to pass first. On your birthday, write three lines about what you hope for, and put them away to open at the next one."
      failed:
        - helps: [steadiness, openness]
          hinders: [ideal, delay]
          almost: "Good things are coming with this birthday, though they may be slow to arrive."
          not-yet: "The real changes look likely to come some while after your birthday."
          "no": "Your birthday may not bring any great change, but it can still start something."
          lead: "Expect life around this birthday to change gradually, and mostly through things that you begin yourself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are looking ahead with interest, and you know more than you did a year ago."
          against: "Against you is {{ card.nom }}, which {{ deed }}: expecting the date to do the work. A birthday feels like a door, and it is a little flat to find the same room on the other side."
          close: "You will get more from being a year older if you choose what it is for. Enjoy the cake, and the next morning take one step towards something that you want by your next birthday."
  family:
    signs: ["family, household, my kids|children, our home"]
    open:
      any:
        out: "The time ahead looks kind to your household."
        failed: "Your household looks set for ordinary ups and downs, with one thing for you to watch."
    note: "The cards read a family through the one who asks, since how you are tends to spread through the house."
    counsel: "At the next family meal, ask everyone for one thing that they would like to do this year, and start with the easiest."
    avoid: [failed.past, failed.doubt, out.clarity]
  period:
    names:
      the weekend: "weekend"
      next week: "next week"
      the rest of the week: "rest of the|this|my week"
      the week ahead: "week"
      January: "january"
      February: "february"
      March: "march"
      April: "april"
      May: "for|in|about may"
      June: "june"
      July: "july"
      August: "august"
      September: "september"
      October: "october"
      November: "november"
      December: "december"
      next month: "next month"
      the month ahead: "month"
      the winter: "winter"
      the spring: "spring"
      the summer: "summer"
      the autumn: "autumn, this fall"
      next year: "next year"
      the year ahead: "year"
      tomorrow: "tomorrow"
      today: "today"
      Monday: "monday"
      Tuesday: "tuesday"
      Wednesday: "wednesday"
      Thursday: "thursday"
      Friday: "friday"
      Saturday: "saturday"
      Sunday: "sunday"
      tonight: "tonight, this evening"
      Christmas: "christmas, xmas"
      Easter: "easter"
      the holidays: "the holidays"
      your birthday: "my birthday"
      the new term: "this|new|next term"
      the semester: "this|new|next semester"
      life after graduation: "after graduation, after i graduate, after uni|college"
      the new school year: "school year"
    unless: ["year~ old"]
    "yes": "The cards like the look of {{ it }} for you."
    almost: "The outlook for {{ it }} is mostly bright, with one thing needing your attention."
    not-yet: "Expect {{ it }} to be better for preparing than for results."
    "no": "You may find {{ it }} hard work, so go at an easy pace."
    open:
      any:
        out: "The cards like the look of {{ it }} for you."
        failed: "The outlook for {{ it }} is mixed but manageable, with one thing to watch."
    counsel: "Pick the one thing that would make {{ it }} feel well spent, and set aside time for it first."
    avoid: [failed.past]
    failed:
      strain:
        with: support
        why: "How you find {{ it }} will depend on how much you try to fit in."
        for: "You need not manage everything alone, and at least one person would be pleased to be asked."
        against: "Overloading yourself is the risk. Each plan looks small when you agree to it, and then they all fall due together."
        close: "So lighten the load before it builds up. Look over your plans for {{ it }}, hand one job to somebody else, and leave the gap empty."
      haste:
        with: steadiness
        why: "The thing to aim for is doing a few things well."
        for: "You get a good deal done when you take one matter at a time and finish it."
        against: "Hurry is what could spoil {{ it }}. It brings the quick yes that you regret, and the job that has to be done twice."
        close: "So set your own pace from the start. Choose one thing that would make {{ it }} feel well spent, and give it your best hours."
      ideal:
        with: openness
        why: "The best of {{ it }} may well be something that you have not planned."
        for: "You can change course cheerfully, and enjoy what turns up in place of what was meant to."
        against: "High expectations are the thing to watch. If everything has to go right, the first hitch can seem to spoil the lot."
        close: "So plan lightly, and leave some room for luck. Settle on one hope for {{ it }}, and count anything more as a bonus."
    whole:
      out:
        - helps: [openness]
          hinders: [delay, strain]
          "yes": "The cards like the look of {{ it }}, and expect things to move more easily for you."
          lead: "The theme of {{ it }} is getting going again, with less effort than you expect."
          for: "{{ card.nom }} sets the tone, and it {{ deed }}. It stands for a well-timed opening, the sort where you ask for something and find that people are inclined to agree."
          against: "The drag on you was {{ card.nom }}, a piece of unfinished business that has been taking up more room in your head than it would in your diary. It {{ deed }}, so expect it to give way."
          close: "You will have more appetite for that opening with the old job off your mind. Begin {{ it }} by giving it twenty minutes, and then make the request you have been saving for a better moment."
      failed:
        - helps: [steadiness]
          hinders: [others, strain]
          almost: "There is a good deal to like about {{ it }}, provided you do not overfill it."
          not-yet: "The cards see {{ it }} as a time for keeping up, with the rewards coming afterwards."
          "no": "You may find {{ it }} hard work, chiefly because of what other people want from you."
          lead: "The thing to watch about {{ it }} is how much of it you give away."
          for: "You go in with {{ card.nom }}, which {{ deed }}. It is your own natural pace, at which you get a surprising amount done and remain pleasant to know."
          against: "The pressure comes from {{ card.nom }}, which {{ deed }}. It stands for other people's requests, each of them reasonable and each said to take only a minute. Together they could eat the lot."
          close: "You can keep your pace as long as some of the time stays yours. Reserve an hour of {{ it }} now, for something you want to do, and when anybody asks for it, say that it is taken."
        - helps: [clarity]
          hinders: [delay, haste]
          almost: "The cards expect {{ it }} to turn out well, after a slowish start."
          not-yet: "Treat {{ it }} as a time for preparing, and do not expect much to be settled yet."
          "no": "The cards see {{ it }} as slow going, with plans more likely to slip than to fall into place."
          lead: "The cards read {{ it }} as a time when things take longer, and one priority is enough."
          for: "{{ card.nom }}, which {{ deed }}, is your help. It is a good sense of what matters. If you had to name the most important thing in front of you, you probably could."
          against: "The hindrance is {{ card.nom }}, which {{ deed }}. It means hold-ups of the ordinary kind, a late reply or a changed arrangement, and the temptation to start three other things while you wait."
          close: "Hold-ups do little harm to somebody who knows what comes first. Write down the single thing that would make {{ it }} feel well spent, and allow that twice the time it ought to need."
  sceptic:
    signs: ["amuse|impress|surprise|entertain me, terminal, computer, machine, thing on, prove, sceptic*, skeptic*, do not believe, oh wise"]
    note: "No belief is required, and you are welcome to check what follows against your own life."
    counsel: "By way of a test, try that for one week, and then decide whether a pack of cards knew anything."
  first-time:
    signs: ["first time, never done|tried this, just curious, no real question, new to this"]
    note: "You need no question to begin with, and the part worth keeping is whatever you recognise as you read."
  honest:
    signs: ["be honest, honestly, sugarcoat*, sugar coat*, brutal*, the truth, straight"]
    note: "You shall have it plainly, the awkward part along with the good."
    counsel: "Since you want honesty, ask one friend what they think you should do more of, and listen without arguing."
  message:
    signs: ["need to hear|know, should i know, message, guidance, advice"]
    open:
      any:
        out: "What you need to hear is that you are doing better than you think."
        failed: "The cards have one small, practical thing to tell you."
    counsel: "If one line of this struck home, write it down, and read it again tomorrow morning."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          "yes": "You are doing better than you think, and the days ahead look kind."
          lead: "What you need to hear is that you are doing better than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything that you are already handling. It gets no credit because it gets done, and you only count what is left."
          against: "Against you was {{ card.nom }}, the feeling that you ought to be on top of everything by now. But it {{ deed }}, and you can go easier on yourself. Nobody ever gets to the bottom of the list."
          close: "You deserve more credit than you have been giving yourself. Write down three things that you have managed lately, however ordinary, and read them over tomorrow as if a friend had done them."
      failed:
        - helps: [clarity, support]
          hinders: [strain, haste]
          almost: "The days ahead should go well enough, provided you do not try to do everything."
          not-yet: "Things need a little longer to become clear, and you need not force them."
          "no": "The next few days may ask a lot of you, so go gently."
          lead: "What you need to know is that not everything has to be settled right now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have stopped for a moment to listen, and you probably know already which matter you were asking about."
          against: "Against you is {{ card.nom }}, which {{ deed }}: too many things on your mind at once. When you are tired they all seem equally urgent, from your whole future to an unanswered message."
          close: "You will think more clearly with less to hold. Write down everything that is nagging at you, ring the one that has a real deadline, and leave the others until you have slept."
  what-to-focus-on:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, strain]
          "yes": "Focus on the thing you keep saving for when you have more time."
          lead: "Put your energy into the thing that matters to you and keeps getting moved to tomorrow."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you already know what that is. It probably crossed your mind as you asked, and you may have been hoping to be told something easier."
          against: "Against you was {{ card.nom }}, the clamour of other people's requests. But it {{ deed }}. They tend to get done first only because they come with somebody asking, and your own plans do not."
          close: "You know what deserves your attention, and the rest can wait half an hour. Write it down in a few words, and give it the first free part of tomorrow, before you open your messages."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, haste]
          almost: "Focus on finishing something you have already begun, even if the rest has to slip a little."
          not-yet: "Focus on clearing some room first, because you have little energy spare for anything new."
          "no": "You cannot focus on everything at once, so start with whatever nags at you most."
          lead: "Your attention is best spent on one unfinished thing, the one that nags at you most."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready to choose, and you have enough energy to do one thing properly."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of attention spread too thin. Whichever job you pick up, you feel you ought to be doing another, and so a very tiring day can leave nothing finished."
          close: "Your energy will go further once it is all going the same way. List what is on your mind and circle the item you would be most relieved to see the back of. Focus on that, and put the list in a drawer."
  lesson:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "The lesson is to trust your own judgement sooner, and you have nearly learnt it."
          lead: "This stretch of life is teaching you to believe what you notice the first time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own good sense. Look back over the recent past and you may find several things that you knew well before you admitted knowing them."
          against: "Against you was {{ card.nom }}, the habit of waiting for a second opinion, and then a third. But it {{ deed }}. You seem to need less convincing than you used to."
          close: "Your judgement has earned more trust than you have been giving it, and that is the lesson. Next time something minor needs deciding, write down your first answer before asking anyone, and see later how it did."
      failed:
        - helps: [clarity, warmth]
          hinders: [strain, others]
          almost: "The lesson is to know your limits, and you are part of the way to learning it."
          not-yet: "The lesson may not be clear until this stretch is over, but it seems to concern your limits."
          "no": "There may be no grand lesson here, beyond noticing when you have had enough."
          lead: "This stretch of life may be teaching you to say “that is enough” a little earlier."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to look at what has happened and make some use of it. That does not mean that any of it was sent to correct you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for coping. People who can manage a lot tend to be handed more, and often learn where their limit was only by looking back at it."
          close: "You are good at seeing things afterwards, and the lesson is to see them a day sooner. Recall the last time you took on too much, write down the first sign of it, and watch for that."
  something-nice:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, doubt]
          "yes": "Something nice is on its way, and it is likely to involve a person who is fond of you."
          lead: "Here is something good: you are better liked than you know, and there are happy days still to come."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the good you have done without noticing. Somebody still remembers a kind thing that you said and forgot by teatime."
          against: "Against you there was only {{ card.nom }}, a touch of the greys. But it {{ deed }}, and it need not detain us. Some of the best laughs of your life have not happened yet."
          close: "There is more to look forward to than you can see from here, and you can give it a start. Message the person who makes you laugh most, and get something in the diary."
      failed:
        - helps: [warmth, support]
          hinders: [delay, strain]
          almost: "Something nice is coming, a little slowly, and there is a smaller pleasure to be had today."
          not-yet: "The big good thing is still on its way, but you need not wait for it to enjoy something."
          "no": "The good news is modest today, but it is real: some of your favourite things are within reach."
          lead: "Here is something good: at least one thing that always cheers you up can be had before bedtime."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your appetite for being pleased. You came looking for something nice, and people who look for it find a good deal more than the rest."
          against: "The only thing against you is {{ card.nom }}, which {{ deed }}, and it means no worse than a bit of waiting. Large joys keep irregular hours. Toast, clean sheets and a favourite song are far more punctual."
          close: "You can have something good today without waiting for luck to bring it. Choose a little treat for this evening and another for the weekend, and you have two things to look forward to."
  blind-spot:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, past]
          "yes": "What you are missing may be good news: you are further on than you give yourself credit for."
          lead: "Your blind spot may be how much has changed while you go on using an old picture of yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that you now do without thinking. Things stop counting as soon as you can manage them, so your strengths are the hardest part of you to see."
          against: "Against you was {{ card.nom }}, the assumption that whatever you are not seeing must be bad. But it {{ deed }}. You have been over your faults so often that they are unlikely to hold many surprises."
          close: "You may be avoiding something that you are by now perfectly able to do. Ask an old friend how you have changed, and do not interrupt the answer."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "You have nearly seen it already, in the subject that you keep deciding not to think about."
          not-yet: "What you are missing may not come clear until you have talked it through with someone."
          "no": "You are unlikely to find your blind spot by staring harder, so borrow another pair of eyes."
          lead: "What you are not seeing may be something that you half know and keep calling “fine”."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to look, and people who are really in denial seldom ask what they are in denial about."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the thing that you step round, like a box left in the hall. After a while you do it so neatly that only visitors can see that there is a box."
          close: "You are ready to see it, and someone who knows you can probably point. Ask a kind friend which subject you always change, and think the answer over for a day before you reply."
  surprise:
    whole:
      out:
        - helps: [openness, support]
          hinders: [past, doubt]
          "yes": "There is a surprise on its way, and it looks like a pleasant one."
          lead: "The surprise looks like a word or an invitation from somebody you had not been thinking about."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to good news by the side door. While you are watching the matter that you think important, something that you did and forgot may be about to bear fruit."
          against: "Against you was {{ card.nom }}, routine. Surprises usually turn up looking like a slight inconvenience, and get told “not this week”. But it {{ deed }}, so you should be in the mood to be interrupted."
          close: "You are open enough to catch the unexpected, as long as you leave it some room. The next time that somebody suggests a thing out of the blue, hear the details before you check your diary."
      failed:
        - helps: [openness, steadiness]
          hinders: [delay, others]
          almost: "A small surprise is likely, though you may not see at first that it is a good one."
          not-yet: "Nothing unexpected looks imminent, and the surprise is further down the road."
          "no": "The cards see no great surprise coming, and nothing that you need brace for."
          lead: "The wildcard looks like a change of plan made by somebody else, and nothing that you cannot handle."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are curious about what is round the corner, and curious people make the best of a detour."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people's arrangements. Something may be moved or called off at short notice, leaving you dressed for one sort of day and holding another."
          close: "You are adaptable enough to turn a hitch into a treat. Decide now what you would do with an afternoon that suddenly came free, and if none does, surprise yourself and take one."
  watch-out:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          "yes": "The cards see no storm coming, and nothing that ordinary care will not handle."
          lead: "The one thing to watch out for is saying yes too quickly, and you look like catching it in time."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have your wits about you at present, and are likely to notice the small wrong detail that others walk past."
          against: "Against you was {{ card.nom }}, hurry. Its mischief is all of the minor kind: the reply sent while cross, the promise made with one arm in your coat. But it {{ deed }}, so there is little to fear even from that."
          close: "You are alert enough already, and need not go about braced. When somebody wants an answer on the spot, say “let me check” and take five minutes. Otherwise, enjoy the calm."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, delay]
          almost: "You should get by with no more than a small snag, probably one that you half expect."
          not-yet: "There is nothing to be alarmed about, but one loose end needs tying before you relax."
          "no": "The cards foresee no disaster, but would not leave that put-off job any longer."
          lead: "What to watch out for is the little thing that you keep meaning to deal with."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a good nose for what needs attention, and something probably came to mind as you asked."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for tiredness and what it leaves lying about. People are seldom tripped by the unforeseen, and far more often by the unanswered message that they have been stepping over for a fortnight."
          close: "You already know the likeliest snag, which makes it easy to remove. Give ten minutes today to whatever you thought of first, and then get to bed at a decent hour."
  good-time-to-start:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [delay, doubt]
          "yes": "This looks a good time to begin things and to make up your mind."
          lead: "The days ahead favour first steps, and decisions that you have already half made."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for readiness. People seldom ask whether it is a good time until something in them has already put its shoes on."
          against: "Against you was {{ card.nom }}, the wait for a perfect moment, with a clear desk and a sign from above. That week has never yet occurred. But the card {{ deed }}, and an ordinary one should do very well."
          close: "The timing is good enough, so the thing need only be sound in itself, which you can judge better than any card. Pick a first step that takes under an hour and can be undone, and put it in the diary."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, strain]
          almost: "It is a fair time to start something, once you have cleared one thing out of its way."
          not-yet: "This looks a better time for preparing than for beginning or deciding."
          "no": "This is not the moment to force a big start or decision, though small ones are fine."
          lead: "The days ahead are best used for getting ready, with the real start a little later."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have an appetite for something new, and it will keep. Good ideas are generally still good after a week."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of acting mainly to end the restlessness. What gets started in that mood is piled on top of everything else, and is the first thing dropped."
          close: "Use the energy on the groundwork, and the start will be easier when it comes. Write down what you mean to do and what you still need to find out, and name a day to look at it again."
  a-month:
    whole:
      out:
        - helps: [openness, support]
          hinders: [delay, strain]
          "yes": "It looks like a good month for you, with the second half better than the first."
          lead: "The month starts with some catching up, then brings good company and something to look forward to."
          for: "The best of the month comes from {{ card.nom }}, which {{ deed }}. It points to an invitation or a bit of welcome news, probably on a day with nothing in the diary."
          against: "Against you was {{ card.nom }}, the unfinished business that one month hands on to the next. But it {{ deed }}, so the leftovers should take only a week or so."
          close: "Get the dull jobs done early and you will be free when the nice things turn up. Give the most overdue a date in the first week, and keep the last weekend clear."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, haste]
          almost: "The month should turn out well, once you are past a crowded week in the middle."
          not-yet: "This looks like a month for catching up, with an easier one to follow."
          "no": "The month looks more busy than lucky, so go easy on the plans."
          lead: "Expect a full month with no great drama, in which most things take longer than planned."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have your routines, and even in a hectic month most days run on those."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of too much landing at once. From a distance a month looks roomy, so you agree to everything, and then it turns out to have only four weekends."
          close: "A busy month is quite manageable if you keep your usual evenings and early nights. Look through the calendar now, find the fullest week, and move one thing out of it."
  whole-future:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          "yes": "Your future looks a good one, with lasting company and at least one happy turn you would never have planned."
          lead: "Your fortune is a life that gets better as it goes, with its best parts arriving through people you love."
          for: "For you is {{ card.nom }}, which {{ deed }}: luck in people. Over the years, a friend's suggestion or a chance conversation should open more doors for you than any five-year plan."
          against: "Against you was {{ card.nom }}, the fear of taking a wrong turning and missing the life you were meant to have. But it {{ deed }}, and that fear should shrink with age. Ask anyone contented how they got there, and the story generally begins with a mistake."
          close: "With good people around you, you can afford a few wrong turnings. Think of someone you hope will still be at your table in twenty years, and ring them."
      failed:
        - helps: [steadiness, openness]
          hinders: [delay, ideal]
          almost: "Your future holds much of what you hope for, though later and in a different order than you expect."
          not-yet: "The best part of your life looks to be still ahead, and it is taking its time."
          "no": "Your life is unlikely to follow the plan you have for it, and may be very good all the same."
          lead: "Yours looks a slow-building fortune, in which the things you stick at pay off over years."
          for: "On your side is {{ card.nom }}, which {{ deed }}: staying power. The friendships and skills that you keep up without thinking much about it are what your later years will be made of."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of long stretches in which nothing seems to be happening, and of the feeling that real life has yet to start. Those are often the years that people look back on most fondly."
          close: "Your future will be built mostly in the uneventful times, so do not wish them away. Write down one thing that you want to be true in ten years, and give it an hour this month."
  a-season:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "The coming season looks like a good one, with more company and fun in it than you expect."
          lead: "The season ahead holds good company, and a few unplanned days that turn out to be the best of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It brings people and easy plans. The part you remember is likely to be some evening that began as “just for an hour”."
          against: "Against you was {{ card.nom }}, the worry that the weeks will slip by with nothing to show. But it {{ deed }}. A good season has plenty of dull Tuesdays in it, and needs only five or six really good days."
          close: "Give the season a good start, and the rest should follow. Think of something that can only be done at that time of year, and invite someone to do it with you in the first fortnight."
      failed:
        - helps: [openness, warmth]
          hinders: [delay, ideal]
          almost: "The coming season should be a good one, though it may be slow to get going."
          not-yet: "The best of the season looks likely to come towards its end, so do not judge it early."
          "no": "The coming season may be quieter than you would like, unless you put a few things in it."
          lead: "The season ahead looks quiet, and its best days are likely to be ones you arrange yourself."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a whole season still open, and you care about making something of it."
          against: "The risk is {{ card.nom }}, which {{ deed }}. It warns of drift. At the start there seems to be so much time that nobody fixes a date, and then the weather is changing and everyone is saying that they never did meet up."
          close: "A few plans made early will keep the season from getting away from you. Choose three things you would be sorry to have missed by the end, and put the first in the calendar today."
  peaked:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, ideal]
          "yes": "You have not peaked, and some of your best years look to be still ahead of you."
          lead: "Your prime is still being built, and it may look quite unlike your best days so far."
          dated: "You have not peaked, and your next really good stretch looks set to begin {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still want more from life, and you know yourself better each year. People tend to get happier as they get better at choosing."
          against: "Against you was {{ card.nom }}, the idea that life is a single hill with a top you might already have reached. But it {{ deed }}. Friendship, work and love seldom have their best year at the same time."
          close: "You have room for several peaks, so there is no need to guard any of them. Pick something you would like to be good at in five years, and have your first bad go at it this month."
      failed:
        - helps: [openness, clarity]
          hinders: [past, ideal]
          almost: "Your best years are probably still to come, though they won't look like the good times you have known."
          not-yet: "It is too early to say that you have peaked, even if the next high point is some way off."
          "no": "Life may stay on the level for a while, but that does not mean your best years are over."
          lead: "You look to be between high points, which is easy to mistake for having peaked."
          dated: "Another high point in your life looks likely {{ time }}, so don't write off the years ahead."
          undated: "Your prime has no date on it yet, and it may wait on your starting something new."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want there to be more than this, and that restlessness is how a lot of good years begin."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an unfair comparison. Your best moments are remembered with all the dull bits cut out, while today has to be lived in full, washing-up included. Measured like that, anybody would seem past their peak."
          close: "Your appetite for more is better spent on something you have never done, where there is no old record to beat. Choose a place or a skill that is new to you, and give it an afternoon."
out:
  warmth:
    with: others
    why: "Kindness that you have shown to others is about to be returned."
    for: "You have been warmer to people than you realise, and they remember it."
    against: "Any critics matter less than they did, and it is getting easier to see who is on your side."
    close: "So make the most of the goodwill around you. The next time you are offered a compliment or a favour, say thank you and do not argue."
  clarity:
    with: doubt
    why: "Something that has puzzled you is about to become much simpler."
    for: "You have been thinking honestly, even when it felt fruitless. You now understand what you want far better than you did."
    against: "Any uncertainty is lifting by itself. It is getting easier to tell the things that matter from those that never did."
    close: "A clearer head makes things easier to explain. Take a walk with someone you like, and tell them what has been on your mind."
  openness:
    with: strain
    why: "You are coming into an easier spell, with room in it for a new interest."
    for: "You are curious, and something that you try on a whim could become a lasting pleasure."
    against: "Any pressure on you is letting up, and the odd half hour should begin to come free."
    close: "So spend that free time on something that interests you. Pick one thing that you have always meant to try, and give it an hour this week."
failed:
  strain:
    with: support
    why: "Take care not to agree to more than you have the energy for."
    for: "You have people who would gladly lend a hand if you asked."
    against: "The load builds up one small duty at a time, each too slight to refuse. Nobody else sees how much it comes to."
    close: "So ask for help before the load gets heavy. Choose one job this week, and let somebody else do it."
  delay:
    with: steadiness
    why: "Small jobs will give you least trouble if they are not left waiting."
    for: "You are dependable about ordinary chores, and they seldom take you as long as you expect."
    against: "It is easy to put off a letter, an appointment or a call. Left waiting, it nags at you on days that are otherwise fine."
    close: "So treat it as one more ordinary chore. Give your post or your diary ten minutes tomorrow, and ask for a hand with anything difficult."
  silence:
    with: warmth
    why: "The coming weeks will go better if you say more of what you feel."
    for: "You are fond of the people in your life, and have a kind way of putting things."
    against: "It is easy to leave things unsaid, and assume that people know what you appreciate and what you need. They have to guess, and they often guess wrong."
    close: "So tell them, in your own kind way. Begin with something easy, and thank one person for a thing that you have never mentioned."
  doubt:
    with: clarity
    why: "What you need to know is that your own judgement is better than you think."
    for: "You see people and situations clearly. Looking back, you often find that your first impression was sound."
    against: "Second-guessing sends you round the same question again and again. After enough of that, it is hard to remember what you thought in the first place."
    close: "So put your own view into words. Tell someone you trust what is most on your mind, and come back to it in three days."
  haste:
    with: steadiness
    why: "Be careful of answering too quickly."
    for: "You are calm and patient when you give yourself time, and that is when you make your best decisions."
    against: "It is tempting to reply at once to a request, an offer or an irritating remark. A hasty yes can cost you weeks, and so can a sharp word."
    close: "So give yourself that time before you answer. Have the words “let me think about it” ready, and use them at least once this week."
  past:
    with: openness
    why: "An old idea of yourself may be holding you back."
    for: "You are more open to new things than you once were. Your tastes and abilities have gone on changing without any announcement."
    against: "Old beliefs about what you are no good at can last for years. It is easy to go on turning things down for reasons that are long out of date."
    close: "So test one of those old beliefs with an open mind. Give half an hour to a pastime that you have always thought was not for you."
