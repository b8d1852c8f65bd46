# Whether the spark will return to a relationship, or how a couple can be closer. Their ages and living arrangements are not known.
"yes": "The spark between you and {{ person.obj }} looks set to return."
almost: "The spark can come back, though it will need some help from you both."
not-yet: "Closeness with {{ person.obj }} will take a while to rebuild."
"no": "The spark is unlikely to come back by itself, and will need some help from you both."
dated: "You two may feel closer again {{ time }}."
early: "There may be a flicker of the old feeling {{ time }}."
undated: "The cards put no date on the return of the spark."
open:
  how:
    out: "The way back to each other looks shorter than you think."
    failed: "Closeness comes back by small steps, and one of them is within reach."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [strain]
      "yes": "{{ person.pair | capital }} can get the spark back, and it may take less than you think."
      lead: "The way to feel close to {{ person.obj }} again is to have some fun together, and it need not be anything grand."
      dated: "{{ person.pair | capital }} should be enjoying each other's company again {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a couple's private silliness, the jokes that would take too long to explain to anybody else. Romance often comes back by that door."
      against: "Against you was {{ card.nom }}, the business of getting through the week, which leaves you only each other's most tired half hour. It {{ deed }}, so you should both have more energy to spare."
      close: "As the tiredness lifts, spend the first good evening on fun and let the chores wait. Put on a song from your early days without saying why, and see whether {{ person.nom }} looks up. A spark needs very little more."
  failed:
    - helps: [warmth]
      hinders: [silence, doubt]
      almost: "{{ person.pair | capital }} can get the spark back, once one of you admits to missing it."
      not-yet: "{{ person.pair | capital }} may need to feel at ease again before the romance follows."
      "no": "The spark is unlikely to come back while {{ person.pair }} each wait for the other to start."
      lead: "To get closer to {{ person.obj }}, start by saying what you miss. That will do more than any date night."
      dated: "{{ person.pair | capital }} could feel close again {{ time }}, once you have talked about it."
      undated: "There is no date for the spark until {{ person.pair }} can talk about missing it."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It is your wish to be close. Nobody misses the spark once they have stopped caring."
      against: "Between you lies {{ card.nom }}, which {{ deed }}. It is the odd shyness that can grow between people who know each other well. Reaching out might get nothing back, so both stay polite, and each takes the politeness for indifference."
      close: "You want the spark back, but {{ person.nom }} may not know that until you say so. If it feels comfortable, mention one time together that you miss, with no complaint attached, and ask for a memory in return."
    - helps: [steadiness]
      hinders: [strain, ideal]
      almost: "{{ person.pair | capital }} can get the spark back, though it may feel different from the first time."
      not-yet: "{{ person.pair | capital }} may not get the spark back until you have more time for each other."
      "no": "One big gesture will not bring back the spark with {{ person.obj }}. It needs regular time from you both."
      lead: "{{ person.pair | capital }} will grow closer on a little undivided attention, given often."
      dated: "{{ person.pair | capital }} should feel closer {{ time }}, a little at a time."
      undated: "There is no date for the spark until {{ person.pair }} have more time for each other."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how well you know each other. You already have a fair idea what makes {{ person.obj }} laugh or feel wanted."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for everyday life, where a couple can talk all week about nothing but arrangements. One special evening cannot make up for months of that."
      close: "You know how to make each other happy, and the spark mostly needs time in which to do it. Suggest twenty minutes together, with phones away and practical matters banned. If you both enjoy it, do the same tomorrow."
