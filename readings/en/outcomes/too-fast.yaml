# Whether a relationship is moving too fast or too slowly. Yes means that the pace is sound; the arguments fit either worry, and none urges the asker on.
"yes": "The cards see a pace that can suit you both."
almost: "The pace looks about right, with one thing worth talking over."
not-yet: "The two of you do not seem to have found your pace yet."
"no": "As things stand, the pace does not seem to sit quite right with you."
dated: "You may settle into a comfortable pace {{ time }}."
undated: "The cards set no timetable for a relationship."
open:
  any:
    out: "A pace that suits you both looks well within reach."
    failed: "The pace is something for two people to set, and your half of the say counts."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [others, doubt]
      "yes": "{{ person.pair | capital }} do not seem to be going too fast, so long as you both feel comfortable."
      lead: "The right speed is one that {{ person.pair }} are both happy with, and a short talk should find it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are paying attention to how this feels. A couple who can say “not yet” to each other have little to fear from the pace."
      against: "Against you was {{ card.nom }}, the idea that there is a normal timetable and you are off it. It {{ deed }}, so that worry should fade. Happy couples have started in every possible way."
      close: "If you both feel comfortable, you need not match anyone else's speed. Ask {{ person.obj }} whether anything has felt too quick or too slow, give your own answer, and let the more cautious of you decide the next step."
  failed:
    - helps: [clarity, openness]
      hinders: [haste, silence]
      almost: "The pace is probably about right, but you or {{ person.nom }} may want to slow down a little."
      not-yet: "It is too soon to say that the pace is right, until {{ person.pair }} have talked about it."
      "no": "Things with {{ person.obj }} may be moving a little too fast for your comfort."
      lead: "To slow things down, tell {{ person.obj }} kindly and plainly what speed would suit you."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your own sense of what you are ready for. You can like someone very much and still want a different pace."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the fear of spoiling the mood. Each of you may go along with things, thinking that the other is sure."
      close: "It is better to mention the pace than to feel uneasy about it alone. Tell {{ person.obj }} one thing that you are enjoying and one that you would like to take more slowly. Someone who cares for you will want to know."
