# How today's shift, a first day, or the day at work will go. The job may be of any kind, new or familiar, and the day may have begun.
quick: true
"yes": "Your day at work looks like going well."
almost: "Work should go well enough, with one tricky stretch."
not-yet: "The working day may take a while to settle down."
"no": "The cards expect a demanding day at work, so pace yourself."
dated: "A really good day at work should come {{ time }}."
undated: "The cards cannot pick out which working day will be the easy one."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [strain, doubt]
      "yes": "You will get through work just fine, and it should go better than you expect."
      lead: "Expect a busy patch or two at work, and nothing that you cannot handle."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are better at the job than you feel beforehand. Once you are in the middle of things, you deal with what is in front of you."
      against: "Against you was {{ card.nom }}, the dread that comes of looking at all those hours in one lump. It {{ deed }}, so the thought of work should prove worse than the work."
      close: "You only have to work one hour at a time, and you can manage any one of them. Think no further than your next break, take it properly, and have something good waiting for when you finish."
  failed:
    - helps: [support]
      hinders: [strain]
      almost: "You will get through work all right, though you may be very glad to sit down afterwards."
      not-yet: "Work may be hard going before it eases, so save some energy for later."
      "no": "Work looks tough, so pace yourself and take any help going."
      lead: "Expect a lot to do at work, and an easier time if you share the load."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It points to somebody who would lend a hand, or at least roll their eyes with you."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the sheer amount to be done. When work piles up, food and breaks are the first things to go, and everything takes longer without them."
      close: "A little help early is worth more than a rescue when you are worn out. Say what you need before you are behind, keep water and something to eat within reach, and plan nothing ambitious for afterwards."
    - helps: [clarity]
      hinders: [others, haste]
      almost: "Work should go well enough, though probably not in the order you planned."
      not-yet: "Things at work may take a while to settle, so do not judge by the first hour."
      "no": "Work may not go smoothly, but a bumpy day can still end well."
      lead: "Expect interruptions at work, and keep your eye on the jobs that really matter."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you can tell what is important from what is merely loud, and that will come in useful."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people, who turn up with changes and requests, each sure that theirs is urgent. Trying to satisfy them all at once is how mistakes get made."
      close: "You cannot stop the interruptions, but you can decide what comes first. Pick the two things that must be done properly, and give everything else a polite “in a moment”. If those two get done, you can go home satisfied."
