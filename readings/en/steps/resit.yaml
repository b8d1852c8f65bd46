# Whether to resit an exam. It may have been failed or passed with a low mark; whether the resit is compulsory is not known.
doing: "resitting the exam"
"yes": "The cards are in favour of your resitting the exam."
almost: "A resit is worth it, provided that you prepare differently."
not-yet: "If you can choose the date, take a later resit."
"no": "Unless the resit is required, the cards would look at other routes first."
advice: "Find out exactly where the marks went last time."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [past, doubt]
      "yes": "Do the resit, because you have a real chance of a better result this time."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is the advantage of having sat the thing already. You know how the questions are put and where the time goes, which no first-timer does."
      against: "Against you was {{ card.nom }}, the memory of reading that result. It makes the notes hard to open again. But it {{ deed }}, and the sting should fade once you are working."
      close: "The first attempt may have hurt, but it also showed you what to revise. Check the resit's deadline and marking rules, ask for feedback, and begin with your weakest part."
  failed:
    - helps: [steadiness, clarity]
      hinders: [haste, strain]
      almost: "Do the resit, but first find out where you lost the marks."
      not-yet: "Do not book the resit until you know what a better result would get you."
      "no": "Unless the resit is required, do not take it with the same preparation as last time."
      for: "{{ card.nom }}, which {{ deed }}, is your staying power. You have had a disappointing result and can still consider facing the exam again, which takes some doing."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the urge to wipe out that mark as fast as possible. A resit costs weeks of revision, and the same revision tends to produce the same result."
      close: "Make sure a resit would change something before you give it all that effort. Ask whoever runs it what went wrong, whether the new mark is capped, and what you could do with the result you have."
