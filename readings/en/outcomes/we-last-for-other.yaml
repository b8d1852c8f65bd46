# Whether the relationship of a child, parent or friend will last or be happy. The asker may be young, and may like or distrust the partner.
"yes": "{{ person.its | capitalize }} relationship looks to have happy times ahead."
almost: "{{ person.its | capitalize }} relationship has a good chance, with some things to work out."
not-yet: "It is too soon to tell how {{ person.its }} relationship will settle."
"no": "The cards see some testing times for {{ person.its }} relationship, and leave the ending open."
dated: "The future of {{ person.its }} relationship should be clearer {{ time }}."
early: "A first sign of where {{ person.its }} relationship is going may come {{ time }}."
undated: "No date shows for when {{ person.its }} relationship will feel settled."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt, others]
      "yes": "The relationship has a good chance of lasting{% if known %} for {{ person.obj }}{% endif %}, as long as it is good for them both."
      lead: "What becomes of this relationship should turn on how well {{ person.nom }} is treated in it from day to day."
      for: "In the couple's favour is {{ card.nom }}, which {{ deed }}. It stands for the part that only they see. Most of what holds two people together is too ordinary to be mentioned to anybody."
      against: "Against them was {{ card.nom }}, how hard it is to tell from outside. But it {{ deed }}, so the picture should get clearer. Given time, it shows whether somebody is more at ease in a couple or less."
      close: "The ordinary days will decide this, and you are likeliest to hear about those by staying close. Next time you have {{ person.obj }} to yourself, ask how life is going, and leave plenty of room for the answer."
  failed:
    - helps: [support]
      hinders: [silence, others]
      almost: "{{ person.its | capital }} relationship may well last, though the two of them have some things to work out."
      not-yet: "It is too early to say whether the relationship will last, and {{ person.nom }} may not know either."
      "no": "{{ person.its | capital }} relationship may not last as it is, but only the two of them can decide that."
      lead: "What happens next is up to the couple, and even {{ person.nom }} may not know yet."
      for: "The help here is {{ card.nom }}, which {{ deed }}. It stands for you, someone who notices and cares. {{ person.nom | capital }} may be glad of that whichever way things go."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for all that you cannot see. Couples tell other people the best bits and the worst, and do their real deciding behind a closed door."
      close: "You do not need to know whether they will last to be good to {{ person.obj }}. Keep your predictions to yourself and stay easy to talk to. People confide in whoever is least likely to say “I told you so”."
    - helps: [steadiness, warmth]
      hinders: [strain]
      almost: "{{ person.its | capital }} relationship has a fair chance of lasting, if the two of them face the hard patches together."
      not-yet: "It is too soon to say that {{ person.its }} relationship will last. The real tests may still be ahead."
      "no": "{{ person.its | capital }} relationship may have a hard patch ahead, and there is no promising that it will last."
      lead: "What happens to {{ person.its }} relationship depends on how they treat each other when life is difficult."
      for: "For the couple there is {{ card.nom }}, which {{ deed }}. It says they chose each other for real reasons, even if those are not obvious to anyone else."
      against: "Against them is {{ card.nom }}, which {{ deed }}. It warns of the pressures that come to every couple. Change, money and tiredness show whether two people pull together, and nobody can take that test for them."
      close: "Only they can find out whether what drew them together will keep them together. You can go by something simpler, which is whether {{ person.nom }} seems happy. If you are ever worried, ask kindly and in private."
