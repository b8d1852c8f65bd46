# Whether an ex regrets the break-up or how they behaved. The asker may want them back, or only to have mattered.
"yes": "{{ person.nom | capitalize }} does seem to regret how things ended between you."
almost: "{{ person.nom | capitalize }} probably has regrets, but is not ready to admit them."
not-yet: "Regret has not caught up with {{ person.obj }} yet."
"no": "The cards show little regret in {{ person.obj }} at present."
dated: "Regret may catch up with {{ person.obj }} {{ time }}."
early: "{{ person.nom | capitalize }} may feel a first pang {{ time }}."
undated: "No date shows yet for second thoughts on {{ person.its }} part."
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [silence]
      "yes": "{{ person.nom | capital }} does seem to be sorry, and to regret how things went between you."
      lead: "{{ person.nom | capital }} seems to look back with real regret, and probably more than shows."
      dated: "{{ person.nom | capital }} is likely to feel the regret {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for hindsight. Once the need to be right wears off, people remember what was good, and they remember their own worst moments very clearly."
      against: "In the way was {{ card.nom }}, the pride that makes it hard to admit a mistake. It {{ deed }}, so your ex may be growing more honest, if only in private."
      close: "Regret tends to outlast pride, and you can take it that you mattered to {{ person.obj }}. Being sorry is not the same as changing, though, and you owe nothing in return. Write down what you most wanted acknowledged, and keep it for yourself."
  failed:
    - helps: [clarity]
      hinders: [silence, past]
      almost: "{{ person.nom | capital }} may regret some of it, though perhaps not the part that hurt you most."
      not-yet: "{{ person.nom | capital }} does not seem ready to feel truly sorry yet."
      "no": "{{ person.nom | capital }} may not regret it much at present, but that does not make your hurt any less real."
      lead: "{{ person.nom | capital }} may be keeping regret away with a version of events that is easier to live with."
      dated: "If {{ person.nom }} comes to regret it, that is likeliest {{ time }}."
      undated: "There is no date for regret, because {{ person.nom }} would first have to see things from your side."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your own memory. You know what happened and how it felt, whether or not anyone agrees."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the story an ex tells afterwards. Nearly everyone settles on a version in which they had little choice, and it can be years before they look at it again."
      close: "You can trust what you remember without waiting for {{ person.obj }} to be sorry. Write out the apology that would really satisfy you, and read it to a friend. It helps to hear somebody say that you deserved it."
    - helps: [steadiness, support]
      hinders: [delay]
      almost: "{{ person.nom | capital }} is likely to regret it, but the regret may come late and change little."
      not-yet: "It is too soon for {{ person.obj }} to realise what has been lost."
      "no": "{{ person.nom | capital }} may not be as sorry as you would wish, at least for now."
      lead: "{{ person.nom | capital }} may be much slower than you to feel what the break-up has cost."
      dated: "{{ person.nom | capital }} may only come to regret it {{ time }}."
      undated: "There is no date for {{ person.its }} regret, and you need not wait for it to feel better."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you have faced the break-up and felt it. That is painful, but it is how people get better."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that regret can be very slow. Some people put off feeling a break-up for as long as they can, and by the time they are truly sorry, nobody needs them to be."
      close: "You can go on mending whether or not {{ person.nom }} ever catches up. Think what you would do next if you knew for certain that your ex was sorry. If it would be good for you, do it anyway."
