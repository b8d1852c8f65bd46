# A general reading on what lies ahead in love. The asker may be single, courting, long married or widowed.
"yes": "There is real warmth ahead for you in love."
almost: "Love looks promising for you, with one thing to attend to first."
not-yet: "A quiet stretch lies ahead in love before anything much changes."
"no": "The cards show no great turn in your love life for now."
dated: "Your love life may take a turn for the better {{ time }}."
early: "A first hint of what love has in store may come {{ time }}."
undated: "The cards put no date on the next turn in your love life."
open:
  what-ahead:
    out: "There is real warmth ahead for you in love."
    failed: "Love looks quiet rather than stormy for now, with room for you to change that."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [past, doubt]
      "yes": "There is romance ahead for you, and it should start in quite an ordinary way."
      lead: "Your love life is about to warm up, starting with a conversation that brings someone closer."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being properly noticed. Somebody, whether a new face or a very familiar one, is likely to ask you a question and really want the answer."
      against: "Against you was {{ card.nom }}, the guard that most of us put up after a disappointment or two. It {{ deed }}, so you may find it easier to let someone close."
      close: "With your guard a little lower, romance has a way in. The next time someone you like asks how you are, say something truer than “fine”, and then ask them back."
  failed:
    - helps: [warmth, openness]
      hinders: [strain, means]
      almost: "There is some romance ahead for you, if you can leave a little room for it."
      not-yet: "Your love life looks quiet for the moment, with more romance to come once you are less busy."
      "no": "No great romance shows just now, but there is nothing to dread in your love life either."
      lead: "Your love life looks calm, and is likely to stay that way until it gets more of your time."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says your heart is in good working order. You have affection to give, and you would like to be using more of it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everyday life, which takes all the best hours. Romance never has a deadline, so whether you are single or spoken for, it is the thing that gets moved to next week."
      close: "You have the heart for romance, and only need to find it some time. Keep an evening clear in the next fortnight, put on something you feel good in, and spend it in company you enjoy."
    - helps: [clarity]
      hinders: [ideal, silence]
      almost: "Love looks promising for you, though it may not come in the form you have been expecting."
      not-yet: "Your love life may stay as it is for a while, which gives you time to think what you want."
      "no": "No grand romance shows for now, but a quieter kind of love may suit you better."
      lead: "What comes next in love is finding out what really suits you, and it may surprise you."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you have learned about your own heart. You know more than you did about what makes you happy."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how love looks in films and other people's photographs. While you are watching for that, the kind that would suit you is easy to miss."
      close: "What has made you happy before is a better guide to love than any film. Write down three moments when you felt really cared for, by anyone, and see what they have in common. That is the thing to look for, or to ask for."
