# Whether the asker will love again after a divorce, a break-up, a bereavement or in later life. Which of these, and how recently, is not known.
"yes": "The cards see love in your life again."
almost: "Love looks likely to come again, a little at a time."
not-yet: "Love can come again, but the cards do not see it just yet."
"no": "No new love shows for now, and that is no verdict on your future."
dated: "Your heart may open to someone again {{ time }}."
early: "You may feel a first stirring of interest {{ time }}."
undated: "The cards set no date for loving again, and no deadline either."
slow: true
whole:
  out:
    - helps: [warmth, openness]
      hinders: [past]
      "yes": "You will find love again, and you have not missed your chance."
      lead: "Love looks likely to come more calmly this time, and to suit who you are now."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you know how to love somebody, and have not lost the knack. Wanting it again is usually the first sign of being ready."
      against: "Against you was {{ card.nom }}, the fear that you have had your share. It {{ deed }}, and the fear should fade too. Nobody is given a fixed number of chances, or an age by which to use them."
      close: "What you have lived through is more likely to help the next love than to prevent it. Start with company, and accept one invitation this month that you would normally turn down. You need only find out whether you enjoy somebody's conversation."
  failed:
    - helps: [warmth]
      hinders: [past, ideal]
      almost: "You are likely to love again, though it may not feel the way it did before."
      not-yet: "New love looks some way off, but there is still time for it."
      "no": "You may not find love again just now, but that is a long way from never."
      lead: "Love is likely to start slowly this time, and to look unlike anything you have known."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It shows a heart that still works. You would not be asking about love if that part of you had closed."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It stands for the past, which is hard on newcomers. A stranger over coffee gets compared with feelings that took years to grow, and is bound to seem a little flat."
      close: "You can love again, if you let it begin with simply liking someone. The next time you meet somebody pleasant, ask yourself only whether you would enjoy another hour with them."
    - helps: [support]
      hinders: [doubt, silence]
      almost: "You can find love again, once you feel up to meeting new people."
      not-yet: "It looks a little early for new love, and friendship may come first."
      "no": "New love may not come for now, which does not mean you have missed your chance."
      lead: "You are likeliest to find love again through friends and ordinary company."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a friend who would love to see you happy. That is still how a great many couples meet, at every age."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a very natural caution. Hoping again means risking disappointment again, so it feels safer to tell everybody that you are fine as you are, and they believe you."
      close: "Friends can make looking for love less daunting, but only if they know you would like it. Tell one that you might be open to meeting somebody, in your own time, and let them invite you along to something."
