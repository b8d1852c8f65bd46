# Whether the asker's love life will improve and bring happiness. They may be single or in a couple, and of any age.
"yes": "Happier times in love are on their way to you."
almost: "Your love life looks likely to improve, a little at a time."
not-yet: "Better days in love are still a little way off."
"no": "The cards see no sudden change in your love life, and no reason to give up on it."
dated: "You may be feeling happier in love {{ time }}."
early: "A first small lift in your love life may come {{ time }}."
undated: "The cards cannot yet say when your luck in love will turn."
open:
  what-ahead:
    out: "Your love life looks to be heading for a kinder stretch."
    failed: "Your love life looks quiet for a while, with room to change."
  why:
    out: "It has been more chance than any fault in you, and chance changes."
    failed: "There is nothing wrong with you, and no rule that it must stay this way."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [past]
      "yes": "Your love life is going to improve, and your luck with it."
      lead: "Love looks set to become less of an effort, and more of a pleasure."
      dated: "Love should start treating you better {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you know by now what being well loved would look like. That makes you quicker to recognise it, and slower to settle for less."
      against: "Against you was {{ card.nom }}, the belief that you are simply unlucky in love. It {{ deed }}, and you can drop that idea. A bad run has no say in what comes next."
      close: "The disappointments have taught you what to look for, and that is how luck in love changes. Notice who leaves you feeling calm and liked, and give that person a little more of your time."
  failed:
    - helps: [warmth]
      hinders: [strain]
      almost: "Your love life should get better, especially once you are not working so hard at it."
      not-yet: "Happier times in love look a little way off, and you could do with a rest first."
      "no": "Your love life is unlikely to change overnight, but it will not stay like this for ever."
      lead: "Love looks like hard going for now, and it is no wonder if you are tired."
      dated: "Your love life should start to feel easier {{ time }}."
      undated: "There is no date for your luck in love to turn, and you could do with a rest first."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for all the affection you have to give. That may not always have been matched, but there is nothing wrong with it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for plain tiredness. Hoping, trying and making the best of things all take energy, and when that runs low, every let-down feels like proof of something."
      close: "Your affection will keep while you recover the energy for it. Take a fortnight off from trying to improve your love life, and spend some of it with people who are fond of you without any effort on your part."
    - helps: [steadiness]
      hinders: [ideal, others]
      almost: "Your love life should improve, though gradually and without much fanfare."
      not-yet: "Your luck in love has not turned yet, but it is not stuck for good."
      "no": "Your love life may stay much the same for now, through no fault of yours."
      lead: "Your love life looks likely to improve little by little, in ways that are easy to miss."
      dated: "You should notice your love life improving {{ time }}."
      undated: "There is no date for your luck in love to turn, as the change looks gradual."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you still believe that love can be good, and that keeps you open to the chances that do come."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against comparing yourself with happy couples. You see them at their best and know your own life at its dullest, so it seems that everybody else has had all the luck."
      close: "It is easier to stay hopeful when you judge your love life by your own needs. Write down three ordinary things that would make you feel loved, such as being asked about your day. They are easier to find than luck."
