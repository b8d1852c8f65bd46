# Whether somebody, usually a partner, will change or make an effort. The behaviour is not known; no reading advises waiting or enduring, or blames the asker.
slow: true
"yes": "{{ person.nom | capitalize }} looks capable of change, and the proof will be in what {{ they.nom }} can keep up."
almost: "{{ person.nom | capitalize }} may well make an effort, though keeping it up is the test."
not-yet: "{{ person.nom | capitalize }} shows little sign of being ready to change just yet."
"no": "As things stand, the cards would not count on {{ person.obj }} changing."
dated: "You may see whether {{ person.nom }} means to change {{ time }}."
early: "A first sign of whether {{ person.nom }} will try may come {{ time }}."
undated: "No date shows for a change in {{ person.obj }}, so make your own plans."
open:
  why:
    out: "Only {{ person.nom }} can say what lies behind it, but it does not look fixed for good."
    failed: "Only {{ person.nom }} can say what lies behind it, and it is not yours to cure."
  how:
    out: "You cannot do the changing for {{ person.obj }}, but the conditions for it look good."
    failed: "You can say what you need, but the changing has to be done by {{ person.obj }}."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [past]
      "yes": "{{ person.nom | capital }} may well make a real effort this time, and the proof will be in keeping it up."
      lead: "{{ person.nom | capital }} could really change, and you would see it in what gets done without your asking."
      dated: "You should know {{ time }} whether {{ person.nom }} has changed for good."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the chance that {{ person.nom }} wants to do better. That is the one thing nobody else can supply, however well they put the case."
      against: "Against you was {{ card.nom }}, the old habit, which has had far more practice than the new one. It {{ deed }}, so its grip may be loosening."
      close: "Meaning to change is a start, but keeping it up is {{ person.its }} job, and you do not owe anybody the wait. Decide what a real effort would look like on an ordinary, tired Tuesday, with no reminder from you, and believe as much as you see."
  failed:
    - helps: [clarity]
      hinders: [past]
      almost: "{{ person.nom | capital }} may change a little, though probably by less than you are asking."
      not-yet: "{{ person.nom | capital }} does not look ready to make a lasting change yet."
      "no": "As things stand, do not count on {{ person.obj }} changing."
      lead: "{{ person.nom | capital }} may keep slipping into old habits, and nobody else can break them."
      dated: "You should know {{ time }} whether {{ person.nom }} has really changed, and you need not put your plans on hold."
      undated: "There is no date for a lasting change until {{ person.nom }} decides to make one."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you see the pattern clearly. You know what you would like done differently, and you can trust your own eyes."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a habit that suits the person who has it. People are slow to change while somebody else is bearing most of the cost."
      close: "You cannot make {{ person.obj }} change, but you can plan by what you have seen. Suppose that things were just the same in six months, and write down what you would want to have arranged for yourself."
    - helps: [support]
      hinders: [ideal, strain]
      almost: "{{ person.nom | capital }} may well make an effort, but it might not last."
      not-yet: "{{ person.nom | capital }} does not seem ready to change, however reasonable it is of you to ask."
      "no": "{{ person.nom | capital }} is unlikely to change for now, and that is no failure of yours."
      lead: "{{ person.nom | capital }} will only change for good by wanting to, and you cannot do the wanting."
      dated: "You could see a lasting change {{ time }}, but only if {{ person.nom }} wants it too."
      undated: "There is no date for a lasting change until {{ person.nom }} wants it as much as you do."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a friend who would listen, and could tell you how all this sounds from outside."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It is the hope that the right words would do it, if only you could find them. The search is tiring, and you have probably been clear enough already."
      close: "Before you explain it to {{ person.obj }} again, try explaining it to a friend. Say what keeps happening, without tidying it up, and let the conversation be about what you need."
