# Whether a partner's family will like the asker, or the asker's family accept the partner. Which way round, and whether they have met, are not known.
"yes": "The family looks ready to welcome the two of you as a couple."
almost: "The family should come round, though one of them may take longer."
not-yet: "The family will need more time to get used to you two."
"no": "As things stand, the family's approval is not something to count on."
dated: "The family may warm to the match {{ time }}."
early: "A first friendly sign from the family may come {{ time }}."
undated: "The cards cannot yet say when the family will warm to the match."
open:
  what-ahead:
    out: "Things with the family should go better than you fear."
    failed: "The family may be slow to warm, and first impressions are seldom their last word."
  how:
    out: "Winning the family over should take less than you think."
    failed: "A family is won over slowly, by ordinary visits more than by any performance."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [doubt, others]
      "yes": "You can expect a warmer welcome{% if known %} from {{ person.obj }}{% endif %} than you fear, and the family should come round."
      lead: "Things{% if known %} with {{ person.obj }}{% endif %} are probably better than they feel, and family visits should get easier each time."
      for: "Your best argument is {{ card.nom }}, which {{ deed }}. It stands for the way you and your partner treat each other. Relatives remember that long after they have forgotten what anybody said or wore."
      against: "Against you was {{ card.nom }}, the wariness every family feels towards a newcomer who might carry one of them off. It {{ deed }}, so their guard should be coming down."
      close: "A family finds it hard to stay wary of a couple who are plainly good to each other. Suggest a short, ordinary visit with a job to share. People make friends faster over the washing-up than across the table."
  failed:
    - helps: [steadiness, warmth]
      hinders: [ideal, others]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}The family{% endif %} may well come round, though politeness is likely to arrive before affection."
      not-yet: "{% if known %}{{ person.nom | capital }}{% else %}The family{% endif %} may need more time to come round, so do not judge by how things are now."
      "no": "Do not count on approval{% if known %} from {{ person.obj }}{% endif %} for now, though families do change their minds."
      lead: "Any coolness{% if known %} from {{ person.obj }}{% endif %} may come from family expectations, or from a worry that has not been put into words."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for you and your partner, who chose each other without putting it to a vote."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It is the picture a family forms, years in advance, of who will join it. No real person matches, and some relatives take a long while to put the picture down."
      close: "If you two back each other, you can give the family time to come round. Agree that you will each do the talking with your own relatives, and aim for one pleasant hour before you hope for a blessing."
    - helps: [support]
      hinders: [silence, doubt]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}The family{% endif %} could well come round, especially if one friendly relative leads the way."
      not-yet: "{% if known %}{{ person.nom | capital }}{% else %}The family{% endif %} may not come round until everyone knows each other better."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}The family{% endif %} may be hard to win over for now, so start with the friendliest relative."
      lead: "{% if known %}{{ person.nom | capital }}{% else %}The family{% endif %} may still be undecided, since good manners make it hard for anyone to get acquainted."
      for: "For you is {{ card.nom }}, which {{ deed }}. It points to an ally. Most families have somebody who is readier than the rest to like people, and whose opinion gets around."
      against: "The barrier is {{ card.nom }}, which {{ deed }}. It stands for everyone being on their best behaviour. Shyness passes for coldness and nerves for rudeness, and both sides go home to discuss people they have not really met."
      close: "One relaxed relative can do more for you than a whole polite family dinner. Decide with your partner who that is most likely to be, and invite them for a coffee."
