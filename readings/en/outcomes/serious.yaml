# Whether a particular person is serious about the asker and will commit, or sees it as a fling. How long it has been is not known.
"yes": "{{ person.nom | capitalize }} looks serious about you."
almost: "{{ person.nom | capitalize }} seems to be getting serious, but has stopped short of a promise."
not-yet: "{{ person.nom | capitalize }} enjoys being with you, but is not ready to commit."
"no": "As things stand, the cards do not see a commitment from {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may be ready to commit {{ time }}."
early: "A first sign of {{ person.its }} intentions may come {{ time }}."
undated: "The cards can put no date on a commitment from {{ person.obj }}."
slow: true
open:
  any:
    out: "{{ person.its | capitalize }} intentions towards you look serious."
    failed: "{{ person.its | capitalize }} intentions do not look settled yet."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt, silence]
      "yes": "The cards think that {{ person.nom }} is serious about you, and not just passing the time."
      lead: "{{ person.nom | capital }} seems to be serious about you, and further along than anything said aloud."
      dated: "The cards see {{ person.obj }} making the commitment plain {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the kind of attachment that can survive a dull Tuesday, which a fling seldom does."
      against: "Against you was {{ card.nom }}, the need to work it all out from clues, so that one stray remark gets a whole evening's study. But it {{ deed }}, and there should be less guessing from here."
      close: "You will see it best in ordinary weeks, so let the clues go unread. Ask {{ person.obj }} along to something thoroughly unglamorous, an errand or a weekday supper, where your company is the only attraction."
  failed:
    - helps: [clarity]
      hinders: [silence]
      almost: "{{ person.nom | capital }} may well be serious about you, but you need to hear it said."
      not-yet: "It is too soon to say that {{ person.nom }} is serious, since nothing has been spelt out."
      "no": "As things stand, the cards would not count on {{ person.obj }} being serious about you."
      lead: "{{ person.nom | capital }} has not said what this is, which leaves you reading a great deal into very little."
      dated: "You should know how serious {{ person.nom }} means to be {{ time }}."
      undated: "The cards give no date for a commitment until you have both said what you are looking for."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You know the difference between being enjoyed and being chosen, and you are right to want to know which this is."
      against: "The snag is {{ card.nom }}, which {{ deed }}: the conversation that good company makes so easy to skip. Two people can have the same lovely evening and go home with quite different ideas of what it meant."
      close: "You know what you want, so you can be the one to say it. At an easy moment, tell {{ person.obj }} what you are looking for, ask the same in return, and do not help with the answer."
    - helps: [warmth]
      hinders: [doubt, delay]
      almost: "{{ person.nom | capital }} seems fond of you and could become serious, at a slower pace than you would pick."
      not-yet: "The cards think {{ person.nom }} has not decided yet how serious this is."
      "no": "For now, the cards see {{ person.obj }} enjoying your company without being ready to get serious."
      lead: "{{ person.nom | capital }} seems fond of you, and undecided about how far that goes."
      dated: "The cards expect {{ person.obj }} to come to a decision about you {{ time }}."
      undated: "No date shows yet, because {{ person.nom }} may still be working out what to want."
      for: "{{ card.nom }}, which {{ deed }}, vouches for the good times. You did not imagine them, whatever they turn out to lead to."
      against: "Against you is {{ card.nom }}, which {{ deed }}, and it speaks of indecision. A person can mean every affectionate word on Saturday and still have no idea what they want by spring."
      close: "The affection is real, but it is not yet a promise. Over the next month, notice which plans {{ person.nom }} makes and keeps without a nudge from you, and count on things only that far."
