# Whether to keep or end a friendship or a family tie. Who it is, what has happened and whether it is safe are not known; neither side wins.
headline: "How close to stay is up to you, so the cards show both sides."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [strain, past]
      headline: "Only you can decide whether to keep {% if known %}{{ person.obj }}{% else %}this person{% endif %} in your life, and the cards see both sides."
      for: "For keeping in touch there is {{ card.nom }}, which {{ deed }}. It stands for what you have shared, and for whatever you would miss. Some ties are worth having even when they are not easy."
      against: "For stepping away there is {{ card.nom }}, which {{ deed }}. It stands for what the contact costs you, before and after as well as during. You are allowed to want peace."
      close: "You do not have to choose between everything and nothing. Think of the last three times you were in touch{% if known %} with {{ person.obj }}{% endif %}, and how you felt the next day. Ask how much of that you want. If you are ever afraid, put your safety first and tell someone."
    - helps: [openness, warmth]
      hinders: [strain, ideal]
      headline: "Whether to stay in touch{% if known %} with {{ person.obj }}{% endif %} or step back is your choice, and it need not be for ever."
      for: "{{ card.nom }}, which {{ deed }}, speaks for staying in touch. People and circumstances can change, and even a little contact leaves room for that."
      against: "For stepping back there is {{ card.nom }}, which {{ deed }}. It says that you can care about someone and still be better off apart, and that hoping for things to be different is tiring."
      close: "It comes down to whether you want this relationship as it really is. Imagine six months with no contact, and nobody blaming you for it. Notice whether you mostly feel sad or relieved. If fear is part of it, safety comes first, and someone you trust should know."