details:
  away-day:
    signs: ["away day, team building, offsite, training day"]
    "yes": "The day with your colleagues looks like going better than you expect."
    almost: "The day should be bearable, with one stretch to be endured."
    not-yet: "The day may take a while to warm up."
    "no": "The cards expect a long day, so pace yourself."
    note: "Half the room will be feeling just as you do about it, which is a bond in itself."
    counsel: "Sit near someone you like, join in once early, and take the breaks outdoors."
    avoid: [out.clarity, out.steadiness, failed.haste, failed.silence, failed.means, failed.ideal]
  first:
    signs:
      - "first day|shift|flight|night|week, day one, i start, start date"
      - "first time on the till|tills|floor|ward|bar, starting tomorrow|monday|today, new job tomorrow|today|monday, induction day, first morning"
    "yes": "Your first day looks like going well."
    almost: "Your first day should go well enough, with one tricky stretch."
    not-yet: "It may take more than the first day to find your feet."
    "no": "The cards expect a demanding first day, so pace yourself."
    open:
      what-ahead:
        out: "Your first day looks like going better than you expect."
        failed: "Your first day may be a full one, but it only happens once."
    note: "Nobody expects a newcomer to know anything yet, so turning up on time and remembering a few names is a success."
    counsel: "Take a small notebook on your first day, and write down the names, the door codes and who to ask."
    failed:
      silence:
        with: openness
        why: "How a first day goes depends mostly on whether you ask."
        for: "You come ready to learn, and for a few days every question that you have is a reasonable one."
        against: "Keeping quiet is tempting when everyone else seems to know the ropes. But they have forgotten what needs explaining, and will take a nod at its word."
        close: "So use your newcomer's licence while it lasts. Find out early who is best to ask, and write down what they tell you."
      ideal:
        with: warmth
        why: "The hardest judge of your first day is likely to be you."
        for: "You can be friendly and willing, and that is all that anyone will remember of it."
        against: "The wish to make a perfect start turns each fumble into a disaster. Everyone around you once got lost or forgot a name in just the same way."
        close: "So aim to be liked, and leave being impressive for later. Introduce yourself to three people, and thank whoever shows you round."
      strain:
        with: steadiness
        why: "A first day is tiring out of all proportion to the work done."
        for: "You can take things one at a time, and nobody needs you to hold it all at once."
        against: "It is tiring when everything is new at once: the faces, the rules and the routine. After a few hours, very little more will go in."
        close: "So pace yourself, and expect to be told things twice. Bring something to eat, and plan nothing for afterwards but rest."
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt]
          "yes": "Your first day should go well, and less will be expected of you than you think."
          lead: "Your first day should bring a nervous hour, a friendly face, and relief by the time you go home."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to somebody there who remembers their own first day. Most people enjoy showing how things are done."
          against: "Against you was {{ card.nom }}, the fear of being the only one who does not know what is going on. It {{ deed }}, so the nerves should settle early. On a first day, not knowing is more or less the job."
          close: "You do not need to know everything on day one, only who to ask. Arrive ten minutes early, learn the name of whoever is kindest, and take your questions to them."
      failed:
        - helps: [openness, steadiness]
          hinders: [strain]
          almost: "The first day should go well enough, though it will probably leave you worn out."
          not-yet: "It may take more than one day to find your feet, and nobody will be surprised by that."
          "no": "The first day may be hard going, but it is a poor guide to the ones after it."
          lead: "Your first day will be a blur of names and instructions, and nobody expects you to remember them all."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are willing, and that is all a first day really asks."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of too much to take in. Names, rules and where things are kept all arrive together, from people who have forgotten that any of it needs explaining."
          close: "You cannot take it all in on the first day, but you can look keen with a notebook. Write things down as you are told them, ask when you need to hear something twice, and keep the hours afterwards free for food and sleep."
        - helps: [support]
          hinders: [haste, ideal]
          almost: "Your first day should go well, provided you do not try to prove yourself all at once."
          not-yet: "You may not feel up to speed on the first day, so give yourself a few weeks."
          "no": "The first day is unlikely to be flawless, and it does not need to be."
          lead: "There may be a fumble or two on the first day, and asking early will keep them minor."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the first-day privilege of asking anything. Colleagues would much sooner explain a thing than undo it."
          against: "The trap is {{ card.nom }}, which {{ deed }}. It is the wish to look capable straight away. That makes people nod at instructions they have not followed, and hurry through what they should check."
          close: "Asking will make a better impression than bluffing. Have “can you show me how you do it here?” ready, and use it in the first hour, so that it is easy for the rest of the day."
  tips:
    signs:
      - "tip~"
      - "tippers, gratuit*, tronc"
    "yes": "The tips look good this shift."
    almost: "The tips should be fair, with one table that lets you down."
    not-yet: "The tips may be slow to come this shift."
    "no": "The cards expect a thin shift for tips."
    note: "A tip says more about the customer's habits than about your service, so judge by the whole week."
    counsel: "Give every customer the same good welcome, and leave the counting of tips until the end."
    avoid: [failed.silence, failed.ideal, failed.means, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, doubt]
          "yes": "The tips look good this shift, with one customer more generous than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the moment when a customer feels looked after. People tip for being noticed, far more than for a perfectly carried plate."
          against: "Against you was {{ card.nom }}, the slow start that makes you write off the whole shift. But it {{ deed }}. One good hour can pay for three dead ones."
          close: "Stay friendly through the quiet part, and the tips should catch up. Take a little extra care over each goodbye, and do not count anything until you have finished."
      failed:
        - helps: [steadiness, warmth]
          hinders: [means, others]
          almost: "You should get some tips this shift, though less than the work deserves."
          not-yet: "The good tips look more likely on a later shift than on this one."
          "no": "The cards expect a thin shift for tips, through no fault of yours."
          for: "{{ card.nom }}, which {{ deed }}, stands for being good at the job. Regulars remember that, even on days when they have no change."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is other people's wallets. Most customers decided years ago what kind of tipper they are, and the ones who say that you were wonderful often feel that this covers it."
          close: "One poor shift for tips says nothing about your service. Take your break, save your best energy for the pleasant customers, and judge the money by the whole month."
  upset:
    signs: ["crying, cry, tears"]
    note: "If it gets too much, five minutes outside is allowed, and if most days feel like this, do tell someone."
    counsel: "Decide now where you could go if tears come, and who you could message from there."
    avoid: [failed.haste, failed.silence, failed.means]
    "yes": "The cards see you getting through the day."
    almost: "You should get through the day, with perhaps one wobbly moment."
    not-yet: "The first hours may be the hardest, so take the day in small pieces."
    "no": "It may be a hard day, and there would be no shame in a few tears."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          "yes": "You should get through the day at work, and hold together better than you feel you will."
          lead: "Work may feel wobbly at first, but the tears should ease off once you are into the day."
          for: "For you is {{ card.nom }}, which {{ deed }}: the plain routine of the job. Your hands know what to do even when the rest of you is fragile, and far less shows on your face than you think."
          against: "Against you was {{ card.nom }}, the effort of trying not to cry, which is a job in itself. But it {{ deed }}, so that tight feeling should loosen as the hours pass."
          close: "You only need to manage as far as the next break. Begin with your easiest task and keep some cold water nearby. When work is over, tell someone kind how close to tears you have been."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, others]
          almost: "You should get through the day at work, though you may need a few minutes alone along the way."
          not-yet: "You may still feel close to tears at work, so ask as little of yourself as you can."
          "no": "It may be a hard day at work, and if you do cry, there is no shame in it."
          lead: "Expect to feel fragile at work, and plan the day around a few chances to breathe."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There may be more sympathy around than you expect. Plenty of composed colleagues have had their own ten minutes in the toilets."
          against: "Against you is {{ card.nom }}, which {{ deed }}: having too much to carry before work even starts. When you are this full, a sharp email can tip you over, and so can somebody being nice."
          close: "The day will be lighter if you are not hiding it from everyone. Tell a person you trust that you are struggling, and decide where you can go for five minutes. If the tears come most days, tell your doctor too, because you deserve help with that."
  boss:
    signs: ["warpath, boss|manager ... mood|angry|furious|grumpy, mood is the|my boss|manager"]
    note: "A boss's bad mood is a kind of weather, and it was very likely there before you came in."
    counsel: "Keep anything that you need from the boss brief, and save whatever can wait for a calmer day."
    avoid: [failed.means, failed.silence, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, strain]
          "yes": "Whatever mood your boss came in with, you look set to get through today unscathed."
          lead: "Your boss's mood looks likely to improve as the day goes on, and little of it is about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an even temper. A boss with a lot on is grateful for anyone who says good morning and gets on with the job."
          against: "Against you was {{ card.nom }}, the pressure that your boss is under from somewhere else. But it {{ deed }}, so any sharpness should wear off before home time."
          close: "Stay calm and a bad mood will have very little to catch on. Finish something that your boss is waiting for and hand it over before you are asked. If you need a favour, try later in the shift."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, strain]
          almost: "You should get through the day well enough, though your boss may be short with you once or twice."
          not-yet: "Your boss's mood may take until tomorrow to lift, so save any requests."
          "no": "The cards would not count on finding your boss in a good mood today."
          lead: "Your boss looks preoccupied today, and may be short with whoever happens to be nearest."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what your job is today, and it is the same job whatever face the boss is wearing."
          against: "{{ card.nom }}, which {{ deed }}, warns of a temper that started somewhere else. A cross boss can have a whole workplace listening for footsteps, and that is more tiring than the work."
          close: "You cannot fix your boss's mood, and it is no part of your duties to try. Ask what most needs doing today, do that first, and take your break somewhere out of earshot."
  quiet:
    signs:
      - "busy, quiet, calm, chaos, drag, finish ... early, be dead"
      - "callouts, call outs, short staffed, understaffed, slammed, hectic, manic, rammed, mental, mayhem, be hell, manageable, slow day|night|shift, the rush, black friday, go quickly|fast"
    "yes": "The cards see a manageable shift ahead."
    almost: "The shift should be manageable, with one busy stretch."
    not-yet: "The shift may take a while to settle down."
    "no": "The cards expect a long shift, so pace yourself."
    counsel: "Split the shift into quarters, and have something small to look forward to after each."
    avoid: [failed.silence, failed.ideal, out.clarity]
    whole:
      out:
        - helps: [steadiness]
          hinders: [strain, haste]
          "yes": "Work should be steady rather than frantic, with enough to do and time to breathe."
          lead: "Expect a steady shift, with one flurry and a calmer stretch after it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an even pace. That makes the best kind of shift, busy enough to move the clock along and slow enough to finish a hot drink."
          against: "Against you was {{ card.nom }}, the rush when everybody wants something at once. But it {{ deed }}, so any busy spell should be a short one."
          close: "One rush will not spoil a steady shift if you are ready for it. Use the first lull to get ahead on the routine jobs, and whatever you do, do not say the word “quiet” out loud."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, strain]
          almost: "Work should be fairly quiet on the whole, with a few busy bursts."
          not-yet: "Work is likely to be busy at first, and may take a long time to quieten down."
          "no": "Work may be busier than you would like, so pace yourself."
          lead: "The shift looks uneven, with slack spells and sudden rushes."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for experience. You know how a shift can turn, and can usually feel a rush coming a few minutes before it lands."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for other people. They leave you alone for an hour and then all need you at once, generally as you are about to eat."
          close: "You cannot stop it getting busy, but you know how to use the quiet moments. Take your break at the first chance instead of waiting for a better one, and make no tight plans for straight after work."
  night:
    names:
      your night on call: "on call"
      your night shift: "night shift, nights, graveyard, overnight shift, on nights"
      "tonight's shift": "tonight"
      tomorrow at work: "tomorrow"
      Monday at work: "monday"
      your double shift: "double shift, a double"
      your early shift: "early|morning|opening shift"
      your late shift: "late|closing|evening shift"
      your long shift: "12|10|13|14|twelve hr|hour shift"
      your weekend at work: "weekend shift~, clopen*, working this|the|all weekend"
      your week at work: "week ... at work, work week"
      today at work: "at work today, work today, todays shift"
      Friday at work: "friday shift, friday at work, work on friday"
      Saturday at work: "saturday shift, saturday at work, work on saturday"
      Sunday at work: "sunday shift, sunday at work, work on sunday"
      your Christmas shift: "christmas|xmas day|eve? shift"
    "yes": "{{ it | capitalize }} looks like going well."
    almost: "{{ it | capitalize }} should go well enough, with one tricky stretch."
    not-yet: "{{ it | capitalize }} may take a while to settle down."
    "no": "{{ it | capitalize }} looks demanding, so pace yourself."
    open:
      what-ahead:
        out: "{{ it | capitalize }} looks like going well."
        failed: "{{ it | capitalize }} may be hard work, but nothing that you cannot manage."
    counsel: "Get your food and your things ready beforehand, so that {{ it }} can begin without a rush."
    failed:
      strain:
        with: steadiness
        why: "The test of {{ it }} will be how much you have left near the end."
        for: "You can keep an even pace, and that gets more done than a fast start."
        against: "Tiredness is likely to creep up in the later hours. Small jobs grow, and small annoyances begin to feel personal."
        close: "So spend your strength evenly. Do the fiddly things early, eat before you are hungry, and take the whole of your break."
      others:
        with: warmth
        why: "The mood of {{ it }} will depend a good deal on who else is there."
        for: "You are good to work beside, and one friendly person can change the feel of a whole shift."
        against: "Other people may arrive with troubles of their own. A sharp word or a small drama can spread if everybody picks it up."
        close: "So set your own tone early. Greet people properly when you get in, and leave any quarrel with those it belongs to."
      means:
        with: openness
        why: "Something about {{ it }} is likely to depart from the plan."
        for: "You can change course without much fuss, which is worth more than a quiet shift."
        against: "A shortage is the likeliest snag, whether of hands, time or something that ought to be in the cupboard. It will not be your doing."
        close: "So find out early what you have to work with. Ask at the start what is missing, and agree on what can be left undone."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, strain]
          "yes": "{{ it | capital }} looks set to go well, and to be over sooner than you expect."
          lead: "{{ it | capital }} looks busy in patches but good-natured, with nothing you cannot handle."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people working alongside you. One decent colleague and a shared joke can carry you through a surprising number of hours."
          against: "Against you was {{ card.nom }}, the dread that sets in beforehand. It {{ deed }}, and should be gone once you have started. In your head all the problems come at once, whereas at work they mostly take turns."
          close: "Thinking about {{ it }} is probably the worst part of it. Get your things ready early, eat something proper before you go, and say hello to somebody as soon as you arrive."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, others]
          almost: "{{ it | capital }} should go all right, apart from one hectic stretch."
          not-yet: "{{ it | capital }} may be slow to come right, so do not judge it by the first hour."
          "no": "{{ it | capital }} looks like hard going, so pace yourself."
          lead: "{{ it | capital }} looks demanding, with other people wanting a lot from you at once."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for doing one thing and then the next. That does not feel like much of a talent until everybody else is flapping."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of running low before the end. When you have skipped your break, an ordinary request can sound like a personal attack."
          close: "You do not have to shine, only get through {{ it }} in one piece. Take food and water, have your break when it is due, and ask for a hand before you are desperate."
  long-shift:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, delay]
          "yes": "You are going to get through this long shift, and the last part should go faster than the middle."
          lead: "Expect the shift to crawl for a while, and then to be suddenly nearly over."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the gear that you find when there is no choice, and for whoever will catch your eye at the worst moment and make you laugh."
          against: "Against you was {{ card.nom }}, the sheer number of hours. Looked at all together they are impossible, and the clock slows down when it knows that it is being watched. But it {{ deed }}, and the end is coming."
          close: "You have the stamina for this shift if you take it a piece at a time. Think only as far as your next break, sit down for the whole of it, and decide now what you will eat at home."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, delay]
          almost: "You will get to the end of this shift, though you will feel every hour of it."
          not-yet: "This shift has a long way to drag before it starts to feel nearly done."
          "no": "This shift is not going to fly by, so pace yourself for a long one."
          lead: "Expect a slog of a shift, with a low point about two thirds of the way through."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have finished every long day so far, including several that you were sure would finish you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is honest tiredness, and no attitude will cure it. It makes simple jobs fiddly and other people unbearable, and tempts you to skip the break just to get done."
          close: "You can last the shift, but not at full speed throughout. Drink some water, take every break that you are owed, and let adequate be enough. If you are worn out at the end, let somebody else drive."
  rush-day:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          "yes": "It will be busy, but you should get through the rush better than you expect."
          lead: "Expect the rush to be loud, fast and over sooner than a quiet shift would be."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the rhythm that takes over when there is no time to think. Your hands know the job, and colleagues are never better company than under siege."
          against: "Against you was {{ card.nom }}, the dread beforehand. But it {{ deed }}. In advance you face the whole crowd at once, while on the day they can only reach you one at a time."
          close: "You need only deal with whatever is in front of you, and you know how to do that. Eat before the rush, have everything stocked that can be, and line up something nice for when you finally sit down."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, others]
          almost: "You will get through the rush, with one stretch that you would not care to repeat."
          not-yet: "The rush may go on longer than you hope, so save something for the last hours."
          "no": "This shift is likely to be a hard one, so pace yourself from the start."
          lead: "Expect a tiring shift, with more people wanting things than there are hands to help them."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that it is coming, and whoever is working beside you will be in just the same boat."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for sheer numbers. There will be a queue however fast you go, and somebody in it will believe that you arranged it personally. Trying to outrun it only makes mistakes."
          close: "You cannot shrink the crowd, so work at a speed that you can keep up. Agree before the rush who covers what and when the breaks are, keep water within reach, and call for help early."
  back-after-leave:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, strain]
          "yes": "Going back to work should be easier than you expect, and feel familiar by lunchtime."
          lead: "Expect a warm welcome back, a forgotten password, and the job returning to you faster than you feared."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know this work and these people, and none of that has gone anywhere. Somebody there has been looking forward to having you back."
          against: "{{ card.nom }} is the dread of the night before, when you picture everything that has piled up. Much of it will have sorted itself out. It {{ deed }}, so the nerves should go once you are in."
          close: "Nobody expects full speed on a first day back, so do not offer it. Ask a colleague for the three things that you really need to know, start with those, and leave on time."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, haste]
          almost: "You should manage your return to work, though you will be very tired by the evening."
          not-yet: "It may take a week or two back at work before you feel like yourself there."
          "no": "Your first day back may feel like a lot, but it is no guide to the days after."
          lead: "Expect your return to be friendly but tiring, with more to catch up on than one day can hold."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have done this job before, and feeling rusty is quite different from having lost the knack."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the urge to catch up all at once, to prove that you are properly back. Everyone will have saved one quick thing for you, and your stamina may return more slowly than your memory."
          close: "Treat the first week as a way of easing in. Ask your manager what matters most and what can wait, take your whole lunch break, and plan nothing for the first evening but supper."
