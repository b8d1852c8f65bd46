# Whether the asker and one particular person will marry. They may be newly together, long settled or already engaged.
slow: true
"yes": "You and {{ person.nom }} look to be heading for marriage."
almost: "You two may well marry, once one thing is settled between you."
not-yet: "A wedding is still some way off for you and {{ person.obj }}."
"no": "As things stand, the cards do not see the two of you marrying."
dated: "The two of you may be ready to marry {{ time }}."
early: "Talk of marriage may take a step forward {{ time }}."
undated: "The cards show no wedding date for the two of you yet."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt, others]
      "yes": "{{ person.pair | capital }} have every chance of getting married."
      lead: "{{ person.nom | capital }} seems to like the idea of marrying you, and to be less sure about organising a wedding."
      dated: "{{ person.pair | capital }} could be getting married {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows two people who suit each other on an ordinary day. That is most of a marriage, and the one part that cannot be booked."
      against: "Against you was {{ card.nom }}, the cost, nerves and family opinions that come with a wedding. Hesitating over those can look like hesitating over you. But the card {{ deed }}, so the fuss should not stop you."
      close: "If you suit each other, the wedding is only a practical problem. Ask {{ person.obj }} what {{ they.nom }} would like best about being married, leaving the big day out of it, and then give your own answer."
  failed:
    - helps: [warmth]
      hinders: [doubt, delay]
      almost: "{{ person.pair | capital }} may well marry, though not as soon as you would like."
      not-yet: "{{ person.pair | capital }} do not look ready to marry yet, and one of you may need longer."
      "no": "As things stand, do not count on marrying {{ person.obj }}. You may not be equally ready."
      lead: "{{ person.pair | capital }} seem to be at different stages in thinking about marriage."
      dated: "{{ person.pair | capital }} could be planning a wedding {{ time }}, if you both feel ready."
      undated: "There is no wedding date to give until {{ person.pair }} are both ready to choose one."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you can picture a whole life together, and that speaks well of what you have."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It warns that two people are seldom ready at the same moment. The quicker one feels kept waiting, the slower one feels hurried, and it becomes hard to mention marriage at all."
      close: "You may want the same life and still be coming to it at different speeds. Find a calm time to ask {{ person.obj }} how {{ they.nom }} would feel about the next few years, and hear the whole answer before you talk about a wedding."
    - helps: [clarity]
      hinders: [ideal, others]
      almost: "{{ person.pair | capital }} could well marry, once you agree on what marriage would mean."
      not-yet: "{{ person.pair | capital }} have a few things to agree on before you are ready to marry."
      "no": "{{ person.pair | capital }} are unlikely to marry until you want the same things from it."
      lead: "Getting married may mean one thing to {{ person.obj }} and another to you."
      dated: "{{ person.pair | capital }} could marry {{ time }}, once you agree on what you both expect."
      undated: "There is no wedding date until {{ person.pair }} agree on what you want from marriage."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows that you take marriage seriously enough to ask questions first, which is much the best time to ask them."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for expectations that may never have been put into words. We all learn what marriage is from our own families, and assume that everyone else had the same lessons."
      close: "You have thought about marriage from your side, and now you need to hear the other. Ask {{ person.obj }} which married couple {{ they.nom }} would most like to resemble, and why. It is an easy question, and the answer will tell you a lot."