details:
  afraid:
    signs:
      - "abus*, violent, hit|hits me, threaten*, scared|afraid|frightened|terrified of him|her|them|my, scares|frightens me"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "You need nobody's permission to keep away from someone who frightens or harms you."
    note: "That outweighs any card, and an abuse helpline can help you to work out how to do it safely."
  envy:
    signs: ["compete~|competing with me, competitive, one up*, jealous of me|my, envious, good news & cold|sulk*|quiet, never happy for me"]
    note: "It is lonely having to shrink your good news for someone who ought to be glad of it."
    counsel: "Share one small piece of good news without playing it down, and notice how you feel on the way home."
    avoid: [out.support]
  clingy:
    signs: ["clingy, needy, guilt trip*, smother*, suffocat*, if i do not reply|answer"]
    note: "You can be fond of someone without being on call, and their worry is not yours to fix."
    counsel: "Choose how often you would really like to talk, keep to that for a month, and see how it is taken."
    avoid: [out.clarity]
  crossed-line:
    signs: ["hit|hitting|hits on my, flirt* with my, made a pass at, came on to my, tried it on with"]
    note: "A move on your partner is not a small thing between friends, however lightly it is passed off."
    counsel: "Ask yourself whether you could relax with them both in the room again, and what you would need to hear first."
    avoid: [out.openness, out.clarity]
  their-people:
    signs: ["friends with his|her friends|family|mum|mom|sister, miss his|her family|mum|mom|parents|friends, exs|exes family|mum|mom|parents|friends, ex is family|mum|mom|parents|friends"]
    headline: "Keeping up with their people is your choice, so here are both sides."
    note: "A parting can take a whole circle with it, and some of those friendships may be your own by now."
    counsel: "Pick the one person you would miss most, and ask whether you could enjoy an hour together without your ex coming up."
    avoid: [out.steadiness, out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          headline: "Whether to keep the people who came with a relationship that has ended is your choice, and theirs."
          for: "For keeping in touch there is {{ card.nom }}, which {{ deed }}. However you met, the affection is your own by now, and a break-up takes enough without taking everybody."
          against: "For stepping back there is {{ card.nom }}, which {{ deed }}. Each meeting can bring news that you did not want, and somebody may feel caught in the middle."
          close: "The friendship can last if it has something to live on besides the old connection. Try one meeting with the ex left out of the conversation, and see what remains. If contact could ever make you unsafe, put that first and tell someone."
        - helps: [openness, warmth]
          hinders: [past, silence]
          headline: "Only you can say whether to stay close to these people after the split, and it need not be settled now."
          for: "{{ card.nom }}, which {{ deed }}, speaks for keeping them. They may be missing you too, and wondering whether they are still allowed to."
          against: "{{ card.nom }}, which {{ deed }}, speaks for some distance. It is hard to get used to an ending while sitting in the same kitchens, and these ties can be a way of not quite leaving."
          close: "What matters is whether it is the people that you want or the life that they were part of. Ask yourself whether you would be comfortable with everybody concerned knowing that you meet. If the thought brings fear, safety comes first, so confide in somebody."
  not-there:
    signs: ["not come|coming|go to ... funeral|wedding|hospital, missed ... funeral, never visited, when i was ill|sick|grieving, when i needed her|him|them"]
    note: "We remember who came on the days that mattered, so it is no wonder that this has stayed with you."
    counsel: "Decide whether you want to hear why you were left alone that day, and whether any answer could help."
    avoid: [out.support, out.openness]
  no-fault:
    signs: ["not done anything, done nothing wrong, just do not like her|him|them, only have the past"]
    note: "Nobody has to do anything wrong for a friendship to run its course."
    counsel: "Leave the next invitation unmade for a month, kindly and without a speech, and see whether you miss it."
    avoid: [out.steadiness, out.openness]
  put-down:
    signs:
      - "put~|putting me down, dig~, insult*, criticis*, criticiz*, belittl*, mocks, makes fun, as a joke, my weight|body|faults, humiliat*, snide, backhanded, slag*, rude to me, take~ the piss, feel like rubbish|crap|shit"
      - "backhanded, snide, catty, mean comments|remarks, nasty comments|remarks, makes me feel small|stupid|ugly|worthless, humiliat*, talks down, laughs at me, takes the piss, negging, body sham*, condescending, runs me down"
    note: "Remarks that keep leaving you smaller are a real grievance, whether they come labelled as jokes, honesty or concern."
    counsel: "Write down the last three remarks, and imagine them said to someone you love. If you are ever afraid, tell someone."
    avoid: [out.support, out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [strain, past]
          headline: "Whether to keep {{ person.obj }} in your life is your choice, and you are not too sensitive for minding those remarks."
          for: "For keeping in touch there is {{ card.nom }}, which {{ deed }}. There may be history here that you value, and shorter visits on your own terms might let you keep some of it."
          against: "For stepping back there is {{ card.nom }}, which {{ deed }}. A put-down hurts whether it is labelled a joke, honesty or concern, and you should not need a day to recover from a conversation."
          close: "Try a month with less of {{ person.obj }}, and notice whether you mostly miss the company or mostly feel better. Nothing has to be announced. If you are afraid of the reaction, put your safety first and tell someone."
        - helps: [openness, steadiness]
          hinders: [past, strain]
          headline: "You are allowed to see less of {{ person.obj }} over the way you are treated, and how much less is up to you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying in contact, with limits. Some people do stop when they find that a dig ends the conversation every time."
          against: "{{ card.nom }}, which {{ deed }}, speaks for distance. Hear the same criticism often enough and you start doing it for them, in their voice, when they are not even there."
          close: "Think back to any time you showed {{ person.obj }} that it hurt, and whether you got an apology or another remark. That is your best guide. If you feel frightened as well as hurt, let safety decide and talk to somebody you trust."
  one-way:
    signs:
      - "only ever? talks|rings|calls|texts|messages|shows, about herself|himself, never asks, one sided, always the one, always me, needs|wants something, all the effort, never texts|calls first, carrying this|the|our friendship"
      - "i make all the effort, never reaches out, never makes an|any effort, never checks on|in, only when she|he needs|wants, all take, one way street, never there for me, never initiates, i always text|call|ring first, all about her|him"
    note: "When the traffic runs all one way, you can learn a lot by doing a little less and seeing what comes back."
    counsel: "Bring up some news of your own next time, and see whether a single question comes back."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, others]
          headline: "Whether to keep up a one-sided friendship with {{ person.obj }} is your choice, and it is fair to be tired."
          for: "For keeping it there is {{ card.nom }}, which {{ deed }}. Some people are fond and thoughtless, and have never noticed who does the work because it always gets done."
          against: "For letting it fade there is {{ card.nom }}, which {{ deed }}. It is lonely to be somebody's helpline, and to put the phone down knowing that you were not asked a single question."
          close: "Ask {{ person.obj }} for something for once, such as ten minutes on a worry of yours, and see what comes back. If you are actually afraid to stop giving, look after your safety and tell someone."
        - helps: [steadiness, warmth]
          hinders: [strain, silence]
          headline: "Only you can say whether {{ person.nom }} gives enough back for this friendship to be worth the effort."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying friends. A friendship can be kept in a smaller size, and enjoyed for what it is once you stop expecting more."
          against: "{{ card.nom }}, which {{ deed }}, speaks for stepping back. The hours you spend here could go to people who ring just to ask how it went."
          close: "For a month, do only as much for {{ person.obj }} as you can without resentment, and see what is left of the friendship and whether you like it. If saying no ever feels frightening, put safety first and confide in somebody."
  betrayed:
    signs: ["told everyone, my secret~, behind my back, gossip*, betray*, lied, slept with my, kissed my, dating my ex"]
    note: "Once trust has been broken, how much you share and how often you meet become two separate decisions."
    counsel: "Keep your private news to yourself for a while, and see whether what is left is still company you enjoy."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          headline: "Whether to stay friends with {{ person.obj }} after your trust was broken is your choice, and you can take your time."
          for: "For keeping the friendship there is {{ card.nom }}, which {{ deed }}. It would not hurt so much if there had been nothing good in it, and some friends do learn from the harm they cause."
          against: "For ending it there is {{ card.nom }}, which {{ deed }}. A friend is someone you need not be careful with, and checking every sentence before you say it is tiring."
          close: "Much depends on whether {{ person.nom }} is sorry for what happened or only that you know. Ask yourself which you have seen, and share less while you decide. If you feel afraid at all, put safety first and tell someone."
        - helps: [warmth, clarity]
          hinders: [doubt, strain]
          headline: "Only you can say whether {{ person.nom }} can be trusted again, and there are choices between close friend and stranger."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying friends. You might still enjoy {{ person.its }} company, even if your secrets go elsewhere from now on."
          against: "{{ card.nom }}, which {{ deed }}, speaks for walking away. A betrayal can change how all the earlier years look, and you do not owe anyone continued friendship just to keep things pleasant."
          close: "How often you meet and how much you confide are two separate decisions. Imagine an afternoon with {{ person.obj }} in which you say nothing private, and ask whether that would be pleasant or pointless. If fear comes into it, choose safety and talk to someone."
  sides:
    signs: ["took|taking|takes his|her|their side, took sides, sided with, friends with my ex"]
    note: "It hurts to look round for someone and find them on the other side, and it matters whether they ever heard yours."
    counsel: "Decide whether you need to be agreed with or only heard, and whether either is on offer."
    avoid: [out.support]
  money:
    signs: ["money, borrow*, owes, loan~, inheritance"]
    note: "You can close your purse without closing the door, and what happens next will tell you a good deal."
    counsel: "Keep money out of it for three months, and see how often you hear from each other. If refusing feels unsafe, tell someone."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, silence]
          headline: "Only you can say whether the money has cost {{ person.obj }} a place in your life."
          for: "{{ card.nom }}, which {{ deed }}, speaks for keeping the tie. There may be history here worth more to you than the sum, and it is possible to go on seeing someone with your wallet firmly shut."
          against: "{{ card.nom }}, which {{ deed }}, speaks for ending it. The amount is often the least of it. What rankles is being taken for granted, and then being made to feel petty for remembering."
          close: "It helps to know whether you have lost only money or your trust as well. Suppose {{ person.nom }} paid back everything tomorrow: would you look forward to meeting? If you would be afraid to, look after your safety and confide in someone."
        - helps: [warmth, clarity]
          hinders: [means, strain]
          headline: "Whether to keep {{ person.obj }} in your life is your decision, and it is a separate one from whether to keep paying."
          for: "For keeping in touch there is {{ card.nom }}, which {{ deed }}. A person can be terrible with money and still be fond of you, and shame over a debt often looks like not caring."
          against: "For stepping away there is {{ card.nom }}, which {{ deed }}. It hurts to see a name on your phone and wonder what it will cost. You are allowed to be tired of that."
          close: "You may learn most by seeing what is left without the money. If you lent nothing for three months, would {{ person.nom }} still want your company? If refusing frightens you, put safety first and tell someone."
  let-down:
    signs: ["let~|letting me down, flak*, cancel*, bails, never shows|turns up, forgot my, was not there, did not come"]
    note: "After enough disappointments, expecting less is simple good sense, and it is all right to be sad about it."
    counsel: "Make only plans that you would enjoy anyway, and let the next few months show who turns up."
    avoid: [out.support]
  drained:
    signs: ["drain*, exhaust*, dread*, drama, negativ*, moan*, complain*"]
    note: "Feeling worn out by someone does not make you unkind, and smaller doses are a choice too."
    counsel: "Give the next meeting an hour, with somewhere to be afterwards, and see whether that much feels good."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          headline: "Whether to keep {% if known %}{{ person.obj }}{% else %}somebody so draining{% endif %} in your life is your choice, and being worn out does not make you unkind."
          for: "For keeping in touch there is {{ card.nom }}, which {{ deed }}. There was a reason that you became close, and people who are hard going in a bad stretch can be dear again after it."
          against: "For stepping back there is {{ card.nom }}, which {{ deed }}. If you need a lie-down after every conversation, and are never asked how you are, you are working a shift."
          close: "You can change the dose before you decide about the person. Try seeing {% if known %}{{ person.obj }}{% else %}them{% endif %} half as often, with a finishing time, and notice whether the fondness returns. If you are afraid to, put your safety first and tell someone."
        - helps: [openness, warmth]
          hinders: [strain, past]
          headline: "Only you can say whether {% if known %}{{ person.nom }} is{% else %}this relationship is{% endif %} worth the exhaustion, and there are choices between all and nothing."
          for: "{{ card.nom }}, which {{ deed }}, speaks for keeping the tie. You may have been so good at listening that nobody knows you are tired, and that could change."
          against: "{{ card.nom }}, which {{ deed }}, speaks for distance. You have only so much patience, and other people whom you love are getting what is left. A sinking heart at a name on the phone is worth heeding."
          close: "It depends on whether there is any room in this for you. Next time, bring up something of your own and see how long {% if known %}{{ person.nom }}{% else %}they{% endif %} can stay on it. Where there is fear, safety decides, so confide in somebody."
  views:
    signs: ["politic*, racist, homophob*, conspirac*, religio*, views, voted, accept me|my"]
    note: "A difference of opinion can often be stepped around, but a lack of respect for who you are is another matter."
    counsel: "Try one meeting with that subject off the table, and see whether you still have each other to talk to."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, others]
          headline: "Only you can decide whether to stay close to {{ person.obj }} when your views are so far apart."
          for: "For keeping in touch there is {{ card.nom }}, which {{ deed }}. You knew {{ person.obj }} as more than a set of opinions, and some people stay fond of each other for life by leaving one subject alone."
          against: "For stepping back there is {{ card.nom }}, which {{ deed }}. Some views are about who deserves respect, and those are hard to leave at the door. Biting your tongue through every visit takes a toll."
          close: "Much depends on whether {{ person.nom }} can disagree with you and still treat you decently. If you asked for one afternoon without the subject, would you get it? If asking would frighten you, put your safety first and tell someone."
        - helps: [warmth, steadiness]
          hinders: [strain, ideal]
          headline: "Whether there is still room for {{ person.obj }} in your life, views and all, is for you to say."
          for: "{{ card.nom }}, which {{ deed }}, speaks for keeping the tie. Seeing a person does not mean agreeing with them, and people do sometimes soften, usually in the company of someone they care about."
          against: "{{ card.nom }}, which {{ deed }}, speaks for distance. It is not your job to change {{ person.its }} mind, and you may wait a long time for it. What you believe, and whom you care about, should not need defending at every meal."
          close: "Decide as though those views were going to stay exactly as they are. How much time together would you want then? The answer may lie between all and none. If you feel unsafe, that comes first, and is worth telling someone."
  group:
    signs: ["group, groupchat, gc, these|my|old friends"]
    unless: ["my friends say|think"]
    headline: "Your place in the group is up to you, so here are both sides."
    note: "A group need not be kept or dropped whole, and you may find that it is one or two people you would miss."
    counsel: "Skip the next get-together or mute the chat for a fortnight, and notice whom you find yourself missing."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, strain]
          headline: "Whether to stay in this friend group is your choice, and it need not be all or nothing."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. It stands for shared history and ready-made plans. A whole set of people who know you takes years to collect."
          against: "Against staying there is {{ card.nom }}, which {{ deed }}. A group can give you a part and go on expecting you to play it long after it has stopped being fun. That is a lonely way to have company."
          close: "Go down the names and ask whom you would gladly meet alone for coffee. That will show whether it is the group you would miss or two people in it. If anyone there scares you, tell someone outside it."
        - helps: [steadiness, openness]
          hinders: [past, strain]
          headline: "Keeping these friends or moving on from the group is up to you, and there is a case for each."
          for: "Speaking for the group is {{ card.nom }}, which {{ deed }}. Circles of friends have bad patches, often down to a loud member or two, and somebody else there may feel just as you do."
          against: "Speaking for moving on is {{ card.nom }}, which {{ deed }}. Habit can keep you turning up for years, using the very evenings in which you might have met people who suit you now."
          close: "Try muting the chat for a fortnight, with no announcement. Notice whether you feel lighter or lonelier, and who gets in touch. Should you be afraid of how they would react, put your safety first and confide in someone."
  drifted:
    signs: ["drift*, outgrown, grown apart, nothing in common, fizzle"]
    note: "Growing apart is nobody's fault, and it seldom needs an announcement."
    counsel: "Think whether there is one new thing you would enjoy doing together, or whether a card at birthdays would feel about right."
    avoid: [out.steadiness, out.openness]
  long-history:
    signs: ["since we were, since school|primary|nursery|kindergarten|uni|college, childhood friend, oldest friend, friends|friendship for|of _ years, year friendship"]
    note: "A long history explains why this is hard, and those years will still have been real whatever you do next."
    counsel: "Think over the last year alone, leaving out the old days, and ask whether you would become friends now."
  guilt:
    signs: ["guilt*, am i allowed, bad daughter|son|person|friend|sister, selfish"]
    note: "Guilt turns up whenever a dutiful person considers a limit, so it is no proof of doing wrong."
    counsel: "Imagine a friend in your place, and give yourself the advice you would give them. If you are ever afraid, tell someone."
  parent:
    names:
      your mother-in-law: "mother in law, mil"
      your in-laws: "in laws, inlaws"
      your mother: "my mum|mom|mother, keep mum|mom, my narcissist|narcissistic|toxic|estranged mother|mum|mom"
      your father: "my dad|father, keep dad, my narcissist|narcissistic|toxic|estranged father|dad"
      your parents: "my parents"
      your stepmother: "stepmum, stepmom, stepmother"
      your stepfather: "stepdad, stepfather"
      your father-in-law: "father in law"
    unless: ["my _ say~|think~, my father in law"]
    headline: "How much to see of {{ it }} is your choice, so here are both sides."
    note: "Hardly anyone asks this lightly, and there are many stopping places between every Sunday and never again."
    counsel: "Choose how much contact with {{ it }} you could manage for three months, and review it then. If you are ever afraid, tell someone."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, past]
          headline: "Whether to keep {{ it }} in your life is your decision, and it need not be all or nothing."
          for: "For keeping in touch there is {{ card.nom }}, which {{ deed }}. Contact on your own terms, brief and not too often, can preserve whatever is good and your ties with the rest of the family."
          against: "For stepping back there is {{ card.nom }}, which {{ deed }}. It counts the dread before each call and the days spent recovering. Hardly anyone considers this over one bad afternoon."
          close: "The question is how much contact you can have and still feel like yourself. Think of your last three times with {{ it }}, and how you were the next morning. If you are ever afraid, put your safety first and tell someone you trust."
        - helps: [steadiness, clarity]
          hinders: [past, others]
          headline: "How much contact to have with {{ it }} is for you to choose, and no choice has to be for ever."
          for: "{{ card.nom }}, which {{ deed }}, speaks for some contact. A card at birthdays or an hour on neutral ground keeps a door open, and may be easier than explaining a silence."
          against: "{{ card.nom }}, which {{ deed }}, speaks for distance. It is tiring to keep arriving with hope and leaving with the same hurt, and relatives who say “but it's family” do not have to do it."
          close: "Either way there may be something to grieve, so guilt is a poor guide. Imagine three months without hearing from {{ it }}, and notice whether you feel more relief or loss. Where there is fear, safety decides, and somebody should know."
  relative:
    names:
      your sister-in-law: "sister in law"
      your brother-in-law: "brother in law"
      your sister: "my _? sister"
      your brother: "my _? brother"
      your cousin: "my _? cousin"
      your aunt: "my _? aunt|auntie"
      your uncle: "my _? uncle"
      your son: "my _? son"
      your daughter: "my _? daughter"
      your family: "my _? family"
      your sisters: "my sisters in my, my sisters off"
      your brothers: "my brothers in my, my brothers off"
      your siblings: "siblings"
      your twin: "my twin"
      your niece: "my niece"
      your nephew: "my nephew"
      your grandmother: "my grandma|grandmother|gran|nan|nana"
      your grandfather: "my grandpa|grandfather|grandad"
      your stepsister: "stepsister"
      your stepbrother: "stepbrother"
      your half-sister: "half sister"
      your half-brother: "half brother"
      your daughter-in-law: "daughter in law"
      your son-in-law: "son in law"
      your relatives: "relatives"
    headline: "How much to see of {{ it }} is your choice, so here are both sides."
    note: "In a family, weddings and holidays keep coming round, so think how you would want to handle those either way."
    counsel: "Picture the next family gathering with {{ it }} and without, and notice which you dread less. If you are ever afraid, tell someone."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, past]
          headline: "How much to have to do with {{ it }} is your decision, and it need not be all or nothing."
          for: "For keeping in touch there is {{ card.nom }}, which {{ deed }}. Family ties hold a share of your past, and even a thin thread makes weddings and hard news easier to manage."
          against: "For stepping away there is {{ card.nom }}, which {{ deed }}. Being related does not entitle anybody to your peace of mind, and people seldom ask this question over a single bad afternoon."
          close: "Ask yourself how much of {{ it }} you could have without dreading it, even if that is a card a year, or nothing. Try that for a season. If you feel afraid, safety comes first, so tell someone you trust."
        - helps: [openness, support]
          hinders: [others, strain]
          headline: "Only you can decide whether to cut ties with {{ it }}, and you do not have to decide for ever."
          for: "{{ card.nom }}, which {{ deed }}, speaks for leaving a door open. People and circumstances change, and a break with one part of a family tends to be felt all through it."
          against: "{{ card.nom }}, which {{ deed }}, speaks for distance. You may have spent years being the one who smooths things over, and a rest could show you how tiring that was."
          close: "Picture a whole year without {{ it }}, including the holidays, and notice whether grief or relief comes first. Talk that over with someone outside the family. If there is fear in it, let your safety settle the matter."
  friend:
    signs:
      - "friend~, friendship, bestie, bff, mate~"
      - "the lads, the girls, pal~, buddy, bsf, besties, the squad"
    headline: "Whether this friendship carries on is up to you, so here are both sides."
    note: "Friendships have no rules for ending, which leaves you free to loosen one without breaking it."
    counsel: "Give the friendship a quiet month, with no announcement, and notice whether you feel the gap or the relief."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, past]
          headline: "Whether to keep this friendship is up to you, and there is more than one way to answer."
          for: "For keeping it there is {{ card.nom }}, which {{ deed }}. It stands for whatever made you friends. People who know you well are not quickly replaced, and good friendships do have bad years."
          against: "For stepping back there is {{ card.nom }}, which {{ deed }}. It is the effort that this has come to take. Having been friends does not oblige you to go on feeling drained."
          close: "Weigh what the friendship gives you now against what it takes. Think of the last three times you met, and whether you came home lighter or heavier. Seeing less of someone is an answer too. If you are ever afraid of them, put safety first and tell somebody."
        - helps: [warmth, openness]
          hinders: [strain, others]
          headline: "Only you can say whether this friendship is worth keeping, so the cards give you both sides."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying friends. It is the chance that this is a rough patch, and that the person you liked so much is still in there."
          against: "{{ card.nom }}, which {{ deed }}, speaks for some distance. It is the sigh when the name comes up on your phone. A friend is meant to be one of the easier parts of life."
          close: "The question is whether you would miss your friend or mainly feel guilty. Let a fortnight go by without arranging anything, and see which it is. If fear comes into it, that settles things in favour of safety and telling someone."
