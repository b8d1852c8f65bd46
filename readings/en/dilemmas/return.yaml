# Whether to go back to an ex, take someone back or give another chance. Who ended it, why, and whether it was safe are not known; neither side wins.
headline: "Only you can say whether to try again, but here are both sides."
whole:
  out:
    - helps: [warmth]
      hinders: [past]
      headline: "Only you can say whether to try again{% if known %} with {{ person.obj }}{% endif %}, and it comes down to what has really changed."
      for: "For trying again there is {{ card.nom }}, which {{ deed }}. You know each other already, and whatever was good between you would not have to be invented from scratch."
      against: "For staying apart there is {{ card.nom }}, which {{ deed }}. Things ended for a reason, and reasons keep remarkably well. Time can blur them without removing them."
      close: "If you get back together, you may get the old trouble along with the old happiness. Write down why it ended, and beside that what is different now, counting only what you have seen. If you were ever afraid in that relationship, put safety first and tell someone you trust."
    - helps: [openness]
      hinders: [ideal, past]
      headline: "Getting back together{% if known %} with {{ person.obj }}{% endif %} is your decision, so ask yourself what you would be going back to."
      for: "The case for another go is {{ card.nom }}, which {{ deed }}. People can learn from losing each other, and a second attempt is sometimes more honest than the first."
      against: "On the side of staying apart is {{ card.nom }}, which {{ deed }}. You may remember the highlights, but you would be living the whole week, and risking whatever peace you have found since."
      close: "A second chance would be made mostly of ordinary evenings, so think of one from your last months together. If you were offered it again, would you be glad, or would your heart sink? If you were ever frightened, choose safety and tell someone."
