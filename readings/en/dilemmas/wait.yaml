# Whether to keep waiting for someone who is not ready, not free or not answering, or to move on. Neither side wins, and nothing urges pursuit.
headline: "Only you can say how long to wait, but the cards show both sides."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [delay]
      headline: "Only you can say whether to keep waiting{% if known %} for {{ person.obj }}{% endif %}, and it depends on what you have been given to go on."
      for: "For waiting there is {{ card.nom }}, which {{ deed }}. You care a good deal, and if the question has really been left open, a little time may answer it."
      against: "For moving on there is {{ card.nom }}, which {{ deed }}. Waiting keeps your own life on hold, and somebody else decides for how long."
      close: "Caring is a reason to wait only if there is something real to wait for. Look at what {{ person.nom }} has actually said and done, and take any no as meant. Would you accept six more months of exactly that? If you are ever afraid, put your safety first and tell someone."
    - helps: [openness]
      hinders: [ideal, silence]
      headline: "Whether to wait{% if known %} for {{ person.obj }}{% endif %} or move on is your decision, and you need not make it tonight."
      for: "On the side of waiting is {{ card.nom }}, which {{ deed }}. There is nothing foolish about hoping, and a little more time may spare you wondering afterwards."
      against: "On the side of moving on is {{ card.nom }}, which {{ deed }}. You deserve to be chosen clearly, and while you save a seat for one person, nobody else can sit down."
      close: "Waiting costs you time and moving on costs you a hope, so ask which you can better spare. Pick a private date to think again, and see whether {{ person.nom }} has come any closer by then without being pushed. If you ever feel frightened, choose safety and tell someone you trust."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "You do not owe more time to someone who treats you like this."
    note: "Nobody has the right to frighten, hurt or control you. Someone you trust, or a domestic abuse helpline, can talk it through in confidence."
  told-no:
    signs:
      - "blocked me, told|asked me to stop|leave, told|asked me not to, not interested, rejected me, turned me down, he|she said no, only sees me as, just wants to be friends"
      - "told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me"
    warning: "Your feelings can take their time, but a no has to be believed."
    note: "That is painful, and it is no measure of your worth; nothing in the cards is a reason to ask again."
    unless:
      - "told|asked me not to wait|go|give"
      - "not|never blocked"
  casual:
    signs: ["keep~ it|things casual, wants something? casual, casual & i am in love, casual & i love him|her|them, casual & i want more, fwb, with benefits, situationship, no label~, everything a couple does"]
    headline: "Only you can say whether casual is enough for now, so here are both sides."
    note: "It is hard to keep things light when your heart is in it, and being easy-going will not earn you more."
    counsel: "Suppose it is still casual a year from now, and ask whether you would be glad of that year or sorry."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          headline: "Only you can say whether casual with {{ person.obj }} is enough, when you would like more."
          for: "For carrying on is {{ card.nom }}, which {{ deed }}. The good times are real, and a thing does not have to have a name in order to be worth having."
          against: "For moving on is {{ card.nom }}, which {{ deed }}. It is hard work to act relaxed with your heart in it, and there is no prize at the end for having asked for so little."
          close: "The test is whether you would choose this if you knew that it would never become a relationship. Notice how you feel on the day after seeing {{ person.obj }}. If fear comes into it, put safety first and tell someone."
        - helps: [steadiness, warmth]
          hinders: [delay, silence]
          headline: "Whether to wait for {{ person.obj }} to want a relationship is your choice, and nobody can promise that it will come."
          for: "{{ card.nom }}, which {{ deed }}, speaks for waiting a while. Feelings do sometimes grow, and you may be glad of this closeness for now even if they do not."
          against: "{{ card.nom }}, which {{ deed }}, speaks for stepping away. Someone who has the comforts of a couple without the commitment has little reason to change, and meanwhile you are hardly free to meet anyone else."
          close: "Ask whether you are enjoying what you have or auditioning for what you want. Write down what {{ person.nom }} has actually offered, in the words that were used. Should you ever feel afraid, let safety decide and tell someone."
  widowed:
    signs: ["late wife|husband|partner, widow*, his|her wife|husband died|passed"]
    note: "Grief keeps no calendar, and someone can be truly fond of you while still missing the one they lost."
    counsel: "Ask yourself whether the companionship on offer today would be enough, with the grief left to take its own time."
    avoid: [out.steadiness, out.warmth]
  busy:
    signs:
      - "finish~ his|her? exams|uni|university|college|degree|studies|phd|school, residency, too busy, off the ground, focus* on his|her career|studies|work|exams, kids are older"
      - "finish~ his|her ... training|pupillage|apprenticeship|course|masters|thesis|dissertation, focus* on his|her career|studies|exams|work|business, med|law school, till|until he|she graduates, no time for me, married to his|her job|work, work calms|settles down"
    note: "A busy stretch can be perfectly real, but people usually find a little room for what they mean to keep."
    counsel: "Find out when the busy time really ends, and decide how much of each week you would need until then."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, strain]
          headline: "Only you can say whether to wait until {{ person.nom }} has more time, and both answers are reasonable."
          for: "For waiting is {{ card.nom }}, which {{ deed }}. It stands for a reason that may be perfectly true. Some stretches of life take everything a person has, and they do end."
          against: "For moving on is {{ card.nom }}, which {{ deed }}. It stands for your own years, which pass at the same speed. One busy stretch also has a way of leading into the next."
          close: "People usually find a little room for what they mean to keep, so look at what you get from {{ person.obj }} now. Could you be content on that until the date? If you feel afraid to say no, put safety first and tell someone."
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          headline: "Whether {{ person.nom }} is worth the wait is your decision, and it helps to know what you are waiting for."
          for: "{{ card.nom }}, which {{ deed }}, speaks for holding on. Someone who takes responsibilities this seriously may one day take you just as seriously, and you can have a full life meanwhile."
          against: "{{ card.nom }}, which {{ deed }}, speaks for not waiting. “After this” is a hope more than a promise, and people can come out of a long effort wanting different things."
          close: "Ask {{ person.obj }} what will be different, and from which month. Then ask yourself whether you would resent the wait if it came to nothing. Should fear come into it, choose safety and talk to someone you trust."
  maybe-one-day:
    signs: ["maybe one day, maybe someday, maybe in the future, maybe later, who knows in the future, never say never"]
    note: "A “maybe” about the future is often said to soften a parting, and it is not a promise to plan around."
    counsel: "Plan the next six months as though that maybe had never been said, and see what you would do differently."
    avoid: [out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, ideal]
          headline: "Whether to wait on {{ person.its }} “maybe one day” is yours to decide, and you have made no promise either."
          for: "For waiting there is {{ card.nom }}, which {{ deed }}. Your feeling is real, timing does sometimes change, and leaving a door unlocked need not cost much if your life carries on."
          against: "For moving on there is {{ card.nom }}, which {{ deed }}. “Maybe” is often said to make a no hurt less. It has no date, so it can never be broken, and the whole cost falls on the one who waits."
          close: "Ask yourself what you would do this year if {{ person.nom }} had simply said no. Anything on that list that you are putting off is the price of waiting. If fear plays any part, put your safety first and tell someone."
        - helps: [openness, warmth]
          hinders: [doubt, past]
          headline: "{{ person.nom | capital }} has offered you a maybe, and only you can say how much of your time that is worth."
          for: "{{ card.nom }}, which {{ deed }}, speaks for holding on. {{ person.nom | capital }} may honestly not know, and you do not have to stop hoping before you are ready."
          against: "{{ card.nom }}, which {{ deed }}, speaks for moving on. A person can live a long while on one kind sentence, and meanwhile nobody new gets a fair hearing. If that day ever came, you could still be found."
          close: "Picture yourself a year from now with the same maybe and nothing more. Notice whether you feel at peace with that year or cheated of it. And if you ever feel afraid, let safety decide, and confide in someone."
  two-of-you:
    signs: ["between me and, between us two, choose|decide|pick between, her or me, him or me"]
    note: "It hurts to be weighed against someone else, and it is easy to forget that you have a choice as well."
    counsel: "Spend the time on your own question, which is whether you would still want this after being chosen this way."
    avoid: [out.steadiness]
  unspoken:
    signs: ["my crush, hoping ... notice, does not know i, never told him|her, unrequited, in love with my best? friend"]
    note: "Someone who does not know how you feel cannot answer, so the wait may have no end of its own."
    counsel: "Decide whether you would rather know or wonder, and give yourself until the end of the season to choose."
    avoid: [out.support, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          headline: "Only you can decide whether to keep hoping for {{ person.obj }}, who may have no idea how you feel."
          for: "For hoping there is {{ card.nom }}, which {{ deed }}. A question that has never been asked has never been turned down, and what looks like indifference in {{ person.obj }} could be simple ignorance."
          against: "For moving on there is {{ card.nom }}, which {{ deed }}. A secret crush can run for years on a smile here and a message there. Meanwhile, people who might like you back hardly get a look."
          close: "Waiting to be noticed is unlikely to settle this, so it comes down to whether you want an answer. Imagine a kind no from {{ person.obj }}, then imagine never finding out. Which could you live with more easily?"
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          headline: "Whether to give up on your unspoken feelings for {{ person.obj }} is up to you, and there is no deadline."
          for: "{{ card.nom }}, which {{ deed }}, speaks for keeping hope. Liking {{ person.obj }} may brighten a lot of ordinary days, and you may have hidden it far better than you think."
          against: "{{ card.nom }}, which {{ deed }}, speaks for moving on. Loving somebody in secret means doing both halves of the relationship yourself. It is tiring, and the person in your head gets harder and harder for anyone real to match."
          close: "A crush is worth keeping for as long as it gives you more than it costs. The next three times you see {{ person.obj }}, notice whether you come away happier or lonelier, and let that guide you."
  promised-to-leave:
    signs: ["leave|leaving|left his|her wife|husband|girlfriend|boyfriend|partner|marriage, he|she is still? married, married man|woman, his wife, her husband, the other woman|man, about to end|break|leave"]
    note: "With someone who is not free, go by what has actually been done, because there is always a reason to put it off."
    counsel: "List the dates you have been given and what happened on each, then choose one of your own."
    avoid: [out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, others]
          headline: "Whether to keep waiting for {{ person.obj }} to leave is your decision, and promises alone cannot make it for you."
          for: "For waiting is {{ card.nom }}, which {{ deed }}. Ending a relationship can take a person a long time, and the feeling between you may be perfectly real. You are no fool for having believed in it."
          against: "For moving on is {{ card.nom }}, which {{ deed }}. There will always be a birthday, a holiday or a bad week in the way, and your own life is going by between them."
          close: "Go by what has been done. List the steps that {{ person.nom }} has taken towards leaving which you could see for yourself. If you are afraid of anyone in this, put safety first and tell someone."
        - helps: [openness, clarity]
          hinders: [delay, silence]
          headline: "{{ person.nom | capital }} may or may not leave, and only you can say how much more time you will give it."
          for: "{{ card.nom }}, which {{ deed }}, speaks for holding on. You know how much this means to you, and a wait with a limit that you have set yourself is a real choice."
          against: "{{ card.nom }}, which {{ deed }}, speaks for stepping back. “Soon” can be sincerely meant every single time, and you would still be the one fitting into the gaps of someone else's life."
          close: "Ask what you would do today if you knew that nothing would be different in a year. Say the answer aloud to a friend who will not scold. If fear is any part of it, your safety comes first."
  taken:
    signs: ["someone else, has a new? girlfriend|boyfriend|partner, new girlfriend|boyfriend, is taken, them to break|split"]
    note: "While there is someone else, you would be waiting on a relationship that you cannot see into or put a date on."
    counsel: "Plan the coming months as though that relationship will last, and see how much room is left for waiting."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          headline: "Whether to wait while {{ person.nom }} is with someone else is up to you, and the cards take no side."
          for: "For waiting is {{ card.nom }}, which {{ deed }}. Feelings do not switch off because they are inconvenient, and you can keep a private hope without doing anyone any harm."
          against: "For moving on is {{ card.nom }}, which {{ deed }}. You would be waiting on a relationship that you cannot see into or put a date on, and hoping for bad news about someone you care for."
          close: "The test is what the waiting stops you doing. If someone nice asked you out tomorrow, would you feel free to go? And if anything here frightens you, put safety first and tell someone."
        - helps: [clarity, warmth]
          hinders: [ideal, others]
          headline: "{{ person.nom | capital }} is not free, and only you can decide whether to keep hoping or to look elsewhere."
          for: "{{ card.nom }}, which {{ deed }}, speaks for giving it time. Circumstances do change, and you need not force yourself to be over someone before you are."
          against: "{{ card.nom }}, which {{ deed }}, speaks for turning your attention elsewhere. A person you cannot have never gets the chance to disappoint you, and so everyone available is being compared with someone perfect."
          close: "Ask yourself whether you would regret the wait if that couple were still together in two years. Try a month without looking for news of them, and see how you feel. Fear, if there is any, means choosing safety and telling someone."
  children:
    signs: ["want~ a family|baby, want~ kids|children, ready for kids|children, biological, clock is ticking"]
    note: "If you want children, your timetable matters as much as anyone's readiness, and it is fair to ask for a real date."
    counsel: "Work out your own latest date for starting a family, and ask for an answer well before it."
    avoid: [out.warmth]
  on-hold:
    signs: ["not go anywhere, asked|wants|told me to wait, back burner, backup, breadcrumb*, string* me, hot and cold, mixed signals, pops up, keep~ me hooked, his|her maybe"]
    note: "Being kept close without being chosen is a comfortable arrangement for only one of you."
    counsel: "Ask what exactly you would be waiting for, and until when, and notice whether the answer has a date in it."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, strain]
          headline: "Whether to keep waiting for {{ person.obj }} is up to you, and it is fair to count what the wait costs."
          for: "For waiting there is {{ card.nom }}, which {{ deed }}. The good moments are real, or you would have stopped long ago, and some people are honestly slow to decide."
          against: "For moving on there is {{ card.nom }}, which {{ deed }}. Being kept close without being chosen is comfortable for only one of you. You get just enough to stop you making other plans."
          close: "Judge it by an average week, leaving out the best evenings. If you knew that {{ person.nom }} would be offering exactly this in six months, would you still want it? Should you ever feel afraid, put safety first and tell someone."
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          headline: "You get to decide how long you will be {{ person.its }} maybe, and you need no permission to set a limit."
          for: "{{ card.nom }}, which {{ deed }}, speaks for waiting. You care a great deal, and you may want to be sure that you gave this a fair chance."
          against: "{{ card.nom }}, which {{ deed }}, speaks for stopping. A wait with no end date takes up a surprising amount of room, and every warm message sets the clock back to the start."
          close: "Patience makes sense if things are moving, so look at whether they are. Write down what {{ person.nom }} has actually done lately to bring an answer nearer, and read it as if a friend had written it. If fear comes into this, confide in someone and choose safety."
  proposal:
    signs: ["propos*, a|the|no ring, marry me, commit*"]
    note: "Wanting a commitment is nothing to apologise for, and “one day” can fairly be met with “roughly when?”"
    counsel: "Choose a calm evening to say what you hope for and roughly when, and listen for a plan in the reply."
    avoid: [out.warmth]
  recovering:
    signs: ["over his|her ex, divorce, griev*, heal*, work|working on himself|herself, sort~ himself|herself|his|her, figure~ himself|herself"]
    note: "Someone who is finding their feet may truly need time, and still cannot promise what they will want at the end of it."
    counsel: "Choose a month in which to ask how things stand, and until then make your plans for one."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, ideal]
          headline: "Whether to wait while {{ person.nom }} gets back on an even keel is your choice, and your time counts too."
          for: "For waiting there is {{ card.nom }}, which {{ deed }}. People really do have spells with nothing to give, and saying so is more honest than starting something badly."
          against: "Against waiting there is {{ card.nom }}, which {{ deed }}. Someone who is mending cannot promise what they will want when mended. You could be wonderfully patient and find that it was not a queue."
          close: "Ask whether you would regret the wait if it ended in a friendly no. Wait only as long as you could give freely, with a date of your own in mind. If you ever feel afraid or kept on a string, tell someone."
        - helps: [warmth, openness]
          hinders: [delay, strain]
          headline: "Only you can say how long to hold a place for {{ person.obj }}, and neither choice is unkind."
          for: "On the side of holding on is {{ card.nom }}, which {{ deed }}. You have seen something in this person worth a delay, and a hard patch is a poor sample of anyone."
          against: "On the side of moving on is {{ card.nom }}, which {{ deed }}. “Sorting myself out” has no finishing line, and it is possible to become someone's support for a year without ever becoming their partner."
          close: "There is a middle course, which is to wish {{ person.obj }} well and go on living, without promising to be free. See whether that idea brings relief or grief. Should fear be any part of it, put safety first and tell someone."
  not-ready:
    signs:
      - "ready, needs|need more? time, right time, timing, can not do a relationship, not do relationships"
      - "not a relationship, not want a relationship, working on himself|herself, need~ to find himself|herself, figure himself|herself out, make up his|her mind, not in the right place|headspace, asked for time, still healing, sort himself|herself out"
    note: "“Not ready” may be perfectly honest, but it comes with no date and no promise about who comes next."
    counsel: "Ask once what being ready would look like, and decide privately how long you can be happy without it."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, ideal]
          headline: "Only you can decide whether to wait for {{ person.obj }} to be ready, and for how long."
          for: "For waiting there is {{ card.nom }}, which {{ deed }}. “Not ready” can be perfectly honest, and somebody you like this much does not come along every month."
          against: "For moving on there is {{ card.nom }}, which {{ deed }}. “Not ready” comes with no date and no promise that it will be you, and the months it uses up are yours."
          close: "The question is whether anything is changing while you wait. Compare how things stand now with when you first heard those words, and ask whether you would accept the same again. If you ever feel afraid, put safety first and tell someone."
        - helps: [openness, warmth]
          hinders: [strain, doubt]
          headline: "Waiting until {{ person.nom }} is ready or moving on is your choice, and neither would make you a fool."
          for: "{{ card.nom }}, which {{ deed }}, speaks for waiting. Bad timing is sometimes just that, and being told the truth about it is a kind of respect."
          against: "{{ card.nom }}, which {{ deed }}, speaks for moving on. It is tiring to be endlessly understanding, and to keep a seat for somebody who may not be coming."
          close: "Waiting costs little if you are living meanwhile, and a lot if you are not. List what you have turned down or put off for {{ person.obj }}, and see whether you mind. Should fear be any part of this, choose safety and talk to someone."
  away:
    signs: ["travel*, abroad, deploy*, overseas, army, navy, gap year, get|gets|comes back from, moved|moving away|to, distance"]
    note: "An absence is far easier to wait out when you have both said aloud what you are to each other meanwhile."
    counsel: "Find out whether there is a date for coming back, and agree what you are each free to do until then."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [ideal, delay]
          headline: "Only you can say whether to wait for {{ person.obj }} to come back, and for how long."
          for: "{{ card.nom }}, which {{ deed }}, speaks for waiting. If nobody else interests you at present, staying single costs little, and you can fill the time with things of your own."
          against: "{{ card.nom }}, which {{ deed }}, speaks for staying open to others. Somebody far away is never late or grumpy, so no real person can compete, and time abroad may change you both."
          close: "You can care about {{ person.obj }} without putting your life in storage. Choose a date three months off, and ask yourself then whether the waiting is being shared. If fear has any part in this, safety comes first, so confide in somebody."
        - helps: [warmth, steadiness]
          hinders: [delay, silence]
          headline: "Whether to wait while {{ person.nom }} is away is your choice, and either answer can be a loving one."
          for: "For waiting there is {{ card.nom }}, which {{ deed }}. Distance alone does not end a feeling, and a stretch apart can look short afterwards."
          against: "For moving on there is {{ card.nom }}, which {{ deed }}. The one who goes gets a new life, and the one who waits gets the old one with a gap in it."
          close: "Waiting makes most sense when two people are doing it. Go by what {{ person.nom }} has actually said, and ask whether you would regret these months if nothing came of them. If you are ever afraid, put safety first and tell someone."
  silent:
    signs: ["ghost*, not replied|answered|texted|called|heard|replying|answering, no reply|word|contact, on read|delivered, gone quiet, silence"]
    note: "Silence leaves you to write both halves of the conversation, and you may treat it as an answer whenever you choose."
    counsel: "Choose the day on which you will stop checking for a message, and arrange to spend it with someone who answers."
    avoid: [out.support, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          headline: "{{ person.nom | capital }} has gone silent, but how long you keep waiting is for you to decide."
          for: "For waiting a little there is {{ card.nom }}, which {{ deed }}. People do go quiet for reasons of their own, and there is nothing pathetic about hoping to hear from somebody you like."
          against: "For calling it a day there is {{ card.nom }}, which {{ deed }}. A reply takes a minute, and meanwhile every buzz of the phone lifts you up and drops you again."
          close: "You need no message from {{ person.obj }} to decide when you have waited enough. Think what explanation would really make the silence all right, and how likely it is. If any of this frightens you, put safety first and tell someone."
        - helps: [openness, warmth]
          hinders: [silence, past]
          headline: "Whether to go on waiting to hear from {{ person.obj }} is your call, and you may make it any day."
          for: "{{ card.nom }}, which {{ deed }}, speaks for leaving the door open. That takes no further messages, and you can get on with your life in the meantime."
          against: "{{ card.nom }}, which {{ deed }}, speaks for taking the silence as your answer. You have been writing both halves of this conversation, and have probably thought of better excuses than anybody is going to offer."
          close: "It depends on what the hoping is costing you. Go three days without looking at the chat with {{ person.obj }}, and see whether you feel bereft or rested. Where there is fear as well, safety comes first, and a friend should know."
  pursuit:
    signs:
      - "fight~ for, chas*, keep trying, win him|her"
      - "keep pursuing, pursuing him|her, win ... over, change~ his|her mind, wear him|her down, keep asking him|her out, wooing"
    headline: "How long to keep hoping is up to you, so here are both sides."
    note: "Effort can show someone that you care, but it cannot do their choosing for them."
    counsel: "Rest from trying for a month, and see what comes your way when you are not the one reaching."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, silence]
          headline: "Whether to keep hoping for {{ person.obj }} is up to you, though effort cannot make anybody choose you."
          for: "For staying open is {{ card.nom }}, which {{ deed }}. It stands for a feeling worth saying once, clearly. If you have only hinted, {{ they.nom }} may never have had a question to answer."
          against: "For stepping back is {{ card.nom }}, which {{ deed }}. It stands for how tiring it is to make every move yourself, and for what else you could do with all that energy."
          close: "Look at the last month, and ask how many steps {{ person.nom }} took towards you unprompted. If you have heard a no, that is the answer. If either of you feels uneasy or afraid, safety comes first, so tell someone."
        - helps: [steadiness, clarity]
          hinders: [ideal, delay]
          headline: "Only you can decide how long to hope for {{ person.obj }}, and stopping would not be a defeat."
          for: "{{ card.nom }}, which {{ deed }}, speaks for leaving the door open. Timing can be bad without the feeling being wrong, and it costs little to stay friendly while you get on with life."
          against: "{{ card.nom }}, which {{ deed }}, speaks for calling it a day. A chase can become so absorbing that you forget to ask whether you are enjoying any of it."
          close: "Try three weeks of making no move at all, and see whether you feel lighter and whether {{ person.nom }} comes any nearer. Any refusal stands. If fear is part of this, put safety first and confide in someone."
  another-offer:
    signs: ["asked me out, met someone, another guy|girl|man|woman, start dating, date other"]
    note: "Unless you have promised otherwise, getting to know someone else is no betrayal of a maybe."
    counsel: "Ask whether you would want to see the new person if you were waiting for nobody, and answer that first."
  ex:
    signs: ["ex, come~ back, broke up, split, dumped, left me, he|she left"]
    note: "Moving on locks no doors, and someone who wanted to come back would still know where to find you."
    counsel: "Give yourself a month without looking for news of your ex, and see how the hope feels at the end of it."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          headline: "Whether to keep hoping for {{ person.obj }} is up to you, and you need not settle it for ever."
          for: "For waiting there is {{ card.nom }}, which {{ deed }}. Your feelings have not finished, and there is no use in pretending to be further on than you are."
          against: "For moving on there is {{ card.nom }}, which {{ deed }}. Waiting feels like doing something, yet the other person may not even know it is going on, and the months are all yours."
          close: "Ask yourself what {{ person.nom }} has actually done lately, leaving out what you think it meant. Then try a month of living as if the answer were no, which locks no doors. If fear is part of it, put your safety first and tell someone."
        - helps: [warmth, openness]
          hinders: [ideal, past]
          headline: "Only you can say how long to keep a place for {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, speaks for leaving the door open. People do sometimes think again, and you may want to know that you gave it time."
          against: "{{ card.nom }}, which {{ deed }}, speaks for getting on with your life. Somebody who wanted to come back would still know where to find you, and would not need you to have sat by the door."
          close: "Write down what you have turned down or put off in case {{ person.nom }} returns, and ask whether you would pay that again for another six months. If you are ever afraid of this person, let safety decide and confide in somebody."
  long:
    signs: ["been|for|after|waited ... years|months, been|for|after|waited a year, years of, so long"]
    note: "The time that you have already given is no debt, and it does not oblige you to give more."
    counsel: "Ask whether you would start this wait today, knowing how long it has run, and set your own date from there."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, past]
          headline: "After waiting so long for {{ person.obj }}, only you can say whether to give it any more time."
          for: "For waiting there is {{ card.nom }}, which {{ deed }}. A feeling that has lasted this long is no whim, and there may still be something in {{ person.obj }} that you have found nowhere else."
          against: "For moving on there is {{ card.nom }}, which {{ deed }}. The years already spent can become the main reason for spending another, like staying at a bus stop because you have stood there so long."
          close: "Those years were real love whichever you choose, and you owe them nothing further. Ask yourself whether you would begin this wait today, knowing what you know. If you are ever afraid of {{ person.obj }}, put safety first and tell someone."
        - helps: [steadiness, clarity]
          hinders: [delay, ideal]
          headline: "Whether to go on waiting for {{ person.obj }} is your decision, and stopping would not make those years a waste."
          for: "{{ card.nom }}, which {{ deed }}, speaks for waiting. Some people really do take a very long time, and you are best placed to know whether {{ person.nom }} has been coming any closer."
          against: "{{ card.nom }}, which {{ deed }}, speaks for moving on. A long wait takes up room. There may be plans you have not made and people you have not noticed, because you were keeping a place free."
          close: "What matters now is whether the wait is getting anywhere. Write down what has actually changed in the past year, and ask if another year like it would be enough. Should fear be part of what holds you, look to your safety and confide in someone."
  undecided:
    signs: ["can not decide, not sure about me|us, figuring out, make up his|her mind, know what he|she wants, choose me"]
    note: "Someone can stay undecided for a very long time when it costs them nothing."
    counsel: "Choose how long you can live with “not sure”, and on that day make your own decision, whether or not one has come."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          headline: "{{ person.nom | capital }} may be undecided, but how long you wait for an answer is your decision."
          for: "For waiting is {{ card.nom }}, which {{ deed }}. Some people are slow to know their own minds, and an honest “I'm not sure” may be worth more than a quick promise."
          against: "For moving on is {{ card.nom }}, which {{ deed }}. A person can stay unsure for a very long time when it costs them nothing, and the time being spent is yours."
          close: "The test is whether {{ person.nom }} is any nearer to knowing than three months ago. Pick a private date on which to ask yourself that again. If fear is part of why you wait, put safety first and tell someone."
        - helps: [openness, clarity]
          hinders: [delay, strain]
          headline: "Only you can say whether to wait while {{ person.nom }} decides, and you are allowed to be deciding too."
          for: "{{ card.nom }}, which {{ deed }}, speaks for giving it longer. There is something here that you value, and you may rest easier afterwards for having left it a fair chance."
          against: "{{ card.nom }}, which {{ deed }}, speaks for moving on. It is wearing to be under consideration, always on your best behaviour in case today is the day that counts."
          close: "Ask yourself whether you could be content like this for another year. Then write down what you have been putting off until {{ person.nom }} is sure, and do one of those things. If you ever feel afraid, safety settles it, so tell someone."
  hold-on:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, strain]
          headline: "Whether to keep waiting{% if known %} for {{ person.obj }}{% endif %} is your choice, and it turns on what this particular hope has to go on."
          for: "For waiting there is {{ card.nom }}, which {{ deed }}. You do not stop caring just because something is slow, and there is nothing silly in that. Some people do need longer than we would like."
          against: "For turning to other things there is {{ card.nom }}, which {{ deed }}. Waiting is tiring work, though it looks like doing nothing, and good plans get put off in the meantime."
          close: "A wait is worth the effort when something real comes back, and you have other things to hope for either way. Write down the last real encouragement you had, and when. If you have ever felt afraid, put safety first and tell someone."
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          headline: "Only you can say whether to keep waiting{% if known %} for {{ person.obj }}{% endif %}, and you need not decide it for ever today."
          for: "{{ card.nom }}, which {{ deed }}, speaks for hanging on. This still matters to you, and you may want to know that you gave it a fair amount of time."
          against: "{{ card.nom }}, which {{ deed }}, speaks for putting your hope somewhere new. A wait with no end date is renewed every morning without your ever quite agreeing to it. Making other plans would not mean that you were wrong to care."
          close: "The question is how much more time you can give this wait without grudging it. Imagine no news in three months, and ask what else you would like to have started by then. If fear is any part of this, choose safety and confide in someone."
  family-duty:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, others]
          headline: "Whether to wait while {{ person.nom }} puts family first is your choice, and your own years count too."
          for: "For waiting there is {{ card.nom }}, which {{ deed }}. Someone who will not let down a child or a parent knows how to be loyal, and that may be part of what you love."
          against: "For moving on there is {{ card.nom }}, which {{ deed }}. Being needed by family seldom stops on the promised date. The reason can be entirely good and still cost you the life you wanted now."
          close: "Ask whether what you have today would be worth it even if the date slipped. Then talk to {{ person.obj }} about what you could share in the meantime. If you ever feel afraid, put safety first and tell someone."
        - helps: [warmth, support]
          hinders: [delay, doubt]
          headline: "Only you can say whether {{ person.nom }} is worth a wait that family duties could stretch to years."
          for: "{{ card.nom }}, which {{ deed }}, speaks for waiting. If the time you do get together is good, those years need not be empty. Some couples are very happy with two front doors."
          against: "{{ card.nom }}, which {{ deed }}, speaks for moving on. You may want an everyday life with someone, and it is hard to say so when the other claim is a child's or a parent's. Wanting it is not selfish."
          close: "A long wait is easier to judge in numbers. Work out how old you would be when {{ person.nom }} expects to be free, and notice how that feels. If fear plays any part, choose safety and confide in someone."
  family-consent:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          headline: "Whether to wait while {{ person.nom }} faces the family is your choice, and it turns on whether anything is moving."
          for: "For waiting there is {{ card.nom }}, which {{ deed }}. The feeling seems to be returned, and families do sometimes soften. It is hard to risk the people who raised you, and slowness need not mean a lack of love."
          against: "For moving on there is {{ card.nom }}, which {{ deed }}. Your life is on hold for people who may never agree, and whom you cannot even argue with."
          close: "You can be understanding and still have a limit. Ask {{ person.obj }}, without pushing, what the next step with the family would be and whether it is safe to take. If either of you is afraid, safety comes first, so tell someone you trust."
        - helps: [warmth, support]
          hinders: [delay, silence]
          headline: "Only you can say how long to wait for {{ person.its }} family, so think about what you need meanwhile."
          for: "{{ card.nom }}, which {{ deed }}, speaks for waiting. You have someone who wants you, and the obstacle is not between the two of you. Circumstances at home can change."
          against: "{{ card.nom }}, which {{ deed }}, speaks for stopping. “Not yet” can keep the peace with everybody for years, and you are the one who goes without in the meantime."
          close: "Telling the family has to be up to {{ person.obj }}, and how long you wait is up to you. Ask yourself how you would feel if nothing had changed a year from today. Should anyone be frightened of the reaction, put safety first and confide in someone."
