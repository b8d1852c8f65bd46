# Whether to tell the truth or own up. What about, to whom, and whose fault it was are not known; never advises lying.
doing: "telling the truth"
"yes": "The cards are in favour of telling the truth, simply and kindly."
almost: "Tell the truth, once you have thought how it will be heard."
not-yet: "The truth needs a better moment, unless waiting would harm someone."
"no": "The cards favour the truth, but advise more care over how you tell it."
advice: "Think who is affected, and what they would want to hear first."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt, silence]
      "yes": "Tell {% if known %}{{ person.obj }} {% endif %}the truth, simply and kindly. It should go better than you fear."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your wish to be honest. People can usually hear that, even in news they would not have chosen."
      against: "Holding you back was {{ card.nom }}, your dread of the first minute. It {{ deed }}, so the words should come more easily now. In rehearsal that minute goes on for ever, but in life it lasts sixty seconds."
      close: "An awkward minute is a fair price for having nothing to hide{% if known %} from {{ person.obj }}{% endif %}. Write your opening sentence, keep to what you know for yourself, and choose a private moment. If you fear the reaction, talk to someone you trust first."
  failed:
    - helps: [warmth, clarity]
      hinders: [haste]
      almost: "Tell{% if known %} {{ person.obj }}{% endif %} the truth, but first work out what you want it to achieve."
      not-yet: "Wait for a calmer moment to tell {% if known %}{{ person.obj }}{% else %}the truth{% endif %}. It will keep a little longer."
      "no": "Do not tell {% if known %}{{ person.obj }}{% else %}the truth{% endif %} just to get it off your chest. This needs more care than that."
      for: "To your credit is {{ card.nom }}, which {{ deed }}. It stands for your honesty, since plenty of people would say nothing and sleep perfectly well."
      against: "The danger is {{ card.nom }}, which {{ deed }}. It is the wish to get it over with. Something held in tends to come out all at once, at a bad time, with more attached than you meant. You have had a while to think, and {% if known %}{{ person.nom }}{% else %}your listener{% endif %} will have had no warning."
      close: "The truth will be easier to hear if you do not rush it. Write down what you would say, sleep on it, and in the morning cross out whatever is there only to relieve your feelings."
    - helps: [support, clarity]
      hinders: [doubt, others]
      almost: "Tell {% if known %}{{ person.obj }}{% else %}the truth{% endif %}, but talk it through first with somebody who is not involved."
      not-yet: "Hold off telling {% if known %}{{ person.obj }}{% else %}the truth{% endif %} until you have thought about who else it affects."
      "no": "Do not tell {% if known %}{{ person.obj }}{% else %}the truth{% endif %} just yet, with so little idea of what would follow."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for a discreet friend. Saying the words aloud to someone with no stake in them will show you how they sound."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a thing once told cannot be taken back. You do not get to choose the reaction, or who hears about it next."
      close: "You can only tell {% if known %}{{ person.obj }}{% else %}the truth{% endif %} for the first time once, so try it on a friend beforehand. Leave out the names if you like, and ask whether they would want to be told, and how. Meanwhile you need not say anything untrue."