details:
  next-relationship:
    signs: ["my next relationship|partner|boyfriend|girlfriend, the next one"]
    open:
      what-ahead:
        out: "Your next relationship looks like a warm and easy one."
        failed: "Your next relationship may be slow to start, and the better for it."
    note: "Whatever you learnt from the last time goes with you, so the next one does not start from nothing."
    counsel: "Write down one thing that you want again in your next relationship, and one that you will not have twice."
    avoid: [failed.strain, failed.silence]
  widowed:
    signs: ["widow*, late wife|husband, wife|husband|partner died|passed"]
    note: "Looking ahead takes nothing from the person you lost, and you may go as slowly as you like."
    counsel: "Begin with company rather than romance, and accept one invitation that you can leave early if you need to."
    avoid: [out.openness, failed.past, failed.ideal, failed.silence]
  divorced:
    signs: ["divorc*, separated"]
    note: "After a marriage, romance has to fit into a life that is already full, and it is often the better for that."
    counsel: "Keep one evening a fortnight that belongs to you alone, and spend it where you might meet somebody new."
  breakup:
    signs: ["breakup, break up, broke up, dumped, heartbr*, newly single, my ex"]
    note: "So soon after an ending, simply being curious about what comes next is a good sign."
    counsel: "Take up one thing that the last relationship left no room for, and see who you meet there."
  valentine:
    signs: ["valentine*"]
    "yes": "Valentine's Day looks kinder to you this time."
    almost: "Valentine's Day looks promising, if you give it a little help."
    not-yet: "Valentine's Day may be a quiet one this time."
    "no": "The cards would not pin too much on Valentine's Day."
    note: "One date in February is a poor test of a love life, and goes best when you plan something yourself."
    counsel: "Book something for the fourteenth that you would look forward to in any company, including your own."
    avoid: [failed.doubt, failed.strain]
  fling:
    signs: ["fling, casual, hookup~, bit of fun, nothing serious"]
    "yes": "The cards see a bit of fun coming your way."
    almost: "A fling looks possible, with a little encouragement from you."
    not-yet: "The cards see no fling just yet."
    "no": "The cards show no fling for now."
    note: "Something light is a perfectly good thing to want, and it stays light when both people know that."
    counsel: "Go somewhere lively this month, and if someone appeals, say early and cheerfully that you want something light."
    avoid: [failed.doubt, failed.silence, failed.past, out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "A fling looks likely, with plenty of flirting and nothing heavy attached."
          lead: "What lies ahead looks light and flirtatious, with more fun in it than heartache."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being out to enjoy yourself. Someone who is not interviewing for a life partner is very good company, and people notice."
          against: "Against you was {{ card.nom }}, the worry that anything fun must turn complicated. But it {{ deed }}. A romance can last a few weeks, end with a wave and still have been a success."
          close: "A fling stays fun when you both know that it is one. Accept the next invitation that puts you among new faces, and if somebody catches your eye, say early what you are after."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, delay]
          almost: "Some flirting looks likely, though it may stop short of a proper fling."
          not-yet: "The fling is likely to come later than you would like."
          "no": "No fling is showing just now, though there is still fun to be had."
          lead: "The next stretch looks more sociable than romantic, with a fling most likely when you are busy enjoying something else."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are in the mood for fun and honest about it, which saves everybody a lot of guessing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the pressure to come home with a story. Once a fling is on the list of things to do, a perfectly good night out can feel like a wasted outfit."
          close: "Keep the mood, and do not make every evening produce a romance. Plan an outing with friends that you would love even if nobody flirted with you at all."
  stars:
    signs: ["saturn, venus, moon, retrograde, 7 th house, eclipse, horoscope"]
    note: "The cards cannot speak for the sky, but a turn in it is as good a moment as any to take stock."
    counsel: "Mark this turn in the sky by writing down one wish for love and one thing that you will do about it."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "Whatever the stars are doing, your love life looks set for a warmer season."
          lead: "The cards read this turn of the stars as a warming one for love, with affection easier to show and to get."
          for: "For you is {{ card.nom }}, which {{ deed }}. Think of it as your Venus: a spell in which you are easy to be drawn to, and someone's attention lingers, whether that someone is new or long familiar."
          against: "Against you was {{ card.nom }}, an old disappointment that comes round as regularly as the moon. But it {{ deed }}, and it is on the wane. You may notice that you have stopped bracing for it."
          close: "With the old hurt fading, this is a good sky under which to show what you feel. Name one wish for your love life tonight, and do something about it before the next full moon."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, past]
          almost: "Your stars look kind for love, though the good part may come a moon or two later than promised."
          not-yet: "This turn of the stars looks more like a time for taking stock in love than for big developments."
          "no": "Do not count on the stars to change your love life by themselves this season."
          lead: "The cards read this as a slow season for love under your stars, good for finding out what you want."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are looking up and asking, which usually means that you are ready for something in your love life to shift."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: waiting for the right sky. There is always some planet going backwards or about to, and a thing that you have been meaning to say can be put off from one moon to the next."
          close: "Use the stars as a calendar, and supply the romance yourself. Write down one habit in love that you would like to drop and one to begin, and look at the page again at the next new moon."
  wants:
    signs: ["what do i really? want|need"]
    open:
      any:
        out: "You are closer to knowing what you want in love than you think."
        failed: "What you want in love is still coming into focus."
    note: "The best evidence is how you have felt in people's company, more than any list of qualities."
    unless: ["need to know|hear"]
    counsel: "Think of the person you have felt most at ease with, and write down three reasons why."
  partnered:
    signs: ["married, my husband|wife|partner|boyfriend|girlfriend|marriage, in a relationship"]
    note: "When you already have someone, what lies ahead is mostly made in your ordinary evenings together."
    counsel: "Ask your partner what they would like more of in the months ahead, and have an answer of your own."
  drought:
    signs: ["dry spell, drought, dead, nonexistent, non existent, single for, been single, desert, tumbleweed, lonely"]
    note: "A long quiet spell feels permanent from the inside, but it tells you nothing about who is round the corner."
    counsel: "Break the quiet spell in a small way, by going somewhere this month where the same new faces turn up each week."
  birthday:
    signs: ["just turned, turning <number>, birthday"]
    note: "A birthday makes people count, but love takes no notice of round numbers."
    counsel: "Give this new year of your life one new habit that takes you among people."
  apps:
    signs: ["apps, hinge, tinder, bumble, online dating"]
    note: "The apps are only one door among several, and a slow week on them says little about you."
    counsel: "For each hour on the apps this week, spend another somewhere that you would enjoy even if you met nobody."
  period:
    names:
      the summer: "summer"
      the spring: "spring"
      the autumn: "autumn, this fall, this fall, the fall"
      the winter: "winter"
      January: "january"
      February: "february"
      March: "march"
      April: "april"
      June: "june"
      July: "july"
      August: "august"
      September: "september"
      October: "october"
      November: "november"
      December: "december"
      the next few months: "months"
      the month ahead: "month"
      the week ahead: "week"
      the coming year: "next|new year"
      the year ahead: "this year, the year, this yr, next yr, next 12|twelve months"
      May: "in|for may"
      the new year: "new year"
      the festive season: "christmas, xmas, festive season, the holidays"
      your twenties: "my twenties|20s"
      your thirties: "my thirties|30s"
      your forties: "my forties|40s"
      your fifties: "my fifties|50s"
      your sixties: "my sixties|60s"
      your seventies: "my seventies|70s"
      the coming term: "this|next term"
      the coming semester: "this|next semester"
      the next six months: "next six|6 months"
      "2027": "2027"
      "2028": "2028"
    "yes": "The cards see real romance for you in {{ it }}."
    almost: "Love looks promising for {{ it }}, with one thing to attend to first."
    not-yet: "Love may be quiet for much of {{ it }}."
    "no": "The cards show no great turn in love for {{ it }}."
    open:
      any:
        out: "The outlook in love for {{ it }} is a warm one."
        failed: "The outlook in love for {{ it }} is quiet, with room for you to change that."
    counsel: "Put one thing in the diary for {{ it }} that gives love a chance, whether that means new company or time for two."
    avoid: [failed.past, failed.doubt]
    failed:
      delay:
        with: steadiness
        why: "Love looks more likely to take root over {{ it }} than to flower."
        for: "You can enjoy a stretch of time without needing it to end in an announcement."
        against: "Delay is the theme, with things taking a little longer than you would like. A quiet patch is easily mistaken for a wasted one."
        close: "So use {{ it }} for sowing. Start one thing that will bring you back to the same good company, and keep it up."
      means:
        with: openness
        why: "What love brings over {{ it }} depends largely on how much room it is given."
        for: "You are open to whatever may turn up, or you would not be asking."
        against: "A shortage of free time is the likeliest obstacle. A diary fills with sensible things, and romance is offered whatever is left."
        close: "So keep a little of {{ it }} unbooked. Save one evening for a last-minute yes, and if nobody asks, do the asking."
      ideal:
        with: warmth
        why: "The best moments are likely to be small and easy to miss."
        for: "You have affection to give, and it will find a use even in an uneventful spell."
        against: "If you are waiting for something dramatic, a good talk or an unexpected kindness can pass unnoticed."
        close: "So look out for the small moments, and meet them warmly. Note each one as it comes, and see whose name appears most."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Your love life should pick up in {{ it }}, with some real romance on the way."
          lead: "Your love life looks set to warm up in {{ it }}, starting from something quite small."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being properly noticed, by somebody new or somebody you know well. Look out for a conversation that runs on longer than planned."
          against: "Against you was {{ card.nom }}, the habit of playing it cool and keeping a fond thought to yourself. But it {{ deed }}, so showing interest should come more easily."
          close: "When somebody notices you, let them see that you are pleased. Keep some time free for good company, and if you catch yourself thinking something nice about a person, tell them."
      failed:
        - helps: [warmth]
          hinders: [means, strain]
          almost: "Your love life could pick up in {{ it }}, if you leave some room for it."
          not-yet: "Your love life looks slow in {{ it }}, with more happening afterwards."
          "no": "The cards see no great turn in your love life in {{ it }}."
          lead: "Love looks likely to be crowded out in {{ it }} by more practical things."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are in the mood for some romance, and that makes you warmer company than you realise."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of full days and early nights. Romance is never the most urgent thing on the list, so it keeps getting put off."
          close: "If you want more romance, you will have to save it some time. Choose an evening now, before something duller takes it, and go somewhere you would dress up a little for."
        - helps: [steadiness]
          hinders: [ideal, delay]
          almost: "You should have some romance in {{ it }}, though nothing like in the films."
          not-yet: "Love is likely to start slowly in {{ it }}, and take a while to come to much."
          "no": "Do not expect fireworks in your love life in {{ it }}, or any disasters either."
          lead: "Your love life looks gentle and rather uneventful in {{ it }}."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for peace and quiet. With no drama to attend to, you can notice whose company really does you good."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against waiting for something big to happen. While you watch for the grand gesture, it is easy to miss a person remembering how you take your tea."
          close: "A quiet spell can have more love in it than you would think. Look out in {{ it }} for one small sign that somebody is fond of you, and return it the same day."
  this-year:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "It looks a good year for love, and one that gets warmer as it goes on."
          lead: "The year in love should start gently, pick up by the middle and end closer than it began."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for affection that builds. Whether the face is new or familiar, the year's best moments look likely to come out of plans you nearly did not make."
          against: "Against you was {{ card.nom }}, the suspicion that one year is much like another where your heart is concerned. But it {{ deed }}, and old disappointments should have less say in this one."
          close: "Love has twelve months to surprise you, and mainly needs you to be available. Put something sociable or romantic in the diary for each season, starting with the nearest."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, delay]
          almost: "The year should be kind to your love life, though the best of it may come late."
          not-yet: "In love this looks like a year of groundwork, with more to show towards its end."
          "no": "The year may bring no grand romantic turn, but there is room for plenty of warmth in it."
          lead: "The year in love looks slow and steady, shaped more by your ordinary weeks than by any big event."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You come to the year wanting something for your heart, and willing to admit it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of giving love a deadline. Decide that this must be the year, and by June you are marking it like a school report and overlooking some very nice evenings."
          close: "Keep the hope, and let the year off having to prove anything. Choose one thing you want more of in love, be it company, fun or tenderness, and make room for it this month."
  this-week:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, doubt]
          "yes": "The next few days look good for love, with a warm moment where you were not expecting one."
          lead: "Love in the next few days looks gentle and encouraging, and likely to arrive as a conversation."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being easy to be near just now. Whether it is somebody new or somebody very familiar, a look or a remark should last a little longer than it needs to."
          against: "Against you was {{ card.nom }}, plain busyness. Romance on this scale is easy to miss while you are answering a message about something else. But it {{ deed }}, so you should be looking up at the right time."
          close: "There is affection about in the days ahead, and it needs only a little of your attention. Leave an hour unplanned, and say one of the nice things that you would usually just think."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, ideal]
          almost: "There should be a little romance in the next few days, though you may have to start it."
          not-yet: "The next few days look quiet for love, with more stirring afterwards."
          "no": "Do not expect much romance from the next few days, or read anything into that."
          lead: "Love looks low-key for the next few days, with more comfort on offer than excitement."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are in the mood for some tenderness, and that tends to make a person nicer to be with."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an ordinary stretch in which everybody is thinking about their own errands. If you are watching for a sign, a perfectly harmless day can feel like a snub."
          close: "Your good mood need not go to waste just because love is having a slow few days. Make one plan that you would enjoy in any case, and invite somebody whose company you like."
  this-month:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          "yes": "The month ahead looks a warm one for your love life, with a moment or two worth keeping."
          lead: "Love in the coming month looks like attention given and returned, mostly when you are not rushing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being noticed. Whether it comes from someone new or someone you know by heart, expect a conversation that goes on longer than it needed to."
          against: "Against you was {{ card.nom }}, the kind of preoccupation that lets such moments go by. But it {{ deed }}, so you should be more in the mood as the weeks go on."
          close: "There is affection about this month, and you will get more of it by having time for it. Keep an evening a week unclaimed, and when you think something nice about someone, say it."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, ideal]
          almost: "Love should treat you kindly in the month ahead, though more towards the end than the start."
          not-yet: "The month ahead looks a quiet one for love, with more stirring after it."
          "no": "The coming month may bring no great romantic event, and no great harm either."
          lead: "Love looks like a low flame in the month ahead, with the rest of life taking most of your attention."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have affection to give and an eye out for it, and that does not spoil for being kept a few weeks."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a month full of other things. Romance tends to be given whatever is left after work and errands, and then gets blamed for being uneventful."
          close: "If you want this month to have some love in it, you may have to put it in the diary. Choose a date now for seeing someone you like, or going where you might meet them, and defend it against the chores."