details:
  pressure:
    signs: ["love bomb*, lovebomb*, pressur*, pushing me, not take no, guilt trip*"]
    warning: "The cards will not vouch for a pace that somebody else is setting for you."
    note: "Ask to slow down and watch what happens, because real affection can bear that, and keep your friends close meanwhile."
  slow:
    signs:
      - "too|so slow|slowly, slower, crawling, dragging, still have not, still no, behind other, talking stage, once a fortnight"
      - "snails pace, glacial, speed things up, not even kissed, not kissed yet, taking forever|ages, taking too long, stalled, at a standstill, only see each other"
    "yes": "Slow as it may feel, the cards see this moving at a sound pace."
    almost: "The pace looks gentle rather than stuck, though a word about it would help."
    not-yet: "It is too early to tell whether this is slow or standing still."
    "no": "As things stand, this seems to be moving more slowly than suits you."
    note: "Direction matters more than speed, so ask yourself whether you are closer than you were a little while ago."
    counsel: "Name one next step that you would welcome, and ask how it sounds from the other side."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "{{ person.pair | capital }} are going slowly, but it does look as if you are getting somewhere."
          lead: "Things seem slow with {{ person.obj }} out of care, more than any lack of interest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for steadiness. Things that are going to fizzle usually do it quite quickly, and this one keeps on being there."
          against: "Against you was {{ card.nom }}, the comparison with other couples. But it {{ deed }}, and their timetable should bother you less. You hear when they move in together, and rather less about the arguments over the sofa."
          close: "Slow is fine as long as you are getting closer and it suits you both. Think of one thing you share with {{ person.obj }} now that you did not three months ago, and mention what you would like next."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, silence]
          almost: "{{ person.pair | capital }} are probably moving forward, though more slowly than suits you."
          not-yet: "Things with {{ person.obj }} look likely to stay slow for a while yet."
          "no": "This pace with {{ person.obj }} may be too slow for you, and it is unlikely to change unmentioned."
          lead: "Things may be slow because {{ person.nom }} is comfortable as you are, and does not know that you want more."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been patient, and you know that you would like this to grow."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a pace that nobody agreed. The slower person sets it without trying, and the other keeps quiet for fear of seeming pushy."
          close: "Your pace counts as much as {{ person.its }}, so it is fair to talk about it. Ask what the next step might be and what would make it feel right, then consider whether you would be happy with that."
  love-word:
    signs: ["i love you, loves me, the l word"]
    note: "Said early, those words describe a feeling more than a promise, and nobody has to say them back on cue."
    counsel: "Answer only with what you really feel so far, and notice whether that is accepted with good grace."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [haste, doubt]
          "yes": "It is not too soon for the word love between you and {{ person.obj }}, as long as nobody treats it as a contract."
          lead: "An early “I love you” between you and {{ person.obj }} looks like honest excitement, with the deeper kind still to come."
          for: "For you is {{ card.nom }}, which {{ deed }}: a feeling strong enough to get ahead of good sense. Plenty of long marriages began with somebody saying it absurdly early, and it is now their favourite story."
          against: "Against you was {{ card.nom }}, the alarm at how little time it has been. But it {{ deed }}, and the fright should pass. At this stage the words mostly mean “I can't believe my luck”, which may be perfectly true."
          close: "Enjoy the words, and let everything else go at an ordinary speed. Agree with {{ person.obj }} that nobody has to say “I love you” on cue, and go on finding out about each other."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          almost: "Talk of love is early for you and {{ person.obj }}, but harmless if the rest goes slowly."
          not-yet: "It is too soon to know whether what {{ person.pair }} feel is love, whatever has been said."
          "no": "Love is a big word for you and {{ person.obj }} this early, so do not build on it yet."
          lead: "Talk of love between you and {{ person.obj }} has got ahead of how well you know each other."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is real excitement here, and you have kept enough of your head to look at the calendar."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: so far you have each met the other's best self. Nobody has had flu or been unreasonable about directions. And once “I love you” is out, it can feel as though everything else must hurry to match."
          close: "Give the feeling time to catch up with the word. Tell {{ person.obj }} that you are happy and would like to go slowly, and notice whether that is respected."
  children:
    signs: ["met|meet my kids|children|son|daughter"]
    note: "Children get attached on a timetable of their own, so their part can go more slowly than yours."
  marriage:
    signs: ["engage*, marriage, marry, rings, propos*"]
    note: "An engagement can be as long as you like, and it helps to have seen each other ill, cross and short of money."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "Talk of marriage{% if known %} with {{ person.obj }}{% endif %} does not look rushed, so long as the pace is one you both chose."
          lead: "The pace towards marriage matters less than how much you have found out about each other on the way."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your own mind. Some couples cover more ground in months than others do in years, because they ask the real questions early."
          against: "Against you was {{ card.nom }}: the calendar, and the way people count on their fingers when they hear. But it {{ deed }}. There is no number of months that makes a marriage safe."
          close: "Being sure and taking your time can go together, since an engagement may be as long as you like. Spend an evening on money, home and family before any deposit is paid, and see whether anything surprises you."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, others]
          almost: "Marriage{% if known %} to {{ person.obj }}{% endif %} may well be right, but the wedding could stand a little more time."
          not-yet: "It is early to be sure about marriage{% if known %} to {{ person.obj }}{% endif %}, and there is no harm in finding out slowly."
          "no": "Things do look to be heading for marriage faster than you are quite comfortable with."
          lead: "The plans for marriage may have got a little ahead of what you know about each other."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is enough here to make a whole life together thinkable, and you have kept enough of your head to ask."
          against: "Against you is {{ card.nom }}, which {{ deed }}: momentum. Once rings and relatives are involved, a wedding starts to organise itself. You may not yet have seen each other ill, cross or short of money."
          close: "If the marriage is right, it will still be right after a few more seasons. Say that you would like to enjoy this stage before fixing anything, and notice how that is received."
  home:
    signs:
      - "move~|moving in, a key, a drawer, joint flat, u haul, relocate, live together"
      - "staying over every night, every night together, signed a lease, bought a house|flat, buying a house|flat, living together, moved in, got a place together"
    note: "Sharing a home is much easier to start than to stop, so keep some money and somewhere to go of your own."
    counsel: "Before anybody gives notice, spend two ordinary working weeks under one roof, and talk through the rent."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, haste]
          "yes": "{{ person.pair | capital }} are not necessarily going too fast, so long as you both feel free to slow down."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for feeling at home with each other. Some couples get there early, and the toothbrush simply follows."
          against: "Against you was {{ card.nom }}, the worry that there is a proper timetable and you have skipped ahead. But it {{ deed }}, and you can go by your own comfort. A key is much easier to hand back than a lease."
          close: "The pace is right if either of you could say “not yet” without a scene. Talk to {{ person.obj }} about money and time alone before the next step, and keep some savings and a place to go of your own."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, means]
          almost: "{{ person.pair | capital }} may be fine, but the living arrangements are running a little ahead of you."
          not-yet: "It is early for {{ person.pair }} to be sharing a home, so take the next step slowly."
          "no": "{{ person.pair | capital }} may be going too fast where keys and living together are concerned."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can be happy about somebody and still stop to check the speed, which takes a clear head."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how easily one thing leads to the next. A drawer becomes a wardrobe, two rents seem silly, and you can be living together without ever having decided to."
          close: "If this is good, it will still be good at a slower pace. Tell {{ person.obj }} what you are ready for and what can wait, and keep your own money and somewhere else you could stay."
  after-ex:
    signs: ["split from, divorce*, my ex, breakup, widowed, rebound"]
    note: "There is no set interval after an ending, though it is worth keeping some time for yourself alongside the new."
    counsel: "See the new person at a pace that feels easy, and say simply that you are still finding your feet."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, others]
          "yes": "It need not be too soon for something new, even with your last relationship so close behind."
          lead: "The new relationship looks like more than a rebound, though it has come sooner than you planned."
          for: "For you is {{ card.nom }}, which {{ deed }}: you like this person for who they are. People do not turn up at suitable intervals, and a good one met early is still a good one."
          against: "Against you was {{ card.nom }}, the feeling that you owe the past a longer wait. But it {{ deed }}, and the guilt should ease. There is no official period, and anyone who is counting the months did not have to live through them."
          close: "You can be glad of someone new and still have feelings about what ended. Be honest with {% if known %}{{ person.obj }}{% else %}them{% endif %} about where you are, and keep an evening a week for yourself."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "The new relationship may be fine this soon, provided that the big decisions wait."
          not-yet: "It is a little soon after your last relationship to know what this new one is."
          "no": "This does look quick after your last relationship, and slowing down need not mean stopping."
          lead: "The new relationship may feel so strong partly because of the ending that came just before it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can still feel something for someone, which is very good to know, and you care enough to ask about the pace."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: relief feels a lot like love. After a hard ending, simply being wanted and having someone to eat with can go straight to the head. What you have not finished feeling tends to wait for you."
          close: "A slower pace will show how much of this is about the new person. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} that you would like to take your time, and notice how you feel on the evenings you spend alone."
  sex:
    signs: ["slept together, sex, first night"]
    note: "If you both wanted it, the timing says nothing about your worth or about where this can go."
  fast:
    signs:
      - "fast, faster, rush*, soon, quick*, hasty, early, whirlwind, brakes, ahead of ourselves"
      - "speedrun*, too sudden, overnight, jumped|jumping the gun, slow things|it down, slow down, too intense, too keen, house on fire, full speed, breakneck, too much too, premature"
    "yes": "Quick as it may feel, the cards see a pace that you can manage."
    almost: "The pace is brisk, and looks sound so long as you can still say “not yet”."
    not-yet: "It is too early to tell whether this pace will suit you."
    "no": "As things stand, this may be moving faster than is comfortable for you."
    note: "Feelings can run as fast as they like, provided that anything hard to undo goes at a walk."
    counsel: "Think which next step would feel too soon, and say that you would like to save that one for later."
    failed:
      haste:
        with: steadiness
        why: "Being keen on someone happens much faster than getting to know them."
        for: "You have stopped to ask, which people who are being swept away seldom do."
        against: "Momentum is the risk. Each step makes the next seem obvious, until something large has been agreed without ever being decided."
        close: "So enjoy what you have, and let it stay this size for a while. Give any big step a month between suggesting it and taking it."
      silence:
        with: warmth
        why: "Two people can hurry each other along without either meaning to."
        for: "You can ask for more time in a way that makes your fondness plain."
        against: "It is hard to say “slower” without fearing that it will be heard as “stop”. So nothing is said, and the keener mood sets the speed."
        close: "Someone who suits you will take it well. Try “I like this, and I want to take my time over it”, and notice the response."
      doubt:
        with: clarity
        why: "From inside, excitement and unease can feel very much alike."
        for: "You can tell them apart in a quiet hour, since you know how you feel when a thing is right."
        against: "The doubt is hard to pin down. Counting weeks will not settle it, because no number is correct for every couple."
        close: "So ask yourself a better question than how soon. Imagine the next step put off for a month, and see whether you feel disappointed or relieved."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, doubt]
          "yes": "Things have moved quickly{% if known %} with {{ person.obj }}{% endif %}, but the cards do not think you are going too fast."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real liking. Some people do get close quickly, and you have kept your head well enough to stop and ask."
          against: "Against you was {{ card.nom }}, the giddy feeling that it is all running away with you. But it {{ deed }}, so things should start to feel steadier."
          close: "You can enjoy feeling this much and still take your time over big decisions. Go slowly with anything that is hard to undo, such as money or a lease. Keep one evening a week for your own friends, just as you did before."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, ideal]
          almost: "You may be going a little too fast{% if known %} with {{ person.obj }}{% endif %}, but easing off slightly should be enough."
          not-yet: "It is a bit soon to be this serious{% if known %} with {{ person.obj }}{% endif %}, so give yourselves more time."
          "no": "Things do seem to be moving too fast{% if known %} with {{ person.obj }}{% endif %}, and it is all right to slow down."
          for: "For you is {{ card.nom }}, which {{ deed }}: the part of you that wants to catch its breath. It is worth listening to, and it does not mean that anything is wrong with your feelings."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that plans can get ahead of what you know about each other. You may not yet have seen each other tired, cross or lost in a car."
          close: "A good relationship will not be harmed by slowing down. Pick the next big step and suggest leaving it for a month or two. Notice how that is taken, because a caring partner will give you the time."
  big-step:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, others]
          "yes": "This step{% if known %} with {{ person.obj }}{% endif %} does not look too soon, provided that you have both talked it through."
          lead: "Whether it is too soon depends less on the months than on how well {{ person.pair }} decide things together."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a good team over practical matters. A couple who can discuss who pays and who does what are further along than the date would suggest."
          against: "Against you was {{ card.nom }}, the feeling that there is a proper order and timetable which you are breaking. But it {{ deed }}. The people who raise their eyebrows all did it differently from each other."
          close: "You are ready for a shared commitment when you can discuss its dull side without anybody sulking. Before you commit, ask each other what it will cost and what happens if one of you has second thoughts."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, ideal]
          almost: "This step{% if known %} with {{ person.obj }}{% endif %} could be right, after a smaller one to try things out."
          not-yet: "It looks a little soon for this step{% if known %} with {{ person.obj }}{% endif %}, and waiting would cost you very little."
          "no": "You do seem to be moving quickly for something that would be so awkward to undo."
          lead: "The plan seems to be running slightly ahead of the relationship."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are happy enough to want something that belongs to both of you, and that is a good sign in itself."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that early on, every plan sounds like a way of saying “I love you”. That makes it hard to raise a practical doubt, though the arrangement will still be there when the mood has changed."
          close: "Your feelings do not need this step to prove them. Suggest coming back to the idea in a few months, and meanwhile try the smallest version of it that you could easily reverse."
  intense:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, ideal]
          "yes": "{{ person.nom | capital }} is moving fast, but it may be simple excitement, and you can still set the pace."
          lead: "{{ person.nom | capital }} may just be swept up in the newness, and asking to slow down is how you find out."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have kept your head under a great deal of attention, and can enjoy a compliment while remembering how recently you met."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the rush, with big feelings arriving well ahead of the facts. That may calm down. Nobody can know you yet, however much they like the opening pages."
          close: "You do not have to match that keenness, and real liking can wait for you. Name a pace that suits you and see whether {{ person.nom }} respects it. If you get pressure instead, take that seriously and tell a friend."
      failed:
        - helps: [clarity, support]
          hinders: [haste, ideal]
          almost: "{{ person.nom | capital }} may mean well, but is coming on strong enough for you to ask for a slower pace."
          not-yet: "It is too early to tell whether all this keenness from {{ person.obj }} is sincere or simply too much."
          "no": "{{ person.nom | capital }} is moving very fast for someone so new, and you are right to wonder about it."
          lead: "{{ person.nom | capital }} seems to be several steps ahead of how well you actually know each other."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the part of you that thought “Already?” That is good sense, and you need not talk yourself out of it."
          against: "{{ card.nom }}, which {{ deed }}, warns of too much too soon. So much attention is flattering, and it can leave you feeling that you owe an equal amount back before you have had time to think."
          close: "However keen {{ person.nom }} is, you owe no more than you feel. Keep your own plans and friends, and notice what happens when you say “not yet”. If that feels hard or unsafe to say, tell someone you trust."
  meet-parents:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [haste, doubt]
          "yes": "Bringing family in this early need not mean that things with {{ person.obj }} are going too fast."
          lead: "The early family introductions look like plain enthusiasm between you and {{ person.obj }}, with no contract attached."
          for: "For you is {{ card.nom }}, which {{ deed }}: being pleased enough with each other to want it known. In some families, meeting the parents is a great occasion, and in others it happens to anyone who stands near the kitchen."
          against: "Against you was {{ card.nom }}, the feeling that a stage has been skipped. But it {{ deed }}, and the pressure should ease. Saying hello to somebody's mother commits you to nothing except remembering her name."
          close: "Family can know about you while you two are still getting to know each other. Ask {{ person.obj }} how big a step introductions are at home, and say what pace feels comfortable to you."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, others]
          almost: "Involving family is a little quick for you and {{ person.obj }}, but fine if it is kept casual."
          not-yet: "It is early for you and {{ person.obj }} to be involving family, and the next step can wait."
          "no": "Bringing in family this soon does look fast, and it is fine to tell {{ person.obj }} so."
          lead: "With family involved already, things with {{ person.obj }} may look more settled than they have had time to become."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your own sense of pace. You can like {{ person.obj }} very much and still notice that it has not been long."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Once relatives know, the relationship has an audience. They ask after you and count you in for lunch, while the two of you are still finding out how the other takes coffee."
          close: "Let the two of you catch up with what the family already assumes. Tell {{ person.obj }}, “I like where this is going, and I'd like it to be just us for a bit,” and see how that is received."
  others-say:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "Whatever people say, the pace seems to suit {{ person.pair }}, and quick need not mean unsound."
          lead: "It looks as though {{ person.pair }} are moving at a pace you both like, and others have not caught up."
          for: "For you is {{ card.nom }}, which {{ deed }}. It feels right, and you have been there for all the conversations that made it so."
          against: "{{ card.nom }} stands for the raised eyebrows. Other people have only the dates to go on, and those who love you are bound to be careful on your behalf. It {{ deed }}, so the talk should die down."
          close: "Time will persuade them better than any argument, and you lose nothing by letting it. Invite your chief doubter to an ordinary meal with {{ person.obj }}, and hear out whatever they say afterwards."
      failed:
        - helps: [warmth, support]
          hinders: [haste, others]
          almost: "The pace may be fine for {{ person.pair }}, but the people who worry deserve a hearing."
          not-yet: "It is too early to know whether {{ person.pair }} are rushing, or whether people are just fussing."
          "no": "People may have a point that {{ person.pair }} are moving fast, even though the feeling is real."
          lead: "What {{ person.pair }} feel is real, and the worry around you seems to be about what you have not seen yet."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are happy, and you have people who care enough to risk annoying you."
          against: "The catch is {{ card.nom }}, which {{ deed }}: how little time there has been. Some things about a person show only in a bad week or a dull February. And being told that you are rushing makes it tempting to speed up."
          close: "If this is right, it will be just as right a few months on. Leave anything hard to undo until then, and ask the most sensible of the worriers what exactly bothers them."
  me-too-keen:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          "yes": "You are probably not too keen for {{ person.obj }}, and your pace looks all right."
          lead: "You are keen on {{ person.obj }} and it shows, which is probably more welcome than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are enthusiastic, and you also stop to wonder how it feels at the other end. People who really are too much seldom ask."
          against: "{{ card.nom }} is the cringe that comes after showing your feelings, when you reread your own messages and count the exclamation marks. It {{ deed }}, so you should soon feel less exposed."
          close: "Feeling a lot does no harm as long as {{ person.nom }} has room to go at {{ they.its }} own speed. Leave the next plan for {{ they.obj }} to suggest, and if you are still unsure, ask lightly whether the pace feels right."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          almost: "You may be a step ahead of {{ person.obj }}, but only by as much as a little patience would fix."
          not-yet: "It is too soon to know whether {{ person.nom }} wants to go as fast as you do."
          "no": "You may be going faster than {{ person.nom }} is ready for, and easing off would do no harm."
          lead: "Your feelings may have run ahead of {{ person.its }}, which is common early on and need not spoil anything."
          for: "{{ card.nom }}, which {{ deed }}, is your warmth, and there is nothing in it to be ashamed of. It is a lovely thing to be liked wholeheartedly."
          against: "{{ card.nom }}, which {{ deed }}, warns of getting ahead of events. You may be thinking about next summer while {{ person.nom }} is enjoying this Thursday. And if you always get in first, you never find out what {{ they.nom }} would have offered."
          close: "Keep the warmth, and give it longer between outings. Plan no further than your next date with {{ person.obj }}, put an evening with friends back in your week, and ask what pace would suit {{ they.obj }}."