details:
  work-slip:
    signs: ["supervisor|boss|manager|client|customer & messed|screwed|cocked up, supervisor|boss|manager|client|customer & my|a|our mistake|error"]
    "yes": "The cards are in favour of owning up to the mistake."
    almost: "Own up to the mistake, once you know how it could be put right."
    not-yet: "Get the facts of the mistake straight first, and then report it promptly."
    "no": "The cards favour owning up, but advise some care over how you do it."
    note: "At work, a mistake that is reported is usually a much smaller matter than one that is discovered."
    counsel: "Say what went wrong, who is affected and how you propose to fix it, in that order."
    avoid: [out.warmth, failed.past, failed.strain]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, delay]
          "yes": "Own up to the mistake, and do it before somebody else comes across it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for getting in first. At work, a slip that is reported is a problem to be fixed, while the same slip discovered is a question about you."
          against: "Against you was {{ card.nom }}, the hot feeling that this will be remembered for ever. But it {{ deed }}. Whoever you tell has a story of their own, quite possibly a more expensive one."
          close: "Two uncomfortable minutes will buy you out of weeks of jumping at emails. Say what happened, what it affects and what you suggest doing, and apologise just the once."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, doubt]
          almost: "Own up to the mistake, after taking ten minutes to find out how big it is."
          not-yet: "Get your facts straight before you report the mistake, but do not let the day end first."
          "no": "Do not hide the mistake, but do not confess to it in a panic either."
          for: "On your side is {{ card.nom }}, which {{ deed }}: a conscience. It is uncomfortable to have just now, but it is the reason that people can trust your work."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the flustered confession, all sorry and no information. That makes an everyday error sound like a catastrophe, and leaves your listener to calm you down before anything can be mended."
          close: "Your honesty will go down best if it comes with a remedy. Note what went wrong and one way to put it right, alter nothing to cover it, and take the note to the person who needs to know."
  lost-job:
    signs: ["i got|was fired|sacked, i have? lost my job, i was|got laid off, i was|got made redundant"]
    unless: ["interview* ... i got|was fired|sacked"]
    "yes": "The cards are in favour of telling them about the job."
    almost: "Tell them about the job, once you have chosen your moment."
    not-yet: "The news about the job can wait for a quiet moment, but not for long."
    "no": "The cards favour telling them about the job, with some care over how."
    note: "Losing a job is hard enough without keeping up appearances, and nobody can help with what they do not know."
    counsel: "Start with the one person who is likeliest to be kind, and say, “The job has ended, and I found it hard to tell you.”"
    avoid: [failed.others, failed.past]
  crush:
    signs: ["wife|husband|partner|girlfriend|boyfriend about the|my|a crush"]
    "yes": "The cards favour honesty about the crush, kept in proportion."
    almost: "The crush can be spoken of, once you know why you would be telling."
    not-yet: "Understand the crush a little better before you speak of it."
    "no": "The cards advise real care before you speak of the crush."
    note: "A feeling is not a deed, so the question is whether hearing about it would help the two of you."
    counsel: "Work out what the crush tells you that you are missing at home, if anything, and begin the conversation there."
    avoid: [out.steadiness, out.clarity, failed.past, failed.others]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "You can tell {{ person.obj }} about the crush, as long as you keep it to its true size."
          for: "For telling is {{ card.nom }}, which {{ deed }}. It stands for taking your partner's side against a secret. Crushes do best in the dark, and many look rather silly once they have been said in the kitchen."
          against: "Against it was {{ card.nom }}, the guilt that makes being drawn to someone feel like a betrayal. It happens to people in good relationships too. The card {{ deed }}, so you should be able to speak without making it a confession."
          close: "Told calmly, a crush can be something that the two of you know and get past. If you feel safe raising it, begin with what {{ person.nom }} means to you, and leave out all comparisons."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, doubt]
          almost: "Tell {{ person.obj }} about the crush only once you know what you want the telling to do."
          not-yet: "Wait a few weeks before telling {{ person.obj }}, and see whether the crush is still there."
          "no": "Do not tell {{ person.obj }} about the crush just to get it off your chest."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about being honest at home, and the fact that this bothers you shows where your loyalty lies."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that relief for you could be a long worry for your partner. The crush may be gone by spring, while the name gets remembered for years."
          close: "Being honest can start with yourself, and with giving the crush less to feed on. Ask what it offers that you have been missing. That may be the thing to talk about, and it needs no name attached."
  confidence:
    signs: ["told me in confidence, not supposed to know, sworn to secrecy, what her|his daughter|son told me, about to be let go|fired|sacked"]
    "yes": "The cards lean towards speaking, with care for whoever trusted you."
    almost: "This may need telling, once you have thought who would pay for it."
    not-yet: "Go back to the source before you pass this on, unless someone is in danger."
    "no": "The cards advise great care with news that is not your own."
    note: "This is somebody else's secret, so weigh the harm of their not knowing against the trust that you would be spending."
    counsel: "First ask the person who told you whether they will pass it on themselves, and speak at once if anyone is unsafe."
    avoid: [out.steadiness, out.clarity, failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, others]
          "yes": "The cards lean towards this being told, ideally with the knowledge of whoever trusted you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your concern for the person in the dark. People make plans on what they know, and it is hard to watch someone making the wrong ones."
          against: "Against you was {{ card.nom }}, the feeling of being bound to silence. But it {{ deed }}. There is often a way between keeping a secret and spilling it, which is to get its owner to speak."
          close: "You may be able to look after one person without betraying the other. Go back to your source, say that you cannot comfortably sit on this, and ask them to tell it soon. If anyone is in danger, do not wait."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, others]
          almost: "This may need telling, but speak first to the person whose secret it is."
          not-yet: "Unless someone is at risk, keep the confidence until you are sure of the facts."
          "no": "Do not pass the secret on just to be rid of it, unless someone's safety depends on it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You feel torn because you are loyal to more than one person, and that does you credit."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little of the story you may have. Plans change and second-hand news has bits missing, but once you have told it, it cannot be untold, and everyone will know where it came from."
          close: "Since you care about both sides, be sure that telling would help as well as relieve you. Ask yourself what they could actually do if they knew today. If there is something, take that reason to whoever confided in you."
  someone-else:
    signs: ["i am seeing someone|somebody else, i am seeing|dating his|her mate|friend, about the other guy|girl|man|woman"]
    note: "News of who you are seeing tends to travel, and it stings less from you than from anybody else."
    counsel: "Tell them privately that you are seeing someone, say what it changes between you, and leave out the comparisons."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "You can tell {{ person.obj }} who you are seeing, if you would like the news to come from you."
          for: "For telling is {{ card.nom }}, which {{ deed }}. It stands for the courtesy of being told first. The news may sting a little, but hearing it from you says that their feelings were thought about."
          against: "Against it was {{ card.nom }}, the dread of the look on their face. But it {{ deed }}. What people find hardest is usually learning that everyone else knew, and that part you can prevent."
          close: "It is your news, so you choose when it is told and how much of it. Two sentences will do for {{ person.obj }}, and a message is as good as a meeting. Leave out how wonderful it all is."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, others]
          almost: "Tell {{ person.obj }}, once the person you are seeing knows that you are going to."
          not-yet: "Wait until you feel ready to tell {{ person.obj }} about your love life."
          "no": "Do not tell {{ person.obj }} on the spur of the moment, just to have it said."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see that who you are seeing might matter to somebody else, and you would like to be straight about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of blurting. Guilt picks terrible moments, and then adds far too much detail. Your listener has to arrange a face on the spot, and may not thank you for it."
          close: "Being honest with {{ person.obj }} will go better if you choose how and when. Work out the short version, and keep it until you are ready. A message is fine if it would be kinder, or safer for you."
  their-partner:
    signs:
      - "saw her|his husband|wife|boyfriend|girlfriend, her|his boyfriend|husband|girlfriend|wife hit|cheated|kissed, her|his boyfriend|husband|girlfriend|wife is cheating|on|having, about mums|dads|moms boyfriend|girlfriend|affair, dad|mum|mom|father|mother is having an affair, dad|mum|mom|father|mother is cheating, tell his girlfriend|wife & messaging|texting me, tell her boyfriend|husband & messaging|texting me"
      - "friend|friends|sister|sisters ... husband|boyfriend|wife|girlfriend made a pass, her|his husband|boyfriend|wife|girlfriend|fiance is cheating, her|his husband|boyfriend|wife|girlfriend|fiance is on tinder|hinge|bumble, her|his husband|boyfriend|wife|girlfriend|fiance is having an affair, her|his husband|boyfriend|wife|girlfriend came on to, being cheated on, her|his bf|gf cheated|kissed"
    note: "This is not your wrongdoing, and you are not responsible for what anyone does with the facts."
    counsel: "If you do tell, do it in private, say exactly what you saw, and offer your company whatever they decide."
    avoid: [out.steadiness, out.clarity, failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "Tell {{ person.obj }} what you know, in private, and stick to what you saw or heard yourself."
          for: "{{ card.nom }}, which {{ deed }}, speaks for telling. It is your concern for someone who may be making plans without all the facts. In that position, you would probably want to be told."
          against: "Against you was {{ card.nom }}, the fear of being the one who wrecks things. But it {{ deed }}, and that weight can come off you. You did not create this situation by happening to know about it."
          close: "You can give {{ person.obj }} the facts without saying what they mean or what to do. Practise it in two sentences, add “There may be an explanation,” and be ready for shock before any thanks."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Tell {{ person.obj }}, once you have separated what you know from what you suspect."
          not-yet: "Wait to tell {{ person.obj }} until you are sure of your facts and can talk alone."
          "no": "Do not spring this on {{ person.obj }} as an accusation, or in a hurried message."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You do not want to see somebody hurt, and it is uncomfortable to carry this about for them."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how little of a couple can be seen from outside. If you add one guess to the facts and it is wrong, the true part will be thrown out with it."
          close: "The kindest thing you can offer {{ person.obj }} is an accurate account. Write down only what you saw or heard, without digging for more, and talk it over with one discreet person who is not involved."
  strayed:
    signs:
      - "i cheated, i kissed, i slept with, my affair, about the kiss"
      - "i flirted & husband|wife|boyfriend|girlfriend|partner|bf|gf, i hooked up with & my husband|wife|boyfriend|girlfriend|partner|bf|gf, i had an affair, i was unfaithful, i strayed, i have been cheating, i have been unfaithful, my one night stand, i have been sexting"
    note: "You have had time to think about it, and your partner would need some too."
    counsel: "If you tell, say what happened before you say what it meant, and leave the rest of the day free for questions."
    avoid: [out.steadiness, failed.past]
    failed:
      haste:
        with: steadiness
        why: "Guilt wants this over quickly, and your partner would need it taken slowly."
        for: "You are capable of saying a hard thing and then staying for the questions, including the ones asked twice."
        against: "Haste is the danger. Blurted out at bedtime or in a quarrel, it would ease your conscience and leave your partner alone with the shock."
        close: "So choose the time with care. Find a private, sober hour when you feel safe and neither of you has to be anywhere afterwards."
      ideal:
        with: warmth
        why: "There is no way of telling this that will not hurt at all."
        for: "It troubles you because you care about your partner, and that can show in how you listen."
        against: "The hope of a painless version is the obstacle. It leads to “it was nothing” and to details left out, which hurt more when they surface."
        close: "So put your care into being straight. Work out two sentences that say what happened and that you are sorry, with no “but” in them."
      doubt:
        with: support
        why: "It matters whether you would be telling for their sake or only for your own relief."
        for: "A counsellor, or a friend who does not know you both, could hear this without having to take sides."
        against: "Doubt can keep you circling between confessing tonight and never saying a word. Meanwhile it is hard to be natural with your partner."
        close: "So think it through aloud, once. Ask what you would want to know in their place, and what you hope for afterwards."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "If it is safe to, the cards favour telling your partner what happened, plainly and without excuses."
          for: "For telling is {{ card.nom }}, which {{ deed }}. It stands for wanting to be known as you are. A secret like this tends to turn up in the nicest moments and spoil them."
          against: "Against it was {{ card.nom }}, your dread of the look on their face. It {{ deed }}, so the words may come more easily than you fear. It may still hurt, and “it meant nothing” seldom helps."
          close: "Telling the truth will be painful, but it gives you both something real to go on. If you choose to, find a private time, say it briefly and leave room for questions. If you fear their reaction, talk to someone you trust first."
      failed:
        - helps: [openness, warmth]
          hinders: [haste, strain]
          almost: "Tell your partner what happened only if it feels safe, and once you are ready for the questions."
          not-yet: "Wait to tell your partner until you are calm and have talked it over with someone you trust."
          "no": "Do not blurt out a confession just to make the guilt stop."
          for: "{{ card.nom }}, which {{ deed }}, is your conscience. It bothers you that your partner does not know, and that shows you care about being honest."
          against: "The danger is {{ card.nom }}, which {{ deed }}: the rush to get it off your chest. You have had time to go over what happened. Your partner would be starting from the first minute, just as you began to feel better."
          close: "A confession is kinder when you have thought about the person hearing it. Write down what happened, with no excuses, and talk it through with a counsellor or a discreet friend, including whether telling feels safe."
  debt:
    signs:
      - "debt~, credit card, ran up, overdraft, gambl*, how much i spend|spent, what i really? spent"
      - "secret loan|account|savings|spending, took out a loan, payday loan, klarna, afterpay, i spent our|the savings, i lost our|the savings|money, how much it really? cost, maxed out, behind on the rent|mortgage|bills"
    "yes": "The cards are in favour of being honest about the money."
    almost: "Be honest about the money, once you have the full figure in front of you."
    not-yet: "The talk about money needs a calmer moment, but not a distant one."
    "no": "The cards favour honesty about the money, with more care over how you tell it."
    note: "The secrecy usually hurts more than the sum, and it helps to bring the start of a plan."
    counsel: "Work out the exact sum beforehand, and give it in your first sentence, at a time when you feel safe to."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [openness, support]
          hinders: [silence, means]
          "yes": "If it feels safe, tell {{ person.obj }} about the money, and give the whole figure the first time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the trust you earn by speaking before you have to. A sum that two people know about can be planned for."
          against: "Against you was {{ card.nom }}, the shame that has you turning your screen away. It {{ deed }}, and relief should follow. There may be a hard conversation, but the secrecy usually hurts more than the amount."
          close: "A known sum is easier to deal with than a hidden one. Write down the exact total, without rounding down. If you fear the reaction, or the figure feels too big to face, take it to a free debt adviser first."
      failed:
        - helps: [openness, clarity]
          hinders: [means, haste]
          almost: "If it feels safe, tell {{ person.obj }} about the money once you have added it all up."
          not-yet: "Take a few days to get the figures straight before you tell {{ person.obj }} about the money."
          "no": "Do not tell {{ person.obj }} only part of the sum, or let it slip out in an argument."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You want to be honest about the money, and you have got there on your own."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a total you may not have looked at squarely. It is tempting to confess a smaller number and see how that goes, but then you have to confess twice."
          close: "Being honest will be easier when you can answer “How much?” and “What now?” Put the full amount on one page, with what you could put back each month. If it is a debt, a free adviser can help with that."
  studies:
    signs:
      - "failed, dropped out, pre med, switched, my grades|results, think i am still doing|studying|at"
      - "i am failing, flunked, flunking, academic probation, changed my major|course|degree, kicked out of uni|college|university, quit uni|college|university, stopped going to lectures|classes|uni, my gpa, report card, repeat the|a year, did not graduate"
    note: "Families tend to get over a result or a change of course faster than the person who has been dreading telling them."
    counsel: "Tell your family where your studies stand and what you plan next in the same breath, starting with whoever is calmest."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Tell {{ person.obj }} the truth about your studies if you feel safe to, as it may go better than you fear."
          dated: "A good moment to tell {{ person.obj }} about your studies should come {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is with you. It stands for the care behind all those questions about how it is going. What families mostly want to know is whether you will be all right."
          against: "Against you was {{ card.nom }}, the dread of disappointing them. But it {{ deed }}, and the dread should lift once you speak. You have sat through this conversation many times in your head, and need only have it once."
          close: "You matter more than any result or course does. Choose a quiet time to give {{ person.obj }} the news, and if you are frightened of what would follow, go to a teacher or tutor first."
      failed:
        - helps: [openness, support]
          hinders: [haste, others]
          almost: "Tell {{ person.obj }} about your studies, once you can say what happens next."
          not-yet: "Wait to tell {{ person.obj }} until you have spoken to a teacher or tutor, but not much longer."
          "no": "Do not let the news about your studies reach {{ person.obj }} in a row or at a family gathering."
          dated: "Tell {{ person.obj }} about your studies {{ time }}, when you have a plan to go with the news."
          undated: "The day to tell {{ person.obj }} is not clear yet, and depends on your knowing what comes next."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like to stop saying “Fine” whenever your studies come up, and that is a good instinct."
          against: "Against you is {{ card.nom }}, which {{ deed }}: your family's expectations. They can be heavy to carry, and how anybody takes the news is not something you have to answer for."
          close: "This will be easier with a next step and somebody on your side. Ask a teacher or tutor where you stand, and if telling {{ person.obj }} frightens you, say that too."
  damage:
    signs:
      - "scratched, broke the|her|his|my, backed into, dented, smashed, spilled, spilt"
      - "i broke it, i ruined, i stained, i cracked, i chipped, i scraped, i ripped, i shrank|shrunk, pranged, i crashed, knocked over, i damaged, i burnt|burned the|her|his"
    "yes": "The cards are in favour of owning up."
    almost: "Own up, once you have thought how to put it right."
    not-yet: "Owning up needs a better moment, but do not leave it long."
    "no": "The cards favour owning up, with more care over how you do it."
    note: "Accidents are soon forgotten when they arrive with an offer to pay or mend."
    counsel: "Say what happened to it and offer to put it right, all in the first two sentences."
    avoid: [failed.doubt, failed.others, failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Own up to the damage{% if known %} to {{ person.obj }}{% endif %}, and offer to put it right."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a plain account of an accident. Everybody has broken something, and most people remember that as soon as they hear “Sorry, that was me.”"
          against: "Against you was {{ card.nom }}, the dread of the look you will get. It {{ deed }}, so the bad moment should be short. It will certainly be shorter than weeks of looking innocent whenever the subject comes up."
          close: "Most damage is easier to put right once it is known. Tell {% if known %}{{ person.obj }}{% else %}the owner{% endif %} what happened in one sentence, and offer a repair. If you are frightened of the reaction, have someone you trust with you."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, means]
          almost: "Own up{% if known %} to {{ person.obj }}{% endif %}, as soon as you know how you could put the damage right."
          not-yet: "Wait for a calm moment to own up{% if known %} to {{ person.obj }}{% endif %}, with somebody beside you if that would help."
          "no": "Do not blurt it out or make a joke of the damage. Tell {% if known %}{{ person.obj }}{% else %}the owner{% endif %} properly."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your conscience, which is evidently in better condition than the thing that got damaged."
          against: "The risk is {{ card.nom }}, which {{ deed }}: rushing to get it off your chest. A hurried confession tends to come out as “It's only a little bit broken,” and leaves the other person to sort out the cost."
          close: "Your apology will be easier to make with an offer attached. Look up what mending or replacing would cost before you tell {% if known %}{{ person.obj }}{% else %}the owner{% endif %}, and if you fear the reaction, talk to someone you trust first."
  opinion:
    signs:
      - "is terrible|bad|awful, business idea, singing, jumper, cooking, what i honestly|really think"
      - "fit is not it, my honest opinion, honest feedback, not like her|his dress|haircut|outfit|novel|book|poetry|song|gift|present, hate her|his dress|haircut|outfit|novel|book|poetry|song, does not suit her|him, looks awful|terrible|bad, is boring|rubbish|ugly|hideous, baby name, can not sing|cook|write"
    "yes": "The cards are in favour of an honest opinion, kindly given."
    almost: "Give your opinion, once you have thought how it will be heard."
    not-yet: "Your honest opinion can wait for a better moment."
    "no": "The cards would go gently with this particular truth."
    note: "What matters is whether hearing it would be of any use to {{ person.obj }}."
    counsel: "Begin with one thing that you really like, and then give one particular thing that could be better."
    avoid: [out.steadiness, out.clarity, failed.strain, failed.past, failed.others]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "Tell {{ person.obj }} what you honestly think, kindly and with your reasons."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the fact that you want things to go well for {{ person.obj }}. Doubts are much easier to hear from somebody who is plainly on your side."
          against: "Against you was {{ card.nom }}, the fear of hurting feelings. It {{ deed }}, so any sting should be brief. A bright “How lovely!” seldom fools a friend anyway."
          close: "A good friendship can stand one honest opinion. Say something that you truly like, then give your biggest worry and leave the smaller ones out. After that, ask what {{ person.nom }} thinks, and listen."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          almost: "Give {{ person.obj }} your honest opinion, after checking how much of it is really wanted."
          not-yet: "Wait until {{ person.nom }} is less swept up before you say what you really think."
          "no": "Do not give {{ person.obj }} your whole verdict, because it would hurt more than it helped."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You may well have seen a real problem, and you respect your friend too much to gush."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: how much hope is tied up in this. People who say “Be honest” are often holding their breath, and a flat judgement only makes them defend their choice harder."
          close: "Your doubts will do more good as a question than as a verdict. Take the one that matters most, and ask {{ person.obj }} about it with real curiosity. You need not praise anything you do not mean."
  about-me:
    signs: ["married before, lied about, my age, my past"]
    note: "A fact like that is usually smaller than the worry of hiding it, and it only grows with keeping."
    counsel: "Give the real fact first and your reason for hiding it second, and then let them ask what they like."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "Tell {{ person.obj }} the truth about yourself, and do it soon."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for wanting to be known as you are. Once the truth is out, you can both judge properly what is right between you."
          against: "Against you was {{ card.nom }}, the embarrassment of not having said so before. But it {{ deed }}, and the telling can be short. Finding the first sentence is usually most of the work."
          close: "You will breathe more easily when there is nothing to steer around. Put it to {{ person.obj }} in a message, the fact first and then why you held it back, and allow a little time for it to settle."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, doubt]
          almost: "Tell {{ person.obj }} the truth, once you can explain honestly why you did not before."
          not-yet: "Wait for a quiet hour to tell {{ person.obj }} the truth, but make it this week or next."
          "no": "Do not slip the truth to {{ person.obj }} as a joke or in passing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be known accurately, and you have come to that without being caught out."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the temptation to make light of it. If you say that it is no big deal, you leave the other person no room to mind, and they will wonder what else is no big deal."
          close: "Being honest will count for more if you take it seriously. Write down for {{ person.obj }} what is true and why you held it back, and read it over the next day before you send anything."
  telling-on:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, doubt]
          "yes": "Tell the person in charge what you know, privately and without adding anything."
          for: "For telling is {{ card.nom }}, which {{ deed }}: your sense of fairness. When one person gets away with something, somebody else usually pays, in blame or in work, and you have noticed that."
          against: "Against it was {{ card.nom }}, the fear of being called a snitch. It is a word that mainly protects whoever did it. But the card {{ deed }}, and a quiet word should cause less of a stir than you imagine."
          close: "You can be fair without being spiteful, if you keep to the facts. Say what you saw for yourself, be clear about anything that is a guess, and ask for your name to be left out."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "Tell, once you are sure of what you saw and who is the right person to hear it."
          not-yet: "Wait a day before you tell on anyone, unless somebody is being hurt or wrongly blamed."
          "no": "Do not report it while you are angry, or in front of other people."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see that something was wrong, and it is not your job to cover for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a name cannot be taken back, and that you will still be seeing this person afterwards. Told in a temper, even a true story sounds like getting even."
          close: "Being right will count for more if you are careful about it. Write down what you know first hand and who is harmed by it, and ask someone you trust what they would do. If you are questioned, tell the truth."
  dislike-their-partner:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          "yes": "You can be honest about this partner, as long as you say it once, gently and in private."
          for: "For you is {{ card.nom }}, which {{ deed }}: your affection. You only mind because you want someone you love to be happy, and if that comes first, the rest can be heard."
          against: "Against you was {{ card.nom }}, the fear of causing a rift. It {{ deed }}, and the risk looks smaller than you thought. Rifts come from verdicts like “I can't stand them”, which are remembered word for word at every anniversary."
          close: "Speak about something you have seen and leave the partner's character out of it, and you should stay close. Begin with, “Are you happy?” and make it plain that you will be there whatever the answer."
      failed:
        - helps: [warmth, support]
          hinders: [haste, others]
          almost: "Say something about this partner only once you have sorted real worries from plain dislike."
          not-yet: "Wait before saying that you dislike this partner, and see a bit more of them together."
          "no": "Do not announce that you dislike this partner. It is more likely to cost you closeness than to change anything."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your place in the life of someone you love. If that relationship ever goes wrong, you are a person to turn to."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. People in love defend their choice, and tend to pass on what was said by bedtime. After that you hear only the good news, and dinners become very polite."
          close: "Staying easy to talk to is worth more than getting your opinion of the partner on record. Arrange some time for just the two of you and ask how things are. If you have seen real unkindness, mention that and nothing else."
  cant-afford:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, means]
          "yes": "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} that you cannot afford it. The truth should go down better than any excuse."
          for: "For you is {{ card.nom }}, which {{ deed }}: an honest reason. “I can't afford it” hurts nobody's feelings, whereas a vague excuse leaves people wondering whether you just do not want to come."
          against: "Against you was {{ card.nom }}, the embarrassment of talking about money. But it {{ deed }}, and the blush should last about a sentence. Whoever says it first very often hears somebody else say, “Oh, thank goodness.”"
          close: "A moment's awkwardness is a good deal cheaper than going along with the plan. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} soon, say that you would have loved to, and suggest something together that you can manage."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          almost: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} that it is too expensive, once you have worked out what you could manage instead."
          not-yet: "Wait for a private moment to tell {% if known %}{{ person.obj }}{% else %}them{% endif %} that you cannot afford it, but do so before anything is booked."
          "no": "Do not blurt out that you cannot afford it in front of everyone. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} privately."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have done nothing wrong by having a budget, and you only feel awkward because you would like to join in."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: embarrassment can make it come out badly. Said in a rush, “I can't afford that” may sound like “How could you choose that?”, and then you are both apologising."
          close: "It will be easy to hear if your affection comes first and the money second. Try telling {% if known %}{{ person.obj }}{% else %}them{% endif %}, “I'd love to, and it's more than I can spend,” with a cheaper idea ready. You owe nobody the figures."
  offer-away:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Tell {{ person.obj }} about the offer now, while you can still say that you have not decided."
          for: "For you is {{ card.nom }}, which {{ deed }}. Somebody wants you, and that is good news, even if it comes with a map. Told now, it is something the two of you can think about together."
          against: "Against you was {{ card.nom }}, the dread of seeing a face fall over a move that may never happen. It {{ deed }}, so the talk should go better than the ones in your head."
          close: "Sharing the news does not hand over the decision, which is still yours. Pick an unhurried evening, and tell {{ person.obj }}, “I've had an offer, it's a long way off, and I wanted you to know first.”"
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, doubt]
          almost: "Tell {{ person.obj }} about the offer, once you have the dates and know how much you want it."
          not-yet: "Take a day or two to know your own mind about the offer, then tell {{ person.obj }}."
          "no": "Do not drop the offer on {{ person.obj }} in passing, as it needs a proper conversation."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have earned a real opportunity, and you care what it would mean for you both."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. The first question will be “Do you want to go?”, and you may not know yet. Asked in a hurry, people say whatever will comfort, and then feel bound by it."
          close: "A short pause to think is fair, as long as {{ person.nom }} hears it from you before you answer the offer. Check the deadline, write down your honest first reaction, and set aside an evening well ahead of that date."
  ex-contact:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, past]
          "yes": "You can tell {{ person.obj }} about your ex if you want to, since it is only a minor piece of news."
          for: "For you is {{ card.nom }}, which {{ deed }}. You did not ask for this, and you have nothing to confess. Mentioned now, it is just something odd that happened."
          against: "Against you was {{ card.nom }}, the worry that bringing it up will make it sound important. But it {{ deed }}. Somebody else's decision to turn up is nothing that you have to answer for."
          close: "If you mention it, use the same voice as for any other news. A sentence of facts is enough for {{ person.obj }}, and it is fair to expect to be believed."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, doubt]
          almost: "Tell {{ person.obj }} about your ex, once you have decided how you mean to handle it."
          not-yet: "Wait for a calm moment to tell {{ person.obj }} about your ex, though not for too long."
          "no": "Do not break the news about your ex to {{ person.obj }} by text or like a confession."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your instinct is to be open, and your ex turning up is not something you did."
          against: "The catch is {{ card.nom }}, which {{ deed }}: how it could come out in a fluster. “Don't be upset, but” would alarm anybody. You will probably be asked what happens now, and hesitating over that can look like more than it is."
          close: "This will be easier to say when you know where you stand with your ex. Settle how much contact you want, if any, then choose a time when you feel at ease with {{ person.obj }}."
  reason-for-leaving:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "Give your real reason for leaving, in its shortest and calmest form."
          for: "For honesty is {{ card.nom }}, which {{ deed }}. You know why the job stopped working for you, and a true reason is much easier to say well than a made-up one. Employers have heard “a new challenge” too often to believe it."
          against: "Against it was {{ card.nom }}, the fear of sounding bitter or burning a bridge. But it {{ deed }}. What people remember is the tone, and an even one can carry a fairly blunt fact."
          close: "You can be truthful about leaving without telling the whole story. Prepare two sentences, one on what was missing and one on what you want next, and stop when you reach the end of them."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, others]
          almost: "Be honest about why you are leaving the job behind, once you can say it without heat."
          not-yet: "Wait to give your full reasons for leaving until you know who will hear them."
          "no": "Do not give an employer the unedited story of your leaving, however true it is."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your reasons are real, and you would like to be straight about them. You are also entitled to choose how much to say."
          against: "The risk is {{ card.nom }}, which {{ deed }}. It is the frustration that is still fresh. One sympathetic question can bring out ten minutes of it, and the person nodding is at work, and taking notes."
          close: "Everything you say should be true, but some of it can be saved for your friends. Write the full version at home, then cut it to a line that you would not mind being read by whoever gives your reference."
  white-lie:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "Own up to the fib{% if known %} to {{ person.obj }}{% endif %}, since it is likely to matter much less than you fear."
          for: "For telling is {{ card.nom }}, which {{ deed }}. You said it to keep things pleasant, and that will be obvious. Nearly everyone has told one like it, and is still maintaining it."
          against: "Holding you back was {{ card.nom }}, the embarrassment of having let it stand. But it {{ deed }}. A white lie needs remembering and topping up, and by now that is probably more trouble than the truth."
          close: "A light, honest correction should be the end of this fib. Say, “I have a small confession,” give the truth and your reason in a sentence each, and add a sorry."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, strain]
          almost: "Own up to the fib{% if known %} to {{ person.obj }}{% endif %} once you have found a kind way to put the truth."
          not-yet: "Wait for a private, easy moment to correct the fib{% if known %} with {{ person.obj }}{% endif %}, and add nothing to it meanwhile."
          "no": "Do not blurt out the truth{% if known %} to {{ person.obj }}{% endif %} just to get the fib off your chest."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You meant no harm, and it bothers you to have something untrue lying about. Both do you credit."
          against: "The risk is {{ card.nom }}, which {{ deed }}. It warns of a confession that comes out clumsily. The fib was there to spare some feelings, and those feelings are still there, along with the slight foolishness of having believed you."
          close: "Take as much care over the truth as you did over the white lie. Work out a sentence that is both honest and warm, beginning with why you said it, and save it for when nobody else is listening."
  real-cost:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Tell {{ person.obj }} what it really cost. The true price should cause less trouble than keeping it hidden."
          for: "For you is {{ card.nom }}, which {{ deed }}: you would be owning up of your own accord. That makes it a slightly embarrassing story, and most people have rounded a price down in their time."
          against: "Against you was {{ card.nom }}, the dread of the look that you will get. But it {{ deed }}, and the look should be brief. At present you cannot even enjoy what you paid for, in case somebody asks about it."
          close: "One uncomfortable minute will let you stop guarding the receipt. Give {{ person.obj }} the exact figure first, then say that you were embarrassed and are sorry for not being straight."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, means]
          almost: "Tell {{ person.obj }} the real price, once you have thought about how to make up the difference."
          not-yet: "Wait for a calm, private moment to give {{ person.obj }} the real price, but get there before the statement does."
          "no": "Do not confess the real cost to {{ person.obj }} as a joke or by degrees. Say it properly, once."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It bothers you to have been less than straight, and this is still small enough to put right in one conversation."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: there are two things to hear, the price and the fib. Rush it, or begin with what a good buy it was, and {{ person.nom }} will think that you have noticed only the first."
          close: "Apologise for the fib separately, and the money will be easier to discuss. Choose a day this week to tell {{ person.obj }} the whole amount, and suggest how you could handle such spending next time."