details:
  someone-to-tell:
    signs: ["favourite|favorite person, come home to, someone else? to tell, feel wanted"]
    note: "What you miss is the everyday part of love, and that is the part most readily found a second time."
    counsel: "Next time you have some small thing to tell, tell it to a friend, and keep the habit alive for whoever comes."
    avoid: [failed.others, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "You will have someone to share the everyday things with again, from morning tea to goodnight."
          lead: "Love looks likely to come back through ordinary company, with someone who asks about your day."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your gift for daily life with someone. You still save up little things to tell, and plenty of people long to be told them."
          against: "Against you was {{ card.nom }}, the fear that such ease comes only once. But it {{ deed }}. What you miss was built from ordinary days, and there are more of those coming."
          close: "You still know how to share a day, and someone new will be glad of it. When the next funny thing happens, tell it to a person you would like to know better."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "You are likely to have someone to share your days with again, though the ease will come gradually."
          not-yet: "Someone to tell about your day is still a little way off."
          "no": "The everyday closeness you miss does not look near just now, though it can come again."
          lead: "What you miss is the everyday part of love, which grows slowly even with the right person."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what love mostly consists of: a second cup, a bit of news, somebody saying goodnight."
          against: "The hard part is {{ card.nom }}, which {{ deed }}. It is the memory of never having to explain who anyone was. Beside that, a first conversation with even the nicest stranger can feel like filling in a form."
          close: "You can have that closeness again, but it starts with someone who does not know your stories yet. Meanwhile, pick the hour when you most miss telling someone about your day, and make it a regular call with a friend."
  no-better:
    signs:
      - "never find ... better, find better than, first everything, first love, feel like|that that|way about anyone"
      - "peaked with, love anyone that|as much, love of my life, one that|who got away, nobody|noone compares, no one compares, will compare, as much as i loved, like i loved, my one great love, anyone as good, anyone like him|her"
    note: "The last person is the only measure that you have just now, which makes them look like the limit."
    counsel: "Write down one thing that you had with them and want again, and one that you would like to be different."
    avoid: [failed.others, failed.strain, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, past]
          "yes": "You will feel that strongly again, for someone who suits you better."
          lead: "Your last love only looks like the best you can do because you have not met the next one."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own capacity to love. You supplied at least half of what made it wonderful, and that half left with you."
          against: "Against you was {{ card.nom }}, the habit of measuring everybody against one person. But it {{ deed }}, and the comparison is losing its grip. No stranger can compete with someone you know by heart, until they stop being a stranger."
          close: "The love was yours to give, and you can give it again. Write down two things you went without last time, so that you will recognise better when you meet it."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          almost: "You can love that much again, though it will feel different and may start more quietly."
          not-yet: "Nobody may measure up for a while yet, but that will not always be so."
          "no": "You may never have that same love twice, but it need not be the best you ever have."
          lead: "The fear of never finding better is part of missing someone, and it is a poor forecast."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know now how much you can feel, and you will not mistake something lukewarm for it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a memory that has been polished. It keeps the best days of a whole relationship and sets them against some poor newcomer's first half hour."
          close: "You can honour what you felt without making it the standard for everyone. Write an honest account of one bad week you had together, and read it whenever the past starts to look perfect."
  widowed:
    signs:
      - "widow*, late wife|husband|partner, died, passed away, wife|husband|partner passed, buried, lost my wife|husband|partner, bereave*"
      - "bereave*, since i lost him|her & funeral|grief|grieving, his|her funeral, his|her death"
    note: "Wanting company again takes nothing from the one you lost, and nobody new would be asked to fill that place."
    counsel: "Begin with company for one small outing, with someone who does not mind hearing the name of the one you lost."
    avoid: [failed.haste, failed.doubt]
    failed:
      past:
        with: warmth
        why: "Grief keeps its own hours, and may not yet have left much room."
        for: "You know how to love someone through the ordinary days, and that knowledge is still yours."
        against: "The past is in every room, and can make a pleasant hour with someone else feel like disloyalty. That pang is only love with nowhere to go."
        close: "A heart like yours can hold a memory and a companion, in time. Start with one outing, in company where you may mention their name."
      ideal:
        with: openness
        why: "Whoever comes will have to be liked for being somebody else."
        for: "You can still wonder about the future, which takes some doing after such a loss."
        against: "Comparison is hard to avoid, and nobody at a first lunch can match a person who knew you by heart."
        close: "Let that wondering be about what might be different. Ask only whether you enjoyed the hour, and whether you would like another."
      strain:
        with: support
        why: "Learning to live without someone takes most of a person's strength."
        for: "There are people who would like more of your company, and some have been bereaved themselves."
        against: "Grief is tiring long after others suppose it to be over. Starting again with a stranger can seem a very long walk."
        close: "Go only as far as those people for now. Accept one regular invitation, since companionship often begins at a familiar table."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "There can be love for you again, and it will take nothing from the one you lost."
          for: "{{ card.nom }}, which {{ deed }}, is all that you know about sharing a life. You have not lost the knack of it, and somebody would be very glad of that."
          against: "Against you was {{ card.nom }}, the feeling that being happy with someone else would be disloyal. It {{ deed }}, so that feeling may be softening. Nobody new would be taking the old place, only one of their own."
          close: "You can keep the love you had and still make room for new company. Begin with something as modest as a lunch or a walk, with someone who does not mind hearing the name."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, ideal]
          almost: "You may well love again after your loss, though it will be a different kind of love."
          not-yet: "New love may come later, when your loss takes up a little less of each day."
          "no": "No new companion shows just now, which does not mean that you will always be on your own."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what it is to be close to someone, and it is natural to want that again."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how much there is to miss. A stranger cannot know your stories or how you take your tea, so new company can feel lonelier at first than none."
          close: "You need not look for what you had, only for someone whose company you enjoy. Accept one invitation that has no romance attached, and allow yourself to leave early if it is a hard day."
  abuse:
    signs: ["abus*, violent, narcissist*, toxic, controlling"]
    note: "After being treated like that, caution is good sense, and anyone worth having will let you set the pace."
    counsel: "With anyone new, say no to something small early on, and give your time only to those who take it well."
    avoid: [failed.haste, failed.ideal, failed.others, out.warmth]
  trust:
    signs:
      - "trust*, cheat*, betray*, affair"
      - "unfaithful, lied to me, two timed, let my guard down, walls down, let anyone|someone in again, been burned|burnt"
    "yes": "The cards see you trusting someone again, and loving them too."
    almost: "Trust looks likely to come back, a little at a time."
    not-yet: "Trust can come back, but it is not ready to be hurried."
    "no": "Trust may be some way off for now, and that is no verdict on your future."
    note: "You will not have to give it all at once, since a decent person expects to earn it in small things."
    counsel: "Trust the next person with one small thing, see how they look after it, and only then offer another."
    avoid: [failed.ideal, failed.haste, failed.others]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [past, doubt]
          "yes": "You will trust someone again, a little at a time and with good reason."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your judgement, which is in better order than you think. Believing a person you loved was never the mistake."
          against: "Against you was {{ card.nom }}, the old hurt that keeps watch over everyone new. But it {{ deed }}, and you should not always have to be on guard. It gets bored when people keep doing what they said."
          close: "You do not have to trust anyone all at once, and a decent person will not ask you to. Think of someone who has never let you down, and note how you came to know it. That is how it will happen again."
      failed:
        - helps: [support, clarity]
          hinders: [past, doubt]
          almost: "You can trust again, though you will probably need someone patient and plenty of time."
          not-yet: "You may not be ready to trust anyone yet, and nobody is entitled to hurry you."
          "no": "Trust will not come back just because you think it should, but it has not gone for good."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people you can still rely on, even if it is only one friend. That part of you is working."
          against: "Against you is {{ card.nom }}, which {{ deed }}: having been hurt where you felt safe. Afterwards, even kindness can look suspicious, because it was kind at the start last time too."
          close: "Your caution is there to protect you, so go at its pace. Practise with low stakes, by telling a friend one private thing or letting them do you a favour, and notice when it turns out fine."
  came-out:
    signs: ["came|coming out, transition*"]
    note: "Starting as yourself is a real beginning at any age, and plenty of others are arriving just as late."
    counsel: "Find one group or evening where you need explain nothing about yourself, and go twice before judging it."
    avoid: [failed.ideal, failed.past]
  sober:
    signs: ["sober, sobriety, in recovery, clean for"]
    note: "What you have rebuilt took honesty and staying power, and those are just what a good partner looks for."
    counsel: "Look for company in places that suit the life you have rebuilt, such as a morning walk or a class."
    avoid: [failed.ideal, failed.past, failed.haste]
  children:
    signs:
      - "kid~, children, single mum|mom|dad|mother|father|parent, baby, toddler"
      - "my little boy|girl|one|ones, two boys|girls, my twins, solo parent|mum|mom, single parenting, newborn, co parent*"
    note: "Children leave you less time for looking, but they do not make you harder to love."
    counsel: "When you do meet someone, mention your children early and without apology, since the right person will want to know."
    avoid: [failed.ideal, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "You have a good chance of loving again, with someone who wants family life as you do."
          who: "The person who will want you, and family life with you, looks to be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much home and children matter to you. To the right person that is the attraction, and there are plenty who feel the same."
          against: "Against you was {{ card.nom }}, the fear that you have been left behind. But it {{ deed }}, and it should trouble you less. You have been listing drawbacks that somebody fond of you would never think of."
          close: "You have more to offer than you have been giving yourself credit for. Tell a friend that you would like to meet someone, and let them write the description of you."
      failed:
        - helps: [warmth, support]
          hinders: [past, strain]
          almost: "Love can come again and fit with family life, though it may take its time."
          not-yet: "New love may be a little way off, and caring about family is not what is stopping it."
          "no": "No new love shows just now, but that does not mean nobody will want you."
          who: "Nobody is in view just yet, but the one to look for is {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want a love with room for children in it, and you know that it takes more than charm."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the knock you have taken. When the family you pictured does not work out, it is easy to conclude that you are hard to choose. That is the hurt talking."
          close: "You are as worth loving as you ever were, and you may need some looking after first. Claim one evening a fortnight for yourself, and spend it with people who make you feel like good company."
  same-again:
    signs: ["like|way i loved, as much as, one big|great|true love, love of my life, feel that again, the same way, used up"]
    note: "No two loves feel alike, so another would not be a copy, and need not be a lesser thing."
    counsel: "Write down what that love taught you to want, and be curious about the other ways in which it could come."
    avoid: [failed.others, failed.haste, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, ideal]
          "yes": "You can love that deeply again, though it will not be a copy of what you had."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your gift for loving. One person brought it out, but it was yours, and it is not the kind of thing that gets used up."
          against: "Against you was {{ card.nom }}, the belief that everybody gets only one. But it {{ deed }}, and you may start to doubt it. You cannot imagine the next love, but you could not have imagined that one beforehand either."
          close: "What you felt{% if known %} for {{ person.obj }}{% endif %} shows what you are capable of, and nobody has to replace it. When somebody new interests you, ask what is good about them without asking who they resemble."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "You should love deeply again, though in a different way from before."
          not-yet: "You may not be able to feel that for anyone else yet, and it does not mean you never will."
          "no": "You may never love in just that way again, but another love need not be a lesser one."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have loved somebody with your whole heart, and nothing can take that away."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: how much room that love still takes up. You are comparing something fully grown with other people's first ten minutes, and of course they seem only fine."
          close: "You do not have to love {% if known %}{{ person.obj }}{% else %}that person{% endif %} less in order to love again some day. For now, tell a friend what you miss most, and let anybody new be judged only on whether the afternoon was pleasant."
  numb:
    signs:
      - "numb, flatline, feel nothing, butterflies, crush on anyone, dead inside, feel anything"
      - "heart closed, heart is closed|frozen|stone, closed off, never feel it again, heart of stone, feel a spark, fancy anyone, feel empty, shut down"
    "yes": "The cards see that feeling coming back to you."
    almost: "That feeling looks likely to come back, a little at a time."
    not-yet: "That feeling can come back, but it is still resting."
    "no": "The cards see no spark for now, and that is no verdict on your future."
    note: "A heart often goes quiet while it mends, which is a different thing from having stopped working."
    counsel: "Leave the butterflies to themselves for now, and follow up anything at all that stirs a flicker of interest."
    avoid: [failed.haste, failed.others]
    failed:
      strain:
        with: steadiness
        why: "Excitement is one of the last things to come back after a hard time."
        for: "You are getting through the days on an even keel, and that is how feeling returns."
        against: "A tired heart can feel numb. You may meet perfectly nice people and feel nothing, simply because you need a rest."
        close: "So give yourself time. Notice small pleasures first, a song or a meal, since they come back before the butterflies do."
      doubt:
        with: openness
        why: "Butterflies seldom come while you are checking for them."
        for: "You miss the feeling, which shows that you are still open to it."
        against: "Doubt takes your pulse at every meeting, and reports nothing each time. It is hard to be surprised by someone while you are watching yourself."
        close: "Turn that openness outwards. Go somewhere for the sake of the thing itself, and let the people be incidental."
      past:
        with: warmth
        why: "Your heart may be keeping quiet until it is sure that it is safe."
        for: "You have felt it before, and the capacity belongs to you and not to whoever stirred it."
        against: "An old hurt can turn everything down, the pleasant along with the painful. It does so to protect you, and is slow to stop."
        close: "Give your warmth some easy exercise meanwhile. Spend time with people you are simply fond of, and count a slow liking as a spark too."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, strain]
          "yes": "You will get butterflies again, and nothing in you is broken."
          dated: "The butterflies should start coming back {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the part of you that misses the feeling. If you had really lost the knack, you would not care that it was gone."
          against: "Against you was {{ card.nom }}, the numbness that can follow a lot of feeling. But it {{ deed }}, and you are starting to thaw. The first sign may be nothing grander than checking your hair before you see somebody."
          close: "You have felt this before, and a quiet spell has not taken the ability away. Spend an evening with a friend on something that used to stir you, such as loud music or a good film, and leave romance for later."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, past]
          almost: "The butterflies should come back, though more gently than you remember them."
          not-yet: "You may not feel butterflies for a while yet, and that does not mean you are broken."
          "no": "You cannot make the butterflies come just now, but that does not mean they have gone for good."
          dated: "You may feel the first butterflies again {{ time }}."
          undated: "There is no date for the butterflies yet, because you seem to need a rest first."
          for: "{{ card.nom }}, which {{ deed }}, is with you. You know what it is to light up over somebody, and you would like to again."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a tired heart. It is tempting to test it on every pleasant person you meet, but checking for butterflies works about as well as checking whether you are asleep."
          close: "Wanting the feeling back is enough for now, and you can stop testing yourself. Take a month off from wondering, and see people you simply like. If everything else feels flat too, mention it to a doctor."
  engagement:
    signs: ["engagement, called off, jilted, fiance*"]
    note: "You lost a planned future as well as a person, and it takes a while before another can be pictured."
    counsel: "Plan something of your own for the months that the wedding would have filled, with people you like."
    avoid: [failed.ideal, failed.haste]
  twice:
    signs: ["twice, two divorces|marriages, second divorce, third"]
    note: "More than one ending does not make you bad at love, and you know much more about it than you did."
    counsel: "Write down one thing that each ending taught you to look for, and keep the list short enough to remember."
    avoid: [failed.ideal]
  divorce:
    signs:
      - "divorc*, decree, ex husband|wife, marriage, separated"
      - "second husband|wife, husband|wife left, ex hubby, married for ... years, separation, remarry"
    note: "The end of a marriage can feel like a verdict, but it also leaves you knowing far better what you need."
    counsel: "Name one thing that you went without in the marriage, and let it be the first that you look for."
    avoid: [failed.ideal]
    failed:
      past:
        with: clarity
        why: "A marriage takes longer to leave than the paperwork does."
        for: "You have learnt at first hand what sharing a life asks of two people."
        against: "The past makes it easy to hear your former spouse in a stranger's harmless remark. You can end up answering the wrong person."
        close: "Use what you learnt to tell the two apart. Write down three things that you want this time, and judge newcomers only by those."
      doubt:
        with: support
        why: "Divorce can shake your confidence in being chosen, and in choosing."
        for: "You have people who know you as yourself, and never just as half of a couple."
        against: "Doubt says that everyone else is paired off, and that you are out of practice. In fact a great many people are starting again, just as nervously."
        close: "Let those who know you make the first step smaller. Tell one of them that you would not mind being introduced to somebody."
      strain:
        with: steadiness
        why: "Taking one life apart and setting up another leaves little over for romance."
        for: "You have come through a divorce and kept things running, so anything new starts on your own ground."
        against: "The tiredness can outlast the legal business by a long way. Telling your story over dinner may sound more like work than pleasure."
        close: "Enjoy that ground a while, since it was hard won. When you want company, begin with a coffee, and leave the marriage out of it."
    whole:
      out:
        - helps: [clarity]
          hinders: [past, doubt]
          "yes": "There is love after divorce for you, and somebody is going to be very glad to meet you."
          lead: "Love after the divorce looks awkward for an evening or two, and then better than you expect."
          dated: "You could be meeting somebody who suits you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what the marriage taught you. You know now what matters in a partner on an ordinary weekday, and you will spot it sooner than you once did."
          against: "Against you was {{ card.nom }}, the feeling of being hard to love that a divorce can leave behind. It {{ deed }}, so expect that to wear off. Plenty of the people you meet will have been through the same."
          close: "You come out of the divorce better at choosing, and no less worth choosing. Write down three things you want from somebody next time, without mentioning your ex in any of them."
      failed:
        - helps: [steadiness]
          hinders: [past, strain]
          almost: "You are likely to love again, once you have had time to get over the divorce."
          not-yet: "New love looks a little way off, and you may need to get your breath back first."
          "no": "You may not meet anyone just now, but being divorced does not spoil your chances."
          lead: "After the divorce, your own life comes first, and romance should follow later."
          dated: "You could be ready to meet somebody new {{ time }}."
          undated: "There is no date for new love, because getting over a divorce takes as long as it takes."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your resilience. You have come through the end of a marriage and can still imagine loving somebody."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a divorce goes on being tiring after the papers are done. While you are still going over what happened, it is hard to be very interested in a stranger."
          close: "Your heart is still open, and it only needs some time to recover. Take up one thing you enjoyed before you married, preferably among other people, and go for no reason except that you like it."
  age:
    signs:
      - "too old, too late, my age, sixty, seventy, eighty, fifty, sixties, seventies, fifties, at|am|of|after 50|52|54|55|56|57|58|59|60|61|62|63|64|65|66|67|68|69|70|71|72|73|74|75|76|78|80, pensioner, retired"
      - "at|am|im 45|46|47|48|49|51|53|55|56|57|58|59|61|62|63|64|65|66|67|68|69|71|72|73|74|75, 50|55|60|65|70|75|80 yr|year old, pensioner, retired, later life, late in life, over the hill, past it, before i am done, eighties, grandmother, time of life"
    note: "People fall in love at every age, and later on they tend to waste less time pretending."
    counsel: "Join one thing that meets every week, since love in later life mostly begins with seeing the same face again."
    avoid: [failed.past, failed.haste, out.support]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "You are not too old for love, and it looks likely to find you again."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing who you are by now. You can tell good company in one afternoon, which at twenty takes about three years."
          against: "Against you was {{ card.nom }}, the notion that everyone your age is spoken for or past caring. It {{ deed }}, and it was never true. Plenty of them are at home wondering the same thing."
          close: "Your years make you better at love, and there are others of your age looking for it. Tell a friend that you would welcome an introduction, because people tend to assume that you are content as you are."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, others]
          almost: "You can find love at your age, though it may begin slowly, as companionship."
          not-yet: "Love may take a while to arrive, but there is still time for it at your age."
          "no": "No new love shows just now, and it is not because you are too old."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still want somebody to tell about your day, and that wish does not wear out."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: fewer chances to meet. The young are thrown among strangers all the time, while later on you can go a year without a new face at the table."
          close: "You are as able to love as ever, and only short of introductions. Find one thing that meets every week and has a break for tea, and go three times before you judge it."
  ready:
    signs:
      - "ready"
      - "healed enough, time to date, time to start dating, too soon to date|love"
    "yes": "You look readier for love than you think."
    almost: "You are nearly ready, and can begin gently."
    not-yet: "You may not be quite ready, and there is no hurry."
    "no": "The cards would give you more time before anything new."
    note: "Readiness seldom arrives all at once, and being curious enough to ask is usually the first sign."
    counsel: "Try your readiness on one coffee with somebody, and take how you feel afterwards as the answer for now."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "You look readier for love than you think."
          dated: "You should feel ready for someone new {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for curiosity coming back. People who are nowhere near ready do not wonder about it, and you have started to."
          against: "Against you was {{ card.nom }}, the idea that you must be completely mended first. But it {{ deed }}, and you can let that rule go. Nobody gets a certificate, and most people fall in love with a few sore places left."
          close: "You only need to be ready for a conversation, and the rest can follow at your pace. Say yes to the next invitation where you will not know everybody, and see how it feels."
      failed:
        - helps: [steadiness, warmth]
          hinders: [past, haste]
          almost: "You are nearly ready for love, as long as it is allowed to go slowly."
          not-yet: "You may not be ready for someone new yet, and there is no hurry."
          "no": "You cannot make yourself ready for love by deciding to be, but you can get there."
          dated: "You may feel ready to love someone {{ time }}."
          undated: "There is no date yet for being ready, because some old hurt still needs your attention."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You would like to love and be loved, and you are honest enough to check before you start."
          against: "Against you is {{ card.nom }}, which {{ deed }}: something that is still tender. While it is, even a kind person's interest can feel like a demand."
          close: "The wish for love will keep while you get your strength back. Spend time with people who ask nothing of you, and notice the first day that meeting someone sounds more fun than tiring."
  heartbreak:
    signs: ["smashed, broken, heartbr*, shattered, breakup, break up, dumped"]
    note: "From inside a heartbreak it is nearly impossible to imagine wanting anyone else, and that is true for everybody who later does."
    counsel: "For now, ask nothing more of your heart than one easy evening a week with people who love you."
    avoid: [failed.others, failed.ideal, out.openness]
  family-clock:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [haste, past]
          "yes": "Starting again now, you still have a good chance of finding someone who wants a family too."
          lead: "Love may move faster next time, because you know that you want a family and can say so."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you want now, and so do many of the people you will meet. Couples who find each other at this stage often settle in a year what once took six."
          against: "Against you was {{ card.nom }}, the sums you keep doing about your age. But it {{ deed }}. You are grieving a future as well as a person, and grief makes every calculation come out badly."
          close: "Being clear about wanting a family will save you more time than rushing would. When you feel ready to date, say it early. Meanwhile a doctor can give you real facts about timing, which no card can."
      failed:
        - helps: [clarity, support]
          hinders: [haste, past]
          almost: "You may well find love and a family life, though on a different timetable from the one you planned."
          not-yet: "Meeting someone to build a family with may take a while, and this break-up needs some healing first."
          "no": "Love may not come as fast as you want, but this break-up does not decide whether you have a family."
          lead: "The hard part of starting again is wanting a family soon while still needing time to choose well."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your wish for a family has survived the break-up. It was always yours, and you were not foolish to hope for it with someone you loved."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the feeling of a clock running. That turns every first coffee into an interview, and can make the wrong person look acceptable just for being available."
          close: "You will choose better with less of the future resting on each date. Ask a doctor about your own timing and options, since cards cannot speak to that, and tell a friend how much this has hurt."