details:
  told-last:
    signs: ["before he|she told me, last to know, told everyone but|except me"]
    "yes": "You do seem to be part of {{ person.its }} plans."
    almost: "You seem to be in {{ person.its }} plans, but have had too little say in them."
    not-yet: "{{ person.nom | capitalize }} may not have thought through what this means for you."
    "no": "The cards cannot say that you were given your proper place in this."
    note: "It hurts to hear big news after other people, and being counted in is not the same as being asked."
    counsel: "Tell {{ they.obj }} that you want to hear such things first, and ask to go through the decision together."
    avoid: [failed.past, failed.haste, out.warmth]
  only-nights:
    signs: ["just|only about? sex, just|only a hookup, only want~ sex"]
    "yes": "It looks like more than sex for {{ person.obj }}."
    almost: "There seems to be more than sex in it for {{ person.obj }}, though no promise yet."
    not-yet: "It is too soon to tell whether {{ person.nom }} wants more than sex."
    "no": "As things stand, the cards cannot say that {{ person.nom }} wants more than sex."
    note: "Someone who wants more will make plans for the daytime too, and you are entitled to want that."
    counsel: "Suggest lunch or a walk one weekend, with no night attached, and see whether {{ they.nom }} will name a day."
    avoid: [failed.haste, failed.past, out.steadiness]
  no-plans:
    signs: ["never make~ a|any? plan~, never come~ over|round, will not he|she? come over|round, never once? been to mine"]
    open:
      any:
        out: "The interest looks real, even if {{ person.nom }} is slow to act on it."
        failed: "{{ person.nom | capitalize }} seems to like things as they are, with little effort needed."
    note: "It is fair to want someone who will put themselves out to see you."
    counsel: "Invite {{ they.obj }} over on one definite day, and if that will not do, see whether another is offered."
    avoid: [failed.haste, failed.past, out.warmth, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} does seem to care about you, and can probably do better at making plans."
          lead: "The cards read {{ person.obj }} as keen on you but lazy about plans, having seldom needed to make any."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an interest that has kept going. {{ person.nom | capital }} has had every chance to drift off altogether, and has not taken it."
          against: "Against you was {{ card.nom }}, the feeling of being fitted in. But it {{ deed }}. Some people assume that loose arrangements suit everybody, until they hear otherwise."
          close: "If the interest is real, it will stand being asked for a day and a time. Tell {{ person.obj }} that you like having something to look forward to, and suggest a definite plan a week ahead."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} probably does like you, but is not yet making you a priority."
          not-yet: "Until {{ person.nom }} starts making real plans with you, it is too soon to call this serious."
          "no": "As things stand, {{ person.nom }} is not making the time for you that something serious would need."
          lead: "{{ person.nom | capital }} may enjoy having you there without feeling any need to make plans."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed the gap between being liked and being made time for. Wanting both is not asking much."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for things always left open. That costs {{ person.obj }} nothing, while you end up keeping evenings half free and then spending them with your phone."
          close: "You cannot make {{ person.obj }} plan ahead, but you can stop being on standby. Name a day that suits you, once. If the answer is vague, fill it with someone who says yes."
  summer:
    signs: ["was i|it just a summer|holiday"]
    "yes": "You seem to have been more than a holiday romance to {{ person.obj }}."
    almost: "It seems to have meant more than a fling, though nothing has been promised."
    not-yet: "It is too soon to tell whether this will outlast the holidays."
    "no": "The cards do not see it carrying on, but that does not mean it was nothing."
    note: "The test of such a romance is who makes an effort once ordinary life starts again."
    counsel: "Suggest one meeting now that the holidays are over, and see whether {{ they.nom }} will make the time."
    avoid: [failed.others, failed.haste, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, means]
          "yes": "You seem to be more than a passing fling to {{ person.obj }}, and this could outlast the season."
          lead: "What began as a romance for the season seems to have gone deeper than {{ person.nom }} planned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how well people get to know each other away from their usual lives. A few weeks of that can be worth a year of Friday drinks."
          against: "Against you was {{ card.nom }}, the suspicion that it was all the setting, and would not survive ordinary weather. But it {{ deed }}, and the feeling looks as though it travels."
          close: "The season brought you together, but it was you that {{ person.nom }} liked. Suggest a definite plan for an unglamorous weekend well after it, and see how readily a date is found."
      failed:
        - helps: [warmth, openness]
          hinders: [means, ideal]
          almost: "It probably means something to {{ person.obj }}, but carrying on past the season will take real effort."
          not-yet: "You will not know whether {{ person.nom }} is serious until ordinary life has had its turn."
          "no": "For {{ person.obj }} this may belong to one season, which does not mean it was nothing."
          lead: "The feeling on {{ person.its }} side seems real, but it is tied to a particular time and place."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The happiness was not imagined. Two people can mean every word while the season lasts."
          against: "Against you is {{ card.nom }}, which {{ deed }}: real life, with its alarm clocks and separate plans. A romance like this starts with everything arranged for it, and afterwards somebody has to look up trains."
          close: "You have had something lovely, and effort will show whether it is more than a fling. Tell {{ person.obj }} once that you would like it to carry on, and go by the plans that come back."
  called-friend:
    signs:
      - "introduc* me ... as my|his|her|a friend|mate, introduc* me as a|his|her|my friend|mate, not his|her girlfriend|boyfriend, call me his|her girlfriend|boyfriend"
      - "call~ me his|her|a friend|mate|buddy, refer* to me as ... friend|mate, tells|told people|everyone we are just? friends"
    note: "The word that someone uses for you is no small thing, and it is fair to mind when it falls short."
    counsel: "Before you next meet anyone together, tell {{ they.obj }} how you would like to be introduced."
    avoid: [failed.haste, failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} seems to think of you as more than a friend, and the proper word should follow."
          lead: "{{ person.pair | capital }} look closer to being a couple than the word used for you suggests."
          for: "{{ card.nom }}, which {{ deed }}, stands for the place you already have in {{ they.its }} life. The cards read real attachment there, running some way ahead of the vocabulary."
          against: "What stung was {{ card.nom }}, the label that fell short. But it {{ deed }}. When two people have not agreed what they are, one of them tends to grab the safest word, and the other hears it all the way home."
          close: "The feeling seems to be there, and it is fair to want it named. When you are alone together, tell {{ person.obj }} what you would like to be called, and ask whether that fits."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well call you a partner in the end, but probably not without a conversation."
          not-yet: "{{ person.nom | capital }} does not seem ready to put a label on this yet."
          "no": "As things stand, the cards would not count on {{ person.obj }} calling this a relationship."
          lead: "{{ person.pair | capital }} seem to be more than friends, without having agreed on how much more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you were right to notice the word. Wanting to be acknowledged is not making a fuss."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the vagueness itself, which is far more comfortable for whoever chose it. {{ person.nom | capital }} gets the closeness either way, while you are left listening to every introduction."
          close: "You cannot choose what {{ they.nom }} will call you, but you can find out what is meant by it. Ask in private, “What are we, to you?” Then give yourself a few days to decide whether the answer is enough."
  pulls-back:
    signs: ["goes quiet|cold|distant, pulls away|back, hot and cold, going to bolt, being dry, hours to reply, low priority"]
    note: "When someone draws back it is natural to search yourself for the reason, but it may have nothing to do with you."
    counsel: "Next time things go quiet, keep to your own plans and notice whether {{ they.nom }} will make the first move."
    avoid: [failed.haste, out.steadiness]
  ulterior:
    signs:
      - "after a|my visa|passport|money, green card, for a|the|my visa|papers|passport|money|lifts, relationship or a therapist, or just attention"
      - "my fridge|parking|wallet|netflix, only|just ... for my looks|body|car|flat|house|cooking|apartment, gold digg*, meal ticket, free rent|meals|food|rides, place to stay|live, citizenship, after my house|pension|flat, sugar daddy|mama|mummy"
    "yes": "The cards lean towards {{ person.obj }} wanting you for yourself, though only time can show it."
    almost: "{{ person.nom | capitalize }} seems fond of you, but the cards cannot say that fondness is the whole of it."
    not-yet: "It is too soon to tell whether {{ person.nom }} wants you for yourself."
    "no": "The cards accuse nobody, but they cannot vouch for {{ person.its }} motives."
    note: "Someone who wants you more than what you can provide will stay just as warm when a favour is refused."
    counsel: "Say a friendly no to the next thing that is asked of you, and see how the following week goes."
    avoid: [failed.past, failed.haste, failed.delay, out.warmth, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, means]
          "yes": "{{ person.nom | capital }} may well want you for yourself, and there is an easy way to find out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the times together when there is nothing to be gained, and you are simply good company. Those are the ones to go by."
          against: "Against you was {{ card.nom }}, the muddle of affection and favours, which makes it hard to tell wanted from useful. It {{ deed }}, so the two should get easier to separate."
          close: "You can enjoy being wanted without having to pay for it. Try a month with {{ person.obj }} that involves no money, favours or signatures, and see whether the warmth stays the same."
      failed:
        - helps: [clarity, warmth]
          hinders: [means, doubt]
          almost: "{{ person.nom | capital }} may well care for you, though what you can offer could be part of the attraction."
          not-yet: "It is too soon to tell whether {{ person.nom }} wants you or what you can provide."
          "no": "The cards cannot promise that {{ person.nom }} wants you for yourself alone, though they accuse nobody."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are generous, and you have kept your eyes open too. It is no insult to anyone to wonder."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much you have to give. While affection and benefit arrive together, you cannot tell which is bringing the other along."
          close: "You will learn more from saying no once than from any amount of giving. Next time {{ person.nom }} wants something you would prefer to keep, decline kindly. Someone who is there for you may be disappointed, but will still ask about your day."
  pressed:
    signs: ["asked|asks|asking for a? pic~|nude~ & said no, only after one thing"]
    note: "You never owe anyone more than you want to give, and a person who cares about you can hear no without sulking."
    counsel: "Keep your limits exactly where they are, and notice whether {{ they.nom }} can be good company within them."
    avoid: [failed.haste, failed.past, failed.delay, out.warmth, out.steadiness]
  wait-for-me:
    signs: ["wait til|till|until|for i|me"]
    "yes": "{{ person.nom | capitalize }} looks willing to wait for you."
    almost: "{{ person.nom | capitalize }} seems willing to wait, and would be helped by knowing how you feel."
    not-yet: "It is too soon to tell how patient {{ person.nom }} will be."
    "no": "The cards cannot promise that {{ person.nom }} will wait, but the pace is still yours to set."
    note: "Someone who is serious about you will not want you any sooner than you are ready."
    counsel: "Say once, on a calm day, that you will be the one to say when, and notice how kindly that is taken."
    avoid: [failed.delay, failed.haste, failed.past, failed.others, out.warmth]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, haste]
          "yes": "{{ person.nom | capital }} looks willing to wait until you are ready, however long that is."
          lead: "{{ person.nom | capital }} seems to care more about being with you than about how fast things go."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows patience of the real sort, which does not sulk or keep asking how much longer. Someone serious about you would not want you any sooner than you are ready."
          against: "Against you was {{ card.nom }}, the fear that a clock is running somewhere. It {{ deed }}, so you should come to feel less as though you are keeping anyone waiting."
          close: "Take all the time you need, and know that being waited for puts you in nobody's debt. Tell {{ person.obj }} what you are happy with for now, and that you will be the one to say if that changes."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          almost: "{{ person.nom | capital }} will probably wait, but may need to hear clearly that you set the pace."
          not-yet: "It is too soon to know whether {{ person.nom }} will wait, and that is no reason to hurry."
          "no": "Nobody can promise that {{ person.nom }} will wait, but the pace is still yours to set."
          lead: "You will learn how serious {{ person.nom }} is from the way your “not yet” is treated."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you are not ready, and that is a complete reason."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the worry that waiting might cost you the relationship. It can push a person into a yes they do not mean. But hurrying never made anyone more serious, and if someone will not wait, you have done nothing wrong."
          close: "Your being ready matters more than anyone's patience. Notice whether {{ person.nom }} is just as kind after hearing “not yet”, and if you ever feel pushed, talk to someone you trust."
  married:
    signs: ["his wife|girlfriend, her husband|boyfriend, is married, still married"]
    note: "While {{ person.nom }} has somebody else, go by what has actually changed, since promises cost very little in that position."
    counsel: "Ask what will be different in three months, and keep your own plans free of the answer until you see it."
    avoid: [failed.past, failed.haste, out.warmth, out.steadiness]
  love-bombing:
    signs: ["love bomb*, lovebomb*, too good to be true, so|too fast, so intense"]
    note: "Real keenness can bear being slowed down, so see how a small “not yet” from you is received."
    counsel: "Keep one weekend for your own friends, and see whether all that keenness can wish you a good time."
    avoid: [failed.delay, failed.haste, failed.past, failed.others, out.warmth]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [haste, doubt]
          "yes": "{{ person.nom | capital }} may well mean it, fast as it is, and the proof will be a willingness to slow down."
          lead: "The intensity from {{ person.obj }} could be real excitement, and a slower pace will show you whether it is."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can enjoy being adored and still notice that it is rather early. That good sense lets you find out safely."
          against: "Against you was {{ card.nom }}: sheer speed, with the big declarations arriving before you have seen each other with a cold. It {{ deed }}, so there should be a chance to catch your breath."
          close: "Real feeling will keep while you take your time. Tell {{ person.obj }} you would like to go more slowly, and keep your usual plans with friends. Good grace is a fine sign. If you get sulks or pressure, tell someone you trust."
      failed:
        - helps: [clarity, support]
          hinders: [haste, ideal]
          almost: "{{ person.nom | capital }} may mean every word for now, but it has come too fast to rely on."
          not-yet: "It is too soon to know whether {{ person.nom }} is for real, however big the words."
          "no": "Do not take all this intensity as proof that {{ person.nom }} is serious about you."
          lead: "With {{ person.obj }}, the declarations have run well ahead of how long you have known each other."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Something in you has said “already?”, and it is no less wise for spoiling a lovely moment."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the rush. Being swept away and love bombing look much alike in the first weeks. The difference shows when you disagree, or want an evening to yourself."
          close: "Trust that hesitation enough to set your own pace. Say “not yet” to something minor and see how {{ person.nom }} takes it. Leave keys and money out of things for now, and if saying no feels frightening, tell a friend."
  deleted-app:
    signs: ["took ... profile down, deleted the|his|her? app~|hinge|tinder|bumble|profile"]
    unless: ["deleted ... but"]
    hopeful: "Coming off the apps is a small act, but people seldom do it while they are still looking."
    doubtful: "Coming off the apps is a good sign, though it is not yet the same as saying what you are."
    counsel: "Say that you were pleased to see the profile go, and ask what {{ they.nom }} meant by it."
    avoid: [failed.delay, failed.others, failed.past]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem to be getting serious, and coming off the apps looks to be about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a choice freely made. Giving up all those other faces is about as near as modern dating gets to a bunch of roses."
          against: "Against you was {{ card.nom }}, the wariness that remembers how easily an app is downloaded again. But it {{ deed }}, and you can let yourself be pleased."
          close: "You have been given a good sign, so you can safely ask for the words to go with it. Tell {{ person.obj }}, “I liked that you did that. Does it mean we're just us?”"
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} probably means something by leaving the apps, though perhaps not “all in” just yet."
          not-yet: "Coming off the apps is a start, but it is too soon to call {{ person.obj }} committed."
          "no": "Do not take a deleted profile as a promise from {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It was an encouraging thing to do, and you are right to have noticed."
          against: "The catch is {{ card.nom }}, which {{ deed }}: a gesture standing in for a conversation. It could mean “I've found you” or only “I'm sick of swiping”, and you are left to supply the caption."
          close: "Enjoy the sign, and find out what it means before you rely on it. Ask {{ person.obj }} where you two are heading, and notice over the next month whether plans get made further ahead."
  apps:
    signs:
      - "hinge, tinder, bumble, raya, grindr, profile, the apps, options open, seeing other"
      - "still swiping, dating app~, talking to other, dating other, roster, or collecting, other girls|guys|women|men"
    note: "It is fair to mind if someone may still be looking, and asking about it does not make you demanding."
    counsel: "Ask, face to face, whether you are both ready to stop looking at anyone else, on the apps or off them."
    avoid: [failed.haste, failed.past, failed.others]
    failed:
      silence:
        with: clarity
        why: "Much depends on whether you have both agreed, in words, to stop looking."
        for: "You know that you would like to be the only one, and that takes a single sentence to say."
        against: "Until it is talked about, you may be playing by different rules, with one of you committed and the other still looking."
        close: "So say that sentence out loud. Tell {{ they.obj }} that you want it to be just the two of you, and ask for a yes or no."
      doubt:
        with: steadiness
        why: "It is hard to feel chosen by someone who may still be browsing."
        for: "You can give one person your whole attention, which is a reasonable thing to want back."
        against: "Doubt makes it tempting to check for a profile or watch each notification. Nothing that you find will tell you what {{ they.nom }} intended by it."
        close: "Your attention is wasted on detective work. Ask once whether {{ they.nom }} will stop looking elsewhere, and go by what happens that week."
      delay:
        with: support
        why: "Keeping other options open lets {{ person.obj }} put off deciding about you."
        for: "You have friends who chose you without shopping around, so you know how that feels."
        against: "The delay is comfortable for whoever is still looking. It can run on for months, with the apps as the excuse for never quite starting."
        close: "You need not stay on a shortlist indefinitely. Tell a friend how long you will give it, and tell {{ they.obj }} that you would like to be exclusive."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} looks more interested in you than in keeping other options open."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the time you actually spend together. A profile takes no effort to leave lying about, whereas seeing you means choosing an evening and turning up."
          against: "Against you was {{ card.nom }}, the thought of all the other people who are a swipe away. It {{ deed }}, so they seem to matter less than you fear. Phones are often the last to hear that somebody is taken."
          close: "You look like the one being chosen, and it is fair to want that said aloud. Mention that you would like it to be just the two of you, and ask whether {{ they.nom }} would like that too."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may well choose you, but do not assume you are exclusive until it is clearly agreed."
          not-yet: "{{ person.nom | capital }} does not seem ready to stop looking just yet."
          "no": "As things stand, {{ person.nom }} may be keeping other options open."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that you want to be more than one of several, and that is a perfectly ordinary thing to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how easy it is to stay half available. Somebody can like you a lot and still put off deciding, and nothing on a screen will tell you whether that is habit or intent."
          close: "You will learn more from a straight question than from any amount of wondering about a phone. Say what being exclusive means to you, apps included, and ask whether that is what you both want."
  late-night:
    signs:
      - "1|2|3 am, after 10|11|midnight, booty call, only at night, late at night, daylight, just|only sex, hookup~, fwb, with benefits, only ... his|her place"
      - "only|just a hook up, only|just physical, only|just want~ sex, only|just for sex, sneaky link, u|you up text~, friends with benefits, only texts|calls|comes ... night, netflix and chill"
    note: "Someone who wants more than the nights will make plans for daylight, and you are entitled to want those."
    counsel: "Suggest lunch or a walk one weekend, with no night attached, and see whether {{ they.nom }} will name a day."
    avoid: [failed.haste, failed.past, out.steadiness]
    failed:
      delay:
        with: clarity
        why: "The arrangement as it stands gives {{ person.obj }} little reason to offer more."
        for: "You know that you want to be someone's company as well as their night."
        against: "Anything more is easily put off while the nights come so readily. Months can pass that way without a single afternoon together."
        close: "What you want will have to be asked for, since waiting will not bring it. Answer the next late message in the morning, with an invitation to lunch."
      silence:
        with: warmth
        why: "Being close at night is not the same as knowing what you are to each other."
        for: "You have real affection to give, and there is nothing foolish in having come to feel it."
        against: "Silence on the subject lets {{ they.obj }} suppose that this is all you want. It is also the hardest thing to raise at midnight."
        close: "Your feelings deserve a hearing by day. Say, over a coffee, that you would like more than this, and let {{ they.obj }} answer."
      doubt:
        with: steadiness
        why: "Being wanted is pleasant, but it does not tell you whether you are valued."
        for: "You have a steady sense of your own worth, and it does not depend on who sends for you."
        against: "Doubt tends to arrive the morning after. A tender hour says one thing, and the quiet day that follows says another."
        close: "Let that steadiness set a simple test. Offer one date that ends at the front door, and see whether {{ they.nom }} will still come."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} may well want more than the nights, and the cards see room for real dates."
          for: "{{ card.nom }}, which {{ deed }}, stands for the ease between you. {{ person.nom | capital }} keeps wanting your company, and the cards read some affection in that as well as attraction."
          against: "In the way was {{ card.nom }}, the habit of keeping things casual. Once an arrangement has its hours, each person assumes that the other likes them. But the card {{ deed }}, so those hours may be less fixed than they look."
          close: "If there is more between you, it will survive being seen in daylight. Suggest lunch somewhere out, on a particular day, and let the answer show you how much {{ they.nom }} can offer."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} may want more than the nights, but is unlikely to offer it unasked."
          not-yet: "{{ person.nom | capital }} has not yet shown signs of wanting more than a casual, late-night arrangement."
          "no": "As things stand, the cards do not see {{ person.obj }} turning these nights into a relationship."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is knowing that you want more, such as a plan made in advance and a meal at a table. That is a very ordinary thing to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an arrangement that may suit {{ person.obj }} nicely as it is. People seldom change what is comfortable, and that is no measure of your worth."
          close: "Your wishes count as much as {{ they.its }} timetable. When the next late message comes, you could offer Saturday afternoon instead, and see whether a plan comes back."
  said-so:
    signs:
      - "not a relationship, not ready, not looking for, not want a relationship|anything|label~, nothing serious, not do labels|relationships"
      - "not believe in labels|relationships|commitment, happy being single, not do relationships|labels|commitment, want~ to stay single, ever be ready, want~ to keep it|things casual, says no labels"
    note: "When the words say one thing and the behaviour another, it is safest to believe the words until they change."
    unless: ["i am not ready|looking"]
    counsel: "Ask yourself whether you would be content in a year with just what {{ they.nom }} offered, and tell {{ they.obj }} the answer."
    avoid: [failed.silence, failed.haste, out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may well come round to a relationship, but wait to hear it before you count on it."
          lead: "{{ person.nom | capital }} seems more attached to you than the talk of keeping things loose would suggest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all the ways you already get treated like a partner. Habits of that kind often arrive well ahead of the word for them."
          against: "Against you was {{ card.nom }}, a nervousness about calling it a relationship. It {{ deed }}, so the idea may be getting less alarming than it was."
          close: "The behaviour is a good sign, but what you were told stands until you are told something else. At a calm moment, say what you would like this to be, and ask whether the old answer still holds."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} does seem attached to you, but may go on refusing to call it a relationship."
          not-yet: "{{ person.nom | capital }} is not ready to commit, and the cards see no quick change of mind."
          "no": "When {{ person.nom }} says this is not a relationship, the cards would believe it."
          lead: "{{ person.nom | capital }} seems to want the closeness without the commitment, so go by what you were told."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have not imagined the affection, and anybody treated so much like a partner would start to wonder."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the hope that the sweet gestures cancel the words. A person can mean both, and be perfectly comfortable that way for years, while you do all the wondering."
          close: "Being cared for is not quite the same as being promised anything. Ask yourself whether you would be content if things were exactly like this in six months, and talk your answer over with a friend."
  rebound:
    signs:
      - "rebound, his|her ex, out of a ... relationship, his|her divorce|breakup"
      - "just|recently|newly divorced|separated, just broke up with, just got out of"
    note: "Coming soon after someone else does not make you a stand-in, and the test is how curious {{ person.nom }} is about you."
    counsel: "For the next few weeks, notice whether {{ they.nom }} would rather talk about the ex or make plans with you."
    avoid: [failed.others, failed.haste]
    failed:
      past:
        with: warmth
        why: "{{ person.its | capitalize }} last relationship may not be quite finished with yet."
        for: "You are kind company, and that is a great comfort to anyone coming out of a break-up."
        against: "The past can take up a lot of room in something new. You could find yourself nursing a hurt that somebody else caused."
        close: "Be as kind as you like, so long as some of the evening is about you. Next time the ex comes up, change the subject and see whether it stays changed."
      doubt:
        with: clarity
        why: "So soon after someone else, {{ person.nom }} may not know the answer either."
        for: "You can tell being liked for yourself from being handy, if you go by what you see."
        against: "Doubt invites you to compare yourself with whoever came before. That is a contest with someone you can only imagine."
        close: "Leave the ex out of it, and use your own eyes. For a fortnight, notice how much {{ person.nom }} remembers of what you say."
      haste:
        with: steadiness
        why: "Only time can tell a rebound from a beginning."
        for: "You can enjoy something new without staking everything on it."
        against: "Things often move too fast after a break-up, because there is a gap to fill. That can look like commitment before anything has been decided."
        close: "At your steadier pace, the difference will show. Keep to a couple of evenings a week for now, and see whether the interest holds."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "You look like more than a rebound, and {{ person.nom }} seems to want you for yourself."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you. It shows an interest in you in particular. Somebody who is only filling a gap wants company, and is not much bothered about your opinions or how your day went."
          against: "The shadow over this was {{ card.nom }}, the person who came before you. It {{ deed }}, so that story seems to be losing its hold. People do sometimes meet the right one at an untidy moment."
          close: "Coming next does not make you second best. Suggest something that neither of you has done before, and start collecting memories that have nobody else in them."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "You may well be more than a rebound, but {{ person.nom }} still has some getting over to do."
          not-yet: "It is too soon to tell whether you are a rebound, and {{ person.nom }} may not know either."
          "no": "The cards would not count on anything serious while {{ person.nom }} is still getting over the last relationship."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It is the good time the two of you have together, which can be perfectly real whatever came before it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a break-up that may not be finished with. Just after one, relief at having company feels very like falling in love, even to the person feeling it."
          close: "You can enjoy this without building on it yet. Go at a pace you would not regret, and notice over the next month whether you hear less about the ex and get more questions about yourself."
  hidden:
    signs:
      - "not met his|her, never met his|her, a secret, hiding me, not told anyone|his|her, will not post, introduces me as, see my people"
      - "keeps me hidden|secret, keeping me hidden|secret, never posts me, not posted me, not introduced me, will not introduce, nobody|noone knows about me|us, no one knows about me|us, on the down low"
    note: "Being openly acknowledged is a reasonable thing to want, and it matters more the longer you go without it."
    counsel: "Name one person in {{ they.its }} life or yours who ought to know about you both, and ask when that can happen."
    avoid: [failed.haste, failed.past, failed.silence, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          "yes": "{{ person.nom | capital }} may well be serious about you, and the proof will be its coming into the open."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your wish to be acknowledged. That is a sound instinct, and anyone who is serious about you will understand it."
          against: "Against you was {{ card.nom }}, the secrecy. It spares you both the questions of families and friends, and it also leaves you with nobody to talk to. But the card {{ deed }}, so that may be ending."
          close: "If this is real, it can stand being known about. It is your news as much as {{ person.its }}, so choose one person who cares about you and start with them."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} may well be serious about you, but is slow to let other people see it."
          not-yet: "{{ person.nom | capital }} does not seem ready to make this relationship public yet."
          "no": "While things are kept so quiet, the cards would not count on a commitment from {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, says that wanting to be acknowledged is reasonable. You are nobody to be kept in the background."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the comfort of a relationship that nobody else knows enough to ask about. There may be good reasons for it, but it also means that nothing ever has to be decided."
          close: "Privacy is easier to accept when it comes with a reason and an end. Ask {{ person.obj }} when the people who matter will be told, and listen for an actual time."
  family:
    signs:
      - "told his|her mum|mom|mother|parents|family|friends, met his|her, meet his|her, introduced me, gave me a key|drawer"
      - "told his|her therapist|sister|brother|dad|kids|nan|grandma|mates about, left a|his|her toothbrush, spare key, invited me to ... family, took me home to, cleared a|me drawer|shelf|space, invited me for christmas|thanksgiving, gave me his|her passcode|keys"
    hopeful: "People do not usually bring their family into something that they expect to be brief."
    doubtful: "Being let into someone's circle counts for something, though families differ a great deal in what it means."
    counsel: "Return the compliment with an introduction to someone who matters to you, and see how gladly {{ they.nom }} will come."
    avoid: [failed.others, failed.past, failed.haste]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does look serious about you, and letting you in like that was a way of saying so."
          lead: "{{ person.nom | capital }} seems to be making room for you, and expecting you to be around for a while."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for being let into somebody's home life. People are careful about that, since they know they will have some explaining to do if you vanish."
          against: "Against you was only {{ card.nom }}, the fear that you are making too much of it. It {{ deed }}, so you can allow yourself to be pleased."
          close: "Some people find it easier to show you that you matter than to announce it. Say how much you liked being included, and return the compliment with an introduction to somebody who matters to you."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} is probably getting serious about you, though one gesture is not yet a promise."
          not-yet: "Being let in is a good sign, but it is too soon to call {{ person.obj }} committed."
          "no": "The cards would not take this one gesture as proof that {{ person.nom }} is serious."
          lead: "{{ person.nom | capital }} likes having you around, but may not have meant the gesture as a milestone."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have been welcomed a little way into another person's life, and nobody does that with someone they would rather hide."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns against reading the gesture by your own rules. In some homes it would be practically an engagement, and in others it happens to anyone who stays for tea."
          close: "You can be glad of the welcome and still need to know what it meant. Ask, lightly, “Is that a big thing for you?” It is a much easier question than “What are we?”"
  marriage-talk:
    signs:
      - "marry, marriage, wedding"
      - "talk~ about rings|proposing|eloping, ring size, future wife|husband"
    note: "Where weddings and marriage come into it, the thing to watch is whether the talk turns into shared, practical plans."
    counsel: "When the two of you are alone, ask what marriage means to {{ they.obj }}, and what the next real step would be."
    avoid: [failed.silence, out.warmth]
    failed:
      delay:
        with: clarity
        why: "Marriage is much easier to talk about than to arrange."
        for: "You know what you would count as being in earnest, and can put it in practical terms."
        against: "Delay can hide behind very warm words. Each real step gets left for later, or left to you, and nobody has actually said no."
        close: "A practical request will tell you more than another promise. Choose the next real step for you as a couple, and ask {{ they.obj }} to take charge of it."
      others:
        with: warmth
        why: "With a wedding in the air, it is hard to tell {{ person.its }} wishes from everyone else's."
        for: "You care about the person more than the occasion, which makes you someone who can be told the truth."
        against: "Other people have strong views on who should marry and when. It is possible to be carried along by them, or held back, without ever deciding."
        close: "Your affection can get an answer that no relative would. Ask in private what {{ they.nom }} would want if nobody else had an opinion."
      doubt:
        with: steadiness
        why: "You need to hear that {{ person.nom }} wants the life as well as the idea."
        for: "You take marriage seriously, and would sooner be sure than be swept along."
        against: "Doubt grows when words and actions are out of step. You are left weighing one against the other, with a great deal depending on it."
        close: "Take the time to be sure. Ask how {{ they.nom }} would picture an ordinary week together in five years, and listen for the detail."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, doubt]
          "yes": "The cards think {{ person.nom }} is serious about you, and does not bring up weddings lightly."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real intentions. People who want to keep things casual tend to steer well clear of weddings, even other people's."
          against: "Against you was {{ card.nom }}, the doubt over whether it is really you that is wanted. Marriage brings so many other things with it, from relatives to paperwork. But the card {{ deed }}, so that doubt should lift."
          close: "With or without a wedding, you seem to be the one {{ person.nom }} wants. Ask what {{ they.nom }} would like an ordinary Sunday to be five years from now, and listen for your part in it."
      failed:
        - helps: [clarity]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may well be serious about you, but you need to hear it in plain words."
          not-yet: "Weddings have come up, but it is too soon to say that {{ person.nom }} is set on marrying you."
          "no": "{{ person.nom | capital }} may not have decided about marrying you, even though weddings have come up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is your wish to be wanted for yourself, which is the right thing to be particular about."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for all the other reasons people think about marriage, such as family, timing and what is expected. Those can carry a person a long way without their ever saying what they want."
          close: "The only way to know that you are wanted is to hear it from {{ person.obj }}. Before any more plans are made, find a private moment to ask what marriage means to {{ they.obj }}, and allow time for the reply."
  children:
    signs: ["want~ kids|children|babies|a family"]
    note: "Children are too large a matter to guess at, and asking early is fair to you both."
    counsel: "Say plainly what you want about children and roughly when, and ask for an answer just as plain."
    avoid: [failed.others, failed.haste, failed.doubt]
  bachelor:
    signs:
      - "never lived with, never been married, never had a ... relationship|girlfriend|boyfriend, bachelor, commitment phob*|issues, player, type to commit, capable of"
      - "commitmentphob*, scared|afraid of commitment, never committed, never settled, a player, playboy, fuckboy, womaniser, womanizer, ladies man, serial dater"
    note: "A long independence is a habit more than a verdict, but changing it would have to be {{ person.its }} own idea."
    counsel: "Ask what {{ they.nom }} would find hardest about sharing a life with one person, and listen for a real answer."
    avoid: [failed.haste, failed.silence]
    failed:
      past:
        with: clarity
        why: "{{ person.nom | capitalize }} would have to want something different from what has suited {{ they.obj }} so far."
        for: "You are going in with your eyes open, and can like someone without overlooking their record."
        against: "Old habits of pleasing oneself run deep. They tend to show at the first point where being a couple means giving something up."
        close: "That is the point to watch, and you are well placed to see it. Ask for one thing that is a little inconvenient, and notice what happens."
      ideal:
        with: steadiness
        why: "Whether {{ person.nom }} settles down is not something that you can earn."
        for: "You know how to stay with one person, and have nothing to prove on that score."
        against: "The hope of being the exception is very appealing. It can keep you trying harder and harder while {{ they.nom }} need not change at all."
        close: "Be your usual constant self, and no more than that. Leave the next three plans to {{ they.obj }}, and see whether they get made."
      doubt:
        with: warmth
        why: "A reputation for staying unattached is hard to weigh against how you are treated."
        for: "You are generous enough to judge a person as you find them."
        against: "Doubt can make every free evening look like the old life calling. It is hard to relax while you are watching for the exit."
        close: "Give {{ they.obj }} a fair hearing, and ask a fair question. Find out what, if anything, {{ they.nom }} would like to do differently this time."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, others]
          "yes": "{{ person.nom | capital }} looks able to commit, and serious about you, whatever the track record suggests."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the ordinary signs of meaning it, like plans that are kept and calls with no particular purpose. Those are what to watch for."
          against: "Against you was {{ card.nom }}, the idea that {{ person.nom }} is just not the settling kind. But it {{ deed }}. Everybody who ever settled down had, until then, a perfect record of not doing so."
          close: "How you are treated now tells you more than any history from before you met. Suggest something a couple of months ahead, and notice whether {{ they.nom }} can put it in the diary without flinching."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} could commit to you, but would get there slowly after so long unattached."
          not-yet: "It is too soon to know whether {{ person.nom }} is the type to commit."
          "no": "The cards would not count on {{ person.obj }} settling down, as things stand."
          for: "{{ card.nom }}, which {{ deed }}, is your clear sight. You can like someone this much and still ask whether it is going anywhere."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the habit of keeping one's options open. That is no proof of bad intentions, but people give it up only when they want to, and nobody can be delightful enough to do it for them."
          close: "It is not your job to turn {{ person.obj }} into someone who commits. Ask what {{ they.nom }} would like life to look like in two years, and compare the answer with your own."
  future:
    signs:
      - "future, next summer|year, new year*, plan~ a life, long term, settle down"
      - "long haul, long run, for keeps, for good, forever, grow~ old, endgame, build a life, in five|ten|5|10 years"
    note: "The best sign is whether you are included when plans are made for next year."
    counsel: "Suggest booking one thing together for six months from now, and see how easily it goes in the diary."
    avoid: [failed.past, failed.others]
    failed:
      silence:
        with: clarity
        why: "You each have some picture of the future, and the two may never have been compared."
        for: "You can say where you would like to be in a couple of years, and who with."
        against: "While the future goes undiscussed, you are left reading it from stray remarks and decisions. They can be made to mean almost anything."
        close: "Your own picture is the best place to start. Describe it on a quiet evening, and ask which parts {{ they.nom }} can see too."
      delay:
        with: steadiness
        why: "{{ person.nom | capitalize }} seems more at ease with this month than with next year."
        for: "You think ahead and keep to your plans, which is what a shared future is made of."
        against: "The long view is easy to put off while the present is pleasant. Meanwhile your own choices about work and home wait on an answer."
        close: "Keep planning, and invite {{ they.obj }} to join in. Propose one thing for next year that needs a deposit, and see what is said."
      doubt:
        with: warmth
        why: "Being happy together now does not tell you whether you are in {{ person.its }} plans."
        for: "You want a future with {{ they.obj }} out of real fondness, and that is a pleasant thing to be told."
        against: "Doubt has you listening for “we” and “I” in every sentence. One careless word can then spoil a good week."
        close: "Offer the fondness instead of listening for clues. Say that you like to think of being together in five years, and leave room for a reply."
    whole:
      out:
        - helps: [steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to see a future with you."
          lead: "{{ person.nom | capital }} seems to want a future with you, and is only shy of the details."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for someone who means to stay, and who takes it for granted that you will be there next year."
          against: "Against you was {{ card.nom }}, the fear that you are only for now. It {{ deed }}, so that worry should ease. People often say least about the things they feel surest of."
          close: "A future together is easier to believe in once some of it is in the diary. Suggest something you would both enjoy six months from now, with nothing to pay yet, and let {{ person.obj }} choose the date."
      failed:
        - helps: [warmth]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may well want a future with you, though so far it is more daydream than plan."
          not-yet: "{{ person.nom | capital }} does not seem ready to plan a future together yet."
          "no": "{{ person.nom | capital }} may not be thinking about a future together at present, however good things are now."
          lead: "{{ person.nom | capital }} seems happy with you now, and hazy about what comes next."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for what you have together today, which is good enough that you would like years more of it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the word “someday”. People can say that sincerely for a decade without choosing a town or saving a penny."
          close: "If you are happy together now, you can afford one practical question about the future. Ask {{ person.obj }} where {{ they.nom }} would like to be living in two years, and listen for whether the answer begins with “I” or “we”."
        - helps: [clarity, openness]
          hinders: [silence, haste]
          almost: "{{ person.nom | capital }} could well want a future with you, if you talk about it one piece at a time."
          not-yet: "{{ person.nom | capital }} may not be ready to talk about settling down just yet."
          "no": "{{ person.nom | capital }} has not said enough for you to count on a future together."
          lead: "You seem to be looking further ahead than {{ person.nom }} is, and the two of you have not talked it through."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you can imagine a shared life and are willing to think it through. Somebody has to go first."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}. It stands for the sheer size of the subject. “The future” means home, work, money and family all at once, and a person can dodge the lot because of doubts about just one."
          close: "You have thought about the future, so pick the one part that matters most to you. Raise only that, and say it need not be answered tonight. Then see whether {{ person.nom }} comes back to it unprompted."
  label:
    signs:
      - "label, official, exclusive, define, situationship, what are we, dtr, hanging out"
      - "make me his|her girlfriend|boyfriend|gf|bf, ask me to be his|her, giving boyfriend|girlfriend, talking stage, labels, are we a couple|together"
    "yes": "{{ person.nom | capitalize }} looks ready to make this a proper relationship."
    almost: "{{ person.nom | capitalize }} seems close to putting a name to this, but has stopped short so far."
    not-yet: "{{ person.nom | capitalize }} enjoys being with you, but is not ready to put a name to it."
    "no": "As things stand, the cards do not see {{ person.obj }} putting a name to this."
    note: "It is hard to relax when you do not know where you stand, and wanting to know is not asking too much."
    counsel: "Say which word you would like to use for the two of you, and ask whether {{ they.nom }} would use it too."
    avoid: [failed.haste, failed.others]
    failed:
      delay:
        with: clarity
        why: "{{ person.nom | capitalize }} has the pleasures of a couple already, and so feels no hurry to name it."
        for: "You know what you want this to be, and it is a perfectly ordinary thing to want."
        against: "That conversation is easy to put off, because nothing ever forces it. Meanwhile you are left guessing at the rules."
        close: "So choose the day yourself, and say what you want. Ask by the end of the month, and count “let's see” as an answer too."
      silence:
        with: warmth
        why: "It will stay undefined until one of you asks in so many words."
        for: "You are fond of {{ they.obj }}, so the question can come as a compliment."
        against: "Keeping quiet can feel like the price of seeming easy-going. But it lets {{ they.obj }} believe that the vagueness suits you both."
        close: "Lead with the fondness, and then be exact. Try “I like this, and I want us to be a couple. Do you?”"
      doubt:
        with: steadiness
        why: "Without a name for it, you cannot tell what you are entitled to expect."
        for: "You are steady in your affections, and do not leave people guessing."
        against: "Uncertainty gets into everything. You cannot tell whether to keep the weekend free, or how much you are allowed to mind, and that is tiring."
        close: "You can fairly ask for the same certainty that you give. Tell {{ they.obj }} what being a couple would mean to you, and ask for a straight answer."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence]
          "yes": "{{ person.nom | capital }} looks ready to make it official, and may already think of you as a couple."
          lead: "{{ person.pair | capital }} look like a couple in everything but name, and the name should follow."
          dated: "{{ person.pair | capital }} could make it official {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way you are becoming part of each other's week. That is most of what “together” means."
          against: "The hitch was {{ card.nom }}, the awkwardness of asking first, since whoever says “what are we?” seems to have more to lose. But it {{ deed }}, and the subject should come more easily now."
          close: "You already behave so much like a couple that making it official may take two minutes. Try it on a walk, side by side. Say what you would like to call {{ person.obj }}, and ask how that sounds."
      failed:
        - helps: [clarity]
          hinders: [silence]
          almost: "{{ person.pair | capital }} are close to official, but somebody will have to use the actual word."
          not-yet: "{{ person.nom | capital }} may not be ready to make it official yet, however much you feel like a couple."
          "no": "{{ person.nom | capital }} is unlikely to make it official unless you talk about it plainly."
          lead: "{{ person.pair | capital }} have something real enough to wonder about, and no agreement yet on what it is."
          dated: "{{ person.pair | capital }} could make it official {{ time }}, once you have talked about it."
          undated: "There is no date for making it official until {{ person.pair }} have talked about it plainly."
          for: "Your strength is {{ card.nom }}, which {{ deed }}. It says you want to know where you stand, and that is a modest thing to ask of someone you are seeing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for hints and half answers, which each of you can take as you please. People do not drift into being exclusive. At some point they both have to say so."
          close: "A clear question is the hardest kind to answer vaguely. Decide what you mean by official, whether that is seeing nobody else or being introduced as a partner, and ask {{ person.obj }} about exactly that."
        - helps: [warmth]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} could well agree to make it official, but is unlikely to be the one who suggests it."
          not-yet: "{{ person.nom | capital }} seems happy to go without a label for a while longer."
          "no": "{{ person.nom | capital }} is unlikely to make it official while things are so comfortable as they are."
          lead: "There is real affection here, but having no label may suit {{ person.obj }} better than it suits you."
          dated: "{{ person.pair | capital }} could make it official {{ time }}, probably because you bring it up."
          undated: "There is no date for making it official while {{ person.nom }} is so comfortable without a label."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It shows why you want the label at all. There is enough fondness here to be worth calling something."
          against: "The delay comes from {{ card.nom }}, which {{ deed }}. It is the ease of carrying on as you are. Someone who already has your company may feel no hurry about the title, and may not realise that you are waiting."
          close: "Being fond of each other will not make it official until somebody speaks. Work out privately how long you would be content without a label, and tell {{ person.obj }} when you know."
  placeholder:
    signs:
      - "placeholder, stopgap, something|someone better, backup, back up, second choice|best, an option, ms|mr right now, passing time, time pass, timepass"
      - "plan b, second option, fallback, fall back, settling for me, benchwarmer, on the bench, back burner, backburner, a stand in, just his|her plus one"
    note: "Nobody should have to feel like a stand-in, so it is worth asking to be reassured."
    counsel: "Tell {{ they.obj }} that you want to be somebody's first choice, and ask plainly whether you are."
    avoid: [failed.haste, failed.past]
    failed:
      doubt:
        with: clarity
        why: "The cards know of no rival, only that you have not been made to feel sure."
        for: "You are honest enough to ask an uncomfortable question, and sharp enough to know a real answer."
        against: "Doubt of this kind easily turns inwards. You start wondering what somebody better would have, when the thing missing is {{ they.its }} decision."
        close: "Turn the question back where it belongs. Ask what {{ they.nom }} would miss about you in particular, and see whether the answer could be about anyone else."
      delay:
        with: steadiness
        why: "{{ person.nom | capitalize }} seems content to be with you without quite choosing you."
        for: "You are loyal, and when you pick someone you stop looking."
        against: "A choice can be put off for as long as you are reliably there. Waiting to come first is a poor use of a year."
        close: "Loyalty like yours should be met with the same. Decide what coming first would look like in an ordinary week, and ask for that."
      others:
        with: support
        why: "Where you stand shows best when something else is on offer."
        for: "You have people who would never treat you as a reserve, and they are a good measure."
        against: "Other people and other plans may be getting first call on {{ they.obj }}. It is easy to grow used to whatever is left over."
        close: "Hold {{ they.obj }} to the standard that your friends meet. Ask for a Saturday well ahead, and see whether it survives a better offer."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt]
          "yes": "The cards do not think you are a backup. {{ person.nom | capital }} seems to have really chosen you."
          lead: "{{ person.nom | capital }} seems to want you for yourself, and to be bad at showing it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the time you are given. Being chosen seldom comes with an announcement, and mostly looks like the same person coming back."
          against: "Against you was {{ card.nom }}, the fear that somebody better is on the way. An imaginary rival has no faults, and is very hard to compete with. But the card {{ deed }}, so that fear should fade."
          close: "You are the one who is here, and that counts for more than anybody you can imagine. Still, you should not have to guess. Tell {{ person.obj }} one thing that would make you feel like a first choice."
      failed:
        - helps: [clarity]
          hinders: [silence, doubt]
          almost: "You are probably more than a backup to {{ person.obj }}, but you are not being made to feel it."
          not-yet: "{{ person.nom | capital }} has not yet shown that you come first, though that does not make you a backup."
          "no": "{{ person.nom | capital }} does not seem to be treating you like a first choice just now, and you deserve to feel like one."
          lead: "{{ person.nom | capital }} seems to be giving you enough to keep you hoping, and too little to make you feel chosen."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your self-respect. You know the difference between being wanted and being handy, which is why you asked."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the reassurance that has not come. When nobody tells you where you stand, it is easy to assume that you come second."
          close: "It is fair to want some sign that you are here to stay. Suggest a plan a month or two ahead, on a day that suits you, and notice whether {{ person.nom }} makes room for it."
  strung-along:
    signs:
      - "string* me, breadcrumb*, wasting my time, playing me|games, leading me on, using me, trifled, messing me"
      - "killing|passing time, lead|led me on, toying with, playing with me|my, being played, taking me for a ride, mugging me off, messing with me, keeping me on the hook, waste of my time, cause|because he|she is bored"
    note: "Whatever is intended, your time is being spent, and you have every right to ask what on."
    counsel: "Ask for one definite plan, with a day and a time, and let the keeping of it be your answer."
    avoid: [failed.haste, failed.past]
    failed:
      delay:
        with: clarity
        why: "What matters is whether this is moving, and it shows little sign of that."
        for: "You can tell attention from intention, or you would not be asking."
        against: "Delay is easy to keep up with a little encouragement now and then. Each bit buys a few more weeks, and nothing has to be decided."
        close: "Use that clear eye on the calendar. Compare where you stand today with where you stood two months ago, and tell {{ they.obj }} what you find."
      doubt:
        with: support
        why: "You seem to be getting enough to keep you hoping and too little to make you sure."
        for: "You have a friend who can look at this without wanting any particular answer."
        against: "Mixed signals are more gripping than steady ones. One warm message can cancel a fortnight of misgivings, and then the wondering starts again."
        close: "Borrow that friend's cooler eye. Tell them only what {{ they.nom }} actually did this month, leaving out what was said, and hear how it sounds."
      silence:
        with: steadiness
        why: "Nobody can keep you guessing for long once you have asked outright."
        for: "You have the self-respect to ask a plain question and bear a plain reply."
        against: "Vagueness thrives while nothing is said. Whether it is a game or mere dithering, it costs you the same."
        close: "Your nerve is the way out of the guessing. Ask what {{ they.nom }} would like this to be, and treat a foggy answer as information."
    whole:
      out:
        - helps: [clarity]
          hinders: [doubt]
          "yes": "The cards do not think {{ person.nom }} is stringing you along. The interest looks real, if unevenly shown."
          lead: "The mixed signals from {{ person.obj }} look more like dithering than a game, though you deserve clearer ones."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your good sense. You notice what people do as well as what they say, and that makes you hard to fool."
          against: "Against you was {{ card.nom }}, the hot and cold that left you wondering whether you were being played. But it {{ deed }}, so things should get steadier."
          close: "If the interest is real, you will be able to see it without squinting. Leave the next plan to {{ person.obj }}, day and place included. Someone who is serious about you will manage that."
      failed:
        - helps: [clarity]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} is probably not playing games, but has been careless with your time."
          not-yet: "It is too soon to tell whether {{ person.nom }} is serious, so give no more than you can spare."
          "no": "{{ person.nom | capital }} may not mean to string you along, but does not seem to be offering anything serious."
          lead: "{{ person.nom | capital }} seems to be giving you enough to keep you hoping, and too little to plan around."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the part of you that noticed something was off. People who feel well treated seldom think to ask this."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for attention that arrives just as you were about to give up. That may be a game or plain dithering, and it uses up your evenings either way."
          close: "You do not have to prove it is a game to know that you want more. List what {{ person.nom }} actually did in the past month, leaving out whatever was only said. Then ask yourself whether another month like it would be enough."
        - helps: [support, steadiness]
          hinders: [strain, others]
          almost: "{{ person.nom | capital }} probably does like you, but is leaving you to make most of the effort."
          not-yet: "{{ person.nom | capital }} has not yet shown that you are being taken seriously."
          "no": "Whether or not it is a game, {{ person.nom }} does not seem to be giving as much as you are."
          lead: "{{ person.nom | capital }} seems to be setting the terms while you do the wondering, and that is no fault of yours."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for your friends, whose affection you never have to puzzle over. They remind you how little work it takes to feel wanted."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a one-sided arrangement. When one person decides how much happens and when, the other ends up always on call."
          close: "Your friends do not keep you guessing, and it is fair to want the same from {{ person.obj }}. Tell one of them the story without adding any excuses, and hear how it sounds. Meanwhile, keep your own plans."
  fun:
    signs:
      - "fling, bit of fun, casual, summer thing"
      - "holiday romance|thing, summer romance, just|only for fun, just|only having fun, an experiment, just experimenting, just a phase, good time or, just messing|fooling around"
    note: "Plenty of lasting things began lightly, but they changed because somebody said that they wanted more."
    counsel: "Say that this has come to be more than a bit of fun for you, if it has, and ask about {{ they.obj }}."
    avoid: [failed.others, failed.haste]
    failed:
      silence:
        with: warmth
        why: "Something light tends to stay light until one of you says otherwise."
        for: "You are good company, and there is real feeling behind the fun."
        against: "Saying nothing keeps the mood easy, but it also hides that feeling. {{ they.nom | capitalize }} may be taking it for a fling because you seem to."
        close: "Let a little of the feeling show. At the end of a good day together, say that you could imagine more, and see what comes back."
      ideal:
        with: clarity
        why: "A good time together does not yet show what {{ person.nom }} wants afterwards."
        for: "You are honest enough to want the real answer more than a flattering one."
        against: "It is easy to build a whole romance from the best few evenings. A fling and a beginning look just alike on those."
        close: "So judge by the ordinary days. Suggest something with no glamour in it, such as a weekday lunch, and see whether {{ they.nom }} will make the time."
      delay:
        with: steadiness
        why: "{{ person.nom | capitalize }} seems to be enjoying this without asking where it leads."
        for: "You can take things lightly for a while without losing sight of what you want."
        against: "The question keeps being put off, because casual is so comfortable. It only stays comfortable while neither of you cares more than the other."
        close: "Keep an eye on that balance. On the day that casual stops suiting you, tell {{ they.obj }}, and ask whether it could be more."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "This looks like more than a fling, and {{ person.nom }} may be thinking so too."
          lead: "{{ person.nom | capital }} seems to have started out wanting fun and ended up wanting rather more."
          for: "Your good sign is {{ card.nom }}, which {{ deed }}. It stands for fondness in the dull bits, such as the lift home or the chat about nothing. A fling does not usually bother with those."
          against: "In the way was {{ card.nom }}, the unwritten rule that whoever gets serious first loses. It {{ deed }}, so there should be less need for either of you to act breezy."
          close: "Plenty of couples began as a bit of fun, until one of them mentioned next month. If you would like more, suggest something a few weeks off, in daylight, and see how gladly it is taken up."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "This could become more than a fling, but only if one of you says so."
          not-yet: "It still looks casual for {{ person.obj }}, and it is early to expect more."
          "no": "As things stand, {{ person.nom }} seems to be treating this as casual."
          lead: "{{ person.nom | capital }} seems to enjoy you very much, without thinking far beyond the next time."
          for: "For you is {{ card.nom }}, which {{ deed }}. The two of you have a good time together, and that is worth something however long it lasts."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the talk that gets put off in case it spoils the mood. Without it, every little kindness has to be studied for clues, and a lovely evening proves only that the evening was lovely."
          close: "Having fun together will not tell you where this is going. Work out what you want first, then ask, “Is this still casual for you?” Take the answer at face value."
  are-we-together:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "It looks as though {{ person.pair }} are already together, and only the word is missing."
          lead: "By the look of it, {{ person.pair }} are a couple who have not got round to saying so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the habits you have fallen into. People who are keeping things casual take some care not to become part of each other's ordinary week."
          against: "Against you was {{ card.nom }}, the fear that asking would spoil it. Each of you may have been politely waiting for the other. But it {{ deed }}, and the subject should be getting easier to raise."
          close: "You already behave like a couple, so saying it should come as no great shock. On a relaxed evening, try: “I think of us as together. Do you?”"
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          almost: "You are very nearly a couple, but {{ person.nom }} may not know that it counts until somebody says so."
          not-yet: "It is too soon to assume that {{ person.nom }} would call you a couple."
          "no": "Until it has been said aloud, do not take it that {{ person.pair }} are together."
          lead: "As things stand, {{ person.pair }} have the habits of a couple without the agreement."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. The closeness is real, and you did not make it up. Anyone who acted as you two do would start to wonder."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the conversation you have both stepped round. Two people can share the same breakfast, one thinking it is all settled and the other that it is nice not to have to decide."
          close: "You can tell how close you are, but only {{ person.nom }} can tell you whether you are exclusive. Work out what you would like to be called, then ask in daylight, with time to talk."
  player:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} seems to mean it with you, and the cards see more here than a player's routine."
          lead: "Behind the charm, {{ person.nom }} seems to be taking a real interest in you in particular."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the dull things that nobody can do for a crowd: remembering what you said, keeping a plan, turning up on a wet Tuesday."
          against: "Against you was {{ card.nom }}, the thought that somebody else has heard all these lines. It can spoil a compliment before the sentence is over. But it {{ deed }}, and that suspicion should ease as you get more to go on."
          close: "You need not decide whether to believe the charm when you can go by what {{ person.nom }} does. Suggest something thoroughly ordinary, in daylight, a week ahead. Players find that very boring."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may well be sincere about you, but let it show in more than charm."
          not-yet: "It is too soon to tell whether {{ person.nom }} is playing you or means every word."
          "no": "Do not count on being the only one for {{ person.obj }} while sweet talk is all you have to go on."
          lead: "{{ person.nom | capital }} may be charming by habit, which makes it hard to tell how much is meant for you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have enjoyed the attention and still kept your wits, or you would not be asking."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how good it feels to be treated as the exception. A player and a person in love say much the same things, so going over the words again will not tell you which you have."
          close: "You can like the charm without staking your heart on it yet. Ask {{ person.obj }} lightly whether you are the only one, and listen for a plain answer. Another compliment does not count."
  small-sign:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "That little gesture does suggest that {{ person.nom }} is getting serious about you."
          lead: "The gesture says that {{ person.nom }} is making room for you in everyday life."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the domestic side of affection. Flowers only cover the evening, but a practical thing like this assumes that you will be around next month."
          against: "Against you was {{ card.nom }}, the worry that you are making a great deal out of very little. It {{ deed }}, so you can stop feeling silly. Commitment mostly does arrive in pieces about this size."
          close: "It was a modest step, and you are right to be pleased by it. Let {{ person.obj }} know that you noticed, and answer with a homely gesture of your own, no bigger."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          almost: "The gesture suggests that {{ person.nom }} is getting serious, though it is not quite a promise."
          not-yet: "It is a sweet sign, but too soon to say that {{ person.nom }} is committed."
          "no": "One homely gesture is not enough to show that {{ person.nom }} is serious."
          lead: "The gesture shows that {{ person.nom }} is comfortable with you, and leaves commitment still to be discussed."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have been let into the everyday part of someone's life, and people only do that when they like having you there."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of asking a household detail to make a speech. One person means “I see a future” by such a thing, and another means that it seemed handy."
          close: "Enjoy the gesture, but let {{ person.obj }} be the one to say how serious it was. Ask lightly, “Was that a step?” Then see whether others follow over the next month."
  rely-on:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, past]
          "yes": "It looks as though you can count on {{ person.obj }}, on the bad days as well."
          lead: "You should find {{ person.obj }} more dependable the longer you know each other."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for reliability, which is dull to watch: the call made when promised, the turning up when it is inconvenient. That is what to expect more of."
          against: "Against you was {{ card.nom }}, the habit of bracing for a let-down. It is natural when you have this much to lose. But the card {{ deed }}, and you may not need to brace for much longer."
          close: "You can let your trust grow at the rate that promises are kept. Ask {{ person.obj }} for help with something ordinary that you would usually manage alone, and notice how it feels to lean a little."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          almost: "You can probably rely on {{ person.obj }}, but lean a little at a time."
          not-yet: "It is too soon to know whether {{ person.nom }} will be there when things get hard."
          "no": "As things stand, do not count on {{ person.obj }} on the strength of words alone."
          lead: "How far you can rely on {{ person.obj }} will show in what happens after the promises."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you need, which is somebody who stays when it stops being fun. That is not too much to ask."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the gap between meaning it and doing it. People can be perfectly sincere on a good evening and hard to find in a bad week, and the evening gives you no clue."
          close: "You are entitled to see some dependability before you hand over your whole heart. Tell {{ person.obj }} one specific thing that would help you this month, and go by whether it gets done."
  only-sex:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems to want more than sex with you, even if the rest has been slower to show."
          lead: "The cards read real liking as well as desire in what {{ person.nom }} wants from you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It sees fondness mixed in with the attraction. Plenty of people find it easier to show that they want someone than to admit that they like them."
          against: "Against you was {{ card.nom }}, the fear that the physical side is all there is. But it {{ deed }}. When that part comes easily, it can take up the time in which you would have been getting to know each other."
          close: "If there is more here than sex, it only needs some daylight to show. Suggest lunch or a walk to {{ person.obj }}, with separate plans afterwards, and see how you get on."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} may want more than sex, but has not yet shown how much more."
          not-yet: "It is too soon to say that {{ person.nom }} wants a relationship as well as sex."
          "no": "{{ person.nom | capital }} may be content to keep this physical, which says nothing about what you are worth."
          lead: "The attraction is clear enough, but {{ person.nom }} has left the rest of it unsaid."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you want to be liked as well as wanted. That is a fair thing to ask, whatever has already happened."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for closeness that has run ahead of any talk. Desire can feel very like a promise at the time, and leave you guessing all the next afternoon."
          close: "Since you want more than sex, go by the interest you get when sex is not on offer. Suggest something in the daytime, once, and notice whether {{ person.nom }} makes time for it."
  not-ready:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, past]
          "yes": "It looks as though {{ person.nom }} is getting readier to commit, by small steps more than big speeches."
          lead: "What holds {{ person.obj }} back looks more like a fear of the word commitment than any doubt about you."
          dated: "You could see {{ person.obj }} ready for something more settled {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for closeness that builds unannounced. People who flinch at “for ever” can be very good at next weekend, and the weekends add up."
          against: "Against you was {{ card.nom }}, a wariness about being tied down that may be older than your acquaintance. But it {{ deed }}, and the subject should start to cause less alarm."
          close: "Readiness will show in what {{ person.nom }} does, and you need not coax it. Suggest a plan two or three months ahead, and notice whether it goes into the diary."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, doubt]
          almost: "There is a chance that {{ person.nom }} will be ready to commit, but more slowly than you would like."
          not-yet: "It does not look as though {{ person.nom }} is ready to commit yet."
          "no": "As things stand, do not plan your life around {{ person.obj }} becoming ready."
          lead: "Whatever keeps {{ person.obj }} from committing is unlikely to be anything you could fix by being better."
          dated: "If {{ person.nom }} does become ready to commit, it looks likely to be {{ time }}."
          undated: "There is no date for {{ person.obj }} being ready, and the wish to be has to come first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you want something solid, and there is nothing pushy about knowing it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: “not ready”. It can be perfectly honest and still have no end date. The arrangement may be quite comfortable for the one who is unsure, while the other does all the waiting."
          close: "You cannot make {{ person.obj }} ready, but your own time counts too. Choose a day, privately, on which you will ask yourself whether anything has moved and whether this is still enough."
  for-a-relative:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, means]
          "yes": "The cards lean towards real affection in this romance, whatever else the partner may gain from it."
          lead: "The partner may simply want what most people do: company, and someone who is pleased to see them."
          for: "Speaking for the couple is {{ card.nom }}, which {{ deed }}. It stands for the part that onlookers never get to see. You can add up what each brings to the match, but not how they are over breakfast."
          against: "Against them was {{ card.nom }}, the suspicion of a motive. But it {{ deed }}. You know what the person you love has to lose, and can forget how much there is in them to like."
          close: "You can hope that the feelings are real and still keep your eyes open. Spend an ordinary afternoon with the couple, and notice the little kindnesses and who does them."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, means]
          almost: "The partner's feelings may well be real, though some sensible care over money would do no harm."
          not-yet: "It is too soon to tell whether the partner is in this for love or for what comes with it."
          "no": "The cards cannot vouch for the partner's motives, and they accuse nobody."
          lead: "What the partner really wants is hard to see from outside, and will show best over time."
          for: "The help here is {{ card.nom }}, which {{ deed }}. It is your concern. Somebody in this romance has a person looking out for them who wants nothing but their good."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a suspicion that you cannot prove. Say it outright and you may only make the couple close ranks, so that you are the last to hear if something does go wrong."
          close: "You will protect the person you love best by staying easy to talk to. See them alone now and then, and ask if they are happy. If money or papers come up, suggest independent advice, as you would for anyone."
  low-effort:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "It looks as though {{ person.nom }} is more serious about you than the effort so far suggests."
          lead: "The lack of effort from {{ person.obj }} reads more like thoughtlessness than a lack of feeling."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for affection that has got comfortable. Some people feel sure of a relationship and conclude that it needs nothing, much as they would with a cactus."
          against: "Against you was {{ card.nom }}, the tally of small disappointments, each too minor to mention and all of them remembered. But it {{ deed }}, and they may be about to get an airing."
          close: "The feeling may be there, and you are still right to want it shown. Tell {{ person.obj }} one specific thing that would make you feel that you count. Someone who is serious will be glad to know."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "There may be real feeling on {{ person.its }} side, but the effort has not caught up with it."
          not-yet: "So far {{ person.nom }} has not done enough to show you that this is serious."
          "no": "As things stand, do not assume that {{ person.nom }} takes this as seriously as you do."
          lead: "At present {{ person.nom }} seems content with an arrangement in which you do most of the caring."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how to make somebody feel thought of, so you know that it is not very difficult. Wanting it back is not being demanding."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the uneven load. When one person supplies enough effort for two, the relationship runs quite smoothly, and the other need never find out how much they want it."
          close: "You have shown what you put in, and it is fair to see what {{ person.nom }} does. Say once what you are missing, then stop filling the gaps for a month and go by what happens."
  fwb:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "It looks as though {{ person.nom }} is coming to want more than the casual thing you agreed on."
          lead: "What began with no strings seems to be growing a few on {{ person.its }} side as well."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the extras, the lingering and the talk about your day. None of that was in the arrangement, and people do not do overtime for nothing."
          against: "Against you was {{ card.nom }}: the agreement itself. Whoever admits to feelings first seems to be breaking the rules, so you may both be keeping them beautifully. But the card {{ deed }}, and the terms look open to review."
          close: "You made the arrangement together and are allowed to change it together. Ask {{ person.obj }} to do something in the daytime that could only be called a date, and see how that sits."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "There may be feelings growing in {{ person.obj }}, but not yet a wish to change the arrangement."
          not-yet: "It is too soon to say that {{ person.nom }} wants more than something casual."
          "no": "Until you hear otherwise, take it that {{ person.nom }} still means casual."
          lead: "It may be that {{ person.nom }} is fond of you and also content with things exactly as they are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is real ease between you, and if your own feelings have grown, you have broken no promise. Nobody can guarantee not to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that tenderness is not a change of terms. Some people are lovely to wake up with and still want no relationship, and believe that they have been quite clear."
          close: "The warmth is real, but only asking will tell you whether it is going anywhere. Decide first what you would do with a no, and then ask {{ person.obj }}, fully dressed, whether casual still suits you both."
  engaged:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} does want to marry you, and means it about the life that comes after the wedding."
          lead: "{{ person.nom | capital }} seems surer about being married to you than about the business of getting married."
          for: "For you is {{ card.nom }}, which {{ deed }}: the yes you have already said to each other. Listen for it in any talk of the future that takes your being there for granted."
          against: "Against you was {{ card.nom }}, the fear that {{ they.its }} heart is not in it. It {{ deed }}, and that fear should settle. An engagement comes with a budget and an audience, and people can be odd about both while being sure of each other."
          close: "You will hear more of what {{ person.nom }} feels by talking about the marriage than about the wedding. Set aside an evening, and swap ideas of an ordinary Sunday ten years on."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably does want to marry you, but may have a worry that has not been spoken."
          not-yet: "It is too soon to be sure that {{ person.nom }} feels as ready for the marriage as you would like."
          "no": "Do not take the engagement as proof that {{ person.nom }} is ready to marry. That needs a proper conversation."
          lead: "Something about the marriage may be going unsaid between you and {{ person.obj }}, and it need not be about love."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be married wholeheartedly, and you care more about that than about getting to the day."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how hard it is to voice a worry once you are engaged. Even a small one, about money or timing, sounds like calling the whole thing off. So it stays unspoken, and you are left reading moods."
          close: "An honest answer now will do more for you both than any wedding plan. Ask {{ person.obj }}, “How are you really feeling about getting married?” and allow time for more than “fine”."
  means-it:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem to mean it, and you can let yourself enjoy having heard it."
          lead: "What {{ person.nom }} said looks sincere, and may have taken some nerve to say."
          for: "For you is {{ card.nom }}, which {{ deed }}: real feeling behind the words. Saying something warm means risking a blank look, and most people only take that risk when they cannot keep it in."
          against: "Against you was {{ card.nom }}, the suspicion that anything so nice to hear must be a line. But it {{ deed }}, and the doubt should ease. It is always the things we most want to believe that get the strictest inspection."
          close: "You can believe {{ person.obj }} today and still let time confirm it. Watch for the dull proof over the next few weeks, such as a plan kept or a call made when promised."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, ideal]
          almost: "{{ person.nom | capital }} probably meant it at the time, though the follow-through is still to be seen."
          not-yet: "It is too soon to know whether {{ person.nom }} means it as deeply as it sounded."
          "no": "Do not rely on {{ person.its }} words alone, however good they were to hear."
          lead: "{{ person.nom | capital }} may have spoken from the feeling of the moment, without thinking how much you would take it to heart."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were touched and you have still kept your head, which is hard to do when someone says just the right thing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: words can run ahead of the person saying them. Someone can be perfectly sincere on a lovely evening, and have made no arrangements for still meaning it on Wednesday."
          close: "There is no need to decide yet between believing {{ person.obj }} and doubting every word. Give it a month, and ask yourself whether you could have guessed what was said from how you have been treated."
  priority:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          "yes": "You do matter to {{ person.obj }}, and you are likely to start coming first more often."
          lead: "You seem to matter more to {{ person.obj }} than your share of the week would suggest."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It shows real fondness, of the comfortable kind that assumes you will always be there and forgets to check how that feels."
          against: "Your rival was {{ card.nom }}: all the other things that get booked before you do. But it {{ deed }}. Friends, work and hobbies come with start times, while an evening with you can seem free to move, and that is a habit people can change."
          close: "Being a priority is easier to believe once it is in the diary. Ask {{ person.obj }} for a particular day, just the two of you, and say why it matters."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "You matter to {{ person.obj }}, but you may have to ask before you are put first."
          not-yet: "It is too soon to count on {{ person.obj }} putting you ahead of everything else."
          "no": "As things stand, {{ person.nom }} may not be making you the priority you want to be."
          lead: "With {{ person.obj }}, the difficulty seems to be that other plans get made first and you are fitted in afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you are missing, and it is a reasonable thing to want: to be planned for, some of the time, before the week fills up."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It points to a life arranged around other people and pastimes. There may be no unkindness in that, but whatever is left of a weekend is seldom the best of it."
          close: "Wanting to come first sometimes is not asking too much of a busy person. Tell {{ person.obj }} which occasion matters most to you, then notice whether it survives the next invitation."
  soft-no:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} meant what was said, and seems to have said it out of real care for you."
          lead: "{{ person.nom | capital }} seems fond of you, and is telling you honestly not to expect more."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the affection behind those words. When people step back and say it is for your sake, they are usually describing what they have to give. It is no judgement on you."
          against: "What troubled you was {{ card.nom }}: a no put so gently that it sounds like a compliment, and keeps you listening for a hidden yes. It {{ deed }}, and the replaying should ease."
          close: "You can believe both the fondness and the warning. If anything changes, it is for {{ person.obj }} to say so just as plainly. Meanwhile, make a weekend plan with a friend who is always pleased to see you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may have mixed feelings, but probably means the part about not offering you more."
          not-yet: "Take {{ person.obj }} as meaning it, unless you are one day told otherwise just as clearly."
          "no": "{{ person.nom | capital }} most likely does mean it, and was looking for a gentle way to step back."
          lead: "{{ person.nom | capital }} seems to be saying no for now, in the softest words available."
          for: "For you is {{ card.nom }}, which {{ deed }}: your own good ear. You noticed that something said for your sake somehow left you with no say in it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope that the right reassurance would change {{ person.its }} mind. Lines like these invite an argument, because they sound so easy to disprove. But even a borrowed phrase can carry a real decision."
          close: "Trust what you heard, and spare yourself the work of proving {{ person.obj }} wrong. Write the reply you keep rehearsing, leave it unsent, and ring a friend who will let you be sad about it."
  wants-relationship:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to want a relationship, and to be ready for one."
          lead: "{{ person.nom | capital }} seems to be looking for something steady, without having announced it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It shows a life with room in it for another person, on dull Tuesdays as well as Saturday nights. That is most of what being ready means."
          against: "{{ card.nom }} stood for the subject never coming up. Hardly anyone likes to say “I want a relationship” first, in case it sounds like a demand. But it {{ deed }}, so the talk should come more easily now."
          close: "The wish is probably there, and only needs an opening. Next time you and {{ person.nom }} are talking easily, say what you are looking for in general, then ask, “What about you?”"
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably does want a relationship, but at a slower pace than yours."
          not-yet: "{{ person.nom | capital }} may want a relationship one day, but does not look ready just yet."
          "no": "A relationship does not seem to be what {{ person.nom }} is looking for right now."
          lead: "{{ person.nom | capital }} seems to like the idea of company, and to be undecided about a relationship."
          for: "{{ card.nom }}, which {{ deed }}, is your good sense in wondering now. Liking a person and having room for one are separate things, and you have spotted the difference."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It suggests that {{ person.nom }} has said nothing because nothing is decided. Leaving things vague is comfortable, at least for the one who is not doing the wondering."
          close: "It is better to hear where {{ person.nom }} stands than to plan around a guess. Ask lightly, “Are you looking for a relationship these days?” If the answer is “not sure”, take it to mean exactly that."
  will-they-stay:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, silence]
          "yes": "{{ person.nom | capital }} seems serious enough about you to look for a way to stay."
          lead: "{{ person.nom | capital }} seems to want to stay near you, and may be keeping quiet until it looks possible."
          for: "For you is {{ card.nom }}, which {{ deed }}. This was meant to be a temporary stop, and you are the part {{ they.nom }} did not plan for."
          against: "{{ card.nom }} stands for the practical side of staying: work, somewhere to live, perhaps paperwork. People dislike promising before they know they can. It {{ deed }}, so those things look possible to arrange."
          close: "It is easier to stay for someone who has said they would like it. Tell {{ person.obj }} that you would, well before the leaving date, and ask what it would take."
      failed:
        - helps: [warmth, openness]
          hinders: [means, others]
          almost: "{{ person.nom | capital }} may well stay, but will need work or a plan here as well as you."
          not-yet: "{{ person.nom | capital }} does not seem to have decided yet whether to stay or go."
          "no": "{{ person.nom | capital }} may not stay this time, and could be serious about you all the same."
          lead: "{{ person.nom | capital }} seems torn between you and what comes next, and may be putting off the subject."
          for: "You have {{ card.nom }}, which {{ deed }}. What you share has grown enough to make leaving a real question."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everything that is pulling elsewhere. Work, money and family all get a vote on where a person lives. It is easy to hear the result as a mark out of ten for you, and it is not one."
          close: "Staying here and staying together are separate questions, and the second may have the better answer. Ask {{ person.obj }} about both before any packing starts, and say honestly what you could manage."
  stick-around:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} looks like staying, well after the newness has worn off."
          lead: "{{ person.nom | capital }} seems to be settling in with you, a little more with each ordinary week."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a person who likes the everyday version of you. Staying is mostly made of unexciting things, like coming round when you have a cold."
          against: "Against you was {{ card.nom }}, the habit of listening for the door. The more you like having {{ person.obj }} there, the more you notice that people can leave. It {{ deed }}, so that watchfulness should ease."
          close: "Your confidence should grow the slow way, from {{ person.obj }} continuing to turn up. Suggest something a few months off that needs booking, and enjoy seeing it go into both diaries."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, delay]
          almost: "{{ person.nom | capital }} may well stick around, but is taking it a stretch at a time."
          not-yet: "It is too soon to know whether {{ person.nom }} is here for the long haul."
          "no": "Do not count on {{ person.obj }} staying for good until you have seen more signs of it."
          lead: "{{ person.nom | capital }} seems happy with the present, and may not have looked far beyond it."
          for: "{{ card.nom }}, which {{ deed }}, is for you. What you have is good enough that you want it to last, and you know that lasting is what you are after."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a future that has not been tested. Anybody can stay while it is easy. You find out more from the first dull month, or the first time you are inconvenient."
          close: "Let {{ person.obj }} show you over time, and keep the rest of your life in good repair meanwhile. Ask for help with something boring, and mention a plan for next season. Notice whether the answer has “we” in it."
  age-gap:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "If you are both adults, the age gap need not stop {{ person.obj }} taking you seriously."
          lead: "Between two adults, an age difference matters less than whether {{ person.nom }} treats you as an equal."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are looking at the gap squarely. Grown people at different stages can be serious about each other, and openly so."
          against: "Against you was {{ card.nom }}, the fear of being a phase. But it {{ deed }}, and that fear should ease. With an age gap, every ordinary hesitation gets blamed on the numbers, when couples born in the same week have just as many."
          close: "Between adults, the test is whether you have an equal say and nothing has to be kept secret. Ask {{ person.obj }} about the next few years, and see what someone who knows you well makes of the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may be serious about you, if you are both adults, but the age gap needs some thought."
          not-yet: "It is too soon to know whether {{ person.nom }} sees a future across the age gap."
          "no": "Do not count on {{ person.obj }} committing while the age gap goes undiscussed."
          lead: "If {{ person.nom }} is holding back, it may be about your stages of life more than your ages."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be a full partner, with an equal say, and that is reasonable at any age."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you may be on different timetables. One of you could be starting things that the other has finished with. It is easy to joke about who remembers which songs, and never get to that."
          close: "For two adults, comparing plans tells you more than counting the years. Tell {{ person.obj }} what you want from the next five, ask the same back, and notice whether your wishes are given equal weight."
