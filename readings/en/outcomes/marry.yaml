# Whether and when the asker will ever marry. No particular partner is in view; age and history are not known.
"yes": "The cards see a marriage ahead for you."
almost: "Marriage looks likely for you, though by a roundabout road."
not-yet: "Marriage may well come, but the cards do not see it soon."
"no": "No wedding shows for now, though the cards cannot speak for a whole life."
dated: "Marriage may come into view for you {{ time }}."
early: "A first small step towards marriage may come {{ time }}."
undated: "The cards are not ready to name your wedding day."
slow: true
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [others, delay]
      "yes": "There is a wedding in your cards, and you need not worry about missing your turn."
      lead: "You are likely to marry someone who is easy company first, and to get there in your own time."
      dated: "You could be getting married {{ time }}."
      who: "The cards see you marrying {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows somebody who wants to share a whole life, dull parts included. Other people are looking for exactly that, and are glad when they find it."
      against: "Against you was {{ card.nom }}, the fear of being left behind, which every wedding invitation makes worse. It {{ deed }}, so do not give that worry much room. People marry at all ages, and in no particular order."
      close: "What you would bring to a marriage does not go out of date, so never mind who gets there first. When you are getting to know somebody, be open about wanting to marry one day. The right person will be pleased."
  failed:
    - helps: [clarity]
      hinders: [haste, others]
      almost: "You are likely to marry, though probably later than you had it planned."
      not-yet: "Your wedding looks some way off yet, and it is better not rushed."
      "no": "The cards see no wedding for now, but they cannot speak for your whole life."
      lead: "You are likeliest to marry well by choosing slowly, whatever other people are doing."
      dated: "You could be getting married {{ time }}, if you do not force the pace."
      undated: "The cards give no wedding date, because the right person has to come first."
      who: "The person worth waiting to marry is {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know what you want, and that will keep you from drifting for years with somebody who wants something else."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against setting yourself a deadline. With a date in mind, every new person becomes a candidate, and it is hard to notice whether you actually like them."
      close: "Keep the wish and drop the deadline, since the marriage will last much longer than the wait. Think of a married couple you admire, and ask them how they met and how long they took to be sure."
    - helps: [warmth]
      hinders: [ideal, doubt]
      almost: "You are likely to get married, though it may not happen the way you have pictured."
      not-yet: "You are unlikely to marry soon, as the relationship needs time to grow first."
      "no": "There is no wedding in your cards just now, but that does not mean never."
      lead: "Your marriage is likely to begin with something as ordinary as a good conversation."
      dated: "You could be on your way to a wedding {{ time }}."
      undated: "There is no wedding date to give until the right relationship is under way."
      who: "You might be happily married to {{ kind }}, even if that is not your usual type."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you would be good to be married to, whether or not anyone has had the sense to notice yet."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It is the wedding as you picture it. Most marriages start on some unremarkable afternoon, and that is easy to miss when you are looking so far ahead."
      close: "You have the makings of a happy marriage, so give an ordinary beginning its chance. When somebody is easy to talk to, suggest talking again, without asking yourself yet whether it ends in a wedding."
