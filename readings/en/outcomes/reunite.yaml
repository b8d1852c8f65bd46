# Whether a couple who have parted will get back together. Who ended it, when, and whether they are speaking are not known.
"yes": "The two of you have a good chance of getting back together."
almost: "You may well get back together, though there is mending to do first."
not-yet: "You two are not ready to be a couple again just yet."
"no": "As things stand, the cards do not show you two back together."
dated: "The two of you may draw closer again {{ time }}."
early: "A first thaw between you may come {{ time }}."
undated: "No date shows yet for getting back together."
open:
  how:
    out: "The way back to each other looks open, if you both want it."
    failed: "There is no sure way back, and it would have to be wanted on both sides."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [past, silence]
      "yes": "{{ person.pair | capital }} have a real chance of getting back together."
      lead: "There may be feelings left between you and {{ person.obj }}, and a talk could help if you both want one."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for affection that has survived the break-up. Time apart may have shown each of you what you had."
      against: "Against you was {{ card.nom }}, the trouble that parted you. It {{ deed }}, so the subject may be getting easier to talk about, though you would still have to put things right together."
      close: "Affection could get you back together, and dealing with the old trouble is what would keep you there. Work out what you would need to be different this time. If {{ person.nom }} wants to talk too, begin with that."
  failed:
    - helps: [warmth]
      hinders: [past]
      almost: "{{ person.pair | capital }} could get back together, but only if what parted you has changed."
      not-yet: "It is too soon for you and {{ person.obj }} to get back together."
      "no": "As things stand, {{ person.pair }} look unlikely to get back together."
      lead: "{{ person.pair | capital }} may still be fond of each other, but the reason you parted has not gone away."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says there was real good in this relationship. You are not foolish to miss it, or to wonder."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the reason you broke up, which seems to be just where you left it. Missing each other can feel like progress, but couples who reunite on that alone tend to meet the same trouble within weeks."
      close: "However good it was with {{ person.obj }}, a second try needs the first problem solved. Put the reason for the break-up into one honest sentence, and ask a friend who knows you both whether anything has changed."
    - helps: [steadiness]
      hinders: [doubt, silence]
      almost: "You could get back together, though {{ person.nom }} may be less sure about it than you are."
      not-yet: "{{ person.pair | capital }} are not both ready to get back together yet."
      "no": "Do not count on getting back together with {{ person.obj }}, since it needs you both to want it."
      lead: "Things with {{ person.obj }} look undecided, and friendly signs may mean only friendliness."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you have been managing since the split. You may not have enjoyed it, but you can stand on your own feet."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for indecision. Getting back together takes a clear yes from two people, and a friendly maybe can keep you hoping for a very long time."
      close: "You can manage without {{ person.obj }}, so you need not live on a maybe. Do not think of yourselves as back together until you have both said so. Meanwhile, put something in next month's diary that you will enjoy either way."
