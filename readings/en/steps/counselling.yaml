# Whether to try counselling or therapy, alone or as a couple. No answer advises against getting help.
doing: "trying counselling"
"yes": "The cards are in favour of giving counselling a try."
almost: "Try counselling, and take a little care over whom you choose."
not-yet: "Counselling need not wait on the cards, and a first enquiry is enough for now."
"no": "The cards show something in the way of counselling, but no reason to do without it."
advice: "Ask for a short first conversation, and check the counsellor's qualifications."
whole:
  out:
    - helps: [openness, support]
      hinders: [doubt, ideal]
      "yes": "Counselling is worth trying, and things need not get any worse before you do."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an hour with someone whose whole job is to listen, and who needs no cheering up afterwards."
      against: "Against you was {{ card.nom }}, the worry that talking will not be worth the trouble. It {{ deed }}, and that worry seldom lasts long once somebody asks the right question."
      close: "You do not have to be sure that counselling will help in order to find out. Treat the first session as a trial, and take along two lines on what you would like to be different."
  failed:
    - helps: [openness, clarity]
      hinders: [means, ideal]
      almost: "Do try counselling, once you have asked how the sessions work and what they would cost."
      not-yet: "It may take a while to find the right counsellor, so start asking now."
      "no": "Counselling may not click at the first attempt, which is no reason to go without it."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that something could be better, and that is all a counsellor needs to begin."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}: finding a person who suits you, at an hour and a price you can manage. A poor match is easily mistaken for proof that talking does no good."
      close: "Wanting help is reason enough to keep looking until it fits. Ask a counsellor for ten minutes to talk over how they work. If things feel heavy meanwhile, tell a doctor."
