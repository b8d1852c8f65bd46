# Whether something that a partner or date does is a red flag. What it is, how often and how safe the asker is are not known; time is for watching, and nothing excuses the behaviour or calls it harmless.
headline: "You are the best judge of this, so the cards show both sides."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt]
      headline: "Only you can say whether this is a red flag{% if known %} with {{ person.obj }}{% endif %}, but you are right to ask."
      for: "For watching a little longer there is {{ card.nom }}, which {{ deed }}. Character shows in what gets repeated, and you can wait and see without promising or excusing anything."
      against: "For taking it as a warning now there is {{ card.nom }}, which {{ deed }}. Unease often arrives before the reasons do, and you need no proof to step back."
      close: "Whether you wait or step back, take what you have noticed seriously. Write it down, and read it as though your closest friend had written it. Would you call it a red flag then? If you ever feel afraid, put your safety first and tell somebody."
    - helps: [openness, clarity]
      hinders: [doubt, silence]
      headline: "Your doubt{% if known %} about {{ person.obj }}{% endif %} deserves a hearing, though only you can judge whether it is a red flag."
      for: "For finding out more there is {{ card.nom }}, which {{ deed }}. You may have only part of the picture, and how someone takes a fair question tells you a great deal."
      against: "For trusting your gut there is {{ card.nom }}, which {{ deed }}. Something made you ask, and good qualities elsewhere do not cancel it."
      close: "You can learn more and trust your gut too. Imagine telling {{ person.obj }}, “That bothered me.” Would you be listened to, laughed at or made to pay? If the thought frightens you, that is a red flag in itself, so stay safe and tell someone you trust."