details:
  afraid:
    signs:
      - "hit|hits|slapped|slaps|shoved|shoves|choked|hurts|pushed|grabbed me, scared|afraid|frightened of him|her, scares|frightens me, violent, abus*, threaten*, punch*, smash*, throws things, eggshells, will not let me, controlling, controls"
      - "possessive, belittl*, puts me down, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"
    warning: "This is too serious for the cards to promise that it will change."
    note: "You should feel safe and free now, whatever is promised. Someone you trust, or a domestic abuse helpline, can talk it through with you."
    unless: ["i threatened to leave"]
  addiction:
    signs: ["drinking, drinks, drunk, alcohol*, gambl*, betting, drugs, cocaine, coke, addict*, sober"]
    warning: "The cards cannot say whether {{ person.nom }} will get the better of this."
    note: "You did not cause it, and cannot cure it by trying harder. There is support for the people close by, whatever {{ they.nom }} may decide."
  old-bully:
    signs: ["old|school|childhood|former bully, bullied me at|in school"]
    "yes": "{{ person.nom | capitalize }} may really have changed since those days."
    almost: "{{ person.nom | capitalize }} may have changed, though it will take more than good manners to show it."
    not-yet: "It is too soon to tell whether {{ person.nom }} has changed."
    "no": "The cards would not take it on trust that {{ person.nom }} has changed."
    note: "People do grow up, but that does not undo what happened, and you owe nobody a friendship."
    counsel: "Be as polite as suits you, and notice how {{ they.nom }} may treat people who cannot answer back."
    avoid: [failed.ideal, failed.delay, failed.strain, out.support]
  surprise:
    signs: ["ever surprise me, be more spontaneous"]
    "yes": "{{ person.nom | capitalize }} may surprise you yet."
    almost: "{{ person.nom | capitalize }} may manage a surprise, given a broad hint."
    not-yet: "{{ person.nom | capitalize }} does not seem to be planning any surprises just yet."
    "no": "The cards would not count on many surprises from {{ person.obj }}."
    counsel: "Tell {{ they.obj }} that you would love a surprise, then name a free Saturday and ask no questions."
    avoid: [failed.doubt, failed.ideal]
  i-pay:
    signs: ["i pay for everything, i pay all the bills|rent"]
    note: "Paying for everything is a heavy load, and it is fair to expect another adult to share it."
    counsel: "Put the monthly bills in front of {{ they.obj }}, and ask which of them {{ they.nom }} will take over, and when."
    avoid: [failed.doubt]
    unless: ["_ & drink*|drunk|gambl*|drugs|addict*|weed"]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, means]
          "yes": "There is a good chance that {{ person.nom }} will start paying a share, once there is a figure to meet."
          lead: "{{ person.nom | capital }} is likelier to chip in for a named bill than in answer to a general plea."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know exactly what things cost, being the one who pays, and expecting another adult to contribute is entirely fair."
          against: "Against you was {{ card.nom }}, the arrangement that nobody ever agreed to. Bills that always get paid are remarkably easy for the other person to overlook. But it {{ deed }}, so the subject of money is opening up."
          close: "A fair request is hardest to dodge when it has a number on it. Write down a month's costs, and choose a share and a starting date to put to {{ person.obj }}. The first payment will tell you more than any promise."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "{{ person.nom | capital }} may start chipping in, though probably with less than a fair share at first."
          not-yet: "{{ person.nom | capital }} does not look ready to pay a share yet, so don't budget on it."
          "no": "As things stand, {{ person.nom }} is unlikely to start paying a fair share."
          lead: "{{ person.nom | capital }} may feel little urgency about paying, while you feel it with every bill."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been covering two people's costs, and it is not mean of you to have noticed or to be tired of it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the ease of putting it off. Whatever the reason for not paying, “when things pick up” can last a very long time, and meanwhile it is your savings that go without."
          close: "Your money is yours to plan, whether or not {{ person.nom }} changes. Add up what paying for both of you cost last month, and decide privately how much of that you are willing to go on covering."
  good-spell:
    signs: ["so|really|very kind|lovely|nice|sweet|good since, been a good ... week~|month~, best behaviour|behavior, is this round|time any? different"]
    "yes": "This better spell could last, and the proof will be in what {{ they.nom }} can keep up."
    almost: "The effort may well be meant, but it has not yet had time to become a habit."
    not-yet: "It is too soon to tell whether this better spell will last."
    "no": "As things stand, the cards would not count on this better spell lasting."
    note: "Anyone can be at their best while afraid of losing you, so the telling time comes when that fear has worn off."
    counsel: "Put a date three months off in your diary, and promise nothing on the strength of this good spell before then."
    avoid: [failed.delay, failed.strain, out.clarity]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "{{ person.its | capital }} better behaviour could last, though only time can prove it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your clear head. You can enjoy being treated well and still remember why things had to change."
          against: "Against you was {{ card.nom }}, the old pattern. It {{ deed }}, so there is some hope that it is breaking. A fright does sometimes wake a person up for good."
          close: "If the change is real, it will still be there when {{ person.nom }} has stopped being afraid of losing you. Take as many months as you need, keep your own friends and plans, and notice what happens the next time you say no."
      failed:
        - helps: [clarity, support]
          hinders: [past, haste]
          almost: "{{ person.nom | capital }} may mean it for now, but the real test comes when things feel settled again."
          not-yet: "It is too soon to know whether {{ person.its }} good spell will hold."
          "no": "Do not count on {{ person.its }} good spell lasting, however welcome it is."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You remember how things were, and you are not being unkind by remembering."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how easy a sprint is. Nearly anyone can be lovely for a few weeks when there is something to lose. It also shows that it was possible all along."
          close: "You do not owe {{ person.obj }} a decision in return for a few good weeks. Write down how it was before, while you still recall it clearly, and share that with someone you trust."
  takes-sides:
    signs:
      - "stick~ up for me, defend~ me, take~ his|her mum*|mom*|mother*|family*|sister*|parents side, be on my side, tell his|her parents|mum|mom|mother no"
      - "choose|pick|put me over|before his|her mom|mum|mother|family|parents, takes his|her mum|mom|mother|family is? side, stand up to his|her mum|mom|mother|family|parents|dad|father, mummys|mamas|mommas|mummy|mama boy, apron strings, close to his mother|mum|mom, boundaries with his|her mum|mom|mother|family|parents"
    "yes": "{{ person.nom | capitalize }} looks capable of standing up for you, and the next family occasion will show it."
    almost: "{{ person.nom | capitalize }} may well back you in private, though doing it in front of the family is the test."
    not-yet: "{{ person.nom | capitalize }} does not look ready to stand up to the family just yet."
    "no": "As things stand, the cards would not count on {{ person.obj }} standing up to the family."
    note: "Loving a family and backing a partner can go together, and it is fair to expect both."
    counsel: "Before the next family visit, tell {{ they.obj }} the one sentence that you would like to hear said on your behalf."
    avoid: [failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, past]
          "yes": "{{ person.nom | capital }} can learn to stand up to the family for you, and looks likely to start."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real loyalty to you, which so far may have come out mostly in the car on the way home."
          against: "Against you was {{ card.nom }}, a lifelong habit of keeping the peace. But it {{ deed }}, and the habit is loosening. Grown people can turn twelve again the moment they sit at their parents' table."
          close: "You are entitled to be backed out loud, and it will be easier with the words ready. Agree with {{ person.obj }} on one sentence for next time, such as “That's not fair, and we've decided this together.”"
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, past]
          almost: "{{ person.nom | capital }} may be on your side in private, but still find it hard to say so to the family."
          not-yet: "{{ person.nom | capital }} does not seem ready to stand up to the family yet."
          "no": "As things stand, do not count on {{ person.obj }} sticking up for you with the family."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want your partner beside you when it is uncomfortable, and that is a fair thing to expect."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an old fear of upsetting them. Staying out of it feels neutral to the person doing it, and nothing like neutral to you."
          close: "You cannot give {{ person.obj }} the nerve, but you can decide what you will sit through. Say how the silence feels, and make sure you have your own way of getting home from the next family occasion."
  comes-second:
    signs:
      - "put me first|before, works <number> hours|hrs, spend time with me, workaholic"
      - "make|makes|making time for me|us, come|coming second, picks|chooses|puts his|her mates|friends|work|job over|before|first, prioriti* me|us, make me a priority, always working, always at work, married to his|her job|work, show up for me, an afterthought"
    "yes": "{{ person.nom | capitalize }} looks capable of putting you first, and the diary will show it."
    almost: "{{ person.nom | capitalize }} may well make more time for you, though keeping it free is the test."
    not-yet: "{{ person.nom | capitalize }} does not look ready to make more room for you just yet."
    "no": "As things stand, the cards would not count on {{ person.obj }} making more time for you."
    note: "Being told that you matter is no substitute for an evening, and it is fair to want the evening."
    counsel: "Ask for one fixed evening a week that nothing else may claim, and count how many survive the month."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          "yes": "{{ person.nom | capital }} looks capable of putting you first, and the diary will show whether it is happening."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you matter more than the timetable suggests. People often give their time to whatever shouts loudest, and count on the one they love to understand."
          against: "Against you was {{ card.nom }}, the other claim that always seems to get there before you. But it {{ deed }}, so its hold may be loosening."
          close: "It is easier for {{ person.obj }} to give you a Saturday than to answer “do I come first?” Ask for one that nothing else may touch, and see whether it is defended when something comes up."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, past]
          almost: "{{ person.nom | capital }} may make more time for you, though probably only when you ask outright."
          not-yet: "{{ person.nom | capital }} does not look ready to move you up the list yet."
          "no": "As things stand, the cards would not count on {{ person.obj }} putting you first."
          for: "{{ card.nom }}, which {{ deed }}, stands for knowing what you are worth. Wanting to come first some of the time is an ordinary part of being with someone."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a settled order of priorities. There is always a good reason why this week is difficult, and each one is fair enough until you add them up."
          close: "You cannot rearrange {{ person.its }} priorities, but you can stop keeping your own time free just in case. Decide how much of the week you want for yourself, and spend some of it with people who are glad to have you."
  my-parent:
    signs:
      - "my? mum|mom|mother|dad|father ever? going? to? stop treating|commenting|criticising|criticizing|nagging|interfering|comparing"
      - "mom|mum|mother|dad|father keeps|always comparing|criticising|criticizing|nagging|commenting|interfering|judging|lecturing|criticises|criticizes|nags|compares me|my|on|in, mom|mum|mother|dad|father|parents ... treat~ me like a|an child|kid|baby|adult"
    note: "A parent's habits were formed when you were small, and they can be slow to notice that you now have a say."
    counsel: "Choose one calm sentence, such as “I am not discussing that”, and use the same one every time it starts."
    avoid: [failed.ideal, failed.doubt, failed.delay]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, others]
          "yes": "{{ person.nom | capital }} can learn to hold back the comments and treat you as an adult."
          dated: "You may notice {{ person.obj }} easing off {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your calm, grown-up voice. A parent knows just what to do with a sulk, and is often quite thrown by a pleasant “I'm not discussing that.”"
          against: "Against you was {{ card.nom }}, a habit formed when you were small and everything about you was somebody's job. But it {{ deed }}, and it is starting to give."
          close: "You get to say what is open for comment now, and repeating it is how it sinks in. Choose one short sentence for {{ person.obj }}, use it every time, and then change the subject."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, others]
          almost: "{{ person.nom | capital }} may comment less if asked, but will probably slip back now and then."
          not-yet: "{{ person.nom | capital }} does not seem ready to stop commenting on your life yet."
          "no": "Do not count on {{ person.obj }} stopping, but you do not have to take the remarks to heart."
          dated: "{{ person.nom | capital }} may ease off {{ time }}, if you keep to your limit."
          undated: "There is no date for {{ person.obj }} to stop, because it may not look like a problem from that side."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are in charge of your own life and body, whether or not that has been noticed."
          against: "Against you is {{ card.nom }}, which {{ deed }}: criticism that thinks it is care. A parent who believes they are helping sees no reason to stop, and one remark can still spoil your whole journey home."
          close: "You may not change {{ person.obj }}, but you can choose how much of it you listen to. Decide beforehand which remark will end the call or the visit, and line up a friend for afterwards."
  counselling:
    signs: ["counsel*, therap*"]
    note: "Counselling can do a great deal, but only for someone who turns up willingly and keeps turning up."
    counsel: "Leave the booking of the next counselling session to {{ they.obj }}, and consider having an hour of your own with someone."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} looks able to take counselling seriously, and to get something real from it."
          for: "{{ card.nom }}, which {{ deed }}, is the good sign. It stands for a willingness to be helped. Some things are easier to hear from a stranger with a box of tissues than from anybody who loves you."
          against: "In the way was {{ card.nom }}, the dread of sitting there and being the problem. It {{ deed }}, so that reluctance may be easing. It is usually worst beforehand."
          close: "Counselling can help {{ person.obj }} change, so long as the effort does not all come from you. Decide privately what one difference you would need to see in daily life, and go by that more than by any report of the sessions."
      failed:
        - helps: [clarity, support]
          hinders: [delay, ideal]
          almost: "{{ person.nom | capital }} may give counselling a try, but keeping it up is the real test."
          not-yet: "It is too soon to count on counselling changing anything with {{ person.obj }}."
          "no": "The cards would not take talk of counselling as proof that {{ person.nom }} will change."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can see that this needs more than good intentions, and outside help is a fair thing to want."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It is how much the mere mention of therapy can feel like progress. The real work is slow and uncomfortable, and it only happens for somebody who wants to be in the room."
          close: "You cannot want the counselling enough for both of you. Leave {{ person.its }} appointments to {{ person.obj }}, and go by how you are treated from week to week. A session of your own might be a relief, whatever happens."
  lying:
    signs: ["lied, lies, lying, liar, cheat*, affair"]
    note: "Trust comes back only through a long run of things that turn out to be true, and you need not hurry it."
    counsel: "Decide what you need to be told without asking, and notice whether the truth starts arriving that way."
    avoid: [out.support]
  jealous:
    signs: ["jealous*, possessive, insecure"]
    "yes": "{{ person.its | capitalize }} jealousy can ease, if {{ they.nom }} will take it on as {{ they.its }} own problem."
    almost: "{{ person.its | capitalize }} jealousy may ease for a while, though keeping it down is the test."
    not-yet: "{{ person.its | capitalize }} jealousy shows little sign of easing just yet."
    "no": "As things stand, the cards would not count on the jealousy fading by itself."
    note: "It is not cured by your seeing fewer people, and you should not have to."
    counsel: "Keep seeing your friends as you always have, and tell one of them what the jealousy is like at home."
    avoid: [out.support, failed.delay]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, past]
          "yes": "{{ person.its | capital }} jealousy can ease, if {{ they.nom }} will take it on as {{ they.its }} own problem."
          lead: "The jealousy is {{ person.its }} own to deal with, and comes from nothing that you do."
          dated: "If {{ person.nom }} really works at it, the jealousy could be easing {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your ordinary, open life. Having friends and talking to people is not a provocation, and you are right to think so."
          against: "Against you was {{ card.nom }}, a suspicion that sees a rival in anyone who makes you laugh. That is no measure of love, and explaining yourself to it is tiring work. But the card {{ deed }}, so it may be close to being admitted."
          close: "Jealousy improves when its owner deals with it, and never by your seeing fewer people. Listen for {{ person.obj }} saying “I get jealous” in place of “you make me”. If it ever frightens you, tell someone."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, strain]
          almost: "The jealousy could lessen, but only with real effort from {{ person.obj }} and probably some help."
          not-yet: "It does not look as though {{ person.nom }} is ready to see the jealousy as a problem yet."
          "no": "Do not count on {{ person.its }} jealousy fading by itself, however careful you are."
          lead: "The jealousy starts inside {{ person.obj }}, which is why nothing you do seems to satisfy it."
          dated: "Any easing of {{ person.its }} jealousy would take work, and might show {{ time }}."
          undated: "There is no date for the jealousy to stop until {{ person.nom }} takes responsibility for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can still see that this is out of proportion, and that sense is worth holding on to."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a fear that grows on what it is fed. Drop one friend for the sake of peace, and it moves along to the next. That is not a measure of love."
          close: "You cannot cure {{ person.obj }}, but you can keep your own life its full size. Stay in touch with your people and tell one of them what it is like. If you feel controlled or afraid, a domestic abuse helpline will listen."
  apology:
    signs:
      - "say|said|says|saying sorry, apologi*, admit*, he|she was|is wrong"
      - "own up, take|takes responsibility|accountability, own his|her mistakes, never his|her fault"
    "yes": "{{ person.nom | capitalize }} looks capable of learning to say sorry."
    almost: "{{ person.nom | capitalize }} may get as far as a sorry, though it will not come easily."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to say sorry just yet."
    "no": "As things stand, the cards would not count on an apology from {{ person.obj }}."
    note: "Some people will offer almost anything sooner than the word itself, and it is reasonable to want the word."
    counsel: "On a calm day, tell {{ they.obj }} what hearing “sorry” would mean to you, and leave the saying of it to {{ they.obj }}."
    avoid: [failed.doubt, failed.delay]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} looks able to learn a real apology, and you will know it by what changes afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a conscience. People who find sorry hard often know perfectly well when they are in the wrong, so it should not need proving by you."
          against: "Against you was {{ card.nom }}, the pride that treats admitting a mistake as losing. But it {{ deed }}, so there may be some give in that now."
          close: "You are entitled to both the word sorry and the change that goes with it. At a calm time, tell {{ person.obj }} what a proper apology would sound like to you, and see what happens after the next disagreement."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may manage an apology, but you will have to see whether anything changes with it."
          not-yet: "{{ person.nom | capital }} does not seem ready yet to say sorry and act on it."
          "no": "As things stand, the cards would not count on a real apology from {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, is your own sense of what happened. You can know that something hurt without waiting for it to be confirmed."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an old way of getting past trouble without owning it. Gestures and silences can end a quarrel, and still leave you the only one who has thought about it."
          close: "You cannot get a sincere sorry out of {{ person.obj }} by finding the perfect words. Write down what you need acknowledged and what would have to be different, and talk it over with someone you trust."
  silence:
    signs:
      - "goes silent|quiet, silent treatment, sulk*, shuts down, stonewall*, open up, learn to talk"
      - "clams up, bottles ... up, talk about his|her feelings, cold shoulder, shuts me out, let me in, communicate, emotionally unavailable, gives me one word answers"
    note: "Needing time before talking is fair enough, but leaving you to guess for days is hard on you."
    counsel: "On a good day, ask for one thing when talking is hard: a word to say when it will be possible."
    avoid: [failed.doubt, failed.delay]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} looks able to open up, though it will come a few sentences at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that there is feeling behind the silence, and some wish to be understood. Plenty of people reach adulthood without ever being shown how to start."
          against: "Against you was {{ card.nom }}, the old habit of shutting down when things get uncomfortable. It {{ deed }}, so the quiet spells may get shorter. The first attempts are likely to be clumsy and oddly timed."
          close: "{{ person.nom | capital }} can learn to talk, and you should not have to do all the guessing meanwhile. On a good day, suggest that “I need a while, let's talk tomorrow” would be enough to begin with."
      failed:
        - helps: [openness, support]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} may open up a little, but is likely to go quiet again under pressure."
          not-yet: "{{ person.nom | capital }} does not look ready to open up yet."
          "no": "As things stand, the cards do not expect {{ person.obj }} to start talking things through."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to talk and to listen, so your half of the conversation is already there."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is silence used as a way of coping. It works well enough for the one who goes quiet, while you are left reading footsteps and wondering what you did."
          close: "You cannot make {{ person.obj }} talk, and the silence is not your fault. Next time it comes, keep your own plans and see somebody who does answer you. If you find yourself tiptoeing, tell that person so."
  gaming:
    signs:
      - "games, gaming, fifa, valorant, xbox, playstation, fortnite, call of duty, warcraft, the|his|her phone down, on his|her phone"
      - "glued to his|her|the phone|screen|computer, ps5, his|her console|pc, gamer, league of legends, stop scrolling, off his|her phone, minecraft"
    note: "A screen will take every hour that it is given, and wanting some of those hours is not asking much."
    counsel: "Ask for two evenings a week with the screen off, and leave it to {{ they.obj }} to remember which."
    avoid: [failed.doubt]
    failed:
      past:
        with: clarity
        why: "The screen has become what {{ person.nom }} does whenever nothing else is decided."
        for: "You can say exactly what you are missing, and it is company more than anything grand."
        against: "A nightly habit needs no decision, while an evening with you does. So the habit wins without ever having been chosen."
        close: "Make your request as definite as the habit is. Name two evenings with the screen off, and see how many are kept in a month."
      strain:
        with: support
        why: "It is lonely to compete with a screen for someone in the same room."
        for: "You have people who look up when you come in."
        against: "The strain lies in having to ask for attention, and then feeling like a nag for asking. In time it is easier to stop trying."
        close: "Do not spend every evening waiting for the screen to go dark. Go and see one of those people this week, and tell {{ they.obj }} plainly why."
      delay:
        with: steadiness
        why: "{{ person.nom | capitalize }} can always mean to switch off in a minute."
        for: "You know what a fair share of an evening is, and your idea of it has not shrunk."
        against: "Everything else gets put off until after this bit, and there is always another bit. Whole months go that way, ten minutes at a time."
        close: "Hold to your fair share, and put a time on it. Agree an hour when the screen goes off, and do no reminding."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          "yes": "{{ person.nom | capital }} looks able to put the screen down for you, and the proof will be in the evenings."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for affection that is still there behind the screen. The cards read this as a habit that has spread, more than a preference for it over you."
          against: "Against you was {{ card.nom }}, the “five more minutes” that is honestly meant every time. These things are built to have no stopping place. But it {{ deed }}, so the habit may be ready to give."
          close: "A set time together is easier to keep than a promise to cut down. Ask {{ person.obj }} for two particular evenings with the screen off, and judge by whether they still happen next month."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} may cut down the screen time, though probably with some slipping back."
          not-yet: "{{ person.nom | capital }} does not look ready to give up those hours on the screen yet."
          "no": "As things stand, the cards would not count on {{ person.obj }} putting the screen down."
          for: "{{ card.nom }}, which {{ deed }}, says that what you want is reasonable. It is lonely to keep company with the side of someone's face."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a habit that is working nicely for the person who has it. You could be the best company in the world and a screen would still be easier, so this is no measure of you."
          close: "Only {{ person.nom }} can switch it off, but you need not spend your evenings waiting for that. Say once, plainly, how much time together you need, and make a plan of your own for Friday."
  money:
    signs: ["bills, pay for everything, rent, get a job, spending, overspend*"]
    note: "Money is at least easy to measure, so you will not have to guess whether things are getting fairer."
    counsel: "Write down who paid what last month, and ask for a fixed sum on a fixed day from now on."
    avoid: [failed.doubt, failed.ideal]
  housework:
    signs:
      - "housework, chores, laundry, dishes, washing, cleaning, pull~ his|her|their weight, round|around the house, do everything, mental load, tidy, messy"
      - "tidy up, pick up after, clean up after, lift a finger, mental load, do his|her share, help at home, hoover*, dishwasher, take the bins, wet towel~, socks on the floor, so messy, slob"
    "yes": "{{ person.nom | capitalize }} looks capable of taking on a fairer share."
    almost: "{{ person.nom | capitalize }} may well do more for a while, though keeping it up is the test."
    not-yet: "{{ person.nom | capitalize }} shows little sign of taking on more just yet."
    "no": "As things stand, the cards would not count on {{ person.obj }} doing a fair share."
    note: "A job has only really changed hands when nobody else has to remember it."
    counsel: "Hand over one whole job, the remembering included, and do not rescue it for a month."
    avoid: [failed.doubt, failed.ideal]
    failed:
      past:
        with: clarity
        why: "The work has settled on you, and that arrangement is comfortable for {{ person.obj }}."
        for: "You know everything that has to be done, down to the jobs that nobody else sees."
        against: "Long habit has made your share invisible. Things get done, so it can seem to {{ they.obj }} that they do themselves."
        close: "Put what you know where it can be seen. List one week's jobs with a name beside each, and ask which {{ they.nom }} will take for good."
      strain:
        with: support
        why: "Having to ask for help is one more job, and that one is yours too."
        for: "You have people who would see at once how much you are carrying."
        against: "Tiredness makes it quicker to do the thing yourself than to ask again. That gets you through the day, and leaves tomorrow just the same."
        close: "You need a rest before you need another discussion. Spend a whole day with one of those people, and leave that day's jobs to {{ they.obj }}."
      delay:
        with: steadiness
        why: "{{ person.nom | capitalize }} can afford to leave things for longer than you can."
        for: "You are consistent, and can hold to a fair division once it is agreed."
        against: "“I'll do it later” works because later the job has been done. The delay need not be deliberate to land on you every time."
        close: "Be as consistent about leaving a job as about doing it. Pick one that harms nobody by waiting, say whose it is, and let it wait."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, strain]
          "yes": "{{ person.nom | capital }} can learn to do a fair share at home, and looks likely to make a real start."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for a plain division of the work, with a name beside each job. That is much harder to overlook than a general promise to help."
          against: "Against you was {{ card.nom }}, the old habit of leaving it to you. But it {{ deed }}, and the habit is loosening. Work that always gets done is invisible until somebody else has a turn."
          close: "Things will feel fair when {{ person.nom }} has whole jobs to look after, including remembering them. Pick one you are tired of, agree that it changes hands for a month, and take it off your own list."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, strain]
          almost: "{{ person.nom | capital }} will probably do more at home, but may still need reminding."
          not-yet: "{{ person.nom | capital }} is not ready to do a fair share without being asked."
          "no": "{{ person.nom | capital }} is unlikely to start doing a fair share while things are arranged as they are."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can see exactly how much work there is, and wanting it shared is entirely fair."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an arrangement that suits one of you very well. Even “Just tell me what to do” leaves you as the manager, which is another job."
          close: "You cannot make {{ person.obj }} notice the work, but you can decide how much of it you will carry. Write down a week's jobs and who did them, to show if you wish. Then cross off one that nobody would suffer for your dropping."
  in-laws:
    signs: ["sides with, stand up for me, stand up to his|her, mummys|mamas boy, his|her mother|mum|mom|family first"]
    note: "Loving a family and backing a partner can go together, and it is fair to expect both."
    counsel: "Before the next family visit, tell {{ they.obj }} the one sentence that you would like to hear said on your behalf."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, past]
          "yes": "There is a real chance that {{ person.nom }} will learn to put you first, without loving the family any less."
          lead: "The change in {{ person.obj }} is likely to begin with one small “we'll let you know” said to a parent."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for loyalty. Somebody so devoted to a family does know how to be devoted, and may only need to see that you are family too."
          against: "Against you was {{ card.nom }}, a lifetime's habit of keeping a parent happy. You have been the easier one to disappoint. But the card {{ deed }}, and that habit looks ready to be noticed."
          close: "It is fair to expect backing, and you can ask for it without attacking anyone's mother. Pick one kind of decision, and ask {{ person.obj }} that the two of you settle it before the family hears."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, others]
          almost: "It is possible that {{ person.nom }} will put you first more often, though not without some guilt and backsliding."
          not-yet: "It does not look as though {{ person.nom }} is ready to disappoint the family for your sake yet."
          "no": "Do not count on {{ person.obj }} putting you ahead of the family while it costs nothing not to."
          lead: "To {{ person.obj }} the family's place probably feels simply normal, and not like a choice at all."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see the arrangement from outside, and wanting to come first with your own partner is not jealousy."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a very long head start. A parent has had decades to install the buttons. Any criticism from you sets off the urge to defend them, and you end up as the difficult one."
          close: "You cannot change that family, but you can be clear about what you need from {{ person.obj }}. Describe one occasion when you felt second, leaving the parent's faults out, and judge by what happens next time."
  critical:
    signs: ["criticis*, criticiz*, critical, puts me down, nitpick*, belittl*"]
    note: "Steady criticism wears anyone down, and being found fault with does not make you at fault."
    counsel: "Keep a private note of the criticisms for a week, and read it over with someone who is fond of you."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} could well ease off the criticism, once it sinks in how it feels to you."
          lead: "The fault-finding looks like a habit of {{ person.its }} own, and one that can be broken if {{ they.nom }} should choose to."
          for: "For you is {{ card.nom }}, which {{ deed }}: you can see the pattern. You have stopped treating each remark as a fair point to be fixed, and begun to notice how many there are."
          against: "Against you was {{ card.nom }}, criticism that has become routine. It {{ deed }}, and there is room for change. Calling the remarks helpful does not make them so, and they would look very bad in a transcript."
          close: "Changing this is {{ person.its }} job, and you do not have to become faultless first. If it feels safe, give one example at a calm time and say how it left you feeling. Then go by whether the remarks get fewer."
      failed:
        - helps: [clarity, support]
          hinders: [others, strain]
          almost: "{{ person.nom | capital }} may criticise you less for a while, but it will take real effort from {{ they.obj }} to keep it up."
          not-yet: "{{ person.nom | capital }} does not seem to see yet how much the criticism is wearing you down."
          "no": "Do not count on {{ person.obj }} dropping the criticism unprompted, and do not take it as your fault."
          lead: "The criticism says more about {{ person.its }} habits than about you, and only {{ they.nom }} can stop it."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the part of you that knows this is too much. You are entitled to feel liked by your own partner."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is a standard that moves whenever you get near it. Put one thing right and the next is pointed out, until you hear the comment in your head before it is made."
          close: "Trying harder is unlikely to end the fault-finding, so you can stop setting yourself that task. Tell a friend or a counsellor some of the things that get said, word for word, and let them give you a fairer view of yourself."
  snoring:
    signs: ["snor*"]
    "yes": "{{ person.nom | capitalize }} looks likely to do something about the snoring."
    almost: "{{ person.nom | capitalize }} may see to the snoring, after a reminder or two."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to tackle the snoring yet."
    "no": "The cards would not count on the snoring stopping by itself."
    note: "The snorer is the one person who sleeps through it, so a recording can be more persuasive than a complaint."
    counsel: "Ask {{ they.obj }} to mention the snoring to a doctor, and find somewhere quiet to sleep when you need it."
    avoid: [failed.doubt, failed.ideal, failed.others, out.steadiness]
  after-event:
    signs: ["once|after the|his|her|we|he|she ... season|exams|married|marry|wedding|baby|move|project|finishes|ends, when things calm|settle"]
    note: "A change of circumstances can free up time, but people tend to take their habits with them."
    counsel: "Ask for one small piece of the promised change now, without waiting for things to be different."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [strain, past]
          "yes": "{{ person.nom | capital }} has a real chance of being different once circumstances change."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fresh routine. Habits are easiest to change when everything else is changing too, in the few weeks before the new ones set."
          against: "Against you was {{ card.nom }}, the way present arrangements have been blamed for everything. But it {{ deed }}, so you should soon see what is down to circumstances and what is a choice."
          close: "A fresh start can help, but being treated well need not wait for it. Name one thing you need from {{ person.obj }}, and look for signs of it now, before you commit to anything more."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, past]
          almost: "{{ person.nom | capital }} may be a little different afterwards, though less than you are hoping."
          not-yet: "{{ person.nom | capital }} is unlikely to change straight away, even when circumstances do."
          "no": "Do not count on new circumstances to change {{ person.obj }} for you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you need to be different, and you are asking before you build on it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the word “once”. It puts the improvement just beyond the next event, and people take their habits with them like their toothbrush."
          close: "If a change is really coming, some of it can start now. Ask {{ person.obj }} for a small version this week, and treat what happens as your best guide to afterwards."
  warned:
    signs: ["not good at|with relationships|commitment|feelings, bad at relationships"]
    note: "When people describe themselves like that, it is worth taking them at their word until they show otherwise."
    counsel: "Ask what {{ they.nom }} would like to do about being “not good” at it, and notice whether there is any plan."
    avoid: [failed.doubt, failed.strain, out.support]
  lonely:
    signs: ["lonely, unhappy, for granted, invisible, only one trying"]
    note: "It is a particular kind of lonely to feel overlooked by someone so close, and you are right to take it seriously."
    counsel: "Say once, in plain words, how alone you have felt in this, and notice what {{ person.nom }} does unprompted that week."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} can wake up to how you feel, and looks capable of making more effort."
          dated: "{{ person.nom | capital }} may begin to notice and make more effort {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what is missing, and it is nothing extravagant. You would like to be noticed, asked and thought of."
          against: "Against you was {{ card.nom }}, the comfortable assumption that all is well because everything keeps running. But it {{ deed }}, and there is a chance of being heard. A person can miss years of hints and still understand one plain sentence."
          close: "Your loneliness matters enough to be said aloud. If you feel able, tell {{ person.obj }}, “I feel alone in this,” name one thing that would help, and see what is done about it."
      failed:
        - helps: [warmth, support]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} may make some effort once told, but perhaps less than you need."
          not-yet: "{{ person.nom | capital }} does not seem to have taken in how lonely you feel."
          "no": "Do not count on {{ person.obj }} noticing and changing unprompted."
          dated: "{{ person.nom | capital }} may take more notice {{ time }}, but your needs should not have to wait."
          undated: "There is no date for {{ person.obj }} to notice, while things look fine from that side."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have put a great deal in, and you are right that it should come back."
          against: "Against you is {{ card.nom }}, which {{ deed }}: being overlooked at close range. It is lonelier than being alone, and trying harder only seems to make it easier for the other person not to."
          close: "You cannot do {{ person.its }} half, but you can stop going without company. Spend some of that effort on a friend who asks how you are, and give them the true answer."
  promises:
    signs:
      - "promis*, flowers, says he|she will, said ok|okay"
      - "mean|means it this time, says he|she has|is changed|different, swears he|she, swore he|she, gave me his|her word, follow through, diff|different this time, new leaf, changed man|woman"
    note: "A promise or a peace offering may be meant at the time, but it is the ordinary weeks afterwards that tell."
    counsel: "When the next promise or peace offering comes, ask what will be done differently, and look again in a month."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          "yes": "{{ person.nom | capital }} could really change this time, and you will see it in what gets done."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you need, and you can tell it from a nice apology. That gives you something firm to judge by."
          against: "Against you was {{ card.nom }}, the round of good intentions that wear off in a fortnight. But it {{ deed }}, and the round can be broken. “I'll try harder” fails partly because nobody knows what to do about it on Tuesday."
          close: "Keeping the promise is {{ person.its }} work, and you do not owe it a trial period. Decide what you would need to see, without a reminder, and tell a friend what it is."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} will probably make an effort for a while, but may not keep it up."
          not-yet: "{{ person.nom | capital }} has got as far as promising, and not yet as far as changing."
          "no": "Do not count on {{ person.obj }} changing on the strength of another promise."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have said what is wrong, and you have not failed to explain it properly."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how well a promise works. It ends the conversation and everybody feels better, so the thing itself no longer seems urgent to the one who made it."
          close: "Whether or not {{ person.nom }} means it, you can go by what happens. Think back over the weeks since the last promise, then ask yourself how you would feel about a year of those."
  planning:
    signs: ["never plans|organises|organizes, plan a date, anniversary, birthday, romantic"]
    note: "What you want is to be thought of in advance, and that takes no special talent."
    counsel: "Leave the next occasion entirely to {{ they.obj }}, say that you are doing so, and make no plan in reserve."
    avoid: [failed.doubt]
    failed:
      past:
        with: clarity
        why: "You have become the one who remembers, and {{ person.nom }} has got used to it."
        for: "You know what would make you feel thought of, and it is nothing extravagant."
        against: "Habit has shared out the parts, with you arranging things and {{ they.obj }} turning up. Being better at it is only a matter of having had all the practice."
        close: "Let {{ they.obj }} have some of the practice. Name one date that matters to you, and say that the whole of it is {{ they.its }} job."
      silence:
        with: warmth
        why: "{{ person.nom | capitalize }} may not grasp that the forethought is the present."
        for: "You show love by thinking ahead, so you know how much it says."
        against: "It is hard to speak up about this, since a surprise that you asked for hardly feels like one. So the hurt can go unexplained."
        close: "Explain it once, as warmly as you would do it. Tell {{ they.obj }} about a time when you felt thought of, and ask for another."
      strain:
        with: steadiness
        why: "Doing the thinking for two takes the pleasure out of an occasion."
        for: "You are reliable about the days that matter, and can fairly expect the same."
        against: "It is wearing to hope each time and then hide the disappointment. After a while it feels safer to arrange everything yourself."
        close: "Give that reliability a rest. Do only as much for the next occasion as you can do gladly, and leave the remainder to {{ they.obj }}."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} can learn to plan ahead for you, and there is a fair chance of a real effort."
          lead: "{{ person.nom | capital }} is likeliest to make an effort when a whole occasion is handed over, with no reminders."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a wish that is easy to meet. You want to be thought of in advance, and that takes no talent, only a calendar."
          against: "Against you was {{ card.nom }}, the settled idea that remembering and arranging are your department. But it {{ deed }}. That was only ever a habit, however much it has come to look like a personality."
          close: "What you want is well within {{ person.its }} powers, so it is fair to ask for it. Name a date that matters, say that you would love to have it planned for you, and see what turns up."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, strain]
          almost: "{{ person.nom | capital }} may make more of an effort to plan things, though probably in fits and starts."
          not-yet: "{{ person.nom | capital }} does not look ready to start remembering and planning without being prompted."
          "no": "As things stand, do not count on {{ person.obj }} turning into someone who plans ahead for you."
          lead: "{{ person.nom | capital }} may see the planning as yours, without grasping that you feel forgotten."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know how to make someone feel thought of, and it is not greedy to want a turn."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an arrangement that suits one of you very well. And you are in a bind, because a treat that you had to ask for and chase is just another thing that you organised."
          close: "You cannot do the remembering for both and also be surprised. If you feel able, tell {{ person.obj }} once what the effort would mean to you. Then spend some of your gift for planning on a day for yourself."
  grow-up:
    signs:
      - "grow up, immature, man child, manchild, act together, step up"
      - "mature, childish, peter pan, act his|her age, acts like a child|teenager|kid, be an adult, be more responsible"
    "yes": "{{ person.nom | capitalize }} looks capable of doing some growing up."
    almost: "{{ person.nom | capitalize }} may well grow up a little, in fits and starts."
    not-yet: "{{ person.nom | capitalize }} seems in no hurry to grow up."
    "no": "As things stand, the cards would not count on {{ person.obj }} growing up soon."
    note: "People tend to do it when things are left to them, and bringing up another adult is not your job."
    counsel: "Pick one grown-up responsibility that is properly {{ they.its }} job, and stop covering for it."
    avoid: [failed.doubt]
    failed:
      delay:
        with: clarity
        why: "{{ person.nom | capitalize }} has little reason to grow up while life runs smoothly without it."
        for: "You know what you mean by stepping up, and could put it in three plain examples."
        against: "Responsibility can always be left until next year. Birthdays do not bring it, and your own plans get older while you wait."
        close: "Examples are harder to put off than “grow up”. Give {{ they.obj }} the one that matters most, with a month to show you."
      strain:
        with: support
        why: "Being the only adult in a pair is tiring."
        for: "You have people with whom you do not have to be the sensible one."
        against: "The strain comes from seeing to everything and then being thought no fun. It is hard to feel like an equal, let alone a sweetheart."
        close: "Take some time off duty with those people. While you are out, leave one of {{ they.its }} problems for {{ they.obj }} to solve."
      ideal:
        with: warmth
        why: "The person {{ person.nom }} might be in five years is not the one you have today."
        for: "You can see the good in {{ they.obj }}, and you are probably right that it is there."
        against: "Hope can attach itself to someone's promise and live on very little. One responsible week seems to prove the whole picture."
        close: "Keep the fondness, and ask it an honest question. Work out whether you would be content if {{ they.nom }} stayed exactly this grown-up."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, others]
          "yes": "{{ person.nom | capital }} looks capable of growing up, and you should be able to see it in everyday things."
          dated: "{{ person.nom | capital }} could show real signs of growing up {{ time }}."
          for: "The good sign is {{ card.nom }}, which {{ deed }}. It stands for a sense of responsibility arriving late. It shows in dull ways, such as a thing remembered or a job done without being asked."
          against: "In the way was {{ card.nom }}, the comfortable belief that somebody else will see to it. It {{ deed }}, so that may be wearing thin. People often step up when the task is left with them."
          close: "{{ person.nom | capital }} can grow up, but it is not your job to do the raising. Agree on one thing that is no longer yours to remember, and judge by whether it still gets done in a month."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, delay]
          almost: "{{ person.nom | capital }} may step up in some ways, but probably in fits and starts."
          not-yet: "{{ person.nom | capital }} does not look ready to grow up just yet."
          "no": "As things stand, the cards would not count on {{ person.obj }} growing up."
          dated: "Any growing up from {{ person.obj }} looks likely to come {{ time }}, so do not plan around it."
          undated: "There is no date for {{ person.obj }} growing up; the wish to do it has to come first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what pulling your weight looks like, and it is not much to ask of another adult."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for potential, the person {{ they.nom }} could be with a bit of effort. You may get just enough glimpses of that person to keep you doing the work of two."
          close: "You cannot do the growing up for {{ person.obj }}, but you can be clear about what you need. Write down three things you should be able to rely on, and tick only the ones that happen now."
  effort:
    signs: ["effort"]
    note: "Effort shows in small things done without being asked, so you will know it when you see it."
    counsel: "Give {{ they.obj }} one example of the effort that you mean, and then see what a month brings without reminders."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} looks capable of stepping up, and you should see it in everyday things."
          lead: "Real effort from {{ person.obj }} would show as ordinary things done without a reminder."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you are missing, and it is nothing outlandish: to be thought of, and to have somebody else go first sometimes."
          against: "Against you was {{ card.nom }}, the tiredness of doing the trying for two. Even a kind gesture loses something when you had to order it yourself. But it {{ deed }}, which suggests that the load can shift."
          close: "What you want is reasonable, and the effort is for {{ person.obj }} to make. Pick one thing that would feel like being cared for, so that you know what you are looking for. Go by whether it happens more than once."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, strain]
          almost: "{{ person.nom | capital }} may make more of an effort, though it could come in fits and starts."
          not-yet: "{{ person.nom | capital }} does not look ready to step up in the way you need just yet."
          "no": "Do not count on {{ person.obj }} making more effort while it is all still talk or hope."
          lead: "Whether {{ person.nom }} steps up is not something you can settle by trying harder yourself."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what making an effort looks like, very likely because you have been making one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It marks the part that only another person can do. You can explain, remind and make it easy, and all of that turns out to be more work for you."
          close: "You cannot do the stepping up for {{ person.obj }}, and you are not asking too much. Spend an evening with somebody who makes an effort for you unprompted, and think afterwards about what you need from a relationship."
  ex-changed:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} may really have changed, and time will show it better than any promise."
          lead: "Any change in {{ person.obj }} will take time to prove, and you can watch from a distance without owing anything."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the kind of change that shows in dull, repeated things. People do sometimes grow up, and losing someone is a common reason."
          against: "Against you was {{ card.nom }}, the old way of treating you. It {{ deed }}, so that may be passing. Keep your memory of it all the same, since it tells you exactly what to look for."
          close: "If {{ person.nom }} has changed, it will still be true in six months, so there is no hurry. Write down the two things that hurt most before, and go by those. Even real change does not oblige you to try again."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} may have changed in some ways, though perhaps not in the one that mattered to you."
          not-yet: "It is too soon to believe that {{ person.nom }} has changed, however good it sounds."
          "no": "Do not rely on {{ person.obj }} being different on the strength of what you have seen so far."
          lead: "{{ person.nom | capital }} may mean every word about changing, and still not have been tested."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know this person better than most, and you came by your caution honestly."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the old pattern. It is easy to be a new person from a distance and for an evening. The trouble, when it came, probably came later, once things were comfortable again."
          close: "You can wish {{ person.obj }} well and still go by what you know. Keep whatever distance suits you, and notice how that is taken. Someone who has changed can hear “not now” without sulking or pushing."
  other-women:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, past]
          "yes": "It is possible for {{ person.nom }} to stop giving that attention to others, if {{ they.nom }} can see what it costs you."
          lead: "Any change in {{ person.obj }} will start with admitting that the attention to others is a choice."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what being a couple means to you, and it is a perfectly ordinary standard. Minding does not make you insecure."
          against: "Against you was {{ card.nom }}, an appetite for being admired elsewhere. It is not caused by anything that you lack, so you could never have cured it by being more. The card {{ deed }}, and it may be losing its excuses."
          close: "You can say where your line is, and the keeping to it is up to {{ person.obj }}. Go by what happens when nobody is checking, and spare yourself the job of being the one who checks."
      failed:
        - helps: [clarity, support]
          hinders: [others, ideal]
          almost: "It could stop, but only if {{ person.nom }} wants to give up that attention, and not just to end the argument."
          not-yet: "It does not look as though {{ person.nom }} is ready to give up the outside attention yet."
          "no": "As things stand, do not count on {{ person.obj }} stopping, and do not take it as a lack in you."
          lead: "Whether {{ person.nom }} stops depends on seeing it as a problem, which you cannot do on anyone's behalf."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It hurts, and you have not talked yourself into thinking that it should not."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the difference between stopping and being more discreet. A person who thinks that it is harmless will tend to offer the second, and you are left comparing yourself with other people."
          close: "You cannot make {{ person.obj }} change, but you can be clear about what you need. Put that into one sentence for yourself, talk it over with a friend, and decide on what you have seen so far more than on promises."
  keep-word:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} looks likely to do what was promised, if perhaps at the last minute."
          lead: "{{ person.nom | capital }} seems to have meant it, and should follow through once the day arrives."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows someone who said a definite thing to you and would not enjoy having to explain why it was not done."
          against: "Against you was {{ card.nom }}, the lack of any visible preparation. For some people, not having started is a normal stage of the job. It {{ deed }}, so expect some action."
          close: "You can probably spare yourself the reminding. Confirm the day with {{ person.obj }} once, in the tone of someone who takes it as settled, and be ready with a proper thank-you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "{{ person.nom | capital }} will probably do what was promised, but late and after a reminder."
          not-yet: "{{ person.nom | capital }} may mean to do it, but looks likely to put it off for now."
          "no": "Do not rely on {{ person.obj }} following through unless a day is fixed."
          lead: "{{ person.nom | capital }} probably meant the promise, but it seems to be slipping down the list."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were told something definite, so asking about it is not nagging."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. A thing is easy to promise while it is still comfortably far off. As it comes closer it turns into an actual effort on an actual day, and good reasons for next week begin to appear."
          close: "A promise is more often kept when it has a time on it. Ask {{ person.obj }} exactly when, and whether anything is making it hard, then decide what you will do if that day passes."
  arms-length:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} looks likely to let you further in, a little at a time."
          lead: "{{ person.nom | capital }} should make room for you through small practical things first, with the word “ours” coming last."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you are wanted more than the arrangements show. It is reasonable to want to feel like more than a favourite guest."
          against: "Against you was {{ card.nom }}, a long habit of keeping one's own door. Some people feel safe only with everything in their own name, and do not hear how often they say “my”. It {{ deed }}, so that grip may be loosening."
          close: "Affection has a better chance against that habit when it asks for something definite. Tell {{ person.obj }} one thing that would make you feel included, such as a drawer or a say in a plan, and see how it is met."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may let you in a bit further, while always keeping a part of life separate."
          not-yet: "{{ person.nom | capital }} does not look ready to share more of life with you yet."
          "no": "Do not count on {{ person.obj }} making more room for you as things stand."
          lead: "{{ person.nom | capital }} may be content with this much distance, and not see how it feels from your side."
          for: "{{ card.nom }}, which {{ deed }}, backs what you want. A shared life is an ordinary thing to hope for, and you cannot earn it by being less and less trouble."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an independence that suits {{ person.obj }} very well. It may have been there long before you. A person who is comfortable has little reason to move the furniture."
          close: "It matters whether this is a stage for {{ person.obj }} or the finished arrangement. If you feel able, ask what sharing a life would look like in two years. Then consider, in your own time, whether that would be enough for you."
  co-parent:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, strain]
          "yes": "Arrangements over the children look set to get easier, with {% if known %}{{ person.nom }}{% else %}the other parent{% endif %} becoming more reasonable."
          lead: "Co-parenting should calm down as the arrangements{% if known %} with {{ person.obj }}{% endif %} become more fixed and more boring."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is consistency on your side. A routine that never varies gives less and less to argue about, and children come to expect it."
          against: "{{ card.nom }} is the old break-up, still being argued by way of pick-up times. It is seldom really about the half hour. It {{ deed }}, so some of that heat seems to be going."
          close: "The duller you can make the arrangements, the better they should hold. Suggest one shared calendar and a set amount of notice for changes, and keep messages{% if known %} to {{ person.obj }}{% endif %} to dates, times and school shoes."
      failed:
        - helps: [steadiness, support]
          hinders: [others, past]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}The other parent{% endif %} may become more reasonable about the children, but only with firmer arrangements."
          not-yet: "Co-parenting{% if known %} with {{ person.obj }}{% endif %} looks like staying difficult for a while yet."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}The other parent{% endif %} is unlikely to change while the arrangements stay this loose."
          lead: "The trouble over the children seems to come from leaving every arrangement{% if known %} with {{ person.obj }}{% endif %} open to negotiation."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want a week that you can plan, and that is just what children want too."
          against: "Against you is {{ card.nom }}, which {{ deed }}: another household with a say in yours. Any request can be called “for the kids”, so objecting makes you look like the difficult one. The person who minds most about the children ends up doing the bending."
          close: "A written plan will do more for you than waiting for a change of heart. Keep a plain note of what gets altered and when, and ask a family law adviser how the rules could be fixed."