out:
  warmth:
    with: past
    why: "The affection that you give looks set to be returned."
    for: "You make people feel cared for, by remembering what they told you and being plainly glad to see them. That draws love closer and keeps it."
    against: "Any old sadness is taking up less room, so there is less need to hold something back just in case."
    close: "So let a little more of your warmth show. Act on the next fond impulse that you have, even if it is only to send a message."
  openness:
    with: ideal
    why: "The best of what is coming will be something that you have not planned."
    for: "You are open to something new, and love tends to find its way in where there is a little room for surprise."
    against: "Fixed ideas of how love ought to go count for less in the time ahead, which leaves room to enjoy what actually comes."
    close: "With fewer expectations, you are free to follow what interests you. Accept one invitation this month that you would usually decline, or make one of your own."
  clarity:
    with: doubt
    why: "Love is about to get simpler for you, because you know better what you need."
    for: "You can see clearly now which kind of attention does you good and which only leaves you anxious."
    against: "Any second-guessing of your own heart is fading, and you will have less need to ask other people what you ought to feel."
    close: "So you can trust your own judgement. Put what you need from love into one sentence that you could say aloud to somebody."
failed:
  past:
    with: openness
    why: "The months ahead can be different, as long as you do not expect the past to repeat."
    for: "You are open to being surprised by a person, and willing to change your mind about them."
    against: "Old disappointments make it easy to expect more of the same. Even a tender moment can leave you waiting for things to go wrong."
    close: "So give people the chance to surprise you. The next time you think “here we go again”, ask one more question before you decide."
  silence:
    with: warmth
    why: "What comes next in love depends on your saying more of what you feel."
    for: "You have a great deal of affection in you, more than most people would guess."
    against: "It is easy to feel a great deal and say very little. Anyone who cares for you, or might, has only your words to go on, and is cautious in return."
    close: "If you show a little more affection, you are likely to get more back. This week, when you enjoy someone's company, tell them before you part."
  strain:
    with: support
    why: "Romance needs a little spare energy, and a full life can leave it none."
    for: "You have people who would take something off your hands if they knew that you needed it."
    against: "Tiredness leaves little time or attention for love. When a chance of closeness comes, you may want nothing more than to lie down."
    close: "So accept some help, and save a little energy for love. Ask one person for one favour, and spend the time that it saves in good company."
  ideal:
    with: clarity
    why: "What lies ahead in love is likely to look different from what you have imagined."
    for: "You know from experience when you have felt most at ease with someone, and why."
    against: "In a daydream, the right words come at the right moment. Real affection is clumsier, and easy to overlook while you wait for something perfect."
    close: "What has really made you happy is a better guide than any daydream. Recall three times when you felt truly cared for, and look for what they had in common."
  delay:
    with: steadiness
    why: "Change in love is likely to come slowly for you, in small steps."
    for: "You are patient, and you can enjoy your life even when nothing dramatic is happening in it."
    against: "A long wait can make you think that nothing will ever change. Then it is tempting to stop making the small efforts that would help."
    close: "So be patient, and keep making those small efforts. Arrange one evening this month that is worth dressing up for, in whatever company you like best."
  doubt:
    with: clarity
    why: "What comes next in love will be clearer once you know what you want."
    for: "You are truthful with yourself when you take the time, and can admit to a wish that is inconvenient."
    against: "Mixed feelings can leave you wanting closeness one day and space the next. Other people sense the hesitation and hang back, which makes you more unsure."
    close: "So think honestly about how you could have some of each. Describe on paper an ordinary week in which you would feel both loved and free."
