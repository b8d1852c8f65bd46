# Whether the asker will lose weight or get fit. Age, size and health are not known; never urge eating less.
slow: true
"yes": "You look set to feel fitter and more at home in your body."
almost: "Getting into better shape looks likely, though more gradually than you would like."
not-yet: "Feeling fitter takes time, and your body is not to be hurried."
"no": "The cards see no quick change in your shape, and favour a gentle approach."
dated: "You may feel a real difference in your fitness {{ time }}."
early: "A first small sign of better fitness may come {{ time }}."
undated: "The cards set no date for getting into shape, and no target."
open:
  why:
    out: "Bodies differ a great deal, and yours is not failing you."
    failed: "Weight depends on much more than willpower, so this is no failing of yours."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [haste, doubt]
      "yes": "The cards see you feeling fitter and more at home in your body, as long as you treat it kindly."
      lead: "Getting in shape looks like slow, steady progress, which you will feel before you see."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the ordinary habits you can keep up, such as moving most days, eating proper meals and getting to bed."
      against: "Against you was {{ card.nom }}, the habit of judging yourself by a number. Any one day's figure means very little. But the card {{ deed }}, so it should have less say in your mood."
      close: "Being well fed and rested will do more for you than any number. Notice something besides the scales, such as how the stairs feel, and let a doctor or nurse say whether your weight needs to change at all."
  failed:
    - helps: [steadiness, openness]
      hinders: [haste, ideal]
      almost: "You can get in better shape, though more slowly than you are hoping."
      not-yet: "Getting into shape will probably take longer than you have allowed."
      "no": "You are unlikely to reach your target quickly, and it is not worth forcing your body to."
      lead: "Getting fitter looks likely to go best at a gentler pace than you had in mind."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to look after yourself, and that does you good long before anything shows."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of a goal with too short a deadline. Pushing harder to meet it leaves people hungry, sore and cross with themselves."
      close: "You can take care of your body without racing it. Choose a kind of exercise you enjoy, and an amount you could manage in a bad week. Eat properly, and ask a doctor or nurse what goal makes sense for you."
    - helps: [support, warmth]
      hinders: [strain, means]
      almost: "You should get into better shape, especially if you have some company and enough rest."
      not-yet: "Getting in shape may take a while, with so much else to fit into your days."
      "no": "Willpower alone is unlikely to get you into the shape you want."
      lead: "Your fitness seems to depend more on rest and routine than on trying harder."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for good company. Exercise is much easier to turn up for when a friend is waiting at the corner."
      against: "Against you is {{ card.nom }}, which {{ deed }}: plain tiredness. Exercise and cooking get left to the end of the day, when you have least to give. That is not laziness."
      close: "Company will get you out of the door on days when willpower will not. Ask somebody to join you for one easy session a week, at an hour when you have some energy. Count a good night's sleep as part of the plan."
