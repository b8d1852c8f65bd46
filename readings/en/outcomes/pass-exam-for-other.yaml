# Whether someone close will pass an exam or test, get good marks or finish a course. It may be ahead or already sat.
"yes": "{{ person.nom | capitalize }} looks set to pass, and to do you proud."
almost: "{{ person.nom | capitalize }} should get through, though perhaps without many marks to spare."
not-yet: "{{ person.nom | capitalize }} may need more time to reach the standard."
"no": "As things stand, the cards are not sure of a pass for {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may have a result to celebrate {{ time }}."
early: "A first sign of how {{ person.nom }} is doing may come {{ time }}."
undated: "The cards can put no date on {{ person.its }} pass."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [doubt, strain]
      "yes": "The cards think {{ person.nom }} will pass, and do you proud."
      lead: "{{ person.nom | capital }} looks likely to do better in the test than you fear."
      for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for the learning that has gone in. You mostly hear about the hard bits, so there is probably more of it than you think."
      against: "Against {{ they.obj }} was {{ card.nom }}, which stands for nerves, some of them yours. But it {{ deed }}. Nobody needs to get everything right in order to pass."
      close: "{{ person.nom | capital }} probably knows enough to pass, and mostly needs you to be calm. Skip the quizzing, and plan a small treat for when it is all over. Make it clear that the treat is for the effort."
  failed:
    - helps: [support, warmth]
      hinders: [strain, doubt]
      almost: "{{ person.nom | capital }} should pass, though it may be close."
      not-yet: "{{ person.nom | capital }} may need more practice, or a second go, in order to pass."
      "no": "{{ person.nom | capital }} may not get the result you are hoping for this time."
      lead: "The test looks like a stretch for {{ person.obj }}, and your support will matter."
      for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for you. Having somebody in your corner makes a test much less frightening."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It warns of pressure. People who are afraid of letting somebody down often do worse than they can, and keep quiet about what they do not understand."
      close: "You cannot take the test for {{ person.obj }}, but you can make the result less frightening. Say that you will be just as proud either way. Then ask which part feels hardest, and whether any help would be welcome."