out:
  clarity:
    with: others
    why: "The right speed is the one at which you both still feel like yourselves."
    for: "You keep an eye on how you really feel, and you would notice if you were being hurried along or held back."
    against: "Other people's timetables are ceasing to matter, now that you can see how differently every couple has gone about it."
    close: "So take your own comfort as the measure. Ask yourself whether you would change the pace if nobody else knew the dates."
  warmth:
    with: silence
    why: "A pace is seldom wrong when both people feel free to mention it."
    for: "You care whether this feels right on both sides, and you can ask in a way that sounds like affection rather than alarm."
    against: "The shyness about discussing where things are going is wearing off, so neither of you need guess at the other's speed."
    close: "So ask while it is easy to. Say one thing that you are enjoying, and then, “How is the pace for you?”"
  steadiness:
    with: doubt
    why: "A relationship can find its own speed when the rest of your life stays in place."
    for: "You have friends, habits and plans of your own, and they give you somewhere firm to judge from."
    against: "The worry that you are doing this wrongly is easing, and you are spending less time counting weeks and more time noticing how they feel."
    close: "So keep that firm ground under you. Hold on to one evening a week that is yours alone, whatever else changes."
failed:
  haste:
    with: steadiness
    why: "The wish to know where this is going can make any pace feel wrong."
    for: "You are able to enjoy one stage of a thing without having the next one signed for."
    against: "Impatience treats each milestone as proof. But reaching one settles very little, since knowing a person takes a certain number of ordinary days."
    close: "So let your steadier side count the days that matter. List what you have yet to learn about each other, and put that before anything binding."
  silence:
    with: warmth
    why: "Each of you may be keeping to a speed that you think the other wants."
    for: "You can say a delicate thing fondly, so that it is heard as a wish and not as a complaint."
    against: "Mentioning the pace feels risky, as though it might break the spell. So it goes undiscussed, and is set by accident or by whoever is bolder."
    close: "A fond word would give you your share in setting it. Say what you would like the next month to look like, and ask the same."
  others:
    with: clarity
    why: "It is hard to feel your own pace with other couples' calendars in view."
    for: "You know the difference between being uneasy yourself and being told that you ought to be."
    against: "Everybody has a rule about how long things should take, usually drawn from their own history. A real concern can get lost among all the opinions."
    close: "So sort the concerns from the rules. If anyone has doubts, ask what they have actually seen, and weigh only that."
  ideal:
    with: openness
    why: "You may be holding this relationship to a schedule that was written before you met."
    for: "You can take a person as they come, and be interested in a story that does not follow the usual order."
    against: "A picture of how love should unfold makes every difference look like a warning. You end up checking the timetable when you could be looking at the person."
    close: "So be curious about this story as it is. Think over the past fortnight, and ask when you felt most and least at ease."
  doubt:
    with: support
    why: "A question about speed is sometimes another question in disguise."
    for: "You have a friend who knew you before this began, and who can tell whether you seem like yourself."
    against: "A vague unease is hard to examine, so it fastens on dates and numbers. No rule about months will settle it if the real worry lies elsewhere."
    close: "So let that friend help you to find the real one. Finish the sentence “What bothers me is…” without mentioning time."
  past:
    with: clarity
    why: "What happened in other relationships, yours or other people's, may be setting your sense of speed."
    for: "You have learnt something from what you have seen, and can say what the real warning signs were."
    against: "Old lessons can make you grab at a good thing or keep it at arm's length. Either way, the pace answers to a different story from this one."
    close: "So use what you learnt, and use it exactly. Write down those warning signs, and check honestly whether any is present now."