details:
  under-age:
    signs: ["i am only? 10|11|12|13|14|15 & older|adult, i am only? 10|11|12|13|14|15 & he|she|<mate> is 18|19|20, i am only? 10|11|12|13|14|15|16|17 & he|she|<mate> is 21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65, i am only? 10|11|12|13|14|15|16|17 & much older, i am only? 10|11|12|13|14|15|16|17 & my teacher|coach|tutor"]
    unless: ["i am <number> years older|younger, i am <number> weeks|months|days|minutes|miles|hours|stone|st|kg|kilos|lbs|pounds|k|grand|percent, older brother|sister"]
    warning: "At your age, this is one for an adult you trust, and the cards will stay out of it."
    note: "Someone older should never ask you for romance, pictures or secrecy. You have done nothing wrong, and a teacher or a children's helpline will listen."
  afraid:
    signs: ["abus*, violent, hit~|slap*|shove~|choke~|strangle~|kick~|grab*|hurt~ me, pushed me, threat*, eggshells, scared|afraid|frightened|terrified of him|her|them, scares|frightens|scared|frightened me, feel~ unsafe, not feel safe, punch*, smash*, throws|threw|breaks things|stuff|plates|my, block~ the door, lock~ me in|out, kill himself|herself|me, kick~|hurt~|hit~ the|my|our|his|her dog|cat"]
    warning: "This is serious, and your safety matters more than anything the cards say."
    note: "No card is a reason to wait. A domestic abuse helpline will listen in confidence, and if you are in danger, ring the emergency services."
    unless: ["it|that|this really? hurt~ me, punchline~, smashed it"]
  consent:
    signs: ["condom~, nudes, pressur*|push*|guilt*|sulk*|pester*|nag* & sex, no for an answer, not stop when, ignor* my no|boundaries, film~ me|us, while i am|was asleep|drunk, when|after i say|said no|stop & sex|touch*|kiss*|bed"]
    warning: "Your no should be enough, whatever the cards say."
    note: "You need no more time or proof to refuse, and a helpline will talk over any pressure or crossed line in confidence."
  watching:
    signs: ["location, track*, airtag, password~, passcode, check~|read~|search* my phone|messages|texts|dms|emails, through my phone|messages|texts|bag, see my phone, prove where, follow~ me home|around|to, turn~|show~ up ... unannounced|uninvited|work, missed calls, ring~|call~ me? _ times a day"]
    warning: "Being checked up on is worth taking seriously, whatever the cards say."
    note: "You have a right to privacy, and if refusing feels risky, talk to an abuse helpline from a phone that is not being watched."
    unless: ["track record"]
  control:
    signs: ["controlling, controls, not let me, not allow*, forbid*, permission, what i can? wear|eat, what to wear, my clothes|outfit~, isolat*, stop seeing my, not like|want me seeing|going|talking|wearing|having|working, hate~ all? my friends|family, when i see my|friends, when i go out, made|makes|wants me to? delete|block|unfollow|quit|change|drop"]
    warning: "Having your choices narrowed is worth taking seriously, whatever the cards say."
    note: "Your friends, clothes and time are yours to choose, and an abuse helpline will talk this over even if nobody has raised a hand."
    unless: ["not let me see|touch|near his|her phone|screen, not let me pay"]
  money-taken:
    signs: ["borrow* ... money|cash|<number>|<currency>, ask~ me? for money|cash|<number>|<currency>, ask~ me? for a loan, lend him|her, send him|her? money, crypto, gift cards, my wages|salary|paycheck|savings, my bank|credit card|account, in my name, allowance, receipts, my pension"]
    warning: "When it reaches your money, it is worth taking seriously, whatever the cards say."
    note: "Send and sign nothing under pressure, keep an account of your own, and show the whole story to someone you trust."
  belittled:
    signs: ["put~|putting me down, belittl*, humiliat*, insult*, call~ me names|stupid|fat|useless|crazy|dumb|ugly|pathetic, call~ me a|an idiot|bitch|slut|psycho|loser, corrects me|my, criticis*|criticiz*, feel~ small|stupid|worthless, make~|making fun of, mock~, joke~ about my, my expense, my weight, lose weight, negging, negs"]
    note: "Calling a remark a joke or honesty does not undo it, and how small it left you feeling is good evidence."
    counsel: "Write down the exact words, and show them to someone who loves you. If you are ever afraid, ring a helpline."
    avoid: [out.warmth, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          headline: "What to do about the way {{ person.nom }} talks to you is your decision, but feeling belittled is worth taking seriously."
          for: "For watching what happens there is {{ card.nom }}, which {{ deed }}. It excuses nothing, and asks whether the remarks stop once it is known that they hurt."
          against: "For calling it a red flag now there is {{ card.nom }}, which {{ deed }}. A joke is something that both people enjoy. Put-downs work by the drip, until you are checking your own sentences before you say them."
          close: "How small it leaves you feeling is evidence enough to go on. Write down the exact words, and imagine a friend's partner saying them to your friend. If you are ever afraid, put your safety first and tell someone."
        - helps: [clarity, support]
          hinders: [others, doubt]
          headline: "You get to judge whether {{ person.its }} remarks go too far, and minding them does not make you oversensitive."
          for: "{{ card.nom }}, which {{ deed }}, speaks for taking a clear look first. Notice how often it happens, who is listening, and whether you could tease back in the same way."
          against: "{{ card.nom }}, which {{ deed }}, speaks for treating it as a warning. Calling it banter or honesty does not undo it, and a partner should be the person in the room who is on your side."
          close: "You deserve respect whatever you decide. Ask yourself whether you feel more or less sure of yourself than when you met {{ person.obj }}, and share the answer with somebody you trust. If there is fear, safety comes before everything."
  blamed:
    signs: ["gaslight*, too sensitive, never happened, imagining, my fault, blame~ me, twist~, never apologi*, never says|said sorry, not apologi*, not say sorry, say~ i am crazy|overreacting|dramatic, i always? end up apologi*, never once? said|says sorry"]
    unless: ["am i too sensitive, am i imagining, is it my fault"]
    note: "You are a reliable witness to your own life, and a private note made on the day helps when the story gets retold."
    counsel: "Go through one such conversation with a friend, just as it happened. If you are ever afraid, a helpline will listen."
    avoid: [out.warmth, out.openness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, others]
          headline: "Always ending up in the wrong with {{ person.obj }} is worth taking seriously, and you are the one to judge it."
          for: "For taking time to watch there is {{ card.nom }}, which {{ deed }}. Arguments blur, and seeing several side by side would show you whether your hurt ever gets a hearing."
          against: "Against waiting there is {{ card.nom }}, which {{ deed }}. If you raise something and finish by doubting yourself, that wears you down a little each time. Nobody is at fault in every argument, and you are a reliable witness to your own life."
          close: "Ask yourself when {{ person.nom }} last said “you're right” and then did something differently. Talk the answer over with someone you trust. If you are ever afraid to speak, that settles it, and safety comes first."
        - helps: [steadiness, clarity]
          hinders: [silence, strain]
          headline: "Only you can say whether it is a red flag, but with {{ person.obj }} your side of things should count too."
          for: "On the side of looking closer is {{ card.nom }}, which {{ deed }}. A private note made on the day keeps what was said from being retold, and lets you see a pattern if there is one."
          against: "On the side of heeding it now is {{ card.nom }}, which {{ deed }}. When the blame only travels one way, people learn to stop bringing things up, and that can pass for peace for years."
          close: "The test is whether you can say “that hurt” without ending up as the accused. Think what you would tell a friend who could not. If there is fear in it, put your safety first and tell someone."
  temper:
    signs: ["temper, shout*, yell*, scream*, rage~, slam*, swears|swore at, snap~|snapped at, anger, gets|got so|really? angry|mad|furious, loses it, blows up"]
    note: "Another person's temper is never yours to manage, and if you have begun planning your words around it, tell someone you trust."
    counsel: "Notice what you do to keep that temper from starting, and how often. If it ever frightens you, ring a helpline."
    avoid: [out.warmth, out.openness]
  jealous:
    signs: ["jealous*, possessive, accus* me, male|guy friends & my, who i am with|texting, where i am"]
    unless: ["i am|get|feel just|being? jealous, am i just? being? jealous, make me jealous"]
    note: "Jealousy is no measure of love, and it matters all the more if you are giving things up to keep it quiet."
    counsel: "List anyone or anything you have dropped to keep the peace, and keep your friends close. If you are ever afraid, tell one."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, others]
          headline: "Jealousy that limits your privacy or freedom is a warning sign, and what you do about it is your decision."
          for: "For taking time to think is {{ card.nom }}, which {{ deed }}. You can look back at how {{ person.nom }} has taken a no before, and you need not agree to anything meanwhile. Feeling insecure gives nobody rights over you."
          against: "For treating it as a red flag now is {{ card.nom }}, which {{ deed }}. Reassurance on demand seldom lasts, and what you give up to keep the peace can become the new rule."
          close: "The test is whether you can refuse without paying for it. Think over what you have already changed to avoid the jealousy. If saying no frightens you, put safety first and tell someone you trust."
        - helps: [support, clarity]
          hinders: [strain, doubt]
          headline: "You are right to question the jealousy, since love does not entitle {{ person.obj }} to keep watch over you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for getting a clearer look first. Time will show whether {{ person.nom }} can own the jealousy and deal with it, or expects you to do all the adjusting."
          against: "{{ card.nom }}, which {{ deed }}, speaks for drawing a line now. Control often arrives sounding like care, and if you must keep proving yourself, you are not being trusted."
          close: "Ask yourself whether you have more freedom than when you met, or less. Describe the jealousy to a friend, leaving out the excuses for it. If you are ever afraid, that settles it: get somewhere safe and tell someone."
  silent-treatment:
    signs: ["silent treatment, stonewall*, sulk*, cold shoulder, freezes me out, ignor* me for, stops talking|speaking, not speak|talk to me for, shuts down, blocks me"]
    note: "Someone who needs to cool off can say so and name a time; leaving you to guess at your offence is another thing."
    counsel: "Note how long each silence lasts, and what you have to do to end it. If you are ever afraid, tell someone."
    avoid: [out.warmth, out.openness]
  rushing:
    signs:
      - "love bomb*, lovebomb*, soulmate~, love~ me|you & first|second|third|2nd|3rd date, love~ me|you after, marri*|marry|kids|babies|move|moving & already, marri*|marry|babies & first|second|third date, too fast|intense, so fast|intense, expensive gifts|presents, showers me"
      - "in week one, too fast, too soon, so fast, moving fast|quickly, too much too soon, already want~ to move in, move in after, already talking about kids|babies|marriage|moving, already said i love you, already says he|she loves, proposed after, future faking"
    unless: ["already married, been married, has kids"]
    note: "Intensity cannot stand in for knowing each other, and you will learn a lot from how a slower pace is received."
    counsel: "Name the pace that suits you, and keep your own home, money and friends meanwhile. If you feel cornered, tell someone."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [haste, ideal]
          headline: "Whether {{ person.nom }} is just keen or moving too fast is yours to judge, and slowing down will show you."
          for: "For taking it as keenness there is {{ card.nom }}, which {{ deed }}. Some people do fall fast and say so, and it is lovely to be wanted without any guessing."
          against: "For taking it as a warning there is {{ card.nom }}, which {{ deed }}. Nobody can know you this soon, and big declarations can make an ordinary “not tonight” feel ungrateful."
          close: "Someone who really likes you will still like you at half the speed. Tell {{ person.obj }} you want to go slower, and see whether you get patience or pressure. If you are afraid to say it, put your safety first and tell a friend."
        - helps: [openness, steadiness]
          hinders: [haste, others]
          headline: "Only you can say whether the pace {{ person.nom }} is setting feels exciting or alarming."
          for: "{{ card.nom }}, which {{ deed }}, speaks for giving it time. Early excitement makes people say enormous things, and a few ordinary months will show whether they were meant."
          against: "{{ card.nom }}, which {{ deed }}, speaks for caution. When so much arrives so early, you can find yourself agreeing to things before you have worked out what you feel."
          close: "The test is whether there is still room for the rest of your life. Keep a weekend for your own friends, and notice whether {{ person.nom }} wishes you a good time or makes you pay for it. If it is fear you feel, trust that and tell someone."
  exes-blamed:
    signs: ["ex|exes|exs & crazy|psycho*|mental|insane|nuts, badmouth*|trash*|slag* ... ex|exes"]
    note: "The way someone speaks of an ex may be how you are spoken of one day, so listen for any share of the blame."
    unless: ["am i being? crazy|mental|insane|nuts, is it crazy|mental|insane|nuts, drives|driving me crazy|mental|insane|nuts"]
    counsel: "Next time an ex comes up, ask what they would say about it, and listen for one fair word."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, others]
          headline: "What to make of {{ person.obj }} blaming every ex is up to you, and it is worth thinking about."
          for: "For reserving judgement there is {{ card.nom }}, which {{ deed }}. People do have bad relationships, and someone who is still sore may reach for a lazy word."
          against: "For taking it as a warning there is {{ card.nom }}, which {{ deed }}. All those stories have one person in common. It can also make you so keen not to be the next crazy one that you never complain."
          close: "Ask {{ person.obj }}, “What do you think you got wrong?” and listen for any real answer. If you ever feel afraid to show that you are upset, put your safety first and tell someone."
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          headline: "Only you can judge whether {{ person.its }} exes were bad luck or a pattern."
          for: "{{ card.nom }}, which {{ deed }}, speaks for going by what you see yourself. You were not there, and how you are treated is evidence at first hand."
          against: "{{ card.nom }}, which {{ deed }}, speaks for caution. Each of those people was once the wonderful new one, being told about the others, and you have not heard their side."
          close: "Notice what happens the first time you are hurt or cross with {{ person.obj }}, and whether it is treated as a feeling or as a symptom. Keep your own friends close. If it frightens you, let safety decide and talk to one of them."
  ex-around:
    signs:
      - "his|her|their ex|exes|exs, an ex, ex wife|husband|girlfriend|boyfriend"
      - "the ex, baby mama|daddy|momma, old girlfriend|boyfriend, former wife|husband|girlfriend|boyfriend, first wife|husband"
    note: "Where an ex is still in the picture, notice whether you are told things freely or keep finding them out."
    counsel: "Work out what you would be comfortable with where the ex is concerned, and see whether it can be talked about calmly."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          headline: "Whether the ex takes up too much room in your life with {{ person.obj }} is for you to judge."
          for: "For taking it calmly there is {{ card.nom }}, which {{ deed }}. Everybody has a past, and someone who is open about an ex may simply have nothing to hide."
          against: "For taking it as a warning there is {{ card.nom }}, which {{ deed }}. Nothing has to be going on for it to be too much. It is wearing to feel that there are three of you."
          close: "Tell {{ person.obj }} once how the business with the ex makes you feel, and see whether you are listened to or told that you are the problem. If you are afraid to raise it, put your safety first and tell a friend."
        - helps: [warmth, clarity]
          hinders: [past, others]
          headline: "Only you can say whether {{ person.its }} ex is just history or a real problem for you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for giving it time. A person who mattered does not vanish overnight, and may take up less space as you two build a past of your own."
          against: "{{ card.nom }}, which {{ deed }}, speaks for taking your unease seriously. You should not have to compete with someone who is supposed to have left the field, or act more relaxed than you feel."
          close: "Over the next month, notice whether you feel more chosen by {{ person.obj }} or less, and whose comfort wins when yours and the ex's differ. If you ever feel frightened, safety settles it, so talk to someone you trust."
  other-people:
    signs: ["tinder|hinge|bumble|grindr & still, dating app~|profile, on the apps, flirt*, onlyfans, other girls|women|guys|men, like~|follow~ ... girls|models|bikini|thirst, cheat*, work wife|husband, girl|female|guy|boy best friend"]
    note: "You are allowed your own idea of loyalty, and nobody else has to mind a thing before you may."
    counsel: "Say once where your own line is, and go by what happens over the next month more than by the reply."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          headline: "Whether {{ person.its }} interest in other people crosses your line is for you to say, and you are allowed to mind."
          for: "For taking it calmly there is {{ card.nom }}, which {{ deed }}. Couples draw the line in different places, and some people do not know where yours is until they are told."
          against: "For taking it seriously there is {{ card.nom }}, which {{ deed }}. Nothing has to be proved for this to hurt, and you should not have to compete for your own partner's attention."
          close: "Tell {{ person.obj }} what loyalty means to you, and see whether the answer is about your feelings or about your being crazy. If you are afraid to bring it up, put your safety first and confide in somebody."
        - helps: [steadiness, clarity]
          hinders: [doubt, ideal]
          headline: "You are the best judge of whether you can feel secure with {{ person.obj }}, and asking is not an overreaction."
          for: "{{ card.nom }}, which {{ deed }}, speaks for trust. What worries you may say less than how you are treated from day to day, and a frank talk could settle it."
          against: "{{ card.nom }}, which {{ deed }}, speaks for heeding your unease. It is hard work being the relaxed partner when you are nothing of the kind, and the feeling seldom goes because it has been argued with."
          close: "Ask yourself whether {{ person.nom }} would be happy with the same from you, and whether you could be content if nothing changed. If fear comes into it, let safety decide and tell someone you trust."
  secrets:
    signs: ["lie, lies, lied, lying, liar, secretive, hides|hid|hiding his|her|things|the, face down, delete~ ... messages|texts|chats, second phone, two phones, fake name, real name|age, hid, not tell me his|her"]
    unless: ["lie in|down, lies in|on, lying in|on"]
    note: "Go by what you know was hidden or untrue, and by whether the rest came out freely or only piece by piece."
    counsel: "Ask one plain question about what does not add up, and notice whether the answer is still the same next week."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          headline: "You are right to notice what {{ person.nom }} keeps from you, and how much it weighs is yours to decide."
          for: "For waiting to see is {{ card.nom }}, which {{ deed }}. Time will show whether this is one closed door or a habit, and you need promise nothing more while you find out."
          against: "For treating it as a red flag is {{ card.nom }}, which {{ deed }}. You make your choices on what you are told, so anything important left out takes some of the choosing away from you."
          close: "The test is whether a fair question gets a whole answer, or one that comes in instalments. Note what you know and how you learnt it. If you are afraid to ask, put safety first and tell someone you trust."
        - helps: [steadiness, openness]
          hinders: [silence, doubt]
          headline: "Whether this is privacy or a red flag depends on how much {{ person.its }} secrecy affects you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for giving it time. You may not have the full picture, and what {{ person.nom }} volunteers from here on will tell you a good deal."
          against: "{{ card.nom }}, which {{ deed }}, speaks for taking it seriously now. It is tiring to be close to someone while wondering what else there is, and you need no proof of worse to mind that."
          close: "Ask yourself whether you are getting to know {{ person.obj }} better as time goes on, or only learning which subjects to avoid. Tell a friend the bare facts. If fear comes into it at all, your safety decides the matter."
  kept-apart:
    signs: ["not|never met|meet ... friends|family|parents, not|never introduce~, never|not post~, never|not been to his|her, never|not invite~ me, never|not seen his|her, keeps me a? secret, where he|she lives, only ... at night, not|never|refuses to? video|facetime, not|never met & his|her friends|family|parents"]
    note: "It is fair to want to see the rest of someone's life, and a real reason for the delay usually comes with a date."
    counsel: "Suggest one small, definite way of being let in, with a day attached, and see whether it happens."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [silence, doubt]
          headline: "Whether {{ person.nom }} is just private or keeping you at a distance is for you to judge, and it is fair to ask."
          for: "For giving it time there is {{ card.nom }}, which {{ deed }}. People hold parts of their lives back for dull reasons, such as shyness, habit or embarrassment about the carpet."
          against: "For taking it as a warning there is {{ card.nom }}, which {{ deed }}. A relationship should get roomier as it goes on, and you can only trust as much of a person as you are allowed to see."
          close: "Ask {{ person.obj }} for the one thing that you have been missing, and see whether you get a date or another excuse. If asking frightens you, put your safety first and tell a friend."
        - helps: [warmth, clarity]
          hinders: [silence, delay]
          headline: "Only you can say how long you are willing to be kept to one corner of {{ person.its }} life."
          for: "{{ card.nom }}, which {{ deed }}, speaks for patience. Some people open up slowly, and what you do have together may be entirely sincere."
          against: "{{ card.nom }}, which {{ deed }}, speaks for taking it seriously. Each excuse may be reasonable, and it is the collection that is odd. You should not have to feel like a secret."
          close: "Look back three months, and ask whether {{ person.nom }} has let you any further in since then. Describe it to a friend without supplying the explanations. If anything about it makes you afraid, let safety decide."
  hot-and-cold:
    signs: ["hot and cold, disappear*, vanish*, ghost*, cancel*, flak*, stood me up, always late, hours|days to reply|text|answer|respond, never texts|calls first, on read, breadcrumb*, mixed signals"]
    note: "The good days can make the gaps hard to judge, so count how much of the time you spend waiting."
    counsel: "Mark on a calendar the days you felt wanted and the days you were left wondering, and look at the whole month."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          headline: "{{ person.its | capital }} on-and-off attention is worth taking seriously, and you get to decide how much unreliability is too much."
          for: "{{ card.nom }}, which {{ deed }}, speaks for watching a little longer. You may not know the reason for the gaps, and the reply to a plain request for steadier contact would tell you a lot."
          against: "{{ card.nom }}, which {{ deed }}, speaks for calling it a red flag. After a let-down, ordinary attention feels wonderful, and it is easy to mistake that relief for romance."
          close: "Judge the hot and the cold together, since you are getting both. Look back over a month with {{ person.obj }}, and count the days spent enjoying yourself and the days spent waiting. If you ever feel afraid, put safety first and tell someone."
        - helps: [steadiness, clarity]
          hinders: [doubt, delay]
          headline: "When {{ person.nom }} blows hot and cold, you don't need to know why before deciding whether it suits you."
          for: "For giving it time there is {{ card.nom }}, which {{ deed }}. A few more weeks would show whether this is a chaotic patch or the usual service, and you need not keep any evenings free to find out."
          against: "For treating it as a warning there is {{ card.nom }}, which {{ deed }}. Once is an accident, but you have seen a pattern, and charm afterwards does not give you the evening back."
          close: "Go by what {{ person.nom }} does when a plan has a day and a time. Could you be happy if it never got more reliable than this? If fear comes into it, choose safety and tell a friend."
  rude:
    signs: ["rude|nasty|mean|horrible to, waiter~, waitress*, waitstaff, servers, racis*, sexis*, homophob*, misogyn*"]
    note: "How a person treats people who cannot answer back is well worth seeing, because nobody is being charmed at the time."
    counsel: "Watch how the next stranger who makes a mistake is treated, and imagine being in their place one day."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, ideal]
          headline: "How much {{ person.its }} rudeness matters is for you to judge, and you were right to notice it."
          for: "For giving it time there is {{ card.nom }}, which {{ deed }}. Nerves or a dreadful day can make somebody behave badly, and a person who is ashamed afterwards may not do it again."
          against: "For taking it as a warning there is {{ card.nom }}, which {{ deed }}. You are being charmed at present, and the person serving you is not, so they may be getting the everyday version."
          close: "Tell {{ person.obj }} that it made you uncomfortable, and see whether you get embarrassment or a speech about bad service. If you would be afraid to say it, put your safety first and tell a friend."
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          headline: "Only you can say whether {{ person.nom }} being lovely to you makes up for being rude to others."
          for: "{{ card.nom }}, which {{ deed }}, speaks for seeing more before you decide. Manners are partly learnt, and some people have truly never been told how they sound."
          against: "{{ card.nom }}, which {{ deed }}, speaks for trusting your wince. How somebody treats a person who cannot answer back says a lot, and it is tiring to go through life smiling apologetically at staff."
          close: "Notice what {{ person.nom }} does the next time an order goes wrong, and ask how you would feel if that tone were used on you. If it ever frightens you, let safety decide and talk to someone."
  habit:
    signs: ["drinks, drinking, drunk, beers, alcohol*, gambl*, bets, betting, drugs, weed, coke, addict*"]
    unless: ["for drinks, the|my|our drinks"]
    note: "Look at what the habit costs you in plans, money and peace, and remember that it excuses nothing done under its influence."
    counsel: "Suggest a weekend that leaves no room for the habit, and see how the idea is taken. If you ever feel unsafe, tell someone."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [strain, means]
          headline: "{{ person.its | capital }} habit is a fair thing to worry about, and only you can say whether it is a dealbreaker."
          for: "{{ card.nom }}, which {{ deed }}, speaks for taking a longer look. Habits differ in how much of a life they take up, and you could learn whether this one ever gives way to a plan with you."
          against: "{{ card.nom }}, which {{ deed }}, speaks for calling it a red flag. A habit that gets first call on the evenings or the money is hard to compete with, and only its owner can change it."
          close: "Suppose that {{ person.nom }} still has this habit in three years. Ask yourself what it would cost you in plans, money and peace. It excuses nothing, so if you are ever frightened, put safety first and tell someone."
        - helps: [openness, clarity]
          hinders: [strain, doubt]
          headline: "You are allowed to mind {{ person.its }} habit, however normal other people say it is, and to decide for yourself."
          for: "For finding out more there is {{ card.nom }}, which {{ deed }}. You may not yet know whether your worry would be heard. Someone who can talk about a habit honestly is a different prospect from someone who laughs it off."
          against: "For heeding the warning there is {{ card.nom }}, which {{ deed }}. You have already started keeping count, and people seldom do that when they feel at ease."
          close: "The best measure of {{ person.its }} habit is how much you bend around it. Notice whether you are changing plans, covering costs or making excuses to friends. If it ever leaves you afraid, safety comes first, and someone should know."
  paying:
    signs: ["stingy, cheap, tight with, split~|splitting, never pays, i always? pay for, forg* his|her wallet|card|purse, venmo*, 50 50"]
    note: "The sums tell you less than whether the arrangement is fair, and whether you had any say in it."
    unless: ["split~|splitting up"]
    counsel: "Add up who paid for what last month, then suggest a way of sharing that feels fair, and see how it lands."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          headline: "How {{ person.nom }} behaves over money is worth noticing, and only you can say whether it is a red flag."
          for: "For watching a little longer there is {{ card.nom }}, which {{ deed }}. People learn very different manners about money, and a few more occasions would show whether this is awkwardness or a habit."
          against: "Against letting it run there is {{ card.nom }}, which {{ deed }}. Money shows early how someone thinks about fairness. If it keeps leaving you uneasy, the size of the sum is beside the point."
          close: "What tells you most is how {{ person.nom }} takes it when you say what you think is fair. Meanwhile lend nothing and keep your finances private. If you feel pressed or afraid, put safety first and tell someone."
        - helps: [openness, clarity]
          hinders: [means, silence]
          headline: "You are the judge of whether {{ person.its }} way with money is a warning sign, and it is not petty to ask."
          for: "On the side of finding out more is {{ card.nom }}, which {{ deed }}. You may never have talked about who pays for what, and the answer to a plain question would tell you a good deal."
          against: "On the side of taking it as a warning is {{ card.nom }}, which {{ deed }}. Patterns about money tend to grow with the bills, and embarrassment keeps people quiet about them until it is expensive."
          close: "Ask yourself whether you had any say in the arrangement, and whether you would treat {{ person.obj }} the same way. Keep your own money in your own hands while you think. Any fear settles it, so tell someone you trust."
  no-books:
    signs: ["not|never read~ a|any? book~, does not read $, never reads $, no books, not own a|any book~, hates reading|books, not a reader"]
    headline: "Only you can say how much the books matter, so here are both sides."
    note: "Not reading is a difference in taste more than a warning, and plenty of curious people seldom open a book."
    counsel: "Talk about something you loved reading, and see whether you get a question back. Curiosity may be what you are really looking for."
    avoid: [out.steadiness, out.support]
  quirk:
    signs: ["beige flag, the ick, picky|fussy eater, not|never cook~, no hobbies, bad speller|spelling|grammar, taste in music|films|movies|clothes, not|never drive~ $, no social media, not like dogs|cats|music|travel*, snore~"]
    headline: "Only you can say how much this matters, so here are both sides."
    note: "Something can be no danger at all and still not be for you, and you are allowed your tastes."
    counsel: "Picture it exactly the same in five years, and notice whether you smile or wince."
    avoid: [out.steadiness, out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          headline: "Only you can say whether {{ person.its }} little oddity is a red flag or just a story for your friends."
          for: "For waiting to see there is {{ card.nom }}, which {{ deed }}. Everybody is peculiar at close range, and you have found this out early. The habit that startles you now is sometimes the one that ends up in the wedding speech."
          against: "Against it there is {{ card.nom }}, which {{ deed }}. A thing need not be dangerous to be not for you, and a small irritation repeated daily gets surprisingly large."
          close: "Ask yourself whether you would mind it in somebody you were mad about. If not, your doubt may be about {{ person.obj }} more than the habit. Anything that makes you afraid is no quirk, and is worth telling someone."
        - helps: [openness, clarity]
          hinders: [silence, doubt]
          headline: "It is your call whether this habit of {{ person.its }} is a dealbreaker, and you are allowed your tastes."
          for: "On the side of finding out more is {{ card.nom }}, which {{ deed }}. Somebody who lets you see the odd side is at least not putting on a performance, and there may be a rather endearing explanation."
          against: "On the side of heeding your wince is {{ card.nom }}, which {{ deed }}. Small things sometimes stand for bigger differences in how two people want to live, and you did notice it enough to ask."
          close: "How {{ person.nom }} takes a bit of gentle curiosity will tell you more than the quirk does. Ask about it with a smile and see whether you both end up laughing. If you would be scared to ask, tell a friend that."
  age-gap:
    signs: ["age gap|difference, years older|younger|apart, years between us, twice|half my age, much older|younger"]
    note: "With a gap in age, the thing to watch is whether you have an equal say, in money, plans and friends."
    counsel: "Think who had the last word in your last three decisions. If you are under eighteen, or ever uneasy, tell someone you trust."
    avoid: [out.steadiness]
  mother:
    signs: ["ring~|call~|phone~|text~ his|her mum|mom|mother, live~ with his|her mum|mom|mother|parents, his|her mum|mom|mother still, mummys|mamas|mommas boy, mummy|mama|momma is boy, live~ at home"]
    note: "Being close to a parent is one thing, and being unable to manage or decide without them is another."
    counsel: "Watch what happens the next time your plans and the family's clash, and who does the chores meanwhile."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          headline: "Whether {{ person.its }} closeness to Mum is a red flag depends on how much room it leaves for you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for watching a while. Being fond of a mother is no fault, and families differ enormously in what they think normal. Old routines sometimes shift once a partner matters."
          against: "{{ card.nom }}, which {{ deed }}, speaks for taking it as a warning. You could find yourself outvoted in your own relationship, or expected to take over where she leaves off."
          close: "Look at what happens when you and Mum want different things. If {{ person.nom }} can tell her no, kindly and without blaming you, there is room for you both. Should you ever feel afraid, put safety first and tell someone."
        - helps: [warmth, openness]
          hinders: [others, past]
          headline: "{{ person.its | capital }} mother looms large, and it is for you to judge whether that is affection or dependence."
          for: "For giving it time there is {{ card.nom }}, which {{ deed }}. Someone who is close to a mother may be good at closeness generally, and may simply never have heard how it looks from your chair."
          against: "For calling it a red flag there is {{ card.nom }}, which {{ deed }}. She had a long head start, and an arrangement that suits them both has little reason to change by itself."
          close: "The test is whether {{ person.nom }} can manage as an adult without her. Suggest a plan, and see whether it gets decided, arranged and kept with no help from Mum. If anything frightens you, safety comes first, so tell a friend."
  no-friends:
    signs: ["has|have|got no friends|mates, not have any friends|mates, zero friends"]
    unless: ["i have|got no friends|mates, i do not have any friends|mates"]
    note: "Some people are simply solitary, so the question is whether you are expected to be their whole world."
    counsel: "Ask lightly about old friends, and keep seeing your own. How your evenings out are taken will tell you most."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, others]
          headline: "Whether {{ person.its }} lack of friends is a red flag is for you to judge, and it depends on what is asked of you."
          for: "For giving it time there is {{ card.nom }}, which {{ deed }}. People end up short of friends through moving, shyness or long hours, and some simply like their own company."
          against: "Against shrugging it off there is {{ card.nom }}, which {{ deed }}. Being somebody's whole social life is a heavy post. It can make an evening out feel like desertion, and you have no one to tell you what this person is like."
          close: "What matters most is how {{ person.nom }} feels about your having friends. Keep your own plans and see whether they are met with good grace. If you are made to feel guilty or afraid, tell someone you trust."
        - helps: [clarity, warmth]
          hinders: [past, strain]
          headline: "Only you can say how much it matters that {{ person.nom }} has so few people, so here are both sides."
          for: "On the side of watching and learning is {{ card.nom }}, which {{ deed }}. Friendships lapse very easily in adult life, and plenty of kind people are privately embarrassed about it."
          against: "On the side of caution is {{ card.nom }}, which {{ deed }}. If every friendship ended badly and it was always the other person's fault, that is a pattern, and you would be hearing it from the inside next."
          close: "The story behind it will tell you more than the number. Ask {{ person.obj }} gently about old friends, and listen for fondness or for grievance. Hold on to your own people, and go to them if you ever feel afraid."
  history:
    signs: ["divorced twice|three|four|<number>, married twice|three|four|<number> times?, third|fourth marriage|divorce, never had a relationship|girlfriend|boyfriend, not|never see~ his|her kids|children|son|daughter"]
    note: "A past tells you less than the way it is told, so listen for what was learnt and who gets the blame."
    counsel: "Ask for the story on a quiet evening, and notice whether it includes anything they would do differently."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          headline: "Whether {{ person.its }} past is a red flag is for you to judge, and how it is told is your best clue."
          for: "For taking time to watch there is {{ card.nom }}, which {{ deed }}. A bare record leaves out the circumstances, and you have the present to observe for yourself."
          against: "For taking it as a warning there is {{ card.nom }}, which {{ deed }}. What has happened for years has a way of continuing, and everybody before you probably hoped to be the exception."
          close: "A history matters most when nothing has been learnt from it. If you are comfortable asking, see whether {{ person.nom }} can talk about it without its all being other people's fault. If you are ever afraid, put safety first and tell someone."
        - helps: [clarity, warmth]
          hinders: [past, silence]
          headline: "Only you can say how much {{ person.its }} history should count, and it is fair to wonder."
          for: "{{ card.nom }}, which {{ deed }}, speaks for finding out more. You may have only part of the story, and you need promise nothing while you learn the rest."
          against: "{{ card.nom }}, which {{ deed }}, speaks for caution. You have noticed a pattern, and it is reasonable to keep your plans and your money your own until you understand it."
          close: "You need neither overlook the past nor convict anybody on it. Write down what you fear it would mean for you, and check whether any of that has begun. Where there is fear of the person, safety comes first, so confide in somebody."
  pushy:
    signs: ["keeps pushing, after i say|said no, ordered for me, orders for me, huffy, would not give him|her my address|number"]
    note: "How someone treats your say in small things is a good guide to how they will treat it in large ones."
    counsel: "Notice how your next small no is taken, with no reason given. If refusing ever feels unsafe, tell someone."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          headline: "{{ person.nom | capital }} overriding your wishes is worth taking seriously, and what you do about it is your decision."
          for: "{{ card.nom }}, which {{ deed }}, speaks for watching carefully before you decide. You have noticed the pushing, so you will also notice whether it stops. You owe no extra chances while you think."
          against: "{{ card.nom }}, which {{ deed }}, speaks for calling it a red flag now. How a person treats your say in little things is a good guide to the big ones, and giving in for peace tends to get expensive."
          close: "Your no should be enough the first time. Ask yourself whether you can refuse {{ person.obj }} something without preparing a speech. If the thought makes you afraid, that settles it, so put your safety first and tell someone you trust."
        - helps: [clarity, support]
          hinders: [others, doubt]
          headline: "You are right to notice when {{ person.nom }} takes no account of what you want, and you may call that a red flag."
          for: "For taking time to judge there is {{ card.nom }}, which {{ deed }}. Talking it through with a friend, away from any pressure, could show whether this was a single overstep or the way things usually go."
          against: "For acting on the warning there is {{ card.nom }}, which {{ deed }}. Pushiness often passes for keenness or good manners, so that you end up feeling rude for having a preference."
          close: "What matters is whether your wishes change what {{ person.nom }} does. Think of the last time you wanted something different, and whether you were heard or worn down. If you feel at all frightened, choose safety and tell someone."
  no-questions:
    signs: ["not ask me one|a|any question~, never asks me? anything|about|questions, only talk~ about himself|herself, talk~ about himself|herself"]
    note: "Nerves can make anyone talk too much, but interest in you should show once they settle."
    counsel: "Mention something that matters to you, leave a pause, and see whether a question follows."
    avoid: [out.support]
  label-them:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          headline: "The cards cannot label {{ person.obj }} or your relationship, but you can judge how it leaves you feeling."
          for: "For taking time to watch is {{ card.nom }}, which {{ deed }}. A few weeks can show whether bad moments get owned and put right, or simply come round again."
          against: "For treating it as a warning now is {{ card.nom }}, which {{ deed }}. Something sent you looking for a word like “toxic”, and it matters whether or not the word fits."
          close: "You do not need a diagnosis in order to mind how you are treated. Write down three things that happened, with no labels, and imagine a friend telling you them. If you ever feel afraid, put safety first and tell someone."
        - helps: [support, clarity]
          hinders: [strain, doubt]
          headline: "Whether or not “toxic” is the word, you are the one to say if life with {{ person.obj }} is good for you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for a closer look first. Labels are broad, and you will learn more from what is actually said and done when you disagree."
          against: "{{ card.nom }}, which {{ deed }}, speaks for taking your unease seriously today. Lovely days do not cancel the others, and a relationship need not be the worst kind to be wearing you down."
          close: "The test is whether you are more yourself with {{ person.obj }} or more careful. Ask someone who knew you before what they have noticed. If there is any fear, that decides it: look to your safety and let them know."
  others-warn:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          headline: "Whether other people are right about {{ person.obj }} is for you to judge, but it is worth hearing exactly what they see."
          for: "For trusting your own view there is {{ card.nom }}, which {{ deed }}. You see a great deal that they do not, and people can take against somebody for poor reasons."
          against: "For heeding them there is {{ card.nom }}, which {{ deed }}. It is awkward to criticise somebody's partner, so those who do have usually held back for a while. They also remember what you were like before."
          close: "There is a difference between disliking {{ person.obj }} and being worried for you. Ask the fairest of them for one thing that they actually saw, and only listen. If you are ever afraid, put safety first and tell them."
        - helps: [openness, clarity]
          hinders: [others, silence]
          headline: "People who care about you have doubts about {{ person.obj }}, and what to make of that is up to you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for taking your own time. It is your relationship, and you can keep your eyes open without borrowing anybody's verdict."
          against: "{{ card.nom }}, which {{ deed }}, speaks for taking the warning seriously. Onlookers are not in love, which helps the eyesight. If you have started leaving things out when you talk to them, part of you may share the doubt."
          close: "You can consider their worry without choosing sides. Think whether there is anything about {{ person.obj }} that you would not like them to know, and why. Keep those people close either way, and if fear comes into it, safety decides."
  too-calm:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          headline: "Whether things are too calm with {{ person.obj }} is for you to judge, and peace alone is no red flag."
          for: "For trusting the calm there is {{ card.nom }}, which {{ deed }}. Some people really are even-tempered, and if you are used to storms, that can feel like the moment before one."
          against: "For looking closer there is {{ card.nom }}, which {{ deed }}. Two people do not agree about everything, so it is worth knowing whether somebody is swallowing their half."
          close: "The test of a quiet relationship is whether there is room to differ. Next time you would prefer another film or another plan, say so, and see how {{ person.nom }} takes it. If you are afraid to, that matters, so tell someone and put safety first."
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          headline: "Only you can say whether there is a catch with {{ person.obj }}, and so far you have named none."
          for: "{{ card.nom }}, which {{ deed }}, speaks for enjoying it. Kindness that stays the same on dull days, and towards waiters, is very hard to keep up as an act."
          against: "{{ card.nom }}, which {{ deed }}, speaks for keeping your eyes open. You may not have seen this person disappointed yet, and you do not fully know anybody until you have."
          close: "You can be happy and observant at the same time. Ask yourself whether you feel relaxed with {{ person.obj }} or on your best behaviour, since both can look like harmony. Should it ever be fear, safety comes first, and somebody should know."
  gut:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          headline: "What your unease about {{ person.obj }} means is for you to judge, and you need no proof to take it seriously."
          for: "For watching a little longer there is {{ card.nom }}, which {{ deed }}. Tiredness and nerves can have several sources, and a few weeks of noticing may show which this is."
          against: "For trusting your gut there is {{ card.nom }}, which {{ deed }}. People often feel that something is wrong well before they can name it. Nobody has to be a villain to be bad for you."
          close: "How you feel in somebody's company is a fact about the relationship. Note your mood before and after seeing {{ person.obj }}, and on days apart. If any of it is fear, put your safety first and tell someone."
        - helps: [openness, support]
          hinders: [silence, doubt]
          headline: "Only you can say whether this feeling about {{ person.obj }} is a warning, but it deserves a hearing."
          for: "{{ card.nom }}, which {{ deed }}, speaks for going slowly and finding out. You can hold off any bigger commitment while you work out what is bothering you."
          against: "{{ card.nom }}, which {{ deed }}, speaks for heeding the feeling now. If you keep having to explain to yourself why everything is fine, that is a lot of work for something that is fine."
          close: "You do not need a charge in order to have a doubt. Imagine {{ person.obj }} cancelling your next meeting, and notice whether disappointment or relief comes first. Tell a friend which it was, and if you feel afraid, let safety decide."
  tracking:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, strain]
          headline: "Whether {{ person.nom }} gets access to your phone or location is up to you, and no should be an acceptable answer."
          for: "For sharing there is {{ card.nom }}, which {{ deed }}. Some couples find it handy, when both want it and either can stop without a row."
          against: "For keeping it private there is {{ card.nom }}, which {{ deed }}. Checking rarely cures suspicion, and you could end up explaining twenty minutes in a supermarket. Pressure to be watched is a warning sign."
          close: "The test is what happens when you say, “I'd rather not.” If {{ person.nom }} would sulk, accuse or keep pushing, that matters more than any phone setting. If you are afraid to find out, put your safety first and tell someone you trust before changing anything."
        - helps: [clarity, openness]
          hinders: [others, doubt]
          headline: "You can care about {{ person.obj }} and still keep your phone and whereabouts private. How much to share is your decision."
          for: "{{ card.nom }}, which {{ deed }}, speaks for sharing on terms you choose. A message to say you got home is freely given, and leaves your phone in your own hands."
          against: "{{ card.nom }}, which {{ deed }}, speaks for saying no. Access is far easier to give than to take back, and a password opens up your friends' secrets along with yours."
          close: "Ask yourself whether you would have offered if {{ person.nom }} had never wanted it. If you would only be sharing to keep the peace, take that seriously. And if refusing frightens you, safety comes first, so talk to someone you trust, in person."
  low-effort:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, silence]
          headline: "Whether so little effort from {{ person.obj }} is a red flag depends on what happens when you ask for more."
          for: "For giving it time there is {{ card.nom }}, which {{ deed }}. People have different habits about calls and plans, and {{ person.nom }} may not know which ones matter to you."
          against: "For taking it seriously there is {{ card.nom }}, which {{ deed }}. Little things are most of a relationship, and it is lonely to be the one who thinks of them all."
          close: "A clear request will show you whether this is habit or indifference. Name one thing you would like, then give it three weeks with no reminders. If you are afraid to ask, that matters more, so tell a friend."
        - helps: [steadiness, clarity]
          hinders: [ideal, strain]
          headline: "Only you can say whether the effort that {{ person.nom }} makes is enough for you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for waiting to see. Effort may be turning up somewhere that you are not counting, and a month shows more than a single lapse."
          against: "{{ card.nom }}, which {{ deed }}, speaks for heeding the sign. You can end up grateful for very little, and calling yourself demanding for wanting a phone call or a plan."
          close: "Suppose that {{ person.nom }} went on making exactly this much effort. Would you be content a year from now? Notice for a fortnight who starts things. And if you ever feel frightened as well as overlooked, put safety first and tell someone."
  little-to-say:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          headline: "Whether running out of talk with {{ person.obj }} is a bad sign depends on how the silence feels."
          for: "For giving it time there is {{ card.nom }}, which {{ deed }}. Some people open slowly, and talk far better on a walk than across a table."
          against: "For taking it seriously there is {{ card.nom }}, which {{ deed }}. A great deal of being together is conversation, and it is tiring always to be hunting for the next topic."
          close: "Find out whether there is more underneath before you decide. Tell {{ person.obj }} something that really matters to you, and see whether a question comes back. If you go quiet because you are afraid to speak, put safety first and tell someone."
        - helps: [steadiness, warmth]
          hinders: [silence, ideal]
          headline: "{{ person.pair | capital }} do not talk much, and only you can say whether that is restful or lonely."
          for: "{{ card.nom }}, which {{ deed }}, speaks for patience. Nobody is interesting on demand, and watching for the next pause is a sure way to bring it on."
          against: "{{ card.nom }}, which {{ deed }}, speaks for heeding the doubt. If talk is how you feel close, a perfectly nice person can still leave you feeling unknown."
          close: "The test is whether you are still curious about each other. Do something together that gives you a subject, and notice afterwards whether you wanted longer or were glad to stop. Should fear be any part of the silence, confide in a friend."
  own-life:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, silence]
          headline: "Whether {{ person.its }} time away from you is a bad sign depends on what is left for the two of you."
          for: "For giving it room there is {{ card.nom }}, which {{ deed }}. Friends and interests of one's own can send a person home happier, and with something to tell."
          against: "For taking it seriously there is {{ card.nom }}, which {{ deed }}. It hurts when everyone else gets the plans and you get the tiredness afterwards."
          close: "Look at the time you share, more than the time apart. Ask {{ person.obj }} for a day together, and see whether it is guarded as well as the other fixtures. If asking feels frightening, put your safety first and tell a friend."
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          headline: "{{ person.nom | capital }} has a life that does not always include you, and you are the judge of whether the balance is fair."
          for: "{{ card.nom }}, which {{ deed }}, speaks for letting it be. Wanting some time without you can sit quite happily beside loving you."
          against: "{{ card.nom }}, which {{ deed }}, speaks for paying attention. Separate plans can become separate lives so gradually that nobody remembers choosing it."
          close: "It turns on whether you feel welcome in {{ person.its }} life, even when you are not there. Do you hear the stories afterwards, and would your own night out be as easily accepted? Plan one and see. If that thought scares you, talk to someone you trust."