out:
  steadiness:
    with: past
    for: "Most long ties have a bad stretch somewhere. If the good times far outnumber the bad, this may be one of those."
    against: "If the same hurt keeps coming round, whatever you do, next year will probably look much like this one."
    close: "So is this a bad spell, or how it has long been? See how far back your last good day together is. And if you are ever afraid, tell someone."
  warmth:
    with: strain
    for: "Perhaps you still laugh together, and come away feeling liked. People who know you that well are hard to replace."
    against: "If you brace yourself before every call, and need the evening to recover, you are allowed to be tired of it."
    close: "So when your phone lights up, are you glad or weary? Notice your first feeling, before good manners correct it. If it is ever fear, tell someone."
  clarity:
    with: ideal
    for: "Not everyone can give you everything. If what you do get is worth having, you could keep that much and expect no more."
    against: "If you keep arriving hopeful and going home disappointed, the hoping may be what hurts most."
    close: "So would you want this in your life if it never changed? Write down how much contact you would really choose. Should anything frighten you, ask for help."
  support:
    with: others
    for: "Some people are hard work and still turn up when you are in trouble. If that is true here, it is worth a lot."
    against: "Duty alone makes a poor bond, and so does what others would say. They are not the ones who pay for it."
    close: "So would you keep in touch if nobody expected it? Talk it over with someone outside the circle. If you ever feel unsafe, say so."
  openness:
    with: silence
    for: "It need not be all or nothing. Shorter visits, or one subject left alone, might make it a pleasure again."
    against: "If it only works while you bite your tongue, it is not much of a closeness. You should be welcome as you are."
    close: "So could you say one small no, and have it respected? Think how your last one was taken. And if you are afraid to, tell someone."
