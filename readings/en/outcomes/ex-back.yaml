# Whether an ex will come back. Who ended it, when, and whether there is contact are not known.
"yes": "{{ person.nom | capitalize }} looks likely to find the way back to you."
almost: "{{ person.nom | capitalize }} may well come back, but is not at the door yet."
not-yet: "{{ person.nom | capitalize }} shows no sign of coming back just yet."
"no": "As things stand, the cards do not see {{ person.obj }} coming back."
dated: "{{ person.nom | capitalize }} may turn back towards you {{ time }}."
early: "There may be a first sign from {{ person.obj }} {{ time }}."
undated: "The cards can put no date on {{ person.its }} return."
open:
  how:
    out: "You cannot fetch {{ person.obj }} back, but the way back does look open."
    failed: "There is no sure way to win {{ person.obj }} back, though you can make this time easier on yourself."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [past, haste]
      "yes": "{{ person.nom | capital }} may well come back, and you will have a say in what happens then."
      lead: "{{ person.nom | capital }} is likely to think of you more warmly as time passes, and may yet come back."
      dated: "{{ person.nom | capital }} could come back {{ time }}, without being chased."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that what was good between you has not been forgotten. Time apart often makes it easier to see."
      against: "In the way was {{ card.nom }}, the hurt left by the break-up. It {{ deed }}, so the way things ended may be starting to matter less."
      close: "As the hurt fades, {{ person.nom }} can remember the good times without any help from you. Leave the first move to your ex, and write down what would need to change before you could be happy together."
  failed:
    - helps: [support]
      hinders: [past]
      almost: "{{ person.nom | capital }} may come back into your life, though not necessarily as a partner."
      not-yet: "{{ person.nom | capital }} is unlikely to come back soon, while the reasons for the break-up still stand."
      "no": "It is hard to hear, but as things stand {{ person.nom }} does not look likely to come back."
      lead: "{{ person.nom | capital }} looks likely to stay away for now, so let your friends look after you."
      dated: "If {{ person.nom }} comes back, it could be {{ time }}, but do not put your life on hold."
      undated: "There is no date for {{ person.obj }} coming back, because what parted you has not changed yet."
      for: "Beside you is {{ card.nom }}, which {{ deed }}. It stands for the kind of friend who will listen to it all again and still put the kettle on."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the reasons you broke up. Missing a person makes those look tiny, but it does not solve them, even when the missing is mutual."
      close: "You cannot undo the break-up by yourself, but you can have company while it hurts. Work out which hour of the day you miss {{ person.obj }} most, and ask a friend to be on the phone or at the door for it."
    - helps: [steadiness, warmth]
      hinders: [others, doubt]
      almost: "{{ person.nom | capital }} may come back, but it would have to be without any persuading from you."
      not-yet: "{{ person.nom | capital }} does not look ready to come back, and nobody can tell you how long that will last."
      "no": "Do not count on {{ person.obj }} coming back. It is not something you can make happen."
      lead: "What happens next is up to {{ person.obj }}, who does not seem ready to come back."
      dated: "You should know whether {{ person.nom }} is coming back {{ time }}."
      undated: "There is no date for {{ person.obj }} coming back, since that decision does not seem to have been made."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your loyalty. You do not stop caring just because it has started to hurt."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It says that coming back has to be your ex's own idea. No perfect message or well-judged silence can make that choice for somebody else."
      close: "You cannot bring {{ person.obj }} back by caring harder, so take some care of yourself. Put any unsent words in a notebook, eat a proper dinner, and plan a weekend that does not depend on the phone ringing."
