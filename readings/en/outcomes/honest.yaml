# Whether somebody is lying or hiding something. It may be a partner, friend, relative or colleague; no reading accuses them.
"yes": "{{ person.nom | capitalize }} seems to be telling you the truth."
almost: "{{ person.nom | capitalize }} seems truthful in the main, though a detail may need explaining."
not-yet: "It is too soon to judge {{ person.its }} word, and nothing here shows a lie."
"no": "The cards cannot vouch for what {{ person.nom }} says, but they make no accusation."
dated: "You may know where you stand with {{ person.obj }} {{ time }}."
early: "{{ person.its | capitalize }} side of things may start to become clearer {{ time }}."
undated: "No date shows yet for a full explanation from {{ person.obj }}."
open:
  any:
    out: "Whatever has gone unsaid looks smaller than you fear."
    failed: "The cards cannot see into anyone's secrets, and they make no accusation."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt]
      "yes": "{{ person.nom | capital }} may well be straight with you, and the facts should be able to show it."
      lead: "Whatever is going on with {{ person.obj }} may be innocent, and if so it will bear a closer look."
      who: "Save your trust for whoever proves to be {{ kind }}."
      for: "Speaking for {{ person.obj }} is {{ card.nom }}, which {{ deed }}. It stands for the ordinary explanation, the sort that is a little dull and comes out the same way twice."
      against: "Against you was {{ card.nom }}, the strain of not knowing what to believe. But it {{ deed }}, so things should get clearer. You were right to stop and ask."
      close: "A true story goes on fitting the facts, so you lose nothing by taking your time. If one detail still nags, talk it over with someone outside the matter before you hand over any money or make any promise."
  failed:
    - helps: [clarity]
      hinders: [doubt]
      almost: "You can probably believe most of what {{ person.nom }} says, but one point still wants explaining."
      not-yet: "It is too early to know whether you can trust {{ person.obj }}, and you need not decide today."
      "no": "The cards cannot vouch for {{ person.obj }}, though that is far from calling anyone a liar."
      lead: "Something about {{ person.obj }} has not added up for you, and the cards cannot tell whether it is innocent."
      who: "The cards unmask nobody, but the person to rely on is {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}: your own good sense. Something made you stop and wonder, and you may take that seriously without having proved anything."
      against: "{{ card.nom }}, which {{ deed }}, warns against going over and over it. The same few words can sound sincere at lunchtime and false at midnight, and by morning you know no more."
      close: "You will get further with facts than with another sleepless night. Write down what you were told, and beside it only what you know at first hand. If the two differ, you have a fair question for {{ person.obj }}."
    - helps: [steadiness]
      hinders: [silence, delay]
      almost: "{{ person.nom | capital }} may well be telling the truth, though perhaps in its shortest version."
      not-yet: "It will take more time to show whether you can trust {{ person.obj }}."
      "no": "The cards cannot tell you to trust {{ person.obj }}, though they accuse nobody."
      lead: "You seem to have only part of {{ person.its }} story, and the rest will show in actions."
      who: "The person who deserves your trust will show it over time, by being {{ kind }}."
      for: "{{ card.nom }}, which {{ deed }}, says that time is on your side. People show what their word is worth in dozens of little ways, without anybody having to test them."
      against: "Against you is {{ card.nom }}, which {{ deed }}: the part that you cannot see for yourself. An honest person and an evasive one would both tell you that all is well, so asking again hardly helps."
      close: "Go by what {{ person.nom }} does, since words will not settle this. Notice whether the next few promises are kept, and until then stake no more on them than you could comfortably lose."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "Your safety matters more than getting to the truth of this."
    note: "You need not challenge someone who frightens you. Talk first to someone you trust, or to an abuse helpline."
  scam:
    signs: ["ask~ me? for money|cash|crypto & online, ask~ me? for money|cash|crypto & never|not met, ask~ me to send money|cash|<currency> & online, ask~ me to send money|cash|<currency> & never|not met, send|sent|sending him|her money|<currency> & online, send|sent|sending him|her money|<currency> & never|not met, needs|wants money & online, needs|wants money & never|not met, oil rig, customs fee~, send|sent|wants|buy gift card~, ask~ me? for gift card~"]
    unless: ["_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her"]
    warning: "The cards cannot vouch for someone you know from a distance who wants your money."
    note: "That is the commonest sign of a scam, however real it feels. Send nothing, and show the messages to a friend or your bank."
  online:
    signs: ["catfish*, video call~, who he|she says, online guy|girl|man|woman, never met, hinge|tinder|bumble match, met online, scam*"]
    note: "Anyone genuine will not mind being checked, by a live video call if need be. Send no money or private pictures, and meet only in public."
    warning: "The cards cannot check who anybody is, so they take no side."
    unless: ["_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her"]
  age:
    signs: ["his|her age, how old"]
    note: "Take things no further until you are sure, and if either of you may be under eighteen, tell an adult you trust."
    warning: "The cards cannot check anyone's age, so they take no side."
  promise:
    signs: ["keep his|her|their promise~|word, keep the|that promise"]
    "yes": "{{ person.nom | capitalize }} looks likely to keep that promise."
    almost: "{{ person.nom | capitalize }} seems to mean that promise, but may need reminding."
    not-yet: "It is too soon to tell whether {{ person.nom }} will keep that promise."
    "no": "The cards would not count on that promise until you see it kept."
    note: "The best guide is what became of the last few promises."
    counsel: "Ask {{ they.obj }} when you can expect it, and make no plans that depend on it until then."
    avoid: [failed.silence, failed.others, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} seems to have meant that promise, and looks likely to keep it."
          lead: "You will know that {{ person.nom }} means the promise when it is kept without your reminding."
          for: "{{ card.nom }}, which {{ deed }}, is a good sign. It suggests someone who remembers giving you their word, and would be ashamed to be found wanting."
          against: "Against you was {{ card.nom }}, the uneasy time between a promise and the proof, when you have only words to hold. It {{ deed }}, so you should soon have something firmer to go on."
          close: "You can be hopeful and still let the trust be earned. Be clear with yourself what keeping this promise would look like, and believe what {{ person.nom }} does over anything said, here or elsewhere."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} probably meant the promise, but may find it harder to keep than to make."
          not-yet: "It is too soon to rely on {{ person.its }} promise, so wait to see it kept."
          "no": "Do not count on {{ person.its }} promise until there is more behind it than words."
          lead: "The best guide to this promise is what {{ person.nom }} did about the last few."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You remember exactly what was said, and it is not unkind of you to want to see it honoured."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. A promise is made at the moment when it is easiest, and has to be kept on some later day when it is not. People can be entirely sincere and still fall short."
          close: "Arrange things so that you will be all right whether or not {{ person.nom }} comes through. Write down the promise and the date, and tell someone you trust, so you need not argue with your own memory later."
  tradesman:
    signs: ["rip* me|us off, overcharg*, mechanic|garage|builder|plumber & quote~|bill|price"]
    "yes": "The cards see no sign that you are being overcharged."
    almost: "The price may be fair in the main, though an item or two needs explaining."
    not-yet: "It is too soon to say whether the price is fair."
    "no": "The cards accuse nobody, but they would have that price checked."
    note: "Anyone charging fairly will be happy to explain what you are paying for."
    counsel: "Ask for the bill item by item, and get a second quote before you agree to anything more."
    avoid: [failed.past, failed.others, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "The price may well be fair, even if it made you wince, and a second quote would show it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for work that can be explained. Parts, hours and insurance add up quickly, and an honest trader can take you through every line."
          against: "Against you was {{ card.nom }}, the helpless feeling of not knowing the trade. But it {{ deed }}, and you should soon know more. You need only know how to compare two figures."
          close: "A sound price will bear comparing, and nobody decent will rush you. Before you pay, get the quote in writing with parts and labour shown separately, and set it beside another."
      failed:
        - helps: [clarity, support]
          hinders: [means, haste]
          almost: "You are probably not being ripped off, but some of that work may be able to wait."
          not-yet: "You cannot tell whether you are being overcharged until you have a second quote."
          "no": "Do not take that price on trust, though the cards accuse nobody."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have paused before paying, and you are the customer, so you may ask as many questions as you like."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: having only one opinion. The person telling you what needs doing is the person who gets paid for it, and you can only nod."
          close: "You need not understand the repair to find out whether the price is fair. Ask which part is needed now for safety, then get a second quote without mentioning the first."
  parents-partner:
    signs: ["dad|dads|mum|mums|mom|moms|father|fathers|mother|mothers is? new girlfriend|boyfriend|partner|wife|husband"]
    "yes": "The cards see nothing to hold against your parent's new partner."
    almost: "Your parent's new partner may well be sincere, though you have more to learn."
    not-yet: "It is too soon to judge what your parent's new partner wants."
    "no": "The cards cannot vouch for your parent's new partner, but they make no accusation."
    note: "It is natural to feel protective, and you will learn more by staying close than by accusing anyone."
    counsel: "Keep visiting, and if money or property comes up, suggest independent advice before anything is signed."
    avoid: [failed.past, failed.haste]
  playing-off:
    signs: ["playing us off, play~ us|me ... against each"]
    "yes": "The cards see no scheme in what {{ person.nom }} says to each of you."
    almost: "{{ person.nom | capitalize }} may be telling each of you a slightly different story, without meaning harm."
    not-yet: "It is too soon to say that {{ person.nom }} is setting you against each other."
    "no": "The cards cannot say that you are each hearing the same story."
    note: "Nobody can come between people who talk to each other directly."
    counsel: "Next time you are told what someone said about you, check with that person before you react."
  still-married:
    signs: ["still with his|her wife|husband, sleep* on the sofa|couch & wife|husband"]
    "yes": "The cards accuse nobody, but they cannot tell you how that marriage stands."
    almost: "The cards cannot say that you have heard the whole story about that marriage."
    not-yet: "The cards cannot show that the marriage is over."
    "no": "The cards cannot vouch for what {{ person.nom }} says about that marriage."
    note: "Someone who has really separated can usually be rung, visited and seen with you in public."
    counsel: "Ask for one ordinary thing that a free person could give, such as an evening call, and go by the answer."
    avoid: [failed.past, failed.others, out.warmth]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may be telling the truth about that marriage, and if so it should be easy to show."
          lead: "The cards cannot see inside {{ person.its }} marriage, but how things stand should become clearer to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know that a separation has practical signs. Somebody who is free can generally be rung in the evening, visited at home and introduced to your friends."
          against: "Against you was {{ card.nom }}, having only one person's account. “Separated” can mean anything from signed papers to a bad atmosphere. But it {{ deed }}, and you should not be in the dark for long."
          close: "You are entitled to know whether {{ person.nom }} is free, and you need not play detective. Think of one ordinary thing that an unattached person could do with you, suggest it, and go by what happens."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, others]
          almost: "There may be truth in what {{ person.nom }} says, but that marriage may be less finished than it sounds."
          not-yet: "It is too soon to take it as settled that {{ person.nom }} is out of that marriage."
          "no": "The cards cannot vouch for what {{ person.nom }} says about that marriage, and your doubts are reasonable."
          lead: "You have only {{ person.its }} account of that marriage, and the other person in it might tell it differently."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed what does not quite fit, and wanting a straight answer does not make you demanding."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a part of somebody's life that you never get to see. Each explanation may be sensible by itself, and yet it is always you who does the fitting in."
          close: "You may not be able to prove how that marriage stands, but you know what you are being offered. Write down what you would expect from somebody who was free, and go through the list with a friend."
  whereabouts:
    signs:
      - "where he|she is|was|goes|went, really at his|her|the|work, at the gym, about last night|saturday|friday|weekend"
      - "truth about vegas|ibiza|amsterdam|magaluf, happened on the trip|stag|holiday, really go|went to, where he|she has been, where was he|she, really with his|her friends|mates|mum|mom|sister|brother, really at home, about the stag|party|weekend|trip, night out"
    unless: ["my son|daughter|teen ... where he|she is|was"]
    note: "Where somebody was is a plain matter of fact, so a true answer should be short and easy to give."
    counsel: "Ask once where {{ they.nom }} went, without setting a trap, and notice whether the answer is a simple one."
    avoid: [failed.others, failed.past, failed.delay]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems to be telling you the truth about where {{ they.nom }} went."
          for: "{{ card.nom }}, which {{ deed }}, favours the plain version. Most people really are where they say, doing something too dull to be worth describing."
          against: "Against you was {{ card.nom }}, the stretch of hours you did not see for yourself. It {{ deed }}, so the worry may soon ease. A gap like that is easy to fill with pictures, and they are never boring ones."
          close: "The ordinary account of those hours looks likelier than the ones that keep you awake. If it still nags and you feel easy asking, ask {{ person.obj }} how it went. Real outings come with small, pointless details."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well be truthful about where {{ they.nom }} went, though you have had only the short version."
          not-yet: "It is too soon to tell whether {{ person.nom }} has told you everything about where {{ they.nom }} went."
          "no": "The cards cannot vouch for where {{ person.nom }} has been, though they accuse nobody of lying."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your question is a fair and simple one, since it needs only a place and a time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you have only been told, and the telling has not settled you. Going over the same few words again will not squeeze any more out of them."
          close: "Where somebody was is better asked about than guessed at. Write down what you know, apart from what you fear. If it feels safe, ask {{ person.obj }} calmly about the one part that puzzles you."
  cousin:
    signs: ["is|was his|her cousin, girl|guy|woman|man in the|his|her photo|photos|snaps|pics|story"]
    note: "A picture tells you very little about who someone is, and a real relative is easily introduced."
    counsel: "Say that you would like to meet the person in the picture some time, and see how easily that is received."
    avoid: [failed.others, failed.past]
  sweet-words:
    signs:
      - "too good to be true, is that a line, mean~ what he|she says, mean any of it, not like other girls|guys"
      - "say that to everyone|every|all, never felt like this, never felt this way, sweet talk*, smooth talk*, love bomb*, lovebomb*, the catch with, waiting for the catch, his|her compliments, flattery, says all the right things, mean it when"
    "yes": "{{ person.nom | capitalize }} seems to mean it."
    almost: "{{ person.nom | capitalize }} seems to mean it, though the words may be running ahead."
    not-yet: "It is too soon to tell how much {{ person.nom }} means by it."
    "no": "The cards would not go by the words alone."
    note: "Fine words are easy, and you can tell the sincere ones by the effort that follows them."
    counsel: "Over the next month, notice whether {{ they.its }} actions live up to the words."
    avoid: [out.warmth, failed.silence, failed.others]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} may well mean the nice things you are hearing, and time will show it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It points to words with something behind them. You can tell that sort by the dull things that follow, like ringing at the time that was promised."
          against: "Against you was {{ card.nom }}, the difficulty of judging by words alone. It {{ deed }}, so you should soon have more to go on. You were sensible to wonder."
          close: "You can enjoy what you hear and still let trust build slowly. Notice whether the little promises get kept, and whether the sweet words ever arrive with a request for money, pictures or secrecy. Sincere ones come free."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, haste]
          almost: "{{ person.nom | capital }} probably means it in the moment, but wait and see whether it lasts."
          not-yet: "It is too early to tell whether {{ person.nom }} is as good as {{ they.its }} word."
          "no": "The cards would not trust {{ person.obj }} on fine words alone."
          for: "{{ card.nom }}, which {{ deed }}, is your good sense. You heard exactly what you would like to hear and still stopped to wonder, which does not make you a cynic."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little it costs to say the perfect thing. People who mean it and people who do not use much the same words, so there is no telling by ear."
          close: "You will learn more from how you are treated than from what you are told. Next time something does not suit you, say so, and see how that is taken. Anybody sincere can stand being trusted slowly."
  second-account:
    signs: ["second|secret|another|hidden instagram|insta|account|phone|profile|snapchat, finsta, hinge|tinder|bumble location"]
    note: "The cards cannot see what it is used for, but having come across it you are entitled to ask."
    counsel: "Say what you saw and how you came to see it, and ask what it is for before you offer any guesses."
    avoid: [failed.others, failed.past, failed.delay, out.steadiness]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "What you found online may well have an ordinary explanation, and {{ person.nom }} should be able to give it."
          lead: "The cards cannot see into {{ person.its }} account, but it may be much duller than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a straight question, which you are entitled to ask. People keep old and spare profiles for all sorts of reasons, including forgetting them."
          against: "Against you was {{ card.nom }}, the shock of coming across it. But it {{ deed }}, and the guessing should soon end. An account you cannot see into fills up with whatever you are most afraid of."
          close: "Five minutes of talking may tell you more than a night of searching. If it feels safe, tell {{ person.obj }} what you saw and how it felt, and ask what the account is for."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may have an innocent reason for that account, but you need to hear it."
          not-yet: "You do not know enough yet to say what {{ person.its }} account means."
          "no": "The cards cannot vouch for what {{ person.nom }} does with that account, and they make no accusation."
          lead: "Only {{ person.nom }} can tell you what that account is for, and it is fair to ask."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you saw, and you are not being paranoid for wondering about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: not having been told. That hurts whatever the reason turns out to be, and more digging would only give you more things that could mean anything."
          close: "You deserve an explanation, and you should not have to turn detective for it. If you feel able, ask {{ person.obj }} simply, and notice whether you get an answer or an argument about how you found out."
  before:
    signs:
      - "lied before|to, hid, caught him|her, lying again, cheated before"
      - "lie again, lie to me again, has lied, history of lying, caught ... in a lie, broke my trust, trust him|her again, lied about, lied once|last"
    note: "Once something has been kept from you, wanting more than a person's word is reasonable, and the rebuilding is their job."
    counsel: "Ask whether there is anything else that you should hear, and say that you would rather have it all now than in pieces."
    avoid: [out.warmth, out.steadiness, failed.past, failed.others, failed.doubt]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "The cards see no sign that {{ person.nom }} is hiding more, though it is fair to want that shown."
          lead: "What you found out about {{ person.obj }} may well be the whole of it, though it will take time to feel so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having the thing in the open. Something known can be asked about, and people often hide things out of embarrassment more than design."
          against: "Against you was {{ card.nom }}, the way one discovery sends you back over everything else you were told. That is a natural reaction. But it {{ deed }}, so the doubt may ease."
          close: "You can hope that there is nothing more and still expect {{ person.obj }} to earn back your trust. If it feels safe, ask whether there is anything else you should hear."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may well have nothing more to hide, but you will need more than reassurance."
          not-yet: "It is too soon to know whether {{ person.nom }} has told you everything."
          "no": "The cards cannot promise that {{ person.nom }} has told you everything, though they make no accusation."
          lead: "The cards cannot say what else there is, and only {{ person.nom }} being open will settle it."
          for: "{{ card.nom }}, which {{ deed }}, is your own judgement. You are not being paranoid, since something really was kept from you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what that did to {{ they.its }} word. The matter itself may have been large or tiny, but now even the true things arrive with a question attached."
          close: "Rebuilding your trust is a job for {{ person.obj }}, and you should not have to turn detective. Say what would help you feel sure again, and notice whether you are met with patience."
  mismatch:
    signs:
      - "said|says ... at & but, add up, story changed|changes|keeps, wrong name, hotel, receipt"
      - "different story|stories, two stories|versions, changed|changes|changing his|her story, contradict*, does not match, do not match, inconsisten*, holes in his|her story, story sounds|seems off|odd|fishy"
    "yes": "There may well be an honest explanation for this."
    almost: "{{ person.nom | capitalize }} may be truthful in the main, but this does need explaining."
    not-yet: "It is too soon to say what lies behind this."
    "no": "The cards cannot vouch for that story, though they make no accusation."
    note: "You noticed something that does not seem to fit, and asking about it does not make you paranoid."
    counsel: "Name the one detail that does not fit, ask how it came about, and notice whether the answer makes things simpler."
    avoid: [out.warmth, out.steadiness, failed.past, failed.others]
    failed:
      doubt:
        with: clarity
        why: "One odd detail shows that something needs explaining, but not what the explanation is."
        for: "You have something definite to go on: what you were told, and the thing that does not match it."
        against: "Doubt will not stop at that one point. Left alone, it spreads to everything else that {{ they.nom }} ever said."
        close: "So keep to what you know. Put the two facts side by side in a single sentence, and ask {{ they.obj }} how they fit together."
      silence:
        with: openness
        why: "There is a gap in the story, and only {{ person.nom }} can fill it."
        for: "You are still prepared to hear an ordinary explanation, which makes the truth easier to tell, whatever it is."
        against: "Silence keeps the gap open. Until it is properly talked through, you are left supplying the missing piece yourself, and imagination rarely picks a dull one."
        close: "So ask as someone who wants to understand. Have {{ they.obj }} take you through it from the start, and notice whether you get an answer or a change of subject."
      haste:
        with: steadiness
        why: "You will learn more from how the story is explained than from the slip itself."
        for: "You can hold on to an awkward fact without either shouting it or talking yourself out of it."
        against: "The urge to settle it at once is strong. But a question fired off by text gets a quick denial from the honest and the dishonest alike."
        close: "So wait until you can talk calmly, somewhere you feel safe. Say what did not add up, and then leave the pause for {{ they.obj }} to fill."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may well have an honest explanation, odd as the story sounds."
          where: "The cards cannot trace {{ person.obj }}, and offer only a loose picture of {{ place }}, {{ distance }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for the missing piece of the story. True accounts are often untidy, because people leave out whatever seemed too dull to mention."
          against: "Against you was {{ card.nom }}, the detail that does not fit. It {{ deed }}, so it may not puzzle you for long. You were not silly to notice, and anyone would have stopped at it."
          close: "A story can sound wrong and turn out to be merely incomplete. If it feels safe, tell {{ person.obj }} which part confused you, and leave room for the answer. A good explanation should bring relief without any effort from you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may be telling the truth, but part of the story still needs explaining."
          not-yet: "It is too soon to believe or disbelieve {{ person.obj }} while the story does not add up."
          "no": "The cards cannot vouch for the story {{ person.nom }} told you, though they do not call it a lie."
          where: "No card can say where {{ person.nom }} really went, so take {{ place }}, {{ distance }}, as a picture and never as evidence."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You noticed that two things do not match, and that is ordinary good sense."
          against: "{{ card.nom }}, which {{ deed }}, is the explanation you have not had. Without it you end up arguing both sides yourself, and believing each for about ten minutes."
          close: "You can trust what you noticed without deciding yet what it means. Write down what you were told and what does not fit, and show someone level-headed. Then, if it feels safe, you will have one clear question for {{ person.obj }}."
  money:
    signs:
      - "money, loan, debt~, savings, inheritance, bank, owes"
      - "salary, wages, credit card, finances, his|her income|spending, pay me back, how much he|she earns|makes|spent|spends, being broke, really broke"
    note: "Money has the advantage of leaving records, and asking to look at them together is no insult."
    counsel: "Ask to go through the figures together, statements and all, and sign or lend nothing until they make sense to you."
    avoid: [out.warmth, failed.past, failed.others]
    failed:
      silence:
        with: openness
        why: "You cannot judge the money on the little that you have been shown."
        for: "You want to understand more than you want to accuse, and that makes the subject easier to open."
        against: "Silence gathers round money very easily. Shame, muddle and real concealment all look the same from outside."
        close: "So ask for the whole picture in a matter-of-fact way. Suggest an hour with the statements on the table, yours too if they bear on it."
      doubt:
        with: clarity
        why: "This is a question that figures can settle better than feelings."
        for: "You can follow a sum, and you know when an answer has no numbers in it."
        against: "Doubt feeds on vague amounts. As long as it is all “about” and “soon”, you can neither trust {{ they.obj }} nor say what is wrong."
        close: "So turn the worry into arithmetic. Write down the amounts and dates that you know, and ask about the first one that is missing."
      haste:
        with: steadiness
        why: "Nothing about the money needs agreeing until you understand it."
        for: "You can be patient and firm together, which is just what a talk about money needs."
        against: "Haste is the risk, in either direction. You might accuse {{ they.obj }} over a muddle, or accept a quick reassurance just to end the awkwardness."
        close: "So take it one paper at a time. Name a day to look at the figures, and put your name to nothing new before then."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, means]
          "yes": "{{ person.nom | capital }} may well be honest about the money, and the paperwork should be able to show it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for sums that add up. Money leaves a record, so an honest story about it is easy to back up."
          against: "Against you was {{ card.nom }}, the awkwardness of asking for figures. But it {{ deed }}, so the subject should be getting easier to raise."
          close: "Seeing the numbers will tell you more than any promise. If it feels safe, ask {{ person.obj }} to go over the statements with you. Pay nothing more and sign nothing until they make sense."
      failed:
        - helps: [clarity]
          hinders: [silence, means]
          almost: "{{ person.nom | capital }} is probably telling the truth about the money, but may not be telling you all of it."
          not-yet: "You have not seen enough to know whether {{ person.nom }} is being honest about the money."
          "no": "The cards cannot be sure that {{ person.nom }} is being open about money, though they accuse nobody."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for plain facts. Unlike most doubts about a person, this one can be answered with amounts and dates."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for vagueness. People go quiet about money out of pride, muddle or secrecy, and “don't worry about it” sounds the same in every case."
          close: "A specific question is harder to answer vaguely. Work out which figure would settle your mind, and if it feels safe, ask {{ person.obj }} to go through it with you. Anything that needs your signature or your savings can wait until you understand it."
  status:
    signs: ["separated, being single|divorced, is married|single, never at his|her, only sees me"]
    note: "Whether someone is free is a thing that you are entitled to know, and it should get easier to see with time."
    counsel: "Ask outright whether there is anyone else at home, and suggest meeting on a day and in a place of your choosing."
    avoid: [out.warmth, failed.past, failed.others]
  ring:
    signs: ["his|her wedding? ring"]
    note: "Rings do get lost, and they mean so much that it is hard not to read something into it."
    counsel: "Say that the missing ring has been on your mind, and ask where {{ they.nom }} last remembered having it."
    avoid: [failed.others, failed.past, failed.delay]
  active:
    signs: ["active on, was online, fell asleep, bad at texting, last seen, on read"]
    note: "Being on a phone and being up to a conversation are different things, though it is fair to mind the difference."
    counsel: "Say that you would rather hear “not tonight” than be left waiting, and see what happens the next time."
    avoid: [failed.others, failed.past]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is probably telling the truth about the slow replies, even with all that time on the phone."
          lead: "{{ person.nom | capital }} seems to find scrolling easier than answering, and the excuse is likely to be honest."
          for: "For you is {{ card.nom }}, which {{ deed }}: a dull explanation. Looking at a phone takes no effort, while replying to someone who matters takes a working brain. The messages people care about most often wait longest."
          against: "Against you was {{ card.nom }}, the sting of seeing {{ person.obj }} online while you sit unanswered. But it {{ deed }}, and the suspicion should ease. Those little status dots will report someone as active who is face down on a pillow."
          close: "You can believe the explanation and still ask for a bit better. Tell {{ person.obj }} that a quick “tired, talk tomorrow” would do, and give the status dot a rest."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          almost: "{{ person.its | capital }} excuse for not replying is probably true, though it may not be the whole story."
          not-yet: "It is too soon to tell whether {{ person.its }} reason for not replying is just an excuse."
          "no": "Do not expect {{ person.its }} explanation to account for every slow reply, though that need not mean a lie."
          lead: "{{ person.nom | capital }} may be giving the easy reason for not replying, when the fuller one is not feeling like a chat."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that there is time for the phone and less for you, and it is reasonable to mind."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: what goes unsaid. Hardly anyone can bring themselves to write “I don't feel like talking”, so they plead sleep, work or being bad at texting. Seeing them online will never tell you which it was."
          close: "How often you hear from {{ person.obj }} matters more than whether one excuse holds up. Say what sort of contact you would like, ask what is realistic, and judge by the next few weeks."
  phone:
    signs:
      - "his|her phone, password, deleted, deleting"
      - "his|her ipad|laptop|tablet, passcode, face down, notification~, hides his|her screen, second phone, clears his|her history|chats, snapchat thing, disappearing messages"
    note: "A phone can be guarded for all sorts of reasons, and asking will cost you less peace than looking."
    counsel: "Leave the phone alone, and tell {{ they.obj }} what you noticed and how it left you feeling."
    avoid: [failed.others, failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems to be honest with you, whatever is going on with the phone."
          lead: "What {{ person.nom }} does on that screen may be merely private, without being anything against you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to a dull explanation. Most phones hold nothing worse than group chats and searches their owners would blush at."
          against: "Against you was {{ card.nom }}, the unease of a screen you cannot see. It {{ deed }}, so the worry may be easing. Once you have wondered, every buzz sounds like news."
          close: "You will learn more from how {{ person.nom }} treats you than from anything on a phone. If it feels safe, say that you have felt shut out, and ask about it without asking to look."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may have nothing to hide on the phone, but you could do with hearing so."
          not-yet: "It is too soon to tell whether {{ person.nom }} is hiding something or just being private."
          "no": "The cards cannot vouch for what {{ person.nom }} does online, though they make no accusation."
          lead: "{{ person.nom | capital }} may be keeping something private, but a screen alone cannot tell you what or why."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Something has struck you as odd, and it is fair to want it explained."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a part of someone's life that you cannot see. Innocent or not, it looks the same from outside, and a look through the phone would reassure you for about a day."
          close: "Only {{ person.nom }} can give you an explanation that lasts, so leave the phone alone. Put what you noticed into one calm sentence, and say it if you feel safe to. Otherwise, talk it over with a friend."
  late:
    signs:
      - "working late, work trip, overtime, home late"
      - "staying|stays|stayed late, works|worked late, late at work, late at the office, late meeting~|shift~, extra shifts|hours"
    note: "Late hours are often just what they seem, and missing someone is worth mentioning in its own right."
    counsel: "Ask what is keeping {{ they.obj }} at work and when it should ease, and fix one evening that belongs to you both."
    avoid: [failed.others, failed.past]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} probably really is working late, as far as the cards can see."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the boring explanation. Jobs do spread into the evening, and usually for reasons too dull to make a convincing story."
          against: "Against you was {{ card.nom }}, the long wait while it gets dark. An empty evening gives you a great deal of time to think of other explanations. But it {{ deed }}, and the worry should shrink."
          close: "The late hours can be real and still be hard on you. Tell {{ person.obj }} that you miss your evenings together, and ask for one that work is not allowed to touch."
      failed:
        - helps: [openness, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is probably telling the truth about working late, but is leaving you too much to guess."
          not-yet: "You do not know enough yet to doubt that {{ person.nom }} is working late."
          "no": "The cards cannot vouch for {{ person.its }} late evenings, but they make no accusation."
          for: "{{ card.nom }}, which {{ deed }}, says that your unease deserves a hearing. Whatever the reason for those hours, you are the one doing without the company."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little “working late” tells you. It is exactly what an overworked person would say, and going over the tone of it will get you no further."
          close: "You will learn more by talking about the late nights than by timing them. Tell {{ person.obj }} how they feel from your side, and ask what is going on at work and when it should ease."
  missing:
    signs: ["steal*, stole, taking my, took my"]
    note: "Things go missing by muddle as well as by design, so mention the thing before you mention anybody's name."
    counsel: "Say what has been going missing, ask whether {{ they.nom }} might know anything about it, and keep it somewhere of your own meanwhile."
    avoid: [failed.others, failed.past, failed.silence]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "What has gone missing may well have an innocent explanation, and the cards do not accuse {{ person.obj }}."
          lead: "The disappearance looks more like a muddle than like anything that {{ person.nom }} is hiding."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for fairness. You are asking before accusing, and things do get moved, borrowed, used up and put in safe places by people who then forget."
          against: "Against you was {{ card.nom }}, the suspicion that settles on whoever was nearest and makes their every remark sound shifty. It is an unpleasant way to feel. But the card {{ deed }}, and the matter should clear."
          close: "You have a better chance of an answer if nobody has to confess. Have one more thorough look, then mention to {{ person.obj }} what is missing and ask for help in working out where it went."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          almost: "It may be only a mix-up, but you will need to ask {{ person.obj }} about what is missing."
          not-yet: "You know that something is missing, but not enough yet to say that {{ person.nom }} took it."
          "no": "No card can say whether {{ person.nom }} took anything, and you may not get a clear answer."
          lead: "The cards cannot tell where it went, and a hunch about {{ person.obj }} is not yet knowledge."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you had and where it should be, and you are not being petty in minding."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an empty space, which looks the same however it came about. An accusation lasts much longer than most possessions, and cannot be put back if the thing turns up."
          close: "You can look after what is yours without naming a culprit. Note what has gone and when you last saw it, ask {{ person.obj }} in a neutral voice, and keep anything that matters somewhere of your own."
  cancelled:
    signs: ["cancel*, bailed, flaked, excuse"]
    note: "An excuse often covers nothing worse than being too tired to come and too fond of you to say so."
    counsel: "Say that you were sorry to miss {{ they.obj }}, and leave it to {{ they.obj }} to name the next day."
    avoid: [failed.others, failed.past, failed.haste]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "The excuse that {{ person.nom }} gave looks genuine, however disappointing it was to hear."
          lead: "The real reason is probably the one that {{ person.nom }} gave you, dull as it is."
          for: "For you is {{ card.nom }}, which {{ deed }}. It favours the boring explanation. Work does overrun, heads ache and batteries go flat, usually on the day when there was something nicer to do."
          against: "Against you was {{ card.nom }}, the sting of being let down. It is a short step from “could not” to “did not want to”, especially with an empty evening to think in. But it {{ deed }}, and the suspicion should go with it."
          close: "You can be disappointed without having been lied to. Tell {{ person.obj }} that you were looking forward to catching up, and ask which day would suit instead."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "The excuse from {{ person.obj }} is probably true, though it may have been rounded up a little."
          not-yet: "It is too soon to tell whether {{ person.nom }} made an excuse or really could not help it."
          "no": "You may not have had the whole reason from {{ person.obj }}, which need not mean anything bad."
          lead: "If {{ person.nom }} had another reason, it may be nothing worse than being worn out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You value this person's company, and it is fair to notice when you are let down."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for how little an excuse tells you. True ones and tactful ones are worded exactly alike, because few people dare to write “I like you, but I cannot face today”."
          close: "You cannot test the excuse, but you can see whether {{ person.nom }} makes it up to you. Send a friendly reply and leave the next plan in their hands. Someone who was sorry to miss you generally suggests another time."
  ex:
    signs: ["his|her ex"]
    note: "People tidy up the story of an ex out of awkwardness as often as guilt, and the present is what concerns you."
    counsel: "Ask how things stand with the ex today, and say what amount of contact you would want to be told about."
    avoid: [failed.past]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "What {{ person.nom }} has told you about the ex looks true in the ways that matter."
          lead: "The story of the ex is probably honest, with the embarrassing parts left a little blurry."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you can see for yourself. People who are straight about small daily things are generally straight about the past."
          against: "Against you was {{ card.nom }}, the knowledge that you have only one side. Gaps look sinister, though they are as often awkwardness. But the card {{ deed }}, and the ex should take up less of your thoughts."
          close: "You do not need the whole history to trust the present. Choose the one thing about the ex that affects you now, and ask {{ person.obj }} about that."
      failed:
        - helps: [clarity, openness]
          hinders: [past, silence]
          almost: "You have probably had the truth about the ex from {{ person.obj }}, in a tidied edition."
          not-yet: "It is too soon to tell whether you have the full story of the ex from {{ person.obj }}."
          "no": "The cards cannot vouch for {{ person.its }} account of the ex, though they do not call it a lie."
          lead: "What you have from {{ person.obj }} is one side of the story, told to someone whose good opinion matters."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Something has made you wonder, and it is reasonable to want to know where an old relationship stands."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a story with a single witness. Everybody edits an ex, and you cannot tell from the telling whether it was done out of shame, tact or something else."
          close: "You cannot check the past, but you can listen to how it is told. Ask {{ person.obj }} what the ex would say about it all. An answer that is fair to the other side, and stays the same, is a good sign."
  child:
    signs: ["my son|daughter|teen|teenager|kid"]
    note: "Children of any age keep some things back, and tell most to a parent who seems hard to shock."
    counsel: "Bring it up side by side, in the car or the kitchen, and say first that being safe matters more than being in trouble."
    avoid: [failed.past, failed.others, failed.delay]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems to want to be honest with you, and anything unsaid should come out before long."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the trust between you. Children of any age like to have a piece of news to themselves for a while before they bring it home."
          against: "Against you was {{ card.nom }}, the guessing that can hear a change in one “hello” and have three theories by bedtime. But it {{ deed }}, so you should soon have something better than guesses."
          close: "If there is anything to tell, that trust makes you the person to bring it to. Find an easy moment with {{ person.obj }}, say kindly what you have noticed, and leave a gap."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is probably telling you the truth, though perhaps not all of it yet."
          not-yet: "If {{ person.nom }} has something to tell you, it may not be ready to be told."
          "no": "The cards cannot say that {{ person.nom }} is telling you everything, but privacy is not the same as lying."
          for: "{{ card.nom }}, which {{ deed }}, is how well you know your child. If something sounds different, it may well be, for good as easily as for ill."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the wish not to worry or disappoint you. Children edit most carefully for the people whose opinion they care about."
          close: "You will hear more by being hard to shock than by asking again. Tell {{ person.obj }} once that no news could change your being on {{ they.its }} side, and then talk about something else."
  parents:
    signs: ["my parents|mum|mom|dad|mother|father"]
    note: "When parents hold something back, it is often a clumsy attempt to spare you."
    counsel: "Choose a quiet moment away from the rest of the family, and say that you would rather know than be left wondering."
    avoid: [failed.past]
    unless: ["my dad|mum|mom|father|mother is? new, my dads|mums|moms new"]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} seems to mean well by you, and the cards see a straight answer within reach."
          lead: "{{ person.nom | capital }} seems more likely to be finding something hard to say than to be playing games with you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a parent's care, which often takes a roundabout route. Many find it easier to offer, hint or fuss than to say a thing outright."
          against: "Against you was {{ card.nom }}, the sense that there is more underneath. But it {{ deed }}. What parents keep back is often meant to spare you, as though you were still nine."
          close: "You are likelier to get a grown-up answer if you ask as one adult to another. Choose a quiet time with {{ person.obj }}, and say that you would rather know."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} is probably being mostly straight with you, with a part left out."
          not-yet: "{{ person.nom | capital }} may not be ready to tell you the whole of it yet."
          "no": "The cards cannot promise that {{ person.nom }} will be open with you, though they make no accusation."
          lead: "{{ person.nom | capital }} may have mixed motives, as most people do, and the cards cannot sort them for you."
          for: "{{ card.nom }}, which {{ deed }}, is your long experience of this parent. You know when something is being left unsaid, and it is fair to want it said."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an old family habit of going round things. A direct question can get you a change of subject and the offer of a sandwich."
          close: "You cannot make {{ person.obj }} be frank, but you can be frank yourself. Put your one real question gently, in writing if that is easier, and agree to nothing that you do not understand."
  work:
    signs: ["manager, boss, restructure, colleague, coworker, assistant, landlord, builder, contractor"]
    note: "In business people are not always free to say everything, so get whatever matters in writing."
    counsel: "Send a short, friendly email setting out what you understood was promised, and ask for it to be confirmed."
    avoid: [out.warmth, failed.past]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks likely to be straight with you and do the right thing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for reputation. In working life a good name takes years to earn, and few people will spend it on one piece of business."
          against: "Against you was {{ card.nom }}, the unease of having only somebody's word. But it {{ deed }}, and you should soon see something solid. Busy people can seem evasive when they are merely behind with their messages."
          close: "You can think well of {{ person.obj }} and still keep things businesslike. Send a friendly note setting out what you understand the position to be, and part with no money on a promise alone."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably means to be straight with you, but may need a nudge to follow through."
          not-yet: "It is too soon to know whether you can rely on {{ person.its }} word."
          "no": "Do not rely on {{ person.its }} word alone, though the cards accuse nobody."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that you are taking something on trust, and where work or money is concerned it is proper to check."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: having nothing on paper. People remember a conversation in the way that suits them, often quite sincerely."
          close: "You do not have to judge {{ person.its }} character in order to protect yourself. Put one specific question in writing, keep the reply, and commit nothing further until you have it."
  hiding:
    signs:
      - "hiding, not telling, keeping something|things|a, secret~"
      - "nothing to tell, holding something|anything back, keeping anything from, keeping from me, covering something up, secretive, cagey, shifty, leaving something out, whole story"
    "yes": "The cards see nothing serious being kept from you."
    almost: "{{ person.nom | capitalize }} seems open with you in the main, though something small may be unsaid."
    not-yet: "It is too soon to tell, and nothing here shows a secret."
    "no": "The cards cannot say that you have heard everything, but they make no accusation."
    note: "A sense that something is being held back can be right about the mood and wrong about the cause."
    counsel: "Tell {{ they.obj }} the one change that you have noticed, and ask whether there is anything on {{ they.its }} mind."
    avoid: [failed.others, failed.past]
    failed:
      silence:
        with: warmth
        why: "If something is being kept back, it may be a worry as easily as a wrong."
        for: "You care enough to notice a change in {{ they.obj }}, and that care can be heard in how you ask."
        against: "Silence is hard to read. A private trouble, a surprise and a guilty secret all look much the same from where you stand."
        close: "So make it easy to tell you. Say that {{ they.nom }} seemed a little far away lately, and that you would be glad to listen."
      doubt:
        with: clarity
        why: "A feeling that there is a secret cannot tell you what the secret is."
        for: "You are observant, and can separate what you have seen from what you have made of it."
        against: "Suspicion finds evidence everywhere. Once you are watching for something hidden, even a closed door or an early night seems to count."
        close: "So go back to what you actually saw. If you can put it in one sentence, that is the thing to ask {{ person.obj }} about."
      haste:
        with: steadiness
        why: "People seldom give up a secret on demand."
        for: "You can ask a question and then wait, which gets more out of people than asking it five times."
        against: "It is tempting to demand an answer on the spot. But “What are you hiding?” nearly always gets “Nothing”, whether or not that is true."
        close: "So ask once, gently, and leave the door open. Give it a week, since the real answer often comes a few days after the question."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence]
          "yes": "{{ person.nom | capital }} does not seem to be hiding anything serious from you."
          lead: "Whatever {{ person.nom }} is not telling you looks more like a private worry than a guilty secret."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows goodwill towards you. People often hold a thing back because it is embarrassing, or unfinished, or they would hate to be a bother."
          against: "What unsettled you was {{ card.nom }}, the sense of a subject being stepped around. It {{ deed }}, and talk between you should start to come more easily."
          close: "Someone who means you well will usually tell you in the end, given a comfortable moment. Spend an hour side by side with {{ person.obj }}, on a walk or an errand, and leave a few pauses unfilled."
      failed:
        - helps: [clarity]
          hinders: [silence]
          almost: "{{ person.nom | capital }} may be holding something back, though it need not be what you fear."
          not-yet: "{{ person.nom | capital }} may have something to tell you, and not be ready to say it yet."
          "no": "{{ person.nom | capital }} may not have told you everything, but that need not mean anything bad."
          lead: "Only {{ person.nom }} can tell you what has gone unsaid, and it may be milder than you imagine."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you have a good ear. You can usually tell when a conversation has gone round something instead of through it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the silence itself. Embarrassment, worry, a friend's confidence and a real secret all sound alike from outside, and the imagination rarely picks the mildest."
          close: "You may be right that something is unsaid, but do not fill in the blank yourself. If it feels comfortable, tell {{ person.obj }} what you have noticed, with no theory attached, and say that you would be glad to hear more."
        - helps: [openness, warmth]
          hinders: [doubt]
          almost: "{{ person.nom | capital }} is probably not hiding much, and may tell you the rest if you ask gently."
          not-yet: "It is too soon to tell whether {{ person.nom }} has a secret or simply likes some privacy."
          "no": "{{ person.nom | capital }} may be keeping something private, which is not the same as deceiving you."
          lead: "What {{ person.nom }} is not telling you may simply be private, and have nothing to do with you."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It says you would rather hear an awkward thing than be shut out, and that makes you someone who can be told."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the thin line between private and secret. Everybody keeps a drawer shut, and being asked what they are hiding makes even the blameless lean against it."
          close: "You will be told more if you do not ask to know everything. Decide what you really need to know, the part that would affect you, and at a calm moment ask {{ person.obj }} about that alone."
  catfish:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          "yes": "There may well be a real person behind {% if known %}{{ person.its }}{% else %}that{% endif %} profile, but only a live video call can show it."
          lead: "Whether {% if known %}{{ person.nom }}{% else %}your online friend{% endif %} is real should soon be easier to tell, and a video call is the way."
          for: "For you is {{ card.nom }}, which {{ deed }}: your own good sense. You can enjoy the messages and still notice that you have never seen who types them. Anyone genuine will understand that."
          against: "Against you was {{ card.nom }}, the guessing that goes with knowing someone only on a screen. It {{ deed }}, so you may not have to guess much longer. No patience can check a profile, though."
          close: "You have a fair question, and a real person can answer it in two minutes. Suggest a live video call. Whatever the story, send no money or private pictures to someone you have never met."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, silence]
          almost: "The profile may be real, but wait to see {% if known %}{{ person.obj }}{% else %}the person{% endif %} live on camera before you believe it."
          not-yet: "It is too soon to trust that {% if known %}{{ person.nom }}{% else %}your online friend{% endif %} really is the person in the photos."
          "no": "Do not take {% if known %}{{ person.its }}{% else %}that{% endif %} profile on trust while messages are all you have to go on."
          lead: "All you know of {% if known %}{{ person.obj }}{% else %}your online friend{% endif %} so far is what can be typed, and that proves little either way."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the part of you that stopped to wonder. Liking the conversation does not make you foolish, and wanting proof does not make you unkind."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how well a person can come across in writing. Photos can be borrowed, and hope fills in the rest. Shy people put off calls too, but from your end the excuses sound alike."
          close: "Trust your doubt until there is a face to go with the messages. Ask for a video call on a set day, show the chat to a friend, and send no money or private pictures."
  offer-legit:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          "yes": "The offer may well be legit, but have that confirmed independently before you trust it with anything."
          lead: "You should be able to find out whether this offer is a scam, and without much trouble."
          for: "For you is {{ card.nom }}, which {{ deed }}: a cool head. You stopped to ask whether it was too good to be true, and a genuine outfit will happily wait while you find out."
          against: "Against you was {{ card.nom }}, the awkwardness of seeming suspicious of people who are being so nice. It {{ deed }}, so asking should come more easily now. That is no proof of the offer itself."
          close: "A real offer will survive being checked, so you lose nothing by it. Look the firm up on the official register and ring a number you found yourself. Until then, hand over no money or documents."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, ideal]
          almost: "The offer could be real, but there is enough doubt to check it before going further."
          not-yet: "It is too soon to call this offer legit on their word alone."
          "no": "Treat this offer as a possible scam until someone independent tells you otherwise."
          lead: "Nothing you have been told about this offer counts until you have checked it elsewhere."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Something struck you as off, and you listened. That takes some doing when it would be so nice to believe them."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a fine promise with a clock attached. A smart website can be made in an afternoon, and even the person recommending a scheme may have been taken in."
          close: "Your doubt is worth more than their assurances, so take all the time you want. Search the name on an official register, and send no fee, ID or bank details. If money has already gone, ring your bank."
  too-good:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} may really be as nice as this, with no catch beyond the usual human faults."
          lead: "The likeliest catch with {{ person.obj }} is a few ordinary faults that you have not met yet."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for plain good treatment. Some people are pleasant company because they are enjoying yours, and there is no more to the plot than that."
          against: "Against you was {{ card.nom }}, the habit of bracing yourself when things go well. But it {{ deed }}. Having nothing to worry about can feel suspiciously like having missed something."
          close: "You can enjoy {{ person.obj }} now and let trust come at its own speed. Plan something unglamorous together, with a queue in it. Finding the first annoying habit may come as quite a relief."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, haste]
          almost: "{{ person.nom | capital }} is probably a good sort, though less perfect than it seems so far."
          not-yet: "It is too early to know whether {{ person.nom }} is as good as all this suggests."
          "no": "{{ person.nom | capital }} is unlikely to be quite this perfect, though that need not mean anything sinister."
          lead: "The catch may simply be that you have only seen {{ person.obj }} on good days."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can be delighted with someone and keep your head, and there is nothing ungrateful about that."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: early best behaviour. Everyone starts by showing the front room. You may not yet have seen {{ person.obj }} tired, contradicted or kept waiting, and those are the days that tell you most."
          close: "You need not hunt for a catch, only leave time for the whole person to show. Keep to a pace that suits you, and when you next disagree about something minor, say so and see how it is taken."
  real-reason:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "The reason that {{ person.nom }} gave you looks like the real one, even if it was not welcome."
          lead: "{{ person.nom | capital }} seems to have told you the main reason, though perhaps not how it feels."
          for: "For you is {{ card.nom }}, which {{ deed }}. It favours the plain explanation. Real reasons often sound like excuses, because excuses are copied from them."
          against: "Against you was {{ card.nom }}, the suspicion that the true reason is you. When news stings, an everyday cause seems too slight for it, and you go looking for a bigger one. But it {{ deed }}, and that search can wind down."
          close: "You can believe the reason and still be hurt by what it means for you. Tell a friend exactly what {{ person.nom }} said, with nothing added, and notice how it sounds out loud."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "The reason that {{ person.nom }} gave is probably true, though it may not be the only one."
          not-yet: "It is too soon to tell whether {{ person.nom }} has given you the real reason."
          "no": "There may be more to it than {{ person.nom }} has said, which need not mean that you were lied to."
          lead: "{{ person.nom | capital }} may have several reasons, and have given you the one that was easiest to say."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you were told, and you have noticed that it leaves you with a question."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: whatever was left unsaid. People with mixed feelings tend to offer the reason that nobody can argue with. You are left to supply the rest, and you are unlikely to be picking the kindest version."
          close: "You cannot prove the reason either way, but you can go by what {{ person.nom }} does next. Write down what you would expect to see if it were the whole story, and then give the guessing a rest."
  private-sale:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          "yes": "The other side of this sale may well be straight with you, and a little proof should settle it."
          lead: "This sale should turn out to be an ordinary one, once the details have been checked."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for evidence. A sale leaves plenty of it, in receipts, photographs and messages, so you need not be a judge of faces."
          against: "Against you was {{ card.nom }}, the suspicion that comes with any deal between strangers. They may be wondering the same about you. But it {{ deed }}, and a plain question should get a plain answer."
          close: "You do not have to take anyone's word in a sale, and an honest person will not expect you to. Ask politely for proof of the point that bothers you, before any more money moves."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, silence]
          almost: "This sale is probably honest, but get proof of the part that bothers you."
          not-yet: "It is too soon to say whether you are being told the truth about this sale."
          "no": "Do not take the other person's word in this sale until something backs it up."
          lead: "Whether this sale is straight will show in how they react to being asked for proof."
          for: "On your side is {{ card.nom }}, which {{ deed }}: a healthy wariness. You have noticed how much of this deal rests on the say-so of somebody you hardly know."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of wanting the thing over with. Asking twice feels rude, and a surprising amount of money is lost by people being polite to strangers."
          close: "A moment's awkwardness costs much less than a bad sale. Ask in writing for the paperwork or photographs that would settle it, keep every message, and use only a payment method that lets you dispute it."
  suddenly-nice:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "{{ person.its | capital }} sudden niceness looks like plain affection, with no guilty secret behind it."
          lead: "{{ person.nom | capital }} may be up to nothing worse than remembering to appreciate you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fit of fondness. People do have them. A worry lifts, or they hear about somebody else's break-up, and they come home meaning to do better."
          against: "Against you was {{ card.nom }}, the instinct to look for the bill. But it {{ deed }}. Any change in someone you know well sets off the alarm, even a change for the better."
          close: "Kindness is no evidence of anything, so you may as well have the good of it. Tell {{ person.obj }} which bit you have liked most. People tend to repeat what gets noticed."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} is probably just being nice, though there may be some harmless reason you have not heard."
          not-yet: "It is too soon to tell whether there is anything behind {{ person.its }} sudden niceness."
          "no": "The cards cannot say why {{ person.nom }} is being so nice, but niceness is no proof of guilt."
          lead: "Something may have prompted {{ person.its }} kindness, and it need not be anything bad."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know {{ person.obj }} well enough to notice a change, and being curious about it is only natural."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for a suspicion that nothing can answer. More sweetness looks like more guilt, less looks like proof that it was an act, and you get no pleasure from either."
          close: "A friendly question will tell you more than keeping watch. Say, “You've been lovely lately, what's brought this on?” And if kindness feels this unusual, that may be worth a conversation of its own."
  gut-feeling:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          "yes": "{{ person.nom | capital }} may well be genuine, and you can still heed your gut while you find out."
          lead: "Your unease about {{ person.obj }} proves nothing, but it is a good enough reason to go slowly."
          for: "For you is {{ card.nom }}, which {{ deed }}. You notice things, and you have not let somebody's pleasant manner talk you out of noticing. A decent person loses nothing by being got to know gradually."
          against: "Against you was {{ card.nom }}, a doubt with no name on it. It is uncomfortable to feel unfair and unsure at once. But it {{ deed }}, and you should soon have more than a feeling to go on."
          close: "You need not choose between trusting {{ person.obj }} and trusting yourself. Keep to a pace that feels easy, and see how they take a small no. If you ever feel unsafe, you need no proof to step away."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may be just as nice as they seem, but let your gut set the pace."
          not-yet: "It is too soon to know whether you can trust {{ person.obj }}, and you need not decide yet."
          "no": "The cards cannot vouch for {{ person.obj }}, so do not talk yourself out of your unease."
          lead: "Something about {{ person.obj }} has not added up for you yet, which may or may not be about character."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your instinct, which is not always right but is always on your side."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little you have seen. Anybody can be lovely for a while, and with nothing definite to point to, you end up cross-examining yourself for being suspicious."
          close: "You do not need a reason in order to hold some trust back. Let a friend meet {{ person.obj }}, and note the moments when the feeling comes. Until it settles, keep your own money, plans and way home."
  snooping:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "Your privacy may well be intact, and the cards see no proof that {{ person.nom }} is snooping."
          lead: "The feeling that {{ person.nom }} has been looking may have an innocent cause, and should be easy to put to rest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what is yours. Wanting some of your life to be private is healthy, and does not mean that you have anything to hide."
          against: "Against you was {{ card.nom }}, the suspicion that turns every lucky guess into evidence. People who see you daily can tell a lot from your face alone. The card {{ deed }}, and you should feel less watched."
          close: "You can want privacy without having to accuse {{ person.obj }}. Keep what matters most somewhere that is only yours, and if the watched feeling stays, talk it over with a friend face to face."
      failed:
        - helps: [clarity, support]
          hinders: [silence, doubt]
          almost: "It may be nothing, but a little more care over your privacy around {{ person.obj }} would do no harm."
          not-yet: "You do not have enough yet to know whether {{ person.nom }} has been snooping."
          "no": "No card can say whether {{ person.nom }} is looking, so do not leave your privacy to trust alone."
          lead: "Whether {{ person.nom }} has been looking cannot be read here, but your wish for privacy is fair."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Something made you wonder, and you are entitled to a corner of life that nobody inspects."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a suspicion that is hard to raise. If you are wrong it is an insult, and if you are right it may be denied. Meanwhile you start writing and behaving for an audience."
          close: "You may not get proof, but you can get your privacy back. Skip the traps, and keep personal things somewhere that only you can open. If being watched makes you afraid, tell someone you trust in person first."
  boasting:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, ideal]
          "yes": "The impressive claims that {{ person.nom }} makes may well be true, give or take some polish."
          lead: "{{ person.nom | capital }} seems to be showing you the best side of something real, in the hope of impressing you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can wait and see, because a real life keeps producing dull evidence. Sooner or later there is a tedious colleague or a complaint about the parking."
          against: "Against you was {{ card.nom }}, the sense that it all sounds too good. Once you have had that thought, even a true story seems to be told with a flourish. But it {{ deed }}, and the picture should fill in."
          close: "You can enjoy the stories and let time do the checking. Ask {{ person.obj }} the ordinary questions of somebody who is interested, and base no decision on the answers until you have seen for yourself."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, silence]
          almost: "There is probably something in what {{ person.nom }} claims, though it may have grown in the telling."
          not-yet: "It is too soon to tell whether {{ person.nom }} is exaggerating, as you have only the stories."
          "no": "The cards cannot vouch for {{ person.its }} more impressive claims, so take them with some salt."
          lead: "If {{ person.nom }} is embroidering, it is likelier to be from wanting to be admired than from anything else."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have not been dazzled, and you do not need anybody to be grand in order to like them."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a splendid life that always happens just out of sight. You cannot ask for proof without giving offence, so you nod along and feel a little foolish."
          close: "You need not catch {{ person.obj }} out in order to keep your own counsel. Go by what you have seen at first hand, and never lend or promise anything on the strength of a story."
  loved-ones-partner:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, silence]
          "yes": "The partner you are wondering about may well be genuine, though no card can vouch for anybody."
          lead: "Your doubt about this partner may come from knowing so little, and time should fill the gaps."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what shows with time. An honest person's life gradually comes into view, with friends, relatives and dull details that all agree."
          against: "Against you was {{ card.nom }}, which {{ deed }}: having to judge somebody else's romance at second hand. That should get easier. You get the story in scraps, and anyone can look mysterious in scraps."
          close: "You can keep an open mind about the partner and still keep your eyes open. Show a friendly interest in meeting or hearing more. If requests for money or secrecy ever come up, say kindly that you are worried."
      failed:
        - helps: [support, warmth]
          hinders: [silence, doubt]
          almost: "This partner may be honest enough, though there are gaps that you are right to notice."
          not-yet: "It is too soon to tell whether this partner is all that your loved one believes."
          "no": "The cards cannot vouch for this partner, though your unease is no proof of a lie."
          lead: "Whether this partner is honest is hard to see from outside, so stay close to the person you care about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about someone whose heart is involved, and can think more coolly than they can just now."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the questions you are in no position to ask. Say too much and you may find them defending the partner, and telling you less next time."
          close: "You may not be able to get at the truth, but you can be the person they would come to. Ask how the romance is going and listen. If money or safety is involved, mention that particular worry plainly."
  can-i-trust:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} comes across as genuine, and looks likely to earn your trust."
          lead: "The signs are that {{ person.nom }} means well and can be trusted a step at a time."
          for: "Speaking for {{ person.obj }} is {{ card.nom }}, which {{ deed }}. It suggests a person whose words and actions match. That shows in dull ways, such as turning up on time and being the same in company as alone with you."
          against: "Against that was only {{ card.nom }}, the fear of believing someone and feeling foolish afterwards. It {{ deed }}, so expect the worry to ease as you see more."
          close: "A sincere person will not mind being trusted gradually, so you can go at your own pace. Rely on {{ person.obj }} for something minor, and let the result decide how much comes next."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          almost: "{{ person.nom | capital }} may well be genuine, but let a few kept promises confirm it."
          not-yet: "It is too soon to say how far you can trust {{ person.obj }}."
          "no": "Do not trust {{ person.obj }} on words alone while you still feel this unsure."
          lead: "Whether you can trust {{ person.obj }} will show in what happens after a promise is made."
          for: "Your help is {{ card.nom }}, which {{ deed }}: your own good sense. You have stopped to ask whether this is genuine, and you can do that without accusing anyone of anything."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It marks how much you still have to take on faith. Sincerity and charm sound much alike in conversation, and the difference only shows when keeping a promise becomes inconvenient."
          close: "It is quite all right to like someone and still be making up your mind. For now, trust {{ person.obj }} with things you could shrug off, and see whether what is said on Monday still holds on Friday."
  their-past:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} seems to be private about the past, more than dishonest about it."
          lead: "What {{ person.nom }} leaves unsaid about the past is more likely to be sore or dull than sinister."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you can see for yourself. How someone treats you, keeps their word and takes a no is better evidence than any life story."
          against: "Against you was {{ card.nom }}, the blank in the history, which imagination is so quick to fill. But it {{ deed }}, and more may come out in time. Most people have a few years that they would rather summarise."
          close: "If {{ person.nom }} is straight with you now, the past should be something you can ask about. Try one gentle question when it suits you, and let your trust grow as the door opens."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} is probably honest about the past as far as it goes, but you may have had the short version."
          not-yet: "You do not know enough about {{ person.its }} past yet to be sure either way."
          "no": "Do not assume that you have heard the whole of {{ person.its }} past, though a gap is no proof of wrongdoing."
          lead: "There may be more to {{ person.its }} history than you have heard, and only {{ they.nom }} can say why."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed what is missing without jumping to a verdict, and it is natural to want to know who you are getting close to."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a closed subject. Grief, embarrassment and something that you ought to know all look the same from outside. “I'd rather not talk about it yet” is an answer, while being made to feel silly for asking is not."
          close: "Let your trust in {{ person.obj }} grow only as fast as what you know. Ask whether anything in the past could affect you, and leave big commitments until you are comfortable with the reply."
  slow-reply-excuse:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "You can probably believe {{ person.its }} reason for not replying. It looks as dull as it sounds."
          lead: "{{ person.its | capital }} silence most likely had just the everyday cause that you were given."
          for: "For you is {{ card.nom }}, which {{ deed }}: {{ person.nom }} came back and explained. Phones do die, people do drop off mid-sentence, and such excuses are only well worn because they keep happening."
          against: "Against you was {{ card.nom }}, the story that you had time to write during the silence. But it {{ deed }}, and you can put that one away. After hours of imagining, the truth is bound to sound a bit thin."
          close: "An ordinary gap does not need to cost you any more worry. Pick up the conversation with {{ person.obj }} where it stopped, and if long silences bother you, say that a one-line message would help."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.its | capital }} excuse is probably true as far as it goes, though a reply could have come sooner."
          not-yet: "One excuse is too little to judge {{ person.obj }} by, so see whether the silences keep happening."
          "no": "Do not count on {{ person.its }} excuse being the whole reason for the silence, though that need not make it a lie."
          lead: "{{ person.nom | capital }} may have given you the simplest reason for not replying, and left out the rest."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how the wait felt, and you may mind that whether or not the explanation is true."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: it is an excuse that can never be tested. Nobody can prove that they were asleep or swamped, and questioning it only gets you the same sentence in a crosser voice."
          close: "The pattern will tell you what this one excuse cannot. Let {{ person.obj }} know that you would like a quick word when replying is difficult, and see how the next few weeks go."
  words-vs-actions:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems more muddled than dishonest, and the warmer signals look real."
          lead: "{{ person.its | capital }} words and actions probably differ because {{ they.nom }} can feel more than {{ they.nom }} can commit to."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have seen both sides clearly. The affection is unlikely to be invented, since a person who was pretending would take more trouble to be consistent."
          against: "Against you was {{ card.nom }}, the confusion of being told one thing and shown another. But it {{ deed }}, and things should get plainer. You have been doing the work of making it add up, and that was never your job."
          close: "Believe in the feeling if you like, but rely only on what is both said and done. Give {{ person.obj }} one example of the mismatch, without heat, and ask which half you should go by."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may mean both the words and the actions, but you can rely only on where they agree."
          not-yet: "{{ person.nom | capital }} has yet to say and do the same thing for long enough for you to trust it."
          "no": "Do not go by the nicer half of what {{ person.nom }} says and does. The mismatch is itself an answer for now."
          lead: "When {{ person.its }} words and actions disagree, the safer guide is whichever promises you less."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that the two do not match, and you are confused because it is confusing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the temptation to call the sweeter part the real one. Loving words without time, or closeness without a name for it, can keep you hoping a long while. {{ person.nom | capital }} need not be lying for that to cost you."
          close: "You deserve to be told and shown the same thing. Write down what you actually get from {{ person.obj }} in an ordinary week, and ask yourself whether that, as it stands, is enough."
  estate-agent:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          "yes": "The agent seems to be telling you the truth, with the usual amount of polish."
          lead: "The agent is probably giving you real facts, arranged to suit the owner."
          for: "For you is {{ card.nom }}, which {{ deed }}. You remember who pays the agent, and you are listening accordingly. Most would rather pick their facts than invent one that could lose the deal."
          against: "{{ card.nom }} is the sales patter, in which everything is always about to be snapped up. It makes even true things sound doubtful. It {{ deed }}, so you should be able to think at your own speed."
          close: "You can believe the agent and still check. Ask for the claim that matters most in an email, and let your own budget and inspection decide what the place is worth to you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "The agent is probably not lying, but may be leaving out whatever does not help."
          not-yet: "It is too soon to take the agent's word, so ask for it in writing."
          "no": "Do not rely on the agent's word alone, though nothing here proves a bluff."
          lead: "The agent works for the owner, so treat what you hear as one side of the story."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have paused to wonder, and until you sign you are free to ask anything."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the pressure to decide. The agent does this every day and is paid when a deal closes. You do it rarely, and may already have worked out where the sofa goes."
          close: "Make a decision that you would be happy with whether the agent's story is true or not. Fix your top figure in private, put your questions by email, and have anything about the building checked independently."