out:
  clarity:
    with: silence
    why: "It helps that you can say exactly what the problem is."
    for: "You are clear about what you need, and can say what you would like done differently. That makes a real effort easy to recognise."
    against: "The problem is getting harder to overlook, and so is the difference that a little effort would make."
    close: "So keep your request as clear as it is now, and let {{ they.its }} actions be the reply. Choose the one difference that matters most, and note whether it happens without a reminder."
  steadiness:
    with: past
    why: "Even an old habit may be less fixed than it looks."
    for: "You are consistent about what is and is not all right with you, and you do not mistake one good week for the finished job."
    against: "An old pattern can loosen, and {{ they.nom }} will have plenty of chances to choose differently."
    close: "If you keep to your standards, you will see whether the improvement lasts. Pick a day next month to take stock, and go by how you have actually been treated."
  support:
    with: strain
    why: "Things are most likely to improve when the effort is no longer all yours."
    for: "You have people behind you and a life of your own, so your happiness does not all hang on {{ they.its }} progress."
    against: "Reminding someone is tiring, but you should have less of it to do once the responsibility is clearly {{ they.its }} own."
    close: "So step back, and leave the effort to {{ they.obj }}. Spend the energy that you save on something of your own this week."
failed:
  past:
    with: clarity
    why: "Long-standing habits take more than good intentions to shift."
    for: "You see the pattern clearly, and you are entitled to trust what you have seen."
    against: "An old habit can disappear for a week and then return as if nothing had been said. Each time that happens, it costs you a little more hope."
    close: "So judge by the whole pattern, which you know better than anyone. Write down, for yourself, what real change would look like over three months."
  delay:
    with: clarity
    why: "It is easy for {{ person.obj }} to mean to change and never quite start."
    for: "You know what you need, and you know the difference between a thing promised and a thing done."
    against: "Change is easy to keep putting off. The delay costs {{ they.obj }} very little, and you are the one who lives with it."
    close: "So judge by actions, and give less weight to words. Write down what you would do if things stayed just as they are."
  ideal:
    with: warmth
    why: "Hoping for what {{ person.nom }} could become makes it harder to see how things are now."
    for: "You have a generous heart, and see the best in people long before they live up to it."
    against: "It is tempting to believe in the best days and treat all the others as exceptions. Meanwhile you go without what you need."
    close: "So be as fair to yourself as you are to {{ they.obj }}. Imagine that a dear friend had lived your past month, and notice what you would wish for them."
  strain:
    with: support
    why: "Waiting for someone else to change is wearing work."
    for: "You have people who would like to look after you for once, and who need no reminding to be considerate."
    against: "It is exhausting to keep hoping, explaining and making allowances. You can get so tired that you forget what it is like to be cared for."
    close: "So let those people look after you for a while. Tell one of them how things really are, and see what they make of it."
  others:
    with: steadiness
    why: "The decision to change can only come from {{ person.obj }}."
    for: "You know what you need from {{ they.obj }}, and you are entitled to ask for it."
    against: "Nobody can do the changing for {{ they.obj }}, however well you explain. If it does not happen, that is no failure of yours."
    close: "So be clear about what you want, and leave the effort to {{ they.obj }}. Name one thing that you would like to be different, and see what a month brings."
  doubt:
    with: support
    why: "From close up, it is hard to tell whether anything is really different."
    for: "You have someone on your side who remembers how things have been and will not flatter you."
    against: "Mixed signals can make you doubt yourself. After a good week you wonder whether you were asking too much, and in time you stop trusting your own memory."
    close: "Someone who has seen it all from outside can help you to be sure. Ask that person what difference, if any, they have noticed."