details:
  afraid:
    signs:
      - "abus*, violent, hit me, threaten*, controlling, restraining, eggshells, scared|afraid|frightened|terrified of him|her|them, scares|scared|frightens|frightened me, his|her temper"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "You owe no second chance to someone who has frightened or hurt you."
    note: "That outweighs any card, so talk to a domestic abuse helpline before you answer or agree to meet."
  mid-divorce:
    signs: ["divorce is nearly|almost done|final|through, call off the|my divorce, stop the divorce"]
    note: "People are often at their most charming just before an ending, and a solicitor can tell you what pausing would involve."
    counsel: "Reread your reasons for divorcing, and ask which of them has really changed. If anything scares you, tell someone."
    avoid: [out.warmth]
  conditions:
    signs: ["only if i, as long as i drop|stop|quit|give|lose|change, on condition, if i drop|quit|lose|delete|unfollow, if i stop seeing, if i give up"]
    note: "An offer that starts with what you must give up shows you a good deal about the life that would follow."
    counsel: "Tell a friend the exact terms, and ask yourself what would happen if you refused them. If that thought scares you, say so."
    avoid: [out.openness, out.warmth]
  in-secret:
    signs: ["in secret, not tell anyone|anybody|people, keep it|us a? secret|quiet, nobody can know, no one can know"]
    note: "Going slowly is one thing and being hidden is another, and you may ask which this would be."
    counsel: "Ask who the secret is being kept from, and until when, and keep one friend who knows everything."
    avoid: [out.warmth]
  still-in-love:
    signs: ["casual|fwb|benefits & i am still? in love, casual|fwb|benefits & i still? love him|her|them, casual|fwb|benefits & i want more, casual|fwb|benefits & i still? have feelings"]
    headline: "Only you can say whether casual would be enough, but here are both sides."
    note: "When your heart is still in it, a little of someone can hurt more than none."
    counsel: "Imagine it still casual a year from now, with both of you free to see others, and notice how that sits."
    avoid: [out.steadiness, out.clarity]
  years-apart:
    names:
      ten years: "ten|10 years apart|later|on, a decade apart|later|on"
      twelve years: "twelve|12 years apart|later|on"
      fifteen years: "fifteen|15 years apart|later|on"
      twenty years: "twenty|20 years apart|later|on"
      thirty years: "thirty|30 years apart|later|on"
      so many years: "five|six|seven|eight|nine|eleven|thirteen|fourteen|forty|fifty|5|6|7|8|9|11|13|14|16|17|18|19|25|40|50|many years apart|later, decades apart|later, apart for _ years, all these years, childhood sweetheart, divorced|split in 19*"
      eleven years: "after eleven|11 years, eleven|11 years later|apart|ago"
      thirteen years: "after thirteen|13 years, thirteen|13 years later|apart|ago"
      fourteen years: "after fourteen|14 years, fourteen|14 years later|apart|ago"
      eighteen years: "after eighteen|18 years, eighteen|18 years later|apart|ago"
      forty years: "after forty|40 years, forty|40 years later|apart|ago"
      fifty years: "after fifty|50 years, fifty|50 years later|apart|ago"
      decades apart: "decades"
    unless: ["we are _ years apart, years apart in age"]
    note: "After {{ it }} you have each lived a whole life, so this would be a first meeting as much as a reunion."
    counsel: "Ask about the years you missed as you would ask a stranger, and see whether you like the person who answers."
    avoid: [out.support, out.steadiness]
  just-split:
    signs: ["broke|split up? on? monday|tuesday|wednesday|thursday|friday|saturday|sunday|yesterday, broke|split up? last week|night, broke|split up? _ days ago"]
    note: "So soon after a break-up, nearly everyone wants the pain to stop, and that can feel just like wanting to go back."
    counsel: "Give it two weeks of proper meals and sleep, then read over what was said on the day it ended."
    avoid: [out.support, out.steadiness]
  nothing-changed:
    signs: ["nothing has|is? really? changed|different, he|she has not really? changed, same as ever|before"]
    note: "If nothing has changed, you have the rare advantage of knowing just what you would be choosing."
    counsel: "Write down the thing that ended it, and ask whether you could live happily beside that very thing."
    avoid: [out.clarity, out.steadiness]
  just-recovered:
    signs: ["only just stopped|got|started|begun, finally over|moved|happy|stopped, just got over|used, just started to feel|move|heal"]
    note: "It is hard to be asked just as you are finding your feet, and you may find them fully before you answer."
    counsel: "Keep up everything that has helped you mend, and take a month before you give any answer."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, strain]
          headline: "You had only just found your feet, and whether to take {% if known %}{{ person.obj }}{% else %}your ex{% endif %} back can wait until you are sure."
          for: "For trying again there is {{ card.nom }}, which {{ deed }}. You know now that you can manage alone, so this time you would be choosing freely."
          against: "For keeping your peace there is {{ card.nom }}, which {{ deed }}. It took a lot of bad nights to get an ordinary morning back, and you would be risking it with the very person you had to get over."
          close: "Being wanted again is sweet, and so is feeling all right at last. Give it a fortnight, and notice whether you sleep better or worse for being asked. If any of this is fear, choose safety and tell someone."
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          headline: "{% if known %}{{ person.nom | capital }}{% else %}Your ex{% endif %} wants you back just as you were feeling better, and you owe nobody a quick answer."
          for: "{{ card.nom }}, which {{ deed }}, speaks for another go. Getting over someone does not always use up the love, and time apart may have taught you both what went wrong."
          against: "{{ card.nom }}, which {{ deed }}, speaks for staying as you are. You did the recovering without their help, and being missed is no proof that anything would be different."
          close: "Another go would have to be better than the peace you have now. Ask yourself whether you wanted this on the day before you were asked, or had been thinking about lunch. If you feel afraid, put safety first and talk to someone."
  one-drink:
    signs: ["yes to drinks|coffee|dinner|lunch, meet ... for drinks|coffee|dinner|lunch, meet ... for a drink|coffee, drinks|coffee|dinner|lunch with my ex"]
    headline: "Whether to meet your ex is up to you, so here are both sides."
    note: "One meeting promises nothing, though with an ex it is seldom only a catch-up."
    counsel: "Decide what you hope to hear before you reply, and if you do meet, choose somewhere public, with your own way home."
  at-the-door:
    signs: ["he|she is outside, suitcase, answer by|tonight|today, ultimatum"]
    note: "Somebody else's urgency is not your deadline, and “I need a few days” is a complete answer."
    counsel: "You need not open a door or give an answer today. If you feel cornered or unsafe, ring someone now."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [haste, past]
          headline: "Whether to take {{ person.obj }} back is your decision, and you do not have to make it to a deadline."
          for: "For trying again there is {{ card.nom }}, which {{ deed }}. You are being asked outright, and there may be love left on both sides. It is moving to be wanted so plainly."
          against: "For staying apart there is {{ card.nom }}, which {{ deed }}. Needing an answer now shows how much {{ they.nom }} would like one. It tells you nothing about whether the reasons you parted have changed."
          close: "If getting back together is right today, it will still be right next week. Say, “I need more time,” and see how {{ person.nom }} takes it. If saying that frightens you, keep the door shut and ring someone you trust."
        - helps: [warmth, steadiness]
          hinders: [haste, others]
          headline: "{{ person.nom | capital }} wants an answer now, but whether you get back together, and when you decide, is up to you."
          for: "The case for another try is {{ card.nom }}, which {{ deed }}: the good you remember. If you felt nothing, you would have answered already."
          against: "The case for saying no is {{ card.nom }}, which {{ deed }}. With someone waiting, it is easy to say yes just to end an unbearable moment. Then you wake up with the old troubles, and nothing agreed about them."
          close: "Try the question without the deadline. If {{ person.nom }} had not asked, would you be wanting to get back together? Talk that over with a friend before replying. If you are at all afraid, put your safety first and tell them so."
  casual:
    signs: ["fwb, with benefits, hook up, casual, no strings"]
    headline: "Something casual with your ex is up to you, so here are both sides."
    note: "With so much history, casual seldom stays casual for both people, so ask which of you would be left hoping."
    counsel: "Imagine hearing next month that your ex is seeing someone else, and let that feeling tell you how casual you are."
    avoid: [out.steadiness, out.clarity]
  again:
    signs:
      - "third|fourth|fifth|3rd|4th|5th time|chance|go|try, twice, three|four|five|<number> times, on and off, on again, every time, keeps leaving|coming"
      - "yet again, yet another chance, keep breaking up, keep getting back, keep taking him|her back, umpteenth, so many chances, sixth|6th time|chance, took him|her back before|once|last"
    note: "Having tried more than once already, you know better than any card how it tends to go."
    counsel: "Write down how each earlier try began and ended, and look for anything new in this one. If you were ever afraid, tell someone."
    avoid: [out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, ideal]
          headline: "Whether to give {{ person.obj }} yet another chance is up to you, and you know this story better than anyone."
          for: "For trying again there is {{ card.nom }}, which {{ deed }}. There may have been good times that you still miss, and you are no fool for missing them."
          against: "For stopping here there is {{ card.nom }}, which {{ deed }}. You already know that the reunions are good. It is the part a few months later that has hurt, and each round takes more out of you."
          close: "Write down how it ended each time, then ask what is different now that does not rest on a promise from {{ person.obj }}. Take as long as you like. If you are afraid to refuse, put your safety first and tell someone."
        - helps: [clarity, warmth]
          hinders: [past, strain]
          headline: "Only you can say whether one more try with {{ person.obj }} would be a new start or the same again."
          for: "{{ card.nom }}, which {{ deed }}, speaks for another go. You would be going in with your eyes open, knowing just where it breaks and what you would need this time."
          against: "{{ card.nom }}, which {{ deed }}, speaks for saying no. It is tiring to love someone while listening for the next ending, and you never get the chance to find out how you would feel after a year of calm."
          close: "Suppose it went with {{ person.obj }} exactly as it did last time, and ask whether you would still choose it. Say your answer aloud to a friend. If fear is any part of this, let safety decide and ask for help."
  sober:
    signs: ["sober, rehab, stopped|quit drinking|gambling|using, off the drink|booze, been clean, aa, in recovery"]
    note: "Recovery deserves respect, but it has to stand up without you, and you are not its reward."
    counsel: "Decide now what you would do after a relapse, and talk it over with a families' group. If you were ever afraid, tell them."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          headline: "You can be glad of {% if known %}{{ person.its }}{% else %}your ex's{% endif %} recovery and still take your time over whether to try again."
          for: "For trying again there is {{ card.nom }}, which {{ deed }}. Stopping is hard, daily work, and you may be seeing the person you always knew was there."
          against: "For staying apart there is {{ card.nom }}, which {{ deed }}. The habit cost you something too, and your trust may mend more slowly. It is tiring to love someone while listening for signs."
          close: "The change can be real without your owing a yes for it. Ask yourself whether the recovery would carry on if you said no, and talk that over with a support group for families. If you were ever afraid, safety comes first, so tell someone."
        - helps: [openness, steadiness]
          hinders: [past, strain]
          headline: "{% if known %}{{ person.nom | capital }}{% else %}Your ex{% endif %} has given up the habit, but whether you get back together is a separate decision, and yours."
          for: "{{ card.nom }}, which {{ deed }}, speaks for another chance. If the habit was behind most of the trouble, life together without it could be very different."
          against: "{{ card.nom }}, which {{ deed }}, speaks for keeping your own life. Recovery can have setbacks, and you may remember too well what the bad days took out of you. Preventing them can never be your job."
          close: "Hope is reasonable here, and so is caution. Write down what hurt, cross out whatever ended when the habit did, and see if you could live with the rest. If fear is on the list, stay safe and tell someone you trust."
  betrayed:
    signs: ["cheat*, affair, unfaithful, ran|went off with, slept with, left me for her|him|someone|another|my|his, other woman|man|girl|guy, with the woman|man"]
    unless: ["i cheated, i had an affair, i slept with, slept with my ex|him|her, never|not cheat*"]
    note: "Where someone else came into it, being sorry is only the start, and you may ask for the whole truth before answering."
    counsel: "Write down the questions you still have about what happened, and see whether they get straight answers before you give yours."
    avoid: [out.warmth, out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          headline: "Whether to have {{ person.obj }} back after there was somebody else is your decision, and nobody may hurry it."
          for: "For another chance there is {{ card.nom }}, which {{ deed }}. Still loving somebody does not make you a fool, and some people do change after seeing what they did."
          against: "For staying apart there is {{ card.nom }}, which {{ deed }}. You would be the one wondering at every late evening, and you have already done the hard work of surviving this once."
          close: "Being sorry is only the start of being trustworthy. Ask yourself what {{ person.nom }} has done differently, for how long, and whether it went on when you were not watching. If you are ever afraid, put your safety first and tell someone."
        - helps: [openness, steadiness]
          hinders: [past, ideal]
          headline: "Only you can say whether {{ person.nom }} gets another chance after breaking your trust."
          for: "{{ card.nom }}, which {{ deed }}, speaks for trying again. It would be a new relationship, on terms that you help to set, with every question answered first."
          against: "{{ card.nom }}, which {{ deed }}, speaks for leaving it ended. What you miss may be the time before you knew, and that is the one thing that cannot be offered back."
          close: "The question is whether you could feel at ease with {{ person.obj }} again, as well as in love. Picture an unanswered call a year from now, and notice where your mind goes. Where there is fear, safety decides, so confide in somebody."
  children:
    signs:
      - "kids, children, baby daddy|mama|mother|father, son|sons|daughter|daughters is? father|dad|mother|mum|mom, father|mother of my, our son|daughter|baby"
      - "co parent*, coparent*, we have a son|daughter|baby|child, our son|daughter|baby|child|toddler, be a family again, for the twins"
    unless: ["want~ kids|children, were kids"]
    note: "Children feel a second parting keenly, so settle what you want for yourself before their hopes come into it."
    counsel: "Ask whether you would want this if there were no children, and tell them nothing until you are sure."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          headline: "Whether to get back with {{ person.obj }} is your decision, and your own happiness counts alongside the children's."
          for: "For trying again there is {{ card.nom }}, which {{ deed }}. You share something nobody else can, and it is natural to want the whole family round one table."
          against: "For staying apart there is {{ card.nom }}, which {{ deed }}. The reasons you parted may still be there, and a second parting is hard on children. They can do very well in two calm homes."
          close: "Ask yourself whether you would want {{ person.obj }} back if the children were grown and gone. Keep the question between the adults until you know. If you have ever been afraid at home, safety comes first, so tell someone you trust."
        - helps: [openness, warmth]
          hinders: [past, doubt]
          headline: "Only you can decide whether to try again with {{ person.obj }}, and being parents together does not decide it for you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for another try. People can grow up a good deal while apart, and you have seen more of this one than most people see of an ex."
          against: "{{ card.nom }}, which {{ deed }}, speaks for leaving things as they are. Being lovely at a handover takes twenty minutes, and living together takes all week. You may have worked hard for the peace you have."
          close: "Picture an ordinary school night with {{ person.obj }} back in the house, a year from now, and notice whether you relax or tense. If what you feel is fear, choose safety and talk to somebody about it."
  fallback:
    signs: ["been|got dumped, she|he|has dumped him|her, did not work out with, rebound, nowhere to live|go, backup, second choice"]
    note: "The timing is worth a look, because being missed and being somewhere to land are different things."
    counsel: "Let a couple of months go by, and see whether you are still wanted once your ex has other choices."
    avoid: [out.warmth]
  changed:
    signs:
      - "changed, therapy, counsel*, grown up, matured, different person|man|woman, worked|working on himself|herself|ourselves, be different, ready to commit"
      - "he|she is|has given up the, he|she has|is quit, turned over a new leaf, got his|her act|life together, sorted himself|herself out, says he|she is different, will be different, promis* to change, a new man|woman, now that we are older"
    unless: ["nothing ... changed, not _? changed"]
    note: "Real change shows in dull, repeated ways, and it will still be there if you take a few months to look."
    counsel: "Pick one thing that used to go wrong, and watch how it goes now, on a bad day as well as a good one."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          headline: "Whether {{ person.nom }} has changed enough for another try is yours to judge, and you can take your time."
          for: "For trying again there is {{ card.nom }}, which {{ deed }}. People do change, especially after losing something, and it counts when they can say what they did without a “but”."
          against: "For staying apart there is {{ card.nom }}, which {{ deed }}. The right words are learnt much faster than new habits. And even a real change does not mean you owe anybody a second go."
          close: "Real change will still be there in three months. Name the thing that hurt most, and ask what you have seen {{ person.obj }} do differently about it. If you were ever frightened, keep your safety first and talk to someone you trust."
        - helps: [clarity, steadiness]
          hinders: [ideal, past]
          headline: "Only you can decide whether to believe it would be different with {{ person.obj }} this time."
          for: "{{ card.nom }}, which {{ deed }}, speaks for another chance. If the old trouble has truly been faced, you might get the good parts of what you had without the price you paid for them."
          against: "{{ card.nom }}, which {{ deed }}, speaks for caution. Anybody can be their best self while winning you back. You have not yet seen the new version tired, cross and sure of you."
          close: "You could learn a lot without promising anything. Notice how {{ person.nom }} takes the words “I need more time”, since that is a first sample of the change. If saying them scares you, choose safety and tell a friend."
  gesture:
    signs:
      - "flowers, roses, tulips, speech, letter, powerpoint, begg*, cried, crying, tears, turned|showed up, doorstep, at my door"
      - "wrote me a song|poem, long text|message|email|paragraph, poured his|her heart, pleading, pleaded, on his|her knees, serenad*, made a grand gesture, sent me a gift|present, flew over|here|out to"
    note: "A heartfelt appeal shows how much someone wants you back, but says little about what daily life would be like."
    counsel: "Let the feeling settle for a week, then look for one plain, practical thing that would be different this time."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [haste, past]
          headline: "{{ person.nom | capital }} has made a heartfelt appeal, and whether to try again is still entirely up to you."
          for: "For trying again there is {{ card.nom }}, which {{ deed }}. It takes something to swallow your pride and ask, and you may have waited a long time to hear those words."
          against: "For staying apart there is {{ card.nom }}, which {{ deed }}. A moving plea shows how much somebody wants you back. It says very little about what they would be like on a wet Tuesday in March."
          close: "Let a week pass, then ask whether {{ person.nom }} spoke about what went wrong or only about missing you. You can be touched and still take your time. If the attention frightens you, put safety first and tell someone."
        - helps: [openness, clarity]
          hinders: [others, ideal]
          headline: "Only you can decide whether to take {{ person.obj }} back, however much feeling went into the asking."
          for: "{{ card.nom }}, which {{ deed }}, speaks for another chance. The regret may be entirely real, and if you were glad as well as startled, that is worth knowing."
          against: "{{ card.nom }}, which {{ deed }}, speaks for saying no. It is very hard to refuse a person who is upset, and feeling sorry for someone is easily mistaken for wanting them."
          close: "Imagine that {{ person.nom }} had asked in one plain sentence, with no emotion at all, and see what your answer would be. Give yourself a few quiet days with that. If you feel afraid to say no, look to your safety and confide in somebody."
  i-ended:
    signs: ["i ended, i left, i dumped, i broke up|it, i walked"]
    note: "You had reasons for ending it, and the person you were then deserves a hearing too."
    counsel: "Write down why you ended it, as you would have put it that day, and mark what is still true."
    avoid: [out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          headline: "You ended it with {{ person.obj }}, and only you can say whether your reasons still hold."
          for: "For going back there is {{ card.nom }}, which {{ deed }}. Distance may have shown you the worth of things you took for granted, and you are allowed to change your mind."
          against: "For staying apart there is {{ card.nom }}, which {{ deed }}. You probably did not leave lightly. The person you were then knew the relationship from inside, while you now have only the memory."
          close: "Give your earlier self a fair hearing before you think of overruling the decision. Write down why you left, and beside each reason put what has actually changed. If fear of {{ person.obj }} was among them, safety settles it, and do tell someone."
        - helps: [openness, warmth]
          hinders: [doubt, past]
          headline: "Whether to return to {{ person.obj }} after ending it yourself is your choice, and second thoughts alone need not decide it."
          for: "{{ card.nom }}, which {{ deed }}, speaks for trying again, if you both want to. Sometimes leaving is how people learn what they value, and they come back surer."
          against: "{{ card.nom }}, which {{ deed }}, speaks for trusting your first decision. Whoever ends things gets the guilt as well as the sadness, and together those can feel very like having made a mistake."
          close: "The test is whether you would be happy with the same relationship, unimproved. Picture an ordinary week with {{ person.obj }} six months after the reunion, and notice whether you feel settled or restless. If you ever felt afraid, put safety first and talk to someone."
  circumstance:
    signs: ["distance, timing, moved back, moved away, for a|the|his|her job, back in town"]
    note: "If circumstances parted you, check that they were the whole reason, since they make a polite cover for others."
    counsel: "Think back to how things were before circumstances got in the way, and ask what you would both do if they did again."
    avoid: [out.steadiness]
  disapproval:
    signs: ["my friends|family|mum|mom|sister ... hate~|say~|think~|against|disown|kill, everyone says|thinks|hates"]
    note: "The people close to you remember how it was for you, so ask what they saw, even if you decide differently."
    counsel: "Ask the calmest of them for one thing they saw, and listen without defending anyone. If you were ever afraid, tell them."
    avoid: [out.support]
  someone-new:
    signs: ["seeing|dating someone, new boyfriend|girlfriend|guy|girl|partner"]
    note: "With someone new in the picture, settle that question first and on its own merits."
    counsel: "Ask how you would feel about the new person if your ex had never been in touch, and start from there."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, haste]
          headline: "Whether to go back to your ex or see where the new romance leads is your choice, and neither can hurry it."
          for: "For going back there is {{ card.nom }}, which {{ deed }}. You have real history together, and being wanted again by someone who knows you is no small thing."
          against: "For the new person there is {{ card.nom }}, which {{ deed }}. Nothing has gone wrong there yet, and the reasons for your break-up may be just where you left them. An ex can also look keenest at the moment you stop waiting."
          close: "A few weeks cannot be fairly compared with a whole past, so take the questions separately. Ask whether you would go back if you had met nobody, and then whether you want another date. If your ex frightens you, put safety first and tell someone."
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          headline: "Only you can choose between your ex and someone new, and it turns on what has really changed."
          for: "{{ card.nom }}, which {{ deed }}, speaks for another try. There may be love left, and people do sometimes learn from losing someone."
          against: "{{ card.nom }}, which {{ deed }}, speaks for the new beginning. You had started to enjoy yourself again, with a person who has no apologies to make. That may feel slighter only because it is young."
          close: "Look at who you are with each of them, more than at who they are. Write down why it ended and what your ex has done about that, and promise nobody anything meanwhile. If you are afraid to say no, confide in someone and choose safety."
  lonely:
    signs: ["lonely, miss having, miss him|her|them, alone, on my own, being single"]
    note: "Missing someone follows nearly every parting, the wise ones included, so it cannot settle this by itself."
    counsel: "Fill one week with people you like, and see whether it is still your ex you miss at the end of it."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          headline: "Going back to {{ person.obj }} is your decision, and it turns on whether you miss the person or the company."
          for: "For trying again there is {{ card.nom }}, which {{ deed }}. Some of what you miss may belong to this one person, and time apart can show what was good."
          against: "For staying apart there is {{ card.nom }}, which {{ deed }}. Loneliness follows nearly every break-up, including the wise ones. It remembers the shared sofa very clearly and goes vague about why things ended."
          close: "The fairest time to judge is when you are not feeling lonely. After a good day with friends, ask yourself whether you still want {{ person.obj }} back. If you were ever afraid in that relationship, put safety first and tell someone."
        - helps: [warmth, steadiness]
          hinders: [past, ideal]
          headline: "Only you can say whether to go back to {{ person.obj }}, but a lonely evening should not decide it."
          for: "{{ card.nom }}, which {{ deed }}, speaks for going back. It is a great comfort to be with someone who already knows you, and wanting that is no weakness."
          against: "{{ card.nom }}, which {{ deed }}, speaks for staying apart. Going back would cure the empty evenings at once, but whatever parted you may still be there when the relief wears off."
          close: "See how much of the missing is really about {{ person.obj }}. List what you long for, cross out whatever any kind companion could give you, and set the rest beside your reasons for parting. If fear was one of them, choose safety and confide in someone."
  long-ago:
    signs: ["years, high school, first love, sweetheart, decade~"]
    unless: ["together|married|dated for? _ years, _ years together"]
    note: "Time changes people, so count on having someone to get to know, however familiar the face."
    counsel: "List what you know of your ex's life today, leaving out the memories, and see how much you have still to learn."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, past]
          headline: "Whether to try again with {% if known %}{{ person.obj }}{% else %}your old flame{% endif %} depends on how you like each other now, all these years on."
          for: "For another go there is {{ card.nom }}, which {{ deed }}. You liked each other before either of you had much practice, and what parted you may have been mostly age and timing."
          against: "For leaving it in the past there is {{ card.nom }}, which {{ deed }}. Memory keeps the summers and loses the arguments. Some of what you miss may be yourself at that age."
          close: "An old flame gives you a head start, but there is still a stranger to meet. Ask yourself whether you could enjoy an hour together without saying “remember when”. If the memories include fear, put safety first and tell someone."
        - helps: [openness, warmth]
          hinders: [past, ideal]
          headline: "You and {% if known %}{{ person.nom }}{% else %}your old love{% endif %} are both older now, and it is for you to say whether that changes things."
          for: "{{ card.nom }}, which {{ deed }}, speaks for starting again. Years teach people to apologise and to say what they want, and you might be much better at each other now."
          against: "{{ card.nom }}, which {{ deed }}, speaks for letting it stay a memory. You have each built a life since then, and a familiar face can hide how little those lives have in common."
          close: "The years may have brought you closer or taken you further apart. Suppose you had met for the first time yesterday, and ask whether you would want a date. If you were ever frightened back then, choose safety and confide in someone."
  come-home:
    signs:
      - "come|go home, move back in, side of the bed, his|her|my key"
      - "moving back in, move back home, live together again, back in the house, back under my roof, let him|her move back"
    note: "Seeing each other again and sharing a home again are two decisions, and you can take them months apart."
    counsel: "Decide what you would need to see before sharing a front door again, and keep your own key meanwhile. If you feel unsafe, tell someone."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          headline: "Whether to live with {{ person.obj }} again is your decision, and it does not have to be made this week."
          for: "For sharing a home again there is {{ card.nom }}, which {{ deed }}. Time apart may have shown you both what you had, down to the sound of the other's key in the door."
          against: "For staying as you are there is {{ card.nom }}, which {{ deed }}. Whatever led to the packing may be waiting in the same rooms, and moving out twice is harder than once."
          close: "Ask yourself whether you miss {{ person.obj }} or miss home as it used to be. You could meet for some weeks before anybody moves a box. If you were ever afraid there, put your safety first and tell someone."
        - helps: [openness, warmth]
          hinders: [past, silence]
          headline: "Only you can say whether {{ person.pair }} should be under one roof again."
          for: "{{ card.nom }}, which {{ deed }}, speaks for trying. Some things can only be mended in daily life, and you may both know better now what you need."
          against: "{{ card.nom }}, which {{ deed }}, speaks for keeping two front doors. Moving back can feel so like a solution that the real conversation never happens, and you may have found some peace on your own."
          close: "See whether you and {{ person.obj }} give the same answers to two questions: why you parted, and what would be different. Keep somewhere else to stay while you find out. If fear comes into it, let safety decide and talk to somebody you trust."
  was-left:
    signs: ["dumped|left|ghosted me, leaving me, broke up with me, walked out, he|she ended, made a mistake"]
    note: "Being wanted again by the one who left is a powerful feeling, and it is easy to confuse with wanting them."
    counsel: "Ask why it ended and why that has changed, and see whether the answer says anything about what it did to you."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          headline: "Whether to take {{ person.obj }} back is your decision, which the break-up never was."
          for: "For trying again there is {{ card.nom }}, which {{ deed }}. You did not choose to stop, so your feelings may be much where they were. Some people do learn what they had by leaving it."
          against: "For staying apart there is {{ card.nom }}, which {{ deed }}. You know now that {{ person.nom }} can go, and you might hear it coming in every quiet evening."
          close: "It turns on whether the reason for leaving has changed. Ask {{ person.obj }} what it was, and notice whether the answer includes your hurt or only {{ person.its }} loneliness. If any of this frightens you, keep your distance and tell a friend."
        - helps: [warmth, clarity]
          hinders: [past, haste]
          headline: "{{ person.nom | capital }} left and wants to return, and only you can say whether you want that too."
          for: "{{ card.nom }}, which {{ deed }}, speaks for another chance. It is not easy to come back and admit a mistake, and there is nothing stupid about still caring."
          against: "{{ card.nom }}, which {{ deed }}, speaks for saying no. Being wanted by the one who left is such a relief that it can pass for love, and you worked hard to get this far alone."
          close: "Suppose you had a full apology and nothing more. Would you still want ordinary weekdays with {{ person.obj }}? Take as long as you like over that. If you feel afraid to refuse, put safety first and tell a person you trust."
  ghosted:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, past]
          headline: "Whether to give {% if known %}{{ person.obj }}{% else %}them{% endif %} another chance after the ghosting is up to you, and you can ask why first."
          for: "For another chance there is {{ card.nom }}, which {{ deed }}. Something was going well before the messages stopped, and people do sometimes vanish for reasons that have nothing to do with you."
          against: "For leaving it there is {{ card.nom }}, which {{ deed }}. A goodbye would have taken a minute to type. You were left checking your phone, and a cheerful hello does not cover that."
          close: "The liking may be real, but so was the silence. If you want to reply, ask what happened, and see whether you get a reason and an apology. If anything about this frightens you, put safety first and tell someone."
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          headline: "Only you can say whether {% if known %}{{ person.nom }} gets{% else %}they get{% endif %} a second go after disappearing without a word."
          for: "{{ card.nom }}, which {{ deed }}, speaks for trying again. You never got a proper ending, and one conversation might show whether there is still anything here that you want."
          against: "{{ card.nom }}, which {{ deed }}, speaks for saying no. You know now that this is someone who can go silent, and every slow reply might set you wondering if it has happened again."
          close: "A second go is only worth having if you could relax in it. Imagine a day with no answer to your message, and ask whether you would shrug or feel sick. Should there be any fear, stay safe and tell a friend."
  get-on-now:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, ideal]
          headline: "Getting on so well with {{ person.obj }} could be a reason to try again or to stay as you are. That choice is yours."
          for: "For trying again there is {{ card.nom }}, which {{ deed }}. You like each other after seeing the worst, and you may both have grown since."
          against: "For staying friends there is {{ card.nom }}, which {{ deed }}. It may be easy precisely because you are apart. Exes get the jokes and the history, and then go home without having to agree about money."
          close: "Ask yourself whether what parted you has been solved, or just no longer comes up. See if you and {{ person.nom }} can discuss it and still get on afterwards. If fear was ever part of it, let safety decide, and tell someone."
        - helps: [clarity, warmth]
          hinders: [past, haste]
          headline: "Only you can say whether this new ease with {{ person.obj }} is a second chance or a good ending."
          for: "{{ card.nom }}, which {{ deed }}, speaks for another go. You may have learnt how to talk to each other at last, and it would be natural to want to use that."
          against: "{{ card.nom }}, which {{ deed }}, speaks for leaving things as they are. A friendship with an ex is rare, and you would be staking it. Old expectations have a way of moving back in with the toothbrush."
          close: "Work out whether you want {{ person.obj }} as a partner or are simply glad to have stopped hurting. Name two things that each of you now does differently. If you have ever felt afraid, put safety first and confide in someone."