details:
  told-no:
    signs: ["told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me, blocked me|my, restraining order against me"]
    unless:
      - "_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her, i blocked"
      - "not|never blocked"
    warning: "You have been asked for distance, and the cards will not argue with that."
    note: "It is hard to hear when you still hope, so take the hurt to a friend and make no further contact."
  harm:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, restraining, threaten*, toxic"]
    note: "Missing someone does not mean that it would be different this time. Talk it over with a friend or a domestic abuse helpline first."
    warning: "Where there has been fear or harm, the cards will not point you back."
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
  deciding:
    signs: ["think about getting back, revisit things, what will he|she decide, month apart"]
    note: "Waiting for an answer is hard, but one that has been properly thought over is worth more whichever way it goes."
    counsel: "Leave the thinking time undisturbed, and use it to settle what your own answer would be when the day comes."
    avoid: [failed.past, failed.ideal, failed.silence, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks to be leaning towards trying again."
          lead: "The time apart seems to be reminding {{ person.obj }} of what was good, so the answer looks hopeful."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a question that is truly open. A person who is sure that it is over seldom needs time to think."
          against: "Against you was {{ card.nom }}, the suspense of waiting for the day. But it {{ deed }}, and you should have your answer soon. It will be worth more for not having been hurried."
          close: "Your best chance lies in giving {{ person.obj }} all the time that was agreed. Use it to reach a decision of your own, and write down two things that you would need to be different."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, delay]
          almost: "{{ person.nom | capital }} may want to try again, but slowly and with conditions."
          not-yet: "{{ person.nom | capital }} may still be undecided when the time is up."
          "no": "Do not count on {{ person.obj }} deciding to try again."
          lead: "{{ person.nom | capital }} seems torn, and the time apart may not bring as clear an answer as you hope."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been willing to wait and to be honest, and you will be glad of that whichever way it goes."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: doubts that a date in the diary cannot settle. Asking for time can mean real uncertainty, or not wanting to hurt you yet."
          close: "You cannot decide for {{ person.obj }}, but you can decide how long you will stay in suspense. Settle now what you will do if the answer is “I still don't know,” and have a friend free that evening."
  in-bed:
    signs: ["ending|end|ended up in bed, still sleeping together, keep sleeping together, keep hooking up"]
    note: "Nights like that show that the pull is still there, but they can go on for a long time without deciding anything."
    counsel: "Before the next night together, ask in daylight what it means to {{ they.obj }}, and say what it means to you."
    avoid: [failed.haste, failed.ideal, failed.strain, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "Sleeping together again could be leading {{ person.pair }} back to something, if you both want it to."
          lead: "The nights with {{ person.obj }} suggest that neither of you is finished, though nothing has been decided."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a pull that has survived the break-up. There may be more in it than habit, since people often come back this way before they can say it."
          against: "Against you was {{ card.nom }}, the care that you both take not to ask what it means. But it {{ deed }}, so the subject may be ready to come up."
          close: "The closeness is back, and only a conversation can make it a relationship. Decide whether you want that, given why you parted. If so, ask {{ person.obj }} somewhere with your clothes on and the afternoon ahead."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may be drifting back towards you, but sleeping together will not settle it."
          not-yet: "Sleeping with {{ person.obj }} again does not mean that you are back together yet."
          "no": "As things stand, sleeping with {{ person.obj }} looks more like comfort than a reunion."
          lead: "Going to bed with {{ person.obj }} shows that the pull is still there, and leaves everything else as it was."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to know what this is, and there is nothing foolish about having been drawn to someone so familiar."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whatever you broke up over. It keeps politely out of the bedroom, so this can go on for months with the best part restored and nothing mended."
          close: "Since it matters to you where this is going, do not leave it to the next late night. Write down what would have to change for you to be a couple, and notice whether any of it has been mentioned."
  door-open:
    signs: ["leave|left|leaving|keep the door open, always love you|u|me, never say never"]
    note: "Parting words like those are usually sincere, but they describe a feeling and stop short of a plan."
    counsel: "Keep those words as a kindness, and go by whether an actual invitation ever follows them."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "Those words from {{ person.obj }} sound sincere, and getting back together one day is not ruled out."
          lead: "It seems that {{ person.nom }} meant those words, and was not ready to call the ending final."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a parting with tenderness left in it. There are plenty of colder ways to end things, and none of them was chosen."
          against: "Against you was {{ card.nom }}, the strain of living on one sentence, taking it out every night to see whether it still says the same. But it {{ deed }}, and you should come to hold it more lightly."
          close: "You can believe what {{ person.nom }} said without putting your life on hold for it. If the door is open, it will stay so unwatched. Make a plan for next month that is purely your own."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "There may be a chance with {{ person.obj }}, but it would take more than those words to show it."
          not-yet: "What {{ person.nom }} said leaves room for someday, and gives no reason to expect it soon."
          "no": "Do not take what {{ person.nom }} said as a promise of getting back together."
          lead: "Those words probably told you how {{ person.nom }} felt at that moment, more than what will happen."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You mattered enough to be left gently, and you can keep that whatever follows."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a kind sentence with no date in it. People say such things because a goodbye is hard to finish. It eases the moment for the speaker, and can keep the listener waiting for a year."
          close: "Take those parting words as affection, and look to actions for anything more. Write down what {{ person.nom }} would actually have to do for you to believe in a new start, and until then keep your diary for yourself."
  cheating:
    signs: ["cheat*, affair, unfaithful"]
    note: "After a betrayal, getting back together and getting the trust back are two jobs, and the second is much the longer."
    counsel: "Before any talk of starting again, write down what trust would need to look like on an ordinary Tuesday."
    avoid: [failed.ideal, out.warmth]
  someone-else:
    signs: ["new girlfriend|boyfriend|partner|girl|guy, someone|somebody else|new, is married|engaged"]
    note: "While somebody else is in the picture, there is nothing for you to do about it, and no need to keep your life on hold."
  on-off:
    signs: ["three|four|five|<number> times, on and off, on off, round three|four|five|3|4|5, keep breaking, always get back"]
    note: "You two have proved that you can get back together, so the real question is what would let you stay that way."
    counsel: "List what ended each round, and if the same thing appears twice, talk about that before you talk about trying again."
    avoid: [failed.silence, failed.others, out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          "yes": "{{ person.pair | capital }} may well get back together again, and the real question is how to make it last."
          lead: "Another reunion with {{ person.obj }} looks possible, and would go best if something were different this time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the pull between you, which has outlived more than one final conversation. By now you also know exactly where things tend to go wrong."
          against: "Against you was {{ card.nom }}, the old pattern of parting and making up. But it {{ deed }}, so there is room to do it differently. The relief of a reunion is so sweet that nobody likes to spoil it by mentioning the reason you split."
          close: "If the chance comes, you can take your time deciding whether you want another round. Write down what the break-ups had in common, and what would have to change for you to feel secure with {{ person.obj }}."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, strain]
          almost: "{{ person.pair | capital }} may get back together again, but the same trouble is likely to be waiting."
          not-yet: "This break from {{ person.obj }} may last longer than the earlier ones did."
          "no": "Do not count on getting back with {{ person.obj }} this time just because you always have before."
          lead: "Whether you reunite with {{ person.obj }} again depends on whether anything has changed since the last round."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been here before and know that you can get through the first awful days. You also have enough history to see the pattern."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wear of all those endings. Each takes a little trust with it, and since none has been final, you never get either to settle down or to recover."
          close: "Use this time apart to work out what you want, whatever {{ person.nom }} does. Note how long each good spell lasted and what ended it, and read the list as if it were a friend's."
  closer:
    signs: ["moving there|back|closer, both home, same city|town again, timing is better now, moved back"]
    hopeful: "When circumstances did the parting, a change in them counts for a great deal."
    doubtful: "A change in circumstances removes one obstacle, though you have both been living other lives meanwhile."
    counsel: "Now that meeting is easier, suggest one coffee, and spend it finding out what has changed for each of you."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, delay]
          "yes": "{{ person.pair | capital }} have a good chance of getting back together, now that circumstances have changed."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a feeling that may never have been the problem. If it was only circumstances that parted you, there may be little to mend."
          against: "Against you was {{ card.nom }}, the time spent apart. But it {{ deed }}, so the gap should close quickly. You will each have new habits and friends whom the other has never heard of."
          close: "You have a fair chance of a second round, if you treat it as a new one. Suggest a coffee to {{ person.obj }}, and ask about the time in between before you ask about the two of you."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          almost: "{{ person.pair | capital }} may well grow close again, though not straight back to where you left off."
          not-yet: "It is too soon to know whether better circumstances will bring {{ person.pair }} back together."
          "no": "Easier circumstances alone may not bring {{ person.pair }} back together."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. A real obstacle has gone, and you can find out what is there without it."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the idea that you were only on pause. You have both been living in the meantime, and “bad timing” is sometimes the kind name for several other things."
          close: "Easier circumstances give you room to think about {{ person.obj }}, with no need to hurry. Ask yourself honestly what else was difficult, and whether that has changed too."
  timing:
    signs:
      - "timing, wrong time, when we are older, someday, some day, one day, in the future, lifetime, after uni|college"
      - "later in life, we were so|too young, if we met now, down the line|road, years from now, in a few years, when we have both grown, eventually, after graduation"
    note: "Timing really can part two people, but “some day” is best kept as a possibility and never as an appointment."
    counsel: "Write down what would have to be true for the time to be right, and live fully until it is."
    avoid: [failed.strain, failed.haste, out.clarity]
    failed:
      delay:
        with: openness
        why: "If there is a better time for you two, it is still some way off."
        for: "You have a whole stretch of life ahead to be curious about, and enjoying it is no disloyalty."
        against: "The wait has no date on it. “Later” can keep a corner of you reserved for years, while other good things are politely turned away."
        close: "So make your plans as a free person. Say yes to the next thing that appeals, and if your paths cross again, you will have more to bring."
      ideal:
        with: clarity
        why: "A story left unfinished always looks as if it would have ended well."
        for: "You can be honest about which troubles belonged to the moment and which belonged to the two of you."
        against: "The dream of a later, perfect chance is hard to test. In it you are both wiser and free at once, and nobody ever has a bad week."
        close: "So sort the one from the other. Write down what time alone would mend, and see what is left over for the two of you to do."
      others:
        with: steadiness
        why: "The time would have to come right in two lives at once."
        for: "You can care for someone from a distance and still keep your own feet on the ground."
        against: "Half of that future is in {{ they.its }} hands. {{ they.nom | capitalize }} will go on changing and choosing, and no promise made now could settle how."
        close: "So look after the half that is yours. Pick one thing that you want done in the next year, with {{ they.obj }} or without, and begin it."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, means]
          "yes": "{{ person.pair | capital }} have a good chance of finding each other again when the timing is better."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the affection that was still there at the end. Couples who part over timing often have less to mend than most."
          against: "Against you was {{ card.nom }}, the circumstances that pulled you different ways. It {{ deed }}, and circumstances do change. Courses finish, jobs move and people grow up, though seldom on the day agreed."
          close: "If the feeling lasts until life makes room, a second chance is possible without your waiting for it. Write down what would have to be different for you and {{ person.obj }}, and meanwhile make your plans for yourself."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, delay]
          almost: "{{ person.pair | capital }} could get another chance one day, but as rather different people."
          not-yet: "The timing does not look any better for {{ person.pair }} yet."
          "no": "Do not count on a right time coming for you and {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, is what was good between you. It was real, and it does not need a second chapter to prove it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the idea of “one day”. It is a gentle way to part, but it has no date on it, so it can never be late and you can wait for years."
          close: "You can think fondly of {{ person.obj }} without keeping your life free for a better time. Notice one plan that you have been putting off just in case, and take the first step towards it."
  distance:
    signs: ["distance, moved away|abroad|to, for uni|college|work, different cities|countries"]
    note: "When miles were the trouble, the fondness often survives, and so does the trouble until one of you can move."
    counsel: "Ask yourself honestly whether either of you could move, and by when, since any second try would start from that."
    avoid: [failed.haste, failed.ideal]
  break:
    signs:
      - "a break, space, pause, time apart"
      - "on a break, breather, time out, cooling off, breathing room, month apart"
    "yes": "This break looks more like a pause than an ending."
    almost: "You may well come through this break, with some talking to do first."
    not-yet: "This break does not look to be over just yet."
    "no": "As things stand, the cards do not show this break ending in a fresh start."
    note: "A break is easier to bear when you both know what it is for and when you will next talk."
    unless: ["parking space, break up"]
    counsel: "Ask for a day on which you will talk, and work out beforehand what you would need in order to go on."
    avoid: [failed.ideal, out.openness]
    failed:
      doubt:
        with: clarity
        why: "A break settles little unless you both mean the same thing by it."
        for: "You can say what you hope this time is for, and what you could and could not accept during it."
        against: "Uncertainty is the hard part. One person may be resting from the relationship while the other is rehearsing life without it, and both call it a break."
        close: "So put your own understanding into words. Ask whether {{ they.nom }} would describe it the same way, and agree when you will next speak."
      past:
        with: openness
        why: "The break has paused the trouble, which is not yet the same as mending it."
        for: "You are willing to come back to something different, and that gives a second try its best chance."
        against: "The old difficulty will be waiting where you left it. Missing each other can hide it for a few happy weeks."
        close: "So use the time to think about what would change. Bring one thing that you would do differently to your next talk, and ask for one in return."
      haste:
        with: steadiness
        why: "A break cut short tends to have to be taken again."
        for: "You have borne the days of it so far, and you can bear a few more than you think."
        against: "The urge to get an answer early is strong. But a yes given just to end the discomfort would leave you both wondering within a month."
        close: "So let it run for the time agreed, or agree one if you have not. Fill the hardest evenings in advance, with people who are glad of you."
    open:
      any:
        out: "The time apart looks likely to end with you two talking again."
        failed: "The cards see nothing decided yet, and cannot say which way it will go."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "The cards think {{ person.pair }} will get back together after the break."
          lead: "The break seems to be doing its job, and {{ person.nom }} looks to be leaning towards trying again."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that nobody has called this an ending. People who are sure they want out do not usually leave the door open."
          against: "Against you was {{ card.nom }}, the strain that made a break necessary. But it {{ deed }}, which suggests that the time apart is easing things and letting you miss each other."
          close: "The break seems to be helping more than it hurts, so let it run as agreed. Use some of the time to note what you would want to be different, and bring that to your next talk with {{ person.obj }}."
      failed:
        - helps: [clarity]
          hinders: [doubt, delay]
          almost: "The cards think {{ person.pair }} may well get back together, but the break could run longer than you hoped."
          not-yet: "The break has not settled anything yet, and {{ person.nom }} may need more time."
          "no": "Do not count on getting back together with {{ person.obj }} when the break ends."
          lead: "{{ person.nom | capital }} does not seem to have decided, and the break may only be putting the question off."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that the time apart is yours as well. You can use it to find out what you want, instead of only waiting to be told."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a break mends nothing by itself. The same difficulties are waiting at the end, and meanwhile you are neither together nor free."
          close: "The waiting will be easier once you know your own mind. Decide how long you could comfortably live like this. When you are next due to speak to {{ person.obj }}, ask what the break is meant to settle, and by when."
  twin-flame:
    signs: ["twin flame, union, soulmate, meant to, fate, destin*, karmic"]
    note: "A bond can feel fated and still need the ordinary things, such as two people choosing it at the same time."
    counsel: "Leave fate out of it for a week, and look only at what each of you has actually done since you parted."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          "yes": "{{ person.pair | capital }} may well find each other again, though it will take choice as well as fate."
          lead: "If {{ person.pair }} come together again, it will be because something has changed during the time apart."
          dated: "A reunion with {{ person.obj }} looks possible {{ time }}, if you both freely choose it."
          for: "For you is {{ card.nom }}, which {{ deed }}: how much this bond has meant to you. That is real on your side, and only {{ person.nom }} can say whether it is shared."
          against: "Against you was {{ card.nom }}, whatever parted you. It {{ deed }}, and may be losing its force. Feeling destined spares nobody the ordinary things, such as being kind in an argument."
          close: "If it is meant to be, it will not need chasing. Leave {{ person.obj }} free to come in {{ they.its }} own time, and write down what you would both have to do differently."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, delay]
          almost: "Your path may cross {{ person.its }} again, though perhaps not in the reunion that you feel is destined."
          not-yet: "No reunion with {{ person.obj }} shows for now, however fated the bond feels."
          "no": "Do not count on fate to bring {{ person.obj }} back. The bond can have been real without that."
          lead: "Being apart from {{ person.obj }} may be simply what it seems, and not a stage that you have to get through."
          dated: "Any reunion with {{ person.obj }} would be likeliest {{ time }}, and only if both of you want it."
          undated: "There is no date for a reunion with {{ person.obj }}, since it needs two people to choose it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are capable of a very deep attachment, and that depth belongs to you wherever you take it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the idea of destiny can explain anything. A message is a sign, and silence is part of the journey. With no way of ever being wrong, you could wait for years."
          close: "You deserve a love that turns up in person. Go by what {{ person.nom }} has actually said and done, and make one plan for the coming months that does not depend on a reunion."
  contact:
    signs: ["still comes|talk*|text*|see*|calls|sleep*, had coffee|dinner|lunch|drinks, met up, been talking|texting, slept together|with, hooked up, kissed, end up talking, brought me soup, stayed til|till|until"]
    hopeful: "Still seeking each other out suggests that something is unfinished, and not only for you."
    doubtful: "Staying in touch shows that the fondness is alive, though it can be a way of parting slowly as well as of returning."
    unless: ["he|she slept with someone|somebody, not|never been talking|texting, not|never met up"]
    counsel: "The next time a visit or a talk runs long, say that you have enjoyed it, and ask what it means to {{ they.obj }}."
    avoid: [failed.ideal, failed.strain, failed.others]
  children:
    signs: ["kid~, children, our son|daughter|baby, a family"]
    note: "Children give you a lasting tie, and what they need most is peace between you, under one roof or two."
    counsel: "Keep the arrangements for the children steady, and tell them nothing about a second try until you are both sure."
  marriage:
    signs:
      - "separat*, wife, husband, marriage, divorce~, moved out"
      - "hubby, my spouse, we were married, years married, remarry, estranged"
    note: "Living apart shows a couple both what they miss and what is a relief, and each is worth being honest about."
    counsel: "Keep a note of what you miss and what you do not while you live apart, and ask whether {{ they.nom }} would compare lists."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, strain]
          "yes": "{{ person.pair | capital }} have a real chance of getting back together, if you both want to."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for everything a marriage builds up. You know each other as nobody else does, and time apart can show how much of that is missed."
          against: "Against you was {{ card.nom }}, the old trouble that brought you to this. It {{ deed }}, so it may be losing its heat. Some things are easier to discuss when you do not have to share a kitchen afterwards."
          close: "There may be enough left to build on, provided it is a different marriage from the one that stopped working. If {{ person.nom }} is willing to talk, ask what would have to change, and give your own answer too."
      failed:
        - helps: [warmth, support]
          hinders: [past, delay]
          almost: "{{ person.pair | capital }} could get back together, but only if what parted you really changes."
          not-yet: "It is too soon for {{ person.pair }} to know whether the marriage can be mended."
          "no": "As things stand, do not count on getting back together with {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still value the marriage, and what was good in it stays true whatever happens now."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the reasons for parting. In a marriage those usually build up over a long time, and missing each other does not by itself remove them."
          close: "You can care about the marriage, but you cannot mend it for both of you. Take {{ person.obj }} at {{ they.its }} word for now, and find a counsellor or a steady friend who will help with your own side of it."
  my-fault:
    signs: ["i ended|dumped|left, i broke up|it, my fault, i messed|screwed up, regret"]
    note: "Regret can be said once, simply, and after that the answer belongs to {{ person.obj }}."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "Your mistakes need not be the end, and a second chance with {{ person.obj }} looks possible."
          lead: "Any way back to {{ person.obj }} would have to be wanted by you both, and cannot be earned by taking all the blame."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are willing to look at your own part, and only that part is yours. Many people never get that far."
          against: "Against you was {{ card.nom }}, the hurt that was left behind. It {{ deed }}, which suggests that the worst of it may fade. The bad moments that you keep replaying were not the whole relationship."
          close: "Regret counts for most when it shows in how you behave, and then the choice belongs to {{ person.obj }}. Write down the thing you most wish you had done differently, and start practising it now. If an apology is still owed and contact is welcome, once is enough."
      failed:
        - helps: [clarity, openness]
          hinders: [past, haste]
          almost: "A second chance with {{ person.obj }} is possible, but trust would come back more slowly than you want."
          not-yet: "It is too soon for {{ person.obj }} to know whether things would be different a second time."
          "no": "As things stand, being sorry may not be enough to bring {{ person.obj }} back."
          lead: "Whether you get another chance is up to {{ person.obj }}, who may need time more than further apologies."
          for: "{{ card.nom }}, which {{ deed }}, does you credit. You are looking honestly at what you regret, when it would have been easier to find excuses."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: hurt lasts longer than the thing that caused it. You may feel like a different person already, but {{ person.nom }} can only go by what happened. Pressing for an answer tends to bring it all back."
          close: "What you have learnt is worth keeping, whether or not you get back together. Give {{ person.obj }} room, and choose one habit to work on for a month. When the urge to explain yourself comes, ring a friend."
  win-back:
    signs: ["win him|her|them back, get him|her|them|ex back, get my ex back"]
    note: "Nobody is really won back by a gesture, and a return lasts only when it is freely chosen."
    counsel: "Skip the grand gesture, say once and simply that you would like to try again, and accept the answer that you get."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          "yes": "There is a chance of getting back with {{ person.obj }}, and it is best if nobody feels pushed."
          lead: "Your best move with {{ person.obj }} is to give some space and understand what went wrong."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are willing to look at what happened and to do things differently. That is worth more than flowers, because it would still be there in a month."
          against: "Against you was {{ card.nom }}, the urge to do something dramatic at once. But it {{ deed }}. A campaign keeps a person busy resisting, and leaves them no time to miss you."
          close: "If {{ person.nom }} comes back, it will be by choice, so leave room for one. Write down the reasons for the break-up as your ex would give them. If contact is welcome, say once that you are open to talking, and accept the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          almost: "{{ person.nom | capital }} might think again about you, but not because of anything you do to win the argument."
          not-yet: "This is not the moment to try winning {{ person.obj }} back, while the break-up still stands so firmly."
          "no": "No gesture or plan is likely to win {{ person.obj }} back as things stand."
          lead: "There is no move that makes {{ person.obj }} come back, and the kindest one is to respect the break-up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You love wholeheartedly and you are ready to work at things. That will count for you, wherever it ends up being used."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the belief that the right words must exist. Searching for them feels better than grieving, but what you mean as devotion can arrive as not being listened to."
          close: "Leave {{ person.obj }} free to decide, and give all that effort to getting yourself through this. Say the speech to a friend instead, and make a plan for the evening when you are likeliest to ring."
  silence:
    signs: ["no contact, blocked, not spoken|speaking|talking|talked"]
    note: "While you are out of touch you have only memory to consult, and it tends to tell you what you most hope or fear."
    counsel: "Respect any block or request for quiet, and go only by words that are actually said to you."
  years:
    signs: ["years ago|later|on|apart|since, first love, childhood sweetheart"]
    note: "After so long, you would be meeting someone partly new, and so would {{ person.nom }}."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, delay]
          "yes": "Even after all these years, there is a real chance for {{ person.pair }} to begin again."
          lead: "If {{ person.pair }} start again after so long, it is likely to be as friends first, with a lot to tell."
          for: "For you is {{ card.nom }}, which {{ deed }}. You knew each other at an age that nobody you meet now will ever see. That kind of familiarity can come back in an afternoon."
          against: "{{ card.nom }} is whatever parted you then, which may have been largely youth and circumstances. It {{ deed }}, so the old reasons may have expired."
          close: "You would each be meeting someone partly new, and that could be the best of it. If you are both free and a word would be welcome, ask {{ person.obj }} about life now before you bring out the memories."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          almost: "{{ person.pair | capital }} might reconnect after all these years, though perhaps as friends."
          not-yet: "After so many years, you would need to know {{ person.obj }} again before anything could restart."
          "no": "After so long, {{ person.pair }} are unlikely simply to pick up where you left off."
          lead: "The years have probably changed {{ person.obj }} more than your memories allow for."
          for: "You have {{ card.nom }}, which {{ deed }}. It was a love good enough to be remembered this long, and nothing can take that back."
          against: "The catch is {{ card.nom }}, which {{ deed }}. An old love has been spared all the bills and bad moods since, so it stays in wonderful condition. Some of what you miss may be yourself at that age, with everything ahead."
          close: "Find out what you are really longing for before you pin it on {{ person.obj }}. Write down three things that you miss about those days, and see whether one of them could be had again now."
  talking-again:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "This new warmth with {{ person.obj }} could well lead to your getting back together, if you both want it."
          lead: "{{ person.pair | capital }} seem to be feeling your way towards something, without yet saying what."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for choosing to talk. Exes have every excuse to keep it short, so when they give each other more than manners require, it tends to mean something."
          against: "Against you was {{ card.nom }}, the break-up itself, which you have both been stepping round like a wet floor. But it {{ deed }}, and it may be getting possible to mention."
          close: "The ease between you is real, and it will mean more once it has survived a talk about why you parted. Before you next speak to {{ person.obj }}, decide what would have to be different for you."
      failed:
        - helps: [warmth, openness]
          hinders: [past, ideal]
          almost: "{{ person.pair | capital }} may be drifting back together, but the old trouble still needs talking about."
          not-yet: "It is too soon to say that being on warm terms with {{ person.obj }} means getting back together."
          "no": "As things stand, this looks more like fondness from {{ person.obj }} than a fresh start."
          lead: "For now {{ person.pair }} are enjoying what was always easy, and leaving the rest alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can still enjoy each other after everything, and many former couples never manage that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you are getting the highlights. An ex knows just how to make you laugh, and being in touch like this never tests the thing that ended it."
          close: "Getting on again is good in itself, but it does not tell you that anything has changed. Write down why you parted, and before you hope further, see whether that has come up with {{ person.obj }} at all."
  too-late:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, past]
          "yes": "The door does not look closed for good with {{ person.obj }}, though it would take both of you to open it."
          lead: "The time that has passed may have done you and {{ person.obj }} less harm than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for feeling that has outlasted the first upset. What you want now has been thought about, and that makes it worth more than anything said in the first week."
          against: "Against you was {{ card.nom }}, the idea of a deadline that you have missed. But it {{ deed }}. People do not keep office hours for this, and tempers often need to cool before anyone can listen."
          close: "It matters less when you come than whether anything would be different. Be clear with yourself about that. If {{ person.nom }} has not asked for distance, one calm message is enough, and the answer is to be respected."
      failed:
        - helps: [clarity, support]
          hinders: [past, delay]
          almost: "There may still be a chance with {{ person.obj }}, but it would be a new start and not the old one resumed."
          not-yet: "Nothing says never, but {{ person.nom }} does not look open to trying again just now."
          "no": "As things stand, the moment with {{ person.obj }} may have passed, and not because you were a day slow."
          lead: "Whether there is a way back depends on where {{ person.nom }} has got to, more than on the calendar."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know now what you feel, and you could not have acted on that before you knew it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: “if only I had”. It tells you that there was one right day, and that everything hung on it. But the reasons you parted were there on that day too."
          close: "You can stop blaming your timing, whatever comes of this. Go by the last clear thing that {{ person.nom }} told you, and talk to a friend about what you miss before you decide to do anything."
  when:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, delay]
          "yes": "There is a fair chance of {{ person.pair }} getting back together by the time you have in mind."
          lead: "If {{ person.pair }} get back together, it should come gradually, a few easy conversations before anyone names a day."
          dated: "If you both want it, {{ person.pair }} could be back together {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It shows affection left over from before, and two people who would not need long to catch up."
          against: "What has been setting the pace is {{ card.nom }}, the hurt of the break-up, which takes no notice of calendars. It {{ deed }}, so that soreness seems to be fading."
          close: "A reunion will come when you are both ready, and will last better for not being rushed. Use the wait to write down what would need to be different with {{ person.obj }} a second time."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "It is possible that {{ person.pair }} will get back together, but probably later than the date you hope for."
          not-yet: "The time you have in mind looks too soon for {{ person.pair }} to get back together."
          "no": "As things stand, do not count on being back with {{ person.obj }} by any particular date."
          lead: "No month stands out for {{ person.pair }} yet, because what parted you has still to change."
          dated: "Any reunion with {{ person.obj }} looks slow, and would come {{ time }}."
          undated: "There is no date for getting back with {{ person.obj }} until the reason you parted has changed."
          for: "You have {{ card.nom }}, which {{ deed }}. You care enough to be counting the weeks, and missing someone is always easier with an end in sight."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whatever ended things. Time alone does not mend that, and the other person is not working to your calendar. A date chosen in hope can turn into a second disappointment."
          close: "These months are yours, whether or not {{ person.nom }} is at the end of them. Make a plan with friends for the day you have been picturing, so that it is a good one either way."
  someday:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, past]
          "yes": "Life could well bring {{ person.pair }} back together one day, when you have both changed a little."
          lead: "If {{ person.pair }} find each other again, it will be years on, and as somewhat different people."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the kind of fondness that keeps. Some people can meet after years and be talking properly before their coats are off."
          against: "{{ card.nom }} stands for the timing, and all that could not be made to work this time round. It {{ deed }}, so those reasons may not always apply."
          close: "If that day comes, it will not be because you sat and waited for it. Have the sort of years you would enjoy telling {{ person.obj }} about, starting with something you have long meant to learn or see."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, delay]
          almost: "You may well meet {{ person.obj }} again one day, though you might want different things by then."
          not-yet: "Any second chance for {{ person.pair }} is too far off to see from here."
          "no": "No reunion with {{ person.obj }} shows in the years ahead so far, so do not plan your life around one."
          lead: "The years ahead look open for {{ person.pair }}, with no reunion promised and none ruled out."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can accept that it is over for now and still think lovingly of it, which is not easy."
          against: "The catch is {{ card.nom }}, which {{ deed }}. “Someday” is a comfort because it can never be proved wrong. But the person you picture meeting stays just as you remember, while the real one goes on changing, and so do you."
          close: "You can keep a soft spot for {{ person.obj }} without keeping your future empty. Think of one thing you want in five years that depends on nobody coming back, and find out how to begin it."
  small-hope:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "That little sign may well mean something, and there does seem to be a chance for you and {{ person.obj }}."
          lead: "What you have noticed or heard may be leftover fondness, though only {{ person.nom }} can say what it means."
          for: "For you is {{ card.nom }}, which {{ deed }}: the time you had together, which is bound to leave traces. They may be fond ones, though they never outweigh what an ex has told you outright."
          against: "Against you was {{ card.nom }}, the lack of any plain word about it. But it {{ deed }}, and you may not be left guessing for ever. For now you are working like a detective with a single button."
          close: "You may hope a little, and let {{ person.obj }} be the one to turn a sign into a sentence. Stop collecting clues, and think about what would need to be different if you did try again."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may still feel something, but that one sign is a long way from getting back together."
          not-yet: "It is too soon to hope for a reunion until you hear it from {{ person.obj }} directly."
          "no": "Do not count on getting back with {{ person.obj }} on the strength of so small a sign."
          lead: "What you have noticed or heard shows that {{ person.nom }} remembers you, and does not show a wish to start again."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are checking your hope before you act on it, and you did matter, or there would be no traces to find."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: when you miss someone, everything looks like a message. A person can be sad, sentimental or just slow to tidy up, and still mean the break-up. Each clue buys you a good evening and a bad week."
          close: "Wait for something from {{ person.obj }} that needs no interpreting. In the meantime, ask people to spare you the reports, and give the checking a rest for a fortnight."
