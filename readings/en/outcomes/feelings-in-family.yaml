# What a parent, child or other relative feels about the asker, and whether they are proud. Which relative, and how close they are, is not known.
"yes": "{{ person.nom | capitalize }} looks to be fonder and prouder of you than you hear."
almost: "{{ person.nom | capitalize }} cares about you, though it does not always come out well."
not-yet: "{{ person.nom | capitalize }} cares about you, but has not yet found a way to say so."
"no": "The cards do not see {{ person.obj }} showing what you need just now, and that is no measure of you."
dated: "{{ person.nom | capitalize }} may show you more of {{ they.its }} heart {{ time }}."
early: "A small sign of {{ person.its }} affection may come {{ time }}."
undated: "The cards cannot say when {{ person.nom }} will put it into words."
whole:
  out:
    - helps: [warmth]
      hinders: [silence]
      "yes": "The cards think {{ person.nom }} is fonder of you, and thinks better of you, than you ever get to hear."
      lead: "{{ person.nom | capital }} seems to feel real affection for you, and to show it in roundabout ways."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for family fondness, which tends to show in plain ways, such as a lift offered or a favourite thing remembered."
      against: "Against you was {{ card.nom }}, the habit relatives have of leaving the nice things unsaid. But it {{ deed }}, so a little more may begin to show."
      close: "People can be very fond of you and very bad at saying so. Go first, and tell {{ person.obj }} about something you have enjoyed doing together. You may only get a shrug, but it will have gone in."
  failed:
    - helps: [warmth, steadiness]
      hinders: [silence, past]
      almost: "{{ person.nom | capital }} probably thinks a lot of you, but may not show it in the way you would like."
      not-yet: "It may be some time before {{ person.nom }} can show you much warmth or approval."
      "no": "{{ person.nom | capital }} may not show you much appreciation just now, and that is no measure of your worth."
      lead: "What {{ person.nom }} feels about you may be hidden behind old family habits."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You care what {{ person.nom }} thinks of you, and that gives you something to build on."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the parts that families hand out, such as the strict one or the difficult one. People go on playing them long after their feelings have changed."
      close: "You may see more of what {{ person.nom }} really feels away from the family routine. If you would enjoy it, suggest a walk or a lunch somewhere new, and see whether the talk is any different."
    - helps: [clarity, support]
      hinders: [strain, others]
      almost: "{{ person.nom | capital }} is probably fond of you, but too preoccupied to show it often."
      not-yet: "{{ person.nom | capital }} may have too much going on to show you much affection just yet."
      "no": "Do not count on kind words from {{ person.obj }} for now, or judge yourself by the lack of them."
      lead: "How {{ person.nom }} acts may have more to do with {{ they.its }} own worries than with you."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for all that you have put into this family, which counts whether or not anybody thanks you."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It points to whatever else {{ person.nom }} is dealing with. That may explain a lack of warmth, but you did not cause it, and it excuses no unkindness."
      close: "One person's moods do not cancel what you have given. Ask {{ person.obj }} how things are going, without expecting much back. When you need to hear that you are loved, ring somebody who finds it easy to say."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "How you are treated matters more than what {{ person.nom }} may feel."
    note: "Being family gives nobody the right to hurt or frighten you. Tell someone you trust or a helpline, or a teacher if you are at school."
  move-in:
    signs: ["expect*|want~|hop* to live with us|me, expect*|want~|hop* to move in, annexe, granny flat"]
    "yes": "{{ person.nom | capitalize }} may well be hoping to live closer, and looks ready to talk about it."
    almost: "{{ person.nom | capitalize }} seems to have the idea in mind, without quite daring to ask."
    not-yet: "{{ person.nom | capitalize }} may be testing the idea, without having decided anything."
    "no": "The cards cannot say what {{ person.nom }} expects, and nothing has been agreed."
    note: "A hint like that often has a worry about the future behind it."
    counsel: "Decide first what you could happily offer, and then ask {{ they.obj }} directly about living arrangements."
    avoid: [failed.ideal, failed.strain, failed.others]
  small-child:
    signs: ["my|our toddler|baby, only wants daddy|mummy|mommy|dad|mum|mom"]
    "yes": "Your little one loves you, whoever is the favourite this month."
    almost: "Your little one loves you, and has a very tactless way of showing it."
    not-yet: "The phase may last a while yet, but the love is not in question."
    "no": "You may not be first choice just now, and that is no measure of the love."
    note: "Small children swap favourites freely, and can afford to with a parent of whom they are sure."
    counsel: "Keep one small ritual, such as the bath or a story, as yours, and stay cheerful when you are not picked."
    avoid: [failed.past, failed.ideal, failed.silence, out.steadiness, out.openness]
    failed:
      others:
        with: steadiness
        why: "A small child can attend to only one favourite at a time."
        for: "You are there day after day, and that is what a child builds on without ever noticing."
        against: "Somebody else gets the outstretched arms for now, and it stings. It is tempting to step back and leave them to it."
        close: "So keep your place in the day. Have ten minutes on the floor together when the favourite is out, and let your child choose the game."
      doubt:
        with: clarity
        why: "A toddler's preferences are loud, and mean very little."
        for: "You know that this is someone who can also be heartbroken by the wrong cup."
        against: "Doubt gets in anyway, because being pushed away hurts at any age. It is easy to start searching for what you did."
        close: "So take it about as seriously as the cup. Notice this week how often your child checks that you are still there."
      strain:
        with: warmth
        why: "It is hard to do so much for someone and not be the one who is asked for."
        for: "Your affection does not have to be earned, and your child is counting on exactly that."
        against: "Tiredness makes the rejection go deeper than it should. At the end of a long day, a small “no” can feel like a review."
        close: "So keep the welcome open, and take the rest on offer. Let the favourite do bedtime tonight, and put your feet up."
  takes-it-out:
    signs: ["takes it out on, so hard on me, being so? off with me, only ring~|call~ when"]
    "yes": "The cards see real feeling for you there, though you deserve to have it shown better."
    almost: "{{ person.nom | capitalize }} probably cares more than this behaviour suggests."
    not-yet: "{{ person.nom | capitalize }} may not yet see how this comes across to you."
    "no": "The cards do not see {{ person.obj }} treating you as you need just now, and that is no measure of you."
    note: "Whatever is behind it, you did not earn it, and being family does not make it fair."
    counsel: "Decide what you will say the next time it happens, and allow yourself to end the call or the visit early."
    avoid: [failed.silence, failed.others, out.steadiness, out.openness]
  came-out:
    signs: ["came|come|coming out, i am gay|bi|trans|lesbian|queer|nonbinary"]
    "yes": "The cards see the love for you still there, even if the words are few."
    almost: "The love looks to be there, with the understanding still catching up."
    not-yet: "It may take a while longer for the right words to come."
    "no": "The response that you deserve may not come just now, and that is no fault in you."
    note: "You had a long time to find your words, and a family's first reaction is seldom its last."
    counsel: "Spend time with people who are glad of who you are, and return to the subject at home only when you feel safe."
    avoid: [failed.others, failed.strain, out.steadiness]
  good-parent:
    signs: ["good|bad mother|mum|mom|father|dad|parent, thank me, bad guy, fail* my kids|children|son|daughter"]
    "yes": "The cards see your care counting for more than you are told."
    almost: "Your care has been felt, even if the thanks are slow."
    not-yet: "Children often take years to say what a parent meant to them."
    "no": "The cards cannot mark a parent, and a lack of thanks is no verdict."
    note: "The parents who ask themselves this are seldom the ones who did not try."
    counsel: "Notice this week what your children bring to you, whether news, complaints or washing, since that is how they say it."
    avoid: [failed.past, failed.others, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "You look like a better parent in {% if known %}{{ person.its }}{% else %}your children's{% endif %} eyes than you are in your own."
          lead: "{% if known %}{{ person.nom | capital }} seems{% else %}Your children seem{% endif %} to take your love for granted, which is what it was for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the thousands of things that you have done without anybody noticing. Children do not remember them one by one, but they add up to feeling looked after."
          against: "Against you was {{ card.nom }}, the list that every parent keeps: the shouting, the day that you missed. You know it by heart, and they have probably forgotten half. But it {{ deed }}, and you can go easier on yourself."
          close: "Your care has counted for more than your lapses, even if the thanks are slow. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} for a favourite memory of you. It will probably be something that cost nothing and that you do not recall."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{% if known %}{{ person.nom | capital }} probably thinks{% else %}Your children probably think{% endif %} well of you as a parent, with a grumble or two."
          not-yet: "It may be years before {% if known %}{{ person.nom }} can{% else %}your children can{% endif %} see all that you have done as a parent."
          "no": "Do not wait for {% if known %}{{ person.obj }}{% else %}your children{% endif %} to say that you did well, because silence is no verdict."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your children{% endif %} may feel love and the odd grievance together, as most people do about a parent."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You mind very much whether you have done right by them, and that minding has been in everything, including the mistakes."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a job with no reports. Children complain at the time and appreciate decades later, often while saying your very words to somebody small."
          close: "You cannot have been a perfect parent, but you can be one who is easy to talk to. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} something that you love about them, and if there is a thing you regret, say that simply too."
  divorce:
    signs: ["divorce~, left their|his|her mum|dad|mother|father, split up, separat*"]
    note: "A family can be sore about a break-up and love you all the same, often on the same day."
    counsel: "Let {{ person.obj }} know that you can hear how the break-up felt, and listen without explaining your side."
    avoid: [failed.others, failed.ideal, out.steadiness, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "The divorce has not cost you {% if known %}{{ person.its }}{% else %}your family's{% endif %} love, and the blame you fear looks smaller than you think."
          lead: "The divorce may still be a sore subject{% if known %} for {{ person.obj }}{% endif %}, but the feeling towards you is mostly love."
          for: "For you is {{ card.nom }}, which {{ deed }}: all the years of being family, which no divorce papers can touch. People can be upset about a break-up and love you dearly, often on the same afternoon."
          against: "Against you was {{ card.nom }}, your own worry about what the split did to everyone. It can make every short answer sound like an accusation. But it {{ deed }}, and feelings seem to be settling."
          close: "You are still loved, so the divorce need not come into every visit. Let {% if known %}{{ person.obj }}{% else %}your family{% endif %} know once that you are willing to talk about it, then suggest something ordinary that you enjoy together."
      failed:
        - helps: [warmth, openness]
          hinders: [past, silence]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} may still be sore about the divorce, but that can sit alongside a great deal of love."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} may need more time to get used to the divorce before things feel easy with you."
          "no": "There may be some hurt about the divorce{% if known %} on {{ person.its }} side{% endif %}, though that need not mean lasting blame."
          lead: "{% if known %}{{ person.its | capital }}{% else %}Your family's{% endif %} feelings since the divorce are probably mixed, with love and sadness tangled together."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. With so much of your own to get through, you are still asking how the split felt to someone else."
          against: "Against you is {{ card.nom }}, which {{ deed }}: missing the family as it used to be. Everyone gets over a divorce at a different speed, and sadness often comes out as crossness with whoever is nearest."
          close: "Listening is likely to do more good now than explaining your reasons. At an easy moment, ask {% if known %}{{ person.obj }}{% else %}them{% endif %} what has been hardest about the divorce. You can be sorry that it hurt without agreeing that it was wrong."
  compared:
    signs:
      - "favour~, favor~, favourite, favorite, compar*, as much as my, more than me, golden child, prefer~, the other one, love~ him|her more, bailed out, soft on my"
      - "like~|love~ my brother|sister|twin|cousin more, second best, black sheep, middle child, be more like my, least loved, treat~ my brother|sister better, scapegoat"
    note: "Being measured against a relative hurts at any age, and says more about family habit than about your worth."
    counsel: "Next time you are compared with someone, say calmly that it hurts, and that you would like to be seen for yourself."
    avoid: [failed.strain, failed.silence]
    failed:
      others:
        with: support
        why: "Attention in a family is seldom shared out by merit, or even by love."
        for: "You have people who know you on your own, and have never thought of you as one of a set."
        against: "Somebody else seems to get the praise or the allowances, and you are not wrong to mind. It is an old ache that small things can start up again."
        close: "So take it to one of those people, who will not tell you that you imagine it. Arrange to see them just after the next family occasion."
      past:
        with: clarity
        why: "Families hand out their parts early, and forget to look again."
        for: "You can see the pattern, and you know how much of you it leaves out."
        against: "Old habits decide who gets admired, who gets helped and who is assumed to be fine. They can run for decades without anybody meaning them."
        close: "So trust your own account of who you are. If it feels safe, name one occasion that hurt, and say what you would have liked instead."
      silence:
        with: steadiness
        why: "The one who makes least fuss is easily taken to need least."
        for: "You have made your way without always being put first, and that is to your credit."
        against: "Silence can be mistaken for not minding. Unequal treatment is also hard to mention, since it gets called jealousy."
        close: "So ask for something of your own, and leave the other person out of it. Tell {{ person.obj }} one thing that you would love to have noticed."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          "yes": "{{ person.nom | capital }} seems to love and value you more than the comparisons let you see."
          lead: "What looks like favouritism from {{ person.obj }} may be habit or worry, more than a measure of love."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a place in the family that is yours alone. The person who is counted on is often the last to be fussed over."
          against: "Against you was {{ card.nom }}, the hurt of watching somebody else get the attention. It {{ deed }}, so that may come to sting less. You are not childish to mind, at any age."
          close: "Attention is shared out unevenly in most families, and it is a poor guide to love. Think of a time when {{ person.nom }} turned to you in particular, and tell someone close about that as well as the slights."
      failed:
        - helps: [support, clarity]
          hinders: [others, past]
          almost: "{{ person.nom | capital }} probably does care for you, but has not shown it evenly."
          not-yet: "{{ person.nom | capital }} may not see yet how much the comparison hurts you."
          "no": "The cards will not rank you in {{ person.its }} heart, and feeling second best is no measure of your worth."
          lead: "If {{ person.nom }} plays favourites, it comes from family habit, and you did nothing to earn second place."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people who know you on your own, and have never thought of you as the other one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the way families hand out parts and then forget to review them. You can do everything right for years and find that the casting has not changed."
          close: "You do not have to win a family comparison in order to matter. Take your next bit of good news first to somebody who will be simply delighted, and let them make a fuss."
  jealous:
    signs:
      - "jealous, envious, envy, picks at|on, competes, competitive"
      - "jealousy, resent~ my success, rivalry, one up me, one ups me, in competition with, begrudge~"
    "yes": "There looks to be real fondness under {{ person.its }} prickliness."
    almost: "{{ person.nom | capitalize }} seems to care about you, with a little rivalry mixed in."
    not-yet: "{{ person.its | capitalize }} feelings look too tangled to come out kindly just yet."
    "no": "The cards cannot say what lies behind it, but you need not take it as a verdict."
    note: "Family make the handiest yardstick, so a dig at you can be somebody's worry about themselves."
    counsel: "You may end a conversation when the digs begin, and save your good news for those who enjoy it."
    avoid: [failed.silence, failed.others, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, past]
          "yes": "{{ person.nom | capital }} may envy you a little, but there looks to be real fondness underneath."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for family feeling. A relative can wish for your luck and still wish you well, and you will know it by how you are treated."
          against: "Against you was {{ card.nom }}, the habit of comparing, which starts early in families. But it {{ deed }}, and the edge should come off. You may each be sure that the other had it easier."
          close: "You need not make yourself smaller to get on with {{ person.obj }}. Mention something that you honestly envy in return, and see whether the conversation softens."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, past]
          almost: "There may be some envy in how {{ person.nom }} treats you, mixed up with affection."
          not-yet: "It is too soon to call it jealousy, since something else may be bothering {{ person.obj }}."
          "no": "{{ person.nom | capital }} may find it hard to be glad for you just now, and that is not your fault."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. What you have made of your life was not taken from anybody."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the family measuring stick. Relatives start from much the same place, so one person's good news can sound to another like a question about their own."
          close: "You cannot cure {{ person.obj }} of comparing, but you can decline to join in. Meet the next dig with a mild “What do you mean?” and take your best news first to people who will cheer."
  step:
    signs:
      - "stepm*, stepd*, stepf*, stepson~, stepkid~, stepchild*, step mum|mom|dad|mother|father|son|daughter|kids"
      - "stepsister, stepbrother, stepparent~, step sister|brother|parent|children, bonus mum|mom|dad|son|daughter, dads|fathers new? wife|girlfriend, mums|moms|mothers new? husband|boyfriend"
    "yes": "{{ person.nom | capitalize }} seems to think more warmly of you than you realise."
    almost: "{{ person.nom | capitalize }} seems to be warming to you, a little unevenly."
    not-yet: "{{ person.nom | capitalize }} may still be working out what you are to each other."
    "no": "The cards see {{ person.obj }} keeping some distance for now, which is no measure of you."
    note: "In a stepfamily, everyone is a little unsure of their place, so fondness tends to show late."
    counsel: "Find one small thing that just the two of you can do together, and let the rest come in its own time."
    avoid: [failed.past, failed.silence, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems to think more warmly of you than you realise."
          lead: "{{ person.nom | capital }} seems to be growing fond of you, and unsure how much of that to show."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the ordinary time that adds up, the lifts and meals and passing remarks. In a stepfamily, that is how people come to belong to each other."
          against: "In the way was {{ card.nom }}, the awkwardness of nobody being sure of their place. It {{ deed }}, so things may feel easier. How close you get should always feel comfortable to you both."
          close: "You do not need the right word for what you are to each other in order to get on. If you would enjoy it, suggest something low-key that the rest of the family can join in."
      failed:
        - helps: [steadiness, openness]
          hinders: [past, others]
          almost: "{{ person.nom | capital }} probably likes you, but may feel awkward about showing it."
          not-yet: "{{ person.nom | capital }} needs more time to work out what you are to each other."
          "no": "{{ person.nom | capital }} seems to be keeping some distance, more because of the situation than because of you."
          lead: "{{ person.nom | capital }} seems to have mixed feelings, and most of them are about how the family has changed."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care how this relationship goes, though nobody handed you any instructions for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the family as it was before. In a stepfamily, liking one person can feel like being disloyal to another, so a good day is sometimes followed by a cool one."
          close: "You cannot hurry a stepfamily, and friendly is a perfectly good place to be for now. Keep things easy with {{ person.obj }}, with no big questions, and talk to someone you trust when the coolness gets to you."
  in-law:
    signs: ["in law~, mil, inlaws"]
    "yes": "You look to be better liked there than you think."
    almost: "You seem to be liked, in a guarded sort of way."
    not-yet: "It may take a while longer to be treated as one of the family."
    "no": "The warmth that you hope for is not showing just now, which is no measure of you."
    note: "Every family has its own way of showing approval, and someone who married in can easily miss it."
    counsel: "Ask your partner how approval is shown in that family, and whether you have been getting it without knowing."
    avoid: [failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "You look to be better liked by {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %} than you think."
          lead: "The cards read more respect for you in {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %} than ever gets put into words."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the person you both love. In-laws watch how that person is treated, and they notice far more of the good than they mention."
          against: "Against you was {{ card.nom }}, the difficulty of reading another family's manners. But it {{ deed }}. In one house fondness is a hug, and in another it is being told where you should have parked."
          close: "You may be getting approval in a language that you were not brought up in. Ask the one who links you how liking is shown on that side, and see whether you have been receiving some."
      failed:
        - helps: [steadiness, warmth]
          hinders: [silence, others]
          almost: "You are probably well enough liked by {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %}, though with some reserve."
          not-yet: "It may take longer for {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %} to feel quite at ease with you."
          "no": "The warmth you hope for from {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %} is not showing just now, which is no measure of you."
          lead: "Any coolness from {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %} may have more to do with the position than with you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about getting on, and your place in the family does not depend on anybody's marks out of ten."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the oddness of being in-laws. You did not choose each other, you have someone precious to share, and each of you may suspect the other of doing the judging."
          close: "You need not be adored in order to get along well. Find a subject on which you would honestly value an opinion, ask for it when the rest of the family is out of the room, and see what comes of that."
  grandchildren:
    signs: ["grandchild*, grandkid~, grandson~, granddaughter~"]
    "yes": "You look to have a firm place in your family's young hearts."
    almost: "You matter to the young ones more than they think to say."
    not-yet: "The young are often slow to say what a grandparent means to them."
    "no": "It may not be shown much just now, which is no measure of what you mean."
    note: "What grandchildren keep is usually something small, such as a saying, a game or the smell of a kitchen."
    counsel: "Send your grandchild something small that needs no answer, such as a photograph or a joke, and keep it up."
    avoid: [failed.past, failed.ideal, failed.others, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "You have a firm place in {% if known %}{{ person.its }} heart{% else %}your grandchildren's hearts{% endif %}, and it is one that will last."
          lead: "{% if known %}{{ person.nom | capital }} seems{% else %}Your grandchildren seem{% endif %} to think of you as part of what makes the world safe, and to love you accordingly."
          for: "For you is {{ card.nom }}, which {{ deed }}: the little things that are yours alone. A saying, a game or your biscuit tin will be described fondly fifty years from now."
          against: "Against you was {{ card.nom }}, how seldom any of this gets said. But it {{ deed }}, and you need not go by that. The young are so sure of a grandparent that it hardly occurs to them to mention it."
          close: "You matter more than you are told, and you need not be entertaining to keep it so. Next time, teach {% if known %}{{ person.obj }}{% else %}them{% endif %} something, and ask to be taught something back."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, others]
          almost: "{% if known %}{{ person.nom | capital }} is{% else %}Your grandchildren are{% endif %} fond of you, though it may not show as often as you would like."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your grandchildren{% endif %} may not realise for some years yet how much you mean."
          "no": "Do not count on much show of feeling from {% if known %}{{ person.obj }}{% else %}your grandchildren{% endif %} just now. It is no measure of your place."
          lead: "{% if known %}{{ person.nom | capital }} is{% else %}Your grandchildren are{% endif %} probably fond of you and thoroughly wrapped up in being young."
          for: "On your side is {{ card.nom }}, which {{ deed }}. A grandparent can be pleased with a child without needing them to improve, and they get that from very few people."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: young lives are noisy, and attention goes to whatever is loudest. A week that is long and quiet for you goes by for them in an afternoon. It is easy to feel like a duty when you have only been taken for granted."
          close: "Your affection is going in, even when little comes back. Find out one thing that {% if known %}{{ person.nom }} is{% else %}they are{% endif %} keen on at present, and send a few words about it with no reply required."
  visits:
    signs: ["not visit|call|ring|phone|see ... more|enough|often|much, moved away, live far|abroad"]
    "yes": "{{ person.nom | capitalize }} looks to feel far more fondness than reproach."
    almost: "{{ person.nom | capitalize }} may miss you, but seems not to hold it against you."
    not-yet: "{{ person.nom | capitalize }} may miss you without knowing how to say so."
    "no": "The cards cannot tell whether it hurts, and guilt is a poor guide."
    note: "A short call at a regular time often means more than a long visit that keeps being put off."
    counsel: "If you would like more contact, ring without apologising for the gap, and offer only as much as suits you."
    avoid: [failed.others, failed.past, out.steadiness]
  path:
    signs: ["career, leaving|left|quit|quitting law|medicine|uni|university|college|school, drop* out, my music|art|writing|acting|job|degree|choices"]
    note: "When a family frets over your choice of path, it is often worry about your security, badly put."
    counsel: "Show {{ person.obj }} one piece of what you do now, and say plainly how you mean to manage."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, silence]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} should come round to the path you chose, and may be prouder than you know."
          lead: "What should win {% if known %}{{ person.obj }}{% else %}your family{% endif %} over is seeing you at work on what you chose, and doing all right."
          for: "{{ card.nom }}, which {{ deed }}, shows care behind the comments. When family ask about a proper job, they often mean “Will you be all right?” and have put it badly."
          against: "Against you was {{ card.nom }}, the future they had pictured for you. It was one they understood, and could explain to the neighbours. It {{ deed }}, so there is more room now for the real one."
          close: "The worry should turn into pride as your work becomes less of a mystery. Show {% if known %}{{ person.obj }}{% else %}them{% endif %} something you have done that you are pleased with, and explain what was difficult about it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} should accept your path in the end, though perhaps without ever quite saying so."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} may need more time to take your choice of work seriously."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} may not understand your path just now, which is different from being ashamed of you."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} may be judging your path by how secure it looks, and missing what it means to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You chose work that you could imagine getting up for, knowing that it might not be applauded at home. That took some knowledge of yourself."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an older idea of what doing well looks like. It has a title and a pension, and anything else gets asked about in a careful voice."
          close: "Your choice can be a good one before the family agrees that it is. Skip the argument next time, and tell {% if known %}{{ person.obj }}{% else %}them{% endif %} about one good day's work. Take your bigger hopes to people who know the field."
  disappointed:
    signs:
      - "disappoint*, ashamed, let ... down, a failure"
      - "embarrassed by|of me, a letdown, an embarrassment, wish~ i had turned out, expected more of|from me, never good enough, approve of anything"
    "yes": "The cards see far more affection for you than disappointment."
    almost: "What feels like disappointment looks more like worry."
    not-yet: "The reassurance that you want may be slow to be spoken."
    "no": "The cards cannot show you the approval that you want just now, and your worth does not hang on it."
    note: "A relative's opinion weighs heavily, whether spoken or only feared, but it is not the measure of your life."
    counsel: "Write down what has actually been said about your life, apart from what you have assumed, and see which list is longer."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems to feel far more love for you than disappointment."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an affection that was never based on results. Families are often proudest behind your back, to people you have never met."
          against: "Against you was {{ card.nom }}, the fear of not measuring up. But it {{ deed }}, and it should weigh less. Wherever that fear came from, your worth was never a matter of marks."
          close: "You should not have to earn your place with {{ person.obj }}. If it feels comfortable, share something you are pleased with, and give the answer a chance to surprise you."
      failed:
        - helps: [steadiness, warmth]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} very likely loves you as you are, but is poor at showing it."
          not-yet: "{{ person.nom | capital }} may be slow to show the pride that you are hoping for."
          "no": "You may not get the approval you want from {{ person.obj }} just now, and your worth does not hang on it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care what your family thinks, and there is plenty in your life to be proud of that they may never have asked about."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a picture of how things were supposed to be. Every family has one, and worry or awkwardness about it can look very like shame."
          close: "You can love {{ person.obj }} without leaving the verdict on your life in those hands. Write down three things that you respect in how you have lived, and tell one of them to someone who will be glad."
  unsaid:
    signs: ["never ... said|says|say|told|tells, ever say|tell"]
    note: "Some people were never taught the words, and say it with lifts, repairs and questions about whether you have eaten."
    counsel: "Watch this month for anything that {{ person.nom }} does in place of saying it, and allow yourself to want the words too."
    avoid: [failed.others, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} loves you and is proud of you, the cards think, however hard it is to get the words out."
          for: "{{ card.nom }}, which {{ deed }}, stands for affection that comes out sideways. It may sound like a question about your journey, or advice you did not need. Pride often gets told to the neighbours first."
          against: "Against you was {{ card.nom }}, a long habit of not saying such things. People who never heard them as children can find them very hard to pronounce. But it {{ deed }}, and the habit may be softening."
          close: "The love can be real even while you go on wishing to hear it. Next time {{ person.nom }} fusses over something practical, say that it is nice to be thought of, and leave a pause."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} probably does feel love and pride, but may only ever say so in a roundabout way."
          not-yet: "{{ person.nom | capital }} may feel a good deal for you, but does not seem ready to say it aloud."
          "no": "You may not hear the words from {{ person.obj }} for now, and that does not mean you are unloved."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you have been missing, and it is a reasonable thing to want. Nobody outgrows wishing to hear it from family."
          against: "In the way is {{ card.nom }}, which {{ deed }}. It is a reserve that probably set in before you were born. No achievement of yours could be the right size to shift it."
          close: "You deserve to hear the words, whether or not {{ person.nom }} can manage them. If it feels comfortable, ask for a favourite memory of you, since a story is easier to tell than a feeling. Take your good news to somebody who cheers, too."
  knows-love:
    signs: ["know|knows how much i, know|knows that? i love"]
    "yes": "{{ person.nom | capitalize }} looks to know very well how much you care."
    almost: "{{ person.nom | capitalize }} seems to know that you care, if not quite how much."
    not-yet: "{{ person.nom | capitalize }} may not yet see the whole of how much you care."
    "no": "The cards would not leave it to be guessed."
    note: "Even when it is known, it is a good thing to hear."
    counsel: "Tell {{ person.obj }} this week, with one memory to show what you mean, or put it in a card."
    avoid: [failed.others, failed.ideal, failed.past, out.steadiness]
  proud:
    signs: ["proud"]
    "yes": "The cards see more pride in you than you get to hear about."
    almost: "The pride looks real, though it does not always come out as praise."
    not-yet: "The pride may well be there, but it has not found its words yet."
    "no": "The cards do not show the praise coming just now, and that is no measure of you."
    note: "Families often do their boasting to other people, and the one concerned is the last to hear."
    counsel: "Tell {{ person.obj }} about one thing that you are proud of yourself, and listen for pride in the questions that follow."
    avoid: [failed.others]
    failed:
      silence:
        with: openness
        why: "Pride is one of the things that families find hardest to say to your face."
        for: "You can be curious about how {{ person.nom }} was brought up, and what passed for praise then."
        against: "Silence leaves you to guess, and it is natural to guess low. You can go on achieving things for years in the hope of one sentence."
        close: "So come at it from the side, if the two of you can talk. Ask whether anyone ever said “I am proud of you” to {{ they.obj }}."
      ideal:
        with: clarity
        why: "{{ person.nom | capitalize }} may have a different picture of doing well from yours."
        for: "You know what your own successes cost you, including those that made no show."
        against: "An ideal that somebody else chose is a hard thing to be measured by. What you are proudest of may simply not be understood."
        close: "So be the first judge of it yourself. Write down three things that you have done well, and tell {{ person.obj }} why one of them mattered."
      doubt:
        with: support
        why: "You hear only the part of {{ person.its }} opinion that is said in front of you."
        for: "You may have a relative or family friend who hears the rest."
        against: "Doubt takes advice for criticism, and a short answer for disappointment. With family, it has years of material to work on."
        close: "So ask someone who is there when you are not. Find out how you are spoken of, and let them add what they think themselves."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "There looks to be far more pride in you at home than {{ person.nom }} would ever say."
          for: "{{ card.nom }}, which {{ deed }}, stands for the way you are spoken of when you are out of the room. Families do their boasting to neighbours and hairdressers, and the subject is the last to hear."
          against: "Against you was {{ card.nom }}, the awkwardness about saying it to your face. It {{ deed }}, so you may get a glimpse soon. In some families, “Have you eaten?” has to cover a great deal."
          close: "The pride is probably there even where the words are missing. Tell {{ person.obj }} about something you are pleased to have done, and see how soon another relative knows all about it."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} may well be proud of you, but you might have to read it between the lines."
          not-yet: "It may be a while before you hear “I'm proud of you” from {{ person.obj }}."
          "no": "You may not hear the pride you hope for from {{ person.obj }}, and that is no measure of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is what you have made of yourself so far, including the hard parts that your family never saw."
          against: "Against you is {{ card.nom }}, which {{ deed }}: praise that does not get said. People who were given little of it often have no idea how it is done. You can understand that and still want to hear it."
          close: "What you have done counts whether or not {{ person.nom }} can say so. Take one thing that you are proud of to a person who is good at being pleased for you, and let them make a fuss."
  love:
    signs: ["love~ me"]
    note: "It is a heavy thing to have to wonder, and wanting to be sure is not asking too much."
    counsel: "Tell someone you trust that you have been wondering whether you are loved, so that you are not alone with it."
  whats-the-angle:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem to care about you, whether or not there is a favour to ask."
          lead: "{{ person.nom | capital }} seems mainly to want to be closer to you, and may not know how without an excuse."
          for: "{{ card.nom }}, which {{ deed }}, shows real fondness. Some relatives cannot simply say that they want your company, so they come with a question, an errand or a sudden attack of niceness."
          against: "Against you was {{ card.nom }}, the feeling of waiting for the catch. It is an understandable one. But it {{ deed }}, and any request should be smaller than you fear."
          close: "You can enjoy the attention without agreeing to anything. Invite {{ person.obj }} for a cup of tea on a day when neither of you needs a thing, and see how the talk goes."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, silence]
          almost: "{{ person.nom | capital }} is fond of you, but there is probably a favour on the way as well."
          not-yet: "It is too soon to tell what {{ person.nom }} is after, if anything."
          "no": "{{ person.nom | capital }} may be thinking more about your help than your company just now."
          lead: "{{ person.nom | capital }} may well want something from you, and be fond of you at the same time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your family well enough to notice when there is more to a friendly word, and noticing is not unkind."
          against: "{{ card.nom }}, which {{ deed }}, points to a practical need. In families, people often take the love as read and speak up only for the favours. That can leave you feeling more useful than liked."
          close: "However nice {{ person.nom }} is being, you do not owe a yes for it. If a request comes, say “Let me think about it”, and answer the next day with what you are happy to give."
  gone-cold:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, strain]
          "yes": "{{ person.nom | capital }} does not seem to resent you, and the coolness should pass."
          lead: "{{ person.nom | capital }} seems to be weighed down by something else, and still fond of you underneath."
          for: "For you is {{ card.nom }}, which {{ deed }}. It speaks of the closeness you have had. You know how things usually are between you, and you are right to notice the difference."
          against: "The chill came from {{ card.nom }}, a strain that {{ person.nom }} may be keeping private. From outside, that looks very like a grudge. It {{ deed }}, so you should begin to see a thaw."
          close: "There is probably more affection here than you are being shown, and nothing for you to answer for. Send {{ person.obj }} a photo or a bit of family nonsense, and ask how things are, leaving the distance unmentioned for now."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} still cares about you, but may be a little sore about something."
          not-yet: "{{ person.nom | capital }} does not seem ready to say what is behind the coolness."
          "no": "Something may be bothering {{ person.obj }}, though that does not mean you did wrong."
          lead: "{{ person.nom | capital }} may be nursing a hurt or a worry, and finding distance easier than explaining."
          for: "{{ card.nom }}, which {{ deed }}, is your affection. You know how things used to be between you, and you miss it enough to ask."
          against: "In the way is {{ card.nom }}, which {{ deed }}: something unsaid. In families it can be an old comparison, a stray remark or a trouble that has nothing to do with you. The smaller it is, the more embarrassing it is to bring up."
          close: "Telling {{ person.obj }} that you miss being close will get further than guessing at the offence. Say it privately, with no other relatives involved, and add, “If something is wrong, I would like to hear it.” Then allow time for an answer."
  take-the-news:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} should take the news better than you fear, and love you just the same."
          lead: "Expect surprise{% if known %} from {{ person.obj }}{% endif %} at first, then questions, and then more warmth than you had braced for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows an affection that has already come through every earlier version of you, and should manage this change too."
          against: "Against you was {{ card.nom }}, the fear of that first look on a familiar face. You have had time to get used to this, and {% if known %}{{ person.nom }}{% else %}your family{% endif %} will be starting from behind. It {{ deed }}, so any shock should pass."
          close: "The love should still be there when the surprise has worn off. Talk about it only when you feel ready and safe, and say what will stay the same between you. Have a friend to ring afterwards."
      failed:
        - helps: [support, clarity]
          hinders: [ideal, doubt]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} should come round to the news, though the first reaction may be clumsy."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} may need a good while to get used to your news."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} may not welcome the news at first, and a first reaction is seldom the last word."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} may feel unsettled by the news, and show the worry before the love."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. This is your life, and caring how it lands at home does not mean that you have anything to apologise for."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way your family imagined things would go. Giving up that picture can come out as silence, or as a string of objections."
          close: "Get some support for yourself first, so that less hangs on one reaction. Talk to whoever is surest to be glad for you. You choose when and how much to say, and if it could put your home or safety at risk, it can wait."