details:
  drop-out:
    signs: ["drop* out, quit uni|university|college|school, give up the|his|her course"]
    "yes": "The cards cannot choose for {{ person.obj }}, but they see a way through."
    almost: "{{ person.nom | capitalize }} may waver, and could still stay the course."
    not-yet: "{{ person.nom | capitalize }} does not seem to have decided about the course."
    "no": "The cards cannot be sure that {{ person.nom }} will stay the course."
    note: "Wanting to leave can be about the subject, the place or low spirits, and each has a different remedy."
    counsel: "Ask {{ they.obj }} which part is hardest, and mention that pausing or switching courses is often possible."
    avoid: [failed.haste, failed.delay, failed.strain, out.clarity]
  eleven-plus:
    signs: ["11|eleven plus, grammar school"]
    "yes": "{{ person.nom | capitalize }} looks set to do well in the eleven-plus."
    almost: "The eleven-plus looks close for {{ person.obj }}, and within reach."
    not-yet: "{{ person.nom | capitalize }} may need more practice before the eleven-plus."
    "no": "As things stand, the cards are not sure how {{ person.nom }} will fare in the eleven-plus."
    note: "It is one morning at a very young age, and a child takes its meaning from the grown-ups' faces."
    counsel: "Speak well of the other schools too, and promise a treat for sitting the test, whatever the result."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, strain]
          "yes": "It looks as though {{ person.nom }} will do well enough in the entrance test."
          lead: "The test should show what {{ person.nom }} can do, and be forgotten by the child well before the adults."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for a quick young mind that has met this sort of puzzle before. Children often take the day more calmly than the people waiting outside."
          against: "Against was {{ card.nom }}, the talk among other parents about tutors and scores, which would unsettle anybody. But it {{ deed }}, and none of it gets into the exam room."
          close: "You can trust {{ person.obj }} with the test, and make your own job the face that is seen afterwards. Plan a treat for having tried, and let it be clear that it does not depend on the result."
      failed:
        - helps: [support, warmth]
          hinders: [others, strain]
          almost: "It looks close for {{ person.obj }}, with the score somewhere near the pass mark."
          not-yet: "It is too soon to count on a pass for {{ person.obj }}, since children this age vary so much from day to day."
          "no": "This test may not go {{ person.its }} way, and it would be no measure of what the child will become."
          lead: "The result for {{ person.obj }} will depend on a single morning, and on how the other children do."
          for: "In favour is {{ card.nom }}, which {{ deed }}: a family that cares about this child's schooling. That does more over seven years than the name on any blazer."
          against: "Against is {{ card.nom }}, which {{ deed }}. It stands for a line drawn through a crowd of very young people, with bright ones on both sides of it. A child learns what that line means by watching the grown-ups."
          close: "You cannot choose the score, but you can see that {{ person.nom }} never feels a failure. Find two things to like about the other school, and mention them now, before any result makes it sound like consolation."
  parents-evening:
    signs: ["parents evening, parent teacher, report card"]
    "yes": "You look likely to hear good things about {{ person.obj }}."
    almost: "You should hear mostly good things, with one point to work on."
    not-yet: "You may hear that {{ person.nom }} has more to give."
    "no": "The cards would be ready for a mixed report."
    note: "Ask beforehand what you are likely to be told, since it is better heard at home first."
    counsel: "Take one question for the teacher, and bring home one piece of praise to pass on first."
    avoid: [failed.haste, failed.strain, failed.delay, out.clarity]
  again:
    signs: ["second|third|fourth go|time|attempt|try, resit, retake, again"]
    note: "Going back for another try takes some nerve, and that deserves saying whatever the result."
    counsel: "Treat this attempt as an ordinary day, and keep it from anyone who would ask {{ they.obj }} how it went."
    avoid: [failed.delay, failed.silence]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "This looks like the attempt on which {{ person.nom }} passes."
          lead: "The retake should feel more familiar to {{ person.obj }}, and go better for it."
          for: "In favour is {{ card.nom }}, which {{ deed }}: experience. Somebody taking a test again knows how it runs and exactly where it went wrong, which first-timers would love to know."
          against: "Against was {{ card.nom }}, the memory of the last result, which tends to come along and sit in the next seat. But it {{ deed }}. The examiner is marking only this attempt."
          close: "What {{ person.nom }} learnt from failing should count for more than the nerves it left. Keep your own fuss to a minimum, say that you admire the going back, and have something nice planned for either result."
      failed:
        - helps: [support, steadiness]
          hinders: [past, strain]
          almost: "There is a fair chance that {{ person.nom }} will pass this time, though it may be narrowly."
          not-yet: "A pass is within {{ person.its }} reach, but it may need a little more practice than there has been."
          "no": "This attempt may not be the one for {{ person.obj }}, and it need not be the last."
          lead: "How the retake goes for {{ person.obj }} will depend on nerves as much as on knowledge."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It takes some nerve to go back to a test that has said no, and it helps to have you on the sidelines."
          against: "Against is {{ card.nom }}, which {{ deed }}: the weight of “this time”. Everyone knows and everyone is being encouraging, so a small slip can feel like the whole thing happening again."
          close: "You cannot take the test for {{ person.obj }}, but you can make it matter a little less. Say once that nothing changes at home whatever the result, and then talk about something else."
  no-work:
    signs: ["not opened, never revises|studies, not revis*|stud*, no revision, lazy"]
    note: "Not starting is more often fright than idleness, and one small task is easier to face than a whole subject."
    counsel: "Offer to keep {{ they.obj }} company for the first twenty minutes of work, and stop when you said you would."
    avoid: [failed.haste, failed.ideal, out.steadiness, out.clarity]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} should pass, with a late burst of work that does nothing for your nerves."
          lead: "{{ person.nom | capital }} is likely to start studying at the last minute, and do just enough."
          for: "{{ card.nom }}, which {{ deed }}, speaks for what has gone in already. {{ person.nom | capital }} may know more than the closed books suggest, and a near deadline persuades better than any relative."
          against: "The trouble was {{ card.nom }}, the endless putting off. That often looks like laziness when it is really not knowing where to begin. It {{ deed }}, so a start should be coming."
          close: "There is enough there to pass with, once the first page is opened. Offer {{ person.obj }} ten minutes of quizzing on a single topic, bring food, and stop when you said you would."
      failed:
        - helps: [support, warmth]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} may scrape a pass, but only with some real studying before the end."
          not-yet: "{{ person.nom | capital }} does not look ready to pass yet, or quite ready to start working."
          "no": "On this much studying, {{ person.nom }} may fall short, though exams can usually be taken again."
          lead: "How {{ person.nom }} does depends on getting started, which may be the hardest part."
          for: "For {{ person.obj }} there is {{ card.nom }}, which {{ deed }}, and that is you. It matters to have somebody in the family who minds, even when the thanks is a grunt."
          against: "Against that stands {{ card.nom }}, which {{ deed }}: work left so long that it has become frightening. Not trying can feel safer than trying and failing, and each reminder makes the pile look taller."
          close: "Your help will go furthest on making the first step easy. Pick a calm moment, perhaps side by side in the car, and ask {{ person.obj }} which topic feels worst. Suggest twenty minutes on that, and let it be enough for the day."
  nerves:
    signs: ["wreck, nervous, stress*, anxious, panick*"]
    note: "Nerves usually mean that it matters, and meals and sleep are the help that you can really give."
    counsel: "Take one chore off {{ they.its }} hands until the exam, and get {{ they.obj }} out for a short walk each day."
    avoid: [failed.delay, failed.silence]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} should pass, nerves and all."
          lead: "{{ person.nom | capital }} is likely to have a shaky start, and then settle as the preparation takes over."
          for: "For {{ person.obj }} there is {{ card.nom }}, which {{ deed }}. It is everything already learnt, which is still there when the hands are shaking. Plenty of people pass while feeling dreadful."
          against: "Against that was {{ card.nom }}, the fear. It is usually at its worst beforehand, which is the only part that you get to see. It {{ deed }}, so it should loosen once there is something to do."
          close: "The preparation should prove stronger than the panic, and your part is to be calm nearby. See to food and an easy journey, leave out the last-minute quizzing, and tell {{ person.obj }} that you are proud already."
      failed:
        - helps: [support, warmth]
          hinders: [doubt, strain]
          almost: "{{ person.nom | capital }} can pass, though nerves may make it closer than it should be."
          not-yet: "{{ person.nom | capital }} may need some help with the nerves before being ready to pass."
          "no": "Nerves may stop {{ person.obj }} from doing full justice to this test, but there are usually other chances."
          lead: "How {{ person.nom }} does may depend on having a plan for the moment when the nerves hit."
          for: "{{ card.nom }}, which {{ deed }}, is you. {{ person.nom | capital }} has somebody who will be just the same the day after, and that takes some of the terror out of a test."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. Fright can hide what a person knows perfectly well, and more studying does not cure it. Even “You'll be fine” can sound like another thing to live up to."
          close: "You can help most by making the result feel less final. Tell {{ person.obj }} that another go would be no disaster. Offer a practice run that includes going blank, breathing out and carrying on, and suggest asking what support there is for anxious candidates."
  pupils:
    signs: ["my students|pupils|class"]
    "yes": "Your students look set to do you proud."
    almost: "Most of your students should get through, some of them narrowly."
    not-yet: "Some of your students may need more time to reach the standard."
    "no": "The cards expect mixed results for your students."
    note: "You can teach it, but you cannot sit it for them, and more has stuck than they let on."
    counsel: "Spend a lesson on the mistakes that your students make most, and send them off with something that they can all do."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "Your teaching should pay off in the exam, with results that you can be proud of."
          lead: "More of your teaching should come out in the exam than the last lesson led you to expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everything you went over until you were tired of your own voice. That is the voice a pupil hears when the test begins."
          against: "Against you was {{ card.nom }}, which {{ deed }}: a teacher's memory for mistakes. It is troubling you more than it needs to. You can list every wobble, because whatever was learnt properly stopped needing your attention."
          close: "You cannot sit the exam for a pupil, but your lessons go in with them. When you next speak, leave out the reminders and mention something you have seen them do well."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, doubt]
          almost: "Your teaching should be enough for a pass, though the marks may be closer than you would like."
          not-yet: "The results you hope for from your teaching may take more practice, or another sitting."
          "no": "The exam results may fall short of your hopes, without undoing anything that you have taught."
          lead: "The exam may show only part of what you have taught, depending on nerves on the day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen what a pupil can do over many lessons, which is far more than any examiner gets to see."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: exam nerves. Something done perfectly with you nearby can go missing in front of a stranger or a clock, and for once you are not allowed to prompt."
          close: "The exam is out of your hands, but you have a say in how a pupil takes the result. Have one specific piece of praise ready, and a next step to offer if the marks disappoint."
  driving:
    signs:
      - "driving, road test, hgv, cdl"
      - "drivers test|license|licence, permit test, behind the wheel, dmv, g2, parallel park*, l plates"
    "yes": "{{ person.nom | capitalize }} looks set to pass the driving test."
    almost: "{{ person.nom | capitalize }} should get through the driving test, with a few minor faults."
    not-yet: "{{ person.nom | capitalize }} may need a few more hours at the wheel."
    "no": "The driving test may take {{ person.obj }} another attempt."
    note: "It is one short drive on one day, and plenty of good drivers needed more than one."
    counsel: "On the day of the driving test, leave plenty of time, offer no last tips, and plan a treat for either result."
    avoid: [failed.delay, failed.silence, out.clarity]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} looks set to pass the driving test."
          for: "In {{ they.its }} favour is {{ card.nom }}, which {{ deed }}. It stands for practice. After enough hours, the hands and feet know what to do even while their owner is panicking."
          against: "Against that was {{ card.nom }}, the nerves of driving beside a silent stranger. But it {{ deed }}. They tend to settle after the first few turns, and a few small faults are allowed."
          close: "{{ person.nom | capital }} can do the driving, and the best help from you is to seem unworried. Say good luck once, offer no last-minute tips, and wait to be told how the test went."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, haste]
          almost: "{{ person.nom | capital }} may well pass the driving test, though it could be close."
          not-yet: "{{ person.nom | capital }} may need a little more practice before passing the driving test."
          "no": "The driving test may take {{ person.obj }} another attempt, as it does many good drivers."
          for: "{{ card.nom }}, which {{ deed }}, stands for everything {{ person.nom }} has learned so far. None of that is lost, whatever the examiner writes."
          against: "Against that is {{ card.nom }}, which {{ deed }}. It is the pressure of one short drive, with everybody waiting to hear. A single awkward junction can decide it, on a day when all the rest is fine."
          close: "You cannot sit the test for {{ person.obj }}, but you can make less ride on it. Say beforehand that it can always be booked again, and plan something nice for afterwards that suits either result."
  music:
    signs:
      - "piano, violin, guitar, flute, cello, ballet"
      - "clarinet, trumpet, saxophone, sax, drum~, oboe, viola, trombone, harp, recorder, singing, abrsm, music exam|theory, tap exam, dance exam, bassoon, cornet"
    note: "Examiners in the arts care more about carrying on than about a slip."
    counsel: "Be the audience for one run-through at home, and clap at the end whatever happened in the middle."
    avoid: [failed.delay, failed.silence, out.clarity]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} looks set to do well in the exam, and to come out smiling."
          for: "In {{ they.its }} favour is {{ card.nom }}, which {{ deed }}. It stands for all that practice, much of which you could perform yourself by now. The body remembers even when the head goes blank."
          against: "Against that was {{ card.nom }}, the strange room and the stranger with a pen. But it {{ deed }}. Examiners of children are usually kind, and care more about carrying on than about a slip."
          close: "{{ person.nom | capital }} knows it well enough, and mainly needs to see you looking relaxed. Skip the last-minute corrections, and promise a treat for after the exam whatever happens in it."
      failed:
        - helps: [warmth, support]
          hinders: [strain, ideal]
          almost: "{{ person.nom | capital }} should get through the exam, with a slip or two along the way."
          not-yet: "{{ person.nom | capital }} may need a little more practice to feel sure of everything in the exam."
          "no": "The exam may not go perfectly for {{ person.obj }}, and it does not need to."
          for: "{{ card.nom }}, which {{ deed }}, stands for having you outside the door. At this age, your face afterwards matters more than the mark."
          against: "Against that is {{ card.nom }}, which {{ deed }}. It is a child's belief that one mistake spoils it all. The slip itself costs very little, and it is the stopping that does the harm."
          close: "The most useful thing to practise now is carrying on. Have {{ person.obj }} do one run-through for the family with no stops allowed, and applaud the recovery loudest."
  finish:
    signs: ["finish|complete his|her, graduate, degree"]
    "yes": "{{ person.nom | capitalize }} looks set to reach the end, and to do you proud."
    almost: "{{ person.nom | capitalize }} should finish, though the last stretch may be hard."
    not-yet: "{{ person.nom | capitalize }} may take longer to finish than planned."
    "no": "{{ person.nom | capitalize }} may need some extra help in order to finish."
    note: "Finishing is mostly stamina, and it helps to have someone who asks about other things too."
    counsel: "Ask {{ they.obj }} what is left to do before the end, and which part of life you could make easier until then."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, delay]
          "yes": "{{ person.nom | capital }} looks set to finish the course and graduate."
          lead: "{{ person.nom | capital }} should get to the end of the course by plodding, with a wobble or two on the way."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying power. {{ person.nom | capital }} already has work in the bank, and every piece handed in makes finishing more worthwhile than stopping."
          against: "The obstacle was {{ card.nom }}, the long stretch when the novelty has gone and the end is not in view. From outside it can look as if nothing is moving. It {{ deed }}, so the pace should pick up."
          close: "Sticking at it should get {{ person.obj }} there, even on the days with no enthusiasm. Say that you are proud of the effort so far, and offer a good dinner at which nobody asks about graduation."
      failed:
        - helps: [support, warmth]
          hinders: [delay, strain]
          almost: "{{ person.nom | capital }} will probably finish the course, though later than planned."
          not-yet: "{{ person.nom | capital }} still has some way to go before graduating, and may need extra time."
          "no": "{{ person.nom | capital }} may not finish the course without some help or a change of pace."
          lead: "Whether {{ person.nom }} finishes may come down to one stuck piece of the course, and getting help with it."
          for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}: a family that cares how this ends. That counts for most when it is clear that the affection does not depend on the certificate."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It warns of unfinished work piling up until it is embarrassing to mention. By then even a kind “How is the course going?” is hard to answer."
          close: "You can help most by being easy to tell the truth to. Ask {{ person.obj }} which part is the biggest slog, and just listen. If it is welcome, suggest asking a tutor about extra time or a lighter load."
  exam:
    names:
      the bar exam: "bar exam, the bar"
      NEET: "neet"
      JEE: "jee"
      the NCLEX: "nclex"
      the boards: "boards"
      the GCSEs: "gcses"
      the GCSE: "gcse"
      the A levels: "a levels"
      finals: "finals"
      Bikeability: "bikeability"
      Common Entrance: "common entrance"
      the eleven-plus: "eleven plus, 11 plus"
      the entrance exam: "entrance exam|test"
      maths: "maths"
      math: "math"
      English: "pass english, english exam|test"
      chemistry: "chemistry"
      physics: "physics"
      biology: "biology"
      algebra: "algebra"
      calculus: "calculus"
      French: "pass french, french exam|test"
      Spanish: "pass spanish, spanish exam|test"
      the phonics screening: "phonics"
      the apprenticeship exams: "apprenticeship"
      the resits: "resits"
      the resit: "resit, retake"
      the mocks: "mocks"
      the SATs: "sats"
      the Highers: "highers"
      the Leaving Cert: "leaving cert"
      the GED: "ged"
      the HSC: "hsc"
      the IB: "ib"
      matric: "matric"
      WAEC: "waec"
      JAMB: "jamb"
      the IELTS: "ielts"
      the TOEFL: "toefl"
      the CPA exam: "cpa"
      the UPSC exam: "upsc"
      the citizenship test: "citizenship test|exam, life in the uk"
      the theory test: "theory test"
      the viva: "viva"
      the midterm: "midterm~"
      the swimming test: "swim|swimming test"
      the spelling test: "spelling test"
      the Regents: "regents"
      the SQE: "sqe"
      the CA exam: "ca exam~|final"
      seventh grade: "7th|seventh grade"
      eighth grade: "8th|eighth grade"
      ninth grade: "9th|ninth grade"
    "yes": "{{ person.nom | capitalize }} looks set to do well in {{ it }}."
    almost: "{{ person.nom | capitalize }} should get through {{ it }}, though perhaps narrowly."
    not-yet: "{{ person.nom | capitalize }} may need more time to be ready for {{ it }}."
    "no": "As things stand, the cards are not sure how {{ person.nom }} will fare in {{ it }}."
    note: "Waiting on someone else's exam can be harder than sitting your own, since there is so little to do."
    counsel: "Ask {{ they.obj }} what would help most around {{ it }}, whether company, food or quiet, and supply just that."
    failed:
      strain:
        with: warmth
        why: "With {{ it }}, keeping calm can count for as much as knowing the work."
        for: "You are someone with whom {{ they.nom }} can stop being a candidate for an hour."
        against: "The strain goes on for weeks, and gets into sleep and temper. Even “How is it going?” can feel like one more question on the paper."
        close: "So be the rest from it. Share a meal or a silly programme, and leave {{ it }} unmentioned unless {{ they.nom }} would like to talk."
      ideal:
        with: openness
        why: "It is easy to feel that {{ person.its }} whole future hangs on {{ it }}."
        for: "You can see more than one good road for {{ they.obj }}, which is hard to do from inside the revision."
        against: "An ideal of passing well, first time, makes every hard question frightening. The fear of letting people down can be the heaviest part."
        close: "So take yourself off that list of people. Say before any result that you are proud of the effort, and quietly find out what the second chances are."
      doubt:
        with: steadiness
        why: "Hardly anyone feels ready for {{ it }}, including those who pass."
        for: "You have the longer view, and can stay level when {{ they.nom }} cannot."
        against: "Doubt is at its worst just before and just after. If {{ they.nom }} should announce that it is all going wrong, that will be no forecast."
        close: "So hear it calmly, without arguing or agreeing. Remind {{ they.obj }} of one hard thing already managed, and put the kettle on."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} looks set to pass {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for the work that has gone in, much of it when you were not looking. More sticks than a candidate ever believes."
          against: "The obstacle was {{ card.nom }}, exam nerves. It {{ deed }}, so they should not decide the result. Nearly everybody announces at some point that they have failed, and the family hears more of that than the examiner does."
          close: "The preparation should count for more in {{ it }} than the panic. Your part is the easy one to describe and the hard one to do: feed {{ person.obj }} something nice, and do not ask how it is going."
      failed:
        - helps: [support, warmth]
          hinders: [strain, doubt]
          almost: "{{ person.nom | capital }} could well pass {{ it }}, though it may be close."
          not-yet: "{{ person.nom | capital }} may need more time, or another sitting, to get through {{ it }}."
          "no": "A pass in {{ it }} is not certain for {{ person.obj }}, though no card marks the paper."
          for: "On the good side is {{ card.nom }}, which {{ deed }}. It is having somebody like you, who cares enough to ask and will still be there on results day."
          against: "Against that is {{ card.nom }}, which {{ deed }}: the pressure. A big exam asks for everything in a few hours, and candidates often carry in other people's hopes along with their own."
          close: "You cannot pass {{ it }} for {{ person.obj }}, but you can make the result less frightening. Say plainly, before any marks are known, that you are proud of the effort and that there is more than one route."
  today:
    signs: ["today, tomorrow"]
    note: "At this stage a good meal and a cheerful send-off are worth more than any advice."
    counsel: "Send {{ they.obj }} one cheerful line before it starts, and wait to be told how it went."
    avoid: [failed.delay, failed.silence, out.clarity]
  needs-grades:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} looks set to get the grades for the next step."
          lead: "{{ person.its | capital }} results should be good enough to open the door, even if one mark is lower than hoped."
          for: "For you is {{ card.nom }}, which {{ deed }}: years of learning, most of it done where you could not see. Young people know a good deal more than they let on at the dinner table."
          against: "Against you was {{ card.nom }}, the helplessness of caring this much about a paper you cannot sit. But it {{ deed }}, and the worry should prove worse than the results. “It went terribly” is a very unreliable report."
          close: "The grades are up to {{ person.obj }}, which leaves you free to be the calm one. Say that you are proud before the results come, and plan a favourite meal for the day."
      failed:
        - helps: [support, warmth]
          hinders: [ideal, strain]
          almost: "{{ person.nom | capital }} may well get the grades, though one of them could be very close."
          not-yet: "It is too soon to be sure that {{ person.nom }} will get the grades, so keep a second route in mind."
          "no": "Do not count on {{ person.obj }} getting every grade hoped for. There is more than one way to the next step."
          lead: "{{ person.its | capital }} results look near the line, and what happens next matters more than the exact marks."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your backing. A young person can take almost any result if the faces at home stay kind."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. So much seems to hang on a few marks that a near miss can feel like the end of the road. In practice, places are often found for people who fall just short and ring up promptly."
          close: "You will be most use to {{ person.obj }} if you already know the other options. Find out about re-marks, resits and second choices, and keep the list in a drawer unless it is needed."