details:
  describe:
    signs: ["what kind|sort|type of, what initial, future wife|husband|spouse do|look|be|have, i marry going to be, i marry be"]
    "yes": "The cards see a good match for you, though they give no particulars."
    almost: "The cards half see your match, and give no particulars."
    not-yet: "The person you may marry is too far off for the cards to describe."
    "no": "The cards draw no portrait of the person you may marry."
    note: "Height, trade and initials are beyond them, and none of those is what you would notice across the breakfast table."
    counsel: "Describe your future husband or wife by how they would treat you on a bad day, and look for that."
    avoid: [failed.others, failed.doubt, failed.past, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, doubt]
          "yes": "The person you marry looks like a good match, and someone you will feel at ease with."
          lead: "The cards show the person you marry by character: warm, dependable and easy to be yourself with."
          who: "The person you marry looks to be {{ kind }}, though looks, name and job are not shown."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for someone who is good to come home to. You are likely to know them by how little you rehearse before you speak."
          against: "Against you was {{ card.nom }}, the picture that you may already have in your head. But it {{ deed }}. Ask happily married people whether they got the height and hair they ordered, and most will laugh."
          close: "You will recognise your future spouse by how you feel, sooner than by any description. Write down three ways in which you want to be treated, and keep an eye out for those."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, delay]
          almost: "The person you marry may have much of what you hope for, in a form you do not expect."
          not-yet: "The person you may marry has not come into focus yet, so keep an open mind."
          "no": "The cards give no name, face or job for the person you may marry."
          lead: "The person you marry may be quite unlike your usual type, and the cards keep the particulars to themselves."
          who: "Look out for {{ kind }}, since the cards give no name, height or occupation."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are curious about someone you may not have met, and curiosity is a very good thing to bring to a first conversation."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against carrying a description about. Go looking for a certain initial or a certain build, and you may be politely edging away from the right person at a party."
          close: "You will do better to be curious about the people you meet than to check them against a portrait. Next time someone kind is not quite your type, give them ten more minutes."
  soon:
    signs: ["next <number>|two|three|few|five years"]
    note: "A few years is long enough to meet a stranger, grow sure of them and book the hall."
    counsel: "Leave the wedding out of your plans for those years, and put in plenty of chances to meet people."
    avoid: [failed.doubt, failed.past]
  arranged:
    signs: ["love marriage, arranged"]
    note: "Whether you find each other or are introduced, what matters is that the yes is freely your own."
    counsel: "Tell your family early what you would need in a match, however it comes, and ask for time to talk alone before any yes."
    avoid: [failed.delay, failed.past, out.steadiness]
  fixed:
    signs: ["get|be fixed, rishta~, proposals, matrimon*, kundli"]
    note: "A match can seem to be nowhere for months and then be settled in a few weeks."
    counsel: "Tell whoever is looking on your behalf the three things that matter most to you, so that the proposals come nearer the mark."
    avoid: [failed.doubt, failed.past]
  again:
    signs: ["marry|married again, remarr*, second husband|wife|marriage|wedding, divorced, widow*"]
    "yes": "The cards see another marriage ahead for you."
    almost: "Marrying again looks likely, though by a roundabout road."
    not-yet: "You may well marry again, but the cards do not see it soon."
    "no": "No new wedding shows for now, though the cards cannot speak for a whole life."
    note: "You know what marriage really involves, so your hoping for it again means all the more."
    counsel: "Write down one thing that you would keep from married life and one that you would do differently a second time."
    avoid: [failed.others, failed.haste, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "You look likely to marry again, and to choose well."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what marriage really is. You have seen it on weekdays, and if you can still think of it kindly, that means something."
          against: "Against you was {{ card.nom }}, the feeling that you have had your turn. But it {{ deed }}, and there is no such rule. Register offices are full of people looking surprised to be back."
          close: "What you learnt the first time will be the making of a second marriage. Write down one thing that you would want again and one that you would want different, and keep both in mind when you like somebody."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, delay]
          almost: "You may well marry again, though you will take your time over it."
          not-yet: "Another wedding does not look close yet, but it is not ruled out."
          "no": "No second wedding shows for now, though that does not mean going without love."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know how to share a life, and you no longer need a wedding to prove anything."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: what the first marriage left behind. When you know how much there is to lose, you are slower to promise, and there is more to rearrange than there was."
          close: "You can let love come first and leave the paperwork to be decided later. Ask yourself what you miss most about being married, and whether some of that could be had sooner."
  late:
    signs: ["too late|old, at my age, missed my chance|boat, on the shelf, i am 40|41|42|43|44|45|46|47|48|49|50|55|60"]
    note: "People marry for love at every age, and those who come to it later tend to know what they are choosing."
    counsel: "Tell two friends that you would still like to marry, since people often assume that you have stopped looking."
    avoid: [failed.doubt, failed.past]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "You still have time, and the cards do see you marrying."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your own mind. By now you can tell over one dinner what might have taken you three years to find out at twenty-five."
          against: "Against you was {{ card.nom }}, the fear that everyone worth marrying has been taken. But it {{ deed }}, and the fear should ease too. People become single at every age."
          close: "A later start matters little when you are so much quicker to recognise the right person. Tell a friend that you would like to marry and would welcome an introduction. Friends often assume that you have stopped looking."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, delay]
          almost: "You may very well marry yet, though you could need some help meeting the right person."
          not-yet: "You still have time to marry, but the wedding looks some way off."
          "no": "The cards see no wedding for now, but your age does not rule one out."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have had years to learn what you like and what you can live with, and that is most of choosing well."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the feeling of being behind. It makes every first coffee an interview for marriage, and hardly anybody is at their best in an interview."
          close: "You know enough to choose well, so you can afford to choose slowly. When you next meet somebody you like, leave marriage out of it for the evening, and ask yourself only whether you would enjoy a second coffee."
  deadline:
    names:
      twenty-five: "by|before 25"
      thirty: "by|before 30|thirty, by|before i am|turn 30|thirty"
      thirty-five: "by|before 35, by|before i am|turn 35"
      forty: "by|before 40|forty, by|before i am|turn 40|forty"
      twenty-one: "by|before ... 21"
      twenty-three: "by|before ... 23"
      twenty-four: "by|before ... 24"
      twenty-six: "by|before ... 26"
      twenty-seven: "by|before ... 27"
      twenty-eight: "by|before ... 28"
      twenty-nine: "by|before ... 29"
      thirty-two: "by|before ... 32"
      thirty-three: "by|before ... 33"
      forty-five: "by|before ... 45"
      fifty: "by|before ... 50|fifty"
      sixty: "by|before ... 60|sixty"
    unless: ["thirty five, forty five"]
    "yes": "The cards see a marriage for you, and it could well come by {{ it }}."
    almost: "Marriage looks likely, though it may fall either side of {{ it }}."
    not-yet: "Marriage may well come, but the cards would not hold it to {{ it }}."
    "no": "No wedding shows by {{ it }}, which says nothing about the years after."
    note: "A birthday can look like a deadline as it approaches, but nothing closes when you pass it."
    counsel: "Choose something else to have done by {{ it }}, something wholly in your own hands, and start on it this month."
    avoid: [failed.doubt, failed.past]
    failed:
      haste:
        with: clarity
        why: "Who you marry will matter long after you have forgotten whether it was by {{ it }}."
        for: "You know that you want marriage, and being clear about that saves a great deal of time."
        against: "The deadline is the danger. As {{ it }} comes nearer, it gets tempting to stay with a nearly right person because starting again would take too long."
        close: "So be frank about your aim and easy about the date. Ask of anyone you meet whether you would choose them with ten years to spare."
      others:
        with: support
        why: "The idea of marrying by {{ it }} usually comes from other people's lives."
        for: "You have people who will be just as happy at your wedding whatever year is on the invitation."
        against: "Other people's timetables make yours look late. You see their dates and their photographs, and never whether the timing was right for them."
        close: "So listen to those who know you. Ask one who married later than planned whether they would swap it now."
      delay:
        with: steadiness
        why: "Meeting, growing sure and marrying each take their time, and may run past {{ it }}."
        for: "You are looking for something that lasts, and you have the constancy for it."
        against: "The wait is harder with a number attached. Each birthday starts to feel like a mark against you, when it is only a birthday."
        close: "So think in decades, as a marriage does. Plan a celebration for {{ it }} that you would love whether or not there is a ring."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [haste, doubt]
          "yes": "You have a good chance of being married by {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that you want marriage, and that saves a lot of time. When two people both know it, things can move surprisingly fast."
          against: "Against you was {{ card.nom }}, the habit of counting backwards from a birthday, so long to meet and so long to be engaged. It {{ deed }}, and you can give up the arithmetic."
          close: "Knowing what you want will do more to get you married by {{ it }} than watching the calendar. Practise saying “I'd like to marry one day” without laughing it off, so that the right person gets to hear it."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, others]
          almost: "You may well marry, though perhaps a little after {{ it }}."
          not-yet: "A wedding looks more likely after {{ it }} than before."
          "no": "Do not count on being married by {{ it }}, but nothing closes on that birthday."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to share your life with somebody, and that will be just as attractive a year or two later."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the deadline itself. It comes largely from other people's weddings, and it can make someone who is merely available on time look like the right person."
          close: "Whom you marry will matter every day, long after you have forgotten minding about {{ it }}. Write down three things you would not give up in a husband or wife, and plan something for that birthday that you will love either way."
  bridesmaid:
    signs: ["bridesmaid, best man, groomsman"]
    note: "Being asked to stand beside other people at their weddings shows how well you are loved already."
    counsel: "At the next wedding, hand over your duties once the speeches are done, and spend the evening as a guest."
    avoid: [failed.doubt, failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "Your turn looks set to come, with a wedding at which somebody else holds the coats."
          lead: "Your own wedding should come in its own time, with a great many people owing you a good speech."
          for: "For you is {{ card.nom }}, which {{ deed }}. People do not ask just anyone to share their big day. You are evidently somebody they want close when it matters, and that is much of what a person looks for in a spouse."
          against: "Against you was {{ card.nom }}, the feeling that each wedding leaves one fewer to go round. But it {{ deed }}. There is no queue, so nobody has gone ahead of you in it."
          close: "Being so good at other people's weddings is no bar to having your own. At the next one, hand your duties over after the meal and spend the evening as a guest who is free to be talked to."
      failed:
        - helps: [warmth, support]
          hinders: [others, delay]
          almost: "You should get a wedding of your own, though you may dance at another one or two first."
          not-yet: "Your turn to marry looks some way off yet, however many weddings you have helped with."
          "no": "No wedding of your own shows just now, but nothing here says that you will always be the attendant."
          lead: "Your way to the altar runs on a different timetable from your friends'."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are well loved, and have the photographs and the once-worn outfits to prove it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's calendars. Their weddings take your weekends and your money, and then an aunt says “you next”. It is possible to be truly happy for a friend and still go quiet in the taxi home."
          close: "You have given a lot to other people's love stories, and you are allowed to keep something for your own. Save a weekend for yourself, and tell one married friend that you would not mind an introduction."
  everyone:
    signs:
      - "everyone|everybody ... engaged|married, friends ... engaged|married, my turn, last one"
      - "married before me, cousins|siblings|sisters|brothers|mates ... engaged|married, when is mine, my go, always the|a bridesmaid, never the bride, left on the shelf, left behind, only single one, only one not married, another wedding invit*"
    note: "Engagements come in clusters, which makes an ordinary wait feel like being left behind."
    counsel: "Have one cheerful sentence ready for the next engagement or “your turn next”, and tell a close friend how it really feels."
    avoid: [failed.doubt, failed.past, failed.ideal]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "Your turn to marry looks to be coming, and you have not been left behind."
          dated: "Your own turn to marry looks to be on its way {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your own mind. You have watched other people choose, and have a better idea than they had of what you want from a marriage."
          against: "Against you was {{ card.nom }}, the drop in your stomach at each new photo of a ring. It {{ deed }}, so that should ease. Engagements come in clusters, which makes an ordinary wait feel like coming last."
          close: "Other people's weddings do not use up your chances. Next time somebody asks when it is your turn, say, “You'll be the first to know,” and ask who they can introduce you to."
      failed:
        - helps: [warmth, support]
          hinders: [others, haste]
          almost: "Your turn to marry should come, though later than it has for the people around you."
          not-yet: "It is not your turn to marry just yet, and there is no closing date."
          "no": "The cards show no wedding for you just now, which is very different from never."
          dated: "Your turn to marry may come {{ time }}, on nobody's schedule but yours."
          undated: "There is no date for your wedding yet; the right person matters more than catching up."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can be glad for other people and sore for yourself at once, and it takes a good heart to keep managing both."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is everybody else's timetable. With enough announcements, wanting to be married turns into wanting to catch up, and that hurry can make nearly anyone look like the answer."
          close: "A marriage that suits you is worth more than one that comes on time. Tell a friend that the wedding news is getting to you, and plan something of your own for the weekend after the next lot."
  family:
    signs: ["parents|mum|mom|mother|family|aunties|relatives ... ask*|pressur*|want~|worr*|nag*"]
    note: "A family's impatience is usually worry, and it does not make you late."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, haste]
          "yes": "Marriage looks likely for you, in your own time and however often the family asks."
          lead: "Your wedding is likely to come when the person is right, which may not be on the family's timetable."
          dated: "You can tell the family that a wedding looks possible {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have not married just to stop the questions, and that patience is what gives you a good chance of marrying happily."
          against: "Against you was {{ card.nom }}, the chorus of “any news?” But it {{ deed }}. Relatives can ask as often as they like, and whether, when and whom you marry is still for you to say."
          close: "You are not late just because your family is early. Have a cheerful answer ready, such as “You'll be the first to know”, and give the most persistent of them some other news to enjoy."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, haste]
          almost: "You are likely to marry, though later than your family would like."
          not-yet: "A wedding looks some way off, so the family will have to be patient a while longer."
          "no": "Marriage is unlikely to come any sooner for your family's asking, and you are letting nobody down."
          lead: "When you marry depends on who you meet, and no amount of family pressure can hurry that."
          dated: "Whatever the family says, marriage looks likelier to come {{ time }}."
          undated: "There is no wedding date to give the family yet, as the right person has to come first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that a marriage is for much longer than a wedding, and that you are the one who would be living in it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is other people's impatience. Asked often enough, you can start to feel like an overdue library book, and it gets hard to hear what you want yourself."
          close: "You will choose better with the family's questions turned down a little. Take aside the one who asks most, say that it has begun to hurt, and promise to bring up the subject yourself when there is news."
  single:
    signs: ["not even dating, single, no boyfriend|girlfriend, never had a, never dated"]
    note: "Everyone who is married was once not seeing anybody, often surprisingly shortly before."
  who:
    signs: ["who will i, whom, anyone i know, already met|know"]
    open:
      any:
        out: "The cards give no name, but they do see a marriage for you."
        failed: "The cards give no name, and do not show a face yet."
    note: "It may be somebody you know already, since people often meet long before they notice each other."
  what-age:
    signs: ["what|which age, how old, young"]
    note: "The age at which people marry says very little about how happily they do it."
    counsel: "Instead of an age, settle on what you would like to have done and learnt by the time you marry."
    avoid: [failed.past, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, haste]
          "yes": "You look set to marry at an age that suits you, neither very young nor as late as you may fear."
          lead: "You look likely to marry a little older than you once pictured, and to be glad of the extra years."
          dated: "Marriage looks likely for you {{ time }}, so add that to your age today."
          for: "For you is {{ card.nom }}, which {{ deed }}: knowing yourself better each year. The person you would pick keeps improving, as you can tell by remembering whom you liked five years ago."
          against: "Against you was {{ card.nom }}, the idea that there is a correct age. But it {{ deed }}, and should press on you less. That number was generally chosen at about twelve, by someone who thought that twenty-five was elderly."
          close: "Your age on the day will matter much less than who is standing next to you. Think of something that you would like to have done before you marry, and make a start on it."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          almost: "You are likely to marry, though probably a few years older than the age you have in mind."
          not-yet: "Marriage looks to be for a somewhat older you, and none the worse for that."
          "no": "Do not count on marrying by a particular age. That part of your life is still open."
          lead: "You look more likely to marry later than early, at whatever age the right person and the right time coincide."
          dated: "Marriage looks likeliest for you {{ time }}, whatever age that makes you."
          undated: "No age shows for your wedding yet, because it depends on the person more than on the birthday."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can picture yourself married, and that wish does not go off with keeping."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: half the timetable belongs to somebody else. Your future spouse has a life to get through first, and may at this moment be making a poor decision in another town."
          close: "Since the age is not yours alone to set, do not save things up for it. Pick something that you have been leaving until you are married, such as a trip or decent plates, and have it sooner."
  this-year:
    signs: ["this|next year, 2026, 2027, 2028"]
    note: "A year is a short time for a wedding, but quite long enough for the meeting that leads to one."
    counsel: "Give the year a smaller task than a wedding, such as one honest conversation or one good introduction."
    avoid: [failed.past, failed.doubt]
  never:
    signs:
      - "never getting|going|get, ever"
      - "in my cards at all, in this lifetime, one day, someday, some day, married never, too late|old, spinster, end up alone, die alone, single forever, given up"
    note: "That it has not happened so far is much weaker evidence than it feels on a low evening."
    counsel: "When “ever” creeps into the question, bring it back to this month, and accept one invitation that you might have refused."
    avoid: [failed.doubt, failed.haste]
    failed:
      doubt:
        with: warmth
        why: "“Not yet” and “never” feel alike, but only one of them is known."
        for: "You want to belong with someone for good, and that is a lovely thing to be able to offer."
        against: "Doubt takes the years so far and draws the line straight on. Yet nearly everyone who marries could once have drawn the same line."
        close: "So keep the wish and drop the forecast. Say aloud to one friend that you hope to marry, with no joke to cover it."
      delay:
        with: steadiness
        why: "A wedding may be a long way off and still be on its way."
        for: "You have held on to this hope, and that kind of constancy is just what marriage uses."
        against: "The wait gives no sign of how much is left. That makes it tempting to live provisionally, with the good plates still in their box."
        close: "So settle properly into the life that you have. Get or do one thing that you had been saving for married life, and enjoy it now."
      ideal:
        with: openness
        why: "The road to a wedding seldom looks like one at the start."
        for: "You can let a story unfold in its own way, and most happy couples tell an unlikely one."
        against: "The picture of the day itself can get in front of the person. Beside the aisle and the music, a pleasant coffee hardly seems to count."
        close: "So give small beginnings their due. The next time you like someone, ask only whether you would enjoy seeing them on Thursday."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "You look likely to marry, however long it seems to be taking."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It is your wish to choose somebody and be chosen for good. Plenty of other people want exactly that, and are wondering where you have got to."
          against: "Against you was {{ card.nom }}, the low mood that turns “not so far” into “never”. But it {{ deed }}, and you need not believe it. Every married person you know was unmarried right up to the day."
          close: "Not having married yet is no reason to think you will not. Tell one friend with good judgement that you hope to marry, since a surprising number of weddings begin with a friend knowing that."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          almost: "You may well marry, though later than you once pictured."
          not-yet: "Your wedding does not look close yet, but that is a long way from never."
          "no": "No wedding is in sight for now, though one game cannot speak for your whole life."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You take marriage seriously and have love to bring to one. That does not spoil with keeping."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wait. So much depends on two people being ready at the same time, yet each invitation to somebody else's wedding can feel like a comment on you."
          close: "The wait is mostly a matter of timing, and does not make you any less worth marrying. Pick one thing you have been saving for married life, such as the trip or the good plates, and have it now."
  when:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [haste, others]
          "yes": "The cards do see you married, and glad that it was this wedding and no earlier one."
          lead: "Your wedding looks likely to follow quite naturally once you are sure of the person."
          dated: "Your way to a wedding looks like becoming clear {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are ready to promise yourself to somebody and mean it, and people who want the same tend to recognise each other quickly."
          against: "Against you was {{ card.nom }}, the timetable. Every invitation to somebody else's wedding can arrive feeling like a reminder from the library. But it {{ deed }}, and the sense of being late is passing."
          close: "You will be married for far longer than you spend waiting, so the person matters more than the year. Write down three things that you want from an ordinary married Sunday, and notice who fits."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, haste]
          almost: "You are likely to marry, though later than the year you have in mind."
          not-yet: "Your wedding is not close yet, and there is some living to do before it."
          "no": "The cards see no wedding date as things stand, which is a long way from never."
          lead: "Your wedding has no year on it yet, because it takes two people to pick one."
          dated: "Marriage looks like coming into view for you {{ time }}."
          undated: "There is no wedding date to give yet, since two people have to be sure of each other first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you want marriage, and that saves a great deal of time on people who do not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the part that cannot be scheduled. Somebody else has to be ready too, and if you are working to a deadline, it is tempting to mistake whoever is punctual for whoever is right."
          close: "You can be sure that you want to marry without knowing when. Pick something that you have been saving for married life, a journey or the good plates, and have it this year."
  how-many:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, past]
          "yes": "The cards count one marriage that really matters for you, and it looks built to last."
          lead: "As for how many marriages, the cards see one that lasts, and do not bother counting past it."
          for: "For you is {{ card.nom }}, which {{ deed }}: a gift for choosing. You look like someone who knows what a good match feels like, and would be glad to grow old in one."
          against: "Against you was {{ card.nom }}, the worry about getting it right in a single attempt. But it {{ deed }}, and need not hang over you. People change so much that a long marriage is really three or four, conveniently all to the same person."
          close: "With one good marriage in view, you can stop wondering about spares. Ask the happiest long-married couple you know what they still like about each other."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          almost: "You look likely to marry for keeps once, though there may be a serious near miss along the way."
          not-yet: "It is too early in the story to say whether you will marry once or more than once."
          "no": "The cards will not promise you exactly one marriage, or doom any marriage to be the first of two."
          lead: "The number of your marriages is not fixed, and one good one would settle the matter."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have enough heart to love well once, and to love again if life ever asked it of you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a number would get in your way. Told two, you would look at a perfectly good spouse as the warm-up. Told one, you might be afraid to choose at all."
          close: "You will do best to care more about how good a marriage is than which number it is. Write down three things that you would need in order to be happy with the same person for forty years."