details:
  hurt-again:
    signs: ["get|be|getting hurt again, heart broken again"]
    "yes": "The cards see gentler treatment ahead for you in love."
    almost: "Love looks kinder next time, if you let trust be earned."
    not-yet: "The cards see no new hurt, and no need for you to hurry."
    "no": "Nobody can promise love without risk, but the cards do not see the past repeating."
    note: "Having been hurt makes it feel likely, when it has really made you quicker to see the signs."
    counsel: "Next time, give your trust in small amounts, and see how each is looked after before you give more."
    avoid: [failed.others, failed.ideal, failed.haste]
  parents:
    signs: ["when my parents did not, like my parents, my parents ... marriage|relationship|divorce*"]
    note: "Your parents' story is something that you watched, and people often learn from it exactly what to do differently."
    counsel: "Think of one couple whose way with each other you admire, and ask them how they handle a disagreement."
    avoid: [failed.ideal, failed.haste, failed.strain, out.warmth]
  curse:
    signs: ["curse~, jinx*, hex*, doomed"]
    note: "The cards see no curse on you, only a run of chance that has gone on long enough to feel personal."
    counsel: "Retire the word “curse” for a month, and say yes to one invitation that you would have thought was doomed."
  first-choice:
    signs: ["first|second choice, second best, backup, pick me, be chosen, put me first, one who loves more, loved the same back"]
    note: "Wanting to be loved wholeheartedly is not asking too much, and what others have failed to give is no measure of you."
    counsel: "With the next person, notice early whether they make plans and keep them, and give no faster than you are given to."
    avoid: [failed.ideal, failed.haste, failed.others]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "You look set to be somebody's first choice, and loved as wholeheartedly as you love."
          lead: "Being properly chosen is likely to feel calm, with nothing to earn and nothing to decode."
          dated: "You could know what it is to be put first {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much you give. You are the proof that people who love like that exist, and it would be very odd if you were the only one."
          against: "Against you was {{ card.nom }}, the practice you have had at making do, until a little attention looked like a feast. But it {{ deed }}, and you seem to be losing your taste for crumbs."
          close: "The love you offer deserves its match, and you will spot that sooner by leaving room for it. Try giving a little less than everything, and see who comes forward to meet you."
      failed:
        - helps: [warmth, support]
          hinders: [past, delay]
          almost: "You can be someone's first choice, though it may mean no longer settling for second."
          not-yet: "Being loved as you love may take a while longer, and that is not because you ask too much."
          "no": "Loving harder will not make anyone put you first, and what others failed to give is no measure of you."
          lead: "You are likelier to be put first once you let it be known that you need to be."
          dated: "It is overdue, but you may be properly chosen {{ time }}."
          undated: "There is no date yet, and your heart may first need a rest from doing all the work."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how to make a person feel that they matter most, and wanting that back is only fair."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the habit of being easy to keep. After a few disappointments you learn to ask for little and say that you do not mind, and people are sadly ready to believe it."
          close: "You have been generous to everyone but yourself, and that can change without your becoming any colder. The next time you do mind, say so, and notice who takes it seriously."
  apps:
    signs: ["hinge, tinder, bumble, apps, swiping, online dating"]
    note: "The apps deliver strangers faster than anyone can care about them, so weariness is no failing of yours."
    counsel: "Give the apps one set hour a week, and suggest dates that you would enjoy even if the company were dull."
    avoid: [failed.silence, failed.others]
  bad-dates:
    signs: ["awful|bad|terrible|horrible|disastrous dates, every date"]
    note: "A string of bad dates shows only that most people are wrong for each other, and you need just one exception."
    counsel: "Keep the next date to an hour, somewhere that you like anyway, so that a dud costs you very little."
    avoid: [failed.silence, failed.others]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [strain, past]
          "yes": "Your run of bad dates does have an end, and the cards see a good one coming."
          dated: "The cards see a date that you actually enjoy {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for what those evenings have taught you. You can now spot in ten minutes what used to take you until pudding."
          against: "Against you was {{ card.nom }}, the weariness of getting dressed up to be disappointed. But it {{ deed }}, and some of your curiosity should come back. The next person has had no part in any of it."
          close: "You are getting better at choosing, so the next date need not go like the last. Have a short phone call before you agree to meet, and keep the first meeting to a coffee. You can always order another."
      failed:
        - helps: [openness, support]
          hinders: [strain, past]
          almost: "A good date is probably not far off, though there may be another dud before it."
          not-yet: "The dates may not improve just yet, and a rest from them would do you no harm."
          "no": "The bad dates are unlikely to stop while you meet people the same way, but that can be changed."
          dated: "Your dates may take a turn for the better {{ time }}."
          undated: "There is no day set for a good date yet, and you may need a rest from the bad ones first."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have kept turning up, and you have at least come away with stories that your friends enjoy."
          against: "Against you is {{ card.nom }}, which {{ deed }}: sheer tiredness. After enough awful dates you arrive already knowing where the door is, and even telling somebody what you do for a living feels like work."
          close: "You have been a good sport for long enough to have earned a break. Take a fortnight off dating. Afterwards, ask one of the friends who has heard all the stories whom they would pick for you."
  next:
    signs:
      - "next relationship|boyfriend|girlfriend|partner|one|guy|man|girl|woman"
      - "easier this time, better this time, next love|romance|person|bf|gf, next time round|around, future boyfriend|girlfriend|partner, whoever comes next"
    "yes": "Your next relationship looks like a happier one."
    almost: "The next one looks better, though it may start slowly."
    not-yet: "The relationship that you are hoping for is still a little way off."
    "no": "The cards cannot vouch for the next one yet, but nothing says that the past must repeat."
    note: "You will go into it knowing things about yourself that you did not know last time."
    counsel: "Write down three ways in which you want the next person to treat you, and read the list after a month together."
    avoid: [failed.others, failed.ideal]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "Your next relationship looks set to be a kinder and happier one."
          for: "{{ card.nom }}, which {{ deed }}, is what you know now. You can recognise in the first month things that once took you a year, and you know what being well treated would look like."
          against: "Against you was {{ card.nom }}, the fear that it always goes the same way. It {{ deed }}, so the past should have less say. The next person has never met your exes and has not been given their lines."
          close: "You go into the next relationship better informed than you have ever been. Write down three ways you want to feel with someone, and read them again after the third date."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          almost: "Your next relationship should be better, though it may take you a while to believe it."
          not-yet: "A better relationship may take some time to arrive, and it is worth not rushing."
          "no": "The cards cannot vouch for your next partner, but nothing says that the past must repeat."
          for: "For you is {{ card.nom }}, which {{ deed }}. After everything, you still want to love somebody, and you expect better than you had."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: what earlier relationships got you used to. After a disappointing one, almost anybody looks like an improvement, and a person who merely rings back can seem a saint."
          close: "You deserve a relationship that is good in itself, as well as better than the last. Tell a friend now what you will need from the next person, and give them permission to remind you."
  after-loss:
    signs: ["divorce*, break up, breakup, dumped, heartbr*, cheated, widow*"]
    note: "After a loss like that, the heart comes back in its own time, and asking this is often the first sign."
    counsel: "Go at the pace of your own recovery, and begin with company that asks nothing of you."
  dry:
    signs:
      - "dry spell, drought, dead, morgue, non existent, nonexistent, single for"
      - "desert, barren, tumbleweed~, ghost town, no dates, not had a date, not been on a date, no luck, flatlin*, single forever, been single, wasteland, graveyard, nobody asks me out"
    note: "A long quiet spell feels permanent from inside, and gives no warning at all before it ends."
    counsel: "To give the quiet spell a chance of ending, join one regular thing where you will see the same new faces each week."
    avoid: [failed.silence, failed.haste]
    failed:
      past:
        with: openness
        why: "Quiet spells usually end when something changes in the weekly round."
        for: "You are still curious about love, or you would not be asking, and that is all the readiness it takes."
        against: "Old routine is the obstacle. A comfortable week can go round for a year without bringing you near a single new person."
        close: "So give your curiosity one evening of it. Join something that meets regularly, and go four times before you judge it."
      doubt:
        with: warmth
        why: "A lack of romance lately is a fact about circumstances, and no verdict on you."
        for: "Your warmth has not gone anywhere. It has been going to friends and family, and is in good working order."
        against: "Doubt grows in a long lull. It says that nobody is looking, until you stop noticing when somebody is."
        close: "So let strangers see a little of that warmth. Stay two minutes longer in one pleasant conversation this week."
      silence:
        with: support
        why: "Romance often arrives by way of people you already know."
        for: "Your friends between them know a great many people whom you have never met."
        against: "Keeping quiet about what you want is the obstacle. After a while, everyone assumes that you like things as they are."
        close: "So let two of them know that you would like to meet someone. Ask to be included the next time that their other friends are coming."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "Your love life is only resting, and the cards see the dry spell ending."
          dated: "Your dry spell looks set to end {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your appetite for romance, which is clearly alive, or you would not be asking after it."
          against: "Against you was {{ card.nom }}, the long run of nothing. After enough months it starts to feel like a fact about you. But it {{ deed }}. Dry spells give no notice, and the last week of one looks like all the others."
          close: "The quiet has not made you any less worth meeting. Say yes to one invitation that you would normally dodge, and stay half an hour longer than you meant to."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, past]
          almost: "Your dry spell should end, though with a drizzle before any downpour."
          not-yet: "Your love life may stay quiet a little longer, but it is not dead."
          "no": "The cards see no sudden end to the dry spell, and no reason to think it permanent."
          dated: "Your love life should start to stir {{ time }}."
          undated: "There is no date for the end of the dry spell until some new faces come into your week."
          for: "{{ card.nom }}, which {{ deed }}, is the affection you have to give. It keeps perfectly well, however long it has been in the cupboard."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for routine. If every week takes you past the same people, romance has very few doors to come in by."
          close: "Your love life is probably short of chances more than of charm. Add one regular outing where you will meet people you do not know, and pick something that you would enjoy regardless."
  age:
    signs: ["my <number> s, thirties, forties, fifties, sixties, at my age, too old"]
    note: "Love often gets easier with age, because people waste less time pretending to be someone else."
  season:
    signs: ["cuffing season, this summer|winter|autumn|fall, valentine*"]
    note: "Love pays little attention to the season, so there is no deadline hidden in this one."
    counsel: "Plan one thing for the season that you would enjoy alone or in company, and mention it to someone you like."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "The months you are asking about look lucky for love, and kinder than you dare expect."
          lead: "Your luck in love looks set to rise over the coming months, beginning with something quite small."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for good timing, when you happen to be in the mood on the same evening as somebody else. That is most of what people mean by luck in love."
          against: "Against you was {{ card.nom }}, the memory of seasons that promised a lot and delivered very little. But it {{ deed }}, and this one is under no obligation to copy them."
          close: "Love has a good spell coming, and you can give it more chances to find you. Accept one invitation that you would usually turn down, and issue one of your own."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, ideal]
          almost: "There is some luck in love for you in those months, most of it towards the end."
          not-yet: "Your lucky time in love may come a little after the months you have in mind."
          "no": "Those months look quiet for love, which is not the same as unlucky."
          lead: "Expect a gentle spell in love, with more growing than shows on the surface."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are still hopeful enough to ask, and hope makes people warmer company than they realise."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the calendar. Love has never paid it the least attention. Pin everything on one stretch of time, and perfectly good weeks begin to feel like a countdown."
          close: "Keep your hopes for love, but take the closing date off them. Plan something for those months that you will enjoy whatever your heart is doing, preferably among other people."
  cards:
    signs: ["lucky at cards"]
    note: "The old saying is wrong, by the way: luck at cards is not paid for in love."
  mess:
    signs:
      - "dumpster fire, joke, gutter, disaster, mess, car crash, train wreck, shambles"
      - "awful, trainwreck, bin fire, chaos, chaotic, tragic, nightmare, circus, clown show, catastrophe, hopeless, trash, rubbish, a wreck, in tatters, cursed"
    note: "If you can still describe it like that, your sense of humour has survived, and that is good company in love."
    counsel: "Tell your worst dating story to a friend, and then tell them, without joking, what you are hoping for."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, strain]
          "yes": "Your love life is going to improve, by these cards, and may even become pleasantly dull."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your sense of humour, which has come through everything, and for all that you have learned to spot early."
          against: "Against you was {{ card.nom }}, the run of bad luck that has made you the friend with the best stories. But it {{ deed }}. A string of disasters is not a prediction."
          close: "You know enough by now to recognise something calmer, and you may soon get the chance. Write down the warning sign that you know best by now, and trust yourself if you see it again."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, haste]
          almost: "Your love life should improve, with perhaps one more good story to collect first."
          not-yet: "Your love life may need a rest before it gets better."
          "no": "The cards see no overnight rescue for your love life, but it is far from a write-off."
          for: "{{ card.nom }}, which {{ deed }}, says that you can still laugh about it. You have also kept trying, which takes more courage than the jokes let on."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being worn out by it all. When you are that tired of disappointment, it is hard to tell a good prospect from the nearest one."
          close: "You will have better luck in love when you are less exhausted by it. Take a month off from trying to fix it, and tell one friend the version without the punchlines."
  ending:
    signs: ["happy ending, happily ever after, my turn"]
    note: "It is hard to keep waiting for your turn, but happiness comes in no set order, and you have not been passed over."
    counsel: "Describe one ordinary day of your happy ending, and see which part of it you could have this month."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "You do look set to be happy in love, in a story that is far from over."
          lead: "Your happy ending looks less like a fairy tale and more like being glad, most evenings, of who is there."
          dated: "Real happiness in love looks likely to reach you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still believe in it enough to ask, and a heart that has stayed hopeful is easy to be happy with."
          against: "{{ card.nom }} is the feeling that everyone else has had their turn. Happiness comes in no set order, and you have not been passed over. It {{ deed }}, so the waiting looks to be easing."
          close: "Every love story looks doubtful from the middle, which is where you are. Write down what an ordinary day in your happy ending would hold, so that you know it when it starts."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, delay]
          almost: "You can be happy in love, though it may look different from the ending you pictured."
          not-yet: "Your happy ending has not come yet, and that does not mean it is not coming."
          "no": "A fairy-tale ending is unlikely, but real happiness in love is still open to you."
          lead: "Happiness in love looks likely to reach you gradually, with no single moment when the music swells."
          dated: "Your happiness in love may be slow to arrive, so look for it {{ time }}."
          undated: "Your happy ending has no date, as it is likelier to grow than to arrive."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a great deal of love to give, and time has not used any of it up."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the idea of an ending. Stories stop at the kiss, so real life always seems unfinished beside them. It can make whole years, with good things in them, feel like a waiting room."
          close: "You are allowed to be happy before the last chapter. Name the three things that you most want from love, and look for a little of one of them this week, among people who already care for you."
  bad-run:
    signs: ["bad run|luck, unlucky, ever go right, tide turn, like this forever, luck with women|men|girls|guys"]
    note: "A bad run has no memory, and the next good thing will know nothing about the ones before."
    counsel: "Give your luck somewhere new to turn, by accepting one invitation this month that you would usually decline."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, doubt]
          "yes": "Your bad run in love looks to be ending, and something much kinder should follow."
          lead: "Love should get easier after this bad run, because you now recognise sooner what is good for you."
          dated: "Your bad run in love looks set to end {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. After all that disappointment you are still interested in love, and you have a much better idea of how you want to be treated."
          against: "Against you was {{ card.nom }}, the feeling that so many heartbreaks must add up to a rule. But it {{ deed }}. The next person you like will know nothing about the losing streak, and is under no obligation to continue it."
          close: "It takes just one good relationship to end a bad run. Write down three things you would like to feel next time, and let those decide who gets a second date."
      failed:
        - helps: [warmth, support]
          hinders: [past, strain]
          almost: "Your luck in love should turn, once the latest hurt has had time to heal."
          not-yet: "Love may stay quiet for a while after this bad run, and you could probably do with the rest."
          "no": "Your love life may not pick up straight away, but a bad run does not mean it will always be like this."
          lead: "After such a bad run, love is likely to improve slowly, starting with getting your strength back."
          dated: "After a breathing space, your luck in love should turn {{ time }}."
          undated: "There is no date yet for your luck in love to turn, as the last hurt needs to ease first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have kept on caring through a stretch that would put anybody off, and the endings take nothing away from that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: tiredness of the heart. When disappointments come close together, each lands on the last bruise, and even a promising message can make you brace yourself."
          close: "You deserve a spell of affection that you don't have to worry about. Take a month off from trying to end the bad run, and book a supper with the friend who always leaves you feeling better."
  romance-gesture:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You have a good chance of being properly romanced, with the kind of gesture you have always wanted."
          lead: "Your romantic gesture is likeliest to come from someone who has found out how much it would mean."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would treasure a letter or a bunch of flowers, and there are plenty of secret romantics who only need to know that they won't be laughed at."
          against: "Against you was {{ card.nom }}, the suspicion that nobody does that sort of thing any more, or not for you. But it {{ deed }}, so there is no need to lower your hopes."
          close: "Old-fashioned romance tends to find the people who admit to loving it. Next time such a gesture comes up in a film or a friend's story, say that you would adore that. Someone may be taking notes."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "You may well get your romantic gesture, though it could take a broad hint and arrive a little clumsily."
          not-yet: "The romantic gesture you long for may be a while coming, but it is worth going on wanting."
          "no": "A big romantic gesture is unlikely to come out of the blue while nobody knows you long for it."
          lead: "Being properly romanced depends on someone knowing what you would love, which is hard to guess."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want someone to take trouble over you and leave you something to remember, and there is nothing silly in that."
          against: "In the way is {{ card.nom }}, which {{ deed }}: the feeling that it won't count if you have to mention it. Most people are shy of love letters and flowers. They can feel a great deal and still send only “home safe?”"
          close: "A gesture is no less romantic for having needed a hint. Practise by telling someone close to you exactly what you would love to be given. Wishes like that have a way of reaching the right ears."