out:
  steadiness:
    with: strain
    why: "What {{ person.nom }} has picked up along the way counts for more than luck on the day."
    for: "More has gone in than you may have seen, and your steadiness in the background has helped."
    against: "The worst of the nerves is passing, for both of you, and leaving room to think."
    close: "So keep life as ordinary as possible. Say something encouraging to {{ they.obj }}, and say it before there is any result."
  support:
    with: doubt
    why: "Having someone to count on helps {{ person.obj }} to do well in a test."
    for: "{{ they.nom | capitalize }} will have your backing, and the teaching behind {{ they.obj }} too. Both are more help in a difficult moment than you will ever be told."
    against: "Any doubts about being good enough are shrinking, one right answer at a time."
    close: "A word from you could settle the last of those doubts. Send a short message saying that you believe in {{ they.obj }}, with no advice attached."
  clarity:
    with: haste
    why: "What favours a pass is that {{ person.nom }} really understands what is wanted."
    for: "{{ they.nom | capitalize }} can think clearly, and work out an answer when memory alone would fail. That is what examiners are looking for."
    against: "Any tendency to rush is settling, and fewer marks should go astray on things that {{ they.nom }} knew all along."
    close: "With the hurry gone, that understanding has time to show. Ask {{ they.obj }} to explain one part of it to you, and be a slow, interested pupil."