details:
  harm:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, restraining, threaten*"]
    note: "Your safety comes first, whether you hope for it or dread it. A friend or a domestic abuse helpline can help you plan."
    warning: "Where there has been fear or harm, the cards will not guess at a return."
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
  blocked:
    signs: ["blocked, told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me"]
    unless:
      - "i blocked"
      - "not|never blocked"
    note: "It hurts to be shut out, but look for no way round it. Take what you want to say to a friend instead."
    warning: "You have been asked for distance, and the cards will not argue with that."
  glow-up:
    signs: ["glow up, glowup, if i lose weight, if i get fit|hot"]
    note: "A new look may turn a head, but it seldom mends whatever parted two people."
    counsel: "Make the changes that you would enjoy anyway, so that they are worth it whoever notices."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, ideal]
          "yes": "Seeing you at your best may well bring {{ person.obj }} back in touch, and you can decide what you want then."
          lead: "{{ person.nom | capital }} is likely to notice the change in you, and your confidence most of all."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the life you are putting into yourself. An ex tends to assume that you have stayed exactly where you were left, and it is unsettling to find otherwise."
          against: "Against you was {{ card.nom }}, the habit of doing everything with one spectator in mind. But it {{ deed }}. Somewhere along the way people start enjoying the change for itself, and that is usually when the phone goes."
          close: "The glow-up is yours to keep, whether or not it brings {{ person.obj }} back. Do something good this week and tell nobody. If a message comes, ask yourself what else would be different this time."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, past]
          almost: "{{ person.nom | capital }} may notice how well you are doing and get in touch, without really coming back."
          not-yet: "It is too soon to expect the change in you to bring {{ person.obj }} back."
          "no": "A glow-up is unlikely to bring {{ person.obj }} back by itself, and you were worth loving before it."
          lead: "A new you may catch {{ person.its }} eye, but it would not settle whatever parted you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have turned a miserable time into a reason to look after yourself, and that takes some spirit."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the scene in which your ex sees you and realises everything. It is a very satisfying scene, but it leaves {{ person.obj }} as the judge of all your progress, and most break-ups were never about appearances."
          close: "Keep the changes that make you happier, and let them be for you. Ask yourself which ones you would continue if your ex could never find out, and give those your time."
  after-exams:
    signs: ["exams, finals, focus on school|uni|work|studies|career, focus on his|her studies|career|work"]
    note: "A reason with an end date is at least one that can be tested, since the busy time will pass."
    counsel: "Leave {{ they.obj }} to the work for now, and when the busy spell is over, ask once whether anything has changed."
    avoid: [failed.ideal, failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} may well come back once the exams and deadlines are over."
          lead: "{{ person.nom | capital }} seems to have had no room for anything but study, and may feel differently afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that the affection was put to one side more than used up. People find out what they miss on the first empty afternoon after the last paper."
          against: "{{ card.nom }} stands for exam pressure, which can make even someone you love feel like another thing to get right. It {{ deed }}, and this is one trouble that comes with an end date."
          close: "There is nothing to decide until the studying is done. Give {{ person.obj }} a week or two beyond that to sleep and think, and use the time to consider what you would want in the next hard term."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          almost: "{{ person.nom | capital }} may be in touch after the exams, though perhaps not yet to get back together."
          not-yet: "The end of the exams may be too soon for {{ person.obj }} to know about coming back."
          "no": "Do not count on {{ person.obj }} coming back just because the exams are over."
          lead: "The exams may have been only part of why {{ person.nom }} stepped away."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The exams have an end, so you will not be left wondering for ever whether they were the reason."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Study is a real strain, and it is also the gentlest explanation to give when feelings are muddled. The last paper will take away the strain, but it may leave the muddle."
          close: "Let the weeks after the exams give you the answer, without saving them all for {{ person.obj }}. Put something of your own in the diary for then, with friends, and keep it whatever you hear."
  faith-family:
    signs: ["because of religion|faith|caste, because of his|her religion|faith|family|parents, his|her parents|family made|disapprove*"]
    note: "When faith or family parts two people, there may be no lack of love, which makes it all the harder to argue with."
    counsel: "Ask yourself what would really have to change about the faith or family question, and whether {{ they.nom }} ever said that it could."
    avoid: [failed.ideal, failed.doubt, out.warmth]
  collecting:
    signs: ["coming to|round|over ... get|collect|fetch|pick ... things|stuff, picking|pick up his|her things|stuff"]
    note: "Collecting things is a raw hour for both people, and seldom the one in which minds are changed."
    counsel: "Have the things packed beforehand, and ask a friend to be with you for the handover and the hour after it."
    avoid: [failed.delay, failed.ideal, out.steadiness]
  someone-else:
    signs: ["left me for, left for another|her|his|a, novelty, new girl*|boyfriend|man|woman|guy|partner, other|another woman|man, someone|somebody else|new, affair, rebound, mistress, with her now"]
    note: "With somebody else in the picture it is hard not to compare, but that choice was never a measure of your worth."
    counsel: "Stop taking news of the other relationship, and decide what you would need before ever being anyone's second thought."
    avoid: [failed.haste, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} may yet think about coming back to you, even with someone else in the picture."
          lead: "Someone else being there has not wiped out what {{ person.nom }} had with you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your time together. Being with somebody else does not remove a person's memory, and you are likely to be thought of more than you are told."
          against: "Against you was {{ card.nom }}, the sting of comparing yourself. But it {{ deed }}. You see that relationship only from outside, and it was never a measure of you."
          close: "There is room for hope, but any return has to come from {{ person.obj }}, freely and unattached. Leave the two of them out of your scrolling, and write down what would have to be different before you would even consider it."
      failed:
        - helps: [steadiness, support]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} may look back towards you, but that means little while there is someone else."
          not-yet: "{{ person.nom | capital }} is unlikely to come back while somebody else is in the picture."
          "no": "As things stand, do not count on {{ person.obj }} leaving someone else to come back to you."
          lead: "For now {{ person.nom }} is looking elsewhere, which hurts but says nothing about your worth."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the parts of your life that did not leave when {{ person.nom }} did, and the people who are still glad to see you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is that other relationship, and the wait for it to fail. Waiting makes your good days depend on two other people having bad ones, which is an exhausting way to live."
          close: "You have no say in how they get on, but your weekends are still your own. Mute whatever brings you news of them, and ask a friend to do something with you on the day you find hardest."
  i-ended:
    signs: ["i ended|dumped|left, i broke up|it, i moved|walked out, i kicked|threw|pushed him|her, i finished"]
    note: "When you were the one to end it, the other person may be taking you at your word, whatever you feel now."
    counsel: "Since the leaving was yours, say once and plainly what you were hoping for, and then leave the reply to {{ they.obj }}."
    avoid: [failed.ideal, failed.haste, out.steadiness]
  my-fault:
    signs: ["i cheated|lied, i messed|screwed|fucked up, my fault, i hurt him|her"]
    note: "Being sorry is your part, and how long trust takes to mend is up to the other person."
  belongings:
    signs:
      - "left|kept his|her ... coat|xbox|plants|stuff|things|clothes|hoodie|jacket|guitar|books|toothbrush|tools, his|her stuff|things|clothes is|are still, still has a|his|her|my key, has not collected|picked"
      - "i still have his|her, stuff|things|clothes is|are still here|at, not collected|picked ... stuff|things, left his|her charger|watch|bike|records|boots|shoes|jumper|ring"
    hopeful: "Things left behind do keep a door ajar, though it is the owner who has to walk through it."
    doubtful: "Things get left behind because fetching them is hard, and you are allowed to put them in a box meanwhile."
    counsel: "Put what {{ they.nom }} left behind somewhere out of sight, and when you feel ready, ask what is to be done with it."
    avoid: [failed.ideal, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may well come back, and for more than the things left behind."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a door not quite shut. People who are certain tend to take everything, down to the charger."
          against: "Against you was {{ card.nom }}, the daily business of living beside those things and wondering what they mean. But it {{ deed }}, so you may soon have words to go on instead."
          close: "If {{ person.nom }} wants to return, it will have to be said, and you will get a say too. Meanwhile put the belongings in a cupboard, and think about what would need to be different."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} will probably be in touch about the things left behind, but may not be coming back to stay."
          not-yet: "It is too soon to take those belongings as a sign that {{ person.nom }} is coming back."
          "no": "The cards do not take the things left behind to mean that {{ person.nom }} is coming back."
          for: "{{ card.nom }}, which {{ deed }}, stands for your home, which is yours to be comfortable in. You are not its caretaker until further notice."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope that clings to objects. Things mostly get left because fetching them means a hard conversation, and it is easier to do without."
          close: "You can look after {{ person.its }} things without keeping a place laid. Pack them gently into a box where you will not see it each morning, which settles nothing and will hurt less."
  find-self:
    signs:
      - "find himself|herself|themselves, work* on himself|herself, love himself|herself first, out of his|her system, midlife, mid life"
      - "figure himself|herself out, sort himself|herself out, focus on himself|herself, soul searching, know who he|she is, midlife crisis, mid life crisis, need~ to grow, sort his|her head|life out"
    note: "That sort of search has no timetable, and you are not obliged to stand still while it goes on."
    counsel: "Since {{ they.nom }} took time for a search, take some for yourself, and begin one thing that you had been putting off."
    avoid: [failed.ideal, failed.past]
    failed:
      delay:
        with: openness
        why: "Nobody can say how long that search will take, not even {{ person.nom }}."
        for: "You have a self to attend to as well, and some parts of it may have been waiting for a turn."
        against: "The wait has no end written on it. You could keep everything just as it was for months, for someone who set out in order to change."
        close: "So let this time be yours too. Start one thing of your own, and choose a date on which to ask yourself whether you are still waiting."
      doubt:
        with: clarity
        why: "Such a reason tells you why {{ they.nom }} went, and nothing about a return."
        for: "You can tell a promise from a phrase, and you know which of the two you were given."
        against: "The vagueness keeps you guessing. It might mean a few months or it might be a gentle ending, and you can argue it either way all night."
        close: "So go by what was actually said. If you get the chance, ask once whether {{ they.nom }} would expect you to wait, and plan by the answer."
      others:
        with: support
        why: "This is a question that {{ person.nom }} has to answer alone."
        for: "You have people who are quite sure that they want you around."
        against: "The decision is out of your hands, which is the hardest part. No amount of love from you could settle another person's restlessness."
        close: "So leave the search to {{ they.obj }}, and lean on those who are here. Ask one of them to keep a regular evening with you for the next month."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} looks likely to come back to you once the soul-searching has run its course."
          dated: "{{ person.nom | capital }} may be done with the soul-searching, and thinking of you again, {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for how well you know each other. People who go off to find themselves often find that they miss being known."
          against: "Against you was {{ card.nom }}, the restless idea that a truer life is going on somewhere else. It {{ deed }}, so that notion is losing its shine. Somewhere else has laundry too."
          close: "{{ person.nom | capital }} may find the way back, but you need not stand still in order to be found. Take up one thing that you have been putting off yourself, and think about what you would want to hear before trying again."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} may come back after the soul-searching, but perhaps wanting different things."
          not-yet: "{{ person.nom | capital }} is still working things out, and does not look ready to come back."
          "no": "The cards would not count on the soul-searching leading {{ person.obj }} back to you."
          dated: "{{ person.nom | capital }} may know more {{ time }}, though that is no promise of coming back."
          undated: "Finding oneself has no timetable, and {{ person.nom }} has to want something definite before there can be a date."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your own life, with its people and its plans, which has not gone missing and is still yours to enjoy."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is a search with no finishing line. Nobody can say when they have been found, and you are left with a reason you can neither argue with nor do anything about."
          close: "You cannot help {{ person.obj }} with this search, and you did not cause it by falling short. Put something in the diary for two months from now that you will enjoy whoever is or is not back."
  space:
    signs:
      - "space, pause, a break, time to think, need~ time, time apart"
      - "alone for a while|bit, need~ to think, need~ to be alone, on his|her own for a, breathing room, breather, clear his|her head, time out"
    note: "A pause with no end date is hardest on the one who waits, and it is fair to want to know how long."
    counsel: "Give the space in full, and choose a date of your own on which you will ask where things stand."
    avoid: [failed.ideal, failed.past]
    failed:
      haste:
        with: steadiness
        why: "Space only counts as space if it is left empty for a while."
        for: "You are able to respect a request that you did not want, and that takes real steadiness."
        against: "The urge to check in is strong. But each “just seeing how you are” starts {{ they.its }} thinking time again, and leaves you watching for a reply."
        close: "So keep your side of it. Pick a day some weeks off for one calm message, and until then tell a friend whatever you would have told {{ they.obj }}."
      doubt:
        with: clarity
        why: "“Space” can mean a rest or an ending, and you have not been told which."
        for: "You know what you need to find out, and it comes down to two or three fair questions."
        against: "Uncertainty leaves you neither together nor free. You cannot grieve and you cannot plan, so you study every small sign instead."
        close: "So ask for the terms, even if you cannot have the answer yet. Find out whether you are still a couple meanwhile, and when you will next talk."
      delay:
        with: openness
        why: "Time apart tends to run longer than anyone says at the start."
        for: "You have been handed some room as well, and there are things that you would enjoy doing with it."
        against: "The wait can quietly take over. It is easy to keep every weekend clear for a conversation that has not been arranged."
        close: "So use your half of the space. Make plans for the next three weekends, and decide for yourself how long a pause you can accept."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, silence]
          "yes": "{{ person.nom | capital }} looks likely to come back once the space has done some good."
          dated: "{{ person.nom | capital }} may well have had enough space {{ time }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for being able to leave somebody be. That is hard work with nothing to show for it, but it gives {{ person.obj }} the chance to miss you."
          against: "Against you was {{ card.nom }}, the crowded feeling that made a break seem necessary. It {{ deed }}, so that looks to be lifting. It may have had as much to do with life as with you."
          close: "Giving the space that was asked for is your best chance of seeing it end. Let {{ person.obj }} make the next contact, and use the time to think about what you would want from a fresh start."
      failed:
        - helps: [clarity, support]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} may come back, but the space is likely to last longer than you were expecting."
          not-yet: "{{ person.nom | capital }} still seems to want space, and is not ready to come back."
          "no": "The cards would not count on {{ person.obj }} coming back at the end of this break."
          dated: "{{ person.nom | capital }} may be ready to talk {{ time }}, but do not put your life on hold for it."
          undated: "There is no date on this break, and {{ person.nom }} would have to be the one to name it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can see that an open-ended break is hard on you, and that your time counts as well."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a pause with no end date. “Space” can mean a fortnight or a gentle goodbye, and the one who asks for it may not know which, while you count every day."
          close: "You can give {{ person.obj }} space without waiting indefinitely. Pick a date, known only to you and a friend, on which you will ask yourself how this is suiting you. Until then, say yes to other invitations."
  children:
    signs: ["kid~, children, our son|daughter|baby, home to us, the boys|girls"]
    note: "With children watching the door as well, you are carrying their hopes along with yours, and need promise them nothing yet."
    counsel: "Agree with {{ they.obj }} on one simple, true thing to tell the children, and keep your own questions for when they cannot hear."
    avoid: [failed.ideal, failed.delay, failed.haste]
  maybe:
    signs: ["maybe one|some day, maybe someday, maybe in the future, never say never, not right now"]
    note: "A “maybe” is often meant kindly, but it is too little to plan your own life around."
    counsel: "Plan the coming year as though the “maybe” had not been said, and let {{ they.obj }} bring you something firmer if there is any."
    avoid: [failed.haste, failed.past]
  no-contact:
    signs: ["no contact, stop* texting|chasing|calling|messaging, go quiet|silent, ignore him|her, not spoken|heard|talked"]
    note: "Keeping quiet cannot make anyone come back, but it does give you some peace whichever way this goes."
    counsel: "Keep the quiet for another fortnight, and measure it by how you are sleeping instead of by whether {{ they.nom }} wrote."
    avoid: [failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, haste]
          "yes": "{{ person.nom | capital }} may well come back towards you after some real quiet."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for giving room. It is hard to miss a person who is still in your inbox, and easier to remember the good once the arguing has stopped."
          against: "Against you was {{ card.nom }}, the fear that each silent day is a door closing. But it {{ deed }}, and the quiet should be easier to bear. It is no trick, though, and cannot oblige anyone."
          close: "Leaving {{ person.obj }} in peace is right whichever way this goes. Spend the time on getting your own days back, and think about what would have to be different if you did hear."
      failed:
        - helps: [steadiness, support]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may get in touch after the silence, though not necessarily to come back."
          not-yet: "{{ person.nom | capital }} does not seem ready to come back, and counting the silent days will not hurry it."
          "no": "Do not count on no contact bringing {{ person.obj }} back."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It takes real self-control to leave someone alone when you have so much to say."
          against: "Against you is {{ card.nom }}, which {{ deed }}: treating silence as a method. There is no number of days that makes a person return, and waiting for it to work keeps you just as occupied with them as texting did."
          close: "Let the quiet be for your own recovery, whatever {{ person.nom }} does with it. Stop keeping the tally, and arrange to see a friend at the hour when you most want to write."
  manifest:
    signs:
      - "manifest*, 369, sp, spell, affirmation~, twin flame, pray*"
      - "law of attraction|assumption, scripting, subliminal~, lit a candle, whisper method, visualis*, visualiz*, specific person"
    note: "Wishing cannot make up another person's mind, so a slow answer does not mean that you have wished wrongly."
    counsel: "Take the minutes that you spend each day on wishing {{ they.obj }} back, and give half of them to a wish that is only about you."
    avoid: [failed.past]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [ideal, delay]
          "yes": "{{ person.nom | capital }} may well come back into your life, though only by {{ they.its }} own choice."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a connection that was real. If it draws {{ person.obj }} back, that will be because of who you are, and not because you kept every thought in order."
          against: "Against you was {{ card.nom }}, the strain of believing hard enough, with each doubt counted as a setback. But it {{ deed }}. You are allowed an ordinary bad day."
          close: "You can hope for a reunion without working shifts at it. Give the time you spend willing it to something that you would enjoy either way, and let any message be {{ they.its }} own idea."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, delay]
          almost: "You may hear from {{ person.obj }} again, though perhaps not as the reunion you have pictured."
          not-yet: "{{ person.nom | capital }} does not seem to be on the way back yet, and you have not wished wrongly."
          "no": "The cards do not see {{ person.obj }} coming back as things stand, and that is no failure of belief."
          for: "{{ card.nom }}, which {{ deed }}, is your devotion. You can give a great deal of attention to love, and some of it could be spent on you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an idea of destiny in which even silence is a sign of progress. That is comforting, and it can keep a person waiting for years."
          close: "No amount of wishing can make up {{ person.its }} mind, so you can rest. Write down how you want to feel in love, leaving out any name, and take a week off looking for signs."
  pattern:
    signs: ["always comes back, on and off, on off, resurfac*, only wants me when, every time, last time, done this before, come|came back twice|before"]
    note: "Someone who comes and goes raises a second question, which is whether another return would last any longer."
    counsel: "Write down how the last return began and how it ended, and read that before you answer any message."
    avoid: [failed.haste, failed.delay, out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} has come back before, and looks likely to turn up again."
          lead: "{{ person.nom | capital }} is likely to reappear in the usual way, casually, as though no time had passed."
          for: "{{ card.nom }}, which {{ deed }}, shows a pull that has outlasted a parting before. You are the familiar place, and {{ person.nom }} knows the way."
          against: "Against you was {{ card.nom }}, the silent stretch, which feels final every time you are in it. It {{ deed }}, so that part may be ending. Whether the reason for parting has gone is another matter."
          close: "A return is likely enough that you can think about whether you want it, and on what terms. While things are quiet, write down what would have to be different this time, and read it before you answer {{ person.obj }}."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} may well come back again, but with nothing much changed."
          not-yet: "{{ person.nom | capital }} does not look like coming back as soon as last time."
          "no": "Do not count on {{ person.obj }} coming back just because it has happened before."
          lead: "This time {{ person.nom }} may not follow the old pattern, and the silence could run longer."
          for: "For you is {{ card.nom }}, which {{ deed }}: experience. You know how the return feels and what comes after it, and you have got through the gap before."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Once a person has come back, no goodbye quite counts, and you can neither relax nor be properly sad. Your life stays on hold for a date that {{ person.nom }} never gave."
          close: "You know enough about this waiting to give less of your time to it. Plan the coming month as if {{ person.nom }} will not be in it, starting with something booked with a friend. Any message can be considered if it comes."
  far-away:
    signs: ["moved to|abroad|away|overseas, distance, another country|city|state, emigrated"]
    note: "With distance in the way, coming back would take a plan as well as a change of heart."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, delay]
          "yes": "{{ person.nom | capital }} may well come back to you, even from so far away."
          lead: "Being far away seems to be showing {{ person.obj }} what was left behind, you included."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the pull of someone who really knows you. A new place is exciting until the first bad day, when there is nobody to tell who needs no explanation."
          against: "{{ card.nom }} stands for the miles, and the work and rent that keep a person at the far end of them. It {{ deed }}, so those ties may be looser than they look."
          close: "Coming back would take a plan as well as a change of heart, so that is what to listen for. If {{ person.nom }} talks of returning, ask when and to what, and keep your own life here full meanwhile."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, others]
          almost: "{{ person.nom | capital }} may come back for a visit, but coming back to you would be a bigger step."
          not-yet: "{{ person.nom | capital }} seems too busy making a life there to think of coming back yet."
          "no": "As things stand, {{ person.nom }} does not look likely to move back for you."
          lead: "{{ person.nom | capital }} may miss you and still be putting down roots a long way off."
          for: "You have {{ card.nom }}, which {{ deed }}. What you had was worth missing, and moving away does not cancel it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the new life. Every month there adds a friend, a habit, a favourite shop. You are left among all the old reminders, which is much the harder end of a move."
          close: "Unless {{ person.nom }} names a date for coming back, plan your year around where you are. Find one place in your own town that has no memories in it, and take a friend there."
  long-years:
    signs: ["after <number>|ten|twenty|thirty|forty|four|five|six|seven|eight years, years together|married, years of marriage|dating"]
    note: "Years together leave a gap in every part of the day, so it is no wonder that you still listen for the door."
    counsel: "After so long together, start small: choose one hour that was always shared, and give it a new use."
    avoid: [failed.ideal]
  home:
    signs:
      - "come|comes|coming home, moved out, move back, packed his|her, matrimonial, husband, wife, walked out, porch light, separated"
      - "moved in with his|her sister|brother|mum|mom|mother|parents|dad|friend, left with ... bag|suitcase, staying at his|her mums|moms|mothers|sisters|brothers|parents, left the house|home, left home, back home to me|us"
    "yes": "The cards see a good chance of {{ person.obj }} coming home."
    almost: "{{ person.nom | capitalize }} may well come home, but is not at the door yet."
    not-yet: "{{ person.nom | capitalize }} shows no sign of coming home just yet."
    "no": "As things stand, the cards do not see {{ person.obj }} coming home."
    note: "A home that you shared is a hard place to wait in, because every room brings up the question."
    counsel: "Arrange one room to suit yourself alone, so that home is somewhere you live as well as somewhere you wait."
    avoid: [failed.ideal]
    failed:
      delay:
        with: steadiness
        why: "Coming home is a bigger step than missing home, and a slower one."
        for: "You have kept the place going on your own, through days when that was no small thing."
        against: "The waiting gets into the evenings. Part of you listens for the door, and so you never quite sit down in your own house."
        close: "So make the evenings your own again. Lock up at a sensible hour and get some rest, since {{ they.nom }} would know how to reach you."
      past:
        with: clarity
        why: "Whatever led to the leaving would have to be faced before any homecoming."
        for: "You know how things really were under that roof, the good stretches and the hard ones."
        against: "The old trouble has not moved out just because {{ they.nom }} did. Carrying the bags back in would end the quiet, but would mend nothing by itself."
        close: "So think beyond the doorstep. Write down what would have to be different at home, and talk about that before anyone talks about keys."
      others:
        with: support
        why: "Where {{ person.nom }} lives is a decision that you cannot make or hurry."
        for: "You have people who would gladly come round, and who need no persuading to stay a while."
        against: "The choice is in someone else's hands, while you are the one living with the empty chair. No amount of keeping things ready can tip it."
        close: "So open the door to those who are willing. Ask one of them to supper this week, and let them help with whatever has been left to you."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          "yes": "There is a good chance that {{ person.nom }} will want to come back to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the ordinary life you had together. From a distance, people often find that it is the unremarkable evenings they miss."
          against: "Against you was {{ card.nom }}, whatever made going away seem the only answer. It {{ deed }}, so that pressure looks to be easing. It would still need talking about, since it would come back in with the bags."
          close: "If {{ person.nom }} does want to come back, you get a say in it too. Write down what would have to be different, and meanwhile arrange your evenings to suit the person who is actually there."
      failed:
        - helps: [support, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may come back, but only if what led to leaving can be talked through."
          not-yet: "{{ person.nom | capital }} does not look ready to come back, and you should not have to sit up waiting."
          "no": "As things stand, the cards do not see {{ person.obj }} coming home to you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people who would gladly come round, and who may only be waiting to be asked."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the habit of expecting somebody. Part of you goes on listening for the door, so that every evening ends in the same disappointment, and none of it brings the decision any nearer."
          close: "You cannot bring {{ person.obj }} back by waiting well, but you can have company while things are uncertain. Ask someone over for the evening you find hardest. Making it bearable does not mean that you have stopped caring."
  kindly:
    signs: ["ended it kindly|nicely, amicabl*, good terms, stay|be|still friends, still love~ me"]
    note: "A gentle ending can be the hardest to believe in, because it leaves you nothing to be angry with."
    counsel: "Do {{ they.obj }} the courtesy of believing what was so gently said, and allow yourself some distance before you try being friends."
    avoid: [failed.past, out.warmth]
  vindication:
    signs:
      - "crawling, his|her senses, realis*|realiz* what, regret~, beg*"
      - "see what he|she lost, his|her mistake, he|she made a mistake, tail between, grovel*, grass is not greener, be sorry he|she"
    note: "Wanting your worth admitted is one wish and wanting the relationship is another, and it helps to know which is stronger."
    counsel: "Write down the words that you would like to hear from {{ they.obj }}, and ask yourself whether hearing them would be enough."
    avoid: [failed.ideal]
    failed:
      ideal:
        with: clarity
        why: "People seldom come back with the speech that they owe."
        for: "You know what you were worth to {{ they.obj }}, and you did not need a confession to work it out."
        against: "The imagined scene is very satisfying, with the doorstep and the apology. Real second thoughts tend to arrive as a limp “hey”, if they arrive at all."
        close: "So trust your own verdict, and do not wait for {{ they.its }} signature on it. Decide now what a real apology would have to include."
      others:
        with: support
        why: "You cannot do another person's realising for them."
        for: "You have people who saw your worth without having to lose you first."
        against: "The change of heart would have to be {{ they.its }} own. What looks to you like a plain mistake may still look to {{ they.obj }} like a decision."
        close: "So save your case for those who need no convincing. Spend an evening with one of them, and allow the subject twenty minutes at most."
      haste:
        with: steadiness
        why: "Regret comes in its own time, and never because it was sent for."
        for: "You have your pride, and it is a good thing to stand on just now."
        against: "It is tempting to hurry the lesson along with a pointed post or one more message. That mostly shows {{ they.obj }} how closely you are watching."
        close: "So keep your dignity, and let the absence speak. For the next month, do nothing that you would not do if {{ they.nom }} could never hear of it."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} looks likely to think better of it and come back, though probably without much crawling."
          lead: "Your best move with {{ person.obj }} is to keep your dignity and let your absence be noticed."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything you brought to the relationship. Much of that only gets noticed when it stops, like a fridge going quiet."
          against: "In the way was {{ card.nom }}, plain pride. Coming back means admitting to a mistake, and people will be miserable for quite a while to avoid that. But it {{ deed }}, so the pride may be softening."
          close: "You do not need to argue your case for {{ person.obj }} to see what was lost. Use the wait to ask yourself whether you want the relationship again, or would be satisfied with a really good apology."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, past]
          almost: "{{ person.nom | capital }} may well have regrets, but is unlikely to turn up and say so."
          not-yet: "{{ person.nom | capital }} is not having second thoughts yet, or not enough of them to come back."
          "no": "The cards do not see {{ person.obj }} coming back to say that you were right."
          lead: "Nothing you do can make {{ person.obj }} see sense, so put the effort into your own days."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that you were worth keeping, and it is a healthy sign that you are a little indignant."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the scene on the doorstep, with the rain and the speech. It is very satisfying to imagine, but it leaves the last word on your worth with the person who walked off."
          close: "You can be right about your worth without {{ person.obj }} ever admitting it. Write out the apology you would like to get, and notice which line matters most. A good friend could probably tell you that one today."
  recent:
    signs: ["yesterday, last night|week, days ago, just broke|dumped|ended|left, this morning"]
    note: "It is all very fresh, and what either of you feels this week is a poor guide to next month."
  win-back:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, strain]
          "yes": "You may have a chance of getting {{ person.obj }} back, and it is best when you are not pressing."
          lead: "Your best move with {{ person.obj }} is to be calm and honest, and leave the choice entirely free."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what was good between you. {{ person.nom | capital }} was there for it too, and does not need it argued."
          against: "Against you was {{ card.nom }}, the urge to do something big. But it {{ deed }}. Speeches and surprises feel like effort from your side, and from the other they mostly feel like pressure."
          close: "You cannot win a person back, but you can leave room for them to choose it. Work out what would be different a second time. If contact is welcome, say that once, and take whatever answer comes as the answer."
      failed:
        - helps: [clarity, support]
          hinders: [past, haste]
          almost: "Getting {{ person.obj }} back is possible, but only if you both want it and something has changed."
          not-yet: "This is not the time to try to win {{ person.obj }} back, however hard it is to do nothing."
          "no": "As things stand, no move of yours is likely to bring {{ person.obj }} back."
          lead: "There is no trick for winning {{ person.obj }} back, and the best thing for now is to give it space."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what this relationship meant to you, and there is no shame in wanting it again."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whatever ended it. It is tempting to think that the right words exist and you just have not found them. But a break-up is seldom a misunderstanding that a better message would clear up."
          close: "You can want {{ person.obj }} back with all your heart, and it still takes two. Put the next message in your notes instead of sending it, and spend that evening with a friend who will let you talk."
  signs:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, past]
          "yes": "You may well hear from {{ person.obj }} again, though a sign cannot promise a return."
          lead: "The sign shows that {{ person.nom }} is still much on your mind, and leaves the future open."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a bond that has not gone cold. Things remind you because you shared so much, and the same reminders are lying about on the other side."
          against: "Against you was {{ card.nom }}, the strain of reading the world for messages, so that you cannot hear a song or have a dream in peace. But it {{ deed }}, and you should be able to go off duty."
          close: "If {{ person.nom }} is coming back, you will be told in ordinary words and will not need a sign. Enjoy the coincidence, and keep your plans for the week exactly as they were."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          almost: "There may be some chance of {{ person.obj }} returning, but that sign is not the evidence for it."
          not-yet: "That sign does not mean that {{ person.nom }} is on the way back just now."
          "no": "Do not take that sign to mean that {{ person.nom }} is coming back, however real it felt."
          lead: "The sign says more about how much you miss {{ person.obj }} than about what will happen."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You loved somebody enough for the world to seem full of them, and there is nothing foolish in that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that longing is a good finder. It picks out whatever fits and misses the rest, and each little hope starts the waiting again. That goes for fortune-telling too, this included."
          close: "Let the sign tell you about your own heart, and leave {{ person.obj }} to speak by actions. Next time one comes, say to yourself “I miss them today”, and do something comforting about that."
  single-again:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, past]
          "yes": "Now that the other relationship is over, {{ person.nom }} may well turn up again."
          lead: "Being newly single is likely to set {{ person.obj }} thinking about you, and perhaps testing the water."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you two had. It tends to look rather better to someone who has since tried the alternative."
          against: "Against you was {{ card.nom }}, the relationship that came after yours. But it {{ deed }}, and it no longer stands in the way. What it may leave behind is a person who dislikes being alone, which is easy to confuse with missing you."
          close: "If {{ person.nom }} does appear, you get to ask why, and to take your time over the answer. Write down now what would have to be different, before a friendly message makes you forget."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          almost: "You may hear from {{ person.obj }} after this break-up, though perhaps more for comfort than for a fresh start."
          not-yet: "{{ person.nom | capital }} has a new break-up to get over, and is unlikely to come back just yet."
          "no": "Do not count on {{ person.obj }} coming back just because the other relationship has ended."
          lead: "{{ person.nom | capital }} being single again says a lot about that relationship, and not much about yours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have already got through the days when there was somebody else, and you know that you can manage without {{ person.obj }}."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the reasons you parted are probably where you left them. With the new partner gone it can feel as though the only obstacle has been removed, and you start listening for the phone again."
          close: "You have come too far to be put back on standby by a piece of news. Leave any move to {{ person.obj }}, and keep every plan that you made before you heard."
  how-long-space:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, delay]
          "yes": "{{ person.nom | capital }} should not need space for as long as you fear."
          lead: "{{ person.nom | capital }} probably needs just long enough to rest and to notice missing you."
          dated: "{{ person.nom | capital }} may have had enough space, and be ready to talk, {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that the feeling for you is still there in the quiet. Asking for time is what people do when they have not finished caring."
          against: "Against you was {{ card.nom }}, whatever had got too much for {{ person.obj }}. A break also goes far more slowly for the one who did not ask for it. It {{ deed }}, so the pressure should be lifting."
          close: "The space is likely to end sooner if it really is space. Let {{ person.obj }} make the next contact, and put something in each of your own weeks. Think about what you will want to ask when you do talk."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} may be ready to talk in the end, but will want more space than you expected."
          not-yet: "{{ person.nom | capital }} does not look finished with needing space yet."
          "no": "Do not count on this break ending by itself, as {{ person.nom }} may have no date in mind."
          lead: "{{ person.nom | capital }} may not know how much time is needed, which is why you have not been told."
          dated: "{{ person.nom | capital }} may need a good deal of space, and be clearer {{ time }}."
          undated: "There is no end date yet, because {{ person.nom }} has still to work out what the space is for."
          for: "{{ card.nom }}, which {{ deed }}, is your own say in this. Giving somebody room is generous, and it does not oblige you to wait without limit."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a pause with no end marked. {{ person.nom | capital }} gets relief from it, while you get a fresh question every morning."
          close: "You can respect the space and still have a date of your own. Choose a day on which you will take stock of what you want, and tell a friend. If {{ person.nom }} gets in touch before then, ask to agree a time to talk."
  when:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          "yes": "{{ person.nom | capital }} may well come back, and sooner than it feels from here."
          lead: "{{ person.nom | capital }} is likeliest to come back once the relief of parting has worn off and the missing has begun."
          dated: "{{ person.nom | capital }} may find the way back to you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that the good memories are wearing better than the bad ones. They tend to surface on ordinary evenings, once the distractions have run out."
          against: "The delay came from {{ card.nom }}, the soreness left by the ending. That heals at its own speed, however often you count the weeks. It {{ deed }}, so the worst of it may be over."
          close: "Time seems to be doing the work, and needs no help from you. Leave the first move to {{ person.obj }}, and make your plans for the season regardless. If the day comes, you will still get to choose."
      failed:
        - helps: [steadiness, support]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} may come back, but later than you hope and less certain than you would like."
          not-yet: "{{ person.nom | capital }} does not look close to coming back yet."
          "no": "There is no sign of when {{ person.nom }} might come back, so do not plan around it."
          lead: "Any return by {{ person.obj }} depends on what parted you changing, more than on the weeks going by."
          dated: "If {{ person.nom }} does come back, it is likely to be {{ time }}."
          undated: "There is no date for {{ person.its }} return, as what parted you would have to change first."
          for: "{{ card.nom }}, which {{ deed }}, is your staying power. You have got through every day since the break-up, including some you did not think you would manage."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the reason it ended, which may be just where you both left it. Having a date to wait for would be a comfort, but each one that passed would hurt all over again."
          close: "These months are yours, whether or not {{ person.nom }} turns up at the end of them. Book something for a few weeks ahead that you would not cancel for a text, and ask a friend along."