details:
  dull-gift:
    signs: ["bought|got|gave me a|an hoover|vacuum|iron|toaster|kettle|mop|voucher, forgot our anniversary, forgot my birthday, forgot valentine*"]
    "yes": "The romance is not dead, only out of practice."
    almost: "There is romance there still, though it needs a nudge."
    not-yet: "The romance may take a while to wake up."
    "no": "The romance looks neglected, and is unlikely to revive by itself."
    note: "It is fair to feel let down, though some loving people are simply bad at occasions."
    counsel: "Before the next occasion, tell {{ they.obj }} plainly what would make you feel special."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, silence]
          "yes": "The romance with {{ person.obj }} is not dead, whatever that present suggested, only out of practice."
          lead: "{{ person.nom | capital }} seems to be much better at loving you than at marking an occasion."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows affection that has turned practical. Some people honestly believe that being useful to you is the same as sending roses."
          against: "Against you was {{ card.nom }}, the let-down of hoping for something tender and having to arrange your face. That was fair to feel. It {{ deed }}, so the next occasion can go better."
          close: "The romance should come back with some fairly broad hints. Tell {{ person.obj }} that next time you would love something of no practical use whatever, and give two examples."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, past]
          almost: "The romance with {{ person.obj }} can come back, but you will have to say what you were hoping for."
          not-yet: "{{ person.nom | capital }} may not get more romantic by the next occasion without knowing that this one hurt."
          "no": "The romance with {{ person.obj }} looks neglected, and better presents are unlikely to appear by themselves."
          lead: "{{ person.nom | capital }} seems to have started treating your special days as errands, probably without noticing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still want to be courted by this same person, which is quite a compliment."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: routine. After a while, a partner can know exactly what you need and forget to wonder what would delight you. And if you are polite about it, the occasion goes down as a success."
          close: "It is not ungrateful to want to feel thought about. On a day well clear of any celebration, tell {{ person.obj }} about a present or gesture you once loved, and say that you miss that."
  not-in-love:
    signs:
      - "not in love with|w me, loves me but ... not in love"
      - "fallen|fell out of love with me, he|she has|is fallen out of love, he|she has lost feelings, he|she does not feel it, he|she does not love me, he|she says the spark"
    note: "That is a painful thing to be told, and it is not yours alone to put right."
    counsel: "Ask whether {{ they.nom }} would want to work on it with you, perhaps with a counsellor, and say what you need meanwhile."
    avoid: [out.warmth, out.openness, failed.silence, failed.delay, failed.strain, failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, doubt]
          "yes": "The cards see a real chance of the feeling coming back for {{ person.obj }}, if you both want it to."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the truth being out. It was a dreadful thing to hear, but there is love in that sentence too, and now you can both talk about the rest."
          against: "Against you was {{ card.nom }}, the flatness that can settle on two people and feel permanent from inside. But it {{ deed }}. Being in love is known to come and go within one relationship."
          close: "The spark has a chance if finding it is a job for both of you. Ask {{ person.obj }} when things last felt alive, and whether {{ they.nom }} would like to look for that together."
      failed:
        - helps: [steadiness, support]
          hinders: [ideal, doubt]
          almost: "Some of the feeling may come back for {{ person.obj }}, though slowly, and not by your effort alone."
          not-yet: "It is too soon to know whether {{ person.nom }} can feel in love again."
          "no": "The cards cannot promise that {{ person.nom }} will feel in love again, and that is no failing of yours."
          for: "{{ card.nom }}, which {{ deed }}, is your own capacity to love. You are no less worth loving than you were the day before you heard those words."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the urge to win the feeling back by being perfect. That turns every day at home into an audition, and nobody can be at ease in one."
          close: "You cannot make {{ person.obj }} feel it, but you can ask what those words mean for you both. Suggest talking with a counsellor, and tell a friend of your own, because you need looking after too."
  my-side:
    signs:
      - "i feel nothing, i ever want him|her, can i fall in love, i fall back in love, i do not fancy, i am not attracted, from not caring"
      - "i have fallen out of love, i fell out of love, i have lost feelings, my feelings come back, i love him|her again, i fancy him|her again, i got the ick, i have gone off him|her, i feel it again"
    "yes": "Your feeling for {{ person.obj }} looks able to grow warmer."
    almost: "Your feeling for {{ person.obj }} could grow, though it cannot be ordered to."
    not-yet: "Your feeling for {{ person.obj }} may stay quiet for a while yet."
    "no": "The cards do not see your feelings changing by themselves, as things are."
    note: "Feeling less than you would like to is no fault, and pretending seldom brings on the real thing."
    counsel: "Give it a fortnight without forcing anything, and notice whether you look forward to seeing {{ they.obj }}."
    avoid: [out.warmth, failed.silence, failed.delay, failed.haste]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, ideal]
          "yes": "Your feelings for {{ person.obj }} can grow warmer, even from where they are now."
          for: "For you is {{ card.nom }}, which {{ deed }}. You mind that the feeling is missing, and would like to have it. Complete indifference does not ask questions."
          against: "Against you was {{ card.nom }}, the pressure to feel something on cue. But it {{ deed }}, and there should be more room to breathe. Nobody ever felt a spark because they ought to."
          close: "The spark has its best chance when you do not have to pretend. Say yes only to the time with {{ person.obj }} that you really want, and just notice whether you get curious."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, strain]
          almost: "Some warmth for {{ person.obj }} can grow, though it may be quieter than being in love."
          not-yet: "You may not feel more for {{ person.obj }} until you understand what is in the way."
          "no": "You cannot make yourself feel a spark for {{ person.obj }}, and that is not your fault."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are being honest with yourself about something that is sad to admit."
          against: "Against you is {{ card.nom }}, which {{ deed }}: going through the motions. It keeps things pleasant, and it is tiring. Flatness can come from exhaustion, old hurt or a poor fit, and acting hides which."
          close: "You owe nobody a feeling, but you deserve to understand your own. Ask yourself when you last felt really alive, with {{ person.obj }} or without, and talk that through with a counsellor or a trusted friend."
  unnoticed:
    signs: ["notice me, barely|never|hardly looks up|at, feel invisible"]
    note: "It is lonely to go unnoticed by someone so near, and you should not have to perform to be seen."
    counsel: "Tell {{ they.obj }} that you miss being noticed, and ask for one particular thing, such as a proper hello."
    avoid: [failed.ideal, failed.haste, failed.strain, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, silence]
          "yes": "{{ person.nom | capital }} can start noticing you again, and the old closeness does not look lost."
          lead: "{{ person.nom | capital }} is likeliest to notice you again away from the usual routine, with no performance from you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what it is to have this person's full attention, because you have had it. Whatever drew it then is still in you."
          against: "Against you was {{ card.nom }}, sheer familiarity. People stop looking at what they feel sure of, and have no idea how lonely that is for the one not being looked at. But it {{ deed }}, and heads can lift."
          close: "You do not need to become more interesting to be seen again. Tell {{ person.obj }} that you miss being together properly, and ask for one evening somewhere with the chairs facing each other."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} may well notice you again, but will probably need telling that you feel unseen."
          not-yet: "{{ person.nom | capital }} does not seem to have realised yet how invisible you feel."
          "no": "Hints and extra effort are unlikely to make {{ person.obj }} notice you, and that is no fault of yours."
          lead: "Being noticed by {{ person.obj }} again is likelier to start with plain words than with trying harder."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still want this person's company, and wishing to be looked at when you come in is not much to ask."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for attention that has wandered off into habit. From the other chair, a quiet evening may seem perfectly companionable, while you are having the loneliest part of your day."
          close: "You can say what you miss, but the looking up has to come from {{ person.obj }}. If it feels right, try “I feel lonely lately, and I miss you.” See a friend soon, too, one who is always pleased when you walk in."
  after-loss:
    signs: ["miscarriage, miscarried, stillbirth, stillborn, lost our|the baby|son|daughter|child, bereavement"]
    note: "I am sorry for your loss. Two people can grieve so differently that each feels alone, with the love still there."
    counsel: "When you feel able, tell {{ they.obj }} one thing about how the loss has been for you, and ask the same."
    avoid: [out.openness, out.clarity, failed.past, failed.ideal, failed.delay]
  baby:
    signs:
      - "baby, newborn, toddler~, postpartum, gave birth, twins"
      - "new parents, since the birth, breastfeeding, night feeds, since ... was born, sleepless nights"
    note: "Very small children use up the touch and the sleep that a couple runs on, and that stage does pass."
    counsel: "Ask someone to mind the little one for two hours, and spend them together, even if all you do is lie down."
    avoid: [out.openness, failed.past, failed.ideal]
    failed:
      strain:
        with: warmth
        why: "There is little wrong between you that is not made worse by lack of rest."
        for: "You miss each other while living side by side, and missing someone is a form of love."
        against: "Exhaustion comes with a small child. After a day of carrying and being needed, even a loving hand can feel like one more demand."
        close: "So start with affection that asks for nothing. Give each other one lie-in this week, and one long hug that is not meant to lead anywhere."
      means:
        with: support
        why: "Since becoming parents, you two have had very few hours that belong to you."
        for: "There is probably someone who would gladly push a pram for an hour, and is only waiting to be asked."
        against: "Time is what you are short of. Looking after a little one is done in turns, so the two of you meet mostly at the handover."
        close: "So borrow some hours from someone you trust. Take them in the daytime, while you are both awake, and leave the housework where it is."
      silence:
        with: openness
        why: "Parenthood has changed you both, and you may not have been introduced since."
        for: "You want to find each other again, and you can be curious about who your partner is now."
        against: "A lot goes unsaid after a birth, about bodies, loneliness and who does what. Each of you can feel unwanted while trying not to be a burden."
        close: "So ask before you guess. During one nap or after one bedtime, tell each other what has been hardest and what you miss most."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, means]
          "yes": "{{ person.pair | capital }} look set to feel like a couple again as the baby days ease."
          lead: "{{ person.pair | capital }} will find each other again in spare ten minutes, well before you manage a night out."
          for: "{{ card.nom }}, which {{ deed }}, stands for the team you have become. Handing over a child and a muslin without a word is a kind of closeness, though not the kind you miss."
          against: "Against you was {{ card.nom }}, plain exhaustion. It {{ deed }}, and this stage does pass. Small children use up all the touch and talk in a house, and leave their parents the logistics."
          close: "The spark is more likely short of sleep than gone. Once the house is quiet, sit down with {{ person.obj }} for ten minutes, with no baby talk and nothing more expected of either of you."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, means]
          almost: "{{ person.pair | capital }} can get the spark back, though probably only after you both get some sleep."
          not-yet: "{{ person.pair | capital }} may be too tired for romance for a while yet."
          "no": "With a little one to look after, {{ person.pair }} are unlikely to get the spark back without some help."
          lead: "The way back to {{ person.obj }} starts with each of you getting some rest from the childcare."
          for: "For you is {{ card.nom }}, which {{ deed }}. You miss being a couple, which means that you remember how good it was."
          against: "Against you is {{ card.nom }}, which {{ deed }}: there is nothing left of either of you by evening. When someone has been clung to all day, even a hug can feel like one more request."
          close: "Missing each other will not be enough until you are both less worn out. Ask someone you trust to mind the little one for two hours, even if you only sleep. If either of you feels low most days, tell a doctor."
  empty-nest:
    signs: ["kids|children are|have gone|left|grown, empty nest*"]
    note: "When the children go, a couple meets again almost as new people, which is awkward and also a chance."
    counsel: "Now that the evenings are your own, each choose one thing that you never had time for, and do both together."
    avoid: [failed.strain, failed.delay, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "{{ person.pair | capital }} look likely to find each other again with the children grown."
          lead: "{{ person.pair | capital }} can grow close again in the quiet house by trying things that are new to you both."
          for: "For you is {{ card.nom }}, which {{ deed }}. You liked each other before there were children to talk about, and you have since brought off something enormous together."
          against: "Against you was {{ card.nom }}, the quiet at a table set for two. But it {{ deed }}. For years the children supplied the conversation and the timetable, so some shyness is natural when they stop. You are out of practice, and practice comes back."
          close: "An empty house gives you the chance to get to know each other as you are now. Ask {{ person.obj }} what has been put off for twenty years, give your own answer, and try the easier one this month."
      failed:
        - helps: [steadiness, warmth]
          hinders: [silence, past]
          almost: "{{ person.pair | capital }} can be close again without the children at home, after an awkward spell."
          not-yet: "It may take {{ person.pair }} a while to feel like a couple again once the children have gone."
          "no": "The spark with {{ person.obj }} is unlikely to return just because the house is empty."
          lead: "With the children grown, {{ person.pair }} need some new things to share besides being parents."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have years of being a good team behind you, and you want more than polite company from the years ahead."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the habit of talking about everything except yourselves. You have both changed while you were busy, and may each be missing the children in a different room."
          close: "Admitting that it feels strange is a good first thing to have in common. Say so to {{ person.obj }}, and suggest a regular outing, just the two of you, on which the children get only the first ten minutes."
  no-talk:
    signs: ["nothing to say, hardly|barely|never talk, sat there, in silence"]
    note: "Running out of talk usually means that you know all the news, and have got out of the way of asking anything else."
    counsel: "Go and see something together, a film or a new place, so that you have something fresh to talk about afterwards."
    avoid: [failed.delay, failed.strain, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "The talk can come back between {{ person.pair }}, and the silence does not look like the end."
          lead: "{{ person.pair | capital }} will find things to say again by doing something new, more than by sitting and trying."
          for: "For you is {{ card.nom }}, which {{ deed }}. You miss the conversation, so you are still interested in this person. There is more in that head than you have heard, however long you have known it."
          against: "Against you was {{ card.nom }}, the silence of knowing all the news. You were both there for most of it, and facing each other across a table only makes it an exam. But it {{ deed }}, and the words should loosen."
          close: "You have run out of news, but not out of each other. Take {{ person.obj }} to something that neither of you knows anything about, even something bad, and discuss it on the way home."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, strain]
          almost: "{{ person.pair | capital }} can get talking again, though the first attempts may feel stiff."
          not-yet: "Conversation with {{ person.obj }} will take a while to return, after so long on short rations."
          "no": "The talk is unlikely to come back by itself while {{ person.pair }} each wait for the other to start."
          lead: "{{ person.pair | capital }} seem to have lost the habit of asking each other things, more than the affection."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You remember how it was to talk for hours, and you are the same two people who did."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the passing thoughts that no longer seem worth saying. Once only practical matters get through, a whole evening together is a lot of room to fill."
          close: "Wanting to talk is a start, and it need not be about anything important. Tell {{ person.obj }} one stray thing each day that you would normally keep to yourself, and ask a question whose answer you cannot guess."
  kids:
    signs:
      - "kids, children, mum and dad, mom and dad, daycare, parenting"
      - "school run~, co parents, just parents, teenagers, little ones, mummy and daddy, mommy and daddy"
    note: "Raising children can turn a couple into colleagues, and love is more often buried under the chores than gone."
    counsel: "Once the children are settled tonight, take twenty minutes together in which neither of you may mention them."
    avoid: [failed.ideal, failed.haste]
    failed:
      strain:
        with: warmth
        why: "The children get the best of you both, and you get what is left of each other."
        for: "There is plenty of tenderness in your house, though the children may be getting most of it."
        against: "Tiredness arrives just as the children go quiet. The one hour that could be yours is the hour in which you have least to give."
        close: "So save a little of that tenderness for earlier in the day. Kiss each other properly in the morning, and let the children groan."
      delay:
        with: support
        why: "Being a couple is the one job in a family that never shouts, so it waits."
        for: "Other parents are in the same position, and most would be glad to trade an evening's babysitting."
        against: "Delay sounds so sensible: after this term, or when they are older. But there is always another stage, and years can go by that way."
        close: "So take some help now instead of waiting for a quieter year. Arrange one swap this month, and go somewhere that has no children's menu."
      past:
        with: openness
        why: "You have been parents together for so long that it is easy to forget who else you are."
        for: "You still want to know the person behind the school runs, who has gone on changing all this time."
        against: "Habit has given you each a post and a list. The talk goes straight to who is collecting whom, and stops when that is settled."
        close: "So ask something that has nothing to do with the family. Find out what {{ they.nom }} would do with a whole free day, then try to arrange half of it."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, means]
          "yes": "{{ person.pair | capital }} are still a couple under all the parenting, and you can feel like one again."
          lead: "{{ person.pair | capital }} need a little time together in which nobody is being a parent."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for all you do for each other in the course of raising a family. A good deal of love goes about as “I'll fetch them, you sit down.”"
          against: "Against you was {{ card.nom }}, the children's timetable, which takes whatever time it finds. It {{ deed }}, so a little room is opening for the two of you."
          close: "The love is still there, and it needs an hour that the children are not using. Take {{ person.obj }} out for a coffee, and whoever mentions the kids first pays."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, means]
          almost: "{{ person.pair | capital }} can be a couple again, if you get some regular time away from the kids."
          not-yet: "{{ person.pair | capital }} may feel more like parents than a couple for a while yet."
          "no": "The spark is unlikely to come back while the kids get everything {{ person.pair }} have to give."
          lead: "What {{ person.pair }} lack is time and energy that have not already gone on the kids."
          for: "For you is {{ card.nom }}, which {{ deed }}. You keep a whole family going between you, and you still miss the person you started it with."
          against: "Against you is {{ card.nom }}, which {{ deed }}: tiredness. The children get the best of you both, and by the time the house is quiet there is just enough left to discuss the bins."
          close: "You make a good team, so put the two of you on the list of things to be looked after. Find a daytime hour when the kids are elsewhere, and ask {{ person.obj }} something you do not know the answer to."
  bedroom:
    signs:
      - "sex*, bedroom, touched, intimacy, intimate, libido, mojo"
      - "make|made|making love, not slept together, separate beds|bedrooms, in bed, desire, sleep together again"
    note: "Desire comes and goes in most long relationships, and it returns more readily when nobody feels that it is owed."
    counsel: "Somewhere well away from the bedroom, say that you miss being close, and ask what kind of touch would be welcome now."
    avoid: [out.openness, failed.ideal, failed.past]
    failed:
      silence:
        with: openness
        why: "The longer sex has been missing, the harder it becomes to mention."
        for: "You are willing to look at this honestly, and to hear a reason that may have nothing to do with you."
        against: "Silence leaves each of you to make up an explanation. One may feel unwanted and the other at fault, when the cause could be worry, health or sheer habit."
        close: "So talk first, fully dressed and in daylight. Say that you miss {{ they.obj }}, and ask how it has been from the other side."
      haste:
        with: warmth
        why: "Desire tends to follow closeness back, and it cannot be sent for."
        for: "It is your partner that you miss, as well as the sex, and affection has many smaller ways to show."
        against: "Hurry makes every cuddle into a question. When a touch might have to lead somewhere, it can seem safer not to touch at all."
        close: "So take the question away for a while. Agree on a fortnight in which you hold each other often and nothing further is expected."
      strain:
        with: steadiness
        why: "Whatever else is weighing on you two may be getting into bed with you."
        for: "You have stayed close enough to mind, and you can give this the time that it needs."
        against: "Strain puts out desire sooner than almost anything, and then the lack of sex becomes a worry of its own. Neither of you is to blame for that."
        close: "So start with whatever is wearing you both out. Ask each other what is most tiring at present, and drop one such thing this week."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          "yes": "{{ person.pair | capital }} have a good chance of getting your sex life back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for affection, which can outlast a long dry spell. In settled couples, desire often follows closeness instead of arriving first."
          against: "Against you was {{ card.nom }}, the awkwardness that builds until even a hug seems to be asking a question. But it {{ deed }}, and being near each other should start to feel simple again."
          close: "Sex is likelier to return when you can be affectionate without it being expected. Tell {{ person.obj }} that you miss being close, and suggest an early night with nothing required of either of you but company."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "Sex can come back for {{ person.pair }}, though probably after an honest talk."
          not-yet: "{{ person.pair | capital }} may need more time, and less pressure, before sex comes back."
          "no": "Sex is unlikely to come back by itself while {{ person.pair }} avoid the subject."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still want that closeness, and there is nothing foolish or demanding in missing it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the silence around it. Desire fades for many reasons, including tiredness, worry and health, but when none is given it is easy to lie awake assuming that the reason is you."
          close: "A gentle conversation will tell you more than another night of guessing. Choose somewhere well away from the bedroom, such as a walk, and ask {{ person.obj }} how it has been feeling lately, with no need to fix anything that day."
  phones:
    signs: ["phones, netflix, scrolling, tv, telly, gaming"]
    note: "Screens are easy company at the end of a day, and they fill just the gaps in which couples used to talk."
    counsel: "Choose one evening this week to leave the screens in another room, and have something ready to do instead."
    avoid: [failed.haste, failed.delay]
  roommates:
    signs:
      - "roommates, housemates, flatmates, lodgers, siblings, brother and sister"
      - "lodger, roomates, roomies, roommate, housemate, flatmate, like strangers, business partners, ships in the night, just coexist*, more like friends"
    note: "Feeling like housemates means that the teamwork is sound, and it is the flirting that has dropped off the list."
    counsel: "Do one thing this week that no housemate would, such as a note on the pillow or a proper invitation to dinner."
    avoid: [failed.ideal, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          "yes": "{{ person.pair | capital }} can get the spark back, and feel like much more than flatmates."
          lead: "The spark comes back when {{ person.pair }} start doing things that flatmates would not."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is how easy you are together. You already like and trust each other, which is the part that new couples would give anything for."
          against: "Against you was {{ card.nom }}, routine, in which the most personal message of the day is about milk. But it {{ deed }}, and the routine is ready to be broken."
          close: "You have kept the friendship, so it is only the flirting that needs practice. Ask {{ person.obj }} out properly, arrive separately, and say one thing you would never say to a lodger."
      failed:
        - helps: [steadiness, warmth]
          hinders: [past, silence]
          almost: "{{ person.pair | capital }} can get the spark back, though it will feel awkward at first."
          not-yet: "{{ person.pair | capital }} may feel like flatmates a while longer, until one of you mentions it."
          "no": "The spark will not come back by itself while {{ person.pair }} carry on like flatmates."
          lead: "{{ person.pair | capital }} have grown too comfortable to flirt, and the way back starts with saying you miss it."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You run a life together and still want more from it than good teamwork."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: habit. Nothing is wrong enough to force a conversation, and after so many evenings at opposite ends of the sofa, making a move can feel as shy as a first date."
          close: "You get on well enough to risk a little awkwardness. Tell {{ person.obj }}, “I miss being a couple,” and mention one thing you used to do together that you would like back."
  admin:
    signs: ["bins, dishwasher, calendar, chores, logistics, bills, admin"]
    note: "The running of a home will take every conversation that it is given, so some have to be kept from it."
    counsel: "Give the household business one fixed half hour a week, and keep it out of one meal entirely."
    avoid: [failed.ideal, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, means]
          "yes": "{{ person.pair | capital }} can get the spark back. It looks buried under the chores, but still there."
          lead: "The way back to romance with {{ person.obj }} is some regular time in which the household may not be mentioned."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are a good team. Running a life together takes trust and a lot of unnoticed kindness, and “I've done the bins” is sometimes a love letter in a hurry."
          against: "Against you was {{ card.nom }}, the list that takes over every conversation. But it {{ deed }}, and there is room to push it back. Errands win only because they have deadlines and flirting has none."
          close: "Two people this good at organising can organise an evening off. Get the week's admin done with {{ person.obj }} in one sitting, then go out and ask something that you do not already know the answer to."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, means]
          almost: "The spark with {{ person.obj }} can come back, but it will have to be given time that the chores now get."
          not-yet: "Romance with {{ person.obj }} may stay buried for a while, until the to-do list eases."
          "no": "Do not count on the spark with {{ person.obj }} returning by itself while the chores get every conversation."
          lead: "{{ person.pair | capital }} seem short of spare energy for each other, because running the home takes it first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You miss {{ person.obj }}, even while discussing the shopping, and people do not miss someone they have stopped caring for."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the list is never finished. It is natural to think that you will get to each other once everything is done, and by then it is eleven and one of you is asleep."
          close: "Put each other ahead of the chores now and then, and leave something undone. Tell {{ person.obj }}, “I miss talking to you about nothing,” and try twenty minutes on the sofa before the washing-up."
  stress:
    signs:
      - "stress*, exams, busy, shifts, exhausted, the move"
      - "knackered, both tired, too|always tired, burnt|burned out, burnout, long hours, overworked, worn out, shattered"
    note: "Under pressure, couples neglect each other first, precisely because each trusts the other to still be there."
    counsel: "While the pressure lasts, keep one small daily thing for the two of you, such as a cup of tea with no agenda."
    avoid: [failed.past, failed.ideal, out.openness]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, means]
          "yes": "{{ person.pair | capital }} should feel close again as the stress lets up."
          lead: "{{ person.pair | capital }} will feel like a couple again by keeping a little time that the stress cannot have."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you both. It is the fondness that is still there under the tiredness. You would not miss each other otherwise."
          against: "Against you was {{ card.nom }}, the pressure that has been taking your best hours and leaving you each other's yawns. It {{ deed }}, so there should soon be more of you both to go round."
          close: "You two look far more short of energy than of love. Offer {{ person.obj }} twenty minutes of something easy, a walk or chips on a bench, with no talk of what still has to be done."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, delay]
          almost: "{{ person.pair | capital }} can feel close again, though it may take a while after the stress has passed."
          not-yet: "{{ person.pair | capital }} may stay a bit distant for as long as life is this stressful."
          "no": "Just waiting for the stress to end is unlikely to bring {{ person.pair }} close again."
          lead: "Stress is using up what {{ person.pair }} would normally give each other, so closeness has to be planned for now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed the distance in the middle of everything else, so the relationship still comes high on your list."
          against: "Against you is {{ card.nom }}, which {{ deed }}: being worn out. It is easy to agree that you will be a couple again when things calm down, and things are very bad at calming down."
          close: "You can stay close in small ways even while you are both tired. Agree with {{ person.obj }} on ten minutes a day that belong to the two of you, and keep them even when all you do is sit."
  away:
    signs:
      - "weekend away, holiday, vacation, getaway, date night~"
      - "a weekend in, cruise, city break, mini break, second honeymoon, trip together, trip to, couples retreat, night away, time to ourselves, spa day|weekend, staycation"
    note: "Time set aside like that can remind you what you like about each other, as long as it is not sent to mend everything."
    counsel: "Leave part of that time together unplanned, and call it a success if you have one good laugh."
    avoid: [failed.delay, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          "yes": "Setting time aside looks likely to bring you and {{ person.obj }} closer."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for seeing each other away from the chores. It can be a surprise to remember that the person you discuss the bins with is good company."
          against: "Against you was {{ card.nom }}, the stiffness of romance by appointment. But it {{ deed }}. Your first dates were arranged in advance too, and nobody thought the less of them."
          close: "Time alone together should help, especially if you let it be fun. Pick something that neither of you has tried, and ban household business until you are home again."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          almost: "Time alone with {{ person.obj }} should help a little, if some of it carries over into ordinary days."
          not-yet: "It may take a few more tries before time alone with {{ person.obj }} feels natural again."
          "no": "The cards would not expect the odd special occasion to bring the spark back with {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, is your willingness to make room for the two of you. That is a loving thing in itself."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for expecting a lot from a few hours. Two tired people in nice clothes are still tired, and it is hard to feel close while checking whether it is working."
          close: "Closeness needs a little time most days as well as a treat now and then. Keep your plans, and add ten minutes with {{ person.obj }} each evening, sitting down, with no screens."
  affair:
    signs: ["affair, cheat*"]
    note: "After a breach of trust, closeness cannot come faster than safety does, and the hurt person sets that pace."
    counsel: "Ask what would help the one who was hurt to feel safer this week, and begin there, before any romance."
    avoid: [out.openness, out.warmth, failed.past, failed.ideal, failed.delay, failed.strain]
  decades:
    signs: ["after _ _? years, <number> years, decades"]
    note: "After so many years a quiet stretch is no surprise, and your minding it shows that something is still alight."
    counsel: "With all those years to draw on, pick one thing that you used to do for fun, and do it again this month."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "Even after all these years, {{ person.pair }} can get the spark back."
          lead: "The way back for {{ person.pair }} is through curiosity, and doing something that neither of you has done before."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a tenderness that has gone into practical things, like knowing how the other takes tea. That you miss the rest means it is still in you."
          against: "Against you was {{ card.nom }}, the habit of thinking that you have heard everything each other has to say. It {{ deed }}. Nobody stays the same for that many years, so there is some catching up to do."
          close: "The fondness has lasted, and a little novelty should be enough to wake it. Take {{ person.obj }} somewhere new to you both, even just for lunch, and ban all household business until you are home."
      failed:
        - helps: [steadiness, warmth]
          hinders: [silence, past]
          almost: "Warmth can come back for {{ person.pair }}, though gentler than it was in the early years."
          not-yet: "After so many years, the spark will take time to return for {{ person.pair }}."
          "no": "The spark is unlikely to come back by itself while {{ person.pair }} keep to the same routine."
          lead: "Closeness for {{ person.pair }} starts with one of you saying, after all these years, that you miss it."
          for: "{{ card.nom }}, which {{ deed }}, is all that you have shared. You have years of jokes that would take too long to explain to anyone else, and you still want more than a well-run house."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. A long routine can get two people through a whole day without a real conversation. After a while a compliment feels almost embarrassing, and each may assume that the other is content."
          close: "All those years give you somewhere easy to begin. Find a photograph from your early days, show it to {{ person.obj }}, and say what you miss about the two people in it. Then ask what {{ they.nom }} would like to have back."
  habit:
    signs: ["saying love you, autopilot, going through the motions, rut, boring, bored"]
    note: "Anything repeated daily wears smooth, even affection, and it does not follow that it has stopped being meant."
    counsel: "Next time you are about to say the usual words, say one particular thing that you liked about {{ they.obj }} today."
    avoid: [failed.strain, failed.delay]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, strain]
          "yes": "{{ person.pair | capital }} can get out of this rut, because the fondness is still there."
          lead: "{{ person.pair | capital }} need something new to do together, more than you need new feelings."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being comfortable enough to get bored, which takes a lot of trust. Anything done daily wears smooth, even affection."
          against: "Against you was {{ card.nom }}, the belief that you already know everything about each other. But it {{ deed }}, and you may be in for a surprise. People go on changing while nobody is asking."
          close: "You have the love, and it only needs something fresh to be about. Try something with {{ person.obj }} that you are both bad at, and swap your usual “love you” for one particular reason."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "{{ person.pair | capital }} can get the excitement back, if one of you is willing to break the routine."
          not-yet: "Things may feel a bit samey for {{ person.pair }} until you talk about it."
          "no": "The rut is unlikely to end by itself for {{ person.pair }}, though it need not mean that love has gone."
          lead: "{{ person.pair | capital }} have settled into a routine, and the way out starts with saying what you would each like more of."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still want to delight each other, or a little dullness would not worry you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: sticking to what worked. It was a good evening the first forty times, and now neither of you likes to suggest anything else in case it sounds like a complaint."
          close: "You can ask for something new without insulting what you have. Each write down three things that you would like to try, swap lists with {{ person.obj }}, and start with whichever appeals to you both."
  butterflies:
    signs:
      - "butterflies, honeymoon, like before, how we were, used to"
      - "magic back, like she|he|we did, early days, when we first, like it was, old spark|magic|feeling, like at the start|beginning, way we were"
    note: "The early thrill was partly not being sure of each other, so whatever comes next will feel a little different."
    counsel: "Pick one small thing that you both did in the early days, and bring it back this week without announcing it."
    avoid: [failed.strain, failed.haste]
    failed:
      ideal:
        with: warmth
        why: "The beginning cannot be had twice, but the attention that made it so good can."
        for: "You remember how sweet it was, and you now know {{ they.obj }} far better than you did then."
        against: "Memory makes an ideal of the early days, keeping the best nights and dropping the rest. No ordinary week can compete with that."
        close: "So use those memories as a recipe instead of a measure. Choose one thing that made you feel adored, and ask to have it back."
      past:
        with: openness
        why: "What you had at first came partly from everything being new."
        for: "You still want to be surprised by {{ they.obj }}, and there is more to find than either of you supposes."
        against: "Habit has taken over the things that once took effort. When you know how an evening will go, there is nothing to look forward to or dress up for."
        close: "So give yourselves something to be unsure about again. Take turns to plan an outing, and keep it secret until you arrive."
      silence:
        with: clarity
        why: "{{ person.nom | capitalize }} may not know how much you miss the way things were."
        for: "You can point to just what has changed, and a particular thing is much easier to bring back than a mood."
        against: "Silence lets the little attentions lapse one by one. Each seems too small to mention, so from the outside it looks as though nobody minds."
        close: "So mention one, as a fond memory. Begin with “I loved it when”, and ask what {{ they.nom }} would bring back too."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, ideal]
          "yes": "{{ person.pair | capital }} can get the old feeling back, and it may be nearer than you think."
          for: "{{ card.nom }}, which {{ deed }}, is the part of you both that had such a good time at the start. Those two people are still about, only busier and better acquainted."
          against: "Against you was {{ card.nom }}, the habit of comparing now with then. It {{ deed }}, so today should get a fairer chance. Memory keeps the best dozen evenings and passes them off as typical."
          close: "The butterflies are likelier to come back through something new than through copying the early days. Ask {{ person.obj }} to try something neither of you has done, preferably something you will both be bad at."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, ideal]
          almost: "{{ person.pair | capital }} can feel close again, though it will be different from the early days."
          not-yet: "It may be a while before {{ person.pair }} feel the way you used to."
          "no": "The old spark with {{ person.obj }} is unlikely to come back unless you both make room for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how good the two of you can be, because you were there."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: routine. At the start you each made an effort because nothing was certain. Once people feel sure of each other, the effort is the first thing they save on."
          close: "You cannot be new to each other again, but you can both pay the old attention. Tell {{ person.obj }} one thing you loved from those days, as a happy memory, and ask for one in return."
  better-partner:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [strain, ideal]
          "yes": "You can make {{ person.obj }} feel loved, and it will take attention more than anything grand."
          lead: "The way to make {{ person.obj }} feel loved is to notice things, and say so out loud."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are asking what you could give, when most people ask what they are not getting. You also know this person well enough to get it exactly right."
          against: "Against you was {{ card.nom }}, the everyday busyness in which a partner gets whatever is left of you. It happens without anybody deciding it. But the card {{ deed }}, and habits are ready to shift."
          close: "The love is there already, and only needs to be easier to see. Each day, thank {{ person.obj }} for one particular thing, and give the first ten minutes you have together your whole attention."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          almost: "You can make {{ person.obj }} feel more loved, once you find out what really counts."
          not-yet: "It may take a while for {{ person.obj }} to feel the difference, so keep your efforts steady."
          "no": "One big gesture is unlikely to make {{ person.obj }} feel loved in the way you hope."
          lead: "To be a better partner, start by asking {{ person.obj }} what would help, and believe the answer."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to do better and are prepared to put in the work, which is a loving thing in itself."
          against: "Against you is {{ card.nom }}, which {{ deed }}: guesswork. People tend to give what they would like to get. You can be busy planning a weekend away for someone who only wanted to finish a sentence."
          close: "Your effort will go much further once you know where to put it. Ask {{ person.obj }}, “When do you feel most loved by me?” Give your own answer too, since this is meant to go both ways."
  good-sign:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "That moment with {{ person.obj }} does look like a corner being turned."
          lead: "That small warmth was probably {{ person.its }} way of knocking, to see whether you were in."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for affection that was only lying low. After a long cool spell nobody does such a thing entirely by accident, and you were glad of it, which is the other half."
          against: "Against you was {{ card.nom }}, the fear of making too much of it and frightening it away. But it {{ deed }}. Closeness comes back the way it went, by very small steps."
          close: "One warm moment becomes a thaw when it gets an answer. Within a day or two, give {{ person.obj }} something of about the same size, and save any big conversation until there have been a few more."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, past]
          almost: "That moment with {{ person.obj }} is a real sign, though there will be cool days again before it holds."
          not-yet: "It was a good moment, but it is too soon to say that {{ person.pair }} have turned the corner."
          "no": "One warm moment will not bring the spark back with {{ person.obj }} unless something follows it."
          lead: "That moment shows that {{ person.pair }} still can, and leaves open whether you will."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You noticed, and it has stayed with you. People who had stopped caring would not have felt a thing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the long habit of distance, which will be back at breakfast as if nothing had happened. If you have hung all your hopes on one moment, an ordinary day will feel like a refusal."
          close: "Treat it as a seedling, and do not expect shade from it yet. Tell {{ person.obj }} simply, “I liked that,” and make room for the same sort of moment to happen again."
  fresh-start:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, ideal]
          "yes": "This fresh start looks likely to bring {{ person.pair }} closer."
          lead: "Starting afresh should do {{ person.pair }} good, most of all in the planning you do together."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Making a new beginning is a way of choosing each other again, and it gives you something to talk about that lies ahead."
          against: "Against you was {{ card.nom }}, the old routine in which two people can pass a whole evening without really meeting. It {{ deed }}, so those habits look ready to shift."
          close: "The big step can get you started, and the ordinary days after it will keep you close. Ask {{ person.obj }} to choose one new habit for your fresh start, choose one yourself, and try both this weekend."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, past]
          almost: "A fresh start can bring {{ person.pair }} closer, if you also talk about why you need one."
          not-yet: "It may take well beyond the fresh start for {{ person.pair }} to feel close again."
          "no": "A fresh start alone is unlikely to bring {{ person.pair }} as close as you hope."
          lead: "The fresh start should give {{ person.pair }} a lift, and then the old questions may return."
          for: "You have {{ card.nom }}, which {{ deed }}. Nobody thinks of beginning again unless there is something they would be sorry to lose."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It is the hope that one big step will do all the work. Whatever you change or promise, a few weeks later the same two people are tired and deciding what to have for dinner."
          close: "Starting over has a better chance if you agree on what should be different. Ask {{ person.obj }} what a good weekday evening would look like afterwards, give your own answer, and try one now."
  no-time:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, others]
          "yes": "{{ person.pair | capital }} look likely to get some proper time to yourselves before long."
          lead: "{{ person.pair | capital }} are likeliest to find time together by booking it like any other commitment."
          dated: "{{ person.pair | capital }} should get some time to yourselves {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still want each other's company, and that is the part that no amount of planning could supply."
          against: "Against you was {{ card.nom }}, the crowded week in which everything else comes first. But it {{ deed }}, so expect a gap to open. Time as a couple is always the easiest thing to postpone, because you are both so understanding about it."
          close: "When a free evening appears, claim it before the chores do. Sit down with {{ person.obj }} and both diaries, pick a date for just the two of you, and tell anyone who asks that you are busy."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, ideal]
          almost: "{{ person.pair | capital }} should get some time alone, though less of it than you are hoping for."
          not-yet: "A proper stretch of time alone with {{ person.obj }} may have to wait a little longer."
          "no": "Time alone with {{ person.obj }} is unlikely to turn up by itself while life is this full."
          lead: "For now, time with {{ person.obj }} is more likely to come in hours than in whole days."
          dated: "It will take some arranging, but {{ person.pair }} could have time to yourselves {{ time }}."
          undated: "There is no date yet for time alone with {{ person.obj }}, as something else must give way first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You miss each other, and as a couple's troubles go, that is one of the more hopeful ones."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: too few hours, and too many claims on them. It is tempting to wait until things calm down, but they have been about to calm down for some time. Meanwhile most of your conversations are arrangements."
          close: "Take a short time together now, while you work towards a longer one. Find an hour when you and {{ person.nom }} are both awake and free, even if it is breakfast, and ban all talk of errands."
  win-back:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, strain]
          "yes": "You have a real chance of winning {{ person.obj }} back and feeling close again."
          lead: "The way back to {{ person.obj }} is to get curious again, a little every day."
          for: "For you is {{ card.nom }}, which {{ deed }}. The distance has come into the open while you are still together, and you have taken it to heart. Many couples never get that warning."
          against: "{{ card.nom }} is the routine in which you talk about what needs doing and little else. It is possible to miss someone across the dinner table. It {{ deed }}, so there is room for more."
          close: "Steady attention on both sides will do more than any grand gesture. Ask {{ person.obj }} when you last felt close, say when it was for you, and make time this week for something that you both miss."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, past]
          almost: "You may be able to win {{ person.obj }} back, but it will take months of little things."
          not-yet: "{{ person.nom | capital }} may need time to trust a change before feeling close to you again."
          "no": "A big effort all at once is unlikely to win {{ person.obj }} back."
          lead: "To reach {{ person.obj }}, start by understanding the distance before you try to fix it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want this relationship, and you are willing to do something about it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the rush to put it right. This is urgent news to you, but {{ they.nom }} may have been feeling it for a long while. A sudden week of flowers can look more like alarm than closeness."
          close: "Getting close again takes both of you, and your half is to listen and be consistent. Ask {{ person.obj }} what has been missing and whether it would be welcome now, then offer one thing that you can keep up."
  shared-pastime:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, strain]
          "yes": "It looks as though {{ person.pair }} will find something that you enjoy doing together."
          lead: "The thing {{ person.pair }} end up enjoying together is likely to be something you try almost by accident."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still want your partner's company for fun, and that matters more than having the same tastes."
          against: "{{ card.nom }} is the comfortable rut, with its separate interests and its sofa. It {{ deed }}, so a suggestion stands a better chance than it has for some time."
          close: "You need only like it well enough, since the point is who you are doing it with. Ask {{ person.obj }} to write down three things worth a try, old favourites allowed, do the same yourself, and book whichever makes you both laugh."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          almost: "You should find something to enjoy with {{ person.obj }}, after a false start or two."
          not-yet: "It may be a while before {{ person.pair }} have the energy for a pastime together."
          "no": "A shared pastime is unlikely to turn up for {{ person.pair }} unless one of you arranges it."
          lead: "For {{ person.pair }}, having fun together is likely to start with something very modest."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You would like to do more together than run a life, and that is an affectionate thing to want."
          against: "The catch is {{ card.nom }}, which {{ deed }}: waiting for something that you will both love equally. There may be no such thing. In most couples who share a hobby, one is keen and the other came along and got used to it."
          close: "Taking turns will get you out of the house sooner than agreeing will. Offer {{ person.obj }} a swap of one outing each, with no complaining and something nice to eat afterwards."
  deepen:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          "yes": "{{ person.pair | capital }} can grow closer still, because there is plenty left to find out about each other."
          lead: "You will grow closer to {{ person.obj }} by asking about the things you assume you already know."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want more of each other when nothing needs mending, and that is the easiest time to talk, since neither of you has anything to defend."
          against: "Against you was {{ card.nom }}, the comfortable habit of swapping the day's news and stopping there. It {{ deed }}, so there is room for longer conversations. People go on changing, and often forget to mention it."
          close: "Being this easy together makes it safe to be curious. Take a walk with {{ person.obj }}, ask about a hope that has never come up, and offer one of your own in return."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, delay]
          almost: "{{ person.pair | capital }} can be even closer, if you give it some time that nothing else has claimed."
          not-yet: "Feeling closer to {{ person.obj }} will come gradually, as you do more new things together."
          "no": "You are unlikely to get closer to {{ person.obj }} on the usual routine alone, pleasant as it is."
          lead: "What would bring you and {{ person.obj }} closer is unhurried time spent on something new to you both."
          for: "{{ card.nom }}, which {{ deed }}, shows what you already have. There is real affection here, and you are paying attention to it without waiting for anything to go wrong."
          against: "In the way is {{ card.nom }}, which {{ deed }}: routine. A contented relationship makes no fuss, so it tends to get the end of the day, after everything louder has been seen to. You can spend many nice evenings side by side and remember none of them."
          close: "Give all that affection a few of your best hours. Ask {{ person.obj }} to choose something neither of you has tried, and pick a morning for it. Being beginners together brings people close."