out:
  warmth:
    with: past
    why: "Having loved before is good evidence that you can love again."
    for: "You know how to care for a person through ordinary days, and none of that warmth has been used up."
    against: "The past is getting easier to live with. It can come to mind now without taking over the whole day."
    close: "So there is room in your life for someone new. If you find yourself looking forward to seeing a person, allow yourself to enjoy it."
  openness:
    with: doubt
    why: "Interest in life tends to come back first, and interest in a person follows."
    for: "You are open to starting afresh, which matters more in a new love than age or practice."
    against: "Any doubt about whether love could still happen to you should ease, until the idea no longer seems far-fetched."
    close: "So try something new, and expect nothing more of it than a pleasant time. Choose one sociable thing that you have never done before."
  support:
    with: strain
    why: "A new love is likely to begin as companionship, among people who already care about you."
    for: "You have people who are glad to include you, and in their company you can meet someone without any fuss."
    against: "The weariness that follows a hard time does lift, and invitations start to sound like a pleasure again."
    close: "As your energy comes back, spend a little of it with those people. Say yes to one small gathering, on the understanding that you may leave when you like."
failed:
  past:
    with: warmth
    why: "Your heart may still be busy with what it has been through."
    for: "You are able to love deeply, and nothing that has happened has taken that away."
    against: "What you have been through can make a new start feel daunting. It is natural to be hopeful one day and far from ready the next."
    close: "So go at your own pace, because you still have plenty to give. Say yes to one invitation this month, just for the company."
  doubt:
    with: support
    why: "It is easy to fear that your chance has passed, and the fear is no evidence."
    for: "You have people who enjoy you exactly as you are now, with everything that you have lived through."
    against: "Self-doubt can make you wonder who would want you now. It is easy to rule yourself out before anyone has had the chance to know you."
    close: "The people who know you see you more fairly than that. Ask one of them how they would describe you to a stranger."
  strain:
    with: steadiness
    why: "Loving again takes strength, and much of yours may be going into getting by."
    for: "You have kept going, day after day, and have made a life that stands up. Anything new would start on firm ground."
    against: "Coping is tiring, more than people see. The thought of going out and telling your whole story to a stranger can make you want an early night."
    close: "So start gently, with whatever you have the energy for. Choose one easy outing this month, and expect nothing of it but company."
  ideal:
    with: openness
    why: "A new love is likely to feel different from anything that you have known."
    for: "You are still curious about people, and able to like someone for qualities that you never thought of wanting."
    against: "It is natural to measure anyone new against the best you have had, or hoped for. A near stranger is bound to fall short at first."
    close: "So try to be curious about a new person before you compare. With the next one you meet, look for something that you like and did not expect."
  haste:
    with: clarity
    why: "A lonely spell can make it tempting to hurry, and the right person may take time."
    for: "You know yourself far better than you once did, including what you can and cannot live with."
    against: "On a long evening, it is easy to want someone at once, almost anyone. A choice made in that mood could leave you just as lonely, with less peace."
    close: "So take your time, and trust what you know about yourself. Plan something pleasant for the evening that you find hardest, so that you feel less need to rush."
  others:
    with: support
    why: "What people might say can make it harder to know whether you are ready."
    for: "You have at least one person on your side who simply wants you to be happy."
    against: "Other people all have opinions: some say to wait, and some say to hurry. Trying to please them makes it hard to tell what you want."
    close: "So talk it over with someone who will not push you either way. Tell them how you really feel about the idea, even if it changes daily."