out:
  warmth:
    with: past
    why: "What draws {{ person.obj }} back is the memory of being cared for."
    for: "You were kind in ways that are easy to overlook at the time and hard to replace afterwards. Distance is making them plainer."
    against: "Any sting left by the parting is wearing off, and it is becoming possible to remember the good as well."
    close: "As the hurt fades, your kindness is what {{ they.nom }} will remember. If {{ they.nom }} should get in touch, be as warm as you feel, and ask what would be different this time."
  steadiness:
    with: haste
    why: "A calm life is easier to come back to than an anxious one."
    for: "You have kept your days going without {{ they.obj }}, and someone who is managing is far easier to approach than someone who is waiting."
    against: "Any itch to force an answer should die down, and it will get easier to leave the phone in another room."
    close: "So there is no need to chase, because carrying on calmly does you more good. Keep this week's plans as they are, and cancel nothing on {{ they.its }} account."
  clarity:
    with: doubt
    why: "A second try has a chance because you know what you would want from it."
    for: "You see more clearly for the time apart. You know which things you miss, and which you are glad to be without."
    against: "Guessing what {{ they.nom }} might be thinking could fill every evening, but your own view is starting to matter more."
    close: "With the guesswork out of the way, you can meet a return on your own terms. Decide now what you would need to hear before you said yes."