details:
  eating:
    signs: ["starv* myself, stop|stopped eating $, stop|stopped eating altogether|completely, not eating $, not eaten for|in, barely|hardly eat~, skip* meals, make|making|made myself sick|throw|vomit, purg*, laxative~, diet pills, anorexi*, bulimi*, eating disorder, binge|binging|bingeing $, binge eat*, thinspo, thigh gap, underweight, water fast*, 200|300|400|500|600|700|800|900 calories|cals|kcal, too thin|skinny"]
    unless: ["burn~ <number> calories|cals|kcal"]
    warning: "The cards will not speak of weight when eating has become this hard."
    note: "You deserve to eat, at any size. A doctor or an eating disorder helpline will listen, and you need not be any worse first."
  under-age:
    signs: ["i am only? 10|11|12|13|14|15|16|17"]
    unless: ["i am <number> years older|younger, i am <number> weeks|months|days|minutes|miles|hours|stone|st|kg|kilos|lbs|pounds|k|grand|percent"]
    warning: "At your age, the cards will not make guesses about weight."
    note: "A growing body needs regular meals. If yours worries you, talk to a parent, a school nurse or a doctor before changing anything."
  clothes:
    names:
      the jeans: "jeans"
      the trousers: "trousers"
      the suit: "my suit"
      the dress: "the|my|that dress"
      the wedding dress: "wedding dress"
      the bridesmaid dress: "bridesmaid* dress"
      the skirt: "skirt"
      the swimsuit: "swimsuit, swimming costume, bathing suit"
      the bikini: "bikini"
      the shorts: "shorts"
      the uniform: "uniform"
      the jacket: "jacket"
      the tux: "tux, tuxedo"
      the kilt: "kilt"
      the shirt: "shirt"
    unless: ["baby jeans"]
    note: "Clothes are supposed to fit you, and one old size is a poor measure of how well you are."
    counsel: "Put {{ it }} out of sight for a couple of months, and wear something that is comfortable today."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [haste, ideal]
          "yes": "You have a good chance of feeling comfortable in your clothes again, whether or not that means {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ordinary habits kept up, such as proper meals, enough sleep and some exercise that you do not dread."
          against: "Against you was {{ card.nom }}, the urge to try {{ it }} on every other morning. But it {{ deed }}, and you can be more patient. A waistband is a rude and unreliable reporter, especially just out of the wash."
          close: "Looking after yourself will do more than any battle with a zip. Put {{ it }} away for a couple of months, and wear something that feels good in the meantime."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, past]
          almost: "You may get into {{ it }} again, though later than you are hoping."
          not-yet: "It may be a while before you are comfortable in {{ it }}, and there is no need to rush."
          "no": "Do not count on fitting into {{ it }} soon, and do not let that spoil how you feel about yourself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to feel at home in your body, and that does not have to wait for a size."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an old measurement. Bodies change with the years, and it is a lot of authority to give to some cloth that has done nothing but hang there."
          close: "Clothes are supposed to fit you, so start with some that do. Move {{ it }} out of sight, find one thing that is comfortable and smart today, and go somewhere nice in it."
  after-baby:
    signs: ["pre baby, baby weight, postpartum, after the|my baby, since the|my baby, gave birth"]
    note: "A body that has made a baby has done something enormous, and is owed time and regular meals."
    counsel: "Get something that fits comfortably now, and ask your doctor or midwife what movement would suit you after the birth."
    avoid: [failed.past, out.support]
  plateau:
    signs: ["plateau*, scale~ has|have not moved, scale~ will not, stuck at, last <number> lbs|pounds|kg|kilos"]
    note: "A weight that holds steady is no failure, and no reason to eat less or push harder."
    counsel: "Put the scales away for a fortnight, and keep track of something that you can do more easily instead."
  deadline:
    names:
      the wedding: "wedding"
      the holiday: "holiday, vacation, vacation"
      summer: "summer"
      Christmas: "christmas"
      Easter: "easter"
      the cruise: "cruise"
      the reunion: "reunion"
      the party: "party"
      the prom: "prom"
      graduation: "graduation"
      the christening: "christening"
      your birthday: "my birthday, my 30th|40th|50th|60th"
      New Year: "by|before|for new year~"
      Thanksgiving: "thanksgiving"
      the photo shoot: "photo shoot, photoshoot"
    "yes": "You look set to feel fitter and more at home in your body by {{ it }}."
    almost: "You should feel a difference by {{ it }}, if a smaller one than you planned."
    not-yet: "The change that you want may take longer than the time until {{ it }}."
    "no": "The cards see no dramatic change by {{ it }}, and favour a gentle approach."
    note: "A date in the diary is no reason to be harsh with yourself, and you can enjoy it at any size."
    counsel: "Choose clothes for {{ it }} that fit you as you are, and let any change be a bonus."
    avoid: [failed.past, failed.doubt]
    failed:
      haste:
        with: steadiness
        why: "Your body has never heard of {{ it }}, and will keep its own pace."
        for: "You can keep up regular meals, sleep and a walk, and those will have you feeling well when the time comes."
        against: "Hurry grows as the weeks run down, and makes harsh measures look reasonable. They would only bring you to {{ it }} tired and hungry."
        close: "So do nothing for {{ it }} that you would not happily go on doing afterwards. Pick one gentle habit, and begin it this week."
      ideal:
        with: warmth
        why: "It is easy to feel that {{ it }} can be enjoyed only at a certain size."
        for: "You look at the people you love without measuring them, and that is how they will be looking at you."
        against: "An ideal figure can take over the whole occasion. You could feel stronger and better, and still count it a failure because of a number."
        close: "So be as kind to yourself as they will be. Have what you will wear fitted to you, and list what you are looking forward to about {{ it }}."
      strain:
        with: support
        why: "The run-up to {{ it }} is busy enough without a battle against your own body."
        for: "There is someone who would enjoy a regular walk with you, and a doctor or nurse can say what is healthy for you."
        against: "Strain comes from treating every meal as a test with a date on it. That spoils your sleep and your temper, and helps nothing."
        close: "So trade some of the pressure for company. Fix a weekly outing with a friend between now and {{ it }}, and leave the scales out of it."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [haste, doubt]
          "yes": "You look set to feel good in time for {{ it }}, and that does not depend on reaching a size."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the habits you can keep up on a wet Wednesday, such as regular meals, some exercise you like and a decent night's sleep."
          against: "Against you was {{ card.nom }}, the countdown that makes every day feel like a weigh-in. It {{ deed }}, so the pressure should ease. Bodies change too gradually for a daily inspection to show anything."
          close: "Proper meals and sleep will do more for you by {{ it }} than any last-minute push. Find something to wear that fits you now, and if the countdown makes eating a worry, tell a doctor."
      failed:
        - helps: [steadiness, warmth]
          hinders: [haste, ideal]
          almost: "You should see some change by {{ it }}, though perhaps not all that you are aiming for."
          not-yet: "The change you want may take longer than you have before {{ it }}."
          "no": "Do not count on hitting your target by {{ it }}, and do not punish yourself trying."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to feel good in yourself, and that can begin well before any target is reached."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the deadline. Your body has not been told about it and goes at its own pace. Trying to force it mostly makes people tired and cross."
          close: "You can feel well and enjoy {{ it }} without reaching a particular size. Make sure you have something to wear that fits you comfortably as you are, and choose a routine you would happily keep afterwards."
  muscle:
    signs:
      - "abs, toned, six pack, muscle~, lifting, creatine, protein"
      - "gains, my lifts, bulk*, biceps, glutes, jacked, ripped, swole, get stronger, weight|strength training, tone up, deadlift*, bench press"
    "yes": "You look set to get stronger, and to feel it."
    almost: "More strength looks likely, though it will show later than you would like."
    not-yet: "Muscle takes time, and your body is not to be hurried."
    "no": "The cards see no quick change in the mirror, and favour a gentle approach."
    note: "How much muscle shows is partly the luck of your build, so what you can do is the fairer measure."
    counsel: "Note what you can lift or hold today, eat and rest properly, and test it again in six weeks."
    avoid: [out.support, failed.past, failed.strain]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, ideal]
          "yes": "You look set to build muscle, and to feel it well before it shows."
          for: "{{ card.nom }}, which {{ deed }}, stands for turning up. Ordinary sessions, proper meals and enough sleep do nearly all the work, and anything sold in a tub does a little at most."
          against: "Against you was {{ card.nom }}, the daily inspection in the mirror. It {{ deed }}, so impatience should trouble you less. Muscle comes too slowly to be seen by someone who checks every morning."
          close: "Regular training will make you stronger, even in the weeks when nothing looks different. Write down what you can lift or do today, and compare in six weeks. Ask a doctor or pharmacist before adding a supplement."
      failed:
        - helps: [steadiness, openness]
          hinders: [ideal, haste]
          almost: "You should gain some muscle, though it may show less than it does in the pictures."
          not-yet: "The muscle you want is likely to take longer to show than you are allowing."
          "no": "Do not expect a quick six-pack, though you can certainly get stronger."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are willing to put in some work, and a body responds to that at any starting point."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the picture you are aiming at. How much muscle shows is partly the luck of your build, and the people in photographs do not look like that at lunch either."
          close: "Your effort will pay off in strength more surely than in looks. Choose a goal that you can count, such as five more press-ups, and keep eating proper meals while you work towards it."
  again:
    signs:
      - "this time, again, keep ... off, another january"
      - "diet stick, stick to the|my|this diet|plan, stick with it, yo yo, yoyo, same stone, for _ years, tried every diet, fall|fell|falling off the wagon, always give up, this the time, gained|put it all? back"
    note: "Earlier tries were not wasted, since they showed you which routines you cannot stand."
    counsel: "Keep only what you enjoyed last time, and if the trying has begun to rule your days, tell a doctor."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          "yes": "You have a good chance of finding a routine that lasts this time, if it is a kind one."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what the earlier tries taught you. You know by now which routines you cannot stand and which week it tends to wobble."
          against: "Against you was {{ card.nom }}, the voice that says “Here we go again.” But it {{ deed }}, and the past need not repeat. Nearly everyone with a lasting healthy habit has several false starts behind it."
          close: "What lasts is a routine that leaves you well fed and fit for your day. Choose the easiest version of yours, and if food has become a battle, talk to a doctor before starting again."
      failed:
        - helps: [steadiness, openness]
          hinders: [ideal, haste]
          almost: "You can stick with it this time, if you let yourself miss a day and carry on."
          not-yet: "It may take a gentler plan before the new routine really sticks."
          "no": "The same strict plan is unlikely to last this time either, and the fault is in the plan."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You keep coming back to look after yourself, and that is a kind of persistence too."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all or nothing. Plans get made on a keen Sunday for a person who is never tired, and one missed Thursday seems to cancel the lot."
          close: "You will get further with something easy that lasts. Make the routine about half as demanding as you think it should be, keep the parts you enjoy, and after any lapse just do the next ordinary day."
  get-fitter:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, strain]
          "yes": "You can get fitter, and you should notice that you have more puff sooner than you expect."
          lead: "Your fitness is likely to come from easy sessions done often, with your breath the first thing to improve."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how willing a body is to learn. It responds to quite modest effort, and the less fit you start, the more there is to notice."
          against: "Against you was {{ card.nom }}, the discouragement of being out of breath. But it {{ deed }}. The first few goes are the hardest that you will do, and it is unfair that they come first."
          close: "You will get fitter by coming back, so make it easy enough that you do. Start with ten minutes at a pace where you can talk. Check any unusual breathlessness or pain with a doctor."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, strain]
          almost: "You can get fitter, though it will take a gentler start and more weeks than you would like."
          not-yet: "Your stamina will need some time to build, so do not judge it by the first few weeks."
          "no": "You are unlikely to get fit in one big push, but little and often can do it."
          lead: "Getting fitter depends on finding an amount of exercise that you can bear to repeat."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be able to do more and enjoy it, and that is a reason which lasts."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against starting at the level you think you ought to be at. That gives you one heroic day, three stiff ones, and a fortnight of meaning to go again."
          close: "You will build more stamina by stopping while you still have some left. Choose something easy, put it in the diary three times, and see a doctor first if you get breathless on very little."
  stick-with-it:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [ideal, strain]
          "yes": "You have a good chance of sticking with it this time, especially if you keep it modest."
          lead: "The habit is likeliest to last if it has fixed days and survives the odd missed one."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for routine. The people who keep going are seldom any keener than you. They have just stopped holding a debate about it every Tuesday."
          against: "Against you was {{ card.nom }}, the idea that one lapse means you have given up. But it {{ deed }}. Everyone who has kept a habit for years has missed whole weeks of it."
          close: "Sticking with it mostly means starting again promptly, and you can do that. Choose your days, get your things ready the night before, and decide now what the ten-minute version is for a bad day."
      failed:
        - helps: [openness, support]
          hinders: [ideal, haste]
          almost: "You can stick with it, though probably at a gentler rate than you are planning."
          not-yet: "The habit has not taken hold yet, and it will need some help through the first dull weeks."
          "no": "Enthusiasm alone is unlikely to keep you at it, so make the habit easier to keep."
          lead: "Whether you keep it up depends on a plan that still works when you are tired."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to make a start, and honest enough to know that starting is the easy part."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a plan drawn up on a keen day, for someone who is never busy or cold. When the real you cannot keep to it, you blame your willpower, though the fault was in the plan."
          close: "You will stick with it longer if you ask less of yourself. Halve what you had in mind for the first month, and arrange for a friend to join you or ask how it went."
  survive-class:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, ideal]
          "yes": "You will get through the workout, red in the face and rather pleased with yourself."
          lead: "Expect a hard start to the session, a long middle and a very satisfying walk out of the door."
          for: "For you is {{ card.nom }}, which {{ deed }}: a pace of your own. Nearly every exercise has an easier version, and the people who last are the ones who take it when they need to."
          against: "Against you was {{ card.nom }}, the fear of being the only one struggling. But it {{ deed }}, and that fear should go with the warm-up. Anybody exercising near you will be busy bargaining with their own legs."
          close: "You only have to reach the end of the session, and nobody is marking you on style. Bring water, start slower than you want to, and rest whenever you need."
      failed:
        - helps: [support, steadiness]
          hinders: [haste, ideal]
          almost: "You should make it to the end of the workout, with a few unscheduled rests."
          not-yet: "Keeping up for the whole workout may take a few more sessions."
          "no": "You may not keep up with all of this workout, and there is no shame in sitting some out."
          lead: "The session looks a tough one, and how you finish depends on how gently you start."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the easier option. There is always a lighter weight or a slower version, and any decent trainer would rather show you it than watch you suffer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of the first ten minutes, when you feel marvellous and try to match the fittest person in the building. The remaining forty are spent paying for them."
          close: "Take the easy version from the start and you will last much further into the workout. Have water within reach, and stop if you feel sick or dizzy."