out:
  steadiness:
    with: past
    for: "If you feel safe, and have seen this only once or twice, you can watch a little longer. Watching promises nothing."
    against: "If it keeps happening, and saying sorry changes nothing, you do not need one more example before you mind."
    close: "So are you still finding out, or do you already know? Jot down each time you can remember, somewhere private. And if you are ever afraid, tell someone."
  warmth:
    with: ideal
    for: "If you are treated kindly, even when you disagree, you have time to find out how much this matters."
    against: "Do not count on its changing, or talk yourself out of minding because the rest is so nice."
    close: "So could you be happy if this stayed just as it is? Imagine a friend asking you the same, and listen to your reply. If you ever feel unsafe, tell someone."
  clarity:
    with: doubt
    for: "If you can put your finger on what bothers you, a few more weeks may tell you a lot. You know what to look for."
    against: "If the unease keeps coming back, however you explain it, listen. It often arrives before the words do."
    close: "So does it bother you less as time passes, or more? Write down just what happened, and read it tomorrow. Should anything frighten you, tell a friend."
  support:
    with: others
    for: "With good friends nearby who hear everything, you need not judge this alone. They may see what you cannot."
    against: "If you find yourself tidying the story before you tell it, look at the part you leave out."
    close: "So could you tell a friend about it, just as it is? Try the whole story on one person you trust. And if you are ever afraid, say so."
  openness:
    with: silence
    for: "If you can bring it up and get a friendly, honest answer, you will learn more than any guessing could tell you."
    against: "If you keep quiet to avoid a sulk or a row, that says more than the thing itself."
    close: "So could you mention it, and expect to be heard? Try the words in your head first, and imagine the reply. If that scares you, tell someone."
