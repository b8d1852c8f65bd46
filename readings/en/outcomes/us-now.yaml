# A general reading for an existing couple: whether they are all right and will get on. No crisis is named; they may or may not live together.
"yes": "The two of you are in a good place together."
almost: "You two are mostly all right, with one thing that needs attention."
not-yet: "You two may need a little time to get properly in step."
"no": "The cards see some work for you both before things feel easy."
dated: "The two of you should feel especially close {{ time }}."
early: "A small sign of new closeness may come {{ time }}."
undated: "The cards put no date on your next really good spell together."
open:
  any:
    out: "The cards show a couple who are doing better than they may realise."
    failed: "The cards show a couple with one thing to attend to, and the means to do it."
  what-ahead:
    out: "A good stretch lies ahead for the two of you."
    failed: "The next stretch will ask a little attention of you both."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [doubt]
      "yes": "{{ person.pair | capital }} are all right, and probably doing better than you think."
      lead: "{{ person.pair | capital }} look like a sound couple going through an ordinary, undramatic stretch."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows two people who really like each other. You can see it in little things, such as who you want to tell first when something funny happens."
      against: "Against you was {{ card.nom }}, the worry that a flat day must mean something. But it {{ deed }}, and every couple has days with nothing much to report."
      close: "A relationship with this much liking in it can afford some dull days. Save up something from today that would amuse {{ person.obj }}, and tell it properly, with no distractions."
  failed:
    - helps: [warmth]
      hinders: [silence, strain]
      almost: "{{ person.pair | capital }} are mostly all right, but you are overdue a proper talk."
      not-yet: "{{ person.pair | capital }} are not quite in step just now, and it may take a proper talk to get there."
      "no": "Something seems a little off between {{ person.pair }}, though it may well be easy to mend."
      lead: "{{ person.pair | capital }} seem to have real affection, and some catching up to do."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you care enough to stop and ask how the relationship is doing. Anything noticed early is much easier to put right."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against the word “fine”. Each little disappointment seems too petty to mention, and a couple can drift quite far while both insist that nothing is the matter."
      close: "You have asked the cards how things are between you, and the next one to ask is {{ person.obj }}. At a relaxed moment, suggest that you each name something that has been good lately and something you have missed."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "The cards will not call things well while you are being treated like this."
    note: "Nobody has the right to frighten, hurt or control you. Someone you trust, or a domestic abuse helpline, can talk it through in confidence."
  separate-beds:
    signs: ["separate rooms|beds|bedrooms & snor*"]
    note: "Plenty of happy couples sleep apart, and are all the kinder to each other for a good night's rest."
    counsel: "Keep the separate beds if they suit you, and share ten minutes last thing at night or first thing in the morning."
    avoid: [failed.past, failed.means]
  one-sided:
    signs: ["only one trying, making me smaller, i do all the, one sided, losing myself"]
    "yes": "The cards see room for things to be fairer between you."
    almost: "Things could be fairer between you, if the effort came from both sides."
    not-yet: "The cards do not see things evening out between you just yet."
    "no": "The cards take that feeling seriously, and so may you."
    note: "A relationship should leave room for the whole of you, and one person cannot do the work of two."
    counsel: "Write down what you give and what you get in an ordinary week, and show it to a friend who knows you well."
    avoid: [out.warmth, out.steadiness, failed.ideal, failed.strain, failed.means]
  too-happy:
    signs: ["so happy & scare~|worr*|wrong, too good to be true, too good to last, other shoe"]
    "yes": "The happiness looks real, and you are allowed to enjoy it."
    almost: "You two are doing well, and only the worry needs attention."
    not-yet: "The cards see no trouble coming, though the happiness may take time to trust."
    "no": "The cards see no disaster, only the ordinary work of being a couple."
    note: "Being happy gives you something to lose, which can be unsettling, though any particular worry still deserves a look."
    counsel: "Next time the happiness frightens you, tell your partner so, and let it be a compliment."
    avoid: [failed.strain, failed.means, failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "Things really are as good as they feel for {{ person.pair }}, with no sign of a storm coming."
          lead: "What is going on is that {{ person.pair }} are happy, and you are not quite used to it."
          for: "{{ card.nom }}, which {{ deed }}, says that the calm is real. It comes from two people being good to each other, and it does not run out faster because you enjoy it."
          against: "Against you was only {{ card.nom }}, the feeling that a bill must be on its way. Having something to lose makes anybody listen for noises. It {{ deed }}, and the bracing should ease."
          close: "You can trust this happiness without standing guard over it. Tell {{ person.obj }}, “I am so happy that it makes me nervous.” There is a fair chance you will hear “me too”."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, doubt]
          almost: "{{ person.pair | capital }} are as happy as you seem, though it may take you a while to trust it."
          not-yet: "It may take a first bad day, safely over, before you believe that {{ person.pair }} are all right."
          "no": "{{ person.pair | capital }} will not feel this good every day, but there is no disaster in sight."
          lead: "{{ person.pair | capital }} are in a good spell, and the fear of losing it is the main thing troubling you."
          for: "For you is {{ card.nom }}, which {{ deed }}. The good days have really happened, and they are what a couple draws on when a duller one comes."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the idea that it has to stay perfect to be real. Sooner or later one of you will be tired and snap about the dishes, and you may take that for the beginning of the end."
          close: "What you have should be sturdy enough for an ordinary quarrel. While things are easy, ask {{ person.obj }} what helps after a bad day, and give your own answer. It is easier to enjoy the calm when you both know how to make up."
  mending:
    signs:
      - "us getting better, hard part over, better days, worst over|behind, turned a|the corner"
      - "on the rocks, rough|bad|rocky|tough patch, rotten|awful|terrible|rough|hard|tough|horrible year|month|months|winter, things settle, settle down between us, back on track, on the mend, through the worst, past the worst, things get|getting better|easier, things improve, fresh start, back to normal, back to how we were, out of the woods"
    "yes": "The cards see easier days ahead for the two of you."
    almost: "You two are on the mend, with a little way still to go."
    not-yet: "Things can get easier between you, though not all at once."
    "no": "The cards see more mending to do before it feels easy."
    note: "Couples recover in small, unremarkable ways, and one poor day does not undo them."
    counsel: "Name one thing that has helped the two of you lately, tell your partner so, and make room for it every week."
    avoid: [failed.ideal, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "The cards think that the worst is behind {{ person.pair }}, and see easier days ahead."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the small things coming back. Couples mend in unremarkable ways, like a cup of tea made without asking or a joke that gets finished."
          against: "Against you was {{ card.nom }}, the strain that a bad time leaves behind. But it {{ deed }}, so you may breathe more easily. Any wariness you still feel is sensible, and need not be hurried."
          close: "A real mending lasts longer than a good week, so you can let it prove itself. Note one thing that has felt better lately, and tell a friend about both the good days and the bad."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "{{ person.pair | capital }} do seem to be getting better, with a few bad days still to come."
          not-yet: "It is a little soon to say that the hard part is over for {{ person.pair }}."
          "no": "The cards see more mending for {{ person.pair }} to do before it feels easy."
          for: "{{ card.nom }}, which {{ deed }}, stands for your wish for better days. It is a fair thing to want, and the work of getting there belongs to you both."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is what the hard time left unsaid. When peace finally comes, nobody wants to disturb it, and so the sore places get walked round instead of looked at."
          close: "You can enjoy the good days without pretending that the bad ones never happened. Write down what was hardest, and decide who should hear it first, whether your partner, a friend or a counsellor."
  locations:
    signs: ["share|sharing locations|location|passwords, location sharing"]
    note: "One person's reassurance can be another's feeling of being watched, and wanting some privacy is no sign of guilt."
    counsel: "Share only what you would freely choose to, and if saying no feels risky, tell someone you trust."
    avoid: [failed.strain, failed.means, failed.ideal, out.warmth]
  retired:
    signs:
      - "retire*"
      - "stopped working & both, drawing our pension~, pensioners"
    note: "Retirement hands a couple forty more hours a week together, and it takes everyone a while to find where to put them."
    counsel: "Agree which hours of the day are for each of you alone, and meet for lunch with something to tell."
    avoid: [failed.strain, failed.means, failed.doubt, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, past]
          "yes": "{{ person.pair | capital }} should find your rhythm in retirement, and come to enjoy it."
          lead: "{{ person.pair | capital }} look set for a companionable retirement, once each has something of your own to do."
          for: "{{ card.nom }}, which {{ deed }}, stands for liking each other's company. That is easiest to remember when you can each have a room to yourself for an hour."
          against: "Against you was {{ card.nom }}, the sheer number of hours. It {{ deed }}, so the crowded feeling should ease. Work used to part you every morning and give you something to tell each other at night."
          close: "You will enjoy retirement together more for spending some of it apart. Agree with {{ person.obj }} on two mornings a week when you go your own ways, and meet afterwards for lunch."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          almost: "{{ person.pair | capital }} should adjust to retirement, after some treading on toes."
          not-yet: "{{ person.pair | capital }} may need a good few months yet to get used to retirement."
          "no": "Retirement is unlikely to get easier for {{ person.pair }} until you agree on some time apart."
          lead: "{{ person.pair | capital }} have some rearranging ahead, as retirement has changed both your days."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to get on well, and wishing for an hour to yourself does not mean that you care any less."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: days with no shape to them. Someone who has stopped work is apt to make a project of whoever is nearest, and it is hard to object without sounding unkind."
          close: "You can be fond of {{ person.obj }} and still need the house to yourself sometimes. Ask kindly for one regular afternoon, and suggest something to do together on another."
  empty-nest:
    signs: ["empty nest*, kids|children|youngest ... left|gone|moved, daughter|son is off to, just us two again"]
    note: "A house goes very quiet when the children leave, and it takes time to get used to being two again."
    counsel: "Each write down three things that you put off while the children were at home, and start with any that match."
    avoid: [failed.strain, failed.means, failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "{{ person.pair | capital }} should be all right as just the two of you, and may come to love it."
          lead: "What lies ahead for you and {{ person.obj }} is a slightly shy few months, and then a new ease in the empty house."
          for: "For you is {{ card.nom }}, which {{ deed }}: you were a pair before you were a committee. You have brought up a family together, and nobody else knows so well what that took."
          against: "Against you was {{ card.nom }}, the hush when the children have gone. But it {{ deed }}, and it should turn companionable. After years of being interrupted, it is unnerving to be allowed to finish a sentence."
          close: "Miss the children together, and then start taking advantage of their absence. Do something with {{ person.obj }} on a weeknight that you never could before, even if it is only toast for dinner at nine."
      failed:
        - helps: [steadiness, warmth]
          hinders: [silence, past]
          almost: "{{ person.pair | capital }} should be fine on your own, after an awkward spell of finding what to talk about."
          not-yet: "It will take you and {{ person.obj }} a while to get used to being two again."
          "no": "Do not count on slipping straight back to how {{ person.pair }} were before the children."
          lead: "The empty house will ask you and {{ person.obj }} to get to know each other as you are now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have years of pulling together behind you, and you are both losing the same daily company."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the children supplied most of the conversation. Without them you may hear the cutlery. You may also miss them differently, with one of you in their bedroom and the other already planning to repaint it."
          close: "You will have more to say to each other once you have something new in common. Ask {{ person.obj }} how the quiet really feels, and choose one thing to try together that neither of you is good at."
  baby:
    signs: ["baby, newborn, toddler"]
    note: "No couple should be judged on the months when nobody is sleeping."
    counsel: "Give each other one unbroken sleep this week, and leave any big talk until you have both had it."
    avoid: [failed.past, failed.doubt]
  first:
    signs: ["first girlfriend|boyfriend|relationship"]
    note: "Nobody knows what they are doing the first time, and caring whether it is going well is most of the skill."
    counsel: "Admit that you are new to this, and ask what your partner has liked best so far."
    avoid: [failed.past, failed.means, failed.strain, out.warmth]
  never-fight:
    signs: ["never fight|argue|row, never had a single? argument|fight|row"]
    note: "Never quarrelling is perfectly healthy, provided that each of you would feel free to."
    counsel: "Imagine disagreeing aloud about something small, such as a film. If the thought frightens you, tell someone you trust."
    avoid: [failed.past, failed.strain, failed.means, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "Never arguing looks like a good sign for {{ person.pair }}, who may simply get on."
          lead: "{{ person.pair | capital }} probably never fight because you sort things out before they get that far."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows two people who are easy with each other. You may well disagree quite often, and do it so politely that neither of you has thought to count it."
          against: "Against you was {{ card.nom }}, the idea that real couples have rows, so yours must be hiding somewhere. But it {{ deed }}. There is no quota, and shouting has never been proof of honesty."
          close: "Not fighting is healthy as long as you both feel free to disagree. Ask {{ person.obj }} for one habit of yours that is mildly annoying, offer one in return, and enjoy finding that nothing terrible happens."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.pair | capital }} are probably fine without arguments, as long as you can both say when something is wrong."
          not-yet: "It is too soon to know how {{ person.pair }} handle conflict, since you have not had to yet."
          "no": "Never arguing does not prove that {{ person.pair }} always agree, so leave room for some honest differences."
          lead: "The peace between {{ person.pair }} looks real, though a few things may be going unsaid to keep it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are considerate with each other, and that is exactly what makes a disagreement safe to have."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of the little things that never seem worth raising. The longer a perfect record lasts, the less anyone wants to be the one who breaks it over a dishwasher."
          close: "You get on well enough to risk a difference of opinion. The next time you are about to tell {{ person.obj }} “I don't mind” and you slightly do, say what you would prefer."
  off:
    signs: ["seemed|seems|been|acting off|quiet|distant|weird|strange|cold, something off"]
    note: "An odd mood is more often about sleep or work than about you, and it is all right to ask."
    counsel: "Say lightly that you noticed the mood, ask once whether anything is up, and believe the answer for today."
    avoid: [failed.means, failed.past, out.openness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, strain]
          "yes": "The cards think that {{ person.pair }} are all right, and that this is just an off day."
          lead: "What feels off with {{ person.obj }} looks more like tiredness or a passing mood than anything between you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how things normally are. You noticed the flat note only because you are used to something warmer, and that is the truer picture."
          against: "Against you was {{ card.nom }}, the worry that a mood must be your doing. But it {{ deed }}. A partner's sigh has a great many possible causes, and you are competing with work, sleep and lunch."
          close: "One odd spell does not outweigh all your ordinary days. Do some little friendly thing for {{ person.obj }}, and ask “How has your day been?” before you ask whether the two of you are all right."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "The cards think that {{ person.pair }} are mostly fine, though something may be on {{ person.its }} mind."
          not-yet: "Things with {{ person.obj }} may feel off for a day or two more before you learn why."
          "no": "Something may be a little off with {{ person.obj }}, though it need not be about you."
          lead: "{{ person.nom | capital }} may be preoccupied with something that has not been put into words yet."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know {{ person.obj }} well enough to feel a change in the air, and you are probably not making it up."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a mood with no explanation attached. You turn careful, your carefulness gets noticed, and soon there are two people being strange and neither knows who started it."
          close: "You can tell that something is off, but guessing will not tell you what. If it feels comfortable, say once, “You seem a bit far away. Anything up?” Then get on with your evening, and let the answer come when it is ready."
  drifting:
    signs: ["drift*, growing|grown apart"]
    "yes": "The two of you look closer than you fear."
    almost: "You may have drifted a little, but you are well within reach of each other."
    not-yet: "You two may need a little time to feel close again."
    "no": "The cards see some distance between you, of a kind that can be closed."
    note: "Drifting does its harm when nobody notices, and you have noticed."
    counsel: "Put one evening for the two of you in the diary this week, and guard it as you would any other appointment."
    avoid: [failed.ideal, failed.past, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "{{ person.pair | capital }} are closer than it feels, and any drift looks easy to turn round."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed the gap, and you mind it. Drifting does its real harm when nobody does either."
          against: "Against you was {{ card.nom }}, the routine that puts you in different rooms without anybody deciding to. But it {{ deed }}, and you should find each other again. Your partner may be thinking that you are the one who wants space."
          close: "You have not gone far, and a small habit will bring you back. Take two cups to wherever {{ person.nom }} is this evening, and stay for a quarter of an hour."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.pair | capital }} may have drifted a little, but not further than you can come back from."
          not-yet: "{{ person.pair | capital }} may feel a bit distant until you make some time for each other."
          "no": "{{ person.pair | capital }} could go on drifting if neither of you mentions it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You miss being close, so you remember how it is done."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: nothing is wrong enough to talk about. There is no quarrel to make up, only a lot of evenings that were spent separately for good reasons."
          close: "You can close this gap, but it will take doing on purpose. Tell {{ person.obj }}, “I feel as if I haven't seen you properly for ages,” and fix one evening before the conversation ends."
  rough:
    signs: ["rough|bad patch, just a phase"]
    "yes": "This looks like a rough patch, of a kind that can pass."
    almost: "This is probably just a patch, with one thing in it that needs attention."
    not-yet: "This patch may take a little longer to pass."
    "no": "The cards do not see this patch passing without some work from you both."
    note: "From the middle, a hard stretch always looks longer than it does afterwards."
    counsel: "Agree together on when this patch began, and pick one thing from before it to bring back."
    avoid: [failed.ideal, out.openness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, doubt]
          "yes": "This looks like a rough patch that can pass, with easier days ahead for {{ person.pair }}."
          lead: "The cards see {{ person.pair }} as worn down more than worn out, and likely to find it easier again."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the better times that you have had, which were just as real as this. You miss them, and you are very possibly not the only one."
          against: "Against you was {{ card.nom }}, the strain that makes everything an effort. But it {{ deed }}. When life is hard, even deciding what to eat can feel like a summit meeting."
          close: "What you had is more likely buried under tiredness than gone. Look for one thing that you could take off both your plates this week, and spend the time on something easy together."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "Things should ease for {{ person.pair }}, though it will take some effort from you both."
          not-yet: "This hard stretch with {{ person.obj }} is not quite over, and may need more time."
          "no": "This rough patch with {{ person.obj }} is unlikely to pass just by being waited out."
          lead: "The struggle between {{ person.pair }} may have a cause that has not been properly named."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You remember that it can be better than this, and you have not settled for calling it normal."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for getting used to the friction. Each day is got through, the real subject is saved for a better moment, and “just a phase” slowly comes to cover rather a long time."
          close: "Hoping for better days will work best with some idea of what went wrong. Think back to when it last felt easy and what has changed since. If it feels safe, ask {{ person.obj }} the same question, and compare answers."
  happy:
    signs: ["happy with me|us, happy in our, make him|her happy"]
    "yes": "Your partner does seem happy with you."
    almost: "Your partner seems happy on the whole, with one thing that needs attention."
    not-yet: "Your partner may have a lot in mind just now, and it need not be about you."
    "no": "The cards cannot speak for your partner, but they see something worth talking over."
    note: "Contented people seldom think to announce it, and most would be touched to be asked."
    counsel: "Ask what the best part of the past month together was, and have your own answer ready."
    avoid: [failed.past, failed.means]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem happy with you, and more so than gets said."
          lead: "{{ person.nom | capital }} seems content with you, in the comfortable way that forgets to mention it."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the ease between you. Happiness in a couple mostly looks like nothing much: being told the boring parts of the day, or sitting together without needing to talk."
          against: "Your doubt came from {{ card.nom }}. People announce their complaints and keep their contentment to themselves, so a tired face can look like bad news. It {{ deed }}, and you can stop reading so much into one."
          close: "You are probably doing better than you think, and it would be nice for you both to hear it. Tell {{ person.obj }} about a moment lately when you felt happy together, and ask for one in return."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} seems happy with you on the whole, with a wish or two left unspoken."
          not-yet: "It is hard to tell how happy {{ person.nom }} is until you have had a proper talk."
          "no": "{{ person.nom | capital }} may have something weighing on the happiness just now, and it need not be you."
          lead: "{{ person.nom | capital }} seems fond of you, and may be wanting some change that has not been mentioned."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care whether {{ person.nom }} is happy, and have not simply assumed it. That is a good quality to be on the receiving end of."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the word “fine”, which can cover contentment, a hard week or a wish too small to raise. Guessing which is tiring, and nobody's whole happiness can be your job."
          close: "Your care will go further with a question that cannot be answered by “fine”. On a walk, ask {{ person.obj }} what {{ they.nom }} would like more of between you, and have an answer of your own ready."
  convenience:
    signs: ["lease, only together, convenience, out of habit, for the kids"]
    note: "Practical ties hold every couple a little, and the test is whether you are glad to hear the key in the door."
    counsel: "Imagine the practical ties gone tomorrow, and write down what you would still want to come home to."
    avoid: [failed.past, failed.ideal]
  row:
    signs: ["argu*, fight*, row, bicker*"]
    note: "How often a couple disagrees matters less than whether both feel safe, and how they make up."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, haste]
          "yes": "{{ person.pair | capital }} look all right, and arguing does not have to mean that anything is broken."
          lead: "The arguing between {{ person.pair }} looks like the ordinary friction of two people who are close."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a fondness that is sturdier than a quarrel. You mind about falling out, and very likely you are not the only one who does."
          against: "Against you was {{ card.nom }}, the sore feeling that follows cross words. But it {{ deed }}. Happy couples disagree too, often about astonishingly minor things, and manage it without frightening each other."
          close: "How you make up will tell you more than the fact that you argued. When you are both calm, tell {{ person.obj }} that you hate being at odds, and see whether you can laugh yet at what started it."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "{{ person.pair | capital }} are probably all right, but the arguing deserves a calm talk afterwards."
          not-yet: "Things between {{ person.pair }} may feel tender for a while after the arguing."
          "no": "Do not assume that all is settled with {{ person.obj }} just because an argument has stopped."
          lead: "The arguing with {{ person.obj }} may be about something bigger than whatever sets it off."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care more about the two of you being all right than about having won, and that is a good place to start."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It points to a sore spot that the arguing has not reached. A row over something trivial is often about feeling unheard, and so it comes back next week with a different subject."
          close: "A quiet talk can get to what the argument missed. If you both feel able to speak freely, take turns with {{ person.obj }} to finish the sentence “What really upset me was…”"
  moved-in:
    signs: ["moved in, living together, newlywed~, just married"]
    note: "A new stage brings out small differences all at once, and most are only a matter of getting used to things."
    counsel: "Pick the one thing about the new household that chafes most, and settle it between the two of you first."
    avoid: [failed.doubt]
  marriage:
    signs:
      - "marriage, husband, wife, hubby"
      - "married & years, we are married, spouse, our vows, newlywed~, since the|our wedding"
    note: "A marriage is easy to leave unexamined for years, so stopping to ask is a good sign in itself."
    counsel: "Take a walk together, and each name one thing in the marriage that you would keep and one that you would change."
    failed:
      silence:
        with: clarity
        why: "The state of a marriage depends a good deal on what can be said in it."
        for: "You are willing to look at things honestly, where many people would sooner not ask."
        against: "Silence comes easily to two people who know each other well. Each thinks that they could predict the answer, so the question is never put."
        close: "So put the same question at home. Ask what would make the coming year a happier one for you both, and give your own answer too."
      past:
        with: openness
        why: "A marriage can go on running by arrangements that you have both outgrown."
        for: "You are open to doing things differently, and it takes only one of you to suggest it."
        against: "Old habits decide who does what, who gives way and how the evenings go. Nobody chose them exactly, and they may no longer suit either of you."
        close: "So treat them as open to discussion. Choose one standing arrangement that you have tired of, and propose a month of doing it another way."
      strain:
        with: warmth
        why: "Running a life together can leave little over for being married."
        for: "You care how things stand between you, and that care is something to build on."
        against: "Everyday strain turns a couple into two colleagues. The jobs all get done, and the person beside you gets whatever attention is left."
        close: "So put the marriage first for one hour. Leave a chore undone this week, and sit down together while you both still have some energy."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "Your marriage{% if known %} to {{ person.obj }}{% endif %} looks to be in much better shape than you fear."
          lead: "Your marriage{% if known %} to {{ person.obj }}{% endif %} looks sound underneath, if a little taken for granted."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the trust you have built up. Two people who are sure of each other can be busy, quiet or keen on different things without it meaning much."
          against: "Against you was {{ card.nom }}, the unease of being surprised by somebody you know so well. Married people go on changing, and often forget to mention it. But the card {{ deed }}, so the worry should pass."
          close: "A marriage this solid has room for you both to change a little. Ask {{ person.obj }} what {{ they.nom }} would most like to do in the coming year, and have your own answer ready."
      failed:
        - helps: [steadiness]
          hinders: [silence, strain]
          almost: "Your marriage{% if known %} to {{ person.obj }}{% endif %} looks basically sound, but you need more time together."
          not-yet: "It may take a while for you and {{ person.obj }} to feel as close as you would like."
          "no": "Your marriage{% if known %} to {{ person.obj }}{% endif %} does seem to need some attention, though that does not mean it is failing."
          lead: "The cards think {{ person.pair }} manage well day to day, but have drifted a little apart."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how to run a life together. That is no small achievement, and it gives you something to build on."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a household can run smoothly while the people in it lose touch. Talk shrinks to meals and bins, and each is left guessing whether the other is happy."
          close: "You make time for everything else together, so you can make some for the marriage. Ask {{ person.obj }} out for a walk or a meal, with household business banned. Begin by saying how you have been feeling yourself."
  period-ahead:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          "yes": "The stretch ahead looks happy and easy for {{ person.pair }}."
          lead: "What lies ahead for {{ person.pair }} looks settled and affectionate, with a new habit or two of your own."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for liking each other's company when nothing is happening. Expect the best of this time to be a meal, a walk or a joke that would not survive explaining."
          against: "Against you was only {{ card.nom }}, the crowded diary. A contented couple is the easiest thing to postpone, since neither of you will complain. But it {{ deed }}, and there should be time for each other."
          close: "Things are good enough between you that all they need is some room. Pick one thing to look forward to with {{ person.obj }}, and give it a date before something duller takes it."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          almost: "{{ person.pair | capital }} should get on well in the time ahead, give or take a tired evening."
          not-yet: "The nicest part for {{ person.pair }} looks to come after a busy patch."
          "no": "The stretch ahead may be more busy than romantic for {{ person.pair }}, with nothing really wrong."
          lead: "The time ahead looks full for {{ person.pair }}, with any friction coming from outside."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You start on good terms, and you are already thinking of what is coming as something to share."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for ordinary tiredness. Work and other people get your manners all day, and whoever you love best gets what is left, sometimes in the form of a remark about the dishes."
          close: "You are fond enough of each other to get through a scratchy day without making it mean anything. Agree with {{ person.obj }} on some time that is kept for you two, and eat before discussing anything important."
  counselling:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "Counselling looks likely to help {{ person.pair }}, and going does not mean that you have failed."
          lead: "Counselling should feel awkward at first for {{ person.pair }}, and then rather a relief."
          for: "For you is {{ card.nom }}, which {{ deed }}. Nobody suggests an hour of difficult talk about a relationship that they do not want. With a third person there, you may each get to finish a sentence."
          against: "{{ card.nom }} is the fear of what might be said in that room. It {{ deed }}, so most of it should be things you half knew, and easier to bear out loud."
          close: "You will get the most from counselling if you each bring a hope as well as a complaint. Tell {{ person.obj }} one thing that you would like more of, and leave time for a walk after each session."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, past]
          almost: "Counselling can help {{ person.pair }}, though things may feel rawer before they feel better."
          not-yet: "It will take more than a few sessions to know whether counselling is helping {{ person.pair }}."
          "no": "Counselling alone is unlikely to change much for {{ person.pair }} unless it carries on at home."
          lead: "Expect counselling to be slow work for {{ person.pair }}, with some quiet journeys home."
          for: "On your side is {{ card.nom }}, which {{ deed }}. At least one of you has said that things could be better, and wants help to get there."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: hoping for a quick ruling. Most couples arrive privately expecting the counsellor to explain things to the other one. And an hour a week is not long against habits that took years."
          close: "Judge the counselling by what changes between sessions. Agree with {{ person.obj }} on a fair trial, say six, and on one sign that would show it was working. You can also ask to see the counsellor alone."
  new-interest:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "{{ person.pair | capital }} should be fine. There is room for this new passion and for you."
          lead: "This new enthusiasm looks like something {{ person.nom }} is adding to life, with your place in it still safe."
          for: "For you is {{ card.nom }}, which {{ deed }}. People often strike out on something new because they feel secure at home. And a partner who is excited about life has more to tell you at dinner."
          against: "Against you was {{ card.nom }}, the pang of seeing {{ they.obj }} lit up by something that does not include you. But it {{ deed }}, and that left-out feeling should pass."
          close: "You can be glad about the new passion without taking it up yourself. Ask {{ person.obj }} what the best part is, and listen to the whole answer. Then choose a day for something you both like."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          almost: "{{ person.pair | capital }} should be all right, as long as the new passion leaves some time for you."
          not-yet: "{{ person.pair | capital }} may feel out of step until this new enthusiasm settles down."
          "no": "The new passion could put distance between you and {{ person.obj }} if you never say how it feels."
          lead: "{{ person.nom | capital }} is caught up in something new, and the two of you have yet to adjust to it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side: everything you already share. It is less thrilling than a new discovery, but it has had much more testing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. A fresh enthusiasm takes the best of anyone's attention, and {{ they.nom }} may not have noticed who is getting the leftovers. It is hard to complain about something that makes a partner happy."
          close: "Your life together needs its own place in the diary, alongside the new interest. Tell {{ person.obj }} what you miss, without criticising the thing itself, and ask for a regular evening that belongs to you both."