details:
  calm-fiance:
    signs: ["really want~ this|the wedding"]
    "yes": "{{ person.nom | capitalize }} does seem to want this wedding."
    almost: "{{ person.nom | capitalize }} seems to want the marriage, and to mind less about the day itself."
    not-yet: "{{ person.nom | capitalize }} may not have put those feelings about the wedding into words yet."
    "no": "The cards cannot answer for {{ person.obj }}, but it is a fair thing to ask."
    note: "People show very different amounts of excitement about a wedding, and it is a poor guide to how sure they are."
    counsel: "Ask {{ they.obj }} what {{ they.nom }} would most look forward to about being married, leaving the wedding day aside."
    avoid: [failed.others, failed.means]
  elope:
    signs: ["elope*, eloping"]
    "yes": "The cards can see you two slipping away to marry."
    almost: "You may well elope, once you have settled who would have to be told."
    not-yet: "Eloping looks more of a daydream than a plan for now."
    "no": "As things stand, the cards do not see you eloping."
    counsel: "Each name the people you would be sorry not to have there, and see how short the list is."
    avoid: [failed.past]
  second-thoughts:
    signs:
      - "second thoughts, cold feet, still want~ the wedding|to marry|to get married, engaged & gone weird|quiet|cold|distant"
      - "backing out, back out, having doubts, go through with it, go through with the wedding, call off the wedding, call it off, wedding jitters, fiance|fiancee & distant|doubts|quiet, changed his|her mind"
    "yes": "{{ person.nom | capitalize }} still looks to want this marriage."
    almost: "{{ person.nom | capitalize }} seems to want the marriage, with some worry that has not been aired."
    not-yet: "{{ person.nom | capitalize }} may need a little time to catch up with the engagement."
    "no": "The cards cannot vouch for {{ person.its }} feelings about the wedding, so it is worth asking."
    note: "Nerves about a wedding and doubts about a person look alike from outside, and the first is far commoner."
    counsel: "Put the planning aside for an evening, and ask how {{ person.nom }} is feeling about it all, making room for any answer."
    avoid: [failed.silence, failed.others, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "{{ person.nom | capital }} still seems to want to marry you, and this looks like ordinary wedding nerves."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the decision you made together, before there was anything to book. That was about you, and it looks sound."
          against: "Against you was {{ card.nom }}, the sheer size of a wedding. It {{ deed }}, so the odd mood should lift. A person can be quite sure whom they want to marry and still go silent at the price of chairs."
          close: "Being daunted by a wedding is very different from doubting you. Have an evening with no planning in it, and ask {{ person.obj }} which part of the day looks fun and which could be dropped."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} probably does want to marry you, but may have a worry that needs airing."
          not-yet: "{{ person.nom | capital }} may need a slower pace before feeling easy about the wedding."
          "no": "Something about the wedding may be troubling {{ person.obj }}, though it need not be doubt about you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know your partner well enough to notice a change, and you care more about that than about keeping to schedule."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a worry left unspoken. Once everyone has said congratulations, it is very hard to admit to any, even about money or the guest list."
          close: "You will learn more by asking gently than by watching {{ person.its }} face. Go for a walk and say, “You seem quiet about the wedding, and I'd like to know how you are.” Leave the next booking until after that."
  not-saving:
    signs: ["saving for a|the|our wedding, wedding fund|savings"]
    note: "What someone does with money meant for a wedding is a fair thing to ask about, though it may show thoughtlessness more than doubt."
    counsel: "Agree a monthly sum for the wedding, in an account that you can both see, and watch three months of it."
    avoid: [failed.past, failed.others, failed.haste, out.clarity]
  wants-to:
    signs:
      - "does _ want to marry me, think~ about marrying me, waiting for me to propose"
      - "even|really|actually want to marry me, dropping hints, waiting for me to ask|pop, picture~|imagine~ marrying me, see himself|herself marrying me, want~ to be my wife|husband, see me as his|her future? wife|husband"
    "yes": "Marrying you looks to be on {{ person.its }} mind."
    almost: "{{ person.nom | capitalize }} seems drawn to the idea of marrying you, with one thing still to settle."
    not-yet: "{{ person.nom | capitalize }} does not seem to have got as far as marriage yet."
    "no": "As things stand, the cards cannot say that marriage is on {{ person.its }} mind."
    counsel: "On some easy evening, ask whether {{ person.nom }} ever pictures being married, and be ready to say that you do."
    avoid: [failed.others, failed.means]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to want to marry you, and has probably pictured it more than once."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a future that has you in it. Listen for “we” in remarks about years from now, since people often let it out that way first."
          against: "Against you was {{ card.nom }}, the shyness about saying the word itself. But it {{ deed }}, and the subject is getting closer. Each of you may be waiting to be sure of the other."
          close: "You two probably want the same thing, and talking about it will not spoil a proposal. On an easy evening, tell {{ person.obj }} that you sometimes think about being married, and see how quickly the answer comes."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may well want to marry you, though perhaps not as soon as you are thinking."
          not-yet: "{{ person.nom | capital }} does not seem to have got as far as thinking about marriage yet."
          "no": "Do not assume that {{ person.nom }} wants marriage until you have heard it said."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can imagine a whole life with this person, and that is worth finding out about properly."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: guessing. A person can be very happy with you and have quite different ideas about marriage, and their face at other people's weddings is not reliable evidence."
          close: "You will only know what {{ person.nom }} wants by talking about it. Start with “What do you think about marriage, in general?” and make clear that nothing has to be decided that day."
  proposing:
    signs: ["my proposal, i propose, i am proposing, say yes when|if, bought a|the ring"]
    "yes": "The cards lean towards a yes from {{ person.obj }}."
    almost: "A yes looks likely, once one thing is settled between you."
    not-yet: "{{ person.nom | capitalize }} may need more time before saying yes."
    "no": "As things stand, the cards would talk about marriage before proposing it."
    note: "In the happiest proposals the moment is a surprise and the answer is not."
    counsel: "Before you propose, find out in an ordinary conversation whether marriage is something that {{ person.nom }} wants."
    avoid: [failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "The cards lean towards {{ person.obj }} saying yes when you propose."
          lead: "Your proposal looks likely to be welcome to {{ person.obj }}, however the speech comes out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the days that have led up to this. The answer to a proposal is mostly settled beforehand, over ordinary suppers and talk about next year."
          against: "Against you was {{ card.nom }}, the nerves. But it {{ deed }}. It is a very large question, and people who are quite sure of the answer still forget how their pockets work."
          close: "What you already have together will count for more than getting the moment perfect. Choose a setting that {{ person.nom }} would feel at ease in, and have one true sentence ready about why you are asking."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, silence]
          almost: "{{ person.nom | capital }} may well say yes, especially if marriage is something you have already talked about."
          not-yet: "{{ person.nom | capital }} may need a little longer before a proposal, so talk about the future first."
          "no": "Do not count on a yes from {{ person.obj }} if the proposal would come out of the blue."
          lead: "How {{ person.nom }} takes your proposal depends on whether you both feel ready at the same time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that you want to marry {{ person.obj }}, and that is a fine thing to be sure of."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It stands for your head start. You have had all the time you liked to get used to this question, and the person answering it gets about four seconds."
          close: "Give {{ person.obj }} some of the thinking time that you have had. Ask, on an ordinary day, how marriage fits into the next few years. The moment of the proposal can still be a surprise, even when the answer is not."
  pact:
    signs: ["pact, both single, we swore, if we were single, if we are still single"]
    note: "A pact like that is usually half a joke, and it is the other half that is worth asking about."
    counsel: "Bring up the pact with a smile, and then ask whether you might try dinner first."
    avoid: [failed.means, failed.others, failed.past, failed.silence, out.steadiness, out.clarity]
  long-engaged:
    signs:
      - "engaged in|since|for|forever, engaged <number>|two|three|four|five years|yrs, stay engaged, set|setting a date, no date set, postpon*, keeps putting"
      - "long engagement, engaged ... years|ages, still no wedding? date, keep~ postponing|delaying|pushing ... wedding, wedding keeps getting, never picked a date, pick a date"
    note: "A long engagement can become a comfortable place to live, and there will never be a year with nothing in the way."
    counsel: "Sit down together with next year's calendar, and either choose a month or say honestly what is in the way."
    avoid: [failed.haste, failed.silence]
    failed:
      delay:
        with: clarity
        why: "You have agreed to marry, and it is only the day that keeps slipping."
        for: "You can tell a real obstacle from a handy one by now."
        against: "Delay always has a sensible reason, and when that one passes another is ready. No single postponement feels like a decision."
        close: "Put the current reason to that test together. If it will be gone within a year, book something for the month after."
      means:
        with: openness
        why: "The wedding may have grown too large to start on."
        for: "You could be just as married on a weekday with ten guests, and may be readier for that than you were."
        against: "Cost and organisation make a long list, and every item depends on another. It is easier to stay engaged than to find the top of it."
        close: "Offer the small version, and see what happens. If the wedding was the obstacle, you will have a date within the week."
      silence:
        with: warmth
        why: "The date has become a subject that is easier to step round."
        for: "You chose each other once already, and can ask from that sure footing."
        against: "Silence about the wedding leaves you guessing whether it is the day or the marriage that is being avoided. Those need very different answers."
        close: "Ask fondly, and ask exactly that. Try “Do you still want to be married, and what makes it hard to pick a day?”"
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, means]
          "yes": "It looks as though {{ person.pair }} will get to the wedding, long as the engagement has been."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the promise already made, and kept through all the waiting. Plenty of married couples have had less practice."
          against: "Against you was {{ card.nom }}, the endless supply of good reasons to leave it until next year. It {{ deed }}, so a date may soon be easier to talk about. Often it is the wedding that daunts people, more than the marriage."
          close: "There will never be a perfect year for the wedding, and you do not need one. Ask {{ person.obj }} what the simplest version is that you would both enjoy, and begin by choosing a season."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, silence]
          almost: "You may well marry {{ person.obj }}, but only after an honest talk about the delay."
          not-yet: "{{ person.nom | capital }} does not look ready to fix a wedding date yet."
          "no": "Left as things are, {{ person.pair }} look more likely to stay engaged than to get married."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You said yes to a marriage and you still mean it, so asking when is not nagging."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how comfortable an engagement can become. It has all the credit of a promise and none of the seating plan, and each reason for waiting sounds fair on its own."
          close: "You need to know whether the hold-up is the wedding or the marriage. Leave venues out of it, and ask {{ person.obj }} how it would feel to wake up already married. Then give your own answer."
  faiths:
    signs: ["muslim|hindu|sikh|jewish|christian|catholic & i am, different religion~|faith~|caste~|culture~, interfaith, intercaste, convert"]
    note: "Couples do marry across such differences, most happily when they agree between themselves before facing the families."
    counsel: "Talk through the ceremony, the festivals and any children between yourselves, and then approach each family together."
    avoid: [failed.past, failed.haste, failed.means]
  nikah:
    signs: ["nikah, nikkah"]
    "yes": "The cards see a nikah ahead for the two of you."
    almost: "Your nikah may well come, once one thing is settled."
    not-yet: "Your nikah still looks some way off."
    "no": "As things stand, the cards do not see the nikah taking shape."
    note: "The ceremony itself asks very little, and it is usually everything around it that takes the time."
    counsel: "Ask what still has to be agreed before the nikah, and by whom, and begin with that one conversation."
    avoid: [failed.past, failed.doubt]
  before:
    signs: ["married again|before, first one|marriage|wife|husband, divorc*, widow*"]
    note: "Someone who has been married before may be wary of the institution while being quite sure of the person."
    counsel: "Ask what the earlier marriage has left unfinished, on paper or otherwise, and say that marrying matters to you."
    avoid: [failed.others, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} may well be willing to marry again, because life with you is a different story."
          lead: "{{ person.nom | capital }} is likeliest to warm to marrying again slowly, through ordinary happy time with you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the evidence that builds up day by day. Each disagreement that ends kindly shows that being with you need not go the way things went before."
          against: "Against you was {{ card.nom }}, the memory of a marriage that ended. But it {{ deed }}. A person can be wary of weddings and quite sure about you, and that wariness tends to fade when nobody is arguing with it."
          close: "Being happy together will make the case for another marriage better than any persuading. Tell {{ person.obj }} once what marrying would mean to you, and make it clear that you are not asking for an answer that evening."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} might marry again for you, but only after the old worries have been talked through."
          not-yet: "{{ person.nom | capital }} does not seem ready to think about marrying again just yet."
          "no": "Do not count on {{ person.obj }} wanting to marry again, however much you are loved."
          lead: "{{ person.its | capital }} feelings about marrying again may have more to do with last time than with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to picture a whole life together, and there is nothing unreasonable in wanting that to include marriage."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the marriage that came before. To you the word means a beginning, while {{ person.nom }} also knows how it can end. It is no failure of yours if love does not change that."
          close: "It will help to know whether the hesitation is about a wedding or about a shared future. Ask what marriage has come to mean, take the answer seriously, and think about which parts matter most to you."
  settled:
    signs: ["mortgage, kids, children, make it legal|official, live|living together"]
    unless: ["want~ kids|children"]
    note: "When a life is already shared, a wedding is easy to put off, and wanting one anyway is perfectly reasonable."
    counsel: "Say what being married would add to the life that you already share, and ask whether you could set a year."
    avoid: [failed.silence, failed.haste]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, silence]
          "yes": "After all that you already share, {{ person.pair }} do look likely to get married."
          lead: "{{ person.nom | capital }} seems to feel married to you already, and may only need to hear that a wedding matters."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the life that you have made. You have been keeping most of the vows for years without having said them."
          against: "{{ card.nom }} is the lack of any deadline. When you already share a home, there is always something more urgent to spend the money on. It {{ deed }}, so the putting off may be ending."
          close: "Wanting to marry is reason enough, even when it would change nothing about breakfast. Tell {{ person.obj }} so without making a joke of it, and ask what sort of day would appeal."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          almost: "{{ person.pair | capital }} may well marry, but you will probably have to be the one to raise it."
          not-yet: "{{ person.nom | capital }} seems comfortable as you are, and no wedding shows just yet."
          "no": "Left to themselves, {{ person.pair }} look likelier to carry on as you are than to marry."
          lead: "{{ person.nom | capital }} may see your shared life as the commitment, and not realise that you want more."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have something solid, and it is perfectly reasonable to want it said out loud in front of people."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how well things work without a wedding. To one partner, “Why change anything?” is a loving thing to say. The other hears it at every friend's reception, and minds a little more each time."
          close: "Years of hints can be missed where one serious sentence would not be. Tell {{ person.obj }} what marrying would mean to you, and ask whether the hesitation is about marriage itself or only the fuss and expense."
  sweethearts:
    signs: ["sweethearts, since school|college|uni, high school, first love"]
    note: "Couples who start young have to choose each other again as they change, and many do."
    counsel: "Ask each other what you want now that you did not when you started, and see whether marriage is on both lists."
    avoid: [failed.past]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "Having started so young, {{ person.pair }} have a real chance of ending up married."
          lead: "It looks as though {{ person.pair }} will go on growing up together, with marriage coming in its own time."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have known each other through haircuts that nobody else would have overlooked. Other couples have to describe their younger selves, and you were there."
          against: "{{ card.nom }} is the common opinion that school romances never last. Plenty do not, but it says nothing about yours. It {{ deed }}, so let people talk."
          close: "Sweethearts get to the wedding by choosing each other again as they change, and there is no hurry. Ask {{ person.obj }} about a hope for the next few years that you have not heard yet, and share one of your own."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, past]
          almost: "One day {{ person.pair }} may well marry, but with more growing and changing to do first."
          not-yet: "Having started so young, {{ person.pair }} need more time before marriage can be called."
          "no": "Being together since school does not by itself mean that {{ person.pair }} will marry."
          lead: "Whether {{ person.pair }} marry depends less on how early you began than on what you each want next."
          for: "You have {{ card.nom }}, which {{ deed }}. It is all that shared history, and a first love that deserves to be taken seriously."
          against: "The catch is {{ card.nom }}, which {{ deed }}. When you have been a pair since you were young, everybody assumes the ending, including you. But study, work and new places change people, and it is easy to go on knowing someone as they used to be."
          close: "You will be surer of each other if you both have room to turn into yourselves. Talk with {{ person.obj }} about where you would each like to be in five years, leaving weddings out of it, and see how well the answers fit."
  families:
    signs: ["parents, family, families, his|her|my mother|mum|father|dad"]
    note: "Families can slow a marriage or smooth it, but the promise is made by only two people."
    counsel: "Agree between you what you want before the next family conversation, and go into it side by side."
    avoid: [failed.past, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          "yes": "{{ person.pair | capital }} look likely to marry, with the families brought along in the end."
          lead: "The way to marrying {{ person.obj }} runs through both families, and it looks slow but open."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the two of you being of one mind. Relatives take their cue from that, and a couple who stay calm and courteous gradually become a fact."
          against: "Against you was {{ card.nom }}, the number of people with a view. It can feel as though your marriage were being discussed by a committee on which you do not sit. But it {{ deed }}, and the talk is turning your way."
          close: "The families will be easier to face once you two have settled what you want. Agree that with {{ person.obj }} in private, and think which respected relative could speak for you."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{{ person.pair | capital }} may well marry, though only after longer family discussions than you would like."
          not-yet: "Marriage to {{ person.obj }} is not settled yet, while the families are still having their say."
          "no": "{{ person.pair | capital }} are unlikely to reach a wedding while it is left to the families to decide."
          lead: "Marrying {{ person.obj }} depends on what you two want, which may be getting lost among family opinions."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You take both the marriage and the families seriously, and would like to begin with goodwill all round."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people's expectations. Whether they are pushing or objecting, they take up so much of the conversation that you may not know what your partner would choose without them."
          close: "You can honour the families and still need an answer from each other. Ask {{ person.obj }} privately what they hope for, and what they would do if their relatives saw it differently."
  talk:
    signs: ["we talk about it|marriage|getting"]
    note: "Talking about it easily is a good sign, and it becomes a plan on the day that somebody mentions a month."
    counsel: "Next time marriage comes up, mention a year, and see whether the talk stays as easy."
    avoid: [failed.silence]
  reluctant:
    signs: ["not believe in marriage, piece of paper, not want to get? marr*, commitment"]
    note: "A view about marriage is worth taking at its word, and your own wish deserves the same respect."
    counsel: "Ask what it is about marriage that puts {{ they.obj }} off, and then say what it would mean to you."
    avoid: [failed.means, failed.others, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} could come round to marrying, more for your sake than from any love of marriage."
          lead: "{{ person.its | capital }} objection seems to be to marriage or weddings in general, more than to a life with you."
          for: "For you is {{ card.nom }}, which {{ deed }}: a person can be against the institution and very much for you. Plenty of people who scorned it have ended up damp-eyed in a register office."
          against: "Against you was {{ card.nom }}, whatever marriage has come to mean to {{ person.obj }}, such as fuss, expense or somebody's divorce. It {{ deed }}, and there may be room to talk. You could be using one word for two quite different things."
          close: "Explain what marrying would mean to you, and there is something to answer besides a theory. Ask {{ person.obj }} which part is the problem, and take the reply seriously, whichever way it goes."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, delay]
          almost: "{{ person.nom | capital }} may commit to you for life, but perhaps not by marrying."
          not-yet: "{{ person.nom | capital }} shows no sign yet of thinking differently about marriage."
          "no": "Do not count on {{ person.obj }} coming round to marriage. It is wiser to take that view at its word."
          lead: "Whether you marry {{ person.obj }} depends on a real difference between you, which waiting is unlikely to settle."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that marriage matters to you, and that wish deserves as much respect as the objection does."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the hope of being the exception. It turns each holiday and birthday into a possible proposal, and then a private disappointment. Meanwhile {{ person.nom }} may believe that the matter was settled long ago."
          close: "You will be on firmer ground deciding what you need than waiting for a change of heart. Ask yourself what marriage would give you that you lack now, and tell {{ person.obj }} that, in so many words."
  years:
    signs: ["<number>|two|three|four|five|six|seven|ten years"]
    note: "After years together it is natural to want to know, and asking is not the same as pressing."
    counsel: "Tell {{ they.obj }} that after these years you would like to know, and ask for an honest answer about when."
    avoid: [failed.haste]
  early:
    signs: ["just met|started, <number>|two|three|few weeks|months|dates"]
    note: "It is early to know, though being able to picture it is a pleasant sign."
    counsel: "See each other through a dull month and a disagreement first, and then ask the cards again."
    avoid: [failed.means, out.steadiness, out.clarity]
  distance:
    signs: ["long distance, visa, abroad"]
    note: "With miles between you, deciding to marry also means deciding where, and that is often the slower question."
    counsel: "Settle where you would live, and have any visa rules checked by a qualified adviser before you fix a date."
    avoid: [failed.past, failed.haste, failed.doubt]
  hinting:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to be hinting, and would be very glad if you proposed."
          lead: "Marriage seems to be on {{ person.its }} mind, and you are meant to have noticed."
          for: "{{ card.nom }}, which {{ deed }}, says you are reading this correctly. Someone with no wish to marry you would be taking good care to keep off the subject."
          against: "Against you was {{ card.nom }}, the worry of getting so big a question wrong. It {{ deed }}, and the doubt should go with a single honest conversation."
          close: "If you want to propose, you seem to have a willing audience. Keep the time and place as your surprise, and make sure of the rest by asking {{ person.obj }}, lightly, what sort of wedding would appeal."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, haste]
          almost: "{{ person.nom | capital }} probably is thinking of marriage, but may want a conversation before a proposal."
          not-yet: "{{ person.nom | capital }} may like the thought of marrying one day without expecting you to propose yet."
          "no": "{{ person.nom | capital }} may not be hinting at a proposal, so do not buy a ring on that alone."
          lead: "{{ person.nom | capital }} seems to be trying out the idea of marriage, and watching how you take it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You pay attention to what your partner might be wishing for, which is no bad start for a marriage."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. A hint leaves out the date. It could mean this year, or some day, or only that weddings are lovely, and you could both guess politely for ages."
          close: "Talking about marriage will not spoil a proposal. The next time weddings come up, ask {{ person.obj }}, “Do you picture that for us?” Think beforehand what your own answer is."
  when:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, means]
          "yes": "{{ person.pair | capital }} look set to marry, and without a very long wait."
          lead: "Your wedding to {{ person.obj }} should come quite quickly once the two of you sit down with a calendar."
          dated: "{{ person.pair | capital }} look likely to marry {{ time }}, once “one day” has become a date."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are asking when, and no longer whether. That is the hard question out of the way, and what remains is mostly logistics."
          against: "Against you was {{ card.nom }}, the wait for a good time. But it {{ deed }}, and things should start moving. There is never a year with nothing else to pay for, and people keep getting married in them all the same."
          close: "Since the wish to marry is there, naming a season may be all it takes. Ask {{ person.obj }} what time of year {{ they.nom }} would like for a wedding, and then ask which year."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, means]
          almost: "{{ person.pair | capital }} look likely to marry, though a bit later than you have in mind."
          not-yet: "Your wedding to {{ person.obj }} still looks some way off."
          "no": "Do not count on marrying {{ person.obj }} to your present timetable, unless you have agreed it together."
          lead: "How soon you marry {{ person.obj }} depends on what each of you thinks has to happen first."
          dated: "A wedding with {{ person.obj }} looks likeliest {{ time }}, once you have agreed what must come first."
          undated: "There is no wedding date yet. {{ person.pair | capital }} first need to agree what you are waiting for."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can picture being married to {{ person.obj }} clearly enough to be impatient for it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how comfortable “one day” is. It costs nothing and offends no relatives. It may also mean next spring to one of you, and to the other, some time after the money is sorted out."
          close: "You will get a date sooner by comparing timetables than by waiting. Each write down the year that you imagine marrying, swap papers, and talk about whatever lies between the two."
  not-yet:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "{{ person.its | capital }} “not yet” looks likely to become a yes to marrying you."
          lead: "{{ person.nom | capital }} seems to need more time before marriage, and is likely to get there without being hurried."
          dated: "{{ person.nom | capital }} could be ready to say yes to marriage {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You raised the biggest question there is, and the two of you are still together. Someone who takes this long over a promise usually intends to keep it."
          against: "Against you was {{ card.nom }}, the wait, and the sting of not hearing yes straight away. But it {{ deed }}. Two people can want the same marriage and be ready for it in different years."
          close: "You have made your wish clear, so there is no need to keep proposing. Agree with {{ person.obj }} on when you will next talk about marriage, and enjoy each other until then."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} may well marry you, once whatever lies behind the “not yet” has been settled."
          not-yet: "{{ person.nom | capital }} still does not seem ready to say yes to marriage, and may need a good while."
          "no": "Do not treat {{ person.its }} “not yet” as a promise of marriage until you know what it means."
          lead: "Whether {{ person.nom }} says yes to marriage depends on what the waiting is for."
          dated: "If the reasons for waiting are settled, {{ person.nom }} could be ready for marriage {{ time }}."
          undated: "There is no date for a yes from {{ person.obj }} yet, as the reasons for waiting need talking through first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you want and have said it aloud. You were also given an honest hesitation, which is worth more than a yes said to spare your feelings."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a wait whose length you did not choose. “Not yet” can mean that something needs finishing, or that someone is unsure, and time alone only cures the first."
          close: "Your hopes matter too, and it is fair to understand what you are waiting for. Without proposing again, ask {{ person.obj }} what being ready for marriage would look like."
  cold-feet-before:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} looks likely to marry you, and not to back out this time."
          lead: "{{ person.nom | capital }} seems steadier about marriage this time, and to have learnt something from backing out."
          for: "For you is {{ card.nom }}, which {{ deed }}. Someone who has called off a wedding knows how awful that is, and is unlikely to come near another without meaning it."
          against: "{{ card.nom }} is that earlier retreat, which makes every thoughtful silence sound like cold feet. It {{ deed }}, so the old story seems to have less hold on this one."
          close: "You will worry less once you know what is different this time. Ask {{ person.obj }}, kindly and away from any wedding talk, and agree that either of you can admit to nerves without its meaning the end."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} will probably marry you, though there may be a wobble as the day gets close."
          not-yet: "{{ person.nom | capital }} may need more time to be sure of marriage than a wedding date allows."
          "no": "{{ person.its | capital }} old fear of marrying may not have gone, though that need not mean backing out again."
          lead: "Whatever made {{ person.obj }} back out before may still need talking about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know the history and love this person anyway, and it is reasonable to want some reassurance."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. People who back out have often had doubts for months and been too frightened to mention them. Each deposit paid makes it harder to speak, so silence is less comforting than it seems."
          close: "An honest talk now protects you better than watching for signs. Before anything more is booked, ask {{ person.obj }} when the doubts began last time, and what would have made them easier to say."
  date-booked:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, strain]
          "yes": "Your wedding to {{ person.obj }} really does look set to happen, with both of you there and glad of it."
          lead: "Expect some frayed nerves before the wedding, and then {{ person.obj }} looking very pleased to see you."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have chosen each other, and keep doing so. Nobody sits through a conversation about chair covers for a person they do not mean to marry."
          against: "Against you was {{ card.nom }}, the fear that something wanted this much will be snatched away. But it {{ deed }}, and it is only a fear. The nearer a good thing comes, the more there seems to be to lose."
          close: "You have far more evidence for this wedding than against it. Tell {{ person.obj }} that you have had the jitters, and spend an evening together with all planning forbidden."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          almost: "{{ person.pair | capital }} should get to your wedding, with a wobble or two over the arrangements."
          not-yet: "You may not quite believe in your wedding to {{ person.obj }} until the day, and that is no omen."
          "no": "Do not expect a calm run-up to marrying {{ person.obj }}, but stress is no sign that the wedding is off."
          lead: "The weeks before you marry {{ person.obj }} look tiring, and tiredness is probably what is feeding the fear."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You both said yes, and that was decided by two people in their right minds, before there was a guest list."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the pressure of a fixed date. With so much booked and so many people told, every sigh over the budget can sound like second thoughts."
          close: "Five minutes of reassurance from {{ person.obj }} will do more than any amount of checking the plans. Say, “I sometimes get scared it won't happen,” and hand one wedding job to somebody else."
  postponed:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "Your wedding to {{ person.obj }} looks set to happen in the end, postponement and all."
          lead: "The delay in marrying {{ person.obj }} looks to be about timing, more than about you."
          dated: "{{ person.pair | capital }} look likely to be married at last {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are still together and still talking about a wedding. A date has been lost, and the reason for having one has not."
          against: "Against you was {{ card.nom }}, the postponement. But it {{ deed }}, and the next date should be firmer. Once you have had to tell everyone that it is moved, it is natural to hold back from looking forward to it again."
          close: "Deal with whatever moved the wedding before, and you can let yourself believe in it. Ask {{ person.obj }} what could still get in the way, and whether a simpler day would remove it."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, silence]
          almost: "{{ person.pair | capital }} will probably marry, though the date may move once more."
          not-yet: "Your wedding to {{ person.obj }} is unlikely to stay put until the reason for postponing is dealt with."
          "no": "Do not count on a new date alone to get you and {{ person.obj }} married. It needs a frank talk first."
          lead: "Whether you marry {{ person.obj }} depends on what the postponing is really about."
          dated: "Your wedding to {{ person.obj }} looks likeliest {{ time }}, once the cause of the delay is settled."
          undated: "There is no firm date for marrying {{ person.obj }} until you both know why it was put off."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been patient, and you are entitled to ask for more than another date."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: there is always a good reason to put off a wedding. Money, work and family will supply one in any year. They may be the whole story, but they can also save someone from mentioning a worry."
          close: "Find out whether it is the wedding or the marriage that is waiting. Ask {{ person.obj }}, “If it were just us and two witnesses next month, how would you feel?” and listen kindly to the answer."