out:
  steadiness:
    with: silence
    why: "{{ person.nom | capitalize }} is proud of the way that you keep going."
    for: "You have kept turning up and making the effort, and that does get noticed in a family."
    against: "Any shyness about showing affection is wearing off, though it may still come out gruffly."
    close: "So when a kind word comes, however gruff, believe it. Thank {{ they.obj }}, and offer one in return."
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} loves you in a settled way that a disagreement would not shift."
    for: "You have shown your affection in many small ways, and {{ they.nom }} will remember some that you have long forgotten."
    against: "Any old hurts between you are losing their sting, and can be mentioned now without spoiling the day."
    close: "As the hurts fade, it is easier to enjoy the affection. Find a photograph of a good day together, and ask {{ they.obj }} about it."
  openness:
    with: ideal
    why: "{{ person.nom | capitalize }} is coming to enjoy you as a person, as well as a relation."
    for: "You have a curiosity and a way of seeing things that are your own, and they bring something fresh into the family."
    against: "The fixed idea of what you ought to be is loosening on both sides, and being different no longer has to mean falling short."
    close: "So there is room now to be curious about each other. Show {{ they.obj }} something that you love, and ask to be shown something back."
failed:
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} seems to care about you, and to assume that it goes without saying."
    for: "You are affectionate, and you notice the small ways in which people look after each other."
    against: "You can talk about meals and arrangements for years without reaching “I am proud of you”. It is no weakness to want to hear it."
    close: "Affection comes easily to you, so you could be the one who says it first. If it feels comfortable, tell {{ they.obj }} one thing that you admire, and expect no speech in return."
  past:
    with: clarity
    why: "{{ person.nom | capitalize }} may still see you partly as you used to be."
    for: "You have a clear sense of who you are today, and of how much you have changed over the years."
    against: "Old family habits are strong. One familiar remark can put you both back in your old roles, and then {{ they.nom }} cannot see how you have grown."
    close: "So remember who you are now, even when you are treated as you were then. Have one piece of your present life ready to talk about."
  ideal:
    with: openness
    why: "{{ person.its | capitalize }} feelings for you may be mixed up with expectations of you."
    for: "You are open to more than one way of living well, and you have let your own life take its own shape."
    against: "Every family has an idea of how each member ought to be. Measuring yourself against it makes even an innocent question from {{ they.obj }} sound like disappointment."
    close: "So keep an open mind about what counts as doing well. Write down something that you are proud of, whether or not {{ they.nom }} would understand it."
  strain:
    with: steadiness
    why: "{{ person.its | capitalize }} own worries may be covering up much of the feeling."
    for: "You have a steady sense of your own worth, and it does not depend on anybody's praise."
    against: "It is wearing to keep hoping for a warm word. After a while, you may hear only the criticism."
    close: "So hold on to your own good opinion of yourself. On a calm day, tell {{ they.obj }} what you would like to hear."
  others:
    with: support
    why: "In a family, comparisons can make it hard to see what you mean to {{ person.obj }}."
    for: "You have people who like you exactly as you are, and who have never ranked you against a single relation."
    against: "When somebody else gets {{ they.its }} praise or {{ they.its }} time, it can feel as though there is less for you. Keeping score spoils occasions that you might have enjoyed."
    close: "So spend time with the people who never compare you with anyone. Talk to one of them before you next see the family, and again afterwards."
  doubt:
    with: clarity
    why: "{{ person.its | capitalize }} feelings for you come out in ways that are easy to misread."
    for: "You are fair-minded, and you can weigh a whole relationship instead of its latest five minutes."
    against: "Mixed signals are hardest from family, where one sharp remark can outweigh ten kind ones. You can spend days wondering which {{ they.nom }} really meant."
    close: "So go by the whole picture. Note the kind moments and the sharp ones for a month, and trust what you see."