details:
  unsafe:
    signs:
      - "abus*, violent, hit~ me, threaten*, controlling, scared|afraid|frightened of him|her"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "Help is worth having whatever the cards show, and here it is best sought on your own."
    note: "Joint sessions are not advised where one person fears the other, and an abuse helpline can suggest someone suitable."
  low:
    signs: ["depress*, panic, ptsd, trauma*, can not cope, eating disorder, ocd"]
    warning: "This needs no card: what you describe is a good reason to talk to someone qualified."
    note: "A doctor is a sensible first call, and you do not have to feel any worse before you make it."
  suggesting:
    signs: ["bring up|suggest counselling|counseling|therapy, suggest counselling|counseling|therapy, ask _ to come|go to therapy|counselling|counseling"]
    "yes": "The cards are in favour of suggesting counselling."
    almost: "Suggest counselling, and take some care over the moment."
    not-yet: "Wait for a calm day to suggest counselling together."
    "no": "The idea of counselling may meet some resistance, which is no reason to do without it."
    note: "It is easier to hear as something that you want for you both than as something the other person needs."
    counsel: "If it feels safe, ask for just one session together, and remember that you can go by yourself whatever the answer."
    avoid: [failed.silence, failed.means, failed.ideal, out.clarity]
  partner-wants:
    signs: ["husband|wife|partner|boyfriend|girlfriend wants to try|go|do|start"]
    note: "Agreeing to go is not a promise to stay together, and counselling can also help two people to part well."
    counsel: "If you are willing, agree to three sessions, and say at the first exactly how hopeful or doubtful you are."
    avoid: [failed.means, failed.delay, failed.silence, out.support]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, past]
          "yes": "Counselling with {{ person.obj }} looks worth one session, and going does not commit you to staying together."
          for: "For you is {{ card.nom }}, which {{ deed }}: an hour in which your side gets heard too. It may be your partner's idea, but the counsellor works for you both, and “I'm not sure I want to be here” is a perfectly good opening."
          against: "Against you was {{ card.nom }}, the feeling that talking will be painful and change nothing. But it {{ deed }}, so the session may be less of an ordeal than you expect."
          close: "You can bring your doubts along and still get something from it. If you feel safe speaking freely, offer {{ person.obj }} a single appointment, and decide about a second afterwards."
      failed:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          almost: "Try the counselling that {{ person.nom }} wants, once you have said what you are and are not agreeing to."
          not-yet: "Before answering {{ person.obj }} about couples counselling, talk to a counsellor on your own."
          "no": "Counselling may help, but going only to satisfy {{ person.obj }} is unlikely to do much for either of you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have not pretended to be keen, and honest reluctance gives a counsellor more to work with than polite agreement does."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the weight of your partner's hopes. When the other person has asked, turning up can feel like a promise to mend everything, and you may spend the hour saying what is expected."
          close: "Counselling will be more use if you have a reason of your own for going, even just to know where you stand. Tell {{ person.obj }} you would like an individual session first, where you can say anything."
  reluctant:
    signs: ["he|she|husband|wife|partner will not go|come, refuses, he|she does not want|believe"]
    note: "You cannot make another person attend, but going by yourself is allowed, and often useful."
  couple:
    signs:
      - "couple~, marriage, premarital, we|us & fight*|argu*|relationship|wife|husband|partner, relationship counsel*, family therap*|counsel*"
      - "therapy with me, counselling|counseling with me, therapy|counselling|counseling together, give relate, try relate, go to relate, we have booked, we see a counsellor|counselor|therapist, we go to therapy|counselling|counseling, we try therapy|counselling|counseling, sex therapist, therapy|counselling|counseling|therapist help us, marital"
    "yes": "The cards are in favour of trying counselling together."
    almost: "Try counselling together, once you have each said what you want from it."
    not-yet: "Talk it over together first, and let an enquiry be the next step."
    "no": "The cards show something in the way of counselling together, but no reason to rule it out."
    note: "Going does not commit you to any outcome, and a good counsellor will take neither side."
    counsel: "Each write down one thing that you would like help with, and take both to an introductory call with a couples counsellor."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, silence]
          "yes": "Counselling together is worth trying, so long as you can both speak freely there."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an hour in which each of you gets heard. With a referee in the room, you can stop preparing your reply and listen."
          against: "Against you was {{ card.nom }}, the feeling that going means things must be dreadful. But it {{ deed }}, and the embarrassment should not outlast the first session. Counsellors mostly wish that people had come sooner."
          close: "Counselling commits you to nothing except a conversation. Find a qualified counsellor, and if there is anything you would be afraid to say in front of your partner, ask to be seen alone first."
      failed:
        - helps: [openness, support]
          hinders: [others, ideal]
          almost: "Try counselling together, once you have agreed on what you want help with."
          not-yet: "Talk it over before you book counselling together, and go on your own meanwhile if you like."
          "no": "Counselling is worth having, but do not go in the hope of being proved right."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to think about getting help, which means that you have not settled for things as they are."
          against: "The catch is {{ card.nom }}, which {{ deed }}: arriving with different purposes. Most people privately expect the counsellor to listen for ten minutes and then turn to the other one."
          close: "Counselling will help most if it belongs to you both. Each finish the sentence “I'd like us to be better at…” and take the answers to a first session. If you cannot speak freely together, ask to be seen alone."
  grief:
    signs: ["grief, griev*, bereave*, died, passed away, lost my mum|mom|dad|husband|wife"]
    note: "Grief has no closing date, and it can be a relief to talk to someone whom you do not have to comfort in return."
  tried:
    signs: ["tried it|therapy|counselling, last therapist|counsellor|time, back to therapy|counselling, again"]
    note: "Much depends on the person and the time of life, so an earlier try says little about the next."
  not-bad-enough:
    signs: ["bad|serious enough, have it worse, dramatic, silly, weak"]
    note: "There is no level of unhappiness that you have to reach first, and small troubles are quicker to sort out."
    counsel: "Book one session, and begin it with this very worry, that your trouble may not be big enough."
    avoid: [failed.means, failed.ideal]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "Try counselling, because your troubles do not have to be any bigger to deserve it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed that something could be better, and you have the energy to look at it. That is a very good state in which to start."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the feeling that the chair should go to somebody worse off. It tends to fade once you are in it. Therapists hear “It's probably nothing” from a great many people they go on to help."
          close: "You can be coping and still find therapy useful. Ask a counsellor for an introductory call, and begin with “I'm not sure this is bad enough”."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, ideal]
          almost: "Counselling is worth trying even for ordinary troubles, so jot down what you would like help with and ask."
          not-yet: "You need not feel ready for therapy today, but do not wait for things to get worse before asking."
          "no": "Do not try to settle alone whether you need therapy enough; let a counsellor help you judge."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Something has made you wonder about therapy, and people with nothing on their minds seldom do."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the habit of talking your troubles down. There is always somebody who has it worse, and by that rule only one person in the world would get an appointment."
          close: "You do not have to prove that things are bad before you can talk about them. Write down what keeps bothering you, leaving out the words “only” and “just”, and show it to a counsellor or your doctor."
  urged:
    signs: ["everyone|friends|people keep~|say~|think~|tell~, says|thinks i should|need"]
    note: "A suggestion like that can sting, but it usually comes from people who would like things to be easier for you."
    whole:
      out:
        - helps: [openness, support]
          hinders: [others, doubt]
          "yes": "Counselling is worth a try, even though it was {% if known %}{{ person.its }}{% else %}somebody else's{% endif %} idea first."
          for: "For you is {{ card.nom }}, which {{ deed }}. You could have brushed the suggestion off, and instead you are considering it. Some part of you may like the thought of an hour of being listened to."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the sting of being told that you should see someone. It wears off. Going would not mean that they are right about you in every particular."
          close: "Whoever suggested therapy, the hour would belong to you. Book one session with a counsellor you have chosen, and talk about what you want to, which may not be what anybody else had in mind."
      failed:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          almost: "Try counselling, once you have found a reason of your own besides {% if known %}{{ person.its }}{% else %}other people's{% endif %} urging."
          not-yet: "Take a few days to get over being told to try therapy, then look into it for yourself."
          "no": "Do not go to counselling only to satisfy {% if known %}{{ person.obj }}{% else %}somebody else{% endif %}; it is worth considering for your own sake."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your life from the inside, and you are the best judge of which parts you would like to be easier."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the feeling of being sent. “You should talk to someone” can sound like a complaint, however it was meant, and even a good idea is less appealing once it has become homework."
          close: "You can dislike being advised and still get something out of therapy. Name one thing you would want help with if nobody had said a word, and ask a counsellor or your doctor about that."
  cost:
    signs: ["afford, expensive, cost~, money, pricey"]
    note: "Many counsellors keep a few cheaper places, and they are used to being asked."
  a-pattern:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "See a therapist about it, because a pattern that you can name is one that you can work on."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed that the same thing keeps happening and wondered about your part in it. Plenty of people take a year of sessions to get that far."
          against: "Against you was {{ card.nom }}, the habit itself. It was probably learnt for a good reason, and it is so quick that you recognise it only afterwards. But it {{ deed }}, and what was learnt can change."
          close: "You can already see the pattern, and a counsellor can help you to catch it sooner. Write down the last two times that it happened, and take those to a first session with somebody qualified."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, past]
          almost: "Get help with the pattern, and take a little care over finding a therapist who suits you."
          not-yet: "Start with an introductory call to a therapist or two before committing to a course of sessions."
          "no": "Do see someone, but do not expect therapy to undo an old pattern in a session or two."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to understand this and do it differently, which is reason enough to go. Nothing has to get worse first."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of expecting one insight to fix it. You will probably do the old thing again in the third week, knowing exactly why, and that is an ordinary part of changing."
          close: "Your willingness will do the job if you give it time and the right help. Put the pattern into one sentence, and ask two qualified therapists how they would work with it."
  on-offer:
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, delay]
          "yes": "Take up the counselling, because it is there for people just like you."
          for: "For you is {{ card.nom }}, which {{ deed }}. The help has already been provided, and all that is left for you is to put your name down. An hour in which you need not ask “and how are you?” is a rare thing."
          against: "Against you was {{ card.nom }}, the idea that you are not bad enough to deserve it. Nearly everybody in that waiting room thinks so too. But it {{ deed }}, and you need not qualify by suffering more."
          close: "Wondering whether to go is a good enough reason for going. Send the form or ask for the appointment today. “I'm not sure where to start” is a perfectly usual first sentence."
      failed:
        - helps: [support, clarity]
          hinders: [doubt, delay]
          almost: "Say yes to the counselling, and ask first about anything that is making you hesitate."
          not-yet: "Put your name down for the counselling now, and make up your mind when the appointment comes."
          "no": "Do take up the counselling, but do not make it your only support."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is a door open to you, and going through it once commits you to nothing further."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the unknowns: how long the wait is, how many sessions you get, who would be told. Left unasked, such questions can keep a leaflet in a drawer for a year."
          close: "The offer is worth having, and your doubts about it have answers. Ask what stays confidential and when you could start, and tell one person how you are meanwhile. If things get worse, see a doctor without waiting."
  family:
    whole:
      out:
        - helps: [support, openness]
          hinders: [past, silence]
          "yes": "Family counselling looks well worth trying{% if known %} with {{ person.obj }}{% endif %}, and could get you past the usual conversation."
          for: "For you is {{ card.nom }}, which {{ deed }}: someone in the room who is not related to any of you. With a fair listener there, people get to finish their sentences, and the endings can be a surprise."
          against: "Against you was {{ card.nom }}, the parts you have all learnt to play, and the fear of being named as the problem. But it {{ deed }}, so there is room for the family to try something different."
          close: "You care enough to want this to be better, and that is all a first session needs. Suggest{% if known %} to {{ person.obj }}{% endif %} trying just one, and choose the counsellor together so that nobody feels summoned."
      failed:
        - helps: [warmth, support]
          hinders: [others, doubt]
          almost: "Try family counselling{% if known %} with {{ person.obj }}{% endif %}, once you have agreed on what you hope it will help with."
          not-yet: "Joint sessions{% if known %} with {{ person.obj }}{% endif %} may need a little groundwork, so start by speaking to a family counsellor yourself."
          "no": "Family counselling can help, but it is unlikely to work if anyone feels marched there."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to sit through some uncomfortable hours for the sake of your family, and that is a serious kind of love."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the suspicion that it will be a trial. Relatives tend to arrive with their evidence ready, each privately hoping that a professional will at last explain things to the others."
          close: "Counselling goes best when everyone expects to be heard. Ring a family therapist and ask how they would begin, and whether each of you could have some time alone with them first."