failed:
  haste:
    with: steadiness
    why: "A return cannot be hurried, however hard the waiting is."
    for: "You have got through every day apart so far, even the long ones, and that has taken real patience."
    against: "It is tempting to send a late-night message, just to get an answer. But being pressed gives {{ they.obj }} no room to miss you."
    close: "So draw on that patience when the evenings are hard. If you have to write something, keep it until morning before you decide whether to send it."
  past:
    with: clarity
    why: "Whatever parted the two of you is still there, unmended."
    for: "You are honest enough to remember the whole relationship, the bad evenings along with the good, even while you miss {{ they.obj }}."
    against: "Time apart does not cure the old trouble by itself. If {{ they.nom }} came back tomorrow, it would come back too, and you would soon be where you were before."
    close: "Remembering honestly is what will keep you from going through it twice. Write down the one thing that would have to be different next time."
  doubt:
    with: clarity
    why: "You have little but guesswork to go on, and guessing is tiring."
    for: "You know the difference between what someone says and what you wish they had said, and that good sense has survived the break-up."
    against: "When you are unsure, even a chance remark can look like a signal. Puzzling over it can take a whole evening and settle nothing."
    close: "So use your good sense, and do not mistake a hint for an offer. For the next fortnight, count only what is said to you directly, in words."
  delay:
    with: openness
    why: "Second thoughts about a parting come slowly, when they come."
    for: "You are still curious about life, and there are places and people that interest you quite apart from {{ they.obj }}."
    against: "The wait could be a long one, and watching for a change makes it feel longer. The risk is that you keep every evening free, just in case."
    close: "So keep your evenings for the things that interest you. Book one for next week, and go whether or not you hear anything."
  others:
    with: support
    why: "Coming back is {{ person.its }} decision, and it is being made out of your sight."
    for: "You have people who care about you, and with them there is nothing to win back."
    against: "The choice rests with {{ they.obj }}, and may depend on advice or worries that you know nothing about. You could do everything right and still have no say."
    close: "Since you cannot decide it for {{ they.obj }}, spend your time with the people who are here. Ask one of them round on the evening that you find hardest."
  ideal:
    with: warmth
    why: "Hope can read more into small signs than they really promise."
    for: "You love wholeheartedly, and the break-up has not taken that from you."
    against: "It is easy to picture the homecoming, and to take every small kindness as a step towards it. Then each week without it hurts afresh."
    close: "So save some of that love for the people who are here now. See one of them this week, and do not count on a return until you hear it in plain words."