details:
  close:
    signs: ["by two|one|three|1|2|3 mark~|point~, just missed"]
    note: "When it was as close as that, ask about a re-mark before you decide anything."
  third:
    signs: ["twice, third time"]
    note: "Plenty of people pass at the third attempt, and the certificate does not say which one it was."
    counsel: "Lay the two results side by side, find where you lost marks both times, and decide whether you can fix that."
    avoid: [out.steadiness, out.support, failed.doubt, failed.strain]
  blank:
    signs: ["went blank, so tired, was ill, panicked"]
    note: "A bad day says little about what you know, and if you were unwell, the examiners may be able to allow for it."
  year:
    names:
      the year: "the year, year 11|12|13"
      first year: "repeat|redo|resit|retake my? first year"
      second year: "repeat|redo|resit|retake my? second year"
      the semester: "repeat|redo|retake the|this|a semester"
      the term: "repeat|redo the|this term"
      Year 12: "year 12"
      Year 13: "year 13"
      the placement: "repeat|redo the|my placement"
    "yes": "The cards are in favour of repeating {{ it }}."
    almost: "Repeating {{ it }} is worth it, provided that you go about it differently."
    not-yet: "Talk to your teachers before you commit yourself to repeating {{ it }}."
    "no": "Unless it is required, the cards would look at other routes than repeating {{ it }}."
    note: "A year seems enormous now, and hardly shows at all from ten years on."
    counsel: "Ask a teacher what would be different if you repeated {{ it }}, and where your present results could already take you."
    avoid: [failed.haste, failed.means, out.clarity]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "Repeating {{ it }} looks worth it, and is likely to go better the second time."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would be starting with something you lacked before: you know what is coming, and where it got hard. Much of the work will make more sense on second meeting."
          against: "Against it was {{ card.nom }}, the feeling of being left behind while others move on. But it {{ deed }}. That stings for the first few weeks, and before long you will know people of all ages at the same stage."
          close: "The extra time will matter far less in the end than the results it can get you. Talk to a tutor about repeating {{ it }}, confirm any cost, and agree what you will do differently from the start."
      failed:
        - helps: [steadiness, openness]
          hinders: [past, strain]
          almost: "Repeat {{ it }} once you know what went wrong and what would be different this time."
          not-yet: "Wait to decide about repeating {{ it }} until a tutor has been through your options with you."
          "no": "Unless you have to, do not repeat {{ it }} in just the same way as before."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to consider doing it all again, and that takes more character than getting it right first time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that whatever got in your way may still be there. More time helps if time was what you lacked. If it was the subject, the teaching or life outside, you could meet the same problem in the same week."
          close: "All that effort deserves a better plan than trying harder. Write down the two things that cost you most marks, and ask a tutor whether repeating {{ it }} or another route would fix them."
  exam:
    names:
      the SAT: "the sat"
      the ACT: "the act"
      the MCAT: "mcat"
      the LSAT: "lsat"
      IELTS: "ielts"
      maths: "maths, math"
      English: "english"
      your A levels: "a levels"
      the module: "module"
      the GRE: "gre"
      the GMAT: "gmat"
      the UCAT: "ucat"
      the GAMSAT: "gamsat"
      TOEFL: "toefl"
      the PTE: "pte"
      NEET: "neet"
      the JEE: "jee"
      JAMB: "jamb"
      the WAEC: "waec"
      the NCLEX: "nclex"
      the bar exam: "the bar"
      the SQE: "sqe"
      the CPA exam: "cpa"
      the CFA exam: "cfa"
      the ACCA exam: "acca"
      the surveying exam: "surveying"
      the assessment centre: "assessment centre|center"
      your GCSEs: "gcses"
      your Highers: "highers"
      the Leaving Cert: "leaving cert"
      chemistry: "chemistry, chem"
      organic chemistry: "organic chem*, orgo, ochem"
      physics: "physics"
      biology: "biology, bio"
      calculus: "calculus, calc"
      statistics: "statistics, stats"
      algebra: "algebra"
      economics: "economics, econ"
      accounting: "accounting"
      anatomy: "anatomy"
      history: "history"
      French: "french"
      Spanish: "spanish"
      science: "science"
      the theory test: "theory test"
      the driving test: "driving test"
      the midterm: "midterm"
    "yes": "The cards are in favour of retaking {{ it }}."
    almost: "It is worth retaking {{ it }}, provided that you prepare differently."
    not-yet: "If you can choose the date, retake {{ it }} a little later."
    "no": "Unless you have to retake {{ it }}, the cards would look at other routes first."
    counsel: "Find out what result in {{ it }} your next step really requires, and try a timed paper to see how far off you are."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "Retake {{ it }}, because you look capable of a better result."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having been through it once. You know what the paper is like and where your marks went, which no first-timer does."
          against: "Against you was {{ card.nom }}, the dreary feeling of going back over old ground. But it {{ deed }}, and that should lift once you start. In a few years, nobody will ask how many goes it took."
          close: "A second try is worth it if you prepare differently. Get the breakdown of your last result, choose the two weakest areas, and check the entry deadline for {{ it }}."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, strain]
          almost: "Retake {{ it }}, once you know what you would do differently this time."
          not-yet: "Wait to book a retake of {{ it }} until you know whether you need one."
          "no": "Do not retake {{ it }} just from disappointment, if your result already gets you where you want to go."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to put in more work, and that could be spent in several ways."
          against: "Against you is {{ card.nom }}, which {{ deed }}: wanting the number you feel you deserved. That is natural, but a resit costs months, and the same revision tends to produce much the same mark."
          close: "Put your effort where it will change what you can do next. Ask the course or employer you have in mind what they require, and try a mock test before you commit to {{ it }} again."
  passed-low:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          "yes": "A resit looks worth trying for the higher grade, provided that your pass stays safe."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already know enough to pass, so this time you would only be hunting the marks that got away. That is a much shorter job than learning it all."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the fear of doing it all again for the same grade. It should ease once you see where the marks went. Often they were lost in just two or three places."
          close: "You have a pass to build on and a fair chance of bettering it. Before entering for the resit, ask whether the higher mark or the latest one counts, and whether it is capped."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, strain]
          almost: "Resit for a better grade only after checking that you need it and cannot lose your pass."
          not-yet: "Let the disappointment settle before you decide to resit an exam you have passed."
          "no": "A resit is probably not worth it just to make the grade look nicer."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the pass itself. You earned it, even though you have probably not given it a moment's celebration."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the grade you had in your head, which makes the real one look like a failure. Chasing it would take weeks from whatever comes next, perhaps for a mark that nobody asks about again."
          close: "Whether to resit depends on what this grade actually stops you doing. Look up the requirements for your next step. If your pass already meets them, ask a teacher what a higher mark would really gain you."