out:
  clarity:
    with: doubt
    why: "What really happened is simpler than anything that you could say in its place."
    for: "You see the facts clearly, and can give them without making yourself better or worse than you were."
    against: "Your doubts are settling, and what needs saying is beginning to stand out from what does not."
    close: "Now that your mind is clear, keep the words clear too. Put the main fact into your first sentence, and try it aloud before you choose a time."
  warmth:
    with: strain
    why: "You want to be honest because you care about the other person."
    for: "Your regard for them will show in the telling, and it counts for something that they would hear it from you."
    against: "Any strain of watching your words is easing, and it is getting easier to imagine the relief of the day after."
    close: "So you can be honest and kind at once. Choose a private moment, and begin with why you are saying it."
  steadiness:
    with: delay
    why: "People will weigh one difficult admission against everything else that they know of you."
    for: "You are known to be steady, and that gives your word weight with anyone fair."
    against: "The wish to put it off is fading, as you see that each delay only adds something to explain."
    close: "So trust your good record, and choose your own moment. Start with the fairest listener that you know."
failed:
  haste:
    with: steadiness
    why: "The urge to get it off your chest could make you choose a bad moment."
    for: "You are steady enough to say a hard thing and then stay to answer questions."
    against: "If you blurt it out, the most important part may be missing. You would feel better, but the listener would be left shocked and confused."
    close: "Take it steadily, and allow time for questions. Choose a time and place where you feel at ease, and someone to have nearby if you like."
  doubt:
    with: clarity
    why: "Much depends on deciding how much to say, and to whom."
    for: "You know what you really think, and can separate it from what you only suppose."
    against: "It is hard to know how much to say. Too little can feel dishonest, and too much unkind."
    close: "So start with what you are sure of, even if it is only part. Go through it with someone you trust, and decide together who needs to know."
  ideal:
    with: warmth
    why: "There may be no way of putting this that will upset nobody."
    for: "You are kind, and your concern for the listener will help you to put things gently."
    against: "In trying to say it perfectly, you can soften it too much. The listener could come away without realising that they had been told anything."
    close: "So be kind in your manner and plain about the facts. Say it to yourself in ten words, then decide what comfort you could honestly add."
  others:
    with: support
    why: "Once you have spoken, what happens next is partly up to other people."
    for: "You have someone level-headed to turn to, who can hear the whole story and still be on your side."
    against: "You cannot choose how others react, or who else gets drawn in. On your own, it is easy to imagine only the best and the worst."
    close: "So ask that level-headed friend what is likely to happen. Talk through who would be affected, and if a job or the law is involved, get proper advice as well."
  strain:
    with: support
    why: "It is hard to judge how serious a thing is while you keep it to yourself."
    for: "You have someone level-headed to turn to, who would listen without judging."
    against: "Keeping something to yourself is tiring, and it grows the longer you think about it alone."
    close: "So get a calmer view from that person first. Say it all aloud once, and ask how it sounds."
  past:
    with: clarity
    why: "If honesty has gone badly for you before, you may start by defending yourself."
    for: "You are honest by inclination, or keeping quiet would not be bothering you so much."
    against: "If honesty has ever gone badly for you, it is tempting to start with excuses. Then the news sounds worse than it is."
    close: "So keep to the plain facts when you tell it. If you fear anyone's reaction, you need not face it at all until you have help."
