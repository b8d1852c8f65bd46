# A choice between ways of spending an evening, an anniversary or a wedding. It may be large or small, in company or alone.
whole:
  out:
    - helps: [warmth]
      hinders: [ideal, others]
      for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It marks the plan you would enjoy most while it was actually happening. Feeling at ease does more for an occasion than any setting."
      against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns that some plans are better to think about than to carry out, and this may be one of them."
      close: "Choose the one you would enjoy at the time, because that is what you will remember. Settle the first practical detail of {{ chosen }} now. If your heart sinks as you do it, you have found out what you really wanted."
    - helps: [openness]
      hinders: [strain, doubt]
      for: "Speaking for {{ chosen }} is {{ card.nom }}, which {{ deed }}. It promises the better memory, and perhaps a story to tell afterwards."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It has nothing terrible to say, only that the plan may not suit the mood on the day. You might spend half the time wishing you had chosen differently."
      close: "You will have a better time if you pick one plan and stop comparing, so let it be {{ chosen }}. Add one touch that makes it feel like a treat, and think no more about the alternative."
    - helps: [warmth, openness, support]
      short: "{{ card.nom }}, which {{ deed }}, points to the plan you will be gladdest of at bedtime, and that is {{ chosen }}. If you caught yourself hoping for the other answer, trust that instead."
