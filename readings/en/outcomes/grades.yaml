# Whether the asker will get the marks they want. The work may be still to do or already handed in, at school or later.
"yes": "The marks that you want look to be within your grasp."
almost: "Your marks look likely to come close to what you want."
not-yet: "Your marks may need more time to reach the level you want."
"no": "This time, your marks may fall a little short of your hopes."
dated: "The marks that you want may come {{ time }}."
early: "A first sign of better marks may come {{ time }}."
undated: "The cards cannot say when your marks will match your hopes."
open:
  what-ahead:
    out: "Your results look likely to do you credit."
    failed: "Your results may be mixed, and they will show you where to aim next."
  how:
    out: "Good marks look well within your reach."
    failed: "Better marks are likely to come a few at a time."
  why:
    out: "You look to be doing better than it feels."
    failed: "Marks that lag usually point to a method that needs changing, and say little about ability."
  any:
    out: "The cards cannot name the mark, but they expect one that you can be pleased with."
    failed: "The cards cannot name the mark, and would keep expectations modest for now."
whole:
  out:
    - helps: [steadiness]
      hinders: [doubt]
      "yes": "You look set to get the grades you want."
      lead: "Your results should come out better than you are expecting."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the marks you pick up without noticing. A grade is mostly made of ordinary things done properly, and those are the ones you forget."
      against: "Against you was {{ card.nom }}, the examiner in your head, who remembers every slip and gives nothing for the rest. It {{ deed }}, so take no notice. Real examiners are looking for things to give marks to."
      close: "When your grade is added up, what you get right should easily outweigh the slips. Look back at a piece of work that went well and see what earned the marks. It will steady you until the results come."
  failed:
    - helps: [clarity]
      hinders: [strain, means]
      almost: "You should come close to the grades you want, though one weak spot may cost you a few marks."
      not-yet: "The grades you want may take another round of work."
      "no": "Your grades may fall a little short of your hopes this time."
      lead: "Your results look mixed, with good work in some places and marks dropped in others."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It shows real understanding. When you have had time to get to grips with something, you can do it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for having too much to cover, so that some topics get only a glance. Those pull a grade down, however good the rest is."
      close: "You have the ability, so the way to better grades is to fill a few gaps. Ask a teacher where you tend to lose the most marks. The list is usually shorter than you expect, and useful for whatever comes next."
    - helps: [steadiness]
      hinders: [ideal]
      almost: "Your grades should be decent, if perhaps just under what you are hoping for."
      not-yet: "Your grades are heading the right way, but may not be where you want them yet."
      "no": "You may not get the exact grade you want this time, but a lower one could still be enough."
      lead: "Your results may be a little under your hopes, and still better than they first look."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you care how you do, and over a few terms that is worth more than any single result."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the grade you have set your heart on, which makes anything lower look like disaster. Most real results land somewhere in between, and turn out to be perfectly usable."
      close: "You can care about your grades without staking everything on one number. Write down the mark you would love, and beside it the one you actually need. If you are unsure of the second, ask, because it may be lower than you think."