out:
  steadiness:
    with: delay
    for: "Waiting is not foolish when there is a real reason and an end in sight. Some good things do take time."
    against: "If the end keeps moving, and each reason is followed by another, a wait can quietly use up years."
    close: "So are you any nearer than when you began? Pick a date to ask yourself again, and write down what would need to have happened by then."
  warmth:
    with: ideal
    for: "If the fondness runs both ways, and you never have to hunt for signs of it, no wonder you want to hold on."
    against: "Someone just out of reach never gets the chance to be ordinary. It is easy to fall for the daydream."
    close: "So are you waiting for someone you know, or someone you imagine? List what really passed between you last month, and read it as a friend would."
  clarity:
    with: silence
    for: "If you have been told plainly that you are wanted, and what is in the way, you know what you are waiting for."
    against: "Hints are not much to live on. People who want to be waited for usually say so."
    close: "So what have you actually been told? Write down the exact words, adding nothing, and see whether you could plan six months on them."
  support:
    with: strain
    for: "A wait is much lighter when it is shared. If {{ person.nom }} cares what this is like for you, you are not in it alone."
    against: "If your whole day hangs on your phone, you must be tired. Hoping is hard work, and you may rest from it."
    close: "So is this hope keeping you going, or wearing you out? Ask a friend how you have seemed lately, and hear the whole answer."
  openness:
    with: others
    for: "Waiting need not stop the rest of your life. You can leave the door open and still say yes to other things."
    against: "If your plans are all on hold until somebody else decides, you are paying for it with your own time."
    close: "So ask yourself what the wait is costing you. Put one thing that you have been postponing in your diary this week, and see how waiting feels afterwards."