details:
  gym-or-pub:
    signs: ["gym & pub|drinks|bar"]
    note: "One is good for the body and the other for the company, so ask which you have had less of this week."
    counsel: "Give the other one a definite evening later in the week, and enjoy tonight without guilt."
    avoid: [out.support, out.warmth, out.openness]
  stay-or-leave:
    signs: ["stay the night, stay at the party, sneak off, get a cab|taxi|uber, leave early"]
    note: "You owe nobody a longer evening than you want, and you can change your mind at any point."
    counsel: "Make sure that you have a safe way home, so that staying or going remains your own choice."
    avoid: [out.support, out.warmth, out.openness]
  dance:
    signs: ["formal, prom, homecoming, the ball"]
    note: "A dance is mostly standing about and talking, so it turns on whose company is easiest for a whole evening."
    counsel: "Tell everyone concerned in good time, and save a dance for whoever you do not arrive with."
    avoid: [out.support]
  first-alone:
    signs: ["since the|my divorce|funeral|split, since he|she died|left|passed, first ... on my own, first ... without him|her"]
    note: "An occasion feels different after a big change, so keep the right to switch plans on the day."
    counsel: "Tell one person that the day may be hard, and agree that you can ring them from wherever you are."
  family-pressure:
    signs: ["families|parents|relatives|mum|mom|mother ... argu*|insist*|want~|expect~|fight*, guest list"]
    note: "No plan will please every relative, so it may as well be one that pleases you."
    counsel: "Settle your answer privately first, and give it to the family as news instead of as a question."
  money:
    signs: ["out of money, broke, skint, payday, budget, afford, cheap*, expensive, money is tight"]
    unless: ["broke up"]
    note: "With money to think of, the better plan is one that you will not still be paying for next month."
    counsel: "Fix the most that you will spend before you commit, and plan the best version that fits inside it."
  tired:
    signs: ["drained, tired, exhausted, shattered, knackered, early night, or bed, bed or"]
    note: "It helps to know which kind of tired you are, since one kind wants sleep and the other wants company."
    counsel: "Think what time you have to be up tomorrow, and set an hour at which tonight ends either way."
    avoid: [out.support, out.openness, out.warmth]
  wedding:
    signs:
      - "elop*, wedding, registry, register office, big day, marquee, courthouse, city hall"
      - "get married in|at|abroad, getting married in|at|abroad, marry in|at|abroad, church or ... ceremony, civil ceremony, gretna, vegas chapel, nikah, our vows"
    unless: ["wedding anniversary, golden|silver|ruby|diamond wedding"]
    note: "You will be just as married either way, so this is really about whose faces you want to see."
    counsel: "Each write down the people you could not marry without, and see what kind of wedding the two lists make."
    avoid: [out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for a wedding at which the two of you feel like yourselves. Couples remember a few faces and a few minutes, whatever the size of the day."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of planning the day around other people's opinions, whether to please them or to escape them. Somebody will have a view whichever you pick."
          close: "You will be just as married either way, so choose by who you want to see when you turn round. Each write down the people you could not do it without, and compare lists before booking."
        - helps: [steadiness, warmth]
          hinders: [means, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for the wedding you will be glad of a year later, when the photos are on the shelf and the bills have all come in."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It points to a price that is easy to overlook. A big wedding is paid for in money and months of planning, and a small one in explaining to people who love you."
          close: "Choose the wedding whose cost you can both bear cheerfully. Agree on a figure and one thing each that matters most, and remember that a party can always be held afterwards."
  first-date:
    signs: ["first date|meet|meeting, blind date"]
    note: "A first meeting needs only two things: room to talk, and an easy way to finish or carry on."
    counsel: "Keep the first meeting to about an hour, somewhere public, with a second place in mind if it goes well."
    avoid: [out.support, out.openness, out.clarity]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, silence]
          for: "{{ card.nom }}, which {{ deed }}, picks {{ chosen }} for the first date. It suggests that the talk would come easily there, and that a pause would not feel like an emergency."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It could be harder work than it sounds, with both of you so busy doing the date properly that you hardly meet."
          close: "All a first date needs is room to talk and an easy way to finish or carry on. Offer a day and a time, plan for about an hour and a half, and know somewhere nearby in case neither of you wants to go home."
        - helps: [warmth, steadiness]
          hinders: [ideal, haste]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It looks like the setting where you would relax soonest, and you are much easier to like once your shoulders come down."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. You may be considering it because it sounds like what a first date ought to be. It would go better when you already know how to make each other laugh."
          close: "Go where you will be most yourself, since that is what your date is coming to see. Suggest it as a definite plan, check that it appeals, and save the other idea for a second date."
  anniversary:
    signs: ["anniversary, golden|silver|ruby|diamond wedding, our <number>|one|first year~, valentine*, date night"]
    note: "This is for the two of you, and the attention that you pay each other will matter more than the setting."
    counsel: "Wherever you spend it, put the phones away, and tell each other your favourite day of the past year."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It reads this as the plan that leaves you most free to enjoy each other. You are celebrating being a couple, so there should be room for the talk to wander."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It hints at an occasion that you might spend making sure it was going well."
          close: "The attention you pay each other will outlast the setting, so choose whatever makes that easiest. Suggest {{ chosen }} to your other half, and bring along a memory of your early days that you have never mentioned."
        - helps: [steadiness, warmth]
          hinders: [others, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }} as the one that is more like the two of you. The best celebrations tend to be what a couple already loves doing, with a little more trouble taken."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It might be lovely, but it may owe more to how such a day is supposed to look than to what you would both enjoy."
          close: "It is your occasion, and only two people have to think it perfect. Each say privately on paper what you most want from the day, and see whether {{ chosen }} covers both."
  celebration:
    signs: ["birthday, graduation, hen, stag, bachelorette, leaving do, retirement"]
    note: "A celebration should suit the person being celebrated, and the guests can fit in for once."
    counsel: "Picture the person being celebrated an hour in, and arrange things around whatever would have them smiling."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          for: "{{ card.nom }}, which {{ deed }}, comes down for {{ chosen }}. It thinks of the person being celebrated, and whether they are happiest in the middle of a noise or in one long conversation."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It hints at a plan chosen because the occasion seems to call for it. A big day can be done very properly and enjoyed by nobody in particular."
          close: "The celebration should suit its guest of honour, and the rest can fit in for once. List the five people who really must be there, and check their dates before you book anything."
        - helps: [openness, warmth]
          hinders: [strain, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It promises the part of a celebration that gets remembered, when the food is finished and nobody wants to be the first to leave."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of more arranging than celebrating, with somebody chasing replies and doing sums when they should be raising a glass."
          close: "Go for the plan that lets you be at the celebration instead of running it. Settle the budget first, send the date round, and hand one job to whoever says, “Let me know if I can help.”"
  new-year:
    signs: ["new year~, nye, hogmanay"]
    note: "New Year's Eve is expected to be the night of the year, and is usually nicer when excused from it."
    counsel: "Decide whom you want beside you at midnight, and sort out how everyone gets home."
  in-or-out:
    signs: ["stay~ in|home, night in, sofa, couch"]
    note: "Between going out and staying in, the test is which you would be glad of tomorrow morning."
    counsel: "Whichever you do, do it wholeheartedly, and leave the other evening to get on without you."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, others]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to an evening you would be glad of tomorrow morning, which is a better guide than how you feel about finding your shoes."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of spending the night half somewhere else. People sit in company longing for the sofa, and lie on the sofa looking at pictures of everyone out."
          close: "Going out and staying in are both good when you do them wholeheartedly. Settle on {{ chosen }} now, tell anyone who needs to know, and get yourself something nice to eat either way."
        - helps: [openness, warmth]
          hinders: [strain, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It looks like what your week has been short of. Some kinds of tiredness are cured by company and some by a shut door, and they feel much alike at six o'clock."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. You might be picking it out of habit or a sense that you ought to, and neither makes for much of an evening."
          close: "It is only one night, in or out, so have the sort that will do you good. Go with {{ chosen }}, and pencil in the other kind of evening for next week."
  day-off:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for giving yourself what the week left out. If you have been rushed off your feet, that is rest, and if you have been staring at walls, it is air."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of doing one thing while thinking about the other. An outing spent longing for the sofa is as wasted as a lie-in spent feeling guilty."
          close: "A free day is well spent on anything that you do wholeheartedly. Say “{{ chosen }}” to yourself as though it were settled, and if your heart does not sink, enjoy it properly."
        - helps: [openness, steadiness]
          hinders: [ideal, delay]
          for: "{{ card.nom }}, which {{ deed }}, picks {{ chosen }}. It is thinking of how you will feel this evening, and sees you content with the way that the day went."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of choosing by what a day off is supposed to look like. Nobody is marking it, either for fresh air or for hours slept."
          close: "The only poor choice is to lie there deciding until you have had neither the outing nor the rest. Give the first part of the day to {{ chosen }}, and see what you feel like after that."
  proposal:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          for: "For the proposal, {{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It suggests a setting in which you would both feel like yourselves, and would really hear each other."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that this may suit your idea of a proposal better than it suits the person you are asking. Some people long for an occasion, and others would sooner not cry in front of a waiter."
          close: "Propose in the way your partner would love, since the question itself will make the place special. Think back to what they have said about other people's proposals, and let that overrule any card."
        - helps: [warmth, steadiness]
          hinders: [strain, ideal]
          for: "{{ card.nom }}, which {{ deed }}, points to {{ chosen }}. It promises a moment that you could relax into, and a story that sounds like the two of you when it is told for the fiftieth time."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests that you might be so busy getting the moment right that you miss it. People about to propose already behave very strangely, and keep patting one pocket."
          close: "The best proposal is one that would survive rain or a fluffed speech. Picture each going slightly wrong, see which still makes you smile, and leave an hour afterwards for just the two of you."
  clash:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, doubt]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It suggests that this is where your being there would count for more, and where someone would look round the room for you."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that you might be going mainly out of guilt. That host will be sorry, but is also likely to be busy and surrounded by people."
          close: "Go where you would be missed most, and tell the other host straight away. Ring instead of texting, give the honest reason, and offer a day to celebrate with them properly."
        - helps: [clarity, warmth]
          hinders: [strain, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to the occasion that you would be sorrier to have missed when the photographs come out in ten years."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It says that this one would be easier to make up for. It also warns against trying to do both, which mostly means leaving one early in order to be late for the other."
          close: "With two events on one day, choose the one that cannot happen again, allowing for any promise already made. Let the other host know today, and send something to be opened while you are not there."
out:
  steadiness:
    with: haste
    for: "You could take that plan at your own steady pace, and linger over whichever part turns out best."
    against: "You might feel hurried with that one, and find it over before you had relaxed."
    close: "So {{ chosen }} looks likelier to let you enjoy the time while it lasts. Fix when it starts, and leave the end open."
  warmth:
    with: ideal
    for: "You could put your heart into that plan, and the warm feeling is what you would remember afterwards."
    against: "You might want that one to be perfect, and spend the time checking whether it was."
    close: "You can be happy with {{ chosen }} even if something goes wrong. Add one personal touch, such as a favourite song or dish, and let the rest be ordinary."
  clarity:
    with: others
    for: "If you are honest with yourself, that plan may be the one that you really want."
    against: "Other people's expectations may be part of the reason for that one, and you could end up only pretending to enjoy it."
    close: "So go by your own honest wish, which seems to be {{ chosen }}. Tell anyone involved what you would most enjoy, and ask them the same."
  support:
    with: means
    for: "You should find help with that plan if you want it, and not feel that everything depends on you."
    against: "The practical side of that one, however simple, could take more of your attention than you would like."
    close: "So {{ chosen }} leaves you freer to enjoy it. List what would need doing beforehand, and see what can be handed over or dropped."
  openness:
    with: past
    for: "You would feel open to surprises with that plan, and the unplanned part is usually what gets talked about afterwards."
    against: "Old memories could get in the way of that one, and you might keep comparing it with another time."
    close: "With {{ chosen }}, you are likelier to enjoy the occasion for what it is. Include one small thing that you have never done before."