details:
  grandparent:
    names:
      your grandmother: "will|does|would my? grandma|granny|gran|nan|nana|grandmother like|approve|accept, w|with grandma|granny|nana|nan|gran, my nonna|abuela|nani|dadi|oma|lola|yiayia|babcia|bubbe"
      your grandfather: "will|does|would my? grandpa|grandad|granddad|grandfather like|approve|accept, w|with grandpa|grandad|granddad, my nonno|abuelo|opa|lolo|gramps|grandad|granddad"
      your grandparents: "my grandparents"
    unless: ["_ & gay|lesbian|trans|muslim|hindu|jewish|catholic|religion|caste"]
    "yes": "The cards see {{ it }} taking to your partner."
    almost: "The cards see {{ it }} coming round, after a good look."
    not-yet: "It may take {{ it }} a few visits to decide."
    "no": "The cards would not count on {{ it }} being won over at once."
    note: "Grandparents mostly want to see that you are happy and well treated."
    counsel: "Take your partner round for a short visit, and get {{ it }} talking about the old days."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "The new face in the family looks likely to go down well with {{ it }}."
          lead: "What will count with {{ it }} is seeing that {{ person.pair }} are happy and kind to each other."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a long experience of couples. Grandparents have seen a good many come through the door, and tend to go by who carries the plates out."
          against: "Against you was {{ card.nom }}, the fear of old-fashioned standards. But it {{ deed }}. People who were strict with their children are often remarkably soft by the next generation."
          close: "Ordinary good manners should do more than any effort to impress. Take something to go with a cup of tea, and between you ask {{ it }} for a story about being young and courting."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "Your relationship should win the approval of {{ it }}, though it may take a few visits."
          not-yet: "It may take more time for {{ it }} to warm to your relationship."
          "no": "Do not count on {{ it }} being won over at once, and do not take that as final."
          lead: "Any reserve from {{ it }} probably comes from protectiveness and from settled ideas."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care what the oldest in the family think, and that respect will show even if it is not remarked on."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for opinions formed a long time ago. Nobody is ever quite good enough for a grandchild, and a newcomer may be marked down for things that happened before they were born."
          close: "You are unlikely to argue {{ it }} round, but familiarity can do a great deal. Keep any visits short and pleasant, and let the two of you be seen getting on."
  partner-and-my-kids:
    signs: ["does|will he|she like|love|accept|tolerate my kids|children|son|daughter"]
    "yes": "Your partner looks to have real room for you as a parent, family and all."
    almost: "Your partner seems to be warming to family life with you, a little at a time."
    not-yet: "Your partner may need more time to grow fond of someone else's children."
    "no": "The cards cannot see real fondness there as things stand, and you are right to care about it."
    note: "Fondness for a child takes time to grow, but kindness can be expected from the first day."
    counsel: "Watch how your partner behaves when a child is being tiresome, and find a quiet moment to hear the child's side."
    avoid: [out.warmth, out.support, failed.ideal, failed.others, failed.past, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "It looks as though {{ person.nom }} has real room for you as a parent, and fondness should grow from there."
          lead: "A bond between {{ person.obj }} and your family is likely to grow sideways, over games and lifts and small jokes."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain kindness, repeated. Children do not need to be adored on sight, and mostly warm to the adult who remembers what they said last time."
          against: "Against you was {{ card.nom }}, the wish for everybody to love each other at once, since you have so much riding on it. But it {{ deed }}, and you can let things go at a child's pace."
          close: "Affection can take its time so long as the kindness is there from the start. Plan something short for all of you, keep the discipline in your own hands, and ask afterwards how it felt from the child's side."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, strain]
          almost: "Fondness should come from {{ person.obj }}, though more slowly than you would like and with some awkward days."
          not-yet: "It is too soon to know how {{ person.nom }} will take to life with a child in it."
          "no": "Do not assume that {{ person.nom }} will love your family because of loving you, and you are right to care."
          lead: "How {{ person.nom }} gets on with your family will show on the tired, noisy days more than on outings."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You come as a parent, and you are not prepared to pretend otherwise for anybody."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a love that cannot be ordered. You had years and instinct to help you, while a newcomer gets the interruptions first. Even so, patience and good manners can be expected from the first day."
          close: "You can wait for love, but you need not wait for kindness. Watch how {{ person.nom }} behaves when a child spoils the plan, ask privately how it feels from the child's side, and give that answer great weight."
  children:
    signs:
      - "kids, children, teenager~, teens, his|her|my daughter~|son~, the girls|boys, stepkid~, stepchildren"
      - "little boy|girl, teenage son~|daughter~, partner|boyfriend|girlfriend is? son|daughter|kid, partners|boyfriends|girlfriends son|daughter|kid, stepson~, stepdaughter~, his|her|my child|toddler|twins"
    unless: ["he|she like~|love~|accept~ my kids|children|son|daughter"]
    "yes": "The cards see the children making room for someone new."
    almost: "Acceptance should come, though at a child's pace rather than yours."
    not-yet: "The children need more time to get used to someone new."
    "no": "As things stand, a warm welcome is more than the cards can promise."
    note: "At any age, they mostly want to know that they are not losing a parent, and that nobody is being replaced."
    counsel: "See that the children still get time alone with their own parent, and let them set the pace with the newcomer."
    avoid: [out.openness, out.support, out.warmth, failed.ideal, failed.silence, failed.others]
    failed:
      past:
        with: warmth
        why: "The children had a family before this one, and they did not choose the change."
        for: "You care how they feel about it, and can be kind without asking for anything back."
        against: "The past has their loyalty. Liking a parent's new partner can feel like betraying someone, so a good day may be followed by a cold one."
        close: "So be kind about what came before, and do not compete with it. Leave one of their old traditions exactly as it is."
      haste:
        with: steadiness
        why: "Sons and daughters come round on their own timetable, and it is usually a slow one."
        for: "You can be the same friendly presence time after time, which is what they are watching for."
        against: "Hurry is the danger, because a happy couple naturally wants everyone happy at once. Children who feel that affection is expected tend to hold it back."
        close: "So ask only for good manners, and let fondness come when it will. Share something small and regular, such as a weekly meal or a favourite programme."
      doubt:
        with: openness
        why: "The children may be unsure what this relationship will mean for them."
        for: "You are willing to hear what they think, even when it is not what you hoped."
        against: "Uncertainty often comes out as sulking or stiff politeness. Behind it are plain questions about home, holidays and whether they still come first."
        close: "So make room for those questions. Let their own parent ask them, alone, what they would like to stay the same."
    whole:
      out:
        - helps: [steadiness]
          hinders: [doubt, past]
          "yes": "The cards think the kids will warm to a new face in the family, in their own good time."
          lead: "Expect the kids to be wary at first, and then to warm up in ways that are easy to miss."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for steady kindness. Children are won over by an adult who is pleasant, keeps promises and does not ask to be loved for it."
          against: "Against you was {{ card.nom }}, the fear children have at any age that a new partner means less of their parent. But it {{ deed }}, and that fear should ease."
          close: "Every ordinary visit shows the kids that they have lost nothing. See that they still get some time alone with their parent, and count it as progress when they stop bothering to be polite."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past]
          almost: "The kids should come round to a new partner, though old loyalties will make it slow."
          not-yet: "The kids do not look ready to accept someone new yet, but that can change."
          "no": "The kids may not warm to a new partner for now, so aim for polite first."
          lead: "How the kids react may have more to do with missing the old days than with anyone new."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care how they feel. Children of every age can tell when that is real, even while they give nothing back."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is their loyalty to the family as it used to be. Liking a parent's partner can feel like taking sides, so a good afternoon may be followed by a frosty one."
          close: "The kids will relax sooner if they can see that there are no sides to take. Leave room for their old stories and customs, and let them hear from their parent that nobody is being replaced."
        - helps: [openness]
          hinders: [haste, ideal]
          almost: "The kids should accept a new partner, as long as nobody hurries them."
          not-yet: "The kids need longer to get used to this relationship than the adults did."
          "no": "The kids are unlikely to take to someone new straight away, though friendly terms are within reach."
          lead: "Things will go best with the kids if less is riding on each meeting."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You want this to be good for the children as well as for the two of you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the hope that they will hurry up and be happy. Two adults chose each other, but the children chose nobody, and they know when they are being watched for a smile."
          close: "The kindest thing is to let the kids be lukewarm for a while. Keep the next get-together short, let them pick what you do, and end it while everyone is still comfortable."
  same-sex:
    signs: ["gay, lesbian, queer, trans, bisexual, same sex, homophob*, i am with a woman|man, came|come|coming out"]
    note: "Who you love needs no apology, and how much the family is told, and when, is for you two to choose."
    counsel: "Begin with the relative you feel safest with, and agree between you on a signal for when it is time to leave."
    avoid: [failed.past, failed.doubt, failed.ideal, failed.haste]
  faith:
    signs:
      - "religio*, catholic, muslim, hindu, sikh, jewish, christian, mormon, atheist, orthodox, church, faith, devout"
      - "interfaith, convert to, converting, buddhist, jain, protestant, baptist, evangelical, jehovah*, agnostic, mosque, synagogue"
    note: "Where faith matters to a family, respect for it often counts for a good deal, even from someone who does not share it."
    counsel: "Agree between you what you will say when religion comes up, and promise the family nothing that you do not mean."
    avoid: [failed.doubt, failed.past]
    failed:
      ideal:
        with: openness
        why: "The family may always have pictured a partner who shares their faith."
        for: "You can take a real interest in what their religion means to them, without claiming beliefs that you do not hold."
        against: "That ideal goes deep, because it takes in weddings, festivals and grandchildren. At first they may see only what they are afraid of losing."
        close: "So find out which part they most fear for. Ask about one custom that they love, and whether you could both be there for it."
      others:
        with: support
        why: "Where religion is concerned, parents often have more people to answer to than themselves."
        for: "Most families have someone, an aunt or a cousin, who has seen a match like yours turn out well."
        against: "Other people's opinions weigh heavily in a close community. Parents may like a person perfectly well and still dread what will be said."
        close: "So look for a friend whom the family already respects. Talk to that person first, and ask how they would go about it."
      silence:
        with: clarity
        why: "The family's real questions about faith may be ones that nobody has asked aloud."
        for: "You two can work out what you believe and how you mean to live, and a settled answer is reassuring."
        against: "Silence leaves relatives to imagine the worst, whether about conversion, the ceremony or how children would be raised."
        close: "So have your answers before they have their questions. Go through those three things together, and choose between you when and how to share them."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, past]
          "yes": "The family looks likely to accept you as a couple, even with religion to get past."
          lead: "The family may start with questions about religion, and warm up as they get to know the person."
          for: "{{ card.nom }}, which {{ deed }}, stands for respect shown in ordinary ways. It is hard to go on objecting to someone who remembers the holy days and helps clear the table."
          against: "Against you was {{ card.nom }}, the family's fear that something precious will be lost. It {{ deed }}, so that fear may be easing. It was there before you two met, and is less personal than it feels."
          close: "A family can keep its faith and still grow fond of someone it did not expect. Agree with your partner which customs you can gladly honour, without pretending to any belief, and go at a pace that feels safe."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, past]
          almost: "The family may come to accept you as a couple, though religion could stay a tender subject."
          not-yet: "The family is likely to need a good while longer to get past the question of religion."
          "no": "Do not count on the family's approval for now, while religion weighs so much with them."
          lead: "The family is likely to see the question of religion first, and the person only later."
          for: "For you is {{ card.nom }}, which {{ deed }}. You two have found that you can care for each other across this, and you want the family in your lives as well."
          against: "Against you is {{ card.nom }}, which {{ deed }}: what the family has always believed, and what they fear people will say. Charm does little against that, so it is no failure of yours."
          close: "You cannot change a family's beliefs, but you can make sure the two of you agree. Talk over what you would and would not adapt, and what is safe to tell whom, before anyone raises it at home."
  background:
    signs: ["caste, igbo, yoruba, tribe, culture~, race, ethnic*, nationality, foreigner, different background|community|country"]
    note: "A difference of background looms largest while it is only an idea, and it is no fault in either of you."
    counsel: "Ask a relative who is on your side what the family really fears about the difference, and answer that one thing."
    avoid: [failed.doubt, failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, past]
          "yes": "The family look likely to come round, once they know a person instead of a background."
          lead: "Acceptance should come by degrees, through ordinary visits more than through any argument."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what can be seen across a table: two people who are good to each other. It is hard to go on objecting to somebody who has asked for your recipe."
          against: "Against you was {{ card.nom }}, the match that the family had always pictured. They may fear losing their ways, or what others will say, and none of that is a fault in either of you. But it {{ deed }}, and the picture can change."
          close: "Your happiness will persuade them better than a debate about background, and you can set the pace. Ask a couple who have been here what helped."
      failed:
        - helps: [steadiness, support]
          hinders: [others, past]
          almost: "The family may accept the match in the end, though some of them will be slow about it."
          not-yet: "The family are not ready to see past the difference in background yet."
          "no": "Do not count on the family's blessing as things stand, and do not take that as a judgement on either of you."
          lead: "The family's doubts are about an idea of background, which is why being lovely does not settle them at once."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You two know each other as people, and have already crossed the gap that looks so wide to them."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for expectations that were in place before you ever met. It hurts to be weighed on something that nobody chose, and to feel pulled between people you love."
          close: "You cannot set the pace at which a family changes, but you can look after each other meanwhile. Agree on which remarks you will not sit through, and talk to a couple who have been here before you."
  language:
    signs:
      - "speak~, language, my german|french|spanish|italian|polish|english|hindi|chinese is"
      - "my mandarin|cantonese|japanese|korean|portuguese|arabic|russian|greek|turkish|punjabi|tamil|urdu|vietnamese|dutch is, no english, google translate, translat*"
    note: "Without much shared language, a few badly pronounced words and a willingness to help will say most of it."
    counsel: "Learn how to say hello, thank you and “this is delicious” in their language, and use all three on the first day."
    avoid: [failed.past, failed.silence, failed.others, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "The family looks likely to warm to you, even without much conversation."
          lead: "The family probably thinks better of you than you can tell from the talk going past you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything that needs no translating. Relatives notice who clears a plate, who takes a second helping and who makes their own one happy."
          against: "Against you was {{ card.nom }}, the feeling of sitting there with a fixed smile and no personality. But it {{ deed }}. They may be feeling just as tongue-tied about you."
          close: "You can win this family over with very few words. Learn how they say thank you and that the food is wonderful, and let them enjoy correcting you."
      failed:
        - helps: [warmth, support]
          hinders: [silence, others]
          almost: "The family should come to like you, though it will be slower without easy conversation."
          not-yet: "The family may need several more visits to get to know you with so few words."
          "no": "Do not count on a warm welcome from the family straight away, while you can say so little to each other."
          lead: "The family has probably not made up its mind about you, having had so little talk to go on."
          for: "{{ card.nom }}, which {{ deed }}, stands for your partner, who knows both sides and can put in a word for you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is being unable to show who you are. Your best remarks stay in your head, and shyness on either side is easily taken for coldness."
          close: "You need a way in to this family that does not depend on talking. Ask your partner to keep you in the conversation, and get a relative to show you how a favourite dish is made."
  the-ex:
    signs: ["his|her|my ex, late wife|husband, first wife|husband"]
    note: "A family can stay attached to an earlier partner out of sheer habit, and that is no measure of anyone new."
    counsel: "Leave any word about the earlier partner to whichever of you belongs to the family, and start one small custom of your own."
    avoid: [failed.silence, failed.haste, failed.doubt]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "The family should warm to you, and the ex will come up less and less."
          lead: "The family's attachment to the ex looks like habit, and should fade as they get used to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being the one who is actually there. Each birthday and Sunday lunch gives them a memory with you in it, and the ex is getting no new ones."
          against: "Against you was {{ card.nom }}: their old loyalty. It stings, though a family that gets so attached is capable of doing it again. The card {{ deed }}, and the comparisons should thin out."
          close: "You need not beat the ex, only become familiar in your own right. Find some small thing to do with the hardest one to win, something that has no history attached."
      failed:
        - helps: [warmth, support]
          hinders: [past, delay]
          almost: "The family should come to accept you, though the ex may be mentioned for a while yet."
          not-yet: "The family has not finished missing the ex, so warming to you will take longer."
          "no": "Do not count on the family dropping the ex soon, but that is no measure of you."
          lead: "The family is still catching up with a break-up that it had no say in."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been chosen by the one member of that family whose choice it is, and you are still willing to try with the rest."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the ex, as remembered. Somebody who no longer comes to dinner never says the wrong thing at it, and improves every year. Nobody could compete with that."
          close: "Your place is with your partner, so you need not audition for the ex's. Tell your partner which reminder hurts most, and ask for it to be gently taken up with the family."
  divorced:
    signs: ["divorc*, married before, single mum|mom|mother|dad|parent"]
    note: "Having had a life before this one needs no excuse, and it matters less once people know the person."
    counsel: "Agree on one calm sentence about the earlier chapter, use it if the family asks, and then talk about the present."
    avoid: [failed.doubt, failed.haste]
  standing:
    signs:
      - "posh, rich, wealthy, snob*, look down, no degree, working class, good enough, tattoo~, septum, piercing~"
      - "beneath him|her|them, council estate, old money, upper class, not go to uni|college|university, i am unemployed|broke|poor, i am a failure, think~ i am a failure|loser|common, gold digger, pink|blue hair, my accent, dropout"
    note: "Nobody has to qualify for this like a job, and the one opinion that had to be won already has been."
    counsel: "Go as yourself, and ask your partner beforehand to be the one who answers any slighting remark."
    avoid: [failed.past, failed.silence]
    failed:
      ideal:
        with: clarity
        why: "The family may have a picture of the right sort of partner, drawn before they knew anyone."
        for: "You know what you bring to this relationship, and none of it would show on a list of credentials."
        against: "An ideal like that is made of surface things, such as accent, looks and income. They are noticed first, and say the least about a person."
        close: "So do not argue with the picture or dress up as it. Talk about something that you know and love, and let them meet that."
      doubt:
        with: warmth
        why: "It is hard to feel welcome while you are wondering whether you measure up."
        for: "You care about someone whom they love, and that is more common ground than it may seem."
        against: "Doubt makes every question sound like an inspection. Some may be, but others are only awkward people trying to make conversation."
        close: "So start from the person you have in common. Ask what your partner was like as a child, and enjoy the answer."
      others:
        with: support
        why: "If the family looks down on anyone, that is their failing and not yours to cure."
        for: "You have someone on the inside who chose you, and who knows how to talk to them."
        against: "Other people's standards can be moved whenever you get near them. Trying to satisfy them all would wear you out and prove nothing."
        close: "So leave the persuading to your partner. Say which remarks would hurt, and agree on what will be said if one is made."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "The family looks likely to accept you as you are, whatever they had pictured."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It is the way you treat your partner. Most families watch for that more closely than anything, even while they are asking what you do for a living."
          against: "Against you was {{ card.nom }}, the feeling of being inspected. But it {{ deed }}, and first impressions are losing their importance. It is hard to keep up an opinion about someone's type while they are passing you the potatoes."
          close: "The family will think more of your kindness than of any polish you could put on. When you next see them, go as you are, and ask one of them what your partner was like as a child."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, ideal]
          almost: "The family should come to accept you, though they may judge by appearances at first."
          not-yet: "The family may need longer to see past their idea of who you ought to be."
          "no": "You may not get the family's approval as things stand, and that is no measure of your worth."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your partner chose you, and did it knowing far more about you than the family does."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the person they had imagined instead. Families often settle on that figure years in advance, and no living human has ever matched the description."
          close: "You are already good enough for the person you are with, and the family may have to catch up. Tell your partner which sort of remark would sting, and agree on how the two of you will answer it."
  age:
    signs: ["age gap, older, younger"]
    unless: ["older|younger brother~|sister~"]
    note: "An age gap is the first thing that relatives notice, and one of the first that they stop mentioning."
    counsel: "If the age gap comes up, answer once, without apology, and then tell them what you two are planning next."
  friends:
    signs:
      - "my|his|her friends|mates|besties|flatmates|housemates|roommates, best friend|mate, online friends"
      - "my bestie|bff|bsf, his|her bestie|bff|squad|crew, friend group, group chat, boyfriend|girlfriend is? friends|mates, boyfriends|girlfriends friends|mates, the lads"
    "yes": "The friends look ready to welcome the two of you as a couple."
    almost: "The friends should come round, though one may take longer."
    not-yet: "The friends will need more time to get used to you two."
    "no": "As things stand, do not count on winning over every friend."
    note: "Close friends behave much like relatives here, and mostly want to know that they are not losing anyone."
    counsel: "Get together with one or two of the friends at a time, over something that they already enjoy doing."
    avoid: [out.openness, failed.ideal, failed.past, failed.silence, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "The cards think the friends will approve of your relationship, and that everybody will get on."
          lead: "The friends seem to think better of {{ person.pair }} than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a head start. The friends and the newcomer are already fond of the same person, so their tastes cannot be far apart."
          against: "Against you was {{ card.nom }}, the feeling of being at an audition, when the old jokes fly past and one person laughs half a second late. But it {{ deed }}, so that stiffness should wear off."
          close: "They already have somebody in common, and now they only need a joke of their own. Arrange a quiz or a game, and put the newcomer on the friends' team."
      failed:
        - helps: [warmth]
          hinders: [others, past]
          almost: "Most of the friends should take to a new partner, though one or two may need longer."
          not-yet: "The friends need more time to get used to {{ person.pair }} as a couple."
          "no": "Not all the friends may be won over, and your relationship can do well without that."
          lead: "If the friends are a little cool, they may be missing the old days, or have a worry that is worth hearing."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that everybody here means well. Friends only bother to size up a partner when they care about the person concerned."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for all the history that came first. Old friends have their stories and their usual seats, and a new partner changes the seating."
          close: "The friends will be warmer once they know that they still matter. Keep some evenings for old friends alone, where they can say what they think, and let the mixing happen one or two people at a time."
  grilling:
    signs:
      - "grill*, hard time, interrogat*, list of questions, protective, overprotective, brothers"
      - "third degree, dad|father is scary|intimidating|strict, dad|father ... scary, cross examin*, inquisition, shovel talk, my intentions"
    note: "Hard questions from relatives are mostly love in a stern voice, and a plain answer does better than a clever one."
    counsel: "Expect a question about your plans together, have one honest sentence ready for it, and ask them something in return."
    avoid: [failed.doubt, failed.silence, failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "There may be a grilling, but the family looks set to approve by the end of it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for plain sincerity. Whatever the questions seem to be about, relatives are only ever asking whether this person will be kind."
          against: "Against you was {{ card.nom }}, the protective act, complete with folded arms. But it {{ deed }}. It is hard to keep up past the first plate of food, and teasing usually means that the test has been passed."
          close: "A straight answer will go down better with this family than a clever one. Compare notes as a couple beforehand on who asks what, and have a few friendly questions ready in return."
      failed:
        - helps: [steadiness, support]
          hinders: [others, strain]
          almost: "The family will probably approve, but not before asking some awkward questions."
          not-yet: "It may take more than one meeting for the family to lower its guard."
          "no": "Expect the family to be hard going at first, and do not count on approval on the day."
          for: "{{ card.nom }}, which {{ deed }}, stands for the two of you being on the same side. That will be noticed more than any answer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the family's belief that nobody is good enough. That was settled before any introductions, and whoever came through the door would get the same."
          close: "The first meeting only has to be got through politely. Agree that neither of you will leave the other alone with the questioners, and keep the visit to a couple of hours."
  blessing:
    signs:
      - "blessing, convince, permission, for our marriage, consent, agree to"
      - "ask for her|his hand, her|his hand in marriage, let us marry, let us get married, allow us to marry, allow the|our marriage, love marriage, accept the|my proposal|rishta"
    note: "Agreeing to a marriage is a large thing for a parent, and the first answer is often not the final one."
    counsel: "Choose a quiet, private time to ask for their blessing, and if they hesitate, ask what would put their minds at rest."
    avoid: [failed.doubt, failed.haste]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, others]
          "yes": "The family's blessing on your marriage looks likely, even if it comes with a few stern questions."
          lead: "Asking for the blessing should be stiff for five minutes and a good deal warmer afterwards."
          for: "{{ card.nom }}, which {{ deed }}, shows how serious the two of you are. Behind most of a parent's questions is just one, which is whether their child will be well treated."
          against: "Against you was {{ card.nom }}, the forbidding face a parent can put on when marriage comes up. It {{ deed }}, so expect some softening. Often it is only worry, sitting up very straight."
          close: "A parent who can see that you mean it will find the blessing much easier to give. Choose a private, unhurried moment, and have a plain answer ready on where and how you plan to live."
      failed:
        - helps: [steadiness, support]
          hinders: [others, past]
          almost: "The family should agree to the marriage, though probably not at the first asking."
          not-yet: "The family may need more time before giving the marriage their blessing."
          "no": "Do not count on the family's blessing for now, though a first answer is often not the last."
          lead: "Asking for the blessing may bring more questions than congratulations at first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to marry with the family's goodwill, and that respect is worth something even before it is returned."
          against: "{{ card.nom }}, which {{ deed }}, is the picture a parent has carried for years of how this would go. Nobody real could match it, and it takes time to put away."
          close: "You cannot argue anyone into a blessing, but you can give them time to get used to the marriage. Agree with your partner on one sympathetic relative to talk to first, and go only as fast as feels safe."
  meeting:
    signs:
      - "meet|meeting, first time, good impression, introduc*"
      - "never met my|his|her, not met my|his|her, bringing him|her home, taking him|her home, first visit, first impression, bringing my boyfriend|girlfriend|bf|gf home"
    "yes": "The meeting looks likely to end in a real welcome."
    almost: "The meeting should go well, after a slightly stiff start."
    not-yet: "One meeting will break the ice, but the welcome will take longer."
    "no": "The cards expect politeness from this meeting, rather than instant approval."
    note: "The people being met are usually nervous too, and just as anxious to be liked."
    counsel: "Before the meeting, swap notes on one subject that they love and one that is best left alone."
    avoid: [failed.past, failed.others, failed.ideal]
    failed:
      haste:
        with: steadiness
        why: "One meeting can open the door, but it is seldom enough to win a family over."
        for: "You need only be pleasant and attentive for a few hours, and that is well within your powers."
        against: "The hurry to be liked makes people talk too much and laugh too soon. It is tiring for everyone, and hides the person they came to meet."
        close: "So aim only at there being a second time. Be punctual, offer to help with something, and finish while it is still going well."
      doubt:
        with: warmth
        why: "You may come away from the meeting unable to tell how it went."
        for: "You two are fond of each other, and that will be seen even if the conversation limps."
        against: "Doubt reads a verdict into every pause. A parent who says little at a first meeting is often only shy, or busy taking it all in."
        close: "So look after each other instead of watching their faces. Sit together if you can, and save the comparing of notes for the next day."
      silence:
        with: openness
        why: "A first meeting can be so polite that nobody learns anything."
        for: "You are curious about these people and how they will get on, and curiosity makes better talk than good behaviour does."
        against: "Silences are the likeliest trouble. Everyone is afraid of saying the wrong thing, so the talk sticks at the journey and the weather."
        close: "So come with a question or two that they will enjoy. Ask for a story from the family's early days, and let it run."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "The family meeting looks likely to go well, with real liking by the end of it."
          lead: "Expect a stiff first quarter of an hour, and then a family meeting that everyone rather enjoys."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the way you and your partner are together. Parents watch for that far more closely than they listen to the answers."
          against: "Against you was {{ card.nom }}, the feeling that this is an interview. It {{ deed }}, so the nerves should settle early. The parents will have been fretting too, and have probably cleaned something specially."
          close: "Once they see the two of you happy, nobody will need to be impressive. Agree beforehand on one subject that gets the family talking, and one that is best left for another visit."
      failed:
        - helps: [warmth, support]
          hinders: [others, ideal]
          almost: "The family should warm up, though probably more at the second meeting than the first."
          not-yet: "It will take more than one meeting for the family to make up their minds."
          "no": "Expect good manners from this family meeting rather than instant approval."
          lead: "The family meeting is likely to be polite, a little stiff and hard to read afterwards."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You care that this goes well, and you will have an ally in the room."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: everyone on their best behaviour. Parents size up a newcomer slowly, and it is hard to grow fond of someone while you are all being so careful with the plates."
          close: "You and your partner need only get through this meeting pleasantly, and the liking can come later. Keep the visit fairly short, and do not hold an inquest on every pause afterwards."
  mother:
    signs:
      - "his|her|my mum|mom|mother|mammy|mam|mama, boyfriend|girlfriend|partner is mum|mom|mother, mother in law, mum|mom hates|going"
      - "mil, bf|gf is? mum|mom|mother, bfs|gfs|boyfriends|girlfriends|wifes|husbands|partners mum|mom|mother, wife|husband|fiance|fiancee is mum|mom|mother, his|her|my amma|ammi|mummy|mommy|ma"
    note: "What usually wins a mother over is seeing her child happy and at ease."
    counsel: "Let her see the two of you on an ordinary day, and ask her advice about something that she does well."
    "yes": "The cards see her warming to the two of you."
    almost: "She should come round, though it may take a while."
    not-yet: "She needs more time to get used to the two of you."
    "no": "As things stand, her approval is not something to count on."
    open:
      any:
        out: "She looks likely to come round."
        failed: "She may need longer to come round than you would like."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt, past]
          "yes": "She should come round, though like many mothers she may show it before she says it."
          lead: "She seems to be a watchful mother more than a hostile one, and open to liking what she sees."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for common ground. A mother and a partner love the same person, and what she most wants to see is her child happy."
          against: "Against you was {{ card.nom }}, a mother's long habit of knowing best, which is hard to retire from. It {{ deed }}, so she may be readier to share."
          close: "A mother who can see that her child is well loved has less to object to. It helps to ask her, as a couple, about something only she knows, a recipe or a childhood story, and to listen to the long version."
      failed:
        - helps: [steadiness]
          hinders: [ideal, past]
          almost: "She may well come round, by degrees, and without ever admitting that she has."
          not-yet: "She may take a good while to come round, as mothers often do."
          "no": "She may not approve just now, though mothers do soften."
          lead: "Her opinion seems to be more about her hopes for her child than about the person in front of her."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for staying power. A partner who is still there and still kind, visit after visit, gets harder to object to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a mother's idea of who would be good enough. She has been working on it since the cradle, and nobody living has ever met the standard."
          close: "Time and kindness will win a mother over sooner than any effort to impress. Keep visits short and friendly, and if something needs saying, let it come from her own child, in private."
  father:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "Dad looks likely to approve, though he may never put it in so many words."
          lead: "Dad's opinion of the match is probably warmer than his face lets on."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for what fathers tend to look at: whether a person turns up, lends a hand and makes his child happy. That counts for more than sparkling at dinner."
          against: "Against you was {{ card.nom }}, his way of giving nothing away, which leaves you to imagine the worst. But it {{ deed }}. Approval may arrive disguised as advice about the best route home."
          close: "A father like this says it by including people, so watch for that and do not wait for a speech. Get him talking about something he knows well, with all three of you there."
      failed:
        - helps: [steadiness, warmth]
          hinders: [delay, silence]
          almost: "Dad should come round to the match, but at his own pace and without announcing it."
          not-yet: "Dad has probably not made up his mind about the match yet."
          "no": "Do not count on Dad's blessing for now, though reserve is not the same as dislike."
          lead: "Dad seems to be reserving judgement on the match until he has seen more."
          for: "On your side is {{ card.nom }}, which {{ deed }}. His opinion matters to you, and you and he care about the same person's happiness. That is a fair amount to have in common."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a father's caution. He may think that anyone can be pleasant for an afternoon, and be waiting to see a year or two of it. Trying harder only makes such a man look harder."
          close: "You cannot charm a verdict out of Dad, but you can let him get used to the two of you. Keep visits short and fairly frequent, with a job to do or something to watch."
  long-in-laws:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, past]
          "yes": "There looks to be real acceptance growing among the in-laws, even if nobody ever announces it."
          lead: "The in-laws are probably fonder than they show, and have simply never updated their manner."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the marriage itself, which goes on being there at every gathering. Few arguments work on a family as well as seeing one of their own happy year after year."
          against: "Against you was {{ card.nom }}, the stiffness left over from the beginning, which can outlive its reasons because no one knows how to stop. But it {{ deed }}, and a thaw is due."
          close: "In-laws tend to show acceptance by asking favours and ceasing to be polite, so look for that. Find an errand or a pastime that puts the newcomer alone with the friendliest of them."
      failed:
        - helps: [steadiness, support]
          hinders: [past, others]
          almost: "The in-laws should warm up in time, though perhaps one by one and never all the way."
          not-yet: "Full acceptance from the family has not come yet, and it is understandable that this still hurts."
          "no": "The family may never give quite the welcome you hoped for, and that is no verdict on the marriage."
          lead: "The family's reserve probably has more to do with its own old habits than with who married in."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The two of you are already a family, and did not need a vote to become one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a circle that was drawn long ago. Some families count only those who were there for the childhood holidays, and no amount of bringing pudding will backdate anybody."
          close: "You cannot make the in-laws open up, but you can face them as a pair. Agree on one slight that will no longer be let pass, and that the one born into that family is the one who speaks."
  stand-up:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          "yes": "{{ person.nom | capital }} looks likely to stand by you with the family, though perhaps without a big speech."
          lead: "{{ person.nom | capital }} is more likely to back you through a few firm refusals than through one showdown with the family."
          for: "For you is {{ card.nom }}, which {{ deed }}. Nobody picks their relatives, but you were chosen, and that choice has already had to stand up to some opinions."
          against: "Against you was {{ card.nom }}, which {{ deed }}: a lifetime's habit of keeping the family happy. It seems to be loosening. Capable adults can turn twelve again at a parent's table, and it takes practice to stay grown up."
          close: "{{ person.nom | capital }} can love the family and still be on your side. Think of one moment when being backed up would matter most to you, and, if you want to ask, ask for just that."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} will probably side with you, but more slowly and quietly than you would like."
          not-yet: "{{ person.nom | capital }} may not be ready to stand up to the family just yet."
          "no": "Do not count on {{ person.obj }} standing up to the family as things are, which is no measure of your worth."
          lead: "{{ person.nom | capital }} may be trying to please both you and the family, and hoping never to have to choose."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want your partner beside you when it counts, and that is a fair thing to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the family's influence, which had a long head start. Someone who dreads a row at home may ask for patience from whoever is most understanding, and that can keep turning out to be you."
          close: "You cannot stand up to the family on {{ person.its }} behalf, but you can be clear about what you need. Write down what being supported would look like in practice, and talk it over with a friend outside it all."
  siblings:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}The brother or sister in question{% endif %} should warm to the match, after a bit of sizing up."
          lead: "Expect some watchfulness from {% if known %}{{ person.obj }}{% else %}a brother or sister{% endif %} at first, then teasing, which is how siblings say welcome."
          for: "For you is {{ card.nom }}, which {{ deed }}: the happiness that shows. Brothers and sisters have known a person in every mood since childhood, and can tell at once when someone is doing them good."
          against: "Against you was {{ card.nom }}, a sibling's protectiveness. But it {{ deed }}, and the guard is coming down. They heard all about the last heartbreak, if there was one, and like to be seen taking the job seriously."
          close: "Seeing you two happy will do more to win over {% if known %}{{ person.obj }}{% else %}a sibling{% endif %} than any charm. Suggest something relaxed with no parents present, and ask for the embarrassing childhood stories."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}The brother or sister in question{% endif %} should come round to the match, though not at the first attempt."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}The brother or sister in question{% endif %} has not decided about the two of you yet."
          "no": "Do not count on a warm welcome from {% if known %}{{ person.obj }}{% else %}a brother or sister{% endif %} straight away, though politeness is a fair start."
          lead: "Any coolness from {% if known %}{{ person.obj }}{% else %}a brother or sister{% endif %} probably has more to do with sharing a sibling than with disliking anyone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want everyone to get on, and you have time. Siblings are won over by seeing the same face at one birthday after another."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a brother or sister was there first. A new partner takes up the weekends and hears the news before they do, and hardly anyone admits to minding. It comes out as having reservations."
          close: "The welcome should improve once it is clear that nobody is being replaced. Leave the siblings some time to themselves, and let the next meeting with {% if known %}{{ person.obj }}{% else %}everyone{% endif %} be short and easy."
  partner-likes-mine:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, others]
          "yes": "{{ person.nom | capital }} is likely to grow fond of the people you love, quirks and all."
          lead: "{{ person.nom | capital }} should warm to the people closest to you by getting to know them one at a time."
          for: "Helping you is {{ card.nom }}, which {{ deed }}. It is what they all have in common, which is you. A partner who loves your laugh or your turns of phrase tends to soften on discovering where you got them."
          against: "Against you was {{ card.nom }}, the effort of being the newcomer among people who have known you for years. But it {{ deed }}. The old jokes get easier once you have been there for a few of them."
          close: "Liking your family and friends will come more easily in small doses. Plan something short for {{ person.obj }} with the easiest of them, and fill in the background on the way."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, strain]
          almost: "{{ person.nom | capital }} can come to like the people you love, though it may take a good many visits."
          not-yet: "{{ person.nom | capital }} may need more time to feel at home with the people closest to you."
          "no": "{{ person.nom | capital }} may not take to your family or friends as warmly as you hope, at least for now."
          lead: "For {{ person.obj }}, the hard part may be feeling like an outsider among the people who know you best."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care about both sides, and know each well enough to explain one to the other."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a close circle with its own habits. You have had years to get used to these people and no longer notice half of what they do. A partner notices all of it, while trying to be polite."
          close: "They do not have to adore each other for you to keep them all in your life. Go on seeing your family and friends as much as you like, and let {{ person.obj }} join you for the easier occasions."
  two-families:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "The two families should get on better than you expect."
          lead: "Expect the parents to start out very polite, and warm up once they find something to agree on."
          for: "For you is {{ card.nom }}, which {{ deed }}. However different the two sets of parents are, each has a child in this, and each would like to be thought well of."
          against: "Against you was {{ card.nom }}, the dread of hearing your own family through the other one's ears. It {{ deed }}. You will notice every wrong note, while they are mostly busy worrying about their own."
          close: "With goodwill on both sides, the parents only need a subject. Think of something they share, whether a garden, a team or a grievance about parking. Bring it up early, then leave them to it."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, ideal]
          almost: "The two families should manage to get along, though more politely than warmly."
          not-yet: "The two sets of parents will need more time before they warm to each other."
          "no": "The two families may not take to each other, and the two of you can be fine regardless."
          lead: "Expect some stiffness between the parents, with each side sure that its way is the normal one."
          for: "{{ card.nom }}, which {{ deed }}, is the two of you. You each speak your own family's language, and know which remarks are meant more kindly than they sound."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. These people did not choose each other, and each household has had decades to decide how things are properly done. Hoping for friendship may be asking a lot."
          close: "If you two stay on the same side, civil is all that the parents need to be. Agree beforehand which subjects to steer round, and that each of you looks after your own lot. Give any meeting a set finishing time."
