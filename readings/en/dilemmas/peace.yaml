# Whether to forgive a partner, friend or relative. What was done, and whether it has stopped, are not known; neither side wins.
headline: "Forgiveness is yours to give or hold back, so here are both sides."
whole:
  out:
    - helps: [warmth]
      hinders: [past]
      headline: "Only you can say whether {% if known %}{{ person.nom }} has{% else %}to give{% endif %} your forgiveness, and you do not owe it by any date."
      for: "For forgiveness there is {{ card.nom }}, which {{ deed }}. Staying angry is tiring, and there may be much that you still value in this person."
      against: "For holding back there is {{ card.nom }}, which {{ deed }}. The hurt was real, and saying “it's all right” before you mean it seldom works for long."
      close: "Forgiveness will only bring you peace if you can mean it. Ask yourself whether {{ person.nom }} has understood what it did to you, and whether anything has changed. If you are ever afraid, your safety comes first, and someone you trust should know."
    - helps: [openness]
      hinders: [doubt, others]
      headline: "Whether {% if known %}{{ person.nom }} gets{% else %}to offer{% endif %} your forgiveness is up to you, and it need not be all or nothing."
      for: "On the side of forgiveness is {{ card.nom }}, which {{ deed }}. People can be more than the worst thing they did, and some relationships mend well."
      against: "On the side of caution is {{ card.nom }}, which {{ deed }}. Trust has to be earned back, and a thing excused too quickly can happen again."
      close: "You can stop being angry with {{ person.obj }} and still take your time about trusting again. Ask yourself which of those you would want, if either, with nobody pressing you. Where there is any fear, choose safety and tell someone."