out:
  warmth:
    with: past
    why: "The fondness between you two has outlasted the break-up."
    for: "You still wish {{ they.obj }} well, which is more than many people manage after parting. That goodwill gives you both somewhere to begin."
    against: "Whatever hurt there was is fading, and it is getting easier to think about the ending calmly."
    close: "As the parting recedes, the fondness has a chance to show. If you find yourselves talking, mention one thing that you were grateful for, and notice how it is received."
  clarity:
    with: silence
    why: "Your best chance as a couple lies in saying plainly what you each want now."
    for: "You know your own mind better for the time apart, and can explain what you want without making it an accusation."
    against: "Any subject that was hard to raise is becoming easier, now that there is less to lose by mentioning it."
    close: "So if you do talk, you will be able to say plainly what you need. Choose the one thing that matters most, and practise saying it aloud."
  openness:
    with: ideal
    why: "What favours you two is a willingness to do it differently this time."
    for: "You are curious about who {{ they.nom }} might be now, and ready to be surprised. That is a good way to begin."
    against: "It is natural to want the old days back exactly as they were, but that wish is making room for something new."
    close: "Getting to know each other afresh will do more good than copying the old days. Should you both want to meet, suggest an hour somewhere that neither of you has been."
failed:
  past:
    with: clarity
    why: "Whatever parted you two may still stand in the way of a second try."
    for: "You see clearly what went wrong, and you can describe it without making either of you a monster."
    against: "Two people who start again slip easily into their old habits. After a happy first week, you could be having the same disagreement in the same words."
    close: "Since you can name the trouble, you can also tell whether it has changed. Put it in one sentence on paper, and list underneath what is different today."
  haste:
    with: steadiness
    why: "A relationship cannot be mended in one evening, however well that evening goes."
    for: "You can be patient when something matters to you. Trust is rebuilt that way, one kept promise at a time."
    against: "The temptation is to seize the first friendly word and ask whether you are a couple again. Asked so early, that question tends to end the conversation."
    close: "So let things go slowly, and see whether the warmth lasts. Enjoy the next friendly word without asking it to settle anything."
  silence:
    with: clarity
    why: "Neither of you can be sure what the other would want from a second try."
    for: "You are honest about your feelings, and can tell missing this one person from simply missing company."
    against: "Much goes unsaid when two people are apart. Each of you is left to guess, and the guesses are usually gloomy."
    close: "You cannot know {{ they.its }} mind, but you can be honest about your own. Finish this sentence in private: “I would only try again if…”, and keep the answer."
  others:
    with: support
    why: "A second try takes two people, and you can answer for only one."
    for: "You have someone in your corner who cares more about your happiness than about whether you two get back together."
    against: "Half of the decision belongs to {{ person.obj }}. However much you do, you cannot make that half yourself."
    close: "So lean on that friend, and do not blame yourself for a choice that is not yours. Say how things stand, and ask for some company this week."
  ideal:
    with: openness
    why: "A second try could not be just like the first, even at its best."
    for: "You are adaptable, and you can find a new way of doing things when the old one has gone."
    against: "It is easy to picture the two of you at your best. No real meeting could match that, and even a pleasant one would disappoint you."
    close: "You cannot have the old days back, but you are good at adapting. Note down two things that you would want to be different in a second try."
  strain:
    with: warmth
    why: "Being apart is tiring, and starting again takes energy that you may not have yet."
    for: "You are good at looking after people, and you deserve some of that care yourself."
    against: "Hoping and wondering is exhausting. When you are that tired, it is hard to tell wanting someone back from wanting the ache to stop."
    close: "So look after yourself first, and come back to the question when you are rested. Ask yourself then what would have to be different."