details:
  what-kind:
    signs: ["sorry or just? sorry|lonely|bored, got caught"]
    "yes": "{{ person.nom | capitalize }} does seem to be sorry for the right reason."
    almost: "{{ person.nom | capitalize }} is probably sorry partly for your sake and partly for {{ they.its }} own."
    not-yet: "It is too soon to tell what kind of sorry this is."
    "no": "The cards see more discomfort in {{ person.obj }} than remorse."
    note: "Real remorse asks how you are, while the other kind mostly asks when things can go back to normal."
    counsel: "Promise nothing for a month, and see whether {{ person.nom }} is still sorry when there is nothing to gain by it."
    avoid: [failed.silence, failed.haste, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem to be truly sorry, and not only sorry about the consequences."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for remorse that has got as far as thinking about you. It often starts as self-pity and deepens once the noise has died down."
          against: "Against you was {{ card.nom }}, the suspicion that it is all for show. But it {{ deed }}, and you should find it easier to tell. You had good reason to ask."
          close: "{{ person.nom | capital }} can be really sorry without your owing anything in return. Notice whether the apology names what it did to you, and whether it stays the same when you offer nothing back."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} is probably partly sorry for hurting you, and partly sorry for how it has turned out."
          not-yet: "It is too soon to tell whether {{ person.nom }} is sorry for your sake."
          "no": "{{ person.nom | capital }} may be feeling the consequences more than real remorse, at least so far."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that there are two kinds of sorry, and you are not rushing to accept the cheaper one."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: both kinds look equally miserable. One asks how you are, and the other asks when things can go back to normal."
          close: "You do not have to judge by how upset {{ person.nom }} seems. Think back over what has been said, and count how much of it was about you."
  ghosted:
    signs: ["ghost*, disappear*, vanish*"]
    "yes": "{{ person.nom | capitalize }} does seem to feel bad about vanishing."
    almost: "{{ person.nom | capitalize }} probably feels a twinge about vanishing, and tries not to dwell on it."
    not-yet: "{{ person.nom | capitalize }} has not yet faced what vanishing did to you."
    "no": "The cards show little unease in {{ person.obj }} about vanishing."
    note: "Someone who dodged one awkward conversation is apt to dodge the apology too, however guilty they feel."
    counsel: "Write the two honest lines that {{ they.nom }} should have sent, read them once, and let them serve as the ending."
    avoid: [out.clarity, out.steadiness, failed.doubt]
  abandoned:
    signs: ["pregnant, our family, the|our kids|children|baby"]
    note: "When a family is involved there is a great deal to carry, and your share deserves recognition, whoever it comes from."
    counsel: "Tell someone close how much you have carried for the family, and accept the first practical help that is offered."
    avoid: [failed.haste, failed.ideal]
  cheating:
    signs: ["cheat*, affair, unfaithful, betray*"]
    unless: ["i cheated|betrayed, my affair"]
    "yes": "{{ person.nom | capitalize }} does seem to regret the betrayal."
    almost: "{{ person.nom | capitalize }} probably regrets the betrayal, but is not ready to face it."
    not-yet: "The weight of the betrayal has not reached {{ person.obj }} yet."
    "no": "The cards show little remorse in {{ person.obj }} at present."
    note: "Being sorry for the hurt and being sorry for the consequences are different things, and you were owed the first."
    counsel: "When you catch yourself going over the betrayal, remember that it was {{ they.its }} choice, and ring someone who has been loyal."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} does seem to regret cheating on you, whether or not you are ever told so properly."
          lead: "{{ person.nom | capital }} probably feels more guilt about the cheating than {{ they.nom }} can comfortably admit."
          for: "For you is {{ card.nom }}, which {{ deed }}: the worth of what you gave. You trusted {{ person.obj }}, and excuses that seemed good at the time tend to wear thin at three in the morning."
          against: "Against you was {{ card.nom }}, the hurt of seeming to be the only one who paid for it. But it {{ deed }}, and that should ease. Shame keeps people quiet, so from outside it can look very like not caring."
          close: "Any regret is for {{ person.obj }} to carry, and it puts you under no obligation. Write down the apology that you deserved, read it once, and do something kind for yourself afterwards."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} probably regrets the cheating, though perhaps more for what it cost than for how it hurt you."
          not-yet: "{{ person.nom | capital }} does not seem to have faced yet what the cheating did to you."
          "no": "Do not count on remorse from {{ person.obj }} for the cheating. It was wrong whether or not that is ever admitted."
          lead: "{{ person.nom | capital }} may be avoiding guilt about the cheating by telling a version that is easier to live with."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what happened, and that it was not your doing. Whatever else was going on, there were honest choices available."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the apology that would help has to come from the person who hurt you. People can go a long time without looking at the worst thing they did, and that is no measure of what you were worth."
          close: "Your recovery does not have to wait for {{ person.its }} conscience. Tell the whole story to someone who is firmly on your side, and let them be the one to say that you deserved better."
  treatment:
    signs:
      - "treated me, hurt~ me, what he|she did, put me through, guilt, guilty, abus*"
      - "broke my heart, breaking my heart, feel~ bad, how he|she ended it, the way he|she ended|left|acted|behaved, cheating, cheated, lying to me, the lies, ashamed, remorse*, ghosting me, mistreat*, conscience"
    "yes": "{{ person.nom | capitalize }} does seem to feel some guilt over how you were treated."
    almost: "{{ person.nom | capitalize }} probably feels some guilt, but is not ready to own it."
    not-yet: "Guilt has not caught up with {{ person.obj }} yet."
    "no": "The cards show little remorse in {{ person.obj }}, which makes your hurt no less real."
    note: "Remorse would not undo what happened, and it would not oblige you to anything either."
    counsel: "Tell one person you trust how you were treated, without softening it, and let them say that it was wrong."
    avoid: [failed.haste, failed.ideal, out.steadiness]
    failed:
      silence:
        with: clarity
        why: "Guilt, where there is any, tends to make people avoid the one they hurt."
        for: "You know what happened and what it cost you, whether or not {{ they.nom }} will admit it."
        against: "Silence can make it seem as if nothing much took place. With no word of acknowledgement, you may even start to wonder whether you exaggerated."
        close: "So trust your own memory. Write a plain account of what hurt, and keep it for the days when you start to doubt it."
      past:
        with: support
        why: "People often remember their own conduct in a version that they can live with."
        for: "You have people who would hear your version and be sorry that it happened to you."
        against: "The past stays sore when the one who caused the hurt will not look at it. You can find yourself explaining it to {{ they.obj }} in your head, over and over."
        close: "So explain it once to someone who will listen. Choose a friend or a counsellor, and start with the part that you most want understood."
      delay:
        with: steadiness
        why: "Conscience can take years, and keeps no appointment with the injured party."
        for: "You have been getting through the days without an apology, which shows that it can be done."
        against: "The delay is the unfair part. You felt the hurt at once, while {{ they.nom }} can put off thinking about it for as long as it suits."
        close: "So let your recovery run on its own clock. Pick up one thing that you dropped during that time, and give it an hour this week."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to feel guilty about hurting you, whether or not you ever hear it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the plain truth of what happened. People can explain themselves to their friends all day and still know better at night."
          against: "Against you was {{ card.nom }}, the silence where a proper apology should be. It {{ deed }}, so that may come to matter less. Shame keeps people quiet at least as often as indifference does."
          close: "{{ person.nom | capital }} may feel guilty, but that does not undo the hurt or oblige you to anything. Write down what happened in your own words, and keep it for the days when you wonder whether you made too much of it."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may feel a twinge of guilt, but is unlikely to admit it to you."
          not-yet: "{{ person.nom | capital }} does not seem to have faced up to hurting you yet."
          "no": "The cards see little guilt in {{ person.obj }} at present, which makes your hurt no less real."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what happened and how it felt, and you do not need a second signature on it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the stories people tell so that they can live with themselves. In those, they always had their reasons, and somebody waiting for remorse can wait a long time."
          close: "How much guilt {{ person.nom }} feels is no measure of how much it mattered. Tell the whole thing to a friend or a counsellor, somebody who will say what you have been waiting to hear: that it should not have happened."
  chose-other:
    signs:
      - "choos*|pick*|chose her|him|me, left me for, grass"
      - "left for her|him, went back to his|her ex|wife|husband, married her|him|someone, ran off with, dumped me for, the other woman|man|girl|guy, over me & picked|chose|choosing|picking, replaced|replacing me"
    "yes": "{{ person.nom | capitalize }} does seem to have second thoughts about that choice."
    almost: "{{ person.nom | capitalize }} probably wonders about that choice, but would not admit it."
    not-yet: "Second thoughts about that choice have not reached {{ person.obj }} yet."
    "no": "The cards show few second thoughts in {{ person.obj }} at present."
    note: "Whatever looked better from a distance has its own dull days, and the choice was never a ranking of your worth."
    counsel: "Go a fortnight without looking for news of the two of them, and spend the time with people who choose you."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, others]
          "yes": "{{ person.nom | capital }} does seem to have moments of wishing it had been you."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for the things that only you brought. They were easy to take for granted, and they did not come with the next person."
          against: "Against you was {{ card.nom }}, the shine that somebody else can have before they are properly known. It {{ deed }}, so the shine is wearing off. Everybody turns out to have a way of loading the dishwasher."
          close: "{{ person.nom | capital }} may have regrets, but the choice was never a ranking of your worth. Take what satisfaction you like from that, ask nobody for news of them, and spend an evening with people who would pick you every time."
      failed:
        - helps: [steadiness, support]
          hinders: [others, past]
          almost: "{{ person.nom | capital }} may sometimes wonder about you, without going so far as to regret the choice."
          not-yet: "It is too soon for {{ person.obj }} to be regretting that choice."
          "no": "The cards see few second thoughts in {{ person.obj }}, and that is no verdict on you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for everything that was good about you before this choice was made, all of which is still there."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the comparison with the other person, which you never agreed to enter. People choose for muddled reasons and then defend the choice, so regret is a slow thing to wait for."
          close: "You do not need {{ person.obj }} to regret it in order to have been worth choosing. Ask your friends to stop passing on news of the pair of them, and see whether the next fortnight feels any lighter."
  no-apology:
    signs: ["except me, never apologi*, never said sorry, no apology, not apologi*"]
    note: "The apology that is most owed is usually the hardest to make, so it tends to come last, if at all."
    counsel: "Write out the apology that you were owed, word for word, and see which line you most needed to hear."
    avoid: [failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} probably does feel sorry, even though you have never had the apology."
          lead: "{{ person.its | capital }} silence looks more like pride or shame than a lack of regret."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that your hurt did not go unnoticed. People generally know when they owe an apology, and remember it at inconvenient hours."
          against: "Against you was {{ card.nom }}, the sorry that never came. The apology most owed is the hardest to begin, and every month of delay adds something else to apologise for. But it {{ deed }}, so that silence may soon weigh less."
          close: "The regret can be real even if {{ person.nom }} never finds the words. Write out the apology you would like to hear, just for yourself, and notice which sentence matters most. You are allowed to believe that one already."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may well feel bad, but not yet badly enough to apologise to you."
          not-yet: "{{ person.nom | capital }} does not seem ready to say sorry, so don't expect an apology soon."
          "no": "An apology from {{ person.obj }} looks unlikely as things stand, however much you deserve it."
          lead: "{{ person.nom | capital }} may be avoiding an apology because it would mean admitting how much you were hurt."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are clear about what hurt you, and wanting it acknowledged is a modest thing to ask."
          against: "In the way is {{ card.nom }}, which {{ deed }}: pride, most likely. Saying sorry to you would mean giving up a more comfortable version of the story, and some people will carry a bad conscience for years to avoid two awkward minutes."
          close: "What happened counts, with or without {{ person.its }} apology. Tell it from the beginning to a friend who will say, “You deserved better.” It is the wrong voice, but it helps more than you would think."
  photos:
    signs: ["photo~, pics, insta*, post~, looks miserable|sad|happy"]
    note: "A photograph catches a fraction of a second, and people look all sorts of ways in those."
    counsel: "Mute the accounts where those pictures appear, and ask your friends not to send you any."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} probably does have some regrets about losing you, whatever the pictures and appearances suggest."
          lead: "{{ person.nom | capital }} is likely to feel regret in private moments, the sort that nobody photographs."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you mattered. People seldom leave a shared life without a pang, and it tends to come over something ordinary, like a joke that only you would have got."
          against: "Against you was {{ card.nom }}, the puzzle of reading a whole state of mind from a face. People look wretched in bad light and radiant on dreadful days. But it {{ deed }}, so the need to know should ease."
          close: "You were worth missing, however {{ person.nom }} happens to look. Give the photos and sightings a week off, and get a friend to take a good picture of you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may feel some regret, though probably not in the way that appearances suggest."
          not-yet: "It is too soon to say that {{ person.nom }} is sorry, on looks alone."
          "no": "How {{ person.nom }} looks these days is no proof of regret, so don't build on it."
          lead: "Whatever {{ person.nom }} feels about the break-up, a photo or a glimpse is unlikely to show it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what the relationship was, because you were there, and it is natural to want some sign that losing you cost something."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how little a glimpse can tell. A long face may be a bad night's sleep, and a big smile may be the ninth attempt. You could study either for an hour and end up only with your own mood."
          close: "Your memory is better evidence that you mattered than any picture of {{ person.obj }}. Mute whatever keeps showing you that face, and see how you feel in a fortnight."
  thriving:
    signs: ["glow up, glowup, thriving, sees me, doing so? well|better, lost weight"]
    note: "Doing well is worth it with nobody watching, and it stays yours whoever notices."
    counsel: "Do one thing this week that makes you feel wonderful, somewhere that {{ they.nom }} could never hear of it."
    avoid: [failed.past]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, others]
          "yes": "Your ex may well notice how you are thriving, and feel a real pang about it."
          lead: "Word of how well you are doing is likely to reach your ex, just as you stop minding whether it does."
          for: "For you is {{ card.nom }}, which {{ deed }}. The change in you is real, and that sort of news travels by itself. Somebody is bound to say “have you seen them lately?” with more relish than tact."
          against: "Against you was {{ card.nom }}, the imaginary audience. It is natural to picture one particular face at each bit of good news, though it does mean taking your ex everywhere. But it {{ deed }}, and that seat is emptying."
          close: "Any regret is only a bonus, since you get to keep the glow either way. Celebrate with somebody who was there when things were bad, and let the news make its own way."
      failed:
        - helps: [steadiness, warmth]
          hinders: [past, silence]
          almost: "Your ex may feel a twinge at seeing you do well, but is unlikely to let you know."
          not-yet: "Your ex may not have taken in yet how well you are doing."
          "no": "Do not count on your ex being sorry, however well you look and however much you thrive."
          lead: "Whatever your ex feels about your doing well, you will probably not get to watch."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have made something good out of a rotten time, and you did that yourself."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the scene that you are owed, with the double take and the speech. Waiting for it leaves your ex as the judge, when you were worth keeping before any of this."
          close: "Your progress does not need signing off by the person who missed it. Write down what is better now that has nothing to do with being seen, and enjoy one of those things without posting it."
  years:
    signs: ["threw|throw~|thrown away, <number>|two|three|five|ten years"]
    note: "That much time does not leave anybody untouched, whatever they let other people see."
    counsel: "List what those years gave you that is still yours, since nobody can throw that part away."
  undefined:
    signs: ["situationship, fling, never official, fwb, talking stage"]
    note: "Something that never had a name can still be a real loss, on either side."
    counsel: "Call it a break-up when you talk to your friends, and let them be as kind as they would after any other."
    avoid: [out.steadiness]
  fought:
    signs: ["fought|fight for, tried harder, gave|giving up on"]
    note: "It is a particular hurt to feel that you were the only one still trying."
    counsel: "Write down what you did to try to save it, and let that be the part of the story that you keep."
  what-lost:
    signs:
      - "what he|she lost|had, losing me, fumbl*, got away, kicking himself|herself"
      - "letting me go, let me go, messed|screwed up, missed out, missing out, threw away, throwing ... away, how good i am doing, blew it, see my worth, took me for granted, best thing he|she, realise|realize what"
    "yes": "{{ person.nom | capitalize }} does seem to feel what it meant to lose you."
    almost: "{{ person.nom | capitalize }} probably feels the loss of you, but is not ready to admit it."
    not-yet: "What it means to lose you has not sunk in with {{ person.obj }} yet."
    "no": "The cards show little looking back from {{ person.obj }} at present."
    note: "Your worth was the same before the break-up, and is not waiting for anyone to notice it."
    counsel: "Name three things that {{ they.nom }} lost in you, and notice that you still have all three."
    failed:
      delay:
        with: steadiness
        why: "People usually learn what they had by living a good while without it."
        for: "What was good about you is still there every day, whether or not {{ they.nom }} can see it yet."
        against: "The delay may be long, and you may never be told when it ends. The penny tends to drop in private."
        close: "So carry on without keeping watch for that day. Give some of what {{ they.nom }} used to get, your time or your humour, to someone who values it now."
      ideal:
        with: openness
        why: "Regret, if it comes, is likely to be quieter than you would like."
        for: "You have a life ahead with people in it whom {{ they.nom }} will never meet."
        against: "The imagined scene is very satisfying: you walk in, and {{ they.nom }} can hardly speak. But it keeps {{ they.obj }} in the front row of everything that you do."
        close: "So give that seat to someone new. Say yes to one invitation this month that has no connection with {{ they.obj }} at all."
      silence:
        with: support
        why: "Pride seldom lets anybody say that they lost something good."
        for: "You have people who know just what you are worth, and needed no break-up to find out."
        against: "{{ they.its | capitalize }} silence can feel like proof that you were easy to do without. It proves only that nothing has been said."
        close: "So take the question to somebody who will answer it. Ask a good friend what they would miss most about you, and write it down."
    whole:
      out:
        - helps: [warmth]
          hinders: [delay]
          "yes": "{{ person.nom | capital }} is likely to regret losing you, and may be starting to already."
          lead: "{{ person.nom | capital }} will feel the loss most if you simply get on with your life."
          dated: "{{ person.nom | capital }} is likely to regret losing you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all you gave that was easy to take for granted. Being listened to and remembered feels like ordinary life until it stops."
          against: "In the way was {{ card.nom }}, the novelty of being single, which covers the gap for a while. But it {{ deed }}, and the novelty looks to be wearing thin."
          close: "{{ person.nom | capital }} will miss what you gave without any help from you, so there is no need to put on a show. Do something this weekend purely because you like it, and leave it unposted."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may well regret losing you, though you might never be told."
          not-yet: "Losing you does not seem to have sunk in for {{ person.obj }} yet."
          "no": "{{ person.nom | capital }} may not regret losing you just now, and that is no measure of your worth."
          lead: "You cannot make {{ person.obj }} regret losing you, and trying would cost you more than it gained."
          dated: "If {{ person.nom }} comes to regret losing you, it should be {{ time }}."
          undated: "There is no date for regret, since {{ person.nom }} would first have to stop and look back."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for what you brought to that relationship. That was valuable whether or not it was valued."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you may never get to see the moment you are picturing. People who realise what they have lost mostly do it alone, and few of them ring up to announce it."
          close: "You were worth keeping, whether or not {{ person.nom }} ever says so. Name three things that made you good to be with, and let a friend have the benefit this week. They will notice straight away."
  was-right:
    signs: ["i was right, was wrong"]
    note: "Admitting that somebody else was right is about the last thing that people do, even privately."
    counsel: "Tell a friend the one thing that you were right about, enjoy being agreed with, and let that close the case."
  they-ended:
    signs:
      - "dump*, ending it, leaving me, he|she left, stayed, breaking up with me, broke up with me, walk* out|away"
      - "regret~ leaving, regret~ the breakup|divorce|split, regret~ the break up, regret~ breaking up, ending things, calling it off, called it off, finishing with me, finished with me, divorcing me, he|she ended it|things, moving out"
    note: "The one who leaves often feels relief first, and the loss only later."
    counsel: "Plan this month as though {{ they.its }} decision stands, and put one thing in it that you will look forward to."
    failed:
      delay:
        with: steadiness
        why: "{{ person.nom | capitalize }} may not yet have reached the part where it hurts."
        for: "You have had to face the ending from the first day, and have got further than you think."
        against: "Regret can be very slow to arrive. If it comes at all, it may be when you have stopped needing it."
        close: "So do not put your own recovery on hold for it. Keep up whichever daily habit has helped you most since the break-up."
      silence:
        with: support
        why: "Someone who chose to leave has every reason to keep any doubts private."
        for: "You have people who stayed, and who do not need you to be over it yet."
        against: "Silence makes the leaving look easier than it probably was. You see the decision, and none of the evenings that followed it."
        close: "So spend your own evenings in company. Tell a friend which time of the week is worst since {{ they.nom }} went, and ask them to share it."
      ideal:
        with: clarity
        why: "A person can be sad about leaving and still not wish it undone."
        for: "You are honest with yourself, and can admit how much you are hoping for."
        against: "It is easy to confuse being missed with being wanted back. Then any sign of sadness looks like a change of mind, and you are let down afresh."
        close: "So be honest about the difference. You are probably missed at times, but believe in a change of mind only if you are told of one."
    whole:
      out:
        - helps: [warmth]
          hinders: [silence, doubt]
          "yes": "The cards think {{ person.nom }} does regret leaving, at least some of the time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that was good between you. The one who leaves is thinking about the problems at the time, and only later finds out how much there is to miss."
          against: "Against you was {{ card.nom }}, the hurt of seeing {{ they.obj }} seem so sure. But it {{ deed }}, and that should ease. A person can mean a goodbye and still be sad about it."
          close: "You were harder to leave than {{ person.nom }} let on, though regret is not the same as coming back. Next time the ending replays in your head, think of one day that you know you both enjoyed. That happened too."
      failed:
        - helps: [support, steadiness]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} probably has some regrets about leaving, without going so far as to wish it undone."
          not-yet: "{{ person.nom | capital }} does not seem to regret leaving yet, and second thoughts can be slow to come."
          "no": "{{ person.nom | capital }} does not seem to regret ending it for now, which does not mean that you meant little."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your strength. You have been getting through a break-up that you did not choose, one day after another."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the head start of the one who leaves. They have usually done their doubting and grieving before they speak, so they can look calm while you are still taking it in."
          close: "You do not need {{ person.obj }} to be sorry before you can start feeling better. Tell a friend the part that still hurts most. Then make one decision that is entirely your own, if only where the furniture goes."
  will-one-day:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, silence]
          "yes": "{{ person.nom | capital }} is likely to regret the break-up one day, once its effects have sunk in."
          lead: "Regret is likely to reach {{ person.obj }} slowly, through missing the ordinary things you shared."
          dated: "{{ person.nom | capital }} looks likely to feel some regret {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the good you brought to that relationship. Being known and cared for is easy to overlook while it happens daily, and hard to find again."
          against: "Against you was {{ card.nom }}, the time it takes for a loss to register. But it {{ deed }}. After a break-up people are busy being sure they were right, and second thoughts tend to come on some dull Sunday later."
          close: "You mattered, and {{ person.nom }} can work that out with no help from you. Since regret often goes unannounced, do not keep your weekends free for it. Plan something for the next one."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may well come to regret the break-up, but might never tell you so."
          not-yet: "Any regret looks some way off for {{ person.obj }}, so try not to wait for it."
          "no": "Do not count on {{ person.obj }} regretting the break-up in the way you would like."
          lead: "If {{ person.nom }} does come to regret it, that is likely to happen slowly and in private."
          dated: "If regret does catch up with {{ person.obj }}, it is likeliest to be {{ time }}."
          undated: "There is no date for {{ person.its }} regret, which would take some honest looking back first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you gave and what was good between you. It is natural to want that missed."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you may never be told. People dislike finding that they were wrong, and dislike admitting it even more, so an ex who is sorry can look exactly like one who is fine."
          close: "What you gave was worth having, whether or not {{ person.nom }} ever regrets losing it. Write down the sentence you would most like to hear, and read it to a friend who knows it is true."
  got-away:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "You may well be the one who got away for {{ person.obj }}, and a what-if that still comes up."
          lead: "{{ person.nom | capital }} probably does wonder now and then how life would have gone with you."
          for: "For you is {{ card.nom }}, which {{ deed }}: a story that never got its ending. People can be quite content and still keep one name for long drives and certain songs."
          against: "Against you was {{ card.nom }}, the years in which nothing has been said. But it {{ deed }}, and you need not mistake that for forgetting. This is the very sort of thought that a person tells to nobody, least of all to you."
          close: "You can enjoy being {{ person.its }} what-if without disturbing either of your lives. Think of what you liked best about yourself in those days, and give that a little room this week."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} has probably wondered what if, though more with fondness than with regret."
          not-yet: "There is no sign yet that {{ person.nom }} thinks of you as the one who got away."
          "no": "Do not count on being {{ person.its }} great regret. You can have mattered very much without that."
          lead: "{{ person.nom | capital }} probably looks back on you warmly, as part of a life that then went another way."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were really there, in years that neither of you will have again, and nobody can take over that place."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the life that did not happen always looks well. It has never had to pay a bill. And most people gradually make peace with the road they took, which is how they manage to be happy on it."
          close: "What you shared counts without {{ person.obj }} having to be sorry for ever. Ask yourself whether the what-if is partly your own, and what it is that you would like more of now."
  divorce:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} probably does have regrets about the divorce, whether or not you ever hear them."
          lead: "{{ person.its | capital }} regret about the divorce is likely to come in ordinary moments, when something of the marriage is missed."
          for: "For you is {{ card.nom }}, which {{ deed }}: all that was good in the marriage. Once the forms and the arguments are finished, people remember what it was like to be known so well."
          against: "Against you was {{ card.nom }}, the pride that has to insist a divorce was for the best. It {{ deed }}, so {{ they.nom }} may be growing more honest about what was lost."
          close: "You can trust that the marriage mattered without waiting for {{ person.obj }} to say so. Regret is not always a wish to undo the divorce. Tell an old friend about something from those years that you are still glad of."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may regret a good deal about the divorce, without wishing to be married again."
          not-yet: "{{ person.nom | capital }} may not be ready to look back at the divorce with regret."
          "no": "{{ person.nom | capital }} does not seem to regret the divorce at present, which does not mean the marriage meant nothing."
          lead: "{{ person.its | capital }} feelings about the divorce are probably mixed, and you may be the last to be told them."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you put into that marriage, and no court paper takes it back."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the need to have been right. A divorce costs so much that few people can bear to question it afterwards. If {{ they.nom }} had second thoughts, they would probably be kept well out of your sight."
          close: "Your own memory of the marriage is a fairer judge than {{ person.its }} regret would be. Write down the words you wish you could hear about the divorce, and show them to a friend who knew you then."