out:
  warmth:
    with: strain
    why: "Things are looking up, and your kindness is a large part of the reason."
    for: "You are affectionate by nature, and people feel that within minutes of being with you."
    against: "Any weariness with it all is lifting, and company should soon feel less like hard work."
    close: "As your energy comes back, spend it on people who are warm to you in return. Think whose company leaves you happiest, and arrange to have more of it this week."
  clarity:
    with: past
    why: "Your luck is turning because you know better what is good for you."
    for: "You know now what being well treated feels like, and you notice sooner when it is missing."
    against: "Any old pattern is losing its pull. What may once have felt like fate is starting to look like something that can change."
    close: "So let your good judgement guide you from here. Name one thing that you will not settle for, and what you will ask for instead."
  openness:
    with: doubt
    why: "Love comes more easily as you worry less about getting it right."
    for: "You have a playful side, and you are at your most lovable when you forget to wonder how you are doing."
    against: "Any doubt that good things can last is fading, and a compliment is getting easier to believe."
    close: "With less to worry about, you can let yourself be playful. Plan one outing purely because it would be fun, and invite someone who makes you laugh."
failed:
  past:
    with: clarity
    why: "Old disappointments can make you feel unluckier than you are."
    for: "You can look back honestly, and see that each unhappy time had causes of its own, many of them nothing to do with you."
    against: "Past hurts can start to look like a pattern that will never change. Then it is easy to expect little, and to settle for it."
    close: "So look back honestly, and use what you have learnt. Write down one thing that each disappointment taught you to want, and expect no less in future."
  others:
    with: support
    why: "It is hard to feel lucky in love when other people's luck is always on show."
    for: "You have friends who will tell you the truth about their own hearts, and who think that anyone would be lucky to have you."
    against: "Other people show you their anniversaries and holidays, and keep their quarrels private. It can seem that everyone else finds happiness easy."
    close: "An honest friend can tell you what the photographs leave out. Ask someone whose love life you envy what the difficult part has been."
  haste:
    with: steadiness
    why: "Wanting everything to come right quickly makes it harder to enjoy what is good."
    for: "You have staying power, and the good things in your life so far have mostly been built gradually."
    against: "It is easy to hope that one nice evening will change everything, and to lose heart when it does not."
    close: "So give love time, as you have given other good things. After the next happy moment, enjoy it for a whole day before asking where it leads."
  silence:
    with: clarity
    why: "You are more likely to get what you want in love if you say what it is."
    for: "You know what would make you happy, in some detail, and none of it is unreasonable."
    against: "It can seem safer to keep quiet, or to say that you do not mind. Then even someone who longed to please you would have to guess."
    close: "Since you know what you want, try saying it. The next time you are about to answer “I do not mind”, say what you would prefer."
  strain:
    with: warmth
    why: "Hope is hard to keep up in love if you never take a rest from it."
    for: "You have a great deal of care to give, and you deserve some of it yourself."
    against: "Hoping for love can be tiring, and when you are worn out it starts to feel like work."
    close: "So be as kind to yourself as you are to others. Take a week off from improving your love life, and give one evening to whatever comforts you most."
  ideal:
    with: openness
    why: "Happiness may come in a form that you are not expecting."
    for: "You have an open mind about most of life, and have often enjoyed what you did not expect to."
    against: "With one perfect outcome in mind, it is easy to feel that nothing else counts. A good talk or a kind gesture goes unnoticed, and the weeks seem emptier than they are."
    close: "So keep an open mind in love too, and notice the smaller joys. Each night this week, note one moment when you felt close to somebody."