details:
  sats:
    signs: ["year 6|six|2|two sats, ks2 sats"]
    "yes": "The cards see you doing well in your SATs."
    almost: "Your SATs should go fine, even with a few tricky questions."
    not-yet: "A little more practice will help you with your SATs."
    "no": "Some of the SATs questions may be hard, and that is all right."
    note: "They are mostly a check on your school, and nobody is expected to get everything right."
    counsel: "Get a good sleep the night before, and if a question is hard, skip it and come back."
  defer:
    signs: ["defer~|deferring|postpone~ my|the exam~"]
    "yes": "The extra time looks likely to help your marks."
    almost: "Deferring may help a little, if the extra weeks are used well."
    not-yet: "It is too soon to tell whether deferring would help."
    "no": "The cards do not see extra time raising your marks by itself."
    note: "A later date helps most when whatever is in the way now will have passed by then."
    counsel: "Ask your tutor whether deferred marks are capped, and sketch a weekly plan before you decide."
  rounding:
    signs: ["round ... up, bump ... up"]
    "yes": "There looks to be a fair chance of that last little lift."
    almost: "You are close enough to the line for it to be worth asking."
    not-yet: "Whether the mark goes up does not look settled yet."
    "no": "The cards would not count on the mark being rounded up."
    note: "Borderline marks are usually settled by a written rule, so it helps to know what yours says."
    counsel: "Ask politely how borderline marks are treated, and whether any piece of your work could be looked at again."
    avoid: [failed.others, failed.strain, failed.delay, failed.haste, out.warmth]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          "yes": "Your mark has a good chance of being rounded up to the higher grade."
          lead: "Whether your mark is rounded up will come down to the borderline rule, and the signs are good."
          for: "For you is {{ card.nom }}, which {{ deed }}: the work that got you within a whisker. Anyone who marks knows that a gap so narrow could be down to one sentence, and few enjoy holding a student back over it."
          against: "Against you was {{ card.nom }}, the fear of meeting a stickler for decimals. But it {{ deed }}, so there may be more leeway than you think."
          close: "A solid record is your best argument for the benefit of the doubt. Look up what the course rules say about rounding. If it is left to judgement, ask once, politely, and mention your strongest piece of work."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, ideal]
          almost: "Your mark may be rounded up, but only if the rules leave room for it."
          not-yet: "Do not treat your mark as rounded up until the final grades are confirmed."
          "no": "Your mark is more likely to stay as it is than to be rounded up."
          lead: "Rounding your mark up is probably a matter of written policy, more than of anyone's goodwill."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your work is as near the higher grade as makes no difference, which is exactly why this is so maddening."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the cut-off. Whoever lifts your mark has to lift everyone else's on the same score, and then face the student just below. Even a sympathetic marker may prefer to leave it alone."
          close: "Being so close, you may do better finding a missed mark than asking for a rounded one. Check the totals on your returned work against what was recorded, and read the borderline policy before you email."
  group-work:
    signs: ["group presentation|project|work|assignment|essay|coursework"]
    "yes": "The group's work looks likely to earn a decent mark."
    almost: "The group's mark should come close to what you want."
    not-yet: "The group's work may need more pulling together to earn that mark."
    "no": "The group's mark may be a little below what you would get alone."
    note: "Markers have seen a great many groups, and can often tell who did the work."
    counsel: "Keep a dated record of your own share of the group's work, and ask whether contributions are marked separately."
    avoid: [failed.others, failed.delay, failed.strain]
  predicted:
    signs: ["predicted me, my predicted, prove her|him|them wrong"]
    note: "A prediction describes the work that has been seen so far, and people outdo theirs every year."
    counsel: "Ask whoever made the prediction what the next grade up would take, and start on the first thing that they name."
    avoid: [failed.ideal, failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "You can beat your predicted grades, and the real thing should go better than the practice did."
          lead: "The way to beat your predictions is to go after the particular marks you dropped last time."
          for: "For you is {{ card.nom }}, which {{ deed }}. A disappointing paper is a list of exactly where the extra marks are. Often the same few mistakes are costing you again and again, and those can be fixed."
          against: "Against you was {{ card.nom }}, the feeling that your grade has been decided already. But it {{ deed }}, so that should stop weighing on you. The examiner will never see the prediction."
          close: "Every mistake you put right makes the predicted grade more out of date. Take your last marked paper, find the three questions that lost you most, and do them again with the mark scheme beside you."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, strain]
          almost: "You could well beat your predicted grades, though perhaps by less than the full jump you want."
          not-yet: "You are not past your predicted grades yet, but a prediction can still be moved."
          "no": "Beating your predicted grades looks unlikely unless you change the way you revise."
          lead: "Getting above your predictions will depend more on practising questions than on putting in longer hours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know the grade you want and how far off it is, and you found out before it counted."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the size of the jump. It tempts you to revise everything at once, which usually means rereading the parts you already know. That takes all evening and leaves the grade where it was."
          close: "The gap will look more manageable once you count it in marks. Ask your teacher how many lie between your prediction and the next grade up, and which topic would win most of them. Start with timed questions on that."
  slipped:
    signs: ["was the smart|clever|gifted kid|one, used to get, used to be smart|clever|top, keep up in"]
    note: "When the work gets harder, able people often meet their first need for a method, and mistake it for a loss of ability."
    counsel: "Take the topic that you find hardest, and test yourself on it with the book shut, instead of rereading."
    avoid: [failed.haste, out.steadiness, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          "yes": "Your grades should come back up. The ability that earned the good ones has not gone anywhere."
          lead: "Your marks are likely to climb back gradually, once you find the point where they began to slip."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have done better before, so you know what understanding something feels like. Marks often slide from a missed topic or two, with everything afterwards resting on the gap."
          against: "Against you was {{ card.nom }}, the fear that you used to be clever and it has worn off. It {{ deed }}, and your confidence should return with the first decent result."
          close: "A gap in your notes is much easier to mend than a lost talent. Go back to the first piece of work where your grades dropped, and ask a teacher to show you what it was missing."
      failed:
        - helps: [clarity, support]
          hinders: [past, strain]
          almost: "Your grades can recover, though they will probably rise more slowly than they fell."
          not-yet: "It may take another term before your marks are back where they used to be."
          "no": "Your grades are unlikely to come back by the old methods, but a new way of studying could lift them."
          lead: "Your marks may have slipped because the work has changed and your way of studying has not."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The good grades were really yours, and you care enough to want them back."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: relying on what used to work. When things once came more easily, having to struggle feels like proof that something is wrong with you. It also makes it embarrassing to ask for help."
          close: "You have the same brain, and it needs a method for harder work. Show a teacher a recent piece and ask what would lift it by a single grade. Then practise that with your notes shut."
  curve:
    signs:
      - "curve~, grade boundaries, scaling, scaled"
      - "round my, round up, round it up, drop the lowest, drop my lowest, lenient*, generous marker|marking, moderation, moderated, boundaries"
    "yes": "The marking looks likely to fall in your favour."
    almost: "The marking may give you a small lift."
    not-yet: "How the marks will be adjusted is not settled yet."
    "no": "The cards would not count on the marking to lift your grade."
    note: "If you found the paper hard, the chances are that the rest of the room did too."
    counsel: "Leave the grade boundaries to the examiners, and stay away from other people's guesses until the real ones appear."
    avoid: [failed.delay, failed.haste, failed.silence]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, others]
          "yes": "The marking looks likely to be kind, and to nudge your grade the right way."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everybody else who sits that paper. If it is hard for you it is hard for them, and that is exactly what brings the boundaries down."
          against: "Against you was {{ card.nom }}, the person who always comes out saying that it was easy. But it {{ deed }}. That person is not the whole room, and is quite often wrong."
          close: "You probably need fewer marks than you think to get the grade. Look up where the line fell in past years, once, and then leave the calculating to the examiners."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, ideal]
          almost: "The curve may lift your grade a little, though less than you are hoping."
          not-yet: "Nobody can know yet where the grade boundaries will fall, so do not spend those marks in advance."
          "no": "The cards would not count on a curve or kind boundaries to rescue your grade."
          for: "{{ card.nom }}, which {{ deed }}, stands for the marks you earn yourself. Those are yours wherever the line is drawn, and half-right answers collect more than you would think."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is everyone else's result, which you can neither see nor change. Rumours of a generous curve go round every year, mostly started by people who need one."
          close: "Plan on the mark you earn, and treat any curve as a present. Find out what else counts towards your grade, and put your next hour into whatever is still open."
  went-badly:
    signs:
      - "bomb*, blank, guessed, wrong chapter|topic|question, ran out of time, messed|screwed up, flunk*, tanked, died in paper"
      - "blanked, mind went, misread the question, missed a page|question, did not finish the exam|paper|test, went badly|terribly|horribly, was a disaster, fumbled, botched, froze in, panicked in, mucked up, fluffed"
    "yes": "It looks to have gone better than you fear."
    almost: "It looks to have gone less badly than it felt."
    not-yet: "This may not be the result that shows what you can do."
    "no": "The mark may be lower than you hoped, but it is only one mark."
    note: "Everyone comes out remembering what they could not answer, and forgetting all that they could."
    counsel: "Leave that paper unmarked in your head, skip the comparing of answers, and do something enjoyable tonight."
    avoid: [failed.delay, failed.haste, failed.silence, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          "yes": "You have probably not bombed it, and your mark should be better than you fear."
          lead: "Your mark looks likely to be better than it felt when you walked out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the questions you simply answered. You cannot remember those, because they gave you no trouble."
          against: "Against you was {{ card.nom }}, the part that went wrong, which has been growing ever since you put down the pen. But it {{ deed }}. The examiner will count that part once, however many times you have."
          close: "One bad stretch of an exam seldom decides the whole result. Stop comparing answers with other people, put the notes away, and have an evening off."
      failed:
        - helps: [steadiness, support]
          hinders: [past, strain]
          almost: "You have probably done well enough, though the bad part of the exam may cost you a little."
          not-yet: "It is too soon to tell how you did, and the feeling straight after an exam is a poor guide."
          "no": "Your mark may be lower than you hoped, but it is one exam and there will be options."
          lead: "Expect a mixed result, with marks lost where you think and more kept elsewhere than you remember."
          for: "{{ card.nom }}, which {{ deed }}, stands for what you did get down. An exam that goes wrong still earns marks, and you kept going in it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the part you would like to do again. You can probably answer it beautifully by now, at night, and nobody is marking that."
          close: "You cannot change that paper, but you can take the fright out of the result. Find out what a lower mark would really mean and whether there is a retake, then leave it until you hear."
  scholarship:
    signs: ["scholarship, bursary, financial aid, funding"]
    note: "With funding at stake, ask for the exact rule, since there is often a grace period that nobody mentions."
    counsel: "Speak to the funding office before the marks come in, and ask what happens if you are just under the line."
    avoid: [failed.ideal, failed.others]
  entry:
    signs:
      - "for medicine|college|uni|university|law|sixth|vet|nursing|oxford|cambridge, my offer, need aaa|aab|abb|bbb, get into"
      - "conditional offer, meet the offer, meet my conditions, my firm, first choice uni|university|college, ucas points, entry requirements, for dentistry|pharmacy|engineering|med|grad"
    "yes": "Your grades look set to take you where you want to go."
    almost: "Your grades look likely to be very close to what you need."
    not-yet: "The grades that you need may take longer to reach."
    "no": "Your grades may fall a little short this time, though there is more than one way in."
    note: "Admissions can be more flexible than the published figure, so a near miss is always worth a phone call."
    counsel: "Write down the grades that the course asks for, its admissions number, and one other route that you would be glad of."
    avoid: [failed.ideal, failed.others]
    failed:
      strain:
        with: support
        why: "It is hard to think clearly about marks when a place hangs on them."
        for: "You have teachers or advisers who have seen many people through this, including those who missed by a grade."
        against: "The strain comes from making every paper stand for your whole future. Nobody works or sleeps well under that."
        close: "So let one of them take some weight off it. Ask what people in your position did when it was close, and where they are now."
      doubt:
        with: clarity
        why: "What counts is the gap between your marks and the entry requirement."
        for: "You know what you are aiming for, so the gap can be measured subject by subject."
        against: "Doubt turns it into one large question about whether you are good enough. That gives you nothing to work on."
        close: "So turn it back into numbers. Find the subject in which you are nearest the line, and ask what a few more marks there would take."
      ideal:
        with: openness
        why: "The place that you want may be reachable by more than these grades."
        for: "You care about where the course leads, and that interest will count on any route."
        against: "A perfect plan, with one course in one year, makes everything else look like failure. That leaves you unprepared for a good second offer."
        close: "So keep your aim, and widen the approach. Look up one resit, foundation or related course now, while you can do it calmly."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "You look likely to get the grades you need for your place."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for knowing what the work is for. People with a place in view tend to do the extra past paper, and that is often where the last few marks come from."
          against: "Against you was {{ card.nom }}, the fear of missing by one grade. It {{ deed }}, so the fear looks bigger than the risk. Any target starts to seem impossible when you have stared at it for months."
          close: "Trust the work you have put in more than the sums you do at midnight. Ask a teacher who knows your work how you stand against the entry grades, and believe the encouraging part as well."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, strain]
          almost: "You should come close to the grades you need, though one subject could be tight."
          not-yet: "The grades you need are not safe yet, but they are not out of reach."
          "no": "You may fall a little short of the grades, but there is more than one way in."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know where you want to go, and that stays true whatever is printed on a results slip."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a high bar with little room for an off day. It can make you feel that your whole future hangs on a handful of marks."
          close: "Keep aiming for the place, and find a second route to it so that less rides on the grades. Ask admissions what happens to people who just miss. They are asked every year, and often have a better answer than the prospectus."
  english-test:
    names:
      IELTS: "ielts"
      TOEFL: "toefl"
      PTE: "pte"
      Duolingo English Test: "duolingo"
      TOEIC: "toeic"
      OET: "oet"
      CELPIP: "celpip"
    "yes": "The {{ it }} score that you need looks within your grasp."
    almost: "Your {{ it }} score looks likely to be very close to what you need."
    not-yet: "The {{ it }} score that you need may take more practice."
    "no": "This time, your {{ it }} score may fall a little short."
    note: "It is often one section that holds the total down, and that is where practice pays best."
    counsel: "Do one timed {{ it }} practice in your weakest section, and have it marked by someone who knows the test."
    avoid: [failed.others, failed.ideal]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "You look set to get the {{ it }} score you need."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the English you already have. Clear, correct sentences that answer the question earn more than most candidates believe."
          against: "Against you was {{ card.nom }}, the pressure of the clock. It {{ deed }}, so time should trouble you less. Marks are often lost by reaching for a grand word with two minutes left."
          close: "Your English can reach the score if you keep it simple enough to control. If the {{ it }} is still ahead, do one timed writing task, and save the last three minutes for your usual mistakes."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, ideal]
          almost: "You should come very close to your {{ it }} score, with one section deciding it."
          not-yet: "The {{ it }} score you need may take a few more weeks of practice."
          "no": "Your {{ it }} score may fall just short this time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a clear target, and a great deal of English to build on."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: your weakest section. The last few marks are the hardest to gain, and it is always pleasanter to practise the part you are already good at."
          close: "Work on that one section will lift your {{ it }} score more than extra practice at everything. Ask a teacher to mark one sample against the official criteria, and to name the two faults that cost you most."
  entrance-test:
    names:
      SAT: "the|my sat, <number> sat, sat score"
      ACT: "the|my act"
      LSAT: "lsat"
      MCAT: "mcat"
      UCAT: "ucat"
      GRE: "gre"
      GMAT: "gmat"
      JAMB: "jamb"
      GAMSAT: "gamsat"
      PSAT: "psat"
      Accuplacer: "accuplacer"
      ASVAB: "asvab"
      NEET: "neet"
      JEE: "jee"
      LNAT: "lnat"
      HPAT: "hpat"
      TSA: "tsa score"
      DAT: "dat score"
      CAT: "cat score|exam|percentile"
      GATE: "gate score|exam|rank"
      CUET: "cuet"
      CLAT: "clat"
      SSAT: "ssat"
      TEAS: "teas"
      AP: "ap exam|test|chem|bio|calc|score|lang|lit|physics|psych|stats"
    "yes": "The {{ it }} score that you want looks within your grasp."
    almost: "Your {{ it }} score looks likely to come close to your target."
    not-yet: "The {{ it }} score that you want may take more practice."
    "no": "This time, your {{ it }} score may fall a little short of your target."
    note: "Tests like that reward knowing the format, and measure a good deal less of you than they seem to."
    counsel: "Find out how often the {{ it }} can be taken and which score counts, so that no one sitting carries everything."
    avoid: [failed.silence, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "You have a good chance of getting the {{ it }} score you want."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing the format. The {{ it }} has only so many tricks, and every practice section makes another of them familiar."
          against: "Against you was {{ card.nom }}, the nerves of having so much ride on one number. But it {{ deed }}, so a hard question should not rattle you. Everybody in the room meets a few they cannot do."
          close: "Your practice should show in your score if you keep moving. Do one timed {{ it }} section in which you guess and go on whenever you are stuck, so that it feels normal on the day."
      failed:
        - helps: [steadiness, openness]
          hinders: [haste, strain]
          almost: "Your {{ it }} score should be close to what you want, though it may fall a few points short."
          not-yet: "The {{ it }} score you want may take more practice, or another sitting."
          "no": "Do not count on reaching your {{ it }} target without changing how you prepare."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a target and are willing to work, and this is a test that can be learnt."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the clock. Questions that you could do at the kitchen table go wrong at speed, and simply taking more tests rehearses the same mistakes."
          close: "Your effort will raise your {{ it }} score most where you keep losing points. Go through your last paper, find the type of question that cost you most, and give it a week, slowly at first and then timed."
  mocks:
    signs: ["mock~, practice exam~|test~, prelim~, trials"]
    note: "Practice papers exist to find the gaps while finding them costs nothing."
    counsel: "When you have the mock papers back, sort the lost marks into not known, misread and out of time."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "Your mocks should give you no cause for shame, and you can do better still in the real exams."
          lead: "Expect decent marks from your mocks, with a weak spot or two that you can fix before the real exams."
          for: "For you is {{ card.nom }}, which {{ deed }}. More has gone in during lessons than you realise, and it tends to come back when there is a question in front of you."
          against: "Against you was {{ card.nom }}, the dread of a mark that everyone will ask about. They are mostly busy dreading their own. It {{ deed }}, so the nerves should not cost you much."
          close: "Mocks are there to find the gaps while it costs nothing, so even the lost marks are useful. When you have the paper back, pick the three questions that cost you most and do them again."
      failed:
        - helps: [openness, support]
          hinders: [strain, haste]
          almost: "Your mock marks should be respectable, if a little below what you can get in the real exams."
          not-yet: "Your mocks may not show the grades you want yet, and there is time to get there."
          "no": "Your mock marks may be lower than you hope, but they are not the ones you keep."
          lead: "Expect mixed marks from your mocks, and a clear idea of what to revise next."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care how you do, and you get a practice run, with teachers who want to help afterwards."
          against: "Against you is {{ card.nom }}, which {{ deed }}: too much to cover in too little time. Mocks arrive before anyone feels ready, and a lot of marks go on running out of minutes or misreading the question."
          close: "A disappointing mock can be the most useful paper you ever sit. Sort your lost marks into things you did not know and things you rushed, and take the first list to your teacher."
  gpa:
    signs:
      - "gpa, cgpa, wam, my average"
      - "grade point, overall average, class|semester|year average"
    "yes": "Your average looks able to reach the figure that you want."
    almost: "Your average looks likely to come very close to your target."
    not-yet: "Your average may need another term to get there."
    "no": "This time, your average may stop a little short of your target."
    note: "An average moves slowly, so work out what each course has to bring in, starting with the heaviest."
    counsel: "Ask an adviser whether a retaken course would replace an old mark, since that can move an average fastest."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "You can get your average up to where you want it."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for all the marks still to be given. Quizzes and small assignments count too, and they mostly reward handing things in."
          against: "Against you was {{ card.nom }}, the weaker grades already on your record. But it {{ deed }}, and they are losing their pull. Each good result makes them a smaller share of the whole."
          close: "The grades ahead of you can outweigh the ones you regret. Work out what you need in each course to reach your target, and give your best hours to the one carrying the most credits."
      failed:
        - helps: [steadiness, support]
          hinders: [past, delay]
          almost: "You can raise your average, though it may stop just short of the figure you want."
          not-yet: "Getting your average where you want it will probably take more than one semester."
          "no": "Your average may not reach your target this time, but it can still go up."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are ready to work for better grades, and a rising record gets noticed by the people who read transcripts."
          against: "Against you is {{ card.nom }}, which {{ deed }}: arithmetic. An average remembers everything, so an excellent term can move it by an insultingly small amount."
          close: "Judge yourself by this term's grades, and give the average time to follow. Ask an adviser what is realistically reachable, and whether retaking a course would replace the old mark."
  results-day:
    signs: ["results day, come~ out, results ... tomorrow|thursday|today"]
    note: "The work is done and worry cannot alter it, so decide who you would like beside you when you look."
    counsel: "For results day, plan a good breakfast and something pleasant for the afternoon, whatever the page says."
    avoid: [failed.haste, failed.delay, failed.silence]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, delay]
          "yes": "Results day looks likely to bring you marks that you can be happy with."
          lead: "Expect results day to be a horrible few minutes followed by a good deal of relief."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the work that you did. It is all there on the paper, including the many answers that you have forgotten because they gave you no trouble."
          against: "Against you was {{ card.nom }}, the waiting. But it {{ deed }}. With nothing left to revise, the mind goes over its two worst questions until they seem to have been the whole exam."
          close: "You have probably done better than you remember, and worry cannot take off a single mark. Decide where you want to open your results and who should be there, and give yourself something absorbing to do the evening before."
      failed:
        - helps: [support, steadiness]
          hinders: [ideal, doubt]
          almost: "Your results should be mostly good, with perhaps one mark that you would have liked higher."
          not-yet: "You may need a day or two after results day before you can see the good in it."
          "no": "Your results may not be all that you hope for, and there will still be ways forward."
          lead: "Results day may bring a mixture, and it will settle less about your life than it seems to."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people who will think just as well of you afterwards, some of whom know exactly what to do next."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the one set of marks that you have decided would count as success. Your eye will go straight to anything lower, and skip what you ought to be proud of."
          close: "The marks are fixed, but you can see to it that you do not face them alone. Ask someone calm to be about on results day, and note whom you would ring for advice. Read everything twice before deciding how you feel."
  class:
    names:
      A first: "a first, first class"
      "A 2:1": "2 1"
      A distinction: "distinction"
      A merit: "a merit"
      The honour roll: "honor|honour roll"
      "The dean's list": "dean~ is? list"
      The top of the class: "top of? the|my class, valedictorian"
      A gold star: "gold star"
      An A: "an a, straight a|as"
      A B: "a b & get|getting|pull"
      A C: "get|getting|pull a c"
      A 2: "2: a 2 2"
      A perfect score: "full marks, perfect score"
    unless: ["a first year|time|attempt|draft"]
    "yes": "{{ it }} looks to be within your grasp."
    almost: "{{ it }} is possible, and it looks like being close."
    not-yet: "{{ it }} may take more time to reach."
    "no": "{{ it }} may be just out of reach this time."
    note: "The line between one grade and the next is thin, so small marks matter more than they look."
    counsel: "Look up exactly where the line for that grade falls, and which pieces of work count most towards it."
    avoid: [failed.others]
    failed:
      silence:
        with: openness
        why: "What separates one grade from the next is seldom obvious from below."
        for: "You know which result you want, and are willing to be told what it takes."
        against: "Silence keeps the standard a mystery. Markers know just what they look for at that level, but tend to say so only when asked."
        close: "So ask one of them. Name the grade that you are after, and find out what such work has that yours could have more of."
      doubt:
        with: clarity
        why: "A result like that is decided by arithmetic more than by any one good or bad day."
        for: "You can do the sum, from the marks that you have and the weight of those to come."
        against: "Doubt prefers to guess, and guesses differently every night. It gives your worst piece far more weight than the examiners will."
        close: "So work it out once, on paper. Find what the remaining marks need to be, and check the rule for borderline cases."
      ideal:
        with: steadiness
        why: "The label can come to matter more than the few marks that decide it."
        for: "What you have learnt has built up week by week, and is yours on either side of the line."
        against: "Setting your heart on one grade can make the next one down look like failure. That fear makes people cautious, when the best marks go to confidence."
        close: "So keep to your own steady standard. Give any work that remains your usual care, and decide now that a near miss will still be celebrated."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt]
          "yes": "{{ it | capital }} looks well within your reach, and you do not need to be perfect to get there."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your best work. You would hardly be asking about this grade unless you had already come near it."
          against: "Against you was {{ card.nom }}, the belief that one slip ruins everything. It {{ deed }}, so stop counting them. People get that grade every year with mistakes they could list for you."
          close: "Your best work should be good enough to carry a few flaws. Read what the markers actually ask for at that level, and tick off what you already do. If anything is still to be finished, start with the line you could not tick."
      failed:
        - helps: [steadiness]
          hinders: [means, strain]
          almost: "{{ it | capital }} is possible, though it may come down to a mark or two."
          not-yet: "{{ it | capital }} may take a little more work than you have had time for so far."
          "no": "{{ it | capital }} may be just out of reach this time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your solid groundwork. That is what gets anybody within sight of a good grade, and it counts whichever side of the line you land."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the last few marks, which are the hardest to get. They are given for polish and detail, just where time tends to run out."
          close: "With the groundwork done, you are probably not far off the grade. Ask whoever teaches you what would lift work like yours, with an example. The answer will help this time if there is still a chance, and next time if not."
  essay:
    names:
      essay: "essay"
      dissertation: "dissertation, diss"
      coursework: "coursework"
      assignment: "assignment"
      project: "project"
      lab report: "lab report"
      report: "report"
      thesis: "thesis"
      capstone: "capstone"
      paper: "my|research|term paper & research|term|wrote|essay"
      presentation: "presentation"
      poster: "poster"
      diorama: "diorama"
      portfolio: "portfolio"
      homework: "homework"
      case study: "case study"
      EPQ: "epq"
      book report: "book report"
      speech: "speech"
      model: "my model"
      NEA: "nea"
      literature review: "lit|literature review"
      story: "my short? story"
    "yes": "Your {{ it }} looks set for a good mark."
    almost: "Your {{ it }} should get close to the mark that you want."
    not-yet: "Your {{ it }} may not show all that you can do yet."
    "no": "Your {{ it }} may score a little below your hopes."
    note: "You know every corner that you cut, but a marker sees only what is on the page."
    counsel: "If the {{ it }} is still with you, read it aloud once, and if it has gone in, leave it unopened."
    avoid: [failed.delay, failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, ideal]
          "yes": "Your {{ it }} looks set for a good mark, and is better than you think."
          lead: "Your {{ it }} should be marked kindly, with credit for having a clear point."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the main idea, and the work you did to back it up. A marker halfway down a tall pile is grateful for anything that makes sense."
          against: "Against you was {{ card.nom }}, your own inside knowledge of every rushed paragraph. But it {{ deed }}, and you can stop wincing. Nobody else has seen the perfect version you meant to write."
          close: "Your {{ it }} will be marked on what is there, and there looks to be enough. If you still have it, read it aloud once for slips. If it has gone in, do not open the file again."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, ideal]
          almost: "Your {{ it }} should get a decent mark, though a little under the one you want."
          not-yet: "Your {{ it }} may be one draft short of the mark you are hoping for."
          "no": "Your {{ it }} may not get the mark you hope for, though there is good work in it."
          lead: "Expect your {{ it }} to earn marks for its ideas and lose a few on the finish."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have something to say about the subject, and that is the hardest part to teach."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the last stretch before a deadline. Points that are obvious in your head can reach the page half explained, and a marker cannot give credit for what you meant."
          close: "Your ideas are sound, and presenting them is a skill you can pick up. If there is still time, check your {{ it }} against the marking criteria. If not, ask afterwards which single change would have raised the mark most."
  behind:
    signs: ["behind, everyone else, everyone on|in"]
    note: "Most people on a course are hiding how much they have not understood."
    counsel: "Take the one topic on which you feel furthest behind to a teacher, and ask to go through it from the start."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [others, doubt]
          "yes": "You can catch up with the class, and you are probably less far behind than you feel."
          lead: "Feeling behind probably comes from a few missing pieces, and catching up should be quick once you find them."
          for: "For you is {{ card.nom }}, which {{ deed }}: catching up is faster than the first time round. A week of classes, with the waiting and repeating taken out, often fits into an afternoon."
          against: "Against you was {{ card.nom }}, the belief that everybody else understands. But it {{ deed }}, and you should soon learn otherwise. They are nodding for the same reason that you are."
          close: "Ask about the first thing that you did not follow, and much of the rest should fall into place. Take it to a teacher or classmate this week, and keep going to class while you fill the gap."
      failed:
        - helps: [support, clarity]
          hinders: [silence, strain]
          almost: "You should be able to catch up on what matters, though not on every last thing."
          not-yet: "Catching up with the class will take some weeks, and you may feel behind until near the end of them."
          "no": "Do not count on catching up alone and in secret. With help, it looks much more possible."
          lead: "You may feel so far behind because each new topic leans on one that you never got to grips with."
          for: "On your side is {{ card.nom }}, which {{ deed }}: teachers have seen this many times. They know which parts of the course hold up the rest, and which you could safely skim."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is tempting to put off asking until you have caught up enough not to be embarrassed. Meanwhile the class keeps moving, and you are running for a bus with all your luggage."
          close: "Admitting that you are behind is the quickest way to have less to do. Write to your teacher, “I'm struggling to keep up. What should I tackle first?” and start with only that."
  parents:
    signs: ["parents, mum, mom, dad, report card"]
    note: "It is harder when the marks are read at home too, but they describe a term's work and never the person."
    counsel: "Tell them at home how the term has felt before the marks arrive, with one thing that you mean to do next."
  leaving-exams:
    signs:
      - "atar, gcse~, a|as level~, ib, hsc, leaving cert, highers, boards, waec"
      - "matric, ncea, nat 5~, nat 5s, t level~, btec~, o level~, igcse~, vce, qce, wace, kcse, neco, wassce, csec, abitur, matura, junior cert, spm, cbse, icse, results day"
    note: "These exams are talked about as if they settled everything, yet there is a second route to nearly every course."
    counsel: "Ask a teacher how far you were from that result on your last full paper, and what your choices are either way."
    failed:
      strain:
        with: support
        why: "Big public exams test your nerves as well as your knowledge."
        for: "You have teachers who go through this every year, and people at home who care more about you than about the certificate."
        against: "The strain is that everyone keeps telling you how much it matters. After a while, even resting feels like losing marks."
        close: "So let someone help you keep it in proportion. Tell them which exam worries you most, and agree on one evening a week without the subject."
      doubt:
        with: clarity
        why: "Your own feeling about these exams is a poor guide to the result."
        for: "You have real evidence of your level, in the papers that you have already had marked."
        against: "Doubt remembers the questions that went wrong, and forgets the rest. The boundaries shift each year too, so guessing gets you nowhere."
        close: "So go by the evidence. Take your last marked paper, see how far it was from what you need, and ask a teacher what that suggests."
      ideal:
        with: openness
        why: "One exact result can come to seem like the only one worth having."
        for: "You have more than one interest, and more than one future that you could enjoy."
        against: "A perfect set of results is a narrow thing to aim at. Miss by a little, and you might overlook how much is still open to you."
        close: "So find out now what the neighbouring result would allow. Look up the resit and re-mark rules, and one other course that you like."
    whole:
      out:
        - helps: [steadiness]
          hinders: [doubt, strain]
          "yes": "You look likely to get the grades you need from these exams."
          lead: "Your results should be close to your best work, and better than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for years of lessons, and more of them have stuck than you think. Final exams mostly ask for things you have already done many times in class."
          against: "Against you was {{ card.nom }}, the pressure of hearing so often that these grades decide your whole life. But it {{ deed }}, so nerves are unlikely to cost you much."
          close: "The examiners mark what you know, however nervous you feel. Dig out a piece of work you did well this year, and keep it handy for the evenings when results day gets into your head."
      failed:
        - helps: [support, clarity]
          hinders: [strain, ideal]
          almost: "The grades you want are within reach, but it could come down to a few marks."
          not-yet: "You may need more time, or a second go, to reach the grades you are after."
          "no": "Your grades may fall a little short this time, but that need not close the way to what comes next."
          lead: "Your results look near the borderline, so it is worth having a plan for either side of it."
          for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for your teachers, who have seen many results days and know what can be done after each kind."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against hanging everything on one grade. When a single number seems to hold your whole future, it is hard to think straight, and a near miss feels like the end."
          close: "Ten minutes with a teacher can make that grade much less frightening. Ask where you most often drop marks, and what your options would be with one grade lower. There are usually more than anyone mentions in assembly."
  top-of-class:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "Your marks look good enough to put you as high up the list as you are hoping."
          lead: "You look set to move up the order, mostly by picking up the easy marks that others drop."
          for: "For you is {{ card.nom }}, which {{ deed }}: carefulness. The gap between one place and the next is often two or three marks, and they go to whoever read the question properly."
          against: "Against you was {{ card.nom }}, the thought of how well the competition is doing. But it {{ deed }}, and they should worry you less from here. People who look effortlessly clever are usually at home worrying about someone like you."
          close: "The best way to come out ahead is to give your own paper all the attention. Go through your last marked work, find the slip that cost you most, and practise until it stops happening."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, ideal]
          almost: "You could get the place you want in the rankings, but it may come down to a mark or two."
          not-yet: "Coming out ahead may take you another term, though your marks can climb in the meantime."
          "no": "Do not count on coming out ahead this time, even if your own marks are good."
          lead: "Where you rank depends on other people's marks too, so you could do well and still just miss the spot."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about doing well, and any work you put in raises your own score whatever anyone else gets."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody else's results. You can write the best paper of your life on the day that somebody else writes theirs, and a ranking will show only who was higher."
          close: "Aim at a mark instead of a position, since the mark is the part that is up to you. Ask your teacher what score it usually takes, and which topic would get you nearest to it."
  named-grade:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "The grade you have named looks within your reach, and you should get it."
          lead: "Your result should come out at about the grade you have in mind, built from plenty of ordinary marks."
          for: "For you is {{ card.nom }}, which {{ deed }}: having an exact target. A grade is only a certain number of marks, and they can be collected anywhere, including on the dull questions."
          against: "Against you was {{ card.nom }}, the fear of landing just under the line. But it {{ deed }}, and that worry should prove bigger than the risk. Everyone remembers the question that went badly and forgets the ten that gave no trouble."
          close: "You can get some things wrong and still get the grade you want. Look up how many marks it takes, and work out how many that lets you drop. It is usually more than you expect."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          almost: "You may well get the grade you want, but with very few marks to spare."
          not-yet: "The grade you have named is not in the bag yet, though it may not be far off."
          "no": "Do not count on that exact grade this time. You may come in a little under it."
          lead: "Your result looks close to the boundary for the grade you want, and could fall on either side."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know precisely what you are aiming for, so any gap can be counted in marks, which is far less frightening than a vague sense of doom."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how sharp the cut-off is. Two people can know the subject equally well and get different grades because one of them misread question four."
          close: "If you are short of that grade, it is probably by an amount you can do something about. Ask your teacher where you tend to lose marks, and what chances remain to pick them up."
  one-bad-mark:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "You can still get the grade you want, even with that one bad mark in it."
          lead: "That bad mark should matter less with every result that comes in after it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}: all the marks not yet given. You also know now how this course catches people out, which those who scraped through comfortably may not."
          against: "{{ card.nom }} is the bad result itself. It feels like the whole grade because it is the number you keep looking at. But it {{ deed }}, and an average has no memory for how awful the day was."
          close: "Steady work on what is left should outweigh one poor showing. Look up how much that mark really counts, work out what you need on the rest, and start with the questions you got wrong."
      failed:
        - helps: [clarity, support]
          hinders: [past, strain]
          almost: "Your grade can probably be saved, but that bad mark leaves little room for another."
          not-yet: "It will take another result or two to show whether your grade can recover."
          "no": "That bad mark may leave your final grade a step below the one you wanted."
          lead: "How far your grade recovers depends on what that mark was worth, and how much is still to come."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. A poor paper is at least an exact list of what to learn, and you care enough to use it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the arithmetic: a low score takes several high ones to pull level. Feeling that everything must now be perfect does not make for good revision, either."
          close: "Find out what is still reachable before you wear yourself out chasing it. Take the paper to whoever teaches you, and ask where the marks went, what you need from here, and whether anything can be redone."
  year-ahead:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, strain]
          "yes": "The coming stretch of study looks like a good one for you, with marks to match."
          lead: "Expect a busy start to the term, a wobble in the middle and a finish that you can be pleased with."
          for: "For you is {{ card.nom }}, which {{ deed }}: a clean sheet. The marks are still to be earned, and most of them go to the unglamorous business of turning up and handing things in."
          against: "Against you was {{ card.nom }}, the sight of all the work at once. But it {{ deed }}, and it should look smaller once you are under way. A syllabus lists everything that you do not know yet, which is hardly a fair way to be introduced."
          close: "Get the first month right and the rest of the term should follow. Put every deadline in one calendar, and choose two regular times a week for staying ahead of them."
      failed:
        - helps: [support, openness]
          hinders: [delay, strain]
          almost: "The term should turn out well enough, after a patch in the middle when everything is due at once."
          not-yet: "It may take you part of the term to find your feet, so do not judge by the first marks."
          "no": "Do not expect an easy term, though it can be a decent one if you ask for help early."
          lead: "The months of study ahead look demanding, and will go best if you catch any slipping early."
          for: "On your side is {{ card.nom }}, which {{ deed }}: you are asking now, while there is time. Teachers have far more to offer in week three than on the night before an exam."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of the calm early weeks, when nothing is due and it all seems manageable. People fall behind by one harmless afternoon at a time, and find out in the same week as everyone's deadlines."
          close: "Deal with each gap while it is little, and the term will not get on top of you. Every Friday, write down what you did not follow, and ask about it on Monday."
  music-grade:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          "yes": "Your performance looks good enough to earn the mark you are hoping for in your graded exam."
          lead: "Your graded exam looks set for a good mark, with the prepared pieces earning most of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all those hours of practice, which carry on working even when you are nervous. An examiner can tell within moments that a piece has been properly learnt."
          against: "Against you was {{ card.nom }}, the fear that a single slip spoils everything. But it {{ deed }}. Mistakes seem enormous to the performer, while the examiner is mostly attending to the shape and feeling of the whole."
          close: "A high mark leaves room for a wobble or two, so trust your preparation. Perform your favourite piece straight through for someone at home, and remind yourself how well you know it."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, doubt]
          almost: "The mark you want in your graded exam is within reach, though it could be close."
          not-yet: "The top marks in your graded exam may need a little more polish than the pieces have had so far."
          "no": "Your graded exam may come in a little under the mark you want, and still be a good result."
          lead: "Your mark depends on how much of your usual standard comes through in a single performance."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a real skill, built up week by week, and it stays yours whatever goes on the certificate."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the pressure of having one attempt. At home you can start again, but an exam takes a few nervous minutes in front of a stranger, and the smaller tests count too."
          close: "Your teacher knows your standard better than any one performance can show it. Ask where you tend to lose marks, and make a habit of performing without stopping, which helps at every grade."
  statement:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, ideal]
          "yes": "Your application essay looks good enough, and better than it now seems to you."
          lead: "Your essay should come across well, above all where it sounds most like you."
          for: "For you is {{ card.nom }}, which {{ deed }}: the bits that only you could have written. An admissions reader gets through dozens in a day, and perks up at one real detail from a real life."
          against: "Against you was {{ card.nom }}, the staleness of having read it so often. But it {{ deed }}, and the doubt is not to be trusted. Anything sounds dull on the thirtieth reading, and they will be on their first."
          close: "The essay needs fresh eyes more than another rewrite. If it has not gone yet, read it aloud once, have someone check for typos, and leave the parts that sound like you alone."
      failed:
        - helps: [openness, support]
          hinders: [ideal, doubt]
          almost: "Your application essay is nearly there, and one good example could finish the job."
          not-yet: "Your essay may need another draft before it does you justice."
          "no": "Do not count on the essay standing out as it is, though what it needs is probably simple."
          lead: "Your essay will be as strong as it is specific, so look hard at the general parts."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have real reasons for applying and real things that you have done, so there is no shortage of material."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: trying to sound like an ideal applicant. Everyone else is imitating the same person, who has been passionate from an early age and relishes a challenge. Polishing can rub off the very parts that were you."
          close: "A true detail will do more for your essay than a grander word. If there is still time, ask someone to underline each sentence that anybody could have written, and replace two with something that happened."
  remark:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, delay]
          "yes": "A re-mark has a fair chance of putting your grade up, especially if you were near the boundary."
          lead: "A second look at your paper may well find a few marks, though probably not a flood of them."
          for: "For you is {{ card.nom }}, which {{ deed }}: a fresh pair of eyes. Markers are people with a tall pile and a deadline, and now and then they miss a point or add up wrongly."
          against: "Against you was {{ card.nom }}, the way a mark looks final once it is printed. But it {{ deed }}, and there is room for movement. The review procedure exists because mistakes get made, and nobody will think you rude for using it."
          close: "If the marks are there, a careful second reading should find them. Look up how many you need, check whether the grade could also go down, and keep an eye on any deadline that depends on the result."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, others]
          almost: "A re-mark may find you a mark or two, though perhaps not enough to change the grade."
          not-yet: "It is too soon to count on a higher grade, so plan around the mark you have for now."
          "no": "Do not count on the re-mark raising your grade. Most marks stay where they were."
          lead: "Whether a re-mark helps depends on there being a definite error to find."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are entitled to ask how the mark was reached, and the explanation is useful whatever happens to the number."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a review looks for mistakes, and a strict mark is not always a mistaken one. The second marker cannot see how hard you worked or what you meant to say, only the same pages."
          close: "Your best hope lies in a particular answer that earned more than it got. Go through the paper with a teacher if you can, check whether marks can fall, and ask what your options are if nothing changes."
  bring-up:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "Your marks look set to go up, and the next result should show it."
          lead: "Your grades should rise as you fix the two or three mistakes that keep costing you."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have already been shown where the marks went. An old test is not pleasant reading, but it is the only revision guide written specially for you."
          against: "Against you was {{ card.nom }}, the feeling that your last mark is simply your level. But it {{ deed }}, and you need not stay there. It recorded what you knew on one day, and you have been alive for several since."
          close: "Win back the marks that you dropped last time and the grade will rise by itself. Redo the questions you got wrong with the book shut, and ask about any that still beat you."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, past]
          almost: "Your marks should go up, though by less at first than you are hoping."
          not-yet: "Your grades may take more than one test to come up, so do not give up at the next result."
          "no": "Do not count on your marks rising if you study in the same way as before."
          lead: "Bringing your grades up will take a change of method more than extra hours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to do better, and teachers have a soft spot for anyone who comes and says so."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: marks lag behind effort. There may be an old gap that each new topic is built on, and rereading notes will not find it. Everything looks familiar until the page is taken away."
          close: "Put your effort into the weak spot, and the marks have a reason to follow. Ask your teacher which one thing would raise your grade most, and test yourself on it for fifteen minutes a day."