details:
  first-love:
    signs: ["first girlfriend|boyfriend|love|relationship"]
    "yes": "This first love looks to have some happy times in it."
    almost: "This first love should bring more happiness than tears."
    not-yet: "It is too soon to tell how this first love will go."
    "no": "The cards cannot promise that a first love will be painless."
    note: "Few first loves are the last, but they are entirely serious to the people in them."
    counsel: "Be welcoming, tease as little as you can manage, and be at home with something to eat if it ever ends."
    avoid: [failed.strain, failed.silence, out.clarity]
  good-for:
    signs:
      - "good for her|him, making a mistake, deserve another chance, get back with, i have doubts, do not think they will"
      - "will he|she regret it, regret marrying, barely|hardly knows, rushing into, too good for him|her, right for him|her, good enough for my, worried about her|him, worried for her|him, will she|he get hurt, treat her|him well|right"
    "yes": "The cards are hopeful for {{ person.obj }}, though you are right to keep your eyes open."
    almost: "It may work out for {{ person.obj }}, though your questions are fair ones."
    not-yet: "It is too soon to tell whether this is good for {{ person.obj }}."
    "no": "The cards do not dismiss your doubts, but they leave the ending open."
    note: "A useful sign is whether someone seems more themselves in a relationship, or less, and still sees their friends."
    counsel: "Keep seeing {{ they.obj }} regularly, and if you voice a doubt, make it one particular thing, said once."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [support, warmth]
          hinders: [doubt, others]
          "yes": "Things look likely to turn out all right for {{ person.obj }}, though you are wise to keep your eyes open."
          for: "{{ card.nom }}, which {{ deed }}, stands for having people around who care, and you are one of them. Someone with good friends and family is better placed to judge a partner."
          against: "Against it was {{ card.nom }}, the difficulty of judging a couple from outside. It {{ deed }}, so the picture should get clearer with time, and what you notice along the way is worth remembering."
          close: "You do not have to like the partner to be good for {{ person.obj }}. Arrange some time for just the two of you. If they seem like themselves and still see their friends, that is the best sign you will get."
      failed:
        - helps: [support, clarity]
          hinders: [others, silence]
          almost: "This relationship could work out for {{ person.obj }}, though your doubts may take time to settle."
          not-yet: "It is too soon to tell whether this relationship is good for {{ person.obj }}."
          "no": "Your doubts about this relationship may be fair, but {{ person.nom }} is the one who has to decide."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are paying attention, and a person in love can use somebody who is not."
          against: "Against you is {{ card.nom }}, which {{ deed }}: it is not your choice. Criticise a partner and people tend to defend them, and then stop telling you things."
          close: "You will help {{ person.obj }} more by staying easy to talk to than by being proved right. Ask how things are, and listen without a verdict. If you ever see fear, or friends being dropped, ask a helpline for advice."
  disapprove:
    signs:
      - "please say no, do not care for, i hate, can not stand, useless, layabout, loser, waster, mouth shut, do not like, dump that, finally leave|split, awful boyfriend|girlfriend|husband|wife|partner"
      - "not approve, i disapprove, never liked him|her, i dislike, not good enough for, good for nothing, deadbeat, sponger, freeloader, gold digger, hope they split|break, hope not, not keen on him|her, see the back of"
    "yes": "The cards see this couple lasting, whatever your reservations."
    almost: "This couple may well last, with some things to work out."
    not-yet: "It is too soon to tell whether your doubts about this couple are right."
    "no": "The cards see testing times for this couple, and leave the ending open."
    note: "You need not like the choice, but a partner who is criticised usually gets defended all the harder."
    counsel: "Be civil to the partner and keep your door open, and speak up if you ever see anything worse than what you dislike."
    avoid: [failed.strain, out.warmth]
    failed:
      others:
        with: warmth
        why: "How long it lasts will be settled without your vote."
        for: "You mind because you love {{ person.obj }}, and that tie does not depend on liking the partner."
        against: "Other people's choices in love are beyond reach, however plain the mistake may look. Pushing would only make it awkward to come to you later."
        close: "So put your effort where it counts. See {{ they.obj }} alone now and then, and let the partner go unmentioned unless you are asked."
      doubt:
        with: clarity
        why: "It matters whether this partner is bad for {{ person.obj }}, or only not to your taste."
        for: "You have a sharp eye, and are honest enough to check what it tells you."
        against: "Doubt about a person colours everything that they do. Irritating habits and real warning signs end up on the same list."
        close: "So sort the list in two. Keep the irritations to yourself, and raise, gently and in private, anything that looks like unkindness or control."
      haste:
        with: steadiness
        why: "If this is a poor match, time will say so more persuasively than you can."
        for: "You were in {{ person.its }} life before this relationship, and can afford to take the long view."
        against: "Impatience could let one frank remark slip out. It would be repeated at home, and remembered whether they part or not."
        close: "So be the one who is always the same. Unless somebody is unsafe, keep your verdict for a friend outside it, and ask them both to lunch."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "This couple looks likely to last, even though it is not the match you would have chosen."
          dated: "No split is in sight, and you may feel easier about the couple {{ time }}."
          for: "For the couple there is {{ card.nom }}, which {{ deed }}. It stands for whatever drew the two of them together, which seems to hold for now. Lasting and being happy are separate questions, though."
          against: "Against them was {{ card.nom }}, the friction over the match. But it {{ deed }}, so visits may get easier. You need never be fond of this person, or give up your own opinion."
          close: "Since the partner may be staying, look after your place with {{ person.obj }}. Keep up something that just the two of you do, ask how things are, and listen without making the face."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, strain]
          almost: "This couple will probably stay together for now, though you may be right that it will not be smooth."
          not-yet: "It is too soon to say whether this couple will last, whatever you think of the match."
          "no": "This couple may not last, but that is for the two of them to find out."
          dated: "You should have a better idea of whether the couple will last {{ time }}."
          undated: "There is no date for this couple to part or settle, and you cannot hurry it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your care for somebody you want to see happy, and you may have noticed something real."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: what disapproval does to a couple. A partner who is criticised gets defended, and nobody confides their doubts to the person waiting to say “I knew it.”"
          close: "You will be most use to {{ person.obj }} by staying easy to talk to. Spend some time together without the partner, ask “Are you happy?” once, and leave your own opinion at home."
  retired:
    signs: ["retir*"]
    note: "Retirement gives two people all day together for the first time, and some bickering is how the new rules get written."
    counsel: "Encourage each of them in some outing of their own, and decline to referee when they ring you about the other."
    avoid: [failed.silence, failed.ideal, out.clarity]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, past]
          "yes": "Their marriage should survive retirement, once they have learnt to share the daytime."
          lead: "They are likely to bicker their way to a new routine, and be rather content in it."
          for: "For them there is {{ card.nom }}, which {{ deed }}. It is long practice at each other. They have adjusted to changes before, probably with just as much commentary."
          against: "Against them was {{ card.nom }}, all those extra hours in the same rooms. Somebody who has lost a job to do will start supervising the dishwasher. It {{ deed }}, so each should be finding a bit of territory."
          close: "A marriage that has come this far can usually cope with lunch together. Listen to the grumbles without passing them on. If you want to help, take one of them out for a morning, which will be a treat for both."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, silence]
          almost: "They will probably stay together, though retirement may be scratchy for a good while."
          not-yet: "They have not yet worked out how to be together all day, and it may take time."
          "no": "Retirement may go on straining their marriage until each has something separate to do."
          lead: "How they weather retirement depends on each finding some life outside the house."
          for: "{{ card.nom }}, which {{ deed }}, is all that holds them together out of your sight. You get the complaints, and probably miss the cup of tea that follows."
          against: "Against them is {{ card.nom }}, which {{ deed }}. Stopping work can leave one person feeling useless and the other invaded. Neither is easy to admit, so it comes out as a row about where the scissors live."
          close: "This is theirs to sort out, and you will help most by not becoming the referee. Ask each, separately, what they miss about the old weekdays. If an interest comes up, offer to go along the first time."
  parents:
    signs:
      - "my parents|folks, mum|mom and|n dad"
      - "my mum|mom|mother and my? dad|father|stepdad, my dad|father and my? mum|mom|mother|stepmum|stepmom, my mum|mom|mother leave|divorce my dad|father, my dad|father leave|divorce my mum|mom|mother"
    "yes": "The cards see better times ahead for your parents."
    almost: "Your parents have a good chance, with some things to work out."
    not-yet: "It is too soon to tell how things will settle between your parents."
    "no": "The cards cannot promise how things will go between your parents."
    note: "Whatever happens between them is not your doing or your job to mend, and they will both still be your parents."
    counsel: "Tell one of your parents, or another adult you trust, what you have noticed and that it has been worrying you."
    avoid: [failed.ideal, failed.haste, failed.silence, failed.others, out.clarity, out.support]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, strain]
          "yes": "The cards see a fair chance that your parents will work things out."
          for: "For them is {{ card.nom }}, which {{ deed }}. It stands for their years together. They have probably come through hard times before, including some that you never knew about."
          against: "Against them was {{ card.nom }}, the tension you can feel without being told. When nobody explains, it is natural to fill in the worst. But it {{ deed }}, so things between them may ease."
          close: "Parents can go through a bad time without splitting up, and it is not your job to fix it. Tell whichever one is easier to talk to that you have noticed and are worried."
      failed:
        - helps: [warmth, support]
          hinders: [silence, strain]
          almost: "Your parents may well stay together, though things could be tense for a while."
          not-yet: "It is too soon to know whether your parents will split up, and they may not know themselves."
          "no": "The cards cannot tell you that your parents will stay together, but they will always be your parents."
          for: "{{ card.nom }}, which {{ deed }}, stands for your own place with each of them. That is separate from how they get on with one another."
          against: "The hard part is {{ card.nom }}, which {{ deed }}. It is being close enough to notice everything while being told very little. You can end up listening to every tone of voice, and that is tiring."
          close: "You did not cause your parents' troubles, and you should not be alone with the worry. Ask one of them what is happening, or talk to someone else you trust. You do not have to take a side."
  rough-patch:
    signs:
      - "affair, rough|bad patch, in trouble, get through, weather, work things out"
      - "counselling|counseling|therapy & husband|wife|marriage, on the rocks & husband|wife|marriage, arguing|fighting|rowing & husband|wife|marriage, cheated & husband|wife|marriage, save their marriage, trial separation, marriage problems|trouble~, rocky patch, come between them & husband|wife|marriage, talking about divorce"
    "yes": "The cards see this couple coming through."
    almost: "This couple has a good chance of coming through, with some things to work out."
    not-yet: "It is too soon to tell how this couple will come through."
    "no": "The cards see more testing times for this couple, and leave the ending open."
    note: "Those outside a couple tend to hear about the worst days and miss the making up."
    counsel: "Offer the two of them one practical help during this bad patch, and say nothing that you would regret if they mend it."
    avoid: [failed.ideal]
    failed:
      others:
        with: warmth
        why: "Only the two people in a marriage or a partnership can mend it."
        for: "You care what becomes of them, and can show it without having an answer."
        against: "Other people's troubles leave you with all of the worry and none of the say. Advice, however good, can become one more thing for them to argue over."
        close: "So offer comfort in place of counsel. Cook a meal or take a chore off them, and give them an evening to talk."
      haste:
        with: steadiness
        why: "In the middle of a bad patch, nobody can see how it ends."
        for: "You can stay the same towards them from week to week, while everything else is up and down."
        against: "Haste would take a side on the worst day. They might be reconciled by spring, and your words would still be there."
        close: "So listen steadily, and pass no sentence, unless someone is unsafe. Say “I am here, whatever you two decide”, and keep to it."
      doubt:
        with: support
        why: "You are probably hearing only a part of the story."
        for: "You have people of your own to talk to, who are far enough from it to be calm."
        against: "Uncertainty has you reading every call and visit for signs. The couple may not know yet themselves, so there is nothing to be read."
        close: "So take the guessing to one discreet friend. When you see the couple, ask what would help, and leave it to them to say how things stand."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, silence]
          "yes": "The cards think that this marriage has a good chance of coming through its bad patch."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. It stands for all the ordinary life they have built together. Little of that shows from outside, where you mostly get the bad news and the atmosphere."
          against: "Against them was {{ card.nom }}, the hurt that makes two people short with each other. But it {{ deed }}, which suggests that they may be able to talk about it properly before long."
          close: "They may have more to work with than you can see, and the work is theirs. Ask the one you are closer to round on their own, and be ready to listen without steering either way."
      failed:
        - helps: [support, warmth]
          hinders: [strain, silence]
          almost: "This marriage may well come through, though the bad patch could outlast everybody's patience."
          not-yet: "The couple are unlikely to work things out quickly, and it is too soon to know the ending."
          "no": "The cards cannot promise that this marriage will mend, and only the two of them can decide it."
          for: "{{ card.nom }}, which {{ deed }}, stands for you. People in a difficult marriage need somewhere to be fed and not cross-examined, and you can offer that."
          against: "Against them is {{ card.nom }}, which {{ deed }}. It is whatever lies between the two of them, of which you may know only one version. It is hard to care this much and have no say."
          close: "You cannot repair their marriage, but you can be easy to turn to whichever way it goes. Tell the one you are closer to that your door is open, and keep the advice until it is asked for."
  both-friends:
    signs: ["two ... friends, each other & friends"]
    "yes": "Your friends look to have happy times ahead together."
    almost: "Your friends have a good chance, with some things to work out."
    not-yet: "It is too soon to tell how your friends will settle as a couple."
    "no": "The cards see some testing times for your friends, and leave the ending open."
    note: "You can stay a friend to both, so long as you never agree to carry messages."
    counsel: "Keep seeing each of your two friends alone sometimes, and tell them now that you will never be the referee."
    avoid: [failed.strain, failed.silence]
  new:
    signs: ["new boyfriend|girlfriend|relationship|man|partner, started dating"]
    note: "In the early months everybody is on their best behaviour, so you will learn more from the first dull winter."
    counsel: "Get to know the newcomer over something ordinary, and give it six months before you form an opinion."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "This new romance{% if known %} of {{ person.its }}{% endif %} looks as though it could last, and be a happy one."
          lead: "The new romance{% if known %} in {{ person.its }} life{% endif %} should settle into something comfortable as the novelty wears off."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. It stands for plain enjoyment of each other's company. Couples who have a nice time doing the shopping tend to be still doing it next year."
          against: "Against them was {{ card.nom }}, the question mark over any newcomer. From the family's seats, you can see how much there is to lose. But it {{ deed }}, and the stranger should soon seem less strange."
          close: "They seem to be good for each other, and you will worry less once you know them as a pair. Invite both to an ordinary meal, and keep it from turning into an interview."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, delay]
          almost: "This new romance{% if known %} of {{ person.its }}{% endif %} may well last, once it has come through its first disagreement."
          not-yet: "It is too early to say whether {% if known %}{{ person.its }}{% else %}the{% endif %} new partner will stick around."
          "no": "Do not count on {% if known %}{{ person.its }}{% else %}the{% endif %} new romance being for keeps, though it may do real good meanwhile."
          lead: "For now {% if known %}{{ person.its }}{% else %}the{% endif %} new romance is all first impressions, and the telling part is still ahead."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. Somebody you love has found company and is giving it a chance, which takes some nerve at any age."
          against: "Against them is {{ card.nom }}, which {{ deed }}: best behaviour. Anybody can be delightful for a few months. You learn who stays when there is a heavy cold to nurse or a dull cousin to visit."
          close: "You can be glad of the romance without knowing how long it will run. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} what has been the nicest part so far, and keep any forecast to yourself."
  reunite:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "There is a fair chance that the two of them will get back together."
          lead: "The two of them do not seem finished with each other, whatever they decide to do about it."
          for: "{{ card.nom }}, which {{ deed }}, speaks for a reunion. It stands for how well they know each other. After a split, each can go on being the first person the other wants to tell things to."
          against: "Against it was {{ card.nom }}, the hurt of the break-up. But it {{ deed }}, and that soreness may be easing. Whether the cause has gone too is something only they can judge."
          close: "They may come to miss each other more than they mind what happened, but getting back together is up to them. Whatever you hope for, carry no messages. Just ask the one you are closest to how things are."
      failed:
        - helps: [support, warmth]
          hinders: [past, others]
          almost: "They may well try getting back together, though what split them up will still need sorting out."
          not-yet: "The two of them do not look ready to get back together for now."
          "no": "As things stand, the two of them look more likely to stay apart than to reunite."
          lead: "They may still think about each other, but the reasons for the split have not gone away."
          for: "The help here is {{ card.nom }}, which {{ deed }}. It stands for your own place in their story. Together or apart, somebody you care about still has you."
          against: "Against a reunion is {{ card.nom }}, which {{ deed }}: whatever parted them. Missing someone does not mend that. From outside, every civil word between them looks like news, and you may be hearing only half of it."
          close: "Whether they get back together is not yours to fix or prevent, so you are free simply to be good company. Suggest a walk or a meal with the one you are closest to, and let the split come up only if they raise it."
  really-happy:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "There may be more happiness in {% if known %}{{ person.its }}{% else %}that{% endif %} relationship than you get to see."
          lead: "From the inside, {% if known %}{{ person.its }}{% else %}that{% endif %} relationship probably feels warmer than it looks to a worried onlooker."
          for: "On the hopeful side is {{ card.nom }}, which {{ deed }}. It stands for the comforts a couple keep to themselves. The tea brought without asking and the joke at bedtime never get reported to anyone."
          against: "Against it was {{ card.nom }}, the worry that comes of seeing only scraps, where a tired face at lunch can stand for a whole marriage. But it {{ deed }}, and you should soon have more to go on."
          close: "Contentment is easy to miss from outside, though only they can vouch for it. Find some unhurried time with {% if known %}{{ person.obj }}{% else %}whichever of them you are closer to{% endif %}, ask how things are, and leave room for any answer."
      failed:
        - helps: [warmth, support]
          hinders: [silence, others]
          almost: "There is probably real happiness in {% if known %}{{ person.its }}{% else %}that{% endif %} relationship, along with some strain that you may have sensed."
          not-yet: "You have not seen enough to know {% if known %}how happy {{ person.nom }} may be{% else %}how happy they are{% endif %} at home."
          "no": "Do not assume that all is happy in {% if known %}{{ person.its }}{% else %}that{% endif %} relationship, or that it is past mending."
          lead: "How happy {% if known %}{{ person.its }}{% else %}that{% endif %} relationship really is can only be told by the two people in it."
          for: "What helps is {{ card.nom }}, which {{ deed }}: your affection. You care enough to look past “we're fine”, and it is good for anybody to have such a person nearby."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the front door. Couples show a visitor their best or tell a confidant their worst, and either way you miss most of the week. Asked outright, people tend to defend the marriage."
          close: "You cannot make them happy, but you can be easy to talk to. Suggest a walk with {% if known %}{{ person.obj }}{% else %}whichever of them you are closer to{% endif %}, ask “How are you, yourself?” and offer no verdict on the other half."
  rushed:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [haste, doubt]
          "yes": "Fast as it has been, this couple have a good chance of being happy together."
          lead: "They look like doing their getting to know each other afterwards, and managing it well."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. They are wholehearted about each other, and that is a great help when the surprises come. Some very slow courtships never have it."
          against: "Against them was {{ card.nom }}, the speed of it all. From outside you can see everything that they have not had time to find out, and they can see only each other. But it {{ deed }}, and the hurry will matter less with every month."
          close: "A quick start need not mean a short relationship. Have them both to a meal, and get to know the newcomer with no interview questions. You will worry less about somebody you know."
      failed:
        - helps: [support, warmth]
          hinders: [haste, ideal]
          almost: "They may well last, though the speed of it means some surprises are still to come."
          not-yet: "It is too soon to tell whether they will last, since they have hardly had ordinary life together."
          "no": "Such a quick start may make things harder for them than they expect, without being a mistake."
          lead: "Their real test will come when the rush is over and they find out how they disagree."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about somebody in this couple enough to worry, and they will be glad of you whichever way it goes."
          against: "Against them is {{ card.nom }}, which {{ deed }}. It stands for promises made ahead of the evidence. They may not yet have seen each other bored, broke or in the wrong. Unfortunately, being told so tends to make people go faster."
          close: "You cannot slow them down, but you can stay somebody they would tell if things got hard. Keep seeing the one you are close to, and make sure that they never expect an “I told you so”."
  will-they-leave:
    whole:
      out:
        - helps: [support, clarity]
          hinders: [past, delay]
          "yes": "There is a good chance that {{ person.nom }} will see that relationship clearly in the end, and act on it."
          lead: "The change is likely to come to {{ person.obj }} privately, over something that looks quite small to you."
          dated: "You may see {{ person.obj }} reach a turning point over that relationship {{ time }}."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for what sinks in while seeming not to. People often know long before they act, and are counting who would still be there afterwards."
          against: "Against was {{ card.nom }}: hope, topped up by the occasional good week that you never get to see. But it {{ deed }}, and the excuses may be wearing thin."
          close: "The decision has to be {{ person.its }} own, and you can make it less lonely to take. Keep up your ordinary time together, and let it be known that you would never say “I told you so”."
      failed:
        - helps: [warmth, support]
          hinders: [past, others]
          almost: "In time {{ person.nom }} may leave that relationship, though it could take more than one attempt."
          not-yet: "It does not look as though {{ person.nom }} is ready to give up on that relationship yet."
          "no": "Do not count on {{ person.obj }} ending it because you can see that it should end."
          lead: "Something keeps {{ person.obj }} in that relationship, and it is probably not a lack of good advice."
          dated: "It will seem slow to you, but something may shift for {{ person.obj }} {{ time }}."
          undated: "There is no date, because {{ person.nom }} has to reach that point from the inside."
          for: "In favour is {{ card.nom }}, which {{ deed }}: you. You remember what this person is like when happy, and that is worth having nearby."
          against: "Against is {{ card.nom }}, which {{ deed }}. It stands for attachment, which does not answer to argument. The better the case you make, the more they have to defend the partner, and the less you get told."
          close: "You cannot do the leaving for {{ person.obj }}, but you can stay easy to come to. Ask how things feel and resist summing up. If you ever fear for their safety, a domestic abuse helpline will advise you too."
  promises:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "The next step that {{ person.nom }} is waiting for may well come, slow as the partner has been."
          lead: "{{ person.its | capital }} partner may be slow rather than insincere, and a real plan would be the sign."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what goes on between the two of them when nobody is watching. There may be more progress there than reaches you."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the long run of “soon”. It may be nearing its end. Waiting is hard to watch, since you see all the disappointment and get none of the reassurance."
          close: "You can hope with {{ person.obj }} and still save your congratulations until there is a date. Meanwhile, suggest an outing of your own, so that there is something in the diary which is certain to happen."
      failed:
        - helps: [support, warmth]
          hinders: [delay, ideal]
          almost: "{{ person.its | capital }} partner may come through in the end, but probably later than promised."
          not-yet: "{{ person.nom | capital }} is likely to be kept waiting for that next step a while longer."
          "no": "The cards would not count on the commitment that {{ person.nom }} is waiting for, as things stand."
          lead: "{{ person.nom | capital }} is living on a hope that the partner has yet to turn into a plan."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your loyalty, which will be needed whether the promise is kept or not."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a “one day” with no date on it. Each reason for delay can sound fair by itself. And the longer somebody has waited, the harder it is to hear doubts from anyone else."
          close: "You cannot make the partner commit, but you can stay easy to talk to. Ask {{ person.obj }} how the waiting feels, and listen without giving a verdict, so that there is never an “I told you so” to be dreaded."