out:
  steadiness:
    with: delay
    why: "The two of you already have much of what a good marriage runs on."
    for: "You are loyal and you keep your word. Vows are easy to believe from someone who behaves like that without them."
    against: "Any habit of leaving it for some easier time is fading, and it is starting to look like something that you could really arrange."
    close: "With so much already steady between you, it is natural to talk about when. Ask {{ they.obj }}, lightly, which season {{ they.nom }} would choose for a wedding."
  warmth:
    with: others
    why: "The best reason to expect a wedding is how much you two like each other."
    for: "Your affection has friendship in it. You want to tell {{ they.obj }} things first, and that wish lasts well into a marriage."
    against: "Other people's ideas about whom and when you should marry are counting for less with you both."
    close: "So make your plans as the good friends that you are, without outside advice. Talk with {{ they.obj }} about the life you would like before either of you mentions guests."
  clarity:
    with: means
    why: "What counts in your favour is that you have thought beyond the wedding day."
    for: "You are clear about what you want from being married, and clear-sighted about the person you would be marrying, faults included."
    against: "The practical obstacles are shrinking. Questions of money and where to live are turning from reasons to wait into jobs that can be done."
    close: "Knowing what you want will tell you which of those jobs comes first. Write down the three that matter most, and see whether {{ they.its }} list matches yours."
