# Whether the asker will give up smoking or another habit. The habit is not known, and they may have stopped already.
"yes": "You look well able to leave the habit behind."
almost: "You are likely to break the habit, even if there is a slip first."
not-yet: "The habit needs more time to loosen its hold."
"no": "The cards do not see willpower alone breaking the habit."
dated: "The habit may lose much of its pull {{ time }}."
early: "A first easier day without the habit may come {{ time }}."
undated: "The cards name no day for being free of the habit."
open:
  how:
    out: "This habit can be broken, and you have made a start by asking."
    failed: "A habit gives way to small, practical changes more than to willpower."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [strain, past]
      "yes": "The cards think you can kick this habit, and that it will get easier than it is now."
      lead: "The cards see the cravings coming less often, until one day you forget to miss it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for taking one day at a time. You never have to give something up for ever, only until bedtime."
      against: "Against you was {{ card.nom }}, the craving that turns up at the same hour and says that just once would not count. It {{ deed }}, so its pull should weaken."
      close: "Cravings pass, and they pass more easily with help. Have something that you enjoy ready for your hardest time of day. If it is drink or pills you are giving up, ask a doctor how to stop safely."
  failed:
    - helps: [support, clarity]
      hinders: [strain, ideal]
      almost: "You can probably give it up, though there may be a slip or two on the way."
      not-yet: "The cravings may hang on a while longer, so do not judge yourself by them."
      "no": "The cards do not see willpower alone beating this habit, so get some help on your side."
      lead: "The cards see good days and wobbly ones, and a slip mattering less than you think."
      for: "{{ card.nom }}, which {{ deed }}, stands for someone who is cheering you on. It is far easier to hold out when you can tell somebody that you did."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of the tired, hungry end of the day. That is when people give in once, and then decide that they have ruined everything."
      close: "You will do better with a friend and a plan for the bad evenings. Choose someone to message when you are tempted, and do not count a slip as the end. With drink or pills, ask a doctor before stopping."