out:
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} has begun to rely on you, which is how seriousness starts."
    for: "You are dependable in small things, and it has become natural for {{ they.obj }} to assume that you will be there."
    against: "The doubt about whether this will last should fade as the two of you settle into habits of your own."
    close: "Since you can already rely on each other, it is a good time to talk about what comes next. Suggest a plan for next month, and see how readily {{ they.nom }} will agree."
  clarity:
    with: silence
    why: "What counts most with {{ person.obj }} is your honesty about what you want."
    for: "You know your own mind, and you do not pretend to want less than you do. That makes you hard to take lightly."
    against: "The question of where this is going is getting easier for you both to talk about."
    close: "Since you know what you want, it need not be a tense conversation. Say it simply, and ask whether {{ they.nom }} would like the same."
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} has grown too fond of you to treat this as a fling."
    for: "Your affection is there on the tired, unglamorous days too, and those are the ones that have got through to {{ they.obj }}."
    against: "Any old fear of being tied down is fading, because being with you does not feel like losing any freedom."
    close: "So more ordinary time together is the best reassurance that you can give. Suggest sharing something everyday, such as the shopping, and notice how you both like it."
failed:
  silence:
    with: clarity
    why: "The two of you have not said clearly what you are to each other."
    for: "You know what you are looking for, and wanting something that lasts is a perfectly reasonable thing to admit."
    against: "It is tempting to leave the question unasked, for fear of spoiling what you have. But then {{ they.nom }} may assume that you are happy as things are."
    close: "You know what you want, and {{ they.nom }} can only answer once you have said it. Practise one sentence that tells {{ they.obj }} plainly, with no ultimatum at the end."
  doubt:
    with: steadiness
    why: "It is hard to feel sure of {{ person.obj }} while the signs point both ways."
    for: "You are constant. You mean the same on a dull Monday as on a good night out."
    against: "Mixed signals can leave you certain after one good evening and doubtful a few days later. Reading them is tiring, and never brings an answer."
    close: "So look for the same constancy in {{ they.obj }} that you offer yourself. For a month, simply notice which plans are made ahead and kept."
  delay:
    with: clarity
    why: "{{ person.nom | capitalize }} seems comfortable with things as they are, and in no hurry to decide."
    for: "You know what you want from the future, and you are honest with yourself about it."
    against: "A decision like this can be put off for a very long time. The wait is harder on you, because your own plans are on hold until you know."
    close: "Since you know what you want, you need not wait indefinitely. Choose a date by which you would like an answer, and keep making plans of your own meanwhile."
  haste:
    with: steadiness
    why: "A promise will mean more if {{ person.nom }} reaches it without being pushed."
    for: "You are loyal and you mean what you say, so it is natural to want the same in return."
    against: "When you feel unsure, it is tempting to press for an answer at once. You deserve one, but an answer given under pressure is hard to trust."
    close: "So ask for that honesty when neither of you is rushed. Pick a calm day, and ask what {{ they.nom }} would like this to become."
  past:
    with: warmth
    why: "Something in {{ person.its }} past may be making commitment feel risky."
    for: "You are affectionate and understanding, and that makes it easier for {{ they.obj }} to talk about difficult things."
    against: "An old wariness can make a person shy of promising anything. If that is so here, you did not cause it, and it is not your job to cure it."
    close: "You can be understanding and still ask for what you need. Tell {{ they.obj }} what you are hoping for, and ask what makes that hard."
  others:
    with: support
    why: "The test of {{ person.its }} seriousness is how much room you get in the rest of {{ they.its }} life."
    for: "You have people who count you in as a matter of course, so you know how it feels to belong."
    against: "Other people and commitments can easily come first with {{ they.obj }}. Fit in around them long enough, and you stop noticing how little time you get."
    close: "So look for the same welcome from {{ they.obj }} that your friends give you. Invite {{ they.obj }} to one ordinary thing in your life, and see whether an invitation comes back."