out:
  steadiness:
    with: doubt
    why: "Steady work, more than brilliance, is what brings good results."
    for: "Your regular effort picks up a point here and a point there, and together they make the difference of a grade."
    against: "Any doubt over how you have done is fading, and there is less reason to expect the worst."
    close: "So trust your steady effort more than any gloomy guess. Note which study habit has served you best, so that you can use it again."
  clarity:
    with: ideal
    why: "It helps that you know what the examiners are looking for."
    for: "You can see the point of a question and keep to it, which scores better than pouring out everything you know."
    against: "The demand to be flawless in every subject is easing, and there is room to be pleased with very good."
    close: "Now that you need not be perfect at everything, you can concentrate on what matters. Decide which result means most to you, and how you will celebrate it."
  warmth:
    with: strain
    why: "You do best in the parts of the work that you enjoy."
    for: "You have a real liking for some of what you study, and whoever marks your work can tell."
    against: "The pressure is easing enough for you to remember what you liked about the subject."
    close: "So let the parts that you enjoy give you confidence. Begin each spell of work with one of them, and then try something harder."
failed:
  ideal:
    with: clarity
    why: "You may be asking more of yourself than your plans really need."
    for: "You are clear about what these grades are for, so you can work out how high they have to be."
    against: "When only the top will do, even a good result is a disappointment. You spread your effort over everything and enjoy none of it."
    close: "So set your target by what you need, and count anything more as a bonus. Write down the lowest marks that would still take you where you want to go."
  silence:
    with: openness
    why: "There are marks to be gained from knowing how the work is judged."
    for: "You are open to criticism and willing to learn from it, and that is the quickest way of going up a grade."
    against: "A number and a few scribbled words leave a lot unsaid, and asking can feel like complaining. The same mistakes then get made each time."
    close: "Since you are willing to hear it, ask your teacher to explain. Show them one marked piece, and find out what would have lifted it to the next grade."
  others:
    with: steadiness
    why: "Other students' marks can make it hard to see your own progress."
    for: "You improve by regular effort, and the gain shows when this term's work is laid beside last term's."
    against: "Someone else always claims to have done no work and comes top. Beside that, real improvement can feel like failure, and hardly seem worth the trouble."
    close: "So keep working steadily, and measure yourself only against how you did before. Put an old piece of your work beside a recent one, and note what has got better."
  strain:
    with: support
    why: "The pressure of wanting a mark can get in the way of earning it."
    for: "You have people who would rather see you well than top of the class, and who would help if they knew."
    against: "The pressure to do well can spoil every free hour. You can go on studying, or fretting, long after it has stopped helping."
    close: "So share the worry with one of those people, and let yourself rest. Fix a time to stop each evening, and keep to it."
  haste:
    with: clarity
    why: "The difference between a fair result and a good one is careful checking."
    for: "You have a clear eye for a weak step or a slip, including your own once you slow down."
    against: "It is tempting to rush, and to stop the moment you reach the end. Small slips get through, and each one costs a mark."
    close: "So slow down at the end, and use that sharp eye. Look through some returned work for your commonest slip, and check for that one first in future."
  delay:
    with: steadiness
    why: "Effort takes time to show in your results."
    for: "You can stick to a way of working without an instant reward, and understanding builds in just that way."
    against: "Grades are slow to improve, because each reflects work done weeks ago. It is tempting to drop a good habit just as it starts to help."
    close: "So keep working steadily, and give the results time to catch up. Choose the study habit that helps you most, and tick off each day that you manage it."