out:
  steadiness:
    with: haste
    for: "If what went wrong has been put right, and has stayed right for months, a second try has something to stand on."
    against: "The pull is often strongest late at night, or just after a message. The joy of making up can fade before the trouble does."
    close: "So would you still want this after a quiet month? Pick a date, and promise nothing before it. If you were ever afraid, tell someone."
  warmth:
    with: ideal
    for: "Perhaps you miss this very person, dull habits and all, and remember being treated kindly. Fondness that outlasts a parting is worth listening to."
    against: "Memory keeps the holidays and loses the long silences. You may be missing the best few weeks."
    close: "So do you want it all back, or only the good parts? Write out one ordinary week from near the end. And if you are ever afraid, tell someone."
  clarity:
    with: past
    for: "If you can both say why it ended, and your stories match, you have a real chance of doing it differently."
    against: "Hurt can fade while its cause stays put. The same two people tend to find their way to the same quarrel."
    close: "So what is different now, apart from the time that has passed? List only things that have already happened. Should anything frighten you, tell a friend."
  support:
    with: strain
    for: "If you felt looked after, and your friends liked who you were in those days, there was something good there."
    against: "Perhaps you sleep better now, and feel more like yourself. That peace was hard won, and you would be risking it."
    close: "So were you more yourself together, or are you more yourself now? Ask a friend who has seen both. If you ever felt unsafe, tell them that too."
  openness:
    with: doubt
    for: "You would not have to pick up where you left off. If you are both willing, you could start slowly, on new terms."
    against: "You might always be watching for another ending. It is hard to be happy with one eye on the door."
    close: "So could you relax into it, or would you be keeping watch? Name three things you would need to feel sure. And if anything scares you, tell someone."