details:
  afraid:
    signs:
      - "abus*, violent, hit|hitting|slapped|pushed|shoved|choked me, threaten*, controlling, scared|afraid|frightened|terrified of him|her|them, scares|scared|frightens|frightened me"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "You owe no forgiveness to someone who has frightened or harmed you."
    note: "It was not your fault, and that outweighs any card; an abuse helpline will listen in confidence, however long ago it was."
  party-kiss:
    signs: ["kiss*|snog* & party|drunk|club|conference|festival|stag|hen|bar, kiss*|snog* & christmas|work do, kiss*|snog* & night out, made out & party|drunk|club"]
    unless: ["i kissed|snogged, kiss* me"]
    headline: "Only you can say how much that kiss matters, so here are both sides."
    note: "The occasion may explain how it happened, but it does not decide how much you are allowed to mind."
    counsel: "Ask what you still need to know about that night, once and in daylight, and take your time over the answer."
    avoid: [out.openness]
  friend-and-ex:
    signs: ["dating|seeing|with|married|marrying my ex & <pal>, guy|girl|boy|man|woman ... knew i liked"]
    note: "Nobody owns an ex or a crush, but you could fairly expect a friend to think of you first."
    counsel: "Work out whether it is the romance that hurts or the way you were told, and what you would rather not hear about."
    avoid: [out.steadiness]
  years-later:
    signs: ["after _ years of nothing|silence, _ years on, years later & sorry|apologi*, all through school, at school & sorry|apologi*, estranged"]
    note: "Someone who has taken years to come to you can wait a little while for your answer."
    counsel: "Write the reply you would like to send, however short, and keep it for a week. If you were ever afraid, tell someone."
    avoid: [out.steadiness, out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, strain]
          headline: "After so many years, whether to make peace with {{ person.obj }} is up to you, and you owe no quick answer."
          for: "For hearing them out there is {{ card.nom }}, which {{ deed }}. People can change over such a stretch, and you might get answers to questions that you had given up asking."
          against: "Against it there is {{ card.nom }}, which {{ deed }}. You did the work of living with this, and did it without their help. That they are ready now does not mean that you have to be."
          close: "Ask what you would hope to gain for yourself, leaving aside what {{ person.nom }} needs. Someone who took years can wait a month while you think. If the idea frightens you, safety comes first, so tell someone."
        - helps: [clarity, openness]
          hinders: [past, others]
          headline: "You alone can decide whether to let {{ person.obj }} back in after all this time, and how far."
          for: "On the side of making peace is {{ card.nom }}, which {{ deed }}. An old hurt takes some carrying, and it can be a relief to hear it admitted at last, even by someone you never see again."
          against: "On the side of leaving things as they are is {{ card.nom }}, which {{ deed }}. A late approach may be mostly about the other person's conscience, and could unsettle a calm that took you years."
          close: "Accepting an apology and resuming a relationship are separate decisions. See whether {{ person.nom }} can say what the harm was without asking for anything. Should you feel any fear, keep your distance and talk to someone you trust."
  own-sake:
    signs: ["my own sake|peace, tired of hating|being angry|hating|bitter, tired of hating, the|this|a grudge, stay mad|angry"]
    note: "You can stop going over an old hurt without telling anyone, and without opening the door again."
    counsel: "Put everything you are angry about in a letter that you will not send, and see what is left the next morning."
    avoid: [out.support, out.clarity]
  at-work:
    signs: ["took|taking|stole the? credit, colleague|coworker|boss|manager ... apologi*, forgive my|a colleague|coworker|boss|manager, business partner"]
    note: "Where work is concerned, you can be perfectly civil long before you feel warm."
    counsel: "Decide what would put the record straight, and whether it needs saying in front of the people who saw it."
    avoid: [out.warmth]
  cannot-drop:
    signs: ["can not put it down, can not stop thinking|punishing|picturing, stop punishing, perfect since, everything right since, still angry|hurts|hurt, keep bringing it up, can not let it drop"]
    note: "Hurt keeps its own timetable, and if it lingers there may be a question that you have never had answered."
    counsel: "Find the moment that your mind keeps going back to, and talk that one moment over with a counsellor or a patient friend."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          headline: "You cannot make yourself get over what {{ person.nom }} did, and only you can say whether to keep trying."
          for: "{{ card.nom }}, which {{ deed }}, speaks for finding some peace about it. That would not mean excusing what was done. It is exhausting to be hurt for so long, and you might like the rest for your own sake."
          against: "{{ card.nom }}, which {{ deed }}, speaks for admitting that you are not there. Time passing does not put you under any obligation, and saying that it is all right before it is tends not to hold."
          close: "Ask yourself whether it hurts because it happened or because you think it could happen again. Those need different answers, and a counsellor can help you to tell which. If you feel afraid, safety comes first, so tell someone."
        - helps: [warmth, clarity]
          hinders: [past, strain]
          headline: "Making peace with what {{ person.nom }} did is up to you, and it is no failing that it still hurts."
          for: "For working towards peace is {{ card.nom }}, which {{ deed }}. It seldom comes all at once. You can have a bad day about what happened and still be further on than you were."
          against: "For not forcing it is {{ card.nom }}, which {{ deed }}. Hurt keeps its own timetable, and when it lingers there is often something that has never been properly heard or answered."
          close: "The question is what the hurt is still asking for. Next time it returns, write down the exact thought, and see whether anything could answer it. If fear is any part of this, put safety first and tell someone."
  dismissed:
    signs: ["dramatic, overreact*, too sensitive, never|not _? apologi*, not even? sorry, no apology, never|not _? said sorry, blames|blamed me, does not count, only flirting, just a joke, acting like|as"]
    note: "Having a hurt brushed aside is a second hurt, and you are the judge of how much the first one mattered."
    counsel: "Write down what happened in your own words, and keep it for the days you doubt yourself. If you are ever afraid, tell someone."
    avoid: [out.support, out.steadiness]
  messages:
    signs: ["found the|his|her? messages|texts|dms, the messages|texts, sexting, flirting, tinder, hinge, onlyfans, dating app~, texting another|his|her|other, messaging"]
    note: "Things done on a phone can break trust as surely as things done in a room, and where the line lies is your say too."
    counsel: "Decide where your own line is with phones and messages, and see whether it can be agreed without a fight."
    avoid: [out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          headline: "Whether to make peace with {{ person.obj }} over what went on by phone is your decision, and it need not be quick."
          for: "For making peace there is {{ card.nom }}, which {{ deed }}. It stands for all the life together that happened away from that screen. Some couples do recover, when the hurt is taken seriously."
          against: "For holding back there is {{ card.nom }}, which {{ deed }}. Nothing has to happen in person for trust to break, and it is wearing to flinch whenever a phone lights up."
          close: "You can value the relationship and still count the messages as real. Ask yourself whether {{ person.nom }} seems sorry that you were hurt, or mainly that you saw. If you are ever afraid to say how you feel, put your safety first and tell someone."
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          headline: "Only you can say whether to trust {{ person.obj }} again, and you get a say in whether things done online count."
          for: "{{ card.nom }}, which {{ deed }}, speaks for making peace. That would not mean agreeing that it was nothing. It could mean drawing the line together, out loud this time."
          against: "{{ card.nom }}, which {{ deed }}, speaks for holding back. The secrecy may hurt more than anything on the screen, and messages are much quicker to delete than to forget."
          close: "Trust can be mended, but hardly while you are still wondering. Picture that phone face down on the table six months from now, and ask what you would need to feel easy. If fear is any part of this, safety comes first, so tell somebody you trust."
  kiss:
    signs: ["kiss*, snog*, made out"]
    note: "A kiss is over quickly and the doubt is not, so how you came to hear of it matters a good deal."
    counsel: "Work out whether it is the kiss that hurts most or what came after, and what would help you feel sure again."
    avoid: [out.openness]
  affair:
    signs: ["cheat*, affair, unfaithful, slept|sleeping with, one night stand"]
    headline: "Only you can say whether this betrayal can be mended, so here are both sides."
    note: "Forgiving someone and carrying on together are separate decisions, and you may say yes to either without the other."
    counsel: "Write down what you would need in order to trust again, and promise nothing until you have seen some of it."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          headline: "Only you can say whether {{ person.its }} cheating can be got past, and neither answer makes you a fool."
          for: "For trying to mend things there is {{ card.nom }}, which {{ deed }}. Love does not stop on the day you find out, and some couples do build something honest afterwards."
          against: "Against it there is {{ card.nom }}, which {{ deed }}. You were deceived by the person you relied on, and you may not want a life of wondering whenever a phone lights up."
          close: "Much depends on who is doing the repair work. Notice whether {{ person.nom }} can bear your questions and your anger without hurrying you, and give yourself as long as you need. If you feel afraid, put safety first and tell someone."
        - helps: [steadiness, clarity]
          hinders: [past, strain]
          headline: "Whether to make peace with {{ person.obj }} after the affair is your decision, and you do not owe it by any date."
          for: "On the side of another chance is {{ card.nom }}, which {{ deed }}. It stands for all that was good and true between you, which this has damaged without making it imaginary."
          against: "On the side of drawing a line is {{ card.nom }}, which {{ deed }}. Being sorry does not undo it, and some people find that they can stop being angry but cannot feel the same."
          close: "Making peace and staying together are separate choices. Ask yourself what you would need in order to trust {{ person.obj }}, and whether it is being offered freely. Talk to someone who is on your side, at once if there is any fear."
  money:
    signs: ["gambl*, savings, debt~, credit card, stole, money, loan, inheritance"]
    note: "Where money came into it, goodwill and safeguards can go together, and asking to see the figures is no insult."
    counsel: "Get the whole sum on paper, with a plan for putting it right, and keep your own money separate while you think."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [means, silence]
          headline: "Only you can say whether to put the money behind you, or whether {{ person.nom }} has more to put right."
          for: "{{ card.nom }}, which {{ deed }}, speaks for drawing a line under it. A grievance about money turns up at every meal and birthday, and you may be tired of its company."
          against: "{{ card.nom }}, which {{ deed }}, speaks for waiting. Trust is rebuilt by dull things done on time, and it is fair to want to see some of them first."
          close: "Ask yourself what would make you feel square: the money, the whole truth, or a real apology. See how much of that you have had, and keep your own funds protected meanwhile. Fear, if there is any, means telling someone and putting safety first."
        - helps: [warmth, clarity]
          hinders: [means, past]
          headline: "Making peace with {{ person.obj }} over the money is your choice, and trusting again is a separate one."
          for: "For making peace is {{ card.nom }}, which {{ deed }}. People do shameful things over money and can be truly sorry, and this person may be worth more to you than the sum."
          against: "For holding back is {{ card.nom }}, which {{ deed }}. It was never only the money. You were counting on someone, and an apology does not show in any account."
          close: "The test is whether you can talk about the figures openly now. Work out what was lost and what would stop it recurring, since goodwill and safeguards can go together. If you are afraid to raise it, put safety first and tell someone."
  privacy:
    signs: ["read|reading my, went|going through my, my secret~, told everyone, told the whole, diary, journal, behind my back"]
    note: "You can be on good terms with someone again and still be more careful about what they get to know."
    counsel: "Decide what stays private from now on, and see whether that is respected. If you feel watched or afraid, tell someone."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          headline: "Whether to make peace with {{ person.obj }} after your privacy was broken is your choice, and trust can be decided separately."
          for: "For making peace there is {{ card.nom }}, which {{ deed }}. It stands for everything else this person is to you. People can be nosy or loose-tongued for a minute and regret it for a very long time."
          against: "Against it there is {{ card.nom }}, which {{ deed }}. What is known cannot be made unknown, and it was yours to share. You are not being petty if you still feel exposed."
          close: "You can be on good terms again and still keep more to yourself. Ask whether {{ person.nom }} sees what was taken from you, or is only sorry about the fuss. If you feel watched or afraid, put safety first and tell someone."
        - helps: [steadiness, clarity]
          hinders: [others, past]
          headline: "Only you can say whether to move past what {{ person.nom }} did with something private, and there is no deadline."
          for: "On the side of mending things is {{ card.nom }}, which {{ deed }}. Staying on guard with somebody close is tiring, and a single lapse can teach a person exactly where your line is."
          against: "On the side of holding back is {{ card.nom }}, which {{ deed }}. Privacy is what lets you relax with someone. If you now think twice before every confidence, the damage is still going on, whatever has been said."
          close: "It comes down to whether this was a slip or the way that {{ person.nom }} treats what is yours. Name the line once, and see whether it is respected. Any fear settles the matter, so tell someone you trust."
  childhood:
    signs: ["raised us|me, childhood, growing up, when i was little|young|small, when i was a kid|child, walked out, left us"]
    note: "Understanding why someone failed you when you were young does not oblige you to say that it was all right."
    counsel: "Write down what you needed back then, and take it to a counsellor or an old friend first. If you were afraid, say so."
    avoid: [out.steadiness, out.warmth]
  lie:
    signs:
      - "lied, lying, lie, lies, hid, hiding, kept it from"
      - "deceived, deceiving, fibbed, dishonest*, not tell|telling me the truth, kept ... secret, covered it up, liar"
    note: "With a lie, the subject often matters less than whether it was owned up to or found out."
    counsel: "Ask once whether there is anything else you should know, and see how the answer holds up over the next few weeks."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          headline: "Whether to get past {{ person.its }} lie is up to you, and minding it is not an overreaction."
          for: "For moving past it there is {{ card.nom }}, which {{ deed }}. People often lie out of embarrassment, and one cowardly moment may not be the whole of a person."
          against: "For holding back there is {{ card.nom }}, which {{ deed }}. Even when the subject is small, you were not allowed to make up your mind on the facts. Now you have to wonder about other things."
          close: "Ask yourself whether {{ person.nom }} owned up or was found out, and whether you were then given the whole story. You can take your time. If you are afraid to raise it, put your safety first and tell someone."
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          headline: "Only you can say whether to trust {{ person.obj }} after the lie, and neither answer makes you weak."
          for: "{{ card.nom }}, which {{ deed }}, speaks for making peace. If the truth is now out and the regret is real, you may not want to lose everything else over it."
          against: "{{ card.nom }}, which {{ deed }}, speaks for keeping your guard up. It is unsettling to learn how natural someone looked while saying it, and “It's fine” will not make that feeling go."
          close: "Over the next few weeks, notice whether you believe {{ person.obj }} about ordinary things or catch yourself wondering. That will tell you where you stand. If there is any fear in this, let safety decide and confide in somebody."
  repeated:
    signs: ["again and again, keeps, every time|year, second|third time, twice, did|done it again, forgot ... again"]
    note: "Once may be a lapse, but when a thing keeps happening you are really being asked about the next time."
    counsel: "Decide now what you will do if it happens again, and write that down. And if you are ever afraid, tell someone."
    avoid: [out.steadiness]
  absent:
    names:
      your birthday: "forg*|miss* my _? birthday"
      your wedding: "miss*|skip* my|our wedding, come|coming to my|our wedding"
      your graduation: "my graduation"
      your anniversary: "forg*|miss* our anniversary"
      your party: "missed|skipped|forgot my party, not come|came|show|turn ... my party"
      your baby shower: "missed|skipped|forgot my baby shower, not come|show|turn ... my baby shower"
      your hen do: "missed|skipped my hen, not come|show|turn ... my hen, bailed on my hen"
      your stag do: "missed|skipped my stag, not come|show|turn ... my stag, bailed on my stag"
      your engagement party: "missed|skipped my engagement, not come|show|turn ... my engagement"
      your recital: "missed|skipped|forgot my recital"
      your opening night: "missed|skipped|forgot my opening night"
      your bridal shower: "missed|skipped my bridal shower"
    note: "Being let down over {{ it }} stings because the day cannot be had again, and it is fair to want that understood."
    counsel: "Put into one sentence what you had hoped for from {{ it }}, and decide whether you want it heard."
  vanished:
    signs: ["ghost*, disappeared, vanished, was not there, not being there, never visited, stood me up"]
    note: "An absence needs explaining as well as regretting, and you are entitled to ask what happened."
    counsel: "Ask what happened during that silence, and listen for any thought of what it was like for you."
    avoid: [out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          headline: "Whether to make peace with {{ person.obj }} after that disappearance is up to you, and you can ask what happened first."
          for: "For making peace there is {{ card.nom }}, which {{ deed }}. People sometimes go silent because they cannot cope, and then stay silent because they are ashamed. You may have missed {{ they.obj }} as much as you were hurt."
          against: "For holding back there is {{ card.nom }}, which {{ deed }}. You were left to wonder, when a single line would have spared you. Turning up again does not undo that."
          close: "See whether the explanation takes any account of what the silence did to you. If you want to hear it, ask {{ person.obj }}, “Why could you not tell me?” If the contact ever frightens you, stay safe and tell someone."
        - helps: [openness, warmth]
          hinders: [past, doubt]
          headline: "{{ person.nom | capital }} vanished on you, and only you can say whether any apology makes up for that."
          for: "The case for making up is {{ card.nom }}, which {{ deed }}. The absence may have had very little to do with you, and what you had before it was real."
          against: "The case for keeping your distance is {{ card.nom }}, which {{ deed }}. You now know that {{ they.nom }} can disappear, and every slow reply might bring that back. You have also learnt that you can manage without."
          close: "Accepting an apology and relying on {{ person.obj }} again are separate decisions. Ask yourself what would have to be different next time life gets hard, and whether you have seen any of it. If you feel afraid, put safety first and confide in a friend."
  words:
    signs: ["said something, what he|she|they said, called me, unhear, insult*, comment~, remark~, said ... name"]
    note: "Words cannot be unsaid, but it makes a difference whether they were a slip or a glimpse of a settled opinion."
    counsel: "Write down the exact words, and what you would need to hear in their place. If such talk ever frightens you, tell someone."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, silence]
          headline: "Only you can say whether what {{ person.nom }} said is forgivable, and either answer is allowed."
          for: "On the side of making peace is {{ card.nom }}, which {{ deed }}. It is tiring to keep a remark alive, and you may miss how easy things were before it was made."
          against: "On the side of holding back is {{ card.nom }}, which {{ deed }}. It hurt, and saying “it's fine” too early tends to mean having the same row later about something else."
          close: "The question is whether {{ person.nom }} understands why those words hurt, or just wants the awkwardness over. Write down what you would need to hear, and see whether you have heard it. If there is any fear in this, tell someone you trust."
        - helps: [warmth, openness]
          hinders: [past, doubt]
          headline: "Whether to make peace over what {{ person.nom }} said is up to you, and you need not decide quickly."
          for: "For making peace there is {{ card.nom }}, which {{ deed }}. People do say things they do not believe, in temper or sheer clumsiness, and one sentence is a small part of all that has passed between you."
          against: "Against it there is {{ card.nom }}, which {{ deed }}. You can still hear the exact words. They may have shown you an opinion, and regretting them aloud is different from not holding it."
          close: "Ask yourself whether those words were out of character, or only louder than usual. How {{ person.nom }} speaks to you over the next month will help. If words ever frighten you, put safety first and tell someone."
  pressed:
    signs: ["everyone|family|mum|mom|they ... me to forgive, says|say i must|should, keep the peace, bigger person"]
    note: "Other people may want this smoothed over for their own comfort, but they were not the ones who were hurt."
    counsel: "Have one line ready for the peacemakers, such as “I will decide in my own time”. If you are ever afraid, tell someone."
    avoid: [out.warmth]
  sorry:
    signs:
      - "sorry, apologi*, apology, flowers, cried, begg*, mortified, grovel*"
      - "asked|asking|asks for my? forgiveness, asked|asking|asks me to forgive, says he|she regrets, feels terrible|awful about, wants to make amends, trying to make it up to me"
    note: "An apology can be perfectly sincere and still arrive before you are ready for it."
    counsel: "You can say “thank you, I need some time”, and then see what follows the apology over the next few weeks."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, haste]
          headline: "{{ person.nom | capital }} has said sorry, and whether to accept it, and when, is up to you."
          for: "For accepting there is {{ card.nom }}, which {{ deed }}. A real apology is hard to make, and staying angry is tiring work when you would like to be close again."
          against: "For taking longer there is {{ card.nom }}, which {{ deed }}. An apology can be sincere and still arrive before you have finished being hurt. Being sorry does not set a deadline for you."
          close: "Ask yourself whether {{ person.nom }} understands what it was like for you, or mainly wants it to be over. You can say “Thank you, I need some time.” If you feel afraid, put your safety first and tell someone."
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          headline: "Only you can say whether {{ person.its }} apology is enough, and you need not know today."
          for: "{{ card.nom }}, which {{ deed }}, speaks for making peace. Accepting an apology does not say that the thing was all right, only that you want to stop living beside it."
          against: "{{ card.nom }}, which {{ deed }}, speaks for holding back. If it still stings, there may be a part that has not been apologised for, and saying “It's fine” too early only stores it up."
          close: "Finish the sentence “What I still need from {{ person.obj }} is…” If nothing comes, you may be ready, and if something does, you can ask for it. If fear is part of this, let safety decide and confide in somebody."
  trust:
    signs: ["trust"]
    headline: "Only you can say whether to trust again, but here are both sides."
    note: "Trust can be returned a little at a time, as it is earned."
    counsel: "Think of one small thing that you could bear to be let down over, and make that the most you risk for now."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          headline: "Whether to trust {{ person.obj }} again is for you to decide, and you need not decide it all at once."
          for: "For trusting again there is {{ card.nom }}, which {{ deed }}. People do sometimes learn from the harm they did, and it would be a rest for you to stop keeping watch."
          against: "For holding back there is {{ card.nom }}, which {{ deed }}. You did not become wary for nothing, and an apology takes a minute while a change takes months to show."
          close: "Both are reasonable, so go by what has happened since. Ask yourself what {{ person.nom }} now does differently without being reminded, and whether you can name an example. If you are ever afraid, put your safety first and tell somebody."
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          headline: "Only you can say whether {{ person.nom }} has earned your trust again, but here is each side."
          for: "{{ card.nom }}, which {{ deed }}, speaks for trusting again. There was enough good between you to make this a hard question, and trust can be given back a little at a time."
          against: "{{ card.nom }}, which {{ deed }}, speaks for caution. You can care about somebody and still not believe them, and saying that you do will not stop the lurch when a story sounds odd."
          close: "A fair test is whether there is room for your doubts. Think of the last time the subject came up, and whether {{ person.nom }} was patient or made you sorry for mentioning it. If fear comes into this, safety comes first, and somebody should know."
  relative:
    names:
      your mother: "my mum|mom|mother, my mum|mom|mam|mama"
      your father: "my dad|father, my dad|papa"
      your sister: "my sister"
      your brother: "my brother"
      your son: "my son"
      your daughter: "my daughter"
      your parents: "my parents"
      your cousin: "my cousin"
      your aunt: "my aunt|auntie|aunty"
      your uncle: "my uncle"
      your grandmother: "my grandmother|grandma|gran|nan|nana|granny"
      your grandfather: "my grandfather|grandad|grandpa|granddad"
      your niece: "my niece"
      your nephew: "my nephew"
      your stepmother: "my stepmother|stepmum|stepmom"
      your stepfather: "my stepfather|stepdad"
      your twin: "my twin"
      your in-laws: "my in laws, my inlaws"
      your family: "forgive my family, peace with my family"
    unless: ["my _ in law, about|to|with|at my _"]
    headline: "Making peace with {{ it }} is up to you, so here are both sides."
    note: "Being family makes the hurt go deeper, and it does not make forgiveness a duty."
    counsel: "Think how much contact with {{ it }} would feel easy just now, even if it is none. If you are ever afraid, tell someone."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, strain]
          headline: "Whether to make peace with {{ it }} is up to you, and being family does not make it a duty."
          for: "For making peace is {{ card.nom }}, which {{ deed }}. You share things with {{ it }} that you share with nobody else, and it might be a relief to think of them without the quarrel coming too."
          against: "For keeping your guard up is {{ card.nom }}, which {{ deed }}. Hurt from family goes deeper, and it does not heal just because everyone would find that more convenient."
          close: "Ask what you would want if no other relative had an opinion. Picture an ordinary hour with {{ it }}, and notice whether your shoulders drop or rise. If what you feel is fear, choose safety and tell someone you trust."
        - helps: [clarity, warmth]
          hinders: [past, silence]
          headline: "Only you can decide whether to mend things with {{ it }}, and you may take as long as you need."
          for: "{{ card.nom }}, which {{ deed }}, speaks for softening. You could stop holding it against {{ it }} without saying that it was all right, and without being any closer than you choose."
          against: "{{ card.nom }}, which {{ deed }}, speaks for waiting. Families are good at carrying on as if nothing had happened, and you may need it acknowledged that something did."
          close: "It comes down to whether the harm is over or still going on. Write the sentence that you would most like to hear from {{ it }}, and ask whether you could be at peace without it. If you are frightened, let safety decide, and confide in someone."