out:
  warmth:
    with: strain
    why: "Everyday kindness is the best sign for {{ person.obj }} and {{ they.its }} partner."
    for: "{{ they.nom | capitalize }} can love generously, and can recognise the same in return. The small courtesies between two people tell you more than any anniversary speech."
    against: "Any strain on the two of them is easing, and you may find yourself watching less closely."
    close: "So look for the small kindnesses, now that there is more room for them. When you next see one, tell {{ they.obj }} that it was nice to see."
  support:
    with: others
    why: "It helps {{ person.obj }} and {{ they.its }} partner to have good people around them."
    for: "{{ they.nom | capitalize }} can turn to you and to others, so that one person does not have to be everything. That gives a couple room to breathe."
    against: "Other people's opinions are counting for less, and the two of them are freer to find out what they want."
    close: "So be a friend to them, and keep advice for when it is asked for. Suggest an easy meal together, and leave the future out of the conversation."
  clarity:
    with: doubt
    why: "The best sign is that {{ person.nom }} knows what matters in love."
    for: "{{ they.nom | capitalize }} can tell what is good in a partner, and from much closer up than anybody else."
    against: "Any uncertainty between them is settling, as open questions get their answers."
    close: "So rely on {{ they.its }} judgement, and spare yourself the guessing. Tell {{ they.obj }} that you trust {{ they.obj }} to know what is right, and that you are there either way."