out:
  clarity:
    with: past
    why: "This time you would know exactly what to expect."
    for: "You have a clear idea now of what is asked, how fast the time goes and where you were caught out. No textbook could have told you that."
    against: "The sting of the first result is wearing off. You can think about that day without wanting to change the subject."
    close: "So look back calmly, and use what that day taught you. Write down the three places where you lost most, and check the closing date for entries."
  steadiness:
    with: doubt
    why: "Much of the work is already done."
    for: "Your earlier effort has not been wasted. What you learnt is still there to build on, and a little regular practice would fill the gaps."
    against: "The doubt about whether you can do it is fading. One result only shows how one day went."
    close: "Regular practice will show you that you can do better. Spend half an hour on your weakest topic tomorrow, and keep the score to compare in a fortnight."
  support:
    with: silence
    why: "The second attempt can be different because you need not prepare for it alone."
    for: "There are people who want you to do well, and a teacher or a friend who has passed can often explain a thing in the one way that works."
    against: "It is getting easier to talk about the result. Resits are far more common than anybody lets on."
    close: "Once you can talk about it, you can be helped with it. Take the question that you understood least to one of them this week."
failed:
  past:
    with: clarity
    why: "Preparing in the old way is likely to bring the old result."
    for: "You can be honest about what happened in the exam, which is information no first-timer has."
    against: "Old habits lead back to the same notes and the same favourite topics. It feels like hard work, but the weak spots stay weak."
    close: "So begin with an honest look at where you lost marks. Get whatever feedback there is, and sort the losses into not knowing, misreading and running out of time."
  haste:
    with: steadiness
    why: "The risk is trying again before you are ready."
    for: "You can work steadily, and a weak topic gives way to that in a few weeks as it never does in a weekend."
    against: "While the result still stings, it is tempting to rush for the earliest date. You would walk in with more determination and much the same knowledge."
    close: "So work steadily, and check that you are ready before you book. Try a full practice test under proper conditions, and see how near you come to the mark you need."
  ideal:
    with: openness
    why: "You may be treating one mark as the only way to the future that you planned."
    for: "You are flexible enough to reach the same goal by a different route."
    against: "It is easy to set your heart on the result that you should have had. Chasing it could take months, for a mark that nobody may ever ask about."
    close: "So check whether you really need the better mark, or could take another route. Ask whoever wants the result what they would accept, and whether there is a different way in."
  doubt:
    with: support
    why: "One result can shake your confidence in the whole subject."
    for: "You can get help from someone who knows this exam, and has seen plenty of people recover from it."
    against: "When you doubt everything, you cannot tell what to revise. You could start again from page one and run out of time before reaching the real gaps."
    close: "An experienced eye would find those gaps. Show a teacher your result or some practice answers, and ask for three things to work on."
  strain:
    with: warmth
    why: "You may not have recovered from the first attempt yet."
    for: "You care about this, or the result would not have hurt, and you know how to be kind to somebody who is disappointed."
    against: "Tiredness and worry make it hard to learn. If you revise to punish yourself, you will sit long hours, take in little and arrive more anxious than before."
    close: "So treat yourself as you would that disappointed friend. Take an evening off, then plan your revision with the rests written in first."
  means:
    with: clarity
    why: "Much depends on the rules for a second attempt."
    for: "You have a clear head for regulations, and ten minutes of reading them could save weeks of revision."
    against: "There may be a fee, an entry deadline or a ceiling on the mark. In some exams the new result replaces the old even when it is lower, which is a bad thing to discover afterwards."
    close: "So read the rules before you pay or start revising. Find out which mark would count, what entry costs and when it closes."