out:
  steadiness:
    with: haste
    why: "Small habits that you hardly notice are what will make you fitter."
    for: "You are good at routine. Regular meals, decent sleep and some movement most days are well within your powers, and they add up."
    against: "Any urge to transform yourself by next month is passing, and drastic plans are losing their appeal."
    close: "So there is nothing to chase and nothing to make up for. Keep your meals regular this week, and your rest days too."
  warmth:
    with: ideal
    why: "Progress comes more easily as you grow kinder to your body."
    for: "You are good at caring for the people and things that you are fond of, and you are beginning to include yourself."
    against: "The idea of a perfect figure is losing its hold. How you feel is starting to matter more than any number."
    close: "Care will keep you going for longer than comparison ever did. Do one thing today just because your body likes it, such as a good stretch or a proper breakfast."
  support:
    with: doubt
    why: "You will do best if you make exercise something that you share with others."
    for: "There is company to be had, and sound advice too. A friend makes it more fun, and can tell you when you have done enough."
    against: "Any doubts about being the sporty type are fading, along with the fear that people would stare."
    close: "So join in, since you belong there as much as anyone. Ask someone easygoing to share a gentle session, at a pace that lets you both talk."
failed:
  haste:
    with: steadiness
    why: "Wanting quick results is the main thing that makes it hard to get fit."
    for: "You can keep up a modest habit for a long time, and modest habits are what a body responds to best."
    against: "Impatience makes a punishing first week tempting. It would leave you sore, hungry and cross, and then blaming yourself for very sensibly stopping."
    close: "So choose a pace that you could keep without suffering. Pick some gentle movement that you could still imagine doing next year, and try it twice this week."
  ideal:
    with: warmth
    why: "A picture of how you ought to look can make it harder to feel well."
    for: "You are good at caring for people, and you have never required them to be a certain size first."
    against: "An ideal body usually belongs to someone else, photographed in flattering light. Beside it, real gains such as easier stairs seem to count for nothing, and it is easy to lose heart."
    close: "Your own body deserves the care that you give so freely to others. Tonight, note three things that it did well for you today."
  strain:
    with: support
    why: "It is hard to look after your fitness when you are already tired."
    for: "You have people who would make it easier, by coming along or by freeing a little of your time."
    against: "Tiredness makes the sofa hard to leave at the end of the day, and you really do need the rest. Forcing yourself only makes exercise one more duty."
    close: "With a friend it can be a pleasure instead. Suggest some easy exercise together, at a time of day when you still have energy."
  past:
    with: openness
    why: "Bad memories of trying to get fit can put you off trying again."
    for: "You are willing to try something different, and there are many more ways of moving than the ones you have disliked."
    against: "An old failure is discouraging, whether it was an abandoned plan or just school games. It makes one missed day feel like proof that nothing has changed."
    close: "So try something new, with no bad memories attached. Choose an activity only because it looks fun, and judge it by your mood afterwards."
  doubt:
    with: clarity
    why: "All the conflicting advice on fitness makes it hard to settle on anything."
    for: "You have good sense, and can usually tell when somebody is trying to sell you something."
    against: "It is hard to know what to believe when each expert contradicts the last. You could switch from one method to another, and end up suspicious of perfectly ordinary meals."
    close: "So use that good sense to choose one adviser who knows your body. Ask a doctor or nurse what would be healthy for you, including whether anything needs to change."
  delay:
    with: steadiness
    why: "The body changes slowly, and it is a long while before anything shows."
    for: "You are patient, and can look after yourself with regular meals and rest, without needing a reward every week."
    against: "It is tempting to check for a difference every day, and that can spoil a perfectly good week."
    close: "So be patient, and go by how you feel instead of what you weigh. Notice this week which meals, rests and outings leave you with more energy."