failed:
  doubt:
    with: clarity
    why: "It is hard to judge how happy {{ person.nom }} is from the little that you see."
    for: "You are clear-sighted, and can separate what you have witnessed from what you have only wondered about."
    against: "The signals are mixed: one tense meal can worry you, and one happy photograph can reassure you. Neither says much about a couple's ordinary days."
    close: "So go by what you have really seen, and ask about the rest. When you have {{ they.obj }} to yourself, simply ask how things are."
  others:
    with: warmth
    why: "Only {{ person.nom }} and {{ they.its }} partner can decide what happens between them."
    for: "You love {{ they.obj }}, and that bond is separate from this one. It will be there whichever way things go."
    against: "Other people make choices that you would not, and you have no say. Trying to steer them is exhausting, and can leave you feeling responsible for what you cannot control."
    close: "So put your effort into your own bond with {{ they.obj }}. Suggest something for just the two of you, simply for the pleasure of it."
  strain:
    with: support
    why: "Caring how things go for {{ person.obj }} can be hard on you too."
    for: "You have people to lean on who stand outside all this, and who can listen without taking a side."
    against: "It is a strain to watch a couple you care about. You can find yourself listening to each change of tone, unable to relax until they do."
    close: "So take your share of the worry to someone outside it. Tell a person you trust what you have noticed, especially if any of it frightens you."
  silence:
    with: warmth
    why: "There may be things that {{ person.nom }} finds hard to say about life as a couple."
    for: "You are warm, and can listen without pouncing. That makes you someone {{ they.nom }} could talk to."
    against: "People often keep quiet out of loyalty, or for fear that one complaint will be remembered for ever. A trouble can go unmentioned for a long time that way."
    close: "Your warmth can make it safe for {{ they.obj }} to speak. Say once that you are always glad to listen, and will not judge."
  ideal:
    with: openness
    why: "What makes {{ person.nom }} happy in love may be different from what you would want."
    for: "You are open-minded, and have known contented couples whose arrangements would never suit you."
    against: "It is natural to have a picture of how two people in love should behave. Every difference can then look like a warning, which makes a real one harder to spot."
    close: "So be curious about what suits {{ they.obj }}, and measure by that. Ask what {{ they.nom }} would call a really good day together, and watch {{ they.its }} face."
  haste:
    with: steadiness
    why: "It will take time to see how things go for {{ person.obj }} and {{ they.its }} partner."
    for: "You are steady, and {{ they.nom }} can rely on finding you the same from one month to the next."
    against: "After a bad week it is tempting to judge in haste. An opinion given then is remembered long afterwards, and can make {{ they.obj }} slower to confide."
    close: "Being dependable will help {{ they.obj }} more than being proved right. Unless someone's safety is at stake, sleep on any opinion before you offer it."