details:
  eating:
    signs: ["starv* myself, stop|stopped eating $, stop|stopped eating altogether|completely, not eating $, not eaten for|in, barely|hardly eat~, skip* meals, make|making|made myself sick|throw|vomit, purg*, laxative~, diet pills, anorexi*, bulimi*, eating disorder, binge|binging|bingeing $, binge eat*, thinspo, thigh gap, underweight, water fast*, 200|300|400|500|600|700|800|900 calories|cals|kcal, too thin|skinny"]
    unless: ["burn~ <number> calories|cals|kcal"]
    warning: "Trouble with eating deserves real help, and is no test of willpower."
    note: "You deserve to eat, at any size. A doctor or an eating disorder helpline will listen, and you need not be any worse first."
  medicine:
    signs: ["antidepressant~, my meds|medication|tablets|pills, sleeping pills|tablets, painkiller~, benzo*, xanax, valium, diazepam, codeine, opioid~, heroin, methadone"]
    warning: "This is one to plan with a doctor, and the cards will not guess at it."
    note: "Stopping some drugs suddenly can be unsafe, and a doctor will help you find a safe way without judging you."
  sober:
    signs: ["sober, sobriety, clean for, days|months clean"]
    "yes": "You look well able to stay sober."
    almost: "You look able to stay sober, with some support at the hard moments."
    not-yet: "Staying sober may take effort for a while yet, and it is worth it."
    "no": "The cards would not leave your sobriety to willpower alone, so keep help close."
    note: "Every sober day so far is real, and you may leave any occasion that puts the next one at risk."
    counsel: "For any hard occasion, have a soft drink in hand, your own way home, and someone who knows and will answer the phone."
    avoid: [failed.delay, failed.ideal, failed.past, out.clarity]
    unless: ["get|getting sober, sober october"]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          "yes": "You look well able to stay sober, in the same way that you have got this far."
          lead: "Your sobriety is likeliest to hold a day at a time, with someone to ring on the hard ones."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for every sober day behind you. Some of those were surely difficult, so you already know that a craving can rise, make its speech and pass."
          against: "Against you was {{ card.nom }}, the thought of all the occasions still to come. But it {{ deed }}. You will meet them singly, and other people care far less about what is in your glass than you expect."
          close: "You only ever have to stay sober for the day you are in. Before the next testing one, decide what you will drink and how you will leave, and ask someone to expect your call."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, others]
          almost: "You can stay sober, but plan for the hard moments before you are in them."
          not-yet: "Staying sober may not feel easy yet, so keep your support close for now."
          "no": "Do not leave staying sober to willpower alone, when help would make it so much safer."
          lead: "Staying sober depends less on strength than on who knows, and on having a way out."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Every sober day so far is real and was your doing. Asking this question is part of taking care of it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the moment when you are tired and somebody says that one will not hurt. It seldom looks like a crisis, and can even come on a happy day."
          close: "You have worked for your sobriety, and you may skip or leave anything that puts it at risk. Tell a friend, your group or your doctor what is worrying you, and agree whom you will ring first."
  month:
    names:
      Dry January: "dry january|jan"
      Lent: "lent"
      Stoptober: "stoptober"
      Sober October: "sober october"
      Veganuary: "veganuary"
      Dry July: "dry july"
      your no-spend month: "no spend|buy month"
      Whole30: "whole30, whole 30"
      75 Hard: "75 hard"
      Sober September: "sober september"
      the month: "go a month, whole month, 30 days"
    "yes": "You look well able to last the whole of {{ it }}."
    almost: "You should get through {{ it }}, even if there is one wobble."
    not-yet: "{{ it | capitalize }} may feel long before it gets easier."
    "no": "The cards do not see willpower alone getting you through {{ it }}."
    note: "A fixed stretch has the great advantage that everybody understands it, so you need give no other excuse."
    counsel: "Plan now for the hardest evening of {{ it }}, and if you drink heavily every day, ask a doctor before stopping."
    avoid: [failed.delay]
    failed:
      others:
        with: clarity
        why: "The test of {{ it }} is usually one particular night out."
        for: "You have a clear rule and an end date, so there is nothing to decide on the night."
        against: "Other people will say that one does not count. They mean it kindly, and mostly want company in their own."
        close: "So have your answer ready before you arrive. Say “I'm doing {{ it }}” in the first minute, and order before anyone can do it for you."
      past:
        with: openness
        why: "What you miss during {{ it }} may be the ritual more than the thing."
        for: "You are willing to experiment, and a few weeks is just long enough to find something else that you like."
        against: "Habit keeps its appointments. At the usual hour, in the usual chair, your hand will know what comes next."
        close: "So give that hour a new treat, bought in before {{ it }} begins. If you drink heavily every day, ask a doctor before stopping."
      ideal:
        with: steadiness
        why: "One slip need not be the end of {{ it }}."
        for: "You can take it a day at a time, and each of those days does you good by itself."
        against: "Wanting a perfect record is the trap. A single lapse in the third week makes it seem spoilt, and the remaining days get thrown in after it."
        close: "So count days instead of a streak. Tick each one on a calendar, and if you miss one, tick the next."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, others]
          "yes": "You look well able to last the whole of {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for having a finishing line. You only have to say “not this month”, and everyone understands a challenge, so you need no other excuse."
          against: "Against you was {{ card.nom }}, the habit that taps you on the shoulder at the usual hour. It {{ deed }}, so the urge should weaken. Much of it is just wanting something to mark the end of the day."
          close: "You can get through {{ it }} if your evenings still have a treat in them. Get in something you really like instead. If you drink heavily every day, ask a doctor before stopping."
      failed:
        - helps: [clarity, support]
          hinders: [others, past]
          almost: "You should manage most of {{ it }}, with a wobble somewhere around the third weekend."
          not-yet: "You will need more of a plan before you can count on lasting through {{ it }}."
          "no": "Willpower alone is unlikely to get you to the end of {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a reason for wanting the break, and every day you manage counts, whatever happens on the others."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the night when the novelty has worn off and somebody says, “Go on, just the one.”"
          close: "Your good intentions will last longer with some company. Find a friend to do {{ it }} with you, and decide now what you will have on the hardest night. If you drink heavily every day, ask a doctor before stopping."
  drink:
    signs:
      - "drink*, wine, booze, alcohol, beer~"
      - "get|getting sober"
    unless: ["energy|fizzy|soft drink~, drinking coffee|soda|coke"]
    "yes": "You look well able to change your drinking."
    almost: "You are likely to get the better of the drink, with some help."
    not-yet: "The drinking habit needs more time to loosen its hold."
    "no": "The cards do not see willpower alone changing your drinking."
    note: "If you drink heavily every day, see a doctor before you stop, because stopping suddenly can be unsafe."
    counsel: "Note honestly what you drink in a week, and take that figure to a doctor to plan the safest way down."
  nicotine:
    names:
      vaping: "vap*, juul, juul*, elf bar~"
      the pouches: "zyn, snus, zyn~, snus"
      smoking: "smok*, cigarette~, cigs, fags, a pack, cigs, ciggies, roll ups"
      nicotine: "nicotine"
      sugar: "sugar"
      Diet Coke: "diet coke"
      fizzy drinks: "fizzy drinks"
      soda: "soda"
      energy drinks: "energy drink~, red bull"
      coffee: "coffee"
      caffeine: "caffeine"
      chocolate: "chocolate"
      sweets: "sweets"
      crisps: "crisps"
      junk food: "junk food"
      fast food: "fast food"
      takeaways: "takeaway~, takeout"
      meat: "meat, vegan, vegetarian"
      snacking: "snacking"
      biting your nails: "bit* my nails, nail biting"
      doomscrolling: "doomscroll*, doom scroll*"
      scrolling: "scrolling"
      TikTok: "tiktok"
      Instagram: "instagram"
      social media: "social media"
      swearing: "swearing"
      online shopping: "online shopping"
      impulse buying: "impulse buy*|shop*|spend*"
      the snooze button: "snooze, snoozing"
      gossiping: "gossip*"
      cigars: "cigars"
    "yes": "You look well able to give up {{ it }}."
    almost: "You are likely to give up {{ it }}, even if there is a slip first."
    not-yet: "Giving up {{ it }} will take a little more time."
    "no": "The cards do not see you giving up {{ it }} on willpower alone."
    dated: "You may feel much freer of {{ it }} {{ time }}."
    undated: "The cards name no day for being free of {{ it }}."
    note: "Most people who stop for good needed several tries, and the first few weeks are the steepest."
    counsel: "Ask a pharmacist what would ease the first weeks without {{ it }}, and clear away any spares that you have kept."
    avoid: [failed.delay]
    failed:
      haste:
        with: steadiness
        why: "Giving up {{ it }} is won or lost a few minutes at a time."
        for: "You can get through five minutes of almost anything, and that is about as long as a craving lasts."
        against: "The urge insists that it must be now. If there is nicotine within reach, you will have used it before you have had time to argue."
        close: "So put some distance in the way. Keep none in your pocket or by the bed, and meet each craving with cold water and a short walk."
      past:
        with: openness
        why: "The day is full of small slots that belong to {{ it }}."
        for: "You can shuffle a routine, and a changed one gives the craving fewer cues."
        against: "Habit outlasts the nicotine itself. Waking, coffee and stepping outside will each tap you on the shoulder for some weeks."
        close: "So plan for the three strongest. Decide what your hands and mouth will do at each, and have the gum or the mints there waiting."
      strain:
        with: support
        why: "A bad day is the likeliest thing to send you back to {{ it }}."
        for: "You have real help on offer, and people who use it succeed much more often than those who grit their teeth."
        against: "Stress makes nicotine look like relief. Much of what it relieves is only the lack of the last dose."
        close: "So arrange the help before the bad day comes. Ask a pharmacist or a quit line what would suit you, and tell one friend to expect a call."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, strain]
          "yes": "You look well able to give up {{ it }}, and to make it stick."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for every craving that you sit through. Each lasts only a few minutes, and they come further apart as the weeks go on."
          against: "Against you was {{ card.nom }}, the moments that have always gone with nicotine, such as the first coffee or the end of a job. It {{ deed }}, so those should loosen their hold. Your hands will be the last to hear."
          close: "You can give up {{ it }} a few minutes at a time. Pick your hardest moment of the day and decide what you will do in it. If there are physical cravings, ask a pharmacist or doctor what else could help."
      failed:
        - helps: [clarity, support]
          hinders: [strain, past]
          almost: "You can give up {{ it }}, though there may be a slip along the way."
          not-yet: "Giving up {{ it }} for good may take another try, and each one counts."
          "no": "Willpower alone may not be enough to give up {{ it }}, so get some help with it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to stop, and you have your own reasons, which work better than anybody else's."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the thought that just one would not matter. It waits for a bad day, and then sounds extremely reasonable. That is how nicotine works, and no weakness of yours."
          close: "Your reasons for giving up {{ it }} will hold better with some support. Tell a friend, and for physical cravings talk to a pharmacist, doctor or free quit line. If you slip, carry on from the same day."
  nails:
    signs: ["nail~"]
    "yes": "You look well able to leave your nails alone."
    almost: "You are likely to grow your nails, even if one or two get bitten first."
    not-yet: "Your nails may have to wait a little longer."
    "no": "The cards do not see willpower alone saving your nails."
    note: "Keep a file within reach, because it is so often one rough edge that starts it."
    counsel: "Choose just one nail to leave alone this week, and add another when you have something to admire."
    avoid: [failed.others, failed.strain, failed.delay, out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, strain]
          "yes": "You can stop biting your nails, and should have something to show for it within weeks."
          lead: "You will stop biting your nails by catching the hand on its way up, a little earlier each time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for noticing. Nails are bitten in a few regular places, in front of a screen or halfway through a thought, and once you know yours you can be ready."
          against: "Against you was {{ card.nom }}, the one rough edge that you were only going to tidy. That is how all ten go. But the card {{ deed }}, and a lapse should stay at a single finger."
          close: "Your nails will grow if your hands have something else to do. Keep a file wherever you usually sit, with something to fiddle with beside it, and take a photograph each Sunday."
      failed:
        - helps: [openness, steadiness]
          hinders: [past, strain]
          almost: "You can give up biting your nails, though one or two fingers may hold out."
          not-yet: "It may take another try or two before you leave your nails alone for good."
          "no": "Willpower alone is unlikely to save your nails, since you bite them when you are not looking."
          lead: "The nail biting will ease when you find out what it is doing for you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to have another go, and nails bear no grudges. They start growing back the same day."
          against: "Against you is {{ card.nom }}, which {{ deed }}: autopilot. The habit is older than your resolution and comes on duty whenever you are bored or tense. By the time you could decide not to, it is done."
          close: "Give your good intentions a smaller job than all ten nails. Choose one to protect for a fortnight, put a plaster on it, and note what you were doing each time your teeth met the plaster."
  phone:
    signs: ["phone, tiktok, scroll*, doomscroll*, instagram, social media, screen time"]
    "yes": "You look well able to put the phone down."
    almost: "You are likely to cut down the scrolling, even if there is a slip first."
    not-yet: "The phone needs more time to loosen its hold."
    "no": "The cards do not see willpower alone beating the phone."
    note: "Clever people are paid to keep you scrolling, so charging it in another room is only evening the odds."
    counsel: "Take the worst app off your phone for a week, and put something else to do where you usually scroll."
    avoid: [failed.others, failed.strain, failed.delay, out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, past]
          "yes": "You look well able to break the scrolling habit and keep your screen time down."
          lead: "The scrolling habit should fade once the phone is harder to reach and your hands have something else to do."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have noticed that you hardly enjoy it. An hour goes by and you could not name three things you saw. That makes the feed much easier to give up."
          against: "Against you was {{ card.nom }}, the thumb that goes looking for the app before you have decided anything. But it {{ deed }}, and a reflex weakens when it keeps finding nothing there."
          close: "You are likely to miss the scrolling far less than you expect. Charge the phone away from your bed tonight and leave a book in its place. In a week, have a look at your screen time."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, ideal]
          almost: "You can cut the scrolling right down, though expect a few nights when the phone wins."
          not-yet: "The scrolling habit will probably take a few more tries to break."
          "no": "Willpower alone is unlikely to stop you scrolling while the phone is always within reach."
          lead: "The scrolling is hardest to stop when you are tired, so that is when the phone needs to be elsewhere."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know roughly how many hours the phone takes, and you want them back."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: tiredness. You make the rule when you are fresh and have to keep it when you are worn out, against a feed that was built to have no last page. Anybody would lose that contest some nights."
          close: "Do the deciding early in the day, while you still have the energy. Log out of the app that takes the most, and choose a place outside the bedroom for the phone to spend the night. Count any drop in screen time as a win."