failed:
  strain:
    with: warmth
    why: "Nerves are more likely to cost {{ person.obj }} marks than any lack of ability."
    for: "Your affection does not depend on a result, and with you {{ they.nom }} need never feel tested."
    against: "Worry makes it hard to recall what {{ they.nom }} knew perfectly well the day before. It is catching, too, so yours can add to {{ they.its }} nerves."
    close: "So show {{ they.obj }} your affection, and share your own worry with someone else. Have a meal or a chat without mentioning the exam, unless {{ they.nom }} should bring it up."
  doubt:
    with: clarity
    why: "Confidence may matter as much as knowledge for {{ person.obj }}."
    for: "You see {{ they.its }} abilities clearly, and can remember progress that {{ they.nom }} stopped noticing long ago."
    against: "Self-doubt changes right answers to wrong ones, and afterwards remembers only the question that went badly. Telling {{ they.obj }} that it will be fine does little, since you would say that anyway."
    close: "So give {{ they.obj }} some proof from what you remember. Remind {{ they.obj }} of one particular thing that {{ they.nom }} once found impossible and can now do."
  haste:
    with: steadiness
    why: "In any test, rushing can cost {{ person.obj }} marks."
    for: "You can be the calm one. An unhurried person nearby slows {{ they.obj }} down better than any instruction to be careful."
    against: "Hurrying makes it easy to answer before taking in the question. Your own impatience for news, however loving, can add to the rush."
    close: "So be calm and unhurried around {{ they.obj }}, before the exam and after it. When you next talk, hold your questions and let {{ they.obj }} speak first."
  delay:
    with: support
    why: "The result may hang on whichever topic {{ person.nom }} leaves until last."
    for: "{{ they.nom | capitalize }} can count on you, and there are people who teach this and would gladly explain it again."
    against: "It is tempting to put off the hard part and practise the comfortable ones. Reminders seldom help, because they so easily turn into an argument."
    close: "So offer help instead of a reminder. Ask once which part {{ they.nom }} would least like to be tested on, and who might make it easier."
  ideal:
    with: openness
    why: "It is harder for {{ person.obj }} to do well when too much seems to depend on one result."
    for: "You are open-minded enough to see more than one good future for {{ they.obj }}, and you know people who got there by a second try."
    against: "When only a perfect mark will do, every difficult question feels like a disaster. It is hard to think under that pressure."
    close: "So let {{ they.obj }} know that there is more than one way to get on. Tell {{ they.obj }} about something that you failed, and what happened next."
  silence:
    with: warmth
    why: "There may be a difficulty with the subject that {{ person.nom }} would rather not mention."
    for: "You are kind to talk to, and you care more about {{ they.obj }} than about the marks."
    against: "It is easier to keep quiet than to admit to being lost, especially to someone {{ they.nom }} would hate to disappoint. Then nobody knows where help is needed."
    close: "Your kindness can make it easier for {{ they.obj }} to say. At a quiet moment, ask how it is going, and offer no advice until the next day."