out:
  steadiness:
    with: strain
    why: "You will get through the shift by taking one job at a time."
    for: "You are steady and dependable, and at work that is noticed sooner than brilliance."
    against: "Any tension that builds before work is easing. Once your hands are busy there will be little room for it, and the hours should pass faster than you expect."
    close: "So give your steady side something to do straight away. Start with a small task that you can finish, and take the next from there."
  warmth:
    with: others
    why: "The people are likely to be the best part of your time at work."
    for: "You are pleasant to deal with, and a greeting or a little consideration from you tends to be returned before the day is out."
    against: "There is little need to worry about other people. They are mostly thinking about their own work, and are glad of anyone who makes it easier."
    close: "So relax, and be your usual friendly self. Take a minute to ask somebody how things are going."
  clarity:
    with: doubt
    why: "You know more about what this shift needs than you give yourself credit for."
    for: "You think clearly, and can see what should come first and when something needs a question."
    against: "Any doubt about whether you are up to it is fading. Each thing that you deal with will leave less of it behind."
    close: "So trust your sense of what comes first, and let the results reassure you. When you finish, name one thing that you handled well before you think about anything else."
failed:
  haste:
    with: steadiness
    why: "What could trip you up on this shift is hurry."
    for: "You are methodical when you are left to it, and what you do at your own pace seldom needs doing again."
    against: "With somebody waiting, it is tempting to look quick. That is when a step gets skipped, and putting it right takes three times as long as you saved."
    close: "So keep to your method most of all when you feel hurried. Before you hand anything over or call it finished, take ten seconds to check it."
  strain:
    with: support
    why: "The hard part of this shift will be making your energy last to the end."
    for: "You have people to call on, and most of them would sooner lend a hand early than rescue things late."
    against: "It is easy to take on each new task and work through your break. By the last hours you are running on nothing, and simple things start to feel difficult."
    close: "Ask for that hand while you still have some energy left. Settle early on when your break will be, and eat something when it comes."
  silence:
    with: openness
    why: "How the work goes will depend on whether you ask when something is unclear."
    for: "You are willing to learn, and people generally enjoy explaining things to someone who is interested."
    against: "It is tempting to nod at an instruction that you only half caught. Then you spend an hour guessing, and the question gets more embarrassing the longer you leave it."
    close: "So show your interest by asking straight away, while it is easy. When you are given something to do, say it back in your own words."
  others:
    with: warmth
    why: "Much of your shift will be shaped by the mood that other people bring to it."
    for: "You have a friendly way with people, and it makes you easier to work beside than you may realise."
    against: "Somebody may be short with you, or change the plan without warning. One such minute can stay with you for hours, long after they have forgotten it."
    close: "So keep near the people who are good company, and the time will pass more easily. Take your break with one of them."
  ideal:
    with: clarity
    why: "You may be expecting more of yourself in one shift than anyone else does."
    for: "You have good judgement about what matters, and can tell the essential jobs from those that would merely be nice."
    against: "It is easy to expect yourself to cope perfectly with everything. By that standard, one bad moment spoils the whole day."
    close: "So do what really matters, and let that be enough. Pick the three jobs that count, and treat the rest as a bonus."
  means:
    with: openness
    why: "Any trouble on this shift is likely to come from the practical side."
    for: "You are adaptable, and can usually find another way when the first one is blocked."
    against: "A password fails, something is not where it should be, or the journey takes longer than it ought. None of it is your doing, but it can leave you flustered and behind."
    close: "So be ready to adapt, and a hitch need cost you very little. Keep one useful task in reserve for whenever you are held up."