out:
  openness:
    with: past
    why: "However well you know each other, there is still more to discover."
    for: "You are playful, and willing to look slightly foolish for the sake of some fun. Flirting needs very little else."
    against: "Old habits are loosening their hold, and something different would be welcome."
    close: "So try something new together, just for fun. Ask {{ they.obj }} a question that you would ask on a first date, and do not assume that you know the answer."
  warmth:
    with: strain
    why: "The attraction looks to be still there, and to need only a little room."
    for: "Your fondness has lasted through the flat stretch, so you would not be starting from nothing."
    against: "Any weariness that has made closeness feel like an effort is lifting, which should leave you both more to give."
    close: "So put a little of that energy into showing your affection. When you next catch yourself admiring something about {{ they.obj }}, say it aloud on the spot."
  clarity:
    with: silence
    why: "The way to feel close again is to tell each other what you would enjoy."
    for: "You know what makes you feel wanted, and being told such a thing frankly is rather attractive in itself."
    against: "The shyness that can grow even between people who know each other well is wearing off, and the subject no longer seems so delicate."
    close: "Now that it is easier to talk, be frank about what you would like. Share one wish each for your next evening together, with either of you free to decline."
failed:
  strain:
    with: warmth
    why: "Plain tiredness may be what most stands in the way of your feeling close."
    for: "Your tenderness is still there, and it needs much less energy than romance does."
    against: "When you are worn out, even a pleasant evening together sounds like one more task. It is easier to switch off separately, and so you drift a little."
    close: "So begin with the kind of tenderness that tired people can manage. Sit close for ten minutes with the phones elsewhere, and agree that nothing more is expected."
  past:
    with: openness
    why: "You know each other's routines so well that it is easy to stop noticing each other."
    for: "You still have an appetite for new things, and curiosity is very close to attraction."
    against: "Old habits bring the same places and the same conversations. That is comfortable, but it leaves little room to surprise each other."
    close: "Trying something new together could help you to see each other afresh. Suggest an outing that neither of you has been on, however small or silly."
  silence:
    with: clarity
    why: "You may both be missing how things were, without saying so."
    for: "You can say exactly what you miss, whether it is the talking, the laughing or being touched in passing."
    against: "It is tempting to keep quiet, because admitting that things feel flat seems hurtful. That spares you an awkward moment, but it keeps you at a distance."
    close: "So say what you miss, and make it an invitation. Begin with “I loved it when we…”, and ask {{ person.obj }} for a favourite memory too."
  ideal:
    with: warmth
    why: "Closeness is likely to feel different now from the excitement of your first days."
    for: "Your affection rests on really knowing each other, which no new couple can say."
    against: "It is easy to expect the first thrill all over again. While you wait for it, a shared joke or a hand on your shoulder can go unnoticed."
    close: "So give your affection to those smaller moments. The next time one comes, stop what you are doing and let it last a little longer."
  haste:
    with: steadiness
    why: "Closeness comes back gradually, and trying to force it only slows it down."
    for: "You are good at keeping up small things, and closeness responds better to little and often."
    against: "Impatience makes it tempting to pin everything on one romantic evening. If it turns out merely nice, you both come away more worried than before."
    close: "Something small every day will do more than one big evening. For a fortnight, greet {{ they.obj }} with your whole attention, and do not keep checking whether it is working."
  delay:
    with: steadiness
    why: "What you two need is time alone together, which is the easiest thing to put off."
    for: "You are reliable about your commitments, and whatever gets into your diary generally happens."
    against: "It is easy to wait until you are both in the mood, but the mood usually comes after you have made the time. Meanwhile everything else goes first."
    close: "So put time for the two of you in the diary as well. Agree on one hour this week, and keep it as you would any appointment."