out:
  steadiness:
    with: past
    why: "Every time that you go without, the next time gets a little easier."
    for: "You are persistent. Even one afternoon without the habit counts as practice, and none of that practice is lost."
    against: "The old prompts are weakening. Moments that always called for the habit are beginning to pass without your thinking of it."
    close: "So keep practising while the urges are weaker. Start a tally of the ones that you outlast, and keep it where you will see it."
  support:
    with: silence
    why: "Having someone on your side is what makes it possible to stop."
    for: "There are people who would be delighted to help, and none of them needs you to be perfect. That includes your doctor."
    against: "It is tempting to keep such a struggle private, but it is becoming something that you can mention without embarrassment."
    close: "Once you can talk about it, your helpers can do some real good. Tell one of them which part of the day is hardest, and ask for a message at that time."
  clarity:
    with: doubt
    why: "Stopping gets easier once you no longer believe that it does much for you."
    for: "You see the habit clearly now: what it promises beforehand, and how you really feel afterwards. That is hard to forget once noticed."
    against: "Any doubts about whether you truly want to stop are dying down, and those are always the most tiring part."
    close: "So put your decision on paper while you feel sure of it. Write down your best reason for stopping, and leave it where you are most often tempted."
failed:
  strain:
    with: support
    why: "Giving up is hardest when you are tired or under stress."
    for: "You have help to call on, from friends and from people who are trained for exactly this."
    against: "Stress wears down your resolve, especially at the end of a hard day. The habit then seems like the only relief within reach."
    close: "So have someone to turn to at that moment. Agree that you can ring them, and ask a doctor about the safest way to stop."
  past:
    with: openness
    why: "What makes stopping hard is that familiar times and places set off the urge."
    for: "You are adaptable, and do not mind rearranging things. A change of scene works on you faster than a stern talk."
    against: "An old routine can start with a certain chair or a certain hour. You are halfway through before you have decided anything."
    close: "So change the setting, and the urge will have less to prompt it. Pick the time of day when it is most automatic, and spend it somewhere else tomorrow."
  ideal:
    with: warmth
    why: "The biggest risk to giving up is being too hard on yourself if you slip."
    for: "You are generous about other people's lapses. If a friend managed nine days and slipped on the tenth, you would praise the nine."
    against: "It is easy to demand a perfect record of yourself. One lapse then seems to wipe out everything, and feeling wretched makes the habit more tempting still."
    close: "So count your own days as generously as a friend's. Write yourself a kind note now, and keep it to read after a slip."
  others:
    with: clarity
    why: "Giving up is hardest around people who expect you to carry on."
    for: "You know exactly why you want to stop. The reason is your own, and it stays true whoever is in the room."
    against: "Somebody else may say that once will not hurt, and mean it kindly. With no answer ready, it is easier to give in than explain."
    close: "So have your reason ready to tell them. Put it into one cheerful sentence, and say it aloud a few times before you need it."
  haste:
    with: steadiness
    why: "The hardest part is getting through the few minutes when the urge is strongest."
    for: "You can be patient in short stretches. You have sat out queues and dull speeches that lasted longer than most cravings do."
    against: "An impulse feels as though it must be obeyed now, or it will only get worse. If you act at once, you never find out that it passes."
    close: "So meet each urge with one short stretch of patience. When the next comes, look at the clock and keep your hands busy for ten minutes."
  delay:
    with: clarity
    why: "The day for giving up is easy to keep moving to next week."
    for: "You are honest with yourself. You know what the habit costs you, and can recognise an excuse even while making it."
    against: "There is always a reason to put it off, such as a celebration or a difficult patch. Each is fair enough, and together they can fill a year."
    close: "So be honest that no week will be perfect. Use this one to ask a pharmacist or doctor what help there is for giving up."