out:
  warmth:
    with: silence
    why: "What {{ person.nom }} is likeliest to regret is not having valued your care more."
    for: "Your affection showed in everyday things, and it was easy to assume that they would always be there. Doing without them has shown {{ they.obj }} what they were worth."
    against: "{{ they.nom | capitalize }} may have been too proud to say so, but that is changing, even if you hear only a little of it."
    close: "So you can believe that you mattered, whether or not you are ever told so. Let that be enough for today, and spend the evening with someone who values you."
  steadiness:
    with: delay
    why: "Time has shown {{ person.obj }} how much {{ they.nom }} relied on you."
    for: "You were dependable, the one who turned up and kept your word. That is seldom praised while it lasts, and sorely felt when it is gone."
    against: "The numb stretch that follows a break-up is coming to an end, and the loss is starting to register."
    close: "Your loyalty counted, even if {{ they.nom }} took a long time to see it. Be as dependable for yourself now: make one small promise for this week, and keep it."
  clarity:
    with: past
    why: "With the heat gone out of the break-up, {{ person.nom }} can see {{ they.its }} own part in it."
    for: "You can tell the story honestly, without making it better or worse than it was. A fair account is very hard to argue with."
    against: "Old grievances are losing their force, and {{ they.nom }} will find fewer excuses in them than {{ they.nom }} once did."
    close: "As the grievances fade, you no longer need to prove your side of the story. Ask yourself what an apology would change for you, if anything."