out:
  steadiness:
    with: delay
    why: "You are well suited to married life, because you are loyal through the ordinary days."
    for: "You are steady and you keep your word, and someone who wants a whole life with another person looks for exactly that."
    against: "Waiting can feel like lost time, but it weighs less from here on, and none of it has been wasted."
    close: "The same steadiness will see you through the rest of the wait. Make one plan for the coming year that would please you, married or not."
  warmth:
    with: doubt
    why: "The person you marry is likely to be a very good friend first."
    for: "You have the everyday kind of warmth that makes a person want to come home and tell you things."
    against: "Any doubt about whether you will be chosen should fade. All it has to go on is that the day has not come yet."
    close: "With that fear quieter, you can notice who is drawn to your warmth. Pay attention to whom you most want to tell about your day."
  clarity:
    with: others
    why: "When you marry, it will be because you want to and in your own time."
    for: "You know what you want from a shared life, and you would not say yes merely to have said it."
    against: "Whatever other people may expect is counting for less, and that leaves you free to choose well."
    close: "So go by what you want, whatever anyone else is doing. Write a few lines about an ordinary Sunday in the marriage that you would like, and keep them."
failed:
  haste:
    with: clarity
    why: "Finding the right person matters more than marrying by a certain age."
    for: "You have good judgement, and you know what you would need from someone you lived with every day."
    against: "Feeling in a hurry turns every new acquaintance into a candidate. It is tempting to overlook a real problem in one, and give up too soon on another."
    close: "So trust your judgement, and give it as long as it needs. Write down three things that you could not do without in a marriage, and set no deadline."
  others:
    with: support
    why: "It is hard to hope for marriage calmly if other people are watching for it."
    for: "You have people who value you just as you are, and who are not waiting for an announcement."
    against: "Other people's weddings and well-meant questions can make you feel left behind. It becomes hard to tell whether you want to marry or just want the questions to stop."
    close: "So talk it over with someone who puts no pressure on you. Tell them what you would want if nobody else had an opinion."
  ideal:
    with: openness
    why: "The person you marry may be quite unlike the one you have imagined."
    for: "You are adaptable, and good at enjoying things that turn out differently from the plan."
    against: "It is easy to have a fixed picture of how you should meet and how it should feel. A good beginning that looked different could pass you by."
    close: "Being adaptable, you could be just as happy with something unplanned. Go through what you hope for, and cross out one thing that does not really matter."
  delay:
    with: steadiness
    why: "The right marriage takes time to find, and cannot be hurried."
    for: "You are constant, and able to keep at something for years. Marriage asks for that above all."
    against: "The wait can feel so long that it is tempting to put life on hold, and save the best things for when you are married."
    close: "So put that patience into building a life that you enjoy now. Start one thing that you might otherwise have left until you had a partner."
  doubt:
    with: clarity
    why: "It is possible to want marriage and still wonder whether it would suit you."
    for: "You are honest with yourself, and you take a promise seriously enough to question it beforehand."
    against: "Mixed feelings can pull you both ways. You may fret when marriage seems far off, and feel uneasy at the thought of it coming close."
    close: "So look honestly at both feelings together. List what you hope marriage would give you, and next to it what you would not want to give up."
  past:
    with: warmth
    why: "What you have seen of love may make a lifelong promise harder to believe in."
    for: "You have a loving nature, and you already know how to look after the people who matter to you."
    against: "Old disappointments, your own or ones that you have watched, are hard to forget. They can make you expect an ending when something has only just begun."
    close: "You know how to love, and need not repeat the past. Think of the happiest couple you know, and name one good habit that you share with them."