out:
  warmth:
    with: doubt
    why: "What will win everyone over is seeing how you two treat each other."
    for: "Your affection shows in small, unplanned ways, and people soften when they see it."
    against: "The doubts that greet any newcomer wear off quickly, and so does the fear that somebody will say the wrong thing."
    close: "With everyone less on guard, simply be as fond as you usually are. At the next gathering, extend one of those small attentions to whoever is hosting."
  support:
    with: others
    why: "The two of you have more goodwill on your side than you realise."
    for: "You are likely to have an ally in the family, someone who simply likes to see people happy."
    against: "Any doubts are fading, and it is becoming easier to join in than to hold back."
    close: "So let that goodwill work for you. Think who has been kindest about the two of you, and suggest a cup of tea together."
  openness:
    with: ideal
    why: "A real person is much easier to like than any partner the relatives had imagined."
    for: "You are open to other people's ways, and can enjoy the oddities of a household without needing to correct or excuse them."
    against: "The fixed idea of who would be suitable is softening, as such ideas do once there is a face and a name."
    close: "So meet them halfway, and show an interest in their ways. Ask for the old photographs or a favourite family story, and let everyone enjoy telling it."
failed:
  ideal:
    with: openness
    why: "Relatives often have their own idea of the right partner, and it takes time to change."
    for: "You are curious about people, and can take an interest in a view that does not suit you."
    against: "No real person matches what a family has imagined. At first they may notice only the differences, and miss what is good about you as a couple."
    close: "So take an interest in what they were hoping for, and why. Ask one of the relatives what they think makes a couple happy."
  haste:
    with: steadiness
    why: "A welcome cannot be won in a single afternoon, however hard you both try."
    for: "You are consistent, the same person on the fifth visit as on the first, and that is what relatives come to trust."
    against: "It is tempting to try for approval all at once. That makes everyone stiff, and nobody sees what you two are really like."
    close: "So allow for several easy meetings instead of one big test. Keep the next one short, and leave while it is still going well."
  others:
    with: clarity
    why: "Relatives make up their own minds, for reasons that you cannot control."
    for: "You know why you chose each other, and you can say so without needing anyone to agree."
    against: "Other people's opinions can come between you if they count for too much. One cool remark could have the two of you arguing over something that neither of you said."
    close: "So be clear with each other before you face anyone else. Agree on what you will both politely let pass, and on what you will speak up about."
  past:
    with: warmth
    why: "Any wariness may go back to things that happened before you two met."
    for: "You are kind enough to see that a wary relative is often a protective one, and to be courteous in return."
    against: "Families remember old heartbreaks, and are afraid of seeing another. So a newcomer can be met with a caution that they did nothing to earn."
    close: "A little kindness will show them that there is nothing to fear. Choose one family custom that matters to them, and join in with it together."
  doubt:
    with: steadiness
    why: "It is hard to tell what relatives really think while everyone is being polite."
    for: "You have the patience to let an opinion form over several meetings, including your own opinion of them."
    against: "Uncertainty can make a pause or a brisk goodbye seem like dislike. Then you are tense the next time, and so are they."
    close: "So be patient, and wait for a few more meetings before you decide. After the next one, tell each other one thing that went well, and leave it there."
  silence:
    with: warmth
    why: "The relatives need to know more about you as a couple before they can relax."
    for: "Your affection for each other is your best argument, since most relatives chiefly want to see someone well treated."
    against: "A lot can go unasked when everyone is being careful. Then they are left to guess, and people who are guessing tend to worry."
    close: "Seeing how fond of each other you are would reassure them. Tell the friendliest relative one small story about how you two look after each other."