failed:
  silence:
    with: clarity
    why: "If {{ person.nom }} is sorry, you are not being told."
    for: "You know the truth of what happened, because you were there. You saw what you gave and what was lost."
    against: "{{ they.nom | capitalize }} may never say “I was wrong”, since plenty of people cannot. While you wait to hear it, you can start to doubt your own memory."
    close: "So trust what you know, whether or not {{ they.nom }} can admit it. Write down three things that you brought to the relationship, and keep the list."
  delay:
    with: steadiness
    why: "It takes time to feel a loss, and {{ person.nom }} may not have taken this one in."
    for: "You have been facing the break-up steadily, and the grieving that you have done will not need doing again."
    against: "It could be a long while before {{ they.nom }} can look back and feel sorry. Putting your recovery on hold until then would cost you a great many good days."
    close: "So keep going at your own pace, without waiting for {{ they.obj }}. Choose one thing that has helped you through, and make time for it every week."
  ideal:
    with: openness
    why: "You may be hoping for more remorse than {{ person.nom }} is likely to show."
    for: "You can still be interested and amused by things that have nothing to do with {{ they.obj }}, or with who is sorry."
    against: "It is natural to imagine the tearful apology. It improves with each replay, until nothing that could really happen would be enough."
    close: "So when that scene starts again, give your imagination something else to do. Begin a book or a series that the two of you never shared."
  doubt:
    with: clarity
    why: "You cannot tell from the outside how sorry {{ person.nom }} is."
    for: "You are a fair judge of evidence. If a friend brought you the same clues, you would see how little they prove."
    against: "The clues point both ways. A cheerful photograph can suggest that {{ they.nom }} never cared, and a sad remark the opposite, so you could change your mind twice a day."
    close: "So weigh the clues as calmly as you would for that friend. Next time one turns up, think of two dull explanations for it, and leave it there."
  past:
    with: support
    why: "Whether {{ person.nom }} is sorry matters most on the days when the break-up hurts."
    for: "You have people who care what this did to you, and who would say so readily if you let them see it."
    against: "While the hurt is still sore, it can seem that only {{ they.its }} regret would soothe it. That leaves you waiting for comfort from someone who may not give it."
    close: "So take the hurt to one of the people who can comfort you today. Tell them the part that you usually leave out."
  haste:
    with: warmth
    why: "Any attempt to make {{ person.obj }} sorry would only put {{ they.obj }} on the defensive."
    for: "You are kind, and you cared for {{ they.obj }} in earnest. If anything brings regret, it will be the memory of that."
    against: "In a hot moment it is tempting to say something cutting, to show how much it hurt. That would only help {{ they.obj }} to feel justified."
    close: "It is better to be remembered for your kindness than for one angry remark. When you next want to make one, go out for twenty minutes and leave the phone behind."