out:
  openness:
    with: silence
    why: "Counselling asks only that you are willing to talk and see what comes of it."
    for: "You are open to looking at things another way, and that does more for the work than arriving with the right words."
    against: "The habit of saying that everything is fine is loosening. Even asking this question is a way of admitting that something deserves attention."
    close: "So take that willingness to someone trained to listen. Write two sentences about what is going on, and send them as an enquiry."
  support:
    with: strain
    why: "Some things are much easier to sort out with help."
    for: "You know how to accept a hand when it is offered, and here is a kind that you never have to return or apologise for."
    against: "The belief that you ought to manage it all unaided is wearing thin. It has been a tiring rule to live by."
    close: "So let someone else take a share of the thinking. Find two qualified counsellors, and ask each for a short introductory call."
  clarity:
    with: past
    why: "An outsider can often see a pattern that is hard to make out from inside."
    for: "You are honest with yourself, and already have some idea of what you would like to be different."
    against: "Old ways of coping are losing their hold. You have started to notice them as they happen, which is when they become possible to change."
    close: "So bring what you have noticed to someone who can help you to use it. Note one recent example, and book a first session."
failed:
  doubt:
    with: openness
    why: "It is hard to know whether counselling will help until you have tried it."
    for: "You are willing to experiment, and a first session is no more than that. Nobody signs you up for a year."
    against: "Doubt wants a guarantee beforehand, and none is on offer. So the question goes round again, while the trouble stays where it was."
    close: "So treat it as a trial, and bring your doubts along. Ask a counsellor how you would both know, after four sessions, whether it was working."
  means:
    with: support
    why: "The main difficulty may be finding the money or the hour."
    for: "You have more places to turn than it seems. Doctors, employers, colleges and charities often know of sessions that are cheap or free."
    against: "One look at private fees or a waiting list can end the search. It is then easy to decide that you did not really need it."
    close: "So ask around before the cost decides for you. Make one call this week, and put your name on a list even if it is long."
  ideal:
    with: steadiness
    why: "Counselling tends to work more slowly than people hope."
    for: "You can keep at something week after week, and that is how most of the good in it gets done."
    against: "If you expect one conversation to explain everything, the first will disappoint you. It is mostly background, and you may come out more stirred up than soothed."
    close: "So count on your patience more than on a revelation. Choose one modest thing that you would like to be easier in two months, and start there."
  silence:
    with: warmth
    why: "The hardest part may be saying it aloud to a stranger."
    for: "You would be gentle with a friend who had the same trouble, and would never think less of them for seeking help."
    against: "What has gone unsaid for a long time comes to feel unsayable. It is tempting to put off going until you can explain it neatly."
    close: "So allow yourself the kindness that you would show that friend. Write the difficult part down, and hand it over if speaking is too much."
  others:
    with: clarity
    why: "Other people's views of counselling can get in the way of your own."
    for: "You can tell what is troubling you, and you are the best judge of whether you would like help with it."
    against: "Some people push it and some scoff at it. Either way, going starts to feel like conceding an argument, when it is only an appointment."
    close: "So settle what you want from it for yourself. Finish the sentence “I would like help with”, and show it to nobody but a counsellor."
  delay:
    with: steadiness
    why: "This is an easy thing to keep meaning to do."
    for: "You are good at keeping an appointment once it is in the diary, so only the first one needs any effort."
    against: "In a bad week there is no energy to arrange it, and in a good week there seems to be no need. Months can pass like that."
    close: "So let the diary decide, whatever kind of week it is. Set aside ten minutes tomorrow to send a single enquiry."