out:
  steadiness:
    with: past
    for: "One wrong is not the whole of a person. If you were treated well before it, and have been since, you can remember that too."
    against: "If it is the latest of many, you are allowed to learn from experience. That is not holding a grudge."
    close: "So was this the exception, or the rule? Write down any other time that felt the same. And if you are ever afraid, tell someone."
  warmth:
    with: haste
    for: "Perhaps you still care, and miss being easy together. You can make peace without saying that what happened was all right."
    against: "Do not hurry just to end the awkwardness. A hurt tidied away too soon turns up in the next quarrel."
    close: "So has the hurt eased, or do you only wish it had? Say “not yet” to yourself, and see how it feels. If you ever feel unsafe, tell someone."
  clarity:
    with: silence
    for: "A real apology has no “but” at the end. If you have had one, {{ person.nom }} may truly understand what it cost you."
    against: "If it has been played down, or you have only half the story, no wonder you are holding back."
    close: "So have you heard what you needed to hear? Write the apology you would want, and compare it with what you got. Should anything frighten you, tell a friend."
  support:
    with: others
    for: "If {{ person.nom }} is trying to put things right without being chased, you would not be mending this alone."
    against: "People often want a quarrel over for their own comfort. You were the one hurt, so you set the pace."
    close: "So would you want peace if nobody were asking for it? Talk it over with someone who has no side. And if you are ever afraid, say so."
  openness:
    with: strain
    for: "Anger is heavy, and you may be tired of carrying it. Peace can come a little at a time, on your terms."
    against: "If every meeting opens the wound again, give yourself room. Some things heal best when they are left alone."
    close: "So which leaves you lighter, coming closer or having space? Live a day as if you had chosen each. If anything scares you, tell someone."