failed:
  silence:
    with: openness
    why: "Each of you may expect something different from married life without knowing it."
    for: "You are curious about {{ they.its }} views, and can hear an unexpected answer without taking it as a refusal."
    against: "Money, family and where to live are easy subjects to leave undiscussed. Until you have talked about them, neither of you knows what you would be promising."
    close: "So be curious, and find out what {{ they.nom }} would want. Ask {{ they.obj }} to describe an ordinary week in a happy marriage, then describe yours."
  means:
    with: clarity
    why: "The likeliest hold-up is the practical side of getting married."
    for: "You can see clearly which part is the marriage and which part is the party, and only one of them is expensive."
    against: "The cost, the paperwork and the question of where to live all come at once. Together they look so daunting that the subject keeps being dropped."
    close: "So think it through clearly, one thing at a time. Find out what the simplest legal ceremony would take, and treat everything beyond it as optional."
  others:
    with: steadiness
    why: "It is hard to decide about marriage once other people start having opinions."
    for: "You hold steady once you know what you want, and can listen politely to advice without being moved an inch."
    against: "Other people have views on whom you should marry, and when. If you try to satisfy them all, you may hardly get to hear each other."
    close: "So stand firm, and keep the decision between the two of you. Have one friendly answer ready for anyone who asks, such as “We will let you know”."
  past:
    with: warmth
    why: "What either of you has seen of marriage may be a reason for caution."
    for: "You are gentle with the people you love, and can listen to a fear without arguing with it."
    against: "The memory of a marriage going wrong, even somebody else's, can make a person wary. That may feel like doubt about you, although it would be much older."
    close: "If you ask gently, you may learn what the worry is. Begin with whose marriage {{ they.nom }} would most like to copy, and why."
  haste:
    with: steadiness
    why: "One of you may be ready for marriage a little sooner than the other."
    for: "You have staying power, and a marriage will need far more of that than it needs speed."
    against: "Impatience makes it tempting to treat each happy day as a step towards the ceremony. But a person who feels hurried tends to slow down."
    close: "So be patient, and make the most of the stage that you are at. Plan one thing to enjoy together this year that has nothing to do with weddings."
  doubt:
    with: clarity
    why: "You can love each other and still not be sure about marriage."
    for: "You are honest enough to look straight at a hesitation, your own included, and a promise this large deserves that."
    against: "Doubt can make marrying seem obvious one day and unwise the next. As long as the worry stays vague, neither of you can do anything about it."
    close: "Once you say honestly what is uncertain, you can discuss it. Finish the sentence “I would be sure if”, and invite {{ they.obj }} to do the same."