out:
  warmth:
    with: strain
    why: "What holds you together is that you really do like each other."
    for: "There is affection in the ordinary things between you, such as remembering what the other was worried about and asking how it went."
    against: "Tiredness can make any couple short with each other, but the coming weeks should leave you both more to give."
    close: "So spend a little of that energy on the person you like best. Tell your partner one small thing that you love about them and have never thought to mention."
  steadiness:
    with: doubt
    why: "Your relationship rests on small things that you can both count on."
    for: "You are dependable with each other. The usual greeting and the promise kept are easy to overlook, and they are what trust is made of."
    against: "Any need to check that all is well should fade, until a quiet hour together feels simply comfortable."
    close: "So let those dependable habits reassure you. Choose your favourite, and tell your partner that you look forward to it."
  openness:
    with: ideal
    why: "You get on well because you can still surprise each other."
    for: "You are curious about your partner, and you ask what they think even when you could make a good guess."
    against: "It is easy to worry about how a couple ought to be, but you two seem able to find your own way."
    close: "So keep what suits you both, and stay interested in each other. Let your partner choose the next thing that you do together, and ask what they love about it."
failed:
  strain:
    with: warmth
    why: "What your relationship may be short of at present is energy."
    for: "You are fond of each other in small, practical ways, and it takes very little for that to show."
    against: "When the day has worn you both out, you get what is left of each other. Answers grow short, and it is easy to mistake a tired voice for a cold one."
    close: "So show the fondness in ways that two tired people can manage. Suggest an evening with easy food, no jobs and no need to be good company."
  silence:
    with: clarity
    why: "What matters most between you just now is whether small things get said."
    for: "You are honest, and you can say what you would like without turning it into a complaint."
    against: "It is easy to say that all is fine and keep the rest to yourself. If you both do that, neither knows how the other really feels."
    close: "So say what is on your mind, and invite your partner to do the same. Name one thing that you would like more of, and ask for one in return."
  ideal:
    with: openness
    why: "It is easy to measure your relationship against an idea of how happy couples behave."
    for: "You are open to doing things your own way, and you share jokes and habits that would baffle anyone else."
    against: "That imaginary couple is never bored and never irritable. Beside them, one flat Sunday can look like a warning."
    close: "So judge by what suits the two of you, however odd it would look to that perfect couple. Pick something that you both enjoy and would never boast about, and suggest it this week."
  doubt:
    with: steadiness
    why: "Any relationship looks unsteady when it is judged one day at a time."
    for: "You are steady in your affections, and you have the patience to see how things go over a whole month."
    against: "Once you start wondering whether all is well, every goodnight gets examined. A warm one reassures you until morning, and a hurried one starts the question again."
    close: "Take the patient view, which no single goodnight can upset. Jot down how you felt after each time together, and read the notes in four weeks."
  means:
    with: support
    why: "Practical matters can crowd the fun out of any relationship."
    for: "You have an ally in your partner, and most of what needs sorting out is easier with two."
    against: "There is always something to arrange or pay for: who is free when, and what it will cost. A whole conversation can go by without either of you asking how the other is."
    close: "So get the arrangements done quickly, as a team. Suggest half an hour a week for diaries and money, and keep them out of your meals together."
  past:
    with: clarity
    why: "Small disagreements can grow when they stir up older ones."
    for: "You have the judgement to notice when a feeling is bigger than the thing that set it off."
    against: "An old sore spot can turn a passing remark into a bad evening. One of you is talking about today, while the other is hearing something from long before."
    close: "Use that judgement to separate the old hurt from the new remark. Next time something stings, ask yourself what it reminds you of before you reply."