out:
  clarity:
    with: doubt
    why: "The more calmly you look at what you were told, the more sense it makes."
    for: "You have a clear eye for what adds up, and you know that even true stories have a few loose ends."
    against: "Doubt can put a second meaning behind any remark, but it has less to feed on as the facts settle."
    close: "So trust your own judgement. If a loose end still bothers you, it is fair to ask about it."
  warmth:
    with: silence
    why: "There is little reason to hide things from someone who listens as you do."
    for: "Your kindness makes the truth easier to tell. A person can admit something awkward to you and expect to be treated decently afterwards."
    against: "What has gone unsaid is getting easier to say, and the reason for it may be no worse than awkwardness."
    close: "So ask kindly, and you are likely to get a straight answer. Find ten minutes away from other people, and say what has been on your mind."
  steadiness:
    with: haste
    why: "Time is likely to bear out what you have been told."
    for: "You form your opinion of people slowly, from what they do again and again, and that is a better test of honesty than any clever question."
    against: "Any urge to have it all out this minute should pass, and with it the risk of words that you could not take back."
    close: "With no need to hurry, you can judge by {{ they.its }} actions. Notice over the next week or two whether the small promises are kept."
failed:
  doubt:
    with: clarity
    why: "Something has made you uneasy, but unease alone cannot tell you what is true."
    for: "You have a good head for facts, and can tell when two things really contradict each other and when they merely sound odd."
    against: "Doubt can make you replay a conversation until it is hard to remember what was really said, and what you only feared."
    close: "So hold on to the facts, and leave the guesses aside. Write down what {{ they.nom }} actually said, and ask about anything that does not fit."
  silence:
    with: openness
    why: "The worry comes mostly from what you have not been told."
    for: "You can be curious without having made up your mind, and people tell far more to a listener like that."
    against: "When something goes unsaid, it is easy to imagine the worst. Yet people also keep quiet because they are private, embarrassed or simply forgetful."
    close: "An open-minded question will tell you more than guessing can. Say that there is something you have not understood, and ask {{ they.obj }} to take you through it."
  haste:
    with: steadiness
    why: "Demanding an answer on the spot is unlikely to settle anything."
    for: "You can stay calm and hear a person out, even when you are longing to interrupt."
    against: "Impatience makes it tempting to spring the question on {{ they.obj }}. But honest people get flustered too when they are cornered, so you would still not know."
    close: "A calm question, with some warning, will get a clearer answer. Tell {{ they.obj }} beforehand what you would like to talk about, and let {{ they.obj }} finish before you reply."
  others:
    with: clarity
    why: "What other people say makes it harder to judge {{ person.obj }} for yourself."
    for: "You think for yourself, and you know the difference between something that you witnessed and something that you were told."
    against: "Other people's opinions can muddle this. They only know part of the story, however sure they sound."
    close: "So go by what you have seen and heard yourself. Think through your reasons for wondering, and set aside any that came second hand."
  past:
    with: warmth
    why: "Any memory of being misled makes it harder to take {{ person.obj }} on trust now."
    for: "You have a generous heart and would much rather think well of people, which is nothing to be ashamed of."
    against: "If you have ever been misled, it is hard to take anyone on trust. Even a true answer can sound rehearsed."
    close: "You can think well of {{ they.obj }} and still be careful, by trusting a little at a time. Choose one small matter in which you will take {{ they.its }} word for now."
  delay:
    with: steadiness
    why: "Only time will show how far you can rely on {{ person.obj }}."
    for: "You are patient, and that helps here, because a true story stays the same as the weeks go by."
    against: "The wait is uncomfortable, and one conversation will not end it. It is tempting to decide either way, just to be done with it."
    close: "So give it a little time, and see whether the story holds. Until then, decide nothing important on {{ they.its }} word alone."
  strain:
    with: support
    why: "Not knowing what to believe is tiring, and that makes it harder to judge."
    for: "You have someone who can hear the story with a cool head, and who wants nothing but your good."
    against: "Wondering whether to believe someone wears you down. When you are tired, it is easy to accept too much or to suspect everything."
    close: "So do not puzzle over it alone. Tell that friend what {{ they.nom }} said and did, and ask whether the two match."
